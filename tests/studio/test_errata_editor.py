import pytest
from form_editing import Project, rules


def test_a_change_says_what_it_was_and_goes_when_it_is_taken_back():
    project = Project()
    changes = [("card", "Kick", "cost", 2), ("table row", "Rat / 2", "bite", 3), ("value", "prize", "", 5)]
    for new in (7, 8):
        for *key, _ in changes:
            project.set(*key, new)
    assert project.text("errata.rules") == rules("""
        change card Kick:
            cost: 8, was 2

        change values:
            | name    | field | was | value |
            | Rat / 2 | bite  | 3   | 8     |
            |         | prize | 5   | 8     |
        """)
    assert "Kick: cost 2 → 8" in project.ask("errata/notes")["markdown"]
    for change in changes:
        project.set(*change)
    assert project.text("errata.rules") == ""


def test_a_change_written_by_hand_is_edited_where_it_is():
    project = Project("""
        change Rat:
            bite at level 2: 4, was 3  # too weak
            life: 5, was 2
        """)
    project.set("table row", "Rat / 2", "bite", 6)
    project.set("foe", "Rat", "life", 1)
    assert project.text() == "change Rat:\n    bite at level 2: 6, was 3  # too weak\n    life: 1, was 2"
    project.edit("errata/restore", key=["table row", "Rat / 2", "bite"])
    assert project.text() == "change Rat:\n    life: 1, was 2"


def test_a_list_that_is_changed_twice_keeps_the_games_own_as_was():
    project = Project()
    project.set("game", "", "deck", ["Kick"])
    project.set("game", "", "deck", ["Kick", "Jab"])
    assert project.text("errata.rules") == "change state:\n    deck: Kick, Jab, was Jab"


def test_an_effect_is_copied_with_the_inner_phrases_that_it_uses():
    project = Project()
    project.edit("errata/rewrite", key=["card", "Kick", "play"])
    assert project.text("errata.rules") == rules("""
        change card Kick:
            play: score lucky number

        value lucky number, gives number, internal: 7
        """)


@pytest.mark.slow
def test_the_stand_ins_are_counted_down_as_the_box_is_entered():
    project = Project()

    def left():
        return project.ask("errata/index")["left"]

    # The life of two foes, and the cost and the effect of Jab.
    assert left() == 4
    project.edit("errata/enter", key=["foe", "Rat", "life"], value=3)
    project.edit("errata/enter", key=["card", "Jab", "cost"], value=1)
    assert left() == 2
    assert {"Rat,life,2,3,foe", "Ogre,life,9,,foe", "Jab,cost,1,1,card"} < {
        *project.text("stand-ins.csv").split("\n")
    }
    project.edit("errata/rewrite", key=["card", "Jab", "play"], printed=True)
    assert (left(), project.value("Rat", "life"), project.errors()) == (1, 3, [])
    for key in (["card", "Jab", "play"], ["card", "Jab", "cost"], ["foe", "Rat", "life"]):
        project.edit("errata/restore", key=key)
    assert left() == 4


@pytest.mark.slow
def test_an_example_that_a_change_makes_untrue_can_be_set_aside():
    project = Project('example "Mine":\n    then Jab.cost < 2\n')
    project.set("card", "Jab", "cost", 2)
    assert project.ask("errata/failing") == {"examples": ["Jab costs 1", "Mine"]}
    project.edit("errata/retire", examples=["Jab costs 1", "Mine"])
    assert project.ask("errata/failing") == {"examples": []}


def test_a_things_copied_rules_can_be_built_on():
    project = Project()
    project.edit("errata/rewrite", key=["foe", "Troll", "rules"])
    [block] = project.ask("things/form", name="Troll")["blocks"]
    [section] = project.ask("sentences/block", **block["place"])["sections"]
    assert (section["title"], len(section["lines"]), section["canRename"]) == ("Rules of Troll", 1, False)


def test_a_value_that_a_thing_has_from_its_kind_is_shown_and_can_be_changed():
    def troll():
        form = project.ask("errata/subject", sort="foe", name="Troll")
        return {each["label"]: each for each in form["inherited"]}

    project = Project('change kind Foe:\n    title: "Brute"\n')
    assert troll()["Title"]["value"] == "Brute"
    project = Project()
    project.set("foe", "Troll", "title", "Oaf")
    assert troll()["Title"]["value"] == "Oaf"
    groups = project.ask("errata/index")["groups"]
    changed = {each["name"]: each["changed"] for group in groups for each in group["subjects"]}
    assert (changed["Troll"], changed["Ogre"]) == (1, 0)


@pytest.mark.slow
@pytest.mark.long
def test_a_crossroads_track_may_be_longer_than_there_are_blank_tokens():
    project = Project(game="crossroads")
    project.set("scenario", "The Drill", "track length", 12)
    assert project.errors() == []
