"""What cards, sheets and the reference say."""

import textwrap

import pytest

from rulewright.compiler.api.english import Text
from rulewright.workbench.tools.printing.blocks import Figures, Row

EFFECTS = {
    "hit Knight for 2": ["Hit Knight for 2."],
    'say "Zzz"\nKnight rests': ["Knight rests."],
    "actor rests": ["You rest."],
    "if Knight.life <= 2 and not Knight.dazed: win": [
        "If Knight’s life is at most 2 and Knight is not dazed, you win."
    ],
    'if Knight.dazed: say "Ow"\notherwise: win': ["If Knight is dazed, do nothing.", "Otherwise, you win."],
    'choose foe from Fighter where it is in play, asking "Whom?"\nset foe.dazed to yes': [
        "Choose a Fighter that is in play (the foe).",
        "The foe is now dazed.",
    ],
    'may hit Knight for 1, or "Skip"\nif you do: Knight rests': [
        "You may hit Knight for 1.",
        "If you do, Knight rests.",
    ],
    "for each fighter in Fighter in play:\n    hit fighter for 1\n    fighter rests": [
        "For each Fighter in play, hit the fighter for 1, then the fighter rests."
    ],
    'choose:\n    for each fighter in Fighter: offer fighter rests\n    option "Quit": lose': [
        "Choose one:",
        "  For any one Fighter, the fighter rests.",
        "  “Quit”: you lose.",
    ],
    "hit Knight for (this.cost + 1) * 2": ["Hit Knight for (this card’s cost + 1) × 2."],
    "if deck is not empty and no Fighter in play: win": [
        "If the deck is not empty and there is no Fighter in play, you win."
    ],
    "if not (Knight.dazed or Knight fears fire): win": [
        "If not (Knight is dazed or Knight fears fire), you win."
    ],
    "until the end of round:\n    change reach of actor: add 2": [
        "Until the end of the round, add 2 to your reach."
    ],
    "hit Knight for (the top of deck).cost": ["Hit Knight for the cost of the top of the deck."],
    "at the end of the next round: win": ["At the end of the next round, you win."],
    "at the 2nd start of round: win": ["At the 2nd start of the round, you win."],
}
CLAUSES = {
    "when hit Knight for amount by an Ogre, once per round: add 1 to amount": (
        "When an Ogre attacks Knight, once per round: add 1 to the amount."
    ),
    "after hit victim for 3: victim rests": "After anyone hits a victim for 3, the victim rests.",
    "before round, unless Knight.dazed: Knight rests": (
        "Before the round, unless Knight is dazed: Knight rests."
    ),
    "instead of Knight rests: win": "Whenever Knight rests, instead: you win.",
    "cannot Knight rests, during round": "Knight cannot rest, during the round.",
    "cannot hit Knight for amount": "No one can hit Knight.",
    "change Knight fears fire: set it to no": "Knight does not fear fire.",
    "change (fighter: Fighter).life, if fighter.dazed: at most 3": (
        "A Fighter’s life is at most 3, if the fighter is dazed."
    ),
    "as soon as (fighter: Fighter).life is 0: lose": "As soon as a Fighter’s life is 0, you lose.",
}


@pytest.fixture(scope="module")
def book(book_for):
    cards = [
        f"card Effect{at}:\n    play:\n{textwrap.indent(each, ' ' * 8)}" for at, each in enumerate(EFFECTS)
    ]
    cards += [f"card Rule{at}:\n    {each}" for at, each in enumerate(CLAUSES)]
    cards += [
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


@pytest.mark.parametrize(("at", "effect"), list(enumerate(EFFECTS)))
def test_an_effect_becomes_sentences(book, at, effect):
    assert said(named(book.cards, f"Effect{at}")) == EFFECTS[effect]


@pytest.mark.parametrize(("at", "clause"), list(enumerate(CLAUSES)))
def test_a_clause_becomes_a_sentence(book, at, clause):
    assert said(named(book.cards, f"Rule{at}")) == [CLAUSES[clause]]


def test_a_card_like_another_has_its_rules_and_text_comes_last(book):
    assert said(named(book.cards, "Twin")) == [*said(named(book.cards, "Rule0")), "Two of a kind."]


def test_a_piece_has_a_counter_for_each_copy_and_one_card_with_its_table_and_rules(book):
    ogre = named(book.cards, "Ogre")
    assert (ogre.copies, named(book.counters, "Ogre").copies) == (1, 2)
    assert [(each.label, each.value) for each in ogre.blocks[0].figures] == [("Life", "7")]
    rows = [each.cells for each in ogre.blocks if isinstance(each, Row)]
    assert rows == [("Level", "Attack"), ("1", "2"), ("2", "5")]
    assert said(ogre) == ["When anyone attacks an Ogre, lower the amount by 1."]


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
    assert said(hit) == ["Life never drops below 0.", "Lower the victim’s life by the amount down to 0."]
    assert [each.title for each in book.reference["The course of play"]] == ["Round"]
    assert [each.title for each in book.reference["Terms"]] == [
        "Bulk",
        "(fighter) fears fire",
        "Reach of (fighter)",
    ]
    assert said(book.reference["Terms"][0]) == ["1 if Knight is dazed, or else 2."]
