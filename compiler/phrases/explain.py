"""Says why a run has no reading, or more than one."""

import difflib
import re

from rulewright.dsl.diagnostics import AlreadyReported, Mistake, suggestion
from rulewright.dsl.tree import Item, Run, flatten, span_of, text_of
from rulewright.runtime.grid import space_name

from .. import ir
from ..declare.routines import STATEMENT_WORDS
from ..declare.syntax import inner_part, is_parameter, needs_unit, unknown_name
from ..types import NUMBER, TEXT, TRUTH, Type
from ..walk import nodes
from .chart import Chart, Reading, best, fields_called, vocabulary_of
from .habits import habit_in, one_at_a_time, repair_of
from .phrase import ITEM, ITEMS, RAW, Phrase, Slot, splits
from .scope import Scope
from .slips import slip_in

_GRAMMAR_WORDS = frozenset({"it", "can", "during", "by", "anything", "anyone"})
_MOST_SPLITS = 200
_MOST_LISTED = 12
# These are no misspellings, however like one of the language's words they look.
_EVERYDAY_WORDS = frozenset(
    "most least there their them they true false have has does gets gains take takes".split()
)


def ambiguity(run: Run, readings: list[Reading]) -> Mistake:
    shown = [_bracketed(reading) for reading in readings[:2]]
    also = []
    if shown[0] == shown[1]:
        phrases = [each for pair in _differing(*readings[:2]) for each in pair if each is not None]
        also = [(f"It may be `{each.written}`.", each.decl.span) for each in phrases if each.decl]
        hint = "Rename one of the two phrases."
        fields = [
            {node.field for node in nodes([each.value]) if isinstance(node, ir.Read)} for each in readings[:2]
        ]
        rivals = sorted(fields[0] ^ fields[1], key=lambda field: field.decl.span.start)
        if rivals and rivals[0].kind:
            also = [
                (f"It may be `{each.name}` of {each.kind.name}.", each.decl.span)
                for each in rivals
                if each.kind
            ]
            kind = rivals[0].kind.name
            hint = f"Say which kind of thing it is, on a line before: `let ({kind.lower()}: {kind}) be ...`."
    else:
        hint = f"1. {shown[0]}\n2. {shown[1]}\nAdd round brackets to say which you mean."
    return Mistake("ambiguous", "This can be read in two ways.", span_of(run), hint, also)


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


def no_reading(chart: Chart, scope: Scope, wanted: Type | None, is_statement: bool = False) -> Exception:
    run = chart.run
    if wanted == TEXT and all(item.sort in ("word", "symbol") for item in run) and unknown_word(run, scope):
        return Mistake("text", "Text goes in double quotes.", span_of(run), f'Write `"{text_of(run)}"`.')
    known = slip_in(run, scope, is_statement) or habit_in(run, scope, is_statement)
    if known:
        return known
    found = (
        unknown_word(run, scope)
        or _out_of_sight(run, scope)
        or _Explainer(chart).stretch(0, len(run), scope, wanted, is_statement)
    )
    if (
        isinstance(found, Mistake)
        and found.code in ("unknown", "phrase")
        and "Did you mean" not in found.hint
    ):
        repair = repair_of(run, scope, is_statement) if wanted is None else ""
        found.hint = "\n".join(filter(None, [repair, found.hint])) or _what_could_be_meant(
            found, wanted, scope, is_statement and found.span == run[0].span
        )
    return found


def _what_could_be_meant(mistake: Mistake, wanted: Type | None, scope: Scope, starts_line: bool) -> str:
    word = mistake.span.text
    if mistake.code == "unknown" and wanted is not None and (members := _members_of(wanted, scope)):
        return members
    if mistake.code == "unknown" and starts_line:
        return "No action starts so. `rulewright words` lists those of a game."
    if mistake.code == "unknown" and word.isalpha() and word.islower():
        return f"A name such as `{word}` is made by `choose`, `let` or `for each`, and ends with its block."
    return ""


