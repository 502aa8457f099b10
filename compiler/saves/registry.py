"""Keeps a `SaveFile` for each game and path, so that `save` and `resume` can notice a conflict."""

from pathlib import Path
from threading import Lock
from weakref import WeakKeyDictionary

from rulewright.runtime import State
from rulewright.runtime.state import GameSetup

from .files import SaveFile

# By file: how the game in it was started, and who is playing it. Each `resume` makes a new setup.
_files: dict[Path, tuple[object, WeakKeyDictionary[GameSetup, SaveFile]]] = {}
_lock = Lock()


def registered(state: State, file: SaveFile) -> SaveFile:
    """The `SaveFile` that this state and its copies use for that path. If they have none, it is `file`."""
    path, setup = file.storage.real_path(file.path), state.setup
    start = (state.schema.title, state.schema.keys[setup.first], setup.players, state.seed % 2**64)
    with _lock:
        if path not in _files or _files[path][0] != start:
            # The program has chosen to put another game there.
            _files[path] = (start, WeakKeyDictionary())
        kept = _files[path][1].setdefault(setup, file)
    kept.path = file.path
    return kept
