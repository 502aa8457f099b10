"""The part of a module's `Schema` that saves read and write: each changing field, by its author's name."""

from collections import Counter

from ...model import Field
from ...model.types import Tag, Type
from ...stages.wired import Wired
from .constants import Constants, tuple_of
from .names import quoted


def stored_entries(program: Wired, constants: Constants) -> list[str]:
    entries = []
    namesakes: Counter[str] = Counter()
    for field in program.fields:
        name = field.saved_as or field.name
        if field.saved_as:
            # Counted whether or not it is ever used, so that the optimiser has no say in the names.
            namesakes[name] += 1
            name += f" ({namesakes[name]})" if namesakes[name] > 1 else ""
        if field in constants.changing and _is_saved(field):
            entries.append(_entry(name, field, constants))
    return entries


def _is_saved(field: Field) -> bool:
    if field.is_bookkeeping:
        return bool(field.saved_as) and "lasting" in field.flags
    is_library_scratch = field.decl.in_library and "internal" in field.flags
    return "lasting" in field.flags or not is_library_scratch


def _entry(name: str, field: Field, constants: Constants) -> str:
    owners = constants.kind_or_none(field.kind)
    parts = [quoted(name), quoted(field.type.shape), owners, quoted(constants.attribute(field))]
    parts += [f"{flag}=True" for flag in ("internal", "lasting") if flag in field.flags]
    if "lasting" in field.flags:
        kinds = [constants.kind(each.of) if each.tag is Tag.THING else "None" for each in _leaves(field.type)]
        parts += [f"kinds={tuple_of(kinds)}"] if set(kinds) != {"None"} else []
    parts += ["of_rule=True"] if field.saved_as else []
    parts += [f"parts={tuple_of(list(map(quoted, field.part_names)))}"] if field.part_names else []
    return f"Stored({', '.join(parts)})"


def _leaves(of: Type) -> list[Type]:
    if of.tag is Tag.RECORD:
        return [leaf for part in of.parts for leaf in _leaves(part)]
    return _leaves(of.item) if of.item else [of]
