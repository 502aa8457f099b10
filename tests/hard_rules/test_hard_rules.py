"""A small game that spells out the hardest rules of Crystal Quest."""

import random
from functools import cache
from pathlib import Path

import pytest

from rulewright.workbench.examples import broken_checks, load_with_examples, run_example, set_up

HERE = Path(__file__).parent
FOLDERS = ("crystal-quest",)
CAMPAIGNS = {"The Short Quest"}


@cache
def sketch(folder, *packs):
    return load_with_examples(HERE / folder, tuple(HERE / pack for pack in packs))


@pytest.mark.parametrize(
    ("folder", "example"),
    [
        pytest.param(folder, example, id=example.name)
        for folder in FOLDERS
        for example in sketch(folder).schema.examples
    ],
)
def test_example(folder, example):
    result = run_example(sketch(folder), example)
    assert result.passed, str(result)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("folder", "scenario"),
    [
        ("crystal-quest", "The Short Quest"),
        ("crystal-quest", "The Vault"),
    ],
)
def test_random_games_end_and_keep_their_invariants(folder, scenario, seed):
    game = sketch(folder)
    state = game.start(seed, scenario, game.players[seed % len(game.players)])
    chance = random.Random(seed)
    while state.decision is not None:
        assert [check.message for check, _ in broken_checks(state, "always")] == []
        seat = state.decision.player
        assert state.sample(seat, seed).view(seat) == state.view(seat)
        state.choose(chance.randrange(len(state.decision.options)))
    assert state.outcome.result in ("won", "lost")


@pytest.mark.parametrize("folder", FOLDERS)
def test_the_content_meets_the_games_own_requirements(folder):
    game = sketch(folder)
    for scenario in set(game.scenarios) - CAMPAIGNS:
        assert list(broken_checks(set_up(game, scenario, None, 1), "require")) == []


def test_a_fans_enemy_follows_its_own_behaviour():
    game = sketch("crystal-quest", "fan-pack")
    (example,) = (example for example in game.schema.examples if example.scenario == "Attic")
    result = run_example(game, example)
    assert result.passed, str(result)


def test_a_mission_with_no_spawn_square_is_refused_in_the_games_own_words():
    state = set_up(sketch("crystal-quest", "fan-pack"), "Attic", None, 1)
    assert [check.message for check, _ in broken_checks(state, "require")] == [
        "Every mission needs a spawn square for Gamusinos"
    ]
