"""Lays a kit out on the table as one setup has left it."""

from collections.abc import Iterator
from math import sqrt
from statistics import fmean
from typing import Any

from attrs import evolve

from rulewright.compiler.api.english import Text, label_of
from rulewright.compiler.api.rules import Field, worded
from rulewright.runtime import State
from rulewright.runtime.geometry import Position
from rulewright.runtime.schema import OPEN, SECRET

from ...session.scene import Json, spaces_in
from ..printing.blocks import Book, Die, Row
from ..printing.boards import Boards
from ..printing.dice import ORDINARY, entry_for, ordinary_die
from ..printing.drawing import Drawing
from ..printing.entries import Entries
from ..printing.mats import TILE
from ..printing.records import is_kept_by
from ..printing.tiling import PITCH
from ..printing.typesetter import Typesetter
from ..printing.typst_data import die_of
from . import layout, objects
from .box import Box
from .objects import SEAT_COLOURS, TABLE_TOP, UPRIGHT, moved
from .pictures import LARGEST_MILLIMETRES, Files

_MOST_SPREAD = 8
# As shares of a space, and of that.
_COUNTER, _ON_AN_EDGE = 0.8, 0.4


class Table:
    """`objects` are what lies on it. `notes` give the values that no object shows."""

    def __init__(
        self, things: Entries, book: Book, state: State, typesetter: Typesetter, files: Files
    ) -> None:
        self._things, self._state, self._schema = things, state, state.schema
        self._typesetter, self._files = typesetter, files
        self._view = state.view(0)
        self._numbers = {key: number for number, key in enumerate(self._schema.keys)}
        boards = Boards(things, things.declared.thing_def_of(state.scenario), [state]).drawings
        self._unit, middles = layout.arranged([max(each.size) for each in boards])
        self._box = Box(book, typesetter, files, state, _COUNTER * self._unit)
        self._hands = layout.hands(min(state.players, len(SEAT_COLOURS)))
        self._dealt = [0] * len(self._hands)
        self.notes: list[str] = []
        self.objects = [objects.hand_zone(seat, *at) for seat, at in enumerate(self._hands)]
        for board, middle in zip(boards, middles, strict=True):
            self.objects += self._board(board, middle)
        clear = 1 + max(
            (abs(x) + max(each.size) * self._unit / 2 for each, (x, _) in zip(boards, middles, strict=True)),
            default=0,
        )
        self._west, self._east = layout.cells(clear, -1), layout.cells(clear, 1)
        self._set_out([*self._piles()], self._west)
        tiles = [self._tile(mat.title, mat.boards[0]) for mat in book.mats if mat.subtitle == TILE]
        self._set_out([*self._box.rest(), *[objects.bag("Tiles", tiles)] * bool(tiles)], self._east)
        self._set_out([*(each for die in book.dice for each in self._dice(die)), *self._dials()], self._east)

    def add(self, state: Json) -> None:
        self._set_out([state], self._west)

    def _set_out(self, states: list[Json], cells: Iterator[tuple[float, float, float]]) -> None:
        for state, (x, y, z) in zip(states, cells, strict=False):
            self.objects.append(moved(state, posX=x, posY=TABLE_TOP + 1 + y, posZ=z))

    def _tile(self, name: str, drawing: Drawing) -> Json:
        """Its picture is square, since only for those is it certain how large the program makes a tile."""
        side = max(drawing.size)
        data = {"file": self._typesetter.drawing(drawing), "side": min(side * PITCH, LARGEST_MILLIMETRES)}
        picture = self._files.picture("board", data)
        return objects.tile(name, picture, picture, side * self._unit, is_round=False)

    def _board(self, board: Drawing, middle: Position) -> Iterator[Json]:
        left, top, right, bottom = board.bounds

        def at(x: float, y: float) -> Json:
            return {
                "posX": middle[0] + (x - (left + right) / 2) * self._unit,
                "posZ": middle[1] - (y - (top + bottom) / 2) * self._unit,
            }

        tile = self._tile(board.name or "Board", evolve(board, standees=()))
        yield moved(tile | {"Locked": True, "Tooltip": False}, posX=middle[0], posY=TABLE_TOP, posZ=middle[1])
        state, everywhere = self._state, spaces_in(self._view)
        unseen = {thing for seat in range(state.players) for thing in state.unseen_figures(seat)}
        shown = self._view["boards"][board.name] if board.name else self._view["board"]
        for key, space in (shown["spaces"] | shown["edges"] | shown["corners"]).items():
            holder = self._numbers.get(space["fields"].get("controller"), 0)
            standing = [each for each in state.contents[self._numbers[key]] if each not in unseen]
            for height, thing in enumerate([holder] * bool(holder) + standing[::-1], 1):
                if (piece := self._box.take(thing)) is None:
                    continue
                stance = self._view["things"].get(self._schema.keys[thing], {})
                covered = [everywhere[each] for each in stance.get("covers", ())] or [space]
                if "CardID" in piece:
                    piece = objects.scaled(piece, self._unit / 3.2)
                else:
                    across = sqrt(len(covered)) if key in shown["spaces"] else _ON_AN_EDGE
                    piece = objects.resized(piece, _COUNTER * self._unit * across)
                place = at(fmean(each["x"] for each in covered), fmean(each["y"] for each in covered))
                turn = (UPRIGHT + stance.get("facing", 0)) % 360
                yield moved(piece, **place, posY=TABLE_TOP + 0.3 * height, rotY=turn)

    def _piles(self) -> Iterator[Json]:
        """But for what is dealt to hands, which goes straight there."""
        schema, state = self._schema, self._state
        for place, pile in sorted(enumerate(schema.piles, schema.size), key=lambda each: each[1].owner):
            name, held = schema.place_name(place), [*filter(None, map(self._box.take, state.contents[place]))]
            cards = [each for each in held if "CardID" in each]
            seat = (state.controller[pile.owner] or state.team) - schema.first_seat
            if pile.sight == SECRET and seat < len(self._hands):
                self.objects += [self._in_hand(each, seat) for each in held]
                continue
            if others := [each for each in held if "CardID" not in each]:
                yield objects.bag(name, others)
            if pile.sight == OPEN and pile.shown and len(cards) <= _MOST_SPREAD:
                yield from (objects.deck(name, [each], False) for each in cards)
            elif cards:
                yield objects.deck(name, cards, pile.sight != OPEN)

    def _in_hand(self, state: Json, seat: int) -> Json:
        (x, z), at = self._hands[seat], self._dealt[seat]
        self._dealt[seat] += 1
        return moved(
            state | {"Hands": True},
            posX=x - 5.5 + at % 12,
            posY=3 + 0.02 * at,
            posZ=z,
            rotY=UPRIGHT if z < 0 else 0,
        )

    def _dice(self, die: Die) -> list[Json]:
        sides, name = ordinary_die(die), f"Die: {die.title}"
        if die.cube and (die.lowest, die.size) != (1, 6):
            faces = "\n".join(
                f"{at}: {' '.join(filter(None, [each.name or each.symbol, each.note and f'({each.note})']))}"
                for at, each in enumerate(die.cube, 1)
            )
            return [
                objects.custom_die(name, faces, self._files.picture("die", die_of(self._typesetter, die)))
            ] * die.copies
        blocks = entry_for(die).blocks
        said = [
            each.words if isinstance(each, Text) else ": ".join(each.cells)
            for each in blocks
            if isinstance(each, Text | Row)
        ]
        ordinary = objects.thing(f"Die_{sides if sides in ORDINARY else 10}", name, "\n".join(said))
        return [ordinary] * (die.copies if sides in ORDINARY else len(str(sides)) - 1)

    def _dials(self) -> Iterator[Json]:
        """For each open number of the game and of what is in play. Other values are noted."""
        declared = self._things.declared
        owners = {
            self._numbers[key]: thing for key, thing in self._view["things"].items() if thing["in_play"]
        }
        general, seen = [each for each in declared.fields if not each.kind], set()
        for owner in (0, *owners):
            thing_def = declared.thing_def_of(owner) if owner else None
            for field in thing_def.kind.all_fields() if thing_def else general:
                holder = self._schema.first_copy[owner] if "shared" in field.flags else owner
                is_elsewhere = field.home is not None and field.home.number != self._state.scenario
                if is_kept_by(self._things, thing_def, field) and not (
                    field.is_hidden or is_elsewhere or (field, holder) in seen
                ):
                    seen.add((field, holder))
                    name = f"{self._schema.keys[holder]}: " * bool(owner) + label_of(field)
                    value = self._read(field, owner)
                    if type(value) is int and field.type.shape == "number":
                        yield objects.dial(name, value)
                    elif value and not self._is_out_of_sight(field, value):
                        self.notes.append(f"{name}: {worded(declared, value, field.type)}")

    def _read(self, field: Field, owner: int) -> Any:
        kept = next((each for each in self._schema.named_fields(owner) if each.name == field.name), None)
        value = kept and (kept.base or kept.read)(self._state, owner)
        return tuple(value) if isinstance(value, list) else value

    def _is_out_of_sight(self, field: Field, value: Any) -> bool:
        named = [each for each in (value if isinstance(value, tuple) else [value]) if isinstance(each, int)]
        seats = range(self._state.players)
        return "thing" in field.type.shape and not all(
            self._state.knows(seat, each) for seat in seats for each in named
        )
