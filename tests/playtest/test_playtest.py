"""What `playtest` reports."""

import re
import shlex
from html.parser import HTMLParser
from math import comb

import pytest
from dice_game import VAULT, die

from rulewright.runtime import limits
from rulewright.workbench.tools.playtest.intervals import paired_change, wilson

ALONE = ("playtest", "vault", "--jobs", 1, "--bot", "random")
SHED = (*ALONE, "--scenario", "shed", "--games", 60)
DICE = [die(seed) for seed in range(1, 61)]
HARDER = 'pack "Harder" for Vault, language 1\nchange scenario Shed:\n    lock: 5\n'


def by_name(entries):
    return {entry["name"]: entry for entry in entries}


def test_intervals_match_published_examples():
    # Newcombe (1998), "Two-sided confidence intervals for the single proportion".
    assert wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)


def test_the_interval_for_a_change_covers_the_truth():
    pairs, up, down = 40, 0.2, 0.05
    covered = sum(
        comb(pairs, gained)
        * comb(pairs - gained, lost)
        * up**gained
        * down**lost
        * (1 - up - down) ** (pairs - gained - lost)
        for gained in range(pairs + 1)
        for lost in range(pairs + 1 - gained)
        if (bounds := paired_change(gained, lost, pairs))[0] <= up - down <= bounds[1]
    )
    assert 0.94 < covered < 0.98


def test_counts_causes_lengths_and_uses(run_json):
    found = run_json(*SHED, vault=VAULT)
    won, alarms = sum(roll >= 3 for roll in DICE), DICE.count(1)
    assert [found[key] for key in ("games", "won", "lost", "drawn", "unfinished")] == [
        60,
        won,
        60 - won,
        0,
        0,
    ]
    assert found["interval"][0] < found["win_rate"] == round(won / 60, 4) < found["interval"][1]
    assert by_name(found["players"])["1"]["won"] == sum(roll >= 3 for roll in DICE[::2])
    assert by_name(found["characters"])["Thief"]["won"] == won
    losses = {
        each["line"]: (each["rule"], each["games"], each["seed"])
        for each in found["endings"]
        if each["result"] == "lost"
    }
    assert losses == {
        34: ('rule "Alarm"', alarms, DICE.index(1) + 1),
        12: ('`play` of "Vault"', DICE.count(2), DICE.index(2) + 1),
    }
    assert {"scenario": "Shed", "unit": "rounds", "shortest": 1, "median": 2, "longest": 2} in found[
        "lengths"
    ]
    cards, rules = by_name(found["cards"]), by_name(found["rules"])
    assert (cards["Pick"]["games"], cards["Pick"]["times"], cards["Drill"]["games"]) == (60, 120 - alarms, 0)
    assert (rules['rule "Alarm"']["games"], rules['rule "Alarm"']["won"], rules['rule "Ghost"']["games"]) == (
        alarms,
        0,
        0,
    )


def test_a_game_that_ends_by_score_reports_its_scores(run, run_json, tmp_path):
    rules = """
        game "Darts", language 1:
            players: 1
            play:
                set (player 1).score to a random number from 1 to 6
                finish by score
        """
    found = run_json("playtest", "darts", "--jobs", 1, "--games", 59, darts=rules)
    lowest, *_, highest = ordered = sorted(DICE[:59])
    assert found["scores"] == [
        {"scenario": "Darts", "seat": "Player 1", "lowest": lowest, "median": ordered[29], "highest": highest}
    ]
    _, out, _ = run("playtest", "darts", "--jobs", 1, "--games", 59, "--report", tmp_path / "darts.html")
    told = f"Player 1: {ordered[29]} ({lowest} to {highest})"
    assert told in out and told in (tmp_path / "darts.html").read_text(encoding="utf-8")
    assert run_json(*SHED, vault=VAULT)["scores"] == []


def test_no_wins_is_a_rate_like_any_other(run, run_json):
    scenarios = by_name(run_json(*ALONE, "--games", 20, vault=VAULT)["scenarios"])
    assert [(each["games"], each["inconclusive"]) for each in scenarios.values()] == [(10, False), (10, True)]
    _, out, _ = run(*ALONE, "--scenario", "Bank", "--games", 20)
    assert "a win rate of 0% (95% interval 0% to 16%)" in out and "Verdict: Too hard" in out
    assert "inconclusive" not in out.lower() and "impossible" not in out


def test_unfinished_games_and_faults_are_counted_apart(run_json, monkeypatch):
    monkeypatch.setattr(limits, "AUTOMATED_DECISIONS", 30)
    rules = VAULT.replace("        lose\n", "        while die is 2: round\n        lose\n")
    found = run_json(
        *SHED, code=1, vault=rules.replace("die is 1: lose", "die is 1: set die to 1 / (die - 1)")
    )
    assert (found["ok"], found["unfinished"], found["win_rate"]) == (False, DICE.count(1) + DICE.count(2), 1)
    (fault,) = found["diagnostics"]
    assert fault["place"]["line"] == 35 and f"seed {DICE.index(1) + 1}." in fault["hint"]


