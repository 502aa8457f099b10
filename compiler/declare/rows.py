"""Rows of cells, written inline or kept in a sheet."""

from attrs import evolve

from rulewright.dsl.accessors import PROVENANCES, name_in
from rulewright.dsl.diagnostics import AlreadyReported, Mistake, suggestion
from rulewright.dsl.parser import quoted
from rulewright.dsl.sheets import SheetCell, cells_in_row, cells_of
from rulewright.dsl.source import Source, Span
from rulewright.dsl.tree import Item, Run, find, keys_of

from ..model import Cell, Cells, Decl, Kind
from .builder import Declarer
from .cells import cell_text
from .columns import Columns, Mapping, Wanted, folded, heading_of, heading_row, mapping_of
from .format_1_sheets import released_cells
from .sheet_files import sheets_named

Grid = list[list[Span]]


def read_rows(declared: Declarer, decl: Decl, options: dict[str, Run], wanted: Wanted | None = None) -> Grid:
    """If the sheet can't be read, the uses of what it may have held are not reported."""
    try:
        return grid_of(decl, options, wanted, declared.as_released)
    except (Mistake, AlreadyReported):
        for other in decl.unit.sheets.values():
            _forget(declared, _grid(other))
        raise


def grid_of(decl: Decl, options: dict[str, Run], wanted: Wanted | None, as_released: bool = False) -> Grid:
    """Without blank rows and ruled lines. `wanted` tells a workbook's table from its other worksheets."""
    if "from" not in options:
        return _filled([cells_in_row(row.span) for row in decl.line.rows])
    sheet = _sheet(decl, name_in(options["from"], decl.span, "a file"), wanted)
    if as_released:
        return _filled(released_cells(sheet))
    for cell in (cell for row in cells_of(sheet)[-1:] for cell in row if cell.fault):
        hint = 'Put the whole cell in speech marks, and double those inside it: """Halt,"" he said."'
        raise Mistake("quote", cell.fault, cell, hint)
    return _grid(sheet)


def _grid(sheet: Source) -> Grid:
    return _filled([list(row) for row in cells_of(sheet)])


def _filled(grid: Grid) -> Grid:
    return [row for row in grid if any(cell.text.strip("-:") for cell in row)]


def _forget(declared: Declarer, grid: Grid) -> None:
    declared.broken_words.update(cell_text(cell).casefold() for row in grid for cell in row)


def _sheet(decl: Decl, file: Item, wanted: Wanted | None) -> Source:
    sheets, mapping = sheets_named(decl, file), mapping_of(decl)
    if said := mapping.worksheet:
        if "" in sheets:
            raise Mistake(
                "table", "Only an .xlsx workbook has sheets to pick from.", said.span, "Remove this line."
            )
        for title in (title for title in sheets if folded(title.replace("’", "'")) == folded(said.text)):
            return sheets[title]
        hint = suggestion(said.text, sheets) or f"It has: {', '.join(sheets)}."
        raise Mistake("file", f"`{file.text}` has no sheet `{said.text}` with rows in it.", said.span, hint)
    titles = list(sheets)
    if wanted and len(titles) > 1:
        titles = [title for title in titles if _could_be(_grid(sheets[title]), mapping, wanted)] or titles
    if len(titles) > 1:
        opening = "Under this line" if decl.line.opens else "Put a colon after this line, and under it"
        hint = f"{opening} say which:" + "".join(f"\n  sheet {quoted(title)}" for title in titles)
        raise Mistake("table", f"`{file.text}` has several sheets.", file.span, hint)
    return sheets[titles[0]]


def _could_be(grid: Grid, mapping: Mapping, wanted: Wanted) -> bool:
    key = wanted.required[0]
    said = {folded(item.text) for item, run in mapping.columns if keys_of(run) == key}
    headings = map(heading_of, grid[heading_row(grid, mapping, wanted)] if grid else ())
    return any(each in said or key in (wanted.called(each), wanted.meant_by(each)) for each in headings)


def rows_under(
    declared: Declarer,
    decl: Decl,
    grid: Grid,
    required: list[str],
    optional: list[str],
    kind: Kind | None = None,
) -> list[Cells]:
    """Each row's cells, by their headings. `kind` is for a table of things."""
    try:
        return _under_headings(declared, decl, grid, Wanted(required, optional, kind))
    except (Mistake, AlreadyReported):
        _forget(declared, grid)
        raise


def _under_headings(declared: Declarer, decl: Decl, grid: Grid, wanted: Wanted) -> list[Cells]:
    if not grid:
        start = f"Start with `| {' | '.join(wanted.required)} |`."
        hint = "The file is empty." if find(decl.line.run, ", from") > 0 else start
        raise Mistake("table", "This table has no rows.", decl.span, hint)
    mapping = mapping_of(decl)
    grid = grid[heading_row(grid, mapping, wanted) :]
    columns, top = Columns(declared, decl, grid, wanted), grid[0]
    columns.check()
    used = {at: (name, _marked_as(top[at], decl)) for at, name in enumerate(columns.names) if name}
    key_at = columns.names.index(wanted.required[0])
    ignored = {folded(item.text) for item in mapping.ignored_rows}
    rows = []
    for row in grid[1:]:
        first = next(cell for cell in row if cell.text)
        is_ignored = any(folded(cell_text(cell)) in ignored for cell in (first, *row[key_at : key_at + 1]))
        if not is_ignored and not _repeats(row, top):
            row = _as_wide_as(top, row, max(used) + 1)
            rows.append({name: Cell(column, row[at]) for at, (name, column) in used.items()})
    return rows


def _repeats(row: list[Span], top: list[Span]) -> bool:
    """A long sheet may show its headings again."""
    if not isinstance(row[0], SheetCell) or len(row) < 2:
        return False
    return all(folded(cell.text) == folded(heading.text) for cell, heading in zip(row, top, strict=False))


def _as_wide_as(top: list[Span], row: list[Span], needed: int) -> list[Span]:
    """Some spreadsheets leave out the empty cells at the end of a row."""
    is_sheet, last = isinstance(row[0], SheetCell), row[-1]
    strays = [cell for cell in row[len(top) :] if cell.text]
    if strays or (len(row) < needed and not (is_sheet and len(row) > 1)):
        message = (
            f"This row doesn't have one cell for each of the {sum(bool(each.text) for each in top)} columns."
        )
        hint = "A cell with a comma or semicolon in it needs speech marks round it." if strays else ""
        hint = hint or f"If it is only a note, add `ignore row {quoted(cell_text(last))}` under the table."
        raise Mistake("table", message, strays[0] if strays else row[0], hint * is_sheet)
    return row + [last.part(len(last.text), len(last.text))] * (needed - len(row))


def _marked_as(heading: Span, table: Decl) -> Decl:
    marking = " ".join(cell_text(heading).split()).partition(", ")[2]
    word, _, rest = marking.partition(" ")
    is_marked = word.casefold() in PROVENANCES
    return evolve(table, provenance=f"{word.casefold()} {rest}".strip()) if is_marked else table
