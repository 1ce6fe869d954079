"""One suit's part in rearranging a table.

Going up through the ranks, all that matters of the cards behind is how many sequences are open
and how long they are: one card, two, or enough (van Rijn, Takes and Vis, arXiv:1604.07553).
Suits meet only in sets and in the wilds that they share. So each suit is first solved alone, as
if the others gave its sets all that they could: that drops its dead ends, and puts a floor under
what it must cost. See docs/solvers.md.
"""

from itertools import repeat
from typing import Final

from referee.judge.effort import Effort
from referee.solver.rearranging.sets import SetOffer, set_offer
from referee.solver.rearranging.shares import (
    NO_SETS,
    NONE_OPEN,
    Copies,
    OpenSequences,
    Shares,
    copies_of,
    shares_of,
)

SuitCards = tuple[Copies, ...]  # from the lowest rank to the highest

# One share of a card, with what follows from it. A plain tuple, because thousands are made.
SuitChoice = tuple[int, int, int, SetOffer, int, "SuitState"]
FLOOR: Final = 0  # the least that the suit then costs, from this rank on
NEXT_FLOOR: Final = 1  # and from the next
WILDS: Final = 2  # how many go into its sequences at this rank
OFFER: Final = 3
NEXT_STATE: Final = 5  # before it, how many sequences take a card at this rank, wild or natural

# A suit at one rank with certain sequences open, as those of its choices that can be finished.
# The most hopeful comes first, and a dead end has none.
SuitState = list[SuitChoice]

_STEPS_A_STATE = 20  # a state takes about as long to work out as this many steps of the search
FINISHED: SuitState = [(0, 0, 0, set_offer(0, 0), 0, [])]
_NO_COPIES = copies_of(0, 0, 0, NO_SETS)
_States = dict[OpenSequences, SuitState]


def first_state(cards: SuitCards, wilds: int, effort: Effort) -> SuitState:
    """The suit at its lowest rank. Its choices lead to all its later states."""
    # Every sequence starts with a natural. So one at the top runs on into ranks that don't exist,
    # and the wilds that it takes there are laid below it instead.
    cards += (_NO_COPIES,) * min(wilds, 2)
    held = [copies.held for copies in cards] + [0, 0]
    shares = list(map(shares_of, cards, held[1:], held[2:], repeat(wilds)))
    known: list[_States] = [{} for _ in cards]
    known.append({NONE_OPEN: FINISHED})
    first = _state(0, NONE_OPEN, shares, known)
    effort.spend(_STEPS_A_STATE * sum(map(len, known)))
    return first


def _state(at: int, opened: OpenSequences, shares: list[Shares], known: list[_States]) -> SuitState:
    state: SuitState = []
    known[at][opened] = state
    above = known[at + 1]
    for cost, used, offer, sequences, after in shares[at][opened]:
        if (onward := above.get(after)) is None:
            onward = _state(at + 1, after, shares, known)
        if onward:
            floor = onward[0][FLOOR]
            state.append((cost + floor, floor, used, offer, sequences, onward))
    state.sort()
    return state
