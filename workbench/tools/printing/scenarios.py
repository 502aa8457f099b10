"""Builds each scenario's sheet: its map as setup leaves it, a legend, and its rules."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from attrs import evolve

from rulewright.compiler.api.rules import ThingDef
from rulewright.dsl.tree import Line, split, symbol_of
from rulewright.runtime import Game
from rulewright.runtime.lattice import space_name

from ...text.english import capital
from ...text.looks import css_colour
from ...text.renderer.expressions import Renderer
from ...text.renderer.statements import Text, statements
from ..check.setups import set_up
from ..words.vocabulary import comment_above
from .blocks import Block, Diagram, Entry, Figures, Square
from .entries import Entries

# What comes out the same with each of these is taken to be no matter of chance.
_SEEDS = (1, 2, 3, 4)
_SHORT_FORMS = (
    r"Put (?:a spare )?(.+) on this space\.",
    r"This space is now (.+)\.",
)

View = dict[str, Any]


def sheets_of(things: Entries, game: Game) -> Iterator[Entry]:
    """`game` need only be able to run its setups."""
    belongings: dict[ThingDef | None, list[ThingDef]] = defaultdict(list)
    for thing_def in things.components():
        belongings[things.owner_of(thing_def)].append(thing_def)
    for scenario in things.declared.kind("Scenario").all_thing_defs():
        entry = things.entry(scenario, "this scenario", inherits=True)
        flavour = [each for each in entry.blocks if isinstance(each, Text) and each.style == "flavour"]
        blocks = [*flavour, *(each for each in entry.blocks if each not in flavour)]
        for owned in belongings[scenario]:
            blocks += _in_brief(things.entry(owned), owned)
        if scenario.layers or blocks:
            entry = evolve(entry, blocks=tuple(blocks))
            yield (
                _with_board(entry, things, scenario, game)
                if things.declared.atlas.mains[scenario.number].columns
                else entry
            )


def _in_brief(entry: Entry, thing_def: ThingDef) -> list[Block]:
    figures = [each for block in entry.blocks if isinstance(block, Figures) for each in block.figures]
    said = [Text(each.value, label=each.label, stand_in=each.stand_in) for each in figures]
    said += [each for each in entry.blocks if isinstance(each, Text) and each.style != "flavour"]
    title = f"{thing_def.kind.name}: {thing_def.name}" + f" × {thing_def.copies}" * (thing_def.copies > 1)
    return [
        Text("", label=title, stand_in=entry.stand_in),
        *(evolve(each, depth=each.depth + 1) for each in said),
    ]


def _with_board(entry: Entry, things: Entries, scenario: ThingDef, game: Game) -> Entry:
    meanings = _meanings(things, scenario)
    marks: dict[str, list[str]] = defaultdict(list)
    for layer in things.value(scenario, "map"):
        for y, row in enumerate(layer.diagram.rows, 1):
            for x, symbol in enumerate(row, 1):
                marks[space_name(x, y)] += [symbol] * (symbol != ".")
    views = [set_up(game, scenario.name, None, seed).view(0) for seed in _SEEDS]
    colours: dict[str, str] = {}
    for own, name, colour, spaces in _laid_in_setup(views):
        for space in spaces:
            # The map may already show this piece, by another letter than its own.
            symbol = next((each for each in marks[space] if name and name in meanings.get(each, "")), own)
            if symbol not in marks[space]:
                marks[space].insert(0, symbol)
                if name and name not in meanings.get(symbol, ""):
                    meanings[symbol] = "; ".join(filter(None, [meanings.get(symbol), name]))
            colours.setdefault(symbol, css_colour(colour))

    def square(symbols: list[str]) -> Square:
        return Square(tuple(symbols), next(filter(None, map(colours.get, symbols)), ""))

    columns, rows = (range(1, side + 1) for side in things.declared.atlas.mains[scenario.number][:2])
    board = Diagram(tuple(tuple(square(marks[space_name(x, y)]) for x in columns) for y in rows))
    used = {symbol for symbols in marks.values() for symbol in symbols}
    legend = tuple((square([symbol]), meaning) for symbol, meaning in meanings.items() if symbol in used)
    return evolve(entry, board=board, legend=legend) if used else entry


def _laid_in_setup(views: list[View]) -> Iterator[tuple[str, str, str, list[str]]]:
    """Each sort of ground and piece that always starts on the same spaces: symbol, name, colour, spaces."""
    first, *others = map(_placings, views)
    for key, spaces in first.items():
        if all(other.get(key) == spaces for other in others):
            yield *key, spaces


def _placings(view: View) -> dict[tuple[str, str, str], list[str]]:
    found: dict[tuple[str, str, str], list[str]] = defaultdict(list)
    # A view leaves out the fields that a game never uses.
    for name, space in view["board"]["spaces"].items():
        if symbol := space["fields"].get("symbol"):
            found[symbol, "", space["fields"].get("colour", "")].append(name)
        for thing in (view["things"][key] for key in space["things"] if key in view["things"]):
            # Players choose where their own pieces start.
            if thing["fields"].get("controller") is None:
                symbol = thing["fields"].get("symbol") or thing["name"][:1]
                found[symbol, thing["name"], thing["fields"].get("colour", "")].append(name)
    return found


def _meanings(things: Entries, scenario: ThingDef) -> dict[str, str]:
    return {
        symbol_of(part[0]): meaning_of(things, line)
        for block in (*things.declared.shared_legend(), *scenario.legend)
        for line in block.line.block
        for part in split(line.run)
    }


def meaning_of(things: Entries, line: Line) -> str:
    """Its comment, or else what it does. How the screen draws the space is of no use on paper."""
    if comment := comment_above(line.span):
        return comment.removesuffix(".")
    lines = tuple(
        each
        for each in line.block
        if not each.starts("set here . symbol") and not each.starts("set here . colour")
    )
    said = []
    for text in statements(Renderer(things.readings), lines):
        short = next(filter(None, (re.fullmatch(form, text.words) for form in _SHORT_FORMS)), None)
        said.append(capital(short[1]) if short else text.words.removesuffix("."))
    return "; ".join(said).replace(":; ", ": ") or "A marked space"
