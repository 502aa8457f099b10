"""Answers a decision, and keeps the table as it stood after each line of the story that follows."""

from collections.abc import Collection
from typing import Any

from attrs import define, field

from rulewright.runtime import State
from rulewright.runtime.hooks import ChanceSource, Observer
from rulewright.runtime.wording import Note, describe, shapes_in

MOST_STILLS = 300


@define
class Film:
    """By the number of a line: the table after it, and the dice that it tells of."""

    stills: dict[int, State] = field(factory=dict)
    dice: dict[int, list[str]] = field(factory=dict)

    def faces(self) -> set[str]:
        return {face for faces in self.dice.values() for face in faces}

    def keep_only(self, lines: int) -> None:
        """Drops what was taken back, and the oldest lines."""
        self.stills = {at: still for at, still in self.stills.items() if lines - MOST_STILLS <= at < lines}
        self.dice = {at: faces for at, faces in self.dice.items() if lines - MOST_STILLS <= at < lines}


def lines_told(state: State) -> int:
    return sum(note.sort == "told" for note in state.log or ())


def answered(state: State, index: int, film: Film) -> State:
    """A new state; the old one is untouched, even by a fault."""
    after = state.copy()
    after.observer = after.chance_source = camera = _Camera(after, film)
    # With no history a fault skips the replay, whose result would be thrown away.
    after.history = None
    try:
        after.choose(index)
    except BaseException:
        film.keep_only(camera.first)
        raise
    after.history, after.observer, after.chance_source = (index, state.history), None, None
    camera.shoot()
    film.keep_only(camera.lines)
    return after


def unnarrated(state: State) -> State:
    """A copy that is cheap to keep and to copy again."""
    twin: Any = state.copy()
    twin.log, twin.trail = None, twin.trail[:1]
    return twin  # type: ignore[no-any-return]


class _Camera(Observer, ChanceSource):
    def __init__(self, state: State, film: Film) -> None:
        self._state, self._film = state, film
        self.first = self.lines = lines_told(state)
        # What the latest roll could be told as, until a line tells it.
        self._faces: Collection[int] = ()
        self._are_numbers = False

    def shoot(self) -> None:
        if self.first < self.lines <= self.first + MOST_STILLS:
            still = self._film.stills[self.lines - 1] = unnarrated(self._state)
            still.decision = still.outcome = None

    def on_note(self, note: Note) -> None:
        # An action is told before it happens, so a line's still is taken when the next line comes.
        if note.sort == "told":
            self.shoot()
            self._spot_dice(note)
            self.lines += 1

    def pool(self, count: int, faces: list[int], numbers: bool) -> None:
        self._faces, self._are_numbers = faces, numbers

    def outcome(self, drawn: Any, possible: range | list[int], numbers: bool) -> Any:
        if isinstance(possible, range):
            self._faces, self._are_numbers = (drawn,), True
        return drawn

    def _spot_dice(self, note: Note) -> None:
        """Only what the next line tells everyone anyway is drawn as dice: a roll may be a secret."""
        faces, self._faces = self._faces, ()
        for shape, value in zip(shapes_in(note.template), note.values, strict=True) if faces else ():
            single = shape.removeprefix("*")
            items = [value] if single == shape else value
            fits = single in (("number",) if self._are_numbers else ("name", "thing"))
            if fits and items and not note.known and all(item in faces for item in items):
                self._film.dice[self.lines] = [describe(self._state.schema, single, item) for item in items]
