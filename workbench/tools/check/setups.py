"""Runs a scenario's setup, or any one routine, outside normal play."""

from rulewright.runtime import Game, RuleFault, State, limits


def single_scenarios(game: Game) -> list[str]:
    """All that can be started, but for the campaigns."""
    return [name for name, number in game.schema.scenarios.items() if number not in game.schema.campaigns]


def set_up(
    game: Game,
    scenario: str | None,
    players: int | None,
    seed: int,
    variants: tuple[str, ...] = (),
    narrate: bool = False,
) -> State:
    """A scenario after its setup, with each choice there answered by its first option."""
    if scenario is None:
        scenario = single_scenarios(game)[0]
    state = game.setup(scenario, players, variants, narrate=narrate).blank(seed)
    run_routine(state, "example_setup", state.setup.first)
    answer_all(state)
    return state


def run_routine(state: State, routine: str, *arguments: int) -> None:
    state.decision = None
    state.steps = 0
    state.resume([(routine, arguments, False)])
    _keep_open(state)


def choose(state: State, index: int) -> None:
    state.choose(index)
    _keep_open(state)


def _keep_open(state: State) -> None:
    """A step that simply runs out has not ended the game."""
    if not state.verdict:
        state.outcome = None


def answer_all(state: State) -> None:
    for _ in range(limits.AUTOMATED_DECISIONS):
        if state.decision is None:
            return
        choose(state, 0)
    raise RuleFault(f"This is still unfinished after {limits.AUTOMATED_DECISIONS:,} decisions.")
