"""What the studio tells a newcomer: unmet requirements, numbers to tune, and the kit's list of changes."""

import re
from collections import Counter

import pytest
from form_editing import Project

from rulewright.workbench.studio.editing.slots import slot_of
from rulewright.workbench.studio.tunables import tunable_at

LOFT = """
    scenario Loft:
        rounds: 2
        map:
            | . .
        foes: Rat starts with 16
        goal: points >= 3
    card Hook:
        play: score 4
"""


def test_an_unmet_requirement_is_in_english_and_leads_to_a_form():
    project = Project("""
        # Untick Rare on another card.
        require "One card at most is rare": number of (every Card where it.rare) <= 1
        # Give it more.
        require "A Foe has some life": (foe: Foe).life > 0
        foe Ghost:
            life: 0
        card Hook:
            rare: yes
            copies: 2
            play: score 1
    """)
    problems = {each["message"]: each for each in project.ask("checking/problems")["problems"]}
    assert problems["One card at most is rare"]["hint"] == "The count is 2. Untick Rare on another card."
    ghost = problems["A Foe has some life"]
    assert ghost["hint"] == "Ghost’s life is 0. Give it more."
    assert ghost["form"] == {"name": "Ghost", "kind": "Foe", "isScenario": False}


def test_a_line_that_cannot_be_read_leads_only_to_the_text():
    (problem, *_) = Project("foe Ghost:\n    life: (1\n").ask("checking/problems")["problems"]
    assert "form" not in problem


def test_the_scenarios_numbers_come_first_and_then_the_packs():
    numbers = Project(LOFT).ask("playtest/numbers", scenario="Loft")["numbers"]
    assert [(each["name"], each["value"]) for each in numbers[:4]] == [
        ("Foes: Rat starts with …", 16),
        ("Goal: points >= …", 3),
        ("Loft rounds", 2),
        ("Hook: score …", 4),
    ]
    assert "Ogre copies" not in [each["name"] for each in numbers]


@pytest.mark.parametrize(("scenario", "file"), [("Loft", "pack.rules"), ("The Stairs", "errata.rules")])
def test_a_number_in_a_line_is_tried_and_adopted(scenario, file):
    project = Project(LOFT)
    key = project.ask("playtest/numbers", scenario=scenario)["numbers"][0]["key"]
    tried = tunable_at(project.workspace, key).number(project.workspace).setting(25)
    assert sum(each.text.count("Rat starts with 25") for each in tried.files()) == 1
    project.edit("playtest/adopt", key=list(key), value=25)
    assert "Rat starts with 25" in project.text(file) and not project.errors()


def test_the_kit_says_what_changed_and_lists_only_what_it_holds():
    project = Project(LOFT + "    change card Kick:\n        cost: 3\n        rare: yes\n")
    project.edit("things/enlist", name="Kick", key=["game", "", "deck"], holds=True)
    notes = re.findall("<li>(.*)</li>", project.ask("printing/kit", changed=True)["html"])
    assert "Replace the “Kick” card: now marked “Rare”; Cost is now 3, was 2." in notes
    assert "Add 1 “Loft” sheet." in notes and not any("board" in each for each in notes)


def test_a_packs_own_scenario_is_no_stand_in_for_what_it_has_from_its_kind():
    attic = "    scenario Attic, like Loft:\n        limit: 5, stand-in\n"
    project = Project("    kind Scenario:\n        limit: number = 4, stand-in\n" + LOFT + attic)
    sheets = project.ask("printing/kit", changed=False)["html"].split("<h1>")
    said = {each.partition("<")[0]: each.partition("</section>")[0] for each in sheets}
    assert "†" in said["Attic"] and "Limit" in said["Loft"] and "†" not in said["Loft"]


def test_a_gap_offers_what_any_phrase_with_those_words_takes():
    project = Project("""
        kind Beast is a Foe
        kind Ghost is a Foe
        beast Wolf:
            life: 1
        ghost Shade:
            life: 1
        action scare (beast: Beast): score 1
        action scare (ghost: Ghost), called scaring a ghost: score 2
        card Boo:
            play: scare Wolf
    """)
    number = project.workspace.files["pack.rules"].splitlines().index("card Boo:") + 1
    (line,) = project.ask("sentences/block", file="pack.rules", line=number)["sections"][0]["lines"]
    spot = {"file": "pack.rules", "address": list(line["address"]), "path": [0]}
    offers = project.ask("sentences/offers", spot=spot, query="Shade", count=4)["offers"]
    assert "scare Shade" in [each["choice"]["head"] for each in offers]


@pytest.mark.slow
def test_a_starting_card_too_many_leads_to_that_card():
    project = Project("card Slap of Katara:\n    starting: yes\n    play: move 2\n", game="crossroads")
    (problem,) = project.ask("checking/problems")["problems"]
    assert problem["hint"].startswith("For Katara, the count is 11.") and "untick Starting" in problem["hint"]
    assert problem["form"]["name"] == "Slap"


@pytest.mark.slow
def test_each_hero_of_crossroads_has_twelve_cards_to_gain():
    program = Project(game="crossroads").workspace.outline
    extras = Counter[str]()
    for card in program.declared.kind("Card").thing_defs:
        if not slot_of(program, card, "starting").value:
            extras[slot_of(program, card, "owner").value] += card.copies
    assert {extras[hero.name] for hero in program.declared.kind("Hero").thing_defs} == {12}
