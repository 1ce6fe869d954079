"""Where else a meld's wilds could lie, when nothing that was typed says which end they are on."""

from referee.cards.card import Cards, beyond, unpinned
from referee.judge.meld_reading import readings
from referee.judge.verdicts import Meld
from referee.rules.model import Rules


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
