"""Reads a traced game's trail, with only what one seat may know. `None` sees everything."""

from bisect import bisect_left
from collections.abc import Iterator
from typing import Final, NamedTuple

from .errors import UsageError
from .pieces import SPECTATOR
from .state import State
from .tracing import Asked, Entry, Withheld, traced
from .wording import WHOLE_LINE, Note, fill, shapes_in, things_in

# These have entries inside them that are no part of how their cause was decided.
_OPAQUE: Final = ("action", "phase", "effect", "block", "loop", "told", "event", "store")


class Link(NamedTuple):
    """An entry on the way to another, with any line of the story. What matters in it is before `until`."""

    at: int
    entry: Entry
    told: Note | None
    until: int


class Causes(NamedTuple):
    """The links that the seat can follow, innermost first; and whether it can follow the last step."""

    links: list[Link]
    is_seen: bool


def withheld_from(state: State, seat: int | None) -> dict[str, Withheld]:
    """By label, what the menu that this seat now faces left out."""
    game, decision = traced(state), state.decision
    if decision is None or seat not in (None, decision.player) or not decision.options.choice.labels:
        return {}
    labels = decision.options.choice.labels
    offered = {
        fill(game.schema, labels[value[0]], value[1:], is_label=True) for value in decision.options.values
    }
    found: dict[str, Withheld] = {}
    for entry in game.withheld:
        is_named = _knows(seat, entry.label) and (_is_among(seat, entry.seats) or not entry.label.values)
        # Such as a move off the edge of the board.
        gaps = zip(shapes_in(entry.label.template), entry.label.values, strict=True)
        is_named &= all(thing for gap in gaps for thing in things_in(*gap))
        label = fill(game.schema, entry.label.template, entry.label.values, is_label=True)
        if is_named and label not in offered:
            found.setdefault(label, entry)
    return found


def things_told(note: Note, seat: int | None) -> set[int]:
    """Those that the seat can read in a line of the story."""
    unread = {gap for gap, seats in note.veiled.items() if not _is_among(seat, seats)}
    gaps = enumerate(zip(shapes_in(note.template), note.values, strict=True))
    things = (
        thing for gap, told in gaps if unread.isdisjoint((gap, WHOLE_LINE)) for thing in things_in(*told)
    )
    return {thing for thing in things if _is_among(seat, note.known.get(thing, -1))}


def _is_among(seat: int | None, seats: int) -> bool:
    return seat is None or bool(seats >> seat & 1)


def _knows(seat: int | None, note: Note | None) -> bool:
    return note is None or all(_is_among(seat, seats) for seats in note.known.values())


class Trail:
    def __init__(self, state: State, seat: int | None) -> None:
        self._game = traced(state)
        if seat not in (None, SPECTATOR) and seat not in range(state.players):
            raise UsageError(f"This game has seats 0 to {state.players - 1}, not {seat!r}.")
        self._seat = seat
        self.entries = self._game.trail
        self._inside: dict[int, list[int]] = {}
        for at, entry in enumerate(self.entries):
            self._inside.setdefault(entry.cause, []).append(at)

    def sees(self, entry: Entry) -> bool:
        return _is_among(self._seat, entry.seats) and _knows(self._seat, entry.holder)

    def knows_chooser(self, asked: Asked) -> bool:
        return _is_among(self._seat, asked.witnesses | 1 << asked.seat)

    def entry_for(self, line: int) -> int:
        """For a line of the story; 0 if the trail has none."""
        told = [note for note in self._game.log or () if note.sort == "told"]
        if not 0 <= line < len(told):
            raise UsageError(f"The story has no line {line!r}.")
        return next((at for at, entry in enumerate(self.entries) if entry.note is told[line]), 0)

    def causes(self, last: int) -> Causes:
        """What is hidden hides all that it leads to, until an action that the story tells anyway."""
        path = [last]
        while self.entries[path[-1]].cause:
            path.append(self.entries[path[-1]].cause)
        path.reverse()
        links: list[Link] = []
        is_hidden = False
        for at, following in zip(path, [*path[1:], 0], strict=True):
            entry, told = self.entries[at], self._told(at)
            is_foreseen = not is_hidden and self.sees(entry)
            is_own_line = entry.sort == "told" and not entry.line
            is_hidden = not (is_foreseen or told or (is_own_line and self._is_read(entry.note)))
            if following and not is_hidden:
                until = (
                    len(self.entries) if told is not None and told is self.entries[last].note else following
                )
                links.append(Link(at, entry if is_foreseen else entry._replace(line=None), told, until))
        return Causes(links[::-1], not is_hidden)

    def particulars(self, within: int, until: int) -> Iterator[tuple[int, Entry]]:
        """The rules, choices, rankings and modifiers that the seat saw directly inside an entry."""
        for at in self._inside.get(within, ()):
            entry = self.entries[at]
            if at >= until:
                return
            if entry.sort == "branch" and self.sees(entry):
                yield from self.particulars(at, until)
            elif entry.sort not in _OPAQUE and self.sees(entry):
                yield at, entry

    def tells_anything(self, within: int) -> bool:
        """Whether the seat can tell that a line of the story came of this entry."""
        inner = ((at, self.entries[at]) for at in self._inside.get(within, ()))
        return any(self.sees(each) and (each.sort == "told" or self.tells_anything(at)) for at, each in inner)

    def said_beside(self, at: int) -> Note | None:
        """A `say` on the line after this entry's, or else the line before, in the same block."""
        entry = self.entries[at]
        beside = self._inside[entry.cause]
        position = bisect_left(beside, at)
        for other in (
            self.entries[each]
            for each in beside[position + 1 : position + 2] + beside[max(0, position - 1) : position]
        ):
            is_near = other.line and entry.line and abs(other.line.line - entry.line.line) == 1
            if other.sort == "told" and is_near and self.sees(other) and self._is_read(other.note):
                return other.note
        return None

    def _told(self, at: int) -> Note | None:
        """How the story words an action."""
        inner = (self.entries[each] for each in self._inside.get(at, ()))
        note = next((each.note for each in inner if each.sort == "told" and not each.line), None)
        return note if self._is_read(note) else None

    def _is_read(self, note: Note | None) -> bool:
        return note is not None and _is_among(self._seat, note.veiled.get(WHOLE_LINE, -1))
