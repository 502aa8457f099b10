"""Rows of cells, written inline or kept in a CSV file as spreadsheets save it."""

from attrs import evolve

from rulewright.dsl.diagnostics import AlreadyReported, Mistake, suggestion
from rulewright.dsl.sheets import cells_in_row, cells_of
from rulewright.dsl.source import Span
from rulewright.dsl.tree import Run

from ..model import Cell, Cells, Decl, Program
from .syntax import PROVENANCES, name_in


def cell_text(cell: Span) -> str:
    text = cell.text.replace('""', '"').replace("’", "'")
    return text[1:-1] if len(text) > 1 and text[0] in '"“' and text[-1] in '"”' else text


def read_rows(program: Program, decl: Decl, options: dict[str, Run]) -> list[list[Span]]:
    """Without blank rows and ruled lines."""
    grid = (
        _sheet(program, decl, options["from"])
        if "from" in options
        else [cells_in_row(row.span) for row in decl.line.rows]
    )
    return [row for row in grid if any(cell.text.strip("-:") for cell in row)]


def rows_under(
    program: Program, decl: Decl, grid: list[list[Span]], required: list[str], optional: list[str]
) -> list[Cells]:
    """Each row's cells, by their headings."""
    try:
        return _under_headings(program, decl, grid, required, optional)
    except (Mistake, AlreadyReported):
        program.broken_words.update(cell_text(cell).casefold() for row in grid for cell in row)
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
            has = "already has a" if heading in headings[:at] else "can have no"
            raise Mistake("table", f"This table {has} column `{cell.text}`.", cell, hint)
    for heading in required:
        if heading not in headings:
            raise Mistake("missing", f"This table has no column `{heading}`.", grid[top][0])
    columns = [_marked_as(cell, decl) for cell in grid[top]]
    rows = []
    for row in grid[top + 1 :]:
        strays = [cell for at, cell in enumerate(row) if cell.text and not "".join(headings[at : at + 1])]
        if strays or len(row) < max(at for at, heading in enumerate(headings) if heading) + 1:
            message = (
                f"This row doesn't have one cell for each of the {len(list(filter(None, headings)))} columns."
            )
            raise Mistake("table", message, strays[0] if strays else row[0])
        cells = zip(headings, columns, row, strict=False)
        rows.append({heading: Cell(column, cell) for heading, column, cell in cells if heading})
    return rows


def _heading(cell: Span) -> str:
    """A column's name, without the provenance that may follow it."""
    name, _, marking = " ".join(cell.text.casefold().split()).partition(", ")
    return name if not marking or marking.split()[0] in PROVENANCES else f"{name}, {marking}"


def _marked_as(heading: Span, table: Decl) -> Decl:
    marking = " ".join(cell_text(heading).partition(", ")[2].split())
    word, _, rest = marking.partition(" ")
    return evolve(table, provenance=f"{word.casefold()} {rest}".strip()) if marking else table


def _sheet(program: Program, decl: Decl, run: Run) -> list[list[Span]]:
    name = name_in(run, decl.span, "a CSV file")
    sheet = decl.unit.sheets.get(name.text)
    if sheet is None:
        cells = (cell for other in decl.unit.sheets.values() for row in cells_of(other) for cell in row)
        program.broken_words.update(cell_text(cell).casefold() for cell in cells)
        hint = suggestion(name.text, decl.unit.sheets) or "Give its path from the top of this folder."
        raise Mistake("file", f"There is no file `{name.text}` in this folder.", name.span, hint)
    return cells_of(sheet)
