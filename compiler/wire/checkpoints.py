"""`as soon as`: a check follows each change that one of the conditions could notice.

A check asks only the clauses concerned whether they have news. If one has, the checkpoint runs them all.
"""

from collections.abc import Callable
from itertools import islice
from operator import attrgetter

from attrs import evolve

from .. import ir
from ..ir import read
from ..ir.ops import Op
from ..ir.walk import Node, nodes, rewrite_statements
from ..memo import as_before, memoised
from ..model import Field, Kind
from ..model.types import ENDINGS, TRUTH, Tag, Type
from ..stages.lowered import Watcher
from ..stages.wired import Wired
from .dependencies import Dependencies

# Some of the clauses, by their places in order.
Concerned = tuple[int, ...]


def wire_checkpoints(program: Wired, watchers: list[Watcher]) -> None:
    routines = list(program.bodies)
    wiring = _Checkpoints(program, watchers)
    # Nothing is checked while an `as soon as` block runs.
    unchecked = wiring.counting | {watcher.routine for watcher in watchers}
    with_checks = memoised(_with_checks, wiring)
    for routine in routines:
        is_checked = bool(watchers) and routine not in unchecked
        program.bodies[routine] = with_checks(routine, program.bodies[routine], is_checked)
    wiring.build()
    program.bodies |= as_before(dict(islice(program.bodies.items(), len(routines), None)))


def _with_checks(wiring: "_Checkpoints", _: ir.Routine, body: ir.Body, is_checked: bool) -> ir.Body:
    return rewrite_statements(body, _Placing(wiring).after if is_checked else _unwrapped)


def _unwrapped(node: Node) -> Node | ir.Body:
    return node.body if isinstance(node, ir.Hold | ir.Together) else node


