"""Lowers `finish by score, then by ...`."""

from attrs import evolve

from rulewright.dsl.diagnostics import Mistake
from rulewright.dsl.source import Span
from rulewright.dsl.tree import Line, Run, find, keys_of, span_of, split, starts, text_of

from .. import ir
from ..ir.ops import Op
from ..model import types
from ..model.types import NUMBER
from ..phrases.foreign_syntax import reads
from ..phrases.reader import read_statement
from .commands import lower_command
from .context import Context

_ENDING = "finish by score"


def has_tie_breaks(line: Line) -> bool:
    return line.starts(_ENDING) and keys_of(line.run[3:4]) in (",", "then")


def lower_tie_breaks(line: Line, context: Context) -> ir.Body:
    head, *parts = split(line.run)
    if len(head) > 3 or not parts or not all(starts(part, "then by") and part[2:] for part in parts):
        hint = f"Write `{_ENDING}, then by it.coins`. More may follow: `, then by the lowest it.wounds`."
        raise Mistake("option", "I can't tell what breaks a tie.", span_of(line.run[3:]), hint)
    ending = lower_command(read_statement(head, context.scope, line.span), evolve(line, run=head), context)
    marks = tuple(_marks(part[2:], context.reading_only(), line.span) for part in parts)
    field = context.declared.core_field("tie breakers")
    return (ir.Store(line.span, field, None, ir.Prim(field.type, Op.LIST, marks)), *ending)


def _marks(run: Run, context: Context, span: Span) -> ir.Expr:
    """A number for each side in play. `it` is each of its seats in turn, or if only that reads, its team."""
    declared = context.declared
    if (at := find(run, "then")) > 0 and find(run, "else") < 0:
        raise Mistake(
            "option",
            "A comma comes before each `then by`.",
            run[at].span,
            f"Write `{text_of(run[:at])}, then by {text_of(run[at + 1 + starts(run[at:], 'then by') :])}`.",
        )
    if run[0].key in ("most", "fewest", "least"):
        hint = f"Write `the {'highest' if run[0].key == 'most' else 'lowest'} {text_of(run[1:])}`."
        raise Mistake("phrase", "This is said another way.", run[0].span, hint)
    end = run[0].key if run[0].key in ("highest", "lowest") and keys_of(run[1:2]) != "of" else ""
    run = run[bool(end) :]
    side, item = (ir.Local(declared.kind("Player").type, name) for name in ("side", "it"))
    holders: ir.Expr = ir.apply(declared.core_value("side"), (side,))
    if declared.team_kind and not reads(run, context.scope.with_locals(item), is_statement=False):
        team = ir.Local(declared.team_kind.type, "it")
        if reads(run, context.scope.with_locals(team), is_statement=False):
            own = ir.read(declared.kind("Player").fields["team"], side)
            item, holders = team, ir.Prim(types.list_of(team.type), Op.ONE_OR_NONE, (own,))
    key = context.with_locals(item).value(run, NUMBER, span)
    total = ir.numeric(Op.SUM, ir.each(item, holders, key))
    mark = ir.numeric(Op.NEGATE, total) if end == "lowest" else total
    return ir.each(side, ir.apply(declared.core_value("sides in play")), mark)
