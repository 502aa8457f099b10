"""Refuses an `instead of` whose result is in doubt, if any rule looks at that result."""

from rulewright.dsl.diagnostics import Report

from ..ir.code import callees_in
from ..ir.graphs import reachable
from ..lower.replacing import unsaid_result
from ..stages.lowered import Action, Clause, Lowered
from .blocks import Blocks


def check_replacements(program: Lowered, blocks: Blocks, report: Report) -> None:
    doubts = [(program.action_of(routine), doubt) for routine, doubt in program.doubts] + [
        (action, unsaid_result(action, "it is done inside another action", clause.routine.span))
        for action in program.actions
        for clause in action.clauses
        if clause.stage == "instead" and action.routine.result and _does_it_unseen(action, clause, blocks)
    ]
    for action, doubt in doubts:
        own = {id(node) for clause in action.clauses for node in blocks.found[clause.routine]}
        if any(call.results and id(call) not in own for call in blocks.calls_to(action)):
            report.add(doubt)


def _does_it_unseen(action: Action, clause: Clause, blocks: Blocks) -> bool:
    cases_of, found = blocks.program.cases_of, blocks.found
    return not clause.changes and action.routine in reachable(
        callees_in(found[clause.routine]),
        lambda routine: [*cases_of(routine), *callees_in(found.get(routine, []))],
    )
