"""Answers a decision, and keeps the table as it stood after each line of the story that follows."""

from collections.abc import Collection
from functools import lru_cache
from typing import Any

from attrs import define, field

from rulewright.runtime import State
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
    camera: _Camera = _with_camera(state.schema.new_state)()
    camera.take(state)
    camera._film, camera._faces = film, ()
    camera._first = camera._lines = lines_told(state)
    # With no history a fault skips the replay, whose result would be thrown away.
    camera.history = None
    try:
        camera.choose(index)
    except BaseException:
        film.keep_only(camera._first)
        raise
    camera.history = (index, state.history)
    camera.shoot()
    film.keep_only(camera._lines)
    return camera.copy()


def unnarrated(state: State) -> State:
    """A copy that is cheap to keep and to copy again."""
    twin: Any = state.copy()
    twin.log, twin.trail = None, twin.trail[:1]
    return twin  # type: ignore[no-any-return]


class _Camera(State):
    # No field of a game starts with an underscore.
    _film: Film
    _first: int
    _lines: int
    # What the latest roll could be told as, until a line tells it.
    _faces: Collection[int]
    _are_numbers: bool

    def shoot(self) -> None:
        if self._first < self._lines <= self._first + MOST_STILLS:
            still = self._film.stills[self._lines - 1] = unnarrated(self)
            still.decision = still.outcome = None

    def note(self, sort: str, template: str, *values: Any) -> None:
        # An action is told before it happens, so a line's still is taken when the next line comes.
        if sort == "told":
            self.shoot()
        super().note(sort, template, *values)
        if sort == "told" and self.log:
            self._spot_dice(self.log[-1])
            self._lines += 1

    def roll(self, count: int, faces: list[int], numbers: bool = False) -> list[int]:
        self._faces, self._are_numbers = faces, numbers
        return super().roll(count, faces, numbers)

    def random_number(self, lowest: int, highest: int) -> int:
        drawn = super().random_number(lowest, highest)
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
                self._film.dice[self._lines] = [describe(self.schema, single, item) for item in items]


@lru_cache(maxsize=8)
def _with_camera(position: type[State]) -> type[_Camera]:
    return type("Filming", (_Camera, position), {})
