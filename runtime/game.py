"""A compiled game, ready to start."""

import os
from collections.abc import Iterable
from typing import Final

from .errors import UsageError
from .faults import SourceMap
from .schema import Schema
from .state import GameSetup, State

_NONE: Final[tuple[str, ...]] = ()


class Game:
    """Public: `title`, `scenarios`, `variants`, `players` and `start`."""

    def __init__(self, schema: Schema, source_map: SourceMap | None = None) -> None:
        self.schema = schema
        self.source_map = source_map or SourceMap("", {}, {})
        self.title = schema.title
        self.scenarios = tuple(schema.scenarios)
        self.variants = tuple(schema.variants)
        self.players = schema.players
        # What the compiler made this game from, for saves.
        self.origin: object = None
        self._setups: dict[tuple[object, ...], GameSetup] = {}
        self._usual: GameSetup | None = None

    def start(
        self,
        seed: int | None = None,
        scenario: str | None = None,
        players: int | None = None,
        *,
        variants: Iterable[str] = _NONE,
        narrate: bool = False,
    ) -> State:
        """A new game at its first decision. By default: any seed, the first scenario, fewest players."""
        if not isinstance(seed, int):
            if seed is not None:
                raise UsageError(f"A seed is a whole number, not {seed!r}.")
            seed = int.from_bytes(os.urandom(8))
        if scenario is None and players is None and variants is _NONE and not narrate:
            if self._usual is None:
                self._usual = self.setup(None, None, variants, False)
            return self._started(self._usual, seed)
        if variants.__class__ is not tuple:
            variants = (variants,) if isinstance(variants, str) else tuple(variants)
        settings = (scenario, players, variants, narrate)
        setup = self._setups.get(settings)
        if setup is None:
            setup = self._setups[settings] = self.setup(scenario, players, variants, narrate)
        return self._started(setup, seed)

    def _started(self, setup: GameSetup, seed: int) -> State:
        return setup.start(seed)

    def setup(
        self, scenario: str | None, players: int | None, variants: Iterable[str], narrate: bool
    ) -> GameSetup:
        schema = self.schema
        if players is None:
            players = self.players.start
        elif not isinstance(players, int) or players not in self.players:
            counts = " to ".join(map(str, sorted({self.players[0], self.players[-1]})))
            raise UsageError(f"The number of players in {self.title} is {counts}, not {players!r}.")
        first = self.scenario_number(scenario)
        chosen = sorted({_named("variant", name, schema.variants) for name in variants})
        return GameSetup(schema, self.source_map, first, players, chosen, narrate, self.origin)

    def scenario_number(self, name: str | None) -> int:
        return _named("scenario", self.scenarios[0] if name is None else name, self.schema.scenarios)


def _named(what: str, name: str, known: dict[str, int]) -> int:
    if name in known:
        return known[name]
    for candidate, number in known.items():
        if candidate.casefold() == str(name).casefold():
            return number
    listing = ", ".join(f'"{candidate}"' for candidate in known) or "none"
    raise UsageError(f'There is no {what} called "{name}". This game has: {listing}.')
