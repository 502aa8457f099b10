"""Reads only the examples that have changed since they were last found to have no mistakes."""

import json

from rulewright.dsl import limits
from rulewright.dsl.diagnostics import Diagnostic, RulesError
from rulewright.dsl.parser import syntax_tree
from rulewright.dsl.source import Source
from rulewright.dsl.tree import keys_of

from .. import ir
from ..cache import key_for, recall, store
from ..declare.changes import CHANGE_WORDS
from ..declare.sets import is_a_set
from ..ir.code import callees_in
from ..ir.walk import nodes
from ..memo import aside
from ..model.types import Tag
from ..pipeline import analyse
from ..project.headers import has_examples
from ..project.sources import Sources, is_for_examples
from ..query.analysis import Analysis
from ..stages.declarations import Declarations
from ..stages.lowered import Lowered
from .outline import Outline, borrowed_by, key_of_files

# With fewer things than this, and no more for examples, no limit is passed.
_FEW_THINGS = limits.THINGS // 2


def check_examples(sources: Sources, sound: Outline | None) -> tuple[list[Diagnostic], set[str]]:
    """Their mistakes; and the titles of the actions that they do, with the names of the things they name.

    `sound` is the game without its examples, if it has no mistakes.
    """
    files = [*filter(has_examples, sources.files())]
    # Only with the examples is a change to one that isn't there, or to such a check, a mistake.
    own = (file for folder in (sources.game, *sources.packs) for file in folder.rules)
    lines = (line for file in own for line in syntax_tree(file).lines)
    if not files and not any(line.run[0].key in CHANGE_WORDS for line in lines if line.run):
        return [], set()
    key = _key_beside(sound, files) if sound else ""
    if stored := key and recall(key):
        return [], set(json.loads(stored))
    try:
        analysis, used = _read_changed(sources, files)
    except RulesError as error:
        return list(error.diagnostics), set()
    if key and not analysis.report.diagnostics and _stand_apart(analysis.lowered):
        store(key, json.dumps(sorted(used)).encode())
    return analysis.report.diagnostics, used


def _key_beside(outline: Outline, files: list[Source]) -> str:
    """Of all that can matter to examples that `_stand_apart`, so that they needn't even be declared."""
    sound = outline.declared
    vocabulary = outline.vocabulary_key(borrowed_by(sound, filter(is_for_examples, files)))
    sizes = [(len(rows), len(rows[0])) for drawn in sound.maps for rows in [drawn.diagram.rows]]
    size = max(_FEW_THINGS, sum(each.copies for each in sound.thing_defs))
    return key_for("all examples", vocabulary, key_of_files(sound, files), sizes, size)


def _stand_apart(program: Lowered) -> bool:
    """Whether the files for examples declare nothing that bears on a thing that they don't name."""
    declared = program.declared
    files = {file for unit in declared.units for file in unit.example_files}
    for line in (decl.line for decl in declared.top_lines() if decl.span.source in files):
        is_a_change = line.run[0].key in CHANGE_WORDS and keys_of(line.run[1:2]) != "example"
        if is_a_change or line.run[0].key in ("kind", "table", "legend") or is_a_set(line):
            return False
    things = [each for each in declared.thing_defs if each.for_examples]
    numbers = {number for each in things for number in each.numbers}
    # What one pile starts with, no other may.
    stocks = ((field, stock) for field, stock in program.starts.stock.items() if stock)
    return not (
        len(numbers) > _FEW_THINGS
        or any(
            declared.is_among(each.kind, "Player", "Space") or each in declared.boards() for each in things
        )
        or any(field.decl.span.source in files or numbers.intersection(stock) for field, stock in stocks)
    )


def _read_changed(sources: Sources, with_examples: list[Source]) -> tuple[Analysis, set[str]]:
    used: dict[str, list[str]] = {}
    files: dict[str, Source] = {}
    key = ""

    def changed_files(declared: Declarations) -> set[Source]:
        nonlocal key
        key = Outline(declared).vocabulary_key()
        files.update((key_of_files(declared, [file]), file) for file in with_examples)
        used.update((name, found) for name, found in json.loads(recall(key) or "{}").items() if name in files)
        return {file for name, file in files.items() if name not in used}

    with aside():
        analysis = analyse(sources, with_examples=True, only=changed_files)
    fresh = {name: _used_in(file, analysis.lowered) for name, file in files.items() if name not in used}
    if fresh and not analysis.report.diagnostics:
        store(key, json.dumps(used | fresh).encode())
    return analysis, {name for found in (used | fresh).values() for name in found}


def _used_in(file: Source, program: Lowered) -> list[str]:
    examples = (example for example in program.examples if example.span.source == file)
    bodies = [program.bodies[step.routine] for each in examples for step in each.steps if step.routine]
    if is_for_examples(file):
        bodies += [action.body for action in program.actions if action.decl.span.source == file]
    found = nodes(statement for body in bodies for statement in body)
    things = {node.value for node in found if isinstance(node, ir.Const) and node.type.tag is Tag.THING}
    spaces = program.declared.atlas.first_unnamed
    named = {program.declared.thing_def_of(each).name for each in things if each and each < spaces}
    return sorted(named.union(callee.title for callee in callees_in(found)))
