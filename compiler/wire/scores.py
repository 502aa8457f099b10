"""Lets the outcome and the bots see each score as `change` rules make it."""

from .. import ir
from ..ir import read
from ..model import types
from ..stages.wired import Wired


def wire_scores(program: Wired) -> None:
    """`wins` sets the scores to say who won, so no rule changes those."""
    score = program.declared.core_field("score")
    if not program.modifiers[score]:
        return
    wins, span = program.core_action("wins" if program.declared.as_released else "crown"), score.decl.span
    has_winner = program.add_bookkeeping("has winner", types.TRUTH, score.decl)
    wins.body = (ir.Store(span, has_winner, None, ir.YES), *wins.body)
    seat = ir.Local(program.declared.kind("Player").type, "seat")
    routine = program.add_routine("score of", "`score`", score.decl, (seat,), types.NUMBER)
    stored = ir.If(span, read(has_winner), (ir.Return(span, read(score, seat)),))
    program.add_query(
        ("score", ""), routine, stored, ir.Return(span, ir.Read(types.NUMBER, score, seat, seat))
    )
