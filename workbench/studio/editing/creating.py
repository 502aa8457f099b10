"""New things: a blank one with no more than its kind asks for, or a copy of another with all that it owns."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from attrs import evolve

from rulewright.compiler.api.rules import (
    Field,
    Kind,
    Map,
    Tag,
    ThingDef,
    block_text,
    layer_of,
    worded,
)
from rulewright.dsl.edits import field_in
from rulewright.dsl.grids import BLANK, HOLE
from rulewright.dsl.parser import as_name, quoted
from rulewright.dsl.printing import block, wrapped
from rulewright.dsl.table_edits import table_rows
from rulewright.dsl.tree import split, text_of

from ...lsp.rename_edits import checked_name
from ...session.errors import Refused
from .demands import demands_on, is_required
from .draft import Draft
from .drawn import drawn_layers, grid_of_map, shared_symbols
from .forms import named, owner_kinds
from .rewriting import as_field, copy_inner_phrases, excerpt, renamed
from .slots import fields_of, setting_of, slot_of, slots_of
from .starters import starter_fields
from .tables import keyed_rows
from .values import literal_in, names_in, written

_SOLID = "#"
_MOST_TRIES = 3


def free_name(draft: Draft, typed: str) -> str:
    name = checked_name(draft.declared.game_def, typed)
    declared = draft.declared
    if name.casefold() in declared.folded_names and declared.folded_names[name.casefold()]:
        raise Refused(f"There is already something called “{name}”. Choose another name.")
    return name


def create_blank(draft: Draft, kind: Kind, name: str, owner: str, more: Sequence[str] = ()) -> None:
    """With `more` lines. An effect that the kind needs starts as others most often do."""
    before = dict(draft.files)
    model = min(named(draft, kind.thing_defs), key=lambda each: draft.owns(each.decl), default=None)
    demanded = [each.field.name for each in demands_on(draft.program, kind) if not each.given]
    if not owner and "owner" in demanded:
        owner = next((each for of in owner_kinds(draft, kind) for each in names_in(draft.program, of)), "")
    for attempt in range(_MOST_TRIES):
        draft.files = dict(before)
        lines = [*more, *_blank_lines(draft, kind, name, owner, model, attempt)]
        header = _header(kind, name, owner)
        draft.declare(block(header, *lines) if lines else header)
        if model:
            _copy_rows(draft, model, {model.name: name})
        if not draft.new_mistakes():
            return
    draft.require_sound(f"A blank {kind.name} can't be made here. Start from a copy of one.")


def create_copy(draft: Draft, model: ThingDef, name: str, owner: str) -> None:
    """Where its rules can't be said again in the project, the new thing is `like` the other."""
    owned = [each for each in named(draft, draft.declared.thing_defs) if _owner(draft, each) == model.name]
    things = [model, *owned]
    rules = [each.name for each in draft.declared.rules if each.named and _is_rule_of(each.owner, things)]
    names = {each: f"{each} ({name})" for each in (*(thing.name for thing in owned), *rules)}
    names[model.name] = name
    texts = []
    for thing in things:
        header = _header(
            thing.kind, names[thing.name], name if thing in owned else owner or _owner(draft, model)
        )
        lines = _copied_lines(draft, thing, names)
        lines += () if draft.owns(thing.decl) else _only_for_packs(draft, thing.kind, thing).values()
        texts.append(block(header, *lines) if lines else header)
        draft.declare(texts[-1])
        _copy_rows(draft, thing, names)
    copy_inner_phrases(draft, "\n".join(texts))
    if draft.new_mistakes():
        draft.files.clear()
        draft.declare(f"{_header(model.kind, name, owner)}, like {as_name(model.name)}")
        _copy_rows(draft, model, names)
        draft.require_sound(f"“{model.name}” can't be copied under that name.")


def unfolded(draft: Draft, thing: ThingDef) -> str:
    """The block that would declare it just as it is."""
    lines, header = _copied_lines(draft, thing, {}), _header(thing.kind, thing.name, _owner(draft, thing))
    return block(header, *lines) if lines else header


def _is_rule_of(owner: object, things: list[ThingDef]) -> bool:
    return any(owner in (thing, *thing.models) for thing in things)


def _header(kind: Kind, name: str, owner: str) -> str:
    return f"{as_name(kind.name.lower())} {as_name(name)}" + (f" of {as_name(owner)}" if owner else "")


def _owner(draft: Draft, thing: ThingDef) -> str:
    slot = slot_of(draft.program, thing, "owner")
    return slot.value or "" if slot and slot.is_given else ""


def _blank_lines(
    draft: Draft, kind: Kind, name: str, owner: str, model: ThingDef | None, attempt: int
) -> Iterator[str]:
    others = [each for each in named(draft, kind.thing_defs) if not draft.owns(each.decl)]
    others = others or named(draft, kind.thing_defs)
    demands = {
        each.field: each
        for each in demands_on(draft.program, kind)
        if not each.given and not (owner and "owner" in each.excuses)
    }
    for_packs = _only_for_packs(draft, kind, None)
    is_piece = any(each.name == "Piece" for each in kind.lineage)
    for field in (each for each in fields_of(kind) if each.name != "owner"):
        is_usual = bool(others) and all(setting_of(draft.program, each, field) for each in others)
        is_figure = field.type.tag in (Tag.NUMBER, Tag.LIST) and not field.decl.in_library
        is_figure &= any(slot_of(draft.program, each, field.name) for each in others)
        # The pieces that a scenario lists would need places on its blank map.
        is_figure &= not (field.type.held and any(each.name == "Piece" for each in field.type.held.lineage))
        if field.name == "symbol" and (is_piece or is_usual):
            yield f"symbol: {quoted(name[0].upper())}"
        elif field.name == "colour" and is_piece and is_usual:
            yield f"colour: {quoted(draft.program.starts.of(field, others[0].number))}"
        elif field.name in for_packs:
            yield for_packs[field.name]
        elif field in demands and demands[field].example and not attempt:
            yield as_field(field.name, demands[field].example)
        elif field in demands or is_required(field, kind) or (is_usual and is_figure):
            yield _first_value(draft, field, kind, name, others, attempt)
    if model and draft.declared.is_among(kind, "Scenario"):
        yield from _blank_board(draft, model, others)


