"""What every request passes through: the check of the secret, and the headers of every reply."""

from starlette.datastructures import MutableHeaders
from starlette.responses import PlainTextResponse, RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from referee.web.secret import Secret

_NOTHING_ELSE = "default-src 'none'; base-uri 'none'; form-action 'none'"
PAGE_POLICY = (
    f"{_NOTHING_ELSE}; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "frame-src 'self'; frame-ancestors 'none'; require-trusted-types-for 'script'"
)
# The exported page holds its own styles, and runs no script at all.
EXPORT_POLICY = f"{_NOTHING_ELSE}; style-src 'unsafe-inline'; frame-ancestors 'self'"
_HEADERS = {
    "Content-Security-Policy": PAGE_POLICY,
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class Gate:
    """Passes on a request whose path starts with the secret, as one for the rest of that path."""

    def __init__(self, app: ASGIApp, secret: Secret) -> None:
        self.app = app
        self.secret = secret

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        given, slash, rest = scope["path"].removeprefix("/").partition("/")
        app = self.app
        if not self.secret.matches(given):
            app = PlainTextResponse("Forbidden", 403)
        elif not slash:
            app = RedirectResponse(f"/{given}/")
        await app({**scope, "path": f"/{rest}"}, receive, send_with_headers)
