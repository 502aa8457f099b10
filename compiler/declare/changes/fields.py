"""Changes to the fields of things, of kinds and of the game."""

from collections.abc import Iterator

from rulewright.dsl.diagnostics import AlreadyReported, Mistake, suggestion
from rulewright.dsl.source import Span
from rulewright.dsl.tree import Item, Line, Run, keys_of, span_of, split, text_of

from ... import types
from ...model import Amendment, Decl, Design, Field, Kind, Program, Unit
from ..rules import is_rule
from ..syntax import (
    design_named,
    header_of,
    inner_part,
    kind_named,
    look_up,
    name_in,
    needs_unit,
    no_block,
    plain_value,
    words_in,
)
from ..tables import setting_for
from .claims import check_guard, claim, without_guard
from .maps import change_space, is_space

# A thing, a kind (for its starting values), or None for the fields under `state`.
Holder = Design | Kind | None

# What a field holds if nothing gives it a value, as `was` would spell it.
_UNSAID = {"number": "0", "truth": "no", "thing": "nothing"}


def change_holder(program: Program, decl: Decl) -> None:
    header = header_of(decl)
    holder = _holder(program, decl, header.head[1:])
    if not decl.line.block:
        hint = "Add a colon, and lines such as `copies: 1`."
        raise Mistake("block", "This doesn't say what changes.", decl.span, hint)
    for line in decl.line.block:
        with program.report.attempt():
            if line.broken:
                raise AlreadyReported
            inner = header.decl.inner(line)
            if isinstance(holder, Design) and is_rule(line):
                holder.rules.append(inner)
            elif isinstance(holder, Design) and is_space(line):
                _change_layer(program, holder, inner)
            elif not line.opens:
                raise Mistake("colon", "I expected a field, a colon, and its new value.", line.span)
            else:
                field = header_of(inner)
                name = words_in(field.head, line.span, "a field")
                set_field(program, holder, name, *without_guard(field.decl))


def set_field(program: Program, holder: Holder, name: str, decl: Decl, was: Run) -> None:
    if isinstance(holder, Design):
        return _set_on_thing(program, holder, name, decl, was)
    field = field_called(program, holder, name, decl.unit, decl.span)
    what = f"`{name}` of {types.with_article(holder.name)}" if holder else f"`{name}`"
    claim(program, holder or field, name, decl, what)
    if was:
        current = field.default_for(holder) if holder else field.default_decl
        check_guard(current, was, what, _UNSAID.get(field.type.tag, ""))
    if holder is None or holder is field.kind:
        field.default_decl = decl
    if holder is not None and (holder is not field.kind or name in holder.defaults):
        holder.defaults[name] = decl


def amend_list(program: Program, decl: Decl) -> None:
    """`add "New" to exits of "Old"`, `remove Wound from wounds`."""
    no_block(decl.line)
    head, removes = plain_value(decl.line.run), decl.line.starts("remove")
    at = max((at for at, item in enumerate(head) if item.key == ("from" if removes else "to")), default=0)
    value, target = head[1:at], head[at + 1 :]
    if not value or not target:
        hint = 'Write `add "New" to exits of "Old"`, or `remove "New" from exits of "Old"`.'
        raise Mistake("change", "I can't tell which list this is about.", decl.span, hint)
    design = None
    if len(target) > 2 and target[-2].key == "of" and not _state_field(program, keys_of(target)):
        design, target = _thing(program, decl.unit, target[-1]), target[:-2]
    elif len(target) == 1 and isinstance(kind := look_up(program, decl.unit, target[0].text), Kind):
        if not _state_field(program, keys_of(target)):
            hint = f"Write `{kind.name.lower()} {text_of(value)}` on a line of its own."
            raise Mistake("change", f"A new {kind.name} is simply declared.", decl.span, hint)
    name = words_in(target, decl.span, "a field")
    value += decl.line.run[len(head) :]
    setting = decl.inner(Line(target, span_of(target), True, (Line(value, span_of(value)),)))
    if design is None:
        field = field_called(program, None, name, decl.unit, span_of(target))
        field.amendments.append(Amendment(name, setting, removes))
    elif name == "map" and not removes:
        design.layers = [*_layers(program, design), setting]
    else:
        design.amendments.append(Amendment(name, setting, removes))


def extend_effect(program: Program, decl: Decl) -> None:
    """`add to play of "Tailwind":`, with lines that run after its own."""
    header = header_of(decl)
    target = header.head[2:]
    if len(target) < 3 or target[-2].key != "of":
        raise Mistake(
            "change", "I can't tell which effect this adds to.", decl.span, 'Write `add to play of "Name":`.'
        )
    design, name = _thing(program, decl.unit, target[-1]), words_in(target[:-2], decl.span, "a field")
    if field_called(program, design.kind, name, decl.unit, span_of(target[:-2])).type != types.EFFECT:
        hint = f"For a list, write `add ... to {text_of(target)}`."
        raise Mistake("change", f"`{name}` isn't an effect, so it takes no lines.", decl.span, hint)
    design.amendments.append(Amendment(name, header.decl, removes=False))


