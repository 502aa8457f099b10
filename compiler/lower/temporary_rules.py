"""`until the end of turn:` and `at the start of round:`: rules that a statement sets going.

Each time the statement runs it adds a record to a list in the state: how many more times the moment
must come, which run this is, and the values that the block uses. At the moment every list is counted
down before any timer runs, so a timer that sets another never sees it fire at once.
"""

from attrs import evolve

from rulewright.dsl.diagnostics import Mistake
from rulewright.dsl.tree import Line, Run, keys_of, text_of

from .. import ir
from ..declare.syntax import Header, header_of
from ..ir import read
from ..ir.ops import Op
from ..ir.walk import Node, locals_in, rewrite_all
from ..model import Field, Rule, types
from ..model.types import NUMBER, Tag
from ..phrases.chart import is_a_pattern
from ..phrases.reader import read_pattern
from ..phrases.reading import Pattern
from ..stages.lowered import Attachment, Clause
from ..stages.signatures import ActionDef
from .attachments import things_named
from .clauses import Clauses
from .context import Context
from .saved_names import saved_name

_OUTLIVE_THE_TABLE = ("campaign", "scenario", "setup")
_PRONOUNS = ("its", "their", "his", "her")


def is_timer(line: Line) -> bool:
    return line.starts("at") and any(
        item.sort == "ordinal" or item.key in ("start", "end", "next") for item in line.run[1:2]
    )


def lower_until(line: Line, context: Context) -> ir.Body:
    lasting = _Lasting(line, context)
    if not line.block:
        raise Mistake("unfinished", "This needs a colon, and then the rules that last until then.", line.span)
    lasting.lower(line.block)
    lasting.count_down(keeps_due=False)
    return lasting.start()


def lower_timer(line: Line, context: Context) -> ir.Body:
    lasting = _Lasting(line, context)
    lasting.count_down(keeps_due=True)
    lasting.when_due(lasting.context.within(lasting.context.scope.bind(lasting.moment.names)).block(line))
    return lasting.start()


