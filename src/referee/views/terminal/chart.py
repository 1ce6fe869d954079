"""A line chart for a terminal. Each line carries its player's letter, so it needs no colour."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from math import ceil
from string import ascii_uppercase

from rich.cells import cell_len
from rich.text import Text

from referee.scoring.pad import Pad
from referee.views.terminal.screen import QUIET, Screen
from referee.views.words.progress import Progress, progress, ticks

_FEWEST_ROWS, _MOST_ROWS = 8, 18
_NARROWEST_STEP, _WIDEST_STEP = 2, 10
_COLUMNS_BETWEEN_LETTERS = 3
_COLOURS = ("cyan", "yellow", "magenta", "green", "blue", "red")
# A cell's character is found by adding up the ways in which lines leave it.
_ARMS = {(-1, 0): 1, (1, 0): 2, (0, 1): 4, (0, -1): 8}
_BY_ARMS = " ───│┘└┴│┐┌┬│┤├┼"

Point = tuple[int, int]  # a column, and a level counted from the bottom


def show_chart(screen: Screen, pad: Pad) -> None:
    figures = progress(pad, min(len(pad.rows) + _FEWEST_ROWS, _MOST_ROWS))
    chart = _Chart(figures, len(pad.rows), screen.width)
    screen.say(f"{figures.title}. {figures.better}", style=QUIET)
    screen.verbatim(*chart.lines())
    screen.say(chart.key())


def _letters(names: Sequence[str]) -> dict[str, str]:
    """A letter for each name: its first, or else the first of its own that is still free."""
    chosen: dict[str, str] = {}
    for name in names:
        letters = (letter for letter in name.upper() + ascii_uppercase if letter in ascii_uppercase)
        chosen[name] = next(letter for letter in letters if letter not in chosen.values())
    return chosen


def _path(start: Point, end: Point, turn: int) -> list[Point]:
    """Every cell of a line that runs level, changes height at column `turn`, and runs on."""
    (left, before), (right, after) = start, end
    way = 1 if after > before else -1
    return [
        *((column, before) for column in range(left, turn)),
        *((turn, level) for level in range(before, after, way)),
        *((column, after) for column in range(turn, right + 1)),
    ]


def _arm(cell: Point, towards: Point) -> int:
    return _ARMS[towards[0] - cell[0], towards[1] - cell[1]]


class _Chart:
    def __init__(self, figures: Progress, rounds: int, width: int) -> None:
        self.figures, self.rounds = figures, rounds
        self.letters = _letters(list(figures.series))
        self.colours = {name: _COLOURS[n % len(_COLOURS)] for n, name in enumerate(self.letters)}
        self.margin = max(map(len, figures.labels))
        self.end_labels = self._end_labels(room=width // 5)
        widest = max((label.cell_len for label in self.end_labels.values()), default=0)
        room = width - self.margin - len(" ┤") - widest - 2
        # Where even the narrowest step is too wide, only every second or third round is drawn.
        self.stride = ceil(rounds * _NARROWEST_STEP / room)
        self.step = min(room / ceil(rounds / self.stride), _WIDEST_STEP)
        self.cells: dict[Point, tuple[str, str]] = {}
        self._draw_lines()
        self._draw_letters()

    def lines(self) -> Iterator[Text]:
        columns = range(self._column(self.rounds) + 1)
        for level, label in reversed(list(enumerate(self.figures.labels))):
            yield Text.assemble(
                (f"{label:>{self.margin}} ┤", QUIET),
                *(self.cells.get((column, level), " ") for column in columns),
                " ",
                self.end_labels.get(level, ""),
            )
        yield Text.assemble((" " * self.margin + " └" + "─" * len(columns), QUIET))
        yield Text.assemble((" " * (self.margin + 2) + self._round_numbers(), QUIET))

    def key(self) -> Text:
        return Text("  ").join(
            Text.assemble((letter, self.colours[name]), f"={name}")
            for name, letter in self.letters.items()
        )

    def _column(self, number: int) -> int:
        return round(ceil(number / self.stride) * self.step)

    def _level(self, figure: int) -> int:
        levels = self.figures.levels
        return round((figure - levels[0]) / levels.step)

    def _points(self, name: str) -> list[Point]:
        series = self.figures.series[name]
        return list({self._column(n): self._level(it) for n, it in series.items()}.items())

    def _draw_lines(self) -> None:
        """Each player turns in a column of their own, so that lines seldom hide one another."""
        arms: dict[Point, int] = defaultdict(int)
        for seat, name in enumerate(self.letters):
            for start, end in pairwise(self._points(name)):
                turn = start[0] + 1 + seat * (end[0] - start[0] - 1) // len(self.letters)
                for here, there in pairwise(_path(start, end, turn)):
                    for cell, towards in ((here, there), (there, here)):
                        arms[cell] |= _arm(cell, towards)
                        self.cells[cell] = _BY_ARMS[arms[cell]], self.colours[name]

    def _draw_letters(self) -> None:
        """Now and then along each line, side by side where lines meet, and where one stops."""
        meeting: dict[Point, list[str]] = defaultdict(list)
        for name in self.letters:
            for point in self._points(name):
                meeting[point].append(name)
        every = self.stride * ceil(_COLUMNS_BETWEEN_LETTERS / self.step)
        lettered = {self._column(number) for number in range(every, self.rounds, every)}
        stops = {
            self._points(name)[-1]
            for name, series in self.figures.series.items()
            if self.rounds not in series
        }
        for (column, level), names in meeting.items():
            has_room = column in lettered and len(names) <= max(self.step // 2, 1)
            if has_room or (column, level) in stops:
                for cell, name in enumerate(names, column - len(names) // 2):
                    self.cells[cell, level] = self.letters[name], self.colours[name]

    def _end_labels(self, room: int) -> dict[int, Text]:
        """By level, whose lines end there: their names, or their letters if those don't fit."""
        ending: dict[int, list[str]] = defaultdict(list)
        for name, series in self.figures.series.items():
            if self.rounds in series:
                ending[self._level(series[self.rounds])].append(name)
        return {level: self._end_label(names, room) for level, names in ending.items()}

    def _end_label(self, names: Sequence[str], room: int) -> Text:
        if cell_len(", ".join(names)) <= room:
            return self._joined(", ", {name: name for name in names})
        between = " " if len(names) * 2 <= room else ""
        return self._joined(between, {name: self.letters[name] for name in names})

    def _joined(self, between: str, words: Mapping[str, str]) -> Text:
        return Text(between).join(Text(word, self.colours[name]) for name, word in words.items())

    def _round_numbers(self) -> str:
        most = max(self._column(self.rounds) // (len(str(self.rounds)) + 2), 1)
        text = ""
        for number in ticks(0, self.rounds, most)[1:]:
            if number <= self.rounds:
                text += f" {number}".rjust(self._column(number) + 1 - len(text))
        return text
