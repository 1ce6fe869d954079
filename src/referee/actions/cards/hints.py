"""The best play for a hand. It is never saved."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from referee.actions.cards.rule_context import RuleContext
from referee.cards.card import Cards
from referee.errors import RefereeError
from referee.judge.pack import require_cards
from referee.remedies import Remedy
from referee.rules.model import Rules
from referee.solver.best import Play, best_play


class Hint(NamedTuple):
    play: Play
    rules: Rules
    went_by: Literal["typed", "remembered", "empty"]  # which table
    rests_on_a_guess: bool  # its steps start from melds as the referee grouped them
    unseen: tuple[str, ...] = ()  # who is down, with melds that the remembered table lacks


def find_hint(
    hand: Cards,
    table: Sequence[Cards] | None,
    context: RuleContext,
    *,
    player: str | None = None,
    contract: int | None = None,
    down: bool = False,
) -> Hint:
    """With no table, it goes by the remembered one. A game with contracts needs one of the rest."""
    require_cards(context.rules)
    rules, pad = context.rules, context.pad
    if rules.has_contracts and contract is None and not down:
        if player is None:
            message = f"In {rules.name} the best play depends on the contract."
            raise RefereeError("usage", message, Remedy("To say which", "name-contract"))
        name, number = context.contract_of(player)
        contract = None if pad and pad.standing(name).down else number
    elif player is not None and pad:
        pad.current.player(player)
    if table is not None:
        return Hint(
            best_play(hand, table, rules, context.pack, contract=contract), rules, "typed", False
        )
    play = best_play(hand, context.remembered, rules, context.pack, contract=contract)
    guessed = [meld.guessed for meld in pad.game.in_play.table] if pad else []
    touched = (meld not in play.after for meld in play.before)
    rests = any(map(all, zip(guessed, touched, strict=True)))
    return Hint(play, rules, "remembered" if play.before else "empty", rests, context.unseen)
