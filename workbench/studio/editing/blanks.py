"""A blank thing, which has no more than its kind asks for."""

from collections import Counter
from collections.abc import Iterator, Sequence

from attrs import evolve

from rulewright.compiler.api.rules import (
    Field,
    Kind,
    Map,
    Tag,
    ThingDef,
    block_text,
)
from rulewright.dsl.grids import BLANK, HOLE
from rulewright.dsl.parser import quoted
from rulewright.dsl.printing import block, wrapped

from .copying import create_copy
from .creating import board_line, copy_rows, declaration, next_serial, only_for_packs
from .demands import checks_on, demands_on, is_required
from .draft import Draft
from .drawn import drawn_layers, grid_of_map, shared_symbols
from .forms import named, owner_kinds
from .rewriting import as_field
from .slots import fields_of, setting_of, slot_of
from .starters import starter_fields
from .values import literal_in, names_in, written

_SOLID = "#"
_MOST_TRIES = 3


def create_blank(draft: Draft, kind: Kind, name: str, owner: str, more: Sequence[str] = ()) -> None:
    """With `more` lines. An effect that the kind needs starts as others most often do."""
    before = dict(draft.files)
    model = min(named(draft, kind.thing_defs), key=lambda each: draft.owns(each.decl), default=None)
    if model and _is_made_of_parts(draft, kind):
        create_copy(draft, model, name, owner)
        return
    demanded = [each.field.name for each in demands_on(draft.program, kind) if not each.given]
    if not owner and "owner" in demanded:
        owner = next((each for of in owner_kinds(draft, kind) for each in names_in(draft.program, of)), "")
    for attempt in range(_MOST_TRIES):
        draft.files = dict(before)
        lines = [*more, *_blank_lines(draft, kind, name, owner, model, attempt)]
        draft.declare(declaration(kind, name, owner, lines))
        if model:
            copy_rows(draft, model, {model.name: name})
        if not draft.new_mistakes():
            return
    draft.require_sound(f"A blank {kind.name} can't be made here. Start from a copy of one.")


def _is_made_of_parts(draft: Draft, kind: Kind) -> bool:
    """As a hero is, whom the game requires to have cards of their own. A blank one would fail its checks."""
    if draft.declared.is_among(kind, "Scenario", "Space") or not checks_on(draft.program, kind):
        return False
    slots = (slot_of(draft.program, each, "owner") for each in named(draft, draft.declared.thing_defs))
    owners = {each.value for each in slots if each and each.is_given}
    return 2 * sum(each.name in owners for each in kind.thing_defs) > len(kind.thing_defs)


def _blank_lines(
    draft: Draft, kind: Kind, name: str, owner: str, model: ThingDef | None, attempt: int
) -> Iterator[str]:
    others = [each for each in named(draft, kind.thing_defs) if not draft.owns(each.decl)]
    others = others or named(draft, kind.thing_defs or kind.all_thing_defs())
    demands = {
        each.field: each
        for each in demands_on(draft.program, kind)
        if not each.given and not (owner and "owner" in each.excuses)
    }
    for_packs, checks = only_for_packs(draft, kind, None), checks_on(draft.program, kind)
    is_piece = kind.descends_from("Piece")
    for field in (each for each in fields_of(kind) if each.name != "owner"):
        is_usual = bool(others) and all(setting_of(draft.program, each, field) for each in others)
        is_figure = field.type.tag in (Tag.NUMBER, Tag.LIST)
        is_figure &= any(slot_of(draft.program, each, field.name) for each in others)
        # The pieces that a scenario lists would need places on its blank map.
        is_figure &= not (field.type.held and field.type.held.descends_from("Piece"))
        is_usual |= field.type.tag is Tag.NUMBER and field.name in starter_fields(draft.workspace.game, kind)
        is_checked = f".{field.name}" in checks and not field.is_routine
        is_checked = is_checked and 2 * sum(
            bool(setting_of(draft.program, each, field)) for each in others
        ) > len(others)
        if field.name == "symbol" and (is_piece or is_usual):
            yield f"symbol: {quoted(name[0].upper())}"
        elif field.name == "colour" and is_piece and is_usual:
            yield f"colour: {quoted(draft.program.starts.of(field, others[0].number))}"
        elif field.name in for_packs:
            yield for_packs[field.name]
        elif field in demands and demands[field].example and not attempt:
            yield as_field(field.name, demands[field].example)
        elif field in demands or is_required(field, kind) or (is_usual and is_figure) or is_checked:
            yield _first_value(draft, field, kind, name, others, attempt)
    if model and draft.declared.is_among(kind, "Scenario"):
        yield from _blank_board(draft, model, others)


