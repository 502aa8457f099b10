"""Counts of what happened. Tallies add up to the same in any order, so it can't matter how work was split."""

from collections import Counter
from typing import Any, NamedTuple

from attrs import Factory, astuple, define

from rulewright.dsl.diagnostics import Diagnostic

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
    last_words: str = ""


class Spot(NamedTuple):
    """A space or a corner, where it is drawn; or an edge, with its `line`."""

    name: str
    symbol: str
    x: float
    y: float
    line: tuple[tuple[float, float], ...] = ()
    is_corner: bool = False


class Board(NamedTuple):
    name: str
    shape: str
    bounds: tuple[float, float, float, float]
    spots: tuple[Spot, ...]


class Boards(NamedTuple):
    """Those of a scenario, as the game with this number began."""

    number: int
    each: tuple[Board, ...]


class Fault(NamedTuple):
    number: int
    diagnostic: Diagnostic


@define
class Tally:
    # By scenario, player count and ending.
    endings: Counter[tuple[str, int, Ending]] = Factory(Counter)
    # By "seat", "team" or "character", name, and the result for its own seat.
    sides: Counter[tuple[str, str, str]] = Factory(Counter)
    # By a seat's or a team's name, and place.
    places: Counter[tuple[str, int]] = Factory(Counter)
    # By scenario, unit and length.
    lengths: Counter[tuple[str, str, int]] = Factory(Counter)
    # By scenario, seat and score, for the games that ended with `finish by score`.
    scores: Counter[tuple[str, int, int]] = Factory(Counter)
    # By what is counted, a rule's title or a thing's number, and "times", "games" or "won".
    uses: Counter[tuple[str, str | int, str]] = Factory(Counter)
    # By scenario, whether the piece is a player's, and the name of a space or an edge.
    arrivals: Counter[tuple[str, bool, str]] = Factory(Counter)
    # By version, scenario and player count; the result under the rules as given, and under that version.
    pairs: Counter[tuple[int, str, int, str, str]] = Factory(Counter)
    # By scenario, player count, and whether the game went otherwise in any other version.
    altered: Counter[tuple[str, int, bool]] = Factory(Counter)
    # By scenario, player count, the name of a rival side, and whether it won.
    rivals: Counter[tuple[str, int, str, bool]] = Factory(Counter)
    # The next three count only games with no rivals. By scenario, ending, a measure, and its value.
    losses: Counter[tuple[str, Ending, str, int]] = Factory(Counter)
    # Losses, by the thing that brought them about, or 0.
    culprits: Counter[int] = Factory(Counter)
    # By scenario, player count, a thing that took part or 0 for every game, and whether it was won.
    met: Counter[tuple[str, int, int, bool]] = Factory(Counter)
    listed: dict[int, Played] = Factory(dict)
    # The first of each: by scenario and ending; by scenario; by version and message.
    examples: dict[tuple[str, Ending], Played] = Factory(dict)
    boards: dict[str, Boards] = Factory(dict)
    faults: dict[tuple[int, str], Fault] = Factory(dict)

    @property
    def games(self) -> int:
        return self.endings.total()

    @property
    def won(self) -> int:
        return sum(games for (_, _, ending), games in self.endings.items() if ending.result == "won")

    @property
    def finished(self) -> int:
        return sum(games for (_, _, ending), games in self.endings.items() if ending.result != "unfinished")

    @property
    def first_number(self) -> int:
        return min(played.number for played in self.examples.values())

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*map(_merged, astuple(self, recurse=False), astuple(other, recurse=False)))


def _merged(one: Any, other: Any) -> Any:
    """Counts add up. Of two records with one key, that of the earlier game stays."""
    if isinstance(one, Counter):
        return one + other
    return one | {key: new for key, new in other.items() if key not in one or new.number < one[key].number}
