"""Finds how the compiler read each stretch of text."""

from rulewright.dsl.source import Source
from rulewright.dsl.tree import Run

from .. import ir
from ..ir.ops import Op
from ..ir.walk import is_prim
from ..model import Field
from ..model.types import Type
from ..phrases.reading import Pattern, Reading
from ..phrases.scope import Scope
from ..query.analysis import Analysis
from ..stages.signatures import ActionDef, ValueDef


class Readings:
    """`mentioned` gathers the phrases that have been worded."""

    def __init__(self, program: Analysis) -> None:
        self.program = program
        self.mentioned: dict[ActionDef | ValueDef, None] = {}
        self._found: dict[tuple[Source, int], tuple[Run, Reading | Pattern, Scope]] = {}
        for entry in sorted(program.lexicon.readings or (), key=lambda entry: len(entry[0])):
            self._found[entry[0][0].span.source, entry[0][0].span.start] = entry
        self._during = {
            (run[1].span.source, run[1].span.start): reading.pattern
            for run, reading, _ in self._found.values()
            if isinstance(reading, Reading) and reading.pattern and len(run) > 1
        }

    def at(self, run: Run) -> tuple[Run, Reading | Pattern, Scope] | None:
        """The longest that starts where this run does, and ends within it."""
        entry = self._found.get((run[0].span.source, run[0].span.start)) if run else None
        return entry if entry and entry[0][-1].span.end <= run[-1].span.end else None

    def whole(self, run: Run) -> Reading | None:
        entry = self.at(run)
        return entry[1] if entry and isinstance(entry[1], Reading) and len(entry[0]) == len(run) else None

    def during(self, run: Run) -> Pattern:
        """The pattern that follows a `during`."""
        return self._during[run[0].span.source, run[0].span.start]

    def mention(self, target: ActionDef | ValueDef | Field | None) -> None:
        if isinstance(target, ActionDef | ValueDef):
            self.mentioned[target] = None


def type_of(reading: Reading) -> Type:
    """As it is written: one thing or a pile, though it may stand where a list is needed."""
    value = reading.value
    while isinstance(value, ir.Prim) and value.op in (Op.NARROW_ALL, Op.SAME) and value.type.item:
        value = value.args[0]
    is_widened = is_prim(value, Op.LIST, Op.ONE_OR_NONE) and len(value.args) == 1
    if isinstance(value, ir.Prim) and is_widened and reading.run[0].sort != "[":
        return value.args[0].type
    return reading.value.type
