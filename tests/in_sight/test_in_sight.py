"""What the tables keep in sight: `out of` and `while`, clocks, goals, cards on show, and verdicts."""

import io
import re
import sys
from pathlib import Path

import pytest

from rulewright.compiler import RulesError, load
from rulewright.compiler.api.files import read_sources
from rulewright.compiler.api.games import load_sources
from rulewright.runtime.pieces import SPECTATOR
from rulewright.workbench.cli import main
from rulewright.workbench.text.looks import picture_in
from rulewright.workbench.web.status_json import verdict_json
from rulewright.workbench.web.table_json import table_json

KEEP = Path(__file__).with_name("keep.rules")
GAMES = Path(__file__).parents[2] / "games"


def played(scenario, *labels, game=KEEP, traced=True):
    state = load_sources(read_sources(game, []), traced=traced).start(1, scenario, narrate=True)
    for label in labels:
        state.choose([each.label for each in state.decision.options].index(label))
    return state


def status(state):
    return table_json(state, 0)["status"]


def goals(state):
    return [(each["text"], each["isMet"], each["progress"]) for each in status(state)["goals"]]


def clocks(state):
    return [
        (each["owner"], each["label"], each["value"], each["meaning"]) for each in status(state)["clocks"]
    ]


@pytest.fixture
def edited(tmp_path):
    def write(old, new):
        text = KEEP.read_text(encoding="utf-8")
        assert old in text
        (tmp_path / "game.rules").write_text(text.replace(old, new), encoding="utf-8")
        return tmp_path

    return write


def test_a_value_is_shown_only_while_its_condition_holds_and_with_its_limit():
    before, after = (played("Day", *labels, traced=False).view(0) for labels in ([], ["Dig"]))
    assert ("gold" in before["shown"], before["fields"]["gold"], "limits" in before) == (False, 0, False)
    assert ("gold" in after["shown"], after["limits"]) == (True, {"gold": 5})
    assert after["things"]["Spade"]["limits"] == {"wear": 4}
    assert after["things"]["Twig"]["shown"] == []
    assert played("Night", traced=False).view(0)["limits"] == {"torches": 4, "omens to come": 2}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("shown, while luck > 1", "depend on the hidden `luck`"),
        ("shown, out of luck", "depend on the hidden `luck`"),
        ("shown, while the top of omens is Crow", "depend on what is in `omens`"),
        ("shown, while omen is Crow", "depend on what is in `omen`"),
        ("shown, while Crow is spare", "depend on where a card lies"),
        ("out of 5", "`out of` is about what the table displays"),
        ("shown, while", "Something must follow `while`"),
        ("shown, out of yes", "number"),
    ],
)
def test_a_display_that_is_wrong_or_would_tell_a_secret_is_refused(edited, options, message):
    with pytest.raises(RulesError, match=re.escape(message)):
        load(edited("shown, out of 5, while gold > 0", options))


@pytest.mark.slow
@pytest.mark.parametrize("condition", ["omens is not empty", "omen is not nothing", "Crow is in old omens"])
def test_what_everybody_knows_of_hidden_cards_may_decide(edited, condition):
    state = played("Day", "Divine", game=edited("while gold > 0", f"while {condition}"), traced=False)
    assert "gold" in state.view(0)["shown"]


def test_a_number_that_ends_the_game_is_a_clock_without_being_declared():
    assert clocks(played("Day", "Wait")) == [("", "hours gone", 1, "lose at 3")]
    assert clocks(played("Night")) == [("", "hours gone", 0, "lose at 5")]
    assert clocks(played(None, game="pig")) == [(f"Player {n}", "points", 0, "win at 100") for n in (1, 2)]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("dusk >= scenario.nightfall:", "dusk >= scenario.nightfall and gold is 0:"),
        ("dusk >= scenario.nightfall:", "dusk >= luck + 5:"),
        ("nightfall: lose", "nightfall:\n        if a random number from 1 to 6 is 1: lose"),
        ('dusk: number, worded "hours gone"', "dusk: number, hidden"),
        ('dusk: number, worded "hours gone"', "dusk: number, shown, while gold > 0"),
    ],
)
def test_there_is_no_clock_that_is_unsure_secret_or_put_away(edited, old, new):
    assert clocks(played("Day", "Wait", game=edited(old, new))) == []


