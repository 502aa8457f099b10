"""Draws one board, and beside it a legend that also gives the figures of the pieces."""

from collections import defaultdict
from collections.abc import Sequence

from rich.cells import cell_len
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from rulewright.runtime.atlas import GRAPH
from rulewright.runtime.lattice import LATTICES, SQUARES

from ..session.scene import Board, Piece, Scene, Square
from ..text.console import plain
from .answers import are_numbered
from .corners import CornerPicture
from .grids import OFFERED_EDGE, OPEN_PLACE, GridPicture
from .layout import figures_in_words, flowed, hanging
from .networks import graph_picture, link_lists, track_picture
from .symbols import UNKNOWN, Symbols

_NARROWEST_LEGEND = 30
_GUTTER = 2


class BoardPanel:
    def __init__(self, scene: Scene, board: Board, symbols: Symbols) -> None:
        self._scene, self._board, self._symbols = scene, board, symbols
        self._is_grid = board.shape in LATTICES

    def drawn(self, width: int, with_links: bool) -> RenderableType:
        board = self._board
        if not board.squares:
            return plain(f"{board.name}: empty")
        title = [plain(f"{board.name}:", "bold")] * bool(board.name)
        links = link_lists(board, self._symbols, width) if with_links and not self._is_grid else []
        if not self._is_grid and board.shape != GRAPH:
            track = track_picture(board, self._symbols, width)
            return Group(*title, track, *self._legend(width), *links)
        if board.corners:
            picture = CornerPicture(board, self._symbols).drawn(width)
        elif self._is_grid:
            # Spaces are named by letter, but a rule that asks for a column counts them.
            counts = "column" in self._scene.prompt.casefold() and not are_numbered(self._scene.labels)
            picture = GridPicture(board, self._symbols, counts).drawn(width)
        else:
            picture = graph_picture(self._scene, board, self._symbols, width)
        lines = picture.plain.splitlines()
        # Room for a last bracket, so that the legend stays where it is.
        across = max(cell_len(line.removesuffix("]").removesuffix("+")) for line in lines) + 1
        spare = width - across - _GUTTER
        if spare < _NARROWEST_LEGEND or (board.shape == SQUARES.name and not board.edges and "" in lines):
            return Group(*title, picture, *self._legend(width), *links)
        table = Table.grid()
        table.add_column(width=across + _GUTTER, no_wrap=True)
        table.add_column(width=spare)
        table.add_row(picture, Group(*self._legend(spare)))
        return Group(*title, table, *links)

    def _legend(self, width: int) -> list[RenderableType]:
        scene, symbols, squares = self._scene, self._symbols, self._board.squares
        controllers = {square.space.controller for square in squares}
        holders = [scene.things[seat] for seat in scene.seats if seat in controllers]
        pieces = [piece for square in squares for piece in square.pieces if piece]
        groups: dict[tuple[str, str], list[Piece]] = defaultdict(list)
        order = {key: at for at, key in enumerate(scene.things)}
        for piece in sorted(holders + pieces, key=lambda it: order[it.key]):
            groups[symbols.of(piece).plain, piece.name].append(piece)
        lines: list[RenderableType] = []
        brief = []
        for copies in groups.values():
            first = copies[0]
            whose = f" ({first.controller})" if first.controller and first not in holders else ""
            size = f", on {len(first.covers)} spaces" if first.covers else ""
            name = plain(first.name + whose + size)
            numbered = [plain(f"{each.title} at {each.place}") for each in copies if each.number]
            if figures := _figures_of(copies) + numbered:
                named = [Text.assemble(name, ": ", figures[0]), *figures[1:]]
                lines.append(hanging(symbols.of(first), named, width))
            else:
                brief.append(Text.assemble(symbols.of(first), " ", name))
        brief += self._grounds(self._board.spaces)
        brief += [Text(f"{UNKNOWN} hidden")] * any(None in square.pieces for square in squares)
        brief += [Text(f"{OPEN_PLACE} open")] * bool(self._board.open_places)
        brief += self._offers()
        lines += [flowed(brief, width, Text("   "))] * bool(brief)
        if self._is_grid:
            lines += self._under_the_top(width)
        for square in squares if self._is_grid else self._board.spaces:
            if figures := figures_in_words(each for each in square.space.figures if not each.blank):
                lines.append(hanging(plain(f"{square.space.key}:"), figures, width))
        return lines

    def _offers(self) -> list[Text]:
        board, offered = self._board, self._symbols.offered
        spaces = [it.space.key for it in (*board.spaces, *board.open_places) if it.space.key in offered]
        by_name = self._is_grid and board.shape != SQUARES.name
        entries = [Text("[ ] or its name: offered" if by_name else "[ ] offered")] * bool(spaces)
        has_edges = self._is_grid and any(edge.square.space.key in offered for edge in board.edges)
        has_corners = any(corner.space.key in offered for corner in board.corners)
        between = " or ".join(["edge"] * has_edges + ["corner"] * has_corners)
        return entries + [Text(f"{OFFERED_EDGE} {between} offered")] * bool(between)

    def _under_the_top(self, width: int) -> list[RenderableType]:
        """What a grid has no room for: the rest of a stack, and whether a door is shut."""
        layers = self._symbols.layers
        names = {it.space.key: [name for _, name in layers[it.space.key]] for it in self._board.squares}
        stacks = [
            plain(f"{it.space.key}: {', '.join(names[it.space.key])}")
            for it in (*self._board.spaces, *self._board.corners)
            if len(names[it.space.key]) > 1
        ]
        edges = [
            plain(f"{key}: {', '.join([*names[key], *edge.square.traits])}")
            for edge in self._board.edges
            if len(names[key := edge.square.space.key]) > bool(self._board.corners)
        ]
        return [
            hanging(Text(head), items, width) for head, items in (("+", stacks), ("Edges", edges)) if items
        ]

    def _grounds(self, spaces: Sequence[Square]) -> list[Text]:
        """A space has no name for its symbol, so the yes/no fields that go with the symbol stand for one."""
        alike: dict[str, list[Square]] = defaultdict(list)
        for square in spaces:
            alike[square.space.symbol].append(square)
        everywhere = _shared_traits(spaces) if spaces else []
        entries = []
        for symbol, squares in alike.items():
            traits = [trait for trait in _shared_traits(squares) if trait not in everywhere]
            if symbol and traits:
                ground = self._symbols.ground(squares[0].space)
                entries.append(Text.assemble(ground, " ", plain(", ".join(traits))))
        return entries


def _figures_of(copies: list[Piece]) -> list[Text]:
    """Once if the copies agree, else for each by its space."""
    if len({piece.figures for piece in copies}) == 1:
        return figures_in_words(copies[0].figures)
    return [
        Text.assemble(Text(", ").join(figures), f" at {piece.place}")
        for piece in copies
        if (figures := figures_in_words(piece.figures))
    ]


def _shared_traits(squares: Sequence[Square]) -> list[str]:
    return [trait for trait in squares[0].traits if all(trait in square.traits for square in squares)]
