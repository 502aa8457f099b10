"""A native game through the public interface and the commands."""

import json
import random
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from rulewright.compiler import load, resume, save, toolchain
from rulewright.compiler.loading import native_build
from rulewright.compiler.pipeline import compile_to_c
from rulewright.compiler.project.sources import read_sources
from rulewright.runtime import RuleFault, UsageError
from rulewright.workbench.bots import BOTS, answers

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("c_compiler")]

VAULT = Path(__file__).with_name("vault.rules")
HOSTILE = """
game "*/ #include </etc/hostname>", language 1:
    players: 1
    play:
        choose:
            option "\\"); abort(); //":
                set hoard to hoard * hoard * hoard - 7
                say "%n%s"
            option "Leave": lose
        set hoard to hoard / 9007199254740991 + 5
        finish by score
state:
    hoard: number = 3000000, shown
kind Prop
prop "system(rm)"
"""


def command(*arguments):
    return subprocess.Popen(
        [sys.executable, "-P", "-m", "rulewright.workbench", *map(str, arguments)],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
    )


def output_of(process):
    out, errors = process.communicate(timeout=900)
    assert process.returncode == 0, errors
    return out


def variant_of(folder, old, new):
    folder.mkdir(exist_ok=True)
    (folder / "game.rules").write_text(VAULT.read_text("utf-8").replace(old, new), encoding="utf-8")
    return folder


@pytest.fixture(scope="module")
def games():
    return load(VAULT), load(VAULT, native=True)


def seen(state):
    return [(state.view(seat), state.story(seat)) for seat in range(2)], state.waiting, state.outcome


def test_processes_that_build_at_once_share_one_build_and_a_damaged_one_is_made_again(tmp_path):
    game = variant_of(tmp_path / "game", "worth: 3", "worth: 4")
    racing = [command("build", game, "--native", "--json", "--out", tmp_path / name) for name in "ab"]
    (path,) = {Path(json.loads(output_of(process))["files"][-1]["path"]) for process in racing}
    assert native_build(read_sources(game)).path == path
    path.write_bytes(path.read_bytes()[:5_000])
    assert load(game, native=True).start(1).decision.prompt == load(game).start(1).decision.prompt


def test_a_new_number_on_a_card_compiles_no_c(games, tmp_path, monkeypatch):
    ran, run = [], toolchain._run
    monkeypatch.setattr(toolchain, "_run", lambda *given: ran.append(given) or run(*given))
    native = load(variant_of(tmp_path / "vault", "worth: 3", "worth: 5"), native=True)
    assert len(ran) == 1 and "-shared" in ran[0]
    worths = [game.schema.named_fields(game.schema.keys.index("Gem")) for game in (games[1], native)]
    gem = native.schema.keys.index("Gem")
    assert [field.read(None, gem) for each in worths for field in each if field.name == "worth"] == [3, 5]


@pytest.mark.parametrize("narrate", [False, True])
def test_views_stories_and_samples(games, narrate):
    for seed in range(10):
        chance, (plain, native) = random.Random(seed), (game.start(seed, narrate=narrate) for game in games)
        while plain.decision is not None:
            assert seen(native.sample(1, seed)) == seen(plain.sample(1, seed))
            index, native = chance.randrange(len(plain.decision.options)), native.copy()
            plain.choose(index)
            native.choose(index)
            assert seen(native) == seen(plain)


@pytest.mark.parametrize("label", ["Divide by nothing", "Echo", "Spin"])
def test_a_fault_names_the_same_line_and_costs_nothing(games, label):
    faults, later = [], []
    for game in games:
        state = game.start(1, variants=["Faulty"])
        state.choose(0)
        before = seen(state)
        with pytest.raises(RuleFault) as caught:
            state.choose([option.label for option in state.decision.options].index(label))
        assert seen(state) == before
        state.choose(0)
        faults.append(caught.value)
        later.append((repr(state.decision), seen(state)))
    assert faults[1].line and str(faults[1]) == str(faults[0])
    assert later[1] == later[0]


def test_a_bot_that_meets_runaway_rules_plays_on_as_in_python(games):
    played = []
    for game in games:
        state, bot = game.start(2, variants=["Faulty"]), BOTS["greedy"](2)
        played.append([bot(state), bot(state)])
    assert played[1] == played[0]


def test_a_bot_gives_the_same_answers_in_a_narrated_game(games):
    plain, native = ([*answers(game.start(4, narrate=True), BOTS["greedy"](4))] for game in games)
    assert plain and native == plain


@pytest.mark.parametrize("index", [-1, 99, "1", None, 2**70, 1.0, [0]])
def test_a_wrong_answer_is_refused(games, index):
    state = games[1].start(1)
    with pytest.raises(UsageError):
        state.choose(index)
    assert seen(state) == seen(games[0].start(1))


def test_saves_pass_between_builds(games, tmp_path):
    chance, state = random.Random(3), games[1].start(3)
    while state.decision is not None:
        save(state, tmp_path / "save.json")
        assert [seen(resume(tmp_path / "save.json", game).state) for game in games] == [seen(state)] * 2
        state.choose(chance.randrange(len(state.decision.options)))
    with pytest.raises(UsageError, match="sample"):
        save(games[1].start(3).sample(0, 1), tmp_path / "sample.json")


def test_both_builds_keep_the_same_secrets():
    chance = random.Random(1)
    plain, native = (load(VAULT.with_name("sealed.rules"), native=each).start(1) for each in (False, True))
    while plain.decision is not None:
        assert seen(native) == seen(plain)
        samples = [state.sample(1, 5).plain() for state in (plain, native)]
        assert len({repr((each.bid, each.spying, each.frames)) for each in samples}) == 1
        index = chance.randrange(len(plain.decision.options))
        plain.choose(index)
        native.choose(index)


def test_threads_share_a_build(games):
    def played(game, seed):
        return [*answers(game.start(seed), BOTS["greedy"](seed))]

    before = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(4) as pool:
            found = [*pool.map(played, [games[1]] * 24, range(24))]
    finally:
        sys.setswitchinterval(before)
    assert found == [played(games[0], seed) for seed in range(24)]


def test_no_text_of_an_author_becomes_c_and_large_numbers_stay_exact(tmp_path):
    (tmp_path / "game.rules").write_text(HOSTILE, encoding="utf-8")
    units = "".join(compile_to_c(read_sources(tmp_path), False)[1].units)
    assert not re.search("hostname|abort|system|%n|Leave|hoard", units)
    results = []
    for native in (False, True):
        with pytest.raises(RuleFault, match="beyond the limit") as caught:
            load(tmp_path, native=native).start(1).choose(0)
        results.append(str(caught.value))
    assert results[1] == results[0]


@pytest.mark.parametrize(
    ("arguments", "plain"),
    [
        (("play", "--bot", "greedy", "--seed", 2), ()),
        (("playtest", "--games", 6, "--jobs", 2, "--json"), ("--no-native",)),
    ],
)
def test_commands_give_the_same_output(games, arguments, plain):
    one, other = (output_of(command(*arguments, VAULT, *flags)) for flags in (plain, ("--native",)))
    assert one and other == one
