"""Warns where a pack changes what a hand-written text or wording describes."""

from collections.abc import Iterator

from rulewright.dsl.diagnostics import Mistake

from ..declare.tables import own_setting
from ..lower.text_slots import slots_in
from ..model import Decl, Field, ThingDef, types
from ..model.types import Tag
from ..model.units import Amendment
from ..stages.wired import Wired

# No text is likely to speak of these.
_APART = ("symbol", "colour", "image", "flavour", "copies", "owner", "map", "exits")


def stale_texts(program: Wired) -> Iterator[Mistake]:
    declared = program.declared
    if not any(unit.sort == "pack" for unit in declared.units):
        return
    changes = _changes(program)
    for thing_def, changed in changes.items():
        for field in filter(_is_rules_text, thing_def.kind.all_fields()) if _by_a_pack(changed) else ():
            decl, text = own_setting(declared, thing_def, field), program.starts.of(field, thing_def.number)
            slots = slots_in(program.starts.written_texts.get((field, thing_def.number), ""))
            told = {name for slot in slots for name in slot.split(".")}
            later = [
                each
                for part, each in changed
                if decl and text and _follows(program, each, decl) and part not in told
            ]
            if decl and later:
                message = f"This changes {thing_def.name}, but not its hand-written `{field.name}`: “{text}”"
                hint = f"Give its `{field.name}:` here too."
                hint += ' For words made from its rules, write `text: ""`.' * (field.name == "text")
                yield Mistake("stale-text", message, later[0].span, hint, [("It is here.", decl.span)])
    for each in declared.callables(with_columns=False):
        if each.looks.is_stale:
            message = "This replaces a phrase that has its own wording, which cards will go on showing."
            hint = 'Give its wording again, after a comma: `worded "..."`.'
            yield Mistake("stale-text", message, each.body_decl.span, hint, [("It is here.", each.decl.span)])


def _by_a_pack(changes: list[tuple[str, Decl]]) -> bool:
    return any(decl.unit.sort == "pack" for _, decl in changes)


def _is_rules_text(field: Field) -> bool:
    is_read = field.name == "text" or "shown" in field.flags
    return field.type == types.TEXT and is_read and not field.is_routine and field.name != "flavour"


def _follows(program: Wired, change: Decl, text: Decl) -> bool:
    units = program.declared.units
    return change.unit.sort == "pack" and units.index(change.unit) > units.index(text.unit)


def _only_enlarges(program: Wired, thing_def: ThingDef, amendment: Amendment) -> bool:
    """An expansion adds its cards to a scenario's lists, which the sheet gives apart from any text."""
    field = thing_def.kind.field(amendment.field)
    is_a_list = field is not None and field.type.tag in (Tag.LIST, Tag.PILE)
    return is_a_list and not amendment.removes and program.declared.is_among(thing_def.kind, "Scenario")


def _changes(program: Wired) -> dict[ThingDef, list[tuple[str, Decl]]]:
    """By thing: each field or rule that a line has changed, and that line."""
    declared = program.declared
    found: dict[ThingDef, list[tuple[str, Decl]]] = {each: [] for each in declared.thing_defs}
    for thing_def in (each for each in found if each in declared.claims or each.amendments or each.rules):
        parts = [*declared.claims.get(thing_def, {}).items()]
        parts += [
            (each.field, each.decl)
            for each in thing_def.amendments
            if not _only_enlarges(program, thing_def, each)
        ]
        parts += [("", each) for each in thing_def.rules]
        fields = {part: thing_def.kind.field(part) for part, _ in parts}
        texts = [part for part, field in fields.items() if field and field.type == types.TEXT]
        found[thing_def] = [
            (part, decl)
            for part, decl in parts
            if part.replace("/", " ").partition(" ")[0] not in (*_APART, "legend") and part not in texts
        ]
    for rule in declared.rules:
        if isinstance(rule.owner, ThingDef) and rule.owner in found:
            found[rule.owner] += declared.claims.get(rule, {}).items()
    for table in declared.tables:
        for key, cells in program.starts.rows.get(table, {}).items():
            things = [each for each, of in zip(key, table.keys, strict=True) if of.type.tag is Tag.THING]
            for thing in filter(declared.is_declared, things):
                found[declared.thing_def_of(thing)] += [
                    (name, cell.as_decl()) for name, (cell, _) in cells.items()
                ]
    return found
