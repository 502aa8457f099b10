"""Where things go on the program's large rectangular table, in inches from its middle."""

from collections.abc import Iterator, Sequence
from itertools import count, product
from math import ceil

from rulewright.runtime.geometry import Position

_HALF_WIDTH, _HALF_DEPTH = 42.0, 24.0
_HANDS_Z, _BETWEEN_HANDS = 34.4, 17.0
_CELL = (3.0, 4.0)
_FOR_BOARDS = 46.0
_SPACE = 2.0


def hands(seats: int) -> list[Position]:
    """Clockwise from the south."""
    south = ceil(seats / 2)
    rows = ((south, -1), (seats - south, 1))
    return [
        (side * _BETWEEN_HANDS * (at - (size - 1) / 2), side * _HANDS_Z)
        for size, side in rows
        for at in range(size)
    ]


def arranged(sides: Sequence[float]) -> tuple[float, list[Position]]:
    """For square boards of so many spaces a side: how wide a space can be, and their middles."""
    unit = _SPACE
    while True:
        rows: list[list[float]] = [[]]
        for side in (each * unit for each in sides):
            rows += [[]] if rows[-1] and sum(rows[-1]) + side > _FOR_BOARDS else []
            rows[-1].append(side)
        depth = sum(max(row, default=0) for row in rows)
        if depth <= _FOR_BOARDS:
            break
        unit *= 0.9
    middles, z = [], depth / 2
    for row in filter(None, rows):
        middles += [(sum(row[:at]) + (side - sum(row)) / 2, z - max(row) / 2) for at, side in enumerate(row)]
        z -= max(row)
    return unit, middles


def cells(clear: float, side: int) -> Iterator[tuple[float, float, float]]:
    """Places for a card or a bag, west (-1) or east (1) of the boards; and then more above those."""
    across, down = int((_HALF_WIDTH - clear) / _CELL[0]), int(2 * _HALF_DEPTH / _CELL[1])
    across = min(across, 8)
    west = clear if side > 0 else -clear - across * _CELL[0]
    for layer in count():
        for row, column in product(range(down), range(across)):
            yield west + (column + 0.5) * _CELL[0], 3.0 * layer, _HALF_DEPTH - (row + 0.5) * _CELL[1]
