"""Tables, written inline or kept in a CSV file: rows of things, or values looked up by key."""

import re

from attrs import define

from rulewright.dsl.diagnostics import AlreadyReported, Mistake, suggestion
from rulewright.dsl.parser import parse_fragment
from rulewright.dsl.source import Source, Span
from rulewright.dsl.tree import Item, Line, Run, text_of

from .. import ir
from ..model import Decl, Program, Value
from ..types import NUMBER, Type
from .routines import LINKING_WORDS, add_value, signature_in
from .syntax import (
    PROVENANCES,
    declaring,
    header_of,
    kind_named,
    look_up,
    name_in,
    type_in,
    value_of,
    words_in,
)
from .things import new_design

Cells = dict[str, Span]


@define
class Lookup:
    """A keyed table, waiting for its cells to be read."""

    decl: Decl
    keys: tuple[ir.Local, ...]
    columns: dict[str, Value]
    rows: list[Cells]


def declare_thing_table(program: Program, decl: Decl) -> None:
    header = header_of(decl, "from")
    kind = kind_named(program, decl.unit, name_in(header.head[2:], decl.span, "a kind"))
    if decl.line.block:
        raise Mistake("table", "A table of things holds only rows.", decl.line.block[0].span)
    fields = {name: field.type for each in kind.lineage for name, field in each.fields.items()}
    for cells in _rows(program, header.decl, header.options, ["name"], [*fields, "copies"]):
        span = cells.pop("name")
        row = header.decl.inner(Line((Item("text", _plain(span), "", span),), span))
        with declaring(program, row.line):
            design = new_design(program, kind, row.line.run, row)
            design.cells = {name: cell for name, cell in cells.items() if cell.text}
            if "copies" in design.cells:
                design.settings["copies"] = setting_for(program, row, design.cells.pop("copies"), NUMBER)


def declare_lookup(program: Program, decl: Decl) -> Lookup:
    header = header_of(decl, "from")
    decl, head = header.decl, header.head[1:]
    columns: dict[str, Value] = {}
    keys: tuple[ir.Local, ...] = ()
    for line in decl.line.block:
        name = words_in(line.run, line.span, "a column")
        result = type_in(program, decl.unit, value_of(line), line.span)
        joining = () if head and head[0].key in LINKING_WORDS else (Item("word", "of", "of", line.span),)
        spellings, keys = signature_in(program, decl, (*line.run, *joining, *head))
        written = f"{name} {'of ' * len(joining)}{text_of(head)}"
        columns[name] = add_value(program, decl.inner(line), written, spellings, keys, result)
        columns[name].from_table = True
    if not keys or any(key.type.tag not in ("number", "thing", "text", "truth") for key in keys):
        hint = "Write `table (spell: Spell) at level (level: number):`, then a line such as `cost: number`."
        raise Mistake("table", "A table needs keys that are numbers or things, and columns.", decl.span, hint)
    return Lookup(
        decl,
        keys,
        columns,
        _rows(program, decl, header.options, [*(k.name.casefold() for k in keys), *columns], []),
    )


def setting_for(program: Program, decl: Decl, cell: Span, of: Type | None) -> Decl:
    """A cell as a `field: value` line. In a cell, text and names need no quotes."""
    if of == NUMBER:
        cell = _whole_number(cell)
    is_name = look_up(program, decl.unit, _plain(cell)) is not None
    bare = of is not None and (of.tag == "text" or (of.tag == "thing" and is_name))
    run = (Item("text", _plain(cell), "", cell),) if bare else parse_fragment(cell)
    return decl.inner(Line(run, cell, True, (Line(run, cell),)))


def _whole_number(cell: Span) -> Span:
    """Spreadsheets save 4 as 4.0 or 4,00. Three digits after the mark could be thousands."""
    if whole := re.fullmatch(r"([-−]?\d+)[.,](?:0|00|0{4,})", cell.text):
        return cell.part(*whole.span(1))
    if re.fullmatch(r"\(\d+\)|[-−]?\d[\d., ']*[., ']\d+(?:[eE][-+]?\d+)?", cell.text):
        hint = "Write a whole number in plain digits, with `-` in front if it is below 0."
        raise Mistake("number", f"I can't be sure what number `{cell.text}` is.", cell, hint)
    return cell


def _plain(cell: Span) -> str:
    text = cell.text.replace('""', '"').replace("’", "'")
    return text[1:-1] if len(text) > 1 and text[0] in '"“' and text[-1] in '"”' else text


