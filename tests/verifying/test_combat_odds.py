"""Crystal Quest's combat, with every throw of the dice, against icepool."""

from collections import Counter
from itertools import product

import icepool
import pytest

from rulewright.workbench.tools.examples import Run, load_with_examples

# A die's faces are one or two impacts, one or two shields, and one or two paws.
PLAIN = icepool.Die([1, 2, 0, 0, 0, 0])
WITH_PAWS = icepool.Die([1, 2, 0, 0, 1, 2])
DICE = 4


@pytest.fixture(scope="module")
def game():
    return load_with_examples("crystal-quest")


@pytest.mark.parametrize(
    ("name", "hits", "damage"),
    [
        ("Odds: three dice of damage 2 against one", 3 @ PLAIN - PLAIN, 2),
        ("Odds: two dice with paws against two without", 2 @ WITH_PAWS - 2 @ PLAIN, 1),
    ],
    ids=["plain", "paws"],
)
def test_the_wounds_from_a_strike(game, name, hits, damage):
    example = next(each for each in game.schema.examples if each.name == name)
    run = Run(game, example._replace(steps=tuple(step for step in example.steps if step.verb == "given")))
    run.follow()
    run.state.log = None
    strike = next(step.routine for step in example.steps if step.verb == "when")
    faces = [number for number, thing in enumerate(game.schema.things) if thing.kind == "Face"]
    target = game.schema.keys.index("Sparrer")
    wounds = next(each for each in game.schema.fields if each.name == "wounds" and target in each.owners)
    found = Counter()
    for throw in product(faces, repeat=DICE):
        state = run.state.copy()
        state.loaded_dice = list(throw)
        state.resume([(strike, (), False)])
        assert (state.decision, state.loaded_dice) == (None, [])
        found[wounds.read(state, target)] += 1
    assert found == dict(hits.map(lambda count: max(0, count) * damage).items())
