"""The standings in a line or two, for the foot of table mode."""

from rich.cells import cell_len

from referee.scoring.pad import Pad, Standing
from referee.views.phrases import result


def toolbar(pad: Pad | None, width: int) -> str:
    if pad is None:
        return "No game is open. Type new, or games."
    row = pad.current
    lines = [result(pad) if pad.over else f"Round {row.number}, {row.dealer} deals", ""]
    for entry in (_entry(player) for player in pad.ranked if not player.left):
        if lines[-1] and cell_len(f"{lines[-1]} | {entry}") > width:
            lines.append("")
        lines[-1] += f" | {entry}" if lines[-1] else entry
    return "\n".join(lines)


def _entry(player: Standing) -> str:
    contract = f" #{player.contract}" if player.contract else ""
    return f"{player.name} {player.total}{contract}{' down' if player.down else ''}"
