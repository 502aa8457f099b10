"""The geometry of squares and hexes, and of the diagrams that are drawn in them.

A point is (across, down). Hexes use doubled coordinates, as they are typed in a map: every other row is
shifted by one, and the hexes of a row are two apart. An edge's point is the sum of its two spaces' points.
"""

from typing import Final

Point = tuple[int, int]

ANCHOR: Final = "@"
# Where a map has no space. Only a map of hexes, or one with edges, can have one.
HOLE: Final = "-"
# As the symbol to look for in a diagram: every space, whatever its symbol.
ANY_SYMBOL: Final = ""
WALL: Final = "|"


def space_name(column: int, row: int) -> str:
    """As in a spreadsheet: a1 is the top left."""
    letters = ""
    while column:
        column, letter = divmod(column - 1, 26)
        letters = chr(ord("a") + letter) + letters
    return f"{letters}{row}"


class Lattice:
    """`steps` go by direction, clockwise from north. `sides` are the directions that cross an edge."""

    def __init__(self, name: str, steps: dict[int, Point], sides: list[int]) -> None:
        self.name, self.steps, self.sides = name, steps, sides
        # A corner's point is so many times where it lies, which makes it whole.
        self.corner_scale = len(sides) // 2

    def distance(self, across: int, down: int) -> int:
        across, down = abs(across), abs(down)
        if self is SQUARES:
            return max(across, down)
        return max(down if self is HEXES else across, (across + down) // 2)

    def turned(self, point: Point, turns: int) -> Point:
        """Clockwise about (0, 0), by so many sides."""
        x, y = point
        for _ in range(turns % len(self.sides)):
            if self is SQUARES:
                x, y = -y, x
            elif self is HEXES:
                x, y = (x - 3 * y) // 2, (x + y) // 2
            else:
                x, y = (x - y) // 2, (3 * x + y) // 2
        return x, y

    def crossed(self, start: Point, end: Point, lean: int) -> list[Point]:
        """What a ruler between two middles passes over. Where it runs between two, `lean` picks a side."""
        across, down = end[0] - start[0], end[1] - start[1]
        x = y = 0
        found = [start]
        while (x, y) != (across, down):
            left, onward = self._sides_apart(across - x, down - y), []
            for way in self.sides:
                u, v = x + self.steps[way][0], y + self.steps[way][1]
                if self._sides_apart(across - u, down - v) < left:
                    aside = u * down - v * across
                    onward.append((abs(aside), aside * lean, u, v))
            _, _, x, y = min(onward)
            found.append((start[0] + x, start[1] + y))
        return found

    def toward(self, across: int, down: int) -> list[int]:
        """The sides that are most nearly in that direction."""
        # A step of doubled coordinates is the root of 3 times as long one way as the other.
        wide, tall = 3 if self is FLAT_HEXES else 1, 3 if self is HEXES else 1
        along = [wide * across * self.steps[way][0] + tall * down * self.steps[way][1] for way in self.sides]
        return [way for way, each in zip(self.sides, along, strict=True) if each == max(along)]

    def corners(self, point: Point) -> list[tuple[int, Point]]:
        """Each one's direction and point. They are in the order of the sides that they follow."""
        found = []
        for one, other in zip(self.sides, self.sides[1:] + self.sides[:1], strict=True):
            x, y = self.steps[one][0] + self.steps[other][0], self.steps[one][1] + self.steps[other][1]
            signs = ((x > 0) - (x < 0), (y > 0) - (y < 0))
            way = next(each for each, step in SQUARES.steps.items() if step == signs)
            found.append((way, (self.corner_scale * point[0] + x, self.corner_scale * point[1] + y)))
        return found

    def places(self, points: list[Point]) -> dict[Point, Point]:
        """Each point's column and row. They come in reading order, and hexes are counted along their line."""
        firsts: dict[int, int] = {}
        if self is HEXES:
            return {(x, y): ((x - firsts.setdefault(y, x)) // 2 + 1, y + 1) for x, y in points}
        if self is FLAT_HEXES:
            return {(x, y): (x + 1, (y - firsts.setdefault(x, y)) // 2 + 1) for x, y in points}
        return {(x, y): (x + 1, y + 1) for x, y in points}

    def _sides_apart(self, across: int, down: int) -> int:
        return abs(across) + abs(down) if self is SQUARES else self.distance(across, down)


SQUARES: Final = Lattice(
    "squares",
    dict(enumerate([(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)])),
    [0, 2, 4, 6],
)
HEXES: Final = Lattice(
    "hexes", {1: (1, -1), 2: (2, 0), 3: (1, 1), 5: (-1, 1), 6: (-2, 0), 7: (-1, -1)}, [1, 2, 3, 5, 6, 7]
)
FLAT_HEXES: Final = Lattice(
    "flat hexes", {0: (0, -2), 1: (1, -1), 3: (1, 1), 4: (0, 2), 5: (-1, 1), 7: (-1, -1)}, [0, 1, 3, 4, 5, 7]
)
LATTICES: Final = {each.name: each for each in (SQUARES, HEXES, FLAT_HEXES)}


class Diagram:
    """A map. `rows` has each space's symbol at its point, and "" between; `edges` has theirs by point."""

    def __init__(
        self, rows: tuple[tuple[str, ...], ...], shape: str = "squares", edges: dict[Point, str] | None = None
    ) -> None:
        self.rows, self.lattice, self.edges = rows, LATTICES[shape], edges
        self.symbols = {(x, y): each for y, row in enumerate(rows) for x, each in enumerate(row) if each}
        has_holes = self.lattice is not SQUARES or edges is not None
        self.spaces = [point for point, each in self.symbols.items() if each != HOLE or not has_holes]
        self._by_symbol: dict[str, list[Point]] = {ANY_SYMBOL: self.spaces}
        for point in self.spaces:
            self._by_symbol.setdefault(self.symbols[point], []).append(point)

    def count(self, symbol: str) -> int:
        return len(self._by_symbol.get(symbol, []))

    def places(self) -> dict[Point, Point]:
        return self.lattice.places(list(self.symbols))

    def offsets(self, symbol: str, turns: int) -> tuple[list[Point], list[Point]]:
        """Of the spaces and of the edges with that symbol, from the anchor, once the diagram is turned."""
        turned, (left, top) = self.lattice.turned, self._anchor(turns)
        edges = [point for point, each in (self.edges or {}).items() if each == symbol]
        return (
            [turned((x - left, y - top), turns) for x, y in self._by_symbol.get(symbol, [])],
            [turned((x - 2 * left, y - 2 * top), turns) for x, y in edges],
        )

    def _anchor(self, turns: int) -> Point:
        """Its `@`; or else the square that will be its top left, or its first hex."""
        if ANCHOR in self._by_symbol:
            return self._by_symbol[ANCHOR][0]
        if self.lattice is SQUARES:
            right, bottom = len(self.rows[0]) - 1, len(self.rows) - 1
            return [(0, 0), (0, bottom), (right, bottom), (right, 0)][turns % 4]
        return min(self.symbols) if self.lattice is FLAT_HEXES else next(iter(self.symbols))
