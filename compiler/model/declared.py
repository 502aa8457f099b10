"""What a game declares: kinds, things, fields, events and rules."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from attrs import Factory, define

from rulewright.dsl.records import frozen
from rulewright.dsl.source import Source, Span
from rulewright.dsl.tree import Line, Run

from .. import ir
from .types import Tag, Type, thing

Diagram = tuple[tuple[str, ...], ...]


@define(eq=False, repr=False)
class Unit:
    """A library, the game or a pack. It sees itself and what it declares it needs, and nothing else."""

    sort: str
    name: str
    version: str = ""
    header: Decl = None  # type: ignore[assignment]
    declarations: list[Decl] = Factory(list)
    sheets: dict[str, Source] = Factory(dict)
    other_files: tuple[str, ...] = ()
    example_files: set[Source] = Factory(set)
    sees: set[Unit] = Factory(set)
    follows: set[Unit] = Factory(set)


@frozen(eq=False)
class Decl:
    """A line, with the unit it resolves against and where its content comes from."""

    line: Line
    unit: Unit
    provenance: str

    @property
    def span(self) -> Span:
        return self.line.span

    def inner(self, line: Line) -> Decl:
        return Decl(line, self.unit, self.provenance)


@frozen(eq=False)
class Cell:
    """One cell of a table. `decl` is its table, marked as its column is."""

    decl: Decl
    span: Span

    def as_decl(self) -> Decl:
        return self.decl.inner(Line((), self.span))


Cells = dict[str, Cell]


@frozen
class Amendment:
    """A pack's addition to a list or pile, or removal from it."""

    field: str
    decl: Decl
    removes: bool
    # A pack that this one doesn't know of may already have taken the item out.
    may_be_gone: bool = False


@frozen
class Guard:
    """A `was` that can be judged only by value. Each of `olds` is a line, or none, with its amendments."""

    what: str
    type: Type
    expected: Decl
    olds: list[tuple[Decl | None, list[Amendment]]]


@define(eq=False, repr=False)
class Kind:
    """Its things, with those of the kinds under it, are numbered from `first` up to but not `end`."""

    name: str
    decl: Decl
    parent: Kind | None = None
    fields: dict[str, Field] = Factory(dict)
    defaults: dict[str, Decl] = Factory(dict)
    # The `board:` and `map:` lines that a kind of scenario gives its things.
    layout: list[Decl] = Factory(list)
    children: list[Kind] = Factory(list)
    thing_defs: list[ThingDef] = Factory(list)
    first: int = 0
    end: int = 0
    type: Type = Factory(lambda self: Type(Tag.THING, self), takes_self=True)
    optional_type: Type = Factory(lambda self: Type(Tag.THING, self, optional=True), takes_self=True)

    @property
    def numbers(self) -> range:
        return range(self.first, self.end)

    @property
    def lineage(self) -> list[Kind]:
        return [self, *self.parent.lineage] if self.parent else [self]

    def is_a(self, other: Kind) -> bool:
        return self is other or (self.parent is not None and self.parent.is_a(other))

    def family(self) -> Iterator[Kind]:
        yield self
        for child in self.children:
            yield from child.family()

    def all_thing_defs(self) -> list[ThingDef]:
        return [thing_def for kind in self.family() for thing_def in kind.thing_defs]

    def field(self, name: str) -> Field | None:
        return self.fields.get(name) or (self.parent.field(name) if self.parent else None)

    def all_fields(self) -> list[Field]:
        """Its own, and then those that it inherits."""
        return [field for kind in self.lineage for field in kind.fields.values()]


@define(eq=False, repr=False)
class ThingDef:
    """A named thing and its identical copies, which are numbered on from `number`."""

    name: str
    kind: Kind
    decl: Decl
    settings: dict[str, Decl] = Factory(dict)
    amendments: list[Amendment] = Factory(list)
    rules: list[Decl] = Factory(list)
    legend: list[Decl] = Factory(list)
    layers: list[Decl] = Factory(list)
    cells: Cells = Factory(dict)
    empty_cells: Cells = Factory(dict)
    like: Run = ()
    # What it is like, and so whose rules it shares. `incomplete` if that could not be found.
    models: list[ThingDef] = Factory(list)
    incomplete: bool = False
    board: tuple[int, int] = (0, 0)
    copies: int = 1
    copies_decl: Decl | None = None
    number: int = 0

    @property
    def for_examples(self) -> bool:
        return self.decl.span.source in self.decl.unit.example_files

    @property
    def constant(self) -> ir.Const:
        return ir.Const(thing(self.kind), self.number, any_copy=self.copies > 1)

    def amendments_to(self, field: Field) -> list[Amendment]:
        return [each for each in self.amendments if each.field == field.name]


@define(eq=False, repr=False)
class Map:
    name: str
    decl: Decl
    diagram: Diagram
    cells: dict[str, Span]
    changed_by: Decl | None = None


