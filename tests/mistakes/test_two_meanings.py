"""A text with two meanings is refused at its line, and each wording that the hint offers does as it says."""

import re

import pytest

from rulewright.compiler import RulesError, load
from rulewright.compiler.project.sources import read_sources
from rulewright.workbench.tools.check.cached_check import validated
from rulewright.workbench.tools.check.diagnose import check_game

from .authoring import assert_points_at_marks, labels, pick, refusal, small_game, total, unmarked, write

PIECES = """
kind Enemy:
    life: number = 3
    marked: yes/no
enemy Orc
enemy Imp
state:
    field: pile of Enemy, in play
    found: number
action hit (victim: Enemy): lower victim.life by 1
"""
ORC_IN_PLAY = "setup: put Orc in field"
WAIT = '\nmay "Wait": win'


def wordings(tmp_path, text):
    """What the hint has between backticks."""
    error = refusal(write(tmp_path / "as written", text))
    assert_points_at_marks(error, text, tmp_path / "as written" / "game.rules")
    return re.findall("`([^`]*)`", error.diagnostics[0].hint)


def started(tmp_path, text, old, new):
    assert old in unmarked(text)
    return load(write(tmp_path / "mended", unmarked(text).replace(old, new))).start(1)


@pytest.mark.parametrize(
    ("condition", "step", "start"),
    [
        ("heat is 5", "add 3 to heat", 3),
        ("heat is 5", "lower heat by 3", 7),
        ("5 is heat", "add 3 to heat", 3),
        ("heat is 0 or 1", "lower heat by 4", 3),
        ("heat is 4 or 5", "add 3 to heat", 3),
    ],
)
def test_a_number_that_can_jump_over_its_mark(tmp_path, condition, step, start):
    rest = f'state:\n    heat: number = {start}\nrule "Boil":\n    »as soon as {condition}: add 1 to total'
    text = small_game(step + WAIT, rest)
    reaching, landing = wordings(tmp_path, text)
    assert total(started(tmp_path, text, f"as soon as {condition}", reaching)) == 1
    assert total(started(tmp_path, text, f"as soon as {condition}", landing)) == 0


@pytest.mark.parametrize(
    "rest",
    [
        'kind Scenario:\n    goal: yes/no, computed\nscenario Mine:\n    goal: »total is 5\nrule "End":\n'
        "    as soon as scenario.goal: win",
        'state:\n    most: number = 5\nrule "End":\n    »as soon as total is most: win',
        'test rich: »total * 2 is 10\nrule "End":\n    as soon as rich: win',
    ],
)
def test_wherever_the_mark_is_written(tmp_path, rest):
    assert any("is exactly" in each for each in wordings(tmp_path, small_game("add 3 to total" + WAIT, rest)))


def test_a_pile_that_is_filled_by_handfuls(tmp_path):
    rest = """
        kind Card
        card Coin:
            copies: 6
        state:
            deck: pile of Card = Coin
            hand: pile of Card
        rule "Full":
            »as soon as number of hand is 3: add 1 to total
    """
    text = small_game("repeat 2 times: put the top 2 of deck in hand" + WAIT, rest)
    reaching, _ = wordings(tmp_path, text)
    assert total(started(tmp_path, text, "as soon as number of hand is 3", reaching)) == 1


def test_beside_another_condition_a_jump_is_a_warning(tmp_path):
    rest = 'state:\n    day: yes/no\nrule "End":\n    as soon as day and total is 5: lose'
    folder = write(tmp_path, small_game("add 3 to total\nset day to yes" + WAIT, rest))
    assert [(each.code, each.severity) for each in check_game(read_sources(folder))] == [("jump", "warning")]


def test_a_die_and_a_bonus_or_a_larger_die(tmp_path):
    text = small_game("set total to »a random number from 1 to 2 + 10«" + WAIT).replace(
        "set total to »", "»set total to "
    )
    error = refusal(write(tmp_path / "as written", text))
    readings = re.findall(r"\d\. (.*)", error.diagnostics[0].hint)
    line = "set total to a random number from 1 to 2 + 10"
    games = [load(write(tmp_path / "mended", unmarked(text).replace(line, each))) for each in readings]
    rolled = {frozenset(total(game.start(seed)) for seed in range(200)) for game in games}
    assert rolled == {frozenset({11, 12}), frozenset(range(1, 13))}


@pytest.mark.parametrize(
    "choice",
    [
        "»choose target from Enemy\nput target in field",
        "»choose target from Enemy where it.marked\nhit target",
    ],
)
def test_a_choice_that_may_be_from_the_box(tmp_path, choice):
    header = "forced choices: asked\nsetup:\n    put Orc in field"
    header += "\n    for each enemy in Enemy: set enemy.marked to yes"
    text = small_game(choice, PIECES, header)
    in_play, every = wordings(tmp_path, text)
    assert labels(started(tmp_path, text, "from Enemy", f"from {in_play}")) == ["Orc"]
    assert labels(started(tmp_path, text, "from Enemy", f"from {every}")) == ["Orc", "Imp"]


@pytest.mark.parametrize("clearing", ["put Enemy in pen", "for each one in Enemy: put one in pen"])
def test_a_pile_that_may_be_stocked_from_the_box(tmp_path, clearing):
    play = f"»{clearing}\nset total to number of pen" + WAIT
    text = small_game(play, PIECES + "state:\n    pen: pile of Enemy\n", ORC_IN_PLAY)
    in_play, every = wordings(tmp_path, text)
    assert total(started(tmp_path, text, clearing, clearing.replace("Enemy", in_play))) == 1
    assert total(started(tmp_path, text, clearing, clearing.replace("Enemy", every))) == 2


