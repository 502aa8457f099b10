"""Rewrites `any` and `where` queries as plain loops where they stand alone.

A generator or a comprehension is a function of its own in Python 3.11, and costs more than a short loop.
"""

from attrs import evolve

from rulewright.dsl.source import Span

from .. import ir
from ..ir.code import Code
from ..ir.ops import Op
from ..ir.walk import Node, locals_in, nodes, rewrite_statements
from ..model.types import TRUTH

# Python allows only so many loops inside one another.
_MOST_LOOPS = 3


def queries_to_loops(code: Code) -> Code:
    return code.each(_with_loops)


def _with_loops(_: ir.Routine, body: ir.Body) -> ir.Body:
    return rewrite_statements(body, _unfolded)


def _unfolded(node: Node) -> Node | ir.Body:
    match node:
        case ir.Assign(span, local, ir.Query(op=Op.WHERE) as found) if local not in locals_in([found]):
            return _filling(local, found, span)
        case (
            ir.Assign(value=ir.Query(op=Op.WHERE) as found) | ir.Return(value=ir.Query(op=Op.WHERE) as found)
        ):
            kept = ir.Local(found.type, "kept")
            return (*_filling(kept, found, node.span), evolve(node, value=kept))
        case ir.Return(span, ir.Prim(op=Op.NOT, args=(test,))) if _searches(test):
            return (*_exit_if(test, ir.Return(span, ir.NO)), ir.Return(span, ir.YES))
        case ir.Return(span, ir.Expr(type=of) as test) if of == TRUTH and _searches(test):
            return (*_exit_if(test, ir.Return(span, ir.YES)), ir.Return(span, ir.NO))
        case ir.If(test=test, then=(ir.Return(value=ir.Const() | ir.Local() | None) as leave,), otherwise=()):
            return _exit_if(test, leave) if _searches(test) else node
        case ir.Assign(span, local, ir.Query(op=Op.ANY) as search) if local not in locals_in([search]):
            return _finding(local, search, span)
        case ir.If(span, ir.Query(op=Op.ANY) as search):
            found_one = ir.Local(TRUTH, "found")
            return (*_finding(found_one, search, span), evolve(node, test=found_one))
    return node


def _finding(local: ir.Local, search: ir.Query, span: Span) -> ir.Body:
    stop = ir.If(span, search.body, (ir.Assign(span, local, ir.YES), ir.Break(span)))
    return (ir.Assign(span, local, ir.NO), ir.ForEach(span, search.item, search.source, (stop,)))


def _filling(local: ir.Local, found: ir.Query, span: Span) -> ir.Body:
    keep = ir.If(span, found.body, (ir.Do(span, Op.APPEND, (local, found.item)),))
    fresh = ir.Assign(span, local, ir.Prim(local.type, Op.NEW_LIST))
    return (fresh, ir.ForEach(span, found.item, found.source, (keep,)))


def _searches(test: ir.Expr) -> bool:
    return 0 < sum(isinstance(node, ir.Query) and node.op is Op.ANY for node in nodes([test])) <= _MOST_LOOPS


def _exit_if(test: ir.Expr, leave: ir.Stmt) -> ir.Body:
    span = leave.span
    match test:
        case ir.Query(op=Op.ANY):
            return (ir.ForEach(span, test.item, test.source, _exit_if(test.body, leave)),)
        case ir.Prim(op=Op.NOT, args=(ir.Query(op=Op.ANY) as search,)):
            found = ir.If(span, search.body, (ir.Break(span),))
            return (ir.ForEach(span, search.item, search.source, (found,), (leave,)),)
        case ir.Prim(op=Op.OR, args=parts) if _searches(test):
            return tuple(step for part in parts for step in _exit_if(part, leave))
        case ir.Prim(op=Op.AND, args=(*first, last)) if _searches(last):
            return (ir.If(span, ir.all_of(first), _exit_if(last, leave)),)
    return (ir.If(span, test, (leave,)),)
