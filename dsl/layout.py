"""The indentation pass after the lexer: joins continued lines, marks blocks, and sets bad lines aside.

Every mistake in the shape of a file is found here, a line at a time, so the parser always receives a
well-formed stream and one run reports them all.
"""

import re
from collections.abc import Iterable, Iterator

from attrs import define
from lark import Token

from . import limits
from .diagnostics import Mistake, Report
from .source import Source, Span
from .text_edits import append

_TAB_WIDTH = 4
_CONTINUING_WORDS = frozenset({"and", "or", "where", "with", "without", "then", "else", "+", "-", "*"})
_ALWAYS_SOUND = frozenset({"WORD", "TEXT", "SYMBOL"})
_CLOSERS = {"(": ")", "[": "]"}
_POSSESSIVE = re.compile(r"(?<=\w)['’]s\b")


def token_span(source: Source, token: Token) -> Span:
    return Span(source, token.line or 1, token.column or 1, token.start_pos or 0, token.end_pos or 0)


def indent_of(line: str) -> int:
    return len(line[: len(line) - len(line.lstrip(" \t"))].expandtabs(_TAB_WIDTH))


@define
class LogicalLine:
    """The tokens of a line and of those that continue it. `margin` is in columns, and `depth` in blocks."""

    margin: int
    tokens: list[Token]
    depth: int = 0


class Layout:
    def __init__(self, source: Source, lexed: Iterable[Token], report: Report) -> None:
        self._source = source
        self._report = report
        self.comments: list[Token] = []
        self.lines = list(self._logical_lines(lexed))

    def tokens(self) -> Iterator[Token]:
        """The parser's input."""
        margins, lines = [0], self.lines
        skip_deeper_than: int | None = None
        for number, logical in enumerate(lines):
            margin, line = logical.margin, logical.tokens
            if skip_deeper_than is not None and margin > skip_deeper_than:
                continue
            skip_deeper_than = None
            if number == 0:
                margins = [margin]
            if margin > margins[-1]:
                margins.append(margin)
                yield Token.new_borrow_pos("_INDENT", "", line[0])
            while len(margins) > 1 and margin <= margins[-2]:
                margins.pop()
                yield Token.new_borrow_pos("_DEDENT", "", line[0])
            logical.depth = len(margins) - 1
            is_astray = margin != margins[-1]
            following = lines[number + 1] if number + 1 < len(lines) else None
            has_block = following is not None and following.margin > margin
            if line[0].type == "ROW" and following and following.tokens[0].type == "ROW":
                following.margin, has_block = margin, False
            mistake = self._astray(line[0]) if is_astray else self._mistake_in(line, logical.depth, has_block)
            if mistake is None:
                yield from line
            else:
                self._report.add(mistake)
                skip_deeper_than = (
                    margin
                    if mistake.code == "limit" or (is_astray and has_block and line[-1].type == "COLON")
                    else None
                )
                broken = Token.new_borrow_pos("BROKEN", "", line[0])
                broken.end_pos = line[-1].end_pos
                yield broken
            yield Token.new_borrow_pos("_NEWLINE", "", line[-1])
        yield from (Token("_DEDENT", "") for _ in margins[1:])

    def _logical_lines(self, lexed: Iterable[Token]) -> Iterator[LogicalLine]:
        current: list[Token] = []
        margin = unclosed = 0
        for line in _physical_lines(lexed, self.comments):
            first = line[0]
            start = first.start_pos or 0
            indent = indent_of(self._source.text[start - (first.column or 1) + 1 : start])
            if current and _continues(current[-1], first, unclosed, indent - margin):
                current += line
            else:
                if current:
                    yield LogicalLine(margin, current)
                current, margin, unclosed = line, indent, 0
            types = [token.type for token in line]
            unclosed += types.count("OPEN") - types.count("CLOSE")
        if current:
            yield LogicalLine(margin, current)

    def _mistake_in(self, line: list[Token], depth: int, has_block: bool) -> Mistake | None:
        opened: list[Token] = []
        colons = 0
        for at, token in enumerate(line):
            if token.type in _ALWAYS_SOUND:
                continue
            if token.type == "STRAY":
                return self._stray(token)
            if token.type == "ROW" and at:
                return self._mistake("row", "A row that starts with `|` needs a line of its own.", token)
            if token.type == "NUMBER" and (len(token) > 20 or int(token.rstrip("stndrh")) > limits.NUMBER):
                return self._mistake("limit", f"A number can be at most {limits.NUMBER:,}.", token)
            if token.type == "OPEN":
                opened.append(token)
                if len(opened) > limits.EXPRESSION_DEPTH:
                    message = f"Brackets can be nested at most {limits.EXPRESSION_DEPTH} deep."
                    return self._mistake("limit", message, token, "Name a part of it with `let`.")
            elif token.type == "CLOSE" and (not opened or _CLOSERS[opened.pop()] != token):
                return self._mistake("bracket", f"This `{token}` has no bracket to close.", token)
            elif token.type == "COLON" and not opened:
                colons += 1
                if at == 0 or line[at - 1].type == "COLON":
                    return self._mistake("colon", "A colon needs some words before it.", token)
        if opened:
            hint = f"Add `{_CLOSERS[opened[-1]]}` where it should end."
            return self._mistake("bracket", f"This `{opened[-1]}` is never closed.", opened[-1], hint)
        if depth + colons > limits.NESTED_BLOCKS:
            message = f"Blocks can be nested at most {limits.NESTED_BLOCKS} deep."
            return self._mistake("limit", message, line[0], "Move the inner part into an action of its own.")
        if has_block and line[-1].type != "COLON":
            message = "The next line is indented, but this one doesn't end with a colon."
            mistake = self._mistake(
                "colon", message, line[-1], "Add `:` here, or line the next line up with it."
            )
            return (
                mistake
                if line[0].type == "ROW"
                else mistake.with_fix("Add `:`", lambda: append(mistake.span, ":"))
            )
        return None

    def _stray(self, token: Token) -> Mistake:
        if token in '"“”„':
            return self._mistake("quote", "This quotation is never closed.", token, 'End it with `"`.')
        hint = "Names and text go in double quotes." if token in "'‘’" else "Remove it, or put it in quotes."
        if _POSSESSIVE.match(self._source.text, token.start_pos or 0):
            hint = "A field is written with a dot, and what has it in brackets: `(player 1).score`."
        hint = "Put each thing on a line of its own." if token == ";" else hint
        return self._mistake("character", f"`{token}` means nothing here.", token, hint)

    def _mistake(self, code: str, message: str, token: Token, hint: str = "") -> Mistake:
        return Mistake(code, message, token_span(self._source, token), hint)

    def _astray(self, token: Token) -> Mistake:
        hint = "Lines of one block start in the same column. A tab counts as four spaces."
        return self._mistake("indentation", "This line doesn't line up with any above it.", token, hint)


def _physical_lines(lexed: Iterable[Token], comments: list[Token]) -> Iterator[list[Token]]:
    line: list[Token] = []
    for token in lexed:
        if token.type == "COMMENT":
            comments.append(token)
        elif token.type != "_NEWLINE":
            line.append(token)
        elif line:
            yield line
            line = []
    if line:
        yield line


def _continues(last: Token, first: Token, unclosed: int, deeper_by: int) -> bool:
    if unclosed > 0 and first.type == "CLOSE":
        return True
    if deeper_by <= 0 or last.type in ("COLON", "ROW"):
        return False
    return unclosed > 0 or last == "," or not _CONTINUING_WORDS.isdisjoint((last.lower(), first.lower()))
