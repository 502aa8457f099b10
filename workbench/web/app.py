"""The routes, and the server that answers them."""

import asyncio
import json
import os
import socket
from collections.abc import Callable
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from rulewright.compiler import SaveError
from rulewright.runtime import UsageError

from ..session.scene import Json
from ..text.looks import picture_in
from .api import Form, carry_out
from .background import staffed
from .explaining import problems_as_json
from .guard import Guard
from .pages import page
from .refusals import Refused
from .room import Room

_STATIC = Path(__file__).parent / "static"
# Named here because Windows may have any type registered for .js.
_MEDIA_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_GLANCE = 0.03
_GLANCES = 600


class Server:
    """Listens on loopback as soon as it is made. Port 0 takes any that is free. Raises `OSError`."""

    def __init__(self, room: Room, port: int) -> None:
        self._room = room
        self._socket = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
        try:
            # On Windows this option would let two servers share the port.
            self._socket.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, os.name != "nt")
            self._socket.bind(("127.0.0.1", port))
            self._socket.listen()
        except OSError:
            self._socket.close()
            raise
        self.port: int = self._socket.getsockname()[1]
        self.address = f"http://127.0.0.1:{self.port}/"
        self._files = {path.name: path for path in _STATIC.iterdir() if path.suffix in _MEDIA_TYPES}
        routes = [
            Route("/", self._file),
            Route("/static/{name}", self._file),
            Route("/picture", self._picture),
            Route("/api/page", self._page),
            Route("/api/{name}", self._order, methods=["POST"]),
        ]
        config = uvicorn.Config(
            Guard(Starlette(routes=routes), self.port),
            log_level="error",
            lifespan="off",
            ws="none",
            proxy_headers=False,
            server_header=False,
        )
        self._server = uvicorn.Server(config)

    def run(self) -> None:
        with self._socket, staffed(self._room):
            self._server.run([self._socket])

    def stop(self) -> None:
        self._server.should_exit = True

    def _file(self, request: Request) -> Response:
        path = self._files.get(request.path_params.get("name", "index.html"))
        return (
            Response(path.read_bytes(), media_type=_MEDIA_TYPES[path.suffix]) if path else Response(None, 404)
        )

    def _picture(self, request: Request) -> Response:
        found = picture_in(self._room.rulebook.folders, request.query_params.get("name", ""))
        return (
            Response(found[0], 200, {"Cache-Control": "max-age=60"}, found[1])
            if found
            else Response(None, 404)
        )

    async def _page(self, request: Request) -> Response:
        """With `after`, waits a while for something newer than that revision."""
        for _ in range(_GLANCES):
            if self._room.revision != request.query_params.get("after"):
                return await run_in_threadpool(_reply, self._locked_page)
            if self._server.should_exit:
                break
            await asyncio.sleep(_GLANCE)
        return Response(None, 204)

    def _locked_page(self) -> Json:
        with self._room.lock:
            return page(self._room)

    async def _order(self, request: Request) -> Response:
        try:
            form = Form(await request.json())
        except (ValueError, RecursionError, ClientDisconnect):
            return _json({"message": "A request is JSON."}, 400)
        return await run_in_threadpool(
            _reply, lambda: carry_out(self._room, request.path_params["name"], form)
        )


def _reply(work: Callable[[], Json]) -> Response:
    try:
        return _json(work(), 200)
    except Refused as refusal:
        return _json(
            {"message": str(refusal), "problems": problems_as_json(refusal.problems)}, refusal.status
        )
    except (UsageError, SaveError) as error:
        return _json({"message": str(error)}, 400)
    except Exception as error:
        return _json(
            {"message": f"This is a bug in Rulewright: {type(error).__name__}: {str(error)[:200]}"}, 500
        )


def _json(content: Json, status: int) -> Response:
    # In ASCII, because a message may quote half of a surrogate pair from the request.
    return Response(json.dumps(content, separators=(",", ":")), status, media_type="application/json")
