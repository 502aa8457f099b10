"""What the server tells, and what it refuses."""

import json
import re
import signal
import socket
import subprocess
import sys
import threading
import urllib.request

import pytest

from rulewright.compiler import load, resume
from rulewright.workbench import bots
from rulewright.workbench.cli import main

PNG = b"\x89PNG\r\n\x1a\n" + b"\0" * 16
RANKS = {"Jack", "Queen", "King"}


def figure(page, thing, name):
    found = next(each for each in page["table"]["things"] if each["key"] == thing)
    return next(each["value"] for each in found["figures"] if each["name"] == name)


def ranks_in(*replies):
    return {rank for rank in RANKS if rank in json.dumps(replies)}


@pytest.mark.parametrize(
    ("headers", "body", "status"),
    [
        ({"Host": "rules.example"}, None, 403),
        ({"Origin": "http://rules.example"}, None, 403),
        ({"Origin": "null"}, None, 403),
        ({"Content-Type": "text/plain"}, None, 415),
        ({}, json.dumps({"padding": "x" * 20_000}), 413),
        ({}, "{", 400),
        ({}, "[" * 5_000, 400),
        ({}, "[]", 400),
    ],
    ids=["host", "origin", "no origin", "a form", "oversized", "broken", "deep", "a list"],
)
def test_a_bad_request_leaves_the_game_alone(serve, headers, body, status):
    table = serve("tic-tac-toe")
    before = table.start("", "")
    body = body or json.dumps({"turn": before["turn"], "option": 0})
    assert table.request("POST", "/api/choose", body, headers)[0] == status
    assert table.page() == before


def test_a_foreign_host_reads_nothing(serve):
    table = serve("tic-tac-toe")
    for path in ("/", "/api/events", "/static/table.js"):
        assert table.request("GET", path, headers={"Host": "rules.example"})[0] == 403
        assert table.request("GET", path, headers={"Host": f"localhost:{table.server.port}"})[0] == 200


def test_a_second_click_and_an_old_tab_are_refused(serve):
    table = serve("tic-tac-toe")
    turn = table.start("", "")["turn"]
    after = table.do("choose", turn=turn, option=4)
    assert table.post("choose", turn=turn, option=4)[0] == table.post("undo", turn=turn)[0] == 409
    assert [line["text"] for line in table.page()["story"]] == ["Crosses marked b2"]
    # The same position again is still another turn.
    assert table.do("undo")["turn"] not in (turn, after["turn"])


def test_nonsense_gets_a_message(serve):
    table = serve("tic-tac-toe")
    assert table.post("choose", option=0) == (400, {"message": "No game is being played.", "problems": []})
    before = table.start("", "")
    start = {"scenario": "Tic-tac-toe", "seating": ["", ""], "variants": [], "seed": ""}
    refused = [
        *(table.post("choose", option=option) for option in (-1, 9, "0", True, None)),
        *(table.post("start", **start | wrong) for wrong in ({"seed": "²"}, {"scenario": "\ud800"})),
        *(
            table.post("start", **start | {"seating": wrong})
            for wrong in ([""], ["", "oracle"], [1, 2], "ab", {})
        ),
        table.post("resume", file=__file__, seating=["", ""], migrate=False),
        table.post("why-line", line=7),
        table.post("put", thing="Crosses", place="a1"),
        table.post("shuffle"),
    ]
    assert {status for status, _ in refused} == {400}
    assert table.page() == before


def test_a_seat_is_sent_only_its_own_card(serve):
    table = serve("kuhn-poker")
    state = load("kuhn-poker").start(1)
    own = [ranks_in(state.view(seat)["things"]) for seat in (0, 1)]
    assert [len(each) for each in own] == [1, 1] and own[0] != own[1]

    def everything_on_offer():
        page = table.page()
        lines = [line["number"] for line in page.get("story", ())]
        replies = [table.post(name, line=line) for name in ("snapshot", "why-line") for line in lines]
        replies += [table.post("why-value", thing=rank, name="rank") for rank in RANKS]
        replies += [table.post("look", thing=thing) for thing in (*RANKS, "Player 1", "Player 2")]
        return ranks_in(page, table.do("lobby"), [reply for status, reply in replies if status == 200])

    assert table.start("", "")["mode"] == "curtain" and everything_on_offer() == set()
    table.do("look-now")
    assert table.choose("Bet")["waiting"] == {"for": "Player 2", "why": "person"}
    assert everything_on_offer() == own[0]
    assert table.post("choose", option=0)[0] == table.post("hint")[0] == 400
    assert table.do("hand-over")["viewer"] == "Player 2" and everything_on_offer() == set()
    table.do("look-now")
    assert everything_on_offer() == own[1]


