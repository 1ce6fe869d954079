"""All the saved games together: listing them, finding one to replay, and putting one away."""

from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from referee.actions.games.summaries import Summary, began, shelf
from referee.errors import RefereeError
from referee.rules.finding import builtin_named
from referee.rules.model import Rules
from referee.storage import paths
from referee.storage.deleting import move_to_deleted


class Listing(NamedTuple):
    """One saved game, as the list of them shows it."""

    path: Path
    began: datetime
    current: bool
    game: Summary | RefereeError  # or why it can't be read


def list_games(choice: str | None = None) -> list[Listing]:
    """Newest first."""
    games, unreadable = shelf()
    try:
        current = paths.as_listed(paths.find_game(choice))
    except RefereeError:
        current = None
    listings = [Listing(g.path, g.began, g.path == current, g) for g in reversed(games)]
    for path, error in unreadable.items():
        listings.append(Listing(path, began(path, None), path == current, error))
    return sorted(listings, key=lambda listing: listing.began, reverse=True)


def newest_game_of(rules: Rules) -> Path:
    """By the game's own name; failing that, among those that started from this built-in game."""
    games = [(game.path, game.rules) for game in reversed(shelf().games)]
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
