"""A game whose every result can be worked out from its seed."""

from rulewright.runtime.chance import Chance

VAULT = """\
game "Vault", language 1:
    players: 1 to 2
    board: 3 by 1
    setup:
        set die to a random number from 1 to 6
        put every Card in hand
        set Thief.controller to player 1
        put Thief on a1
    play:
        repeat 2 times: round
        if die >= scenario.lock: win
        lose
kind Scenario:
    lock: number
scenario Shed:
    lock: 3
scenario Bank:
    lock: 7
kind Rogue
rogue Thief
kind Card:
    play: effect
card Pick:
    play: say "Click"
card Drill:
    play: say "Whirr"
state:
    die: number
    hand: pile of Card
phase round:
    choose noise from [1, 2]: carry out Pick.play
    put Thief on (if Thief.space is a1 then b1 else c1)
rule "Alarm":
    after round, if die is 1: lose
rule "Ghost":
    after round, if die is 9: lose
"""


def die(seed):
    return 1 + Chance(seed).below(6)
