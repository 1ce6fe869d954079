"""The list of saved games, and notes about their files."""

import sys
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from rich.text import Text

from referee.actions.games.exporting import Export
from referee.actions.games.saved_games import Listing
from referee.actions.games.summaries import Summary
from referee.errors import RefereeError
from referee.views.terminal.screen import NOTE, QUIET, Screen
from referee.views.terminal.standings import show_warnings
from referee.views.words import league
from referee.views.words.importing import import_warnings
from referee.wording import counted, listed, some_of

if TYPE_CHECKING:
    from referee.actions.games.importing import Imported
    from referee.actions.games.renaming import Renaming

T = TypeVar("T")

_MOST_NAMED = 5
_WORTH_A_BAR = 200


def show_games(screen: Screen, listings: Sequence[Listing]) -> None:
    if not listings:
        screen.say(f"There are no saved games. Start one with {screen.suggest.inline('new')}.")
        return
    for listing in listings:
        marker, style = ("* ", "bold green") if listing.current else ("  ", "bold")
        name, day = listing.path.stem, f"{listing.began:%Y-%m-%d}"
        screen.say(Text(marker + name, style), Text("" if day in name else f"  {day}", QUIET))
        screen.say(_summary(listing.game), indent=4)
    current = "* is the current game. " if any(listing.current for listing in listings) else ""
    screen.say(f"{current}To switch: {screen.suggest.inline('resume', 'NAME')}", style=QUIET)


def show_export_of_all(screen: Screen, export: Export, file: str) -> None:
    screen.say(Text(f"Wrote {file}, with {counted(len(export.games), 'game')}."))
    has_copies = not export.copies.keys().isdisjoint(export.games)
    outcome = "Both are in the file." if has_copies else "The game counts once."
    note_copies(screen, export.copies, outcome)
    note_unreadable(screen, export.unreadable)


def show_import(screen: Screen, done: "Imported") -> None:
    days = [game.outcome.day for game in done.added.values()]
    already = (
        f"{counted(done.already, 'game')} {'was' if done.already == 1 else 'were'} here already."
    )
    if not days:
        screen.say(f"Nothing is new: {already}")
    else:
        added = f"Added {counted(len(days), 'game')}, {league.span(days[0], days[-1])}."
        screen.say(Text(added, "bold"), f" {already}" if done.already else "")
        kinds = Counter(game.rules.name for game in done.added.values()).most_common()
        screen.table(("number", "words"), ((str(n), name) for name, n in kinds), indent=2)
        screen.say(Text(f"Players: {listed(done.players)}."))
    warnings = import_warnings(done)
    show_warnings(screen, warnings, most=len(warnings))
    if days:
        screen.say(f"For the league: {screen.suggest.inline('stats')}.", style=QUIET)


def show_renaming(screen: Screen, done: "Renaming") -> None:
    games = counted(len(done.games), "game")
    news = f"{done.old} is now {done.new}, in {games}." if done.games else "That changes nothing."
    screen.say(Text(news))
    note_unreadable(screen, done.unreadable)


def watched(items: Sequence[T], doing: str, /) -> Iterable[T]:
    """The items, with a bar in a terminal if there are enough to wait for."""
    if len(items) < _WORTH_A_BAR or not (sys.stderr and sys.stderr.isatty()):
        return items
    from rich.console import Console
    from rich.progress import track

    return track(items, doing, console=Console(stderr=True), transient=True)


def note_copies(screen: Screen, copies: Mapping[Path, Path], outcome: str) -> None:
    for copy, original in list(copies.items())[:_MOST_NAMED]:
        # Two files of one name are told apart by their folders.
        names = (copy, original) if copy.stem == original.stem else (copy.stem, original.stem)
        screen.say(Text(f"Note: {names[0]} is a copy of {names[1]}. {outcome}", NOTE))
    if len(copies) > _MOST_NAMED:
        screen.say(f"The same goes for {len(copies) - _MOST_NAMED} more.", style=NOTE)


def note_unreadable(screen: Screen, unreadable: Sequence[Path]) -> None:
    if unreadable:
        verb = "is" if len(unreadable) == 1 else "are"
        names = some_of(path.stem for path in unreadable)
        cause = Text(f"Note: {names} can't be read, so {verb} left out.")
        screen.say(cause, f" To see why: {screen.suggest.inline('games')}.", style=NOTE)


def _summary(game: Summary | RefereeError) -> Text:
    if isinstance(game, RefereeError):
        return Text(f"Can't be read. {game}", NOTE)
    rules = game.rules
    if game.over:
        progress = f"won by {listed(game.winners)}" if game.winners else "ended before it began"
    else:
        progress = f"round {game.round}" + (f" of {rules.rounds}" if rules.end == "rounds" else "")
    return Text(f"{rules.name} with {listed(game.seated)}: {progress}")
