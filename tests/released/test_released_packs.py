"""Packs, games and programs that follow the manual of release 0.1.0 still work. Never edit them."""

import runpy
from pathlib import Path

import pytest
from released import GAMES, PACKS, PROGRAMS

from rulewright.compiler import load
from rulewright.compiler.project.sources import read_sources
from rulewright.workbench.bots import answers, random_bot
from rulewright.workbench.tools.check.diagnose import check_game
from rulewright.workbench.tools.examples import load_with_examples, run_example

# Each mix costs several compiles, so packs that go together are tried together.
STARTERS = ["errata", "expansion", "scenario"]
MIXES = [
    ("crossroads", ["bounty-hunter", "second-printing", *STARTERS]),
    ("crossroads", ["ferry", "gaoling", "stand-ins", "trial"]),
    ("crystal-quest", ["magpies", *STARTERS]),
    ("crystal-quest", ["stand-ins"]),
    ("dragon-battle", STARTERS),
    ("dragon-battle", ["my-box"]),
    ("dragon-battle", ["stand-ins"]),
    ("pig", STARTERS),
]


def errors_in(game, packs=()):
    return [str(each) for each in check_game(read_sources(game, packs)) if each.severity == "error"]


def failures_in(folders, game):
    """Of the examples in those folders."""
    paths = game.source_map.paths
    own = [each for each in game.schema.examples if Path(paths[each.file]).parent in folders]
    return [str(result) for each in own if not (result := run_example(game, each)).passed]


def ends(game, scenario=None):
    state = game.start(1, scenario, max(game.players))
    list(answers(state, random_bot(1)))
    return state.outcome is not None


def test_every_pack_is_tried():
    assert {PACKS / game / pack for game, packs in MIXES for pack in packs} == set(PACKS.glob("*/*"))


@pytest.mark.slow
@pytest.mark.parametrize(("game", "names"), MIXES, ids=[f"{game}: {names[0]}" for game, names in MIXES])
def test_released_packs_check_and_play_with_todays_game(game, names):
    packs = [PACKS / game / name for name in names]
    assert errors_in(game, packs) == []
    assert failures_in(packs, load_with_examples(game, packs)) == []
    changed = load(game, packs)
    added = sorted(set(changed.scenarios) - set(load(game).scenarios))
    assert [scenario for scenario in [None, *added] if not ends(changed, scenario)] == []


@pytest.mark.parametrize(
    ("thing", "field", "typed"), [("Cinderjaw", "initiative", 11), ("Fire Lance", "boosts", [2, 3, 3, 4])]
)
def test_the_values_in_a_released_sheet_of_stand_ins_apply(thing, field, typed):
    state = load("dragon-battle", [PACKS / "dragon-battle/stand-ins"]).start(1, variants=["My own hand"])
    assert state.view(0)["things"][thing]["fields"][field] == typed


@pytest.mark.parametrize("folder", sorted(GAMES.iterdir()), ids=lambda folder: folder.name)
def test_a_game_from_the_released_manual_checks_and_plays(folder):
    assert errors_in(folder) == []
    assert failures_in([folder], load_with_examples(folder)) == []
    assert ends(load(folder))


def test_the_released_program_plays_pig_to_its_end(capsys):
    outcome = runpy.run_path(PROGRAMS / "from_python_page.py")["state"].outcome
    assert capsys.readouterr().out == f"{outcome.result} {outcome.scores}\n"


def test_the_released_program_saves_and_resumes(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    expected = load("pig").start(seed=1)
    expected.choose(0)
    for _ in range(2):
        assert runpy.run_path(PROGRAMS / "from_saves_page.py")["state"].view(0) == expected.view(0)
