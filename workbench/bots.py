"""Players that need no keyboard."""

from collections.abc import Callable

from rulewright.runtime import Decision, State, limits
from rulewright.runtime.chance import Chance

Bot = Callable[[Decision], int]

# Keeps a bot's picks from following the game's own dice, which start from the same seed.
_OWN_STREAM = 0x9E3779B97F4A7C15


def random_bot(seed: int) -> Bot:
    """Uses the runtime's generator, so that a seed gives the same game on every Python."""
    chance = Chance(seed ^ _OWN_STREAM)
    return lambda decision: chance.below(len(decision.options))


BOTS: dict[str, Callable[[int], Bot]] = {"random": random_bot}


def play_out(state: State, bot: Bot) -> None:
    """Plays every seat until the game ends or the limit on automated decisions is reached."""
    for _ in range(limits.AUTOMATED_DECISIONS):
        if state.decision is None:
            return
        state.choose(bot(state.decision))
