"""Compiles a condition to its distance from holding, or "gap": some points, and 0 when it holds."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import reduce

from attrs import evolve, frozen

from ... import ir
from ...ir.ops import COMPARISONS, Op
from ...ir.signatures import State
from ...ir.walk import (
    Node,
    assigned_in,
    children,
    conjuncts,
    contains,
    free_locals,
    is_prim,
    nodes,
    opposite,
    rewrite,
    substitute,
)
from ...model import types
from ...model.types import NUMBER, TRUTH, Tag
from ...stages.things import in_play, members, thing_def_of
from ...stages.wired import Wired
from .preconditions import Precondition, Preconditions

# Points for being 1 out in a number or a step away on the board, and for each thing or fact still wanted.
_UNIT = 10
_FACT = 100
# The gap of a rule that is not in force; and the most that the way to one fact can add.
_OUT_OF_REACH = 100_000
_LONGEST_WAY = 1_000
# Past so many conditions, the rest of a way is not graded. This also ends recursion.
_MOST_CONDITIONS = 1_500
_MOST_CASES = 80
_DEEPEST = 30
# A way with more loops than this, one inside another, is too roundabout to be worth its time.
_MOST_LOOPS = 2
_ZERO = ir.number(0)


@frozen
class Gap:
    """One that isn't `graded` only tells whether it holds. `things` lists those it has yet to change."""

    points: ir.Expr
    graded: bool = False
    things: ir.Expr | None = None


def things_of(gaps: Iterable[Gap]) -> ir.Expr | None:
    lists = [gap.things for gap in gaps if gap.things is not None]
    return reduce(lambda one, other: ir.derived(Op.JOIN, one, other), lists) if lists else None


