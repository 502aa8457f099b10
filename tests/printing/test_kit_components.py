"""A kit has all that play needs. The expected values are read off `fair/game.rules`."""

import pytest

from rulewright.compiler.api.english import Text
from rulewright.workbench.tools.printing.blocks import Die, Row, Side
from rulewright.workbench.tools.printing.dice import entry_for


def named(entries, title):
    return next(each for each in entries if each.title == title)


def said(entry):
    return [each.words if isinstance(each, Text) else each.cells for each in entry.blocks]


def test_every_counter_is_there_in_its_number_with_its_numeral(fair):
    assert {each.title: each.copies for each in fair.counters} == {
        **{"Acorn 4": 1, "Acorn 5": 1, "Acorn 9": 1, "Gate 1": 1, "Gate 2": 1},
        **{"Bear": 1, "Sign": 1, "Ruby": 12, "Mud": 10},
        # Any of them might claim all 12 by 3 spaces.
        **{f"Player {seat}": 36 for seat in (1, 2, 3)},
    }
    assert {each.name for each in fair.counters if each.is_hidden} == {"Acorn"}
    assert {each.name for each in fair.counters if each.points} == {"Bear"}


def test_cards_that_are_shuffled_together_have_one_back(fair):
    cards = {each.title: (each.deck, each.copies) for each in fair.cards if each.thing}
    assert cards == {"Pot": ("Card", 6), "Rug": ("Card", 5), "Curse": ("Card", 1)}


def test_a_list_is_headed_by_what_picks_from_it(fair):
    rows = [each.cells for each in named(fair.cards, "Pot").blocks if isinstance(each, Row)]
    assert rows == [("Rank", "1", "2", "3"), ("Prices", "2", "4", "7")]


def test_a_card_that_only_narrates_has_that_as_its_text(fair):
    assert "A goose looks at you" in said(named(fair.cards, "Curse"))[0]


def test_each_die_is_found_and_explained(fair):
    assert {each.title: each.copies for each in fair.dice} == {
        "Omen": 3,
        "1 to 20": 1,
        "0, 0, 1, 5": 1,
        "0 to 99": 1,
    }
    assert [side.symbol for side in named(fair.dice, "Omen").cube] == list("☀☁★☀☁★")
    assert said(named(fair.reference["Dice"], "Die: Omen")) == [
        "Roll a 6-sided die.",
        ("Roll", "Result", "Counts as"),
        ("1–2", "☀ Sun", "Luck 2"),
        ("3–4", "☁ Cloud", ""),
        ("5–6", "★ Star", "Luck 1"),
    ]


@pytest.mark.parametrize(
    ("lowest", "size", "words"),
    [
        (1, 20, "Roll a 20-sided die."),
        (3, 7, "Roll an 8-sided die. On more than 7, roll again. Add 2."),
        (0, 100, "Roll a 10-sided die for each of 2 digits. All zeros count as 100. Take off 1."),
        (
            1,
            30,
            "Roll a 10-sided die for each of 2 digits. All zeros count as 100. On more than 30, roll again.",
        ),
    ],
)
def test_any_range_can_be_rolled_with_ordinary_dice(lowest, size, words):
    sides = tuple(Side(str(lowest + at)) for at in range(size))
    assert said(entry_for(Die("", size, sides, lowest))) == [words]


def test_boards_tiles_and_big_figures_are_there_to_play_on(fair):
    assert [(each.title, len(each.boards[0].spots)) for each in fair.mats] == [
        ("Market", 36),
        ("Pond", 4),
        ("Bear", 4),
    ]


def test_the_marks_on_a_tile_are_explained(fair):
    [[line]] = (each.blocks for each in fair.reference["Marks on tiles"])
    assert line.label == "#" and "Rock" in line.words


def test_a_number_that_changes_has_a_box_unless_a_counter_bears_it(fair):
    assert [said(each) for each in fair.records] == [
        [("", "Coins"), *((f"Player {seat}", "") for seat in (1, 2, 3))]
    ]


def test_the_reference_follows_the_order_of_play(book_for):
    more = """
        phase dusk: Knight rests
        phase noon: Knight rests
        phase dawn: noon
        phase muster: Knight rests
        scenario Day:
            play:
                dawn
                dusk
                round
            setup: muster
    """
    phases = [each.title for each in book_for(more).reference["The course of play"]]
    assert [each for each in phases if each != "Round"] == ["Muster", "Dawn", "Noon", "Dusk"]
