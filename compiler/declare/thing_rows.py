"""Which rows of a table are things, and how many copies each has."""

import re
from collections import Counter

from attrs import define, evolve

from rulewright.dsl import limits
from rulewright.dsl.accessors import number_in, plain_value
from rulewright.dsl.diagnostics import Mistake
from rulewright.dsl.parser import quoted
from rulewright.dsl.sheets import SheetCell
from rulewright.dsl.source import Span

from ..model import Cells
from ..model.types import NUMBER
from .builder import Declarer
from .cells import check_result, run_in, truth_in, whole_number

_TOTAL = re.compile(
    r"(?:(?:grand|sub|deck|card)[- ]?)?totals?(?: (?:count|copies|qty))?[ :=(\d]*(?:cards)?[).:]?",
    re.IGNORECASE,
)
_SUMMARY = re.compile(r"(?:sum|average|avg)[.:]?", re.IGNORECASE)
# Only under a total, since a card may well be called `Count`.
_LATER_SUMMARY = re.compile(r"(?:count|mean|median|min|max)[.:]?", re.IGNORECASE)


@define
class ThingRow:
    """A row, with those that are identical to it."""

    cells: Cells
    repeats: list[Cells]


def thing_rows(declared: Declarer, rows: list[Cells]) -> list[ThingRow]:
    found: dict[object, ThingRow] = {}
    for cells in _without_totals(declared, rows):
        said = tuple(cell.span.text for name, cell in cells.items() if name != "copies")
        if said in found:
            found[said].repeats.append(cells)
        else:
            found[said] = ThingRow(cells, [])
    return list(found.values())


def copies_in(declared: Declarer, cells: Cells) -> int:
    """Of one row: 1, unless its cell says otherwise."""
    if "copies" not in cells or not cells["copies"].span.text:
        return 1
    cell = cells["copies"]
    if times := re.fullmatch(r"[x×] ?(\d+)|(\d+) ?[x×]", cell.span.text, re.IGNORECASE):
        cell = evolve(cell, span=cell.span.part(*times.span(times.lastindex or 0)))
    run = plain_value(run_in(declared, cell, NUMBER, computed=False))
    return number_in(run, cell.span, "The number of copies", range(limits.THINGS + 1))


def _without_totals(declared: Declarer, rows: list[Cells]) -> list[Cells]:
    """A `Total` that adds up the rows above is left out. One that doesn't, but comes last, is in doubt."""
    rows = [cells for cells in rows if not _is_unused(cells)]
    names = [cells["name"].span for cells in rows]
    last = max(
        (at for at, name in enumerate(names) if not _says(name, _TOTAL, _SUMMARY, _LATER_SUMMARY)), default=-1
    )
    has_totals = any(_says(name, _TOTAL) or not name.text for name in names)
    kept: list[Cells] = []
    whole, section = _Sums(), _Sums()
    for at, (name, cells) in enumerate(zip(names, rows, strict=True)):
        if (_says(name, _TOTAL) or not name.text) and (whole.are_in(cells) or section.are_in(cells)):
            section = _Sums()
            continue
        with declared.report.attempt():
            check_result(name)
            if not name.text:
                raise Mistake("name", "This row has no name.", name, "Give it one, or delete the row.")
            is_in_the_footer = at > last and any(
                _says(each, _TOTAL, _SUMMARY) for each in names[last + 1 : at + 1]
            )
            if is_in_the_footer or (_says(name, _TOTAL) and name.text.casefold().startswith("sub")):
                raise _perhaps_a_total(name)
            kept.append(cells)
            for sums in (whole, section) if has_totals else ():
                sums.add(cells)
    return kept


def _is_unused(cells: Cells) -> bool:
    """Tick boxes and formulas are often filled down past the last row."""
    texts = (cell.span.text for cell in cells.values())
    return not cells["name"].span.text and all(not text or truth_in(text) is False for text in texts)


def _says(name: Span, *patterns: re.Pattern[str]) -> bool:
    return isinstance(name, SheetCell) and any(each.fullmatch(name.text) for each in patterns)


def _perhaps_a_total(name: Span) -> Mistake:
    hint = f"If it only sums up the sheet, add `ignore row {quoted(name.text)}` under the table's heading.\n"
    hint += f"If it is really so called, type speech marks round its name in the cell: {quoted(name.text)}."
    return Mistake("table", f"I can't tell whether `{name.text}` is a name, or a row of totals.", name, hint)


class _Sums:
    """Of each column: plainly, and with each row counted once for each of its copies."""

    def __init__(self) -> None:
        self._plain, self._weighted = Counter[str](), Counter[str]()
        self._rows = 0

    def add(self, cells: Cells) -> None:
        copies = whole_number(cells["copies"].span.text) if "copies" in cells else None
        self._rows += 1
        for name, cell in cells.items():
            number = whole_number(cell.span.text) or 0
            self._plain[name] += number
            self._weighted[name] += number * (1 if copies is None or name == "copies" else copies)

    def are_in(self, cells: Cells) -> bool:
        """One row above is too few: the next could just happen to have the same figures."""
        filled = {name: cell.span.text for name, cell in cells.items() if name != "name" and cell.span.text}
        figures = {name: whole_number(text) for name, text in filled.items() if not _TOTAL.fullmatch(text)}
        is_sum = [figure in (self._plain[name], self._weighted[name]) for name, figure in figures.items()]
        return self._rows > 1 and any(figures.values()) and all(is_sum)
