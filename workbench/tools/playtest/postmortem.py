"""Reads a lost game's last position: how far it was from a win, and what brought the end."""

from collections.abc import Container, Iterator

from rulewright.runtime import RuleFault, State
from rulewright.runtime.tracing import TracedState, named_in
from rulewright.runtime.wording import shapes_in, tell

from ...bots.evaluation import objectives_of

# The way to win another scenario is given as farther than this.
_OUT_OF_REACH = 50_000


def gap_to_win(state: State) -> int:
    """In the bots' points. 0 where the rules give no measure."""
    gaps = []
    for routine in objectives_of(state.schema).win:
        state.steps = state.depth = 0
        try:
            gaps.append(routine(state, (state.setup.seats[0],)))
        except RuleFault:
            continue
    return min((gap for gap in gaps if 0 < gap < _OUT_OF_REACH), default=0)


def last_words(state: TracedState, ending: int) -> tuple[str, int | None]:
    """What the ending's own block last said, and if that has just two numbers, how far apart they are.

    `ending` is its entry in the trail.
    """
    cause = state.trail[ending].cause
    said = [each.note for each in state.trail[:ending] if each.sort == "told" and each.cause == cause]
    if not said or not (note := said[-1]):
        return "", None
    gaps = zip(shapes_in(note.template), note.values, strict=False)
    numbers = [value for shape, value in gaps if shape == "number"]
    return tell(state.schema, note, None), abs(numbers[0] - numbers[1]) if len(numbers) == 2 else None


def culprit(state: TracedState, ending: int, suspects: Container[int]) -> int:
    """The card or enemy nearest the ending among its causes, or else those of the last change before it."""
    stores = [at for at in range(ending) if state.trail[at].sort == "store"]
    things = (thing for start in (ending, *stores[-1:]) for thing in _behind(state, start))
    return next((thing for thing in things if thing in suspects and not state.controller[thing]), 0)


def _behind(state: TracedState, at: int) -> Iterator[int]:
    while at:
        entry = state.trail[at]
        yield named_in(entry.names, None).get("actor", 0) if entry.names else 0
        yield entry.thing
        at = entry.cause
