"""Decides when a run whose number of games was left open has played enough."""

from attrs import evolve

from .plan import Plan
from .tally import Tally
from .tuning import misses_the_aim
from .verdict import is_clear

_GAMES_A_LOOK = 20
# Fewer would tell too little of how games are lost.
_FEWEST_GAMES = 40


def stopping_early(plan: Plan) -> Plan:
    """Each look comes after a whole number of laps, so that every table has had as many games."""
    lap = len(plan.scenarios) * len(plan.players)
    return evolve(plan, looks_every=-(-_GAMES_A_LOOK // lap) * lap)


def is_settled(plan: Plan, tally: Tally) -> bool:
    """Whether a run that has played just its first so many games ends here."""
    if not plan.looks_every or tally.games % plan.looks_every or tally.games == plan.games:
        return False
    return misses_the_aim(plan, tally) if plan.aim else tally.games >= _FEWEST_GAMES and is_clear(plan, tally)
