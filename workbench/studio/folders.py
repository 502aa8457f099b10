"""The projects in the user's own folders, under `serve`. Nothing is written outside a project's folder."""

import itertools
import json
import os
from collections.abc import Iterable
from pathlib import Path

from rulewright.compiler.api.files import DISK, GAMES, PACK_FILE, ProjectFinder, own_packs
from rulewright.compiler.api.games import digest

from ..session.errors import Refused
from ..session.scene import Json
from .catalogue import Catalogue, folder_for
from .project_files import Files, as_bytes, files_in, require_own


class Folders:
    """The game and the `packs` that were named, and the game's packs in `home`, where new ones are made.

    A project's id is its folder's path, but only one from this list is ever opened.
    """

    def __init__(self, catalogue: Catalogue, packs: Iterable[Path], home: Path) -> None:
        self._catalogue, self._home = catalogue, home.resolve()
        [(self._name, self._game)] = catalogue.games.items()
        self._known = {str(each): each for each in map(Path.resolve, (self._game, *packs)) if _is_own(each)}

    def folder(self, id: str) -> Path:
        if id not in self._known:
            self._look_around()
        if id not in self._known:
            raise Refused("That project is not among the folders that `rulewright serve` has open.")
        return self._known[id]

    def admit(self, folder: Path) -> None:
        self._known[str(folder)] = folder

    def listing(self) -> Json:
        self._look_around()
        return {"projects": [self._described(each) for each in self._known.values() if each.is_dir()]}

    def create(self, folder: str, files: dict[str, str]) -> Json:
        stem = folder_for(folder)
        names = itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))
        root = next(path for name in names if not os.path.lexists(path := self._home / name))
        contents = _contents(root, files)
        root.mkdir()
        _store(root, contents)
        self.admit(root)
        return self._described(root)

    def read(self, id: str, stamp: str = "") -> Json:
        """There are no `files` if the stamp still stands."""
        files = self._files(id)
        return {"stamp": stamp} if _stamp(files) == stamp else {"stamp": _stamp(files), "files": files}

    def write(self, id: str, stamp: str, files: dict[str, str]) -> Json:
        """Writes nothing, and gives no stamp, if the folder has changed since it had this one."""
        root, old = self.folder(id), self._files(id)
        if _stamp(old) != stamp:
            return {"stamp": None}
        changed = {name: text for name, text in files.items() if old.get(name) != text}
        for name in changed.keys() - old.keys():
            if os.path.lexists(root / require_own(name)):
                raise Refused(f"`{name}` is in the folder already, but is no part of this project.")
        _store(root, _contents(root, changed))
        for name in old.keys() - files.keys():
            (root / name).unlink()
        return {"stamp": _stamp(files)}

    def _files(self, id: str) -> dict[str, str]:
        if not self.folder(id).is_dir():
            raise Refused(f"The folder {id} is no longer there.")
        return files_in(self.folder(id))

    def _look_around(self) -> None:
        for folder in (*DISK.entries(self._home), self._home, *own_packs(self._game).values()):
            if DISK.status(folder / PACK_FILE).is_file and not folder.is_symlink() and _is_own(folder):
                header = ProjectFinder().header(folder, "pack")
                if header and header.game and self._catalogue.game_called(header.game.text):
                    self.admit(folder)

    def _described(self, folder: Path) -> Json:
        is_pack = folder != self._game
        header = ProjectFinder().header(folder, "pack" if is_pack else "game")
        title = header.name if header else folder.name
        return {
            "id": str(folder),
            "game": self._name,
            "folder": folder.name,
            "title": title,
            "isPack": is_pack,
        }


def _is_own(folder: Path) -> bool:
    return folder.is_dir() and not folder.is_relative_to(GAMES.resolve())


def _stamp(files: Files) -> str:
    return digest(json.dumps(files, sort_keys=True).encode())


def _contents(root: Path, files: Files) -> dict[Path, bytes]:
    for name in files:
        folder = (root / require_own(name)).parent
        if folder.resolve() != folder:
            raise Refused(f"`{name}` would be written through a link, perhaps outside the project's folder.")
    return {root / name: as_bytes(name, content) for name, content in files.items()}


def _store(root: Path, contents: dict[Path, bytes]) -> None:
    for path in contents:
        DISK.make_folder(path.parent)
    with DISK.locked(root):
        DISK.replace_all(contents)


REQUESTS = {"list": Folders.listing, "create": Folders.create, "read": Folders.read, "write": Folders.write}
