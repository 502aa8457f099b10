"""The traced build: the same games, and what fired in them."""

import random
import textwrap
from pathlib import Path

import pytest

from rulewright.compiler.loading import load_sources
from rulewright.compiler.project.sources import read_sources
from rulewright.runtime import UsageError
from rulewright.runtime.reasons import Trail
from rulewright.runtime.tracing import points_of
from rulewright.workbench.tools.examples import run_examples

HERE = Path(__file__).parent


def traced_game(location, with_examples=False):
    return load_sources(read_sources(location), with_examples, traced=True)


@pytest.fixture(scope="module")
def skirmish():
    return traced_game(HERE / "tracing" / "skirmish.rules")


def play(state, *labels):
    for label in labels:
        state.choose([option.label for option in state.decision.options].index(label))
    return state


def counts(game, state, source):
    """How often the last point on a line fired, and was only tried."""
    at = max(at for at, point in enumerate(points_of(game)) if point.source.startswith(source))
    return state.fired[at], state.tried[at]


@pytest.mark.parametrize("name", ["kuhn-poker", "pig", HERE / "tracing" / "skirmish.rules"])
def test_a_traced_build_plays_the_same_games(name):
    plain, traced = load_sources(read_sources(name)), traced_game(name)
    for seed in range(8):
        narrate, chance = seed % 2 == 0, random.Random(seed)
        one, other = plain.start(seed, narrate=narrate), traced.start(seed, narrate=narrate)
        for _ in range(40):
            assert (other.view(0), other.story(0)) == (one.view(0), one.story(0))
            if one.decision is None:
                break
            assert other.sample(1, seed).view(0) == one.sample(1, seed).view(0)
            index = chance.randrange(len(one.decision.options))
            one.choose(index)
            other = other.copy()
            other.choose(index)
        assert all(Trail(other, 0).entry_for(line) for line in range(len(other.story(0))))


def test_the_languages_own_examples_pass_when_traced():
    results = run_examples(
        traced_game(HERE / "language" / "rules" / "combinations.rules", with_examples=True)
    )
    assert results and [str(result) for result in results if not result.passed] == []


def test_points_include_what_nothing_can_reach(skirmish):
    own = {(point.sort, point.source): point for point in points_of(skirmish) if point.origin == "game"}
    assert ("action", 'action never used: say "Never"') in own
    assert ("branch", 'if 1 > 2: say "Impossible"') in own
    spare = own["effect", 'play: say "Dust"']
    assert (spare.owner, spare.provenance, spare.file) == ("Relic", "stand-in", "skirmish/skirmish.rules")
    assert own["cannot", "cannot rest, if Ann.strength > 3"].rule == "No idling"


def test_trials_and_copies_do_not_count_as_firing(skirmish):
    state = skirmish.start(1)
    assert counts(skirmish, state, "cannot rest") == (0, 1)
    play(state.copy(), "play Jab")
    assert counts(skirmish, state, "play: deal") == (0, 0)
    play(state, "play Jab")
    assert counts(skirmish, state, "play: deal") == (1, 0)
    assert counts(skirmish, state, "change Ann.might: add 2")[0] == 1
    assert state.acted[skirmish.schema.keys.index("Jab")] == 1
    assert state.acted[skirmish.schema.keys.index("Relic")] == 0
    play(state, "Nap anyway")
    assert counts(skirmish, state, "cannot rest")[0] == 1


def test_an_untraced_game_is_refused(tmp_path):
    (tmp_path / "game.rules").write_text(
        textwrap.dedent("""\
            game "Plain", language 1:
                players: 1
                play: say "Hello"
            """),
        encoding="utf-8",
    )
    with pytest.raises(UsageError, match="tracing"):
        Trail(load_sources(read_sources(tmp_path)).start(narrate=True), 0)
