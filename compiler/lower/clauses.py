"""The clauses of a rule. Each becomes a routine, which wiring calls from the event or value it is about."""

from itertools import islice
from math import prod

from attrs import evolve

from rulewright.dsl.accessors import name_in, no_block, no_rows, not_broken, value_of
from rulewright.dsl.diagnostics import Mistake
from rulewright.dsl.source import Span
from rulewright.dsl.tree import Item, Line, Run, find, keys_of, span_of, starts, text_of, word_item
from rulewright.runtime import limits

from .. import ir
from ..declare.rules import CLAUSE_OPENINGS, CONDITIONS, rule_named
from ..declare.syntax import Header, header_of, is_parameter, subject_in
from ..ir import read
from ..ir.ops import Op
from ..ir.walk import assigned_in, is_prim, nodes
from ..model import Field, Kind, Rule, ThingDef, types
from ..model.types import NUMBER, TRUTH, Tag
from ..phrases import overloads
from ..phrases.chart import is_a_pattern
from ..phrases.patterns import actions_called
from ..phrases.reader import is_only_an_action, read_pattern
from ..phrases.reading import Pattern
from ..phrases.scope import Scope
from ..phrases.verb_mistakes import as_a_clause
from ..stages.lowered import Clause, Watcher
from ..stages.signatures import ActionDef
from ..stages.things import in_play, members
from .active_zones import where_it_applies
from .actors import as_its_keeper, doer_in
from .builder import Lowering
from .context import Context
from .declining import on_backing_out
from .replacing import with_result
from .use_limits import QUOTA_OPTIONS, UseLimit, key_of, quota_in

# The core library's actions that may end a game, each with its priority among `as soon as` clauses.
ENDINGS = {
    **dict.fromkeys(("lose", "loses", "shared loss", "team loss", "shared team loss"), 1),
    **dict.fromkeys(("win", "wins", "shared win", "team win", "shared team win"), 2),
    **dict.fromkeys(("finishes", "shared finish", "team finish", "tie", "finish by score"), 2),
}
_MEANT = {
    "at start of": "before",
    "at end of": "after",
    "whenever": "after",
    "each time": "after",
    "if": "as soon as",
}
_MODIFIERS = {
    "set it to": ("set", Op.SAME),
    "add": ("add", Op.ADD),
    "subtract": ("add", Op.SUBTRACT),
    "remove": ("add", Op.SUBTRACT),
    "multiply by": ("multiply", Op.MULTIPLY),
    "divide by": ("multiply", Op.DIVIDE),
    "at least": ("limit", Op.HIGHEST),
    "at most": ("limit", Op.LOWEST),
}

# The things that a condition names, each with those it ranges over.
Subjects = dict[ir.Local, ir.Expr]


