"""Works out which game or pack a file belongs to, and finds the game and the packs that a pack builds on."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from attrs import frozen

from rulewright.dsl.decoding import decode
from rulewright.dsl.diagnostics import AlreadyReported, Mistake, Report, RulesError
from rulewright.dsl.parser import parse
from rulewright.dsl.sheets import SUFFIXES
from rulewright.dsl.source import Source, Span, start_of, top_of
from rulewright.dsl.tree import Line
from rulewright.runtime import UsageError

from .folders import PACK_FILE, Folder, is_rules, read_folder, read_plain_file, visible_in, walk
from .headers import Header, headers_in, read_header
from .sources import GAMES, Sources, read_sources, shipped_games
from .storage import DISK, MemoryStorage, Storage


@frozen
class Project:
    """`sort` is game, pack or library. `root` is a folder, unless the game `is_one_file`."""

    sort: str
    root: Path
    is_one_file: bool = False

    def holds(self, path: str) -> bool:
        """Whether a file of its sources is its own."""
        if self.is_one_file:
            return Path(path) == self.root or Path(path).suffix.lower() in SUFFIXES
        return Path(path).is_relative_to(self.root)


@frozen
class ProjectFinder:
    storage: Storage = DISK

    def with_texts(self, texts: Mapping[str, str]) -> "ProjectFinder":
        """One that reads these in place of the files at their paths."""
        # With a byte order mark there is no doubt about the encoding, and the text keeps any mark of its own.
        files = {Path(path): text.encode("utf-8-sig", errors="replace") for path, text in texts.items()}
        return ProjectFinder(MemoryStorage(files, self.storage))

    def source(self, file: Path) -> Source:
        """Empty if it can't be read. It is named as `read_folder` would name it, to share its parse."""
        text = ""
        with suppress(Mistake):
            if self.storage.status(file).is_file:
                text = decode(str(file), read_plain_file(file, self.storage))
        return Source(str(file), f"{file.parent.name}/{file.name}", text)

    def project_of(self, file: Path) -> Project:
        for folder in file.parents:
            headers = self._sorts_in(folder)
            sorts = list(headers.values())
            if sorts.count("game") > 1 and headers.get(file) == "game":
                break
            if sorts.count("game") <= 1 and sorts:
                return Project(headers.get(file) or ("pack" if "pack" in sorts else sorts[0]), folder)
        return Project("game", file, is_one_file=True)

    def sources_of(self, project: Project, game: Path | None = None) -> Sources:
        """A pack's game is looked for unless it is given. Raises `RulesError`."""
        if project.sort == "library":
            return self._library(project.root)
        packs = [project.root] if project.sort == "pack" else []
        game = (game or self._game_for(project.root)) if packs else project.root
        for pack in packs:
            found = self._packs_named_by(pack, project.root.parent, game / "packs")
            packs += [each for each in dict.fromkeys(found) if each not in packs]
        try:
            return read_sources(game, packs, self.storage)
        except UsageError as error:
            raise _error("file", str(error), top_of(str(game))) from None

    def packs_near(self, project: Project) -> list[Project]:
        """Those that may build on it: inside it, or beside it."""
        inside = (file.parent for file in walk(project.root, self.storage) if file.name == PACK_FILE)
        folders = {*inside, *visible_in(project.root.parent, self.storage)} - {project.root}
        return [Project("pack", each) for each in sorted(folders) if "pack" in self._sorts_in(each).values()]

    def _library(self, root: Path) -> Sources:
        """Libraries are read as an empty game that uses them all would read them."""
        report = Report()
        library = read_folder(root, report, self.storage)
        report.raise_errors()
        names = [Path(file.name).stem for file in library.rules]
        if "core" not in names:
            hint = "Put these declarations in your game's own folder."
            raise _error("header", "A game can't have libraries of its own.", top_of(str(root)), hint)
        text = f'game "Empty", language 1:\n    players: 1\n    uses: {", ".join(names)}\n    play: win\n'
        return Sources(library, Folder("empty", (Source("", "empty/game.rules", text),), ()), ())

    def _sorts_in(self, folder: Path) -> dict[Path, str]:
        """The sort of header in each file that has one. The usual names count while theirs is half typed."""
        sorts = {}
        for file in filter(is_rules, visible_in(folder, self.storage)):
            if file.name.lower() in (PACK_FILE, "game.rules"):
                sorts[file] = file.stem.lower()
            elif found := next(headers_in(self.source(file)), None):
                sorts[file] = found
        return sorts

    def header(self, root: Path, sort: str) -> Header | None:
        """That of the game or pack in a folder or zip, as far as it can be read."""
        files = [self.source(file) for file, has in self._sorts_in(root).items() if has == sort]
        is_zip = root.suffix.lower() == ".zip"
        with suppress(UsageError, RulesError):
            files += read_folder(root, Report(), self.storage).rules if is_zip else ()
        name = root.stem if is_zip else root.name
        for line in (line for file in files for line in parse(file, Report()) if line.starts(sort)):
            return read_header(line, name, Report())
        return Header(Line((), start_of(files[0])), name, name) if files and not is_zip else None

    def _game_for(self, pack: Path) -> Path:
        """The one around the pack; else one beside it; else a shipped one."""
        header = self.header(pack, "pack")
        if header is None or header.game is None:
            span, report = header.line.span if header else top_of(str(pack)), Report()
            parse(span.source, report)
            report.raise_errors()
            hint = 'Write `pack "My Pack" for my-game, language 1`.'
            raise _error("header", "I can't tell which game this is for.", span, hint)
        shipped = (GAMES.resolve() / name for name in shipped_games())
        for folder in (*pack.parents, *visible_in(pack.parent, self.storage), *shipped):
            game = self.header(folder, "game") if self.storage.status(folder).is_folder else None
            if game and game.is_called(header.game.text):
                return folder
        hint = f"Put this folder inside the game's, or beside it. Shipped: {', '.join(shipped_games())}."
        raise _error("header", f"I can't find the game `{header.game.text}`.", header.game.span, hint)

    def _packs_named_by(self, pack: Path, *folders: Path) -> Iterator[Path]:
        """Those that it needs or follows. An exact name is preferred, and then the first folder's."""
        header, names = self.header(pack, "pack"), list[str]()
        for key in ("needs", "follows"):
            with suppress(Mistake, AlreadyReported):
                names += [item.text for item, _ in header.listed(key)] if header else ()
        places = (each for folder in folders for each in visible_in(folder, self.storage) if names)
        near = {each: found for each in places if each != pack and (found := self.header(each, "pack"))}
        for name in names:
            called = [each for each in near if near[each].is_called(name)]
            yield from sorted(called, key=lambda each: near[each].name != name)[:1]


def _error(code: str, message: str, span: Span, hint: str = "") -> RulesError:
    return RulesError([Mistake(code, message, span, hint).diagnostic()])
