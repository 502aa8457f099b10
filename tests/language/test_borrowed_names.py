"""A game may give its own fields the names that the standard library uses for others."""

import pytest

from rulewright.compiler.saves import dumps, loads

RULES = """
    game "Borrowed", language 1:
        players: 2
        play:
            choose hero from Hero: add 1 to hero.{name}
            if Ann.{name} is 2 and Bob.{name} is 1: win
            lose
    kind Hero:
        {name}: number = 1, shown
    hero Ann
    hero Bob
"""


@pytest.mark.parametrize("name", ["team", "scenario", "verdict", "campaign", "score"])
def test_a_kinds_field_is_not_taken_for_the_librarys(compile_rules, name):
    game = compile_rules(RULES.format(name=name))
    state = loads(dumps(game.start(1)), game).state
    state.choose(0)
    assert state.outcome.result == "won"
    assert state.view(0)["things"]["Ann"]["fields"][name] == 2
