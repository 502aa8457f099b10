"""The figures that a keyed table gives one thing, as its printed card shows them."""

from collections.abc import Iterator

from attrs import frozen

from rulewright.dsl.accessors import plain_value
from rulewright.dsl.parser import as_name
from rulewright.dsl.tree import Run, find, flatten, split, text_of

from ...model import Cell, Decl, Kind, ThingDef, Unit
from ...model.types import Tag
from ...stages.signatures import Table
from ..builder import Declarer
from ..cells import cell_text
from ..routines import LINKING_WORDS
from ..syntax import look_up


@frozen
class Figure:
    """A cell, with all the keys of its row."""

    keys: list[Cell]
    cell: Cell


@frozen
class Column:
    """`subject` is the place among the table's keys of the thing that a row is about."""

    table: Table
    name: str
    subject: int

    @property
    def head(self) -> Run:
        return split(self.table.decl.line.run)[0][1:]

    def figures(self, declared: Declarer, thing_def: ThingDef, before: Unit | None = None) -> list[Figure]:
        """As they stand, or as they stood `before` that pack changed them."""
        found: dict[tuple[str, ...], Figure] = {}
        for row in self.table.changes:
            key = row.keys[self.subject]
            if self.name in row.cells and look_up(declared, key.decl.unit, cell_text(key.span)) is thing_def:
                cell = row.cells[self.name][0]
                if row.adds or cell.decl.unit is not before:
                    found[self.other_keys(row.keys)] = Figure(row.keys, cell)
        return list(found.values())

    def other_keys(self, keys: list[Cell]) -> tuple[str, ...]:
        return tuple(cell_text(key.span).casefold() for at, key in enumerate(keys) if at != self.subject)

    def row_words(self, keys: list[Cell]) -> str:
        """The table's first line with a row's keys in it, but for the thing: `at level 1`."""
        slots = [item for item in self.head if item.sort == "("]
        texts = (cell_text(key.span) for key in keys)
        said = {
            slot: text if text.isdigit() else as_name(text) for slot, text in zip(slots, texts, strict=True)
        }
        own = self.head.index(slots[self.subject])
        rest = self.head[own + 1 :] if self.subject == 0 else self.head[:own] + self.head[own + 1 :]
        return " ".join(said.get(item) or text_of(item.items or (item,)) for item in rest)

    def is_read_by(self, formula: Decl) -> bool:
        joining = self.head[0].key if self.head[0].key in LINKING_WORDS else "of"
        runs = (tuple(flatten(line.run)) for inner in formula.line.block for line in inner.walk())
        return any(find(run, f"{self.name} {joining}") >= 0 and find(run, "this") >= 0 for run in runs)

    def is_all_of(self, formula: Decl) -> bool:
        """Whether the formula only looks the figure up, so that its field is another name for it."""
        if len(formula.line.block) != 1 or not formula.line.block[0].starts(self.name):
            return False
        run = plain_value(formula.line.block[0].run)
        return self.is_read_by(formula) and all(item.sort != "symbol" or item.key == "." for item in run)


def columns_about(declared: Declarer, kind: Kind, unit: Unit) -> Iterator[Column]:
    for table in declared.tables:
        fitting = (
            at for at, key in enumerate(table.keys) if key.type.tag is Tag.THING and kind.is_a(key.type.of)
        )
        subject = next(fitting, None)
        if subject is not None and table.decl.unit in unit.sees:
            yield from (Column(table, name, subject) for name in table.columns)


def listed(column: Column, figures: list[Figure]) -> str:
    """`3 at level 1, 4 at level 2`."""
    return ", ".join(f"{each.cell.span.text} {column.row_words(each.keys)}".strip() for each in figures)


def wordings(column: Column, figures: list[Figure], new: str) -> str:
    """The line that changes each figure, for a hint."""
    lines = (f"{column.name} {column.row_words(each.keys)}".strip() for each in figures)
    return "\n".join(
        f"  {line}: {new}" + f", was {each.cell.span.text}" * bool(each.cell.span.text)
        for line, each in zip(lines, figures, strict=True)
    )
