"""Slots: the plain values that a form can show and change, wherever each is written."""

from collections.abc import Iterator

from attrs import frozen

from rulewright.compiler.api.english import label_of
from rulewright.compiler.api.rules import (
    NUMBER,
    Analysis,
    Decl,
    Field,
    Key,
    Kind,
    Table,
    Tag,
    ThingDef,
    Type,
    marked,
    own_setting,
    worded,
)
from rulewright.dsl.diagnostics import AlreadyReported, Mistake
from rulewright.dsl.source import Span
from rulewright.runtime.english import capital

from .values import Value, form_of, literal_in, value_from

ROW = "table row"
_UNCOPIED = ("Player", "Scenario", "Campaign", "Variant", "Space", "Game")


@frozen
class Slot:
    """`decl` gives it its value, if anything does. The comment above `explained` says what it is."""

    key: Key
    label: str
    type: Type
    value: Value
    decl: Decl | None
    explained: Span | None = None
    is_given: bool = True
    thing: ThingDef | None = None
    field: Field | None = None

    @property
    def provenance(self) -> str:
        return marked(self.decl).provenance if self.decl else ""


def slot_at(program: Analysis, key: Key) -> Slot | None:
    sort, subject, part = key
    declared = program.declared
    if sort == ROW:
        tables = (table for table in declared.tables if part in table.columns)
        return next((each for table in tables for each in cells_of(program, table) if each.key == key), None)
    if sort == "value":
        return _plain_value(program, key)
    if sort == "game" and not subject:
        field = next((each for each in declared.fields if each.kind is None and each.name == part), None)
        return _of_field(program, key, field, None, field.default_decl) if field else None
    named = declared.game_def if sort == "game" else declared.names.get(subject)
    if isinstance(named, Kind):
        field = named.field(part)
        return _literal(program, key, field, field.default_for(named)) if field else None
    return slot_of(program, named, part) if isinstance(named, ThingDef) else None


def slot_of(program: Analysis, thing: ThingDef, name: str) -> Slot | None:
    key = thing.kind.name.lower(), thing.name, name
    if name == "copies":
        if thing.owners or program.declared.is_among(thing.kind, *_UNCOPIED):
            return None
        return Slot(
            key, "Copies", NUMBER, thing.copies, thing.copies_decl, None, bool(thing.copies_decl), thing
        )
    field = thing.kind.field(name)
    if field is None or field.is_fixed or (name == "owner" and thing.owners):
        return None
    return _of_field(program, key, field, thing, setting_of(program, thing, field))


def slots_of(program: Analysis, thing: ThingDef) -> list[Slot]:
    names = ["copies", *(field.name for field in fields_of(thing.kind))]
    return [slot for name in names if (slot := slot_of(program, thing, name))]


def fields_of(kind: Kind) -> list[Field]:
    """Those that an author may give, with the game's own before the library's."""
    fields = (each for each in kind.fields_from_the_top() if not (each.is_fixed or each.is_bookkeeping))
    open_fields = (each for each in fields if "internal" not in each.options and "internal" not in each.flags)
    return sorted(open_fields, key=lambda field: field.decl.in_library)


def setting_of(program: Analysis, thing: ThingDef, field: Field) -> Decl | None:
    """A cell that can't be read has been reported already."""
    try:
        return own_setting(program.declared, thing, field)
    except (Mistake, AlreadyReported):
        return None


def cells_of(program: Analysis, table: Table, about: ThingDef | None = None) -> Iterator[Slot]:
    """Those of a keyed table, row by row; or only of the rows about one thing."""
    for keys, cells in program.starts.rows.get(table, {}).items():
        pairs = list(zip(keys, table.keys, strict=True))
        others = [(key, of) for key, of in pairs if not (about and of.type.kind and key == about.number)]
        if about and len(others) == len(pairs):
            continue
        subject = " / ".join(worded(program.declared, key, of.type) for key, of in pairs)
        row = ", ".join(f"{of.name} {worded(program.declared, key, of.type)}" for key, of in others)
        for name, (cell, held) in cells.items():
            column = table.columns[name]
            if (of := column.routine.result) and form_of(of):
                label, value = capital(name) + f" at {row}" * bool(row), value_from(program, held, of)
                yield Slot((ROW, subject, name), label, of, value, cell.as_decl(), column.decl.span)


def _of_field(
    program: Analysis, key: Key, field: Field, thing: ThingDef | None, own: Decl | None
) -> Slot | None:
    decl = own or (field.default_for(thing.kind) if thing else None)
    if field.is_routine:
        # A formula, and a condition however short, is the sentence builder's.
        is_figure = (field.type.item or field.type) == NUMBER
        return _literal(program, key, field, decl, thing, own is not None) if is_figure else None
    if not form_of(field.type):
        return None
    starts, number = program.starts, thing.number if thing else 0
    held: object
    if field.type.tag is Tag.PILE:
        held = starts.stock[field].get(number, ())
    else:
        held = starts.written_texts.get((field, number)) or (
            starts.of(field, number) if thing else starts.default(field)
        )
    amendments = thing.amendments_to(field) if thing else field.amendments
    value, is_given = value_from(program, held, field.type), bool(own or amendments)
    return Slot(key, label_of(field), field.type, value, decl, field.decl.span, is_given, thing, field)


def _literal(
    program: Analysis,
    key: Key,
    field: Field,
    decl: Decl | None,
    thing: ThingDef | None = None,
    is_given: bool = True,
) -> Slot | None:
    value = literal_in(program, decl.line.block, field.type) if decl else None
    if value is None:
        return None
    return Slot(key, label_of(field), field.type, value, decl, field.decl.span, is_given, thing, field)


def _plain_value(program: Analysis, key: Key) -> Slot | None:
    for each in program.declared.values:
        if each.name == key[1].casefold() and not each.routine.params and (of := each.routine.result):
            value = literal_in(program, each.body_decl.line.block, of)
            if value is not None:
                return Slot(key, capital(key[1]), of, value, each.body_decl, each.decl.span)
    return None
