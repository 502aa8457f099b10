"""Compiles for the editor: a quick analysis of the edited file, and a full check of its project."""

from functools import cached_property
from pathlib import Path

from attrs import evolve

from rulewright.compiler.api.files import Project, ProjectFinder, Sources, has_examples
from rulewright.compiler.api.rules import Analysis, Unit, analyse
from rulewright.dsl.diagnostics import Diagnostic, Place, Related, RulesError
from rulewright.dsl.parser import syntax_tree
from rulewright.dsl.sheets import is_sheet
from rulewright.dsl.source import Source, start_of

from ..tools.check.diagnose import check_game
from ..tools.words.uses import Uses
from ..tools.words.vocabulary import words_of
from .index import Index

# A line of the game that uses a word, by the word's sort and phrase.
Samples = dict[tuple[str, str], str]


class FileAnalysis:
    """Every declaration, and the blocks of one file. `program` is None if it couldn't be read that far."""

    def __init__(self, finder: ProjectFinder, file: Path, game: Path | None = None) -> None:
        self.project = finder.project_of(file)
        self.sources: Sources | None = None
        self.source: Source | None = None
        self.program: Analysis | None = None
        try:
            self.sources = finder.sources_of(self.project, game)
            self.source = next((each for each in self.sources.files() if each.path == str(file)), None)
            if self.source is not None:
                examples, only = has_examples(self.source), {self.source}
                self.program = analyse(
                    self.sources, examples, keep_readings=True, with_checks=True, only=only
                )
            found = self.program.report.diagnostics if self.program else []
        except RulesError as error:
            found = list(error.diagnostics)
        self.diagnostics = [each for each in found if each.place.file == str(file)]

    @cached_property
    def index(self) -> Index | None:
        return Index(self.program) if self.program else None

    @cached_property
    def unit(self) -> Unit | None:
        if self.program is None or self.source is None:
            return None
        # A file that is still empty belongs to what is being edited, which is read last.
        return self.program.declared.units_by_file.get(self.source, self.program.declared.units[-1])


def full_check(project: Project, sources: Sources) -> list[Diagnostic]:
    """What `rulewright check` finds. An error in a file of another's is shown in one of the project's."""
    try:
        found = check_game(sources)
    except RulesError as error:
        found = list(error.diagnostics)
    own = [file for file in sources.files() if project.holds(file.path)]
    return [
        each if project.holds(each.place.file) else _relocated(each, own)
        for each in found
        if project.holds(each.place.file) or (each.severity == "error" and own)
    ]


def samples_in(sources: Sources) -> Samples:
    try:
        program = analyse(sources, with_examples=False, keep_readings=True)
    except RulesError:
        return {}
    uses = Uses(program)
    words = (
        word
        for unit in (program.declared.game, program.declared.units[-1])
        for word in words_of(program, unit)
    )
    return {(word.sort, word.phrase): use.text for word in words if (use := uses.of(word))}


def _relocated(found: Diagnostic, own: list[Source]) -> Diagnostic:
    """Moves it into the project's own files: to the scenario that it is about, or else to the header."""
    paths = {file.path for file in own}
    places = [other.place for other in found.related if other.place.file in paths]
    tops = [
        line for file in own if not is_sheet(file.name) for line in syntax_tree(file).lines if line.run[1:]
    ]
    places += (Place.of(line.span) for name in found.scenarios for line in tops if line.run[1].text == name)
    places += (Place.of(line.span) for line in tops if line.run[0].key in ("game", "pack", "library"))
    places.append(Place.of(start_of(own[0])))
    return evolve(found, place=places[0], related=(Related("It shows here.", found.place), *found.related))
