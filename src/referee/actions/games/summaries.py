"""Each saved game in brief, so that a thousand need not all be held in memory."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from referee.errors import RefereeError
from referee.rules.model import Rules
from referee.scoring.names import folded
from referee.scoring.pad import Pad
from referee.storage import paths
from referee.storage.game_reader import load


class Performance(NamedTuple):
    """How one player did in the rounds that they played."""

    scores: list[int]  # none in a race
    outs: int
    stuck_on: Counter[int]  # rounds, by contract


class Summary(NamedTuple):
    path: Path
    rules: Rules
    started: datetime | None
    first_players: tuple[str, ...]
    performances: dict[str, Performance]  # of everyone on the pad
    winners: tuple[str, ...]
    rounds: tuple[int, ...]  # a hash of each one's hands


def opened_games() -> Iterator[tuple[Path, Pad | RefereeError]]:
    for path in paths.all_games():
        try:
            yield path, load(path).pad
        except RefereeError as error:
            yield path, error


def began(path: Path, started: datetime | None) -> datetime:
    """When a game began, in local time; if its file doesn't say, when that last changed."""
    if started:
        return started.astimezone()
    with suppress(OSError, ValueError, OverflowError):
        return datetime.fromtimestamp(os.lstat(path).st_mtime).astimezone()
    return datetime.now().astimezone()


def summarised(path: Path, pad: Pad) -> Summary:
    performances = {name: _performance(name, pad) for name in pad.names}
    rounds = tuple(hash(tuple(h.held for h in row.facts.hands.values())) for row in pad.rows)
    game = pad.game
    return Summary(path, pad.rules, game.started, game.players, performances, pad.winners, rounds)


def copies_among(games: Iterable[Summary]) -> dict[Path, Path]:
    """Each copy of a game, with the one to go by: a finished one, and then the longest."""
    kept: dict[object, list[Summary]] = defaultdict(list)
    copies = {}
    for game in sorted(games, key=lambda g: (not g.winners, -len(g.rounds), len(g.path.name))):
        alike = kept[game.started, frozenset(map(folded, game.first_players))]
        if original := next((other for other in alike if _is_one_game(game, other)), None):
            copies[game.path] = original.path
        else:
            alike.append(game)
    return copies


def _is_one_game(game: Summary, other: Summary) -> bool:
    """Whether two files with the same start and players are one game.

    The start that we write is exact to the microsecond. A typed one may be just the day, on which
    the same players can play twice, so then the rounds must agree too.
    """
    if game.started and game.started.microsecond:
        return True
    shared = min(len(game.rounds), len(other.rounds)) if game.started else None
    agree = game.rounds[:shared] == other.rounds[:shared]
    return agree and bool(game.rounds and other.rounds) and game.rules.name == other.rules.name


def _performance(name: str, pad: Pad) -> Performance:
    lines = [line for row in pad.rows if (line := row.lines.get(name)) and line.played]
    hands = [(line.hand, line.contract) for line in lines if line.hand]
    return Performance(
        [line.score or 0 for line in lines] if pad.rules.scoring.has_points else [],
        sum(hand.held == "out" for hand, _ in hands),
        Counter(contract for hand, contract in hands if contract and hand.down is False),
    )
