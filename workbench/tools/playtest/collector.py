"""Replays a game on the traced build, and collects its statistics in a `Tally`."""

import re
from collections import Counter
from itertools import compress

from rulewright.runtime import Game, limits
from rulewright.runtime.tracing import TracedState, points_of, traced

from ...bots.evaluation import objectives_of
from ..card_kinds import cards_in
from .characters import Characters
from .plan import Deal
from .postmortem import culprit, gap_to_win, last_words
from .tally import Board, Boards, Ending, Spot, Tally

_CLAUSES = ("clause", "cannot", "allow", "change")
_ENDS = re.compile(r"`(win|lose|tie|finish by score|\(winner: Player\) wins|\(side: Team\) wins)`")
# These end a scenario only when they leave one side.
_EXITS = re.compile(r"`\(\w+: Player\) (loses|finishes)`")
_CALLED = ("action", "phase")
_SET_UP, _PLAY = "action `set up (next: Scenario)`", "phase `scenario play`"
_SCORING = "`finish by score`"
_UNITS = {"rounds": re.compile(r"`round(`| of | \()"), "turns": re.compile(r"`turn(`| of | \()")}


class Collector:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.has_rivals = bool(objectives_of(game.schema).wins) and game.players[-1] > 1
        self._cards = set(cards_in(game.schema))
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
        library = {
            point.title: at for at, point in points if point.origin == "library" and point.sort in _CALLED
        }
        self._set_up, self._play = library[_SET_UP], library[_PLAY]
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

    def replay(
        self, deal: Deal, variants: tuple[str, ...], choices: list[int], tally: Tally
    ) -> tuple[Ending, str]:
        """Gives the ending, and what the game said of a loss."""
        state = traced(self.game.setup(deal.scenario, deal.players, variants, not choices).blank(deal.seed))
        setups = _Setups(state, self._set_up, self._play)
        state.resume([("start", (state.setup.first,), False)])
        board = _BoardCollector(state, deal, tally)
        for left, index in enumerate(choices, 1 - len(choices)):
            board.look()
            if not left:
                # Causes are recorded only with a log, and only the ending's is wanted.
                state.log = []
            board.characters.note_answer(index)
            state.choose(index)
        board.look()
        if state.outcome is None:
            return Ending("unfinished", f"no end after {limits.AUTOMATED_DECISIONS:,} decisions"), ""
        lengths = {"decisions": len(choices)}
        for unit, at in self._units.items():
            if state.fired[at]:
                lengths[unit] = state.fired[at]
                # Within rounds, a phase called `turn` may be anybody's, an enemy's included.
                break
        tally.lengths.update((deal.scenario, *each) for each in lengths.items())
        if any(state.fired[at] for at in self._scorings):
            tally.scores.update((deal.scenario, *seated) for seated in enumerate(state.outcome.scores))
        ending = self._ending(state, state.outcome.result)
        self._count_sides(state, deal, board.characters.seats, tally)
        used = self._count_uses(state, setups.handled, ending.result == "won", tally)
        if self.has_rivals and state.players > 1:
            return ending, ""
        # A piece that no player controls takes part by standing on a board.
        things = (used & self._cards) | (board.others - self._cards)
        tally.met.update((deal.scenario, deal.players, each, ending.result == "won") for each in (0, *things))
        if ending.result != "lost":
            return ending, ""
        ends = [at for at, entry in enumerate(state.trail) if entry.point in self._ends]
        first_copy, end = state.schema.first_copy, ends[0] if ends else 0
        suspects = {thing for thing, first in enumerate(first_copy) if first in things}
        tally.culprits[first_copy[culprit(state, end, suspects)]] += 1
        said, apart = last_words(state, end)
        if apart is not None:
            lengths["apart"] = apart
        if setups.gap and (left := gap_to_win(state)):
            lengths["short"] = min(100, max(1, round(100 * left / setups.gap)))
        tally.losses.update((deal.scenario, ending, *each) for each in lengths.items())
        return ending, said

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

    def _count_sides(self, state: TracedState, deal: Deal, characters: dict[int, int], tally: Tally) -> None:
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
            sides = {team.name: team.seats[0] for team in teams}
            grouped = {at for team in teams for at in team.seats}
            sides |= {schema.keys[seat]: at for at, seat in enumerate(state.setup.seats) if at not in grouped}
            tally.rivals.update(
                (deal.scenario, deal.players, name, at in winners) for name, at in sides.items()
            )
        named = {
            (schema.things[thing].name, results[seat])
            for thing, seat in characters.items()
            if seat in results
        }
        tally.sides.update(("character", name, own) for name, own in named)

    def _count_uses(self, state: TracedState, before: list[int], won: bool, tally: Tally) -> set[int]:
        """Gives the things that were used. To be laid out or numbered by the setup is no use."""
        times: Counter[tuple[str, str | int]] = Counter()
        for at, title in self.rules.items():
            if state.fired[at]:
                times["rule", title] += state.fired[at]
        for at in self._narrowing:
            if state.tried[at]:
                times["rule", self.rules[at]] += 0
        things, first_copy = range(state.schema.first_space), state.schema.first_copy
        handled = [max(0, now - then) for now, then in zip(state.handled, before, strict=True)]
        for sort, counts in (("acted", state.acted), ("handled", handled)):
            for thing in compress(things, counts):
                times[sort, first_copy[thing]] += counts[thing]
        for (sort, name), count in times.items():
            tally.uses[sort, name, "times"] += count
            tally.uses[sort, name, "games"] += 1
            tally.uses[sort, name, "won"] += won
        return {thing for _, thing in times if isinstance(thing, int)}


class _Setups:
    """Watches for what each setup handles, and for the `gap` to a win as the last scenario's play began."""

    def __init__(self, state: TracedState, set_up: int, play: int) -> None:
        self._state, self._set_up, self._play = state, set_up, play
        self._before = self.handled = state.schema.nowhere
        self.gap = 0
        state.watcher = self._watch

    def _watch(self, point: int) -> None:
        state = self._state
        if point == self._set_up:
            self._before = state.handled.copy()
        elif point == self._play:
            counts = zip(self.handled, state.handled, self._before, strict=True)
            self.handled = [earlier + now - before for earlier, now, before in counts]
            self.gap = gap_to_win(state.unnarrated())


class _BoardCollector:
    """Notices, from one decision to the next, where pieces arrive and what each seat comes to control."""

    def __init__(self, state: TracedState, deal: Deal, tally: Tally) -> None:
        self._state, self._deal, self._tally = state, deal, tally
        self._scenario = -1
        self._space = state.space.copy()
        self._controller = [0] * len(state.controller)
        self.characters = Characters(state)
        # The first copy of each piece that has stood on a board with no controller.
        self.others: set[int] = set()

    def look(self) -> None:
        state, schema = self._state, self._state.schema
        is_new = state.scenario != self._scenario
        if is_new:
            self._scenario = state.scenario
            self._draw_board()
        if state.controller != self._controller:
            gained = {}
            for thing, (old, new) in enumerate(zip(self._controller, state.controller, strict=True)):
                if new and new != old and thing not in schema.seats:
                    if thing < schema.first_space:
                        gained[thing] = new
                    elif not is_new:
                        self._arrive(thing, True)
            self.characters.note_control(gained)
            self._controller = state.controller.copy()
        if state.space != self._space or is_new:
            for thing, (old, new) in enumerate(zip(self._space, state.space, strict=True)):
                if new and thing < schema.first_space and not state.controller[thing]:
                    self.others.add(schema.first_copy[thing])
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
