"""Parses the game, its libraries and its packs into units, in the order in which they are declared."""

import re

from attrs import evolve

from rulewright.dsl.accessors import PROVENANCES, provenance_of
from rulewright.dsl.diagnostics import Mistake, Report, suggestion
from rulewright.dsl.parser import parse, quoted
from rulewright.dsl.source import Source
from rulewright.dsl.tree import Line, keys_of

from ..memo import per_object
from ..model import Decl, Unit
from ..project.headers import Header, header_among, other_lines
from ..project.pack_order import PackSorter
from ..project.sources import Folder, Sources, is_for_examples
from ..stages.declarations import NameObserver, ignore_name
from .builder import Declarer
from .core_parts import CORE_PARTS, parts_for, with_part
from .syntax import forget


def read_units(
    sources: Sources, report: Report, with_examples: bool, note: NameObserver = ignore_name
) -> Declarer:
    return _UnitReader(sources, report, with_examples).declarer(note)


class _UnitReader:
    def __init__(self, sources: Sources, report: Report, with_examples: bool) -> None:
        self.sources = sources
        self.report = report
        self.with_examples = with_examples
        self.shelf = sources.libraries()
        self.libraries: dict[str, Unit] = {}
        self.ordered: list[Unit] = []
        self.broken: list[Line] = []
        self.parts: set[str] = set()
        self.files: list[Source] = []

    def declarer(self, note: NameObserver) -> Declarer:
        self._library("core")
        header, game = self._unit("game", self.sources.game)
        self.ordered.append(game)
        packs = dict(self._unit("pack", folder) for folder in self.sources.packs)
        for each, earlier in PackSorter(self.sources, header, list(packs), self.report).in_order().items():
            pack = packs[each]
            pack.sees |= game.sees.union(*(packs[other].sees for other, is_needed in earlier if is_needed))
            pack.follows = {unit for other, _ in earlier for unit in (packs[other], *packs[other].follows)}
            self.ordered.append(pack)
        # An editor offers every word, whether or not it is used yet.
        self.parts.update(["places"] * (note is not ignore_name))
        self._complete_core([game, *packs.values()])
        unused = {
            word: name
            for name in sorted(self.shelf.keys() - self.libraries.keys() - {*CORE_PARTS})
            for word in re.findall(r"^(?:action|value) (\w+)", self.shelf[name].text, re.MULTILINE)
        }
        declared = Declarer(
            report=self.report,
            with_examples=self.with_examples,
            units=self.ordered,
            game=game,
            units_by_file={
                decl.span.source: unit for unit in self.ordered for decl in (unit.header, *unit.declarations)
            },
            as_released=self.sources.as_released,
            note=note,
            unused_library_words=unused,
        )
        for line in self.broken:
            forget(declared, line)
        return declared

    def _complete_core(self, units: list[Unit]) -> None:
        core, parts = self.libraries["core"], self.parts | parts_for(units, self.files)
        last = max((at for at, name in enumerate(CORE_PARTS) if name in parts), default=-1)
        # The library in an old save may not have them.
        for name in (name for name in CORE_PARTS[: last + 1] if name in self.shelf):
            _header, *part = self._file(self.shelf[name], core)
            core.declarations = with_part(core.declarations, part)

    def _library(self, name: str) -> Unit:
        if name not in self.libraries:
            _, self.libraries[name] = self._unit("library", Folder(name, (self.shelf[name],), ()))
            self.ordered.append(self.libraries[name])
        return self.libraries[name]

    def _unit(self, sort: str, folder: Folder) -> tuple[Header, Unit]:
        unit = Unit(sort, folder.name, sheets={sheet.name.split("/", 1)[1]: sheet for sheet in folder.sheets})
        unit.other_files = folder.other_files
        found = [decl for source in folder.rules for decl in self._file(source, unit)]
        lines = [*(decl.line for decl in found), *self.broken]
        header = header_among(lines, sort, folder, self.sources.game.name, self.report)
        own = next(decl for decl in found if decl.line is header.line)
        unit.header = Decl(own.line, unit, header.provenance or own.provenance)
        unit.name, unit.version = header.name, header.version
        rest = [decl for decl in found if not decl.line.starts(sort)]
        unit.declarations = sorted(rest, key=lambda decl: decl.span.source != own.span.source)
        unit.sees = {unit, *([self.libraries["core"]] if self.libraries else [])}
        for item, _ in header.listed("uses"):
            name = item.text.casefold()
            if name not in self.shelf:
                hint = (
                    suggestion(name, self.shelf)
                    or f"The libraries are {', '.join(sorted(self.shelf.keys() - {*CORE_PARTS}))}."
                )
                mistake = Mistake("unknown", f"There is no library called `{item.text}`.", item.span, hint)
                mistake.hint += f"\nFor another pack, write `needs: {quoted(item.text)}`." * (sort == "pack")
                raise mistake
            if name in CORE_PARTS:
                self.parts.add(name)
            else:
                unit.sees |= self._library(name).sees
        if sort != "library":
            self.files += [
                *(file for file in folder.rules if self.with_examples or not is_for_examples(file)),
                *folder.sheets,
            ]
        return header, unit

    def _file(self, source: Source, unit: Unit) -> list[Decl]:
        if is_for_examples(source):
            if not self.with_examples:
                return []
            unit.example_files.add(source)
        lines = parse(source, self.report)
        broken, defaults, decls = _sorted_out(lines)
        self.broken += broken
        provenance = "original"
        for line in defaults:
            with self.report.attempt():
                provenance = _file_default(line) or provenance
        if (unit, provenance) not in decls:
            usable = (line for line in lines if not line.broken and line not in defaults)
            decls[unit, provenance] = [Decl(line, unit, provenance) for line in usable]
        return decls[unit, provenance]


@per_object
def _sorted_out(lines: tuple[Line, ...]) -> tuple[list[Line], list[Line], dict[tuple[Unit, str], list[Decl]]]:
    """The broken lines; those about the file; and a place to keep its `Decl`s for as long as the lines."""
    broken = [inner for line in lines for inner in (line, *line.block) if inner.broken]
    return broken, [line for line in lines if line.starts("this file is")], {}


def own_lines(unit: Unit) -> Decl:
    """The header, with only the lines that are settings."""
    return unit.header.inner(evolve(unit.header.line, block=other_lines(unit.header.line)))


def _file_default(line: Line) -> str:
    said = line.run[3:]
    if said and said[0].key in PROVENANCES:
        return provenance_of(said)
    if keys_of(said) == "for examples" and is_for_examples(line.span.source):
        return ""
    hint = f"Finish it with one of {', '.join(PROVENANCES)}; or, as the file's first line, `for examples`."
    raise Mistake("option", "I can't tell what this says about the file.", line.span, hint)
