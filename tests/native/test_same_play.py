"""The C back end does what the Python one does, which `tests/reference` holds to the interpreter."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random
from unittest import mock

import pytest
from reference.programs import Writer

from rulewright.compiler.passes import end_by_flag
from rulewright.compiler.project.sources import read_sources, shipped_games
from rulewright.compiler.toolchain import COMPILER_VARIABLE
from rulewright.workbench.tools.check.setups import single_scenarios

from .both_builds import Builds

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("c_compiler")]

HERE = Path(__file__).parent
FEATURES = sorted((HERE.parent / "language" / "rules").iterdir())
LARGE = ("crossroads", "crystal-quest", "spring-tide")
SANITIZED = "gcc -fsanitize=address,undefined -fno-sanitize-recover=all"


def cases(every, in_ci):
    return [pytest.param(each, marks=[pytest.mark.long] * (not in_ci(each))) for each in every]


def follow_examples(game):
    builds, random = Builds(read_sources(game), with_examples=True), Random(1)
    steps = {each.name: builds.follow(each, random) for each in builds.native.schema.examples}
    assert any(steps.values())
    assert not [name for name, count in steps.items() if count is None]


@pytest.mark.parametrize("name", cases(shipped_games(), lambda name: name not in LARGE[1:]))
def test_a_shipped_game_and_its_bots(name):
    builds, random = Builds(read_sources(name)), Random(1)
    before, scenarios = builds.engine.redone, builds.native.scenarios
    for scenario in scenarios:
        assert builds.play(random, 30, scenario, random.choice(builds.native.players), sampling=0.1)
    assert builds.play_bots("greedy", 1, 40, random.choice(scenarios))
    # Python takes long to solve the dragon.
    assert name == "dragon-battle" or builds.play_bots("search", 1, 12 if name in LARGE else 2, scenarios[0])
    assert (builds.engine.redone, builds.faults) == (before, 0)


@pytest.mark.parametrize(
    ("name", "bot", "decisions"),
    [
        ("connect-four", "search", 42),
        ("crossroads", "strong", 25),
        *(pytest.param(name, "search", 400, marks=pytest.mark.long) for name in shipped_games()),
    ],
)
def test_a_long_search(name, bot, decisions):
    builds = Builds(read_sources(name))
    before = builds.engine.redone
    assert builds.play_bots(bot, 2, decisions, single_scenarios(builds.native)[0])
    assert builds.engine.redone == before


@pytest.mark.parametrize(
    "game", cases([*FEATURES, *LARGE], lambda each: Path(each).stem in ("expressions", "costs")), ids=str
)
def test_the_examples(game):
    follow_examples(game)


@pytest.mark.parametrize("seed", cases(range(150), lambda seed: seed in (0, 1, 7, 90)))
def test_a_drawn_game(seed, tmp_path):
    (tmp_path / "game.rules").write_text(Writer(Random(seed)).game(), encoding="utf-8")
    # These games are small, so half of them are made to `end` as large ones do.
    with mock.patch.object(end_by_flag, "MOST_CALLS", end_by_flag.MOST_CALLS if seed % 2 else -1):
        builds = Builds(read_sources(tmp_path))
    for each in range(4):
        builds.play(Random(each), 40)
    builds.play_bots("greedy", seed, 10)
    assert builds.faults or not builds.engine.redone


def test_secrets_costs_and_faults():
    builds = Builds(read_sources(HERE / "vault.rules"))
    before = builds.engine.redone
    assert all(builds.play(Random(seed), 40, sampling=0.5) for seed in range(20))
    assert builds.play_bots("greedy", 1, 40) and builds.play_bots("search", 1, 2)
    assert builds.engine.redone == before


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("gcc"), reason="it takes gcc's sanitizers")
@pytest.mark.parametrize(
    "chosen",
    [
        "test_secrets_costs or (test_a_drawn_game and 90)",
        pytest.param(
            "not long_search and not (examples and (crossroads or crystal))", marks=pytest.mark.long
        ),
    ],
    ids=["two games", "all"],
)
def test_under_sanitizers(chosen):
    library = subprocess.check_output(["gcc", "-print-file-name=libasan.so"], encoding="utf-8").strip()
    changes = {COMPILER_VARIABLE: SANITIZED, "LD_PRELOAD": library, "ASAN_OPTIONS": "detect_leaks=0"}
    command = [
        sys.executable,
        "-P",
        "-m",
        "pytest",
        "-qxs",
        "-m",
        "slow",
        "-k",
        f"not sanitizers and ({chosen})",
        __file__,
    ]
    done = subprocess.run(command, env=os.environ | changes, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout[-3_000:] + done.stderr[-3_000:]
