"""What the rules inside a save of format 1 get in place of the other steps, so that they replay as played."""

from .. import ir
from ..ir.ops import Op
from ..ir.things import members
from ..model import ActionDef, Program, read
from .blocks import Blocks
from .costs import is_allowed


def elaborate_as_released(program: Program, blocks: Blocks) -> None:
    for action in program.actions:
        action.costs = tuple(
            each for at, cost in enumerate(action.costs) for each in _in_turn(action, cost, at, blocks)
        )
    program.tell_the_runtime("winners", _winners(program, blocks))


def _in_turn(action: ActionDef, cost: ir.Stmt, at: int, blocks: Blocks) -> ir.Body:
    """The action stops at a cost that an earlier one has made unpayable."""
    if not at or not isinstance(cost, ir.Call):
        return (cost,)
    leave = ir.Return(cost.span, ir.blank(action.routine.result) if action.routine.result else None)
    return (ir.If(cost.span, ir.negated(is_allowed(blocks.actions[cost.routine], cost)), (leave,)), cost)


def _winners(program: Program, blocks: Blocks) -> ir.Expr:
    """That library tells its winners only by their scores."""
    seats, seat = members(program.kind("Player")), ir.Local(program.kind("Player").type, "seat")
    if blocks.does("wins", "finish by score"):
        return ir.Query(seats.type, Op.WITH_HIGHEST, seat, seats, read(program.core_field("score"), seat))
    won = ir.test(Op.EQ, read(program.core_field("verdict")), program.kind("Verdict").thing_defs[0].constant)
    return ir.Prim(seats.type, Op.IF, (won, seats, ir.blank(seats.type)))
