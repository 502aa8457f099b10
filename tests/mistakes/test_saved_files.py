"""Files as Notepad, Word, a Mac and spreadsheets save them give the same game, or name the cause."""

import re
import unicodedata

import pytest

from rulewright.compiler import load
from rulewright.dsl.decoding import decode

from .authoring import CRYPT, assert_points_at_marks, edited, refusal, transcript, wording, write

pytestmark = pytest.mark.slow

SAVED = {
    "UTF-8 with a mark": CRYPT.encode("utf-8-sig"),
    "UTF-16 with a mark": CRYPT.encode("utf-16"),
    "UTF-16, big end first": ("\ufeff" + CRYPT).encode("utf-16-be"),
    "Windows-1252": CRYPT.encode("cp1252"),
    "Windows line ends": CRYPT.replace("\n", "\r\n"),
    "old Mac line ends": CRYPT.replace("\n", "\r"),
    "mixed line ends": CRYPT.replace(":\n", ":\r\n"),
    "no final newline": CRYPT.rstrip(),
    "spaces on a last line": CRYPT + "   ",
    "trailing spaces": CRYPT.replace("\n", " \t\n"),
    "a blank line after every line": CRYPT.replace("\n", "\n\n"),
    "tabs": CRYPT.replace("    ", "\t"),
    "tabs on some lines": CRYPT.replace("\n        put", "\n\t\tput"),
    "two-space indents": re.sub("(?m)^ +", lambda found: found[0][::2], CRYPT),
    "all indented": re.sub("(?m)^", "    ", CRYPT),
    "non-breaking spaces": CRYPT.replace(" ", "\u00a0"),
    "zero-width spaces": CRYPT.replace("gold", "go\u200bld", 1),
    "a space before each colon": CRYPT.replace(":", "\u202f:"),
    "curly quotes": re.sub('"([^"]*)"', "“\\1”", CRYPT),
    "German quotes": re.sub('"([^"]*)"', "„\\1“", CRYPT),
    "decomposed accents": unicodedata.normalize("NFD", CRYPT),
    "accents decomposed in one place": CRYPT.replace("Zoë", "Zoe\u0308", 1),
    "each line capitalised": re.sub(r"(?m)^( *)([a-z])", lambda found: found[1] + found[2].upper(), CRYPT),
    "names in lower case": CRYPT.replace("put Ghoul", "put ghoul").replace(
        'put "Bone Lord"', 'put "bone lord"'
    ),
    "all of these from Word": re.sub('"([^"]*)"', "“\\1”", CRYPT)
    .replace("    ", "\t")
    .replace("\n", "\r\n")
    .encode("cp1252"),
}


@pytest.fixture(scope="module")
def expected(tmp_path_factory):
    return transcript(load(write(tmp_path_factory.mktemp("crypt"), CRYPT)))


@pytest.mark.parametrize("way", SAVED)
def test_a_rules_file_gives_the_same_game(tmp_path, expected, way):
    assert transcript(load(write(tmp_path, SAVED[way]))) == expected


@pytest.mark.parametrize(
    ("encoding", "line_end"), [("utf-8-sig", "\r\n"), ("utf-16", "\r"), ("cp1252", "\n")]
)
def test_a_mistake_is_found_in_the_same_place(tmp_path, encoding, line_end):
    text = edited(CRYPT, ("Zoë.health up", "Zoë.»helth up"))
    write(tmp_path, text.replace("»", "").replace("\n", line_end).encode(encoding))
    assert_points_at_marks(refusal(tmp_path), text, tmp_path / "game.rules")


def test_files_that_editors_leave_behind_are_ignored(tmp_path, expected):
    write(tmp_path, CRYPT, "GAME.RULES")
    for name in (
        "._game.rules",
        ".#game.rules",
        "game.rules~",
        "game.rules.bak",
        "~$game.rules",
        "Thumbs.db",
    ):
        write(tmp_path, b"\x05\x16\x07\x00 not rules", name)
    assert transcript(load(tmp_path)) == expected


@pytest.mark.parametrize("opening", [b"{\\rtf1\\ansi game", b"PK\x03\x04\x14\x00"], ids=["rtf", "docx"])
def test_a_word_processors_file_names_the_cause(tmp_path, opening):
    [found] = refusal(write(tmp_path, opening)).diagnostics
    assert "plain text" in wording(found)


