"""Real processes, killed, crowded and starved of disk."""

import json
import os
import stat
import subprocess
import sys
from itertools import count
from pathlib import Path

import pytest

from tests.helpers import REFEREE, codes

pytestmark = pytest.mark.skipif(os.name != "posix", reason="uses signals, links and modes")
ROUND = ["round", "ann=out", "bob=5", "cy=10", "--json"]

# Runs a command, and is killed just before its nth call that can touch the disk.
KILLED_AT = """
import os, signal, sys
import filelock, ftfy, referee.cli.commands.scoring
from referee.cli.main import main

calls = int(sys.argv.pop(1))
TOUCHES = {"open", "write", "flush", "fsync", "chmod", "replace", "unlink", "flock", "mkdir"}

def watch(frame, event, function):
    global calls
    if event == "c_call" and function.__name__ in TOUCHES and in_saving(frame):
        calls -= 1
        if not calls:
            os.kill(os.getpid(), signal.SIGKILL)

def in_saving(frame):
    return frame and (frame.f_code.co_qualname == "Transaction.write" or in_saving(frame.f_back))

sys.setprofile(watch)
sys.exit(main())
"""


def test_killed_at_any_step_the_game_and_its_history_are_as_they_were_or_fully_updated(game):
    game.json("adjust ann=7")
    outcomes = set()
    for step in count(1):
        before = game.json("status")["round"]
        command = [sys.executable, "-c", KILLED_AT, str(step), *ROUND]
        done = subprocess.run(command, capture_output=True, check=False)
        rounds_added = game.json("status")["round"] - before
        if done.returncode == 0:
            break
        assert done.returncode == -9
        outcomes.add(rounds_added)
        if rounds_added:  # and then killed again, with the history still under its other name
            subprocess.run([*command[:3], "9", "adjust", "cy=5"], capture_output=True, check=False)
            assert game.json("undo")["round"] == before
        assert game.players("undo", "total") == [0, 0, 0]  # the step before the kill
        assert game.players("redo", "total") == [7, 0, 0]
        assert not list(Path().rglob(".referee-*"))
    assert rounds_added == 1
    assert outcomes == {0, 1}


def test_eight_commands_at_once_all_land(game):
    commands = [[*REFEREE, "adjust", f"ann={2**power}"] for power in range(8)]
    processes = [subprocess.Popen(command, stdout=subprocess.DEVNULL) for command in commands]
    assert [process.wait() for process in processes] == [0] * 8
    assert game.players("status", "total")[0] == 255
    assert [game.players("undo", "total")[0] for _ in range(8)][-1] == 0


def test_eight_games_started_at_once_all_exist(cli):
    command = [*REFEREE, "new", "aggravation", "Ann", "Bob"]
    processes = [subprocess.Popen(command, stdout=subprocess.DEVNULL) for _ in range(8)]
    assert [process.wait() for process in processes] == [0] * 8
    assert len(cli.json("games")["games"]) == 8


def refusal_when(prepare):
    """The error of a round scored in a process that `prepare`, a line of Python, has hobbled."""
    script = (
        "import os, resource, sys\nfrom referee.cli.dispatch import run\n"
        f"{prepare}\nsys.exit(run({ROUND}))"
    )
    before = Path("pad.toml").read_bytes()
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, check=False)
    assert done.returncode == 2, done.stderr
    assert Path("pad.toml").read_bytes() == before
    assert not list(Path().glob(".*"))
    return json.loads(done.stdout)["error"]["code"]


def test_a_full_disk_leaves_the_file_whole(game):
    assert refusal_when("resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500))") == "cannot-save"


@pytest.mark.parametrize("read_only", [".", "pad.toml"])
def test_a_read_only_folder_or_file_is_left_alone(game, read_only):
    # Root may write anywhere, so gives up the capabilities that let it.
    as_a_user = (
        "import ctypes; ctypes.CDLL(None).capset(b'\\x22\\x05\\x08\\x20' + bytes(4), bytes(24))"
    )
    Path(read_only).chmod(0o555)
    try:
        assert refusal_when(as_a_user if os.geteuid() == 0 else "") == "cannot-save"
    finally:
        Path(read_only).chmod(0o755)


def test_links_and_modes_are_kept(game):
    Path("pad.toml").chmod(0o640)
    Path("link.toml").symlink_to("pad.toml")
    game.json("adjust ann=5 -g link.toml")
    assert Path("link.toml").is_symlink()
    assert stat.S_IMODE(Path("pad.toml").stat().st_mode) == 0o640
    assert game.players("undo -g pad.toml", "total") == [0, 0, 0]


@pytest.mark.parametrize("damage", [b"", b"\xff\x00", b"[]\n{}", None])
def test_damaged_records_never_block_a_good_file(game, home, damage):
    game.json("round ann=out bob=5 cy=5")
    for path in [path for path in home.rglob("*") if path.is_file()]:
        path.unlink() if damage is None else path.write_bytes(damage)
    game.refused("status", "no-game")
    assert game.json("round -g pad.toml ann=5 bob=out cy=5")["round"] == 3
    assert game.all("resume pad.toml", "undo", "undo")["round"] == 1


def test_history_that_cannot_be_written_is_only_a_warning(game, home):
    (history,) = (home / "undo").iterdir()
    history.unlink()
    history.mkdir()
    standings = game.json("round ann=out bob=5 cy=5")
    assert (standings["round"], codes(standings["warnings"])) == (2, ["no-undo"])


def test_new_never_overwrites(game):
    game.refused("new aggravation Dee Eve -g pad.toml", "game-exists")
    game.json("new aggravation Dee Eve -g friday")
    game.refused("new aggravation Dee Eve -g FRIDAY", "game-exists")
    game.refused("new aggravation Dee Eve -g ../friday", "bad-name")
    game.refused("new aggravation Dee Eve -g nowhere/pad.toml", "cannot-save")


def test_history_that_could_not_be_written_is_not_blamed_on_a_person(game, monkeypatch):
    game.json("round out 5 5")
    with monkeypatch.context() as patch:
        patch.setattr("referee.storage.undo_history._write", lambda *_: False)
        assert codes(game.json("round 5 out 5")["warnings"]) == ["no-undo"]
    assert "history of pad.toml could not be written" in game.refused("undo", "nothing-to-undo")
