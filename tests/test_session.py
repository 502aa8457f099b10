"""A session, and the browser table's logic, with no disk, server or thread."""

import threading
from itertools import permutations
from pathlib import Path

import platformdirs
import pytest

from rulewright.compiler import load
from rulewright.compiler.project.storage import MemoryStorage
from rulewright.compiler.saves import loads, resume_from
from rulewright.compiler.saves.files import SaveFile
from rulewright.runtime import RuleFault
from rulewright.workbench.session import session as session_module
from rulewright.workbench.session.autosave import Autosave
from rulewright.workbench.session.errors import Refused
from rulewright.workbench.session.session import Session
from rulewright.workbench.web.api import handle
from rulewright.workbench.web.live_rules import LiveRules
from rulewright.workbench.web.table import WebTable

SAVE = Path("game.json")
LATE_DEAL = """
game "Late deal", language 1:
    players: 2
    play:
        player 1 may "Knock": say "Knock"
        put every Card in deck
        shuffle deck
        put the top of deck in (player 1).hand
        player 1 may "Nod": say "Nod"
kind Card is one of Dagger, Rope
kind Player:
    hand: pile of Card, secret
state:
    deck: pile of Card, hidden
"""
HOWLING = """
game "Howling", language 1:
    players: 3
    setup: set (a random [player 1, player 2]).wolf to yes
    play:
        repeat 2 times:
            for each seat in Player where it.wolf: seat may "Howl": say "A howl"
            player 3 may "Talk": say "Talk"
kind Player:
    wolf: yes/no, hidden
"""
BIDS = """
game "Bids", language 1:
    players: 3
    play:
        repeat 2 times:
            for each seat in Player, at once:
                seat chooses amount from numbers from 1 to seat.coins
                seat chooses tip from numbers from 0 to amount
                lower seat.coins by amount
                say "{seat} bids {amount} and tips {6 / (3 - tip)}"
kind Player:
    coins: number = 9, shown
"""


@pytest.fixture(autouse=True)
def no_disk_or_thread(tmp_path, monkeypatch):
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")
    monkeypatch.setattr(platformdirs, "user_data_path", lambda *_, **__: Path("data"))
    monkeypatch.setattr(threading.Thread, "start", lambda _: pytest.fail("A thread was started."))
    yield
    assert list((tmp_path / "here").iterdir()) == []


def choose(session, label):
    session.choose([option.label for option in session.state.decision.options].index(label))


def free_squares(storage, path):
    return len(loads(storage.read(Path(path)), load("tic-tac-toe")).state.decision.options)


def started(game, seating, autosave=None):
    return Session(game, game.start(1, narrate=True), seating, autosave)


def resumed(storage, seating):
    file = SaveFile(SAVE, storage)
    found = resume_from(file, load("tic-tac-toe"), narrate=True)
    return Session(found.game, found.state, seating, Autosave(file, storage))


def test_a_game_against_a_bot_is_saved_resumed_undone_and_finished():
    storage = MemoryStorage()
    session = started(load("tic-tac-toe"), ["", "search"], Autosave(SaveFile(SAVE, storage), storage))
    assert not session.step() and not session.can_undo
    choose(session, "a1")
    with pytest.raises(Refused, match="not your turn"):
        session.choose(0)
    assert session.step() and not session.step()
    # Against a corner, only the centre doesn't lose.
    assert session.answers == ["a1", "b2"]
    assert (free_squares(storage, SAVE), free_squares(storage, "game.json.bak")) == (7, 8)

    session = resumed(storage, ["", "search"])
    assert session.undo() == "a1" and free_squares(storage, SAVE) == 9 and not session.can_undo
    while session.state.decision:
        if not session.step():
            session.choose(0)
    assert loads(storage.read(SAVE)).state.outcome.winners == (1,)


def test_the_second_session_on_one_save_goes_on_beside_it():
    storage = MemoryStorage()
    started(load("tic-tac-toe"), ["", ""], Autosave(SaveFile(SAVE, storage), storage)).save()
    one, other = resumed(storage, ["", ""]), resumed(storage, ["", ""])
    choose(one, "a1")
    choose(one, "a2")
    choose(other, "c3")
    assert (free_squares(storage, SAVE), free_squares(storage, "game-2.json")) == (7, 8)
    assert "game-2.json" in other.autosave.take_news() and not one.autosave.take_news()


def test_undo_goes_on_past_the_answers_that_are_remembered(monkeypatch):
    monkeypatch.setattr(session_module, "_MOST_REMEMBERED", 2)
    session, squares = started(load("tic-tac-toe"), ["", ""]), ["a1", "a2", "a3", "b1"]
    for square in squares:
        choose(session, square)
    assert [session.undo() for _ in squares] == squares[::-1] and not session.can_undo


def test_the_first_secret_hides_the_table_even_from_the_person_who_has_it(compile_rules):
    session = started(compile_rules(LATE_DEAL), ["", ""])
    assert not session.is_hidden
    choose(session, "Knock")
    assert (session.is_hidden, session.viewer) == (True, 0)


