"""Which routines call which."""

from collections.abc import Callable, Iterable, Iterator

from .. import ir
from ..ir.walk import Node, nodes
from ..model import Program

Calls = dict[ir.Routine, list[ir.Routine]]

_NAMES_A_ROUTINE = frozenset({ir.Call, ir.Apply, ir.CarryOut, ir.Block})


def called_by(node: Node) -> list[ir.Routine]:
    if node.__class__ not in _NAMES_A_ROUTINE:
        return []
    if isinstance(node, ir.Call | ir.Apply):
        return [node.routine]
    return node.action.blocks if isinstance(node, ir.CarryOut) else []


def callees_in(found: list[Node]) -> list[ir.Routine]:
    return [each for node in found if node.__class__ in _NAMES_A_ROUTINE for each in called_by(node)]


def reachable(roots: Iterable[ir.Routine]) -> Calls:
    """Every routine that the roots lead to, with those it calls."""
    calls: Calls = {}
    waiting = list(roots)
    while waiting:
        routine = waiting.pop()
        if routine not in calls:
            found = [node for node in nodes(routine.body) if node.__class__ in _NAMES_A_ROUTINE]
            calls[routine] = list(dict.fromkeys([*routine.cases.values(), *callees_in(found)]))
            waiting += calls[routine] + [node.routine for node in found if isinstance(node, ir.Block)]
    return calls


def leading_to(calls: Calls, is_it: Callable[[Node], bool]) -> set[ir.Routine]:
    """The routines that hold such a node, or call one that does."""
    found = {routine for routine in calls if any(map(is_it, nodes(routine.body)))}
    callers: Calls = {}
    for routine, called in calls.items():
        for callee in called:
            callers.setdefault(callee, []).append(routine)
    waiting = list(found)
    while waiting:
        new = [caller for caller in callers.get(waiting.pop(), ()) if caller not in found]
        found.update(new)
        waiting += new
    return found


def reaches(roots: Iterable[Node], routines: set[ir.Routine], is_it: Callable[[Node], bool]) -> bool:
    return any(is_it(node) or not routines.isdisjoint(called_by(node)) for node in nodes(roots))


def components(calls: Calls) -> Iterator[list[ir.Routine]]:
    """Groups of routines that call one another, callees first (Tarjan's algorithm, without recursion)."""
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
            callee = next((each for each in remaining if each in calls and each not in order), None)
            if callee is not None:
                trail.append((callee, iter(calls[callee])))
                continue
            trail.pop()
            lowest[routine] = min(lowest.get(each, len(order)) for each in (routine, *calls[routine]))
            if lowest[routine] == order[routine]:
                start = unplaced.index(routine)
                group, unplaced = unplaced[start:], unplaced[:start]
                for member in group:
                    del lowest[member]
                yield group


def in_cycles(calls: Calls) -> list[ir.Routine]:
    return [each for group in components(calls) for each in group if len(group) > 1 or each in calls[each]]


def roots_of(program: Program) -> list[ir.Routine]:
    """The routines that the runtime or a tool calls."""
    steps = [step.routine for example in program.examples for step in example.steps if step.routine]
    shown = [value.routine for value in program.values if value.shown] + [
        reader for _, reader in program.shown
    ]
    return [*program.entries.values(), *shown, *steps, *(check.routine for check in program.checks)]
