"""Source files and spans, mapped both to the text that the compiler reads and to the text as typed."""

import re
import unicodedata
from array import array
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache, wraps
from typing import TypeVar, cast

import attrs

from .records import frozen

_ODD_SPACES = re.compile("[\u00a0\u2000-\u200a\u202f\u205f\u3000]")
_INVISIBLE = re.compile("[\u200b\u2060\ufeff\u00ad]")
_LINE_ENDS = re.compile("\r\n?|[\n\u2028\u2029\x0b\x0c\x85]")
_RESPELT = re.compile(f"[\r\u2028\u2029\x0b\x0c\x85{_ODD_SPACES.pattern[1:-1]}{_INVISIBLE.pattern[1:-1]}]")
_END_OF_FILE = "\x1a"
# An editor has the version on disk, the one that was last checked, and the one being typed.
_MOST_FILES, _MOST_VERSIONS = 400, 3
_T = TypeVar("_T")
_Place = TypeVar("_Place", "Source", "Span")


@attrs.frozen(cache_hash=True)
class Source:
    """One file. `path` is for messages; `name` is the same on every machine.

    The compiler reads `text`, which is `typed` with one spelling for each letter, space and line end.
    """

    path: str
    name: str
    typed: str = attrs.field(repr=False)
    text: str = attrs.field(init=False, eq=False, repr=False)

    @text.default
    def _normalised(self) -> str:
        return normalised(self.typed).removesuffix(_END_OF_FILE)

    @cached_property
    def typed_offsets(self) -> Sequence[int]:
        """Where each character of `text`, and its end, is in `typed`."""
        if self.typed == self.text:
            return range(len(self.text) + 1)
        starts = [0, *(end.end() for end in _LINE_ENDS.finditer(self.typed))]
        lines = zip(starts, _LINE_ENDS.split(self.typed), strict=True)
        return array("l", (start + column for start, line in lines for column in _typed_columns(line)))

    @cached_property
    def line_end(self) -> str:
        """The one that it uses most."""
        ends = re.findall(r"\r\n?|\n", self.typed)
        return max(dict.fromkeys(ends), key=ends.count, default="\n")

    def line(self, number: int) -> str:
        lines = self.text.split("\n", number)
        return lines[number - 1] if 0 < number <= len(lines) else ""


@frozen
class Span:
    """A stretch of a source: `line` and `column` count from 1, `start` and `end` index its `text`."""

    # It is the dearest part to hash, and the others tell most spans apart.
    source: Source = attrs.field(hash=False)
    line: int
    column: int
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.source.text[self.start : self.end]

    @property
    def typed(self) -> str:
        offsets = self.source.typed_offsets
        return self.source.typed[offsets[self.start] : offsets[self.end]]

    def to(self, last: "Span") -> "Span":
        return Span(self.source, self.line, self.column, self.start, last.end)

    def part(self, begin: int, end: int) -> "Span":
        return Span(self.source, self.line, self.column + begin, self.start + begin, self.start + end)


def kept_with_its_file(function: Callable[[_Place], _T]) -> Callable[[_Place], _T]:
    """Caches a function of a source or a span, for only the few versions of each file that were last used."""

    @wraps(function)
    def cached(place: _Place) -> _T:
        source = place if isinstance(place, Source) else place.source
        versions = _versions_of(source.path, source.name)
        kept = versions[source] = versions.pop(source, {})
        if len(versions) > _MOST_VERSIONS:
            del versions[next(iter(versions))]
        if (found := kept.get((function, place), kept)) is kept:
            found = kept[function, place] = function(place)
        return cast(_T, found)

    return cached


@lru_cache(maxsize=_MOST_FILES)
def _versions_of(path: str, name: str) -> dict[Source, dict[object, object]]:
    return {}


def start_of(source: Source) -> Span:
    return Span(source, 1, 1, 0, 0)


def top_of(path: str) -> Span:
    """The place for a mistake in a file whose text is not at hand."""
    return start_of(Source(path, path, ""))


def normalised(typed: str) -> str:
    """With one spelling for each letter, space and line end."""
    if not _RESPELT.search(typed):
        return unicodedata.normalize("NFC", typed)
    text = _ODD_SPACES.sub(" ", _INVISIBLE.sub("", _LINE_ENDS.sub("\n", typed)))
    return unicodedata.normalize("NFC", text)


def _typed_columns(typed: str) -> Sequence[int]:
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


def comment_above(span: Span) -> str:
    text, comment = span.source.text, list[str]()
    end = text.rfind("\n", 0, span.start)
    while end >= 0 and (line := text[(start := text.rfind("\n", 0, end)) + 1 : end].strip()).startswith("#"):
        comment.insert(0, line.lstrip("#"))
        end = start
    return " ".join(" ".join(comment).split())
