"""Grows a local list in place, within a loop where nothing else can come to hold it."""

from functools import partial

from attrs import evolve

from .. import ir
from ..graph import Calls, leading_to, reaches
from ..walk import Node, nodes, rewrite_all

# These look at the list, which is their last operand, and keep nothing of it.
_GLANCES = ("in", "some", "count", "position", "first", "last")


def grow_in_place(calls: Calls) -> None:
    """Copies of a game share the lists in its frames, so a loop that can pause is left alone."""
    pausing = leading_to(calls, _is_ask)

    def rewritten(body: ir.Body) -> ir.Body:
        result: list[ir.Stmt] = []
        for statement in body:
            grown = _grown_in(statement) if isinstance(statement, ir.ForEach) else []
            if grown and not reaches([statement], pausing, _is_ask):
                span = statement.span
                result += [ir.Assign(span, each, ir.Prim(each.type, "copy", (each,))) for each in grown]
                result += rewritten(rewrite_all((statement,), partial(_appending, grown)))
                result += [ir.Assign(span, each, ir.Prim(each.type, "capped", (each,))) for each in grown]
            elif isinstance(statement, ir.If):
                result.append(
                    evolve(
                        statement, then=rewritten(statement.then), otherwise=rewritten(statement.otherwise)
                    )
                )
            elif isinstance(statement, ir.ForEach | ir.While | ir.Catch):
                result.append(evolve(statement, body=rewritten(statement.body)))
            else:
                result.append(statement)
        return tuple(result)

    for routine in calls:
        routine.body = rewritten(routine.body)


def _is_ask(node: Node) -> bool:
    return isinstance(node, ir.Ask)


def _addition(node: Node) -> tuple[ir.Local, ir.Expr] | None:
    match node:
        case ir.Assign(
            local=local,
            value=ir.Prim(
                op="capped", args=(ir.Prim(op="join", args=(same, ir.Prim(op="list", args=(item,)))),)
            ),
        ) if same is local:
            return local, item
    return None


def _grown_in(loop: ir.ForEach) -> list[ir.Local]:
    inside = nodes([loop])
    added = [addition[0] for node in inside if (addition := _addition(node))]
    glanced = [node.args[-1] for node in inside if isinstance(node, ir.Prim) and node.op in _GLANCES]
    return [
        local
        for local in dict.fromkeys(added)
        if sum(node is local for node in inside)
        == 2 * added.count(local) + sum(each is local for each in glanced)
    ]


def _appending(grown: list[ir.Local], node: Node) -> Node:
    addition = _addition(node)
    if addition is None or addition[0] not in grown:
        return node
    assert isinstance(node, ir.Stmt)
    return ir.Do(node.span, "append", addition)
