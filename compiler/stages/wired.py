"""The program once each action and value has been built around its rules."""

from __future__ import annotations

from attrs import Factory, define, evolve

from .. import ir
from ..model import Field
from .lowered import Lowered
from .signatures import ValueDef


@define(eq=False, repr=False, kw_only=True)
class Wired(Lowered):
    # What the runtime and the example runner start from, by name.
    entries: dict[str, ir.Routine] = Factory(dict)
    # The routines by which a view reads fields as the rules see them, and the values that it shows.
    shown: list[tuple[Field, ir.Routine]] = Factory(list)
    shown_values: list[ValueDef] = Factory(list)
    # Whether views show each thing's text, and the game's own fields that never change.
    shows_constants: bool = True
    checkpoint: ir.Routine | None = None
    # For each `as soon as` clause, the test of whether it has anything to do.
    lookouts: list[ir.Routine] = Factory(list)
    # In a slice, the fields that change in the whole program.
    set_elsewhere: frozenset[Field] = frozenset()
    # How many times over its loops and routines count their steps.
    step_weight: int = 1

    def copy(self) -> Wired:
        return evolve(self, **self.parts())

    def roots(self) -> list[ir.Routine]:
        """Every routine that the runtime or a tool may call."""
        steps = [step.routine for example in self.examples for step in example.steps if step.routine]
        shown = [value.routine for value in self.shown_values] + [reader for _, reader in self.shown]
        shown += [each.routine for each in self.displays]
        return [*self.entries.values(), *shown, *steps, *(check.routine for check in self.checks)]
