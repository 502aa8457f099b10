"""An expression as its author wrote it, at a moment when its names stand for something."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from attrs import Factory, evolve, frozen

from rulewright.compiler.api.english import Renderer, shape_of
from rulewright.compiler.api.rules import (
    NUMBER,
    Field,
    Level,
    Names,
    Node,
    Op,
    Reading,
    Step,
    Type,
    Unseen,
    ValueDef,
    Working,
    bare,
    counterparts,
    ir,
    is_prim,
    nodes,
)
from rulewright.dsl.tree import Item
from rulewright.runtime import RuleFault
from rulewright.runtime.tracing import Line

from .rulebook import source_of
from .viewpoint import Viewpoint, parts_under

# What stops a part from being worked out by itself.
UNWORKABLE = (Unseen, RuleFault)


@frozen
class Spot:
    view: Viewpoint
    reading: Reading
    names: Names
    # What each part of the reading's value has become in the wired rules.
    pairs: dict[int, ir.Expr]
    # What the lines that led here call the lists that its names hold.
    aliases: Mapping[str, Any] = Factory(dict)

    @property
    def shape(self) -> str:
        """Its built-in phrase, with `_` for each gap."""
        return shape_of(self.reading)

    @property
    def parts(self) -> list[Spot]:
        return [self.at(each) for each in self.reading.parts]

    @property
    def type(self) -> Type:
        return self.reading.value.type

    @property
    def wired(self) -> ir.Expr:
        if id(self.reading.value) not in self.pairs:
            raise RuleFault("This has no part in the rules as they run.")
        return self.pairs[id(self.reading.value)]

    @property
    def source(self) -> Line:
        return source_of(self.reading.run[0].span.to(self.reading.run[-1].span))

    @property
    def target(self) -> Field | ValueDef | None:
        return target_of(self.view, self.reading)

    @property
    def renderer(self) -> Renderer:
        names = {local.name: value for local, value in self.names.items()}
        return self.view.renderer(self.reading, names).naming(self.aliases)

    def at(self, reading: Reading) -> Spot:
        while len(reading.run) == 1 and reading.run[0].sort == "(" and reading.parts:
            reading = reading.parts[0]
        return evolve(self, reading=reading)

    def value(self) -> Any:
        return self.view.evaluator.value(self.wired, self.names)

    def said(self) -> str:
        return self.renderer.of(self.reading)

    def with_todays_parts(self) -> Spot:
        """A sum in a gap of the game's own phrase gives way to its value, and `x.owner` to who that is."""
        reading, parts, aliases = self.reading, [], dict(self.aliases)
        for part in self.parts:
            field, is_declared = part.target, reading.phrase is not None and not self.shape
            if is_declared and part.type == NUMBER and part.reading.parts:
                parts.append(numeral(part.value(), part.reading))
            elif isinstance(field, Field) and field.name == "owner" and part.value():
                word = Item("word", f"owner {len(parts)}", "", part.reading.run[0].span)
                aliases[word.text] = self.view.name(part.value())
                parts.append(Reading(part.reading.value, Level.ATOM, (word,)))
            else:
                parts.append(reading.parts[len(parts)])
        if reading.phrase is None:
            return self
        return evolve(self, reading=evolve(reading, parts=tuple(parts)), aliases=aliases)

    def lists_given(self) -> dict[str, Any]:
        """By the name of each part of the value that this calls, the words for the list that it is given."""
        target = self.target
        given = zip(target.routine.params, self.parts, strict=False) if isinstance(target, ValueDef) else ()
        return {name.name: part.renderer.listed(part.reading) for name, part in given if name.type.element}

    def joined_by(self, shape: str) -> list[Spot]:
        return (
            [each for part in self.parts for each in part.joined_by(shape)] if self.shape == shape else [self]
        )

    def is_plain(self) -> bool:
        """Whether it can be said without a word that is meant only for the rules themselves."""
        for part in parts_under(self.reading):
            target = target_of(self.view, part)
            if target is not None and target.looks.wording:
                continue
            is_internal = isinstance(target, Field) and "internal" in target.options
            if is_internal or (part.phrase is not None and part.phrase.internal):
                return False
        return True

    def call(self) -> ir.Apply | None:
        """The call that works it out, if the game's own rules say how and have no wording for it."""
        target, value = self.target, bare(self.wired, Op.NOT)
        is_open = target is not None and not target.decl.in_library and not target.looks.wording
        return value if is_open and isinstance(value, ir.Apply) else None


