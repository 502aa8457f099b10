"""Workbooks and other files: finding them, reading them, and carrying them in saves and packs."""

import datetime
import io
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from rulewright.compiler import load
from rulewright.compiler.saves import dumps, loads
from rulewright.workbench import cli

from .designing import deck, design, mistake, paste_hint, values, workbook

CARDS = [["Card Name", "Qty", "Cost"], ["Lamp", 2, 3.0], [7, 1, "+1"]]


def xlsx(folder, data, **more):
    return design(folder, data, file="cards.xlsx", **more)


def with_part_changed(data, old, new):
    changed = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(data)) as before,
        zipfile.ZipFile(changed, "w", zipfile.ZIP_DEFLATED) as after,
    ):
        assert old in before.read("xl/worksheets/sheet1.xml")
        for name in before.namelist():
            after.writestr(name, before.read(name).replace(old, new))
    return changed.getvalue()


def test_a_workbook_is_read_as_it_is_shown(tmp_path):
    rows = [["My cards"], [], ["name", "cost", "rare", "text"], ["Lamp", 0.1 * 3 * 10, True, '"Hi,"\nthere']]
    xlsx(tmp_path, workbook(Cards=[*rows, [7, -2, False, 12]]), fields="cost: number\nrare: yes/no")
    assert values(tmp_path, "cost") == {"Lamp": 3, "7": -2}
    assert values(tmp_path, "rare") == {"Lamp": True, "7": False}
    assert values(tmp_path, "text") == {"Lamp": '"Hi,"\nthere', "7": "12"}


def test_a_formula_gives_its_stored_result(tmp_path):
    data = workbook(Cards=[["name", "cost"], ["Lamp", "=2+3"]])
    found = mistake(xlsx(tmp_path, data))
    assert found.message.startswith('In sheet "Cards", row 2, column B: This cell has a formula')
    stored = with_part_changed(data, b"<f>2+3</f>", b"<f>2+3</f><v>5</v>")
    assert values(xlsx(tmp_path, stored), "cost") == {"Lamp": 5}


def test_a_date_or_a_percentage_is_no_number(tmp_path):
    assert (
        "a date"
        in mistake(xlsx(tmp_path, workbook(A=[["name", "cost"], ["L", datetime.date(2025, 1, 3)]]))).hint
    )

    def as_percent(book):
        book["A"]["B2"].number_format = "0%"

    assert "`100%`" in mistake(xlsx(tmp_path, workbook(as_percent, A=[["name", "cost"], ["L", 1]]))).message


def test_a_merged_cell_holds_for_each_row_and_a_caption_is_no_card(tmp_path):
    def merge(book):
        book["Cards"].merge_cells("A2:B2")
        book["Cards"].merge_cells("B3:B4")

    xlsx(tmp_path, workbook(merge, Cards=[["name", "cost"], ["Tools"], ["Lamp", 5], ["Rope"], ["Flag"]]))
    assert values(tmp_path, "cost") == {"Lamp": 5, "Rope": 5, "Flag": 1}


def test_the_only_worksheet_with_such_headings_is_taken(tmp_path):
    data = workbook(Notes=[["Remember to print"], ["text"]], Empty=[], Cards=CARDS)
    assert deck(xlsx(tmp_path, data)) == ["Lamp", "Lamp", "7"]


def test_of_two_likely_worksheets_the_author_picks_one(tmp_path):
    paste_hint(tmp_path, mistake(xlsx(tmp_path, workbook(Old=CARDS, New=[["name"], ["Rope"]]))), slice(1, 2))
    assert deck(tmp_path) == ["Rope"]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b"<sheetData>", b"<sheetData>" + b" " * 30_000_000),
        (b"</sheetData>", b'<row r="900000000"><c r="A900000000"><v>1</v></c></row></sheetData>'),
        (
            b"</sheetData>",
            b"".join(b'<row r="%d"><c r="XFD%d"/></row>' % (n, n) for n in range(9, 999)) + b"</sheetData>",
        ),
    ],
    ids=["packed", "long", "wide"],
)
@pytest.mark.slow
def test_a_vast_workbook_is_refused(tmp_path, old, new):
    assert mistake(xlsx(tmp_path, with_part_changed(workbook(Cards=CARDS), old, new))).code == "limit"


