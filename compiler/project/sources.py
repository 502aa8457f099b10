"""Finds a game, its packs and the standard library. No later phase reads files."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

from attrs import evolve, frozen

from rulewright import games
from rulewright.dsl.diagnostics import Report, suggestion
from rulewright.dsl.source import Source
from rulewright.runtime import UsageError

from .folders import PACK_FILE, Folder, folded_path, own_rules_in, read_folder, visible_in
from .storage import DISK, Storage

__all__ = ["Folder", "Location", "Sources", "game_folder", "pack_folder", "read_sources", "shipped_games"]

GAMES = Path(games.__file__).parent
LIBRARY = "std"
_FIRST_WORDS = re.compile(r"^[^\S\n]*[^\s#][^\n#]*", re.MULTILINE)

Location = str | os.PathLike[str]


@frozen
class Sources:
    library: Folder
    game: Folder
    packs: tuple[Folder, ...]
    # Only for the rules inside a save of format 1, which holds no position but the one that they replay to.
    as_released: bool = False

    def files(self) -> list[Source]:
        return [file for each in (self.library, self.game, *self.packs) for file in each.rules + each.sheets]

    def libraries(self) -> dict[str, Source]:
        """By the name that `uses` gives."""
        return {file.name.split("/")[-1].removesuffix(".rules"): file for file in self.library.rules}

    def paths(self) -> dict[str, str]:
        """Where each file is on this machine, by its name."""
        return {file.name: file.path for file in self.files()}

    def without_examples(self) -> "Sources":
        """Without the files that are for examples, which take long to compile."""

        def played(folder: Folder) -> Folder:
            return evolve(folder, rules=tuple(file for file in folder.rules if not is_for_examples(file)))

        return evolve(self, game=played(self.game), packs=tuple(map(played, self.packs)))


def is_for_examples(source: Source) -> bool:
    """Told from the first line alone, so that playing never waits for examples to be parsed."""
    first = _FIRST_WORDS.search(source.text)
    return bool(first and first[0].casefold().split() == ["this", "file", "is", "for", "examples"])


def shipped_games() -> list[str]:
    folders = (folder for folder in GAMES.iterdir() if folder.name != LIBRARY and any(folder.glob("*.rules")))
    return sorted(folder.name for folder in folders)


def game_folder(game: Location, storage: Storage = DISK) -> Path:
    """A shipped game's name, or else a path."""
    if isinstance(game, str) and game in shipped_games():
        rules = own_rules_in(Path(game), storage)
        if rules and PACK_FILE not in map(str.lower, rules):
            _require_same(game, GAMES / game, "a shipped game", storage)
        return GAMES / game
    if not storage.status(Path(game)).exists or not game:
        hint = (
            suggestion(str(game), shipped_games()) or f"The shipped games are {', '.join(shipped_games())}."
        )
        raise UsageError(f"There is no game or folder called `{game}`. {hint}")
    return Path(game)


def pack_folder(game: Location, pack: Location, storage: Storage = DISK) -> Path:
    """The name of one of the game's own packs, or else a path."""
    own = own_packs(game, storage)
    if isinstance(pack, str) and pack in own:
        if own_rules_in(Path(pack), storage):
            _require_same(pack, own[pack], "a pack that comes with the game", storage)
        return own[pack]
    if pack and storage.status(Path(pack)).exists:
        return Path(pack)
    if str(pack) not in own:
        hint = f" This game's own packs are {', '.join(sorted(own))}." if own else ""
        raise UsageError(f"There is no folder called `{pack}`.{hint}")
    return own[str(pack)]


def own_packs(game: Location, storage: Storage = DISK) -> dict[str, Path]:
    folders = visible_in(game_folder(game, storage) / "packs", storage)
    return {folder.name: folder for folder in folders if storage.status(folder / PACK_FILE).exists}


def _require_same(name: str, shipped: Path, what: str, storage: Storage) -> None:
    # A Mac takes two paths that differ only in letter case for one, and its real paths keep the difference.
    if len({folded_path(str(storage.real_path(each))) for each in (shipped, Path(name))}) > 1:
        raise UsageError(
            f"`{name}` is both a folder here and {what}. "
            f"For the folder, write `./{name}`. For the other, write `{shipped.resolve()}`."
        )


def read_sources(game: Location, packs: Iterable[Location] = (), storage: Storage = DISK) -> Sources:
    """`storage` must show the shipped games, as `MemoryStorage(files, DISK)` does."""
    report = Report()
    if isinstance(packs, str | os.PathLike):
        packs = [packs]
    folders = [read_folder(each, report, storage) for each in (GAMES / LIBRARY, game_folder(game, storage))]
    for location in sorted(
        (pack_folder(game, pack, storage) for pack in packs), key=lambda path: (path.name, path)
    ):
        folders.append(_named_apart(read_folder(location, report, storage), [each.name for each in folders]))
    report.raise_errors()
    return Sources(folders[0], folders[1], tuple(folders[2:]))


def _named_apart(folder: Folder, taken: list[str]) -> Folder:
    """Files are told apart by names that start with their folder's."""
    name = folder.name
    while name in taken:
        name += "+"
    if name == folder.name:
        return folder
    renamed = folder.mapped(lambda file: evolve(file, name=name + file.name.removeprefix(folder.name)))
    return evolve(renamed, name=name)
