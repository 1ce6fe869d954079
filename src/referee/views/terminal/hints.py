"""A hint, together with the table that it went by."""

from rich.text import Text

from referee.actions.cards.hints import Hint
from referee.cards.deck import Deck
from referee.views.terminal.screen import BAD, GOOD, NOTE, Screen, with_suits
from referee.views.terminal.verdicts import show_table_used
from referee.views.words.hints import Advice, advice_for, assumptions


def show_hint_answer(screen: Screen, hint: Hint, *, quiet: bool) -> None:
    _show_advice(screen, advice_for(hint, quiet=quiet), hint.rules.deck)
    if hint.went_by == "remembered":
        show_table_used(screen, hint.play.before, hint.rules)
    for cause, remedy in assumptions(hint, quiet=quiet):
        screen.say(screen.suggest.explained(cause, [remedy]), style=NOTE)


def _show_advice(screen: Screen, advice: Advice, deck: Deck) -> None:
    screen.say(Text(advice.lead, GOOD if advice.is_good else BAD), with_suits(advice.detail, deck))
    if advice.moves:
        moves = ((verb, with_suits(what, deck)) for verb, what in advice.moves)
        screen.table(("label", "words"), moves, indent=2)
    if advice.shortfall:
        rows = (
            (meld, with_suits(has, deck), with_suits(lacks, deck))
            for meld, has, lacks in advice.shortfall
        )
        screen.table(("label", "words", "words"), rows, header=("", "hold", "collect"), indent=2)
    for remark in advice.remarks:
        screen.say(with_suits(remark, deck))
