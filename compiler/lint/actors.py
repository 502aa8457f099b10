"""Warns of rules that need an actor where nobody can be acting, or nobody of the right kind."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from rulewright.dsl.diagnostics import Mistake
from rulewright.dsl.source import Span

from .. import ir
from ..analysis.acting import Risk, Who, runs_in
from ..analysis.const_eval import ConstEvaluator
from ..declare.syntax import says_actor
from ..ir.graphs import reachable
from ..ir.walk import Node
from ..memo import per_object
from ..model.types import Tag, with_article
from ..stages.lowered import Lowered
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


def impossible_steps(program: Lowered) -> Iterator[Mistake]:
    """The lines that are a fault whoever comes to do them."""
    runs = runs_in(program)[1].values()
    failing: dict[Span, list[Who]] = defaultdict(list)
    for run in runs:
        for span, (risk, who) in run.lines.items():
            if risk is Risk.CERTAIN and not span.source.name.startswith("std/"):
                failing[span].append(who)
    for run in runs if failing else ():
        for span in (span for span, (risk, _) in run.lines.items() if risk is not Risk.CERTAIN):
            failing.pop(span, None)
    return (unable(span, actors) for span, actors in failing.items())


def unable(span: Span, actors: Iterable[Who]) -> Mistake:
    kinds = " or ".join(sorted({with_article(each.name) for each in actors if each}))
    why = f"It is done by {kinds}, who can't do it" if kinds else "Nobody is acting here to do it"
    hint = "Say who does it, by putting it under a line that starts with `as`."
    return Mistake("no-actor", f"This will fail in play. {why}.", span, hint)


def _with_an_actor(evaluator: ConstEvaluator) -> set[ir.Routine]:
    """Those that may be run with one. An effect may be carried out by anybody."""
    roots = [block.routine for block in evaluator.code.of_class(ir.Block)]
    passes_on: dict[ir.Routine, list[ir.Routine]] = {}
    for routine, found in evaluator.nodes.items():
        passes_on[routine] = [*evaluator.code.cases(routine).values()]
        for call in _acted_calls(found):
            (passes_on[routine] if call.actor is routine.actor else roots).append(call.routine)
    return set(reachable(roots, lambda routine: passes_on.get(routine, ())))


@per_object
def _acted_calls(found: list[Node]) -> list[ir.Call | ir.Apply]:
    return [node for node in found if isinstance(node, ir.Call | ir.Apply) and not _is_nobody(node.actor)]


def _is_nobody(actor: ir.Expr | None) -> bool:
    return actor is None or (isinstance(actor, ir.Const) and not actor.value)
