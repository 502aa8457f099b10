"""Lays an entry out on a card: smaller type first, and then a second card. Nothing is cut off.

The pages have no script, so text is measured here, a little generously, for a font as wide as Arial. The
lengths are in millimetres, and agree with `print.css`.
"""

from collections.abc import Iterator

from attrs import evolve, frozen

from rulewright.compiler.api.english import Text

from .blocks import Block, Entry, Figures, Row
from .drawing import Drawing

_POINT = 25.4 / 72
_WIDTH = 55.0
# What the frame, the padding and the footer leave of 88.
_HEIGHT = 73.2
_SIZES = (11.0, 10.0, 9.0, 8.0, 7.0, 6.5, 6.0)
_TITLE_SIZES = (13.0, 11.0, 9.0)
_LINE = 1.25
_SMALLER = 0.85
_MOST_IN_ROWS = 7.5
_GAP = 0.25
_LONGEST_HEADING = 60
_LEAST_ART, _MOST_ART = 14.0, 30.0
_DIAGRAM = 35.0
_EMS = {
    letter: width
    for width, letters in (
        (0.28, " ijlft.,:;!|'’I/[]"),
        (0.36, 'r()-“”"'),
        (0.52, "cksvxyzJ"),
        (0.59, "abdeghnopqu0123456789?#$_L+=<>×÷−†"),
        (0.73, "ABCDEFHKNPRSTUVXYZw&"),
        (0.84, "GOQMm"),
    )
    for letter in letters
}
_WIDEST = 1.1
_BOLD = 1.12
_SLACK = 1.03


@frozen
class Face:
    """One card's worth of an entry. `art` is the height left for a picture."""

    entry: Entry
    title_size: float
    size: float
    art: float = 0
    part: str = ""


def faces_of(entry: Entry) -> list[Face]:
    entry = _with_short_headings(entry)
    title_size = next((size for size in _TITLE_SIZES if _lines(entry.title, _WIDTH, size, _BOLD) == 1), 9.0)
    heading = (
        _lines(entry.title, _WIDTH, title_size, _BOLD) * title_size + _lines(entry.subtitle, _WIDTH, 7) * 7
    )
    room = _HEIGHT - heading * _LINE * _POINT
    for wanted in (_LEAST_ART, 0) if entry.image else (0,):
        for size in _SIZES:
            spare = room - sum(_height(block, size) for block in entry.blocks)
            if spare >= wanted:
                has_art = spare >= _LEAST_ART and (entry.image or entry.symbol)
                return [Face(entry, title_size, size, min(spare, _MOST_ART) if has_art else 0)]
    parts: list[list[Block]] = [[]]
    used, size = 0.0, _SIZES[-1]
    for block in (piece for each in entry.blocks for piece in _pieces(each, size, room)):
        if parts[-1] and used + _height(block, size) > room:
            parts.append([])
            used = 0
        parts[-1].append(block)
        used += _height(block, size)
    return [
        Face(evolve(entry, blocks=tuple(blocks)), title_size, size, part=f"{at} of {len(parts)}")
        for at, blocks in enumerate(parts, 1)
    ]


def square_side(diagram: Drawing) -> float:
    return min(6.0, _WIDTH / diagram.size[0], _DIAGRAM / diagram.size[1])


def _with_short_headings(entry: Entry) -> Entry:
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
    if not isinstance(block, Text) or _height(block, size) <= room / 2:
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


def _height(block: Block, size: float) -> float:
    em = size * _POINT
    if isinstance(block, Text):
        words = f"{block.label}: " * bool(block.label) + block.words + "†" * block.stand_in
        bold = 1 + (_BOLD - 1) * min(1, 3 * len(block.label) / max(len(words), 1))
        size *= _SMALLER if block.style == "flavour" else 1
        lines = _lines(words, _WIDTH - min(block.depth, 4) * 0.8 * em, size, bold)
        return (lines * _LINE + _GAP) * size * _POINT
    if isinstance(block, Figures):
        width = _WIDTH / len(block.figures) - 2
        labels = max(_lines(each.label, width, 6) for each in block.figures)
        return (12 + labels * 6) * _LINE * _POINT + 1.5 + _GAP * em
    if isinstance(block, Row):
        share, size = _WIDTH / (len(block.cells) - 1 + block.lead), min(size, _MOST_IN_ROWS)
        first = _lines(block.cells[0] + "†" * block.stand_in, share * block.lead, size, _BOLD)
        lines = max(
            [first, *(_lines(cell, share, size, _BOLD if block.heading else 1) for cell in block.cells[1:])]
        )
        return lines * size * _LINE * _POINT + 1.2
    return square_side(block) * block.size[1] + 0.5 + _GAP * em


def _lines(text: str, width: float, size: float, weight: float = 1) -> int:
    if "\n" in text:
        return sum(_lines(line, width, size, weight) for line in text.split("\n"))
    room = width / (size * _POINT * weight * _SLACK)
    lines, used = 1, 0.0
    for word in text.split():
        needed = sum(_EMS.get(letter, _WIDEST) for letter in word)
        if used and used + needed > room:
            lines, used = lines + 1, 0
        if needed > room:
            # It is broken wherever a line ends, which may waste the width of a letter.
            more, needed = divmod(needed, max(room - _WIDEST, _WIDEST))
            lines += int(more)
        used += needed + _EMS[" "]
    return lines
