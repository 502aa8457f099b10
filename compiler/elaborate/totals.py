"""Finds the totals that a `such that` looks at, so that its search needn't try every subset."""

from attrs import define, evolve

from .. import ir
from ..ir.ops import COMPARISONS, Op
from ..ir.walk import Node, arguments, bare, children, is_prim, locals_in, rewrite, substitute
from ..model import types
from ..model.types import NUMBER, TRUTH, Tag
from ..stages.lowered import Lowered
from .blocks import Blocks

_NUMBERS = types.list_of(NUMBER)
_TOTAL = types.record_of([_NUMBERS, _NUMBERS, TRUTH])
_MOST_VALUES_OPENED = 20
# The comparisons that fail once the total on their left, or on their right, has passed the other side.
_LIMITS = ((Op.EQ, Op.LE, Op.LT), (Op.EQ, Op.GE, Op.GT))


def find_totals(program: Lowered, blocks: Blocks) -> None:
    def summarised(loop: Node) -> Node:
        match loop:
            case ir.ForEach(
                source=ir.Prim(op=Op.COMPLETIONS, args=(items, chosen, sizes, *_)) as search,
                body=(ir.Assign(local=whole), ir.If(test=test)),
            ):
                found = _Totals(program, blocks, whole)
                found.read(test)
                return evolve(
                    loop, source=evolve(search, args=(items, chosen, sizes, *found.operands(items)))
                )
        return loop

    for routine in blocks.holding(lambda loop: is_prim(loop.source, Op.COMPLETIONS), ir.ForEach):
        blocks.rewrite_statements(routine, summarised)


@define
class _Total:
    """`bounds` has what it is compared with, or is None if it has any other use."""

    value: ir.Expr
    bounds: list[ir.Expr] | None
    is_limit: bool


class _Totals:
    def __init__(self, program: Lowered, blocks: Blocks, chosen: ir.Local) -> None:
        self._program, self._blocks, self._chosen = program, blocks, chosen
        self._totals: list[_Total] = []
        self._sets: list[ir.Expr] = []
        self._tells_all_apart = False
        self._opened = 0
        # The items of the queries around what is being read.
        self._inner: list[ir.Local] = []

    def read(self, test: ir.Expr) -> None:
        self._read(rewrite(test, self._opening), must_hold=True)

    def operands(self, items: ir.Expr) -> tuple[ir.Expr, ...]:
        def for_each(value: ir.Expr) -> ir.Expr:
            assert items.type.item is not None
            item = ir.Local(items.type.item, "it")
            alone = substitute(value, {self._chosen: ir.Prim(items.type, Op.LIST, (item,))})
            return ir.Query(types.list_of(value.type), Op.EACH, item, items, alone)

        totals: list[ir.Expr] = []
        for total in self._totals:
            listed = ir.Prim(_NUMBERS, Op.LIST, tuple(total.bounds or ()))
            bounds = ir.derived(Op.IF_POSSIBLE, listed) if total.bounds else ir.blank(_NUMBERS)
            totals.append(ir.record(for_each(total.value), bounds, ir.Const(TRUTH, total.is_limit)))
        sets = [for_each(ir.retyped(each, _NUMBERS)) for each in self._sets]
        return (
            _listed(totals, _TOTAL),
            _listed(sets, types.list_of(_NUMBERS)),
            ir.Const(TRUTH, self._tells_all_apart),
        )

    def _opening(self, node: Node) -> Node:
        """A value or a test of one line is read as if it stood here, unless a rule changes it."""
        if not isinstance(node, ir.Apply) or self._is_apart(node) or self._opened == _MOST_VALUES_OPENED:
            return node
        value = self._blocks.values.get(node.routine)
        match self._program.bodies[node.routine]:
            case (ir.Return(value=ir.Expr() as given),) if value and not self._program.modifiers[value]:
                self._opened += 1
                return rewrite(substitute(given, arguments(node, node.routine)), self._opening)  # type: ignore[no-any-return]
        return node

    def _read(self, node: ir.Expr, must_hold: bool = False) -> None:
        if self._is_apart(node):
            return
        match node:
            case ir.Prim(op=Op.AND):
                for part in node.args:
                    self._read(part, must_hold)
            case ir.Prim(op=op) if op in COMPARISONS and self._compares_a_total(node, must_hold):
                pass
            case _ if self._is_a_total(node):
                self._totals.append(_Total(node, None, False))
            case ir.Prim(op=Op.SOME, args=(items,)) if self._is_itemwise(items):
                self._totals.append(_Total(ir.count(items), [ir.number(0)], False))
            case (
                ir.Prim(op=Op.HIGHEST | Op.LOWEST, args=(items,))
                | ir.Prim(op=Op.COUNT, args=(ir.Prim(op=Op.UNIQUE, args=(items,)),))
            ) if self._is_itemwise(items) and items.type.shape in ("*number", "*thing"):
                self._sets.append(items)
            case ir.Prim(op=Op.IN, args=(value, items)) if self._is_fixed(value) and self._is_itemwise(items):
                self._totals.append(_Total(ir.numeric(Op.OCCURRENCES, items, value), [ir.number(0)], False))
            case ir.Local():
                self._tells_all_apart = True
            case _:
                inner = [node.item] if isinstance(node, ir.Query) else []
                self._inner += inner
                for child in children(node):
                    assert isinstance(child, ir.Expr)
                    self._read(child)
                del self._inner[len(self._inner) - len(inner) :]

    def _compares_a_total(self, test: ir.Prim, must_hold: bool) -> bool:
        for side, (total, other) in enumerate((test.args, test.args[::-1])):
            if self._is_a_total(total) and self._is_fixed(other) and other.type.tag is Tag.NUMBER:
                self._totals.append(_Total(total, [other], must_hold and test.op in _LIMITS[side]))
                return True
        return False

    def _is_a_total(self, value: ir.Expr) -> bool:
        """Whether that of two lists together is the sum of that of each."""
        if is_prim(value, Op.ADD, Op.SUBTRACT):
            return all(map(self._is_a_total, value.args))
        return is_prim(value, Op.SUM, Op.COUNT) and self._is_itemwise(value.args[0])

    def _is_itemwise(self, items: ir.Expr) -> bool:
        """Whether what each chosen item brings to this list is the same whatever else is chosen."""
        match bare(items):
            case ir.Query(op=Op.WHERE | Op.EACH, source=source, body=body):
                return self._is_fixed(body) and self._is_itemwise(source)
            case ir.Prim(op=Op.PRESENT | Op.FLATTEN, args=(source,)):
                return self._is_itemwise(source)
            case other:
                return other is self._chosen

    def _is_apart(self, value: ir.Expr) -> bool:
        return self._chosen not in locals_in([value])

    def _is_fixed(self, value: ir.Expr) -> bool:
        """Whether it can be worked out before the search."""
        return {self._chosen, *self._inner}.isdisjoint(locals_in([value]))


def _listed(values: list[ir.Expr], of: types.Type) -> ir.Expr:
    return ir.Prim(types.list_of(of), Op.LIST, tuple(values)) if values else ir.blank(types.EMPTY_LIST)
