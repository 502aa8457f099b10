"""File access behind one interface, with a disk and an in-memory implementation. Every write is atomic."""

import errno
import io
import os
import re
import shutil
import stat
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import IO, Protocol
from uuid import uuid4

from attrs import frozen

if sys.platform != "win32":
    import fcntl

_DRAFT = re.compile(r"\.[0-9a-f]{32}\.writing")
# How release 0.1.0 named the draft of a save, and how a save starts. Only both together make it ours.
_RELEASED_DRAFT = re.compile(r"\..+\.[a-z0-9_]{8}\.writing")
_SAVE_OPENING = b'{\n"format": "rulewright save"'
_SECONDS_TO_WAIT = 5
# Where a folder can't be locked, only its age shows that a draft's writer is gone.
_SECONDS_TO_WRITE = 60


@frozen
class Status:
    """All but `is_link` describe what a link leads to. A device exists, but is neither file nor folder."""

    exists: bool = False
    is_file: bool = False
    is_folder: bool = False
    is_link: bool = False
    size: int = 0
    modified: float = 0


class Storage(Protocol):
    """Reading, writing and removing raise `OSError`; the other methods raise nothing."""

    def status(self, path: Path) -> Status: ...

    def entries(self, folder: Path) -> list[Path]:
        """What is directly in it, sorted. Empty if it can't be listed."""

    def real_path(self, path: Path) -> Path:
        """Absolute, with every link followed."""

    def open(self, path: Path) -> IO[bytes]: ...

    def make_folder(self, path: Path) -> None:
        """With its parents. It may exist already."""

    def locked(self, folder: Path) -> AbstractContextManager[None]:
        """Keeps other Rulewright processes from writing in the folder."""

    def replace_all(self, files: Mapping[Path, bytes]) -> None:
        """For use inside `locked`. Replaces no file until every new one is stored."""

    def remove(self, path: Path) -> None:
        """A file, which may be gone already. A link is removed, not followed."""

    def read(self, path: Path, most: int = -1) -> bytes:
        with self.open(path) as file:
            return file.read(most)

    def write(self, path: Path, content: str | bytes) -> None:
        """Leaves the old file or the new, with the same permissions. A link is replaced, not followed."""
        try:
            with self.locked(path.parent):
                self.replace_all({path: content.encode() if isinstance(content, str) else content})
        except OSError as error:
            raise OSError(error.errno, error.strerror or str(error), str(path)) from error


class MemoryStorage(Storage):
    """Files in a dict. They hide those of `beneath`, which is read but never written."""

    def __init__(self, files: Mapping[Path, bytes] | None = None, beneath: Storage | None = None) -> None:
        self._beneath = beneath
        self._files: dict[Path, tuple[bytes, float]] = {}
        self._folders: set[Path] = set()
        self.replace_all(files or {})

    def status(self, path: Path) -> Status:
        real = self.real_path(path)
        below = self._beneath.status(path) if self._beneath else Status()
        if real in self._files:
            data, modified = self._files[real]
            return Status(exists=True, is_file=True, is_link=below.is_link, size=len(data), modified=modified)
        return Status(exists=True, is_folder=True) if real in self._folders and not below.exists else below

    def entries(self, folder: Path) -> list[Path]:
        real = self.real_path(folder)
        own = (folder / each.name for each in (*self._files, *self._folders) if each.parent == real != each)
        return sorted({*own, *(self._beneath.entries(folder) if self._beneath else ())})

    def real_path(self, path: Path) -> Path:
        return self._beneath.real_path(path) if self._beneath else Path(os.path.abspath(path))

    def open(self, path: Path) -> IO[bytes]:
        if found := self._files.get(self.real_path(path)):
            return io.BytesIO(found[0])
        if self._beneath:
            return self._beneath.open(path)
        raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), str(path))

    def make_folder(self, path: Path) -> None:
        real = self.real_path(path)
        self._folders |= {real, *real.parents}

    def locked(self, folder: Path) -> AbstractContextManager[None]:
        return nullcontext()

    def replace_all(self, files: Mapping[Path, bytes]) -> None:
        for path, data in files.items():
            self._files[self.real_path(path)] = data, time.time()
            self.make_folder(path.parent)

    def remove(self, path: Path) -> None:
        self._files.pop(self.real_path(path), None)


class DiskStorage(Storage):
    def status(self, path: Path) -> Status:
        is_link = False
        try:
            found = os.lstat(path)
            if is_link := stat.S_ISLNK(found.st_mode):
                found = os.stat(path)
        except (OSError, ValueError):
            return Status(is_link=is_link)
        is_file, is_folder = stat.S_ISREG(found.st_mode), stat.S_ISDIR(found.st_mode)
        return Status(True, is_file, is_folder, is_link, found.st_size, found.st_mtime)

    def entries(self, folder: Path) -> list[Path]:
        try:
            return [folder / name for name in sorted(os.listdir(folder))]
        except (OSError, ValueError):
            return []

    def real_path(self, path: Path) -> Path:
        return Path(os.path.realpath(path))

    def open(self, path: Path) -> IO[bytes]:
        return path.open("rb")

    def make_folder(self, path: Path) -> None:
        path.mkdir(parents=True, exist_ok=True)

    @contextmanager
    def locked(self, folder: Path) -> Iterator[None]:
        """Also clears away the drafts of writers that were killed."""
        with ExitStack() as closing:
            descriptor = None
            # Windows can't open a folder.
            with suppress(OSError):
                descriptor = os.open(folder, os.O_RDONLY)
                closing.callback(os.close, descriptor)
            _clear_drafts(folder, is_alone=descriptor is not None and _locked(descriptor))
            yield
            if descriptor is not None:
                with suppress(OSError):
                    os.fsync(descriptor)

    def replace_all(self, files: Mapping[Path, bytes]) -> None:
        # Not in a temporary folder: on Windows the file would keep that folder's private permissions.
        drafts = {path: path.with_name(f".{uuid4().hex}.writing") for path in files}
        try:
            for path, draft in drafts.items():
                with draft.open("xb") as file:
                    if path.is_file():
                        shutil.copymode(path, draft)
                    file.write(files[path])
                    file.flush()
                    os.fsync(file.fileno())
            for path, draft in drafts.items():
                os.replace(draft, path)
        finally:
            for draft in drafts.values():
                with suppress(OSError):
                    draft.unlink()

    def remove(self, path: Path) -> None:
        path.unlink(missing_ok=True)


DISK = DiskStorage()


def _locked(folder: int) -> bool:
    """The lock ends with the descriptor, or with its process. Another program may hold it for ever."""
    if sys.platform == "win32":
        return False
    deadline = time.monotonic() + _SECONDS_TO_WAIT
    while time.monotonic() < deadline:
        try:
            fcntl.flock(folder, fcntl.LOCK_EX | fcntl.LOCK_NB)
            return True
        except BlockingIOError:
            time.sleep(0.002)
        except OSError:
            break
    return False


def _clear_drafts(folder: Path, is_alone: bool) -> None:
    with suppress(OSError):
        for path in (folder / name for name in os.listdir(folder) if name.endswith(".writing")):
            with suppress(OSError):
                if _is_draft(path) and (is_alone or time.time() - path.stat().st_mtime > _SECONDS_TO_WRITE):
                    path.unlink()


def _is_draft(path: Path) -> bool:
    if _RELEASED_DRAFT.fullmatch(path.name) and path.is_file():
        with path.open("rb") as file:
            return _SAVE_OPENING.startswith(file.read(len(_SAVE_OPENING)))
    return bool(_DRAFT.fullmatch(path.name))
