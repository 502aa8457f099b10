"""Finds preconditions: works back from an effect to the conditions under which the rules bring it about.

`as soon as (foe: Enemy).strength is 0: defeat foe` gives one for what `defeat` does to an Enemy. This is
only a guide for bots, so a condition that can't be tested outside its own routine is simply left out.
"""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator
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
from ...stages.things import thing_def_of
from ...stages.wired import Wired

_MOST_CALLS_BACK = 4
# A way to a step on the road to an ending may start at a player's choice, which lies further back.
_MOST_CALLS_TO_A_CHOICE = 6
_MOST_WAYS, _MOST_CALLERS = 12, 24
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
    # If it starts with a choice of a thing: the answer, and the list that it is from.
    chosen: tuple[ir.Local, ir.Expr] | None = None


@frozen
class _Site:
    """A statement, the tests that lead to it, and the values of the names that are set only once."""

    routine: ir.Routine
    statement: ir.Stmt
    tests: tuple[ir.Expr, ...]
    lets: dict[ir.Local, ir.Expr]
    # By its answer, the options of each choice of a thing in the routine.
    choices: dict[ir.Local, ir.Expr]


class Preconditions:
    def __init__(self, program: Wired, code: Code) -> None:
        self._program = program
        self._watchers = {watcher.routine for watcher in program.watchers}
        self._callers: dict[ir.Routine, list[_Site]] = defaultdict(list)
        self._stores: dict[Field, list[_Site]] = defaultdict(list)
        self._removals: list[_Site] = []
        self._opened: dict[ir.Routine, ir.Expr | None] = {}
        self._ways: dict[tuple[object, ...], list[Precondition]] = {}
        self._scenario = ir.read(program.declared.core_field("scenario"))
        self._scenarios: dict[ir.Routine, frozenset[int] | None] = {}
        # For each case of a dispatcher: that, and the things that it is the case for.
        self._cases: dict[ir.Routine, tuple[ir.Routine, list[int]]] = {}
        for dispatcher, cases in program.cases.items():
            for thing_def, case in cases.items():
                self._cases.setdefault(case, (dispatcher, []))[1].append(thing_def.number)
        self._code = code
        self._step, self._visits = memoised(_step, self), Counter[object]()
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
        found = (self._back_from(site, _first_argument(site.statement), None) for site in sites)
        return [way for ways in found for way in islice(ways, _MOST_WAYS)]

    # These three give the ways in one scenario, or with 0 in any.

    def to_setting(self, field: Field, value: ir.Expr, scenario: int) -> list[Precondition]:
        sites = (each for each in self._stores.get(field, ()) if _stored(each) == value)
        return self._from_all((field, value), sites, scenario)

    def to_counting(self, field: Field, op: Op, scenario: int) -> list[Precondition]:
        """To adding a fixed amount, or with `Op.SUBTRACT` to taking one away."""

        def counts(value: Node) -> bool:
            return is_prim(value, op) and isinstance(value.args[1], ir.Const)

        sites = (each for each in self._stores.get(field, ()) if any(map(counts, nodes([_stored(each)]))))
        return self._from_all((field, op), sites, scenario)

    def to_removing(self, kind: Kind, scenario: int) -> list[Precondition]:
        sites = (each for each in self._removals if _may_be(_first_argument(each.statement), kind))
        return [way for way in self._from_all((kind,), sites, scenario) if _may_be(way.subject, kind)]

    def _from_all(self, key: tuple[object, ...], sites: Iterable[_Site], scenario: int) -> list[Precondition]:
        if (*key, scenario) not in self._ways:
            found = (self._back_from(site, _subject_of(site.statement), scenario) for site in sites)
            self._ways[*key, scenario] = [way for ways in found for way in islice(ways, _MOST_WAYS)][
                :_MOST_WAYS
            ]
        return self._ways[*key, scenario]

    def shields_of(self, thing: ir.Const, scenario: int) -> list[ir.Expr]:
        """The lists of other things that this scenario's rules about it count, or ask to be empty."""
        found = []
        for clause in self._program.clauses() if scenario else ():
            guard = next(
                (each.test for each in self._program.bodies[clause.routine] if isinstance(each, ir.If)), ir.NO
            )
            if self.scenario_in([guard]) == scenario and thing in nodes([guard]):
                lists = (
                    each.args[0]
                    for each in nodes(self._program.bodies[clause.routine])
                    if is_prim(each, Op.COUNT, Op.SOME)
                )
                found += [
                    each
                    for each in rewrite_all(tuple(lists), without_actor)
                    if each.type.held and not free_locals((each,))
                ]
        return found

    def to_defeats(self) -> list[Precondition]:
        """The ways in which an `as soon as` takes something out of play."""
        found = (
            self._back_from(site, _first_argument(site.statement), None, self._near_watchers)
            for site in self._removals
        )
        return [way for ways in found for way in ways if way.routine in self._watchers][:_MOST_WAYS]

    @cached_property
    def _near_watchers(self) -> set[ir.Routine]:
        near = edge = self._watchers.intersection(self._code)
        for _ in range(_MOST_CALLS_BACK):
            calls = (call for each in edge for call in self._code.of_class(ir.Call, each))
            edge = {call.routine for call in calls} - near - {self._program.checkpoint}
            near = near | edge
        return near

    def is_scenario(self, value: ir.Expr) -> bool:
        value = bare(value, Op.FIRST_COPY)
        return isinstance(value, ir.Read) and value.field is self._scenario.field

    def scenario_in(self, tests: Iterable[ir.Expr]) -> int:
        """The one in which alone they can hold, or 0."""
        for test in (each for whole in tests for each in conjuncts(whole)):
            if is_prim(test, Op.EQ) and self.is_scenario(test.args[0]) and isinstance(test.args[1], ir.Const):
                return int(test.args[1].value)
        return 0

    def is_reached(self, routine: ir.Routine) -> ir.Expr:
        """Whether this is a scenario in which the routine can run."""
        scenarios = self._scenarios_of(routine)
        if scenarios is None or len(scenarios) == len(self._program.declared.things_of("Scenario")):
            return ir.YES
        return self._is_among(self._scenario, sorted(scenarios))

    def _is_among(self, thing: ir.Expr, numbers: list[int]) -> ir.Expr:
        listed = ir.Const(self._program.declared.kind("Thing").list_type, tuple(numbers))
        return ir.test(Op.IN, thing_def_of(thing), listed)

    @cached_property
    def _holders(self) -> dict[ir.Routine, list[ir.Routine]]:
        """For each block, the routines that it is written in."""
        holders: dict[ir.Routine, list[ir.Routine]] = {}
        for routine in self._code:
            for block in self._code.of_class(ir.Block, routine):
                holders.setdefault(block.routine, []).append(routine)
        return holders

    def _scenarios_of(self, routine: ir.Routine) -> frozenset[int] | None:
        """None stands for all."""
        if routine not in self._scenarios:
            self._scenarios[routine] = None
            dispatcher, numbers = self._cases.get(routine, (routine, []))
            found = [*map(self._scenarios_of, self._holders.get(routine, ()))]
            for site in self._callers[dispatcher]:
                holder = _first_argument(site.statement)
                if numbers and holder and self.is_scenario(holder):
                    found.append(frozenset(numbers))
                else:
                    only = self.scenario_in(site.tests)
                    found.append(frozenset([only]) if only else self._scenarios_of(site.routine))
            if found and None not in found:
                self._scenarios[routine] = frozenset().union(*filter(None, found))
        return self._scenarios[routine]

    def opened(self, call: ir.Apply) -> ir.Expr | None:
        """The called value written out in place, if its block is simple enough."""
        return _opened(self, call)

    def expression_of(self, routine: ir.Routine) -> ir.Expr | None:
        if routine not in self._opened:
            self._opened[routine] = _as_expression(self._program.bodies[routine])
        return self._opened[routine]

    def case_for(self, call: ir.Apply, scenario: int) -> ir.Apply:
        """A scenario's own way to work out a computed field, where the call is of that."""
        for thing_def, case in self._program.cases.get(call.routine, {}).items():
            if thing_def.number == scenario and self.is_scenario(call.args[0]):
                return evolve(call, routine=case)
        return call

    def _back_from(
        self,
        site: _Site,
        subject: ir.Expr | None,
        scenario: int | None,
        within: Container[ir.Routine] | None = None,
        inner: tuple[ir.Expr, ...] = (),
        path: tuple[tuple[ir.Routine, int], ...] = (),
    ) -> Iterator[Precondition]:
        """Goes from caller to caller until it meets an `as soon as`, or a test of some number.

        Given a `scenario`, it also stops at a choice among what that scenario offers. `path` has the lines
        that it has come by, and `inner` and `subject` are in the terms of the last.
        """
        if within is not None and site.routine not in within:
            return
        if scenario and self.scenario_in(site.tests) not in (0, scenario):
            return
        callee, path = path[-1][0] if path else None, (*path, (site.routine, site.statement.span.line))
        self._visits[key := (scenario, path)] += 1
        tests, subject, found = self._step(
            (key, self._visits[key]),
            site,
            scenario is not None,
            site.routine in self._watchers,
            callee,
            inner,
            subject,
        )
        if found:
            yield found
        elif len(path) <= (_MOST_CALLS_BACK if scenario is None else _MOST_CALLS_TO_A_CHOICE):
            dispatcher, numbers = self._cases.get(site.routine, (site.routine, []))
            for caller in self._callers[site.routine if scenario is None else dispatcher][:_MOST_CALLERS]:
                assert isinstance(caller.statement, ir.Call)
                outer = tests
                if numbers and scenario is not None and self.is_scenario(caller.statement.args[0]):
                    if scenario and scenario not in numbers:
                        continue
                    outer = outer if scenario else (self._is_among(self._scenario, numbers), *outer)
                yield from self._back_from(caller, subject, scenario, within, outer, path)


