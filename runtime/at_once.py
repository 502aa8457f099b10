"""Looks ahead through an `at once` loop, in which no seat's question depends on another's answer."""

from collections.abc import Iterator
from typing import Final, TypeVar

from .chance import Chance
from .errors import RuleFault
from .secret_tracking import SecretTracker

S = TypeVar("S", bound=SecretTracker)

_MOST_ANSWERS: Final = 2_000


def waiting_seats(state: SecretTracker) -> list[int]:
    if state.decision is None:
        return []
    asked = (each.decision.player for each in questions(state) if each.decision is not None)
    return list(dict.fromkeys([state.decision.player, *asked]))


def questions(state: S) -> Iterator[S]:
    """One copy of the game, at each decision that is left in the loop.

    Unless the caller answers it, it is answered at random.
    """
    trial, chance = state.unnarrated(), Chance(0)
    for _ in range(_MOST_ANSWERS):
        decision = trial.decision
        if decision is None or not decision.options.choice.sealed or trial.rounds != state.rounds:
            return
        yield trial
        if trial.decision is decision:
            try:
                trial.history = None
                trial.choose(chance.below(len(decision.options)))
            except RuleFault:
                return
