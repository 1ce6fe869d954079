"""A scorekeeper and rules referee for card games played with real cards.

The names in `__all__` are the whole public API. Every submodule is internal, and may change.
"""

from typing import TYPE_CHECKING

from referee.errors import RefereeError

if TYPE_CHECKING:
    from referee._api import best_play, check_meld, load_game, load_rules, parse_cards

__all__ = ["RefereeError", "best_play", "check_meld", "load_game", "load_rules", "parse_cards"]


def __getattr__(name: str) -> object:
    # Imported on first use, so that a command loads only what it needs.
    if name not in __all__:
        raise AttributeError(f"module 'referee' has no attribute {name!r}")
    from referee import _api

    return getattr(_api, name)


def __dir__() -> list[str]:
    return sorted(__all__)
