"""An edit is noticed even where the optimiser had kept the setups from running what it changes."""

import pytest

from rulewright.compiler.cache import CACHE_VARIABLE
from rulewright.compiler.project.sources import read_sources
from rulewright.workbench.tools.check.diagnose import check_game

GAME = """\
game "Cave", language 1:
    players: 1
    setup:
        set gold to 6 / Bat.power - 3
        if 6 / gold > 1 and lit: set gold to 1
    play:
        choose beast from every Beast: set gold to beast.power
        explore
        if gold > 3: win
        lose

kind Beast:
    power: number, computed
state:
    gold: number
    lit: yes/no

beast Bat:
    power: {power}
beast Rat:
    power: gold

action explore: descend
action descend: search
action search:
    add 1 to gold
    {search}
action kindle: set lit to yes
"""


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (("2", "add 2 to gold"), ("0", "add 2 to gold")),
        (("2", "add 2 to gold"), ("2", "set lit to yes")),
        (("2", "add 2 to gold"), ("2", "kindle")),
        (("2", "if 1 is 2: set lit to yes"), ("2", "if gold is 2: set lit to yes")),
        (("2", "if 1 is 2: kindle"), ("2", "if gold is 2: kindle")),
    ],
    ids=["computed field", "new write", "new call", "dead write", "dead call"],
)
def test_a_fault_that_an_edit_uncovers_is_reported(tmp_path, monkeypatch, before, after):
    monkeypatch.setenv(CACHE_VARIABLE, str(tmp_path / "cache"))
    (folder := tmp_path / "game").mkdir()

    def errors(power, search):
        (folder / "game.rules").write_text(GAME.format(power=power, search=search), encoding="utf-8")
        return [each.code for each in check_game(read_sources(folder, [])) if each.severity == "error"]

    assert errors(*before) == []
    assert errors(*after) == ["fault"]
