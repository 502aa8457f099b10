"""Lists and reads a folder or a zip of rules as untrusted input, within limits and never outside it."""

import re
import stat
import zipfile
import zlib
from collections.abc import Callable, Container, Iterable, Iterator
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from functools import cache, lru_cache, partial
from itertools import islice
from pathlib import Path, PurePath, PurePosixPath
from typing import IO

from attrs import evolve, frozen

from rulewright.dsl import limits
from rulewright.dsl.decoding import decode
from rulewright.dsl.diagnostics import Mistake, Report
from rulewright.dsl.sheets import SUFFIXES
from rulewright.dsl.source import Source, kept_with_its_file, normalised, top_of
from rulewright.dsl.workbooks import worksheets_in
from rulewright.runtime import UsageError

from .storage import DISK, Storage

# A folder with this file in it is a pack, and so no part of the folder around it.
PACK_FILE = "pack.rules"
SOURCE_SUFFIXES = (".rules", *SUFFIXES)

_MOST_REMEMBERED = 200
_HIDDEN = (".", "~$")
_NAMED_FILE = re.compile(r'\bfrom\s*(?:the\s*)?["“„]([^"“”\n]*)', re.IGNORECASE)
_UNREADABLE = (OSError, RuntimeError, EOFError, ValueError, zipfile.BadZipFile, zlib.error)

# For each file, by its path from the top of the folder: the path for messages, and how to open it.
_Listing = dict[PurePosixPath, tuple[str, Callable[[], IO[bytes]]]]


@frozen
class Folder:
    """`other_files` has the paths of those that weren't read, so that no message denies that they exist."""

    name: str
    rules: tuple[Source, ...]
    sheets: tuple[Source, ...]
    other_files: tuple[str, ...] = ()

    def mapped(self, change: Callable[[Source], Source]) -> "Folder":
        return evolve(self, rules=tuple(map(change, self.rules)), sheets=tuple(map(change, self.sheets)))


def read_folder(location: Path, report: Report, storage: Storage = DISK) -> Folder:
    """`location` is a folder, a zip, or one `.rules` file with the sheets beside it."""
    status = storage.status(location)
    if not status.exists:
        raise UsageError(f"There is no folder called `{location}`.")
    name = location.stem if status.is_file else storage.real_path(location).name
    reader, abandoned = _Reader(name, report), report.abandoned
    rules, sheets, others = list[Source](), list[Source](), list[str]()
    with report.attempt(), _listing(location, storage) as files:
        for inner in filter(is_rules, files):
            rules += reader.sources_in(inner, *files[inner], is_needed=True)
        if not rules and report.abandoned == abandoned:
            near = next((inner.name for inner in files if ".rules." in inner.name.lower()), None)
            hint = f" Rename `{near}` so that it ends in .rules." if near else ""
            raise UsageError(f"There is no .rules file in `{location}`.{hint}")
        named = {said for source in rules for said in _files_named_in(source)}
        if status.is_file and location.suffix.lower() != ".zip":
            files |= _beside(location, named, storage)
        needed = {PurePosixPath(folded_path(said)).name for said in named}
        for inner, entry in files.items():
            # A designer's folder may hold workbooks that are no part of the game, and they are slow to read.
            is_needed, suffix = folded_path(inner.name) in needed, inner.suffix.lower()
            is_read = suffix == ".csv" or (is_needed and suffix in SUFFIXES)
            found = reader.sources_in(inner, *entry, is_needed) if is_read else []
            sheets += found
            others += [str(inner)] * (not found)
    return Folder(name, tuple(rules), tuple(sheets), tuple(others))


def own_rules_in(folder: Path, storage: Storage = DISK) -> list[str]:
    """The paths of its `.rules` files, from its top. None is read, and a folder past the limit has none."""
    with suppress(Mistake):
        return [str(inner) for inner in _own(_walked(folder, storage)) if is_rules(inner)]
    return []


def walk(root: Path, storage: Storage = DISK) -> Iterator[Path]:
    """Everything under it but folders. What is hidden is passed over, and so is a link to a folder."""
    folders = [root]
    while folders:
        for path in visible_in(folders.pop(), storage):
            status = storage.status(path)
            if not status.is_folder:
                yield path
            elif not status.is_link:
                folders.append(path)


