"""Makes a map's rows show another grid, touching as little of them as it can."""

from itertools import zip_longest

from .diagnostics import Mistake
from .drawings import PITCH, read_drawing
from .edits import remove_line
from .grids import WALL, Grid
from .parser import syntax_tree
from .text_edits import EditError, TextEdit, applied, splice
from .tree import Line, split, starts

_SHAPE_OPTIONS = ("hexes", "flat hexes", "with edges")


def redraw(drawing: Line, grid: Grid) -> list[TextEdit]:
    """The author's own spacing and outer walls stay, unless the outline or a column's width changes."""
    try:
        old = Grid.of(read_drawing(drawing))
    except Mistake as mistake:
        raise EditError("Mend this map first.") from mistake
    fresh = [f"| {row}".rstrip() for row in grid.rows()]
    is_alike = (old.options, old.spaces.keys()) == (grid.options, grid.spaces.keys())
    for rows in filter(None, [_touched_up(drawing, old, grid) if is_alike else [], fresh]):
        edits = _with_options(drawing, grid) if old.options != grid.options else []
        edits += _with_rows(drawing, rows)
        if _read_back(drawing, edits) == grid:
            return edits
    raise EditError("That can't be drawn in this map: a symbol is too long, or would be read as a wall.")


def _touched_up(drawing: Line, old: Grid, new: Grid) -> list[str]:
    """No rows, if a symbol is not as wide as the one that it replaces."""
    drawn, rows = read_drawing(drawing), [list(row.span.text) for row in drawing.rows]
    numbers = {row.span.line: number for number, row in enumerate(drawing.rows)}
    places = {
        at: (numbers[span.line], span.start - drawing.rows[numbers[span.line]].span.start)
        for at, span in drawn.spaces.items()
    }

    def write(row: int, column: int, text: str) -> None:
        rows[row] += " " * (column + len(text) - len(rows[row]))
        rows[row][column : column + len(text)] = text

    for at, symbol in new.spaces.items():
        if len(symbol) != len(old.spaces[at]):
            return []
        write(*places[at], symbol)
    before, after = old.edges or {}, new.edges or {}
    (left, top), (first_row, first_column) = next(iter(places.items()))
    unit = PITCH // (2 if new.shape == "squares" else 4)
    for x, y in (at for at in before.keys() | after.keys() if before.get(at) != after.get(at)):
        row, column = first_row + y - 2 * top, first_column + (x - 2 * left) * unit
        if not 0 <= row < len(rows) or column < 2:
            return []
        wall, symbol = new.wall_at((x, y)), after.get((x, y), " ")
        write(row, column, " " * len(before.get((x, y), " ")))
        if wall == "---":
            write(row, max(2, column - 1), ("-" if symbol == WALL else " ") * min(3, column))
        write(row, column, wall[0] if symbol == WALL else symbol)
    return ["".join(row).rstrip() for row in rows]


def _with_rows(drawing: Line, rows: list[str]) -> list[TextEdit]:
    tree, edits = syntax_tree(drawing.span.source), []
    end, margin = tree.end(drawing), tree.margin(drawing.rows[-1])
    for old, new in zip_longest(drawing.rows, rows):
        if old is None:
            edits += splice(tree.source, end, end, f"\n{margin}{new}")
        elif new is None:
            edits += remove_line(old)
        elif new != old.span.text.rstrip():
            edits += splice(tree.source, old.span.start, old.span.end, new)
    return edits


def _with_options(drawing: Line, grid: Grid) -> list[TextEdit]:
    source, parts = drawing.span.source, split(drawing.run)
    edits = splice(source, parts[0][-1].span.end, parts[0][-1].span.end, grid.options)
    for before, part in zip(parts, parts[1:], strict=False):
        if any(starts(part, option) for option in _SHAPE_OPTIONS):
            edits += splice(source, before[-1].span.end, part[-1].span.end, "")
    return edits


def _read_back(drawing: Line, edits: list[TextEdit]) -> Grid | None:
    tree = syntax_tree(applied(drawing.span.source, edits))
    lines = (line for top in tree.lines for line in top.walk() if line.span.start == drawing.span.start)
    try:
        return Grid.of(read_drawing(next(lines)))
    except Mistake:
        return None
