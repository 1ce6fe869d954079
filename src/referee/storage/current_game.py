"""Remembering which game is the current one."""

import os
from pathlib import Path

from referee.storage import paths
from referee.storage.saving import write_atomically


def make_current(path: Path) -> None:
    place = paths.place_in_home(paths.real(path.parent) / path.name) or path
    pointers = [paths.current_pointer()]
    if place != Path(path.name):
        pointers.insert(0, paths.companion(path, "elsewhere"))
    for pointer in pointers:
        write_atomically(pointer, os.fsencode(place.as_posix()), make_folder=True)
