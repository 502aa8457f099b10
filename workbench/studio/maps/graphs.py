"""A board of named places and the links between them."""

from itertools import pairwise

from rulewright.compiler.api.rules import Kind, ThingDef
from rulewright.dsl.edits import add_line, set_field
from rulewright.dsl.parser import as_name
from rulewright.dsl.text_edits import replace
from rulewright.dsl.tree import Line, span_of, split, text_of
from rulewright.runtime.atlas import GRAPH, Board
from rulewright.runtime.graph_layout import place_graph

from ...session.errors import Refused
from ...session.scene import Json
from ..editing import blanks, naming
from ..editing.creating import declaration
from ..editing.draft import Draft, trail_to
from ..editing.forms import Forms
from ..editing.setting import ERRATA_FILE, add_change, changed_line
from ..editing.tables import rows_for, table_of
from .outlines import board_of


def graph_of(draft: Draft, thing: ThingDef) -> Json | None:
    board, declared = board_of(draft, thing), draft.declared
    if board is None or board.shape != GRAPH:
        return None
    forms, index = Forms(draft), {place: at for at, place in enumerate(board.places)}
    laid = place_graph(list(board.spots), [(index[each.start], index[each.end]) for each in board.links])
    # The page works in the columns and rows that authors give, so the other places are drawn among those.
    pinned = [(spot, at) for spot, at in zip(board.spots, laid, strict=True) if all(spot)]
    across, down = (
        pinned[0][0][way] - pinned[0][1][way] if pinned else 1 - min(at[way] for at in laid) for way in (0, 1)
    )
    spots = [
        spot if all(spot) else (x + across, y + down) for spot, (x, y) in zip(board.spots, laid, strict=True)
    ]
    links = [(declared.thing_def_of(each.edge), each) for each in board.links]
    kinds = [each for each in declared.kind("Space").family() if not declared.is_among(each, "Corner")]
    usable = [each for each in kinds if each.thing_defs or (not each.children and not each.decl.in_library)]
    return {
        "places": [
            forms.summary(declared.thing_def_of(place)) | {"at": spot}
            for place, spot in zip(board.places, spots, strict=True)
        ],
        "links": [
            forms.summary(link) | {"ends": [index[each.start], index[each.end]], "isOneWay": each.one_way}
            for link, each in links
        ],
        "placeKinds": [each.name for each in usable if not declared.is_among(each, "Edge")] or ["Space"],
        "linkKinds": [each.name for each in usable if declared.is_among(each, "Edge")] or ["Edge"],
    }


def add_place(draft: Draft, board: ThingDef, kind: Kind, name: str, spot: tuple[int, int]) -> None:
    listed = {item.text for decl in board.routes for line in decl.line.block for item in line.run}
    if not any(each.name in listed for each in kind.lineage):
        _add_route(draft, board, f"places: {as_name(name)}")
    blanks.create_blank(draft, kind, name, "", [f"column: {spot[0]}", f"row: {spot[1]}"])


def move_place(draft: Draft, place: ThingDef, spot: tuple[int, int]) -> None:
    sort = place.kind.name.lower()
    for name, number in zip(("column", "row"), map(str, spot), strict=True):
        if own := draft.block_of(place):
            draft.apply(set_field(own, name, number))
        elif rows := table_of(draft, place):
            rows.set(rows_for(rows, place)[0], name, number)
        elif line := changed_line(draft, (sort, place.name, name)):
            draft.apply(set_field(trail_to(line.span)[0], name, number))
        elif draft.workspace.is_pack:
            add_change(draft, sort, place.name, f"{name}: {number}")
        else:
            draft.declare(f"space {as_name(place.name)}:\n    column: {spot[0]}\n    row: {spot[1]}")
            return


def add_link(draft: Draft, board: ThingDef, kind: Kind, start: ThingDef, end: ThingDef) -> None:
    word = "links" if kind.decl.in_library else kind.name.lower()
    _add_route(draft, board, f"{word}: {as_name(start.name)} to {as_name(end.name)}")


def remove(draft: Draft, board: Board, thing: ThingDef) -> None:
    """A link; or a place, with its links."""
    for link in board.links:
        if thing.number in (link.edge, link.start, link.end):
            _remove_link(draft, *map(draft.declared.thing_def_of, link[:3]))
    if thing.number in board.places:
        _unlist(draft, thing)
        if not draft.owns(thing.decl):
            _remove_by_errata(draft, thing)
        elif draft.block_of(thing) or table_of(draft, thing):
            naming.remove_declaration(draft, thing)


def _remove_by_errata(draft: Draft, thing: ThingDef) -> None:
    draft.declare(f"remove {declaration(thing.kind, thing.name, '')}", ERRATA_FILE, "errata")


def _add_route(draft: Draft, board: ThingDef, text: str) -> None:
    if own := draft.block_of(board):
        draft.apply(add_line(own, text))
    else:
        add_change(draft, "board", board.name, text)


def _remove_link(draft: Draft, link: ThingDef, start: ThingDef, end: ThingDef) -> None:
    if not draft.owns(link.decl):
        _remove_by_errata(draft, link)
    elif link.routes:
        line = _route_now(draft, link.routes[0].line, start.name, end.name)
        kept: list[list[str]] = []
        for chain in _chains_in(line):
            cut = _position_of(start.name, end.name, chain)
            kept += [chain[:cut], chain[cut:]]
        _rewrite(draft, line, [" to ".join(each) for each in kept if each[1:]])
    elif draft.block_of(link) or table_of(draft, link):
        naming.remove_declaration(draft, link)
    else:
        raise Refused(f"{start.name} lists this link itself, so take it out in the text.")


def _route_now(draft: Draft, old: Line, start: str, end: str) -> Line:
    """Several lines may start with the same word, so this goes by what follows."""
    for route in draft.now(trail_to(old.span)[0]).block:
        for line in route.block if text_of(route.run) == text_of(old.run) else ():
            if any(_position_of(start, end, chain) for chain in _chains_in(line)):
                return line
    raise Refused("That link can only be taken out in the text.")


def _unlist(draft: Draft, place: ThingDef) -> None:
    for top in [*draft.top_lines()]:
        for line in [each for route in top.block if route.starts("places") for each in route.block]:
            if any(item.text == place.name for item in line.run):
                _rewrite(
                    draft, line, [text_of(part) for part in split(line.run) if part[0].text != place.name]
                )
                return


def _rewrite(draft: Draft, line: Line, parts: list[str]) -> None:
    if parts:
        draft.apply(replace(span_of(line.run), ", ".join(parts)))
    else:
        draft.remove(line)


def _chains_in(line: Line) -> list[list[str]]:
    """The stops of each `A to B to C`, as they are written."""
    return [[text_of(stop) for stop in split(part, "to")] for part in split(line.run)]


def _position_of(start: str, end: str, chain: list[str]) -> int:
    """Of the link in the chain, from 1; or 0."""
    links = [*pairwise(stop.strip('"') for stop in chain)]
    return links.index((start, end)) + 1 if (start, end) in links else 0
