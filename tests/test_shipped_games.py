"""Every shipped game passes its own examples, and keeps the contract of the Python interface."""

import json
import math
import random
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from rulewright.compiler import load
from rulewright.compiler.project.sources import shipped_games
from rulewright.runtime import limits
from rulewright.workbench.tools.check.conditions import broken_checks
from rulewright.workbench.tools.examples import load_with_examples, run_examples

played_game = cache(load)
game_with_examples = cache(load_with_examples)

LARGE = ("crossroads", "crystal-quest", "spring-tide")
every_game = pytest.mark.parametrize("name", shipped_games())
every_game_at_length = pytest.mark.parametrize(
    "name",
    [
        pytest.param(name, marks=[pytest.mark.slow] * (name in (*LARGE, "euchre", "havannah")))
        for name in shipped_games()
    ],
)
# Not shrunk: a seed is as small a case as there is, and each try plays a whole game.
quickly = settings(
    max_examples=8,
    deadline=None,
    derandomize=True,
    database=None,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)
# Views are slow beside moves, so the checks that need them look at this many decisions of each game.
SPOT_CHECKS = 4

CHECKLISTS = {
    "dragon-battle": [f"DB-{row:02}" for row in range(1, 48)],
    "crossroads": [f"CD-{row:02}" for row in range(1, 116)],
    "crystal-quest": [f"CQ-{row:02}" for row in range(1, 252)],
}
RULINGS = {
    # DB-R14 is about a misprint, and has no behaviour to test.
    "dragon-battle": [f"DB-R{ruling}" for ruling in range(1, 14)],
    "crossroads": [f"CD-R{ruling}" for ruling in range(1, 45)],
    "crystal-quest": [f"CQ-R{ruling}" for ruling in range(1, 72)],
}


@every_game
def test_the_examples_pass(name):
    results = run_examples(game_with_examples(name))
    assert results
    assert not (failures := [str(each) for each in results if not each.passed]), "\n\n".join(failures)


@pytest.mark.parametrize("name", CHECKLISTS)
def test_every_checklist_row_starts_the_name_of_an_example(name):
    covered = {example.name.split()[0].rstrip(":,") for example in game_with_examples(name).schema.examples}
    assert [row for row in CHECKLISTS[name] if row not in covered] == []


def ids_cited(name):
    names = " ".join(example.name for example in game_with_examples(name).schema.examples)
    return set(re.findall(r"\b[A-Z]{2}-R?\d+", names))


@pytest.mark.parametrize("name", RULINGS)
def test_every_ruling_is_cited_by_an_example(name):
    assert set(RULINGS[name]) - ids_cited(name) == set()


@pytest.mark.parametrize("name", RULINGS)
def test_every_id_that_an_example_cites_can_be_looked_up(name):
    spec = (Path(__file__).parent.parent / "games" / name / "SPEC.md").read_text(encoding="utf-8")
    assert ids_cited(name) - set(re.findall(r"(?m)^\| (\S+) \|", spec)) == set()


class Table(NamedTuple):
    name: str
    seed: int
    scenario: str
    players: int
    variants: list[str]

    def start(self, loader=played_game, narrate=False):
        game = loader(self.name)
        return game.start(self.seed, self.scenario, self.players, variants=self.variants, narrate=narrate)


def tables(name):
    game = played_game(name)
    return st.builds(
        Table,
        st.just(name),
        st.integers(0, 2**64 - 1),
        st.sampled_from(game.scenarios),
        st.sampled_from(game.players),
        st.lists(st.sampled_from(game.variants), unique=True) if game.variants else st.just([]),
    )


def play_out(state, seed, at_each_decision=None):
    """Plays at random to the end, and gives the choices made."""
    chance, choices = random.Random(seed), []
    while state.decision is not None:
        assert len(choices) < limits.AUTOMATED_DECISIONS, "the game doesn't end"
        if at_each_decision:
            at_each_decision(state)
        choices.append(chance.randrange(len(state.decision.options)))
        state.choose(choices[-1])
    return choices


def spots(table, narrate=False):
    """One game at a few of its decisions, with the choices that are still to come."""
    choices = play_out(table.start(), table.seed)
    picked = random.Random(table.seed).sample(range(len(choices)), min(SPOT_CHECKS, len(choices)))
    state = table.start(narrate=narrate)
    for made, index in enumerate(choices):
        if made in picked:
            yield state, choices[made:]
        state.choose(index)


