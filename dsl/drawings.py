"""Reads the rows of a map: squares in rows, hexes in shifted rows, and perhaps the edges between them."""

import re
from collections import Counter
from itertools import groupby, pairwise

from . import limits
from .accessors import options_in
from .diagnostics import Mistake
from .records import frozen
from .sheets import symbols_in_row
from .source import Span
from .tree import Line, split, starts

Point = tuple[int, int]

SHAPES = ("flat hexes", "hexes")
_POSITIONAL = (*SHAPES, "with edges")
MAP_OPTIONS = (*_POSITIONAL, "with corners")
WALLS = frozenset("|-_/\\")
# With edges, the spaces of a row stand so many characters apart.
PITCH = 4
_WITH_EDGES = re.compile(r"[|\-_+/\\]|[^\s|\-_+/\\]+")
# How a side may go from row to row: straight, or out (>) and in (<). Hexes in rows bulge or zigzag.
_SIDES = {"squares": "=*", "hexes": ">*<*|<?(><)*>?", "flat hexes": "[<>]*"}
_HEX_HINT = "Space the hexes of a row evenly, and shift every other row by half of that:\n| . . .\n|  . . ."


@frozen
class Drawing:
    """By point, as the runtime's lattices have them. `edges` is None unless the map is drawn with them."""

    shape: str
    spaces: dict[Point, Span]
    edges: dict[Point, Span] | None = None


def is_positional(line: Line) -> bool:
    """Whether it matters where each symbol stands in its row."""
    return any(starts(part, words) for part in split(line.run)[1:] for words in _POSITIONAL)


def read_drawing(line: Line) -> Drawing:
    if not line.rows or line.block:
        hint = "Each row starts with `|` and has a space between symbols: `| . . # .`"
        raise Mistake("map", "A map is made of rows.", line.block[0].span if line.block else line.span, hint)
    options = map_options(line)
    shape = next((each for each in SHAPES if each in options), "squares")
    rows = [row.span for row in line.rows]
    if "with edges" in options:
        return _with_edges(shape, rows)
    return Drawing(shape, _squares(rows) if shape == "squares" else _hexes(shape, rows))


def map_options(line: Line) -> list[str]:
    return [*options_in(line.run, MAP_OPTIONS)[1]]


def refuse_lookalikes(line: Line) -> None:
    """Squares may be spaced in any way, so hexes or walls that aren't announced would pass for them."""
    if is_positional(line):
        return
    for row in line.rows:
        if wall := re.search(r"(?<=\S) *(\|) *[^\s|]", row.span.text[1:]):
            span, hint = row.span.part(wall.start(1) + 1, wall.end(1) + 1), "Write `map, with edges:`."
            raise Mistake("map", "This looks like a wall, in a map that has no edges.", span, hint)
    columns = [[symbol.start - row.span.start for symbol in symbols_in_row(row.span)] for row in line.rows]
    if len(columns) > 1 and all(one[1:] and {*one}.isdisjoint(other) for one, other in pairwise(columns)):
        hint = "Write `map, hexes:` or `map, flat hexes:`. If they are squares, line them up."
        raise Mistake("map", "This looks like hexes, in a map of squares.", line.rows[1].span, hint)


def _too_large(at: Span) -> Mistake:
    return Mistake("limit", f"A map is from 1 by 1 to {limits.MAP_SIDE} by {limits.MAP_SIDE} spaces.", at)


def _squares(rows: list[Span]) -> dict[Point, Span]:
    spaces: dict[Point, Span] = {}
    for y, row in enumerate(rows):
        found = symbols_in_row(row)
        if not 0 < len(found) <= limits.MAP_SIDE or y == limits.MAP_SIDE:
            raise _too_large(row)
        if len(found) * y != len(spaces):
            message = f"This row is {len(found)} long, but the first is {len(spaces) // y}."
            raise Mistake("map", message, row, "Put a space between symbols. A row can't hold a comment.")
        spaces |= {(x, y): symbol for x, symbol in enumerate(found)}
    return spaces


