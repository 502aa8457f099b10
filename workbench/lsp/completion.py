"""Completion: the phrases, names and fields that could be typed at the cursor."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import count

from attrs import evolve, frozen

from rulewright.compiler.api.rules import Analysis, Chart, Field, Kind, Level, Scope, ThingDef, Unit, look_up
from rulewright.dsl.diagnostics import AlreadyReported, Mistake
from rulewright.dsl.layout import indent_of
from rulewright.dsl.parser import lex, parse_fragment, quoted
from rulewright.dsl.source import Source, Span

from ..tools.words.vocabulary import Word, words_of
from .analysis import Samples
from .hover import describe_word

_DECLARATIONS = (
    'rule "(name)":',
    "action (phrase):",
    "phase (phrase):",
    "value (phrase), gives (type):",
    "test (phrase):",
    "kind (Name) is a (Kind):",
    "table of (Kind):",
    'map "(name)":',
    'example "(name)":',
    "state:",
    "legend:",
)
_CHANGES = (
    'change (kind) "(name)":',
    'replace rule "(name)":',
    'remove rule "(name)"',
    "add (thing) to (list)",
)
_STEPS = ("given (statement)", "given dice (results)", "when (statement)", 'pick "(label)"', "then (test)")
_GAP = re.compile(r"\((\w+)(?::[^)]*)?\)")
_STATEMENT_COMES = re.compile(
    r"(?:^|:|\b(?:may|offer|can|costs|given|when|cannot|allow|before|after|instead of|during))\s*$"
)
_TYPING = re.compile(r"[\w'’-]*$")
_MOST_WORDS = 8


@frozen
class Candidate:
    """`form` has its gaps in round brackets. It takes the place of the last `replaces` characters typed."""

    form: str
    sort: str
    detail: str = ""
    documentation: str = ""
    replaces: int = 0
    has_gaps: bool = True

    def snippet(self, escaping: str = "\\$}") -> str:
        numbers = count(1)
        escaped = re.sub(f"[{re.escape(escaping)}]", r"\\\g<0>", self.form)
        return _GAP.sub(lambda gap: f"${{{next(numbers)}:{gap[1]}}}", escaped) if self.has_gaps else escaped

    @property
    def plain(self) -> str:
        """For an editor without snippets: up to the first gap."""
        return _GAP.split(self.form)[0] if self.has_gaps else self.form


class Completer:
    def __init__(self, program: Analysis, unit: Unit, source: Source, offset: int, samples: Samples) -> None:
        self.program, self.unit, self.samples = program, unit, samples
        self.source, self.offset = source, offset
        *self.above, self.line = source.text[:offset].split("\n")
        self.words = words_of(program, unit)

    def candidates(self) -> list[Candidate]:
        """The likeliest first."""
        line = self.line
        code = re.sub(r'["“](?:[^"“”\\]|\\.)*["”]', lambda text: "_" * len(text[0]), line)
        opened = re.search(r'["“#]', code)
        if line.lstrip().startswith("|"):
            found = self._names(bare=True)
        elif opened and opened[0] == "#":
            return []
        elif opened and not re.search(r"\{[^{}]*$", line[opened.end() :]):
            names = (evolve(each, form=quoted(each.form)) for each in self._names(bare=True, rules=True))
            return [evolve(each, replaces=len(line) - opened.start()) for each in names]
        elif dot := re.search(r"(?<=[\w)\]\"”])\.([^\W\d][\w'’ -]*)?$", line):
            fields = self._fields(dot.start(), dot[1] or "")
            if fields or not re.search(" ", dot[1] or ""):
                return fields
            found = self._in_a_block()
        else:
            found = self._in_a_block() if line[:1].isspace() or ":" in code else self._at_the_margin()
        starts = [word.start() for word in re.finditer(r"(?<![\w'’-])\w", line)][-_MOST_WORDS:]
        return [each for candidate in dict.fromkeys(found) for each in self._placed(candidate, starts)]

    def _placed(self, candidate: Candidate, starts: list[int]) -> Iterator[Candidate]:
        """Over the words of it that are already typed, if it could stand there."""
        form = candidate.form.lstrip('"').casefold()
        begun = (start for start in starts if form.startswith(self.line[start:].casefold()))
        start = next(begun, len(_TYPING.sub("", self.line)))
        before = self.line[:start]
        opens = bool(_STATEMENT_COMES.search(before.casefold()))
        if candidate.has_gaps and candidate.form.startswith("(") and not opens:
            yield from self._placed(
                evolve(candidate, form=_GAP.sub("", candidate.form, count=1).strip()), starts
            )
        elif not (
            (candidate.sort in ("clause", "setting", "declaration") and before.strip())
            or (candidate.sort in ("action", "phase", "statement") and not opens)
        ):
            yield evolve(candidate, replaces=len(self.line) - start)

    def _at_the_margin(self) -> Iterator[Candidate]:
        forms = (*_DECLARATIONS, *(_CHANGES if self.unit.sort == "pack" else ()))
        for word in (word for word in self.words if word.sort == "kind"):
            yield evolve(self._candidate(word), form=f'{word.phrase.lower()} "(name)":', sort="declaration")
        yield from (Candidate(form, "declaration") for form in forms)
        yield from self._names() if " " in self.line else ()

    def _in_a_block(self) -> Iterator[Candidate]:
        parents = self._parents()
        opening = [token.lower() for token in lex(parents[-1])] if parents else []
        if len(parents) == 1 and opening:
            named = opening[1:] if opening[0] == "change" else opening
            kind = look_up(self.program.declared, self.unit, named[0]) if named else None
            holders = kind.lineage if isinstance(kind, Kind) else []
            for word in self.words:
                if word.holder in holders and isinstance(field := word.target, Field) and not field.primitive:
                    yield evolve(self._candidate(word), form=f"{field.name}: ", sort="setting")
            if opening[0] == "example":
                yield from (Candidate(form, "clause") for form in _STEPS)
        scope = self._scope()
        for name, value in scope.names.items() if scope else ():
            yield Candidate(name, "local", str(value.type), has_gaps=False)
        for word in self.words:
            if word.sort not in ("symbol", "kind") and word.holder is None:
                yield self._candidate(word)
        yield from self._names()

    def _parents(self) -> list[str]:
        """The lines whose blocks the cursor is in, the nearest first."""
        parents, margin = [], indent_of(self.line)
        for line in reversed(self.above):
            if line.strip() and not line.lstrip().startswith("#") and indent_of(line) < margin:
                parents.append(line)
                margin = indent_of(line)
        return parents

    def _candidate(self, word: Word) -> Candidate:
        form = re.sub(r" ?\[[^\]]*\]| ?\(\w+: *effect\)", "", word.phrase).strip()
        return Candidate(form, word.sort, word.gives or word.origin, describe_word(word, self.samples))

    def _names(self, bare: bool = False, rules: bool = False) -> Iterator[Candidate]:
        for name, named in self.program.declared.names.items():
            if named.decl.unit in self.unit.sees:
                form = name if bare or re.fullmatch(r"[^\W\d]\w*", name) else quoted(name)
                sort = "kind" if isinstance(named, Kind) else "thing"
                detail = named.kind.name if isinstance(named, ThingDef) else type(named).__name__.lower()
                yield Candidate(form, sort, detail, has_gaps=False)
        for rule in self.program.declared.rules if rules else ():
            if rule.named and rule.home in self.unit.sees:
                yield Candidate(rule.name, "thing", "rule", has_gaps=False)

    def _scope(self) -> Scope | None:
        """That of the nearest run before the cursor, in the same declaration."""
        margins = re.finditer(r"(?m)^[^\s#]", self.source.text[: self.offset])
        top = max((found.start() for found in margins), default=0)
        scopes = [
            (span.start, scope)
            for span, scope in self.program.lexicon.scopes
            if span.source.path == self.source.path and top <= span.start <= self.offset
        ]
        return max(scopes, key=lambda pair: pair[0])[1] if scopes else None

    def _fields(self, dot: int, typed: str) -> list[Candidate]:
        """Those of what stands before the dot; if that can't be told, every kind's."""
        kind = self._kind_before(dot)
        kinds = [*kind.lineage, *kind.family()] if kind else self.program.declared.kind("Thing").family()
        return [
            evolve(self._candidate(word), form=word.target.name, replaces=len(typed))
            for holder in dict.fromkeys(kinds)
            for word in self.words
            if word.target and word.holder is holder
            if " " not in typed or word.target.name.startswith(typed.casefold())
        ]

    def _kind_before(self, dot: int) -> Kind | None:
        scope = self._scope() or self.program.lexicon.scope(self.unit, self.program.declared.new_actor())
        margin = self.offset - len(self.line)
        line = Span(self.source, len(self.above) + 1, 1, margin, self.offset)
        starts = [found.start() for found in re.finditer(r'(?<![\w.])[\w("“]', self.line[:dot])]
        for start in starts[-_MOST_WORDS:]:
            with suppress(Mistake, AlreadyReported):
                run = parse_fragment(line.part(start, dot))
                for reading in Chart(run, scope).values(0, len(run), scope):
                    of = reading.value.type.element or reading.value.type
                    if reading.level == Level.ATOM and of.kind is not None:
                        return of.kind
        return None
