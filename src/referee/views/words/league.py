"""Words for the statistics, shared by the terminal and the league's page."""

from collections.abc import Callable, Iterator
from datetime import date
from typing import NamedTuple

from referee.actions.games.choosing import Wanted
from referee.actions.games.feats import Feat
from referee.actions.games.statistics import GameRecords, Record, Versus
from referee.wording import counted, listed

# Each column's heading, and a player's figure in it: None where they have none.
FIGURES: dict[str, Callable[[Record], object]] = {
    "wins": lambda record: record.wins,
    "games": lambda record: record.games,
    "won": lambda record: f"{record.win_rate:.0%}",
    "avg place": lambda record: record.average_place and f"{record.average_place:.1f}",
    "best run": lambda record: record.longest_run,
    "best": lambda record: record.best_game and record.best_game.points,
    "worst": lambda record: record.worst_game and record.worst_game.points,
    "avg total": lambda record: record.average_total,
    "avg round": lambda record: record.average_round,
    "outs": lambda record: record.outs,
}
IN_ANY_GAME = ("wins", "games", "won", "avg place", "best run")
_KEYS_IN_WORDS = {
    "values": "card values",
    "round_wild_value": "card values",
    "deck": "pack",
    "deal": "deal",
    "contracts": "contracts",
    "out_bonus": "bonuses",
    "cut_bonus": "bonuses",
}


class FeatWords(NamedTuple):
    title: str
    figure: str
    who: str
    when: str


def figure(heading: str, record: Record) -> str:
    value = FIGURES[heading](record)
    return "" if value is None else str(value)


def feats(game: GameRecords) -> Iterator[FeatWords]:
    best, worst, closest = game.feats
    if best:
        yield FeatWords("Best game", str(best.points), best.players[0], _when(best))
    if worst:
        title = f"Worst {game.rules.words.hand}" if game.rules.uses_cards else "Worst round"
        yield FeatWords(title, str(worst.points), worst.players[0], _when(worst))
    if closest:
        margin = f"by {closest.points}" if closest.points else "level"
        who = " and " if closest.players[1] in closest.game.winners else " over "
        yield FeatWords("Closest finish", margin, who.join(closest.players), _when(closest))


def own_scoring(game: GameRecords) -> str:
    """What sets a game apart from its namesake: `With its own card values`."""
    own = dict.fromkeys(_KEYS_IN_WORDS.get(key, "scoring") for key in game.own_keys)
    return game.rules.worded(f"With its own {listed(own)}") if own else ""


def verdict(versus: Versus) -> str:
    (one, other), (ahead, behind) = versus.players, versus.ahead
    level = f", with {counted(versus.level, 'tie')}" if versus.level else ""
    if ahead == behind:
        return f"{one} and {other} are level at {ahead} each{level}."
    leader = one if ahead > behind else other
    return f"{leader} leads, {max(versus.ahead)} to {min(versus.ahead)}{level}."


def period(wanted: Wanted) -> str:
    """`in 2025`, `since 1 March 2025`, or nothing."""
    since, until = wanted.since, wanted.until
    if not (since and until):
        return f"since {day(since)}" if since else f"until {day(until)}" if until else ""
    if (since, until) == (date(since.year, 1, 1), date(since.year, 12, 31)):
        return f"in {since.year}"
    return f"on {day(since)}" if since == until else f"from {day(since)} to {day(until)}"


def span(first: date, last: date) -> str:
    if first == last:
        return day(last)
    start = f"{first.day} {first:%B}" if first.year == last.year else day(first)
    return f"{start} to {day(last)}"


def day(when: date) -> str:
    return f"{when.day} {when:%B %Y}"


def _when(feat: Feat) -> str:
    return day(feat.game.began) + (f", round {feat.round}" if feat.round else "")
