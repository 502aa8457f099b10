"""Leaves out the things that were declared `for each Player` for seats that nobody takes."""

from .. import ir
from ..ir import read
from ..ir.ops import Op
from ..ir.walk import Node
from ..stages.declarations import Declarations
from ..stages.lowered import Lowered
from ..stages.things import kind_in, members
from .blocks import Blocks


def leave_out_empty_seats(program: Lowered, blocks: Blocks) -> None:
    declared = program.declared
    unused = _unused_by_count(declared)
    if not unused:
        return
    doubtful = set(unused[declared.players.start])

    def may_hold_any(node: Node) -> bool:
        if isinstance(node, ir.Const):
            return node.type.shape == "*thing" and not doubtful.isdisjoint(node.value)
        kind = kind_in(node)
        return kind is not None and any(thing in kind.numbers for thing in doubtful)

    things = declared.kind("Thing").list_type
    left_out: ir.Expr = ir.blank(things)
    seated = ir.count(members(declared.kind("Player")))
    for count, numbers in unused.items():
        is_so_many = ir.test(Op.EQ, seated, ir.number(count))
        left_out = ir.Prim(things, Op.IF, (is_so_many, ir.Const(things, numbers), left_out))

    def without_them(items: Node) -> Node:
        if not isinstance(items, ir.Expr) or not may_hold_any(items):
            return items
        return ir.derived(Op.WITHOUT, items, left_out)

    for routine in blocks.holding(may_hold_any, ir.Const, ir.Prim):
        blocks.rewrite(routine, without_them)
    setting_up = program.core_action("set up")
    span = setting_up.decl.span
    clearing: list[ir.Stmt] = [ir.Do(span, Op.PUT_ALL, (left_out, ir.NOBODY, ir.NO))]
    for field in (each for each in declared.fields if each.kind is None and each.type.shape == "*thing"):
        if not doubtful.isdisjoint(program.starts.default(field) or ()):
            clearing.append(ir.Store(span, field, None, ir.derived(Op.WITHOUT, read(field), left_out)))
    # Nothing that rules could notice has begun.
    setting_up.body = (ir.Hold(span, tuple(clearing), silent=True), *setting_up.body)
    program.tell_the_runtime("left out", left_out)


def _unused_by_count(declared: Declarations) -> dict[int, tuple[int, ...]]:
    """For each number of players that leaves a seat empty."""
    seats = declared.kind("Player")
    sets = [each for each in declared.thing_defs if each.owners is seats]
    owners = {thing: owner for each in sets for thing, owner in each.owner_by_copy().items()}
    return {
        count: tuple(thing for thing, owner in owners.items() if owner - seats.first >= count)
        for count in (declared.players[:-1] if sets else ())
    }
