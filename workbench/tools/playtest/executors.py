"""Distributes a plan's games in batches: in this process, in a process pool, or on a Dask cluster."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import (
    FIRST_COMPLETED,
    BrokenExecutor,
    CancelledError,
    Executor,
    Future,
    ProcessPoolExecutor,
    wait,
)
from contextlib import ExitStack, contextmanager

from rulewright.runtime import UsageError

from ...text.console import report
from .plan import Plan
from .tally import Tally
from .worker import play_batch

# Time only sizes the batches, so that progress shows and Ctrl-C loses little. It can't alter a result.
_SECONDS_A_BATCH = 0.5
_SECONDS_TO_CONNECT = 10


class WorkersLost(Exception):
    pass


def alone(plan: Plan) -> Generator[Tally, None, None]:
    batches = _Batches(plan)
    while numbers := batches.next():
        yield batches.timed(*_play_timed(plan, numbers))


def in_processes(plan: Plan, jobs: int) -> Generator[Tally, None, None]:
    """Processes are spawned, which works alike on every platform."""
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), follow_parent)
    try:
        with _interrupts_ignored():
            # Each of these starts a process, which then ignores Ctrl-C while it is still importing.
            for _ in range(jobs):
                pool.submit(int)
        yield from _shared(plan, pool, lambda: jobs)
    except BrokenExecutor:
        raise WorkersLost("A worker process was stopped from outside, perhaps for lack of memory.") from None
    finally:
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        pool.shutdown(cancel_futures=True)


def on_cluster(plan: Plan, address: str) -> Generator[Tally, None, None]:
    """Dask gives a lost worker's batch to another."""
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise UsageError(
            '--cluster needs Dask. In a clone of Rulewright, run: pip install ".[cluster]"'
        ) from None
    try:
        client = Client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError, TypeError, AssertionError):
        raise UsageError(f"No Dask scheduler answers at {address}. Give one like tcp://HOST:8786.") from None

    def threads() -> int:
        return sum(client.nthreads().values())  # type: ignore[no-untyped-call]

    with client:
        try:
            if not threads():
                report("The cluster has no workers yet. Waiting for one.", sys.stderr)
            yield from _shared(plan, client.get_executor(pure=False), threads)  # type: ignore[no-untyped-call]
        except (KilledWorker, CancelledError, OSError):
            raise WorkersLost("The cluster stopped answering, or its workers kept dying.") from None
        except ModuleNotFoundError as error:
            raise WorkersLost(f"A worker lacks `{error.name}`. Install Rulewright on every worker.") from None


class _Batches:
    def __init__(self, plan: Plan) -> None:
        self._games = plan.games
        self._wave = plan.looks_every or plan.games
        self._dealt = 0
        self._size = 1
        self.workers = 1

    def next(self) -> range:
        """They shrink toward the end, so that the workers finish together. None spans a look."""
        left = self._games - self._dealt
        size = min(self._size, -(-left // self.workers), self._wave - self._dealt % self._wave)
        start, self._dealt = self._dealt, self._dealt + size
        return range(start, self._dealt)

    def timed(self, tally: Tally, seconds: float) -> Tally:
        self._size = max(1, int(tally.games * min(8, _SECONDS_A_BATCH / max(seconds, 1e-6))))
        return tally


def _shared(plan: Plan, pool: Executor, workers: Callable[[], int]) -> Generator[Tally, None, None]:
    batches = _Batches(plan)
    running: set[Future[tuple[Tally, float]]] = set()
    while True:
        batches.workers = 2 * max(1, workers())
        while len(running) < batches.workers and (numbers := batches.next()):
            running.add(pool.submit(_play_timed, plan, numbers))
        if not running:
            return
        # With no timeout, Windows would not notice Ctrl-C.
        done, running = wait(running, 1, FIRST_COMPLETED)
        for future in done:
            yield batches.timed(*future.result())


def _play_timed(plan: Plan, numbers: range) -> tuple[Tally, float]:
    start = time.perf_counter()
    return play_batch(plan, numbers), time.perf_counter() - start


def follow_parent() -> None:
    """A worker leaves Ctrl-C to its parent, and never outlives it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def leave_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=leave_with_parent, daemon=True).start()


@contextmanager
def _interrupts_ignored() -> Iterator[None]:
    """A process that is started in this block inherits the setting."""
    with ExitStack() as undo:
        if sys.platform == "win32":
            import ctypes

            # There a child inherits this flag of the console's, and not what `signal` sets.
            ignore = ctypes.windll.kernel32.SetConsoleCtrlHandler
            ignore(None, True)
            undo.callback(ignore, None, False)
        elif threading.current_thread() is threading.main_thread():
            undo.callback(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, signal.SIG_IGN))
        yield
