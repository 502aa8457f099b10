"""Writes each fixture that is missing from format-1/.

    python tests/saves/write_fixtures.py [--replace] [NAME]...

A fixture stands for saves that players hold, so once its format is released, never replace one.
"""

import argparse
import json
import re
from pathlib import Path
from typing import NamedTuple

from rulewright.compiler import load
from rulewright.compiler.saves import dumps
from rulewright.workbench.bots import random_bot

FIXTURES = Path(__file__).parent / "format-1"


class Recipe(NamedTuple):
    """Random play, until so many boundaries, then so many answers, and then a moment that fits `at`."""

    game: str
    scenario: str | None
    seed: int
    answers: int
    boundaries: int = 0
    # Matches the last answer, " / " and the prompt.
    at: str = ""


RECIPES = {
    "crystal-quest": Recipe("crystal-quest", "The Dimming of the Isles", seed=1, answers=40, boundaries=1),
    "voyage": Recipe(str(FIXTURES.parent / "voyage"), "Voyage", seed=225, answers=4, boundaries=4),
    "dragon-battle": Recipe("dragon-battle", None, seed=1, answers=6),
    "crossroads-mid-card": Recipe(
        "crossroads", "Escape Prince Zuko", seed=1, answers=40, at="Play .* / Move"
    ),
    "crossroads-mid-journey": Recipe("crossroads", "Journey", seed=1, answers=20, boundaries=3),
}


def played(recipe):
    state = load(recipe.game).start(recipe.seed, recipe.scenario, narrate=True)
    bot, label = random_bot(recipe.seed), ""
    crossed = answers = 0
    while state.decision is not None:
        boundaries = sum(note.sort == "boundary" for note in state.log)
        crossed, answers = boundaries, answers if boundaries == crossed else 0
        fits = re.match(recipe.at, f"{label} / {state.decision.prompt}")
        if fits and crossed >= recipe.boundaries and answers >= recipe.answers:
            return state
        index = bot(state)
        label = state.decision.options[index].label
        state.choose(index)
        answers += 1
    raise SystemExit(f"{recipe} ends too soon. Try another seed.")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"By default: {', '.join(RECIPES)}.")
    parser.add_argument("--replace", action="store_true")
    options = parser.parse_args()
    for name in options.names or RECIPES:
        path = FIXTURES / f"{name}.json"
        if options.replace or not path.exists():
            text = dumps(state := played(RECIPES[name]))
            path.write_text(text, encoding="utf-8", newline="\n")
            print(f"{path.name}: {len(json.loads(text)['steps'])} steps, at {state.decision.prompt!r}")


if __name__ == "__main__":
    main()
