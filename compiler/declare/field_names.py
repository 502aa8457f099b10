"""Refuses a field whose name is taken, with a hint at what was probably meant."""

from rulewright.dsl.diagnostics import Mistake
from rulewright.dsl.tree import find, split, text_of

from ..model import Field, types
from .builder import Declarer

_RESERVED = ("copies", "legend", "state", "board")
_RENAME = "For a field of your own, choose another name."


def check_unused(declared: Declarer, field: Field) -> None:
    if field.name in _RESERVED:
        message = f"`{field.name}` has a meaning of its own, so no field can be called that."
        raise Mistake("name", message, field.decl.span)
    if field.kind:
        rivals = [kind.fields.get(field.name) for kind in (*field.kind.lineage, *field.kind.family())]
    else:
        same = (each for each in declared.fields if each.kind is None and each.name == field.name)
        # The library's inner fields take no name away from a game.
        rivals = [each for each in same if not each.decl.in_library or each.is_seen_by(field.decl.unit)]
    for rival in dict.fromkeys(filter(None, rivals)):
        gives_way = rival.decl.unit is declared.units[0] and "yielding" in rival.options
        is_earlier = declared.units.index(rival.decl.unit) <= declared.units.index(field.decl.unit)
        if rival.kind is None or (is_earlier and not gives_way):
            raise _repeated(field, rival)
        if not gives_way:
            # Kinds are read from the most general down, so a pack's field may be met before the game's.
            declared.report.add(_repeated(rival, field))
        del rival.kind.fields[rival.name]
        declared.fields.remove(rival)


def _repeated(field: Field, first: Field) -> Mistake:
    if first.kind and first.primitive:
        hint = "Take this line out. " + "To move a thing, write `put ... on ...`. " * (first.name == "space")
        message = f"Every {first.kind.name} already has a `{first.name}`, which the board gives it."
        return Mistake("duplicate", message, field.decl.span, hint + _RENAME)
    also = [("It was first declared here.", first.decl.span)]
    hint = "\n".join(filter(None, [_to_restate(field, first), _RENAME]))
    return Mistake("duplicate", f"There is already a field `{field.name}`.", field.decl.span, hint, also)


def _to_restate(field: Field, first: Field) -> str:
    is_inherited = first.kind is None or (field.kind is not None and field.kind.is_a(first.kind))
    fits = types.common(field.type, first.type) == first.type or field.type == first.type
    if not is_inherited or not fits or not first.is_seen_by(field.decl.unit) or first.is_fixed:
        return ""
    if field.decl.line.block[0].opens and field.kind is not None:
        return f"To give it other lines to start with, leave out its type and write `{field.name}:`."
    typed = field.decl.line.block[0].run
    value = split(typed[find(typed, "=") + 1 :]) if find(typed, "=") >= 0 else []
    if not value:
        return "To use that one, take this line out."
    said = "..." if field.type.element and len(value) > 1 else text_of(value[0])
    if field.kind is not None:
        return f"To give it another starting value, write `{field.name} = {said}`."
    if field.decl.unit is not first.decl.unit:
        return f"To give it another starting value, write `{field.name}: {said}` under `change state:`."
    return "To use that one, take this line out."
