"""Declares the named places of a board, and the links between them."""

import re
from itertools import pairwise

from rulewright.dsl.accessors import name_in, number_in, plain_value, value_of
from rulewright.dsl.diagnostics import AlreadyReported, Mistake
from rulewright.dsl.source import Span
from rulewright.dsl.tree import Item, Line, Run, find, keys_of, span_of, split, word_item
from rulewright.runtime.atlas import GRAPH, Board, Link

from ..model import Cells, Decl, Kind, ThingDef, Unit
from .builder import Declarer
from .cells import cell_text, truth_in
from .syntax import (
    add_name,
    add_thing,
    declaring,
    header_of,
    kind_called,
    look_up,
    name_suggestion,
    unknown_name,
)

_LISTS = ("places", "track", "ring")
_SPOTS = range(1, 10_001)


def is_route(declared: Declarer, board: ThingDef, decl: Decl) -> bool:
    """A line of a board that lists places, or links of some kind."""
    said = keys_of((split(decl.line.run) or [()])[0])
    if board.kind.field(said) is not None or said in _LISTS or _link_kind(declared, decl.unit, said):
        return board.kind.field(said) is None
    if said != "board" and any(find(line.run, "to") > 0 for line in decl.line.block):
        hint = f"Write `links:`, or declare `kind {said.removesuffix('s').title()} is an Edge`."
        raise Mistake("unknown", f"There is no kind of link called `{said}`.", decl.span, hint)
    return False


def declare_routes(declared: Declarer, routes: list[Decl]) -> None:
    """Makes a thing of each place that is only listed, and of each link."""
    for decl in sorted(routes, key=lambda each: each.line.run[0].key not in _LISTS):
        with declaring(declared, decl.line):
            if decl.line.run[0].key in _LISTS:
                _declare_places(declared, decl)
            else:
                _declare_links(declared, decl)


def declare_neighbours(declared: Declarer) -> None:
    """Makes a thing of each link that a place lists."""
    joined: set[tuple[Kind, frozenset[str]]] = set()
    for place in declared.things_of("Space") if declared.uses("boards") else ():
        for said in [each for each in (*place.settings, *place.cells) if place.kind.field(each) is None]:
            if kind := _link_kind(declared, place.decl.unit, said):
                with declared.report.attempt():
                    _declare_links_of(declared, place, kind, said, joined)


def declare_link_row(declared: Declarer, kind: Kind, cells: Cells) -> None:
    start, end = (_item(cells[side].span) for side in ("from", "to"))
    given = {heading: cell for heading, cell in cells.items() if cell.span.text}
    decl = cells["from"].decl.inner(Line((start,), start.span))
    link = _new_link(declared, kind, decl, start, end, _item(given["name"].span) if "name" in given else None)
    link.cells = {heading: cell for heading, cell in given.items() if heading not in ("name", "from", "to")}
    link.empty_cells = {heading: cell for heading, cell in cells.items() if heading not in given}


def graphs_of(declared: Declarer) -> dict[ThingDef, Board]:
    """The boards of named places. A place is on the board that lists it, or that a link joins it to."""
    if not declared.uses("boards"):
        return {}
    edges = declared.things_of("Edge")
    places = _places_of(declared, declared.kind("Space"))
    homes: dict[ThingDef, ThingDef] = {}
    shapes: dict[ThingDef, str] = {}
    for board, decl in [(each, line) for each in declared.boards() for line in each.routes]:
        said = decl.line.run[0].key
        shapes[board] = said if said in _LISTS[1:] else shapes.get(board, GRAPH)
        with declared.report.attempt():
            for place, span in _listed(declared, decl) if said in _LISTS else ():
                if place in homes:
                    raise Mistake("duplicate", f"{place.name} is already on {homes[place].name}.", span)
                homes[place] = board
    links: dict[ThingDef, tuple[ThingDef, ThingDef, bool]] = {}
    usual = {kind: kind.defaults.pop("one way", None) for kind in declared.kind("Edge").family()}
    for edge in edges:
        if "one way" not in edge.cells and (
            given := next(filter(None, map(usual.get, edge.kind.lineage)), None)
        ):
            edge.settings.setdefault("one way", given)
        with declared.report.attempt():
            links[edge] = _ends(declared, edge)
    _spread(declared, homes, links)
    for place in (each for each in places if each not in homes):
        if len(shapes) == 1:
            homes[place] = next(iter(shapes))
        elif len(links) == len(edges):
            hint = f"List it under a board, as in `board World:` and then `places: {place.kind.name}`."
            declared.report.add(Mistake("board", f"{place.name} is on no board.", place.decl.span, hint))
    spots = {place: (_spot(declared, place, "column"), _spot(declared, place, "row")) for place in places}
    graphs = {}
    for board, shape in shapes.items():
        own = [place for place, home in homes.items() if home is board]
        own = sorted(own, key=lambda each: each.number) if shape == GRAPH else own
        graphs[board] = Board(
            len(own) * (shape != GRAPH),
            shape=shape,
            places=tuple(each.number for each in own),
            spots=tuple(map(spots.__getitem__, own)),
            links=tuple(
                Link(edge.number, start.number, end.number, one_way)
                for edge, (start, end, one_way) in links.items()
                if homes.get(start) is board
            ),
        )
    return graphs


