"""What the game's starter packs give their things, which shows what an author is meant to give."""

from functools import lru_cache
from pathlib import Path

from rulewright.compiler.api.files import read_folder
from rulewright.compiler.api.rules import Kind
from rulewright.dsl.diagnostics import Report
from rulewright.dsl.parser import syntax_tree
from rulewright.dsl.tree import Line, keys_of


def starter_fields(game: Path, kind: Kind) -> dict[str, Line]:
    """By name, the first line that gives each field."""
    blocks = (line for line in _declarations(game) if line.run and line.run[0].key == kind.name.lower())
    lines = [line for each in blocks for line in each.block if line.opens]
    return {keys_of(line.run): line for line in reversed(lines) if kind.field(keys_of(line.run))}


@lru_cache(maxsize=4)
def _declarations(game: Path) -> list[Line]:
    folders = [read_folder(each, Report()) for each in sorted(game.glob("starters/*/"))]
    return [line for folder in folders for file in folder.rules for line in syntax_tree(file).lines]
