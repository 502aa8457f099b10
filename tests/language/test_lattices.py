"""Squares and hexes against plane geometry, worked out in floating point from the spaces' middles."""

from cmath import rect
from itertools import product
from math import isclose, pi, sqrt

import pytest

from rulewright.runtime.lattice import FLAT_HEXES, HEXES, SQUARES

# How far one step across and one step down are, where neighbours' middles are 1 apart.
UNITS = {SQUARES: (1, 1), HEXES: (1 / 2, sqrt(3) / 2), FLAT_HEXES: (sqrt(3) / 2, 1 / 2)}
each_lattice = pytest.mark.parametrize("lattice", UNITS, ids=lambda each: each.name)


def points(lattice, reach):
    around = product(range(-reach, reach + 1), repeat=2)
    return [(x, y) for x, y in around if lattice is SQUARES or (x + y) % 2 == 0]


def middle(lattice, point):
    return complex(point[0] * UNITS[lattice][0], point[1] * UNITS[lattice][1])


@each_lattice
def test_distance_is_the_fewest_steps_to_a_space_that_touches(lattice):
    board = points(lattice, 6)
    hops = {(0, 0): 0}
    for here in (waiting := [(0, 0)]):
        for there in board:
            if there not in hops and abs(middle(lattice, here) - middle(lattice, there)) < 1.5:
                hops[there] = hops[here] + 1
                waiting.append(there)
    assert {point: lattice.distance(*point) for point in board} == hops
    assert {point for point in board if hops[point] == 1} == set(lattice.steps.values())


@each_lattice
def test_a_turn_is_clockwise_by_one_side(lattice):
    for point, turns in product(points(lattice, 3), range(-1, 8)):
        # Down the page is the positive imaginary axis, so a positive angle is clockwise.
        wanted = middle(lattice, point) * rect(1, 2 * pi * turns / len(lattice.sides))
        assert isclose(abs(middle(lattice, lattice.turned(point, turns)) - wanted), 0, abs_tol=1e-9)


@each_lattice
def test_a_ruler_crosses_the_spaces_that_its_points_are_nearest_to(lattice):
    board = {middle(lattice, point): point for point in points(lattice, 5)}
    for end in points(lattice, 3):
        line = middle(lattice, end)
        expected = set()
        for side in (1j, -1j):
            along = (line * (step / 199 + side * 3e-3) for step in range(200))
            nearest = (min(board, key=lambda each, spot=spot: abs(each - spot)) for spot in along)
            expected.add(tuple(board[each] for each in dict.fromkeys(nearest)))
        assert {tuple(lattice.crossed((0, 0), end, lean)) for lean in (1, -1)} == expected
