"""The matcher: every well-typed reading of every stretch of a run, each found once."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import product

from attrs import frozen

from rulewright.dsl import limits
from rulewright.dsl.diagnostics import Mistake
from rulewright.dsl.tree import Item, Run, span_of, split, text_of

from .. import ir, types
from ..declare.syntax import look_up
from ..model import Design, Field, Kind, Map, Program, Unit
from ..types import Type
from . import meanings, patterns
from .builtins import Builtins, mapped
from .coerce import AS_LIST, as_list, coerce
from .phrase import ITEM, ITEMS, RAW, Level, Misfit, Phrase, Slot, Vocabulary, splits
from .scope import Scope

_SPACE_NAME = re.compile(r"([a-z]{1,2})([1-9][0-9]{0,2})")
_COPY_NAME = re.compile(r"(.+) ([1-9][0-9]{0,4})")
_MOST_ATTEMPTS = 300_000


@frozen
class Reading:
    value: ir.Expr
    level: Level
    run: Run
    cost: int = 0
    parts: tuple[Reading, ...] = ()
    depth: int = 0
    phrase: Phrase | None = None
    # What follows `during`.
    pattern: patterns.Pattern | None = None


def vocabulary_of(program: Program, unit: Unit) -> Vocabulary:
    if not program.vocabularies:
        program.phrases += Builtins(program).phrases
    if unit not in program.vocabularies:
        program.vocabularies[unit] = Vocabulary(each for each in program.phrases if each.is_seen_by(unit))
    return program.vocabularies[unit]


class Chart:
    def __init__(self, run: Run, scope: Scope) -> None:
        if len(run) > limits.PHRASE_WORDS:
            message = f"A phrase has at most {limits.PHRASE_WORDS} words."
            raise Mistake("limit", message, span_of(run), "Name a part of it with `let`.")
        self.run = run
        self.keys = [item.key for item in run]
        self.program = scope.program
        self.phrases = vocabulary_of(scope.program, scope.unit).within(self.keys)
        self.misfits: dict[tuple[int, int], list[tuple[Phrase | None, str]]] = {}
        self._found: dict[tuple[int, int, Scope], list[Reading]] = {}
        self._charts: dict[int, list[Chart]] = {}
        self._attempts = 0

    def values(self, start: int, end: int, scope: Scope) -> list[Reading]:
        key = (start, end, scope)
        if key not in self._found:
            self._found[key] = _cheapest(self._values(start, end, scope))
        return self._found[key]

    def statements(self, start: int, end: int, scope: Scope) -> list[Reading]:
        return _cheapest(self._by_phrase(start, end, scope, statements=True))

    def inside(self, at: int, scope: Scope) -> list[Chart]:
        """A chart for what a round bracket holds, or one for each item in a square one."""
        if at not in self._charts:
            group = self.run[at]
            runs = split(group.items) if group.sort == "[" else [group.items] if group.items else []
            self._charts[at] = [Chart(run, scope) for run in runs]
        return self._charts[at]

    def fits(self, slot: Slot, start: int, end: int, scope: Scope) -> list[Reading]:
        """The readings of a stretch that a gap accepts, each fitted to the gap's type."""
        found = []
        for reading in self.values(start, end, scope):
            if reading.level < slot.level:
                continue
            if slot.type in (RAW, ITEM):
                found.append(reading)
                continue
            if slot.type == ITEMS:
                fit = as_list(reading.value, self.program)
            else:
                written = text_of(reading.run) if reading.value.type.optional else ""
                fit = coerce(reading.value, slot.type, self.program, written)
            if fit is not None:
                cost = reading.cost + fit[1]
                found.append(
                    Reading(
                        fit[0],
                        reading.level,
                        reading.run,
                        cost,
                        reading.parts,
                        reading.depth,
                        reading.phrase,
                        reading.pattern,
                    )
                )
        return found

    def _values(self, start: int, end: int, scope: Scope) -> Iterator[Reading]:
        run = self.run[start:end]
        if end - start == 1 and run[0].sort == "word":
            yield from self._word(start, scope)
            return
        if end - start == 1:
            yield from self._operand(start, scope)
            return
        yield from self._by_phrase(start, end, scope, statements=False)
        yield from self._field(start, end, scope)
        if self.keys[start] == "can":
            for call in self.statements(start + 1, end, scope):
                if isinstance(call.value, ir.Invoke) and call.parts[-1:] == self._tight(call, end):
                    allowed = ir.Apply(types.TRUTH, call.value.event.allowed, scope.actor, call.value.args)
                    yield Reading(allowed, Level.TEST, run, call.cost, call.parts, call.depth)
        if self.keys[start] == "during":
            for test, pattern in patterns.during(self, start + 1, end, scope):
                yield Reading(test, Level.TEST, run, pattern.cost, pattern=pattern)

    def _tight(self, call: Reading, end: int) -> tuple[Reading, ...]:
        """The call's last part, unless it runs on over an `and` that should come after the `can`."""
        last = call.parts[-1:]
        return () if last and last[0].run[-1] is self.run[end - 1] and last[0].level < Level.LIST else last

    def _word(self, at: int, scope: Scope) -> Iterator[Reading]:
        """Exact spellings come first; letter case counts only where it tells two names apart."""
        item, run = self.run[at], self.run[at : at + 1]
        value = scope.names.get(item.text) or _named(item, scope, exact=True)
        if value is None:
            phrases = list(self._by_phrase(at, at + 1, scope, statements=False))
            if phrases:
                yield from phrases
                return
            local = next((each for name, each in scope.names.items() if name.casefold() == item.key), None)
            value = local or _named(item, scope, exact=False) or _space(item, self.program)
        if value is not None and item.text not in scope.spoiled:
            yield Reading(value, Level.ATOM, run)

    def _operand(self, at: int, scope: Scope) -> Iterator[Reading]:
        item, run = self.run[at], self.run[at : at + 1]
        if item.sort == "number":
            yield self._marked(Reading(ir.number(int(item.text)), Level.ATOM, run))
        elif item.sort == "text":
            named = _named(item, scope, exact=False) or _copy(item, scope)
            if named is not None:
                yield Reading(named, Level.ATOM, run)
            yield Reading(ir.text(item.text), Level.ATOM, run, cost=int(named is not None))
        elif item.sort == "(":
            for chart in self.inside(at, scope):
                for inner in chart.values(0, len(chart.run), scope):
                    yield Reading(inner.value, Level.ATOM, run, inner.cost, (inner,), inner.depth)
        elif item.sort == "[":
            yield from self._list(at, scope)

    def _list(self, at: int, scope: Scope) -> Iterator[Reading]:
        rows = [best(chart.values(0, len(chart.run), scope)) for chart in self.inside(at, scope)]
        if not all(rows):
            return
        # One more reading is enough to show that an item is ambiguous.
        for parts in dict.fromkeys((0, -1) if any(len(row) > 1 for row in rows) else (0,)):
            items = tuple(row[parts] for row in rows)
            try:
                value = meanings.list_from([each.value for each in items], self.program)
            except Misfit as misfit:
                self.misfits.setdefault((at, at + 1), []).append((None, str(misfit)))
                return
            depth = max((each.depth for each in items), default=0)
            yield Reading(
                value, Level.ATOM, self.run[at : at + 1], sum(each.cost for each in items), items, depth
            )

    def last_dot(self, start: int, end: int) -> int:
        """Where `.some field` starts, if the stretch ends with one; else 0."""
        dot = end - 1
        while dot > start and self.run[dot].sort == "word":
            dot -= 1
        return dot if start < dot < end - 1 and self.keys[dot] == "." else 0

    def _field(self, start: int, end: int, scope: Scope) -> Iterator[Reading]:
        dot = self.last_dot(start, end)
        if not dot:
            return
        name, run = " ".join(self.keys[dot + 1 : end]), self.run[start:end]
        for owner in self.values(start, dot, scope):
            of = owner.value.type.element or owner.value.type
            if owner.level < Level.ATOM or of.tag != "thing":
                continue
            for field in fields_called(name, of.of, scope.unit):
                assert field.kind is not None
                wanted = types.thing(field.kind)
                many = owner.value.type.element is not None
                fit = coerce(
                    owner.value, types.list_of(wanted) if many else wanted, self.program, text_of(owner.run)
                )
                if fit is None or (many and field.type == types.EFFECT):
                    continue
                item = ir.Local(meanings.item_type(fit[0]), "it") if many else None
                value = meanings.field_of(item or fit[0], field, scope)
                value = mapped(item, fit[0], value) if item else value
                yield self._deeper(value, Level.ATOM, run, fit[1] + AS_LIST * many, (owner,), None)

    def _by_phrase(self, start: int, end: int, scope: Scope, statements: bool) -> Iterator[Reading]:
        keys = self.keys
        for phrase in self.phrases:
            opening, closing = phrase.parts[0], phrase.parts[-1]
            if (
                phrase.is_statement != statements
                or end - start < len(phrase.parts)
                or (isinstance(opening, str) and opening != keys[start])
                or (isinstance(closing, str) and closing != keys[end - 1])
            ):
                continue
            for stretches in splits(phrase.parts, keys, start, end):
                self._count_attempt()
                for parts, item in self._fillings(phrase, stretches, scope):
                    try:
                        value = phrase.build([*self._unified(phrase, parts), *item], scope)
                    except Misfit as misfit:
                        self.misfits.setdefault((start, end), []).append((phrase, str(misfit)))
                        continue
                    yield self._deeper(value, phrase.level, self.run[start:end], 0, parts, phrase)

    def _fillings(
        self, phrase: Phrase, stretches: list[tuple[int, int]], scope: Scope
    ) -> Iterator[tuple[tuple[Reading, ...], tuple[ir.Local, ...]]]:
        gaps = list(zip(phrase.slots, stretches, strict=True))
        plain = [(slot, stretch) for slot, stretch in gaps if slot.role == "value"]
        options: dict[tuple[int, int], list[Reading]] = {}
        # Short stretches fail soonest.
        for slot, stretch in sorted(plain, key=lambda gap: gap[1][1] - gap[1][0]):
            options[stretch] = self.fits(slot, *stretch, scope)
            if not options[stretch]:
                return
        body = next(((slot, stretch) for slot, stretch in gaps if slot.role == "body"), None)
        for parts in product(*(options[stretch] for _, stretch in plain)):
            if body is None:
                yield parts, ()
                continue
            inner = self.body_scope(gaps, parts[0], scope)
            for reading in self.fits(body[0], *body[1], inner[0]) if inner else ():
                assert inner is not None
                yield ((reading, *parts) if body == gaps[0] else (*parts, reading)), inner[1:]

    def body_scope(
        self, gaps: list[tuple[Slot, tuple[int, int]]], source: Reading, scope: Scope
    ) -> tuple[Scope, ir.Local] | None:
        named = [self.run[stretch[0]] for slot, stretch in gaps if slot.role == "name"]
        of = source.value.type.item
        if of is None or any(item.sort != "word" for item in named):
            return None
        return scope.with_item(named[0].text if named else "it", of)

    def _unified(self, phrase: Phrase, parts: tuple[Reading, ...]) -> list[ir.Expr]:
        values = [part.value for part in parts]
        slots = [slot for slot in phrase.slots if slot.role != "name"]
        shared = [at for at, slot in enumerate(slots) if slot.type in (ITEM, ITEMS)]
        if len(shared) < 2:
            return values
        seen = [values[at].type if slots[at].type == ITEM else values[at].type.item for at in shared]
        known = [each for each in seen if each is not None]
        item: Type | None = types.common(known[0], known[-1]) if known else None
        if item is None:
            raise Misfit(f"These must be of one type, not {' and '.join(each.spoken for each in known)}.")
        for at in shared:
            wanted = item if slots[at].type == ITEM else types.list_of(item.present())
            values[at] = meanings.fitted(values[at], wanted, self.program)
        return values

    def _deeper(
        self,
        value: ir.Expr,
        level: Level,
        run: Run,
        cost: int,
        parts: tuple[Reading, ...],
        phrase: Phrase | None,
    ) -> Reading:
        depth = 1 + max((part.depth for part in parts), default=0)
        if depth > limits.EXPRESSION_DEPTH:
            message = f"An expression can be nested at most {limits.EXPRESSION_DEPTH} deep."
            raise Mistake("limit", message, span_of(self.run), "Name a part of it with `let`.")
        cost += sum(part.cost for part in parts)
        return self._marked(Reading(value, level, run, cost, parts, depth, phrase))

    def _marked(self, reading: Reading) -> Reading:
        return self.program.on_reading(reading) if self.program.on_reading else reading

    def _count_attempt(self) -> None:
        self._attempts += 1
        if self._attempts > _MOST_ATTEMPTS:
            message = "This line can be divided up in too many ways."
            raise Mistake(
                "limit", message, span_of(self.run), "Add brackets, or name a part of it with `let`."
            )


