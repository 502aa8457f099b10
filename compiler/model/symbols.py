"""Objects that are told apart by identity, and that keep it from one compile of a game to the next."""

from collections.abc import Callable, Hashable
from contextvars import ContextVar
from functools import wraps
from typing import Any, ClassVar, Protocol, Self, TypeVar, cast

_F = TypeVar("_F", bound=Callable[..., Any])
_S = TypeVar("_S", bound=type["Symbol"])


class Recorder(Protocol):
    """The phase that `memo` is remembering."""

    # What the memoised function at work has consulted, or None outside one.
    consulted: dict[Hashable, Any] | None

    def allocate(self, cls: type, args: tuple[Any, ...]) -> Any:
        """The object for a class and its arguments: last time's, a new one, or None to leave it to Python."""


recorder: ContextVar[Recorder | None] = ContextVar("recorder", default=None)


class Symbol:
    """Making one may hand out last compile's object again, which `__init__` then overwrites whole.

    So what `memo` kept from that compile still names the right routines, fields and kinds. Only a class
    that lists this as a base takes part, and not its subclasses.
    """

    __slots__ = ()
    # The attributes that no memoised function reads, and those of which each read is a `question`. A change
    # to any other drops all that was memoised.
    unread: ClassVar[tuple[str, ...]] = ()
    watched: ClassVar[tuple[str, ...]] = ()

    def __new__(cls, *args: Any, **named: Any) -> Self:
        if (running := recorder.get()) and named:
            args += tuple(named[name] for name in named if name not in cls.unread + cls.watched)
        found: Self | None = running.allocate(cls, args) if running else None
        return found or object.__new__(cls)


def question(function: _F) -> _F:
    """A memoised function that calls it depends only on the answer, and not on all that it looked at."""

    @wraps(function)
    def asked(*args: Any) -> Any:
        running = recorder.get()
        if running is None or (consulted := running.consulted) is None:
            return function(*args)
        running.consulted = None
        try:
            answer = function(*args)
        finally:
            running.consulted = consulted
        consulted[function, args] = (None, function, args, answer)
        return answer

    return cast(_F, asked)


def _watched(get: Callable[[Any], Any]) -> Callable[[Any], Any]:
    """As `question`, but quicker where nothing is memoised, as for most reads."""
    asked, now = question(get), recorder.get
    return lambda symbol: (
        get(symbol) if (running := now()) is None or running.consulted is None else asked(symbol)
    )


def watching(*names: str) -> Callable[[_S], _S]:
    """For the attributes that ordinary edits change, such as a new card."""

    def watch(cls: _S) -> _S:
        cls.watched = names
        for name in names:
            slot = getattr(cls, name)
            setattr(cls, name, property(_watched(slot.__get__), slot.__set__))
        return cls

    return watch