def visible_in(folder: Path, storage: Storage = DISK) -> list[Path]:
    return [path for path in storage.entries(folder) if not path.name.startswith(_HIDDEN)]


def is_rules(path: PurePath) -> bool:
    return path.suffix.lower() == ".rules"


def folded_path(path: str) -> str:
    """Equal for two spellings that Windows or a Mac takes for one file."""
    return normalised(path).replace("\\", "/").replace("’", "'").casefold()


class _Reader:
    def __init__(self, folder_name: str, report: Report) -> None:
        self._folder_name, self._report = folder_name, report
        self._room = limits.FOLDER_BYTES

    def sources_in(
        self, inner: PurePosixPath, path: str, opener: Callable[[], IO[bytes]], is_needed: bool
    ) -> list[Source]:
        """One for a file of text, and one for each worksheet of a workbook."""
        name, texts = f"{self._folder_name}/{inner}", {}
        with self._report.attempt():
            if inner.suffix.lower() == ".xlsx":
                data = _read(path, opener, limits.WORKBOOK_BYTES)
                texts = {f"{name}[{title}]": text for title, text in worksheets_in(path, data).items()}
                self._room -= sum(map(len, texts.values()))
            else:
                data = _read(path, opener)
                self._room -= len(data)
                with nullcontext() if is_needed else suppress(Mistake):
                    texts = {name: decode(path, _plain(path, data))}
        if self._room < 0:
            message = f"A game or pack holds at most {limits.FOLDER_BYTES:,} bytes of rules and tables."
            raise Mistake("limit", message, top_of(path))
        return [_source(path, name, text) for name, text in texts.items()]


# An unchanged file gives the same object again, which is then quick to compare.
_source = lru_cache(maxsize=_MOST_REMEMBERED)(Source)


@kept_with_its_file
def _files_named_in(source: Source) -> list[str]:
    return _NAMED_FILE.findall(source.text)


def _beside(rules: Path, named: set[str], storage: Storage) -> _Listing:
    """The files that a lone `.rules` file names."""
    inners = (PurePosixPath(said.replace("\\", "/")) for said in sorted(named))
    paths = (rules.parent / inner for inner in inners if not inner.is_absolute() and ".." not in inner.parts)
    inside = (path for path in paths if path.is_relative_to(rules.parent) and storage.status(path).is_file)
    return _listed(inside, rules.parent, storage)


def read_other_file(location: Path, name: str, storage: Storage = DISK) -> bytes | None:
    """A file such as a picture, by its path from the top of the folder or zip. Raises `Mistake`."""
    with _listing(location, storage) as files:
        entry = files.get(PurePosixPath(name))
        return _read(*entry) if entry else None


def read_files(location: Path, suffixes: Container[str], storage: Storage = DISK) -> dict[str, bytes]:
    """Every such file of a folder or zip, by its path from the top. Raises `Mistake`."""
    found, room = {}, limits.FOLDER_BYTES
    with _listing(location, storage) as files:
        for inner in (inner for inner in files if inner.suffix.lower() in suffixes):
            most = limits.WORKBOOK_BYTES if inner.suffix.lower() == ".xlsx" else limits.FILE_BYTES
            # A designer's folder may hold large art that is no part of the game.
            if inner.suffix.lower() not in SOURCE_SUFFIXES and storage.status(location / inner).size > most:
                continue
            found[str(inner)] = data = _read(*files[inner], most)
            if (room := room - len(data)) < 0:
                message = f"The studio opens at most {limits.FOLDER_BYTES:,} bytes of rules and pictures."
                raise Mistake("limit", message, top_of(str(location)))
    return found


def read_plain_file(path: Path, storage: Storage = DISK) -> bytes:
    """One file of rules that the user has named, not yet decoded. Raises `Mistake`."""
    return _plain(str(path), _read(str(path), partial(storage.open, path)))


@contextmanager
def _listing(location: Path, storage: Storage) -> Iterator[_Listing]:
    status = storage.status(location)
    if status.is_file and location.suffix.lower() == ".zip":
        if status.size > limits.ZIP_BYTES:
            raise Mistake("limit", f"A zip holds at most {limits.ZIP_BYTES:,} bytes.", top_of(str(location)))
        with ExitStack() as closing:
            with _reading(str(location)):
                archive = closing.enter_context(
                    zipfile.ZipFile(closing.enter_context(storage.open(location)))
                )
            yield _own(_zipped(location, archive))
    elif status.is_file:
        sheets = (path for path in visible_in(location.parent, storage) if path.suffix.lower() == ".csv")
        yield _listed([location, *sheets], location.parent, storage)
    else:
        yield _own(_walked(location, storage))


