"""The answers that the table gives by itself: the usual one, and either side of a tie that doesn't matter."""

from rulewright.runtime import State

from .trial import Trial, is_guesswork, position_of

_MOST_ANSWERS_TRIED = 300


class _TooMany(Exception):
    pass


def plain_answer(state: State) -> int | None:
    decision = state.decision
    if decision is None:
        return None
    if decision.options.choice.usually_first:
        return 0
    if not decision.for_team or is_guesswork(state):
        return None
    start, search = Trial.of(state, decision.player), _Endings()
    try:
        endings = [search.after(start, index) for index in start.options]
    except _TooMany:
        return None
    # An answer from which every ending can still be reached gives nothing up.
    every = frozenset().union(*endings)
    return endings.index(every) if every in endings else None


class _Endings:
    """The positions in which the team's run of choices can end."""

    def __init__(self) -> None:
        self._tried = 0
        self._known: dict[object, frozenset[object]] = {}

    def after(self, before: Trial, index: int) -> frozenset[object]:
        self._tried += 1
        trial = before.after(index)
        if trial is None or self._tried > _MOST_ANSWERS_TRIED:
            raise _TooMany
        state = trial.state
        position = (position_of(state), state.outcome, state.decision and state.decision.prompt)
        if trial.unsure:
            # What a roll is for may be held only in a name; the line before it tells.
            return frozenset(
                [(position, trial.last_sure, *trial.lines(trial.notes[len(before.notes) :][-1:]))]
            )
        if state.decision is None or not state.decision.for_team:
            return frozenset([(position, state.decision and repr(state.decision.options.values))])
        key = (position, repr(state.frames))
        if key not in self._known:
            self._known[key] = frozenset().union(*(self.after(trial, each) for each in trial.options))
        return self._known[key]
