"""What a change did to a game, in sentences."""

from collections.abc import Iterator

from referee.rules.house_rules import differences
from referee.scoring.pad import Pad


def changed_settings(before: Pad, after: Pad) -> Iterator[str]:
    for path, (old, new) in differences(before.rules, after.rules).items():
        yield f"{path} is now {new or 'empty'} (was {old or 'empty'})."


def consequences(before: Pad, after: Pad) -> list[str]:
    """What a correction changed as a result, in sentences."""
    what = {"total": after.rules.scoring.has_points, "contract": after.rules.has_contracts}
    unchanged = f"No {' or '.join(word for word, applies in what.items() if applies)} changes."
    return list(_consequences(before, after)) or [unchanged]


def _consequences(before: Pad, after: Pad) -> Iterator[str]:
    earlier = {player.name: player for player in before.players}
    for player in after.players:
        was = earlier.get(player.name, player)
        figures = {"total": (was.total, player.total), "contract": (was.contract, player.contract)}
        changes = [
            f"{label} {new}" if old is None else f"{label} {new} (was {old})"
            for label, (old, new) in figures.items()
            if new not in (old, None)
        ]
        if player.finished != was.finished:
            changes.append("has finished" if player.finished else "has not finished after all")
        if changes:
            yield f"{player.name}: {', '.join(changes)}."
    then, now = before.current, after.current
    is_same_deal = (then.number, then.seated) == (now.number, now.seated)
    if is_same_deal and then.dealer != now.dealer and not after.over:
        yield f"{now.dealer} deals next (was {then.dealer})."
    if before.over and not after.over:
        yield "The game is open again."
    elif after.winners != before.winners:
        yield "The winner changes." if before.over else "That ends the game."
