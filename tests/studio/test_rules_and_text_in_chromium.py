"""The sentence builder and the text editor in a real browser, on a small game."""

import threading
from pathlib import Path

import pytest

from rulewright.workbench.studio.studio import studio_on_disk
from rulewright.workbench.web.live_rules import LiveRules
from rulewright.workbench.web.server import Server
from rulewright.workbench.web.table import WebTable

KEEP = Path(__file__).parent / "keep"
PACK = 'pack "Mine" for keep, language 1:\n    version: 1\n\ncard Feint:\n    play: rest 1\n'


@pytest.fixture
def page(browser, tmp_path):
    pack = tmp_path / "mine"
    pack.mkdir()
    (pack / "pack.rules").write_text(PACK, encoding="utf-8")
    server = Server(WebTable(LiveRules(str(KEEP), [])), 0, studio_on_disk([KEEP, pack], tmp_path).handle)
    thread = threading.Thread(target=server.serve_forever)
    thread.start()
    page, errors = browser.new_page(), []
    page.set_default_timeout(30_000)
    page.on("pageerror", errors.append)
    page.goto(f"http://127.0.0.1:{server.port}/studio#project={pack}")
    yield page
    page.close()
    server.should_exit = True
    thread.join()
    assert errors == []


def test_a_rule_is_built_by_picking_and_then_mended_as_text_under_one_undo(page):
    def pick(button, search):
        page.locator(".sections:not([inert])").get_by_role("button", name=button, exact=True).click()
        page.get_by_role("dialog").get_by_role("combobox").fill(search)
        page.keyboard.press("Enter")

    def line(words):
        return page.locator(".cm-line", has_text=words)

    page.get_by_role("tab", name="Rules").click()
    pick("+ Add a step", "damage rat")
    pick("Change 2", "5")
    page.locator(".reads", has_text="Deal 5 damage to Rat.").wait_for()

    page.get_by_role("tab", name="Text").click()
    line("strike Rat for 5").click()
    page.keyboard.press("End")
    page.keyboard.press("Enter")
    page.keyboard.type("stri")
    page.get_by_role("option", name="strike (victim").click()
    page.keyboard.insert_text("Orge")
    page.keyboard.press("Tab")
    page.keyboard.insert_text("4")
    page.keyboard.press("Control+Shift+M")
    page.get_by_role("button", name="Write Ogre").click()
    line("strike Ogre for 4").click()
    page.keyboard.press("Control+z")
    line("strike Orge for 4").wait_for()

    undo = page.get_by_role("button", name="Undo")
    while undo.is_enabled():
        undo.click()
    line("play: rest 1").wait_for()
    assert page.locator(".cm-line").all_text_contents() == PACK.split("\n")
