"""Declares tables: rows of things, or values that are looked up by key."""

from rulewright.dsl.accessors import name_in, plain_value, value_of, words_in
from rulewright.dsl.diagnostics import Mistake
from rulewright.dsl.tree import Item, Line, find, text_of, word_item

from .. import ir
from ..model import Cell, Decl, Field, Kind, RowChange, ThingDef
from ..model.types import NUMBER, Tag, Type
from ..stages.declarations import Declarations
from ..stages.signatures import Table, ValueDef
from .builder import Declarer
from .cells import DASHES, effect_in, marking_in, run_in, text_item
from .columns import Wanted, is_mapping, only_mapping, wanted_for
from .graphs import declare_link_row
from .routines import LINKING_WORDS, add_value, new_value, signature_in
from .rows import read_rows, rows_under
from .syntax import declaring, header_of, kind_named, type_in
from .thing_rows import ThingRow, copies_in, thing_rows
from .things import new_thing


def declare_thing_table(declared: Declarer, decl: Decl) -> None:
    header = header_of(decl, "from")
    kind = kind_named(declared, decl.unit, name_in(header.head[2:], decl.span, "a kind"))
    only_mapping(decl)
    wanted = wanted_for(kind)
    grid = read_rows(declared, header.decl, header.options, wanted)
    rows = rows_under(declared, header.decl, grid, wanted.required, wanted.optional, kind)
    if "name" not in wanted.required:
        for cells in rows:
            with declared.report.attempt():
                declare_link_row(declared, kind, cells)
        return
    for row in thing_rows(declared, rows):
        span = row.cells["name"].span
        decl = header.decl.inner(Line((text_item(span),), span))
        with declaring(declared, decl.line):
            _declare_row(declared, kind, decl, row)


def _declare_row(declared: Declarer, kind: Kind, decl: Decl, row: ThingRow) -> None:
    copies = sum(copies_in(declared, cells) for cells in (row.cells, *row.repeats))
    name, counted = decl.line.run[0].text, row.cells.get("copies", row.cells["name"])
    if not copies:
        declared.report.mentions[name] = (f"{name} has 0 copies here, so it is left out.", counted.span)
        return
    thing_def = new_thing(declared, kind, decl.line.run, decl)
    for heading, cell in row.cells.items():
        if heading not in ("name", "copies"):
            is_empty = not cell.span.text or (cell.span.text in DASHES and _starts_at_0(kind, heading))
            (thing_def.empty_cells if is_empty else thing_def.cells)[heading] = cell
    if row.repeats or (counted.span.text and "copies" in row.cells):
        span = counted.span if counted.span.text else decl.span
        marking = marking_in(span) if "copies" in row.cells else ()
        run = (Item("number", str(copies), "", span), *marking)
        thing_def.settings["copies"] = counted.decl.giving(run, span)


def _starts_at_0(kind: Kind, name: str) -> bool:
    """Then a dash means the same, whether it is read as "none" or as an empty cell."""
    field = kind.field(name)
    decl = field.default_for(kind) if field and field.type == NUMBER else None
    return decl is not None and [text_of(plain_value(line.run)) for line in decl.line.block] == ["0"]


def declare_lookup(declared: Declarer, decl: Decl) -> Table:
    header = header_of(decl, "from")
    decl, head = header.decl, header.head[1:]
    columns: dict[str, ValueDef] = {}
    keys: tuple[ir.Local, ...] = ()
    for line in (line for line in decl.line.block if not is_mapping(line)):
        name = words_in(line.run, line.span, "a column")
        result = type_in(declared, decl.unit, value_of(line), line.span)
        joining = () if head and head[0].key in LINKING_WORDS else (word_item("of", line.span),)
        spellings, keys = signature_in(declared, decl, (*line.run, *joining, *head))
        written = f"{name} {'of ' * len(joining)}{text_of(head)}"
        columns[name] = add_value(
            declared, *new_value(declared, decl.inner(line), written, spellings, keys, result)
        )
        columns[name].from_table = True
    if not keys or any(key.type.tag not in (Tag.NUMBER, Tag.THING, Tag.TEXT, Tag.TRUTH) for key in keys):
        hint = "Write `table (spell: Spell) at level (level: number):`, then a line such as `cost: number`."
        raise Mistake("table", "A table needs keys that are numbers or things, and columns.", decl.span, hint)
    names = [key.name.casefold() for key in keys]
    grid = read_rows(declared, decl, header.options, Wanted([*names, *columns], []))
    rows = rows_under(declared, decl, grid, [*names, *columns], [])
    own = [
        RowChange([row[name] for name in names], {name: (row[name], None) for name in columns}, True)
        for row in rows
    ]
    return Table(decl, keys, columns, own)


def own_setting(declared: Declarations, thing_def: ThingDef, field: Field) -> Decl | None:
    """What the thing itself gives the field, on a line or in a table's cell."""
    if field.name not in thing_def.settings and field.name in thing_def.cells:
        return setting_for(declared, thing_def.cells[field.name], field.type, computed=field.is_routine)
    return thing_def.settings.get(field.name)


def setting_for(
    declared: Declarations, cell: Cell, of: Type | None, bracketed: bool = False, computed: bool = False
) -> Decl:
    """A cell as a `field: value` line. In a cell, text and names need no quotes, nor lists brackets."""
    span = cell.span
    if of and of.tag is Tag.EFFECT:
        lines = effect_in(span)
        return cell.decl.inner(Line(lines[0].run if lines else (), span, True, lines))
    run = run_in(declared, cell, of, computed)
    if bracketed and of is not None and of.tag is Tag.LIST and find(run, ",") > 0:
        run = (Item("[", "", "", span, run),)
    return cell.decl.giving(run, span)
