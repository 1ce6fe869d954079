"""Bringing in past results from a spreadsheet, each as an ordinary saved game."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from difflib import get_close_matches
from functools import cache, partial
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from referee.actions.games.choosing import names_in, usual_spellings
from referee.actions.games.sheets.files import Sheet, read_sheets
from referee.actions.games.sheets.games_named import GameNames
from referee.actions.games.sheets.results import Result, Results, results_in
from referee.actions.games.statistics import person_of
from referee.actions.games.summaries import Summary, copies_among, remember, shelf
from referee.errors import RefereeError, within
from referee.rules.model import Rules
from referee.rules.terms import FEWEST_PLAYERS
from referee.scoring.facts import GameFacts, Round
from referee.scoring.replay import replay
from referee.storage import paths
from referee.storage.deleting import move_all_to_deleted
from referee.storage.splicing import written
from referee.storage.summary_cache import SummaryCache
from referee.storage.together import Rewrite, Watcher, unwatched, write_together
from referee.wording import quoted

_ALIKE_ENOUGH = 0.75
_MOST_NAMES_COMPARED = 50


class Outcome(NamedTuple):
    """What makes two results the same."""

    day: date
    game: str
    totals: tuple[tuple[str, int | None], ...]

    @classmethod
    def of(cls, day: date, rules: Rules, totals: Mapping[str, int | None]) -> "Outcome":
        by_person = {person_of(name): total for name, total in totals.items()}
        return cls(day, person_of(rules.name), tuple(sorted(by_person.items())))

    def could_correct(self, other: "Outcome") -> bool:
        """Whether they differ in just one of the day, the game, the totals and who played."""
        own, its = dict(self.totals), dict(other.totals)
        if self[:2] != other[:2]:
            return own == its and (self.day == other.day or self.game == other.game)
        return own.keys() == its.keys() or len(own.items() & its.items()) >= FEWEST_PLAYERS


class Game(NamedTuple):
    result: Result
    rules: Rules
    outcome: Outcome


class Imported(NamedTuple):
    added: dict[Path, Game]  # oldest first
    already: int
    players: list[str]  # in those added
    sheet: Results
    plain_pads: list[Rules]  # of the games added, those that have no rules here
    superseded: list[Path]  # saved games that a row matches in all but one thing
    other_winners: list[Path]  # saved games whose row now names another winner
    lookalikes: dict[str, str]  # a new name, and another that may be the same person's


def open_sheets(file: str) -> list[Sheet]:
    path = paths.absolute(file)
    if not os.path.isfile(path):  # noqa: PTH113
        raise RefereeError("bad-file", f"There is no file {quoted(file)}. Check its path.")
    with within(file):
        return read_sheets(path)


def import_games(
    sheets: Sequence[Sheet], answers: Mapping[str, str], watched: Watcher = unwatched
) -> Imported:
    """All that is new goes in, or nothing. `answers` are by the id of each question."""
    found = results_in(sheets, answers)
    summaries = SummaryCache()
    saved = shelf(summaries).games
    names = GameNames(answers, saved)
    spellings = usual_spellings(name for result in found.games for name in result.totals)
    spellings |= usual_spellings(names_in(saved))
    games = _marked((_respelled(result, spellings) for result in found.games), names)
    new, unmatched = _not_among(saved, games)

    added: dict[Path, Game] = {}
    rewrites = []
    unused = cache(partial(paths.unused_paths, paths.real(paths.home())))
    for mark in watched(sorted(new, key=lambda mark: games[mark].result.started), "Scoring"):
        game = games[mark]
        path = next(unused(paths.dated_stem(game.rules.name, game.outcome.day)))
        draft = written(_facts(game, mark), path)
        remember(draft, summaries)
        rewrites.append(Rewrite(path, None, draft.content))
        added[path] = game
    if new:
        rewrites.append(Rewrite(_latest_file(), _latest_marks(), "\n".join(new).encode()))
    write_together(rewrites, watched)
    summaries.save()

    players = list(dict.fromkeys(name for it in added.values() for name in it.result.totals))
    titles = {game.rules.name for game in added.values()}
    return Imported(
        added,
        len(games) - len(added),
        players,
        found,
        [rules for rules in names.plain_pads if rules.name in titles],
        list(_superseded(unmatched, [game.outcome for game in added.values()])),
        [it.path for it in saved if it.imported in games and _has_other_winner(it, games)],
        dict(_lookalikes(players, saved, games.values())),
    )


def undo_import() -> list[Path]:
    """Put away the games that the latest import added. Gives where they now are."""
    saved, marks = shelf().games, set((_latest_marks() or b"").split())
    if games := [game.path for game in saved if game.imported.encode() in marks]:
        return move_all_to_deleted(games)
    raise RefereeError(
        "nothing-to-undo", "No game is left from the latest import, if there was one."
    )


def _latest_file() -> Path:
    return paths.real(paths.home() / "latest-import")


def _latest_marks() -> bytes | None:
    return _latest_file().read_bytes() if _latest_file().is_file() else None


def _respelled(result: Result, spellings: Mapping[str, str]) -> Result:
    """MOM in one year's headings is the Mom of all the others."""
    return result._replace(
        totals={spellings[person_of(name)]: total for name, total in result.totals.items()},
        winners=tuple(spellings[person_of(name)] for name in result.winners),
    )


