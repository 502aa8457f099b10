"""`rulewright odds`: exact probabilities, by running rules once for every way that the dice can fall."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from itertools import combinations_with_replacement
from math import comb, factorial, prod
from typing import Any

from attrs import frozen

from rulewright.compiler.api.files import Sources
from rulewright.compiler.api.games import load_sources
from rulewright.dsl.diagnostics import RulesError
from rulewright.runtime import Game, RuleFault, State, UsageError, limits
from rulewright.runtime.hooks import ChanceSource
from rulewright.runtime.wording import describe, shapes_in

from ..bots.evaluation import objectives_of
from .check.diagnose import fault_diagnostic
from .check.setups import set_up
from .scratch_pack import ScratchPack

_SEED = 1
# Up to so many ways, the dice of one roll are tried in every order. Past it, each handful is tried in two.
_MOST_IN_ORDER = 10_000
_MOST_WAYS = 200_000
_MOST_THROWS = 60
_ACTING = re.compile(r"(as [^:]+): ?", re.IGNORECASE)
_NAMING = re.compile(r"let (\w+) be (.+)", re.IGNORECASE)
_ANSWER = "The value sought is "
_ENDLESS = "more rolls"
_TOO_MANY = (
    f"There are more than {_MOST_WAYS:,} ways for this to go. "
    "Use fewer dice, or give each roll a line of its own. "
    "To draw a card, write `a random deck` and not a shuffle."
)

Outcome = int | str
Order = Callable[[list[int]], list[int]]


@frozen
class Odds:
    """`choices` are the prompts met, each with the first option, which was taken."""

    chances: dict[Outcome, Fraction]
    choices: dict[str, str]
    is_pooled: bool

    @property
    def mean(self) -> float | None:
        weighed = [value * chance for value, chance in self.chances.items() if isinstance(value, int)]
        return float(sum(weighed)) if len(weighed) == len(self.chances) else None


def odds_of(
    sources: Sources, lines: Sequence[str], scenario: str | None, players: int | None, variants: Sequence[str]
) -> Odds:
    """The chance of each value of the last line, after the others have run."""
    *statements, asked = (" ".join(line.split()) for line in lines)
    steps = [step for statement in statements for step in _steps_for(statement)]
    acting = _ACTING.match(asked)
    answer = [f"let sought be {asked[acting.end() :] if acting else asked}", f'say "{_ANSWER}{{sought}}"']
    last = "\n        ".join([f"when {acting[1]}:" if acting else "when:", *answer])
    text = "\n    ".join(['example "odds":', *steps, last, "then yes"])
    asking = ScratchPack(sources.without_examples(), "odds").saying(f"{text}\n")
    try:
        return _odds_in(load_sources(asking, with_examples=True), scenario, players, tuple(variants))
    except RuleFault as fault:
        raise RulesError([fault_diagnostic(fault, asking)]) from None


def _steps_for(statement: str) -> list[str]:
    """A name made under `as` would end with that block, so a number is declared outside it."""
    acting = _ACTING.match(statement)
    if acting and (naming := _NAMING.fullmatch(statement, acting.end())):
        return [f"when let {naming[1]} be 0", f"when {acting[1]}: set {naming[1]} to {naming[2]}"]
    return [statement if statement.casefold().startswith("given ") else f"when {statement}"]


def _odds_in(game: Game, scenario: str | None, players: int | None, variants: tuple[str, ...]) -> Odds:
    routines = [step.routine for step in game.schema.examples[-1].steps[:-1]]
    start = set_up(game, scenario, players, _SEED, variants)
    # Seeded once, so that each copy needn't do it.
    start.generator()
    dice = _Dice()
    try:
        return _Walk(dice, None, _MOST_IN_ORDER).odds(start, routines)
    except _TooMany:
        pass
    try:
        one, other = (_Walk(dice, order, _MOST_WAYS).odds(start, routines) for order in (list, _jumbled))
    except _TooMany:
        raise UsageError(_TOO_MANY) from None
    if one != other:
        raise UsageError("The order of the dice matters here, and there are too many orders. Use fewer dice.")
    return one


def _jumbled(dice: list[int]) -> list[int]:
    return dice[1::2][::-1] + dice[::2]


class _TooMany(Exception):
    pass


class _Endless(Exception):
    pass


class _Dice(ChanceSource):
    """An odometer over throws: each run repeats the last one's, but for the latest that has a result left."""

    def __init__(self) -> None:
        self.throws: list[list[int]] = []
        self.order: Order | None = None
        self.most = self.at = 0
        self.ways = self.of = 1
        self._handfuls: dict[tuple[int, tuple[int, ...]], list[tuple[list[int], int]]] = {}

    def throw(self, results: int) -> int:
        if self.at == len(self.throws):
            if results > self.most:
                raise _TooMany
            if self.at == _MOST_THROWS:
                raise _Endless
            self.throws.append([0, results])
        self.at += 1
        return self.throws[self.at - 1][0]

    def runs(self) -> Iterator[None]:
        self.throws = []
        while True:
            self.at, self.ways, self.of = 0, 1, 1
            yield
            while self.throws and self.throws[-1][0] + 1 == self.throws[-1][1]:
                self.throws.pop()
            if not self.throws:
                return
            self.throws[-1][0] += 1

    def outcome(self, drawn: Any, possible: range | list[int], numbers: bool) -> Any:
        if isinstance(possible, range):
            return possible[self._below(len(possible))]
        if not isinstance(drawn, list):
            return self._handful(1, possible)[0]
        if factorial(min(len(possible), _MOST_THROWS)) > self.most:
            raise _TooMany
        left = possible.copy()
        return [left.pop(self._below(len(left))) for _ in possible]

    def pool(self, count: int, faces: list[int], numbers: bool) -> list[int] | None:
        if self.order is None and count > _MOST_THROWS:
            raise _TooMany
        return self.order(self._handful(count, faces)) if self.order and faces and count > 0 else None

    def _below(self, count: int) -> int:
        drawn = self.throw(count)
        self.of *= count
        return drawn

    def _handful(self, count: int, faces: list[int]) -> list[int]:
        key = (count, tuple(faces))
        if key not in self._handfuls:
            sides = Counter(faces)
            if comb(len(sides) + count - 1, count) > self.most:
                raise _TooMany
            self._handfuls[key] = [
                (list(each), _ways(each, sides)) for each in combinations_with_replacement(sides, count)
            ]
        handful, ways = self._handfuls[key][self.throw(len(self._handfuls[key]))]
        self.ways, self.of = self.ways * ways, self.of * len(faces) ** count
        return handful