class _Checkpoints:
    def __init__(self, program: Wired, watchers: list[Watcher]) -> None:
        self.program = program
        self.watchers = watchers
        self.held = program.add_bookkeeping("checkpoints held", TRUTH, lasting=True)
        # Until the first checkpoint, and after an example's `given`, any clause may be due.
        self.settled = program.add_bookkeeping("checkpoints settled", TRUTH, lasting=True)
        self.checkpoint = self._routine("checkpoint")
        program.checkpoint = self.checkpoint
        # A list of lasting rules is in no fit state to be looked at while it is being counted down.
        clauses = (clause for action in program.actions for clause in action.clauses)
        self.counting = {clause.routine for clause in clauses if clause.stage.startswith("count")}
        self.ordinary = [watcher.routine for watcher in watchers if not watcher.priority]
        self.dependencies = [Dependencies(watcher.watched, program) for watcher in watchers]
        program.lookouts = [_lookout(program, watcher) for watcher in watchers]
        self._minding: dict[object, Concerned] = {}
        self.checks: dict[Concerned, ir.Routine] = {}
        self.concerned_by: dict[ir.Routine, Concerned] = {}

    def watching(self, fields: tuple[Field, ...]) -> Concerned:
        return tuple(at for at, each in enumerate(self.dependencies) if not each.fields.isdisjoint(fields))

    def minding(self, is_concerned: Callable[[Dependencies, Kind | None], bool], things: Type) -> Concerned:
        key = (is_concerned, kind := things.held)
        if key not in self._minding:
            self._minding[key] = tuple(
                at for at, each in enumerate(self.dependencies) if is_concerned(each, kind)
            )
        return self._minding[key]

    def in_piles(self, concerned: Concerned) -> list[Kind]:
        return sorted(
            {kind for at in concerned for kind in self.dependencies[at].in_piles}, key=attrgetter("name")
        )

    def counted_by(self, routine: ir.Routine) -> tuple[Field, ...]:
        return tuple(each.field for each in nodes(self.program.bodies[routine]) if isinstance(each, ir.Store))

    def check_for(self, concerned: Concerned) -> ir.Routine:
        if concerned not in self.checks:
            is_all, first = len(concerned) == len(self.watchers), self.watchers[concerned[0]]
            name = "all" if is_all else f"{first.rule.name}{' and others' * (len(concerned) > 1)}"
            routine = self.checks[concerned] = self._routine(f"check {name}")
            self.concerned_by[routine] = concerned
            news = [ir.Apply(TRUTH, self.program.lookouts[at], None, ()) for at in concerned]
            has_news = ir.any_of([ir.negated(read(self.settled)), *news])
            is_due = ir.all_of([ir.negated(read(self.held)), self._is_undecided(), has_news])
            self.program.bodies[routine] = (
                ir.If(routine.span, is_due, (ir.Call(routine.span, self.checkpoint, None),)),
            )
        return self.checks[concerned]

    def _is_undecided(self) -> ir.Expr:
        """Whether a scenario is on the table, and has no verdict yet."""
        program = self.program
        tests: list[ir.Expr] = [ir.test(Op.EQ, read(program.declared.core_field("verdict")), ir.NOBODY)]
        if program.declared.things_of("Campaign"):
            tests.append(ir.test(Op.NE, read(program.declared.core_field("scenario")), ir.NOBODY))
        return ir.all_of(tests)

    def _routine(self, name: str, result: Type | None = None) -> ir.Routine:
        routine = self.program.add_routine(name, "", self.program.declared.game.header, (), result)
        routine.actor = None
        return routine

    def build(self) -> None:
        span = self.checkpoint.span
        again = ir.Local(TRUTH, "again")
        ending, pending = ir.Local(ENDINGS, "ending"), ir.Local(ENDINGS, "pending")
        # These come first, since a clause that fires may make another's condition true again.
        lapses = tuple(
            ir.If(
                span,
                ir.test(Op.SOME, read(each.holding)),
                (ir.Call(span, each.routine, None, (ir.NO, ir.NO)),),
            )
            for each in self.watchers
        )
        scan = self._first_due()
        # An `end` waits until every clause has had its turn, so that a win is never missed.
        one_round = (
            *lapses,
            ir.Assign(span, again, ir.YES),
            ir.Catch(span, (ir.Call(span, scan, None, (), (again,)),), ending),
            ir.Assign(span, pending, ir.endings(pending, ending)),
            ir.If(span, ir.negated(ir.all_of([again, self._is_undecided()])), (ir.Break(span),)),
        )
        self.program.bodies[self.checkpoint] = (
            ir.Store(span, self.held, None, ir.YES),
            ir.Assign(span, pending, ir.NO_ENDING),
            ir.While(span, ir.YES, one_round),
            ir.Store(span, self.held, None, ir.NO),
            ir.Store(span, self.settled, None, ir.YES),
            ir.go_on_ending(span, pending),
        )

    def _first_due(self) -> ir.Routine:
        """Fires the first clause that is due, in order of priority, and gives whether there was one."""
        routine = self._routine("fire first due", TRUTH)
        span, fired = routine.span, ir.Local(TRUTH, "fired")
        for watcher in self.watchers:
            firing = ir.Call(span, watcher.routine, None, (ir.YES, ir.YES), (fired,))
            self.program.bodies[routine] += (firing, ir.If(span, fired, (ir.Return(span, ir.YES),)))
        self.program.bodies[routine] += (ir.Return(span, ir.NO),)
        return routine


