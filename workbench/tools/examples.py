"""The example runner behind `rulewright test`."""

from collections.abc import Iterable, Iterator

from attrs import frozen

from rulewright.compiler.api.files import Location, read_sources
from rulewright.compiler.api.games import load_sources
from rulewright.runtime import Game, RuleFault, State, limits
from rulewright.runtime.decision import labelled
from rulewright.runtime.schema import Example, Step
from rulewright.runtime.wording import as_typed, tell

from .check.conditions import broken_checks, failure_of
from .check.setups import answer_all, choose, run_routine, set_up
from .properties import any_violation

# Positions after setup, which the examples of one game can share.
Setups = dict[tuple[str | None, int | None, int, tuple[str, ...]], State]


@frozen
class Result:
    """For a failure, `line` is the step that failed and `events` what led there."""

    name: str
    passed: bool
    file: str
    line: int
    expected: str = ""
    actual: str = ""
    events: tuple[str, ...] = ()

    def __str__(self) -> str:
        if self.passed:
            return f"{self.name}: passed"
        events = [f"    {event}" for event in self.events] or ["    (none)"]
        lines = [f"  expected: {self.expected}", f"  actual:   {self.actual}", "  events:", *events]
        return "\n".join([f'{self.file}:{self.line}: example "{self.name}" failed', *lines])


def load_with_examples(game: Location, packs: Iterable[Location] = ()) -> Game:
    return load_sources(read_sources(game, packs), with_examples=True)


def run_examples(game: Game, only: str = "") -> list[Result]:
    """Those with `only` in their name."""
    setups: Setups = {}
    chosen = (each for each in game.schema.examples if only.casefold() in each.name.casefold())
    return [run_example(game, each, setups) for each in chosen]


def run_example(game: Game, example: Example, setups: Setups | None = None) -> Result:
    run = Run(game, example, setups)
    file = game.source_map.paths.get(example.file, example.file)
    try:
        run.follow()
        run.check_dice()
    except (Unmet, RuleFault) as failure:
        step = run.step or Step("", "the scenario sets up", example.line)
        return Result(example.name, False, file, step.line, step.source, str(failure), run.events())
    return Result(example.name, True, file, example.line)


class Unmet(Exception):
    """Says what happened in place of what a step expected."""


