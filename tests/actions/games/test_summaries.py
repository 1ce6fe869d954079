"""Summaries spare the replaying of games, and never show anything but what the files now say."""

import os
import shutil

import pytest

from referee.actions.games import summaries
from referee.actions.games.summaries import known_players, shelf
from referee.storage import summary_cache
from tests.helpers import SAMPLES

TYPED = 'format = 1\ngame = "ours.toml"\nplayers = ["Ann", "Bob"]\nended = true\n'
A_ROUND = '[[rounds]]\nhands = { Ann = "out", Bob = "A" }\n'


@pytest.fixture
def replayed(monkeypatch):
    """The names of the games that have been replayed."""
    names, load = [], summaries.load
    monkeypatch.setattr(summaries, "load", lambda path: names.append(path.stem) or load(path))
    return names


@pytest.fixture
def friday(cli, home):
    cli.all("new pad Ann Bob -g friday", "round 10 20", "end", "stats")
    return home / "friday.toml"


def edit_unnoticed(path, old, new):
    """In place, and leaving its size and its times as they were."""
    before, content = path.stat(), path.read_bytes()
    assert old in content
    with path.open("r+b") as file:
        file.write(content.replace(old, new))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert path.stat().st_size == before.st_size


def bobs_totals():
    return [game.performances["Bob"].total for game in shelf().games]


def test_a_kept_summary_is_the_same_as_a_fresh_one(home, replayed):
    shutil.copytree(SAMPLES, home)
    assert shelf() == shelf()
    assert len(replayed) == len(list(SAMPLES.glob("*.toml")))


def test_an_edit_by_hand_shows_at_once_and_only_that_game_is_replayed(cli, friday, replayed):
    cli.all("new pad Ann Bob -g other", "stats")
    replayed.clear()
    edit_unnoticed(friday, b"Bob = 20", b"Bob = -5")
    assert cli.players("stats bob", "wins") == [1]
    assert replayed == ["friday"]


def test_a_file_that_arrives_breaks_or_goes_shows_at_once(friday, home):
    (home / "synced.toml").write_bytes(friday.read_bytes().replace(b"Ann", b"Zoe"))
    assert set(known_players()) == {"Ann", "Bob", "Zoe"}
    edit_unnoticed(friday, b"players", b"playerz")
    assert (set(known_players()), list(shelf().unreadable)) == ({"Bob", "Zoe"}, [friday])
    (home / "synced.toml").unlink()
    assert known_players() == {}
    assert b"Zoe" not in (home / "cache" / "summaries").read_bytes()


def test_a_typed_game_follows_its_rule_file_and_all_that_that_extends(home, tmp_path):
    home.mkdir()
    base = tmp_path / "base.toml"
    base.write_text('extends = "manipulation"\nvalues.A = 20\n')
    (home / "ours.toml").symlink_to(tmp_path / "middle.toml")
    (tmp_path / "middle.toml").write_text('extends = "base.toml"\n')
    (home / "typed.toml").write_text(TYPED + A_ROUND)
    assert bobs_totals() == bobs_totals() == [20]
    edit_unnoticed(base, b"20", b"50")
    assert bobs_totals() == [50]
    base.unlink()
    assert home / "typed.toml" in shelf().unreadable


def test_another_release_trusts_nothing_that_this_one_kept(friday, replayed, monkeypatch):
    shelf()
    assert replayed == []
    monkeypatch.setattr(summary_cache, "_program", lambda: b"another")
    shelf()
    assert replayed == ["friday"]


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: path.unlink(),
        lambda path: path.write_bytes(path.read_bytes()[:-9]),
        lambda path: edit_unnoticed(path, b'"Bob":[20', b'"Bob":[99'),
        lambda path: path.unlink() or path.mkdir(),
    ],
)
def test_the_summaries_can_be_lost_or_damaged(friday, home, damage):
    damage(home / "cache" / "summaries")
    assert bobs_totals() == [20]


def test_looking_at_no_games_makes_no_folder(cli, home):
    cli.all("games", "stats")
    assert not home.exists()


def test_known_players_come_most_recent_first_and_once_each(cli):
    cli.all("new pad ann Bob", "new pad Cy Ann")
    assert sorted(list(known_players())[:2]) == ["Ann", "Cy"]
    assert list(known_players())[2:] == ["Bob"]
