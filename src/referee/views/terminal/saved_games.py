"""The list of saved games, and notes about their files."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from rich.text import Text

from referee.actions.games.exporting import Export
from referee.actions.games.saved_games import Listing
from referee.actions.games.summaries import Summary
from referee.errors import RefereeError
from referee.views.terminal.screen import NOTE, QUIET, Screen
from referee.wording import counted, listed, some_of

_MOST_NAMED = 5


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