class Run:
    """One example, a step at a time. A step raises `Unmet` or `RuleFault`."""

    def __init__(self, game: Game, example: Example, setups: Setups | None = None) -> None:
        self.game = game
        self.example = example
        self.setups = {} if setups is None else setups
        self.step: Step | None = None
        self.state = game.setup(example.scenario, example.players, example.variants, True).blank(example.seed)

    def follow(self) -> None:
        example = self.example
        if all(step.verb != "start" for step in example.steps):
            table = (example.scenario, example.players, example.seed, example.variants)
            if table not in self.setups:
                self.setups[table] = set_up(self.game, *table)
            self.state = self.setups[table].copy()
        self.state.log = []
        # Forced choices pause too, so that an example may pick them, or look at them, if it likes.
        self.state.asks_forced_choices = True
        for step in example.steps:
            self.step = step
            self._do(step)
        self.state = self.settled()

    def check_dice(self) -> None:
        if self.state.loaded_dice:
            self.step = [step for step in self.example.steps if step.verb == "dice"][-1]
            raise Unmet(f"{len(self.state.loaded_dice)} of the dice were never rolled")

    def events(self) -> tuple[str, ...]:
        return tuple(tell(self.state.schema, note, None) for note in self.state.log or () if note.template)

    def _do(self, step: Step) -> None:
        match step.verb:
            case "given" | "dice":
                self._given(step)
            case "when" | "start" | "play":
                self._when(step)
            case "pick":
                for label in step.labels:
                    self.pick(label)
            case "then":
                settled = self.settled()
                if found := failure_of(step.routine, settled):
                    self.state = settled
                    raise Unmet(f"{found}, while {_offer(settled)}" if settled.decision else found)
            case "well":
                self._check_properties()
            case _:
                self._check_options(step)

    def _given(self, step: Step) -> None:
        state = self.state = self.state if step.verb == "dice" else self.settled()
        waiting = state.frames, state.decision, state.depth
        run_routine(state, step.routine)
        answer_all(state)
        state.frames, state.decision, state.depth = waiting

    def _when(self, step: Step) -> None:
        state = self.state = self.settled()
        if state.decision is not None:
            raise Unmet(f"a choice is still waiting for a `pick`: {_offer(state)}")
        if state.outcome is not None:
            raise Unmet(f"the game is already over ({state.outcome.result})")
        if step.verb == "start":
            run_routine(state, "start", state.setup.first)
        else:
            run_routine(state, step.routine or "example_play")
        self._check_invariants()

    def pick(self, label: str) -> None:
        for state in self.next_choices():
            self.state = state
            index = index_of(label, state)
            if index is not None:
                state.note("pick", "> {text}", label)
                choose(state, index)
                return self._check_invariants()
        raise Unmet(f'"{label}" is not offered: {_offer(self.state)}')

    def _check_options(self, step: Step) -> None:
        choices = []
        for state in self.next_choices():
            choices.append(state)
            found = {index_of(label, state) for label in step.labels}
            count = len(state.decision.options) if state.decision else 0
            if step.verb == "not offered":
                if found != {None}:
                    break
            elif None not in found and (step.verb == "offered" or len(found) == count == len(step.labels)):
                return
        else:
            if step.verb == "not offered":
                return
        forced = [each.decision for each in choices[:-1] if each.decision]
        passed = ", ".join(f'"{decision.options[0]}"' for decision in forced)
        self.state = state
        raise Unmet(f"looking past {passed}, with no other option to pick, " * bool(passed) + _offer(state))

    def _check_invariants(self) -> None:
        """A choice with one option is no decision, so they need not hold until it has been taken."""
        for breach in broken_checks(self.settled(), "always"):
            raise Unmet(f'"{breach.check.message}" no longer holds: {breach.found}')

    def _check_properties(self) -> None:
        state = self.state = self.settled().copy()
        state.asks_forced_choices = state.schema.asks_forced_choices
        violation = any_violation(state, is_just_set_up=self.step is self.example.steps[0])
        state.asks_forced_choices = True
        if violation:
            raise Unmet(violation.message)

    def next_choices(self) -> Iterator[State]:
        """The game now, and after each forced choice up to the next real one."""
        state = self.state
        for _ in range(limits.AUTOMATED_DECISIONS):
            yield state
            if state.decision is None or len(state.decision.options) > 1 or state.schema.asks_forced_choices:
                return
            state = state.copy()
            choose(state, 0)
        raise RuleFault(f"This is still unfinished after {limits.AUTOMATED_DECISIONS:,} decisions.")

    def settled(self) -> State:
        *_, last = self.next_choices()
        return last


def index_of(label: str, state: State) -> int | None:
    options = list(state.decision.options) if state.decision else []
    wanted = label.casefold()
    labels = [option.label.casefold() for option in options]
    keys = [option.key.casefold() for option in options]
    spellings = (
        (wanted, labels),
        (wanted, _typed_labels(state)),
        (wanted, keys),
        (wanted.removesuffix(" 1"), keys),
    )
    return next((names.index(name) for name, names in spellings if name in names), None)


def _typed_labels(state: State) -> list[str]:
    """An action that has a wording may still be picked in the words of its header."""
    if state.decision is None:
        return []
    choice, values = state.decision.options.choice, state.decision.options.values
    plain = choice._replace(labels=tuple(map(as_typed, choice.labels)))
    return (
        [] if plain == choice else [each.label.casefold() for each in labelled(state.schema, plain, values)]
    )


def _offer(state: State) -> str:
    if state.decision is None:
        return "nothing is being asked"
    labels = ", ".join(f'"{option}"' for option in state.decision.options)
    return f'"{state.decision.prompt}" offers {labels}'