def _places_of(declared: Declarer, kind: Kind) -> list[ThingDef]:
    return [each for each in kind.all_thing_defs() if not declared.is_among(each.kind, "Edge", "Corner")]


def _link_kind(declared: Declarer, unit: Unit, said: str) -> Kind | None:
    """`links`, or a kind of Edge in the singular or the plural."""
    if said == "links":
        return declared.kind("Edge")
    names = (said, said.removesuffix("s"), said.removesuffix("es"), said.removesuffix("ies") + "y")
    kinds = (kind_called(declared, unit, name) for name in names)
    return next((kind for kind in kinds if kind and declared.is_among(kind, "Edge")), None)


def _parts(decl: Decl) -> list[Run]:
    """What stands between commas, on the line or under it."""
    if any(line.broken for line in decl.line.block):
        raise AlreadyReported
    if not decl.line.block or any(line.opens for line in decl.line.block):
        value_of(decl.line)
    return [part for line in decl.line.block for part in split(plain_value(line.run))]


def _declare_places(declared: Declarer, decl: Decl) -> None:
    space = declared.kind("Space")
    for part in _parts(decl):
        name = name_in(part, decl.span, "a place")
        if look_up(declared, decl.unit, name.text) is None:
            space.thing_defs.append(ThingDef(name.text, space, decl.inner(Line(part, name.span))))
            add_name(declared, space.thing_defs[-1], name.span)


def _listed(declared: Declarer, decl: Decl) -> list[tuple[ThingDef, Span]]:
    found = []
    for name in (part[0] for part in _parts(decl)):
        kind = kind_called(declared, decl.unit, name.text)
        if kind and declared.is_among(kind, "Space"):
            declared.note(name.span, kind)
            found += [(each, name.span) for each in _places_of(declared, kind)]
        else:
            found.append((_place(declared, decl, name), name.span))
    return found


def _declare_links(declared: Declarer, decl: Decl) -> None:
    header = header_of(decl, "one way")
    kind = _link_kind(declared, decl.unit, keys_of(header.head))
    assert kind is not None
    for part in _parts(decl):
        stops = split(part, "to")
        if len(stops) < 2 or any(len(each) != 1 for each in stops):
            hint = 'Write `Harbour to Mill`, or for a chain of them `Harbour to Mill to "Old Keep"`.'
            raise Mistake("board", "A link goes from one place to another.", span_of(part), hint)
        for (start,), (end,) in pairwise(stops):
            line = Line((start, end), start.span.to(end.span))
            link = _new_link(declared, kind, header.decl.inner(line), start, end, None)
            link.routes = [decl]
            if "one way" in header.options:
                link.settings["one way"] = decl.giving((word_item("yes", start.span),))


def _declare_links_of(
    declared: Declarer, place: ThingDef, kind: Kind, said: str, joined: set[tuple[Kind, frozenset[str]]]
) -> None:
    """`links: Milan, Paris` under a place. If Milan names it back, that is the same link."""
    decl, cell = place.settings.pop(said, None), place.cells.pop(said, None)
    if cell and not decl:
        found = re.finditer(r"[^,;\s][^,;\n]*", cell.span.text)
        parts = (cell.span.part(at.start(), at.start() + len(at[0].rstrip())) for at in found)
        decl, names = cell.decl, [*map(_item, parts)]
    else:
        assert decl is not None
        names = [name_in(part, decl.span, "a place") for part in _parts(decl)]
    for name in names:
        pair = (kind, frozenset((place.name.casefold(), name.text.casefold())))
        if pair not in joined:
            joined.add(pair)
            start = Item("text", place.name, "", name.span.part(0, 0))
            _new_link(declared, kind, decl.inner(Line((name,), name.span)), start, name, None)


