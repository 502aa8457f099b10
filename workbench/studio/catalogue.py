"""The games that a studio offers, and the ways to start a project: a starter, a copy, or a pack's zip."""

import base64
import binascii
import io
import re
import zipfile
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from rulewright.compiler.api.files import Header, MemoryStorage, ProjectFinder, own_packs
from rulewright.dsl import limits
from rulewright.dsl.accessors import value_of
from rulewright.dsl.edits import field_in
from rulewright.dsl.tree import text_of

from ..session.errors import Refused
from ..session.scene import Json
from .details import details_of, pack_header
from .project_files import Files, as_content, files_in, is_text, storage_with

KINDS = ("scenario", "expansion", "errata")
# Where a project is taken to be while it has no folder on a disk.
NOWHERE = Path("/projects")
_LONGEST_TITLE = 80


class Catalogue:
    """`games` are folders, or lone files. `packs` has more packs to offer, by their game's name."""

    def __init__(self, games: Iterable[Path], packs: Mapping[str, Sequence[Path]] | None = None) -> None:
        self.games = {name_of(game): game.resolve() for game in games}
        self._packs = packs or {}

    def game(self, name: str) -> Path:
        if name not in self.games:
            raise Refused(f"This studio doesn't have the game `{name}`. It has: {', '.join(self.games)}.")
        return self.games[name]

    def header(self, game: str) -> Header | None:
        folder = self.game(game)
        return ProjectFinder().header(folder, "game") if folder.is_dir() else None

    def packs(self, game: str) -> dict[str, Path]:
        return own_packs(self.game(game)) | {name_of(pack): pack for pack in self._packs.get(game, ())}

    def game_called(self, name: str) -> str | None:
        """A pack names its game by its title or by its folder."""
        found = (
            game for game in self.games if name.casefold() in (game.casefold(), self.title(game).casefold())
        )
        return next(found, None)

    def title(self, game: str) -> str:
        header = self.header(game)
        return header.name if header else game

    def listing(self) -> Json:
        return {"games": [self._described(game) for game in self.games]}

    def start(self, game: str, kind: str, title: str) -> Json:
        # Imported late: opening someone's pack needs none of it.
        from ..tools.packs.scaffold import starter_of, starting_files

        title, folder = " ".join(title.split()), str(self.game(game))
        if kind not in KINDS or not 0 < len(title) <= _LONGEST_TITLE:
            raise Refused(f"Choose what to make, and give it a name of up to {_LONGEST_TITLE} letters.")
        files = {
            name: text if is_text(name) else as_content(name, (starter_of(folder, kind) / name).read_bytes())
            for name, text in starting_files(folder, title, kind).items()
        }
        return self._pack(files) | {"game": game}

    def copy(self, game: str, pack: str) -> Json:
        if pack not in self.packs(game):
            raise Refused(f"{self.title(game)} has no pack called `{pack}` here.")
        return self._pack(files_in(self.packs(game)[pack]), game) | {"folder": pack}

    def unzip(self, data: str) -> Json:
        """`data` is someone else's zip, in base 64."""
        if len(data) > limits.FOLDER_BYTES * 4 // 3 + 4:
            raise Refused(f"A pack holds at most {limits.FOLDER_BYTES:,} bytes.")
        try:
            content = base64.b64decode(data, validate=True)
        except (binascii.Error, ValueError):
            content = b""
        if not zipfile.is_zipfile(io.BytesIO(content)):
            raise Refused("This is not a whole pack. If its link was cut short, ask for the pack as a file.")
        return self._pack(files_in(Path("pack.zip"), MemoryStorage({Path("pack.zip"): content})))

    def _pack(self, files: Files, game: str | None = None) -> Json:
        root = (NOWHERE / "pack").resolve()
        header = pack_header(ProjectFinder(storage_with(root, files)), root)
        wanted = header.game.text if header.game else ""
        game = game or self.game_called(wanted)
        if game is None:
            offered = ", ".join(map(self.title, self.games))
            raise Refused(f'"{header.name}" is for {wanted}, which is not here. This studio has: {offered}.')
        return details_of(header) | {"game": game, "folder": folder_for(header.name), "files": dict(files)}

    def _described(self, game: str) -> Json:
        header, finder = self.header(game), ProjectFinder()
        players = field_in(header.line, "players") if header else None
        headers = {name: finder.header(pack, "pack") for name, pack in self.packs(game).items()}
        return {
            "name": game,
            "title": self.title(game),
            "players": text_of(value_of(players)) if players else "",
            "packs": [details_of(found) | {"name": name} for name, found in headers.items() if found],
        }


def name_of(location: Path) -> str:
    return location.stem if location.is_file() else location.resolve().name


def folder_for(title: str) -> str:
    """A name that every system allows."""
    name = "-".join(re.findall(r"[^\W_]+", title.lower()))[:60] or "pack"
    return f"{name}-pack" if re.fullmatch(r"con|prn|aux|nul|com\d|lpt\d", name) else name


REQUESTS = {
    "list": Catalogue.listing,
    "start": Catalogue.start,
    "copy": Catalogue.copy,
    "unzip": Catalogue.unzip,
}
