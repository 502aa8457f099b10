"""Works out the shape of each board from its `board:` line or its maps, and numbers their spaces."""

import re

from rulewright.dsl import limits
from rulewright.dsl.accessors import name_in, number_in, options_in, value_of
from rulewright.dsl.diagnostics import Mistake
from rulewright.dsl.drawings import map_options
from rulewright.dsl.source import Span
from rulewright.dsl.tree import Line, keys_of, span_of
from rulewright.runtime.atlas import Atlas, Board
from rulewright.runtime.lattice import FLAT_HEXES, LATTICES, SQUARES, Diagram, Point

from ..model import Map, ThingDef
from .builder import Declarer
from .graphs import graphs_of
from .maps import layer_of
from .syntax import look_up

_SIDES = range(1, limits.MAP_SIDE + 1)
_MOST_SPACES = 2 * limits.MAP_SIDE**2
_GRID = re.compile(r"\? by \?(?: (squares|(?:flat )?hexes))?|(rhombus|hexagon) of \? ((?:flat )?hexes)")
_TRACK = re.compile(r"(track|ring) (?:of \?|from (- )?\? to \?)")
_WITH_CORNERS = "with corners"
_SHAPES_HINT = "Write `7 by 6`, `7 by 6 hexes`, `rhombus of 11 hexes`, `hexagon of 5 hexes` or `track of 20`."


def main_boards(declared: Declarer, game: ThingDef) -> dict[ThingDef, Board]:
    """Each scenario's. One that gives neither a board nor a map has its kind's, or else the game's."""
    boards = {game: Board()}
    for thing_def in (game, *declared.things_of("Scenario")):
        if not thing_def.layers and "board" not in thing_def.settings:
            layout = next((kind.layout for kind in thing_def.kind.lineage if kind.layout), [])
            thing_def.layers = [decl for decl in layout if decl.line.starts("map")]
            thing_def.settings |= {
                keys_of(decl.line.run): decl for decl in layout if decl not in thing_def.layers
            }
        boards[thing_def] = boards[game]
        with declared.report.attempt():
            boards[thing_def] = _board_of(declared, thing_def, boards[game]) or boards[game]
        thing_def.layers = thing_def.layers or game.layers
    del boards[game]
    return boards


def chart_boards(declared: Declarer, mains: dict[ThingDef, Board]) -> None:
    """Once the things have their numbers, gives the spaces theirs."""
    space, others = declared.kind("Space"), list[Board]()
    graphs = graphs_of(declared)
    for thing_def in declared.boards():
        with declared.report.attempt():
            board = _board_of(declared, thing_def, Board(), is_named=True)
            if (board is None) == (thing_def not in graphs):
                hint = f"Give it a `map:`, or `places:` and `links:`, or a shape. {_SHAPES_HINT}"
                message = f"{thing_def.name} needs {'only one shape' if board else 'a shape'}."
                raise Mistake("board", message, thing_def.decl.span, hint)
            board = (board or graphs[thing_def])._replace(scenarios=_scenarios_of(declared, thing_def))
            if board.places and thing_def.copies > 1:
                raise Mistake("board", "A board of named places can't have copies.", thing_def.decl.span)
            if (
                sum(each.columns * each.rows for each in (*others, *[board] * thing_def.copies))
                > _MOST_SPACES
            ):
                message = f"A game's named boards have at most {_MOST_SPACES:,} spaces in all."
                raise Mistake("limit", message, thing_def.decl.span)
            for copy in range(thing_def.copies):
                name = f"{thing_def.name} {copy + 1}" if thing_def.copies > 1 else thing_def.name
                others.append(board._replace(name=name, thing=thing_def.number + copy))
    atlas = Atlas(
        space.first, space.end, {each.number: board for each, board in mains.items()}, tuple(others)
    )
    declared.atlas, space.end = atlas, atlas.size
    declared.kind("Thing").end = atlas.size
    if declared.uses("boards"):
        declared.kind("Edge").end = atlas.first_cell
        _number_corners(declared, atlas)
    there = {space for board in {*mains.values(), *others} for space in atlas.spaces(board)}
    declared.spaces_by_name = {
        name.casefold(): number
        for number, name in enumerate(atlas.names, atlas.first_unnamed)
        if atlas.is_plain or number in there or not atlas.first_cell <= number < atlas.first_corner
    }