def _rows(
    program: Program, decl: Decl, options: dict[str, Run], required: list[str], optional: list[str]
) -> list[Cells]:
    grid = (
        _sheet(program, decl, options["from"])
        if "from" in options
        else [_inline(row.span) for row in decl.line.rows]
    )
    grid = [row for row in grid if any(cell.text.strip("-:") for cell in row)]
    try:
        return _under_headings(program, decl, grid, required, optional)
    except (Mistake, AlreadyReported):
        program.broken_words.update(_plain(cell).casefold() for row in grid for cell in row)
        raise


def _under_headings(
    program: Program, decl: Decl, grid: list[list[Span]], required: list[str], optional: list[str]
) -> list[Cells]:
    names = [[_heading(cell) for cell in row] for row in grid]
    if not grid:
        raise Mistake(
            "table", "This table has no rows.", decl.span, f"Start with `| {' | '.join(required)} |`."
        )
    # A sheet may have a title above its headings.
    top = next((at for at, row in enumerate(names) if required[0] in row), 0)
    headings = names[top]
    for at, (heading, cell) in enumerate(zip(headings, grid[top], strict=True)):
        if heading and (heading not in required + optional or heading in headings[:at]):
            if heading.split()[0] in program.broken_words:
                raise AlreadyReported
            hint = "" if heading in headings[:at] else suggestion(heading, required + optional)
            raise Mistake("table", f"This table can't have this column `{cell.text}`.", cell, hint)
    for heading in required:
        if heading not in headings:
            raise Mistake("missing", f"This table has no column `{heading}`.", grid[top][0])
    rows = []
    for row in grid[top + 1 :]:
        strays = [cell for at, cell in enumerate(row) if cell.text and not "".join(headings[at : at + 1])]
        if strays or len(row) < max(at for at, heading in enumerate(headings) if heading) + 1:
            message = (
                f"This row doesn't have one cell for each of the {len(list(filter(None, headings)))} columns."
            )
            raise Mistake("table", message, strays[0] if strays else row[0])
        rows.append({heading: cell for heading, cell in zip(headings, row, strict=False) if heading})
    return rows


def _heading(cell: Span) -> str:
    """A column's name, without the provenance that may follow it."""
    name, _, marking = " ".join(cell.text.casefold().split()).partition(", ")
    return name if not marking or marking.split()[0] in PROVENANCES else f"{name}, {marking}"


def _inline(row: Span) -> list[Span]:
    text = row.text.rstrip()
    text = text[:-1] if len(text) > 1 and text.endswith("|") else text
    return [_stripped(row, found.start() + 1, found.end()) for found in re.finditer(r"\|[^|]*", text)]


def _sheet(program: Program, decl: Decl, run: Run) -> list[list[Span]]:
    name = name_in(run, decl.span, "a CSV file")
    sheet = decl.unit.sheets.get(name.text)
    if sheet is None:
        cells = (cell for other in decl.unit.sheets.values() for row in _cells(other) for cell in row)
        program.broken_words.update(_plain(cell).casefold() for cell in cells)
        hint = suggestion(name.text, decl.unit.sheets) or "Give its path from the top of this folder."
        raise Mistake("file", f"There is no file `{name.text}` in this folder.", name.span, hint)
    return _cells(sheet)


def _cells(sheet: Source) -> list[list[Span]]:
    """Read by hand, because Python's csv module doesn't say where a cell is."""
    unquoted = re.sub(r'"[^"]*"', "", sheet.text)
    separator = max(",;\t", key=unquoted.count)
    cell = re.compile(rf' *(?:"((?:[^"]|"")*)" *|([^{separator}\n]*))({separator}|\n|\Z)')
    rows: list[list[Span]] = [[]]
    position, line, line_start = 0, 1, 0
    while position <= len(sheet.text) and (found := cell.match(sheet.text, position)):
        whole_line = Span(sheet, line, 1, line_start, found.end())
        begin, end = found.span(1 if found[1] is not None else 2)
        rows[-1].append(_stripped(whole_line, begin - line_start, end - line_start))
        if "\n" in found[0]:
            line, line_start = line + found[0].count("\n"), sheet.text.rindex("\n", 0, found.end()) + 1
        if found[3] != separator:
            rows.append([])
        position = found.end() + (not found[3])
    return rows


def _stripped(within: Span, begin: int, end: int) -> Span:
    text = within.source.text[within.start + begin : within.start + end]
    begin += len(text) - len(text.lstrip())
    return within.part(begin, begin + len(text.strip()))
