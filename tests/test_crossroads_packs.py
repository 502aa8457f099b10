"""A first expansion for Crossroads, in the words that a fan would use."""

import pytest
from mistakes.authoring import tidy, write

from rulewright.compiler.project.sources import read_sources
from rulewright.workbench.tools.check.diagnose import check_game
from rulewright.workbench.tools.examples import load_with_examples, run_examples

pytestmark = pytest.mark.slow

HEADER = 'pack "Mine" for crossroads, language 1\n'
RANGI = """
hero Rangi:
    strength for two or three: 11
    strength for four: 9
    basic actions: Move, "Close Attack", "Range Attack"
    basic costs: 1, 1, 2
    after deal amount to Rangi, if Rangi.strength is 1: heal 4
card Jab of Rangi:
    starting: yes
    copies: 10
    play: close attack 1
"""
HIVE = """
scenario Hive:
    difficulty: 0
    dominance: 1
    map:
        | M . . . W . G
        | . . . . . . .
        | . . . . . . .
        | . . . . . . .
        | * * * * . . .
    legend:
        M: put a spare Moth on here
        W: put Wasp on here
        G: put Gnat on here
    aim: "Defeat the Moths."
    objective: Moth is defeated
"""

SOUND = """
enemy Moth:
    title: "Moth"
    copies: 2
    strength: 6
    acts like: Wasp
enemy Wasp:
    title: "Wasp"
    top strength: 7
    acts like: Bender
    after hit Wasp for amount: push attacker by 1
enemy Gnat:
    title: "Gnat"
    strength: 3
    acts like: nothing

behaviour Swarm of Hive:
    orders: each Wasp: deal 1 to each Hero
behaviour Gale:
    challenges joined: "The Drill"
    orders: each Soldier: move 1
behaviour Lull:
    in every Challenge: no
    orders: each Soldier: move 1
marker Buzz of Hive

card "Gale Step" of Aang:
    play: move 4
behaviour Haze:
    in every Challenge: yes
    orders: each Soldier: move 1

card Dodge of Rangi:
    play: move 1
    when hit Rangi for amount, if this is in this.owner.hand: lower amount by 2 down to 0
card Lunge of Rangi:
    play: close attack 1
    when hit an Enemy for amount by Rangi: add 1 to amount
card Sidestep of Rangi:
    play: move 1
    after step Rangi from here to there, if this is in being played: deal 1 to Zuko

card Riposte of Rangi:
    after hit Rangi for amount, if this is in Rangi.hand:
        may discard this
        if you do:
            deal 1 to attacker
            heal 1
card Embers of Rangi:
    play: keep this in play
    before turn of Rangi: draw 1

# Asked for later, `actor` is still the one who hit her.
card Grudge of Rangi:
    play: keep this in play
    after hit Rangi for amount:
        until the end of turn: change actor.stunned: set it to yes

action Rangi faces Zuko, quiet:
    Rangi stands in for Aang
    put Zuko on a8

example "An Enemy's own strength is its track":
    scenario: Hive
    then Moth.strength is 6 and Wasp.strength is 7 and Wasp.top strength is 7
    then all is well

example "Enemies that are not in a Challenge take none of its tracks":
    scenario: "The Drill"
    then all is well

example "An imitator's imitator does the line too, once, and a bystander doesn't":
    scenario: Hive
    given put Katara on g5
    given Aang.strength = 8
    given Katara.strength = 8
    when enemy card Swarm
    then party.strength is [6, 6]

example "A Challenge's deck has its own cards, and its pack's":
    scenario: Hive
    then enemy deck contains all of [Swarm, Lull, Pincer] and Gale is not in enemy deck
    then Buzz is in face-down tokens

example "The game's Challenges have only the cards that ask to join them":
    scenario: "The Drill"
    then Gale is in enemy deck and Swarm is not in enemy deck and Lull is not in enemy deck
    then Buzz is not in face-down tokens

example "A reaction is done by its Hero":
    scenario: Yard
    given Rangi faces Zuko
    given put Riposte in Rangi.hand
    when as Zuko: hit Rangi for 3
    then player 1 is choosing
    pick "Discard Riposte", "1"
    then Rangi.strength is 9 and Zuko.strength is 9

example "A card's rule applies from the hand, or while it is played, as it says":
    scenario: Yard
    given Rangi faces Zuko
    given put Dodge and Sidestep in Rangi.hand
    when as Zuko: hit Rangi for 3
    then Rangi.strength is 10
    when rehearse Lunge
    pick "Zuko"
    then Zuko.strength is 8
    when rehearse Sidestep
    pick "b8"
    then Zuko.strength is 7

example "So is a Hero's own rule":
    scenario: Yard
    given Rangi faces Zuko
    when as Zuko: hit Rangi for 10
    pick "4"
    then Rangi.strength is 5

example "And a lasting card's, though nobody was acting":
    scenario: Yard
    given Rangi faces Zuko
    given rehearse Embers
    when turn of Rangi
    pick "1"
    then number of Rangi.hand is 6

example "A kept card goes back into the deck between Challenges":
    scenario: Yard
    given Rangi faces Zuko
    given rehearse Embers
    when gather the cards
    then Embers is in Rangi.deck

example "In a card's rule, actor is the one who set it off":
    scenario: Yard
    given Rangi faces Zuko
    given rehearse Grudge
    when as Zuko: hit Rangi for 1
    then Zuko.stunned

example "An Enemy answers its attacker":
    scenario: Yard
    given put Wasp on a1
    given put Aang on b2
    given for each wall in [c1, c2, a3, b3]: set wall.impassable to yes
    when as Aang: hit Wasp for 1
    then Aang.space is c3
"""


