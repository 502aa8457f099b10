"""The chart parser: finds the well-typed readings of each stretch of a run, on demand and memoised."""

from __future__ import annotations

import re
from bisect import insort
from collections.abc import Iterable, Iterator
from itertools import product, repeat

from rulewright.dsl import limits
from rulewright.dsl.diagnostics import Mistake
from rulewright.dsl.tree import Item, Run, span_of, split, text_of

from .. import ir
from ..declare.syntax import look_up
from ..model import Field, Kind, ThingDef, Unit, types
from ..model.types import Tag, Type
from ..stages.declarations import Declarations
from ..stages.phrase import ITEM, YIELDING, Level, Misfit, Phrase, Slot
from ..stages.signatures import ActionDef
from ..stages.things import members
from . import overloads, patterns, plurals, shadowing, sort_keys
from .builtins import mapped
from .coerce import AS_LIST, Fit, as_list, coerce
from .reading import Reading
from .scope import Scope

_COPY_NAME = re.compile(r"(.+) ([1-9][0-9]{0,4})")
_MOST_ATTEMPTS = 300_000
_UNTRIED = len(Level)


# A reading for each gap of a phrase, and the item that its body is about, if it has one.
Filling = tuple[tuple[Reading, ...], tuple[ir.Local, ...]]


