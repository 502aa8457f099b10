"""Shows the two readings of a run that has more than one."""

from contextlib import suppress

from rulewright.dsl.diagnostics import Mistake
from rulewright.dsl.parser import parse_fragment
from rulewright.dsl.source import Source, Span
from rulewright.dsl.tree import Run, span_of

from .. import ir
from ..ir.walk import nodes
from ..model import Field
from ..stages.phrase import Phrase
from .chart import best, readings_of
from .reading import Reading
from .scope import Scope


def ambiguity(run: Run, readings: list[Reading], scope: Scope) -> Mistake:
    one, other = readings[:2]
    also = []
    if _bracketed(one) != _bracketed(other):
        hint = f"1. {_bracketed(one)}\n2. {_bracketed(other)}\nAdd round brackets to say which you mean."
        for number, each in enumerate((one, other), 1):
            if not _is_settled(each, scope):
                hint += f"\nNo brackets say {number}: for that, give one of the phrases other words."
    elif (rivals := _rival_fields(one, other)) and rivals[0].kind:
        kind = rivals[0].kind.name
        hint = f"Say which kind of thing it is, on a line before: `let ({kind.lower()}: {kind}) be ...`."
        also = [
            (f"It may be `{each.name}` of {each.kind.name}.", each.decl.span) for each in rivals if each.kind
        ]
    else:
        hint = "Rename one of the two phrases."
        phrases = [each for pair in _differing(one, other) for each in pair if each is not None]
        also = [(f"It may be `{each.written}`.", each.decl.span) for each in phrases if each.decl]
    return Mistake("ambiguous", "This can be read in two ways.", span_of(run), hint, also)


def _is_settled(reading: Reading, scope: Scope) -> bool:
    """Whether it has one reading once it is bracketed."""
    text = _bracketed(reading)
    with suppress(Mistake):
        is_statement = reading.phrase is not None and reading.phrase.is_statement
        found = readings_of(
            parse_fragment(Span(Source("", "", text), 1, 1, 0, len(text))), scope, is_statement
        )
        return len(best([each for each in found if each.value.type == reading.value.type])) < 2
    return True


def _rival_fields(one: Reading, other: Reading) -> list[Field]:
    """Those that only one of the two reads."""
    ours, theirs = (
        {node.field for node in nodes([each.value]) if isinstance(node, ir.Read)} for each in (one, other)
    )
    return sorted(ours ^ theirs, key=lambda field: field.decl.span.start)


def _bracketed(reading: Reading) -> str:
    pieces, at = [], 0
    if len(reading.run) == 1 and reading.parts:
        inner = ", ".join(map(_bracketed, reading.parts))
        return f"[{inner}]" if reading.run[0].sort == "[" else f"({inner})"
    while at < len(reading.run):
        part = next((each for each in reading.parts if each.run[0] is reading.run[at]), None)
        text = reading.run[at].span.text if part is None else _bracketed(part)
        is_plain = part is None or len(part.run) == 1 or (part.phrase is None and part.run[1].key == ".")
        pieces.append(text if is_plain else f"({text})")
        at += len(part.run) if part else 1
    return " ".join(pieces).replace(" . ", ".")


def _differing(one: Reading, other: Reading) -> list[tuple[Phrase | None, Phrase | None]]:
    if one.phrase is not other.phrase:
        return [(one.phrase, other.phrase)]
    return [pair for parts in zip(one.parts, other.parts, strict=False) for pair in _differing(*parts)][:1]
