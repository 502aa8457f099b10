"""The runtime and generated code stay fit for mypyc."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from rulewright import runtime
from rulewright.compiler.pipeline import compile_sources
from rulewright.compiler.sources import read_sources

HOT_MODULES = ("chance", "decision", "grid", "meter", "ops", "pieces", "schema", "state")
PLAY = """
import random
from private import game
from private.runtime import Game

print(game.__file__.endswith(".py"))
for seed in range(30):
    state, chance = Game(game.SCHEMA).start(seed, narrate=True), random.Random(seed)
    while state.decision is not None:
        print(list(state.decision.options), state.sample(0, seed).view(1))
        state = state.copy()
        state.choose(chance.randrange(len(state.decision.options)))
    print(state.outcome, state.story(0))
"""


def test_a_native_build_plays_the_same_games(tmp_path):
    pytest.importorskip("mypyc", reason="mypyc comes with the dev extra")
    if not (shutil.which("cc") or shutil.which("cl")):
        pytest.skip("there is no C compiler")
    package = tmp_path / "private"
    shutil.copytree(Path(runtime.__file__).parent, package / "runtime")
    (package / "__init__.py").touch()
    source = compile_sources(read_sources("kuhn-poker")).source
    (package / "game.py").write_text(source.replace("rulewright.runtime", ".runtime"), encoding="utf-8")

    def run(*arguments):
        environment = {**os.environ, "MYPYC_OPT_LEVEL": "0"}
        done = subprocess.run(
            [sys.executable, *arguments], cwd=tmp_path, env=environment, capture_output=True, encoding="utf-8"
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout.splitlines()

    plain = run("-c", PLAY)
    run("-m", "mypyc", "private/game.py", *(f"private/runtime/{name}.py" for name in HOT_MODULES))
    native = run("-c", PLAY)
    assert (plain[0], native[0]) == ("True", "False")
    assert native[1:] == plain[1:]
