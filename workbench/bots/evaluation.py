"""The evaluation function: scores a position for a seat, by hints and the distance to each ending."""

import marshal
from collections.abc import Callable
from functools import lru_cache
from hashlib import blake2b
from typing import Any, NamedTuple, cast

from rulewright.runtime import Outcome, RuleFault, State
from rulewright.runtime.faults import located
from rulewright.runtime.schema import Schema

WIN = 10_000_000
_RESULTS = {"won": WIN, "lost": -WIN, "draw": 0}
# A loss weighs this much at a gap of nothing, and half as much one unit of a number away.
_DREAD = 400
_DREAD_HALVES_AT = 10
# The whole of what is left before a loss weighs nearly this much too.
_CAUTION = 200
_WIDEST_MARGIN = 1_000
_SCORE = 10
_UNKNOWN_GAP = 100_000

Routine = Callable[[State, tuple[int]], Any]


class _Style(NamedTuple):
    # The least that the whole gap to a win weighs.
    urge: int
    # For each step from a piece to its nearest target; and from the piece that is nearest to one.
    pull: int
    nearest: int
    # The weight of how the pieces on each side stand.
    threat: float


# The second is for where some targets are known not to be foes, so that fighting mostly wastes time.
_FIGHT, _ERRAND = _Style(2_200, 4, 2, 1), _Style(4_000, 10, 10, 0.3)


class Objectives:
    """A game's hints and progress routines, by keyword."""

    def __init__(self, schema: Schema) -> None:
        def listed(keyword: str) -> list[Routine]:
            return [schema.routines[check.routine] for check in schema.checks if check.keyword == keyword]

        self.hints, self.targets = listed("hint"), listed("targets")
        self.foes, self.standings, self.margins = listed("foes"), listed("standing"), listed("margins")
        self.verdicts = [check.routine for check in schema.checks if check.keyword == "verdicts"]
        self.win, self.lose, self.wins = listed("win"), listed("lose"), listed("wins")
        (self._fields,) = listed("fields")
        self._spent = {
            check.message: schema.routines[check.routine]
            for check in schema.checks
            if check.keyword == "spent"
        }

    def likeness(self, state: State) -> bytes:
        """The same for two positions from which play can only go alike, dice and secrets aside."""
        decision, fields = state.decision, list(self._fields(state, (0,)))
        if decision is not None and (spent := self._spent.get(decision.options.choice.prompt)):
            for at in cast(list[int], spent(state, (0,))):
                fields[at] = None
        asked = None if decision is None else (decision.player, decision.options.values)
        # Later versions of the format mark shared objects, and so tell equal values apart.
        return blake2b(
            marshal.dumps((fields, state.contents, state.frames, asked), 2), digest_size=16
        ).digest()

    def verdicts_in(self, state: State) -> list[int]:
        """How each scenario of a campaign has ended so far."""
        return list(state.run_rule(self.verdicts[0], 0)) if self.verdicts else []


@lru_cache(maxsize=8)
def objectives_of(schema: Schema) -> Objectives:
    return Objectives(schema)


