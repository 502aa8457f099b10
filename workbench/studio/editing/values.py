"""Starting values as the page holds them, and as rules write them.

A value is a number, a truth, a text, a thing's name, None for `nothing`, or a list of one of those.
"""

import re
from typing import Any

from rulewright.compiler.api.rules import Analysis, Kind, Tag, ThingDef, Type
from rulewright.dsl import limits
from rulewright.dsl.accessors import plain_value
from rulewright.dsl.parser import as_name, quoted
from rulewright.dsl.source import normalised
from rulewright.dsl.tree import Line, split, text_of

from ...session.errors import Refused

Value = Any

_FORMS = {Tag.NUMBER: "number", Tag.TRUTH: "truth", Tag.TEXT: "text", Tag.THING: "thing"}


def form_of(of: Type) -> str:
    """What its input takes, or each of its inputs. It is "" for a type that has no plain values."""
    return _FORMS.get((of.element or of).tag, "")


def names_in(program: Analysis, kind: Kind) -> list[str]:
    names = program.declared.names
    return [each.name for each in kind.all_thing_defs() if names.get(each.name) is each]


def value_from(program: Analysis, held: Any, of: Type) -> Value:
    """From the compiler's own form."""
    declared, item = program.declared, of.element
    if item is not None:
        if item.tag is Tag.THING:
            # A name in a list stands for all its copies.
            held = [
                n for n in held or () if not declared.is_declared(n) or declared.thing_def_of(n).number == n
            ]
        return [value_from(program, each, item) for each in held or ()]
    if of.tag is Tag.THING:
        if not held:
            return None
        return declared.thing_def_of(held).name if declared.is_declared(held) else declared.place_name(held)
    return bool(held) if of.tag is Tag.TRUTH else held


def literal_in(program: Analysis, lines: tuple[Line, ...], of: Type) -> Value | None:
    """What a block says, if that is no more than a plain value."""
    if len(lines) != 1 or lines[0].opens or not lines[0].run:
        return None
    run = plain_value(lines[0].run)
    if of.element is not None:
        parts = split(run[0].items if len(run) == 1 and run[0].sort == "[" else run)
        items = [literal_in(program, (lines[0].with_run(part),), of.element) for part in parts]
        return None if None in items else items
    if of.tag is Tag.TEXT:
        is_plain = all(item.sort == "text" or item.key == "+" for item in run)
        return "".join(item.text for item in run if item.sort == "text") if is_plain else None
    if of.tag is Tag.THING:
        is_name = len(run) == 1 and isinstance(program.declared.names.get(run[0].text), ThingDef)
        return run[0].text if is_name else None
    said = text_of(run)
    if of.tag is Tag.TRUTH:
        return {"yes": True, "no": False}.get(said)
    return int(said) if of.tag is Tag.NUMBER and re.fullmatch(r"-?[0-9]+", said) else None


def checked(program: Analysis, value: Value, of: Type, label: str) -> Value:
    """Refuses what the type can't hold. A text is put on one line, as rules have it."""
    if of.element is not None:
        if not isinstance(value, list):
            raise Refused(f"{label} takes a list.")
        return [checked(program, each, of.element.present(), label) for each in value]
    if of.tag is Tag.TEXT and isinstance(value, str):
        return "".join(filter(_is_visible, " ".join(normalised(value).replace("’", "'").split())))
    if of.tag is Tag.THING:
        is_space = isinstance(value, str) and value.casefold() in program.declared.spaces_by_name
        if (value is None and of.optional) or value in names_in(program, of.of):
            return value
        if is_space and of.of.overlaps(program.declared.kind("Space")):
            return value
        raise Refused(f"{label} takes {of.present().spoken}.")
    is_number = of.tag is Tag.NUMBER and type(value) is int and abs(value) <= limits.NUMBER
    if not (is_number or (of.tag is Tag.TRUTH and isinstance(value, bool))):
        raise Refused(f"{label} takes {'a whole number' if of.tag is Tag.NUMBER else of.spoken}.")
    return value


def written(value: Value, of: Type) -> str:
    """As it follows a field's colon."""
    if of.element is not None:
        return ", ".join(written(each, of.element) for each in value) or "[]"
    if of.tag is Tag.TEXT:
        return quoted(value)
    if of.tag is Tag.THING:
        return "nothing" if value is None else as_name(value)
    return ("yes" if value else "no") if of.tag is Tag.TRUTH else str(value)


def in_a_cell(value: Value, of: Type, is_in_a_sheet: bool) -> str:
    """As it stands in a table, where names and texts need no quotes."""
    if of.element is not None:
        items = (in_a_cell(each, of.element, False) for each in value)
        if of.element.tag is Tag.TEXT or any(re.search("[,;]", str(each)) for each in value):
            items = (written(each, of.element) for each in value)
        return ", ".join(items) or "-"
    if of.tag is Tag.TEXT:
        loses_its_ends = not is_in_a_sheet and value.startswith(('"', "“")) and value.endswith(('"', "”"))
        return f"“{value}”" if loses_its_ends else str(value)
    return str(value) if of.tag is Tag.THING and value else written(value, of)


def _is_visible(letter: str) -> bool:
    """Joiners stay, since emoji and some scripts need them."""
    return letter.isprintable() or letter in "\u200c\u200d"
