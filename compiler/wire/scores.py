"""Lets the outcome and the bots see each score as `change` rules make it."""

from .. import ir
from ..ir import read
from ..model import types
from ..stages.lowered import Check
from ..stages.wired import Wired


def wire_scores(program: Wired) -> None:
    """`wins` sets the scores to say who won, so no rule changes those."""
    score = program.declared.core_field("score")
    if not program.modifiers[score]:
        return
    wins, span = program.core_action("wins" if program.declared.as_released else "crown"), score.decl.span
    has_winner = program.add_bookkeeping("has winner", score.decl, types.TRUTH)
    wins.body = (ir.Store(span, has_winner, None, ir.YES), *wins.body)
    seat = ir.Local(types.thing(program.declared.kind("Player")), "seat")
    routine = program.add_routine("score of", "`score`", score.decl, (seat,), types.NUMBER)
    routine.actor, routine.fixed_signature = None, True
    stored = ir.Return(span, ir.Read(types.NUMBER, score, seat, raw=True))
    program.bodies[routine] = (
        ir.If(span, read(has_winner), (stored,), ()),
        ir.Return(span, ir.Read(types.NUMBER, score, seat, seat)),
    )
    program.checks.append(Check("score", "", routine))
