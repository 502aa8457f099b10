"""Headings as designers word them, columns that the game has no use for, copies and totals."""

import pytest

from rulewright.compiler import load

from .designing import deck, design, mistake, paste_hint, values


@pytest.mark.parametrize(
    "headings",
    [
        "Name,Qty,Cost",
        "Card Name,Quantity,cost",
        "Title,Count,Card Cost",
        "card_name,Copies,COST:",
        "Card,Qty.,cost",
    ],
)
def test_headings_that_can_mean_only_one_thing_need_no_line(tmp_path, headings):
    design(tmp_path, f"Card,,\n,,\n{headings}\nLamp,3,4\nRope,2,5\n")
    assert deck(tmp_path) == ["Lamp"] * 3 + ["Rope"] * 2
    assert values(tmp_path, "cost") == {"Lamp": 4, "Rope": 5}


def test_a_kinds_own_field_keeps_its_heading(tmp_path):
    design(tmp_path, "Name,Title,Count\nAnn,Queen,3\n", "title: text\ncount: number")
    assert deck(tmp_path) == ["Ann"]
    assert (values(tmp_path, "title"), values(tmp_path, "count")) == ({"Ann": "Queen"}, {"Ann": 3})


def test_columns_are_mapped_and_skipped(tmp_path):
    under = (
        'column "Spell" is name\ncolumn "How many" is copies\ncolumn E is cost\nignore columns "name", "Cost"'
    )
    design(tmp_path, "Spell,How many,Name,Cost,Cost\nLamp,2,lamp.png,$3,4\n", under=under)
    assert (deck(tmp_path), values(tmp_path, "cost")) == (["Lamp", "Lamp"], {"Lamp": 4})


def test_other_columns_can_be_skipped_together(tmp_path):
    design(tmp_path, "#,name,cost,Art,\n1,Lamp,4,#REF!,check this\n", under="ignore other columns")
    assert values(tmp_path, "cost") == {"Lamp": 4}


@pytest.mark.parametrize("under", ["", 'ignore column "Set"'])
@pytest.mark.parametrize(
    ("sheet", "unknown"),
    [
        ("Name,flavor,Cost,Artist\nLamp,Bright,4,Ann\n", ["flavor", "Artist"]),
        ('#,Spell,Cosst,"The ""big""\nidea"\n1,Lamp,4,x\n', ["#", "Spell", "Cosst", 'The "big" idea']),
        (",name,cost,\n0,Lamp,4,too dear?\n", ["A, which", "D, which"]),
        ("name,cost,Cost\nLamp,4,$2\n", ["(column B)", "(column C)"]),
        ("Name,Title,cost,Qty,Count\nLamp,The Bright,4,1,7\n", ["Title", "Qty", "Count"]),
    ],
)
def test_unknown_columns_are_reported_at_once_with_lines_that_work(tmp_path, sheet, unknown, under):
    found = mistake(design(tmp_path, sheet, under=under))
    assert all(each in found.message for each in unknown), found.message
    paste_hint(tmp_path, found)
    assert (deck(tmp_path), values(tmp_path, "cost")) == (["Lamp"], {"Lamp": 4})


@pytest.mark.parametrize(
    ("under", "said"),
    [
        ('column "Prise" is cost', "Did you mean `Price`?"),
        ('column "Price" is cots', "Did you mean `cost`?"),
        ("skip Price", "ignore columns"),
        ('sheet "Cards"', "Remove this line"),
    ],
)
def test_a_slip_in_a_line_is_reported_there(tmp_path, under, said):
    found = mistake(design(tmp_path, "name,Price\nLamp,4\n", under=under))
    assert found.place.source_line.strip() == under and said in found.hint


def test_skipping_other_columns_never_cuts_a_text_at_a_comma(tmp_path):
    design(tmp_path, "name,text\nLamp,Draw, then rest\nRope,Climb\n", under="ignore other columns")
    assert mistake(tmp_path).message.startswith("In row 2, column C")


