"""Diagnostics and faults as data. A fix is a text edit after which the rules compile."""

import json
from pathlib import Path

import pytest

from rulewright.compiler import RulesError, load
from rulewright.runtime import RuleFault
from rulewright.workbench import cli

RULES = """game "Fix", language 1:
    players: 1
    play:
        add 1 to gold
        if gold is 2:
            put "Old Coin" in deck
        set Copper.twin to "Old Coin"
        win
state:
    gold: number
    deck: pile of Card
kind Card:
    cost: number = 0
    twin: Card or nothing
card "Old Coin":
    cost: 1
table of Card, from "cards.csv"
"""
SHEET = "name,twin\nCopper,Old Coin\n"


def write(folder, rules, sheet=SHEET):
    for name, text in (("game.rules", rules), ("cards.csv", sheet)):
        (folder / name).write_bytes(text.replace("\n", "\r\n").encode())


def fixed(folder):
    with pytest.raises(RulesError) as raised:
        load(folder)
    [found] = raised.value.diagnostics
    [fix] = found.fixes
    for edit in reversed(fix.edits):
        text = Path(edit.file).read_bytes().decode()
        Path(edit.file).write_bytes((text[: edit.start] + edit.text + text[edit.end :]).encode())
    load(folder)
    return [(folder / name).read_text(encoding="utf-8") for name in ("game.rules", "cards.csv")]


@pytest.mark.parametrize(
    "right, wrong",
    [
        ("to gold", "to glod"),
        ("add 1 to gold", "gold += 1"),
        ("is 2:", "is 2"),
        ("is 2", "== 2"),
        ("is 2", "is two"),
        ('put "Old Coin"', 'put "Old Con"'),
        ('to "Old Coin"', "to OldCoin"),
        ("cost: 1", "cots: 1"),
        (", language 1", ""),
        ("cards.csv", "card.csv"),
    ],
)
def test_a_fix_restores_the_rules(tmp_path, right, wrong):
    write(tmp_path, RULES.replace(right, wrong))
    assert fixed(tmp_path) == [RULES, SHEET]


def test_a_fix_in_a_sheet_quotes_its_cell(tmp_path):
    rules = RULES.replace("Old Coin", "Coin, Old")
    write(tmp_path, rules, "name,twin\nCopper,Coin Old\n")
    assert fixed(tmp_path) == [rules, 'name,twin\nCopper,"Coin, Old"\n']


def test_a_fix_adds_a_library_to_the_header(tmp_path):
    rules = RULES.replace("add 1 to gold", "refill deck from deck")
    write(tmp_path, rules)
    assert fixed(tmp_path)[0] == rules.replace("state:", "    uses: cards\nstate:")
    rules = rules.replace("    play:", "    uses: paths  # for later\n    play:")
    write(tmp_path, rules)
    assert fixed(tmp_path)[0] == rules.replace("paths", "paths, cards")


def test_json_has_the_fixes(tmp_path, capsys):
    write(tmp_path, RULES.replace("language 1:", "language 1"))
    assert cli.main(["check", str(tmp_path), "--json"]) == 1
    [found] = json.loads(capsys.readouterr().out)["diagnostics"]
    edit = {"file": str(tmp_path / "game.rules"), "start": 22, "end": 22, "text": ":"}
    assert found["fixes"] == [{"title": "Add `:`", "edits": [edit]}]


@pytest.mark.parametrize(
    "line, limit, things",
    [
        ("repeat: add 0 to gold", "steps", ()),
        ("echo", "nesting", ()),
        ("add price of Copper to gold", "", ("Copper",)),
    ],
)
def test_a_fault_says_what_it_is_about(tmp_path, line, limit, things):
    more = "action echo:\n    echo\n    add 1 to gold\n"
    more += "table (card: Card):\n    price: number\n    | card | price |\n    | Old Coin | 1 |\n"
    write(tmp_path, RULES.replace("add 1 to gold", line) + more)
    with pytest.raises(RuleFault) as raised:
        load(tmp_path).start(seed=1)
    assert (raised.value.limit, raised.value.things) == (limit, things)
