"""Reachability, in the call graph and in any other."""

from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

_T = TypeVar("_T", bound=Hashable)


def reachable(roots: Iterable[_T], successors: Callable[[_T], Iterable[_T]]) -> list[_T]:
    """The roots and all that they lead to, depth first from the last."""
    found: dict[_T, None] = {}
    waiting = list(roots)
    while waiting:
        if (vertex := waiting.pop()) not in found:
            found[vertex] = None
            waiting += successors(vertex)
    return list(found)
