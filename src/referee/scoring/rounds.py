"""Checks on a round as a whole."""

from collections.abc import Mapping

from referee.cards.card import Card, joined
from referee.judge.pack import beyond_pack, too_many
from referee.rules.model import Pack, Rules
from referee.scoring.facts import Hand, Round
from referee.scoring.hands import Doubt, is_empty
from referee.wording import listed


def with_zero_as_out(hands: Mapping[str, Hand], blocked: bool) -> Mapping[str, Hand]:
    """One empty hand, and nobody said to be out: that is who went out."""
    empty = [name for name, hand in hands.items() if is_empty(hand)]
    if blocked or len(empty) != 1:
        return hands
    return {**hands, empty[0]: hands[empty[0]]._replace(held="out")}


def ending_doubt(facts: Round, rules: Rules) -> Doubt | None:
    """A round ends with exactly one player out, or is blocked with none."""
    can_float = rules.go_out == "discard"
    empty = tuple(name for name, hand in facts.hands.items() if is_empty(hand))
    out = tuple(name for name in empty if facts.hands[name].held == "out" or not can_float)
    if facts.blocked and out:
        cause = f"The round is marked blocked, but {listed(out)} went out."
        return Doubt("contradiction", cause, out, "Give that hand, or leave --blocked off.")
    if len(out) > 1:
        floats = " A player who floated, with no cards left, is 0." if can_float else ""
        cause = f"{listed(out)} can't {'both' if len(out) == 2 else 'all'} have gone out."
        return Doubt("two-out", cause, out, f"Only one player ends a round.{floats}")
    if not (out or facts.blocked):
        if empty:
            cause = f"{listed(empty)} have no cards, but nobody is marked out."
            return Doubt("nobody-out", cause, empty, "Type out for the one who ended the round.")
        cure = "Type NAME=out for whoever did, or add --blocked if nobody could."
        return Doubt("nobody-out", "Nobody went out.", (), cure)
    return None


def pack_doubt(hands: Mapping[str, Hand], rules: Rules, pack: Pack) -> Doubt | None:
    held = {name: hand.held for name, hand in hands.items() if isinstance(hand.held, tuple)}
    for excess, copies in beyond_pack(joined(held.values()), pack).items():
        holders = tuple(name for name in held if any(_is_a(card, excess) for card in held[name]))
        cause = f"{too_many(excess, copies, rules, pack).message} Held by {listed(holders)}."
        return Doubt("not-in-pack", cause, holders)
    return None


def _is_a(card: Card, kind: Card) -> bool:
    return card.rank is kind.rank and kind.suit in (None, card.suit)
