"""The formatter: prints a lossless tree with standard spacing. Line breaks stay where the author put them."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise, zip_longest

from attrs import define, evolve
from lark import Token

from .diagnostics import Mistake, RulesError, in_order
from .drawings import is_positional
from .layout import indent_of, token_span
from .parser import syntax_tree
from .printing import INDENT, padded, width_of
from .sheets import cells_in_row
from .source import Source, Span, start_of
from .tree import Line

_TABLE_OPENINGS = ("table", "change table", "add to table", "change values")
_MINUSES = ("-", "−", "–")


def formatted(source: Source) -> str:
    """Raises `RulesError` for a mistake in the file's shape, or if the result would read differently."""
    formatter = _Formatter(source)
    result = "".join(line + source.line_end for line in formatter.lines())
    if result != source.typed and not _says_the_same(formatter, evolve(source, typed=result)):
        message = "I couldn't tidy this file without changing what it says, so I left it alone."
        hint = "This is a bug in Rulewright. Please report it, with the file."
        raise RulesError([Mistake("format", message, start_of(source), hint).diagnostic()])
    return result


def _says_the_same(before: "_Formatter", after: Source) -> bool:
    try:
        return list(_Formatter(after).content()) == list(before.content())
    except RulesError:
        return False


@define
class _Printed:
    depth: int = 0
    code: str = ""
    comment: str = ""

    def __str__(self) -> str:
        return INDENT * self.depth + self.code


class _Formatter:
    """Lines count from 1."""

    def __init__(self, source: Source) -> None:
        self._tree = syntax_tree(source)
        if self._tree.mistakes:
            raise RulesError(in_order(each.diagnostic() for each in self._tree.mistakes))
        self._indents = [0, *map(indent_of, source.text.split("\n"))]
        self._grids = [
            ({row.span.line: _cells(row.span, _is_table(top)) for row in line.rows}, _is_table(top))
            for top in self._tree.lines
            for line in top.walk()
            if line.rows and not is_positional(line)
        ]

    def content(self) -> Iterator[object]:
        """All that the parser is given, every cell, and each comment in its place."""
        yield [(line.depth, len(line.tokens)) for line in self._tree.logical_lines]
        for _, leaves in groupby(self._tree.leaves(), _line_of):
            yield [(leaf.type, "" if leaf.type == "ROW" else leaf.rstrip()) for leaf in leaves]
        for rows, is_table in self._grids:
            for row in rows.values():
                yield None if is_table and _is_ruled(row) else [cell.text for cell in row]

    def lines(self) -> list[str]:
        printed = [_Printed() for _ in self._indents]
        for number, leaves in groupby(self._tree.leaves(), _line_of):
            tokens = list(leaves)
            if tokens[-1].type == "COMMENT":
                comment = token_span(self._tree.source, tokens.pop())
                printed[number].comment = comment.part(0, len(comment.text.rstrip())).typed
            printed[number].code = self._spaced(tokens)
        for rows, is_table in self._grids:
            for number, code in zip(rows, self._aligned(list(rows.values()), is_table), strict=True):
                printed[number].code = code
        for number, depth in self._depths():
            printed[number].depth = depth
        lines: list[str] = []
        for (has_code, has_comment), group in groupby(printed, lambda it: (bool(it.code), bool(it.comment))):
            run = list(group)
            if has_code and has_comment:
                column = max(width_of(str(each)) for each in run) + 2
                lines += [padded(str(each), column) + each.comment for each in run]
            else:
                lines += [str(each) + each.comment for each in run] if has_code or has_comment else [""]
        return lines[1 : -1 if lines[-1] == "" else None]

    def _spaced(self, tokens: list[Token]) -> str:
        pieces = [token_span(self._tree.source, token).typed for token in tokens]
        gaps = [" " * _wants_space(tokens, at) for at in range(1, len(tokens))]
        return "".join(piece + gap for piece, gap in zip_longest(pieces, gaps, fillvalue=""))

    def _aligned(self, rows: list[list[Span]], is_table: bool) -> Iterator[str]:
        ruled = [is_table and _is_ruled(row) for row in rows]
        texts = [
            ["" if is_ruled else cell.typed for cell in row]
            for row, is_ruled in zip(rows, ruled, strict=True)
        ]
        widths = [max(1, *map(width_of, column)) for column in zip_longest(*texts, fillvalue="")]
        for row, is_ruled in zip(texts, ruled, strict=True):
            cells = [
                "-" * width if is_ruled else padded(text, width)
                for text, width in zip(row, widths, strict=False)
            ]
            yield f"| {' | '.join(cells)} |" if is_table else " ".join(cells).rstrip(" ")

    def _depths(self) -> Iterator[tuple[int, int]]:
        """A comment stays with the block that it was nearest to lining up with."""
        margins: list[int] = []
        done, opens = 0, False
        for line in self._tree.logical_lines:
            depth, numbers = line.depth, list(dict.fromkeys(map(_line_of, line.tokens)))
            margin = self._indents[numbers[0]]
            for number in range(done + 1, numbers[0]):
                indent = self._indents[number]
                lines_up = indent == margin or (indent > margin and depth >= len(margins))
                yield number, depth if lines_up else _depth_among(indent, margins, opens)
            margins, opens = [*margins[:depth], margin], line.tokens[-1].type == "COLON"
            yield numbers[0], depth
            # Deeper than the block that it opens, so that the two can be told apart.
            indents = sorted({max(margin, self._indents[number]) for number in numbers})
            for before, number in pairwise(numbers):
                rank = indents.index(max(margin, self._indents[number]))
                deeper = rank + opens if rank else 0
                yield from ((each, depth + deeper) for each in range(before + 1, number + 1))
            done = numbers[-1]
        for number in range(done + 1, len(self._indents)):
            yield number, _depth_among(self._indents[number], margins, opens)


def _depth_among(indent: int, margins: list[int], opens: bool) -> int:
    if opens and indent > margins[-1]:
        return len(margins)
    return sum(margin <= indent for margin in margins[1:])


def _wants_space(tokens: list[Token], at: int) -> bool:
    """Before the token at this position."""
    left, right = tokens[at - 1], tokens[at]
    if left.type == "OPEN" or right.type in ("CLOSE", "COLON") or right == ",":
        return False
    if left.type == "COLON" or left == ",":
        return True
    if "." in (left, right):
        return right.type == "NUMBER" and not _touch(left, right)
    if any(
        [token.lower() for token in tokens[max(0, start) : start + 3]] == ["yes", "/", "no"]
        for start in (at - 2, at - 1)
    ):
        return False
    if left in _MINUSES and _touch(left, right):
        # Only the author knows whether `size -1` has a sign in it, or a subtraction.
        earlier = tokens[at - 2] if at > 1 else None
        return bool(earlier and _touch(earlier, left) and earlier.type not in ("OPEN", "COLON", "SYMBOL"))
    return True


def _touch(left: Token, right: Token) -> bool:
    return left.end_pos == right.start_pos


def _is_table(top: Line) -> bool:
    return any(map(top.starts, _TABLE_OPENINGS))


def _cells(row: Span, is_table: bool) -> list[Span]:
    """A map's bars mean nothing, but they are kept."""
    if is_table:
        return cells_in_row(row)
    return [row.part(*found.span()) for found in re.finditer(r"\||[^\s|]+", row.text)]


def _is_ruled(row: list[Span]) -> bool:
    return all(re.fullmatch(r":?-+:?", cell.text) for cell in row)


def _line_of(token: Token) -> int:
    return token.line or 1
