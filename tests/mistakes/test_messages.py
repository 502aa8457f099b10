"""One mistake gives one message, in the right place and in words that help."""

import random

import pytest

from rulewright.compiler import load

from .authoring import (
    CRYPT,
    assert_points_at_marks,
    edited,
    refusal,
    small_game,
    transcript,
    unmarked,
    wording,
    write,
)

# Each is the sound text, the text as mistyped, and words that the message or its hint must hold.
IN_STATEMENTS = {
    "misspelt statement": ("shuffle deck", "»shufle deck", "`shuffle`"),
    "misspelt action": ("deal 2 to target", "»dael 2 to target", "`deal`"),
    "misspelt library word": ("reshuffling", "»reshufling", "`reshuffling`"),
    "misspelt field": ("lower victim.health", "lower victim.»helth", "`health`"),
    "misspelt state field": ("lower gold by", "lower »glod by", "`gold`"),
    "misspelt local name": ("carry out card.play", "carry out »crad.play", "`card`"),
    "misspelt thing": ("put Ghoul on", "put »Goul on", "`Ghoul`"),
    "misspelt quoted thing": ('put "Bone Lord"', 'put »"Bone Lrod"', "`Bone Lord`"),
    "misspelt kind in a list": ("target from Monster", "target from »Monstr", "`Monster`"),
    "misspelt otherwise": ("otherwise:", "»otherwize:", "otherwise"),
    "misspelt repeat": ("repeat 6 times", "»repaet 6 times", "repeat"),
    "misspelt name in text": ("holds {gold}", "holds {»glod}", "`gold`"),
    "misspelt action in a pattern": ("when deal amount", "when »dael amount", "`deal`"),
    "misspelt clause": ("as soon as Zoë", "»as son« as Zoë", "as soon as"),
    "name of two words unquoted": ('put "Bone Lord"', "put »Bone Lord«", "Bone Lord"),
    "field of another kind": ("into hero.hand", "into Ghoul.»hand", "hand"),
    "else for otherwise": ("otherwise:", "»else:", "otherwise"),
    "equals sign for set": ("lower gold by 1", "»gold = 1", "set"),
    "double equals sign": ("Zoë.health is 0", "»Zoë.health == 0«", "`is`"),
    "possessive for a dot": ("add 1 to Zoë.health", "add 1 to »Zoë's health«", "Zoë.health"),
    "number as a word": ("deal 2 to target", "deal »two to target", "two"),
    "fraction": ("deal 2 to target", "deal »1.5« to target", "whole"),
    "full stop": ("put card in discards", "put card in »discards.«", "."),
    "missing word": ("deal 2 to target", "»deal 2 target«", "deal (amount"),
    "missing value": ("deal 2 to target", "»deal to target«", "deal (amount"),
    "wrong preposition": ("deal 2 to target", "»deal 2 on target«", "deal (amount"),
    "parts swapped": ("deal 2 to target", "deal »target to 2«", "number"),
    "text for a number": ("deal 2 to target", 'deal »"2" to target', "number"),
    "thing of the wrong kind": ("turn of Zoë", "turn of »Ghoul", "Hero"),
    "hero put in a pile of cards": ("put card in discards", "»put hero in discards«", "Card"),
    "number for a condition": ("Zoë.health is 0: lose", "»Zoë.health: lose", "number"),
    "thing compared with a number": ("gold > 0 and", "»hero > 0« and", "number"),
    "shuffling a number": ("shuffle deck", "shuffle »gold", "number"),
    "setting a value": ("lower gold by 1", "»set menace of Ghoul to 1«", "menace"),
    "name used outside its block": ("to 2) to hero", "to »card.cost) to hero", "card"),
    "otherwise with no if": ("        shuffle deck", "        »otherwise: shuffle deck", "if"),
    "stop outside a loop": ("put card in discards", "»stop repeating", "repeat"),
    "ending an unknown phase": ("put card in discards", "end »trun", "`turn`"),
    "space off the board": ("put Zoë on here", "put Zoë on »d9", "a1 to c2"),
    "value that rolls": ("monster.health + monster.armour", "»a random number from 1 to 6«", "Chance"),
    "value of the wrong type": ("monster.health + monster.armour", "»monster.element", "number"),
    "unclosed brace in text": ('"The purse holds {gold}"', '»"The purse holds {gold"«', "{"),
}

