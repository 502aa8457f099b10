"""Square grids. A space is a thing's number; neighbours and rays are tables indexed by it."""

from collections.abc import Callable
from typing import Final, TypeVar

from .ops import filled

T = TypeVar("T")

# Clockwise from north, in the order of the standard library's Direction.
STEPS: Final = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
ANCHOR: Final = "@"

Diagram = tuple[tuple[str, ...], ...]


def space_name(column: int, row: int) -> str:
    """As in a spreadsheet: a1 is the top left."""
    letters = ""
    while column:
        column, letter = divmod(column - 1, 26)
        letters = chr(ord("a") + letter) + letters
    return f"{letters}{row}"


class _OnDemand(dict[int, T]):
    """A table whose rows are worked out when first asked for."""

    def __init__(self, row_for: Callable[[int], T]) -> None:
        self.row_for = row_for

    def __missing__(self, key: int) -> T:
        self[key] = self.row_for(key)
        return self[key]


class Grid:
    """One board size. Every board of a game shares `first` and `stride`, so a space keeps its number."""

    def __init__(self, first: int, stride: int, size: int, columns: int, rows: int) -> None:
        self.first = first
        self.stride = stride
        self.columns = columns
        self.rows = rows
        self.column = [0] * first + [index % stride + 1 for index in range(size - first)]
        self.row = [0] * first + [index // stride + 1 for index in range(size - first)]
        self.spaces = [self.at(x + 1, y + 1) for y in range(rows) for x in range(columns)]
        self.next = [[0] * 8] * size
        self.rays: list[list[list[int]]] = [[[]] * 8] * size
        self.neighbours: list[list[int]] = [[]] * size
        self.sides: list[list[int]] = [[]] * size
        for space in self.spaces:
            rays = [self._ray(space, across, down) for across, down in STEPS]
            self.rays[space] = rays
            self.next[space] = [ray[0] if ray else 0 for ray in rays]
            self.neighbours[space] = sorted(ray[0] for ray in rays if ray)
            self.sides[space] = sorted(ray[0] for ray in rays[::2] if ray)
        self.distances = _OnDemand(self._distances_from)
        self.lines = _OnDemand(self._lines_of)
        self._marked: dict[tuple[str, Diagram, int, int], list[int]] = {}

    def at(self, column: int, row: int) -> int:
        """The space there, or 0 off the board."""
        if 0 < column <= self.columns and 0 < row <= self.rows:
            return self.first + (row - 1) * self.stride + column - 1
        return 0

    def distance(self, one: int, other: int) -> int:
        """In king's moves. Small boards look it up in a table instead."""
        return max(abs(self.column[one] - self.column[other]), abs(self.row[one] - self.row[other]))

    def distance_table(self) -> list[list[int]]:
        """Between every two spaces of a game's largest board."""
        columns, rows = range(self.columns), range(self.rows)
        strips = [[[max(abs(x - other), down) for other in columns] for down in rows] for x in columns]
        table: list[list[int]] = [[]] * self.first
        for y in rows:
            for x in columns:
                table.append([0] * self.first)
                for other in rows:
                    table[-1] += strips[x][abs(y - other)]
        return table

    def nearest(self, start: int, spaces: list[int]) -> int:
        return min(filled([self.distance(start, space) for space in spaces]))

    def marked(self, symbol: str, diagram: Diagram, origin: int, quarter_turns: int) -> list[int]:
        """The spaces under a symbol, with the diagram's anchor, or else its top left, on `origin`."""
        key = (symbol, diagram, origin, quarter_turns % 4)
        if key not in self._marked:
            for _ in range(quarter_turns % 4):
                diagram = tuple(zip(*diagram[::-1], strict=True))
            cells = [(x, y, cell) for y, row in enumerate(diagram) for x, cell in enumerate(row)]
            left, top = next(((x, y) for x, y, cell in cells if cell == ANCHOR), (0, 0))
            column, row = self.column[origin] - left, self.row[origin] - top
            under = [self.at(column + x, row + y) for x, y, cell in cells if cell == symbol]
            self._marked[key] = [space for space in under if space]
        return self._marked[key]

    def _distances_from(self, start: int) -> list[int]:
        return [self.distance(start, space) for space in range(len(self.column))]

    def _lines_of(self, length: int) -> list[list[list[int]]]:
        """For each space, every straight line of so many spaces that passes through it.

        The space itself comes last in each, since a search along the line learns nothing from it.
        """
        through: list[list[list[int]]] = [[] for _ in self.column]
        for start in self.spaces if length > 0 else ():
            for ray in self.rays[start][2:6] if length > 1 else [[]]:
                line = [start, *ray[: length - 1]]
                for member in line if len(line) == length else ():
                    through[member].append([*(other for other in line if other != member), member])
        return through

    def _ray(self, space: int, across: int, down: int) -> list[int]:
        ray = []
        while space := self.at(self.column[space] + across, self.row[space] + down):
            ray.append(space)
        return ray
