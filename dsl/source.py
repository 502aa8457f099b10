"""Source files as people save them, and places inside them."""

import codecs
import re
import unicodedata

from attrs import field, frozen

_ODD_SPACES = re.compile("[\u00a0\u2000-\u200a\u202f\u205f\u3000]")
_INVISIBLE = re.compile("[\u200b\u2060\ufeff\u00ad]")
_LINE_ENDS = re.compile("\r\n?|[\u2028\u2029\x0b\x0c\x85]")
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


@frozen(cache_hash=True)
class Source:
    """One file. `path` is for messages; `name` is the same on every machine."""

    path: str
    name: str
    text: str = field(repr=False)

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


def decode(data: bytes) -> str:
    """Text from bytes in any encoding that common editors save, with one spelling for each letter."""
    text = _LINE_ENDS.sub("\n", _characters(data))
    text = _ODD_SPACES.sub(" ", _INVISIBLE.sub("", text))
    return unicodedata.normalize("NFC", text).removesuffix("\x1a")


def _characters(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    opening = data[:200]
    if opening.count(0) * 3 > len(opening):
        order = "le" if opening[1::2].count(0) > opening[::2].count(0) else "be"
        return data.decode(f"utf-16-{order}", errors="replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")