class GoalDistances:
    def __init__(self, program: Wired, ways: Preconditions) -> None:
        self._program, self._declared = program, program.declared
        self._ways = ways
        self._things = program.declared.kind("Thing").list_type
        self._settings = [program.declared.core_field(name) for name in ("scenario", "campaign", "verdict")]
        self._conditions = self._depth = 0
        # The facts whose own ways are being graded.
        self._pursued: list[object] = []

    def of_way(self, way: Precondition, subject: ir.Expr) -> Gap:
        """How near the effect is to happening to `subject`."""
        self._conditions = self._conditions if self._pursued else 0
        tests = list(way.tests)
        if isinstance(way.subject, ir.Local):
            tests = [substitute(test, {way.subject: subject}) for test in tests]
            if not subject.type.of.is_a(way.subject.type.of):
                tests.insert(0, ir.test(Op.IS_A, subject, detail=way.subject.type.of))
        elif way.subject is not None:
            tests.insert(0, ir.test(Op.EQ, thing_def_of(way.subject), thing_def_of(subject)))
        others = [local for local in free_locals(tuple(tests)) if local not in free_locals((subject,))]
        if len(others) > 2 or any(
            each.type.tag is not Tag.THING or each.type.of.name == "Thing" for each in others
        ):
            return Gap(ir.number(_OUT_OF_REACH))
        fresh = {local: ir.Local(local.type.present(), local.name) for local in others}
        ranged = {test.args[0] for test in tests if is_prim(test, Op.IN)}
        present = [in_play(each, self._declared) for each in others if each not in ranged]
        gap = self.of(substitute(ir.all_of([*present, *tests]), dict(fresh)), True)
        for item in fresh.values():
            gap = self._least(item, members(item.type.of), gap)
        return gap

    def of(self, test: ir.Expr, wanted: bool) -> Gap:
        self._conditions += 1
        self._depth += 1
        has_room = self._conditions < _MOST_CONDITIONS and self._depth < _DEEPEST
        gap = self._graded(test, wanted) if has_room else None
        self._depth -= 1
        return gap or Gap(_choice(_as(test, wanted), _ZERO, ir.number(_FACT)))

    def _graded(self, test: ir.Expr, wanted: bool) -> Gap | None:
        match test:
            case ir.Const(value=value):
                return Gap(_ZERO if value == wanted else ir.number(_OUT_OF_REACH))
            case ir.Prim(op=Op.NOT, args=(inner,)):
                return self.of(inner, not wanted)
            case ir.Prim(op=Op.AND | Op.OR as op):
                parts = [_as(part, wanted) for part in conjuncts(test, op)]
                return self._all(parts) if (op is Op.AND) == wanted else self._any(parts)
            case ir.Prim(op=Op.IF, args=(which, one, other)):
                return self._either(which, self.of(one, wanted), self.of(other, wanted))
            case ir.Apply() if self._program.cases_of(test.routine):
                return self._by_cases(test, wanted)
            case ir.Apply() if (opened := self._ways.opened(test)) is not None:
                return self.of(opened, wanted)
            case ir.Prim(op=op, args=(left, right)) if op in COMPARISONS and left.type == NUMBER:
                return self._by_number(op if wanted else COMPARISONS[op], left, right)
            case ir.Prim(op=Op.SOME, args=(items,)):
                return self._some(items, lambda item: ir.YES) if wanted else self._none(items)
            case ir.Query(op=Op.ANY):
                return self.of(ir.test(Op.SOME, evolve(test, type=test.source.type, op=Op.WHERE)), wanted)
            case ir.Prim(
                op=Op.IN, args=(value, ir.Query() | ir.Prim(op=Op.PRESENT | Op.CONTENTS) as items)
            ) if wanted:
                return self._by_walking(test) or self._some(items, lambda item: ir.test(Op.EQ, item, value))
            case ir.Prim(op=Op.IN_PLAY, args=(thing,)) if not wanted:
                return self._by_ways(
                    ir.negated(test), thing, "removal", self._ways.to_removing(thing.type.of)
                )
        walk = self._by_walking(_as(test, wanted))
        if walk is None and isinstance(test, ir.Read) and self._ways.is_written(test.field):
            ways = self._ways.to_setting(test.field, ir.Const(TRUTH, wanted))
            return self._by_ways(_as(test, wanted), test.owner, test.field, ways)
        return walk

    def _all(self, parts: list[ir.Expr]) -> Gap:
        """A sum. A part that only says where the rule applies guards those after it, as `and` does."""
        gaps: list[Gap] = []
        for at, part in enumerate(parts):
            if self._is_guard(part):
                rest = self._all(parts[at + 1 :])
                gaps.append(self._either(part, rest, Gap(ir.number(_OUT_OF_REACH))))
                break
            gaps.append(self.of(part, True))
        total = reduce(_plus, [_ZERO, *(gap.points for gap in gaps)])
        facts = sum(not self._is_guard(part) for part in parts)
        return Gap(total, facts > 1 or any(gap.graded for gap in gaps), things_of(gaps))

    def _any(self, parts: list[ir.Expr]) -> Gap | None:
        """The least. An ungraded part is left out while it fails, or it would hide the others' slope."""
        gaps = [self.of(part, True) for part in parts]
        graded = [gap for gap in gaps if gap.graded]
        if not graded:
            return None
        least = Gap(_lowest([gap.points for gap in graded]), True, things_of(graded))
        # A graded fact counts here too, since the parts after it may rely on its failing.
        settled = [part for part, gap in zip(parts, gaps, strict=True) if not gap.graded or _is_fact(part)]
        return self._either(ir.any_of(settled), Gap(_ZERO), least)

    def _either(self, test: ir.Expr, one: Gap, other: Gap) -> Gap:
        if isinstance(test, ir.Const):
            return one if test.value else other
        things = None
        if one.things or other.things:
            none = ir.blank(self._things)
            things = _choice(test, one.things or none, other.things or none)
        return Gap(_choice(test, one.points, other.points), one.graded or other.graded, things)

    def _by_cases(self, call: ir.Apply, wanted: bool) -> Gap | None:
        """A computed field, which each thing may work out in its own way."""
        holder, thing_defs = call.args[0], defaultdict[ir.Routine, list[int]](list)
        for thing_def, case in self._program.cases.get(call.routine, {}).items():
            if not isinstance(holder, ir.Const) or thing_def is self._declared.thing_def_of(holder.value):
                thing_defs[case].append(thing_def.number)
        if len(thing_defs) > _MOST_CASES:
            return None
        gap = Gap(ir.number(_OUT_OF_REACH))
        for case, numbers in reversed(thing_defs.items()):
            is_it = ir.test(Op.IN, thing_def_of(holder), ir.Const(self._things, tuple(numbers)))
            gap = self._either(is_it, self.of(evolve(call, routine=case), wanted), gap)
        return gap

    def _by_number(self, op: Op, left: ir.Expr, right: ir.Expr) -> Gap | None:
        if op is Op.NE or not self._may_change(ir.test(op, left, right)):
            return None
        if is_prim(left, Op.COUNT) and right == _ZERO and op in (Op.EQ, Op.LE):
            return self._none(left.args[0])
        over, under = _minus(left, right), _minus(right, left)
        short = over if op in (Op.EQ, Op.LT, Op.LE) else under
        short = _plus(short, ir.number(1)) if op in (Op.LT, Op.GT) else short
        size = ir.extreme(Op.HIGHEST, short, under if op is Op.EQ else _ZERO)
        counts = any(is_prim(side, Op.COUNT) for side in (left, right))
        inner = assigned_in([left, right])
        owners = [
            each.owner if isinstance(each, ir.Read) else each.args[0]
            for each in nodes([left, right])
            if (isinstance(each, ir.Read) and each.owner and self._ways.is_written(each.field))
            or (isinstance(each, ir.Apply) and each.args and each.args[0].type.tag is Tag.THING)
        ]
        named = tuple(owner for owner in owners if owner and inner.isdisjoint(free_locals((owner,))))
        things = self._unless(ir.test(op, left, right), named)
        return Gap(_times(_FACT if counts else _UNIT, size), True, things)

    def _some(self, items: ir.Expr, test: Callable[[ir.Expr], ir.Expr]) -> Gap | None:
        """The gap of the item that comes nearest to being in the list and passing the test."""
        match items:
            case ir.Query(op=Op.WHERE, item=item, source=source, body=body):
                return self._some(source, lambda it: ir.all_of([substitute(body, {item: it}), test(it)]))
            case ir.Query(op=Op.EACH, item=item, source=source, body=body):
                return self._some(source, lambda it: test(substitute(body, {item: it})))
            case ir.Prim(op=Op.PRESENT, args=(source,)):
                return self._some(source, lambda it: ir.all_of([ir.test(Op.NE, it, ir.NOBODY), test(it)]))
            case ir.Prim(op=Op.CONTENTS, args=(place,)) if place.type.tag is Tag.THING:
                piece = ir.Local(self._declared.kind("Thing").type, "piece")
                tests = (each for each in conjuncts(test(piece)) if isinstance(each, ir.Prim))
                kinds = [each.args[1] for each in tests if each.op is Op.IN and each.args[0] is piece]
                if not kinds:
                    return None
                there = ir.test(Op.EQ, ir.Prim(place.type, Op.SPACE, (piece,)), place)
                return self._least(piece, kinds[0], self.of(ir.all_of([test(piece), there]), True))
        if items.type.item is None:
            return None
        item = ir.Local(items.type.item, "it")
        gap = self.of(test(item), True)
        return self._least(item, items, gap) if gap.graded else None

    def _none(self, items: ir.Expr) -> Gap | None:
        """The sum of what it takes to get each item out of the list."""
        if items.type.item is None or not self._may_change(items):
            return None
        item, source, tests = ir.Local(items.type.item, "it"), items, list[ir.Expr]()
        while isinstance(source, ir.Query) and source.op is Op.WHERE:
            tests.insert(0, substitute(source.body, {source.item: item}))
            source = source.source
        gap = self.of(ir.all_of(tests), False) if tests else Gap(_ZERO)
        things = items if item.type.tag is Tag.THING else None
        if not gap.graded:
            return Gap(_times(_FACT, ir.count(items)), True, things)
        each = ir.each(item, items, gap.points)
        return Gap(ir.numeric(Op.SUM, each), True, things)

    def _least(self, item: ir.Local, items: ir.Expr, gap: Gap) -> Gap:
        numbers = ir.each(item, items, gap.points)
        points = ir.numeric(Op.LOWEST, ir.with_item(numbers, ir.number(_OUT_OF_REACH)))
        lists = gap.things and ir.Query(types.list_of(self._things), Op.EACH, item, items, gap.things)
        return Gap(points, gap.graded, lists and ir.Prim(self._things, Op.FLATTEN, (lists,)))

    def _by_ways(self, fact: ir.Expr, thing: ir.Expr | None, key: object, ways: list[Precondition]) -> Gap:
        """A fact is as far off as the nearest rule that would make it so."""
        gaps: list[Gap] = []
        if key not in self._pursued and len(self._pursued) < 2:
            self._pursued.append(key)
            found = [self.of_way(way, thing or ir.NOBODY) for way in ways]
            gaps = [gap for gap in found if gap.graded and _loops(gap.points) <= _MOST_LOOPS]
            self._pursued.pop()
        further = _lowest([*(gap.points for gap in gaps), ir.number(_LONGEST_WAY)]) if gaps else _ZERO
        things = self._unless(fact, (thing,)) if thing else things_of(gaps)
        return Gap(_choice(fact, _ZERO, _plus(ir.number(_FACT), further)), bool(gaps), things)

    def _by_walking(self, test: ir.Expr) -> Gap | None:
        """A test of where a piece stands is as far off as the nearest space that would pass it."""
        inner = assigned_in([test])
        spots = (each for each in nodes([test]) if is_prim(each, Op.SPACE))
        spot = next((each for each in spots if inner.isdisjoint(free_locals((each,)))), None)
        if spot is None:
            return None
        there = ir.Local(spot.type.present(), "there")
        passes = rewrite(test, lambda node: there if node == spot else node)
        spaces = members(self._declared.kind("Space"))
        steps = ir.each(there, ir.where(there, spaces, passes), ir.numeric(Op.DISTANCE, spot, there))
        nearest = ir.numeric(Op.LOWEST, ir.with_item(steps, ir.number(_LONGEST_WAY // _UNIT)))
        on_board = ir.test(Op.NE, spot, ir.NOBODY)
        return Gap(_choice(on_board, _times(_UNIT, nearest), ir.number(_LONGEST_WAY)), True)

    def _unless(self, done: ir.Expr, things: tuple[ir.Expr, ...]) -> ir.Expr | None:
        listed = ir.Prim(self._things, Op.LIST, things)
        return _choice(done, ir.blank(self._things), listed) if things else None

    def _is_guard(self, test: ir.Expr) -> bool:
        match test:
            case ir.Prim(op=Op.IN_PLAY | Op.IS_A) | ir.Prim(op=Op.IN, args=(ir.Local(), ir.Read())):
                return True
            case (
                ir.Prim(op=Op.NE, args=(_, ir.NOBODY))
                | ir.Prim(op=Op.NOT, args=(ir.Prim(op=Op.EQ, args=(_, ir.NOBODY)),))
            ):
                return True
        return not self._may_change(test)

    def _may_change(self, value: ir.Expr) -> bool:
        found = nodes([value])
        fields = {each.field for each in found if isinstance(each, ir.Read)}.difference(self._settings)
        looks = any(isinstance(each, ir.Prim) and each.op.reads == {State.PLACES} for each in found)
        return looks or contains([value], ir.Apply) or any(map(self._ways.is_written, fields))


def _loops(node: Node) -> int:
    if isinstance(node, ir.Query):
        return max(_loops(node.source), 1 + _loops(node.body))
    return max(map(_loops, children(node)), default=0)


def _as(test: ir.Expr, wanted: bool) -> ir.Expr:
    return test if wanted else opposite(test)


def _is_fact(test: ir.Expr) -> bool:
    test = test.args[0] if is_prim(test, Op.NOT) else test
    return isinstance(test, ir.Read) or (is_prim(test, Op.IN_PLAY))


def _choice(test: ir.Expr, one: ir.Expr, other: ir.Expr) -> ir.Expr:
    return one if one == other else ir.Prim(one.type, Op.IF, (test, one, other))


def _plus(one: ir.Expr, other: ir.Expr) -> ir.Expr:
    return other if one == _ZERO else one if other == _ZERO else ir.numeric(Op.ADD, one, other)


def _minus(one: ir.Expr, other: ir.Expr) -> ir.Expr:
    if one == _ZERO:
        return ir.numeric(Op.NEGATE, other)
    return one if other == _ZERO else ir.numeric(Op.SUBTRACT, one, other)


def _times(factor: int, value: ir.Expr) -> ir.Expr:
    return ir.numeric(Op.MULTIPLY, ir.number(factor), value)


def _lowest(values: list[ir.Expr]) -> ir.Expr:
    numbers = ir.Prim(types.list_of(NUMBER), Op.LIST, tuple(values))
    return values[0] if len(values) == 1 else ir.numeric(Op.LOWEST, numbers)
