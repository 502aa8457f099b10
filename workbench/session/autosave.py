"""Keeps a game at the table saved, and says where."""

import itertools
import os
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import platformdirs

from rulewright.compiler import SaveError
from rulewright.compiler.saves import dumps
from rulewright.compiler.saves.files import Overtaken, SaveFile, backup_of, real_path
from rulewright.runtime import State

from ..text.console import as_argument

_MOST_TRIES = 20


class Keeper:
    """Once it has a file, it saves there at every decision. A failure never stops the game."""

    def __init__(self, file: SaveFile | None = None, seated: Mapping[int, str] | None = None) -> None:
        self.file = file
        # A save holds the game, but not which seats the bots took.
        self._seats = "".join(f" --seat {seat + 1}={bot}" for seat, bot in (seated or {}).items())
        self.has_failed = False
        self._lines_read = 0
        self._boundaries = 0

    def keep(self, state: State) -> str:
        """Gives what the players should be told, if anything."""
        if self.file is None:
            return self.save_as(state, "") if self._has_moved_on(state) else ""
        had_failed = self.has_failed
        try:
            self.file, news = keep_in(self.file, state)
        except SaveError as error:
            self.has_failed = True
            return "" if had_failed else f"{error}\nAt the table, `save FILE` saves elsewhere."
        self.has_failed = False
        return news or (f"The game is saved again in {self.file.path}." if had_failed else "")

    def save_as(self, state: State, name: str) -> str:
        """With no name: in the file in use, or else a new one in the user's own folder."""
        try:
            file, news = keep_in(self._file_called(name, state), state)
        except (SaveError, OSError, ValueError) as error:
            return str(error) if isinstance(error, SaveError) else f"The game could not be saved: {error}."
        self.file, self.has_failed = file, False
        return news or f"The game is saved in {file.path}, and will be after every answer."

    def farewell(self) -> str:
        if self.file is None:
            return ""
        if self.has_failed:
            return f"The last answers could not be saved in {self.file.path}."
        return f"To go on: rulewright play --resume {as_argument(str(self.file.path))}{self._seats}"

    def _file_called(self, name: str, state: State) -> SaveFile:
        if not name:
            return self.file or own_file(state, str(state.seed % 2**64))
        path = Path(os.path.expanduser(name))
        return self.file if self.file and real_path(path) == real_path(self.file.path) else new_file(path)

    def _has_moved_on(self, state: State) -> bool:
        """Whether a campaign has just passed from one scenario to another."""
        log = state.log or []
        crossed = sum(note.sort == "boundary" for note in log[self._lines_read :])
        self._lines_read = len(log)
        self._boundaries += crossed
        return bool(crossed) and self._boundaries > 1


def keep_in(file: SaveFile, state: State) -> tuple[SaveFile, str]:
    """Saves there, or beside it if another table has got ahead. Gives the file used, and any news."""
    data, used = dumps(state).encode(), file
    for _ in range(_MOST_TRIES):
        with suppress(Overtaken):
            used.write(data)
            break
        used = SaveFile(_unused(file.path))
    else:
        raise SaveError(f"{file.path}: Other tables keep saving in this file and beside it.")
    news = (
        f"Another table has used {file.path} or its backup, so from here this game is saved in {used.path}."
    )
    return used, "" if used is file else news


def new_file(path: Path) -> SaveFile:
    """Another game's save is as precious as any other file, and so is a backup that has lost its save."""
    for taken in (path, backup_of(real_path(path))):
        if os.path.isfile(taken) and os.path.getsize(taken):
            raise SaveError(
                f"{taken} already exists. Name another file, or if it is a save, go on with --resume."
            )
    return SaveFile(path)


def keep_original(path: Path) -> Path:
    """Copies a save that is about to move to other rules, since its backup would soon be replaced."""
    copy = _unused(path.with_name(f"{path.stem}-old-rules{path.suffix}"))
    SaveFile(copy).write(path.read_bytes())
    return copy


def own_file(state: State, tag: str) -> SaveFile:
    _own_folder().mkdir(parents=True, exist_ok=True)
    return SaveFile(_unused(_own_folder() / f"{_stem(state.schema.title)}-{tag}.json"))


def own_saves(title: str) -> list[Path]:
    """Those in the user's own folder that are named after this game."""
    return list(_own_folder().glob(f"{_stem(title)}-*.json"))


def _own_folder() -> Path:
    return platformdirs.user_data_path("rulewright", appauthor=False) / "saves"


def _stem(title: str) -> str:
    return "-".join(re.findall("[a-z0-9]+", title.lower()))[:40] or "game"


def _unused(path: Path) -> Path:
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in itertools.count(2))
    names = itertools.chain([path], numbered)
    return next(name for name in names if not any(map(os.path.lexists, (name, backup_of(name)))))
