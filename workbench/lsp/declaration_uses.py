"""Finds the uses of names in headers, settings and tables, of which the compiler keeps no record."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import takewhile

from rulewright.compiler.api.rules import (
    KEYWORDS,
    ActionDef,
    Analysis,
    Decl,
    Field,
    Kind,
    Map,
    Rule,
    ThingDef,
    ValueDef,
    Wanted,
    cell_text,
    folded,
    grid_of,
    header_of,
    heading_of,
    heading_row,
    is_parameter,
    look_up,
    mapping_of,
    rule_named,
    wanted_for,
)
from rulewright.dsl.diagnostics import AlreadyReported, Mistake
from rulewright.dsl.sheets import stripped
from rulewright.dsl.source import Span
from rulewright.dsl.tree import Item, Line, Run, find, flatten, keys_of, span_of, split

_Found = Iterator[tuple[tuple[Span, ...], Kind | ThingDef | Map | Rule | Field | ActionDef | ValueDef]]

_TYPE_WORDS = ("number", "text", "map", "effect", "list", "pile", "of", "or", "nothing", "yes", "no")
_NAME_IN_A_LIST = re.compile(r'(?:"[^"]*"|[^,\[\]"])+')


def declared_uses(program: Analysis) -> _Found:
    for field in program.declared.fields:
        if not field.is_bookkeeping:
            yield (span_of(field.decl.line.run),), field
        if field.unless:
            yield (span_of(field.options["hidden unless"]),), field.unless
        yield from (((each.decl.span,), field) for each in field.amendments)
    for thing_def in program.declared.thing_defs:
        for each in thing_def.amendments:
            yield from _Declaration(program, each.decl).field(thing_def.kind, each.field, each.decl.span)
    for rule in program.declared.rules:
        for _, run in rule.neighbours:
            with suppress(Mistake, AlreadyReported):
                yield (span_of(run),), rule_named(program.declared, rule.decl.unit, run, rule.decl.span)
    for routine in program.declared.callables():
        for decl in (routine.decl, routine.body_decl):
            yield tuple(item.span for item in words_in_header(routine, decl)), routine
        if isinstance(routine, ActionDef):
            yield tuple(item.span for item in routine.options.get("called", ())), routine
    for decl in program.declared.top_lines():
        # Its sheet may be among the files that are read, though its own file isn't.
        if program.reads(decl) or find(decl.line.run, ", from") > 0:
            with suppress(Mistake, AlreadyReported):
                yield from _Declaration(program, decl).uses()


def words_in_header(routine: ActionDef | ValueDef, decl: Decl) -> list[Item]:
    is_column = isinstance(routine, ValueDef) and routine.from_table
    head = decl.line.run if is_column else takewhile(lambda item: item.key != ",", decl.line.run[1:])
    spelled = (each for item in head for each in (item.items if item.sort == "[" else [item]))
    return [item for item in spelled if item.sort == "word"]


class _Declaration:
    def __init__(self, program: Analysis, decl: Decl) -> None:
        self.program = program
        self.decl = decl

    def uses(self) -> _Found:
        line = self.decl.line
        groups = (item for inner in line.walk() for item in flatten(inner.run) if is_parameter(item))
        for item in (item for group in groups for item in group.items[2:] if item.key not in _TYPE_WORDS):
            yield from self._name(item.text, item.span)
        changes = line.starts("change")
        head = split(line.run)[0][changes:] if split(line.run) else ()
        opening = head[0].key if head else ""
        if opening == "table" and keys_of(head[1:2]) == "of":
            yield from self._table(head[2:])
        elif opening in ("table", "values"):
            yield from self._table(())
        elif opening == "example" or line.starts("replace example"):
            played = (inner for each in line.block if keys_of(each.run) == "scenario" for inner in each.block)
            yield from (use for each in played for use in self._names_in(each.run))
        elif opening in ("kind", "map") and len(head) > 1:
            yield from self._name(head[1].text, head[1].span)
            if isinstance(kind := self._named(head[1].text), Kind):
                yield from self._settings(kind, line)
        elif opening == "game" or (opening == "state" and changes):
            yield from self._settings(self.program.declared.kind("Game") if opening == "game" else None, line)
        elif head and opening not in KEYWORDS and isinstance(kind := self._named(head[0].text), Kind):
            yield (head[0].span,), kind
            thing_def = self._named(head[1].text) if len(head) > 1 else None
            yield from self._settings(thing_def.kind if isinstance(thing_def, ThingDef) else kind, line)

    def field(self, holder: Kind | None, name: str, span: Span) -> _Found:
        of_the_game = (each for each in self.program.declared.fields if not each.kind and each.name == name)
        if field := (holder.field(name) if holder else next(of_the_game, None)):
            yield (span,), field

    def _named(self, name: str) -> Kind | ThingDef | Map | None:
        return look_up(self.program.declared, self.decl.unit, name)

    def _name(self, name: str, span: Span) -> _Found:
        if named := self._named(name):
            yield (span,), named

    def _settings(self, holder: Kind | None, block: Line) -> _Found:
        for line in (line for line in block.block if split(line.run)):
            name = split(line.run)[0]
            name = name[: find(name, "=")] if find(name, "=") > 0 else name
            yield from self.field(holder, keys_of(name), span_of(name))
            if keys_of(name) == "starts with":
                yield from (use for each in line.block for use in self._names_in(each.run))
            for value in line.block if block.starts("change") else ():
                if find(value.run, ", was") > 0:
                    yield from self._names_in(value.run[find(value.run, ", was") + 2 :])

    def _names_in(self, run: Run) -> _Found:
        for item in flatten(run):
            yield from self._name(item.text, item.span)

    def _table(self, of: Run) -> _Found:
        options = header_of(self.decl, "from").options
        kind = self._named(of[0].text) if of else None
        kind = kind if isinstance(kind, Kind) else None
        wanted = wanted_for(kind) if kind else Wanted(["name"], ["field", "was", "value"])
        grid, mapping = grid_of(self.decl, options, wanted), mapping_of(self.decl)
        names = [[heading_of(cell) for cell in row] for row in grid]
        may_have_a_title = kind or self.decl.line.starts("change values")
        top = heading_row(grid, mapping, wanted) if grid and may_have_a_title else 0
        if grid and kind:
            mapped = mapping.headings()
            for name, cell in zip(names[top], grid[top], strict=True):
                if name not in mapped:
                    heading = stripped(cell, 0, len(cell.text.partition(",")[0]))
                    yield from self.field(kind, wanted.called(name) or wanted.meant_by(name), heading)
            for _, run in mapping.columns:
                yield from self.field(kind, keys_of(run), span_of(run))
        for row in grid[top + 1 :] if self.decl.line.starts("change") else ():
            for cell in row:
                if guard := re.search(r", *was ", cell.text):
                    yield from self._guard(stripped(cell, guard.end(), len(cell.text)))
            if self.decl.line.starts("change values"):
                yield from self._value_row(dict(zip(names[top], row, strict=False)))

    def _value_row(self, cells: dict[str, Span]) -> _Found:
        """Also one with no `value`, which the compiler skips until it is filled in."""
        if "name" not in cells or "field" not in cells:
            return
        name, field = cells["name"], cells["field"]
        holder = self._named(cell_text(name))
        for key in [] if holder else re.finditer(r"[^/]+", name.text):
            span = stripped(name, *key.span())
            yield from self._name(cell_text(span), span)
        if holder:
            yield (name,), holder
        if isinstance(holder, ThingDef | Kind) or (holder is None and not name.text):
            kind = holder.kind if isinstance(holder, ThingDef) else holder
            yield from self.field(kind, folded(cell_text(field)), field)
        if "was" in cells:
            yield from self._guard(cells["was"])

    def _guard(self, cell: Span) -> _Found:
        parts = [stripped(cell, *found.span()) for found in _NAME_IN_A_LIST.finditer(cell.text)]
        for span in [cell] if self._named(cell_text(cell)) else parts:
            yield from self._name(cell_text(span), span)
