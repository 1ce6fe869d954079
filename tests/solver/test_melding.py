"""The least score and the best opening, beside a brute force that judges every subset."""

from collections import Counter
from dataclasses import replace
from functools import cache

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from referee import best_play, parse_cards
from referee.cards.card import joined, slashed, spaced, unpinned
from referee.judge.meld_reading import readings
from referee.solver.laying.turn import goes_out
from referee.solver.melding.goals import best_opening, heap_as_opening, least_score
from tests.helpers import rules_of
from tests.naive import splits
from tests.strategies import nearby_cards, rule_sets

RUMMIKUB = rules_of("rummikub")


def cost(cards, rules):
    return sum(map(rules.cost, cards))


def worth(meld, rules):
    return sum(rules.values[card.stands_for or card.rank] for card in meld.cards)


def every_outcome(hand, rules):
    """Each hand that melding could leave, with the most that the melds could count for."""

    @cache
    def outcomes(cards):
        if not cards:
            return {(): 0}
        found = {(cards[0], *kept): most for kept, most in outcomes(cards[1:]).items()}
        for chosen, rest in splits(cards[1:]):
            if (counts := most_for((cards[0], *chosen))) is not None:
                for kept, most in outcomes(rest).items():
                    found[kept] = max(found.get(kept, 0), most + counts)
        return found

    @cache
    def most_for(cards):
        ways = [way for kind in rules.melds for way in readings(kind, cards, rules)]
        return max((worth(way.meld, rules) for way in ways), default=None)

    return outcomes(tuple(sorted(hand, key=str)))


def least_by_brute_force(hand, rules, discards):
    """The fewest points, and then the fewest cards."""
    left = list(every_outcome(hand, rules))
    may_go = [card for card in hand if rules.discard_wild or not rules.is_wild(card)]
    if discards and may_go and not (() in left and rules.go_out == "last-card"):
        left = [k[:at] + k[at + 1 :] for k in left for at in range(len(k)) if k[at] in may_go]
    return min((cost(kept, rules), len(kept)) for kept in left)


def require_legal(melds, keep, hand, rules):
    for meld in melds:
        assert meld in [way.meld for way in readings(meld.kind, meld.cards, rules)]
    assert Counter(unpinned(joined(meld.cards for meld in melds)) + keep) == Counter(hand)


def require_least(hand, rules, discards):
    melds, keep, discard = least_score(hand, rules, discards=discards)
    require_legal(melds, keep, hand, rules)
    rest = list((Counter(keep) - Counter([discard])).elements())
    assert (cost(rest, rules), len(rest)) == least_by_brute_force(hand, rules, discards)


@st.composite
def hands(draw):
    rules = draw(rule_sets(contracts=False, other_packs=draw(st.booleans())))
    costs = st.lists(st.sampled_from([0, 1, 5, 10, 25]), min_size=16, max_size=16)
    rules = replace(rules, values=tuple(draw(costs)))
    return draw(nearby_cards(rules, 1, 8)), rules


@given(hands(), st.booleans())
def test_the_least_score_is_that_of_brute_force(position, discards):
    require_least(*position, discards)


@given(st.data(), st.booleans())
def test_so_is_that_of_a_hand_with_no_wilds_and_no_twins(data, discards):
    rules = rules_of("five-crowns").for_round(11)
    hand = data.draw(nearby_cards(rules, 5, 14))
    hand = [card for card in hand if not rules.is_wild(card)] or hand
    require_least(tuple(dict.fromkeys(hand))[:9], rules, discards)


