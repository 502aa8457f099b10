"""Indexes where each word is used, and picks one line to show as its example."""

import re
from collections import defaultdict
from collections.abc import Iterator

from attrs import frozen

from rulewright.compiler.api.rules import Analysis, Field, Reading, Unit, fields_called, kind_in
from rulewright.dsl.source import Span
from rulewright.dsl.tree import Line, find, keys_of, split

from ...text.glossary import CLAUSES, STATEMENTS, form_of
from .vocabulary import Word

_LONGEST = 90
_GAP = re.compile(r"\(\w+\)")


@frozen
class Use:
    text: str
    span: Span


class Uses:
    """The program must have kept its readings."""

    def __init__(self, program: Analysis) -> None:
        self._program = program
        self._found: dict[object, list[Span]] = defaultdict(list)
        self._libraries = {
            unit.header.span.source for unit in program.declared.units if unit.sort == "library"
        }
        things = [
            thing_def.decl.line for thing_def in program.declared.thing_defs if thing_def.kind.name != "Game"
        ]
        self._content = {(line.span.source, line.span.line) for thing in things for line in thing.walk()}
        for run, found, scope in program.lexicon.readings or ():
            used = (
                self._within(found, scope.unit)
                if isinstance(found, Reading)
                else [(found.target, run[0].span)]
            )
            for key, span in used:
                self._found[key].append(span)
        for key, span in (*self._in_things(), *self._in_lines()):
            self._found[key].append(span)

    def in_content(self, word: Word) -> int:
        """How often cards, scenarios and the like use it."""
        spans = self._found.get(word.target or word.phrase, ())
        return sum((span.source, span.line) in self._content for span in spans)

    def of(self, word: Word) -> Use | None:
        """The shortest use in a card, a scenario or the like; failing that, in the game's rules."""

        def rank(use: Use) -> tuple[bool, bool, int]:
            source = use.span.source
            return source in self._libraries, (source, use.span.line) not in self._content, len(use.text)

        spans = self._found.get(word.target or word.phrase, ())
        return min((Use(_text_at(span), span) for span in spans), key=rank, default=None)

    def _within(self, reading: Reading, unit: Unit) -> Iterator[tuple[object, Span]]:
        phrase, first = reading.phrase, reading.run[0]
        if phrase and phrase.target:
            yield phrase.target, first.span
        elif phrase and phrase.decl:
            # The `is not` of a test.
            yield next(each for each in self._program.declared.values if each.decl is phrase.decl), first.span
        elif phrase and not phrase.decl and not phrase.internal:
            yield form_of(phrase), first.span
        elif field := _field_in(reading, unit):
            yield field, first.span
        elif not phrase and first.key in ("can", "during") and len(reading.run) > 1:
            yield f"{first.key} (action)", first.span
        elif kind := kind_in(reading.value):
            yield kind, first.span
        for part in reading.parts:
            yield from self._within(part, unit)

    def _in_things(self) -> Iterator[tuple[object, Span]]:
        for thing_def in self._program.declared.thing_defs:
            if self._program.declared.names.get(thing_def.name) is thing_def:
                yield thing_def.kind, thing_def.decl.span
                for name, setting in thing_def.settings.items():
                    yield thing_def.kind.field(name), setting.span
                for layer in thing_def.layers:
                    for row in layer.line.rows:
                        yield from (
                            (key, row.span)
                            for symbol in row.span.text.split()
                            for key in (symbol, f'"{symbol}"')
                        )

    def _in_lines(self) -> Iterator[tuple[object, Span]]:
        phrases = (each for each in self._program.lexicon.phrases if not each.decl and not each.internal)
        forms = (STATEMENTS | CLAUSES).keys() - set(map(form_of, phrases))
        # The form with the most words of its own comes first: `as soon as ...` is no use of `as ...`.
        shapes = {
            form: _shape(form) for form in sorted(forms, key=lambda form: (-len(_GAP.sub("", form)), form))
        }
        for decl in self._program.declared.top_lines():
            for line in decl.line.walk():
                said = _said(line)
                if form := next((form for form, shape in shapes.items() if shape.fullmatch(said)), None):
                    yield form, line.span


def _field_in(reading: Reading, unit: Unit) -> Field | None:
    if reading.phrase or len(reading.parts) != 1:
        return None
    owner = reading.parts[0]
    rest = reading.run[len(owner.run) :]
    of = owner.value.type.element or owner.value.type
    if find(rest, ".") != 0 or of.kind is None:
        return None
    return next(iter(fields_called(keys_of(rest[1:]), of.kind, unit)), None)


def _said(line: Line) -> str:
    """Its words, without the options after a comma unless they are part of its form."""
    parts = split(line.run)[: 2 if line.starts("allow") else 1]
    return ", ".join(map(keys_of, parts)) + ":" * line.opens


def _shape(form: str) -> re.Pattern[str]:
    """Matches the lines that are written in this form."""
    gapped = _GAP.sub("[^:]+", re.sub(r" \[(.*)\]", r"(?: \1)?", form))
    return re.compile(gapped if form.endswith(":") else f"{gapped}:?")


def _text_at(span: Span) -> str:
    """Its line, and the next if this one stops at a colon."""
    text = span.source.line(span.line).strip()
    if text.endswith(":"):
        following = span.source.line(span.line + 1).strip()
        text += " ..." if following.startswith("#") else f" {following}"
    text = " ".join(text.split()) + " ..." * text.endswith((":", ",", "+"))
    return text if len(text) <= _LONGEST else text[: _LONGEST - 4].rpartition(" ")[0] + " ..."
