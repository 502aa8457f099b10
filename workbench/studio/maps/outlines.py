"""A board that is given by its shape and size, as in `hexagon of 4 hexes` or `track from 0 to 30`."""

import re

from rulewright.compiler.api.rules import ThingDef
from rulewright.dsl.edits import add_line, field_in
from rulewright.dsl.grids import BLANK, HOLE, Grid
from rulewright.dsl.text_edits import replace
from rulewright.dsl.tree import Line, span_of, split, text_of
from rulewright.runtime.atlas import Board
from rulewright.runtime.lattice import LATTICES

from ...session.errors import Refused
from ...session.scene import Json
from ..editing.draft import Draft
from ..editing.setting import add_change, change_blocks
from .canvas import space_names

# `#` stands for a number.
_GRIDS = {
    "# by #": "Squares",
    "# by # hexes": "Hexes in rows",
    "# by # flat hexes": "Hexes in columns",
    "hexagon of # hexes": "A hexagon of hexes",
    "hexagon of # flat hexes": "A hexagon of flat hexes",
    "rhombus of # hexes": "A rhombus of hexes",
    "rhombus of # flat hexes": "A rhombus of flat hexes",
}
_TRACKS = {"track of #": "A track", "track from # to #": "A numbered track", "ring of #": "A ring"}
_NUMBER = re.compile(r"-?\d+")


def board_of(draft: Draft, thing: ThingDef) -> Board | None:
    atlas = draft.declared.atlas
    return atlas.mains.get(thing.number) or next(
        (each for each in atlas.others if each.thing == thing.number), None
    )


def outline_of(draft: Draft, thing: ThingDef) -> Json | None:
    """None if a map gives the board its outline, or if there is no board."""
    line, board = _shape_line(draft, thing, anywhere=True), board_of(draft, thing)
    if line is None or board is None:
        return None
    said = text_of(split(line.run)[0]).casefold().removeprefix("a ").removesuffix(" squares")
    forms = _GRIDS if board.shape in LATTICES else _TRACKS
    grid = blank_grid(board)
    return {
        "form": _NUMBER.sub("#", said),
        "numbers": [*map(int, _NUMBER.findall(said))],
        "forms": [{"form": form, "label": label} for form, label in forms.items()],
        "grid": grid and grid_json(grid),
    }


def blank_grid(board: Board) -> Grid | None:
    if board.shape not in LATTICES:
        return None
    rows = board.outline or ("." * board.columns,) * board.rows
    spaces = {
        (x, y): HOLE if c == "-" else BLANK
        for y, row in enumerate(rows)
        for x, c in enumerate(row)
        if c != " "
    }
    return Grid(board.shape, spaces)


def grid_json(grid: Grid) -> Json:
    return {
        "shape": grid.shape,
        "spaces": [
            {"at": at, "name": name, "symbol": grid.spaces[at]} for at, name in space_names(grid).items()
        ],
    }


def reshape(draft: Draft, thing: ThingDef, form: str, numbers: list[int]) -> None:
    """What follows the size, such as `with edges`, stays."""
    if form not in _GRIDS | _TRACKS or form.count("#") != len(numbers):
        raise Refused("A board can't have that shape.")
    said = form.replace("#", "{}").format(*numbers)
    if line := _shape_line(draft, thing, anywhere=False):
        draft.apply(replace(span_of(split(line.run)[0]), said))
        return
    old = _shape_line(draft, thing, anywhere=True)
    options = (
        [text_of(part) for part in split(old.run)[1:] if part[0].key in ("with", "growing")] if old else []
    )
    said = "board: " * (thing not in draft.declared.boards()) + ", ".join([said, *options])
    if own := draft.block_of(thing):
        draft.apply(add_line(own, said))
    else:
        add_change(draft, thing.kind.name.lower(), thing.name, said)


def start_map(draft: Draft, thing: ThingDef) -> None:
    """A blank one in the board's outline. A plain `board:` line then says nothing more, and goes."""
    board, own = board_of(draft, thing), draft.block_of(thing)
    grid = blank_grid(board) if board and board.columns and not board.grows else None
    grid = grid or Grid(board.shape if board and board.shape in LATTICES else "squares", {(0, 0): BLANK})
    while board and not board.columns and len(grid.spaces) < 36:
        grid = grid.resized("right", True).resized("bottom", True)
    line = _shape_line(draft, thing, anywhere=False)
    is_inherited = _shape_line(draft, thing, anywhere=True) is not None and line is None
    corners = ", with corners" * bool(board and board.has_corners and is_inherited)
    if is_inherited and board and board.has_edges:
        grid = Grid(grid.shape, grid.spaces, {})
    if own is None:
        add_change(draft, thing.kind.name.lower(), thing.name, grid.text(f"map{corners}"))
        return
    draft.apply(add_line(own, grid.text(f"map{corners}")))
    if line and len(split(line.run)) == 1:
        draft.remove(line)


def _shape_line(draft: Draft, thing: ThingDef, anywhere: bool) -> Line | None:
    """In the project's own blocks about it; or `anywhere` that it may have it from."""
    blocks = [
        *change_blocks(draft, thing.kind.name.lower(), thing.name),
        *filter(None, [draft.block_of(thing)]),
    ]
    if anywhere:
        blocks += [each.decl.line for each in (thing, *reversed(thing.models))]
        if not thing.layers and thing not in draft.declared.boards():
            blocks += [*(kind.decl.line for kind in thing.kind.lineage), draft.declared.game.header.line]
    for block in blocks:
        if (line := field_in(block, "board")) and line.has_one_value:
            return line.block[0]
        for bare in block.block if thing in draft.declared.boards() else ():
            if not bare.opens and bare.run:
                return bare
    return None
