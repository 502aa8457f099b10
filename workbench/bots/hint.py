"""Advice for a person, who won't wait as long as a playtest will."""

from rulewright.runtime import State
from rulewright.runtime.chance import Chance

from .lookahead import Clock, Line, Lookahead, asked
from .search import Search


def hint(state: State, clock: Clock) -> int:
    """The search bot's best answer in the time allowed."""
    if len(asked(state).options) == 1:
        return 0
    # Not from the game's seed, which is a secret.
    return _Adviser(Chance(0), clock).plan(state)[0][1]


class _Adviser(Search):
    def best_small_choice(self, lookahead: Lookahead) -> Line:
        """The evaluation can't see all that is gained, such as a fuller hand, so the first is favoured."""
        best, choice = lookahead.best_answer(), asked(lookahead.start.end).options.choice
        if not choice.usually_first and choice.shape != "number":
            return best
        first = lookahead.outcomes(lookahead.start, 0)[0]
        # A difference that rests on one sample's cards or dice is no reason to leave the usual answer.
        is_luck = choice.usually_first and not (first.is_certain and best.is_certain)
        return first if is_luck or first.worth >= best.worth else best
