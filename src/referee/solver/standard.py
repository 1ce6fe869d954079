"""The standard deck, which is all that the solvers know so far."""

from typing import get_args

from referee.cards.deck import Deck
from referee.rules.ladder import Ladder
from referee.rules.terms import Ace

_DECK = Deck()
RANKS, SUITS, rank_at, ACE_HIGH = _DECK.ranks, _DECK.suits, _DECK.rank_at, 14
EVERY_RANK = JOKER, ACE, TWO, *_, KING = (_DECK.joker_rank, *RANKS)
_LADDERS = {ace: Ladder(_DECK, ace) for ace in get_args(Ace)}


def starts(ace: Ace, size: int) -> range:
    return _LADDERS[ace].starts(size)


def room_below(ace: Ace, start: int, size: int) -> int:
    return _LADDERS[ace].room_below(start, size)


def room_above(ace: Ace, start: int, size: int) -> int:
    return _LADDERS[ace].room_above(start, size)
