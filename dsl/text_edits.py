"""Text edits: replacements in a file as it was typed, with its own line ends and a sheet's own quoting."""

import difflib
from collections.abc import Iterable
from itertools import accumulate

from attrs import evolve, frozen

from .sheets import cell_around, file_and_worksheet, is_sheet, parse_sheet
from .source import Source, Span


class EditError(ValueError):
    """The change can't be written in this file. The message is for the author."""


@frozen(order=True)
class TextEdit:
    """`start` and `end` count characters from 0, in the decoded file without its byte order mark."""

    file: str
    start: int
    end: int
    text: str


def splice(source: Source, start: int, end: int, text: str) -> list[TextEdit]:
    """Takes offsets into `source.text`. There is no edit if that is what the file says already."""
    if source.text[start:end] == text:
        return []
    if file_and_worksheet(source.name)[1]:
        raise EditError("Only a spreadsheet can change that file.")
    offsets = source.typed_offsets
    return [TextEdit(source.path, offsets[start], offsets[end], text.replace("\n", source.line_end))]


def replace(span: Span, text: str) -> list[TextEdit]:
    """In a sheet, the cell is quoted if the text needs it."""
    source = span.source
    if not is_sheet(source.name) or not (found := cell_around(span)):
        return splice(source, span.start, span.end, text)
    cell = found[2]
    if cell.is_quoted:
        return splice(source, span.start, span.end, text.replace('"', '""'))
    value = source.text[cell.start : span.start] + text + source.text[span.end : cell.end]
    written = as_cell(source, value) if text != span.text else value
    if written != value:
        return splice(source, cell.start, cell.end, written)
    return splice(source, span.start, span.end, text)


def append(span: Span, text: str) -> list[TextEdit]:
    return splice(span.source, span.end, span.end, text)


def as_cell(sheet: Source, value: str) -> str:
    """The value as this sheet's file would hold it."""
    parsed = parse_sheet(sheet)
    if not parsed.has_quoting and ("\t" in value or "\n" in value):
        raise EditError("A cell of this sheet can't hold a tab or a line break.")
    # With one column, the separator is only a guess, which a comma could change.
    special = parsed.separator if parsed.separator in sheet.text else ",;\t"
    is_plain = not parsed.has_quoting or not any(each in value for each in f'{special}"\n')
    return value if is_plain else '"' + value.replace('"', '""') + '"'


def line_edits(source: Source, typed: str) -> list[TextEdit]:
    """Turns the file into that text, and touches only the lines that differ."""
    old, new = source.typed.splitlines(keepends=True), typed.splitlines(keepends=True)
    starts = list(accumulate(map(len, old), initial=0))
    return [
        TextEdit(source.path, starts[first], starts[last], "".join(new[begin:end]))
        for change, first, last, begin, end in difflib.SequenceMatcher(None, old, new).get_opcodes()
        if change != "equal"
    ]


def applied(source: Source, edits: Iterable[TextEdit]) -> Source:
    """Skips the edits of other files. Insertions at one place keep their order."""
    pieces, done = [], 0
    own = (edit for edit in edits if edit.file == source.path)
    for edit in sorted(own, key=lambda edit: (edit.start, edit.end)):
        if edit.start < done:
            raise EditError("Two changes overlap.")
        pieces += [source.typed[done : edit.start], edit.text]
        done = edit.end
    return evolve(source, typed="".join(pieces) + source.typed[done:])
