"""The sentence builder: what it reads, offers and writes."""

import random
from pathlib import Path

import pytest
from sentence_building import Author, shown, walk

from rulewright.compiler.api.files import GAMES
from rulewright.workbench.session.errors import Refused
from rulewright.workbench.studio.dispatch import answer
from rulewright.workbench.studio.workspace import Workspace

KEEP = Path(__file__).parent / "keep"
HEADER = 'pack "Mine" for keep, language 1:\n    version: 1\n\n'
CARD = "card Feint:\n    # Opens them up.\n    play: strike Ogre for 1  # for now\n"
SCENARIO = """\
scenario Yard:
    board: 2 by 2
    objective: Ogre is beaten and Knight.health >= 2, stand-in
    rule "Thick hide":
        when strike a Monster for amount by Knight, if victim.health > 3, once per turn:
            lower amount by 1 down to 0
"""


def author(text):
    return Author(KEEP, HEADER + text)


def gap(line, *path):
    return {"address": line["address"], "path": path}


def under(line):
    return {"address": line["address"], "mode": "line"}


def test_lines_are_read_back_into_their_gaps_and_into_english():
    objective, rule = author(SCENARIO).block("scenario")["sections"]
    assert (
        shown(objective["lines"][0]["node"])
        == "[[[Ogre] is beaten] and [[[Knight] ’s health] is at least [2]]]"
    )
    [clause] = rule["lines"]
    assert shown(clause["node"]) == (
        "[when [strike [a Monster] for [any amount] by [Knight]]"
        " [if [[[victim] ’s health] is more than [3]]] [once per turn]]"
    )
    assert shown(clause["block"][0]["node"]) == "[lower [amount] by [1] down to [0]]"
    [play] = author(CARD).block("card")["sections"]
    assert (play["about"], play["reads"]) == (
        "What it does when it is played.",
        [{"words": "Deal 1 damage to Ogre.", "depth": 0}],
    )


def test_only_what_fits_is_offered_and_what_the_game_uses_comes_first():
    writer = author(CARD)
    [play] = writer.block("card")["sections"]
    steps = writer.offered(under(play), count=100)
    assert steps[:2] == ["strike Ogre for 2", "rest 1"] and "howl" in steps
    assert not {"otherwise", "if you do"} & set(steps)
    victims = writer.offered(gap(play["lines"][0], 0), count=100)
    assert {"Ogre", "Rat"} <= set(victims) and not {"Knight", "Jab", "1", "this Card"} & set(victims)


def test_a_search_finds_a_phrase_by_its_wording_and_fills_it_in():
    writer = author(CARD)
    spot = under(writer.block("card")["sections"][0])
    [offer] = writer.offers(spot, "7 damage rat")
    assert (offer["choice"]["head"], offer["reads"]) == ("strike Rat for 7", "Deal 7 damage to Rat.")
    assert writer.offered(spot, "takes health")[0] == "strike Ogre for 2"
    assert writer.offered(spot, "xylophone") == []


def test_changes_keep_comments_and_layout():
    writer = Author(KEEP, (HEADER + CARD).replace("    ", "\t").replace("\n", "\r\n"))
    writer.pick(gap(writer.line("card", "strike Ogre for 1"), 1), "3")
    assert "\tplay: strike Ogre for 3  # for now\r\n" in writer.text
    writer.pick(under(writer.block("card")["sections"][0]), "howl")
    writer.pick(gap(writer.line("card", "howl")), "condition")
    writer.ask("move", address=writer.line("card", "strike Ogre for 3")["address"], way="down")
    writer.ask("move", address=writer.line("card", "strike Ogre for 3")["address"], way="in")
    assert writer.text.endswith(
        "\t# Opens them up.\r\n\tplay:\r\n\t\tif Ogre is beaten:\r\n"
        "\t\t\thowl\r\n\t\t\tstrike Ogre for 3  # for now\r\n"
    )
    writer.ask("move", address=writer.line("card", "howl")["address"], way="out")
    writer.ask("remove", address=writer.line("card", "if Ogre is beaten")["address"])
    assert writer.text.endswith("\t# Opens them up.\r\n\tplay:\r\n\t\thowl\r\n")