def test_a_bot_makes_no_open_move_until_the_screen_has_gone_round(compile_rules):
    session, viewers = started(compile_rules(HOWLING), ["", "", "random"]), []
    while session.is_in_round:
        viewers.append(session.viewer)
        session.reveal()
        if session.is_viewers_choice:
            choose(session, "Howl")
        assert not session.step()
        session.hand_over()
    assert viewers == [0, 1] and session.step()


@pytest.fixture(scope="module")
def bids(compile_rules):
    return compile_rules(BIDS)


def bid(session, seat, *labels):
    session.turn_to(seat)
    session.reveal()
    for label in labels:
        session.choose([option.label for option in session.shown.decision.options].index(str(label)))


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_sealed_answers_may_come_in_any_order(bids, order):
    session = started(bids, [""] * 3)
    for done, seat in enumerate(order):
        assert session.waiting == sorted(order[done:]) and session.state.story(seat) == []
        bid(session, seat, seat + 2)
        assert len(session.shown.decision.options) == seat + 3 and session.viewer == seat
        assert session.shown.view(seat)["things"]["Player 1"]["fields"]["coins"] == 9
        bid(session, seat, seat)
    tips = ["Player 1 bids 2 and tips 2", "Player 2 bids 3 and tips 3", "Player 3 bids 4 and tips 6"]
    assert (session.state.story(0), session.waiting, session.early) == (tips, [0, 1, 2], [])


def test_an_answer_out_of_turn_is_hidden_saved_resumed_and_undone(bids):
    storage = MemoryStorage()
    session = started(bids, ["", "random", ""], Autosave(SaveFile(SAVE, storage), storage))
    session.reveal()
    session.turn_to(2)
    assert (session.is_hidden, session.viewer) == (True, 2)
    bid(session, 2, 5, 1)
    assert (session.next_viewer, session.is_viewers_choice) == (0, False)
    for seat in (1, 2):
        with pytest.raises(Refused, match="nothing to choose"):
            session.turn_to(seat)
    assert session.undo() == "1" and len(session.shown.decision.options) == 6
    bid(session, 2, 2)

    found = loads(storage.read(SAVE), bids, narrate=True)
    session = Session(bids, found.state, [""] * 3, early=found.early)
    assert session.waiting == [0, 1] and session.undo() == "2" and session.asked == 2
    bid(session, 2, 0)
    bid(session, 0, 1, 0)
    bid(session, 1, 1, 0)
    assert session.state.story(0)[-1] == "Player 3 bids 5 and tips 2"
    assert session.undo() == "0" and session.waiting == [1]


def test_a_fault_after_an_answer_out_of_turn_changes_nothing(bids):
    session = started(bids, [""] * 3)
    bid(session, 2, 3, 3)
    bid(session, 0, 1, 0)
    with pytest.raises(RuleFault):
        bid(session, 1, 1, 0)
    assert (session.asked, session.early) == (1, [(2, "3"), (2, "3")])


def test_the_browser_table_lets_a_later_seat_choose_first():
    table = WebTable(LiveRules("oshi-zumo", []), storage=MemoryStorage())

    def request(name, **fields):
        return handle(table, name, {"turn": table.turn, "storyId": table.story_id, **fields})

    request("start", scenario="Oshi-Zumo", seating=["", ""], variants=[], seed="1")
    assert request("look-now")["alsoWaiting"] == [{"seat": 1, "name": "Player 2"}]
    assert request("turn-to", seat=1)["mode"] == "curtain"
    request("look-now")
    assert request("hint")()["option"] in range(51)
    assert request("choose", option=7)["waiting"] == {"for": "Player 1", "why": "person"}
    (save,) = request("lobby")()["saves"]
    request("resume", file=save["file"], seating=["", ""], migrate=False)
    assert request("look-now")["alsoWaiting"] == []
    told = [line["text"] for line in request("choose", option=3)["story"]]
    assert told[-1] == "Player 2 pushed Rikishi West"


def test_the_browser_table_plays_saves_and_resumes():
    storage, rules = MemoryStorage(), LiveRules("tic-tac-toe", [])

    def request(table, name, **fields):
        return handle(table, name, {"turn": table.turn, "storyId": table.story_id, **fields})

    table = WebTable(rules, storage=storage)
    request(table, "start", scenario="Tic-tac-toe", seating=["", "search"], variants=[], seed="1")
    request(table, "choose", option=0)
    table.finish_bot_move(table.turn, table.bot_move())
    assert request(table, "hint")()["option"] in range(7)

    table = WebTable(rules, storage=storage)
    (save,) = request(table, "lobby")()["saves"]
    page = request(table, "resume", file=save["file"], seating=["", "search"], migrate=False)
    assert [line["text"] for line in page["story"]] == ["Crosses marked a1", "Noughts marked b2"]
