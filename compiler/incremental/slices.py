"""A slice of a program has only some routines' bodies."""

from collections.abc import Container, Iterable, Mapping
from typing import Any

from attrs import evolve

from rulewright.runtime import Game

from .. import ir
from ..backends.compiled import Compiled
from ..ir.code import Code
from ..ir.ops import Op
from ..memo import memoised
from ..model import Field, ThingDef
from ..stages.wired import Wired

# A slice has shorter lists to count for, but must reach the limit no later than the whole.
_STEP_WEIGHT = 32


class LeftOut(Exception):
    """A routine was called that the slice doesn't have."""


class _Tripwire(set[int]):
    """A slice's `Schema.ran`. Only the routines that were left out add to it."""

    def add(self, number: int) -> None:
        raise LeftOut


def slice_of(program: Wired, whole: Code, routines: Iterable[ir.Routine], written: set[Field]) -> Wired:
    """It has any fault that the whole would have, or else it gets to a routine that was left out.

    `written` has the fields that the whole changes.
    """
    kept, stub = {*routines, *program.roots()}, memoised(_stub)
    cases = {each: _with_one_stub(own, kept) for each, own in program.cases.items() if each in kept}
    bodies = {each: whole[each] if each in kept else stub(each) for each in program.bodies if each in whole}
    # To take one of these for a constant could hide a fault.
    changing = written.intersection(each.field for each in whole.of_class(ir.Read, *kept))
    return evolve(
        program,
        bodies=bodies,
        cases=cases,
        set_elsewhere=frozenset(changing),
        step_weight=_STEP_WEIGHT,
    )


def as_game(compiled: Compiled, name: str, paths: dict[str, str]) -> Game:
    """It works out each line of the story, since that could be a fault, but keeps none."""
    game = compiled.as_game(name, paths)
    game.schema.ran = _Tripwire()
    position: Any = game.schema.new_state
    position.note = lambda *_: None
    return game


def _stub(routine: ir.Routine) -> ir.Body:
    return (note_of(routine, 0),)


def _with_one_stub(
    cases: Mapping[ThingDef, ir.Routine], kept: Container[ir.Routine]
) -> dict[ThingDef, ir.Routine]:
    stub = next((each for each in cases.values() if each not in kept), None)
    return {thing: stub if stub and each not in kept else each for thing, each in cases.items()}


def note_of(routine: ir.Routine, number: int) -> ir.Stmt:
    return ir.Do(routine.span, Op.NOTE_RUN, (ir.number(number),))
