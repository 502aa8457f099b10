"""What the table offers for one gesture. The map is in errand/game.rules; a step may be diagonal."""

from pathlib import Path

import pytest

from rulewright.compiler import RulesError
from rulewright.compiler.api.files import MemoryStorage
from rulewright.workbench.session.errors import Refused
from rulewright.workbench.web.live_rules import LiveRules
from rulewright.workbench.web.looking_ahead import aim, offers, pick
from rulewright.workbench.web.table import WebTable
from rulewright.workbench.web.visitor import HOST


@pytest.fixture(scope="module")
def rules():
    return LiveRules(str(Path(__file__).parent / "errand"), [])


def table_after(rules, *labels, seed=1):
    table = WebTable(rules, storage=MemoryStorage())
    table.start("Errand", [""], [], str(seed))
    for label in labels:
        table.choose(HOST, [each.label for each in table.playing.state.decision.options].index(label))
    return table


def plans(table):
    return {plan["target"]: plan for plan in offers(table, HOST)["plans"]}


def test_every_space_in_reach_has_its_shortest_safe_route(rules):
    found = plans(table_after(rules))
    assert set(found) == {f"{column}{row}" for column in "abcde" for row in "123"} - {"a1"}
    assert (found["c1"]["keys"], found["c1"]["left"]) == (("Walk", "b1", "c1", "Stop"), 2)
    # Through the nettles on b2 it would be two steps.
    assert len(found["c3"]["route"]) == 3 and "b2" not in found["c3"]["route"]
    assert [target for target, plan in found.items() if plan["isRisky"]] == ["b2"]
    assert found["b2"]["lines"] == ["The nettles sting"]


def test_each_plan_ends_where_it_says(rules):
    for target, plan in plans(table_after(rules)).items():
        table = table_after(rules)
        table.choose(HOST, 0, plan["keys"][1:])
        assert table.playing.state.view(0)["things"]["Scout"]["place"] == target
        assert table.playing.state.decision.prompt == "What now?"


def test_a_plan_stops_at_what_is_hidden_and_is_the_same_whatever_that_is(rules):
    tables = [table_after(rules, seed=seed) for seed in range(12)]
    found = plans(tables[0])
    assert [target for target, plan in sorted(found.items()) if plan["isUnsure"]] == ["a3", "d1"]
    assert found["a3"]["lines"] == found["d1"]["lines"] == []
    assert all(plans(each) == found for each in tables)
    with pytest.raises(Refused, match="not in sight"):
        aim(tables[0], HOST, "Gold", "")


def test_the_next_menu_is_offered_past_a_stop(rules):
    beyond = offers(table_after(rules, "Walk"), HOST)["beyond"]
    assert beyond["keys"] == ("Stop",) and beyond["options"][1]["label"] == "Trade"


def test_several_cards_are_confirmed_only_when_there_are_enough(rules):
    table = table_after(rules, "Trade")
    assert offers(table, HOST)["selection"]["needed"] == 2
    one = pick(table, HOST, ["Cheese"])
    assert (one["keys"], one["more"]) == (None, ["Apple", "Bread"])
    three = pick(table, HOST, ["Cheese", "Apple", "Bread"])
    assert (three["keys"], three["picked"]) == (("Cheese", "Apple"), ["Cheese", "Apple"])


def test_the_usual_amount_and_a_tie_that_changes_nothing_are_not_asked(rules):
    assert table_after(rules, "Trade", "Apple", "Bread").playing.state.story(0)[-1] == "Scout took 3"
    assert table_after(rules, "Wait").playing.state.decision.prompt == "What now?"
    asked = table_after(rules, "Post the guard").playing.state.decision
    assert [each.label for each in asked.options] == ["d1", "d2"]


def test_a_program_is_still_asked_for_the_usual_answer(compile_rules):
    text = """
        game "G", language 1:
            players: 1
            play:
                choose n from [2, 1], usually {}
                win
    """
    assert len(compile_rules(text.format("the first")).start().decision.options) == 2
    with pytest.raises(RulesError, match="Only the first answer can be the usual one"):
        compile_rules(text.format("2"))
