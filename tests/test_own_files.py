"""No command replaces a file of the user's, mistakes a folder for a shipped game, or hides a full disk."""

import errno
import io
import os
import re
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from rulewright.compiler import load
from rulewright.compiler.project.sources import GAMES, pack_folder
from rulewright.runtime import UsageError
from rulewright.workbench import cli
from rulewright.workbench.text import console
from rulewright.workbench.tools.playtest import runner

MINE = '"""My own program."""\n'
PLAYTEST = ("playtest", "pig", "--games", "2", "--jobs", "1", "--bot", "random", "--report", "out.html")
OUTPUTS = [
    ("pig.py", ("build", "pig", "--out", ".")),
    ("pig.map.json", ("build", "pig", "--out", ".")),
    ("pig.html", ("print", "pig")),
    ("out.html", PLAYTEST),
    ("found.rules", ("verify", "pig", "--decisions", "0", "--out", "found.rules")),
]


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: (cli.main(arguments), "".join(capsys.readouterr()))


@pytest.mark.parametrize(("name", "command"), OUTPUTS)
def test_a_file_of_the_users_is_not_replaced(run, name, command):
    Path(name).write_text(MINE, encoding="utf-8")
    code, said = run(*command)
    assert (code, os.listdir(), Path(name).read_text(encoding="utf-8")) == (2, [name], MINE)
    assert f"`{name}`" in said


@pytest.mark.skipif(os.name == "nt", reason="Making a link needs special rights.")
@pytest.mark.parametrize(("name", "command"), OUTPUTS)
def test_nor_is_a_link_to_a_disk_that_is_unplugged(run, name, command):
    os.symlink("unplugged/file", name)
    assert (run(*command)[0], os.readlink(name)) == (2, "unplugged/file")


def test_nor_is_a_file_that_appears_while_the_command_works(run, monkeypatch):
    findings_of = runner.findings_of

    def meanwhile(*arguments):
        Path("out.html").write_text(MINE, encoding="utf-8")
        return findings_of(*arguments)

    monkeypatch.setattr(runner, "findings_of", meanwhile)
    assert (run(*PLAYTEST)[0], Path("out.html").read_text(encoding="utf-8")) == (2, MINE)


@pytest.mark.parametrize(("name", "command"), OUTPUTS[:4])
def test_a_command_replaces_what_it_wrote_before(run, name, command):
    assert run(*command)[0] == 0
    Path(name).write_bytes(Path(name).read_bytes().replace(b"\n", b"\r\n") + b"stale")
    assert run(*command)[0] == 0
    assert not Path(name).read_bytes().endswith(b"stale")


@pytest.mark.parametrize(
    ("number", "is_told"), [(errno.ENOSPC, True), (errno.EIO, True), (errno.EINVAL, False)]
)
def test_on_windows_a_full_disk_is_told_but_a_closed_pipe_is_not(run, monkeypatch, number, is_told):
    class Failing(io.StringIO):
        def write(self, text):
            raise OSError(number, os.strerror(number))

        def fileno(self):
            return file.fileno()

    monkeypatch.setattr(console, "os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    with open("notes.md", "wb") as file, monkeypatch.context() as patch:
        patch.setattr("sys.stdout", Failing())
        result = run("check", "pig")
    assert result == ((1, f"rulewright: {os.strerror(number)}\n") if is_told else (0, ""))


def my_pig():
    rules = shutil.copytree(GAMES / "pig", Path("pig")) / "game.rules"
    rules.write_text(rules.read_text("utf-8").replace('game "Pig"', 'game "My Pig"'), encoding="utf-8")


@pytest.mark.parametrize(
    "command", ["check", "test", "play", "print", "build", "verify", "words", "playtest"]
)
def test_a_name_that_is_shipped_and_a_folder_here_is_refused(run, command):
    my_pig()
    code, said = run(command, "pig")
    assert code == 2 and "`./pig`" in said


def test_each_wording_that_the_refusal_offers_gives_its_game(run):
    my_pig()
    with pytest.raises(UsageError) as refusal:
        load("pig")
    offered = re.findall("write `(.*?)`", str(refusal.value))
    assert [load(each).title for each in (*offered, Path("pig"), "pig/")] == [
        "My Pig",
        "Pig",
        "My Pig",
        "My Pig",
    ]
    code, said = run("diff", "pig", "./pig", "--markdown")
    assert code == 0 and "My Pig" in said


@pytest.mark.parametrize("inside", ["notes.txt", "pack.rules", "my-pack/pack.rules"])
def test_a_folder_that_holds_no_game_leaves_the_name_alone(run, inside):
    Path("pig", inside).parent.mkdir(parents=True)
    Path("pig", inside).write_text('pack "Mine" for pig, language 1\n', encoding="utf-8")
    assert load("pig").title == "Pig"


def test_beside_the_shipped_folder_itself_the_name_has_one_meaning(monkeypatch):
    monkeypatch.chdir(GAMES)
    assert load("pig").title == "Pig"


def test_the_same_goes_for_a_pack_that_comes_with_the_game(run):
    shutil.copytree(GAMES / "pig", "dice")
    assert run("new", "dice", "dice/packs/loaded", "--kind", "errata")[0] == 0
    Path("loaded").mkdir()
    assert pack_folder("dice", "loaded") == Path("dice/packs/loaded")
    code, said = run("new", "dice", "loaded")
    assert code == 0 and "check dice --pack ./loaded" in said
    code, said = run("check", "dice", "--pack", "loaded")
    assert code == 2
    offered = re.findall("write `(.*?)`", said)
    assert ["My Scenario" in load("dice", [each]).scenarios for each in offered] == [True, False]
