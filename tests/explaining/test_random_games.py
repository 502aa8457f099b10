"""Every refusal and explanation in random play of the shipped games is English, and agrees with the game."""

import random
import re

import pytest
from asking import everything, refusals, traced_game

from rulewright.compiler.api.rules import Evaluator, ir
from rulewright.compiler.backends.evaluator import works_out
from rulewright.compiler.ir.ops import Op
from rulewright.compiler.ir.signatures import Level, State
from rulewright.compiler.project.sources import shipped_games
from rulewright.runtime.reasons import withheld_from
from rulewright.runtime.tracing import named_in
from rulewright.workbench.text.explaining.rulebook import rulebook_of

CODE = re.compile(
    r"`|[{}\[\]<>*_]|\w\.[A-Za-z]|\b(actor|None(?! of)|True|False|yes/no|list of|pile of|or nothing|Thing)\b"
    r"|\b[A-Z][a-z]+[A-Z]\w*"
)
# Each takes some seconds to compile and to read.
LARGE = ("crossroads", "crystal-quest")


def positions(name, seeds, decisions):
    """Each with its seat, and how much of the story is old."""
    game = traced_game(name)
    for seed in range(seeds):
        state, chance = (
            game.start(seed, game.scenarios[seed % len(game.scenarios)], narrate=True),
            random.Random(seed),
        )
        told = 0
        for count in range(decisions):
            if count % 8 == 0 or state.decision is None:
                yield state, state.decision.player if state.decision else 0, told
                told = len(state.story(0))
            if state.decision is None:
                break
            state.choose(chance.randrange(len(state.decision.options)))


def check(name, seeds, decisions):
    count = 0
    for state, seat, told in positions(name, seeds, decisions):
        for about, answer in everything(state, seat, told).items():
            for sentence in answer.sentences():
                count += 1
                assert not CODE.search(sentence) and sentence.rstrip("”").endswith((".", "?", "!")), about
                assert state.schema.has_secrets or state.schema.hidden_fields or "hidden" not in sentence
        check_against_the_game(state, seat)
        if state.schema.has_secrets:
            assert refusals(state.sample(seat, 1), seat) == refusals(state, seat)
    assert count


def check_against_the_game(state, seat):
    program = rulebook_of(state).program
    evaluator, view = Evaluator(program, state, None), state.view(seat)
    actions = {action.key: action for action in program.actions}
    for withheld in (each for each in withheld_from(state, seat).values() if each.action):
        action, named = actions[withheld.action], named_in(withheld.names, None)
        own = {each: named[each.name] for each in (action.allowed.actor, *action.spoken_params)}
        assert not evaluator.value(ir.apply(action.allowed, action.spoken_params, action.allowed.actor), own)
    for field, reader in (each for each in program.shown if each[0].type.shape in ("number", "truth")):
        for key, thing in view["things"].items():
            owner = state.schema.keys.index(key)
            if (
                thing["in_play"]
                and field.kind
                and owner in field.kind.numbers
                and field.name in thing["fields"]
            ):
                reading = ir.apply(reader, (ir.Const(field.kind.type, owner),), ir.NOBODY)
                assert evaluator.value(reading, {}) == thing["fields"][field.name]


@pytest.mark.parametrize(
    "name",
    [
        pytest.param(name, marks=[pytest.mark.slow] * (name in (*LARGE, "spring-tide")))
        for name in shipped_games()
    ],
)
def test_a_short_game(name):
    check(name, 1, 17 if name in LARGE else 60)


@pytest.mark.parametrize(
    "name",
    [
        pytest.param(name, marks=pytest.mark.long if name in LARGE else pytest.mark.slow)
        for name in shipped_games()
    ],
)
def test_longer_games(name):
    check(name, 3, 160)


def test_every_operation_that_a_value_may_use_can_be_worked_out():
    gives_a_value = (op for op in Op if op.level is Level.CORE and op.result is not None)
    pure = [op for op in gives_a_value if set(op.writes) <= {State.METER} and op.name not in ("ENDINGS",)]
    assert [op.name for op in pure if not works_out(op)] == []
