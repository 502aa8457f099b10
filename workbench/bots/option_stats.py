"""Statistics of each menu option so far in a game, so that the search spends effort where it has paid."""

from collections import defaultdict

from rulewright.runtime.chance import Chance

from .evaluation import WIN
from .lookahead import Line, asked, is_same_menu

# An option that takes no more moves than this to look through is always worth a look.
_CHEAP = 10
# The moves that may go on an option for each time that it gains, before it is looked at less often.
_MOVES_A_GAIN = 200


class _Record:
    def __init__(self) -> None:
        self.looks = self.gains = self.moves = 0
        self.always_left_the_menu = True
        self.has_lost = False


class OptionStats:
    def __init__(self, chance: Chance) -> None:
        self._chance = chance
        self._records: defaultdict[object, _Record] = defaultdict(_Record)

    def note(self, origin: Line, index: int, best: Line, moves: int) -> None:
        record = self._record(origin, index)
        record.looks += 1
        record.gains += best.worth > origin.worth
        record.moves += max(0, moves - _CHEAP)
        record.always_left_the_menu &= not is_same_menu(origin.end, best.end)
        record.has_lost = best.worth <= -WIN / 2

    def is_closing(self, origin: Line, index: int) -> bool:
        """Whether it has always ended the turn, mostly gained nothing, and didn't just lose. It can wait."""
        record = self._record(origin, index)
        return record.always_left_the_menu and not record.has_lost and 2 * record.gains < record.looks

    def deserves_a_look(self, origin: Line, index: int) -> bool:
        record = self._record(origin, index)
        allowed = _MOVES_A_GAIN * (record.gains + 1)
        return record.moves <= allowed or self._chance.below(record.moves) < allowed

    def _record(self, origin: Line, index: int) -> _Record:
        options = asked(origin.end).options
        return self._records[options.choice, repr(options.values[index])]
