"""The small games in `rules/`, each of which shows one part of the language."""

import re
from functools import cache
from pathlib import Path

from rulewright.workbench.tools.examples import load_with_examples

RULES = Path(__file__).parent / "rules"
TOPICS = sorted(path.stem for path in RULES.iterdir() if path.is_dir() or path.suffix == ".rules")


def location(topic):
    return RULES / topic if (RULES / topic).is_dir() else RULES / f"{topic}.rules"


@cache
def feature_game(topic):
    return load_with_examples(location(topic))


def example_names(topic):
    """Read from the text, so that a game that doesn't compile fails its own tests and no others."""
    place = location(topic)
    files = sorted(place.glob("*.rules")) if place.is_dir() else [place]
    text = "\n".join(file.read_text(encoding="utf-8") for file in files)
    return re.findall(r'^example "(.*)":$', text, re.MULTILINE)


def labels(state):
    return [str(option) for option in state.decision.options]


def pick(state, *wanted):
    for label in wanted:
        state.choose(labels(state).index(label))
    return state


def field(state, name, player=0):
    return state.view(player)["fields"][name]
