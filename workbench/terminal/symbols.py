"""The few characters that stand for each piece and each ground, the same on every board."""

from collections import defaultdict

from rich.text import Text

from ..session.scene import Piece, Scene, Square
from .layout import coloured

UNKNOWN = "?"
_WIDEST_SYMBOL = 3
_ARROWS = "↑↗→↘↓↙←↖"
_PLAIN_ARROWS = ("^", "^>", ">", "v>", "v", "v<", "<", "^<")


class Symbols:
    def __init__(self, scene: Scene, encoding: str) -> None:
        self._scene = scene
        self._encoding = encoding
        self.offered = scene.offered_squares()
        pieces = [piece for square in scene.squares.values() for piece in square.pieces if piece]
        sides: dict[str, set[str | None]] = defaultdict(set)
        self._overhanging: dict[str, list[Piece]] = defaultdict(list)
        for piece in pieces:
            sides[self._own_symbol(piece)].add(piece.controller)
            for key in set(piece.covers) - {piece.place}:
                self._overhanging[key].append(piece)
        self._contested = {symbol for symbol, players in sides.items() if len(players - {None}) > 1}
        # By square, each symbol on it with its name: first what players would most miss, last the ground.
        self.layers = {key: self._layers_of(square) for key, square in scene.squares.items()}
        self._holders = {square.space.controller for square in scene.squares.values()}

    def is_in_a_legend(self, piece: Piece) -> bool:
        """Whether a board's legend gives this thing's figures."""
        return piece.place in self._scene.squares or piece.key in self._holders

    def of(self, piece: Piece) -> Text:
        symbol, seats = self._own_symbol(piece), self._scene.seats
        controller = self._scene.things.get(piece.controller or "")
        # Sides that share a symbol must differ by more than colour.
        if symbol in self._contested and piece.controller in seats and piece.key not in seats:
            symbol += str(seats.index(piece.controller) + 1)
        return Text(symbol, coloured(piece.colour or (controller.colour if controller else "")))

    def ground(self, space: Piece) -> Text:
        return Text(self._writable(space.symbol) or "%", coloured(space.colour) if space.colour else "")

    def _layers_of(self, square: Square) -> list[tuple[Text, str]]:
        pieces = sorted(
            (*square.pieces, *self._overhanging.get(square.space.key, ())),
            key=lambda it: (not (it and it.controller), not (it and it.covers), not (it and it.figures)),
        )
        if square.space.controller in self._scene.things:
            pieces.append(self._scene.things[square.space.controller])
        layers = [
            (self._standing(piece, square), piece.title) if piece else (Text(UNKNOWN), "hidden")
            for piece in pieces
        ]
        if square.space.symbol:
            ground = self.ground(square.space)
            layers.append((ground, ground.plain))
        return layers

    def _standing(self, piece: Piece, square: Square) -> Text:
        symbol = self.of(piece)
        if piece.facing is not None and piece.place == square.space.key:
            way = round(piece.facing / 45) % len(_ARROWS)
            symbol.append(self._writable(_ARROWS[way]) or _PLAIN_ARROWS[way])
        return symbol

    def _own_symbol(self, piece: Piece) -> str:
        seats = self._scene.seats
        fallback = str(seats.index(piece.key) + 1) if piece.key in seats else piece.name[:1]
        return self._writable(piece.symbol) or self._writable(fallback) or "*"

    def _writable(self, symbol: str) -> str:
        """Empty if this console has no way to show the symbol."""
        try:
            symbol.encode(self._encoding)
        except UnicodeEncodeError:
            return ""
        text = Text("".join(filter(str.isprintable, symbol)))
        text.truncate(_WIDEST_SYMBOL, overflow="crop")
        return text.plain if text.cell_len else ""
