"""Find references and rename, across a game and the packs near it. A rename must keep every meaning."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from attrs import frozen

from rulewright.compiler.api.files import Project, ProjectFinder, Sources
from rulewright.compiler.api.rules import Analysis, ThingDef, analyse, compile_sources
from rulewright.dsl.diagnostics import RulesError
from rulewright.dsl.parser import quoted
from rulewright.dsl.text_edits import EditError, TextEdit, applied, replace

from ..tools.examples import Setups, run_example
from .index import Declared, Index, Use, identity
from .rename_edits import Target, checked_name, edits_for, is_word
from .rename_labels import Templates, labels_with, templates_in, with_thing_renamed, with_words_renamed
from .scopes import Local


@frozen
class _Compiled:
    """A project, and the paths of those of its own files in which a rename could matter."""

    project: Project
    sources: Sources
    paths: set[str]
    program: Analysis
    index: Index

    @staticmethod
    def of(project: Project, sources: Sources, paths: set[str], everything: bool = False) -> "_Compiled":
        only = None if everything else {file for file in sources.files() if file.path in paths}
        program = analyse(sources, with_examples=True, keep_readings=True, only=only)
        return _Compiled(project, sources, paths, program, Index(program))

    def own_uses(self) -> list[Use]:
        return [use for use in self.index.uses() if use.span.source.path in self.paths]


def references(finder: ProjectFinder, project: Project, meaning: Declared) -> list[Use]:
    """Those on a line with a mistake are missing."""
    found: dict[tuple[str, int], Use] = {}
    home = finder.project_of(Path(meaning.decl.span.source.path))
    for each in _around(finder, [project, home], meaning, [""]):
        try:
            uses = _Compiled.of(*each).index.uses_of(meaning)
        except RulesError:
            continue
        found |= {(use.span.source.path, use.span.start): use for use in uses}
    return [use for _, use in sorted(found.items())]


def rename(finder: ProjectFinder, project: Project, target: Target, typed: str) -> list[TextEdit]:
    meaning, name = target.meaning, checked_name(target.meaning, typed)
    try:
        # Any choice in the game may offer a thing, so the first reading takes in all of them.
        befores = [
            _sound(_Compiled.of(*each, everything=isinstance(meaning, ThingDef) and each[0] == project))
            for each in _around(finder, [project], meaning, [target.old, name])
        ]
    except RulesError as error:
        raise EditError(f"Mend this first, or a use could be missed. {_brief(error)}") from None
    uses = (use for each in befores for use in each.own_uses() if identity(use.meaning) == identity(meaning))
    edits = [edit for use in uses for edit in edits_for(target, name, use)]
    try:
        edited = _with_edits(finder, edits)
        afters = [_read_alike(before, edited) for before in befores]
        relabelled, doubts = _relabel(befores, afters, target, name)
        edits += relabelled
        for before, examples in zip(befores, doubts, strict=True):
            _try(examples, before, _with_edits(finder, edits))
    except RulesError as error:
        raise EditError(f"With that name there would be a mistake. {_brief(error)}") from None
    return sorted(set(edits))


def _around(
    finder: ProjectFinder, projects: list[Project], meaning: Declared, names: list[str]
) -> Iterator[tuple[Project, Sources, set[str]]]:
    """The projects and the packs near them that build on the declaration, with the files that have a name."""
    home = meaning.decl.span.source.path
    words = [max(re.split(r"[\s'’\"]", name.casefold()), key=len) for name in names]
    stays_home = isinstance(meaning, Local) and not meaning.is_part
    near = [pack for each in projects if each.sort != "library" for pack in finder.packs_near(each)]
    for project in dict.fromkeys(projects if stays_home else [*projects, *near]):
        try:
            sources = finder.sources_of(project)
        except RulesError:
            continue
        files = sources.files()
        own = (file for file in files if project.holds(file.path) and (file.path == home or not stays_home))
        paths = {file.path for file in own if any(word in file.text.casefold() for word in words)}
        if paths and any(file.path == home for file in files):
            yield project, sources, paths


def _sound(reading: _Compiled) -> _Compiled:
    reading.program.report.raise_errors()
    return reading


def _with_edits(finder: ProjectFinder, edits: list[TextEdit]) -> ProjectFinder:
    files = (finder.source(Path(path)) for path in {edit.file for edit in edits})
    return finder.with_texts({file.path: applied(file, set(edits)).typed for file in files})


def _read_alike(before: _Compiled, edited: ProjectFinder) -> _Compiled:
    after = _sound(_Compiled.of(before.project, edited.sources_of(before.project), before.paths))
    old, new = _by_line(before), _by_line(after)
    for path, line in sorted(old.keys() | new.keys()):
        if old[path, line] != new[path, line]:
            raise EditError(f"With that name, line {line} of {Path(path).name} would mean something else.")
    return after


def _by_line(reading: _Compiled) -> dict[tuple[str, int], list[object]]:
    """What each line's words stand for. A declaration is known by the first place that uses it."""
    numbers: dict[object, tuple[str, int, int]] = {}
    lines: dict[tuple[str, int], list[object]] = defaultdict(list)
    for use in reading.own_uses():
        place = use.span.source.path, use.span.line
        key = use.meaning if isinstance(use.meaning, Declared) else identity(use.meaning)
        lines[place].append((type(use.meaning), numbers.setdefault(key, (*place, len(lines[place])))))
    return lines


def _relabel(
    befores: list[_Compiled], afters: list[_Compiled], target: Target, name: str
) -> tuple[list[TextEdit], list[set[str]]]:
    """The edits to the labels in examples, and for each project the examples that must be tried."""
    old, new = _templates(befores), _templates(afters)
    templates = set(old.values())
    edits: list[TextEdit] = []
    doubts: list[set[str]] = []
    for before in befores:
        doubts.append(set())
        for example, item in labels_with(before.program, target.old):
            if item.span.source.path not in before.paths:
                continue
            if isinstance(target.meaning, ThingDef):
                found = with_thing_renamed(
                    item.text, target.old, name, before.program.declared.names, templates
                )
            else:
                found = with_words_renamed(item.text, target.old, old, new)
            if not found.is_sure:
                doubts[-1].add(example)
            if (label := found.label) != item.text:
                edits += replace(
                    item.span, label if item.sort == "word" and is_word(label) else quoted(label)
                )
    return edits, doubts


def _templates(readings: list[_Compiled]) -> Templates:
    return {place: each for reading in readings for place, each in templates_in(reading.program).items()}


def _try(examples: set[str], before: _Compiled, edited: ProjectFinder) -> None:
    failing = _failing(edited.sources_of(before.project), examples) if examples else set()
    for example in sorted(failing - _failing(before.sources, failing))[:1] if failing else ():
        raise EditError(f'The example "{example}" answers by this name, and would fail with the new one.')


def _failing(sources: Sources, names: set[str]) -> set[str]:
    game = compile_sources(sources, with_examples=True).as_game("rulewright_renamed", {})
    chosen = (each for each in game.schema.examples if each.name in names)
    setups: Setups = {}
    return {each.name for each in chosen if not run_example(game, each, setups).passed}


def _brief(error: RulesError) -> str:
    found = error.diagnostics[0]
    return f"{Path(found.place.file).name}:{found.place.line}: {found.message}"
