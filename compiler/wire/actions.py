"""Builds each action's routine around its body: cannot, when, instead, before, the body, after.

Only what some rule uses is built, so an action that nobody listens to is just its body.
"""

from typing import Any

from attrs import evolve

from rulewright.dsl.source import Span

from .. import ir
from ..declare.wordings import story_line
from ..ir import read
from ..ir.ops import Op
from ..ir.walk import contains
from ..lower.interpolation import said_by
from ..model import Field, types
from ..model.types import TRUTH
from ..stages.declarations import Declarations
from ..stages.lowered import Action, Clause
from ..stages.wired import Wired
from .stoppages import Stoppages, excused, stoppages

TAKEN_BACK = "That is taken back"


Bodies = dict[ir.Routine, ir.Body]


def wire_action(
    declared: Declarations,
    traced: bool,
    facts: Stoppages,
    _: ir.Routine,
    is_ended: bool,
    is_tracked: bool,
    *parts: Any,
) -> Bodies:
    """Gives the bodies of the routines of the action that has those `parts`, and of any that it adds."""
    action, bodies = Action(*parts), Bodies()
    _ActionWiring(declared, traced, bodies, action, is_ended, is_tracked).wire(facts)
    if action.aftermath is not None:
        # The rules that waited for a `simultaneously` block to end.
        routine = action.aftermath[0]
        clauses = tuple(each for each in action.clauses if each.stage == "after")
        rest = evolve(action, body=(), cleanup=(), clauses=clauses, aftermath=None, is_revocable=False)
        wiring = _ActionWiring(declared, traced, bodies, rest, is_ended, is_tracked)
        wiring.result, wiring.listeners = routine.params[-2] if wiring.result else None, routine.params[-1]
        bodies[routine] = wiring.scoped()
    return bodies


def wire_reentry(program: Wired, action: Action, is_ended: bool, is_tracked: bool, rest: ir.Body) -> ir.Body:
    """The event as if it had already begun: only `rest`, and the rules that come after it."""
    clauses = tuple(
        clause for clause in action.clauses if clause.stage in ("after", "count at end", "run at end")
    )
    action = evolve(action, body=rest, clauses=clauses)
    return _ActionWiring(
        program.declared, program.traced, program.bodies, action, is_ended, is_tracked
    ).scoped()


