"""Finds and reads the files of a game, its packs and the standard library. No other phase reads files."""

import os
from collections.abc import Iterable
from pathlib import Path

from attrs import frozen

from rulewright import games
from rulewright.dsl import limits
from rulewright.dsl.diagnostics import Mistake, Report, suggestion
from rulewright.dsl.source import Source, decode, start_of
from rulewright.runtime import UsageError

GAMES = Path(games.__file__).parent
LIBRARY = "std"

Location = str | os.PathLike[str]


@frozen
class Folder:
    name: str
    rules: tuple[Source, ...]
    sheets: tuple[Source, ...]


@frozen
class Sources:
    library: Folder
    game: Folder
    packs: tuple[Folder, ...]

    def files(self) -> list[Source]:
        return [file for each in (self.library, self.game, *self.packs) for file in each.rules + each.sheets]


def is_for_examples(source: Source) -> bool:
    """Told from the first line alone, so that playing never waits for examples to be parsed."""
    said = (line.partition("#")[0].casefold().split() for line in source.text.split("\n"))
    return next(filter(None, said), None) == ["this", "file", "is", "for", "examples"]


def shipped_games() -> list[str]:
    folders = (folder for folder in GAMES.iterdir() if folder.name != LIBRARY and any(folder.glob("*.rules")))
    return sorted(folder.name for folder in folders)


def read_sources(game: Location, packs: Iterable[Location] = ()) -> Sources:
    report = Report()
    if isinstance(packs, str | os.PathLike):
        packs = [packs]
    shipped = isinstance(game, str) and game in shipped_games()
    if not shipped and not os.path.exists(game):
        hint = (
            suggestion(str(game), shipped_games()) or f"The shipped games are {', '.join(shipped_games())}."
        )
        raise UsageError(f"There is no game or folder called `{game}`. {hint}")
    sources = Sources(
        _read_folder(GAMES / LIBRARY, report),
        _read_folder(GAMES / game if shipped else Path(game), report),
        tuple(_read_folder(Path(pack), report) for pack in packs),
    )
    report.raise_errors()
    return sources


def _read_folder(location: Path, report: Report) -> Folder:
    if not os.path.exists(location):
        raise UsageError(f"There is no folder called `{location}`.")
    single = location.is_file()
    root = location.parent if single else location
    name = location.stem if single else location.resolve().name
    found: dict[str, list[Source]] = {".rules": [], ".csv": []}
    for path in [location, *sorted(root.glob("*.csv"))] if single else _files_under(root):
        if path.suffix.lower() in found:
            with report.attempt():
                source = _read_file(path, root, f"{name}/{path.relative_to(root).as_posix()}")
                found[path.suffix.lower()].append(source)
    if not found[".rules"] and not report.diagnostics:
        near = next((path for path in _files_under(root) if ".rules." in path.name.lower()), None)
        hint = f" Rename `{near.name}` so that it ends in .rules." if near else ""
        raise UsageError(f"There is no .rules file in `{location}`.{hint}")
    return Folder(name, tuple(found[".rules"]), tuple(found[".csv"]))


def _files_under(root: Path) -> list[Path]:
    paths = []
    for folder, inner, files in os.walk(root):
        inner[:] = [name for name in inner if not name.startswith(".")]
        paths += [Path(folder, name) for name in files if not name.startswith((".", "~$"))]
    return sorted(paths, key=lambda path: path.relative_to(root).parts)


def _read_file(path: Path, root: Path, name: str) -> Source:
    top = start_of(Source(str(path), name, ""))
    try:
        if not path.resolve().is_relative_to(root.resolve()) or not path.is_file():
            raise Mistake("file", "This is not a plain file inside its folder.", top, "Copy the file in.")
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except (OSError, RuntimeError) as error:
        raise Mistake("file", f"This file can't be read: {error}.", top) from None
    if len(data) > limits.FILE_BYTES:
        raise Mistake(
            "limit", f"A file can hold at most {limits.FILE_BYTES:,} bytes.", top, "Split it in two."
        )
    if data.startswith((b"PK\x03\x04", b"{\\rtf", b"\xd0\xcf\x11\xe0")):
        raise Mistake(
            "file", "This is a word processor's or spreadsheet's file.", top, "Save it as plain text."
        )
    return Source(str(path), name, decode(data))
