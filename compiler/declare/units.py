"""Reads the headers of the game, its libraries and its packs, and puts them in order."""

import re

from attrs import evolve

from rulewright.dsl import limits
from rulewright.dsl.diagnostics import AlreadyReported, Mistake, Report, suggestion
from rulewright.dsl.parser import as_name, parse, quoted
from rulewright.dsl.source import Source, start_of
from rulewright.dsl.tree import Item, Line, Run, find, keys_of, span_of, split, text_of

from ..model import Decl, Program, Unit
from ..project.sources import Folder, Sources, is_for_examples
from .syntax import PROVENANCES, forget, header_of, name_in, number_in, provenance_of, value_of

LANGUAGE = 1
_HEADER_LINES = ("uses", "needs", "follows", "version")
_HEADER_HINTS = {
    "game": 'game "My Game", language 1:',
    "pack": 'pack "My Pack" for my-game, language 1',
    "library": "library name, language 1",
}


def read_units(sources: Sources, report: Report, with_examples: bool) -> Program:
    return _UnitReader(sources, report, with_examples).program()


class _UnitReader:
    def __init__(self, sources: Sources, report: Report, with_examples: bool) -> None:
        self.sources = sources
        self.report = report
        self.with_examples = with_examples
        self.shelf = {file.name.split("/")[-1].removesuffix(".rules"): file for file in sources.library.rules}
        self.libraries: dict[str, Unit] = {}
        self.ordered: list[Unit] = []
        self.broken: list[Line] = []
        self.folders: dict[Unit, str] = {}

    def program(self) -> Program:
        self._library("core")
        game = self._unit("game", self.sources.game)
        self.ordered.append(game)
        packs = sorted((self._unit("pack", folder) for folder in self.sources.packs), key=lambda p: p.name)
        for pack in packs:
            self._place_pack(pack, game, packs, [])
        program = Program(
            self.report, self.ordered, game, self.with_examples, as_released=self.sources.as_released
        )
        for line in self.broken:
            forget(program, line)
        for name in sorted(self.shelf.keys() - self.libraries.keys()):
            openings = re.findall(r"^(?:action|value) (\w+)", self.shelf[name].text, re.MULTILINE)
            program.unused_library_words |= dict.fromkeys(openings, name)
        return program

    def _library(self, name: str) -> Unit:
        if name not in self.libraries:
            self.libraries[name] = self._unit("library", Folder(name, (self.shelf[name],), ()))
            self.ordered.append(self.libraries[name])
        return self.libraries[name]

    def _unit(self, sort: str, folder: Folder) -> Unit:
        unit = Unit(sort, folder.name, sheets={sheet.name.split("/", 1)[1]: sheet for sheet in folder.sheets})
        self.folders[unit] = folder.name.rstrip("+")
        unit.other_files = folder.other_files
        found = [decl for source in folder.rules for decl in self._file(source, unit)]
        headers = [decl for decl in found if decl.line.starts(sort)]
        if not headers:
            if any(line.span.text.casefold().startswith(sort) for line in self.broken):
                raise AlreadyReported
            for pack in (decl for decl in found if decl.line.starts("pack")):
                raise Mistake(
                    "header",
                    "This is a pack, not a game.",
                    pack.span,
                    "Name its game, and add it with --pack.",
                )
            header = _HEADER_HINTS[sort].replace("my-game", as_name(self.sources.game.name))
            hint = f"Start one file with `{header}`."
            raise Mistake(
                "header", f"No file here says which {sort} this is.", start_of(folder.rules[0]), hint
            )
        for extra in headers[1:]:
            also = [("The first is here.", headers[0].span)]
            self.report.add(Mistake("duplicate", f"A folder holds one {sort}.", extra.span, "", also))
        home = headers[0].span.source
        rest = [decl for decl in found if decl not in headers]
        unit.declarations = sorted(rest, key=lambda decl: decl.span.source != home)
        unit.sees = {unit, *([self.libraries["core"]] if self.libraries else [])}
        self._read_header(unit, headers[0])
        return unit

    def _read_header(self, unit: Unit, decl: Decl) -> None:
        unit.header = decl
        with self.report.attempt():
            header = header_of(decl, "language")
            unit.header = header.decl
            head = header.head[1:]
            unit.name = name_in(
                head[: find(head, "for")] if find(head, "for") > 0 else head, decl.span, "it"
            ).text
            if "language" not in header.options:
                hint = (
                    f"Add `, language {LANGUAGE}`: it keeps these rules reading the same in later versions."
                )
                raise Mistake("header", "The header must name its language version.", decl.span, hint)
            version = number_in(
                header.options["language"], decl.span, "The language", range(1, limits.NUMBER)
            )
            if version > LANGUAGE:
                message = f"These rules are in language {version}; this Rulewright knows language {LANGUAGE}."
                raise Mistake("header", message, decl.span, "Install a newer Rulewright.")
        for line in unit.header.line.block:
            if keys_of(line.run) == "version" and not line.broken:
                with self.report.attempt():
                    unit.version = _version_in(value_of(line))
        for item, _ in self._listed(unit, "uses"):
            name = item.text.casefold()
            if name not in self.shelf:
                hint = suggestion(name, self.shelf) or f"The libraries are {', '.join(sorted(self.shelf))}."
                hint += f"\nFor another pack, write `needs: {quoted(item.text)}`." * (unit.sort == "pack")
                raise Mistake("unknown", f"There is no library called `{item.text}`.", item.span, hint)
            unit.sees |= self._library(name).sees

    def _listed(self, unit: Unit, key: str) -> list[tuple[Item, Run]]:
        """Each name, and the least version that may follow it."""
        lines = [line for line in unit.header.line.block if keys_of(line.run) == key]
        parts = [part for line in lines for part in split(value_of(line))]
        sized = [
            (part, 1 if key == "needs" and find(part[:-1], "version") == 1 else len(part)) for part in parts
        ]
        return [(name_in(part[:size], span_of(part), "it"), part[size + 1 :]) for part, size in sized]

    def _file(self, source: Source, unit: Unit) -> list[Decl]:
        if is_for_examples(source):
            if not self.with_examples:
                return []
            unit.example_files.add(source)
        lines = parse(source, self.report)
        self.broken += [inner for line in lines for inner in (line, *line.block) if inner.broken]
        provenance = "original"
        for line in lines:
            if line.starts("this file is"):
                with self.report.attempt():
                    provenance = _file_default(line) or provenance
        usable = (line for line in lines if not line.broken and not line.starts("this file is"))
        return [Decl(line, unit, provenance) for line in usable]

    def _place_pack(self, pack: Unit, game: Unit, packs: list[Unit], waiting: list[Unit]) -> None:
        if pack in self.ordered:
            return
        if pack in waiting:
            also = [
                ("This pack is in the circle.", other.header.span) for other in waiting if other is not pack
            ]
            raise Mistake("cycle", "These packs each wait for another.", pack.header.span, "", also)
        self._check_pack_header(pack, game, packs)
        pack.sees |= game.sees
        for key in ("needs", "follows"):
            for item, least in self._listed(pack, key):
                other = self._pack_called(item.text, [each for each in packs if each is not pack])
                if other is None and key == "needs":
                    raise self._not_loaded(item, pack, game, packs)
                if other is not None:
                    _check_version(other, least)
                    self._place_pack(other, game, packs, [*waiting, pack])
                    pack.follows |= {other, *other.follows}
                    pack.sees |= other.sees if key == "needs" else set()
        self.ordered.append(pack)

    def _pack_called(self, name: str, packs: list[Unit]) -> Unit | None:
        """By the name in its header; failing that in any letter case, or by its folder or zip."""
        said = re.split(r"[/\\]", name.casefold().rstrip("/\\"))[-1].removesuffix(".zip")
        found = [each for each in packs if each.name == name]
        if not found and not self.sources.as_released:
            found = [each for each in packs if said in (each.name.casefold(), self.folders[each].casefold())]
        return found[0] if found and all(each.name == found[0].name for each in found) else None

    def _not_loaded(self, item: Item, pack: Unit, game: Unit, packs: list[Unit]) -> Mistake:
        others = [each.name for each in packs if each is not pack]
        if self._pack_called(item.text, [pack, game]):
            message = "A pack sees itself and its game without asking."
            return Mistake("needs", message, item.span, f"Take `{item.span.text}` out of `needs`.")
        if item.text.casefold() in self.shelf:
            hint = f"Write `uses: {item.text.casefold()}`."
            return Mistake("needs", f"`{item.text}` is a library, not a pack.", item.span, hint)
        hint = "Add it with --pack."
        if others:
            given = f"The other packs given are called: {', '.join(map(quoted, others))}."
            hint = f"{given}\nIf you mean none of those, add it with --pack."
        return Mistake("needs", f'The pack "{item.text}" is not loaded.', item.span, hint)

    def _check_pack_header(self, pack: Unit, game: Unit, packs: list[Unit]) -> None:
        twin = next(each for each in packs if each.name == pack.name)
        if twin is not pack:
            also = [("The other is here.", twin.header.span)]
            raise Mistake("duplicate", f'Two packs are called "{pack.name}".', pack.header.span, "", also)
        head = split(pack.header.line.run)[0]
        names = (game.name.casefold(), self.sources.game.name.casefold())
        if len(head) != 4 or head[2].key != "for" or head[3].text.casefold() not in names:
            hint = f"Its header should read `pack {quoted(pack.name)} for {quoted(game.name)}`."
            raise Mistake("header", f"This pack is not for {game.name}.", pack.header.span, hint)
        for line in own_lines(pack).line.block:
            self.report.add(
                Mistake(
                    "header", "A pack's header takes `version`, `uses`, `needs` and `follows`.", line.span
                )
            )


