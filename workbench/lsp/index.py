"""The symbol index: every use of a name or a phrase, with its declaration."""

import re
from collections import defaultdict
from collections.abc import Iterator

from attrs import frozen

from rulewright.compiler.api.rules import (
    ActionDef,
    Analysis,
    Field,
    Kind,
    Map,
    Pattern,
    Phrase,
    Reading,
    Rule,
    Scope,
    Tag,
    ThingDef,
    Type,
    ValueDef,
    fields_called,
    ir,
    look_up,
    nodes,
)
from rulewright.dsl.source import Span
from rulewright.dsl.tree import Item, Run, keys_of, span_of

from .declaration_uses import declared_uses
from .scopes import Local, Locals, Scoping, called

Declared = Kind | ThingDef | Map | Rule | Field | ActionDef | ValueDef | Local
# A `Phrase` is one of the language's own, and a `Type` that of one of its names, such as `this`.
Meaning = Declared | Phrase | Type


@frozen
class Use:
    """A phrase has a span for each of its words; a name has one."""

    spans: tuple[Span, ...]
    meaning: Meaning
    # What a `Local` holds here.
    holds: Type | None = None

    @property
    def span(self) -> Span:
        return self.spans[0].to(self.spans[-1])


def identity(meaning: Meaning) -> object:
    """The same for one declaration in each program that has it."""
    if isinstance(meaning, Local):
        return meaning.span.source.path, meaning.span.start
    if isinstance(meaning, Declared):
        home = meaning.home.name if isinstance(meaning, Rule) else meaning.decl.unit.name
        holder = meaning.kind.name if isinstance(meaning, Field) and meaning.kind else ""
        name = meaning.routine.title if isinstance(meaning, ActionDef | ValueDef) else meaning.name
        return type(meaning), home, holder, name
    return meaning.written if isinstance(meaning, Phrase) else Type


