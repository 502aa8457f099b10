"""Sets out a file tidily. Line breaks stay where the author put them."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise, zip_longest

from attrs import define
from lark import Token
from rich.cells import cell_len

from .diagnostics import Mistake, Report, RulesError
from .layout import Layout, indent_of
from .parser import lex, parse
from .sheets import cells_in_row
from .source import END_OF_FILE, LINE_ENDS, Source, Span, normalised, start_of, typed_columns
from .tree import Line

_STEP = "    "
_TABLE_OPENINGS = ("table", "change table", "add to table", "change values")
_MINUSES = ("-", "−", "–")


def formatted(path: str, typed: str) -> str:
    """Raises `RulesError` for a mistake in the file's shape, or if the result would read differently."""
    draft = _Draft(path, typed.removesuffix(END_OF_FILE))
    ends = re.findall(r"\r\n?|\n", typed)
    end = max(dict.fromkeys(ends), key=ends.count, default="\n")
    result = "".join(line + end for line in draft.lines())
    if result != typed and not _says_the_same(draft, result):
        message = "I couldn't tidy this file without changing what it says, so I left it alone."
        hint = "This is a bug in Rulewright. Please report it, with the file."
        raise RulesError([Mistake("format", message, start_of(draft.source), hint).diagnostic()])
    return result


def _says_the_same(draft: "_Draft", result: str) -> bool:
    try:
        return list(_Draft(draft.source.path, result).content()) == list(draft.content())
    except RulesError:
        return False


@define
class _Printed:
    depth: int = 0
    code: str = ""
    comment: str = ""

    def __str__(self) -> str:
        return _STEP * self.depth + self.code


class _Draft:
    """A file as the compiler reads it, beside the characters that were typed. Lines count from 1."""

    def __init__(self, path: str, typed: str) -> None:
        self.source, report = Source(path, path, normalised(typed)), Report()
        tops = parse(self.source, report)
        report.raise_errors()
        self._read = ["", *self.source.text.split("\n")]
        self._typed = ["", *LINE_ENDS.split(typed)]
        self._columns = [typed_columns(line) for line in self._typed]
        self._stream = list(Layout(self.source, report).tokens(lex(self.source.text)))
        written = (token for token in self._stream if not token.type.startswith("_"))
        self._tokens = {number: list(line) for number, line in groupby(written, _line_of)}
        self._grids = [
            ({row.span.line: _cells(row.span, _is_table(top)) for row in line.rows}, _is_table(top))
            for top in tops
            for line in top.walk()
            if line.rows
        ]

    def content(self) -> Iterator[object]:
        """All that the parser is given, every cell, and each comment in its place."""
        yield from ((token.type, "" if token.type == "ROW" else str(token)) for token in self._stream)
        for rows, is_table in self._grids:
            for row in rows.values():
                yield None if is_table and _is_ruled(row) else [cell.text for cell in row]
        for number in range(1, len(self._read)):
            said = len(self._tokens.get(number, ())), normalised(self._comment(number))
            if any(said):
                yield said

    def lines(self) -> list[str]:
        printed = [_Printed(comment=self._comment(number)) for number in range(len(self._read))]
        for number, tokens in self._tokens.items():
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
                column = max(_width(str(each)) for each in run) + 2
                lines += [_padded(str(each), column) + each.comment for each in run]
            else:
                lines += [str(each) + each.comment for each in run] if has_code or has_comment else [""]
        return lines[1 : -1 if lines[-1] == "" else None]

    def _as_typed(self, number: int, column: int, length: int) -> str:
        columns = self._columns[number]
        return self._typed[number][columns[column - 1] : columns[column - 1 + length]]

    def _comment(self, number: int) -> str:
        line, tokens = self._read[number].rstrip(), self._tokens.get(number)
        start = line.find("#", _column_of(tokens[-1]) - 1 + len(tokens[-1]) if tokens else 0)
        return self._as_typed(number, start + 1, len(line) - start) if start >= 0 else ""

    def _spaced(self, tokens: list[Token]) -> str:
        pieces = [self._as_typed(_line_of(token), _column_of(token), len(token)) for token in tokens]
        gaps = [" " * _wants_space(tokens, at) for at in range(1, len(tokens))]
        return "".join(piece + gap for piece, gap in zip_longest(pieces, gaps, fillvalue=""))

    def _aligned(self, rows: list[list[Span]], is_table: bool) -> Iterator[str]:
        ruled = [is_table and _is_ruled(row) for row in rows]
        texts = [
            ["" if is_ruled else self._as_typed(cell.line, cell.column, len(cell.text)) for cell in row]
            for row, is_ruled in zip(rows, ruled, strict=True)
        ]
        widths = [max(1, *map(_width, column)) for column in zip_longest(*texts, fillvalue="")]
        for row, is_ruled in zip(texts, ruled, strict=True):
            cells = [
                "-" * width if is_ruled else _padded(text, width)
                for text, width in zip(row, widths, strict=False)
            ]
            yield f"| {' | '.join(cells)} |" if is_table else " ".join(cells).rstrip(" ")

    def _depths(self) -> Iterator[tuple[int, int]]:
        """A comment stays with the block that it was nearest to lining up with."""
        margins: list[int] = []
        done, opens = 0, False
        for depth, numbers in self._statements():
            margin = indent_of(self._read[numbers[0]])
            for number in range(done + 1, numbers[0]):
                indent = indent_of(self._read[number])
                lines_up = indent == margin or (indent > margin and depth >= len(margins))
                yield number, depth if lines_up else _depth_among(indent, margins, opens)
            margins, opens = [*margins[:depth], margin], self._tokens[numbers[-1]][-1].type == "COLON"
            yield numbers[0], depth
            # Deeper than the block that it opens, so that the two can be told apart.
            indents = sorted({max(margin, indent_of(self._read[number])) for number in numbers})
            for before, number in pairwise(numbers):
                rank = indents.index(max(margin, indent_of(self._read[number])))
                deeper = rank + opens if rank else 0
                yield from ((each, depth + deeper) for each in range(before + 1, number + 1))
            done = numbers[-1]
        for number in range(done + 1, len(self._read)):
            yield number, _depth_among(indent_of(self._read[number]), margins, opens)

    def _statements(self) -> Iterator[tuple[int, list[int]]]:
        """The depth of each, and the lines that it runs over."""
        depth = 0
        numbers: dict[int, None] = {}
        for token in self._stream:
            depth += (token.type == "_INDENT") - (token.type == "_DEDENT")
            if token.type == "_NEWLINE":
                yield depth, list(numbers)
                numbers = {}
            elif not token.type.startswith("_"):
                numbers[_line_of(token)] = None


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


def _width(text: str) -> int:
    return cell_len(normalised(text))


def _padded(text: str, width: int) -> str:
    return text + " " * (width - _width(text))


def _line_of(token: Token) -> int:
    return token.line or 1


def _column_of(token: Token) -> int:
    return token.column or 1
