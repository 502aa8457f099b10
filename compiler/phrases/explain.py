"""Builds the error message for a run that has no reading."""

import difflib
from itertools import islice

from rulewright.dsl.diagnostics import AlreadyReported, Mistake, rewording, suggestion
from rulewright.dsl.parser import as_name
from rulewright.dsl.tree import Run, span_of, text_of

from .. import ir
from ..declare.syntax import unknown_name
from ..model.types import NUMBER, TEXT, TRUTH, Tag, Type
from ..stages.phrase import ITEM, ITEMS, RAW, Level, Phrase, Slot
from .chart import Chart, best, fields_called
from .common_mistakes import slip_in
from .foreign_syntax import habit_in, one_at_a_time, reads, repair_of, those_at_hand
from .list_mistakes import kind_before_field, owner_left_out, several_tested
from .reading import Reading
from .scope import Scope
from .seat_mistakes import seat_slip_in
from .unknown_words import EVERYDAY_WORDS, out_of_sight, unknown_word
from .verb_mistakes import verb_in

_MOST_SPLITS = 200
_MOST_LISTED = 12
_MOST_CLOSE = 3


def no_reading(chart: Chart, scope: Scope, wanted: Type | None, is_statement: bool = False) -> Exception:
    run = chart.run
    if wanted == TEXT and all(item.sort in ("word", "symbol") for item in run) and unknown_word(run, scope):
        return Mistake(
            "text", "Text goes in double quotes.", span_of(run), rewording(run, f'"{text_of(run)}"')
        )
    known = several_tested(run, scope, is_statement) or slip_in(run, scope, is_statement)
    known = known or _kind_blamed(run, scope, wanted, is_statement) or habit_in(run, scope, is_statement)
    known = known or verb_in(run, scope, is_statement) or owner_left_out(run, scope, is_statement)
    known = known or seat_slip_in(run, scope)
    if known:
        return known
    found = (
        unknown_word(run, scope)
        or out_of_sight(run, scope)
        or _Explainer(chart).stretch(0, len(run), scope, wanted, is_statement)
    )
    if isinstance(found, Mistake) and found.code in ("unknown", "phrase") and found.suggestion is None:
        repair = repair_of(run, scope, is_statement) if wanted is None else None
        found.suggestion = repair
        found.hint = f"{repair or ''}\n{found.hint}".strip("\n") or _what_could_be_meant(
            found, wanted, scope, is_statement and found.span == run[0].span
        )
    return found


def _kind_blamed(run: Run, scope: Scope, wanted: Type | None, is_statement: bool) -> Mistake | None:
    """In a line that reads, but as the wrong type, the kind is to blame only if it comes first."""
    is_whole = len(run) > 2 and run[1].key == "." and wanted is not None and wanted.element is None
    is_to_blame = is_whole or not reads(run, scope, is_statement)
    return kind_before_field(run, scope, is_statement) if is_to_blame else None


def _what_could_be_meant(mistake: Mistake, wanted: Type | None, scope: Scope, starts_line: bool) -> str:
    word = mistake.span.text
    if mistake.code == "unknown" and wanted is not None and (members := _members_of(wanted, scope)):
        return members
    if mistake.code == "unknown" and starts_line:
        return "No action starts so. `rulewright words` lists those of a game."
    if mistake.code == "unknown" and word.isalpha() and word.islower() and word not in EVERYDAY_WORDS:
        return f"A name such as `{word}` is made by `choose`, `let` or `for each`, and ends with its block."
    return ""


