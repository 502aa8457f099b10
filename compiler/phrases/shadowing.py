"""Resolves a name that the game shares with a library or a space: the game's first, then by type."""

from __future__ import annotations

from rulewright.dsl.tree import Item

from .. import ir
from ..declare.syntax import namesake_of
from ..model import Kind, ThingDef, types
from ..model.types import Tag
from ..stages.things import kind_in, members
from .reading import Reading
from .scope import Scope

# What it costs to read a name as the library's.
BORROWED = 1


def in_library(item: Item, scope: Scope) -> ir.Expr | None:
    """A name in quotes is never the library's kind, so the game's own thing can always be said."""
    found = namesake_of(scope.declared, scope.unit, item.text)
    if isinstance(found, ThingDef):
        return ir.thing(found)
    return members(found) if isinstance(found, Kind) and item.sort == "word" else None


def as_lists(readings: list[Reading]) -> list[Reading]:
    """Where one word must be a list, it is the kind: `for each seat in Player`, beside a card `Player`."""
    kinds = [each for each in readings if kind_in(each.value)]
    return (
        kinds if len(kinds) == 1 and all(each.value.type.tag is Tag.LIST for each in readings) else readings
    )


def ways_to_list(own: list[list[Reading]], all_readings: list[list[Reading]]) -> list[list[list[Reading]]]:
    """The items of a list as the game's own, and as the library's. `[North, South]` never mixes the two."""
    borrowed = [
        [each for each in readings if _is_borrowed(each)] or row
        for row, readings in zip(own, all_readings, strict=True)
    ]
    if all(one is other for one, other in zip(own, borrowed, strict=True)) or not _is_of_one_kind(borrowed):
        return [own]
    return [own, borrowed] if _is_of_one_kind(own) else [borrowed]


def _is_borrowed(reading: Reading) -> bool:
    return len(reading.run) == 1 and reading.cost == BORROWED and reading.value.type.tag is Tag.THING


def _is_of_one_kind(rows: list[list[Reading]]) -> bool:
    shared = (types.common(rows[0][0].value.type, row[0].value.type) for row in rows)
    return all(of is not None and of.kind is not None and of.kind.parent is not None for of in shared)
