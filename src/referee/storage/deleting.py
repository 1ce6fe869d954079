"""Putting a game away where it can be had back."""

import shutil
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from referee.storage import paths
from referee.storage.game_reader import load
from referee.storage.saving import locked, or_cannot_save


def move_to_deleted(path: Path) -> Path:
    """Where the game now is. It is no longer listed, nor the current one."""
    if not paths.as_listed(path):
        load(path)  # a stranger's file is moved only if it really is a game
    return move_all_to_deleted([path])[0]


def move_all_to_deleted(games: Sequence[Path]) -> list[Path]:
    stale = paths.pointers_to(games)
    with locked(paths.home()):
        kept = list(map(_put_away, games))
        for pointer in stale:
            with suppress(OSError):
                pointer.unlink()
    return kept


def _put_away(path: Path) -> Path:
    with or_cannot_save(path):
        folder = paths.home() / "deleted"
        folder.mkdir(parents=True, exist_ok=True)
        kept = paths.unused_path(folder, path.stem)
        if path.is_symlink():  # a relative link would point at nothing from the other folder
            kept.symlink_to(paths.real(path))
            path.unlink()
        else:
            shutil.move(path, kept)
    return kept