class Clauses:
    """Lowers one rule. Subclasses say for whom a clause runs, by overriding `for_holders`."""

    def __init__(self, rule: Rule, context: Context) -> None:
        self.rule = rule
        self.program, self.declared = context.program, context.declared
        self.context = context
        self.holders: tuple[ir.Expr, ...] = ()
        # Whether these lines are the ones that apply, where packs have made exemptions.
        self.in_force: ir.Expr = ir.YES

    def lower(self, lines: tuple[Line, ...]) -> None:
        for line in lines:
            with self.program.report.attempt():
                self._clause(line)

    def for_holders(self, body: ir.Body) -> ir.Body:
        return body

    def holder(self) -> ir.Expr | None:
        """The thing whose rule this is."""
        return None

    def was_in_force(self, clause: Clause) -> ir.Expr:
        """Whether this holder already had the rule when the clause's stage of the event began."""
        return ir.YES

    def actor_in(self, pattern: Pattern) -> ir.Expr:
        return pattern.actor

    def _clause(self, line: Line) -> None:
        not_broken(line)
        no_rows(line)
        if line.starts("hint"):
            return self.hint(header_of(self.context.decl.inner(line), *CONDITIONS))
        opening = next((words for words in CLAUSE_OPENINGS if line.starts(words)), None)
        if opening is None:
            hint = f"A rule's lines start with: {', '.join(CLAUSE_OPENINGS)}."
            for words, meant in _MEANT.items():
                if line.starts(words) and line.run[len(words.split()) :]:
                    hint = _clause_meant(meant, line.run[len(words.split()) :], self.context.scope)
            hint = as_a_clause(line.run, self.context.scope) or hint
            raise Mistake("clause", "I can't tell when this applies.", line.span, hint)
        if not line.opens and opening not in ("cannot", "allow"):
            raise Mistake("colon", "This line needs a colon (`:`), and then what happens.", line.span)
        extra = {"allow": ("despite rule",), "cannot": (), "change": ()}.get(opening, QUOTA_OPTIONS)
        header = header_of(self.context.decl.inner(line), *CONDITIONS, *extra)
        run = header.head[len(opening.split()) :]
        if opening == "as soon as":
            return self.watcher(run, header)
        pattern = read_pattern(run, self.context.scope, opening != "change", line.span)
        if opening == "change":
            return self._modifiers(pattern, header)
        self._hook(opening.split()[0], pattern, header)

    def _hook(self, stage: str, pattern: Pattern, header: Header) -> None:
        action, line = pattern.target, header.decl.line
        assert isinstance(action, ActionDef)
        params = pattern.params
        if action.routine.result is not None and stage in ("instead", "after"):
            params += (ir.Local(action.routine.result, "result"),)
        changeable = pattern.params if stage == "when" else params[len(pattern.params) :]
        context = evolve(self._context(pattern, params), assignable=set(changeable))
        doer, known = doer_in(pattern, self.context.scope), len(self.program.bodies)
        context = context.within(context.scope.bind(doer.names))
        routine = self.routine(f"{stage} {action.name}", header, pattern.actor, params)
        clause = Clause(stage, self.rule, routine)
        # What is done to a thing concerns it wherever it is: in a hand, or just taken off the board.
        is_about_holder = any(keys_of(gap) == "this" for gap in pattern.gaps.values())
        test = self.test_for(pattern.test, header, context, anywhere=is_about_holder)
        if stage in ("cannot", "allow"):
            self._verdict(clause, ir.all_of([doer.test_for([test]), test]), header)
        else:
            quota = quota_in(header.options, context, line.span, self.holders)
            self.program.note_doer(action, pattern.actor, pattern.params)
            # A replacement stands in for the action, so it keeps that action's actor.
            keeper, inner = as_its_keeper(self.holder() if stage != "instead" else None, context, line.span)
            body = doer.answered(inner.block(line))
            if stage == "instead" and action.routine.result and not self.declared.as_released:
                body = with_result(self.program, action, body, params[-1], line.span)
            clause.changes = tuple(at for at, param in enumerate(params) if param in assigned_in(body))
            given = tuple(params[at] for at in clause.changes)
            if given and stage == "after":
                _refuse_ending(action, body)
            added = islice(reversed(self.program.bodies.values()), len(self.program.bodies) - known)
            later = (each for body in added for each in body)
            has_doer = doer.test_for([test, *body, *later])
            test = ir.all_of([self.was_in_force(clause), has_doer, test, quota.remains])
            if stage == "instead":
                self._replacement(routine, test, quota, header, body, given)
            else:
                body = (*keeper, *self._firing(quota, header, body))
                ending = (ir.Return(line.span, key_of(given)),) if given else ()
                self.program.bodies[routine] = (*self.for_holders(ir.when(line.span, test, body)), *ending)
                routine.result = key_of(given).type if given else None
        self.program.action_of(action.routine).clauses += (clause,)

    def _firing(self, quota: UseLimit, header: Header, body: ir.Body, *on_declining: ir.Stmt) -> ir.Body:
        """A rule that is only declined has not been used."""
        response = () if self.declared.as_released else (*quota.refund, *on_declining)
        return (*quota.use, self._note(header), *((response and on_backing_out(body, response)) or body))

    def _verdict(self, clause: Clause, test: ir.Expr, header: Header) -> None:
        span = header.decl.span
        no_block(header.decl.line)
        if clause.stage == "allow":
            if "despite rule" not in header.options:
                raise Mistake(
                    "clause", "`allow` must say what it overrides.", span, 'Add `, despite rule "Name"`.'
                )
            clause.despite = rule_named(self.declared, header.decl.unit, header.options["despite rule"], span)
        clause.routine.result = TRUTH
        self.program.bodies[clause.routine] = (
            *self.for_holders((ir.If(span, test, (ir.Return(span, ir.YES),)),)),
            ir.Return(span, ir.NO),
        )

    def _replacement(
        self,
        routine: ir.Routine,
        test: ir.Expr,
        quota: UseLimit,
        header: Header,
        body: ir.Body,
        given: tuple[ir.Local, ...],
    ) -> None:
        """Gives yes if it replaced the action. While it runs, it doesn't apply again."""
        span = routine.span
        key = key_of(self.holders)
        name = f"{self.rule.name} replacing"
        busy = self.program.add_bookkeeping(name, types.list_of(key.type), self.context.decl, lasting=True)
        busy.most_items = limits.NESTED_EVENTS
        is_taken = ir.Local(TRUTH, "taken")
        body = self._firing(quota, header, body, ir.Assign(span, is_taken, ir.NO))
        replaced: ir.Body = (ir.Return(span, key_of((ir.YES, *given))),)
        if is_taken in assigned_in(body):
            # An offer that is declined replaces nothing.
            body, replaced = (ir.Assign(span, is_taken, ir.YES), *body), (ir.If(span, is_taken, replaced),)
        replaced = (
            ir.appended(span, busy, key),
            *ir.with_cleanup(span, body, (ir.removed(span, busy, key),)),
            *replaced,
        )
        is_free = ir.negated(ir.test(Op.IN, key, read(busy)))
        applies = ir.If(span, ir.all_of([test, is_free]), replaced)
        self.program.bodies[routine] = (
            *self.for_holders((applies,)),
            ir.Return(span, key_of((ir.NO, *given))),
        )
        routine.result = key_of((ir.NO, *given)).type

    def _modifiers(self, pattern: Pattern, header: Header) -> None:
        target, line = pattern.target, header.decl.line
        assert not isinstance(target, ActionDef)
        of = target.type if isinstance(target, Field) else target.routine.result
        if of is None or of.tag in (Tag.PILE, Tag.EFFECT) or (isinstance(target, Field) and target.primitive):
            raise Mistake("change", "A rule can't change this.", line.span)
        if not line.block:
            raise Mistake(
                "unfinished", "This doesn't say how it changes.", line.span, "End it with `: add 1`, say."
            )
        value = ir.Local(of, "it")
        context = self._context(pattern, (*pattern.params, value)).reading_only()
        test = self.test_for(pattern.test, header, context)
        stages: dict[str, list[ir.Stmt]] = {}
        for inner in line.block:
            with self.program.report.attempt():
                stage, changed = _modifier(inner, value, context)
                stages.setdefault(stage, []).append(ir.Assign(inner.span, value, changed))
        for stage, changes in stages.items():
            routine = self.routine(f"{stage} {target.name}", header, pattern.actor, (*pattern.params, value))
            routine.result = of
            self.program.bodies[routine] = (
                *self.for_holders(ir.when(line.span, test, tuple(changes))),
                ir.Return(line.span, value),
            )
            self.program.modifiers[target] += (Clause(stage, self.rule, routine),)

    def watcher(self, run: Run, header: Header) -> None:
        line, span, program = header.decl.line, header.decl.span, self.program
        if is_only_an_action(run, self.context.scope):
            hint = f"For an action, write `after {text_of(run)}:`."
            raise Mistake(
                "clause",
                "`as soon as` waits for a condition, but this is something that is done.",
                span_of(run),
                hint,
            )
        run, subjects = with_subjects_named(run, self.context.scope)
        context = self.context.detached().with_locals(*subjects)
        context = context.within(context.scope.acting(ir.Const(program.declared.new_actor().type, 0)))
        watched = self.test_for(context.reading_only().condition(run, span), header, context)
        quota = quota_in(header.options, context, span, self.holders)
        keeper, inner = as_its_keeper(self.holder(), context, span)
        block = inner.block(line)
        body = (*keeper, *self._firing(quota, header, block))
        key = key_of((*self.holders, *subjects))
        holding = program.add_bookkeeping(f"{self.rule.name} holds for", types.list_of(key.type), header.decl)
        holding.most_items = prod(len(each.type.of.numbers) for each in (*self.holders, *subjects))
        held = ir.test(Op.IN, key, read(holding))
        notes, fires, fired = (ir.Local(TRUTH, name) for name in ("notes", "fires", "fired"))
        firing = ir.If(span, ir.all_of([fires, quota.remains]), (ir.Assign(span, fired, ir.YES), *body))
        turned_true = ir.If(
            span, ir.all_of([notes, ir.negated(held)]), (ir.appended(span, holding, key), firing)
        )
        lapsed = ir.If(span, held, (ir.removed(span, holding, key),))
        check: ir.Body = (ir.If(span, watched, (turned_true,), (lapsed,)),)
        check = for_subjects(span, subjects, check)
        routine = self.routine("as soon as", header, None, (notes, fires))
        routine.result = TRUTH
        program.bodies[routine] = (
            ir.Assign(span, fired, ir.NO),
            *self.for_holders(check),
            ir.Return(span, fired),
        )
        program.watchers.append(Watcher(self.rule, _priority(block, program), watched, routine, holding))

    def hint(self, header: Header) -> None:
        """Gives what the position is worth to a seat, summed over the holders and the named things."""
        span, program = header.decl.span, self.program
        name = name_in(header.head[1:], span, "a hint").text
        run, subjects = with_subjects_named(value_of(header.decl.line), self.context.scope)
        seat, worth = ir.Local(program.declared.kind("Player").type, "seat"), ir.Local(NUMBER, "worth")
        context = self.context.with_locals(*subjects).reading_only()
        context = context.within(context.scope.acting(seat))
        more = ir.numeric(Op.ADD, worth, context.value(run, NUMBER, span))
        body = ir.when(span, self.test_for(ir.YES, header, context), (ir.Assign(span, worth, more),))
        body = for_subjects(span, subjects, body)
        routine = program.add_routine(f"hint {name}", f'hint "{name}"', header.decl, (seat,), NUMBER)
        start = ir.Assign(span, worth, ir.number(0))
        program.add_query(("hint", name), routine, start, *self.for_holders(body), ir.Return(span, worth))

    def routine(
        self, what: str, header: Header, actor: ir.Local | None, params: tuple[ir.Local, ...]
    ) -> ir.Routine:
        routine = self.program.add_routine(
            f"{self.rule.name} {what}", self.context.title, header.decl, params
        )
        routine.actor = actor
        return routine

    def _context(self, pattern: Pattern, params: tuple[ir.Local, ...]) -> Context:
        outer = self.context.scope
        own: dict[str, ir.Expr] = {param.name: param for param in params if param.name not in outer.names}
        return self.context.detached().within(outer.bind(own | pattern.names).acting(self.actor_in(pattern)))

    def test_for(self, matches: ir.Expr, header: Header, context: Context, anywhere: bool = False) -> ir.Expr:
        return ir.all_of([self.in_force, matches, *self.conditions(header.options, context)])

    def conditions(self, options: dict[str, Run], context: Context) -> list[ir.Expr]:
        tests = []
        for option, run in options.items():
            if option in CONDITIONS:
                during = (word_item("during", run[0].span),) if option == "during" else ()
                test = context.reading_only().condition((*during, *run), span_of(run))
                tests.append(ir.negated(test) if option == "unless" else test)
        return tests

    def _note(self, header: Header) -> ir.Stmt:
        return ir.Note(
            header.decl.span, ir.NoteSort.RULE, ir.Wording(types.TEXT, ir.literal(self.context.title))
        )


