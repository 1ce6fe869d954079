import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from referee import RefereeError, best_play
from referee.cards.card import joined, slashed, spaced
from referee.judge import effort
from referee.judge.pack import beyond_pack
from referee.rules.layers import as_keys
from tests.helpers import cards, melds, rules_of
from tests.naive import Naive, plain
from tests.solver.rearranging_checks import judged_play, require_tidy
from tests.strategies import nearby_cards, tables

MANIPULATION = rules_of("manipulation")
VARIANTS = [
    rules_of("manipulation", f"ace={ace}", f"packs.1.decks={decks}")
    for ace in ("high", "low", "either")
    for decks in (2, 3)
]


@st.composite
def positions(draw, most_in_hand, most_melds):
    rules = draw(st.sampled_from(VARIANTS))
    around = draw(st.sampled_from([1, 4, 10, 12]))
    table = [m.cards for m in draw(tables(rules, around, most_melds)) if len(m.cards) < 6]
    hand = []
    for card in draw(nearby_cards(rules, 1, most_in_hand, around)):
        if not beyond_pack((card, *hand, *joined(table)), rules.packs[0]):
            hand.append(card)
    assume(hand)
    return tuple(hand), table, rules


@given(positions(6, 3), st.booleans())
def test_it_plays_as_many_cards_as_brute_force(position, tidy):
    hand, table, rules = position
    fewest = Naive(as_keys(rules)).fewest_unmelded(plain(hand), plain(joined(table)))
    assert len(best_play(hand, table, rules, tidy=tidy).keep) == fewest


@given(positions(20, 12), st.booleans())
def test_every_answer_passes_the_judge(position, tidy):
    judged_play(*position, tidy=tidy)


@given(positions(10, 10))
def test_no_meld_is_broken_up_for_nothing(position):
    require_tidy(*position)


def test_the_best_play_is_not_the_greedy_one():
    assert spaced(best_play(cards("8d..Qd Js Jc"), [], MANIPULATION).keep) == "QD"


def test_a_sequence_never_runs_from_ace_to_ace():
    best = best_play(cards("AH AH"), melds("2h..Kh"), rules_of("manipulation", "ace=either"))
    assert slashed(best.table) == "AH 2H 3H / 4H 5H 6H 7H 8H 9H 10H JH QH KH AH"


def test_a_search_that_would_go_on_too_long_is_refused(monkeypatch):
    monkeypatch.setattr(effort, "_MOST_STEPS", 20)
    with pytest.raises(RefereeError, match="too many ways"):
        best_play(cards("4c..9c 4d..9d 4h..9h"), [], MANIPULATION)


def test_a_person_is_shown_only_the_melds_that_change(cli):
    question = "hint -r manipulation 7s 7c 8d 2c --table 4h..7h / 9d..Qd / 3s 3d 3h"
    assert cli(question).text.splitlines() == [
        "Play 3 cards, 7♠ 7♣ 8♦",
        "  Take  7♥ from 4♥ 5♥ 6♥ 7♥",
        "  Lay   7♣ 7♥ 7♠",
        "  Add   8♦ to 9♦ 10♦ J♦ Q♦",
        "  Keep  2♣",
    ]
    assert cli(f"{question} --quiet") == (0, "Yes, there is a play.\n")
    assert cli("hint -r manipulation 7s --table 3s 3d 3h --quiet") == (1, "No, there is no play.\n")
