"""Emits a Python function for each routine."""

from functools import cached_property

from attrs import frozen

from rulewright.dsl.source import Span

from ... import ir
from ...ir.ops import Op
from ...ir.walk import assigned_in, nodes, statements
from ...model import Field
from ...model.types import NUMBER, Type
from ...passes.end_by_flag import FLAG
from ...passes.pauses import Resumable
from .constants import Constants, annotation, tuple_of
from .expressions import Expressions
from .names import quoted
from .templates import EFFECTS, Binds

# The other methods of a traced build are called only while it narrates.
_COUNTING = (ir.TraceMethod.PERFORM, ir.TraceMethod.APPLY, ir.TraceMethod.TRY)


@frozen
class Statement:
    depth: int
    code: str
    span: Span


class Plans(dict[ir.Routine, Resumable]):
    """A caller asks only `in_frames`, which seldom changes when its callee does."""

    @cached_property
    def in_frames(self) -> dict[ir.Routine, tuple[Type, ...]]:
        """The types of the saved locals of each routine that takes its frame."""
        framed = ((routine, plan.saved) for routine, plan in self.items() if plan.takes_frame)
        return {routine: tuple(each.type for each in saved) for routine, saved in framed}


class Function:
    def __init__(self, routine: ir.Routine, constants: Constants, plans: Plans) -> None:
        self.routine = routine
        self.constants = constants
        self.body, self.cases = constants.code[routine], constants.code.cases(routine)
        self.plans = plans
        self.plan = plans.get(routine)
        self.points = self.plan.points if self.plan else {}
        self.name = constants.routine(routine)
        self.params = (*filter(None, [constants.code.actor(routine)]), *routine.params)
        self.saved = self.plan.saved if self.plan else ()
        self.takes_frame = self.plan is not None and self.plan.takes_frame
        self.statements: list[Statement] = []
        self._declared = {*self.params, *self.saved}
        self._depth = 0
        self._in_catch = False
        self._minds_the_flag = False

    @cached_property
    def python(self) -> Expressions:
        return Expressions(self.constants)

    def _name_locals(self) -> None:
        inside = nodes(self.body)
        self._minds_the_flag = any(node is FLAG for node in inside)
        queried = {node.item for node in inside if isinstance(node, ir.Query)}
        looped = {node.item for node in inside if isinstance(node, ir.ForEach)}
        own = assigned_in(self.body) - (queried - looped)
        for local in (*self.params, *(node for node in inside if isinstance(node, ir.Local) and node in own)):
            self.python.local(local)

    @property
    def signature(self) -> str:
        if self.takes_frame:
            parts = ", ".join(map(annotation, self.frame_types))
            return f"def {self.name}(s: Position, frame: tuple[{parts}]) -> bool:"
        name = self.python.local
        params = ["s: Position", *(f"{name(each)}: {annotation(each.type)}" for each in self.params)]
        if self.points:
            params += [
                "at: int = 0",
                *(f"{name(each)}: {annotation(each.type)} = {self._blank(each.type)}" for each in self.saved),
            ]
        given = self.routine.result
        result = "bool" if self.plan else annotation(given)
        if given and given.parts and not self.plan:
            result = f"tuple[{', '.join(map(annotation, given.parts))}]"
        return f"def {self.name}({', '.join(params)}) -> {result}:"

    @property
    def frame_types(self) -> list[Type]:
        return [*(each.type for each in self.params), NUMBER, *(each.type for each in self.saved)]

    @property
    def cases_name(self) -> str:
        return self.constants.names.of((self.routine, "cases"), f"{self.routine.name} cases", constant=True)

    def write(self) -> None:
        routine = self.routine
        self._name_locals()
        if self.cases:
            args = [self.python.local(each) for each in self.params]
            call = f"{self.cases_name}[FIRST_COPY[{args[1]}]]({', '.join(['s', *args])})"
            giving = f"return bool({call})" if self.plan else f"return {call}" if routine.result else call
            self._line(giving, routine.span)
            return
        if self.takes_frame:
            names = self._frame_values("at")
            self._line(f"{', '.join(names) if len(names) > 1 else tuple_of(names)} = frame", routine.span)
        self._block(self.body)
        if self.plan and not self._exits(self.body):
            self._line("return False", routine.span)
        elif routine.result and not self.body:
            self._line(f"return {self.python.code(ir.blank(routine.result))}", routine.span)

    def _blank(self, of: Type) -> str:
        return self.constants.value(of, ir.blank(of).value)

    def _exits(self, body: ir.Body) -> bool:
        last = body[-1] if body else None
        if isinstance(last, ir.If):
            return self._exits(last.then) and self._exits(last.otherwise)
        return isinstance(last, ir.Return | ir.Raise) or self._is_tail(last)

    def _is_tail(self, statement: ir.Stmt | None) -> bool:
        return self.plan is not None and id(statement) in self.plan.tails and self._can_pause(statement)

    def _can_pause(self, statement: ir.Stmt | None) -> bool:
        if isinstance(statement, ir.CarryOut):
            return any(block in self.plans for block in statement.blocks)
        return isinstance(statement, ir.Call) and statement.routine in self.plans

    def _last_point(self, body: ir.Body) -> int:
        return (
            max((self.points.get(id(node), 0) for node in statements(body)), default=0) if self.points else 0
        )

    def _line(self, code: str, span: Span) -> None:
        self.statements.append(Statement(self._depth, code, span))

    def _line_if(self, test: str, span: Span, *lines: str) -> None:
        self._line(f"if {test}:", span)
        self.statements += (Statement(self._depth + 1, code, span) for code in lines)

    def _under(self, header: str, span: Span, body: ir.Body) -> None:
        self._line(header, span)
        self._depth += 1
        before = len(self.statements)
        self._block(body)
        if len(self.statements) == before:
            self._line("pass", span)
        self._depth -= 1

    def _block(self, body: ir.Body) -> None:
        """On re-entry, `at` skips everything before the statement that paused."""
        reach = [self._last_point((statement,)) for statement in body]
        final = max((at for at, point in enumerate(reach) if point), default=-1)
        skipped: list[ir.Stmt] = []
        for at, statement in enumerate(body):
            if at < final and not reach[at]:
                skipped.append(statement)
                continue
            if skipped:
                self._under("if not at:", skipped[0].span, tuple(skipped))
                skipped = []
            if at < final:
                self._under(f"if at <= {reach[at]}:", statement.span, (statement,))
            else:
                self._statement(statement)

    def _statement(self, statement: ir.Stmt) -> None:
        span, python = statement.span, self.python
        match statement:
            case ir.Assign(local=local, value=value):
                self._assign(local, python.code(value), span)
            case ir.Store(field=field, owner=ir.Expr() as owner) if field in self.constants.shared_bits:
                target = f"s.{self.constants.owning(field)}()[{python.code(owner)}]"
                self._line(f"{target} = {python.code(statement.value)}", span)
            case ir.Store(field=field, owner=owner, value=value):
                self._line(f"{python.stored(field, owner)} = {python.code(value)}", span)
            case ir.Do(op=Op.STEP, args=(steps,)):
                self._line(f"s.steps += {python.code(steps)}", span)
                self._line_if("s.steps > UNWATCHED_STEPS", span, "s.work(0)")
            case ir.Do(op=Op.RESET | Op.RESTORE, detail=Field() as field):
                self._replace(field, statement.args, span)
            case ir.Do(op=op, args=args):
                self._line(EFFECTS[op].format(*map(python.code, args)), span)
            case ir.Ask():
                self._ask(statement)
            case ir.Call() | ir.CarryOut():
                self._call(statement)
            case ir.If():
                self._if(statement, "if")
            case ir.While(test=test, body=body):
                resumed = self._last_point(body) and test != ir.YES
                holds = f"at or {python.truthy(test, Binds.AND)}" if resumed else python.truthy(test)
                self._under(f"while {holds}:", span, body)
            case ir.ForEach(item=item, source=source, body=body):
                self._declared.add(item)
                self._under(f"for {python.local(item)} in {python.code(source)}:", span, body)
                if statement.unless_broken:
                    self._under("else:", span, statement.unless_broken)
            case ir.Break():
                self._line("break", span)
            case ir.Return(value=value):
                self._return(python.code(value) if value else None, span)
            case ir.Raise(ending=ending):
                self._line(f"raise Ending({python.code(ending)})", span)
            case ir.Catch():
                self._catch(statement)
            case ir.Trace():
                self._trace(statement)
            case ir.Note(sort=sort, wording=wording):
                given = [quoted(sort.value), quoted(wording.template), *map(python.code, wording.values)]
                self._line_if("s.log is not None", span, f"s.note({', '.join(given)})")

    def _trace(self, trace: ir.Trace) -> None:
        args = ", ".join(map(self.python.code, trace.args))
        is_a_count = trace.method is ir.TraceMethod.TRY
        code = f"s.tried[{args}] += 1" if is_a_count else f"s.{trace.method.value}({args})"
        if trace.result is not None:
            self._assign(trace.result, code, trace.span)
        elif trace.method not in _COUNTING:
            self._line_if("s.log is not None", trace.span, code)
        else:
            self._line(code, trace.span)

    def _assign(self, local: ir.Local, code: str, span: Span) -> None:
        typed = "" if local in self._declared else f": {annotation(local.type)}"
        self._declared.add(local)
        self._line(f"{self.python.local(local)}{typed} = {code}", span)

    def _return(self, code: str | None, span: Span) -> None:
        if self.plan and code:
            self._line(f"s.result = {code}", span)
        self._line("return False" if self.plan else f"return {code}" if code else "return", span)

    def _replace(self, field: Field, saved: tuple[ir.Expr, ...], span: Span) -> None:
        """Gives the field its saved values, or else its starting ones."""
        constants = self.constants
        # A frame may still hold the saved list, and copies of the game share frames.
        value = self.python.code(saved[0]) + constants.copying(field) if saved else constants.start(field)
        self._line(f"{self.python.stored(field, None)} = {value}", span)
        if field in constants.shared_bits:
            self._line(f"s.owned &= ~{constants.shared_bits[field]:#x}", span)

    def _if(self, statement: ir.If, keyword: str) -> None:
        then, otherwise = self._last_point(statement.then), self._last_point(statement.otherwise)
        test = self.python.truthy(statement.test, Binds.AND if then or otherwise else Binds.CONDITIONAL)
        if then and otherwise:
            test = f"(at <= {then}) if at else {test}"
        elif then or otherwise:
            test = f"at or {test}" if then else f"not at and {test}"
        self._under(f"{keyword} {test}:", statement.span, statement.then)
        match statement.otherwise:
            case (ir.If() as chained,):
                self._if(chained, "elif")
            case (first, *_):
                self._under("else:", first.span, statement.otherwise)

    def _catch(self, statement: ir.Catch) -> None:
        span, outer = statement.span, self._in_catch
        self._in_catch = True
        self._under("try:", span, (*statement.body, ir.Assign(span, statement.ending, ir.NO_ENDING)))
        self._in_catch = outer
        self._line("except Ending as error:", span)
        self._depth += 1
        if self._last_point(statement.body):
            self._line("at = 0", span)
        self._assign(statement.ending, "error.args[0]", span)
        self._depth -= 1

    def _ask(self, ask: ir.Ask) -> None:
        python = self.python
        given = [
            self.constants.choice(ask.site, self.routine),
            python.code(ask.chooser),
            python.code(ask.options),
            tuple_of([python.code(each) for each in ask.details]),
            f"({self._frame(ask)}, False)",
        ]
        self._pause_if(f"s.ask({', '.join(given)})", ask.span, "return True")
        self._assign(ask.answer, "s.answer", ask.span)

    def _call(self, statement: ir.Call | ir.CarryOut) -> None:
        python, span = self.python, statement.span
        results: tuple[ir.Local, ...] = ()
        if isinstance(statement, ir.CarryOut):
            call = f"s.carry_out({python.code(statement.effect)}, {python.code(statement.actor)})"
        else:
            call, results = self._calling(statement), statement.results
        if id(statement) in self.points:
            cleans_up = self._in_catch or self._minds_the_flag
            frame = self._frame(statement)
            if self.takes_frame:
                self._pause_if(call, span, f"s.frames.append(({frame}, {cleans_up}))", "return True")
            else:
                self._pause_if(call, span, f"return s.pause({frame}{', True' * cleans_up})")
            if self._in_catch:
                self._line_if("s.ending", span, "s.go_on_ending()")
            call = "s.result"
        elif not results:
            self._line(f"return {call}" if self._is_tail(statement) else call, span)
        if len(results) == 1:
            self._assign(results[0], call, span)
        elif results:
            for local in (each for each in results if each not in self._declared):
                self._line(f"{python.local(local)}: {annotation(local.type)}", span)
            self._declared.update(results)
            self._line(f"{', '.join(map(python.local, results))} = {call}", span)

    def _calling(self, call: ir.Call) -> str:
        routine, saved = call.routine, self.plans.in_frames.get(call.routine)
        if saved is None:
            return self.python.call(routine, call.actor, call.args)
        given = (call.actor or ir.NOBODY, *call.args) if self.constants.code.actor(routine) else call.args
        frame = [*map(self.python.code, given), "0", *map(self._blank, saved)]
        return f"{self.constants.routine(routine)}(s, {tuple_of(frame)})"

    def _frame(self, statement: ir.Stmt) -> str:
        return f"{quoted(self.name)}, {tuple_of(self._frame_values(str(self.points[id(statement)])))}"

    def _frame_values(self, at: str) -> list[str]:
        return [*map(self.python.local, self.params), at, *map(self.python.local, self.saved)]

    def _pause_if(self, call: str, span: Span, *pausing: str) -> None:
        self._line_if(f"not at and {call}", span, *pausing)
        self._line("at = 0", span)
