"""Piles that are given things to start with."""

import pytest

from rulewright.compiler import RulesError

RULES = """
    game "Kit", language 1:
        players: 1
    kind Item
    kind Hero:
        bag: pile of Item
        keepsakes: pile of Item, lasting
    item Rope
    item Locket
    item Coin:
        copies: 2
    hero Ann:
        bag: Rope
        keepsakes: Locket
    state:
        bank: pile of Item = every Coin
    scenario Road:
        play:
            choose:
                option "Spend": put Rope and Locket in bank
                option "Wait"
    campaign Trip:
        first: Road
        afterwards: set ways on to [Road]
"""


def piles(state):
    return {pile["name"]: pile["things"] for pile in state.view(0)["piles"]}


def test_piles_start_with_what_they_are_given(compile_rules):
    state = compile_rules(RULES).start(scenario="Trip")
    assert piles(state) == {"bag": ["Rope"], "keepsakes": ["Locket"], "bank": ["Coin", "Coin 2"]}


def test_only_a_pile_that_does_not_last_is_stocked_again(compile_rules):
    state = compile_rules(RULES).start(scenario="Trip")
    state.choose(0)
    assert piles(state) == {"bag": ["Rope"], "keepsakes": [], "bank": ["Coin", "Coin 2"]}


def test_a_thing_cannot_start_in_two_piles(compile_rules):
    with pytest.raises(RulesError, match="Rope can't start in two places"):
        compile_rules(RULES.replace("keepsakes: Locket", "keepsakes: Rope"))


def test_only_a_campaign_starts_scenarios(compile_rules):
    with pytest.raises(RulesError, match="A rule can't start a scenario"):
        compile_rules(RULES.replace("set ways on to [Road]", "play scenario Road"))


def test_a_name_among_others_brings_all_its_copies(compile_rules):
    state = compile_rules(RULES.replace("= every Coin", "= [Coin, Lamp]") + "    item Lamp\n").start()
    assert piles(state)["bank"] == ["Coin", "Coin 2", "Lamp"]
