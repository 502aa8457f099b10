"""The pages, as a real browser lays them out."""

import re

import pytest

from rulewright.compiler.project.sources import read_sources
from rulewright.workbench.tools.printing.book import book_of
from rulewright.workbench.tools.printing.html import html_of

PIXELS_IN_A_MM = 96 / 25.4
MARKUP = "<img src=x onerror=alert(1)></style>&amp;"
LINES = "\n".join(f"        hit Knight for {amount}" for amount in range(1001, 1041))
AWKWARD = f"""
card "{MARKUP}":
    text: "{MARKUP}"
    colour: "red; display: none"
card Saga:
    text: "{" ".join(f"word{at}" for at in range(700))}"
    play:
{LINES}
card "{"W" * 300}":
    text: "{"龍" * 900} {"m" * 500}"
    cost: 123456789012
"""
# Each card's size, and whether all its text lies inside it and above its footer.
MEASURE = """cards => cards.map(card => {
    const box = card.getBoundingClientRect(), footer = card.querySelector("footer").getBoundingClientRect();
    const range = document.createRange();
    range.setStartBefore(card.firstElementChild);
    range.setEndAfter(card.querySelector(".body"));
    const text = range.getBoundingClientRect();
    const fits = text.right <= box.right && text.bottom <= footer.top + 1 && footer.bottom < box.bottom - 10;
    return [card.querySelector("h2").textContent, box.width, box.height, fits];
})"""


@pytest.fixture(scope="module")
def page(browser):
    page = browser.new_page()
    page.emulate_media(media="print")
    yield page
    page.close()


def assert_cards_fit(page):
    cards = page.eval_on_selector_all(".card", MEASURE)
    assert {
        (round(across / PIXELS_IN_A_MM, 1), round(down / PIXELS_IN_A_MM, 1)) for _, across, down, _ in cards
    } == {(63, 88)}
    assert [title for title, *_, fits in cards if not fits] == []


@pytest.mark.parametrize("game", ["crossroads", "crystal-quest", "dragon-battle"])
def test_every_card_of_a_shipped_game_has_its_size_and_holds_its_text(page, game):
    page.set_content(html_of(book_of(read_sources(game)), {}))
    assert_cards_fit(page)


def test_long_text_goes_on_over_more_cards_and_markup_stays_text(page, book_for):
    page.set_content(html_of(book_for(AWKWARD), {}))
    assert_cards_fit(page)
    text = " ".join(page.locator(".card .body").all_inner_texts())
    assert re.findall(r"word(\d+)", text) == [str(at) for at in range(700)]
    assert re.findall(r"for (1\d\d\d)", text) == [str(amount) for amount in range(1001, 1041)]
    assert (text.count("龍"), text.count("W")) == (900, 300)
    assert MARKUP in page.locator(".card h2").all_inner_texts()
    assert page.locator("img, script").count() == 0


@pytest.mark.parametrize(("paper", "width", "height"), [("A4", 210, 297), ("Letter", 215.9, 279.4)])
def test_nine_cards_and_their_cut_marks_fit_a_page(page, book_for, paper, width, height):
    page.set_content(html_of(book_for("card Filler:\n    copies: 12\n"), {}))
    sheet = page.locator(".cards").first.bounding_box()
    assert sheet["width"] / PIXELS_IN_A_MM <= width - 8 and sheet["height"] / PIXELS_IN_A_MM <= height - 8
    assert page.locator(".cards").first.locator(".cuts path").count() == 4 + 4
    # Eighteen cards, the counters, the scenario and the reference.
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 2 + 1 + 1 + 1
