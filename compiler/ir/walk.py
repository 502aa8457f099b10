"""Visiting and rewriting the IR, and simple questions about it."""

import operator
from collections.abc import Callable, Iterable
from typing import Any, TypeGuard, TypeVar

from attrs import evolve, fields

from .. import ir
from .ops import Op
from .signatures import Trait

Node = ir.Expr | ir.Stmt
N = TypeVar("N", bound=Node)
Change = Callable[[Any], Any]


ONE, MANY, BLOCK = "an expression or None", "a tuple of expressions", "a tuple of statements"
TARGET, TARGETS = "a local that the node gives a value, or None", "a tuple of such locals"
# The attributes of each class of node that hold nodes, in source order.
CHILDREN: dict[type, dict[str, str]] = {
    ir.Const: {},
    ir.Local: {},
    ir.Prim: {"args": MANY},
    ir.Read: {"owner": ONE, "actor": ONE},
    ir.Apply: {"actor": ONE, "args": MANY},
    ir.Query: {"item": TARGET, "source": ONE, "body": ONE},
    ir.Invoke: {"args": MANY},
    ir.Block: {"captured": MANY},
    ir.Wording: {"values": MANY},
    ir.Assign: {"local": TARGET, "value": ONE},
    ir.Store: {"owner": ONE, "value": ONE},
    ir.Do: {"args": MANY},
    ir.Call: {"actor": ONE, "args": MANY, "results": TARGETS},
    ir.CarryOut: {"effect": ONE, "actor": ONE},
    ir.If: {"test": ONE, "then": BLOCK, "otherwise": BLOCK},
    ir.While: {"test": ONE, "body": BLOCK},
    ir.ForEach: {"item": TARGET, "source": ONE, "body": BLOCK, "unless_broken": BLOCK},
    ir.Break: {},
    ir.Return: {"value": ONE},
    ir.Ask: {"chooser": ONE, "options": ONE, "details": MANY, "answer": TARGET},
    ir.Catch: {"body": BLOCK, "ending": TARGET},
    ir.Raise: {"ending": ONE},
    ir.Hold: {"body": BLOCK},
    ir.Together: {"body": BLOCK},
    ir.Note: {"wording": ONE},
    ir.Mark: {"wording": ONE},
    ir.Trace: {"args": MANY, "result": TARGET},
}
_BLOCK_NAMES = {each: [name for name in held if held[name] is BLOCK] for each, held in CHILDREN.items()}
_TARGET_NAMES = {
    each: name for each, held in CHILDREN.items() for name in held if held[name] in (TARGET, TARGETS)
}
# Every pass leans on these walks, so each class of node gets its own: see `_write_walks`.
_GATHER: dict[type, Callable[[Any, list[Node]], None]] = {}
_OWN: dict[type, Callable[[Any], tuple[Node, ...]]] = {}
_REWRITE: dict[type, Callable[[Any, Change], Any]] = {}


def children(node: Node) -> tuple[Node, ...]:
    return _OWN[node.__class__](node)


def blocks_of(statement: ir.Stmt) -> list[ir.Body]:
    return [getattr(statement, name) for name in _BLOCK_NAMES[statement.__class__]]


def nodes(roots: Iterable[Node]) -> list[Node]:
    """Every node under the roots, parents first, in source order."""
    found: list[Node] = []
    for root in roots:
        _GATHER[root.__class__](root, found)
    return found


def statements(body: ir.Body) -> list[ir.Stmt]:
    """As `nodes`, but without the expressions."""
    found = []
    for statement in body:
        found.append(statement)
        for name in _BLOCK_NAMES[statement.__class__]:
            found += statements(getattr(statement, name))
    return found


def contains(roots: Iterable[Node], *classes: type) -> bool:
    return any(isinstance(node, classes) for node in nodes(roots))


def rewrite(node: N, change: Change) -> Any:
    """Applies `change` to every node, children first. It may replace a statement by a tuple of them."""
    return _REWRITE[node.__class__](node, change)


def rewrite_children(node: N, change: Change) -> Any:
    """Applies `change` to the node's own children, for rewrites that work from the top down."""
    changed: dict[str, Any] = {}
    for name in CHILDREN[node.__class__]:
        child = getattr(node, name)
        old = child if isinstance(child, tuple) else () if child is None else (child,)
        new = tuple(map(change, old))
        if any(map(operator.is_not, old, new)):
            changed[name] = new if isinstance(child, tuple) else new[0]
    return evolve(node, **changed) if changed else node


def rewrite_all(roots: tuple[N, ...], change: Change) -> tuple[N, ...]:
    result: list[N] = []
    unchanged = True
    for root in roots:
        new = _REWRITE[root.__class__](root, change)
        if new is not root:
            unchanged = False
            if new.__class__ is tuple:
                result += new
                continue
        result.append(new)
    return roots if unchanged else tuple(result)


def rewrite_statements(body: ir.Body, change: Change) -> ir.Body:
    """As `rewrite_all`, for a change that leaves every expression alone."""
    result: list[ir.Stmt] = []
    for statement in body:
        for name in _BLOCK_NAMES[statement.__class__]:
            block = getattr(statement, name)
            if block and (inner := rewrite_statements(block, change)) is not block:
                changed: dict[str, Any] = {name: inner}
                statement = evolve(statement, **changed)
        new = change(statement)
        result += new if new.__class__ is tuple else (new,)
    return body if len(result) == len(body) and all(map(operator.is_, result, body)) else tuple(result)


