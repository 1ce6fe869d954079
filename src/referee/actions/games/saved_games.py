"""All the saved games together: listing them, finding one to replay, and putting one away."""

from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from referee.actions.games.summaries import began, opened_games
from referee.errors import RefereeError
from referee.rules.finding import builtin_named
from referee.rules.model import Rules
from referee.storage import paths
from referee.storage.deleting import move_to_deleted


class Listing(NamedTuple):
    """One saved game, as the list of them shows it."""

    path: Path
    started: datetime
    current: bool
    rules: Rules | None = None  # None for a file that can't be read
    players: tuple[str, ...] = ()
    round: int = 0
    winners: tuple[str, ...] = ()
    error: RefereeError | None = None


def list_games(choice: str | None = None) -> list[Listing]:
    """Newest first."""
    try:
        current = paths.real(paths.find_game(choice))
    except RefereeError:
        current = None
    listings = []
    for path, pad in opened_games():
        is_current = paths.real(path) == current
        if isinstance(pad, RefereeError):
            listings.append(Listing(path, began(path, None), is_current, error=pad))
            continue
        facts = (pad.rules, pad.current.seated, pad.latest.number, pad.winners)
        listings.append(Listing(path, began(path, pad.game.started), is_current, *facts))
    return sorted(listings, key=lambda listing: listing.started, reverse=True)


def newest_game_of(rules: Rules) -> Path:
    """By the game's own name; failing that, among those that started from this built-in game."""
    games = [(listing.path, listing.rules) for listing in list_games() if listing.rules]
    same = [path for path, its in games if its.name == rules.name]
    related = [path for path, its in games if its.based_on == builtin_named(rules.name)]
    for path in same or related:
        return path
    raise RefereeError(
        "no-game",
        f"There is no game of {rules.name} to play again. Start one by naming the players.",
    )


def delete(choice: str) -> tuple[Path, Path]:
    """Where the game was, and where it can be had back from."""
    path = paths.find_game(choice)
    return path, move_to_deleted(path)
