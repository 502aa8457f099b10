"""Bots: computer players.

A bot is made from a seed for one game, and answers for any seat. It looks ahead only on `state.sample`, and
its budgets count moves, not seconds; so the same seed gives the same game everywhere.
"""

from collections.abc import Callable, Iterator

from rulewright.runtime import State, UsageError, limits
from rulewright.runtime.chance import Chance

from .evaluation import objectives_of
from .greedy import Greedy
from .native import InAnyBuild
from .search import Search, Strong

Bot = Callable[[State], int]

# Keeps a bot's picks from following the game's own dice, which start from the same seed.
_OWN_STREAM = 0x9E3779B97F4A7C15
# A campaign may retry a scenario for ever, so past this many its scenarios share one limit.
_LONGEST_CAMPAIGN = 50


def random_bot(seed: int) -> Bot:
    chance = Chance(seed ^ _OWN_STREAM)
    return lambda state: chance.below(len(state.decision.options) if state.decision else 1)


def greedy_bot(seed: int) -> Bot:
    return InAnyBuild(Greedy(Chance(seed ^ _OWN_STREAM)))


def search_bot(seed: int) -> Bot:
    return InAnyBuild(Search(Chance(seed ^ _OWN_STREAM)))


def strong_bot(seed: int) -> Bot:
    return InAnyBuild(Strong(Chance(seed ^ _OWN_STREAM)))


BOTS: dict[str, Callable[[int], Bot]] = {
    "random": random_bot,
    "greedy": greedy_bot,
    "search": search_bot,
    "strong": strong_bot,
}


def own_name(name: str) -> str:
    """That of the bot which a user means. `casual` is the level that `greedy` plays at."""
    name = "greedy" if name == "casual" else name
    if name not in BOTS:
        raise UsageError(f'There is no bot called "{name}". The bots are: {", ".join(BOTS)}.')
    return name


def bot_named(name: str) -> Callable[[int], Bot]:
    return BOTS[own_name(name)]


def answers(state: State, bot: Bot) -> Iterator[int]:
    """Plays every seat, until the game ends or a scenario reaches the limit on automated decisions."""
    objectives, ended, left = objectives_of(state.schema), 0, limits.AUTOMATED_DECISIONS
    while state.decision is not None and left:
        index = bot(state)
        state.choose(index)
        yield index
        left -= 1
        if objectives.verdicts and ended < (
            ended := min(len(objectives.verdicts_in(state)), _LONGEST_CAMPAIGN)
        ):
            left = limits.AUTOMATED_DECISIONS