def _new_link(
    declared: Declarer, kind: Kind, decl: Decl, start: Item, end: Item, name: Item | None
) -> ThingDef:
    plain = f"{start.text}-{end.text}"
    spare = (plain, f"{plain} {kind.name}", *(f"{plain} {kind.name} {n}" for n in range(2, 10)))
    called = name.text if name else next((each for each in spare if each not in declared.names), plain)
    link = add_thing(declared, kind, called, decl, name.span if name else start.span.part(0, 0))
    link.settings = {"from": decl.giving((start,)), "to": decl.giving((end,))}
    return link


def _item(cell: Span) -> Item:
    return Item("text", cell_text(cell).strip('"'), "", cell)


def _taken(thing_def: ThingDef, name: str) -> Run:
    """A setting that is for the board, and no field."""
    decl, cell = thing_def.settings.pop(name, None), thing_def.cells.pop(name, None)
    if decl:
        return plain_value(value_of(decl.line))
    if cell is None:
        return ()
    return (Item("number" if cell.span.text.isdecimal() else "text", cell.span.text, "", cell.span),)


def _place(declared: Declarer, decl: Decl, name: Item) -> ThingDef:
    found = look_up(declared, decl.unit, name.text)
    if found is None:
        mistake = unknown_name(declared, decl.unit, name, "place", ThingDef)
        if isinstance(mistake, Mistake) and mistake.code == "unknown":
            places = (each.name for each in _places_of(declared, declared.kind("Space")))
            hint = name_suggestion(name, places) or "List it after `places:` under its board."
            if re.fullmatch(r"(.+ )?[a-z]{0,2}\d+", name.text):
                hint = (
                    "Links join places that have names. For a shortcut between spaces of a grid or a "
                    f'numbered track, write a rule: `change ways for piece from "{name.text}": add ...`.'
                )
            raise Mistake("unknown", mistake.message, name.span, hint)
        raise mistake
    is_a_space = isinstance(found, ThingDef) and declared.is_among(found.kind, "Space")
    if not (isinstance(found, ThingDef) and is_a_space) or declared.is_among(found.kind, "Edge"):
        also = [("It is declared here.", found.decl.span)]
        raise Mistake("type", f"{found.name} is not a place.", name.span, "", also)
    declared.note(name.span, found)
    return found


def _ends(declared: Declarer, link: ThingDef) -> tuple[ThingDef, ThingDef, bool]:
    ends, one_way = [_taken(link, side) for side in ("from", "to")], _taken(link, "one way")
    if not all(ends):
        hint = "Give it a `from:` and a `to:`. For a piece that lies on an edge, use a kind of Piece."
        raise Mistake("missing", f"{link.name} must join two places.", link.decl.span, hint)
    start, end = (_place(declared, link.decl, name_in(run, link.decl.span, "a place")) for run in ends)
    if start is end:
        raise Mistake("board", f"This link goes from {start.name} to itself.", span_of(ends[1]))
    is_one_way = truth_in(one_way[0].text) if len(one_way) == 1 else None
    if one_way and is_one_way is None:
        raise Mistake("value", "`one way` is yes or no.", span_of(one_way))
    return start, end, bool(is_one_way)


def _spread(
    declared: Declarer,
    homes: dict[ThingDef, ThingDef],
    links: dict[ThingDef, tuple[ThingDef, ThingDef, bool]],
) -> None:
    """Puts each place on the board whose lines link it, or else on that of a place that it is linked to."""
    boards = {decl: board for board in declared.boards() for decl in board.routes}
    joined: dict[ThingDef, list[ThingDef]] = {}
    for edge, (start, end, _) in links.items():
        for one, other in ((start, end), (end, start)):
            joined.setdefault(one, []).append(other)
            if edge.routes:
                homes.setdefault(one, boards[edge.routes[0]])
    waiting = [*homes]
    for place in waiting:
        for other in (each for each in joined.get(place, ()) if each not in homes):
            homes[other] = homes[place]
            waiting.append(other)
    for edge, (start, end, _) in [*links.items()]:
        if homes.get(start) is not homes.get(end):
            message = f"{start.name} is on {homes[start].name}, but {end.name} is on {homes[end].name}."
            hint = "A link stays on one board. To go between boards, `put` the piece there."
            declared.report.add(Mistake("board", message, edge.decl.span, hint))


def _spot(declared: Declarer, place: ThingDef, name: str) -> int:
    with declared.report.attempt():
        run = _taken(place, name)
        return number_in(run, place.decl.span, f"`{name}`", _SPOTS) if run else 0
    return 0
