"""A game keeps to itself, and keeps its history, wherever it or its data folder goes."""

import os
import shutil
from hashlib import sha256
from pathlib import Path

import pytest

from referee import RefereeError
from referee.storage import paths, undo_history
from referee.storage.undo_history import DEPTH, History, Patch, load_history, save_history


def as_version_0_1_left_it(home, game):
    """Pointers and histories went by the game's whole path."""
    key = sha256(os.fsencode(game)).hexdigest()[:32]
    (history,) = (home / "undo").iterdir()
    history.rename(home / "undo" / key)
    shutil.rmtree(home / "elsewhere", ignore_errors=True)
    (home / "current").write_bytes(os.fsencode(game))
    if game.parent != home:
        (home / "elsewhere").mkdir()
        (home / "elsewhere" / key).write_bytes(os.fsencode(game))


def play(cli, game):
    game.parent.mkdir(parents=True, exist_ok=True)
    cli.all(f"new aggravation Ann Bob -g '{game}'", "round ann=out bob=5", "edit 1 bob=10")


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("is_old", [False, True])
@pytest.mark.parametrize("place", ["friday.toml", "club/friday.toml"])
@pytest.mark.parametrize("carry", [shutil.copytree, shutil.move])
def test_a_data_folder_is_complete_wherever_it_goes(cli, home, monkeypatch, carry, place, is_old):
    play(cli, home / place)
    if is_old:
        as_version_0_1_left_it(home, home / place)
    other = home.with_name("other")
    carry(home, other)
    original = contents(home)
    monkeypatch.setenv("REFEREE_HOME", str(other))
    assert cli.json("status")["file"] == str(other / place)
    assert len(cli.json("games")["games"]) == 1
    assert cli.players("undo", "total") == [0, 5]
    assert cli.players("redo", "total") == [0, 10]
    cli.json("delete friday")
    cli.refused("status", "no-game")
    assert cli.json("games")["games"] == []
    assert contents(home) == original


def test_a_pointer_that_marks_where_its_old_folder_ended_is_read(cli, home):
    play(cli, game := home / "club" / "friday.toml")
    assert (home / "current").read_text() == "club/friday.toml"
    for pointer in (home / "current", *(home / "elsewhere").iterdir()):
        pointer.write_text("/an/old/folder/./club/friday.toml")
    assert cli.json("status")["file"] == cli.json("games")["games"][0]["file"] == str(game)


def test_a_copy_that_lacks_the_current_game_does_not_use_the_original(cli, home, monkeypatch):
    play(cli, home / "friday.toml")
    as_version_0_1_left_it(home, home / "friday.toml")
    shutil.copytree(home, "other", ignore=shutil.ignore_patterns("*.toml"))
    monkeypatch.setenv("REFEREE_HOME", "other")
    cli.refused("adjust ann=5", "no-game")


def test_a_game_outside_the_folder_is_not_taken_for_its_namesake(cli, home, monkeypatch):
    play(cli, home / "friday.toml")
    play(cli, outside := Path("stick/friday.toml").absolute())
    shutil.move(home, "other")
    monkeypatch.setenv("REFEREE_HOME", "other")
    assert cli.json("status")["file"] == str(outside)
    shutil.rmtree("stick")
    cli.refused("status", "no-game")


@pytest.mark.skipif(os.name == "nt", reason="the pointer is to be foreign")
def test_a_folder_from_windows_finds_its_current_game(cli, home):
    play(cli, home / "friday.toml")
    (home / "current").write_text(r"C:\Users\Ann\referee\friday.toml")
    assert cli.json("status")["name"] == "friday"


def test_a_game_moved_by_hand_keeps_its_history(cli):
    play(cli, Path("pad.toml"))
    Path("pad.toml").rename("renamed.toml")
    assert cli.players("undo -g renamed.toml", "total") == [0, 5]


def test_an_old_history_still_guards_an_edit_by_hand(cli, home):
    play(cli, game := home / "friday.toml")
    as_version_0_1_left_it(home, game)
    game.write_text(game.read_text("utf-8") + "# a good evening\n", "utf-8")
    assert "by hand" in cli.refused("undo", "nothing-to-undo")


def test_every_undo_can_be_redone_however_many_there_were(cli):
    cli.json("new manipulation Ann Bob Cy --set targets=100000 -g pad.toml")
    for _ in range(DEPTH + 3):
        cli.json("round ann=out bob=5 cy=5")
    newest = Path("pad.toml").read_bytes()
    assert cli.all(*["undo"] * (DEPTH + 3))["round"] == 1
    cli.all(*["redo"] * (DEPTH + 3))
    assert Path("pad.toml").read_bytes() == newest


def test_a_history_too_large_to_read_loses_only_its_oldest_steps(monkeypatch):
    monkeypatch.setattr(undo_history, "_LARGEST_HISTORY", 2000)
    steps = [Patch(str(number), 0, 0, "x" * 100) for number in range(40)]
    assert save_history(Path("pad.toml"), b"", History(steps, steps[:3]))
    kept = load_history(Path("pad.toml"), b"")
    assert (kept.undo[-2:], kept.redo) == (steps[-2:], steps[:3])
    assert not save_history(Path("pad.toml"), b"", History([], steps))


def test_the_start_of_a_name_finds_a_game_only_if_asked_and_only_if_clear(cli):
    cli.all(*(f"new aggravation Ann Bob -g {name}" for name in ("fri", "Friday", "Friends")))
    assert paths.find_game("frid", by_start=True).stem == "Friday"
    assert paths.find_game("FRI", by_start=True).stem == "fri"
    with pytest.raises(RefereeError, match="Friday, Friends or fri"):
        paths.find_game("fr", by_start=True)
    with pytest.raises(RefereeError, match="no game called"):
        paths.find_game("frid")
