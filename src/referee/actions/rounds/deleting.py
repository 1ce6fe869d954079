"""Taking a round out of a game."""

from referee.actions.results import Change
from referee.actions.rounds.bonus import with_cuts_kept
from referee.actions.transaction import Transaction
from referee.scoring.facts import Round
from referee.scoring.pad import Row


def delete_round(transaction: Transaction, number: int) -> Change:
    """Take out a scored round. Its joins, departures and adjustments pass to the next."""
    with transaction.locked() as pad:
        gone, following = pad.row(number), pad.every_row[number]
        game = pad.game.with_round(following.number, _passed_on(gone.facts, following))
        game = game._replace(rounds=game.rounds[: number - 1] + game.rounds[number:])
        game = with_cuts_kept(game, pad.every_row[number:])
        return transaction.save(game, f"Round {number} is taken out.")._replace(is_correction=True)


def _passed_on(gone: Round, following: Row) -> Round:
    facts = following.facts
    # Someone who left for just that round has now not left at all.
    back = [join for join in facts.joined if join.name in gone.left]
    never_left = {join.name for join in back}
    has_moved = gone.seats or facts.seats or any(join.after for join in back)
    return facts._replace(
        joined=(*gone.joined, *(join for join in facts.joined if join not in back)),
        left=(*(name for name in gone.left if name not in never_left), *facts.left),
        seats=tuple(following.lines) if has_moved else (),
        adjustments=(*gone.adjustments, *facts.adjustments),
    )