def _step(
    ways: Preconditions,
    _: object,
    site: _Site,
    takes_choices: bool,
    is_watcher: bool,
    callee: ir.Routine | None,
    inner: tuple[ir.Expr, ...],
    subject: ir.Expr | None,
) -> tuple[tuple[ir.Expr, ...], ir.Expr | None, Precondition | None]:
    """The tests and the subject in the terms of the site's routine; and the way, if it starts here."""
    if callee and isinstance(call := site.statement, ir.Call):
        given = _given(callee, call.actor, call.args)
        inner, subject = (
            tuple(substitute(each, given) for each in inner),
            subject and substitute(subject, given),
        )
    tests = (*site.tests, *(substitute(test, site.lets) if site.lets else test for test in inner))
    subject, span = subject and bare(substitute(subject, site.lets), Op.FIRST_COPY), site.statement.span
    if takes_choices:
        tests, subject = _without_loops_of_one(tests, subject)
        if chosen := _choice_in(site, tests, subject):
            return tests, subject, Precondition(span, tests, subject, site.routine, (), chosen)
    may_stop = is_watcher or any(_measures(ways, test, 0) for test in tests)
    testable = tuple(filter(None, map(_testable, tests))) if may_stop else ()
    if not (is_watcher or any(_measures(ways, test, 0) for test in testable)):
        return tests, subject, None
    left_out = tuple(each for test in tests for each in conjuncts(test) if _testable(each) is None)
    return tests, subject, Precondition(span, testable, subject, site.routine, left_out)


