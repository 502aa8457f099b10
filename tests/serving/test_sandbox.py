"""The sandbox on a small game: what it offers, what it warns of, and what its examples notice."""

import pytest

from rulewright.compiler.api.files import read_sources
from rulewright.compiler.api.games import load_sources
from rulewright.workbench.session.errors import Refused
from rulewright.workbench.tools.examples import load_with_examples, run_examples
from rulewright.workbench.web.sandbox import Sandbox

RULES = """\
game "Study", language 1:
    players: 1
    uses: paths
    map:
        | S . #
    legend:
        S: put Scholar on here
        "#": set here.symbol to "#"
    play:
        repeat:
            add 1 to dawns
            choose:
                option "Read": draw 2
                option "Sort": put the top of deck in deck
                option "Muse": set Scholar.mood to Either

kind Icon is one of Attack, Either
kind Reader is a Piece:
    strength: number = 3, shown
    mood: Icon = Attack
    hand: pile of Card
reader Scholar

kind Card
card Atlas
card Ballad:
    copies: 3

state:
    deck: pile of Card = [Atlas, Ballad], hidden
    dawns: number

action draw (count: number): put the top count of deck in Scholar.hand
"""
INVARIANT = 'always "Strength is never below 0": Scholar.strength >= 0\n'


def sandbox_of(folder, rules=RULES):
    (folder / "game.rules").write_text(rules, encoding="utf-8")
    game = load_sources(read_sources(folder, []), traced=True)
    return Sandbox(game, game.start(seed=1), 0)


@pytest.mark.slow
def test_only_pieces_go_on_the_board_and_only_cards_in_piles(tmp_path):
    sandbox = sandbox_of(tmp_path)
    supplies = sandbox.supplies()
    assert {each["kind"] for each in supplies["things"]} == {"Reader", "Card"}
    assert supplies["kinds"]["Reader"] == {"isPiece": True, "piles": []}
    assert not supplies["kinds"]["Card"]["isPiece"] and len(supplies["kinds"]["Card"]["piles"]) == 2
    for thing in ("Attack", "Either", "Atlas"):
        with pytest.raises(Refused, match="never stands on the board"):
            sandbox.put(thing, "b1")

    assert supplies["warnings"] == []
    sandbox.put("Scholar", "c1")
    sandbox.set("", "dawns", -5)
    assert sandbox.warnings() == ["Dawns is -5, which is below 0.", "Scholar is on c1, which is a wall."]
    sandbox.undo()
    sandbox.put("Scholar", "b1")
    assert sandbox.warnings() == []


@pytest.mark.slow
def test_the_games_own_checks_judge_a_position(tmp_path):
    tiring = RULES.replace("add 1 to dawns", "lower Scholar.strength by 1 down to 0")
    sandbox = sandbox_of(tmp_path, tiring + INVARIANT)
    sandbox.set("Scholar", "strength", -5)
    [warning] = sandbox.supplies()["warnings"]
    assert "Strength is never below 0" in warning and "-5" in warning
    with pytest.raises(Refused, match="Strength is never below 0"):
        sandbox.play()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("answer", "rule", "mutant"),
    [
        ("Read", '"Read": draw 2', '"Read": draw 0'),
        ("Sort", "put the top of deck in deck", "put the top of deck on deck"),
        ("Muse", "mood to Either", "mood to Attack"),
        # It happens before the first decision, and to a field that the table doesn't show.
        (None, "add 1 to dawns", "add 0 to dawns"),
    ],
)
def test_an_example_fails_when_its_rule_is_mutated(tmp_path, answer, rule, mutant):
    sandbox = sandbox_of(tmp_path)
    sandbox.put("Atlas", "deck")
    sandbox.play()
    if answer:
        sandbox.session.choose([each.label for each in sandbox.session.state.decision.options].index(answer))
    (tmp_path / "examples.rules").write_text(sandbox.as_example("As it was"), encoding="utf-8")
    assert [each.passed for each in run_examples(load_with_examples(tmp_path))] == [True]
    (tmp_path / "game.rules").write_text(RULES.replace(rule, mutant), encoding="utf-8")
    assert [each.passed for each in run_examples(load_with_examples(tmp_path))] == [False]
