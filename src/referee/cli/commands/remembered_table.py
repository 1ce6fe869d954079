"""Keeping up the melds on the table, so that questions about them need no retyping."""

from typing import Annotated

from rich.text import Text

from referee.actions.cards import remembered_table
from referee.actions.cards.fitting import ProposedPlay
from referee.actions.questions import OpenQuestionError
from referee.actions.results import Change
from referee.actions.rounds.playing import require_in_play
from referee.cards.card import joined
from referee.cli.asking.choices import choose_by_number
from referee.cli.asking.prompter import plain_word
from referee.cli.changes import report
from referee.cli.parsing.options import (
    SwapFlag,
    TypedWords,
    complete_players,
    flag,
    text_of,
    valued,
    words,
)
from referee.cli.parsing.regrouping import EVERY_WORD
from referee.cli.session import Session
from referee.cli.verdicts import give_answer, some_melds, split_at_onto
from referee.errors import RefereeError
from referee.scoring.entries.name_lists import split_leading_name
from referee.views import as_json
from referee.views.terminal.screen import Screen
from referee.views.terminal.standings import show_warnings
from referee.views.terminal.verdicts import show_table


def down(
    session: Session, typed: Annotated[TypedWords, words("NAME [CARDS]", complete_players)] = None
) -> int:
    """Record that a player has laid down.

    With cards, they are ruled on first, and nothing is recorded unless they make the contract.
    The melds are then remembered until the round ends.

    Example:
      referee down bob 7 7 7 2 9 9 9 JK
    """
    require_in_play(session.pad)
    who, cards = split_leading_name(text_of(typed), session.pad.names)
    name, transaction = session.player(who, "Who is down?"), session.transaction(session.pad)
    if cards:
        result = session.prompter.read(
            cards, "Cards:", lambda t: remembered_table.lay_down(transaction, name, some_melds(t))
        )
    else:
        result = remembered_table.lay_down(transaction, name)
    return report(session, result) if isinstance(result, Change) else give_answer(session, result)


def lay(
    session: Session,
    cards: Annotated[TypedWords, words("CARDS")] = None,
    onto: Annotated[
        str | None, valued("--onto", "CARDS", "Some cards of the meld, or new."), EVERY_WORD
    ] = None,
    swap: SwapFlag = False,
) -> int:
    """Rule on a play, and remember it.

    The cards go where they fit on the remembered table. Where that may be rearranged, the cards
    from the hand are enough. The exit code is 0 for legal, and 1 for not.

    Examples:
      referee lay 8
      referee lay 9 --onto 10 J
      referee lay 7s 7c
    """
    text, onto = split_at_onto(text_of(cards), onto)
    move = ProposedPlay(session.prompter.read(text, "Cards:", some_melds), swap=swap)
    if onto is not None and plain_word(onto) == "new":
        move = move._replace(onto="new")
    elif onto is not None and plain_word(onto) != "table":
        move = move._replace(
            onto=joined(session.prompter.read(onto, "Onto which meld?", some_melds))
        )
    transaction = session.transaction()
    try:
        played = remembered_table.lay(transaction, move)
    except OpenQuestionError as error:
        if not session.asker:
            raise
        choice = choose_by_number(session, "That could go in more than one place:", error.question)
        played = remembered_table.lay(transaction, move, choice)
    return give_answer(session, played.answer)


def table(
    session: Session,
    melds: Annotated[TypedWords, words("[MELDS]")] = None,
    clear: Annotated[bool, flag("--clear", "Forget every meld.")] = False,
) -> int:
    """Show the remembered table, or replace it.

    `check`, `hint` and `lay` go by it until the round ends.

    Examples:
      referee table
      referee table 9 9 9 / 4 5 6 JK
    """
    if plain_word(text_of(melds)) == "clear":
        melds, clear = None, True
    if clear and melds:
        raise RefereeError("usage", "Give the melds or --clear, not both.")
    change = None
    if melds or clear:
        groups = session.prompter.read(text_of(melds), "Melds:", some_melds) if melds else ()
        change = remembered_table.set_table(session.transaction(), groups)
    pad = change.after if change else session.pad
    laid = remembered_table.melds_on_table(pad)

    def view(screen: Screen) -> None:
        if change and clear:
            screen.say(Text(change.summary))
        else:
            show_table(screen, laid, pad.rules)
        show_warnings(screen, change.new_warnings if change else ())

    session.answer(lambda: {"table": as_json.melds(laid)}, view)
    return 0
