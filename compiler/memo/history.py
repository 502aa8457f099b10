"""What a process keeps of its last few compiles: for each phase, its symbols and its memoised results."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from operator import is_
from threading import Lock
from typing import Any

from ..model.symbols import Symbol, recorder
from ..model.types import Type
from .comparing import all_alike, getter

# An editor checks a game while a table plays it, and an author may have a second project open.
MOST_HISTORIES = 3

_Objects = defaultdict[Hashable, dict[int, tuple[Any, ...]]]


class History:
    """Of one game and its packs, compiled for one purpose."""

    def __init__(self) -> None:
        self.phases: dict[str, Phase] = {}
        self.begun: set[str] = set()
        self.side: History | None = None

    def drop_results(self) -> None:
        for each in self.phases.values():
            each.tables.clear()
            each.objects.clear()
            each.last_objects.clear()


class Phase:
    """Whatever a run of it doesn't use is let go when that run ends."""

    def __init__(self, history: History) -> None:
        self._history = history
        # By memoised function, and how many times the run has set it up before.
        self.tables: dict[Hashable, Any] = {}
        self.uses: Counter[Hashable] = Counter()
        # By function, and then by the `id` of its argument: that argument, and the result.
        self.objects: _Objects = defaultdict(dict)
        self.last_objects: _Objects = defaultdict(dict)
        # What each memoised function at work has consulted, or None outside one.
        self.consulted: dict[Hashable, Any] | None = None
        # While one is set, it is the key of every symbol that is made.
        self.scope: Hashable = None
        self.symbols: dict[Hashable, list[Symbol]] = {}
        self._last_symbols: dict[Hashable, list[Symbol]] = {}
        self._contents: dict[Hashable, dict[Symbol, tuple[Any, ...]]] = {}
        self._last_name = ""

    def begin(self) -> None:
        self._last_symbols, self.symbols = self.symbols, {}
        self.last_objects, self.objects = self.objects, defaultdict(dict)
        self.uses.clear()
        self._last_name = ""

    def end(self) -> None:
        self.check_symbols(None)
        self._last_symbols, self.last_objects = {}, defaultdict(dict)
        for moment in self.tables.keys() - self.uses.keys():
            del self.tables[moment]
        for moment in self._contents.keys() - {*self.uses, None}:
            del self._contents[moment]

    def allocate(self, cls: type, args: tuple[Any, ...]) -> Symbol | None:
        """The nth that is made with the same names and symbols is the one that was the nth last time.

        One that a memoised function makes belongs to its result, so it is never handed out again.
        """
        if (self.consulted is not None and not self.scope) or Symbol not in cls.__bases__:
            return None
        if not (key := self.scope):
            if args and args[0].__class__ is str:
                self._last_name = args[0]
            # Many locals are alike. Counted from the last name, few are moved along by a new one.
            parts = [part(each) for each in args if (part := _KEY_PARTS[each.__class__])]
            key = (cls, self._last_name, *parts)
        made, last = self.symbols.setdefault(key, []), self._last_symbols.get(key, ())
        is_there = len(made) < len(last) and last[len(made)].__class__ is cls
        made.append(last[len(made)] if is_there else object.__new__(cls))
        return made[-1]

    def check_symbols(self, moment: Hashable) -> None:
        """Drops every result if a symbol isn't what it was at this moment of the last run."""
        last = self._contents.get(moment, {})
        now = self._contents[moment] = {}
        for made in self.symbols.values():
            for symbol in made:
                try:
                    now[symbol] = _CONTENTS[symbol.__class__](symbol)
                except AttributeError:
                    # A mistake stopped it from being made.
                    continue
        for symbol, held in now.items():
            if (old := last.get(symbol)) and not (all(map(is_, old, held)) or all_alike(old, held)):
                return self._history.drop_results()


class _KeyParts(dict[type, Callable[[Any], Hashable] | None]):
    """For an argument of each class, what it adds to a symbol's key."""

    def __missing__(self, cls: type) -> Callable[[Any], Hashable] | None:
        return self.setdefault(cls, (lambda symbol: symbol) if issubclass(cls, Symbol) else None)


def _type_key(of: Type) -> Hashable:
    return of.tag, of.kind, of.optional, of.item and _type_key(of.item)


_KEY_PARTS = _KeyParts(
    {str: str, Type: _type_key, tuple: lambda held: held if held and isinstance(held[0], Symbol) else None}
)


class _Contents(dict[type[Symbol], Callable[[Symbol], tuple[Any, ...]]]):
    def __missing__(self, cls: type[Symbol]) -> Callable[[Symbol], tuple[Any, ...]]:
        return self.setdefault(cls, getter(cls, cls.unread + cls.watched))


_CONTENTS = _Contents()

# None stands for a game that has been compiled once, with nothing kept.
_histories: dict[Hashable, History | None] = {}
_expects_edits = False
_lock = Lock()
_history: ContextVar[History | None] = ContextVar("history", default=None)
_way = ContextVar("way", default="")
current_phase: ContextVar[Phase | None] = ContextVar("phase", default=None)


@contextmanager
def expecting_edits() -> Iterator[None]:
    """Remembers even a game's first compile, which makes that about a tenth slower. For the whole process."""
    global _expects_edits
    before, _expects_edits = _expects_edits, True
    try:
        yield
    finally:
        _expects_edits = before


@contextmanager
def remembering(key: Hashable) -> Iterator[None]:
    """Compiles inside it build on the last under this key. Most keys come once, so the first keeps nothing.

    They overwrite that one's symbols, so nothing that holds a symbol may leave the block. A second thread
    with the same key starts from nothing.
    """
    with _lock:
        is_worth_it = _expects_edits or key in _histories
        history = (_histories.pop(key, None) or History()) if is_worth_it else None
    if history:
        history.begun.clear()
    token = _history.set(history)
    try:
        yield
    except BaseException as error:
        # An interruption could have come between any two steps of the bookkeeping.
        if not isinstance(error, Exception) or isinstance(error, RecursionError | MemoryError):
            history = None
        raise
    finally:
        _history.reset(token)
        with _lock:
            _histories[key] = history
            for oldest in list(_histories)[:-MOST_HISTORIES]:
                del _histories[oldest]


@contextmanager
def aside() -> Iterator[None]:
    """For a second reading of the game within one compile. It is remembered apart from the first."""
    if history := _history.get():
        history.side = history.side or History()
        history.side.begun.clear()
    token = _history.set(history and history.side)
    try:
        yield
    finally:
        _history.reset(token)


@contextmanager
def apart(name: str) -> Iterator[None]:
    """For a second way to compile the same symbols. Its phases are remembered under names of their own."""
    token = _way.set(name)
    try:
        yield
    finally:
        _way.reset(token)


@contextmanager
def phase(name: str) -> Iterator[None]:
    """Only its first run in a compile is remembered: that run's symbols are in use during any other."""
    history, running, name = _history.get(), None, _way.get() + name
    if history is not None and name not in history.begun:
        history.begun.add(name)
        running = history.phases.get(name) or history.phases.setdefault(name, Phase(history))
        running.begin()
    tokens = current_phase.set(running), recorder.set(running)
    try:
        yield
    finally:
        current_phase.reset(tokens[0])
        recorder.reset(tokens[1])
        if running:
            running.end()
