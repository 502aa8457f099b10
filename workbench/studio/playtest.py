"""A playtest or a tuning that the page drives in short steps, so it needs no thread and stops at once."""

import time
from collections import Counter
from collections.abc import Generator, Iterator
from typing import TypeVar

import cattrs
from attrs import evolve

from rulewright.compiler.api.rules import Key

from ..bots import bot_named
from ..session.errors import Refused
from ..session.scene import Json
from ..tools.check.cached_check import validated
from ..tools.playtest.findings import Findings, findings_of
from ..tools.playtest.names import Names
from ..tools.playtest.plan import Plan, Version
from ..tools.playtest.stopping import is_settled
from ..tools.playtest.sweeps import Number
from ..tools.playtest.tally import Tally
from ..tools.playtest.tuning import Tuner, Tuning
from ..tools.playtest.verdict_wording import influence_sentences, loss_sentences
from ..tools.playtest.worker import collector_for, games_for, play_in_steps
from ..tools.playtest.yardstick import Comparison, comparisons
from .checking import problems_in
from .tunables import adopt, numbers, tunable_at
from .workspace import Workspace

_T = TypeVar("_T")
# Time only sizes the steps. The games are those of `rulewright playtest` with the same settings.
_SECONDS_A_STEP = 0.3
_MOST_GAMES = 10_000
_SEED = 1


class _Run:
    """`_playing` is the plan that is now being played, which `_counted` counts."""

    _steps: Iterator[None]

    def __init__(self, plan: Plan) -> None:
        # It refuses an unknown scenario, or a wrong number of players.
        games_for(plan)[0].setup(plan.scenarios[0], plan.players[0], (), False)
        self._playing, self._counted = plan, Tally()

    def _advance(self) -> Json:
        deadline, is_done = time.monotonic() + _SECONDS_A_STEP, True
        for _ in self._steps:
            if time.monotonic() > deadline:
                is_done = False
                break
        return {"isDone": is_done}

    def _serve(self, steps: Generator[Plan, Tally, _T]) -> Generator[None, None, _T]:
        """Plays each plan that it yields, and gives what it returns."""
        try:
            plan = next(steps)
            while True:
                self._playing, self._counted = plan, Tally()
                yield
                for number in range(plan.games):
                    yield from play_in_steps(plan, range(number, number + 1), self._counted)
                    if is_settled(plan, self._counted):
                        break
                plan = steps.send(self._counted)
        except StopIteration as end:
            result: _T = end.value
            return result


class Playtest(_Run):
    def __init__(self, workspace: Workspace, plan: Plan, plays_shipped: bool) -> None:
        super().__init__(plan)
        self._workspace, self._plan, self._tally = workspace, plan, Tally()
        self._collector, self._names = collector_for(plan), Names(workspace.sources)
        self._beside: list[Comparison] = []
        self._steps = self._play(plays_shipped)

    def _play(self, plays_shipped: bool) -> Iterator[None]:
        yield from play_in_steps(self._plan, range(self._plan.games), self._tally)
        self._beside = yield from self._serve(comparisons(self._plan, self._tally, plays_shipped))

    def step(self) -> Json:
        """Plays on for a moment, and gives all that is known so far."""
        progress = self._advance()
        findings = findings_of(self._plan, self._tally, self._collector, self._names)
        faults = [fault.diagnostic for fault in self._tally.faults.values()]
        is_comparing = self._playing is not self._plan and not progress["isDone"]
        return progress | {
            "played": self._tally.games,
            "games": self._plan.games,
            "unfinished": findings.overall.unfinished,
            "verdict": cattrs.unstructure(findings.verdicts[0]) if findings.verdicts else None,
            "beside": [each.account for each in self._beside],
            "comparing": [self._counted.games, self._playing.games] if is_comparing else None,
            "losses": loss_sentences(findings),
            "influences": influence_sentences(findings),
            "endings": _endings(findings),
            "lengths": cattrs.unstructure(findings.lengths),
            "faults": problems_in(self._workspace, faults),
        }


class Tune(_Run):
    def __init__(self, plan: Plan, number: Number, aim: int) -> None:
        super().__init__(plan)
        self._tuner = Tuner(plan, number, aim / 100)
        self._tuning: Tuning | None = None
        self._steps = self._play()

    def _play(self) -> Iterator[None]:
        self._tuning = yield from self._serve(self._tuner.steps())

    def step(self) -> Json:
        progress, tuning = self._advance(), self._tuning
        return progress | {
            "trying": self._playing.versions[0].label,
            "isChecking": self._playing.seed != _SEED,
            "played": self._counted.games,
            "games": self._playing.games,
            "trials": cattrs.unstructure(self._tuner.trials),
            "account": tuning.account if tuning else "",
            "offer": tuning.check.value if tuning and tuning.is_offered else None,
        }


def start(
    workspace: Workspace,
    scenario: str,
    players: int,
    bot: str,
    games: int,
    beside: bool = False,
    tune: Key | None = None,
    aim: int = 50,
) -> Playtest | Tune:
    bot_named(bot)
    if not 0 < games <= _MOST_GAMES:
        raise Refused(f"A playtest has from 1 to {_MOST_GAMES:,} games.")
    version = Version("as given", validated(workspace.sources))
    plan = Plan((version,), (scenario,), (players,), (), bot, _SEED, games)
    if tune is None:
        return Playtest(workspace, plan, beside)
    number = tunable_at(workspace, tune).number(workspace)
    if not 0 < aim < 100:
        raise Refused("Aim for a win rate from 1% to 99%.")
    return Tune(evolve(plan, is_traced=False), number, aim)


def _endings(findings: Findings) -> list[Json]:
    games = Counter[tuple[str, str]]()
    for ending in findings.endings:
        # Among rivals, the result is only the first seat's.
        is_relative = findings.seats and ending.result in ("won", "lost")
        games["ended" if is_relative else ending.result, ending.reason] += ending.games
    return [{"result": result, "rule": rule, "games": count} for (result, rule), count in games.most_common()]


def _choices(workspace: Workspace) -> Json:
    """What can be playtested, with the project's own scenarios first."""
    declared = workspace.outline.declared
    campaigns = declared.things_of("Campaign")
    scenarios = [each for each in declared.things_of("Scenario") if each not in campaigns]
    scenarios.sort(key=lambda each: each.decl.unit.sort != "pack")
    return {"scenarios": [each.name for each in scenarios], "players": list(declared.players)}


REQUESTS = {"choices": _choices, "numbers": numbers, "adopt": adopt}
