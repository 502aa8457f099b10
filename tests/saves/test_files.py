"""Damaged and hostile saves, and writes that fail."""

import errno
import json
import os
import subprocess
import sys
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from saving import TO_THE_STRAIT, VOYAGE, answer, forged, future, views

from rulewright.compiler import SaveError, load, resume, save
from rulewright.compiler.saves import dumps, loads
from rulewright.compiler.saves.record import MOST_BYTES
from rulewright.runtime import RuleFault

GAME = load(VOYAGE)
EARLIER = answer(GAME.start(1, "Voyage"), *TO_THE_STRAIT)
LATER = answer(EARLIER.copy(), "Gamble")
TEXT = dumps(LATER)


@pytest.fixture
def path(tmp_path):
    save(EARLIER, tmp_path / "voyage.json")
    return tmp_path / "voyage.json"


def test_the_save_before_is_kept_and_named_when_needed(path):
    save(LATER, path)
    save(LATER, path)
    assert sorted(os.listdir(path.parent)) == ["voyage.json", "voyage.json.bak"]
    path.write_text(TEXT[:500], encoding="utf-8")
    with pytest.raises(SaveError, match=r"cut short.*resume .*voyage\.json\.bak"):
        resume(path)
    # A damaged file never takes the place of a whole backup.
    save(LATER, path)
    assert views(resume(f"{path}.bak").state) == views(EARLIER)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        (TEXT[:-3], "cut short"),
        (TEXT.replace('"gold": ', '"gold": 9'), "changed or damaged"),
        (TEXT.replace("lower gold", "raise gold"), "changed or damaged"),
        (TEXT.replace('"version": 2', '"version": 3'), "format 3, and this Rulewright reads up to format 2"),
        ('{"name": "other"}', "not a Rulewright save"),
        ("[" * 100_000, "not a Rulewright save"),
        ("cos\nsystem\n(S'true'\ntR.", "not a Rulewright save"),
        (forged(TEXT, lambda save: save["steps"].pop()), "doesn't replay"),
        (forged(TEXT, lambda save: save["boundary"]["fields"][""].update(gold=1)), "table is different"),
        (forged(TEXT, lambda save: save.update(players="2")), "not well formed.*players"),
        (forged(TEXT, lambda save: save.update(players=9)), "number of players"),
        (forged(TEXT, lambda save: save.update(code="import os")), "not well formed"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_save_gets_a_clear_message(text, message):
    with pytest.raises(SaveError, match=message):
        loads(text)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_editor_may_reformat_it(encoding):
    text = json.dumps(json.loads(TEXT), indent=4, sort_keys=True).replace("\n", "\r\n")
    assert views(loads(text.encode(encoding), GAME).state) == views(LATER)


def test_a_huge_file_is_not_read(tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(10 * MOST_BYTES)
    with pytest.raises(SaveError, match="too large"):
        resume(tmp_path / "huge")


@pytest.mark.parametrize(
    "name", ["/outside.rules", "voyage/../../x.rules", "C:\\x.rules", "voyage/..\\x.csv"]
)
def test_a_save_names_no_file_outside_itself(name):
    with pytest.raises(SaveError, match="outside itself"):
        loads(forged(TEXT, lambda save: save["rules"]["game"]["files"][0].update(name=name)))


def _with_rules(folder, old, new):
    def change(save):
        (file,) = [each for each in save["rules"][folder]["files"] if old in each["text"]]
        file["text"] = file["text"].replace(old, new)

    return forged(TEXT, change)


def test_rules_in_a_save_read_no_file_and_run_no_python(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "cards.csv").write_text("name\nOar\n", encoding="utf-8")
    with pytest.raises(SaveError, match="don't compile"):
        loads(_with_rules("game", "card Lamp", 'card Lamp\ntable of Card, from "cards.csv"'))
    code = "'''\"\"\"\nopen('ran', 'w')\n#"
    found = loads(
        forged(TEXT, lambda save: save["rules"]["game"]["files"][0].update(name=f"voyage/{code}.rules"))
    )
    assert found.how == "exact"
    assert os.listdir(tmp_path) == ["cards.csv"]


def test_a_save_with_a_broken_library_is_refused():
    with pytest.raises(SaveError, match="library in this save"):
        loads(_with_rules("library", "called going on, ", ""))


def _paths(value, path=()):
    inner = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    return [found for key, item in inner for found in [(*path, key), *_paths(item, (*path, key))]]


_VALUES = st.recursive(
    st.sampled_from([None, True, 0, -1, 2**70, 1.5, "", "Ann", "Rope 2", "Voyage", "Fair"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["", "Ann"]), inner),
    max_leaves=4,
)


@pytest.mark.slow
@settings(max_examples=80, deadline=None, derandomize=True, database=None)
@given(
    st.sampled_from([path for path in _paths(json.loads(TEXT)) if path[0] not in ("rules", "checksum")]),
    _VALUES,
)
def test_no_forged_value_brings_a_traceback(where, value):
    def change(save):
        for key in where[:-1]:
            save = save[key]
        save[where[-1]] = value

    with suppress(SaveError, RuleFault):
        assert future(loads(forged(TEXT, change), GAME).state, 3)


@pytest.mark.parametrize("failing", [1, 2])
def test_a_full_disk_loses_nothing(path, monkeypatch, failing):
    calls = []

    def full(descriptor):
        calls.append(descriptor)
        if len(calls) == failing:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(SaveError, match="No space left on device. The earlier save is unharmed"):
        save(LATER, path)
    assert os.listdir(path.parent) == ["voyage.json"]
    assert path.read_text(encoding="utf-8") == dumps(EARLIER)


def test_a_kill_in_mid_write_loses_nothing(path):
    dying = """
import os, sys, pathlib
from rulewright.compiler.saves.files import SaveFile
replace = os.replace
os.replace = lambda draft, path: replace(draft, path) if path.suffix == ".bak" else os._exit(9)
SaveFile(pathlib.Path(sys.argv[1]), takes_over=True).write(b"newer")
"""
    assert subprocess.run([sys.executable, "-c", dying, path], check=False).returncode == 9
    assert len(os.listdir(path.parent)) == 3
    assert views(resume(path).state) == views(EARLIER)
    save(LATER, path)
    assert sorted(os.listdir(path.parent)) == ["voyage.json", "voyage.json.bak"]


@pytest.mark.parametrize("name", ["voyage.json", "voyage.json.bak"])
@pytest.mark.parametrize("content", ["My thesis", TEXT.replace('"version": 2', '"version": 3')], ids=len)
def test_nothing_but_a_known_save_is_replaced(path, name, content):
    (path.parent / name).write_text(content, encoding="utf-8")
    with pytest.raises(SaveError, match="left as it is"):
        save(LATER, path)
    assert (path.parent / name).read_text(encoding="utf-8") == content


def test_folders_and_missing_places_get_a_message(tmp_path):
    with pytest.raises(SaveError, match="folder"):
        save(LATER, tmp_path)
    with pytest.raises(SaveError, match="could not be saved"):
        save(LATER, tmp_path / "nowhere" / "voyage.json")
    with pytest.raises(SaveError, match="no such file"):
        resume(tmp_path / "voyage.json")
