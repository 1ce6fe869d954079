"""What a phone sent, read field by field. Nothing in it is taken on trust."""

import json
from collections.abc import Mapping
from typing import Any, TypeVar

from referee.cards.card import Cards, joined
from referee.cards.notation import limit_cards, parse_hand
from referee.errors import RefereeError
from referee.scoring.pad import Row
from referee.wording import quoted

T = TypeVar("T")


class RequestBody:
    def __init__(self, content: bytes) -> None:
        try:
            self.fields: dict[str, Any] = _of_kind(json.loads(content), dict)
        except (ValueError, RecursionError):
            raise not_understood() from None

    def required(self, key: str, kind: type[T]) -> T:
        return _of_kind(self.fields.get(key), kind)

    def optional(self, key: str, kind: type[T]) -> T | None:
        return None if self.fields.get(key) is None else self.required(key, kind)

    def flag(self, key: str) -> bool:
        return bool(self.optional(key, bool))

    def one_of(self, key: str, choices: Mapping[str, T]) -> T:
        if (name := self.required(key, str)) not in choices:
            raise not_understood()
        return choices[name]

    def texts(self, key: str) -> dict[str, str]:
        given = self.optional(key, dict) or {}
        return {name: _of_kind(text, str) for name, text in given.items()}

    def groups(self, key: str) -> tuple[Cards, ...]:
        """Lists of cards, less any that is empty."""
        lists = [_of_kind(group, list) for group in self.optional(key, list) or ()]
        limit_cards(sum(map(len, lists)))
        groups = [joined(parse_hand(_of_kind(card, str)) for card in group) for group in lists]
        limit_cards(sum(map(len, groups)))
        return tuple(filter(None, groups))

    def cards(self, key: str) -> Cards:
        return joined(self.groups(key))

    def some_groups(self, key: str) -> tuple[Cards, ...]:
        if groups := self.groups(key):
            return groups
        raise RefereeError("usage", "There are no cards yet. Tap them in first.")


def seated(name: str, row: Row) -> str:
    """A page sends whole names, so after a renaming the start of another's must not do."""
    if name not in row.seated:
        raise RefereeError("unknown-player", f"{quoted(name)} is not at the table.")
    return name


def not_understood() -> RefereeError:
    return RefereeError("usage", "That was not understood. Load the page again, and try once more.")


def _of_kind(value: object, kind: type[T]) -> T:
    if type(value) is not kind:
        raise not_understood()
    return value
