"""The saves that the lobby offers."""

from contextlib import suppress
from pathlib import Path

from rulewright.compiler.api.files import Storage
from rulewright.compiler.api.games import SaveError, SaveFile, Seat, backup_of, rules_of
from rulewright.dsl import limits
from rulewright.runtime import Game

from ..session.autosave import own_saves
from ..session.errors import Refused
from ..session.scene import Json


class SaveList:
    """`named` was given on the command line. A save is read again only if it or the rules have changed."""

    def __init__(self, named: Path | None, storage: Storage) -> None:
        self._named, self._storage = named, storage
        self._read: dict[Path, tuple[object, Json | None]] = {}

    def of(self, game: Game) -> list[Json]:
        """The named save, then all in the user's own folder, the newest first."""
        own = own_saves(game.title, self._storage)
        found = {path: self._summary(game, path) for path in ([self._named, *own] if self._named else own)}
        return [summary | {"canDelete": path in own} for path, summary in found.items() if summary]

    def path_of(self, game: Game, file: str) -> Path:
        """Only a save on the list, since a page may name any file."""
        for path in filter(None, [self._named, *own_saves(game.title, self._storage)]):
            if str(path) == file and self._summary(game, path):
                return path
        raise Refused("That save is no longer there.")

    def delete(self, game: Game, file: str) -> Path:
        """With its backup."""
        path = self.path_of(game, file)
        if path not in own_saves(game.title, self._storage):
            raise Refused("Only the saves in your user data folder can be deleted here.")
        try:
            self._storage.remove(backup_of(path))
            self._storage.remove(path)
        except OSError as error:
            raise Refused(f"{path} can't be deleted: {error.strerror}.") from None
        return path

    def _summary(self, game: Game, path: Path) -> Json | None:
        version = (game, self._storage.status(path))
        if path not in self._read or self._read[path][0] != version:
            summary = None
            with suppress(SaveError):
                summary = _summarised(game, path, self._storage)
            self._read[path] = (version, summary)
        return self._read[path][1]


def _summarised(game: Game, path: Path, storage: Storage) -> Json | None:
    record = SaveFile(path, storage).read()
    if record.game != game.title:
        return None
    names = [game.schema.keys[seat] for seat in game.schema.seats]
    # An older save doesn't say who played.
    seats = record.seats or [Seat()] * min(record.players, limits.PLAYERS)
    return {
        "file": str(path),
        "written": storage.status(path).modified,
        "scenario": record.scenario,
        "stage": record.boundary.next if record.boundary else None,
        "seats": [
            {
                "name": names[at] if at < len(names) else f"Player {at + 1}",
                "bot": seat.bot,
                "pieces": seat.pieces,
            }
            for at, seat in enumerate(seats)
        ],
        "isOver": record.is_over,
        "hasOtherRules": record.rules != rules_of(game.origin),
    }
