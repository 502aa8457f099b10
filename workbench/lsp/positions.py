"""Places as the editor counts them, in text as it was typed; and as the compiler does, in normalised text."""

import re
from bisect import bisect_left, bisect_right
from itertools import accumulate

from lsprotocol.types import Position, Range
from pygls.workspace import PositionCodec

from rulewright.dsl.source import LINE_ENDS, normalised, typed_columns


class Page:
    def __init__(self, typed: str, codec: PositionCodec) -> None:
        self.typed = typed
        self._units = codec.client_num_units
        self._shown = re.split(r"\r\n?|\n", typed)
        # The compiler's lines, each with its line and column in the editor. A form feed ends only these.
        self._lines: list[tuple[int, int, str]] = []
        for number, shown in enumerate(self._shown):
            pieces = LINE_ENDS.split(shown)
            columns = accumulate((len(piece) + 1 for piece in pieces), initial=0)
            self._lines += ((number, column, piece) for column, piece in zip(columns, pieces, strict=False))
        self._starts = list(accumulate((len(normalised(line)) + 1 for *_, line in self._lines), initial=0))

    def offset(self, position: Position) -> int:
        if position.line >= len(self._shown):
            return self._starts[-1] - 1
        shown = self._shown[position.line]
        column = bisect_left(range(len(shown)), position.character, key=lambda at: self._units(shown[:at]))
        at = bisect_right(self._lines, (position.line, column), key=lambda line: line[:2]) - 1
        _, first, line = self._lines[at]
        return self._starts[at] + bisect_left(typed_columns(line), column - first)

    def position(self, offset: int) -> Position:
        at = min(bisect_right(self._starts, offset), len(self._lines)) - 1
        number, first, line = self._lines[at]
        columns = typed_columns(line)
        column = first + columns[min(offset - self._starts[at], len(columns) - 1)]
        return Position(number, self._units(self._shown[number][:column]))

    def between(self, start: int, end: int) -> Range:
        return Range(self.position(start), self.position(end))

    def on_line(self, line: int, column: int, length: int) -> Range:
        """`line` and `column` count from 1."""
        at = min(line, len(self._lines)) - 1
        start, last = self._starts[at] + column - 1, self._starts[at + 1] - 1
        return self.between(min(start, last), min(start + length, last))

    def whole(self) -> Range:
        return Range(Position(0, 0), Position(len(self._shown) - 1, self._units(self._shown[-1])))
