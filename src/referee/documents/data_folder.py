"""The folder that holds a family's saved games and their own rules."""

import os
from pathlib import Path


def data_folder() -> Path:
    if folder := os.environ.get("REFEREE_HOME"):
        return Path(os.path.expanduser(folder))
    from platformdirs import user_data_path

    return user_data_path("referee", appauthor=False)