def remove_thing(program: Program, decl: Decl) -> None:
    no_block(decl.line)
    head = header_of(decl).head
    if len(head) != 3:
        hint = 'Write `remove card "Name"`, `remove rule "Name"` or `remove "New" from exits of "Old"`.'
        raise Mistake("change", "I can't tell what to remove.", decl.span, hint)
    design = design_named(program, decl.unit, head[2], kind_named(program, decl.unit, head[1]))
    if design.decl.unit.sort == "library":
        raise Mistake("change", f"{design.name} is part of the language.", decl.span)
    claim(program, design, "", decl, design.name)
    design.kind.designs.remove(design)
    del program.names[design.name]
    program.folded_names[design.name.casefold()].remove(design.name)
    program.report.mentions[design.name] = (f"{design.name} is removed here.", decl.span)


def field_called(program: Program, holder: Kind | None, name: str, unit: Unit, at: Span) -> Field:
    field = holder.field(name) if holder else _state_field(program, name)
    if field is None:
        if name.split()[0] in program.broken_words:
            raise AlreadyReported
        fields = [each for each in program.fields if each.kind in (holder.lineage if holder else [None])]
        hint = suggestion(name, (each.name for each in fields if "internal" not in each.flags))
        raise Mistake("unknown", f"{holder.name if holder else 'The game'} has no field `{name}`.", at, hint)
    if field.decl.unit not in unit.sees:
        raise needs_unit(at, name, field.decl.unit)
    if not field.is_seen_by(unit):
        raise inner_part(at, name, field.decl)
    return field


def _holder(program: Program, decl: Decl, named: Run) -> Holder:
    if keys_of(named) == "state":
        return None
    if keys_of(named) == "game":
        return program.game_design
    if len(named) != 2:
        raise Mistake("change", "I can't tell what to change.", decl.span, 'Write `change card "Name":`.')
    if named[0].key == "kind":
        return kind_named(program, decl.unit, named[1])
    return design_named(program, decl.unit, named[1], kind_named(program, decl.unit, named[0]))


def _thing(program: Program, unit: Unit, item: Item) -> Design:
    return design_named(program, unit, name_in((item,), item.span, "a thing"), program.kind("Thing"))


def _state_field(program: Program, name: str) -> Field | None:
    own = (each for each in program.fields if each.kind is None and "internal" not in each.flags)
    return next((each for each in own if each.name == name), None)


def _set_on_thing(program: Program, design: Design, name: str, decl: Decl, was: Run) -> None:
    what = f"`{name}` of {design.name}"
    if name == "legend":
        for part in (part for line in decl.line.block for part in split(line.run)):
            symbol = part[0].text
            claim(program, design, f"legend {symbol}", decl, f"`{symbol}` in the legend of {design.name}")
        design.legend.append(decl)
        return
    claim(program, design, name, decl, what)
    if name == "map":
        design.layers = [decl]
        return
    if was:
        field = design.kind.field(name)
        unsaid = "1" if name == "copies" else _UNSAID.get(field.type.tag, "") if field else ""
        check_guard(_current(program, design, name), was, what, unsaid)
    design.cells.pop(name, None)
    design.settings[name] = decl


def _current(program: Program, design: Design, name: str) -> Decl | None:
    field = design.kind.field(name)
    for each in _with_models(program, design):
        if name in each.settings:
            return each.settings[name]
        if name in each.cells:
            return setting_for(
                program,
                each.cells[name],
                field.type if field else None,
                computed=bool(field and field.is_routine),
            )
    return field.default_for(design.kind) if field else None


def _with_models(program: Program, design: Design) -> Iterator[Design]:
    """The thing, then what it is like. Nothing has been inherited yet."""
    seen: list[Design] = []
    model: object = design
    while isinstance(model, Design) and model not in seen:
        seen.append(model)
        yield model
        model = look_up(program, model.decl.unit, model.like[0].text) if model.like else None


def _layers(program: Program, design: Design) -> list[Decl]:
    holders = [*_with_models(program, design), program.game_design]
    return next((each.layers for each in holders if each.layers), [])


def _change_layer(program: Program, design: Design, decl: Decl) -> None:
    if not program.is_among(design.kind, "Scenario", "Game"):
        raise Mistake("map", f"{design.name} has no map.", decl.span)
    design.layers = change_space(program, design, _layers(program, design), decl)
