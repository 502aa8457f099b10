"""Charges steps for list operations, and inserts the checks on the length of lists.

The cost of a list that is sure to be short is estimated, in `count_steps.py`. Any other is measured.
"""

from attrs import evolve

from rulewright.runtime.meter import COPIED_IN_A_STEP

from .. import ir
from ..analysis.list_lengths import ListLengths, depth_of
from ..ir.code import Code
from ..ir.ops import HANDLED_IN_A_STEP, SEARCHED_IN_A_STEP, Op
from ..ir.signatures import Trait
from ..ir.walk import Node, has_trait, is_prim, rewrite_all
from ..model.types import Tag
from ..stages.declarations import Declarations

# A list that is sure to be no longer than this is made without a check, and one that is sure to cost no
# more steps is gone over without one.
_SHORT, _FREE_STEPS = 2_000, 4

# What a list that is measured counts for beside that, since a few items come to no step at all.
_ROUNDED_AWAY = 0.25
# The lists that a loop makes and keeps fill the memory, so they cost more than the time that they take.
_KEPT, _TOO_SMALL_TO_MATTER = 8, 100


def weighed(items: ir.Expr, in_a_step: int, free: int = 0) -> ir.Expr:
    """Counts a step for every so many items. A list of up to `free` items needn't be looked at."""
    return ir.Prim(items.type, Op.WEIGHED, (items, ir.number(in_a_step)), max(free, (in_a_step - 1) // 2))


def unmeasured_steps(node: ir.Prim | ir.Do, lengths: ListLengths) -> float:
    """The most that this operation could cost and not be counted for."""
    if has_trait(node, Trait.COPIES):
        return lengths.of(node) / COPIED_IN_A_STEP if lengths.of(node) <= _SHORT else _ROUNDED_AWAY
    sizes = ((lengths.in_all(node.args[at]), rate) for at, rate in _rates_of(node))
    return sum(size / rate if size <= _FREE_STEPS * rate else _ROUNDED_AWAY for size, rate in sizes)


def within_the_limit(node: Node, lengths: ListLengths) -> Node:
    """Checks a list that has just been made, unless it is sure to be short. The check counts its cost."""
    match node:
        case ir.ForEach(source=ir.Prim(op=Op.CAPPED, args=(ir.Prim(op=Op.NUMBERS) as numbers,))):
            # To an author, this is counting and not a list.
            return evolve(node, source=numbers)
        case ir.Prim(op=Op.FLATTEN, args=(lists,)) if lengths.in_all(lists) > _SHORT:
            return evolve(node, args=(_capped(_unchecked(lists)),))
        case ir.Query(op=Op.EACH) if depth_of(node.type) > 1 and lengths.in_all(node) > _SHORT:
            is_small = lengths.in_all(node.body) <= _TOO_SMALL_TO_MATTER
            return _capped(node if is_small else evolve(node, body=weighed(node.body, _KEPT)))
        case ir.Prim(op=Op.JOIN) if lengths.in_all(node) > _SHORT:
            parts = (_unchecked(arg) if is_prim(_unchecked(arg), Op.JOIN) else arg for arg in node.args)
            return _capped(evolve(node, args=tuple(parts)))
        case ir.Prim(op=Op.LIST, args=(_,)):
            pass
        case ir.Prim(op=op) if Trait.GROWS in op.traits or (
            op in (Op.LIST, Op.REPLACED) and depth_of(node.type) > 1
        ):
            return _capped(node) if lengths.in_all(node) > _SHORT else node
    return node


def charge_for_lists(declared: Declarations, code: Code, lengths: ListLengths) -> Code:
    """Comes after the passes that look for these operations, and after sets have taken over some searches."""
    return code if declared.as_released else code.each(_charged, lengths)


def _charged(lengths: ListLengths, _: ir.Routine, body: ir.Body) -> ir.Body:
    def weighing(node: Node) -> Node:
        match node:
            case ir.Prim(op=Op.TAKE) if lengths.of(node) > _SHORT:
                return weighed(node, COPIED_IN_A_STEP)
            case ir.Prim() | ir.Do() if rates := _rates_of(node):
                args = list(node.args)
                for at, rate in rates:
                    args[at] = measured(args[at], rate)
                return evolve(node, args=tuple(args))
            case ir.Note(wording=wording):
                values = tuple(measured(value, HANDLED_IN_A_STEP) for value in wording.values)
                return evolve(node, wording=evolve(wording, values=values))
        return node

    def measured(items: ir.Expr, rate: int) -> ir.Expr:
        if lengths.in_all(items) <= _FREE_STEPS * rate or _is_literal(items):
            return items
        if depth_of(items.type) == 1:
            return weighed(items, rate, 2 * HANDLED_IN_A_STEP)
        # An item that is a list takes longer, and the check on its length counts what it holds.
        return weighed(_capped(_unchecked(items)), max(1, rate // 8))

    return rewrite_all(body, weighing)


def _rates_of(node: ir.Prim | ir.Do) -> list[tuple[int, int]]:
    """The position and rate of each operand that is a list to go over."""
    rates = node.op.per_step
    if node.op is Op.WITHOUT and _is_literal(node.args[1]) and depth_of(node.args[0].type) == 1:
        rates = (SEARCHED_IN_A_STEP,)
    elif node.op is Op.RANDOM_ITEM and node.args[0].type.shape == "*thing":
        # Secrecy has to note what it might have been.
        rates = (HANDLED_IN_A_STEP,)
    return [(at, rate) for at, rate in enumerate(rates) if rate and node.args[at].type.tag is Tag.LIST]


def _is_literal(items: ir.Expr) -> bool:
    return is_prim(items, Op.LIST) and depth_of(items.type) == 1


def _capped(items: ir.Expr) -> ir.Expr:
    depth = depth_of(items.type)
    if depth == 1:
        return ir.derived(Op.CAPPED, items)
    return ir.derived(Op.CAPPED_WITHIN, items, ir.number(depth))


def _unchecked(items: ir.Expr) -> ir.Expr:
    return items.args[0] if is_prim(items, Op.CAPPED, Op.CAPPED_WITHIN) else items
