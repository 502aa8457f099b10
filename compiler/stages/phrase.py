"""Phrases: words with typed gaps."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from enum import IntEnum
from functools import lru_cache
from typing import Any

from attrs import define, evolve, field

from rulewright.dsl.records import frozen

from .. import ir
from ..model import Decl, Field, Unit
from ..model.symbols import Symbol
from ..model.types import ACTION, Tag, Type
from .signatures import ActionDef, ValueDef


class Level(IntEnum):
    """The published precedence, loosest first."""

    ANY = 0
    OR = 1
    AND = 2
    NOT = 3
    TEST = 4
    LIST = 5
    SUM = 6
    PRODUCT = 7
    PHRASE = 8
    ATOM = 9


# Types that only built-in phrases use: any one type, a list of it, and "leave it as it is".
ITEM = Type(Tag.ITEM)
ITEMS = Type(Tag.ITEMS)
RAW = Type(Tag.RAW)

# What a yielding phrase adds to a reading's cost: more than all the fits of any other reading.
YIELDING = 10_000


@frozen
class Slot:
    """A gap. A `name` gap names the item of a list, and a `body` gap is read with that item in scope."""

    type: Type
    level: Level = Level.ANY
    role: str = "value"
    name: str = ""


class Misfit(Exception):
    """The words fit a phrase, but the values don't."""


# Gives a phrase's meaning, from what stands in its gaps and who is acting.
Builder = Callable[[list[ir.Expr], ir.Expr], ir.Expr]


@define(eq=False)
class Phrase(Symbol):
    parts: tuple[str | Slot, ...]
    level: Level
    build: Builder
    written: str
    is_statement: bool = False
    decl: Decl | None = None
    target: ActionDef | ValueDef | Field | None = None
    internal: bool = False
    # It is read only where the words have no other reading.
    yielding: bool = False
    # It is a spelling that `singular` or `plural` adds to an action. Patterns use the declared one.
    implied: bool = False
    # It is a list that means all of its items; or an action's spelling that takes only such a list.
    plural: bool = False
    needs_plural: bool = False
    # It wins where a list is just the name of a thing with several copies.
    for_copies: bool = False
    # What it adds to the cost of a reading, given the readings in its gaps.
    cost: Callable[[tuple[Any, ...]], int] | None = None
    words: frozenset[str] = field(init=False)
    slots: tuple[Slot, ...] = field(init=False)
    # The places, among its gaps that are read, of those that must be of one type.
    shared: tuple[int, ...] = field(init=False)
    # The word of a phrase that is one word between two gaps, as most that are tried are.
    infix: str = field(init=False)

    def __attrs_post_init__(self) -> None:
        words, slots, shared, read = [], [], [], 0
        for part in self.parts:
            if isinstance(part, str):
                words.append(part)
                continue
            slots.append(part)
            if part.role != "name":
                if part.type is ITEM or part.type is ITEMS:
                    shared.append(read)
                read += 1
        self.words, self.slots, self.shared = frozenset(words), tuple(slots), tuple(shared)
        self.infix = _infix_of(self.parts) if len(slots) == 2 else ""

    @property
    def outline(self) -> tuple[object, ...]:
        return (self.is_statement, *(part if isinstance(part, str) else part.type for part in self.parts))

    def splits(self, keys: list[str], start: int, end: int) -> Iterable[list[tuple[int, int]]]:
        """Every way to lay it over keys[start:end], as the stretch that each gap takes."""
        if word := self.infix:
            return [[(start, at), (at + 1, end)] for at in range(start + 1, end - 1) if keys[at] == word]
        opening, closing = self.parts[0], self.parts[-1]
        if (
            start == end
            or (isinstance(opening, str) and opening != keys[start])
            or (isinstance(closing, str) and closing != keys[end - 1])
        ):
            return ()
        return _splits(self.parts, keys, start, end)

    def new_params(self) -> tuple[ir.Local, ...]:
        return tuple(ir.Local(slot.type, slot.name) for slot in self.slots)

    def is_seen_by(self, unit: Unit) -> bool:
        if self.decl is None:
            return not self.internal or unit.sort == "library"
        return self.decl.is_seen_by(unit, self.internal)


def _infix_of(parts: tuple[str | Slot, ...]) -> str:
    match parts:
        case (Slot(role="value"), str(word), Slot(role="value")):
            return word
    return ""


