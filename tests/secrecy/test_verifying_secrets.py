"""`verify` compares two games that part at a secret. Each leak here is planted by switching a guard off."""

import json

import pytest
from deduction_games import DEDUCTION_GAMES
from guessing_games import GAMES
from test_roles import VILLAGE, VILLAGES
from whole_games import WHOLE_GAMES

from rulewright.runtime.pieces import Pieces
from rulewright.runtime.secretive import SecretiveState
from rulewright.runtime.state import State
from rulewright.workbench import cli
from rulewright.workbench.tools.properties.noninterference import VARIATIONS, leak_between_twins

RULES = (
    GAMES
    | WHOLE_GAMES
    | DEDUCTION_GAMES
    | {name: VILLAGE.format(**parts) for name, parts in VILLAGES.items()}
)


def idle(*_):
    return None


TRUE_VALUES = (SecretiveState, "sample", State.sample)
PLANTED = [
    ("a rolled field", TRUE_VALUES, "samples depend"),
    ("a bid", TRUE_VALUES, "samples depend"),
    ("a number in a name", TRUE_VALUES, "samples depend"),
    ("a roll in a name", TRUE_VALUES, "samples depend"),
    ("a test", TRUE_VALUES, "samples depend"),
    ("a chosen card", (Pieces, "pick", idle), "samples depend"),
    ("a card in a field", (Pieces, "pick", idle), "The story gives away"),
    ("sealed bids", (SecretiveState, "veil", idle), 'reads "Player 1 bid '),
    ("a shuffled open pile", (Pieces, "_jumble", idle), "view shows where cards lie"),
    ("a card", (SecretiveState, "knows_who_is_asked", lambda *_: True), "Who is asked"),
]


def verified(tmp_path, capsys, text):
    (tmp_path / "game.rules").write_text(text, encoding="utf-8")
    code = cli.main(["verify", str(tmp_path), "--decisions", "150", "--json"])
    return code, json.loads(capsys.readouterr().out)["diagnostics"]


@pytest.mark.parametrize(("name", "planting", "words"), PLANTED, ids=[f"{a}: {c}" for a, _, c in PLANTED])
@pytest.mark.slow
def test_a_planted_leak_is_reported(tmp_path, capsys, monkeypatch, name, planting, words):
    monkeypatch.setattr(*planting)
    code, found = verified(tmp_path, capsys, RULES[name])
    assert code == 1 and any(each["code"] == "leak" and words in each["message"] for each in found)


def test_a_shown_value_that_follows_a_secret_bid_is_reported(tmp_path, capsys):
    text = RULES["sealed bids"] + "value pot, gives number, shown: sum of Player.bid\n"
    code, found = verified(tmp_path, capsys, text)
    assert code == 1 and "`pot` gives away a secret" in found[0]["message"]


def test_options_that_follow_a_secret_bid_are_reported(tmp_path, capsys):
    text = RULES["sealed bids"].replace("from 0 to 3", "from (player 1).bid to 9")
    code, found = verified(tmp_path, capsys, text)
    assert code == 1 and "gives away a secret: player 2" in found[0]["message"]


@pytest.mark.parametrize("name", ["tricks", "sealed bids", "a card"])
def test_verify_finds_nothing_amiss_in_a_sound_game(tmp_path, capsys, name):
    assert verified(tmp_path, capsys, RULES[name]) == (0, [])


@pytest.mark.parametrize("name", RULES)
@pytest.mark.slow
def test_a_sound_game_has_no_two_games_that_a_seat_can_tell_apart(compile_rules, name):
    state = compile_rules(RULES[name], examples=True).start(1)
    for _ in range(2):
        for seat in range(state.players):
            assert [leak_between_twins(state, seat, each) for each in VARIATIONS] == [None] * len(VARIATIONS)
        if state.decision is not None:
            state.choose(0)
