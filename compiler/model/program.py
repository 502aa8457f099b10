"""One compile of a game: all that it declares, and what the phases hand on to each other."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable
from typing import TYPE_CHECKING

from attrs import Factory, define

from rulewright.dsl.diagnostics import Mistake, Report
from rulewright.dsl.source import Source, Span
from rulewright.dsl.tree import Run
from rulewright.runtime.grid import space_name

from .. import ir
from .declared import (
    ActionDef,
    Attachment,
    Check,
    Decl,
    Example,
    Field,
    Guard,
    Kind,
    Map,
    Rule,
    Step,
    Table,
    ThingDef,
    Unit,
    ValueDef,
    Watcher,
)
from .types import Type, thing

if TYPE_CHECKING:
    from ..phrases.chart import Reading
    from ..phrases.patterns import Pattern
    from ..phrases.phrase import Phrase, Vocabulary
    from ..phrases.scope import Scope


@define
class Pending:
    """Declarations that can be read only once every phrase is known."""

    tables: list[Table] = Factory(list)
    examples: list[Decl] = Factory(list)
    checks: list[Decl] = Factory(list)
    guards: list[Guard] = Factory(list)


@define(eq=False, repr=False)
class Program:
    report: Report
    units: list[Unit]
    game: Unit
    with_examples: bool
    # Whether `always` and `require` are compiled, with a way to run a setup alone.
    with_checks: bool = Factory(lambda self: self.with_examples, takes_self=True)
    # See `Sources.as_released`.
    as_released: bool = False
    # If given, only the blocks in these files are read: enough to find their mistakes.
    only: set[Source] | None = None
    names: dict[str, Kind | ThingDef | Map] = Factory(dict)
    # The names that a game or pack has taken for itself: what the library means by each, or None for a space.
    namesakes: dict[str, Kind | ThingDef | Map | None] = Factory(dict)
    folded_names: dict[str, list[str]] = Factory(dict)
    thing_defs: list[ThingDef] = Factory(list)
    fields: list[Field] = Factory(list)
    values: list[ValueDef] = Factory(list)
    actions: list[ActionDef] = Factory(list)
    rules: list[Rule] = Factory(list)
    watchers: list[Watcher] = Factory(list)
    attachments: list[Attachment] = Factory(list)
    # Mistakes in `instead of` blocks, which count only if something uses that action's result.
    doubts: list[tuple[ActionDef, Mistake]] = Factory(list)
    # Warnings that were found while elaborating.
    cautions: list[Mistake] = Factory(list)
    # The actors who may be doing something to somebody else, each with the part that names them too, if any.
    doers: dict[ir.Expr, ir.Local | None] = Factory(dict)
    maps: list[Map] = Factory(list)
    phrases: list[Phrase] = Factory(list)
    phrases_by_words: dict[frozenset[str], list[Phrase]] = Factory(dict)
    vocabularies: dict[Unit, Vocabulary] = Factory(dict)
    # Of the fields of every kind; known once the first phrase is read.
    field_names: set[str] = Factory(set)
    examples: list[Example] = Factory(list)
    examples_by_name: dict[str, Example] = Factory(dict)
    # While only mistakes are wanted: each line of an example that had none, with the step that it made.
    sound_steps: dict[object, Step] = Factory(dict)
    checks: list[Check] = Factory(list)
    routines: list[ir.Routine] = Factory(list)
    entries: dict[str, ir.Routine] = Factory(dict)
    piles: list[tuple[Field, int]] = Factory(list)
    legend: list[Decl] = Factory(list)
    pending: Pending = Factory(Pending)
    # For each thing that a pack changes, the change to each of its parts.
    claims: dict[object, dict[str, Decl]] = Factory(dict)
    # For each line that gives a field a new value, the line that gave the old one, if any.
    replaced: dict[Decl, Decl | None] = Factory(dict)
    # Words of declarations that had a mistake: their uses are not reported again.
    broken_words: set[str] = Factory(set)
    # The first words of phrases in libraries that the game doesn't use, for hints.
    unused_library_words: dict[str, str] = Factory(dict)
    # Carries out the legend for a map; every `lay` calls it.
    lay: ir.Routine = None  # type: ignore[assignment]
    checkpoint: ir.Routine | None = None
    # For each `as soon as` clause, the test of whether it has anything to do.
    lookouts: list[ir.Routine] = Factory(list)
    shown: list[tuple[Field, ir.Routine]] = Factory(list)
    players: range = range(1, 2)
    board: tuple[int, int] = (0, 0)
    first_scenario: ThingDef | None = None
    asks_forced_choices: bool = False
    # Sees each number and phrase as it is read, and may leave a mark on it.
    on_reading: Callable[[Reading], Reading] | None = None
    # If a list, it gathers each expression, statement and pattern as it was finally read.
    readings: list[tuple[Run, Reading | Pattern, Scope]] | None = None
    # While `readings` are kept: each name outside them with what it names, and each run with its scope.
    notes: list[tuple[Span, Kind | ThingDef | Map | Rule | ActionDef | Scope]] = Factory(list)
    traced: bool = False
    # Whether views show each thing's text, and the game's own fields that never change.
    shows_constants: bool = True

    def note(self, span: Span, found: Kind | ThingDef | Map | Rule | ActionDef | Scope) -> None:
        if self.readings is not None:
            self.notes.append((span, found))

    @property
    def is_watched(self) -> bool:
        """Whether a tool needs each run to be read where it stands, though an equal one has been."""
        return self.readings is not None or self.on_reading is not None

    def reads(self, decl: Decl) -> bool:
        return self.only is None or decl.span.source in self.only

    def kind(self, name: str) -> Kind:
        """A kind of the core library."""
        found = self.namesakes.get(name) or self.names[name]
        assert isinstance(found, Kind)
        return found

    def is_among(self, kind: Kind, *names: str) -> bool:
        """Whether it is one of these kinds of the core library, or a kind of one."""
        return any(kind.is_a(self.kind(name)) for name in names)

    @property
    def game_def(self) -> ThingDef:
        """The game itself as a thing, with what its header says."""
        return self.kind("Game").thing_defs[0]

    def shared_legend(self) -> list[Decl]:
        """The `legend` blocks that hold in every scenario. A pack's come after the game's."""
        return sorted(self.game_def.legend + self.legend, key=lambda block: self.units.index(block.unit))

    def hideable_kinds(self) -> set[Kind]:
        """Those that a hidden or secret pile can hold."""
        return {field.type.of for field, _ in self.piles if not field.flags.isdisjoint(("hidden", "secret"))}

    def thing_def_of(self, number: int) -> ThingDef:
        """The design that a thing is a copy of."""
        return self.thing_defs[
            bisect_right(self.thing_defs, number, key=lambda thing_def: thing_def.number) - 1
        ]

    def space_name(self, number: int) -> str:
        row, column = divmod(number - self.kind("Space").first, self.board[0])
        return space_name(column + 1, row + 1)

    def core_field(self, name: str) -> Field:
        """A game's kind may have a field of the same name, such as `team`."""
        return next(each for each in self.fields if each.name == name and each.decl.unit is self.units[0])

    def core_action(self, name: str) -> ActionDef:
        return next(each for each in self.actions if each.name == name)

    def core_value(self, name: str) -> ir.Routine:
        return next(each.routine for each in self.values if each.name == name)

    def note_doer(self, action: ActionDef, actor: ir.Expr, parts: tuple[ir.Local, ...]) -> None:
        if action.decl.line.starts("action"):
            self.doers[actor] = parts[0] if action.label.startswith("{name}") else None

    def new_actor(self) -> ir.Local:
        return ir.Local(thing(self.kind("Thing"), optional=True), "actor")

    def add_phrase(self, phrase: Phrase) -> None:
        self.phrases.append(phrase)
        self.phrases_by_words.setdefault(phrase.words, []).append(phrase)

    def add_routine(
        self, name: str, title: str, decl: Decl, params: tuple[ir.Local, ...] = (), result: Type | None = None
    ) -> ir.Routine:
        routine = ir.Routine(name, title, decl.span, self.new_actor(), params, result, (), decl.provenance)
        self.routines.append(routine)
        return routine

    def tell_the_runtime(self, keyword: str, value: ir.Expr) -> None:
        """Adds a routine that gives the value, for the runtime to find by its keyword."""
        routine = self.add_routine(f"table {keyword}", "", self.game.header, (), value.type)
        routine.actor, routine.fixed_signature = None, True
        routine.body = (ir.Return(routine.span, value),)
        self.checks.append(Check(keyword, "", routine))

    def add_bookkeeping(self, name: str, decl: Decl, of: Type, lasting: bool = False) -> Field:
        """A field that the compiler keeps for itself."""
        flags = frozenset({"internal", "lasting"} if lasting else {"internal"})
        self.fields.append(
            Field(name, of, decl, flags=flags, default=ir.blank(of).value, is_bookkeeping=True)
        )
        return self.fields[-1]
