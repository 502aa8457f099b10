"""Every pack and starter that ships with a game is sound, and can be played."""

import os
from pathlib import Path

import pytest

from rulewright.compiler import load
from rulewright.compiler.loading import compile_cached
from rulewright.compiler.project.sources import game_folder, read_sources, shipped_games
from rulewright.workbench.bots import answers, random_bot
from rulewright.workbench.tools.check.diagnose import check_game
from rulewright.workbench.tools.examples import load_with_examples, run_examples

pytestmark = pytest.mark.slow

LONG = os.environ.get("RULEWRIGHT_LONG") == "1"


def packs_of(game, *shelves):
    found = (
        path.parent for shelf in shelves for path in Path(game_folder(game)).glob(f"{shelf}/*/pack.rules")
    )
    return sorted(found)


def mixes():
    """Each mix costs two compiles, so by default a game's packs are only tried all at once."""
    for game in shipped_games():
        packs = packs_of(game, "packs", "starters")
        if packs:
            yield pytest.param(game, packs, id=f"{game}: all")
        if LONG:
            for pack in packs:
                yield pytest.param(game, [pack], id=f"{game}: {pack.parent.name}/{pack.name}")


every_mix = pytest.mark.parametrize(("game", "packs"), list(mixes()))


@pytest.mark.parametrize("game", ["crossroads", "crystal-quest", "dragon-battle"])
def test_each_big_game_has_a_starter_of_each_kind(game):
    assert [pack.name for pack in packs_of(game, "starters")] == ["errata", "expansion", "scenario"]


@every_mix
def test_check_finds_nothing(game, packs):
    assert [str(diagnostic) for diagnostic in check_game(read_sources(game, packs))] == []


@every_mix
def test_the_packs_examples_and_the_games_pass(game, packs):
    results = run_examples(load_with_examples(game, packs))
    assert [str(result) for result in results if not result.passed] == []
    for pack in packs:
        assert any(pack.resolve() in Path(result.file).resolve().parents for result in results), pack


@every_mix
def test_the_default_game_and_each_added_scenario_play_to_an_end(game, packs):
    changed = load(game, packs)
    added = [name for name in changed.scenarios if name not in load(game).scenarios]
    for scenario in [None, *added]:
        state = changed.start(1, scenario, max(changed.players))
        list(answers(state, random_bot(1)))
        assert state.outcome is not None, scenario


@pytest.mark.parametrize("game", [game for game in shipped_games() if packs_of(game, "packs", "starters")])
def test_the_order_of_the_packs_makes_no_difference(game):
    packs = packs_of(game, "packs", "starters")
    forwards, backwards = read_sources(game, packs), read_sources(game, packs[::-1])
    assert compile_cached(forwards).source == compile_cached(backwards).source
