"""Every board of a game, with the numbers and names of their spaces. The compiler makes one, too.

Places and links that the rules declare are things, and come first. Then come the edges of grids, the main
board, the other boards, and the corners of grids. The main board's size may differ between scenarios, but
a1 keeps its number.
"""

from collections import Counter
from typing import Final, NamedTuple

from .lattice import LATTICES, Point, space_name

TRACK: Final = "track"
RING: Final = "ring"
GRAPH: Final = "graph"
_COMPASS: Final = ("N", "NE", "E", "SE", "S", "SW", "W", "NW")


class Link(NamedTuple):
    edge: int
    start: int
    end: int
    one_way: bool = False


class Board(NamedTuple):
    """`shape` is a lattice's name, or `TRACK`, `RING` or `GRAPH`. A track has a column for each space."""

    columns: int = 0
    rows: int = 0
    shape: str = "squares"
    # Unless it is a plain rectangle of squares: by point, "." for a space and "-" for a hole.
    outline: tuple[str, ...] = ()
    has_edges: bool = False
    grows: bool = False
    # With corners, there are edges round the outside too, and an edge's ends are its corners.
    has_corners: bool = False
    # The rest are for a board that has a name. With no `scenarios`, it is in all of them.
    name: str = ""
    thing: int = 0
    scenarios: tuple[int, ...] = ()
    # The number of a track's first space.
    counts_from: int = 1
    places: tuple[int, ...] = ()
    # For each of the places, the column and row to draw it at; or (0, 0).
    spots: tuple[Point, ...] = ()
    links: tuple[Link, ...] = ()


class Side(NamedTuple):
    """An edge of a grid that has corners, as one of the spaces beside it sees it."""

    space: int
    way: int
    # The space beyond, or -1.
    other: int
    ends: tuple[Point, Point]


