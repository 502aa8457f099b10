"""Everything that a game and its packs declare. Only `declare` writes it."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Mapping, Sequence, Set

from attrs import define

from rulewright.dsl.source import Source, Span
from rulewright.runtime.atlas import Atlas, Board

from .. import ir
from ..model import Decl, Field, Guard, Kind, Map, Rule, ThingDef, Unit
from ..model.symbols import Symbol, question, watching
from ..model.types import Type
from .phrase import Phrase
from .signatures import ActionDef, Table, ValueDef

Named = Kind | ThingDef | Map
# Told of each name that stands outside any phrase, with what it names.
NameObserver = Callable[[Span, Named | Rule | ActionDef], None]


def ignore_name(span: Span, named: object) -> None:
    """The observer for a compile that no editor watches."""


@watching("names", "folded_names", "thing_defs", "first_copies", "piles", "hideable_kinds")
@define(eq=False, repr=False, kw_only=True)
class Declarations(Symbol):
    unread = ("rules", "legend", "examples", "checks", "guards", "claims", "units_by_file")

    units: Sequence[Unit]
    game: Unit
    # In the order in which the files are read.
    units_by_file: Mapping[Source, Unit]
    # See `Sources.as_released`.
    as_released: bool
    note: NameObserver
    names: Mapping[str, Named]
    kinds: Mapping[str, Kind]
    # The names that a game or pack has taken for itself: what the library means by each, or None for a space.
    namesakes: Mapping[str, Named | None]
    folded_names: Mapping[str, list[str]]
    # The spaces and edges that have no declaration, by their names in lower case.
    spaces_by_name: Mapping[str, int]
    # Words of declarations that had a mistake: their uses are not reported again.
    broken_words: Set[str]
    # The first words of phrases in libraries that the game doesn't use, for hints.
    unused_library_words: Mapping[str, str]
    thing_defs: Sequence[ThingDef]
    # The number of each of those.
    first_copies: Sequence[int]
    fields: Sequence[Field]
    routines: Sequence[ir.Routine]
    # For each effect or computed field, the routine that forwards to each thing's own.
    dispatchers: Mapping[Field, ir.Routine]
    values: Sequence[ValueDef]
    actions: Sequence[ActionDef]
    phrases: Sequence[Phrase]
    rules: Sequence[Rule]
    tables: Sequence[Table]
    maps: Sequence[Map]
    piles: Sequence[tuple[Field, int]]
    # Those that a hidden or secret pile can hold.
    hideable_kinds: Set[Kind]
    # These lines are read only when they are lowered.
    legend: Sequence[Decl]
    examples: Sequence[Decl]
    checks: Sequence[Decl]
    guards: Sequence[Guard]
    # For each thing that a pack changes, the change to each of its parts.
    claims: Mapping[object, dict[str, Decl]]
    players: range = range(1, 2)
    atlas: Atlas = Atlas(0, 0, {0: Board()})
    first_scenario: ThingDef | None = None
    asks_forced_choices: bool = False

    def kind(self, name: str) -> Kind:
        """Of two with one name, the library's."""
        return self.kinds[name]

    def things_of(self, kind: str) -> list[ThingDef]:
        """Those of a kind of the core library."""
        return self.kind(kind).all_thing_defs()

    def uses(self, library: str) -> bool:
        return any(unit.sort == "library" and unit.name == library for unit in self.units)

    def boards(self) -> list[ThingDef]:
        """The boards that have names."""
        return self.kind("Board").all_thing_defs() if self.uses("boards") else []

    def library_value(self, library: str, name: str) -> ir.Routine:
        found = (each for each in self.values if each.name == name and each.decl.in_library)
        return next(each.routine for each in found if each.decl.unit.name == library)

    def is_among(self, kind: Kind, *names: str) -> bool:
        """Whether it is one of these kinds of the core library, or a kind of one."""
        return any(map(kind.is_a, map(self.kinds.__getitem__, names)))

    @property
    def game_def(self) -> ThingDef:
        """The game itself as a thing, with what its header says."""
        return self.kind("Game").thing_defs[0]

    def shared_legend(self) -> list[Decl]:
        """The `legend` blocks that hold in every scenario. A pack's come after the game's."""
        of_boards = [block for board in self.boards() for block in board.legend]
        blocks = dict.fromkeys([*self.game_def.legend, *self.legend, *of_boards])
        return sorted(blocks, key=lambda block: self.units.index(block.unit))

    def top_lines(self) -> list[Decl]:
        """Each unit's header, and then its declarations."""
        return [decl for unit in self.units for decl in (unit.header, *unit.declarations)]

    def callables(self, with_columns: bool = True) -> list[ActionDef | ValueDef]:
        """The actions and then the values, among which are the columns of keyed tables."""
        return [*self.actions, *(each for each in self.values if with_columns or not each.from_table)]

    @question
    def thing_def_of(self, number: int) -> ThingDef:
        """What the thing with this number is a copy of."""
        return self.thing_defs[bisect_right(self.first_copies, number) - 1]

    @question
    def linked(self, number: int) -> int:
        """The number that a thing, a space or a pile has in a generated module."""
        root = self.kind("Thing")
        if number >= root.end:
            return number - root.end + root.linked.stop
        return number and bisect_left(root.numbers, number) + 1

    def is_declared(self, number: int) -> bool:
        """Whether it has a `ThingDef`. The spaces and edges of a grid or a plain track have none."""
        return 0 < number < self.atlas.first_unnamed

    def unnamed(self) -> dict[Kind, range]:
        """The spaces, and any edges and corners, that have no declaration."""
        atlas = self.atlas
        has_cells = bool(atlas.names) or atlas.first_space == atlas.first_unnamed
        found = {self.kind("Space"): range(atlas.first_cell, atlas.first_corner)} if has_cells else {}
        others = {
            "Edge": range(atlas.first_unnamed, atlas.first_cell),
            "Corner": range(atlas.first_corner, atlas.size),
        }
        return found | {self.kind(name): numbers for name, numbers in others.items() if numbers}

    def kind_of_space(self, unnamed: int) -> Kind:
        if unnamed >= self.atlas.first_corner:
            return self.kind("Corner")
        return self.kind("Edge" if unnamed < self.atlas.first_cell else "Space")

    def place_name(self, number: int) -> str:
        """For a thing, a space or a pile. Copies after the first are numbered."""
        if number >= self.kind("Thing").end:
            field, owner = self.piles[number - self.kind("Thing").end]
            return f"{self.place_name(owner)}.{field.name}" if owner else field.name
        if number >= self.atlas.first_unnamed:
            return self.atlas.name_of(number)
        first = self.thing_def_of(number)
        return first.name if number == first.number else f"{first.name} #{number - first.number + 1}"

    def core_field(self, name: str) -> Field:
        """A game's kind may have a field of the same name, such as `team`; and so may the part for teams."""
        core = self.units[0]
        found = (each for each in self.fields if each.name == name and each.decl.unit is core)
        return next(each for each in found if "yielding" not in each.options)

    def has_core(self, name: str) -> bool:
        """Whether the game was given the part of the core library that has this action or value."""
        return any(
            each.name == name and each.decl.unit is self.units[0]
            for routines in (self.actions, self.values)
            for each in routines
        )

    @property
    def team_kind(self) -> Kind | None:
        """The library's `Team`, in a game that has teams."""
        found = self.kinds.get("Team")
        return found if found and found.decl.unit is self.units[0] else None

    def core_action(self, name: str) -> ActionDef:
        return next(each for each in self.actions if each.name == name)

    def core_value(self, name: str) -> ir.Routine:
        return next(each.routine for each in self.values if each.name == name)

    def new_actor(self) -> ir.Local:
        return ir.Local(self.kind("Thing").optional_type, "actor")

    def new_routine(
        self, name: str, title: str, decl: Decl, params: tuple[ir.Local, ...] = (), result: Type | None = None
    ) -> ir.Routine:
        return ir.Routine(name, title, decl.span, self.new_actor(), params, result, decl.provenance)


def bookkeeping(name: str, decl: Decl, of: Type, lasting: bool = False) -> Field:
    """A field that the compiler keeps for itself."""
    flags = frozenset({"internal", "lasting"} if lasting else {"internal"})
    return Field(name, of, decl, flags=flags, is_bookkeeping=True)
