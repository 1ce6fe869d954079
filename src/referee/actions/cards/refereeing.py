"""Questions about cards. None of these changes anything."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from referee.actions.cards.rule_context import RuleContext
from referee.actions.cards.verdicts import Answer, Subject, ask
from referee.cards.card import Card, Cards, joined, unpinned, without
from referee.errors import RefereeError
from referee.judge.contracts import contracts_served, judge_contract
from referee.judge.layoffs import judge_discard, judge_layoff
from referee.judge.melds import judge_melds, read_table, with_slashes
from referee.judge.pack import require_cards, require_in_pack
from referee.judge.turns import judge_turn
from referee.judge.verdicts import Meld, Verdict
from referee.remedies import Remedy
from referee.rules.model import Rules
from referee.rules.terms import Pack


class Count(NamedTuple):
    cards: Cards
    costs: tuple[int, ...]


def count_hand(hand: Cards, context: RuleContext) -> Count:
    rules = context.rules
    if not (rules.uses_cards and rules.scoring.has_points):
        where = "In a race" if rules.uses_cards else "On a plain pad"
        raise RefereeError("unsupported", f"{where} cards are not counted.")
    require_in_pack(hand, rules, context.pack)
    return Count(unpinned(hand), tuple(map(rules.cost, hand)))


def check_melds(groups: Sequence[Cards], context: RuleContext) -> Answer:
    answer = _ask_of_groups("melds", judge_melds, groups, context)
    legal = groups if answer.verdict.legal else [meld.cards for meld in answer.regrouped]
    return answer._replace(serves=contracts_served(legal, context.rules) if legal else None)


def check_contract(groups: Sequence[Cards], whose: str | int, context: RuleContext) -> Answer:
    """Whether these cards lay down a contract: a player's, or the one of this number."""
    # A plain question about melds should not wait for the solver to load.
    from referee.solver.laying.unsorted_contract import judge_heap

    require_cards(context.rules)
    player, number = context.contract_of(whose) if isinstance(whose, str) else (None, whose)

    def judging(rules: Rules, pack: Pack) -> Verdict:
        if len(groups) == 1:
            return judge_heap(groups[0], number, rules, pack)
        return judge_contract(groups, number, rules, pack)

    answer = ask("contract", judging, context)._replace(player=player, contract=number)
    if len(groups) > 1 and not answer.verdict.legal:
        with suppress(RefereeError):
            melds = judge_heap(joined(groups), number, context.rules, context.pack).melds
            return answer._replace(regrouped=melds)
    return answer


def check_layoff(cards: Cards, onto: Cards, context: RuleContext, *, swap: bool = False) -> Answer:
    """Whether cards can go on a meld, typed whole or named by some of a remembered one's cards."""
    require_cards(context.rules)
    try:
        read_table([onto], context.rules)
    except RefereeError:
        table = read_table(context.remembered, context.rules)
        named = {table[place].cards for place in melds_named(onto, table)}
        onto = named.pop() if len(named) == 1 else onto
    judging = partial(judge_layoff, cards, onto, swap=swap)
    return ask("lay-off", judging, context)._replace(cards=cards)


def check_discard(cards: Cards, table: Sequence[Cards] | None, context: RuleContext) -> Answer:
    """Whether a player who is down may discard this. With no table, it goes by the remembered."""
    if len(cards) != 1:
        raise RefereeError("usage", "A discard is one card. Ask about each in turn.")
    melds = context.remembered if table is None else table
    answer = ask("discard", partial(judge_discard, cards[0], melds), context)._replace(cards=cards)
    if table is not None or not context.rules.must_play:
        return answer
    if not melds and answer.verdict.legal:
        raise RefereeError(
            "usage",
            "That depends on the melds on the table, and none is remembered.",
            Remedy("To ask just this once", "give-table"),
            Remedy("To have them remembered", "set-table") if context.pad else None,
        )
    return answer._replace(table=read_table(melds, context.rules))


def check_turn(
    before: Sequence[Cards], after: Sequence[Cards], hand: Cards | None, context: RuleContext
) -> Answer:
    def judge(groups: Sequence[Cards], rules: Rules, pack: Pack) -> Verdict:
        return judge_turn(before, groups, hand, rules, pack)

    answer = _ask_of_groups("turn", judge, after, context)
    return answer._replace(cards=answer.verdict.played or ())


def melds_named(cards: Cards, table: Sequence[Meld]) -> list[int]:
    """The places of the melds that are just these cards or, failing that, that hold them all."""
    holding = [
        place
        for place, meld in enumerate(table)
        if not without(cards, meld.cards) or not without(cards, _as_they_stand(meld))
    ]
    return [place for place in holding if len(table[place].cards) == len(cards)] or holding


def _as_they_stand(meld: Meld) -> Cards:
    """A meld's cards, with each wild as the card that it stands for."""
    return tuple(Card(card.stands_for) if card.stands_for else card for card in meld.cards)


def _ask_of_groups(
    subject: Subject,
    judge: Callable[[Sequence[Cards], Rules, Pack], Verdict],
    groups: Sequence[Cards],
    context: RuleContext,
) -> Answer:
    """Ask, and on a no see whether a missing / is all that is wrong."""
    answer = ask(subject, partial(judge, groups), context)
    if not answer.verdict.legal:
        cut = (with_slashes(cards, context.rules) or (cards,) for cards in groups)
        regrouped = [cards for pieces in cut for cards in pieces]
        with suppress(RefereeError):
            return answer._replace(regrouped=judge(regrouped, context.rules, context.pack).melds)
    return answer
