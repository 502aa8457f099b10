"""An index of the lowered blocks' nodes, and their call graph before any wiring."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import chain
from typing import Any, TypeGuard

from rulewright.dsl.source import Span

from .. import ir
from ..ir.code import callees_in, walk_of
from ..ir.graphs import reachable
from ..ir.walk import Change, Node, rewrite_all, rewrite_statements
from ..memo import per_object
from ..model import Field, Unit
from ..stages.lowered import Action, Clause, Lowered


@per_object
def _used_in(found: list[Node]) -> tuple[list[ir.Routine], set[Field]]:
    return list(dict.fromkeys(callees_in(found))), {node.field for node in found if isinstance(node, ir.Read)}


class Blocks:
    """`found` has each routine's nodes as lowered. An action's routine stands for all its blocks."""

    def __init__(self, program: Lowered) -> None:
        self.program, self.declared = program, program.declared
        self.actions = {action.routine: action for action in program.actions}
        self.permissions = {action.allowed: action for action in program.actions}
        self.values = {value.routine: value for value in program.declared.values}
        self._walks = {routine: walk_of(self._roots(routine)) for routine in program.bodies}
        self.found = {routine: walk.nodes for routine, walk in self._walks.items()}
        self._by_class: dict[type, list[tuple[ir.Routine, Node]]] = {}
        self._units = program.declared.units_by_file
        self._steps = {step.routine for example in program.examples for step in example.steps}
        self._callees: dict[ir.Routine, list[ir.Routine]] = {}

    def _roots(self, routine: ir.Routine) -> tuple[Node, ...]:
        if action := self.actions.get(routine):
            return action.costs + action.body + action.cleanup
        action = self.permissions.get(routine)
        return action.requires if action else self.program.bodies[routine]

    def body_of(self, routine: ir.Routine) -> ir.Body:
        return self.actions[routine].body if routine in self.actions else self.program.bodies[routine]

    def unit_at(self, span: Span) -> Unit:
        return self._units.get(span.source, self.declared.game)

    def is_library(self, span: Span) -> bool:
        return self.unit_at(span).sort == "library"

    def is_for_examples(self, routine: ir.Routine) -> bool:
        return routine in self._steps or routine.span.source in self.unit_at(routine.span).example_files

    def is_an_example(self, routine: ir.Routine) -> bool:
        return routine in self._steps

    def played(self, *classes: type) -> Iterator[tuple[ir.Routine, Any]]:
        """As `each`, without what only examples run."""
        return (pair for pair in self.each(*classes) if not self.is_for_examples(pair[0]))

    def calls_to(self, action: Action) -> Iterator[ir.Call]:
        return iter(self._calls.get(action.routine, ()))

    @cached_property
    def _calls(self) -> dict[ir.Routine, list[ir.Call]]:
        calls: dict[ir.Routine, list[ir.Call]] = {}
        for _, call in self.each(ir.Call):
            calls.setdefault(call.routine, []).append(call)
        return calls

    def does(self, *actions: str) -> bool:
        """Whether the game or a pack does any of these actions of the core library."""
        known = filter(self.declared.has_core, actions)
        calls = (call for name in known for call in self.calls_to(self.program.core_action(name)))
        return any(not self.is_library(call.span) for call in calls)

    def may_be_set(self, field: Field) -> bool:
        """Whether any rule sets it or changes it."""
        return any(store.field is field for _, store in self.each(ir.Store)) or bool(
            self.program.modifiers[field]
        )

    def is_simultaneous(self, node: Node) -> TypeGuard[ir.Hold]:
        """A `simultaneously` block that an author wrote. Setup and examples only hold back `as soon as`."""
        return isinstance(node, ir.Hold) and not node.silent and not self.is_library(node.span)

    @cached_property
    def in_setup(self) -> set[ir.Routine]:
        """What may run while a scenario is set up, or between two."""
        program = self.program
        actions = (program.core_action(name) for name in ("setup", "scenario", "campaign"))
        clauses = [
            each
            for action in actions
            for each in action.clauses
            if each.stage != "after" or action.name != "scenario"
        ]
        return self.reached_from(
            [program.lay, *self._effects("setup", "afterwards"), *(each.routine for each in clauses)]
        )

    @cached_property
    def only_in_setup(self) -> set[ir.Routine]:
        watchers = (watcher.routine for watcher in self.program.watchers)
        return self.in_setup - self.reached_from([*self._effects("play"), *watchers])

    def _effects(self, *names: str) -> list[ir.Routine]:
        fields = (each for each in self.program.fields if each.decl.unit is self.declared.units[0])
        return [
            self.declared.dispatchers[field] for field in fields if field.name in names and field.is_routine
        ]

    def reached_from(self, roots: Iterable[ir.Routine]) -> set[ir.Routine]:
        """With the rules about what is done and read on the way, but for `as soon as`."""
        return set(reachable(roots, self._called_by))

    def called_in(self, found: list[Node]) -> list[ir.Routine]:
        """With the modifiers of the fields that are read."""
        called, fields = _used_in(found)
        return called + [each for field in fields for each in self._behind(field)]

    def _behind(self, field: Field) -> list[ir.Routine]:
        modifiers = [clause.routine for clause in self.program.modifiers[field]]
        return [self.declared.dispatchers[field], *modifiers] if field.is_routine else modifiers

    def _called_by(self, routine: ir.Routine) -> list[ir.Routine]:
        if routine in self._callees:
            return self._callees[routine]
        clauses: list[Clause] = []
        called = [*self.program.cases_of(routine), *self.called_in(self.found.get(routine, []))]
        if action := self.actions.get(routine):
            clauses += action.clauses
            called.append(action.allowed)
        elif action := self.permissions.get(routine):
            clauses += [clause for clause in action.clauses if clause.stage in ("cannot", "allow")]
        elif routine in self.values:
            clauses += self.program.modifiers[self.values[routine]]
        return self._callees.setdefault(routine, called + [clause.routine for clause in clauses])

    def each(self, *classes: type) -> Iterator[tuple[ir.Routine, Any]]:
        """The nodes of those classes, each with its routine."""
        for cls in set(classes).difference(self._by_class):
            walks = self._walks.items()
            self._by_class[cls] = [
                (each, node) for each, walk in walks if cls in walk.by_class for node in walk.by_class[cls]
            ]
        return chain.from_iterable(map(self._by_class.__getitem__, classes))

    def holding(self, is_it: Callable[[Any], bool], *classes: type) -> list[ir.Routine]:
        return list(dict.fromkeys(routine for routine, node in self.each(*classes) if is_it(node)))

    def rewrite(self, routine: ir.Routine, change: Change) -> None:
        """Applies `change` to every node of a routine, children first."""
        self.replace_all(routine, lambda roots: rewrite_all(roots, change))

    def replace_all(self, routine: ir.Routine, change: Change) -> None:
        """As `replace`, and for an `as soon as` clause its condition too."""
        self.replace(routine, change)
        for watcher in self.program.watchers:
            if watcher.routine is routine:
                (watcher.watched,) = change((watcher.watched,))

    def rewrite_statements(self, routine: ir.Routine, change: Change) -> None:
        if routine not in self.permissions:
            self.replace(routine, lambda body: rewrite_statements(body, change))

    def replace(self, routine: ir.Routine, change: Change) -> None:
        """`change` is given each block whole, or for a permission its tests."""
        if action := self.actions.get(routine):
            action.costs, action.body, action.cleanup = map(
                change, (action.costs, action.body, action.cleanup)
            )
        elif action := self.permissions.get(routine):
            action.requires = change(action.requires)
        else:
            self.program.bodies[routine] = change(self.program.bodies[routine])