def test_a_rule_is_made_from_nothing_and_a_name_is_offered_only_where_it_is_known():
    writer = author("")
    clause = {"address": writer.pick({"address": [], "mode": "line", "create": "rule"}, "after damage")}
    assert writer.errors == [] and writer.block("rule")["sections"][0]["lines"][0]["block"] == []
    writer.pick(under(clause), "rest")
    writer.pick({**clause, "mode": "option"}, "once turn")
    writer.ask("rename", address=clause["address"][:1], name='The "drain"')
    assert writer.text == HEADER + (
        'rule "The \\"drain\\"":\n    after strike victim for amount, once per turn:\n        rest amount\n'
    )
    # Its block needs an `amount`, which a turn doesn't have.
    events = writer.offered(gap(clause, 0), count=100)
    assert "rest any amount" in events and not any("turn" in each for each in events)
    writer.ask("remove", **gap(clause, 1))
    assert "amount:\n" in writer.text


def test_a_new_phrase_gets_the_brackets_that_it_needs():
    writer = author(SCENARIO)
    spot = gap(writer.block("scenario")["sections"][0]["lines"][0], 0)
    writer.pick(spot, "either")
    assert (
        "objective: (Ogre is beaten or " in writer.text
        and ") and Knight.health >= 2, stand-in" in writer.text
    )
    assert writer.offered(spot)[0] == "Ogre is beaten"


def test_a_move_that_would_break_a_line_is_refused():
    writer = author("card Feint:\n    play:\n        let size be 2\n        rest size\n")
    with pytest.raises(Refused, match="isn't known yet"):
        writer.ask("move", address=writer.line("card", "rest size")["address"], way="up")
    for address in ([9], [1, 0, 7], [1, 0, 0, 0], []):
        with pytest.raises(Refused, match="no longer there"):
            writer.ask("remove", address=address)


def test_a_line_with_a_mistake_says_so_and_can_be_replaced():
    writer = author("card Feint:\n    play:\n        strike Orge for 1\n        rest (1\n")
    [play] = writer.block("card")["sections"]
    assert "Orge" in play["lines"][0]["problem"] and play["lines"][1]["problem"] and play["reads"] == []
    writer.ask("remove", address=play["lines"][1]["address"])
    writer.pick(gap(play["lines"][0]), "howl")
    assert writer.text.endswith("    play:\n        howl\n")


def test_a_name_that_could_mean_the_whole_box_is_made_to_mean_those_in_play():
    writer = author("card Net:\n    play: put Ogre in pen\n")
    line = writer.line("card", "put Ogre in pen")
    writer.choose(gap(line, 0), {"choice": {"head": "put Monster in pen", "body": "keep"}})
    assert "put (Monster in play) in pen" in writer.text


def test_a_scenario_gets_a_counter_that_its_rules_can_use():
    writer = author(SCENARIO)
    writer.ask("count", address=writer.block("scenario")["address"], name="Alarm level")
    writer.pick(under(writer.block("scenario")["sections"][1]["lines"][0]), "raise alarm 2")
    clause = writer.pick(under(writer.block("scenario")["sections"][1]), "alarm reaches 5")
    writer.pick({"address": clause, "mode": "line"}, "lose")
    assert "add 2 to alarm level\n        as soon as alarm level >= 5:\n            lose\n" in writer.text
    with pytest.raises(Refused, match="still uses"):
        writer.ask("remove", address=writer.block("scenario")["counters"][0]["address"])
    with pytest.raises(Refused, match="up to four words"):
        writer.ask("count", address=[1], name="x: text")


