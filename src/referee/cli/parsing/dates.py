"""Days, months and years, as people type them."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, timedelta
from typing import NamedTuple

from referee.errors import RefereeError
from referee.wording import listed, quoted

_WITH_A_YEAR = (
    "%Y %m %d", "%d %m %Y", "%m %d %Y", "%d %b %Y", "%b %d %Y", "%Y %m", "%m %Y", "%b %Y", "%Y",
    "%d %m %y", "%m %d %y", "%d %b %y",
)  # fmt: skip
_WITHOUT_A_YEAR = ("%d %m", "%m %d", "%d %b", "%b %d", "%b")
_MONTH = re.compile(
    r"\b(january|february|march|april|june|july|august|sept(ember)?|october|november|december)\b"
)
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_YEARS_BETWEEN_LEAP_DAYS = 8  # at most


class Period(NamedTuple):
    """A day, a month or a year."""

    first: date
    last: date


def read_period(typed: str, today: date) -> Period:
    periods = possible_periods(typed, today)
    if len(periods) == 1:
        return periods[0]
    if periods:
        meanings = listed((f"{day.day} {day:%B %Y}" for day, _ in periods), "or")
        raise RefereeError("usage", f"{quoted(typed)} could be {meanings}. Type the one you mean.")
    examples = f"{today:%Y-%m-%d}, {today.day} {today:%B}, {today:%B %Y} or yesterday"
    raise RefereeError("usage", f"{quoted(typed)} is not a date. Type one such as {examples}.")


def read_year(typed: str, today: date) -> Period:
    for period in possible_periods(typed, today) or possible_periods(f"{typed} year", today):
        if period == _year(period.first):
            return period
    raise RefereeError("usage", f"{quoted(typed)} is not a year. Type one such as {today.year}.")


def possible_periods(typed: str, today: date) -> list[Period]:
    """All that the words could mean. With no year, it is the latest that has begun."""
    words = re.findall(r"[^\W\d]+|\d+", re.sub(r"(?<=\d)(st|nd|rd|th)\b", "", typed.lower()))
    text = " ".join(word for word in words if word not in ("the", "of"))
    if period := _periods_in_words(today).get(text):
        return [period]
    text = _MONTH.sub(lambda month: month[0][:3], text)
    text = re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1 \2 \3", text)
    periods = {period for form in _WITH_A_YEAR for period in _parsed(text, form)}
    for form in _WITHOUT_A_YEAR:
        years = range(today.year, today.year - _YEARS_BETWEEN_LEAP_DAYS - 1, -1)
        past = [period for year in years for period in _parsed(f"{text} {year}", f"{form} %Y")]
        periods.update([period for period in past if period.first <= today][:1])
    return sorted(periods)


def _periods_in_words(today: date) -> dict[str, Period]:
    week = [_day(today - timedelta(days)) for days in range(len(_WEEKDAYS))]
    return {_WEEKDAYS[day.first.weekday()]: day for day in week} | {
        "today": week[0],
        "yesterday": week[1],
        "this month": _month(today),
        "last month": _month(today - timedelta(today.day)),
        "this year": _year(today),
        "last year": _year(date(today.year - 1, 1, 1)),
    }


def _parsed(text: str, form: str) -> Iterator[Period]:
    around = _day if "%d" in form else _year if form == "%Y" else _month
    with suppress(ValueError):
        yield around(datetime.strptime(text, form).date())


def _day(day: date) -> Period:
    return Period(day, day)


def _month(day: date) -> Period:
    from calendar import monthrange  # only a command that is given a date should pay for this

    return Period(day.replace(day=1), day.replace(day=monthrange(day.year, day.month)[1]))


def _year(day: date) -> Period:
    return Period(date(day.year, 1, 1), date(day.year, 12, 31))
