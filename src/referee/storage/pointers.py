"""Files in the data folder that hold the path of a game, and still do once the folder has moved.

The path is from the data folder, or absolute for a game outside it. Folders saved by earlier
releases hold whole paths, some with `/./` where the data folder ends.
"""

import os
from contextlib import suppress
from pathlib import Path, PureWindowsPath

_LONGEST_PATH = 1 << 15


def listed_game(home: Path, pointer: Path) -> Path | None:
    """The game that a pointer in `elsewhere` names. A damaged pointer is the same as none."""
    if (place := _place(pointer)) is None:
        return None
    if place.is_absolute() and not place.is_relative_to(home):
        # Version 0.1 gave the whole path even of a game in a subfolder of the data folder.
        for folder in place.parents:
            was_copied = os.path.exists(folder / pointer.relative_to(home))
            was_moved = folder != place.parent and not os.path.exists(folder)
            here = home / place.relative_to(folder)
            if (was_copied or was_moved) and os.path.exists(here):
                return here
    return home / place


def current_game(home: Path, pointer: Path, elsewhere: list[Path]) -> Path | None:
    """The game that `current` names, given the pointers in `elsewhere`."""
    if (place := _place(pointer)) is None:
        return None
    if not place.is_absolute() or place.parent == home:
        return home / place
    for other in elsewhere:
        if _place(other) == place:
            return listed_game(home, other)
    # Only a game at the top of the data folder has no other pointer, so the folder has moved.
    here = home / place.name
    return here if os.path.exists(here) or os.path.exists(place.parent / pointer.name) else place


def _place(pointer: Path) -> Path | None:
    with suppress(OSError, ValueError):
        if pointer.is_file() and pointer.stat().st_size < _LONGEST_PATH:
            text = os.fsdecode(pointer.read_bytes())
            if text.lower().endswith(".toml") and "\0" not in text:
                return _as_path(text)
    return None


def _as_path(text: str) -> Path:
    place = text.rpartition("/./")[2]
    is_from_another_system = PureWindowsPath(place).root and not Path(place).is_absolute()
    return Path(PureWindowsPath(place).name if is_from_another_system else place)
