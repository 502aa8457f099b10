"""`load`, and the cache behind it."""

import hashlib
import json
import marshal
import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from importlib.util import MAGIC_NUMBER
from pathlib import Path

import platformdirs

from rulewright import dsl, runtime
from rulewright.runtime import Game
from rulewright.runtime.faults import Authorship

from .backends.compiled import Compiled
from .backends.native import native_game
from .project.sources import Location, Sources, read_sources
from .project.storage import DISK

CACHE_VARIABLE = "RULEWRIGHT_CACHE"
# Ends the name of an empty file, which says that `check` passed the rules with that hash.
PASSED = ".passed"
_MOST_CACHED_BYTES = 200_000_000


def load(game: Location, packs: Iterable[Location] = (), native: bool = False) -> Game:
    """Compiles a shipped game, a folder or one `.rules` file, with any packs.

    Raises `RulesError` for mistakes in the rules, and `UsageError` if there is no such game or, with
    `native`, no way to build it.
    """
    return load_sources(read_sources(game, packs), native=native)


def load_sources(
    sources: Sources, with_examples: bool = False, traced: bool = False, native: bool = False
) -> Game:
    """A `traced` game plays the same, and records what fires: see the runtime's `tracing`."""
    assert not (traced and native)
    key = fingerprint(sources, with_examples, traced)
    paths = sources.paths()
    compiled = _cached_under(key, sources, with_examples, traced)
    if native:
        game = native_game(compiled, cache_folder(), paths)
    else:
        game = compiled.as_game(f"rulewright_game_{key[:16]}", paths)
    game.origin = (sources, with_examples)
    return game


def compile_cached(sources: Sources, with_examples: bool = False) -> Compiled:
    return _cached_under(fingerprint(sources, with_examples), sources, with_examples)


def cache_folder() -> Path:
    return Path(os.environ.get(CACHE_VARIABLE) or platformdirs.user_cache_dir("rulewright", appauthor=False))


def _cached_under(key: str, sources: Sources, with_examples: bool, traced: bool = False) -> Compiled:
    path = cache_folder() / f"{key}.game"
    with suppress(OSError):
        digest, _, stored = path.read_bytes().partition(b"\n")
        if digest == _digest(stored).encode():
            source, lines, code, authorship = marshal.loads(stored)
            return Compiled(source, lines, code, Authorship(*authorship))
    # Imported late: a cached game needs neither Lark nor Jinja2.
    from .pipeline import compile_sources

    compiled = compile_sources(sources, with_examples, traced)
    stored = marshal.dumps((compiled.source, compiled.lines, compiled.code, tuple(compiled.authorship)))
    store(path, _digest(stored).encode() + b"\n" + stored)
    return compiled


def store(path: Path, content: bytes) -> None:
    """Puts a file in the cache if it can. Without a cache a game only starts more slowly."""
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        DISK.write(path, content)
        # It looks at every file, so it is done for one hash in sixteen.
        if path.name.startswith("0"):
            _drop_the_oldest(path.parent)


def _drop_the_oldest(folder: Path) -> None:
    cached = [(each.stat(), each.path) for each in os.scandir(folder) if each.name[64:] in (".game", PASSED)]
    room = _MOST_CACHED_BYTES
    for status, path in sorted(cached, key=lambda each: -each[0].st_mtime):
        room -= status.st_size
        if room < 0:
            os.unlink(path)


def fingerprint(sources: Sources, with_examples: bool, traced: bool = False) -> str:
    folders = [
        [(file.name, file.text) for file in each.rules + each.sheets]
        for each in (sources.library, sources.game, *sources.packs)
    ]
    options = [with_examples, traced, sources.as_released]
    return _digest(json.dumps([_compiler_fingerprint(), options, folders]).encode())


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


@cache
def _compiler_fingerprint() -> str:
    # The cache holds bytecode, which only this version of Python can run.
    digest = hashlib.sha256(MAGIC_NUMBER + bytes([sys.flags.optimize]))
    for package in (dsl.__file__, runtime.__file__, __file__):
        for path in sorted(Path(package).parent.rglob("*")):
            if path.suffix in (".py", ".j2", ".lark"):
                digest.update(path.read_bytes())
    return digest.hexdigest()
