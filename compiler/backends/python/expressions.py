"""Python for each expression."""

from enum import IntEnum

from ... import ir
from ...ir.ops import Op
from ...model import Field
from ...model.types import Tag, with_article
from ...passes.precompute_tables import Table
from .constants import Constants, annotation, tuple_of
from .names import Names, quoted


class Binds(IntEnum):
    """Python's precedence, loosest first."""

    CONDITIONAL = 0
    OR = 1
    AND = 2
    NOT = 3
    COMPARISON = 4
    SUM = 5
    PRODUCT = 6
    SIGN = 7
    ATOM = 8


Code = tuple[str, Binds]

# Up to this many things and spaces, distances are worth a table.
_SMALL_GAME = 1_500
_OPERATORS = {
    Op.EQ: ("==", Binds.COMPARISON),
    Op.NE: ("!=", Binds.COMPARISON),
    Op.LT: ("<", Binds.COMPARISON),
    Op.LE: ("<=", Binds.COMPARISON),
    Op.GT: (">", Binds.COMPARISON),
    Op.GE: (">=", Binds.COMPARISON),
    Op.IN: ("in", Binds.COMPARISON),
    Op.ADD: ("+", Binds.SUM),
    Op.SUBTRACT: ("-", Binds.SUM),
    Op.MULTIPLY: ("*", Binds.PRODUCT),
    Op.DIVIDE: ("//", Binds.PRODUCT),
    Op.MODULO: ("%", Binds.PRODUCT),
}
# Forms that are atoms and whose operands need no brackets.
_CALLS = {
    Op.AS_SEEN_BY: "s.as_seen_by({0}, {1})",
    Op.BOUNDED: "bounded({0})",
    Op.CAPPED: "s.capped({0})",
    Op.CAPPED_WITHIN: "s.capped_within({0}, {1})",
    Op.CAUSE: "s.cause",
    Op.CONTENTS: "s.contents[{0}]",
    Op.COUNT: "len({0})",
    Op.COUNTED: "s.counted({0}, {1})",
    Op.DECLINED: "DECLINED",
    Op.DEPTH: "s.depth",
    Op.DESIGN: "DESIGN[{0}]",
    Op.DISTINCT: "s.distinct({0}, {1})",
    Op.ENDING: "s.ending",
    Op.EVERY_NUMBER: "range(SIZE)",
    Op.EVERY_SPACE: "range({0}, SIZE)",
    Op.NEAREST: "s.grid.nearest({0}, {1})",
    Op.SORTED: "sorted({0})",
    Op.TELL_NAME: "s.tell_name({0}, {1})",
    Op.SORTED_UNIQUE: "sorted(set({0}))",
    Op.COLUMN: "COLUMN[{0}]",
    Op.ROW: "ROW[{0}]",
    Op.FIRST: "first({0})",
    Op.FLATTEN: "flattened({0})",
    Op.IF_POSSIBLE: "s.if_possible(lambda: {0})",
    Op.INCLUDES: "bool({0} & {1})",
    Op.IS_PLAY_AREA: "IN_PLAY[{0}]",
    Op.IN_SECRET: "s.in_secret({0})",
    Op.IN_PLAY: "IN_PLAY[s.place[{0}]]",
    Op.ITEM: "item({0}, {1})",
    Op.LAST: "last({0})",
    Op.LATER: "lambda: {0}",
    Op.LOOKED_AT: "s.looked_at({0})",
    Op.PEEKED: "s.peeked({0}, {1})",
    Op.LINES: "s.grid.lines[{0}][{1}]",
    Op.LOCATION: "s.where({0})",
    Op.MARKED: "s.grid.marked({0}, MAPS[{1}], {2}, {3})",
    Op.NEIGHBOURS: "s.grid.neighbours[{0}]",
    Op.NEW_LIST: "[]",
    Op.NUMBERS: "s.numbers({0}, {1})",
    Op.ONE_OR_NONE: "present([{0}])",
    Op.PLACE: "s.place[{0}]",
    Op.PLAYER: "s.player({0})",
    Op.PLAYER_AFTER: "s.setup.after[{0}]",
    Op.POSITION: "position({0}, {1})",
    Op.PRESENT: "present({0})",
    Op.RANDOM_ITEM: "s.random_item({0})",
    Op.RANDOM_NUMBER: "s.random_number({0}, {1})",
    Op.REPEATED: "s.repeated({0}, {1})",
    Op.ROLL: "s.roll({0}, {1})",
    Op.SET: "set({0})",
    Op.SHUFFLED: "s.shuffled({0})",
    Op.SIDES: "s.grid.sides[{0}]",
    Op.SPACE: "s.space[{0}]",
    Op.SPACE_AT: "s.grid.at({0}, {1})",
    Op.SUCCEEDS: "s.succeeds({0}, {1})",
    Op.TABLE_LAYOUT: "s.contents.copy()",
    Op.SUM: "sum({0})",
    Op.THING_AT: "thing_at({0}, {1})",
    Op.UNIQUE: "unique({0})",
    Op.WEIGHED: "s.weighed({0}, {1})",
    Op.WITHOUT_LIKE: "without_like({0}, {1}, DESIGN)",
    Op.VARIANTS: "s.setup.variants",
}
# A save names what chance picked, so the runtime must know numbers from things.
_DRAWS = (Op.RANDOM_ITEM, Op.ROLL, Op.SHUFFLED)
# Forms whose operands must be atoms.
_POSTFIX = {
    Op.CHOOSING: "s.is_choosing({0})",
    Op.NOTHING_ASKED: "s.is_idle()",
    Op.COPY: "{0}.copy()",
    Op.COUNTED_DOWN: "({0}[0] - 1, *{0}[1:])",
    Op.KNOWN: "s.knows({1} - FIRST_SEAT, {0})",
    Op.OCCURRENCES: "{0}.count({1})",
    Op.OR_DECLINE: "[*{0}, DECLINED]",
    Op.REVERSED: "{0}[::-1]",
    Op.TAKE: "{0}[: max(0, {1})]",
}


