"""Turning cores into melds, with each wild of the table as near as it can be to where it lay."""

from collections.abc import Iterator
from itertools import permutations, product

from referee.cards.card import Card, Cards, Rank, beyond, joined
from referee.judge.verdicts import Meld
from referee.rules.terms import Kind
from referee.solver.rearranging.cores import sequence_core
from referee.solver.rearranging.hand_and_table import SUITS_SEARCHED, HandAndTable, unsupported
from referee.solver.rearranging.sets import SMALLEST_MELD

# Where a wild would be if it didn't move: the number of a meld, and its rank there.
FormerPlace = tuple[int | None, Rank | None]


def with_wilds(cores: list[Meld], given: HandAndTable) -> list[Meld]:
    """The melds that the cores grow to, with every wild that can be placed."""
    melds = _with_room(cores, given)
    if not melds:
        return []
    former = _former_places(melds, given)
    blanks = [len([card for card in meld.cards if card.stands_for]) for meld in melds]
    missing = [-number for number in blanks]
    for number, _ in former:
        if number is not None:
            missing[number] += 1
    for _ in range(len(given.wilds) - sum(blanks)):
        # First to a meld that is short, then to one that has lost its wild, then spread about.
        claims = [
            (len(cards) < SMALLEST_MELD, missing[number] > 0, -blanks[number], len(cards), number)
            for number, (kind, cards, _) in enumerate(melds)
            if len(cards) < _room(kind, given)
        ]
        if claims:
            *_, number = max(claims)
            ranks = [rank for place, rank in former if place == number]
            melds[number] = _longer(melds[number], ranks, given)
            blanks[number] += 1
            missing[number] -= 1
    return _filled(melds, former, given)


def _with_room(cores: list[Meld], given: HandAndTable) -> list[Meld]:
    """Cores with room for every wild, or else as many cards as there can be.

    Nearly always some meld has room already. If none has, the longest is cut in two. That fails in
    two cases only: one wild beside nothing but full sets, and a set and one card more, five in all.
    """
    size = len(given.wilds) + sum(not card.stands_for for core in cores for card in core.cards)
    while True:
        if "sequence" in given.rules.melds:  # a lone natural has most room in a sequence
            cores = [core if core.cards[1:] else Meld("sequence", core.cards) for core in cores]
        room = sum([_room(core.kind, given) for core in cores])
        if size <= room or all(len(core.cards) == 1 for core in cores):
            return cores
        regrouped = (more for more in _regroupings(cores, given) if _least(more) <= size)
        if more := next(regrouped, None):
            cores = more
        elif len(given.faces) < SUITS_SEARCHED:  # sets then fill up in ways that aren't tried
            raise unsupported("a set is so soon full")
        elif played := _played(cores, given):  # a wild on the table must stay, so a natural goes
            cores, size = _less(cores, played[0]), size - 1
        else:
            return cores


def _room(kind: Kind, given: HandAndTable) -> int:
    """The most cards that a core could grow to."""
    return len(given.faces) if kind == "set" else given.ladder.lap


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
    rank_at = given.ladder.rank_at
    for gap in ((), (given.blank(rank_at(low.rank + 1)),)):
        cards = (low.cards[0], *gap, high.cards[0])
        follows = high.rank is rank_at(low.rank + len(gap) + 1)
        if (
            follows
            and "sequence" in given.rules.melds
            and low.rank in given.ladder.starts(len(cards))
        ):
            return Meld("sequence", cards)
    return None


def _played(sets: list[Meld], given: HandAndTable) -> Cards:
    """The naturals in the sets that came from the hand."""
    return beyond(joined(s.cards for s in sets), joined(meld.cards for meld in given.table))


def _less(sets: list[Meld], card: Card) -> list[Meld]:
    place = next(place for place, core in enumerate(sets) if card in core.cards)
    return [*sets[:place], Meld("set", beyond(sets[place].cards, [card])), *sets[place + 1 :]]


def _former_places(melds: list[Meld], given: HandAndTable) -> list[FormerPlace]:
    """For each wild, the meld that now holds the cards that it lay next to, and its rank then."""
    places: list[FormerPlace] = [
        (_most_like(old, at, melds), card.stands_for)
        for old in given.table
        for at, card in enumerate(old.cards)
        if card.stands_for
    ]
    return places + [(None, None)] * (len(given.wilds) - len(places))  # those from the hand


def _most_like(old: Meld, at: int, melds: list[Meld]) -> int | None:
    """The number of the meld that has most of an old one's cards, those nearest a place first."""
    nearest_first = [old.cards[n] for n in sorted(range(len(old.cards)), key=lambda n: abs(n - at))]
    naturals = {card for card in old.cards if not card.stands_for}
    likeness = {
        number: [card in meld.cards for card in nearest_first]
        for number, meld in enumerate(melds)
        if meld.kind == old.kind and not naturals.isdisjoint(meld.cards)
    }
    return max(likeness, key=likeness.__getitem__, default=None)


def _longer(meld: Meld, wanted: list[Rank | None], given: HandAndTable) -> Meld:
    """The meld with one more blank: on top, unless there is no room or a wild lay below."""
    if meld.kind == "set":
        return Meld("set", (*meld.cards, given.blank(meld.rank)))
    ladder, size = given.ladder, len(meld.cards)
    start = meld.rank if meld.rank in ladder.starts(1) else meld.rank + ladder.lap  # a high ace
    below = ladder.rank_at(start - 1)
    if not ladder.room_above(start, size) or (below in wanted and ladder.room_below(start, size)):
        return Meld("sequence", (given.blank(below), *meld.cards))
    return Meld("sequence", (*meld.cards, given.blank(ladder.rank_at(start + size))))


def _filled(melds: list[Meld], former: list[FormerPlace], given: HandAndTable) -> list[Meld]:
    """The melds with a wild for each blank. If any is left over, it is one from the hand."""
    blanks = [
        (number, at, card.stands_for)
        for number, meld in enumerate(melds)
        for at, card in enumerate(meld.cards)
        if card.stands_for
    ]
    wilds = dict(enumerate(given.wilds[: len(blanks)]))
    matches = sorted(
        (former[wild][1] is not rank, former[wild][0] != number, wild, number, at, rank)
        for wild, (number, at, rank) in product(wilds, blanks)
    )
    filled: set[tuple[int, int]] = set()
    for *_, wild, number, at, rank in matches:
        if wild in wilds and (number, at) not in filled:
            filled.add((number, at))
            kind, cards, _ = melds[number]
            card = wilds.pop(wild).pinned(rank)
            melds[number] = Meld(kind, (*cards[:at], card, *cards[at + 1 :]))
    return melds
