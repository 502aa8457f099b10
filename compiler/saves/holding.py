"""Remembers for `save` and `resume` which state last saw what in a file, since they are given only a path."""

from pathlib import Path
from threading import Lock
from weakref import WeakKeyDictionary

from rulewright.runtime import State
from rulewright.runtime.state import GameSetup

from .files import SaveFile, real_path

# By file: how the game in it was started, and who is playing it. Each `resume` makes a new setup.
_held: dict[Path, tuple[object, WeakKeyDictionary[GameSetup, SaveFile]]] = {}
_lock = Lock()


def held(state: State, file: SaveFile) -> SaveFile:
    """The hold that this state and its copies have on that file's path. If they have none, it is `file`."""
    path, setup = real_path(file.path), state.setup
    start = (state.schema.title, state.schema.keys[setup.first], setup.players, state.seed % 2**64)
    with _lock:
        if path not in _held or _held[path][0] != start:
            # The program has chosen to put another game there.
            _held[path] = (start, WeakKeyDictionary())
        kept = _held[path][1].setdefault(setup, file)
    kept.path = file.path
    return kept
