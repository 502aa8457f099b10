"""Writes rules to disk as an author would, and checks where the messages point.

In a text, `»` marks where a message must point. With a `«` later on the line, it may point anywhere
between the two.
"""

import random
import re
import textwrap
from pathlib import Path

import pytest

from rulewright.compiler import RulesError, load

CRYPT = Path(__file__).with_name("crypt.rules").read_text(encoding="utf-8")


def unmarked(text):
    return text.replace("»", "").replace("«", "")


def tidy(text):
    return textwrap.dedent(text).lstrip("\n")


def marks(text):
    """The line and the allowed columns of each mark."""
    return [
        (
            number,
            range(start := len(unmarked(line[: found.start()])) + 1, start + max(1, len(found[1] or ""))),
        )
        for number, line in enumerate(text.split("\n"), 1)
        for found in re.finditer("»(?:([^»«]*)«)?", line)
    ]


def write(folder, text, name="game.rules"):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / name).write_bytes(text if isinstance(text, bytes) else unmarked(text).encode())
    return folder


def edited(text, *changes):
    for old, new in changes:
        assert text.count(old) == 1, old
        text = text.replace(old, new)
    return text


def small_game(play, rest="", header=""):
    """A one-player game with these lines as its `play`, and a number `total` to work with."""
    lines = textwrap.indent(tidy(play).rstrip(), " " * 8)
    top = f'game "Trial", language 1:\n    players: 1\n{textwrap.indent(tidy(header), " " * 4)}\n'
    return f"{top}    play:\n{lines}\n\nstate:\n    total: number, shown\n\n{tidy(rest)}\n"


def refusal(game, packs=()):
    with pytest.raises(RulesError) as caught:
        load(game, packs)
    return caught.value


def assert_points_at_marks(error, text, path):
    """There is one message for each mark, and no other."""
    places, expected = [found.place for found in error.diagnostics], marks(text)
    assert [(place.file, place.line) for place in places] == [(str(path), line) for line, _ in expected], str(
        error
    )
    for place, (_, columns) in zip(places, expected, strict=True):
        assert place.column in columns, str(error)


def wording(diagnostic):
    return f"{diagnostic.message} {diagnostic.hint}"


def total(state):
    return state.view(0)["fields"]["total"]


def labels(state):
    return [str(option) for option in state.decision.options]


def pick(state, label):
    state.choose(labels(state).index(label))


def transcript(game, seeds=range(3)):
    """All that a player sees of a few random games."""
    seen = []
    for seed in seeds:
        state, chance = game.start(seed=seed, narrate=True), random.Random(seed)
        while state.decision is not None:
            seen.append(state.view(0))
            state.choose(chance.randrange(len(state.decision.options)))
        seen += [state.view(0), state.story(0)]
    return seen
