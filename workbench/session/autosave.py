"""Saves a session's game after each answer, and names the files."""

import itertools
import os
import re
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import platformdirs

from rulewright.compiler.api.files import DISK, Storage
from rulewright.compiler.api.games import SaveConflict, SaveError, SaveFile, Seat, backup_of, dumps
from rulewright.runtime import State
from rulewright.runtime.at_once import EarlyAnswer

from .seats import pieces_of

_MOST_TRIES = 20


class Autosave:
    """With no file, it starts one in the user's own folder: `at_once`, or at a campaign's second scenario.

    A failure never stops the game: `error` says why the latest save failed, and the next tries again.
    """

    def __init__(self, file: SaveFile | None = None, storage: Storage = DISK, at_once: bool = False) -> None:
        self.file, self._storage, self.at_once = file, storage, at_once
        self.error = self._news = ""
        self._early: Sequence[EarlyAnswer] = ()
        self._seating: Sequence[str] = ()
        self._lines_read = self._boundaries = 0

    def save(self, state: State, early: Sequence[EarlyAnswer] = (), seating: Sequence[str] = ()) -> None:
        # Only the browser table lists its saves, and offers the same seating again.
        self._early, self._seating = early, seating if self.at_once else ()
        if self.file is not None or self.at_once:
            try:
                # Not named after the seed, from which a player could work out every secret.
                self._write(self.file or self._own_file(state, time.strftime("%Y-%m-%d-%H%M")), state)
            except (SaveError, OSError) as error:
                self.error = str(error)
        elif self._has_moved_on(state):
            self._news = self.save_as(state, "")

    def save_as(self, state: State, name: str) -> str:
        """With no name: in the file in use, or else in a new one. Gives what to tell the players."""
        try:
            path = self._write(self._file_called(name, state), state)
        except (SaveError, OSError, ValueError) as error:
            return str(error) if isinstance(error, SaveError) else f"The game could not be saved: {error}."
        return self.take_news() or f"The game is saved in {path}, and will be after every answer."

    def take_news(self) -> str:
        """Says once that saving has started, or has moved to another file."""
        news, self._news = self._news, ""
        return news

    def _write(self, file: SaveFile, state: State) -> Path:
        """Saves there, or beside it if another table has got ahead."""
        seats = [Seat(bot, pieces_of(state, seat)) for seat, bot in enumerate(self._seating)]
        data, used = dumps(state, self._early, seats).encode(), file
        for _ in range(_MOST_TRIES):
            with suppress(SaveConflict):
                used.write(data)
                break
            used = _unused(file.path, self._storage)
        else:
            raise SaveError(f"{file.path}: Other tables keep saving in this file and beside it.")
        if used is not file:
            why = f"Another table has used {file.path} or its backup"
            self._news = f"{why}, so from here this game is saved in {used.path}."
        self.file, self.error = used, ""
        return used.path

    def _file_called(self, name: str, state: State) -> SaveFile:
        if not name:
            return self.file or self._own_file(state, str(state.seed % 2**64))
        path, real = Path(os.path.expanduser(name)), self._storage.real_path
        return (
            self.file if self.file and real(path) == real(self.file.path) else new_file(path, self._storage)
        )

    def _own_file(self, state: State, tag: str) -> SaveFile:
        self._storage.make_folder(_own_folder())
        return _unused(_own_folder() / f"{file_stem(state.schema.title)}-{tag}.json", self._storage)

    def _has_moved_on(self, state: State) -> bool:
        """Whether a campaign has just passed from one scenario to another."""
        log = state.log or []
        crossed = sum(note.sort == "boundary" for note in log[self._lines_read :])
        self._lines_read = len(log)
        self._boundaries += crossed
        return bool(crossed) and self._boundaries > 1


def new_file(path: Path, storage: Storage = DISK) -> SaveFile:
    """Another game's save is as precious as any other file, and so is a backup that has lost its save."""
    for taken in (path, backup_of(storage.real_path(path))):
        if (status := storage.status(taken)).is_file and status.size:
            raise SaveError(
                f"{taken} already exists. Name another file, or if it is a save, go on with --resume."
            )
    return SaveFile(path, storage)


def keep_original(file: SaveFile) -> Path:
    """Copies a save that is about to move to other rules, since its backup would soon be replaced."""
    copy = _unused(file.path.with_stem(f"{file.path.stem}-old-rules"), file.storage)
    copy.write(file.storage.read(file.path))
    return copy.path


def own_saves(title: str, storage: Storage) -> list[Path]:
    """Those in the user's own folder that are named after this game, the newest first."""
    found = (path for path in storage.entries(_own_folder()) if path.match(f"{file_stem(title)}-*.json"))
    return sorted(found, key=lambda path: storage.status(path).modified, reverse=True)


def data_folder() -> Path:
    return platformdirs.user_data_path("rulewright", appauthor=False)


def _own_folder() -> Path:
    return data_folder() / "saves"


def file_stem(title: str) -> str:
    return "-".join(re.findall("[a-z0-9]+", title.lower()))[:40] or "game"


def _unused(path: Path, storage: Storage) -> SaveFile:
    def is_free(name: Path) -> bool:
        return not any(each.exists or each.is_link for each in map(storage.status, (name, backup_of(name))))

    numbered = (path.with_stem(f"{path.stem}-{number}") for number in itertools.count(2))
    return SaveFile(next(filter(is_free, itertools.chain([path], numbered))), storage)
