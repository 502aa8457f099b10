"""Messages about mistakes, as data that renders to text or JSON."""

import difflib
from collections.abc import Iterable
from contextlib import AbstractContextManager

from attrs import frozen

from .sheets import cell_name
from .source import Span

_EXCERPT_WIDTH = 120
_SHORT_WORD = 5


@frozen
class Place:
    file: str
    line: int
    column: int
    length: int
    source_line: str

    @staticmethod
    def of(span: Span) -> "Place":
        line = span.source.line(span.line)
        length = max(1, min(span.end - span.start, len(line) - span.column + 1))
        return Place(span.source.path, span.line, span.column, length, line)

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"

    def excerpt(self) -> str:
        skipped = max(0, self.column - _EXCERPT_WIDTH + 20)
        shown = self.source_line[skipped : skipped + _EXCERPT_WIDTH].replace("\t", " ")
        before = printable(shown[: self.column - 1 - skipped])
        marks = "^" * max(1, min(self.length, len(shown) - len(before)))
        return f"{self.line:>5} | {printable(shown)}\n      | {' ' * len(before)}{marks}"


@frozen
class Related:
    message: str
    place: Place


@frozen
class Diagnostic:
    code: str
    message: str
    place: Place
    hint: str = ""
    related: tuple[Related, ...] = ()
    severity: str = "error"

    def __str__(self) -> str:
        lines = [printable(f"{self.place}: {self.severity}: {self.message} [{self.code}]")]
        lines.append(self.place.excerpt())
        for other in self.related:
            lines += [printable(f"{other.place}: {other.message}"), other.place.excerpt()]
        lines += [f"  {printable(line)}" for line in self.hint.split("\n") if line]
        return "\n".join(lines)


class RulesError(Exception):
    """The rules can't be compiled. `diagnostics` holds every mistake found."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = tuple(diagnostics)
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return "\n\n".join(map(str, self.diagnostics))


class Mistake(Exception):
    """Abandons one line or declaration; `Report.attempt` records it and checking goes on."""

    def __init__(
        self, code: str, message: str, span: Span, hint: str = "", also: Iterable[tuple[str, Span]] = ()
    ) -> None:
        super().__init__(message)
        self.code, self.message, self.span, self.hint, self.also = code, message, span, hint, tuple(also)

    def diagnostic(self, severity: str = "error") -> Diagnostic:
        related = tuple(Related(message, Place.of(span)) for message, span in self.also)
        message = f"In {cell}: {self.message}" if (cell := cell_name(self.span)) else self.message
        return Diagnostic(self.code, message, Place.of(self.span), self.hint, related, severity)


class AlreadyReported(Exception):
    """Abandons a line that fails only because of a mistake reported elsewhere."""


class Report:
    """Collects diagnostics, each once."""

    MOST = 100

    def __init__(self) -> None:
        self._found: dict[Diagnostic, None] = {}
        self.mistakes: list[Mistake] = []
        self.abandoned = 0
        # A place to show beside any mistake on a line that has this name in it.
        self.mentions: dict[str, tuple[str, Span]] = {}

    def add(self, mistake: Mistake) -> None:
        line = mistake.span.source.line(mistake.span.line).casefold()
        mistake.also += tuple(place for name, place in self.mentions.items() if name.casefold() in line)
        self.mistakes.append(mistake)
        self._found[mistake.diagnostic()] = None
        if len(self._found) >= self.MOST:
            self.raise_errors()

    def attempt(self) -> AbstractContextManager[None]:
        """Records a mistake in the block, and goes on after it."""
        return self

    def __enter__(self) -> None:
        pass

    def __exit__(self, _sort: object, error: BaseException | None, _traceback: object) -> bool:
        if error is None or not isinstance(error, Mistake | AlreadyReported):
            return False
        self.abandoned += 1
        if isinstance(error, Mistake):
            self.add(error)
        return True

    @property
    def diagnostics(self) -> list[Diagnostic]:
        return in_order(self._found)

    def raise_errors(self) -> None:
        if self._found:
            raise RulesError(self.diagnostics)


def in_order(found: Iterable[Diagnostic]) -> list[Diagnostic]:
    """By place, each once."""
    return sorted(
        dict.fromkeys(found), key=lambda each: (each.place.file, each.place.line, each.place.column)
    )


def printable(text: str) -> str:
    """The text with control characters spelled out, so that it can't steer a terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def suggestion(word: str, candidates: Iterable[str]) -> str:
    """A "Did you mean" hint, or nothing when no candidate is close."""
    spellings = {candidate.casefold(): candidate for candidate in sorted(candidates)}
    said = word.casefold()
    # A short word that starts otherwise is another word, not a slip: `deal` and `heal`.
    starts = ("",) if len(said) > _SHORT_WORD else (said[:1], said[1::-1])
    likely = [each for each in spellings if each.startswith(starts)]
    close = difflib.get_close_matches(said, likely, n=1, cutoff=0.72)
    return f"Did you mean `{spellings[close[0]]}`?" if close else ""
