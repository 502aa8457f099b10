"""The errata editor: browses and changes what the game says, replaces stand-ins, and gives patch notes."""

from collections import Counter
from functools import lru_cache
from typing import Any

from rulewright.compiler.api.rules import Analysis, Fact, Key, ThingDef, facts_of
from rulewright.dsl.parser import quoted
from rulewright.runtime.english import capital

from ..session.errors import Refused
from ..session.scene import Json
from ..tools.packs.diff import changes_between, newly_failing
from ..tools.packs.patch_notes import as_markdown, title_of
from ..tools.packs.stand_ins import SHEET, is_plain, sheet_of, stand_ins_of
from ..tools.printing.entries import title_of as title_of_kind
from .editing.draft import Draft, base_sources, trail_to
from .editing.forms import Forms
from .editing.rewriting import restore, rewrite
from .editing.setting import (
    ERRATA_FILE,
    changed_line,
    changed_values,
    checked_for,
    require_fit,
    set_value,
    sheet_name,
    slot_in,
)
from .editing.slots import ROW, Slot, slot_at, slots_of
from .editing.values import in_a_cell
from .workspace import Workspace

BOX_FILE = "my-box.rules"

_GROUPS = {
    ROW: "Tables",
    "kind": "Starting values of kinds",
    "game": "The game",
    "rule": "Rules",
    "value": "Values",
    "test": "Conditions",
    "action": "Actions",
    "phase": "Phases",
    "map": "Maps",
}

# A fact's sort and subject.
Subject = tuple[str, str]


@lru_cache(maxsize=4)
def _facts(program: Analysis) -> dict[Key, Fact]:
    return {fact.key: fact for fact in facts_of(program)}


@lru_cache(maxsize=2)
def _stand_ins(base: Analysis) -> dict[Key, Fact]:
    return {fact.key: fact for fact in stand_ins_of(base) if fact.form}


@lru_cache(maxsize=2)
def _subjects(base: Analysis) -> dict[Subject, list[Fact]]:
    """What is worth a look: a table's row goes with the thing that it is about."""
    found: dict[Subject, list[Fact]] = {}
    for fact in _facts(base).values():
        first = base.declared.names.get(fact.subject.partition(" / ")[0]) if fact.sort == ROW else None
        subject = (first.kind.name.lower(), first.name) if isinstance(first, ThingDef) else fact.key[:2]
        if fact.form and (fact.given or fact.part == "copies" or fact.key in _stand_ins(base)):
            found.setdefault(subject, []).append(fact)
    return found


def _thing_of(program: Analysis, sort: str, name: str) -> ThingDef | None:
    """The subject, if it is a thing and not a rule or the like of the same name."""
    named = program.declared.names.get(name)
    return named if isinstance(named, ThingDef) and named.kind.name.lower() == sort else None


def _pack_draft(workspace: Workspace) -> Draft:
    if not workspace.is_pack:
        raise Refused("Errata go in a pack. This project is the game itself, so change it directly.")
    return Draft(workspace)


def _entered(draft: Draft) -> set[Key]:
    """The stand-ins that the project replaces or confirms, and the other facts that it changes."""
    now, said = _facts(draft.program), dict[tuple[str, str], bool]()
    for rows in changed_values(draft):
        for name, field, value in rows.texts("name", "field", "value"):
            at = name.casefold(), field.casefold()
            said[at] = said.get(at, False) or bool(value)
    found = set()
    for key, old in _facts(draft.base).items():
        row = ("", key[1].casefold()) if key[0] == "value" else (key[1].casefold(), key[2])
        fact = now.get(key)
        is_here = fact is not None and draft.file_of(fact.span) is not None and (fact.given or not old.given)
        # A row that is left blank may be where a value is now written, without changing it.
        if fact is None or said.get(row) or (is_here and (row not in said or bool(trail_to(fact.span)))):
            found.add(key)
    return found


def _index(workspace: Workspace) -> Json:
    draft = _pack_draft(workspace)
    base, entered, groups = draft.base, _entered(draft), dict[str, list[Json]]()
    stand_ins = _stand_ins(base)
    changed = Counter(key[:2] for key in entered if key[2] or _facts(base)[key].form)
    for (sort, name), facts in _subjects(base).items():
        thing = _thing_of(base, sort, name)
        group = title_of_kind(thing.kind) if thing else _GROUPS.get(sort, capital(sort))
        own = [each.key for each in facts if each.key in stand_ins]
        groups.setdefault(group, []).append(
            {
                "sort": sort,
                "name": name,
                "changed": changed[sort, name]
                + sum(each.key in entered for each in facts if each.key[:2] != (sort, name)),
                "standIns": len(own),
                "left": sum(key not in entered for key in own),
                "words": " ".join(each.part for each in facts),
            }
        )
    return {
        "groups": [{"title": title, "subjects": subjects} for title, subjects in groups.items()],
        "standIns": len(stand_ins),
        "left": len(stand_ins.keys() - entered),
    }


