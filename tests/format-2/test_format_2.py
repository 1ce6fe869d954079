import shutil
import tomllib
from pathlib import Path

import pytest

from referee import load_game
from referee.rules.keys import KEYS
from tests.helpers import HEAD, codes

HERE = Path(__file__).parent

# The winners; then, clockwise, each player's total, contract, scores and whether a hand is in.
GAMES = {
    "every-key": (
        [],
        [
            ("Mary Jo", 95, 2, [15, 80], True),
            ("Ann", -30, 3, [-10, -20], True),
            ("Cy", 79, 3, [70, 9], False),
        ],
    ),
    "rearranged": (
        [],
        [
            ("Ann", 0, None, [0], False),
            ("Bob", 15, None, [15], True),
            ("Cy", 20, None, [20], False),
        ],
    ),
    "race": (
        [],
        [
            ("Ann", 0, 3, [0, 0], False),
            ("Bob", 0, 2, [0, None], False),
            ("Cy", 0, 2, [0, 0], False),
        ],
    ),
    "points": (
        ["Bob"],
        [("Ann", 52, None, [7, 45, 0], False), ("Bob", 58, None, [-12, 70, 0], False)],
    ),
}


@pytest.mark.parametrize("name", GAMES)
def test_a_game_opens_whole_and_can_be_changed(cli, name):
    shutil.copy(HERE / "games" / f"{name}.toml", "pad.toml")
    for _ in ("as saved", "as saved again"):
        standings = load_game("pad.toml").standings()
        players = [(p.name, p.total, p.contract, p.scores, p.entered) for p in standings.players]
        assert (standings.winners, players) == GAMES[name]
        assert standings.warnings == []
        cli.all("rename ann Nan -g pad.toml", "rename nan Ann -g pad.toml")


def test_the_round_in_play_carries_on(cli):
    shutil.copy(HERE / "games" / "every-key.toml", "pad.toml")
    assert cli.all("resume pad.toml", "lay 6h")["freed"] == ["JK"]
    assert cli.json("hand cy=out")["winners"] == ["Ann"]
    assert cli.players("status", "total") == [155, -10, 49]
    shutil.copy(HERE / "games" / "rearranged.toml", "pad.toml")
    assert cli.json("hint 9h")["rests_on_a_guess"] is False
    assert cli.json("hint 7d")["rests_on_a_guess"] is True


def test_the_files_use_every_new_key():
    stored = [tomllib.loads(path.read_text("utf-8")) for path in (HERE / "games").iterdir()]
    assert {key for game in stored for key in game["rules"]} >= {
        name for name, key in KEYS.items() if key.since == 2
    }


@pytest.mark.parametrize(
    ("question", "code"),
    [
        ("check 2 2 2", 0),
        ("check 5 5 JK JK", 1),
        ("check JK --onto 5 5 JK", 0),
        ("check 555 / 555 --contract 1", 1),
        ("check 555 / 666 / KKK --contract 1", 0),
        ("check JK --discard", 1),
    ],
)
def test_a_rule_file_rules_as_it_did(cli, question, code):
    assert cli(f"{question} -r '{HERE / 'rules' / 'every-key.toml'}'").code == code


def test_a_rule_file_needs_no_keys_about_cards(cli):
    cli.all(f"new '{HERE / 'rules' / 'points.toml'}' Ann Bob", "round 1 2", "round 1 2")
    assert cli.json("round 9 2")["winners"] == ["Ann"]


def test_a_typed_round_carries_on_from_the_hands_entered(game):
    game.all("down bob", "hand bob=60")
    with Path("pad.toml").open("a") as file:
        file.write('[[rounds]]\nhands = { Ann = "out", Cy = 120 }\n')
    assert game.players("status", "contract") == [2, 2, 1]


def test_a_typed_hand_that_is_now_doubtful_opens_as_it_did(cli):
    Path("pad.toml").write_text(HEAD + '[[rounds]]\nhands = { Ann = "out", Bob = "a joker" }\n')
    standings = cli.json("status -g pad.toml")
    assert (standings["players"][1]["total"], codes(standings["warnings"])) == (40, ["bad-card"])
