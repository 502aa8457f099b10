"""A field that is worked out from a card's table can't be given a value that the table contradicts."""

from functools import cache

from rulewright.dsl.diagnostics import Mistake
from rulewright.dsl.parser import as_name
from rulewright.dsl.tree import Run, find, flatten, text_of

from ...model import Decl, Field, Kind, ThingDef, Unit, types
from ..builder import Declarer
from .guards import written
from .holders import current_setting
from .keyed import Column, columns_about, wordings


def refuse_bypass(
    declared: Declarer, holder: ThingDef | Kind, field: Field, old: Decl | None, new: Decl, was: Run
) -> None:
    """The table is a keyed one, or a list of numbers that the thing holds."""
    if old is None or "computed" not in field.flags or declared.as_released:
        return
    kind = holder.kind if isinstance(holder, ThingDef) else holder
    for column in columns_about(declared, kind, new.unit):
        if column.is_read_by(old) and not column.is_read_by(new):
            _refuse_for_column(declared, holder, field, column, new)
    for source in kind.all_fields():
        if source.type == types.list_of(types.NUMBER) and _reads(old, source) and not _reads(new, source):
            message = f"`{field.name}` of {holder.name} is worked out from its `{source.name}`."
            hint = f"{_list_wording(declared, holder, source, new, was)}\n{_as_a_rule(holder, field, new)}"
            raise Mistake("change", message, new.span, hint, [("It is worked out here.", old.span)])


def check_figures(declared: Declarer) -> None:
    """A pack's thing takes each figure from the table or from a field of its own, and never from both."""
    if declared.as_released or not declared.tables:
        return

    @cache
    def columns(kind: Kind, unit: Unit) -> list[tuple[Column, list[Field]]]:
        """Each with the computed fields that read it."""
        formulas = [(each, each.default_for(kind)) for each in kind.all_fields() if "computed" in each.flags]
        return [
            (column, [field for field, formula in formulas if formula and column.is_read_by(formula)])
            for column in columns_about(declared, kind, unit)
        ]

    for thing_def in declared.things_of("Thing"):
        for column, readers in columns(thing_def.kind, thing_def.decl.unit):
            with declared.report.attempt():
                _check_figure(declared, thing_def, column, readers)


def _check_figure(declared: Declarer, thing_def: ThingDef, column: Column, readers: list[Field]) -> None:
    if column.name in thing_def.settings and thing_def.kind.field(column.name) is None:
        head = text_of(column.head)
        hint = (
            f"Give {thing_def.name} its rows under `add to table {head}:`, with the headings of that table."
        )
        also = [("The table is here.", column.table.decl.span)]
        span = thing_def.settings.pop(column.name).span
        raise Mistake(
            "table", f"A table gives each {thing_def.kind.name} its `{column.name}`.", span, hint, also
        )
    for field in readers:
        own = current_setting(declared, thing_def, field.name)
        if own is None or own is field.default_for(thing_def.kind) or column.is_read_by(own):
            continue
        for figure in column.figures(declared, thing_def):
            if "pack" in (own.unit.sort, figure.cell.decl.unit.sort):
                message = f"This is never used, since {thing_def.name} has a `{field.name}` of its own."
                hint = f"Give it either rows in the table or a `{field.name}`, and not both."
                raise Mistake("table", message, figure.cell.span, hint, [("It is here.", own.span)])


def _refuse_for_column(
    declared: Declarer, holder: ThingDef | Kind, field: Field, column: Column, new: Decl
) -> None:
    thing_defs = [holder] if isinstance(holder, ThingDef) else holder.all_thing_defs()
    figures = next(filter(None, (column.figures(declared, each) for each in thing_defs)), None)
    if figures is None:
        return
    message = f"`{field.name}` of {holder.name} is worked out from `{column.name}` in a table."
    hint = f"Change its rows, under `change table {text_of(column.head)}:`."
    if isinstance(holder, ThingDef):
        hint = f"Write a line for each that changes:\n{wordings(column, figures, '...')}"
    also = [("The table has it here.", figures[0].cell.span)]
    raise Mistake("change", message, new.span, f"{hint}\n{_as_a_rule(holder, field, new)}", also)


def _reads(formula: Decl, source: Field) -> bool:
    runs = (tuple(flatten(line.run)) for inner in formula.line.block for line in inner.walk())
    return any(find(run, f"this . {source.name}") >= 0 for run in runs)


def _list_wording(declared: Declarer, holder: ThingDef | Kind, source: Field, new: Decl, was: Run) -> str:
    given = current_setting(declared, holder, source.name) if isinstance(holder, ThingDef) else None
    if given is None:
        return f"Change `{source.name}` instead."
    items = [item.strip() for item in written(given).strip("[]").split(",")]
    changed = [written(new) if item == text_of(was) else item for item in items]
    said = ", ".join(changed) if items.count(text_of(was)) == 1 else "..."
    return f"Write `{source.name}: {said}, was {', '.join(items)}`."


def _as_a_rule(holder: ThingDef | Kind, field: Field, new: Decl) -> str:
    subject = as_name(holder.name) if isinstance(holder, ThingDef) else f"(one: {as_name(holder.name)})"
    value = written(new) if new.line.has_one_value else "..."
    return f"To overrule them all, put `change {subject}.{field.name}: set it to {value}` under a `rule`."
