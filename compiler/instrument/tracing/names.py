"""Records what names stand for, so that an explanation can put things in their place."""

from collections.abc import Iterable

from rulewright.dsl.source import Span

from ... import ir
from ...model.types import Tag
from ...stages.wired import Wired


def as_note(named: dict[str, ir.Expr]) -> tuple[ir.Expr, ...]:
    """A template in which each name precedes its gap, and then the values."""
    template = "".join(f"{ir.literal(name)}{{{value.type.shape}}}" for name, value in named.items())
    return (ir.text(template), *named.values())


def remembering(span: Span, entry: ir.Expr, named: Iterable[ir.Local]) -> ir.Body:
    things: dict[str, ir.Expr] = {each.name: each for each in named if each.type.tag is Tag.THING}
    return (ir.Trace(span, ir.TraceMethod.REMEMBER_NAMES, (entry, *as_note(things))),) if things else ()


def ending_routines(program: Wired) -> set[ir.Routine]:
    """The core library's actions. Those that a game may call decide who wins or loses."""
    return {action.routine for action in program.actions if action.decl.unit is program.declared.units[0]}
