"""Requests about any one thing, be it a card, an enemy or a scenario: its form, and changes to it."""

import re
from typing import Any

from rulewright.compiler.api.rules import Key, Kind, Tag

from ..session.errors import Refused
from ..session.scene import Json
from .editing import blanks, copying, creating, naming
from .editing.draft import Draft
from .editing.forms import Forms, explanation, named
from .editing.setting import checked_for, require_fit, set_value, slot_in
from .editing.slots import Slot, fields_of, slot_at, slot_of
from .editing.tables import rows_for, table_of
from .workspace import Workspace


def _form(workspace: Workspace, name: str) -> Json:
    draft = Draft(workspace)
    thing = draft.thing(name)
    lists = [
        {
            "key": slot.key,
            "label": slot.label,
            "help": explanation(slot.explained),
            "holder": slot.key[1],
            "holds": name in slot.value,
        }
        for slot in _lists_for(draft, thing.kind)
        if slot.thing is not thing
    ]
    return Forms(draft).thing(thing) | {"lists": lists}


def _lists_for(draft: Draft, kind: Kind) -> list[Slot]:
    """The starting lists and decks that could hold one, such as each scenario's enemies."""
    program, found = draft.program, list[Slot | None]()
    for field in draft.declared.fields:
        held = field.type.held if field.type.element else None
        if held is None or not held.parent or not kind.is_a(held) or field.is_routine:
            continue
        if field.kind is None:
            slot = slot_at(program, ("game", "", field.name)) if "internal" not in field.options else None
            found += [slot] if slot and slot.is_given else []
        elif field in fields_of(field.kind):
            slots = [slot_of(program, each, field.name) for each in named(draft, field.kind.all_thing_defs())]
            # A list that repeats its items is a cost or the like, and no deck.
            values = [each.value for each in slots if each and each.is_given]
            if values and (field.type.tag is Tag.PILE or all(len({*each}) == len(each) for each in values)):
                found += slots
    return [each for each in found if each]


def _set(workspace: Workspace, key: Key, value: Any) -> Json:
    draft = Draft(workspace)
    slot = slot_in(draft, key)
    value = checked_for(draft, slot, value)
    rows = slot.thing and table_of(draft, slot.thing)
    if rows and not rows.is_sheet and re.search(r'\||""', str(value)):
        # No cell of an inline table can hold that.
        unfolded = _unfold(workspace, key[1])["files"]
        return {"files": unfolded | _set(workspace.with_files(unfolded), key, value)["files"]}
    set_value(draft, slot, value)
    require_fit(draft, slot)
    return draft.reply()


def _enlist(workspace: Workspace, name: str, key: Key, holds: bool) -> Json:
    """Puts the thing into a list or a deck, or takes it out."""
    slot = slot_in(Draft(workspace), key)
    others = [each for each in slot.value if each != name] if isinstance(slot.value, list) else None
    if others is None:
        raise Refused(f"{slot.label} is no list.")
    return _set(workspace, key, [*others, name] if holds else others)


def _create(workspace: Workspace, kind: str, name: str, model: str = "", owner: str = "") -> Json:
    draft = Draft(workspace)
    name, found = creating.free_name(draft, name), draft.declared.names.get(kind)
    owner = owner and draft.thing(owner).name
    if model:
        copying.create_copy(draft, draft.thing(model), name, owner)
    elif isinstance(found, Kind):
        blanks.create_blank(draft, found, name, owner)
    else:
        raise Refused(f"There is no kind called “{kind}”.")
    return draft.reply(name=name)


def _rename(workspace: Workspace, name: str, to: str) -> Json:
    draft = Draft(workspace)
    return draft.reply(name=naming.rename(draft, draft.thing(name), to))


def _delete(workspace: Workspace, name: str) -> Json:
    draft = Draft(workspace)
    naming.delete(draft, draft.thing(name))
    return draft.reply()


def _unfold(workspace: Workspace, name: str) -> Json:
    """Moves a thing from its row to a block of its own, where it can have rules."""
    draft = Draft(workspace)
    thing = draft.thing(name)
    if (rows := table_of(draft, thing)) is None:
        raise Refused(f"“{name}” is not in one of this project's tables.")
    rows.remove(rows_for(rows, thing))
    draft.declare(copying.unfolded(draft, thing))
    draft.require_sound(f"“{name}” can't be taken out of its table.")
    return draft.reply()


REQUESTS = {
    "form": _form,
    "set": _set,
    "enlist": _enlist,
    "create": _create,
    "rename": _rename,
    "delete": _delete,
    "unfold": _unfold,
}
