"""A sheet's dates. Each is read in every order, and the whole column decides which is meant."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from functools import lru_cache
from typing import NamedTuple

from referee.actions.questions import Choice, OpenQuestionError, Question
from referee.errors import RefereeError
from referee.wording import listed, quoted

DAY_FIRST, MONTH_FIRST, YEAR_FIRST = ORDERS = ("day-first", "month-first", "year-first")
_YEARS = range(1971, 3000)  # those that a saved game can have
_MONTHS = (
    "january", "february", "march", "april", "may", "june",
    "july", "august", "september", "october", "november", "december",
)  # fmt: skip
_FILLER = re.compile(
    r"(mon|tues?|wed(nes)?|thu(rs?)?|fri|sat(ur)?|sun)(day)?|st|nd|rd|th|of|the|at"
)
_TIME = re.compile(
    r"[t ](\d\d?)(?::(\d\d)(?::\d\d(?:\.\d+)?)?|(?= ?[ap]\.?m\b)) ?(?:([ap])\.?m\.?)?"
    r" ?(?:z|utc|gmt)?(?:[-+]\d\d?(?::?\d\d)?)?$"
)
_SERIAL = re.compile(r"[2-6]\d{4}([.,]\d+)?")  # a date whose cell has lost its format
_SERIAL_ZERO = datetime(1899, 12, 30)
_LONGEST_DATE = 60

Readings = Mapping[str, datetime]  # by each order in which it can be read


class Dated(NamedTuple):
    place: str
    text: str
    readings: Readings


@lru_cache(maxsize=4096)
def readings_of(cell: str, year: int | None = None) -> Readings:
    """Empty if it is no date. `year` is for a date that lacks one."""
    text, clock = cell.lower()[:_LONGEST_DATE], timedelta()
    if time := _TIME.search(text):
        hour = int(time[1]) % 12 + (12 if time[3] == "p" else 0) if time[3] else int(time[1])
        text, clock = text[: time.start()], timedelta(hours=hour % 24, minutes=int(time[2] or 0))
    text = re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1 \2 \3", text)
    parts = [part for part in re.findall(r"[^\W\d]+|\d+", text) if not _FILLER.fullmatch(part)]
    if len(parts) == 2 and year and all(len(part) != 4 or part.isalpha() for part in parts):
        parts.append(str(year))
    if len(parts) != 3:
        return {}
    a, b, c = parts
    if len(a) == 4 and a.isdecimal():
        by_order = dict.fromkeys(ORDERS, (a, b, c))
    elif a.isalpha():
        by_order = dict.fromkeys(ORDERS, (c, a, b))
    elif b.isalpha():
        by_order = dict.fromkeys(ORDERS, (c, b, a))
    else:
        by_order = {DAY_FIRST: (c, b, a), MONTH_FIRST: (c, a, b), YEAR_FIRST: (a, b, c)}
    return {order: day + clock for order, its in by_order.items() if (day := _day(*its))}


def read_date(cell: str, year: int | None) -> Readings:
    if _SERIAL.fullmatch(cell):
        readings = dict.fromkeys(ORDERS, _SERIAL_ZERO + timedelta(int(cell[:5])))
    else:
        readings = dict(readings_of(cell, year))
    if any(day.year in _YEARS for day in readings.values()):
        return readings
    if readings:
        fault = f"is before {_YEARS[0]} or far ahead, and no game can be dated so"
    elif readings_of(cell, 2000):
        fault = "has no year. Add it, or add a column headed Year"
    else:
        fault = "is not a date. Give a day, a month and a year, such as 15 March 2024"
    raise RefereeError("bad-file", f"{quoted(cell)} {fault}.")


def order_of(column: Sequence[Dated], told: str | None) -> str:
    """The order in which every date can be read. If several are left, a person must say."""
    if told:
        if misfit := _first_misfit(column, told):
            raise _fault(misfit, f"can't be read {told}. Correct it, or give the other order.")
        return told
    orders = [order for order in ORDERS if not _first_misfit(column, order)]
    if not orders:
        raise _mixed(column)
    # Nearly any 15/03/24 could be a day of 2015. Only a column that is all one year or two, when
    # read so, and scattered when not, raises the doubt.
    years = {order: len({it.readings[order].year for it in column}) for order in orders}
    if YEAR_FIRST in orders[1:] and years[YEAR_FIRST] + 1 >= years[orders[0]]:
        orders.remove(YEAR_FIRST)
    for dated in column:
        if len({dated.readings[order] for order in orders}) > 1:
            raise OpenQuestionError(_which_order(dated, orders))
    return orders[0]


def _day(year: str, month: str, day: str) -> datetime | None:
    if month.isalpha() and len(month) > 2:
        month = next((str(n) for n, name in enumerate(_MONTHS, 1) if name.startswith(month)), "")
    with suppress(ValueError, OverflowError):
        if len(year) == 2:
            year = f"19{year}" if int(year) > 68 else f"20{year}"
        if len(year) == 4:
            return datetime(int(year), int(month), int(day))
    return None


def _first_misfit(column: Sequence[Dated], order: str) -> Dated | None:
    return next((dated for dated in column if order not in dated.readings), None)


def _mixed(column: Sequence[Dated]) -> RefereeError:
    """The fault is put on the order that fewer rows have."""
    usual, odd = sorted(ORDERS[:2], key=lambda order: -sum(order in it.readings for it in column))
    misfit, witness = _first_misfit(column, usual), _first_misfit(column, odd)
    assert misfit, "no order fits them all"
    assert witness, "no order fits them all"
    cure = "Write them all one way, or with the month in words."
    return _fault(misfit, f"can't be read {usual}, like {quoted(witness.text)}. {cure}")


def _fault(dated: Dated, fault: str) -> RefereeError:
    return RefereeError("bad-file", f"{dated.place}: {quoted(dated.text)} {fault}")


def _which_order(dated: Dated, orders: Sequence[str]) -> Question:
    days = {order: dated.readings[order] for order in orders}
    meanings = {order: f"{day.day} {day:%B %Y}" for order, day in days.items()}
    could_be = listed(dict.fromkeys(meanings.values()), "or")
    return Question(
        "dates",
        "bad-file",
        f"{dated.place}: {quoted(dated.text)} could be {could_be}, and no other row tells which.",
        "Which is it?",
        choices=tuple(Choice(order, f"{day} ({order})") for order, day in meanings.items()),
    )
