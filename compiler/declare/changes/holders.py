"""Finds the thing, kind or field that a pack's change is about, and its current value."""

from collections.abc import Iterator

from rulewright.dsl.accessors import name_in
from rulewright.dsl.diagnostics import AlreadyReported, Hint, Mistake, suggestion
from rulewright.dsl.source import Span
from rulewright.dsl.tree import Item, text_of

from ...model import Amendment, Decl, Field, Kind, ThingDef, Unit
from ..builder import Declarer
from ..syntax import inner_part, look_up, needs_unit, thing_of_kind
from ..tables import setting_for
from .keyed import columns_about

# A thing, a kind (for its starting values), or None for the fields under `state`.
Holder = ThingDef | Kind | None

# What a thing may be given besides its fields, with what `was` would say if it is not.
SETTINGS = {"copies": "1", "board": "", "players": "", "starts with": "", "forced choices": "automatic"}


def field_called(declared: Declarer, holder: Kind | None, name: str, unit: Unit, at: Span) -> Field:
    field = holder.field(name) if holder else state_field(declared, name)
    if field is None:
        if name.split()[0] in declared.broken_words:
            raise AlreadyReported
        fields = [each for each in declared.fields if each.kind in (holder.lineage if holder else [None])]
        hint: Hint = suggestion(name, (each.name for each in fields if "internal" not in each.flags))
        for column in columns_about(declared, holder, unit) if holder else ():
            if column.name == name:
                hint = f"A table gives it. Change its rows, under `change table {text_of(column.head)}:`."
        raise Mistake("unknown", f"{holder.name if holder else 'The game'} has no field `{name}`.", at, hint)
    if field.decl.unit not in unit.sees:
        raise needs_unit(at, name, field.decl.unit)
    if not field.is_seen_by(unit):
        raise inner_part(at, name, field.decl)
    return field


def thing_named(declared: Declarer, unit: Unit, item: Item) -> ThingDef:
    return thing_of_kind(declared, unit, name_in((item,), item.span, "a thing"), declared.kind("Thing"))


def state_field(declared: Declarer, name: str) -> Field | None:
    own = (each for each in declared.fields if each.kind is None and "internal" not in each.flags)
    return next((each for each in own if each.name == name), None)


def current_setting(declared: Declarer, thing_def: ThingDef, name: str) -> Decl | None:
    field = thing_def.kind.field(name)
    for each in with_models(declared, thing_def):
        if name in each.settings:
            return each.settings[name]
        if name in each.cells:
            of, computed = (field.type, field.is_routine) if field else (None, False)
            return setting_for(declared, each.cells[name], of, computed=computed)
    return field.default_for(thing_def.kind) if field else None


def current_amendments(declared: Declarer, thing_def: ThingDef, name: str) -> list[Amendment]:
    """Its own, after those of what it takes the field from."""
    found: list[Amendment] = []
    for each in with_models(declared, thing_def):
        found[:0] = [amendment for amendment in each.amendments if amendment.field == name]
        if name in each.settings or name in each.cells:
            break
    return found


def with_models(declared: Declarer, thing_def: ThingDef) -> Iterator[ThingDef]:
    """The thing, then what it is like. Nothing has been inherited yet."""
    seen: list[ThingDef] = []
    model: object = thing_def
    while isinstance(model, ThingDef) and model not in seen:
        seen.append(model)
        yield model
        model = look_up(declared, model.decl.unit, model.like[0].text) if model.like else None


def layers_of(declared: Declarer, thing_def: ThingDef) -> list[Decl]:
    holders = [*with_models(declared, thing_def), declared.game_def]
    return next((each.layers for each in holders if each.layers), [])
