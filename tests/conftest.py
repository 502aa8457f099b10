"""Fixtures that every test may use."""

import gc
import os
import shutil
import tempfile
import textwrap
import tomllib
from pathlib import Path

import platformdirs
import pytest

from rulewright.compiler import load
from rulewright.compiler.cache import CACHE_VARIABLE
from rulewright.compiler.ir.validator import SWITCH_VARIABLE
from rulewright.workbench.tools.examples import load_with_examples

# Workers take whole files, in order. The longest go first, so that none is left working alone at the end.
# The first two compile the large games, with and without examples, which the others then find in the cache.
LONGEST = [
    "test_shipped_games.py",
    "transcripts/test_transcripts.py",
    "serving/test_gestures_in_chromium.py",
    "released/test_released_saves.py",
    "studio/test_site.py",
    "native/test_same_play.py",
    "secrecy/test_verifying_secrets.py",
    "incremental/test_memo.py",
    "serving/test_in_chromium.py",
    "serving/test_together_in_chromium.py",
    "mistakes/test_list_limits.py",
    "mistakes/test_limits.py",
    "native/test_native_games.py",
    "released/test_released_packs.py",
    "packs/test_shipped.py",
    "test_crystal_quest.py",
    "test_crossroads_packs.py",
    "reference/test_reference.py",
    "docs/test_commands.py",
    "verifying/test_planted_faults.py",
    "test_journey.py",
    "verifying/test_verify.py",
    "editing/test_server.py",
    "mistakes/test_snapshots.py",
    "language/test_feature_examples.py",
    "test_table.py",
    "serving/test_requests.py",
    "test_dragon_battle.py",
    "playtest/test_workers.py",
    "printing/test_print_command.py",
    "saves/test_fixtures.py",
    "secrecy/test_guessing.py",
]

# By mark, the cases that get it from this file: a test with several cases may have only one dear one.
MARKED = tomllib.loads(Path(__file__).with_name("dear_cases.toml").read_text("utf-8"))


@pytest.fixture(scope="session")
def compile_rules(tmp_path_factory):
    """`compile_rules(text)` gives the game that the text describes, and raises what `load` raises.

    `files` maps the names of other files in the game's folder to their text. Indentation that all the
    lines of a text share is dropped.
    """

    def compile_text(text, files=None, examples=False):
        # Always of one name, so that the cache knows a text that another test has compiled.
        (folder := tmp_path_factory.mktemp("rules") / "game").mkdir()
        for name, content in {"game.rules": text, **(files or {})}.items():
            (folder / name).write_text(textwrap.dedent(content).lstrip("\n"), encoding="utf-8")
        return load_with_examples(folder) if examples else load(folder)

    return compile_text


@pytest.fixture(scope="module")
def browser():
    """Real Chromium. Tests that use it are marked `browser`; with REQUIRE_BROWSER set they may not skip."""
    give_up = pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if path is None:
        give_up("These tests need Chromium or Chrome on the PATH, such as Debian's `chromium` package.")
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        give_up("These tests need Playwright: pip install '.[test]'.")
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path, args=["--disable-gpu", "--disable-quic"])
        yield chromium
        chromium.close()


def pytest_itemcollected(item):
    if "browser" in getattr(item, "fixturenames", ()):
        item.add_marker("browser")
    for mark, names in MARKED.items():
        if item.name in names:
            item.add_marker(mark)


def pytest_collection_modifyitems(items):
    ranks = {Path(__file__).parent / name: rank for rank, name in enumerate(LONGEST)}
    assert all(path.is_file() for path in ranks)
    items.sort(key=lambda item: ranks.get(item.path, len(ranks)))


def pytest_collection_finish():
    # Full collections would go over every module, test and cached game again and again.
    gc.freeze()
    gc.set_threshold(20_000)


def pytest_configure(config):
    # A hook and not a fixture, because some modules compile games while they are being collected.
    folder = tempfile.TemporaryDirectory(prefix="rulewright-cache-", ignore_cleanup_errors=True)
    environment = pytest.MonkeyPatch()
    # Parallel workers and the steps of CI share one cache, so that a large game is compiled once.
    if CACHE_VARIABLE not in os.environ:
        environment.setenv(CACHE_VARIABLE, folder.name)
    environment.setenv(SWITCH_VARIABLE, "1")
    # Otherwise each process that a test starts would compile all of our source again.
    environment.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    # A campaign saves itself in the user's data folder.
    environment.setenv("XDG_DATA_HOME", folder.name)
    environment.setattr(platformdirs, "user_data_path", lambda *_, **__: Path(folder.name, "data"))
    config.add_cleanup(folder.cleanup)
    config.add_cleanup(environment.undo)
