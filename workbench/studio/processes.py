"""The studio under `serve`: two processes stand where the static site has two Web Workers."""

import multiprocessing
from collections.abc import Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import cache
from pathlib import Path
from threading import Lock
from typing import Any

from rulewright.compiler.api.games import expecting_edits

from ..session.errors import Refused
from ..session.scene import Json
from ..tools.playtest.executors import follow_parent
from .studio import Studio, studio_on_disk


class StudioProcesses:
    """So the editors never wait for a compile, and saving waits for neither. Each starts on demand."""

    def __init__(self, named: Sequence[Path], home: Path) -> None:
        self._place = tuple(each.resolve() for each in named), home
        self._here = studio_on_disk(*self._place)
        self._pools: dict[bool, ProcessPoolExecutor] = {}
        self._lock = Lock()

    def handle(self, name: str, body: Any) -> Json:
        """From any thread. The page says which requests are `slow`."""
        if name.startswith("folders/") or not isinstance(body, dict):
            return self._here.handle(name, body)
        is_slow, root = bool(body.get("slow")), self._here.folder_in(body)
        with self._lock:
            if is_slow not in self._pools:
                spawning = multiprocessing.get_context("spawn")
                self._pools[is_slow] = ProcessPoolExecutor(1, spawning, follow_parent)
            pool = self._pools[is_slow]
        try:
            return pool.submit(_handle, *self._place, root, name, body).result()
        except BrokenExecutor:
            with self._lock:
                self._pools = {key: each for key, each in self._pools.items() if each is not pool}
            raise Refused("The part of the studio that reads rules was stopped. Try again.") from None

    def close(self) -> None:
        """Does not wait for a compile to end."""
        for pool in self._pools.values():
            pool.shutdown(wait=False, cancel_futures=True)
        for process in multiprocessing.active_children():
            process.terminate()


@cache
def _studio(named: tuple[Path, ...], home: Path) -> Studio:
    return studio_on_disk(named, home)


def _handle(named: tuple[Path, ...], home: Path, root: Path | None, name: str, body: Json) -> Json:
    studio = _studio(named, home)
    if root:
        studio.admit(root)
    with expecting_edits():
        return studio.handle(name, body)