def _splits(
    parts: tuple[str | Slot, ...], keys: list[str], start: int, end: int
) -> Iterable[list[tuple[int, int]]]:
    if end - start < len(parts):
        return ()
    for at, part in enumerate(parts):
        if isinstance(part, Slot):
            rest = parts[at + 1 :]
            return _splits_after(part, rest, keys, start + at, end) if rest else ([(start + at, end)],)
        if keys[start + at] != part:
            return ()
    return ([],) if end - start == len(parts) else ()


def _splits_after(
    gap: Slot, rest: tuple[str | Slot, ...], keys: list[str], start: int, end: int
) -> Iterator[list[tuple[int, int]]]:
    word = rest[0] if isinstance(rest[0], str) else None
    for stop in range(start + 1, start + 2 if gap.role == "name" else end - len(rest) + 1):
        if word is None or keys[stop] == word:
            for later in _splits(rest, keys, stop, end):
                yield [(start, stop), *later]


class Vocabulary:
    """The phrases that one unit sees, filed under a word each."""

    def __init__(self, phrases: Iterable[Phrase]) -> None:
        self.phrases = list(phrases)
        self.words = {word for phrase in self.phrases for word in phrase.words}
        self._filed: dict[str, list[Phrase]] = {}
        for phrase in self.phrases:
            self._filed.setdefault(_longest(phrase.words), []).append(phrase)

    def within(self, keys: list[str]) -> list[Phrase]:
        filed = self._filed
        if len(keys) == 1 and keys[0] not in filed:
            return []
        present = set(keys)
        return [
            each
            for key in dict.fromkeys(keys)
            if key in filed
            for each in filed[key]
            if each.words <= present
        ]


@lru_cache(maxsize=4_000)
def _longest(words: frozenset[str]) -> str:
    return max(sorted(words), key=len)


def with_precedence(parts: tuple[str | Slot, ...], level: Level) -> tuple[str | Slot, ...]:
    """Gaps between words take anything; a gap at either end must bind tighter than its phrase."""
    placed = list(parts)
    for at, part in enumerate(parts):
        enclosed = (
            0 < at < len(parts) - 1 and isinstance(parts[at - 1], str) and isinstance(parts[at + 1], str)
        )
        if isinstance(part, Slot) and not enclosed:
            takes_list = part.type.tag in (Tag.LIST, Tag.ITEMS) and at == len(parts) - 1
            tight = Level.ATOM if at == 0 else Level.PHRASE
            placed[at] = Slot(
                part.type, Level.LIST if level == Level.TEST or takes_list else tight, part.role, part.name
            )
    return tuple(placed)


def action_phrase(action: ActionDef, parts: tuple[str | Slot, ...], written: str) -> Phrase:
    def build(args: list[ir.Expr], actor: ir.Expr) -> ir.Expr:
        return ir.Invoke(ACTION, action.routine, tuple(args))

    return Phrase(parts, Level.ANY, build, written, True, action.decl, action, "internal" in action.options)


def value_phrases(
    value: ValueDef, parts: tuple[str | Slot, ...], level: Level, written: str, internal: bool
) -> Iterator[Phrase]:
    """A test with `is` in it also gets its `is not`."""
    routine = value.routine

    def build(args: list[ir.Expr], actor: ir.Expr) -> ir.Expr:
        assert routine.result is not None
        return ir.Apply(routine.result, routine, actor, tuple(args))

    closed = isinstance(parts[0], str) and isinstance(parts[-1], str) and level != Level.TEST
    parts = with_precedence(parts, level)
    phrase = Phrase(
        parts, Level.ATOM if closed else level, build, written, False, value.decl, value, internal
    )
    yield phrase
    if level == Level.TEST and "is" in parts and "not" not in parts:
        at = parts.index("is") + 1
        denial = (*parts[:at], "not", *parts[at:])
        yield evolve(phrase, parts=denial, build=lambda *given: ir.negated(build(*given)), target=None)


def selecting(build: Builder) -> Builder:
    """For a value that gives some of its first list: the result is of that list's own kind."""

    def narrowed(args: list[ir.Expr], actor: ir.Expr) -> ir.Expr:
        value = build(args, actor)
        return ir.retyped(value, args[0].type) if args[0].type.item else value

    return narrowed


def field_phrase(field: Field) -> Phrase:
    def build(args: list[ir.Expr], actor: ir.Expr) -> ir.Expr:
        return ir.Read(field.type, field, None, actor)

    words = tuple(field.name.split())
    internal, plural = "internal" in field.options, "plural" in field.options
    return Phrase(words, Level.ATOM, build, field.name, False, field.decl, field, internal, plural=plural)


def is_list(part: str | Slot) -> bool:
    return isinstance(part, Slot) and part.type.tag is Tag.LIST
