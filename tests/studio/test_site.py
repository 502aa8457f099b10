"""The static site in real Chromium, from a plain file server, under a sub-path."""

import base64
import io
import json
import random
import re
import threading
import zipfile
from contextlib import ExitStack, contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from rulewright.compiler import load
from rulewright.workbench.cli import main
from rulewright.workbench.session.session import Session

expect = pytest.importorskip("playwright.sync_api", reason="These tests need Playwright.").expect

from newcomer import SCENARIO, Newcomer, make_the_last_ferry, weaken_the_rhino  # noqa: E402

GAME = str(Path(__file__).parent / "ogre")
MARKUP = "<img src=x onerror=alert(1)>"
HEADER = 'pack "Mine" for ogre, language 1\n'
QUOTA = 150_000
SEED_A_PROJECT = """(text) => new Promise((done) => {
    indexedDB.open(`rulewright ${location.pathname}`).onsuccess = ({ target: { result } }) => {
        const entry = { id: "mine", game: "ogre", folder: "mine", title: "Mine", isPack: true };
        const store = result.transaction("projects", "readwrite").objectStore("projects");
        store.put({ ...entry, stamp: "1", files: { "pack.rules": text } });
        store.transaction.oncomplete = () => done();
    };
})"""


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def hosting(game, root):
    assert main(["site", game, "--out", str(root / "some/path")]) == 0
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=root)) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/some/path/"
        finally:
            server.shutdown()


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with hosting(GAME, tmp_path_factory.mktemp("www")) as address:
        yield address


@pytest.fixture
def profile(browser):
    """Opens a clean profile for a site. A script error, an alert or a request elsewhere fails the test."""
    troubles = []
    with ExitStack() as closing:

        def opened(site):
            context = browser.new_context(viewport={"width": 1600, "height": 900}, reduced_motion="reduce")
            own = (site, "blob:", "data:")
            context.on("weberror", lambda found: troubles.append(found.error))
            context.on("request", lambda asked: asked.url.startswith(own) or troubles.append(asked.url))
            context.on("dialog", lambda dialog: (troubles.append(dialog.message), dialog.dismiss()))
            return closing.enter_context(context)

        yield opened
    assert troubles == []


def visit(context, address):
    user = Newcomer(context.new_page())
    user.page.goto(address)
    return user


def is_in_order(lines, text):
    return re.search(".*".join(re.escape(" ".join(line.split())) for line in lines), " ".join(text.split()))


def passes_on_the_command_line(game, pack):
    given = [game, "--pack", str(pack)]
    commands = (["check"], ["test"], ["verify", "--decisions", "500"])
    return [main([name, *given, *options]) for name, *options in commands] == [0, 0, 0]


def test_a_pack_is_made_tested_printed_and_opened_from_its_link(site, profile, tmp_path, capsys):
    with profile(site) as context:
        user = visit(context, site)
        user.start_project("Siege")
        user.open_kind("Card")
        user.make("Card", "Haymaker")
        user.checked()
        # In three turns a Hook deals 6, and Grum has 5 health.
        assert user.playtest(30) == "Too easy"
        user.tab("Errata")
        user.editor.get_by_label("Search the game").fill("Grum")
        user.click("Grum", user.editor)
        user.fill("Health", "500")
        expect(user.beside).to_contain_text("You have edited the project since")
        assert user.playtest(30) == "Too hard"
        user.click("Undo")
        user.setting("Games").select_option("1000")
        user.setting("Bot").select_option("search")
        user.click("Run the playtest")
        expect(user.beside).to_contain_text("of 1000 games")
        user.click("Stop")
        expect(user.page.locator(".playtest-progress small")).to_have_text(
            re.compile(r"^\d{1,3} of 1000 games, stopped")
        )
        user.tab("Print")
        expect(user.page.frame_locator("iframe").locator("body")).to_contain_text("Add 1 “My Scenario” sheet")
        link, download = user.share(MARKUP)
        download.save_as(pack := tmp_path / download.suggested_filename)
    assert "card Haymaker" in zipfile.ZipFile(pack).read("siege/pack.rules").decode()
    assert passes_on_the_command_line(GAME, pack)

    context = profile(site)
    friend = visit(context, link)
    expect(friend.page.locator(".studio-title")).to_have_text(f"SiegeBy {MARKUP} · Version 1 · Needs Ogre")
    friend.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    context.set_offline(True)
    friend.page.reload()
    lines = friend.watch_bots("My Scenario", seed=7, lines=4)
    capsys.readouterr()
    main(["play", GAME, "--pack", str(pack), "--scenario", "My Scenario", "--seed", "7", "--bot", "greedy"])
    assert "Something stirs." in lines and is_in_order(lines, capsys.readouterr().out)


