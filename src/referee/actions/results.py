"""What an action that wrote to a game gives back."""

from typing import NamedTuple

from referee.judge.verdicts import Meld
from referee.remedies import Remedy
from referee.scoring.cautions import Caution
from referee.scoring.pad import Pad, Row


class Change(NamedTuple):
    summary: str  # one sentence, which undo also goes by
    before: Pad
    after: Pad
    is_correction: bool = False  # so what came of it needs spelling out
    scored: Row | None = None  # the round that was scored, or scored again
    entered_earlier: tuple[str, ...] = ()  # whose hands in it were already there
    entered: tuple[str, ...] = ()  # whose hands were taken for the round in play
    melds: tuple[Meld, ...] = ()  # those laid down
    offers: tuple[Remedy, ...] = ()  # in case something else was meant

    @property
    def new_warnings(self) -> list[Caution]:
        known = set(self.before.warnings)
        return [warning for warning in self.after.warnings if warning not in known]

    def warned(self, *cautions: Caution) -> "Change":
        return self._replace(after=self.after.warned(*cautions))
