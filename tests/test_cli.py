"""`check`, `build` and `test`, and what every command does with bad input."""

import importlib.metadata
import importlib.util
import json
import os
import runpy
import subprocess
import textwrap

import pytest

from rulewright.runtime import Game, RuleFault
from rulewright.runtime.faults import SourceMap
from rulewright.workbench import cli
from rulewright.workbench.tools.build import module_name

COUNTER = """\
game "Counter", language 1:
    players: 1
    play:
        bump by 2
        may "Stop": finish by score
        finish by score

state:
    total: number

action bump by (amount: number), told as "Up by {amount}":
    add amount to total
"""
EXAMPLES = """\
this file is for examples

example "Two and two":
    given total = 2
    when bump by 2
    then total is 4

example "Wishful sum":
    when bump by 3
    then total is 5
"""
TYPOS = COUNTER.replace("bump by 2", "bumpp by 2").replace("to total", "to totl")


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run_command(*arguments):
        code = cli.main(arguments)
        return code, *capsys.readouterr()

    return run_command


@pytest.fixture
def write(tmp_path):
    def write_file(text, name="my-game/game.rules"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(textwrap.dedent(text), encoding="utf-8")

    return write_file


def test_check_passes_a_sound_game(run, write):
    write(COUNTER)
    assert run("check", "my-game") == (0, "my-game: no mistakes found.\n", "")
    assert json.loads(run("check", "my-game", "--json")[1]) == {"ok": True, "diagnostics": []}


def test_check_locates_every_mistake(run, write):
    write(TYPOS)
    code, out, _ = run("check", "my-game")
    assert code == 1
    assert "game.rules:4:" in out and "game.rules:12:" in out
    assert "add amount to totl" in out
    assert out.endswith("2 errors.\n")


@pytest.mark.parametrize("command", ["check", "build", "test"])
def test_json_reports_mistakes_as_data(run, write, command):
    write(TYPOS)
    code, out, err = run(command, "my-game", "--json")
    report = json.loads(out)
    assert (code, report["ok"], err) == (1, False, "")
    assert [found["place"]["line"] for found in report["diagnostics"]] == [4, 12]
    assert report.get("examples", []) == report.get("files", []) == []


def test_check_reads_the_examples_too(run, write):
    write(COUNTER)
    write(EXAMPLES.replace("when bump by 3", "when bmup by 3"), "my-game/examples.rules")
    code, out, _ = run("check", "my-game")
    assert code == 1 and "examples.rules:9:" in out


def test_check_tries_each_scenario_with_each_number_of_players(run, write):
    write("""\
        game "Chairs", language 1:
            players: 1 to 4
            play: may "Sit": finish by score
        kind Scenario:
            chairs: number
        require "Everyone needs a chair": scenario.chairs >= number of Player
        campaign Tour:
            first: Hall
        scenario Hall:
            chairs: 4
        scenario Porch:
            chairs: 2
        """)
    write("this file is for examples\nscenario Bare:\n    chairs: 0\n", "my-game/examples.rules")
    code, out, _ = run("check", "my-game", "--json")
    (found,) = json.loads(out)["diagnostics"]
    assert (code, found["message"]) == (1, "Everyone needs a chair")
    assert found["place"]["source_line"] == "scenario Porch:" and found["related"][0]["place"]["line"] == 6
    assert found["hint"].splitlines()[1:] == ['Setting up "Porch" for 3, 4 players.']


def test_a_demand_that_errata_break_points_at_their_change(run, write):
    write("""\
        game "Boxes", language 1:
            players: 1
            play: finish by score
        kind Box:
            size: number = 1
            weight: number = 1
        box Crate
        require "A box needs a size": (box: Box).size > 0
        """)
    write(
        'pack "Flat" for Boxes, language 1\nchange box Crate:\n    weight: 0\n    size: 0\n',
        "flat/pack.rules",
    )
    (found,) = json.loads(run("check", "my-game", "--pack", "flat", "--json")[1])["diagnostics"]
    assert found["place"]["source_line"] == "    size: 0"


def test_a_demand_on_a_thing_points_at_it_once(run, write):
    write("""\
        game "Boxes", language 1:
            players: 1 to 2
            play: finish by score
        kind Box:
            lid: Box or nothing
            big: yes/no
        require "A small box needs a lid": (box: Box).big or (box.lid is not nothing and box.lid.big)
        box Crate:
            big: yes
        box Chest
        scenario Hall
        scenario Porch
        """)
    (found,) = json.loads(run("check", "my-game", "--json")[1])["diagnostics"]
    assert (found["code"], found["place"]["source_line"]) == ("require", "box Chest")
    assert found["hint"] == "Found: box is Chest; box.big is no; box.lid is nothing."


def test_check_locates_a_fault_in_setup(run, write):
    write("""\
        game "Third seat", language 1:
            players: 2 to 3
            setup:
                set (player 3).score to 1
            play: win
        """)
    code, out, _ = run("check", "my-game")
    assert code == 1
    assert "game.rules:4:" in out and "set (player 3).score to 1" in out
    assert 'Setting up "Third seat" for 2 players.' in out


def test_a_pack_is_applied(run, write):
    write(COUNTER)
    write(EXAMPLES.replace("total is 5", "total is 3"), "my-game/examples.rules")
    write(
        """\
        pack "Generous" for "Counter", language 1
        rule "One more":
            when bump by amount: add 1 to amount
        """,
        "pack/pack.rules",
    )
    assert run("test", "my-game")[0] == 0
    assert "0 examples passed, 2 failed." in run("test", "my-game", "--pack", "pack")[1]


def test_build_writes_a_module_that_plays(run, write, tmp_path):
    write(COUNTER)
    write(EXAMPLES, "my-game/examples.rules")
    assert run("build", "my-game")[0] == 0
    assert sorted(os.listdir("generated")) == ["my_game.map.json", "my_game.py"]
    path = tmp_path / "generated/my_game.py"
    spec = importlib.util.spec_from_file_location("my_game", path)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    state = Game(module.SCHEMA).start(narrate=True)
    assert state.story(0) == ["Up by 2"]
    state.choose(0)
    assert state.outcome.result == "won"
    code = path.read_text(encoding="utf-8")
    assert "Wishful" not in code
    origins = json.loads(path.with_suffix(".map.json").read_text(encoding="utf-8"))["lines"]
    adding = [int(at) for at, to in origins.items() if (to["file"], to["line"]) == ("my-game/game.rules", 12)]
    assert any("total" in code.split("\n")[at - 1] for at in adding)


def test_a_fault_in_a_built_module_leads_to_its_line(run, write, tmp_path):
    share = "how_much_each_of_the_guests_gets_of_what_is_left"
    write(
        f"""\
game "Feast", language 1:
    players: 1
    play:
        may "Wait": say "Nobody comes"
        may "Serve":
            set {share} to {share} + 1
            set {share} to {share} + {share} * 2 + {share} / guests
            say "Served"
state:
    guests: number
    {share}: number, shown
rule "Nobody":
    after setup: set guests to a random number from 0 to 0
"""
    )
    assert run("build", "my-game")[0] == 0
    path = tmp_path / "generated/my_game.py"
    origins = json.loads(path.with_suffix(".map.json").read_text(encoding="utf-8"))["lines"]
    lines = {int(at): (to["file"], to["line"], to["column"], to["rule"]) for at, to in origins.items()}
    code = path.read_text(encoding="utf-8").split("\n")
    spread = [code[at - 1] for at, origin in lines.items() if origin[:2] == ("my-game/game.rules", 7)]
    assert len(spread) > 2 and max(map(len, spread)) <= 110
    state = Game(runpy.run_path(path, run_name="feast")["SCHEMA"], SourceMap("feast", lines, {})).start()
    state.choose(0)
    with pytest.raises(RuleFault) as fault:
        state.choose(0)
    assert (fault.value.file, fault.value.line) == ("my-game/game.rules", 7)


def test_build_ignores_the_settings_and_modules_in_the_current_folder(run, write, tmp_path):
    write(COUNTER)
    run("build", "my-game")
    write('line-length = 20\n[format]\nquote-style = "single"\n', "ruff.toml")
    write("raise SystemExit(1)", "ruff.py")
    assert run("build", "my-game", "--check")[0] == 0


def test_build_prints_the_ir_and_writes_nothing(run, write):
    write(COUNTER)
    code, out, _ = run("build", "my-game", "--ir")
    assert code == 0 and "routine @start(" in out and "# my-game/game.rules:" in out
    assert not os.path.exists("generated")
    for other in ("--check", "--native", "--json"):
        code, _, err = run("build", "my-game", "--ir", other)
        assert code == 2 and other in err


def test_build_says_when_the_formatter_fails(run, write, monkeypatch):
    write(COUNTER)
    failed = subprocess.CompletedProcess([], 1, b"", b"python: No module named ruff\n")
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: failed)
    code, _, err = run("build", "my-game")
    assert code == 2 and "No module named ruff" in err and not os.path.exists("generated")


