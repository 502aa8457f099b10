"""`rulewright print`: its file, its options, and what it refuses."""

import base64
import re

import pytest

from rulewright.compiler.project.sources import read_sources
from rulewright.workbench import cli
from rulewright.workbench.tools.printing.book import changes_only

pytestmark = pytest.mark.slow

PNG = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=="
)


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*arguments):
    return cli.main(["print", *map(str, arguments)])


def titles_in(file):
    return re.findall(r"<header><h2[^>]*>(.*?)</h2>", file.read_text(encoding="utf-8"))


def pack_with(tmp_path, text):
    (tmp_path / "errata").mkdir()
    header = 'pack "Errata" for skirmish, language 1\n'
    (tmp_path / "errata" / "pack.rules").write_text(header + text, encoding="utf-8")
    return tmp_path / "errata"


def test_each_copy_is_printed_and_an_earlier_printing_is_replaced(skirmish, tmp_path, capsys):
    assert run(skirmish()) == 0
    assert "6 cards, 3 counters, 1 scenario sheet, a rules reference" in capsys.readouterr().out
    assert sorted(titles_in(tmp_path / "skirmish.html")) == ["Jab", "Jab", "Jab", "Knight", "Nap", "Ogre"]
    assert run(skirmish(), "--only", "scenarios") == 0
    page = (tmp_path / "skirmish.html").read_text(encoding="utf-8")
    assert "<h1>Bridge</h1>" in page and "Jab" not in page and "rules reference" not in page


@pytest.mark.parametrize("out", ["mine.html", "mine.pdf", "mine.txt", "nowhere/mine.html", "folder.html"])
def test_no_other_file_is_overwritten(skirmish, tmp_path, out):
    (tmp_path / "folder.html").mkdir()
    for name in ("mine.html", "mine.pdf"):
        (tmp_path / name).write_bytes(b"\xff mine")
    assert run(skirmish(), "--out", out) == 2
    assert [file.read_bytes() for file in tmp_path.glob("mine.*")] == [b"\xff mine"] * 2


@pytest.mark.parametrize(
    "more",
    [
        "card Odd:\n    play: juggle\n",
        "scenario Void:\n    board: 2 by 2\n    setup: set Knight.life to 1 / number of deck\n",
    ],
)
def test_a_mistake_or_a_fault_is_located_and_nothing_is_written(skirmish, tmp_path, capsys, more):
    game = skirmish(more)
    assert run(game) == 1
    last_line = len((game / "game.rules").read_text(encoding="utf-8").splitlines())
    assert f"game.rules:{last_line}" in capsys.readouterr().err
    assert not list(tmp_path.glob("*.html"))


@pytest.mark.parametrize(
    ("errata", "cards", "notes"),
    [
        ("change card Jab:\n    play: hit Knight for 3\n", ["Jab"] * 3, ["Replace the 3 “Jab” cards."]),
        ("change card Jab:\n    copies: 4\n", ["Jab"], ["Add 1 “Jab” card, to make 4."]),
        ("change card Jab:\n    copies: 1\n", [], ["Take out 2 “Jab” cards, to leave 1."]),
        ("card Hook, like Jab\n", ["Hook"] * 3, ["Add 3 “Hook” cards."]),
        (
            "replace action (fighter: Fighter) rests: add 2 to fighter.life\n",
            [],
            ["In the reference, use the new “(fighter) rests” under “Actions”."],
        ),
        ("remove card Jab\n", [], ["Take out the 3 “Jab” cards."]),
        (
            "change table (fighter: Fighter) at level (level: number):\n"
            "    | fighter | level | attack |\n    | Ogre | 2 | 4 |\n",
            ["Ogre"],
            [
                "Replace the “Ogre” card.",
                "In the reference, use the new “Attack by fighter and level” under “Tables”.",
            ],
        ),
    ],
)
def test_errata_print_only_what_changed(skirmish, tmp_path, errata, cards, notes):
    game = skirmish("card Kick:\n    play: hit Knight for 1\n")
    assert run(game, "--pack", pack_with(tmp_path, errata), "--changed") == 0
    file = tmp_path / "skirmish-changes.html"
    assert titles_in(file) == cards
    assert re.findall("<li>(.*)</li>", file.read_text(encoding="utf-8")) == notes


def test_an_addition_lists_none_of_the_games_own_things(skirmish, tmp_path):
    game = skirmish(
        "kind Fighter:\n    scars: number = 0, shown\n"
        "rule Scars:\n    after hit victim for 2: add 1 to victim.scars\n"
    )
    wolf = (
        "fighter Wolf:\n    life: 3\n    scars: 1\n"
        "add to table (fighter: Fighter) at level (level: number):\n"
        "    | fighter | level | attack |\n    | Wolf | 1 | 4 |\n"
    )
    book = changes_only(read_sources(game, [pack_with(tmp_path, wolf)]))
    assert [each.title for each in book.cards] == ["Wolf"]
    tables = [*book.records, *book.reference["Tables"]]
    assert [[row.cells[0] for row in each.blocks] for each in tables] == [["", "Wolf"], ["Fighter", "Wolf"]]
    assert "In the reference, add the new rows to “Attack by fighter and level” under “Tables”." in book.notes


def test_a_rule_that_errata_suspend_says_when(skirmish, tmp_path):
    game = skirmish('rule "Stamina":\n    after Knight rests: hit Knight for 1\n')
    assert run(game, "--pack", pack_with(tmp_path, 'remove rule "Stamina", during round\n'), "--changed") == 0
    page = (tmp_path / "skirmish-changes.html").read_text(encoding="utf-8")
    assert (
        "After Knight rests, hit Knight for 1." in page and "But during the round, ignore this rule." in page
    )


def test_errata_that_say_the_same_print_nothing(skirmish, tmp_path, capsys):
    assert run(skirmish(), "--changed") == 2
    assert run(skirmish(), "--pack", pack_with(tmp_path, "change card Jab:\n    cost: 1\n"), "--changed") == 0
    assert "nothing to print" in capsys.readouterr().out
    assert not list(tmp_path.glob("*.html"))


def test_an_image_is_embedded_once_and_a_missing_one_is_reported(skirmish, tmp_path, capsys):
    game = skirmish('card Gem:\n    copies: 3\n    image: "gem.png"\ncard Fog:\n    image: "fog.png"\n')
    (game / "gem.png").write_bytes(PNG)
    assert run(game) == 0
    assert (tmp_path / "skirmish.html").read_text(encoding="utf-8").count(base64.b64encode(PNG).decode()) == 1
    assert "`fog.png` is left out" in capsys.readouterr().err
