"""Which game or pack a file belongs to, and its sources with the editor's unsaved text laid over them."""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from attrs import evolve, frozen

from rulewright.compiler.project.folders import PACK_FILE, Folder, read_folder, read_plain_file
from rulewright.compiler.project.sources import GAMES, LIBRARY, Sources, read_sources, shipped_games
from rulewright.dsl.decoding import decode
from rulewright.dsl.diagnostics import Mistake, Report, RulesError
from rulewright.dsl.parser import parse
from rulewright.dsl.sheets import SUFFIXES, file_and_worksheet
from rulewright.dsl.source import Source, source_text, start_of
from rulewright.dsl.tree import Line, keys_of, split
from rulewright.runtime import UsageError

_HEADER = re.compile(r"^(game|pack|library)[ \t].*,[ \t]*language\b", re.IGNORECASE | re.MULTILINE)

# Text that takes the place of a file's, by its real path.
Unsaved = Mapping[str, str]


@frozen
class Project:
    """`root` is a folder, or a file that stands alone. `sort` is game, pack or library."""

    sort: str
    root: Path

    def holds(self, path: str) -> bool:
        """Whether a file of its sources is its own."""
        if self.sort == "game" and not self.root.is_dir():
            return Path(path) == self.root or Path(path).suffix.lower() in SUFFIXES
        return Path(path).is_relative_to(self.root)


