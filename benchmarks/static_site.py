"""What the static site costs: the bytes before a first game plays, and the time to check an edit.

It needs Playwright and Chromium. Times are CPU time: all of Chromium's, against this process's.
"""

import io
import json
import os
import shutil
import statistics
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any, ClassVar

from playwright.sync_api import Browser, sync_playwright

from rulewright.compiler.cache import CACHE_VARIABLE
from rulewright.compiler.project.sources import GAMES
from rulewright.workbench.site.worker import Worker
from rulewright.workbench.site.writing import write_site

GAME = "crossroads"
PASSES = 5
PATIENCE = 300_000
# For each sort of edit to the starter: some text in it, and what that becomes, with a gap for a number.
EDITS = {
    "a rule": ("heal 1", "heal 1{}"),
    "a number that a setup reads": ("strength 16", "strength 2{}"),
    "a new card": ("\ntoken ", '\ncard "Jab {}" of Aang:\n    play: move 1\n\ntoken '),
}
START_WORKER = """address => {
    const worker = new Worker(address, { type: "module" });
    window.ask = (name, body) => new Promise((resolve) => {
        worker.onmessage = ({ data }) => data.ready || resolve(data.reply);
        worker.postMessage({ id: 1, name, body });
    });
}"""


class CountingHandler(SimpleHTTPRequestHandler):
    """Like the plainest static server, it compresses nothing."""

    # A list, because several threads add to it at once.
    sent: ClassVar[list[int]] = []

    def copyfile(self, source: Any, outputfile: Any) -> None:
        self.sent.append(outputfile.write(source.read()))

    def log_message(self, *_: object) -> None:
        pass


def cpu_clock(browser: Browser) -> Callable[[], float]:
    session = browser.new_browser_cdp_session()
    return lambda: sum(each["cpuTime"] for each in session.send("SystemInfo.getProcessInfo")["processInfo"])


def first_game(browser: Browser, address: str) -> None:
    clock = cpu_clock(browser)
    with browser.new_context() as context:
        page = context.new_page()
        page.set_default_timeout(PATIENCE)
        for visit in ("A first visit", "The next"):
            page.goto("about:blank")
            CountingHandler.sent, before = [], clock()
            page.goto(f"{address}#play={GAME}")
            page.get_by_role("button", name="Start", exact=True).click()
            page.locator(".table-app .play").wait_for()
            seconds = clock() - before
            page.evaluate("navigator.serviceWorker.ready.then(() => {})")
            print(
                f"{visit}: {sum(CountingHandler.sent) / 1e6:.1f} MB and {seconds:.1f} s until {GAME} plays",
                flush=True,
            )


def after_edits(browser: Browser, address: str, site: Path, scratch: Path) -> None:
    [app] = site.glob("app-*")
    zipfile.ZipFile(io.BytesIO((app / "rulewright.zip").read_bytes())).extractall(scratch / "unpacked")
    page = browser.new_page()
    page.goto(f"{address}{app.name}/pyodide/NOTICE.txt")
    page.evaluate(START_WORKER, f"{address}{app.name}/worker.js")
    here = Worker(scratch / "unpacked")
    sides: list[tuple[Callable[[str, str], str], Callable[[], float]]] = [
        (here.answer, time.process_time),
        (lambda *asked: str(page.evaluate("([name, body]) => ask(name, body)", asked)), cpu_clock(browser)),
    ]
    fields = {"game": GAME, "kind": "scenario", "title": "Mine"}
    pack = json.loads(here.answer("catalogue/start", json.dumps({"fields": fields})))["value"]

    def seconds_to_check(text: str) -> list[float]:
        body, times = json.dumps({"project": pack | {"files": pack["files"] | {"pack.rules": text}}}), []
        for answer, clock in sides:
            before = clock()
            assert "problems" in json.loads(answer("checking/problems", body))["value"]
            times.append(clock() - before)
        return times

    text = pack["files"]["pack.rules"]
    seconds_to_check(text)
    for name, (old, new) in EDITS.items():
        assert old in text
        passes = [seconds_to_check(text.replace(old, new.format(number))) for number in range(PASSES)]
        plain, browsers = map(statistics.median, zip(*passes, strict=True))
        ratio = statistics.median(slow / quick for quick, slow in passes)
        print(
            f"Messages after {name}: CPython {plain:.2f} s, Chromium {browsers:.2f} s, ratio {ratio:.1f}",
            flush=True,
        )


def first_waits(browser: Browser, address: str, site: Path) -> None:
    """A new worker's answers to what a new project asks, in order."""
    [app] = site.glob("app-*")
    clock, page = cpu_clock(browser), browser.new_context().new_page()
    page.goto(f"{address}{app.name}/pyodide/NOTICE.txt")
    page.evaluate(START_WORKER, f"{address}{app.name}/worker.js")

    def timed(wait: str, name: str, project: object, **fields: object) -> Any:
        before, body = clock(), json.dumps({"project": project, "fields": fields})
        reply = json.loads(page.evaluate("([name, body]) => ask(name, body)", [name, body]))
        print(f"{wait}: {clock() - before:.1f} s", flush=True)
        return reply["value"]

    pack = timed("Starting Python", "catalogue/start", None, game=GAME, kind="scenario", title="Mine")
    scenario = timed("The first editor", "maps/list", pack)["scenarios"][0]["name"]
    timed("The first check", "checking/problems", pack)
    timed("The first table", "table/follow", pack)
    timed("The first playtest", "playtest/start", pack, scenario=scenario, players=2, bot="greedy", games=10)
    timed("The first kit", "printing/kit", pack, changed=True)
    pack["files"]["pack.rules"] = pack["files"]["pack.rules"].replace("heal 1", "heal 2")
    timed("The kit after an edit", "printing/kit", pack, changed=True)
    page.context.close()


def main(games: list[str]) -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        scratch, site = Path(folder), Path(folder) / "site"
        write_site([GAMES / each for each in dict.fromkeys([GAME, *games])], [], site)
        # Both sides start with no findings.
        os.environ[CACHE_VARIABLE] = str(scratch / "cache")
        server = ThreadingHTTPServer(("127.0.0.1", 0), partial(CountingHandler, directory=str(site)))
        Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}/"
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-gpu"])
        first_game(browser, address)
        first_waits(browser, address, site)
        after_edits(browser, address, site, scratch)


if __name__ == "__main__":
    main(sys.argv[1:])
