"""Moves a state between a native build and the plain one, in which a replay can watch it play."""

import sys
from functools import lru_cache
from importlib import import_module
from typing import Any, cast

from rulewright.runtime import Game, State
from rulewright.runtime.state import GameSetup

from ..loading import load_sources
from ..project.sources import Sources

# These belong to one build's copy of the runtime.
_OWN = ("schema", "setup", "grid", "chance", "decision")


def plain_setup(setup: GameSetup) -> GameSetup:
    return setup if type(setup) is GameSetup else _plain_twin(setup)


def carried_over(state: State, game: Game) -> State:
    """A game that has just been started or resumed, in another build of the same rules."""
    keys, old = state.schema.keys, state.setup
    setup = game.setup(keys[old.first], old.players, [keys[each] for each in old.variants], old.narrate)
    twin = moved_to(setup, state)
    twin.history = _with_root_in(setup, state.history)
    return twin


def _with_root_in(setup: GameSetup, history: tuple[Any, ...] | None) -> tuple[Any, ...] | None:
    if not history:
        return history
    if len(history) == 2:
        return (history[0], _with_root_in(setup, history[1]))
    return (moved_to(setup, history[0]), *history[1:])


def moved_to(setup: GameSetup, state: State) -> State:
    """The same position in that setup's build. Both builds come from one module, so their frames agree."""
    if state.schema is setup.schema:
        return state
    # Copying tells the original that its lists are now shared.
    state = state.copy()
    twin, runtime = setup.blank(state.seed), sys.modules[type(setup).__module__]
    for owner in type(state if isinstance(state, State) else twin).__mro__:
        for name in vars(owner).get("__slots__", ()):
            if name not in _OWN and hasattr(state, name):
                setattr(twin, name, getattr(state, name))
    twin.grid = twin.schema.grid(state.grid.columns, state.grid.rows)
    if state.chance is not None:
        ours, theirs = twin.generator(), state.chance
        ours.a, ours.b, ours.c, ours.counter = theirs.a, theirs.b, theirs.c, theirs.counter
    if (asked := state.decision) is not None:
        twin.decision = runtime.Decision()
        twin.decision.pose(
            twin.schema,
            asked.player,
            asked.options.choice,
            asked.options.values,
            asked.details,
            asked.for_team,
        )
    if state.schema.secrets is not None:
        cast(Any, twin).past = _past_in(setup, cast(Any, state).past)
    return twin.copy()


def _past_in(setup: GameSetup, latest: Any) -> Any:
    """The stretches that a sample plays again."""
    stretches = []
    while latest is not None:
        stretches.append(latest)
        latest = latest.before.past
    stretch_in = import_module("..imagining", type(setup).__module__).Stretch
    for stretch in reversed(stretches):
        alone = stretch.before.copy()
        alone.past = None
        before: Any = moved_to(setup, alone)
        before.past = latest
        latest = stretch_in(before, stretch.entry, stretch.answer)
        latest.rolls, latest.told = stretch.rolls, stretch.told
    return latest


@lru_cache(maxsize=16)
def _plain_twin(native: GameSetup) -> GameSetup:
    assert isinstance(native.origin, tuple)
    game = _plain_game(*native.origin)
    return GameSetup(
        game.schema,
        game.source_map,
        native.first,
        native.players,
        native.variants,
        native.narrate,
        game.origin,
    )


@lru_cache(maxsize=4)
def _plain_game(sources: Sources, with_examples: bool) -> Game:
    return load_sources(sources, with_examples)
