"""Reads and writes save files. Whatever goes wrong, the file holds a whole save: the old one or the new."""

from contextlib import suppress
from pathlib import Path

from ..cache import digest
from ..project.storage import DISK, Storage
from .record import MOST_BYTES, Damaged, Record, SaveError, checked_content, record_in


class SaveConflict(SaveError):
    """Another game has saved in the file since this one last read or wrote it."""


class SaveFile:
    """One game's use of a file. It replaces only the save that it last read or wrote there.

    With `takes_over`, its first write may replace any save.
    """

    def __init__(self, path: Path, storage: Storage = DISK, takes_over: bool = False) -> None:
        self.path, self.storage = path, storage
        self._takes_over = takes_over
        self._last = ""

    def read(self) -> Record:
        try:
            record = record_in(data := self._bytes_in(self.path))
            self._last = digest(data)
            return record
        except SaveError as error:
            problem = str(error)
        except OSError as error:
            is_missing = isinstance(error, FileNotFoundError)
            problem = "There is no such file." if is_missing else f"{error.strerror}."
        with suppress(SaveError, OSError, ValueError):
            checked_content(self._bytes_in(backup := backup_of(self.storage.real_path(self.path))))
            problem += f" The save before it is whole: resume {backup}"
        raise SaveError(f"{self.path}: {problem}")

    def write(self, data: bytes) -> None:
        """Keeps the last whole save as a backup, and replaces nothing but saves."""
        try:
            target = self.storage.real_path(self.path)
            with self.storage.locked(target.parent):
                self.storage.replace_all(self._writes(target, data))
        except OSError as error:
            kept = " The earlier save is unharmed." if self.storage.status(self.path).is_file else ""
            problem = f"The game could not be saved: {error.strerror or error}.{kept}"
            raise SaveError(f"{self.path}: {problem}") from None
        self._last, self._takes_over = digest(data), False

    def _writes(self, target: Path, data: bytes) -> dict[Path, bytes]:
        earlier = self._save_in(target)
        if earlier is None:
            return {target: data}
        if earlier == data:
            return {}
        if digest(earlier) != self._last and not self._takes_over:
            raise SaveConflict(_left(self.path, "Another game has saved in this file in the meantime."))
        backup = backup_of(target)
        if self._save_in(backup) is not None and self.storage.status(backup_of(backup)).exists:
            raise SaveConflict(_left(backup, "A game has been played on from this backup, and saved in it."))
        return {backup: earlier, target: data}

    def _bytes_in(self, path: Path) -> bytes:
        if (status := self.storage.status(path)).exists and not status.is_file:
            raise SaveError("This is a folder or a device, not a save.")
        return self.storage.read(path, MOST_BYTES + 1)

    def _save_in(self, path: Path) -> bytes | None:
        """None if there is nothing worth keeping."""
        try:
            data = self._bytes_in(path)
            checked_content(data)
        except (FileNotFoundError, Damaged):
            return None
        except SaveError as error:
            raise SaveError(_left(path, str(error))) from None
        return data


def backup_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.bak")


def _left(path: Path, problem: str) -> str:
    return f"{path}: {problem} It was left as it is; save under another name."