class OwnedClauses(Clauses):
    """A rule on a thing or a kind runs for each holder in play, with `this` as that holder."""

    def __init__(self, rule: Rule, context: Context, owner: ThingDef | Kind, holder: ir.Local) -> None:
        super().__init__(rule, context)
        this: ir.Expr
        if isinstance(owner, Kind):
            this, self.source = holder, _all_of_kind(owner)
        else:
            thing_defs = owner.with_its_like()
            this = holder if sum(each.copies for each in thing_defs) > 1 else ir.thing(owner)
            self.source = _copies(thing_defs, holder)
        self.holders = (this,) if isinstance(this, ir.Local) else ()
        self.in_play = ir.YES if rule.anywhere else in_play(this, self.program.declared)
        if is_prim(self.in_play, Op.IN_PLAY):
            # Marked, so that `elaborate` can let the rule hear its own thing leave play.
            self.in_play = evolve(self.in_play, detail=self.source)
        self.this, self.name = this, ir.thing(owner) if isinstance(owner, ThingDef) else None
        self.context = context.within(context.scope.bind({"this": this}))

    def holder(self) -> ir.Expr | None:
        return self.this

    def test_for(self, matches: ir.Expr, header: Header, context: Context, anywhere: bool = False) -> ir.Expr:
        tests = [self.in_force, matches, *self.conditions(header.options, context)]
        if anywhere or self.in_play == ir.YES:
            return ir.all_of(tests)
        placed = where_it_applies(ir.all_of(tests), self.this, self.in_play, self.name, self.program.bodies)
        return (
            placed if placed and not self.program.declared.as_released else ir.all_of([self.in_play, *tests])
        )

    def for_holders(self, body: ir.Body) -> ir.Body:
        for this in self.holders:
            assert isinstance(this, ir.Local)
            body = (ir.ForEach(self.rule.decl.span, this, self.source, body),)
        return body


