"""A table with a device for each seat: who may do what, answers at once, undo, and restarts."""

import http.client
import os
import re
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from types import SimpleNamespace

import ifaddr
import pytest
import segno

from rulewright.compiler import resume
from rulewright.runtime import UsageError
from rulewright.workbench.cli import main
from rulewright.workbench.session.session import Session
from rulewright.workbench.web import api, rates
from rulewright.workbench.web.network import address_to_share
from rulewright.workbench.web.server import MOST_STREAMS
from rulewright.workbench.web.visitor import HOST, Visitor

from .guests import Guest, Party, eventually

needs_a_second_loopback = pytest.mark.skipif(sys.platform != "linux", reason="Uses 127.0.0.2.")


def coins(page):
    things = {thing["key"]: thing["figures"] for thing in page["table"]["things"]}
    return [
        each["value"] for seat in page["table"]["seats"] for each in things[seat] if each["name"] == "coins"
    ]


def test_each_seat_answers_only_for_itself_and_all_see_it(serve):
    party = Party(serve, "tic-tac-toe", "", "")
    crosses, noughts = party.seats
    for other in (noughts, party.watcher, party.host):
        assert other.page["waiting"] == {"for": "Crosses", "why": "seat"}
        assert other.post("choose", option=0, seat=0, visitor={"seat": 0})[0] == 400
    turn = crosses.page["turn"]
    crosses.choose("b2")
    assert crosses.post("choose", option=0, turn=turn)[0] == 409
    assert [guest.story for guest in party.everybody] == [["Crosses marked b2"]] * 4
    assert [guest.page["may"]["manage"] for guest in party.everybody] == [True, False, False, False]


def test_whatever_is_not_listed_as_open_is_the_hosts_alone(serve):
    party = Party(serve, "tic-tac-toe", "", "")
    player = party.seats[0]
    hosts_own = ["start", "resume", "delete-save", "lobby", "links", "new-link", "sit", "arrange", "example"]
    for name in (*hosts_own, "hand-over", "turn-to", "studio/folders/write", "not-yet-invented"):
        assert player.post(name)[0] == 403
        with pytest.raises(api.Refused, match="Only the host"):
            api.handle(party.served.table, name, {}, player.visitor)
    assert party.served.request("GET", "/studio", headers=player.headers)[0] == 403
    # Nor can the host have a seat's screen handed over.
    assert party.host.post("hand-over")[0] == party.host.post("turn-to", seat=0)[0] == 400


@needs_a_second_loopback
def test_without_a_token_only_this_computer_is_the_host(serve):
    table = serve("tic-tac-toe", shared_at="127.0.0.2")
    port, hosts = table.server.port, table.table.sharing.link_for(HOST).partition("#")[2]

    def status(to, source, path="/api/links", **headers):
        with closing(http.client.HTTPConnection(to, port, source_address=(source, 0))) as connection:
            method, body = ("POST", "{}") if path.startswith("/api/") else ("GET", None)
            connection.request(method, path, body, {"Content-Type": "application/json", **headers})
            return connection.getresponse().status

    assert status("127.0.0.1", "127.0.0.1") == 200
    assert status("127.0.0.2", "127.0.0.2") == status("127.0.0.2", "127.0.0.2", "/picture?name=a.png") == 401
    assert status("127.0.0.2", "127.0.0.2", Host=f"127.0.0.1:{port}", Forwarded="for=127.0.0.1") == 401
    assert status("127.0.0.2", "127.0.0.2", Host=f"localhost:{port}") == 401
    assert status("127.0.0.1", "127.0.0.1", Forwarded="for=a-guest") == 401
    assert status("127.0.0.1", "127.0.0.1", Authorization=f"Bearer {hosts[:-1]}") == 401
    assert status("127.0.0.2", "127.0.0.2", Authorization=f"Bearer {hosts}") == 200
    assert status("127.0.0.2", "127.0.0.2", "/") == 200


def test_a_table_that_is_not_shared_listens_only_on_loopback(serve):
    table = serve("tic-tac-toe")
    assert [each.getsockname()[0] for each in table.server._sockets] == ["127.0.0.1"]
    assert table.post("links")[0] == 400 and table.page()["may"] == {"manage": True}


def test_links_are_long_and_private_and_can_be_withdrawn(serve, tmp_path):
    party = Party(serve, "tic-tac-toe", "", "")
    links = party.host.do("links")["links"]
    tokens = [link["address"].partition("#")[2] for link in links]
    assert [link["name"] for link in links] == ["Crosses", "Noughts", "Spectators"]
    # 22 letters of base 64 hold 128 bits.
    assert len(set(tokens)) == 3 and all(re.fullmatch(r"[\w-]{22}", token) for token in tokens)
    assert not any(token in party.seats[0].everything() for token in (*tokens, party.host.token))
    assert os.name == "nt" or (tmp_path / "data" / "shared").stat().st_mode & 0o077 == 0

    old = party.seats[1]
    party.host.do("new-link", seat=1)
    old.listener.join()
    assert old.post("look", thing="a1", turn="")[0] == 401
    assert Guest(party.served, old.visitor).page["viewer"] == "Noughts"
    assert party.host.post("new-link", seat=2)[0] == 400


