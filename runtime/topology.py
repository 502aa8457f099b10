"""The boards of one scenario, as tables of neighbours, directions and distances, indexed by space."""

from collections.abc import Callable
from typing import Any, Final, TypeVar

from .atlas import GRAPH, RING, Atlas, Board, Link
from .geometry import Layout
from .lattice import LATTICES, SQUARES, Diagram, Point
from .ops import fault, filled

T = TypeVar("T")

# The distance between spaces that nothing joins.
FAR: Final = 1_000_000
_EAST: Final = 2
_WEST: Final = 6
# Rays take more memory than the board does, so a larger game has only those that it asks for.
_MOST_WITH_ALL_RAYS: Final = 1_500


class _OnDemand(dict[int, T]):
    """A table whose rows are worked out when first asked for."""

    def __init__(self, row_for: Callable[[int], T]) -> None:
        self.row_for = row_for

    def __missing__(self, key: int) -> T:
        self[key] = self.row_for(key)
        return self[key]


class Topology:
    """The first of `boards` is the main one. A direction is a number from 0, clockwise from north."""

    def __init__(self, atlas: Atlas, boards: tuple[Board, ...]) -> None:
        size = atlas.size
        self.atlas, self.boards, self.is_plain = atlas, boards, atlas.is_plain
        self.columns, self.rows = boards[0].columns, boards[0].rows
        self.column, self.row = atlas.column, atlas.row
        self.spaces_of = [atlas.spaces(board) for board in boards]
        self.spaces = sorted([space for spaces in self.spaces_of for space in spaces])
        self.growing = sorted(
            [each for at, board in enumerate(boards) if board.grows for each in self.spaces_of[at]]
        )
        # By space or edge: its board's place in `boards`, or -1; and that board as a thing.
        self.home = [-1] * size
        self.board_of = [0] * size
        self.points: list[Point] = [(0, 0)] * size
        self.next = [[0] * 8] * size
        self.neighbours: list[list[int]] = [[]] * size
        self.sides: list[list[int]] = [[]] * size
        self.ends: list[list[int]] = [[]] * size
        self.edges_of: list[list[int]] = [[]] * size
        self.edges: list[int] = []
        self.corners: list[int] = []
        self.corners_of = [[0] * 8] * size
        # By edge or corner, the spaces that it lies between.
        self.beside: list[list[int]] = [[]] * size
        # By board: its spaces by point, and its edges by point.
        self._cells: list[dict[Point, int]] = [{} for _ in boards]
        self._midpoints: list[dict[Point, int]] = [{} for _ in boards]
        self._exits: dict[tuple[int, int], list[int]] = {}
        for at, board in enumerate(boards):
            for space in self.spaces_of[at]:
                self.home[space], self.board_of[space] = at, board.thing
            if board.shape in LATTICES:
                self._add_grid(at)
            elif board.shape != GRAPH:
                self._add_track(at)
            for link in board.links:
                self._add_edge(link)
                self._join(link.start, link.end)
                if not link.one_way:
                    self._join(link.end, link.start)
            if board.shape == GRAPH:
                self._add_directions(at)
        self.edges.sort()
        self.corners.sort()
        self.rays: Any = _OnDemand(self._rays_from)
        if size <= _MOST_WITH_ALL_RAYS:
            none: list[list[int]] = [[]] * 8
            self.rays = [self._rays_from(space) if any(self.next[space]) else none for space in range(size)]
        self.distances = _OnDemand(self._distances_from)
        self.lines = _OnDemand(self._lines_of)
        self._passages: dict[tuple[int, int], list[list[int]]] = {}
        self.layouts = _OnDemand(self._layout_of)
        self._hops = _OnDemand(self._hops_from)
        self._marked: dict[tuple[str, Diagram, int, int], list[int]] = {}

    def _add_grid(self, at: int) -> None:
        board, atlas = self.boards[at], self.atlas
        lattice, cells = LATTICES[board.shape], atlas.cells(board)
        self._cells[at] = cells
        # A map may be laid with its anchor on a hole.
        for point, space in atlas.cells(board, with_holes=True).items():
            self.points[space], self.home[space] = point, at
        for (x, y), space in cells.items():
            self.next[space] = onward = [0] * 8
            for way, (across, down) in lattice.steps.items():
                onward[way] = cells.get((x + across, y + down), 0)
            self.neighbours[space] = sorted([each for each in onward if each])
            self.sides[space] = sorted([onward[way] for way in lattice.sides if onward[way]])
        if board.has_corners:
            self._add_corners(at)
        for one, other in sorted(atlas.pairs(board)) if board.has_edges and not board.has_corners else []:
            (x, y), (u, v), edge = self.points[one], self.points[other], atlas.edge_of[one, other]
            self._midpoints[at][x + u, y + v] = edge
            self._add_edge(Link(edge, one, other))

    def _add_corners(self, at: int) -> None:
        """The corners are a web of places, whose links are the edges."""
        board, atlas = self.boards[at], self.atlas
        lattice, corners = LATTICES[board.shape], atlas.corners(board)
        self.corners += corners.values()
        for corner in corners.values():
            self.home[corner], self.board_of[corner] = at, board.thing
        for space in self.spaces_of[at]:
            self.corners_of[space] = [0] * 8
            for way, point in lattice.corners(self.points[space]):
                corner = self.corners_of[space][way] = corners[point]
                self.beside[corner] = [*self.beside[corner], space]
        for side in atlas.sides(board):
            edge = atlas.edge_at(side)
            space = side.space
            start = corners[side.ends[0]]
            end = corners[side.ends[1]]
            if not self.ends[edge]:
                self._add_edge(Link(edge, start, end))
                self._join(start, end)
                self._join(end, start)
                self.beside[edge] = [space] if side.other < 0 else [space, side.other]
                (x, y), (across, down) = self.points[space], lattice.steps[side.way]
                self._midpoints[at][2 * x + across, 2 * y + down] = edge
                self.sides[edge] = self.neighbours[edge] = self.beside[edge]
            self.edges_of[space] = [*self.edges_of[space], edge]
            if side.other >= 0:
                self._exits[space, side.other] = [edge]

    def _add_track(self, at: int) -> None:
        spaces = self.spaces_of[at]
        before, after = (spaces[-1], spaces[0]) if self.boards[at].shape == RING else (0, 0)
        padded = [before, *spaces, after]
        for position, space in enumerate(spaces):
            self.points[space], self.next[space] = (position, 0), [0] * 8
            self.next[space][_WEST], self.next[space][_EAST] = padded[position], padded[position + 2]
            self.sides[space] = self.neighbours[space] = sorted(set(self.next[space]) - {0, space})

    def _add_directions(self, at: int) -> None:
        """A link leads in a direction if its places are drawn in one row, column or diagonal."""
        drawn = [place for place in self.spaces_of[at] if self.column[place] and self.row[place]]
        for place in drawn:
            self.next[place] = [0] * 8
            apart = [
                (self.column[other] - self.column[place], self.row[other] - self.row[place], other)
                for other in self.neighbours[place]
                if self.column[other] and self.row[other]
            ]
            for way, (across, down) in SQUARES.steps.items():
                onward = [(max(abs(x), abs(y)), x, y, other) for x, y, other in apart]
                straight = [
                    (far, other)
                    for far, x, y, other in onward
                    if far and (x, y) == (far * across, far * down)
                ]
                self.next[place][way] = min(straight)[1] if straight else 0

    def _add_edge(self, link: Link) -> None:
        edge, start, end, one_way = link
        self.edges.append(edge)
        self.home[edge], self.board_of[edge] = self.home[start], self.board_of[start]
        self.beside[edge] = self.ends[edge] = [start, end]
        self.sides[edge] = self.neighbours[edge] = sorted([start, end])
        self.edges_of[start], self.edges_of[end] = [*self.edges_of[start], edge], [*self.edges_of[end], edge]
        for pair in [(start, end)] if one_way else [(start, end), (end, start)]:
            self._exits.setdefault(pair, []).append(edge)

    def _join(self, start: int, end: int) -> None:
        self.sides[start] = self.neighbours[start] = sorted({*self.neighbours[start], end})

    def places(self) -> list[int]:
        """All that a piece can be put on."""
        return self.spaces + self.edges + self.corners

    def at(self, column: int, row: int) -> int:
        """The main board's space there, or 0."""
        if 0 < column <= self.columns and 0 < row <= self.rows:
            space = self.atlas.first_cell + (row - 1) * self.atlas.columns + column - 1
            return space if self.is_plain or self._cells[0].get(self.points[space]) == space else 0
        return 0

    def between(self, start: int, end: int) -> list[int]:
        """The edges that lead from one space to the other."""
        return self._exits.get((start, end), [])

    def passages(self, start: int, end: int) -> list[list[int]]:
        """For each way to a neighbour, the edges on it. Over a corner, there is one round each side."""
        ways = self._passages.get((start, end))
        if ways is None:
            if end not in self.neighbours[start]:
                return []
            ways = [[edge] for edge in self.between(start, end)]
            if not ways and self.edges_of[start] and end not in self.sides[start]:
                corners = [each for each in self.sides[start] if each in self.sides[end]]
                ways = [self.between(start, each) + self.between(each, end) for each in corners]
            self._passages[start, end] = ways
        return ways

    def compass(self, space: int, north: int) -> list[int]:
        """The directions in which a space has sides, clockwise, as things."""
        shape = self.boards[self.home[space]].shape
        ways = LATTICES[shape].sides if shape in LATTICES else [] if shape == GRAPH else [_EAST, _WEST]
        return [north + way for way in ways]

    def distance(self, one: int, other: int) -> int:
        """In steps to a neighbour, as if nothing were in the way. An edge is as near as its nearer end."""
        if self.is_plain:
            return max(abs(self.column[one] - self.column[other]), abs(self.row[one] - self.row[other]))
        if self.beside[one] or self.beside[other]:
            return self._distance_between_spaces(one, other)
        at = self.home[one]
        if at < 0 or at != self.home[other]:
            return 0 if one == other else FAR
        board, (x, y), (u, v) = self.boards[at], self.points[one], self.points[other]
        if board.shape in LATTICES:
            return LATTICES[board.shape].distance(u - x, v - y)
        if board.links or board.shape == GRAPH:
            return self._hops[one].get(other, FAR)
        return min(abs(u - x), board.columns - abs(u - x)) if board.shape == RING else abs(u - x)

    def _distance_between_spaces(self, one: int, other: int) -> int:
        """From or to an edge or a corner. Two of those are measured along the edges, if there are corners."""
        starts, ends = self.ends[one] or [one], self.ends[other] or [other]
        if min(starts[0], ends[0]) >= self.atlas.first_corner:
            return min([self._hops[start].get(end, FAR) for start in starts for end in ends])
        starts, ends = self.beside[one] or [one], self.beside[other] or [other]
        return min([self.distance(start, end) for start in starts for end in ends])

    def bearings(self, start: int, end: int, north: int) -> list[int]:
        """The sides of one space that are most nearly toward another, as things."""
        at = self.home[start]
        if at < 0 or self.home[end] != at or start == end or self.beside[start] or self.beside[end]:
            return []
        shape, (x, y), (u, v) = self.boards[at].shape, self.points[start], self.points[end]
        if shape == GRAPH:
            return []
        if shape in LATTICES:
            return [north + way for way in LATTICES[shape].toward(u - x, v - y)]
        steps = {
            way: self.rays[start][way].index(end) for way in (_EAST, _WEST) if end in self.rays[start][way]
        }
        return [north + way for way, count in steps.items() if count == min(steps.values())]

    def nearest(self, start: int, spaces: list[int]) -> int:
        if self.is_plain:
            column, row, x, y = self.column, self.row, self.column[start], self.row[start]
            return min(filled([max(abs(column[each] - x), abs(row[each] - y)) for each in spaces]))
        return min(filled([self.distance(start, space) for space in spaces]))

    def within(self, reach: int, centre: int) -> list[int]:
        at = self.home[centre]
        if at < 0:
            return []
        near, cells, (x, y) = self.spaces_of[at], self._cells[at], self.points[centre]
        if not self.beside[centre] and (4 * reach + 1) ** 2 < len(cells):
            around = range(-2 * reach, 2 * reach + 1)
            near = [cells[x + u, y + v] for v in around for u in around if (x + u, y + v) in cells]
        return sorted([each for each in near if self.distance(centre, each) <= reach])

    def crossed(self, start: int, end: int, lean: int) -> list[int]:
        """The spaces under a straight line, ends included; none if it leaves the board, or there is none."""
        at = self.home[start]
        if at < 0 or self.home[end] != at or self.beside[start] or self.beside[end]:
            return []
        if self._cells[at]:
            points = LATTICES[self.boards[at].shape].crossed(self.points[start], self.points[end], lean)
            found = [self._cells[at].get(point, 0) for point in points]
            return [] if 0 in found else found
        if start == end or end in self.neighbours[start]:
            return [start] if start == end else [start, end]
        if self.boards[at].shape == GRAPH:
            return []
        ray = self.rays[start][_EAST if lean > 0 else _WEST]
        return [start, *ray[: ray.index(end) + 1]] if end in ray else []

    def marked(self, symbol: str, diagram: Diagram, origin: int, turns: int) -> list[int]:
        """The spaces and edges under a symbol, with the diagram's anchor on `origin`."""
        key = (symbol, diagram, origin, turns % len(diagram.lattice.sides))
        if key not in self._marked:
            at, (x, y) = self.home[origin], self.points[origin]
            if at < 0 or self.beside[origin]:
                return []
            if self.boards[at].shape != diagram.lattice.name:
                fault(f"This map is drawn in {diagram.lattice.name}, but the board there isn't.")
            spaces, edges = diagram.offsets(symbol, turns)
            if edges and not self.boards[at].has_edges:
                fault("This map has edges, but the board there has none. Add `, with edges` to the board.")
            under = [self._cells[at].get((x + u, y + v), 0) for u, v in spaces]
            under += [self._midpoints[at].get((2 * x + u, 2 * y + v), 0) for u, v in edges]
            self._marked[key] = sorted([each for each in under if each])
        return self._marked[key]

    def _layout_of(self, at: int) -> Layout:
        return Layout(self.atlas, self.boards[at])

    def _distances_from(self, start: int) -> list[int]:
        return [self.distance(start, space) for space in range(self.atlas.size)]

    def _hops_from(self, start: int) -> dict[int, int]:
        hops, waiting = {start: 0}, [start]
        for here in waiting:
            for there in self.neighbours[here]:
                if there not in hops:
                    hops[there] = hops[here] + 1
                    waiting.append(there)
        return hops

    def _lines_of(self, length: int) -> list[list[list[int]]]:
        """For each space, every straight line of so many spaces that passes through it.

        The space itself comes last in each, since a search along the line learns nothing from it.
        """
        through: list[list[list[int]]] = [[] for _ in self.column]
        for start in self.spaces if length > 0 else []:
            for way in range(_EAST, _WEST if length > 1 else _EAST + 1):
                line = [start, *self._ray(start, way, length - 1)]
                for member in line if len(line) == length else []:
                    through[member].append([*[other for other in line if other != member], member])
        return through

    def _rays_from(self, space: int) -> list[list[int]]:
        return [self._ray(space, way, FAR) for way in range(8)]

    def _ray(self, start: int, way: int, most: int) -> list[int]:
        """On a ring it stops short of its start."""
        ray: list[int] = []
        space = self.next[start][way]
        while space and space != start and len(ray) < most:
            ray.append(space)
            space = self.next[space][way]
        return ray


class Topologies(_OnDemand[Topology]):
    """By scenario, and at 0 the one between scenarios. Scenarios with the same boards share one."""

    def __init__(self, atlas: Atlas) -> None:
        super().__init__(self._of)
        self.atlas = atlas

    def _of(self, scenario: int) -> Topology:
        boards = self.atlas.boards_in(scenario)
        same = [each for each in self.values() if each.boards == boards]
        return same[0] if same else Topology(self.atlas, boards)