def _clause_meant(opening: str, rest: Run, scope: Scope) -> str:
    rest = rest[1:] if len(rest) > 1 and rest[0].key in ("each", "every") else rest
    head = rest[: find(rest, ",")] if find(rest, ",") > 0 else rest
    actions = [action for item in head for action in actions_called(item.key, scope)]
    if actions and opening != "as soon as" and not is_a_pattern(head, scope):
        return f"Write `{opening} {actions[0].name}:`. To narrow it down, put `, if ...` before the colon."
    return f"Write `{opening} {text_of(rest)}:`."


def with_subjects_named(run: Run, scope: Scope) -> tuple[Run, Subjects]:
    """Replaces each `(hero: Hero)` in a condition by its name; the condition is then about every Hero."""
    items: list[Item] = []
    subjects: Subjects = {}
    for item in run:
        if is_parameter(item):
            subject, thing_def = subject_in(scope.declared, scope.unit, item)
            if subject.type.tag is not Tag.THING or subject.type.optional:
                raise Mistake("type", "Here a name stands for each thing of a kind.", item.span)
            subjects[subject] = _copies([thing_def], subject) if thing_def else _all_of_kind(subject.type.of)
            item = evolve(item.items[0], span=item.span)
        elif item.items:
            inner, found = with_subjects_named(item.items, scope)
            item, subjects = evolve(item, items=inner), subjects | found
        items.append(item)
    return tuple(items), subjects


