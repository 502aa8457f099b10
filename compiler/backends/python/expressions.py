"""Python for each expression."""

from enum import IntEnum

from ... import ir
from ...model import Field
from ...model.types import with_article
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
    **{sign: (sign, Binds.COMPARISON) for sign in ("==", "!=", "<", "<=", ">", ">=", "in")},
    "+": ("+", Binds.SUM),
    "-": ("-", Binds.SUM),
    "*": ("*", Binds.PRODUCT),
    "/": ("//", Binds.PRODUCT),
    "modulo": ("%", Binds.PRODUCT),
}
# Forms that are atoms and whose operands need no brackets.
_CALLS = {
    "as_seen_by": "s.as_seen_by({0}, {1})",
    "bounded": "bounded({0})",
    "capped": "s.capped({0})",
    "capped_within": "s.capped_within({0}, {1})",
    "cause": "s.cause",
    "contents": "s.contents[{0}]",
    "count": "len({0})",
    "counted": "s.counted({0}, {1})",
    "declined": "DECLINED",
    "depth": "s.depth",
    "design": "DESIGN[{0}]",
    "distinct": "s.distinct({0}, {1})",
    "ending": "s.ending",
    "every_number": "range(SIZE)",
    "every_space": "range({0}, SIZE)",
    "nearest": "s.grid.nearest({0}, {1})",
    "sorted": "sorted({0})",
    "tell_name": "s.tell_name({0}, {1})",
    "sorted_unique": "sorted(set({0}))",
    "column": "COLUMN[{0}]",
    "row": "ROW[{0}]",
    "first": "first({0})",
    "flatten": "flattened({0})",
    "if_possible": "s.if_possible(lambda: {0})",
    "includes": "bool({0} & {1})",
    "is_play_area": "IN_PLAY[{0}]",
    "in_secret": "s.in_secret({0})",
    "in_play": "IN_PLAY[s.place[{0}]]",
    "item": "item({0}, {1})",
    "last": "last({0})",
    "later": "lambda: {0}",
    "looked_at": "s.looked_at({0})",
    "peeked": "s.peeked({0}, {1})",
    "lines": "s.grid.lines[{0}][{1}]",
    "location": "s.where({0})",
    "marked": "s.grid.marked({0}, MAPS[{1}], {2}, {3})",
    "neighbours": "s.grid.neighbours[{0}]",
    "new_list": "[]",
    "numbers": "s.numbers({0}, {1})",
    "one_or_none": "present([{0}])",
    "place": "s.place[{0}]",
    "player": "s.player({0})",
    "player_after": "s.setup.after[{0}]",
    "position": "position({0}, {1})",
    "present": "present({0})",
    "random_item": "s.random_item({0})",
    "random_number": "s.random_number({0}, {1})",
    "repeated": "s.repeated({0}, {1})",
    "roll": "s.roll({0}, {1})",
    "set": "set({0})",
    "shuffled": "s.shuffled({0})",
    "sides": "s.grid.sides[{0}]",
    "space": "s.space[{0}]",
    "space_at": "s.grid.at({0}, {1})",
    "succeeds": "s.succeeds({0}, {1})",
    "table_layout": "s.contents.copy()",
    "sum": "sum({0})",
    "thing_at": "thing_at({0}, {1})",
    "unique": "unique({0})",
    "weighed": "s.weighed({0}, {1})",
    "without_like": "without_like({0}, {1}, DESIGN)",
    "variants": "s.setup.variants",
}
# A save names what chance picked, so the runtime must know numbers from things.
_DRAWS = ("random_item", "roll", "shuffled")
# Forms whose operands must be atoms.
_POSTFIX = {
    "choosing": "s.is_choosing({0})",
    "nothing_asked": "s.is_idle()",
    "copy": "{0}.copy()",
    "counted_down": "({0}[0] - 1, *{0}[1:])",
    "known": "s.knows({1} - FIRST_SEAT, {0})",
    "occurrences": "{0}.count({1})",
    "or_decline": "[*{0}, DECLINED]",
    "reversed": "{0}[::-1]",
    "take": "{0}[: max(0, {1})]",
}


