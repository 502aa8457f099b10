"""Precomputes menus: a constant option, or a whole menu of them, is built once when the module loads."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import takewhile

from attrs import evolve

from .. import ir
from ..ir.code import Code
from ..ir.ops import Op
from ..ir.walk import Node, contains, nodes, rewrite_all, rewrite_blocks, statements, substitute
from ..memo import memoised
from ..model.types import RECORD, list_of
from .fixed_board import FixedBoard
from .move_tables import MoveTables

_Tables = dict[tuple[str, ir.Expr], ir.Table]


def precompute_menus(code: Code, board: FixedBoard | None) -> Code:
    # A fixed board holds tables of its own, which can't be watched.
    with_menus = partial(_with_menus, board, {}) if board else memoised(_with_menus, None, {})
    asking = (each for each in code if any(ask.site.labels for ask in code.of_class(ir.Ask, each)))
    return code.replacing({routine: with_menus(routine, code[routine]) for routine in asking})


def _with_menus(board: FixedBoard | None, tables: _Tables, _: ir.Routine, body: ir.Body) -> ir.Body:
    menus = _Menus(board, tables, body)
    return rewrite_all(tuple(menus.block(body)), menus.sharing_constants)


class _Menus:
    def __init__(self, board: FixedBoard | None, tables: _Tables, body: ir.Body) -> None:
        asks = (each for each in statements(body) if isinstance(each, ir.Ask))
        self.labels = {ask.options: ask.site.labels for ask in asks if ask.site.labels}
        self._board, self._tables = board, tables

    def block(self, body: ir.Body) -> Iterator[ir.Stmt]:
        for at, statement in enumerate(body):
            match statement:
                case ir.Assign(local=options, value=ir.Prim(op=Op.NEW_LIST)) if options in self.labels:
                    lines = tuple(takewhile(lambda each: not contains([each], ir.Ask), body[at + 1 :]))
                    if whole := self._whole_menu(options, lines):
                        yield whole
                        yield from self.block(body[at + 1 + len(lines) :])
                        return
                    yield statement
                case ir.ForEach() if self._is_offering(statement):
                    loop = _filtering_as_it_goes(statement)
                    if self._board and loop.item.type.kind is self._board.spaces:
                        yield from MoveTables(self._board, loop).tabled()
                    else:
                        yield evolve(loop, body=tuple(self.block(loop.body)))
                case _:
                    yield rewrite_blocks(statement, lambda inner: tuple(self.block(inner)))

    def sharing_constants(self, node: Node) -> Node:
        if isinstance(node, ir.Do) and (option := self._constant_option(node)):
            options = node.args[0]
            return evolve(node, args=(options, self._table(f"{self._name(options, option)} option", option)))
        return node

    def _is_offering(self, loop: ir.ForEach) -> bool:
        """If so, it is one of a menu's lines, which change nothing."""
        return not contains(loop.body, ir.Ask) and any(map(self._is_offer, nodes(loop.body)))

    def _is_offer(self, node: Node) -> bool:
        return isinstance(node, ir.Do) and node.op is Op.APPEND and node.args[0] in self.labels

    def _constant_option(self, line: ir.Stmt) -> ir.Prim | None:
        match line:
            case ir.Do(args=(_, ir.Prim(op=Op.RECORD, args=parts) as option)) if self._is_offer(line):
                return option if all(isinstance(part, ir.Const) for part in parts) else None
        return None

    def _whole_menu(self, options: ir.Local, lines: ir.Body) -> ir.Stmt | None:
        """A menu of constants with at most one test in it is one of two lists."""
        match [each for each in lines if isinstance(each, ir.If)]:
            case [] if lines and (only := self._listed(options, lines)):
                return ir.Assign(lines[0].span, options, only)
            case [ir.If(span, test, then, otherwise) as branch]:
                before, after = lines[: lines.index(branch)], lines[lines.index(branch) + 1 :]
                one, other = (self._listed(options, before + each + after) for each in (then, otherwise))
                if one and other:
                    return ir.Assign(span, options, ir.Prim(options.type, Op.IF, (test, one, other)))
        return None

    def _listed(self, options: ir.Local, lines: ir.Body) -> ir.Expr | None:
        offered = tuple(filter(None, map(self._constant_option, lines)))
        if len(offered) < len(lines):
            return None
        if not offered:
            return ir.blank(options.type)
        name = " or ".join(self._name(options, each) for each in offered)
        return self._table(f"{name} menu", ir.Prim(list_of(RECORD), Op.LIST, offered))

    def _name(self, options: ir.Expr, option: ir.Prim) -> str:
        entry = option.args[0]
        assert isinstance(entry, ir.Const)
        return re.sub(r"\{.*?\}", "", self.labels[options][entry.value])

    def _table(self, name: str, value: ir.Expr) -> ir.Expr:
        return ir.Prim(
            value.type, Op.TABLE, (), self._tables.setdefault((name, value), ir.Table(name, value))
        )


def _filtering_as_it_goes(loop: ir.ForEach) -> ir.ForEach:
    if not isinstance(loop.source, ir.Query) or loop.source.op is not Op.WHERE:
        return loop
    test = substitute(loop.source.body, {loop.source.item: loop.item})
    return evolve(loop, source=loop.source.source, body=(ir.If(loop.span, test, loop.body),))
