"""Precomputes a menu's moves from each space of a fixed board, as tables."""

from attrs import evolve

from rulewright.dsl.source import Span

from .. import ir
from ..ir.ops import Op
from ..ir.walk import (
    Node,
    assigned_in,
    bound_by,
    free_locals,
    is_prim,
    locals_in,
    nodes,
    rewrite_all,
    rewrite_blocks,
)
from ..model.types import RECORD, list_of
from ..stages.things import kind_in
from .fixed_board import FixedBoard, Known, is_below

_MOST_CELLS = 10_000


class MoveTables:
    """A loop over spaces. Its tables may depend on one more thing, the key: as a rule, the player."""

    def __init__(self, board: FixedBoard, loop: ir.ForEach) -> None:
        self._board = board
        self._loop = loop
        things = [
            each for each in free_locals((loop,)) if is_below(each, _MOST_CELLS // board.spaces.linked.stop)
        ]
        self._key = min(things, key=lambda each: each.type.of.linked.stop, default=None)
        bound = [local for node in nodes([loop]) for local in bound_by(node)]
        self._once = {local for local in bound if bound.count(local) == 1}
        self._before: list[ir.Assign] = []

    def tabled(self) -> ir.Body:
        loop, spaces = self._loop, self._board.spaces
        body = self._block(loop.body, {each: each for each in (loop.item, self._key) if each})
        body = rewrite_all(body, self._holding_fields)
        if kind_in(loop.source) is spaces:
            loop = evolve(
                loop, source=ir.Prim(loop.source.type, Op.EVERY_SPACE, (ir.Const(spaces.type, spaces.first),))
            )
        used = locals_in(body)
        return (*(each for each in self._before if each.local in used), evolve(loop, body=body))

    def _holding_fields(self, node: Node) -> Node:
        """A menu changes no field, so each can be fetched from the state just once."""
        if not isinstance(node, ir.Read) or node.owner is None or node.field not in self._board.changing:
            return node
        whole = ir.stored(node.field)
        if all(each.value != whole for each in self._before):
            self._before.append(
                ir.Assign(self._loop.span, ir.Local(whole.type, f"{node.field.name} of"), whole)
            )
        held = next(each.local for each in self._before if each.value == whole)
        return ir.Prim(node.type, Op.INDEX, (held, node.owner))

    def _block(self, body: ir.Body, outer: Known) -> ir.Body:
        known, result = outer.copy(), list[ir.Stmt]()
        for statement in body:
            match statement:
                case ir.Assign(span, local, value) if self._learn(statement, known):
                    found = self._board.fixed(value, known)
                    if found and not ir.is_plain(value):
                        statement = ir.Assign(span, local, self._cell(local.name, found, span))
                case ir.If():
                    statement = rewrite_blocks(statement, lambda inner: self._block(inner, known))
                case ir.Do(span, Op.APPEND, (options, ir.Prim(op=Op.RECORD) as option)):
                    if found := self._board.fixed(option, known):
                        statement = evolve(statement, args=(options, self._cell("option", found, span)))
                case ir.ForEach():
                    statement = self._over_options(statement, known) or statement
            result.append(statement)
        return self._without_unused(tuple(result), known)

    def _learn(self, naming: ir.Assign, known: Known) -> bool:
        value = naming.value
        checked = value.args[0] if is_prim(value, Op.NEED) else value
        found = self._board.fixed(checked, known) if naming.local in self._once else None
        if found:
            known[naming.local] = found
        return found is not None

    def _without_unused(self, body: ir.Body, known: Known) -> ir.Body:
        kept: ir.Body = ()
        for statement in reversed(body):
            match statement:
                case ir.Assign(local=local, value=value) if local in known and local not in locals_in(kept):
                    if not is_prim(value, Op.NEED):
                        continue
            kept = (statement, *kept)
        return kept

    def _over_options(self, loop: ir.ForEach, outer: Known) -> ir.ForEach | None:
        """An inner loop that names a few things and offers one move runs over the moves themselves."""
        span, known = loop.span, outer | {loop.item: loop.item}
        source = self._board.fixed(loop.source, outer) if self._board.is_short(loop.source) else None
        body = loop.body
        fixed_tests: list[ir.Expr] = []
        tests: list[ir.Expr] = []
        while source and body:
            match body:
                case (ir.Assign(value=value) as naming, *rest) if self._board.fixed(value, known):
                    if not self._learn(naming, known):
                        return None
                    body = tuple(rest)
                case (ir.If(test=test, then=body, otherwise=()),):
                    for part in test.args if is_prim(test, Op.AND) else (test,):
                        # After a test that could fault, none may be made early.
                        found = None if tests else self._board.fixed(part, known)
                        (fixed_tests if found else tests).append(found or part)
                case (ir.Do(op=Op.APPEND, args=(options, ir.Prim(op=Op.RECORD) as record)),):
                    made = self._board.fixed(record, known)
                    needed = [
                        each for each in locals_in(tests) if each in assigned_in([loop]) and each in known
                    ]
                    if not isinstance(made, ir.Prim) or any(known[each] not in made.args for each in needed):
                        return None
                    if fixed_tests:
                        source = ir.where(loop.item, source, ir.all_of(fixed_tests))
                    moves = ir.Query(list_of(RECORD), Op.EACH, loop.item, source, made)
                    move = ir.Local(RECORD, "move")
                    unpack = (
                        ir.Assign(span, each, ir.slot(move, made.args.index(known[each]), each.type))
                        for each in needed
                    )
                    offer = ir.when(span, ir.all_of(tests), (ir.Do(span, Op.APPEND, (options, move)),))
                    return ir.ForEach(span, move, self._cell("moves", moves, span), (*unpack, *offer))
                case _:
                    return None
        return None

    def _cell(self, name: str, value: ir.Expr, span: Span) -> ir.Expr:
        space, key = self._loop.item, self._key if self._key in locals_in([value]) else None
        name = f"{name} by {space.name}"
        cells = ir.each(space, ir.Prim(list_of(space.type), Op.EVERY_NUMBER), value)
        table = ir.Table(name, cells, key, key.type.of if key else None)
        row: ir.Expr = ir.Prim(cells.type, Op.TABLE, (key,) if key else (), table)
        if key:
            self._before.append(ir.Assign(span, ir.Local(cells.type, name), row))
            row = self._before[-1].local
        return ir.Prim(value.type, Op.INDEX, (row, space))
