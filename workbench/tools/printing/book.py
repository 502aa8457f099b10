"""Assembles a game's printout, or just the part of it that packs change."""

import re
from collections.abc import Iterable, Iterator
from enum import Enum
from functools import lru_cache
from typing import TypeVar

from attrs import evolve

from rulewright.compiler.api.english import Text
from rulewright.compiler.api.files import Sources
from rulewright.compiler.api.rules import ThingDef, analyse, compile_setups, compiler_limits
from rulewright.runtime import Game
from rulewright.runtime.schema import OPEN, Schema

from ...text.english import count
from ..card_kinds import cards_in
from .blocks import Book, Counter, Die, Entry, Figures
from .counters import counters_of, markers_of, stones_of
from .dice import dice_of, entry_for
from .entries import Entries, title_of
from .mats import legend_for, mats_of
from .records import records_of
from .reference import reference_of
from .scenarios import setups_of, sheets_of
from .tiling import pitch_for

_Printed = TypeVar("_Printed", Entry, Counter, Die)
# A thing with a `symbol` that nothing moves is a counter too, unless it is the side of a die.
_Sort = Enum("_Sort", "card counter symbol")


def book_of(sources: Sources) -> Book:
    """Raises `RulesError` for mistakes, and `RuleFault` if a scenario can't be set up."""
    return assemble(*read_game(sources))


def read_game(sources: Sources) -> tuple[Entries, Game]:
    """Its things, and as much of the game as runs its setups."""
    game = compile_setups(sources).as_game("rulewright_setups", sources.paths())
    program = analyse(sources, with_examples=False, keep_readings=True)
    with compiler_limits(program.declared.game.header.span):
        return Entries(program), game


def assemble(things: Entries, game: Game) -> Book:
    declared = things.declared
    with compiler_limits(declared.game.header.span):
        setups, sorts = setups_of(things, game), _sorts(things, game.schema)
        dice = dice_of(things, {each.number for each, sort in sorts.items() if sort is not _Sort.symbol})
        sides = {side.name for die in dice for side in die.sides}
        cards, counters, unprinted = [], list[Counter](), []
        for thing_def in things.components():
            entry, owner, sort = things.entry(thing_def), things.owner_of(thing_def), sorts.get(thing_def)
            says_something = _says_something(entry)
            if sort is _Sort.counter or (sort is _Sort.symbol and thing_def.name not in sides):
                counters += counters_of(
                    things, thing_def, evolve(entry, blocks=()) if says_something else entry, setups
                )
                is_card, entry = says_something, evolve(entry, copies=1, deck=title_of(thing_def.kind))
            else:
                is_card = sort is _Sort.card or bool(says_something and owner and things.is_counter(owner))
                entry = evolve(entry, deck=_deck_of(thing_def, game.schema), thing=thing_def.number)
            if is_card:
                cards.append(
                    evolve(entry, colour=things.paint(thing_def), symbol=things.emblem_of(thing_def))
                )
            else:
                unprinted.append(thing_def)
        counters += [*stones_of(things), *markers_of(things)]
        sheets = tuple(sheets_of(things, setups))
        mats = tuple(mats_of(things, sheets))
        return Book(
            " + ".join(unit.name for unit in declared.units if unit.sort != "library"),
            declared.game.name,
            tuple(cards),
            tuple(counters),
            tuple(dice),
            sheets,
            tuple(records_of(things, {(each.thing, each.dealt) for each in counters})),
            mats,
            reference_of(things, unprinted)
            | {"Marks on tiles": tuple(legend_for(things, mats)), "Dice": tuple(map(entry_for, dice))},
            pitch_for(mats),
        )


def _sorts(things: Entries, schema: Schema) -> dict[ThingDef, _Sort]:
    """What each thing is on the table, if it is anything."""
    moved, piled = things.usage.moved(), set(cards_in(schema))
    sorts = {}
    for each in things.components():
        is_piled = each.number in piled or moved.get(each) is False
        if (
            things.is_piece(each)
            or (things.is_counter(each) and moved.get(each))
            or (moved.get(each) and not is_piled)
        ):
            sorts[each] = _Sort.counter
        elif is_piled:
            sorts[each] = _Sort.card
        elif things.is_counter(each):
            sorts[each] = _Sort.symbol
    return sorts


def _deck_of(card: ThingDef, schema: Schema) -> str:
    """The widest kind that it may be mixed with out of sight, so that no back gives a card away."""
    unseen = [pile.holds for pile in schema.piles if pile.sight != OPEN and card.number in pile.holds]
    widest = max(unseen, key=len, default=range(0))
    return next(
        title_of(kind) for kind in card.kind.lineage if len(kind.numbers) >= len(widest) or not kind.parent
    )


