"""Replaces each `Mark` by a counter, and inserts the statements that record what causes what.

A cause is the number of an entry in the trail. Each routine holds its own in a local, so it survives a
pause like any other. A value is read for real by a statement that is being carried out, and otherwise in
trial; one that has something to record is compiled twice, so that trials stay cheap.
"""

from attrs import evolve, frozen

from rulewright.dsl.source import Span

from ... import ir
from ...analysis.call_graph import in_cycles, leading_to
from ...ir.code import callees_in
from ...ir.ops import Op
from ...ir.walk import Node, children, free_locals, is_prim, nodes, rewrite_children
from ...model import ThingDef, types
from ...model.types import NUMBER, TRUTH
from ...stages.wired import Wired
from . import menus, names
from .changes import ChangeTracer
from .points import TraceTable
from .secrets import has_secrets, secret_choice_routines

_RANKINGS = (Op.WITH_LOWEST, Op.WITH_HIGHEST)


@frozen
class _Place:
    """`is_guarded`: between a test and the mark of its block, where what the test looked at still counts."""

    routine: ir.Routine
    cause: ir.Expr
    holder: ir.Expr
    is_real: bool
    span: Span
    has_begun: bool = True
    is_guarded: bool = False
    labels: tuple[str, ...] = ()
    # The tests that lead here.
    tests: tuple[ir.Expr, ...] = ()


