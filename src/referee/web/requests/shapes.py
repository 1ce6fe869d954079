"""What a phone may send. Nothing in it is taken on trust."""

from collections.abc import Iterable
from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from referee.cards.card import Cards, joined
from referee.cards.deck import Deck
from referee.cards.notation import limit_cards, parse_hand
from referee.errors import RefereeError
from referee.scoring.pad import Row
from referee.wording import quoted

T = TypeVar("T")
Groups = tuple[tuple[str, ...], ...]


class Request(Struct, kw_only=True):
    player: str = ""
    cards: Groups = ()
    onto: Groups = ()
    swap: bool = False
    down: bool = False
    quiet: bool = False


class Lookup(Request):
    about: Literal["meld", "contract", "play", "discard", "rules", "search", "round", "undo"]
    words: Annotated[str, Meta(max_length=200)] = ""
    number: int = 0


class Write(Request):
    id: Annotated[str, Meta(pattern=r"\A[0-9a-f]{16,64}\Z")]
    action: Literal[
        "hand", "finish", "bonus", "no-bonus", "down", "lay", "table", "undo", "end", "rematch"
    ]
    game: str
    round: int
    correct: int | None = None
    mark: str | None = None
    version: str = ""
    new: bool = False
    hands: dict[str, str] = {}
    seen: dict[str, str] | Groups = ()
    answers: dict[str, str] = {}


def decoded(content: bytes, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(content, type=shape)
    except (ValueError, RecursionError):
        raise RefereeError("usage", "That was not understood. Load the page again.") from None


def groups_of(names: Iterable[Iterable[str]]) -> tuple[Cards, ...]:
    """Lists of cards, less any that is empty."""
    groups = [joined(parse_hand(it, Deck()) for it in group) for group in names]
    limit_cards(sum(map(len, groups)))
    return tuple(filter(None, groups))


def some_groups(names: Groups) -> tuple[Cards, ...]:
    if groups := groups_of(names):
        return groups
    raise RefereeError("usage", "There are no cards yet. Tap them in first.")


def seated(name: str, row: Row) -> str:
    """A page sends whole names, so after a renaming the start of another's must not do."""
    if name not in row.seated:
        raise RefereeError("unknown-player", f"{quoted(name)} is not at the table.")
    return name
