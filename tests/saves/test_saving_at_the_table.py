"""`play --save`, `--resume` and `--current-rules`, and the table's `save`."""

import errno
import io
import os
import sys
from pathlib import Path

import platformdirs
import pytest
from saving import TO_THE_STRAIT, VOYAGE, VOYAGE_RULES, answer, edited, views

from rulewright.compiler import load, resume
from rulewright.workbench import cli

NEW_GAME = (str(VOYAGE), "--scenario", "Harbour", "--seed", "1")


@pytest.fixture
def play(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(platformdirs, "user_data_path", lambda *_, **__: tmp_path / "data")

    def run(*arguments, answers=(), code=0):
        # An empty line takes the hand-over between seats, and elsewhere only brings a reminder.
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"\n{line}\n" for line in answers)))
        exited = cli.main(["play", *arguments])
        out, err = capsys.readouterr()
        assert exited == code, out + err
        return " ".join((out + err).split())

    return run


def after(*labels):
    return views(answer(load(VOYAGE).start(1, "Harbour"), *labels))


def saved(name="f.json"):
    return views(resume(name).state)


def test_the_command_to_go_on_keeps_the_bots_in_their_seats(play):
    said = play("tic-tac-toe", "--seat", "2=greedy", "--save", "f.json", answers=["b2"])
    assert "To go on: rulewright play --resume f.json --seat 2=greedy" in said


def test_each_answer_is_saved_and_a_resumed_game_goes_on_in_its_file(play):
    said = play(*NEW_GAME, "--save", "f.json", answers=["Gamble"])
    assert "To go on: rulewright play --resume f.json" in said
    assert saved() == after("Gamble")
    assert "goes on where it was saved" in play("--resume", "f.json", answers=["2", "Plan"])
    assert saved() == after("Gamble", "2", "Plan")
    said = play(str(VOYAGE), "--resume", "f.json", answers=["undo"] * 4 + ["Bargain"])
    assert "nothing to undo" in said
    assert "have changed" not in said
    assert saved() == after("Bargain")


def test_the_save_command_starts_saving(play):
    Path("notes.txt").write_text("Mine", encoding="utf-8")
    said = play(*NEW_GAME, answers=["save notes.txt", 'save "My Game.json"', "Plan"])
    assert "notes.txt already exists" in said
    assert '--resume "My Game.json"' in said
    assert Path("notes.txt").read_text(encoding="utf-8") == "Mine"
    assert saved("My Game.json") == after("Plan")


def test_a_campaign_saves_itself_from_its_second_scenario(play):
    campaign = (str(VOYAGE), "--seed", "1")
    play(*campaign, answers=TO_THE_STRAIT[:-1])
    assert not os.path.exists("data")
    for name in ("seafarers-1.json", "seafarers-1-2.json"):
        assert name in play(*campaign, answers=TO_THE_STRAIT)
        assert saved(f"data/saves/{name}")[0]["scenario"] == "Strait"


def test_another_game_never_replaces_a_save(play):
    play(*NEW_GAME, "--save", "f.json", answers=["Plan"])
    assert "already exists" in play(*NEW_GAME, "--save", "f.json", code=1)
    assert "Game over" in play("--resume", "f.json", "--bot", "random")
    play("--resume", "f.json", "--bot", "random", "--save", "g.json")
    assert saved() == after("Plan")
    assert resume("g.json").state.outcome is not None


def test_changed_rules_are_used_only_on_request_and_the_old_save_is_kept(play):
    play(*NEW_GAME, "--save", "f.json", answers=["Plan"])
    Path("errata.rules").write_text("game Broken", encoding="utf-8")
    assert "keeps its own" in play("errata.rules", "--resume", "f.json")
    Path("errata.rules").write_text(edited(VOYAGE_RULES, "number: 1", "number: 2"), encoding="utf-8")
    assert "keeps its own; --current-rules would move it" in play("errata.rules", "--resume", "f.json")
    said = play("errata.rules", "--resume", "f.json", "--current-rules", answers=["Plan", "Plan"])
    assert 'the gold would be different after answer 1. So "Harbour" starts again' in said
    assert "kept in f-old-rules.json" in said
    assert saved("f-old-rules.json") == after("Plan")
    assert saved()[0]["fields"]["gold"] == 5 - 2 - 2


def test_a_full_disk_is_told_once_and_play_goes_on(play, monkeypatch):
    play(*NEW_GAME, "--save", "f.json")

    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    said = play("--resume", "f.json", answers=["Plan", "Plan", "look"], code=1)
    assert said.count("No space left on device") == 1
    assert "How does it end?" in said
    assert "The last answers could not be saved" in said
    assert saved() == after()


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        ((), 2, "Name the GAME"),
        (("--resume", "f.json", "--current-rules"), 2, "Name the GAME"),
        (("pig", "--current-rules"), 2, "--resume"),
        (("--resume", "f.json", "--seed", "0"), 2, "its own scenario"),
        (("pig", "--resume", "f.json"), 2, "a save of Seafarers"),
        (("--resume", "g.json"), 1, "g.json: There is no such file"),
        (("pig", "--save", "nowhere/g.json"), 1, "could not be saved"),
    ],
)
def test_wrong_use_is_explained(play, arguments, code, message):
    play(*NEW_GAME, "--save", "f.json")
    assert message in play(*arguments, code=code)
