"""Parses a run as a value, a statement or a pattern, and raises a mistake unless it has one reading."""

from itertools import islice

from rulewright.dsl.diagnostics import AlreadyReported, Hint, Mistake, suggestion
from rulewright.dsl.source import Span
from rulewright.dsl.tree import Run, keys_of, span_of, text_of

from .. import ir
from ..model.types import TRUTH, Tag, Type, with_article
from ..stages.phrase import ITEMS, RAW, Phrase, Slot
from ..stages.signatures import ActionDef
from .ambiguity import ambiguity
from .chart import Chart, best, readings_of
from .explain import no_reading
from .patterns import actions_called, gap_matches, patterns_in
from .reading import Pattern, Reading
from .scope import Scope
from .unknown_words import unknown_word
from .verb_mistakes import as_a_pattern

_MOST_SPLITS = 20


def read_value(run: Run, scope: Scope, wanted: Type | None, at: Span) -> Reading:
    chart = _chart(run, scope, at)
    readings = [
        each
        for each in chart.fits(Slot(wanted or RAW), 0, len(run), scope)
        if each.value.type.tag is not Tag.EITHER
    ]
    if not readings:
        raise no_reading(chart, scope, wanted)
    return _only(run, readings, scope)


def borrowed_for(reading: Reading, wanted: Type, scope: Scope) -> ir.Expr | None:
    """For a gap whose type is known only later: the reading in which a name is the library's, if it fits."""
    if not scope.declared.namesakes:
        return None
    found = best(Chart(reading.run, scope).fits(Slot(wanted), 0, len(reading.run), scope))
    return found[0].value if len(found) == 1 and found[0].value.type.tag is not Tag.TEXT else None


def read_list(run: Run, scope: Scope, at: Span) -> tuple[ir.Expr, Type]:
    items = read_value(run, scope, ITEMS, at).value
    if items.type.item is None:
        raise Mistake("type", "This list is always empty.", span_of(run))
    return items, items.type.item


def read_statement(run: Run, scope: Scope, at: Span) -> Reading:
    chart = _chart(run, scope, at)
    readings = chart.statements(0, len(run), scope)
    if not readings:
        raise no_reading(chart, scope, None, is_statement=True)
    return _only(run, readings, scope)


def read_action_with_result(run: Run, scope: Scope, at: Span) -> ir.Invoke | None:
    """The action that a run names, if it gives a result."""
    chart = _chart(run, scope, at)
    calls = chart.statements(0, len(run), scope)
    calls = [each for each in calls if isinstance(each.value, ir.Invoke) and each.value.action.result]
    chosen = _only(run, calls + chart.values(0, len(run), scope), scope).value if calls else None
    return chosen if isinstance(chosen, ir.Invoke) else None


def is_only_an_action(run: Run, scope: Scope) -> bool:
    return bool(readings_of(run, scope, is_statement=True)) and not readings_of(run, scope)


def read_pattern(run: Run, scope: Scope, of_actions: bool, at: Span) -> Pattern:
    chart = _chart(run, scope, at)
    found = patterns_in(chart, 0, len(run), scope, of_actions)
    if len(found) == 1:
        _keep(run, found[0], scope)
        return found[0]
    if found:
        also = [(f"It may be {each.written}.", each.target.decl.span) for each in found[:2]]
        raise Mistake(
            "ambiguous", "This can be read in two ways.", span_of(run), "Write out more of the phrase.", also
        )
    for stop in (at for at in range(1, len(run)) if run[at].key in ("if", "unless", "during")):
        if patterns_in(chart, 0, stop, scope, of_actions):
            hint = f"Write `{text_of(run[:stop])}, {text_of(run[stop:])}`."
            raise Mistake("pattern", f"A comma comes before `{run[stop].key}`.", run[stop].span, hint)
    if of_actions and keys_of(run) in ("your turn", "your next turn") and actions_called("turn", scope):
        raise Mistake("pattern", "Whoever is acting is `actor`.", span_of(run), "Write `turn of actor`.")
    if of_actions and (hint := as_a_pattern(run, scope)):
        raise Mistake("pattern", "Whoever does it comes last, after `by`.", span_of(run), hint)
    declared = scope.declared
    names = {slot.name.casefold() for phrase in chart.phrases for slot in phrase.slots}
    names |= {word for action in declared.actions for word in action.name.split()}
    unknown = unknown_word(run, scope, frozenset(names))
    if isinstance(unknown, Mistake) and of_actions and not unknown.hint:
        unknown = None
    if unknown or any(item.key in declared.broken_words for item in run):
        raise unknown or AlreadyReported()
    if of_actions and chart.fits(Slot(TRUTH), 0, len(run), scope):
        hint = f"For a condition, write `as soon as {text_of(run)}:`."
        raise Mistake("pattern", "This is a condition, not something that is done.", span_of(run), hint)
    phrases = [
        each for each in chart.phrases if each.target and isinstance(each.target, ActionDef) == of_actions
    ]
    if misfit := _gap_at_fault(chart, phrases, scope):
        raise misfit
    close = [each.written for each in phrases]
    stems = {item.key.removesuffix("s") for item in run if len(item.key) > 2}
    for phrase in scope.vocabulary.phrases if of_actions else ():
        if isinstance(phrase.target, ActionDef):
            told = " ".join(item.text for item in phrase.target.options.get("told as", ()))
            words = {word.removesuffix("s") for word in (*phrase.words, *told.casefold().split())}
            close += [phrase.written] if stems & words else []
    hint = "".join(f"There is `{written}`.\n" for written in list(dict.fromkeys(close))[:3])
    hint += "In each gap write the part's own name, a value, `a Kind`, or `(name: Kind)`."
    hint += "\nWhoever does it comes last, after `by`." * of_actions
    what = "action or phase" if of_actions else "value or field"
    raise Mistake("pattern", f"No {what} fits `{text_of(run)}`.", span_of(run), hint)


