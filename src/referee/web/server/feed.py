"""Keeping every open page up to date, whoever changes the game, as server-sent events."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable
from contextlib import suppress

from starlette.concurrency import run_in_threadpool

from referee.errors import RefereeError
from referee.web.replies.notices import refusal
from referee.web.replies.state import page_state
from referee.web.secret import Secret
from referee.web.served_game import ServedGame

_SECONDS_BETWEEN_LOOKS = 0.05
_LOOKS_BETWEEN_SECRETS = 10
_SECONDS_BETWEEN_BEATS = 5  # a page that hears nothing for a few of these knows it is cut off
_BEAT = b"event: beat\ndata:\n\n"


class Feed:
    def __init__(
        self,
        game: ServedGame,
        secret: Secret,
        complain: Callable[[Exception], RefereeError],
        *,
        hints: bool,
    ) -> None:
        self.pages = 0
        self._game, self._secret, self._complain, self._hints = game, secret, complain, hints
        self._seen: object = None
        self._state: dict[str, object] = {}
        self._event = b""
        self._is_closed = False
        self._news = asyncio.Event()
        self._refreshing = asyncio.Lock()

    async def watch(self) -> None:
        while True:
            for _ in range(_LOOKS_BETWEEN_SECRETS):
                await self.refresh()
                await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
            self._secret.reread()

    async def refresh(self) -> None:
        """Tell the pages, if the game has changed. One that can't be read stays as it last was."""
        async with self._refreshing:
            if (stamps := self._game.stamps()) == self._seen:
                return
            self._seen, trouble = stamps, None
            try:
                self._state = await run_in_threadpool(self._read)
            except Exception as fault:
                trouble = refusal(self._complain(fault), None)["title"]
            event = f"data: {json.dumps(self._state | {'trouble': trouble})}\n\n".encode()
            if event != self._event:
                self._event = event
                self._wake_pages()

    async def events(self) -> AsyncIterator[bytes]:
        """The whole state each time, so that a page which missed some has nothing to make up."""
        secret, sent = self._secret.text, None
        self.pages += 1
        try:
            await self.refresh()
            while not self._is_closed and secret == self._secret.text:
                is_new, sent, news = sent is not self._event, self._event, self._news
                yield sent if is_new else _BEAT
                with suppress(TimeoutError):
                    await asyncio.wait_for(news.wait(), _SECONDS_BETWEEN_BEATS)
        finally:
            self.pages -= 1

    def close(self) -> None:
        self._is_closed = True
        self._wake_pages()

    def _read(self) -> dict[str, object]:
        return page_state(self._game.load(), hints=self._hints)

    def _wake_pages(self) -> None:
        self._news.set()
        self._news = asyncio.Event()
