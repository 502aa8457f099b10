"""The strongest bot: solves a small game, plays out a game against rivals, and plans a team's whole turn."""

from collections.abc import Iterable, Iterator
from itertools import islice

from rulewright.runtime import Decision, State
from rulewright.runtime.chance import Chance

from .greedy import Greedy
from .judge import WIN
from .lines import MOST_OPTIONS, Line, Reach, Scout, asked, best_of, is_same_menu
from .playouts import most_promising
from .solver import Solver

_BEAM = 3
_WAYS_OF_EACH_OPTION = 2
_MOST_ACTIONS = 6
# Past so many moves, a plan goes on from its best line alone.
_MOVES_A_PLAN = 500


class Search(Greedy):
    reach = Reach(lines=1, options=12, throws=6, moves=100)

    def __init__(self, chance: Chance) -> None:
        super().__init__(chance)
        self._solver = Solver(chance)
        # The menu of a turn for which planning has nothing more to find.
        self._planned: State | None = None

    def plan(self, state: State) -> list[tuple[Decision, int]]:
        scout = Scout(state, self.chance, self.reach)
        index = self._solver.best(scout.start.end)
        if index is None and scout.judge.has_rivals:
            index = most_promising(scout.start.end, self.chance)
        if index is not None:
            return [(asked(state), index)]
        line = self._at_menu(scout, state) if asked(state).options.choice.labels else scout.best_answer()
        return list(line.steps[: line.sure])

    def _at_menu(self, scout: Scout, state: State) -> Line:
        if self._planned is None or not is_same_menu(self._planned, state):
            line = self._best_turn(scout)
            self._planned = state.copy() if line.is_certain else None
            if line.steps:
                return line
        return self.best_action(scout)

    def _best_turn(self, scout: Scout) -> Line:
        """A beam search over runs of actions, which finds those that pay only together."""
        best = start = scout.start
        beam, seen = [start], {scout.judge.aims.likeness(start.end)}
        for length in range(_MOST_ACTIONS):
            found = [line for origin in beam for line in self._actions_from(scout, origin)]
            found.sort(key=lambda line: -line.rank)
            earlier, best = best, best_of([best, *found[:1]])
            if best.worth >= WIN / 2 or (length and best is earlier):
                break
            width = _BEAM if scout.moves < _MOVES_A_PLAN else 1
            going = (line for line in found if is_same_menu(start.end, line.end))
            beam = list(islice(_unseen(scout, going, seen), width))
        return best

    def _actions_from(self, scout: Scout, origin: Line) -> list[Line]:
        found: list[Line] = []
        for index in scout.options(origin.end, MOST_OPTIONS):
            if self.experience.is_closing(origin, index) or not self.experience.deserves_a_look(
                origin, index
            ):
                continue
            by_worth: dict[float, Line] = {}
            for line in self.outcomes(scout, origin, index):
                if line.worth > origin.worth or is_same_menu(origin.end, line.end):
                    by_worth.setdefault(line.worth, line)
            found += islice(by_worth.values(), _WAYS_OF_EACH_OPTION)
        return found


def _unseen(scout: Scout, lines: Iterable[Line], seen: set[bytes]) -> Iterator[Line]:
    for line in lines:
        likeness = scout.judge.aims.likeness(line.end)
        if likeness not in seen:
            seen.add(likeness)
            yield line