IN_LAYOUT = {
    "no colon after if": ("Ghoul) > 2:", "Ghoul) > »2", "colon"),
    "no colon after an action": ('"{victim} takes {amount}":', '»"{victim} takes {amount}"', "colon"),
    "no colon after a kind": ("kind Fighter:", "kind »Fighter", "colon"),
    "no colon after a thing": ("hero Zoë:", "hero »Zoë", "colon"),
    "no colon after state": ("state:", "»state", "colon"),
    "no colon after the header": ("language 1:", "language »1", "colon"),
    "no colon after map": ("map:", "»map", "colon"),
    "no colon after legend": ("legend:", "»legend", "colon"),
    "no colon after a table": ("table of Monster:", "table of »Monster", "colon"),
    "no colon in a field": ("cost: 2", "»cost 2«", ":"),
    "no colon in a required field": ("health: 9", "»health 9«", ":"),
    "no colon in a declared field": ("armour: number", "»armour number«", ":"),
    "no colon within a line": ("as soon as Zoë.health is 0: lose", "»as soon as Zoë.health is 0 lose«", ":"),
    "equals sign for a colon": ("cost: 2", "»cost is 2«", ":"),
    "semicolon for a colon": ("repeat 6 times:", "repeat 6 times»;", ";"),
    "two colons": ("repeat 6 times:", "repeat 6 times:»:", "colon"),
    "block not indented": (
        '> 2:\n        may "Bribe the Ghoul": lower gold by 1\n    otherwise:\n        say',
        "> 2: tie\n    »if gold > 0:«\n    say",
        "ndent",
    ),
    "unclosed bracket": ("deal (a random number from 0 to 2)", "deal »(a random number from 0 to 2", ")"),
    "unclosed bracket before a block": ("(menace of Ghoul)", "»(menace of Ghoul", ")"),
    "unclosed bracket in a header": ("(victim: Fighter)", "»(victim: Fighter", ")"),
    "unopened bracket": ("(menace of Ghoul)", "menace of Ghoul»)", ")"),
    "mismatched bracket": ("(menace of Ghoul)", "»(menace of Ghoul]«", "]"),
    "unclosed quote": ('"Deal 2, then rest"', '»"Deal 2, then rest', '"'),
    "unclosed quote in a name": ('card "Café Noir":', 'card »"Café Noir:', '"'),
    "single quotes": ('"Bribe the Ghoul"', "»'Bribe the Ghoul'", "double quotes"),
    "comment with slashes": ("shuffle deck", "»shuffle deck // well«", "#"),
    "indented too far": ("card.play\n        put", "card.»play\n          put", "indented"),
    "indented too little": ("        put card in discards", "      »put card in discards", "line"),
    "first line indented too far": (
        "carry out card.play\n        put",
        "  carry out card.play\n        »put",
        "line up",
    ),
    "field not indented": ("    cost: 2\n    play: add 1 to Zoë.health up to 9", "»cost: 2", "ndent"),
    "declaration indented": ('rule "Slain":', '  »rule "Slain":', "line"),
}

