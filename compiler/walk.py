"""Visiting and rewriting the intermediate form."""

import operator
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from attrs import evolve, fields

from . import ir

Node = ir.Expr | ir.Stmt
N = TypeVar("N", bound=Node)


def _child_names(node_class: type) -> tuple[str, ...]:
    holds_nodes = ("Expr", "Body", "Local", "Wording")
    return tuple(each.name for each in fields(node_class) if any(name in each.type for name in holds_nodes))


_NODE_CLASSES = [each for each in vars(ir).values() if isinstance(each, type) and issubclass(each, Node)]
_CHILD_NAMES: dict[type, tuple[str, ...]] = {each: _child_names(each) for each in _NODE_CLASSES}
_FIELD_NAMES: dict[type, tuple[str, ...]] = {
    each: tuple(f.name for f in fields(each)) for each in _NODE_CLASSES
}


def children(node: Node) -> Iterator[Node]:
    for name in _CHILD_NAMES[node.__class__]:
        child = getattr(node, name)
        if isinstance(child, tuple):
            yield from child
        elif child is not None:
            yield child


def nodes(roots: Iterable[Node]) -> list[Node]:
    """Every node under the roots, parents first, in source order."""
    found: list[Node] = []
    _gather(roots, found)
    return found


def _gather(roots: Iterable[Node], found: list[Node]) -> None:
    for node in roots:
        found.append(node)
        for name in _CHILD_NAMES[node.__class__]:
            child = getattr(node, name)
            if child.__class__ is tuple:
                if child:
                    _gather(child, found)
            elif child is not None:
                _gather((child,), found)


def contains(roots: Iterable[Node], *classes: type) -> bool:
    return any(isinstance(node, classes) for node in nodes(roots))


def rewrite(node: N, change: Callable[[Any], Any]) -> Any:
    """Applies `change` to every node, children first. It may replace a statement by a tuple of them."""
    for name in _CHILD_NAMES[node.__class__]:
        child = getattr(node, name)
        if child:
            new = rewrite_all(child, change) if child.__class__ is tuple else rewrite(child, change)
            if new is not child:
                node = _with(node, name, new)
    return change(node)


def rewrite_children(node: N, change: Callable[[Any], Any]) -> Any:
    """Applies `change` to the node's own children, for rewrites that work from the top down."""
    changed: dict[str, Any] = {}
    for name in _CHILD_NAMES[node.__class__]:
        child = getattr(node, name)
        old = child if isinstance(child, tuple) else () if child is None else (child,)
        new = tuple(map(change, old))
        if any(map(operator.is_not, old, new)):
            changed[name] = new if isinstance(child, tuple) else new[0]
    return evolve(node, **changed) if changed else node


def _with(node: Any, name: str, child: object) -> Any:
    """As `evolve`, but quicker."""
    make: Callable[..., N] = node.__class__
    return make(*[child if each == name else getattr(node, each) for each in _FIELD_NAMES[node.__class__]])


def rewrite_all(roots: tuple[N, ...], change: Callable[[Any], Any]) -> tuple[N, ...]:
    result: list[N] = []
    unchanged = True
    for root in roots:
        new = rewrite(root, change)
        if new is not root:
            unchanged = False
            if new.__class__ is tuple:
                result += new
                continue
        result.append(new)
    return roots if unchanged else tuple(result)


def substitute(node: N, values: dict[ir.Local, ir.Expr]) -> Any:
    return rewrite(node, lambda each: values.get(each, each) if isinstance(each, ir.Local) else each)


def locals_in(roots: Iterable[Node]) -> list[ir.Local]:
    return list(dict.fromkeys(node for node in nodes(roots) if isinstance(node, ir.Local)))


def bound_by(node: Node) -> tuple[ir.Local, ...]:
    """The locals that this node itself gives a value."""
    match node:
        case ir.Assign(local=local) | ir.Ask(answer=local) | ir.Catch(ending=local):
            return (local,)
        case ir.ForEach(item=local) | ir.Query(item=local):
            return (local,)
        case ir.Trace(result=ir.Local() as local):
            return (local,)
        case ir.Call(results=results):
            return results
    return ()


def assigned_in(roots: Iterable[Node]) -> set[ir.Local]:
    return {local for node in nodes(roots) for local in bound_by(node)}


def free_locals(roots: tuple[Node, ...]) -> list[ir.Local]:
    bound = assigned_in(roots)
    return [local for local in locals_in(roots) if local not in bound]