def _marked(results: Iterable[Result], names: GameNames) -> dict[str, Game]:
    """Each game by a mark that its row will have at every import.

    Two rows that are just the same are two games, unless one tab repeats another's.
    """
    seen: Counter[tuple[str, Outcome]] = Counter()
    games: dict[str, Game] = {}
    for result in results:
        rules = names.rules_of(result)
        day, game, totals = outcome = Outcome.of(result.started.date(), rules, result.totals)
        seen[result.tab, outcome] += 1
        parts = (day, game, *(part for pair in totals for part in pair), seen[result.tab, outcome])
        mark = sha256("\n".join(map(str, parts)).encode()).hexdigest()[:16]
        games.setdefault(mark, Game(result, rules, outcome))
    return games


def _not_among(
    saved: Sequence[Summary], games: Mapping[str, Game]
) -> tuple[list[str], list[Summary]]:
    """The marks of the games that are not saved, and the saved games that no row accounts for.

    A mark finds a game that has since been corrected, or whose player is renamed. Its outcome
    finds one that was scored at the table and also written in the sheet.
    """
    copies, marks = copies_among(saved), {game.imported for game in saved}
    by_outcome: dict[Outcome, list[Summary]] = defaultdict(list)
    for game in saved:
        if game.imported not in games and game.path not in copies:
            by_outcome[_outcome(game)].append(game)
    new = []
    for mark in (mark for mark in games if mark not in marks):
        if same := by_outcome.get(games[mark].outcome):
            same.pop()
        else:
            new.append(mark)
    return new, [game for left in by_outcome.values() for game in left]


def _outcome(game: Summary) -> Outcome:
    totals = {name: performance.total for name, performance in game.performances.items()}
    return Outcome.of(game.began.date(), game.rules, totals)


def _superseded(unmatched: Iterable[Summary], added: Iterable[Outcome]) -> Iterator[Path]:
    near: dict[object, list[Outcome]] = defaultdict(list)
    for outcome in added:
        near[outcome.day].append(outcome)
        near[outcome.totals].append(outcome)
    for game in unmatched:
        old = _outcome(game)
        if any(map(old.could_correct, (*near[old.day], *near[old.totals]))):
            yield game.path


def _has_other_winner(saved: Summary, games: Mapping[str, Game]) -> bool:
    named = set(games[saved.imported].result.winners)
    return bool(named) and named <= set(saved.names) and named != set(saved.winners)


def _facts(game: Game, mark: str) -> GameFacts:
    result, players = game.result, tuple(game.result.totals)
    facts = GameFacts(
        game.rules,
        players,
        dealer=players[0],
        start_scores=result.totals,
        started=result.started,
        ended=True,
        current=Round(note=result.note),
        imported=mark,
    )
    is_by_totals = not result.winners or result.winners == replay(facts).winners
    return facts if is_by_totals else facts._replace(winners=result.winners)


def _lookalikes(
    players: Iterable[str], saved: Sequence[Summary], games: Iterable[Game]
) -> Iterator[tuple[str, str]]:
    """New names that are close to others. Two people who sat at one table are not one."""
    met = {person_of(name): name for name in names_in(saved)}
    tables = {frozenset(dict(game.outcome.totals)) for game in games}
    for name in [name for name in players if person_of(name) not in met][:_MOST_NAMES_COMPARED]:
        person = person_of(name)
        for near in get_close_matches(person, met, cutoff=_ALIKE_ENOUGH):
            if not any({person, near} <= table for table in tables):
                yield name, met[near]
                break
        met[person] = name
