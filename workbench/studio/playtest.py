"""A playtest that the page drives in short steps, so that it needs no thread and stops at once."""

import time
from collections import Counter

import cattrs

from ..bots import bot_named
from ..session.errors import Refused
from ..session.scene import Json
from ..tools.check.cached_check import validated
from ..tools.playtest.findings import Findings, findings_of
from ..tools.playtest.names import Names
from ..tools.playtest.plan import Plan, Version
from ..tools.playtest.tally import Tally
from ..tools.playtest.worker import games_for, play_in_steps
from .checking import problems_in
from .verdict import verdict_on
from .workspace import Workspace

# Time only sizes the steps. The games are those of `rulewright playtest` with the same settings.
_SECONDS_A_STEP = 0.3
_MOST_GAMES = 10_000
_SEED = 1


class Playtest:
    def __init__(self, workspace: Workspace, plan: Plan) -> None:
        self._workspace, self._plan, self._tally = workspace, plan, Tally()
        [game], self._collector = games_for(plan)
        # It refuses an unknown scenario, or a wrong number of players.
        game.setup(plan.scenarios[0], plan.players[0], (), False)
        self._names = Names(workspace.sources)
        self._steps = play_in_steps(plan, range(plan.games), self._tally)

    @staticmethod
    def start(workspace: Workspace, scenario: str, players: int, bot: str, games: int) -> "Playtest":
        bot_named(bot)
        if not 0 < games <= _MOST_GAMES:
            raise Refused(f"A playtest has from 1 to {_MOST_GAMES:,} games.")
        version = Version("as given", validated(workspace.sources))
        return Playtest(workspace, Plan((version,), (scenario,), (players,), (), bot, _SEED, games))

    def step(self) -> Json:
        """Plays on for a moment, and gives all that is known so far."""
        deadline = time.monotonic() + _SECONDS_A_STEP
        for _ in self._steps:
            if time.monotonic() > deadline:
                break
        findings = findings_of(self._plan, self._tally, self._collector)
        faults = [fault.diagnostic for fault in self._tally.faults.values()]
        return {
            "played": self._tally.games,
            "games": self._plan.games,
            "unfinished": findings.overall.unfinished,
            "verdict": cattrs.unstructure(verdict_on(findings)),
            "endings": _endings(findings, self._names),
            "lengths": cattrs.unstructure(findings.lengths),
            "faults": problems_in(self._workspace, faults),
        }


def _endings(findings: Findings, names: Names) -> list[Json]:
    games = Counter[tuple[str, str]]()
    for ending in findings.endings:
        # Among rivals, the result is only the first seat's.
        is_relative = findings.seats and ending.result in ("won", "lost")
        games["ended" if is_relative else ending.result, names.rule(ending.rule)] += ending.games
    return [{"result": result, "rule": rule, "games": count} for (result, rule), count in games.most_common()]


def _choices(workspace: Workspace) -> Json:
    """What can be playtested, with the project's own scenarios first."""
    declared = workspace.outline.declared
    campaigns = declared.things_of("Campaign")
    scenarios = [each for each in declared.things_of("Scenario") if each not in campaigns]
    scenarios.sort(key=lambda each: each.decl.unit.sort != "pack")
    return {"scenarios": [each.name for each in scenarios], "players": list(declared.players)}


REQUESTS = {"choices": _choices}
