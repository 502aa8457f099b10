"""What the rules inside a save of format 1 get in place of the other steps, so that they replay as played."""

from .. import ir
from ..ir import read
from ..ir.ops import Op
from ..stages.declarations import Declarations
from ..stages.lowered import Action, Lowered
from ..stages.things import members
from .blocks import Blocks
from .costs import is_allowed


def elaborate_as_released(program: Lowered, blocks: Blocks) -> None:
    for action in program.actions:
        action.costs = tuple(
            each for at, cost in enumerate(action.costs) for each in _in_turn(action, cost, at, blocks)
        )
    program.tell_the_runtime("winners", _winners(program.declared, blocks))


def _in_turn(action: Action, cost: ir.Stmt, at: int, blocks: Blocks) -> ir.Body:
    """The action stops at a cost that an earlier one has made unpayable."""
    if not at or not isinstance(cost, ir.Call):
        return (cost,)
    leave = ir.Return(cost.span, ir.blank(action.routine.result) if action.routine.result else None)
    return (ir.If(cost.span, ir.negated(is_allowed(blocks.actions[cost.routine], cost)), (leave,)), cost)


def _winners(declared: Declarations, blocks: Blocks) -> ir.Expr:
    """That library tells its winners only by their scores."""
    player = declared.kind("Player")
    seats, seat = members(player), ir.Local(player.type, "seat")
    if blocks.does("wins", "finish by score"):
        return ir.Query(seats.type, Op.WITH_HIGHEST, seat, seats, read(declared.core_field("score"), seat))
    won = ir.test(
        Op.EQ,
        read(declared.core_field("verdict")),
        ir.thing(declared.kind("Verdict").thing_defs[0]),
    )
    return ir.Prim(seats.type, Op.IF, (won, seats, ir.blank(seats.type)))
