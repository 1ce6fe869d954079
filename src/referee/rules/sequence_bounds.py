"""Where a sequence may lie on the ladder of ranks, by the rule for the ace."""

from functools import cache

from referee.cards.card import ACE_HIGH, RANKS, Rank
from referee.rules.terms import Ace


@cache
def starts(ace: Ace, size: int) -> range:
    """The ranks that a sequence of this size may start from."""
    if size > len(RANKS):
        return range(0)
    if ace == "wrap":
        return range(Rank.ACE, Rank.KING + 1)
    bottom = Rank.TWO if ace == "high" else Rank.ACE
    top = Rank.KING if ace == "low" else ACE_HIGH
    return range(bottom, top - size + 2)


def room_below(ace: Ace, start: int, size: int) -> int:
    """How many cards could go under a sequence."""
    spare = len(RANKS) - size
    return spare if ace == "wrap" else min(spare, start - starts(ace, size)[0])


def room_above(ace: Ace, start: int, size: int) -> int:
    """How many cards could go on top of a sequence."""
    spare = len(RANKS) - size
    return spare if ace == "wrap" else min(spare, starts(ace, size)[-1] - start)
