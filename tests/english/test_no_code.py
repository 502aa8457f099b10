"""Nothing that a player reads in a shipped game is an identifier, a dot path, a backtick or a type's name.

Refusals and explanations are walked in tests/explaining.
"""

import random
import re

import pytest

from rulewright.compiler import load
from rulewright.compiler.api.english import Text
from rulewright.compiler.project.sources import read_sources, shipped_games
from rulewright.workbench.tools.printing.book import book_of

CODE = re.compile(
    r"`|[{}\[\]<>_]|[A-Za-z]\.[A-Za-z]|\b[A-Z][a-z]+[A-Z]\w*|\w\(s\)"
    r"|\b(actor|True|False|yes/no|(list|pile) of [A-Z]\w*|[A-Z]\w* or nothing|Thing)\b"
)
LARGE = ("crossroads", "crystal-quest", "spring-tide")
GAMES = [pytest.param(name, marks=[pytest.mark.slow] * (name in LARGE)) for name in shipped_games()]


def code_in(lines):
    assert lines
    return sorted({line for line in lines if CODE.search(line)})


@pytest.mark.parametrize(
    "line", ["requires usable.ready", "the `hand`", "an ActionSet", "a list of Card", "{n}"]
)
def test_the_pattern_knows_code(line):
    assert code_in([line]) == [line]


@pytest.mark.parametrize("name", GAMES)
def test_cards_prompts_options_and_the_story_are_plain(name):
    game = load(name)
    said = [game.schema.text_of(thing) for thing in range(game.schema.size)]
    for seed, scenario in enumerate(game.scenarios):
        state, chance = game.start(seed, scenario, narrate=True), random.Random(seed)
        for _ in range(150):
            if state.decision is not None:
                said += [state.decision.prompt, *map(str, state.decision.options)]
                state.choose(chance.randrange(len(state.decision.options)))
        said += state.story(0)
    assert code_in(said) == []


@pytest.mark.slow
@pytest.mark.parametrize("name", shipped_games())
def test_the_printed_kit_is_plain(name):
    book = book_of(read_sources(name))
    entries = [*book.cards, *book.sheets, *(each for part in book.reference.values() for each in part)]
    said = [words for each in entries for words in (each.title, each.subtitle)]
    said += [
        f"{block.label} {block.words}" for each in entries for block in each.blocks if isinstance(block, Text)
    ]
    assert code_in(said) == []
