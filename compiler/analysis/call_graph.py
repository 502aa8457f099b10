"""Queries on the call graph: transitive callers, and strongly connected components."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache

from .. import ir
from ..ir.code import Calls, Code, called_by, statements_in
from ..ir.graphs import reachable
from ..ir.walk import Node, nodes
from ..memo import per_object


def leading_to(code: Code, is_it: Callable[[ir.Stmt], bool]) -> set[ir.Routine]:
    """The routines that hold such a statement, or call one that does. `is_it` looks at nothing else."""
    holds, callers = _holding(is_it), _callers(code.calls)
    found = [routine for routine in code if holds(code.bodies[routine])]
    return set(reachable(found, lambda routine: callers.get(routine, ())))


@lru_cache(maxsize=32)
def _holding(is_it: Callable[[ir.Stmt], bool]) -> Callable[[ir.Body], bool]:
    return per_object(lambda body: any(map(is_it, statements_in(body))))


@per_object
def _callers(calls: Calls) -> Calls:
    callers: Calls = {}
    for routine, called in calls.items():
        for callee in called:
            callers.setdefault(callee, []).append(routine)
    return callers


def reaches(roots: Iterable[Node], routines: set[ir.Routine], is_it: Callable[[Node], bool]) -> bool:
    return any(is_it(node) or calls_any(node, routines) for node in nodes(roots))


def calls_any(node: Node, routines: set[ir.Routine]) -> bool:
    return bool(called := called_by(node)) and any(each in routines for each in called)


@per_object
def components(calls: Calls) -> list[list[ir.Routine]]:
    """Groups of routines that call one another, callees first."""
    return list(_components(calls))


def _components(calls: Calls) -> Iterator[list[ir.Routine]]:
    """Tarjan's algorithm, without recursion."""
    order: dict[ir.Routine, int] = {}
    lowest: dict[ir.Routine, int] = {}
    unplaced: list[ir.Routine] = []
    # Each step has a routine and its remaining callees. The first stands for a caller of them all.
    trail: list[tuple[ir.Routine | None, Iterator[ir.Routine]]] = [(None, iter(calls))]
    while True:
        routine, remaining = trail[-1]
        for callee in remaining:
            if callee not in order and callee in calls:
                order[callee] = len(order)
                if not calls[callee]:
                    yield [callee]
                    continue
                lowest[callee] = order[callee]
                unplaced.append(callee)
                trail.append((callee, iter(calls[callee])))
                break
        else:
            if routine is None:
                return
            trail.pop()
            low = order[routine]
            for callee in calls[routine]:
                if callee in lowest and lowest[callee] < low:
                    low = lowest[routine] = lowest[callee]
            if low == order[routine]:
                start = -1 if unplaced[-1] is routine else unplaced.index(routine)
                group = unplaced[start:]
                del unplaced[start:]
                for member in group:
                    del lowest[member]
                yield group


def in_cycles(calls: Calls) -> list[ir.Routine]:
    return [each for group in components(calls) for each in group if len(group) > 1 or each in calls[each]]
