"""Numbers the places in the rules that can fire, and the lines that a trail may mention."""

from typing import Any

from attrs import evolve

from rulewright.dsl.source import Span
from rulewright.dsl.tree import text_of
from rulewright.runtime.tracing import Line, Point

from ... import ir
from ...ir.walk import Node, nodes, rewrite_all
from ...model import Kind, Rule, ThingDef
from ...model.types import TEXT, Tag
from ...stages.lowered import Clause
from ...stages.wired import Wired

_LEVELS = ("general rules come first", "scenarios' rules follow general rules", "cards' rules come last")
_LOOPS = ("for", "repeat", "while")
# Blocks that always run when their line does.
_UNCONDITIONAL = ("as", "simultaneously", "finally")


def mark_pure_clauses(program: Wired) -> None:
    """`cannot`, `allow` and `change` have no block of statements, so lowering leaves them unmarked."""
    for action in program.actions:
        for clause in action.clauses:
            if clause.stage in ("cannot", "allow"):
                program.bodies[clause.routine] = _marked_verdict(clause, program.bodies[clause.routine])
    for target, clauses in program.modifiers.items():
        for routine in (clause.routine for clause in clauses):
            program.bodies[routine] = _marked_changes(routine, program.bodies[routine], target.name)


def _marked_verdict(clause: Clause, body: ir.Body) -> ir.Body:
    def marked(node: Node) -> Node | ir.Body:
        if isinstance(node, ir.Return) and node.value == ir.YES:
            return (ir.Mark(clause.routine.span, clause.stage), node)
        return node

    return rewrite_all(body, marked)


def _marked_changes(routine: ir.Routine, body: ir.Body, name: str) -> ir.Body:
    *params, value = routine.params
    about = params[:1] if params and params[0].type.tag is Tag.THING else []
    template = f"{ir.literal(name)}{' of {name}' * len(about)} goes from {value.type.gap} to {value.type.gap}"

    def marked(node: Node) -> Node | ir.Body:
        if not isinstance(node, ir.Assign) or node.local is not value:
            return node
        before = ir.Local(value.type, "before")
        wording = ir.Wording(TEXT, template, (*about, before, value))
        return (evolve(node, local=before, value=value), node, ir.Mark(node.span, "change", wording))

    return rewrite_all(body, marked)


class TraceTable:
    def __init__(self, program: Wired) -> None:
        self.program = program
        self.points: list[Point] = []
        self.lines: list[Line | None] = [None]
        self.secret_choices: list[int] = []
        self._numbers: dict[Any, int] = {}
        self.rules = {clause.routine: clause.rule for clause in program.clauses()}
        self.rules |= {watcher.routine: watcher.rule for watcher in program.watchers}
        self._blocks = {block for action in program.actions for block in action.blocks}
        self._thing_defs = {
            line.span: thing_def
            for thing_def in program.declared.thing_defs
            for line in thing_def.decl.line.walk()
        }
        for thing_def in program.declared.thing_defs:
            for decl in (*thing_def.settings.values(), *thing_def.rules):
                for line in decl.line.walk():
                    self._thing_defs.setdefault(line.span, thing_def)
        self._origins = {
            source: "examples" if source in unit.example_files else unit.sort
            for source, unit in program.declared.units_by_file.items()
        }
        steps = [step.routine for example in program.examples for step in example.steps if step.routine]
        self._in_examples = {
            node.span for step in steps for node in nodes(program.bodies[step]) if isinstance(node, ir.Mark)
        }

    def line(self, span: Span) -> int:
        if span not in self._numbers:
            self._numbers[span] = len(self.lines)
            self.lines.append(line_of(span))
        return self._numbers[span]

    def sort_of(self, mark: ir.Mark, routine: ir.Routine, is_pure: bool) -> str:
        """Empty for a block that is not worth counting."""
        opening = mark.span.text.split()[0].casefold()
        if mark.sort:
            return mark.sort
        if mark.span != routine.span:
            return "loop" if opening in _LOOPS else "" if opening in _UNCONDITIONAL else "branch"
        if is_pure:
            return ""
        return "clause" if routine in self.rules else "block" if routine in self._blocks else "effect"

    def owner_of(self, routine: ir.Routine) -> ThingDef | Kind | None:
        rule = self.rules.get(routine)
        owner = (rule and rule.owner) or self._thing_defs.get(routine.span)
        return None if isinstance(owner, ThingDef) and owner.kind.name == "Game" else owner

    def point(self, sort: str, span: Span, routine: ir.Routine) -> int:
        if (sort, span) not in self._numbers:
            self._numbers[sort, span] = len(self.points)
            rule, owner = self.rules.get(routine), self.owner_of(routine)
            is_example = span in self._in_examples or routine.title.startswith("example ")
            self.points.append(
                Point(
                    sort,
                    routine.title,
                    rule.name if rule and rule.named else "",
                    owner.name if owner else "",
                    "examples" if is_example else self._origins.get(span.source, "game"),
                    routine.provenance,
                    _order_of(rule) if rule and sort == "clause" else "",
                    *line_of(span),
                    rule is not None and rule.is_internal,
                )
            )
        return self._numbers[sort, span]


def line_of(span: Span) -> Line:
    """The whole line, and more if the phrase goes on."""
    text = span.source.text
    end = text.find("\n", span.end)
    whole = text[text.rfind("\n", 0, span.start) + 1 : end if end >= 0 else None]
    return Line(span.source.name, span.line, " ".join(part.strip() for part in whole.split("\n")))


def _order_of(rule: Rule) -> str:
    asked = [f"it asks to come {side} rule {text_of(run)}" for side, run in rule.neighbours]
    return f"{_LEVELS[rule.level]}; {', '.join(asked) or 'among them, rules go as they were declared'}"
