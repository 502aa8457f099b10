"""Lets partners who share secrets see what each other sees, and a team's players see what is the team's."""

from attrs import evolve

from .. import ir
from ..ir.ops import Op
from ..ir.walk import Node, is_do
from ..stages.lowered import Lowered
from .blocks import Blocks


def share_secrets(program: Lowered, blocks: Blocks) -> None:
    teams = program.declared.team_kind
    if teams is None:
        return
    has_own = any("secret" in field.flags for kind in teams.family() for field in kind.fields.values())
    sharing = teams.fields["sharing secrets"]
    if not (has_own or blocks.may_be_set(sharing) or any(program.starts.given[sharing].values())):
        return
    confidants = program.declared.core_value("confidants")
    seat = ir.Local(program.declared.kind("Player").type, "seat")

    def to_all_of_them(node: Node) -> Node | ir.Body:
        if not is_do(node, Op.SHOW):
            return node
        things, player = node.args
        shown = ir.Local(things.type, "shown")
        each = ir.ForEach(
            node.span, seat, ir.apply(confidants, (player,)), (evolve(node, args=(shown, seat)),)
        )
        return (ir.Assign(node.span, shown, things), each)

    for routine in blocks.holding(lambda node: node.op is Op.SHOW, ir.Do):
        blocks.rewrite_statements(routine, to_all_of_them)
    holder = ir.Local(confidants.params[0].type, "holder")
    program.tell_the_runtime("confidants", ir.apply(confidants, (holder,)), holder)