def for_subjects(span: Span, subjects: Subjects, body: ir.Body) -> ir.Body:
    for subject, source in reversed(subjects.items()):
        body = (ir.ForEach(span, subject, source, body),)
    return body


def _all_of_kind(kind: Kind) -> ir.Expr:
    """In the box too; but a seat that has left play is nobody's concern."""
    return members(kind) if kind.name == "Player" else overloads.every(members(kind))


def _copies(thing_defs: list[ThingDef], item: ir.Local) -> ir.Const:
    things = tuple(thing for each in thing_defs for thing in each.numbers)
    return ir.Const(types.list_of(item.type), things)


def _modifier(line: Line, value: ir.Local, context: Context) -> tuple[str, ir.Expr]:
    not_broken(line)
    opening = next((words for words in _MODIFIERS if starts(line.run, words)), None)
    if opening is None or line.opens or find(line.run, "to it") == len(line.run) - 2:
        hint = f"Write one of: {', '.join(f'`{words} ...`' for words in _MODIFIERS)}."
        raise Mistake("clause", "I can't tell how this changes the value.", line.span, hint)
    (stage, op), run = _MODIFIERS[opening], line.run[len(opening.split()) :]
    if (comma := find(run, ",")) > 0:
        hint = "Put each on a line of its own, under the `change`."
        raise Mistake("clause", "One line makes one change.", run[comma].span, hint)
    if stage == "set":
        return stage, context.value(run, value.type, line.span)
    if stage == "add" and value.type.tag is Tag.LIST:
        items = context.value(run, value.type, line.span)
        return stage, ir.derived(Op.JOIN if op is Op.ADD else Op.WITHOUT, value, items)
    if value.type != NUMBER:
        raise Mistake(
            "type", f"`{opening}` changes a number, but this is {value.type.spoken}.", span_of(line.run)
        )
    amount = context.value(run, NUMBER, line.span)
    return stage, ir.extreme(op, value, amount) if stage == "limit" else ir.numeric(op, value, amount)


def _priority(body: ir.Body, program: Lowering) -> int:
    """Ordinary clauses settle first; then those that lose; then those that end the game another way."""
    last = body[-1] if body else None
    called = last.routine if isinstance(last, ir.Call) else None
    endings = (each for each in program.declared.actions if each.decl.unit is program.declared.units[0])
    return next((ENDINGS.get(each.name, 0) for each in endings if each.routine is called), 0)


def _refuse_ending(action: ActionDef, body: ir.Body) -> None:
    """The `end` would leave the rule before it handed over its result."""
    for node in nodes(body):
        if isinstance(node, ir.Raise) and node.ending == ir.Const(types.ENDINGS, action.key):
            message = f"A rule that sets `result` can't also `end {action.name}`."
            raise Mistake("placement", message, node.span, "Give the `end` an `after` clause of its own.")
