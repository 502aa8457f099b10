"""A plain interpreter of the lowered program, written from docs/language.md.

It shares nothing with the compiler's wiring or backend. Rules are looked up as each action runs, every
change is followed by a check of every `as soon as`, and a choice is simply a call of `answer`. Piles,
the grid and the dice are the runtime's, through a blank `table` on which no generated routine runs.
"""

from contextlib import contextmanager, suppress
from copy import copy

from rulewright.compiler import ir
from rulewright.compiler.declare.rules import rule_named
from rulewright.compiler.declare.wordings import story_line
from rulewright.compiler.elaborate.blocks import Blocks
from rulewright.compiler.ir.ops import Op
from rulewright.compiler.model import types
from rulewright.compiler.stages.lowered import Action
from rulewright.runtime import RuleFault

from .expressions import Evaluator, constant


class End(Exception):
    """Carries the names of the actions that are to be left."""


class Give(Exception):
    pass


class Stop(Exception):
    pass


class Unanswered(Exception):
    """Carries the number of options."""


def rule_order(program):
    """By level, then as declared, except that a rule brings forward those that must come before it."""
    wishes = [
        (rule, side, rule_named(program.declared, rule.decl.unit, name, rule.decl.span))
        for rule in program.rules
        for side, name in rule.neighbours
    ]
    pairs = [(rule, other) if side == "before" else (other, rule) for rule, side, other in wishes]
    order = {}

    def place(rule):
        for first, second in pairs:
            if second is rule and first not in order:
                place(first)
        order.setdefault(rule, len(order))

    for rule in sorted(program.rules, key=lambda rule: rule.level):
        place(rule)
    return order


def concealed_types(program):
    """Of the things whose choice may be unseen. Partners hide nothing from each other but their hands."""
    blocks = Blocks(program)
    played = blocks.reached_from(
        [program.core_action("open").routine, *(each.routine for each in program.watchers)]
    )
    endings = filter(program.declared.has_core, ("wins", "loses", "finishes", "finish by score"))
    has_rivals = any(program.core_action(name).routine in played for name in endings)
    sights = {"secret", "hidden"} if has_rivals else {"secret"}
    return [types.thing(field.type.of) for field, _ in program.declared.piles if sights & set(field.flags)]


