"""No phase of the compiler changes what an earlier one gave it."""

from pathlib import Path

import attrs
import pytest

from rulewright.compiler.pipeline import analyse, compile_lowered, compile_wired, wired
from rulewright.compiler.project.sources import read_sources

FEATURES = sorted(Path(__file__).with_name("rules").glob("*.rules"))
GAMES = ["kuhn-poker", *(pytest.param(each, marks=pytest.mark.slow) for each in FEATURES)]


def contents(root):
    """By identity, the parts of every record of the compiler's that the root leads to."""
    found, waiting = {}, [root]
    while waiting:
        value = waiting.pop()
        if id(value) in found:
            continue
        if attrs.has(type(value)) and type(value).__module__.startswith("rulewright.compiler"):
            # `walks` is a cache.
            parts = [getattr(value, each.name) for each in attrs.fields(type(value)) if each.name != "walks"]
        elif hasattr(value, "items") and callable(value.items):
            # A look at a missing key may leave an empty entry.
            parts = [each for pair in value.items() if pair[1] not in ((), {}) for each in pair]
        elif isinstance(value, list | tuple | set | frozenset):
            parts = list(value)
        else:
            continue
        found[id(value)] = (value, parts)
        waiting += parts
    return found


@pytest.mark.parametrize("game", GAMES, ids=lambda game: Path(game).stem)
def test_a_lowered_game_can_be_compiled_again(game):
    analysis = analyse(read_sources(game), with_examples=False, traced=True, with_checks=True)
    before = contents(analysis.lowered)
    first = compile_lowered(analysis.lowered, analysis.report).source
    compile_wired(wired(analysis.lowered, analysis.report), for_play=False)
    after = contents(analysis.lowered)
    assert after.keys() == before.keys()
    changed = [
        value for key, (value, parts) in before.items() if [*map(id, parts)] != [*map(id, after[key][1])]
    ]
    assert not changed
    assert compile_lowered(analysis.lowered, analysis.report).source == first
