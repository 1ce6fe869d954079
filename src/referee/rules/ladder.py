"""Where a sequence may lie on a deck's ladder of ranks, by the rule for the ace."""

from functools import cache

from referee.cards.card import Rank
from referee.cards.deck import Deck
from referee.rules.terms import Ace


class Ladder:
    """A step is a rank's number, and steps go on past the highest: with 13 ranks, 14 is an ace."""

    def __init__(self, deck: Deck, ace: Ace) -> None:
        self.deck, self.ace, self.lap = deck, ace, len(deck.ranks)
        self.rank_at = deck.rank_at
        self.starts = cache(self._starts)

    def _starts(self, size: int) -> range:
        """The steps that a sequence of this size may start from."""
        low, high = self.deck.lowest, self.deck.highest
        if size > self.lap:
            return range(0)
        if self.ace == "wrap":
            return range(low, high + 1)
        bottom = low + 1 if self.ace == "high" else low
        top = high if self.ace == "low" else high + 1
        return range(bottom, top - size + 2)

    def ranks_from(self, start: int, size: int) -> tuple[Rank, ...]:
        first = (start - self.deck.lowest) % self.lap
        return (self.deck.ranks * 2)[first : first + size]

    def room_below(self, start: int, size: int) -> int:
        """How many cards could go under a sequence."""
        spare = self.lap - size
        return spare if self.ace == "wrap" else min(spare, start - self.starts(size)[0])

    def room_above(self, start: int, size: int) -> int:
        """How many cards could go on top of a sequence."""
        spare = self.lap - size
        return spare if self.ace == "wrap" else min(spare, self.starts(size)[-1] - start)
