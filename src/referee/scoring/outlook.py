"""One player's position: what they need, how far behind they are, and when they deal."""

from typing import NamedTuple

from referee.scoring.pad import Pad, Standing


class Outlook(NamedTuple):
    player: Standing
    leaders: tuple[str, ...]
    behind: int  # the leader, in points; in a race, in contracts
    to_come: tuple[int, ...]  # the contracts after the one being played
    deals_in_round: int | None  # None for someone who will not deal again


def outlook(pad: Pad, name: str) -> Outlook:
    player, rules, row = pad.standing(name), pad.rules, pad.current
    leaders = [other for other in pad.players if other.place == 1]
    own, least = (
        rules.scoring.demerit(p.total, p.contract or 0, rules.best) for p in (player, leaders[0])
    )
    later = range(player.contract + 1, rules.last_contract + 1) if player.contract else ()
    deals = None
    if not pad.over and name in row.seated:
        seats = row.seated
        deals = row.number + (seats.index(name) - seats.index(row.dealer)) % len(seats)
        if rules.end == "rounds" and deals > rules.rounds:
            deals = None
    return Outlook(player, tuple(p.name for p in leaders), max(own - least, 0), tuple(later), deals)
