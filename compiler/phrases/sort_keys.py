"""Builds `ordered by`, `with the highest` and `with the lowest` over several keys, joined by `then`."""

from attrs import evolve

from .. import ir
from ..ir.ops import Op
from ..ir.walk import is_prim
from ..model.types import NUMBER, Tag
from ..stages.phrase import Misfit

# A list that a `then` may go on from is wrapped in a note of the way that its first key ran.
_NOTES = {Op.ORDERED: "then in order", Op.WITH_LOWEST: "then lowest", Op.WITH_HIGHEST: "then highest"}
_DESCENDING = "then in reverse"


def as_key(key: ir.Expr) -> ir.Expr:
    """Things count in the order in which they were declared, and `no` comes before `yes`."""
    if key.type.tag is Tag.TRUTH:
        return ir.Prim(NUMBER, Op.IF, (key, ir.number(1), ir.number(0)))
    if key.type.tag not in (Tag.NUMBER, Tag.THING):
        raise Misfit(
            f"A list can be put in order by a number, a thing or a test, but not by {key.type.spoken}."
        )
    return ir.retyped(key, NUMBER)


def ordered_from(end: str, items: ir.Expr, key: ir.Expr, item: ir.Local) -> ir.Expr:
    """`ordered by the highest ...`."""
    is_descending = end == "highest"
    query = ir.Query(items.type, Op.ORDERED, item, items, _signed(key, is_descending))
    return _noted(query, _DESCENDING if is_descending else _NOTES[Op.ORDERED])


def then_by(end: str, items: ir.Expr, key: ir.Expr, item: ir.Local) -> ir.Expr:
    """With no `end`, the key runs the same way as the first."""
    query, note = keyed(items)
    if query is None:
        raise Misfit("`then` gives a further key to `ordered by`, `with the highest` or `with the lowest`.")
    is_highest = end == "highest" if end else note in (_DESCENDING, _NOTES[Op.WITH_HIGHEST])
    if query.op is Op.ORDERED:
        return _noted(_with_last_key(query, item, _signed(key, is_highest)), note)
    op = Op.WITH_HIGHEST if is_highest else Op.WITH_LOWEST
    return _noted(ir.Query(items.type, op, item, query, as_key(key)), note)


def keyed(items: ir.Expr) -> tuple[ir.Query | None, str]:
    """The query that a `then` would go on from, and the way that its first key ran."""
    if _is_noted(items):
        assert isinstance(items, ir.Prim) and isinstance(items.args[0], ir.Query)
        return items.args[0], items.detail_as(str)
    return (items, _NOTES[items.op]) if isinstance(items, ir.Query) and items.op in _NOTES else (None, "")


def _with_last_key(query: ir.Query, item: ir.Local, key: ir.Expr) -> ir.Query:
    """Sorting is stable, so the last key is the first to be sorted by."""
    source = query.source
    if is_prim(source, Op.SAME) and source.detail == "later keys":
        assert isinstance(source.args[0], ir.Query)
        inner = _with_last_key(source.args[0], item, key)
    else:
        inner = ir.Query(query.type, Op.ORDERED, item, source, key)
    return evolve(query, source=_noted(inner, "later keys"))


def _signed(key: ir.Expr, is_descending: bool) -> ir.Expr:
    return ir.numeric(Op.NEGATE, as_key(key)) if is_descending else as_key(key)


def _noted(query: ir.Query, note: str) -> ir.Expr:
    return ir.Prim(query.type, Op.SAME, (query,), note)


def _is_noted(items: ir.Expr) -> bool:
    return is_prim(items, Op.SAME) and items.detail in (*_NOTES.values(), _DESCENDING)
