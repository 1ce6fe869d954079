"""Every hand and table that swapping naturals for laid wilds could lead to."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from referee.cards.card import Card, Cards, beyond
from referee.judge.effort import Effort
from referee.judge.layoffs import Addition, swaps
from referee.judge.verdicts import Meld
from referee.solver.laying.position import Position

_EFFORT_OF_A_START = 1500  # setting up its search takes about as long as this many steps


class Swap(NamedTuple):
    card: Card
    wild: Card
    place: int  # of the meld on the table
    before: Meld
    after: Meld


class Start(NamedTuple):
    """What a search starts from, once these swaps are set aside for."""

    hand: Cards
    position: Position
    swaps: tuple[Swap, ...] = ()


class Swapping:
    def __init__(self, position: Position, effort: Effort) -> None:
        self.position = position
        self.effort = effort
        self._on_meld = cache(self._swaps_on_meld)
        self._heap = cache(self._what_counts)

    def starts(self, first: Start) -> Iterator[Start]:
        """After each one swap, then after each two, and so on."""
        found, seen = [first], set()
        for start in found:
            for after in self._after_one_more(start):
                melds = sorted(self._heap(meld.cards) for meld in after.position.table)
                outcome = (self._heap(after.hand), self._heap(after.position.freed), *melds)
                if outcome not in seen:
                    self.effort.spend(_EFFORT_OF_A_START)
                    seen.add(outcome)
                    found.append(after)
                    yield after

    def greediest(self, start: Start) -> Start:
        """After as many swaps as can be made, taking each as it comes."""
        while after := next(self._after_one_more(start), None):
            start = after
        return start

    def possible(self, cards: Cards, table: Sequence[Meld]) -> Iterator[Swap]:
        for place, meld in enumerate(table):
            held_by_wilds = {card.stands_for for card in meld.cards}
            for card in dict.fromkeys(card for card in cards if card.rank in held_by_wilds):
                for after, (wild,) in self._on_meld(meld, card):
                    yield Swap(card, wild, place, meld, after)

    def _after_one_more(self, start: Start) -> Iterator[Start]:
        held = start.position.freed + start.hand
        return (_after(start, swap) for swap in self.possible(held, start.position.table))

    def _swaps_on_meld(self, meld: Meld, card: Card) -> list[Addition]:
        ways = swaps(meld, card, self.position.rules)
        return [way for way in ways if self.position.hopeful or not way.meld.in_doubt]

    def _what_counts(self, cards: Cards) -> tuple[str, ...]:
        """As much of the cards as could change the best play."""
        rules, by_suit = self.position.rules, self.position.goes_by_suit

        def face(card: Card) -> str:
            if rules.is_wild(card) and not rules.natural_wilds:
                return f"{rules.cost(card)}={card.stands_for}"
            return str(card if by_suit else Card(card.rank, None, card.stands_for))

        return tuple(sorted(map(face, cards)))


def _after(start: Start, swap: Swap) -> Start:
    hand, position, made = start
    # A freed wild goes before its twin, being of less use.
    if swap.card in position.freed:
        freed = beyond(position.freed, [swap.card])
    else:
        hand, freed = beyond(hand, [swap.card]), position.freed
    table = [swap.after if at == swap.place else meld for at, meld in enumerate(position.table)]
    return Start(hand, position._replace(table=table, freed=(*freed, swap.wild)), (*made, swap))
