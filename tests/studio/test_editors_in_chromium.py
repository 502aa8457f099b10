"""The map, card and errata editors, used with a pointer and a keyboard."""

import threading

import pytest
from form_editing import HERE
from serving.test_gestures_in_chromium import faults_seen_by_axe

from rulewright.workbench.studio.studio import studio_on_disk
from rulewright.workbench.web.live_rules import LiveRules
from rulewright.workbench.web.server import Server
from rulewright.workbench.web.table import WebTable


@pytest.fixture
def page(browser, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    pack, game = tmp_path / "mine", HERE / "cellar"
    pack.mkdir()
    (pack / "pack.rules").write_text('pack "Mine" for cellar, language 1\n', encoding="utf-8")
    server = Server(WebTable(LiveRules(str(game), [])), 0, studio_on_disk([game, pack], tmp_path).handle)
    thread = threading.Thread(target=server.serve_forever)
    thread.start()
    context = browser.new_context(viewport={"width": 1280, "height": 900})
    try:
        context.set_default_timeout(30_000)
        page = context.new_page()
        page.goto(f"{server.address}studio#project={pack}")
        yield page
    finally:
        context.close()
        server.should_exit = True
        thread.join()


def cut_off(page):
    """The page, or the parts of the dialog over it, that are wider than their room."""
    return page.evaluate(
        """[document.documentElement, ...document.querySelectorAll("dialog[open], dialog[open] .content")]
            .filter((each) => each.scrollWidth > each.clientWidth)
            .map((each) => `${each.tagName} ${each.className} ${each.scrollWidth}`)"""
    )


def test_each_screen_fits_a_phone_and_passes_axe(page):
    def sound():
        page.locator(".thinking:visible, .studio-spinner:visible").first.wait_for(state="detached")
        assert (faults_seen_by_axe(page), cut_off(page)) == ([], [])

    def press(name):
        page.get_by_role("button", name=name, exact=True).click()

    page.set_viewport_size({"width": 375, "height": 700})
    press("+ New board")
    sound()
    page.get_by_role("dialog").get_by_label("Name").fill("Score")
    press("Make it")
    page.get_by_label("The board's shape").wait_for()
    sound()
    for tab in ("Cards and enemies", "Rules", "Errata", "Text"):
        page.get_by_role("tab", name=tab).click()
        sound()
    for dialog in ("Share", "Versions"):
        press(dialog)
        page.get_by_role("dialog").wait_for()
        sound()
        press("Close")
    press("Play, test, print")
    for tab in ("Play", "Playtest"):
        page.get_by_role("tab", name=tab, exact=True).click()
        sound()
    page.get_by_role("link", name="Studio").first.click()
    page.get_by_role("heading", name="Cellar").wait_for()
    sound()


def test_a_scenario_and_a_foe_are_made_and_the_game_is_corrected(page):
    def press(name):
        page.get_by_role("button", name=name).first.click()

    def make(button, name):
        press(button)
        page.get_by_role("dialog").get_by_label("Name").fill(name)
        press("Make it")
        page.get_by_role("dialog").wait_for(state="detached")

    def space(label):
        return page.get_by_role("button", name=label, exact=True)

    make("+ New scenario", "The Loft")
    space("a1: Empty").hover()
    page.mouse.down()
    space("c1: Empty").hover()
    page.mouse.up()
    space("b1: A wall").wait_for()

    page.get_by_role("tab", name="Cards and enemies").click()
    press("Foe 3")
    make("+ New Foe", "<b>Imp</b>")
    page.get_by_label("Life", exact=True).fill("17")
    card = page.get_by_role("figure", name="The printed card")
    card.get_by_text("17").wait_for()
    assert card.locator("header b").inner_text() == "<b>Imp</b>"

    press("Put it on a map")
    space("a1: A wall").focus()
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Space")
    page.get_by_text("1/1").wait_for()

    page.get_by_role("tab", name="Errata").click()
    press("Enter my box")
    page.get_by_label("Search the game").fill("ogre")
    page.get_by_role("navigation", name="The game").get_by_role("button", name="Ogre").click()
    page.get_by_label("Life", exact=True).fill("11")
    page.get_by_text("3 of 4 stand-ins remain").wait_for()
    press("Patch notes")
    page.get_by_text("Ogre: life 9 → 11").wait_for()

    page.get_by_role("tab", name="Scenarios").click()
    space("a2: <b>Imp</b>").wait_for()
    labels = [each.get_attribute("aria-label") for each in page.locator(".cell").all()]
    assert labels[:3] == ["a1: A wall", "b1: A wall", "c1: A wall"]


def test_edits_made_during_a_rename_follow_it(page):
    def space(label):
        return page.get_by_role("button", name=label, exact=True)

    page.get_by_role("button", name="+ New scenario").click()
    page.get_by_role("dialog").get_by_label("Name").fill("The Loft")
    page.get_by_role("button", name="Make it").click()
    page.get_by_role("dialog").wait_for(state="detached")
    held = []
    page.route("**/things/rename", lambda route: held.append(route))
    page.get_by_label("Name", exact=True).fill("The Attic")
    space("a1: Empty").click()
    page.get_by_label("Rounds", exact=True).fill("17")
    # This stroke outlasts the rename.
    space("b1: Empty").hover()
    page.mouse.down()
    (rename,) = held
    rename.continue_()
    page.get_by_label("Owner").locator("option", has_text="The Attic").wait_for(state="attached")
    page.mouse.up()

    page.get_by_role("tab", name="Text").click()
    for written in ('"The Attic"', "rounds: 17", "| # #"):
        page.locator(".cm-line", has_text=written).first.wait_for()


def test_show_me_opens_the_form_of_what_fails_a_requirement(page, tmp_path):
    with (tmp_path / "mine" / "pack.rules").open("a", encoding="utf-8") as file:
        file.write('require "A Foe has some life": (foe: Foe).life > 0\nfoe Ghost:\n    life: 0\n')
    page.reload()
    page.get_by_text("1 mistake").click()
    page.get_by_text("Ghost’s life is 0.").wait_for()
    page.get_by_role("button", name="Show me").click()
    assert page.get_by_label("Name", exact=True).input_value() == "Ghost"
