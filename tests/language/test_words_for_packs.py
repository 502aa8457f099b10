"""What a game can offer its packs: plurals, a name for the doer, words that yield, and demands."""

import pytest
from mistakes.authoring import tidy, write

from rulewright.compiler.project.sources import read_sources
from rulewright.workbench.tools.check.diagnose import check_game
from rulewright.workbench.tools.examples import load_with_examples, run_examples

GAME = """
game "Farm", language 1:
    players: 1
    setup: put every Beast in barn
    play:
        for each chore in every Chore: carry out chore.work
        feed Cow
        feed each Hen
        kick Cow
        may win

kind Beast:
    fed: number = 0
    shuns: Beast or nothing
    expects shuns, if used, unless feed or acting
kind Chore:
    work: effect
    needs work, unless rules, saying "Say what " + "is done."

beast Cow
beast Goat
beast Hen:
    copies: 2

state:
    barn: pile of Beast, in play
    herd: list of Beast = [Cow, Goat], plural
    kicker: Beast or nothing

value hungry (beasts: list of Beast), gives list of Beast: beasts where it.fed is 0
value Beasts, gives list of Beast, plural, yielding: every Beast
value ration, gives number, yielding: 1

action feed (beasts: list of Beast), singular: add ration to (first of beasts).fed
action feed each (beasts: list of Beast), called feeding all, plural, yielding:
    for each beast in beasts: feed beast
action kick (victim: Beast), by (bully: Beast)
"""


@pytest.fixture
def farm(tmp_path):
    def with_pack(text):
        pack = write(tmp_path / "mine", f'pack "Mine" for farm, language 1\n{tidy(text)}', "pack.rules")
        return write(tmp_path / "farm", tidy(GAME)), [pack]

    return with_pack


def assert_examples_pass(game, packs):
    results = list(run_examples(load_with_examples(game, packs)))
    assert results and [str(each) for each in results if not each.passed] == []


FED = {
    **dict.fromkeys(("Beast", "a Beast", "one of Beast", "hungry Beast", "one Beasts", "a hungry herd"), 1),
    **dict.fromkeys(("each Beast", "all of Beast", "every Beast", "every hungry Beast", "Beasts"), 4),
    **dict.fromkeys(("hungry Beasts", "(Beasts where it.fed is 0)", "herd and Hen"), 4),
    **dict.fromkeys(("herd", "every Hen", "Cow and Goat", "[Cow, Goat]", "first 2 of Beast"), 2),
}


def test_a_singular_means_one_and_a_plural_all(farm):
    examples = (
        f'example "{said}":\n    when feed {said}\n    then sum of (every Beast).fed is {count}\n'
        for said, count in FED.items()
    )
    assert_examples_pass(*farm("".join(examples)))


def test_a_packs_own_words_come_before_those_that_yield(farm):
    pack = """
        value ration, gives number: 7
        action feed each (beasts: list of Beast): set Goat.fed to ration
        rule "Seen":
            after feed each beasts: add 1 to Goat.fed
        example "Its own":
            when feed each Hen
            when feed Cow
            then Goat.fed is 8 and Hen.fed is 0 and Cow.fed is 1
        """
    assert_examples_pass(*farm(pack))


def test_a_rule_names_the_doer_whoever_acts_in_it_and_waits_for_there_to_be_one(farm):
    pack = """
        rule "Grudges":
            cannot kick Goat, if bully is Cow
            after kick victim:
                as victim: set victim.shuns to bully
            after kick victim: add 1 to victim.fed
        rule "Later":
            after kick Goat:
                at the end of feed: set kicker to bully

        example "Another":
            when as Goat: kick Cow
            when as Cow: kick Goat
            then Cow.shuns is Goat and Goat.shuns is nothing
        example "Nobody, or itself":
            when kick Goat
            when as Goat: kick Goat
            when feed Cow
            then Goat.shuns is nothing and Goat.fed is 2 and kicker is nothing
        example "Kept for later":
            when as Hen: kick Goat
            when feed Cow
            then kicker is Hen
        """
    assert_examples_pass(*farm(pack))


def test_a_packs_own_field_comes_before_the_doers_name(farm):
    pack = """
        state:
            bully: Beast or nothing
        rule "Noted":
            after kick victim: set bully to victim
        example "Its own":
            when kick Cow
            then bully is Cow
        """
    assert_examples_pass(*farm(pack))


def test_things_know_their_pack(farm):
    pack = """
        beast Pig
        beast Ram
        example "Apart":
            then Pig is from the same pack as Ram and "Hen 2" is from the same pack as game
            then Pig is not from the same pack as Cow
        """
    assert_examples_pass(*farm(pack))


PIG = "beast Pig\nchore Muck:\n    work:\n        "


@pytest.mark.parametrize(
    ("pack", "expected"),
    [
        ('chore Muck:\n    text: "Feed all."', [("error", 2, "Muck needs `work`.", "Say what is done.")]),
        ("chore Muck:\n    cannot kick Cow", []),
        (f"{PIG}kick Pig", [("warning", 2, "Pig has no `shuns`.", "Add a line `shuns: ...` under it.")]),
        (f"{PIG}kick Cow", []),
        (f"{PIG}feed Pig", []),
        (f"{PIG}for each one in [Cow, Pig]: feed one", []),
        (f"{PIG}as Pig: kick Cow", []),
    ],
)
def test_check_names_what_a_packs_thing_leaves_out(farm, pack, expected):
    found = [each for each in check_game(read_sources(*farm(pack))) if each.code == "missing"]
    assert [(each.severity, each.place.line, each.message, each.hint) for each in found] == expected


def test_a_demand_for_no_field_is_a_mistake(farm):
    (found,) = [
        each
        for each in check_game(read_sources(*farm("kind Chore:\n    needs wrok")))
        if each.severity == "error"
    ]
    assert (found.place.line, found.hint) == (3, "Did you mean `work`?")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("value size, gives number, acting: 1", "is about one thing"),
        ("value size of (beasts: list of Beast), gives number, selecting: 1", "some of its first part"),
        ("action rest, plural", "a list among its parts"),
        ("action rest, by (count: number)", "a kind of thing"),
    ],
)
def test_an_option_that_does_not_fit_its_phrase_is_refused(farm, line, message):
    (found,) = check_game(read_sources(*farm(line)))
    assert (found.code, found.place.line) == ("option", 2) and message in found.message
