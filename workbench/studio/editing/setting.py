"""Writes a slot's new value where a person would: in the project's own declaration, or else as a change."""

from collections.abc import Iterator

from rulewright.compiler.api.rules import Key, Tag, Wanted
from rulewright.dsl import limits
from rulewright.dsl.accessors import plain_value
from rulewright.dsl.edits import add_line, field_in, set_cell, set_field
from rulewright.dsl.parser import as_name
from rulewright.dsl.printing import block, wrapped
from rulewright.dsl.sheets import cells_in_row, is_sheet
from rulewright.dsl.source import Span
from rulewright.dsl.table_edits import table_rows
from rulewright.dsl.text_edits import replace, splice
from rulewright.dsl.tree import Line, span_of, split

from ...session.errors import Refused
from .draft import Draft, trail_to
from .slots import ROW, Slot, slot_at
from .tables import Rows, rows_for, table_of, tables_in
from .values import Value, checked, in_a_cell, written

ERRATA_FILE = "errata.rules"
_CHANGES = Wanted(["name", "field", "value"], ["was", "notes"])

# A longer text is not repeated after `was`.
_LONGEST_GUARD = 60


def slot_in(draft: Draft, key: Key) -> Slot:
    slot = slot_at(draft.program, key)
    if slot is None:
        raise Refused(f"“{key[1] or 'The game'}” has no plain value called “{key[2]}”.")
    return slot


def checked_for(draft: Draft, slot: Slot, value: Value) -> Value:
    value = checked(draft.program, value, slot.type, slot.label)
    if slot.key[2] == "copies" and not 0 < value <= limits.THINGS:
        raise Refused(f"There are from 1 to {limits.THINGS:,} copies of a thing.")
    return value


def require_fit(draft: Draft, slot: Slot) -> None:
    """Its type doesn't tell all: a thing starts in only one pile, and a table may overrule a figure."""
    if slot.type.tag is Tag.PILE or (slot.field and slot.field.is_routine):
        draft.require_sound(f"{slot.label} can't be changed so.")


def set_value(draft: Draft, slot: Slot, value: Value, is_forced: bool = False) -> None:
    """The value has been checked. If it is the same as before, it is written only if that `is_forced`."""
    if value == slot.value and not is_forced:
        return
    _drop_amendments(draft, slot)
    if slot.thing and (own := draft.block_of(slot.thing)):
        _set_in_block(draft, own, slot, value)
    elif slot.thing and (rows := table_of(draft, slot.thing)):
        _set_in_row(rows, slot, value)
    elif draft.workspace.is_pack and (old := slot_at(draft.base, slot.key)):
        _correct(draft, slot, old, value)
    elif not slot.thing and slot.decl and draft.owns(slot.decl):
        _overwrite(draft, slot, value)
    elif draft.workspace.is_pack:
        _change(draft, slot, written(value, slot.type))
    else:
        raise Refused(f"{slot.key[1]} is declared together with others, so change it in the text.")


def change_blocks(draft: Draft, sort: str, subject: str) -> list[Line]:
    """The project's `change` blocks about that thing, kind or map; or about `state`, which has no subject."""

    def is_about(line: Line) -> bool:
        head = split(line.run)[0][1:]
        if sort == "game":
            return [item.key for item in head] == ["game" if subject else "state"]
        return len(head) in (1, 2) and head[-1].text.casefold() == subject.casefold()

    return [line for line in draft.top_lines() if line.starts("change") and is_about(line)]


def change_header(sort: str, subject: str) -> str:
    if sort == "game":
        return "change game" if subject else "change state"
    return f"change {as_name(sort)} {as_name(subject)}"


def add_change(draft: Draft, sort: str, subject: str, text: str) -> Line:
    """Adds lines to the subject's `change` block, which is made if need be, and gives that block."""
    for line in change_blocks(draft, sort, subject):
        draft.apply(add_line(line, text))
        return draft.now(line)
    return draft.declare(block(change_header(sort, subject), text), ERRATA_FILE, "errata")


def changed_values(draft: Draft) -> Iterator[Rows]:
    """The project's `change values` tables and sheets."""
    return (rows for _, rows, _ in tables_in(draft, "change values", _CHANGES))


def sheet_name(slot: Slot) -> dict[str, str]:
    """How a row of `change values` names it."""
    sort, subject, part = slot.key
    return {"name": "", "field": subject} if sort == "value" else {"name": subject, "field": part}


def changed_line(draft: Draft, key: Key) -> Line | None:
    lines = (field_in(each, key[2]) for each in change_blocks(draft, key[0], key[1]))
    return next(filter(None, lines), None) if key[0] not in (ROW, "value") else None


def _set_in_block(draft: Draft, own: Line, slot: Slot, value: Value) -> None:
    name, head = slot.key[2], split(own.run)[0]
    line = field_in(own, name)
    if name == "owner" and line is None:
        said = "" if value is None else f" of {as_name(value)}"
        draft.apply(splice(own.span.source, head[1].span.end, head[-1].span.end, said))
    elif line and _goes_without_saying(slot, value):
        draft.remove(line)
    else:
        draft.apply(set_field(own, name, written(value, slot.type)))


