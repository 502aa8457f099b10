"""The log: what happened, and which seats may read each thing's name in it."""

from typing import Any, Final

from .pieces import EVERYONE, Pieces
from .schema import SECRET
from .wording import Note, shapes_in, things_in

_DECISION: Final = Note("decision", "", (), {}, {}, {})


def note_of(table: Pieces, sort: str, template: str, values: tuple[Any, ...]) -> Note:
    note = Note(sort, template, values, {}, {}, {})
    if table.schema.has_secrets:
        for shape, value in zip(shapes_in(template), values, strict=True):
            for thing in things_in(shape, value):
                is_in_hand = table.schema.sight[table.place[thing]] == SECRET
                if table.known[thing] != EVERYONE or is_in_hand or table.is_jumbled(thing):
                    note.known[thing] = table.seen_by(thing)
                    note.lay[thing] = (table.place[thing], table.mix[thing])
    return note


def close_segment(table: Pieces, log: list[Note]) -> None:
    """An action is noted before it happens, so its card's next move decides who may read the name."""
    for note in reversed(log):
        if note.sort == _DECISION.sort:
            break
        for thing, (place, mix) in note.lay.items():
            if table.place[thing] == place:
                continue
            if table.mix[thing] == mix:
                note.known[thing] |= table.seen_by(thing)
            elif table.schema.sight[place] == SECRET:
                # It left a hand face down, so only that hand's holder saw which card it was.
                note.known[thing] &= table.onlookers(place)
            elif note.known[thing] == EVERYONE:
                # Chance sent it out of sight.
                note.known[thing] &= table.seen_by(thing)
    log.append(_DECISION)
