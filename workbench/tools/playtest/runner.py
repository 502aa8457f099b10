"""Runs a playtest: loads each version of the rules, plays the plan's games, and adds up the results."""

from collections.abc import Callable, Generator
from contextlib import closing
from typing import TypeVar

from attrs import evolve, frozen

from rulewright.compiler.api.files import read_sources
from rulewright.dsl.diagnostics import Diagnostic
from rulewright.runtime import UsageError

from ..build import build_native
from ..check.cached_check import validated
from ..check.diagnose import unmet_requirements
from ..check.setups import single_scenarios
from .executors import WorkersLost, alone, in_processes, on_cluster
from .findings import Findings, findings_of
from .going_native import built_for
from .names import Names
from .plan import Plan, Version
from .scope import owners_of
from .stopping import is_settled, stopping_early
from .sweeps import sweep_versions
from .tally import Tally
from .worker import collector_for, games_for
from .yardstick import Comparison, comparisons

_T = TypeVar("_T")


@frozen
class Playtest:
    """`stop` is whatever cut it short, unless that was a verdict that `was_clear`."""

    title: str
    tally: Tally
    findings: Findings
    names: Names
    faults: list[Diagnostic]
    stop: BaseException | None
    was_clear: bool
    beside: list[Comparison]


def versions_of(
    game: str, packs: list[str], compare: list[str], sweep: str | None, step: int
) -> tuple[Version, ...]:
    given = Version("as given", validated(read_sources(game, packs)))
    if compare:
        return given, Version(f"with {', '.join(compare)}", validated(read_sources(game, [*packs, *compare])))
    swept = [] if sweep is None else sweep_versions(given.sources, sweep, step)
    for version in swept:
        # Another number can't spoil the examples' text, which takes long to read.
        validated(version.sources.without_examples())
    return given, *swept


def prepare(plan: Plan, may_stop: bool = False) -> Plan:
    """Compiles each version, and resolves the scenarios and player counts. None named means all."""
    for version in plan.versions if plan.native else ():
        build_native(version.sources)
    games = games_for(plan)
    given, schema = games[0], games[0].schema
    names = {number: name for name, number in schema.scenarios.items()}
    scenarios = [names[given.scenario_number(name)] for name in plan.scenarios]
    scenarios = scenarios or single_scenarios(given)
    players = sorted(set(plan.players or given.players))
    tables = [(each, players[0]) for each in scenarios] + [(None, each) for each in players]
    for version, game in zip(plan.versions, games, strict=True):
        try:
            for scenario, count in tables:
                game.setup(scenario, count, plan.variants, False)
        except UsageError as error:
            raise error if game is given else UsageError(f"In the version {version.label}: {error}") from None
    plan = evolve(plan, scenarios=tuple(dict.fromkeys(scenarios)), players=tuple(players))
    first, *others = plan.versions
    if len(plan.scenarios) > 1 and (changed := [each for each in others if each.key != first.key]):
        plan = evolve(plan, owners=owners_of(first.sources, changed[0].sources))
    return stopping_early(plan) if may_stop else plan


@frozen
class Workers:
    """Where games are played."""

    jobs: int
    cluster: str | None
    on_progress: Callable[[Plan, Tally], None]

    def play(self, plan: Plan) -> tuple[Tally, BaseException | None]:
        """Games are looked at in their own order, so where it stops can't depend on how they were shared."""
        total, wave = Tally(), plan.looks_every or plan.games
        waiting: dict[int, Tally] = {}
        try:
            with closing(self._batches(plan)) as batches:
                for tally in batches:
                    first = tally.first_number // wave * wave
                    waiting[first] = waiting.get(first, Tally()) + tally
                    self.on_progress(plan, tally)
                    while (whole := waiting.get(total.games)) and whole.games == wave:
                        total += waiting.pop(total.games)
                        if is_settled(plan, total):
                            return total, None
        except (KeyboardInterrupt, WorkersLost) as error:
            return sum(waiting.values(), total), error
        return sum(waiting.values(), total), None

    def serve(self, steps: Generator[Plan, Tally, _T]) -> _T:
        """Plays each plan that it yields, and gives what it returns. Raises whatever cuts one short."""
        try:
            plan = next(steps)
            while True:
                tally, stop = self.play(built_for(plan))
                if stop:
                    raise stop
                plan = steps.send(tally)
        except StopIteration as end:
            result: _T = end.value
            return result

    def _batches(self, plan: Plan) -> Generator[Tally, None, None]:
        if self.cluster is not None:
            return on_cluster(plan, self.cluster)
        jobs = min(self.jobs, plan.games)
        # Compiled here first, so that each worker finds them in the cache.
        games_for(plan)
        if plan.is_traced:
            collector_for(plan)
        return in_processes(plan, jobs) if jobs > 1 else alone(plan)


def run_plan(plan: Plan, workers: Workers, plays_shipped: bool) -> Playtest:
    total, stop = workers.play(plan)
    collector, names = collector_for(plan), Names(plan.versions[0].sources)
    findings, was_clear = findings_of(plan, total, collector, names), not stop and total.games < plan.games
    beside = []
    try:
        beside = workers.serve(comparisons(plan, total, plays_shipped and not stop))
    except (KeyboardInterrupt, WorkersLost) as error:
        stop = error
    faults = _faults_in(plan, total)
    return Playtest(collector.game.title, total, findings, names, faults, stop, was_clear, beside)


def _faults_in(plan: Plan, tally: Tally) -> list[Diagnostic]:
    found = unmet_requirements(plan.versions[0].sources) if tally.faults else []
    for (at, _), (number, diagnostic) in sorted(tally.faults.items()):
        deal, version = plan.deal(number), f" in the version {plan.versions[at].label}," * bool(at)
        hint = f'First met{version} in "{deal.scenario}" for {deal.players}, with seed {deal.seed}.'
        found.append(evolve(diagnostic, hint=hint))
    return found
