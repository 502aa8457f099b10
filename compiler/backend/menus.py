"""Makes a menu's options once, when the module loads, wherever they can be known by then.

That is so of an option that carries only constants; and, in a game with one board, of a move from a space.
"""

import re
from collections.abc import Iterator
from typing import TypeGuard

from attrs import evolve

from rulewright.dsl.source import Span

from .. import ir
from ..graph import Calls
from ..model import Program
from ..types import NUMBER, RECORD, Type, list_of
from ..walk import Node, assigned_in, bound_by, free_locals, locals_in, nodes, rewrite_all, substitute
from .tabling import Table

# What each name stands for, in terms of the space and the key.
Known = dict[ir.Local, ir.Expr]

_SMALL_GAME = 1_000
_MOST_CELLS = 10_000
_DIRECTIONS = 8
# None of these can fault, so they may be worked out for spaces that play never asks about.
_PLAIN_OPS = ("==", "!=", "<", "<=", ">", ">=", "and", "or", "not", "in", "record")
_GRID_TABLES = {"next": "next", "ray": "rays", **{op: op for op in ("neighbours", "sides", "row", "column")}}


def prepare_menus(program: Program, calls: Calls) -> None:
    everything = [node for routine in calls for node in nodes(routine.body)]
    sizes = {node.args for node in everything if isinstance(node, ir.Do) and node.op == "use_board"}
    is_fixed = sizes <= {tuple(map(ir.number, program.board))} and program.kind("Thing").end <= _SMALL_GAME
    fixed_board = _Board(program) if is_fixed else None
    labels = {node.options: node.site.labels for node in everything if _is_menu(node)}
    constants: dict[tuple[str, ir.Expr], Table] = {}

    def is_offering(loop: ir.ForEach) -> bool:
        """If so, it is one of a menu's lines, which change nothing."""
        inside = nodes(loop.body)
        adds = any(
            isinstance(node, ir.Do) and node.op == "append" and node.args[0] in labels for node in inside
        )
        return adds and not any(isinstance(node, ir.Ask) for node in inside)

    def prepared(node: Node) -> Node:
        match node:
            case ir.Do(
                op="append", args=(options, ir.Prim(op="record", args=(ir.Const(value=entry), *parts)))
            ):
                if options in labels and all(isinstance(part, ir.Const) for part in parts):
                    name, option = re.sub(r"\{.*?\}", "", labels[options][entry]) + " option", node.args[1]
                    table = constants.setdefault((name, option), Table(name, option))
                    return evolve(node, args=(options, ir.Prim(RECORD, "table", (), table)))
            case ir.ForEach() if is_offering(node):
                return _filtering_as_it_goes(node)
        return node

    def with_tables(board: _Board, body: ir.Body) -> Iterator[ir.Stmt]:
        for statement in body:
            match statement:
                case ir.ForEach(item=item) if item.type.kind is program.kind("Space") and is_offering(
                    statement
                ):
                    yield from _Moves(board, statement).tabled()
                case ir.ForEach() | ir.While() | ir.Catch():
                    yield evolve(statement, body=tuple(with_tables(board, statement.body)))
                case ir.If(then=then, otherwise=otherwise):
                    then, otherwise = (tuple(with_tables(board, each)) for each in (then, otherwise))
                    yield evolve(statement, then=then, otherwise=otherwise)
                case _:
                    yield statement

    for routine in calls:
        if any(map(_is_menu, nodes(routine.body))):
            body = rewrite_all(routine.body, prepared)
            routine.body = tuple(with_tables(fixed_board, body)) if fixed_board else body


def _is_menu(node: Node) -> TypeGuard[ir.Ask]:
    return isinstance(node, ir.Ask) and bool(node.site.labels)


def _filtering_as_it_goes(loop: ir.ForEach) -> ir.ForEach:
    if not isinstance(loop.source, ir.Query) or loop.source.op != "where":
        return loop
    test = substitute(loop.source.body, {loop.source.item: loop.item})
    return evolve(loop, source=loop.source.source, body=(ir.If(loop.span, test, loop.body),))


class _Board:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.size = program.kind("Thing").end
        self._tables: dict[str, Table] = {}

    def is_short(self, items: ir.Expr) -> bool:
        is_near = isinstance(items, ir.Prim) and items.op in _GRID_TABLES
        return is_near or (
            items.type.item is not None and items.type.item.kind is self.program.kind("Direction")
        )

    def fixed(self, value: ir.Expr, known: Known) -> ir.Expr | None:
        """The same value with no look at the state, if there is such a thing."""
        match value:
            case ir.Const():
                return value
            case ir.Local():
                return known.get(value)
            case ir.Read(field=field, owner=ir.Expr() as owner) if field.kind and not field.changes:
                thing = self.fixed(owner, known)
                return evolve(value, owner=thing) if thing and _is_below(thing, field.kind.end) else None
            case ir.Prim(op=op, args=args):
                parts = tuple(filter(None, (self.fixed(arg, known) for arg in args)))
                if len(parts) < len(args):
                    return None
                if op == "same":
                    return parts[0]
                if op in _GRID_TABLES:
                    return self._looked_up(value.type, _GRID_TABLES[op], *parts)
                if op in _PLAIN_OPS or (
                    op == "table" and all(_is_below(key, value.detail.rows) for key in parts)
                ):
                    return evolve(value, args=parts)
        return None

    def _looked_up(self, of: Type, name: str, space: ir.Expr, way: ir.Expr | None = None) -> ir.Expr:
        row = list_of(of) if way else of
        whole = ir.Prim(list_of(row), "grid_table", (), name)
        table = self._tables.setdefault(name, Table(f"board {name}", whole))
        found = ir.Prim(row, "index", (ir.Prim(whole.type, "table", (), table), space))
        if way is None:
            return found
        directions = self.program.kind("Direction")
        turned = ir.Prim(NUMBER, "-", (way, ir.Const(directions.type, directions.first)))
        return ir.Prim(of, "index", (found, ir.Prim(NUMBER, "modulo", (turned, ir.number(_DIRECTIONS)))))