class CauseTracer:
    def __init__(self, program: Wired, trace_table: TraceTable) -> None:
        self.program = program
        self.trace_table = trace_table
        self.has_secrets = has_secrets(program)
        self.bodies = program.bodies.copy()
        self.actions = {action.routine: action for action in program.actions}
        self.allowed = {action.allowed: action for action in program.actions}
        self.changes = ChangeTracer(program)
        self.endings = names.ending_routines(program)
        everything = nodes(statement for body in self.bodies.values() for statement in body)
        run = {node.routine for node in everything if isinstance(node, ir.Call)} | set(self.actions)
        self.pure = {routine for routine in self.bodies if routine.result and routine not in run}
        code = program.code(self.pure)
        self.recording = leading_to(code, _is_recorded) - set(in_cycles(code.calls))
        self.secretive = secret_choice_routines(program)
        self.real: dict[ir.Routine, ir.Routine] = {}

    def instrument(self) -> None:
        program = self.program
        for routine, body in self.bodies.items():
            if routine in self.pure:
                program.bodies[routine] = self._body(body, self._place(routine, is_real=False))
            elif body:
                place = self._place(routine, is_real=routine not in self.trace_table.rules)
                cause = ir.Local(NUMBER, "cause")
                start = ir.Assign(routine.span, cause, ir.Prim(NUMBER, Op.CAUSE))
                program.bodies[routine] = (
                    start,
                    *self._body(body, evolve(place, cause=cause, has_begun=routine not in self.actions)),
                )

    def _place(self, routine: ir.Routine, is_real: bool) -> _Place:
        owner = self.trace_table.owner_of(routine)
        written = ir.thing(owner) if isinstance(owner, ThingDef) else ir.NOBODY
        holder = next((param for param in routine.params if param.name == "this"), written)
        return _Place(routine, ir.number(0), holder, is_real, routine.span)

    def _for_real(self, routine: ir.Routine) -> ir.Routine:
        if routine in self.recording and routine not in self.real:
            twin = self.real[routine] = evolve(routine, name=f"{routine.name} for real")
            self.program.bodies[twin] = self._body(self.bodies[routine], self._place(routine, is_real=True))
            if cases := self.program.cases.get(routine):
                self.program.cases[twin] = {
                    thing_def: self._for_real(case) for thing_def, case in cases.items()
                }
        return self.real.get(routine, routine)

    def _body(self, body: ir.Body, place: _Place, line: int = 0) -> ir.Body:
        result: list[ir.Stmt] = []
        options, outside, is_new = None, place, False
        for statement in body:
            is_new |= self.has_secrets and not place.is_guarded and statement.span.line != line
            line = statement.span.line
            if isinstance(statement, ir.Mark):
                place = self._mark(statement, place, result)
                result += self._names(statement, place, body)
                continue
            if options is not None and menus.ends_menu(statement, options):
                options, place = None, outside
            new = self._statement(statement, evolve(place, span=statement.span))
            if isinstance(statement, ir.Ask) and place.routine in self.secretive:
                self.trace_table.secret_choices.append(self.trace_table.line(statement.span))
            # Until an action has begun, the line that matters is its caller's.
            has_lines = place.routine not in self.pure and place.has_begun
            before, after = self.changes.around(statement, place.routine) if has_lines else ((), ())
            if has_lines and (before or self._needs_its_line(statement, new, is_new)):
                result.append(self._at(statement, place, is_new))
                is_new = False
            result += (*before, new, *after)
            if starting := menus.starts_menu(statement):
                result.append(ir.Trace(statement.span, ir.TraceMethod.START_MENU))
                options, outside = starting, place
                place = evolve(place, is_real=False, labels=menus.labels_for(starting, body))
            elif isinstance(statement, ir.Ask) and not statement.site.labels:
                place = evolve(place, is_guarded=False)
        return tuple(result)

    def _names(self, mark: ir.Mark, place: _Place, body: ir.Body) -> ir.Body:
        """For the entry that the mark has just added, if an explanation could speak of its names."""
        routine = place.routine
        if routine in self.pure or routine.span.source.name.startswith("std/"):
            return ()
        sort = self.trace_table.sort_of(mark, routine, is_pure=False)
        if sort == "attempt" and routine.actor:
            return names.remembering(mark.span, place.cause, [routine.actor])
        if sort == "clause" or (sort == "branch" and not self.endings.isdisjoint(callees_in(nodes(body)))):
            named = (*free_locals(place.tests), *routine.params[: len(routine.params) * (sort == "clause")])
            return names.remembering(mark.span, place.cause, named)
        return ()

    def _needs_its_line(self, old: ir.Stmt, new: ir.Stmt, is_new: bool) -> bool:
        if isinstance(old, ir.Note):
            return old.sort in (ir.NoteSort.TOLD, ir.NoteSort.EVENT)
        if isinstance(old, ir.Call | ir.CarryOut | ir.Ask):
            return True
        if is_new and isinstance(old, ir.If | ir.Assign | ir.ForEach | ir.While):
            return True
        pairs = zip(children(old), children(new), strict=False)
        return any(isinstance(before, ir.Expr) and before is not after for before, after in pairs)

    def _at(self, statement: ir.Stmt, place: _Place, is_new: bool) -> ir.Stmt:
        # An action's own note, and its calls to its rules, stand at no line of its body.
        line = 0 if statement.span == place.routine.span else self.trace_table.line(statement.span)
        return ir.Trace(
            statement.span, ir.TraceMethod.AT, (place.cause, ir.number(line), ir.Const(TRUTH, is_new))
        )

    def _statement(self, statement: ir.Stmt, place: _Place) -> ir.Stmt:
        line, inner = statement.span.line, evolve(place, is_guarded=True)
        match statement:
            case ir.If():
                return self._if(statement, inner)
            case ir.While() | ir.ForEach():
                is_search = place.routine in self.pure and place.routine.span.source.name.startswith("std/")
                inner = evolve(place, is_real=place.is_real and not is_search)
                if isinstance(statement, ir.ForEach):
                    statement = evolve(statement, source=self._read(statement.source, place))
                    inner = evolve(inner, holder=statement.item) if statement.item.name == "this" else inner
                return evolve(statement, body=self._body(statement.body, inner, line))
            case ir.Catch():
                return evolve(statement, body=self._body(statement.body, place))
            case ir.Note() | ir.Ask():
                return statement
        read: ir.Stmt = rewrite_children(statement, lambda each: self._read(each, place))
        return read

    def _if(self, statement: ir.If, place: _Place) -> ir.Stmt:
        test, routine = statement.test, place.routine
        is_permission = isinstance(test, ir.Apply) and test.routine in self.allowed
        # An action asks whether it is allowed; `may` asks before it offers one.
        is_attempt = (routine in self.actions and statement.span == routine.span) or (
            is_permission and any(map(menus.starts_menu, statement.then))
        )
        # The tests that word a refusal only repeat those that made it.
        is_refusal = routine in self.actions and not place.has_begun and is_prim(test, Op.NOT)
        inner = evolve(place, tests=(*place.tests, test), is_real=place.is_real and not is_refusal)
        then, otherwise = (self._body(each, inner) for each in (statement.then, statement.otherwise))
        if place.labels:
            line = self.trace_table.line(statement.span)
            lack = menus.lack_of(test, self.allowed)
            then = (*menus.withholding(statement.otherwise, place.labels, line, lack), *then)
            left_out = menus.withholding(statement.then, place.labels, line, lack)
            is_worth_telling = menus.ever_allowed(test, self.allowed, self.program)
            otherwise = (*ir.when(statement.span, is_worth_telling, left_out), *otherwise)
        return ir.If(statement.span, self._read(test, place, is_attempt), then, otherwise)

    def _read(self, value: ir.Expr, place: _Place, is_attempt: bool = False) -> ir.Expr:
        """Points the reads that are real at the routines that record."""
        if not place.is_real:
            return value
        if isinstance(value, ir.Query) and value.op is not Op.EACH:
            source = self._read(value.source, place)
            query = value if source is value.source else evolve(value, source=source)
            if value.op not in _RANKINGS:
                return query
            return ir.Prim(value.type, Op.RANKING, (query,), self.trace_table.line(place.span))
        read: ir.Expr = rewrite_children(value, lambda each: self._read(each, place, is_attempt))
        if isinstance(read, ir.Apply) and read.routine in self.recording:
            if read.routine not in self.allowed or is_attempt or place.routine in self.allowed:
                return evolve(read, routine=self._for_real(read.routine))
        return read

    def _mark(self, mark: ir.Mark, place: _Place, result: list[ir.Stmt]) -> _Place:
        """Adds what records the mark, and gives the place of the statements after it."""
        routine, span = place.routine, mark.span
        is_pure = routine in self.pure
        holder: ir.Expr
        sort = self.trace_table.sort_of(mark, routine, is_pure)
        if not sort:
            return place
        if routine in self.actions and sort in ("attempt", "perform"):
            action = self.actions[routine]
            point = ir.number(self.trace_table.point(action.decl.line.run[0].key, span, routine))
            if sort == "perform":
                result.append(
                    ir.Trace(span, ir.TraceMethod.PERFORM, (point, *_things_among(action.spoken_params)))
                )
                return place
            method, holder = ir.TraceMethod.ATTEMPT, ir.NOBODY
        else:
            point = ir.number(self.trace_table.point(sort, span, routine))
            holder = ir.NOBODY if sort in ("branch", "loop", "block", "requires") else place.holder
            method = ir.TraceMethod.REACH
        if not is_pure:
            cause = ir.Local(NUMBER, "cause")
            result.append(ir.Trace(span, method, (point, place.cause, holder), cause))
            return evolve(place, cause=cause, is_real=True, has_begun=True, is_guarded=False)
        if place.is_real and mark.sort:
            told = (ir.text(mark.wording.template), *mark.wording.values) if mark.wording else ()
            result.append(ir.Trace(span, ir.TraceMethod.APPLY, (point, holder, *told)))
        else:
            result.append(ir.Trace(span, ir.TraceMethod.TRY, (point,)))
        return place


def _is_recorded(node: Node) -> bool:
    return (isinstance(node, ir.Mark) and bool(node.sort)) or (
        isinstance(node, ir.Query) and node.op in _RANKINGS
    )


def _things_among(params: tuple[ir.Local, ...]) -> tuple[ir.Expr, ...]:
    single = tuple(param for param in params if param.type.shape == "thing")
    return (ir.Prim(types.list_of(NUMBER), Op.LIST, single), *(p for p in params if p.type.shape == "*thing"))
