"""Every block in the IR, before rules are wired to the actions and values that they are about."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from operator import attrgetter
from typing import Any

from attrs import Factory, define, evolve, field, fields

from rulewright.dsl.diagnostics import Mistake
from rulewright.dsl.records import frozen
from rulewright.dsl.source import Span

from .. import ir
from ..ir.code import Code, Walks
from ..model import Decl, Field, Kind, Rule, ThingDef
from ..model.types import Type
from .declarations import Declarations, bookkeeping
from .signatures import ActionDef, ValueDef
from .starting_values import StartingValues

_signature_of = attrgetter(*(each.name for each in fields(ActionDef)))


@define(eq=False, repr=False)
class Action(ActionDef):
    """An action with its blocks. Wiring builds `routine` and `allowed` from them."""

    body: ir.Body = ()
    requires: tuple[ir.Expr, ...] = ()
    # By the position of a test in `requires`: the story's line for an attempt that it stops.
    excuses: tuple[tuple[int, ir.Wording], ...] = ()
    costs: ir.Body = ()
    cleanup: ir.Body = ()
    told: ir.Wording | None = None
    # The fields that start afresh with each run.
    scoped: tuple[Field, ...] = ()
    clauses: tuple[Clause, ...] = ()
    # The blocks that it is given as its last part.
    blocks: tuple[ir.Routine, ...] = ()
    # The rest is set by `elaborate`. These statements come first, and may set `is_cost` and `waits`.
    opening: ir.Body = ()
    # Whether the story leaves this run out.
    is_untold: ir.Expr | None = None
    # Whether this run pays a cost of another action.
    is_cost: ir.Local | None = None
    # Whether its costs may fall short though each is allowed; and the test that they can all be paid.
    may_go_unpaid: bool = False
    can_pay: ir.Expr | None = None
    # Whether a player may back out of it.
    is_revocable: bool = False
    # The things in play as it begins. Their rules hear it end, and rules read the `recalled` as they were.
    listeners: ir.Expr | None = None
    recalled: Field | None = None
    # If `waits`, its `after` rules are left to this routine, and its parts to this field.
    waits: ir.Local | None = None
    aftermath: tuple[ir.Routine, Field] | None = None

    @classmethod
    def of(cls, declared: ActionDef) -> Action:
        return cls(*_signature_of(declared))

    def parts(self) -> tuple[Any, ...]:
        """The arguments that make another like it."""
        parts: tuple[Any, ...] = _all_of(self)
        return parts


_all_of = attrgetter(*(each.name for each in fields(Action)))


@define(unsafe_hash=True, repr=False)
class Clause:
    """One hook of a rule. Its routine gives back the parameters at the positions in `changes`."""

    stage: str
    rule: Rule
    routine: ir.Routine
    changes: tuple[int, ...] = ()
    despite: Rule | None = None
    # For a clause under `until`: its last parameter is this count as it stood when the stage began.
    counter: Field | None = None
    # For a thing's own `after` clause: its last parameter, which takes the action's `listeners`.
    listeners: ir.Local | None = None


@frozen
class Attachment:
    """An `until` that is about particular things of a kind. `left` and `back` pair each of its `entries`
    with those that have left play since it began, and with those that have returned."""

    kind: Kind
    entries: Field
    left: Field
    back: Field


@define(eq=False, repr=False)
class Watcher:
    """An `as soon as` clause. Its routine always notices a condition that has lapsed. Its two arguments
    say whether to note one that has turned true, and whether to fire for it; it gives yes if it fired."""

    rule: Rule
    priority: int
    watched: ir.Expr
    routine: ir.Routine
    # Lists what the condition was last seen to hold for.
    holding: Field


@frozen
class Display:
    """The routine for the option `out of` or `while`. It takes the thing that the target is about, if any."""

    target: Field | ValueDef
    option: str
    routine: ir.Routine


@frozen
class Step:
    verb: str
    span: Span
    routine: ir.Routine | None = None
    labels: tuple[str, ...] = ()


@define
class Example:
    name: str
    span: Span
    scenario: str | None = None
    players: int | None = None
    seed: int = 1
    variants: tuple[str, ...] = ()
    steps: list[Step] = Factory(list)


@frozen
class Check:
    keyword: str
    message: str
    routine: ir.Routine


@define(eq=False, repr=False)
class Lowered:
    """A phase that adds to this works on a `copy`, and gives that."""

    declared: Declarations
    starts: StartingValues
    # Whether it has marks for a traced build; and whether it has `always` and `require` checks.
    traced: bool
    with_checks: bool
    # Carries out the legend for a map; every `lay` calls it.
    lay: ir.Routine
    # Every routine, in the order in which they were made.
    bodies: dict[ir.Routine, ir.Body]
    actions: list[Action]
    # The declared fields, and then the compiler's own.
    fields: list[Field]
    # The declared rules, and then those that an `until` or a timer sets going.
    rules: list[Rule]
    # For a dispatcher, the routine that it forwards to for each thing.
    cases: dict[ir.Routine, dict[ThingDef, ir.Routine]] = Factory(dict)
    modifiers: defaultdict[ValueDef | Field, tuple[Clause, ...]] = Factory(lambda: defaultdict(tuple))
    watchers: list[Watcher] = Factory(list)
    attachments: list[Attachment] = Factory(list)
    # For a hidden field that is ever revealed or shown, the field that lists who has seen its value.
    audiences: dict[Field, Field] = Factory(dict)
    examples: list[Example] = Factory(list)
    checks: list[Check] = Factory(list)
    displays: list[Display] = Factory(list)
    # Mistakes in `instead of` blocks, by the action's routine. They count only if its result is used.
    doubts: list[tuple[ir.Routine, Mistake]] = Factory(list)
    # Warnings that were found while elaborating.
    cautions: list[Mistake] = Factory(list)

    walks: Walks = Factory(dict)
    _actions_by_routine: dict[ir.Routine, Action] = field(
        init=False,
        default=Factory(lambda self: {each.routine: each for each in self.actions}, takes_self=True),
    )

    def parts(self) -> dict[str, Any]:
        """For making another that can be changed without changing this."""
        parts = {each.name: getattr(self, each.name) for each in fields(Lowered) if each.init}
        parts |= {name: part.copy() for name, part in parts.items() if isinstance(part, list | dict)}
        return parts | {
            "actions": [Action(*each.parts()) for each in self.actions],
            "watchers": [*map(evolve, self.watchers)],
        }

    def copy(self) -> Lowered:
        return Lowered(**self.parts())

    def action_of(self, routine: ir.Routine) -> Action:
        return self._actions_by_routine[routine]

    def core_action(self, name: str) -> Action:
        return self.action_of(self.declared.core_action(name).routine)

    def cases_of(self, routine: ir.Routine) -> list[ir.Routine]:
        """Those that it forwards to, if it is a dispatcher."""
        return list(self.cases.get(routine, {}).values())

    def code(self, roots: Iterable[ir.Routine]) -> Code:
        """The routines that these lead to."""
        return Code(self.bodies.copy(), self.cases, walks=self.walks).from_roots(roots)

    def clauses(self) -> list[Clause]:
        """Those about actions, and then the modifiers."""
        targets: tuple[ValueDef | Field, ...] = (*self.declared.values, *self.fields)
        groups = [*(each.clauses for each in self.actions), *map(self.modifiers.__getitem__, targets)]
        return [clause for group in groups for clause in group]

    def add_routine(
        self, name: str, title: str, decl: Decl, params: tuple[ir.Local, ...] = (), result: Type | None = None
    ) -> ir.Routine:
        routine = self.declared.new_routine(name, title, decl, params, result)
        self.bodies[routine] = ()
        return routine

    def add_bookkeeping(self, name: str, of: Type, decl: Decl | None = None, lasting: bool = False) -> Field:
        """With no `decl`, it belongs to the game as a whole."""
        self.fields.append(bookkeeping(name, decl or self.declared.game.header, of, lasting))
        return self.fields[-1]

    def add_query(self, check: tuple[str, str], routine: ir.Routine, *body: ir.Stmt) -> None:
        """Gives the routine its body, for the runtime to find by a keyword and a message."""
        routine.actor, routine.fixed_signature = None, True
        self.bodies[routine] = body
        self.checks.append(Check(*check, routine))

    def tell_the_runtime(self, keyword: str, value: ir.Expr, *params: ir.Local) -> None:
        """Adds a routine that gives the value."""
        routine = self.add_routine(f"table {keyword}", "", self.declared.game.header, params, value.type)
        self.add_query((keyword, ""), routine, ir.Return(routine.span, value))
