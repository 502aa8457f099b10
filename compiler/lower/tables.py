"""Lowers keyed tables: applies packs' changes, evaluates the cells, and builds the look-ups."""

from collections.abc import Callable
from typing import Any

from rulewright.dsl.diagnostics import Mistake

from .. import ir
from ..declare.changes.claims import claim
from ..declare.changes.guards import stale
from ..ir.ops import Op
from ..model import Cell, RowChange
from ..model.types import Tag, Type
from ..stages.signatures import Table
from .builder import Lowering

Key = tuple[Any, ...]


def lower_table(program: Lowering, table: Table, value_in: Callable[[Cell, Type], Any]) -> None:
    _Rows(program, table, value_in).lower()


class _Rows:
    def __init__(self, program: Lowering, table: Table, value_in: Callable[[Cell, Type], Any]) -> None:
        self.program = program
        self.table = table
        self.value_in = value_in
        self.types = {
            name: value.routine.result for name, value in table.columns.items() if value.routine.result
        }
        self.rows: dict[Key, RowChange] = {}

    def lower(self) -> None:
        table, attempt = self.table, self.program.report.attempt
        for change in table.changes:
            with attempt():
                self._apply(change)
        rows = self.program.starts.rows[table] = {}
        for key, row in self.rows.items():
            cells = rows[key] = {}
            for name, (cell, _) in row.cells.items():
                with attempt():
                    cells[name] = (cell, self.value_in(cell, self.types[name]))
        for name, value in table.columns.items():
            column = [(key, cells[name][1]) for key, cells in rows.items() if name in cells]
            routine = value.routine
            keys = tuple(
                ir.derived(Op.FIRST_COPY, p) if p.type.tag is Tag.THING else p for p in routine.params
            )
            found = ir.Prim(self.types[name], Op.LOOKUP, keys, ir.Lookup(name, tuple(column)))
            self.program.bodies[routine] = (ir.Return(routine.span, found),)

    def _apply(self, change: RowChange) -> None:
        table = self.table
        key = tuple(
            self.value_in(cell, each.type) for cell, each in zip(change.keys, table.keys, strict=True)
        )
        row, first = self.rows.get(key), change.keys[0]
        named = " / ".join(cell.span.text for cell in change.keys)
        if change.adds:
            if row is not None:
                also = [("It is here.", row.keys[0].span)]
                raise Mistake("duplicate", "Another row has the same keys.", first.span, "", also)
            self.rows[key] = RowChange(change.keys, dict(change.cells), True)
            return
        if row is None:
            also = [("The table is here.", table.decl.span)]
            raise Mistake(
                "unknown",
                f"The table has no row for {named}.",
                first.span,
                "A new row goes under `add to table`.",
                also,
            )
        for name, (new, was) in change.cells.items():
            old, what = row.cells[name][0], f"`{name}` of {named}"
            claim(self.program.starts.claims, (table, key), name, new.as_decl(), what)
            if was and self.value_in(was, self.types[name]) != self.value_in(old, self.types[name]):
                raise stale(what, old.span.text or "blank", was.span, old.span)
            row.cells[name] = (new, None)
