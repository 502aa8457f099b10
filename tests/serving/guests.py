"""Devices at a shared table, which keep every byte that they are sent."""

import http.client
import json
import re
import socket
import threading
import time
from contextlib import suppress

from rulewright.workbench.web.visitor import HOST, WATCHER, Visitor

PATIENCE = 30


def eventually(holds):
    deadline = time.monotonic() + PATIENCE
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.005)


class Guest:
    """Holds a link, listens to the stream of events, and makes requests as a page does."""

    def __init__(self, served, visitor, token=None):
        self.served, self.visitor = served, visitor
        self.token = token or served.table.sharing.link_for(visitor).partition("#")[2]
        self.headers = {"Authorization": f"Bearer {self.token}"}
        self.pushed, self.replies, self.page = [], [], {}
        connection = http.client.HTTPConnection("127.0.0.1", served.server.port, timeout=PATIENCE)
        connection.request("GET", "/api/events", headers=self.headers)
        self._socket, stream = connection.sock, connection.getresponse()
        assert stream.status == 200
        self.listener = threading.Thread(target=self._listen, args=(connection, stream))
        self.listener.start()
        eventually(lambda: self.page)

    def _listen(self, connection, stream):
        with suppress(OSError, http.client.HTTPException):
            for line in stream:
                # All else is a blank line, or the heartbeat.
                assert line.startswith(b"data: ") or line in (b"\n", b":\n")
                if line.startswith(b"data: "):
                    self.pushed.append(line.decode())
                    self.page = json.loads(line.removeprefix(b"data: "))
        connection.close()

    def leave(self):
        self._socket.shutdown(socket.SHUT_RDWR)
        self.listener.join()

    def catch_up(self):
        table = self.served.table
        feed = table.sharing.feeds[self.visitor]
        eventually(lambda: feed.as_of == table.revision and self.page["revision"] == feed.page["revision"])
        return self.page

    def post(self, name, /, **details):
        numbers = {} if "turn" in details else {part: self.catch_up()[part] for part in ("turn", "storyId")}
        body = json.dumps(numbers | details)
        status, reply, _ = self.served.request("POST", f"/api/{name}", body, self.headers)
        self.replies.append(f"{name} {status} {reply.decode()}")
        return status, json.loads(reply)

    def do(self, name, /, **details):
        status, reply = self.post(name, **details)
        assert status == 200, reply
        return reply

    @property
    def options(self):
        decision = self.catch_up()["decision"]
        return [option["label"] for option in decision["options"]] if decision else []

    @property
    def story(self):
        return [line["text"] for line in self.catch_up()["story"]]

    @property
    def proposal(self):
        return self.catch_up()["sharing"]["undo"]

    def choose(self, label):
        return self.do("choose", option=self.options.index(label))

    def vote(self, agrees):
        return self.do("consent", proposal=self.proposal["id"], agrees=agrees)

    def everything(self):
        """All that it was sent. Each random id is replaced by its order of appearance."""
        ids = {}
        text = "\n".join([*self.pushed, *self.replies])
        return re.sub(r'"[0-9a-f]{16}"', lambda found: f"id{ids.setdefault(found[0], len(ids))}", text)


class Party:
    """A game that has begun, with the host watching, a spectator, and a device for each seat."""

    def __init__(self, serve, game, *seating, seed=1):
        self.served = serve(game, shared_at="127.0.0.1")
        self.served.table.start(self.served.table.game.scenarios[0], list(seating), [], str(seed))
        self.everybody = []
        for visitor in (HOST, WATCHER, *(Visitor(seat=seat) for seat in range(len(seating)))):
            self.everybody.append(Guest(self.served, visitor))
            self.settle()
        self.host, self.watcher, *self.seats = self.everybody

    def settle(self):
        for guest in self.everybody:
            guest.catch_up()
