"""Warns of rules that use `actor` where nobody can be acting."""

from collections.abc import Iterator

from rulewright.dsl.diagnostics import Mistake

from .. import ir
from ..analysis.const_eval import ConstEvaluator
from ..declare.syntax import says_actor
from ..ir.graphs import reachable
from ..ir.walk import Node
from ..memo import per_object
from ..model.types import Tag
from ..stages.wired import Wired


def absent_actors(program: Wired, evaluator: ConstEvaluator) -> Iterator[Mistake]:
    acted = _with_an_actor(evaluator)
    for action in program.actions:
        for clause in action.clauses:
            routine = clause.routine
            lines = (line for line in clause.rule.lines if line.span == routine.span)
            if routine in evaluator.code and routine not in acted and any(map(says_actor, lines)):
                parts = [f"`{each.name}`" for each in action.spoken_params if each.type.tag is Tag.THING]
                hint = f"Use its part {' or '.join(parts)}." if parts else "Name whoever is meant."
                message = f"Nobody is acting in {action.routine.title}, so `actor` is nothing here."
                yield Mistake("no-actor", message, routine.span, hint)


def _with_an_actor(evaluator: ConstEvaluator) -> set[ir.Routine]:
    """Those that may be run with one. An effect may be carried out by anybody."""
    roots: list[ir.Routine] = []
    passes_on: dict[ir.Routine, list[ir.Routine]] = {}
    for routine, found in evaluator.nodes.items():
        passes_on[routine] = list(evaluator.code.cases(routine).values())
        roots += [block.routine for block in evaluator.code.of_class(ir.Block, routine)]
        for call in _acted_calls(found):
            (passes_on[routine] if call.actor is routine.actor else roots).append(call.routine)
    return set(reachable(roots, lambda routine: passes_on.get(routine, ())))


@per_object
def _acted_calls(found: list[Node]) -> list[ir.Call | ir.Apply]:
    return [node for node in found if isinstance(node, ir.Call | ir.Apply) and not _is_nobody(node.actor)]


def _is_nobody(actor: ir.Expr | None) -> bool:
    return actor is None or (isinstance(actor, ir.Const) and not actor.value)
