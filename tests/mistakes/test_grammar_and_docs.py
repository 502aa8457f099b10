"""The grammar has no conflicts, and the games printed in the docs are real."""

import re
from pathlib import Path

import pytest
from lark import Lark

from rulewright.dsl.parser import GRAMMAR
from rulewright.workbench.examples import load_with_examples, run_examples

from .authoring import transcript, write

ROOT = Path(__file__).parents[2]
BLOCKS = {
    f"{page.name} {number}": block
    for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
    for number, block in enumerate(
        re.findall(r"(?ms)^```rules\n(.*?)^```", page.read_text(encoding="utf-8")), 1
    )
}


def test_the_grammar_has_no_conflicts_or_colliding_terminals():
    parser = Lark(GRAMMAR.read_text(encoding="utf-8"), parser="lalr", lexer="basic", strict=True)
    assert len(parser.parse("players: 2\nplay: win\n").children) == 2


def test_the_language_reference_opens_with_a_whole_game():
    assert BLOCKS["language.md 1"].startswith("game ")


@pytest.mark.parametrize("name", BLOCKS)
def test_a_rules_block_compiles_and_plays(tmp_path, name):
    block = BLOCKS[name]
    pack = re.search(r'(?m)^pack "[^"]*" for "?([\w-]+)', block)
    folder = write(tmp_path, block)
    game = load_with_examples(pack[1], (folder,)) if pack else load_with_examples(folder)
    assert [str(result) for result in run_examples(game) if not result.passed] == []
    assert transcript(game, [1])[-2]["outcome"] is not None
