"""Turning cores into melds, with each wild of the table as near as it can be to where it lay."""

from itertools import product

from referee.cards.card import ACE_HIGH, Rank, rank_at
from referee.judge.verdicts import Meld
from referee.rules.sequence_bounds import room_above, room_below
from referee.rules.terms import Ace
from referee.solver.rearranging.cores import BLANKS
from referee.solver.rearranging.hand_and_table import HandAndTable
from referee.solver.rearranging.making_room import MOST_CARDS, with_room
from referee.solver.rearranging.sets import SMALLEST_MELD

# Where a wild would be if it didn't move: the number of a meld, and its rank there.
FormerPlace = tuple[int | None, Rank | None]


def with_wilds(cores: list[Meld], given: HandAndTable) -> list[Meld]:
    """The melds that the cores grow to, with every wild that can be placed."""
    melds = with_room(cores, given)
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
            if len(cards) < MOST_CARDS[kind]
        ]
        if claims:
            *_, number = max(claims)
            ranks = [rank for place, rank in former if place == number]
            melds[number] = _longer(melds[number], ranks, given.ace)
            blanks[number] += 1
            missing[number] -= 1
    return _filled(melds, former, given)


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


def _longer(meld: Meld, wanted: list[Rank | None], ace: Ace) -> Meld:
    """The meld with one more blank: on top, unless there is no room or a wild lay below."""
    if meld.kind == "set":
        return Meld("set", (*meld.cards, BLANKS[meld.rank]))
    size = len(meld.cards)
    start = ACE_HIGH if meld.rank is Rank.ACE and ace == "high" else meld.rank
    below = rank_at(start - 1)
    if not room_above(ace, start, size) or (below in wanted and room_below(ace, start, size)):
        return Meld("sequence", (BLANKS[below], *meld.cards))
    return Meld("sequence", (*meld.cards, BLANKS[rank_at(start + size)]))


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
