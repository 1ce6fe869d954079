"""Taking a round out of a game."""

from referee.actions.results import Change
from referee.actions.transaction import Transaction
from referee.scoring.facts import Join, Round
from referee.scoring.pad import Pad, Row
from referee.scoring.seats import with_usual_start


def delete_round(transaction: Transaction, number: int) -> Change:
    """Take out a scored round. Its joins, departures and adjustments pass to the next."""
    with transaction.locked() as pad:
        row, following = pad.row(number), pad.every_row[number]
        game = pad.game
        for later in pad.every_row[number:]:
            facts = _with_defaults_open(later, pad)
            if later is following:
                facts = _passed_on(row.facts, following._replace(facts=facts))
            game = game.with_round(later.number, facts)
        game = game._replace(rounds=game.rounds[: number - 1] + game.rounds[number:])
        return transaction.save(game, f"Round {number} is taken out.")._replace(is_correction=True)


def _with_defaults_open(row: Row, pad: Pad) -> Round:
    """The round's facts, with a late player's start to be worked out again if it was the usual."""
    before = pad.row(row.number - 1)
    seated = [(before.lines[name].total, row.lines[name].contract) for name in before.seated]

    def opened(join: Join) -> Join:
        usual = with_usual_start(Join(join.name), seated, pad.rules)
        return join._replace(
            score=None if join.score == usual.score else join.score,
            contract=None if join.contract == usual.contract else join.contract,
        )

    joined = (join if join.name in before.lines else opened(join) for join in row.facts.joined)
    return row.facts._replace(joined=tuple(joined))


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