def best(readings: list[Reading]) -> list[Reading]:
    """The cheapest readings that differ in meaning."""
    lowest = min((reading.cost for reading in readings), default=0)
    kept: list[Reading] = []
    for reading in readings:
        if reading.cost == lowest and all(reading.value != other.value for other in kept):
            kept.append(reading)
    return kept


def fields_called(name: str, kind: Kind, unit: Unit) -> list[Field]:
    """The kind's own field; failing that, those of the kinds under it."""
    own = kind.field(name)
    found = [own] if own else [each.fields[name] for each in kind.family() if name in each.fields]
    return [field for field in found if field.is_seen_by(unit)]


def _cheapest(readings: Iterator[Reading]) -> list[Reading]:
    """Two readings of a type and level are enough to show an ambiguity."""
    groups: dict[tuple[Type, Level], list[Reading]] = {}
    for reading in readings:
        groups.setdefault((reading.value.type, reading.level), []).append(reading)
    return [
        reading for group in groups.values() for reading in (best(group)[:2] if len(group) > 1 else group)
    ]


def _named(item: Item, scope: Scope, exact: bool) -> ir.Expr | None:
    match look_up(scope.program, scope.unit, item.text, exact):
        case Kind() as kind:
            return meanings.members(kind)
        case Design() as design:
            return design.constant
        case Map() as drawn:
            return ir.Const(types.MAP, drawn)
    return None


def _copy(item: Item, scope: Scope) -> ir.Expr | None:
    found = _COPY_NAME.fullmatch(item.text)
    design = look_up(scope.program, scope.unit, found[1]) if found else None
    if found and isinstance(design, Design) and int(found[2]) <= design.copies:
        return ir.Const(types.thing(design.kind), design.number + int(found[2]) - 1)
    return None


def _space(item: Item, program: Program) -> ir.Expr | None:
    found = _SPACE_NAME.fullmatch(item.key)
    if found is None:
        return None
    column = sum((ord(letter) - ord("a") + 1) * 26**at for at, letter in enumerate(reversed(found[1])))
    columns, rows = program.board
    if column > columns or int(found[2]) > rows:
        return None
    kind = program.kind("Space")
    return ir.Const(types.thing(kind), kind.first + (int(found[2]) - 1) * columns + column - 1)
