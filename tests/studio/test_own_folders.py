"""The studio under `serve`, in real Chromium, beside a text editor."""

import threading
from contextlib import closing

import pytest

from rulewright.workbench.session.errors import Refused
from rulewright.workbench.studio.processes import StudioProcesses
from rulewright.workbench.web.live_rules import LiveRules
from rulewright.workbench.web.server import Server
from rulewright.workbench.web.table import WebTable

HEADER = 'pack "Mine" for pig, language 1\n'


@pytest.fixture
def served(tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/pack.rules").write_text(HEADER, encoding="utf-8")
    rules = LiveRules("pig", [])
    with closing(StudioProcesses(rules.folders, tmp_path)) as studio:
        server = Server(WebTable(rules), 0, studio.handle)
        (thread := threading.Thread(target=server.serve_forever)).start()
        yield server.address, studio
        server.should_exit = True
        thread.join()


def test_edits_go_both_ways_between_the_page_and_the_disk(browser, served, tmp_path):
    from newcomer import Newcomer, expect

    (address, studio), file = served, tmp_path / "mine/pack.rules"
    with browser.new_context(viewport={"width": 1400, "height": 800}) as context:
        user = Newcomer(context.new_page())
        user.page.goto(address)
        user.page.get_by_role("link", name="Make your own in the studio").click()
        user.page.get_by_role("link", name="Open Mine").click()
        user.tab("Text")
        text = user.page.locator(".cm-content")
        expect(text).to_contain_text("Mine")
        file.write_text(f"{HEADER}wibble\n", encoding="utf-8")
        expect(user.page.locator(".studio-status")).to_have_text("1 mistake")
        text.press("Control+End")
        with user.page.expect_response("**/folders/write"):
            user.page.keyboard.insert_text("# typed")
        assert file.read_text(encoding="utf-8") == f"{HEADER}wibble\n# typed"
    # A refusal comes back from another process with its problems.
    project = {"game": "pig", "folder": "mine", "files": {"pack.rules": f"{HEADER}wibble\n"}}
    with pytest.raises(Refused) as refusal:
        studio.handle("printing/kit", {"project": project, "fields": {"changed": True}, "slow": True})
    assert [each.place.line for each in refusal.value.problems] == [2]
