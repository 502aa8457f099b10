"""Finds a scenario that is over before anybody has a decision, and the line that ends it."""

from collections.abc import Callable

from rulewright.runtime import RuleFault, State, limits
from rulewright.runtime.hooks import Observer
from rulewright.runtime.wording import Note

# Luck may end a game at once, as a dealt blackjack does. A mistake ends it every time.
_SEEDS = range(1, 9)
_LINES_OF_STORY = 4
_ENDINGS = {"{who}win": "won", "{who}lose": "lost", "{who}tie": "tied", "{who}finish by score": "scored"}
_ENDINGS |= {"{name} {:past wins}": "won", "{name} {:past loses}": "lost"}
_ENDINGS |= {"{name} {:past finishes}": "finished"}


def false_start(set_up: State) -> tuple[RuleFault, list[str]] | None:
    """The ending as a fault, with no line if `play` simply runs out; and the last of the story before it.

    `set_up` is the scenario, narrated, after one run of its setup.
    """
    setup = set_up.setup
    if all(_opened(setup.blank(seed)).outcome is not None for seed in _SEEDS):
        opening: Callable[[State], State] = _opened
    elif set_up.verdict and all(_set_up(setup.blank(seed), seed - 1).verdict for seed in _SEEDS):
        opening = _set_up
    else:
        return None
    state = setup.blank(_SEEDS[0])
    state.observer = _FaultAtEnding()
    try:
        opening(state)
    except RuleFault as ending:
        return ending, state.story(0)[-_LINES_OF_STORY:]
    return RuleFault("`play` runs out before anybody has a decision."), state.story(0)[-_LINES_OF_STORY:]


def _opened(state: State) -> State:
    # A choice with one option is a decision too.
    state.asks_forced_choices = True
    state.resume([("start", (state.setup.first,), False)])
    return state


def _set_up(state: State, pick: int = 0) -> State:
    """Choices such as where to start don't count as play. Each takes the option at `pick`, counting round."""
    state.resume([("example_setup", (state.setup.first,), False)])
    for _ in range(limits.AUTOMATED_DECISIONS):
        if state.decision is None:
            break
        state.choose(pick % len(state.decision.options))
    return state


class _FaultAtEnding(Observer):
    def on_note(self, note: Note) -> None:
        if ended := _ENDINGS.get(note.template):
            raise RuleFault(f"The scenario is {ended} here, before anybody has a decision in play.")
