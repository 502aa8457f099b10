"""The PDF, as another program reads it."""

import re
import sys
from collections import Counter
from pathlib import Path

import pytest
import typst
from attrs import evolve
from pypdfium2.raw import FPDF_PAGEOBJ_IMAGE, FPDF_PAGEOBJ_PATH
from reading import CARDS, COUNTERS, POINTS, Kit
from test_print_command import PNG

from rulewright.compiler.api.english import Text
from rulewright.compiler.project.sources import read_sources
from rulewright.workbench import cli
from rulewright.workbench.tools.printing.blocks import Entry, Figure, Figures, Part, Row
from rulewright.workbench.tools.printing.book import changes_only
from rulewright.workbench.tools.printing.drawing import Drawing, Spot
from rulewright.workbench.tools.printing.pdf import Paper
from rulewright.workbench.tools.printing.tiling import pages_of
from rulewright.workbench.tools.printing.typesetter import typesetting

MARKUP = '#read("a") *b* $x$ <l> @r \\ // ]'
# Unicode has set this one aside for good, so no font has it.
NO_GLYPH = "\ufdd0"


@pytest.fixture(scope="module", params=[Paper.a4, pytest.param(Paper.letter, marks=pytest.mark.slow)])
def kit(request, fair):
    found = Kit(fair, request.param)
    size = {Paper.a4: (210, 297), Paper.letter: (215.9, 279.4)}[request.param]
    assert (found.width, found.height) == pytest.approx(size, abs=0.01)
    return found


def only_cards(book, *cards):
    whole = [evolve(card, deck="Card", colour="#336699", source="Fair") for card in cards]
    return evolve(book.only([Part.cards]), cards=tuple(whole), counters=(), dice=())


def test_each_card_has_its_own_back_behind_it(kit):
    assert kit.starts["Cards"] % 2 == 0
    pairs = Counter((front.split()[0], back) for front, back in kit.both_sides("Cards", CARDS))
    assert pairs == {("Pot", "Fair"): 6, ("Rug", "Fair"): 5, ("Curse", "Fair"): 1, ("Bear", "Figure Fair"): 1}


def test_cut_marks_line_up_with_the_cards_and_stay_off_them(kit):
    paths = kit.document[kit.starts["Cards"]].get_objects([FPDF_PAGEOBJ_PATH])
    boxes = [[each / POINTS for each in path.get_bounds()] for path in paths]
    left, top = (kit.width - 189) / 2, (kit.height + 264) / 2
    above = sorted((x + u) / 2 for x, y, u, _ in boxes if y > top)
    beside = sorted((y + v) / 2 for _, y, u, v in boxes if u < left)
    assert above == pytest.approx([left + 63 * at for at in range(4)], abs=0.05)
    assert beside == pytest.approx([top - 88 * at for at in (3, 2, 1, 0)], abs=0.05)


def test_a_hidden_numeral_is_only_on_the_back(kit, fair):
    pairs = kit.both_sides("Counters", COUNTERS)
    assert len(pairs) == 3 + 2 + 1 + 1 + 12 + 10 + 3 * 36
    assert sorted(pair for pair in pairs if "Acorn" in pair[0]) == [
        ("A Acorn", f"{n} Acorn") for n in (4, 5, 9)
    ]
    assert sorted(re.sub(r"\D", "", front) for front, _ in pairs if "Gate" in front) == ["1", "2"]


def test_a_board_is_at_playing_size_and_has_nothing_behind_it(kit):
    pages = kit.pages("Boards")
    assert pages[0] % 2 == 0 and not any(kit.text(page) for page in pages[1::2])
    text = kit.document[pages[0]].get_textpage()
    one, other = (text.get_charbox(text.search(name).get_next()[0] + 1) for name in ("a1", "b1"))
    assert max(abs(a - b) for a, b in zip(one, other, strict=True)) / POINTS == pytest.approx(21.5, abs=0.2)


@pytest.mark.parametrize("paper", [(210, 297), (215.9, 279.4)])
@pytest.mark.parametrize(("columns", "rows"), [(1, 1), (9, 9), (14, 7), (30, 41)])
def test_the_pieces_of_a_board_fit_the_paper_and_hold_each_space_whole_and_once(paper, columns, rows):
    board = Drawing("squares", tuple(Spot((x, y)) for x in range(columns) for y in range(rows)))
    pieces = [piece for page in pages_of([Entry("", "", (), boards=(board,))], paper, 21.5) for piece in page]
    assert all(
        6 <= each.left <= paper[0] - 6 - each.width and 6 <= each.top <= paper[1] - 6 - each.height
        for each in pieces
    )
    for x, y in (spot.at for spot in board.spots):
        windows = (each.window for each in pieces)
        assert (
            sum(a <= x - 0.5 and x + 0.5 <= u and b <= y - 0.5 and y + 0.5 <= v for a, b, u, v in windows)
            == 1
        )
    assert (len(pieces) == 1) == (columns <= 9)


def test_dice_the_reference_and_the_sheets_are_there(kit):
    assert kit.text(kit.starts["Dice"]).count("Cloud") == 3 * 2
    assert "Roll a 20-sided die." in " ".join(map(kit.text, kit.pages("Rules reference")))
    assert "Market" in kit.text(kit.starts["Scenarios"]) and "Coins" in kit.text(kit.starts["Record sheet"])


