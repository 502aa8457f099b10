"""The cells of a sheet in a save of format 1, parted as they were when the game was played."""

import re

from rulewright.dsl.sheets import stripped
from rulewright.dsl.source import Source, Span


def released_cells(sheet: Source) -> list[list[Span]]:
    """Plain spans, so that each is read as a cell of a `|` row is."""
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
