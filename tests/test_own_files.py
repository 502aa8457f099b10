"""No command replaces a file of the user's, mistakes a folder for a shipped game, or hides a full disk."""

import errno
import io
import os
from pathlib import Path
from types import SimpleNamespace

import pytest

from rulewright.workbench import cli, terminal
from rulewright.workbench.playtest import session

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
    gathered = session.gathered

    def meanwhile(*arguments):
        Path("out.html").write_text(MINE, encoding="utf-8")
        return gathered(*arguments)

    monkeypatch.setattr(session, "gathered", meanwhile)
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

    monkeypatch.setattr(terminal, "os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    with open("notes.md", "wb") as file, monkeypatch.context() as patch:
        patch.setattr("sys.stdout", Failing())
        result = run("check", "pig")
    assert result == ((1, f"rulewright: {os.strerror(number)}\n") if is_told else (0, ""))
