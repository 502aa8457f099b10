"""The story's own lines, and prompts."""

import pytest

from rulewright.compiler import RulesError, load
from rulewright.workbench.tools.examples import load_with_examples, run_examples

GAME = """\
game "Tale", language 1:
    players: 1
    play:
        as Knight:
            deal 2 to Ogre
            wound Ogre
            zap Ogre 1
            zap Ogre 3
            close attack 2
        deal 1 to Knight
        Ogre flies
        Knight and Ogre are thrown out
        Ogre sulks
        say "{Knight} has {1} life(s), and {2} die(s) for {[Knight, Ogre, Imp]}"
        choose ally from Fighter
        choose 2 guards from Fighter

kind Fighter is one of Knight, Ogre, Imp

action deal (amount: number) to (victim: Fighter)
action wound (victim: Fighter)
action close attack (amount: number)
action zap (victim: Fighter) (amount: number), worded "strike {victim} with {amount} die(s)"
action (fighter: Fighter) flies
action (fighters: list of Fighter) are thrown out
action (fighter: Fighter) sulks, worded "{fighter} frowns", told as "{fighter} is in a mood"
"""


def game_of(tmp_path, text):
    (tmp_path / "game.rules").write_text(text, encoding="utf-8")
    return load(tmp_path)


def test_what_was_done_is_told_in_the_past_and_an_author_s_line_as_it_is(tmp_path):
    assert game_of(tmp_path, GAME).start(1, narrate=True).story(0) == [
        "Knight dealt 2 to Ogre",
        "Knight wounded Ogre",
        "Knight struck Ogre with 1 die",
        "Knight struck Ogre with 3 dice",
        "Knight: close attack 2",
        "Dealt 1 to Knight",
        "Ogre flew",
        "Knight and Ogre were thrown out",
        "Ogre is in a mood",
        "Knight has 1 life, and 2 dice for Knight, Ogre and Imp",
    ]


def test_a_prompt_asks_for_one_of_something(tmp_path):
    state = game_of(tmp_path, GAME).start(1)
    assert state.decision.prompt == "choose an ally"
    state.choose(0)
    assert state.decision.prompt == "choose a Fighter"


@pytest.mark.parametrize(
    ("option", "message", "hint"),
    [
        ('worded "strike {victin}"', "Only the names of its parts", "victim"),
        ('worded "strike {victim.life}"', "Only the names of its parts", "victim"),
        ('worded "strike {victim"', "Only the names of its parts", "{victim}"),
        ("worded strike", "takes text in double quotes", ""),
        ('worded ""', "takes text in double quotes", ""),
        ('icon "lightning.png"', "An icon is a character or two", "♥"),
    ],
)
def test_a_bad_wording_is_refused_at_its_line(tmp_path, option, message, hint):
    with pytest.raises(RulesError) as raised:
        game_of(tmp_path, f"{GAME}action jab (victim: Fighter), {option}\n")
    (found,) = raised.value.diagnostics
    assert (message in found.message, hint in found.hint, found.place.line) == (
        True,
        True,
        GAME.count("\n") + 1,
    )


def test_an_offered_command_is_labelled_in_english_and_known_by_its_text(tmp_path):
    text = 'game "Tale", language 1:\n    players: 1\n    play: player 1 may add 2 to (player 1).score\n'
    offered = game_of(tmp_path, text).start(1).decision.options[0]
    assert offered == ("Add 2 to Player 1’s score", "add 2 to (player 1).score")


def test_an_offered_action_is_labelled_in_its_own_words_and_picked_either_way(tmp_path):
    text = GAME.replace("        as Knight:", "        Knight may zap Ogre 1\n        as Knight:")
    for label in ("zap Ogre 1", "Strike Ogre with 1 die"):
        text += f'example "{label}":\n    when play begins\n    pick "{label}"\n    then "Imp" is offered\n'
    assert game_of(tmp_path, text).start(1).decision.options[0] == ("Strike Ogre with 1 die", "zap Ogre 1")
    assert [each.passed for each in run_examples(load_with_examples(tmp_path))] == [True, True]


def test_a_requirement_may_say_why_an_attempt_came_to_nothing(tmp_path):
    text = """\
game "Tale", language 1:
    players: 1
    play:
        as Knight:
            for each reach in [0, 1, 2]: swing reach
        win
kind Fighter is one of Knight
action swing (reach: number), quiet:
    requires reach > 0
    requires reach > 1, told as "{actor} fell short at {reach}"
    say "Thud"
"""
    story = game_of(tmp_path, text).start(1, narrate=True).story(0)
    assert story[:2] == ["Knight fell short at 1", "Thud"]
