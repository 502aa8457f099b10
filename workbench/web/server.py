"""The HTTP server. Only its event loop touches the table; searches and compiles run beside it."""

import asyncio
import json
import mimetypes
import re
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, nullcontext, suppress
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

from rulewright.runtime import UsageError

from ..session.scene import Json
from ..session.snapshots import lines_told
from ..text.looks import picture_in
from .api import COMPILING, error_reply, handle
from .network import LOOPBACK, listening
from .page_json import page
from .security import STUDIO_API, STUDIO_HEADERS, Guard, address_of
from .sharing import Sharing
from .table import WebTable
from .tokens import KeptFile
from .visitor import Visitor
from .watching import watching

T = TypeVar("T")

_STATIC = Path(__file__).parent / "static"
# Named here because Windows may have any type registered for .js.
_MEDIA_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_PICTURE = re.compile(r'"image":("(?:[^"\\]|\\.)+")')
MOST_STREAMS = 16
_SECONDS_BETWEEN_PAGES = 0.03
# By its absence a page can tell that its connection has died.
_SECONDS_BETWEEN_BEATS = 10
# With nobody to wait for, bots would finish before anyone had seen a move.
_SECONDS_A_LINE = 0.5


class Server(uvicorn.Server):
    """Listens on loopback as soon as it is made, and shares the table at any address in `shared_at`.

    Port 0 takes any that is free. Raises `OSError`.
    """

    def __init__(
        self,
        table: WebTable,
        port: int,
        studio: Callable[[str, object], Json] | None = None,
        shared_at: str | None = None,
    ) -> None:
        self._studio = studio
        self._sockets = listening([LOOPBACK, shared_at or LOOPBACK], port)
        self.port: int = self._sockets[0].getsockname()[1]
        self.address = f"http://{LOOPBACK}:{self.port}/"
        if shared_at:
            table.share(Sharing(KeptFile(table.rules.folders, self.port), f"http://{shared_at}:{self.port}/"))
        self._streams = Counter[str]()
        # A guest may fetch only the pictures that it has been told of.
        self._pictures = defaultdict[Visitor, set[str]](set)
        self._table, table.on_change = table, self._announce
        # Set, and replaced, at each change to the table.
        self._changed = asyncio.Event()
        self._compiler = asyncio.Lock()
        for suffix, media_type in _MEDIA_TYPES.items():
            mimetypes.add_type(media_type, suffix)
        routes = [
            Route("/", lambda _: FileResponse(_STATIC / "index.html")),
            Mount("/static", StaticFiles(directory=_STATIC)),
            Route("/picture", self._picture),
            Route("/api/events", self._stream),
            Route("/studio", lambda _: FileResponse(_STATIC / "studio.html", headers=STUDIO_HEADERS)),
            Route(STUDIO_API + "{name:path}", self._studio_request, methods=["POST"]),
            Route("/api/{name}", self._request, methods=["POST"]),
        ]
        kept = table.sharing.kept if table.sharing else None
        self._guard = Guard(Starlette(routes=routes), self.port, shared_at or LOOPBACK, kept)
        config = uvicorn.Config(
            self._guard,
            log_level="error",
            lifespan="off",
            ws="none",
            proxy_headers=False,
            server_header=False,
            # A phone that has gone to sleep reads nothing more.
            timeout_graceful_shutdown=2,
        )
        super().__init__(config)

    def serve_forever(self) -> None:
        """Until Ctrl-C, or `should_exit` is set."""
        try:
            self.run(self._sockets)
        finally:
            for each in self._sockets:
                each.close()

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
        name, visitor = request.query_params.get("name", ""), request.state.visitor
        is_known = visitor.is_host or json.dumps(name) in self._pictures[visitor]
        if not is_known or not (found := picture_in(self._table.rules.folders, name)):
            return Response(None, 404)
        return Response(found[0], 200, {"Cache-Control": "private, max-age=60"}, found[1])

    def _text_for(self, visitor: Visitor, content: Json) -> str:
        text = _text_of(content)
        if not visitor.is_host:
            self._pictures[visitor].update(_PICTURE.findall(text))
        return text

    async def _stream(self, request: Request) -> Response:
        if not request.state.visitor.is_host and self._streams[address_of(request)] >= MOST_STREAMS:
            return _response({"message": "This device has the table open too many times."}, 429)
        return StreamingResponse(self._events(request), media_type="text/event-stream")

    async def _events(self, request: Request) -> AsyncIterator[str]:
        """Server-sent events: the visitor's page, now and whenever it has changed, and a steady heartbeat."""
        visitor, sent, clock = request.state.visitor, None, asyncio.get_running_loop().time
        next_beat = clock() + _SECONDS_BETWEEN_BEATS
        with self._present(visitor, address_of(request)):
            # The host may withdraw a link at any time.
            while not self.should_exit and self._guard.visitor_of(request) == visitor:
                changed = self._changed
                try:
                    content = page(self._table, visitor)
                except Exception as error:
                    content, _ = error_reply(error, visitor)
                if content != sent:
                    yield f"data: {self._text_for(visitor, sent := content)}\n\n"
                await asyncio.sleep(_SECONDS_BETWEEN_PAGES)
                with suppress(TimeoutError):
                    await asyncio.wait_for(changed.wait(), next_beat - clock())
                if clock() >= next_beat:
                    next_beat = clock() + _SECONDS_BETWEEN_BEATS
                    yield ":\n\n"

    @contextmanager
    def _present(self, visitor: Visitor, address: str) -> Iterator[None]:
        def count(change: int) -> None:
            self._streams[address] += change
            if self._table.sharing:
                self._table.sharing.present[visitor] += change
                self._table.touch()

        count(1)
        try:
            yield
        finally:
            count(-1)

    async def _request(self, request: Request) -> Response:
        name, visitor = request.path_params["name"], request.state.visitor
        try:
            body = await _body_of(request)
            async with self._compiler if name in COMPILING else nullcontext():
                reply = handle(self._table, name, body, visitor)
            content = (await _in_thread(reply)).result() if callable(reply) else reply
            return Response(self._text_for(visitor, content), media_type="application/json")
        except Exception as error:
            return _response(*error_reply(error, visitor))

    async def _studio_request(self, request: Request) -> Response:
        """The studio touches no table of ours, so all its work is done beside the event loop."""
        try:
            body = await _body_of(request)
            if self._studio is None:
                return _response({"message": "This table has no studio."}, 404)
            done = await _in_thread(partial(self._studio, request.path_params["name"], body))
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


async def _body_of(request: Request) -> object:
    try:
        return await request.json()
    except (ValueError, RecursionError, ClientDisconnect):
        raise UsageError("A request is JSON.") from None


def _text_of(content: Json) -> str:
    # In ASCII, because a message may quote half of a surrogate pair from the request.
    return json.dumps(content, separators=(",", ":"))


def _response(content: Json, status: int) -> Response:
    return Response(_text_of(content), status, media_type="application/json")
