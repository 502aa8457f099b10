"""What a stretch of words has been read as."""

from __future__ import annotations

from rulewright.dsl.records import frozen
from rulewright.dsl.tree import Run

from .. import ir
from ..model import Field
from ..stages.phrase import Level, Phrase
from ..stages.signatures import ActionDef, ValueDef


@frozen
class Reading:
    value: ir.Expr
    level: Level
    run: Run
    cost: int = 0
    parts: tuple[Reading, ...] = ()
    depth: int = 0
    phrase: Phrase | None = None
    # What follows `during`.
    pattern: Pattern | None = None

    def fitted(self, value: ir.Expr, cost: int) -> Reading:
        return Reading(
            value, self.level, self.run, self.cost + cost, self.parts, self.depth, self.phrase, self.pattern
        )


@frozen(eq=False)
class Pattern:
    """`test` is about `actor` and `params`, which stand for those of one use of the `target`."""

    target: ActionDef | ValueDef | Field
    actor: ir.Local
    params: tuple[ir.Local, ...]
    test: ir.Expr
    names: dict[str, ir.Expr]
    cost: int
    written: str
    # What is written in each gap, by the part's name; `actor` for what follows `by`.
    gaps: dict[str, Run]
    # The values that were read in the gaps.
    parts: tuple[Reading, ...]
