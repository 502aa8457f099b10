"""Tables: rows of things, or values looked up by key."""

import re

from rulewright.dsl.diagnostics import Mistake
from rulewright.dsl.parser import parse_fragment
from rulewright.dsl.source import Span
from rulewright.dsl.tree import Item, Line, Run, find, text_of

from .. import ir
from ..model import Cell, Decl, Design, Field, Program, RowChange, Table, Value
from ..types import NUMBER, TRUTH, Type
from .routines import LINKING_WORDS, add_value, signature_in
from .rows import cell_text, read_rows, rows_under
from .syntax import (
    declaring,
    header_of,
    kind_named,
    look_up,
    name_in,
    type_in,
    value_of,
    words_in,
)
from .things import new_design

# How spreadsheets save a ticked and an empty box.
_TRUTHS = {"true": "yes", "false": "no"}


def declare_thing_table(program: Program, decl: Decl) -> None:
    header = header_of(decl, "from")
    kind = kind_named(program, decl.unit, name_in(header.head[2:], decl.span, "a kind"))
    if decl.line.block:
        raise Mistake("table", "A table of things holds only rows.", decl.line.block[0].span)
    fields = [field.name for field in kind.all_fields()]
    grid = read_rows(program, header.decl, header.options)
    for cells in rows_under(program, header.decl, grid, ["name"], [*fields, "copies"]):
        span = cells.pop("name").span
        row = header.decl.inner(Line((Item("text", cell_text(span), "", span),), span))
        with declaring(program, row.line):
            design = new_design(program, kind, row.line.run, row)
            design.cells = {name: cell for name, cell in cells.items() if cell.span.text}
            if "copies" in design.cells:
                design.settings["copies"] = setting_for(program, design.cells.pop("copies"), NUMBER)


def declare_lookup(program: Program, decl: Decl) -> Table:
    header = header_of(decl, "from")
    decl, head = header.decl, header.head[1:]
    columns: dict[str, Value] = {}
    keys: tuple[ir.Local, ...] = ()
    for line in decl.line.block:
        name = words_in(line.run, line.span, "a column")
        result = type_in(program, decl.unit, value_of(line), line.span)
        joining = () if head and head[0].key in LINKING_WORDS else (Item("word", "of", "of", line.span),)
        spellings, keys = signature_in(program, decl, (*line.run, *joining, *head))
        written = f"{name} {'of ' * len(joining)}{text_of(head)}"
        columns[name] = add_value(program, decl.inner(line), written, spellings, keys, result)
        columns[name].from_table = True
    if not keys or any(key.type.tag not in ("number", "thing", "text", "truth") for key in keys):
        hint = "Write `table (spell: Spell) at level (level: number):`, then a line such as `cost: number`."
        raise Mistake("table", "A table needs keys that are numbers or things, and columns.", decl.span, hint)
    names = [key.name.casefold() for key in keys]
    rows = rows_under(program, decl, read_rows(program, decl, header.options), [*names, *columns], [])
    own = [
        RowChange([row[name] for name in names], {name: (row[name], None) for name in columns}, True)
        for row in rows
    ]
    return Table(decl, keys, columns, own)


def own_setting(program: Program, design: Design, field: Field) -> Decl | None:
    """What the thing itself gives the field, on a line or in a table's cell."""
    if field.name not in design.settings and field.name in design.cells:
        return setting_for(program, design.cells[field.name], field.type)
    return design.settings.get(field.name)


def setting_for(program: Program, cell: Cell, of: Type | None, bracketed: bool = False) -> Decl:
    """A cell as a `field: value` line. In a cell, text and names need no quotes, nor lists brackets."""
    span = _whole_number(cell.span) if of == NUMBER else cell.span
    holds_things = of is not None and "thing" in (of.tag, (of.element or of).tag)
    if of is not None and (
        of.tag == "text" or (holds_things and look_up(program, cell.decl.unit, cell_text(span)))
    ):
        run: Run = (Item("text", cell_text(span), "", span),)
    elif of == TRUTH and span.text.casefold() in _TRUTHS:
        run = (Item("word", _TRUTHS[span.text.casefold()], _TRUTHS[span.text.casefold()], span),)
    else:
        run = parse_fragment(span)
    if bracketed and of is not None and of.tag == "list" and find(run, ",") > 0:
        run = (Item("[", "", "", span, run),)
    return cell.decl.inner(Line(run, span, True, (Line(run, span),)))


def _whole_number(cell: Span) -> Span:
    """Spreadsheets save 4 as 4.0 or 4,00. Three digits after the mark could be thousands."""
    if cell.text.isdigit():
        return cell
    if whole := re.fullmatch(r"([-−]?\d+)[.,](?:0|00|0{4,})", cell.text):
        return cell.part(*whole.span(1))
    if re.fullmatch(r"\(\d+\)|\d+[-/]\d+(?:[-/]\d+)?|[-−]?\d[\d., ']*[., ']\d+(?:[eE][-+]?\d+)?", cell.text):
        hint = "Write a whole number in plain digits, with `-` in front if it is below 0."
        raise Mistake("number", f"I can't be sure what number `{cell.text}` is.", cell, hint)
    return cell
