"""The statistics, a game at a time, since an average across different games means nothing."""

from collections.abc import Callable, Sequence
from datetime import date

from rich.text import Text

from referee.actions.games.statistics import GameRecords, Record, Statistics
from referee.views.terminal.saved_games import note_copies, note_unreadable
from referee.views.terminal.screen import NOTE, QUIET, Column, Screen
from referee.wording import counted, listed, quoted, some_of

_FIGURES: dict[str, Callable[[Record], object]] = {
    "wins": lambda record: record.wins,
    "games": lambda record: record.games,
    "won": lambda record: f"{record.win_rate:.0%}",
    "avg round": lambda record: "" if record.average_round is None else record.average_round,
    "outs": lambda record: record.outs,
}
_IN_ANY_GAME = ("wins", "games", "won")
_KEYS_IN_WORDS = {
    "score": "scoring",
    "best": "scoring",
    "values": "card values",
    "deal": "deal",
    "contracts": "contracts",
    "out_bonus": "bonuses",
    "cut_bonus": "bonuses",
}


def show_statistics(screen: Screen, stats: Statistics, since: date | None) -> None:
    period = f" since {since.day} {since:%B %Y}" if since else ""
    if not stats.finished:
        screen.say("No game has been finished yet.")
    elif not stats.games:
        screen.say(f"No finished game{period} matches, of {stats.finished} in all.")
    for index, game in enumerate(stats.by_game):
        if index:
            screen.gap()
        _show_heading(screen, game.rules.name, len(game.paths), period)
        _show_game(screen, game)
    if len(stats.by_game) > 1:
        screen.gap()
        _show_heading(screen, "In all", stats.games, period)
        _show_records(screen, stats.records, _IN_ANY_GAME)
    note_copies(screen, stats.copies, "The game counts once.")
    if stats.undated:
        cause = f"There is no start date in {some_of(path.stem for path in stats.undated)}"
        screen.say(Text(f"Note: {cause}, so the day of the last change stands for it.", NOTE))
    note_unreadable(screen, stats.unreadable)


def _show_heading(screen: Screen, title: str, games: int, period: str) -> None:
    screen.say(Text(f"{title}: {counted(games, 'finished game')}{period}", "bold"))


def _show_game(screen: Screen, game: GameRecords) -> None:
    rules = game.rules
    if game.own_keys:
        own = listed(dict.fromkeys(_KEYS_IN_WORDS[key] for key in game.own_keys))
        screen.say(Text(f"With its own {own}, as in {quoted(game.paths[0].stem)}.", QUIET))
    if rules.best == "highest":
        screen.say("The highest total wins.", style=QUIET)
    figures = [*_IN_ANY_GAME]
    if rules.scoring.has_points and not game.may_be_any_game:
        figures.append("avg round")
    if rules.uses_cards:
        figures.append("outs")
    _show_records(screen, game.records, figures)
    if sticking := [(r.name, r.sticks_most) for r in game.records if r.sticks_most]:
        screen.table(("name", "words"), sticking, header=("", "most often stuck on"))
    if game.may_be_any_game:
        naming = screen.suggest._replace(game=game.paths[0].stem).inline("set", "name=NAME")
        screen.say(
            f"These may be different games, so have no average. To name one: {naming}.", style=QUIET
        )


def _show_records(screen: Screen, records: Sequence[Record], figures: Sequence[str]) -> None:
    columns: list[Column] = ["name"]
    columns += ["number"] * len(figures)
    rows = ([r.name, *(str(_FIGURES[figure](r)) for figure in figures)] for r in records)
    screen.table(columns, rows, header=("", *figures))
