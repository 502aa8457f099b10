"""Every card and counter of a kit as an object, for a setup to take from."""

from collections import defaultdict
from collections.abc import Iterator
from math import ceil

from rulewright.runtime import State

from ...session.scene import Json
from ..printing.blocks import Book, Counter
from ..printing.typesetter import Typesetter
from ..printing.typst_data import Face, deck_of, faces_of, sides_of
from . import objects
from .pictures import SHEET, Files


class Box:
    """`counter_width` is in inches."""

    def __init__(
        self, book: Book, typesetter: Typesetter, files: Files, state: State, counter_width: float
    ) -> None:
        self._state, self._schema = state, state.schema
        # Both go by the first copy of the thing that they are, and hold those that are left.
        self._cards: dict[int, list[tuple[str, Json]]] = defaultdict(list)
        self._counters: dict[int, list[tuple[Counter, int, Json]]] = defaultdict(list)
        decks: dict[str, list[Face]] = defaultdict(list)
        for face in faces_of(typesetter, book.cards):
            decks[face.deck].append(face)
        most = SHEET[0] * SHEET[1]
        sheets = [
            (name, faces[at : at + most])
            for name, faces in decks.items()
            for at in range(0, len(faces), most)
        ]
        for number, (name, faces) in enumerate(sheets, 1):
            # The program's own form for a deck takes no fewer than two each way.
            size = max(2, min(SHEET[0], len(faces))), max(2, ceil(len(faces) / SHEET[0]))
            sheet = files.picture(
                "sheet", {"across": size[0], "down": size[1], "faces": [each.data for each in faces]}
            )
            back = files.picture("back", deck_of(name, book.game))
            for index, face in enumerate(faces):
                card = objects.card(face.entry.title, number, index, sheet, back, size)
                self._cards[face.entry.thing * face.is_first] += [(name, card)] * face.copies
        for counter in book.counters:
            for copy in range(counter.copies):
                sides = sides_of(typesetter, counter, copy)
                front, back = (files.picture("counter", side) for side in sides)
                name = (
                    counter.name
                    if counter.is_hidden
                    else counter.title + f" {copy + 1}" * counter.is_numbered
                )
                tile = objects.tile(name, front, back, counter_width, is_round=True)
                self._counters[counter.thing].append((counter, copy, tile))

    def take(self, thing: int) -> Json | None:
        """The card or the counter that it is; for a seat, one of its stones."""
        first = self._schema.first_copy[thing]
        if counters := self._counters[first]:
            best = max(range(len(counters)), key=lambda at: self._likeness(thing, *counters[at][:2]))
            return counters.pop(best)[2]
        return self._cards[first].pop()[1] if self._cards[first] else None

    def _likeness(self, thing: int, counter: Counter, copy: int) -> int:
        if counter.dealt:
            field = next(each for each in self._schema.named_fields(thing) if each.name == counter.dealt)
            return 3 * (str((field.base or field.read)(self._state, thing)) == counter.numeral)
        return 1 + (copy == thing - counter.thing)

    def rest(self) -> Iterator[Json]:
        """What setup has left: a deck for each back, and a bag for each kind of piece and each stock."""
        groups: dict[tuple[bool, str], list[Json]] = defaultdict(list)
        for name, card in (each for cards in self._cards.values() for each in cards):
            groups[True, name].append(card)
        for counter, _, tile in (each for counters in self._counters.values() for each in counters):
            about = self._schema.things[counter.thing]
            is_stock = not counter.thing or counter.copies > about.copies
            groups[False, counter.name if is_stock else about.kind].append(tile)
        for (is_deck, name), left in groups.items():
            yield objects.deck(f"In the box: {name}", left, False) if is_deck else objects.bag(name, left)
