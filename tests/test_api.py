import json
import pickle

import pytest

import referee
from tests.helpers import SAMPLES


def test_the_public_names():
    assert dir(referee) == [
        "RefereeError", "best_play", "check_meld", "load_game", "load_rules", "parse_cards",
    ]  # fmt: skip
    assert all(getattr(referee, name).__doc__ for name in dir(referee))


def test_standings_are_the_fields_of_the_json(cli):
    path = SAMPLES / "aggravation.toml"
    standings = referee.load_game(path).standings()
    assert json.loads(json.dumps(standings)) == cli.json(f"status -g '{path}'")
    assert standings.players[0].total == standings["players"][0]["total"] == 320


def test_a_best_play_can_be_played_on_from():
    rules, cards = referee.load_rules("aggravation"), referee.parse_cards
    first = referee.best_play(cards("9 9 9 3 4 5 JK K Q"), [], rules, contract=2)
    assert (len(first.play), first.can_play, first.short) == (7, True, 0)
    assert referee.best_play(cards("9 K"), first.table, rules, down=True).goes_out


@pytest.mark.parametrize(
    ("call", "code"),
    [
        (lambda: referee.load_rules("agravation"), "bad-rules"),
        (lambda: referee.load_game("missing.toml"), "no-game"),
        (lambda: referee.parse_cards("7 7 / 8 8"), "bad-card"),
        (lambda: referee.check_meld("7 7", referee.load_rules("aggravation")), "usage"),
        (lambda: referee.check_meld([], referee.load_rules("aggravation")), "usage"),
        (lambda: referee.best_play([], [], referee.load_rules("aggravation")), "usage"),
    ],
)
def test_bad_input_is_one_kind_of_exception(call, code):
    with pytest.raises(referee.RefereeError) as refusal:
        call()
    assert pickle.loads(pickle.dumps(refusal.value)).code == code


def test_other_packs():
    rules = referee.load_rules("five-crowns", round=5)
    best = referee.best_play(referee.parse_cards("4h 4s Kd Kc 7c 5d 9s 10*", rules), [], rules)
    assert (str(best.discard), best.points) == ("10*", 22)
    rules = referee.load_rules("rummikub")
    tiles = referee.parse_cards("1r 2r 3r", rules)
    assert [referee.best_play(tiles, [], rules, down=it).can_play for it in (False, True)] == [
        False,
        True,
    ]
