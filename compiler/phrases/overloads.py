"""Resolves the built-in comparisons and list operations by the types of their operands."""

from typing import TypeGuard

from .. import ir
from ..ir.ops import Op
from ..ir.walk import contains_chance, is_prim
from ..model import ThingDef, types
from ..model.types import Tag, Type
from ..stages.declarations import Declarations
from ..stages.phrase import Misfit
from ..stages.things import is_any_copy, kind_in, thing_def_of
from .coerce import as_list, coerce


def fitted(value: ir.Expr, wanted: Type, declared: Declarations) -> ir.Expr:
    fit = coerce(value, wanted, declared)
    if fit is None:
        raise Misfit(f"This needs {wanted.spoken}, not {value.type.spoken}.")
    return fit[0]


def listed(value: ir.Expr, declared: Declarations) -> ir.Expr:
    fit = as_list(value, declared)
    if fit is None:
        raise Misfit(f"This needs a list, not {value.type.spoken}.")
    return fit[0]


def is_bare_name(value: ir.Expr) -> bool:
    """A kind, or a thing with copies, as a list. In play it may mean only those in play."""
    return kind_in(value) is not None or (
        isinstance(value, ir.Const) and value.any_copy and not is_any_copy(value)
    )


def every(things: ir.Expr) -> ir.Expr:
    return ir.Prim(things.type, Op.SAME, (things,), "every") if is_bare_name(things) else things


def is_every(things: ir.Expr) -> bool:
    return is_prim(things, Op.SAME) and things.detail == "every"


def equal(left: ir.Expr, right: ir.Expr, declared: Declarations) -> ir.Expr:
    if is_prim(right, Op.EITHER):
        if not contains_chance(left):
            return ir.any_of(
                [equal(left, _or_namesake(each, left.type, declared), declared) for each in right.args]
            )
        once = ir.Local(left.type, "it")
        rolled = ir.Prim(types.list_of(left.type), Op.LIST, (left,))
        return ir.Query(types.TRUTH, Op.ANY, once, rolled, equal(once, right, declared))
    if kind := kind_in(right):
        if left.type.tag is Tag.THING:
            raise Misfit(f"{kind.name} is a kind. Write `is {types.with_article(kind.name)}`.")
    _require_overlap(left.type, right.type)
    if left.type.tag in (Tag.EFFECT, Tag.EITHER):
        raise Misfit(f"{left.type.spoken.capitalize()} can't be compared.")
    if Tag.LIST in (left.type.tag, right.type.tag):
        left, right = listed(left, declared), listed(right, declared)
        if _names_copies(left) or _names_copies(right):
            left, right = _thing_defs_of(left), _thing_defs_of(right)
    elif is_any_copy(left) or is_any_copy(right):
        left, right = thing_def_of(left), thing_def_of(right)
    return ir.test(Op.EQ, left, right)


def _or_namesake(value: ir.Expr, of: Type, declared: Declarations) -> ir.Expr:
    """In `way is North or East`, an own `North` of another type gives way to the library's."""
    if isinstance(value, ir.Const) and value.type.tag is Tag.THING and not types.overlap(value.type, of):
        other = declared.namesakes.get(declared.thing_def_of(value.value).name)
        return ir.thing(other) if isinstance(other, ThingDef) else value
    return value


def is_a(value: ir.Expr, sort: ir.Expr, declared: Declarations) -> ir.Expr:
    kind = kind_in(sort)
    if value.type.tag is not Tag.THING or not (
        kind or (isinstance(sort, ir.Const) and sort.type.tag is Tag.THING)
    ):
        raise Misfit("`is a` goes between a thing and the name of a kind.")
    if kind is None:
        return equal(value, sort, declared)
    _require_overlap(value.type, kind.type)
    return ir.test(Op.IS_A, value, detail=kind)


def is_in(value: ir.Expr, within: ir.Expr, declared: Declarations) -> ir.Expr:
    items = listed(within, declared)
    if items.type.item is not None:
        _require_overlap(value.type, items.type.item)
    if is_any_copy(value) or _names_copies(items):
        return ir.test(Op.IN, thing_def_of(value), _thing_defs_of(items))
    if within.type.tag is Tag.PILE:
        return ir.test(Op.EQ, ir.Prim(within.type, Op.PLACE, (value,)), within)
    return ir.test(Op.IN, value, items)


def among(wanted: ir.Expr, items: ir.Expr, declared: Declarations) -> ir.Expr:
    """The items that are also in `wanted`, with the narrower of the two types."""
    wanted, items = listed(wanted, declared), listed(items, declared)
    first, second = wanted.type.item, items.type.item
    if first is None or second is None:
        raise Misfit("This needs two lists.")
    _require_overlap(first, second)
    item = ir.Local(second, "it")
    narrower = wanted.type if types.common(first, second) == second else items.type
    return ir.Query(narrower, Op.WHERE, item, items, is_in(item, wanted, declared))


def joined(left: ir.Expr, right: ir.Expr, declared: Declarations) -> ir.Expr:
    left, right = listed(left, declared), listed(right, declared)
    both = types.common(left.type, right.type)
    if both is None:
        raise Misfit(f"{left.type.spoken.capitalize()} can't be joined to {right.type.spoken}.")
    return ir.Prim(both, Op.JOIN, (fitted(left, both, declared), fitted(right, both, declared)))


