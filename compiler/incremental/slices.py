"""A slice of a program has only some routines' bodies, and tells no story."""

from collections.abc import Container, Iterable, Mapping

from attrs import evolve

from .. import ir
from ..analysis.fields import written_in
from ..ir.code import Code
from ..ir.ops import Op
from ..ir.walk import Node, rewrite_statements
from ..memo import memoised
from ..model import ThingDef
from ..stages.wired import Wired


class LeftOut(Exception):
    """A routine was called that the slice doesn't have."""


class Tripwire(set[int]):
    """A slice's `Schema.ran`. Only the routines that were left out add to it."""

    def add(self, number: int) -> None:
        raise LeftOut


def slice_of(program: Wired, whole: Code, routines: Iterable[ir.Routine]) -> Wired:
    """It has any fault that the whole would have, or else it gets to a routine that was left out."""
    kept, sliced = {*routines, *program.roots()}, memoised(_sliced)
    cases = {each: _with_one_stub(own, kept) for each, own in program.cases.items() if each in kept}
    bodies = {each: whole[each] if each in kept else None for each in program.bodies if each in whole}
    # To take one of these for a constant could hide a fault.
    changing = written_in(whole).intersection(each.field for each in whole.of_class(ir.Read, *kept))
    return evolve(
        program,
        bodies={each: sliced(each, body) for each, body in bodies.items()},
        cases=cases,
        set_elsewhere=frozenset(changing),
    )


def _sliced(routine: ir.Routine, body: ir.Body | None) -> ir.Body:
    return (note_of(routine, 0),) if body is None else rewrite_statements(body, _untold)


def _untold(node: Node) -> Node | ir.Body:
    """Any other line of the story could be a fault."""
    return () if isinstance(node, ir.Note) and all(map(ir.is_plain, node.wording.values)) else node


def _with_one_stub(
    cases: Mapping[ThingDef, ir.Routine], kept: Container[ir.Routine]
) -> dict[ThingDef, ir.Routine]:
    stub = next((each for each in cases.values() if each not in kept), None)
    return {thing: stub if stub and each not in kept else each for thing, each in cases.items()}


def note_of(routine: ir.Routine, number: int) -> ir.Stmt:
    return ir.Do(routine.span, Op.NOTE_RUN, (ir.number(number),))