def _only_for_packs(draft: Draft, kind: Kind, model: ThingDef | None) -> dict[str, str]:
    """The lines that a starter's thing has and none of the game's does, such as whose place it takes."""
    program, lines = draft.program, {}
    others = [each for each in kind.thing_defs if not draft.owns(each.decl)]
    for name, line in starter_fields(draft.workspace.game, kind).items() if draft.workspace.is_pack else ():
        field = kind.field(name)
        if field and field.type.tag in (Tag.NUMBER, Tag.THING) and not field.is_routine and others:
            value = literal_in(program, line.block, field.type)
            if value is not None and not any(setting_of(program, each, field) for each in others):
                value = model.name if model and field.type.kind is kind else value
                lines[name] = f"{name}: {written(value, field.type)}"
    return lines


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
    yield from _board_line(model)
    maps = [drawn_layers(draft.program, each) for each in others]
    if not (own := drawn_layers(draft.program, model)) or model.layers is draft.declared.game_def.layers:
        return
    seen = Counter(symbol for layers in maps for symbol in {s for each in layers for s in each.cells})
    kept = {each for each in shared_symbols(draft.program) if seen[each] == len(maps)} - {_SOLID} | {HOLE}
    grid = grid_of_map(own[0])
    spaces = {at: symbol if symbol in kept else BLANK for at, symbol in grid.spaces.items()}
    yield evolve(grid, spaces=spaces, edges=grid.edges and {}).text("map")


def _board_line(thing: ThingDef) -> list[str]:
    lines = (field_in(each.decl.line, "board") for each in (thing, *reversed(thing.models)))
    return [block_text((line,)) for line in lines if line][:1]


def _copied_lines(draft: Draft, thing: ThingDef, names: Mapping[str, str]) -> list[str]:
    """In the order in which the thing gives them."""
    program, found = draft.program, list[tuple[int, str]]()
    slots = {slot.key[2]: slot for slot in slots_of(program, thing) if slot.is_given}
    # A hand-written text would go on standing for the copy's rules after they are changed.
    has_rules = thing.rules or any(
        each.type.tag is Tag.EFFECT and setting_of(program, thing, each) for each in fields_of(thing.kind)
    )
    is_worded = bool(names and has_rules) and not draft.declared.is_among(thing.kind, "Scenario")
    for name, slot in slots.items():
        if name == "text" and is_worded:
            continue
        value = slot.value
        if slot.type.tag is Tag.PILE and names:
            # A thing can start in only one pile.
            value = [each for each in value if each in names]
        if slot.type.held:
            value = (
                [names.get(each, each) for each in value] if slot.type.element else names.get(value, value)
            )
        if name != "owner" and not (slot.type.tag is Tag.PILE and not value):
            found.append(
                (slot.decl.span.start if slot.decl else 0, wrapped(f"{name}: {written(value, slot.type)}"))
            )
    for field in (each for each in fields_of(thing.kind) if each.name not in slots and each.name != "owner"):
        if decl := setting_of(program, thing, field):
            if field.type.tag is Tag.MAP and decl.line.rows:
                text = grid_of_map(program.starts.of(field, thing.number)).text(field.name)
            else:
                added = [line for each in thing.amendments_to(field) for line in each.decl.line.block]
                lines = block_text((*decl.line.block, *added)).split("\n")
                text = as_field(field.name, "\n".join(renamed(line, names) for line in lines))
            found.append((decl.span.start, text))
    found += [(0, line) for line in _board_line(thing)]
    for decl in thing.layers if thing.layers is not draft.declared.game_def.layers else ():
        drawn = layer_of(draft.declared, program.starts.maps, thing.name, decl)
        corners = ", with corners" * ("with corners" in text_of(drawn.decl.line.run))
        found.append((decl.span.start, grid_of_map(drawn).text(f"map{corners}")))
    rules = [rule for each in (*thing.models, thing) for rule in each.rules]
    found += [(decl.span.start, excerpt(decl, names)) for decl in (*thing.legend, *rules)]
    return [text for _, text in sorted(found, key=lambda each: each[0])]


def _copy_rows(draft: Draft, model: ThingDef, names: Mapping[str, str]) -> None:
    """Its rows of the keyed tables, such as its figures at each level."""
    declared = draft.declared
    for table in declared.tables:
        subject = next((at for at, key in enumerate(table.keys) if key.type.kind in model.kind.lineage), None)
        rows = [[*(key.name for key in table.keys), *table.columns]]
        for keys, cells in draft.program.starts.rows.get(table, {}).items():
            if subject is not None and keys[subject] == model.number:
                row = [worded(declared, key, of.type) for key, of in zip(keys, table.keys, strict=True)]
                row[subject] = names[model.name]
                results = [(name, each.routine.result) for name, each in table.columns.items()]
                rows.append(row + [worded(declared, cells[name][1], of) for name, of in results if of])
        if rows[1:] and draft.workspace.is_pack:
            draft.declare(block(f"add to {text_of(split(table.decl.line.run)[0])}", *table_rows(rows)))
        elif rows[1:]:
            own = keyed_rows(draft, table)
            for row in rows[1:] if own else ():
                own[0].append(dict(zip(map(str.casefold, rows[0]), row, strict=True)))