def rewrite_blocks(statement: N, change: Callable[[ir.Body], ir.Body]) -> N:
    """Applies `change` to each of the statement's own blocks, whole."""
    changed: dict[str, Any] = {
        name: change(getattr(statement, name)) for name in _BLOCK_NAMES[statement.__class__]
    }
    return evolve(statement, **changed) if changed else statement


def _write_walks(node_class: type) -> None:
    """Spelt out field by field, as attrs does with `__init__`, they take half the time of a loop."""
    gathering, rewriting = ["found.append(node)"], []
    names = CHILDREN[node_class]
    for name, holds in names.items():
        if holds not in (ONE, TARGET):
            gathering.append(f"for each in node.{name}: GATHER[each.__class__](each, found)")
            rewriting.append(f"{name} = node.{name} and rewrite_all(node.{name}, change)")
        else:
            gathering.append(f"if each := node.{name}: GATHER[each.__class__](each, found)")
            rewriting.append(f"{name} = (each := node.{name}) and REWRITE[each.__class__](each, change)")
    changed = " or ".join(f"{name} is not node.{name}" for name in names) or "False"
    parts = ", ".join(each.name if each.name in names else f"node.{each.name}" for each in fields(node_class))
    rewriting.append(f"return change(make({parts}) if {changed} else node)")
    made: dict[str, Any] = {
        "GATHER": _GATHER,
        "REWRITE": _REWRITE,
        "rewrite_all": rewrite_all,
        "make": node_class,
    }
    exec("\n    ".join(["def gather(node, found):", *gathering]), made)
    exec("\n    ".join(["def rewrite(node, change):", *rewriting]), made)
    _GATHER[node_class], _REWRITE[node_class] = made["gather"], made["rewrite"]
    own = (
        f"((node.{name},) if node.{name} else ())" if names[name] in (ONE, TARGET) else f"node.{name}"
        for name in names
    )
    _OWN[node_class] = eval(f"lambda node: {' + '.join(own) or '()'}")


for _each in CHILDREN:
    _write_walks(_each)


def substitute(node: N, values: dict[ir.Local, ir.Expr]) -> Any:
    return rewrite(node, lambda each: values.get(each, each) if isinstance(each, ir.Local) else each)


def locals_in(roots: Iterable[Node]) -> list[ir.Local]:
    return list(dict.fromkeys(node for node in nodes(roots) if isinstance(node, ir.Local)))


def bound_by(node: Node) -> tuple[ir.Local, ...]:
    """The locals that this node itself gives a value."""
    name = _TARGET_NAMES.get(node.__class__)
    bound = name and getattr(node, name)
    return () if not bound else bound if isinstance(bound, tuple) else (bound,)


def assigned_in(roots: Iterable[Node]) -> set[ir.Local]:
    return {local for node in nodes(roots) for local in bound_by(node)}


def free_locals(roots: tuple[Node, ...]) -> list[ir.Local]:
    bound = assigned_in(roots)
    return [local for local in locals_in(roots) if local not in bound]


def bare(value: ir.Expr, *also: Op) -> ir.Expr:
    """Without the checks that it is there, and of the right kind; and `also` without these operations."""
    while has_trait(value, Trait.CAST) or is_prim(value, *also):
        value = value.args[0]
    return value


def contains_chance(*roots: Node) -> bool:
    return any(isinstance(node, ir.Prim) and node.op.uses_chance for node in nodes(roots))


def is_prim(node: Node | None, *ops: Op) -> TypeGuard[ir.Prim]:
    return isinstance(node, ir.Prim) and node.op in ops


def is_do(node: Node, *ops: Op) -> TypeGuard[ir.Do]:
    return isinstance(node, ir.Do) and node.op in ops


def has_trait(node: Node, trait: Trait) -> TypeGuard[ir.Prim]:
    return isinstance(node, ir.Prim) and trait in node.op.traits


def is_a_move(node: Node) -> TypeGuard[ir.Do]:
    return isinstance(node, ir.Do) and node.op in (Op.PUT, Op.PUT_ALL)


def is_raise(node: Node) -> bool:
    return isinstance(node, ir.Raise)


def is_ask(node: Node) -> bool:
    return isinstance(node, ir.Ask)


def breaks_out(body: ir.Body) -> bool:
    """Whether it holds a `Break` that belongs to a loop around it."""
    for statement in body:
        own = statement.body if isinstance(statement, ir.While | ir.ForEach) else None
        if isinstance(statement, ir.Break) or any(
            breaks_out(each) for each in blocks_of(statement) if each is not own
        ):
            return True
    return False


def conjuncts(test: ir.Expr, op: Op = Op.AND) -> list[ir.Expr]:
    """With `Op.OR`, its disjuncts."""
    if is_prim(test, op):
        return [part for arg in test.args for part in conjuncts(arg, op)]
    return [test]


def arguments(call: ir.Call | ir.Apply, callee: ir.Routine) -> dict[ir.Local, ir.Expr]:
    """What the call gives for the callee's actor and each of its parameters."""
    actor = {callee.actor: call.actor} if callee.actor and call.actor else {}
    return actor | dict(zip(callee.params, call.args, strict=False))


def opposite(test: ir.Expr) -> ir.Expr:
    return test.args[0] if is_prim(test, Op.NOT) else ir.negated(test)
