"""Lowers text with values in braces, for `say`, prompts and labels."""

import re

from rulewright.dsl.diagnostics import Mistake
from rulewright.dsl.parser import parse_fragment, unescape
from rulewright.dsl.source import Span
from rulewright.dsl.tree import Run, span_of

from .. import ir
from ..declare.wordings import COUNTED
from ..ir.ops import Op
from ..model.types import TEXT, Tag
from .context import Context

_PIECES = re.compile(r"\{\{|\}\}|\{([^{}]*)\}|[{}]|[^{}]+")


def wording_in(run: Run, context: Context, at: Span, is_label: bool = False) -> ir.Wording:
    if len(run) != 1 or run[0].sort != "text":
        hint = "Text can't hold quotes, even in braces: name the value with `let`." if len(run) > 1 else ""
        raise Mistake("text", "I expected text in double quotes here.", span_of(run) if run else at, hint)
    span = run[0].span
    template, values = "", list[ir.Expr]()
    for piece in _PIECES.finditer(span.text, 1, len(span.text) - 1):
        if piece[0] in ("{", "}") or piece[0] == "{}":
            hint = "Put a value between braces, as in {amount}, or double a brace to show it."
            raise Mistake("text", "This brace holds no value.", span.part(*piece.span()), hint)
        if piece[1] is None:
            words = unescape(piece[0])
            # An option's label stays as it is written, since saves and examples know it by that.
            template += COUNTED.sub(r"{:count \1}", words) if values and not is_label else words
            continue
        value = context.reading_only().value(parse_fragment(span.part(*piece.span(1))), None, span)
        if value.type.tag in (Tag.EFFECT, Tag.MAP):
            raise Mistake(
                "type", f"{value.type.spoken.capitalize()} can't be shown.", span.part(*piece.span())
            )
        value = contents_shown(value)
        # A name written out gives nothing away, wherever that thing may lie.
        is_written_out = isinstance(value, ir.Const) and value.type.tag is Tag.THING
        template += "{title}" if is_written_out else value.type.gap
        values.append(value)
        if not is_label and (thing := _owner_of_text(value)):
            template += "{name:rules}"
            values.append(thing)
    return ir.Wording(TEXT, template, tuple(values))


def _owner_of_text(value: ir.Expr) -> ir.Expr | None:
    """`{card.text}` is all that the card says, so the words made from its rules follow."""
    is_text = (
        isinstance(value, ir.Read) and value.field.name == "text" and value.field.decl.unit.name == "core"
    )
    return value.owner if isinstance(value, ir.Read) and is_text else None


def contents_shown(value: ir.Expr) -> ir.Expr:
    """A pile stands for what is in it."""
    return ir.Prim(value.type.of.list_type, Op.CONTENTS, (value,)) if value.type.tag is Tag.PILE else value


def said_by(actor: ir.Expr, wording: ir.Wording) -> ir.Wording:
    return ir.Wording(TEXT, "{who}" + wording.template, (actor, *wording.values))
