"""The map editor: scenarios and boards, and painting, resizing and linking what is on them."""

from attrs import asdict, evolve

from rulewright.compiler.api.rules import Kind
from rulewright.compiler.api.rules import Map as Map
from rulewright.dsl.grids import BLANK, HOLE, SIDES, WALL, Grid
from rulewright.runtime.lattice import LATTICES, Point

from ...session.errors import Refused
from ...session.scene import Json
from ...tools.printing.entries import title_of
from ..editing.creating import free_name
from ..editing.draft import Draft
from ..editing.forms import Forms, explanation, named
from ..workspace import Workspace
from . import boards, graphs, outlines
from .canvas import Canvas, MapRef, refs_of, space_names
from .legends import add_ground, prune, supply, symbol_for
from .palette import legend_of, palette_of, placeable


def _list(workspace: Workspace) -> Json:
    draft = Draft(workspace)
    declared, forms = draft.declared, Forms(draft)
    scenarios = named(draft, declared.things_of("Scenario"))
    family = [each for each in declared.kind("Scenario").family() if each.thing_defs or not each.children]
    kinds = [each for each in family if named(draft, each.thing_defs)] or family
    maps = [each for each in draft.program.starts.maps if declared.names.get(each.name) is each]
    return {
        "scenarios": [forms.summary(each) for each in scenarios],
        "boards": [forms.summary(each) for each in named(draft, declared.boards())],
        "maps": [
            {"name": each.name, "isOwn": draft.owns(each.decl)} for each in maps if not each.decl.in_library
        ],
        "boardForms": [{"form": form, "label": label} for form, label in boards.FORMS.items()],
        "kinds": [
            {
                "name": kind.name,
                "title": title_of(kind).capitalize() if kind.decl.in_library else title_of(kind),
                "help": "" if kind.decl.in_library else explanation(kind.decl.span),
                "things": [each.name for each in named(draft, kind.thing_defs)],
                "owners": [],
            }
            for kind in kinds
        ],
    }


def _of(workspace: Workspace, name: str) -> Json:
    """All that can be drawn for a thing."""
    draft = Draft(workspace)
    thing = draft.thing(name)
    refs, graph = refs_of(draft.program, thing), graphs.graph_of(draft, thing)
    board, outline = outlines.board_of(draft, thing), outlines.outline_of(draft, thing)
    has_grid = board is not None and board.shape in LATTICES and bool(board.columns)
    return {
        "name": name,
        "maps": [{"label": label, "map": _view(workspace, ref)} for label, ref in refs],
        "outline": outline,
        "graph": graph,
        "mayStartMap": has_grid and not thing.layers,
    }


def _view(workspace: Workspace, map: MapRef) -> Json:
    canvas = Canvas(Draft(workspace), map)
    grid, names = canvas.grid, space_names(canvas.grid)
    edges = grid.inner_edges() if canvas.draft.declared.uses("boards") else {}
    return {
        "ref": asdict(map),
        **outlines.grid_json(grid),
        "edges": [
            {
                "at": at,
                "ends": ends,
                "name": "/".join(names[end] for end in ends),
                "symbol": (grid.edges or {}).get(at, ""),
            }
            for at, ends in edges.items()
        ],
        "sharedAs": canvas.name,
        "isOwn": canvas.is_own,
        **palette_of(canvas),
    }


def _paint(
    workspace: Workspace,
    map: MapRef,
    symbol: str = "",
    piece: str = "",
    spaces: tuple[Point, ...] = (),
    edges: tuple[Point, ...] = (),
    left: tuple[Point, ...] = (),
) -> Json:
    """With a symbol, or a piece. It may have `left` others; the game's only one must."""
    draft = Draft(workspace)
    canvas = Canvas(draft, map)
    grid, legend = canvas.grid, legend_of(canvas)
    if not {*spaces, *left} <= grid.spaces.keys() or not {*edges} <= grid.inner_edges().keys():
        raise Refused("That is off the map.")
    placed = draft.thing(piece) if piece else legend[symbol].places if symbol in legend else None
    if piece and placed and placed in placeable(draft):
        symbol = symbol_for(canvas, placed)
    elif symbol not in (each["symbol"] for each in palette_of(canvas)["brushes"]):
        raise Refused("The legend has no such symbol.")
    if (symbol == WALL and spaces) or (symbol == HOLE and edges):
        raise Refused("A wall goes between two spaces, and a hole in place of one.")
    painted = grid.spaces | dict.fromkeys(left, BLANK) | dict.fromkeys(spaces, symbol)
    if placed and spaces and placed.copies == 1 and not draft.owns(placed.decl):
        painted = {at: BLANK if each == symbol else each for at, each in grid.spaces.items()} | {
            spaces[-1]: symbol
        }
    elif placed and spaces:
        symbols = {
            symbol,
            *(each for each, entry in legend.items() if placed in entry.things and entry.places),
        }
        supply(canvas, legend.get(symbol), placed, sum(each in symbols for each in painted.values()))
    walls = grid.edges
    if edges and (walls is not None or symbol != BLANK):
        walls = {
            at: each for at, each in ((walls or {}) | dict.fromkeys(edges, symbol)).items() if each != BLANK
        }
    new = Grid(grid.shape, painted, walls)
    if symbol == HOLE and walls:
        gone = grid.inner_edges().keys() - new.inner_edges().keys()
        new = evolve(new, edges={at: each for at, each in walls.items() if at not in gone})
    canvas.store(new)
    prune(canvas, {*grid.spaces.values()} - {*painted.values()})
    if symbol == HOLE or new.options != grid.options:
        draft.require_sound("The map can't be drawn so.")
    return draft.reply()


