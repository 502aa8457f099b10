"""Where to draw a board's spaces, edges and links. A space is one unit across, and y runs down the page."""

from collections import defaultdict
from math import atan2, ceil, cos, degrees, dist, isqrt, pi, sin, sqrt
from typing import Final, NamedTuple

from .atlas import GRAPH, RING, TRACK, Atlas, Board, Link
from .graph_layout import place_graph
from .lattice import FLAT_HEXES, HEXES, LATTICES, SQUARES, Point

Position = tuple[float, float]

_HEX_ROW: Final = sqrt(3) / 2
_SCALES: Final = {SQUARES.name: (1.0, 1.0), HEXES.name: (0.5, _HEX_ROW), FLAT_HEXES.name: (_HEX_ROW, 0.5)}
_TRACK_PITCH: Final = 1.2
_LONGEST_UNWRAPPED_TRACK: Final = 13
# Between the middles of two places: there must be room for a name and a link.
_PLACE_GAP: Final = 2.2
_BETWEEN_PARALLEL_LINKS: Final = 0.6
_CLEAR_OF_A_PLACE: Final = 0.75
_CURVE_SEGMENTS: Final = 12
# Room for a piece on an outer corner.
_ROUND_A_CORNER: Final = 0.25


def _rounded(x: float, y: float) -> Position:
    """Platforms differ in the last digits of a sine, and in the sign of a zero."""
    return round(x, 3) + 0.0, round(y, 3) + 0.0


def _polygon(corners: int, radius: float, first: float) -> list[Position]:
    angles = [2 * pi * (first + at) / corners for at in range(corners)]
    return [_rounded(radius * sin(angle), -radius * cos(angle)) for angle in angles]


# By shape: a space's corners about its middle, clockwise.
OUTLINES: Final = {
    **dict.fromkeys((SQUARES.name, TRACK, RING), _polygon(4, sqrt(0.5), 0.5)),
    HEXES.name: _polygon(6, 1 / sqrt(3), 0),
    FLAT_HEXES.name: _polygon(6, 1 / sqrt(3), 0.5),
    GRAPH: _polygon(24, 0.5, 0),
}


class Stroke(NamedTuple):
    """A grid's edge runs along the side that its spaces share, and a link from one middle to the other."""

    link: Link
    middle: Position
    line: list[Position]


class Layout:
    """`centres` go by space, in reading order or along a track."""

    def __init__(self, atlas: Atlas, board: Board) -> None:
        spaces = atlas.spaces(board)
        if board.shape in LATTICES:
            points = {space: point for point, space in atlas.cells(board).items()}
            centres = [centre_of(board.shape, points[space]) for space in spaces]
        elif board.shape == GRAPH:
            centres = _graph(board)
        else:
            cells = _frame(len(spaces)) if board.shape == RING else _snake(len(spaces))
            centres = [_rounded(x * _TRACK_PITCH, y * _TRACK_PITCH) for x, y in cells]
        self.centres = dict(zip(spaces, centres, strict=True))
        self.strokes = _links(board, self.centres) if board.links else []
        self.corners: dict[int, Position] = {}
        if board.has_corners:
            self._add_corners(atlas, board)
        for pair in sorted(atlas.pairs(board)) if board.has_edges and not board.has_corners else []:
            one, other = self.centres[pair[0]], self.centres[pair[1]]
            middle = _aside(one, other, 0.5, 0)
            self.strokes.append(
                Stroke(Link(atlas.edge_of[pair], *pair), middle, shared_side(board.shape, one, other))
            )
        bends = [point for stroke in self.strokes[: len(board.links)] for point in stroke.line]
        self.bounds = bounds_of(board.shape, centres + bends)
        if board.has_corners:
            left, top, right, bottom = self.bounds
            room = _ROUND_A_CORNER
            self.bounds = (*_rounded(left - room, top - room), *_rounded(right + room, bottom + room))

    def _add_corners(self, atlas: Atlas, board: Board) -> None:
        corners, (across, down) = atlas.corners(board), _SCALES[board.shape]
        scale = LATTICES[board.shape].corner_scale
        for (x, y), corner in sorted(corners.items(), key=lambda each: each[1]):
            self.corners[corner] = _rounded(x * across / scale, y * down / scale)
        ends = {atlas.edge_at(side): side.ends for side in reversed(atlas.sides(board))}
        for edge, (start, end) in sorted(ends.items()):
            line = [self.corners[corners[start]], self.corners[corners[end]]]
            self.strokes.append(
                Stroke(Link(edge, corners[start], corners[end]), _aside(line[0], line[1], 0.5, 0), line)
            )


def centre_of(shape: str, point: Point) -> Position:
    across, down = _SCALES[shape]
    return _rounded(point[0] * across, point[1] * down)


