"""Every change that a phone can make. Each names its game and round, and lands at most once."""

from collections.abc import Callable
from typing import NamedTuple

import msgspec

from referee.actions import undoing
from referee.actions.cards import remembered_table
from referee.actions.cards.fitting import ProposedPlay
from referee.actions.cards.lay_downs import lay_down
from referee.actions.cards.verdicts import Answer
from referee.actions.games.starting import rematch_of, start
from referee.actions.questions import OpenQuestionError, Question
from referee.actions.results import Change
from referee.actions.rounds.bonus import claim_bonus
from referee.actions.rounds.entry import Entry
from referee.actions.rounds.playing import end
from referee.actions.rounds.recording import edit_round
from referee.actions.transaction import Transaction
from referee.cards.card import joined, slashed
from referee.errors import RefereeError
from referee.storage.game_reader import SavedGame
from referee.web.replies.notices import Notice
from referee.web.replies.questions import REPLACE, question_notice
from referee.web.replies.verdicts import saved_notice, verdict_notice
from referee.web.requests import hands
from referee.web.requests.receipts import Receipt, ReceiptedTransaction
from referee.web.requests.shapes import Write, groups_of, seated, some_groups
from referee.web.served_game import ServedGame, game_id, version

Writer = Callable[[Write, SavedGame, Transaction], Change | Answer | Notice]

_REMATCH_BEGUN = "The rematch has begun."


class Written(NamedTuple):
    notice: Notice
    change: Change | None = None  # only if this very request made it


def write(body: Write, saved: SavedGame, game: ServedGame) -> Written:
    """Carry out a request, unless it has been already. Call it for one request at a time."""
    receipt = Receipt(body.id)
    if summary := receipt.landed(saved):
        return Written({"kind": "saved", "title": summary})
    if body.action == "rematch":
        return _rematch(body, saved, game, receipt)
    if notice := _if_stale(body, saved):
        return Written(notice)
    transaction = ReceiptedTransaction(saved, receipt, exactly=body.action == "undo")
    try:
        result = _WRITES[body.action](body, saved, transaction)
    except OpenQuestionError as error:
        return Written(question_notice(error.question, msgspec.structs.asdict(body), saved))
    if isinstance(result, Change):
        return Written(saved_notice(result), result)
    return Written(verdict_notice(result) if isinstance(result, Answer) else result)


def _if_stale(body: Write, saved: SavedGame) -> Notice | None:
    """What to say to a request for a round that is not in play; None to one for this round."""
    if body.game != game_id(saved):
        raise RefereeError("no-such-round", "Another game has begun, so this was not recorded.")
    number, now = body.round, saved.pad.current.number
    if number == now:
        return None
    if body.action == "hand":
        if body.correct is None:
            return hands.late_hand(body, saved)
        if body.mark:  # which says what it corrects, whatever is in play
            return None
    if body.action == "finish" and number < now:
        return {
            "kind": "note",
            "title": f"Someone else answered first, and round {number} is scored.",
        }
    raise RefereeError(
        "no-such-round", f"The game has moved on from round {number}, so this was not recorded."
    )


def _rematch(body: Write, saved: SavedGame, game: ServedGame, receipt: Receipt) -> Written:
    """Several players may ask at once, and all of them mean the one rematch."""
    notice: Notice = {"kind": "saved", "title": _REMATCH_BEGUN}
    if body.game != game_id(saved):
        return Written(notice)
    if not saved.pad.over:
        raise RefereeError("usage", "This game is not over, so no rematch was started.")
    rematch = start(rematch_of(saved.pad))
    game.switch_to(rematch)
    receipt.confirm(_REMATCH_BEGUN)
    return Written(notice, Change(_REMATCH_BEGUN, saved.pad, rematch.pad))


def _bonus(body: Write, saved: SavedGame, transaction: Transaction) -> Change | Answer:
    row = saved.pad.row_or_current(body.correct)
    return claim_bonus(transaction, seated(body.player, row), number=body.correct)


def _no_bonus(body: Write, _: SavedGame, transaction: Transaction) -> Change:
    return edit_round(transaction, Entry(round=body.correct or 0), no_bonus=True)


def _down(body: Write, saved: SavedGame, transaction: Transaction) -> Change | Answer:
    player = seated(body.player, saved.pad.current)
    return lay_down(transaction, player, groups_of(body.cards))


def _lay(body: Write, _: SavedGame, transaction: Transaction) -> Change | Answer:
    onto = joined(groups_of(body.onto)) or None
    move = ProposedPlay(some_groups(body.cards), "new" if body.new else onto, body.swap)
    played = remembered_table.lay(transaction, move, body.answers)
    return played.change or played.answer


def _table(body: Write, saved: SavedGame, transaction: Transaction) -> Change:
    now = slashed(meld.cards for meld in saved.pad.game.in_play.table)
    key = f"overtaken:{now}"
    if now not in ("", slashed(groups_of(body.seen))) and key not in body.answers:
        cause = f"Someone else has just changed the table, to {now}."
        raise OpenQuestionError(Question(key, "contradiction", cause, "", choices=(REPLACE,)))
    return remembered_table.set_table(transaction, groups_of(body.cards))


def _undo(body: Write, saved: SavedGame, transaction: Transaction) -> Change:
    if body.version != version(saved.content):
        raise RefereeError("no-such-round", "That is no longer the last change, so it stands.")
    return undoing.undo(transaction)


_WRITES: dict[str, Writer] = {
    "hand": hands.hand,
    "finish": hands.finish,
    "bonus": _bonus,
    "no-bonus": _no_bonus,
    "down": _down,
    "lay": _lay,
    "table": _table,
    "undo": _undo,
    "end": lambda _body, _saved, transaction: end(transaction),
}
