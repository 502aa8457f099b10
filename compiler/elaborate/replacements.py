"""Refuses an `instead of` whose result is in doubt, if any rule looks at that result."""

from .. import ir
from ..analysis.call_graph import callees_in
from ..lower.replacing import unsaid_result
from ..model import Clause, Event, Program
from .blocks import Blocks


def check_replacements(program: Program, blocks: Blocks) -> None:
    doubts = program.doubts + [
        (event, unsaid_result(event, "it is done inside another action", clause.routine.span))
        for event in program.events
        for clause in event.clauses
        if clause.stage == "instead" and event.routine.result and _does_it_unseen(event, clause, blocks)
    ]
    for event, doubt in doubts:
        own = {id(node) for clause in event.clauses for node in blocks.found[clause.routine]}
        if any(call.results and id(call) not in own for call in blocks.calls_to(event)):
            program.report.add(doubt)


def _does_it_unseen(event: Event, clause: Clause, blocks: Blocks) -> bool:
    seen: set[ir.Routine] = set()
    waiting = [] if clause.changes else callees_in(blocks.found[clause.routine])
    while waiting:
        if (routine := waiting.pop()) not in seen:
            seen.add(routine)
            waiting += [*routine.cases.values(), *callees_in(blocks.found.get(routine, []))]
    return event.routine in seen
