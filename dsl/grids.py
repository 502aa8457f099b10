"""A map as plain symbols, which can be resized and written out as rows."""

from attrs import evolve, frozen

from . import limits
from .drawings import PITCH, WALLS, Drawing, Point
from .printing import block
from .text_edits import EditError

BLANK, HOLE, WALL = ".", "-", "|"
SIDES = ("left", "right", "top", "bottom")
# By shape: the step to each neighbour that comes later in reading order, and how a wall between is drawn.
_WALLS: dict[str, dict[Point, str]] = {
    "squares": {(1, 0): "|", (0, 1): "---"},
    "hexes": {(2, 0): "|", (1, 1): "/", (-1, 1): "\\"},
    "flat hexes": {(0, 2): "_", (1, 1): "/", (-1, 1): "\\"},
}


@frozen
class Grid:
    """By point, as in a `Drawing`. An edge's point is the sum of its two spaces' points."""

    shape: str
    spaces: dict[Point, str]
    edges: dict[Point, str] | None = None

    @staticmethod
    def of(drawing: Drawing) -> "Grid":
        spaces = {point: symbol.text for point, symbol in drawing.spaces.items()}
        edges = {at: WALL if each.text in WALLS else each.text for at, each in (drawing.edges or {}).items()}
        return Grid(drawing.shape, spaces, None if drawing.edges is None else edges)

    @property
    def options(self) -> str:
        """What must follow `map` for the rows to be read as they are meant."""
        return f", {self.shape}" * (self.shape != "squares") + ", with edges" * (self.edges is not None)

    @property
    def may_have_holes(self) -> bool:
        return bool(self.options)

    def inner_edges(self) -> dict[Point, tuple[Point, Point]]:
        """Each side that two spaces share, with those spaces."""
        there = {at for at, symbol in self.spaces.items() if symbol != HOLE or not self.may_have_holes}
        return {
            (2 * x + u, 2 * y + v): ((x, y), (x + u, y + v))
            for x, y in sorted(there)
            for u, v in _WALLS[self.shape]
            if (x + u, y + v) in there
        }

    def wall_at(self, edge: Point) -> str:
        for (u, v), wall in _WALLS[self.shape].items():
            ends = [((edge[0] + way * u) / 2, (edge[1] + way * v) / 2) for way in (1, -1)]
            if any(end in self.spaces for end in ends):
                return wall
        return WALL

    def text(self, opening: str) -> str:
        return block(opening + self.options, *(f"| {row}".rstrip() for row in self.rows()))

    def rows(self) -> list[str]:
        """With its columns in line."""
        if self.edges is not None:
            unit = PITCH // (2 if self.shape == "squares" else 4)
            marks = {(2 * x * unit, 2 * y): symbol for (x, y), symbol in self.spaces.items()}
            for (x, y), symbol in self.edges.items():
                drawn = self.wall_at((x, y)) if symbol == WALL else symbol
                marks[x * unit - (drawn == "---"), y] = drawn
        elif self.shape == "squares":
            widths: dict[int, int] = {}
            for (x, _), symbol in self.spaces.items():
                widths[x] = max(widths.get(x, 0), len(symbol) + 1)
            starts = [sum(widths[each] for each in range(x)) for x in range(len(widths))]
            marks = {(starts[x], y): symbol for (x, y), symbol in self.spaces.items()}
        else:
            unit = max(max(map(len, self.spaces.values())) // 2 + 1, 1 + (self.shape == "flat hexes"))
            marks = {(x * unit, y): symbol for (x, y), symbol in self.spaces.items()}
        left, tops = min(x for x, _ in marks), [y for _, y in marks]
        rows = dict.fromkeys(range(min(tops), max(tops) + 1), "")
        for (x, y), symbol in sorted(marks.items()):
            rows[y] = rows[y].ljust(x - left) + symbol
        return [*rows.values()]

    def resized(self, side: str, grows: bool) -> "Grid":
        """With one more or one fewer line of spaces on that side. What is on the others stays there."""
        if self.shape == "flat hexes":
            across = SIDES[(SIDES.index(side) + 2) % 4]
            return self._transposed("hexes").resized(across, grows)._transposed(self.shape)
        step, lines = 1 if self.shape == "squares" else 2, dict[int, list[int]]()
        for x, y in sorted(self.spaces):
            lines.setdefault(y, []).append(x)
        way, end = (-1, 0) if side in ("left", "top") else (1, -1)
        if side in ("left", "right"):
            points = [(xs[end] + way * step * grows, y) for y, xs in lines.items()]
            size = (max if grows else min)(map(len, lines.values()))
        else:
            inward = sorted(lines, reverse=side == "bottom")
            xs = _next_line([lines[y] for y in inward[:3]], step) if grows else lines[inward[0]]
            points, size = [(x, inward[0] + way * grows) for x in xs], len(lines)
        if not (points and 0 < size + (1 if grows else -1) <= limits.MAP_SIDE):
            raise EditError(f"A map is from 1 by 1 to {limits.MAP_SIDE} by {limits.MAP_SIDE} spaces.")
        if grows:
            return evolve(self, spaces=self.spaces | dict.fromkeys(points, BLANK))._settled()
        kept = evolve(self, spaces={at: each for at, each in self.spaces.items() if at not in points})
        inner = kept.inner_edges()
        edges = self.edges and {at: each for at, each in self.edges.items() if at in inner}
        return evolve(kept, edges=edges)._settled()

    def _transposed(self, shape: str) -> "Grid":
        edges = self.edges and {(y, x): each for (x, y), each in self.edges.items()}
        return Grid(shape, {(y, x): each for (x, y), each in self.spaces.items()}, edges)

    def _settled(self) -> "Grid":
        left, top = min(x for x, _ in self.spaces), min(y for _, y in self.spaces)
        edges = self.edges and {(x - 2 * left, y - 2 * top): each for (x, y), each in self.edges.items()}
        return Grid(self.shape, {(x - left, y - top): each for (x, y), each in self.spaces.items()}, edges)


def _next_line(lines: list[list[int]], step: int) -> list[int]:
    """The one beyond the first of these. A side goes on as it was, zigzag or sloping."""
    if step == 1 or len(lines) == 1:
        return [x + step - 1 for x in lines[0]]
    if len(lines) == 2 or lines[0] == lines[2]:
        return lines[1]
    return [*range(2 * lines[0][0] - lines[1][0], 2 * lines[0][-1] - lines[1][-1] + 1, step)]
