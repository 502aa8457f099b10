"""Sorts each choice's options and removes repeats, unless they are known to be a sorted set already."""

from attrs import evolve

from .. import ir
from ..ir.code import Code
from ..ir.ops import Op
from ..ir.signatures import Trait
from ..ir.walk import Node, bound_by, is_prim, rewrite_all, statements
from ..memo import per_object
from ..model import Field
from ..stages.starting_values import StartingValues

Holder = Field | ir.Local


def resolve_options(starts: StartingValues, code: Code) -> Code:
    return code.each(_resolved, _sorted_holders(starts, code))


def _resolved(in_order: set[Holder], _: ir.Routine, body: ir.Body) -> ir.Body:
    def resolved(node: Node) -> Node:
        if is_prim(node, Op.UNSEAL):
            # Only the analysis of secrets needs to know whose answer it was.
            return ir.Prim(node.type, Op.INDEX, node.args[:2])
        if not is_prim(node, Op.OPTIONS):
            return node
        kind = node.type.held
        if kind is not None and kind.has_copies():
            return ir.Prim(node.type, Op.DISTINCT, node.args)
        source = _source_of(node.args[0])
        if _is_sorted_set(source) or _holder_of(source) in in_order:
            return node.args[0]
        # Things are offered as they were declared, because the order they lie in may be secret.
        return ir.Prim(node.type, Op.SORTED_UNIQUE if kind else Op.UNIQUE, node.args[:1])

    return rewrite_all(body, resolved)


def remove_answers_in_place(code: Code) -> Code:
    """What was just chosen from a list is sure to be in it, which makes it quicker to take out."""
    return code.each(_removing_answers)


def _removing_answers(_: ir.Routine, whole: ir.Body) -> ir.Body:
    def rewritten(body: ir.Body) -> ir.Body:
        result: list[ir.Stmt] = []
        for statement in body:
            if isinstance(statement, ir.While | ir.ForEach):
                statement = evolve(statement, body=rewritten(statement.body))
            elif isinstance(statement, ir.If) and result:
                statement = _removing_in_place(result[-1], statement)
            result.append(statement)
        return tuple(result)

    return rewritten(whole)


def _removing_in_place(offering: ir.Stmt, asking: ir.If) -> ir.If:
    match offering, asking.then:
        case ir.Assign(local=offered, value=ir.Local() as items), (
            ir.Ask() as ask,
            ir.Stmt(span) as after,
            *rest,
        ):
            if ask.options is offered and after == ir.Assign(span, items, ir.without_item(items, ask.answer)):
                copy = ir.Assign(span, items, ir.derived(Op.COPY, items))
                return evolve(asking, then=(ask, copy, ir.Do(span, Op.REMOVE, (items, ask.answer)), *rest))
    return asking


def _sorted_holders(starts: StartingValues, code: Code) -> set[Holder]:
    """The names and fields that start with a sorted set, and only ever lose items from it."""
    given: dict[Holder, list[ir.Expr | None]] = {}
    for routine in code:
        for holder, value in _lists_set_in(code[routine]):
            start = [ir.Const(holder.type, starts.default(holder))] if isinstance(holder, Field) else []
            given.setdefault(holder, [*start]).append(value)
    params = {param for routine in code for param in routine.params}

    def stays_sorted(holder: Holder, value: ir.Expr | None) -> bool:
        return value is not None and (
            _is_sorted_set(_source_of(value)) or _holder_of(_source_of(value)) is holder
        )

    return {each for each in given.keys() - params if all(stays_sorted(each, value) for value in given[each])}


@per_object
def _lists_set_in(body: ir.Body) -> list[tuple[Holder, ir.Expr | None]]:
    found: list[tuple[Holder, ir.Expr | None]] = []
    for node in statements(body):
        if isinstance(node, ir.Store) and node.owner is None:
            found.append((node.field, node.value))
        found += [(local, node.value if isinstance(node, ir.Assign) else None) for local in bound_by(node)]
    # `sample` may swap one hidden thing for another, and so upset their order. It never swaps spaces.
    steady = ("list of number", "list of Space")
    return [(holder, value) for holder, value in found if holder.type.item and str(holder.type) in steady]


def _source_of(items: ir.Expr) -> ir.Expr:
    """The list that this one keeps some items of, in the same order."""
    match items:
        case ir.Query(op=Op.WHERE | Op.WITH_LOWEST | Op.WITH_HIGHEST):
            return _source_of(items.source)
        case ir.Prim(op=Op.WITHOUT):
            return _source_of(items.args[0])
    return items


def _holder_of(items: ir.Expr) -> Holder | None:
    if isinstance(items, ir.Read) and items.owner is None:
        return items.field
    return items if isinstance(items, ir.Local) else None


def _is_sorted_set(items: ir.Expr) -> bool:
    match items:
        case ir.Prim(op=op):
            return Trait.SORTED_SET in op.traits
        case ir.Const(value=values):
            in_order = items.type.shape != "*thing" or list(values) == sorted(values)
            return in_order and len(set(values)) == len(values)
    return False
