"""Maps: rows of symbols."""

import re

from rulewright.dsl import limits
from rulewright.dsl.diagnostics import Mistake
from rulewright.dsl.source import Span
from rulewright.dsl.tree import split

from ..model import Decl, Design, Map, Program
from .syntax import add_name, header_of, look_up, name_in, number_in, unknown_name, value_of

_SIDES = range(1, limits.MAP_SIDE + 1)


def declare_map(program: Program, decl: Decl) -> None:
    header = header_of(decl)
    name = name_in(header.head[1:], decl.span, "a map")
    add_name(program, _drawn(program, name.text, header.decl), name.span)


def layer_of(program: Program, design: Design, decl: Decl) -> Map:
    """The map that a `map:` line draws or names."""
    if decl.line.rows:
        return next((each for each in program.maps if each.decl is decl), None) or _drawn(
            program, design.name, decl
        )
    name = name_in(value_of(decl.line), decl.span, "a map")
    found = look_up(program, decl.unit, name.text)
    if not isinstance(found, Map):
        raise unknown_name(program, decl.unit, name, "map", Map)
    return found


def board_in(program: Program, design: Design) -> tuple[int, int] | None:
    """The size that `board: 8 by 8` gives, or else the smallest that holds every layer."""
    if "board" in design.settings:
        line = design.settings.pop("board").line
        sides = split(value_of(line), "by")
        if len(sides) != 2:
            raise Mistake(
                "value", "A board is so many columns by so many rows.", line.span, "Write `board: 7 by 6`."
            )
        columns, rows = (number_in(side, line.span, "A side of the board", _SIDES) for side in sides)
        return columns, rows
    diagrams = [layer_of(program, design, decl).diagram for decl in design.layers]
    return (max(len(each[0]) for each in diagrams), max(map(len, diagrams))) if diagrams else None


def _drawn(program: Program, name: str, decl: Decl) -> Map:
    line = decl.line
    if not line.rows or line.block:
        hint = "Each row starts with `|` and has a space between symbols: `| . . # .`"
        raise Mistake("map", "A map is made of rows.", line.block[0].span if line.block else line.span, hint)
    cells: dict[str, Span] = {}
    diagram: list[tuple[str, ...]] = []
    for row in line.rows:
        found = list(re.finditer(r"[^\s|]+", row.span.text))
        if len(found) not in _SIDES or len(diagram) == limits.MAP_SIDE:
            message = f"A map is from 1 by 1 to {limits.MAP_SIDE} by {limits.MAP_SIDE} spaces."
            raise Mistake("limit", message, row.span)
        if diagram and len(found) != len(diagram[0]):
            message = f"This row is {len(found)} long, but the first is {len(diagram[0])}."
            raise Mistake(
                "map", message, row.span, "Put a space between symbols. A row can't hold a comment."
            )
        for symbol in found:
            cells.setdefault(symbol[0], row.span.part(*symbol.span()))
        diagram.append(tuple(symbol[0] for symbol in found))
    program.maps.append(Map(name, decl, tuple(diagram), cells))
    return program.maps[-1]
