"""Replays a game on the traced build, and collects its statistics in a `Tally`."""

import re
from collections import Counter
from itertools import compress

from rulewright.runtime import Game, limits
from rulewright.runtime.tracing import TracedState, points_of, traced

from ...bots.evaluation import objectives_of
from .plan import Deal
from .tally import Board, Boards, Ending, Spot, Tally

_CLAUSES = ("clause", "cannot", "allow", "change")
_ENDS = re.compile(r"`(win|lose|tie|finish by score|\(winner: Player\) wins|\(side: Team\) wins)`")
# These end a scenario only when they leave one side.
_EXITS = re.compile(r"`\(\w+: Player\) (loses|finishes)`")
_SCORING = "`finish by score`"
_UNITS = {"rounds": re.compile(r"`round(`| of | \()"), "turns": re.compile(r"`turn(`| of | \()")}


class Collector:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.has_rivals = bool(objectives_of(game.schema).wins) and game.players[-1] > 1
        points = list(enumerate(points_of(game)))
        own = [(at, point) for at, point in points if point.origin != "library"]
        # By point, the title of each rule's clause; and those that matter by narrowing the choices too.
        self.rules = {
            at: point.title for at, point in own if point.sort in _CLAUSES and not point.is_internal
        }
        self.owners = {point.title: point.owner for _, point in own}
        self._narrowing = [at for at, point in own if point.sort in _CLAUSES[1:] and at in self.rules]
        self._ends = {point for _, point in points if point.origin == "library" and _ENDS.search(point.title)}
        self._exits = {
            point for _, point in points if point.origin == "library" and _EXITS.search(point.title)
        }
        self._scorings = [at for at, point in points if point in self._ends and _SCORING in point.title]
        self._units = {
            unit: at
            for unit, pattern in _UNITS.items()
            for at, point in reversed(own)
            if point.sort in ("phase", "action") and pattern.search(point.title)
        }
        self._titles = {
            (file, line): title for file, line, _, title in game.source_map.lines.values() if title
        }

    def replay(self, deal: Deal, variants: tuple[str, ...], choices: list[int], tally: Tally) -> Ending:
        state = traced(
            self.game.start(deal.seed, deal.scenario, deal.players, variants=variants, narrate=not choices)
        )
        board = _BoardCollector(state, deal, tally)
        for left, index in enumerate(choices, 1 - len(choices)):
            board.look()
            if not left:
                # Causes are recorded only with a log, and only the ending's is wanted.
                state.log = []
            state.choose(index)
        board.look()
        if state.outcome is None:
            return Ending("unfinished", f"no end after {limits.AUTOMATED_DECISIONS:,} decisions")
        tally.lengths[deal.scenario, "decisions", len(choices)] += 1
        for unit, at in self._units.items():
            if state.fired[at]:
                tally.lengths[deal.scenario, unit, state.fired[at]] += 1
                # Within rounds, a phase called `turn` may be anybody's, an enemy's included.
                break
        if any(state.fired[at] for at in self._scorings):
            tally.scores.update((deal.scenario, *seated) for seated in enumerate(state.outcome.scores))
        self._count_sides(state, board.characters, tally)
        self._count_uses(state, state.outcome.result == "won", tally)
        return self._ending(state, state.outcome.result)

    def _ending(self, state: TracedState, result: str) -> Ending:
        lines = [entry.line for entry in state.trail if entry.point in self._ends and entry.line]
        exits = [entry.line for entry in state.trail if entry.point in self._exits and entry.line]
        lines = lines or exits[-1:]
        is_campaign = state.setup.first in state.schema.campaigns
        after = f", after {state.schema.keys[state.scenario]}" if is_campaign and state.scenario else ""
        if not lines:
            return Ending(result, f"{'the campaign' if is_campaign else 'play'} ran out{after}")
        # A scenario's first ending stands, but a campaign has the last word.
        file, line, source = lines[-1 if is_campaign else 0]
        title = self._titles.get((file, line), source)
        return Ending(result, title + after, self.game.source_map.paths.get(file, file), line)

    def _count_sides(self, state: TracedState, characters: dict[int, int], tally: Tally) -> None:
        assert state.outcome is not None
        schema, (result, _, winners, ranks, teams) = state.schema, state.outcome
        results = dict.fromkeys(state.setup.seats, result)
        if self.has_rivals and state.players > 1:
            for at, seat in enumerate(state.setup.seats):
                results[seat] = "won" if at in winners else "lost" if winners else result
                tally.sides["seat", schema.keys[seat], results[seat]] += 1
                tally.places[schema.keys[seat], ranks[at]] += 1
            for team in teams:
                tally.sides["team", team.name, results[state.setup.seats[team.seats[0]]]] += 1
                tally.places[team.name, ranks[team.seats[0]]] += 1
        named = {
            (schema.things[thing].name, results[seat])
            for thing, seat in characters.items()
            if seat in results
        }
        tally.sides.update(("character", name, own) for name, own in named)

    def _count_uses(self, state: TracedState, won: bool, tally: Tally) -> None:
        times: Counter[tuple[str, str | int]] = Counter()
        for at, title in self.rules.items():
            if state.fired[at]:
                times["rule", title] += state.fired[at]
        for at in self._narrowing:
            if state.tried[at]:
                times["rule", self.rules[at]] += 0
        things, first_copy = range(state.schema.first_space), state.schema.first_copy
        for sort, counts in (("acted", state.acted), ("handled", state.handled)):
            for thing in compress(things, counts):
                times[sort, first_copy[thing]] += counts[thing]
        for (sort, name), count in times.items():
            tally.uses[sort, name, "times"] += count
            tally.uses[sort, name, "games"] += 1
            tally.uses[sort, name, "won"] += won