@pytest.mark.slow
def test_the_host_may_take_only_a_seat_that_is_empty(serve):
    party = Party(serve, "kuhn-poker", "", "")
    assert party.host.post("sit", seat=0)[0] == 400
    party.seats[0].leave()
    eventually(lambda: not party.seats[1].page["sharing"]["seats"][0]["isHere"])
    assert party.host.do("sit", seat=0)["viewer"] == "Player 1"
    assert party.host.choose("Bet")["waiting"]["for"] == "Player 2"


def test_two_seats_answer_at_once(serve):
    party = Party(serve, "oshi-zumo", "", "")
    assert party.watcher.page["waiting"]["for"] == "Player 1 and Player 2"
    with ThreadPoolExecutor(2) as pool:
        for bids in ((3, 7), (5, 1), (2, 2)):
            # Both clicks are made on the pages as they stood before either.
            turns = [guest.catch_up()["turn"] for guest in party.seats]
            list(
                pool.map(
                    lambda guest, turn, bid: guest.do("choose", turn=turn, option=bid),
                    party.seats,
                    turns,
                    bids,
                )
            )
    assert coins(party.watcher.catch_up()) == [50 - 3 - 5 - 2, 50 - 7 - 1 - 2]


@pytest.mark.slow
def test_a_sealed_answer_is_taken_back_freely_and_the_others_keep_theirs(serve, tmp_path):
    (tmp_path / "bids.rules").write_text(
        'game "Bids", language 1:\n    players: 3\n    play:\n        for each seat in Player, at once:\n'
        "            seat chooses bid from numbers from 0 to 9\n            lower seat.coins by bid\n"
        "        tie\nkind Player:\n    coins: number = 10, shown\n",
        encoding="utf-8",
    )
    party = Party(serve, tmp_path / "bids.rules", "", "", "")
    first, second, third = party.seats
    first.choose("1")
    third.choose("3")
    turn = second.catch_up()["turn"]
    assert first.do("undo")["decision"] and first.proposal is None
    assert third.do("undo")["decision"] and first.options
    third.choose("6")
    first.choose("4")
    assert coins(second.do("choose", turn=turn, option=5)) == [10 - 4, 10 - 5, 10 - 6]


def test_an_undo_needs_consent_only_once_somebody_else_has_played(serve):
    party = Party(serve, "tic-tac-toe", "", "")
    crosses, noughts = party.seats
    crosses.choose("a1")
    assert not noughts.catch_up()["canUndo"] and noughts.post("undo")[0] == 400
    assert crosses.do("undo")["story"] == []
    crosses.choose("b2")
    noughts.choose("c3")
    crosses.do("undo")
    asked = noughts.proposal
    assert (asked["by"], asked["lines"]) == ("Crosses", ["Crosses marked b2", "Noughts marked c3"])
    assert crosses.post("choose", option=0)[0] == 400
    for outsider in (party.watcher, party.host):
        assert outsider.post("consent", proposal=asked["id"], agrees=True)[0] == 400
    crosses.vote(True)
    noughts.vote(False)
    assert len(crosses.story) == 2 and crosses.page["notice"] == "The others would rather play on."
    crosses.do("undo")
    assert noughts.post("consent", proposal=asked["id"], agrees=True)[0] == 400
    story = noughts.catch_up()["storyId"]
    assert noughts.vote(True)["storyId"] != story and party.watcher.story == []


REVEALING = """game "Cellar", language 1:
    players: 2
    setup:
        put every Card in deck
        shuffle deck
        set depth to a random number from 1 to 6
    play:
        repeat 3 times:
            player 1 chooses:
                option "Wait": say "Nothing happens"
                option "Roll": set pips to a random number from 1 to 6
                option "Draw": put the top of deck in (player 1).hand
                option "Dig":
                    if depth > 6: set pips to 9
                option "Rest":
                    player 1 chooses hours from [8, 4], asking "How long?", usually the first
                    set pips to hours
        tie
kind Card
card Ace
card Two
card Three
kind Player:
    hand: pile of Card, secret, shown
state:
    deck: pile of Card, hidden
    pips: number = 0, shown
    depth: number = 0, hidden
"""


@pytest.fixture
def cellar(tmp_path):
    (tmp_path / "cellar.rules").write_text(REVEALING, encoding="utf-8")
    return tmp_path / "cellar.rules"


def test_an_undo_past_a_roll_a_draw_or_a_look_at_a_secret_needs_consent(serve, cellar):
    player, other = Party(serve, cellar, "", "").seats
    for label in ("Wait", "Roll", "Draw", "Dig"):
        player.choose(label)
        player.do("undo")
        assert (other.proposal is None) == (label == "Wait")
        if other.proposal:
            other.vote(True)
        assert not player.catch_up()["canUndo"]


