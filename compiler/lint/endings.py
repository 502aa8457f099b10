"""Warns of a scenario that can't be won, or can't be lost."""

from collections.abc import Iterable, Iterator

from rulewright.dsl.diagnostics import Mistake

from .. import ir
from ..analysis.const_eval import ConstEvaluator
from ..ir.code import called_by
from ..ir.walk import Node, children
from ..memo import per_object
from ..model import ThingDef
from ..stages.wired import Wired

# The tests around a call, each with the answer that leads to it.
_Guards = tuple[tuple[ir.Expr, bool], ...]
_Path = tuple[tuple[ir.Routine, _Guards], ...]


def missing_endings(program: Wired, evaluator: ConstEvaluator) -> Iterator[Mistake]:
    paths = _CallPaths(program, evaluator)
    rivalries = list(filter(program.declared.has_core, ("wins", "loses", "finishes", "finish by score")))
    for scenario in program.declared.things_of("Scenario"):
        if any(paths.lead_to(name, scenario) for name in rivalries):
            continue
        for ending, word in (("win", "won"), ("lose", "lost")):
            if not paths.lead_to(ending, scenario):
                hint = f"No `{ending}` is reached in it, or what leads there can never hold."
                yield Mistake(
                    f"never-{word}", f"{scenario.name} can never be {word}.", scenario.decl.span, hint
                )


class _CallPaths:
    def __init__(self, program: Wired, evaluator: ConstEvaluator) -> None:
        self.program = program
        self.evaluator = evaluator
        self._scenario = program.declared.core_field("scenario")
        self.callers: dict[ir.Routine, list[tuple[ir.Routine, _Guards]]] = {}
        # The scenarios and campaigns whose own effect each routine is.
        self.holders: dict[ir.Routine, list[ThingDef]] = {}
        # The value of each test, by its `id` and the scenario, or 0 if it is the same in all.
        self._values: dict[tuple[int, int], object] = {}
        self._paths: dict[str, _Path] = {}
        for routine in evaluator.code:
            for callee, guards in _calls_in(evaluator.code[routine]):
                self.callers.setdefault(callee, []).append((routine, guards))
            for thing_def, case in evaluator.code.cases(routine).items():
                self.callers.setdefault(case, []).append((routine, ()))
                if program.declared.is_among(thing_def.kind, "Scenario", "Campaign"):
                    self.holders.setdefault(case, []).append(thing_def)

    def lead_to(self, action: str, scenario: ThingDef) -> bool:
        """Most scenarios end in the same way, so the path that was last found is tried first."""
        last = self._paths.get(action)
        if last and all(self._is_open(callee, guards, scenario) for callee, guards in last):
            return True
        ending = self.program.core_action(action).routine
        waiting, paths = [ending], dict[ir.Routine, _Path]({ending: ()})
        while waiting:
            routine = waiting.pop()
            if routine is self.program.entries["start"]:
                self._paths[action] = paths[routine]
                return True
            for caller, guards in self.callers.get(routine, ()):
                if caller not in paths and self._is_open(routine, guards, scenario):
                    paths[caller] = (*paths[routine], (routine, guards))
                    waiting.append(caller)
        return False

    def _is_open(self, callee: ir.Routine, guards: _Guards, scenario: ThingDef) -> bool:
        return scenario in self.holders.get(callee, [scenario]) and all(
            self._value(test, scenario.number) is not (not wanted) for test, wanted in guards
        )

    def _value(self, test: ir.Expr, scenario: int) -> object:
        for key in ((id(test), 0), (id(test), scenario)):
            if key in self._values:
                return self._values[key]
        self.evaluator.asked.clear()
        value = self.evaluator.value(test, {self._scenario: scenario})
        self._values[id(test), scenario * (self._scenario in self.evaluator.asked)] = value
        return value


@per_object
def _calls_in(body: ir.Body) -> list[tuple[ir.Routine, _Guards]]:
    def under(found: Iterable[Node], guards: _Guards) -> Iterator[tuple[ir.Routine, _Guards]]:
        for node in found:
            if isinstance(node, ir.If):
                yield from under(node.then, (*guards, (node.test, True)))
                yield from under(node.otherwise, (*guards, (node.test, False)))
            elif isinstance(node, ir.Stmt):
                yield from ((callee, guards) for callee in called_by(node))
                yield from under(children(node), guards)

    return list(under(body, ()))
