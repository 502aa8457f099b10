"""The cache is keyed by content, and nothing that goes wrong with it stops a game."""

import json
import os

import pytest

from rulewright.compiler import load, pipeline
from rulewright.compiler.cache import CACHE_VARIABLE
from rulewright.runtime import RuleFault

from .authoring import refusal, small_game, total, write


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv(CACHE_VARIABLE, str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def game(tmp_path):
    return write(tmp_path / "game", small_game("bank", "action bank: set total to 1"))


@pytest.fixture
def compilations(monkeypatch):
    calls, compile_sources = [], pipeline.compile_sources

    def counted(*arguments):
        calls.append(arguments)
        return compile_sources(*arguments)

    monkeypatch.setattr(pipeline, "compile_sources", counted)
    return calls


def edit_unseen(path, old, new):
    """Keeps the file's size and timestamps."""
    before = path.stat()
    path.write_bytes(path.read_bytes().replace(old, new))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert path.stat().st_size == before.st_size


def test_a_new_timestamp_compiles_nothing(game, compilations):
    load(game)
    os.utime(game / "game.rules", (1, 1))
    assert total(load(game).start()) == 1
    assert len(compilations) == 1


def test_an_edit_is_seen_whatever_the_timestamp(game):
    assert total(load(game).start()) == 1
    edit_unseen(game / "game.rules", b"total to 1", b"total to 2")
    assert total(load(game).start()) == 2
    edit_unseen(game / "game.rules", b"total to 2", b"totla to 2")
    assert "totla" in str(refusal(game))


def test_packs_and_their_sheets_are_part_of_the_key(tmp_path, game):
    rules = 'pack Gems for Trial, language 1\nkind Gem:\n    worth: number\ntable of Gem, from "gems.csv"\n'
    pack = write(tmp_path / "pack", rules + 'rule "Gems": after bank: add Ruby.worth to total\n')
    write(pack, "name,worth\nRuby,4\n", "gems.csv")
    assert total(load(game).start()) == 1
    assert total(load(game, [pack]).start()) == 5
    edit_unseen(pack / "gems.csv", b"4", b"7")
    assert total(load(game, [pack]).start()) == 8
    assert total(load(game).start()) == 1


def test_a_cached_game_names_its_files_where_they_are_now(tmp_path, compilations):
    for place in ("here", "there"):
        folder = write(tmp_path / place / "game", small_game("set total to 1 / total"))
        with pytest.raises(RuleFault) as caught:
            load(folder).start()
        assert caught.value.file == str(folder / "game.rules")
    assert len(compilations) == 1


def test_nothing_is_written_beside_the_rules(game):
    load(game)
    assert [path.name for path in game.iterdir()] == ["game.rules"]


DAMAGE = {
    "emptied": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "not text": lambda data: b"\xff\x00" * 100,
    "other JSON": lambda data: b"[1, 2]",
    "null": lambda data: b"null",
    "no source": lambda data: json.dumps({"source": None, "lines": {}}).encode(),
    "code broken": lambda data: data.replace(b"class Position", b"clasS Position"),
    "code altered": lambda data: data.replace(b"total = 1", b"total = 3"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_entry_is_replaced(game, cache, compilations, damage):
    load(game)
    [entry] = cache.iterdir()
    sound = entry.read_bytes()
    assert DAMAGE[damage](sound) != sound
    entry.write_bytes(DAMAGE[damage](sound))
    assert [total(load(game).start()) for _ in range(2)] == [1, 1]
    assert len(compilations) == 2


def test_a_cache_that_cannot_be_made_is_done_without(game, cache):
    cache.write_bytes(b"a file, where the folder should be")
    assert [total(load(game).start()) for _ in range(2)] == [1, 1]


def test_an_entry_that_cannot_be_written_leaves_no_litter(game, cache):
    total(load(game).start())
    entries = set(cache.iterdir())
    for entry in entries:
        entry.unlink()
        entry.mkdir()
    assert total(load(game).start()) == 1
    assert entries and set(cache.iterdir()) == entries
