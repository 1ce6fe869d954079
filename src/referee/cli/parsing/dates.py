"""Days, as people type them."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, timedelta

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


def read_day(typed: str, today: date) -> date:
    """The one day that is meant. A month or a year is its first day."""
    days = possible_days(typed, today)
    if len(days) == 1:
        return days[0]
    if days:
        meanings = listed((f"{day.day} {day:%B %Y}" for day in days), "or")
        raise RefereeError("usage", f"{quoted(typed)} could be {meanings}. Type the one you mean.")
    examples = f"{today:%Y-%m-%d}, {today.day} {today:%B}, {today:%B %Y} or yesterday"
    raise RefereeError("usage", f"{quoted(typed)} is not a date. Type one such as {examples}.")


def possible_days(typed: str, today: date) -> list[date]:
    """Every day that the words could mean. With no year, it is the latest up to today."""
    words = re.findall(r"[^\W\d]+|\d+", re.sub(r"(?<=\d)(st|nd|rd|th)\b", "", typed.lower()))
    text = " ".join(word for word in words if word not in ("the", "of"))
    if day := _days_in_words(today).get(text):
        return [day]
    text = _MONTH.sub(lambda month: month[0][:3], text)
    text = re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1 \2 \3", text)
    days = {day for form in _WITH_A_YEAR for day in _parsed(text, form)}
    for form in _WITHOUT_A_YEAR:
        years = range(today.year, today.year - _YEARS_BETWEEN_LEAP_DAYS - 1, -1)
        past = [day for year in years for day in _parsed(f"{text} {year}", f"{form} %Y")]
        days.update([day for day in past if day <= today][:1])
    return sorted(days)


def _days_in_words(today: date) -> dict[str, date]:
    week = [today - timedelta(days) for days in range(len(_WEEKDAYS))]
    this_month = today.replace(day=1)
    return {_WEEKDAYS[day.weekday()]: day for day in week} | {
        "today": today,
        "yesterday": week[1],
        "this month": this_month,
        "last month": (this_month - timedelta(1)).replace(day=1),
        "this year": date(today.year, 1, 1),
        "last year": date(today.year - 1, 1, 1),
    }


def _parsed(text: str, form: str) -> Iterator[date]:
    with suppress(ValueError):
        yield datetime.strptime(text, form).date()
