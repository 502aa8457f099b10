"""Lowers `choose ..., such that`: only the picks that can lead to a fitting list are offered."""

from collections.abc import Callable

from attrs import frozen

from rulewright.dsl.source import Span

from .. import ir
from ..ir.ops import Op
from ..ir.walk import substitute
from ..model import types
from ..model.types import NUMBER, TRUTH
from .commands import in_full
from .declining import declined

# Asks for one of the options, with a label for declining if that may be done.
Asking = Callable[[ir.Expr, ir.Local, str], ir.Stmt]


@frozen
class Subset:
    """A choice of `chosen` from `source` that passes `test`. `sizes` has its fewest items, and any most."""

    span: Span
    chosen: ir.Local
    source: ir.Expr
    test: ir.Expr
    sizes: tuple[ir.Expr, ...]

    def lower(self, ask: Asking, done: str, none: str, body: ir.Body, otherwise: ir.Body) -> ir.Body:
        """`none` is the label for turning the whole choice down, if that may be done."""
        span, chosen, of = self.span, self.chosen, self.chosen.type
        assert of.item is not None
        items, sizes = ir.Local(of, "among"), ir.Local(types.list_of(NUMBER), "sizes")
        usable, pick, fits = ir.Local(of, "usable"), ir.Local(of.item, "pick"), ir.Local(TRUTH, "fits")
        is_begun, can_go_on = ir.test(Op.SOME, chosen), ir.test(Op.SOME, usable)
        asking: ir.Stmt = ir.If(span, fits, (ask(usable, pick, done),), (ask(usable, pick, ""),))
        if none:
            asking = ir.If(span, is_begun, (asking,), (ask(usable, pick, none),))
        stopping = (ir.If(span, is_begun, (), (declined(span),)), ir.Break(span))
        step = (
            asking,
            ir.If(span, ir.test(Op.EQ, pick, ir.DECLINED), stopping),
            ir.Assign(span, chosen, ir.Prim(of, Op.SORTED, (ir.with_item(chosen, pick),))),
            ir.Assign(span, fits, ir.all_of([self._is_enough(sizes), self.test])),
            *self._finding(usable, items, sizes),
        )
        needed = () if none or otherwise else (in_full(span, ir.any_of([fits, can_go_on])),)
        return (
            ir.Assign(span, items, self.source),
            ir.Assign(span, sizes, ir.Prim(sizes.type, Op.LIST, self.sizes)),
            ir.Assign(span, chosen, ir.blank(of)),
            ir.Assign(
                span, fits, ir.NO if none else ir.all_of([self._is_enough(sizes), self._fits_if_empty()])
            ),
            *self._finding(usable, items, sizes),
            *needed,
            *([ir.If(span, can_go_on, (), (declined(span),))] if none else []),
            ir.While(span, can_go_on, step),
            ir.If(span, fits, body, otherwise),
        )

    def _is_enough(self, sizes: ir.Local) -> ir.Expr:
        least = ir.numeric(Op.ITEM, sizes, ir.number(1))
        return ir.test(Op.GE, ir.count(self.chosen), least)

    def _fits_if_empty(self) -> ir.Expr:
        """A test such as `highest of cards.rank < 5` can't be made of no cards, so they don't pass it."""
        tried = ir.Prim(types.list_of(TRUTH), Op.LIST, (self.test,))
        return ir.test(Op.IN, ir.YES, ir.derived(Op.IF_POSSIBLE, tried))

    def _finding(self, usable: ir.Local, items: ir.Local, sizes: ir.Local) -> ir.Body:
        """`elaborate` reads the test in this loop, and tells the search which totals it looks at."""
        span, of = self.span, self.chosen.type
        way, whole = ir.Local(types.record_of([of, of]), "way"), ir.Local(of, self.chosen.name)
        unknown = ir.blank(types.EMPTY_LIST)
        ways = ir.Prim(
            types.list_of(way.type), Op.COMPLETIONS, (items, self.chosen, sizes, unknown, unknown, ir.YES)
        )
        more = ir.Prim(of, Op.WITHOUT, (ir.Prim(of, Op.UNIQUE, (ir.slot(way, 1, of),)), usable))
        adding = ir.Assign(span, usable, ir.Prim(of, Op.JOIN, (usable, more)))
        trying = (
            ir.Assign(span, whole, ir.slot(way, 0, of)),
            ir.If(span, substitute(self.test, {self.chosen: whole}), (adding,)),
        )
        return (
            ir.Assign(span, usable, ir.blank(of)),
            ir.ForEach(span, way, ways, trying),
            ir.Assign(span, usable, ir.Prim(of, Op.SORTED, (usable,))),
        )
