"""The most naturals that can be melded, given the wilds that there are to help.

A depth-first search through the ranks, over the four suits at once. It is given an allowance of
cards to leave in hand, which grows until it is met.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from operator import itemgetter

from referee.cards.card import HIGHEST_RANK, Suit
from referee.judge.effort import Effort
from referee.rules.terms import Kind
from referee.solver.rearranging.hand_and_table import SUITS_SEARCHED, HandAndTable
from referee.solver.rearranging.one_suit import (
    FINISHED,
    FLOOR,
    NEXT_FLOOR,
    NEXT_STATE,
    OFFER,
    WILDS,
    SuitCards,
    SuitChoice,
    SuitState,
    first_state,
)
from referee.solver.rearranging.sets import no_sets, possible_sets, wilds_for_sets
from referee.solver.rearranging.shares import CARD_COST, NO_SETS, Copies, copies_of

RankPlan = tuple[SuitChoice, SuitChoice, SuitChoice, SuitChoice, int]  # and the number of sets


def best_plan(given: HandAndTable, effort: Effort, keeping: int | None) -> list[RankPlan] | None:
    """A plan for the whole table that keeps the fewest naturals, or no more than `keeping`."""
    wilds = len(given.wilds)
    states = [_first_state(suit, given, effort) for suit in _suits(given)]
    if not all(states):
        return None
    fewest = max(sum([state[0][FLOOR] for state in states]) // CARD_COST - wilds, 0)
    search = _FourSuits(given.rules.melds, effort)
    for allowance in range(fewest, len(given.hand) + 1) if keeping is None else [keeping]:
        if search.run(states, wilds, allowance):
            return search.path[::-1][: len(given.ranks)]
    return None


class _FourSuits:
    def __init__(self, kinds: tuple[Kind, ...], effort: Effort) -> None:
        self.sets_from = possible_sets if "set" in kinds else no_sets
        self.effort = effort
        # By the wilds left and the ids of the suits' states, the most allowance that fell short.
        self.failed: dict[tuple[int, ...], int] = {}
        self.path: list[RankPlan] = []  # from the last rank back

    def run(self, states: Sequence[SuitState], wilds: int, allowance: int) -> bool:
        """Whether the ranks from here on can be melded with no more than `allowance` kept."""
        first, second, third, fourth = states
        if first is FINISHED:
            return True
        key = (wilds, id(first), id(second), id(third), id(fourth))
        if self.failed.get(key, -1) >= allowance:
            return False
        self.failed[key] = allowance
        self.effort.spend(len(first) * len(second) * len(third) * len(fourth))
        budget, sets_from = CARD_COST * (allowance + wilds), self.sets_from
        for a, b, c, d in product(first, second, third, fourth):
            if a[FLOOR] + b[FLOOR] + c[FLOOR] + d[FLOOR] > budget:
                continue
            for sets, used, kept in sets_from(a[OFFER], b[OFFER], c[OFFER], d[OFFER]):
                if used > wilds or kept > allowance:
                    continue
                left = wilds - used - a[WILDS] - b[WILDS] - c[WILDS] - d[WILDS]
                floor = a[NEXT_FLOOR] + b[NEXT_FLOOR] + c[NEXT_FLOOR] + d[NEXT_FLOOR]
                if left < 0 or floor > CARD_COST * (left + allowance - kept):
                    continue
                onward = (a[NEXT_STATE], b[NEXT_STATE], c[NEXT_STATE], d[NEXT_STATE])
                if self.run(onward, left, allowance - kept):
                    self.path.append((a, b, c, d, sets))
                    return True
        return False


def _first_state(suit: SuitCards, given: HandAndTable, effort: Effort) -> SuitState:
    wilds = len(given.wilds)
    if given.ladder.ace != "either":
        return first_state(suit, wilds, effort)
    choices = [c for cards in _aces_shared(suit) for c in first_state(cards, wilds, effort)]
    return sorted(choices, key=itemgetter(FLOOR))


def _aces_shared(suit: SuitCards) -> Iterator[SuitCards]:
    """The suit with each number of its aces starting sequences, and the rest above the king."""
    aces = suit[-1]
    for low in range(aces.may_start + 1):
        yield (
            copies_of(low, 0, low, NO_SETS),
            *suit[1:-1],
            copies_of(aces.held - low, aces.in_hand, aces.may_start - low, aces.set_wilds),
        )


def _suits(given: HandAndTable) -> Iterator[SuitCards]:
    numbers: dict[Suit | None, int] = {suit: n for n, suit in enumerate(given.rules.deck.suits)}
    counts = [[0] * (2 * SUITS_SEARCHED) for _ in range(HIGHEST_RANK + 1)]
    for card in given.naturals:
        counts[card.rank][numbers[card.suit]] += 1
    for card in given.naturals[given.naturals_laid :]:
        counts[card.rank][numbers[card.suit] + SUITS_SEARCHED] += 1
    kinds = given.rules.melds
    return zip(*[_copies(kinds, *counts[rank]) for rank in given.ranks], strict=True)


@lru_cache(maxsize=1 << 12)
def _copies(kinds: tuple[Kind, ...], *counts: int) -> list[Copies]:
    """One rank's cards, from how many each suit has in all, and then how many in the hand."""
    held, in_hand = counts[:SUITS_SEARCHED], counts[SUITS_SEARCHED:]
    return [
        copies_of(
            copies,
            unplayed,
            copies if "sequence" in kinds else 0,
            set_wilds if "set" in kinds else NO_SETS,
        )
        for copies, unplayed, set_wilds in zip(held, in_hand, wilds_for_sets(held), strict=True)
    ]