def test_a_count_that_may_be_of_all_there_are(tmp_path):
    text = small_game(
        "add 1 to found\n»if found is number of Enemy: add 1 to total" + WAIT, PIECES, ORC_IN_PLAY
    )
    in_play, every = wordings(tmp_path, text)
    assert total(started(tmp_path, text, "number of Enemy", f"number of {in_play}")) == 1
    assert total(started(tmp_path, text, "number of Enemy", f"number of {every}")) == 0


@pytest.mark.parametrize(
    "reaction",
    [
        'rule "Riposte":\n    after hit Imp, once per scenario:\n        »Imp may "Riposte": hit actor',
        'rule "Riposte":\n    after hit Imp, once per scenario:\n        »Imp may hit actor, as "Riposte"',
    ],
)
def test_the_actor_under_somebody_elses_may(tmp_path, reaction):
    text = small_game("as Orc: hit Imp" + WAIT, PIECES + reaction)
    chooser, _, naming, other = wordings(tmp_path, text)

    def lives(state):
        pick(state, "Riposte")
        return [state.view(0)["things"][name]["fields"]["life"] for name in ("Orc", "Imp")]

    assert lives(started(tmp_path, text, "hit actor", f"hit {chooser}")) == [3, 1]
    named = text.replace("»", f"{naming}\n        ")
    assert lives(started(tmp_path, named, "hit actor", f"hit {other}")) == [2, 2]


REPLACED = """
action roll, gives number: give 2
action dig, gives number: give 5
action bluff, gives number: give 9
action roll indirectly: roll
rule "Luck":
    »instead of roll:
"""


@pytest.mark.parametrize(
    ("block", "last", "result"),
    [
        ("roll\n        if total is 0: roll", "roll\n        if total is 0: set result to roll", 2),
        ("dig\n        bluff", "dig\n        set result to bluff", 9),
        ("roll indirectly", "roll indirectly\n        set result to 7", 7),
    ],
)
def test_a_replacement_whose_result_is_in_doubt(tmp_path, block, last, result):
    text = small_game("set total to roll" + WAIT, f"{REPLACED}        {block}")
    assert wordings(tmp_path, text)[0] == "set result to"
    assert total(started(tmp_path, text, f"roll:\n        {block}", f"roll:\n        {last}")) == result
    assert started(tmp_path, text, "set total to roll", "roll").decision


@pytest.mark.parametrize("whose", ["its", "victim's", "their"])
def test_its_next_turn(tmp_path, whose):
    rest = f"""{PIECES}
phase turn of (one: Enemy): say "Turn"
action stun (victim: Enemy):
    »at the end of {whose} next turn: add 1 to total
"""
    text = small_game("stun Imp\nturn of Orc" + WAIT.replace("win", 'turn of Imp\nmay "End": win'), rest)
    (moment,) = wordings(tmp_path, text)
    state = started(tmp_path, text, f"the end of {whose} next turn", moment)
    assert total(state) == 0
    pick(state, "Wait")
    assert total(state) == 1


@pytest.mark.parametrize(
    ("play", "rest", "message"),
    [
        (
            WAIT,
            'rule "Broke":\n    as soon as total is 0: »lose',
            'In rule "Broke": The scenario is lost here',
        ),
        ("add 1 to total\nif total > 0: »win" + WAIT, "", "The scenario is won here"),
        ("»player 1 loses" + WAIT, "", "The scenario is lost here"),
        ("»finish by score" + WAIT, "", "before anybody has a decision"),
    ],
)
def test_a_scenario_that_is_over_before_its_first_decision(tmp_path, play, rest, message):
    text = small_game(play, rest)
    (error,) = [each for each in check_game(read_sources(write(tmp_path, text))) if each.severity == "error"]
    assert (error.code, error.place.line) == ("over-at-once", text[: text.index("»")].count("\n") + 1)
    assert message in error.message


def test_only_check_stops_at_rules_with_no_choice_at_all(tmp_path):
    sources = read_sources(write(tmp_path, small_game("if a random number from 1 to 6 > 3: win\nlose")))
    assert [each.code for each in check_game(sources) if each.severity == "error"] == ["no-choices"]
    assert validated(sources) is sources
    with pytest.raises(RulesError, match="over-at-once"):
        validated(read_sources(write(tmp_path, small_game("if total is 0: lose" + WAIT))))


def test_choices_in_setup_hide_no_ending_at_once(tmp_path):
    setup = "setup:\n    choose start from [1, 2, 3]\n    set total to start"
    text = small_game(WAIT, 'rule "Swarmed":\n    as soon as total >= 1: »lose', setup)
    (error,) = [each for each in check_game(read_sources(write(tmp_path, text))) if each.severity == "error"]
    assert (error.code, error.place.line) == ("over-at-once", text[: text.index("»")].count("\n") + 1)
    avoidable = text.replace("total >= 1", "total is exactly 1")
    assert not [
        each for each in check_game(read_sources(write(tmp_path, avoidable))) if each.severity == "error"
    ]


def test_what_led_to_an_ending_at_once_is_told(tmp_path):
    rest = PIECES + 'rule "End":\n    as soon as Orc.life < 3: win'
    folder = write(tmp_path, small_game("hit Orc" + WAIT, rest, ORC_IN_PLAY))
    (error,) = [each for each in check_game(read_sources(folder)) if each.severity == "error"]
    assert "Hit Orc" in error.hint


@pytest.mark.parametrize(
    "play",
    ["if a random number from 1 to 2 is 1: lose" + WAIT, "choose one from [1]\nif one is 1: win\nlose"],
)
def test_bad_luck_and_a_forced_choice_are_no_mistake(tmp_path, play):
    assert [each.code for each in check_game(read_sources(write(tmp_path, small_game(play))))] == []
