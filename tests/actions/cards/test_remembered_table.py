import pytest

from tests.helpers import codes


def table_of(answer):
    return [" ".join(meld["cards"]) for meld in answer["table"]]


@pytest.fixture
def laid(cli):
    cli.all(
        "new aggravation Ann Bob Cy --contract ann=2 bob=2",
        "down ann 9 9 9 / 4 5 6 JK",
        "down bob K K K / 10 J Q K",
    )
    return cli


def test_questions_go_by_it_and_show_it(laid):
    table = ["9 9 9", "4 5 6 JK=7", "K K K", "10 J Q K"]
    assert table_of(laid.json("check 3 --discard", code=1)) == table
    assert table_of(laid.json("check 8 --onto table")) == table
    assert laid.json("hint 3 8 5 --down")["went_by"] == "remembered"
    for question in ("check 5 --discard", "check 5 --onto table", "hint 5 6 --down --quiet"):
        assert " / ".join(table) in laid(question).flowed
    assert laid.json("check 9 --onto 10 J")["melds"][0]["cards"][0] == "9"


def test_a_typed_table_or_other_rules_come_first(laid):
    assert "table" not in laid.json("check 3 --discard --table K K K")
    assert laid.json("hint 3 5 --down -r aggravation", code=1)["went_by"] == "empty"
    laid.refused("check 3 --discard -r aggravation", "usage")
    laid.refused("check 3 --onto table -r aggravation", "usage")


def test_cards_go_where_they_fit(laid):
    assert table_of(laid.json("lay 3 8 A")) == ["9 9 9", "3 4 5 6 JK=7 8", "K K K", "10 J Q K A"]
    assert codes(laid.json("lay 5", code=1)["reasons"]) == ["does-not-fit"]
    assert "on 9 9 9" in laid.refused("lay 9", "which-meld")
    laid.refused("lay 9 --onto 9 K", "bad-table")
    assert table_of(laid.json("lay 9 onto 7"))[1] == "3 4 5 6 JK=7 8 9"


def test_a_swap_frees_the_wild(laid):
    assert laid.json("lay 7", code=1)["reasons"][0]["command"] == "referee set swap_wild=sequences"
    verdict = laid.all("set swap_wild=sequences", "lay 7")
    assert (verdict["freed"], table_of(verdict)[1]) == (["JK"], "4 5 6 7")


def test_a_further_meld_takes_a_house_rule(laid):
    assert not laid.json("lay 5 5 5", code=1)["legal"]
    laid.json("set further_melds=true")
    laid.refused("lay K K K", "which-meld")
    assert table_of(laid.json("lay K K K --onto new"))[-1] == "K K K"


def test_a_lay_down_given_twice_is_on_the_table_once(laid):
    assert len(table_of(laid.all("lay 3", "down ann 9 9 9 / 4 5 6 JK", "table"))) == 4
    assert table_of(laid.all("rename ann Nan", "down nan 8 8 8 / 4..7", "table"))[2:] == [
        "8 8 8", "4 5 6 7",
    ]  # fmt: skip


def test_a_table_beyond_the_pack_is_pointed_out(game):
    game.json("down ann 7777 7777")
    assert codes(game.json("down bob 7777 9999")["warnings"]) == ["not-in-pack"]
    game.refused("table 9x7", "bad-table")


@pytest.mark.parametrize("command", ["round out 5 115", "redeal", "table --clear", "set wild=2"])
def test_what_clears_it(laid, command):
    warnings = laid.json(command).get("warnings", [])
    assert ("table-cleared" in codes(warnings)) == command.startswith("set")
    assert laid.json("table")["table"] == []
    assert len(laid.all("undo", "table")["table"]) == 4


def test_where_the_table_is_rearranged_the_cards_played_are_enough(cli):
    cli.all("new manipulation Ann Bob Cy", "lay 4h..7h", "lay 9c 9d 9s")
    assert not cli.json("hint 8h")["rests_on_a_guess"]
    assert sorted(table_of(cli.json("lay 7s 7c"))) == ["4H 5H 6H", "7C 7H 7S", "9C 9D 9S"]
    assert "as the referee grouped them" in cli("hint 7d").flowed
    assert not cli.json("hint 9h")["rests_on_a_guess"]
    assert "KD would be left over" in cli.json("lay 3h Kd", code=1)["reasons"][0]["message"]
    cli.refused("lay 7", "needs-suits")
    cli.refused("table 4 5 6", "needs-suits")


def test_a_plain_pad_has_none(cli):
    cli.json("new pad Ann Bob")
    for command in ("table", "lay 7 7 7", "hint 7", "count 7", "check 7 --discard", "turn"):
        cli.refused(command, "unsupported")


@pytest.mark.parametrize("new", ["machiavelli", "manipulation --set go_out=discard"])
def test_rearranging_under_other_rules(cli, new):
    cli.all(f"new {new} Ann Bob Cy", "table 4h..7h")
    assert sorted(table_of(cli.json("lay 7s 7c"))) == ["4H 5H 6H", "7C 7H 7S"]
