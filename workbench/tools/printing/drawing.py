"""A board or a diagram as it is to be drawn. A space is one unit across, and y runs down the page."""

from collections.abc import Mapping

from attrs import field, frozen

from rulewright.runtime.geometry import Position, bounds_of, centre_of, shared_side
from rulewright.runtime.lattice import LATTICES, WALL, Diagram, Point

BLANK = "."


@frozen
class Spot:
    """A space. `marks` are its symbols, and a line parts it from those of another `region`."""

    at: Position
    name: str = ""
    marks: tuple[str, ...] = ()
    region: str = ""
    note: str = ""
    colour: str = field(default="", eq=False)
    image: str = ""


@frozen
class Stroke:
    """A wall, a door or a link. Links of one `style` are of one kind."""

    line: tuple[Position, ...]
    at: Position
    label: str = ""
    blocked: bool = False
    one_way: bool = False
    style: int = 0
    colour: str = field(default="", eq=False)


@frozen
class Standee:
    """A piece where it starts. `facing` is in degrees, and a big figure `covers` several spaces."""

    at: Position
    symbol: str
    facing: int | None = None
    covers: tuple[Position, ...] = ()
    colour: str = field(default="", eq=False)


@frozen
class Drawing:
    shape: str
    spots: tuple[Spot, ...]
    strokes: tuple[Stroke, ...] = ()
    standees: tuple[Standee, ...] = ()
    name: str = ""
    corners: tuple[Spot, ...] = ()

    @property
    def is_grid(self) -> bool:
        return self.shape in LATTICES

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        """Left, top, right and bottom, with room for the outline and for the names of places."""
        bends = [] if self.is_grid else [point for stroke in self.strokes for point in stroke.line]
        left, top, right, bottom = bounds_of(self.shape, [spot.at for spot in self.spots] + bends)
        across, down = (0.6, 0.4) if self.shape == "graph" and len(self.spots) > 1 else (0.06, 0.06)
        across, down = (0.4, 0.4) if self.corners else (across, down)
        return left - across, top - down, right + across, bottom + down

    @property
    def size(self) -> tuple[float, float]:
        left, top, right, bottom = self.bounds
        return right - left, bottom - top


def middle_of(one: Position, other: Position) -> Position:
    return (one[0] + other[0]) / 2, (one[1] + other[1]) / 2


def cell_of(shape: str, at: Position) -> Point:
    """The middle of a grid's space or side, in the whole numbers that a map's edges have."""
    across, down = centre_of(shape, (1, 1))
    return round(2 * at[0] / across), round(2 * at[1] / down)


def drawing_of(diagram: Diagram, colours: Mapping[str, str] | None = None) -> Drawing:
    """A map as it is typed. `colours` go by symbol."""
    lattice, colours = diagram.lattice, colours or {}
    spots, strokes = [], {}
    for x, y in diagram.spaces:
        at, mark = centre_of(lattice.name, (x, y)), diagram.symbols[x, y]
        spots.append(Spot(at, marks=(mark,) * (mark != BLANK), colour=colours.get(mark, "")))
        for across, down in (lattice.steps[way] for way in lattice.sides):
            point = 2 * x + across, 2 * y + down
            if symbol := (diagram.edges or {}).get(point):
                one, other = shared_side(lattice.name, at, centre_of(lattice.name, (x + across, y + down)))
                middle = middle_of(one, other)
                label = "" if symbol == WALL else symbol
                strokes[point] = Stroke((one, other), middle, label, True, colour=colours.get(symbol, ""))
    return Drawing(lattice.name, tuple(spots), tuple(strokes.values()))