def test_rivals_are_reported_by_seat(run_json):
    found = run_json("playtest", "tic-tac-toe", "--jobs", 1, "--games", 300, "--bot", "random")
    crosses, noughts = found["seats"]
    # Random play gives the first player 737 games in 1,260.
    assert crosses["interval"][0] < 737 / 1260 < crosses["interval"][1]
    assert (noughts["won"], noughts["drawn"]) == (crosses["lost"], found["drawn"])


def test_a_seat_that_always_loses_to_a_rival_is_not_inconclusive(run_json):
    rules = """
        game "Second wins", language 1:
            players: 2
            play:
                choose guess from [1, 2]: set (player 2).score to guess
                finish by score
    """
    found = run_json("playtest", "unfair", "--jobs", 1, "--games", 4, unfair=rules)
    assert [(seat["win_rate"], seat["inconclusive"]) for seat in found["seats"]] == [(0, False), (1, False)]
    assert not found["inconclusive"]


def test_a_comparison_pairs_the_seeds(run_json):
    (change,) = run_json(*SHED, "--compare", "harder", vault=VAULT, harder=HARDER)["changes"]
    forfeited = DICE.count(3) + DICE.count(4)
    assert (change["rate"]["won"], change["pairs"]) == (DICE.count(5) + DICE.count(6), 60)
    assert change["interval"][0] < change["change"] == round(-forfeited / 60, 4) < change["interval"][1] < 0


@pytest.mark.parametrize("sweep", ["Shed's lock = 2..6", "vault.rules:16: lock: 2..6"])
def test_a_sweep(run_json, sweep):
    changes = run_json(*SHED, "--sweep", sweep, "--step", 2, vault=VAULT)["changes"]
    assert {each["rate"]["name"]: each["rate"]["won"] for each in changes} == {
        str(lock): sum(roll >= lock for roll in DICE) for lock in (2, 4, 6)
    }


@pytest.mark.parametrize("change", [("--sweep", "Shed lock = 5..5"), ("--compare", "harder")])
def test_a_change_is_not_averaged_with_scenarios_that_it_leaves_alone(run_json, change):
    found = run_json(*ALONE, "--games", 60, *change, vault=VAULT, harder=HARDER)
    whole, shed = found["changes"][0], DICE[::2]
    assert found["touched"] == {"scenarios": ["Shed"], "players": [1, 2]}
    assert (whole["scenario"], whole["pairs"]) == (None, 30)
    assert [whole[each]["won"] for each in ("given", "rate")] == [
        sum(roll >= lock for roll in shed) for lock in (3, 5)
    ]


def test_nor_with_what_a_general_rule_never_reaches(run):
    rules = VAULT.replace("die is 9: lose", "scenario is Shed and number of Player is 2 and die < 0: lose")
    _, out, _ = run(*ALONE, "--games", 60, "--sweep", "die < 7..7", vault=rules)
    assert "only the games in Shed for 2." in out and re.search(r"\n7 +0% ", out)


def test_what_only_the_setup_handles_did_not_matter(run_json):
    rules = """
        game "Yard", language 1:
            players: 1
            setup:
                for each tile in Tile: stack tile
            play:
                choose way from [1, 2]: stack Mud
                win
        kind Tile is one of Mud, Fire
        state:
            supply: pile of Tile
        action stack (tile: Tile): put tile in supply
    """
    cards = run_json("playtest", "yard", "--jobs", 1, "--games", 3, yard=rules)["cards"]
    assert [(each["name"], each["times"]) for each in cards] == [("Mud", 3), ("Fire", 0)]


def test_a_win_and_a_loss_from_one_phase_have_their_own_reasons(run_json):
    assert {(each["result"], each["reason"]) for each in run_json(*SHED, vault=VAULT)["endings"]} == {
        ("won", "The course of play: if die >= scenario.lock"),
        ("lost", "The course of play: unless die >= scenario.lock"),
        ("lost", "Alarm"),
    }


def test_such_an_ending_is_known_by_what_it_says(run_json):
    rules = VAULT.replace("        lose\n", '        say "The lock held"\n        lose\n')
    reasons = {each["reason"] for each in run_json(*SHED, vault=rules)["endings"]}
    assert "The course of play: The lock held" in reasons


def test_a_pet_is_no_character(run_json):
    rules = """
        game "Walk", language 1:
            players: 1
            setup:
                choose walker from Walker:
                    set walker.controller to player 1
                    set Rex.controller to player 1
            play:
                choose pet from Pet: set pet.controller to player 1
                win
        kind Walker is one of Ann, Bob
        kind Pet is one of Rex, Tom
    """
    found = run_json("playtest", "walk", "--jobs", 1, "--games", 20, "--bot", "random", walk=rules)
    assert [each["name"] for each in found["characters"]] == ["Ann", "Bob"]


