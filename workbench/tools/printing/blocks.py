"""The document model of a printout: a book of entries, each made of blocks.

Two blocks are equal if they say the same: a mark, a colour or a source is no reason to print again.
"""

from enum import StrEnum

from attrs import evolve, field, frozen

from rulewright.compiler.api.english import Text

from ...text.english import count
from .drawing import Drawing


@frozen
class Figure:
    label: str
    value: str
    stand_in: bool = field(default=False, eq=False)


@frozen
class Figures:
    """Numbers in a row of boxes."""

    figures: tuple[Figure, ...]


@frozen
class Row:
    """A line of a table. Its first cell names it, and is as wide as `lead` of the others."""

    cells: tuple[str, ...]
    heading: bool = False
    lead: int = 1
    stand_in: bool = field(default=False, eq=False)


Block = Text | Figures | Row | Drawing
# A sample of each mark on a map, and what it means.
Legend = tuple[tuple[Drawing, str], ...]


@frozen
class Entry:
    """A card, a sheet, a board, or a paragraph of the reference. Cards of one `deck` have one back."""

    title: str
    subtitle: str
    blocks: tuple[Block, ...]
    symbol: str = ""
    boards: tuple[Drawing, ...] = ()
    legend: Legend = ()
    image: str = ""
    deck: str = ""
    # The number of the first copy of the thing that it is. A card that only describes one has none.
    thing: int = field(default=0, eq=False)
    copies: int = field(default=1, eq=False)
    colour: str = field(default="", eq=False)
    source: str = field(default="", eq=False)
    stand_in: bool = field(default=False, eq=False)

    @property
    def figures(self) -> list[Figure]:
        return [each for block in self.blocks if isinstance(block, Figures) for each in block.figures]

    @property
    def provenance(self) -> str:
        return "stand-in" if self.stand_in else "† stand-in" * self.has_marks

    @property
    def has_marks(self) -> bool:
        """Whether it is real, but some of its parts are stand-ins."""
        parts = (
            part for each in self.blocks for part in (each.figures if isinstance(each, Figures) else [each])
        )
        return not self.stand_in and any(not isinstance(part, Drawing) and part.stand_in for part in parts)


@frozen
class Counter:
    """Its `numeral` is on the back if it `is_hidden`. Where setup deals those out, `dealt` is the field."""

    name: str
    symbol: str
    copies: int = field(default=1, eq=False)
    numeral: str = ""
    dealt: str = ""
    is_hidden: bool = False
    # Whether each copy bears its own number, and whether it has an arrow for its facing.
    is_numbered: bool = False
    points: bool = False
    image: str = ""
    colour: str = field(default="", eq=False)
    thing: int = field(default=0, eq=False)

    @property
    def title(self) -> str:
        return f"{self.name} {self.numeral}" if self.dealt else self.name


@frozen
class Side:
    symbol: str
    name: str = ""
    note: str = ""
    image: str = ""
    colour: str = field(default="", eq=False)


@frozen
class Die:
    """With `lowest`, its faces count up from that, and a large one doesn't list its `sides`."""

    title: str
    size: int
    sides: tuple[Side, ...]
    lowest: int | None = None
    copies: int = field(default=1, eq=False)

    @property
    def cube(self) -> tuple[Side, ...]:
        """Its faces on a six-sided die, if they go evenly."""
        return () if 6 % self.size else self.sides * (6 // self.size)


class Part(StrEnum):
    cards = "cards"
    scenarios = "scenarios"
    boards = "boards"
    rules = "rules"


@frozen
class Book:
    """`game` is the title without packs. `notes` tell an owner of the earlier printing what to change."""

    title: str
    game: str
    cards: tuple[Entry, ...]
    counters: tuple[Counter, ...]
    dice: tuple[Die, ...]
    sheets: tuple[Entry, ...]
    records: tuple[Entry, ...]
    mats: tuple[Entry, ...]
    reference: dict[str, tuple[Entry, ...]]
    # Millimetres across a space: the same on all its boards, whichever of them are printed.
    pitch: float
    notes: tuple[str, ...] = ()

    def only(self, parts: list[Part]) -> "Book":
        book = self if Part.cards in parts else evolve(self, cards=(), counters=(), dice=())
        book = book if Part.scenarios in parts else evolve(book, sheets=())
        book = book if Part.boards in parts else evolve(book, mats=(), records=())
        return book if Part.rules in parts else evolve(book, reference={})

    def as_a_page(self) -> "Book":
        """Without what only a PDF has."""
        return evolve(self, mats=(), records=(), dice=())

    def contents(self) -> list[str]:
        """Such as "12 cards" and "a rules reference"."""
        dice = sum(each.copies for each in self.dice if each.cube)
        counts = {
            "card": sum(each.copies for each in self.cards),
            "counter": sum(each.copies for each in self.counters),
            "board": sum(each.copies for each in self.mats if not each.subtitle),
            "tile": sum(each.copies for each in self.mats if each.subtitle),
            "scenario sheet": len(self.sheets),
        }
        said = [count(number, noun) for noun, number in counts.items() if number]
        said += [f"{dice} {'die' if dice == 1 else 'dice'}"] * bool(dice)
        said += ["a record sheet"] * bool(self.records) + ["a rules reference"] * any(self.reference.values())
        return said + ["a list of changes"] * bool(self.notes)

    def image_names(self) -> list[str]:
        spots = (
            spot for entry in (*self.sheets, *self.mats) for board in entry.boards for spot in board.spots
        )
        sides = (side for die in self.dice for side in die.sides)
        names = [each.image for each in (*self.cards, *self.sheets)] + [each.image for each in self.counters]
        names += [*(each.image for each in spots), *(each.image for each in sides)]
        return list(dict.fromkeys(filter(None, names)))
