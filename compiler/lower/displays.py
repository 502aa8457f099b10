"""Lowers what follows `out of` and `while` on a `shown` field or value."""

from attrs import evolve

from rulewright.dsl.tree import Run, span_of

from .. import ir
from ..declare.displays import DISPLAYS
from ..model import Decl, Field, types
from ..stages.lowered import Display
from ..stages.signatures import ValueDef
from .builder import Lowering
from .fragments import Fragments
from .statements import context_for


def lower_displays(program: Lowering, fragments: Fragments) -> None:
    targets: list[Field | ValueDef] = [*program.declared.fields, *program.declared.values]
    for target in (each for each in targets if program.reads(each.decl)):
        options = target.options if isinstance(target, Field) else target.displays
        for option in filter(options.__contains__, DISPLAYS):
            fragments.lower(_lower_display, (target, option), target.decl, options[option])


def _lower_display(program: Lowering, key: tuple[Field | ValueDef, str], decl: Decl, run: Run) -> None:
    target, option = key
    params: tuple[ir.Local, ...]
    if isinstance(target, Field):
        params = (ir.Local(target.kind.type, "this"),) if target.kind else ()
    else:
        params = tuple(map(evolve, target.routine.params))
    gives = types.NUMBER if option == "out of" else types.TRUTH
    routine = program.add_routine(f"{target.name} {option}", f"`{target.name}`", decl, params, gives)
    value = context_for(program, routine, decl, pure=True).value(run, gives, span_of(run))
    program.bodies[routine] = (ir.Return(span_of(run), value),)
    program.displays.append(Display(target, option, routine))