def _first_value(
    draft: Draft, field: Field, kind: Kind, name: str, others: list[ThingDef], attempt: int
) -> str:
    of = field.type
    if of.tag is Tag.TEXT:
        # Where every thing has a text of its own that holds its name, the field is a fuller name.
        slots = [(each.name, slot_of(draft.program, each, field.name)) for each in others]
        is_name = 2 * sum(bool(slot and each in (slot.value or "")) for each, slot in slots) > len(slots)
        return f"{field.name}: {quoted(name if is_name else '')}"
    if of.tag is Tag.TRUTH:
        return f"{field.name}: no"
    if serial := next_serial(draft, field):
        return f"{field.name}: {serial}"
    starter = starter_fields(draft.workspace.game, kind).get(field.name)
    if (
        starter
        and of.tag is Tag.NUMBER
        and (number := literal_in(draft.program, starter.block, of)) is not None
    ):
        return f"{field.name}: {number}"
    for slot in filter(None, (slot_of(draft.program, each, field.name) for each in others)):
        if slot.is_given:
            return wrapped(f"{field.name}: {written(slot.value, of)}")
    decls = filter(None, (setting_of(draft.program, each, field) for each in others))
    firsts = Counter(block_text(each.line.block[:1]) for each in decls if each.line.block)
    texts = sorted(firsts, key=lambda text: (-firsts[text], len(text), text))
    if of.tag is Tag.MAP:
        drawn = next(
            (each for thing in others if (each := draft.program.starts.of(field, thing.number))), None
        )
        if isinstance(drawn, Map):
            grid = grid_of_map(drawn)
            spaces = {at: each if each in (HOLE, "@") else BLANK for at, each in grid.spaces.items()}
            return evolve(grid, spaces=spaces, edges=grid.edges and {}).text(field.name)
        return block(field.name, *["| . . ."] * 3)
    if texts[attempt:]:
        return as_field(field.name, texts[attempt])
    if of.tag is Tag.EFFECT:
        return f"{field.name}: say {quoted(name)}"
    choices = names_in(draft.program, of.of) if of.tag is Tag.THING and not of.optional else []
    blank: object = 0 if of.tag is Tag.NUMBER else [] if of.element else next(iter(choices), None)
    return f"{field.name}: {written(blank, of)}"


def _blank_board(draft: Draft, model: ThingDef, others: list[ThingDef]) -> Iterator[str]:
    """The model's outline. A symbol that every scenario's map has, such as where players start, stays."""
    yield from board_line(model)
    maps = [drawn_layers(draft.program, each) for each in others]
    if not (own := drawn_layers(draft.program, model)) or model.layers is draft.declared.game_def.layers:
        return
    seen = Counter(symbol for layers in maps for symbol in {s for each in layers for s in each.cells})
    kept = {each for each in shared_symbols(draft.program) if seen[each] == len(maps)} - {_SOLID} | {HOLE}
    grid = grid_of_map(own[0])
    spaces = {at: symbol if symbol in kept else BLANK for at, symbol in grid.spaces.items()}
    yield evolve(grid, spaces=spaces, edges=grid.edges and {}).text("map")
