"""Whether some cards can go on the remembered table, and the tables that they could leave."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from referee.actions.cards.refereeing import melds_named
from referee.actions.cards.rule_context import RuleContext
from referee.actions.cards.verdicts import Answer, Subject, ask
from referee.cards.card import Cards, joined, spaced
from referee.errors import RefereeError
from referee.judge.melds import read_table
from referee.judge.placing import Placing, judge_placing
from referee.judge.verdicts import Verdict
from referee.remedies import Remedy
from referee.rules.model import Rules
from referee.rules.terms import Pack


class ProposedPlay(NamedTuple):
    """Cards that go from a hand to the table."""

    groups: Sequence[Cards]
    onto: Cards | Literal["new"] | None = None  # some cards of the meld that they go on
    swap: bool = False


def check_fit(move: ProposedPlay, context: RuleContext) -> Answer:
    """Whether the cards fit anywhere on the remembered table."""
    if context.pad is None:
        raise RefereeError(
            "usage", "Only a saved game has a table. With other rules, type the meld."
        )
    return ruling_on(move, "fit", context)[0]


def ruling_on(
    move: ProposedPlay, subject: Subject, context: RuleContext
) -> tuple[Answer, list[Placing]]:
    """The answer, and each table that the move could leave."""
    found: list[list[Placing]] = []

    def judging(rules: Rules, pack: Pack) -> Verdict:
        verdict, placings = _placings(move, context.remembered, rules, pack)
        found.append(placings)
        return verdict

    answer = ask(subject, judging, context)
    table = read_table(context.remembered, context.rules)
    return answer._replace(cards=joined(move.groups), table=table), found[0]


def _placings(
    move: ProposedPlay, remembered: Sequence[Cards], rules: Rules, pack: Pack
) -> tuple[Verdict, list[Placing]]:
    table = read_table(remembered, rules)
    if rules.table == "rearrange" and move.onto is None and not move.swap:
        from referee.solver.placing import place_by_rearranging  # no other game needs the solver

        return place_by_rearranging(move.groups, table, rules, pack)
    onto = melds_named(move.onto, table) if isinstance(move.onto, tuple) else None
    if isinstance(move.onto, tuple) and not onto:
        raise RefereeError(
            "bad-table",
            f"No meld on the remembered table holds {spaced(move.onto)}.",
            Remedy("To see it", "show-table"),
            Remedy("To put it right", "set-table"),
        )
    as_new = move.onto == "new"
    return judge_placing(move.groups, table, rules, pack, onto=onto, as_new=as_new, swap=move.swap)
