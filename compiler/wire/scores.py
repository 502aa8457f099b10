"""Lets the outcome and the bots see each score as `change` rules make it."""

from .. import ir
from ..model import Check, Program, read, types


def wire_scores(program: Program) -> None:
    """`wins` sets the scores to say who won, so no rule changes those."""
    score = program.core_field("score")
    if not score.clauses:
        return
    wins, span = program.core_action("wins" if program.as_released else "crown"), score.decl.span
    has_winner = program.add_bookkeeping("has winner", score.decl, types.TRUTH)
    wins.body = (ir.Store(span, has_winner, None, ir.YES), *wins.body)
    seat = ir.Local(types.thing(program.kind("Player")), "seat")
    routine = program.add_routine("score of", "`score`", score.decl, (seat,), types.NUMBER)
    routine.actor, routine.fixed_signature = None, True
    stored = ir.Return(span, ir.Read(types.NUMBER, score, seat, raw=True))
    routine.body = (
        ir.If(span, read(has_winner), (stored,), ()),
        ir.Return(span, ir.Read(types.NUMBER, score, seat, seat)),
    )
    program.checks.append(Check("score", "", routine))
