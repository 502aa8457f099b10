"""Shrinks a failing game to a shorter one with the same violation.

Detours are cut out of the game that was found, with picks replayed by name so that the rest still fit.
Hypothesis then looks for a simpler game altogether: fewer players, no variants, other dice.
"""

from collections.abc import Sequence
from functools import cache
from itertools import product

from hypothesis import strategies as st

from rulewright.runtime import Game, RuleFault, State
from rulewright.runtime.schema import Example

from ..examples import Setups, Unmet
from ..properties import at_each_decision, endless, failed_check, on_inspection, seems_stuck
from ..properties.violations import Violation, is_expensive, violation_from
from .search import Case
from .starts import advance, is_arranged, start_state
from .strategies import seeds, simplest, variant_sets

# Work is counted in decisions, so that the result is the same on every machine.
_BUDGET = 12_000
_COSTS = {"start": 5, "spinning": 3_000, "inspection": 20, "stuck": 100}
_FRESH_TRIES = 80
_INSPECTED = ("leak", "label", "copy", "conservation")
_PATIENCE = (200, 2_000)

Pick = int | str


def shrink(game: Game, violation: Violation, case: Case, setups: Setups) -> tuple[Violation, Case]:
    for patience in _PATIENCE:
        shrinker = _Shrinker(game, violation, case, setups, patience)
        shrinker.shrink()
        if violation.code != "endless" or endless(position_of(game, shrinker.best, setups)):
            return shrinker.violation, shrinker.best
    return violation, case


def position_of(game: Game, case: Case, setups: Setups) -> State:
    state = start_state(game, case.start, setups)
    for index in case.picks:
        advance(state, index)
    return state


class _Shrinker:
    def __init__(self, game: Game, violation: Violation, case: Case, setups: Setups, patience: int) -> None:
        self.game = game
        self.violation = violation
        self.best = case
        self.names: list[str] = []
        self.setups = setups
        self.patience = patience
        self.budget = _BUDGET + 20 * len(case.picks)

    def shrink(self) -> None:
        if not self._fails(self.best.start, self.best.picks):
            return
        self._cut_detours()
        if not is_arranged(self.best.start):
            self.budget = max(self.budget, _BUDGET // 2)
            self._find_simpler_game()
            self.budget = max(self.budget, _BUDGET // 4)
            self._cut_detours()

    def _cut_detours(self) -> None:
        size = len(self.names)
        while size and self.budget > 0:
            length = len(self.names)
            for end in range(length, 0, -size):
                self._fails(self.best.start, self.names[: max(0, end - size)] + self.names[end:])
            size = min(size, len(self.names)) if len(self.names) < length else size // 2

    def _find_simpler_game(self) -> None:
        start, names = self.best.start, self.names
        for variants, players in product(dict.fromkeys([(), start.variants]), self.game.players):
            if (players, variants) != (start.players, start.variants):
                self._fails(start._replace(players=players, variants=variants), names)

        @cache
        def fails(drawn: tuple[int, tuple[str, ...], int, tuple[Pick, ...]]) -> bool:
            players, variants, seed, picks = drawn
            return self._fails(start._replace(players=players, variants=variants, seed=seed), picks)

        picks = st.lists(st.integers(0, 20), max_size=len(names)).map(tuple) | st.just(tuple(names))
        games = st.tuples(st.sampled_from(self.game.players), variant_sets(self.game), seeds, picks)
        simplest(games, fails, _FRESH_TRIES)

    def _fails(self, start: Example, picks: Sequence[Pick]) -> bool:
        """Plays the picks that are on offer, and keeps the game if it is the simplest yet to fail."""
        if self.budget <= 0:
            return False
        taken: dict[int, tuple[int, str]] = {}
        try:
            violation = self._replay(start, picks, taken)
        except RuleFault as fault:
            violation = violation_from(fault)
            self.budget -= _COSTS["spinning"] * is_expensive(violation)
        except Unmet:
            return False
        if violation is None or violation.identity != self.violation.identity:
            return False
        case = Case(start, tuple(index for index, _ in taken.values()))
        if _size(case) <= _size(self.best):
            self.violation, self.best, self.names = violation, case, [name for _, name in taken.values()]
        return True

    def _replay(
        self, start: Example, picks: Sequence[Pick], taken: dict[int, tuple[int, str]]
    ) -> Violation | None:
        self.budget -= _COSTS["start"]
        state = start_state(self.game, start, self.setups if is_arranged(start) else {})
        if not start.steps and not is_arranged(start):
            return failed_check(state, "require")
        for at, pick in enumerate(picks):
            if state.decision is None:
                break
            names = [option.key for option in state.decision.options]
            if isinstance(pick, str) and pick not in names:
                continue
            if violation := self._violation_on_the_way(state, len(taken)):
                return violation
            index = names.index(pick) if isinstance(pick, str) else pick % len(names)
            taken[at] = (index, names[index])
            self.budget -= 1
            advance(state, index)
        return self._violation_at_the_end(state)

    def _violation_on_the_way(self, state: State, made: int) -> Violation | None:
        # A leak that can happen at all can mostly happen early.
        if self.violation.code in _INSPECTED and made < 10:
            return self._violation_at_the_end(state)
        return at_each_decision(state) if self.violation.code != "endless" else None

    def _violation_at_the_end(self, state: State) -> Violation | None:
        if self.violation.code == "endless":
            self.budget -= _COSTS["stuck"]
            return self.violation if seems_stuck(state, self.patience) else None
        if self.violation.code in _INSPECTED:
            self.budget -= _COSTS["inspection"]
            return on_inspection(state)
        return at_each_decision(state)


def _size(case: Case) -> tuple[int, ...]:
    return len(case.picks), case.start.players or 0, len(case.start.variants), case.start.seed