IN_DECLARATIONS = {
    "no language": ('game "Crypt", language 1:', '»game "Crypt":', "language 1"),
    "later language": ('game "Crypt", language 1:', '»game "Crypt", language 7«:', "newer"),
    "no players": ('game "Crypt", language 1:\n    players: 1 to 2', '»game "Crypt", language 1:', "players"),
    "misspelt players": ("players: 1", "»playres: 1", "players"),
    "players backwards": ("players: 1 to 2", "»players: 2 to 1«", "players"),
    "players with a dash": ("players: 1 to 2", "»players: 1-2«", " to "),
    "misspelt library": ("uses: cards", "uses: »crads", "`cards`"),
    "misspelt setup": ("setup:", "»set up:", "setup"),
    "misspelt declaration": ("action deal", "»acton deal", "`action`"),
    "misspelt kind keyword": ("kind Card:", "»knid Card:", "`kind`"),
    "misspelt rule keyword": ('rule "Slain"', '»rlue "Slain"', "`rule`"),
    "misspelt kind of a thing": ("hero Zoë:", "»herro Zoë:", "Hero"),
    "misspelt parent kind": ("Hero is a Fighter", "Hero is a »Figther", "`Fighter`"),
    "misspelt kind of a part": ("(victim: Fighter)", "(victim: »Figther)", "`Fighter`"),
    "misspelt kind of a pile": ("hand: pile of Card", "hand: pile of »Cards", "`Card`"),
    "misspelt type": ("health: number", "health: »numbr", "`number`"),
    "misspelt option": ("pile of Card, hidden", "pile of Card, »hiden", "`hidden`"),
    "misspelt provenance": (", stand-in:", ", »standin:", "`stand-in`"),
    "misspelt field of a thing": ("cost: 2", "»cots: 2", "`cost`"),
    "misspelt required field": ("health: 9", "»helth: 9", "`health`"),
    "misspelt copies": ("copies: 3", "»copys: 3", "copies"),
    "misspelt part in narration": ("{victim} takes", "{»victm} takes", "`victim`"),
    "part with no type": ("(amount: number)", "»(amount)", "type"),
    "value with no type": (
        "value menace of (monster: Monster), gives number",
        "»value menace of (monster: Monster)",
        "gives",
    ),
    "missing required field": ("hero Zoë:\n    health: 9", "»hero Zoë«:\n    armour: 1", "health"),
    "text for a number field": ("health: 9", 'health: »"nine"', "number"),
    "text field unquoted": ('"Deal 2, then rest"', "»Strike hard«", "quotes"),
    "starting value of the wrong type": ("armour: number = 0", "armour: number = »Fire", "number"),
    "no copies": ("copies: 3", "copies: »-1", "opies"),
    "thing's name unquoted": ('card "Café Noir"', "card »Café Noir", "quotes"),
    "kind that is its own parent": ("kind Fighter:", "»kind Fighter is a Fighter«:", "Fighter"),
    "copy of an unknown thing": ('card "Café Noir"', 'card "Café Noir", like »"Quick Jap"', "`Quick Jab`"),
    "order after an unknown rule": ('rule "Slain"', 'rule "Slain", after rule »"Thick skn"', "Thick skin"),
    "unknown map symbol": ("| . G B", "| »Q G B", "Q"),
    "short map row": ("| . G B", "»| . G", "3"),
    "map row without spaces": ("| . G B", "»| .GB", "space"),
    "map row without a bar": ("| . G B", "». G B", "|"),
    "misspelt column": ("| element |", "| »elemnt  |", "`element`"),
    "misspelt cell": ("| Water   |", "| »Watr    |", "`Water`"),
    "word in a number cell": ("| 4      |", "| »lots   |", "lots"),
    "empty required cell": ("| Ghoul     | 4      |", "| »Ghoul     |        |«", "health"),
    "short table row": ("| Ghoul     | 4      | Water   |", "»| Ghoul     | 4      |«", "3"),
}

MISTAKES = IN_STATEMENTS | IN_LAYOUT | IN_DECLARATIONS

DUPLICATES = {
    "thing": ("hero Zoë:\n    health: 9", "hero Zoë:\n    health: 9\n»hero Zoë«:\n    health: 8"),
    "field of a thing": ("    cost: 2", "    cost: 2\n    »cost: 3"),
    "field of a kind": ("    armour: number = 0", "    armour: number = 0\n    »armour: number = 1"),
    "field of the game": ("    discards: pile of Card", "    discards: pile of Card\n    »discards: number"),
    "rule": ('rule "Endings"', '»rule "Slain"«'),
    "action": ("value menace", "»action deal (hits: number) to (foe: Fighter)«: tie\nvalue menace"),
    "row of a table": ("| Fire    |", "| Fire    |\n    | »Ghoul     | 5      | Fire    |"),
    "legend entry": (
        "        G: put Ghoul on here",
        "        G: put Ghoul on here\n        »G: put Zoë on here",
    ),
    "play block": ("        tie\n", "        tie\n    »play: win\n"),
}


def test_the_unspoiled_game_plays(tmp_path):
    assert transcript(load(write(tmp_path, CRYPT)))[-2]["outcome"] is not None


@pytest.mark.parametrize("name", MISTAKES)
def test_one_mistake_gives_one_located_message(tmp_path, name):
    old, new, words = MISTAKES[name]
    text = edited(CRYPT, (old, new))
    error = refusal(write(tmp_path, text))
    assert_points_at_marks(error, text, tmp_path / "game.rules")
    assert words in wording(error.diagnostics[0]), str(error)


@pytest.mark.parametrize("name", DUPLICATES)
def test_a_duplicate_shows_both_places(tmp_path, name):
    text = edited(CRYPT, DUPLICATES[name])
    error = refusal(write(tmp_path, text))
    assert_points_at_marks(error, text, tmp_path / "game.rules")
    [found] = error.diagnostics
    assert [other.place.line < found.place.line for other in found.related] == [True], str(error)


