"""What can be painted on a map: its legend's symbols, and the figures that could be given one."""

from collections.abc import Iterator

from attrs import frozen

from rulewright.compiler.api.english import label_of
from rulewright.compiler.api.rules import Decl, Field, Tag, ThingDef, block_text
from rulewright.dsl.grids import BLANK, HOLE, WALL
from rulewright.dsl.source import comment_above
from rulewright.dsl.tree import flatten, keys_of
from rulewright.runtime.english import capital
from rulewright.runtime.lattice import ANCHOR

from ...session.scene import Json
from ..editing.draft import Draft
from ..editing.drawn import entries_in, shared_symbols
from ..editing.forms import Forms, named
from ..editing.slots import fields_of
from .canvas import Canvas


@frozen
class Entry:
    """A legend's entry. It `places` a piece if that is all that it does, and always."""

    symbol: str
    decl: Decl
    things: list[ThingDef]
    places: ThingDef | None


def is_piece(thing: ThingDef) -> bool:
    return thing.kind.descends_from("Piece")


def entry_of(draft: Draft, symbol: str, decl: Decl) -> Entry:
    lines = [line for inner in decl.line.block for line in inner.walk()]
    items = (
        item for line in lines if keys_of(line.run[:4]) != "set here . symbol" for item in flatten(line.run)
    )
    found = (draft.declared.names.get(item.text) for item in items if item.sort in ("word", "text"))
    things = [*dict.fromkeys(each for each in found if isinstance(each, ThingDef))]
    is_plain = len(lines) == len(things) == 1 and not lines[0].starts("set")
    is_plain = is_plain and (is_piece(things[0]) or lines[0].starts("put"))
    return Entry(symbol, decl, things, things[0] if is_plain else None)


def legend_of(canvas: Canvas) -> dict[str, Entry]:
    if ANCHOR in canvas.grid.spaces.values() and not canvas.draft.declared.uses("tiles"):
        # A range diagram is never laid, so no legend is about it.
        return {}
    own = entries_in(canvas.thing.legend) if canvas.thing else {}
    decls = shared_symbols(canvas.draft.program) | own
    return {symbol: entry_of(canvas.draft, symbol, decl) for symbol, decl in decls.items()}


def every_entry(draft: Draft) -> Iterator[tuple[ThingDef | None, Entry]]:
    """Those of all legends, each with its scenario."""
    yield from ((None, entry_of(draft, *each)) for each in shared_symbols(draft.program).items())
    for scenario in draft.declared.things_of("Scenario"):
        yield from ((scenario, entry_of(draft, *each)) for each in entries_in(scenario.legend).items())


def marks_of(draft: Draft, kind: str) -> list[Field]:
    """The yes/no fields that a new sort of space or edge may have."""
    if kind == "Edge" and not draft.declared.uses("boards"):
        return []
    of = draft.declared.kind(kind)
    fields = (each for each in fields_of(of) if each.kind is of and each.type.tag is Tag.TRUTH)
    return [each for each in fields if not each.is_routine]


def palette_of(canvas: Canvas) -> Json:
    draft, grid, legend = canvas.draft, canvas.grid, legend_of(canvas)
    forms, has_edges = Forms(draft), draft.declared.uses("boards")
    on_edges = {
        symbol for each in draft.program.starts.maps for symbol in (each.diagram.edges or {}).values()
    }
    brushes = [_brush(BLANK, "Empty", "ground")]
    brushes += [_brush(HOLE, "No space", "hole")] * grid.may_have_holes
    brushes += [_brush(WALL, "Wall", "edge")] * has_edges
    edge_words = {f"here . {each.name}" for each in marks_of(draft, "Edge")}
    for symbol, entry in legend.items():
        words = " ".join(keys_of(line.run) for line in entry.decl.line.walk())
        is_edge = symbol in on_edges or any(each in words for each in edge_words)
        only_sets = all(line.starts("set") for line in entry.decl.line.block)
        things = [each for each in entry.things if not (only_sets and is_piece(each))]
        thing = max(things, key=is_piece, default=None)
        looks = forms.summary(thing) if thing else {}
        sort = "edge" if is_edge else "piece" if entry.places or (thing and is_piece(thing)) else "ground"
        brush = _brush(symbol, _label(entry), sort) | {"colour": looks.get("colour", "")}
        if entry.places:
            brush |= {"piece": entry.places.name, "copies": entry.places.copies}
        brushes.append(brush)
    unexplained = {*grid.spaces.values()} - {each["symbol"] for each in brushes}
    if ANCHOR in unexplained and not legend and unexplained <= {ANCHOR}:
        unexplained.add("x")
    brushes += [
        _brush(each, "Its own space" if each == ANCHOR else "Marked", "ground")
        for each in sorted(unexplained)
    ]
    placed = {each.places for each in legend.values()}
    return {
        "brushes": brushes,
        "pieces": [
            forms.summary(each) | {"copies": each.copies} for each in placeable(draft) if each not in placed
        ],
        "marks": {
            kind.lower(): [{"name": each.name, "label": label_of(each)} for each in marks_of(draft, kind)]
            for kind in ("Space", "Edge")
        },
    }


def placeable(draft: Draft) -> list[ThingDef]:
    """Not those of a kind that the game's rules bring in themselves, as they do the players' own figures."""
    entries = [entry for _, entry in every_entry(draft)]
    kinds = {each.kind for entry in entries for each in entry.things if entry.places or is_piece(each)}
    pieces = named(
        draft, (each for each in draft.declared.thing_defs if is_piece(each) or each.kind in kinds)
    )
    given = {each.kind for each in pieces if not draft.owns(each.decl)}
    return [each for each in pieces if each.kind in kinds or each.kind not in given or not kinds]


def _brush(symbol: str, label: str, sort: str) -> Json:
    return {"symbol": symbol, "label": label, "sort": sort, "colour": ""}


def _label(entry: Entry) -> str:
    if entry.places:
        return entry.places.name
    if comment := comment_above(entry.decl.span):
        return comment.removesuffix(".")
    return ", ".join(each.name for each in entry.things) or capital(
        block_text(entry.decl.line.block).split("\n")[0]
    )
