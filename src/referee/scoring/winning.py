"""When a game is over, who has won it, and everyone's place."""

from collections.abc import Sequence

from referee.rules.model import Rules
from referee.scoring.seats import Seat


def is_decided(seats: Sequence[Seat], rules: Rules) -> bool:
    """Whether a round that ends with these totals ends the game."""
    if rules.target is not None:
        return any(seat.total >= rules.target for seat in seats)
    finishers = [seat.total for seat in seats if seat.finished]
    if finishers and rules.winner == "play-on":
        return min(finishers) == min(seat.total for seat in seats)
    return bool(finishers)


def winners(seats: Sequence[Seat], rules: Rules, *, stopped: bool) -> tuple[str, ...]:
    only_finishers = rules.end == "last-contract" and rules.winner != "lowest" and not stopped
    eligible = [seat for seat in seats if seat.finished or not only_finishers]
    lowest = min(seat.total for seat in eligible)
    return tuple(seat.name for seat in eligible if seat.total == lowest)


def places(seats: Sequence[Seat], won: Sequence[str]) -> dict[str, int]:
    """Winners first, then by total. Ties share a place: 1, 1, 3."""
    ranks = {seat.name: (seat.name not in won, seat.total) for seat in seats}
    return {name: 1 + sum(other < rank for other in ranks.values()) for name, rank in ranks.items()}
