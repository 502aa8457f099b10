"""Native builds: a game's module and a private copy of the runtime, compiled together by mypyc."""

import importlib
import importlib.util
import sys
from pathlib import Path
from threading import Lock

from rulewright.runtime import Game

from ..compiled import Compiled
from .building import build, is_whole, package_name, require_tools

__all__ = ["built", "is_built", "native_game", "require_tools"]

_importing = Lock()


def is_built(compiled: Compiled, cache: Path) -> bool:
    return is_whole(_folder(compiled, cache))


def built(compiled: Compiled, cache: Path) -> Path:
    """The package's folder in the cache. Raises `UsageError` if it can't be built here."""
    folder = _folder(compiled, cache)
    if not is_whole(folder):
        build(compiled.source, folder)
    return folder


def native_game(compiled: Compiled, cache: Path, paths: dict[str, str]) -> Game:
    name = package_name(compiled.source)
    with _importing:
        if name not in sys.modules:
            spec = importlib.util.spec_from_file_location(name, built(compiled, cache) / "__init__.py")
            assert spec is not None
            sys.modules[name] = importlib.util.module_from_spec(spec)
        module = importlib.import_module(f"{name}.game")
    game: Game = importlib.import_module(f"{name}.runtime").Game(
        module.SCHEMA, compiled.source_map(module.__name__, paths)
    )
    return game


def _folder(compiled: Compiled, cache: Path) -> Path:
    return cache / "native" / package_name(compiled.source)
