"""Contracts as sheets write them, and settings as people guess them."""

import pytest

from referee import RefereeError
from referee.rules.contract_text import read_contract
from referee.rules.terms import OwnWords


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("2 books of 4 of a kind", "set 4, set 4"),
        ("3 of a kind and a 4 card straight", "set 3, sequence 4"),
        ("Seven-card straight.", "sequence 7"),
        ("1 pair and 5 of a kind", "set 2, set 5"),
        ("1 set of 3 & 1 run of 4 (7 cards)", "set 3, sequence 4"),
        ("two sets and a run", "set 3, set 3, sequence 4"),
        ("two three-of-a-kinds", "set 3, set 3"),
        ("sets of 5 and 2", "set 5, set 2"),
        ("two runs of 4 and 5", "sequence 4, sequence 5"),
        ("3 runs of 4, 4 and 5 + a set", "sequence 4, sequence 4, sequence 5, set 3"),
        ("One run of seven, one set", "sequence 7, set 3"),
        ("a set, and 2 runs", "set 3, sequence 4, sequence 4"),
        ("7 cards of one color", "colour 7"),
        ("2 x 4 in a row, plus 2 pairs", "sequence 4, sequence 4, set 2, set 2"),
    ],
)
def test_a_contract_is_read_as_it_is_written(written, meant):
    parts = read_contract("contracts.1", written, OwnWords())
    assert ", ".join(f"{kind} {size}" for kind, size in parts) == meant


@pytest.mark.parametrize(
    "written", ["7 straight", "a run of 4 of a kind", "0 sets of 3", "4", "set 3 +"]
)
def test_one_that_is_unclear_is_refused(written):
    with pytest.raises(RefereeError, match="must be like"):
        read_contract("contracts.1", written, OwnWords())


@pytest.mark.parametrize(
    ("guess", "offered"),
    [
        ("jokers=50", "values.JK=50"),
        ("jokers=6", "packs.1.jokers=6 packs.2.jokers=6"),
        ("aces=20", "values.A=20"),
        ("2s=20", "values.2=20"),
        ("face_cards=15", "values.J=15 values.Q=15 values.K=15"),
        ("threes=wild", "wild=2,JK,3"),
        ("decks=4", "packs.1.decks=4"),
        ("cards=12", "deal=12"),
        ("target=500", "targets"),
        ("float=no", "go_out"),
    ],
)
def test_a_wrong_key_leads_to_the_right_one(game, guess, offered):
    message = game.refused(f"set {guess}", "bad-rules")
    assert offered in message
    assert len(message) < 300
