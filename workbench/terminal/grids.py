"""Draws a board of squares or hexes, with its walls."""

from collections import defaultdict

from rich.text import Text

from rulewright.runtime.geometry import centre_of
from rulewright.runtime.lattice import FLAT_HEXES, HEXES, SQUARES, space_name

from ..session.scene import Board, Edge, Square
from .canvas import Canvas
from .layout import coloured
from .symbols import Symbols

OPEN_PLACE = "_"
OFFERED_EDGE = "*"
_MARGIN = 4


class GridPicture:
    """A cell is a symbol with a character on each side, for brackets. Edges lie in gaps between cells."""

    def __init__(self, board: Board, symbols: Symbols, counts_columns: bool) -> None:
        self._board, self._symbols, self._counts_columns = board, symbols, counts_columns
        self._squares = sorted((*board.spaces, *board.open_places), key=lambda it: (it.y, it.x))
        self._open = {square.space.key for square in board.open_places}
        self._cell = max(self._widest(self._squares), *(len(_letters(it.column)) for it in self._squares))
        self._gap = self._widest([edge.square for edge in board.edges]) if board.edges else 0
        self._pitch = self._cell + 2 + self._gap
        self._lines_apart = 2 if board.edges and board.shape != FLAT_HEXES.name else 1
        if board.shape == HEXES.name:
            # A row is shifted by half a hex.
            self._pitch = -(-self._pitch // 2)
        elif board.shape == FLAT_HEXES.name:
            self._pitch = self._cell + 2 + max(1, self._gap)
        across, down = centre_of(board.shape, (1000, 1000))
        self._points = {
            it.space.key: (round(1000 * it.x / across), round(1000 * it.y / down)) for it in self._squares
        }
        rows = [y * self._lines_apart for _, y in self._points.values()]
        self._lines = range(min(rows), max(rows) + 1)

    def drawn(self, width: int) -> Text:
        """In strips, one under another, if it is too wide."""
        margins = 3 * _MARGIN + self._cell if self._board.shape == HEXES.name else _MARGIN
        fitting = max(1, (width - margins) // self._pitch)
        left = min(x for x, _ in self._points.values())
        strips: dict[int, list[Square]] = defaultdict(list)
        for square in self._squares:
            strips[(self._points[square.space.key][0] - left) // fitting].append(square)
        return Text("\n\n").join(self._strip(strips[at], left + at * fitting) for at in sorted(strips))

    def _widest(self, squares: list[Square]) -> int:
        layers = (self._symbols.layers[square.space.key] for square in squares)
        return max((each[0][0].cell_len for each in layers if each), default=1)

    def _strip(self, squares: list[Square], left: int) -> Text:
        canvas = Canvas()

        def spot(key: str) -> tuple[int, int]:
            """The line and column of a space's symbol."""
            x, y = self._points[key]
            return y * self._lines_apart, _MARGIN + 1 + (x - left) * self._pitch

        spots = {square.space.key: spot(square.space.key) for square in squares}
        self._rule(canvas, squares, spots)
        self._join_big_figures(canvas, squares, spots)
        for edge in self._board.edges:
            if not spots.keys().isdisjoint(edge.ends):
                self._draw_edge(canvas, edge, *sorted(map(spot, edge.ends)))
        for square in squares:
            self._draw_cell(canvas, square, *spots[square.space.key])
        return canvas.drawn()

    def _rule(self, canvas: Canvas, squares: list[Square], spots: dict[str, tuple[int, int]]) -> None:
        """Hexes are counted along their line, so each line says where its count starts."""
        shape, lines = self._board.shape, [line for line, _ in spots.values()]
        top, bottom = min(lines) - 1, max(lines) + 1
        runs: dict[int, list[Square]] = defaultdict(list)
        for square in squares:
            runs[square.column if shape == FLAT_HEXES.name else square.row].append(square)
        right = max(column for _, column in spots.values()) + self._cell + 4
        for run in runs.values():
            first, (line, column) = run[0], spots[run[0].space.key]
            if shape == FLAT_HEXES.name:
                canvas.put(
                    top, column, Text(_short_name(first) if first.row > 1 else _letters(first.column), "dim")
                )
            else:
                canvas.put(line, 0, Text(f"{first.row:>{_MARGIN - 1}}", "dim"))
            if shape == HEXES.name:
                canvas.put(line, right, Text(f"{_letters(first.column)}-{_letters(run[-1].column)}", "dim"))
        columns = {it.column: spots[it.space.key][1] for it in squares} if shape == SQUARES.name else {}
        for column, at in columns.items():
            canvas.put(top, at, Text(_letters(column), "dim"))
            if self._counts_columns:
                canvas.put(bottom, at, Text(str(column), "dim"))

    def _join_big_figures(
        self, canvas: Canvas, squares: list[Square], spots: dict[str, tuple[int, int]]
    ) -> None:
        step = self._pitch * (1 if self._board.shape == SQUARES.name else 2)
        for piece in (each for square in squares for each in square.pieces if each and each.covers):
            covered = {spots[key] for key in piece.covers if key in spots}
            style = self._symbols.of(piece).style
            for line, column in covered:
                if (line, column + step) in covered and self._board.shape != FLAT_HEXES.name:
                    for at in range(column, column + step):
                        canvas.put(line, at, Text("=", style))
                if (line + 2, column) in covered and self._board.shape != HEXES.name:
                    canvas.put(line + 1, column, Text("=", style))

    def _draw_cell(self, canvas: Canvas, square: Square, line: int, column: int) -> None:
        key, colour = square.space.key, square.space.colour
        layers = self._symbols.layers[key]
        blank = Text(OPEN_PLACE if key in self._open else ".", coloured(colour) if colour else "dim")
        top = layers[0][0] if layers else blank
        if key not in self._symbols.offered:
            canvas.put(line, column, Text.assemble(top, "+" * (len(layers) > 1)))
        elif layers or self._board.shape == SQUARES.name:
            canvas.put(line, column - 1, Text.assemble(("[", "bold"), top, ("]", "bold")))
        else:
            name = _short_name(square)
            canvas.put(line, column - (len(name) > self._cell + 1), Text(name, blank.style))

    def _draw_edge(self, canvas: Canvas, edge: Edge, upper: tuple[int, int], lower: tuple[int, int]) -> None:
        space, shape = edge.square.space, self._board.shape
        layers, style = self._symbols.layers[space.key], coloured(space.colour)
        mark = layers[0][0] if layers else Text("")
        if not layers and space.key in self._symbols.offered:
            mark = Text(OFFERED_EDGE, "bold")
        line, left = (upper[0] + lower[0] + 1) // 2, min(upper[1], lower[1])
        column, wall = left + self._cell + 1, "|"
        if upper[1] == lower[1]:
            column, wall = left, "-" if shape == SQUARES.name else "_"
            for at in range(left - 1, left + self._cell + 1) if edge.is_blocked else ():
                canvas.put(line, at, Text(wall, style))
        elif upper[0] != lower[0]:
            wall = "/" if upper[1] < lower[1] else "\\"
            column = (upper[1] + lower[1]) // 2 if shape == HEXES.name else column
        if edge.is_blocked and shape == SQUARES.name:
            beside = [(line, left - 1 - self._gap), (line, left + self._cell + 1)]
            for corner in [(line - 1, column), (line + 1, column)] if wall == "|" else beside:
                if corner[1] >= _MARGIN and corner[0] in self._lines:
                    canvas.put(*corner, Text("+", "dim"))
        canvas.put(line, column, mark or Text(wall * edge.is_blocked, style))


def _letters(column: int) -> str:
    return space_name(column, 1).removesuffix("1")


def _short_name(square: Square) -> str:
    return space_name(square.column, square.row)
