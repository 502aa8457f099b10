"""Maps generated lines to their author (library, game or pack), so that a fault blames the right line."""

from rulewright.dsl.source import Span
from rulewright.runtime.faults import Authorship, Origin

from ... import ir
from ...ir.code import Code, statements_in
from ...passes.pauses import Resumable
from ...stages.declarations import Declarations

_RANKS = {"library": 0, "game": 1, "pack": 2}


def origin(span: Span, title: str) -> Origin:
    return span.source.name, span.line, span.column, title


def authorship_of(
    declared: Declarations, code: Code, plans: dict[ir.Routine, Resumable], names: dict[ir.Routine, str]
) -> Authorship:
    homes = {**declared.units_by_file}
    homes |= {sheet: unit for unit in declared.units for sheet in unit.sheets.values()}
    ranks = {source.name: _RANKS[unit.sort] + len(unit.follows) for source, unit in homes.items()}
    pauses = {}
    for routine, plan in plans.items():
        stops = (each for each in statements_in(code[routine]) if id(each) in plan.points)
        lines = {plan.points[id(each)]: origin(each.span, routine.title) for each in stops}
        pauses[names[routine]] = (len(plan.saved), lines)
    things = {
        thing_def.name: origin(thing_def.decl.span, "")
        for thing_def in declared.thing_defs
        if thing_def.decl.unit.sort == "pack"
    }
    return Authorship(ranks, pauses, things)
