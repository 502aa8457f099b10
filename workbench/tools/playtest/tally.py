"""Counts of what happened. Tallies add up to the same in any order, so it can't matter how work was split."""

from collections import Counter
from typing import NamedTuple, TypeVar

from attrs import Factory, define

from rulewright.dsl.diagnostics import Diagnostic

K = TypeVar("K")
V = TypeVar("V", "Played", "Board", "Fault")

# The first so many games are listed one by one. Of the rest only counts are kept, so memory stays level.
LISTED_GAMES = 500


class Ending(NamedTuple):
    """`result` is won, lost, draw or unfinished; `rule` and its place say what brought it about."""

    result: str
    rule: str
    file: str = ""
    line: int = 0


class Played(NamedTuple):
    number: int
    ending: Ending
    decisions: int


class Board(NamedTuple):
    """Each space's symbol, row by row, as the game with this number began."""

    number: int
    rows: tuple[tuple[str, ...], ...]


class Fault(NamedTuple):
    number: int
    diagnostic: Diagnostic


@define
class Tally:
    # By scenario, player count and ending.
    endings: Counter[tuple[str, int, Ending]] = Factory(Counter)
    # By "seat" or "character", name, and the result for its own seat.
    sides: Counter[tuple[str, str, str]] = Factory(Counter)
    # By scenario, unit and length.
    lengths: Counter[tuple[str, str, int]] = Factory(Counter)
    # By scenario, seat and score, for the games that ended with `finish by score`.
    scores: Counter[tuple[str, int, int]] = Factory(Counter)
    # By what is counted, a rule's title or a thing's number, and "times", "games" or "won".
    uses: Counter[tuple[str, str | int, str]] = Factory(Counter)
    # By scenario, whether the piece is a player's, column and row.
    arrivals: Counter[tuple[str, bool, int, int]] = Factory(Counter)
    # By version and scenario; the result under the rules as given, and under that version.
    pairs: Counter[tuple[int, str, str, str]] = Factory(Counter)
    listed: dict[int, Played] = Factory(dict)
    # The first of each: by scenario and ending; by scenario; by version and message.
    examples: dict[tuple[str, Ending], Played] = Factory(dict)
    boards: dict[str, Board] = Factory(dict)
    faults: dict[tuple[int, str], Fault] = Factory(dict)

    @property
    def games(self) -> int:
        return self.endings.total()

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.endings + other.endings,
            self.sides + other.sides,
            self.lengths + other.lengths,
            self.scores + other.scores,
            self.uses + other.uses,
            self.arrivals + other.arrivals,
            self.pairs + other.pairs,
            self.listed | other.listed,
            _earliest(self.examples, other.examples),
            _earliest(self.boards, other.boards),
            _earliest(self.faults, other.faults),
        )


def _earliest(one: dict[K, V], other: dict[K, V]) -> dict[K, V]:
    return one | {
        key: found for key, found in other.items() if key not in one or found.number < one[key].number
    }