class Index:
    """The program must have kept its readings."""

    def __init__(self, program: Analysis) -> None:
        self._program = program
        self._values = {value.decl: value for value in program.declared.values}
        self._scoping = Scoping(program)
        found = [
            Use(_words_of(span) if isinstance(meaning, ActionDef) else (span,), meaning)
            for span, meaning in program.mentions
        ]
        found += (Use(spans, meaning) for spans, meaning in declared_uses(program))
        for run, reading, scope in program.lexicon.readings or ():
            if isinstance(reading, Pattern):
                found += self._in_pattern(run, reading, scope, {})
            else:
                found += self._within(reading, scope, {})
        held = {use.meaning: use.holds for use in reversed(found) if use.holds}
        found += (Use((span,), local, held.get(local)) for span, local in self._scoping.made.items())
        self._files: dict[str, dict[int, Use]] = defaultdict(dict)
        for use in found:
            if use.spans:
                self._files[use.span.source.path].setdefault(use.span.start, use)

    def uses(self) -> list[Use]:
        """In order of file and place."""
        return [use for path in sorted(self._files) for _, use in sorted(self._files[path].items())]

    def uses_of(self, meaning: Meaning) -> list[Use]:
        wanted = identity(meaning)
        return [use for use in self.uses() if identity(use.meaning) == wanted]

    def at(self, path: str, offset: int) -> tuple[Use, Span] | None:
        """With the word of it that the cursor is in, or just after."""
        near = [
            (use, span)
            for use in self._files[path].values()
            for span in use.spans
            if span.start <= offset <= span.end
        ]
        return min(near, key=lambda pair: (pair[1].end == offset, pair[1].end - pair[1].start), default=None)

    def definition(self, meaning: Meaning) -> Span | None:
        if not isinstance(meaning, Declared):
            return None
        if isinstance(meaning, Local):
            return meaning.span
        # A pack that replaces a rule becomes its `decl`; the first note is where it was named.
        if isinstance(meaning, Rule | ThingDef | Map):
            return next((span for span, each in self._program.mentions if each is meaning), meaning.decl.span)
        line = meaning.decl.span
        if isinstance(meaning, Kind):
            blocks = (decl.line for decl in meaning.decl.unit.declarations if decl.line.starts("kind"))
            told = (
                each for each in blocks if keys_of(each.run[2:3]) == "is" and each.run[1].text == meaning.name
            )
            line = next(told, meaning.decl.line).span
        own = self._files[line.source.path].values()
        return next((use.span for use in own if use.meaning is meaning and use.span.line == line.line), line)

    def _within(self, reading: Reading, scope: Scope, items: Locals) -> Iterator[Use]:
        """`items` are the names that the phrases around it have made."""
        run, phrase = reading.run, reading.phrase
        inner = {item for part in reading.parts for item in part.run}
        own = [item for item in run if item not in inner]
        if reading.pattern:
            yield from self._in_pattern(run[1:], reading.pattern, scope, items)
        elif phrase:
            # The `is not` of a test has no target of its own.
            target = phrase.target or (self._values[phrase.decl] if phrase.decl else phrase)
            yield _use([item for item in own if item.key in phrase.words], target)
        elif len(run) == 1 and run[0].sort in ("word", "text"):
            yield from self._name(run[0], reading.value, scope, items)
        elif own and own[0].key == "." and reading.parts:
            yield from _field(own[1:], reading, scope)
        elif own and own[0].key == "can" and isinstance(reading.value, ir.Apply):
            allowed = reading.value.routine
            yield from (
                _use(own[1:], action)
                for action in self._program.declared.actions
                if action.allowed is allowed
            )
        slots = [slot for slot in phrase.slots if slot.role != "name"] if phrase else []
        for at, part in enumerate(reading.parts):
            is_body = at < len(slots) and slots[at].role == "body"
            made = self._item_of(phrase, own) if phrase and is_body else {}
            yield from self._within(part, scope, items | made)

    def _item_of(self, phrase: Phrase, own: list[Item]) -> Locals:
        """`own` has the phrase's words and the item's name, if it is given one."""
        parts = [part for part in phrase.parts if isinstance(part, str) or part.role == "name"]
        names = (item for item, part in zip(own, parts, strict=False) if not isinstance(part, str))
        return next(map(self._scoping.made_by, names), {})

    def _in_pattern(self, run: Run, pattern: Pattern, scope: Scope, items: Locals) -> Iterator[Use]:
        inner = {item for gap in pattern.gaps.values() for item in gap}
        own = [item for item in run if item not in inner and item.key != "."]
        yield _use(own[: -1 if "actor" in pattern.gaps and own[-1].key == "by" else None], pattern.target)
        read = {item for part in pattern.parts for item in part.run}
        for param in pattern.params:
            gap, local = pattern.gaps.get(param.name, ()), self._scoping.part_of(pattern.target, param.name)
            if local and [item.text for item in gap] == [param.name] and gap[0] not in read:
                yield Use((gap[0].span,), local, param.type)
        for part in pattern.parts:
            yield from self._within(part, scope, items)

    def _name(self, item: Item, value: ir.Expr, scope: Scope, items: Locals) -> Iterator[Use]:
        parts = nodes([value])
        if item.sort == "word":
            local = scope.names.get(item.text) or next(
                (each for each in parts if isinstance(each, ir.Local) and each.name.casefold() == item.key),
                None,
            )
            if local is not None:
                # The `(hero: Hero)` of a condition is read as its name, with the span of the whole.
                span = _words_of(item.span)[0]
                yield Use((span,), called(item, items) or self._scoping.at(item) or local.type, local.type)
                return
        elif any(isinstance(each, ir.Const) and each.type.tag is Tag.TEXT for each in parts):
            return
        for name in (item.text, re.sub(r" \d+$", "", item.text)):
            if named := look_up(self._program.declared, scope.unit, name):
                if named.name in self._program.declared.namesakes and not _stands_in(named, value):
                    return
                yield Use((item.span,), named)
                return


def _stands_in(named: Kind | ThingDef | Map, value: ir.Expr) -> bool:
    """False where the name was read as its namesake."""
    if not isinstance(named, ThingDef):
        return value.type.tag is not Tag.THING
    held = value.type.held
    return held is not None and named.kind.is_a(held)


def _words_of(span: Span) -> tuple[Span, ...]:
    return tuple(span.part(*word.span()) for word in re.finditer(r"[^\s(:]+", span.text))


def _use(words: list[Item], meaning: Meaning) -> Use:
    if isinstance(meaning, Field):
        return Use((span_of(tuple(words)),), meaning)
    # The compiler reads `given x = 1` by making up a `set` and a `to`, which borrow their spans.
    written = (
        item for item in words if item.sort == "symbol" or item.span.text.replace("’", "'") == item.text
    )
    return Use(tuple(item.span for item in written), meaning)


def _field(name: list[Item], reading: Reading, scope: Scope) -> Iterator[Use]:
    holder = reading.parts[0].value.type
    fields = fields_called(keys_of(tuple(name)), (holder.element or holder).of, scope.unit)
    # Kinds under the holder's may each have a field of this name.
    read = (
        each.field for each in nodes([reading.value]) if isinstance(each, ir.Read) and each.field in fields
    )
    if fields:
        yield _use(name, next(read, fields[0]))