def _resize(workspace: Workspace, map: MapRef, side: str, grows: bool) -> Json:
    if side not in SIDES:
        raise Refused("A map has no such side.")
    draft = Draft(workspace)
    canvas = Canvas(draft, map)
    canvas.store(canvas.grid.resized(side, grows))
    if canvas.grid.options:
        draft.require_sound("The map can't have that size.")
    return draft.reply()


def _relay(workspace: Workspace, map: MapRef, shape: str) -> Json:
    """As squares or hexes. Each space keeps its name and its symbol; walls are lost."""
    if shape not in LATTICES:
        raise Refused("A map can't have that shape.")
    draft = Draft(workspace)
    canvas = Canvas(draft, map)
    grid = canvas.grid
    places = LATTICES[grid.shape].places(sorted(grid.spaces, key=lambda point: point[::-1]))
    symbols = {
        place: grid.spaces[at] for at, place in places.items() if grid.spaces[at] != HOLE or not grid.options
    }
    columns, rows = (range(max(side)) for side in zip(*places.values(), strict=True))
    wide, tall = shape == "hexes", shape == "flat hexes"
    spaces = {
        (2 * x + y % 2 if wide else x, 2 * y + x % 2 if tall else y): symbols.get((x + 1, y + 1), BLANK)
        for x in columns
        for y in rows
    }
    canvas.store(Grid(shape, spaces, grid.edges and {}) if shape != grid.shape else grid)
    draft.require_sound("The map can't have that shape.")
    return draft.reply()


def _ground(
    workspace: Workspace, map: MapRef, symbol: str, label: str, marks: list[str], on_edges: bool
) -> Json:
    draft = Draft(workspace)
    add_ground(Canvas(draft, map), symbol, label, marks, on_edges)
    draft.require_sound("That can't be added to the legend.")
    return draft.reply()


def _reshape(workspace: Workspace, name: str, form: str, numbers: list[int]) -> Json:
    draft = Draft(workspace)
    outlines.reshape(draft, draft.thing(name), form, numbers)
    draft.require_sound("The board can't have that shape and size.")
    return draft.reply()


def _start(workspace: Workspace, name: str) -> Json:
    draft = Draft(workspace)
    outlines.start_map(draft, draft.thing(name))
    draft.require_sound(f"“{name}” can't have a map.")
    return draft.reply()


def _board(workspace: Workspace, name: str, form: str) -> Json:
    draft = Draft(workspace)
    name = free_name(draft, name)
    boards.create(draft, name, form)
    draft.require_sound("This game can't have that board.")
    return draft.reply(name=name)


def _kind(draft: Draft, name: str) -> Kind:
    kind = draft.declared.names.get(name)
    if not isinstance(kind, Kind) or not draft.declared.is_among(kind, "Space"):
        raise Refused(f"There is no kind of place or link called “{name}”.")
    return kind


def _place(workspace: Workspace, board: str, kind: str, name: str, at: Point) -> Json:
    draft = Draft(workspace)
    name = free_name(draft, name)
    graphs.add_place(draft, draft.thing(board), _kind(draft, kind), name, at)
    return draft.reply(name=name)


def _move(workspace: Workspace, name: str, at: Point) -> Json:
    draft = Draft(workspace)
    graphs.move_place(draft, draft.thing(name), at)
    draft.require_sound(f"“{name}” can't go there.")
    return draft.reply()


def _link(workspace: Workspace, board: str, kind: str, start: str, end: str) -> Json:
    draft = Draft(workspace)
    graphs.add_link(draft, draft.thing(board), _kind(draft, kind), draft.thing(start), draft.thing(end))
    draft.require_sound("Those can't be linked.")
    return draft.reply()


def _remove(workspace: Workspace, board: str, name: str) -> Json:
    draft = Draft(workspace)
    if (found := outlines.board_of(draft, draft.thing(board))) is None:
        raise Refused(f"“{board}” is no board.")
    graphs.remove(draft, found, draft.thing(name))
    draft.require_sound(f"“{name}” is still used. Take it out of these places first.")
    return draft.reply()


REQUESTS = {
    "list": _list,
    "of": _of,
    "view": _view,
    "paint": _paint,
    "resize": _resize,
    "relay": _relay,
    "ground": _ground,
    "reshape": _reshape,
    "start": _start,
    "board": _board,
    "place": _place,
    "move": _move,
    "link": _link,
    "remove": _remove,
}
