"""Source files as people save them, and places inside them."""

import re
import unicodedata
from collections.abc import Sequence

import attrs

from .records import frozen

_ODD_SPACES = re.compile("[\u00a0\u2000-\u200a\u202f\u205f\u3000]")
_INVISIBLE = re.compile("[\u200b\u2060\ufeff\u00ad]")
LINE_ENDS = re.compile("\r\n?|[\n\u2028\u2029\x0b\x0c\x85]")
END_OF_FILE = "\x1a"


@attrs.frozen(cache_hash=True)
class Source:
    """One file. `path` is for messages; `name` is the same on every machine."""

    path: str
    name: str
    text: str = attrs.field(repr=False)

    def line(self, number: int) -> str:
        lines = self.text.split("\n", number)
        return lines[number - 1] if 0 < number <= len(lines) else ""


@frozen
class Span:
    """A stretch of a source: `line` and `column` count from 1, `start` and `end` are offsets."""

    source: Source
    line: int
    column: int
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.source.text[self.start : self.end]

    def to(self, last: "Span") -> "Span":
        return Span(self.source, self.line, self.column, self.start, last.end)

    def part(self, begin: int, end: int) -> "Span":
        return Span(self.source, self.line, self.column + begin, self.start + begin, self.start + end)


def start_of(source: Source) -> Span:
    return Span(source, 1, 1, 0, 0)


def top_of(path: str) -> Span:
    """The place for a mistake in a file whose text is not at hand."""
    return start_of(Source(path, path, ""))


def source_text(typed: str) -> str:
    """A whole file's text, as the compiler reads it."""
    return normalised(typed).removesuffix(END_OF_FILE)


def normalised(typed: str) -> str:
    """With one spelling for each letter, space and line end."""
    text = _ODD_SPACES.sub(" ", _INVISIBLE.sub("", LINE_ENDS.sub("\n", typed)))
    return unicodedata.normalize("NFC", text)


def typed_columns(typed: str) -> Sequence[int]:
    """Where each character of the normalised line, and its end, is in the line as it was typed."""
    if normalised(typed) == typed:
        return range(len(typed) + 1)
    columns: list[int] = []
    start = 0
    for end in range(1, len(typed) + 1):
        following = normalised(typed[end : end + 1])
        if end < len(typed) and (not following or unicodedata.combining(following[0])):
            continue
        letter = normalised(typed[start:end])
        if normalised(letter + following) == letter + following:
            columns += [start] * len(letter)
            start = end
    return [*columns, len(typed)]
