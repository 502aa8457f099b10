"""The lossless syntax tree: the outline that the compiler reads, with every token and comment under it.

Between two leaves there is only spacing, and `Span.typed` gives any stretch as the author typed it.
"""

import re
import textwrap
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from heapq import merge

from lark import Token

from .diagnostics import Mistake
from .layout import LogicalLine, indent_of, token_span
from .records import frozen
from .source import Source, Span
from .tree import Line, Row


@frozen(eq=False)
class SyntaxTree:
    """Offsets are into `source.text`."""

    source: Source
    lines: tuple[Line, ...]
    logical_lines: list[LogicalLine]
    comments: list[Token]
    mistakes: list[Mistake]

    def leaves(self) -> Iterator[Token]:
        """Every token and comment, in order."""
        return merge(
            (token for line in self.logical_lines for token in line.tokens), self.comments, key=_start
        )

    def logical_line(self, span: Span) -> Span:
        """The code of the line that the span starts on, and of any that continue it."""
        tokens = self._tokens_around(span)
        return token_span(self.source, tokens[0]).to(token_span(self.source, tokens[-1]))

    def written(self, span: Span) -> Span:
        """A run's span, with any "the" at either end, which the outline drops."""
        tokens = self._tokens_around(span)
        first, last = (
            bisect_left(tokens, span.start, key=_start),
            bisect_left(tokens, span.end, key=_start) - 1,
        )
        while first and tokens[first - 1].casefold() == "the":
            first -= 1
        while last + 1 < len(tokens) and tokens[last + 1].casefold() == "the":
            last += 1
        return token_span(self.source, tokens[first]).to(token_span(self.source, tokens[last]))

    def colon(self, line: Line) -> Span:
        """That of a line which opens a block."""
        tokens = self._tokens_around(line.span)
        return token_span(self.source, tokens[bisect_left(tokens, self.written(line.span).end, key=_start)])

    def is_inline(self, line: Line | Row) -> bool:
        """Whether it follows its parent's colon on the same line."""
        return self.written(line.span).start > self.logical_line(line.span).start

    def margin(self, line: Line | Row) -> str:
        """The spaces and tabs before its logical line."""
        first = self.logical_line(line.span)
        return self.source.text[first.start - first.column + 1 : first.start]

    def start(self, line: Line | Row) -> int:
        """Of its logical line, or of the comments directly above that which line up with it."""
        first = self.logical_line(line.span)
        start, number = first.start - first.column + 1, first.line
        for comment in reversed(self.comments[: bisect_left(self.comments, start, key=_start)]):
            span = token_span(self.source, comment)
            above = span.start - span.column + 1
            if span.line != number - 1 or self.source.text[above : span.start] != self.margin(line):
                break
            start, number = above, span.line
        return start

    def end(self, line: Line | Row) -> int:
        """Of the last line of its block, after any comment there and before the line break."""
        inner: list[Line | Row] = [*line.block[-1:], *line.rows[-1:]] if isinstance(line, Line) else []
        return max([self.line_break(self.logical_line(line.span).end), *map(self.end, inner)])

    def line_break(self, offset: int) -> int:
        """The next one, or else the end of the file."""
        found = self.source.text.find("\n", offset)
        return found if found >= 0 else len(self.source.text)

    def excerpt(self, line: Line) -> str:
        """The line and its block, with their comments, moved to the margin."""
        text = self.margin(line) + self.source.text[self.written(line.span).start : self.end(line)]
        return textwrap.dedent(
            re.sub(r"(?m)^[ \t]+", lambda margin: " " * indent_of(margin[0]), text)
        ).rstrip()

    def _tokens_around(self, span: Span) -> list[Token]:
        after = bisect_right(self.logical_lines, span.start, key=lambda line: _start(line.tokens[0]))
        return self.logical_lines[after - 1].tokens


def _start(token: Token) -> int:
    return token.start_pos or 0
