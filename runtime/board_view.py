"""The boards' part of a view: each space, edge and corner, with where to draw it."""

from collections.abc import Callable
from typing import Any, cast

from .geometry import OUTLINES, Layout, bearing, bounds_of
from .pieces import Pieces

Json = dict[str, Any]


class BoardViewer:
    """`describe` gives the things on a space or an edge, and its fields, as the seat knows them."""

    def __init__(self, state: Pieces, describe: Callable[[int], Json]) -> None:
        self.state, self.schema, self.topology = state, state.schema, state.topology
        self.describe = describe

    def main(self) -> Json | None:
        return self._board(0) if self.topology.spaces_of[0] else None

    def named(self) -> dict[str, Json]:
        boards = self.topology.boards
        return {self.schema.keys[boards[at].thing]: self._board(at) for at in range(1, len(boards))}

    def stance(self, thing: int, fields: Json) -> Json:
        """Which way a piece on a board faces, and what it covers. Most pieces have neither key."""
        schema, space = self.schema, self.state.space[thing]
        found: Json = {}
        if "facing" not in fields or not space or self.topology.home[space] < 0:
            return found
        ways = [schema.keys[way] for way in schema.directions]
        if fields["facing"] in ways:
            shape = self.topology.boards[self.topology.home[space]].shape
            found["facing"] = bearing(shape, ways.index(fields["facing"]))
        if schema.covers_rule is not None and not self.topology.beside[space]:
            covered = cast(list[int], schema.covers_rule(self.state, (thing,)))
            self.state.steps = 0
            if len(covered) > 1:
                found["covers"] = [schema.keys[each] for each in covered]
        return found

    def _board(self, at: int) -> Json:
        board, keys = self.topology.boards[at], self.schema.keys
        layout = self.topology.layouts[at]
        spaces, open_places = self._grown(layout) if board.grows else (list(layout.centres), [])
        bounds, strokes = layout.bounds, layout.strokes
        if board.grows:
            bounds = bounds_of(board.shape, [layout.centres[each] for each in spaces + open_places])
            laid = set(spaces)
            strokes = [each for each in strokes if each.link.start in laid or each.link.end in laid]
        return {
            "columns": board.columns,
            "rows": board.rows,
            "shape": board.shape,
            "bounds": list(bounds),
            "outline": [list(corner) for corner in OUTLINES[board.shape]],
            "spaces": {keys[space]: self._spot(layout, space) | self._about(space) for space in spaces},
            "open": {keys[place]: self._spot(layout, place) for place in open_places},
            "edges": {
                keys[link.edge]: {
                    "ends": [keys[link.start], keys[link.end]],
                    "one_way": link.one_way,
                    "x": x,
                    "y": y,
                    "line": [list(point) for point in line],
                    **self._about(link.edge),
                }
                for link, (x, y), line in strokes
            },
            "corners": {
                keys[corner]: {"x": x, "y": y, **self._about(corner)}
                for corner, (x, y) in layout.corners.items()
            },
        }

    def _spot(self, layout: Layout, space: int) -> Json:
        x, y = layout.centres[space]
        return {"column": self.topology.column[space], "row": self.topology.row[space], "x": x, "y": y}

    def _about(self, space: int) -> Json:
        about, found = self.schema.things[space], self.describe(space)
        found["kind"], found["text"] = about.kind, self.schema.text_of(space)
        return found

    def _grown(self, layout: Layout) -> tuple[list[int], list[int]]:
        """The spaces that are laid, and those that the tiles library calls `open places`."""
        every = list(layout.centres)
        field = next(each for each in self.schema.named_fields(every[0]) if each.name == "laid")
        laid = [space for space in every if field.read(self.state, space)]
        self.state.steps = 0
        beside = {other for space in laid for other in self.topology.sides[space]}
        return laid, sorted(beside.difference(laid)) if laid else [every[(len(every) - 1) // 2]]
