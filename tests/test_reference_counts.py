"""Move counts that OpenSpiel 2.0.2 gives; Regular Boardgames gives the same for the board games."""

import itertools
from collections import Counter

import pytest

from rulewright.compiler import load


def count_sequences(name, deepest):
    """The number of move sequences of each length, and how the finished ones came out."""
    sequences, results = [0] * deepest, Counter()

    def walk(state, depth):
        if state.decision is None:
            results[state.outcome.result] += 1
        elif depth < deepest:
            count = len(state.decision.options)
            sequences[depth] += count
            for index in range(count):
                child = state if index == count - 1 else state.copy()
                child.choose(index)
                walk(child, depth + 1)

    walk(load(name).start(seed=1), 0)
    return sequences, results


@pytest.mark.slow
def test_tic_tac_toe_has_255168_complete_games():
    sequences, results = count_sequences("tic-tac-toe", 9)
    assert sequences == [9, 72, 504, 3024, 15120, 54720, 148176, 200448, 127872]
    assert results.total() == 255_168
    assert results == {"won": 131_184, "lost": 77_904, "draw": 46_080}


@pytest.mark.parametrize(
    ("name", "expected"),
    [("connect-four", [7, 49, 343, 2401, 16807, 117649]), ("breakthrough", [22, 484, 11132])],
)
def test_move_sequences_by_depth(name, expected):
    assert count_sequences(name, len(expected)) == (expected, {})


def terminal_histories(state, moves=()):
    if state.decision is None:
        yield moves, state.outcome.scores
        return
    for index, option in enumerate(state.decision.options):
        child = state.copy()
        child.choose(index)
        yield from terminal_histories(child, (*moves, option.label))


def own_card(state, seat):
    piles = state.view(seat)["piles"]
    [[card]] = [pile["things"] for pile in piles if pile["owner"] == f"Player {seat + 1}"]
    return card


def test_kuhn_poker_has_30_terminal_histories():
    game = load("kuhn-poker")
    found = set()
    for seed in range(100):
        state = game.start(seed=seed)
        deal = (own_card(state, 0), own_card(state, 1))
        found |= {(deal, moves, scores) for moves, scores in terminal_histories(state)}

    expected = set()
    for first, second in itertools.permutations(enumerate(["Jack", "Queen", "King"]), 2):
        showdown = 1 if first > second else -1
        chips = {
            ("Pass", "Pass"): showdown,
            ("Pass", "Bet", "Pass"): -1,
            ("Pass", "Bet", "Bet"): 2 * showdown,
            ("Bet", "Pass"): 1,
            ("Bet", "Bet"): 2 * showdown,
        }
        expected |= {((first[1], second[1]), moves, (won, -won)) for moves, won in chips.items()}
    assert len(found) == 30
    assert found == expected
