"""What set a rule or a branch going, as the trail has it: a condition that held, or a choice."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from rulewright.compiler.api.rules import free_locals, types
from rulewright.dsl import tree
from rulewright.runtime import english
from rulewright.runtime.decision import DECLINED, labelled
from rulewright.runtime.reasons import Link, things_told
from rulewright.runtime.tracing import Asked, named_in
from rulewright.runtime.wording import fill, things_named

from .conditions import is_a_guard
from .spots import UNWORKABLE, Spot, spot_for
from .viewpoint import Viewpoint

_MOST_OPTIONS = 4


def trigger_of(view: Viewpoint, link: Link, links: list[Link], is_now: bool = False) -> str:
    """A clause, or nothing if it can't be said plainly. With `is_now`, the table is as it was then."""
    point, is_branch = link.entry.point, link.entry.sort == "branch"
    if point is None or not (is_branch or link.entry.sort == "clause"):
        return ""
    lines = (each for each in view.book.lines_numbered(point.file, point.line) if not each.starts("rule"))
    line = next(
        (each for each in lines if not is_branch or each.run[0].key in ("if", "otherwise", "option")), None
    )
    if line is None:
        return ""
    if line.starts("option"):
        asked = [each.asked for _, each in view.trail.particulars(link.entry.cause, link.at) if each.asked]
        return choice_made(view, asked[-1], is_brief=True) if asked else ""
    names = _names(view, link, links)
    tests = [each for above, holds in _tests_of(view, line) for each in parts_of(view, above, holds)]
    is_needed = is_branch or line.starts("as soon as")
    tests = [each for each in tests if not _only_narrows(each[0])] or tests * is_needed
    return stated(
        [(_alternative(test, names) if holds and is_now else test, holds) for test, holds in tests], names
    )


def parts_of(view: Viewpoint, line: tree.Line, holds: bool) -> list[tuple[Spot, bool]]:
    """What is known of each part of the line's conditions, given whether they held."""
    found = []
    for word, reading in view.book.read_in(line):
        if reading.value.type == types.TRUTH and reading.pattern is None:
            is_so, whole = holds != (word == "unless"), Spot(view, reading, {}, {}).at(reading)
            found += [(each, is_so) for each in whole.joined_by("_ and _" if is_so else "_ or _")]
    return found


def stated(tests: list[tuple[Spot, bool]], names: dict[str, Any]) -> str:
    clauses = []
    for test, holds in tests if all(test.is_plain() for test, _ in tests) else ():
        renderer = test.view.renderer(test.reading, names)
        clauses.append(renderer.of(test.reading) if holds else renderer.denial(test.reading))
    return ", and ".join(clauses)


def _alternative(test: Spot, names: dict[str, Any]) -> Spot:
    """Of `a or b`, the one that holds."""
    view = test.view
    if test.shape == "_ or _":
        wired = [each.test for each in view.book.tests_at(test.source)]
        known = {each: names[each.name] for each in free_locals(tuple(wired)) if each.name in names}
        with suppress(*UNWORKABLE):
            parts = spot_for(view, test.reading, wired, known).joined_by("_ or _")
            return next((each for each in parts if each.value()), test)
    return test


def _only_narrows(test: Spot) -> bool:
    return is_a_guard(test) or test.shape == "_ is in play"


def _tests_of(view: Viewpoint, line: tree.Line) -> list[tuple[tree.Line, bool]]:
    """A bare `otherwise` runs because the tests above it failed."""
    if not line.starts("otherwise") or len(line.run) > 1:
        return [(line, True)]
    failed = []
    for above in view.book.lines_above(line):
        failed.append((above, False))
        if not above.starts("otherwise if"):
            return failed[::-1] if above.starts("if") else []
    return []


def _names(view: Viewpoint, link: Link, links: list[Link]) -> dict[str, Any]:
    """Where a name may hold a secret, only a thing that the story tells of is put in its place."""
    names = named_in(link.entry.names, view.seat) if link.entry.names else {}
    secrets = view.schema.secrets
    if view.seat is None or secrets is None or not (secrets.drawn or secrets.holders):
        return names
    told = {thing for each in links if each.told for thing in things_told(each.told, view.seat)}
    return {name: thing for name, thing in names.items() if thing in told or thing == link.entry.thing}


def choice_made(view: Viewpoint, asked: Asked, is_brief: bool = False) -> str:
    schema = view.schema
    worded = [f"“{label}”" for label in _labels(view, asked)]
    answer = worded[asked.answer]
    labels = [each for each in dict.fromkeys(worded) if each != answer]
    seat = schema.keys[view.state.setup.seats[asked.seat]]
    who = "the team" if asked.for_team and view.state.players > 1 else seat
    who = who if view.trail.knows_chooser(asked) else "somebody"
    if is_brief:
        return f"{who} chose {answer}"
    prompt = fill(schema, asked.choice.prompt, asked.details, things_as="told")
    if not labels:
        return f"{answer} was the only answer to “{prompt}”"
    others = english.listed(labels) if len(labels) <= _MOST_OPTIONS else f"{len(labels)} other answers"
    return f"asked “{prompt}”, {who} chose {answer} over {others}"


def _labels(view: Viewpoint, asked: Asked) -> Iterator[str]:
    """The copies of a card are all one answer."""
    schema, choice = view.schema, asked.choice
    for option, value in zip(labelled(schema, choice, asked.values), asked.values, strict=True):
        is_card = value != DECLINED and not schema.can_hide.isdisjoint(things_named(choice, value))
        yield labelled(schema, choice, [value])[0].label if is_card else option.label
