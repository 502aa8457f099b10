"""Hints say what a position is worth to a seat."""

import pytest

from rulewright.compiler import RulesError

RULES = """
    game "Hinted", language 1:
        players: 2
        board: 2 by 1
        setup: put Ann and "Coin 2" on a1
        play:
            may "Go on": win
    kind Hero:
        life: number
    hero Ann:
        life: 3
    hero Bob:
        life: 5
    kind Item
    item Coin:
        copies: 3
        hint "Coins in play": 7
    hint "Everyone": 10 * (hero: Hero).life
    hint "Those in play", if hero is in play: (hero: Hero).life
    hint "The second seat": if actor is player 2 then 1 else 0
"""


def worths(state, seat):
    schema = state.schema
    return {
        hint.message: schema.routines[hint.routine](state, (schema.seats[seat],))
        for hint in schema.checks
        if hint.keyword == "hint"
    }


def test_hints_sum_over_named_things_and_holders_in_play(compile_rules):
    state = compile_rules(RULES).start()
    assert worths(state, 0) == {"Coins in play": 7, "Everyone": 80, "Those in play": 3, "The second seat": 0}
    assert worths(state, 1)["The second seat"] == 1


def test_a_hint_cannot_roll(compile_rules):
    with pytest.raises(RulesError, match="Chance can't be used here"):
        compile_rules(RULES + '    hint "Lucky": a random number from 1 to 6\n')
