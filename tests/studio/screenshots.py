"""Follows the tutorial in Chromium, and writes its pictures to docs/. Run this file with Python."""

import shutil
import tempfile
import threading
from contextlib import closing
from pathlib import Path

from newcomer import SCENARIO, Newcomer, expect, make_the_last_ferry
from playwright.sync_api import sync_playwright

from rulewright.workbench.studio.processes import StudioProcesses
from rulewright.workbench.web.live_rules import LiveRules
from rulewright.workbench.web.server import Server
from rulewright.workbench.web.table import WebTable

DOCS = Path(__file__).parents[2] / "docs"


def follow_the_tutorial(user):
    def seen(name, part=None):
        user.settle()
        (part or user.page).screenshot(path=DOCS / f"studio-{name}.png")

    user.start_project("Ferry")
    make_the_last_ferry(
        user, lambda name: seen(name, user.page.locator(".studio-editors" if name == "enemy" else "dialog"))
    )
    user.checked()
    expect(user.beside.locator(".studio-table")).to_have_attribute("aria-busy", "false")
    user.beside.get_by_label("Scenario").select_option(SCENARIO)
    user.beside.get_by_label("Seed").fill("7")
    user.click("Start", user.beside)
    expect(user.beside.locator(".play")).to_be_visible()
    seen("play")
    user.playtest(30)
    user.editor.get_by_role("region", name="Cold spray").scroll_into_view_if_needed()
    seen("playtest")


def main():
    rules = LiveRules("crossroads", [])
    with tempfile.TemporaryDirectory() as home, closing(StudioProcesses(rules.folders, Path(home))) as studio:
        server = Server(WebTable(rules), 0, studio.handle)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            page = browser.new_page(viewport={"width": 1440, "height": 860}, reduced_motion="reduce")
            page.goto(f"{server.address}studio")
            follow_the_tutorial(Newcomer(page))


if __name__ == "__main__":
    main()
