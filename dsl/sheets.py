"""CSV files as spreadsheets save them, with the place of every cell."""

import re

from .source import Source, Span


def cells_of(sheet: Source) -> list[list[Span]]:
    """Read by hand, because Python's csv module doesn't say where a cell is."""
    unquoted = re.sub(r'"[^"]*"', "", sheet.text)
    separator = max(",;\t", key=unquoted.count)
    cell = re.compile(rf' *(?:"((?:[^"]|"")*)" *|([^{separator}\n]*))({separator}|\n|\Z)')
    rows: list[list[Span]] = [[]]
    position, line, line_start = 0, 1, 0
    while position <= len(sheet.text) and (found := cell.match(sheet.text, position)):
        whole_line = Span(sheet, line, 1, line_start, found.end())
        begin, end = found.span(1 if found[1] is not None else 2)
        rows[-1].append(stripped(whole_line, begin - line_start, end - line_start))
        if "\n" in found[0]:
            line, line_start = line + found[0].count("\n"), sheet.text.rindex("\n", 0, found.end()) + 1
        if found[3] != separator:
            rows.append([])
        position = found.end() + (not found[3])
    return rows


def cells_in_row(row: Span) -> list[Span]:
    """The cells of a table's `|` line."""
    text = row.text.rstrip()
    text = text[:-1] if len(text) > 1 and text.endswith("|") else text
    return [stripped(row, found.start() + 1, found.end()) for found in re.finditer(r"\|[^|]*", text)]


def stripped(within: Span, begin: int, end: int) -> Span:
    text = within.source.text[within.start + begin : within.start + end]
    begin += len(text) - len(text.lstrip())
    return within.part(begin, begin + len(text.strip()))


def cell_name(span: Span) -> str:
    """Where a spreadsheet shows this place, as in "row 3, column B"."""
    for number, row in enumerate(cells_of(span.source), 1):
        for at, cell in enumerate(row):
            if cell.start <= span.start <= cell.end:
                letters = (chr(ord("A") + at // 26 - 1) if at >= 26 else "") + chr(ord("A") + at % 26)
                return f"row {number}, column {letters if at < 26 * 27 else at + 1}"
    return ""
