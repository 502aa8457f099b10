"""Builds each scenario's sheet: its map as setup leaves it, a legend, and its rules."""

from collections import defaultdict
from collections.abc import Iterator

from attrs import evolve

from rulewright.compiler.api.english import Text
from rulewright.compiler.api.rules import ThingDef
from rulewright.runtime import Game

from ..check.setups import set_up
from .blocks import Block, Entry
from .boards import Boards
from .counters import Setups
from .entries import Entries

# What comes out the same with each of these is taken to be no matter of chance.
_SEEDS = (1, 2, 3, 4)


def setups_of(things: Entries, game: Game) -> Setups:
    """`game` need only be able to run its setups."""
    scenarios = things.declared.things_of("Scenario")
    return {each: [set_up(game, each.name, None, seed) for seed in _SEEDS] for each in scenarios}


def sheets_of(things: Entries, setups: Setups) -> Iterator[Entry]:
    belongings: dict[ThingDef | None, list[ThingDef]] = defaultdict(list)
    for thing_def in things.components():
        belongings[things.owner_of(thing_def)].append(thing_def)
    for scenario, states in setups.items():
        entry = things.entry(scenario, "this scenario", inherits=True)
        flavour = [each for each in entry.blocks if isinstance(each, Text) and each.style == "flavour"]
        blocks = [*flavour, *(each for each in entry.blocks if each not in flavour)]
        for owned in belongings[scenario]:
            blocks += _in_brief(things.entry(owned), owned)
        if any(board.columns or board.places for board in things.declared.atlas.boards_in(scenario.number)):
            boards = Boards(things, scenario, states)
            entry = evolve(entry, boards=boards.drawings, legend=boards.legend())
        if entry.boards or blocks:
            yield evolve(entry, blocks=tuple(blocks))


def _in_brief(entry: Entry, thing_def: ThingDef) -> list[Block]:

    said = [Text(each.value, label=each.label, stand_in=each.stand_in) for each in entry.figures]
    said += [each for each in entry.blocks if isinstance(each, Text) and each.style != "flavour"]
    title = f"{thing_def.kind.name}: {thing_def.name}" + f" × {thing_def.copies}" * (thing_def.copies > 1)
    return [
        Text("", label=title, stand_in=entry.stand_in),
        *(evolve(each, depth=each.depth + 1) for each in said),
    ]
