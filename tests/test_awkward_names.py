"""Names that need quotes survive in all that the commands write: rules, commands to type, and files."""

import os
import shlex
import subprocess
import sys

import pytest

from rulewright.compiler import load
from rulewright.workbench.cli import main
from rulewright.workbench.text.console import as_argument

RULES = r"""
game "The \"Big\" One", language 1:
    players: 1
    play: win
kind "Boss Fight" is a Scenario
kind "Wild Card":
    cost: number
"Boss Fight" First
"Wild Card" Joker:
    cost: 3
"""


@pytest.fixture
def game(tmp_path):
    (tmp_path / "big").mkdir()
    (tmp_path / "big" / "game.rules").write_text(RULES, encoding="utf-8")
    return str(tmp_path / "big")


def test_odds_of_a_game_with_quotes_in_its_name(game, capsys):
    assert main(["odds", game, "a random number from 1 to 4"]) == 0
    assert "The mean is 2.50." in capsys.readouterr().out


def test_a_new_scenario_of_a_kind_with_two_words(game, tmp_path):
    assert main(["new", game, str(tmp_path / "mine")]) == 0
    assert "My Scenario" in load(game, [tmp_path / "mine"]).schema.scenarios


@pytest.mark.skipif(os.name == "nt", reason="needs a POSIX shell")
@pytest.mark.parametrize("word", ["pig", "My Pack", "Tom's", "a&b", "$HOME", 'The "Big" One', "a\\b", ""])
def test_a_suggested_argument_reaches_the_command_whole(word):
    script = f"{shlex.quote(sys.executable)} -S -c 'import sys; print(sys.argv[1:])' {as_argument(word)}"
    assert subprocess.check_output(script, shell=True, encoding="utf-8").strip() == repr([word])


def test_patch_notes_sent_to_a_file_are_utf_8_whatever_the_locale(game, tmp_path):
    (tmp_path / "cheap.rules").write_text(
        'pack Cheap for big, language 1\nchange "Wild Card" Joker:\n    cost: 1\n', encoding="utf-8"
    )
    notes = subprocess.check_output(
        [sys.executable, "-m", "rulewright.workbench", "diff", game, "--pack", tmp_path / "cheap.rules"],
        env={
            **os.environ,
            "LC_ALL": "C",
            "PYTHONCOERCECLOCALE": "0",
            "PYTHONUTF8": "0",
            "PYTHONIOENCODING": "",
        },
    )
    assert "Joker: cost 3 → 1" in notes.decode("utf-8")