def test_the_seed_is_kept_back_until_the_end(serve):
    table, seed = serve("kuhn-poker"), "918273645"
    table.start("", "", seed=seed)
    table.do("look-now")
    assert seed not in json.dumps([table.choose("Bet"), table.do("lobby")])
    table.do("hand-over")
    table.do("look-now")
    assert table.choose("Pass")["seed"] == seed


def test_the_table_answers_while_a_bot_thinks(serve, monkeypatch):
    thinking, may_answer = threading.Event(), threading.Event()

    def slow_bot(state):
        thinking.set()
        assert may_answer.wait(60)
        return 0

    monkeypatch.setitem(bots.BOTS, "search", lambda seed: slow_bot)
    table = serve("tic-tac-toe")
    table.start("", "search")
    table.choose("b2")
    assert thinking.wait(60)
    assert table.page()["waiting"] == {"for": "Noughts", "why": "bot"}
    assert table.post("choose", option=0)[0] == 400
    table.do("undo")
    table.choose("c3")
    may_answer.set()
    story = table.page(lambda page: page["decision"])["story"]
    assert [line["text"] for line in story] == ["Crosses marked c3", "Noughts marked a1"]


def test_a_hint_takes_the_win(serve):
    table = serve("tic-tac-toe")
    table.start("", "")
    page = table.choose("a3", "a1", "b3", "b1")
    assert page["decision"]["options"][table.do("hint")["option"]]["label"] == "c3"


def test_each_line_has_the_table_as_it_then_stood(serve, duel):
    table = serve(duel)
    table.start("", "")
    story = table.choose("Use Jab")["story"]
    snapshots = [table.do("snapshot", line=line["number"]) for line in story]
    places = [
        next(each["place"] for each in snapshot["things"] if each["key"] == "Ogre") for snapshot in snapshots
    ]
    assert places == ["d3", "d3", "d2", "d1", "d3"]
    assert [line["dice"] for line in story] == [None, [story[1]["text"][-1]], None, None, None]


def test_a_fault_shows_its_line_and_costs_nothing(serve, duel):
    table = serve(duel)
    before = table.start("", "")
    labels = [option["label"] for option in before["decision"]["options"]]
    status, reply = table.post("choose", option=labels.index("Fumble"))
    assert status == 400 and "lowest of" in "".join(reply["problems"][0]["place"]["parts"])
    assert table.page() == before
    assert figure(table.choose("Use Jab"), "Ogre", "health") == 9 - 3


def test_only_safe_pictures_from_inside_the_folder_are_served(serve, duel, tmp_path):
    for path in (duel / "knight.png", tmp_path / "outside.png"):
        path.write_bytes(PNG)
    for name in ("drawing.svg", "disguised.png"):
        (duel / name).write_text('<svg xmlns="http://www.w3.org/2000/svg"/>', encoding="utf-8")
    table = serve(duel)
    status, body, headers = table.request("GET", "/picture?name=knight.png")
    assert (status, body, headers["Content-Type"]) == (200, PNG, "image/png")
    for name in ("drawing.svg", "disguised.png", "game.rules", "../outside.png", ""):
        assert table.request("GET", f"/picture?name={name}")[0] == 404


def test_an_edit_that_changes_the_past_plays_the_answers_again_and_keeps_the_old_save(serve, duel, edit):
    table = serve(duel)
    table.start("", "")
    old_save = table.choose("Use Jab", "Use Jab")["saveFile"]
    edit("wound Ogre by 2", "wound Ogre by 3")
    page = table.page(lambda page: page["notice"])
    assert "2 of your 2 choices" in page["notice"] and figure(page, "Ogre", "health") == 9 - 4 - 3
    assert figure(table.do("undo"), "Ogre", "health") == 9 - 4
    assert resume(old_save).state.view(0)["things"]["Ogre"]["fields"]["health"] == 9 - 3 - 2

    kept = table.do("resume", file=old_save, seating=["", ""], migrate=False)
    assert figure(kept, "Ogre", "health") == 9 - 3 - 2
    assert table.do("why-line", line=0)["text"]
    moved = table.do("resume", file=old_save, seating=["", ""], migrate=True)
    assert figure(moved, "Ogre", "health") == 9 - 4 - 3


