"""A sheet's cell is taken as it was typed, or is refused by its row and column."""

import csv
import io

import pytest

from rulewright.compiler import load

from .designing import deck, design, mistake, values


def saved(*rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def one_cell(folder, field, cell, **more):
    return design(folder, saved(["name", "it is"], ["Lamp", cell]), f"it is: {field}", **more)


TEXTS = [
    '"Halt," he said. "Now."',
    '"Soup is up."',
    "“Curly,” too",
    '6" away, or ""',
    "Choose one:\nDraw 1\n\nGain 2",
    "a, b, c, d, e; f",
    "#1 fan # really",
    "Pay {2}{G}, or {{",
    "2+1",
    "-",
    "C:\\new, stand-in",
    "Fire",
]


@pytest.mark.parametrize("separator", [",", ";", "\t"])
@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
def test_text_is_kept_whole(tmp_path, separator, quoting):
    expected = {f"Card {at}": text for at, text in enumerate(TEXTS)}
    sheet = saved(["name", "text"], *expected.items(), delimiter=separator, quoting=quoting)
    things = load(design(tmp_path, sheet)).schema.things
    assert {thing.name: thing.text for thing in things if thing.kind == "Card"} == expected


@pytest.mark.parametrize(
    ("file", "sheet", "text"),
    [
        ("cards.csv", "name;text\nLamp;Draw, gain, rest, run\nRope;a, b, c, d\n", "Draw, gain, rest, run"),
        ("cards.csv", "Cards, v2\nname;text\nLamp;Draw, gain\nRope;a, b\n", "Draw, gain"),
        ("cards.csv", "name,text\nLamp,a; b; c; d\nRope,e; f; g; h\n", "a; b; c; d"),
        ("cards.csv", "sep=|\nname|text\nLamp|a, b; c\n", "a, b; c"),
        ("cards.csv", 'name , text\nLamp , "a, b" \n', "a, b"),
        ("cards.csv", 'name,text\nLamp,Move 6" now\n', 'Move 6" now'),
        ("cards.tsv", 'name\ttext\nRope\t"Hi"\nLamp\t"Halt," he said, twice\n', '"Halt," he said, twice'),
        ("cards.txt", "name\ttext\r\nLamp\tÉpée\r\n".encode("utf-16"), "Épée"),
    ],
)
def test_cells_are_parted_as_they_were_saved(tmp_path, file, sheet, text):
    assert values(design(tmp_path, sheet, file=file), "text")["Lamp"] == text


@pytest.mark.parametrize("cell", ['"Halt," he said', '"Never closed\nRope,x'])
def test_speech_marks_that_would_be_lost_are_refused(tmp_path, cell):
    found = mistake(design(tmp_path, f"name,text\nFlag,\nLamp,{cell}\n"))
    assert found.message.startswith("In row 3, column B: This cell opens with a speech mark")


@pytest.mark.parametrize(
    ("field", "cell", "value"),
    [
        *(("number", cell, 1) for cell in ("+1", "1.0", "1,00", "01", "１", "1, stand-in")),
        *(("number", cell, -2) for cell in ("-2", "−2", "–2", "-2.0")),
        *(("number = 0", cell, 0) for cell in ("-", "—", "")),
        *(("yes/no", cell, True) for cell in ("x", "X", "Y", "1", "TRUE", "Yes", "✔\ufe0f")),
        *(("yes/no = yes", cell, False) for cell in ("N", "0", "FALSE", "no", "-")),
        ("list of text", "Swarm", ["Swarm"]),
        ("list of text", "Flying, Frail", ["Flying", "Frail"]),
        ("list of text", "First Strike; Fire\nCard, 2+1,", ["First Strike", "Fire", "Card", "2+1"]),
        ("list of text", '["Big, bad", "Old"], stand-in', ["Big, bad", "Old"]),
        ("list of text", "Rare, Original", ["Rare", "Original"]),
        ("list of text", "—", []),
        ("list of number", "+1, -2, 3", [1, -2, 3]),
        ("list of number", "-2", [-2]),
        ("list of list of number", "[1, 2], [3]", [[1, 2], [3]]),
        ("list of Element", "Deep Earth, fire", ["Deep Earth", "Fire"]),
        ("list of Element", '["Deep Earth", Fire]', ["Deep Earth", "Fire"]),
        ("list of Element", "every Element", ["Fire", "Water", "Deep Earth"]),
        ("Element", "Deep Earth", "Deep Earth"),
        ("Element", '"Deep Earth", stand-in', "Deep Earth"),
        *(("Element or nothing", cell, None) for cell in ("-", "None", "nothing")),
    ],
)
def test_a_value_is_taken_as_typed(tmp_path, field, cell, value):
    assert values(one_cell(tmp_path, field, cell), "it is") == {"Lamp": value}


NO_NUMBERS = [
    "2+1",
    "2 # or 3",
    "2*",
    "1-3",
    "X",
    "n/a",
    "1E+00",
    "1,000",
    "50%",
    "2.5",
    "(2)",
    "3 gold",
    "-",
]


@pytest.mark.parametrize(
    ("field", "cell"),
    [
        *(("number = 1", cell) for cell in (*NO_NUMBERS, "9" * 5000, "2024-01-03")),
        ("number", ""),
        ("number, computed", "2 # or 3"),
        ("yes/no", "maybe"),
        ("yes/no", "yes # for now"),
        ("text", "#NAME?"),
        ("list of number", "1,000"),
        ("list of number", "1, 2+1"),
        ("Element", "Fire # or Water"),
        ("Element", "n/a"),
    ],
    ids=lambda each: each[:20],
)
def test_anything_else_is_refused_at_its_cell(tmp_path, field, cell):
    found = mistake(one_cell(tmp_path, field, cell))
    assert found.message.startswith("In row 2, column B: ")
    assert "I don't know the word" not in found.message


def test_a_misspelt_name_of_two_words_is_suggested(tmp_path):
    assert mistake(one_cell(tmp_path, "Element", "Deep Eart")).hint == "Did you mean `Deep Earth`?"


def test_a_row_is_counted_as_the_spreadsheet_counts_it(tmp_path):
    found = mistake(design(tmp_path, 'sep=;\nname;text;cost\nLamp;"a\nb";1\n\nRope;"c\nd";X\n'))
    assert found.message.startswith("In row 4, column C: ")
    assert (found.place.line, found.place.column) == (7, 4)


def test_effects_and_computed_fields_are_rules(tmp_path):
    sheet = saved(
        ["name", "worth", "play"],
        ["Lamp", "gold + 2", 'say "Lit, at {gold}"\nif gold is 0:\n  add this.worth to gold'],
        ["Rope", "+1", "add 10 * this.worth to gold"],
        ["Flag", "0", "—"],
    )
    more = "rule Opening:\n    after setup: for each card in deck: carry out card.play"
    state = load(design(tmp_path, sheet, "worth: number, computed\nplay: effect", more=more)).start(
        narrate=True
    )
    assert state.view(0)["fields"]["gold"] == 12
    assert "Lit, at 0" in state.story(0)
    assert state.view(0)["things"]["Rope"]["text"] == "Add (10 × this Card’s worth) to the gold."


def test_a_row_in_the_rules_may_hold_data_or_a_sum(tmp_path):
    table = "table of Card:\n    | name | cost | tags |\n    | Ant | +1 | Swarm |\n    | Bee | 2 + 1 | |"
    design(tmp_path, "name\n", "cost: number\ntags: list of text", more=table)
    assert values(tmp_path, "cost") == {"Ant": 1, "Bee": 3}
    assert values(tmp_path, "tags") == {"Ant": ["Swarm"], "Bee": []}


def test_odd_names_are_names(tmp_path):
    names = ["7", "Smith, John", '"Lucky" Luke', "{X}", "#1", "The End", "Total War", "Count"]
    assert deck(design(tmp_path, saved(["name"], *([name] for name in [*names, "Two\nLines"])))) == [
        *names,
        "Two Lines",
    ]