def _members_of(wanted: Type, scope: Scope) -> str:
    designs = wanted.of.all_designs() if wanted.tag == "thing" else []
    names = [
        each.name if " " not in each.name else f'"{each.name}"'
        for each in designs
        if each.decl.unit in scope.unit.sees
    ]
    return f"Here you can write: {', '.join(names)}." if 0 < len(names) <= _MOST_LISTED else ""


def _out_of_sight(run: Run, scope: Scope) -> Exception | None:
    """A phrase or field that would fit, but belongs to a pack or library that this file doesn't name."""
    program, keys = scope.program, [item.key for item in flatten(run)]
    said = f" {' '.join(keys)} "
    for field in program.fields:
        if field.kind and field.decl.unit not in scope.unit.sees and f" . {field.name} " in said:
            return needs_unit(span_of(run), field.name, field.decl.unit)
        if "internal" in field.options and not field.is_seen_by(scope.unit) and f" {field.name} " in said:
            return inner_part(span_of(run), field.name, field.decl)
    known = vocabulary_of(program, scope.unit).words | {name.casefold() for name in scope.names}
    for phrase in (each for each in program.phrases if not each.internal and each.words <= set(keys)):
        if phrase.decl and phrase.decl.unit not in scope.unit.sees and not phrase.slots:
            opening = next(item for item in flatten(run) if item.key == phrase.parts[0])
            return needs_unit(opening.span, phrase.written, phrase.decl.unit)
        if phrase.decl and not phrase.words <= known:
            strange = next(item for item in flatten(run) if item.key in phrase.words - known)
            return needs_unit(strange.span, phrase.written, phrase.decl.unit)
    return None


def unknown_word(run: Run, scope: Scope, also_known: frozenset[str] = frozenset()) -> Exception | None:
    program, vocabulary = scope.program, vocabulary_of(scope.program, scope.unit)
    items = list(flatten(run))
    if any(item.text in scope.spoiled for item in items):
        return AlreadyReported()
    field_words = {word for field in program.fields for word in field.name.split()} | {
        "space",
        "row",
        "column",
    }
    named = {item.key for item, after in zip(items, items[1:], strict=False) if after.key in ("in", ":")}
    typed = {each.key for item in items if is_parameter(item) for each in item.items}
    known = vocabulary.words | field_words | named | typed | also_known | _GRAMMAR_WORDS
    for at, item in enumerate(items):
        if item.sort == "word" and item.key not in known and not _is_value(item, scope):
            return _unknown(item, at > 0 and items[at - 1].key == ".", field_words, scope)
    return None


def _starts_line(item: Item) -> bool:
    return item.span.source.text[: item.span.start].rstrip(" ")[-1:] in ("\n", ":")


def _is_value(item: Item, scope: Scope) -> bool:
    return bool(Chart((item,), scope).values(0, 1, scope))


def _unknown(item: Item, after_dot: bool, field_words: set[str], scope: Scope) -> Exception:
    program = scope.program
    if item.key in program.broken_words:
        return AlreadyReported()
    if after_dot:
        return Mistake(
            "unknown", f"Nothing has a field `{item.text}`.", item.span, suggestion(item.text, field_words)
        )
    if item.text in program.names:
        return unknown_name(program, scope.unit, item, "thing")
    elsewhere = next((each for each in program.phrases if item.key in each.words and not each.internal), None)
    if elsewhere is not None and elsewhere.decl is not None:
        return needs_unit(item.span, elsewhere.written, elsewhere.decl.unit)
    if item.key in program.unused_library_words and _starts_line(item):
        library = program.unused_library_words[item.key]
        hint = f"The library {library} has a phrase that starts so. Add `uses: {library}` to the header."
        return Mistake("needs", f"I don't know the word `{item.text}`.", item.span, hint)
    names = [name for name, each in program.names.items() if each.decl.unit in scope.unit.sees]
    words = [*vocabulary_of(program, scope.unit).words, *STATEMENT_WORDS, *scope.names]
    # A capital marks a name, unless a line starts with it.
    is_name = item.text[0].isupper() and not _starts_line(item)
    hint = (
        "" if item.key in _EVERYDAY_WORDS else suggestion(item.text, names if is_name else [*words, *names])
    )
    if not hint and re.fullmatch(r"[a-z]{1,2}\d+", item.key) and program.board[0]:
        last = space_name(*program.board)
        return Mistake(
            "unknown", f"There is no space {item.text}.", item.span, f"The spaces run from a1 to {last}."
        )
    return Mistake("unknown", f"I don't know the word `{item.text}`.", item.span, hint)


