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
    """A card, a scenario sheet, or a paragraph of the reference."""

    title: str
    subtitle: str
    blocks: tuple[Block, ...]
    symbol: str = ""
    boards: tuple[Drawing, ...] = ()
    legend: Legend = ()
    image: str = ""
    copies: int = field(default=1, eq=False)
    colour: str = field(default="", eq=False)
    source: str = field(default="", eq=False)
    stand_in: bool = field(default=False, eq=False)

    @property
    def has_marks(self) -> bool:
        """Whether it is real, but some of its parts are stand-ins."""
        parts = (
            part for each in self.blocks for part in (each.figures if isinstance(each, Figures) else [each])
        )
        return not self.stand_in and any(not isinstance(part, Drawing) and part.stand_in for part in parts)


class Part(StrEnum):
    cards = "cards"
    scenarios = "scenarios"
    rules = "rules"


@frozen
class Book:
    """`notes` tell an owner of the earlier printing what to take out."""

    title: str
    cards: tuple[Entry, ...]
    counters: tuple[Entry, ...]
    sheets: tuple[Entry, ...]
    reference: dict[str, tuple[Entry, ...]]
    notes: tuple[str, ...] = ()

    def only(self, parts: list[Part]) -> "Book":
        book = self if Part.cards in parts else evolve(self, cards=(), counters=())
        book = book if Part.scenarios in parts else evolve(book, sheets=())
        return book if Part.rules in parts else evolve(book, reference={})

    def contents(self) -> list[str]:
        """Such as "12 cards" and "a rules reference"."""
        cards, counters = (sum(each.copies for each in group) for group in (self.cards, self.counters))
        counts = {"card": cards, "counter": counters, "scenario sheet": len(self.sheets)}
        said = [count(number, noun) for noun, number in counts.items() if number]
        said += ["a rules reference"] * any(self.reference.values())
        return said + ["a list of changes"] * bool(self.notes)
