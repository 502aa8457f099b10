"""Checks each `was` of a pack by comparing values, where its text differs from the old value's."""

from contextlib import suppress

from rulewright.dsl.accessors import value_of
from rulewright.dsl.diagnostics import AlreadyReported, Mistake
from rulewright.dsl.tree import span_of

from .. import ir
from ..declare.changes.guards import stale, written
from ..declare.unparse import worded
from ..model import Guard, types
from ..model.types import Tag
from ..stages.declarations import Declarations
from .builder import Lowering
from .constants import Constants, needs_a_value


def judge_guards(program: Lowering, constants: Constants) -> None:
    for guard in program.declared.guards:
        with program.report.attempt():
            _judge(program.declared, guard, constants)


def _judge(declared: Declarations, guard: Guard, constants: Constants) -> None:
    is_pile = guard.type.tag is Tag.PILE
    of = guard.type.of.list_type if is_pile else guard.type
    found = []
    for decl, amendments in guard.olds:
        actual = written(decl)
        # Either line may name a thing that the pack removes.
        with suppress(Mistake, AlreadyReported):
            value = constants.on_line(decl, of, is_pile) if decl else ir.blank(of).value
            value = constants.amended(value, of, amendments, is_pile)
            if amendments or not (decl or (needs_a_value(of) and of != types.NUMBER)):
                actual = worded(declared, value, of, quoting=True)
            if value == constants.on_line(guard.expected, of, is_pile):
                return
        found.append((actual, amendments[-1].decl if amendments else decl))
    actual, place = found[0]
    raise stale(guard.what, actual, span_of(value_of(guard.expected.line)), place.span if place else None)
