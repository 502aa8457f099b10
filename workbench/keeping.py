"""Keeps a game at the table saved, and says where."""

import itertools
import os
import re
from collections.abc import Mapping
from pathlib import Path

import platformdirs

from rulewright.compiler import SaveError, save
from rulewright.compiler.saves.files import backup_of, real_path, write_save
from rulewright.runtime import State

from .terminal import as_argument


class Keeper:
    """Once it has a file, it saves there at every decision. A failure never stops the game."""

    def __init__(self, path: Path | None = None, seated: Mapping[int, str] | None = None) -> None:
        self.path = path
        # A save holds the game, but not which seats the bots took.
        self._seats = "".join(f" --seat {seat + 1}={bot}" for seat, bot in (seated or {}).items())
        self.has_failed = False
        self._lines_read = 0
        self._boundaries = 0

    def keep(self, state: State) -> str:
        """Gives what the players should be told, if anything."""
        if self.path is None:
            return self.save_as(state, "") if self._has_moved_on(state) else ""
        had_failed = self.has_failed
        try:
            save(state, self.path)
        except SaveError as error:
            self.has_failed = True
            return "" if had_failed else f"{error}\nAt the table, `save FILE` saves elsewhere."
        self.has_failed = False
        return f"The game is saved again in {self.path}." if had_failed else ""

    def save_as(self, state: State, name: str) -> str:
        """With no name: in the file in use, or else a new one in the user's own folder."""
        try:
            path = (
                Path(os.path.expanduser(name))
                if name
                else self.path or own_file(state, str(state.seed % 2**64))
            )
            if self.path is None or real_path(path) != real_path(self.path):
                require_unused(path)
            save(state, path)
        except (SaveError, OSError, ValueError) as error:
            return str(error) if isinstance(error, SaveError) else f"The game could not be saved: {error}."
        self.path, self.has_failed = path, False
        return f"The game is saved in {path}, and will be after every answer."

    def farewell(self) -> str:
        if self.path is None:
            return ""
        if self.has_failed:
            return f"The last answers could not be saved in {self.path}."
        return f"To go on: rulewright play --resume {as_argument(str(self.path))}{self._seats}"

    def _has_moved_on(self, state: State) -> bool:
        """Whether a campaign has just passed from one scenario to another."""
        log = state.log or []
        crossed = sum(note.sort == "boundary" for note in log[self._lines_read :])
        self._lines_read = len(log)
        self._boundaries += crossed
        return bool(crossed) and self._boundaries > 1


def require_unused(path: Path) -> None:
    """Another game's save is as precious as any other file."""
    if os.path.isfile(path) and os.path.getsize(path):
        raise SaveError(f"{path} already exists. Name another file, or if it is a save, go on with --resume.")


def keep_original(path: Path) -> Path:
    """Copies a save that is about to move to other rules, since its backup would soon be replaced."""
    copy = _unused(path.with_name(f"{path.stem}-old-rules{path.suffix}"))
    write_save(copy, path.read_bytes())
    return copy


def own_file(state: State, tag: str) -> Path:
    _own_folder().mkdir(parents=True, exist_ok=True)
    return _unused(_own_folder() / f"{_stem(state.schema.title)}-{tag}.json")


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
