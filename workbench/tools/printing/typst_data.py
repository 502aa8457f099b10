"""Turns a book's parts into the plain data that the Typst templates draw."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from zlib import crc32

from attrs import frozen

from rulewright.compiler.api.english import Text

from ...session.scene import Json
from .blocks import Block, Counter, Die, Entry, Figures, Row
from .card_layout import with_short_headings
from .colours import DECK_COLOURS, INK
from .drawing import Drawing
from .typesetter import Typesetter, breakable

# The back of the further cards that a long text goes on over.
OVERFLOW = "Continued"
_PLAIN_COUNTER = "#d8c9a3"
_LONGEST_LABEL = 60
_LONGEST_IN_A_CORNER = 10
_MOST_INDENTS = 4


@frozen
class Face:
    """One card's worth of an entry."""

    entry: Entry
    data: Json
    is_first: bool

    @property
    def deck(self) -> str:
        return self.entry.deck if self.is_first else OVERFLOW

    @property
    def copies(self) -> int:
        return self.entry.copies if self.is_first else 1


def faces_of(typesetter: Typesetter, cards: Sequence[Entry]) -> list[Face]:
    """Typst measures the text: it takes smaller type first, and then further cards."""
    whole = [_card(typesetter, with_short_headings(entry)) for entry in cards]
    faces = []
    for entry, card, parts in zip(cards, whole, typesetter.measure("fit.typ", whole), strict=True):
        for at, part in enumerate(parts):
            notes = [f"{at + 1} of {len(parts)}"] * (len(parts) > 1) + [entry.provenance] * bool(
                entry.provenance
            )
            faces.append(Face(entry, card | part | {"footnote": " · ".join(notes)}, not at))
    return faces


def _card(typesetter: Typesetter, entry: Entry) -> Json:
    initials = [word[0] for word in entry.title.split() if word[0].isupper() or word[0].isdigit()]
    blocks = blocks_of(typesetter, entry)
    figures = [each for block in blocks for each in block.get("figures", ())]
    corner = figures[0] if len(figures) == 1 and len(figures[0]["label"]) <= _LONGEST_IN_A_CORNER else None
    return {
        "title": _line(entry.title),
        "subtitle": _line(entry.subtitle),
        "source": _line(entry.source),
        "colour": entry.colour,
        "image": typesetter.image(entry.image),
        "emblem": _line(entry.symbol or "".join(initials[:2]) or entry.title[:1]),
        "seed": _hashed(entry.title) % 10_000,
        "corner": corner,
        "blocks": [block for block in blocks if not (corner and "figures" in block)],
    }


def deck_of(name: str, game: str) -> Json:
    """It depends on nothing that a pack could change, so that new cards don't stand out."""
    middle, foot = (game, "") if name in ("Card", "Thing") else (name, game)
    return {
        "name": _line(middle),
        "game": _line(foot),
        "colour": DECK_COLOURS[_hashed(name) % len(DECK_COLOURS)],
    }


def sides_of(typesetter: Typesetter, counter: Counter, copy: int) -> tuple[Json, Json]:
    """The front and the back of a copy, counted from 0."""
    front = {
        "name": _line(counter.name + f" {copy + 1}" * counter.is_numbered),
        "symbol": _line(counter.symbol),
        "numeral": "" if counter.is_hidden else counter.numeral,
        "colour": counter.colour or _PLAIN_COUNTER,
        "image": typesetter.image(counter.image),
        "points": counter.points,
    }
    back = front | {"symbol": "", "numeral": counter.numeral, "image": ""}
    return front, back if counter.is_hidden else front


def die_of(typesetter: Typesetter, die: Die) -> Json:
    faces = [
        {
            "symbol": _line(each.symbol),
            "name": _line(each.name),
            "colour": each.colour or INK,
            "image": typesetter.image(each.image),
        }
        for each in die.cube
    ]
    return {"title": _line(die.title), "faces": faces}


def entry_of(typesetter: Typesetter, entry: Entry) -> Json:
    """A sheet, or a paragraph of the reference."""
    return {
        "title": breakable(entry.title),
        "aside": breakable(" · ".join(filter(None, [entry.subtitle, entry.source, entry.provenance]))),
        "image": typesetter.image(entry.image),
        "boards": [_drawing(typesetter, each) for each in entry.boards],
        "legend": [(_drawing(typesetter, sample), breakable(said)) for sample, said in entry.legend],
        "blocks": blocks_of(typesetter, entry),
    }


def blocks_of(typesetter: Typesetter, entry: Entry) -> list[Json]:
    return [*_blocks(typesetter, entry.blocks, not entry.stand_in)]


def _blocks(typesetter: Typesetter, blocks: Sequence[Block], has_marks: bool) -> Iterator[Json]:
    for _, run in groupby(blocks, key=lambda block: isinstance(block, Row) and len(block.cells)):
        tables: list[list[Json]] = []
        for block in run:
            if isinstance(block, Row):
                tables += [[]] if block.heading or not tables else []
                cells, marked = [*map(_line, block.cells)], has_marks and block.stand_in
                tables[-1].append({"cells": cells, "heading": block.heading, "marked": marked})
            elif isinstance(block, Text):
                yield _text(block) | {"marked": has_marks and block.stand_in}
            elif isinstance(block, Figures):
                figures = [
                    {"label": _line(each.label), "value": each.value, "marked": has_marks and each.stand_in}
                    for each in block.figures
                ]
                yield {"sort": "figures", "figures": figures}
            else:
                yield _drawing(typesetter, block)
        yield from ({"sort": "rows", "rows": rows} for rows in tables)


def _text(text: Text) -> Json:
    # A label can't be cut, so a long one becomes part of the words.
    label, words = (
        ("", f"{text.label}: {text.words}") if len(text.label) > _LONGEST_LABEL else (text.label, text.words)
    )
    depth = min(text.depth, _MOST_INDENTS)
    return {
        "sort": "text",
        "label": _line(label),
        "words": breakable(words),
        "depth": depth,
        "style": text.style,
    }


def _drawing(typesetter: Typesetter, drawing: Drawing) -> Json:
    width, height = drawing.size
    file = typesetter.drawing(drawing)
    return {
        "sort": "drawing",
        "file": file,
        "width": width,
        "height": height,
        "name": breakable(drawing.name),
    }


def _line(text: str) -> str:
    return breakable(text.replace("\n", " "))


def _hashed(text: str) -> int:
    return crc32(text.encode(errors="replace"))