class _Placing:
    """Puts the checks into one routine."""

    def __init__(self, wiring: _Checkpoints) -> None:
        self.wiring = wiring

    def after(self, node: Node) -> Node | ir.Body:
        wiring = self.wiring
        match node:
            case ir.Hold():
                return self._holding(node)
            case ir.Together(body=body):
                checks = [
                    each for each in body if isinstance(each, ir.Call) and each.routine in wiring.concerned_by
                ]
                concerned = {at for each in checks for at in wiring.concerned_by[each.routine]}
                changes = (each for each in body if each not in checks)
                return (*changes, *self._check(node, tuple(sorted(concerned))))
            case ir.Call(routine=routine) if routine in wiring.counting:
                return (node, *self._check(node, wiring.watching(wiring.counted_by(routine))))
            case ir.Store(field=field) | ir.Do(detail=Field() as field):
                return (node, *self._check(node, wiring.watching((field,))))
            case ir.Do(op=Op.SHUFFLE | Op.PASS_ALONG | Op.SINK | Op.REVEAL | Op.SHOW, args=(things, *_)):
                return (node, *self._check(node, wiring.minding(Dependencies.in_sorting, things.type)))
            case ir.Do(op=Op.PUT | Op.PUT_ALL):
                return self._putting(node)
        return node

    def _check(self, after: ir.Stmt, concerned: Concerned) -> ir.Body:
        return (ir.Call(after.span, self.wiring.check_for(concerned), None),) if concerned else ()

    def _putting(self, put: ir.Do) -> ir.Body:
        """More clauses are concerned if something enters or leaves play."""
        span, (things, place, on_top) = put.span, put.args
        to_space = place.type.tag is Tag.THING and place != ir.NOBODY
        crossing = self.wiring.minding(Dependencies.in_crossing, things.type)
        staying = self.wiring.minding(
            Dependencies.in_moving if to_space else Dependencies.in_sorting, things.type
        )
        if crossing == staying:
            return (put, *self._check(put, crossing))
        naming, things = ir.named(span, "moved", things)
        put = evolve(put, args=(things, place, on_top))
        before = ir.Local(TRUTH, "crosses")
        test = _any_in_play(things, is_wanted=not to_space)
        crosses = before if to_space else ir.any_of([before, test])
        stays = self._check(put, staying)
        stays = ir.when(span, ir.test(Op.SOME, things), stays) if put.op is Op.PUT_ALL else stays
        if stays and put.op is Op.PUT and not to_space:
            # A library's rule may move any Thing, while the clauses care about few kinds.
            tests: list[ir.Expr] = [
                ir.test(Op.IS_A, things, detail=kind) for kind in self.wiring.in_piles(staying)
            ]
            stays = ir.when(span, ir.any_of(tests), stays)
        checking = ir.If(span, crosses, self._check(put, crossing), stays)
        return (*naming, ir.Assign(span, before, test), put, checking)

    def _holding(self, hold: ir.Hold) -> ir.Body:
        span = hold.span
        outer = ir.Local(TRUTH, "held")
        release: list[ir.Stmt] = [ir.Store(span, self.wiring.held, None, outer)]
        if hold.silent:
            release += [ir.Call(span, routine, None, (ir.YES, ir.NO)) for routine in self.wiring.ordinary]
            release.append(ir.Store(span, self.wiring.settled, None, ir.NO))
        else:
            release += self._check(hold, tuple(range(len(self.wiring.watchers))))
        take = (
            ir.Assign(span, outer, read(self.wiring.held)),
            ir.Store(span, self.wiring.held, None, ir.YES),
        )
        return (*take, *ir.with_cleanup(span, hold.body, tuple(release)))


def _any_in_play(things: ir.Expr, is_wanted: bool) -> ir.Expr:
    """Whether the thing, or any of the list, is in play; or unless `is_wanted`, is out of it."""
    if things.type.tag is not Tag.LIST:
        return ir.test(Op.IN_PLAY, things) if is_wanted else ir.negated(ir.test(Op.IN_PLAY, things))
    item = ir.Local(things.type.item or things.type, "it")
    return ir.Query(TRUTH, Op.ANY, item, things, _any_in_play(item, is_wanted))


def _lookout(program: Wired, watcher: Watcher) -> ir.Routine:
    """Gives whether the clause's condition has turned true or lapsed, for anything, since it last ran."""
    own, loops = watcher.routine, []
    step = program.bodies[own][1]
    while isinstance(step, ir.ForEach):
        loops.append(step)
        step = step.body[0]
    assert isinstance(step, ir.If) and isinstance(lapse := step.otherwise[0], ir.If)
    assert isinstance(held := lapse.test, ir.Prim)
    span, holds, yes = own.span, step.test, (ir.Return(own.span, ir.YES),)
    was_true = held if loops else ir.test(Op.SOME, held.args[1])
    turned: ir.Stmt = ir.If(span, ir.all_of([holds, ir.negated(was_true)]), yes)
    lapsed: ir.Stmt = ir.If(span, ir.all_of([was_true, ir.negated(holds)]), yes)
    for loop in reversed(loops):
        turned, lapsed = evolve(loop, body=(turned,)), evolve(loop, body=(lapsed,))
    if len(loops) == 1:
        lapsed = ir.ForEach(span, loops[0].item, held.args[1], (ir.If(span, ir.negated(holds), yes),))
    elif loops:
        lapsed = ir.If(span, ir.test(Op.SOME, held.args[1]), (lapsed,))
    routine = ir.Routine(f"{watcher.rule.name} has news", own.title, span, None, (), TRUTH, own.provenance)
    program.bodies[routine] = (lapsed, turned, ir.Return(span, ir.NO))
    return routine
