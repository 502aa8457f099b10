"""Decides whether a playtest is worth a native build. That changes only how long it takes."""

import time

from attrs import evolve

from rulewright.compiler.api.games import compile_cached, has_compiler, has_native_build
from rulewright.runtime import UsageError

from ..build import build_native
from .plan import Plan
from .tally import Tally
from .worker import games_for, play_in_steps

_SECONDS_TO_TRY = 0.3
# A build takes about so long, and a second more for so many characters of the game's Python.
_SECONDS_TO_BUILD, _CHARACTERS_A_SECOND = 5, 60_000


def built_for(plan: Plan) -> Plan:
    """With each version's build in the cache. If that fails, it is played in Python."""
    try:
        for version in plan.versions if plan.native else ():
            build_native(version.sources)
    except UsageError:
        return evolve(plan, native=False)
    return plan


def native_if_it_pays(plan: Plan, jobs: int) -> Plan:
    if not has_compiler():
        return plan
    sources = plan.versions[0].sources
    cost = _SECONDS_TO_BUILD + len(compile_cached(sources).source) / _CHARACTERS_A_SECOND
    pays = has_native_build(sources) or _seconds_a_game(plan) * plan.games * len(plan.versions) / jobs > cost
    return built_for(evolve(plan, native=pays))


def _seconds_a_game(plan: Plan) -> float:
    """Too few, for a game that takes longer than the trial."""
    trial, tally = evolve(plan, versions=plan.versions[:1], is_traced=False), Tally()
    games_for(trial)
    began = time.process_time()
    for _ in play_in_steps(trial, range(plan.games), tally):
        if time.process_time() - began > _SECONDS_TO_TRY:
            break
    return (time.process_time() - began) / max(1, tally.games)
