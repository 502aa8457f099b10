"""Renames and deletes the project's own things, with the lines that name them."""

from attrs import evolve

from rulewright.compiler.api.rules import ThingDef, analyse
from rulewright.dsl.drawings import read_drawing
from rulewright.dsl.grids import BLANK, Grid
from rulewright.dsl.map_edits import redraw
from rulewright.dsl.tree import Line, flatten, split, symbol_of

from ...lsp.index import Index
from ...lsp.rename_edits import Target, edits_for
from ...session.errors import Refused
from .creating import free_name
from .draft import Draft, trail_to
from .forms import named
from .setting import change_blocks, set_value
from .slots import slot_at, slot_of, slots_of
from .tables import keyed_rows, rows_for, table_of


def rename(draft: Draft, thing: ThingDef, typed: str) -> str:
    _require_own(draft, thing)
    name = typed.strip() if typed.strip().casefold() == thing.name.casefold() else free_name(draft, typed)
    sources = draft.workspace.sources
    own = {file for file in sources.files() if draft.workspace.name_of(file.path)}
    program = analyse(sources, with_examples=True, keep_readings=True, only=own)
    meaning = program.declared.names[thing.name]
    uses = [use for use in Index(program).uses_of(meaning) if draft.file_of(use.span)]
    draft.apply(sorted({edit for use in uses for edit in edits_for(Target(meaning, thing.name), name, use)}))
    draft.require_sound("With that name there would be a mistake.")
    return name


def delete(draft: Draft, thing: ThingDef) -> None:
    """With what it owns. It is taken off maps and out of lists; a rule that names it stops the deletion."""
    _require_own(draft, thing)
    program, everything = draft.program, named(draft, draft.declared.thing_defs)
    owners = {each: slot.value for each in everything if (slot := slot_of(program, each, "owner"))}
    doomed = [
        thing,
        *(each for each, owner in owners.items() if owner == thing.name and draft.owns(each.decl)),
    ]
    names = {each.name for each in doomed}
    slots = [
        slot
        for each in everything
        if each not in doomed and _may_name(draft, each)
        for slot in slots_of(program, each)
    ]
    state = (slot_at(program, ("game", "", each.name)) for each in draft.declared.fields if not each.kind)
    for slot in (*slots, *filter(None, state)):
        if slot.is_given and slot.type.held and slot.type.element and names & {*slot.value}:
            set_value(draft, slot, [each for each in slot.value if each not in names])
    for each in doomed:
        remove_declaration(draft, each)
    for line in [line for line in draft.top_lines() if _names(line, names)]:
        if line.starts("example"):
            draft.remove(line)
        else:
            _take_off_maps(draft, line, names)
    draft.require_sound(f"“{thing.name}” is still used. Take it out of these places first.")


def _may_name(draft: Draft, thing: ThingDef) -> bool:
    decls = (thing.decl, *thing.settings.values(), *(each.decl for each in thing.amendments))
    return any(map(draft.owns, decls))


def _require_own(draft: Draft, thing: ThingDef) -> None:
    if not draft.owns(thing.decl):
        raise Refused(f"“{thing.name}” belongs to the game, so it keeps its name and its place.")


def remove_declaration(draft: Draft, thing: ThingDef) -> None:
    for table in draft.declared.tables:
        for key in (each for each in table.keys if each.type.kind in thing.kind.lineage):
            for rows in keyed_rows(draft, table):
                rows.remove(rows.find(**{key.name.casefold(): thing.name}))
    for line in change_blocks(draft, thing.kind.name.lower(), thing.name):
        draft.remove(line)
    if own := draft.block_of(thing):
        draft.remove(own)
    elif table_rows := table_of(draft, thing):
        table_rows.remove(rows_for(table_rows, thing))
    else:
        raise Refused(f"“{thing.name}” is declared together with others, so delete it in the text.")


def _names(line: Line, names: set[str]) -> bool:
    return any(item.text in names for each in line.walk() for item in flatten(each.run))


def _take_off_maps(draft: Draft, top: Line, names: set[str]) -> None:
    """A legend's entry that only places the thing goes, with its symbol and the lines that set it up."""
    legends = [each for each in (top, *top.block) if each.starts("legend")]
    entries = [line for each in legends for line in each.block if line.has_one_value and _names(line, names)]
    symbols = {symbol_of(part[0]) for entry in entries for part in split(entry.run)}
    holders = list(draft.top_lines()) if top in legends else [top]
    for line in [each for holder in holders for each in holder.walk()] if symbols else []:
        if line.rows and not any(map(trail_to(line.span)[0].starts, ("table", "add", "change values"))):
            grid = Grid.of(read_drawing(draft.now(line)))
            spaces = {at: BLANK if each in symbols else each for at, each in grid.spaces.items()}
            draft.apply(redraw(draft.now(line), evolve(grid, spaces=spaces)))
        elif line.starts("space") and line.has_one_value and symbol_of(line.block[0].run[0]) in symbols:
            draft.remove(line)
    for entry in entries:
        draft.remove(entry)
    if entries:
        for line in [each for field in top.block if field not in legends for each in field.block]:
            if line.run and line.run[0].text in names and not line.opens:
                draft.remove(line)
