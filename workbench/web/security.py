"""Middleware that checks each request's host, origin, token, rate and size, and adds security headers."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .api import OPEN_TO_SEATS
from .network import LOOPBACK
from .rates import A_SECOND, Rates
from .tokens import Kept
from .visitor import HOST, Visitor

MOST_BYTES = 16_384
STUDIO_API = "/api/studio/"
# A request of the studio's carries a whole project.
_MOST_STUDIO_BYTES = 64_000_000
# The text editor and the kit to print bring their own styles, and a project's pictures are data URLs.
STUDIO_POLICY = (
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; form-action 'none'"
)
STUDIO_HEADERS = {"Content-Security-Policy": f"{STUDIO_POLICY}; frame-ancestors 'none'"}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
_FOR_GUESTS = {"/picture", "/api/events", *(f"/api/{name}" for name in OPEN_TO_SEATS)}
# Any other costs 1. A hint keeps a thread busy for a second.
_COSTS = {"/api/hint": 2 * A_SECOND} | {
    f"/api/{name}": A_SECOND // 4
    for name in ("events", "undo", "why-line", "why-value", "why-not", "why-over")
}
# A tunnel on this computer would make every guest look like the host.
_SIGNS_OF_A_PROXY = ("forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-real-ip")


class _Refusal(Exception):
    def __init__(self, status: int, message: str) -> None:
        self.response = JSONResponse({"message": message}, status)


class Guard:
    """A table is shared if `kept` has its tokens. Then whatever is not listed as open is the host's alone."""

    def __init__(self, app: ASGIApp, port: int, address: str = LOOPBACK, kept: Kept | None = None) -> None:
        self._app, self._kept, self._rates = app, kept, Rates()
        suffixes = [f":{port}", *[""] * (port == 80)]
        self._own_hosts = {name + suffix for name in (LOOPBACK, "localhost") for suffix in suffixes}
        self._hosts = self._own_hosts | {address + suffix for suffix in suffixes}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        app, request = self._app, HTTPConnection(scope)
        try:
            self._check_origin(request.headers)
            self._admit(request)
            if scope["method"] == "POST":
                _check_body(request)
        except _Refusal as refusal:
            app = refusal.response
        await app(scope, receive, send_guarded)

    def visitor_of(self, request: HTTPConnection) -> Visitor | None:
        """A token counts wherever it comes from. With none, only this computer is let in, as the host."""
        if self._kept is None:
            return HOST
        headers = request.headers
        # An image can't send a header.
        token = headers.get("authorization", "").removeprefix("Bearer ") or request.query_params.get("token")
        if token:
            return self._kept.holder_of(token)
        is_here = address_of(request) == LOOPBACK and headers.get("host", "").lower() in self._own_hosts
        return HOST if is_here and not any(name in headers for name in _SIGNS_OF_A_PROXY) else None

    def _check_origin(self, headers: Headers) -> None:
        host = headers.get("host", "").lower()
        if host not in self._hosts or headers.get("origin", f"http://{host}") != f"http://{host}":
            raise _Refusal(403, "This table answers only its own page, at the address that it printed.")

    def _admit(self, request: HTTPConnection) -> None:
        path = request.scope["path"]
        visitor = request.state.visitor = self.visitor_of(request)
        if visitor == HOST:
            return
        if not self._rates.allows((address_of(request), visitor), _COSTS.get(path, 1)):
            raise _Refusal(429, "That is too many requests. Wait a moment.")
        # The page must load before it can show its token.
        if path == "/" or path.startswith("/static/"):
            return
        if visitor is None:
            raise _Refusal(401, "This link doesn't open the table. Ask the host for yours.")
        if path not in _FOR_GUESTS:
            raise _Refusal(403, "Only the host can do that.")


def address_of(request: HTTPConnection) -> str:
    return request.client.host if request.client else ""


def _check_body(request: HTTPConnection) -> None:
    headers = request.headers
    # Another site can't send JSON without asking first, and nothing here says yes.
    if headers.get("content-type", "").partition(";")[0].strip() != "application/json":
        raise _Refusal(415, "A request is JSON.")
    most = _MOST_STUDIO_BYTES if request.scope["path"].startswith(STUDIO_API) else MOST_BYTES
    length = headers.get("content-length", "")
    if "transfer-encoding" in headers or not length.isdecimal() or int(length) > most:
        raise _Refusal(413, f"A request states its length, which is at most {most:,} bytes.")
