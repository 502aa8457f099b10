"""The gaps that the compiler derives from the conditions of each ending."""

from itertools import islice

import pytest

from rulewright.workbench.bots import BOTS, answers
from rulewright.workbench.bots.evaluation import objectives_of

YARD = """
game "Yard", language 1:
    players: 1
    map:
        | H . . . .
        | . . . . G
    legend:
        H: put Knight on here
        G: set here.gate to yes
    setup:
        put every Rat on c1
        put Ogre on e1
    play:
        repeat:
            choose:
                option "Wait": add 1 to gold
                for each foe in Foe in play: offer strike foe
                option "Walk": put Knight on b2
kind Hero
kind Foe:
    life: number = 3
    beaten: yes/no
kind Space:
    gate: yes/no
hero Knight
foe Rat:
    copies: 2
foe Ogre:
    life: 7
state:
    gold: number = 2
action strike (foe: Foe):
    lower foe.life by 1
    if foe is spent: defeat foe
test (foe: Foe) is spent: foe.life <= 0
action defeat (foe: Foe):
    set foe.beaten to yes
    remove foe from play
test (foe: Foe) is weak: foe.life < 2
rule "Ending":
    as soon as {}
"""


@pytest.mark.parametrize(
    ("ending", "gap"),
    [
        ("gold >= 9: win", 10 * 7),
        ("gold > 9: lose", 10 * 8),
        ("Ogre.life is 0: win", 10 * 7),
        ("Ogre is weak and gold is 5: win", 10 * 6 + 10 * 3),
        ("Ogre is weak or gold is 5: win", 10 * 3),
        ("not (Ogre.life > 4): win", 10 * 3),
        ("(foe: Foe).life is 0: lose", 10 * 3),
        ("any Foe where it is weak: win", 10 * 2),
        ("number of (Foe where it.beaten) >= 2: win", 100 * 2),
        # A fact is 100, and then the way to it: `strike` defeats at a life of 0.
        ("Ogre.beaten: win", 100 + 10 * 7),
        ("no Foe in play: win", 3 * 100 + 10 * (3 + 3 + 7)),
        ("Knight is in play and Knight.space is e2: win", 10 * 4),
        ("any Hero at d2: win", 10 * 3),
        ("any (Hero in play where it.space.gate): win", 10 * 4),
    ],
)
def test_the_gap_at_the_start(compile_rules, ending, gap):
    state = compile_rules(YARD.replace("{}", ending)).start(1)
    objectives = objectives_of(state.schema)
    (routine,) = objectives.lose if ending.endswith("lose") else objectives.win
    assert routine(state, (state.setup.seats[0],)) == gap


ODD = """
kind Goal:
    met: yes/no, computed
goal One:
    met: gold is 7
goal Two:
    met: Ogre is weak or One.met
state:
    rolls: list of number
    sack: pile of Foe
    prey: Foe or nothing
test (count: number) is even: count is 0 or not (count - 1) is even
rule "Stir":
    before strike foe:
        add foe.life to rolls
        set prey to foe
        if number of rolls is 3: put foe in sack
    change (foe: Foe).beaten, if gold is 50: set it to yes
    after defeat foe:
        until the end of strike:
            after defeat anything, if gold is 40: (player 1) wins
"""


@pytest.mark.parametrize(
    "condition",
    [
        "(goal: Goal).met and no Goal where not it.met",
        "any (rolls where it > 8) or 0 is in rolls or sum of rolls > 20",
        "prey is not nothing and prey.life is 0 and distance from prey to Knight < 2",
        "Rat is in sack and Ogre is in sack or sack is not empty and (top of sack).life is 1",
        "gold is even and not can strike Ogre and not during strike",
        "no (Space where it.gate and no Hero at it) or Knight.space is in Foe.space",
        "if gold > 4 then Ogre.beaten else Rat is in play and Knight.space is Ogre.space",
    ],
)
def test_any_condition_gives_a_game_that_a_bot_can_play(compile_rules, condition):
    state = compile_rules(YARD.replace("{}", f"{condition}: win") + ODD).start(1)
    assert len(list(islice(answers(state, BOTS["greedy"](1)), 10))) == 10 or state.outcome.result == "won"


def test_hundreds_of_computed_goals_still_compile(compile_rules):
    goals = "".join(f"goal G{n}:\n    met: gold is {n + 9}\n" for n in range(300))
    game = compile_rules(
        YARD.replace("{}", f"(goal: Goal).met: win\nkind Goal:\n    met: yes/no, computed\n{goals}")
    )
    assert game.start(1).decision is not None


def test_a_rule_of_another_scenario_is_out_of_reach(compile_rules):
    scenarios = "gold is 90: win\nscenario Rich:\n    as soon as gold is 3: win\nscenario Poor"
    game = compile_rules(YARD.replace("{}", scenarios))
    for scenario, gap in (("Rich", 10), ("Poor", 880)):
        state = game.start(1, scenario)
        assert min(routine(state, (0,)) for routine in objectives_of(game.schema).win) == gap


def test_positions_are_alike_once_nothing_can_read_their_difference(compile_rules):
    game = compile_rules("""
        game "Errand", language 1:
            players: 1
            play:
                choose one from [1, 2, 3], asking "First?": set path to one
                set toll to path / 2
                choose other from [1, 2], asking "Second?": set paid to other
                if paid > toll: win
        state:
            path: number
            toll: number
            paid: number
    """)
    states = [game.start(1) for _ in range(3)]
    for index, state in enumerate(states):
        state.choose(index)
    one, two, three = map(objectives_of(game.schema).likeness, states)
    assert one != two == three
