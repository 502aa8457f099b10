"""A copy of a thing, with all that it owns."""

from collections.abc import Mapping

from rulewright.compiler.api.rules import (
    Tag,
    ThingDef,
    block_text,
    layer_of,
)
from rulewright.dsl.parser import as_name
from rulewright.dsl.printing import wrapped
from rulewright.dsl.tree import text_of

from .creating import board_line, copy_rows, declaration, next_serial, only_for_packs
from .demands import is_counted
from .draft import Draft
from .drawn import grid_of_map
from .forms import named
from .rewriting import as_field, copy_inner_phrases, excerpt, renamed
from .slots import fields_of, setting_of, slot_of, slots_of
from .values import written


def create_copy(draft: Draft, model: ThingDef, name: str, owner: str) -> None:
    """Where its rules can't be said again in the project, the new thing is `like` the other."""
    owned = [each for each in named(draft, draft.declared.thing_defs) if _owner(draft, each) == model.name]
    things = [model, *owned]
    rules = [each.name for each in draft.declared.rules if each.named and _is_rule_of(each.owner, things)]
    names = {each: f"{each} ({name})" for each in (*(thing.name for thing in owned), *rules)}
    names[model.name] = name
    texts = []
    for thing in things:
        holder = name if thing in owned else owner or _owner(draft, model)
        lines = _copied_lines(draft, thing, names)
        lines += () if draft.owns(thing.decl) else only_for_packs(draft, thing.kind, thing).values()
        texts.append(declaration(thing.kind, names[thing.name], holder, lines))
        draft.declare(texts[-1])
        copy_rows(draft, thing, names)
    copy_inner_phrases(draft, "\n".join(texts))
    if draft.new_mistakes():
        draft.files.clear()
        draft.declare(f"{declaration(model.kind, name, owner)}, like {as_name(model.name)}")
        copy_rows(draft, model, names)
        draft.require_sound(f"“{model.name}” can't be copied under that name.")


def unfolded(draft: Draft, thing: ThingDef) -> str:
    """The block that would declare it just as it is."""
    return declaration(thing.kind, thing.name, _owner(draft, thing), _copied_lines(draft, thing, {}))


def _is_rule_of(owner: object, things: list[ThingDef]) -> bool:
    return any(owner in (thing, *thing.models) for thing in things)


def _owner(draft: Draft, thing: ThingDef) -> str:
    slot = slot_of(draft.program, thing, "owner")
    return slot.value or "" if slot and slot.is_given else ""


def _copied_lines(draft: Draft, thing: ThingDef, names: Mapping[str, str]) -> list[str]:
    """In the order in which the thing gives them."""
    program, found = draft.program, list[tuple[int, str]]()
    slots = {slot.key[2]: slot for slot in slots_of(program, thing) if slot.is_given}
    # A hand-written text would go on standing for the copy's rules after they are changed.
    has_rules = thing.rules or any(
        each.type.tag is Tag.EFFECT and setting_of(program, thing, each) for each in fields_of(thing.kind)
    )
    is_worded = bool(names and has_rules) and not draft.declared.is_among(thing.kind, "Scenario")
    for name, slot in slots.items():
        if name == "text" and is_worded:
            continue
        value = slot.value
        # What is copied along with its owner is counted toward the new owner.
        is_one_more = bool(names) and _owner(draft, thing) not in names
        if is_one_more and value is True and slot.field and is_counted(program, slot.field):
            continue
        if names and slot.field:
            value = next_serial(draft, slot.field) or value
        if slot.type.tag is Tag.PILE and names:
            # A thing can start in only one pile.
            value = [each for each in value if each in names]
        if slot.type.held:
            value = (
                [names.get(each, each) for each in value] if slot.type.element else names.get(value, value)
            )
        if name != "owner" and not (slot.type.tag is Tag.PILE and not value):
            found.append(
                (slot.decl.span.start if slot.decl else 0, wrapped(f"{name}: {written(value, slot.type)}"))
            )
    for field in (each for each in fields_of(thing.kind) if each.name not in slots and each.name != "owner"):
        if decl := setting_of(program, thing, field):
            if field.type.tag is Tag.MAP and decl.line.rows:
                text = grid_of_map(program.starts.of(field, thing.number)).text(field.name)
            else:
                added = [line for each in thing.amendments_to(field) for line in each.decl.line.block]
                lines = block_text((*decl.line.block, *added)).split("\n")
                text = as_field(field.name, "\n".join(renamed(line, names) for line in lines))
            found.append((decl.span.start, text))
    found += [(0, line) for line in board_line(thing)]
    for decl in thing.layers if thing.layers is not draft.declared.game_def.layers else ():
        drawn = layer_of(draft.declared, program.starts.maps, thing.name, decl)
        corners = ", with corners" * ("with corners" in text_of(drawn.decl.line.run))
        found.append((decl.span.start, grid_of_map(drawn).text(f"map{corners}")))
    rules = [rule for each in (*thing.models, thing) for rule in each.rules]
    found += [(decl.span.start, excerpt(decl, names)) for decl in (*thing.legend, *rules)]
    return [text for _, text in sorted(found, key=lambda each: each[0])]
