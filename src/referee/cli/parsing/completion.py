"""What can be completed: players, saved games, rules. A damaged game just offers nothing."""

from collections.abc import Iterable
from contextlib import suppress

from referee.errors import RefereeError
from referee.rules.finding import builtin_names
from referee.rules.keys import SETTABLE
from referee.scoring.names import folded
from referee.storage import paths
from referee.storage.game_reader import load


def starting_with(incomplete: str, choices: Iterable[str]) -> list[str]:
    return [choice for choice in choices if folded(choice).startswith(folded(incomplete))]


def players_of(choice: str | None) -> tuple[str, ...]:
    with suppress(RefereeError):
        return load(paths.find_game(choice)).pad.names
    return ()


def complete_games(incomplete: str) -> list[str]:
    return starting_with(incomplete, (path.stem for path in paths.all_games()))


def complete_rules(incomplete: str) -> list[str]:
    return starting_with(incomplete, builtin_names())


def complete_settings(incomplete: str) -> list[str]:
    return starting_with(incomplete, (f"{key}=" for key in SETTABLE))
