"""Lets partners who share secrets see what each other sees, and a team's players see what is the team's."""

from attrs import evolve

from .. import ir
from ..ir.ops import Op
from ..ir.walk import Node
from ..model import Field
from ..stages.lowered import Check, Lowered
from .blocks import Blocks


def share_secrets(program: Lowered, blocks: Blocks) -> None:
    teams = program.declared.team_kind
    if teams is None:
        return
    has_own = any("secret" in field.flags for kind in teams.family() for field in kind.fields.values())
    if not has_own and not _may_hold(program, blocks, teams.fields["sharing secrets"]):
        return
    confidants = program.declared.core_value("confidants")
    assert confidants.result is not None and confidants.result.item is not None
    seats, seat = confidants.result, ir.Local(confidants.result.item, "seat")

    def to_all_of_them(node: Node) -> Node | ir.Body:
        if not _is_a_showing(node):
            return node
        assert isinstance(node, ir.Do)
        things, player = node.args
        shown = ir.Local(things.type, "shown")
        each = ir.ForEach(
            node.span,
            seat,
            ir.Apply(seats, confidants, ir.NOBODY, (player,)),
            (evolve(node, args=(shown, seat)),),
        )
        return (ir.Assign(node.span, shown, things), each)

    for routine in blocks.holding(_is_a_showing, ir.Do):
        blocks.rewrite_statements(routine, to_all_of_them)
    holder = ir.Local(confidants.params[0].type, "holder")
    asking = program.add_routine("table confidants", "", program.declared.game.header, (holder,), seats)
    asking.actor, asking.fixed_signature = None, True
    program.bodies[asking] = (ir.Return(asking.span, ir.Apply(seats, confidants, ir.NOBODY, (holder,))),)
    program.checks.append(Check("confidants", "", asking))


def _may_hold(program: Lowered, blocks: Blocks, flag: Field) -> bool:
    is_set = any(store.field is flag for _, store in blocks.each(ir.Store))
    return is_set or bool(program.modifiers[flag]) or any(program.starts.given[flag].values())


def _is_a_showing(node: Node) -> bool:
    return isinstance(node, ir.Do) and node.op is Op.SHOW
