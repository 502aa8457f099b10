"""Players that need no keyboard.

A bot is made from a seed for one game, and answers for any seat. It looks ahead only on `state.sample`, and
its budgets count moves, not seconds; so the same seed gives the same game everywhere.
"""

from collections.abc import Callable

from rulewright.runtime import State, UsageError, limits
from rulewright.runtime.chance import Chance

from .greedy import Greedy
from .search import Search

Bot = Callable[[State], int]

# Keeps a bot's picks from following the game's own dice, which start from the same seed.
_OWN_STREAM = 0x9E3779B97F4A7C15


def random_bot(seed: int) -> Bot:
    chance = Chance(seed ^ _OWN_STREAM)
    return lambda state: chance.below(len(state.decision.options) if state.decision else 1)


def greedy_bot(seed: int) -> Bot:
    return Greedy(Chance(seed ^ _OWN_STREAM))


def search_bot(seed: int) -> Bot:
    return Search(Chance(seed ^ _OWN_STREAM))


BOTS: dict[str, Callable[[int], Bot]] = {"random": random_bot, "greedy": greedy_bot, "search": search_bot}


def bot_named(name: str) -> Callable[[int], Bot]:
    if name not in BOTS:
        raise UsageError(f'There is no bot called "{name}". The bots are: {", ".join(BOTS)}.')
    return BOTS[name]


def play_out(state: State, bot: Bot) -> None:
    """Plays every seat until the game ends or the limit on automated decisions is reached."""
    for _ in range(limits.AUTOMATED_DECISIONS):
        if state.decision is None:
            return
        state.choose(bot(state))
