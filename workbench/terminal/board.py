"""Draws the map, and beside it a legend that also gives the figures of the pieces."""

from collections import defaultdict

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from rulewright.runtime.lattice import space_name

from ..session.scene import Piece, Scene, Square
from ..text.console import plain
from .answers import are_numbered
from .layout import coloured, figures_in_words, flowed, hanging

_WIDEST_SYMBOL = 3
_NARROWEST_LEGEND = 30
_GUTTER = 2
_MARGIN = 4
_UNKNOWN = "?"


class Board:
    def __init__(self, scene: Scene, encoding: str) -> None:
        self._scene = scene
        self._encoding = encoding
        self._squares = list(scene.squares.values())
        self._offered = scene.offered_squares()
        self._pieces = [piece for square in self._squares for piece in square.pieces if piece]
        sides: dict[str, set[str | None]] = defaultdict(set)
        for piece in self._pieces:
            sides[self._own_symbol(piece)].add(piece.controller)
        self._contested = {symbol for symbol, players in sides.items() if len(players - {None}) > 1}
        self._layers = {key: self._layers_of(square) for key, square in scene.squares.items()}
        holders = {square.space.controller for square in self._squares}
        self._holders = [scene.things[seat] for seat in scene.seats if seat in holders]

    def accounts_for(self, piece: Piece) -> bool:
        """Whether the legend gives this thing's figures."""
        return piece.place in self._scene.squares or piece in self._holders

    def drawn(self, width: int) -> RenderableType:
        cell = max((layers[0][0].cell_len for layers in self._layers.values() if layers), default=1)
        cell = max(cell, len(_letters(self._scene.columns)))
        columns = range(1, self._scene.columns + 1)
        fitting = max(1, (width - _MARGIN) // (cell + 2))
        grid = Text("\n\n").join(
            self._grid(columns[at : at + fitting], cell) for at in range(0, len(columns), fitting)
        )
        across = _MARGIN + len(columns) * (cell + 2)
        spare = width - across - _GUTTER
        if spare < _NARROWEST_LEGEND:
            return Group(grid, *self._legend(width))
        table = Table.grid()
        table.add_column(width=across + _GUTTER, no_wrap=True)
        table.add_column(width=spare)
        table.add_row(grid, Group(*self._legend(spare)))
        return table

    def _grid(self, columns: range, cell: int) -> Text:
        rows: dict[int, Text] = {}
        for square in self._squares:
            if square.column in columns:
                row = rows.setdefault(square.row, Text.assemble((f"{square.row:>{_MARGIN - 1}} ", "dim")))
                row.append(self._cell(square, cell))
        lines = [_ruler([_letters(column) for column in columns], cell), *rows.values()]
        # Spaces are named by letter, but a rule that asks for a column counts them.
        if "column" in self._scene.prompt.casefold() and not are_numbered(self._scene.labels):
            lines.append(_ruler([str(column) for column in columns], cell))
        return Text("\n").join(lines)

    def _cell(self, square: Square, cell: int) -> Text:
        layers = self._layers[square.space.key]
        top = (
            layers[0][0]
            if layers
            else Text(".", coloured(square.space.colour) if square.space.colour else "dim")
        )
        padding = " " * (cell - top.cell_len)
        if square.space.key in self._offered:
            return Text.assemble(("[", "bold"), top, ("]", "bold"), padding)
        return Text.assemble(" ", top, "+" if len(layers) > 1 else " ", padding)

    def _layers_of(self, square: Square) -> list[tuple[Text, str]]:
        """Each symbol on a square with its name: first what players would most miss, last the ground."""
        pieces = sorted(square.pieces, key=lambda it: (not (it and it.controller), not (it and it.figures)))
        if square.space.controller in self._scene.things:
            pieces.append(self._scene.things[square.space.controller])
        layers = [
            (self._symbol(piece), piece.key) if piece else (Text(_UNKNOWN), "hidden") for piece in pieces
        ]
        if square.space.symbol:
            ground = self._ground(square.space)
            layers.append((ground, ground.plain))
        return layers

    def _own_symbol(self, piece: Piece) -> str:
        seats = self._scene.seats
        fallback = str(seats.index(piece.key) + 1) if piece.key in seats else piece.name[:1]
        return self._writable(piece.symbol) or self._writable(fallback) or "*"

    def _symbol(self, piece: Piece) -> Text:
        symbol, seats = self._own_symbol(piece), self._scene.seats
        controller = self._scene.things.get(piece.controller or "")
        # Sides that share a symbol must differ by more than colour.
        if symbol in self._contested and piece.controller in seats and piece.key not in seats:
            symbol += str(seats.index(piece.controller) + 1)
        return Text(symbol, coloured(piece.colour or (controller.colour if controller else "")))

    def _ground(self, space: Piece) -> Text:
        return Text(self._writable(space.symbol) or "%", coloured(space.colour) if space.colour else "")

    def _writable(self, symbol: str) -> str:
        """Empty if this console has no way to show the symbol."""
        try:
            symbol.encode(self._encoding)
        except UnicodeEncodeError:
            return ""
        text = Text("".join(filter(str.isprintable, symbol)))
        text.truncate(_WIDEST_SYMBOL, overflow="crop")
        return text.plain if text.cell_len else ""

    def _legend(self, width: int) -> list[RenderableType]:
        groups: dict[tuple[str, str], list[Piece]] = defaultdict(list)
        order = {key: at for at, key in enumerate(self._scene.things)}
        for piece in sorted(self._holders + self._pieces, key=lambda it: order[it.key]):
            groups[self._symbol(piece).plain, piece.name].append(piece)
        lines: list[RenderableType] = []
        brief = []
        for copies in groups.values():
            first = copies[0]
            whose = f" ({first.controller})" if first.controller and first not in self._holders else ""
            name = plain(first.name + whose)
            if figures := _figures_of(copies):
                named = [Text.assemble(name, ": ", figures[0]), *figures[1:]]
                lines.append(hanging(self._symbol(first), named, width))
            else:
                brief.append(Text.assemble(self._symbol(first), " ", name))
        brief += self._grounds()
        brief += [Text(f"{_UNKNOWN} hidden")] * any(None in square.pieces for square in self._squares)
        brief += [Text("[ ] offered")] * bool(self._offered)
        lines += [flowed(brief, width, Text("   "))] * bool(brief)
        stacks = [
            plain(f"{key}: {', '.join(name for _, name in layers)}")
            for key, layers in self._layers.items()
            if len(layers) > 1
        ]
        lines += [hanging(Text("+"), stacks, width)] * bool(stacks)
        for square in self._squares:
            if figures := figures_in_words(each for each in square.space.figures if not each.blank):
                lines.append(hanging(plain(f"{square.space.key}:"), figures, width))
        return lines

    def _grounds(self) -> list[Text]:
        """A space has no name for its symbol, so the yes/no fields that go with the symbol stand for one."""
        alike: dict[str, list[Square]] = defaultdict(list)
        for square in self._squares:
            alike[square.space.symbol].append(square)
        everywhere = _shared_traits(self._squares)
        entries = []
        for symbol, squares in alike.items():
            traits = [trait for trait in _shared_traits(squares) if trait not in everywhere]
            if symbol and traits:
                entries.append(Text.assemble(self._ground(squares[0].space), " ", plain(", ".join(traits))))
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


def _shared_traits(squares: list[Square]) -> list[str]:
    return [trait for trait in squares[0].traits if all(trait in square.traits for square in squares)]


def _letters(column: int) -> str:
    return space_name(column, 1).removesuffix("1")


def _ruler(names: list[str], cell: int) -> Text:
    return Text(" " * _MARGIN + "".join(f" {name:<{cell + 1}}" for name in names), "dim")
