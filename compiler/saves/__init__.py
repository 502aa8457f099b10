"""Saves a game at any decision, and resumes it. Public: `save`, `resume`, `Resumed` and `SaveError`."""

from collections.abc import Sequence
from pathlib import Path

from rulewright.runtime import Game, State

from ..project.sources import Location
from .files import SaveFile
from .journal import replay_to
from .record import Record, SaveError, Seat, record_in, text_of
from .registry import registered
from .resuming import Resumed, resumed
from .rules import rules_of


def save(state: State, path: Location) -> None:
    """Writes the game to a file, and keeps the save that was there as `path.bak`. Raises `SaveError`."""
    data = dumps(state).encode()
    registered(state, SaveFile(Path(path), takes_over=True)).write(data)


def resume(path: Location, game: Game | None = None, *, narrate: bool = False) -> Resumed:
    """Goes on under the rules inside the save, or moves it to those of `game`. Raises `SaveError`."""
    file = SaveFile(Path(path))
    found = resume_from(file, game, narrate)
    registered(found.state, file)
    return found


def resume_from(file: SaveFile, game: Game | None, narrate: bool) -> Resumed:
    record = file.read()
    try:
        return resumed(record, game, narrate)
    except SaveError as error:
        raise SaveError(f"{file.path}: {error}") from error.__cause__


def dumps(state: State, early: Sequence[tuple[int, str]] = (), seats: Sequence[Seat] = ()) -> str:
    state = state.plain()
    schema, setup = state.schema, state.setup
    rules, replay = rules_of(setup.origin), replay_to(state)
    record = Record(
        game=schema.title,
        scenario=schema.keys[setup.first],
        players=setup.players,
        variants=[schema.keys[variant] for variant in setup.variants],
        seed=str(state.seed % 2**64),
        boundary=replay.boundary,
        steps=replay.steps,
        digest=replay.names.digest(replay.state),
        rules=rules,
        early=list(early),
        seats=list(seats),
        is_over=state.outcome is not None,
    )
    return text_of(record)


def loads(text: str | bytes, game: Game | None = None, narrate: bool = False) -> Resumed:
    return resumed(record_in(text), game, narrate)
