"""Whatever a file holds, the result is a game or a `RulesError`; and a game fails only by `RuleFault`."""

import json
import os
import random
import re
import tempfile
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from rulewright.compiler import RulesError
from rulewright.compiler.project.sources import GAMES
from rulewright.runtime import RuleFault
from rulewright.workbench.tools.examples import load_with_examples, run_examples

from .authoring import CRYPT, small_game, write

# For a longer hunt, with fresh random cases: RULEWRIGHT_FUZZ=5000 pytest tests/mistakes/test_any_text.py
LONGER = int(os.environ.get("RULEWRIGHT_FUZZ", "0"))
fuzzing = settings(
    max_examples=LONGER or 30,
    derandomize=not LONGER,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)


def in_one_file(name):
    rules, examples = (
        (GAMES / name / file).read_text(encoding="utf-8") for file in ("game.rules", "examples.rules")
    )
    return rules + examples.replace("this file is for examples", "")


ORIGINALS = [CRYPT, *map(in_one_file, ["pig", "kuhn-poker", "breakthrough", "connect-four"])]
PIECE = re.compile(r'"[^"\n]*"|\w+|\s+|.')
WORDS = sorted(
    {piece for text in ORIGINALS for piece in PIECE.findall(text)}
    | {*"()[]{}:,.|#\"'\\-", "\n", "\t", '""', "0", "2nd", "the", "nothing", "this", "it", "actor", "yes"}
)


@st.composite
def mutated_games(draw):
    text = draw(st.sampled_from(ORIGINALS))
    for _ in range(draw(st.integers(1, 3))):
        by_line = draw(st.booleans())
        parts = text.splitlines(keepends=True) if by_line else PIECE.findall(text)
        at, other = (draw(st.integers(0, len(parts) - 1)) for _ in range(2))
        match draw(st.sampled_from(["drop", "copy", "swap", "insert", "replace"])):
            case "drop":
                del parts[at]
            case "copy":
                parts.insert(at, parts[other])
            case "swap":
                parts[at], parts[other] = parts[other], parts[at]
            case "insert":
                parts.insert(at, "    " if by_line else f" {draw(st.sampled_from(WORDS))} ")
            case "replace":
                parts[at] = parts[at].lstrip() if by_line else draw(st.sampled_from(WORDS))
        text = "".join(parts)
    return text


def assert_compiles_or_is_refused(text):
    with tempfile.TemporaryDirectory() as folder:
        try:
            game = load_with_examples(write(Path(folder), text))
        except RulesError as error:
            assert error.diagnostics
            for found in error.diagnostics:
                assert Path(found.place.file).is_relative_to(folder), str(error)
                assert found.place.line >= 1
                assert 1 <= found.place.column <= len(found.place.source_line) + 1, str(error)
            assert str(error).replace("\n", "").isprintable()
            return
    run_examples(game)
    chance = random.Random(1)
    with suppress(RuleFault):
        state = game.start(seed=1, narrate=True)
        for _ in range(30):
            if state.decision is not None:
                state.choose(chance.randrange(len(list(state.decision.options))))
        json.dumps([state.view(0), state.sample(0, 1).view(0), state.story(0)])


@settings(fuzzing, max_examples=LONGER or 70)
@given(mutated_games())
@pytest.mark.slow
def test_a_mutated_game(text):
    assert_compiles_or_is_refused(text)


@fuzzing
@given(st.lists(st.sampled_from(WORDS)).map(" ".join), st.booleans())
def test_a_jumble_of_the_languages_words(words, as_statements):
    assert_compiles_or_is_refused(small_game(words) if as_statements else small_game("tie", words))


@fuzzing
@given(st.text(), st.booleans())
@pytest.mark.slow
def test_arbitrary_text(text, after_a_header):
    assert_compiles_or_is_refused(small_game("tie") * after_a_header + text)


@fuzzing
@given(st.sampled_from([b"", b"\xff\xfe", b"\xfe\xff", b"\xef\xbb\xbf", b"\xff\xfe\0\0"]), st.binary())
def test_arbitrary_bytes(mark, data):
    assert_compiles_or_is_refused(mark + data)
