"""Where else a meld's wilds could lie, when nothing that was typed says which end they are on."""

from itertools import pairwise

from referee.cards.card import Cards, beyond, unpinned
from referee.judge.contract_reading import as_contract
from referee.judge.meld_reading import readings
from referee.judge.melds import with_slashes
from referee.judge.verdicts import Meld
from referee.rules.model import Rules
from referee.rules.terms import Contract


def ways_to_lie(meld: Meld, placed: Cards, rules: Rules) -> list[Meld]:
    """The meld, and each lower sequence that it could be if only the `placed` cards stay put."""
    if meld.kind != "sequence" or rules.table != "lay-off":  # elsewhere a wild may always move
        return [meld]
    loose = unpinned(beyond(meld.cards, placed))
    found = readings(
        meld.kind, beyond(meld.cards, beyond(meld.cards, placed)) + loose, rules, on_table=True
    )
    others = {it.meld.rank: it.meld for it in found if not it.meld.in_doubt}
    rest = (it for it in others.values() if _ranks(it) != _ranks(meld))
    return [meld, *sorted(rest, key=lambda it: (meld.rank - it.rank) % rules.ladder.lap)]


def _ranks(meld: Meld) -> set[int]:
    return {card.stands_for or card.rank for card in meld.cards}


def is_as_typed(meld: Meld, typed: Cards) -> bool:
    """Whether its cards were typed together, and in its order or with a wild last, so on top."""
    cards, typed = unpinned(meld.cards), unpinned(typed)
    pieces = (typed[start : start + len(cards)] for start in range(len(typed) - len(cards) + 1))
    return any(
        piece in (cards, cards[::-1]) or (meld.cards[-1].stands_for and piece[-1] == cards[-1])
        for piece in pieces
        if not beyond(piece, cards)
    )


def ways_to_part(cards: Cards, contract: Contract, rules: Rules) -> list[tuple[Cards, ...]]:
    """The cards in their order as the contract's melds, once for each set of sequences made."""
    if not (likeliest := with_slashes(cards, rules, contract)):
        return []
    ways = [likeliest]
    for at, (left, right) in enumerate(pairwise(likeliest)):
        for cut in range(1, len(both := left + right)):
            ways.append((*likeliest[:at], both[:cut], both[cut:], *likeliest[at + 2 :]))
    different: dict[tuple[Meld, ...], tuple[Cards, ...]] = {}
    for way in ways:
        if len(way) == len(contract) and (melds := as_contract(way, contract, rules)):
            different.setdefault(tuple(it for it in melds if it.kind == "sequence"), way)
    return list(different.values())
