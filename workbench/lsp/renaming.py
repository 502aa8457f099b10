"""Finds a name in a game and the packs near it, and renames it if the result reads the same."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from attrs import frozen

from rulewright.compiler.model import Design, Field, Kind, Program
from rulewright.compiler.pipeline import compile_sources, lowered, wired
from rulewright.compiler.sources import Sources
from rulewright.dsl.diagnostics import Diagnostic, RulesError
from rulewright.dsl.parser import as_name, quoted
from rulewright.dsl.sheets import cells_in_row, cells_of
from rulewright.dsl.source import Span, normalised

from ..examples import Setups, run_example
from .index import Declared, Index, Meaning, Named, Use, identity
from .labels import labels_with, relabelled
from .projects import Finder, Project


class Refusal(Exception):
    """Says why, to the author."""


@frozen
class Edit:
    span: Span
    text: str


@frozen
class _Whole:
    """A project with every block of its own read."""

    project: Project
    sources: Sources
    program: Program
    index: Index

    @staticmethod
    def of(project: Project, sources: Sources) -> "_Whole":
        own = {file for file in sources.files() if project.holds(file.path)}
        program = lowered(sources, with_examples=True, keep_readings=True, only=own)
        return _Whole(project, sources, program, Index(program))

    def own_uses(self) -> list[Use]:
        return [use for use in self.index.uses() if self.project.holds(use.span.source.path)]


def references(finder: Finder, project: Project, meaning: Declared) -> list[Use]:
    """Those on a line with a mistake are missing."""
    found: dict[tuple[str, int], Use] = {}
    home = finder.project_of(Path(meaning.decl.span.source.path))
    for each, sources in _around(finder, [project, home], meaning):
        try:
            whole = _Whole.of(each, sources)
        except RulesError:
            continue
        found |= {(use.span.source.path, use.span.start): use for use in whole.index.uses_of(meaning)}
    return [use for _, use in sorted(found.items())]


def renamable(project: Project, index: Index, meaning: Meaning) -> Named:
    if not isinstance(meaning, Named):
        raise Refusal("Only things, kinds, fields, rules and maps can be renamed.")
    if meaning.decl.unit.sort == "library":
        raise Refusal(f"`{meaning.name}` is part of the language, so it can't be renamed.")
    home = (index.definition(meaning) or meaning.decl.span).source
    if not project.holds(home.path):
        raise Refusal(f"`{meaning.name}` isn't this pack's own. It can be renamed in {home.name}.")
    return meaning


def rename(finder: Finder, project: Project, named: Named, typed: str) -> list[Edit]:
    name = _checked_name(named, typed)
    try:
        wholes = [_Whole.of(*each) for each in _around(finder, [project], named)]
        for whole in wholes:
            wired(whole.program)
    except RulesError as error:
        raise Refusal(f"Mend this first, or a use could be missed. {_brief(error.diagnostics[0])}") from None
    edits: list[Edit] = []
    for whole in wholes:
        for use in whole.own_uses():
            if identity(use.meaning) == identity(named):
                edits.append(Edit(use.span, _written(named, name, use.span)))
        edits += (Edit(span, text) for span, text in _labels(whole, named, name))
    unique = list({(edit.span.source.path, edit.span.start): edit for edit in edits}.values())
    after = Finder({**finder.unsaved, **_applied(unique)})
    for whole in wholes:
        try:
            _prove(whole, after.sources_of(whole.project), named)
        except RulesError as error:
            raise Refusal(
                f"With that name there would be a mistake. {_brief(error.diagnostics[0])}"
            ) from None
    return unique


def _around(finder: Finder, projects: list[Project], meaning: Declared) -> Iterator[tuple[Project, Sources]]:
    """The projects, and the packs near them that build on the declaration and may mention it."""
    home, word = meaning.decl.span.source.path, max(re.split(r"[\s'\"]", meaning.name.casefold()), key=len)
    near = [pack for each in projects if each.sort != "library" for pack in finder.packs_near(each)]
    for project in dict.fromkeys([*projects, *near]):
        try:
            sources = finder.sources_of(project)
        except RulesError:
            continue
        files = sources.files()
        mentions = any(word in file.text.casefold() for file in files if project.holds(file.path))
        if mentions and any(file.path == home for file in files):
            yield project, sources


def _checked_name(named: Named, typed: str) -> str:
    name = " ".join(normalised(typed).replace("’", "'").split())
    name = name[1:-1].strip() if len(name) > 1 and name[0] in '"“' and name[-1] in '"”' else name
    if not name or not name.isprintable() or re.search(r'["“”„\\|{}]', name):
        raise Refusal("A name can't be empty, or hold quotes, braces, `|` or `\\`.")
    if isinstance(named, Field) and not all(map(_is_word, name.split())):
        raise Refusal("The name of a field is one or more plain words, other than `the`.")
    if isinstance(named, Kind) and not _is_word(name):
        raise Refusal("The name of a kind is one word.")
    return name


def _is_word(text: str) -> bool:
    return as_name(text) == text


def _written(named: Named, name: str, span: Span) -> str:
    """The new name in the manner of this use of the old one."""
    old, is_quoted = span.text, span.text[0] in '"“„'
    if isinstance(named, Field):
        return name
    if isinstance(named, Kind) and old == named.name.lower() != named.name:
        name = name.lower()
    copy = re.search(r" \d+$", old[1:-1] if is_quoted else old)
    name += copy[0] if copy and len(old) - 2 * is_quoted > len(named.name) else ""
    is_plain = _is_word(name) or (_is_cell(span) and not re.search(r"[,;/]", name))
    if is_quoted or not is_plain:
        # Inside a quoted cell of a CSV file, a comma needs no more quotes.
        before = span.source.text[span.start - 1 : span.start]
        return name if before == '"' and _is_cell(span) else quoted(name)
    return name


def _is_cell(span: Span) -> bool:
    source, line = span.source, span.source.line(span.line)
    if source.name.lower().endswith(".csv"):
        cells = [cell for row in cells_of(source) for cell in row]
    else:
        start = span.start - span.column + 1
        row = Span(source, span.line, 1, start, start + len(line))
        cells = cells_in_row(row) if line.lstrip().startswith("|") else []
    return any((cell.start, cell.end) == (span.start, span.end) for cell in cells)


def _labels(whole: _Whole, named: Named, name: str) -> Iterator[tuple[Span, str]]:
    if isinstance(named, Design):
        for item, label in relabelled(whole.program, named.name, name):
            if whole.project.holds(item.span.source.path):
                yield item.span, label if item.sort == "word" and _is_word(label) else quoted(label)


def _applied(edits: list[Edit]) -> dict[str, str]:
    texts: dict[str, str] = {}
    for edit in sorted(edits, key=lambda edit: -edit.span.start):
        span = edit.span
        text = texts.get(span.source.path, span.source.text)
        texts[span.source.path] = text[: span.start] + edit.text + text[span.end :]
    return texts


def _prove(before: _Whole, sources: Sources, named: Named) -> None:
    """It compiles, each name stands for what it did, and no example that answers by that name now fails."""
    after = _Whole.of(before.project, sources)
    wired(after.program)
    old, new = _by_line(before), _by_line(after)
    for path, line in sorted(old.keys() | new.keys()):
        if old[path, line] != new[path, line]:
            raise Refusal(f"With that name, line {line} of {Path(path).name} would mean something else.")
    if isinstance(named, Design):
        labels = labels_with(before.program, named.name)
        own = {example for example, item in labels if before.project.holds(item.span.source.path)}
        failing = _failing(sources, own)
        for example in sorted(failing - _failing(before.sources, failing))[:1]:
            raise Refusal(f'The example "{example}" answers by this name, and would fail with the new one.')


def _by_line(whole: _Whole) -> dict[tuple[str, int], list[object]]:
    """What each line's words stand for. A declaration is known by the first place that uses it."""
    numbers: dict[object, tuple[str, int, int]] = {}
    lines: dict[tuple[str, int], list[object]] = defaultdict(list)
    for use in whole.own_uses():
        place = use.span.source.path, use.span.line
        key = use.meaning if isinstance(use.meaning, Declared) else identity(use.meaning)
        lines[place].append((type(use.meaning), numbers.setdefault(key, (*place, len(lines[place])))))
    return lines


def _failing(sources: Sources, names: set[str]) -> set[str]:
    if not names:
        return set()
    game = compile_sources(sources, with_examples=True).as_game("rulewright_renamed", {})
    chosen = (each for each in game.schema.examples if each.name in names)
    setups: Setups = {}
    return {each.name for each in chosen if not run_example(game, each, setups).passed}


def _brief(found: Diagnostic) -> str:
    return f"{Path(found.place.file).name}:{found.place.line}: {found.message}"
