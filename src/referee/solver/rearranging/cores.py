"""The cores of the melds that a plan makes.

A core is a meld with only the wilds that lie between its naturals, so it may be short of three
cards. Each of those wilds is a blank, until placing_wilds.py says which wild it is.
"""

from collections.abc import Iterator, Sequence

from referee.cards.card import Card
from referee.judge.verdicts import Meld
from referee.solver.rearranging.hand_and_table import HandAndTable
from referee.solver.rearranging.one_suit import OFFER, SuitChoice
from referee.solver.rearranging.search import RankPlan
from referee.solver.rearranging.sets import SMALLEST_MELD, read_offer


def cores_of(plan: list[RankPlan], given: HandAndTable) -> list[Meld]:
    *by_suit, numbers_of_sets = zip(*plan, strict=True)
    cores: list[Meld] = []
    suits = list(zip(given.faces, by_suit, strict=False))  # the search pads a deck out to four
    for faces, choices in suits:
        for cards in _sequences(faces, choices, given):
            if len(cards) > given.ladder.lap:  # from ace to ace is one card too long
                cores.append(sequence_core(cards[:SMALLEST_MELD]))
                del cards[:SMALLEST_MELD]
            cores.append(sequence_core(cards))
    for column, sets in enumerate(numbers_of_sets):
        if sets:
            cards = []
            for faces, choices in suits:
                offered, _ = read_offer(choices[column][OFFER])
                cards += [faces[column]] * min(offered, sets)
            cores += [Meld("set", tuple(cards[first::sets])) for first in range(sets)]
    return cores


def sequence_core(cards: Sequence[Card]) -> Meld:
    """The cards from their first natural to their last."""
    first, last = 0, len(cards) - 1
    while cards[first].stands_for:
        first += 1
    while cards[last].stands_for:
        last -= 1
    return Meld("sequence", tuple(cards[first : last + 1]))


def _sequences(
    suit: list[Card], choices: Sequence[SuitChoice], given: HandAndTable
) -> Iterator[list[Card]]:
    """The sequences of one suit. The oldest are the first to end, and the first to take wilds."""
    opened: list[tuple[int, list[Card]]] = []  # where each starts, and its own copy of the suit
    for column, (_, _, wilds, _, sequences, _) in enumerate(choices):
        while len(opened) != sequences:
            if len(opened) < sequences:
                opened.append((column, suit.copy()))
            else:
                start, cards = opened.pop(0)
                yield cards[start:column]
        if wilds:
            for _, cards in opened[:wilds]:
                cards[column] = given.blank(suit[column].rank)
    yield from (cards[start:] for start, cards in opened)
