"""The syntax tree: an outline of lines, each a flat run of words, operands and operators."""

from collections.abc import Iterator

from .records import frozen
from .sheets import is_sheet
from .source import Span


@frozen(eq=False)
class Item:
    """A word, number, ordinal, text, symbol, or a `(` or `[` group holding more items.

    `key` is what phrases match: a word in lower case, a symbol, or "" for an operand.
    """

    sort: str
    text: str
    key: str
    span: Span
    items: tuple["Item", ...] = ()


Run = tuple[Item, ...]


@frozen(eq=False)
class Row:
    """A `|` line of a map or a table."""

    span: Span


@frozen(eq=False)
class Line:
    """A run and, after a colon, its block. A `broken` line has already been reported."""

    run: Run
    span: Span
    opens: bool = False
    block: tuple["Line", ...] = ()
    rows: tuple[Row, ...] = ()
    broken: bool = False

    def starts(self, words: str) -> bool:
        if self.run and not words.startswith(self.run[0].key):
            return not words
        return starts(self.run, words)

    @property
    def has_one_value(self) -> bool:
        """Whether just one plain line follows its colon."""
        return len(self.block) == 1 and not self.block[0].opens

    def with_run(self, run: Run) -> "Line":
        return Line(run, self.span, self.opens, self.block, self.rows, self.broken)

    def walk(self) -> Iterator["Line"]:
        yield self
        for line in self.block:
            yield from line.walk()


def word_item(word: str, span: Span) -> Item:
    """A word that is not in the text."""
    return Item("word", word, word, span)


def span_of(run: Run) -> Span:
    return run[0].span if len(run) == 1 else run[0].span.to(run[-1].span)


def text_of(run: Run) -> str:
    """The run as written, on one line."""
    text = " ".join(span_of(run).text.split()) if run else ""
    # A sheet doubles the speech marks in a cell.
    return text.replace('""', '"') if '""' in text and is_sheet(run[0].span.source.name) else text


def keys_of(run: Run) -> str:
    return " ".join([item.key or "?" for item in run])


def spelling_of(run: Run) -> list[str]:
    """Equal for two runs that differ only in letter case, spacing, quotes and "the"."""
    return [item.text.casefold() for item in flatten(run)]


def as_written(run: Run) -> tuple[object, ...]:
    """Equal for two runs only if they have the same items, wherever they stand."""
    return tuple([(item.sort, item.text, item.items and as_written(item.items)) for item in run])


def symbol_of(item: Item) -> str:
    """A symbol of a map, as a legend or a change writes it: with or without quotes."""
    return item.text if item.sort == "text" else item.span.text


def starts(run: Run, words: str) -> bool:
    if not (run and words and words.startswith(run[0].key)):
        return not words
    if words.isalpha():
        return run[0].key == words
    wanted = words.split()
    return [item.key for item in run[: len(wanted)]] == wanted


def find(run: Run, words: str) -> int:
    """Where the words first stand in the run, or -1."""
    wanted = words.split()
    for at, item in enumerate(run):
        if item.key == wanted[0] and [each.key for each in run[at : at + len(wanted)]] == wanted:
            return at
    return -1


def split(run: Run, key: str = ",") -> list[Run]:
    parts, start = [], 0
    for at, item in enumerate(run):
        if item.key == key:
            if at > start:
                parts.append(run[start:at])
            start = at + 1
    return [*parts, run[start:]] if start < len(run) else parts


def flatten(run: Run) -> Iterator[Item]:
    for item in run:
        yield item
        yield from flatten(item.items)


def inner_runs(run: Run) -> list[Run]:
    """The run, and what each of its brackets holds."""
    return [run, *(item.items for item in flatten(run))]
