"""Coverage-guided random play, which collects the violations that it meets."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from random import Random

from attrs import define, evolve, frozen
from hypothesis import strategies as st

from rulewright.runtime import Game, RuleFault, State
from rulewright.runtime.decision import DECLINED
from rulewright.runtime.schema import THING_SHAPES, Example
from rulewright.runtime.tracing import traced

from ...bots import BOTS
from ..examples import Setups, Unmet
from ..properties import (
    MOST_OPTIONS_TRIED,
    at_each_decision,
    endless,
    failed_check,
    on_inspection,
    save_differs,
)
from ..properties.violations import Violation, is_expensive, violation_from
from .coverage import Coverage
from .starts import advance, is_arranged, new_game, start_state, starts_in
from .strategies import drawn, seeds, variant_sets

_WHOLE_GAME = 1_000
_EXCURSION = 40
_COST_OF_A_PLAY = 10
_FROM_AN_EXAMPLE = 5
_CHECKED_ONE_IN = 20
_KEPT_ONE_IN = 100
_SAVED_GAMES = 2
_SAVED_DECISIONS = 200
_ENOUGH_ERRORS = 5

# A scenario and a number of players.
Table = tuple[str, int]


@frozen
class Case:
    """A start, and the index of each option picked since."""

    start: Example
    picks: tuple[int, ...] = ()


@frozen
class Plan:
    """One play: its first picks are given, and the rest follow the style."""

    seed: int
    variants: tuple[str, ...]
    style: str
    opening: list[int]


@define
class _Position:
    case: Case
    state: State
    visits: int = 0


class Search:
    def __init__(self, game: Game, playable: Game, scenarios: list[str], seed: int) -> None:
        self.game = game
        self.playable = playable
        self.tables = [(scenario, players) for scenario in scenarios for players in game.players]
        self.random = Random(seed)
        self.reach = Coverage(game, playable)
        self.setups: Setups = {}
        self.found: dict[tuple[object, ...], tuple[Violation, Case]] = {}
        self.plays = self.decisions = self.errors = 0
        self._kept: dict[bool, list[_Position]] = {False: [], True: []}
        self._taken: Counter[object] = Counter()
        self._plans = st.builds(
            Plan,
            seeds,
            variant_sets(playable),
            st.sampled_from(["curious", "probing", "random", "keen"]),
            st.lists(st.integers(0, MOST_OPTIONS_TRIED), max_size=8),
        )

    def run(self, examples: list[Example], decisions: int) -> None:
        """Each table and variant once, each example, and then so many decisions of steered play."""
        plans = drawn(self._plans, self.random.getrandbits(32))
        for table, plan, length, tail in self._first_games(plans, decisions):
            if self.errors < _ENOUGH_ERRORS:
                self._new_game(*table, plan, length, tail)
        for start in (start for example in examples for start in starts_in(example)):
            if self.errors < _ENOUGH_ERRORS:
                self._from_example(start)
        whole = partial = 0
        while whole + partial < decisions and self.errors < _ENOUGH_ERRORS:
            before = self.decisions
            kept = self._kept[self.random.random() < 0.25] or self._kept[False]
            if not kept or 2 * whole < partial:
                self._new_game(*self.random.choice(self.tables), next(plans), _WHOLE_GAME, 0)
                whole += self.decisions - before + _COST_OF_A_PLAY
            else:
                self._excursion(kept, next(plans))
                partial += self.decisions - before + _COST_OF_A_PLAY

    def _first_games(self, plans: Iterator[Plan], decisions: int) -> Iterator[tuple[Table, Plan, int, int]]:
        """The tables share the decisions, and one for each scenario is then played out."""
        length = min(_WHOLE_GAME, max(_EXCURSION, decisions // len(self.tables)))
        played_out = dict(self.random.sample(self.tables, len(self.tables))).items()
        for table, plan in zip(self.tables, plans, strict=False):
            plan = evolve(plan, style="curious") if plan.style == "keen" else plan
            yield table, plan, length, _WHOLE_GAME - length if table in played_out else 0
        for variant, plan in zip(self.playable.variants, plans, strict=False):
            yield self.random.choice(self.tables), evolve(plan, variants=(variant,)), length, 0

    def _excursion(self, kept: list[_Position], plan: Plan) -> None:
        """Goes on from the least visited of the positions where something new happened."""
        fewest = min(each.visits for each in kept)
        position = self.random.choice([each for each in kept if each.visits == fewest])
        position.visits += 1
        self._play(position.case, position.state.copy(), plan, _EXCURSION)

    def _new_game(self, scenario: str, players: int, plan: Plan, length: int, tail: int) -> None:
        start = new_game(scenario, players, plan.seed, plan.variants)
        try:
            state = start_state(self.game, start, {})
        except RuleFault as fault:
            return self._note(violation_from(fault), Case(start))
        if self.game.scenario_number(scenario) not in self.game.schema.campaigns:
            self._check_setup(start._replace(steps=()))
        case = self._play(Case(start), state, plan, length, tail)
        if case is not None and self.plays <= _SAVED_GAMES:
            self._check_saving(case)
        if case is not None and len(case.picks) == _WHOLE_GAME:
            self._note(endless(state), case)

    def _check_setup(self, start: Example) -> None:
        try:
            self._note(failed_check(start_state(self.game, start, {}), "require"), Case(start))
        except RuleFault as fault:
            self._note(violation_from(fault), Case(start))

    def _check_saving(self, case: Case) -> None:
        """In the build that people play. Cards that only examples use may make that another game."""
        start = case.start
        picks = case.picks[: self.random.randint(0, min(_SAVED_DECISIONS, len(case.picks)))]
        with suppress(RuleFault):
            state = self.playable.start(start.seed, start.scenario, start.players, variants=start.variants)
            for index in picks:
                if state.decision is not None:
                    state.choose(index % len(state.decision.options))
            self._note(save_differs(self.playable, state), Case(start, picks))

    def _from_example(self, start: Example) -> None:
        try:
            state = start_state(self.game, start, self.setups)
        except (RuleFault, Unmet):
            # `test` reports an example that fails, and not every example leaves a game fit to play.
            return
        self.reach.record(traced(state), arranged=True)
        # A variant that only examples use is apt to offer moves that no player has.
        is_fair = set(start.variants) <= set(self.playable.variants)
        if state.decision is not None and is_fair and not state.loaded_dice:
            self._kept[True].append(_Position(Case(start), state.copy(), visits=1))
            self._play(Case(start), state, Plan(0, (), "curious", []), _FROM_AN_EXAMPLE)

    def _play(self, case: Case, state: State, plan: Plan, length: int, tail: int = 0) -> Case | None:
        """Plays by the plan, and then a `tail` at random with few checks. Returns None after a violation."""
        self.plays += 1
        arranged, picks = is_arranged(case.start), list(case.picks)
        style, at_random = self._style(plan, arranged), BOTS["random"](self.random.getrandbits(32))
        violation = None
        try:
            for made in range(length + tail + 1):
                if made <= length or not self.random.randrange(_CHECKED_ONE_IN):
                    violation = at_each_decision(state) or self._inspect(state)
                if is_new := self.reach.covers_more(traced(state), arranged):
                    self.reach.record(traced(state), arranged)
                if violation or state.decision is None or made == length + tail:
                    break
                if is_new or not self.random.randrange(_KEPT_ONE_IN):
                    self._kept[arranged].append(_Position(Case(case.start, tuple(picks)), state.copy()))
                if made < len(plan.opening):
                    picks.append(plan.opening[made] % len(state.decision.options))
                else:
                    picks.append(style(state) if made < length else at_random(state))
                self.decisions += 1
                advance(state, picks[-1], narrate=made < length)
        except RuleFault as fault:
            violation = violation_from(fault)
        self.reach.record(traced(state), arranged)
        self._note(violation, Case(case.start, tuple(picks)))
        return None if violation else Case(case.start, tuple(picks))

    def _inspect(self, state: State) -> Violation | None:
        """Views cost more the more things there are, so large games and long searches are inspected less."""
        one_in = (1 + state.schema.size // 30) * min(20, 1 + self.decisions // 300)
        return None if self.random.randrange(one_in) else on_inspection(state, self.random.getrandbits(20))

    def _note(self, violation: Violation | None, case: Case) -> None:
        if violation is None:
            return
        if not is_arranged(case.start):
            self.errors += _ENOUGH_ERRORS if is_expensive(violation) else 1
        _, best = self.found.setdefault(violation.identity, (violation, case))
        if (is_arranged(case.start), len(case.picks)) < (is_arranged(best.start), len(best.picks)):
            self.found[violation.identity] = (violation, case)

    def _style(self, plan: Plan, arranged: bool) -> Callable[[State], int]:
        if plan.style == "keen":
            bot = BOTS["greedy"](plan.seed)
            return lambda state: self._keen(state, bot)
        if plan.style == "probing":
            return lambda state: self._probing(state, arranged)
        return self._curious if plan.style == "curious" else BOTS["random"](self.random.getrandbits(32))

    def _keen(self, state: State, bot: Callable[[State], int]) -> int:
        """Plays to win, which is how the late game is reached."""
        with suppress(RuleFault):
            return bot(state)
        return self._curious(state)

    def _curious(self, state: State) -> int:
        """Favours the sorts of option that have been taken least."""
        sorts = _sorts_of_options(state)
        alike = Counter(sorts)
        weights = [1 / (alike[sort] * (1 + self._taken[sort])) for sort in sorts]
        (index,) = self.random.choices(range(len(sorts)), weights)
        self._taken[sorts[index]] += 1
        return index

    def _probing(self, state: State, arranged: bool) -> int:
        """Tries the options on copies, and takes one that faults or reaches something new."""
        count = len(state.decision.options) if state.decision else 0
        for index in self.random.sample(range(count), min(count, MOST_OPTIONS_TRIED)):
            trial = traced(state).copy()
            try:
                advance(trial, index)
            except RuleFault as fault:
                if violation_from(fault).identity not in self.found:
                    return index
            else:
                if self.reach.covers_more(trial, arranged):
                    return index
        return self._curious(state)


def _sorts_of_options(state: State) -> list[object]:
    """Options are of one sort if they come from one line and name the same card. All spaces are alike."""
    assert state.decision is not None
    schema, choice = state.schema, state.decision.options.choice

    def named(shape: str, value: object) -> object:
        if isinstance(value, int) and shape in THING_SHAPES and value < schema.first_space:
            return schema.first_copy[value]
        return value == DECLINED

    if not choice.labels:
        return [(id(choice), named(choice.shape, value)) for value in state.decision.options.values]
    return [
        (id(choice), entry, *map(named, choice.carries[entry], values))
        for entry, *values in state.decision.options.values
    ]