def views(state):
    return [state.view(seat) for seat in range(state.players)]


def asked(state):
    decision = state.decision
    return state.outcome if decision is None else (decision.player, decision.prompt, list(decision.options))


@every_game
def test_each_scenario_plays_to_an_outcome_with_each_number_of_players(name):
    game = played_game(name)
    for scenario in game.scenarios:
        for players in game.players:
            state = game.start(seed=1, scenario=scenario, players=players)
            assert play_out(state, 1)
            assert state.outcome.result in ("won", "lost", "draw")
            assert [type(score) for score in state.outcome.scores] == [int] * players


@every_game
@quickly
@given(data=st.data())
def test_an_unfinished_game_offers_distinct_options(name, data):
    table = data.draw(tables(name))

    def check(state):
        player, prompt, options = asked(state)
        assert state.outcome is None
        assert player in range(table.players)
        assert prompt and options
        assert all(option.label and option.key for option in options)
        assert len({option.label for option in options}) == len(options), options
        assert len({option.key for option in options}) == len(options), options

    play_out(table.start(), table.seed, check)


@every_game
@quickly
@given(data=st.data())
def test_always_checks_hold_at_every_decision(name, data):
    table = data.draw(tables(name))

    def check(state):
        assert list(broken_checks(state, "always")) == []

    play_out(table.start(game_with_examples), table.seed, check)


@every_game_at_length
@quickly
@given(data=st.data())
def test_the_same_seed_and_choices_give_the_same_game(name, data):
    """Even if one of the two is narrated, and is handed on to a copy at every decision."""
    table = data.draw(tables(name))
    original, relay = table.start(), table.start(narrate=True)
    for index in play_out(table.start(), table.seed):
        assert asked(relay) == asked(original)
        left_behind, relay = relay, relay.copy()
        left_behind.choose(len(left_behind.decision.options) - 1 - index)
        original.choose(index)
        relay.choose(index)
    assert original.outcome is not None
    assert views(relay) == views(original)


@every_game_at_length
@quickly
@given(data=st.data())
def test_a_copy_plays_on_identically_and_never_affects_the_original(name, data):
    table = data.draw(tables(name))
    untouched = table.start(narrate=True)
    play_out(untouched, table.seed)
    ending = views(untouched), untouched.story(0)
    for state, remaining in spots(table, narrate=True):
        before, twin = views(state), state.copy()
        assert views(twin) == before
        play_out(state.copy(), table.seed + 1)
        assert views(state) == before
        for index in remaining:
            twin.choose(index)
        assert (views(twin), twin.story(0)) == ending
    assert (views(state), state.story(0)) == ending


GEOMETRY = {"x", "y", "bounds", "outline", "line", "facing"}


def assert_plain(value, under=""):
    if type(value) is float:
        assert under in GEOMETRY and math.isfinite(value), (under, value)
    elif type(value) is dict:
        for key, item in value.items():
            assert type(key) is str, value
            assert_plain(item, key)
    elif type(value) is list:
        for item in value:
            assert_plain(item, under)
    else:
        assert type(value) in (str, int, bool, type(None)), value


def spoil(value):
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            spoil(item)
        value.clear()


@every_game_at_length
@quickly
@given(data=st.data())
def test_a_view_is_plain_json_that_shares_nothing_with_the_game(name, data):
    table = data.draw(tables(name))
    seat = data.draw(st.sampled_from(range(table.players)))

    def check(state):
        view = state.view(seat)
        assert_plain(view)
        saved = json.dumps(view)
        spoil(view)
        assert state.view(seat) == json.loads(saved)

    for state, _remaining in spots(table):
        check(state)
    check(state)


@every_game_at_length
@quickly
@given(data=st.data())
def test_a_sample_looks_the_same_to_its_player_and_plays_to_the_end(name, data):
    table = data.draw(tables(name))
    chance = random.Random(table.seed)
    untouched = table.start()
    play_out(untouched, table.seed)
    for state, _remaining in spots(table):
        before = views(state)
        seat = chance.choice([state.decision.player, chance.randrange(table.players)])
        sample = state.sample(seat, chance.getrandbits(32))
        assert sample.view(seat) == before[seat]
        play_out(sample, table.seed)
        assert sample.outcome is not None
        assert views(state) == before
    assert views(state) == views(untouched)
