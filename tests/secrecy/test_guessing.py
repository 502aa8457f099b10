"""Whatever the secret, the guesser is shown the same and samples the same, so no bot beats chance."""

from collections import Counter
from functools import cache
from itertools import product

import pytest
from guessing_games import GAMES

from rulewright.workbench.bots import BOTS

pytestmark = pytest.mark.slow

every_game = pytest.mark.parametrize("name", GAMES)
# The search is slow, and sees only the samples that the other tests look at.
SEARCHED = ("a rolled field", "a bid", "a number in a name", "a chosen card")


@pytest.fixture(scope="module")
def game(compile_rules):
    return cache(lambda name: compile_rules(GAMES[name]))


def at_the_guess(game, seed):
    state = game.start(seed, narrate=True)
    while state.decision.prompt != "Guess":
        state.choose(seed % len(state.decision.options) if state.decision.player == 0 else 0)
    return state


def right_guess(state):
    def wins(index):
        trial = state.copy()
        trial.choose(index)
        return trial.outcome.scores[1] > 0

    (index,) = filter(wins, range(3))
    return index


@every_game
def test_the_view_and_story_are_the_same_whatever_the_secret(game, name):
    states = [at_the_guess(game(name), seed) for seed in range(15)]
    assert {right_guess(state) for state in states} == {0, 1, 2}
    for state in states:
        assert (state.view(1), state.story(1)) == (states[0].view(1), states[0].story(1))


@every_game
def test_samples_are_the_same_whatever_the_secret(game, name):
    states = [at_the_guess(game(name), seed) for seed in range(15)]
    for seed in range(6):
        samples = [state.sample(1, seed) for state in states]
        assert len({repr((right_guess(each), each.view(0), each.frames)) for each in samples}) == 1
        assert all(sample.view(1) == states[0].view(1) for sample in samples)


@every_game
def test_samples_hold_each_secret_about_as_often(game, name):
    state = at_the_guess(game(name), 1)
    counts = Counter(right_guess(state.sample(1, seed)) for seed in range(150))
    # Each is expected 50 times, with a standard deviation of 6.
    assert all(28 < counts[index] < 72 for index in range(3))


@pytest.mark.parametrize(("bot", "name"), [*product(["greedy"], GAMES), *product(["search"], SEARCHED)])
def test_a_bot_guesses_no_better_than_chance(game, name, bot):
    tries = 30 if bot == "greedy" else 12
    states = [at_the_guess(game(name), seed) for seed in range(tries)]
    right = sum(BOTS[bot](seed)(state) == right_guess(state) for seed, state in enumerate(states))
    # A third is expected. By luck, three quarters are right less than once in 250 runs of 12.
    assert right < 0.75 * tries
