"""The fillings of one meld that the rules allow, with what each costs the rest of the turn."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from referee.cards.card import Card
from referee.judge.distinct import Outline
from referee.judge.layoffs import extended
from referee.solver.laying.hole_filling import as_meld, fill_holes, holes_in, spare_wilds
from referee.solver.laying.meld_fillings import HOLE, Destination, Filling, Holdbacks


class Shape(NamedTuple):
    filling: Filling
    first_laid: Sequence[int]  # the places of a new meld that are laid before any is laid off


class Move(NamedTuple):
    """The fillings of one meld that come to the same for every later meld."""

    taken: int
    wilds: int
    own_wilds: int  # how many of those can't be ones that a swap freed
    outline: Outline | None
    shapes: list[Shape]  # they differ in what they leave room for


class _Piece(NamedTuple):
    holes: int
    places: Sequence[int]


def legal_moves(
    destination: Destination, left: int, wilds: int, holdbacks: Holdbacks
) -> list[Move]:
    """With the most cards first, and then the fewest wilds."""
    hand = destination.hand
    in_stages = _may_be_laid_in_stages(destination)
    is_plain = not (in_stages or hand.natural_wilds or destination.rules.distinct)
    alike: dict[tuple[int, int, int, Outline | None], list[Shape]] = defaultdict(list)
    for filling in destination.fillings(left, wilds, holdbacks):
        taken, spent, size = filling.taken, filling.wilds, filling.size
        holes = spent - (taken & hand.natural_wilds).bit_count()
        if destination.wilds_besides_holes(filling) + holes > hand.wilds_allowed(size):
            continue
        for places in _first_laid(destination, filling) if in_stages else (range(size),):
            own, outline = (
                (0, None) if is_plain else _own_wilds_and_outline(destination, filling, places)
            )
            alike[taken, spent, own, outline].append(Shape(filling, places))
    moves = [Move(*outcome, shapes) for outcome, shapes in alike.items()]
    return sorted(moves, key=lambda move: (-(move.taken & hand.fixed).bit_count(), move.wilds))


def _own_wilds_and_outline(
    destination: Destination, filling: Filling, first_laid: Sequence[int]
) -> tuple[int, Outline | None]:
    hand = destination.hand
    own = (filling.taken & hand.natural_wilds & ~hand.freed).bit_count()
    if hand.position.freed and destination.part:
        own += sum(filling.above[place] == HOLE for place in first_laid)
    start = filling.start + (first_laid[0] if destination.kind == "sequence" else 0)
    return own, destination.outline(start, len(first_laid), filling.suit)


def _may_be_laid_in_stages(destination: Destination) -> bool:
    """Whether it could pay to lay part of a new meld, and then lay the rest off on it."""
    position, rules = destination.hand.position, destination.rules
    if destination.part and not rules.longer_melds:
        return True
    if destination.laid or not position.lays_off:
        return False
    gains_by_waiting = position.freed or "not-touching" in rules.distinct
    return rules.table_wild_share != rules.wild_share or bool(destination.part and gains_by_waiting)


def _first_laid(destination: Destination, filling: Filling) -> list[Sequence[int]]:
    """The pieces of a new meld, as places in it, that are worth laying before the rest."""
    most = filling.size
    if destination.part and not destination.rules.longer_melds:
        most = destination.size
    if most < filling.size and not destination.hand.position.lays_off:
        return []
    sizes = range(destination.size, most + 1)
    if (
        destination.part
        and destination.kind == "sequence"
        and "not-touching" in destination.rules.distinct
    ):
        return [
            piece.places
            for size in reversed(sizes)
            for piece in _legal_pieces(destination, filling, size)
        ]
    whole = _legal_pieces(destination, filling, most)
    if whole and not (destination.hand.position.freed and filling.wilds):
        return [whole[0].places]
    # One will do: that with the fewest holes, since freed wilds can make up the rest.
    for size in sizes:
        if smallest := _legal_pieces(destination, filling, size):
            return [min(whole + smallest, key=lambda piece: piece.holes).places]
    return []


def _legal_pieces(destination: Destination, filling: Filling, size: int) -> list[_Piece]:
    """The pieces of this size that would be a meld by themselves."""
    hand, added = destination.hand, filling.above
    too_late = hand.freed if destination.part else 0
    pieces: list[Sequence[int]]
    if destination.kind != "sequence":  # whose holes come last
        usable = [place for place, bit in enumerate(added) if not bit & too_late]
        pieces = [usable[:size]] if size <= len(usable) else []
    else:
        pieces = [range(low, low + size) for low in range(filling.size - size + 1)]
    hand.effort.spend(len(pieces))
    allowed, legal = destination.rules.wilds_allowed(size), []
    for places in pieces:
        bits = [added[place] for place in places]
        if (holes := bits.count(HOLE)) <= allowed and not sum(bits) & too_late:
            legal.append(_Piece(holes, places))
    return legal


def has_room(destination: Destination, filling: Filling, discard: Card) -> bool:
    """Whether the judge would let this card be laid off on the filled meld."""
    places = destination.places(filling)
    if holes := holes_in([places]):
        own, freed = spare_wilds(destination.hand, filling.taken, [discard])
        fill_holes(holes, own + freed, destination.hand)
    return extended(as_meld(destination, places), (discard,), destination.rules) is not None
