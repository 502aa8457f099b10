"""Finds who may be acting in each routine, and the lines that they can't do."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from enum import IntEnum

from attrs import Factory, define, evolve

from rulewright.dsl.source import Span

from .. import ir
from ..ir.ops import Op
from ..memo import memoised
from ..model import Field, Kind
from ..stages.declarations import Declarations
from ..stages.lowered import Action, Lowered
from .actor_uses import Demand, Fork, Step, Steps, Use, actor_in, steps_in

# One of that kind or of a narrower one; or nobody.
Who = Kind | None
Part = tuple[ir.Routine, Who]


class Risk(IntEnum):
    NONE = 0
    # On some ways through the routine.
    POSSIBLE = 1
    # Whenever it does anything.
    CERTAIN = 2


@define
class Run:
    """What comes of one routine with one actor. The rules about an action answer for themselves."""

    risk: Risk = Risk.NONE
    # Who carries out the block that it is given.
    performers: dict[Who, None] = Factory(dict)
    calls: dict[Part, None] = Factory(dict)
    actors: dict[ir.Local, Who] = Factory(dict)
    # For each line that it reaches and that has a use for an actor: the risk, and who runs it.
    lines: dict[Span, tuple[Risk, Who]] = Factory(dict)


_NOTHING_YET = Run()


class Acting:
    """`outside` gives the run of a routine that `program` doesn't hold."""

    def __init__(
        self,
        program: Lowered,
        actions: Iterable[Action],
        outside: Callable[[ir.Routine, Who], Run] = lambda *_: Run(),
    ) -> None:
        self._program, self._outside = program, outside
        self._actions = {each.routine: each for each in actions}
        self._runs: dict[Part, Run] = {}
        self._run_of = memoised(_run_of, program.declared, self)
        self.anyone = program.declared.kind("Thing")
        # A rule under `until` keeps the actor of the block that started it.
        self._kept: dict[ir.Routine, ir.Local] = {}
        self._keepers: dict[ir.Local, list[ir.Routine]] = defaultdict(list)
        groups = (*(each.clauses for each in self._actions.values()), *program.modifiers.values())
        for routine in (each.routine for group in groups for each in group if each.rule.is_temporary):
            for step in steps_in(program.bodies[routine]):
                if isinstance(step, ir.Assign) and getattr(step.value, "op", None) is Op.SLOT:
                    self._kept[routine] = step.local
                    self._keepers[step.local].append(routine)

    def reached_from(self, roots: Iterable[Part]) -> dict[Part, Run]:
        """With the rules that wait for no action: nobody acts in `as soon as`, and anyone in `change`."""
        waiting = [*roots, *((each.routine, None) for each in self._program.watchers)]
        modifiers = (each.routine for group in self._program.modifiers.values() for each in group)
        waiting += ((each, self.anyone) for each in modifiers if each not in self._kept)
        found: dict[Part, Run] = {}
        while waiting:
            if (part := waiting.pop()) not in found:
                routine, who = part
                run = found[part] = self.run(routine, who)
                waiting += run.calls
                if routine in self._program.cases:
                    waiting += ((each, who) for each in self._program.cases_of(routine))
                for local in filter(self._keepers.__contains__, run.actors):
                    waiting += ((each, run.actors[local]) for each in self._keepers[local])
                if routine in self._actions:
                    waiting += ((each, who) for each in self.rules_about(self._actions[routine]))
        return found

    def rules_about(self, action: Action) -> list[ir.Routine]:
        return [each.routine for each in action.clauses if each.routine not in self._kept]

    def run(self, routine: ir.Routine, who: Who) -> Run:
        if (part := (routine, who)) in self._runs:
            return self._runs[part]
        if routine not in self._program.bodies:
            return self._outside(routine, who)
        # This is what a routine that calls itself is told.
        self._runs[part] = _NOTHING_YET
        actor = self._kept.get(routine, routine.actor)
        if action := self._actions.get(routine):
            run = self._run_of(part, actor, action.requires, action.costs, action.body, action.cleanup)
        else:
            run = self._run_of(part, actor, (), self._program.bodies[routine])
            if any(self.run(each, who).risk is Risk.CERTAIN for each in self._program.cases_of(routine)):
                run = evolve(run, risk=max(run.risk, Risk.POSSIBLE))
        self._runs[part] = run
        return run


def _run_of(
    declared: Declarations,
    acting: Acting,
    part: Part,
    actor: ir.Local | None,
    requires: tuple[ir.Expr, ...],
    *blocks: ir.Body,
) -> Run:
    run, follower = Run(actors={actor: part[1]} if actor else {}), _Follower(declared, acting)
    follower.follow(steps_in(requires), run, Risk.CERTAIN)
    if all(follower.truth(each, run) is not False for each in requires):
        for body in blocks:
            follower.follow(steps_in(body), run, Risk.CERTAIN)
    return run


