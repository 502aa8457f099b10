"""Each big game tells a fan what is wrong with a scenario, at that scenario."""

import pytest
from mistakes.authoring import tidy, write

from rulewright.compiler.project.sources import read_sources
from rulewright.workbench.tools.check.diagnose import check_game

PACKS = {
    "crossroads": (
        """
        scenario Cramped, like "Escape Prince Zuko":
            map:
                | * * * . S
        scenario Sealed, like "Escape Prince Zuko":
            map:
                | * * * * . # . S
        """,
        {("Cramped", "a starting space for each"), ("Sealed", "within the Heroes' reach")},
    ),
    "crystal-quest": (
        """
        scenario Cramped:
            aim: "Leave."
            map:
                | * * * . O
        scenario Sealed:
            aim: "Leave."
            map:
                | * * * * # O
        scenario Tunnel:
            aim: "Leave."
            map:
                | * * * * = # = O
        scenario Bare:
            aim: "Leave."
            enemies: Gamusino
            map:
                | * * * * . O
        """,
        {("Cramped", "four starting squares"), ("Sealed", "able to walk"), ("Bare", "its spawn square")},
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize("game", PACKS)
def test_too_few_starts_no_spawn_square_and_a_walled_off_objective(tmp_path, game):
    rules, expected = PACKS[game]
    pack = write(tmp_path, f'pack "Mine" for {game}, language 1\n{tidy(rules)}', "pack.rules")
    errors = [each for each in check_game(read_sources(game, [pack])) if each.severity == "error"]
    for scenario, words in expected:
        assert any(
            f"scenario {scenario}" in each.place.source_line and words in each.message for each in errors
        ), errors
    assert not [each for each in errors if "Tunnel" in each.place.source_line]
