"""Slots and things as JSON for the page's forms, which know nothing of any game."""

import re
from collections.abc import Iterable

from rulewright.compiler.api.rules import Kind, ThingDef
from rulewright.dsl.source import Span, comment_above

from ...session.scene import Json
from ...text.looks import css_colour
from ...tools.printing.entries import title_of
from .demands import demands_on, is_required
from .draft import Draft
from .rewriting import blocks_in
from .setting import change_blocks
from .slots import Slot, cells_of, fields_of, slot_at, slot_of, slots_of
from .starters import starter_fields
from .tables import table_of
from .values import form_of, names_in

_LOOKS = ("colour", "image")


class Forms:
    """`choices` gathers, by kind, the names that the slots given so far may take."""

    def __init__(self, draft: Draft) -> None:
        self._draft, self._program = draft, draft.program
        self.choices: dict[str, list[str]] = {}

    def slot(self, slot: Slot) -> Json:
        field, name = slot.field, slot.key[2]
        is_core = field is not None and field.decl.in_library
        is_own = slot.thing is not None and self._draft.owns(slot.thing.decl)
        found: Json = {
            "key": slot.key,
            "label": slot.label,
            "help": "" if is_core and name in _LOOKS else explanation(slot.explained),
            "form": name if is_core and name in _LOOKS else form_of(slot.type),
            "isList": slot.type.element is not None,
            "isOptional": slot.type.optional,
            "value": slot.value,
            "isStandIn": slot.provenance == "stand-in" and (slot.is_given or not is_own),
        }
        if kind := slot.type.held:
            kinds = (
                self._owner_kinds(slot.thing.kind) if is_core and name == "owner" and slot.thing else [kind]
            )
            found["choices"] = title = " or ".join(each.name for each in kinds)
            if title not in self.choices:
                self.choices[title] = [name for each in kinds for name in names_in(self._program, each)]
        if self._draft.workspace.is_pack and (slot.is_given or slot.decl):
            old = slot_at(self._draft.base, slot.key) if self._may_differ(slot) else None
            found |= {"was": old.value} if old and old.value != slot.value else {}
        return found

    def thing(self, thing: ThingDef) -> Json:
        """Its slots: first those that things of its kind usually give."""
        draft, usual = self._draft, self.usual_fields(thing.kind)
        slots = slots_of(self._program, thing)
        main = [each for each in slots if each.is_given or each.key[2] in usual]
        own = draft.block_of(thing)
        changes = change_blocks(draft, thing.kind.name.lower(), thing.name)
        is_in_a_table = own is None and table_of(draft, thing) is not None
        tables = [[*cells_of(self._program, table, thing)] for table in draft.declared.tables]
        return {
            **self.summary(thing),
            "help": explanation(thing.kind.decl.span),
            "slots": [self.slot(each) for each in main],
            "moreSlots": [self.slot(each) for each in slots if each not in main],
            "tables": [[self.slot(each) for each in cells] for cells in tables if cells],
            "place": draft.place_of(own or next(iter(changes), None)),
            "isInTable": is_in_a_table,
            "blocks": [] if own else blocks_in(draft, thing),
            "choices": self.choices,
        }

    def summary(self, thing: ThingDef) -> Json:
        looks = {
            name: slot.value for name in ("symbol", "colour") if (slot := slot_of(self._program, thing, name))
        }
        return {
            "name": thing.name,
            "kind": thing.kind.name,
            "title": title_of(thing.kind),
            "isOwn": self._draft.owns(thing.decl),
            "symbol": str(looks.get("symbol") or ""),
            "colour": css_colour(str(looks.get("colour") or "")),
        }

    def usual_fields(self, kind: Kind) -> list[str]:
        """Most other fields hold what happens in play."""
        declared = self._program.declared
        given = {name for each in kind.thing_defs for name in (*each.settings, *each.cells)}
        given |= {each.field.name for each in demands_on(self._program, kind)} | {"flavour"}
        given |= starter_fields(self._draft.workspace.game, kind).keys()
        if kind.descends_from("Piece"):
            given |= {"symbol", "colour", "image"}
        names = [each.name for each in fields_of(kind) if each.name in given or is_required(each, kind)]
        return names if declared.is_among(kind, "Scenario") else ["copies", *names]

    def _owner_kinds(self, kind: Kind) -> list[Kind]:
        return owner_kinds(self._draft, kind) or [self._program.declared.kind("Thing")]

    def _may_differ(self, slot: Slot) -> bool:
        amendments = slot.thing.amendments if slot.thing else slot.field.amendments if slot.field else []
        return any(map(self._draft.owns, filter(None, [slot.decl, *(each.decl for each in amendments)])))


def owner_kinds(draft: Draft, kind: Kind) -> list[Kind]:
    """Those of the things that own one of its kind. A scenario may own anything that lies in a deck."""
    slots = (slot_of(draft.program, each, "owner") for each in kind.thing_defs)
    kinds = [draft.thing(each.value).kind for each in slots if each and each.value and each.is_given]
    demands = demands_on(draft.program, kind)
    if not kinds and any("owner" in each.excuses for each in demands):
        kinds = [draft.declared.kind("Scenario")]
    return [each for each in dict.fromkeys(kinds) if not any(map(kinds.__contains__, each.lineage[1:]))]


def explanation(span: Span | None) -> str:
    """The comment above it, without the sentences that tell how to write it or have slots to fill."""
    sentences = re.split(r"(?<=[.?!]) (?=[A-Z`])", comment_above(span)) if span else []
    return " ".join(each for each in sentences if not re.search("[`{]", each))


def named(draft: Draft, things: Iterable[ThingDef]) -> list[ThingDef]:
    """Those that an author declared, with the project's own first."""
    names = draft.declared.names
    found = [each for each in things if names.get(each.name) is each and not each.decl.in_library]
    return sorted(found, key=lambda each: not draft.owns(each.decl))
