"""What `rulewright site` writes, and what it refuses."""

import json
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from rulewright.workbench.cli import main

KEEP = Path(__file__).parent / "keep"
# With `-S`, only the archive's own copies can be imported. A browser has no compiled extensions either.
AS_A_WORKER = """
import json, pathlib, pkgutil, sys
root = pathlib.Path(sys.argv[1])
sys.path.insert(0, str(root / "python"))
from rulewright.workbench import studio
from rulewright.workbench.site.worker import Worker
for module in pkgutil.walk_packages(studio.__path__, "rulewright.workbench.studio."):
    __import__(module.name)
import inflex, openpyxl
from rulewright.compiler import pipeline
pipeline.compile_sources = pipeline.lower = None
worker = Worker(root)
pack = json.loads(worker.answer("catalogue/copy", '{"fields": {"game": "keep", "pack": "extra"}}'))["value"]
print(worker.answer("table/follow", json.dumps({"project": pack})))
"""


def test_it_takes_no_folder_that_has_other_things(tmp_path, capsys):
    (tmp_path / "notes.txt").touch()
    assert main(["site", "pig", "--out", str(tmp_path)]) == 2
    assert "has other things in it" in capsys.readouterr().err
    assert [each.name for each in tmp_path.iterdir()] == ["notes.txt"]


def test_a_mistake_is_shown_in_the_authors_own_file(tmp_path, capsys):
    (pack := tmp_path / "extra").mkdir()
    (pack / "pack.rules").write_text('pack "Extra" for keep, language 1\nwibble\n', encoding="utf-8")
    assert main(["site", str(KEEP), "--pack", str(pack), "--out", str(tmp_path / "out")]) == 1
    assert f"{pack / 'pack.rules'}:2:1" in capsys.readouterr().err
    assert not (tmp_path / "out").exists()


@pytest.mark.slow
def test_the_archive_stands_alone_and_its_packs_need_no_compiler(tmp_path, monkeypatch):
    game, out = shutil.copytree(KEEP, tmp_path / "keep"), tmp_path / "out"
    (game / "private.md").touch()
    (pack := tmp_path / "extra").mkdir()
    (pack / "pack.rules").write_text('pack "Extra" for keep, language 1\nmonster Bat\n', encoding="utf-8")
    assert main(["site", str(game), "--pack", str(pack), "--out", str(out)]) == 0
    with zipfile.ZipFile(next(out.glob("app-*/rulewright.zip"))) as archive:
        published = [name for name in archive.namelist() if name.startswith("games/")]
        archive.extractall(tmp_path / "site")
    assert published == ["games/keep/game.rules", "games/keep/packs/extra/pack.rules"]
    monkeypatch.setenv("RULEWRIGHT_CACHE", str(tmp_path / "cache"))
    command = [sys.executable, "-ISB", "-c", AS_A_WORKER, str(tmp_path / "site")]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert done.stderr == ""
    page = json.loads(done.stdout)["value"]["page"]
    assert (page["title"], page["mistakes"]) == ("Keep", [])
