"""When a game is over, who has won it, and everyone's place."""

from collections.abc import Collection, Sequence

from referee.rules.model import Rules
from referee.scoring.seats import Seat


def is_decided(
    seats: Sequence[Seat], rounds: int, rules: Rules, leaving: Collection[str] = ()
) -> bool:
    """Whether the game ends with these totals, after this many rounds."""
    if not rules.scoring.has_points and any(seat.finished for seat in seats):
        return True
    if rules.target is not None:
        return any(seat.total >= rules.target for seat in seats)
    if rules.end != "last-contract":
        return rules.end == "rounds" and rounds >= rules.rounds
    if rules.winner != "play-on":
        return any(seat.finished for seat in seats)
    staying = [seat for seat in seats if not seat.left and seat.name not in leaving]
    return any(seat.finished for seat in _leaders(staying, rules))


def winners(seats: Sequence[Seat], rules: Rules, *, stopped: bool) -> tuple[str, ...]:
    only_finishers = rules.end == "last-contract" and rules.winner != "lowest" and not stopped
    eligible = [seat for seat in seats if seat.finished and only_finishers] or seats
    return tuple(seat.name for seat in _leaders(eligible, rules))


def to_play_off(seats: Sequence[Seat], rules: Rules) -> tuple[str, ...]:
    """Once the game would be over, those who must play again for the win."""
    tied = winners(seats, rules, stopped=False)
    return tied if rules.tie == "play-off" and len(tied) > 1 else ()


def places(
    seats: Sequence[Seat], won: Sequence[str], tied: Collection[str], rules: Rules
) -> dict[str, int]:
    """Winners, those who `tied` with them before a play-off, and then from the best down.

    Ties share a place: 1, 1, 3.
    """
    ranks = {
        it.name: (it.name not in won, it.name not in tied, _demerit(it, rules)) for it in seats
    }
    return {name: 1 + sum(other < rank for other in ranks.values()) for name, rank in ranks.items()}


def _leaders(seats: Sequence[Seat], rules: Rules) -> list[Seat]:
    least = min((_demerit(seat, rules) for seat in seats), default=None)
    return [seat for seat in seats if _demerit(seat, rules) == least]


def _demerit(seat: Seat, rules: Rules) -> int:
    return rules.scoring.demerit(seat.total, (seat.contract or 0) + seat.finished, rules.best)
