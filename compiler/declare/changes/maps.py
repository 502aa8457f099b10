"""Changes to single spaces of a map: `space c4: "#", was "."`."""

from attrs import evolve

from rulewright.dsl.accessors import name_in, not_broken, number_in, plain_value, value_of
from rulewright.dsl.diagnostics import Mistake
from rulewright.dsl.drawings import MAP_OPTIONS
from rulewright.dsl.tree import Line, Run, keys_of, span_of, symbol_of
from rulewright.runtime.lattice import Diagram, space_name

from ...model import Decl, Map, ThingDef
from ..builder import Declarer
from ..maps import drawn_map, layer_of
from ..syntax import header_of, look_up, unknown_name
from .claims import claim
from .guards import stale, without_guard

_HINT = 'Write `space c4: "#", was "."`, or for a later layer `space c4 of layer 2: ...`.'


def is_space(line: Line) -> bool:
    return line.starts("space") and len(line.run) > 1 and any(map(str.isdigit, line.run[1].text))


def change_map(declared: Declarer, decl: Decl) -> None:
    header = header_of(decl, *MAP_OPTIONS)
    name = name_in(header.head[2:], decl.span, "a map")
    drawn = look_up(declared, decl.unit, name.text)
    if not isinstance(drawn, Map):
        raise unknown_name(declared, decl.unit, name, "map", Map)
    if decl.line.rows or not decl.line.block:
        claim(declared.claims, drawn, "", decl, f"the map {drawn.name}")
        new = drawn_map(drawn.name, header.decl)
        drawn.diagram, drawn.cells, drawn.changed_by = new.diagram, new.cells, header.decl
    for line in decl.line.block:
        with declared.report.attempt():
            not_broken(line)
            inner = header_of(header.decl.inner(line))
            if not is_space(line) or len(inner.head) != 2:
                raise Mistake("change", "I expected a space of the map here.", line.span, _HINT)
            claim(declared.claims, drawn, line.run[1].key, inner.decl, f"{line.run[1].key} of {drawn.name}")
            _redraw(drawn, inner.decl)


def change_space(declared: Declarer, thing_def: ThingDef, layers: list[Decl], decl: Decl) -> list[Decl]:
    """The layers, with a changed copy in place of one: other scenarios may share the original."""
    header = header_of(decl)
    head = header.head
    if not layers:
        raise Mistake("map", f"{thing_def.name} has no map.", decl.span)
    if len(head) != 2 and keys_of(head[2:]) != "of layer ?":
        raise Mistake("change", "I can't tell which space this is.", decl.span, _HINT)
    at = number_in(head[4:], decl.span, "The layer", range(1, len(layers) + 1)) - 1 if head[2:] else 0
    space = head[1].key
    claim(declared.claims, thing_def, f"map/{at} {space}", header.decl, f"{space} of {thing_def.name}")
    old = layer_of(declared, declared.maps, thing_def.name, layers[at])
    copy = evolve(old, decl=evolve(layers[at]))
    _redraw(copy, header.decl)
    declared.maps.append(copy)
    return [*layers[:at], copy.decl, *layers[at + 1 :]]


def _redraw(drawn: Map, guarded: Decl) -> None:
    decl, was = without_guard(guarded)
    named, old = decl.line.run[1], drawn.diagram
    diagram = [list(row) for row in old.rows]
    places = {space_name(*place): point for point, place in old.places().items()}
    if named.key not in places:
        message = f"This map has no space {named.text}: it runs from a1 to {next(reversed(places))}."
        raise Mistake("map", message, named.span, "", [("The map is here.", drawn.decl.span)])
    x, y = places[named.key]
    if was and _symbol(was) != diagram[y][x]:
        raise stale(named.key, f'"{diagram[y][x]}"', span_of(was), drawn.decl.span)
    new = plain_value(value_of(decl.line))
    diagram[y][x] = _symbol(new)
    drawn.diagram, drawn.changed_by = Diagram(tuple(map(tuple, diagram)), old.lattice.name, old.edges), decl
    cells = {diagram[y][x]: span_of(new)} | drawn.cells
    left = {*map(drawn.diagram.symbols.get, drawn.diagram.spaces), *(old.edges or {}).values()}
    drawn.cells = {symbol: span for symbol, span in cells.items() if symbol in left}


def _symbol(run: Run) -> str:
    symbol = symbol_of(run[0]) if len(run) == 1 else span_of(run).text
    if len(symbol.split()) != 1:
        raise Mistake("map", "A space has one symbol.", span_of(run), _HINT)
    return symbol