def test_keyed_tables_and_changes_are_mapped_too(tmp_path):
    more = (
        'table at (level: number), from "levels.csv":\n    prize: number\n'
        '    column "Lvl" is level\n    ignore other columns\n'
        'change values, from "mine.csv":\n    column "Card" is name\n'
        "rule Opening:\n    after setup: set gold to prize at 2"
    )
    (tmp_path / "levels.csv").write_text("Lvl,Prize,Why\n1,5,a\n2,+8,b\n", encoding="utf-8")
    (tmp_path / "mine.csv").write_text("Card,field,value\nLamp,cost,+6\n", encoding="utf-8")
    design(tmp_path, "name\nLamp\n", more=more)
    assert load(tmp_path).start().view(0)["fields"]["gold"] == 8
    assert values(tmp_path, "cost") == {"Lamp": 6}


@pytest.mark.parametrize(
    ("sheet", "cards"),
    [
        ("name,cost\nLamp,1\nRope,2\nLamp,1\nLamp,1\n", "Lamp Lamp Lamp Rope"),
        ("name,Qty\nLamp,2\nLamp,\nRope,x2\n", "Lamp Lamp Lamp Rope Rope"),
        ("name,Qty,cost\nLamp,0,TBD\nRope,1,2\n", "Rope"),
        ("name,Qty,cost\nLamp,0,1\nLamp,1,2\n", "Lamp"),
        ("name,Qty,cost\nLamp,2,3\nRope,1,4\nTotal,3,7\n", "Lamp Lamp Rope"),
        ("name,Qty,cost\nLamp,2,3\nRope,1,4\n,,\nTOTAL:,3,10\n", "Lamp Lamp Rope"),
        ("name,Qty\nLamp,2\nRope,1\n,3\n", "Lamp Lamp Rope"),
        ("name,cost\nA,1\nB,2\nSubtotal,3\nC,4\nD,1\nSubtotal,5\nGrand Total,8\n", "A B C D"),
        ("name,cost\nA,1\nTotal,7\nB,2\n", "A Total B"),
        ("name,cost\nA,1\nB,2\nCount,3\n", "A B Count"),
        ("name,cost\nLamp,1\nName,Cost\nRope,2\n", "Lamp Rope"),
        ("name,cost,text\nLamp,1\nRope,2,x\n,0,\n", "Lamp Rope"),
    ],
)
def test_which_rows_are_cards(tmp_path, sheet, cards):
    assert deck(design(tmp_path, sheet)) == cards.split()


def test_rows_that_differ_only_in_a_skipped_column_are_copies(tmp_path):
    assert deck(design(tmp_path, "No,name\n1,Lamp\n2,Lamp\n", under='ignore column "No"')) == ["Lamp"] * 2


def test_two_different_rows_cannot_share_a_name(tmp_path):
    found = mistake(design(tmp_path, "name,cost\nLamp,1\nLamp,2\n"))
    assert (found.code, found.place.line) == ("duplicate", 3)


def test_a_rule_about_a_card_with_no_copies_is_shown_the_cell(tmp_path):
    found = mistake(
        design(tmp_path, "name,Qty\nLamp,0\nRope,1\n", more="value worth, gives number: Lamp.cost")
    )
    assert [each.message for each in found.related] == ["Lamp has 0 copies here, so it is left out."]


@pytest.mark.parametrize("name", ["Total", "Average"])
def test_a_last_row_that_may_be_a_total_is_asked_about_and_both_answers_work(tmp_path, name):
    sheet = f"name,cost\nLamp,1\nRope,2\n{name},5\n"
    found = mistake(design(tmp_path, sheet))
    assert f'`ignore row "{name}"`' in found.hint and f'in the cell: "{name}"' in found.hint
    assert deck(design(tmp_path, sheet, under=f'ignore row "{name}"')) == ["Lamp", "Rope"]
    assert deck(design(tmp_path, sheet.replace(name, f'"""{name}"""'))) == ["Lamp", "Rope", name]


def test_a_note_under_the_rows_is_no_card(tmp_path):
    sheet = "name,cost\nLamp,1\nSaved on Monday\n"
    assert '`ignore row "Saved on Monday"`' in mistake(design(tmp_path, sheet)).hint
    assert deck(design(tmp_path, sheet, under='ignore row "Saved on Monday"')) == ["Lamp"]
