"""Asking whether a new name is someone who has played before."""

import re
from collections.abc import Iterable, Sequence
from datetime import date
from difflib import SequenceMatcher

from referee.cli.session import Session
from referee.scoring.names import candidates, folded, whole_name

_SHORTEST_START = 3  # Kat may be Katie, but Jo is as likely someone else
_ALIKE = 0.8  # Kate and Katie, or Jon and John, but not Mary and Mark
_MOST_ASKED = 2


def as_known(session: Session, names: Sequence[str], seated: Iterable[str] = ()) -> list[str]:
    """These names, each as it was in earlier games if it is said to be the same person."""
    from referee.actions.games.summaries import known_players  # a script never needs it

    known, settled = known_players(), list(names)
    for seat, name in enumerate(names):
        if whole_name(name, known):
            continue
        absent = (it for it in known if not whole_name(it, (*settled, *seated)))
        for earlier in [it for it in absent if _are_close(name, it)][:_MOST_ASKED]:
            when = _day_in_words(known[earlier].date())
            if session.prompter.confirm(f"{name} is new. Is that {earlier}, who played {when}?"):
                settled[seat] = earlier
                break
    return settled


def _are_close(one: str, other: str) -> bool:
    shorter, longer = sorted((one, other), key=len)
    is_part = len(shorter) >= _SHORTEST_START and bool(candidates(shorter, [longer]))
    sounds = {re.sub("(?:ie|ey|y)$", "i", folded(it)) for it in (one, other)}  # Katy, Katie
    ratio = SequenceMatcher(None, folded(one), folded(other)).ratio()
    return is_part or len(sounds) == 1 or ratio >= _ALIKE


def _day_in_words(day: date) -> str:
    today = date.today()
    year = "" if day.year == today.year else f" {day.year}"
    return "today" if day == today else f"on {day.day} {day:%B}{year}"