def test_the_objective_is_ticked_off_part_by_part():
    raiders, gold = goals(played("Day", "Fight", "Dig"))
    assert (raiders[1:], gold) == ((False, "1 to go"), ("The gold is at least 2", False, "1 of 2"))
    assert [each[1:] for each in goals(played("Day", "Fight", "Fight"))] == [(True, ""), (False, "0 of 2")]


def test_a_part_that_a_secret_decides_is_not_ticked_or_counted():
    state = played("Night")
    assert [each[1:] for each in goals(state)] == [(False, "0 of 9"), (None, "")]
    assert table_json(state, SPECTATOR)["status"] == status(state)


def test_a_field_puts_a_card_on_show_or_gives_it_a_role():
    table = table_json(played("Day", "Divine", "Arm"), 0)
    (key,) = table["status"]["cards"].values()
    assert [each["text"] for each in table["things"] if each["key"] == key] == ["Add 1 to the hours gone."]
    assert table["status"]["roles"] == {"Spade": "weapon"}
    assert [each["name"] for each in table["piles"]] == ["workbench"]


def test_the_table_takes_the_scenarios_colour_or_else_the_games():
    day, night = (bytes.fromhex(status(played(each))["look"]["--felt"][1:]) for each in ("Day", "Night"))
    assert (max(day), max(night)) == (day[2], night[0])


def test_a_campaign_tells_how_a_scenario_ended_and_where_it_went():
    assert verdict_json(played("Siege", "Dig"), 0) is None
    state = played("Siege", "Fight", "Fight", "Dig", "Dig")
    verdict = verdict_json(state, 0)
    assert (verdict["scenario"], verdict["result"], verdict["next"]) == ("Day", "won", "Night")
    assert state.story(0)[verdict["line"] : verdict["until"]] == ["Day was won", "The bell rang"]
    assert verdict_json(played("Siege", "Wait", "Wait", "Wait"), 0)["result"] == "lost"


def test_the_terminal_shows_the_same(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "100")
    monkeypatch.setattr(sys, "stdin", io.StringIO("Wait\nDivine\nFight\nFight\nDig\nDig\nquit\n"))
    assert main(["play", str(KEEP), "--seed", "1"]) == 0
    out = capsys.readouterr().out
    for words in ("Hours gone: [#..] 1, lose at 3", "(1 to go)", "[x]", "gold: 1/5", "*** Day was won ***"):
        assert words in out
    assert re.search(r"Crow +Add 1 to the hours gone", out)


def test_each_icon_that_a_shipped_game_names_is_there():
    texts = (path.read_text(encoding="utf-8") for path in GAMES.rglob("*.rules"))
    names = {name for text in texts for name in re.findall(r'"(icon:[^"]*)"', text)}
    assert names and all(picture_in([], name) for name in names)
    assert picture_in([], "icon:no-such") is None


@pytest.mark.slow
def test_crossroads_shows_its_track_objective_and_enemy_card():
    state = played("Escape Prince Zuko", game="crossroads")
    while not status(state)["cards"]:
        state.choose(len(state.decision.options) - 1)
    assert [each[1::2] for each in clocks(state)] == [("Challenge track", "lose at 3")]
    assert goals(state) == [("No Soldier is left", False, "2 to go"), ("No Bender is left", False, "2 to go")]
    (card,) = status(state)["cards"].values()
    assert f"The Enemy card was {card.rstrip(' 0123456789')}" in state.story(0)
    assert ("Blazes", "lose at 8") in [
        each[1::2] for each in clocks(played("Kyoshi Island", game="crossroads"))
    ]
    assert clocks(played("The Prison Rig", game="crossroads")) == []


def test_a_thing_with_a_symbol_of_its_own_takes_no_icon_from_its_model(edited):
    more = 'tool Axe:\n    image: "icon:key"\ntool Adze, like Axe\ntool Pick, like Axe:\n    symbol: "P"\n'
    things = played("Day", game=edited("tool Twig\n", more), traced=False).view(0)["things"]
    assert [things[name]["fields"]["image"] for name in ("Adze", "Pick")] == ["icon:key", ""]
