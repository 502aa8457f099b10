"""A generated module's boards and maps."""

from rulewright.runtime.atlas import Atlas, Board
from rulewright.runtime.lattice import SQUARES, Diagram

from .constants import Constants, texts_of, tuple_of
from .names import quoted


def atlas_code(atlas: Atlas, constants: Constants) -> str:
    mains = (f"{constants.thing(each)}: {_board(board, constants)}" for each, board in atlas.mains.items())
    others = [tuple_of([_board(board, constants) for board in atlas.others])] if atlas.others else []
    starts = (str(constants.declared.linked(each)) for each in (atlas.first_space, atlas.first_unnamed))
    parts = [*starts, f"{{{', '.join(mains)}}}", *others]
    return f"Atlas({', '.join(parts)})"


def map_arguments(diagram: Diagram) -> tuple[list[str], str]:
    """Its rows, and what follows them."""
    rest = f", {quoted(diagram.lattice.name)}" * (diagram.lattice is not SQUARES)
    if diagram.edges is not None:
        rest += f", edges={{{', '.join(f'{at}: {quoted(each)}' for at, each in diagram.edges.items())}}}"
    return [texts_of(row) for row in diagram.rows], rest


def _board(board: Board, constants: Constants) -> str:
    thing = constants.thing
    written = {
        "shape": quoted(board.shape),
        "outline": texts_of(board.outline),
        "name": quoted(board.name),
        "thing": thing(board.thing),
        "scenarios": constants.things(board.scenarios),
        "places": constants.things(board.places),
        "links": tuple_of(
            [f"Link({', '.join(map(thing, each[:3]))}{', True' * each.one_way})" for each in board.links]
        ),
    }
    options = [
        f"{name}={written.get(name, value)}"
        for name, value in [*board._asdict().items()][2:]
        if value != Board._field_defaults[name]
    ]
    return f"Board({', '.join([str(board.columns), str(board.rows), *options])})"