@pytest.mark.parametrize(
    "data",
    [CRYPT.encode("utf-16-le"), CRYPT.encode("utf-32"), "# 火の玉、氷\n".encode("shift_jis")],
    ids=["UTF-16 with no mark", "UTF-32", "Shift JIS"],
)
def test_another_encoding_names_the_cause_and_the_cure(tmp_path, data):
    [found] = refusal(write(tmp_path, data)).diagnostics
    assert "encoding" in found.message and "Save it again as UTF-8" in found.hint


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("name,cost,text\n→,1,\n", "utf-8"),
        ("name,cost,text\nLamp,1,Gain 2−1\n", "utf-8"),
        ("name,cost,text\n−1,1,\n", "utf-8-sig"),
        ("→ Zoë\n", "utf-8"),
        ("# coding: cp1252\ncard Zoë\n", "utf-8"),
        ("name\nÄÖÜß\n", "cp1252"),
        ("É,×2 ½ £3 €4 © …\n", "cp1252"),
        ("火\n", "utf-16"),
        ("", "utf-8"),
    ],
)
def test_a_short_file_keeps_its_letters(text, encoding):
    assert decode("short", text.encode(encoding)) == text


def test_an_extension_added_by_notepad_names_the_cause(tmp_path):
    with pytest.raises(ValueError, match=r"game\.rules\.txt"):
        load(write(tmp_path, CRYPT, "game.rules.txt"))


WITH_SHEET = re.sub(r"table of Monster:\n(    \|.*\n)+", 'table of Monster, from "monsters.csv"\n', CRYPT)
SHEET = "name,health,element\nGhoul,4,Water\nBone Lord,7,Fire\n"
SHEETS = {
    "plain": SHEET,
    "from Excel": SHEET.replace("\n", "\r\n").encode("utf-8-sig"),
    "Excel's Unicode text": SHEET.replace(",", "\t").encode("utf-16"),
    "semicolons": SHEET.replace(",", ";"),
    "a separator line": "sep=;\n" + SHEET.replace(",", ";"),
    "every cell quoted": re.sub(r"[^,\n]+", r'"\g<0>"', SHEET),
    "spaces after commas": SHEET.replace(",", ", "),
    "capitalised headings": SHEET.title(),
    "a title and empty rows": "Monsters,,\n,,\n" + SHEET + ",,\n\n",
    "empty columns": re.sub("(?m)^(.+)$", r",\1,,", SHEET),
    "columns in another order": "element,name,health\nWater,Ghoul,4\nFire,Bone Lord,7",
    "whole numbers with decimals": SHEET.replace("4", "4.0").replace("7", "7.00"),
}


@pytest.mark.parametrize("way", SHEETS)
def test_a_sheet_gives_the_same_game(tmp_path, expected, way):
    write(tmp_path, SHEETS[way], "monsters.csv")
    assert transcript(load(write(tmp_path, WITH_SHEET))) == expected


@pytest.mark.parametrize(
    "change",
    [
        ("Water", "»Watr"),
        (",7,", ",»7.5«,"),
        ("health", "»helth"),
        ("Ghoul,4,Water", "Ghoul,4,Water,»9"),
        (",7,", ",»#REF!,"),
    ],
    ids=lambda change: change[1],
)
def test_a_mistake_in_a_sheet_points_at_its_cell(tmp_path, change):
    sheet = edited(SHEET, change)
    write(tmp_path, sheet, "monsters.csv")
    assert_points_at_marks(refusal(write(tmp_path, WITH_SHEET)), sheet, tmp_path / "monsters.csv")


@pytest.mark.parametrize("cell", ["(2)", '"1,200"', "1.200", "1 200"])
def test_a_number_that_could_be_read_in_two_ways_is_refused(tmp_path, cell):
    write(tmp_path, edited(SHEET, (",7,", f",{cell},")), "monsters.csv")
    [found] = refusal(write(tmp_path, WITH_SHEET)).diagnostics
    assert (found.place.file, found.place.line) == (str(tmp_path / "monsters.csv"), 3)
    assert "number" in wording(found)


def test_a_missing_sheet_is_reported_once(tmp_path):
    write(tmp_path, SHEET, "monster.csv")
    text = WITH_SHEET.replace('"monsters.csv"', '»"monsters.csv"')
    error = refusal(write(tmp_path, text))
    assert_points_at_marks(error, text, tmp_path / "game.rules")
    assert "`monster.csv`" in error.diagnostics[0].hint
