"""Decides how each choice's options are put in order and freed of repeats. Often they already are."""

from .. import ir
from ..graph import Calls
from ..model import Field
from ..walk import Node, nodes, rewrite_all

_ORDERED_AND_DISTINCT = ("members", "neighbours", "sides", "marked", "numbers")


def resolve_options(calls: Calls) -> None:
    stores = [node for routine in calls for node in nodes(routine.body) if isinstance(node, ir.Store)]
    growing = {
        store.field
        for store in stores
        if _source_of(store.value) != ir.Read(store.field.type, store.field, raw=True)
    }

    def resolved(node: Node) -> Node:
        if not isinstance(node, ir.Prim) or node.op != "options":
            return node
        kind = node.type.item.kind if node.type.item else None
        if kind is not None and any(design.copies > 1 for design in kind.all_designs()):
            return ir.Prim(node.type, "distinct", node.args)
        if _is_tidy(_source_of(node.args[0]), kind is not None, growing):
            return node.args[0]
        # Things are offered as they were declared, because the order they lie in may be secret.
        return ir.Prim(node.type, "sorted_unique" if kind else "unique", node.args)

    for routine in calls:
        routine.body = rewrite_all(routine.body, resolved)


def _source_of(items: ir.Expr) -> ir.Expr:
    """The list that this one keeps some items of, in the same order."""
    match items:
        case (
            ir.Query(op="where" | "lowest" | "highest", source=inner) | ir.Prim(op="without", args=(inner, _))
        ):
            return _source_of(inner)
    return items


def _is_tidy(items: ir.Expr, are_things: bool, growing: set[Field]) -> bool:
    match items:
        case ir.Prim(op=op):
            return op in _ORDERED_AND_DISTINCT
        case ir.Const(value=values):
            return len(set(values)) == len(values) and (not are_things or list(values) == sorted(values))
        case ir.Read(field=field, owner=None) if field not in growing:
            # `sample` may swap one hidden thing for another, and so upset their order.
            return not are_things and len(set(field.default)) == len(field.default)
    return False