@given(hands(), st.integers(1, 60))
def test_the_opening_is_that_of_brute_force(position, needed):
    hand, rules = position
    assume("colour" not in rules.melds)
    melds, reached = best_opening(hand, replace(rules, opening=needed))
    left = every_outcome(hand, rules)
    enough = [kept for kept, most in left.items() if most >= needed]
    keep = tuple((Counter(hand) - Counter(unpinned(joined(m.cards for m in melds)))).elements())
    require_legal(melds, keep, hand, rules)
    if enough:
        outs = [kept for kept in enough if len(kept) == 1 and goes_out(kept, rules)]
        assert (len(keep), cost(keep, rules)) in (
            [(1, cost(kept, rules)) for kept in outs]
            or [min((len(kept), cost(kept, rules)) for kept in enough)]
        )
        assert reached == sum(worth(meld, rules) for meld in melds) >= needed
    else:
        assert (melds, reached) == ([], max(left.values(), default=0))


def five_crowns(number, hand):
    rules = rules_of("five-crowns").for_round(number)
    return best_play(parse_cards(hand, rules), [], rules)


@pytest.mark.parametrize(
    ("number", "hand", "points", "discard"),
    [
        (5, "4h 4s Kd Kc 7c 5d 9s 10c", 22, "10C"),
        (5, "4h 4s Kd Kc 7c 5d 9s", 22, None),
        (1, "3h JK 3*", 0, None),
        (1, "JK JK JK JK", 0, "JK"),
        (1, "JK 5h 9c Kd", 27, "JK"),  # the joker fits nowhere, and costs most
        (3, "4h 4s 4d 9c 9d 9h", 8, "4H"),  # a meld must be broken for the discard
        (2, "9 9 9 K", 13, None),
        (11, "3h 4h 5h 6h 7h 8h 9h 10h Jh Qh Kh 3c 7d Q*", 3, "7D"),
    ],
)
def test_five_crowns(number, hand, points, discard):
    best = five_crowns(number, hand)
    assert (best.points, best.discard and str(best.discard)) == (points, discard)


def test_suits_are_asked_for_only_if_they_could_lower_the_score(cli):
    assert five_crowns(2, "5h 6s 7 K").points == 31
    cli.refused("hint -r five-crowns --round 2 5h 6h 7 K", "needs-suits")


@pytest.mark.parametrize(
    ("rack", "melds", "reached"),
    [
        ("8r 8b 8k JK 2o", "8R 8B 8K JK=8", 32),
        ("9r JK JK", "9R JK=10 JK=11", 30),
        ("13r JK JK", "13R JK=13 JK=13", 39),
        ("1r 2r 3r 4r 5r 6r 9b", "", 21),
        ("1r 2r 3r 4r 11b 11k JK", "11B 11K JK=11 / 1R 2R 3R 4R", 43),
    ],
)
def test_a_joker_goes_where_it_opens(rack, melds, reached):
    opening = best_opening(parse_cards(rack, RUMMIKUB), RUMMIKUB)
    assert (slashed(meld.cards for meld in opening.melds), opening.worth) == (melds, reached)


def test_an_opening_leaves_the_table_alone():
    rack, *table = (parse_cards(text, RUMMIKUB) for text in ("10r 10b 10k 4o", "1o 2o 3o"))
    assert spaced(best_play(rack, table, RUMMIKUB).keep) == "4O"
    assert best_play(rack, table, RUMMIKUB, down=True).goes_out


def test_a_very_large_rack_opens_with_its_best_play():
    rack = parse_cards("1r..13r 1b..13b 5k 9o", RUMMIKUB)
    assert best_play(rack, [], RUMMIKUB).keep == best_play(rack, [], RUMMIKUB, down=True).keep


@pytest.mark.parametrize(
    ("heap", "melds"),
    [
        ("1r 8r 2r 8b 3r JK", "8R 8B JK=8 / 1R 2R 3R"),
        ("JK 2r JK", "2R JK=3 JK=4"),  # too low, but as high as it goes
        ("10r 10b 10k 4o", ""),
    ],
)
def test_a_heap_is_sorted_into_an_opening(heap, melds):
    assert slashed(heap_as_opening(parse_cards(heap, RUMMIKUB), RUMMIKUB) or ()) == melds
