"""What one cell says: a total, that someone was absent, or the same as the cell above."""

import re
import unicodedata
from functools import lru_cache

from referee.errors import RefereeError
from referee.scoring.facts import MOST_POINTS
from referee.wording import quoted

_UNSEEN = dict.fromkeys(map(ord, "\ufeff\u200b\u2060\u200e\u200f\xad"))
_DASHES = dict.fromkeys(map(ord, "−‐‑‒–—―"), "-")
_FIGURE = re.compile(r"[-+(]?\d[\d.,/: -]*\)?")
# Totals are whole, so a mark before three digits parts the thousands, whichever mark it is.
_TOTAL = re.compile(
    r"(?P<sign>[-+]?) ?(?P<digits>[1-9]\d{0,2}(?P<mark>[,.'’ ])\d{3}(?:(?P=mark)\d{3})*|\d{1,18})"
    r"(?:[.,]0*)?(?: ?(?:pts?|points?)\.?)?"
)
_ABSENT = re.compile(
    r"[-_./ ]*|[x×]|#?n/?a|n\.a\.|nan|null|none|dnp|abs|absent|away|sick|ill"
    r"|(did not|didn['’]?t) play|not (here|there|playing)"
)
_DITTOS = ('"', "''", "”", "“", "〃", "ditto", "same", "^", "same as above")


def tidied(cell: str) -> str:
    """As it looks: with no spare space, nothing unseen, and no mark that keeps it text."""
    if not cell.isascii():
        cell = unicodedata.normalize("NFC", cell.translate(_UNSEEN))
    cell = " ".join(cell.split())
    return re.sub(r"""^="(.*)"$|^'(?=[-=+@\d])""", r"\1", cell) if cell[:1] in "='" else cell


def is_figure(cell: str) -> bool:
    """Whether it is a number or a date in digits, and nothing else."""
    return bool(_FIGURE.fullmatch(cell.strip()))


@lru_cache(maxsize=4096)
def is_absent(cell: str) -> bool:
    return bool(_ABSENT.fullmatch(_plain(cell)))


def is_ditto(cell: str) -> bool:
    return cell.lower() in _DITTOS


def is_meant_as_total(cell: str) -> bool:
    """Even with a slip in it, such as 1O0."""
    digits = sum(map(str.isdigit, cell))
    return (digits > 0 and 3 * digits >= len(cell)) or total_in(cell) is not None


@lru_cache(maxsize=4096)
def total_in(cell: str) -> int | None:
    text = re.sub(r"^\((.*)\)$|^(\d+)-$", r"-\1\2", _plain(cell))  # as accounts write a loss
    found = _TOTAL.fullmatch(text)
    return int(found["sign"] + re.sub(r"\D", "", found["digits"])) if found else None


def read_total(cell: str) -> int:
    total = total_in(cell)
    if total is None:
        cure = "Give a whole number, or leave it empty for someone who didn't play."
        raise RefereeError("bad-file", f"{quoted(cell)} is not a total. {cure}")
    if abs(total) > MOST_POINTS:
        raise RefereeError("bad-file", f"{quoted(cell)} is too large to be a total.")
    return total


def _plain(cell: str) -> str:
    return (
        cell if cell.isascii() else unicodedata.normalize("NFKC", cell.translate(_DASHES))
    ).lower()
