"""Adapts the `step` and `halt` of the library `paths` to big figures, and to moves that ask nothing."""

from .. import ir
from ..ir.ops import Op
from ..ir.walk import locals_in, substitute
from ..stages.lowered import Action, Clause, Lowered
from .blocks import Blocks


def follow_steps(program: Lowered, blocks: Blocks, has_big_figures: bool) -> None:
    if not program.declared.uses("boards"):
        return
    step, halt = program.core_action("step"), program.core_action("halt")
    step.is_untold = _apply(program, "boards", "goes untold", step.routine.params[0])
    for action in (step, halt) if has_big_figures else ():
        for clause in action.clauses:
            if clause.stage in ("before", "after") and not blocks.is_library(clause.routine.span):
                _repeat_for_each_space(program, action, clause)


def _repeat_for_each_space(program: Lowered, action: Action, clause: Clause) -> None:
    """A rule that looks at `there` runs for each space that a figure enters, or stops on."""
    span, body = clause.routine.span, program.bodies[clause.routine]
    piece, *start, there = clause.routine.params[: len(action.routine.params)]
    if there not in locals_in(body):
        return
    part = ir.Local(there.type, "part")
    names: dict[ir.Local, ir.Expr] = {there: part}
    if start:
        parts = _apply(program, "figures", "entered ground", piece, *start, there)
        names[start[0]] = _apply(program, "figures", "origin of in step", part, *start, there)
    else:
        parts = _apply(program, "figures", "ground", piece, there)
    is_gone = ir.If(span, ir.negated(ir.test(Op.IN_PLAY, piece)), (ir.Break(span),))
    each = (*(substitute(statement, names) for statement in body), is_gone)
    program.bodies[clause.routine] = (ir.ForEach(span, part, parts, each),)


def _apply(program: Lowered, library: str, name: str, *args: ir.Expr) -> ir.Expr:
    routine = program.declared.library_value(library, name)
    assert routine.result is not None
    return ir.Apply(routine.result, routine, ir.NOBODY, args)
