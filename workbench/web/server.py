"""The HTTP server. Only its event loop touches the table; searches and compiles run beside it."""

import asyncio
import json
import mimetypes
import os
import socket
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import Future
from contextlib import nullcontext, suppress
from functools import partial
from pathlib import Path
from threading import Thread
from typing import TypeVar

import uvicorn
from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, Response, StreamingResponse
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from ..session.scene import Json
from ..session.snapshots import lines_told
from ..text.looks import picture_in
from .api import COMPILING, error_reply, handle
from .page_json import page
from .security import STUDIO_API, STUDIO_HEADERS, Guard
from .table import WebTable
from .watching import watching

T = TypeVar("T")

_STATIC = Path(__file__).parent / "static"
# Named here because Windows may have any type registered for .js.
_MEDIA_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_STUDIO_SAVING = ("folders/read", "folders/write")
_SECONDS_BETWEEN_PAGES = 0.03
# With nobody to wait for, bots would finish before anyone had seen a move.
_SECONDS_A_LINE = 0.5


class Server(uvicorn.Server):
    """Listens on loopback as soon as it is made. Port 0 takes any that is free. Raises `OSError`."""

    def __init__(
        self, table: WebTable, port: int, studio: Callable[[str, object], Json] | None = None
    ) -> None:
        self._studio = studio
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
        self._table, table.on_change = table, self._announce
        # Set, and replaced, at each change to the table.
        self._changed = asyncio.Event()
        self._compiler, self._saving = asyncio.Lock(), asyncio.Lock()
        for suffix, media_type in _MEDIA_TYPES.items():
            mimetypes.add_type(media_type, suffix)
        routes = [
            Route("/", lambda _: FileResponse(_STATIC / "index.html")),
            Mount("/static", StaticFiles(directory=_STATIC)),
            Route("/picture", self._picture),
            Route("/api/events", lambda _: StreamingResponse(self._events(), media_type="text/event-stream")),
            Route("/studio", lambda _: FileResponse(_STATIC / "studio.html", headers=STUDIO_HEADERS)),
            Route(STUDIO_API + "{name:path}", self._studio_request, methods=["POST"]),
            Route("/api/{name}", self._request, methods=["POST"]),
        ]
        config = uvicorn.Config(
            Guard(Starlette(routes=routes), self.port),
            log_level="error",
            lifespan="off",
            ws="none",
            proxy_headers=False,
            server_header=False,
        )
        super().__init__(config)

    def serve_forever(self) -> None:
        """Until Ctrl-C, or `should_exit` is set."""
        with self._socket:
            self.run([self._socket])

    async def main_loop(self) -> None:
        jobs = asyncio.gather(
            *map(self._repeat, (self._play_for_bot, self._follow_edit)), return_exceptions=True
        )
        await super().main_loop()
        # Uvicorn waits for every response to end, and so for the streams of events.
        self._announce()
        jobs.cancel()
        with suppress(asyncio.CancelledError):
            await jobs

    def _announce(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()

    def _picture(self, request: Request) -> Response:
        found = picture_in(self._table.rules.folders, request.query_params.get("name", ""))
        if not found:
            return Response(None, 404)
        return Response(found[0], 200, {"Cache-Control": "max-age=60"}, found[1])

    async def _events(self) -> AsyncIterator[str]:
        """Server-sent events: the page, now and after each change."""
        while not self.should_exit:
            changed = self._changed
            try:
                content = page(self._table)
            except Exception as error:
                content, _ = error_reply(error)
            yield f"retry: 1000\ndata: {_text_of(content)}\n\n"
            await asyncio.sleep(_SECONDS_BETWEEN_PAGES)
            await changed.wait()

    async def _request(self, request: Request) -> Response:
        name = request.path_params["name"]
        try:
            body = await request.json()
        except (ValueError, RecursionError, ClientDisconnect):
            return _response({"message": "A request is JSON."}, 400)
        try:
            async with self._compiler if name in COMPILING else nullcontext():
                reply = handle(self._table, name, body)
            return _response((await _in_thread(reply)).result() if callable(reply) else reply, 200)
        except Exception as error:
            return _response(*error_reply(error))

    async def _studio_request(self, request: Request) -> Response:
        """The studio touches no table of ours, so all its work is done beside the event loop."""
        try:
            body = await request.json()
        except (ValueError, RecursionError, ClientDisconnect):
            return _response({"message": "A request is JSON."}, 400)
        if self._studio is None:
            return _response({"message": "This table has no studio."}, 404)
        name = request.path_params["name"]
        # Saving must not wait for a compile.
        async with self._saving if name in _STUDIO_SAVING else self._compiler:
            done = await _in_thread(partial(self._studio, name, body))
        try:
            return _response(done.result(), 200)
        except Exception as error:
            return _response(*error_reply(error))

    async def _repeat(self, job: Callable[[], Awaitable[None]]) -> None:
        table = self._table
        while True:
            try:
                await job()
            except Exception as error:
                table.notice = error_reply(error)[0]["message"]
                if job == self._play_for_bot and table.session:
                    table.session.stop_bots()
                table.next_turn()
                await asyncio.sleep(1)

    async def _play_for_bot(self) -> None:
        table = self._table
        session, turn, search = table.session, table.turn, table.bot_move()
        if session is None or search is None:
            await self._changed.wait()
            return
        told = lines_told(session.state)
        table.finish_bot_move(turn, (await _in_thread(search)).result)
        await asyncio.sleep(0 if session.people else _SECONDS_A_LINE * (lines_told(session.state) - told))

    async def _follow_edit(self) -> None:
        table = self._table
        async with watching(table.rules.folders) as edited:
            async with self._compiler:
                if (await _in_thread(table.rules.has_changed)).result():
                    table.is_compiling, table.notice = True, ""
                    table.touch()
                    try:
                        if game := (await _in_thread(table.rules.reread)).result():
                            table.reload(game)
                    finally:
                        table.is_compiling = False
                        table.touch()
            await edited.wait()


async def _in_thread(work: Callable[[], T]) -> Future[T]:
    """Gives a finished future. The thread is a daemon, so that Ctrl-C needn't wait for it."""
    future = Future[T]()
    future.set_running_or_notify_cancel()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    Thread(target=run, daemon=True).start()
    with suppress(Exception):
        await asyncio.wrap_future(future)
    return future


def _text_of(content: Json) -> str:
    # In ASCII, because a message may quote half of a surrogate pair from the request.
    return json.dumps(content, separators=(",", ":"))


def _response(content: Json, status: int) -> Response:
    return Response(_text_of(content), status, media_type="application/json")
