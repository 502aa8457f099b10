"""What a sheet says reaches the printed card and the terminal."""

import io
import re

from rulewright.compiler.project.sources import read_sources
from rulewright.workbench import cli
from rulewright.workbench.tools.printing.book import book_of
from rulewright.workbench.tools.printing.card_layout import faces_of

from .designing import design

MENU = 'name,text\nMenu,"Choose <one>:\nDraw 1\nGain 2"\n'


def test_a_0_is_printed_where_it_was_typed_or_is_shown(tmp_path):
    sheet = "name,cost,armour\nFree,0,\nGift,,\nDear,3,\nMail,2,1\nRags,1,0\n"
    book = book_of(read_sources(design(tmp_path, sheet, "cost: number = 0, shown\narmour: number = 0")))
    figures = {
        card.title: [(each.label, each.value) for each in card.blocks[0].figures] for card in book.cards
    }
    assert figures["Free"] == figures["Gift"] == [("Cost", "0")]
    assert figures["Rags"] == [("Cost", "1"), ("Armour", "0")]


def test_a_printed_card_has_its_cells_lines(tmp_path):
    assert cli.main(["print", str(design(tmp_path, MENU)), "--out", str(tmp_path / "out.html")]) == 0
    assert "Choose &lt;one&gt;:<br>Draw 1<br>Gain 2" in (tmp_path / "out.html").read_text(encoding="utf-8")


def test_many_short_lines_go_on_to_another_card(tmp_path):
    """Sixty lines of 5-point type need more than 100 mm."""
    lines = [f"L{n}" for n in range(60)]
    [card] = book_of(read_sources(design(tmp_path, 'name,text\nList,"{}"\n'.format("\n".join(lines))))).cards
    faces = faces_of(card)
    assert len(faces) > 1
    assert [
        line for face in faces for block in face.entry.blocks for line in block.words.split("\n")
    ] == lines


def test_the_terminal_shows_a_cells_lines(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("1\n"))
    cli.main(["play", str(design(tmp_path, MENU))])
    assert re.search(r"Choose <one>:\n +Draw 1\n +Gain 2\n", capsys.readouterr().out)
