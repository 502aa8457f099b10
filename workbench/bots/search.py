"""The search bot: solves a small game, plays out a game against rivals, and plans a team's whole turn."""

from collections.abc import Iterable, Iterator
from itertools import islice

from rulewright.runtime import Decision, State
from rulewright.runtime.chance import Chance

from .evaluation import WIN
from .greedy import Greedy
from .lookahead import MOST_OPTIONS, Budget, Clock, Line, Lookahead, asked, best_of, is_same_menu, no_hurry
from .mcts import most_promising
from .solver import Solver

_MOST_ACTIONS = 8


class Search(Greedy):
    budget = Budget(
        lines=1, options=12, throws=6, moves=100, beam=3, ways=2, patience=0, plan=500, playouts=1_000
    )

    def __init__(self, chance: Chance, clock: Clock = no_hurry) -> None:
        super().__init__(chance)
        self._solver, self._clock = Solver(chance, clock), clock
        # The menu of a turn for which planning has nothing more to find.
        self._planned: State | None = None

    def plan(self, state: State) -> list[tuple[Decision, int]]:
        lookahead = Lookahead(state, self.chance, self.budget, self._clock)
        index = self._solver.best(lookahead.start.end)
        if index is None and lookahead.evaluator.has_rivals:
            index = most_promising(lookahead.start.end, self.chance, self.budget.playouts, self._clock)
        if index is not None:
            return [(asked(state), index)]
        is_menu = asked(state).options.choice.labels
        line = self._at_menu(lookahead, state) if is_menu else self.best_small_choice(lookahead)
        return list(line.steps[: line.sure])

    def best_small_choice(self, lookahead: Lookahead) -> Line:
        return lookahead.best_answer()

    def _at_menu(self, lookahead: Lookahead, state: State) -> Line:
        if self._planned is None or not is_same_menu(self._planned, state):
            line = self._best_turn(lookahead)
            self._planned = state.copy() if line.is_certain else None
            if line.steps:
                return line
        return self.best_action(lookahead)

    def _best_turn(self, lookahead: Lookahead) -> Line:
        """A beam search over runs of actions, which finds those that pay only together."""
        best = start = lookahead.start
        idle = 0
        beam, seen = [start], {lookahead.evaluator.objectives.likeness(start.end)}
        for length in range(_MOST_ACTIONS):
            found = [line for origin in beam for line in self._actions_from(lookahead, origin)]
            found.sort(key=lambda line: -line.rank)
            earlier, best = best, best_of([best, *found[:1]])
            idle = idle + 1 if length and best is earlier else 0
            if best.worth >= WIN / 2 or idle > self.budget.patience or lookahead.is_late:
                break
            width = self.budget.beam if lookahead.moves < self.budget.plan else 1
            going = (line for line in found if is_same_menu(start.end, line.end))
            beam = list(islice(_unseen(lookahead, going, seen), width))
        return best

    def _actions_from(self, lookahead: Lookahead, origin: Line) -> list[Line]:
        found: list[Line] = []
        for index in lookahead.options(origin.end, MOST_OPTIONS):
            if self.option_stats.is_closing(origin, index) or not self.option_stats.deserves_a_look(
                origin, index
            ):
                continue
            by_worth: dict[float, Line] = {}
            for line in self.outcomes(lookahead, origin, index):
                if line.worth > origin.worth or is_same_menu(origin.end, line.end):
                    by_worth.setdefault(line.worth, line)
            found += islice(by_worth.values(), self.budget.ways)
        return found


class Strong(Search):
    budget = Search.budget._replace(beam=8, ways=3, patience=1, plan=4_000, playouts=6_000)


def _unseen(lookahead: Lookahead, lines: Iterable[Line], seen: set[bytes]) -> Iterator[Line]:
    for line in lines:
        likeness = lookahead.evaluator.objectives.likeness(line.end)
        if likeness not in seen:
            seen.add(likeness)
            yield line
