"""The disks of macOS, Windows and networks, by simulation."""

import errno
import io
import os
import sys
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from referee.storage import saving
from tests.helpers import HEAD

fcntl = pytest.importorskip("fcntl")
DECOMPOSED = unicodedata.normalize("NFD", "Zoë")


@pytest.fixture
def forgiving_disk(monkeypatch, tmp_path):
    """Under the test's folder, a name finds its file in any letter case, composed or not."""

    def key(name):
        return unicodedata.normalize("NFD", name).casefold()

    def found(path):
        if isinstance(path, int) or not Path(os.path.abspath(path)).is_relative_to(tmp_path):
            return path
        place = tmp_path
        for part in Path(os.path.abspath(path)).relative_to(tmp_path).parts:
            names = next(os.walk(place), ("", [], []))
            place /= next((name for name in names[1] + names[2] if key(name) == key(part)), part)
        return place

    def forgiving(call):
        return lambda path, *args, **options: call(found(path), *args, **options)

    for name in ("stat", "lstat", "open", "listdir", "mkdir", "access"):
        monkeypatch.setattr(os, name, forgiving(getattr(os, name)))
    monkeypatch.setattr(io, "open", forgiving(io.open))


@pytest.mark.parametrize(
    ("made", "typed"),
    [("Friday", "friday"), ("Zoë", DECOMPOSED), ("Club/Pad.toml", "club/PAD.TOML")],
)
def test_one_game_has_one_history_however_it_is_typed(cli, forgiving_disk, made, typed):
    Path("Club").mkdir()
    new = cli.all(f"new aggravation Ann Bob -g {made}", "round ann=out bob=5")
    edited = cli.json(f"edit 1 bob=10 -g {typed}")
    assert (edited["name"], edited["file"]) == (new["name"], new["file"])
    assert cli.players(f"undo -g {made}", "total") == [0, 5]
    cli.refused(f"new aggravation Ann Bob -g {typed}", "game-exists")


@pytest.mark.parametrize("names", [("Friday", "friday"), ("Zoë", DECOMPOSED)])
def test_two_files_stay_apart_on_a_disk_that_tells_them_apart(cli, home, names):
    home.mkdir()
    for name in names:
        (home / f"{name}.toml").write_text(HEAD)
    if len(list(home.iterdir())) == 1:
        pytest.skip("this disk takes the two names for one")
    cli.all(f"adjust ann=1 -g {names[0]}", f"adjust ann=2 -g {names[1]}")
    assert len(cli.json("games")["games"]) == 2
    assert cli.players(f"undo -g {names[0]}", "total") == [0, 0]
    assert cli.players(f"status -g {names[1]}", "total") == [2, 0]


@pytest.mark.parametrize(
    "name", ["NUL", "con", "Com1", "lpt³", "aux.old", "prn.toml", "friday.", "friday "]
)
def test_a_new_game_may_not_have_a_name_that_windows_would_lose(cli, name):
    assert "Windows" in cli.refused(f"new aggravation Ann Bob -g '{name}'", "bad-name")


def test_a_game_that_already_has_such_a_name_still_opens(cli, home):
    cli.json("new aggravation Ann Bob -g conrad")
    (home / "conrad.toml").rename(home / "con.toml")
    assert cli.players("adjust ann=5 -g con", "total") == [5, 0]
    cli.refused("new aggravation Ann Bob -g con", "game-exists")


def failing(number):
    def fail(*_):
        raise OSError(number, os.strerror(number))

    return fail


@pytest.mark.parametrize("is_supported", [True, False])
def test_macos_is_asked_to_empty_the_drives_cache(monkeypatch, is_supported):
    calls = []
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    full_sync = (
        (lambda _, request: calls.append(request)) if is_supported else failing(errno.ENOTSUP)
    )
    monkeypatch.setattr(fcntl, "fcntl", full_sync)
    monkeypatch.setattr(os, "fsync", lambda _: calls.append("fsync"))
    saving.write_atomically(Path("pad.toml"), b"whole")
    assert calls == [51 if is_supported else "fsync"] * 2  # the file, then its folder


@pytest.mark.parametrize("number", [errno.ENOLCK, errno.EOPNOTSUPP])
def test_a_folder_that_cannot_lock_is_named_and_no_other_command_is_blamed(
    game, monkeypatch, number
):
    monkeypatch.setattr(saving, "_LOCK_SECONDS", 1)
    monkeypatch.setattr(fcntl, "flock", failing(number))
    assert "Couldn't lock" in game.refused("adjust ann=5", "cannot-save")


@pytest.mark.filterwarnings("ignore:flock not supported")
def test_a_disk_with_no_flock_at_all_still_saves(game, home, monkeypatch):
    (home / "lock").unlink(missing_ok=True)
    monkeypatch.setattr(fcntl, "flock", failing(errno.ENOSYS))
    assert [game.players("adjust ann=5", "total")[0] for _ in range(2)] == [5, 10]


def test_threads_take_turns():
    counter = Path("count")
    counter.write_text("0")

    def add_one(_):
        with saving.locked(counter):
            counter.write_text(str(int(counter.read_text()) + 1))

    with ThreadPoolExecutor(8) as threads:
        list(threads.map(add_one, range(64)))
    assert counter.read_text() == "64"