class Evaluator:
    """Scores the positions that follow `start`, which must be a sample, since hints may read secrets."""

    def __init__(self, start: State, seat: int) -> None:
        self.seat = seat
        self.objectives = objectives = objectives_of(start.schema)
        seats = start.setup.seats
        self._own = (seats[seat],)
        sides: dict[int, list[tuple[int]]] = {}
        for player, side in zip(seats, start.sides(), strict=True):
            sides.setdefault(side, []).append((player,))
        self._side = next(each for each in sides.values() if self._own in each)
        self._rivals = [each for each in sides.values() if each is not self._side] if objectives.wins else []
        self.has_rivals = bool(self._rivals)
        self._verdict = start.verdict
        self._played = len(objectives.verdicts_in(start))
        self._find_targets(start)
        # Each ending's gap is weighed by its size now, so that games of every scale are played alike.
        urge, own = self._style.urge, self._own
        self._urge = urge / min(max(0, self._gap_to_win(start)) + 100, urge) if objectives.win else 1
        self._cautions = [_CAUTION / (max(0, _gap(each, start, own)) + 20) for each in objectives.lose]

    def __call__(self, state: State) -> float:
        state.steps = 0
        if state.outcome is not None:
            return final_worth(state.schema, state.outcome, self.seat)
        result = self.result(state)
        return self._standing(state) if result is None else _RESULTS[result]

    def result(self, state: State) -> str | None:
        """How the scenario ended, if it has since `start`."""
        if state.outcome is not None:
            return state.outcome.result
        if not self.objectives.verdicts:
            return None
        ended = self.objectives.verdicts_in(state)[self._played :]
        if self._verdict or not (ended or state.verdict):
            return None
        return state.schema.verdicts.get(ended[0] if ended else state.verdict, "draw")

    def _standing(self, state: State) -> float:
        objectives, own = self.objectives, self._own
        worth: float = self._side_standing(state, self._side)
        if self._rivals:
            worth -= max(self._side_standing(state, rival) for rival in self._rivals)
        if objectives.win:
            worth -= self._urge * self._gap_to_win(state)
        for routine, caution in zip(objectives.lose, self._cautions, strict=True):
            margin = _gap(routine, state, own)
            worth += caution * min(margin, _WIDEST_MARGIN) - _DREAD * _DREAD_HALVES_AT / (
                margin + _DREAD_HALVES_AT
            )
        for routine in objectives.standings:
            worth += self._style.threat * _given(routine, state, own, 0)
        for routine in objectives.margins:
            worth += _given(routine, state, own, 0)
        space = state.space
        marks = [space[target] for target in self._targets if space[target]]
        rows = (
            [state.topology.distances[space[each]] for each in self._pieces if space[each]] if marks else []
        )
        steps = [max(1, min([row[mark] for mark in marks])) for row in rows]
        for each in steps:
            worth -= self._style.pull * each
        return worth - self._style.nearest * min(steps, default=0)

    def _gap_to_win(self, state: State) -> int:
        return min([_gap(routine, state, self._own) for routine in self.objectives.win])

    def _side_standing(self, state: State, side: list[tuple[int]]) -> int:
        """The mean of its seats' hints, less the gap to the nearest win by any of them."""
        objectives, worth = self.objectives, 0
        try:
            for seat in side:
                for hint in objectives.hints:
                    worth += hint(state, seat)
                if state.schema.keeps_score and not objectives.wins:
                    worth += _SCORE * state.score_of(seat[0])
        except RuleFault as fault:
            raise located(fault, state.setup.source_map, None) from None
        worth //= len(side)
        if objectives.wins:
            worth -= min([_gap(routine, state, seat) for routine in objectives.wins for seat in side])
        return worth

    def _find_targets(self, start: State) -> None:
        """With nothing else to go to, the pieces go to the foes."""
        named, foes = (
            [thing for routine in routines for thing in _given(routine, start, self._own, [])]
            for routines in (self.objectives.targets, self.objectives.foes)
        )
        placed = [thing for thing in dict.fromkeys(named or foes) if start.space[thing]]
        self._style = _ERRAND if self.objectives.foes and not set(foes).issuperset(placed) else _FIGHT
        sides = self._own if self._rivals else start.setup.seats
        pieces = {
            each
            for each in range(start.schema.first_space if placed else 0)
            if start.controller[each] in sides
        }
        self._pieces = sorted([piece for piece in pieces if start.space[piece]])
        self._targets = [thing for thing in placed if thing not in pieces]


def final_worth(schema: Schema, outcome: Outcome, seat: int) -> float:
    if objectives_of(schema).wins and len(outcome.scores) > 1:
        return _worth_among_rivals(outcome, seat) if outcome.winners else _RESULTS[outcome.result]
    return _RESULTS[outcome.result] + _SCORE * outcome.scores[seat] * schema.keeps_score


def _worth_among_rivals(outcome: Outcome, seat: int) -> float:
    """Between two sides the lead in score counts in full. Among more, the place comes first."""
    scores = {(at,): score for at, score in enumerate(outcome.scores)}
    totals: dict[tuple[int, ...], int] = {team.seats: team.score for team in outcome.teams}
    totals |= {
        alone: score for alone, score in scores.items() if not any(alone[0] in each for each in totals)
    }
    own = totals.pop(next(side for side in totals if seat in side))
    lead, has_won = own - max(totals.values(), default=own), seat in outcome.winners
    if len(totals) < 2:
        # An equal score is no loss, and the score of a seat that is out is no win.
        return WIN * (max(lead, 1) if has_won else min(lead, -1))
    step = 1 / (len(totals) - 1)
    place = 2 if has_won else -1 - step * (outcome.ranks[seat] - 2)
    return WIN * (place + step * lead / (abs(lead) + _SCORE) / 4)


def _gap(routine: Routine, state: State, seat: tuple[int]) -> int:
    gap: int = _given(routine, state, seat, _UNKNOWN_GAP)
    return gap


def _given(routine: Routine, state: State, seat: tuple[int], otherwise: object) -> Any:
    """A condition is read here outside its own rule, where it may not make sense."""
    depth = state.depth
    try:
        return routine(state, seat)
    except RuleFault:
        state.depth, state.steps = depth, 0
        return otherwise