class _Follower:
    def __init__(self, declared: Declarations, acting: Acting) -> None:
        self._declared, self.run, self.anyone = declared, acting.run, declared.kind("Thing")

    def follow(self, steps: Steps, run: Run, most: Risk) -> Risk | None:
        """`most` is the worst that a step here can make the run. Gives that for any step that follows."""
        for step in steps:
            if isinstance(step, ir.Return):
                return None
            if not isinstance(step, Fork):
                self._take(step, run, most)
            elif (after := self._branch(step, run, most)) is None:
                return None
            else:
                most = after
        return most

    def _branch(self, fork: Fork, run: Run, most: Risk) -> Risk | None:
        truth = self.truth(fork.test, run)
        if truth is not None:
            return self.follow(fork.then if truth else fork.otherwise, run, most)
        # A test of who is acting may rule out just those who would fail.
        doubted = Risk.NONE if self._asks_who(fork.test, run) else min(most, Risk.POSSIBLE)
        has_any = isinstance(fork.test, ir.Prim) and fork.test.op is Op.SOME and not fork.otherwise
        ways = [self.follow(fork.then, run, most if has_any else doubted)]
        ways.append(self.follow(fork.otherwise, run, doubted))
        return most if None not in ways else None if ways == [None, None] else doubted

    def _take(self, step: Step, run: Run, most: Risk) -> None:
        if isinstance(step, ir.Assign):
            run.actors.setdefault(step.local, self._who(step.value, run))
        elif isinstance(step, ir.CarryOut):
            run.performers[self._who(step.actor, run)] = None
        elif isinstance(step, Demand):
            who = self._who(step.cast.args[0], run)
            fails = who is None if step.cast.op is Op.NEED else _are_apart(who, step.cast.type.held)
            _note(run, step.span, Risk.CERTAIN if fails else Risk.NONE, who, most)
        elif isinstance(step, Use):
            who, target = self._who(step.actor, run), step.target
            routine = self._declared.dispatchers[target] if isinstance(target, Field) else target
            called = self.run(routine, who)
            _note(run, step.span, called.risk, who, most)
            if called.risk is not Risk.CERTAIN:
                run.calls[routine, who] = None
            run.performers |= called.performers if step.hands_on else {}
            for part in [(block, each) for block in step.blocks for each in called.performers]:
                run.calls[part] = None
                run.risk = max(run.risk, min(most, self.run(*part).risk))
                run.performers |= self.run(*part).performers

    def _who(self, value: ir.Expr, run: Run) -> Who:
        if (actor := actor_in(value)) in run.actors:
            return run.actors[actor]
        if isinstance(value, ir.Const) and not value.value:
            return None
        return value.type.held or self.anyone

    def truth(self, test: ir.Expr, run: Run) -> bool | None:
        """None unless the actor settles it."""
        if not isinstance(test, ir.Prim):
            return bool(test.value) if isinstance(test, ir.Const) else None
        if test.op in (Op.AND, Op.OR):
            truths, settling = {self.truth(each, run) for each in test.args}, test.op is Op.OR
            return settling if settling in truths else None if None in truths else not settling
        if test.op is Op.NOT:
            return None if (truth := self.truth(test.args[0], run)) is None else not truth
        actor = next((each for each in test.args if actor_in(each) in run.actors), None)
        if actor is None or (who := self._who(actor, run)) is self.anyone:
            return None
        other = test.args[-1] if test.args[0] is actor else test.args[0]
        if test.op is Op.IS_A:
            kind = test.detail_as(Kind)
            return False if who is None or _are_apart(who, kind) else who.is_a(kind) or None
        if test.op in (Op.EQ, Op.NE) and isinstance(other, ir.Const) and not other.value:
            return (who is None) == (test.op is Op.EQ)
        if test.op in (Op.EQ, Op.NE, Op.IN, Op.IN_PLAY) and (who is None or _are_apart(who, other.type.held)):
            return test.op is Op.NE
        return None

    def _asks_who(self, test: ir.Expr, run: Run) -> bool:
        if not isinstance(test, ir.Prim):
            return False
        if test.op in (Op.AND, Op.OR, Op.NOT):
            return any(self.truth(each, run) is None and self._asks_who(each, run) for each in test.args)
        is_vague = any(each.type.held is self.anyone and not actor_in(each) for each in test.args)
        return is_vague and test.op in (Op.EQ, Op.NE, Op.IN) and any(map(actor_in, test.args))


def _note(run: Run, span: Span | None, risk: Risk, who: Who, most: Risk) -> None:
    run.risk = max(run.risk, min(most, risk))
    if span and (span not in run.lines or risk > run.lines[span][0]):
        run.lines[span] = risk if most else Risk.NONE, who


def _are_apart(one: Kind | None, other: Kind | None) -> bool:
    return one is not None and other is not None and not (one.is_a(other) or other.is_a(one))


def runs_in(program: Lowered) -> tuple[Acting, dict[Part, Run]]:
    """All that play can reach."""
    acting = Acting(program, program.actions)
    return acting, acting.reached_from([(program.core_action("open").routine, None)])
