"""Emits Python for each expression."""

from ... import ir
from ...ir.ops import Op
from ...ir.walk import is_prim
from ...model import Field, Kind
from ...model.symbols import question
from ...model.types import Tag, with_article
from ...stages.declarations import Declarations
from .constants import Constants, annotation, tuple_of
from .names import Names, quoted
from .templates import CALLS, OPERATORS, POSTFIX, SORTS, Binds

Code = tuple[str, Binds]

# Up to this many things and spaces, distances are worth a table.
_SMALL_GAME = 1_500


def _is_at_hand(value: ir.Expr | None) -> bool:
    """Whether it is quicker to read twice than to pass to a function."""
    match value:
        case ir.Read(owner=inner) | ir.Prim(op=Op.CONTENTS, args=(inner,)):
            return _is_at_hand(inner)
    return value is None or ir.is_plain(value)


@question
def _has_a_table_of_distances(declared: Declarations) -> bool:
    return declared.atlas.is_plain and declared.linked(declared.atlas.size) <= _SMALL_GAME


class Expressions:
    def __init__(self, constants: Constants) -> None:
        self.constants = constants
        self.program = constants.program
        self.locals = Names(outer=constants.names)

    def code(self, value: ir.Expr, at_least: Binds = Binds.CONDITIONAL) -> str:
        text, binds = self._code(value)
        return text if binds >= at_least else f"({text})"

    def truthy(self, test: ir.Expr, at_least: Binds = Binds.CONDITIONAL) -> str:
        """For places where any true or false value will do, and `bool(...)` would be noise."""
        match test:
            case ir.Prim(op=Op.SOME, args=(items,)):
                return self.code(items, at_least)
            case ir.Prim(op=Op.AND | Op.OR as op, args=args):
                binds = Binds.AND if op is Op.AND else Binds.OR
                text = f" {op.name.lower()} ".join(self.truthy(arg, Binds.NOT) for arg in args)
                return text if binds >= at_least else f"({text})"
        return self.code(test, at_least)

    def local(self, local: ir.Local) -> str:
        return self.locals.of(local, local.name)

    def call(self, routine: ir.Routine, actor: ir.Expr | None, args: tuple[ir.Expr, ...]) -> str:
        given = (actor or ir.NOBODY, *args) if self.constants.code.actor(routine) else args
        return f"{self.constants.routine(routine)}({', '.join(['s', *map(self.code, given)])})"

    def stored(self, field: Field, owner: ir.Expr | None) -> str:
        whole = self.constants.values_of(field)
        return f"{whole}[{self.code(owner)}]" if owner else whole

    def _code(self, value: ir.Expr) -> Code:
        match value:
            case ir.Const():
                text = self.constants.value(value.type, value.value)
                compound = value.type.tag is Tag.THING and " " in text
                return text, Binds.SUM if compound else Binds.SIGN if text.startswith("-") else Binds.ATOM
            case ir.Local():
                return self.local(value), Binds.ATOM
            case ir.Read():
                return self.stored(value.field, value.owner), Binds.ATOM
            case ir.Apply():
                return self.call(value.routine, value.actor, value.args), Binds.ATOM
            case ir.Block():
                captured = tuple_of([self.code(each) for each in value.captured])
                return f"({quoted(self.constants.routine(value.routine))}, {captured})", Binds.ATOM
            case ir.Query():
                return self._query(value), Binds.ATOM
        assert isinstance(value, ir.Prim), value
        return self._operator(value) or (self._atom(value), Binds.ATOM)

    def _operator(self, node: ir.Prim) -> Code | None:
        op, args = node.op, node.args
        if op in OPERATORS:
            sign, binds = OPERATORS[op]
            left = self.code(args[0], Binds.SUM if binds == Binds.COMPARISON else binds)
            safe = op not in (Op.DIVIDE, Op.MODULO) or (isinstance(args[1], ir.Const) and args[1].value)
            if isinstance(args[1], ir.Const) and args[1].type.tag is Tag.TRUTH:
                return self._code(args[0] if args[1].value == (op is Op.EQ) else ir.negated(args[0]))
            right = self.code(args[1], Binds(binds + 1)) if safe else f"divisor({self.code(args[1])})"
            return f"{left} {sign} {right}", binds
        match node:
            case ir.Prim(op=Op.AND | Op.OR):
                binds = Binds.AND if op is Op.AND else Binds.OR
                return f" {op.name.lower()} ".join(self.code(arg, Binds.NOT) for arg in args), binds
            case ir.Prim(op=Op.NOT, args=(ir.Prim(op=Op.IN, args=(value, items)),)):
                return f"{self.code(value, Binds.SUM)} not in {self.code(items, Binds.SUM)}", Binds.COMPARISON
            case ir.Prim(op=Op.NOT):
                return f"not {self.truthy(args[0], Binds.SUM)}", Binds.NOT
            case ir.Prim(op=Op.ENDINGS):
                pending = " | ".join(map(self.code, args))
                if node.detail:
                    pending = f"({pending})" if len(args) > 1 else pending
                    pending += f" & ~{self.constants.value(node.type, node.detail)}"
                return pending, Binds.COMPARISON
            case ir.Prim(op=Op.NEGATE):
                return f"-{self.code(args[0], Binds.ATOM)}", Binds.SIGN
            case ir.Prim(op=Op.NEED):
                return f"{self.code(args[0], Binds.AND)} or missing({quoted(node.detail_as(str))})", Binds.OR
            case ir.Prim(op=Op.SAME | Op.ORDINAL):
                return self._code(args[0])
            case ir.Prim(op=Op.IF):
                one, other = self.code(args[1], Binds.OR), self.code(args[2])
                return f"{one} if {self.truthy(args[0], Binds.OR)} else {other}", Binds.CONDITIONAL
            case ir.Prim(
                op=Op.FIRST, args=(ir.Local() | ir.Prim(op=Op.CONTENTS, args=(ir.Local(),)) as items,)
            ):
                return f"{self.code(items)}[0] if {self.code(items)} else 0", Binds.CONDITIONAL
            case ir.Prim(op=Op.WEIGHED, args=(items, _), detail=free) if free and _is_at_hand(items):
                name = self.code(items)
                return f"{name} if len({name}) <= {free} else {self._atom(node)}", Binds.CONDITIONAL
            case ir.Prim(op=Op.ONE_OR_NONE, args=(ir.Local() as thing,)):
                return f"[{self.local(thing)}] if {self.local(thing)} else EMPTY", Binds.CONDITIONAL
            case ir.Prim(op=Op.LOCATION, args=(ir.Local() | ir.Const() as thing,)):
                return f"s.space[{self.code(thing)}] or s.where({self.code(thing)})", Binds.OR
            case (
                ir.Prim(op=Op.NARROW, args=(ir.Local() as thing,))
                | ir.Prim(op=Op.NARROW, args=(ir.Prim(op=Op.NEED, args=(ir.Local() as thing,)),))
            ):
                name, kind = self.local(thing), self.constants.kind_test(node.detail_as(Kind))
                return f"{name} if {kind}[{name}] else {self._atom(node)}", Binds.CONDITIONAL
        return None

    def _atom(self, node: ir.Prim) -> str:
        op, args, constants = node.op, node.args, self.constants
        if op.uses_chance and args[-1].type.shape == "*number":
            return f"s.{op.name.lower()}({', '.join(map(self.code, args))}, numbers=True)"
        if op in CALLS:
            return CALLS[op].format(*map(self.code, args))
        if op in POSTFIX:
            return POSTFIX[op].format(*(self.code(arg, Binds.ATOM) for arg in args))
        match op:
            case Op.WITHOUT:
                if isinstance(args[1], ir.Prim) and args[1].op is Op.LIST and len(args[1].args) == 1:
                    return f"without_one({self.code(args[0])}, {self.code(args[1].args[0])})"
                return f"without({self.code(args[0])}, {self.code(args[1])})"
            case Op.IS_A:
                return f"{constants.kind_test(node.detail_as(Kind))}[{self.code(args[0])}]"
            case Op.TABLE:
                return self._table(node.detail_as(ir.Table)) + "".join(f"[{self.code(key)}]" for key in args)
            case Op.GRID_TABLE:
                return f"TOPOLOGIES[0].{node.detail}"
            case Op.INDEX:
                return f"{self.code(args[0], Binds.ATOM)}[{self.code(args[1])}]"
            case Op.RANKING:
                assert isinstance(args[0], ir.Query)
                return self._query(args[0], node.detail_as(int))
            case Op.SOME:
                return f"bool({self.code(args[0])})"
            case Op.LIST | Op.JOIN:
                return f"[{', '.join(self._spread(node))}]"
            case Op.RECORD:
                return tuple_of([self.code(arg) for arg in args])
            case Op.SLOT:
                return f"{self.code(args[0], Binds.ATOM)}[{node.detail}]"
            case Op.MEMBERS:
                special = {"Space": "s.topology.spaces", "Player": "s.setup.seats"}
                return special.get(node.detail_as(Kind).name) or constants.members(node.detail_as(Kind))
            case Op.NARROW | Op.NARROW_ALL:
                kind = node.detail_as(Kind)
                wanted = quoted(with_article(kind.name))
                return f"s.{op.name.lower()}({self.code(args[0])}, {constants.kind(kind)}, {wanted})"
            case Op.LOWEST | Op.HIGHEST:
                several = isinstance(args[0], ir.Prim) and args[0].op is Op.LIST and len(args[0].args) > 1
                numbers = ", ".join(self._spread(args[0])) if several else f"filled({self.code(args[0])})"
                return f"{'min' if op is Op.LOWEST else 'max'}({numbers})"
            case Op.DISTANCE:
                small = _has_a_table_of_distances(self.program.declared)
                return ("DISTANCE[{}][{}]" if small else "s.topology.distance({}, {})").format(
                    *map(self.code, args)
                )
            case Op.NEXT | Op.RAY | Op.CORNER:
                table = {Op.NEXT: "next", Op.RAY: "rays", Op.CORNER: "corners_of"}[op]
                return f"s.topology.{table}[{self.code(args[0])}][{self._clockwise(args[1])}]"
            case Op.COMPASS | Op.BEARINGS:
                north = constants.thing(self.program.declared.kind("Direction").first)
                return f"s.topology.{op.name.lower()}({', '.join(map(self.code, args))}, {north})"
            case Op.LOOKUP:
                key = tuple_of([self.code(arg) for arg in args])
                gaps = ", ".join(arg.type.gap for arg in args)
                wanted = quoted(f"`{node.detail_as(ir.Lookup).name}` for {gaps}")
                return f"s.entry({constants.lookup(node)}, {key}, {wanted})"
            case Op.STORED:
                return self.stored(node.detail_as(Field), None)
        raise NotImplementedError(op)

    def _table(self, table: ir.Table) -> str:
        name, tables = self.constants.names.of(table, table.name, constant=True), self.constants.tables
        if table not in tables:
            python = Expressions(self.constants)
            code, holds = python.code(table.value), annotation(table.value.type)
            if table.key and table.last:
                code = (
                    f"[{code} for {python.local(table.key)} in range({self.constants.kind(table.last)}.stop)]"
                )
                holds = f"list[{holds}]"
            tables[table] = f"{name}: Final[{holds}] = {code}"
        return name

    def _clockwise(self, way: ir.Expr) -> str:
        north = self.program.declared.kind("Direction").first
        if isinstance(way, ir.Const):
            return str(way.value - north)
        return f"{self.code(way, Binds.SUM)} - {self.constants.thing(north)}"

    def _spread(self, items: ir.Expr) -> list[str]:
        if is_prim(items, Op.LIST):
            return [self.code(arg) for arg in items.args]
        if is_prim(items, Op.JOIN):
            return [each for arg in items.args for each in self._spread(arg)]
        return [f"*{self.code(items, Binds.ATOM)}"]

    def _query(self, query: ir.Query, traced_line: int = 0) -> str:
        source = self.code(query.source, Binds.OR)
        is_new = not self.locals.has(query.item)
        item = self.local(query.item)
        if query.op is Op.WHERE:
            text = f"[{item} for {item} in {source} if {self.truthy(query.body, Binds.OR)}]"
        elif query.op is Op.ANY:
            text = f"any({self.truthy(query.body)} for {item} in {source})"
        elif query.op is Op.EACH:
            text = f"[{self.code(query.body)} for {item} in {source}]"
        elif traced_line:
            end = "lowest" if query.op is Op.WITH_LOWEST else "highest"
            about = f"{traced_line}, {quoted(end)}, {quoted(query.item.type.label_shape)}"
            text = f"s.ranked({about}, {source}, lambda {item}: {self.code(query.body)})"
        else:
            function = SORTS[query.op]
            text = f"{function}({source}, lambda {item}: {self.code(query.body)})"
        if is_new:
            self.locals.release(query.item)
        return text
