"""Snapshots of the table after each line of the story, so that a page can step through a turn."""

from collections.abc import Collection
from typing import Any

from rulewright.runtime import State
from rulewright.runtime.hooks import ChanceSource, Observer
from rulewright.runtime.tracing import TracedState
from rulewright.runtime.wording import Note, describe, shapes_in

MOST_SNAPSHOTS = 300


class Snapshots:
    """By the number of a line: the table after it, and the dice that it tells of."""

    def __init__(self) -> None:
        self.tables: dict[int, State] = {}
        self.dice: dict[int, list[str]] = {}

    def faces(self) -> set[str]:
        return {face for faces in self.dice.values() for face in faces}

    def keep_only(self, lines: int) -> None:
        """Drops what was taken back, and the oldest lines."""
        kept = range(lines - MOST_SNAPSHOTS, lines)
        self.tables = {at: table for at, table in self.tables.items() if at in kept}
        self.dice = {at: faces for at, faces in self.dice.items() if at in kept}

    def record(self, state: State, index: int) -> None:
        """Answers the state's decision, and takes a snapshot for each line that follows."""
        state.observer = state.chance_source = recorder = _Recorder(state, self)
        lines = recorder.lines
        try:
            state.choose(index)
            recorder.take_snapshot()
            lines = recorder.lines
        finally:
            state.observer = state.chance_source = None
            self.keep_only(lines)


def lines_told(state: State) -> int:
    return sum(note.sort == "told" for note in state.log or ())


def answers_between(earlier: State, later: State) -> list[int] | None:
    """The index of each, in order; or None if the one state didn't lead to the other."""
    answers, link = [], later.history
    while link is not earlier.history and link is not None and len(link) == 2:
        answers.append(link[0])
        link = link[1]
    return answers[::-1] if link is earlier.history else None


def unnarrated(state: State) -> State:
    """A copy that is cheap to keep and to copy again."""
    twin = state.copy()
    twin.log = None
    if isinstance(twin, TracedState):
        twin.trail = twin.trail[:1]
    return twin


class _Recorder(Observer, ChanceSource):
    def __init__(self, state: State, snapshots: Snapshots) -> None:
        self._state, self._snapshots = state, snapshots
        self._first = self.lines = lines_told(state)
        # What the latest roll could be told as, until a line tells it.
        self._faces: Collection[int] = ()
        self._are_numbers = False

    def take_snapshot(self) -> None:
        if self._first < self.lines <= self._first + MOST_SNAPSHOTS:
            table = self._snapshots.tables[self.lines - 1] = unnarrated(self._state)
            table.decision = table.outcome = None

    def on_note(self, note: Note) -> None:
        # An action is told before it happens, so a line's snapshot is taken when the next line comes.
        if note.sort == "told":
            self.take_snapshot()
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
                self._snapshots.dice[self.lines] = [
                    describe(self._state.schema, single, item) for item in items
                ]
