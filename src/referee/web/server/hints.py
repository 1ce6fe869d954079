"""Asking for a hint. No hint is saved, logged or sent to anyone but the asker."""

import subprocess
import sys
from pathlib import Path

from referee.errors import RefereeError

_WORKER = (sys.executable, "-P", "-m", "referee.web.requests.hints")
_MOST_SECONDS = 40


def hint_from_worker(request: bytes, game: Path) -> bytes:
    """The notice that answers a request, as it is to be sent."""
    command = [*_WORKER, str(game)]
    try:
        return subprocess.check_output(
            command, input=request, stderr=subprocess.DEVNULL, timeout=_MOST_SECONDS
        )
    except subprocess.TimeoutExpired:
        message = "That hint was taking too long. Ask about fewer cards."
        raise RefereeError("too-large", message) from None
