"""Draws a grid that has corners, on which every side of every space is a place too."""

from collections import defaultdict

from rich.text import Text

from rulewright.runtime.geometry import centre_of
from rulewright.runtime.lattice import FLAT_HEXES, HEXES, SQUARES, space_name

from ..session.scene import Board, Edge, Square
from .canvas import Canvas
from .grids import OFFERED_EDGE
from .layout import coloured
from .symbols import Symbols

# By shape: the columns and lines to a unit of its points, which give each side and corner a spot of its own.
_SCALES = {SQUARES.name: (6, 4), HEXES.name: (4, 4), FLAT_HEXES.name: (8, 2)}
_CORNER = "+"


class CornerPicture:
    """Each space shows its name, since edges and corners are called after it."""

    def __init__(self, board: Board, symbols: Symbols) -> None:
        self._board, self._symbols = board, symbols
        (columns, lines), (across, down) = _SCALES[board.shape], centre_of(board.shape, (1000, 1000))
        self._scale = (1000 * columns / across, 1000 * lines / down)

    def drawn(self, width: int) -> Text:
        """In strips, one under another, if it is too wide."""
        board, marks = self._board, list[tuple[int, int, Text]]()
        for square in board.spaces:
            line, column = self._spot(square)
            name = Text(space_name(square.column, square.row), "dim")
            if square.space.key in self._symbols.offered:
                name = Text(f"[{name}]", "bold")
            layers = self._symbols.layers[square.space.key]
            marks.append((line - bool(layers), column, name))
            marks += [(line, column, Text.assemble(each, "+" * (len(layers) > 1))) for each, _ in layers[:1]]
        marks += [self._mark(edge.square, _stroke(edge), edge.is_blocked) for edge in board.edges]
        marks += [self._mark(corner, _CORNER, False) for corner in board.corners]
        left, room = min(column for _, column, _ in marks), max(1, width - 6)
        strips: dict[int, Canvas] = defaultdict(Canvas)
        for line, column, mark in marks:
            strip, at = divmod(column - left, room)
            strips[strip].put(line, at + 2 - (mark.cell_len - 1) // 2, mark)
        return Text("\n\n").join(strips[at].drawn() for at in sorted(strips))

    def _spot(self, square: Square) -> tuple[int, int]:
        return round(square.y * self._scale[1]), round(square.x * self._scale[0])

    def _mark(self, square: Square, plain: str, is_blocked: bool) -> tuple[int, int, Text]:
        key, colour = square.space.key, square.space.colour
        if layers := self._symbols.layers[key]:
            return *self._spot(square), layers[0][0]
        if key in self._symbols.offered:
            return *self._spot(square), Text(OFFERED_EDGE, "bold")
        return *self._spot(square), Text("#" if is_blocked else plain, coloured(colour) if colour else "dim")


def _stroke(edge: Edge) -> str:
    (left, one), (right, other) = sorted(edge.line)
    return "|" if left == right else "-" if one == other else "\\" if one < other else "/"