def test_build_rewrites_only_what_changed(run, write):
    def statuses():
        return [
            file["status"]
            for file in json.loads(run("build", "my-game", "--out", "a/b", "--json")[1])["files"]
        ]

    write(COUNTER)
    assert statuses() == ["written", "written"]
    os.utime("a/b/my_game.py", (1000, 1000))
    assert statuses() == ["unchanged", "unchanged"]
    write("# A comment moves every line down.\n" + COUNTER)
    assert statuses() == ["unchanged", "written"]
    assert os.path.getmtime("a/b/my_game.py") == 1000


def test_a_failed_build_leaves_the_old_output(run, write, tmp_path):
    write(COUNTER)
    run("build", "my-game")
    before = {path: path.read_bytes() for path in (tmp_path / "generated").iterdir()}
    write(TYPOS)
    code, _, err = run("build", "my-game")
    assert code == 1 and "game.rules:4:" in err
    assert {path: path.read_bytes() for path in (tmp_path / "generated").iterdir()} == before


def test_build_check_finds_stale_output_and_writes_nothing(run, write, tmp_path):
    write(COUNTER)
    assert run("build", "my-game", "--check")[0] == 1
    assert not os.path.exists("generated")
    run("build", "my-game")
    os.remove("generated/my_game.map.json")
    assert run("build", "my-game", "--check")[0] == 0
    before = (tmp_path / "generated/my_game.py").read_bytes()
    write(COUNTER.replace("by 2", "by 3"))
    code, out, _ = run("build", "my-game", "--check")
    assert code == 1 and "my_game.py: stale" in out
    assert (tmp_path / "generated/my_game.py").read_bytes() == before


