"""What the bots work out for themselves, in a game with no hints."""

import pytest

from rulewright.workbench.bots import BOTS, answers, bot_named
from rulewright.workbench.bots.evaluation import objectives_of

# Each goal is at the far end of a corridor, with just enough turns to spare that wandering loses.
CORRIDOR = """
game "Corridor", language 1:
    players: 1
    board: 13 by 1
    setup:
        set Knight.controller to player 1
        put Knight on g1
    play:
        repeat scenario.turns times:
            as Knight:
                choose:
                    option "West", if Knight.space is not a1: put Knight on space west of Knight.space
                    option "East", if Knight.space is not m1: put Knight on space east of Knight.space
                    option "Use": use something
                    for each foe in Foe in play where distance from it to Knight <= 1: offer strike foe
                    option "Wait"
        lose
kind Hero
kind Token
kind Foe:
    life: number = 2
kind Scenario:
    turns: number
    goal: yes/no, computed
    usable: list of Token = [], computed
    use: effect with (target: Token)
hero Knight
token Lever
token Gate
token Totem
foe Ogre
state:
    pulls: number
action use something:
    may choose target from scenario.usable where it is in play and distance from it to actor <= 1
    carry out scenario.use with target
action strike (foe: Foe): lower foe.life by 1
rule "Defeat":
    as soon as (foe: Foe).life <= 0 and foe is in play: remove foe from play
rule "Goal":
    as soon as scenario.goal: win

scenario Count:
    turns: 9
    setup: put Lever on a1
    goal: pulls is 2
    usable: Lever
    use: add 1 to pulls
scenario Order:
    turns: 19
    setup:
        put Gate on m1
        put Ogre on a1
    goal: Gate is not in play
    usable: [Gate] where (no (Foe in play))
    use: remove target from play
scenario Shield:
    turns: 19
    setup:
        put Ogre on m1
        put Totem on a1
    goal: Ogre.life is 0
    usable: Totem
    use: remove target from play
    rule "Ward":
        cannot strike Ogre, if any (Token where it is in play)
"""

FORGE = """
game "Forge", language 1:
    players: 1
    setup: set Smith.controller to player 1
    play:
        as Smith:
            choose:
                option "Keep the Whetstone": put Whetstone in Smith.kept
                option "Sell it": say "Sold"
            choose:
                option "Rest": say "Rested"
                option "Sleep": say "Slept"
            repeat 3 times:
                choose:
                    offer strike for 1
                    option "Wait"
        lose
kind Hero:
    kept: pile of Card, in play
kind Card
hero Smith
card Whetstone:
    when strike for amount: add 1 to amount
state:
    wall: number = 6
action strike for (amount: number): lower wall by amount
rule "Breach":
    as soon as wall <= 0: win
"""


def wins(game, bot, scenario=None):
    states = [game.start(seed, scenario) for seed in range(6)]
    for seed, state in enumerate(states):
        list(answers(state, BOTS[bot](seed)))
    return sum(state.outcome.result == "won" for state in states)


@pytest.mark.parametrize(("scenario", "first"), [("Count", "Lever"), ("Order", "Ogre"), ("Shield", "Totem")])
def test_it_goes_first_to_what_the_goal_waits_on(compile_rules, scenario, first):
    game = compile_rules(CORRIDOR)
    state, (targets,) = game.start(1, scenario), objectives_of(game.schema).targets
    assert {game.schema.keys[each] for each in targets(state, (state.setup.seats[0],))} == {first}
    assert (wins(game, "random", scenario), wins(game, "greedy", scenario)) == (0, 6)


def test_it_keeps_a_lasting_card_that_pays_only_later(compile_rules):
    assert wins(compile_rules(FORGE), "greedy") == 6


def test_the_casual_level_is_the_greedy_bot():
    assert bot_named("casual") is BOTS["greedy"]


def test_it_thinks_again_when_a_hidden_value_turns_up(compile_rules):
    game = compile_rules("""
        game "Peek", language 1:
            players: 1
            setup: set Tile.mark to a random number from 1 to 4
            play:
                choose one from [1, 2], asking "Ready?": set Tile.seen to yes
                choose guess from [1, 2, 3, 4], asking "Which?"
                if guess is Tile.mark: win
                lose
        kind Slab:
            mark: number = 0, hidden unless seen
            seen: yes/no
        slab Tile
    """)
    assert wins(game, "greedy") == 6