class _Lasting(Clauses):
    def __init__(self, line: Line, context: Context) -> None:
        context.require_action(line.span)
        self.header = header_of(context.decl.inner(line))
        super().__init__(Rule(context.name, self.header.decl, line.block, level=2), context.detached())
        self.span = line.span
        self.count, self.edge, self.moment, self.awaits_start = self._moment(self.header.head[1:])
        assert isinstance(self.moment.target, ActionDef)
        self.action = self.program.action_of(self.moment.target.routine)
        self.entry = ir.Local(types.record_of([NUMBER, NUMBER]), "entry")
        self.holders = (ir.slot(self.entry, 1, NUMBER),)
        lasts = self.action.key in _OUTLIVE_THE_TABLE
        entries = types.list_of(self.entry.type)
        self.entries = self.program.add_bookkeeping(f"{context.name} lasting", entries, context.decl, lasts)
        self.runs = self.program.add_bookkeeping(f"{context.name} runs", NUMBER, context.decl, lasting=True)
        if lasts:
            self.entries.saved_as = saved_name(line.span, text_of(self.header.head))
            self.runs.saved_as = f"{self.entries.saved_as}, times started"
        self.routines: list[ir.Routine] = []
        self.lapses: tuple[Field, ...] = ()
        self.program.rules.append(self.rule)

    def actor_in(self, pattern: Pattern) -> ir.Expr:
        return self.context.scope.actor

    def for_holders(self, body: ir.Body) -> ir.Body:
        return (ir.ForEach(self.span, self.entry, read(self.entries), body),)

    def was_in_force(self, clause: Clause) -> ir.Expr:
        if clause.stage == "instead":
            return ir.YES
        latest = ir.Local(NUMBER, "latest")
        clause.routine.params += (latest,)
        clause.counter = self.runs
        return ir.test(Op.LE, self.holders[0], latest)

    def test_for(self, matches: ir.Expr, header: Header, context: Context, anywhere: bool = False) -> ir.Expr:
        """A thing loses its changed values as it leaves play, and other rules about it as it returns."""
        test = super().test_for(matches, header, context, anywhere)
        declared = self.program.declared
        named = [] if declared.as_released else things_named(test, self._outer_names(), declared)
        for thing in named:
            self.lapses = self.lapses or (self._lapse("left play"), self._lapse("came back"))
            self.program.attachments.append(Attachment(thing.type.of, self.entries, *self.lapses))
            has_left, is_back = (
                ir.test(Op.IN, ir.record(self.holders[0], thing), read(each)) for each in self.lapses
            )
            is_out = ir.all_of([ir.negated(ir.test(Op.IN_PLAY, thing)), has_left])
            lapsed = ir.any_of([is_out, is_back]) if header.decl.line.starts("change") else is_back
            test = ir.all_of([test, ir.negated(lapsed)])
        return test

    def _lapse(self, what: str) -> Field:
        pair = types.record_of([NUMBER, self.program.declared.kind("Thing").type])
        field = self.program.add_bookkeeping(
            f"{self.context.name} {what}",
            types.list_of(pair),
            self.context.decl,
            "lasting" in self.entries.flags,
        )
        field.saved_as = self.entries.saved_as and f"{self.entries.saved_as}, {what}"
        field.part_names = ("start number", "thing")
        return field

    def _outer_names(self) -> set[ir.Local]:
        return set(locals_in([self.context.scope.actor, *self.context.scope.names.values()]))

    def watcher(self, run: Run, header: Header) -> None:
        hint = "Write it as a rule of its own, with a field that says when it applies."
        raise Mistake("placement", "`as soon as` can't stand under `until`.", header.decl.span, hint)

    def hint(self, header: Header) -> None:
        raise Mistake("placement", "A hint can't stand under `until`.", header.decl.span)

    def routine(
        self, what: str, header: Header, actor: ir.Local | None, params: tuple[ir.Local, ...]
    ) -> ir.Routine:
        self.routines.append(super().routine(what, header, actor, params))
        return self.routines[-1]

    def count_down(self, keeps_due: bool) -> None:
        """For the end of the next turn, the count goes from 2 to 1 as one starts, and to 0 as that ends."""
        to_go = ir.slot(self.entry, 0, NUMBER)
        if self.awaits_start:
            self._count_at("start", ir.test(Op.EQ, to_go, ir.number(2)), ir.YES)
        is_counted = ir.test(Op.EQ, to_go, ir.number(1)) if self.awaits_start else ir.YES
        self._count_at(self.edge, is_counted, ir.YES if keeps_due else ir.test(Op.GT, to_go, ir.number(1)))

    def _count_at(self, edge: str, is_counted: ir.Expr, goes_on: ir.Expr) -> None:
        span, entry, entries = self.span, self.entry, self.entries
        waiting = ir.Local(entries.type, "waiting")
        one_less = (ir.appended(span, entries, ir.derived(Op.COUNTED_DOWN, entry)),)
        counts = ir.all_of([is_counted, self.moment.test])
        count = ir.If(span, counts, ir.when(span, goes_on, one_less), (ir.appended(span, entries, entry),))
        forgetting = tuple(ir.cleared(span, each) for each in self.lapses)
        body = (
            ir.Assign(span, waiting, read(entries)),
            ir.cleared(span, entries),
            ir.ForEach(span, entry, waiting, (count,)),
            *((ir.If(span, ir.test(Op.SOME, read(entries)), (), forgetting),) if forgetting else ()),
        )
        self._hook_moment(f"count at {edge}", (ir.If(span, ir.test(Op.SOME, read(entries)), body),))

    def when_due(self, body: ir.Body) -> None:
        """An `end` in one timer waits until the others that are due have run."""
        span, entry = self.span, self.entry
        ending, pending = ir.Local(types.ENDINGS, "ending"), ir.Local(types.ENDINGS, "pending")
        run = (
            ir.removed(span, self.entries, entry),
            ir.Catch(span, body, ending),
            ir.Assign(span, pending, ir.endings(pending, ending)),
        )
        is_due = ir.test(Op.EQ, ir.slot(entry, 0, NUMBER), ir.number(0))
        each = self.for_holders((ir.If(span, is_due, run),))
        self._hook_moment(
            f"run at {self.edge}",
            (ir.Assign(span, pending, ir.NO_ENDING), *each, ir.go_on_ending(span, pending)),
        )

    def start(self) -> ir.Body:
        """Gives every routine the values that it uses, and gives the statement that records them."""
        scope, outer = self.context.scope, self._outer_names()
        used = locals_in(statement for routine in self.routines for statement in self.program.bodies[routine])
        captured = [local for local in used if local in outer]
        if any(local.type == types.EFFECT for local in captured):
            raise Mistake("placement", "An action's effect can't be kept for later.", self.span)
        self.entry.type.parts.extend(local.type for local in captured)
        names = {scope.actor: "actor"} | {
            local: name for name in sorted(scope.names) for local in locals_in([scope.names[name]])
        }
        kept = (names.get(local, local.name) for local in captured)
        self.entries.part_names = ("times to go", "start number", *kept)
        unpack = [
            ir.Assign(self.span, local, ir.slot(self.entry, at, local.type))
            for at, local in enumerate(captured, 2)
        ]

        def with_values(node: Node) -> Node:
            if isinstance(node, ir.ForEach) and node.item is self.entry:
                needed = locals_in(node.body)
                return evolve(node, body=(*(each for each in unpack if each.local in needed), *node.body))
            return node

        for routine in self.routines:
            self.program.bodies[routine] = rewrite_all(self.program.bodies[routine], with_values)
        runs = self.runs
        return (
            ir.Store(self.span, runs, None, ir.numeric(Op.ADD, read(runs), ir.number(1))),
            ir.appended(self.span, self.entries, ir.record(ir.number(self.count), read(runs), *captured)),
        )

    def _hook_moment(self, stage: str, body: ir.Body) -> None:
        routine = self.routine(
            f"{stage} of {self.action.name}", self.header, self.moment.actor, self.moment.params
        )
        self.program.bodies[routine] = body
        self.action.clauses += (Clause(stage, self.rule, routine),)

    def _moment(self, run: Run) -> tuple[int, str, Pattern, bool]:
        """How many to count, which edge, of what, and whether one that is under way is passed over."""
        count = int(run[0].text) if run and run[0].sort == "ordinal" else 1
        run = run[1:] if run and (run[0].sort == "ordinal" or run[0].key == "next") else run
        if count < 1 or len(run) < 3 or run[0].key not in ("start", "end") or run[1].key != "of":
            hint = "Write `the end of turn`, `the start of round` or `the 2nd start of turn of actor`."
            raise Mistake("phrase", "I can't tell which moment this is.", self.span, hint)
        edge, run, scope = run[0].key, run[2:], self.context.scope
        at = next((at for at, item in enumerate(run[:-1]) if item.key == "next"), None)
        if at is None or is_a_pattern(run, scope):
            return count, edge, read_pattern(run, scope, True, self.span), False
        if at or count > 1:
            raise self._whose_next(edge, run[:at], run[at + 1 :])
        return 1 + (edge == "end"), edge, read_pattern(run[1:], scope, True, self.span), edge == "end"

    def _whose_next(self, edge: str, whose: Run, what: Run) -> Mistake:
        who = text_of(whose).removesuffix("'s").removesuffix("’s")
        names = [name for name, value in self.context.scope.names.items() if value.type.tag is Tag.THING]
        owners = ["actor"] if keys_of(whose) == "your" else names if who in _PRONOUNS or not who else [who]
        ways = (f"`the {edge} of the next {text_of(what)} of {owner}`" for owner in owners or ["actor"])
        return Mistake("phrase", "Say whose it is after `of`.", self.span, f"Write {', or '.join(ways)}.")
