"""Tells the runtime of each thing that is chosen and may lie out of sight."""

from ... import ir
from ...ir.code import Code
from ...ir.ops import Op
from ...ir.walk import Node, rewrite_statements, statements
from ...model import types
from ...stages.declarations import Declarations


def note_picks(declared: Declarations, code: Code, has_rivals: bool) -> Code:
    """Partners have nothing to hide from each other but their hands."""
    sights = ("secret", "hidden") if has_rivals else ("secret",)
    held = [types.thing(field.type.of) for field, _ in declared.piles if not field.flags.isdisjoint(sights)]
    return code.each(_noting, tuple(dict.fromkeys(held))) if held else code


def _noting(held: tuple[types.Type, ...], _: ir.Routine, body: ir.Body) -> ir.Body:
    inside = statements(body)

    def noted(node: Node) -> Node | ir.Body:
        if not isinstance(node, ir.Ask):
            return node
        offers_things = any("thing" in shape for shapes in node.site.carries for shape in shapes)
        if not offers_things and not any(types.overlap(node.answer.type, each) for each in held):
            return node
        return (node, ir.Do(node.span, Op.PICK, (node.answer, _picked_before(node, inside), node.chooser)))

    return rewrite_statements(body, noted)


def _picked_before(ask: ir.Ask, inside: list[ir.Stmt]) -> ir.Expr:
    """The list that the answers go in, where several things are chosen one at a time."""
    loops = (each.body for each in inside if isinstance(each, ir.While) and ask in each.body)
    assigns = (each for body in loops for each in body if isinstance(each, ir.Assign))
    lists = (each.local for each in assigns if each.value == ir.with_item(each.local, ask.answer))
    return next(lists, ir.blank(types.list_of(types.NUMBER)))
