"""Runs a playtest: loads each version of the rules, plays the plan's games, and adds up the results."""

from collections.abc import Callable
from contextlib import closing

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
from .names import Names
from .plan import Plan, Version
from .sweeps import sweep_versions
from .tally import Tally
from .worker import games_for


@frozen
class Playtest:
    """`stop` is whatever cut it short."""

    title: str
    tally: Tally
    findings: Findings
    names: Names
    faults: list[Diagnostic]
    stop: BaseException | None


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


def prepare(plan: Plan) -> Plan:
    """Compiles each version, and resolves the scenarios and player counts. None named means all."""
    for version in plan.versions if plan.native else ():
        build_native(version.sources)
    games, _ = games_for(plan)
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
    return evolve(plan, scenarios=tuple(dict.fromkeys(scenarios)), players=tuple(players))


def run_plan(plan: Plan, jobs: int, cluster: str | None, on_progress: Callable[[Tally], None]) -> Playtest:
    total, stop = Tally(), None
    if cluster is not None:
        batches = on_cluster(plan, cluster)
    else:
        batches = in_processes(plan, jobs) if jobs > 1 else alone(plan)
    try:
        with closing(batches):
            for tally in batches:
                total += tally
                on_progress(total)
    except (KeyboardInterrupt, WorkersLost) as error:
        stop = error
    games, collector = games_for(plan)
    findings, names = findings_of(plan, total, collector), Names(plan.versions[0].sources)
    return Playtest(games[0].title, total, findings, names, _faults_in(plan, total), stop)


def _faults_in(plan: Plan, tally: Tally) -> list[Diagnostic]:
    found = unmet_requirements(plan.versions[0].sources) if tally.faults else []
    for (at, _), (number, diagnostic) in sorted(tally.faults.items()):
        deal, version = plan.deal(number), f" in the version {plan.versions[at].label}," * bool(at)
        hint = f'First met{version} in "{deal.scenario}" for {deal.players}, with seed {deal.seed}.'
        found.append(evolve(diagnostic, hint=hint))
    return found
