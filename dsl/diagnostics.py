"""Diagnostics and their fixes, as data that renders to text or JSON."""

import difflib
import re
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, suppress

from attrs import frozen

from .sheets import cell_name
from .source import Source, Span
from .text_edits import EditError, TextEdit, replace
from .tree import Run, span_of

DID_YOU_MEAN = "Did you mean `{}`?"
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

    @staticmethod
    def rest_of_line(source: Source, line: int, column: int | None = None) -> "Place":
        """With no column, from its first word."""
        text = source.line(line)
        column = len(text) - len(text.lstrip()) + 1 if column is None else column
        return Place(source.path, line, column, max(1, len(text.rstrip()) - column + 1), text)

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
class Fix:
    title: str
    edits: tuple[TextEdit, ...]


@frozen
class Suggestion:
    """A hint that offers `meant` in place of `said`: a span, or some of the words that the mistake marks."""

    said: Span | str
    meant: str
    wording: str = DID_YOU_MEAN

    def __str__(self) -> str:
        return self.wording.format(self.meant)

    def fixes(self, marked: Span) -> tuple[Fix, ...]:
        """None unless it is certain which text to replace."""
        if isinstance(self.said, Span):
            places = [self.said]
        else:
            found = re.finditer(rf"(?<![\w'-]){re.escape(self.said)}(?![\w'-])", marked.text, re.IGNORECASE)
            places = [marked.part(*each.span()) for each in found if self.said]
        with suppress(EditError):
            if len(places) == 1 and "\n" not in places[0].text:
                return (Fix(f"Write `{self.meant}`", tuple(replace(places[0], self.meant))),)
        return ()


Hint = str | Suggestion | None


@frozen
class Diagnostic:
    """`scenarios` names those in whose setup it shows, if it was found by setting them up."""

    code: str
    message: str
    place: Place
    hint: str = ""
    related: tuple[Related, ...] = ()
    severity: str = "error"
    fixes: tuple[Fix, ...] = ()
    scenarios: tuple[str, ...] = ()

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
        self, code: str, message: str, span: Span, hint: Hint = "", also: Iterable[tuple[str, Span]] = ()
    ) -> None:
        super().__init__(message)
        self.code, self.message, self.span, self.also = code, message, span, tuple(also)
        self.hint = str(hint or "")
        self.suggestion = hint if isinstance(hint, Suggestion) else None
        self.fixes: tuple[Fix, ...] = ()

    def with_fix(self, title: str, edits: Callable[[], list[TextEdit]]) -> "Mistake":
        """Adds none if the edit can't be made, as in a workbook."""
        with suppress(EditError):
            self.fixes += (Fix(title, tuple(edits())),)
        return self

    def copy(self) -> "Mistake":
        other = Mistake(self.code, self.message, self.span)
        vars(other).update(vars(self))
        return other

    def diagnostic(self, severity: str = "error") -> Diagnostic:
        related = tuple(Related(message, Place.of(span)) for message, span in self.also)
        message = f"In {cell}: {self.message}" if (cell := cell_name(self.span)) else self.message
        fixes = self.fixes + (self.suggestion.fixes(self.span) if self.suggestion else ())
        return Diagnostic(self.code, message, Place.of(self.span), self.hint, related, severity, fixes)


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


def suggestion(word: str, candidates: Iterable[str]) -> Suggestion | None:
    """A "Did you mean" hint, or None when no candidate is close."""
    spellings = {candidate.casefold(): candidate for candidate in sorted(candidates)}
    said = word.casefold()
    # A short word that starts otherwise is another word, not a slip: `deal` and `heal`.
    starts = ("",) if len(said) > _SHORT_WORD else (said[:1], said[1::-1])
    likely = [each for each in spellings if each.startswith(starts)]
    close = difflib.get_close_matches(said, likely, n=1, cutoff=0.72)
    return Suggestion(word, spellings[close[0]]) if close else None


def rewording(run: Run, meant: str, wording: str = "Write `{}`.") -> Suggestion:
    """Offers other text for the whole run. It has no fix if the compiler made up some of the words."""
    is_as_typed = all(item.span.text.casefold() == item.key for item in run if item.sort == "word")
    return Suggestion(span_of(run) if is_as_typed else "", meant, wording)
