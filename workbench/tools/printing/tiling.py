"""Cuts boards into pieces that fit the paper, and packs those on pages. Lengths are in millimetres."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from math import ceil, floor

from attrs import evolve, frozen

from .blocks import Entry
from .board_svg import Window
from .drawing import Drawing

PITCH = 25.0
_SIDE, _TOP, _BOTTOM, _GAP = 6.5, 11.0, 7.0, 8.0


@frozen
class Piece:
    """What it shows of a board, and its place on the page. A `turned` one lies on its side."""

    drawing: Drawing
    window: Window
    caption: str
    width: float
    height: float
    turned: bool
    left: float = 0
    top: float = 0


def pitch_for(mats: Sequence[Entry]) -> float:
    """Across a space. Squares may be tight, to put nine across a page; counters on corners need more room."""
    if any(mat.boards[0].corners for mat in mats):
        return 2 * PITCH
    return 21.5 if all(mat.boards[0].shape == "squares" for mat in mats) else PITCH


def pages_of(mats: Sequence[Entry], paper: tuple[float, float], pitch: float) -> list[list[Piece]]:
    width, height = paper[0] - 2 * _SIDE, paper[1] - _TOP - _BOTTOM
    pages: list[list[Piece]] = []
    x, y, tallest = width, height, 0.0
    for piece in (piece for mat in mats for piece in [*_pieces(mat, width, height, pitch)] * mat.copies):
        if x + piece.width > width:
            x, y, tallest = 0, y + tallest + _GAP, 0
        if y + piece.height > height:
            pages.append([])
            x = y = tallest = 0
        pages[-1].append(evolve(piece, left=_SIDE + x, top=_TOP + y))
        x, tallest = x + piece.width + _GAP, max(tallest, piece.height)
    return pages


def _pieces(mat: Entry, width: float, height: float, pitch: float) -> Iterator[Piece]:
    [drawing] = mat.boards
    left, top, right, bottom = drawing.bounds
    ways = [
        (_cuts(left, right, across / pitch), _cuts(top, bottom, down / pitch), turned)
        for across, down, turned in ((width, height, False), (height, width, True))
    ]
    columns, rows, turned = min(ways, key=lambda way: len(way[0]) * len(way[1]))
    for (row, (y, v)), (column, (x, u)) in product(enumerate(rows, 1), enumerate(columns, 1)):
        where = [f"row {row} of {len(rows)}"] * (len(rows) > 1) + [f"column {column} of {len(columns)}"] * (
            len(columns) > 1
        )
        across, down = (u - x) * pitch, (v - y) * pitch
        size = (down, across) if turned else (across, down)
        yield Piece(drawing, (x, y, u, v), ", ".join([mat.title, *where]), *size, turned)


def _cuts(start: float, end: float, most: float) -> list[tuple[float, float]]:
    """Even parts, none longer than `most`. They meet at a half, which on squares is between two spaces."""
    count = ceil((end - start) / most)
    while True:
        inner = [floor(start + (end - start) * at / count) + 0.5 for at in range(1, count)]
        parts = list(pairwise([start, *inner, end]))
        if all(high - low <= most for low, high in parts):
            return parts
        count += 1
