"""Opens a native build as a game."""

from pathlib import Path
from threading import Lock

from rulewright.runtime import Game
from rulewright.runtime.native.engine import Engine
from rulewright.runtime.native.manifest import Manifest
from rulewright.runtime.native.state import NativeGame

from .backends.compiled import Compiled
from .toolchain import Build

# A library can't be closed, so each serves every game that is loaded from it.
_engines: dict[Path, Engine] = {}
_opening = Lock()


def native_game(build: Build, compiled: Compiled, name: str, paths: dict[str, str]) -> Game:
    # The C runtime knows how an object starts, which is otherwise where Python has no global lock.
    if object.__basicsize__ != 16:
        return compiled.as_game(name, paths)
    with _opening:
        if build.path not in _engines:
            module = vars(compiled.as_module(name))
            _engines[build.path] = Engine(build.path, Manifest(*build.manifest), module)
        engine, source_map = _engines[build.path], compiled.source_map(name, paths)
    return NativeGame(engine, source_map) if engine.is_usable else Game(engine.schema, source_map)
