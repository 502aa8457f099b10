"""Emits a C function for each routine. One that can pause also takes a frame, to go on from."""

from collections import Counter

from ... import ir
from ...ir.ops import Op
from ...ir.walk import is_prim
from ...model import Field
from ...passes.end_by_flag import FLAG
from ..python.names import quoted
from .expressions import Expressions, record
from .templates import EFFECTS, UNRECORDED, UPDATES
from .unit import Unit


class Function:
    def __init__(self, routine: ir.Routine, unit: Unit) -> None:
        self.routine, self.unit, self.program = routine, unit, unit.program
        self.plan = self.program.plans.get(routine)
        self.points = self.plan.points if self.plan else {}
        self.saved = self.plan.saved if self.plan else ()
        self.c = Expressions(unit)
        self.params = [self.c.local(each) for each in self.program.params(routine)]
        self.lines: list[str] = []
        self._break = ""
        self._in_catch = False
        inside = self.program.code.nodes(routine)
        self._minds_the_flag = any(node is FLAG for node in inside)
        self._find_aliases()

    def _find_aliases(self) -> None:
        code, routine = self.program.code, self.routine
        indexed = Counter(id(each.args[0]) for each in code.of_class(ir.Prim, routine) if each.op is Op.INDEX)
        uses = Counter(map(id, code.of_class(ir.Local, routine)))
        for line in code.of_class(ir.Assign, routine):
            if is_prim(line.value, Op.STORED) and line.local not in self.saved:
                if uses[id(line.local)] == 1 + indexed[id(line.local)]:
                    self.c.aliases[line.local] = line.value.detail_as(Field)

    def text(self) -> str:
        program, c = self.program, self.c
        if cases := program.code.cases(self.routine):
            self.lines.append(f"switch (first_copy({self.params[1]})) {{")
            for thing_def, case in cases.items():
                number = program.constants.declared.linked(thing_def.number)
                self.lines.append(f"case {number}: return {program.call(case, self.params)};")
            self.lines += ["}", "give_up();"]
        else:
            self._block(program.code[self.routine])
            result = self.routine.result if not self.plan and not program.code[self.routine] else None
            self.lines.append(f"return {c.code(ir.blank(result)) if result else 0};")
        blanks = {c.local(each): c.code(ir.blank(each.type)) for each in self.saved}
        head = [
            f"Value {each} = {blanks.get(each, 0)};" for each in c.locals.values() if each not in self.params
        ]
        head += ["check_stack();"] * bool(program.code.calls[self.routine])
        if self.points:
            head.append("if (frame) {")
            head += [
                f"{name} = indexed(frame, {at});" for at, name in enumerate(blanks, len(self.params) + 1)
            ]
            head.append(f"switch (indexed(frame, {len(self.params)})) {{")
            head += [f"case {point}: goto resume{point};" for point in self.points.values()]
            head += ["}", "give_up();", "}"]
        return "\n".join([f"{program.signature(self.routine)} {{", *head, *self.lines, "}"])

    def _block(self, body: ir.Body) -> None:
        for statement in body:
            self._statement(statement)

    def _statement(self, statement: ir.Stmt) -> None:
        c, line = self.c, self.lines.append
        match statement:
            case ir.Assign(local=local, value=value) if local not in c.aliases:
                line(f"{c.local(local)} = {c.code(value)};")
            case ir.Store(field=field, owner=owner, value=value):
                given = f"Value new = {c.code(value)}, owner = {c.code(owner) if owner else 0};"
                line(f"{{ {given} {c.place_of(field, 'owner')} = new; }}")
            case ir.Do():
                line(f"{self._effect(statement)};")
            case ir.Ask():
                self._ask(statement)
            case ir.Call() | ir.CarryOut():
                self._call(statement)
            case ir.If(test=test, then=then, otherwise=otherwise):
                line(f"if ({c.code(test)}) {{")
                self._block(then)
                self.lines += ["} else {"] * bool(otherwise)
                self._block(otherwise)
                line("}")
            case ir.While(test=test, body=body):
                self._loop(f"while ({c.code(test)}) {{", body, "}", ())
            case ir.ForEach(item=item, source=source, body=body, unless_broken=after):
                items = f"t{c.new_number()}"
                each = f"FOR(each, {items}) {{ {c.local(item)} = each;"
                self._loop(f"{{ const List *{items} = as_list({c.code(source)}); {each}", body, "} }", after)
            case ir.Break():
                line(self._break)
            case ir.Return(value=value) if value and self.plan:
                line(f"{{ Value result = {c.code(value)}; s->result = result; return 0; }}")
            case ir.Return(value=value):
                line(f"return {c.code(value) if value else 0};")
            case ir.Raise(ending=ending):
                line(f"s->ending = {c.code(ending)}; {c.on_ending}")
            case ir.Catch(body=body, ending=ending):
                label, outer = f"caught{c.new_number()}", (c.on_ending, self._in_catch)
                c.on_ending, self._in_catch = f"goto {label};", True
                self._block(body)
                c.on_ending, self._in_catch = outer
                line(f"{label}: {c.local(ending)} = s->ending; s->ending = 0;")

    def _loop(self, opening: str, body: ir.Body, closing: str, unless_broken: ir.Body) -> None:
        label, outer = f"broken{self.c.new_number()}", self._break
        self._break = f"goto {label};"
        self.lines.append(opening)
        self._block(body)
        self.lines.append(closing)
        self._break = outer
        self._block(unless_broken)
        self.lines.append(f"{label}:;")

    def _effect(self, effect: ir.Do) -> str:
        c, op, args = self.c, effect.op, effect.args
        if op in UPDATES:
            assert isinstance(args[0], ir.Local)
            return f"{c.local(args[0])} = {c.filled(UPDATES[op] + '({0}, {1})', *args)}"
        if op in UNRECORDED:
            return "; ".join(f"(void){c.code(each)}" for each in args if not ir.is_plain(each))
        if op in (Op.RESET, Op.RESTORE):
            assert isinstance(effect.detail, Field)
            field = c.slots[effect.detail].number
            return f"restore(s, {field}, {c.code(args[0])})" if args else f"reset(s, {field})"
        return c.filled(EFFECTS[op], *args)

    def _ask(self, ask: ir.Ask) -> None:
        c, choice = self.c, self.unit.constant(self.program.constants.choice(ask.site, self.routine))
        details = [f"detail{at}" for at in range(len(ask.details))]
        given = zip(("chooser", "options", *details), (ask.chooser, ask.options, *ask.details), strict=True)
        self.lines += [
            "{",
            *(f"Value {name} = {c.code(value)};" for name, value in given),
            "if (must_ask(s, options)) {",
            f"ask(s, {choice}, chooser, options, {record(details)});",
            self._suspend(ask, cleans_up=False),
            "} }",
            f"resume{self.points[id(ask)]}: {c.local(ask.answer)} = s->answer;",
        ]

    def _call(self, statement: ir.Call | ir.CarryOut) -> None:
        c, line, program = self.c, self.lines.append, self.program
        if isinstance(statement, ir.CarryOut):
            call = c.filled("carry_out(s, {0}, {1})", statement.effect, statement.actor)
            callees, results = statement.blocks, tuple[ir.Local, ...]()
        else:
            call = c.call(statement.routine, statement.actor, statement.args)
            callees, results = (statement.routine,), statement.results
        check = f"if (s->ending) {c.on_ending}" if not program.ending.isdisjoint(callees) else ""
        if id(statement) in self.points:
            line(f"if ({call}) {self._suspend(statement, self._in_catch or self._minds_the_flag)}")
            line(f"resume{self.points[id(statement)]}: {check};")
            call, check = "s->result", ""
        elif (
            self.plan and id(statement) in self.plan.tails and any(each in program.plans for each in callees)
        ):
            line(f"return {call};")
            return
        parts = ["given"] if len(results) == 1 else [f"at(given, {at})" for at in range(len(results))]
        kept = (f"{c.local(local)} = {part};" for local, part in zip(results, parts, strict=True))
        line(f"{{ Value given = {call}; {check} {' '.join(kept)} }}" if results else f"{call}; {check}")

    def _suspend(self, statement: ir.Stmt, cleans_up: bool) -> str:
        name = self.unit.constant(quoted(self.program.constants.routine(self.routine)))
        frame = [*self.params, str(self.points[id(statement)]), *map(self.c.local, self.saved)]
        return f"return suspend(s, {name}, {record(frame)}, {int(cleans_up)});"