def _members_of(wanted: Type, scope: Scope) -> str:
    thing_defs = wanted.of.all_thing_defs() if wanted.tag is Tag.THING else []
    names = [as_name(each.name) for each in thing_defs if each.decl.unit in scope.unit.sees]
    return f"Here you can write: {', '.join(names)}." if 0 < len(names) <= _MOST_LISTED else ""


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
            self._near_miss(start, end, scope, wanted, is_statement)
            or (None if is_statement else self._missing_field(start, end, scope))
            or self._nothing_like_it(start, end, scope, is_statement)
        )

    def _misfit(self, start: int, end: int, scope: Scope) -> Exception:
        run = self.chart.run[start:end]
        for item in run:
            names = scope.declared.names
            if item.sort == "text" and item.text not in names and suggestion(item.text, names):
                return unknown_name(scope.declared, scope.unit, item, "thing")
        reasons = self.chart.misfits[start, end]
        reason = max(reasons, key=lambda each: len(each[0].words) if each[0] else 0)[1]
        return Mistake("type", reason, span_of(run), self._what_it_could_be(start, end, scope))

    def _what_it_could_be(self, start: int, end: int, scope: Scope) -> str:
        """For `... is Name`, where the name is of another kind."""
        sign = end - 3 if self.chart.keys[end - 3 : end - 1] == ["is", "not"] else end - 2
        if sign <= start or self.chart.keys[sign] != "is":
            return ""
        sides = (best(self.chart.values(*stretch, scope)) for stretch in ((start, sign), (end - 1, end)))
        left, right = (side[0].value if side else ir.NOBODY for side in sides)
        is_a_name = isinstance(right, ir.Const) and right.type.tag is Tag.THING
        return _members_of(left.type, scope) if is_a_name else ""

    def _wrong_type(self, reading: Reading, wanted: Type, scope: Scope) -> Exception:
        run, have = reading.run, reading.value.type
        if have.kind and have.kind.name.casefold() in scope.declared.broken_words:
            return AlreadyReported()
        if (
            have.tag is Tag.TEXT
            and run[0].sort == "text"
            and wanted.tag in (Tag.THING, Tag.LIST, Tag.ITEMS, Tag.MAP)
        ):
            return unknown_name(
                scope.declared, scope.unit, run[0], "map" if wanted.tag is Tag.MAP else "thing"
            )
        need = "a list" if wanted == ITEMS else wanted.spoken
        hint = _members_of(wanted, scope) if have.tag is Tag.THING else ""
        if wanted.tag is Tag.THING and have.element and have.element.kind:
            hint = one_at_a_time(
                have.element.kind.name, those_at_hand(have.element.kind, text_of(run), scope)
            )
        elif wanted.tag is Tag.LIST and text_of(run) == "nothing":
            hint = "An empty list is written `[]`."
        elif (wanted, have) == (TRUTH, NUMBER):
            hint = f"Compare it, as in `{text_of(run)} > 0`."
        return Mistake(
            "type", f"I expected {need} here, but `{text_of(run)}` is {have.spoken}.", span_of(run), hint
        )

    def _near_miss(
        self, start: int, end: int, scope: Scope, wanted: Type | None, is_statement: bool
    ) -> Exception | None:
        """Finds the phrase whose words fit and whose gaps fail least, and looks into the gap that fails."""
        chart = self.chart
        closest: tuple[tuple[int, ...], Phrase, Slot, tuple[int, int], Scope] | None = None
        for phrase in chart.phrases:
            if phrase.is_statement != is_statement:
                continue
            # In `Space where it.ground is Wall`, the `is` can't be what joins the whole.
            is_unwanted = wanted not in (None, TRUTH) and Level.OR <= phrase.level <= Level.TEST
            for stretches in islice(phrase.splits(chart.keys, start, end), _MOST_SPLITS):
                failed = self._failing_gaps(phrase, stretches, scope)
                if failed:
                    unread = sum(not chart.values(*stretch, inner) for _, stretch, inner in failed)
                    _, (begin, stop), _ = failed[0]
                    score = (is_unwanted, len(failed), phrase.level, -len(phrase.words), unread, stop - begin)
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
        if scope.declared.broken_words & {chart.keys[dot + 1], str(of.present()).casefold()}:
            return AlreadyReported()
        if of.tag is not Tag.THING:
            said = text_of(owners[0].run)
            is_a_seat = start and chart.keys[start - 1] == "player"
            brackets = f"Write `(player {said}).{name}`." if is_a_seat else ""
            return Mistake("type", f"`{said}` is {of.spoken}, which has no fields.", span, brackets)
        if any(
            fields_called(" ".join(chart.keys[dot + 1 : stop]), of.of, scope.unit)
            for stop in range(dot + 2, end)
        ):
            return None
        names = [field.name for field in of.of.all_fields()]
        hint = suggestion(name, names) or f"Its fields are: {', '.join(names)}."
        return Mistake("unknown", f"{of.of.name} has no field `{name}`.", span, hint)

    def _nothing_like_it(self, start: int, end: int, scope: Scope, is_statement: bool) -> Exception:
        run = self.chart.run[start:end]
        if any(item.key in scope.declared.broken_words and len(item.key) > 2 for item in run):
            return AlreadyReported()
        if is_statement and self.chart.values(start, end, scope):
            hint = "To change something, write `set ... to ...`."
            return Mistake(
                "phrase", "This is a value, but a line here must do something.", span_of(run), hint
            )
        if not is_statement and (calls := self.chart.statements(start, end, scope)):
            hint = "Put it on a line of its own, or ask `can ...`."
            if isinstance(calls[0].value, ir.Invoke) and calls[0].value.action.result:
                hint = f"Keep what it gives first: `let outcome be {text_of(run)}`."
            elif len(run) == 1 and (values := _phrases_with(run[0].key, scope)):
                hint += f"\nThe values with that word are: {', '.join(f'`{each}`' for each in values)}."
            return Mistake("phrase", "This does something, but a value is needed here.", span_of(run), hint)
        if run[-1].key == "it" and "it" not in scope.names:
            hint = "`it` is each item of a `where` or a `with`. In `card in hand where ...`, that is `card`."
            return Mistake("unknown", "`it` means nothing here.", run[-1].span, hint)
        closest = _closest_phrases(run, scope, is_statement)
        closest = closest or ([] if is_statement else _phrases_with(run[0].key, scope))
        close = [f"  {written}" for written in closest]
        hint = "\n".join(["The closest phrases are:", *close]) if close else ""
        return Mistake("phrase", f"No phrase reads `{text_of(run)}`.", span_of(run), hint)


def _phrases_with(word: str, scope: Scope) -> list[str]:
    """The game's own values and tests that have the word, the shortest first."""
    phrases = scope.vocabulary.phrases
    found = [each for each in phrases if each.decl and not each.is_statement and word in each.words]
    return [each.written for each in sorted(found, key=lambda each: len(each.words))][:_MOST_CLOSE]


def _closest_phrases(run: Run, scope: Scope, is_statement: bool) -> list[str]:
    """Those whose words are much like the run's; then those with gaps whose first two words it has."""
    written = {
        " ".join(part for part in phrase.parts if isinstance(part, str)): phrase.written
        for phrase in scope.vocabulary.phrases
        if phrase.is_statement == is_statement
    }
    said = " ".join(item.key for item in run if item.sort == "word")
    alike = difflib.get_close_matches(said, written, _MOST_CLOSE, cutoff=0.55 if " " in said else 0.7)
    keys = {item.key for item in run}
    begun = [
        words
        for words in written
        if " " in words and keys >= set(words.split()[:2]) and "(" in written[words]
    ]
    return list(dict.fromkeys(written[words] for words in (*alike, *begun)))[:_MOST_CLOSE]
