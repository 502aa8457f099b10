"""Small games that spell out the hardest rules of Crystal Quest and of the Crossroads Journey."""

import itertools
import random
from functools import cache
from pathlib import Path

import pytest

from rulewright.workbench.examples import broken_checks, load_with_examples, run_example, set_up

HERE = Path(__file__).parent
FOLDERS = ("crystal-quest", "journey")
CAMPAIGNS = {"The Short Quest", "Journey"}


@cache
def sketch(folder, *packs):
    return load_with_examples(HERE / folder, tuple(HERE / pack for pack in packs))


def pick(state, *labels):
    for label in labels:
        state.choose([str(option) for option in state.decision.options].index(label))


def tiles_seen(state, seat=0):
    """Each tile on the board by its space, as its element and its number, or None for a hidden one."""
    things = state.view(seat)["things"].values()
    return {
        thing["place"]: (thing["name"], thing["fields"].get("value"))
        for thing in things
        if thing["kind"] == "Tile" and thing["in_play"]
    }


def true_tiles(state):
    """The same with every number, read from the state itself."""
    schema = state.schema
    (field,) = (field for field in schema.fields if field.name == "value")
    return {
        schema.place_name(state.place[tile]): (schema.things[tile].name, field.read(state, tile))
        for tile in field.owners
    }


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
        ("journey", "Journey"),
        ("journey", "Meditation"),
        ("journey", "Island"),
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


def test_recovering_shows_a_number_to_every_seat_and_then_hides_it():
    state = sketch("journey").start(1, "Hot Springs")
    truth = true_tiles(state)
    other = next(space for space in truth if truth[space][1] != truth["a1"][1])
    face_down = {space: (element, None) for space, (element, _) in truth.items()}
    pick(state, "Player 1")
    assert tiles_seen(state) == face_down
    pick(state, "a1")
    assert tiles_seen(state, 0) == tiles_seen(state, 1) == face_down | {"a1": truth["a1"]}
    pick(state, other)
    assert tiles_seen(state, 0) == tiles_seen(state, 1) == face_down


def test_focusing_samples_every_deal_that_fits_the_flips_and_no_other():
    state = sketch("journey").start(1, "Meditation")
    truth = true_tiles(state)
    air, water = ([space for space in truth if truth[space][0] == element] for element in ("Air", "Water"))
    pick(state, air[0], air[1])
    samples = [true_tiles(state.sample(0, seed)) for seed in range(60)]
    # Two flips leave one number for the third Air tile, and say nothing about Water.
    assert all(sample[space] == truth[space] for sample in samples for space in air)
    deals = {tuple(sample[space][1] for space in water) for sample in samples}
    assert deals == set(itertools.permutations((1, 2, 3)))


def test_a_sample_doesnt_depend_on_the_true_numbers():
    state = sketch("journey").start(1, "Meditation")
    other_world = state.sample(0, 5)
    assert true_tiles(other_world) != true_tiles(state)
    assert other_world.view(0) == state.view(0)
    assert true_tiles(other_world.sample(0, 9)) == true_tiles(state.sample(0, 9))


def test_a_draft_shows_only_the_cards_drawn_and_only_to_their_hero():
    state = sketch("journey").start(1, "Island")
    extras = {"Glider", "Cyclone", "Scooter", "Vortex"}
    offered = {str(option) for option in state.decision.options}
    assert len(offered) == 3
    assert offered < extras
    assert state.view(1)["decision"] == {"player": 0}
    assert extras.isdisjoint(state.view(1)["things"])
    assert extras & set(state.view(0)["things"]) <= offered
    for seed in range(5):
        assert {str(option) for option in state.sample(0, seed).decision.options} == offered
