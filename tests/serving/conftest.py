"""Real servers on loopback, each with a save folder of its own."""

import http.client
import json
import shutil
import threading
from contextlib import closing
from pathlib import Path

import platformdirs
import pytest

from rulewright.workbench.web.live_rules import LiveRules
from rulewright.workbench.web.server import Server
from rulewright.workbench.web.table import WebTable


class Served:
    """A running server, and a client that behaves as the page does."""

    def __init__(self, game, packs=(), port=0, shared_at=None):
        self.table = WebTable(LiveRules(str(game), [str(pack) for pack in packs]))
        self.server = Server(self.table, port, shared_at=shared_at)
        self.thread = threading.Thread(target=self.server.serve_forever)
        self.thread.start()

    def stop(self):
        self.server.should_exit = True
        self.thread.join()

    def request(self, method, path, body=None, headers=None):
        connection = http.client.HTTPConnection("127.0.0.1", self.server.port, timeout=120)
        try:
            connection.request(method, path, body, {"Content-Type": "application/json", **(headers or {})})
            reply = connection.getresponse()
            is_endless = reply.headers.get_content_type() == "text/event-stream"
            return reply.status, b"" if is_endless else reply.read(), reply.headers
        finally:
            connection.close()

    def page(self, until=lambda page: True):
        """The first page on the stream of events that passes the test."""
        with closing(http.client.HTTPConnection("127.0.0.1", self.server.port, timeout=60)) as connection:
            connection.request("GET", "/api/events")
            lines = (line for line in connection.getresponse() if line.startswith(b"data: "))
            return next(filter(until, (json.loads(line.removeprefix(b"data: ")) for line in lines)))

    def post(self, name, /, **details):
        body = json.dumps({"turn": self.table.turn, "storyId": self.table.story_id, **details})
        status, reply, _ = self.request("POST", f"/api/{name}", body)
        return status, json.loads(reply)

    def do(self, name, /, **details):
        status, reply = self.post(name, **details)
        assert status == 200, reply
        return reply

    def start(self, *seating, scenario=None, seed=1):
        scenario = scenario or self.table.game.scenarios[0]
        return self.do("start", scenario=scenario, seating=seating, variants=[], seed=str(seed))

    def choose(self, *labels):
        for label in labels:
            offered = [option["label"] for option in self.page()["decision"]["options"]]
            page = self.do("choose", option=offered.index(label))
        return page


@pytest.fixture
def serve(tmp_path, monkeypatch):
    monkeypatch.setattr(platformdirs, "user_data_path", lambda *_, **__: tmp_path / "data")
    servers = []

    def start(*arguments, **options):
        servers.append(Served(*arguments, **options))
        return servers[-1]

    yield start
    for server in servers:
        server.stop()


@pytest.fixture
def duel(tmp_path):
    """A small game in a folder that a test may edit."""
    return Path(shutil.copytree(Path(__file__).parent / "duel", tmp_path / "duel"))


@pytest.fixture
def edit(duel):
    def replace(old, new):
        text = (duel / "game.rules").read_text(encoding="utf-8")
        assert old in text
        (duel / "game.rules").write_text(text.replace(old, new), encoding="utf-8")

    return replace


@pytest.fixture
def visit(browser):
    """Opens a server's page. A script error, or a request to anywhere else, fails the test."""
    from .screen import LAPTOP, PATIENCE, expect

    expect.set_options(timeout=PATIENCE)
    contexts, troubles = [], []

    def open_page(table, device=LAPTOP, pace="instant"):
        contexts.append(browser.new_context(reduced_motion="reduce", **device))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE)
        page.add_init_script(f"localStorage.setItem('pace', '{pace}')")
        page.on("pageerror", troubles.append)
        page.on("request", lambda asked: asked.url.startswith(table.server.address) or troubles.append(asked))
        page.goto(table.server.address)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert troubles == []
