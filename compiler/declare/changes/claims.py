"""What keeps a change honest: no other pack makes it too, and the old value is what its author saw."""

import re

from attrs import evolve

from rulewright.dsl.diagnostics import Mistake
from rulewright.dsl.source import Span
from rulewright.dsl.tree import Line, Run, find, flatten, span_of, text_of

from ...model import Cell, Decl, Program
from ..syntax import marked, plain_value, value_of


def claim(program: Program, target: object, part: str, decl: Decl, what: str) -> None:
    """`part` is "" for the whole of the target, and `map/a1` is within `map`. A part clashes with that."""
    claims = program.claims.setdefault(target, {})
    for other, earlier in claims.items():
        overlaps = _holds(part, other) or _holds(other, part)
        if overlaps and earlier.unit.sort == "pack" and earlier.unit not in decl.unit.follows:
            same = earlier.unit is decl.unit
            hint = "" if same else f'To let this one win, add `follows: "{earlier.unit.name}"` to its header.'
            message = f"This pack changes {what} twice." if same else f"Two packs change {what}."
            raise Mistake("conflict", message, decl.span, hint, [("The other change is here.", earlier.span)])
    claims[part] = decl


def _holds(outer: str, inner: str) -> bool:
    return outer in ("", inner, inner.partition("/")[0])


def without_guard(decl: Decl) -> tuple[Decl, Run]:
    """Parts `cost: 3, was 2` into `cost: 3` and `2`."""
    line = decl.line
    at = find(line.block[0].run, ", was") if len(line.block) == 1 and not line.block[0].opens else -1
    if at < 1:
        return decl, ()
    run = plain_value(value_of(line))
    if not run[at + 2 :]:
        raise Mistake("unfinished", "The old value must follow `was`.", span_of(run))
    return marked(decl).inner(evolve(line, block=(Line(run[:at], span_of(run[:at])),))), run[at + 2 :]


def cell_without_guard(cell: Cell) -> tuple[Cell, Cell | None]:
    span = cell.span
    found = re.fullmatch(r"(.+?) *, *was +(.+)", span.text, re.IGNORECASE)
    if found is None:
        return cell, None
    return evolve(cell, span=span.part(*found.span(1))), evolve(cell, span=span.part(*found.span(2)))


def check_guard(current: Decl | None, expected: Run, what: str, otherwise: str = "") -> None:
    """Compares spellings, since a value may be an expression. `otherwise` stands for one not given."""
    if current is not None and (len(current.line.block) != 1 or current.line.block[0].opens):
        raise stale(what, "several lines", span_of(expected), current.span)
    actual = plain_value(value_of(current.line)) if current else ()
    if _spelling(expected) != (_spelling(actual) if current else otherwise.split()):
        found = text_of(actual) or otherwise or "not given"
        raise stale(what, found, span_of(expected), current.span if current else None)


def stale(what: str, actual: str, expected: Span, place: Span | None) -> Mistake:
    also = [("It is set here.", place)] if place else []
    message = f"{what} is {actual}, not {expected.text}."
    return Mistake("guard", message, expected, "The game has changed since this was written.", also)


def _spelling(run: Run) -> list[str]:
    """A list may be written with or without its brackets."""
    return [item.text.casefold() for item in flatten(run) if item.sort != "["]
