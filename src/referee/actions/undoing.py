"""Taking changes back, and restoring them."""

from typing import NamedTuple
from zlib import crc32

from referee.actions.results import Change
from referee.actions.transaction import Transaction
from referee.errors import RefereeError
from referee.remedies import Remedy
from referee.scoring.cautions import Caution
from referee.scoring.facts import GameFacts, Round
from referee.storage.game_reader import SavedGame, parse_game
from referee.storage.paths import home
from referee.storage.splicing import rewritten
from referee.storage.undo_history import History, Patch, load_history, save_history

_NO_HISTORY = Caution(
    "no-history",
    "The record of changes goes back no further, so this took back the last thing in the file.",
    (Remedy("To restore it", "redo"),),
)


class Step(NamedTuple):
    """A change that undo could take back."""

    id: str
    label: str


def undo(transaction: Transaction, only: str | None = None) -> Change:
    """`only` is the id of the step that was meant, if it may no longer be the last."""
    with transaction.locked():
        saved = transaction.saved
        history = load_history(saved.path, saved.content)
        if only is not None and only != getattr(last_change(saved), "id", None):
            message = "Something else has changed since, so nothing was undone."
            raise RefereeError("nothing-to-undo", message)
        is_unrecorded, step = not history.undo, ""
        if history.undo:
            patch = history.undo.pop()
            label, step, after = patch.label, patch.id, _patched(saved, patch)
        else:
            label, game = _without_history(saved, history)
            after = rewritten(saved, game)
        history.redo.append(Patch.between(label, after.content, saved.content, step))
        change = Change(f"Undone: {label}", saved.pad, after.pad, is_correction=True)
        if is_unrecorded and saved.is_explicit:  # so it was we who saved it, with a history
            change = change.warned(_NO_HISTORY)
        return transaction.write(after.content, history, change)


def redo(transaction: Transaction) -> Change:
    with transaction.locked():
        saved = transaction.saved
        history = load_history(saved.path, saved.content)
        if not history.redo:
            raise RefereeError(
                "nothing-to-redo", "There is no undo to take back, so nothing to redo."
            )
        patch = history.redo.pop()
        after = _patched(saved, patch)
        history.undo.append(Patch.between(patch.label, after.content, saved.content, patch.id))
        change = Change(f"Redone: {patch.label}", saved.pad, after.pad, is_correction=True)
        return transaction.write(after.content, history, change)


def last_change(saved: SavedGame) -> Step | None:
    """What `undo` would take back; None if it would be refused."""
    history = load_history(saved.path, saved.content)
    if history.undo:
        return Step(history.undo[-1].id, history.undo[-1].label)
    entry = None if history.edited else _last_entry(saved.pad.game)
    return Step(f"{crc32(saved.content):x}", entry[0]) if entry else None


def _patched(saved: SavedGame, patch: Patch) -> SavedGame:
    return parse_game(patch.applied(saved.content), saved.path)


def _without_history(saved: SavedGame, history: History) -> tuple[str, GameFacts]:
    if history.edited:
        is_writable = save_history(saved.path, saved.content, History(redo=history.redo))
        cause = f"{saved.path.name} was changed by hand since it was saved, which undo won't erase"
        if history.lost or not is_writable:
            cause = f"The undo history of {saved.path.name} could not be written"
        cure = "Undo again to take back its last round."
        if not is_writable:
            cure = f"Check that {home()} has room, and may be written to."
        raise RefereeError("nothing-to-undo", f"{cause}, so nothing changed. {cure}")
    if entry := _last_entry(saved.pad.game):
        return entry
    raise RefereeError("nothing-to-undo", "There is nothing to undo: no round is recorded.")


def _last_entry(game: GameFacts) -> tuple[str, GameFacts] | None:
    """The last thing in the facts themselves, and the facts without it."""
    if game.ended:
        return "the end of the game.", game._replace(ended=False, winners=())
    if game.current != Round():
        return f"all of round {len(game.rounds) + 1} so far.", game._replace(current=Round())
    if game.rounds:
        return f"round {len(game.rounds)}.", game._replace(rounds=game.rounds[:-1])
    return None
