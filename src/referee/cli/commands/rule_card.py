"""The rule card."""

import os
from pathlib import Path
from typing import Annotated

from referee.cli.parsing.completion import complete_rules
from referee.cli.parsing.options import Settings, TypedWords, flag, text_of, words
from referee.cli.session import Session
from referee.cli.verdicts import context_for
from referee.errors import RefereeError
from referee.rules.finding import builtin_named, builtin_names, find_rules
from referee.views import as_json
from referee.views.rule_card.search import matching_lines, topics
from referee.views.terminal.rule_card import show_available, show_rule_card
from referee.wording import did_you_mean, listed, quoted


def rules(
    session: Session,
    typed: Annotated[TypedWords, words("[RULES] [WORD]...", complete_rules)] = None,
    settings: Settings = None,
    list_all: Annotated[bool, flag("--list", "List the built-in games.")] = False,
) -> int:
    """Show a game's rules, and our rulings.

    RULES is a built-in game or a rule file; without it, the current game's are shown. With
    words, only the rules about them are.

    Examples:
      referee rules aggravation
      referee rules float
    """
    if list_all:
        session.answer(lambda: {"available": sorted(builtin_names())}, show_available)
        return 0
    source, about = _split_source(typed or [], session)
    shown = context_for(session, source, settings).rules
    matches = matching_lines(shown, about) if about else []
    if about and not matches:
        asked = text_of(about)
        raise RefereeError(
            "bad-rules",
            f"No rule of {shown.name} is about {quoted(asked)}."
            f"{did_you_mean(asked, builtin_names())} Try {listed(topics(shown), 'or')}.",
        )
    session.answer(
        lambda: as_json.rule_card(shown) | ({"matches": matches} if about else {}),
        lambda screen: show_rule_card(screen, shown, about),
    )
    return 0


def _split_source(typed: list[str], session: Session) -> tuple[str | None, list[str]]:
    """The rules that the words start with, if any, and the words to look up."""
    for length in range(len(typed), 0, -1):
        source = text_of(typed[:length])
        is_file = source.lower().endswith(".toml") or (
            os.path.exists(source) and Path(source).is_file()
        )
        if is_file or builtin_named(source):
            return source, typed[length:]
    try:
        session.path  # noqa: B018 (finding it is the check)
    except RefereeError:
        if typed and did_you_mean(text_of(typed), builtin_names()):
            find_rules(text_of(typed))  # which refuses it, with the game that was meant
        if typed and not session.choice:
            message = f"There is no game called {quoted(typed[0])}, and none is in play."
            example = session.screen.suggest.inline("rules", builtin_names()[0], *typed)
            raise RefereeError("bad-rules", f"{message} Name one first, as in {example}.") from None
    return None, typed