class Atlas:
    """`first_space` is the first declared place; `first_unnamed` follows the last link."""

    def __init__(
        self, first_space: int, first_unnamed: int, mains: dict[int, Board], others: tuple[Board, ...] = ()
    ) -> None:
        self.first_space, self.first_unnamed = first_space, first_unnamed
        self.mains, self.others = mains, others
        self.columns = max([board.columns for board in mains.values()])
        self.rows = max([board.rows for board in mains.values()])
        shapes = list(dict.fromkeys(mains.values()))
        # The main board while no scenario is being played.
        self.whole = shapes[0] if len(shapes) == 1 else Board(self.columns, self.rows)
        self.is_plain = not others and all([each == Board(each.columns, each.rows) for each in shapes])
        self.longest_side = max(
            [max(each.columns, each.rows, len(each.places)) for each in (*shapes, *others)]
        )
        ends = Counter([end for board in others for link in board.links for end in (link.start, link.end)])
        self.most_neighbours = max([8, *[count + 2 for count in ends.values()]])
        parallel = Counter([frozenset(link[1:3]) for board in others for link in board.links])
        self.most_passages = max([2, *parallel.values()])
        places = _rectangle(self.columns, self.rows)
        names = [space_name(column, row) for column, row in places]
        self._offsets = {0: 0}
        for board in [each for each in others if not each.places]:
            self._offsets[board.thing] = len(names)
            if board.shape in LATTICES:
                own = _rectangle(board.columns, board.rows)
                names += [f"{board.name} {space_name(column, row)}" for column, row in own]
            else:
                own = [(board.counts_from + at, 1) for at in range(board.columns)]
                names += [f"{board.name} {number}" for number, _ in own]
            places += own
        # Counted from 0 at first, since the edges come before the spaces.
        self.first_cell = 0
        pairs = sorted(
            {pair for board in (*shapes, *others) if board.has_edges for pair in self.pairs(board)}
        )
        with_corners = [board for board in (*shapes, *others) if board.has_corners]
        rims = sorted(
            {(each.space, each.way) for board in with_corners for each in self.sides(board) if each.other < 0}
        )
        corners = sorted({each for board in with_corners for each in self._corner_keys(board).values()})
        self.first_cell = first = first_unnamed + len(pairs) + len(rims)
        self.first_corner = first + len(names)
        # By a space and a direction.
        self.rim_edge_of = {(first + a, way): edge for edge, (a, way) in enumerate(rims, first - len(rims))}
        self._corner_of = {(first + a, way): at for at, (a, way) in enumerate(corners, self.first_corner)}
        self.edge_of = {(first + a, first + b): edge for edge, (a, b) in enumerate(pairs, first_unnamed)}
        self.names = [f"{names[a]}/{names[b].rpartition(' ')[2]}" for a, b in pairs]
        self.names += [f"{names[a]}/{_COMPASS[way]}" for a, way in rims] + names
        self.names += [f"{names[a]} {_COMPASS[way]}" for a, way in corners]
        self.size = first_unnamed + len(self.names)
        self.column = [0] * first + [column for column, _ in places] + [0] * len(corners)
        self.row = [0] * first + [row for _, row in places] + [0] * len(corners)
        for board in others:
            for at, place in enumerate(board.places):
                spot = board.spots[at] if board.shape == GRAPH else (at + 1, 1)
                self.column[place], self.row[place] = spot

    def name_of(self, space: int) -> str:
        return self.names[space - self.first_unnamed]

    def boards_in(self, scenario: int) -> tuple[Board, ...]:
        others = [each for each in self.others if not each.scenarios or scenario in each.scenarios]
        return (self.mains.get(scenario, self.whole), *others)

    def number(self, board: Board, column: int, row: int) -> int:
        stride = board.columns if board.thing else self.columns
        return self.first_cell + self._offsets[board.thing] + (row - 1) * stride + column - 1

    def spaces(self, board: Board) -> list[int]:
        """Along a track, and otherwise in order of number."""
        if board.shape in LATTICES:
            return sorted(self.cells(board).values())
        return list(board.places) or [self.number(board, at + 1, 1) for at in range(board.columns)]

    def cells(self, board: Board, with_holes: bool = False) -> dict[Point, int]:
        """A grid's spaces, by point."""
        if not board.outline:
            return {
                (x - 1, y - 1): self.number(board, x, y) for x, y in _rectangle(board.columns, board.rows)
            }
        marks = {(x, y): c for y, row in enumerate(board.outline) for x, c in enumerate(row) if c != " "}
        return {
            point: self.number(board, column, row)
            for point, (column, row) in LATTICES[board.shape].places(list(marks)).items()
            if with_holes or marks[point] == "."
        }

    def pairs(self, board: Board) -> list[Point]:
        """Each two spaces of a grid that share a side, the lower number first."""
        lattice, cells = LATTICES[board.shape], self.cells(board)
        steps = [lattice.steps[way] for way in lattice.sides]
        return [
            (space, cells[x + across, y + down])
            for (x, y), space in cells.items()
            for across, down in steps
            if cells.get((x + across, y + down), -1) > space
        ]

    def sides(self, board: Board) -> list[Side]:
        """Every side of every space, clockwise round each."""
        lattice, cells, found = LATTICES[board.shape], self.cells(board), []
        for (x, y), space in sorted(cells.items(), key=lambda each: each[1]):
            corners = [point for _, point in lattice.corners((x, y))]
            for at, way in enumerate(lattice.sides):
                other = cells.get((x + lattice.steps[way][0], y + lattice.steps[way][1]), -1)
                found.append(Side(space, way, other, (corners[at - 1], corners[at])))
        return found

    def edge_at(self, side: Side) -> int:
        if side.other < 0:
            return self.rim_edge_of[side.space, side.way]
        return self.edge_of[min(side.space, side.other), max(side.space, side.other)]

    def corners(self, board: Board) -> dict[Point, int]:
        """A grid's corners, by point."""
        return {point: self._corner_of[key] for point, key in self._corner_keys(board).items()}

    def _corner_keys(self, board: Board) -> dict[Point, Point]:
        """A corner is known by the first space that has it, and its direction from there."""
        found: dict[Point, Point] = {}
        for point, space in sorted(self.cells(board).items(), key=lambda each: each[1]):
            for way, corner in LATTICES[board.shape].corners(point):
                found.setdefault(corner, (space, way))
        return found

    def distance_table(self) -> list[list[int]]:
        """Between every two spaces, where all boards are plain squares."""
        columns, rows = range(self.columns), range(self.rows)
        strips = [[[max(abs(x - other), down) for other in columns] for down in rows] for x in columns]
        table: list[list[int]] = [[]] * self.first_cell
        for y in rows:
            for x in columns:
                table.append([0] * self.first_cell)
                for other in rows:
                    table[-1] += strips[x][abs(y - other)]
        return table


def _rectangle(columns: int, rows: int) -> list[Point]:
    return [(x + 1, y + 1) for y in range(rows) for x in range(columns)]
