"""Clicks, taps and drags at the browser table."""

import json

import pytest

expect = pytest.importorskip("playwright.sync_api", reason="These tests need Playwright.").expect

PATIENCE = 60_000
LAPTOP = {"viewport": {"width": 1280, "height": 720}}
PHONE = {"viewport": {"width": 375, "height": 553}, "has_touch": True, "is_mobile": True}


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def begin(page, scenario=None):
    if scenario:
        page.get_by_label("Scenario").select_option(scenario)
    page.get_by_label("Seed").fill("1")
    button(page, "Start").click()
    settled(page)


def settled(page, other_than=""):
    page.wait_for_selector(f"#table:not([data-turn=''], [data-turn='{other_than}'])")


def moved(page, act):
    """Acts, and waits until the table is ready for the next answer."""
    settled(page)
    before = page.locator("#table").get_attribute("data-turn")
    act()
    settled(page, before)


def option(page, label):
    moved(page, page.locator(f'.option[data-label="{label}"]').click)


def on_map(page, key):
    return page.locator(f".map [data-keys='{json.dumps([key])}']").first


def square(page, name):
    """Clicks the middle of a square, and so whatever stands on it."""
    on_map(page, name).click(force=True)


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def lift(page, locator):
    """Starts to drag it, and waits until the places to drop it are lit."""
    x, y = middle(locator)
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x, y - 20)
    page.wait_for_selector("#table.dragging:not([data-turn=''])")


def drop(page, locator):
    page.mouse.move(*middle(locator))
    page.mouse.up()


def figure(page, thing, name):
    return page.locator(f'#table [data-owner="{thing}"][data-field="{name}"] .value')


def log(page):
    return page.locator("#lines li span").all_text_contents()


def click_what_is_lit(page, chance):
    """Gives one answer at random, and then the sort of thing that was clicked."""
    settled(page)
    before = page.locator("#table").get_attribute("data-turn")
    done = f"#curtain, #table:not([data-turn='{before}'], [data-turn=''])"
    if page.locator("#confirm").count():
        while page.locator("#confirm").is_disabled():
            picked = page.locator("#turn [aria-pressed=true]").count()
            page.locator("#hand .card.lit:not(.picked), #turn [aria-pressed=false]:visible").first.click()
            expect(page.locator("#turn [aria-pressed=true]")).to_have_count(picked + 1)
        page.locator("#confirm").click()
        page.wait_for_selector(done)
        return "#confirm"
    sort, spots = page.evaluate(_IN_REACH, chance.random() < 0.3)
    if spots:
        page.mouse.click(*chance.choice(spots))
    else:
        options = page.locator("#turn :is(.option, .primary):visible")
        if not options.count():
            page.locator("#turn summary").first.click()
        options.nth(chance.randrange(options.count())).click()
    # Where several options are about one thing, the click narrows them down.
    page.wait_for_selector(f"{done}, #turn .picked")
    if page.locator("#turn .picked").count():
        page.locator("#turn .option").first.click()
        page.wait_for_selector(done)
    return sort


# The middles of what is lit, and neither covered nor out of sight.
_IN_REACH = """(prefersButtons) => {
    for (const sort of prefersButtons ? [] : [".map .space.lit", ".map .piece.lit", "#felt .card.lit"]) {
        const spots = [...document.querySelectorAll(sort)].flatMap((each) => {
            const box = each.getBoundingClientRect();
            const spot = [box.left + box.width / 2, box.top + box.height / 2];
            return document.elementFromPoint(...spot)?.closest("[data-keys]") === each ? [spot] : [];
        });
        if (spots.length) return [sort, spots];
    }
    return ["#turn .option", []];
}"""
