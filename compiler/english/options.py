"""Renders what follows the commas of a line, and the moments that timers name."""

from attrs import evolve

from rulewright.dsl.accessors import PROVENANCES
from rulewright.dsl.tree import Line, Run, find, keys_of, split, starts

from ..phrases.reading import Pattern
from .expressions import Renderer
from .grammar import (
    Noun,
    Part,
    Quantity,
    words,
)
from .patterns import Event

_FOR_THE_TABLE = ("asking", "or", "as", "usually", "told", *PROVENANCES)
_LOOPS = {"in chosen order": "in any order", "at once": "choosing in secret and at the same time"}


def told_parts(line: Line) -> list[Run]:
    head, *options = split(line.run) or [line.run]
    return [head, *(each for each in options if each[0].key not in _FOR_THE_TABLE)]


def with_options(renderer: Renderer, said: Part, line: Line) -> Part:
    options = [part for each in told_parts(line)[1:] for part in (",", option_of(renderer, each))]
    return words(said, *options) if options else said


def option_of(renderer: Renderer, run: Run) -> Part:
    if run[0].key in ("during", "if", "unless"):
        return condition_of(renderer, run[0].key, run[1:])
    if starts(run, "despite rule"):
        return f"despite the rule “{run[-1].text}”"
    if run[0].key in ("once", "at") and find(run, "per") > 0:
        return " ".join(item.text for item in run)
    return _LOOPS.get(keys_of(run)) or renderer.run(run)


def condition_of(renderer: Renderer, word: str, run: Run) -> Part:
    if word != "during":
        return words(word, renderer.run(run))
    said = Event(renderer, renderer.readings.during(run)).happening()
    return words("during" if isinstance(said, Noun) else "while", said)


def event_at(renderer: Renderer, run: Run, used: set[str] | None = None) -> Event:
    entry = renderer.readings.at(run)
    assert entry is not None and isinstance(entry[1], Pattern)
    return Event(renderer, entry[1], used or ())


def moment_of(renderer: Renderer, run: Run) -> Part:
    """`until the end of turn`, `at the 2nd start of round` or `at the end of the next turn of actor`."""
    of = find(run, "of") + 1
    is_next = run[of].key == "next" and renderer.readings.at(run[of + 1 :]) is not None
    said = event_at(renderer, run[of + is_next :]).happening()
    opening, *count, end = (item.span.text.casefold() for item in run[: of - 1])
    is_next |= count in ([], ["next"]) and end == "start"
    nth = [each for each in count if each != "next"] or ["next"] * is_next
    if isinstance(said, Noun):
        said = evolve(said, before=(*nth, *said.before), quantity=Quantity.THE)
        return words(opening, "the", end, "of", said, "from now" * (nth not in ([], ["next"])))
    return words(
        opening.replace("at", ""),
        "just",
        "before" if end == "start" else "after",
        "the",
        *nth or ["next"],
        "time that",
        said,
    )
