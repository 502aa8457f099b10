"""`was`: the old value must be the one that the pack's author saw."""

import re

from attrs import evolve

from rulewright.dsl.accessors import plain_value, value_of
from rulewright.dsl.diagnostics import Mistake
from rulewright.dsl.source import Span
from rulewright.dsl.tree import Line, Run, find, flatten, span_of, text_of

from ...model import Amendment, Cell, Decl, Field, Guard, Unit
from ...model.types import Tag
from ..builder import Declarer
from ..syntax import marked
from .claims import comes_before

_NOT_GIVEN, _SEVERAL_LINES = "not given", "several lines"


def without_guard(decl: Decl) -> tuple[Decl, Run]:
    """Parts `cost: 3, was 2` into `cost: 3` and `2`."""
    line = decl.line
    at = find(line.block[0].run, ", was") if line.has_one_value else -1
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


def guard_field(
    declared: Declarer,
    field: Field,
    old: Decl | None,
    amendments: list[Amendment],
    new: Decl,
    was: Run,
    what: str,
) -> None:
    """The author saw the amendments of the packs that theirs needs, and perhaps of those that it follows."""
    if field.is_routine or field.type.tag is Tag.MAP:
        return guard_spelling(declared, old, new.unit, was, what)
    known = [each for each in amendments if comes_before(each.decl, new.unit)]
    seen = [each for each in known if each.decl.unit in new.unit.sees and not declared.as_released]
    olds = _as_seen(declared, old, new.unit)
    if seen or not any(each and _is_spelt(each, was) for each in olds):
        expected = new.giving(was)
        cases = [(each, amended) for each in olds for amended in (known, seen)]
        declared.guards.append(Guard(what, field.type, expected, cases))


def guard_spelling(
    declared: Declarer, old: Decl | None, unit: Unit, was: Run, what: str, unsaid: str = ""
) -> None:
    """For what can't be worked out while compiling. `unsaid` stands for a value that is not given."""
    olds = _as_seen(declared, old, unit)
    if not any(_is_spelt(each, was) if each else _spelling(was) == [unsaid] for each in olds):
        first = olds[0]
        actual = written(first) if first else unsaid or _NOT_GIVEN
        raise stale(what, actual, span_of(was), first.span if first else None)


def written(decl: Decl | None) -> str:
    if decl is None:
        return _NOT_GIVEN
    return text_of(plain_value(value_of(decl.line))) if decl.line.has_one_value else _SEVERAL_LINES


def stale(what: str, actual: str, expected: Span, place: Span | None) -> Mistake:
    also = [("It is set here.", place)] if place else []
    mend = (
        "leave `was` out" if actual in (_NOT_GIVEN, _SEVERAL_LINES, "blank") else f"make `was` say `{actual}`"
    )
    hint = f"If your change is still wanted, {mend}."
    return Mistake("guard", f"{what} is {actual}, not {expected.text}.", expected, hint, also)


def _as_seen(declared: Declarer, old: Decl | None, unit: Unit) -> list[Decl | None]:
    """First the line as it stood before this pack and strangers changed what a thing inherits it from."""
    olds = [old]
    while old is not None and old in declared.replaced and not comes_before(old, unit):
        old = declared.replaced[old]
        olds.insert(0, old)
    return olds


def _is_spelt(decl: Decl, was: Run) -> bool:
    return decl.line.has_one_value and _spelling(plain_value(value_of(decl.line))) == _spelling(was)


def _spelling(run: Run) -> list[str]:
    """A list may be written with or without its brackets."""
    return [item.text.casefold() for item in flatten(run) if item.sort != "["]
