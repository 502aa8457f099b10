"""Turns copy-and-append into append in place, in a loop where the local list has no alias.

Where loops inside loops also search that list, as a flood fill does, a set beside it answers them. So
does one for each other list that they search and never change.
"""

from functools import partial

from .. import ir
from ..analysis.call_graph import leading_to, reaches
from ..ir.code import Code
from ..ir.ops import Op
from ..ir.signatures import Trait
from ..ir.walk import Node, assigned_in, has_trait, is_ask, is_prim, nodes, rewrite_all, rewrite_blocks
from ..model.types import Tag, Type


def grow_in_place(code: Code) -> Code:
    """Copies of a game share the lists in its frames, so a loop that can pause is left alone."""
    return code.each(_grown_in_place, leading_to(code, is_ask))


def _grown_in_place(pausing: set[ir.Routine], _: ir.Routine, whole: ir.Body) -> ir.Body:
    def rewritten(body: ir.Body) -> ir.Body:
        result: list[ir.Stmt] = []
        for statement in body:
            grown = _grown_in(statement) if isinstance(statement, ir.ForEach | ir.While) else []
            if grown and not reaches([statement], pausing, is_ask):
                span = statement.span
                result += [ir.Assign(span, each, ir.derived(Op.COPY, each)) for each in grown]
                sets = _sets_for(grown, statement)
                result += [ir.Assign(span, sets[each], ir.derived(Op.SET, each)) for each in sets]
                result += rewritten(rewrite_all((statement,), partial(_appending, grown, sets)))
                result += [ir.Assign(span, each, ir.derived(Op.CAPPED, each)) for each in grown]
            else:
                result.append(rewrite_blocks(statement, rewritten))
        return tuple(result)

    return rewritten(whole)


def _addition(node: Node) -> tuple[ir.Local, ir.Expr] | None:
    match node:
        case ir.Assign(_, local, ir.Prim(op=Op.CAPPED, args=(ir.Prim(op=Op.JOIN, args=(same, added)),))):
            if same is local and is_prim(added, Op.LIST) and len(added.args) == 1:
                return local, added.args[0]
    return None


def _grown_in(loop: ir.Stmt) -> list[ir.Local]:
    inside = nodes([loop])
    added = [addition[0] for node in inside if (addition := _addition(node))]
    glanced = [node.args[-1] for node in inside if has_trait(node, Trait.BORROWS)]
    return [
        local
        for local in dict.fromkeys(added)
        if sum(node is local for node in inside)
        == 2 * added.count(local) + sum(each is local for each in glanced)
    ]


def _sets_for(grown: list[ir.Local], loop: ir.Stmt) -> dict[ir.Local, ir.Local]:
    inner = [node for node in nodes([loop])[1:] if isinstance(node, ir.ForEach)]
    searched = [node.args[1] for node in nodes(inner) if is_prim(node, Op.IN)]
    locals_ = [
        each for each in searched if isinstance(each, ir.Local) and each.type.shape in ("*thing", "*number")
    ]
    if not any(local in grown for local in locals_):
        return {}
    changed = assigned_in([loop]).difference(grown)
    return {local: ir.Local(Type(Tag.SET), f"{local.name} set") for local in locals_ if local not in changed}


def _appending(grown: list[ir.Local], sets: dict[ir.Local, ir.Local], node: Node) -> Node | ir.Body:
    match node:
        case ir.Prim(op=Op.IN, args=(item, ir.Local() as local)) if local in sets:
            return ir.test(Op.IN, item, sets[local])
        case ir.Assign(span) if (addition := _addition(node)) and addition[0] in grown:
            local = addition[0]
            last = addition[1] if isinstance(addition[1], ir.Local) else ir.numeric(Op.LAST, local)
            adding = (ir.Do(span, Op.ADD_TO_SET, (sets[local], last)),) if local in sets else ()
            return (ir.Do(span, Op.APPEND, addition), *adding)
    return node
