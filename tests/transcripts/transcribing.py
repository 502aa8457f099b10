"""Random play of each shipped game, written down, so that a change in behaviour shows as a diff.

    python tests/transcripts/transcribing.py [GAME ...]

writes the transcripts again, after a change that was meant to alter play.
"""

import hashlib
import json
import sys
from pathlib import Path

from rulewright.compiler import load
from rulewright.compiler.project.sources import shipped_games
from rulewright.runtime.chance import Chance

DECISIONS = 60


def path_of(name):
    return Path(__file__).with_name(f"{name}.txt")


def digest(data):
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:12]


def _known(data):
    """A view without the ranks, the geometry and the lists of what it omits, which follow from the rest."""
    if type(data) is not dict:
        return data
    derived = {"unknown", "ranks"}
    if data.get("boards") == {}:
        derived |= {"boards"}
    elif "outline" in data:
        derived |= {
            "shape",
            "bounds",
            "outline",
            *(key for key in ("open", "edges", "corners") if not data[key]),
        }
    elif "column" in data and "things" in data:
        derived |= {"x", "y", "kind", "text"}
    return {key: _known(each) for key, each in data.items() if key not in derived}


def lines_of(game, scenario):
    state, picks, told = game.start(1, scenario, game.players[-1], narrate=True), Chance(1), 0
    seats = range(state.players)
    for number in range(DECISIONS):
        story = state.story(0, told)
        told += len(story)
        yield from (f"    {line}" for line in story)
        if state.decision is None:
            yield f"{state.outcome.result} {state.outcome.scores} {state.outcome.winners}"
            return
        options = state.decision.options
        index = picks.below(len(options))
        seen = [[each.key for each in options]]
        if number % 10 == 0:
            seen += [
                [_known(state.view(seat)), state.story(seat), state.sample(seat, 1).contents]
                for seat in seats
            ]
        yield f"{state.decision.player + 1}. {state.decision.prompt} > {options[index]} [{digest(seen)}]"
        state.choose(index)


def transcript(name):
    """The first scenario in full, and a digest of each of the others."""
    game = load(name)
    first, *others = game.scenarios
    digests = [f"{scenario}: {digest(list(lines_of(game, scenario)))}" for scenario in others]
    return "\n".join([first, *lines_of(game, first), *digests, ""])


if __name__ == "__main__":
    for name in sys.argv[1:] or shipped_games():
        path_of(name).write_text(transcript(name), encoding="utf-8", newline="\n")