def _goes_without_saying(slot: Slot, value: Value) -> bool:
    """Only a value that was cleared: the line for a number or a choice is the author's record of it."""
    thing, field = slot.thing, slot.field
    if thing is None or field is None or thing.models or value not in ("", []):
        return False
    default = field.default_for(thing.kind)
    said = [line.run[0].span.text for line in default.line.block if line.run] if default else None
    return said == ['""'] if value == "" else default is None


def _set_in_row(rows: Rows, slot: Slot, value: Value) -> None:
    assert slot.thing is not None
    found, text = rows_for(rows, slot.thing), in_a_cell(value, slot.type, rows.is_sheet)
    if slot.key[2] == "copies":
        rows.remove(found[1:])
        found = found[:1]
    for row in found:
        rows.set(row, slot.key[2], text, keeps_marking=slot.type.tag is not Tag.TEXT)


def _correct(draft: Draft, slot: Slot, old: Slot, value: Value) -> None:
    """A change to the game, which is taken back if the value is the game's own again."""
    line, is_back = changed_line(draft, slot.key), value == old.value
    for rows in changed_values(draft):
        for row in (each for each in rows.find(**sheet_name(slot)) if rows.get(each, "value")):
            if is_back and not rows.is_sheet:
                rows.remove([row])
            else:
                rows.set(row, "value", "" if is_back else in_a_cell(value, slot.type, rows.is_sheet), False)
            return
    if slot.key[0] in (ROW, "value"):
        trail = trail_to(slot.decl.span) if slot.decl and draft.owns(slot.decl) else None
        if is_back and trail and not trail[0].rows:
            draft.remove(trail[-1])
        elif trail is not None:
            _overwrite(draft, slot, value)
        elif not is_back:
            _add_changed_row(draft, slot, old, value)
        return
    is_list = slot.type.held is not None and slot.type.element is not None and slot.key[0] != "kind"
    is_addition = (
        is_list and value[: len(old.value)] == old.value and not (slot.field and slot.field.is_routine)
    )
    if line and (is_back or is_addition):
        draft.remove(line)
    if is_addition:
        holder = f" of {as_name(slot.key[1])}" if slot.key[1] else ""
        for name in value[len(old.value) :]:
            is_own = draft.owns(draft.thing(name).decl)
            text = f"add {as_name(name)} to {slot.key[2]}{holder}"
            draft.declare(text, *(() if is_own else (ERRATA_FILE, "errata")))
    elif not is_back:
        was = written(old.value, old.type) if old.value is not None or old.type.optional else ""
        has_guard = (
            was and not line and (old.type.tag is not Tag.TEXT or 0 < len(old.value) <= _LONGEST_GUARD)
        )
        _change(draft, slot, written(value, slot.type) + (f", was {was}" if has_guard else ""))


def _change(draft: Draft, slot: Slot, said: str) -> None:
    sort, subject, part = slot.key
    if line := changed_line(draft, slot.key):
        draft.apply(set_field(trail_to(line.span)[0], part, said))
    else:
        add_change(draft, sort, subject, wrapped(f"{part}: {said}"))


def _add_changed_row(draft: Draft, slot: Slot, old: Slot, value: Value) -> None:
    cells = sheet_name(slot) | {
        "was": in_a_cell(old.value, old.type, False),
        "value": in_a_cell(value, slot.type, False),
    }
    for rows in changed_values(draft):
        if not rows.is_sheet:
            rows.append(cells)
            return
    draft.declare(block("change values", *table_rows([[*cells], [*cells.values()]])), ERRATA_FILE, "errata")


def _overwrite(draft: Draft, slot: Slot, value: Value) -> None:
    """In the very place where the project gives the old value."""
    assert slot.decl is not None
    span, said = slot.decl.span, written(value, slot.type)
    if slot.key[0] != ROW:
        draft.apply(replace(span_of(plain_value(slot.decl.line.block[0].run)), said))
    elif is_sheet(span.source.name):
        draft.apply(replace(span, in_a_cell(value, slot.type, True)))
    elif place := _cell_at(span):
        draft.apply(set_cell(*place, in_a_cell(value, slot.type, False)))
    else:
        draft.apply(replace(span, said))


def _cell_at(span: Span) -> tuple[Line, int, int] | None:
    for table in (line for line in trail_to(span) if line.rows):
        for number, row in enumerate(table.rows):
            for at, cell in enumerate(cells_in_row(row.span)):
                if (cell.start, cell.end) == (span.start, span.end):
                    return table, number, at
    return None


def _drop_amendments(draft: Draft, slot: Slot) -> None:
    """The new value is the whole list, so the project's own `add` and `remove` lines would count twice."""
    if slot.field and not slot.field.is_routine and slot.key[0] != "kind":
        amendments = slot.thing.amendments_to(slot.field) if slot.thing else slot.field.amendments
        lines = [trail_to(each.decl.span)[0] for each in amendments if draft.owns(each.decl)]
        for line in lines:
            # A thing also has the additions to what it is like.
            if not slot.thing or plain_value(line.run)[-1].text.casefold() == slot.thing.name.casefold():
                draft.remove(line)
