"""A compiled game, ready to start."""

import os
from collections.abc import Iterable
from functools import partial

from .errors import UsageError
from .faults import SourceMap
from .schema import Schema
from .state import State


class Game:
    """Public: `title`, `scenarios`, `variants`, `players` and `start`."""

    def __init__(self, schema: Schema, source_map: SourceMap | None = None) -> None:
        self.schema = schema
        self.source_map = source_map or SourceMap("", {}, {})
        self.title = schema.title
        self.scenarios = tuple(schema.scenarios)
        self.variants = tuple(schema.variants)
        self.players = schema.players

    def start(
        self,
        seed: int | None = None,
        scenario: str | None = None,
        players: int | None = None,
        *,
        variants: Iterable[str] = (),
        narrate: bool = False,
    ) -> State:
        """A new game at its first decision. By default: any seed, the first scenario, fewest players."""
        if seed is None:
            seed = int.from_bytes(os.urandom(8))
        elif not isinstance(seed, int):
            raise UsageError(f"A seed is a whole number, not {seed!r}.")
        chosen = (variants,) if isinstance(variants, str) else tuple(variants)
        return self._start(seed, scenario, players, chosen, narrate)

    def blank(self, seed: int, players: int | None, variants: tuple[str, ...], narrate: bool) -> State:
        """A game in which nothing has run yet."""
        schema = self.schema
        if players is None:
            players = self.players.start
        elif players not in self.players:
            counts = " to ".join(map(str, sorted({self.players[0], self.players[-1]})))
            raise UsageError(f"The number of players in {self.title} is {counts}, not {players!r}.")
        chosen = sorted({_named("variant", name, schema.variants) for name in variants}) if variants else []
        state: State = schema.new_state()
        state.begin(schema, self.source_map, seed, players, chosen)
        if narrate:
            state.log = []
        return state

    def scenario_number(self, name: str | None) -> int:
        return _named("scenario", self.scenarios[0] if name is None else name, self.schema.scenarios)

    def _start(
        self, seed: int, scenario: str | None, players: int | None, variants: tuple[str, ...], narrate: bool
    ) -> State:
        state = self.blank(seed, players, variants, narrate)
        state.origin = partial(self._start, seed, scenario, players, variants, narrate)
        state.resume([("start", (self.scenario_number(scenario),), False)])
        return state


def _named(what: str, name: str, known: dict[str, int]) -> int:
    if name in known:
        return known[name]
    for candidate, number in known.items():
        if candidate.casefold() == str(name).casefold():
            return number
    listing = ", ".join(f'"{candidate}"' for candidate in known) or "none"
    raise UsageError(f'There is no {what} called "{name}". This game has: {listing}.')
