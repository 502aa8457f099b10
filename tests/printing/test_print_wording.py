"""What cards, sheets and the reference say."""

import pytest

from rulewright.compiler.api.english import Text
from rulewright.workbench.tools.printing.blocks import Figures, Row


@pytest.fixture(scope="module")
def book(book_for):
    cards = [
        "card Rule0:\n    when hit Knight for amount by an Ogre: add 1 to amount",
        "card Rest:\n    play: if Knight fears fire: hit Knight for reach of Knight",
        'card Twin, like Rule0:\n    text: "Two of a kind."',
        'rule "Thick hide":\n    when hit an Ogre for amount: lower amount by 1',
        "value bulk, gives number: if Knight.dazed then 1 else 2",
        "card Slam:\n    play: hit Knight for bulk",
        'hint "Live": Knight.life + spare life',
        "value spare life, gives number: 1",
    ]
    return book_for("\n".join(cards))


def named(entries, title):
    return next(each for each in entries if each.title == title)


def said(entry):
    return ["  " * each.depth + each.words for each in entry.blocks if isinstance(each, Text)]


def test_a_card_like_another_has_its_rules_and_text_comes_last(book):
    assert said(named(book.cards, "Twin")) == [*said(named(book.cards, "Rule0")), "Two of a kind."]


def test_a_piece_has_a_counter_for_each_copy_and_one_card_with_its_table_and_rules(book):
    ogre = named(book.cards, "Ogre")
    assert (ogre.copies, named(book.counters, "Ogre").copies) == (1, 2)
    assert [(each.label, each.value) for each in ogre.blocks[0].figures] == [("Life", "7")]
    rows = [each.cells for each in ogre.blocks if isinstance(each, Row)]
    assert rows == [("Level", "Attack"), ("1", "2"), ("2", "5")]
    assert said(ogre) == ["When someone hits an Ogre, reduce the amount by 1."]


def test_stand_ins_are_marked(book):
    jab, nap, knight = (named(book.cards, name) for name in ("Jab", "Nap", "Knight"))
    assert [(each.stand_in, each.has_marks) for each in (jab, nap, knight)] == [
        (False, True),
        (False, False),
        (True, False),
    ]
    assert isinstance(jab.blocks[0], Figures) and jab.blocks[0].figures[0].stand_in


def test_a_map_shows_what_setup_always_lays_and_not_what_chance_does(book):
    sheet = named(book.sheets, "Bridge")
    [board] = sheet.boards
    assert {spot.name: spot.marks for spot in board.spots if spot.marks} == {"b2": ("#",), "c2": ("#",)}
    assert [(each.symbol, each.at) for each in board.standees] == [("O", (0, 0))]
    assert [meaning for _, meaning in sheet.legend] == ["Wall", "Ogre"]


def test_the_reference_explains_the_phrases_in_use_and_no_others(book):
    hit = named(book.reference["Actions"], "Hit (victim) for (amount)")
    assert said(hit) == [
        "Life never drops below 0.",
        "Reduce the victim’s life by the amount, to no less than 0.",
    ]
    assert [each.title for each in book.reference["The course of play"]] == ["Round"]
    assert [each.title for each in book.reference["Terms"]] == [
        "Bulk",
        "(fighter) fears fire",
        "Reach of (fighter)",
    ]
    assert said(book.reference["Terms"][0]) == ["1 if Knight is dazed, or else 2."]


def test_an_explained_phrase_gives_its_comment_and_keeps_the_terms_that_it_uses(book_for):
    lines = [
        "# Hits `times` times. Authors write `hit`.",
        "action pummel (times: number), explained: hit Knight for times * heft + fudge",
        "value heft, gives number: 2",
        "value fudge, gives number, internal: 0",
        "card Flurry:\n    play: pummel 2",
    ]
    reference = book_for("\n".join(lines)).reference
    assert said(named(reference["Actions"], "Pummel (times)")) == ["Hits (times) times."]
    terms = [each.title for each in reference["Terms"]]
    assert "Heft" in terms and "Fudge" not in terms
