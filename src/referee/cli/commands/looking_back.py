"""The pad, its exports, and the saved games together."""

import os
from collections.abc import Callable
from datetime import date
from typing import Annotated

import typer
from rich.text import Text

from referee.actions.games import exporting, saved_games, starting
from referee.actions.games.statistics import statistics
from referee.cli.asking.prompter import required
from referee.cli.parsing.completion import complete_games, complete_rules
from referee.cli.parsing.dates import possible_days, read_day
from referee.cli.parsing.options import Player, TypedWords, flag, text_of, valued, words
from referee.cli.parsing.regrouping import Takes
from referee.cli.session import Session
from referee.errors import RefereeError
from referee.rules.finding import builtin_named
from referee.scoring.pad import Pad
from referee.storage import paths
from referee.views import as_json, games_as_json
from referee.views.export.as_csv import games_as_csv, pad_as_csv
from referee.views.terminal.saved_games import show_export_of_all, show_games
from referee.views.terminal.score_pad import show_history
from referee.views.terminal.screen import Screen
from referee.views.terminal.standings import show_status
from referee.views.terminal.statistics import show_statistics
from referee.wording import quoted

_MOST_WORDS_IN_A_VALUE = 6


def _longest_phrase(
    is_value: Callable[[str], object], otherwise: Callable[[list[str]], int]
) -> Takes:
    def length(typed: list[str], _: Session) -> int:
        lengths = range(min(len(typed), _MOST_WORDS_IN_A_VALUE), 0, -1)
        return next((n for n in lengths if is_value(" ".join(typed[:n]))), otherwise(typed))

    return Takes(length)


GameName = Annotated[TypedWords, words("NAME", complete_games)]
OneGame = Annotated[
    str | None,
    typer.Option(
        "-r",
        "--rules",
        metavar="RULES",
        help="Only this game: its name or its rule file.",
        autocompletion=complete_rules,
    ),
    _longest_phrase(builtin_named, otherwise=lambda _: 1),
]
Since = Annotated[
    str | None,
    valued("--since", "DATE", "Only games begun on this day or later."),
    _longest_phrase(lambda phrase: possible_days(phrase, date.today()), otherwise=len),
]


def history(session: Session) -> int:
    """Show the hands, a chart and the score pad.

    Example:
      referee history
    """
    pad, path = session.pad, session.path
    session.answer(
        lambda: as_json.history(pad, path, session.screen.suggest),
        lambda s: show_history(s, pad, path),
    )
    return 0


def export(
    session: Session,
    file: Annotated[TypedWords, words("FILE")] = None,
    force: Annotated[bool, flag("--force", "Replace the file if it exists.")] = False,
    every_game: Annotated[bool, flag("--all", "Every saved game, in one CSV.")] = False,
) -> int:
    """Write the pad as a web page or a CSV.

    The file's ending, .html or .csv, decides which.

    Examples:
      referee export friday.html
      referee export everything.csv --all
    """
    if every_game:
        return _export_all(session, text_of(file), force)
    saved = session.saved
    name = session.prompter.read(text_of(file), "To which file? (.html or .csv)", _csv_or_page)
    render = pad_as_csv if name.lower().endswith(".csv") else _pad_as_html
    done = exporting.export_game(saved, name, render, replace=force or _may_replace(session, name))
    session.answer(
        lambda: {"file": str(done.path)}, lambda screen: screen.say(Text(f"Wrote {name}."))
    )
    return 0


def games(session: Session) -> int:
    """List the saved games.

    Example:
      referee games
    """
    listings = saved_games.list_games(session.choice)
    session.answer(
        lambda: games_as_json.games(listings), lambda screen: show_games(screen, listings)
    )
    return 0


def resume(session: Session, name: GameName = None) -> int:
    """Make a saved game the current one.

    NAME is from `referee games`, or a path ending in .toml.

    Example:
      referee resume friday
    """
    typed = text_of(name) or session.game
    saved = session.prompter.read(
        typed, "Which game?", lambda t: starting.resume(required(t, "a game"))
    )
    pad = session.switch_to(saved)
    return session.standings(pad, lambda screen: show_status(screen, pad, saved.path))


def delete(session: Session, name: GameName = None) -> int:
    """Put a saved game away.

    It leaves the list and the statistics, and can be had back from where it is moved to.

    Example:
      referee delete friday
    """
    typed = text_of(name) or session.game
    was, kept = session.prompter.read(
        typed, "Which game?", lambda t: saved_games.delete(required(t, "a game"))
    )
    if session.table and session.table.game == was:
        session.table.game = None

    def view(screen: Screen) -> None:
        screen.say(Text(f"{was.stem} is put away. To have it back:"))
        screen.command("resume", kept)

    session.answer(lambda: {"name": was.stem, "file": str(kept)}, view)
    return 0


def stats(session: Session, name: Player = None, rules: OneGame = None, since: Since = None) -> int:
    """Show each player's record, or one player's.

    Only finished games count, and each kind of game is shown by itself.

    Examples:
      referee stats
      referee stats ann --rules aggravation
      referee stats --since 1 March
    """
    day = None if since is None else read_day(since, date.today())
    found = statistics(text_of(name), rules, day)
    session.answer(
        lambda: games_as_json.statistics(found), lambda s: show_statistics(s, found, day)
    )
    return 0


def _export_all(session: Session, typed: str, force: bool) -> int:
    name = session.prompter.read(typed, "To which file? (.csv)", _csv_only)
    done = exporting.export_all(name, games_as_csv, replace=force or _may_replace(session, name))
    session.answer(lambda: games_as_json.export(done), lambda s: show_export_of_all(s, done, name))
    return 0


def _may_replace(session: Session, name: str) -> bool:
    exists = os.path.lexists(paths.absolute(name))
    return bool(exists and session.asker and session.prompter.confirm(f"Replace {name}?"))


def _pad_as_html(pad: Pad) -> bytes:
    from referee.views.export.as_html import pad_as_html  # jinja2 is slow to import

    return pad_as_html(pad)


def _csv_or_page(text: str) -> str:
    if not text.lower().endswith((".csv", ".html", ".htm")):
        raise _wrong_ending(".csv or .html", text)
    return text


def _csv_only(text: str) -> str:
    if text.lower().endswith((".html", ".htm")):
        cure = "With --all, name a file that ends in .csv. For a page, leave --all off."
        raise RefereeError("usage", f"A web page holds one game. {cure}")
    if not text.lower().endswith(".csv"):
        raise _wrong_ending(".csv", text)
    return text


def _wrong_ending(endings: str, text: str) -> RefereeError:
    given = f", not {quoted(text)}" if text else ""
    return RefereeError("usage", f"Name a file that ends in {endings}{given}.")
