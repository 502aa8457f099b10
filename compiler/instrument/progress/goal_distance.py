"""Compiles a condition to its distance from holding, or "gap": some points, and 0 when it holds."""

from collections import defaultdict
from collections.abc import Callable
from functools import reduce

from attrs import evolve

from ... import ir
from ...ir.ops import COMPARISONS, Op
from ...ir.signatures import State
from ...ir.walk import (
    Node,
    assigned_in,
    bare,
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
from ...model.types import NUMBER, TRUTH, Tag
from ...stages.things import in_play, members, thing_def_of
from ...stages.wired import Wired
from .gaps import OUT_OF_REACH, ZERO, Gap, choice, in_reach, lowest, minus, plus, things_of, times
from .preconditions import Precondition, Preconditions
from .thing_lists import ThingLists

# Points for being 1 out in a number or a step away on the board, and for each thing or fact still wanted.
_UNIT = 10
_FACT = 100
# For being 1 out in a number that goes up a step at a time, by the players' own doing.
_DEED = 200
# The gap of a piece that can't get there.
_LONGEST_WAY = 1_000
# Past so many conditions, the rest of a way is not graded. This also ends recursion.
_MOST_CONDITIONS = 1_500
_MOST_CASES = 80
_DEEPEST = 30
# A way with more loops than this, one inside another, is too roundabout to be worth its time.
_MOST_LOOPS = 5


class GoalDistances:
    def __init__(self, program: Wired, ways: Preconditions) -> None:
        self._program, self._declared = program, program.declared
        self._ways, self._lists = ways, ThingLists(program.declared, ways)
        self._things = program.declared.kind("Thing").list_type
        self._settings = [program.declared.core_field(name) for name in ("scenario", "campaign", "verdict")]
        self._conditions = self._depth = 0
        # The facts whose own ways are being graded.
        self._pursued: list[object] = []
        # Whether the players are after it, so that their own choices lead to it.
        self._is_wanted = False

    def of_ending(self, way: Precondition, subject: ir.Expr, is_wanted: bool) -> Gap:
        self._is_wanted = is_wanted
        self._conditions, self._lists.scenario = 0, self._ways.scenario_in(way.tests)
        gap = self.of_way(way, subject)
        return self._either(self._ways.is_reached(way.routine), gap, Gap(ir.number(OUT_OF_REACH)))

    def of_removing(self, thing: ir.Local, way: Precondition) -> Gap:
        self._conditions, self._lists.scenario, self._is_wanted = 0, 0, False
        return self.of_way(way, thing)

    def of_way(self, way: Precondition, subject: ir.Expr) -> Gap:
        """How near the effect is to happening to `subject`."""
        tests = list(way.tests)
        if isinstance(way.subject, ir.Local):
            tests = [substitute(test, {way.subject: subject}) for test in tests]
            if subject.type.kind and not subject.type.of.overlaps(way.subject.type.of):
                return Gap(ir.number(OUT_OF_REACH))
            if not subject.type.of.is_a(way.subject.type.of):
                tests.insert(0, ir.test(Op.IS_A, subject, detail=way.subject.type.of))
        elif way.subject is not None:
            tests.insert(0, ir.test(Op.EQ, thing_def_of(way.subject), thing_def_of(subject)))
        others = [local for local in free_locals(tuple(tests)) if local not in free_locals((subject,))]
        if len(others) > 2 or any(
            each.type.tag is not Tag.THING or each.type.of.name == "Thing" for each in others
        ):
            return Gap(ir.number(OUT_OF_REACH))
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
        return gap or Gap(choice(_as(test, wanted), ZERO, ir.number(_FACT)))

    def _graded(self, test: ir.Expr, wanted: bool) -> Gap | None:
        match test:
            case ir.Const(value=value):
                return Gap(ZERO if value == wanted else ir.number(OUT_OF_REACH))
            case ir.Prim(op=Op.NOT, args=(inner,)):
                return self.of(inner, not wanted)
            case ir.Prim(op=Op.AND | Op.OR as op):
                parts = [_as(part, wanted) for part in conjuncts(test, op)]
                return self._all(parts) if (op is Op.AND) == wanted else self._any(parts)
            case ir.Prim(op=Op.IF, args=(which, one, other)):
                return self._either(which, self.of(one, wanted), self.of(other, wanted))
            case ir.Apply() if (own := self._ways.case_for(test, self._lists.scenario)) is not test:
                return self.of(own, wanted)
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
                ways = self._ways.to_removing(bare(thing).type.of, self._lists.scenario)
                return self._by_ways(ir.negated(test), bare(thing), "removal", ways)
        walk = self._by_walking(_as(test, wanted))
        if walk is None and isinstance(test, ir.Read) and self._ways.is_written(test.field):
            ways = self._ways.to_setting(test.field, ir.Const(TRUTH, wanted), self._lists.scenario)
            return self._by_ways(_as(test, wanted), test.owner, test.field, ways)
        return walk

    def _all(self, parts: list[ir.Expr]) -> Gap:
        """A sum. A part that only says where the rule applies guards those after it, as `and` does."""
        gaps: list[Gap] = []
        for at, part in enumerate(parts):
            if self._is_guard(part):
                rest = self._all(parts[at + 1 :])
                gaps.append(self._either(part, rest, Gap(ir.number(OUT_OF_REACH))))
                break
            gaps.append(self.of(part, True))
        facts = sum(not self._is_guard(part) for part in parts)
        first, last = ([each for each in gaps if each.is_spatial == is_last] for is_last in (False, True))
        if len(gaps) == 1:
            return evolve(gaps[0], graded=facts > 1 or gaps[0].graded)
        before, after = (reduce(plus, [ZERO, *(gap.points for gap in each)]) for each in (first, last))
        if last and any(each.graded for each in first):
            # Where to stand comes last, or it would hold the pieces back from all else.
            waiting = Gap(plus(before, ir.number(_LONGEST_WAY // 2)), True, self._in_turn(first))
            return self._either(ir.test(Op.GT, before, ZERO), waiting, Gap(after, True, things_of(last)))
        return Gap(
            plus(before, after),
            facts > 1 or any(gap.graded for gap in gaps),
            self._in_turn(gaps),
            bool(last),
        )

    def _in_turn(self, gaps: list[Gap]) -> ir.Expr | None:
        """The things of the first that has any left, since authors list steps in their order."""
        lists = [gap.things for gap in gaps if gap.things is not None]
        return reduce(lambda later, one: self._lists.or_else(one, later), reversed(lists)) if lists else None

    def _any(self, parts: list[ir.Expr]) -> Gap | None:
        """The least. An ungraded part is left out while it fails, or it would hide the others' slope."""
        gaps = [self.of(part, True) for part in parts]
        graded = [gap for gap in gaps if gap.graded]
        if not graded:
            return None
        least = Gap(lowest([gap.points for gap in graded]), True, things_of(graded))
        # A graded fact counts here too, since the parts after it may rely on its failing.
        settled = [part for part, gap in zip(parts, gaps, strict=True) if not gap.graded or _is_fact(part)]
        return self._either(ir.any_of(settled), Gap(ZERO), least)

    def _either(self, test: ir.Expr, one: Gap, other: Gap) -> Gap:
        if isinstance(test, ir.Const):
            return one if test.value else other
        things = None
        if one.things or other.things:
            none = ir.blank(self._things)
            things = choice(test, one.things or none, other.things or none)
        total = choice(test, one.total or ZERO, other.total or ZERO) if one.total or other.total else None
        points, is_spatial = choice(test, one.points, other.points), one.is_spatial or other.is_spatial
        return Gap(points, one.graded or other.graded, things, is_spatial, total)

    def _by_cases(self, call: ir.Apply, wanted: bool) -> Gap | None:
        """A computed field, which each thing may work out in its own way."""
        holder, thing_defs = call.args[0], defaultdict[ir.Routine, list[int]](list)
        for thing_def, case in self._program.cases.get(call.routine, {}).items():
            if not isinstance(holder, ir.Const) or thing_def is self._declared.thing_def_of(holder.value):
                thing_defs[case].append(thing_def.number)
        if len(thing_defs) > _MOST_CASES:
            return None
        gap = Gap(ir.number(OUT_OF_REACH))
        for case, numbers in reversed(thing_defs.items()):
            is_it = ir.test(Op.IN, thing_def_of(holder), ir.Const(self._things, tuple(numbers)))
            outer = self._lists.scenario
            self._lists.scenario = (
                numbers[0] if len(numbers) == 1 and self._ways.is_scenario(holder) else outer
            )
            gap = self._either(is_it, self.of(evolve(call, routine=case), wanted), gap)
            self._lists.scenario = outer
        return gap

    def _by_number(self, op: Op, left: ir.Expr, right: ir.Expr) -> Gap | None:
        if op is Op.NE or not self._may_change(ir.test(op, left, right)):
            return None
        if is_prim(left, Op.COUNT) and right == ZERO and op in (Op.EQ, Op.LE):
            return self._none(left.args[0])
        if is_prim(left, Op.COUNT) and is_prim(right, Op.COUNT) and op in (Op.EQ, Op.GE):
            if every := self._every(right.args[0], left.args[0]):
                return every
        over, under = minus(left, right), minus(right, left)
        short = over if op in (Op.EQ, Op.LT, Op.LE) else under
        short = plus(short, ir.number(1)) if op in (Op.LT, Op.GT) else short
        size = ir.extreme(Op.HIGHEST, short, under if op is Op.EQ else ZERO)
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
        if self._is_wanted and isinstance(left, ir.Read) and left.owner is None:
            ways = self._ways.to_counting(
                left.field, Op.SUBTRACT if op in (Op.LT, Op.LE) else Op.ADD, self._lists.scenario
            )
            if offers := things_of(Gap(ZERO, things=self._lists.on_offer(way)) for way in ways if way.chosen):
                return Gap(
                    times(_DEED, size),
                    True,
                    choice(ir.test(op, left, right), ir.blank(self._things), offers),
                )
        gap = Gap(times(_FACT if counts else _UNIT, size), True, things)
        return self._behind_shields(ir.test(op, left, right), named[0], gap) if len(named) == 1 else gap

    def _behind_shields(self, done: ir.Expr, thing: ir.Expr, gap: Gap) -> Gap:
        """A rule about a target that counts other things is taken to protect it, so those go first."""
        thing = bare(thing, Op.FIRST_COPY)
        if not (self._is_wanted and isinstance(thing, ir.Const)):
            return gap
        for items in self._ways.shields_of(thing, self._lists.scenario):
            if (shields := self._none(items)) and shields.things:
                first = self._in_turn([shields, gap])
                gap = self._either(done, gap, Gap(plus(gap.points, times(2, shields.points)), True, first))
        return gap

    def _some(self, items: ir.Expr, test: Callable[[ir.Expr], ir.Expr]) -> Gap | None:
        """The gap of the item that comes nearest to being in the list and passing the test."""
        match items := self._lists.opened(items):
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

    def _every(self, items: ir.Expr, passing: ir.Expr) -> Gap | None:
        """For a list that must be as long as `items`, of which it is a part."""
        passing, items = self._lists.opened(passing), self._lists.opened(items)
        if not (isinstance(passing, ir.Query) and passing.op is Op.WHERE and items.type.item):
            return None
        item = ir.Local(items.type.item, "it")
        gap = self.of(substitute(passing.body, {passing.item: item}), True)
        capped = ir.extreme(Op.LOWEST, gap.points, ir.number(_FACT))
        return (
            Gap(ir.numeric(Op.SUM, ir.each(item, items, capped)), True, None, gap.is_spatial)
            if gap.graded
            else None
        )

    def _none(self, items: ir.Expr) -> Gap | None:
        """The sum of what it takes to get each item out of the list."""
        if items.type.item is None or not self._may_change(items):
            return None
        source, queries = self._lists.opened(items), list[ir.Query]()
        while isinstance(source, ir.Query) and source.op is Op.WHERE:
            queries.insert(0, source)
            source = self._lists.opened(source.source)
        item = ir.Local(source.type.item or items.type.item, "it")
        tests = [substitute(each.body, {each.item: item}) for each in queries]
        gap = self.of(ir.all_of(tests), False) if tests else Gap(ZERO)
        things = items if item.type.tag is Tag.THING else None
        if not gap.graded:
            return Gap(times(_FACT, ir.count(items)), True, things)
        each = ir.each(item, items, gap.points)
        return Gap(ir.numeric(Op.SUM, each), True, self._lists.for_each(item, items, gap.things) or things)

    def _least(self, item: ir.Local, items: ir.Expr, gap: Gap) -> Gap:
        numbers = ir.each(item, items, gap.points)
        points = ir.numeric(Op.LOWEST, ir.with_item(numbers, ir.number(OUT_OF_REACH)))
        total = ir.numeric(Op.SUM, ir.each(item, items, in_reach(gap.points)))
        return Gap(points, gap.graded, self._lists.for_each(item, items, gap.things), gap.is_spatial, total)

    def _by_ways(self, fact: ir.Expr, thing: ir.Expr | None, key: object, ways: list[Precondition]) -> Gap:
        """A fact is as far off as all the rules that could make it so. The least would hide the rest."""
        gaps: list[Gap] = []
        if self._pursued.count(key) < 2 and len(self._pursued) < 3:
            self._pursued.append(key)
            ways = [way for way in ways if self._is_wanted or not way.chosen]
            found = [
                self._by_choice(way, thing) if way.chosen else self.of_way(way, thing or ir.NOBODY)
                for way in ways
            ]
            gaps = [gap for gap in found if gap.graded and _loops(gap.points) <= _MOST_LOOPS]
            self._pursued.pop()
        further = reduce(plus, [ZERO, *(in_reach(gap.points) for gap in gaps)])
        things = things_of(gaps)
        if thing:
            itself = self._lists.copies(thing)
            things = self._lists.or_else(things, itself) if things else itself
        things = things and choice(fact, ir.blank(self._things), things)
        return Gap(choice(fact, ZERO, plus(ir.number(_FACT), further)), bool(gaps), things)

    def _by_choice(self, way: Precondition, thing: ir.Expr | None) -> Gap:
        """How near the thing is to being on offer."""
        assert way.chosen is not None
        if thing is None:
            return Gap(ZERO, True, self._lists.on_offer(way))
        if way.subject is not way.chosen[0]:
            return Gap(ZERO)
        return self.of(self._lists.can_be_chosen(way, thing), True)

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
        return Gap(choice(on_board, times(_UNIT, nearest), ir.number(_LONGEST_WAY)), True, None, True)

    def _unless(self, done: ir.Expr, things: tuple[ir.Expr, ...]) -> ir.Expr | None:
        listed = things_of(Gap(ZERO, things=self._lists.copies(each)) for each in things)
        return listed and choice(done, ir.blank(self._things), listed)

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
