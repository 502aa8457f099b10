"""Saves that earlier versions wrote. If one stops opening, mend the code: players hold such files."""

import json

import pytest
from write_fixtures import FIXTURES, RECIPES

from rulewright.compiler import resume, save
from rulewright.compiler.saves import dumps
from rulewright.compiler.saves.journal import undo_by_replay


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=[pytest.mark.slow] * name.startswith("cr")) for name in RECIPES]
)
def test_a_save_in_format_1_opens_whole(name):
    path = FIXTURES / f"{name}.json"
    written = json.loads(path.read_bytes())
    assert written["version"] == 1
    assert (written["boundary"] is not None) == bool(RECIPES[name].boundaries)

    found = resume(path)
    assert (found.how, found.game.title) == ("exact", written["game"])
    again = json.loads(dumps(found.state))
    assert [again[key] for key in ("boundary", "steps", "digest")] == [
        written[key] for key in ("boundary", "steps", "digest")
    ]

    earlier, label = undo_by_replay(found.state)
    earlier.choose([option.label for option in earlier.decision.options].index(label))
    assert earlier.view(0) == found.state.view(0)
    found.state.choose(0)


def test_the_keys_that_the_compiler_words_are_frozen():
    """A save names options by these, so other words would strand every save that used them."""
    state = resume(FIXTURES / "voyage.json").game.start(1, "Harbour")

    def keys_after(*indexes):
        twin = state.copy()
        for index in indexes:
            twin.choose(index)
        return [option.key for option in twin.decision.options]

    menu = keys_after()
    card = menu[0].removeprefix("use ")
    assert card.split()[0] in ("Rope", "Lamp", "Chart")
    assert menu[-6:] == ["pray", "Gamble", "Bargain", "Plan", "Jettison", "Stow"]
    assert keys_after(0, 0) == [f"mend {card}", "Skip"]
    assert keys_after(menu.index("Jettison"))[-1] == "None"
    assert keys_after(menu.index("Stow"))[-1] == "Done"


def test_a_save_in_format_1_keeps_the_table_that_corrected_rules_would_not_reach(tmp_path):
    """It was played through each option of `corrections/game.rules` but the last, before the corrections."""
    as_played = {"drawn": 0, "gold": 0, "deaths": 0, "ripostes": 0, "withered": 1, "rolled": 0}
    as_played |= {"morale": -1, "panics": 0, "counted": 4, "seated": 3}
    save(resume(FIXTURES / "corrections.json").state, tmp_path / "again.json")
    for path in (FIXTURES / "corrections.json", tmp_path / "again.json"):
        state = resume(path).state
        assert as_played.items() <= state.view(0)["fields"].items()
        state.choose(len(state.decision.options) - 1)
        assert state.outcome.winners == (1,)
