"""The server, in a thread of its own so that a terminal can carry on in front of it."""

import asyncio
import sys
import threading
from collections.abc import Callable
from contextlib import suppress

import uvicorn
from uvicorn.protocols.http.h11_impl import H11Protocol

from referee.web.requests.receipts import forget_old_receipts
from referee.web.secret import Secret
from referee.web.server import limits
from referee.web.server.address import Listener
from referee.web.server.gate import Gate
from referee.web.server.routes import News, Routes
from referee.web.server.served_game import ServedGame

_SECONDS_TO_STOP = 1
_MOST_SOCKETS = 505  # on Windows, the loop can watch 512


class Server:
    def __init__(
        self,
        game: ServedGame,
        listener: Listener,
        secret: Secret,
        tell: Callable[[News], None],
        *,
        hints: bool,
    ) -> None:
        """Start serving. `tell` is called from the server's thread."""
        self.game, self.listener, self.gives_hints = game, listener, hints
        self._routes = Routes(game, listener.origin, secret, tell, hints=hints)
        config = uvicorn.Config(
            Gate(self._routes.router(), secret),
            http=_ImpatientProtocol,
            ws="none",
            lifespan="off",
            limit_concurrency=limits.MOST_CONNECTIONS,
            proxy_headers=False,
            server_header=False,
            # A log would hold the secret, and break into table mode's prompt.
            log_config=None,
            log_level="critical",
            access_log=False,
        )
        self._uvicorn = uvicorn.Server(config)
        forget_old_receipts()
        _allow_open_files(2 * limits.MOST_CONNECTIONS)
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    @property
    def link(self) -> str:
        return self._routes.link

    def stop(self) -> None:
        """Nothing is waited for: a write is whole or absent, and its phone will send it again."""
        self._uvicorn.should_exit = self._uvicorn.force_exit = True
        self._thread.join(_SECONDS_TO_STOP)
        self.listener.socket.close()  # uvicorn may leave it open, if stopped as it starts

    def _run(self) -> None:
        # Windows' usual loop closes the listening socket for good if one connection fails as it is
        # accepted. And any loop would log a phone's dropped connection into table mode's prompt.
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            runner.get_loop().set_exception_handler(lambda _loop, _context: None)
            runner.run(self._serve())

    async def _serve(self) -> None:
        serving = asyncio.create_task(self._uvicorn.serve([self.listener.socket]))
        watching = asyncio.create_task(self._routes.feed.watch())
        while not (self._uvicorn.should_exit or serving.done()):
            await asyncio.sleep(0.1)
        watching.cancel()
        self._routes.feed.close()
        for connection in list(self._uvicorn.server_state.connections):
            connection.transport.close()
        await serving


class _ImpatientProtocol(H11Protocol):
    """Hangs up on a connection that asks for nothing, which would count against the limit."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.loop.call_later(limits.SECONDS_TO_SEND, self._close_if_silent)
        if len(self.connections) > _MOST_SOCKETS:
            transport.abort()

    def _close_if_silent(self) -> None:
        if self.cycle is None:
            self.transport.close()


def _allow_open_files(number: int) -> None:
    """macOS starts a program with 256, which connections could use up before a game is saved."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= allowed < number:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (number, most))
