"""One suit's part in rearranging a table.

Going up through the ranks, all that matters of the cards behind is how many sequences are open
and how long they are: one card, two, or enough (van Rijn, Takes and Vis, arXiv:1604.07553).
Suits meet only in sets. So each suit is first solved alone, as if sets took all that they
could: that drops its dead ends, and bounds from below what it must leave in the hand.
"""

from functools import cache
from typing import NamedTuple

Open = tuple[int, int, int]  # how many open sequences have one card, two, and three or more
NONE_OPEN: Open = (0, 0, 0)
NEVER = 1000  # more cards than any hand could be left with


class Pile(NamedTuple):
    """The copies of one card."""

    held: int  # on the table or in the hand
    in_hand: int  # those that need not be melded
    most_in_sets: int


class Step(NamedTuple):
    """One way to share a pile between sequences and sets."""

    floor: int  # the fewest cards that this suit leaves in hand from this rank on
    floor_after: int
    opened: Open
    spare: tuple[int, int]  # the cards offered to sets, and how many of them may stay in hand


class Lane:
    def __init__(self, piles: tuple[Pile, ...]) -> None:
        self.piles = piles
        self._held = [pile.held for pile in piles] + [0, 0]
        self._steps: list[dict[Open, list[Step]]] = [{} for _ in piles]

    def floor(self, column: int = 0, opened: Open = NONE_OPEN) -> int:
        if column == len(self.piles):
            return 0
        steps = self.steps(column, opened)
        return steps[0].floor if steps else NEVER

    def steps(self, column: int, opened: Open) -> list[Step]:
        """The ways on that this suit alone could finish, the most hopeful first."""
        steps = self._steps[column].get(opened)
        if steps is None:
            steps = self._steps[column][opened] = []
            ahead = self._held[column + 1], self._held[column + 2]
            for kept, after, spare in _shares(opened, self.piles[column], ahead):
                if (floor := self.floor(column + 1, after)) < NEVER:
                    steps.append(Step(kept + floor, floor, after, spare))
            steps.sort()
        return steps


@cache
def _shares(
    opened: Open, pile: Pile, ahead: tuple[int, int]
) -> list[tuple[int, Open, tuple[int, int]]]:
    ones, twos, longs = opened
    shares = []
    for extra in range(pile.held - ones - twos + 1):
        # Carrying a long sequence on is never worse than ending it and starting another.
        carried = min(extra, longs)
        started = extra - carried
        if started + ones > ahead[0] or started > ahead[1]:
            break
        offered = pile.held - ones - twos - extra
        may_stay = min(offered, pile.in_hand) if carried == longs else 0
        kept = max(offered - pile.most_in_sets, 0)
        if kept <= may_stay:
            may_go_on = min(twos + carried, ahead[0] - started - ones)
            shares.append((kept, (started, ones, may_go_on), (offered, may_stay)))
    return shares
