"""Putting a hand's wilds into the holes of some fillings."""

from collections.abc import Iterable, Sequence

from referee.cards.card import Card
from referee.judge.verdicts import LaidAs, Meld
from referee.solver.laying.hand_bits import HandBits, each_bit
from referee.solver.laying.meld_fillings import Destination, Place


def spare_wilds(
    hand: HandBits, taken: int, kept: Iterable[Card] = ()
) -> tuple[list[Card], list[Card]]:
    """The hand's own wilds and its freed ones, less any that are kept or played as themselves."""
    own, freed = list(hand.own_wilds), list(hand.position.freed)
    for bit in each_bit(taken & hand.natural_wilds):
        (freed if bit & hand.freed else own).remove(hand.cards[bit])
    for card in kept:
        if card in freed + own:
            (freed if card in freed else own).remove(card)
    return own, freed


def fill_holes(holes: Iterable[Place], wilds: list[Card], hand: HandBits) -> list[Card]:
    """The wilds that are left, once the dearest have gone into as many of the holes as they can.

    A hole of a wild rank is served first, since no natural may be able to fill it. It counts as
    a wild, so it gets one that would not stand for itself there if there is any.
    """
    rules = hand.position.rules
    wilds = sorted(wilds, key=rules.cost, reverse=True)
    for hole in sorted(holes, key=lambda hole: hole.rank not in rules.wild)[: len(wilds)]:
        others = (wild for wild in wilds if not rules.natural_wilds or wild.rank is not hole.rank)
        hole.card = next(others, wilds[0])
        wilds.remove(hole.card)
    return wilds


def holes_in(melds: Iterable[Sequence[Place]]) -> list[Place]:
    return [place for places in melds for place in places if place.card is None]


def as_meld(destination: Destination, places: Sequence[Place]) -> Meld:
    """The cards of these places, with the wilds pinned."""
    is_wild = destination.rules.is_wild
    cards = (c.pinned(place.rank) if is_wild(c) else c for place in places if (c := place.card))
    kind = destination.kind
    return Meld(kind, LaidAs(cards, kind) if kind == "colour" else tuple(cards))
