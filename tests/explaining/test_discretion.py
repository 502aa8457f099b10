"""No explanation tells a seat what it can't know: games that look alike to it are explained alike."""

import pytest
from asking import HERE, about_line, everything, play, refusals, traced_game, written

from rulewright.compiler.saves import dumps, loads

TABLE = """\
game "Den", language 1:
    players: 2
    setup:
        put every Card in deck
        shuffle deck
        put the top of deck in (player 1).hand
        set (player 1).sign to a random number from 1 to 2
    play:
{play}
kind Card:
    rank: number
kind Player:
    hand: pile of Card, secret
    sign: number = 0, secret
state:
    deck: pile of Card, hidden
    noise: number = 0, shown
card Low:
    rank: 1
    copies: 2
card High:
    rank: 2
    copies: 2
action pause:
    player 2 chooses:
        option "Wait"
        option "Go on"
{more}
"""
DENS = {
    "a requirement on a hidden card or field": (
        ["player 2 chooses:", "    offer peek", "    offer guess", '    option "A"', '    option "B"'],
        "action peek:\n    requires (top of (player 1).hand).rank > 5\n"
        "action guess:\n    requires (player 1).sign > 5",
    ),
    "a rule that forbids for a hidden reason": (
        ["player 2 chooses:", "    offer peek", '    option "A"', '    option "B"'],
        'action peek\nrule "One":\n    cannot peek, if (player 1).sign is 1\n'
        'rule "Two":\n    cannot peek, if (player 1).sign is 2',
    ),
    "an attempt that is stopped for a hidden reason": (
        ["peek", "pause"],
        'action peek\nrule "One":\n    cannot peek, if (player 1).sign is 1\n'
        'rule "Two":\n    cannot peek, if (player 1).sign is 2',
    ),
    "changes that cancel out": (
        ["add (player 1).sign to noise", "lower noise by (player 1).sign", "add 1 to noise", "pause"],
        "",
    ),
    "a sum of hidden parts": (
        ["pause"],
        "value din, gives number, shown: (player 1).sign + (3 - (player 1).sign)",
    ),
    "a roll that is kept in a name": (
        [
            "let roll be a random number from 1 to 2",
            "pause",
            'if roll is 1: say "A bell rings"',
            'otherwise: say "A bell rings"',
            "player 2 chooses:",
            '    option "A", if roll > 5',
            '    option "B"',
            '    option "C"',
        ],
        "",
    ),
    "two ways to one end": (["pause", "if (player 1).sign is 1: tie", "otherwise: tie"], ""),
}


@pytest.mark.parametrize("name", DENS)
def test_the_second_seat_hears_the_same_whatever_the_first_holds(tmp_path, name):
    lines, more = DENS[name]
    game = written(tmp_path, TABLE.format(play="\n".join(f"        {line}" for line in lines), more=more))
    heard, truths = set(), set()
    for seed in range(12):
        state = game.start(seed, narrate=True)
        state = play(state, "Wait") if lines[-1] != "pause" and "pause" in lines else state
        heard.add(repr((state.story(1), everything(state, 1))))
        truths.add(repr(state.view(0)["things"]))
    assert len(heard) == 1 and len(truths) > 3


def test_the_holder_of_a_secret_is_told_what_it_explains(tmp_path):
    lines = ["player 1 chooses:", "    offer guess", '    option "A"', '    option "B"']
    more = "action guess:\n    requires (player 1).sign > 5"
    game = written(tmp_path, TABLE.format(play="\n".join(f"        {line}" for line in lines), more=more))
    state = game.start(1, narrate=True)
    sign = state.view(0)["things"]["Player 1"]["fields"]["sign"]
    assert refusals(state, 0)["guess"].text.endswith(f" is {sign}, and this takes 6.")


def test_every_secret_of_the_bluff_leads_to_the_same_explanations():
    game, heard = traced_game(HERE / "bluff.rules"), {0: set(), 1: set()}
    for seed in range(12):
        for sign in ("Rock", "Paper"):
            state = play(game.start(seed, narrate=True), sign)
            resumed = loads(dumps(state), game, narrate=True).state
            assert everything(resumed, 1) == everything(state, 1)
            for seat, found in heard.items():
                found.add(repr(everything(state, seat)))
    assert len(heard[1]) == 1 and "hidden" in heard[1].pop()
    assert len(heard[0]) == 4
    assert about_line(state, "An eyebrow moves").text in ("This comes from Low.", "This comes from High.")


def test_copies_that_a_pile_can_hide_are_never_numbered(compile_rules):
    game = compile_rules("""
        game "Ambush", language 1:
            players: 1
            play:
                put every Imp in bag
                shuffle bag
                repeat 2 times:
                    let imp be the top of bag
                    put imp on a1
                    say "{imp} appears"
        scenario Glade:
            map:
                | . .
        kind Monster:
            life: number = 1, shown
        state:
            bag: pile of Monster, hidden
        monster Imp:
            copies: 2
        """)
    assert game.start(1, narrate=True).story(0) == ["Imp appears"] * 2
