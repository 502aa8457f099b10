"""Writing files so that nobody ever sees part of one, and a kill leaves nothing behind for long."""

import os
import re
import shutil
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from uuid import uuid4

if sys.platform != "win32":
    import fcntl

_DRAFT = re.compile(r"\.[0-9a-f]{32}\.writing")
# How release 0.1.0 named the draft of a save, and how a save starts. Only both together make it ours.
_RELEASED_DRAFT = re.compile(r"\..+\.[a-z0-9_]{8}\.writing")
_SAVE_OPENING = b'{\n"format": "rulewright save"'
_SECONDS_TO_WAIT = 5
# Where a folder can't be locked, only its age shows that a draft's writer is gone.
_SECONDS_TO_WRITE = 60


def write_whole(path: Path, content: str | bytes) -> None:
    """Leaves the old file or the new, with the same permissions. A link is replaced, not followed."""
    try:
        with writing_in(path.parent):
            replace_all({path: content.encode() if isinstance(content, str) else content})
    except OSError as error:
        raise OSError(error.errno, error.strerror or str(error), str(path)) from error


@contextmanager
def writing_in(folder: Path) -> Iterator[None]:
    """Waits for any other Rulewright to finish writing there, and clears away the drafts of killed ones."""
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


def replace_all(writes: Mapping[Path, bytes]) -> None:
    """For use inside `writing_in`. Every draft is on the disk before any file is replaced."""
    # Not in a temporary folder: on Windows the file would keep that folder's private permissions.
    drafts = {path: path.with_name(f".{uuid4().hex}.writing") for path in writes}
    try:
        for path, draft in drafts.items():
            with draft.open("xb") as file:
                if path.is_file():
                    shutil.copymode(path, draft)
                file.write(writes[path])
                file.flush()
                os.fsync(file.fileno())
        for path, draft in drafts.items():
            os.replace(draft, path)
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()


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
