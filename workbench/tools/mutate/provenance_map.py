"""Maps each span of a game's text to its provenance, or to none if it is not a rule."""

from bisect import bisect_right

from rulewright.compiler.api.rules import Analysis, Decl, sheets_named
from rulewright.dsl.accessors import PROVENANCES
from rulewright.dsl.source import Source, Span
from rulewright.dsl.tree import Line, split

# These say nothing about play, so no example could notice a change in them.
_NOT_RULES = ("example", "always", "require", "hint", "say", "fail")


class ProvenanceMap:
    """The game's own text and its packs', without examples or libraries."""

    def __init__(self, program: Analysis) -> None:
        self.lines: dict[tuple[Source, int], Line] = {}
        self._marks: dict[Source, list[tuple[int, str]]] = {}
        for decl in program.declared.top_lines():
            if not decl.in_library and decl.span.source not in decl.unit.example_files:
                self._read(decl.line, decl.provenance.split()[0], decl)
        for marks in self._marks.values():
            marks.sort(key=lambda mark: mark[0])

    def provenance(self, span: Span) -> str:
        """`printed`, `ruling` and so on; or "" for text that is not a rule."""
        marks = self._marks.get(span.source, [])
        at = bisect_right(marks, span.start, key=lambda mark: mark[0])
        return marks[at - 1][1] if at else ""

    def _read(self, line: Line, provenance: str, decl: Decl) -> None:
        parts = split(line.run)[1:]
        inline = [inner for inner in line.block[:1] if inner.span.line == line.span.line]
        options = (part[0].key for each in (line, *inline) for part in split(each.run)[1:])
        said = [key for key in options if key in PROVENANCES]
        if not provenance or (line.run and line.run[0].key in _NOT_RULES):
            provenance = ""
        elif said:
            provenance = said[-1]
        self._mark(line.span.source, line.span.start, provenance)
        self.lines[line.span.source, line.span.start] = line
        for inner in line.block:
            self._read(inner, provenance, decl)
        rows = [(row.span.start, row.span.text) for row in line.rows]
        self._read_table(line.span.source, rows, provenance)
        for part in parts:
            if len(part) == 2 and part[0].key == "from" and line is decl.line:
                for sheet in sheets_named(decl, part[1]).values():
                    self._mark(sheet, 0, provenance)

    def _read_table(self, source: Source, rows: list[tuple[int, str]], provenance: str) -> None:
        headings = [cell.partition(",")[2].split() for cell in rows[0][1].split("|")] if rows else []
        columns = [words[0] if words and words[0] in PROVENANCES else provenance for words in headings]
        for start, text in rows:
            for cell, said in zip(text.split("|"), columns, strict=False):
                self._mark(source, start, said)
                start += len(cell) + 1

    def _mark(self, source: Source, start: int, provenance: str) -> None:
        self._marks.setdefault(source, []).append((start, provenance))
