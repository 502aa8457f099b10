"""Implicit conversions of a value to the type that a gap wants. The cheapest reading wins."""

from .. import ir
from ..ir.ops import Op
from ..model import types
from ..model.types import Tag, Type
from ..stages.declarations import Declarations
from ..stages.things import copies_of

AS_LIST = 1
AS_NARROWER_KIND = 2

Fit = tuple[ir.Expr, int]


def coerce(value: ir.Expr, wanted: Type, declared: Declarations, written: str = "") -> Fit | None:
    have = value.type
    if wanted.tag is Tag.LIST:
        return _to_list(value, wanted, declared)
    if wanted.tag is Tag.THING and have.tag is Tag.NOTHING:
        return (ir.Const(wanted, 0), 0) if wanted.optional else None
    if wanted.tag != have.tag:
        return None
    if wanted.tag is Tag.PILE:
        return (value, 0) if have.of.is_a(wanted.of) else None
    if wanted.tag is not Tag.THING:
        return value, 0
    if have.optional and not wanted.optional:
        value = ir.Prim(have.present(), Op.NEED, (value,), written)
    if have.of.is_a(wanted.of):
        return value, 0
    if wanted.of.is_a(have.of) and not isinstance(value, ir.Const):
        narrower = types.thing(wanted.of, value.type.optional)
        return ir.Prim(narrower, Op.NARROW, (value,), wanted.of), AS_NARROWER_KIND
    return None


def as_list(value: ir.Expr, declared: Declarations) -> Fit | None:
    """A pile gives its contents, a name all its copies, and any other thing a list of one."""
    have = value.type
    if have.tag is Tag.LIST:
        return value, 0
    if have.tag is Tag.PILE:
        return ir.Prim(have.of.list_type, Op.CONTENTS, (value,)), 0
    if have.tag is not Tag.THING:
        return None
    listed = types.list_of(have.present())
    if isinstance(value, ir.Const) and value.value:
        return copies_of(value, declared), AS_LIST
    return ir.Prim(listed, Op.ONE_OR_NONE if have.optional else Op.LIST, (value,)), AS_LIST


def _to_list(value: ir.Expr, wanted: Type, declared: Declarations) -> Fit | None:
    fit = as_list(value, declared)
    if fit is None:
        return None
    listed, cost = fit
    have, want = listed.type.item, wanted.item
    if have is None:
        return ir.Const(wanted, ()), cost
    if want is None or types.common(have, want) == want:
        return fit
    if have.tag is want.tag is Tag.PILE and have.of.is_a(want.of):
        return fit
    if have.tag is want.tag is Tag.THING and want.of.is_a(have.of) and not isinstance(listed, ir.Const):
        return ir.Prim(wanted, Op.NARROW_ALL, (listed,), want.of), cost + AS_NARROWER_KIND
    return None
