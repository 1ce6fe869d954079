"""The most naturals that can be melded, given the wilds that there are to help.

A depth-first search through the ranks, over the four suits at once. It is given an allowance of
cards to leave in hand, which grows until it is met.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product
from operator import itemgetter

from referee.cards.card import ACE_HIGH, SUITS, Card, Suit
from referee.judge.effort import Effort
from referee.rules.terms import Kind
from referee.solver.rearranging.hand_and_table import HandAndTable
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

_SUIT_NUMBERS: dict[Suit | None, int] = {suit: number for number, suit in enumerate(SUITS)}

RankPlan = tuple[SuitChoice, SuitChoice, SuitChoice, SuitChoice, int]  # and the number of sets


def best_plan(given: HandAndTable, effort: Effort, keeping: int | None) -> list[RankPlan] | None:
    """A plan for the whole table that keeps the fewest naturals, or no more than `keeping`."""
    wilds = len(given.wilds)
    states = tuple([_first_state(suit, given, effort) for suit in _suits(given)])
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
        self.possible_sets = possible_sets if "set" in kinds else no_sets
        self.effort = effort
        # By the wilds left and the suits' states at a rank, the most allowance that fell short.
        self.failed: dict[int, dict[tuple[SuitState, ...], int]] = defaultdict(dict)
        self.path: list[RankPlan] = []  # from the last rank back

    def run(self, states: tuple[SuitState, ...], wilds: int, allowance: int) -> bool:
        """Whether the ranks from here on can be melded with no more than `allowance` kept."""
        failed = self.failed[wilds]
        if failed.get(states, -1) >= allowance:
            return False
        clubs, diamonds, hearts, spades = states
        if clubs is FINISHED:
            return True
        self.effort.spend(len(clubs) * len(diamonds) * len(hearts) * len(spades))
        budget, sets_from = CARD_COST * (allowance + wilds), self.possible_sets
        for c, d, h, s in product(clubs, diamonds, hearts, spades):
            if c[FLOOR] + d[FLOOR] + h[FLOOR] + s[FLOOR] > budget:
                continue
            for sets, used, kept in sets_from(c[OFFER], d[OFFER], h[OFFER], s[OFFER]):
                if used > wilds or kept > allowance:
                    continue
                left = wilds - used - c[WILDS] - d[WILDS] - h[WILDS] - s[WILDS]
                floor = c[NEXT_FLOOR] + d[NEXT_FLOOR] + h[NEXT_FLOOR] + s[NEXT_FLOOR]
                if left < 0 or floor > CARD_COST * (left + allowance - kept):
                    continue
                onward = (c[NEXT_STATE], d[NEXT_STATE], h[NEXT_STATE], s[NEXT_STATE])
                if self.run(onward, left, allowance - kept):
                    self.path.append((c, d, h, s, sets))
                    return True
        failed[states] = allowance
        return False


def _first_state(suit: SuitCards, given: HandAndTable, effort: Effort) -> SuitState:
    wilds = len(given.wilds)
    if given.ace != "either":
        return first_state(suit, wilds, effort)
    choices = [c for cards in _aces_shared(suit) for c in first_state(cards, wilds, effort)]
    return SuitState(sorted(choices, key=itemgetter(FLOOR)))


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
    held = _counts(given.naturals)
    in_hand = _counts([card for card in given.hand if not given.rules.is_wild(card)])
    kinds = given.rules.melds
    by_rank = [_copies(tuple(held[rank]), tuple(in_hand[rank]), kinds) for rank in given.ranks]
    return zip(*by_rank, strict=True)


def _counts(cards: Iterable[Card]) -> list[list[int]]:
    """The copies of each card, by rank and then by suit."""
    counts = [[0] * len(SUITS) for _ in range(ACE_HIGH)]
    for card in cards:
        counts[card.rank][_SUIT_NUMBERS[card.suit]] += 1
    return counts


@lru_cache(maxsize=1 << 12)
def _copies(
    held: tuple[int, ...], in_hand: tuple[int, ...], kinds: tuple[Kind, ...]
) -> list[Copies]:
    """One rank's cards, by suit."""
    return [
        copies_of(
            copies,
            unplayed,
            copies if "sequence" in kinds else 0,
            set_wilds if "set" in kinds else NO_SETS,
        )
        for copies, unplayed, set_wilds in zip(held, in_hand, wilds_for_sets(held), strict=True)
    ]