def _subject(workspace: Workspace, sort: str, name: str) -> Json:
    draft = _pack_draft(workspace)
    forms, entered, now = Forms(draft), _entered(draft), _facts(draft.program)
    slots, blocks = [], []
    for old in _subjects(draft.base).get((sort, name), ()):
        marks = {"isStandIn": old.key in _stand_ins(draft.base), "isEntered": old.key in entered}
        fact = now.get(old.key, old)
        if slot := slot_at(draft.program, old.key):
            row = {"label": f"{capital(old.part)} at {old.subject.partition(' / ')[2]}"}
            slots.append(forms.slot(slot) | marks | (row if old.sort == ROW and name != old.subject else {}))
        elif fact.form in ("block", "map") and old.part != "players":
            trail = trail_to(fact.span) if draft.file_of(fact.span) else []
            blocks.append(
                {
                    "key": old.key,
                    "label": capital(old.part or old.sort),
                    "text": fact.text,
                    "place": draft.place_of(trail[0] if trail else None),
                    "isMap": fact.form == "map" or old.part.startswith("legend "),
                    **marks,
                }
            )
    named = draft.declared.names.get(name)
    kind = named.kind if isinstance(named, ThingDef) else None
    is_a_board = kind is not None and kind.descends_from("Scenario", "Board")
    shown = {each["key"] for each in slots}
    thing = _thing_of(draft.program, sort, name)
    rest = [each for each in slots_of(draft.program, thing) if each.key not in shown] if thing else []
    usual = forms.usual_fields(kind) if kind else []
    inherited = [each for each in rest if each.is_given or each.key[2] in usual or _is_a_figure(each)]
    return {
        "slots": slots,
        "inherited": [*map(forms.slot, inherited)],
        "moreSlots": [forms.slot(each) for each in rest if each not in inherited],
        "blocks": blocks,
        "choices": forms.choices,
        "kind": kind.name if kind else "",
        # The tab in which its maps are painted.
        "drawnIn": "map" if sort == "map" or is_a_board else "cards" if kind else "",
    }


def _is_a_figure(slot: Slot) -> bool:
    """A starting value that the game chose, unlike the 0 or the empty list that play fills in."""
    return bool(slot.value) and slot.decl is not None and not slot.decl.in_library


def _enter(workspace: Workspace, key: Key, value: Any) -> Json:
    """What the box says, in the sheet of stand-ins. It counts even if the stand-in was right."""
    draft = _pack_draft(workspace)
    slot, fact = slot_in(draft, key), _stand_ins(draft.base).get(key)
    value = checked_for(draft, slot, value)
    if fact is None or not is_plain(fact) or changed_line(draft, key) or value == "":
        set_value(draft, slot, value)
        require_fit(draft, slot)
        return draft.reply()
    tables = [*changed_values(draft)]
    if not any(rows.is_sheet for rows in tables):
        if SHEET not in workspace.files:
            draft.files[SHEET] = sheet_of([*_stand_ins(draft.base).values()])
        draft.declare(f"change values, from {quoted(SHEET)}", BOX_FILE, "printed")
        started = _enter(workspace.with_files(draft.files), key, value)
        return {"files": draft.files | started["files"]}
    names = sheet_name(slot)
    found = [(rows, row) for rows in tables for row in rows.find(**names)]
    for rows, row in sorted(found, key=lambda each: not each[0].get(each[1], "value"))[:1]:
        rows.set(row, "value", in_a_cell(value, slot.type, rows.is_sheet), keeps_marking=False)
    if not found:
        next(rows for rows in tables if rows.is_sheet).append(
            names | {"value": in_a_cell(value, slot.type, True)}
        )
    require_fit(draft, slot)
    return draft.reply()


def _fact_at(draft: Draft, key: Key) -> Fact:
    if key not in _facts(draft.program):
        raise Refused(f"The game has no “{key[2] or key[1]}” now.")
    return _facts(draft.program)[key]


def copy_in(workspace: Workspace, key: Key, printed: bool = False) -> Json:
    """Copies an effect or a rule into the pack, to be changed there."""
    draft = _pack_draft(workspace)
    rewrite(draft, _fact_at(draft, key), *((BOX_FILE, "printed") if printed else (ERRATA_FILE, "errata")))
    return draft.reply()


def _restore(workspace: Workspace, key: Key) -> Json:
    """Goes back to what the game says."""
    draft = _pack_draft(workspace)
    old, slot = slot_at(draft.base, key), slot_at(draft.program, key)
    if old and slot:
        set_value(draft, slot, old.value, is_forced=True)
    elif draft.file_of((fact := _fact_at(draft, key)).span) and (trail := trail_to(fact.span)):
        restore(draft, key, trail[0])
    return draft.reply()


def _notes(workspace: Workspace) -> Json:
    _pack_draft(workspace)
    changes = changes_between(base_sources(workspace), workspace.sources)
    return {
        "changes": [
            {"change": each.change, "summary": each.summary, "details": each.details} for each in changes
        ],
        "markdown": "\n".join(as_markdown(title_of(workspace.sources), changes, [])) + "\n",
    }


def _failing(workspace: Workspace) -> Json:
    """The examples that the pack makes untrue, its own too. It compiles and runs them all, so it is slow."""
    _pack_draft(workspace)
    return {"examples": [each.name for each in newly_failing(base_sources(workspace), workspace.sources)]}


def _retire(workspace: Workspace, examples: list[str]) -> Json:
    """The pack's own are deleted, and the game's are removed by name."""
    draft = _pack_draft(workspace)
    own = {line.run[1].text: line for line in draft.top_lines() if line.starts("example") and line.run[1:]}
    for name in dict.fromkeys(examples):
        if name in own:
            draft.remove(own[name])
    if lines := [f"remove example {quoted(name)}" for name in examples if name not in own]:
        draft.declare("\n".join(lines), "superseded.rules", "for examples")
    return draft.reply()


REQUESTS = {
    "index": _index,
    "subject": _subject,
    "enter": _enter,
    "rewrite": copy_in,
    "restore": _restore,
    "notes": _notes,
    "failing": _failing,
    "retire": _retire,
}
