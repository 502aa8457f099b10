"""Saves on disk. Whatever goes wrong, the file holds a whole save: the old one or the new."""

import os
import tempfile
from contextlib import suppress
from glob import escape
from pathlib import Path

from .record import MOST_BYTES, Damaged, Record, SaveError, checked_content, record_in

_DRAFT = ".writing"


def backup_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.bak")


def read_record(path: Path) -> Record:
    try:
        return record_in(_bytes_in(path))
    except SaveError as error:
        problem = str(error)
    except OSError as error:
        problem = "There is no such file." if isinstance(error, FileNotFoundError) else f"{error.strerror}."
    with suppress(SaveError, OSError, ValueError):
        checked_content(_bytes_in(backup := backup_of(real_path(path))))
        problem += f" The save before it is whole: resume {backup}"
    raise SaveError(f"{path}: {problem}")


def write_save(path: Path, data: bytes) -> None:
    """Keeps the last whole save as a backup, and replaces nothing but saves."""
    try:
        target = real_path(path)
        earlier = _save_in(target)
        if earlier == data:
            return
        writes = {target: data}
        if earlier is not None:
            _save_in(backup_of(target))
            writes = {backup_of(target): earlier, **writes}
        _replace_all(target, writes)
    except OSError as error:
        kept = " The earlier save is unharmed." if os.path.isfile(path) else ""
        raise SaveError(f"{path}: The game could not be saved: {error.strerror or error}.{kept}") from None


def real_path(path: Path) -> Path:
    return Path(os.path.realpath(path))


def _bytes_in(path: Path) -> bytes:
    if path.exists() and not path.is_file():
        raise SaveError("This is a folder or a device, not a save.")
    with path.open("rb") as file:
        return file.read(MOST_BYTES + 1)


def _save_in(path: Path) -> bytes | None:
    """None if there is nothing worth keeping."""
    try:
        data = _bytes_in(path)
        checked_content(data)
    except (FileNotFoundError, Damaged):
        return None
    except SaveError as error:
        raise SaveError(f"{path}: {error} It was left as it is; save under another name.") from None
    return data


def _replace_all(target: Path, writes: dict[Path, bytes]) -> None:
    """Every draft is on the disk before any file is replaced."""
    prefix, drafts = f".{target.name[:100]}.", {}
    try:
        for path, data in writes.items():
            descriptor, drafts[path] = tempfile.mkstemp(_DRAFT, prefix, target.parent)
            with open(descriptor, "wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
        for path, draft in drafts.items():
            os.replace(draft, path)
    finally:
        # Also those that a kill left behind.
        for leftover in target.parent.glob(f"{escape(prefix)}????????{_DRAFT}"):
            with suppress(OSError):
                leftover.unlink()
    # Windows can't open a folder, and needs no such step.
    with suppress(OSError):
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
