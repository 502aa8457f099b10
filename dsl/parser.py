"""Text to syntax tree."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from lark import Lark, Token, Transformer

from .diagnostics import Mistake, Report
from .layout import Layout, token_span
from .source import Source, Span, start_of
from .tree import Item, Line, Row, Run, span_of

GRAMMAR = Path(__file__).with_name("grammar.lark")
_MOST_REMEMBERED = 400
_PLAIN_SYMBOLS = {"≤": "<=", "≥": ">=", "≠": "!=", "×": "*", "−": "-", "–": "-"}


def parse(source: Source, report: Report) -> tuple[Line, ...]:
    """The file's top-level lines. Lines with mistakes are reported and come back `broken`."""
    lines, mistakes = _parse_once(source)
    for mistake in mistakes:
        report.add(Mistake(mistake.code, mistake.message, mistake.span, mistake.hint, mistake.also))
    return lines


@lru_cache(maxsize=_MOST_REMEMBERED)
def _parse_once(source: Source) -> tuple[tuple[Line, ...], list[Mistake]]:
    """After an edit, only that file is parsed again."""
    report = Report()
    return _parse(source, lex(source.text), report), report.mistakes


def parse_fragment(span: Span) -> Run:
    """The run inside a table cell, or between braces in a text."""
    tokens = list(lex(span.text))
    for token in tokens:
        token.line, token.column = span.line, span.column + (token.start_pos or 0)
        token.start_pos, token.end_pos = (
            span.start + (token.start_pos or 0),
            span.start + (token.end_pos or 0),
        )
    report = Report()
    lines = _parse(span.source, tokens, report)
    if report.diagnostics or len(lines) != 1 or lines[0].opens:
        raise Mistake("value", f"`{span.text}` isn't a value.", span, "Write a number, a name or a phrase.")
    return lines[0].run


@cache
def lark_parser() -> Lark:
    return Lark(GRAMMAR.read_text(encoding="utf-8"), parser="lalr", lexer="basic", postlex=_KeepStrays())


class _KeepStrays:
    """Stops Lark from dropping the one terminal that only `Layout` reads."""

    always_accept = ("STRAY",)

    def process(self, stream: Any) -> Any:
        return stream


def lex(text: str) -> Iterable[Token]:
    # `Lark.lex` would build a new lexer for every call.
    parser: Any = lark_parser().parse_interactive(text)
    tokens: Iterable[Token] = parser.lexer_thread.lex(None)
    return tokens


def _parse(source: Source, lexed: Iterable[Token], report: Report) -> tuple[Line, ...]:
    parser: Any = lark_parser().parse_interactive("")
    for token in Layout(source, report).tokens(lexed):
        parser.feed_token(token)
    whole: Line = _Builder(source, report).transform(parser.feed_eof())
    for row in whole.rows[:1]:
        report.add(Mistake("row", "This row belongs to no map or table.", row.span, "Indent it under one."))
    return whole.block


class _Builder(Transformer[Token, Line]):
    def __init__(self, source: Source, report: Report) -> None:
        super().__init__(visit_tokens=False)
        self._source = source
        self._report = report

    def start(self, entries: list[Line | Row]) -> Line:
        return _line((), start_of(self._source), entries)

    def plain(self, parts: list[Run]) -> Line:
        return Line(parts[0], span_of(parts[0]))

    def opening(self, parts: list[Any]) -> Line:
        run, _colon, *entries = parts
        return _line(run, span_of(run), entries)

    inline = opening

    def row(self, parts: list[Token]) -> Row:
        return Row(token_span(self._source, parts[0]))

    def broken(self, parts: list[Any]) -> Line:
        return _line((), token_span(self._source, parts[0]), parts[1:], broken=True)

    def run(self, parts: list[Token | Item]) -> Run:
        return self._items(parts) or (self._item(parts[0]),)

    def group(self, parts: list[Any]) -> Item:
        span = token_span(self._source, parts[0]).to(token_span(self._source, parts[-1]))
        return Item(str(parts[0]), "", "", span, self._items(parts[1:-1]))

    def _items(self, parts: list[Token | Item]) -> Run:
        # "the" never changes a meaning, so authors may write it wherever it reads well.
        return tuple(item for item in map(self._item, parts) if item.key != "the")

    def _item(self, token: Token | Item) -> Item:
        if isinstance(token, Item):
            return token
        span, text = token_span(self._source, token), str(token)
        if token.type == "WORD":
            text = text.replace("’", "'")
            return Item("word", text, text.casefold(), span)
        if token.type == "NUMBER":
            return Item("number" if text.isdigit() else "ordinal", text.rstrip("stndrh"), "", span)
        if token.type == "TEXT":
            return Item("text", unescape(text[1:-1]), "", span)
        text = _PLAIN_SYMBOLS.get(text, text)
        return Item("symbol", text, text, span)


def quoted(text: str) -> str:
    """The text as it is written in rules."""
    return '"' + re.sub(r'(["“”\\])', r"\\\1", text) + '"'


def as_name(name: str) -> str:
    """A name as it is written in rules: in quotes, unless it is one word."""
    is_word = [(token.type, str(token)) for token in lex(name)] == [("WORD", name)]
    return name if is_word and name.casefold() != "the" else quoted(name)


def unescape(text: str) -> str:
    return re.sub(r"\\(.)", r"\1", text).replace("’", "'")


def _line(run: Run, span: Span, entries: list[Line | Row], broken: bool = False) -> Line:
    block = tuple(entry for entry in entries if isinstance(entry, Line))
    rows = tuple(entry for entry in entries if isinstance(entry, Row))
    return Line(run, span, True, block, rows, broken)
