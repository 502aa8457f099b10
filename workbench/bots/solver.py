"""Exhaustive search of a scenario that is small, and has no dice or secrets left in it."""

from rulewright.runtime import RuleFault, State
from rulewright.runtime.chance import Chance
from rulewright.runtime.pieces import EVERYONE

from .evaluation import Evaluator
from .lookahead import Clock, asked, no_hurry

_PROBES = 12
_LONGEST_GAME = 60
# Alone and against rivals: the most ways to finish that are worth a try, and the most moves for one.
# Far fewer moves than ways can be enough, because many ways pass through positions that are alike.
_MOST_WAYS = {False: 10**10, True: 10**7}
_MOST_MOVES = {False: 1_000_000, True: 60_000}
# The rest of any time limit is kept for a search that can stop at any moment.
_SHARE_OF_TIME = 0.5


class _TooHard(Exception):
    pass


class Solver:
    def __init__(self, chance: Chance, clock: Clock = no_hurry) -> None:
        self._chance, self._clock = chance, clock
        # For each position solved, its worth to each seat.
        self._worths: dict[bytes, tuple[float, ...]] = {}
        self._judges: list[Evaluator] = []
        self._moves_left = 0
        self._gave_up_at: int | None = None

    def best(self, sample: State) -> int | None:
        """The best answer, if it can be known."""
        if any(seats != EVERYONE for seats in sample.known) or sample.schema.hidden_fields:
            return None
        self._judges = [Evaluator(sample, seat) for seat in range(sample.players)]
        has_rivals, ways = self._judges[0].has_rivals, 0
        try:
            if self._judges[0].objectives.likeness(sample) not in self._worths:
                ways = self._ways(sample)
                if ways > (_MOST_WAYS[has_rivals] if self._gave_up_at is None else self._gave_up_at // 100):
                    return None
            self._moves_left = _MOST_MOVES[has_rivals]
            seat = asked(sample).player
            ends = [self._after(sample, index) for index in range(len(asked(sample).options))]
            ranks = [(self._worth(end, 0)[seat], end.decision is None) for end in ends]
        except (_TooHard, RuleFault):
            self._gave_up_at = ways or self._gave_up_at
            self._worths.clear()
            return None
        equals = [index for index, rank in enumerate(ranks) if rank == max(ranks)]
        return equals[self._chance.below(len(equals))]

    def _ways(self, start: State) -> int:
        """Knuth's estimate of a tree's size, from a few random paths through it."""
        total = 0
        for _ in range(_PROBES):
            state, ways, length = start, 1, 0
            while self._judges[0].result(state) is None:
                length += 1
                if length > _LONGEST_GAME:
                    raise _TooHard
                count = len(asked(state).options)
                state, ways = self._after(state, self._chance.below(count)), ways * count
            total += ways
        return total // _PROBES

    def _after(self, state: State, index: int) -> State:
        after = state.copy()
        after.choose(index)
        after.history = None
        if after.chance is not None or self._clock() >= _SHARE_OF_TIME:
            raise _TooHard
        return after

    def _worth(self, state: State, length: int) -> tuple[float, ...]:
        evaluator = self._judges[0]
        if evaluator.result(state) is not None:
            return tuple([each(state) for each in self._judges])
        likeness = evaluator.objectives.likeness(state)
        best = self._worths.get(likeness)
        if best is None:
            decision = asked(state)
            self._moves_left -= len(decision.options)
            if self._moves_left < 0 or length > _LONGEST_GAME:
                raise _TooHard
            worths = [
                self._worth(self._after(state, index), length + 1) for index in range(len(decision.options))
            ]
            best = self._worths[likeness] = max(worths, key=lambda worth: worth[decision.player])
        return best
