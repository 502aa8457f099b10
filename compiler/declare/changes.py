"""A pack's changes to what is already declared."""

from attrs import evolve

from rulewright.dsl.diagnostics import Mistake
from rulewright.dsl.tree import Line, Run, find, flatten, keys_of, span_of, split, starts, text_of

from ..model import Decl, Design, Program
from .rules import is_rule, read_rule, rule_named
from .syntax import design_named, header_of, kind_named, name_in, no_block, plain_value, value_of, words_in
from .tables import setting_for

CHANGE_WORDS = ("change", "replace", "remove", "add")


class Changes:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.made: dict[tuple[object, str], Decl] = {}

    def to_thing(self, decl: Decl) -> None:
        header = header_of(decl)
        head, unit = header.head, decl.unit
        if decl.line.starts("add"):
            return self._add(header.decl, head)
        if starts(head[1:], "value") or starts(head[1:], "test"):
            hint = 'Write a rule: `rule "A name":`, and under it `change (the value): set it to ...`.'
            raise Mistake("change", "A value is changed by a rule.", decl.span, hint)
        if len(head) != 3:
            raise Mistake("change", "I can't tell what to change.", decl.span, 'Write `change card "Name":`.')
        design = design_named(self.program, unit, head[2], kind_named(self.program, unit, head[1]))
        if not decl.line.block:
            raise Mistake(
                "block",
                "This doesn't say what changes.",
                decl.span,
                "Add a colon, and lines such as `copies: 1`.",
            )
        for line in decl.line.block:
            with self.program.report.attempt():
                if is_rule(line):
                    design.rules.append(header.decl.inner(line))
                elif not line.broken:
                    self._set(design, header.decl.inner(line))

    def to_rule(self, decl: Decl) -> None:
        run = decl.line.run
        if not starts(run[1:], "rule"):
            raise Mistake("change", f"Only a rule can follow `{run[0].key}`.", decl.span)
        rule = rule_named(self.program, decl.unit, split(run)[0][2:], decl.span)
        self._claim((rule, ""), decl, f'the rule "{rule.name}"')
        if run[0].key == "remove":
            no_block(decl.line)
            rule.lines = ()
            return
        new = read_rule(self.program, decl.inner(evolve(decl.line, run=run[1:])), rule.owner)
        rule.decl, rule.lines, rule.anywhere = new.decl, new.lines, new.anywhere
        rule.neighbours = new.neighbours or rule.neighbours

    def _add(self, decl: Decl, head: Run) -> None:
        no_block(decl.line)
        to = max((at for at, item in enumerate(head) if item.key == "to"), default=0)
        if to < 2 or len(head) < to + 4 or head[-2].key != "of":
            hint = 'Write `add "New" to exits of "Old"`.'
            raise Mistake("change", "I can't tell what to add to what.", decl.span, hint)
        name = name_in(head[-1:], decl.span, "a thing")
        design = design_named(self.program, decl.unit, name, self.program.kind("Thing"))
        field, value = head[to + 1 : -2], head[1:to]
        line = Line(field, span_of(field), True, (Line(value, span_of(value)),))
        design.additions.append((words_in(field, decl.span, "a field"), decl.inner(line)))

    def _set(self, design: Design, decl: Decl) -> None:
        line = decl.line
        name = words_in(line.run, line.span, "a field")
        self._claim((design, name), decl, f"`{name}` of {design.name}")
        if name == "map":
            design.layers = [decl]
            return
        if name == "legend":
            design.legend.append(decl)
            return
        guard = find(line.block[0].run, ", was") if len(line.block) == 1 else -1
        if guard > 0:
            run = value_of(line)
            self._check_guard(design, name, run[guard + 2 :] or run)
            decl = decl.inner(evolve(line, block=(Line(run[:guard], span_of(run[:guard])),)))
        design.cells.pop(name, None)
        design.settings[name] = decl

    def _check_guard(self, design: Design, name: str, expected: Run) -> None:
        current = design.settings.get(name)
        if name in design.cells:
            current = setting_for(self.program, design.decl, design.cells[name], None)
        if current is None and name == "copies" and [item.text for item in expected] == ["1"]:
            return
        field = design.kind.field(name)
        current = current or (field.default_for(design.kind) if field else None)
        actual = plain_value(value_of(current.line)) if current else ()
        if _spelling(actual) != _spelling(expected):
            also = [("It is set here.", current.span)] if current else []
            message = (
                f"`{name}` of {design.name} is {text_of(actual) or 'not given'}, not {text_of(expected)}."
            )
            raise Mistake(
                "guard", message, span_of(expected), "The game has changed since this was written.", also
            )

    def _claim(self, target: tuple[object, str], decl: Decl, what: str) -> None:
        earlier = self.made.get(target)
        if earlier is not None and earlier.unit.sort == "pack" and earlier.unit not in decl.unit.follows:
            same = earlier.unit is decl.unit
            hint = "" if same else f'To let this one win, add `follows: "{earlier.unit.name}"` to its header.'
            message = f"This pack changes {what} twice." if same else f"Two packs change {what}."
            raise Mistake("conflict", message, decl.span, hint, [("The other change is here.", earlier.span)])
        self.made[target] = decl


def _spelling(run: Run) -> list[str]:
    return [item.text.casefold() or keys_of((item,)) for item in flatten(run)]
