"""A command loads no heavy library that it doesn't use."""

import subprocess
import sys

import pytest

from rulewright.workbench import cli

HEAVY = {
    "distributed",
    "hypothesis",
    "lsprotocol",
    "mypy",
    "openpyxl",
    "pygls",
    "ruff",
    "starlette",
    "typst",
    "uvicorn",
    "watchfiles",
}
SCRIPT = """
import sys
from rulewright.workbench.cli import main
codes = [main(command.split()) for command in sys.argv[1:]]
assert not any(codes), codes
print("", *sys.modules, file=sys.stderr)
"""
LIGHT = [
    "check pig",
    "build pig",
    "test pig",
    "play pig --bot random --seed 1",
    "playtest pig --games 1 --jobs 1 --bot random",
    "odds pig 1",
    "new pig mine",
    "diff pig --pack mine",
    "words pig",
    "print pig",
    "fmt mine",
]


def modules_after(commands, folder):
    command = [sys.executable, "-P", "-c", SCRIPT, *commands]
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return set(done.stderr.split())


@pytest.mark.slow
def test_most_commands_load_none(tmp_path):
    assert set(cli.COMMANDS) - {command.split()[0] for command in LIGHT} == {
        "export",
        "lsp",
        "serve",
        "site",
        "verify",
    }
    assert modules_after(["--help", *LIGHT], tmp_path) & HEAVY == set()


@pytest.mark.parametrize(
    ("command", "needs"), [("verify pig --decisions 0", {"hypothesis"}), ("--version", set())]
)
def test_a_command_loads_only_its_own(tmp_path, command, needs):
    assert modules_after([command], tmp_path) & HEAVY == needs


def test_a_command_does_not_import_the_others(tmp_path):
    loaded = modules_after(["check pig"], tmp_path)
    assert [name for name in cli.COMMANDS if f"{cli.__name__}.commands.{name}" in loaded] == ["check"]
