"""The cache on disk. Each entry is filed under a hash of all that went into it, and of the compiler."""

import hashlib
import json
import os
import sys
from contextlib import suppress
from functools import cache
from importlib.util import MAGIC_NUMBER
from pathlib import Path

import platformdirs

from rulewright import dsl, runtime
from rulewright.dsl.source import Source, kept_with_its_file

from .project.storage import DISK

CACHE_VARIABLE = "RULEWRIGHT_CACHE"
_SUFFIX = ".cached"
_MOST_BYTES = 200_000_000
# What even an empty file takes up.
_LEAST_BYTES = 4_096


def cache_folder() -> Path:
    return Path(os.environ.get(CACHE_VARIABLE) or platformdirs.user_cache_dir("rulewright", appauthor=False))


def key_for(*inputs: object) -> str:
    """The inputs are JSON data."""
    return digest(json.dumps([_compiler_digest(), *inputs]).encode())


@kept_with_its_file
def key_of_file(file: Source) -> str:
    return key_for(file.name, file.text)


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def recall(key: str) -> bytes | None:
    """None if there is no such entry, or it is damaged."""
    with suppress(OSError):
        checksum, _, content = (cache_folder() / f"{key}{_SUFFIX}").read_bytes().partition(b"\n")
        if checksum == digest(content).encode():
            return content
    return None


def store(key: str, content: bytes) -> None:
    """Does nothing if it can't. Without a cache, things are only slower."""
    with suppress(OSError):
        cache_folder().mkdir(parents=True, exist_ok=True, mode=0o700)
        DISK.write(cache_folder() / f"{key}{_SUFFIX}", digest(content).encode() + b"\n" + content)
        # It looks at every file, so it is done for one key in sixteen.
        if key.startswith("0"):
            _drop_the_oldest(cache_folder())


def _drop_the_oldest(folder: Path) -> None:
    # Release 0.1.0 left files that end in `.game`.
    cached = [(each.stat(), each.path) for each in os.scandir(folder) if each.name[64:] in (_SUFFIX, ".game")]
    room = _MOST_BYTES
    for status, path in sorted(cached, key=lambda each: -each[0].st_mtime):
        room -= max(status.st_size, _LEAST_BYTES)
        if room < 0:
            os.unlink(path)


@cache
def _compiler_digest() -> str:
    # The cache holds bytecode, which only this version of Python can run.
    found = hashlib.sha256(MAGIC_NUMBER + bytes([sys.flags.optimize]))
    for package in (dsl.__file__, runtime.__file__, __file__):
        for path in sorted(Path(package).parent.rglob("*")):
            if path.suffix in (".py", ".j2", ".lark", ".c", ".h"):
                found.update(path.read_bytes())
    return found.hexdigest()
