"""Declares maps, which are rows of symbols."""

from rulewright.dsl.accessors import name_in, value_of
from rulewright.dsl.drawings import MAP_OPTIONS, PITCH, WALLS, is_positional, read_drawing, refuse_lookalikes
from rulewright.dsl.source import Span
from rulewright.dsl.tree import Line, keys_of
from rulewright.runtime.lattice import SQUARES, WALL, Diagram

from ..memo import per_object
from ..model import Decl, Map
from ..stages.declarations import Declarations
from .builder import Declarer
from .syntax import add_name, header_of, look_up, unknown_name


def declare_map(declared: Declarer, decl: Decl) -> None:
    header = header_of(decl, *MAP_OPTIONS)
    name = name_in(header.head[1:], decl.span, "a map")
    declared.maps.append(drawn_map(name.text, header.decl))
    add_name(declared, declared.maps[-1], name.span)


def layer_of(declared: Declarations, maps: list[Map], owner: str, decl: Decl) -> Map:
    """The map that a `map:` line draws or names. One that it draws is added to `maps`."""
    for drawn in maps:
        if drawn.decl is decl:
            return drawn
    if decl.line.rows:
        maps.append(drawn_map(owner, decl))
        return maps[-1]
    name = name_in(value_of(decl.line), decl.span, "a map")
    found = look_up(declared, decl.unit, name.text)
    if not isinstance(found, Map):
        raise unknown_name(declared, decl.unit, name, "map", Map)
    declared.note(name.span, found)
    return found


def is_map(line: Line) -> bool:
    return keys_of(line.run) == "map" or (line.starts("map ,") and (is_positional(line) or bool(line.rows)))


def drawn_map(name: str, decl: Decl) -> Map:
    # A game without that library may have been written when there were only squares.
    if any(unit.sort == "library" and unit.name == "boards" for unit in decl.unit.sees):
        _refuse_lookalikes(decl.line)
    return Map(name, decl, *_diagram_in(decl.line))


_refuse_lookalikes = per_object(refuse_lookalikes)


@per_object
def _diagram_in(line: Line) -> tuple[Diagram, dict[str, Span]]:
    """With the first place of each symbol."""
    drawing = read_drawing(line)
    width, height = (range(max(side) + 1) for side in zip(*drawing.spaces, strict=True))
    texts = {point: symbol.text for point, symbol in drawing.spaces.items()}
    rows = tuple(tuple(texts.get((x, y), "") for x in width) for y in height)
    marks = {point: each for point, each in (drawing.edges or {}).items() if each.text not in WALLS}
    edges = {point: marks[point].text if point in marks else WALL for point in drawing.edges or ()}
    diagram = Diagram(rows, drawing.shape, None if drawing.edges is None else edges)
    cells: dict[str, Span] = {}
    for symbol in (*map(drawing.spaces.__getitem__, diagram.spaces), *marks.values()):
        cells.setdefault(symbol.text, symbol)
    return diagram, cells


def options_of(diagram: Diagram) -> str:
    """What must follow `map` for its rows to be read as they were."""
    return f", {diagram.lattice.name}" * (diagram.lattice is not SQUARES) + ", with edges" * (
        diagram.edges is not None
    )


def rows_of(diagram: Diagram) -> list[str]:
    """As an author would draw it."""
    if diagram.lattice is SQUARES and diagram.edges is None:
        return [*map(" ".join, diagram.rows)]
    marks, unit = diagram.symbols, max(map(len, diagram.symbols.values())) // 2 + 1
    if diagram.edges is not None:
        marks = {(2 * x, 2 * y): each for (x, y), each in marks.items()} | diagram.edges
        unit = PITCH // (2 if diagram.lattice is SQUARES else 4)
    left, tops = min(x for x, _ in marks), [y for _, y in marks]
    rows = dict.fromkeys(range(min(tops), max(tops) + 1), "")
    for (x, y), symbol in sorted(marks.items()):
        rows[y] = rows[y].ljust((x - left) * unit) + symbol
    return [*rows.values()]
