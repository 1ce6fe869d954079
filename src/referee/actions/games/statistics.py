"""How each player has done across the finished games."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import NamedTuple

from referee.actions.games.summaries import Summary, began, copies_among, opened_games, summarised
from referee.errors import RefereeError
from referee.remedies import Remedy
from referee.rules.finding import builtin_named, builtin_rules, find_rules
from referee.rules.house_rules import house_rules
from referee.rules.model import Rules
from referee.scoring.names import candidates, find_player, folded
from referee.wording import quoted

# Games that differ in any of these have rounds whose scores can't be compared.
SCORING_KEYS = ("score", "best", "values", "deal", "contracts", "out_bonus", "cut_bonus")


@dataclass
class Record:
    spellings: Counter[str] = field(default_factory=Counter)
    wins: int = 0
    rounds: int = 0
    points: int = 0
    outs: int = 0
    stuck_on: Counter[str] = field(default_factory=Counter)

    @property
    def name(self) -> str:
        """As it was most often typed, and with capitals if that is a tie."""
        return max(self.spellings, key=lambda name: (self.spellings[name], name.istitle()))

    @property
    def games(self) -> int:
        return self.spellings.total()

    @property
    def win_rate(self) -> float:
        return self.wins / self.games

    @property
    def average_round(self) -> float | None:
        return round(self.points / self.rounds, 1) if self.rounds else None

    @property
    def sticks_most(self) -> str | None:
        return next((contract for contract, _ in self.stuck_on.most_common(1)), None)

    def add(self, name: str, game: Summary) -> None:
        performance = game.performances[name]
        self.spellings[name] += 1
        self.wins += name in game.winners
        self.rounds += len(performance.scores)
        self.points += sum(performance.scores)
        self.outs += performance.outs
        for contract, rounds in performance.stuck_on.items():
            self.stuck_on[game.rules.contract_words(contract)] += rounds


class GameRecords(NamedTuple):
    """The records in one game: that is, under one name and one way of scoring."""

    rules: Rules
    paths: list[Path]
    records: list[Record]  # most wins first
    own_keys: tuple[str, ...]  # of SCORING_KEYS, those that set it apart from a namesake
    may_be_any_game: bool  # several plain pads with no name of their own, so with no average


class Statistics(NamedTuple):
    records: list[Record]  # across every game, most wins first
    by_game: list[GameRecords]  # most played first
    finished: int  # how many games there were to choose from
    copies: dict[Path, Path]  # each that was left out, with the one that counted
    undated: list[Path]  # those held against the date by when their files last changed
    unreadable: list[Path]

    @property
    def games(self) -> int:
        return sum(len(game.paths) for game in self.by_game)


def statistics(
    player: str | None = None, rules: str | None = None, since: date | None = None
) -> Statistics:
    """The records from the finished games that match all that is given."""
    saved, unreadable = [], []
    for path, pad in opened_games():
        if isinstance(pad, RefereeError):
            unreadable.append(path)
        else:
            saved.append(summarised(path, pad))
    copies = copies_among(saved)
    games = finished = [game for game in saved if game.winners and game.path not in copies]
    person = _person(player, saved) if player else None
    if person:
        games = [game for game in games if person in map(folded, game.performances)]
    if rules:
        is_wanted = _test_of_rules(rules, saved)
        games = [game for game in games if is_wanted(game.rules)]
    undated = [game.path for game in games if since and not game.started]
    if since:
        games = [game for game in games if began(game.path, game.started).date() >= since]
    counted = {game.path for game in games}
    return Statistics(
        _records(games, person),
        _by_game(games, person),
        len(finished),
        {copy: original for copy, original in copies.items() if original in counted},
        undated,
        unreadable,
    )


def _person(typed: str, saved: Iterable[Summary]) -> str:
    """The folded name of whoever is meant, among the players of every saved game."""
    names = {folded(name): name for game in saved for name in game.performances}.values()
    if not candidates(typed, names) and (game := builtin_named(typed)):
        remedy = Remedy("For that game's records", "name-rules", values=(game,))
        raise RefereeError("unknown-player", f"{quoted(typed)} is a game, not a player.", remedy)
    if not names:
        message = f"There is no player {quoted(typed)}, since there is no saved game."
        raise RefereeError("unknown-player", message, Remedy("To start one", "new-game"))
    return folded(find_player(typed, sorted(names, key=folded)))


def _test_of_rules(typed: str, saved: Iterable[Summary]) -> Callable[[Rules], bool]:
    """A test for a built-in game and all that started from it, a game's own name, or a file."""
    if builtin := builtin_named(typed):
        return lambda rules: builtin in (rules.based_on, builtin_named(rules.name))
    if any(folded(game.rules.name) == folded(typed) for game in saved):
        return lambda rules: folded(rules.name) == folded(typed)
    wanted = find_rules(typed)
    if _has_own_name(wanted):
        return lambda rules: folded(rules.name) == folded(wanted.name)
    changes = house_rules(wanted)
    return lambda rules: rules.name == wanted.name and house_rules(rules) == changes


def _has_own_name(rules: Rules) -> bool:
    return not rules.based_on or rules.name != builtin_rules(rules.based_on).name


def _records(games: Iterable[Summary], person: str | None) -> list[Record]:
    records: dict[str, Record] = defaultdict(Record)
    for game in games:
        for name in game.performances:
            if person in (None, folded(name)):
                records[folded(name)].add(name, game)
    return sorted(records.values(), key=lambda r: (-r.wins, r.games, folded(r.name)))


def _by_game(games: Iterable[Summary], person: str | None) -> list[GameRecords]:
    kinds: dict[tuple[object, ...], list[Summary]] = defaultdict(list)
    for game in games:
        scoring = (getattr(game.rules, key) for key in SCORING_KEYS)
        kinds[folded(game.rules.name), *scoring].append(game)
    groups = sorted(kinds.values(), key=lambda group: (-len(group), folded(group[0].rules.name)))
    every_kind = [group[0].rules for group in groups]
    return [
        GameRecords(
            rules,
            [game.path for game in group],
            _records(group, person),
            _own_keys(rules, every_kind),
            len(group) > 1 and not (rules.uses_cards or _has_own_name(rules)),
        )
        for rules, group in zip(every_kind, groups, strict=True)
    ]


def _own_keys(rules: Rules, every_kind: Sequence[Rules]) -> tuple[str, ...]:
    """Where it differs from the built-in game of its name, or else from the most played."""
    namesakes = [other for other in every_kind if folded(other.name) == folded(rules.name)]
    usual = namesakes[0] if _has_own_name(rules) else builtin_rules(rules.based_on)
    own = tuple(key for key in SCORING_KEYS if getattr(rules, key) != getattr(usual, key))
    return own if len(namesakes) > 1 else ()
