"""The generated Python does what the reference interpreter does, event for event."""

import os
import tempfile
from pathlib import Path
from random import Random
from unittest import mock

import pytest
from hypothesis import HealthCheck, given, note, settings

from rulewright.compiler.passes import end_by_flag
from rulewright.compiler.project.sources import read_sources, shipped_games

from .programs import Writer, games
from .side_by_side import Both

LONG = os.environ.get("RULEWRIGHT_LONG") == "1"
LARGE = ("crossroads", "crystal-quest", "spring-tide")
SHIPPED = [pytest.param(name, marks=[pytest.mark.slow] * (name in LARGE)) for name in shipped_games()]
FEATURES = sorted((Path(__file__).parent.parent / "language" / "rules").iterdir())


@settings(
    max_examples=1000 if LONG else 15,
    derandomize=not LONG,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
@given(games())
def test_a_drawn_game(text):
    note(text)
    play_both_ways(text)


@pytest.mark.parametrize("seed", [7, 90])
def test_a_game_in_which_a_hidden_thing_is_chosen(seed):
    play_both_ways(Writer(Random(seed)).game())


def play_both_ways(text):
    # These games are small, so half of them are made to `end` as large ones do.
    most_calls = end_by_flag.MOST_CALLS if len(text) % 2 else -1
    with tempfile.TemporaryDirectory() as folder, mock.patch.object(end_by_flag, "MOST_CALLS", most_calls):
        Path(folder, "game.rules").write_text(text, encoding="utf-8")
        both = Both(read_sources(folder))
    for seed in range(4):
        both.play(Random(seed), decisions=40, asks_forced_choices=seed % 2 == 0)


@pytest.mark.parametrize("name", [*SHIPPED, *FEATURES * LONG], ids=lambda name: Path(name).stem)
def test_a_written_game(name):
    both, random = Both(read_sources(name), with_examples=True), Random(1)
    scenarios, examples = both.game.scenarios, both.game.schema.examples
    runs = [
        both.play(random, 400 if LONG else 25, scenario, random.choice(both.game.players))
        for scenario in (scenarios if LONG else random.sample(scenarios, min(2, len(scenarios))))
    ]
    runs += [
        both.play_from(example, random, 10)
        for example in (examples if LONG else random.sample(examples, min(4, len(examples))))
    ]
    assert any(run.actions for run in runs) or name in FEATURES
