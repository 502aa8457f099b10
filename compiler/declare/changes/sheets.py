"""Changes given as rows, inline or in a sheet."""

import re
from collections.abc import Iterator

from attrs import evolve

from rulewright.dsl.accessors import value_of
from rulewright.dsl.diagnostics import Mistake, suggestion
from rulewright.dsl.sheets import stripped
from rulewright.dsl.source import Span
from rulewright.dsl.tree import Run, spelling_of, split, text_of

from ...model import Cell, Cells, Decl, Kind, RowChange, ThingDef, Unit
from ...model.types import NUMBER, Tag, Type
from ...stages.signatures import Table, ValueDef
from ..builder import Declarer
from ..cells import cell_text, text_item
from ..columns import is_mapping
from ..rows import read_rows, rows_under
from ..syntax import header_of, look_up, needs_unit, unknown_name
from ..tables import setting_for
from .blocks import replace_body
from .fields import set_field
from .figures import Request, change_figure
from .guards import cell_without_guard, guard_spelling
from .holders import current_setting, field_called


def change_table(declared: Declarer, decl: Decl) -> None:
    """A blank cell changes nothing."""
    header = header_of(decl, "from")
    decl, adds = header.decl, decl.line.starts("add")
    head = header.head[3 if adds else 2 :]
    if not all(map(is_mapping, decl.line.block)):
        message = "Only rows go here: the columns are already declared."
        raise Mistake("table", message, decl.line.block[0].span)
    grid = read_rows(declared, decl, header.options)
    if len(head) != 2 or head[0].key != "of":
        _change_keyed_rows(declared, decl, head, grid, adds)
    elif adds:
        hint = f"Write `table {text_of(head)}:`."
        raise Mistake("change", "New things go in a table of their own.", decl.span, hint)
    else:
        hint = "For one thing, write `change`, its kind and its name. For many, `change values:`."
        raise Mistake("change", "Things are changed by name, wherever they were declared.", decl.span, hint)


def _change_keyed_rows(declared: Declarer, decl: Decl, head: Run, grid: list[list[Span]], adds: bool) -> None:
    headings = {cell.text.casefold().partition(",")[0] for row in grid for cell in row}
    table = _table(declared, decl, head, headings)
    keys, columns = [key.name.casefold() for key in table.keys], list(table.columns)
    for cells in rows_under(declared, decl, grid, keys + columns if adds else keys, columns):
        named = [cells.pop(key) for key in keys]
        parted = {name: cell_without_guard(cell) for name, cell in cells.items() if adds or cell.span.text}
        table.changes.append(RowChange(named, parted, adds))


def change_values(declared: Declarer, decl: Decl) -> None:
    """One value a row, of any thing, kind, table or the game. A row with no `value` changes nothing."""
    header = header_of(decl, "from")
    if len(header.head) != 2 or not all(map(is_mapping, decl.line.block)):
        raise Mistake("change", "This takes only rows.", decl.span, 'Write `change values, from "mine.csv"`.')
    grid = read_rows(declared, header.decl, header.options)
    rows = rows_under(declared, header.decl, grid, ["name", "field", "value"], ["was", "notes"])
    kept = [] if declared.as_released else list(_left_blank(declared, rows))
    for cells in rows:
        if cells["value"].span.text:
            with declared.report.attempt():
                _change_value(declared, cells)
    for thing_def, field, old in kept:
        if current_setting(declared, thing_def, field) in declared.replaced.keys() - {old}:
            thing_def.settings[field] = old


def _left_blank(declared: Declarer, rows: list[Cells]) -> Iterator[tuple[ThingDef, str, Decl]]:
    """What each such row says now. It must not follow a row for what its thing is like, or for its kind."""
    named = [
        (cells, look_up(declared, cells["name"].decl.unit, cell_text(cells["name"].span))) for cells in rows
    ]
    filled = {(thing_def, _field_in(cells)) for cells, thing_def in named if cells["value"].span.text}
    for cells, thing_def in named:
        field = _field_in(cells)
        if isinstance(thing_def, ThingDef) and (thing_def, field) not in filled:
            if old := current_setting(declared, thing_def, field) or _unsaid(
                declared, thing_def, field, cells
            ):
                yield thing_def, field, old


def _unsaid(declared: Declarer, thing_def: ThingDef, name: str, cells: Cells) -> Decl | None:
    field = thing_def.kind.field(name)
    if "was" not in cells or not cells["was"].span.text or not (field or name == "copies"):
        return None
    return setting_for(declared, cells["was"], field.type if field else NUMBER)


