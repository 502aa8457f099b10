"""The project's tables and sheets, by the names of their columns."""

import re
from collections.abc import Iterator, Mapping, Sequence

from rulewright.compiler.api.rules import (
    Decl,
    Table,
    ThingDef,
    Wanted,
    cell_text,
    folded,
    grid_of,
    header_of,
    heading_of,
    heading_row,
    mapping_of,
    wanted_for,
)
from rulewright.dsl.accessors import PROVENANCES
from rulewright.dsl.diagnostics import AlreadyReported, Mistake
from rulewright.dsl.edits import set_cell
from rulewright.dsl.sheets import column_letters, file_and_worksheet
from rulewright.dsl.source import Source, Span
from rulewright.dsl.table_edits import add_column, add_row, grid_in, remove_row
from rulewright.dsl.text_edits import EditError
from rulewright.dsl.tree import Line, keys_of, spelling_of, split

from .draft import Draft

_MARKING = re.compile(rf', *(?:{"|".join(PROVENANCES)})(?: +(?:in +)?"[^"]*")?$')


class Rows:
    """Rows count from the top of the table or the sheet, blank ones too."""

    def __init__(self, draft: Draft, decl: Decl, wanted: Wanted, sheet: Source | None) -> None:
        self._draft, self._decl, self._wanted, self._sheet = draft, decl, wanted, sheet
        self.is_sheet = sheet is not None
        grid = [list(row) for row in grid_in(self._table)]
        self._top = heading_row(grid, mapping_of(decl), wanted)

    @property
    def _table(self) -> Line | Source:
        if self._sheet is None:
            return self._draft.now(self._decl.line)
        if file_and_worksheet(self._sheet.name)[1]:
            return self._sheet
        return self._draft.source(self._draft.workspace.name_of(self._sheet.path) or "")

    def column(self, name: str) -> int | None:
        headings, mapping = grid_in(self._table)[self._top], mapping_of(self._decl)
        said = {folded(item.text) for item, run in mapping.columns if (keys_of(run) or "") == name}
        taken = {folded(item.text) for item in (*mapping.ignored, *(item for item, _ in mapping.columns))}
        spellings = [{heading_of(cell), folded(column_letters(at))} for at, cell in enumerate(headings)]
        found = [at for at, each in enumerate(spellings) if each & said]
        for meaning in (self._wanted.called, self._wanted.meant_by):
            found += (
                at
                for at, cell in enumerate(headings)
                if not spellings[at] & taken and meaning(heading_of(cell)) == name
            )
        return next(iter(found), None)

    def find(self, **cells: str) -> list[int]:
        """The rows that say this, in any letter case."""
        wanted = [(self.column(name), folded(text)) for name, text in cells.items()]
        return [
            number
            for number, row in enumerate(grid_in(self._table))
            if number > self._top and all(folded(_text(row, at)) == text for at, text in wanted)
        ]

    def texts(self, *names: str) -> list[tuple[str, ...]]:
        columns = [self.column(name) for name in names]
        return [tuple(_text(row, at) for at in columns) for row in grid_in(self._table)[self._top + 1 :]]

    def get(self, row: int, name: str) -> str:
        return _text(grid_in(self._table)[row], self.column(name))

    def set(self, row: int, name: str, text: str, keeps_marking: bool = True) -> None:
        """A column is added if need be. What says where the old value came from stays."""
        self._require_text()
        if self.column(name) is None:
            if not text:
                return
            self._draft.apply(add_column(self._table, self._top, name))
        column = self.column(name)
        assert column is not None
        marking = _MARKING.search(self.get(row, name)) if keeps_marking and text else None
        self._draft.apply(set_cell(self._table, row, column, text + (marking[0] if marking else "")))

    def append(self, cells: Mapping[str, str]) -> None:
        self._require_text()
        for name in (name for name, text in cells.items() if text and self.column(name) is None):
            self._draft.apply(add_column(self._table, self._top, name))
        texts = {self.column(name): text for name, text in cells.items()}
        width = len(grid_in(self._table)[self._top])
        self._draft.apply(add_row(self._table, [texts.get(at, "") for at in range(width)]))

    def remove(self, rows: list[int]) -> None:
        """An inline table goes with its last row."""
        self._require_text()
        for row in sorted(rows, reverse=True):
            self._draft.apply(remove_row(self._table, row))
        if rows and not self.is_sheet:
            left = grid_in(self._table)[self._top + 1 :]
            if not any(cell_text(cell).strip("-:") for row in left for cell in row):
                self._draft.remove(self._decl.line)

    def _require_text(self) -> None:
        if self._sheet and file_and_worksheet(self._sheet.name)[1]:
            raise EditError(
                "This is in a workbook, which only a spreadsheet can change. Save it as CSV to edit it here."
            )


def tables_in(draft: Draft, opening: str, wanted: Wanted) -> Iterator[tuple[Decl, Rows, list[list[Span]]]]:
    """The project's that start with those words, with the cells that each had before the draft."""
    for decl in draft.declared.top_lines():
        if decl.line.starts(opening) and draft.owns(decl):
            try:
                options = header_of(decl, "from").options
                grid = grid_of(decl, options, wanted)
            except (Mistake, AlreadyReported):
                continue
            if grid:
                yield decl, Rows(draft, decl, wanted, grid[0][0].source if "from" in options else None), grid


def table_of(draft: Draft, thing: ThingDef) -> Rows | None:
    """The project's table in which the thing has a row under its name."""
    at = thing.decl.span
    for _, rows, grid in (
        tables_in(draft, "table of", wanted_for(thing.kind)) if draft.owns(thing.decl) else ()
    ):
        if any(cell.source == at.source and cell.start == at.start for row in grid for cell in row):
            return rows
    return None


def rows_for(rows: Rows, thing: ThingDef) -> list[int]:
    """Identical rows are copies, so there may be several. A link may go by its ends alone."""
    if found := rows.find(name=thing.name):
        return found
    ends = rows.texts("from", "to")
    pairs = [each for each in ends if "-".join(each) == thing.name] or [
        each for each in ends if thing.name.startswith(f"{'-'.join(each)} ")
    ]
    return rows.find(**{"from": pairs[0][0], "to": pairs[0][1]})[:1] if pairs else []


def _text(row: Sequence[Span], at: int | None) -> str:
    return cell_text(row[at]) if at is not None and at < len(row) else ""


def keyed_rows(draft: Draft, table: Table) -> list[Rows]:
    """Where the project gives rows of a keyed table: in the table itself, and under `add to table`."""
    head = spelling_of(split(table.decl.line.run)[0])
    wanted = Wanted([each.name.casefold() for each in table.keys], [*table.columns])
    return [
        rows
        for opening in ("table", "add to table")
        for decl, rows, _ in tables_in(draft, opening, wanted)
        if spelling_of(split(decl.line.run)[0])[-len(head) :] == head
        and all(rows.column(name) is not None for name in table.columns)
    ]