def starter(game, name):
    return (GAMES / game / "starters" / name / "pack.rules").read_text(encoding="utf-8")


CRAB = 'pack "Crabs" for spring-tide, language 1:\n    version: 1\n\nfoe Crab:\n    top health: 3\n'


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "text", "header", "steps"),
    [
        (KEEP, HEADER + SCENARIO + "\n" + CARD, "card", 25),
        pytest.param("crossroads", starter("crossroads", "scenario"), "scenario", 25, marks=pytest.mark.long),
        pytest.param("spring-tide", CRAB, "foe", 25, marks=pytest.mark.long),
        pytest.param(
            "crystal-quest", starter("crystal-quest", "expansion"), "event", 25, marks=pytest.mark.long
        ),
    ],
    ids=["keep", "crossroads", "spring-tide", "crystal-quest"],
)
def test_sentences_built_by_random_picks_pass_check(game, text, header, steps):
    writer, chance = Author(game, text), random.Random(1)
    for _ in range(steps):
        writer.do_anything(header, chance)
    assert writer.text != text and writer.errors == []


@pytest.mark.slow
@pytest.mark.long
@pytest.mark.parametrize("game", ["crossroads", "crystal-quest", "spring-tide"])
def test_every_line_of_a_game_is_read_back_without_a_mistake(game):
    folder = GAMES / game
    paths = (each for each in folder.rglob("*.rules") if not {"packs", "starters"} & set(each.parts))
    files = {each.relative_to(folder).as_posix(): each.read_text(encoding="utf-8") for each in paths}
    workspace = Workspace(game, files, folder)
    contents = answer(workspace, "sentences/contents", {})
    blocks = [answer(workspace, "sentences/block", each) for each in contents["things"] + contents["rules"]]
    lines = [line for block in blocks for each in block["sections"] for line in walk(each["lines"])]
    assert len(lines) > 30
    assert [
        (line["number"], line["problem"]) for line in lines if line["problem"] or not line["node"]["parts"]
    ] == []


def test_menus_lasting_rules_and_texts_are_built_inside_a_packs_change():
    writer = author("change card Jab:\n    copies: 2\n")
    menu = writer.pick({"address": [1], "mode": "line", "create": ".play"}, "menu")
    option = writer.pick({"address": menu, "mode": "line"}, "option")
    writer.pick({"address": option, "path": [0]}, 'Dig "in"')
    lasting = writer.pick({"address": option, "mode": "line"}, "until end")
    change = writer.pick({"address": lasting, "mode": "line"}, "change")
    assert list(walk(writer.block("change")["sections"][0]["lines"]))[-1]["inner"] == "modifier"
    writer.pick({"address": change, "mode": "line"}, "add 3")
    assert '    play:\n        choose:\n            option "Dig \\"in\\"":\n' in writer.text
    assert writer.text.endswith(":\n                        add 3\n") and "Nothing" not in writer.text


DEN = Path(__file__).parent / "den"


def step_in_the_den(clause):
    text = f'pack "Mine" for den, language 1\n\nrule Mine:\n    {clause}:\n        say "Hark"\n'
    writer = Author(DEN, text)
    return writer, under(writer.block("rule")["sections"][0]["lines"][0])


def test_a_step_that_needs_an_actor_comes_with_one_where_nobody_acts():
    writer, spot = step_in_the_den("after Scout hunts")
    assert writer.offered(spot, "tire")[0] == "tire 1"
    writer, spot = step_in_the_den("after night")
    assert not {"tire 1", "use Horn"} & {*writer.offered(spot, "", 100)}
    writer.pick(spot, "Wolf tires")
    assert writer.text.endswith("        each Wolf:\n            tire 1\n") and writer.errors == []


def test_the_games_own_way_to_have_each_one_act_comes_before_a_loop():
    writer, spot = step_in_the_den("after night")
    assert writer.offered(spot, "each Wolf")[0] == "each Wolf"
