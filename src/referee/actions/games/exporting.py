"""Writing one game, or all of them, to a file of another kind. The caller says how to render it."""

import os
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from referee.actions.games.summaries import Summary, copies_among, opened_games, summarised
from referee.errors import RefereeError
from referee.remedies import Remedy
from referee.scoring.pad import Pad
from referee.storage import paths
from referee.storage.game_reader import SavedGame
from referee.storage.saving import write_atomically

NamedPads = Iterable[tuple[Path, Pad]]


class Export(NamedTuple):
    path: Path
    games: list[Path]
    copies: dict[Path, Path]  # those of the games that are copies, each with its original
    unreadable: list[Path]  # left out


def export_game(
    saved: SavedGame, file: str, render: Callable[[Pad], bytes], *, replace: bool
) -> Export:
    path = _destination(file, [saved.path], replace)
    write_atomically(path, render(saved.pad))
    return Export(path, [saved.path], {}, [])


def export_all(file: str, render: Callable[[NamedPads], bytes], *, replace: bool) -> Export:
    path = _destination(file, paths.all_games(), replace)
    games: list[Summary] = []
    unreadable: list[Path] = []

    def one_at_a_time() -> Iterator[tuple[Path, Pad]]:
        for source, pad in opened_games():
            if isinstance(pad, RefereeError):
                unreadable.append(source)
            else:
                games.append(summarised(source, pad))
                yield source, pad

    write_atomically(path, render(one_at_a_time()))
    return Export(path, [game.path for game in games], copies_among(games), unreadable)


def _destination(file: str, games: Iterable[Path], replace: bool) -> Path:
    path = paths.absolute(file)
    if paths.real(path) in map(paths.real, games):
        raise RefereeError("file-exists", f"{file} is a link to a saved game. Choose another.")
    if os.path.lexists(path) and not replace:
        raise RefereeError("file-exists", f"{file} exists.", Remedy("To replace it", "force"))
    return path
