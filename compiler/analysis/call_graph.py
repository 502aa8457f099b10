"""Queries on the call graph: transitive callers, and strongly connected components."""

from collections.abc import Callable, Iterable, Iterator

from .. import ir
from ..ir.code import Calls, Code, called_by, statements_in
from ..ir.graphs import reachable
from ..ir.walk import Node, nodes
from ..memo import per_object


def leading_to(code: Code, is_it: Callable[[ir.Stmt], bool]) -> set[ir.Routine]:
    """The routines that hold such a statement, or call one that does."""
    found = {routine for routine in code if any(map(is_it, statements_in(code[routine])))}
    callers: Calls = {}
    for routine, called in code.calls.items():
        for callee in called:
            callers.setdefault(callee, []).append(routine)
    return set(reachable(found, lambda routine: callers.get(routine, ())))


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
    for root in calls:
        trail = [] if root in order else [(root, iter(calls[root]))]
        while trail:
            routine, remaining = trail[-1]
            if routine not in order:
                order[routine] = lowest[routine] = len(order)
                unplaced.append(routine)
            for callee in remaining:
                if callee not in order and callee in calls:
                    trail.append((callee, iter(calls[callee])))
                    break
            else:
                trail.pop()
                lowest[routine] = min([lowest[each] for each in (routine, *calls[routine]) if each in lowest])
                if lowest[routine] == order[routine]:
                    start = -1 if unplaced[-1] is routine else unplaced.index(routine)
                    group = unplaced[start:]
                    del unplaced[start:]
                    for member in group:
                        del lowest[member]
                    yield group


def in_cycles(calls: Calls) -> list[ir.Routine]:
    return [each for group in components(calls) for each in group if len(group) > 1 or each in calls[each]]
