"""Lowers the fields of every thing and kind: starting values, piles, effects and computed fields."""

from functools import cache, partial

from rulewright.dsl.diagnostics import AlreadyReported, Mistake, suggestion
from rulewright.dsl.sheets import is_sheet
from rulewright.dsl.source import Span
from rulewright.runtime.atlas import RING, Board

from .. import ir
from ..declare.boards import corner_for
from ..declare.maps import layer_of
from ..declare.syntax import inner_part, needs_unit
from ..declare.tables import own_setting
from ..model import Amendment, Decl, Field, Kind, ThingDef
from ..model.types import Tag
from ..phrases.reader import read_action
from .builder import Lowering
from .constants import Constants, needs_a_value
from .field_routines import FieldRoutines
from .fragments import Fragments

_MEANING_LINKS = ("neighbours", "neighbors", "borders", "adjacent", "adjacent to", "next to", "connections")


class Settings:
    def __init__(self, program: Lowering, constants: Constants, fragments: Fragments) -> None:
        self.program, self._starts = program, program.starts
        self.declared = program.declared
        self._constants = constants
        self._routines = FieldRoutines(program, fragments)
        # For each thing that starts in a pile, the line that puts it there.
        self._stocked: dict[int, Span] = {}

    def lower(self) -> None:
        program, starts = self.program, self._starts
        for number, (field, owner) in enumerate(program.declared.piles, program.declared.kind("Thing").end):
            starts.given[field][owner] = number
        for field in program.declared.fields:
            if field.type.tag is Tag.PILE:
                starts.defaults[field] = starts.given[field].get(0, 0)
            if "per" in field.options:
                with program.report.attempt():
                    period = read_action(
                        field.options["per"], program.lexicon.scope(field.decl.unit), field.decl.span
                    )
                    program.action_of(period.routine).scoped += (field,)
            if field.type.tag is Tag.PILE and field.kind is None:
                with program.report.attempt():
                    self._stock(field, 0, field.default_decl, field.amendments)
            elif field.type.tag is not Tag.PILE and not field.is_routine and "internal" not in field.flags:
                self._starts.defaults[field] = ir.blank(field.type).value
                with program.report.attempt():
                    self._default(field)
        for kind in program.declared.kind("Thing").family():
            self._check_names(kind, kind.defaults)
        fields_of = cache(self._fields_of)
        for thing_def in program.declared.thing_defs:
            self._thing_def(thing_def, fields_of(thing_def.kind))
        for field in [field for field in program.fields if field.kind and "internal" not in field.flags]:
            self._for_each_kind(field)
        for thing_def in (each for each in program.declared.thing_defs if each.owners):
            starts.given[program.declared.core_field("owner")] |= thing_def.owner_by_copy()
        for player in program.declared.kind("Player").thing_defs:
            self._starts.given[program.declared.core_field("controller")][player.number] = player.number

    def _for_each_kind(self, field: Field) -> None:
        """Reads each kind's starting value even if no thing takes it, and gives spaces theirs."""
        assert field.kind is not None
        for kind in field.kind.family():
            with self.program.report.attempt():
                if field.is_routine:
                    self._routines.give_to_kind(kind, field)
                elif field.type.tag is not Tag.PILE and (decl := field.default_for(kind)):
                    self._constants.on_line(decl, field.type)

    def _default(self, field: Field) -> None:
        unnamed = {
            kind: numbers for kind, numbers in self.declared.unnamed().items() if field.kind in kind.lineage
        }
        if field.default_decl is not None:
            self._starts.defaults[field] = self._constants.on_line(field.default_decl, field.type)
        elif unnamed and needs_a_value(field.type):
            hint = f"Give it one, as in `{field.name}: {field.type} = ...`."
            raise Mistake(
                "missing",
                f"Every {next(iter(unnamed)).name.lower()} needs a starting `{field.name}`.",
                field.decl.span,
                hint,
            )
        self._starts.defaults[field] = self._constants.amended(
            self._starts.default(field), field.type, field.amendments
        )
        for kind, numbers in unnamed.items():
            if (decl := field.default_for(kind)) and decl is not field.default_decl:
                self._starts.given[field].update(
                    dict.fromkeys(numbers, self._constants.on_line(decl, field.type))
                )

    def _thing_def(self, thing_def: ThingDef, fields: list[tuple[Field, bool]]) -> None:
        kind = thing_def.kind
        self._check_names(kind, thing_def.settings | {each.field: each.decl for each in thing_def.amendments})
        declared, numbers = self.declared, thing_def.numbers
        with self.program.report.attempt():
            if kind.is_a(declared.kind("Scenario")):
                self._board(
                    thing_def, declared.kind("Scenario"), numbers[0], declared.atlas.mains[numbers[0]]
                )
            for board in (each for each in declared.atlas.others if each.thing in numbers):
                self._board(thing_def, declared.kind("Board"), board.thing, board)
        given = {*thing_def.settings, *thing_def.cells, *(each.field for each in thing_def.amendments)}
        for field, needs_work in fields:
            if needs_work or field.name in given:
                with self.program.report.attempt():
                    self._field(thing_def, field)

    def _fields_of(self, kind: Kind) -> list[tuple[Field, bool]]:
        """Each with whether there is anything to do for a thing that doesn't give it."""

        def needs_work(field: Field) -> bool:
            decl = field.default_for(kind)
            if field.is_routine or field.type.tag is Tag.PILE:
                return True
            return needs_a_value(field.type) if decl is None else decl is not field.default_decl

        return [(field, needs_work(field)) for field in kind.all_fields() if not field.primitive]

    def _stock(self, pile: Field, owner: int, decl: Decl | None, amendments: list[Amendment]) -> None:
        of = pile.type.of.list_type

        def named_in(line: Decl) -> tuple[int, ...]:
            return tuple(self._constants.on_line(line, of, all_copies=True))

        things = self._constants.amended(named_in(decl) if decl else (), of, amendments, all_copies=True)
        givers = [*filter(None, [decl]), *(each.decl for each in amendments if not each.removes)]
        for thing in filter(partial(self._may_start_with, owner), things):
            spans = [each.span for each in givers if thing in named_in(each)]
            if thing in self._stocked:
                message = f"{self.declared.thing_def_of(thing).name} can't start in two places."
                also = [("It also starts here.", self._stocked[thing])]
                raise Mistake("duplicate", message, spans[-1], "", also)
            self._stocked[thing] = spans[0]
            self._starts.stock[pile].setdefault(owner, []).append(thing)

    def _may_start_with(self, holder: int, thing: int) -> bool:
        """Of the things that each owner has a set of, an owner's pile takes only its own."""
        thing_def = self.declared.thing_def_of(thing)
        if thing_def.owners is None or holder not in thing_def.owners.numbers:
            return True
        return thing_def.owner_by_copy()[thing] == holder

    def _board(self, thing_def: ThingDef, kind: Kind, number: int, board: Board) -> None:
        """What a scenario or a named board knows of its own layout."""
        declared, atlas = self.declared, self.declared.atlas
        layers = tuple(
            layer_of(declared, self._starts.maps, thing_def.name, decl) for decl in thing_def.layers
        )
        values = {
            "columns": board.columns,
            "rows": board.rows,
            "map": layers,
            "map corner": corner_for(atlas, board, layers[0].diagram) if layers else 0,
            "spaces": tuple(atlas.spaces(board)) if board.thing else (),
            "loops": board.shape == RING,
        }
        for field in (each for each in kind.fields.values() if each.is_fixed):
            self._starts.given[field][number] = values[field.name]

    def _field(self, thing_def: ThingDef, field: Field) -> None:
        own = own_setting(self.declared, thing_def, field)
        decl = own or field.default_for(thing_def.kind)
        amendments = thing_def.amendments and thing_def.amendments_to(field)
        if field.type.tag is Tag.PILE:
            for copy in thing_def.numbers:
                self._stock(field, copy, decl, amendments)
        elif (
            decl is None
            and field.type.tag is not Tag.EFFECT
            and (field.is_routine or needs_a_value(field.type))
        ):
            raise self._missing(thing_def, field)
        elif field.is_routine:
            self._routines.give_to_thing(thing_def, field, own, amendments)
        else:
            if decl is not None and decl is not field.default_decl:
                self._starts.given[field][thing_def.number] = self._constants.on_line(decl, field.type)
            if amendments:
                so_far = self._starts.given[field].get(thing_def.number, self._starts.default(field))
                self._starts.given[field][thing_def.number] = self._constants.amended(
                    so_far, field.type, amendments
                )

    def _missing(self, thing_def: ThingDef, field: Field) -> Exception:
        unknown = (name for name in thing_def.settings if thing_def.kind.field(name) is None)
        is_misspelt = any(suggestion(name, [field.name]) for name in unknown)
        if thing_def.incomplete or field.name in self.declared.broken_words or is_misspelt:
            return AlreadyReported()
        assert field.kind is not None
        hint = f"Add a line `{field.name}: ...` under it."
        also = [(f"Every {field.kind.name} has one.", field.decl.span)]
        if cell := thing_def.empty_cells.get(field.name):
            hint = f"Fill it in, or give the field a starting value: `{field.name}: {field.type} = ...`."
            message = f"{thing_def.name} needs `{field.name}`, but this cell is empty."
            return Mistake("missing", message, cell.span, hint, also)
        if is_sheet(thing_def.decl.span.source.name):
            hint = f"Add a column `{field.name}`, or give the field a starting value."
        return Mistake("missing", f"{thing_def.name} needs `{field.name}`.", thing_def.decl.span, hint, also)

    def _check_names(self, kind: Kind, given: dict[str, Decl]) -> None:
        for name, decl in given.items():
            with self.program.report.attempt():
                self._check_name(kind, name, decl)

    def _check_name(self, kind: Kind, name: str, decl: Decl) -> None:
        field = kind.field(name)
        if field is not None and "internal" in field.options and not field.is_seen_by(decl.unit):
            raise inner_part(decl.span, name, field.decl)
        if field is None or field.decl.unit not in decl.unit.sees:
            if self.declared.broken_words & {name.split()[0], kind.name.casefold()}:
                raise AlreadyReported
            if field is not None:
                raise needs_unit(decl.span, name, field.decl.unit)
            seen = (each.name for each in kind.all_fields() if each.is_seen_by(decl.unit))
            names = ["copies", *(name for name in seen if name != "space")]
            hint = suggestion(name, names) or f"Its fields are: {', '.join(names)}."
            if name in _MEANING_LINKS and any(each.name == "Space" for each in kind.lineage):
                hint = "To join it to other places, write `links:`."
            raise Mistake("unknown", f"{kind.name} has no field `{name}`.", decl.span, hint)
        if field.is_fixed:
            hint = "Use `put` in a `setup`." if field.primitive else "Give each scenario a `map` or `board`."
            raise Mistake("field", f"`{name}` can't be given here.", decl.span, hint)
