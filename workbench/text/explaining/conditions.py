"""Finds the deepest part of a condition that settles it, and words that."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from attrs import evolve, frozen

from rulewright.compiler.api.rules import (
    Action,
    Names,
    Op,
    Step,
    Tag,
    Unseen,
    conjuncts,
    ir,
    is_prim,
    nodes,
    types,
)
from rulewright.dsl.tree import find, split, text_of
from rulewright.runtime import RuleFault, english
from rulewright.runtime.tracing import Line

from .comparisons import compared
from .rulebook import source_of
from .spots import UNWORKABLE, Spot, item_of, modified, result_of, spots_in
from .viewpoint import HIDDEN, Viewpoint

# A longer clause, or one that needs brackets, explains no better than the name of the test that it came from.
_MOST_WORDS = 22
_GROUPED = re.compile(r"\b(of|in|among|at|on) \(")
_MOST_DEPTH = 12
_MOST_CANDIDATES = 3
_NONE_OF = ("any _", "no _")


@frozen
class Finding:
    """A clause that is true now. `sources` is deepest first."""

    text: str
    sources: tuple[Line, ...]
    is_plain: bool = True

    def under(self, source: Line) -> Finding:
        return evolve(self, sources=tuple(dict.fromkeys((*self.sources, source))))

    @property
    def is_telling(self) -> bool:
        return self.is_plain and len(self.text.split()) <= _MOST_WORDS and not _GROUPED.search(self.text)


UNSEEN = Finding(f"it depends on {HIDDEN}", ())


class Conditions:
    """With `is_wanted`, a comparison also says what the opposite would take."""

    def __init__(self, view: Viewpoint, is_wanted: bool = True) -> None:
        self._view, self._is_wanted = view, is_wanted
        self._depth = 0

    def refusal(self, action: Action, names: Names) -> Finding:
        """Why an action that can't be done can't. `names` has its actor and parts."""
        doubtful = []
        for check in self._view.book.program.bodies[action.allowed]:
            if isinstance(check, ir.If):
                step = Step(check, True, names)
                try:
                    if self._view.evaluator.value(check.test, names):
                        return self._refused(action, check, step).under(source_of(check.span))
                except Unseen:
                    doubtful.append(step)
                except RuleFault:
                    # The game would have stopped at an earlier line, which the seat can't follow.
                    continue
        line = self._view.book.line_at(doubtful[0].statement.span) if len(doubtful) == 1 else None
        if line is not None and line.starts("requires"):
            return self.unmet(doubtful[0])
        return UNSEEN

    def unmet(self, step: Step) -> Finding:
        """For a line whose conditions are known not to hold together."""
        doubtful = []
        for word, spot in self._tests_in(step):
            try:
                if spot.value() == (word == "unless"):
                    return self.account(spot)
            except UNWORKABLE:
                doubtful.append((word, spot))
        if len(doubtful) != 1:
            return UNSEEN
        # The seat can tell that this one failed, though not how.
        return self._stated(doubtful[0][1], doubtful[0][0] == "unless")

    def settled(self, step: Step | None) -> Finding | None:
        """Why each condition on the line came out as it did."""
        with suppress(*UNWORKABLE):
            return self._together([spot for _, spot in self._tests_in(step)] if step else [])
        return None

    def account(self, spot: Spot) -> Finding:
        holds, found = spot.value(), None
        self._depth += 1
        with suppress(*UNWORKABLE):
            found = self._inside(spot, holds) if self._depth < _MOST_DEPTH else None
        self._depth -= 1
        return found or self._stated(spot, holds)

    def _tests_in(self, step: Step) -> Iterator[tuple[str, Spot]]:
        return (each for each in spots_in(self._view, step) if each[1].type == types.TRUTH)

    def _stated(self, spot: Spot, holds: bool) -> Finding:
        with suppress(*UNWORKABLE):
            spot = spot.with_todays_parts()
        text = spot.said() if holds else spot.renderer.denial(spot.reading)
        return Finding(text, (spot.source,), spot.is_plain())

    def _inside(self, spot: Spot, holds: bool) -> Finding | None:
        shape, parts = spot.shape, spot.parts
        if shape == "not _":
            return self.account(parts[0])
        if shape in ("_ and _", "_ or _"):
            tests = spot.joined_by(shape)
            if holds == (shape == "_ and _"):
                return self._together(tests)
            return self.account(next(each for each in tests if each.value() == holds))
        if shape == "if _ then _ else _":
            branch = parts[1 if parts[0].value() else 2]
            return self.account(parts[0] if isinstance(branch.reading.value, ir.Const) else branch)
        if shape in _NONE_OF:
            return self._none_of(spot, parts[0]) if holds == (shape == "no _") else self._some_of(spot, holds)
        if (text := compared(spot, holds, self._is_wanted)) is not None:
            return Finding(text, (spot.source,), spot.is_plain())
        wired = spot.wired
        if isinstance(wired, ir.Apply) and wired.routine in self._view.book.permissions and not holds:
            return self._refusal_of(wired, spot.names).under(spot.source)
        call = spot.call()
        found = call and self._called(call, spot.names, spot.lists_given())
        is_better = found and (found.is_telling or not spot.is_plain() or _is_vague(spot))
        return found.under(spot.source) if found and is_better else None

    def _together(self, tests: list[Spot]) -> Finding | None:
        """Leaves out the tests that only pick which case this is."""
        return _joined(map(self.account, [each for each in tests if not is_a_guard(each)] or tests))

    def _called(self, call: ir.Apply, names: Names, aliases: dict[str, Any]) -> Finding | None:
        view = self._view
        if changed := modified(view, call, names):
            if changed.modifications:
                last = changed.modifications[-1]
                who = view.author(view.book.point_at(last.step.statement.span), last.holder)
                because = self.settled(last.guard)
                text = f"{because.text} ({who})" if because and who else because.text if because else ""
                return because and evolve(because, text=text)
            if not isinstance(changed.base, ir.Apply):
                return None
            return self._called(changed.base, changed.names, aliases)
        working = view.evaluator.working(call, names)
        result = result_of(view, working, aliases)
        if result is not None and not isinstance(result.reading.value, ir.Const):
            return self.account(result)
        tests = [step for step in working.steps if isinstance(step.statement, ir.If)]
        return self.settled(tests[-1]) if tests and (tests[-1].value or len(tests) == 1) else None

    def _some_of(self, spot: Spot, holds: bool) -> Finding:
        items, stated = spot.parts[0], self._stated(spot, holds)
        if items.type.item is None or items.type.item.tag is not Tag.THING:
            return stated
        return evolve(stated, text=f"{stated.text} ({self._view.shown(items.value(), items.type)})")

    def _none_of(self, test: Spot, items: Spot) -> Finding:
        """Why a list is empty. `test` is the `any` or `no` whose words are to say so."""

        def lacking(these: Spot) -> Finding:
            whole = evolve(these, reading=evolve(test.reading, parts=(these.reading,)))
            return evolve(self._stated(whole, test.shape == "no _"), sources=(these.source,))

        if call := items.call():
            result = None if modified(self._view, call, items.names) else self._result_of(call, items)
            found = result and self._none_of(test, result)
            return found.under(items.source) if found and found.is_telling else lacking(items)
        if not items.shape.endswith("_ where _"):
            return lacking(items)
        source, body = items.parts
        candidates, item = source.value(), item_of(items)
        if not candidates:
            return self._none_of(test, source)
        left = candidates
        for part in body.joined_by("_ and _"):
            cases = {each: evolve(part, names=part.names | {item: each}) for each in candidates}
            before, left = left, [each for each in left if cases[each].value()]
            if left:
                continue
            is_attempt = part.reading.run[0].key == "can"
            # That the only thing there is isn't what is sought would be beside the point.
            is_alone = len(candidates) == 1 and not is_a_guard(part) and part.shape != "_ or _"
            is_few = len(before) <= _MOST_CANDIDATES if is_attempt else is_alone
            if is_few and item.type.tag is Tag.THING:
                found = _joined(self._about_one(cases[each], is_attempt) for each in before)
                if found and found.is_plain:
                    return found
            with suppress(*UNWORKABLE):
                if not any(case.value() for case in cases.values()):
                    return lacking(items.at(evolve(items.reading, parts=(source.reading, part.reading))))
            break
        return lacking(items)

    def _about_one(self, spot: Spot, is_attempt: bool) -> Finding:
        """What a search asks of each thing is already the player's word for it."""
        return self.account(spot) if is_attempt or spot.target is None else self._stated(spot, spot.value())

    def _result_of(self, call: ir.Apply, spot: Spot) -> Spot | None:
        return result_of(self._view, self._view.evaluator.working(call, spot.names), spot.lists_given())

    def _refusal_of(self, call: ir.Apply, names: Names) -> Finding:
        return self.refusal(
            self._view.book.permissions[call.routine], self._view.evaluator.entering(call, names)[1]
        )

    def _refused(self, action: Action, check: ir.If, step: Step) -> Finding:
        book, inside = self._view.book, nodes([check.test])
        line, first = book.line_at(check.span), conjuncts(check.test)[0]
        if any(is_prim(each, Op.SUCCEEDS) for each in inside):
            return Finding("its costs can’t all be paid", ())
        if isinstance(first, ir.Apply) and first.routine in book.clauses:
            return self._forbidden(first, step.names)
        if line.starts("requires"):
            return self.unmet(step)
        if not line.starts("costs"):
            return self._used_up(action)
        payment = next(
            each for each in inside if isinstance(each, ir.Apply) and each.routine in book.permissions
        )
        with suppress(RuleFault):
            if not self._view.evaluator.value(payment, step.names):
                return self._refusal_of(payment, step.names)
        return Finding("there is too little to pay with", ())

    def _forbidden(self, call: ir.Apply, names: Names) -> Finding:
        view, span = self._view, call.routine.span
        steps = view.evaluator.working(call, names).steps
        holder = next((value for local, value in steps[-1].names.items() if local.name == "this"), 0)
        text = f"{view.author(view.book.point_at(span), holder) or 'an earlier effect'} forbids it"
        because = self.settled(
            next((each for each in reversed(steps) if isinstance(each.statement, ir.If)), None)
        )
        if because is None or not because.is_plain:
            return Finding(text, (source_of(span),))
        return evolve(because, text=f"{text}: {because.text}").under(source_of(span))

    def _used_up(self, action: Action) -> Finding:
        limits = []
        for option in (each for each in ("once per", "at most") if each in action.options):
            run = action.options[option]
            count = (
                self._view.book.readings.whole(run[: find(run, "times per")]) if option == "at most" else None
            )
            times = f"{self._view.renderer(count, {}).of(count)} times" if count else "once"
            limits.append(f"{times} per {text_of(split(run, 'per')[-1])}")
        return Finding(f"it can be done only {english.listed(limits)}, and that is used up", ())


def _joined(findings: Iterable[Finding]) -> Finding | None:
    different = list({each.text: each for each in findings}.values())
    if not different:
        return None
    joint = "; " if any(" and " in each.text for each in different) else ", and "
    sources = tuple(dict.fromkeys(source for each in different for source in each.sources))
    return Finding(
        joint.join(each.text for each in different), sources, all(each.is_plain for each in different)
    )


def is_a_guard(test: Spot) -> bool:
    """Such as `card is a Weapon`, `card.owner is nothing` or `effort is "Free action"`."""
    shape = test.shape.replace(" is not ", " is ")
    if shape != "_ is _":
        return shape == "_ is a _"
    left, right = test.parts
    is_nothing = right.reading.value == ir.NOBODY
    return is_nothing or (left.type.tag is Tag.THING and not left.parts and left.reading.phrase is None)


def _is_vague(spot: Spot) -> bool:
    """A computed field such as `ready` means something else on each thing."""
    return spot.reading.phrase is None
