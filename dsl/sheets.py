"""Splits CSV sheets, inline tables and maps into cells, each with its span."""

import csv
import io
import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from .records import frozen
from .source import Source, Span, kept_with_its_file

TEXT_SUFFIXES = (".csv", ".tsv", ".txt")
SUFFIXES = (*TEXT_SUFFIXES, ".xlsx")

# Each worksheet of a workbook is a source of its own, named as in `cards.xlsx[Spells]`.
_WORKSHEET = re.compile(r"(.*\.xlsx)\[(.*)\]", re.IGNORECASE | re.DOTALL)
_SEPARATOR_LINE = re.compile(r'"?sep=([,;\t|])"?[,;\t]*\n', re.IGNORECASE)
# Where two fit equally well, the rarer in ordinary text is the likelier.
_SEPARATORS = "\t;,"
_ROWS_SAMPLED = 200
_SPACES = re.compile(" *")


@frozen
class SheetCell(Span):
    """`value` is what a spreadsheet shows, where `text` has a quoted cell's speech marks doubled.

    A cell with a `fault` is the last that could be read.
    """

    value: str
    fault: str = ""
    is_quoted: bool = False

    def part(self, begin: int, end: int) -> "SheetCell":
        before, text = self.text[:begin], self.text[begin:end]
        column = begin - before.rindex("\n") if "\n" in before else self.column + begin
        value = text if self.value == self.text else text.replace('""', '"')
        line = self.line + before.count("\n")
        return SheetCell(self.source, line, column, self.start + begin, self.start + end, value)


def is_sheet(name: str) -> bool:
    return name.lower().endswith(TEXT_SUFFIXES) or bool(_WORKSHEET.fullmatch(name))


def file_and_worksheet(name: str) -> tuple[str, str]:
    """The worksheet is "" unless the file is a workbook."""
    found = _WORKSHEET.fullmatch(name)
    return (found[1], found[2]) if found else (name, "")


@frozen
class Sheet:
    """It has a row for each that a spreadsheet shows. Without `has_quoting`, `"` is an ordinary letter."""

    rows: list[list[SheetCell]]
    separator: str
    has_quoting: bool = True


@kept_with_its_file
def parse_sheet(sheet: Source) -> Sheet:
    separator = _separator_of(sheet)
    rows = list(_rows(sheet, separator, is_quoted=True))
    if separator == "\t" and any(cell.fault for row in rows[-1:] for cell in row):
        # Google Sheets never quotes a cell of a tab-separated file.
        return Sheet(list(_rows(sheet, separator, is_quoted=False)), separator, has_quoting=False)
    return Sheet(rows, separator)


def cells_of(sheet: Source) -> list[list[SheetCell]]:
    return parse_sheet(sheet).rows


def _separator_of(sheet: Source) -> str:
    def fit(separator: str) -> int:
        """The true one parts every row, and nearly always into the same number of cells."""
        widths = Counter[int]()
        with suppress(csv.Error):
            for row in islice(_reader(sheet.text, separator, is_quoted=True), _ROWS_SAMPLED):
                widths[len(row)] += len(row) > 1
        return widths.total() + max(widths.values(), default=0)

    if said := _SEPARATOR_LINE.match(sheet.text):
        return said[1]
    if file_and_worksheet(sheet.name)[1]:
        return ","
    # One column has no tab, and its commas are text, unless its heading has them too.
    is_tabbed = sheet.name.lower().endswith(".tsv") and (
        "\t" in sheet.text or not re.match(".*[,;]", sheet.text)
    )
    return "\t" if is_tabbed else max(_SEPARATORS, key=fit)


def _reader(text: str, separator: str, is_quoted: bool) -> Iterator[list[str]]:
    return csv.reader(
        io.StringIO(text),
        delimiter=separator,
        quoting=csv.QUOTE_MINIMAL if is_quoted else csv.QUOTE_NONE,
        skipinitialspace=True,
    )


def _rows(sheet: Source, separator: str, is_quoted: bool) -> Iterator[list[SheetCell]]:
    """The csv module doesn't say where a value is, so each is followed through the text."""
    text = sheet.text
    line_starts = [0, *(found.end() for found in re.finditer("\n", text))]

    def cell(start: int, end: int, value: str, fault: str = "", has_quotes: bool = False) -> SheetCell:
        line = bisect_right(line_starts, start)
        return SheetCell(sheet, line, start - line_starts[line - 1] + 1, start, end, value, fault, has_quotes)

    def after_spaces(start: int) -> int:
        return found.end() if (found := _SPACES.match(text, start)) else start

    at = said.end() if (said := _SEPARATOR_LINE.match(text)) else 0
    try:
        for values in _reader(text[at:], separator, is_quoted):
            row: list[SheetCell] = []
            for value in values:
                at = after_spaces(at)
                start, written = at, value
                if has_quotes := is_quoted and text.startswith('"', at):
                    start, written = at + 1, value.replace('"', '""')
                    # The module adds any spaces after the closing mark to the value.
                    if not text.startswith(f'{written}"', start):
                        written = written.rstrip(" ")
                    at = after_spaces(start + len(written) + 1)
                    if not text.startswith(f'{written}"', start):
                        fault = "This cell opens with a speech mark, but doesn't end with its partner."
                        yield [*row, cell(start - 1, start, value, fault)]
                        return
                else:
                    at += len(value)
                start += len(written) - len(written.lstrip())
                row.append(cell(start, start + len(written.strip()), value.strip(), "", has_quotes))
                at += 1
            at += not values
            yield row
    except csv.Error:
        limit = csv.field_size_limit()
        yield [cell(at, at, "", f"A cell of this row is longer than {limit:,} letters, or is never closed.")]


@kept_with_its_file
def cells_in_row(row: Span) -> list[Span]:
    """The cells of a table's `|` line."""
    text = row.text.rstrip()
    text = text[:-1] if len(text) > 1 and text.endswith("|") else text
    return [stripped(row, found.start() + 1, found.end()) for found in re.finditer(r"\|[^|]*", text)]


@kept_with_its_file
def symbols_in_row(row: Span) -> list[Span]:
    """The spaces of a map's `|` line."""
    return [row.part(*found.span()) for found in re.finditer(r"[^\s|]+", row.text)]


def stripped(within: Span, begin: int, end: int) -> Span:
    text = within.source.text[within.start + begin : within.start + end]
    begin += len(text) - len(text.lstrip())
    return within.part(begin, begin + len(text.strip()))


def as_code(cell: Span) -> str:
    """The cell as rules would have it, with every letter where it is in the file."""
    if isinstance(cell, SheetCell) and cell.value != cell.text:
        return re.sub(r'""([^"]*)""', r' "\1" ', cell.text)
    return cell.text


def column_letters(at: int) -> str:
    """`at` counts from 0."""
    return (column_letters(at // 26 - 1) if at >= 26 else "") + chr(ord("A") + at % 26)


def cell_around(span: Span) -> tuple[int, int, SheetCell] | None:
    """Its row and column, from 0, and the cell."""
    for number, row in enumerate(cells_of(span.source)):
        for at, cell in enumerate(row if row and span.start <= row[-1].end else ()):
            if cell.start <= span.start <= cell.end:
                return number, at, cell
    return None


def cell_name(span: Span) -> str:
    """Where a spreadsheet shows this place, as in "row 3, column B"."""
    found = cell_around(span) if is_sheet(span.source.name) else None
    worksheet = file_and_worksheet(span.source.name)[1]
    if found is None:
        return ""
    return (
        f'sheet "{worksheet}", ' * bool(worksheet) + f"row {found[0] + 1}, column {column_letters(found[1])}"
    )
