"""Where everything goes on a page's line chart, in the units of its SVG."""

from collections.abc import Mapping
from typing import NamedTuple

import wcwidth

from referee.scoring.pad import Pad
from referee.views.words.name_wrapping import wrapped
from referee.views.words.progress import progress, ticks

_WIDTH, _PLOT_HEIGHT, _TOP, _UNDER_AXIS = 360, 204, 12, 34
_LINE_HEIGHT, _CELL_WIDTH, _GAP = 13, 7.5, 8
_LABEL_CELLS, _KEY_CELLS = 12, 42
_KEY_INDENT = 40
_MOST_STEPS = 9
_DASHES = ("none", "7 3", "1.5 3.5", "10 3 2 3", "3.5 3.5", "14 4")


class Tick(NamedTuple):
    at: float
    label: str


class Label(NamedTuple):
    lines: list[str]
    x: float
    y: float  # of the middle of its first line


class Series(NamedTuple):
    """One player's line. Its dashes and its label tell it apart without colour."""

    seat: int
    dashes: str
    points: list[tuple[float, float]]
    stops_early: bool  # so it is labelled in a key under the chart, and not at its end
    label: Label


class Chart(NamedTuple):
    title: str
    better: str
    width: int
    height: float
    left: float
    right: float
    bottom: float
    line_height: int
    levels: list[Tick]
    rounds: list[Tick]
    series: list[Series]


def page_chart(pad: Pad) -> Chart:
    """The chart of a game that has a finished round."""
    figures, rounds = progress(pad, _MOST_STEPS), len(pad.rows)
    levels, last = figures.levels, {name: max(its) for name, its in figures.series.items()}
    at_ends = {name: wrapped(name, _LABEL_CELLS) for name in last if last[name] == rounds}
    widest = max(wcwidth.width(line) for lines in at_ends.values() for line in lines)
    left = _GAP + _CELL_WIDTH * max(map(len, figures.labels))
    right = _WIDTH - 2 * _GAP - _CELL_WIDTH * widest
    bottom = _TOP + max(_PLOT_HEIGHT, sum(map(_height, at_ends.values())))

    def x(number: int) -> float:
        return round(left + (right - left) * number / rounds, 1)

    def y(figure: int) -> float:
        return round(bottom - (bottom - _TOP) * (figure - levels[0]) / (levels[-1] - levels[0]), 1)

    tops = _spread({name: y(figures.series[name][rounds]) for name in at_ends}, at_ends, bottom)
    labels = {name: Label(lines, right + _GAP, tops[name]) for name, lines in at_ends.items()}
    height = bottom + _UNDER_AXIS
    for name in (name for name in last if name not in at_ends):
        lines = wrapped(f"{name} left after round {last[name]}", _KEY_CELLS)
        labels[name] = Label(lines, _KEY_INDENT, height + _GAP)
        height += _height(lines) + _GAP
    series = [
        Series(
            seat := pad.names.index(name),
            _DASHES[seat % len(_DASHES)],
            [(x(number), y(figure)) for number, figure in its.items()],
            name not in at_ends,
            labels[name],
        )
        for name, its in figures.series.items()
    ]
    return Chart(
        figures.title,
        figures.better,
        _WIDTH,
        height,
        left,
        right,
        bottom,
        _LINE_HEIGHT,
        [Tick(y(level), label) for level, label in zip(levels, figures.labels, strict=True)],
        [Tick(x(n), str(n)) for n in ticks(0, rounds, _MOST_STEPS) if 0 < n <= rounds],
        series,
    )


def _height(lines: list[str]) -> int:
    return _LINE_HEIGHT * len(lines)


def _spread(
    wanted: Mapping[str, float], labels: Mapping[str, list[str]], bottom: float
) -> dict[str, float]:
    """Heights for the labels, as near to their lines' ends as they can be without touching."""
    placed, free_from = {}, 0.0
    still_to_place = sum(map(_height, labels.values()))
    for name in sorted(wanted, key=wanted.__getitem__):
        placed[name] = min(max(wanted[name], free_from), bottom + _LINE_HEIGHT - still_to_place)
        free_from = placed[name] + _height(labels[name])
        still_to_place -= _height(labels[name])
    return placed