def _field_in(cells: Cells) -> str:
    return " ".join(word for word in cell_text(cells["field"].span).casefold().split() if word != "the")


def _change_value(declared: Declarer, cells: Cells) -> None:
    """The row may mean, in this order: a thing's or kind's field, a table's cell, a value, a state field."""
    name, new = cells["name"], cells["value"]
    field = _field_in(cells)
    was = cells["was"] if "was" in cells and cells["was"].span.text else None
    unit = new.decl.unit
    if not field:
        raise Mistake("missing", "This row doesn't say which field it changes.", cells["field"].span)
    named = look_up(declared, unit, cell_text(name.span))
    holder = named if isinstance(named, ThingDef | Kind) else None
    kind = holder.kind if isinstance(holder, ThingDef) else holder
    is_own_field = kind is not None and (field == "copies" or kind.field(field) is not None)
    keys = _keys_in(name)
    if not is_own_field and (table := _table_with(declared, unit, field, keys)):
        table.changes.append(RowChange(keys, {field: (new, was)}, adds=False))
    elif not name.span.text and (value := _plain_value_called(declared, unit, field)):
        if was:
            expected = _run(declared, was, value.routine.result, computed=True)
            guard_spelling(declared, value.body_decl, unit, expected, f"`{field}`")
        replace_body(
            declared, value, setting_for(declared, new, value.routine.result, bracketed=True, computed=True)
        )
    elif name.span.text and holder is None:
        raise unknown_name(declared, unit, text_item(name.span), "thing, kind or table row")
    else:
        if isinstance(holder, ThingDef):
            meant = change_figure(
                declared, Request(holder, field.split(), cells["field"].span, new, was, True)
            )
            if meant is None:
                return
            field = meant or field
        is_copies = field == "copies" and isinstance(holder, ThingDef)
        found = None if is_copies else field_called(declared, kind, field, unit, cells["field"].span)
        of, computed = (found.type, found.is_routine) if found else (NUMBER, False)
        guard = _run(declared, was, of, computed) if was else ()
        set_field(declared, holder, field, setting_for(declared, new, of, computed=computed), guard)


def _table_with(declared: Declarer, unit: Unit, column: str, keys: list[Cell]) -> Table | None:
    seen = (table for table in declared.tables if table.decl.unit in unit.sees)
    return next(
        (table for table in seen if column in table.columns and _could_key(declared, table, keys)), None
    )


def _plain_value_called(declared: Declarer, unit: Unit, name: str) -> ValueDef | None:
    seen = (value for value in declared.values if value.decl.unit in unit.sees)
    return next((value for value in seen if value.name == name and not value.routine.params), None)


def _keys_in(name: Cell) -> list[Cell]:
    """The keys of a table's row, as in `Goblin / 2`."""
    parts = re.finditer(r"(?:^|(?<=/))[^/]*", name.span.text) if name.span.text else ()
    return [evolve(name, span=stripped(name.span, *part.span())) for part in parts]


def _could_key(declared: Declarer, table: Table, keys: list[Cell]) -> bool:
    if len(keys) != len(table.keys):
        return False
    for key, cell in zip(table.keys, keys, strict=True):
        named = look_up(declared, cell.decl.unit, cell_text(cell.span))
        if isinstance(named, ThingDef) and not (key.type.tag is Tag.THING and named.kind.is_a(key.type.of)):
            return False
    return True


def _run(declared: Declarer, cell: Cell, of: Type | None, computed: bool) -> Run:
    return value_of(setting_for(declared, cell, of, computed=computed).line)


def _table(declared: Declarer, decl: Decl, head: Run, headings: set[str]) -> Table:
    """Tables with one header are told apart by their columns."""
    heads = {table: split(table.decl.line.run)[0][1:] for table in declared.tables}
    same = [table for table, run in heads.items() if spelling_of(run) == spelling_of(head)]
    if not same:
        close = suggestion(text_of(head), map(text_of, heads.values()))
        hint = close or "Copy the table's first line from the game, up to the first comma."
        raise Mistake("unknown", f"There is no table `{text_of(head)}`.", decl.span, hint)
    table = max(
        same, key=lambda each: (len(headings & each.columns.keys()), each.decl.unit in decl.unit.sees)
    )
    if table.decl.unit not in decl.unit.sees:
        raise needs_unit(decl.span, text_of(head), table.decl.unit)
    return table
