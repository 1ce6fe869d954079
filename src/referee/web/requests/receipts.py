"""A note of each write from a phone, so that one sent twice lands once, even across a crash.

The receipt is on disk before the game is. If the server dies between the two, the versions that
the game has been through show whether the write landed.
"""

import json
import time
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from referee.actions.results import Change
from referee.actions.transaction import Transaction
from referee.errors import RefereeError
from referee.storage.game_reader import SavedGame
from referee.storage.saving import write_atomically
from referee.storage.undo_history import History, load_history
from referee.web.secret import private_folder
from referee.web.served_game import version

_SUFFIX = ".receipt"
_SECONDS_KEPT = 30 * 24 * 60 * 60


class _Record(NamedTuple):
    summary: str
    before: str = ""  # the game's version; empty once the write is known to have landed
    after: str = ""


class Receipt:
    def __init__(self, request_id: str) -> None:
        self._file = private_folder() / f"{request_id}{_SUFFIX}"

    def landed(self, saved: SavedGame) -> str | None:
        """The summary of the write, if it has landed already."""
        try:
            record = _Record(*json.loads(self._file.read_bytes()))
        except (OSError, ValueError, TypeError):
            return None
        if not record.before:
            return record.summary
        for past in _versions_newest_first(saved):
            if past in (record.before, record.after):
                return record.summary if past == record.after else None
        raise RefereeError(
            "no-such-round",
            "The laptop stopped while saving this, and the game has changed since. "
            "Look at the score, and enter it again if it is missing.",
        )

    def promise(self, summary: str, before: bytes, after: bytes) -> None:
        record = _Record(summary, version(before), version(after))
        write_atomically(self._file, json.dumps(record).encode())

    def confirm(self, summary: str) -> None:
        with suppress(RefereeError):  # the promise is enough to go by
            write_atomically(self._file, json.dumps(_Record(summary)).encode(), sync=False)


class ReceiptedTransaction(Transaction):
    def __init__(self, saved: SavedGame, receipt: Receipt, *, exactly: bool = False) -> None:
        """It is held to the round of `saved` or, with `exactly`, to its very bytes."""
        content = saved.content if exactly else None
        super().__init__(saved.path, round=saved.pad.current.number, content=content)
        self._receipt = receipt

    def write(self, content: bytes, history: History, change: Change) -> Change:
        self._receipt.promise(change.summary, self.saved.content, content)
        change = super().write(content, history, change)
        self._receipt.confirm(change.summary)
        return change


def forget_old_receipts() -> None:
    for file in private_folder().glob(f"*{_SUFFIX}"):
        with suppress(OSError):
            if time.time() - file.stat().st_mtime > _SECONDS_KEPT:
                file.unlink()


def _versions_newest_first(saved: SavedGame) -> Iterator[str]:
    content = saved.content
    yield version(content)
    for patch in reversed(load_history(saved.path, content).undo):
        content = patch.applied(content)
        yield version(content)
