"""Looks ahead through an `at once` loop, in which no seat's question depends on another's answer."""

from collections.abc import Iterator, Sequence
from typing import Final

from .chance import Chance
from .decision import Decision
from .errors import RuleFault
from .secret_tracking import SecretTracker
from .state import State

# An answer that a seat gave before its turn came: the seat, and the option's key.
EarlyAnswer = tuple[int, str]

_MOST_ANSWERS: Final = 2_000


def waiting_seats(state: SecretTracker) -> list[int]:
    asked = [state.decision, *questions(state.unnarrated())] if state.decision else []
    return list(dict.fromkeys([each.player for each in asked]))


def questions(trial: State, early: Sequence[EarlyAnswer] = ()) -> Iterator[Decision]:
    """Plays a copy of the game through the loop at random, and stops at each decision that is still open."""
    chance, left, loop = Chance(0), list(early), open_loop(trial)
    for _ in range(_MOST_ANSWERS):
        if not loop or trial.decision is None or open_loop(trial) != loop:
            return
        if (index := take_early(left, trial.decision)) is None:
            yield trial.decision
            index = chance.below(len(trial.decision.options))
        try:
            trial.history = None
            trial.choose(index)
        except RuleFault:
            return


def open_loop(state: State) -> int:
    """The number of the `at once` loop that the decision belongs to, or 0."""
    is_sealed = state.decision is not None and state.decision.options.choice.sealed
    return state.rounds if is_sealed and isinstance(state, SecretTracker) else 0


def take_early(early: list[EarlyAnswer], decision: Decision) -> int | None:
    """Removes that seat's first answer, and gives its index if it is on offer."""
    answer = next((each for each in early if each[0] == decision.player), None)
    if answer is None or decision.for_team:
        return None
    early.remove(answer)
    return next((at for at, option in enumerate(decision.options) if option.key == answer[1]), None)
