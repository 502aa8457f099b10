"""Explanations and diagnostics as JSON."""

from collections.abc import Iterable

from rulewright.dsl.diagnostics import Diagnostic, Place
from rulewright.runtime import State
from rulewright.runtime.tracing import traced

from ..session.scene import Json
from ..text.explaining import Explanation


def as_json(explanation: Explanation, state: State) -> Json:
    marks = {(point.file, point.line): point.provenance for point in traced(state).points}

    def worded(part: Explanation) -> Json:
        sources = [line._asdict() | {"provenance": marks.get(line[:2], "")} for line in part.sources]
        return {"text": part.text, "sources": sources, "details": [*map(worded, part.details)]}

    return worded(explanation)


def problems_as_json(problems: Iterable[Diagnostic]) -> list[Json]:
    return [
        {
            "message": problem.message,
            "hint": problem.hint,
            "place": _place(problem.place),
            "related": [{"message": each.message, "place": _place(each.place)} for each in problem.related],
        }
        for problem in problems
    ]


def _place(place: Place) -> Json:
    """The line is cut here because JavaScript counts characters differently."""
    start, text = place.column - 1, place.source_line
    end = start + place.length
    return {"file": place.file, "line": place.line, "parts": [text[:start], text[start:end], text[end:]]}