def test_a_single_file_that_is_replaced_is_reloaded(serve, duel):
    file, draft = duel / "game.rules", duel / "draft"
    table = serve(file)
    for title in ("Feud", "Brawl"):
        draft.write_text(re.sub(r'game "\w+"', f'game "{title}"', file.read_text("utf-8")), encoding="utf-8")
        draft.replace(file)
        assert table.page(lambda page, title=title: page["title"] == title)["mistakes"] == []


def test_only_the_pages_own_files_are_served(serve):
    table = serve("tic-tac-toe")
    status, _, headers = table.request("GET", "/static/table.js")
    assert (status, headers.get_content_type()) == (200, "text/javascript")
    assert table.request("GET", "/static/../server.py")[0] == table.request("GET", "/static/")[0] == 404


def test_broken_rules_open_once_they_are_mended(serve, duel, edit):
    edit("add 1 to rage", "add 1 to rgae")
    table = serve(duel)
    assert table.page()["mistakes"][0]["place"]["parts"][1] == "rgae"
    assert table.post("lobby")[0] == 400
    edit("rgae", "rage")
    assert table.page(lambda page: page["title"])["mistakes"] == []
    assert table.start("", "")["mode"] == "playing"


def test_a_failed_save_is_told_and_play_goes_on(serve, tmp_path):
    (tmp_path / "data").write_text("not a folder", encoding="utf-8")
    table = serve("tic-tac-toe")
    table.start("", "")
    assert table.choose("a1")["saveTrouble"]
    (tmp_path / "data").unlink()
    page = table.choose("b2")
    assert not page["saveTrouble"] and len(resume(page["saveFile"]).state.decision.options) == 7


@pytest.mark.slow
def test_the_sandbox_writes_an_example_that_notices_a_change(serve, duel, edit, capsys):
    table = serve(duel)
    table.start("", "")
    game = table.choose("Use Jab")
    table.do("arrange")
    table.do("put", thing="Knight", place="c1")
    table.do("put", thing="Shield", place="")
    table.do("set", thing="Ogre", name="health", value=20)
    assert table.post("put", thing="Ogre", place="Knight's hand")[0] == 400
    table.do("rehearse")
    table.choose("Use Jab", "Walk", "b2")
    kept = table.do("example", name='A "jab" and a step')
    for line in (
        'given put "Knight" on c1',
        'pick "Use Jab"',
        'then "Ogre".health is 18',
        '"Knight".space is b2',
    ):
        assert line in kept["text"]
    assert table.post("example", name='A "jab" and a step')[0] == 400
    assert table.do("close-sandbox")["table"] == game["table"]
    assert main(["test", str(duel)]) == 0

    table.do("arrange")
    table.do("rehearse")
    table.choose("Use Jab")
    edit("wound Ogre by 2", "wound Ogre by 1")
    assert figure(table.page(lambda page: page["notice"]), "Ogre", "health") == 6 - 1
    assert main(["test", str(duel)]) == 1
    assert "is 19" in capsys.readouterr().out


def test_an_example_for_a_shipped_game_is_only_shown(serve):
    table = serve("connect-four")
    table.start("", "")
    table.do("arrange")
    for square in ("a6", "b6", "c6"):
        table.do("put", thing="Red", place=square)
    table.do("rehearse")
    assert table.choose("4")["ending"] == "Game over: Red won. Scores are Red: 1, Yellow: -1."
    kept = table.do("example", name="Four in a row")
    assert kept["file"] is None and "then verdict is Won" in kept["text"]


def test_the_command_explains_wrong_use(capsys, tmp_path):
    assert main(["serve", "chess"]) == 2
    assert main(["serve", "pig", "--resume", str(tmp_path / "none.json")]) == 1
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main(["serve", "pig", "--port", str(taken.getsockname()[1])]) == 2
    assert "Try another --port" in capsys.readouterr().err


@pytest.mark.skipif(sys.platform == "win32", reason="Sends Ctrl-C as a signal.")
def test_the_command_prints_its_address_and_stops_at_ctrl_c():
    command = [sys.executable, "-P", "-m", "rulewright.workbench", "serve", "tic-tac-toe", "--port", "0"]

    def heed_ctrl_c():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen(
        command, stdout=subprocess.PIPE, encoding="utf-8", preexec_fn=heed_ctrl_c
    ) as server:
        try:
            address = server.stdout.readline().split()[-1]
            assert address.startswith("http://127.0.0.1:")
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(address) as reply:
                assert "default-src 'self'" in reply.headers["Content-Security-Policy"]
        finally:
            server.send_signal(signal.SIGINT)
        assert server.wait(60) == 0
