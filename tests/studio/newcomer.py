"""Uses the studio as a newcomer does: by its labels, with no syntax. Tests and screenshots share it."""

import re

from playwright.sync_api import expect

PATIENCE = 90_000
SCENARIO = "The Last Ferry"


class Newcomer:
    def __init__(self, page):
        self.page, self.dialog = page, page.get_by_role("dialog")
        self.editor, self.beside = page.locator(".studio-panel"), page.locator(".studio-try")
        page.set_default_timeout(PATIENCE)
        expect.set_options(timeout=PATIENCE)

    def click(self, name, within=None):
        (within or self.page).get_by_role("button", name=name, exact=isinstance(name, str)).first.click()

    def tab(self, name):
        self.page.get_by_role("tab", name=name, exact=True).click()

    def settle(self):
        """Until the editor shows the project as it now is."""
        self.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done, 200)))")
        expect(self.editor.locator(".thinking, [aria-busy=true]")).to_have_count(0)

    def changing(self, act):
        """Acts, and waits until that has become a step of Undo."""
        before = self.page.locator(".studio-bar").get_attribute("data-changes")
        act()
        expect(self.page.locator(".studio-bar")).not_to_have_attribute("data-changes", before)
        self.settle()

    def checked(self):
        expect(self.page.locator(".studio-status")).to_have_text("No mistakes")

    def start_project(self, name):
        self.click("Make a scenario")
        self.dialog.get_by_label("Name").fill(name)
        self.click("Make it")
        expect(self.page.get_by_role("heading", name=name, level=1)).to_be_visible()
        expect(self.editor.get_by_role("button", name="+ New scenario")).to_be_visible()
        self.settle()

    def make(self, kind, name):
        self.click(f"+ New {kind}")
        self.dialog.get_by_label("Name").fill(name)
        self.changing(lambda: self.click("Make it"))

    def open_kind(self, kind):
        self.tab("Cards and enemies")
        self.settle()
        if (back := self.editor.get_by_role("button", name="All cards and enemies")).count():
            back.click()
        self.click(re.compile(rf"^{kind} \d+$"), self.editor)

    def fill(self, label, value):
        field = self.editor.get_by_label(label, exact=True)
        field.fill(value)
        self.changing(field.blur)

    def paint(self, *spaces):
        for space in spaces:
            self.changing(lambda at=space: self.editor.locator(f"[data-name={at}]").click(force=True))

    def search(self, button, words):
        self.click(button, self.editor)
        self.dialog.get_by_role("combobox").fill(words)
        self.settle()

    def pick(self, sentence):
        offer = self.dialog.get_by_role("option", name=re.compile(f"^{sentence}")).first
        self.changing(offer.click)

    def setting(self, name):
        return self.beside.get_by_role("combobox", name=name, exact=True).first

    def playtest(self, games):
        """Gives the verdict. It waits a game at a time."""
        self.tab("Playtest")
        self.setting("Games").select_option(str(games))
        self.click("Run the playtest")
        counter = self.page.locator(".playtest-progress small")
        expect(self.beside.get_by_text("Teaching the bot")).to_have_count(0)
        while (said := counter.inner_text()) != f"{games} of {games} games":
            expect(counter).not_to_have_text(said)
        expect(self.beside.get_by_role("button", name="Run the playtest")).to_be_visible()
        return self.page.locator(".playtest-verdict h2").inner_text()

    def watch_bots(self, scenario, seed, lines):
        """Gives the first lines of the log."""
        lobby = self.page.get_by_role("region", name="Games")
        lobby.get_by_label("Scenario").select_option(scenario)
        for seat in lobby.locator("select:has(option[value=greedy])").all():
            seat.select_option("greedy")
        lobby.get_by_label("Seed").fill(str(seed))
        self.click("Start", lobby)
        log = self.page.locator("#lines li span")
        expect(log.nth(lines - 1)).to_be_attached()
        return log.all_text_contents()[:lines]

    def share(self, author):
        """Gives the link and the download."""
        self.click("Share")
        self.dialog.get_by_label("Author").fill(author)
        with self.page.expect_download() as download:
            self.click(re.compile(r"^Download .*zip"), self.dialog)
        link = self.dialog.get_by_label("Link").input_value()
        self.click("Close", self.dialog)
        return link, download.value


def make_the_last_ferry(user, seen=lambda name: None):
    """The tutorial's Challenge for Crossroads: a new map, enemy, card and special rule."""
    user.make("scenario", SCENARIO)
    user.fill("Aim", "Defeat the Rhino that holds the pier.")
    user.click("Impassable", user.editor)
    user.paint("c1", "c2", "g1", "g2", "e5")
    user.editor.get_by_label("More figures").select_option("Soldier")
    user.paint("c4", "g4")

    user.open_kind("Enemy")
    user.make("Enemy", "Rhino")
    user.changing(lambda: user.editor.get_by_label("Colour").select_option("Brown"))
    user.fill("Strength", "90")
    seen("enemy")
    user.click(re.compile("Put it on a map"))
    user.settle()
    user.paint("e2")

    user.search("Change no", "defeated")
    user.pick("Rhino is defeated")
    user.search("+ Rule", "after enemy turn")
    user.pick("after enemy turn")
    user.search("+ Choose what happens", "deal 1 Hero")
    seen("sentence")
    user.pick("deal 1 to each Hero")
    user.fill("The rule's name", "Cold spray")

    user.open_kind("Card")
    user.make("Card", "Leap")
    user.search("+ Add a step", "close attack")
    user.pick("close attack")
    user.tab("Scenarios")
    user.settle()


def weaken_the_rhino(user):
    user.open_kind("Enemy")
    user.click("Rhino", user.editor)
    user.fill("Strength", "30")
