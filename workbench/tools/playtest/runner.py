"""Settles what a playtest is to play, and runs it with a progress bar."""

from collections.abc import Generator, Sequence
from contextlib import closing

from attrs import evolve
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

from rulewright.dsl.diagnostics import Diagnostic
from rulewright.runtime import Game, UsageError

from ..check.diagnose import unmet_requirements
from ..check.setups import single_scenarios
from .executors import WorkersLost
from .plan import Plan
from .tally import Tally


def settled(plan: Plan, games: Sequence[Game]) -> Plan:
    """With the names as the game spells them. None named means every scenario, and every player count."""
    given, schema = games[0], games[0].schema
    names = {number: name for name, number in schema.scenarios.items()}
    scenarios = [names[given.scenario_number(name)] for name in plan.scenarios]
    scenarios = scenarios or single_scenarios(given)
    players = sorted(set(plan.players or given.players))
    for version, game in zip(plan.versions, games, strict=True):
        try:
            for scenario, count in [
                *((each, players[0]) for each in scenarios),
                *((None, each) for each in players),
            ]:
                game.setup(scenario, count, plan.variants, False)
        except UsageError as error:
            raise error if game is given else UsageError(f"In the version {version.label}: {error}") from None
    return evolve(plan, scenarios=tuple(dict.fromkeys(scenarios)), players=tuple(players))


def gathered(plan: Plan, batches: Generator[Tally, None, None]) -> tuple[Tally, BaseException | None]:
    """All that was played, and whatever cut it short."""
    console = Console(stderr=True)
    columns = (
        BarColumn(),
        MofNCompleteColumn(),
        TextColumn("games, {task.description}"),
        TimeRemainingColumn(),
    )
    total = Tally()
    try:
        with (
            closing(batches),
            Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar,
        ):
            task = bar.add_task("starting", total=plan.games)
            for tally in batches:
                total += tally
                won = sum(games for (_, _, ending), games in total.endings.items() if ending.result == "won")
                bar.update(task, completed=total.games, description=f"{won:,} won")
    except (KeyboardInterrupt, WorkersLost) as stop:
        return total, stop
    return total, None


def faults_in(plan: Plan, tally: Tally) -> list[Diagnostic]:
    found = unmet_requirements(plan.versions[0].sources) if tally.faults else []
    for (at, _), (number, diagnostic) in sorted(tally.faults.items()):
        deal, version = plan.deal(number), f" in the version {plan.versions[at].label}," * bool(at)
        hint = f'First met{version} in "{deal.scenario}" for {deal.players}, with seed {deal.seed}.'
        found.append(evolve(diagnostic, hint=hint))
    return found
