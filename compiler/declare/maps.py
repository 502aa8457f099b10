"""Declares maps, which are rows of symbols, and works out the size of a board."""

from rulewright.dsl import limits
from rulewright.dsl.accessors import name_in, number_in, value_of
from rulewright.dsl.diagnostics import Mistake
from rulewright.dsl.sheets import symbols_in_row
from rulewright.dsl.source import Span
from rulewright.dsl.tree import split

from ..model import Decl, Map, ThingDef
from ..stages.declarations import Declarations
from .builder import Declarer
from .syntax import add_name, header_of, look_up, unknown_name

_SIDES = range(1, limits.MAP_SIDE + 1)


def declare_map(declared: Declarer, decl: Decl) -> None:
    header = header_of(decl)
    name = name_in(header.head[1:], decl.span, "a map")
    declared.maps.append(drawn_map(name.text, header.decl))
    add_name(declared, declared.maps[-1], name.span)


def layer_of(declared: Declarations, maps: list[Map], owner: str, decl: Decl) -> Map:
    """The map that a `map:` line draws or names. One that it draws is added to `maps`."""
    for drawn in maps:
        if drawn.decl is decl:
            return drawn
    if decl.line.rows:
        maps.append(drawn_map(owner, decl))
        return maps[-1]
    name = name_in(value_of(decl.line), decl.span, "a map")
    found = look_up(declared, decl.unit, name.text)
    if not isinstance(found, Map):
        raise unknown_name(declared, decl.unit, name, "map", Map)
    declared.note(name.span, found)
    return found


def board_in(declared: Declarer, thing_def: ThingDef) -> tuple[int, int] | None:
    """The size that `board: 8 by 8` gives, or else the smallest that holds every layer."""
    if "board" in thing_def.settings:
        line = thing_def.settings.pop("board").line
        sides = split(value_of(line), "by")
        if len(sides) != 2:
            raise Mistake(
                "value", "A board is so many columns by so many rows.", line.span, "Write `board: 7 by 6`."
            )
        columns, rows = (number_in(side, line.span, "A side of the board", _SIDES) for side in sides)
        return columns, rows
    diagrams = [layer_of(declared, declared.maps, thing_def.name, decl).diagram for decl in thing_def.layers]
    return (max(len(each[0]) for each in diagrams), max(map(len, diagrams))) if diagrams else None


def drawn_map(name: str, decl: Decl) -> Map:
    line = decl.line
    if not line.rows or line.block:
        hint = "Each row starts with `|` and has a space between symbols: `| . . # .`"
        raise Mistake("map", "A map is made of rows.", line.block[0].span if line.block else line.span, hint)
    cells: dict[str, Span] = {}
    diagram: list[tuple[str, ...]] = []
    for row in line.rows:
        found = symbols_in_row(row.span)
        if len(found) not in _SIDES or len(diagram) == limits.MAP_SIDE:
            message = f"A map is from 1 by 1 to {limits.MAP_SIDE} by {limits.MAP_SIDE} spaces."
            raise Mistake("limit", message, row.span)
        if diagram and len(found) != len(diagram[0]):
            message = f"This row is {len(found)} long, but the first is {len(diagram[0])}."
            raise Mistake(
                "map", message, row.span, "Put a space between symbols. A row can't hold a comment."
            )
        for symbol in found:
            cells.setdefault(symbol.text, symbol)
        diagram.append(tuple(symbol.text for symbol in found))
    return Map(name, decl, tuple(diagram), cells)
