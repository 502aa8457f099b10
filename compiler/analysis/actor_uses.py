"""Reduces a block to the steps that decide who acts, and those that need somebody to."""

from collections.abc import Iterable, Iterator

from attrs import frozen

from rulewright.dsl.source import Span

from .. import ir
from ..ir.ops import Op
from ..ir.walk import Node, children, is_prim
from ..memo import per_object
from ..model import Field
from ..model.types import Tag

# What lowering calls a routine's actor, and the one under `as`.
_ACTORS = ("actor", "acting")


@frozen
class Demand:
    """A `NEED` or a `NARROW` of an actor."""

    span: Span | None
    cast: ir.Prim


@frozen
class Use:
    """Of a routine or a computed field. `hands_on` if it is given the block that this action was."""

    span: Span | None
    target: ir.Routine | Field
    actor: ir.Expr
    blocks: tuple[ir.Routine, ...] = ()
    hands_on: bool = False


@frozen
class Fork:
    test: ir.Expr
    then: "Steps"
    otherwise: "Steps"


Step = Demand | Use | Fork | ir.Assign | ir.CarryOut | ir.Return
Steps = tuple[Step, ...]


@per_object
def steps_in(roots: tuple[Node, ...]) -> Steps:
    return _steps(roots, None)


def actor_in(value: ir.Expr) -> ir.Local | None:
    """The actor that the value is, but for being fitted to its gap."""
    while isinstance(value, ir.Prim) and value.op in (Op.SAME, Op.NEED, Op.NARROW):
        value = value.args[0]
    return value if isinstance(value, ir.Local) and value.name in _ACTORS else None


def _steps(roots: Iterable[Node], span: Span | None) -> Steps:
    return tuple(step for root in roots for step in _steps_of(root, span))


def _steps_of(node: Node, span: Span | None) -> Iterator[Step]:
    span = node.span if isinstance(node, ir.Stmt) else span
    match node:
        case ir.Const() | ir.Local():
            return
        case ir.If():
            yield from _fork(node.test, node.then, node.otherwise, span)
            return
        case ir.Prim(op=Op.IF):
            yield from _fork(node.args[0], node.args[1:2], node.args[2:], span)
            return
        case ir.Prim(op=Op.AND | Op.OR, args=(first, *rest)) if rest:
            later = [ir.Prim(node.type, node.op, tuple(rest))]
            then, otherwise = (later, []) if node.op is Op.AND else ([], later)
            yield from _fork(first, then, otherwise, span)
            return
    yield from _steps(children(node), span)
    match node:
        case ir.Prim() if is_prim(node, Op.NEED) or is_prim(node, Op.NARROW):
            yield from [Demand(span, node)] if actor_in(node) else ()
        case ir.Call() | ir.Apply():
            blocks = tuple(each.routine for each in node.args if isinstance(each, ir.Block))
            hands_on = not blocks and any(each.type.tag is Tag.EFFECT for each in node.args)
            yield Use(span, node.routine, node.actor or ir.NOBODY, blocks, hands_on)
        case ir.Read() if node.field.is_routine:
            yield Use(span, node.field, node.actor or ir.NOBODY)
        case ir.Assign() if actor_in(node.local):
            yield node
        case ir.CarryOut() | ir.Return():
            yield node


def _fork(test: ir.Expr, then: Iterable[Node], otherwise: Iterable[Node], span: Span | None) -> Steps:
    fork = Fork(test, _steps(then, span), _steps(otherwise, span))
    return (*_steps_of(test, span), *([fork] if fork.then or fork.otherwise else ()))
