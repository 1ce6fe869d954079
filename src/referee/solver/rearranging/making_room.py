"""Room for the wilds that no natural needs.

Nearly always some meld has room already. If none has, the longest is cut in two. That fails in
two cases only: one wild beside nothing but full sets, and five cards that are a set and one more.
"""

from collections.abc import Iterator
from itertools import permutations

from referee.cards.card import RANKS, SUITS, Card, Cards, beyond, joined, rank_at
from referee.judge.verdicts import Meld
from referee.rules.sequence_bounds import starts
from referee.solver.rearranging.cores import BLANKS, sequence_core
from referee.solver.rearranging.hand_and_table import HandAndTable
from referee.solver.rearranging.sets import SMALLEST_MELD

MOST_CARDS = {"set": len(SUITS), "sequence": len(RANKS)}


def with_room(cores: list[Meld], given: HandAndTable) -> list[Meld]:
    """Cores with room for every wild, or else as many cards as there can be."""
    size = len(given.wilds) + sum(not card.stands_for for core in cores for card in core.cards)
    while True:
        if "sequence" in given.rules.melds:  # a lone natural has most room in a sequence
            cores = [core if core.cards[1:] else Meld("sequence", core.cards) for core in cores]
        if size <= _room(cores) or all(len(core.cards) == 1 for core in cores):
            return cores
        regrouped = (more for more in _regroupings(cores, given) if _least(more) <= size)
        if more := next(regrouped, None):
            cores = more
        elif played := _played(cores, given):  # a wild on the table must stay, so a natural goes
            cores, size = _less(cores, played[0]), size - 1
        else:
            return cores


def _room(cores: list[Meld]) -> int:
    """The most cards that the cores could grow to."""
    return sum([MOST_CARDS[core.kind] for core in cores])


def _least(cores: list[Meld]) -> int:
    """The fewest cards that would make melds of them."""
    return sum(max(len(core.cards), SMALLEST_MELD) for core in cores)


def _regroupings(cores: list[Meld], given: HandAndTable) -> Iterator[list[Meld]]:
    """The same naturals in one core more."""
    *others, (kind, cards, _) = sorted(cores, key=lambda core: len(core.cards))
    halves = (cards[: len(cards) // 2], cards[len(cards) // 2 :])
    yield others + [Meld(kind, half) if kind == "set" else sequence_core(half) for half in halves]
    for first, second in permutations(range(len(cores)), 2):
        if pair := _pair_from(cores[first], cores[second], given):
            rest = list(cores)
            rest[first] = _less([cores[first]], pair.cards[0])[0]
            rest[second] = _less([cores[second]], pair.cards[-1])[0]
            yield [*rest, pair]


def _pair_from(low: Meld, high: Meld, given: HandAndTable) -> Meld | None:
    """A card from each of two full sets, if one wild would make a meld of them."""
    if low.rank is high.rank:
        return Meld("set", (low.cards[0], high.cards[1]))
    for gap in ((), (BLANKS[rank_at(low.rank + 1)],)):
        cards = (low.cards[0], *gap, high.cards[0])
        follows = high.rank is rank_at(low.rank + len(gap) + 1)
        if (
            follows
            and "sequence" in given.rules.melds
            and low.rank in starts(given.ace, len(cards))
        ):
            return Meld("sequence", cards)
    return None


def _played(sets: list[Meld], given: HandAndTable) -> Cards:
    """The naturals in the sets that came from the hand."""
    return beyond(joined(s.cards for s in sets), joined(meld.cards for meld in given.table))


def _less(sets: list[Meld], card: Card) -> list[Meld]:
    place = next(place for place, core in enumerate(sets) if card in core.cards)
    return [*sets[:place], Meld("set", beyond(sets[place].cards, [card])), *sets[place + 1 :]]