def _measures(ways: Preconditions, test: ir.Expr, depth: int) -> bool:
    """Whether it compares a number that play changes."""
    if isinstance(test, ir.Apply):
        inner = _opened(ways, test) if depth < _MOST_CALLS_BACK else None
        return inner is not None and _measures(ways, inner, depth + 1)
    if not isinstance(test, ir.Prim):
        return False
    if test.op in COMPARISONS and test.args[0].type.tag is Tag.NUMBER:
        return any(
            isinstance(each, ir.Apply) or (isinstance(each, ir.Read) and ways.is_written(each.field))
            for each in nodes([test])
        )
    return test.op in (Op.AND, Op.OR, Op.NOT) and any(_measures(ways, arg, depth) for arg in test.args)


def _opened(ways: Preconditions, call: ir.Apply) -> ir.Expr | None:
    body = ways.expression_of(call.routine)
    return None if body is None else substitute(body, _given(call.routine, call.actor, call.args))


def _testable(test: ir.Expr) -> ir.Expr | None:
    if is_prim(test, Op.AND, Op.OR):
        parts = list(filter(None, map(_testable, test.args)))
        return (ir.all_of if test.op is Op.AND else ir.any_of)(parts) if parts else None
    (test,) = rewrite_all((test,), without_actor)
    is_private = any(isinstance(each, ir.Read) and "internal" in each.field.flags for each in nodes([test]))
    kinds = [local.type.kind if local.type.tag is Tag.THING else None for local in free_locals((test,))]
    is_unbounded = any(not kind or kind.name in ("Thing", "Space") for kind in kinds)
    return None if is_private or is_unbounded or contains_chance(test) else test