class Chart:
    def __init__(self, run: Run, scope: Scope) -> None:
        if len(run) > limits.PHRASE_WORDS:
            message = f"A phrase has at most {limits.PHRASE_WORDS} words."
            raise Mistake("limit", message, span_of(run), "Name a part of it with `let`.")
        self.run = run
        self.keys = [item.key for item in run]
        self.declared, self.lexicon = scope.declared, scope.lexicon
        self.phrases = scope.vocabulary.within(self.keys)
        self.misfits: dict[tuple[int, int], list[tuple[Phrase | None, str]]] = {}
        # For a stretch: the loosest level that has been tried, all that was found, and the cheapest of it.
        self._found: dict[tuple[int, int, Scope], tuple[int, list[Reading], list[Reading]]] = {}
        self._charts: dict[int, list[Chart]] = {}
        self._attempts = 0

    def values(self, start: int, end: int, scope: Scope, level: int = Level.ANY) -> list[Reading]:
        """Readings that bind more loosely than `level` may be left out."""
        key = (start, end, scope)
        tried, found, cheapest = self._found.get(key) or (_UNTRIED, [], [])
        if level < tried:
            if end - start == 1:
                level, read = 0, self._word if self.run[start].sort == "word" else self._operand
                found = read(start, scope)
            elif more := self._values(start, end, scope, range(level, tried)):
                found = sorted(found + more, key=lambda each: self._rank(each.phrase)) if found else more
            cheapest = _cheapest(found) if len(found) > 1 else found
            self._found[key] = (level, found, cheapest)
        return cheapest

    def statements(self, start: int, end: int, scope: Scope) -> list[Reading]:
        return _cheapest(plurals.agreeing(self._by_phrase(start, end, scope, statements=True)))

    def inside(self, at: int, scope: Scope) -> list[Chart]:
        """A chart for what a round bracket holds, or one for each item in a square one."""
        if at not in self._charts:
            group = self.run[at]
            runs = split(group.items) if group.sort == "[" else [group.items] if group.items else []
            self._charts[at] = [Chart(run, scope) for run in runs]
        return self._charts[at]

    def fits(self, slot: Slot, start: int, end: int, scope: Scope) -> list[Reading]:
        """The readings of a stretch that a gap accepts, each fitted to the gap's type."""
        found, wanted = [], slot.type
        for reading in self.values(start, end, scope, slot.level):
            if reading.level < slot.level:
                continue
            value = reading.value
            fit: Fit | None
            if wanted.tag in (Tag.RAW, Tag.ITEM):
                fit = value, 0
            elif wanted.tag is Tag.ITEMS:
                fit = as_list(value, self.declared)
            else:
                fit = coerce(
                    value, wanted, self.declared, text_of(reading.run) if value.type.optional else ""
                )
            if fit is not None:
                found.append(reading if fit[0] is value and not fit[1] else reading.fitted(*fit))
        return shadowing.as_lists(found) if end - start == 1 and len(found) > 1 else found

    def _values(self, start: int, end: int, scope: Scope, levels: range) -> list[Reading]:
        found = self._by_phrase(start, end, scope, False, levels.start, levels.stop)
        if levels.stop == _UNTRIED and (dot := self.last_dot(start, end)):
            found += self._field(start, dot, end, scope)
        if self.keys[start] in ("can", "during") and Level.TEST in levels:
            found += self._about_an_action(start, end, scope)
        return found

    def _rank(self, phrase: Phrase | None) -> int:
        """Readings and misfits are kept in this order, whichever levels were tried first."""
        return self.phrases.index(phrase) if phrase else len(self.phrases)

    def _about_an_action(self, start: int, end: int, scope: Scope) -> Iterator[Reading]:
        run = self.run[start:end]
        if self.keys[start] == "can":
            for call in self.statements(start + 1, end, scope):
                action = call.phrase and call.phrase.target
                if isinstance(action, ActionDef) and call.parts[-1:] == self._tight(call, end):
                    assert isinstance(call.value, ir.Invoke)
                    allowed = ir.apply(action.allowed, call.value.args, scope.actor)
                    yield Reading(allowed, Level.TEST, run, call.cost, call.parts, call.depth)
        if self.keys[start] == "during":
            for test, pattern in patterns.during(self, start + 1, end, scope):
                yield Reading(test, Level.TEST, run, pattern.cost, pattern=pattern)

    def _tight(self, call: Reading, end: int) -> tuple[Reading, ...]:
        """The call's last part, unless it runs on over an `and` that should come after the `can`."""
        last = call.parts[-1:]
        return () if last and last[0].run[-1] is self.run[end - 1] and last[0].level < Level.LIST else last

    def _word(self, at: int, scope: Scope) -> list[Reading]:
        """Exact spellings come first; letter case counts only where it tells two names apart."""
        item = self.run[at]
        value = scope.names.get(item.text) or _named(item, scope, exact=True)
        if value is None:
            if phrases := self._by_phrase(at, at + 1, scope, statements=False):
                return phrases
            local = next((each for name, each in scope.names.items() if name.casefold() == item.key), None)
            value = local or _named(item, scope, exact=False) or _space(item, self.declared)
        if value is None or item.text in scope.spoiled:
            return []
        return [Reading(value, Level.ATOM, (item,)), *self._namesakes(item, scope)]

    def _namesakes(self, item: Item, scope: Scope) -> list[Reading]:
        if not self.declared.namesakes or item.text in scope.names:
            return []
        value = shadowing.in_library(item, scope)
        if value is None and item.text in self.declared.namesakes:
            value = _space(item, self.declared)
        return [] if value is None else [Reading(value, Level.ATOM, (item,), shadowing.BORROWED)]

    def _operand(self, at: int, scope: Scope) -> list[Reading]:
        item, run = self.run[at], self.run[at : at + 1]
        if item.sort == "number":
            return [self._marked(Reading(ir.number(int(item.text)), Level.ATOM, run))]
        if item.sort == "text":
            # A space such as a1 needs no quotes, so in them it is only text.
            space = None if item.text.isalnum() else _space(item, self.declared)
            named = _named(item, scope, exact=False) or space or _copy(item, scope)
            text = Reading(ir.text(item.text), Level.ATOM, run, cost=int(named is not None))
            if named is None:
                return [text]
            return [Reading(named, Level.ATOM, run), *self._namesakes(item, scope), text]
        if item.sort == "(":
            return [
                Reading(inner.value, Level.ATOM, run, inner.cost, (inner,), inner.depth)
                for chart in self.inside(at, scope)
                for inner in chart.values(0, len(chart.run), scope)
            ]
        return list(self._list(at, scope)) if item.sort == "[" else []

    def _list(self, at: int, scope: Scope) -> Iterator[Reading]:
        readings = [chart.values(0, len(chart.run), scope) for chart in self.inside(at, scope)]
        if all(readings):
            own = list(map(best, readings))
            for rows in shadowing.ways_to_list(own, readings) if self.declared.namesakes else [own]:
                yield from self._list_of(at, rows)

    def _list_of(self, at: int, rows: list[list[Reading]]) -> Iterator[Reading]:
        # One more reading is enough to show that an item is ambiguous.
        for parts in dict.fromkeys((0, -1) if any(len(row) > 1 for row in rows) else (0,)):
            items = tuple(row[parts] for row in rows)
            try:
                value = overloads.list_from([each.value for each in items], self.declared)
            except Misfit as misfit:
                self.misfits.setdefault((at, at + 1), []).append((None, str(misfit)))
                return
            depth = max((each.depth for each in items), default=0)
            yield Reading(
                value, Level.ATOM, self.run[at : at + 1], sum(each.cost for each in items), items, depth
            )

    def last_dot(self, start: int, end: int) -> int:
        """Where `.some field` starts, if the stretch ends with one; else 0."""
        if "." not in self.keys:
            return 0
        dot = end - 1
        while dot > start and self.run[dot].sort == "word":
            dot -= 1
        return dot if start < dot < end - 1 and self.keys[dot] == "." else 0

    def _field(self, start: int, dot: int, end: int, scope: Scope) -> Iterator[Reading]:
        name, run = " ".join(self.keys[dot + 1 : end]), self.run[start:end]
        if name not in self.lexicon.field_names:
            return
        for owner in self.values(start, dot, scope, Level.ATOM):
            of = owner.value.type.element or owner.value.type
            if owner.level < Level.ATOM or of.tag is not Tag.THING:
                continue
            for field in fields_called(name, of.of, scope.unit):
                assert field.kind is not None
                wanted = field.kind.type
                many = owner.value.type.element is not None
                written = text_of(owner.run) if owner.value.type.optional else ""
                fit = coerce(owner.value, types.list_of(wanted) if many else wanted, self.declared, written)
                if fit is None or (many and field.type == types.EFFECT):
                    continue
                item = ir.Local(overloads.item_type(fit[0]), "it") if many else None
                value: ir.Expr = ir.Read(field.type, field, item or fit[0], scope.actor)
                value = mapped(item, fit[0], value) if item else value
                yield self._deeper(value, Level.ATOM, run, fit[1] + AS_LIST * many, (owner,), None)

    def _by_phrase(
        self, start: int, end: int, scope: Scope, statements: bool, least: int = 0, below: int = _UNTRIED
    ) -> list[Reading]:
        found: list[Reading] = []
        if not self.phrases:
            return found
        keys, present = self.keys, set(self.keys[start:end])
        for phrase in self.phrases:
            if not (
                phrase.words <= present
                and least <= phrase.level < below
                and phrase.is_statement == statements
            ):
                continue
            for stretches in phrase.splits(keys, start, end):
                self._attempts += 1
                if self._attempts > _MOST_ATTEMPTS:
                    raise self._too_many_ways()
                for parts, item in self._fillings(phrase, stretches, scope):
                    try:
                        value = phrase.build([*self._unified(phrase, parts), *item], scope.actor)
                    except Misfit as misfit:
                        misfits = self.misfits.setdefault((start, end), [])
                        insort(misfits, (phrase, str(misfit)), key=lambda each: self._rank(each[0]))
                        continue
                    cost = YIELDING * phrase.yielding + (phrase.cost(parts) if phrase.cost else 0)
                    cost += plurals.cost_for_copies(parts) if phrase.for_copies else 0
                    found.append(self._deeper(value, phrase.level, self.run[start:end], cost, parts, phrase))
        return found

    def _fillings(self, phrase: Phrase, stretches: list[tuple[int, int]], scope: Scope) -> Iterable[Filling]:
        slots = phrase.slots
        if len(slots) == 1:
            return zip(product(self.fits(slots[0], *stretches[0], scope)), repeat(()))
        options: list[list[Reading]] = [[]] * len(slots)
        for at in _shortest_first(stretches):
            if slots[at].role == "value":
                start, end = stretches[at]
                options[at] = self.fits(slots[at], start, end, scope)
                if not options[at]:
                    return ()
        if all(options):
            return zip(product(*options), repeat(()))
        return self._with_body(
            list(zip(slots, stretches, strict=True)), product(*filter(None, options)), scope
        )

    def _with_body(
        self, gaps: list[tuple[Slot, tuple[int, int]]], others: Iterable[tuple[Reading, ...]], scope: Scope
    ) -> Iterator[Filling]:
        body = next((slot, stretch) for slot, stretch in gaps if slot.role == "body")
        for parts in others:
            if inner := self.body_scope(gaps, parts[0], scope):
                for reading in self.fits(body[0], *body[1], inner[0]):
                    yield ((reading, *parts) if body == gaps[0] else (*parts, reading)), inner[1:]

    def body_scope(
        self, gaps: list[tuple[Slot, tuple[int, int]]], source: Reading, scope: Scope
    ) -> tuple[Scope, ir.Local] | None:
        named = [self.run[stretch[0]] for slot, stretch in gaps if slot.role == "name"]
        of = source.value.type.item
        if of is None or any(item.sort != "word" for item in named):
            return None
        # A further key calls the item what the first did.
        is_further = self.keys[gaps[0][1][1] : gaps[0][1][1] + 1] == ["then"] and gaps[0][0].role == "value"
        earlier = sort_keys.keyed(source.value)[0] if is_further else None
        return scope.with_item(named[0].text if named else earlier.item.name if earlier else "it", of)

    def _unified(self, phrase: Phrase, parts: tuple[Reading, ...]) -> list[ir.Expr]:
        values, shared = [part.value for part in parts], phrase.shared
        if len(shared) < 2:
            return values
        slots = [slot for slot in phrase.slots if slot.role != "name"]
        seen = [values[at].type if slots[at].type == ITEM else values[at].type.item for at in shared]
        known = [each for each in seen if each is not None]
        item: Type | None = types.common(known[0], known[-1]) if known else None
        if item is None:
            raise Misfit(f"These must be of one type, not {' and '.join(each.spoken for each in known)}.")
        for at in shared:
            wanted = item if slots[at].type == ITEM else types.list_of(item.present())
            values[at] = overloads.fitted(values[at], wanted, self.declared)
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
        depth = 1
        for part in parts:
            cost += part.cost
            if part.depth >= depth:
                depth = part.depth + 1
        if depth > limits.EXPRESSION_DEPTH:
            message = f"An expression can be nested at most {limits.EXPRESSION_DEPTH} deep."
            raise Mistake("limit", message, span_of(self.run), "Name a part of it with `let`.")
        return self._marked(Reading(value, level, run, cost, parts, depth, phrase))

    def _marked(self, reading: Reading) -> Reading:
        return self.lexicon.on_reading(reading) if self.lexicon.on_reading else reading

    def _too_many_ways(self) -> Mistake:
        message = "This line can be divided up in too many ways."
        return Mistake("limit", message, span_of(self.run), "Add brackets, or name a part of it with `let`.")