def _is_below(thing: ir.Expr, end: int) -> bool:
    return thing.type.tag == "thing" and thing.type.of.end <= end


class _Moves:
    """A loop over spaces. Its tables may depend on one more thing, the key: as a rule, the player."""

    def __init__(self, board: _Board, loop: ir.ForEach) -> None:
        self._board = board
        self._loop = loop
        things = [each for each in free_locals((loop,)) if _is_below(each, _MOST_CELLS // board.size)]
        self._key = min(things, key=lambda each: each.type.of.end, default=None)
        bound = [local for node in nodes([loop]) for local in bound_by(node)]
        self._once = {local for local in bound if bound.count(local) == 1}
        self._rows: list[ir.Assign] = []

    def tabled(self) -> ir.Body:
        loop = self._loop
        body = self._block(loop.body, {each: each for each in (loop.item, self._key) if each})
        used = locals_in(body)
        return (*(row for row in self._rows if row.local in used), evolve(loop, body=body))

    def _block(self, body: ir.Body, outer: Known) -> ir.Body:
        known, result = outer.copy(), list[ir.Stmt]()
        for statement in body:
            match statement:
                case ir.Assign(span, local, value) if self._learn(statement, known):
                    found = self._board.fixed(value, known)
                    if found and not isinstance(value, ir.Local | ir.Const):
                        statement = ir.Assign(span, local, self._cell(local.name, found, span))
                case ir.If(then=then, otherwise=otherwise):
                    statement = evolve(
                        statement, then=self._block(then, known), otherwise=self._block(otherwise, known)
                    )
                case ir.Do(span, "append", (options, ir.Prim(op="record") as option)):
                    if found := self._board.fixed(option, known):
                        statement = evolve(statement, args=(options, self._cell("option", found, span)))
                case ir.ForEach():
                    statement = self._over_options(statement, known) or statement
            result.append(statement)
        return self._without_unused(tuple(result), known)

    def _learn(self, naming: ir.Assign, known: Known) -> bool:
        value = naming.value
        checked = value.args[0] if isinstance(value, ir.Prim) and value.op == "need" else value
        found = self._board.fixed(checked, known) if naming.local in self._once else None
        if found:
            known[naming.local] = found
        return found is not None

    def _without_unused(self, body: ir.Body, known: Known) -> ir.Body:
        kept: ir.Body = ()
        for statement in reversed(body):
            match statement:
                case ir.Assign(local=local, value=value) if local in known and local not in locals_in(kept):
                    if not isinstance(value, ir.Prim) or value.op != "need":
                        continue
            kept = (statement, *kept)
        return kept

    def _over_options(self, loop: ir.ForEach, outer: Known) -> ir.ForEach | None:
        """An inner loop that names a few things and offers one move runs over the moves themselves."""
        span, known = loop.span, outer | {loop.item: loop.item}
        source, body = (
            self._board.fixed(loop.source, outer) if self._board.is_short(loop.source) else None,
            loop.body,
        )
        fixed_tests: list[ir.Expr] = []
        tests: list[ir.Expr] = []
        while source and body:
            match body:
                case (ir.Assign(value=value) as naming, *rest) if self._board.fixed(value, known):
                    if not self._learn(naming, known):
                        return None
                    body = tuple(rest)
                case (ir.If(test=test, then=body, otherwise=()),):
                    for part in test.args if isinstance(test, ir.Prim) and test.op == "and" else (test,):
                        # After a test that could fault, none may be made early.
                        found = None if tests else self._board.fixed(part, known)
                        (fixed_tests if found else tests).append(found or part)
                case (ir.Do(op="append", args=(options, ir.Prim(op="record") as record)),):
                    made = self._board.fixed(record, known)
                    needed = [
                        each for each in locals_in(tests) if each in assigned_in([loop]) and each in known
                    ]
                    if not isinstance(made, ir.Prim) or any(known[each] not in made.args for each in needed):
                        return None
                    if fixed_tests:
                        source = ir.Query(source.type, "where", loop.item, source, ir.all_of(fixed_tests))
                    moves = ir.Query(list_of(RECORD), "each", loop.item, source, made)
                    move = ir.Local(RECORD, "move")
                    unpack = (
                        ir.Assign(span, each, ir.slot(move, made.args.index(known[each]), each.type))
                        for each in needed
                    )
                    offer = ir.when(span, ir.all_of(tests), (ir.Do(span, "append", (options, move)),))
                    return ir.ForEach(span, move, self._cell("moves", moves, span), (*unpack, *offer))
                case _:
                    return None
        return None

    def _cell(self, name: str, value: ir.Expr, span: Span) -> ir.Expr:
        space, key = self._loop.item, self._key if self._key in locals_in([value]) else None
        name = f"{name} by {space.name}"
        cells = ir.Query(
            list_of(value.type), "each", space, ir.Prim(list_of(space.type), "every_number"), value
        )
        table = Table(name, cells, key, key.type.of.end if key else 0)
        row: ir.Expr = ir.Prim(cells.type, "table", (key,) if key else (), table)
        if key:
            self._rows.append(ir.Assign(span, ir.Local(cells.type, name), row))
            row = self._rows[-1].local
        return ir.Prim(value.type, "index", (row, space))