@pytest.mark.parametrize(
    ("file", "data"),
    [
        ("cards.xlsx", b"name\nLamp\n"),
        ("cards.xlsx", workbook(Cards=CARDS)[:900]),
        ("cards.xlsx", workbook(Cards=[])),
        ("cards.csv", workbook(Cards=CARDS)),
        ("cards.xls", b"\xd0\xcf\x11\xe0"),
        ("cards.ods", b"PK\x03\x04"),
        ("cards.numbers", b"PK\x03\x04"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_file_that_cannot_be_read_is_not_called_missing(tmp_path, file, data):
    found = mistake(design(tmp_path, data, file=file))
    assert found.code == "file" and "There is no file" not in found.message and "CSV UTF-8" in found.hint


@pytest.mark.parametrize("said", ["Data/Cards.TSV", "./data/cards.tsv", "data\\\\cards.tsv", "cards.tsv"])
def test_a_sheet_is_found_however_its_path_is_spelt(tmp_path, said):
    design(tmp_path, "name\nLamp, lit\n", file="data/cards.tsv")
    rules, _, _ = (tmp_path / "game.rules").read_text(encoding="utf-8").partition("table of")
    (tmp_path / "game.rules").write_text(rules, encoding="utf-8")
    (tmp_path / "data/cards.rules").write_text(f'table of Card, from "{said}"', encoding="utf-8")
    assert deck(tmp_path) == ["Lamp, lit"]


def test_a_lone_rules_file_finds_its_workbook(tmp_path):
    design(tmp_path, workbook(Cards=CARDS), file="data/cards.xlsx")
    assert deck(tmp_path / "game.rules") == ["Lamp", "Lamp", "7"]


def test_files_that_no_table_names_do_no_harm_and_cost_no_time(tmp_path):
    design(tmp_path, "name\nLamp\n")
    (tmp_path / "budget.xlsx").write_bytes(b"damaged")
    (tmp_path / "old.csv").write_bytes(b"\x81")
    program = "import sys; from rulewright.compiler import load; load(sys.argv[1])"
    program += "; print('openpyxl' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program, tmp_path], text=True).strip() == "False"


def test_an_edited_workbook_is_read_again_and_a_save_keeps_the_old_one(tmp_path):
    saved = dumps(load(xlsx(tmp_path, workbook(Notes=[["hi"]], Cards=CARDS), under='sheet "cards"')).start(1))
    assert deck(xlsx(tmp_path, workbook(Cards=[["name"], ["Rope"]]))) == ["Rope"]
    things = loads(saved).state.schema.things
    assert [thing.name for thing in things if thing.kind == "Card"] == ["Lamp", "Lamp", "7"]


def test_a_workbook_travels_in_a_zipped_pack_and_shows_in_a_diff(tmp_path, capsys):
    game = design(tmp_path / "game", "name\nRope\n")
    with zipfile.ZipFile(tmp_path / "more.zip", "w") as pack:
        pack.writestr("pack.rules", 'pack More for Sheet, language 1\ntable of Card, from "more.xlsx"')
        pack.writestr("more.xlsx", workbook(Cards=CARDS))
    assert values(game, "cost", [tmp_path / "more.zip"]) == {"Rope": 1, "Lamp": 3, "7": 1}
    assert cli.main(["diff", str(game), "--pack", str(tmp_path / "more.zip")]) == 0
    assert "Lamp" in capsys.readouterr().out


def test_a_save_of_format_1_reads_its_sheet_as_it_was_played():
    """Its rows are `Lamp,2+1`, `Rope,2 # or 3`, `Flag,4,#N/A` and `Total,9`; the first two are bought."""
    state = loads(Path(__file__).with_name("bazaar-format-1.json").read_bytes()).state
    fields = state.view(0)["fields"]
    assert (fields["spent"], fields["last words"]) == (5, "Soup is up.")
    assert [str(option) for option in state.decision.options] == ["Flag", "Total"]
    state.choose(1)
    assert loads(dumps(state)).state.view(0)["fields"]["spent"] == 2 + 3 + 9 + 4
