"""Lowers limits on use, such as `once per hero per turn`, on an action or a clause."""

from attrs import frozen

from rulewright.dsl.diagnostics import Mistake
from rulewright.dsl.source import Span
from rulewright.dsl.tree import Run, find, span_of, split, text_of

from .. import ir
from ..ir import read
from ..ir.ops import Op
from ..model import types
from ..model.types import Tag
from ..phrases.reader import read_action
from .context import Context
from .saved_names import saved_name

QUOTA_OPTIONS = ("once per", "at most")


@frozen
class UseLimit:
    remains: ir.Expr = ir.YES
    use: ir.Body = ()
    refund: ir.Body = ()


def quota_in(
    options: dict[str, Run], context: Context, span: Span, each_of: tuple[ir.Expr, ...] = ()
) -> UseLimit:
    quotas = [
        _quota(key, options[key], context.reading_only(), span, each_of)
        for key in QUOTA_OPTIONS
        if key in options
    ]
    remains = ir.all_of([quota.remains for quota in quotas])
    return UseLimit(
        remains, sum((each.use for each in quotas), ()), sum((each.refund for each in quotas), ())
    )


def key_of(values: tuple[ir.Expr, ...]) -> ir.Expr:
    return values[0] if len(values) == 1 else ir.record(*values) if values else ir.number(0)


def _quota(option: str, run: Run, context: Context, span: Span, each_of: tuple[ir.Expr, ...]) -> UseLimit:
    times: ir.Expr = ir.number(1)
    if option == "at most":
        at = find(run, "times per")
        if at < 1:
            raise Mistake(
                "option", "I can't read this limit.", span_of(run), "Write `at most 3 times per turn`."
            )
        times, run = context.value(run[:at], types.NUMBER, span), run[at + 2 :]
    *subjects, period = split(run, "per") or [()]
    action = read_action(period, context.scope, span)
    key = key_of((*each_of, *(context.value(subject, None, span) for subject in subjects)))
    if key.type.tag not in (Tag.THING, Tag.NUMBER, Tag.RECORD):
        raise Mistake("type", "A limit is counted for each thing or number.", span_of(run))
    used = context.program.add_bookkeeping(
        f"{context.name} used", types.list_of(key.type), context.decl, lasting=True
    )
    used.saved_as = saved_name(span, f"{option.removesuffix(' per')} per {text_of(run)}")
    context.program.action_of(action.routine).scoped += (used,)
    count = ir.numeric(Op.OCCURRENCES, read(used), key)
    remains = (
        ir.negated(ir.test(Op.IN, key, read(used))) if times == ir.number(1) else ir.test(Op.LT, count, times)
    )
    return UseLimit(remains, (ir.appended(span, used, key),), (ir.removed(span, used, key),))
