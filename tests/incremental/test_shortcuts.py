"""After an edit, `check` runs a slice of the setups and passes over the examples, but misses no mistake."""

import pytest

from rulewright.compiler.cache import CACHE_VARIABLE
from rulewright.compiler.incremental import examples, setups
from rulewright.compiler.project.sources import read_sources
from rulewright.workbench.tools.check.diagnose import check_game

GAME = """\
game "Mine", language 1:
    players: 1
    setup:
        put every Card in deck
        for each card in deck: carry out card.arrival
        if Pick.depth > 2: dig
        if 6 / Pick.depth > 0 and lit: set gold to 1
        say "The light reaches {{8 / Pick.reach}}."
    play:
        choose card from deck: carry out card.play
        dig
        if gold > 3: win
        lose

kind Card:
    depth: number = 1
    reach: number = 1
    arrival: effect
    play: effect
kind Tool is a Card:
    edge: number = 0
kind Miner:
    pack: pile of Card
state:
    deck: pile of Card
    gold: number
    lit: yes/no

{card}
tool Pick:
    depth: {depth}
    reach: {reach}
    {edge}
    play: set lit to yes
card Coin:
    play: add 1 to gold
miner Ada

action dig: explore
action explore: set gold to 6 / {divisor}
"""
SOUND = {"card": "", "depth": 1, "reach": 1, "edge": "", "divisor": "gold"}
EXAMPLES = 'this file is for examples\n{}\nexample "Broke":\n    then gold >= 0\n'


@pytest.fixture
def errors(tmp_path, monkeypatch):
    monkeypatch.setenv(CACHE_VARIABLE, str(tmp_path / "cache"))
    (folder := tmp_path / "game").mkdir()

    def after(declared="", **edits):
        (folder / "game.rules").write_text(GAME.format(**SOUND | edits), encoding="utf-8")
        (folder / "examples.rules").write_text(EXAMPLES.format(declared), encoding="utf-8")
        found = check_game(read_sources(folder, []))
        return [(each.code, each.place.source_line.strip()) for each in found if each.severity == "error"]

    return after


def test_an_edit_that_needs_no_other_routine_does_not_compile_the_whole_game(errors, monkeypatch):
    assert errors() == []
    monkeypatch.setattr(setups, "run_passes", None)
    monkeypatch.setattr(examples, "analyse", None)
    assert errors(depth=2) == errors(reach=2) == errors(card="tool Lamp:\n    play: dig\ncard Rope") == []


@pytest.mark.parametrize(
    ("edit", "line"),
    [
        ({"depth": 3}, "action explore: set gold to 6 / gold"),
        ({"depth": 0}, "if 6 / Pick.depth > 0 and lit: set gold to 1"),
        ({"reach": 0}, 'say "The light reaches {8 / Pick.reach}."'),
        ({"card": "card Rope:\n    arrival: set gold to 1 / gold"}, "arrival: set gold to 1 / gold"),
    ],
    ids=["in a routine that had not run", "beside a field that only play sets", "in the story", "of a card"],
)
def test_a_fault_is_found_after_a_slice_has_passed(errors, edit, line):
    assert errors() == errors(depth=2) == []
    assert errors(**edit) == errors(**edit) == [("fault", line)]
    assert errors() == []


def test_a_routine_that_a_setup_starts_to_run_is_then_watched(errors):
    assert errors(divisor=2) == errors(divisor=2, depth=2) == errors(divisor=2, depth=3) == []
    assert errors(divisor=0, depth=3) == [("fault", "action explore: set gold to 6 / 0")]


@pytest.mark.parametrize(
    ("declared", "edit", "code"),
    [
        ("card Rope", {"card": "card Rope"}, "duplicate"),
        ("card Rope:\n    copies: 3", {"card": 'card "Rope 2"'}, "name"),
        ("kind Gem:\n    worth: number", {"card": "kind Gem\ngem Opal"}, "missing"),
        ("card Stick, like Pick", {"edge": "edge: 2"}, "unknown"),
        ("miner Bo:\n    pack: every Tool", {"card": "miner Cy:\n    pack: Pick"}, "duplicate"),
    ],
    ids=["a name", "a copy's name", "a field", "a model", "a pile"],
)
def test_a_new_thing_that_clashes_with_what_the_examples_declare_is_reported(errors, declared, edit, code):
    assert errors(declared, card="kind Gem" * ("Gem" in declared)) == []
    assert [each for each, _ in errors(declared, **edit)] == [code]


def test_a_setup_past_the_limit_on_steps_is_reported_after_a_slice_has_passed(errors):
    story = '\n                say "Deeper."' * 200
    rope = f"card Rope:\n    arrival:\n        repeat Pick.reach times:\n            if gold < 0:{story}"
    assert errors(card=rope) == errors(card=rope, reach=2) == []
    assert [code for code, _ in errors(card=rope, reach=600_000)] == ["fault"]