def test_text_stays_text_and_a_character_without_a_glyph_is_reported(fair):
    title = f"Жук Ω ✸ {NO_GLYPH}"
    board = Drawing("graph", (Spot((0, 0), f"<&{NO_GLYPH}"),))
    kit = Kit(only_cards(fair, Entry(title, MARKUP[:9], (Text(MARKUP), board))))
    [(front, _)] = kit.both_sides("Cards", CARDS)
    assert "Жук Ω ✸ □" in front and MARKUP in front and "<&□" in front
    assert kit.typesetter.missing == {NO_GLYPH}


def test_an_authors_image_is_used_and_a_damaged_one_is_reported(fair):
    cards = (Entry(name, "", (), image=f"{name}.png") for name in ("good", "torn"))
    images = {"good.png": (PNG, "image/png"), "torn.png": (PNG[:20], "image/png")}
    kit = Kit(only_cards(fair, *cards), images=images)
    assert len([*kit.document[kit.starts["Cards"]].get_objects([FPDF_PAGEOBJ_IMAGE])]) == 1
    assert kit.typesetter.unreadable == ["torn.png"]


def test_typst_reads_nothing_outside_its_folder(tmp_path):
    (tmp_path / "mine.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>', encoding="utf-8"
    )
    with typesetting({}) as typesetter:
        for file in (str(tmp_path / "mine.svg"), "../mine.svg"):
            with pytest.raises(typst.TypstError, match="not found|escape|invalid|must not"):
                typesetter.pngs("pictures.typ", [{"sort": "board", "side": 5, "file": file}], 10)
    templates = Path(cli.__file__).parent.parent.glob("tools/printing/templates/*.typ")
    assert not any(re.search(r'import "@|\beval\(', each.read_text(encoding="utf-8")) for each in templates)


@pytest.mark.slow
def test_long_text_shrinks_and_then_goes_on_over_more_cards(fair):
    def words(count):
        return Text(" ".join(f"word{at}" for at in range(count)))

    table = (
        Row(("Level", *["Extraordinarily"] * 5), heading=True),
        *(Row((f"r{at}", *"12345")) for at in range(60)),
    )
    figures = Figures(tuple(Figure("Unpronounceable strength", "9999") for _ in range(5)))
    cards = [
        Entry("Short", "", (words(90),)),
        Entry("Saga", "", (words(700), *(Text(f"line{at}", at % 6) for at in range(40))), copies=2),
        Entry("W" * 300, "M" * 59, (Text("m" * 900, label="L" * 59), figures, *table)),
    ]
    kit = Kit(only_cards(fair, *cards))
    assert kit.strays("Fair") == []
    pairs = kit.both_sides("Cards", CARDS)
    assert sum(front.startswith("Short") for front, _ in pairs) == 1
    first, again, *more = [pair for pair in pairs if pair[0].startswith("Saga")]
    assert first == again and {back for _, back in more} == {"Continued Fair"}
    saga = " ".join(front for front, _ in (first, *more))
    assert re.findall(r"word(\d+)", saga) == [*map(str, range(700))]
    assert re.findall(r"line(\d+)", saga) == [*map(str, range(40))]
    rest = " ".join(front for front, _ in pairs if front.startswith("W"))
    assert re.findall(r"\br(\d+)", rest) == [*map(str, range(60))] and rest.count("m") == 900


def test_the_command_writes_a_pdf_and_replaces_only_its_own(tmp_path, capsys):
    out = tmp_path / "kit.pdf"
    assert cli.main(["print", "pig", "--out", str(out), "--paper", "Letter"]) == 0
    first = out.read_bytes()
    assert (
        b"/MediaBox[0 0 612 792]" in first.replace(b"Box [", b"Box[") and "1 die" in capsys.readouterr().out
    )
    assert cli.main(["print", "pig", "--out", str(out), "--paper", "letter"]) == 0
    assert out.read_bytes() == first
    out.write_bytes(typst.compile(b"Mine"))
    assert cli.main(["print", "pig", "--out", str(out)]) == 2


@pytest.mark.slow
def test_a_packs_cards_are_printed_alone_with_the_games_backs(tmp_path):
    (tmp_path / "pack.rules").write_text(
        'pack "More" for fair, language 1\nware Urn, like Pot\n', encoding="utf-8"
    )
    kit = Kit(changes_only(read_sources(Path(__file__).with_name("fair"), [tmp_path])))
    assert [(front.split()[0], back) for front, back in kit.both_sides("Cards", CARDS)] == [
        ("Urn", "Fair")
    ] * 6
    assert "Add 6 “Urn” cards." in kit.text(0) and "Boards" not in kit.starts


@pytest.mark.parametrize("command", ["print pig --out kit.pdf", "export pig --to tts"])
def test_without_typst_it_says_what_to_install(tmp_path, monkeypatch, capsys, command):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setitem(sys.modules, "typst", None)
    assert cli.main(command.split()) == 2
    assert 'pip install "rulewright[pdf]"' in capsys.readouterr().err and not [*tmp_path.iterdir()]
    assert cli.main(["print", "pig"]) == 0