def pack_with(tmp_path, text):
    return [write(tmp_path, HEADER + tidy(text), "pack.rules")]


def test_natural_text_does_what_it_says_and_leaves_the_games_examples_true(tmp_path):
    results = list(run_examples(load_with_examples("crossroads", pack_with(tmp_path, RANGI + HIVE + SOUND))))
    assert [str(each) for each in results if not each.passed] == []


LACKING = """
    interactive: Wasp
enemy Moth:
    title: "Moth"
    copies: 2
    acts like: Zuko
enemy Wasp:
    title: "Wasp"
    strength: 5
enemy Gnat:
    title: "Gnat"
    strength: 5
    after enemy turn: each Gnat: move 1
card Sprint of Rangi:
    text: "Move 2."
card Riposte of Rangi:
    cannot play this
    after hit Rangi for amount: deal 1 to attacker
card Stray:
    play: move 1
ability Focus of Rangi
ally Kirima:
    text: "Heal 2."
behaviour Dud of Hive
behaviour Swarm:
    orders: each Soldier: move 1
bonus Quick:
    dominance: 1
    goal: Wasp is defeated
"""


def test_check_says_at_each_thing_what_it_lacks(tmp_path):
    found = check_game(read_sources("crossroads", pack_with(tmp_path, RANGI + HIVE + LACKING[1:])))
    said = {each.message: each for each in found if each.code == "missing"}
    assert {message: each.severity for message, each in said.items()} == {
        "Hive needs `interaction`.": "error",
        "Moth needs `strength`.": "error",
        "Wasp has no `acts like`.": "warning",
        "Sprint needs `play`.": "error",
        "Riposte needs `play`.": "error",
        "Stray needs `owner`.": "error",
        "Focus needs `use`.": "error",
        "Kirima needs `power`.": "error",
        "Dud needs `orders`.": "error",
        "Swarm has no `in every challenge`.": "warning",
        "Quick needs `owner`.": "error",
    }
    assert all(message.split()[0] in each.place.source_line for message, each in said.items())


def test_one_of_the_games_enemies_needs_a_track_in_a_new_challenge(tmp_path):
    hive = HIVE.replace("Moth", "Soldier").replace("Wasp", "Zuko").replace("Gnat", "Mai")
    enemies = "".join(f"        {name} has strength 9 or 9 with two players\n" for name in ("Soldier", "Mai"))
    (found,) = check_game(read_sources("crossroads", pack_with(tmp_path, f"{hive}    enemies:\n{enemies}")))
    assert "needs a Strength track" in found.message and "Zuko" in found.hint
    assert found.place.source_line == "scenario Hive:"


PLACELESS = """
card Dodge of Rangi:
    play: move 1
    when hit Rangi for amount: lower amount by 2 down to 0
card Cover of Rangi:
    play: move 1
    after hit a Hero for amount:
        if this is in Rangi.hand: heal 1
change card Quake:
    after hit Toph for amount: may discard this
"""


def test_a_reaction_on_a_playable_card_must_say_where_the_card_is(tmp_path):
    found = check_game(read_sources("crossroads", pack_with(tmp_path, RANGI + PLACELESS)))
    assert {each.place.source_line.split(" for ")[0].strip() for each in found} == {
        "when hit Rangi",
        "after hit a Hero",
        "after hit Toph",
    }
    assert all(each.severity == "error" and "this.owner.hand" in each.hint for each in found)


def test_a_card_that_mistakes_its_target_is_refused_at_its_line(tmp_path):
    lines = ["stun close Hero", "shield closest Enemy by 1", 'Rangi may "Riposte": deal 1 to actor']
    cards = (
        f"card Daze of Rangi:\n    play: {lines[0]}\ncard Ward of Rangi:\n    play: {lines[1]}\n"
        f"card Cut of Rangi:\n    after hit Rangi for amount, if this is in Rangi.hand:\n        {lines[2]}\n"
    )
    found = check_game(read_sources("crossroads", pack_with(tmp_path, RANGI + cards)))
    assert len(found) == 3 and all(
        line in each.place.source_line for line, each in zip(lines, found, strict=True)
    )
    assert "write `attacker`" in found[2].hint


def test_a_bare_field_in_a_cards_rule_is_offered_as_the_cards_own(tmp_path):
    card = "card Cut of Rangi:\n    after hit a Hero for amount, if this is in owner.hand: heal 1\n"
    (found,) = check_game(read_sources("crossroads", pack_with(tmp_path, RANGI + card)))
    assert "`this.owner`" in found.hint
