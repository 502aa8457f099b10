"""Patterns: a phrase whose gaps say which uses of it a rule is about."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Protocol

from attrs import Factory, frozen

from rulewright.dsl.tree import Run, text_of

from .. import ir
from ..declare.syntax import is_parameter, subject_in
from ..ir import read
from ..ir.ops import Op
from ..ir.walk import substitute
from ..model import Field, types
from ..model.types import Tag
from ..stages.phrase import RAW, YIELDING, Level, Misfit, Phrase, Slot
from ..stages.signatures import ActionDef, ValueDef
from . import overloads
from .reading import Pattern, Reading
from .scope import Scope

_WILDCARDS = ("anything", "anyone")
_ARTICLES = ("a", "an", "any")


class Stretches(Protocol):
    """What is needed of a `Chart`, which itself reads a pattern after `during`."""

    run: Run
    keys: list[str]
    phrases: list[Phrase]

    def fits(self, slot: Slot, start: int, end: int, scope: Scope) -> list[Reading]: ...

    def inside(self, at: int, scope: Scope) -> Sequence[Stretches]: ...

    def last_dot(self, start: int, end: int) -> int: ...


@frozen
class Match:
    """What one gap asks of its value, and what it calls it."""

    test: ir.Expr = ir.YES
    names: dict[str, ir.Expr] = Factory(dict)
    cost: int = 0
    parts: tuple[Reading, ...] = ()


def patterns_in(chart: Stretches, start: int, end: int, scope: Scope, of_actions: bool) -> list[Pattern]:
    """The cheapest patterns over a stretch, with or without a closing `by ...` for the actor."""
    if end - start == 1 and chart.run[start].sort == "(":
        inside = chart.inside(start, scope)
        return [each for inner in inside for each in patterns_in(inner, 0, len(inner.run), scope, of_actions)]
    found: list[Pattern] = []
    for stop in (end, *(at for at in range(start + 1, end - 1) if chart.keys[at] == "by")):
        actor = scope.declared.new_actor()
        for target, params, gaps, written in _targets(chart, start, stop, scope, of_actions):
            extra = YIELDING * any(each.yielding for each in chart.phrases if _declares(each, target))
            subjects = [*zip(gaps, params, strict=False), *([((stop + 1, end), actor)] if stop < end else [])]
            said = {subject.name: chart.run[slice(*gap)] for gap, subject in subjects}
            found += (
                Pattern(
                    target, actor, params, each.test, each.names, each.cost + extra, written, said, each.parts
                )
                for each in _matches_in_turn(chart, subjects, scope)
            )
    lowest = min((pattern.cost for pattern in found), default=0)
    return [pattern for pattern in found if pattern.cost == lowest]


def _declares(phrase: Phrase, target: object) -> bool:
    return phrase.target is target and not phrase.implied


def _matches_in_turn(
    chart: Stretches, subjects: list[tuple[tuple[int, int], ir.Local]], scope: Scope
) -> Iterator[Match]:
    """A name given in one gap can be used in those after it."""
    if not subjects:
        yield Match()
        return
    gap, subject = subjects[0]
    for first in gap_matches(chart, *gap, subject, scope):
        for rest in _matches_in_turn(chart, subjects[1:], scope.bind(first.names) if first.names else scope):
            yield Match(
                ir.all_of([first.test, rest.test]),
                first.names | rest.names,
                first.cost + rest.cost,
                first.parts + rest.parts,
            )


def during(chart: Stretches, start: int, end: int, scope: Scope) -> Iterator[tuple[ir.Expr, Pattern]]:
    for pattern in patterns_in(chart, start, end, scope, of_actions=True):
        assert isinstance(pattern.target, ActionDef)
        running = read(pattern.target.running)
        if pattern.test == ir.YES:
            yield ir.test(Op.SOME, running), pattern
            continue
        use = ir.Local(types.RECORD, "use")
        subjects = (pattern.actor, *pattern.params)
        test = substitute(
            pattern.test, {each: ir.slot(use, at, each.type) for at, each in enumerate(subjects)}
        )
        yield ir.Query(types.TRUTH, Op.ANY, use, running, test), pattern


def gap_matches(chart: Stretches, start: int, end: int, subject: ir.Local, scope: Scope) -> list[Match]:
    run, declared = chart.run[start:end], scope.declared
    if len(run) == 1 and is_parameter(run[0]):
        wanted, thing_def = subject_in(declared, scope.unit, run[0])
        if not types.overlap(wanted.type, subject.type):
            return []
        if thing_def is not None:
            test = overloads.equal(subject, ir.thing(thing_def), declared)
        elif types.common(wanted.type, subject.type) == wanted.type or wanted.type.tag is not Tag.THING:
            return [Match(names={wanted.name: subject})]
        else:
            test = ir.test(Op.IS_A, subject, detail=wanted.type.of)
        return [Match(test, {wanted.name: ir.retyped(subject, wanted.type)})]
    own_name = run[0].text == subject.name != "actor" and subject.name not in scope.names
    if len(run) == 1 and (own_name or run[0].key in _WILDCARDS):
        return [Match()]
    article = len(run) == 2 and run[0].key in _ARTICLES
    found = []
    for reading in chart.fits(Slot(RAW, Level.LIST), start + article, end, scope):
        value = reading.value
        several = value.type.element is not None and subject.type.element is None
        try:
            test = (overloads.is_in if several else overloads.equal)(subject, value, declared)
        except Misfit:
            continue
        found.append(Match(test, cost=reading.cost, parts=(reading,)))
    return found or _matches_by_parts(chart, start, end, subject, scope)


def _matches_by_parts(chart: Stretches, start: int, end: int, subject: ir.Local, scope: Scope) -> list[Match]:
    """`(a Hero)` and `a Hero or a Monster`, which are no values."""
    if end - start == 1 and chart.run[start].sort == "(":
        inside = chart.inside(start, scope)
        return [each for inner in inside for each in gap_matches(inner, 0, len(inner.run), subject, scope)]
    joint = next((at for at in range(start + 1, end - 1) if chart.keys[at] == "or"), 0)
    firsts = gap_matches(chart, start, joint, subject, scope) if joint else []
    others = gap_matches(chart, joint + 1, end, subject, scope) if firsts else []
    return [
        Match(ir.any_of([one.test, other.test]), cost=one.cost + other.cost, parts=one.parts + other.parts)
        for one in firsts[:2]
        for other in others[:2]
        if not (one.names or other.names)
    ]


def _targets(
    chart: Stretches, start: int, end: int, scope: Scope, of_actions: bool
) -> Iterator[tuple[ActionDef | ValueDef | Field, tuple[ir.Local, ...], list[tuple[int, int]], str]]:
    spelled_out = set()
    for phrase in chart.phrases:
        target = phrase.target
        if target is not None and isinstance(target, ActionDef) == of_actions and not phrase.implied:
            for gaps in phrase.splits(chart.keys, start, end):
                spelled_out.add(target)
                yield target, phrase.new_params(), gaps, phrase.written
    if of_actions:
        name = " ".join(chart.keys[start:end])
        for action in actions_called(name, scope):
            if action not in spelled_out:
                params = tuple(ir.Local(param.type, param.name) for param in action.spoken_params)
                yield action, params, [], action.routine.title
    elif dot := chart.last_dot(start, end):
        name = " ".join(chart.keys[dot + 1 : end])
        for field in scope.declared.fields:
            if field.name == name and field.kind and field.is_seen_by(scope.unit):
                holder = ir.Local(field.kind.type, "holder")
                yield field, (holder,), [(start, dot)], text_of(chart.run[start:end])


def actions_called(name: str, scope: Scope) -> list[ActionDef]:
    named = (action for action in scope.declared.actions if action.name == name)
    found = [action for action in named if action.decl.is_seen_by(scope.unit, "internal" in action.options)]
    return [action for action in found if "yielding" not in action.options] or found