@pytest.mark.long
def test_a_newcomer_makes_a_crossroads_scenario(profile, tmp_path, capsys):
    with hosting("crossroads", tmp_path / "www") as site:
        with profile(site) as context:
            user = visit(context, site)
            user.start_project("Ferry")
            user.checked()
            make_the_last_ferry(user)
            user.checked()
            assert "too hard" in user.playtest(10).lower()
            weaken_the_rhino(user)
            user.checked()
            assert "too hard" not in user.playtest(10).lower()
            results = user.page.get_by_role("region", name="Results").inner_text()
            user.tab("Print")
            for words in (SCENARIO, "Rhino", "Leap", "Cold spray"):
                expect(user.page.frame_locator("iframe").locator("body")).to_contain_text(words)
            user.tab("Play")
            expect(user.beside.locator(".studio-table")).to_have_attribute("aria-busy", "false")
            own_lines = user.watch_bots(SCENARIO, seed=7, lines=12)
            link, download = user.share("Sam")
            download.save_as(pack := tmp_path / download.suggested_filename)
        friend = visit(profile(site), link)
        expect(friend.page.locator(".studio-title")).to_contain_text("By Sam · Version 1 · Needs Crossroads")
        assert friend.watch_bots(SCENARIO, seed=7, lines=12) == own_lines
        friend.page.close()
    assert passes_on_the_command_line("crossroads", pack)
    given = ["crossroads", "--pack", str(pack), "--scenario", SCENARIO, "--players", "2"]
    capsys.readouterr()
    main(["playtest", *given, "--games", "10", "--jobs", "1", "--json"])
    found = json.loads(capsys.readouterr().out)
    assert f"won {found['won']} of 10" in results
    for each in found["lengths"]:
        assert "{median} {unit} ({shortest} to {longest})".format(**each) in results
    # At a table each seat has a bot of its own, whose picks are not those of `--bot`.
    game = load("crossroads", [pack])
    session = Session(game, game.start(7, SCENARIO, 2, narrate=True), ["greedy", "greedy"])
    while len(session.state.story(0)) < len(own_lines):
        session.choose_for_bot(session.bot_move()())
    assert session.state.story(0)[: len(own_lines)] == own_lines


@pytest.fixture
def tab(site, browser):
    """Opens a project's text in one more tab. Python never arrives: keeping work must not need it."""
    with browser.new_context(viewport={"width": 1400, "height": 800}) as context:
        context.route("**/worker.js", lambda route: route.abort())
        home = context.new_page()
        devtools, origin = context.new_cdp_session(home), {"origin": site.removesuffix("/some/path/")}
        # Before anything is stored, because Chromium remembers how much room there was.
        devtools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": QUOTA})
        home.goto(site)
        expect(home.get_by_role("heading", name="Ogre")).to_be_visible()
        home.wait_for_function("indexedDB.databases().then((found) => found.length)")
        home.evaluate(SEED_A_PROJECT, HEADER)

        def opened(script=""):
            user = Newcomer(context.new_page())
            user.page.add_init_script(script)
            user.page.goto(f"{site}#project=mine")
            user.tab("Text")
            return user

        opened.make_room = lambda: devtools.send("Storage.overrideQuotaForOrigin", origin)
        yield opened


def text_of(user):
    return user.page.locator(".cm-content")


def append(user, text):
    text_of(user).press("Control+End")
    user.page.keyboard.insert_text(text)


def saved(user):
    expect(user.page.locator(".studio-saved")).to_contain_text("Saved in this browser only")


def test_two_tabs_follow_each_other_and_neither_overwrites_the_other(tab):
    # This one hears nothing from the others, as if it had been asleep.
    first, second, deaf = tab(), tab(), tab("BroadcastChannel.prototype.addEventListener = () => {}")
    append(first, "# first")
    expect(text_of(second)).to_contain_text("# first")
    append(deaf, "# deaf")
    expect(deaf.page.get_by_role("alert").first).to_contain_text("changed both here and in another tab")
    expect(text_of(first)).not_to_contain_text("# deaf")
    deaf.click("Keep mine")
    expect(text_of(first)).to_contain_text("# deaf")
    later = tab()
    expect(text_of(later)).to_contain_text("# deaf")
    later.click("Versions")
    later.click("Go back", later.dialog.get_by_role("listitem").filter(has_text="in another tab"))
    expect(text_of(later)).to_contain_text("# first")
    later.click("Undo")
    expect(text_of(later)).to_contain_text("# deaf")


def test_full_storage_is_said_at_once_and_loses_nothing(tab):
    user = tab()
    saved(user)
    added = f"# {random.Random(1).randbytes(QUOTA).hex()}\n# precious"
    append(user, added)
    expect(user.page.get_by_role("alert").first).to_contain_text("storage is full")
    with user.page.expect_download() as download:
        user.click("Download them now")
    assert zipfile.ZipFile(download.value.path()).read("mine/pack.rules").decode() == HEADER + added
    with user.page.expect_event("dialog") as asked:
        user.page.close(run_before_unload=True)
    assert asked.value.type == "beforeunload"
    asked.value.dismiss()
    tab.make_room()
    saved(user)
    text_of(later := tab()).press("Control+End")
    expect(text_of(later)).to_contain_text("# precious")


def test_a_broken_pack_says_so_and_offers_no_game(site, profile):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        archive.writestr("mine/pack.rules", f"{HEADER}card Oops:\n    play: frobnicate\n")
    user = visit(
        profile(site), f"{site}#pack={base64.urlsafe_b64encode(buffer.getvalue()).decode().rstrip('=')}"
    )
    user.page.set_viewport_size({"width": 375, "height": 700})
    alert = user.page.get_by_role("alert")
    expect(alert).to_contain_text("This pack has a mistake")
    expect(alert.locator(".source small")).to_have_text("pack.rules:3")
    expect(user.page.get_by_role("button", name="Start")).to_have_count(0)
    user.click("Edit a copy")
    user.click("Share")
    for part in (user.dialog.get_by_label("Author"), user.dialog.get_by_role("button", name="Copy the link")):
        box = part.bounding_box()
        assert box["x"] + box["width"] <= user.dialog.evaluate("each => each.getBoundingClientRect().right")


def test_an_oversized_link_or_file_is_refused_before_python_sees_it(tab, site, tmp_path):
    page = tab().page
    page.goto(f"{site}#pack={'A' * 200_001}")
    expect(page.get_by_role("alert")).to_contain_text("too long to be a pack")
    page.goto(f"{site}#")
    with (tmp_path / "large.zip").open("wb") as file:
        file.truncate(20_000_001)
    page.get_by_label("Open a pack's file").set_input_files(tmp_path / "large.zip")
    expect(page.get_by_role("alert")).to_contain_text("at most 20 MB")
