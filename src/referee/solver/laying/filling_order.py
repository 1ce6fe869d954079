"""The melds that a search fills, in the order that it fills them."""

from itertools import product

from referee.cards.card import Suit
from referee.judge.contract_reading import fewest_in_new_meld
from referee.rules.terms import Kind, Part
from referee.solver.laying.hand_bits import HandBits
from referee.solver.laying.meld_fillings import Destination, FreeMeld, LayOffMeld, suits_of


def filling_order(hand: HandBits, on_table: list[LayOffMeld]) -> list[Destination]:
    """New sets, then sequences a suit at a time, then the table's sets, which take what is left.

    Once a suit is done with, what is left of it is only a number, and many branches become one.
    So each sequence of the contract is offered in every suit, and passed by in all but one.
    """
    rules = hand.position.rules
    free = _free_melds(hand)
    # With no contracts a hand may be far larger, and going up the ranks merges more branches.
    order, free = ([], free) if rules.has_contracts else (free, [])
    order += _contract_melds(hand, "set", None) + [meld for meld in free if meld.kind == "set"]
    others = [*free, *sorted(on_table, key=lambda meld: meld.ranks)]
    for suit in suits_of("sequence", rules):
        order += _contract_melds(hand, "sequence", suit)
        order += [meld for meld in others if meld.kind == "sequence" and meld.suits[-1] is suit]
    return order + [meld for meld in others if meld.kind == "set" and meld.laid]


def _contract_melds(hand: HandBits, kind: Kind, suit: Suit | None) -> list[Destination]:
    """Equal parts share one destination, and so share its lists of moves."""
    parts = [part for part in hand.position.contract if part.kind == kind]
    shared = {part: Destination(part, hand, [suit]) for part in parts}
    return [shared[part] for part in parts]


def _free_melds(hand: HandBits) -> list[Destination]:
    """A set and a sequence for each card to be the lowest of, where such melds are allowed."""
    rules = hand.position.rules
    if not rules.allows_new_melds:
        return []
    melds: list[Destination] = []
    for rank, alikes in hand.by_rank.items():
        for alike, kind in product(alikes if rank else (), rules.melds):
            meld = FreeMeld(Part(kind, fewest_in_new_meld(kind, rules)), hand, rank, alike.bits)
            melds += [meld] * alike.bits.bit_count() if meld.suits else []
    return melds
