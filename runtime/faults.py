"""Traces a failure in generated code back to the line of rules it came from."""

import traceback
from collections import Counter
from typing import Final, NamedTuple

from . import limits
from .errors import RuleFault, Runaway
from .wording import Note, shapes_in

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
        message += _loop([place[3] for place in trail], log or [])
    # An author can mend their own line, but not the standard library's.
    own = [place for place in trail if not place[0].startswith("std/")] or trail
    if not own:
        return RuleFault(message)
    file, line, column, rule = own[-1]
    return RuleFault(message, source_map.paths.get(file, file), line, column, rule)


def _loop(running: list[str], log: list[Note]) -> str:
    fired = [note.template for note in log[-_RECENT_NOTES:] if note.sort == "rule"]
    names = running + [name.format() for name in fired if not shapes_in(name)]
    repeating = [name for name, times in Counter(names).items() if name and times > 2]
    return f" The loop runs through: {', '.join(repeating)}." if repeating else ""
