"""Adds and removes the rows and columns of an inline table or a sheet. Rows count from 0, blank ones too."""

import re
from collections.abc import Sequence

from .edits import add_line, remove_line
from .printing import padded, width_of
from .sheets import SheetCell, cells_in_row, parse_sheet
from .source import Source, Span
from .text_edits import EditError, TextEdit, as_cell, splice
from .tree import Line


def grid_in(table: Line | Source) -> Sequence[Sequence[Span]]:
    if isinstance(table, Source):
        return parse_sheet(table).rows
    return [cells_in_row(row.span) for row in table.rows]


def table_rows(rows: Sequence[Sequence[str]]) -> list[str]:
    """The `|` lines of a new table."""
    widths = [max(map(width_of, column)) for column in zip(*rows, strict=True)]
    return [_row(row, widths) for row in rows]


def add_row(table: Line | Source, cells: Sequence[str]) -> list[TextEdit]:
    if isinstance(table, Source):
        row, end = parse_sheet(table).separator.join(as_cell(table, each) for each in cells), len(table.text)
        return splice(table, end, end, f"{row}\n" if table.text.endswith("\n") else f"\n{row}")
    widths = [width_of(cell) - 2 for cell in table.rows[0].span.text.split("|")[1:]]
    return add_line(table, _row(cells, [*widths, *[0] * len(cells)]))


def remove_row(table: Line | Source, row: int) -> list[TextEdit]:
    if isinstance(table, Line):
        return remove_line(table.rows[row])
    cells = parse_sheet(table).rows[row]
    start, end = table.text.rfind("\n", 0, cells[0].start) + 1, table.text.find("\n", _end_of(cells[-1]))
    return splice(table, start, end + 1 if end >= 0 else len(table.text), "")


def add_column(table: Line | Source, heading_row: int, heading: str) -> list[TextEdit]:
    """An empty one, after all the others."""
    grid, edits = grid_in(table), []
    count = max(map(len, grid))
    for number, cells in list(enumerate(grid))[heading_row:]:
        text = heading if number == heading_row else ""
        if isinstance(table, Line):
            row = table.rows[number].span
            written = row.text.rstrip()
            is_ruled = re.fullmatch(r"[-:| ]*-[-:| ]*", written)
            added = " |" * (not written.endswith("|")) + " |" * (count - len(cells))
            added += f" {'-' * len(heading) if is_ruled else padded(text, width_of(heading))} |"
            edits += splice(row.source, row.start + len(written), row.start + len(written), added)
        elif cells:
            end = _end_of(cells[-1])
            added = parse_sheet(table).separator * (count + 1 - len(cells)) + as_cell(table, text)
            edits += splice(table, end, end, added)
    return edits


def _row(cells: Sequence[str], widths: Sequence[int]) -> str:
    if any("|" in cell or "\n" in cell for cell in cells):
        raise EditError("A cell can't hold `|` or a line break.")
    return f"| {' | '.join(map(padded, cells, widths))} |"


def _end_of(cell: Span) -> int:
    is_quoted = isinstance(cell, SheetCell) and cell.is_quoted
    return cell.source.text.index('"', cell.end) + 1 if is_quoted else cell.end
