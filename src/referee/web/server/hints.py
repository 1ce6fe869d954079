"""Asking for a hint. No hint is saved, logged or sent to anyone but the asker."""

import asyncio
import json
import sys
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE

from referee.errors import RefereeError

_WORKER = (sys.executable, "-P", "-m", "referee.web.requests.hints")
_MOST_SECONDS = 40


async def hint_from_worker(request: bytes, game: Path) -> object:
    """The notice that answers a request."""
    worker = await asyncio.create_subprocess_exec(
        *_WORKER, game, stdin=PIPE, stdout=PIPE, stderr=DEVNULL
    )
    try:
        printed, _ = await asyncio.wait_for(worker.communicate(request), _MOST_SECONDS)
    except TimeoutError:
        message = "That hint was taking too long. Ask about fewer cards."
        raise RefereeError("too-large", message) from None
    finally:
        with suppress(ProcessLookupError):
            worker.kill()
        await worker.wait()
    return json.loads(printed)
