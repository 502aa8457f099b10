"""Tells the runtime of each thing that is chosen and may lie in a secret pile."""

from .. import ir, types
from ..graph import Calls
from ..model import Program
from ..walk import Node, rewrite_statements, statements


def note_picks(program: Program, calls: Calls) -> None:
    held = [types.thing(field.type.of) for field, _ in program.piles if "secret" in field.flags]
    for routine in calls if held else ():
        routine.body = _noting(routine.body, held)


def _noting(body: ir.Body, held: list[types.Type]) -> ir.Body:
    asks = {each.answer: each for each in statements(body) if isinstance(each, ir.Ask)}

    def noted(node: Node) -> Node | ir.Body:
        match node:
            case ir.Ask(answer=picked) if not node.site.by_name:
                ask = node
            case ir.Assign(local=picked, value=ir.Prim(op="slot", args=(ir.Local() as option,))) if (
                option in asks
            ):
                ask = asks[option]
            case _:
                return node
        if not any(types.overlap(picked.type.item or picked.type, each) for each in held):
            return node
        things = picked if picked.type.item else ir.Prim(types.list_of(picked.type), "list", (picked,))
        return (node, ir.Do(node.span, "pick", (things, ask.chooser)))

    return rewrite_statements(body, noted) if asks else body
