"""Reads only the examples that have changed since they were last found to have no mistakes."""

import json

from rulewright.dsl.diagnostics import Diagnostic, RulesError
from rulewright.dsl.parser import syntax_tree
from rulewright.dsl.source import Source
from rulewright.dsl.tree import keys_of

from .. import ir
from ..cache import key_for, recall, store
from ..declare.changes import CHANGE_WORDS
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
from .outline import outline_key, vocabulary_keys


def check_examples(sources: Sources, sound: Declarations | None) -> tuple[list[Diagnostic], set[str]]:
    """Their mistakes; and the titles of the actions that they do, with the names of the things they name.

    `sound` is the game without its examples, if it has no mistakes.
    """
    files = {key_for(file.name, file.text): file for file in sources.files() if has_examples(file)}
    # Only with the examples is a change to one that isn't there, or to such a check, a mistake.
    own = (file for folder in (sources.game, *sources.packs) for file in folder.rules)
    lines = (line for file in own for line in syntax_tree(file).lines)
    if not files and not any(line.run[0].key in CHANGE_WORDS for line in lines if line.run):
        return [], set()
    key = key_for("all examples", outline_key(sound), *files) if sound else ""
    if stored := key and recall(key):
        return [], set(json.loads(stored))
    try:
        analysis, used = _read_changed(sources, [*files.values()])
    except RulesError as error:
        return list(error.diagnostics), set()
    if key and not analysis.report.diagnostics and not _change_the_game(analysis.declared):
        store(key, json.dumps(sorted(used)).encode())
    return analysis.report.diagnostics, used


def _change_the_game(declared: Declarations) -> bool:
    """Whether a file of examples does. Such a change may be judged by values that are not in the outline."""
    lines = (
        decl.line
        for unit in declared.units
        for decl in unit.declarations
        if decl.span.source in unit.example_files
    )
    return any(line.run[0].key in CHANGE_WORDS and keys_of(line.run[1:2]) != "example" for line in lines)


def _read_changed(sources: Sources, with_examples: list[Source]) -> tuple[Analysis, set[str]]:
    used: dict[str, list[str]] = {}
    files: dict[str, Source] = {}
    key = ""

    def changed_files(declared: Declarations) -> set[Source]:
        nonlocal key
        key, names = vocabulary_keys(declared, with_examples)
        files.update(zip(names, with_examples, strict=True))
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