def _gap_at_fault(chart: Chart, phrases: list[Phrase], scope: Scope) -> Mistake | None:
    """If the words are those of one phrase, and what stands in just one of its gaps doesn't fit."""
    found = []
    for phrase in phrases:
        for gaps in islice(phrase.splits(chart.keys, 0, len(chart.run)), _MOST_SPLITS):
            parts = zip(gaps, phrase.new_params(), strict=True)
            failing = [(gap, part) for gap, part in parts if not gap_matches(chart, *gap, part, scope)]
            found += [(phrase, *failing[0])] if len(failing) == 1 else []
    if len(found) != 1:
        return None
    phrase, gap, part = found[0]
    run = chart.run[slice(*gap)]
    if any(item.key == "by" for item in run):
        return None
    hint = f"Write `{part.name}` for any, or a value"
    if kind := part.type.kind:
        hint += f", or `{with_article(kind.name)}` with that kind or a narrower one"
    hint += f". To give it a name, write `(name: {part.type.present()})`.\nThe phrase is `{phrase.written}`."
    return Mistake("pattern", f"`{text_of(run)}` can't stand for `{part.name}`.", span_of(run), hint)


def read_action(run: Run, scope: Scope, at: Span) -> ActionDef:
    """The action or phase with this short name."""
    name, span = keys_of(run), span_of(run) if run else at
    if not run:
        raise Mistake("unfinished", "This needs the name of an action or phase.", at)
    found = actions_called(name, scope)
    if len(found) > 1:
        also = [("This is one.", action.decl.span) for action in found[:2]]
        hint = "Give one of them another name, with `, called ...`."
        raise Mistake("ambiguous", f"Two actions are called `{name}`.", span, hint, also)
    if found:
        scope.declared.note(span, found[0])
        return found[0]
    if any(item.key in scope.declared.broken_words for item in run):
        raise AlreadyReported
    close: Hint = suggestion(name, (action.name for action in scope.declared.actions))
    if name == "game":
        close = "A game is called `scenario`. It ends with `win`, `lose`, `... wins` or `finish by score`."
    raise Mistake("unknown", f"There is no action or phase called `{text_of(run)}`.", span, close)


def _chart(run: Run, scope: Scope, at: Span) -> Chart:
    if not run:
        raise Mistake("unfinished", "This line stops before it is finished.", at)
    if scope.lexicon.readings is not None:
        scope.lexicon.scopes.append((run[0].span, scope))
    return Chart(run, scope)


def _only(run: Run, readings: list[Reading], scope: Scope) -> Reading:
    cheapest = best(readings)
    if len(cheapest) > 1:
        raise ambiguity(run, cheapest, scope)
    _keep(run, cheapest[0], scope)
    return cheapest[0]


def _keep(run: Run, found: Reading | Pattern, scope: Scope) -> None:
    if scope.lexicon.readings is not None:
        scope.lexicon.readings.append((run, found, scope))
