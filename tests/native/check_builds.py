"""Native builds against plain ones. They take a C compiler and a minute, so run this file by name."""

import json
import os
import random
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from rulewright.compiler import load, resume, save
from rulewright.compiler.cache import CACHE_VARIABLE, cache_folder
from rulewright.compiler.saves.journal import undo_by_replay
from rulewright.runtime import RuleFault, State, UsageError

VAULT = Path(__file__).with_name("vault.rules")


def command(*arguments, **environment):
    return subprocess.Popen(
        [sys.executable, "-P", "-m", "rulewright.workbench", *map(str, arguments)],
        env=os.environ | environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
    )


def output_of(process):
    out, errors = process.communicate(timeout=900)
    assert process.returncode == 0, errors
    return out


@pytest.fixture(scope="module")
def builds(tmp_path_factory):
    """Two processes make the same build at once."""
    out = tmp_path_factory.mktemp("out")
    with pytest.MonkeyPatch.context() as environment:
        environment.setenv("MYPYC_OPT_LEVEL", "0")
        racing = [command("build", VAULT, "--native", "--json", "--out", out / name) for name in "ab"]
        yield [json.loads(output_of(process))["files"][-1] for process in racing]


@pytest.fixture(scope="module")
def games(builds):
    return load(VAULT), load(VAULT, native=True)


def any_choice(state, chance):
    return chance.randrange(len(state.decision.options))


def seen(state):
    return [(state.view(seat), state.story(seat)) for seat in range(2)]


def test_processes_that_build_at_once_leave_one_build(builds, games, tmp_path):
    assert {each["path"] for each in builds} == {str(path) for path in (cache_folder() / "native").iterdir()}
    assert not sys.modules[type(games[1].start()).__module__].__file__.endswith(".py")
    again = command("build", VAULT, "--native", "--out", tmp_path, CC="no-such-compiler")
    assert output_of(again).endswith("unchanged\n")


def test_both_builds_play_the_same_games(games):
    for seed in range(40):
        chance, (plain, native) = random.Random(seed), (game.start(seed, narrate=True) for game in games)
        while plain.decision is not None:
            assert seen(native) == seen(plain)
            assert seen(native.sample(1, seed)) == seen(plain.sample(1, seed))
            index, native = any_choice(plain, chance), native.copy()
            plain.choose(index)
            native.choose(index)
        assert (native.outcome, seen(native)) == (plain.outcome, seen(plain))


@pytest.mark.parametrize("label", ["Divide by nothing", "Echo", "Spin"])
def test_a_fault_names_the_same_line_and_costs_nothing(games, label):
    faults = []
    for game in games:
        state = game.start(1, variants=["Faulty"], narrate=True)
        state.choose(0)
        before = seen(state)
        with pytest.raises(RuleFault) as caught:
            state.choose([option.label for option in state.decision.options].index(label))
        assert seen(state) == before
        faults.append(caught.value)
    assert faults[1].line and str(faults[1]) == str(faults[0])


@pytest.mark.parametrize("index", [-1, 99, "1", None, 2**70])
def test_a_wrong_answer_is_refused(games, index):
    with pytest.raises(UsageError):
        games[1].start(1).choose(index)


@pytest.mark.parametrize("saver", [0, 1])
def test_saves_pass_between_builds(games, tmp_path, saver):
    chance, state = random.Random(3), games[saver].start(3, narrate=True)
    while state.decision is not None:
        save(state, tmp_path / "save.json")
        plain, native = (resume(tmp_path / "save.json", game, narrate=True).state for game in games)
        assert isinstance(plain, State) and not isinstance(native, State)
        before, index = native.view(0), any_choice(state, chance)
        for each in (state, plain, native):
            each.choose(index)
        assert seen(native) == seen(plain) and native.view(0) == state.view(0)
        assert undo_by_replay(native)[0].view(0) == before
        state = native if saver else plain


@pytest.mark.parametrize(
    "arguments", [("play", "--bot", "greedy", "--seed", 2), ("playtest", "--games", 6, "--jobs", 2, "--json")]
)
def test_commands_give_the_same_output(builds, arguments):
    plain, native = (command(*arguments, VAULT, *flag).communicate()[0] for flag in ((), ("--native",)))
    assert plain and native == plain


def test_both_builds_keep_the_same_secrets(tmp_path, monkeypatch):
    monkeypatch.setenv("MYPYC_OPT_LEVEL", "0")
    monkeypatch.setenv(CACHE_VARIABLE, str(tmp_path / "cache"))
    games = [load(VAULT.with_name("sealed.rules"), native=native) for native in (False, True)]
    chance, (plain, native) = random.Random(1), (game.start(1, narrate=True) for game in games)
    while plain.decision is not None:
        save(native, tmp_path / "save.json")
        native = resume(tmp_path / "save.json", games[1], narrate=True).state
        samples = [state.sample(1, 5) for state in (plain, native)]
        assert seen(native) == seen(plain)
        assert len({repr((each.bid, each.spying, each.frames)) for each in samples}) == 1
        index = any_choice(plain, chance)
        plain.choose(index)
        native.choose(index)


def test_a_damaged_build_is_made_again(builds, tmp_path):
    shutil.copytree(cache_folder(), tmp_path / "cache")
    [library] = [each for each in (tmp_path / "cache").rglob("all__mypyc*")]
    library.write_bytes(library.read_bytes()[:5_000])
    process = command("play", VAULT, "--native", "--seed", 1, **{CACHE_VARIABLE: str(tmp_path / "cache")})
    assert "Its seed was 1." in output_of(process)
