"""Runs the search, shrinks what it finds, and gathers the report."""

from attrs import frozen

from rulewright.compiler.api.files import Sources
from rulewright.compiler.api.games import load_sources

from .counterexamples import Counterexample, counterexample_of
from .coverage import SORTS, Goal
from .search import Search
from .shrinking import shrink
from .starts import is_arranged

_MOST_TOLD = 5


@frozen
class Tally:
    """`in_play` counts those reached from the start of a real game, with no example's help."""

    total: int
    reached: int
    in_play: int


@frozen
class Report:
    counterexamples: list[Counterexample]
    plays: int
    decisions: int
    reach: dict[str, Tally]
    unreached: list[Goal]

    @property
    def ok(self) -> bool:
        return all(each.diagnostic.severity != "error" for each in self.counterexamples)


def verify_game(sources: Sources, decisions: int, seed: int, scenario: str | None = None) -> Report:
    playable = load_sources(sources)
    scenarios = list(playable.scenarios)
    if scenario is not None:
        scenarios = [playable.schema.keys[playable.scenario_number(scenario)]]
    game = load_sources(sources, with_examples=True, traced=True)
    search = Search(game, playable, scenarios, seed)
    search.run(
        [each for each in game.schema.examples if scenario is None or each.scenario in scenarios], decisions
    )
    found = sorted(search.found.values(), key=lambda pair: (is_arranged(pair[1].start), len(pair[1].picks)))
    names = {example.name for example in game.schema.examples}
    counterexamples = [
        counterexample_of(game, sources, *shrink(game, violation, case, search.setups), names)
        for violation, case in found[:_MOST_TOLD]
    ]
    reach, tallies = search.reach, {}
    for sort in SORTS:
        total, missing, missing_in_play = (
            sum(goal.sort == sort for goal in goals)
            for goals in (reach.goals, reach.missing, reach.missing_in_play)
        )
        tallies[sort] = Tally(total, total - missing, total - missing_in_play)
    unreached = sorted(reach.missing, key=lambda goal: (SORTS.index(goal.sort), goal.file, goal.line))
    return Report(counterexamples, search.plays, search.decisions, tallies, unreached)
