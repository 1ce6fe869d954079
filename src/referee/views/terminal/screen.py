"""The terminal: sentences, tables and commands, fitted to its width. Nothing is ever markup."""

import json
import re
import sys
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import Literal

from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.segment import Segment, Segments
from rich.table import Table
from rich.text import Text

from referee.cards.deck import Deck
from referee.documents.fields import UNPRINTABLE
from referee.errors import RefereeError
from referee.views.terminal.streams import silence, write
from referee.views.words.remedies import Suggester

Cell = str | Text
Column = Literal["name", "number", "label", "words"]

GOOD, BAD, NOTE, QUIET = "bold green", "bold red", "yellow", "dim"
# Black would be lost on a dark screen, and the usual blue nearly so.
_COLOURS = {"black": "", "blue": "dodger_blue1", "orange": "dark_orange", "purple": "magenta"}
_NARROWEST = 30
_GUTTER = "  "
_GLUE = "\uf8f0"  # stands for a space that a line must not break at
_COMMAND = re.compile(r"`[^`]+`")


class _Console(Console):
    def on_broken_pipe(self) -> None:
        silence(sys.stderr if self.stderr else sys.stdout)


class Screen:
    def __init__(self, suggest: Suggester) -> None:
        self.suggest = suggest
        self.worded: Callable[[str], str] = str  # into the words of the game, once that is known

    @cached_property
    def _out(self) -> Console:
        return _console(stderr=False)

    @property
    def width(self) -> int:
        return self._out.width

    def say(self, *parts: Cell, style: str = "", indent: int = 0) -> None:
        text = Text.assemble(*(self._prose(p) if isinstance(p, str) else p for p in parts))
        text.stylize_before(style)
        if "\n" not in text.plain and text.cell_len + indent <= self.width:
            self.verbatim(Text.assemble(" " * indent, text))
        else:
            _print(self._out, Padding.indent(text, indent))

    def gap(self) -> None:
        self.verbatim("")

    def verbatim(self, *lines: Cell) -> None:
        """Lines that are already laid out, or that must stay whole to be pasted."""
        texts = [Text(line) if isinstance(line, str) else line for line in lines]
        _print_lines(self._out, (list(text.render(self._out)) for text in texts))

    def command(self, *words: object, indent: int = 2) -> None:
        self.verbatim(Text.assemble(" " * indent, (self.suggest.command(*words), "cyan")))

    def table(
        self,
        columns: Sequence[Column],
        rows: Iterable[Sequence[Cell]],
        header: Sequence[str] = (),
        indent: int = 0,
    ) -> None:
        """Numbers and labels keep their width. Words wrap, and so does a very long name."""
        cells = [[Text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows]
        headed = [[Text(title, QUIET) for title in header], *cells] if header else cells
        if lines := _unwrapped(columns, headed, indent, self.width):
            self.verbatim(*lines)
            return
        table = Table(box=None, pad_edge=False, show_header=bool(header), header_style=QUIET)
        for index, kind in enumerate(columns):
            table.add_column(
                Text(header[index] if header else ""),
                justify="right" if kind == "number" else "left",
                no_wrap=kind in ("number", "label"),
                max_width=self.width // 3 if kind == "name" else None,
                overflow="fold",
            )
        for row in cells:
            table.add_row(*row)
        _print(self._out, Padding.indent(table, indent))

    def complain(self, message: str) -> None:
        text = self._prose(message)
        text.stylize_before("red")
        _print(_console(stderr=True), text)

    def refuse(self, error: RefereeError) -> None:
        self.complain(self.suggest.explained(self.worded(error.message), error.remedies))

    def json(self, answer: object) -> None:
        write(sys.stdout, json.dumps(answer) + "\n")

    def _prose(self, sentence: str) -> Text:
        sentence = UNPRINTABLE.sub("�", sentence)
        text = Text(_COMMAND.sub(lambda command: _glued(command[0], self.width - 6), sentence))
        text.highlight_regex(_COMMAND, "cyan")
        return text


def with_suits(sentence: str, deck: Deck) -> Text:
    """With each card signed and coloured. A meld of any usual length is also kept to one line."""
    signed = deck.signed(sentence)
    text = Text(re.sub(deck.run_of_cards, lambda run: _glued(run[0], _NARROWEST - 4), signed))
    for start, end, colour in deck.coloured(signed):
        text.stylize(_COLOURS.get(colour, colour), start, end)
    return text


def _unwrapped(
    columns: Sequence[Column], rows: list[list[Text]], indent: int, width: int
) -> list[Text] | None:
    """A table's lines, if nothing in it must wrap. Rich takes a tenth of a command to find that."""
    widths = [max(cell.cell_len for cell in column) or 1 for column in zip(*rows, strict=True)]
    names = (needed for kind, needed in zip(columns, widths, strict=False) if kind == "name")
    if (
        indent + sum(widths) + len(_GUTTER) * (len(widths) - 1) > width
        or max(names, default=0) > width // 3
        or any("\n" in cell.plain for row in rows for cell in row)
    ):
        return None
    lines = []
    for row in rows:
        parts: list[Cell] = [" " * indent]
        for kind, room, cell in zip(columns, widths, row, strict=True):
            spare = " " * (room - cell.cell_len)
            parts += (spare, cell, _GUTTER) if kind == "number" else (cell, spare + _GUTTER)
        lines.append(Text.assemble(*parts))
    return lines


def _glued(words: str, room: int) -> str:
    return words.replace(" ", _GLUE) if len(words) <= room else words


def _console(*, stderr: bool) -> Console:
    console = _Console(stderr=stderr, markup=False, emoji=False, highlight=False)
    console.width = max(console.width, _NARROWEST)
    return console


def _print(console: Console, renderable: RenderableType) -> None:
    _print_lines(console, Segment.split_lines(console.render(renderable)))


def _print_lines(console: Console, lines: Iterable[list[Segment]]) -> None:
    segments = []
    for line in lines:
        while line and not line[-1].text.strip(" "):
            line.pop()
        for index, (text, style, _) in enumerate(line, 1):
            shown = text.rstrip(" ") if index == len(line) else text
            segments.append(Segment(UNPRINTABLE.sub("�", shown).replace(_GLUE, " "), style))
        segments.append(Segment.line())
    try:
        console.print(Segments(segments), crop=False)
    except OSError:
        console.on_broken_pipe()
