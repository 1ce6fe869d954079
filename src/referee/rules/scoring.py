"""The ways of scoring. Each knows what a hand may be, and turns a round's hands into scores."""

from collections.abc import Collection, Mapping

from referee.errors import RefereeError


class Scoring:
    """The cards left in hand count against their holder. The other ways differ from this one."""

    sentence = "Each card left in hand counts."  # for the rule card
    has_points = True
    counts_cards = True  # so a hand is cards, or what they cost
    takes_any_number = False  # so it may be negative, and nobody need be out
    may_lead: tuple[str, ...] = ("lowest",)

    def scores(self, costs: Mapping[str, int], out: Collection[str]) -> Mapping[str, int]:
        """What a round adds to each total, from the hands of those who played it."""
        return costs

    def demerit(self, total: int, reached: int, best: str) -> int:
        """A figure that is lowest for whoever leads. `reached` is how far through the contracts."""
        return total if best == "lowest" else -total

    def figure(self, points: int | None, lead: str = "") -> str:
        """A score or a total after its leading words, or nothing where there is none."""
        return "" if points is None else f"{lead}{points}"

    def require_points(self) -> None:
        """Refuse a starting score or an adjustment, where there are none."""


class AsTyped(Scoring):
    sentence = "Each player's points for a round count as they are typed: any whole number or sum."
    counts_cards = False
    takes_any_number = True
    may_lead = ("lowest", "highest")


class Race(Scoring):
    sentence = "This is a race, and places go by contract."
    has_points = counts_cards = False

    def demerit(self, total: int, reached: int, best: str) -> int:
        return -reached

    def figure(self, points: int | None, lead: str = "") -> str:
        return ""

    def require_points(self) -> None:
        raise RefereeError("unsupported", "This is a race, so nobody has any points.")


WAYS_OF_SCORING = {"cards": Scoring(), "points": AsTyped(), "none": Race()}
