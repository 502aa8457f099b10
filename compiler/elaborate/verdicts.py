"""Wins and losses that come together end the scenario together. The core library says what each means."""

from itertools import dropwhile

from attrs import evolve

from rulewright.dsl.source import Span

from .. import ir
from ..ir import read
from ..ir.walk import Node, contains_chance, rewrite_blocks, statements
from ..model import types
from ..stages.lowered import Action, Lowered
from .blocks import Blocks

# The actions of the core library by which seats go out.
LEAVINGS = (
    "loses",
    "shared loss",
    "finishes",
    "shared finish",
    "team finish",
    "team loss",
    "shared team loss",
)
_WINS = ("wins", "shared win", "team win", "shared team win")
_RESULTS = {
    "winners": "seats that won",
    "places": "places of seats",
    "ranks": "rankings of seats",
    "teams": "teams of seats",
    "team scores": "team scores of seats",
    "teams in play": "teams in play",
}
_IDLE = (ir.If, ir.ForEach, ir.Assign, ir.Store, ir.Note, ir.Mark, ir.Break)


def gather_verdicts(program: Lowered, blocks: Blocks) -> None:
    if not blocks.does(*_WINS, *LEAVINGS):
        return
    # Lines that follow one another finish in that order, but those of one `as soon as` at one moment.
    verdicts = _Verdicts(program, blocks, "wins", "loses")
    at_a_check = (
        _Verdicts(program, blocks, "wins", "loses", "finishes") if blocks.does("finishes") else verdicts
    )
    clauses = {watcher.routine for watcher in program.watchers}
    for routine in blocks.holding(
        lambda node: at_a_check.is_one(node) or blocks.is_simultaneous(node), ir.Call, ir.Hold
    ):
        blocks.replace(routine, verdicts.gathered)
        if routine in clauses and isinstance(program.bodies[routine][1], ir.ForEach):
            at_a_check.gather_clause(routine)


def tell_results(program: Lowered) -> None:
    """Lets the runtime ask the core library who won, and for any places and teams."""
    for keyword, name in _RESULTS.items():
        if program.declared.has_core(name):
            program.tell_the_runtime(keyword, ir.apply(program.declared.core_value(name)))


class _Verdicts:
    def __init__(self, program: Lowered, blocks: Blocks, *names: str) -> None:
        self.program = program
        self.blocks = blocks
        self.together = program.declared.core_field("deciding together")
        self.routines = {program.core_action(name).routine for name in names}
        self._add_those_that_end_in_one()

    def _add_those_that_end_in_one(self) -> None:
        """An action whose last deed is always to name a winner or a loser stands for that line."""
        actions = [each for each in self.program.actions if each.decl.line.starts("action")]
        while more := [each.routine for each in actions if self._ends_in_one(each)]:
            self.routines.update(more)

    def _ends_in_one(self, action: Action) -> bool:
        if action.routine in self.routines or action.costs or any(test != ir.YES for test in action.requires):
            return False
        deeds = [each for each in action.body if not isinstance(each, ir.Note | ir.Mark)]
        if not deeds or not (self.is_one(deeds[-1]) or self._names_several(deeds[-1])):
            return False
        earlier = tuple(dropwhile(self.is_one, reversed(deeds[:-1])))
        return not any(map(self.is_one, statements(earlier)))

    def is_one(self, node: Node) -> bool:
        return isinstance(node, ir.Call) and node.routine in self.routines

    def gathered(self, body: ir.Body) -> ir.Body:
        """Lines that follow one another count as one, and so do a loop and a `simultaneously` block."""
        result, group = list[ir.Stmt](), list[ir.Stmt]()
        for statement in (*body, None):
            is_naming = statement is not None and (self.is_one(statement) or self._names_several(statement))
            if statement is not None and (is_naming or (group and isinstance(statement, ir.Note))):
                group.append(statement)
                continue
            naming = [each for each in group if not isinstance(each, ir.Note)]
            is_several = len(naming) > 1 or not all(map(self.is_one, naming))
            result += self._as_one(group[0].span, tuple(group)) if is_several else group
            group = []
            if statement is not None and self.blocks.is_simultaneous(statement):
                result.append(evolve(statement, body=self._as_one(statement.span, statement.body)))
            elif statement is not None:
                result.append(rewrite_blocks(statement, self.gathered))
        return tuple(result)

    def _names_several(self, loop: ir.Stmt) -> bool:
        """Not a loop of turns, which ends with the first win in any of them."""
        inside = statements(loop.body) if isinstance(loop, ir.ForEach) else []
        if not any(map(self.is_one, inside)) or any(isinstance(each, ir.Return) for each in inside):
            return False
        assert isinstance(loop, ir.ForEach)
        is_only_naming = all(isinstance(each, _IDLE) or self.is_one(each) for each in inside)
        is_only_naming = is_only_naming and not contains_chance(*inside)
        return loop.span.text.casefold().startswith("for") and (
            is_only_naming or any(map(self.is_one, loop.body))
        )

    def gather_clause(self, routine: ir.Routine) -> None:
        """An `as soon as` clause that holds for several things at one check names all their seats."""
        self.blocks.rewrite_statements(
            routine, lambda node: self._undecided(node.span, (node,)) if self.is_one(node) else node
        )
        *scanning, giving = self.program.bodies[routine]
        assert isinstance(giving, ir.Return) and giving.value is not None
        self.program.bodies[routine] = (
            *scanning,
            ir.If(routine.span, giving.value, (self._deciding(routine.span),)),
            giving,
        )

    def _as_one(self, span: Span, body: ir.Body) -> ir.Body:
        return self._undecided(span, body, self._deciding(span))

    def _undecided(self, span: Span, body: ir.Body, *afterwards: ir.Stmt) -> ir.Body:
        outer = ir.Local(types.TRUTH, "outer")
        start = (ir.Assign(span, outer, read(self.together)), ir.Store(span, self.together, None, ir.YES))
        return (
            *start,
            *ir.with_cleanup(span, body, (ir.Store(span, self.together, None, outer), *afterwards)),
        )

    def _deciding(self, span: Span) -> ir.Stmt:
        return ir.Call(span, self.program.core_action("decide winners").routine, ir.NOBODY)
