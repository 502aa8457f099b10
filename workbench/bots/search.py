"""The strongest bot: solves a small game, plays out a game against rivals, and plans a team's whole turn."""

from rulewright.runtime import Decision, State
from rulewright.runtime.chance import Chance

from .greedy import MOST_OPTIONS, Greedy
from .judge import WIN
from .lines import Line, Reach, Scout, asked, is_same_menu
from .playouts import most_promising
from .solver import Solver

_BEAM = 4
_WAYS_OF_EACH_OPTION = 2
_MOST_ACTIONS = 6


class Search(Greedy):
    reach = Reach(lines=2, options=12, patience=0, throws=6)

    def __init__(self, chance: Chance) -> None:
        super().__init__(chance)
        self._solver = Solver(chance)

    def plan(self, state: State) -> list[tuple[Decision, int]]:
        scout = Scout(state, self.chance, self.reach)
        index = self._solver.best(scout.start.end)
        if index is None and scout.judge.has_rivals:
            index = most_promising(scout.start.end, self.chance)
        if index is not None:
            return [(asked(state), index)]
        line = self._best_turn(scout) if asked(state).options.choice.labels else None
        line = line or self.best_action(scout, scout.start)
        return list(line.steps[: line.sure])

    def _best_turn(self, scout: Scout) -> Line | None:
        """A beam search over runs of actions, which finds those that pay only together."""
        best = start = scout.start
        beam, seen = [start], {scout.judge.aims.likeness(start.end)}
        for _ in range(_MOST_ACTIONS):
            found = [line for origin in beam for line in self._actions_from(scout, origin, seen)]
            found.sort(key=lambda line: -line.rank)
            best = max([best, *found[:1]], key=lambda line: line.rank)
            beam = [line for line in found if is_same_menu(start.end, line.end)][:_BEAM]
            if best.worth >= WIN / 2:
                break
        return None if best is start else best

    def _actions_from(self, scout: Scout, origin: Line, seen: set[bytes]) -> list[Line]:
        found: list[Line] = []
        for index in scout.options(origin.end, MOST_OPTIONS):
            if self.is_closing(origin, index):
                continue
            by_worth: dict[float, Line] = {}
            for line in self.outcomes(scout, origin, index):
                if line.worth > origin.worth or is_same_menu(origin.end, line.end):
                    by_worth.setdefault(line.worth, line)
            for line in list(by_worth.values())[:_WAYS_OF_EACH_OPTION]:
                likeness = scout.judge.aims.likeness(line.end)
                if likeness not in seen:
                    seen.add(likeness)
                    found.append(line)
        return found
