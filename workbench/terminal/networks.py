"""Draws a web of places or a track, and lists its links."""

from collections import defaultdict
from itertools import pairwise
from math import ceil, floor

from rich.console import RenderableType
from rich.style import Style
from rich.text import Text

from rulewright.runtime.atlas import RING

from ..session.scene import Board, Edge, Scene, Square
from ..text.console import plain
from .canvas import Canvas
from .layout import coloured, figures_in_words, flowed, hanging
from .symbols import Symbols

_COLUMNS_TO_A_UNIT = 7.0
_LINES_TO_A_UNIT = 1.6
_Spot = tuple[float, float]


def track_picture(board: Board, symbols: Symbols, width: int) -> Text:
    stops = [_label(board, square, symbols) for square in board.spaces]
    if board.shape == RING:
        stops.append(Text.assemble("back to ", plain(_name(board, board.spaces[0].space.key)), style="dim"))
    is_numbered = all(_name(board, square.space.key) == str(square.column) for square in board.spaces)
    return flowed(stops, width, Text("  " if is_numbered else " > ", "dim"))


def graph_picture(scene: Scene, board: Board, symbols: Symbols, width: int) -> Text:
    labels = {square.space.key: _label(board, square, symbols) for square in board.spaces}
    points = [(it.x, it.y) for it in board.spaces] + [point for edge in board.edges for point in edge.line]
    left, right = min(x for x, _ in points), max(x for x, _ in points)
    widest = min(width // 3, max(label.cell_len for label in labels.values()))
    across = min(_COLUMNS_TO_A_UNIT, (width - widest - 2) / max(1.0, right - left))
    down = max(1.0, min(_LINES_TO_A_UNIT, across / 2))

    def spot(x: float, y: float) -> _Spot:
        return y * down, widest / 2 + (x - left) * across

    canvas, names = Canvas(), Canvas()
    for edge in board.edges:
        holder = scene.things.get(edge.square.space.controller or "")
        colour = (holder and holder.colour) or edge.square.space.colour
        style = coloured(colour) if colour or holder else Style(dim=True)
        for start, end in pairwise(spot(*point) for point in edge.line):
            _draw_line(canvas, start, end, style)
    for edge in board.edges:
        layers = symbols.layers[edge.square.space.key]
        if layers or edge.is_blocked:
            line, column = spot(edge.square.x, edge.square.y)
            mark = Text.assemble("(", layers[0][0] if layers else "#", ")")
            canvas.put(round(line), max(0, round(column) - 1), mark)
    for square in board.spaces:
        label = Text.assemble(" ", labels[square.space.key], " ")
        label.truncate(width, overflow="ellipsis")
        line, column = map(round, spot(square.x, square.y))
        column = max(0, min(width - label.cell_len, column - label.cell_len // 2))
        while not names.is_free(line, range(column + 1, column + label.cell_len - 1)):
            line += 1
        # Labels may share their outer spaces, so those go down separately.
        for at in (column, column + label.cell_len - 1):
            if names.is_free(line, range(at, at + 1)):
                canvas.put(line, at, Text(" "))
        names.put(line, column, label)
        canvas.put(line, column + 1, label[1:-1])
    return canvas.drawn()


def link_lists(board: Board, symbols: Symbols, width: int) -> list[RenderableType]:
    """Lines cross in a picture, so the lists say exactly what leads where."""
    by_kind: dict[str, list[Text]] = defaultdict(list)
    for edge in board.edges:
        by_kind["Link" if edge.kind == "Edge" else edge.kind].append(_link(board, edge, symbols))
    return [hanging(plain(f"{kind}:", "bold"), links, width) for kind, links in by_kind.items()]


def _link(board: Board, edge: Edge, symbols: Symbols) -> Text:
    space = edge.square.space
    ends = (" > " if edge.one_way else " - ").join(_name(board, end) for end in edge.ends)
    notes = [f"length {edge.length}"] * (edge.length != 1) + [space.colour] * bool(space.colour)
    notes += [*edge.square.traits, *(name for _, name in symbols.layers[space.key])]
    figures = (it for it in space.figures if not it.blank and it.name not in ("length", *edge.square.traits))
    said = Text(", ").join([*map(plain, notes), *figures_in_words(figures)])
    return Text.assemble(plain(ends), " (", said, ")") if said else plain(ends)


def _name(board: Board, key: str) -> str:
    number = key.removeprefix(f"{board.name} ")
    return number if number.lstrip("-").isdigit() else key


def _label(board: Board, square: Square, symbols: Symbols) -> Text:
    space = square.space
    marks = [mark for mark, _ in symbols.layers[space.key]]
    label = plain(_name(board, space.key))
    label.stylize(coloured(space.colour) if space.colour else "bold" if marks else "")
    if marks:
        label = Text.assemble(label, "(", Text(" ").join(marks), ")")
    return Text.assemble(("[", "bold"), label, ("]", "bold")) if space.key in symbols.offered else label


def _draw_line(canvas: Canvas, start: _Spot, end: _Spot, style: Style) -> None:
    down, across = end[0] - start[0], end[1] - start[1]
    is_shallow = abs(across) > 2 * abs(down)
    if is_shallow:
        for column in _whole_numbers(start[1], end[1]):
            line = start[0] + down * (column - start[1]) / across
            canvas.put(round(line), column, Text("'-."[min(2, int(3 * (line - round(line) + 0.5)))], style))
    elif down:
        stroke = Text("|" if 2 * abs(across) < abs(down) else "\\" if across * down > 0 else "/", style)
        for row in _whole_numbers(start[0], end[0]):
            canvas.put(row, round(start[1] + across * (row - start[0]) / down), stroke)


def _whole_numbers(one: float, other: float) -> range:
    return range(ceil(min(one, other)), floor(max(one, other)) + 1)
