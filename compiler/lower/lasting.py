"""`until the end of turn:` and `at the start of round:`: rules that a statement sets going.

Each time the statement runs it adds a record to a list in the state: how many more times the moment
must come, and the values that the block uses.
"""

from rulewright.dsl.diagnostics import Mistake
from rulewright.dsl.tree import Line, Run

from .. import ir, types
from ..declare.syntax import Header, header_of
from ..model import Clause, Event, Rule, read
from ..phrases.patterns import Pattern
from ..phrases.reader import read_pattern
from ..types import NUMBER, RECORD
from ..walk import locals_in, rewrite_all
from .clauses import Clauses
from .context import Context
from .quotas import appended


def lower_until(line: Line, context: Context) -> ir.Body:
    lasting = _Lasting(line, context)
    if not line.block:
        raise Mistake("unfinished", "This needs a colon, and then the rules that last until then.", line.span)
    lasting.lower()
    return lasting.finish({"start": "opening", "end": "closing"}, ())


def lower_timer(line: Line, context: Context) -> ir.Body:
    lasting = _Lasting(line, context)
    body = lasting.context.within(lasting.context.scope.bind(lasting.moment.names)).block(line)
    return lasting.finish({"start": "before", "end": "after"}, body)


class _Lasting(Clauses):
    def __init__(self, line: Line, context: Context) -> None:
        context.require_action(line.span)
        self.header = header_of(context.decl.inner(line))
        super().__init__(Rule(context.name, self.header.decl, line.block, level=2), context.detached())
        self.span = line.span
        self.count, self.edge, self.moment = self._moment(self.header.head[1:])
        self.entries = self.program.add_bookkeeping(f"{context.name} lasting", context.decl)
        self.entry = ir.Local(RECORD, "entry")
        self.routines: list[ir.Routine] = []
        self.program.rules.append(self.rule)

    def actor_in(self, pattern: Pattern) -> ir.Expr:
        return self.context.scope.actor

    def for_holders(self, body: ir.Body) -> ir.Body:
        return (ir.ForEach(self.span, self.entry, read(self.entries), body),)

    def watcher(self, run: Run, header: Header) -> None:
        hint = "Write it as a rule of its own, with a field that says when it applies."
        raise Mistake("placement", "`as soon as` can't stand under `until`.", header.decl.span, hint)

    def routine(
        self, what: str, header: Header, actor: ir.Local | None, params: tuple[ir.Local, ...]
    ) -> ir.Routine:
        self.routines.append(super().routine(what, header, actor, params))
        return self.routines[-1]

    def finish(self, stages: dict[str, str], when_due: ir.Body) -> ir.Body:
        event, scope = self.moment.target, self.context.scope
        assert isinstance(event, Event)
        countdown = self.routine(
            f"{self.edge} of {event.name}", self.header, self.moment.actor, self.moment.params
        )
        countdown.body = self._countdown(when_due)
        event.clauses.append(Clause(stages[self.edge], self.rule, countdown))
        outer = set(locals_in([scope.actor, *scope.names.values()]))
        captured = [
            local for local in locals_in(s for each in self.routines for s in each.body) if local in outer
        ]
        if any(local.type == types.EFFECT for local in captured):
            raise Mistake("placement", "An action's effect can't be kept for later.", self.span)
        unpack = [
            ir.Assign(self.span, each, ir.slot(self.entry, at, each.type))
            for at, each in enumerate(captured, 1)
        ]

        def with_values(node: ir.Stmt) -> ir.Stmt:
            if isinstance(node, ir.ForEach) and node.item is self.entry:
                used = locals_in(node.body)
                return ir.ForEach(
                    node.span, node.item, node.source, (*(s for s in unpack if s.local in used), *node.body)
                )
            return node

        for routine in self.routines:
            routine.body = rewrite_all(routine.body, with_values)
        return (appended(self.entries, ir.record(ir.number(self.count), *captured), self.span),)

    def _countdown(self, when_due: ir.Body) -> ir.Body:
        span, entry, entries = self.span, self.entry, self.entries
        waiting, due = ir.Local(entries.type, "waiting"), ir.Local(entries.type, "due")
        is_due = ir.test("==", ir.slot(entry, 0, NUMBER), ir.number(1))
        mark_due = ir.Assign(span, due, ir.Prim(due.type, "join", (due, ir.Prim(due.type, "list", (entry,)))))
        one_less = appended(entries, ir.Prim(RECORD, "counted_down", (entry,)), span)
        count = ir.If(
            span,
            self.moment.test,
            (ir.If(span, is_due, (mark_due,), (one_less,)),),
            (appended(entries, entry, span),),
        )
        body = (
            ir.Assign(span, waiting, read(entries)),
            ir.Assign(span, due, ir.blank(due.type)),
            ir.Store(span, entries, None, ir.blank(entries.type)),
            ir.ForEach(span, entry, waiting, (count,)),
            ir.ForEach(span, entry, due, when_due),
        )
        return (ir.If(span, ir.test("some", read(entries)), body),)

    def _moment(self, run: Run) -> tuple[int, str, Pattern]:
        count = int(run[0].text) if run and run[0].sort == "ordinal" else 1
        run = run[1:] if run and (run[0].sort == "ordinal" or run[0].key == "next") else run
        if count < 1 or len(run) < 3 or run[0].key not in ("start", "end") or run[1].key != "of":
            hint = "Write `the end of turn`, `the start of round` or `the 2nd start of turn of actor`."
            raise Mistake("phrase", "I can't tell which moment this is.", self.span, hint)
        return count, run[0].key, read_pattern(run[2:], self.context.scope, True, self.span)
