"""The bodies of a program's routines. A pass takes one `Code` and gives another."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any

from attrs import Factory, evolve, frozen

from ..memo import memoised, per_object
from ..model import Field, ThingDef
from .leaves import Local
from .nodes import Apply, Block, Body, Call, CarryOut, Routine, Stmt
from .walk import Change, N, Node, nodes, rewrite_all, statements

Calls = dict[Routine, list[Routine]]

_NAMES_A_ROUTINE = frozenset({Call, Apply, CarryOut, Block})
_NO_CASES: Mapping[ThingDef, Routine] = {}


class Walk:
    """The nodes of one body, and an index of them."""

    def __init__(self, body: tuple[Node, ...]) -> None:
        self.body, self.nodes = body, nodes(body)

    @cached_property
    def by_class(self) -> dict[type, list[Any]]:
        found: dict[type, list[Any]] = {}
        for node in self.nodes:
            found.setdefault(node.__class__, []).append(node)
        return found

    @cached_property
    def named(self) -> tuple[list[Routine], list[Routine]]:
        """The routines that are called, and the blocks that are handed on."""
        found = [node for node in self.nodes if node.__class__ in _NAMES_A_ROUTINE]
        blocks = [node.routine for node in found if isinstance(node, Block)]
        return list(dict.fromkeys(callees_in(found))), blocks


walk_of = per_object(Walk)
Walks = dict[Routine, Walk]


@frozen(eq=False, repr=False)
class Code:
    """It iterates over the live routines: those in `calls`, where each has the routines that it calls."""

    bodies: Mapping[Routine, Body]
    dispatch: Mapping[Routine, Mapping[ThingDef, Routine]]
    calls: Calls = Factory(dict)
    # The optimiser finds the fields that play changes, and the routines that never look at their actor.
    changing: frozenset[Field] = frozenset()
    actorless: frozenset[Routine] = frozenset()
    # Most passes leave most bodies as they are, so the versions of a program share their walks.
    _walks: Walks = Factory(dict)

    def __iter__(self) -> Iterator[Routine]:
        return iter(self.calls)

    def __contains__(self, routine: object) -> bool:
        return routine in self.calls

    def __getitem__(self, routine: Routine) -> Body:
        return self.bodies[routine]

    def cases(self, routine: Routine) -> Mapping[ThingDef, Routine]:
        """A routine that has any forwards to the one for its first argument."""
        return self.dispatch.get(routine, _NO_CASES)

    def targets(self, routine: Routine) -> list[Routine]:
        """Those whose bodies may run when it is called."""
        cases = self.dispatch.get(routine)
        return list(dict.fromkeys(cases.values())) if cases else [routine]

    def actor(self, routine: Routine) -> Local | None:
        return None if routine in self.actorless else routine.actor

    def walk(self, routine: Routine) -> Walk:
        body, walk = self.bodies[routine], self._walks.get(routine)
        if walk is None or walk.body is not body:
            walk = self._walks[routine] = walk_of(body)
        return walk

    def nodes(self, routine: Routine) -> list[Node]:
        return self.walk(routine).nodes

    def all_nodes(self) -> list[Node]:
        return [node for walk in self._live_walks for node in walk.nodes]

    def of_class(self, wanted: type[N], *routines: Routine) -> list[N]:
        """Its nodes in these routines, or else in all the live ones. Quicker than sifting `nodes`."""
        walks = map(self.walk, routines) if routines else self._live_walks
        return [node for walk in walks if wanted in walk.by_class for node in walk.by_class[wanted]]

    @cached_property
    def _live_walks(self) -> list[Walk]:
        return [*map(self.walk, self.calls)]

    def from_roots(self, roots: Iterable[Routine]) -> Code:
        """With just the routines that the roots lead to as the live ones."""
        calls: Calls = {}
        waiting = list(roots)
        while waiting:
            routine = waiting.pop()
            if routine not in calls:
                called, blocks = self.walk(routine).named
                cases = self.dispatch.get(routine)
                calls[routine] = list(dict.fromkeys([*cases.values(), *called])) if cases else called
                waiting += calls[routine] + blocks
        return evolve(self, calls=calls)

    def replacing(self, bodies: Mapping[Routine, Body]) -> Code:
        return evolve(self, bodies={**self.bodies, **bodies})

    def mapped(self, change: Callable[[Body], Body]) -> Code:
        """With `change` applied to each live routine's body."""
        return self.replacing({routine: change(self.bodies[routine]) for routine in self})

    def each(self, change: Callable[..., Body], *shared: Any) -> Code:
        """As `mapped`, with `change(*shared, routine, body)`, which is `memoised`."""
        changed, bodies = memoised(change, *shared), self.bodies
        return self.replacing({routine: changed(routine, bodies[routine]) for routine in self})

    def rewritten(self, change: Change) -> Code:
        """With `change` applied to each node of the live routines, children first."""
        return self.mapped(lambda body: rewrite_all(body, change))


@per_object
def statements_in(body: Body) -> list[Stmt]:
    return statements(body)


def called_by(node: Node) -> tuple[Routine, ...]:
    if node.__class__ not in _NAMES_A_ROUTINE:
        return ()
    if isinstance(node, Call | Apply):
        return (node.routine,)
    return node.blocks if isinstance(node, CarryOut) else ()


def callees_in(found: list[Node]) -> list[Routine]:
    return [each for node in found if node.__class__ in _NAMES_A_ROUTINE for each in called_by(node)]
