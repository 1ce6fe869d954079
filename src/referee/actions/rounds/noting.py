"""Notes on the pad."""

from referee.actions.results import Change
from referee.actions.rounds.entry import read_note
from referee.actions.transaction import Transaction


def add_note(transaction: Transaction, text: str, number: int | None = None) -> Change:
    """Add to a round's note, by default that of the round in play. No text takes it off."""
    with transaction.locked() as pad:
        row = pad.latest if number in (None, pad.latest.number) else pad.row(number or 0)
        earlier = row.facts.note
        if earlier and earlier[-1] not in ".!?":
            earlier += "."
        note = read_note(f"{earlier} {text}") if text else ""
        summary = f"Noted for round {row.number}." if text else f"Round {row.number} has no note."
        game = pad.game.with_round(row.number, row.facts._replace(note=note))
        return transaction.save(game, summary)
