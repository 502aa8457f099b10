"""Converts between the protocol's positions, offsets in the text as typed, and the compiler's offsets."""

import re
from bisect import bisect_left, bisect_right

from lsprotocol.types import Position, Range
from pygls.workspace import PositionCodec

from rulewright.dsl.diagnostics import Place
from rulewright.dsl.source import Source


class LineIndex:
    def __init__(self, source: Source, codec: PositionCodec) -> None:
        self.source = source
        self._units = codec.client_num_units
        # The editor's lines are not the compiler's: a form feed ends only the compiler's.
        self._lines = re.split(r"\r\n?|\n", source.typed)
        self._starts = [0, *(end.end() for end in re.finditer(r"\r\n?|\n", source.typed))]
        self._text_starts = [0, *(end.end() for end in re.finditer("\n", source.text)), len(source.text) + 1]

    def offset(self, position: Position) -> int:
        """Into the compiler's text."""
        if position.line >= len(self._lines):
            return len(self.source.text)
        line = self._lines[position.line]
        column = bisect_left(range(len(line)), position.character, key=lambda at: self._units(line[:at]))
        return bisect_left(self.source.typed_offsets, self._starts[position.line] + column)

    def typed_range(self, start: int, end: int) -> Range:
        return Range(self._position(start), self._position(end))

    def between(self, start: int, end: int) -> Range:
        """Takes offsets into the compiler's text."""
        offsets, size = self.source.typed_offsets, len(self.source.text)
        return self.typed_range(offsets[min(start, size)], offsets[min(end, size)])

    def range_of(self, place: Place) -> Range:
        at = min(place.line, len(self._text_starts) - 1) - 1
        start, last = self._text_starts[at] + place.column - 1, self._text_starts[at + 1] - 1
        return self.between(min(start, last), min(start + place.length, last))

    def _position(self, typed_offset: int) -> Position:
        number = bisect_right(self._starts, typed_offset) - 1
        return Position(number, self._units(self._lines[number][: typed_offset - self._starts[number]]))
