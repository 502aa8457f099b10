"""The command's reports, and the shipped games."""

import json
import os
from pathlib import Path

import pytest

from rulewright.compiler.project.sources import GAMES, read_sources, shipped_games
from rulewright.workbench.cli import main
from rulewright.workbench.tools.examples import load_with_examples, run_examples
from rulewright.workbench.tools.properties.leaks import SAMPLES, leak_in_step
from rulewright.workbench.tools.verify.report import verify_game

LONG = os.environ.get("RULEWRIGHT_LONG") == "1"
DEARER = dict.fromkeys(("dragon-battle", "euchre", "havannah", "oshi-zumo"), pytest.mark.slow) | {
    "spring-tide": pytest.mark.long
}
# Their traced builds alone take longer than all the other tests here.
LARGE = ("crossroads", "crystal-quest")
PACKS = sorted(header.parent for header in GAMES.rglob("pack.rules"))

TOWER = """
game "Tower", language 1:
    players: 1
    play:
        repeat 3 times:
            choose:
                option "Say \\"up\\"": add 1 to floor
                option "Wait": say "Nothing happens"
            if floor > 8: say "The roof is {10 / (floor - 10)} steps away"
state:
    floor: number
    box: pile of Card
kind Card:
    play: effect
card Ladder:
    play: add 2 to floor
"""
PARADE = """
game "Parade", language 1:
    players: 1
    setup:
        put every Card in deck
        shuffle deck
    play:
        may "Wave": say "You wave"
        for each card in deck:
            put card in street
            say "{card} goes by"
            remove card from play
kind Card is one of Drum, Flag, Horse
state:
    deck: pile of Card, hidden
    street: pile of Card
"""
HIGH_UP = """
example "High up":
    given:
        set floor to 8
    when play begins
    pick "Wait"
    then floor is 8
"""


def verified(folder, capsys, text, *options):
    (folder / "game.rules").write_text(text, encoding="utf-8")
    code = main(["verify", str(folder), "--decisions", "300", *options])
    return code, capsys.readouterr().out


def test_what_was_never_reached_is_listed(tmp_path, capsys):
    code, text = verified(tmp_path, capsys, TOWER)
    assert code == 0
    assert "Reached 1 of 2 rules (50%). Never reached:" in text
    assert "game.rules:16: play: add 2 to floor" in text
    assert "Reached 0 of 1 cards (0%). Never reached:\n  Ladder" in text
    assert "game.rules:9: if floor > 8" in text


def test_trouble_from_an_arranged_position_is_only_a_warning(tmp_path, capsys):
    code, text = verified(tmp_path, capsys, TOWER + HIGH_UP, "--json", "--out", str(tmp_path / "found.rules"))
    report = json.loads(text)
    (diagnostic,), (found,) = report["diagnostics"], report["counterexamples"]
    assert (code, report["ok"], diagnostic["severity"], diagnostic["place"]["line"]) == (
        0,
        True,
        "warning",
        9,
    )
    assert '"High up"' in diagnostic["hint"]
    assert [line for line in found["story"] if line.startswith(">")][-2:] == ['> Say "up"'] * 2
    branches = report["reach"]["branches"]
    assert branches["in_play"] + 1 == branches["reached"] == branches["total"]
    (result,) = run_examples(load_with_examples(tmp_path), "Found by verify")
    assert "divided by 0" in result.actual


def test_cards_that_are_turned_up_and_taken_away_are_no_leak(tmp_path, capsys):
    code, text = verified(tmp_path, capsys, PARADE)
    assert code == 0, text


def test_the_same_seed_gives_the_same_report_and_leaves_no_files(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert verified(tmp_path, capsys, TOWER + HIGH_UP) == verified(tmp_path, capsys, TOWER + HIGH_UP)
    assert [path.name for path in tmp_path.iterdir()] == ["game.rules"]


@pytest.mark.parametrize(
    "options",
    [["--out", "game.rules"], ["--out", "no/such.rules"], ["--scenario", "Moat"], ["--decisions", "-1"]],
)
def test_wrong_usage_changes_nothing(tmp_path, capsys, monkeypatch, options):
    monkeypatch.chdir(tmp_path)
    assert verified(tmp_path, capsys, TOWER, *options) == (2, "")
    assert (tmp_path / "game.rules").read_text(encoding="utf-8") == TOWER


def test_options_that_move_with_a_rivals_hand_are_no_leak(compile_rules):
    """Two Coins are one option, so "Listen" is at another index than with a Coin and a Gem."""
    game = compile_rules(Path(__file__).with_name("cellar.rules").read_text(encoding="utf-8"))
    counts = set()
    for seed in range(10):
        state = game.start(seed, "Stairs")
        for _ in range(2):
            state.choose([option.label for option in state.decision.options].index("Draw"))
        last = len(state.decision.options) - 1
        for sample in SAMPLES:
            counts.add(len(state.sample(1, sample).decision.options) - 1 - last)
            assert [leak_in_step(state, 1, sample, index) for index in (last - 1, last)] == [None, None]
    assert counts != {0}


def test_a_mistake_in_the_rules_is_reported_as_json(tmp_path, capsys):
    code, text = verified(tmp_path, capsys, TOWER + "nonsense\n", "--json")
    report = json.loads(text)
    assert (code, len(report["diagnostics"]), report["counterexamples"]) == (1, 1, [])


@pytest.mark.parametrize(
    "name",
    [pytest.param(name, marks=DEARER.get(name, ())) for name in shipped_games() if LONG or name not in LARGE],
)
def test_a_shipped_game(name):
    report = verify_game(read_sources(name), decisions=20_000 if LONG else 500, seed=1)
    assert report.ok, str(report.counterexamples[0].diagnostic)
    for sort in ("rules", "cards"):
        assert report.reach[sort].reached >= 0.95 * report.reach[sort].total, report.unreached


@pytest.mark.skipif(not LONG, reason="set RULEWRIGHT_LONG=1")
@pytest.mark.parametrize("pack", PACKS, ids=lambda pack: pack.relative_to(GAMES).as_posix())
def test_a_shipped_pack(pack):
    report = verify_game(read_sources(pack.relative_to(GAMES).parts[0], [pack]), decisions=20_000, seed=1)
    assert report.ok, str(report.counterexamples[0].diagnostic)
