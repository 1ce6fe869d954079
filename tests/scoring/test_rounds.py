import pytest

from tests.helpers import codes, column


@pytest.mark.parametrize(
    ("hand", "points", "down", "warnings"),
    [
        ("K 5", 15, True, []),
        ("A A K K Q 9 9 5 3 2 JK", 130, False, []),
        ("25+10+5", 40, True, []),
        ("50", 50, True, []),
        ("55 stuck", 55, False, []),
        ("2+3", 30, True, []),
        ("7+8", 10, True, []),
        ("25+7", 30, True, []),
        ("at 10", 10, True, []),
        ("80", 80, False, []),
        ("60 down", 60, True, []),
        ("60, Stuck", 60, False, []),
        ("250", 250, False, ["unusually-high"]),
        ("7", 5, True, []),
        ("2", 25, True, []),
        ("10", 10, True, []),
        ("JK=8 K", 35, True, []),
        ("0", 0, True, []),
        ("floating", 0, True, []),
    ],
)
def test_who_was_down_is_worked_out(game, hand, points, down, warnings):
    standings = game.json(f"round ann=out bob={hand} cy=5")
    assert column(standings, "total")[1] == points
    assert column(standings, "contract")[1] == 1 + down
    assert codes(standings["warnings"]) == warnings


@pytest.mark.parametrize(
    ("hand", "code", "points", "down"),
    [
        ("3 4 5 6", "miscount", 20, False),
        ("3 4 5 6 down", "miscount", 20, True),
        ("72 stuck", "impossible-points", 72, False),
        ("-5", "impossible-points", -5, True),
        ("280", "impossible-points", 280, False),
        ("3+4 points", "impossible-points", 7, True),
        ("15 stuck", "contradiction", 15, False),
        ("80 down", "contradiction", 80, True),
        ("3..K down", "contradiction", 75, True),
        ("KH KH KH", "not-in-pack", 30, True),
    ],
)
def test_the_impossible_is_refused_unless_forced(game, hand, code, points, down):
    message = game.refused(f"round ann=out bob={hand} cy=5", code)
    assert "Bob" in message
    assert "--force" in message
    game.json(f"round ann=out bob={hand} cy=5 --force")
    standings = game.json("status")
    assert (column(standings, "total")[1], column(standings, "contract")[1]) == (points, 1 + down)
    assert codes(standings["warnings"]) == [code]


def test_points_too_high_to_be_down_and_too_low_to_be_stuck(cli):
    cli.json("new frustration Ann Bob --contract Bob=8")
    assert "20 at most" in cli.refused("round ann=out bob=30", "impossible-points")


@pytest.mark.parametrize(
    ("entry", "code"),
    [
        ("ann=out bob=K", "missing-hand"),
        ("ann=out bob= cy=5", "missing-hand"),
        ("ann=out bob=K cy=ZZ", "bad-card"),
        ("ann=out bob=K cy=5 dee=5", "unknown-player"),
        ("ann=out bob=K cy=5 b=Q", "duplicate-player"),
        ("ann=5 bob=K cy=5", "nobody-out"),
        ("ann=0 bob=0 cy=5", "nobody-out"),
        ("ann=out bob=out cy=5 --force", "two-out"),
        ("ann=out bob=300xK cy=300xQ --force", "too-large"),
        ("ann=out bob=5 cy=5 --blocked", "contradiction"),
        ("ann=out bob=5 cy=5 --bonus bob", "not-dealer"),
        (f"ann=out bob=5 cy={'9' * 5000} --force", "too-large"),
    ],
)
def test_a_round_is_for_everyone_or_no_one(game, entry, code):
    game.refused(f"round {entry}", code)
    assert game.json("status")["round"] == 1


def test_a_recorded_lay_down_decides(game):
    game.json("down bob")
    game.refused("round ann=out bob=60 stuck cy=5", "contradiction")
    game.refused("round ann=out bob=120 cy=5", "contradiction")
    standings = game.json("round ann=out bob=60 cy=5")
    assert (column(standings, "contract"), standings["warnings"]) == ([2, 2, 2], [])


def test_cards_that_fail_record_no_lay_down(game):
    assert not game.json("down bob 7777 999", code=1)["legal"]
    assert game.players("status", "down") == [False, False, False]
    assert game.players("down bob 7777 9999", "down") == [False, True, False]


def test_a_repeated_round_is_recorded_with_a_warning(game):
    standings = game.all("round ann=out bob=5 cy=K", "round ann=0 bob=5 cy=K")
    assert (standings["round"], codes(standings["warnings"])) == (3, ["same-as-last"])


def test_the_exact_cut(game):
    assert codes(game.json("bonus --cut 35", code=1)["reasons"]) == ["cut-missed"]
    assert "referee set cut_extra=0,1,2" in game("bonus --cut 35").text
    assert game.json("bonus --cut 20", code=1)["reasons"][0]["rule"] is None
    assert game.players("bonus --cut 34", "total") == [-25, 0, 0]
    game.refused("bonus", "bonus-claimed")
    game.refused("dealer bob", "bonus-claimed")
    assert game.players("redeal", "total") == [0, 0, 0]
    assert game.all("dealer bob", "bonus", "round ann=out bob=10 cy=5")["dealer"] == "Cy"
    assert game.players("status", "scores") == [[0], [-15], [5]]


def test_hands_have_no_fixed_size_without_contracts(cli):
    cli.json("new manipulation Ann Bob Cy")
    assert cli.players("round ann=out bob=2..A cy=7", "total") == [0, 95, 5]
    cli.refused("round ann=0 bob=0 cy=5", "two-out")
    cli.refused("down ann", "no-such-contract")
    assert cli.players("round ann=5 bob=5 cy=5 --blocked", "total") == [5, 100, 10]


def test_a_lone_number_is_a_card_only_if_no_hand_could_cost_it(cli):
    cli.json("new aggravation Ann Bob Cy --set values.A=8")
    assert cli.players("round ann=out bob=7 cy=8", "total") == [0, 5, 8]
