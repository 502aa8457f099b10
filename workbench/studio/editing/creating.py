"""What any new thing needs, blank or a copy: a name, a first line, and its rows of the keyed tables."""

from collections.abc import Mapping, Sequence

from rulewright.compiler.api.rules import (
    Field,
    Kind,
    Tag,
    ThingDef,
    block_text,
    worded,
)
from rulewright.dsl.edits import field_in
from rulewright.dsl.parser import as_name
from rulewright.dsl.printing import block
from rulewright.dsl.table_edits import table_rows
from rulewright.dsl.tree import split, text_of

from ...lsp.rename_edits import checked_name
from ...session.errors import Refused
from .draft import Draft
from .slots import setting_of
from .starters import starter_fields
from .tables import keyed_rows
from .values import literal_in, written

# Fewer things might have 1, 2, 3 by chance, as their levels.
_FEWEST_IN_A_SERIES = 6


def free_name(draft: Draft, typed: str) -> str:
    name = checked_name(draft.declared.game_def, typed)
    if draft.declared.folded_names.get(name.casefold()):
        raise Refused(f"There is already something called “{name}”. Choose another name.")
    return name


def declaration(kind: Kind, name: str, owner: str, lines: Sequence[str] = ()) -> str:
    header = f"{as_name(kind.name.lower())} {as_name(name)}" + (f" of {as_name(owner)}" if owner else "")
    return block(header, *lines) if lines else header


def only_for_packs(draft: Draft, kind: Kind, model: ThingDef | None) -> dict[str, str]:
    """The lines that a starter's thing has and none of the game's does, such as whose place it takes."""
    program, lines = draft.program, {}
    others = [each for each in kind.thing_defs if not draft.owns(each.decl)]
    for name, line in starter_fields(draft.workspace.game, kind).items() if draft.workspace.is_pack else ():
        field = kind.field(name)
        if field and field.type.tag in (Tag.NUMBER, Tag.THING) and not field.is_routine and others:
            value = literal_in(program, line.block, field.type)
            if value is not None and not any(setting_of(program, each, field) for each in others):
                value = model.name if model and field.type.kind is kind else value
                lines[name] = f"{name}: {written(value, field.type)}"
    return lines


def next_serial(draft: Draft, field: Field) -> int:
    """Where the field numbers its things from 1, the number for one more; otherwise 0."""
    things = field.kind.all_thing_defs() if field.kind else []
    if field.type.tag is not Tag.NUMBER or field.is_routine or len(things) < _FEWEST_IN_A_SERIES:
        return 0
    numbers = sorted(draft.program.starts.of(field, each.number) or 0 for each in things)
    return len(numbers) + 1 if numbers == [*range(1, len(numbers) + 1)] else 0


def board_line(thing: ThingDef) -> list[str]:
    lines = (field_in(each.decl.line, "board") for each in (thing, *reversed(thing.models)))
    return [block_text((line,)) for line in lines if line][:1]


def copy_rows(draft: Draft, model: ThingDef, names: Mapping[str, str]) -> None:
    """Its rows of the keyed tables, such as its figures at each level."""
    declared = draft.declared
    for table in declared.tables:
        subject = next((at for at, key in enumerate(table.keys) if key.type.kind in model.kind.lineage), None)
        rows = [[*(key.name for key in table.keys), *table.columns]]
        for keys, cells in draft.program.starts.rows.get(table, {}).items():
            if subject is not None and keys[subject] == model.number:
                row = [worded(declared, key, of.type) for key, of in zip(keys, table.keys, strict=True)]
                row[subject] = names[model.name]
                results = [(name, each.routine.result) for name, each in table.columns.items()]
                rows.append(row + [worded(declared, cells[name][1], of) for name, of in results if of])
        if rows[1:] and draft.workspace.is_pack:
            draft.declare(block(f"add to {text_of(split(table.decl.line.run)[0])}", *table_rows(rows)))
        elif rows[1:]:
            own = keyed_rows(draft, table)
            for row in rows[1:] if own else ():
                own[0].append(dict(zip(map(str.casefold, rows[0]), row, strict=True)))