class Finder:
    def __init__(self, unsaved: Unsaved) -> None:
        self.unsaved = unsaved

    def project_of(self, file: Path) -> Project:
        for folder in file.parents if file.is_absolute() else ():
            headers = self._headers(folder)
            sorts = list(headers.values())
            if sorts.count("game") > 1 and headers.get(file) == "game":
                break
            if sorts.count("game") <= 1 and sorts:
                return Project(headers.get(file) or ("pack" if "pack" in sorts else sorts[0]), folder)
        return Project("game", file)

    def sources_of(self, project: Project) -> Sources:
        """Raises `RulesError`."""
        if project.sort == "library":
            return self._library(project.root)
        if project.sort == "game":
            return self._read(project.root, [])
        header = self._header(project.root, "pack")
        game = self._game_for(project.root, header)
        packs = [project.root]
        for pack in packs:
            wanted = _packs_named_in(self._header(pack, "pack"))
            near = self._packs_among(project.root.parent, game / "packs") if wanted else {}
            packs += [near[name] for name in wanted if name in near and near[name] not in packs]
        return self._read(game, packs)

    def packs_near(self, project: Project) -> list[Project]:
        """Those that may build on it: inside it, or beside it."""
        inside = (file.parent for file in project.root.rglob(PACK_FILE))
        folders = {*inside, *_entries(project.root.parent)} - {project.root}
        return [Project("pack", each) for each in sorted(folders) if "pack" in self._headers(each).values()]

    def _read(self, game: Path, packs: list[Path]) -> Sources:
        if not os.path.exists(game):
            library = read_folder(GAMES / LIBRARY, Report())
            return Sources(
                library, Folder(game.stem, (self._source(game, f"{game.stem}/{game.name}"),), ()), ()
            )
        try:
            saved = read_sources(game, packs)
        except UsageError as error:
            raise RulesError([Mistake("file", str(error), _top_line(game).span).diagnostic()]) from None
        library, own, *others = map(self._overlaid, (saved.library, saved.game, *saved.packs))
        return Sources(library, own, tuple(others))

    def _library(self, root: Path) -> Sources:
        """Libraries are read as an empty game that uses them all would read them."""
        report = Report()
        library = self._overlaid(read_folder(root, report))
        report.raise_errors()
        names = [Path(file.name).stem for file in library.rules]
        if "core" not in names:
            hint = "Put these declarations in your game's own folder."
            mistake = Mistake("header", "A game can't have libraries of its own.", _top_line(root).span, hint)
            raise RulesError([mistake.diagnostic()])
        text = f'game "Empty", language 1:\n    players: 1\n    uses: {", ".join(names)}\n    play: win\n'
        return Sources(library, Folder("empty", (Source("", "empty/game.rules", text),), ()), ())

    def _overlaid(self, folder: Folder) -> Folder:
        def current(files: tuple[Source, ...]) -> tuple[Source, ...]:
            return tuple(
                evolve(file, text=_text(self.unsaved[file.path]))
                if file.path in self.unsaved and not file_and_worksheet(file.name)[1]
                else file
                for file in files
            )

        return evolve(
            folder, rules=(*current(folder.rules), *self._new_in(folder)), sheets=current(folder.sheets)
        )

    def _new_in(self, folder: Folder) -> Iterator[Source]:
        """Files that are open, but not yet on the disk."""
        for known in folder.rules[:1]:
            root = Path(known.path).parents[known.name.count("/") - 1]
            for file in (Path(path) for path in sorted(self.unsaved) if not os.path.exists(path)):
                if file.suffix.lower() == ".rules" and self.project_of(file).root == root:
                    yield self._source(file, f"{folder.name}/{file.relative_to(root).as_posix()}")

    def _source(self, file: Path, name: str) -> Source:
        if str(file) in self.unsaved:
            return Source(str(file), name, _text(self.unsaved[str(file)]))
        with suppress(Mistake):
            if os.path.isfile(file):
                return Source(str(file), name, decode(str(file), read_plain_file(file)))
        return Source(str(file), name, "")

    def _headers(self, folder: Path) -> dict[Path, str]:
        """The usual names count even while their header is half typed."""
        headers = {}
        for file in (each for each in _entries(folder) if each.suffix.lower() == ".rules"):
            if file.name.lower() in (PACK_FILE, "game.rules"):
                headers[file] = file.stem.lower()
            elif found := _HEADER.search(self._source(file, file.name).text):
                headers[file] = found[1].lower()
        return headers

    def _header(self, root: Path, sort: str) -> Line:
        files = [self._source(file, file.name) for file, has in self._headers(root).items() if has == sort]
        if root.suffix.lower() == ".zip":
            with suppress(UsageError, RulesError):
                files += read_folder(root, Report()).rules
        lines = (line for file in files for line in parse(file, Report()) if line.starts(sort))
        return next(lines, None) or _top_line(Path(files[0].path) if files else root)

    def _game_for(self, pack: Path, header: Line) -> Path:
        """The one around the pack; else one beside it; else a shipped one."""
        head = split(header.run)[0] if header.run else ()
        if len(head) != 4:
            report = Report()
            parse(self._source(Path(header.span.source.path), ""), report)
            report.raise_errors()
            hint = 'Write `pack "My Pack" for my-game, language 1`.'
            raise RulesError(
                [Mistake("header", "I can't tell which game this is for.", header.span, hint).diagnostic()]
            )
        shipped = (GAMES.resolve() / name for name in shipped_games())
        for folder in (*pack.parents, *_entries(pack.parent), *shipped):
            if "game" in self._headers(folder).values():
                names = (folder.name, _name_in(self._header(folder, "game")))
                if head[3].text.casefold() in map(str.casefold, names):
                    return folder
        hint = f"Put this folder inside the game's, or beside it. Shipped: {', '.join(shipped_games())}."
        raise RulesError(
            [Mistake("header", f"I can't find the game `{head[3].text}`.", head[3].span, hint).diagnostic()]
        )

    def _packs_among(self, *folders: Path) -> dict[str, Path]:
        """By name. The first folder's come first."""
        places = [each for folder in folders for each in _entries(folder)]
        return {_name_in(self._header(each, "pack")): each for each in reversed(places)}


def _text(typed: str) -> str:
    return source_text(typed.encode(errors="replace").decode())


def _entries(folder: Path) -> Iterator[Path]:
    with suppress(OSError):
        yield from sorted(each for each in folder.iterdir() if not each.name.startswith((".", "~$")))


def _top_line(path: Path) -> Line:
    return Line((), start_of(Source(str(path), path.name, "")))


def _name_in(header: Line) -> str:
    return header.run[1].text if len(header.run) > 1 else ""


def _packs_named_in(header: Line) -> list[str]:
    lists = (
        inner for line in header.block if keys_of(line.run) in ("needs", "follows") for inner in line.block
    )
    return [part[0].text for line in lists for part in split(line.run)]
