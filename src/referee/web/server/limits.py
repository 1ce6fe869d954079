"""How much the server takes on. Each limit is far above what a table of 24 needs."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.requests import Request

LARGEST_REQUEST = 64 << 10
MOST_PAGES = 120
MOST_CONNECTIONS = 500
SECONDS_TO_SEND = 10  # a request, once its connection is open
WRITES_AT_ONCE = 200  # from one phone
WRITES_A_SECOND = 20
_MOST_WAITING = 60


class OverLimitError(Exception):
    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


async def limited_body(request: Request) -> bytes:
    too_large = OverLimitError(413, "That is far too much to send at once. Nothing was recorded.")
    if int(request.headers.get("content-length", 0)) > LARGEST_REQUEST:
        raise too_large
    body = b""
    try:
        async with asyncio.timeout(SECONDS_TO_SEND):
            async for chunk in request.stream():
                if len(body := body + chunk) > LARGEST_REQUEST:
                    raise too_large
    except TimeoutError:
        raise OverLimitError(408, "That took too long to arrive. Nothing was recorded.") from None
    return body


class WriteRate:
    """An allowance for each phone, so that one gone wild leaves the others theirs."""

    def __init__(self) -> None:
        self._full_at: dict[str, float] = {}  # when each one's allowance will be whole again

    def spend(self, phone: str) -> None:
        now = time.monotonic()
        full_at = max(self._full_at.get(phone, now), now) + 1 / WRITES_A_SECOND
        if full_at - now > WRITES_AT_ONCE / WRITES_A_SECOND:
            raise OverLimitError(429, "That is too many changes at once. Wait a moment.")
        self._full_at[phone] = full_at


class Turns:
    """Lets a few requests run at a time, and only so many wait."""

    def __init__(self, at_a_time: int) -> None:
        self._running = asyncio.Semaphore(at_a_time)
        self._present = 0

    @asynccontextmanager
    async def taken(self) -> AsyncIterator[None]:
        if self._present >= _MOST_WAITING:
            raise OverLimitError(503, "The laptop is busy. Try again in a moment.")
        self._present += 1
        try:
            async with self._running:
                yield
        finally:
            self._present -= 1
