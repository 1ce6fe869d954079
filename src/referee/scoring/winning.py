"""When a game is over, who has won it, and everyone's place."""

from collections.abc import Collection, Sequence

from referee.rules.model import Rules
from referee.scoring.seats import Seat


def is_decided(seats: Sequence[Seat], rules: Rules, leaving: Collection[str] = ()) -> bool:
    """Whether a round that ends with these totals ends the game."""
    if rules.target is not None:
        return any(seat.total >= rules.target for seat in seats)
    if rules.winner != "play-on":
        return any(seat.finished for seat in seats)
    staying = [seat for seat in seats if not seat.left and seat.name not in leaving]
    lowest = min((seat.total for seat in staying), default=None)
    return any(seat.finished and seat.total == lowest for seat in staying)


def winners(seats: Sequence[Seat], rules: Rules, *, stopped: bool) -> tuple[str, ...]:
    only_finishers = rules.end == "last-contract" and rules.winner != "lowest" and not stopped
    eligible = [seat for seat in seats if seat.finished and only_finishers] or seats
    lowest = min(seat.total for seat in eligible)
    return tuple(seat.name for seat in eligible if seat.total == lowest)


def places(seats: Sequence[Seat], won: Sequence[str]) -> dict[str, int]:
    """Winners first, then by total. Ties share a place: 1, 1, 3."""
    ranks = {seat.name: (seat.name not in won, seat.total) for seat in seats}
    return {name: 1 + sum(other < rank for other in ranks.values()) for name, rank in ranks.items()}