def readings_of(run: Run, scope: Scope, is_statement: bool = False) -> list[Reading]:
    chart = Chart(run, scope)
    return (chart.statements if is_statement else chart.values)(0, len(run), scope) if run else []


def is_a_pattern(run: Run, scope: Scope) -> bool:
    """Whether it reads as the action that a clause is about."""
    return bool(patterns.patterns_in(Chart(run, scope), 0, len(run), scope, of_actions=True))


def best(readings: list[Reading]) -> list[Reading]:
    """The cheapest readings that differ in meaning."""
    if len(readings) < 2:
        return readings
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
    seen = [field for field in found if field.is_seen_by(unit)]
    return [field for field in seen if "yielding" not in field.options] or seen


def _shortest_first(stretches: list[tuple[int, int]]) -> Iterable[int]:
    """Short stretches fail soonest."""
    if len(stretches) == 2:
        (start, end), (later, last) = stretches
        return (0, 1) if end - start <= last - later else (1, 0)
    return sorted(range(len(stretches)), key=lambda at: stretches[at][1] - stretches[at][0])


def _cheapest(readings: list[Reading]) -> list[Reading]:
    """Two readings of a type and level are enough to show an ambiguity."""
    groups: dict[tuple[Type, Level], list[Reading]] = {}
    for reading in readings:
        groups.setdefault((reading.value.type, reading.level), []).append(reading)
    return [
        reading for group in groups.values() for reading in (best(group)[:2] if len(group) > 1 else group)
    ]


def _named(item: Item, scope: Scope, exact: bool) -> ir.Expr | None:
    found = look_up(scope.declared, scope.unit, item.text, exact)
    if found is None:
        return None
    if isinstance(found, ThingDef):
        return ir.thing(found)
    return members(found) if isinstance(found, Kind) else ir.Const(types.MAP, found)


def _copy(item: Item, scope: Scope) -> ir.Expr | None:
    found = _COPY_NAME.fullmatch(item.text)
    thing_def = look_up(scope.declared, scope.unit, found[1]) if found else None
    if found and isinstance(thing_def, ThingDef) and int(found[2]) <= thing_def.copies:
        return ir.Const(thing_def.kind.type, thing_def.number + int(found[2]) - 1)
    return None


def _space(item: Item, declared: Declarations) -> ir.Expr | None:
    number = declared.spaces_by_name.get(item.key or item.text.casefold())
    return None if number is None else ir.Const(declared.kind_of_space(number).type, number)