def one_or_many(value: ir.Expr, like: ir.Expr, declared: Declarations) -> ir.Expr:
    """A value as a list to add to, or take from, the list `like`."""
    if value.type.tag is not Tag.THING and (value.type.element is None or value.type == like.type.item):
        if value.type != types.EMPTY_LIST:
            return list_from([value], declared)
    return listed(value, declared)


def without(items: ir.Expr, unwanted: ir.Expr, declared: Declarations) -> ir.Expr:
    unwanted = one_or_many(unwanted, items, declared)
    _require_overlap(items.type, unwanted.type)
    return ir.derived(Op.WITHOUT_LIKE if _names_copies(unwanted) else Op.WITHOUT, items, unwanted)


def position_in(value: ir.Expr, items: ir.Expr) -> ir.Expr:
    if is_any_copy(value) or _names_copies(items):
        value, items = thing_def_of(value), _thing_defs_of(items)
    return ir.numeric(Op.POSITION, value, items)


def contains_all(items: ir.Expr, wanted: ir.Expr, declared: Declarations) -> ir.Expr:
    if _names_copies(wanted):
        items, wanted = _thing_defs_of(items), _thing_defs_of(wanted)
    return ir.negated(ir.test(Op.SOME, without(wanted, items, declared)))


def list_from(values: list[ir.Expr], declared: Declarations) -> ir.Expr:
    item: Type | None = values[0].type if values else None
    for value in values:
        item = item and types.common(item, value.type)
    if not values:
        return ir.Const(types.EMPTY_LIST, ())
    if item is None or item.tag in (Tag.EFFECT, Tag.EITHER, Tag.NOTHING):
        raise Misfit("The items of a list must be of one type: all numbers, or all things.")
    if any(value.type == types.NOTHING for value in values):
        raise Misfit("A list can't hold `nothing`. Leave it out.")
    items = ir.Prim(types.list_of(item.present()), Op.LIST, tuple(fitted(v, item, declared) for v in values))
    # As in `hand.owner`, an item that turns out to be nothing is left out.
    return ir.derived(Op.PRESENT, items) if item.optional else items


def either(left: ir.Expr, right: ir.Expr) -> ir.Expr:
    names = (Tag.THING, Tag.NUMBER)
    if left.type.tag not in (*names, Tag.EITHER) or right.type.tag not in names:
        raise Misfit("`or` goes between two conditions, or between two names after `is`.")
    earlier = left.args if is_prim(left, Op.EITHER) else (left,)
    return ir.Prim(types.EITHER, Op.EITHER, (*earlier, right))


def end_of(items: ir.Expr, op: Op) -> ir.Expr:
    """The first or last item. Of no things it is nothing; of no numbers it is a fault."""
    item = item_type(items)
    if item.tag is Tag.THING:
        return ir.Prim(item.or_nothing(), op, (items,))
    return item_at(ir.number(1) if op is Op.FIRST else ir.count(items), items)


def item_at(position: ir.Expr, items: ir.Expr) -> ir.Expr:
    item = item_type(items)
    return ir.Prim(item.or_nothing(), Op.THING_AT if item.tag is Tag.THING else Op.ITEM, (items, position))


def item_type(items: ir.Expr) -> Type:
    if items.type.item is None:
        raise Misfit("This list is always empty.")
    return items.type.item


def drawn_from(items: ir.Expr) -> ir.Expr:
    if item_type(items).tag not in (Tag.THING, Tag.NUMBER):
        raise Misfit("Chance picks among things or numbers.")
    return items


def is_hidden_read(value: ir.Expr) -> TypeGuard[ir.Read]:
    return isinstance(value, ir.Read) and value.field.is_hidden


def hidden_reads(value: ir.Expr) -> ir.Read | ir.Query | None:
    """The value as a hidden field of one thing, as in `seat.bid`, or of each, as in `Player.bid`."""
    while is_prim(value, Op.PRESENT, Op.ONE_OR_NONE, Op.LIST, Op.FLATTEN, Op.SAME) and len(value.args) == 1:
        value = value.args[0]
    is_each = isinstance(value, ir.Query) and value.op is Op.EACH and is_hidden_read(value.body)
    return value if isinstance(value, ir.Query) and is_each or is_hidden_read(value) else None


def is_known(value: ir.Expr, player: ir.Expr, declared: Declarations) -> ir.Expr:
    """Of a thing, whether the player can tell where it is; of any other field, whether it is in sight."""
    if is_hidden_read(value):
        return ir.test(Op.FIELD_KNOWN, value, player)
    if isinstance(value, ir.Read) and value.type.tag is not Tag.THING:
        return ir.YES
    return ir.test(Op.KNOWN, fitted(value, declared.kind("Thing").type, declared), player)


def _require_overlap(one: Type, other: Type) -> None:
    if not types.overlap(one, other):
        raise Misfit(f"{one.spoken[:1].upper()}{one.spoken[1:]} is never {other.spoken}.")


def _names_copies(items: ir.Expr) -> bool:
    if is_prim(items, Op.PRESENT):
        items = items.args[0]
    return is_prim(items, Op.LIST) and any(map(is_any_copy, items.args))


def _thing_defs_of(items: ir.Expr) -> ir.Expr:
    item = ir.Local(item_type(items), "it")
    return ir.Query(items.type, Op.EACH, item, items, thing_def_of(item))
