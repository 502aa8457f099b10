"""`odds` agrees with icepool, which works by other means."""

from fractions import Fraction

import icepool
import pytest

DUEL = """
game "Duel", language 1:
    players: 1
    play: tie
kind Face:
    hits: number
    shields: number
table of Face:
    | name   | hits | shields |
    | Blow   | 1    | 0       |
    | Smash  | 2    | 0       |
    | Parry  | 0    | 1       |
    | Miss   | 0    | 0       |
kind Fighter:
    wounds: number = 0
fighter Ann
fighter Bob
value die, gives list of Face: [Blow, Blow, Smash, Parry, Parry, Miss]
action attack with (count: number), gives number: give the sum of (count rolls of die).hits
action strike (foe: Fighter) with (count: number) against (guard: number):
    let hits be attack with count
    let shields be the sum of (guard rolls of die).shields
    add the highest of [0, hits - shields] to foe.wounds
rule "Second chance":
    after attack with count by Ann, if result is 0:
        may "Try again": set result to (a random die).hits
action explode, gives number:
    let total be 0
    while a random number from 1 to 3 is 3: add 1 to total
    give total
"""
HITS, SHIELDS = icepool.Die([1, 1, 2, 0, 0, 0]), icepool.Die([0, 0, 0, 1, 1, 0])


@pytest.fixture
def odds(run_json):
    def chances(*lines, game="duel"):
        found = run_json("odds", game, *lines, duel=DUEL)
        return {each["value"]: Fraction(each["fraction"]) for each in found["outcomes"]}

    return chances


def exactly(die):
    return {outcome: Fraction(ways, die.denominator()) for outcome, ways in die.items()}


@pytest.mark.parametrize(("attack", "defence"), [(3, 2), (7, 4)])
def test_wounds_from_some_dice_against_others(odds, attack, defence):
    expected = (attack @ HITS - defence @ SHIELDS).map(lambda wounds: max(0, wounds))
    assert odds(f"strike Bob with {attack} against {defence}", "Bob.wounds") == exactly(expected)


def test_the_rules_apply_and_choices_take_their_first_option(odds, run):
    lines = ("as Ann: let hits be attack with 2", "given Bob.wounds = 5", "hits + Bob.wounds")
    assert odds(*lines) == exactly((2 @ HITS).map({0: HITS}) + 5)
    _, out, _ = run("odds", "duel", "as Ann: attack with 2")
    assert 'its first option, "Try again"' in out and "The mean is 1.50." in out


def test_order_shuffles_and_things(odds):
    assert odds("the first of 3 rolls of die") == {
        "Blow": Fraction(1, 3),
        "Parry": Fraction(1, 3),
    } | dict.fromkeys(("Smash", "Miss"), Fraction(1, 6))
    assert odds("position of Blow in shuffled Face is 2") == {"no": Fraction(3, 4), "yes": Fraction(1, 4)}


def test_dice_that_may_roll_for_ever(odds):
    found = odds("explode")
    assert (found[0], found[2], sum(found.values())) == (Fraction(2, 3), Fraction(2, 27), 1)
    assert found["more rolls"] == Fraction(1, 3**60)


@pytest.mark.parametrize(
    ("line", "code", "words"),
    [
        ("Bob.wuonds", 1, "wounds"),
        ("1 / (a random [0, 1])", 1, "divided by 0"),
        ("first of shuffled numbers from 1 to 30", 2, "more than 200,000 ways"),
        ("first of 14 rolls of [1, 2]", 2, "order of the dice matters"),
    ],
)
def test_refusals(run, line, code, words):
    found, _, err = run("odds", "duel", line, duel=DUEL)
    assert found == code and words in err
