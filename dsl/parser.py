"""Parses text into a syntax tree."""

import re
import sys
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from lark import Lark, Token, Tree
from lark.lexer import BasicLexer

from .diagnostics import Mistake, Report
from .layout import Layout, token_span
from .lossless import SyntaxTree
from .sheets import as_code
from .source import Source, Span, kept_with_its_file, start_of
from .tree import Item, Line, Row, Run, span_of

GRAMMAR = Path(__file__).with_name("grammar.lark")
_MOST_SPELLINGS = 4000
_SMALL_NUMBER = re.compile("[0-9]{1,9}")
_PLAIN_SYMBOLS = {"≤": "<=", "≥": ">=", "≠": "!=", "×": "*", "−": "-", "–": "-"}


def parse(source: Source, report: Report) -> tuple[Line, ...]:
    """The file's top-level lines. Lines with mistakes are reported and come back `broken`."""
    tree = syntax_tree(source)
    for mistake in tree.mistakes:
        report.add(mistake.copy())
    return tree.lines


@kept_with_its_file
def syntax_tree(source: Source) -> SyntaxTree:
    """Cached, so that after an edit only that file is parsed again."""
    report = Report()
    layout = Layout(source, lex(source.text), report)
    return SyntaxTree(source, _parse(source, layout, report), layout.lines, layout.comments, report.mistakes)


@kept_with_its_file
def parse_fragment(span: Span) -> Run:
    """The run inside a table cell, or between braces in a text."""
    if _SMALL_NUMBER.fullmatch(span.text):
        return (Item("number", span.text, "", span),)
    report = Report()
    lines = _parse_within(span, report)
    if report.diagnostics or len(lines) != 1 or lines[0].opens:
        raise Mistake("value", f"`{span.text}` isn't a value.", span, "Write a number, a name or a phrase.")
    return lines[0].run


@kept_with_its_file
def parse_cell(cell: Span) -> tuple[Line, ...]:
    """The lines of an effect that is written in a sheet's cell."""
    report = Report()
    lines = _parse_within(cell, report)
    for mistake in report.mistakes[:1]:
        raise mistake
    return lines


def _parse_within(span: Span, report: Report) -> tuple[Line, ...]:
    tokens = list(lex(as_code(span)))
    for token in tokens:
        place = span.part(token.start_pos or 0, token.end_pos or 0)
        token.line, token.column = place.line, place.column
        token.start_pos, token.end_pos = place.start, place.end
    return _parse(span.source, Layout(span.source, tokens, report), report)


@cache
def lark_parser() -> Lark:
    return Lark(GRAMMAR.read_text(encoding="utf-8"), parser="lalr", lexer=_Lexer, postlex=_KeepUnused())


class _Lexer(BasicLexer):
    """Leaves Lark's search for terminals that overlap to the tests: it takes a third of a second."""

    __future_interface__ = 2

    def __init__(self, conf: Any) -> None:
        conf.skip_validation = True
        super().__init__(conf)


class _KeepUnused:
    """Stops Lark from dropping the terminals that only `Layout` reads."""

    always_accept = ("COMMENT", "STRAY")

    def process(self, stream: Any) -> Any:
        return stream


def lex(text: str) -> Iterable[Token]:
    # `Lark.lex` would build a new lexer for every call.
    parser: Any = lark_parser().parse_interactive(text)
    tokens: Iterable[Token] = parser.lexer_thread.lex(None)
    return tokens


def _parse(source: Source, layout: Layout, report: Report) -> tuple[Line, ...]:
    parser: Any = lark_parser().parse_interactive("")
    feed = parser.parser_state.feed_token
    for token in layout.tokens():
        feed(token)
    whole = _opening(source, (), start_of(source), parser.feed_eof().children)
    for row in whole.rows[:1]:
        report.add(Mistake("row", "This row belongs to no map or table.", row.span, "Indent it under one."))
    return whole.block


def _opening(source: Source, run: Run, span: Span, entries: list[Any], broken: bool = False) -> Line:
    block, rows = [], []
    for entry in entries:
        first, *rest = entry.children
        if isinstance(first, Tree):
            block.append(_line(source, first.children, rest))
        elif first.type == "ROW":
            rows.append(Row(token_span(source, first)))
        else:
            block.append(_opening(source, (), token_span(source, first), rest, broken=True))
    return Line(run, span, True, tuple(block), tuple(rows), broken)


def _line(source: Source, words: list[Any], rest: list[Any]) -> Line:
    """`rest` is a colon and the entries after it, if the line has one."""
    run = _items(source, words) or (_item(source, words[0]),)
    return _opening(source, run, span_of(run), rest[1:]) if rest else Line(run, span_of(run))


def _items(source: Source, parts: list[Any]) -> Run:
    # "the" never changes a meaning, so authors may write it wherever it reads well.
    return tuple([item for part in parts if (item := _item(source, part)).key != "the"])


def _item(source: Source, part: Any) -> Item:
    if isinstance(part, Tree):
        return _group(source, part.children)
    sort, text, key = _spelling(part.type, part.value)
    return Item(sort, text, key, Span(source, part.line, part.column, part.start_pos, part.end_pos))


@lru_cache(maxsize=_MOST_SPELLINGS)
def _spelling(terminal: str, text: str) -> tuple[str, str, str]:
    """An item's sort, text and key."""
    if terminal == "WORD":
        text = text.replace("’", "'")
        return "word", text, sys.intern(text.casefold())
    if terminal == "NUMBER":
        return "number" if text.isdigit() else "ordinal", text.rstrip("stndrh"), ""
    if terminal == "TEXT":
        return "text", unescape(text[1:-1]), ""
    text = _PLAIN_SYMBOLS.get(text, text)
    return "symbol", text, text


def _group(source: Source, parts: list[Any]) -> Item:
    span = token_span(source, parts[0]).to(token_span(source, parts[-1]))
    return Item(parts[0].value, "", "", span, _items(source, parts[1:-1]))


def quoted(text: str) -> str:
    """The text as it is written in rules."""
    return '"' + re.sub(r'(["“”\\])', r"\\\1", text) + '"'


def as_name(name: str) -> str:
    """A name as it is written in rules: in quotes, unless it is one word."""
    is_word = [(token.type, str(token)) for token in lex(name)] == [("WORD", name)]
    return name if is_word and name.casefold() != "the" else quoted(name)


def unescape(text: str) -> str:
    return (re.sub(r"\\(.)", r"\1", text) if "\\" in text else text).replace("’", "'")
