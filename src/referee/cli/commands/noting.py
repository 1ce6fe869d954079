"""Notes on the pad."""

from typing import Annotated

from rich.text import Text

from referee.actions.rounds.noting import add_note
from referee.cli.asking.prompter import required
from referee.cli.parsing.options import TypedWords, flag, number_option, text_of, words
from referee.cli.session import Session
from referee.errors import RefereeError


def note(
    session: Session,
    typed: Annotated[TypedWords, words("TEXT")] = None,
    number: Annotated[int | None, number_option("--round", "An earlier round.")] = None,
    clear: Annotated[bool, flag("--clear", "Take the round's note off.")] = False,
) -> int:
    """Put a note on the round in play.

    It is shown in `referee history`.

    Example:
      referee note the wine was spilled
    """
    if clear and typed:
        raise RefereeError("usage", "Give a note or --clear, not both.")
    transaction = session.transaction()
    text = "" if clear else session.prompter.read(text_of(typed), "Note:", _some_text)
    change = add_note(transaction, text, number)
    return session.standings(change.after, lambda screen: screen.say(Text(change.summary)))


def _some_text(text: str) -> str:
    return required(text, "a note")
