"""A change to a project in several steps, each of which finds the text as the last one left it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache

from attrs import evolve

from rulewright.compiler.api.files import Sources
from rulewright.compiler.api.rules import Analysis, Decl, ThingDef, analyse
from rulewright.dsl.diagnostics import Diagnostic, RulesError
from rulewright.dsl.edits import add_line, remove_line
from rulewright.dsl.parser import syntax_tree
from rulewright.dsl.sheets import is_sheet
from rulewright.dsl.source import Source, Span
from rulewright.dsl.text_edits import EditError, TextEdit, applied
from rulewright.dsl.tree import Line, as_written, split

from ...session.errors import Refused
from ...session.scene import Json
from ..workspace import Workspace


class Draft:
    """`program` stays what it was before the first step."""

    def __init__(self, workspace: Workspace) -> None:
        self.workspace, self.program = workspace, workspace.outline
        self.declared = self.program.declared
        self.files: dict[str, str] = {}

    @property
    def base(self) -> Analysis:
        """The rules without the project, which `was` speaks of."""
        return _outline_of(base_sources(self.workspace)) if self.workspace.is_pack else self.program

    def file_of(self, span: Span) -> str | None:
        """Its name in the project, if it is in the project."""
        return self.workspace.name_of(span.source.path)

    def place_of(self, line: Line | None) -> Json | None:
        """For the page."""
        return {"file": self.file_of(line.span), "line": line.span.line} if line else None

    def owns(self, decl: Decl) -> bool:
        return self.file_of(decl.span) is not None

    def thing(self, name: str) -> ThingDef:
        found = self.declared.names.get(name)
        if isinstance(found, ThingDef):
            return found
        for unnamed in (each for each in self.declared.thing_defs if each.name == name):
            return unnamed
        raise Refused(f"There is nothing called “{name}” now.")

    def block_of(self, thing: ThingDef) -> Line | None:
        """The project's own block that declares this thing and no other."""
        if not self.owns(thing.decl):
            return None
        lines = trail_to(thing.decl.span)
        head = split(lines[0].run)[0] if len(lines) == 1 and lines[0].span == thing.decl.span else ()
        is_alone = len(head) in (2, 4) and head[1].text == thing.name and head[0].key != "game"
        return self.now(lines[0]) if is_alone else None

    def source(self, name: str) -> Source:
        source = self.workspace.source(name)
        return evolve(source, typed=self.files[name]) if name in self.files else source

    def top_lines(self) -> Iterator[Line]:
        names = (name for name in {**self.workspace.files, **self.files} if name.lower().endswith(".rules"))
        return (line for name in names for line in syntax_tree(self.source(name)).lines if line.run)

    def now(self, line: Line) -> Line:
        """The same line in the text as it is now, found by its words and those of the lines round it."""
        name = self.file_of(line.span)
        assert name is not None
        before, after = syntax_tree(line.span.source).lines, syntax_tree(self.source(name)).lines
        for old in trail_to(line.span):
            twins = [
                [each for each in lines if as_written(each.run) == as_written(old.run)]
                for lines in (before, after)
            ]
            found = twins[1][min(twins[0].index(old), len(twins[1]) - 1)]
            before, after = old.block, found.block
        return found

    def apply(self, edits: Iterable[TextEdit]) -> None:
        edits = list(edits)
        for path in dict.fromkeys(edit.file for edit in edits):
            name = self.workspace.name_of(path)
            if name is None:
                raise EditError("That belongs to the game, so it can't be edited here.")
            self.files[name] = applied(self.source(name), edits).typed

    def declare(self, text: str, file: str = "", provenance: str = "") -> Line:
        """At the end of the main file, or of another, which is made if need be. Gives the last line added."""
        name = file or self.workspace.main_file
        if provenance and not self.source(name).typed:
            self.files[name] = f"this file is {provenance}\n"
        self.apply(add_line(self.source(name), text))
        return syntax_tree(self.source(name)).lines[-1]

    def remove(self, line: Line) -> None:
        """The blocks that it leaves empty go too, but for a thing's own, which only loses its colon."""
        *around, line = trail_to(self.now(line).span)
        while around and len(around[-1].block) == 1 and (around[1:] or _is_only_a_holder(around[-1])):
            line = around.pop()
        edits = remove_line(line)
        if around and len(around[-1].block) == 1:
            colon = syntax_tree(line.span.source).colon(around[-1])
            offsets = colon.source.typed_offsets
            edits.append(TextEdit(colon.source.path, offsets[colon.start], offsets[colon.end], ""))
        self.apply(edits)

    def new_mistakes(self) -> list[Diagnostic]:
        """The errors that the steps so far would bring in."""
        after = _errors(self.workspace.with_files(self.files))
        known = Counter(each.message for each in _errors(self.workspace)) if after else Counter[str]()
        fresh = Counter(each.message for each in after) - known
        return [each for each in after if each.message in fresh]

    def require_sound(self, refusal: str) -> None:
        if mistakes := self.new_mistakes():
            raise Refused(refusal, mistakes)

    def reply(self, **more: object) -> Json:
        return {"files": self.files, **more}


def trail_to(span: Span) -> list[Line]:
    """The line that starts there or holds that place, after the lines that it is inside."""
    if is_sheet(span.source.name):
        return []
    tree, trail = syntax_tree(span.source), list[Line]()
    lines = tree.lines
    while found := [each for each in lines if each.span.start <= span.start]:
        trail.append(found[-1])
        lines = found[-1].block
    return trail


def base_sources(workspace: Workspace) -> Sources:
    def is_other(file: Source) -> bool:
        return workspace.name_of(file.path) is None

    sources = workspace.sources
    return evolve(sources, packs=tuple(each for each in sources.packs if all(map(is_other, each.rules))))


@lru_cache(maxsize=2)
def _outline_of(sources: Sources) -> Analysis:
    return analyse(sources, with_examples=False, only=set())


def _is_only_a_holder(line: Line) -> bool:
    return line.starts("change") or line.starts("legend")


def _errors(workspace: Workspace) -> list[Diagnostic]:
    try:
        own = {file for file in workspace.sources.files() if workspace.name_of(file.path)}
        program = analyse(workspace.sources, with_examples=False, with_checks=True, only=own)
        program.report.raise_errors()
    except RulesError as error:
        return [each for each in error.diagnostics if each.severity == "error"]
    return []
