"""Specialises board operations, in a game with one size of board: tables, arithmetic and unrolled lines."""

from functools import partial

from attrs import evolve

from .. import ir
from ..ir.code import Code
from ..ir.ops import Op
from ..ir.signatures import Trait
from ..ir.walk import Node, assigned_in, contains, is_prim, rewrite, rewrite_all, substitute
from ..model import Field
from ..model.types import TRUTH, Tag, Type, list_of
from ..stages.wired import Wired

# Each local's value, as an expression that reads no state.
Known = dict[ir.Local, ir.Expr]

_SMALL_GAME = 1_000
_SHORT_LINES = range(1, 7)
_DIRECTIONS = 8
_GRID_TABLES = {
    Op.NEXT: "next",
    Op.RAY: "rays",
    Op.NEIGHBOURS: "neighbours",
    Op.SIDES: "sides",
    Op.ROW: "row",
    Op.COLUMN: "column",
}


def fixed_board(program: Wired, code: Code) -> "FixedBoard | None":
    atlas = program.declared.atlas
    is_fixed = atlas.is_plain and atlas.names and all(each == atlas.whole for each in atlas.mains.values())
    is_small = program.declared.linked(atlas.size) <= _SMALL_GAME
    return FixedBoard(program, code.changing) if is_fixed and is_small else None


class FixedBoard:
    def __init__(self, program: Wired, changing: frozenset[Field]) -> None:
        self.changing = changing
        self._declared = program.declared
        self._tables: dict[str, ir.Table] = {}
        self.spaces = program.declared.kind("Space")

    def is_short(self, items: ir.Expr) -> bool:
        held = items.type.held
        return held is self._declared.kind("Direction") or (is_prim(items, *_GRID_TABLES))

    def fixed(self, value: ir.Expr, known: Known) -> ir.Expr | None:
        """An equal expression that reads no state, if there is one."""
        match value:
            case ir.Const():
                return value
            case ir.Local():
                return known.get(value)
            case ir.Read(field=field, owner=ir.Expr() as owner) if field.kind and field not in self.changing:
                thing = self.fixed(owner, known)
                return (
                    evolve(value, owner=thing) if thing and is_below(thing, field.kind.linked.stop) else None
                )
            case ir.Prim(op=op, args=args, detail=table):
                parts = tuple(filter(None, (self.fixed(arg, known) for arg in args)))
                if len(parts) < len(args):
                    return None
                if op is Op.SAME:
                    return parts[0]
                if op in _GRID_TABLES:
                    return self._looked_up(value.type, _GRID_TABLES[op], *parts)
                rows = table.last.linked.stop if isinstance(table, ir.Table) and table.last else 0
                is_in_table = isinstance(table, ir.Table) and all(is_below(key, rows) for key in parts)
                if Trait.PER_SPACE in op.traits or is_in_table:
                    return evolve(value, args=parts)
        return None

    def fit(self, code: Code) -> Code:
        """Finds spaces by arithmetic, and unrolls a search along a short line."""
        bodies = {}
        for routine in code:
            ops = {node.op for node in code.nodes(routine) if isinstance(node, ir.Prim)}
            if Op.LINES in ops or Op.SPACE_AT in ops:
                steady = _constant_params(routine, code) if Op.LINES in ops else {}
                bodies[routine] = rewrite_all(code[routine], partial(self._fitted, steady))
        return code.replacing(bodies)

    def _fitted(self, steady: Known, node: Node) -> Node:
        match node:
            case ir.Prim(op=Op.SPACE_AT, args=(ir.Local() | ir.Const() as x, ir.Local() | ir.Const() as y)):
                return self._space_at(node, x, y)
            case ir.Query(source=ir.Prim(op=Op.LINES, args=(length, centre)) as lines):
                length = substitute(length, steady)
                if isinstance(length, ir.Const) and length.value in _SHORT_LINES:
                    source = self._looked_up(lines.type, f"lines[{length.value}]", centre)
                    body = rewrite(node.body, partial(_unrolled, node.item, length.value))
                    return evolve(node, source=source, body=body)
        return node

    def _space_at(self, node: ir.Prim, column: ir.Expr, row: ir.Expr) -> ir.Expr:
        start, on_board, terms = self.spaces.first, list[ir.Expr](), list[ir.Expr]()
        columns, rows = self._declared.atlas.columns, self._declared.atlas.rows
        for place, most, stride in ((column, columns, 1), (row, rows, columns)):
            if isinstance(place, ir.Const) and 0 < place.value <= most:
                start += (place.value - 1) * stride
                continue
            on_board += [ir.test(Op.GT, place, ir.number(0)), ir.test(Op.LE, place, ir.number(most))]
            # Typed as a space, it is spared the check on the size of numbers.
            before = ir.Prim(node.type, Op.SUBTRACT, (place, ir.number(1)))
            terms.append(
                before if stride == 1 else ir.Prim(node.type, Op.MULTIPLY, (before, ir.number(stride)))
            )
        found: ir.Expr = ir.Const(node.type, start)
        for term in terms:
            found = ir.Prim(node.type, Op.ADD, (found, term))
        return ir.Prim(node.type, Op.IF, (ir.all_of(on_board), found, ir.NOBODY)) if terms else node

    def _looked_up(self, of: Type, name: str, space: ir.Expr, way: ir.Expr | None = None) -> ir.Expr:
        row = list_of(of) if way else of
        whole = ir.Prim(list_of(row), Op.GRID_TABLE, (), name)
        table = self._tables.setdefault(name, ir.Table(f"board {name}", whole))
        found = ir.Prim(row, Op.INDEX, (ir.Prim(whole.type, Op.TABLE, (), table), space))
        if way is None:
            return found
        directions = self._declared.kind("Direction")
        turned = ir.numeric(Op.SUBTRACT, way, ir.Const(directions.type, directions.first))
        return ir.Prim(of, Op.INDEX, (found, ir.numeric(Op.MODULO, turned, ir.number(_DIRECTIONS))))


def is_below(thing: ir.Expr, end: int) -> bool:
    return thing.type.tag is Tag.THING and thing.type.of.linked.stop <= end


def _constant_params(routine: ir.Routine, code: Code) -> Known:
    """The numbers that every call gives alike."""
    callers = [caller for caller, called in code.calls.items() if routine in called]
    if routine.fixed_signature or any(code.cases(caller) for caller in callers):
        return {}
    sites = (
        node for caller in callers for node in code.nodes(caller) if isinstance(node, ir.Call | ir.Apply)
    )
    given = [site.args for site in sites if site.routine is routine]
    changed = assigned_in(code[routine])
    return {
        param: args[0]
        for param, *args in zip(routine.params, *given, strict=True)
        if args and param not in changed and isinstance(args[0], ir.Const) and len(set(args)) == 1
    }


def _unrolled(line: ir.Local, length: int, node: Node) -> Node:
    match node:
        case ir.Query(op=Op.ANY, item=item, body=test) if node.source is line and not contains(
            [test], ir.Query
        ):
            along = (ir.Prim(item.type, Op.INDEX, (line, ir.number(at))) for at in range(length))
            return ir.any_of([substitute(test, {item: space}) for space in along])
        case ir.Prim(op=Op.NOT, args=(ir.Prim(op=Op.OR, args=tests),)):
            unequal = [each for each in tests if is_prim(each, Op.NE)]
            if len(unequal) == len(tests):
                return ir.all_of([ir.Prim(TRUTH, Op.EQ, each.args) for each in unequal])
    return node
