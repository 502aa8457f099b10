"""The team's choices go to a person, at both tables, whichever seat the rules name."""

import io
import sys
from pathlib import Path

import pytest

from rulewright.compiler import load, resume, save
from rulewright.compiler.loading import load_sources
from rulewright.compiler.project.sources import read_sources
from rulewright.workbench import cli
from rulewright.workbench.session.session import Session
from rulewright.workbench.web.decision_json import question

TREK = """\
game "Trek", language 1:
    players: 2
    play:
        put Amulet and Curse in (player 1).hand
        shuffle (player 1).hand
        choose road from [Coast, Hills], asking "Which road?"
        set way to road
        as player 1:
            choose pace from [1, 2], asking "How fast?"
            add pace to miles
        choose gift from (player 1).hand, asking "Give up which card?"
        choose camp from [10, 20], asking "Camp where?"
        add camp to miles
        if way is Hills: win
        lose

kind Road is one of Coast, Hills
kind Card
card Amulet
card Curse

kind Player:
    hand: pile of Card, secret

state:
    way: Road or nothing
    miles: number
"""


@pytest.fixture
def play(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("trek.rules").write_text(TREK, encoding="utf-8")

    def run(*arguments, lines):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        assert cli.main(["play", *arguments, "--seat", "1=random"]) == 0
        return capsys.readouterr().out

    return run


def test_the_person_makes_the_teams_choices_but_not_the_bots_own(play):
    said = play("trek.rules", "--save", "f.json", lines=["Hills", "20"])
    assert "Which road?  (Player 2)" in said and "Camp where?  (Player 2)" in said
    assert [word for word in ("How fast", "Give up", "Amulet", "Curse") if word in said] == []
    state = resume("f.json").state
    assert (state.outcome.result, state.view(0)["fields"]["miles"] // 10) == ("won", 2)


def test_the_save_is_that_of_a_game_in_which_the_first_seat_answered(play):
    play("trek.rules", "--seed", "1", "--save", "f.json", lines=[])
    save(load("trek.rules").start(1), "g.json")
    assert Path("f.json").read_bytes() == Path("g.json").read_bytes()


def test_undo_in_a_resumed_game_goes_back_to_the_teams_choice(play):
    play("trek.rules", "--save", "f.json", lines=["Coast"])
    assert "you won" in play("--resume", "f.json", lines=["undo", "Hills", "10"])


def test_between_rivals_the_choice_stays_with_the_player_whom_the_rules_name(play):
    Path("race.rules").write_text(TREK.replace("Hills: win", "Hills: player 1 wins"), encoding="utf-8")
    said = play("race.rules", lines=[])
    assert "Game over" in said and "Which road?" not in said


def test_the_browser_asks_the_person_too(play):
    game = load_sources(read_sources("trek.rules"), traced=True)
    session = Session(game, game.start(1, narrate=True), ["random", ""])
    asked = []
    while session.asked is not None:
        if session.bot_move():
            session.choose_for_bot(0)
        else:
            asked.append(question(session.state, session.state.decision)["prompt"])
            assert session.state.view(1)["decision"]["prompt"] == asked[-1]
            session.choose(1)
    assert (asked, session.state.outcome.result) == (["Which road?", "Camp where?"], "won")
    session.undo()
    assert (session.asked, session.state.decision.prompt) == (1, "Camp where?")


def test_the_person_picks_the_way_on_the_journey():
    game = load("crossroads")
    state = game.start(1, "Journey", narrate=True)
    while state.decision.prompt != "Where next?":
        state.choose(len(state.decision.options) - 1)
    assert Session(game, state, ["random", ""]).asked == 1
    assert Session(game, state, ["", "random"]).asked == 0
