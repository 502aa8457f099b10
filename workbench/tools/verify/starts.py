"""The search's starting positions. Each is an example with no checks, so it can be written out as one."""

from collections.abc import Iterator
from itertools import takewhile

from rulewright.runtime import Game, State
from rulewright.runtime.schema import Example, Step
from rulewright.runtime.tracing import traced

from ..check.setups import set_up
from ..examples import Run, Setups

_GAME_STARTS = Step("start", "when the game starts", 0)
_PLAY_BEGINS = Step("play", "when play begins", 0)
_ACTIONS = ("given", "dice", "when", "start", "play", "pick")


def new_game(scenario: str, players: int, seed: int, variants: tuple[str, ...]) -> Example:
    return Example("", "", 0, scenario, players, seed, variants, (_GAME_STARTS,))


def is_arranged(start: Example) -> bool:
    """An example may arrange a position that no real game could reach."""
    return bool(start.name)


def starts_in(example: Example) -> Iterator[Example]:
    """The example at its end; before its first `pick`; and just as arranged, with ordinary play to follow."""
    steps = tuple(step for step in example.steps if step.verb in _ACTIONS)
    unpicked = tuple(takewhile(lambda step: step.verb != "pick", steps))
    arranging = tuple(takewhile(lambda step: step.verb == "given", (s for s in steps if s.verb != "dice")))
    played = (*arranging, _PLAY_BEGINS) if arranging else steps
    return (example._replace(steps=each) for each in dict.fromkeys([steps, unpicked, played]))


def start_state(game: Game, start: Example, setups: Setups) -> State:
    """Raises `RuleFault`, or for an arranged start `Unmet`."""
    if is_arranged(start):
        run = Run(game, start, setups)
        run.follow()
        state = run.state
        state.asks_forced_choices = game.schema.asks_forced_choices
    elif start.steps:
        state = game.start(start.seed, start.scenario, start.players, variants=start.variants, narrate=True)
    else:
        state = set_up(game, start.scenario, start.players, start.seed, start.variants)
    # With no history a fault leaves the game as it stood, which shows what led to it.
    state.history = None
    return state


def advance(state: State, index: int, narrate: bool = True) -> None:
    """Narrates, since a `say` can fault too; but forgets what went before, so that copies stay cheap."""
    state.log, traced(state).trail = [] if narrate else None, []
    state.choose(index)