def test_a_usual_answer_can_be_changed_and_each_seat_has_its_own_setting(serve, cellar):
    player, other = Party(serve, cellar, "", "").seats
    other.do("ask_everything", on=True)
    assert player.choose("Rest")["answered"] == [{"prompt": "How long?", "label": "8"}]
    assert other.catch_up()["answered"] == [] and other.post("reconsider")[0] == 400
    assert player.do("reconsider")["decision"]["prompt"] == "How long?"
    assert player.choose("4")["answered"] == []
    player.do("ask_everything", on=True)
    assert player.choose("Rest")["decision"]["prompt"] == "How long?"


@pytest.mark.slow
def test_links_seating_and_a_sealed_bid_outlast_the_server(serve):
    party = Party(serve, "oshi-zumo", "", "")
    first, second = party.seats
    first.choose("3")
    second.choose("7")
    first.choose("5")
    save = party.host.catch_up()["saveFile"]
    party.served.stop()

    # At one screen, the same save goes on with the seat that has yet to bid.
    found = resume(save)
    assert Session(found.game, found.state, ["", ""], early=found.early).asked == 1

    again = serve("oshi-zumo", port=party.served.server.port, shared_at="127.0.0.1")
    first, second = (Guest(again, guest.visitor, guest.token) for guest in party.seats)
    assert not first.options and coins(second.choose("1")) == [50 - 3 - 5, 50 - 7 - 1]


def test_after_a_restart_a_bot_keeps_its_seat_and_a_move_can_be_undone(serve):
    party = Party(serve, "tic-tac-toe", "", "random")
    party.seats[0].choose("b2")
    eventually(lambda: party.seats[0].options)
    party.served.stop()
    again = serve("tic-tac-toe", port=party.served.server.port, shared_at="127.0.0.1")
    crosses = Guest(again, Visitor(seat=0), party.seats[0].token)
    assert crosses.page["seating"] == ["", "random"] and len(crosses.story) == 2
    assert crosses.do("undo")["story"] == []


@pytest.mark.slow
def test_a_guest_who_asks_too_much_is_refused_and_nobody_else_is(serve):
    party = Party(serve, "tic-tac-toe", "", "")
    crosses, noughts = party.seats
    party.served.server._guard._rates = rates.Rates(clock=lambda: 0)
    assert [noughts.post("hint")[0] for _ in range(6)] == [400] * 5 + [429]
    assert crosses.post("look", thing="x" * 20_000)[0] == 413
    assert crosses.choose("b2")["story"]
    for _ in range(MOST_STREAMS - len(party.everybody)):
        Guest(party.served, crosses.visitor)
    assert party.served.request("GET", "/api/events", headers=crosses.headers)[0] == 429


def test_an_allowance_comes_back_with_time():
    now = [0.0]
    limit = rates.Rates(lambda: now[0])
    assert limit.allows("a", rates.BURST) and not limit.allows("a", 1) and limit.allows("b", 1)
    now[0] = 1
    assert limit.allows("a", rates.A_SECOND) and not limit.allows("a", 1)


def test_the_address_is_on_the_local_network(monkeypatch):
    def having(*addresses):
        adapters = [SimpleNamespace(ips=[ifaddr.IP(each, 24, "")]) for each in addresses]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)

    having("127.0.0.1", "172.17.0.1", ("::1", 0, 0), "203.0.113.5", "192.168.1.20")
    assert address_to_share(None) == "192.168.1.20"
    having("127.0.0.1", "203.0.113.5")
    for named in (None, "0.0.0.0", "my-laptop"):
        with pytest.raises(UsageError, match="address"):
            address_to_share(named)
    assert main(["serve", "pig", "--address", "127.0.0.1"]) == 2


@pytest.mark.slow
@needs_a_second_loopback
def test_the_command_prints_a_link_and_a_code_for_each_seat(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [
        sys.executable,
        "-P",
        "-m",
        "rulewright.workbench",
        "serve",
        "tic-tac-toe",
        "--port",
        str(port),
    ]
    with subprocess.Popen(
        [*command, "--share", "--address", "127.0.0.2"],
        stdout=subprocess.PIPE,
        encoding="utf-8",
        env=os.environ | {"XDG_DATA_HOME": str(tmp_path)},
    ) as server:
        try:
            printed = "".join(iter(lambda: (line := server.stdout.readline()) * ("is at" not in line), ""))
        finally:
            server.send_signal(signal.SIGTERM)
    found = re.findall(rf"^(\w+): (http://127.0.0.2:{port}/#\S+)\n([ ▄▀█\n]+)\n\n", printed, re.MULTILINE)
    assert [name for name, _, _ in found] == ["Crosses", "Noughts", "Spectators"]
    for _, link, drawing in found:
        rows = [[each in dark for each in line] for line in drawing.split("\n") for dark in ("▀█", "▄█")]
        expected = [[*map(bool, row)] for row in segno.make_qr(link, error="l").matrix_iter()]
        assert rows[: len(expected)] == expected
