"""Evaluates `always`, `require` and `then` conditions, and says what a false one found."""

from collections.abc import Iterator

from attrs import frozen

from rulewright.runtime import RuleFault, State
from rulewright.runtime.faults import located
from rulewright.runtime.schema import Check
from rulewright.runtime.wording import Note, tell


@frozen
class Breach:
    """A check that doesn't hold, what it found, and the first thing that it is about, or 0."""

    check: Check
    found: str
    subject: int


def broken_checks(state: State, keyword: str) -> Iterator[Breach]:
    """The `always` or `require` checks that don't hold now."""
    trial = state.copy()
    trial.log = None
    for check in state.schema.checks:
        trial.steps = 0
        if check.keyword == keyword and not _evaluate(trial, check.routine):
            _, notes = _noted(check.routine, state)
            subject = next((note.values[0] for note in notes if note.sort == "subject"), 0)
            yield Breach(check, _told(notes, state), subject)


def failure_of(routine: str, state: State) -> str:
    """What a condition found, or "" if it holds."""
    holds, notes = _noted(routine, state)
    return "" if holds else _told(notes, state)


def _noted(routine: str, state: State) -> tuple[bool, list[Note]]:
    trial = state.copy()
    trial.log = []
    return _evaluate(trial, routine), trial.log


def _told(notes: list[Note], state: State) -> str:
    return "; ".join(dict.fromkeys(tell(state.schema, note, None) for note in notes)) or "it is not so"


def _evaluate(state: State, routine: str) -> bool:
    try:
        return bool(state.schema.routines[routine](state, ()))
    except (RuleFault, RecursionError) as error:
        raise located(error, state.setup.source_map, None) from None
