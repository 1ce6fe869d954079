"""How the melds of one contract must differ from each other."""

from typing import NamedTuple

from referee.cards.card import Suit
from referee.rules.model import Rules
from referee.rules.terms import Distinct, Kind


class Outline(NamedTuple):
    """As much of a meld as tells it from another."""

    kind: Kind
    start: int  # the rank of a set, or the lowest of a sequence
    size: int
    suit: Suit | None  # of a sequence, where it matters and is known


def clash(first: Outline, second: Outline, rules: Rules) -> Distinct | None:
    """The rule that keeps these two out of one contract, if there is one."""
    if first.kind != second.kind or first.kind == "colour":
        return None
    if first.kind == "set":
        return (
            "set-ranks" if "set-ranks" in rules.distinct and first.start == second.start else None
        )
    if first.suit is None or first.suit is not second.suit:
        return None
    if "sequence-suits" in rules.distinct:
        return "sequence-suits"
    touching = _starts_just_above(first, second, rules) or _starts_just_above(second, first, rules)
    return "not-touching" if touching and "not-touching" in rules.distinct else None


def could_clash(first: Outline, second: Outline, rules: Rules) -> bool:
    """Whether they would, if they were of one suit."""
    suit = rules.deck.suits[0]
    return bool(clash(first._replace(suit=suit), second._replace(suit=suit), rules))


def _starts_just_above(upper: Outline, lower: Outline, rules: Rules) -> bool:
    gap = upper.start - (lower.start + lower.size)
    return gap % rules.ladder.lap == 0 if rules.ace == "wrap" else gap == 0
