"""Runs every example in `rules/`, and at each of its pauses checks that copies are exact and independent."""

from contextlib import suppress
from copy import deepcopy

import pytest
from feature_games import TOPICS, example_names, feature_game

from rulewright.runtime import RuleFault, State
from rulewright.workbench.tools.examples import run_example

# Shared by all copies, or meaningless between decisions.
NOT_POSITION = {
    "owned",
    "shares_knowledge",
    "schema",
    "setup",
    "topology",
    "history",
    "past",
    "answer",
    "result",
    "steps",
    "decision",
    "chance",
    "jumbled_at",
}


def snapshot(state):
    slots = [name for owner in type(state).__mro__ for name in getattr(owner, "__slots__", ())]
    names = {*slots, *getattr(state, "__dict__", ())} - NOT_POSITION
    names -= set() if state.schema.has_secrets else {"jumbles", "picks"}
    position = {name: deepcopy(getattr(state, name)) for name in names}
    assert "frames" in position
    return position, repr(state.decision), state.chance and state.chance.copy().next()


@pytest.fixture
def copies_at_every_pause(monkeypatch):
    choose = State.choose

    def choose_after_copies(state, index):
        before = snapshot(state)
        twin = state.copy()
        assert snapshot(twin) == before
        for option in range(len(state.decision.options)):
            scout = state.copy()
            scout.history = None
            # Another option may roll more dice than the example scripted.
            with suppress(RuleFault):
                choose(scout, option)
        assert snapshot(state) == before, "playing on a copy changed the original"
        choose(state, index)
        assert snapshot(twin) == before, "playing on the original changed a copy"
        choose(twin, index)
        assert snapshot(twin) == snapshot(state), "a copy played on differently"

    monkeypatch.setattr(State, "choose", choose_after_copies)


@pytest.mark.parametrize(
    ("topic", "name"), [(topic, name) for topic in TOPICS for name in example_names(topic)]
)
def test_example(topic, name, copies_at_every_pause):
    game = feature_game(topic)
    (example,) = (example for example in game.schema.examples if example.name == name)
    result = run_example(game, example)
    if not result.passed:
        pytest.fail(str(result), pytrace=False)


@pytest.mark.parametrize("topic", TOPICS)
def test_no_example_is_left_out(topic):
    assert sorted(example.name for example in feature_game(topic).schema.examples) == sorted(
        example_names(topic)
    )
