"""Middleware that checks each request's host, origin and size, and adds security headers."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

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


class Guard:
    def __init__(self, app: ASGIApp, port: int) -> None:
        self._app = app
        suffixes = [f":{port}", *[""] * (port == 80)]
        self._hosts = {name + suffix for name in ("127.0.0.1", "localhost") for suffix in suffixes}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        most = _MOST_STUDIO_BYTES if scope["path"].startswith(STUDIO_API) else MOST_BYTES
        refusal = self._refusal(scope["method"], Headers(scope=scope), most)
        app = JSONResponse({"message": refusal[1]}, refusal[0]) if refusal else self._app
        await app(scope, receive, send_guarded)

    def _refusal(self, method: str, headers: Headers, most: int) -> tuple[int, str] | None:
        host = headers.get("host", "").lower()
        if host not in self._hosts or headers.get("origin", f"http://{host}") != f"http://{host}":
            return 403, "This table answers only its own page, at the address that it printed."
        if method != "POST":
            return None
        # Another site can't send JSON without asking first, and nothing here says yes.
        if headers.get("content-type", "").partition(";")[0].strip() != "application/json":
            return 415, "A request is JSON."
        length = headers.get("content-length", "")
        if "transfer-encoding" in headers or not length.isdecimal() or int(length) > most:
            return 413, f"A request states its length, which is at most {most:,} bytes."
        return None
