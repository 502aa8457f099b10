"""Tries an action's costs on copies of the game, to see whether some answers pay them all."""

from typing import Final

from .errors import RuleFault
from .ops import EMPTY, Effect
from .state import State

_STEPS_A_COPY: Final = 50


def succeeds(state: State, payment: Effect, actor: int) -> bool:
    """The payment leaves in `result` whether it was made in full."""
    start = state.copy()
    # Other dice, so that a trial foretells nothing.
    start.seed, start.chance, start.loaded_dice = 0, None, EMPTY
    start.log = start.history = start.decision = None
    start.steps = state.steps
    try:
        start.resume([(payment[0], (actor, *payment[1]), False)])
    except RuleFault:
        # The real payment will meet the fault, and name its line.
        return True
    state.steps = start.steps
    tried: set[tuple[str, ...]] = set()
    waiting: list[tuple[State, int, tuple[str, ...]]] = []
    trial, answers = start, tuple[str, ...]()
    while trial.decision is not None or not trial.result:
        if (decision := trial.decision) is not None:
            for index, value in enumerate(decision.options.values):
                # The order of the same answers makes no difference.
                more = tuple(sorted([*answers, f"{decision.options.choice.prompt} {value}"]))
                if more not in tried:
                    tried.add(more)
                    waiting.append((trial, index, more))
        if not waiting:
            return False
        earlier, index, answers = waiting.pop()
        trial = earlier.copy()
        try:
            trial.choose(index)
        except RuleFault:
            return True
        trial.history = None
        state.work(_STEPS_A_COPY + trial.steps)
    return True
