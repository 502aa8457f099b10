"""Lists the counters: pieces with their numerals, stocks, players' stones, and markers for spaces."""

from collections import Counter as Tally
from collections.abc import Iterator

from attrs import evolve

from rulewright.compiler.api.english import label_of
from rulewright.compiler.api.rules import Kind, ThingDef, types
from rulewright.runtime import State
from rulewright.runtime.atlas import Board

from .blocks import Counter, Entry
from .entries import Entries
from .records import is_told_apart

# Of a marker that the rules set no limit on.
SPARES = 10

# By scenario, its setup under several seeds.
Setups = dict[ThingDef, list[State]]


def counters_of(things: Entries, thing_def: ThingDef, entry: Entry, setups: Setups) -> Iterator[Counter]:
    """One for each numeral that its copies bear. `entry` has the blocks that no card will show."""
    stocks = [field for field in things.usage.stocks() if field.kind and thing_def.kind.is_a(field.kind)]
    copies = things.value(thing_def, stocks[0].name) if stocks else thing_def.copies

    plain = Counter(
        thing_def.name,
        entry.symbol or thing_def.name[:1],
        numeral=entry.figures[0].value.removeprefix("0") if entry.figures and not stocks else "",
        points=bool(things.value(thing_def, "facing")),
        is_numbered=is_told_apart(things, thing_def),
        image=entry.image,
        colour=things.paint(thing_def),
        thing=thing_def.number,
    )
    field, numerals = _dealt(thing_def, things, setups)
    for numeral, count in sorted(numerals.items()):
        is_hidden = any(each.is_hidden for each in thing_def.kind.all_fields() if each.name == field)
        yield evolve(
            plain, numeral=str(numeral), dealt=field, is_hidden=is_hidden, is_numbered=False, copies=count
        )
    if copies > numerals.total():
        yield evolve(plain, copies=copies - numerals.total())


def _dealt(thing_def: ThingDef, things: Entries, setups: Setups) -> tuple[str, Tally[int]]:
    """The field in which setup gives its copies different numbers, always the same ones, and those."""
    copies = range(thing_def.number, thing_def.number + thing_def.copies)
    schema = next(iter(setups.values()))[0].schema
    for field in schema.named_fields(thing_def.number) if len(copies) > 1 else ():
        declared, found = thing_def.kind.field(field.name), Tally[int]()
        if declared and declared.type == types.NUMBER and field.attribute and not declared.is_fixed:
            unset, read = things.value(thing_def, field.name), field.base or field.read
            for states in setups.values():
                first, *others = (Tally(read(state, each) for each in copies) for state in states)
                if all(other == first for other in others) and len(set(first) - {unset}) > 1:
                    found |= Tally({value: count for value, count in first.items() if value != unset})
        if found:
            return field.name, found
    return "", Tally()


def stones_of(things: Entries) -> Iterator[Counter]:
    """Where players claim spaces, each gets enough to claim them all."""
    atlas, kinds = things.declared.atlas, things.usage.claimed()
    scenarios = things.declared.kind("Scenario").numbers
    most = max(
        sum(len({each for kind in kinds for each in _claimable(things, board, kind)}) for board in boards)
        for boards in {atlas.boards_in(scenario) for scenario in scenarios}
    )
    for seat in things.declared.things_of("Player") if most else ():
        symbol, colour = things.looks_of_seat(seat)
        image = things.value(seat, "image")
        yield Counter(seat.name, symbol, most, image=image, colour=colour, thing=seat.number)


def _claimable(things: Entries, board: Board, kind: Kind) -> list[int]:
    declared, atlas = things.declared, things.declared.atlas
    if board.has_corners and kind.name == "Corner":
        return [*atlas.corners(board).values()]
    if board.has_corners and kind.name == "Edge":
        return [*map(atlas.edge_at, atlas.sides(board))]
    if declared.uses("boards") and kind.is_a(declared.kind("Edge")):
        found = [atlas.edge_of[pair] for pair in atlas.pairs(board)] if board.has_edges else []
        found += [link.edge for link in board.links]
    else:
        found = atlas.spaces(board)
    return [each for each in found if each in kind.numbers]


def markers_of(things: Entries) -> Iterator[Counter]:
    """For what play changes about a space: its ground, or something that is so or not."""
    fields = things.declared.kind("Space").fields.values()
    grounds = [field.type.kind for field in fields if field.type.kind and field in things.usage.changed]
    named = things.usage.handed_over()
    for each in things.components():
        if each.kind in grounds and each.number in named and not things.is_counter(each):
            symbol, image = things.value(each, "symbol"), things.value(each, "image")
            yield Counter(each.name, symbol, SPARES, image=image, colour=things.colour_of(each))
    for field, value in things.usage.marks():
        assert field.kind is not None
        if value or field.name == "blocked":
            name = label_of(field) if value else "Open"
            symbol = "×" if value and field.name == "blocked" else name[:1]
            yield Counter(name, symbol, min(SPARES, len(field.kind.numbers)))
