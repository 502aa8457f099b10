"""Finds the value of one number that gives a wanted win rate, and checks it on fresh seeds."""

from collections.abc import Generator
from itertools import pairwise

from attrs import evolve, frozen

from rulewright.dsl.diagnostics import RulesError
from rulewright.runtime import UsageError

from ...text.english import percent, percent_range
from ..check.cached_check import validated
from .plan import Plan, Version
from .scope import owners_of, scope_of
from .sweeps import Number
from .tally import Tally
from .verdict import bounds_for

# Unless a number of games was stated.
_GAMES_TO_CHECK = 200


@frozen
class Trial:
    value: int
    won: int
    games: int
    win_rate: float
    interval: tuple[float, float]


@frozen
class Tuning:
    """`check` is of the best value, from `check_seed`. The aim is `reached` if it lies in that interval.

    It is `in_range` if some trials fell on each side of it.
    """

    number: str
    was: int
    aim: float
    scenarios: tuple[str, ...]
    players: tuple[int, ...]
    trials: list[Trial]
    refused: list[int]
    check: Trial
    check_seed: int
    reached: bool
    in_range: bool

    @property
    def is_offered(self) -> bool:
        return self.check.value != self.was and (self.reached or self.in_range)

    @property
    def account(self) -> str:
        check, aim = self.check, percent(self.aim)
        found = (
            f"on {check.games} fresh seeds the bot won {percent(check.win_rate)} "
            f"({percent_range(check.interval)})"
        )
        if self.reached:
            change = f"Keep it at {self.was}" if check.value == self.was else f"Make it {check.value}"
            return f"{change}: {found}, which fits the aim of {aim}."
        if self.in_range:
            return f"The nearest to {aim} is {check.value}, but it misses: {found}."
        low, high = self.trials[0].value, self.trials[-1].value
        return (
            f"No value that was tried, from {low} to {high}, gives {aim}. "
            f"The nearest is {check.value}: {found}. Another number may do more."
        )


class Tuner:
    """Bisects, taking the win rate to move one way with the number. Every value plays the same seeds.

    `plan` has the rules as given, and the most games for one value.
    """

    def __init__(self, plan: Plan, number: Number, aim: float) -> None:
        self._plan, self._number, self._aim = evolve(plan, is_traced=False, aim=aim), number, aim
        self._trials: dict[int, Trial] = {}
        self._refused: set[int] = set()

    @property
    def trials(self) -> list[Trial]:
        return [self._trials[value] for value in sorted(self._trials)]

    def steps(self) -> Generator[Plan, Tally, Tuning]:
        """Yields each plan that it needs played, and must be sent its tally."""
        number, plan = self._number, self._plan
        start = min(max(number.value, number.low), number.high)
        yield from self._narrow()
        yield from self._try(start)
        for end in (number.low, number.high):
            while not self._bracket() and end != start and not (yield from self._try(end)):
                end = start + int((end - start) / 2)
        # The win rate may peak between the ends.
        for one, other in pairwise(self.trials):
            if not self._bracket():
                yield from self._try((one.value + other.value) // 2)
        while (bracket := self._bracket()) and (untried := self._between(*bracket)) is not None:
            yield from self._try(untried)
        if not self._trials:
            raise UsageError(
                f"No value of {number.name} that was tried gives sound rules and finished games. "
                "Run `playtest --sweep` on it to see why."
            )
        best = min(self.trials, key=self._miss).value
        games = _GAMES_TO_CHECK if plan.looks_every else plan.games
        fresh = evolve(self._with(best), seed=plan.seed + plan.games, games=games, looks_every=0)
        check = _trial(best, fresh, (yield fresh))
        if check is None:
            raise UsageError(f"With {number.name} at {best}, fresh seeds met a fault or finished no game.")
        is_reached = check.interval[0] <= self._aim <= check.interval[1]
        tried = fresh.scenarios, fresh.players, self.trials, sorted(self._refused)
        return Tuning(
            number.name, number.value, self._aim, *tried, check, fresh.seed, is_reached, bool(self._bracket())
        )

    def _narrow(self) -> Generator[Plan, Tally, None]:
        """Leaves out the scenarios and player counts that the number doesn't touch."""
        plan, number = self._plan, self._number
        if len(plan.scenarios) == len(plan.players) == 1:
            return
        other = number.setting(number.value + 1)
        owners = owners_of(plan.versions[0].sources, other)
        if own := tuple(each for each in plan.scenarios if each in owners):
            self._plan = plan = evolve(plan, scenarios=own)
        ends = [each for each in (number.low, number.high) if each != number.value and self._is_sound(each)]
        if ends and len(plan.scenarios) * len(plan.players) > 1:
            versions = plan.versions[0], *(self._with(each).versions[0] for each in ends)
            probe = evolve(plan, versions=versions, owners=own, looks_every=0)
            scope = scope_of(probe, (yield probe))
            self._plan = evolve(plan, scenarios=scope.scenarios, players=scope.players)

    def _with(self, value: int) -> Plan:
        return evolve(self._plan, versions=(Version(str(value), self._number.setting(value)),))

    def _is_sound(self, value: int) -> bool:
        try:
            validated(self._number.setting(value).without_examples())
        except RulesError:
            return False
        return True

    def _try(self, value: int) -> Generator[Plan, Tally, bool]:
        if value not in self._trials and value not in self._refused:
            plan = self._with(value)
            if self._is_sound(value) and (trial := _trial(value, plan, (yield plan))):
                self._trials[value] = trial
            else:
                self._refused.add(value)
        return value in self._trials

    def _bracket(self) -> tuple[int, int] | None:
        """Two neighbouring trials, of which one is under the aim and one is not."""
        for one, other in pairwise(self.trials):
            if (one.win_rate < self._aim) != (other.win_rate < self._aim):
                return one.value, other.value
        return None

    def _between(self, low: int, high: int) -> int | None:
        """The middle, unless the rules refuse it and its neighbours too."""
        middle = (low + high) // 2
        near = (middle, middle + 1, middle - 1)
        return next((each for each in near if low < each < high and each not in self._refused), None)

    def _miss(self, trial: Trial) -> tuple[float, int]:
        return abs(trial.win_rate - self._aim), abs(trial.value - self._number.value)


def misses_the_aim(plan: Plan, tally: Tally) -> bool:
    """Whether it is clear on which side of the aim this value falls."""
    trial = _trial(0, plan, tally)
    return trial is not None and not trial.interval[0] <= plan.aim <= trial.interval[1]


def _trial(value: int, plan: Plan, tally: Tally) -> Trial | None:
    if tally.faults or not tally.finished:
        return None
    won, games = tally.won, tally.finished
    return Trial(value, won, games, won / games, bounds_for(plan, tally)(won, games))
