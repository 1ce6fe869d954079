import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from referee.rules.finding import builtin_names
from tests.helpers import SAMPLES


def groups(text):
    return [group.split() for group in text.split("/")]


def check(table, about, cards, **fields):
    return table.post("look", about=about, cards=groups(cards), **fields)


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*.toml")), ids=lambda path: path.stem)
def test_every_sample_game_is_shown_as_the_terminal_has_it(serve, cli, sample):
    Path("copy.toml").write_bytes(sample.read_bytes())
    status = cli.json("resume copy.toml")
    table = serve(None)
    totals = {player["name"]: player["total"] for player in table.state()["players"]}
    assert totals == {player["name"]: player["total"] for player in status["players"]}
    assert len(table.post("look", about="round", number=1)["seats"]) >= 2
    assert table.get("pad.html").status == 200


@pytest.mark.parametrize("name", builtin_names())
def test_every_game_has_its_rule_card_and_scores_a_round(serve, name):
    table = serve(f"{name} Ann Bob Cy")
    assert table.post("look", about="rules")["sections"]
    assert table.post("look", about="search", words="who wins?")["found"]
    for hands in ({"Ann": "0 points"}, {"Bob": "10 points"}, {"Cy": "10+5 points"}):
        table.hand(**hands)
    assert [player["total"] for player in table.state()["players"]][1:] == [10, 15]


def test_a_verdict_gives_its_reason_and_no_command(table):
    verdict = check(table, "meld", "K A 2 3")
    assert verdict["kind"] == "no"
    assert "round the corner" in verdict["lines"][0]
    assert verdict["lines"][1].startswith("With ace=wrap it would be allowed. House rules")


def test_a_lay_down_and_a_lay_off_are_recorded_and_then_settle_a_discard(table):
    assert check(table, "discard", "7")["offers"][0]["open"] == {"screen": "table"}
    table.choose(
        check(table, "contract", "7 9 7 9 7 9 7 JK", player="Bob"), "Record that Bob is down"
    )
    assert "offers" not in check(table, "play", "8", onto=groups("4 5 6 7"))
    table.choose(check(table, "play", "9"), "Record it on the table")
    assert sorted(len(meld["cards"]) for meld in table.state()["table"]) == [4, 5]
    assert [check(table, "discard", card)["kind"] for card in "73"] == ["no", "yes"]


def test_suits_are_offered_and_asked_for_only_where_they_matter(table, serve):
    assert table.state()["keypad"]["suits"] == []
    suited = serve("manipulation Ann Bob Cy")
    assert len(suited.state()["keypad"]["suits"]) == 4
    refusal = check(suited, "meld", "4 5 6")
    assert refusal["title"] == "The answer depends on the suits of 4 5 6."
    suited.choose(check(suited, "meld", "4H 5H 6H"), "Record it on the table")
    assert check(suited, "play", "7H")["kind"] == "yes"


def test_a_hint_leaves_no_trace(table):
    def files():
        return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}

    before = files()
    hint = table.post("hint", cards=groups("7 7 7 7 9 9 9 JK 3 4 K"), player="Bob")
    short = table.post("hint", cards=groups("7 7 7 7 9 9 9 5 3 4 K"), player="Bob")
    assert [step[0] for step in hint["steps"]] == ["Lay", "Lay", "Keep"]
    assert short["title"] == "Can't lay down: one card short."
    assert (files(), table.news) == (before, [])


def test_hints_can_be_turned_off(serve):
    table = serve(hints=False)
    assert not table.state()["can"]["hint"]
    assert "turned off" in table.post("hint", cards=groups("7 7"), player="Bob")["title"]


def test_a_slow_hint_holds_up_no_score(table, monkeypatch):
    busy = "import os; open('began', 'w')\nwhile not os.path.exists('scored'): pass\nprint('{}')"
    monkeypatch.setattr("referee.web.server.hints._WORKER", (sys.executable, "-c", busy))
    with ThreadPoolExecutor() as pool:
        hint = pool.submit(table.post, "hint")
        while not (Path("began").exists() or hint.done()):
            time.sleep(0.01)
        assert table.hand(Ann="out")["kind"] == "saved"
        assert not hint.done()
        Path("scored").touch()
