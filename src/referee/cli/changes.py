"""Putting a command's change to the game, and answering with it."""

from collections.abc import Callable

from referee.actions.results import Change
from referee.actions.rounds.entry import Entry
from referee.actions.rounds.playing import require_in_play
from referee.actions.transaction import Transaction
from referee.cli.session import Session
from referee.remedies import Remedy
from referee.views.terminal.changes import show_change

# A terminal puts these as questions, so need not say them again.
_ASKED = ("unusually-high", "same-as-last")


def record(
    session: Session, action: Callable[[Transaction, Entry, str], Change], entry: Entry, typed: str
) -> Change:
    """Give an entry to its action, in a terminal after asking whatever it leaves open."""
    if not session.asker:
        return action(session.transaction(), entry, typed)
    from referee.cli.asking.entry_draft import EntryDraft  # a script is spared loading these
    from referee.cli.asking.round_interview import interview

    if entry.round is None:
        require_in_play(session.pad)
    draft = EntryDraft(session, entry)
    interview(draft, typed)
    change = action(draft.transaction, draft.entry, "")
    if session.table and draft.last_assumed:  # the next prompt is table mode's own
        session.table.if_down = [it for it in _if_down(change) if it.player == draft.last_assumed]
    return change


def report(session: Session, change: Change) -> int:
    if session.table:
        session.table.if_down = session.table.if_down or _if_down(change)
    confirmed = [it for it in change.new_warnings if session.asker and it.code in _ASKED]
    return session.standings(change.after, lambda screen: show_change(screen, change, confirmed))


def _if_down(change: Change) -> list[Remedy]:
    """The correction for each hand that has just been taken as stuck."""
    assumed = (warning for warning in change.new_warnings if warning.code == "assumed-stuck")
    return [remedy for warning in assumed for remedy in warning.remedies]
