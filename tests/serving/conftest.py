"""Real servers on loopback, each with a save folder of its own."""

import http.client
import json
import shutil
import threading
from pathlib import Path

import platformdirs
import pytest

from rulewright.workbench.web.app import Server
from rulewright.workbench.web.room import Room
from rulewright.workbench.web.rulebook import Rulebook


class Served:
    """A running server, and a client that behaves as the page does."""

    def __init__(self, game, packs=(), port=0):
        self.room = Room(Rulebook(str(game), [str(pack) for pack in packs]))
        self.server = Server(self.room, port)
        self.thread = threading.Thread(target=self.server.run)
        self.thread.start()

    def stop(self):
        self.server.stop()
        self.thread.join()

    def request(self, method, path, body=None, headers=None):
        connection = http.client.HTTPConnection("127.0.0.1", self.server.port, timeout=120)
        try:
            connection.request(method, path, body, {"Content-Type": "application/json", **(headers or {})})
            reply = connection.getresponse()
            return reply.status, reply.read(), reply.headers
        finally:
            connection.close()

    def page(self, until=lambda page: True):
        revision = ""
        for _ in range(50):
            status, body, _ = self.request("GET", f"/api/page?after={revision}")
            if status == 200:
                page = json.loads(body)
                if until(page):
                    return page
                revision = page["revision"]
            else:
                assert self.room.is_compiling, "Nothing more is happening."
        raise AssertionError("The page never came.")

    def post(self, name, /, **details):
        body = json.dumps({"turn": self.room.turn, "storyId": self.room.story_id, **details})
        status, reply, _ = self.request("POST", f"/api/{name}", body)
        return status, json.loads(reply)

    def do(self, name, /, **details):
        status, reply = self.post(name, **details)
        assert status == 200, reply
        return reply

    def start(self, *seating, scenario=None, seed=1):
        scenario = scenario or self.room.game.scenarios[0]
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
