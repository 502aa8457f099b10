"""Objects that are told apart by identity, and that keep it from one compile of a game to the next."""

from collections.abc import Callable
from contextvars import ContextVar
from typing import Any, ClassVar, Self

# Gives the object for a class and its arguments: last time's, a new one, or None to leave it to Python.
Allocator = Callable[[type, tuple[Any, ...]], Any]
allocator: ContextVar[Allocator | None] = ContextVar("allocator", default=None)


class Symbol:
    """Making one may hand out last compile's object again, which `__init__` then overwrites whole.

    So what `memo` kept from that compile still names the right routines, fields and kinds. Only a class
    that lists this as a base takes part, and not its subclasses.
    """

    __slots__ = ()
    # The attributes that no memoised function reads. A change to any other drops all that was memoised.
    unread: ClassVar[tuple[str, ...]] = ()

    def __new__(cls, *args: Any, **named: Any) -> Self:
        allocate = allocator.get()
        found: Self | None = allocate and allocate(cls, (*args, *named.values()) if named else args)
        return found or object.__new__(cls)
