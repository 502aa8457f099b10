"""Finds a name in a game and the packs near it, and renames it if the result reads the same."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from attrs import frozen

from rulewright.compiler.model import Program, ThingDef
from rulewright.compiler.pipeline import compile_sources, lowered
from rulewright.compiler.project.sources import Sources
from rulewright.dsl.diagnostics import RulesError
from rulewright.dsl.parser import quoted
from rulewright.dsl.sheets import cell_name, file_and_worksheet

from ..tools.examples import Setups, run_example
from .index import Declared, Index, Use, identity
from .labels import Templates, labels_with, templates_in, with_thing_renamed, with_words_renamed
from .projects import Finder, Project
from .respelling import Edit, Refusal, Target, checked_name, edits_for, is_word
from .scoping import Local


@frozen
class _Reading:
    """A project, and the paths of those of its own files in which a rename could matter."""

    project: Project
    sources: Sources
    paths: set[str]
    program: Program
    index: Index

    @staticmethod
    def of(project: Project, sources: Sources, paths: set[str], everything: bool = False) -> "_Reading":
        only = None if everything else {file for file in sources.files() if file.path in paths}
        program = lowered(sources, with_examples=True, keep_readings=True, only=only)
        return _Reading(project, sources, paths, program, Index(program))

    def own_uses(self) -> list[Use]:
        return [use for use in self.index.uses() if use.span.source.path in self.paths]


def references(finder: Finder, project: Project, meaning: Declared) -> list[Use]:
    """Those on a line with a mistake are missing."""
    found: dict[tuple[str, int], Use] = {}
    home = finder.project_of(Path(meaning.decl.span.source.path))
    for each in _around(finder, [project, home], meaning, [""]):
        try:
            uses = _Reading.of(*each).index.uses_of(meaning)
        except RulesError:
            continue
        found |= {(use.span.source.path, use.span.start): use for use in uses}
    return [use for _, use in sorted(found.items())]


def rename(finder: Finder, project: Project, target: Target, typed: str) -> list[Edit]:
    meaning, name = target.meaning, checked_name(target.meaning, typed)
    try:
        # Any choice in the game may offer a thing, so the first reading takes in all of them.
        befores = [
            _sound(_Reading.of(*each, everything=isinstance(meaning, ThingDef) and each[0] == project))
            for each in _around(finder, [project], meaning, [target.old, name])
        ]
    except RulesError as error:
        raise Refusal(f"Mend this first, or a use could be missed. {_brief(error)}") from None
    uses = (use for each in befores for use in each.own_uses() if identity(use.meaning) == identity(meaning))
    edits = [edit for use in uses for edit in edits_for(target, name, use)]
    for span in (edit.span for edit in edits if file_and_worksheet(edit.span.source.name)[1]):
        place = f"{Path(span.source.path).name}, in {cell_name(span)}"
        raise Refusal(f"`{target.old}` is also in {place}. Only a spreadsheet can change that file.")
    try:
        edited = _with_edits(finder, edits)
        afters = [_read_alike(before, edited) for before in befores]
        relabelled, doubts = _relabel(befores, afters, target, name)
        edits += relabelled
        for before, examples in zip(befores, doubts, strict=True):
            _try(examples, before, _with_edits(finder, edits))
    except RulesError as error:
        raise Refusal(f"With that name there would be a mistake. {_brief(error)}") from None
    return _unique(edits)


def _around(
    finder: Finder, projects: list[Project], meaning: Declared, names: list[str]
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


def _sound(reading: _Reading) -> _Reading:
    reading.program.report.raise_errors()
    return reading


def _unique(edits: list[Edit]) -> list[Edit]:
    return list({(edit.span.source.path, edit.span.start): edit for edit in edits}.values())


def _with_edits(finder: Finder, edits: list[Edit]) -> Finder:
    texts: dict[str, str] = {}
    for edit in sorted(_unique(edits), key=lambda edit: -edit.span.start):
        span = edit.span
        text = texts.get(span.source.path, span.source.text)
        texts[span.source.path] = text[: span.start] + edit.text + text[span.end :]
    return Finder({**finder.unsaved, **texts})


def _read_alike(before: _Reading, edited: Finder) -> _Reading:
    after = _sound(_Reading.of(before.project, edited.sources_of(before.project), before.paths))
    old, new = _by_line(before), _by_line(after)
    for path, line in sorted(old.keys() | new.keys()):
        if old[path, line] != new[path, line]:
            raise Refusal(f"With that name, line {line} of {Path(path).name} would mean something else.")
    return after


def _by_line(reading: _Reading) -> dict[tuple[str, int], list[object]]:
    """What each line's words stand for. A declaration is known by the first place that uses it."""
    numbers: dict[object, tuple[str, int, int]] = {}
    lines: dict[tuple[str, int], list[object]] = defaultdict(list)
    for use in reading.own_uses():
        place = use.span.source.path, use.span.line
        key = use.meaning if isinstance(use.meaning, Declared) else identity(use.meaning)
        lines[place].append((type(use.meaning), numbers.setdefault(key, (*place, len(lines[place])))))
    return lines


def _relabel(
    befores: list[_Reading], afters: list[_Reading], target: Target, name: str
) -> tuple[list[Edit], list[set[str]]]:
    """The edits to the labels in examples, and for each project the examples that must be tried."""
    old, new = _templates(befores), _templates(afters)
    templates = set(old.values())
    edits: list[Edit] = []
    doubts: list[set[str]] = []
    for before in befores:
        doubts.append(set())
        for example, item in labels_with(before.program, target.old):
            if item.span.source.path not in before.paths:
                continue
            if isinstance(target.meaning, ThingDef):
                found = with_thing_renamed(item.text, target.old, name, before.program.names, templates)
            else:
                found = with_words_renamed(item.text, target.old, old, new)
            if not found.is_sure:
                doubts[-1].add(example)
            if (label := found.label) != item.text:
                edits.append(
                    Edit(item.span, label if item.sort == "word" and is_word(label) else quoted(label))
                )
    return edits, doubts


def _templates(readings: list[_Reading]) -> Templates:
    return {place: each for reading in readings for place, each in templates_in(reading.program).items()}


def _try(examples: set[str], before: _Reading, edited: Finder) -> None:
    failing = _failing(edited.sources_of(before.project), examples) if examples else set()
    for example in sorted(failing - _failing(before.sources, failing))[:1] if failing else ():
        raise Refusal(f'The example "{example}" answers by this name, and would fail with the new one.')


def _failing(sources: Sources, names: set[str]) -> set[str]:
    game = compile_sources(sources, with_examples=True).as_game("rulewright_renamed", {})
    chosen = (each for each in game.schema.examples if each.name in names)
    setups: Setups = {}
    return {each.name for each in chosen if not run_example(game, each, setups).passed}


def _brief(error: RulesError) -> str:
    found = error.diagnostics[0]
    return f"{Path(found.place.file).name}:{found.place.line}: {found.message}"
