"""Where each changing field lies in a native position."""

from typing import NamedTuple

from ...model import Field
from ...model.types import Tag
from ..python.constants import Constants

_NUMBERS = (Tag.NUMBER, Tag.ENDINGS)
_WIDTHS = {Tag.TRUTH: 1, Tag.THING: 4, Tag.NOTHING: 4, Tag.PILE: 4, Tag.MAP: 4}
_TYPES = {1: "int8_t", 4: "int32_t", 8: "Value"}
_WORD, _PLACE = 8, 4


class Slot(NamedTuple):
    """A field of the whole game has one owner, and a `start` of -1."""

    number: int
    offset: int
    width: int
    start: int
    owners: int

    @property
    def array(self) -> str:
        return f"FIELD({_TYPES[self.width]}, {self.offset})"


class Layout:
    """First come the contents of each place, and the fields that the collector must look at."""

    def __init__(self, constants: Constants) -> None:
        declared = constants.declared
        self.size = declared.kind("Thing").linked.stop
        self.first_space = declared.linked(declared.atlas.first_space)
        self.places = self.size + len(declared.piles)
        self.first_seat = declared.kind("Player").linked.start
        self.slots: dict[Field, Slot] = {}
        self._end = (self.places - self.first_space) * _WORD
        fields = [field for field in constants.program.fields if field in constants.changing]
        self._add([each for each in fields if each.type.tag not in (*_NUMBERS, *_WIDTHS)])
        self.held = self._end // _WORD
        self._add([each for each in fields if each.type.tag in _NUMBERS])
        self.place_at = self._end
        self._end += self.first_space * _PLACE
        self._add(
            sorted((each for each in fields if each.type.tag in _WIDTHS), key=lambda each: -_width(each))
        )
        self.bytes = -(-self._end // _WORD) * _WORD

    def _add(self, fields: list[Field]) -> None:
        for field in fields:
            start, owners = -1, 1
            if field.kind:
                # Any thing's field may be read for `nothing`.
                start = field.kind.linked.start if field.kind.parent else 0
                owners = field.kind.linked.stop - start
            self.slots[field] = Slot(len(self.slots), self._end, _width(field), start, owners)
            self._end += owners * _width(field)

    def macros(self) -> str:
        names = ("size", "first_space", "places", "first_seat", "place_at")
        return "".join(f"#define {name.upper()} {getattr(self, name)}\n" for name in names)


def _width(field: Field) -> int:
    return _WIDTHS.get(field.type.tag, _WORD)