def test_three_independent_mistakes_give_three_located_messages(tmp_path):
    chosen = ("unclosed quote", "misspelt kind of a pile", "text for a number")
    text = edited(CRYPT, *(MISTAKES[name][:2] for name in chosen))
    error = refusal(write(tmp_path, text))
    assert len(error.diagnostics) == 3
    assert_points_at_marks(error, text, tmp_path / "game.rules")
    for found in error.diagnostics:
        assert f"{tmp_path / 'game.rules'}:{found.place.line}:{found.place.column}: error: " in str(error)
        assert unmarked(text).split("\n")[found.place.line - 1] in str(error)


# No mistake here is in a line that another needs, so none may hide another.
INDEPENDENT = (
    ("misspelt statement", "shuffling a number", "otherwise with no if"),
    ("misspelt field of a thing", "no colon in a field", "unclosed quote in a name"),
    ("misspelt action", "text for a number", "missing word", "unclosed quote", "misspelt copies"),
    ("misspelt thing", "misspelt quoted thing", "unknown map symbol", "space off the board"),
    ("misspelt field", "misspelt part in narration"),
    ("misspelt local name", "stop outside a loop", "no colon after if", "unopened bracket", "single quotes"),
    ("misspelt clause", "number for a condition", "misspelt rule keyword"),
)


@pytest.mark.parametrize("seed", range(15))
def test_no_mistake_hides_an_independent_one(tmp_path, seed):
    chance = random.Random(seed)
    chosen = [chance.choice(group) for group in chance.sample(INDEPENDENT, 3)]
    text = edited(CRYPT, *(MISTAKES[name][:2] for name in chosen))
    assert_points_at_marks(refusal(write(tmp_path, text)), text, tmp_path / "game.rules")


def test_mistakes_in_several_files_are_reported_together(tmp_path):
    write(tmp_path, edited(CRYPT, MISTAKES["misspelt field"][:2]))
    write(tmp_path, 'card "Hex":\n    cots: 2\n', "more.rules")
    places = [found.place for found in refusal(tmp_path).diagnostics]
    assert [place.file for place in places] == [str(tmp_path / "game.rules"), str(tmp_path / "more.rules")]


def test_a_renamed_field_is_reported_at_each_use(tmp_path):
    text = CRYPT.replace("discards: pile", "graveyard: pile").replace(" discards", " »discards")
    assert_points_at_marks(refusal(write(tmp_path, text)), text, tmp_path / "game.rules")


def test_nothing_is_suggested_for_a_word_like_no_other(tmp_path):
    error = refusal(write(tmp_path, edited(CRYPT, ("shuffle deck", "shuffle banana"))))
    assert "banana" in error.diagnostics[0].message
    assert "Did you mean" not in str(error)


def test_a_phrase_of_an_unused_library_names_the_library(tmp_path):
    text = edited(
        CRYPT,
        ("    uses: cards\n", ""),
        ("take 2 from deck into hero.hand reshuffling", "»take 2 from deck into hero.hand reshuffling«"),
    )
    error = refusal(write(tmp_path, text))
    assert_points_at_marks(error, text, tmp_path / "game.rules")
    assert "uses: cards" in wording(error.diagnostics[0])


def test_an_ambiguity_shows_both_readings_and_brackets_settle_it(tmp_path):
    phrases = """
        value bonus for (one: number), gives number: one * 10
        value bonus for (one: number) plus (other: number), gives number: one + other
    """
    text = small_game("»set total to bonus for bonus for 1 plus 2«", phrases)
    error = refusal(write(tmp_path, text))
    assert_points_at_marks(error, text, tmp_path / "game.rules")
    assert "bonus for (bonus for 1 plus 2)" in str(error)
    assert "bonus for (bonus for 1) plus 2" in str(error)
    for reading, expected in (("(bonus for 1 plus 2)", 30), ("(bonus for 1) plus 2", 12)):
        game = load(write(tmp_path, small_game(f"set total to bonus for {reading}", phrases)))
        assert game.start().view(0)["fields"]["total"] == expected


@pytest.mark.parametrize("text", ["", "\n\n", "# Nothing yet\n", "kind Card\n"])
def test_a_folder_with_no_header_says_how_to_start(tmp_path, text):
    [found] = refusal(write(tmp_path, text)).diagnostics
    assert (found.place.line, found.place.column) == (1, 1)
    assert 'game "' in found.hint


@pytest.mark.parametrize("name", ['"Quick Jab 2"', '"Player 1"', "yes", "nothing"])
def test_a_name_that_is_already_spoken_for_is_refused(tmp_path, name):
    text = f"{CRYPT}\n»card {name}«\n"
    assert_points_at_marks(refusal(write(tmp_path, text)), text, tmp_path / "game.rules")
