"""A condition's distance from holding, and the arithmetic that builds one."""

from collections.abc import Iterable
from functools import reduce

from attrs import frozen

from ... import ir
from ...ir.ops import Op
from ...model import types
from ...model.types import NUMBER

# The gap of a rule that is not in force.
OUT_OF_REACH = 100_000
ZERO = ir.number(0)


@frozen
class Gap:
    """One that isn't `graded` only tells whether it holds. `things` lists those it has yet to change."""

    points: ir.Expr
    graded: bool = False
    things: ir.Expr | None = None
    # Whether it is only about where pieces stand.
    is_spatial: bool = False
    # If it is the least of several things' gaps: their sum.
    total: ir.Expr | None = None


def things_of(gaps: Iterable[Gap]) -> ir.Expr | None:
    lists = [gap.things for gap in gaps if gap.things is not None]
    return reduce(lambda one, other: ir.derived(Op.JOIN, one, other), lists) if lists else None


def in_reach(points: ir.Expr) -> ir.Expr:
    """0 for a gap that is out of reach."""
    far = ir.number(OUT_OF_REACH)
    return ir.numeric(Op.MODULO, ir.extreme(Op.LOWEST, points, far), far)


def choice(test: ir.Expr, one: ir.Expr, other: ir.Expr) -> ir.Expr:
    return one if one == other else ir.Prim(one.type, Op.IF, (test, one, other))


def plus(one: ir.Expr, other: ir.Expr) -> ir.Expr:
    return other if one == ZERO else one if other == ZERO else ir.numeric(Op.ADD, one, other)


def minus(one: ir.Expr, other: ir.Expr) -> ir.Expr:
    if one == ZERO:
        return ir.numeric(Op.NEGATE, other)
    return one if other == ZERO else ir.numeric(Op.SUBTRACT, one, other)


def times(factor: int, value: ir.Expr) -> ir.Expr:
    return ir.numeric(Op.MULTIPLY, ir.number(factor), value)


def lowest(values: list[ir.Expr]) -> ir.Expr:
    numbers = ir.Prim(types.list_of(NUMBER), Op.LIST, tuple(values))
    return values[0] if len(values) == 1 else ir.numeric(Op.LOWEST, numbers)
