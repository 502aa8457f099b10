"""`rulewright fmt` on files as people save them."""

import json
import os

import pytest

from rulewright.workbench import cli

UNTIDY = 'card  "Épée" :\n\tcost:1 # “à deux”\n'
TIDY = 'card "Épée":\n    cost: 1  # “à deux”\n'


def fmt(*arguments):
    return cli.main(["fmt", *map(str, arguments)])


@pytest.fixture
def file(tmp_path):
    (tmp_path / "a.rules").write_bytes(UNTIDY.encode())
    return tmp_path / "a.rules"


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "mark, encoding",
    [("", "utf-8"), ("\ufeff", "utf-8"), ("\ufeff", "utf-16-le"), ("\ufeff", "utf-16-be"), ("", "cp1252")],
)
def test_a_file_keeps_its_encoding_and_line_ends(file, mark, encoding, end):
    file.write_bytes((mark + UNTIDY.replace("\n", end)).encode(encoding))
    assert fmt(file) == 0
    assert file.read_bytes() == (mark + TIDY.replace("\n", end)).encode(encoding)
    assert fmt(file, "--check") == 0


def test_check_writes_nothing(file, capsys):
    assert fmt(file.parent, "--check", "--json") == 1
    files = [{"path": str(file), "status": "untidy"}]
    assert json.loads(capsys.readouterr().out) == {"ok": False, "diagnostics": [], "files": files}
    assert file.read_bytes() == UNTIDY.encode()


@pytest.mark.parametrize(
    "data, said",
    [
        (b'a  b\nsay "open\n', "0.rules:2:5: error: This quotation is never closed"),
        (b"a  b\n# \x81\n", "0.rules:1:1: error: I can't read this file's letters"),
        (b"PK\x03\x04  ", "0.rules:1:1: error: This is a word processor's"),
    ],
)
def test_a_faulty_file_is_left_alone_and_the_others_are_tidied(file, capsys, data, said):
    faulty = file.with_name("0.rules")
    faulty.write_bytes(data)
    assert fmt(file.parent) == 1
    assert said in capsys.readouterr().err
    assert (faulty.read_bytes(), file.read_bytes()) == (data, TIDY.encode())


def test_a_failed_write_loses_nothing(file, monkeypatch, capsys):
    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    assert fmt(file) == 1
    assert "No space left" in capsys.readouterr().err
    assert [each.read_bytes() for each in file.parent.iterdir()] == [UNTIDY.encode()]


@pytest.mark.skipif(os.name == "nt", reason="Links and modes are POSIX's.")
def test_a_link_stays_a_link_and_the_mode_is_kept(file):
    link = file.with_name("link.rules")
    link.symlink_to(file)
    file.chmod(0o640)
    assert fmt(link) == 0
    assert link.is_symlink() and file.read_bytes() == TIDY.encode() and file.stat().st_mode & 0o777 == 0o640


def test_only_rules_files_are_taken(file):
    other = file.with_name("notes.txt")
    other.write_bytes(b"a  b")
    assert (fmt(other), fmt(file.with_name("missing.rules")), fmt(file.parent)) == (2, 2, 0)
    assert other.read_bytes() == b"a  b"