def own_lines(unit: Unit) -> Decl:
    """The header without the lines that this module reads."""
    line = unit.header.line
    rest = tuple(
        inner for inner in line.block if keys_of(inner.run) not in _HEADER_LINES and not inner.broken
    )
    return unit.header.inner(evolve(line, block=rest))


def _version_in(run: Run) -> str:
    version = run[0].text if len(run) == 1 else text_of(run)
    if not re.fullmatch(r"[0-9]{1,9}(\.[0-9]{1,9})*", version):
        raise Mistake("value", "A version is a number, such as 2 or 1.4.", span_of(run))
    return version


def _check_version(pack: Unit, least: Run) -> None:
    def parts(version: str) -> list[int]:
        return [int(part) for part in re.sub(r"(\.0+)+$", "", version or "0").split(".")]

    if least and parts(pack.version) < parts(_version_in(least)):
        has = f"is version {pack.version}" if pack.version else "gives no version"
        message = f'This needs version {_version_in(least)} or later, but "{pack.name}" {has}.'
        raise Mistake("needs", message, span_of(least), "", [("It is here.", pack.header.span)])


def _file_default(line: Line) -> str:
    said = line.run[3:]
    if said and said[0].key in PROVENANCES:
        return provenance_of(said)
    if keys_of(said) == "for examples" and is_for_examples(line.span.source):
        return ""
    hint = f"Finish it with one of {', '.join(PROVENANCES)}; or, as the file's first line, `for examples`."
    raise Mistake("option", "I can't tell what this says about the file.", line.span, hint)
