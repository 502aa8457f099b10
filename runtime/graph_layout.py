"""Places a graph on the page, by stress minimisation: two places lie about as far apart as their hops.

Each place is held against a few nearby places and a few far-flung pivots, so the cost is linear. Only
arithmetic and square roots are used, which give the same result on every platform.
"""

from itertools import combinations, count
from math import sqrt
from random import Random
from typing import Final

from .lattice import Point

Position = tuple[float, float]
# Two places, and how many hops should part them.
_Spring = tuple[int, int, float]

_PIVOTS: Final = 16
_NEARBY: Final = 24
_SWEEPS: Final = 24
# A small graph is laid out several times, and the one with the fewest crossings is kept.
_TRIES: Final = 8
_MOST_LINKS_RETRIED: Final = 80
_CELLS_TO_A_HOP: Final = 5
_CELLS_BETWEEN_PLACES: Final = 4


def place_graph(spots: list[Point], links: list[Point]) -> list[Position]:
    """A spot of (0, 0) is to be chosen; `links` index the spots. The closest places end up about 1 apart."""
    given = {at: spot for at, spot in enumerate(spots) if spot != (0, 0)}
    unit = _closest(list(given.values()))
    fixed = {at: (x / unit, y / unit) for at, (x, y) in given.items()}
    if len(set(given.values())) == len(spots):
        positions = list(fixed.values())
    elif not links and not given:
        width = round(sqrt(2 * len(spots)))
        positions = [(at % width, at // width) for at in range(len(spots))]
    else:
        pairs = sorted({(min(pair), max(pair)) for pair in links if pair[0] != pair[1]})
        springs = _springs(len(spots), pairs)
        tries = range(_TRIES if len(spots) + len(pairs) <= 2 * _MOST_LINKS_RETRIED else 1)
        layouts = [_spaced(_relaxed(len(spots), springs, fixed, Random(seed)), fixed) for seed in tries]
        positions = min(layouts, key=lambda each: _crossings(each, pairs) if len(tries) > 1 else 0)
    left, top = min([x for x, _ in positions], default=0), min([y for _, y in positions], default=0)
    return [(x - left, y - top) for x, y in positions]


def _closest(spots: list[Point]) -> float:
    """The least gap, among places that are near each other when sorted by column or by row."""
    gaps = []
    for ordered in (sorted(set(spots)), sorted({(y, x) for x, y in spots})):
        for at, (x, y) in enumerate(ordered):
            gaps += [(x - u) ** 2 + (y - v) ** 2 for u, v in ordered[at + 1 : at + _NEARBY]]
    return sqrt(min(gaps, default=1))


def _hops(start: int, neighbours: list[list[int]], most: int) -> dict[int, int]:
    hops, waiting = {start: 0}, [start]
    for here in waiting:
        for there in neighbours[here]:
            if len(hops) > most:
                return hops
            if there not in hops:
                hops[there] = hops[here] + 1
                waiting.append(there)
    return hops


def _springs(size: int, pairs: list[Point]) -> list[_Spring]:
    neighbours: list[list[int]] = [[] for _ in range(size)]
    for one, other in pairs:
        neighbours[one].append(other)
        neighbours[other].append(one)
    lengths = dict.fromkeys(pairs, 1.0)
    for start in range(size):
        for end, hops in _hops(start, neighbours, _NEARBY).items():
            lengths[min(start, end), max(start, end)] = hops
    from_pivots, pivot = [size] * size, 0
    for _ in range(min(size, _PIVOTS)):
        reached = _hops(pivot, neighbours, size)
        for end in range(size):
            # What nothing joins lies alongside.
            lengths[min(pivot, end), max(pivot, end)] = reached.get(end, 0.6 * sqrt(size) + 0.5)
            from_pivots[end] = min(from_pivots[end], reached.get(end, size))
        pivot = from_pivots.index(max(from_pivots))
    return [(one, other, length) for (one, other), length in lengths.items() if one != other]


def _relaxed(size: int, springs: list[_Spring], fixed: dict[int, Position], chance: Random) -> list[Position]:
    starts = [fixed.get(at) or (chance.random(), chance.random()) for at in range(size)]
    xs, ys = [x for x, _ in starts], [y for _, y in starts]
    hop = _CELLS_TO_A_HOP / _CELLS_BETWEEN_PLACES
    springs = sorted(springs, key=lambda _: chance.random())
    longest = max([length for _, _, length in springs], default=1.0)
    # The pull falls from moving even the farthest pair all the way, to nudging neighbours.
    pull, cooling = longest * longest, 0.05 / (longest * longest)
    for _ in range(4):
        cooling = sqrt(cooling)
    for _ in range(_SWEEPS):
        springs.reverse()
        for one, other, length in springs:
            across, down = xs[other] - xs[one], ys[other] - ys[one]
            gap = sqrt(across * across + down * down) or 1e-9
            share = min(1.0, pull / (length * length)) * (gap - length * hop) / (2 * gap)
            if one not in fixed:
                xs[one], ys[one] = xs[one] + share * across, ys[one] + share * down
            if other not in fixed:
                xs[other], ys[other] = xs[other] - share * across, ys[other] - share * down
        pull = max(0.05, pull * cooling)
    positions = list(zip(xs, ys, strict=True))
    return positions if fixed else _lying_flat(positions)


def _lying_flat(positions: list[Position]) -> list[Position]:
    """Turned so that the two ends of the graph are level, with the first place toward the left."""

    def farthest(start: Position) -> Position:
        return max(positions, key=lambda end: _dot(start, end, end))

    right = farthest(positions[0])
    left = farthest(right)
    length = sqrt(_dot(left, right, right)) or 1.0
    u, v = (right[0] - left[0]) / length, (right[1] - left[1]) / length
    return [
        ((x - left[0]) * u + (y - left[1]) * v, (y - left[1]) * u - (x - left[0]) * v) for x, y in positions
    ]


def _spaced(positions: list[Position], fixed: dict[int, Position]) -> list[Position]:
    """Moves each place to the nearest cell of a fine grid that no other place is too near."""
    cells, spaced = _CELLS_BETWEEN_PLACES, list(positions)
    around = range(1 - cells, cells)
    too_near = [(u, v) for u in around for v in around if u * u + v * v < cells * cells]
    taken: set[Point] = set()
    pinned = {position: at for at, position in reversed(fixed.items())}
    for at in sorted(range(len(positions)), key=lambda each: pinned.get(positions[each]) != each):
        x, y = round(positions[at][0] * cells), round(positions[at][1] * cells)
        if pinned.get(positions[at]) != at:
            x, y = _free_cell(x, y, taken)
            spaced[at] = (x / cells, y / cells)
        taken.update([(x + u, y + v) for u, v in too_near])
    return spaced


def _free_cell(x: int, y: int, taken: set[Point]) -> Point:
    for reach in count():
        rim = [(u, v) for u in range(-reach, reach + 1) for v in (-reach, reach)]
        free = [
            (u * u + v * v, u, v) for a, b in rim for u, v in ((a, b), (b, a)) if (x + u, y + v) not in taken
        ]
        if free:
            break
    _, u, v = min(free)
    return x + u, y + v


def _crossings(positions: list[Position], pairs: list[Point]) -> int:
    lines = [(positions[one], positions[other]) for one, other in pairs]
    return sum(
        _turn(a, b, c) * _turn(a, b, d) < 0 and _turn(c, d, a) * _turn(c, d, b) < 0
        for (a, b), (c, d) in combinations(lines, 2)
    )


def _turn(origin: Position, one: Position, other: Position) -> float:
    return (one[0] - origin[0]) * (other[1] - origin[1]) - (one[1] - origin[1]) * (other[0] - origin[0])


def _dot(origin: Position, one: Position, other: Position) -> float:
    return (one[0] - origin[0]) * (other[0] - origin[0]) + (one[1] - origin[1]) * (other[1] - origin[1])
