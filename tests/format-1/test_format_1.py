import shutil
from pathlib import Path

import pytest

from referee import load_game

HERE = Path(__file__).parent

# The dealer and the winners; then each player's total, contract and scores.
GAMES = {
    "every-key": (
        "Ann",
        ["Dee"],
        {
            "Ann": (95, 3, [0, 15, 100]),
            "Dee": (45, 3, [None, 5, 0]),
            "Mary Jo": (85, 3, [55, 30, None]),
            "Cy": (180, 2, [70, None, 110]),
        },
    ),
    "own-rules": ("Ann", ["Ann"], {"Ann": (7, 3, [0, 7, 0]), "Bob": (56, 3, [53, 0, 3])}),
    "typed": (
        "Dee",
        [],
        {
            "Ann": (155, 3, [-25, 120, 60]),
            "Bob": (20, 4, [15, 0, 5]),
            "Zoë": (190, 3, [115, 75, 0]),
            "Dee": (190, 2, [None, None, None]),
        },
    ),
    "unfinished": (
        "Ann",
        [],
        {"Ann": (7, None, [0, 7]), "Bob": (30, None, [30, 0]), "Cy": (200, None, [195, 5])},
    ),
}


@pytest.mark.parametrize("name", GAMES)
def test_a_game_opens_whole_and_can_be_changed(cli, name):
    shutil.copy(HERE / "games" / f"{name}.toml", "pad.toml")
    for _ in ("as saved", "as saved again"):
        standings = load_game("pad.toml").standings()
        players = {p.name: (p.total, p.contract, p.scores) for p in standings.players}
        expected = GAMES[name]
        assert (standings.winners, players) == expected[1:]
        assert standings.over or standings.dealer == expected[0]
        cli.all("rename ann Nan -g pad.toml", "rename nan Ann -g pad.toml")


@pytest.mark.parametrize(
    ("name", "question", "code"),
    [
        ("standalone", "check Kh Ah 2h 8s", 0),
        ("standalone", "check Kh 8s JK", 1),
        ("standalone", "check 7h 7h 7s", 1),
        ("family", "check --contract 1 555 KKK", 0),
        ("family", "check 5 5 JK JK", 1),
        ("grandchild", "check J Q K A", 1),
        ("grandchild", "turn --after 4 5 6 7", 0),
    ],
)
def test_a_rule_file_rules_as_it_did(cli, name, question, code):
    assert cli(f"{question} -r '{HERE / 'rules' / name}.toml'").code == code


@pytest.mark.parametrize(
    ("name", "points"), [("standalone", 51), ("family", 70), ("grandchild", 70)]
)
def test_a_rule_file_scores_as_it_did(cli, name, points):
    assert cli.json(f"count A 8 JK -r '{HERE / 'rules' / name}.toml'")["points"] == points
