"""Writes to the remembered table. None of them does what its player didn't expect unasked."""

from collections.abc import Sequence

from referee.actions.cards import remembered_table
from referee.actions.cards.fitting import ProposedPlay
from referee.actions.cards.lay_downs import clear_down, lay_down
from referee.actions.cards.verdicts import Answer
from referee.actions.questions import Answers, Choice, Question
from referee.actions.results import Change
from referee.actions.transaction import Transaction
from referee.cards.card import Cards, joined, slashed, spaced, without
from referee.errors import RefereeError
from referee.rules.model import Rules
from referee.web.faces import cards_of, groups_of, some_groups
from referee.web.replies.melds import table_seen
from referee.web.replies.sentences import being_down
from referee.web.requests.hands import REPLACE
from referee.web.requests.shapes import Down, Groups, Lay, Move, NotDown, SetTable, Turn
from referee.web.snapshot import Snapshot

_ANOTHER = Choice("another", "Yes, there are really two")


def down(write: Down, game: Snapshot, transaction: Transaction) -> Change | Answer:
    name, melds = game.seated(write.player), groups_of(write.melds, game.pad.rules)
    theirs = [meld for meld in game.pad.game.in_play.table if meld.by == name]
    if (
        melds
        and theirs
        and not _are_same(joined(it.laid or it.cards for it in theirs), joined(melds))
    ):
        there = slashed(meld.cards for meld in theirs)
        cause = f"{name} {being_down(game.pad.rules)} already, with {there}."
        _ask(cause, Choice("replace", f"Replace {name}'s melds with these"), write.answers)
    return lay_down(transaction, name, melds, write.answers)


def not_down(write: NotDown, game: Snapshot, transaction: Transaction) -> Change:
    name = game.seated(write.player)
    if theirs := [meld.cards for meld in game.pad.game.in_play.table if meld.by == name]:
        cause = f"That takes {name}'s melds off the table too: {slashed(theirs)}."
        _ask(cause, Choice("clear", "Take them off"), write.answers)
    return clear_down(transaction, name)


def lay(write: Lay, game: Snapshot, transaction: Transaction) -> Change | Answer:
    move = proposed(write.move, write.seen, game)
    now, seen = _remembered(game), groups_of(write.seen, game.pad.rules)
    cards, just_laid = joined(move.groups), without(joined(now), joined(seen))
    if not without(cards, just_laid):
        _ask(
            f"Someone has just recorded {spaced(cards)}. Is this another?", _ANOTHER, write.answers
        )
    elif twin := next(
        (it for it in now for new in move.groups if _is_new(move) and _are_same(it, new)), None
    ):
        _ask(f"{spaced(twin)} is on the table already. Is this another?", _ANOTHER, write.answers)
    played = remembered_table.lay(transaction, move, write.answers)
    return played.change or played.answer


def turn(write: Turn, game: Snapshot, transaction: Transaction) -> Change | Answer:
    require_unchanged(write.seen, game)
    played = remembered_table.record_turn(transaction, some_groups(write.after, game.pad.rules))
    return played.change or played.answer


def set_table(write: SetTable, game: Snapshot, transaction: Transaction) -> Change:
    if (now := _remembered(game)) and table_seen(game.pad) != write.seen:
        _ask(f"Someone else has just changed the table, to {slashed(now)}.", REPLACE, write.answers)
    # A meld that is left as it was may know what kind it was laid as.
    kept = dict(zip(map(repr, table_seen(game.pad)), now, strict=True))
    melds = [kept.get(repr(it)) or cards_of(it, game.pad.rules) for it in write.melds if it]
    return remembered_table.set_table(transaction, melds, write.answers)


def proposed(move: Move, seen: Groups, game: Snapshot, player: str | None = None) -> ProposedPlay:
    rules = game.pad.rules
    onto = cards_of(move.onto, rules) if isinstance(move.onto, tuple) else move.onto
    if isinstance(onto, int):
        _require_still_there(onto, seen, _remembered(game), rules)
    return ProposedPlay(some_groups(move.cards, rules), onto, move.swap, move.end, player)


def require_unchanged(seen: Groups, game: Snapshot) -> None:
    if table_seen(game.pad) != seen:
        message = (
            "The table has changed since you began this turn. Start again from how it now lies."
        )
        raise RefereeError("bad-table", message)


def _require_still_there(place: int, seen: Groups, now: Sequence[Cards], rules: Rules) -> None:
    """A meld that was pointed at may have grown since, but another must not have its place."""
    if not 0 <= place < min(len(seen), len(now)) or without(
        cards_of(seen[place], rules), now[place]
    ):
        raise RefereeError("bad-table", "That meld has changed meanwhile. Point at it again.")


def _is_new(move: ProposedPlay) -> bool:
    return move.onto in (None, "new")


def _remembered(game: Snapshot) -> list[Cards]:
    return [meld.cards for meld in game.pad.game.in_play.table]


def _are_same(a: Cards, b: Cards) -> bool:
    return not (without(a, b) or without(b, a))


def _ask(cause: str, choice: Choice, answers: Answers) -> None:
    Question(cause, "contradiction", cause, "", choices=(choice,)).answer_in(answers)
