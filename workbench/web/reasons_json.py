"""Reasons and diagnostics as JSON."""

from collections.abc import Iterable

from rulewright.compiler.api.files import LIBRARY
from rulewright.dsl.diagnostics import Diagnostic, Place
from rulewright.runtime.reasons import Reason

from ..session.scene import Json


def as_json(reasons: Iterable[Reason]) -> list[Json]:
    return [
        reason._asdict()
        | {"details": as_json(reason.details), "inLibrary": reason.file.startswith(f"{LIBRARY}/")}
        for reason in reasons
    ]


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
