"""The least score and the best opening, beside a brute force that judges every subset."""

from collections import Counter
from dataclasses import replace
from functools import cache

from hypothesis import assume, given
from hypothesis import strategies as st

from referee.cards.card import joined, unpinned
from referee.judge.meld_reading import readings
from referee.solver.laying.turn import goes_out
from referee.solver.melding.goals import best_opening, least_score
from tests.helpers import rules_of
from tests.naive import splits
from tests.strategies import nearby_cards, rule_sets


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
