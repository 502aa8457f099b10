"""`choose ..., such that` offers just the picks that lead to a fitting list, and totals stay quick."""

from itertools import combinations

import pytest
from feature_games import labels, pick

GAME = """\
game "Paying", language 1:
    players: 1
    forced choices: asked
    play:
        choose {count} cards from Card, such that {test}
        say "{{cards}}"
        win

kind Suit is one of Red, Blue
kind Card:
    value: number
    suit: Suit
card "{{suit}} {{value}}" for each suit in Suit and value in {values}

value worth of (cards: list of Card), gives number: sum of cards.value
"""
CARDS = [(suit, value) for suit in ("Red", "Blue") for value in (1, 2, 5)]


def total(cards, suit=None):
    return sum(value for own, value in cards if suit in (None, own))


def lists_reached(state, picked=()):
    """Every way through the choice must end in a win."""
    if state.decision is None:
        assert state.outcome.result == "won"
        return {frozenset(picked) - {"Done"}}
    return set().union(*(lists_reached(pick(state.copy(), each), (*picked, each)) for each in labels(state)))


@pytest.mark.parametrize(
    ("count", "sizes", "test", "holds"),
    [
        ("any", range(7), "sum of cards.value is 7", lambda cards: total(cards) == 7),
        ("up to 3", range(4), "6 < worth of cards", lambda cards: total(cards) > 6),
        ("up to 4", range(5), "sum of cards.value modulo 4 is 0", lambda cards: total(cards) % 4 == 0),
        (
            "3",
            [3],
            "worth of (cards where it.suit is Red) > worth of (cards where it.suit is Blue)",
            lambda cards: total(cards, "Red") > total(cards, "Blue"),
        ),
        (
            "up to 3",
            range(4),
            'not (sum of cards.value <= 3 or "Red 5" is in cards)',
            lambda cards: total(cards) > 3 and ("Red", 5) not in cards,
        ),
        (
            "any",
            range(1, 7),
            "highest of cards.value is 2 and number of different cards.value is number of cards",
            lambda cards: sorted(value for _, value in cards) in ([2], [1, 2]),
        ),
        (
            "any",
            range(1, 7),
            "(last of cards).value is 1 and sum of cards.value < 5",
            lambda cards: cards[-1][1] == 1 and total(cards) < 5,
        ),
    ],
)
def test_just_the_fitting_lists_can_be_chosen(compile_rules, count, sizes, test, holds):
    game = compile_rules(GAME.format(count=count, test=test, values="[1, 2, 5]"))
    fitting = [cards for size in sizes for cards in combinations(CARDS, size) if holds(cards)]
    assert lists_reached(game.start(1)) == {
        frozenset(f"{suit} {value}" for suit, value in each) for each in fitting
    }


@pytest.mark.parametrize(
    ("test", "offered"),
    [
        ("worth of cards is 40", 80),
        ("sum of cards.value >= 100 and number of cards <= 2", 2),
        (
            "worth of (cards where it.suit is Red) is 3 and worth of (cards where it.suit is Blue) > 30",
            53,
        ),
    ],
)
def test_a_hundred_cards_stay_within_the_limit_on_steps(compile_rules, test, offered):
    game = compile_rules(GAME.format(count="any", test=test, values="numbers from 1 to 50"))
    assert len(game.start(1).decision.options) == offered
