"""Finds the particular things that a clause under `until` is about."""

from .. import ir
from ..ir.ops import Op
from ..ir.walk import bare, conjuncts, free_locals
from ..model.types import Tag
from ..phrases.overloads import is_bare_name
from ..stages.declarations import Declarations
from ..stages.things import is_any_copy

_NEVER_PUT = ("Player", "Space", "Scenario", "Campaign", "Variant", "Game", "Direction", "Verdict")


def things_named(test: ir.Expr, outer: set[ir.Local], declared: Declarations) -> list[ir.Local]:
    """The clause's parts that it requires to be one thing, or in one list. A kind names no thing."""
    parts = (_part_tested(each, outer) for each in conjuncts(test))
    return [
        each for each in dict.fromkeys(parts) if each and not declared.is_among(each.type.of, *_NEVER_PUT)
    ]


def _part_tested(test: ir.Expr, outer: set[ir.Local]) -> ir.Local | None:
    match test:
        case ir.Prim(op=Op.OR):
            parts = {_part_tested(each, outer) for each in test.args}
            return parts.pop() if len(parts) == 1 else None
        case ir.Prim(op=Op.EQ | Op.IN, args=(one, other)):
            for part, named in ((bare(one), other), (bare(other), one)):
                is_a_part = isinstance(part, ir.Local) and part not in outer and part.type.tag is Tag.THING
                if is_a_part and isinstance(part, ir.Local) and _is_particular(bare(named), outer):
                    return part
    return None


def _is_particular(named: ir.Expr, outer: set[ir.Local]) -> bool:
    is_general = is_bare_name(named) or is_any_copy(named) or isinstance(named, ir.Query | ir.Apply)
    return not is_general and named != ir.NOBODY and outer.issuperset(free_locals((named,)))
