"""The same rules, seed and choices give the same game, and the same Python."""

import os
import subprocess
import sys
from ctypes import c_uint32
from itertools import islice

import pytest
from feature_games import field, location

from rulewright.runtime.chance import Chance

SEEDS = [0, 1, 2**32 - 1, 2**32, 0xDEADBEEFCAFEF00D]


def sfc32(seed):
    """PractRand's sfc32 with its 64-bit seeding, in C's unsigned arithmetic."""

    def stream():
        a, b, c, counter = c_uint32(0), c_uint32(seed), c_uint32(seed >> 32), c_uint32(1)
        while True:
            output = c_uint32(a.value + b.value + counter.value).value
            counter.value += 1
            a.value = b.value ^ (b.value >> 9)
            b.value = c.value + (c.value << 3)
            c.value = (c_uint32(c.value << 21).value | (c.value >> (32 - 21))) + output
            yield output

    return islice(stream(), 12, None)


def below(stream, count):
    return next(drawn for drawn in stream if drawn < 2**32 // count * count) % count


@pytest.mark.parametrize("seed", SEEDS)
def test_the_generator_is_sfc32(seed):
    chance = Chance(seed)
    assert [chance.next() for _ in range(200)] == list(islice(sfc32(seed), 200))


def test_draws_that_would_bias_a_range_are_thrown_away():
    count, chance, stream = 2**31 + 1, Chance(1), sfc32(1)
    assert [chance.below(count) for _ in range(100)] == [below(stream, count) for _ in range(100)]


@pytest.fixture(scope="module")
def dice_game(compile_rules):
    return compile_rules("""
        game "Dice", language 1:
            players: 1
            play:
                add (a random number from -3 to 100) to drawn
                add 4 rolls of [10, 20, 30] to drawn
                add shuffled [1, 2, 3, 4, 5, 6, 7] to drawn
        state:
            drawn: list of number
    """)


@pytest.mark.parametrize("seed", SEEDS)
def test_rolls_and_shuffles_follow_from_the_seed(dice_game, seed):
    stream = sfc32(seed)
    expected = [below(stream, 104) - 3, *(10 + 10 * below(stream, 3) for _ in range(4))]
    cards = [1, 2, 3, 4, 5, 6, 7]
    for size in range(7, 1, -1):
        other = below(stream, size)
        cards[size - 1], cards[other] = cards[other], cards[size - 1]
    assert field(dice_game.start(seed=seed), "drawn") == expected + cards


PRINT_PYTHON = """
import json, sys
from rulewright.compiler.pipeline import compile_sources
from rulewright.compiler.project.sources import read_sources
for game in sys.argv[1:]:
    print(json.dumps(compile_sources(read_sources(game), with_examples=True).source))
"""


@pytest.mark.slow
def test_the_generated_python_does_not_depend_on_the_hash_seed():
    def generated(hash_seed):
        games = [str(location(topic)) for topic in ("pauses", "triggers", "world")]
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        command = [sys.executable, "-c", PRINT_PYTHON, *games]
        return subprocess.run(command, env=environment, capture_output=True, check=True).stdout.splitlines()

    first = generated("1")
    assert len(first) == 3 and first == generated("2")