@define(eq=False, repr=False)
class Field:
    """A value on each thing of `kind`, or on the game. `start` gives starting values by thing number."""

    name: str
    type: Type
    decl: Decl
    kind: Kind | None = None
    flags: frozenset[str] = frozenset()
    options: dict[str, Run] = Factory(dict)
    default_decl: Decl | None = None
    amendments: list[Amendment] = Factory(list)
    default: Any = None
    start: dict[int, Any] = Factory(dict)
    # What each owner's pile starts with.
    stock: dict[int, list[int]] = Factory(dict)
    primitive: str = ""
    # The scenario whose own `state` block declares it.
    home: ThingDef | None = None
    params: tuple[ir.Local, ...] = ()
    routine: ir.Routine | None = None
    unless: Field | None = None
    clauses: list[Clause] = Factory(list)
    changes: bool = False
    is_bookkeeping: bool = False
    # For a list that the compiler keeps: how long it can get, if that is known.
    most_items: int = 0
    # For bookkeeping that may outlive a scenario: its name in saves, and those of its records' parts.
    saved_as: str = ""
    part_names: tuple[str, ...] = ()

    @property
    def is_routine(self) -> bool:
        return self.type.tag is Tag.EFFECT or "computed" in self.flags

    @property
    def is_fixed(self) -> bool:
        """Given by the board or the map, so that no rule can set it."""
        is_scenarios = self.kind is not None and self.kind.name == "Scenario"
        return bool(self.primitive) or (is_scenarios and self.name in ("columns", "rows", "map"))

    def is_seen_by(self, unit: Unit) -> bool:
        return self.decl.unit is unit if "internal" in self.options else self.decl.unit in unit.sees

    def default_for(self, kind: Kind) -> Decl | None:
        if self.name in kind.defaults:
            return kind.defaults[self.name]
        return self.default_for(kind.parent) if kind.parent else self.default_decl


@define(eq=False, repr=False)
class ValueDef:
    """A declared value or test."""

    name: str
    decl: Decl
    routine: ir.Routine
    shown: bool = False
    from_table: bool = False
    clauses: list[Clause] = Factory(list)
    # `decl`, unless a pack has replaced its block.
    body_decl: Decl = Factory(lambda self: self.decl, takes_self=True)


@frozen
class RowChange:
    """A new row, or new cells for an old one, each with the `was` that guards it."""

    keys: list[Cell]
    cells: dict[str, tuple[Cell, Cell | None]]
    adds: bool


@define(eq=False, repr=False)
class Table:
    """A keyed table. Its own rows are the first `changes`; `rows` has the cells and values after all."""

    decl: Decl
    keys: tuple[ir.Local, ...]
    columns: dict[str, ValueDef]
    changes: list[RowChange]
    rows: dict[tuple[Any, ...], dict[str, tuple[Cell, Any]]] = Factory(dict)


@define(eq=False, repr=False)
class ActionDef:
    """An action or a phase. Wiring builds `routine` and `allowed` from the parts."""

    name: str
    decl: Decl
    routine: ir.Routine
    allowed: ir.Routine
    running: Field
    label: str
    options: dict[str, Run]
    key: str
    body: ir.Body = ()
    requires: list[ir.Expr] = Factory(list)
    costs: ir.Body = ()
    cleanup: ir.Body = ()
    told: ir.Wording | None = None
    scoped: list[Field] = Factory(list)
    clauses: list[Clause] = Factory(list)
    blocks: list[ir.Routine] = Factory(list)
    # `decl`, unless a pack has replaced its block.
    body_decl: Decl = Factory(lambda self: self.decl, takes_self=True)
    # The rest is set by `elaborate`. These statements come first, and may set `is_cost` and `waits`.
    opening: ir.Body = ()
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

    @property
    def spoken_params(self) -> tuple[ir.Local, ...]:
        return tuple(param for param in self.routine.params if param.type.tag is not Tag.EFFECT)


@frozen
class Exemption:
    """While its conditions hold, a pack's lines stand in for a rule's own."""

    decl: Decl
    conditions: dict[str, Run]
    lines: tuple[Line, ...]


@define(eq=False, repr=False)
class Rule:
    """`level` is 0 for general rules, 1 for a scenario's or variant's, 2 for a card's."""

    name: str
    decl: Decl
    lines: tuple[Line, ...] = ()
    owner: ThingDef | Kind | None = None
    level: int = 0
    named: bool = False
    anywhere: bool = False
    neighbours: list[tuple[str, Run]] = Factory(list)
    exemptions: list[Exemption] = Factory(list)
    # Where it was first declared: a pack may have replaced `decl` since.
    home: Unit = Factory(lambda rule: rule.decl.unit, takes_self=True)

    @property
    def is_temporary(self) -> bool:
        """Set going by an `until` or a timer, and so part of the block that holds that line."""
        return self.decl.line.starts("until") or self.decl.line.starts("at")


@define(eq=False, repr=False)
class Clause:
    """One hook of a rule. Its routine gives back the parameters at the positions in `changes`."""

    stage: str
    rule: Rule
    routine: ir.Routine
    changes: tuple[int, ...] = ()
    despite: Rule | None = None
    # For a clause under `until`: its last parameter is this count as it stood when the stage began.
    counter: Field | None = None
    # For a thing's own `after` clause: its last parameter is the action's `listeners`.
    is_told_listeners: bool = False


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


def read(field: Field, owner: ir.Expr | None = None) -> ir.Read:
    return ir.Read(field.type, field, owner, raw=True)
