"""Whether cards make a set or a sequence, and where their wilds then stand."""

from collections.abc import Sequence
from typing import NamedTuple

from referee.cards.card import Card, Cards, Suit, unpinned
from referee.judge.meld_rules import (
    Attempt,
    attempts,
    broken_rules,
    fitting_starts,
    rests_on_unnamed_suits,
)
from referee.judge.verdicts import LaidAs, Meld
from referee.rules.model import Rules
from referee.rules.terms import Kind


class Reading(NamedTuple):
    """One of the melds that some cards could be."""

    meld: Meld
    suit: Suit | None  # of a sequence's naturals, where it matters and was named
    wilds: int


def read_meld(cards: Cards, rules: Rules, *, on_table: bool = False) -> Meld | None:
    """The likeliest meld that the cards make. Cards that could be either kind are a set."""
    if isinstance(cards, LaidAs):
        return read_as(cards.kind, cards, rules, on_table=on_table)
    naturals = {card.rank for card in cards if card.rank not in rules.wild}
    as_set = len(naturals) <= 1 and read_as("set", cards, rules, on_table=on_table)
    meld = as_set or read_as("sequence", cards, rules, on_table=on_table)
    if not meld and "colour" in rules.melds and any(card.suit for card in cards):
        return read_as("colour", cards, rules, on_table=on_table)
    return meld


def read_as(
    kind: Kind, cards: Cards, rules: Rules, *, on_table: bool = False, around: Meld | None = None
) -> Meld | None:
    """The likeliest meld of this kind that the cards make: as first laid, or `on_table`."""
    doubtful = None
    for attempt in attempts(kind, cards, rules, on_table=on_table, around=around):
        if not any(broken_rules(attempt, rules)):
            meld = _laid_out(attempt, attempt.start, rules)
            if not meld.in_doubt:
                return meld
            doubtful = doubtful or meld
    return doubtful


def readings(kind: Kind, cards: Cards, rules: Rules, *, on_table: bool = False) -> list[Reading]:
    """Every meld of this kind that the cards could be, likeliest first."""
    found = []
    for attempt in attempts(kind, cards, rules, on_table=on_table):
        if not any(broken_rules(attempt, rules)):
            has_suit = kind != "set" and rules.suits_matter(kind)
            suit = next(filter(None, attempt.naturals.values()), None) if has_suit else None
            others = fitting_starts(attempt.ranks, len(cards), attempt.allowed_starts, rules.ladder)
            for start in (attempt.start, *others):
                found.append(Reading(_laid_out(attempt, start, rules), suit, len(attempt.wilds)))
    return sorted(dict.fromkeys(found), key=lambda reading: reading.meld.in_doubt)


def possible_suits(meld: Meld, rules: Rules) -> set[Suit | None]:
    """The suits that a sequence on the table could be of. None is for one that nobody named."""
    return {reading.suit for reading in readings(meld.kind, meld.cards, rules, on_table=True)}


def _laid_out(attempt: Attempt, start: int | None, rules: Rules) -> Meld:
    """The meld that a legal attempt makes, with every wild pinned. A set has no `start`."""
    cards, ranks, wild = attempt.cards, attempt.ranks, rules.wild
    if attempt.kind == "colour":  # whose wilds stand for no rank
        return Meld("colour", LaidAs(unpinned(cards)), rests_on_unnamed_suits(attempt, rules))
    laid: Sequence[Card]
    if (
        not rules.natural_wilds
        and len(attempt.naturals) == len(cards)
        and (start is None or tuple(ranks.values()) == rules.ladder.ranks_from(start, len(cards)))
    ):  # as most melds are typed
        laid = cards
    elif start is None:
        # A set of nothing but wilds is of their own rank, or else of the highest.
        (rank,) = set(ranks.values()) or [max(card.rank for card in cards) or rules.deck.ranks[-1]]
        laid = [card.pinned(rank) if card.rank in wild else card for card in cards]
    else:
        fixed = {rank: cards[place] for place, rank in ranks.items()}
        loose = [card for place, card in enumerate(cards) if place not in ranks]
        laid = []
        for rank in rules.ladder.ranks_from(start, len(cards)):
            card = fixed.get(rank) or loose.pop(0)
            laid.append(card.pinned(rank) if card.rank in wild else card)
    return Meld(attempt.kind, tuple(laid), rests_on_unnamed_suits(attempt, rules))