def test_a_sweep_goes_over_a_pack(run_json):
    found = run_json(*SHED, "--pack", "harder", "--sweep", "shed.lock=5..6", vault=VAULT, harder=HARDER)
    assert [each["rate"]["won"] for each in found["changes"]] == [found["won"], DICE.count(6)]


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.attributes, self.texts = [], set(), {}
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes.update(name for name, _ in attributes)

    def handle_data(self, data):
        if data.strip():
            self.texts.setdefault(self.tags[-1], []).append(data)


def test_the_report_stands_alone_and_keeps_text_as_text(run, tmp_path):
    name = "<script>é&amp;</script>"
    rules = VAULT.replace("scenario Bank", f'scenario "{name}"').replace("card Drill", 'card "<img src=x>"')
    run(*ALONE, "--games", 20, "--report", "report.html", "--sweep", "Shed lock = 3..4", vault=rules)
    page = Page(tmp_path / "report.html")
    assert {"svg", "polyline"} <= set(page.tags) and {"script", "img", "link"}.isdisjoint(page.tags)
    assert page.attributes.isdisjoint({"src", "href"}) and {name, "<img src=x>"} <= set(page.texts["td"])
    # In Shed, which has the odd seeds, an Alarm stops the Thief on b1.
    assert {"a1: 0", "b1: 10", f"c1: {10 - DICE[:20:2].count(1)}"} <= set(page.texts["title"])


def test_a_report_replaces_an_earlier_report_and_no_other_page(run, tmp_path):
    page = tmp_path / "page.html"
    page.write_text("<!DOCTYPE html>\n<p>My campaign notes", encoding="utf-8")
    code, _, err = run(*ALONE, "--games", 2, "--report", page, vault=VAULT)
    assert code == 2 and "`playtest` didn't write it" in err
    assert page.read_text(encoding="utf-8").endswith("My campaign notes")
    page.unlink()
    for seed in (1, 7654):
        assert run(*ALONE, "--games", 2, "--seed", seed, "--report", page)[0] == 0
    assert "--seed 7654" in page.read_text(encoding="utf-8")


def test_every_listed_game_replays_from_its_command(run, tmp_path):
    run("playtest", "tic-tac-toe", "--jobs", 1, "--games", 6, "--seed", 40, "--report", "report.html")
    text = (tmp_path / "report.html").read_text(encoding="utf-8")
    rows = re.findall(
        r'<td>(\w+): [^<]*</td><td class="n">(\d+)</td>\s*<td><code>rulewright (.*?)</code>', text
    )
    assert len(rows) == 6
    for result, decisions, command in rows:
        _, out, _ = run(*shlex.split(command))
        assert {"won": "Crosses won", "lost": "Noughts won", "draw": "a draw"}[result] in out
        assert out.count(" marked ") == int(decisions)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--bot", "genius"], "random, greedy, search"),
        (["--scenario", "Attic"], '"Shed", "Bank"'),
        (["--players", 3], "1 to 2"),
        (["--games", 0], "--games"),
        (["--report", "vault/vault.rules"], "must end in .html"),
        (["--report", "nowhere/report.html"], "folder that exists"),
        (["--cluster", "tcp://127.0.0.1:1"], "not both"),
        (["--compare", "vault", "--sweep", "1..2"], "not both"),
        (["--aim", 60], "go with --tune"),
        (["--tune", "Shed lock", "--aim", 100], "--aim"),
        (["--tune", "Shed lock", "--sweep", "1..2"], "doesn't go with"),
        (["--tune", "Shed lock", "--out", "vault"], "nothing is overwritten"),
        (["--tune", "Shed lokc"], "shed lock"),
        (["--sweep", "lock"], "one range"),
        (["--sweep", "Shed lock = 1..900"], "--step"),
        (["--sweep", "Shed lokc = 1..2"], "shed lock"),
        (["--sweep", "lock: 1..2"], "vault/vault.rules:18: lock: 7"),
    ],
)
def test_wrong_usage(run, options, words):
    code, _, err = run(*ALONE, *options, vault=VAULT)
    assert code == 2 and words in err


def test_each_board_has_a_heat_map_of_its_own(run, tmp_path):
    rules = """
        game "Trip", language 1:
            players: 1
            uses: boards
            board: 2 by 1 hexes
            play:
                choose way from [1, 2]: put Ann on "Road 1"
                choose way from [1, 2]: put Ann on b1
                win
        piece Ann
        board Road: track of 2
    """
    run("playtest", "trip", "--jobs", 1, "--games", 3, "--bot", "random", "--report", "trip.html", trip=rules)
    counts = {each for each in Page(tmp_path / "trip.html").texts["title"] if ": " in each}
    assert {"a1: 0", "b1: 3", "Road 1: 3", "Road 2: 0"} <= counts
