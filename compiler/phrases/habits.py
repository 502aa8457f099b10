"""What people write out of habit, from English or from programming, and how the language says it."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain

from rulewright.dsl.diagnostics import Mistake
from rulewright.dsl.parser import parse_fragment
from rulewright.dsl.source import Source, Span
from rulewright.dsl.tree import Item, Run, find, flatten, keys_of, span_of, split, text_of

from .. import ir
from ..declare.syntax import look_up
from ..model import Kind
from .chart import Chart, best, fields_called, vocabulary_of
from .scope import Scope

_NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split()
_COMPARISONS = {
    **dict.fromkeys(("greater than", "more than", "higher than", "above", "over"), ">"),
    **dict.fromkeys(("less than", "fewer than", "lower than", "below", "under"), "<"),
    "at least": ">=",
    "at most": "<=",
    "equal to": "=",
}
_ADJUSTMENTS = {"increase": "raise", "decrease": "lower", "reduce": "lower"}
_REWORDINGS = (
    (r"\btrue\b", "yes"),
    (r"\bfalse\b", "no"),
    (r"^(.+) exists$", r"\1 is not nothing"),
    (r"^there is an? (.+)$", r"\1 is not nothing"),
    (r"^there is no (.+)$", r"\1 is nothing"),
    (r"\b(?:all|each) (\w+?)s?\b(?= (?:in|on) )", r"every \1"),
    (r"^put an? (\w+|\"[^\"]*\")", r"put a spare \1"),
    (r"^(put .+) here$", r"\1 on here"),
    (r"^(?!.*\bfrom\b)(.+ to .+)$", r"numbers from \1"),
    (r"\bwith (highest|lowest) ", r"with the \1 it."),
    (r"\bwith most ", "with the highest it."),
    (r"\bwith (?:least|fewest) ", "with the lowest it."),
    (r"\bwhere (?!it\b)", "where it."),
)
# Trying each repair reads the line again, so long lines get only the ordinary message.
_LONGEST_REPAIRED = 24


def habit_in(run: Run, scope: Scope, is_statement: bool) -> Mistake | None:
    """Asked only of a line that has no reading."""
    if len(run) > _LONGEST_REPAIRED:
        return None
    return next(
        chain(
            _reworded(run, scope, is_statement),
            _in_statement(run, scope) if is_statement else (),
            _in_values(run, scope),
        ),
        None,
    )


def repair_of(run: Run, scope: Scope, is_statement: bool) -> str:
    """A hint, if the line reads with one word taken out, put in or changed."""
    if len(run) > _LONGEST_REPAIRED:
        return ""
    keys = {item.key for item in run}
    near = (
        each
        for each in vocabulary_of(scope.program, scope.unit).phrases
        if len(each.words - keys) == 1 < len(each.words)
    )
    words = sorted({word for phrase in near if phrase.decl for word in phrase.words - keys if len(word) < 5})
    edits: list[Run] = [run[:at] + run[at + 1 :] for at in range(1, len(run)) if run[at].sort == "word"]
    for word in words[:12]:
        for at in range(1, len(run)):
            new = Item("word", word, word, run[at].span)
            edits += [
                (*run[:at], new, *run[at + size :]) for size in (0, 1) if not size or run[at].sort == "word"
            ]
    edits = [
        (*run[: at + 1], Item("word", "spare", "spare", item.span), *run[at + 1 :])
        for at, item in enumerate(run)
        if item.key == "a"
    ] + edits
    for edit in edits:
        if _reads(edit, scope, is_statement):
            written = " ".join(item.text if item.sort == "word" else item.span.text for item in edit)
            return f"Did you mean `{written.replace(' . ', '.').replace(' ,', ',')}`?"
    return ""


def _reads(run: Run, scope: Scope, is_statement: bool) -> bool:
    chart = Chart(run, scope)
    return bool(run and (chart.statements if is_statement else chart.values)(0, len(run), scope))


def _reworded(run: Run, scope: Scope, is_statement: bool) -> Iterator[Mistake]:
    """Tries the language's words in place of everyday ones."""
    said = " ".join(item.key or item.span.text if item.sort != "word" else item.text for item in run)
    for pattern, replacement in _REWORDINGS:
        for found in re.finditer(pattern, said, re.IGNORECASE):
            new = said[: found.start()] + found.expand(replacement) + said[found.end() :]
            new = new.replace(" . ", ".").replace(" ,", ",")
            with suppress(Mistake):
                if _reads(parse_fragment(Span(Source("", "", new), 1, 1, 0, len(new))), scope, is_statement):
                    yield Mistake("phrase", "This is said another way.", span_of(run), f"Write `{new}`.")
                    break