def shared_side(shape: str, one: Position, other: Position) -> list[Position]:
    half = 0.5 if shape == SQUARES.name else 0.5 / sqrt(3)
    return [_aside(one, other, 0.5, -half), _aside(one, other, 0.5, half)]


def bounds_of(shape: str, centres: list[Position]) -> tuple[float, float, float, float]:
    """The left, top, right and bottom of the spaces that lie there."""
    xs, ys = [x for x, _ in centres] or [0.0], [y for _, y in centres] or [0.0]
    across, down = max([x for x, _ in OUTLINES[shape]]), max([y for _, y in OUTLINES[shape]])
    return (*_rounded(min(xs) - across, min(ys) - down), *_rounded(max(xs) + across, max(ys) + down))


def bearing(shape: str, direction: int) -> int:
    """In degrees clockwise from the top of the page."""
    if shape not in LATTICES or direction not in LATTICES[shape].steps:
        return 45 * direction
    x, y = centre_of(shape, LATTICES[shape].steps[direction])
    return round(degrees(atan2(x, -y))) % 360


def _snake(length: int) -> list[Point]:
    """To and fro, in rows of ten if that isn't too tall."""
    width = length if length <= _LONGEST_UNWRAPPED_TRACK else 10 * max(1, (isqrt(length) + 5) // 10)
    cells = [divmod(at, width) for at in range(length)]
    return [(width - 1 - x if y % 2 else x, y) for y, x in cells]


def _frame(length: int) -> list[Point]:
    """Clockwise from the top left. With an odd number, the bottom row has a gap."""
    bottom = max(1, length // 5)
    right = max(1, ceil(length / 2) - bottom)
    cells = [(x, 0) for x in range(right)] + [(right, y) for y in range(bottom)]
    cells += [(x, bottom) for x in range(right, 0, -1)] + [(0, y) for y in range(bottom, 0, -1)]
    if len(cells) > length > 3:
        cells.remove((right // 2, bottom))
    return cells[:length]


def _graph(board: Board) -> list[Position]:
    index = {place: at for at, place in enumerate(board.places)}
    pairs = [(index[link.start], index[link.end]) for link in board.links]
    return [_rounded(x * _PLACE_GAP, y * _PLACE_GAP) for x, y in place_graph(list(board.spots), pairs)]


def _links(board: Board, centres: dict[int, Position]) -> list[Stroke]:
    """Each is straight, unless it would lie on another link or pass under a third place."""
    near: dict[Point, list[int]] = defaultdict(list)
    for space, (x, y) in centres.items():
        for cell in [(round(x) + u, round(y) + v) for u in (-1, 0, 1) for v in (-1, 0, 1)]:
            near[cell].append(space)
    parallel: dict[tuple[int, int], list[Link]] = defaultdict(list)
    for link in board.links:
        parallel[min(link.start, link.end), max(link.start, link.end)].append(link)
    strokes = []
    for ends, links in parallel.items():
        one, other = centres[ends[0]], centres[ends[1]]
        fan = [(at - (len(links) - 1) / 2) * _BETWEEN_PARALLEL_LINKS for at in range(len(links))]
        # A track's spaces are too close to steer between, so a link only keeps off its path.
        shifts = (0.0, 0.5, -0.5, 1.0, -1.0, 1.5, -1.5) if board.shape == GRAPH else (0.0, 0.6)
        samples = min(200, 3 * ceil(dist(one, other)) + 3)
        clashes: dict[float, float] = {}
        for shift in shifts:
            clashes[shift] = sum(
                max(0.0, _CLEAR_OF_A_PLACE - dist(point, centres[space]))
                for bend in fan
                for point in _curve(one, other, bend + shift, samples)
                for space in near.get((round(point[0]), round(point[1])), [])
                if space not in ends
            )
            if not clashes[shift]:
                break
        shift = min(clashes, key=lambda each: round(clashes[each], 3))
        for link, bend in zip(links, fan, strict=True):
            line = _curve(one, other, bend + shift, _CURVE_SEGMENTS if bend + shift else 1)
            middle = _aside(one, other, 0.5, bend + shift)
            strokes.append(Stroke(link, middle, line if link.start == ends[0] else line[::-1]))
    return sorted(strokes)


def _curve(one: Position, other: Position, bend: float, segments: int) -> list[Position]:
    parts = [at / segments for at in range(segments + 1)]
    return [_aside(one, other, part, 4 * bend * part * (1 - part)) for part in parts]


def _aside(one: Position, other: Position, part: float, left: float) -> Position:
    """That part of the way from one to the other, and so far to the left."""
    across, down, length = other[0] - one[0], other[1] - one[1], dist(one, other) or 1.0
    return _rounded(
        one[0] + part * across + left * down / length, one[1] + part * down - left * across / length
    )
