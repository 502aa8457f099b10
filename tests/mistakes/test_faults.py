"""A rule that fails in play names its line, and never costs the game in progress."""

import re

import pytest

from rulewright.compiler import load
from rulewright.runtime import RuleFault, UsageError
from rulewright.workbench import cli

from .authoring import labels, marks, pick, small_game, total, write

PIECES = """
    kind Card:
        cost: number = 1
    kind Spell is a Card:
        power: number = 2
    card Coin:
        copies: 6
    spell Spark
    kind Token
    token Pawn
    state:
        deck: pile of Card, hidden
        hand: pile of Card
        favourite: Card or nothing
        pocket: pile of Token
        zero: number
        rolls: list of number
    table at level (level: number):
        price: number
        | level | price |
        | 1     | 5     |
"""

# Each is a line that fails, more declarations, and words that the fault must hold.
FAILURES = {
    "a field of nothing": ("»add favourite.cost to total", "", "favourite"),
    "a thing of the wrong kind": (
        "»cast the first of (Card where it is Coin)",
        "action cast (spell: Spell): add spell.power to total",
        "Spell",
    ),
    "division by zero": ("»set total to 6 / zero", "", "divided by 0"),
    "modulo zero": ("»set total to 6 modulo zero", "", "0"),
    "a missing item": ("»set total to item 99 of rolls", "", "item 99"),
    "the highest of no numbers": ("»set total to highest of (rolls where it < 0)", "", "empty"),
    "a roll with no faces": ("»set total to a random number from 1 to zero", "", ""),
    "a roll of an empty list": ("»set total to sum of 2 rolls of (rolls where it < 0)", "", ""),
    "a missing row": ("»set total to price at level zero", "", "price"),
    "a missing player": ("»set (player (zero + 5)).score to 1", "", "player 5"),
    "a space off the board": ("»set total to (space at column 9 row zero).row", "", "nothing"),
    "the distance to a thing that is nowhere": ("»set total to distance from Pawn to a1", "", "Pawn"),
    "a card in a pile of another kind": ("»stow Pawn", "»action stow (it: Thing): put it in hand", "Pawn"),
    "an endless loop": ("»repeat: set total to 1", "", "1,000,000"),
    "a loop of rules": ("ping", '»action ping: add 1 to total\nrule "Echo":\n    »after ping: ping', "Echo"),
    "a failure inside simultaneously": ("simultaneously:\n            »set total to 6 / zero", "", "divided"),
    "a failure in a condition": (
        "set zero to 3",
        'rule "Watch": »as soon as zero is 3 and favourite.cost > 0: tie',
        "favourite",
    ),
    "a failure in a `requires`": (
        "spend",
        "action spend:\n    requires total is 0\n    »requires favourite.cost > 0\n    add 1 to total",
        "favourite",
    ),
    "a failure in a `cannot`": (
        "spend",
        'action spend: add 1 to total\nrule "Thrift":\n    »cannot spend, if favourite.cost > 0',
        "favourite",
    ),
    "a failure in clean-up": (
        "tidy",
        "action tidy:\n    end tidy\n    »finally: set total to 6 / zero",
        "divided",
    ),
}


def risky_game(failing, rest):
    play = f"""
put every Card in deck
shuffle deck
repeat 4 times:
    choose:
        option "Safe": draw
        option "Risky":
            draw
            {failing.replace(" " * 12, " " * 16)}
"""
    draw = (
        "action draw:\n    put the top of deck in hand\n    add (a random number from 1 to 1000) to rolls\n"
    )
    return small_game(play, PIECES, "board: 2 by 2") + draw + rest + "\n"


def fault_of(state):
    with pytest.raises(RuleFault) as caught:
        pick(state, "Risky")
    return caught.value


def finished(state):
    while state.decision is not None:
        pick(state, "Safe")
    return state.view(0), state.story(0)


