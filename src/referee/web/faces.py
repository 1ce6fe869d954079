"""Cards as they travel to a phone and back."""

from collections.abc import Iterable

from referee.cards.card import Card, Cards, Rank
from referee.cards.notation import limit_cards
from referee.errors import RefereeError
from referee.rules.model import Rules
from referee.web.requests.shapes import Face, Faces, Groups


def faces_of(cards: Iterable[Card]) -> Faces:
    return tuple(
        Face(int(it.rank), it.suit and it.suit.letter, it.stands_for and int(it.stands_for))
        for it in cards
    )


def cards_of(faces: Faces, rules: Rules) -> Cards:
    limit_cards(len(faces))
    cards = {(int(it.rank), it.suit and it.suit.letter): it for it in rules.deck.cards()}
    cards |= {(int(rank), None): Card(rank) for rank in rules.deck.ranks}
    pins: dict[int | None, Rank | None] = {None: None}
    pins |= {int(rank): rank for rank in rules.deck.ranks}
    try:
        return tuple(cards[it.rank, it.suit].pinned(pins[it.stands_for]) for it in faces)
    except KeyError:
        raise RefereeError("bad-card", f"{rules.name} has {rules.deck.in_words}.") from None


def groups_of(groups: Groups, rules: Rules) -> tuple[Cards, ...]:
    """Lists of cards, less any that is empty."""
    limit_cards(sum(map(len, groups)))
    return tuple(cards_of(faces, rules) for faces in groups if faces)


def some_groups(groups: Groups, rules: Rules) -> tuple[Cards, ...]:
    if any(groups):
        return groups_of(groups, rules)
    raise RefereeError("usage", "There is nothing to rule on yet. Tap it in first.")
