"""A slice of a program has only some routines' bodies. It runs as the whole does, or raises `LeftOut`."""

from collections.abc import Container, Iterable, Mapping

from attrs import evolve

from .. import ir
from ..analysis.fields import written_in
from ..ir.code import Code
from ..ir.ops import Op
from ..memo import memoised
from ..model import ThingDef
from ..stages.wired import Wired

# What a routine that was left out notes, in place of its number.
_STUB = -1


class LeftOut(Exception):
    """A routine was called that the slice doesn't have."""


class Runs(set[int]):
    """For `Schema.ran`."""

    def add(self, number: int) -> None:
        if number == _STUB:
            raise LeftOut
        super().add(number)


def slice_of(program: Wired, whole: Code, routines: Iterable[ir.Routine]) -> Wired:
    kept, stub = {*routines, *program.roots()}, memoised(_stub)
    bodies = {each: whole[each] if each in kept else stub(each) for each in program.bodies if each in whole}
    cases = {each: _with_one_stub(own, kept) for each, own in program.cases.items() if each in kept}
    # To take one of these for a constant could hide a fault.
    read = {each.field for each in whole.of_class(ir.Read, *kept)}
    return evolve(program, bodies=bodies, cases=cases, set_elsewhere=frozenset(read & written_in(whole)))


def _stub(routine: ir.Routine) -> ir.Body:
    return (note_of(routine, _STUB),)


def _with_one_stub(
    cases: Mapping[ThingDef, ir.Routine], kept: Container[ir.Routine]
) -> dict[ThingDef, ir.Routine]:
    stub = next((each for each in cases.values() if each not in kept), None)
    return {thing: stub if stub and each not in kept else each for thing, each in cases.items()}


def note_of(routine: ir.Routine, number: int) -> ir.Stmt:
    return ir.Do(routine.span, Op.NOTE_RUN, (ir.number(number),))
