"""Divides an entry among the cards of the web page: smaller type first, and then a second card.

The page has no script and no font of its own, so nothing can be measured. This counts characters and lines,
and a card whose text is wider than that grows rather than cut it off. The PDF's cards are measured by Typst.
"""

from collections.abc import Iterator
from textwrap import wrap

from attrs import evolve, frozen

from rulewright.compiler.api.english import Text
from rulewright.dsl.printing import width_of

from .blocks import Block, Entry, Figures, Row
from .drawing import Drawing

# For each size of type in points: the characters in a line, and the lines on a card under its title.
_CAPACITIES = {
    11.0: (26, 12.4),
    10.0: (29, 13.6),
    9.0: (32, 15.1),
    8.0: (36, 17),
    7.0: (41, 19.5),
    6.0: (48, 22.7),
}
_TITLES = {13.0: 19, 11.0: 23, 9.0: 28}
_GAP = 0.2
_LONGEST_HEADING = 60
# In millimetres.
_WIDTH, _HEIGHT, _DIAGRAM, _LEAST_ART, _MOST_ART = 55.0, 60.0, 35.0, 14.0, 30.0


@frozen
class Face:
    """One card's worth of an entry. `art` is the height left for a picture."""

    entry: Entry
    title_size: float
    size: float
    art: float = 0
    part: str = ""


def faces_of(entry: Entry) -> list[Face]:
    entry = with_short_headings(entry)
    title_size = next((size for size, most in _TITLES.items() if width_of(entry.title) <= most), 9.0)
    # As a share of the card. A heading has a second line in hand, and each further one takes from the text.
    room = 1 - 0.07 * max(0, _lines(entry.title, _TITLES[title_size]) + _lines(entry.subtitle, 41) - 3)
    for wanted in (_LEAST_ART, 0) if entry.image else (0,):
        for size in _CAPACITIES:
            spare = _HEIGHT * (room - sum(_share(block, size) for block in entry.blocks))
            if spare >= wanted:
                has_art = spare >= _LEAST_ART and (entry.image or entry.symbol)
                return [Face(entry, title_size, size, min(spare, _MOST_ART) if has_art else 0)]
    parts: list[list[Block]] = [[]]
    used, size = 0.0, min(_CAPACITIES)
    for block in (piece for each in entry.blocks for piece in _pieces(each, size, room)):
        if parts[-1] and used + _share(block, size) > room:
            parts.append([])
            used = 0
        parts[-1].append(block)
        used += _share(block, size)
    return [
        Face(evolve(entry, blocks=tuple(blocks)), title_size, size, part=f"{at} of {len(parts)}")
        for at, blocks in enumerate(parts, 1)
    ]


def square_side(diagram: Drawing) -> float:
    return min(6.0, _WIDTH / diagram.size[0], _DIAGRAM / diagram.size[1])


def with_short_headings(entry: Entry) -> Entry:
    """A heading that is too long is shortened, and given in full in the text."""
    whole = [each for each in (entry.title, entry.subtitle) if len(each) > _LONGEST_HEADING]
    title, subtitle = (
        f"{each[: _LONGEST_HEADING - 1]}…" if each in whole else each
        for each in (entry.title, entry.subtitle)
    )
    blocks = (*(Text(each, style="note") for each in whole), *entry.blocks)
    return evolve(entry, title=title, subtitle=subtitle, blocks=blocks)


def _pieces(block: Block, size: float, room: float) -> Iterator[Block]:
    """Halves a text until each piece is well within a card."""
    if not isinstance(block, Text) or _share(block, size) <= room / 2:
        yield block
        return
    whole = f"{block.label}: {block.words}" if len(block.label) > _LONGEST_HEADING else block.words
    breaks = (whole.rfind(gap, len(whole) // 4, len(whole) // 2 + 1) + 1 for gap in "\n ")
    middle = next(filter(None, breaks), len(whole) // 2)
    if whole is block.words and len(whole) < 2:
        yield block
        return
    first = evolve(block, words=whole[:middle].rstrip(), label=block.label if whole is block.words else "")
    yield from _pieces(first, size, room)
    yield from _pieces(evolve(block, words=whole[middle:], label="", stand_in=False), size, room)


def _share(block: Block, size: float) -> float:
    """How much of a card it takes."""
    across, down = _CAPACITIES[size]
    if isinstance(block, Text):
        words = f"{block.label}: " * bool(block.label) + block.words
        return (_lines(words, across - 2 * min(block.depth, 4)) + _GAP) / down
    if isinstance(block, Figures):
        across, down = _CAPACITIES[6.0]
        return (
            3 + max(_lines(each.label, across // len(block.figures) - 2) for each in block.figures)
        ) / down
    if isinstance(block, Row):
        across, down = _CAPACITIES[min(size, 8.0)]
        share = across // (len(block.cells) - 1 + block.lead)
        first = _lines(block.cells[0], share * block.lead)
        return (max([first, *(_lines(cell, share) for cell in block.cells[1:])]) + 2 * _GAP) / down
    return (square_side(block) * block.size[1] + 2) / _HEIGHT


def _lines(text: str, across: int) -> int:
    """A wide character counts for two. So does each of a word longer than a line, which may be all Ws."""
    lines = ([width_of(word) for word in line.split()] for line in text.split("\n"))
    cells = (" ".join("x" * each * (2 if each > across else 1) for each in line) for line in lines)
    return sum(len(wrap(line, across)) or 1 for line in cells)
