"""Two games that use one save never erase each other's progress, and killed saves leave nothing for good."""

import io
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Barrier

import pytest
from saving import VOYAGE, answer, views

from rulewright.compiler import SaveError, load, resume, save
from rulewright.compiler.project import storage
from rulewright.compiler.saves import dumps
from rulewright.compiler.saves.files import SaveConflict, SaveFile
from rulewright.workbench import cli
from rulewright.workbench.web.live_rules import LiveRules
from rulewright.workbench.web.table import WebTable
from rulewright.workbench.web.visitor import HOST

GAME = load(VOYAGE)
DRAFT = f".{'0a' * 16}.writing"


def harbour(*labels):
    return answer(GAME.start(1, "Harbour"), *labels)


def saved(name):
    return views(resume(name).state)


@pytest.fixture(autouse=True)
def shared_save(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("f.json").write_text(dumps(harbour()), encoding="utf-8")


def play(*arguments, lines):
    """`lines` is read only as the table asks, so things can happen between two answers."""

    class Keyboard(io.StringIO):
        def readline(self):
            return next(typed, "")

    # An empty line takes the hand-over between seats.
    typed = (each for line in lines for each in ("\n", f"{line}\n"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "stdin", Keyboard())
        return cli.main(["play", *arguments])


@pytest.mark.parametrize(
    "last", [["Plan"], ["Plan", "undo", "Plan"], ["save", "Plan"], ["save f.json", "Plan"]]
)
def test_the_table_that_is_overtaken_goes_on_in_another_file(last, capsys):
    def slow_players():
        assert play("--resume", "f.json", lines=["Gamble", "2", "Bargain"]) == 0
        yield from last

    assert play("--resume", "f.json", lines=slow_players()) == 0
    assert saved("f.json") == views(harbour("Gamble", "2", "Bargain"))
    assert saved("f-2.json") == views(harbour("Plan"))
    said = capsys.readouterr().out
    assert "Another table has used f.json" in said
    assert "--resume f-2.json" in said


def test_a_table_that_only_looks_leaves_the_other_alone():
    def slow_players():
        yield "Gamble"
        assert play("--resume", "f.json", lines=["look"]) == 0
        yield "2"

    assert play("--resume", "f.json", lines=slow_players()) == 0
    assert saved("f.json") == views(harbour("Gamble", "2"))
    assert not os.path.exists("f-2.json")


def test_the_browser_table_is_overtaken_by_the_terminal():
    table = WebTable(LiveRules(str(VOYAGE), []), Path("f.json"))
    table.resume("f.json", [""] * harbour().players, migrate=False)
    assert play("--resume", "f.json", lines=["Gamble"]) == 0
    table.playing.reveal()
    table.choose(HOST, [option.label for option in table.playing.state.decision.options].index("Plan"))
    assert (saved("f.json"), saved("f-2.json")) == (views(harbour("Gamble")), views(harbour("Plan")))
    table.next_turn()
    assert "f-2.json" in table.notice


def test_a_game_played_on_from_a_backup_is_not_replaced_as_a_backup():
    assert play("--resume", "f.json", lines=["Plan"]) == 0
    assert play("--resume", "f.json.bak", lines=["Gamble", "2"]) == 0
    assert play("--resume", "f.json", lines=["Bargain"]) == 0
    assert saved("f.json.bak") == views(harbour("Gamble", "2"))
    assert saved("f-2.json") == views(harbour("Plan", "Bargain"))


def test_a_new_game_spares_a_backup_that_has_lost_its_save(capsys):
    os.rename("f.json", "f.json.bak")
    assert play("pig", "--save", "f.json", lines=["Roll", "Roll"]) == 1
    assert "f.json.bak already exists" in capsys.readouterr().err
    assert saved("f.json.bak") == views(harbour())


@pytest.mark.parametrize("game", [None, GAME], ids=["own rules", "given rules"])
def test_in_python_the_overtaken_state_is_refused(game):
    one, other = resume("f.json", game).state, resume("f.json", game).state
    save(answer(one, "Gamble"), "f.json")
    with pytest.raises(SaveError, match="Another game has saved in this file"):
        save(answer(other, "Plan"), Path("f.json").resolve())
    save(other, "g.json")
    save(answer(one, "2"), "f.json")
    assert (saved("f.json"), saved("g.json")) == (views(harbour("Gamble", "2")), views(harbour("Plan")))


def test_in_python_a_started_game_notices_a_table():
    save(state := harbour("Plan"), "g.json")
    assert play("--resume", "g.json", lines=["Gamble"]) == 0
    with pytest.raises(SaveError, match="left as it is"):
        save(answer(state, "Bargain"), "g.json")
    assert saved("g.json") == views(harbour("Plan", "Gamble"))


def test_a_program_may_go_back_to_a_copy_or_save_another_game():
    state = resume("f.json").state
    earlier = state.copy()
    others = [GAME.start(seed, "Harbour") for seed in (2, 3, 2)]
    for each in (answer(state, "Plan"), earlier, *others, state):
        save(each, "f.json")
        assert saved("f.json") == views(each)


@pytest.mark.skipif(os.name == "nt", reason="Windows can't lock a folder.")
def test_of_games_that_save_at_the_same_moment_only_one_gets_the_file():
    texts = [dumps(harbour(label)).encode() for label in ("Plan", "Gamble", "Bargain", "Pray")]
    together = Barrier(len(texts))

    def gets_it(text):
        (file := SaveFile(Path("f.json"))).read()
        together.wait()
        try:
            file.write(text)
        except SaveConflict:
            return False
        return True

    with ThreadPoolExecutor(len(texts)) as pool:
        winners = [text for text, won in zip(texts, pool.map(gets_it, texts), strict=True) if won]
    assert winners == [Path("f.json").read_bytes()]


@pytest.mark.skipif(os.name == "nt", reason="Windows can't lock a folder.")
def test_drafts_of_killed_saves_go_and_a_users_files_stay():
    drafts = {
        DRAFT: "{",
        ".other.json.k3_x9q0a.writing": dumps(harbour())[:999],
        ".f.json.abcd1234.writing": "",
    }
    own = {".novel.chapter1.writing": "It was dark.", "essay.writing": "", ".writing": ""}
    for name, text in (drafts | own).items():
        Path(name).write_text(text, encoding="utf-8", newline="\n")
    assert play("--resume", "f.json", lines=[]) == 0
    assert set(os.listdir()) == {"f.json", *own}


def test_without_a_lock_only_an_old_draft_goes(monkeypatch):
    monkeypatch.setattr(storage, "_locked", lambda folder: False)
    Path(DRAFT).touch()
    save(harbour("Plan"), "g.json")
    assert os.path.exists(DRAFT)
    os.utime(DRAFT, (0, 0))
    save(harbour("Gamble"), "g.json")
    assert not os.path.exists(DRAFT)
