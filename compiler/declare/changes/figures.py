"""Changes that name a table's cell as the thing's card does: `attack at level 1: 2, was 3`."""

from attrs import frozen

from rulewright.dsl.accessors import plain_value, value_of
from rulewright.dsl.diagnostics import Mistake, Suggestion, suggestion
from rulewright.dsl.source import Span
from rulewright.dsl.tree import Run, flatten, keys_of, span_of, text_of

from ...model import Cell, Decl, RowChange, ThingDef
from ..builder import Declarer
from ..cells import cell_text
from ..routines import LINKING_WORDS
from ..syntax import marked
from .holders import SETTINGS, Holder, current_setting
from .keyed import Column, Figure, columns_about, listed, wordings


@frozen
class Request:
    """`words` name the figure, and perhaps its row; they stand `at` that place."""

    thing_def: ThingDef
    words: list[str]
    at: Span
    new: Cell
    was: Cell | None
    in_sheet: bool = False


def change_figure_on_line(
    declared: Declarer, holder: Holder, head: Run, row: Run, new: Decl, was: Run
) -> str | None:
    """As `change_figure`, for a line under `change`. `row` is what its header says after the name."""
    name: str | None = ""
    if isinstance(holder, ThingDef) and len(new.line.block) == 1 and new.line.block[0].run:
        is_formula = any(each.is_read_by(new) for each in columns_about(declared, holder.kind, new.unit))
        if not is_formula and not new.line.block[0].opens:
            words = [item.text.casefold() for item in flatten(head + row) if not item.items]
            value = Cell(marked(new), span_of(plain_value(value_of(new.line))))
            old = Cell(new, span_of(was)) if was else None
            name = change_figure(declared, Request(holder, words, span_of(head), value, old))
    if row and name is not None:
        hint = "Change this in a block whose first line stops at the name."
        raise Mistake("change", f"No table gives `{keys_of(head)} {text_of(row)}`.", span_of(row), hint)
    return name


def change_figure(declared: Declarer, request: Request) -> str | None:
    """Gives None if it has changed a table's cell. Otherwise a field is to be set: the one that it names,
    which holds the figure for a thing that has no row, or for "" the one that was asked for."""
    thing_def, said = request.thing_def, " ".join(request.words)
    is_field = thing_def.kind.field(said) is not None
    if is_field and declared.as_released:
        return ""
    found = [
        (column, name, column.figures(declared, thing_def, before=request.new.decl.unit))
        for column in columns_about(declared, thing_def.kind, request.new.decl.unit)
        for name in _names_of(declared, thing_def, column, is_field)
        if (name == said if is_field else f" {name} " in f" {said} ")
    ]
    for column, name, figures in sorted(found, key=lambda each: -len(each[1])):
        rest = _keys_among(request, column, name)
        if figures and len(rest) in (0, len(column.table.keys) - 1):
            figure = _picked(request, column, figures, rest)
            cells = {column.name: (request.new, request.was)}
            column.table.changes.append(RowChange(figure.keys, cells, adds=False))
            return None
    return "" if is_field or said in (*SETTINGS, "map", "legend") else _field_meant(declared, request, said)


def _field_meant(declared: Declarer, request: Request, said: str) -> str:
    """A boss or a hero has no row, but its card prints the same word for what it keeps in a field."""
    thing_def = request.thing_def
    holders = {
        column.name: field
        for field in thing_def.kind.all_fields()
        if field.kind and "computed" in field.flags
        for kind in field.kind.family()
        if (formula := field.default_for(kind))
        for column in columns_about(declared, kind, request.new.decl.unit)
        if column.is_all_of(formula)
    }
    for name, field in holders.items():
        if f" {name} " in f" {said} ":
            formula = current_setting(declared, thing_def, field.name)
            columns = columns_about(declared, thing_def.kind, request.new.decl.unit)
            if formula and any(column.is_all_of(formula) for column in columns):
                message = f"The table has no row for {thing_def.name}."
                raise Mistake("unknown", message, request.at, "A new row goes under `add to table`.")
            if name != said:
                hint = f"Write `{name}: {request.new.span.text}`."
                raise Mistake("change", f"{thing_def.name} has only one `{name}`.", request.at, hint)
            return field.name
    names = [*holders, *(field.name for field in thing_def.kind.all_fields())]
    longer = [Suggestion(said, name) for name in names if said in name.split()]
    close = suggestion(said, names) or (longer[0] if len(longer) == 1 else None)
    if close and said.split()[0] not in declared.broken_words:
        raise Mistake("unknown", f"{thing_def.kind.name} has no field `{said}`.", request.at, close)
    return ""


def _names_of(declared: Declarer, thing_def: ThingDef, column: Column, only_fields: bool) -> list[str]:
    """The column's own, and those of the fields that only look it up."""
    formulas = (
        (each.name, current_setting(declared, thing_def, each.name))
        for each in thing_def.kind.all_fields()
        if each.is_routine
    )
    fields = [name for name, formula in formulas if formula and column.is_all_of(formula)]
    return fields if only_fields else [column.name, *fields]


def _keys_among(request: Request, column: Column, name: str) -> tuple[str, ...]:
    fillers = {*name.split(), *LINKING_WORDS, request.thing_def.name.casefold()}
    fillers |= {item.key for item in flatten(column.head) if item.sort == "word"}
    return tuple(word for word in request.words if word not in fillers)


def _picked(request: Request, column: Column, figures: list[Figure], keys: tuple[str, ...]) -> Figure:
    """The row that is named; failing that the only one, or the only one that `was` fits."""
    was = request.was and cell_text(request.was.span).casefold()
    if keys:
        fitting = [each for each in figures if column.other_keys(each.keys) == keys]
    else:
        fitting = [
            each for each in figures if len(figures) == 1 or cell_text(each.cell.span).casefold() == was
        ]
    if len(fitting) == 1:
        return fitting[0]
    offered, new = fitting or figures, request.new.span.text
    hint = f"Write a line for each that changes:\n{wordings(column, offered, new)}"
    if request.in_sheet:
        names = ", ".join(f"`{' / '.join(key.span.text for key in each.keys)}`" for each in offered)
        hint = f"Write `{column.name}` under `field`, and under `name` one of: {names}."
    message = f"`{column.name}` of {request.thing_def.name} is {listed(column, figures)}. Which one changes?"
    raise Mistake("change", message, request.at, hint, [("The table has it here.", offered[0].cell.span)])