def test_build_says_when_it_cannot_write(run, write):
    write(COUNTER)
    code, _, err = run("build", "my-game", "--out", "my-game/game.rules")
    assert code == 1 and "game.rules" in err and "bug" not in err


@pytest.mark.parametrize(
    ("folder", "module"),
    [
        ("connect-four", "connect_four"),
        ("7 Wonders", "game_7_Wonders"),
        ("class", "game_class"),
        ("__init__", "init"),
    ],
)
def test_module_names_can_be_imported(folder, module):
    assert module_name(folder) == module


def test_a_failing_example_shows_what_was_found_and_why(run, write):
    write(COUNTER)
    write(EXAMPLES, "my-game/examples.rules")
    code, out, _ = run("test", "my-game")
    assert code == 1
    assert 'examples.rules:10: example "Wishful sum" failed' in out
    expected, actual = (line for line in out.splitlines() if line.startswith(("  expected", "  actual")))
    assert "total is 5" in expected and "3" in actual
    assert "Up by 3" in out
    assert out.endswith("1 example passed, 1 failed.\n")


def test_a_failing_example_says_which_question_is_still_waiting(run, write):
    write("""\
        game "Fork", language 1:
            players: 1
            play:
                choose way from [North, South], asking "Which way?": set team.score to 1
                win
        example "Too soon":
            when play begins
            then team.score is 1
        """)
    assert 'team.score is 0, while "Which way?" offers "North", "South"' in run("test", "my-game")[1]


def test_examples_as_json_and_by_name(run, write):
    def results(*options):
        code, out, _ = run("test", "my-game", "--json", *options)
        return code, [(each["name"], each["passed"]) for each in json.loads(out)["examples"]]

    write(COUNTER)
    write(EXAMPLES, "my-game/examples.rules")
    assert results() == (1, [("Two and two", True), ("Wishful sum", False)])
    assert results("--only", "TWO") == (0, [("Two and two", True)])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["check", "pgi"], "pig"),
        (["check", "my-game", "--pack", "nowhere"], "nowhere"),
        (["check"], "GAME"),
        (["juggle", "my-game"], "juggle"),
        (["test", "my-game", "--only", "absent"], "absent"),
        (["play", "my-game", "--players", "3"], "not 3"),
        (["play", "my-game", "--scenario", "Moon"], "Moon"),
        (["play", "my-game", "--variant", "Hard"], "Hard"),
        (["play", "my-game", "--seed", "lucky"], "--seed"),
        (["play", "my-game", "--bot", "genius"], "random"),
    ],
)
def test_wrong_usage_exits_with_2(run, write, arguments, message):
    write(COUNTER)
    code, out, err = run(*arguments)
    assert (code, out) == (2, "")
    assert message in err


@pytest.mark.parametrize("command", ["check", "build", "test", "play"])
def test_an_unexpected_exception_is_reported_as_our_bug(run, monkeypatch, command):
    monkeypatch.setattr("rulewright.compiler.project.sources.shipped_games", lambda *_: {}["surprise"])
    code, _, err = run(command, "pig")
    assert code == 70
    assert "this is a bug in Rulewright" in err and "surprise" in err and "Traceback" not in err


def test_reports_spell_out_terminal_escapes(run, write):
    write(COUNTER)
    write(EXAMPLES.replace("Wishful", "\x1b[2J[red]Wishful"), "my-game/examples.rules")
    _, out, err = run("test", "my-game")
    assert "\x1b" not in out + err
    assert "\\x1b[2J[red]Wishful" in out + err


def test_the_version_is_that_of_the_installed_package(run):
    version = importlib.metadata.version("rulewright")
    assert run("--version") == (0, f"rulewright {version} (language 1, save format 2)\n", "")
