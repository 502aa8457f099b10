"""An example fails when it should, and says what it expected, what it found and what led there."""

import pytest

from rulewright.workbench.tools.check.conditions import broken_checks
from rulewright.workbench.tools.check.setups import set_up
from rulewright.workbench.tools.examples import run_examples

RULES = """
game "Runner", language 1:
    players: 1 to 3
    setup:
        choose start from [4, 5]
        set Ann.life to start
    play: fork

kind Hero:
    life: number = 0
hero Ann
action deal (amount: number) to (victim: Hero): lower victim.life by amount
action roll: deal (a random number from 1 to 6) to Ann
action fork:
    choose only from [9]
    choose:
        option "Left": deal 1 to Ann
        option "Right": win
rule "Armour":
    when deal 3 to victim: set amount to 2
always "Nobody is below 0": (hero: Hero).life >= 0
require "Two can play": number of Player >= 2
"""

EXAMPLES = """
this file is for examples
hero Extra
"""
PASSING = {
    "setup takes the first option": "then Ann.life is 4",
    "the whole game asks its setup": 'when the game starts; pick "5"; then Ann.life is 5',
    "a forced choice may be picked": 'when fork; pick "9", "Left"; then Ann.life is 3',
    "a forced choice may be left out": 'when fork; pick "Left"; then Ann.life is 3',
    "options in any order": 'when fork; then the options are "Right", "Left"',
    "given takes the first option": "given fork; then Ann.life is 3",
    "given while a choice waits": 'when fork; given Ann.life = 9; pick "Left"; then Ann.life is 8',
    "names last": "given let blow be 2; when deal blow to Ann; then Ann.life is blow",
    "players": "players: 3; then number of Player is 3",
}
FAILING = {
    "a wrong value": ("when deal 3 to Ann; then Ann.life is 1", "then Ann.life is 1", "Ann.life is 2"),
    "a second condition": ("then Ann.life is 4 and Extra.life is 1", "Extra.life is 1", "Extra.life is 0"),
    "a wrong verdict": ("when lose; then verdict is Won", "then verdict is Won", "verdict is Lost"),
    "a missing option": ('when fork; pick "Up"; then Ann.life is 4', 'pick "Up"', '"Left", "Right"'),
    "a pick with no choice": ('pick "Left"; then Ann.life is 4', 'pick "Left"', "nothing is being asked"),
    "not on offer": ('when fork; then "Left", "Up" are offered', "are offered", '"Left", "Right"'),
    "on offer": ('when fork; then "Up", "Left" are not offered', "are not offered", '"Left", "Right"'),
    "on offer after a forced choice": ('when fork; then "Left" is not offered', "is not", 'looking past "9"'),
    "too few options": ('when fork; then the options are "Left"', "the options are", '"Left", "Right"'),
    "an option named twice": ('when fork; then the options are "Left", "Left"', "the options are", '"Right"'),
    "unused dice": ("given dice 1, 2; when roll; then Ann.life is 3", "given dice 1, 2", "never rolled"),
    "unused dice at a choice": (
        "given dice 1; when fork; then Ann.life is 4",
        "given dice 1",
        "never rolled",
    ),
    "an impossible die": ("given dice 7; when roll; then Ann.life is 4", "when roll", "can't come up"),
    "an unanswered choice": ("when fork; when roll; then Ann.life is 4", "when roll", "still waiting"),
    "a finished game": ("when win; when roll; then Ann.life is 4", "when roll", "already over"),
    "a broken invariant": ("when deal 5 to Ann; then Ann.life is -1", "when deal 5", "Nobody is below 0"),
    "a fault": ("when deal 1 / Extra.life to Ann; then Ann.life is 4", "when deal 1", "divided by 0"),
}
STEPS = PASSING | {name: steps for name, (steps, _, _) in FAILING.items()}
for name, steps in STEPS.items():
    EXAMPLES += f'example "{name}":\n' + "".join(f"    {step}\n" for step in steps.split("; "))


@pytest.fixture(scope="module")
def game(compile_rules):
    return compile_rules(RULES, {"examples.rules": EXAMPLES}, examples=True)


@pytest.fixture(scope="module")
def results(game):
    return {result.name: result for result in run_examples(game)}


@pytest.mark.parametrize("name", PASSING)
def test_a_true_example_passes(results, name):
    assert results[name].passed, str(results[name])


@pytest.mark.parametrize("name", FAILING)
def test_a_false_example_fails_at_its_line(results, name):
    result, (_, expected, actual) = results[name], FAILING[name]
    assert not result.passed
    assert expected in result.expected and actual in result.actual
    assert result.file.endswith("examples.rules")
    assert expected in EXAMPLES.lstrip("\n").splitlines()[result.line - 1]


def test_a_failure_lists_the_events_that_led_to_it(results):
    result = results["a wrong value"]
    assert result.events == ('rule "Armour"', "Dealt 2 to Ann")
    assert all(part in str(result) for part in (result.name, result.expected, result.actual, *result.events))


def test_a_requirement_is_tested_for_a_number_of_players(game):
    broken = [
        [each.check.message for each in broken_checks(set_up(game, None, n, 1), "require")] for n in (1, 2)
    ]
    assert broken == [["Two can play"], []]


def test_a_file_for_examples_is_left_out_of_the_game(game, compile_rules):
    played = compile_rules(RULES, {"examples.rules": EXAMPLES})
    assert "Extra" in game.start(seed=1).view(0)["things"]
    assert "Extra" not in played.start(seed=1).view(0)["things"]