class _ActionWiring:
    def __init__(
        self,
        declared: Declarations,
        traced: bool,
        bodies: Bodies,
        action: Action,
        is_ended: bool,
        is_tracked: bool,
    ) -> None:
        self.declared, self.traced, self.bodies = declared, traced, bodies
        self.action = action
        self.stops = action.key if is_ended else ""
        self.is_tracked = is_tracked
        self.routine = action.routine
        self.span = action.routine.span
        assert action.routine.actor is not None
        self.actor = action.routine.actor
        self.result = ir.Local(action.routine.result, "result") if action.routine.result else None
        self.listeners = ir.Local(declared.kind("Thing").list_type, "listeners")
        self.leave = ir.Return(self.span, self.result)

    def wire(self, facts: Stoppages) -> None:
        span, action = self.span, self.action
        self.bodies[action.allowed] = (*self._refusals(), ir.Return(span, ir.YES))
        allowed = ir.apply(action.allowed, action.spoken_params, self.actor)
        stopped = excused(action, stoppages(facts, action, self._note(), self._bans()))
        self.bodies[self.routine] = (
            *((ir.Assign(span, self.result, ir.blank(self.result.type)),) if self.result else ()),
            *action.opening,
            ir.If(span, ir.negated(allowed), (*stopped, *self._giving_up())),
            *self._marks(span, "attempt"),
            *((ir.Do(span, Op.REMEMBER),) if action.may_go_unpaid or action.is_revocable else ()),
            *self._payments(),
            *self._calls("when"),
            *self._replacements(),
            *self._marks(span, "perform"),
            *(() if "internal" in action.options else (self._note(),)),
            *((ir.Assign(span, self.listeners, action.listeners),) if action.listeners else ()),
            *self._revocable(self.scoped()),
            *((self.leave,) if self.result else ()),
        )

    def _giving_up(self) -> ir.Body:
        """A payment that comes to nothing leaves its cost unpaid."""
        is_cost = self.action.is_cost
        unpaid = (ir.If(self.span, is_cost, (ir.Raise(self.span, ir.UNPAID),)),) if is_cost else ()
        return (*unpaid, self.leave)

    def _payments(self) -> ir.Body:
        """No `as soon as` rule sees a payment that is taken back."""
        if not self.action.may_go_unpaid:
            return self.action.costs
        span, ending = self.span, ir.Local(types.ENDINGS, "ending")
        is_short = ir.includes(ending, ir.UNPAID)
        paying = (ir.Catch(span, self.action.costs, ending), ir.If(span, is_short, (ir.Do(span, Op.UNDO),)))
        return (
            ir.Hold(span, paying),
            ir.If(span, is_short, self._taken_back()),
            ir.go_on_ending(span, ending),
        )

    def _revocable(self, body: ir.Body) -> ir.Body:
        if not self.action.is_revocable:
            return body
        span, ending = self.span, ir.Local(types.ENDINGS, "ending")
        undoing = ir.If(span, ir.includes(ending, ir.BACKED_OUT), (ir.Do(span, Op.UNDO), *self._taken_back()))
        return (ir.Catch(span, body, ending), undoing, ir.go_on_ending(span, ending))

    def _taken_back(self) -> ir.Body:
        return (ir.Note(self.span, ir.NoteSort.TOLD, ir.Wording(types.TEXT, TAKEN_BACK)), *self._giving_up())

    def _refusals(self) -> list[ir.Stmt]:
        # Each `requires` and `costs` line gives one test, and the header's limits give the last.
        lines = [line.span for line in self.action.body_decl.line.block[: len(self.action.requires) - 1]]
        tests = zip(self.action.requires, [*lines, self.span], strict=False)
        refusals = [self._requiring(test, span) for test, span in tests if test != ir.YES]
        refusals += [ir.If(self.span, forbids, (ir.Return(self.span, ir.NO),)) for _, forbids in self._bans()]
        if self.action.can_pay is not None:
            refusals.append(self._requiring(self.action.can_pay, self.action.costs[0].span))
        return refusals

    def _bans(self) -> list[tuple[Clause, ir.Expr]]:
        """Each `cannot`, with the test that it applies and that no `allow` overrides it."""
        bans = []
        for clause in self._clauses("cannot"):
            excuses = [
                self._applies(other) for other in self._clauses("allow") if other.despite is clause.rule
            ]
            bans.append((clause, ir.all_of([self._applies(clause), *map(ir.negated, excuses)])))
        return bans

    def _requiring(self, test: ir.Expr, span: Span) -> ir.Stmt:
        return ir.If(span, ir.negated(test), (*self._marks(span, "requires"), ir.Return(self.span, ir.NO)))

    def _marks(self, span: Span, sort: str) -> ir.Body:
        return (ir.Mark(span, sort),) if self.traced else ()

    def _applies(self, clause: Clause) -> ir.Expr:
        return ir.Apply(TRUTH, clause.routine, self.actor, self.action.spoken_params)

    def _replacements(self) -> list[ir.Stmt]:
        body: list[ir.Stmt] = []
        replaced = ir.Local(TRUTH, "replaced")
        for clause in self._clauses("instead"):
            body += [self._call(clause, (replaced,)), ir.If(self.span, replaced, (self.leave,))]
        return body

    def scoped(self) -> ir.Body:
        span, action = self.span, self.action
        saves = [self._saved(field) for field in action.scoped]
        if self.is_tracked:
            outer = ir.Local(action.running.type, "outer")
            parts = (self.actor, *action.spoken_params) if outer.type.item and outer.type.item.parts else ()
            push = ir.Store(span, action.running, None, ir.with_item(outer, ir.record(*parts)))
            pop = ir.Store(span, action.running, None, outer)
            saves.append((ir.Assign(span, outer, read(action.running)), push, pop))
        at_start = (*self._together(self._calls("count at start")), *self._calls("run at start"))
        at_end = (*self._together(self._calls("count at end")), *self._calls("run at end"))
        after, restores = self._afterwards(), self._together(tuple(leave for _, _, leave in saves))
        resets = self._together(tuple(reset for _, reset, _ in saves))
        has_more = bool(restores or at_end or after or action.cleanup or self.stops or action.is_revocable)
        body = (*resets, *at_start, *self._calls("before"), *self._body(stands_alone=not has_more))
        if action.cleanup or (self.stops and (after or not (at_end or restores))):
            body = ir.with_cleanup(span, body, action.cleanup, self.stops)
        body += after
        for closing in filter(None, (at_end, restores)):
            body = ir.with_cleanup(span, body, closing, self.stops)
        return (*(save for save, _, _ in saves), *body)

    def _afterwards(self) -> ir.Body:
        span, action, calls = self.span, self.action, self._calls("after")
        if action.recalled is not None and action.listeners is not None:
            outer = ir.Local(action.recalled.type, "outer")
            recalling = ir.Store(span, action.recalled, None, ir.derived(Op.JOIN, outer, self.listeners))
            calls = ir.with_cleanup(span, calls, (ir.Store(span, action.recalled, None, outer),))
            calls = (ir.Assign(span, outer, read(action.recalled)), recalling, *calls)
        if action.aftermath is None or action.waits is None:
            return calls
        record = action.aftermath[1]
        listeners = self.listeners if action.listeners else ir.blank(self.listeners.type)
        ended = ir.record(self.actor, *action.spoken_params, *filter(None, [self.result]), listeners)
        noting = ir.Store(span, record, None, ir.Prim(record.type, Op.LIST, (ended,)))
        return (ir.If(span, action.waits, (noting,), calls),)

    def _together(self, changes: ir.Body) -> ir.Body:
        return (ir.Together(self.span, changes),) if changes else ()

    def _saved(self, field: Field) -> tuple[ir.Stmt, ir.Stmt, ir.Stmt]:
        """A `per` field starts afresh, and gets its outer value back afterwards."""
        span = self.span
        outer = ir.Local(ir.stored(field).type, f"outer {field.name}")
        save = ir.Assign(span, outer, ir.stored(field))
        return save, ir.Do(span, Op.RESET, (), field), ir.Do(span, Op.RESTORE, (outer,), field)

    def _body(self, stands_alone: bool) -> ir.Body:
        action, routine = self.action, self.routine
        if stands_alone or self.result is None or not contains(action.body, ir.Return):
            return action.body
        params = (*routine.params, *filter(None, [action.is_cost]))
        inner = self.declared.new_routine(
            f"{routine.name} itself", routine.title, action.decl, params, routine.result
        )
        inner.actor = self.actor
        self.bodies[inner] = (*action.body, ir.Return(self.span, ir.blank(self.result.type)))
        return (ir.Call(self.span, inner, self.actor, params, (self.result,)),)

    def _note(self) -> ir.Stmt:
        action = self.action
        plain = ir.Wording(types.TEXT, action.label, action.spoken_params)
        plain = plain if action.label.startswith("{name}") else said_by(self.actor, plain)
        quiet = "quiet" in action.options or (action.told is None and action.decl.line.starts("phase"))
        plain = plain if quiet else story_line(action) or plain
        note = ir.Note(self.span, ir.NoteSort.EVENT if quiet else ir.NoteSort.TOLD, action.told or plain)
        if action.is_untold is None:
            return note
        return ir.If(self.span, action.is_untold, (evolve(note, sort=ir.NoteSort.EVENT),), (note,))

    def _clauses(self, stage: str) -> list[Clause]:
        return [clause for clause in self.action.clauses if clause.stage == stage]

    def _calls(self, stage: str) -> ir.Body:
        if not (clauses := self._clauses(stage)):
            return ()
        counts = {each.counter: ir.Local(types.NUMBER, "latest") for each in clauses if each.counter}
        noting = (ir.Assign(self.span, local, read(counter)) for counter, local in counts.items())
        told = {each: (counts[each.counter],) for each in clauses if each.counter}
        told |= {each: (self.listeners,) for each in clauses if each.listeners}
        return (*noting, *(self._call(each, (), told.get(each, ())) for each in clauses))

    def _call(
        self, clause: Clause, verdict: tuple[ir.Local, ...], last: tuple[ir.Local, ...] = ()
    ) -> ir.Stmt:
        parts = (*self.action.spoken_params, *filter(None, [self.result]))
        args = parts[: len(clause.routine.params) - len(last)]
        results = (*verdict, *(args[at] for at in clause.changes))
        return ir.Call(self.span, clause.routine, self.actor, (*args, *last), results)
