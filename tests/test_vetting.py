"""No command runs or publishes rules that `check` refuses, but a save always opens."""

import io
import json
import os
from pathlib import Path

import pytest

from rulewright.compiler import load, save
from rulewright.workbench import cli
from rulewright.workbench.session.errors import Refused
from rulewright.workbench.tools.check import cached_check
from rulewright.workbench.web.live_rules import LiveRules
from rulewright.workbench.web.table import WebTable

RULES = """\
game "Hunt", language 1:
    players: 1
    play:
        choose prey from [Hare, Stag]
        lower prey.life by 1
        if prey.life is 0: win
        lose

kind Beast:
    life: number

beast Hare:
    life: 1
beast Stag:
    life: 3

require "Every beast has some life": (beast: Beast).life > 0
"""
HEADER = 'pack "Mine" for hunt, language 1\n\n'
# What each pack holds, and part of what `check` says.
REFUSED = {
    "an unmet demand": ({"pack.rules": HEADER + "beast Moth:\n    life: 0\n"}, "Every beast has some life"),
    "a fault in setup": (
        {"pack.rules": HEADER + 'rule "Share":\n    after setup: set Hare.life to 6 / (Stag.life - 3)\n'},
        "divided by 0",
    ),
    "a mistake in an example": (
        {
            "pack.rules": HEADER,
            "examples.rules": 'this file is for examples\n\nexample "Slip":\n    then Haer.life is 1\n',
        },
        "Haer",
    ),
}
PLAYTEST = ("playtest", "hunt", "--games", "2", "--jobs", "1")
COMMANDS = [
    *[(name, "hunt", "--pack", "mine") for name in ("play", "print", "verify", "test", "build")],
    ("odds", "hunt", "a random number from 1 to 6", "--pack", "mine"),
    (*PLAYTEST, "--pack", "mine"),
    (*PLAYTEST, "--compare", "mine"),
]


def write(folder, files):
    Path(folder).mkdir(exist_ok=True)
    for name, text in files.items():
        Path(folder, name).write_text(text, encoding="utf-8")


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.stdin", io.StringIO())
    write("hunt", {"game.rules": RULES})
    return lambda *arguments: (cli.main(arguments), *capsys.readouterr())


@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: f"{command[0]} {command[-2]}")
@pytest.mark.parametrize(
    "fault", [pytest.param(each, marks=[pytest.mark.slow] * (at > 0)) for at, each in enumerate(REFUSED)]
)
def test_a_command_refuses_what_check_refuses(run, command, fault):
    write("mine", {"pack.rules": HEADER})
    assert run("check", "hunt", "--pack", "mine")[0] == 0
    write("mine", REFUSED[fault][0])
    code, verdict, _ = run("check", "hunt", "--pack", "mine")
    assert code == 1 and REFUSED[fault][1] in verdict
    assert run(*command) == (1, "", verdict)
    assert sorted(os.listdir()) == ["hunt", "mine"]


def test_the_refusal_is_json_when_that_is_asked_for(run):
    write("mine", REFUSED["an unmet demand"][0])
    found = json.loads(run(*PLAYTEST, "--pack", "mine", "--json")[1])
    assert (found["ok"], [each["code"] for each in found["diagnostics"]]) == (False, ["require"])


def test_a_sweep_stops_at_a_value_that_check_refuses(run):
    assert run(*PLAYTEST, "--sweep", "Stag life = 1..2")[0] == 0
    code, out, err = run(*PLAYTEST, "--sweep", "Stag life = 0..2")
    assert (code, out) == (1, "") and "Every beast has some life" in err


def test_unchanged_rules_are_checked_only_once(run, monkeypatch):
    assert run("play", "hunt")[0] == 0
    monkeypatch.setattr(cached_check, "check_game", lambda sources: pytest.fail("They were checked again."))
    assert run("play", "hunt")[0] == 0


def test_a_fault_in_a_resumed_game_is_shown_with_the_demand_that_its_rules_break(run):
    sharing = 'rule "Share":\n    before lose: set Hare.life to 6 / Moth.life\n'
    write("mine", {"pack.rules": HEADER + sharing + "beast Moth:\n    life: 0\n"})
    write("hunt", {"game.rules": RULES.replace("prey.life is 0", "prey.life is 9")})
    save(load("hunt", ["mine"]).start(1), "f.json")
    code, _, err = run("play", "--resume", "f.json", "--bot", "random")
    assert code == 1 and "Every beast has some life [require]" in err and "divided by 0" in err


def test_a_save_opens_under_refused_rules_but_does_not_move_to_them(run):
    write("mine", REFUSED["an unmet demand"][0])
    save(load("hunt", ["mine"]).start(1), "f.json")
    for named in ((), ("hunt", "--pack", "mine")):
        code, out, _ = run("play", *named, "--resume", "f.json")
        assert code == 0 and "goes on where it was saved" in out
    assert run("play", "hunt", "--pack", "mine", "--resume", "f.json", "--current-rules")[0] == 1


def test_the_browser_starts_no_game_under_refused_rules_but_opens_a_save(run):
    write("mine", REFUSED["an unmet demand"][0])
    save(load("hunt", ["mine"]).start(1), "f.json")
    table = WebTable(LiveRules("hunt", ["mine"]), Path("f.json"))
    with pytest.raises(Refused) as refusal:
        table.start("Hunt", [""], [], "1")
    assert [each.code for each in refusal.value.problems] == ["require"]
    table.resume("f.json", [""], migrate=False)
    assert table.playing.asked == 0

    write("mine", {"pack.rules": HEADER})
    table.reload(table.rules.reread())
    write("mine", REFUSED["an unmet demand"][0])
    assert table.rules.reread() is None and table.rules.problems
    table.start("Hunt", [""], [], "1")
    assert "Moth" not in table.playing.state.schema.keys


def test_the_browser_opens_once_only_an_example_is_mended(run):
    write("mine", REFUSED["a mistake in an example"][0])
    table = WebTable(LiveRules("hunt", ["mine"]))
    os.remove("mine/examples.rules")
    table.rules.reread()
    table.start("Hunt", [""], [], "1")
    assert table.playing.asked == 0
