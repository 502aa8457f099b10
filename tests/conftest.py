"""Fixtures that every test may use."""

import gc
import os
import shutil
import tempfile
import textwrap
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
    "released/test_released_saves.py",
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

# Slow cases that CI has no time for. A cheaper case of each test, or one like it, still runs there.
TOO_DEAR = {
    "test_a_page_can_be_followed_from_top_to_bottom[docs/how-to-errata.md]",
    "test_natural_text_does_what_it_says_and_leaves_the_games_examples_true",
    "test_the_campaign_runs_from_start_to_finish_in_the_terminal",
    "test_a_planted_fault[a fault late in a campaign]",
    "test_a_planted_fault[a leak in the options]",
    "test_a_shipped_game[dragon-battle]",
    "test_a_shipped_game[euchre]",
    "test_any_run_of_edits_to_boards_teams_and_secrets",
    "test_a_copy_plays_on_identically_and_never_affects_the_original[crystal-quest]",
    "test_a_sample_looks_the_same_to_its_player_and_plays_to_the_end[crystal-quest]",
    "test_the_same_seed_and_choices_give_the_same_game[crystal-quest]",
    "test_nearly_nothing_runs_again_for_a_comment[crystal-quest]",
    "test_no_memoised_function_reads_what_is_marked_unread[crystal-quest]",
    "test_too_few_starts_no_spawn_square_and_a_walled_off_objective[crystal-quest]",
    "test_every_row_of_a_shipped_game_can_be_filled_in[crystal-quest]",
    "test_the_default_game_and_each_added_scenario_play_to_an_end[crystal-quest: all]",
    "test_the_packs_examples_and_the_games_pass[crystal-quest: all]",
    "test_every_shipped_file_is_stable_and_every_fourth_comes_back_from_other_indentation",
    "test_a_cluster_outlives_a_worker",
    "test_a_short_game[crystal-quest]",
}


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
    if item.name in TOO_DEAR:
        item.add_marker("long")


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
