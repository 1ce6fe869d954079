"""What an import passed over or found odd, so that nothing is done silently."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from referee.remedies import Remedy
from referee.scoring.cautions import Caution
from referee.wording import quoted, some_of

if TYPE_CHECKING:
    from referee.actions.games.importing import Imported


def import_warnings(done: "Imported") -> list[Caution]:
    return [*_passed_over(done), *_found_odd(done)]


def _passed_over(done: "Imported") -> Iterator[Caution]:
    sheet = done.sheet
    if places := [place[0].lower() + place[1:] for place in sheet.without_totals]:
        yield Caution("no-totals", f"Left out, for want of totals: {some_of(places)}.")
    for code, lead, names in (
        ("tab-not-read", "Tabs left out, as hidden or not lists of games", sheet.unread_tabs),
        ("column-not-read", "Columns left out, as no player's", sheet.unread_columns),
        ("read-as-notes", "Columns kept as notes, having no totals", sheet.note_columns),
    ):
        if names:
            yield Caution(code, f"{lead}: {some_of(map(quoted, names))}.")


def _found_odd(done: "Imported") -> Iterator[Caution]:
    for rules in done.plain_pads:
        message = f"{rules.name} is kept as a plain pad, won by the {rules.best} total."
        yield Caution("plain-pad", message)
    if earlier := [path.stem for path in done.superseded]:
        yield Caution(
            "other-totals",
            f"The sheet has other totals for the same day, game and players as {some_of(earlier)}. "
            "Both now count.",
            (Remedy("If the sheet corrects it", "command", values=("delete", earlier[0])),),
        )
    for name, other in done.lookalikes.items():
        merge = Remedy("If they are one", "command", values=("rename", name, other, "--all"))
        yield Caution("close-name", f"{name} and {other} count as two people.", (merge,))