class Interpreter(Evaluator):
    def __init__(self, program, table, answer, concealed):
        super().__init__(program, table)
        self.answer = answer
        self.concealed = concealed
        self.log = []
        self.held = False
        self.order = rule_order(program)
        self.watchers = sorted(program.watchers, key=lambda each: (each.priority, self.order[each.rule]))
        self.actions = {action.routine: action for action in program.actions}
        self.permissions = {action.allowed: action for action in program.actions}
        self.aftermaths = {action.aftermath[0]: action for action in program.actions if action.aftermath}
        self.values = {value.routine: value for value in program.declared.values}

    def run_to_the_end(self, routine, *args):
        with suppress(End):
            self.call(routine, 0, args)

    def clauses(self, target, stage):
        about = target.clauses if isinstance(target, Action) else self.program.modifiers[target]
        found = [clause for clause in about if clause.stage == stage]
        return sorted(found, key=lambda clause: self.order[clause.rule])

    def call(self, routine, actor, args):
        if routine in self.actions:
            return self.act(self.actions[routine], actor, list(args))
        if routine in self.permissions:
            return self.is_allowed(self.permissions[routine], actor, args)
        if action := self.aftermaths.get(routine):
            *parts, listeners = args
            return self.happen_late(
                action, actor, parts if action.routine.result else [*parts, None], listeners
            )
        if cases := self.program.cases.get(routine):
            return self.call(cases[self.program.declared.thing_def_of(args[0])], actor, args)
        result = self.given_by(self.program.bodies[routine], names_for(routine, actor, args))
        return self.modified(self.values[routine], result, actor, args) if routine in self.values else result

    def given_by(self, body, names, otherwise=None):
        try:
            self.run(body, names)
        except Give as given:
            return given.args[0]
        return otherwise

    def modified(self, target, value, actor, args):
        for stage in ("set", "add", "multiply", "limit") if self.program.modifiers[target] else ():
            for clause in self.clauses(target, stage):
                value = self.call(clause.routine, actor, (*args, value))
        return value

    def is_allowed(self, action, actor, parts):
        names = names_for(action.routine, actor, parts)
        if not all(self.value(test, names) for test in action.requires):
            return False
        for ban in self.clauses(action, "cannot"):
            excuses = [clause for clause in self.clauses(action, "allow") if clause.despite is ban.rule]
            if self.call(ban.routine, actor, parts):
                if not any(self.call(excuse.routine, actor, parts) for excuse in excuses):
                    return False
        return action.can_pay is None or self.value(action.can_pay, names)

    def can_be_paid(self, payment, actor):
        """Tries every sequence of answers, each on a copy."""
        scripts = [[]]
        while scripts:
            script, twin = scripts.pop(), copy(self)
            answers = iter(script)

            def answer(player, prompt, details, options, answers=answers):
                if (index := next(answers, None)) is None:
                    raise Unanswered(len(options))
                return options[index]

            twin.fields, twin.table, twin.log, twin.answer = (
                self.copied_fields(),
                self.table.copy(),
                [],
                answer,
            )
            twin.table.seed, twin.table.chance, twin.table.loaded_dice = 0, None, []
            try:
                twin.call(payment[0], actor, payment[1])
                if twin.reported:
                    return True
            except Unanswered as asked:
                scripts += [[*script, index] for index in range(asked.args[0])]
            except RuleFault:
                return True
        return False

    def copied_fields(self):
        return {field: copy(value) for field, value in self.fields.items()}

    def act(self, action, actor, args):
        """`parts` holds the action's parts and then its result; rules change them in place."""
        count, gives = len(action.spoken_params), action.routine.result
        blank = constant(ir.blank(gives).value, self.program) if gives else None
        parts, names = [*args[:count], blank], names_for(action.routine, actor, args)
        self.run(action.opening, names)
        is_done = self.is_allowed(action, actor, args[:count])
        if is_done:
            before = self.copied_fields(), self.table.contents.copy()
            is_done = self.pay(action, names, before)
        if is_done:
            self.apply_rules(action, "when", actor, parts)
            if not self.apply_rules(action, "instead", actor, parts):
                names |= zip(action.spoken_params, parts, strict=False)
                is_done = self.unless_ended_by(
                    "(backed out)", before, self.happen, action, actor, parts, names
                )
        if not is_done and names.get(action.is_cost):
            raise End({"(unpaid)"})
        return parts[-1] if is_done else blank

    def pay(self, action, names, before):
        if not action.may_go_unpaid:
            self.run(action.costs, names)
            return True
        with self.holding():
            return self.unless_ended_by("(unpaid)", before, self.run, action.costs, names)

    def unless_ended_by(self, reason, before, work, *args):
        """Gives whether the work stands. If not, the game is put back as it was before."""
        endings = set()
        with noting(endings):
            work(*args)
        if reason not in endings:
            go_on(endings)
            return True
        self.table.lay_out(before[1])
        self.fields.update(before[0])
        self.seat_the_table()
        self.log.append(("told", "That is taken back", ()))
        return False

    def happen(self, action, actor, parts, names):
        self.narrate(action, actor, parts[:-1], names)
        listeners = self.value(action.listeners, names) if action.listeners else []
        with self.running(action, actor, parts) as endings:
            with noting(endings):
                self.check()
                self.moment(action, "start", actor, parts)
                self.apply_rules(action, "before", actor, parts)
                parts[-1] = self.given_by(action.body, names, parts[-1])
            with noting(endings):
                self.run(action.cleanup, names)
            if endings <= {action.key} and names.get(action.waits):
                result = parts[-1:] if action.routine.result else []
                self.fields[action.aftermath[1]] = [(actor, *parts[:-1], *result, listeners)]
            elif endings <= {action.key}:
                with noting(endings):
                    self.hear(action, actor, parts, listeners)
            with noting(endings):
                self.moment(action, "end", actor, parts)

    def happen_late(self, action, actor, parts, listeners):
        with self.running(action, actor, parts) as endings, noting(endings):
            self.hear(action, actor, parts, listeners)

    @contextmanager
    def running(self, action, actor, parts):
        outer = {field: self.fields[field] for field in (*action.scoped, action.running)}
        for field in action.scoped:
            self.reset(field)
        self.fields[action.running] = [*outer[action.running], (actor, *parts[:-1])]
        endings = set()
        yield endings
        self.fields.update(outer)
        with noting(endings):
            self.check()
        go_on(endings - {action.key})

    def hear(self, action, actor, parts, listeners):
        if action.recalled is None or action.listeners is None:
            self.apply_rules(action, "after", actor, parts, listeners)
            return
        outer, endings = self.fields[action.recalled], set()
        self.fields[action.recalled] = outer + listeners
        with noting(endings):
            self.check()
            self.apply_rules(action, "after", actor, parts, listeners)
        self.fields[action.recalled] = outer
        with noting(endings):
            self.check()
        go_on(endings)

    def narrate(self, action, actor, parts, names):
        if "internal" in action.options:
            return
        is_quiet = "quiet" in action.options or (action.decl.line.starts("phase") and not action.told)
        is_untold = action.is_untold is not None and self.value(action.is_untold, names)
        sort = "event" if is_quiet or is_untold else "told"
        if action.told:
            self.note(sort, action.told, names)
        elif not is_quiet and (line := story_line(action)):
            self.note(sort, line, names)
        elif action.label.startswith("{name}"):
            self.log.append((sort, action.label, tuple(parts)))
        else:
            self.log.append((sort, "{who}" + action.label, (actor, *parts)))

    def note(self, sort, wording, names):
        self.log.append((sort, wording.template, tuple(self.value(each, names) for each in wording.values)))

    def moment(self, action, edge, actor, parts):
        """Everything that lasts until this moment lapses at once; then the timers that are due run."""
        if self.clauses(action, f"count at {edge}"):
            with self.holding():
                self.apply_rules(action, f"count at {edge}", actor, parts)
        self.apply_rules(action, f"run at {edge}", actor, parts)

    def apply_rules(self, action, stage, actor, parts, listeners=None):
        """Gives whether one of them replaced the action."""
        clauses = self.clauses(action, stage)
        counts = [[self.fields[clause.counter]] if clause.counter else [] for clause in clauses]
        for clause, count in zip(clauses, counts, strict=True):
            count = [listeners] if clause.listeners else count
            args = [*parts[: len(clause.routine.params) - len(count)], *count]
            given = self.call(clause.routine, actor, args)
            is_replacement = stage == "instead"
            given = [given] if len(clause.changes) + is_replacement == 1 else list(given or ())
            for at, value in zip(clause.changes, given[is_replacement:], strict=True):
                parts[at] = value
            if is_replacement and given[0]:
                return True
        return False

    def check(self):
        if self.held or not self.core("scenario"):
            return
        self.held, endings = True, set()
        while not self.core("verdict"):
            for watcher in self.watchers:
                self.call(watcher.routine, 0, (False, False))
            with noting(endings):
                if not any(self.call(watcher.routine, 0, (True, True)) for watcher in self.watchers):
                    break
        self.held = False
        go_on(endings)

    @contextmanager
    def holding(self, silent=False):
        outer, self.held, endings = self.held, True, set()
        with noting(endings):
            yield
        if silent:
            for watcher in self.watchers:
                if not watcher.priority:
                    self.call(watcher.routine, 0, (True, False))
        self.held = outer
        with noting(endings):
            if not silent:
                self.check()
        go_on(endings)

    def run(self, body, names):
        for statement in body:
            self.step(statement, names)
            if isinstance(statement, ir.Ask):
                self.keep_unseen(statement, body, names)

    def keep_unseen(self, ask, body, names):
        """The other seats don't see which thing was chosen from a hand, the box or a hidden pile."""
        is_from_menu = any("thing" in shape for shapes in ask.site.carries for shape in shapes)
        if self.concealed and (
            is_from_menu or any(types.overlap(ask.answer.type, of) for of in self.concealed)
        ):
            assigns = (each for each in body if isinstance(each, ir.Assign))
            lists = [each.local for each in assigns if each.value == ir.with_item(each.local, ask.answer)]
            self.seat_the_table()
            self.table.pick(
                names[ask.answer], names[lists[0]] if lists else [], self.value(ask.chooser, names)
            )

    def step(self, statement, names):
        def value(expression):
            return self.value(expression, names) if expression else 0

        match statement:
            case ir.Assign():
                names[statement.local] = value(statement.value)
            case ir.If():
                self.run(statement.then if value(statement.test) else statement.otherwise, names)
            case ir.Return():
                raise Give(value(statement.value))
            case ir.Call():
                given = self.call(statement.routine, value(statement.actor), [*map(value, statement.args)])
                results = statement.results
                names.update(zip(results, given if len(results) > 1 else [given], strict=False))
            case ir.ForEach():
                with suppress(Stop):
                    for item in value(statement.source):
                        names[statement.item] = item
                        self.run(statement.body, names)
            case ir.While():
                with suppress(Stop):
                    while value(statement.test):
                        self.run(statement.body, names)
            case ir.Break():
                raise Stop
            case ir.Store():
                self.store(statement.field, value(statement.value), value(statement.owner))
                self.check()
            case ir.Do(op=Op.APPEND, args=(options, option)):
                names[options] = [*names[options], value(option)]
            case ir.Do(op=Op.REPORT, args=(is_paid,)):
                self.reported = value(is_paid)
            case ir.Do():
                self.do(statement.op, *map(value, statement.args))
                if statement.op is not Op.LOAD_DICE:
                    self.check()
            case ir.CarryOut():
                routine, captured = value(statement.effect)
                self.call(routine, value(statement.actor), captured)
            case ir.Ask():
                player = self.core("controller")[value(statement.chooser)] or self.core("team")
                options, details = value(statement.options), tuple(map(value, statement.details))
                names[statement.answer] = self.answer(player, statement.site.prompt, details, options)
            case ir.Catch():
                names[statement.ending] = set()
                with noting(names[statement.ending]):
                    self.run(statement.body, names)
            case ir.Raise():
                raise End(value(statement.ending))
            case ir.Hold():
                with self.holding(statement.silent):
                    self.run(statement.body, names)
            case ir.Note():
                self.note(statement.sort.value, statement.wording, names)
            case _:
                raise NotImplementedError(statement)


def names_for(routine, actor, args):
    return {routine.actor: actor, **dict(zip(routine.params, args, strict=False))}


@contextmanager
def noting(endings):
    try:
        yield
    except End as end:
        endings |= end.args[0]


def go_on(endings):
    if endings:
        raise End(endings)