def _hexes(shape: str, rows: list[Span]) -> dict[Point, Span]:
    found = [[(symbol.start - row.start, symbol) for symbol in symbols_in_row(row)] for row in rows]
    for row, symbols in zip(rows, found, strict=True):
        if not symbols:
            raise Mistake("map", "This row has no hexes.", row, "Write `-` where there is to be none.")
    gaps = Counter(later - at for row in found for (at, _), (later, _) in pairwise(row))
    shifts = [2 * abs(one[0][0] - other[0][0]) for one, other in pairwise(found)]
    pitch = max(sorted(gaps), key=gaps.__getitem__, default=min(filter(None, shifts), default=2))
    if pitch % 2:
        raise Mistake("map", "These hexes need one more space between them.", rows[0], _HEX_HINT)
    spaces = {}
    for y, symbols in enumerate(found):
        for at, symbol in symbols:
            x, rest = divmod(at - found[0][0][0], pitch // 2)
            if rest or (x + y) % 2:
                raise Mistake("map", "This hex is out of line with the others.", symbol, _HEX_HINT)
            spaces[x, y] = symbol
    return _settled(Drawing(shape, spaces)).spaces


def _with_edges(shape: str, rows: list[Span]) -> Drawing:
    """Rows of spaces alternate with rows of edges, and an edge stands midway between its two spaces."""
    marks = [
        (found.start(), y, row.part(*found.span()))
        for y, row in enumerate(rows)
        for found in _WITH_EDGES.finditer(row.text, 1)
        if found[0] != "+"
    ]
    symbols = [each for each in marks if each[2].text == "."] or [
        each for each in marks if each[2].text not in WALLS
    ]
    if not symbols:
        raise _too_large(rows[0])
    (left, top, _), unit = symbols[0], PITCH // (2 if shape == "squares" else 4)
    spaces, edges = {}, {}
    for at, line, symbol in marks:
        (x, rest), y = divmod(at - left, unit), line - top
        is_space = x % 2 == y % 2 == 0 and (shape == "squares" or (x + y) % 4 == 0)
        if not rest and is_space and (symbol.text == "-" or symbol.text not in WALLS):
            spaces[x // 2, y // 2] = symbol
        elif not rest and not is_space and (x + y) % 2 == (shape == "squares") and symbol.text != ".":
            edges[x, y] = symbol
        elif not _is_in_a_wall(symbol):
            hint = f"With edges, the spaces of a row are {PITCH} characters apart, and a row for edges lies"
            hint += " between every two rows of spaces. An edge goes midway between its two spaces."
            raise Mistake("map", "This is out of place.", symbol, hint)
    return _settled(Drawing(shape, spaces, edges))


def _is_in_a_wall(symbol: Span) -> bool:
    """`---` is one wall, and so is `-D-` one door."""
    around = symbol.source.text[symbol.start - 1 : symbol.end + 1]
    return symbol.text in "-_" and len(around.strip()) > 1


def _settled(drawing: Drawing) -> Drawing:
    """Moved to start at (0, 0), and checked for gaps."""
    shape, spaces = drawing.shape, drawing.spaces
    left, top = min(x for x, _ in spaces), min(y for _, y in spaces)
    step = 1 if shape == "squares" else 2
    wide, tall = (
        limits.MAP_SIDE * each for each in {"hexes": (3, 1), "flat hexes": (1, 3)}.get(shape, (1, 1))
    )
    for ((x, y), _), ((u, v), symbol) in pairwise(spaces.items()):
        if (v == y and u > x + step) or v > y + 1:
            raise Mistake("map", "There is a gap before this.", symbol, "Write `-` where there is no space.")
        if u - left >= wide or v - top >= tall:
            raise _too_large(symbol)
    _check_outline(drawing)
    edges = drawing.edges and {(x - 2 * left, y - 2 * top): each for (x, y), each in drawing.edges.items()}
    return Drawing(shape, {(x - left, y - top): each for (x, y), each in spaces.items()}, edges)


def _check_outline(drawing: Drawing) -> None:
    """A row that lacks a symbol must not pass for a board of another shape."""
    rows = [list(row) for _, row in groupby(drawing.spaces, key=lambda point: point[1])]
    for end, outward in ((0, -1), (-1, 1)):
        side = ""
        for above, row in pairwise(rows):
            side += {1: ">", 0: "=", -1: "<"}.get((row[end][0] - above[end][0]) * outward, "?")
            if not re.fullmatch(_SIDES[drawing.shape], side):
                hint = "Add what is missing from it or the row above, or write `-` where there is no space."
                raise Mistake("map", "This row is ragged.", drawing.spaces[row[end]], hint)
