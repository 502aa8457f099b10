"""Additions to lists, piles and effects, and removals from them."""

from attrs import evolve

from rulewright.dsl.accessors import no_block, plain_value, words_in
from rulewright.dsl.diagnostics import Mistake
from rulewright.dsl.tree import Line, keys_of, span_of, text_of

from ...model import Amendment, Decl, Kind, types
from ..builder import Declarer
from ..syntax import header_of, look_up
from .claims import are_strangers, comes_before
from .holders import field_called, layers_of, state_field, thing_named


def amend_list(declared: Declarer, decl: Decl) -> None:
    """`add "New" to exits of "Old"`, `remove Wound from wounds`."""
    no_block(decl.line)
    head, removes = plain_value(decl.line.run), decl.line.starts("remove")
    at = max((at for at, item in enumerate(head) if item.key == ("from" if removes else "to")), default=0)
    value, target = head[1:at], head[at + 1 :]
    if not value or not target:
        hint = 'Write `add "New" to exits of "Old"`, or `remove "New" from exits of "Old"`.'
        raise Mistake("change", "I can't tell which list this is about.", decl.span, hint)
    thing_def = None
    if len(target) > 2 and target[-2].key == "of" and not state_field(declared, keys_of(target)):
        thing_def, target = thing_named(declared, decl.unit, target[-1]), target[:-2]
    elif len(target) == 1 and isinstance(kind := look_up(declared, decl.unit, target[0].text), Kind):
        if not state_field(declared, keys_of(target)):
            hint = f"Write `{kind.name.lower()} {text_of(value)}` on a line of its own."
            raise Mistake("change", f"A new {kind.name} is simply declared.", decl.span, hint)
    name = words_in(target, decl.span, "a field")
    value += decl.line.run[len(head) :]
    setting = decl.inner(Line(target, span_of(target), True, (Line(value, span_of(value)),)))
    if thing_def is None:
        field = field_called(declared, None, name, decl.unit, span_of(target))
        field.amendments.append(Amendment(name, setting, removes))
    elif name == "map" and not removes:
        thing_def.layers = [*layers_of(declared, thing_def), setting]
    else:
        thing_def.amendments.append(Amendment(name, setting, removes))


def extend_effect(declared: Declarer, decl: Decl) -> None:
    """`add to play of "Tailwind":`, with lines that run after its own."""
    header = header_of(decl)
    target = header.head[2:]
    if len(target) < 3 or target[-2].key != "of":
        raise Mistake(
            "change", "I can't tell which effect this adds to.", decl.span, 'Write `add to play of "Name":`.'
        )
    thing_def = thing_named(declared, decl.unit, target[-1])
    name = words_in(target[:-2], decl.span, "a field")
    if field_called(declared, thing_def.kind, name, decl.unit, span_of(target[:-2])).type != types.EFFECT:
        hint = f"For a list, write `add ... to {text_of(target)}`."
        raise Mistake("change", f"`{name}` isn't an effect, so it takes no lines.", decl.span, hint)
    thing_def.amendments.append(Amendment(name, header.decl, removes=False))


def outlasting(declared: Declarer, amendments: list[Amendment], name: str, new: Decl) -> list[Amendment]:
    """Replacing a field whole replaces all that its author could see of it. A stranger's additions stay."""
    if declared.as_released:
        return amendments
    return [each for each in amendments if each.field != name or not comes_before(each.decl, new.unit)]


def excuse_removals(declared: Declarer) -> None:
    """Two packs may each have their reason to take an item out, by name or by replacing the list."""
    holders = [(each.amendments, each.settings) for each in declared.things_of("Thing")]
    holders += [
        (each.amendments, {each.name: each.default_decl}) for each in declared.fields if each.default_decl
    ]
    for amendments, settings in holders:
        for at, one in enumerate(amendments):
            rivals = [each.decl for each in amendments if each.removes and each.field == one.field]
            rivals += [settings[one.field]] if one.field in settings else []
            if one.removes and any(are_strangers(one.decl, rival) for rival in rivals):
                amendments[at] = evolve(one, may_be_gone=True)
