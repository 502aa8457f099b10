"""Libraries, games and packs, and the lines that they hold."""

from __future__ import annotations

from attrs import Factory, define

from rulewright.dsl.records import frozen
from rulewright.dsl.source import Source, Span
from rulewright.dsl.tree import Line, Run, span_of

from .symbols import Symbol


@define(eq=False, repr=False)
class Unit(Symbol):
    """A library, the game or a pack. It sees itself and what it declares it needs, and nothing else."""

    unread = ("declarations", "sheets", "other_files")

    sort: str
    name: str
    version: str = ""
    header: Decl = None  # type: ignore[assignment]
    declarations: list[Decl] = Factory(list)
    sheets: dict[str, Source] = Factory(dict)
    other_files: tuple[str, ...] = ()
    example_files: set[Source] = Factory(set)
    sees: set[Unit] = Factory(set)
    follows: set[Unit] = Factory(set)


@frozen(eq=False)
class Decl:
    """A line, with the unit it resolves against and where its content comes from."""

    line: Line
    unit: Unit
    provenance: str

    @property
    def span(self) -> Span:
        return self.line.span

    @property
    def in_library(self) -> bool:
        return self.unit.sort == "library"

    def inner(self, line: Line) -> Decl:
        return Decl(line, self.unit, self.provenance)

    def giving(self, value: Run, span: Span | None = None) -> Decl:
        """A made-up line that gives a field this value."""
        line = Line(value, span or span_of(value))
        return self.inner(Line(value, line.span, True, (line,)))

    def is_seen_by(self, unit: Unit, is_internal: bool = False) -> bool:
        return self.unit is unit if is_internal else self.unit in unit.sees


@frozen(eq=False)
class Cell:
    """One cell of a table. `decl` is its table, marked as its column is."""

    decl: Decl
    span: Span

    def as_decl(self) -> Decl:
        return self.decl.inner(Line((), self.span))


Cells = dict[str, Cell]


@frozen
class Amendment:
    """A pack's addition to a list or pile, or removal from it."""

    field: str
    decl: Decl
    removes: bool
    # A pack that this one doesn't know of may already have taken the item out.
    may_be_gone: bool = False
