"""A project's files as the page holds them: text by path, with anything that isn't text in base 64."""

import base64
import binascii
import re
from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from typing import IO

from rulewright.compiler.api.files import DISK, MemoryStorage, Status, Storage, read_files
from rulewright.dsl.decoding import decode

from ..session.errors import Refused

Files = Mapping[str, str]

_TEXT_SUFFIXES = (".rules", ".csv", ".tsv", ".md", ".txt")
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp")
_SUFFIXES = (*_TEXT_SUFFIXES, *PICTURE_SUFFIXES, ".xlsx")
# What is hidden, leads upwards, or means something else to Windows.
_BAD_PART = re.compile(
    r'^(\.|~\$|$|(con|prn|aux|nul|com\d|lpt\d)(\.|$))|[\x00-\x1f\\:*?"<>|]|[. ]$', re.IGNORECASE
)


def require_plain(name: str) -> str:
    """A name from the page must stay inside the project's folder, on every system."""
    if any(map(_BAD_PART.search, name.split("/"))):
        raise Refused(f"`{name}` can't be the name of a file or folder in a project.")
    return name


def require_own(name: str) -> str:
    if PurePosixPath(require_plain(name)).suffix.lower() not in _SUFFIXES:
        raise Refused(f"`{name}` can't be in a project, whose files end in {', '.join(_SUFFIXES)}.")
    return name


def files_in(location: Path, storage: Storage = DISK) -> dict[str, str]:
    """Of a folder or a zip. Files of other sorts are passed over. Raises `Mistake`."""
    found = read_files(location, _SUFFIXES, storage)
    return {require_own(name): as_content(name, data) for name, data in found.items()}


def as_content(name: str, data: bytes) -> str:
    return decode(name, data) if is_text(name) else base64.b64encode(data).decode()


def is_text(name: str) -> bool:
    return PurePosixPath(name).suffix.lower() in _TEXT_SUFFIXES


def as_bytes(name: str, content: str) -> bytes:
    if is_text(name):
        # Excel reads a sheet as UTF-8 only if it starts with a byte order mark.
        is_marked = not content.isascii() and name.lower().endswith((".csv", ".tsv"))
        return content.encode("utf-8-sig" if is_marked else "utf-8", errors="replace")
    try:
        return base64.b64decode(content, validate=True)
    except (binascii.Error, ValueError):
        raise Refused(f"`{name}` is damaged.") from None


def storage_with(root: Path, files: Files) -> Storage:
    """The disk, with these files in place of all that is in `root`."""
    held = {root / require_own(name): as_bytes(name, content) for name, content in files.items()}
    return MemoryStorage(held, _DiskWithout(root))


class _DiskWithout(MemoryStorage):
    def __init__(self, hidden: Path) -> None:
        super().__init__(beneath=DISK)
        self._hidden = hidden

    def status(self, path: Path) -> Status:
        return Status() if path.is_relative_to(self._hidden) else DISK.status(path)

    def entries(self, folder: Path) -> list[Path]:
        return [] if folder.is_relative_to(self._hidden) else DISK.entries(folder)

    def real_path(self, path: Path) -> Path:
        return path if path.is_relative_to(self._hidden) else DISK.real_path(path)

    def open(self, path: Path) -> IO[bytes]:
        return MemoryStorage().open(path) if path.is_relative_to(self._hidden) else DISK.open(path)
