"""Every Challenge and mission can be won."""

import pytest
from recorded_wins import GAMES, records_of, replayed, scenarios_of

from rulewright.compiler import load


@pytest.mark.parametrize("name", GAMES)
def test_each_recorded_game_is_still_a_win(name):
    game, records = load(name), records_of(name)
    results = {scenario: replayed(game, scenario, record) for scenario, record in records.items()}
    assert results == dict.fromkeys(scenarios_of(game), "won"), (
        f"If the rules were meant to change, run: python tests/wins/recorded_wins.py {name}"
    )
