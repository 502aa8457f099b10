"""Assembles a game's printout, or just the part of it that packs change."""

from collections.abc import Iterator

from attrs import evolve

from rulewright.compiler.api.english import Text
from rulewright.compiler.api.files import Sources
from rulewright.compiler.api.rules import analyse, compile_setups, compiler_limits

from ...text.english import count
from ..card_kinds import cards_in
from .blocks import Book, Entry, Figures
from .entries import Entries
from .reference import reference_of
from .scenarios import sheets_of

# For decks that have no colour of their own, so that they can be told apart.
_PALETTE = ("#4a6fa5", "#a5604a", "#5b8c5a", "#8a5fa0", "#b08a2e", "#3f8f95", "#a04f74", "#6b7280")


def book_of(sources: Sources) -> Book:
    """Raises `RulesError` for mistakes, and `RuleFault` if a scenario can't be set up."""
    setups = compile_setups(sources)
    game = setups.as_game("rulewright_setups", sources.paths())
    program = analyse(sources, with_examples=False, keep_readings=True)
    with compiler_limits(program.declared.game.header.span):
        things = Entries(program)
        # Worded first, so that the reference lists the phases in the order that play reaches them.
        things.entry(program.declared.game_def)
        cards, counters, unprinted = [], [], []
        piled = {game.schema.things[card].name for card in cards_in(game.schema)}
        decks: dict[str, str] = {}
        for thing_def in things.components():
            entry, owner = things.entry(thing_def), things.owner_of(thing_def)
            says_something = _says_something(entry)
            if things.is_counter(thing_def):
                counters.append(evolve(entry, blocks=(), symbol=entry.symbol or thing_def.name[:1]))
                is_card, entry = says_something, evolve(entry, copies=1)
            else:
                is_card = thing_def.name in piled or (
                    says_something and bool(owner and things.is_counter(owner))
                )
            if is_card:
                colour = entry.colour or decks.setdefault(
                    thing_def.kind.name, _PALETTE[len(decks) % len(_PALETTE)]
                )
                symbol = entry.symbol or (things.value(owner, "symbol") if owner else "")
                cards.append(evolve(entry, colour=colour, symbol=symbol))
            else:
                unprinted.append(thing_def)
        sheets = tuple(sheets_of(things, game))
        title = " + ".join(unit.name for unit in program.declared.units if unit.sort != "library")
        return Book(title, tuple(cards), tuple(counters), sheets, reference_of(things, unprinted))


def _says_something(entry: Entry) -> bool:
    """More than a number and a few names, which the reference can hold."""
    figures = sum(len(each.figures) for each in entry.blocks if isinstance(each, Figures))
    return figures > 1 or any(
        each.style != "note" if isinstance(each, Text) else not isinstance(each, Figures)
        for each in entry.blocks
    )


def changes_only(sources: Sources) -> Book:
    """What to print, and what to take out, to add the packs to a printing of the game."""
    new, old = book_of(sources), book_of(evolve(sources, packs=()))
    notes: list[str] = []
    cards = tuple(_to_print(old.cards, new.cards, "card", notes))
    counters = tuple(_to_print(old.counters, new.counters, "counter", notes))
    sheets = tuple(_to_print(old.sheets, new.sheets, "sheet", notes))
    reference = {}
    for heading, entries in new.reference.items():
        reference[heading] = tuple(each for each in entries if each not in old.reference[heading])
        notes += [
            f"In the reference, use the new “{each.title}” under “{heading}”." for each in reference[heading]
        ]
        gone = {each.title for each in old.reference[heading]} - {each.title for each in entries}
        notes += [f"In the reference, strike out “{title}” under “{heading}”." for title in sorted(gone)]
    return Book(new.title, cards, counters, sheets, reference, tuple(notes))


def _to_print(old: tuple[Entry, ...], new: tuple[Entry, ...], noun: str, notes: list[str]) -> Iterator[Entry]:
    before = {entry.title: entry for entry in old}
    for entry in new:
        was = before.pop(entry.title, None)
        if was is None or was != entry:
            notes.append(f"Replace {_all(was, noun)}." if was else f"Add {_some(entry.copies, entry, noun)}.")
            yield entry
        elif entry.copies > was.copies:
            notes.append(f"Add {_some(entry.copies - was.copies, entry, noun)}, to make {entry.copies}.")
            yield evolve(entry, copies=entry.copies - was.copies)
        elif entry.copies < was.copies:
            notes.append(
                f"Take out {_some(was.copies - entry.copies, entry, noun)}, to leave {entry.copies}."
            )
    notes += [f"Take out {_all(entry, noun)}." for entry in before.values()]


def _some(copies: int, entry: Entry, noun: str) -> str:
    return count(copies, f"“{entry.title}” {noun}")


def _all(entry: Entry, noun: str) -> str:
    return f"the {_some(entry.copies, entry, noun).removeprefix('1 ')}"
