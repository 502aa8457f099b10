"""Finds a game's dice, and says how to roll each with ordinary ones."""

from collections.abc import Iterator
from typing import Any

from attrs import evolve

from rulewright.compiler.api.english import Text
from rulewright.compiler.api.rules import Tag, worded

from .blocks import Block, Die, Entry, Row, Side
from .entries import Entries, tabulated, title_of
from .usage import Roll

# Where play decides how many are rolled.
POOL = 6
ORDINARY = (6, 4, 8, 10, 12, 20)


def dice_of(things: Entries, on_the_table: set[int]) -> list[Die]:
    """Picking one of the things that are `on_the_table`, or a seat or a space, needs no die."""
    components = {each.number for each in things.components() if not things.is_space(each)} - on_the_table
    found: dict[Die, int] = {}
    for roll in things.usage.rolls():
        is_of_things = roll.of.tag is Tag.THING
        if len(roll.faces) > 1 and (roll.is_pool or not is_of_things or components.issuperset(roll.faces)):
            die = _die(things, roll)
            found[die] = max(found.get(die, 0), min(roll.count or POOL, 2 * POOL))
    return [evolve(die, copies=copies) for die, copies in found.items()]


def _die(things: Entries, roll: Roll) -> Die:
    faces = roll.faces
    if roll.of.tag is Tag.NUMBER and (
        isinstance(faces, range) or faces == tuple(range(faces[0], faces[0] + len(faces)))
    ):
        sides = tuple(Side(str(each)) for each in faces) if len(faces) <= max(ORDINARY) else ()
        return Die(f"{faces[0]} to {faces[-1]}", len(faces), sides, faces[0])
    sides = tuple(_side(things, roll, face) for face in faces)
    title = title_of(roll.of.kind) if roll.of.kind else ", ".join(side.symbol for side in sides)
    return Die(title, len(faces), sides)


def _side(things: Entries, roll: Roll, face: Any) -> Side:
    name = worded(things.declared, face, roll.of)
    if roll.of.tag is not Tag.THING or not face or not things.declared.is_declared(face):
        return Side(name)
    entry = things.entry(things.declared.thing_def_of(face))

    note = ", ".join(f"{each.label} {each.value}" for each in entry.figures if each.value != "0")
    return Side(entry.symbol or name, name if entry.symbol else "", note, entry.image, entry.colour)


def ordinary_die(die: Die) -> int:
    """How many sides to roll instead. A power of ten is rolled a digit at a time."""
    exact = [sides for sides in ORDINARY if sides == die.size] or [
        each for each in ORDINARY if not each % die.size
    ]
    return (
        exact or [each for each in sorted(ORDINARY) if each > die.size] or [10 ** len(str(die.size - 1))]
    )[0]


def entry_for(die: Die) -> Entry:
    return Entry(f"Die: {die.title}", "", tuple(_how_to_roll(die)))


def _how_to_roll(die: Die) -> Iterator[Block]:
    sides = ordinary_die(die)
    if sides in ORDINARY:
        said = f"Roll {'an' if sides == 8 else 'a'} {sides}-sided die."
    else:
        said = f"Roll a 10-sided die for each of {len(str(sides)) - 1} digits. All zeros count as {sides}."
    share = sides // die.size if sides in ORDINARY else 1
    said += f" On more than {share * die.size}, roll again." * (share * die.size < sides)
    if die.lowest is not None and share == 1:
        shift = die.lowest - 1
        yield Text(said + f" {'Add' if shift > 0 else 'Take off'} {abs(shift)}." * bool(shift))
        return
    yield Text(said)
    rows = [
        (
            f"{at * share + 1}" + f"–{(at + 1) * share}" * (share > 1),
            " ".join(filter(None, [side.symbol, side.name])),
            side.note,
        )
        for at, side in enumerate(die.sides)
    ]
    columns = 3 if any(side.note for side in die.sides) else 2
    heading = Row(("Roll", "Result", "Counts as")[:columns], heading=True)
    yield from tabulated([heading, *(Row(row[:columns]) for row in rows)])
