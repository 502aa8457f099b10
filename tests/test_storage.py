"""Both implementations of `Storage` keep the same contract."""

import io
import zipfile

import pytest

from rulewright.compiler.project.sources import read_sources
from rulewright.compiler.project.storage import DISK, MemoryStorage


@pytest.fixture(params=["disk", "memory"])
def storage(request):
    return DISK if request.param == "disk" else MemoryStorage()


def test_what_is_written_is_listed_and_read(storage, tmp_path):
    storage.make_folder(tmp_path / "b" / "c")
    storage.write(tmp_path / "a.txt", "old")
    storage.write(tmp_path / "a.txt", "é!")
    assert storage.entries(tmp_path) == [tmp_path / "a.txt", tmp_path / "b"]
    assert storage.read(tmp_path / "a.txt") == b"\xc3\xa9!"
    assert storage.read(tmp_path / "b" / ".." / "a.txt", 1) == b"\xc3"
    file, folder = storage.status(tmp_path / "a.txt"), storage.status(tmp_path / "b")
    assert (file.is_file, file.is_folder, file.size) == (True, False, 3)
    assert (folder.is_file, folder.is_folder) == (False, True)


def test_a_missing_path(storage, tmp_path):
    assert not storage.status(tmp_path / "none").exists
    assert storage.entries(tmp_path / "none") == []
    with pytest.raises(FileNotFoundError):
        storage.read(tmp_path / "none")


def test_memory_hides_the_files_beneath_and_leaves_them_alone(tmp_path):
    for name in "ab":
        (tmp_path / name).write_bytes(b"disk")
    storage = MemoryStorage({tmp_path / "a": b"memory"}, DISK)
    storage.write(tmp_path / "c", "new")
    assert [storage.read(path) for path in storage.entries(tmp_path)] == [b"memory", b"disk", b"new"]
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"disk", b"disk"]


def test_a_game_and_a_zipped_pack_are_read_from_memory(tmp_path):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("more/pack.rules", "p")
    files = {"g/game.rules": b"a\r\n", "g/in/b.csv": b"b", "g/.git/c.rules": b"", "g/p/pack.rules": b""}
    files["more.zip"] = packed.getvalue()
    storage = MemoryStorage({tmp_path / name: data for name, data in files.items()}, DISK)
    sources = read_sources(tmp_path / "g", [tmp_path / "more.zip"], storage)
    own = {file.name: file.text for file in sources.files() if not file.name.startswith("std/")}
    assert own == {"g/game.rules": "a\n", "g/in/b.csv": "b", "more/pack.rules": "p"}
    assert not any(tmp_path.iterdir())
