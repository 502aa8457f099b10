"""Precomputes, when the module loads, each list that depends only on constants and at most one thing."""

from functools import partial

from .. import ir
from ..ir.code import Code
from ..ir.ops import Op
from ..ir.signatures import Trait
from ..ir.walk import Node, free_locals, nodes, rewrite_children
from ..model import Kind
from ..model.symbols import question
from ..model.types import Tag
from ..stages.declarations import Declarations

_SHORT_LIST = 2
_MOST_WORK = 500_000


def precompute_tables(declared: Declarations, code: Code) -> Code:
    return code.each(_with_tables, declared, code, {})


def _with_tables(
    declared: Declarations, code: Code, tables: dict[ir.Expr, ir.Table], routine: ir.Routine, body: ir.Body
) -> ir.Body:
    def tabled(name: str, node: Node) -> Node:
        if isinstance(node, ir.Expr) and node.type.tag is Tag.LIST:
            table = _table_for(declared, code, name, node)
            if table is not None:
                table = tables.setdefault(node, table)
                return ir.Prim(node.type, Op.TABLE, (table.key,) if table.key else (), table)
        inner: Node = rewrite_children(node, partial(tabled, name))
        return inner

    return tuple(rewrite_children(each, partial(tabled, routine.name)) for each in body)


def _table_for(declared: Declarations, code: Code, name: str, items: ir.Expr) -> ir.Table | None:
    match items:
        case ir.Const(value=things) if items.type.shape == "*thing" and len(things) > _SHORT_LIST:
            return ir.Table(_name_of(declared, things), items)
        case ir.Query(op=Op.WHERE | Op.EACH) | ir.Prim(op=Op.JOIN | Op.UNIQUE | Op.SORTED_UNIQUE):
            pass
        case _:
            return None
    parts = nodes([items])
    queries = sum(isinstance(node, ir.Query) for node in parts)
    if queries > 1 or not all(_is_constant(node, code) for node in parts):
        return None
    match free_locals((items,)):
        case []:
            return ir.Table(f"{name} list", items)
        case [key] if key.type.tag is Tag.THING:
            # A test outside this list may have shown the key to be of a narrower kind.
            kinds = [node.field.kind for node in parts if isinstance(node, ir.Read) and key in nodes([node])]
            if last := _first_to_end(declared, key.type.of, *filter(None, kinds)):
                return ir.Table(f"{name} list by {key.name}", items, key, last)
    return None


@question
def _first_to_end(declared: Declarations, *kinds: Kind) -> Kind | None:
    """None if a row for each thing up to there is too much work."""
    first = min(kinds, key=lambda kind: kind.linked.stop)
    return first if first.linked.stop * declared.kind("Thing").linked.stop <= _MOST_WORK else None


def _is_constant(node: Node, code: Code) -> bool:
    match node:
        case ir.Read(field=field, owner=ir.Local() | ir.Prim(op=Op.FIRST_COPY, args=(ir.Local(),))):
            return field not in code.changing
        case ir.Prim(op=Op.MEMBERS, detail=Kind() as kind):
            return kind.name not in ("Space", "Player")
        case ir.Prim(op=op) | ir.Query(op=op):
            return Trait.PRECOMPUTE in op.traits
    return ir.is_plain(node)


def _name_of(declared: Declarations, things: tuple[int, ...]) -> str:
    spaces = declared.kind("Space").first
    names = [declared.thing_def_of(each).name if 0 < each < spaces else "space" for each in things]
    return f"every {names[0]}" if len(set(names)) == 1 else f"{names[0]} to {names[-1]}"
