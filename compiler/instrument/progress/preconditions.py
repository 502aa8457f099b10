"""Finds preconditions: works back from an effect to the conditions under which the rules bring it about.

`as soon as (foe: Enemy).strength is 0: defeat foe` gives one for what `defeat` does to an Enemy. This is
only a guide for bots, so a condition that can't be tested outside its own routine is simply left out.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import islice

from attrs import evolve, frozen

from rulewright.dsl.source import Span

from ... import ir
from ...ir.code import Code
from ...ir.ops import COMPARISONS, Op
from ...ir.walk import (
    Node,
    bare,
    bound_by,
    conjuncts,
    contains_chance,
    free_locals,
    is_prim,
    nodes,
    rewrite_all,
    substitute,
)
from ...memo import memoised, per_object
from ...model import Field, Kind
from ...model.types import Tag
from ...stages.wired import Wired

_MOST_CALLS_BACK = 4
_MOST_WAYS = 12
_LARGEST_LET = 40


@frozen
class Precondition:
    """The effect happens to `subject` when all the tests hold. Their other locals stand for any thing."""

    span: Span
    tests: tuple[ir.Expr, ...]
    subject: ir.Expr | None
    # Where the first of the tests is made; and the conditions on the way that had to be left out.
    routine: ir.Routine
    left_out: tuple[ir.Expr, ...]


@frozen
class _Site:
    """A statement, the tests that lead to it, and the values of the names that are set only once."""

    routine: ir.Routine
    statement: ir.Stmt
    tests: tuple[ir.Expr, ...]
    lets: dict[ir.Local, ir.Expr]


class Preconditions:
    def __init__(self, program: Wired, code: Code) -> None:
        self._program = program
        self._watchers = {watcher.routine for watcher in program.watchers}
        self._callers: dict[ir.Routine, list[_Site]] = defaultdict(list)
        self._stores: dict[Field, list[_Site]] = defaultdict(list)
        self._removals: list[_Site] = []
        self._opened: dict[ir.Routine, ir.Expr | None] = {}
        self._settings: dict[tuple[Field, ir.Expr], list[Precondition]] = {}
        sites = memoised(_sites)
        for routine in filter(code.__contains__, program.bodies):
            for site in sites(routine, code[routine]):
                match site.statement:
                    case ir.Call(routine=called):
                        self._callers[called].append(site)
                    case ir.Store(field=field):
                        self._stores[field].append(site)
                    case ir.Do(op=Op.PUT, args=(_, place, *_)) if place.type.tag is not Tag.THING:
                        self._removals.append(site)

    def is_written(self, field: Field) -> bool:
        return field in self._stores

    def to_ending(self, name: str) -> list[Precondition]:
        sites = self._callers[self._program.core_action(name).routine]
        found = (self._back_from(site, (), _first_argument(site.statement), 0) for site in sites)
        return [way for ways in found for way in islice(ways, _MOST_WAYS)]

    def to_setting(self, field: Field, value: ir.Expr) -> list[Precondition]:
        if (field, value) not in self._settings:
            ways = (
                way
                for site in self._stores.get(field, ())
                if isinstance(site.statement, ir.Store) and site.statement.value == value
                for way in self._back_from(site, (), site.statement.owner, 0)
            )
            self._settings[field, value] = list(islice(ways, _MOST_WAYS))
        return self._settings[field, value]

    def to_removing(self, kind: Kind) -> list[Precondition]:
        return [way for way in self._ways_out if _may_be(way.subject, kind)][:_MOST_WAYS]

    @cached_property
    def _ways_out(self) -> list[Precondition]:
        found = (self._back_from(site, (), _first_argument(site.statement), 0) for site in self._removals)
        return [way for ways in found for way in ways]

    def opened(self, call: ir.Apply) -> ir.Expr | None:
        """The called value written out in place, if its block is simple enough."""
        routine = call.routine
        if routine not in self._opened:
            self._opened[routine] = _as_expression(self._program.bodies[routine])
        body = self._opened[routine]
        return None if body is None else substitute(body, _given(routine, call.actor, call.args))

    def _back_from(
        self, site: _Site, inner: tuple[ir.Expr, ...], subject: ir.Expr | None, calls_back: int
    ) -> Iterator[Precondition]:
        """Goes from caller to caller until it meets an `as soon as`, or a test of some number."""
        tests = (*site.tests, *(substitute(test, site.lets) if site.lets else test for test in inner))
        subject = subject and bare(substitute(subject, site.lets), Op.FIRST_COPY)
        testable = tuple(filter(None, map(_testable, tests)))
        if site.routine in self._watchers or any(self._measures(test, 0) for test in testable):
            left_out = tuple(each for test in tests for each in conjuncts(test) if _testable(each) is None)
            yield Precondition(site.statement.span, testable, subject, site.routine, left_out)
        elif calls_back < _MOST_CALLS_BACK:
            for caller in self._callers[site.routine][:_MOST_WAYS]:
                assert isinstance(caller.statement, ir.Call)
                given = _given(site.routine, caller.statement.actor, caller.statement.args)
                outer = tuple(substitute(test, given) for test in tests)
                yield from self._back_from(
                    caller, outer, subject and substitute(subject, given), calls_back + 1
                )

    def _measures(self, test: ir.Expr, depth: int) -> bool:
        """Whether it compares a number that play changes."""
        if isinstance(test, ir.Apply):
            inner = self.opened(test) if depth < _MOST_CALLS_BACK else None
            return inner is not None and self._measures(inner, depth + 1)
        if not isinstance(test, ir.Prim):
            return False
        if test.op in COMPARISONS and test.args[0].type.tag is Tag.NUMBER:
            return any(
                isinstance(each, ir.Apply) or (isinstance(each, ir.Read) and self.is_written(each.field))
                for each in nodes([test])
            )
        return test.op in (Op.AND, Op.OR, Op.NOT) and any(self._measures(arg, depth) for arg in test.args)


@per_object
def _testable(test: ir.Expr) -> ir.Expr | None:
    if is_prim(test, Op.AND, Op.OR):
        parts = list(filter(None, map(_testable, test.args)))
        return (ir.all_of if test.op is Op.AND else ir.any_of)(parts) if parts else None
    (test,) = rewrite_all((test,), _without_actor)
    is_private = any(isinstance(each, ir.Read) and "internal" in each.field.flags for each in nodes([test]))
    kinds = [local.type.kind if local.type.tag is Tag.THING else None for local in free_locals((test,))]
    is_unbounded = any(not kind or kind.name in ("Thing", "Space") for kind in kinds)
    return None if is_private or is_unbounded or contains_chance(test) else test


def _sites(routine: ir.Routine, whole: ir.Body) -> list[_Site]:
    times_set = Counter(local for node in nodes(whole) for local in bound_by(node))
    lets: dict[ir.Local, ir.Expr] = {}

    def within(body: ir.Body, tests: tuple[ir.Expr, ...]) -> Iterator[_Site]:
        for statement in body:
            match statement:
                case ir.Assign(local=local, value=value) if (
                    times_set[local] == 1 and local not in routine.params
                ):
                    value = substitute(value, lets) if lets else value
                    if len(nodes([value])) <= _LARGEST_LET:
                        lets[local] = value
                case ir.If():
                    test = substitute(statement.test, lets) if lets else statement.test
                    yield from within(statement.then, (*tests, test))
                    yield from within(statement.otherwise, (*tests, ir.negated(test)))
                case ir.ForEach(item=item, source=source):
                    yield from within(statement.body, (*tests, ir.test(Op.IN, item, source)))
                case ir.While(body=inner) | ir.Catch(body=inner):
                    yield from within(inner, tests)
                case ir.Call() | ir.Store() | ir.Do():
                    yield _Site(routine, statement, tests, lets)

    return list(within(whole, ()))


def _as_expression(body: ir.Body) -> ir.Expr | None:
    match body:
        case (ir.Return(value=value), *_):
            return value
        case (ir.Assign(local=local, value=value), *rest) if len(rest) < _MOST_CALLS_BACK:
            after = _as_expression(tuple(rest))
            is_set_again = any(local in bound_by(node) for node in nodes(rest))
            return None if after is None or is_set_again else substitute(after, {local: value})
        case (ir.If(test=test, then=(ir.Return(value=ir.Expr() as one),), otherwise=otherwise), *rest):
            other = _as_expression((*otherwise, *rest))
            return other and ir.Prim(one.type, Op.IF, (test, one, other))
    return None


def _given(routine: ir.Routine, actor: ir.Expr | None, args: tuple[ir.Expr, ...]) -> dict[ir.Local, ir.Expr]:
    given = dict(zip(routine.params, args, strict=False))
    return given if routine.actor is None else {**given, routine.actor: actor or ir.NOBODY}


def _without_actor(node: Node) -> Node:
    """Every value is handed the actor, though few look at it."""
    if isinstance(node, ir.Apply) and isinstance(node.actor, ir.Local):
        return evolve(node, actor=ir.NOBODY)
    return node


def _first_argument(statement: ir.Stmt) -> ir.Expr | None:
    assert isinstance(statement, ir.Call | ir.Do)
    return statement.args[0] if statement.args else None


def _may_be(subject: ir.Expr | None, kind: Kind) -> bool:
    own = subject.type.kind if subject else None
    return own is not None and (own.overlaps(kind))
