"""Random nests of pauses, loops, rules and endings do what a direct reading in Python does."""

from random import Random

import pytest
from feature_games import field
from random_programs import PRELUDE, Program, Table

NAMES = ["alpha", "beta", "gamma", "delta", "kappa"]
PLAYS = 12


@pytest.mark.parametrize("batch", range(3))
def test_compiled_rules_agree_with_a_direct_reading(compile_rules, batch):
    programs = [Program(Random(f"{name} {batch}"), name) for name in NAMES]
    header = ['game "Random", language 1:', "    players: 1", "    play:", "        choose:"]
    for name in NAMES:
        header += [f'            option "{name}":', f"                let outcome be {name}0 1"]
        header += ["                mark outcome"]
    game = compile_rules("\n".join([*header, PRELUDE, *(line for each in programs for line in each.lines)]))
    for number, program in enumerate(programs):
        for seed in range(PLAYS):
            state = game.start(seed=1)
            state.choose(number)
            play_side_by_side(program, state, Random(seed))


def play_side_by_side(program, state, random):
    def answer(count):
        nonlocal state
        assert state.decision is not None and len(state.decision.options) == count
        assert field(state, "trace") == table.trace
        index = random.randrange(count)
        # Play goes on from a copy, after the original has gone another way.
        state, original = state.copy(), state
        original.choose((index + 1) % count)
        state.choose(index)
        return index

    table = Table(answer)
    outcome = program.call(table, 0, 1)
    assert state.decision is None
    assert field(state, "trace") == [*table.trace, outcome]
    assert (field(state, "tally"), field(state, f"{program.name}scratch")) == (table.tally, table.scratch)