class _BoardCollector:
    """Notices, from one decision to the next, where pieces arrive and what each seat comes to control."""

    def __init__(self, state: TracedState, deal: Deal, tally: Tally) -> None:
        self._state, self._deal, self._tally = state, deal, tally
        self._scenario = -1
        self._space = state.space.copy()
        self._controller = [0] * len(state.controller)
        self.characters: dict[int, int] = {}

    def look(self) -> None:
        state, schema = self._state, self._state.schema
        is_new = state.scenario != self._scenario
        if is_new:
            self._scenario = state.scenario
            self._draw_board()
        if state.controller != self._controller:
            for thing, (old, new) in enumerate(zip(self._controller, state.controller, strict=True)):
                if new and new != old and thing not in schema.seats:
                    if thing < schema.first_space:
                        self.characters.setdefault(thing, new)
                    elif not is_new:
                        self._arrive(thing, True)
            self._controller = state.controller.copy()
        if state.space != self._space:
            for thing, (old, new) in enumerate(zip(self._space, state.space, strict=True)):
                if new and new != old and not is_new:
                    self._arrive(new, bool(state.controller[thing]))
            self._space = state.space.copy()

    def _arrive(self, space: int, is_players: bool) -> None:
        keys = self._state.schema.keys
        self._tally.arrivals[keys[self._scenario], is_players, keys[space]] += 1

    def _draw_board(self) -> None:
        state, topology = self._state, self._state.topology
        name = state.schema.keys[state.scenario]
        used = [at for at, spaces in enumerate(topology.spaces_of) if spaces]
        if state.scenario and used and name not in self._tally.boards:
            self._tally.boards[name] = Boards(self._deal.number, tuple(map(self._board, used)))

    def _board(self, at: int) -> Board:
        state, keys = self._state, self._state.schema.keys
        board, layout = state.topology.boards[at], state.topology.layouts[at]
        symbol = next((each for each in state.schema.fields if each.name == "symbol"), None)
        spots = [
            Spot(keys[space], symbol.read(state, space) if symbol else "", x, y)
            for space, (x, y) in layout.centres.items()
        ]
        spots += [Spot(keys[link.edge], "", x, y, tuple(line)) for link, (x, y), line in layout.strokes]
        spots += [Spot(keys[corner], "", x, y, is_corner=True) for corner, (x, y) in layout.corners.items()]
        return Board(board.name, board.shape, layout.bounds, tuple(spots))