def _walked(root: Path, storage: Storage) -> _Listing:
    paths = list(islice(walk(root, storage), limits.FOLDER_FILES + 1))
    _check_count(len(paths), root)
    return _listed(paths, root, storage)


def _listed(paths: Iterable[Path], root: Path, storage: Storage) -> _Listing:
    real_root, top = storage.real_path(root), len(root.parts)
    is_inside = cache(lambda *parts: storage.real_path(Path(*parts)).is_relative_to(real_root))
    return {
        PurePosixPath(*path.parts[top:]): (str(path), partial(_open, path, is_inside, storage))
        for path in paths
    }


def _zipped(location: Path, archive: zipfile.ZipFile) -> _Listing:
    """Nothing is unpacked to disk."""
    files: _Listing = {}
    _check_count(len(archive.filelist), location)
    for entry in (entry for entry in archive.filelist if not entry.is_dir()):
        inner, path = PurePosixPath(entry.filename.replace("\\", "/")), f"{location}/{entry.filename}"
        if (
            not inner.parts
            or inner.is_absolute()
            or ".." in inner.parts
            or ":" in inner.parts[0]
            or stat.S_ISLNK(entry.external_attr >> 16)
        ):
            raise _outside(path)
        if inner in files:
            raise Mistake(
                "file", "The zip holds two files with this name.", top_of(path), "Zip the folder again."
            )
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            # The other methods can't be told to stop early.
            raise Mistake(
                "file", "This is packed in an unusual way.", top_of(path), "Zip it with the usual settings."
            )
        if inner.parts[0] != "__MACOSX" and not any(part.startswith(_HIDDEN) for part in inner.parts):
            files[inner] = (path, partial(archive.open, entry))
    # Zipping a folder usually puts everything under that folder's name.
    while (
        files
        and all(len(inner.parts) > 1 for inner in files)
        and len({inner.parts[0] for inner in files}) == 1
    ):
        files = {PurePosixPath(*inner.parts[1:]): entry for inner, entry in files.items()}
    return files


def _own(files: _Listing) -> _Listing:
    packs = {inner.parent for inner in files if inner.name.lower() == PACK_FILE and len(inner.parts) > 1}
    kept = (inner for inner in files if not packs or packs.isdisjoint(inner.parents))
    return {inner: files[inner] for inner in sorted(kept, key=lambda inner: inner.parts)}


def _check_count(count: int, location: Path) -> None:
    if count > limits.FOLDER_FILES:
        message = f"A game or pack holds at most {limits.FOLDER_FILES:,} files."
        raise Mistake("limit", message, top_of(str(location)), "Give it a folder of its own.")


def _open(path: Path, is_inside: Callable[..., bool], storage: Storage) -> IO[bytes]:
    status = storage.status(path)
    if not (status.is_file and is_inside(*path.parts[: None if status.is_link else -1])):
        raise _outside(str(path))
    return storage.open(path)


def _read(path: str, opener: Callable[[], IO[bytes]], most: int = limits.FILE_BYTES) -> bytes:
    with _reading(path), opener() as file:
        data = file.read(most + 1)
    if len(data) > most:
        raise Mistake("limit", f"A file can hold at most {most:,} bytes.", top_of(path), "Split it in two.")
    return data


def _plain(path: str, data: bytes) -> bytes:
    if data.startswith((b"PK\x03\x04", b"{\\rtf", b"\xd0\xcf\x11\xe0")):
        raise Mistake(
            "file",
            "This is a word processor's or spreadsheet's file.",
            top_of(path),
            "Save it as plain text; or a sheet as CSV UTF-8, or with .xlsx at the end of its name.",
        )
    return data


@contextmanager
def _reading(path: str) -> Iterator[None]:
    try:
        yield
    except _UNREADABLE as error:
        raise Mistake("file", f"This file can't be read: {error}.", top_of(path)) from None


def _outside(path: str) -> Mistake:
    return Mistake("file", "This is not a plain file inside its folder.", top_of(path), "Copy the file in.")