def _number_corners(declared: Declarer, atlas: Atlas) -> None:
    corner = declared.kind("Corner")
    corner.first, corner.end = atlas.first_corner, atlas.size
    for decl in [each.decl for each in corner.children] + [each.decl for each in corner.thing_defs]:
        hint = (
            "For a place of your own, declare a kind of Space. For what stands on a corner, a kind of Piece."
        )
        message = "Corners come only from a board `with corners`."
        declared.report.add(Mistake("board", message, decl.span, hint))


def corner_for(atlas: Atlas, board: Board, diagram: Diagram) -> int:
    """Where a board's own maps are laid: at its start, or in the middle of one that grows."""
    if not board.grows:
        return atlas.number(board, 1, 1)
    columns, rows = (max(side) for side in zip(*diagram.places().values(), strict=True))
    return atlas.number(board, max(0, board.columns - columns) // 2 + 1, max(0, board.rows - rows) // 2 + 1)


def board_text(board: Board) -> str:
    """Enough to tell a reader that two boards differ."""
    if board.shape not in LATTICES:
        return f"{board.shape} from {board.counts_from} to {board.counts_from + board.columns - 1}"
    shape = "" if board.shape == SQUARES.name else f" {board.shape}"
    options = ", with corners" if board.has_corners else ", with edges" * board.has_edges
    options += ", growing" * board.grows
    return f"{board.columns} by {board.rows}{shape}{options}" if board.columns else ""


def _scenarios_of(declared: Declarer, board: ThingDef) -> tuple[int, ...]:
    """`board Cellar of "The Inn"` is only in that scenario, and those that are like it."""
    decl = board.settings.get("owner")
    owner = decl and look_up(declared, decl.unit, name_in(value_of(decl.line), decl.span, "its owner").text)
    scenarios = declared.things_of("Scenario")
    return tuple(each.number for each in scenarios if owner in (each, *each.models))


def _board_of(declared: Declarer, thing_def: ThingDef, usual: Board, is_named: bool = False) -> Board | None:
    """What its `board:` line says, or else the least that holds every layer."""
    setting = thing_def.settings.pop("board", None)
    layers = [layer_of(declared, declared.maps, thing_def.name, decl) for decl in thing_def.layers]
    if setting is None and not layers:
        return None
    if setting:
        board, at = _described(setting.line), setting.span
    else:
        board, at = usual if usual.grows else _drawn(layers), layers[0].decl.span
    if board.shape not in LATTICES and not is_named:
        hint = f"Declare it at the top level, as in `board Road: {board.shape} of {board.columns}`."
        raise Mistake("board", f"A {board.shape} needs a name.", at, hint)
    for drawn in layers:
        if drawn.diagram.lattice.name != board.shape:
            message = f"This map is drawn in {drawn.diagram.lattice.name}, but its board has {board.shape}."
            hint = f"Write `map, {board.shape}:`." if "hexes" in board.shape else ""
            raise Mistake("map", message, drawn.decl.span, hint, [("The board is given here.", at)])
        if board.outline and not board.grows:
            _check_fit(drawn, board, at)
    has_corners = board.has_corners or any(_WITH_CORNERS in map_options(each.decl.line) for each in layers)
    has_edges = board.has_edges or has_corners or any(each.diagram.edges is not None for each in layers)
    board = board._replace(has_edges=has_edges, has_corners=has_corners)
    if has_corners and board.grows:
        raise Mistake("option", "A board that grows can't have corners.", at, "It may be `with edges`.")
    sort = _WITH_CORNERS if has_corners else "with edges"
    for library, is_needed in (("boards", board.has_edges), ("tiles", board.grows)):
        if is_needed and not declared.uses(library):
            message = f"A board {sort if library == 'boards' else 'that grows'} needs a library."
            raise Mistake("needs", message, at, f"Add `uses: {library}` to the header.")
    return board


def _described(line: Line) -> Board:
    head, options, _ = options_in(value_of(line), ("with edges", _WITH_CORNERS, "growing"))
    said, numbers = keys_of(head).removeprefix("a "), [(each,) for each in head if not each.key]
    if track := _TRACK.fullmatch(said):
        if options:
            raise Mistake(
                "option", "This is only for squares and hexes.", span_of(next(iter(options.values())))
            )
        first = number_in(numbers[0], line.span, "Its start", range(limits.THINGS)) if numbers[1:] else 1
        first = -first if track[2] else first
        last = number_in(numbers[-1], line.span, "Its end", range(max(0, first), first + limits.THINGS))
        return Board(last - first + 1, 1, track[1], counts_from=first)
    grid = _GRID.fullmatch(said)
    if grid is None:
        raise Mistake("value", "I can't tell what shape this board is.", span_of(head), _SHAPES_HINT)
    sides = _SIDES[: limits.MAP_SIDE // 2] if grid[2] == "hexagon" else _SIDES
    columns, rows = (number_in(numbers[at], line.span, "A side of the board", sides) for at in (0, -1))
    shape, board = grid[1] or grid[3] or SQUARES.name, Board(columns, rows)
    if shape == FLAT_HEXES.name:
        board = _outlined(shape, {(y, x): "." for x, y in _hexes(grid[2], rows, columns)}, line.span)
    elif shape != SQUARES.name:
        board = _outlined(shape, dict.fromkeys(_hexes(grid[2], columns, rows), "."), line.span)
    return board._replace(
        has_edges="with edges" in options, grows="growing" in options, has_corners=_WITH_CORNERS in options
    )


def _hexes(form: str | None, columns: int, rows: int) -> list[Point]:
    """In rows, with their points up."""
    if form == "hexagon":
        shifts = [abs(y - rows + 1) for y in range(2 * rows - 1)]
        return [(shift + 2 * x, y) for y, shift in enumerate(shifts) for x in range(2 * rows - 1 - shift)]
    return [(2 * x + (y if form == "rhombus" else y % 2), y) for y in range(rows) for x in range(columns)]


def _drawn(layers: list[Map]) -> Board:
    first = layers[0].diagram
    if first.lattice is SQUARES and len(first.spaces) == len(first.rows) * len(first.rows[0]):
        diagrams = [each.diagram.rows for each in layers]
        return Board(max(len(each[0]) for each in diagrams), max(map(len, diagrams)))
    marks = dict.fromkeys(first.symbols, "-") | dict.fromkeys(first.spaces, ".")
    if first.lattice is SQUARES:
        marks = {(x, y): "-" for y, row in enumerate(first.rows) for x in range(len(row))} | marks
    return _outlined(first.lattice.name, marks, layers[0].decl.span)


def _outlined(shape: str, marks: dict[Point, str], at: Span) -> Board:
    width, height = (range(max(side) + 1) for side in zip(*marks, strict=True))
    places = LATTICES[shape].places(sorted(marks, key=lambda point: point[::-1]))
    columns, rows = (max(side) for side in zip(*places.values(), strict=True))
    if max(columns, rows) > limits.MAP_SIDE:
        raise Mistake("limit", f"A board is at most {limits.MAP_SIDE} by {limits.MAP_SIDE} spaces.", at)
    return Board(columns, rows, shape, tuple("".join(marks.get((x, y), " ") for x in width) for y in height))


def _check_fit(drawn: Map, board: Board, at: Span) -> None:
    """On a board of any other outline than a rectangle, a layer that is out of place is easily missed."""
    atlas, diagram = Atlas(1, 1, {0: board}), drawn.diagram
    cells = atlas.cells(board)
    x, y = next(point for point, each in atlas.cells(board, True).items() if each == atlas.first_cell)
    for symbol, span in drawn.cells.items():
        if symbol != "." and any((x + u, y + v) not in cells for u, v in diagram.offsets(symbol, 0)[0]):
            hint = "A map is laid with its first space on a1. Draw it in the outline of the board."
            message = f"A `{symbol}` in this map lies off the board."
            raise Mistake("map", message, span, hint, [("The board is given here.", at)])
