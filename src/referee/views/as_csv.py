"""The pad for a spreadsheet: a row for each player and round."""

import csv
import io
from collections.abc import Iterator

from referee.scoring.pad import Pad, Row
from referee.views import phrases

_COLUMNS = (
    "round", "player", "score", "total", "contract", "result", "cards",
    "points", "bonus", "adjustment", "dealer", "note",
)  # fmt: skip
_FORMULA_STARTS = ("=", "+", "-", "@")


def pad_as_csv(pad: Pad) -> bytes:
    text = io.StringIO()
    writer = csv.DictWriter(text, _COLUMNS)
    writer.writeheader()
    for record in _records(pad):
        writer.writerow({column: _as_text(value) for column, value in record.items()})
    return text.getvalue().encode("utf-8-sig")  # the mark tells Excel that the accents are UTF-8


def _records(pad: Pad) -> Iterator[dict[str, object]]:
    for row in pad.rows:
        yield from (_record(row, name) for name in pad.names)
    # The round being played has rows only where it has already changed a total.
    scored = (name for name in pad.names if pad.current.score(name) is not None)
    yield from (_record(pad.current, name) for name in scored)


def _record(row: Row, name: str) -> dict[str, object]:
    record: dict[str, object] = {"round": row.number, "player": name, "dealer": row.dealer}
    line = row.lines.get(name)
    if line is None:
        return record
    notes = (row.facts.note, *(e.note for e in row.facts.adjustments if e.player == name))
    return record | {
        "score": line.score,
        "total": line.total,
        "contract": line.contract,
        "result": phrases.state(line),
        "cards": phrases.held_cards(line),
        "points": line.points if line.played else None,
        "bonus": line.bonus or None,
        "adjustment": line.adjustment or None,
        "note": "; ".join(filter(None, notes)),
    }


def _as_text(value: object) -> object:
    """Keep a spreadsheet from running text as a formula."""
    return f"'{value}" if isinstance(value, str) and value.startswith(_FORMULA_STARTS) else value
