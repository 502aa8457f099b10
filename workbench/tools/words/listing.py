"""Formats words, with their descriptions and uses, for the terminal."""

import textwrap
from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from rulewright.compiler.api.rules import Kind, with_article
from rulewright.dsl.source import Source

from .uses import Uses
from .vocabulary import LANGUAGE, Word

WIDTH = 100
_MOST_NAMES = 12
HEADINGS = {
    "action": "Actions: what a card, a scenario or a rule can do",
    "value": "Values: numbers, things and lists for the gaps",
    "test": "Tests: for `if`, `where` and `as soon as`",
    "phase": "Phases: for `before`, `after`, `during` and `until`",
    "kind": "Kinds of thing, and their fields",
    "thing": "Things",
    "field": "Fields of the whole game",
    "symbol": "Symbols for maps",
    "statement": "Statements",
    "clause": "Clauses: the lines of a rule",
    "expression": "Expressions",
    "declaration": "Declarations, and what a pack can change",
    "option": "After a comma",
    "example": "For examples",
}


def lines_of(words: list[Word], uses: Uses, origins: list[str]) -> Iterator[str]:
    """`origins` are in the order to list them, before the language's own."""
    order = [*origins, LANGUAGE]

    def place(word: Word) -> tuple[int, int]:
        return order.index(word.origin), list(HEADINGS).index("kind" if word.holder else word.sort)

    # A file holds words that belong together. Those that content uses most come first.
    popularity: Counter[tuple[str, Source]] = Counter()
    for word in words:
        if word.span and word.sort in ("action", "value", "test"):
            popularity[word.sort, word.span.source] += uses.in_content(word)
    words = sorted(words, key=lambda word: -popularity[word.sort, word.span.source] if word.span else 0)
    for origin, section in groupby(sorted(words, key=place), lambda word: word.origin):
        title = "The language" if origin == LANGUAGE else origin
        yield from (title, "=" * len(title), "")
        for (_, sort), group in groupby(section, place):
            yield from (list(HEADINGS.values())[sort], "")
            for word in group:
                yield from _entry(word, uses)


def _entry(word: Word, uses: Uses) -> Iterator[str]:
    yield f"  {word.phrase}{_type_of(word)}"
    yield from _wrapped(word.sentence)
    if isinstance(word.target, Kind) and word.target.thing_defs:
        names = [thing_def.name for thing_def in word.target.thing_defs]
        more = f" and {len(names) - _MOST_NAMES} more" if len(names) > _MOST_NAMES else ""
        yield from _wrapped(f"Named: {', '.join(names[:_MOST_NAMES])}{more}.")
    if use := uses.of(word):
        yield f"      > {use.text}   ({use.span.source.name}:{use.span.line})"
    elif word.span:
        yield f"      Declared at {word.span.source.name}:{word.span.line}."
    yield ""


def _type_of(word: Word) -> str:
    if word.sort == "kind":
        return f", a kind of {word.gives}" if word.gives not in ("", "Thing") else ""
    if word.sort == "thing":
        return f", {with_article(word.gives)}"
    if word.sort == "field":
        return f": {word.gives}"
    return f", gives {word.gives}" if word.gives and word.sort != "test" else ""


def _wrapped(text: str) -> list[str]:
    return textwrap.wrap(text, WIDTH, initial_indent=" " * 6, subsequent_indent=" " * 6)