@pytest.mark.parametrize("name", FAILURES)
def test_a_fault_names_its_line_and_leaves_the_game_at_its_last_decision(tmp_path, name):
    failing, rest, words = FAILURES[name]
    text = risky_game(failing, rest)
    game = load(write(tmp_path, text))
    state = game.start(seed=5, narrate=True)
    pick(state, "Safe")
    before = state.view(0), state.story(0)

    fault = fault_of(state)
    assert fault.file == str(tmp_path / "game.rules")
    assert fault.line in [line for line, _columns in marks(text)], str(fault)
    assert words in fault.message
    assert str(fault).startswith(f"{fault.file}:{fault.line}:{fault.column}: ")
    assert (state.view(0), state.story(0)) == before
    assert finished(state) == finished(game.start(seed=5, narrate=True))


@pytest.mark.parametrize(
    "derive", [lambda state: state.copy(), lambda state: state.sample(0, 9)], ids=["copy", "sample"]
)
def test_copies_and_samples_recover_too_and_more_than_once(tmp_path, derive):
    original = load(write(tmp_path, risky_game("set total to 6 / zero", ""))).start()
    pick(original, "Safe")
    state, careful = derive(original), derive(original)
    for _ in range(3):
        fault_of(state)
        fault_of(state)
        assert state.view(0) == careful.view(0)
        pick(state, "Safe")
        pick(careful, "Safe")
    assert state.outcome is not None
    assert state.view(0) == careful.view(0)


def test_a_fault_inside_a_library_blames_the_authors_line(tmp_path):
    text = small_game(
        "put Pawn in pocket\n»take 1 from pocket into hand reshuffling deck", PIECES, "uses: cards"
    )
    with pytest.raises(RuleFault) as caught:
        load(write(tmp_path, text)).start()
    assert (caught.value.file, caught.value.line) == (str(tmp_path / "game.rules"), marks(text)[0][0])


def test_a_fault_in_a_pack_names_the_packs_file(tmp_path):
    game = write(tmp_path / "game", small_game("ping", "action ping: set total to 0"))
    pack = write(
        tmp_path / "pack",
        'pack "Odd" for Trial, language 1\nrule "Odd": after ping: set total to 1 / total\n',
        "odd.rules",
    )
    with pytest.raises(RuleFault) as caught:
        load(game, [pack]).start()
    assert (caught.value.file, caught.value.line) == (str(pack / "odd.rules"), 2)


def test_a_fault_in_the_game_is_shown_at_the_packs_line_that_led_to_it(tmp_path, capsys):
    rest = "action ping: set total to 0\nvalue share of (whole: number), gives number: 12 / whole"
    game = write(tmp_path / "game", small_game("ping", rest))
    odd = 'pack "Odd" for Trial, language 1\nrule "Odd": after ping: set total to share of total\n'
    pack = write(tmp_path / "pack", odd, "odd.rules")
    assert cli.main(["play", str(game), "--pack", str(pack), "--bot", "random"]) == 1
    said = capsys.readouterr().err
    assert re.search(r'odd.rules:2:\d+: error: In rule "Odd"', said)
    assert re.search(r"game.rules:\d+:\d+: It went wrong in value `share of", said)


@pytest.mark.parametrize("index", [-1, 2, 10**30, "0", 0.0, None, slice(0, 1)], ids=repr)
def test_choosing_what_is_not_offered_changes_nothing(tmp_path, index):
    state = load(write(tmp_path, small_game("choose n from [4, 5]\nset total to n"))).start()
    with pytest.raises(UsageError, match="0 to 1"):
        state.choose(index)
    assert labels(state) == ["4", "5"]
    state.choose(1)
    assert total(state) == 5
    with pytest.raises(UsageError, match="over"):
        state.choose(0)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"players": 3}, "is 2, not 3"),
        ({"players": "2"}, "'2'"),
        ({"players": 2.0}, "2.0"),
        ({"scenario": "Hog"}, '"Pig"'),
        ({"variants": ["Fast"]}, "Fast"),
        ({"seed": "one"}, "whole number"),
    ],
    ids=str,
)
def test_starting_with_what_the_game_lacks_says_what_it_has(arguments, words):
    with pytest.raises(UsageError, match=words):
        load("pig").start(**arguments)


def test_a_misspelt_game_is_suggested():
    with pytest.raises(UsageError, match="tic-tac-toe"):
        load("tictactoe")
