"""Wilson's intervals: 1 of 30 gives 1% to 17%, 15 of 30 gives 33% to 67%, and 2 of 10 gives 6% to 51%."""

from collections import Counter
from math import pi

import pytest
from dice_game import VAULT, die

from rulewright.workbench.tools.playtest import executors, runner
from rulewright.workbench.tools.playtest.intervals import anytime, difference, median_interval, wilson
from rulewright.workbench.tools.playtest.verdict import against_the_game, among_rivals

ALONE = ("playtest", "vault", "--jobs", 1, "--bot", "random")


@pytest.mark.parametrize(
    ("won", "games", "words"),
    [
        (1, 30, "Too hard"),
        (15, 30, "Fair"),
        (29, 30, "Too easy"),
        (2, 10, "Probably too hard"),
        (8, 10, "Probably too easy"),
        (3, 6, "Perhaps fair"),
        (2, 2, "Too early to say"),
    ],
)
def test_the_words_are_no_surer_than_the_interval(won, games, words):
    assert against_the_game(won, games).words == words


def test_a_doubt_is_spelt_out():
    account = against_the_game(2, 10).account
    assert "between 6% and 51%" in account and "could also be fair" in account


def test_a_bot_that_never_won_proves_little():
    assert "People may find a way" in against_the_game(0, 30).account


def test_unfinished_games_are_not_losses(run_json):
    rules = VAULT.replace("die is 1: lose", "die < 3: set die to 1 / (die - die)")
    (verdict,) = run_json(*ALONE, "--scenario", "Shed", "--games", 30, code=1, vault=rules)["verdicts"]
    assert verdict["won"] == verdict["games"] == sum(die(seed) >= 3 for seed in range(1, 31))
    assert against_the_game(0, 0) is None


def test_among_rivals_only_the_wins_count():
    assert among_rivals({"Red": 10, "Blue": 90}).words == "Tilted to Blue"
    assert among_rivals({"Red": 200, "Blue": 200}).words == "Even"
    assert among_rivals({"Red": 0, "Blue": 0}) is None


def test_rivals_are_judged_at_each_player_count_and_a_lone_scorer_not_at_all(run_json):
    rules = """
        game "Last wins", language 1:
            players: 1 to 3
            play:
                choose guess from [1, 2]: set (last of Player).score to guess
                finish by score
    """
    verdicts = run_json("playtest", "last", "--jobs", 1, last=rules)["verdicts"]
    assert [(each["players"], each["words"]) for each in verdicts] == [
        (2, "Tilted to Player 2"),
        (3, "Tilted to Player 3"),
    ]


@pytest.mark.parametrize(("bounds", "is_sound"), [(anytime, True), (wilson, False)])
def test_only_the_confidence_sequence_survives_a_look_after_every_game(bounds, is_sound):
    truth, alive = 0.25, {0: 1.0}
    for games in range(1, 101):
        after = Counter()
        for won, chance in alive.items():
            after.update({won: chance * (1 - truth), won + 1: chance * truth})
        alive = {won: p for won, p in after.items() if (seen := bounds(won, games))[0] <= truth <= seen[1]}
    assert (sum(alive.values()) >= 0.95) == is_sound


def test_intervals_worked_by_hand():
    # Jeffreys's mixture gives two losses a chance of 1/2 * 3/4, so the limit has (1 - p) ** 2 = 3/8 / 20.
    assert anytime(0, 2) == pytest.approx((0, 1 - (3 / 160) ** 0.5))
    assert anytime(1000, 1000)[0] == pytest.approx((0.05 / (1000 * pi) ** 0.5) ** 0.001)
    # Of ten, one or none lies below the median 11 times in 1,024, and two or fewer 56 times.
    assert (median_interval(range(1, 11)), median_interval(range(5))) == ((2, 9), None)
    # Newcombe (1998), "Interval estimation for the difference between independent proportions".
    assert difference(0.8, wilson(56, 70), 0.6, wilson(48, 80)) == pytest.approx((0.0524, 0.3339), abs=1e-4)


def test_a_clear_answer_stops_the_run_unless_a_number_was_stated(run_json, monkeypatch):
    bank = (*ALONE, "--scenario", "Bank", "--no-beside")
    found = run_json(*bank, vault=VAULT)
    assert (found["games"], found["stopped_early"], found["verdicts"][0]["words"]) == (40, True, "Too hard")
    assert found["interval"][1] == round(anytime(0, 40)[1], 4)
    stated = run_json(*bank, "--games", 200)
    assert (stated["games"], stated["stopped_early"]) == (200, False)
    monkeypatch.setattr(runner, "alone", lambda plan: (each for each in [*executors.alone(plan)][::-1]))
    assert run_json(*bank) == found


def test_a_new_scenario_is_set_beside_the_games_own(run_json):
    pack = (
        'pack "Easy" for Vault, language 1\nscenario Tent:\n    lock: 1\nchange scenario Shed:\n    lock: 1\n'
    )
    tent = (*ALONE, "--pack", "easy", "--scenario", "Tent")
    (beside,) = run_json(*tent, vault=VAULT, easy=pack)["beside"]
    # Shed is as shipped, and has every other seed. Bank can't be won.
    won = sum(die(seed) >= 3 for seed in range(1_000_001, 1_000_061, 2))
    assert [beside[key] for key in ("words", "others", "won", "games")] == [
        "Easier",
        ["Shed", "Bank"],
        won,
        60,
    ]
    assert run_json(*tent, "--games", 4)["beside"] == []


def test_how_games_are_lost_and_what_matters(run, run_json):
    rules = """
        game "Mine", language 1:
            players: 1
            play:
                set die to a random number from 1 to 6
                repeat 2 times: round
                if die < 4: carry out Flood.play
                carry out Lamp.play
                win
        kind Card:
            play: effect
        card Lamp:
            play: say "Light"
        card Flood:
            play:
                say "{gold} gold of {8}"
                lose
        state:
            die: number
            gold: number
            deck: pile of Card
        phase round:
            choose way from [1, 2]: add 3 to gold
    """.replace("    win", "    if gold >= 8 or die >= 4: win")
    mine = ("playtest", "mine", "--jobs", 1, "--games", 40, "--bot", "random")
    found, lost = run_json(*mine, mine=rules), sum(die(seed) < 4 for seed in range(1, 41))
    (loss,) = found["losses"]
    assert (loss["reason"], loss["games"], loss["unit"], loss["when"]["median"]) == (
        "Flood",
        lost,
        "rounds",
        2,
    )
    assert (loss["last_words"], loss["apart"]) == ("6 gold of 8", {"median": 2, "interval": [2, 2]})
    assert [(each["name"], each["games"]) for each in found["culprits"]] == [("Flood", lost)]
    influences = {each["name"]: (each["change"], each["sure"]) for each in found["influences"]}
    assert influences == {"Flood": (-1, True), "Lamp": (1, True)}
    assert "Flood dealt the last blow in 100% of the losses" in run(*mine)[1]


def test_how_much_of_the_way_was_left(run):
    rules = """
        game "Dig", language 1:
            players: 1
            play:
                choose way from [1, 2]: add 8 to gold
                if gold >= 10: win
                lose
        state:
            gold: number
    """
    assert "Narrowly: 20% of the way" in " ".join(
        run("playtest", "dig", "--jobs", 1, "--games", 8, dig=rules)[1].split()
    )
