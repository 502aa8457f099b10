"""Lists what is printed at playing size: boards, the maps that are laid as tiles, and big figures' bases."""

from collections.abc import Iterator, Sequence

from attrs import evolve

from rulewright.compiler.api.english import Text
from rulewright.compiler.api.rules import Map, ThingDef, types
from rulewright.runtime.lattice import ANCHOR

from .blocks import Entry
from .boards import meanings_in
from .drawing import BLANK, Drawing, Standee, drawing_of
from .entries import Entries

TILE = "Tile"


def mats_of(things: Entries, sheets: Sequence[Entry]) -> Iterator[Entry]:
    """Each has one board. One that several scenarios share is there once."""
    users: dict[Drawing, list[str]] = {}
    for sheet in sheets:
        for board in sheet.boards:
            users.setdefault(board, []).append(sheet.title)
    for board, titles in users.items():
        is_shared = len(titles) == len(sheets) and board.name
        yield Entry(
            board.name if is_shared else ": ".join(filter(None, [", ".join(titles), board.name])),
            "",
            (),
            boards=(board,),
        )
    yield from tiles_of(things, sheets)
    for thing_def in things.components():
        if base := base_of(things, thing_def):
            yield Entry(
                thing_def.name, "Figure", (), boards=(base,), copies=thing_def.copies, thing=thing_def.number
            )


def tiles_of(things: Entries, sheets: Sequence[Entry]) -> Iterator[Entry]:
    """A map is a tile if a legend explains it. Without `tiles`, one with an anchor is a range diagram."""
    declared, named = things.declared, _maps_by_name(things)
    explained = {BLANK, *[ANCHOR] * declared.uses("tiles"), *meanings_in(things, None)}
    explained.update(*(meanings_in(things, each) for each in declared.things_of("Scenario")))
    spots = [spot for sheet in sheets for board in sheet.boards for spot in board.spots]
    colours = {spot.marks[0]: spot.colour for spot in spots if spot.marks and spot.colour}
    for drawn, name in named.items():
        if explained.issuperset(drawn.cells) and (declared.uses("tiles") or ANCHOR not in drawn.cells):
            yield Entry(name, TILE, (), boards=(drawing_of(drawn.diagram, colours),))


def legend_for(things: Entries, mats: Sequence[Entry]) -> Iterator[Entry]:
    """What the marks on the tiles mean: in every scenario, and then in each that has a legend of its own."""
    tiles = [mat.boards[0] for mat in mats if mat.subtitle == TILE]
    marks = {mark for tile in tiles for spot in tile.spots for mark in spot.marks}
    marks |= {stroke.label for tile in tiles for stroke in tile.strokes}
    shared = meanings_in(things, None)
    for scenario in (None, *things.declared.things_of("Scenario")) if marks else ():
        own = [
            (mark, said)
            for mark, said in meanings_in(things, scenario).items()
            if not scenario or shared.get(mark) != said
        ]
        if lines := tuple(Text(said, label=mark, style="note") for mark, said in own if mark in marks):
            yield Entry(scenario.name if scenario else "In every scenario", "", lines)


def _maps_by_name(things: Entries) -> dict[Map, str]:
    """But for the library's, the boards' own and figures' shapes."""
    declared = things.declared
    found = {each: each.name for each in things.starts.maps if declared.names.get(each.name) is each}
    for thing_def in declared.thing_defs:
        for field in thing_def.kind.all_fields():
            if field.type == types.MAP and (drawn := things.value(thing_def, field.name)):
                found.setdefault(drawn, thing_def.name)
    apart = {things.value(each, "shape") for each in declared.thing_defs if base_of(things, each)}
    for owner in (*declared.things_of("Scenario"), *declared.boards()):
        apart.update(things.value(owner, "map") or ())
    return {each: name for each, name in found.items() if each not in apart and not each.decl.in_library}


def base_of(things: Entries, thing_def: ThingDef) -> Drawing | None:
    """The spaces that a big figure covers, with an arrow the way that its shape is drawn."""
    field = thing_def.kind.field("shape")
    if not field or not field.decl.in_library:
        return None
    drawing, colour = drawing_of(things.value(thing_def, "shape").diagram), things.paint(thing_def)
    covered = [spot for spot in drawing.spots if spot.marks]
    own = next((spot for spot in covered if ANCHOR in spot.marks), None)
    if own is None or len(covered) < 2:
        return None
    symbol = things.value(thing_def, "symbol") or thing_def.name[:1]
    figure = Standee(own.at, symbol, 30 if drawing.shape == "hexes" else 0, colour=colour)
    spots = tuple(evolve(spot, marks=(), colour=colour) for spot in covered)
    return evolve(drawing, spots=spots, standees=(figure,))