def _is_at_hand(value: ir.Expr | None) -> bool:
    """Whether it is quicker to read twice than to pass to a function."""
    match value:
        case ir.Read(owner=inner) | ir.Prim(op="contents", args=(inner,)):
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
            case ir.Prim(op="some", args=(items,)):
                return self.code(items, at_least)
            case ir.Prim(op="and" | "or" as op, args=args):
                binds = Binds.AND if op == "and" else Binds.OR
                text = f" {op} ".join(self.truthy(arg, Binds.NOT) for arg in args)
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
                compound = value.type.tag == "thing" and " " in text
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
            safe = op not in ("/", "modulo") or (isinstance(args[1], ir.Const) and args[1].value)
            if isinstance(args[1], ir.Const) and args[1].type.tag == "truth":
                return self._code(args[0] if args[1].value == (op == "==") else ir.negated(args[0]))
            right = self.code(args[1], Binds(binds + 1)) if safe else f"divisor({self.code(args[1])})"
            return f"{left} {sign} {right}", binds
        match node:
            case ir.Prim(op="and" | "or"):
                return f" {op} ".join(
                    self.code(arg, Binds.NOT) for arg in args
                ), Binds.AND if op == "and" else Binds.OR
            case ir.Prim(op="not", args=(ir.Prim(op="in", args=(value, items)),)):
                return f"{self.code(value, Binds.SUM)} not in {self.code(items, Binds.SUM)}", Binds.COMPARISON
            case ir.Prim(op="not"):
                return f"not {self.truthy(args[0], Binds.SUM)}", Binds.NOT
            case ir.Prim(op="endings"):
                pending = " | ".join(map(self.code, args))
                if node.detail:
                    pending = f"({pending})" if len(args) > 1 else pending
                    pending += f" & ~{self.constants.value(node.type, node.detail)}"
                return pending, Binds.COMPARISON
            case ir.Prim(op="negate"):
                return f"-{self.code(args[0], Binds.ATOM)}", Binds.SIGN
            case ir.Prim(op="need"):
                return f"{self.code(args[0], Binds.AND)} or missing({quoted(node.detail)})", Binds.OR
            case ir.Prim(op="same"):
                return self._code(args[0])
            case ir.Prim(op="if"):
                one, other = self.code(args[1], Binds.OR), self.code(args[2])
                return f"{one} if {self.truthy(args[0], Binds.OR)} else {other}", Binds.CONDITIONAL
            case ir.Prim(
                op="first", args=(ir.Local() | ir.Prim(op="contents", args=(ir.Local(),)) as items,)
            ):
                return f"{self.code(items)}[0] if {self.code(items)} else 0", Binds.CONDITIONAL
            case ir.Prim(op="weighed", args=(items, _), detail=free) if free and _is_at_hand(items):
                name = self.code(items)
                return f"{name} if len({name}) <= {free} else {self._atom(node)}", Binds.CONDITIONAL
            case ir.Prim(op="one_or_none", args=(ir.Local() as thing,)):
                return f"[{self.local(thing)}] if {self.local(thing)} else EMPTY", Binds.CONDITIONAL
            case ir.Prim(op="location", args=(ir.Local() | ir.Const() as thing,)):
                return f"s.space[{self.code(thing)}] or s.where({self.code(thing)})", Binds.OR
            case (
                ir.Prim(op="narrow", args=(ir.Local() as thing,))
                | ir.Prim(op="narrow", args=(ir.Prim(op="need", args=(ir.Local() as thing,)),))
            ):
                name, kind = self.local(thing), self.constants.kind_test(node.detail)
                return f"{name} if {kind}[{name}] else {self._atom(node)}", Binds.CONDITIONAL
        return None

    def _atom(self, node: ir.Prim) -> str:
        op, args, constants = node.op, node.args, self.constants
        if op in _DRAWS and args[-1].type.shape == "*number":
            return f"s.{op}({', '.join(map(self.code, args))}, numbers=True)"
        if op in _CALLS:
            return _CALLS[op].format(*map(self.code, args))
        if op in _POSTFIX:
            return _POSTFIX[op].format(*(self.code(arg, Binds.ATOM) for arg in args))
        match op:
            case "without":
                if isinstance(args[1], ir.Prim) and args[1].op == "list" and len(args[1].args) == 1:
                    return f"without_one({self.code(args[0])}, {self.code(args[1].args[0])})"
                return f"without({self.code(args[0])}, {self.code(args[1])})"
            case "is_a":
                return f"{constants.kind_test(node.detail)}[{self.code(args[0])}]"
            case "table":
                return self._table(node.detail) + "".join(f"[{self.code(key)}]" for key in args)
            case "grid_table":
                (columns, rows), first = self.program.board, self.program.kind("Space").first
                return f"Grid({first}, {max(1, columns)}, SIZE, {columns}, {rows}).{node.detail}"
            case "index":
                return f"{self.code(args[0], Binds.ATOM)}[{self.code(args[1])}]"
            case "ranking":
                assert isinstance(args[0], ir.Query)
                return self._query(args[0], node.detail)
            case "some":
                return f"bool({self.code(args[0])})"
            case "list" | "join":
                return f"[{', '.join(self._spread(node))}]"
            case "record":
                return tuple_of([self.code(arg) for arg in args])
            case "slot":
                return f"{self.code(args[0], Binds.ATOM)}[{node.detail}]"
            case "members":
                special = {"Space": "s.grid.spaces", "Player": "s.setup.seats"}
                return special.get(node.detail.name) or constants.members(node.detail)
            case "narrow" | "narrow_all":
                wanted = quoted(with_article(node.detail.name))
                return f"s.{op}({self.code(args[0])}, {constants.kind(node.detail)}, {wanted})"
            case "lowest" | "highest":
                several = isinstance(args[0], ir.Prim) and args[0].op == "list" and len(args[0].args) > 1
                numbers = ", ".join(self._spread(args[0])) if several else f"filled({self.code(args[0])})"
                return f"{'min' if op == 'lowest' else 'max'}({numbers})"
            case "distance":
                small = self.program.kind("Thing").end <= _SMALL_GAME
                return ("DISTANCE[{}][{}]" if small else "s.grid.distance({}, {})").format(
                    *map(self.code, args)
                )
            case "next" | "ray":
                table = "s.grid.next" if op == "next" else "s.grid.rays"
                return f"{table}[{self.code(args[0])}][{self._clockwise(args[1])}]"
            case "lookup":
                key = tuple_of([self.code(arg) for arg in args])
                gaps = ", ".join(arg.type.gap for arg in args)
                return f"s.entry({constants.lookup(node)}, {key}, {quoted(f'`{node.detail[0]}` for {gaps}')})"
        assert op == "stored", op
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
        if isinstance(items, ir.Prim) and items.op == "list":
            return [self.code(arg) for arg in items.args]
        if isinstance(items, ir.Prim) and items.op == "join":
            return [each for arg in items.args for each in self._spread(arg)]
        return [f"*{self.code(items, Binds.ATOM)}"]

    def _query(self, query: ir.Query, traced_line: int = 0) -> str:
        source = self.code(query.source, Binds.OR)
        is_new = not self.locals.has(query.item)
        item = self.local(query.item)
        if query.op == "where":
            text = f"[{item} for {item} in {source} if {self.truthy(query.body, Binds.OR)}]"
        elif query.op == "any":
            text = f"any({self.truthy(query.body)} for {item} in {source})"
        elif query.op == "each":
            text = f"[{self.code(query.body)} for {item} in {source}]"
        elif traced_line:
            about = f"{traced_line}, {quoted(query.op)}, {quoted(query.item.type.label_shape)}"
            text = f"s.ranked({about}, {source}, lambda {item}: {self.code(query.body)})"
        else:
            function = "ordered" if query.op == "ordered" else f"with_{query.op}"
            text = f"{function}({source}, lambda {item}: {self.code(query.body)})"
        if is_new:
            self.locals.release(query.item)
        return text
