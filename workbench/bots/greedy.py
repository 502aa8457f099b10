"""The greedy bot: takes the action that evaluates best, one whole action at a time."""

from contextlib import suppress

from rulewright.runtime import Decision, RuleFault, State
from rulewright.runtime.chance import Chance
from rulewright.runtime.schema import THING_SHAPES

from .evaluation import WIN
from .lookahead import (
    MOST_OPTIONS,
    Budget,
    Line,
    Lookahead,
    asked,
    best_of,
    is_same_menu,
    is_within,
    sample_of,
)
from .option_stats import OptionStats

# After so many actions in one turn, each further one may be picked at random, so that the turn ends.
_LONGEST_TURN = 30


class Greedy:
    budget = Budget(lines=1, options=10, throws=4, moves=60)

    def __init__(self, chance: Chance) -> None:
        self.chance = chance
        self._plan: list[tuple[Decision, int]] = []
        self.option_stats = OptionStats(chance)
        self._menu: State | None = None
        self._actions = 0

    def __call__(self, state: State) -> int:
        decision = asked(state)
        if self._is_dithering(state):
            self._plan = []
            return self.chance.below(len(decision.options))
        if self._menu is None and self._offers_characters(state):
            # Always taking the strongest would tell an author nothing about the others.
            self._plan = []
            return self.chance.below(len(decision.options))
        if not (self._plan and _is_like(self._plan[0][0], decision)):
            self._plan = [(decision, 0)] if len(decision.options) == 1 else self.plan(state)
        return self._plan.pop(0)[1]

    def plan(self, state: State) -> list[tuple[Decision, int]]:
        lookahead = Lookahead(state, self.chance, self.budget)
        line = self.best_action(lookahead) if asked(state).options.choice.labels else lookahead.best_answer()
        return list(line.steps[: line.sure])

    def best_action(self, lookahead: Lookahead) -> Line:
        """Whatever gains without ending the turn comes first, since ending it often lets the enemy move."""
        start = lookahead.start
        options = lookahead.options(start.end, MOST_OPTIONS)
        later = [index for index in options if self.option_stats.is_closing(start, index)]
        now = [index for index in options if index not in later]
        if later:
            now = [index for index in now if self.option_stats.deserves_a_look(start, index)]
        lines = [self.outcomes(lookahead, start, index)[0] for index in now]
        free = [line for line in lines if is_same_menu(start.end, line.end)]
        gains = [line for line in free if line.worth > start.worth]
        gains += [line for line in lines if line.worth >= WIN / 2]
        if gains:
            return best_of(gains)
        # An action that changes nothing in sight may prepare one that does.
        harmless = [line for line in free if line.worth == start.worth]
        if harmless and self.chance.below(2):
            return harmless[0]
        closing = [line for line in lines if not is_same_menu(start.end, line.end)]
        if not closing and len(later) == 1:
            return start._replace(steps=((asked(start.end), later[0]),), sure=1)
        closing += [self.outcomes(lookahead, start, index)[0] for index in later]
        best = best_of(closing or lines)
        # Anything else is worth trying before the game is given up.
        return best_of(harmless) if harmless and best.worth <= -WIN / 2 else best

    def outcomes(self, lookahead: Lookahead, origin: Line, index: int) -> list[Line]:
        before = lookahead.moves
        lines = lookahead.outcomes(origin, index)
        self.option_stats.note(origin, index, lines[0], lookahead.moves - before)
        return lines

    def _offers_characters(self, state: State) -> bool:
        """Whether it offers things from off the board, of which the seat is to take control."""
        decision = asked(state)
        thing = decision.options.values[0]
        if decision.options.choice.shape not in THING_SHAPES or not 0 < thing < state.schema.first_space:
            return False
        if state.controller[thing] or state.space[thing]:
            return False
        trial = sample_of(state, decision.player, self.chance)
        with suppress(RuleFault):
            trial.choose(0)
        return bool(trial.controller[thing])

    def _is_dithering(self, state: State) -> bool:
        if not asked(state).options.choice.labels:
            return False
        if self._menu is not None and is_same_menu(self._menu, state):
            self._actions += 1
        elif self._menu is None or not is_within(self._menu, state):
            self._menu, self._actions = state.copy(), 0
        return self._actions > _LONGEST_TURN and self.chance.below(2) == 0


def _is_like(planned: Decision, decision: Decision) -> bool:
    """A plan holds only for the seat that made it, which may know what others don't."""
    return (
        planned.player == decision.player
        and planned.options.choice is decision.options.choice
        and len(planned.options) == len(decision.options)
    )
