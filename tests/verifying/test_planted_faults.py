"""Each fault is found with the default settings, shrunk, and handed back as an example that fails."""

import json
from pathlib import Path
from typing import NamedTuple

import pytest

from rulewright.runtime.pieces import Pieces
from rulewright.runtime.state import State
from rulewright.workbench.cli import main
from rulewright.workbench.tools.examples import load_with_examples, run_examples

# Shrinking these takes a quarter of a minute or more.
DEAREST = (
    "a dead end",
    "a fault under a variant",
    "a setup that fails by luck",
    "an empty deck",
    "M14 a missing row for four",
)
CELLAR = Path(__file__).with_name("cellar.rules").read_text(encoding="utf-8")


class Fault(NamedTuple):
    """`picks` is the fewest that show it, by the rules. `line` is part of a line that must be blamed."""

    sound: str
    faulty: str
    code: str
    picks: int
    line: str
    settings: str = "players:"


FAULTS = {
    "a duplicated card": Fault("    remove prize from play\n", "", "always", 3, "No card is claimed twice"),
    "a bound that is passed": Fault(
        "requires seat.gold >= toll",
        "requires seat.gold + 1 >= toll",
        "always",
        5,
        "pay toll",
    ),
    "a leak in the view": Fault("shown: number of deck", "shown: sum of deck.worth", "leak", 0, "cards left"),
    "a leak in the story": Fault(
        '"It is quiet"', '"Something worth {sum of (top 1 of deck).worth} rattles"', "leak", 0, "rattles"
    ),
    "a leak in the options": Fault(
        '        option "Pass"',
        '        option "Pounce", if the top of deck is Rat: say "Missed"\n        option "Pass"',
        "leak",
        0,
        "Pounce",
    ),
    "a dead end": Fault('say "A rat runs off"', "set locked to yes", "endless", 1, "locked to yes"),
    "a trigger loop": Fault(
        "variant Sharing:",
        'rule "Tip":\n    after earn 3: earn 2\nrule "Tax":\n    after earn 2: earn 3\nvariant Sharing:',
        "loop",
        1,
        "earn",
    ),
    "an empty deck": Fault(
        "    requires deck is not empty\n",
        '    say "{(the top of deck).worth * 0}"\n',
        "fault",
        5,
        "top of deck",
        "players: 4",
    ),
    "M14 a missing row for four": Fault(
        "    | 4     | 2    |\n", "", "fault", 0, "requires seat.gold >= toll", "players: 4"
    ),
    "a fault under a variant": Fault(
        "6 / (seat.gold + 1)", "6 / seat.gold", "fault", 1, "6 / seat.gold", "Sharing"
    ),
    "a setup that fails by luck": Fault(
        "put the top of deck in seat.hand\n    play:",
        "put (top 1 of deck) without Crown in seat.hand\n    play:",
        "require",
        0,
        "Everyone starts",
    ),
    "a fault late in a campaign": Fault(
        "add 1 to actor.controller.score",
        "add 1 / (visits - 1) to actor.controller.score",
        "fault",
        13,
        "visits - 1",
    ),
}


def verified(folder, capsys, text, *options):
    (folder / "game.rules").write_text(text, encoding="utf-8")
    code = main(["verify", str(folder), "--json", *options])
    return code, json.loads(capsys.readouterr().out)


def picks_in(example):
    return sum(line.count('"') // 2 for line in example.splitlines() if line.strip().startswith("pick"))


@pytest.mark.parametrize(
    "name",
    [pytest.param(name, marks=pytest.mark.long if name in DEAREST else pytest.mark.slow) for name in FAULTS],
)
def test_a_planted_fault(tmp_path, capsys, monkeypatch, name):
    # `check` would stop the command at some of these. The search must find them too.
    monkeypatch.setattr("rulewright.workbench.cli.commands.verify.validated", lambda sources: sources)
    fault = FAULTS[name]
    assert CELLAR.count(fault.sound) == 1
    written = tmp_path / "found.rules"
    code, report = verified(
        tmp_path, capsys, CELLAR.replace(fault.sound, fault.faulty), "--out", str(written)
    )
    assert (code, report["ok"]) == (1, False)
    diagnostic, found = report["diagnostics"][0], report["counterexamples"][0]
    assert (diagnostic["code"], diagnostic["severity"]) == (fault.code, "error")
    blamed = [each["place"]["source_line"] for each in (diagnostic, *diagnostic["related"])]
    assert any(fault.line in line for line in blamed)
    assert fault.picks <= picks_in(found["example"]) <= fault.picks + 2
    assert fault.settings in found["example"]
    assert found["example"] in written.read_text(encoding="utf-8")
    assert not any(result.passed for result in run_examples(load_with_examples(tmp_path)))


@pytest.mark.slow
def test_the_example_passes_once_the_fault_is_mended(tmp_path, capsys):
    fault = FAULTS["a leak in the view"]
    _, report = verified(tmp_path, capsys, CELLAR.replace(fault.sound, fault.faulty))
    (tmp_path / "game.rules").write_text(CELLAR + report["counterexamples"][0]["example"], encoding="utf-8")
    assert [result.passed for result in run_examples(load_with_examples(tmp_path))] == [True]


@pytest.mark.long
def test_the_sound_game_has_nothing_amiss_and_all_is_reached(tmp_path, capsys):
    code, report = verified(tmp_path, capsys, CELLAR)
    assert (code, report["diagnostics"], report["unreached"]) == (0, [], [])
    assert report["reach"]["cards"] == {"total": 4, "reached": 4, "in_play": 4}


def keep_a_duplicate(put):
    def faulty(self, thing, place, *how):
        source = self.place[thing]
        put(self, thing, place, *how)
        if not place:
            self.contents[source] = [thing, *self.contents[source]]

    return faulty


def share_the_scores(copy):
    def faulty(self):
        twin = copy(self)
        twin.score = self.score
        return twin

    return faulty


@pytest.mark.parametrize(
    ("owner", "method", "spoil", "code"),
    [
        pytest.param(Pieces, "put", keep_a_duplicate, "conservation", marks=pytest.mark.slow),
        pytest.param(State, "copy", share_the_scores, "copy", marks=pytest.mark.long),
    ],
)
def test_a_fault_in_the_runtime(tmp_path, capsys, monkeypatch, owner, method, spoil, code):
    monkeypatch.setattr(owner, method, spoil(getattr(owner, method)))
    _, report = verified(tmp_path, capsys, CELLAR)
    assert code in [diagnostic["code"] for diagnostic in report["diagnostics"]]
