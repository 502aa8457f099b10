"""Traces a failure in generated code back to the line of rules it came from."""

import traceback
from collections import Counter
from typing import Final, NamedTuple

from . import limits
from .errors import RuleFault, Runaway
from .wording import Note

_RECENT_NOTES: Final = 300


class SourceMap(NamedTuple):
    """`lines` maps a line of the generated `module` to a file, line, column and rule."""

    module: str
    lines: dict[int, tuple[str, int, int, str]]
    paths: dict[str, str]


def located(error: RuleFault | RecursionError, source_map: SourceMap, log: list[Note] | None) -> RuleFault:
    trail = [
        source_map.lines[line]
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_globals.get("__name__") == source_map.module and line in source_map.lines
    ]
    if isinstance(error, RecursionError):
        error = Runaway(f"Events are nested too deeply; the limit is {limits.NESTED_EVENTS}.")
    message = error.message
    if isinstance(error, Runaway):
        rules = _repeating([place[3] for place in trail], log or [])
        message += f" The loop runs through: {', '.join(rules)}." if rules else ""
        if rules and not any(place[3] in rules for place in trail):
            # The count ran out between two of them.
            trail += [place for place in source_map.lines.values() if place[3] == rules[0]][:1]
    # An author can mend their own line, but not the standard library's.
    own = [place for place in trail if not place[0].startswith("std/")] or trail
    if not own:
        return RuleFault(message)
    *callers, last = [(source_map.paths.get(file, file), line, at, rule) for file, line, at, rule in own]
    fault = RuleFault(message, *last)
    fault.callers = callers
    return fault


def _repeating(running: list[str], log: list[Note]) -> list[str]:
    fired = [note.template.format() for note in log[-_RECENT_NOTES:] if note.sort == "rule"]
    return [name for name, times in Counter(running + fired).items() if name and times > 2]
