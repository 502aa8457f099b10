"""Refuses an `instead of` whose result is in doubt, if any rule looks at that result."""

from .. import ir
from ..analysis.call_graph import callees_in
from ..lower.replacing import unsaid_result
from ..model import ActionDef, Clause, Program
from .blocks import Blocks


def check_replacements(program: Program, blocks: Blocks) -> None:
    doubts = program.doubts + [
        (action, unsaid_result(action, "it is done inside another action", clause.routine.span))
        for action in program.actions
        for clause in action.clauses
        if clause.stage == "instead" and action.routine.result and _does_it_unseen(action, clause, blocks)
    ]
    for action, doubt in doubts:
        own = {id(node) for clause in action.clauses for node in blocks.found[clause.routine]}
        if any(call.results and id(call) not in own for call in blocks.calls_to(action)):
            program.report.add(doubt)


def _does_it_unseen(action: ActionDef, clause: Clause, blocks: Blocks) -> bool:
    seen: set[ir.Routine] = set()
    waiting = [] if clause.changes else callees_in(blocks.found[clause.routine])
    while waiting:
        if (routine := waiting.pop()) not in seen:
            seen.add(routine)
            waiting += [*routine.cases.values(), *callees_in(blocks.found.get(routine, []))]
    return action.routine in seen