class _Explainer:
    def __init__(self, chart: Chart) -> None:
        self.chart = chart

    def stretch(
        self, start: int, end: int, scope: Scope, wanted: Type | None, is_statement: bool = False
    ) -> Exception:
        chart = self.chart
        run = chart.run[start:end]
        readings = [] if is_statement else best(chart.values(start, end, scope))
        if readings and wanted is not None:
            return self._wrong_type(readings[0], wanted, scope)
        if not is_statement and len(run) == 1 and run[0].sort in "([":
            for inner in chart.inside(start, scope):
                if not inner.values(0, len(inner.run), scope):
                    return _Explainer(inner).stretch(0, len(inner.run), scope, None)
        if (start, end) in chart.misfits:
            return self._misfit(start, end, scope)
        if not is_statement and run[0].key == "can" and len(run) > 1:
            return self.stretch(start + 1, end, scope, None, is_statement=True)
        return (
            self._near_miss(start, end, scope, is_statement)
            or (None if is_statement else self._missing_field(start, end, scope))
            or self._nothing_like_it(start, end, scope, is_statement)
        )

    def _misfit(self, start: int, end: int, scope: Scope) -> Exception:
        run = self.chart.run[start:end]
        for item in run:
            if (
                item.sort == "text"
                and suggestion(item.text, scope.program.names)
                and item.text not in scope.program.names
            ):
                return unknown_name(scope.program, scope.unit, item, "thing")
        reasons = self.chart.misfits[start, end]
        return Mistake(
            "type", max(reasons, key=lambda each: len(each[0].words) if each[0] else 0)[1], span_of(run)
        )

    def _wrong_type(self, reading: Reading, wanted: Type, scope: Scope) -> Exception:
        run, have = reading.run, reading.value.type
        if have.kind and have.kind.name.casefold() in scope.program.broken_words:
            return AlreadyReported()
        if have.tag == "text" and run[0].sort == "text" and wanted.tag in ("thing", "list", "items", "map"):
            return unknown_name(scope.program, scope.unit, run[0], "map" if wanted.tag == "map" else "thing")
        need = "a list" if wanted == ITEMS else wanted.spoken
        hint = _members_of(wanted, scope) if have.tag == "thing" else ""
        if wanted.tag == "thing" and have.element and have.element.kind:
            hint = one_at_a_time(have.element.kind.name, text_of(run))
        elif (wanted, have) == (TRUTH, NUMBER):
            hint = f"Compare it, as in `{text_of(run)} > 0`."
        return Mistake(
            "type", f"I expected {need} here, but `{text_of(run)}` is {have.spoken}.", span_of(run), hint
        )

    def _near_miss(self, start: int, end: int, scope: Scope, is_statement: bool) -> Exception | None:
        """Finds the phrase whose words fit and whose gaps fail least, and looks into the gap that fails."""
        chart = self.chart
        closest: tuple[tuple[int, ...], Phrase, Slot, tuple[int, int], Scope] | None = None
        for phrase in chart.phrases:
            if phrase.is_statement != is_statement:
                continue
            for stretches, _ in zip(
                splits(phrase.parts, chart.keys, start, end), range(_MOST_SPLITS), strict=False
            ):
                failed = self._failing_gaps(phrase, stretches, scope)
                if failed:
                    unread = sum(not chart.values(*stretch, inner) for _, stretch, inner in failed)
                    score = (
                        len(failed),
                        phrase.level,
                        -len(phrase.words),
                        unread,
                        failed[0][1][1] - failed[0][1][0],
                    )
                    if closest is None or score < closest[0]:
                        closest = (score, phrase, *failed[0])
        if closest is None:
            return None
        _, phrase, slot, stretch, inner = closest
        if chart.fits(Slot(slot.type), *stretch, inner):
            run = chart.run[slice(*stretch)]
            return Mistake("brackets", f"Put round brackets around `{text_of(run)}`.", span_of(run))
        found = self.stretch(*stretch, inner, None if slot.type in (RAW, ITEM) else slot.type)
        if isinstance(found, Mistake) and not found.hint and phrase.decl is not None:
            found.hint = f"The phrase is `{phrase.written}`."
        return found

    def _failing_gaps(
        self, phrase: Phrase, stretches: list[tuple[int, int]], scope: Scope
    ) -> list[tuple[Slot, tuple[int, int], Scope]]:
        gaps = list(zip(phrase.slots, stretches, strict=True))
        fits = {
            stretch: self.chart.fits(slot, *stretch, scope) for slot, stretch in gaps if slot.role == "value"
        }
        failed = [(slot, stretch, scope) for slot, stretch in gaps if stretch in fits and not fits[stretch]]
        for slot, stretch in gaps:
            if slot.role == "body" and not failed:
                inner = self.chart.body_scope(gaps, next(iter(fits.values()))[0], scope)
                if inner and not self.chart.fits(slot, *stretch, inner[0]):
                    failed.append((slot, stretch, inner[0]))
        return failed

    def _missing_field(self, start: int, end: int, scope: Scope) -> Exception | None:
        chart = self.chart
        dot = chart.last_dot(start, end)
        if not dot:
            return None
        owners = best(chart.values(start, dot, scope))
        if not owners:
            return self.stretch(start, dot, scope, None)
        of = owners[0].value.type.element or owners[0].value.type
        name, span = " ".join(chart.keys[dot + 1 : end]), span_of(chart.run[dot + 1 : end])
        if scope.program.broken_words & {chart.keys[dot + 1], str(of.present()).casefold()}:
            return AlreadyReported()
        if of.tag != "thing":
            return Mistake("type", f"`{text_of(owners[0].run)}` is {of.spoken}, which has no fields.", span)
        if any(
            fields_called(" ".join(chart.keys[dot + 1 : stop]), of.of, scope.unit)
            for stop in range(dot + 2, end)
        ):
            return None
        names = [each for kind in of.of.lineage for each in kind.fields]
        hint = suggestion(name, names) or f"Its fields are: {', '.join(names)}."
        return Mistake("unknown", f"{of.of.name} has no field `{name}`.", span, hint)

    def _nothing_like_it(self, start: int, end: int, scope: Scope, is_statement: bool) -> Exception:
        run = self.chart.run[start:end]
        if any(item.key in scope.program.broken_words and len(item.key) > 2 for item in run):
            return AlreadyReported()
        if is_statement and self.chart.values(start, end, scope):
            hint = "To change something, write `set ... to ...`."
            return Mistake(
                "phrase", "This is a value, but a line here must do something.", span_of(run), hint
            )
        if not is_statement and (calls := self.chart.statements(start, end, scope)):
            hint = "Put it on a line of its own, or ask `can ...`."
            if isinstance(calls[0].value, ir.Invoke) and calls[0].value.event.routine.result:
                hint = f"Keep what it gives first: `let outcome be {text_of(run)}`."
            return Mistake("phrase", "This does something, but a value is needed here.", span_of(run), hint)
        said = " ".join(item.key for item in run if item.sort == "word")
        phrases = [
            each
            for each in vocabulary_of(scope.program, scope.unit).phrases
            if each.is_statement == is_statement
        ]
        spelled = {
            " ".join(part for part in each.parts if isinstance(part, str)): each.written for each in phrases
        }
        held = {item.key for item in run}
        begun = [
            key
            for key, written in spelled.items()
            if " " in key and held.issuperset(key.split()[:2]) and "(" in written
        ]
        close = list(
            dict.fromkeys(
                [*difflib.get_close_matches(said, spelled, n=3, cutoff=0.55 if " " in said else 0.7), *begun]
            )
        )[:3]
        hint = (
            "\n".join(["The closest phrases are:", *(f"  {spelled[each]}" for each in close)])
            if close
            else ""
        )
        return Mistake("phrase", f"No phrase reads `{text_of(run)}`.", span_of(run), hint)
