"""The `paths`, `sight` and `lines` libraries against brute force, on boards drawn by Hypothesis."""

from itertools import product

import pytest
from feature_games import labels, pick
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

RULES = """
game "Terrain", language 1:
    players: 1
    uses: paths, sight, lines
    board: 4 by 4
    setup:
        for each spot in Space:
            choose ground from Ground: set spot.ground to ground
            if spot.ground is Plain: set spot.controller to player 1
        choose start from Space: put Ann on start
        choose goal from Space: put Flag on goal
        choose amount from [0, 1, 2, 3, 4]: set points to amount
    play:
        choose:
            option "Look":
                set reached to spaces that Ann reaches within points
                set mobile to Ann has a move within points
                set fewest to fewest steps for Ann from Ann.space to [Flag.space]
                set openings to first steps for Ann toward [Flag.space]
                set visible to Space where Ann has a clear line to it
                set longest to longest line through Ann.space
                set lengths to [2, 3, 4] where Ann.space completes a line of it
            option "Free": move Ann up to points
            option "Bounded": move Ann at least 2 and at most points
            option "Toward": move Ann up to points toward Flag
            option "Away": move Ann up to points away from Flag
            option "Drive toward": drive Ann points toward Flag until within 1
            option "Drive away": drive Ann points away from Flag

kind Ground is one of Plain, Wall, Pit, Mud
kind Space:
    ground: Ground = Plain
piece Ann
piece Flag
state:
    points: number
    reached: list of Space
    mobile: yes/no
    fewest: number
    openings: list of Space
    visible: list of Space
    longest: number
    lengths: list of number
    taken: list of Space

rule "Record":
    after movement: set taken to route
rule "Ground":
    cannot step piece from here to there, if there.ground is Wall
    cannot halt piece on there, if there.ground is Pit
    change cost for piece to step from here to there, if there.ground is Mud: add 1
    change (there: Space) blocks the line of viewer, if there.ground is Wall: set it to yes
"""
CELLS = [(x, y) for y in range(4) for x in range(4)]
WAYS = [way for way in product((-1, 0, 1), repeat=2) if way != (0, 0)]

positions = st.tuples(
    st.lists(st.sampled_from(["Plain", "Plain", "Wall", "Pit", "Mud"]), min_size=16, max_size=16).map(
        lambda grounds: dict(zip(CELLS, grounds, strict=True))
    ),
    st.sampled_from(CELLS),
    st.sampled_from(CELLS),
    st.integers(0, 4),
)
seeded = settings(max_examples=40, derandomize=True, database=None, deadline=None, phases=[Phase.generate])


@pytest.fixture(scope="module")
def game(compile_rules):
    return compile_rules(RULES)


def name(cell):
    return f"{'abcd'[cell[0]]}{cell[1] + 1}"


def distance(one, other):
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


def arranged(game, board, start, goal, points):
    return pick(game.start(seed=1), *board.values(), name(start), name(goal), str(points))


def exits(board, here):
    return [there for there in CELLS if distance(here, there) == 1 and board[there] != "Wall"]


def cost(board, route):
    return sum(2 if board[cell] == "Mud" else 1 for cell in route[1:])


def all_routes(board, start, points):
    routes = [(start,)]
    for route in routes:
        longer = ((*route, there) for there in exits(board, route[-1]) if there not in route)
        routes += [each for each in longer if cost(board, each) <= points]
    return [route for route in routes if len(route) == 1 or board[route[-1]] != "Pit"]


def cheapest_routes(board, start, ends):
    """Every route that is cheapest to each of its spaces, and no dearer than any other that ends well."""
    least = {start: 0}
    for _ in CELLS:
        for here, there in [(cell, near) for cell in least for near in exits(board, cell)]:
            least[there] = min(least.get(there, 99), least[here] + cost(board, (here, there)))
    routes = [(start,)]
    for route in routes:
        longer = ((*route, there) for there in exits(board, route[-1]))
        routes += [each for each in longer if cost(board, each) == least[each[-1]]]
    best = min((least[each] for each in ends if each in least), default=None)
    return [route for route in routes if route[-1] in ends and cost(board, route) == best]


def legal_routes(move, board, start, goal, points):
    routes = all_routes(board, start, points)
    ends = [cell for cell in CELLS if distance(cell, goal) <= 1 and (cell == start or board[cell] != "Pit")]
    if move == "Drive toward" and (cheapest := cheapest_routes(board, start, ends)):
        routes = [route for route in routes if any(each[: len(route)] == route for each in cheapest)]
        return [route for route in routes if cost(board, route) == max(cost(board, each) for each in routes)]
    if move == "Bounded":
        return [route for route in routes if len(route) - 1 >= 2] or [(start,)]
    if move != "Free":
        change = -1 if move.lower().endswith("toward") else 1
        first = distance(start, goal)
        routes = [
            route
            for route in routes
            if all(distance(cell, goal) == first + change * steps for steps, cell in enumerate(route))
        ]
    if move == "Drive toward":
        routes = [route for route in routes if goal not in route[1:]]
    if move.startswith("Drive"):
        routes = [route for route in routes if len(route) == max(map(len, routes))]
    return routes


def offered_routes(state):
    if state.decision is None:
        return [state.view(0)["fields"]["taken"]]
    return [route for label in labels(state) for route in offered_routes(pick(state.copy(), label))]


def steps_to(board, start, goal):
    within = {start}
    for steps in range(len(CELLS)):
        if goal in within:
            return steps
        within |= {there for here in within for there in exits(board, here)}
    return -1


def ray(start, way):
    cells = ((start[0] + way[0] * steps, start[1] + way[1] * steps) for steps in range(1, 4))
    return [cell for cell in cells if cell in CELLS]


@pytest.mark.parametrize("move", ["Free", "Bounded", "Toward", "Away", "Drive toward", "Drive away"])
@seeded
@given(position=positions)
def test_the_routes_on_offer_are_exactly_the_legal_ones(game, move, position):
    board, start, goal, points = position
    position = (board, start, goal, points if move.startswith("Drive") else min(points, 3))
    offered = offered_routes(pick(arranged(game, *position), move))
    assert sorted(offered) == sorted(list(map(name, route)) for route in legal_routes(move, *position))


@seeded
@given(position=positions)
def test_reach_and_shortest_routes(game, position):
    board, start, goal, points = position
    found = pick(arranged(game, *position), "Look").view(0)["fields"]
    ends = {route[-1] for route in all_routes(board, start, points)}
    assert sorted(found["reached"]) == sorted(map(name, ends))
    assert found["mobile"] == (len(ends) > 1)
    fewest = steps_to(board, start, goal)
    assert found["fewest"] == fewest
    openings = {route[1] for route in cheapest_routes(board, start, [goal]) if route[1:]}
    assert sorted(found["openings"]) == sorted(map(name, openings))


@seeded
@given(position=positions)
def test_sight_and_lines(game, position):
    board, start, _, _ = position
    found = pick(arranged(game, *position), "Look").view(0)["fields"]
    rays = {way: ray(start, way) for way in WAYS}
    visible = [
        cell
        for cells in rays.values()
        for at, cell in enumerate(cells)
        if all(board[between] != "Wall" for between in cells[:at])
    ]
    assert sorted(found["visible"]) == sorted(map(name, [start, *visible]))

    def run(way):
        alike = [(board[cell] == "Plain") == (board[start] == "Plain") for cell in rays[way]]
        return [*alike, False].index(False)

    longest = max(1 + run((x, y)) + run((-x, -y)) for x, y in WAYS)
    assert found["longest"] == longest
    assert found["lengths"] == list(range(2, longest + 1))