def _in_statement(run: Run, scope: Scope) -> Iterator[Mistake]:
    whole, first = span_of(run), run[0].key
    if first in ("-", "*") and _reads(run[1:], scope, True):
        yield Mistake("character", "Lines take no bullets.", run[0].span, "Take it out.")
    for at, item in enumerate(run):
        if item.key in ("and", "then", ",") and _reads(run[:at], scope, True):
            rest = run[at + 1 :]
            if _reads(rest[1:] if rest and rest[0].key in ("and", "then") else rest, scope, True):
                yield Mistake(
                    "phrase",
                    "One line does one thing.",
                    item.span,
                    "Put each on a line of its own, one under the other.",
                )
    equals = find(run, "=")
    if 0 < equals < len(run) - 1:
        verb = {"+": "raise", "-": "lower"}.get(run[equals - 1].key)
        target, value = run[: equals - bool(verb)], text_of(run[equals + 1 :])
        if _reads(target, scope, False):
            hint = (
                f"Write `{verb} {text_of(target)} by {value}`."
                if verb
                else f"Write `set {text_of(target)} to {value}`."
            )
            yield Mistake("phrase", "`=` compares two values. It doesn't change one.", whole, hint)
    known = vocabulary_of(scope.program, scope.unit).words
    parts = split(run[1:], "from")
    if first == "subtract" and first not in known and len(parts) == 2:
        yield Mistake(
            "phrase",
            "No line starts with `subtract`.",
            run[0].span,
            f"Write `lower {text_of(parts[1])} by {text_of(parts[0])}`.",
        )
    if first in _ADJUSTMENTS and first not in known:
        yield Mistake(
            "phrase", f"No line starts with `{first}`.", run[0].span, f"Write `{_ADJUSTMENTS[first]}`."
        )
    readings = best(Chart(run, scope).values(0, len(run), scope))
    if (
        readings
        and isinstance(readings[0].value, ir.Const)
        and readings[0].value.type.tag == "thing"
        and "here" in scope.names
    ):
        which = "a spare " * readings[0].value.any_copy
        yield Mistake(
            "phrase",
            "A legend says what to do at each space.",
            whole,
            f"Write `put {which}{text_of(run)} on here`.",
        )


def _in_values(run: Run, scope: Scope) -> Iterator[Mistake]:
    known = vocabulary_of(scope.program, scope.unit).words | scope.names.keys()
    for inner in (run, *(item.items for item in flatten(run))):
        for at, item in enumerate(inner):
            rest = inner[at:]
            if item.key in _NUMBER_WORDS and item.key not in known:
                yield Mistake(
                    "number",
                    f"`{item.text}` is written in digits.",
                    item.span,
                    f"Write `{_NUMBER_WORDS.index(item.key)}`.",
                )
            yield from _dice(inner, at)
            for words, sign in _COMPARISONS.items():
                size = len(words.split()) + 1
                if keys_of(rest[:size]) == f"is {words}" and len(rest) > size:
                    if _reads(
                        (*inner[:at], Item("symbol", sign, sign, item.span), *rest[size:]), scope, False
                    ):
                        yield Mistake(
                            "phrase",
                            "Numbers are compared with signs.",
                            span_of(rest[:size]),
                            f"Write `{sign}`.",
                        )
            if item.key in ("each", "all") and rest[1:] and (not at or inner[at - 1].key != "for"):
                kind = look_up(scope.program, scope.unit, rest[1].text.removesuffix("s"))
                if isinstance(kind, Kind) and at:
                    yield Mistake(
                        "phrase",
                        "This is done to one at a time.",
                        span_of(rest[:2]),
                        one_at_a_time(kind.name, kind.name),
                    )
            if item.key == "of" and at and rest[1:]:
                yield from _field_with_of(inner[:at], rest[1], scope)


def one_at_a_time(kind: str, things: str) -> str:
    name = kind.lower()
    if things == name:
        return f"`{name}` is read as the kind {kind}, which means all of them. Whoever is acting is `actor`."
    if " with " in things:
        return f"Several may tie. To take one, write `the first of ({things})`."
    return (
        f"For all of them, put this under `for each {name} in {things}:`.\n"
        f"For one, first `choose {name} from {things}`."
    )


def _dice(run: Run, at: int) -> Iterator[Mistake]:
    sides = re.fullmatch(r"d(\d{1,3})", run[at].key)
    if sides and at and run[at - 1].sort == "number" and run[at - 1].span.end == run[at].span.start:
        count = run[at - 1].text
        roll = f"a random number from 1 to {sides[1]}"
        roll = roll if count == "1" else f"sum of {count} rolls of (numbers from 1 to {sides[1]})"
        yield Mistake("number", "Dice are written out.", span_of(run[at - 1 : at + 1]), f"Write `({roll})`.")


def _field_with_of(before: Run, owner: Item, scope: Scope) -> Iterator[Mistake]:
    for reading in Chart((owner,), scope).values(0, 1, scope):
        kind = reading.value.type.kind
        for size in (3, 2, 1) if kind and reading.value.type.tag == "thing" else ():
            name = before[-size:]
            if (
                kind
                and fields_called(keys_of(name), kind, scope.unit)
                and not _reads((*name, Item("word", "of", "of", owner.span), owner), scope, False)
            ):
                yield Mistake(
                    "unknown",
                    "A field is written with a dot.",
                    span_of(name).to(owner.span),
                    f"Write `{owner.span.text}.{text_of(name)}`.",
                )