def _ways(handful: tuple[int, ...], sides: Counter[int]) -> int:
    shown = Counter(handful)
    orders = factorial(len(handful)) // prod(map(factorial, shown.values()))
    return orders * prod(int(sides[face] ** times) for face, times in shown.items())


def _answer_in(state: State) -> Outcome:
    """The last line says its value, unless an action in it ends the game first."""
    said = next((note for note in state.log or () if note.template.startswith(_ANSWER)), None)
    if said is None:
        return "cut short"
    (shape,), (value,) = shapes_in(said.template), said.values
    return int(value) if shape == "number" else describe(state.schema, shape, value)


class _Walk:
    def __init__(self, dice: _Dice, order: Order | None, most: int) -> None:
        self._dice, dice.order, dice.most = dice, order, most
        self._runs_left = most
        self._choices: dict[str, str] = {}

    def odds(self, start: State, routines: list[str]) -> Odds:
        """Positions that agree are merged after each line, so separate lines cost a sum and not a product."""
        dice, likeness = self._dice, objectives_of(start.schema).likeness
        chances: dict[Outcome, Fraction] = defaultdict(Fraction)
        positions = [(start, Fraction(1))]
        for routine in routines[:-1]:
            merged: dict[bytes, tuple[State, Fraction]] = {}
            for state, chance in self._ends(positions, routine, False, chances):
                first, so_far = merged.get(key := likeness(state), (state, Fraction()))
                merged[key] = first, so_far + chance
            positions = list(merged.values())
        for state, chance in self._ends(positions, routines[-1], True, chances):
            chances[_answer_in(state)] += chance
        in_order = sorted(chances, key=lambda outcome: (isinstance(outcome, str), outcome))
        return Odds(
            {outcome: chances[outcome] for outcome in in_order}, self._choices, dice.order is not None
        )

    def _ends(
        self,
        positions: list[tuple[State, Fraction]],
        routine: str,
        narrate: bool,
        chances: dict[Outcome, Fraction],
    ) -> Iterator[tuple[State, Fraction]]:
        dice = self._dice
        for start, chance in positions:
            for _ in dice.runs():
                self._runs_left -= 1
                if self._runs_left < 0:
                    raise _TooMany
                state = start.copy()
                state.log, state.chance_source = [] if narrate else None, dice
                try:
                    self._run(state, routine)
                except _Endless:
                    chances[_ENDLESS] += chance * dice.ways / dice.of
                else:
                    yield state, chance * Fraction(dice.ways, dice.of)

    def _run(self, state: State, routine: str) -> None:
        state.steps = 0
        state.resume([(routine, (), False)])
        for _ in range(limits.AUTOMATED_DECISIONS):
            if state.decision is None:
                return
            if len(self._choices) < _MOST_THROWS and state.decision.prompt not in self._choices:
                self._choices[state.decision.prompt] = state.decision.options[0].label
            state.history = None
            state.choose(0)
        raise UsageError("This never stops asking when each choice takes its first option.")
