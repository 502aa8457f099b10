"""A change behind a switch must do just what the same change to the text would do."""

import json
import os
import re

import pytest

from rulewright.compiler.project.sources import read_sources
from rulewright.workbench.cli import main
from rulewright.workbench.tools.examples import load_with_examples, run_examples
from rulewright.workbench.tools.mutate import mutate_game

LONG = os.environ.get("RULEWRIGHT_LONG") == "1"

FORGE = """\
this file is printed in "Forging"
game "Forge", language 1:
    players: 1
    play: tie
kind Blade:
    edge: number
table of Blade:
    | name  | edge, stand-in |
    | Dirk  | 2              |
    | Sabre | 4              |
table at heat (level: number):
    wear: number
    | level | wear |
    | 1     | 3    |
state:
    coal: number = 5
    blows: number
action strike (blade: Blade):
    requires coal > 0
    lower coal by wear at heat 1
    add blade.edge to blows
    say "That makes {blows + 0}"
rule "Spent", ruling "R1":
    cannot strike blade, if blade is Sabre
always "Some coal": coal > -9
example "A strike":
    when strike Dirk
    then coal is 2 and blows is 2
example "No Sabre":
    when strike Sabre
    then blows is 0
"""


def mutated(folder, capsys, *options, text=FORGE):
    (folder / "game.rules").write_text(text, encoding="utf-8")
    code = main(["test", str(folder), "--mutate", *options])
    return code, capsys.readouterr().out


def changes(text):
    mutants = json.loads(text)["mutants"]
    return {
        (each["place"]["line"], re.sub(r"with `\d+`", "with another", each["change"])): each
        for each in mutants
    }


def test_every_number_comparison_and_statement_is_changed(tmp_path, capsys):
    found = changes(mutated(tmp_path, capsys, "--json")[1])
    assert {key: each["noticed_by"] for key, each in found.items()} == {
        (4, "without this line"): None,
        (9, "with another for `2`"): "A strike",
        (10, "with another for `4`"): None,
        (14, "with another for `3`"): "A strike",
        (16, "with another for `5`"): "A strike",
        (19, "without this line"): None,
        (19, "with `>=` for `>`"): None,
        (19, "with another for `0`"): None,
        (20, "without this line"): "A strike",
        (20, "with another for `1`"): "A strike",
        (21, "without this line"): "A strike",
        (24, "without this line"): "No Sabre",
        (24, "with `is not` for `is`"): found[24, "with `is not` for `is`"]["noticed_by"] or "some example",
    }


def test_printed_rules_leave_out_rulings_and_stand_ins(tmp_path, capsys):
    found = changes(mutated(tmp_path, capsys, "--json", "--printed")[1])
    assert {line for line, _ in found} == {4, 14, 16, 19, 20, 21}


def test_the_seed_decides_the_sample(tmp_path, capsys):
    one, again, other = (
        mutated(tmp_path, capsys, "--json", "--sample", "4", "--seed", seed) for seed in "112"
    )
    assert one == again != other
    assert len(changes(one[1])) == 4


def test_the_report_lists_what_went_unnoticed(tmp_path, capsys):
    code, text = mutated(tmp_path, capsys)
    assert code == 0
    assert "game.rules:19:19: every example passes with `>=` for `>`" in text
    assert text.endswith("The examples noticed 8 of 13 changes.\n")


def test_failing_examples_are_reported_instead(tmp_path, capsys):
    code, text = mutated(tmp_path, capsys, text=FORGE.replace("coal is 2", "coal is 1"))
    assert (code, "1 failed" in text, "noticed" in text) == (1, True, False)


def test_its_options_need_mutate():
    assert main(["test", "pig", "--printed"]) == 2


@pytest.mark.parametrize("name", ["pig", *["kuhn-poker", "breakthrough", "dragon-battle"] * LONG])
def test_the_verdicts_are_those_of_changing_the_text(tmp_path, name):
    sources = read_sources(name)
    for mutant in mutate_game(sources, 60 if LONG else 6, seed=1, printed_only=False).mutants:
        place = mutant.place
        for file in sources.game.rules:
            lines = file.text.split("\n")
            if file.path == place.file:
                lines[place.line - 1] = rewritten(place, mutant.change)
            (tmp_path / file.name.replace("/", "-")).write_text("\n".join(lines), encoding="utf-8")
        noticed = not all(result.passed for result in run_examples(load_with_examples(tmp_path)))
        assert noticed == (mutant.noticed_by is not None), mutant


def rewritten(place, change):
    before, rest = place.source_line[: place.column - 1], place.source_line[place.column - 1 :]
    if change != "without this line":
        return before + change.split("`")[1] + rest[place.length :]
    idle = {"requires": "requires yes", "cannot": "cannot tie"}
    return before + idle.get(rest.split()[0], "if no: tie")


@pytest.mark.skipif(not LONG, reason="set RULEWRIGHT_LONG=1")
@pytest.mark.parametrize("name", ["crossroads", "crystal-quest", "dragon-battle"])
def test_the_examples_notice_nine_changes_in_ten_to_the_printed_rules(name):
    mutants = mutate_game(read_sources(name), 100, seed=1, printed_only=True).mutants
    assert sum(each.noticed_by is not None for each in mutants) >= 0.9 * len(mutants)
