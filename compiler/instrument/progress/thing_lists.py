"""Reads and builds the lists of things that a goal is about."""

from attrs import evolve

from ... import ir
from ...ir.ops import Op
from ...ir.walk import bare, conjuncts, free_locals, nodes, rewrite_all, substitute
from ...model import types
from ...stages.declarations import Declarations
from ...stages.things import copies_of, is_any_copy, members
from .gaps import choice
from .preconditions import Precondition, Preconditions, without_actor

_DEEPEST = 30


class ThingLists:
    def __init__(self, declared: Declarations, ways: Preconditions) -> None:
        self._declared, self._ways = declared, ways
        self._things = declared.kind("Thing").list_type
        # The one whose goal is being graded, or 0.
        self.scenario = 0

    def opened(self, items: ir.Expr) -> ir.Expr:
        """A list with the values that give it written out in place, as far as they can be."""
        for _ in range(_DEEPEST):
            items = bare(items, Op.OPTIONS, Op.OR_DECLINE, Op.UNIQUE)
            inner = isinstance(items, ir.Apply) and self._ways.opened(
                self._ways.case_for(items, self.scenario)
            )
            if not inner:
                break
            items = inner
        return items

    def _is_in(self, item: ir.Expr, items: ir.Expr) -> ir.Expr:
        """Without the tests that depend on who acts, which are mostly about being near enough."""
        match items := self.opened(items):
            case ir.Query(op=Op.WHERE):
                tests = rewrite_all(tuple(conjuncts(items.body)), without_actor)
                kept = (substitute(each, {items.item: item}) for each in tests)
                own = set(free_locals((item,)))
                return ir.all_of(
                    [
                        self._is_in(item, items.source),
                        *(each for each in kept if set(free_locals((each,))) <= own),
                    ]
                )
            case ir.Prim(op=Op.JOIN):
                return ir.any_of([self._is_in(item, each) for each in items.args])
        (items,) = rewrite_all((items,), without_actor)
        return (
            ir.YES if set(free_locals((items,))) - set(free_locals((item,))) else ir.test(Op.IN, item, items)
        )

    def can_be_chosen(self, way: Precondition, item: ir.Expr) -> ir.Expr:
        assert way.chosen is not None
        answer, options = way.chosen
        tests = (each for test in rewrite_all(way.tests, without_actor) for each in conjuncts(test))
        own = (
            each
            for each in tests
            if set(free_locals((each,))) <= {answer} and ir.DECLINED not in nodes([each])
        )
        return ir.all_of([self._is_in(item, options), *(substitute(each, {answer: item}) for each in own)])

    def on_offer(self, way: Precondition) -> ir.Expr:
        """The things on the board whose choice would set the way off."""
        assert way.chosen is not None
        item = ir.Local(way.chosen[0].type.present(), "it")
        test = ir.all_of([ir.test(Op.IN_PLAY, item), self.can_be_chosen(way, item)])
        return ir.Prim(self._things, Op.IF_POSSIBLE, (ir.where(item, members(item.type.of), test),))

    def or_else(self, things: ir.Expr, others: ir.Expr) -> ir.Expr:
        some = ir.Local(self._things, "some")
        once = ir.Prim(types.list_of(self._things), Op.LIST, (things,))
        return ir.Prim(
            self._things, Op.FLATTEN, (ir.each(some, once, choice(ir.test(Op.SOME, some), some, others)),)
        )

    def for_each(self, item: ir.Local, items: ir.Expr, things: ir.Expr | None) -> ir.Expr | None:
        lists = things and ir.Query(types.list_of(self._things), Op.EACH, item, items, things)
        return lists and ir.Prim(self._things, Op.FLATTEN, (lists,))

    def copies(self, thing: ir.Expr) -> ir.Expr:
        """A name with several copies stands for them all."""
        thing = bare(thing, Op.FIRST_COPY)
        if isinstance(thing, ir.Const) and is_any_copy(thing):
            return evolve(copies_of(thing, self._declared), type=self._things)
        return ir.Prim(self._things, Op.LIST, (thing,))
