"""Verdicts, counts and the table, for a person."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from rich.text import Text

from referee.cards.card import slashed, spaced
from referee.judge.verdicts import Meld
from referee.remedies import Remedy
from referee.rules.model import Rules
from referee.views.terminal.screen import BAD, GOOD, QUIET, Screen, with_suits
from referee.views.words.verdicts import headline, remarks
from referee.wording import counted, spelled

if TYPE_CHECKING:
    from referee.actions.cards.refereeing import Count
    from referee.actions.cards.verdicts import Answer

_GOING_BY = "Going by the remembered table"


def show_answer(screen: Screen, answer: "Answer", command: Sequence[str] = ()) -> None:
    """`command` is the one that makes the house rule which would reverse the verdict."""
    verdict, rules, deck = answer.verdict, answer.rules, answer.rules.deck
    lead, detail = headline(answer)
    screen.say(
        Text(lead, GOOD if verdict.legal or answer.regrouped else BAD), with_suits(detail, deck)
    )
    if answer.regrouped:
        screen.say(with_suits(slashed(meld.cards for meld in answer.regrouped), deck), indent=2)
    elif verdict.legal:
        show_melds(screen, verdict.melds, answer.rules)
    else:
        for reason in verdict.reasons:
            screen.say(with_suits(reason.message, deck), indent=2)
    for sentence in remarks(answer):
        screen.say(with_suits(sentence, deck))
    if any(reason.code == "not-down" for reason in verdict.reasons) and answer.player:
        cure = Remedy(f"To record {answer.player}'s first melds", "give-melds", answer.player)
        screen.say(screen.suggest.sentence(cure), style=QUIET)
    if answer.regrouped:
        screen.say("Type them like that, with / between the melds.", style=QUIET)
        if command:  # so the grouping as typed is near enough to have been meant
            for reason in verdict.reasons:
                screen.say("As typed, it is not legal. ", with_suits(reason.message, deck))
    if answer.table is not None:
        lead = "The table is now" if answer.is_recorded else _GOING_BY
        show_table_used(screen, answer.table, rules, lead)
    if command:
        if verdict.legal:
            screen.say("That rests on a ruling of ours. To forbid it:", style=QUIET)
        else:
            screen.say("A house rule would allow it:")
        screen.command(*command)


def show_melds(screen: Screen, melds: Iterable[Meld], rules: Rules) -> None:
    rows = [(rules.meld_words(m.kind, len(m.cards)), with_suits(str(m), rules.deck)) for m in melds]
    if rows:
        screen.table(("label", "words"), rows, indent=2)


def show_table(screen: Screen, melds: Sequence[Meld], rules: Rules) -> None:
    if melds:
        screen.say(f"On the table: {spelled(len(melds), 'meld')}", style="bold")
        show_melds(screen, melds, rules)
    else:
        show_table_used(screen, melds, rules)


def show_table_used(
    screen: Screen, melds: Sequence[Meld], rules: Rules, lead: str = _GOING_BY
) -> None:
    """Nobody records every play, so an answer that rests on the remembered table shows it."""
    if melds:
        table = with_suits(slashed(meld.cards for meld in melds), rules.deck)
        screen.say(Text(f"{lead}: ", QUIET), table)
    else:
        cure = Remedy("To give it", "set-table")
        screen.say(screen.suggest.explained("No table is remembered.", [cure]), style=QUIET)


def show_count(screen: Screen, count: "Count", rules: Rules) -> None:
    points = counted(sum(count.costs), "point")
    screen.say(Text(points, "bold"), f" for {counted(len(count.cards), rules.words.card)}")
    by_cost = {
        cost: [card for card, its in zip(count.cards, count.costs, strict=True) if its == cost]
        for cost in sorted(set(count.costs), reverse=True)
    }
    rows = (
        (f"{len(alike)} x {cost} =", str(len(alike) * cost), with_suits(spaced(alike), rules.deck))
        for cost, alike in by_cost.items()
    )
    screen.table(("number", "number", "words"), rows, indent=2)
