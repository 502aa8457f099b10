"""Traces a failure in generated code back to the line of rules it came from."""

import traceback
from collections import Counter
from collections.abc import Sequence
from typing import Any, Final, NamedTuple

from . import limits
from .errors import RuleFault, Runaway
from .wording import Note

_RECENT_NOTES: Final = 300


# A file, line, column and rule.
Origin = tuple[str, int, int, str]


class Authorship(NamedTuple):
    """Whose lines a fault should name.

    `ranks` has 0 for each file of the library, 1 for the game's, and more for a pack's than for those of any
    pack before it. `pauses` has, for a routine, how many values follow `at` in its frame, and the line at
    each `at`. `things` says where each thing of a pack is declared.
    """

    ranks: dict[str, int]
    pauses: dict[str, tuple[int, dict[int, Origin]]]
    things: dict[str, Origin]


class SourceMap(NamedTuple):
    """`lines` maps a line of the generated `module` to its origin."""

    module: str
    lines: dict[int, Origin]
    paths: dict[str, str]
    authorship: Authorship = Authorship({}, {}, {})


def located(
    error: RuleFault | RecursionError,
    source_map: SourceMap,
    log: list[Note] | None,
    waiting: Sequence[Any] = (),
) -> RuleFault:
    """`waiting` has the frames that called the one which failed and then paused, innermost first."""
    trail = [
        source_map.lines[line]
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_globals.get("__name__") == source_map.module and line in source_map.lines
    ]
    if isinstance(error, RecursionError):
        error = Runaway(
            f"Events are nested too deeply; the limit is {limits.NESTED_EVENTS}.", limit="nesting"
        )
    message = error.message
    if isinstance(error, Runaway):
        rules = _repeating([place[3] for place in trail], log or [])
        message += f" The loop runs through: {', '.join(rules)}." if rules else ""
        if rules and not any(place[3] in rules for place in trail):
            # The count ran out between two of them.
            trail += [place for place in source_map.lines.values() if place[3] == rules[0]][:1]
    authorship = source_map.authorship
    # A pack's thing may lack what the game's rules expect, though no line of the pack is running.
    things = [origin for name, origin in authorship.things.items() if name in error.things]
    # An author can mend their own line, but not the game's that it calls, nor the library's.
    nearest = {
        authorship.ranks.get(place[0], 0): place for place in things + _callers(waiting, authorship) + trail
    }
    places = [nearest[rank] for rank in sorted(nearest, reverse=True) if rank] or trail[-1:]
    if not places:
        return RuleFault(message, limit=error.limit, things=error.things)
    first, *within = [(source_map.paths.get(file, file), line, at, rule) for file, line, at, rule in places]
    fault = RuleFault(message, *first, limit=error.limit, things=error.things)
    fault.within = within
    return fault


def _callers(waiting: Sequence[Any], authorship: Authorship) -> list[Origin]:
    """The outermost first."""
    found = []
    for name, values, _ in reversed(waiting):
        if name in authorship.pauses:
            later, lines = authorship.pauses[name]
            at = values[-1 - later]
            found += [lines[at]] if at in lines else []
    return found


def _repeating(running: list[str], log: list[Note]) -> list[str]:
    fired = [note.template.format() for note in log[-_RECENT_NOTES:] if note.sort == "rule"]
    return [name for name, times in Counter(running + fired).items() if name and times > 2]
