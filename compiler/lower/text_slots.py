"""Fills the braces in a thing's text or a comment with starting values, so that it follows any change.

Braces that name no value stay as they are: a card's text may well say `{T}`.
"""

import re
from collections.abc import Iterator
from typing import Any

from rulewright.dsl.diagnostics import Mistake, suggestion
from rulewright.dsl.tree import split, text_of
from rulewright.runtime import english

from .. import ir
from ..declare.tables import own_setting
from ..declare.unparse import worded
from ..declare.wordings import COUNTED
from ..model import Decl, Field, ThingDef, types
from ..model.types import Tag, Type
from ..stages.declarations import Declarations
from ..stages.lowered import Lowered
from .builder import Lowering

_SLOT = re.compile(rf"\{{([^{{}}]+)\}}|{COUNTED.pattern}")
_SENTENCE_END = re.compile(r"(?<=\.) (?![^{}]*\})")
_SHORTEST_MISSPELLING = 4
_WHAT_FITS = "Braces can hold a field's starting value, or a value that is a plain number."

# By what is between braces: its value and type, if it names one.
_Values = dict[str, tuple[Any, Type] | None]


def slots_in(text: str) -> list[str]:
    return [each.strip().casefold() for each in _slots(text)]


def _slots(text: str) -> list[str]:
    return [found[1] for found in _SLOT.finditer(text) if found[1]] if "{" in text else []


def fill_slots(program: Lowering) -> None:
    declared, starts = program.declared, program.starts
    texts = (each for each in declared.fields if each.type.tag is Tag.TEXT and not each.is_routine)
    for field in () if declared.as_released else texts:
        given, default = starts.given[field], starts.default(field)
        for thing_def in field.kind.all_thing_defs() if field.kind else ():
            if "{" in (text := given.get(thing_def.number, default) or ""):
                _fill_in(program, thing_def, field, text)


def _fill_in(program: Lowering, thing_def: ThingDef, field: Field, text: str) -> None:
    own = own_setting(program.declared, thing_def, field)
    if decl := own or field.default_for(thing_def.kind):
        program.starts.written_texts[field, thing_def.number] = text
        values = _values_in(program, thing_def, text)
        if field.name == "text" and not own:
            text = _without_blanks(text, values)
        if program.only is None and None in values.values():
            program.cautions += slips_in(program, thing_def, text, f"the text of {thing_def.name}", decl)
        program.starts.given[field][thing_def.number] = _filled(program.declared, text, values)


def _without_blanks(summary: str, values: _Values) -> str:
    """A kind's text leaves out each sentence whose braces hold only 0, nothing or an empty list."""
    kept = []
    for sentence in _SENTENCE_END.split(summary):
        own = [values.get(each) for each in _slots(sentence)]
        if not own or any(each is None or each[0] for each in own):
            kept.append(sentence)
    return " ".join(kept)


def filled(program: Lowered, thing_def: ThingDef, text: str) -> str:
    return _filled(program.declared, text, _values_in(program, thing_def, text))


def _filled(declared: Declarations, text: str, values: _Values) -> str:
    amount: int | None = None

    def fill(found: re.Match[str]) -> str:
        nonlocal amount
        if found[2]:
            return found[0] if amount is None else english.counted(amount, found[2])
        value = values.get(found[1])
        if value is None or value[0] == text:
            return found[0]
        held, of = value
        amount = held if of == types.NUMBER else len(held) if of.item else amount
        items = held if of.item else [held]
        return english.listed([worded(declared, each, of.item or of) for each in items]) or "none"

    return _SLOT.sub(fill, text)


def _values_in(program: Lowered, thing_def: ThingDef, text: str) -> _Values:
    return {slot: _value_of(program, thing_def, slot) for slot in _slots(text)}


def _value_of(program: Lowered, own: ThingDef, slot: str) -> tuple[Any, Type] | None:
    """`dice` is the thing's own field, or else the game's. `Sword.dice` and `weapon.dice` go further."""
    declared = program.declared
    first, *rest = (" ".join(each.split()).removeprefix("the ") for each in slot.split("."))
    named = own if first == "this" else declared.names.get(first)
    value: tuple[Any, Type] | None
    if isinstance(named, ThingDef) and rest:
        value = named.number, named.kind.type
    else:
        value = _field_of(program, own, first) or _of_the_game(program, first.casefold())
    for name in rest:
        if (
            value is None
            or value[1].tag is not Tag.THING
            or not declared.is_declared(value[0])
            or not value[0]
        ):
            return None
        value = _field_of(program, declared.thing_def_of(value[0]), name)
    return value


def _field_of(program: Lowered, thing_def: ThingDef, name: str) -> tuple[Any, Type] | None:
    if name == "copies":
        return thing_def.copies, types.NUMBER
    field = thing_def.kind.field(name.casefold())
    if field and field.is_routine and field.type == types.NUMBER:
        # A computed field can be told where this thing gives it as a plain number.
        decl = own_setting(program.declared, thing_def, field) or field.default_for(thing_def.kind)
        written = " ".join(text_of(split(line.run)[0]) for line in decl.line.block) if decl else ""
        return (int(written), types.NUMBER) if written.isdecimal() else None
    return (program.starts.of(field, thing_def.number), field.type) if field and _can_be_told(field) else None


def _of_the_game(program: Lowered, name: str) -> tuple[Any, Type] | None:
    for field in program.declared.fields:
        if field.kind is None and field.name == name and _can_be_told(field):
            return program.starts.default(field), field.type
    for value in program.declared.values:
        if value.name == name and not value.routine.params:
            match program.bodies[value.routine]:
                case (ir.Return(value=ir.Const() as constant),):
                    return constant.value, constant.type
    return None


def _can_be_told(field: Field) -> bool:
    is_plain = (field.type.item or field.type).tag in (Tag.NUMBER, Tag.TEXT, Tag.THING)
    return is_plain and not (field.is_routine or field.is_hidden or field.primitive or field.is_bookkeeping)


def slips_in(program: Lowered, thing_def: ThingDef, text: str, where: str, decl: Decl) -> Iterator[Mistake]:
    """A warning for each pair of braces that is left as it is, but nearly names a value."""
    declared = program.declared
    for slot in _slots(text):
        if _value_of(program, thing_def, slot) is not None:
            continue
        last = slot.rpartition(".")[2].strip().casefold()
        known = [each.name for each in declared.fields if not each.is_bookkeeping]
        known += [each.name for each in declared.values]
        close = suggestion(last, known) if len(last) >= _SHORTEST_MISSPELLING else ""
        if hint := _WHAT_FITS if last in known or "." in slot else close:
            yield Mistake("text-slot", f"`{{{slot}}}` in {where} is left as it is.", decl.span, hint)
