"""In Vault a die must reach the lock, and a 1 always loses. So a lock of 5 wins a third of the games."""

import pytest
from dice_game import VAULT, die

TUNE = ("playtest", "vault", "--jobs", 1, "--bot", "random", "--tune")


@pytest.mark.slow
def test_tuning_finds_the_value_checks_it_afresh_and_writes_a_pack(run_json):
    tuning = run_json(*TUNE, "Shed lock", "--aim", 33, "--out", "tuned", vault=VAULT)["tuning"]
    won = sum(die(seed) >= 5 for seed in range(101, 301))
    assert (tuning["scenarios"], tuning["was"], tuning["reached"]) == (["Shed"], 3, True)
    assert [tuning["check"][key] for key in ("value", "won", "games")] == [5, won, 200]
    again = ("playtest", "vault", "--pack", "tuned", "--scenario", "Shed", "--seed", 101, "--games", 200)
    assert run_json(*again, "--jobs", 1, "--bot", "random")["won"] == won


@pytest.mark.slow
def test_a_number_inside_a_rule_is_tuned_over_a_pack_and_past_what_the_rules_refuse(run_json):
    rules = VAULT.replace("die is 9: lose", "scenario is Shed and die > 6: lose")
    rules += 'require "Small locks": scenario.lock < 9\n'
    easy = 'pack "Easy" for Vault, language 1\nchange scenario Shed:\n    lock: 2\n'
    given = ("--pack", "easy", "--games", 120)
    tuning = run_json(*TUNE, "die > 6", *given, "--aim", 50, "--out", "tuned", vault=rules, easy=easy)[
        "tuning"
    ]
    # Only 2, 3 and 4 then win, and the rule never reaches Bank.
    assert (tuning["scenarios"], tuning["check"]["value"]) == (["Shed"], 4)
    again = ("playtest", "vault", *given, "--pack", "tuned", "--scenario", "Shed", "--jobs", 1)
    assert run_json(*again)["won"] == sum(2 <= die(seed) <= 4 for seed in range(1, 121))
    tuning = run_json(*TUNE, "Shed lock", *given, "--aim", 17)["tuning"]
    assert (tuning["refused"], tuning["check"]["value"]) == ([12], 6)


def test_an_aim_out_of_reach_offers_nothing(run, tmp_path):
    code, out, _ = run(*TUNE, "Shed lock = 6..7", "--aim", 90, "--games", 20, "--out", "tuned", vault=VAULT)
    assert code == 0 and "No value that was tried, from 6 to 7, gives 90%" in out
    assert not (tmp_path / "tuned").exists()