def _says_something(entry: Entry) -> bool:
    """More than a number and a few names, which the reference can hold."""
    return len(entry.figures) > 1 or any(
        each.style != "note" if isinstance(each, Text) else not isinstance(each, Figures)
        for each in entry.blocks
    )


def changes_only(sources: Sources, is_pdf: bool = True) -> Book:
    """What to print, and what to take out, to add the packs to a printing of the game."""
    new, old = book_of(sources), _book_of_the_game(evolve(sources, packs=()))
    if not is_pdf:
        new, old = new.as_a_page(), old.as_a_page()
    notes: list[str] = []
    changed_parts = evolve(
        new,
        cards=tuple(_to_print(old.cards, new.cards, "card", notes)),
        counters=tuple(_to_print(old.counters, new.counters, "counter", notes)),
        sheets=tuple(_to_print(old.sheets, new.sheets, "sheet", notes)),
        dice=tuple(_to_print(old.dice, new.dice, "die", notes)),
        mats=tuple(_to_print(old.mats, new.mats, "board", notes)),
    )
    records = tuple(filter(None, (_new_rows(each, old.records) for each in new.records)))
    reference = {}
    for heading, entries in new.reference.items():
        changed = []
        for entry in (each for each in entries if each not in old.reference[heading]):
            was = [each for each in old.reference[heading] if each.title == entry.title]
            has_grown = heading == "Tables" and any(
                all(map(entry.blocks.__contains__, each.blocks)) for each in was
            )
            added = _new_rows(entry, was) if has_grown else None
            changed.append(added or entry)
            what = "add the new rows to" if added else "use the new"
            notes.append(f"In the reference, {what} “{entry.title}” under “{heading}”.")
        reference[heading] = tuple(changed)
        gone = {each.title for each in old.reference[heading]} - {each.title for each in entries}
        notes += [f"In the reference, strike out “{title}” under “{heading}”." for title in sorted(gone)]
    return evolve(changed_parts, records=records, reference=reference, pitch=old.pitch, notes=tuple(notes))


@lru_cache(maxsize=1)
def _book_of_the_game(game: Sources) -> Book:
    """The studio asks again after each edit to a pack."""
    return book_of(game)


def _new_rows(table: Entry, old: Iterable[Entry]) -> Entry | None:
    """The table without the rows that an old one has under the same headings. None if no row is left."""
    heading, *rows = table.blocks
    printed = [row for each in old if each.blocks[0] == heading for row in each.blocks]
    added = [each for each in rows if each not in printed]
    return evolve(table, blocks=(heading, *added)) if added else None


def _to_print(
    old: tuple[_Printed, ...], new: tuple[_Printed, ...], noun: str, notes: list[str]
) -> Iterator[_Printed]:
    before = {entry.title: entry for entry in old}
    for entry in new:
        was = before.pop(entry.title, None)
        if was is None or was != entry:
            why = _differences(was, entry) if isinstance(was, Entry) and isinstance(entry, Entry) else ""
            added = f"Add {_some(entry.copies, entry, noun)}."
            notes.append(f"Replace {_all(was, noun)}{why}." if was else added)
            yield entry
        elif entry.copies > was.copies:
            notes.append(f"Add {_some(entry.copies - was.copies, entry, noun)}, to make {entry.copies}.")
            yield evolve(entry, copies=entry.copies - was.copies)
        elif entry.copies < was.copies:
            notes.append(
                f"Take out {_some(was.copies - entry.copies, entry, noun)}, to leave {entry.copies}."
            )
    notes += [f"Take out {_all(entry, noun)}." for entry in before.values()]


def _differences(old: Entry, new: Entry) -> str:
    """The changed marks and figures, which are easy to miss. Empty if there is none."""
    before, after = (each.subtitle.split(" · ") for each in (old, new))
    said = [f"no longer marked “{each}”" for each in before if each and each not in after]
    said += [f"now marked “{each}”" for each in after if each and each not in before]
    was, now = ({each.label: each.value for each in entry.figures} for entry in (old, new))
    said += [
        f"{name} is now {value}, was {was[name]}"
        for name, value in now.items()
        if was.get(name, value) != value
    ]
    words = [[each for each in entry.blocks if isinstance(each, Text)] for entry in (old, new)]
    said += ["the text has changed too"] * bool(said and words[0] != words[1])
    return ": " + "; ".join(said) if said else ""


def _some(copies: int, entry: Entry | Counter | Die, noun: str) -> str:
    return re.sub("dies$", "dice", count(copies, f"“{entry.title}” {noun}"))


def _all(entry: Entry | Counter | Die, noun: str) -> str:
    return f"the {_some(entry.copies, entry, noun).removeprefix('1 ')}"