def _is_at_hand(value: ir.Expr | None) -> bool:
    """Whether it is quicker to read twice than to pass to a function."""
    match value:
        case ir.Read(owner=inner) | ir.Prim(op=Op.CONTENTS, args=(inner,)):
            return _is_at_hand(inner)
    return value is None or isinstance(value, ir.Local | ir.Const)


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
                text = f" {op.value} ".join(self.truthy(arg, Binds.NOT) for arg in args)
                return text if binds >= at_least else f"({text})"
        return self.code(test, at_least)

    def local(self, local: ir.Local) -> str:
        return self.locals.of(local, local.name)

    def call(self, routine: ir.Routine, actor: ir.Expr | None, args: tuple[ir.Expr, ...]) -> str:
        given = (actor or ir.NOBODY, *args) if routine.actor is not None else args
        return f"{self.constants.routine(routine)}({', '.join(['s', *map(self.code, given)])})"

    def stored(self, field: Field, owner: ir.Expr | None) -> str:
        whole = f"s.{self.constants.attribute(field)}" if field.changes else self.constants.column(field)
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
        if op in _OPERATORS:
            sign, binds = _OPERATORS[op]
            left = self.code(args[0], Binds.SUM if binds == Binds.COMPARISON else binds)
            safe = op not in (Op.DIVIDE, Op.MODULO) or (isinstance(args[1], ir.Const) and args[1].value)
            if isinstance(args[1], ir.Const) and args[1].type.tag is Tag.TRUTH:
                return self._code(args[0] if args[1].value == (op is Op.EQ) else ir.negated(args[0]))
            right = self.code(args[1], Binds(binds + 1)) if safe else f"divisor({self.code(args[1])})"
            return f"{left} {sign} {right}", binds
        match node:
            case ir.Prim(op=Op.AND | Op.OR):
                return f" {op.value} ".join(
                    self.code(arg, Binds.NOT) for arg in args
                ), Binds.AND if op is Op.AND else Binds.OR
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
                return f"{self.code(args[0], Binds.AND)} or missing({quoted(node.detail)})", Binds.OR
            case ir.Prim(op=Op.SAME):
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
                name, kind = self.local(thing), self.constants.kind_test(node.detail)
                return f"{name} if {kind}[{name}] else {self._atom(node)}", Binds.CONDITIONAL
        return None

    def _atom(self, node: ir.Prim) -> str:
        op, args, constants = node.op, node.args, self.constants
        if op in _DRAWS and args[-1].type.shape == "*number":
            return f"s.{op.value}({', '.join(map(self.code, args))}, numbers=True)"
        if op in _CALLS:
            return _CALLS[op].format(*map(self.code, args))
        if op in _POSTFIX:
            return _POSTFIX[op].format(*(self.code(arg, Binds.ATOM) for arg in args))
        match op:
            case Op.WITHOUT:
                if isinstance(args[1], ir.Prim) and args[1].op is Op.LIST and len(args[1].args) == 1:
                    return f"without_one({self.code(args[0])}, {self.code(args[1].args[0])})"
                return f"without({self.code(args[0])}, {self.code(args[1])})"
            case Op.IS_A:
                return f"{constants.kind_test(node.detail)}[{self.code(args[0])}]"
            case Op.TABLE:
                return self._table(node.detail) + "".join(f"[{self.code(key)}]" for key in args)
            case Op.GRID_TABLE:
                (columns, rows), first = self.program.board, self.program.kind("Space").first
                return f"Grid({first}, {max(1, columns)}, SIZE, {columns}, {rows}).{node.detail}"
            case Op.INDEX:
                return f"{self.code(args[0], Binds.ATOM)}[{self.code(args[1])}]"
            case Op.RANKING:
                assert isinstance(args[0], ir.Query)
                return self._query(args[0], node.detail)
            case Op.SOME:
                return f"bool({self.code(args[0])})"
            case Op.LIST | Op.JOIN:
                return f"[{', '.join(self._spread(node))}]"
            case Op.RECORD:
                return tuple_of([self.code(arg) for arg in args])
            case Op.SLOT:
                return f"{self.code(args[0], Binds.ATOM)}[{node.detail}]"
            case Op.MEMBERS:
                special = {"Space": "s.grid.spaces", "Player": "s.setup.seats"}
                return special.get(node.detail.name) or constants.members(node.detail)
            case Op.NARROW | Op.NARROW_ALL:
                wanted = quoted(with_article(node.detail.name))
                return f"s.{op.value}({self.code(args[0])}, {constants.kind(node.detail)}, {wanted})"
            case Op.LOWEST | Op.HIGHEST:
                several = isinstance(args[0], ir.Prim) and args[0].op is Op.LIST and len(args[0].args) > 1
                numbers = ", ".join(self._spread(args[0])) if several else f"filled({self.code(args[0])})"
                return f"{'min' if op is Op.LOWEST else 'max'}({numbers})"
            case Op.DISTANCE:
                small = self.program.kind("Thing").end <= _SMALL_GAME
                return ("DISTANCE[{}][{}]" if small else "s.grid.distance({}, {})").format(
                    *map(self.code, args)
                )
            case Op.NEXT | Op.RAY:
                table = "s.grid.next" if op is Op.NEXT else "s.grid.rays"
                return f"{table}[{self.code(args[0])}][{self._clockwise(args[1])}]"
            case Op.LOOKUP:
                key = tuple_of([self.code(arg) for arg in args])
                gaps = ", ".join(arg.type.gap for arg in args)
                return f"s.entry({constants.lookup(node)}, {key}, {quoted(f'`{node.detail[0]}` for {gaps}')})"
        assert op is Op.STORED, op
        return self.stored(node.detail, None)

    def _table(self, table: Table) -> str:
        name, tables = self.constants.names.of(table, table.name, constant=True), self.constants.tables
        if table not in tables:
            python = Expressions(self.constants)
            code, holds = python.code(table.value), annotation(table.value.type)
            if table.key is not None:
                code, holds = (
                    f"[{code} for {python.local(table.key)} in range({table.rows})]",
                    f"list[{holds}]",
                )
            tables[table] = f"{name}: Final[{holds}] = {code}"
        return name

    def _clockwise(self, way: ir.Expr) -> str:
        north = self.program.kind("Direction").first
        if isinstance(way, ir.Const):
            return str(way.value - north)
        return f"{self.code(way, Binds.SUM)} - {self.constants.thing(north)}"

    def _spread(self, items: ir.Expr) -> list[str]:
        if isinstance(items, ir.Prim) and items.op is Op.LIST:
            return [self.code(arg) for arg in items.args]
        if isinstance(items, ir.Prim) and items.op is Op.JOIN:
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
            function = query.op.value
            text = f"{function}({source}, lambda {item}: {self.code(query.body)})"
        if is_new:
            self.locals.release(query.item)
        return text