def _sites(routine: ir.Routine, whole: ir.Body) -> list[_Site]:
    times_set = Counter(local for node in nodes(whole) for local in bound_by(node))
    lets: dict[ir.Local, ir.Expr] = {}
    choices: dict[ir.Local, ir.Expr] = {}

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
                case ir.Ask(answer=answer, options=options) if answer.type.tag is Tag.THING:
                    choices[answer] = substitute(options, lets)
                case ir.Call() | ir.Store() | ir.Do():
                    yield _Site(routine, statement, tests, lets, choices)

    return list(within(whole, ()))


@per_object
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


def without_actor(node: Node) -> Node:
    """Every value is handed the actor, though few look at it."""
    if isinstance(node, ir.Apply) and isinstance(node.actor, ir.Local):
        return evolve(node, actor=ir.NOBODY)
    return node


def _choice_in(
    site: _Site, tests: tuple[ir.Expr, ...], subject: ir.Expr | None
) -> tuple[ir.Local, ir.Expr] | None:
    """One that bears on the way, and whose options depend on nothing but who acts."""
    if site.choices:
        for local in free_locals((*tests, *filter(None, [subject]))):
            if local in site.choices and set(free_locals((site.choices[local],))) <= {site.routine.actor}:
                return local, site.choices[local]
    return None


def _without_loops_of_one(
    tests: tuple[ir.Expr, ...], subject: ir.Expr | None
) -> tuple[tuple[ir.Expr, ...], ir.Expr | None]:
    """An action on a list of things is mostly given just one."""
    for test in tests:
        if is_prim(test, Op.IN) and isinstance(item := test.args[0], ir.Local):
            if is_prim(items := bare(test.args[1]), Op.LIST, Op.ONE_OR_NONE) and len(items.args) == 1:
                only = {item: bare(items.args[0])}
                rest = tuple(substitute(each, only) for each in tests if each is not test)
                return rest, subject and bare(substitute(subject, only), Op.FIRST_COPY)
    return tests, subject


def _stored(site: _Site) -> ir.Expr:
    assert isinstance(site.statement, ir.Store)
    return site.statement.value


def _subject_of(statement: ir.Stmt) -> ir.Expr | None:
    return statement.owner if isinstance(statement, ir.Store) else _first_argument(statement)


def _first_argument(statement: ir.Stmt) -> ir.Expr | None:
    assert isinstance(statement, ir.Call | ir.Do)
    return statement.args[0] if statement.args else None


def _may_be(subject: ir.Expr | None, kind: Kind) -> bool:
    own = subject.type.kind if subject else None
    return own is not None and (own.overlaps(kind))