def target_of(view: Viewpoint, reading: Reading) -> Field | ValueDef | None:
    """The field, value or test that the reading names."""
    value = bare(reading.value)
    if reading.phrase is not None and reading.phrase.decl is None:
        return None
    while is_prim(value, Op.NOT, Op.CONTENTS, Op.ONE_OR_NONE):
        value = bare(value.args[0])
    if isinstance(value, ir.Apply):
        return next((each for each in view.book.declared.values if each.routine is value.routine), None)
    return value.field if isinstance(value, ir.Read) else None


def numeral(number: int, place: Reading) -> Reading:
    span = place.run[0].span
    return Reading(ir.number(number), Level.ATOM, (Item("number", str(number), "", span),))


def spot_for(view: Viewpoint, reading: Reading, wired: Iterable[Node], names: Names) -> Spot:
    return Spot(view, reading, names, counterparts(reading.value, wired)).at(reading)


def spots_in(view: Viewpoint, step: Step) -> Iterator[tuple[str, Spot]]:
    """The expressions on the line of a step, each after the word that leads to it."""
    statement = step.statement
    wired = [statement.test] if isinstance(statement, ir.If) else [statement]
    for word, reading in view.book.read_in(view.book.line_at(statement.span)):
        yield word, spot_for(view, reading, wired, step.names)


def result_of(view: Viewpoint, working: Working, aliases: Mapping[str, Any] | None = None) -> Spot | None:
    """The expression that gave the result, or the one that a `let` gave that name."""
    last, known = working.steps[-1], dict(aliases or {})
    given = last.statement.value if isinstance(last.statement, ir.Return) else None
    namings = [
        (step.statement.local, step) for step in working.steps if isinstance(step.statement, ir.Assign)
    ]
    counts = Counter[ir.Expr | None](name for name, _ in namings)
    for name, step in (each for each in (*namings, (given, last)) if counts[each[0]] == 1 or each[1] is last):
        spot = next((evolve(spot, aliases=dict(known)) for _, spot in spots_in(view, step)), None)
        if name is given:
            return spot
        if isinstance(name, ir.Local) and name.type.element and spot is not None and spot.is_plain():
            known[name.name] = spot.renderer.listed(spot.reading)
    return None


@frozen
class Modification:
    """What one line of a `change` did, and the test that let it."""

    step: Step
    guard: Step | None
    before: Any

    @property
    def holder(self) -> Any:
        return next((value for local, value in self.step.names.items() if local.name == "this"), 0)


@frozen
class Modified:
    """A value before its modifiers, and those that changed it, up to the first that the seat can't follow."""

    base: ir.Expr
    names: Names
    modifications: list[Modification]


def modified(view: Viewpoint, call: ir.Apply, names: Names) -> Modified | None:
    evaluator, clauses = view.evaluator, view.book.clauses
    routine, own = evaluator.entering(call, names)
    stages = [each for each in view.book.program.bodies[routine] if isinstance(each, ir.Assign)]
    changes = [
        each.value for each in stages if isinstance(each.value, ir.Apply) and each.value.routine in clauses
    ]
    if not changes:
        return None
    found, value = Modified(stages[0].value, own, []), stages[0].local
    now = own | {value: evaluator.value(found.base, own)}
    for change in changes:
        try:
            working = evaluator.working(change, now)
        except UNWORKABLE:
            break
        it, guard = change.routine.params[-1], None
        for step in working.steps:
            guard = step if isinstance(step.statement, ir.If) else guard
            if getattr(step.statement, "local", None) is it and step.value != step.names[it]:
                found.modifications.append(Modification(step, guard, step.names[it]))
        now[value] = working.value
    return found


def item_of(where: Spot) -> ir.Local:
    """The wired name for each item of a `where`."""
    query = next(each for each in nodes([where.reading.value]) if isinstance(each, ir.Query))
    item = where.pairs.get(id(query.item))
    if not isinstance(item, ir.Local):
        raise RuleFault("This has no part in the rules as they run.")
    return item
