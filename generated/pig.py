"""Pig, compiled by Rulewright. Edit the .rules files, not this one.

`s` is the game's state. A thing is a number, 0 is nothing, and lists are never changed in place.
A function that returns True has paused for a decision; `at` says where to go on from.
"""

from collections.abc import Callable
from typing import Any, Final

from rulewright.runtime.atlas import Atlas, Board
from rulewright.runtime.lattice import Diagram
from rulewright.runtime.meter import UNWATCHED_STEPS
from rulewright.runtime.ops import (
    EMPTY,
    among,
    bounded,
    column,
    first_copies,
    missing,
    without,
)
from rulewright.runtime.schema import (
    Check,
    Choice,
    Field,
    Pile,
    Schema,
    Stored,
    Thing,
)
from rulewright.runtime.state import State
from rulewright.runtime.topology import Topologies

WON: Final = 1
LOST: Final = 2
TIED: Final = 3
NORTH: Final = 4
NORTHEAST: Final = 5
EAST: Final = 6
SOUTHEAST: Final = 7
SOUTH: Final = 8
SOUTHWEST: Final = 9
WEST: Final = 10
NORTHWEST: Final = 11
PLAYER_1: Final = 12
PLAYER_2: Final = 13
PIG: Final = 14
PIG_2: Final = 15

SIZE: Final = 16
FIRST_SEAT: Final = PLAYER_1
FIRST_COPY: Final = first_copies(SIZE, {})
TOPOLOGIES: Final = Topologies(Atlas(16, 16, {PIG_2: Board(0, 0)}))
MAPS: Final[list[Diagram]] = []

SCENARIO_KIND: Final = range(15, 16)
IS_SCENARIO: Final = among(SIZE, SCENARIO_KIND)
PLAYER_KIND: Final = range(12, 14)
CAMPAIGN_KIND: Final = range(16, 16)
THING_KIND: Final = range(1, 16)
DIRECTION_KIND: Final = range(4, 12)

END_TURN: Final = 1 << 0
END_SCENARIO: Final = 1 << 1

ROLL_OR_STOP_MENU: Final[list[tuple[Any, ...]]] = [(0,), (1,)]
STOP_MENU: Final[list[tuple[Any, ...]]] = [(1,)]
OPPOSITE_OF: Final[list[int]] = column(
    DIRECTION_KIND.stop,
    0,
    {
        NORTH: SOUTH,
        NORTHEAST: SOUTHWEST,
        EAST: WEST,
        SOUTHEAST: NORTHWEST,
        SOUTH: NORTH,
        SOUTHWEST: NORTHEAST,
        WEST: EAST,
        NORTHWEST: SOUTHEAST,
    },
    FIRST_COPY,
)
MAP_CORNER_OF: Final[list[int]] = column(SCENARIO_KIND.stop, 0, {PIG_2: 0}, FIRST_COPY)
FIRST_CONTROLLER_OF: Final[list[int]] = column(
    THING_KIND.stop, 0, {PLAYER_1: PLAYER_1, PLAYER_2: PLAYER_2}, FIRST_COPY
)
FIRST_SCORE_OF: Final[list[int]] = column(PLAYER_KIND.stop, 0, {}, FIRST_COPY)
FIRST_POINTS_OF: Final[list[int]] = column(PLAYER_KIND.stop, 0, {}, FIRST_COPY)

TURN_CHOICE: Final = Choice("{who}choose", labels=("Roll", "Stop"), carries=((), ()))


class Position(State):
    __slots__ = ("points_2", "winning_seats", "turn_total", "last_roll", "decisions", "running_turn")

    controller: list[int]
    score: list[int]
    points_2: list[int]
    scenario: int
    verdict: int
    team: int
    winning_seats: list[int]
    turn_total: int
    last_roll: int
    decisions: int
    running_turn: list[tuple[Any, ...]]

    def start_lasting_fields(self) -> None:
        self.score = FIRST_SCORE_OF.copy()
        self.turn_total = 0
        self.running_turn = EMPTY

    def start_fields(self) -> None:
        self.controller = FIRST_CONTROLLER_OF.copy()
        self.points_2 = FIRST_POINTS_OF.copy()
        self.scenario = 0
        self.verdict = 0
        self.team = PLAYER_1
        self.winning_seats = EMPTY
        self.last_roll = 0
        self.decisions = 0

    def take(self, other: "Position") -> None:
        self.take_table(other)
        self.controller = other.controller.copy()
        self.score = other.score.copy()
        self.points_2 = other.points_2.copy()
        self.scenario = other.scenario
        self.verdict = other.verdict
        self.team = other.team
        self.winning_seats = other.winning_seats
        self.turn_total = other.turn_total
        self.last_roll = other.last_roll
        self.decisions = other.decisions
        self.running_turn = other.running_turn


# pig/game.rules


def table_winners(s: Position) -> list[int]:
    """Added by the compiler."""
    return (
        s.winning_seats if s.winning_seats else without(s.setup.seats, EMPTY) if s.verdict == WON else EMPTY
    )


def progress_fields(s: Position, seat: int) -> tuple[Any, ...]:
    """Added by the compiler."""
    return (
        s.score,
        s.points_2,
        s.scenario,
        0,
        s.verdict,
        EMPTY,
        s.winning_seats,
        s.turn_total,
        s.last_roll,
        s.decisions,
        s.running_turn,
    )


def game_play(s: Position, frame: tuple[int, int, int, int]) -> bool:
    """`play` of "Pig", original."""
    actor, this, at, roller = frame
    if not at:
        roller = PLAYER_1
    while True:
        if not at:
            s.steps += 1
            if s.steps > UNWATCHED_STEPS:
                s.work(0)
        if not at and turn(s, (actor, roller, 0, 0, EMPTY)):
            s.frames.append(("game_play", (actor, this, 1, roller), True))
            return True
        at = 0
        if s.ending > 0:
            return False
        roller = s.setup.after[roller]
    return False


def turn(s: Position, frame: tuple[int, int, int, int, list[tuple[Any, ...]]]) -> bool:
    """phase `turn of (roller: Player)`, original."""
    actor, roller, at, outer_turn_total, outer = frame
    if not at:
        if s.log is not None:
            s.note("event", "{who}turn of {name}", actor, roller)
        outer_turn_total = s.turn_total
        outer = s.running_turn
        s.turn_total = 0
        s.running_turn = [*outer, ()]
    while True:
        if not at:
            s.steps += 1
            if s.steps > UNWATCHED_STEPS:
                s.work(0)
            if s.decisions == 1000:
                tie(s, actor)
                if s.ending > 0:
                    break
            s.decisions = s.decisions + 1
            options: list[tuple[Any, ...]] = (
                ROLL_OR_STOP_MENU if s.points_2[roller] + s.turn_total < 100 else STOP_MENU
            )
        if at or options:
            if not at and s.ask(
                TURN_CHOICE,
                roller,
                options,
                (roller,),
                ("turn", (actor, roller, 1, outer_turn_total, outer), False),
            ):
                return True
            at = 0
            option: tuple[Any, ...] = s.answer
            if option[0] == 0:
                rolls(s, roller)
                if s.ending > 0:
                    break
            else:
                banks(s, roller, s.turn_total)
                if s.ending > 0:
                    break
    ending: int = s.ending
    s.ending = 0
    s.turn_total = outer_turn_total
    s.running_turn = outer
    if ending & ~END_TURN:
        s.ending = ending & ~END_TURN
    return False


def rolls(s: Position, roller: int) -> None:
    """action `(roller: Player) rolls`, original."""
    if s.log is not None:
        s.note("event", "{name} rolls", roller)
    s.last_roll = s.random_number(1, 6)
    if s.log is not None:
        s.note("told", "{name} rolled {number}", roller, s.last_roll)
    if s.last_roll == 1 and s.running_turn:
        s.ending = END_TURN
        return
    s.turn_total = s.turn_total + s.last_roll


def banks(s: Position, roller: int, total: int) -> None:
    """action `(roller: Player) banks (total: number)`, original."""
    if s.log is not None:
        s.note("told", "{name} {:past banks} {number}", roller, total)
    s.points_2[roller] = bounded(s.points_2[roller] + total)
    if s.points_2[roller] >= 100:
        wins(s, roller)
        if s.ending > 0:
            return
    if s.running_turn:
        s.ending = END_TURN


def progress_wins(s: Position, seat: int) -> int:
    """Added by the compiler."""
    return bounded(10 * max(100 - s.points_2[seat], 0))


# std/core.rules


def any_scenario_play(s: Position, actor: int, this: int) -> bool:
    """`play` of any Scenario, original."""
    return game_play(s, (actor, PIG, 0, 0))


def open(s: Position, actor: int, chosen: int) -> bool:
    """action `open (chosen: Thing)`, original."""
    return play_scenario(
        s, actor, chosen if IS_SCENARIO[chosen] else s.narrow(chosen, SCENARIO_KIND, "a Scenario")
    )


def start(s: Position, chosen: int) -> bool:
    """Added by the compiler."""
    return open(s, 0, chosen)


def play_scenario(s: Position, actor: int, next: int) -> bool:
    """phase `play scenario (next: Scenario)`, original."""
    if s.log is not None:
        s.note("event", "{who}play scenario {name}", actor, next)
    set_up(s, next)
    return scenario_play(s, actor)


def set_up(s: Position, next: int) -> None:
    """action `set up (next: Scenario)`, original."""
    s.scenario = next
    s.topology = TOPOLOGIES[next]


def scenario_play(s: Position, actor: int) -> bool:
    """phase `scenario play`, original."""
    return any_scenario_play(s, actor, s.scenario or missing("scenario"))


def tie(s: Position, actor: int) -> None:
    """action `tie`, original."""
    if s.log is not None:
        s.note("event", "{who}tie", actor)
    conclude(s, TIED, EMPTY)


def wins(s: Position, winner: int) -> None:
    """action `(winner: Player) wins`, original."""
    if winner in EMPTY:
        return
    if s.log is not None:
        s.note("told", "{name} {:past wins}", winner)
    crown(s, [winner])


def crown(s: Position, winners: list[int]) -> None:
    """action `crown (winners: list of Player)`, original."""
    for seat in s.setup.seats:
        s.score[seat] = 1 if seat in winners else -1
    conclude(s, WON if PLAYER_1 in winners else LOST, winners)


def conclude(s: Position, result: int, winners: list[int]) -> None:
    """action `conclude (result: Verdict) for (winners: list of Player)`, original."""
    if s.verdict == 0:
        s.winning_seats = winners
        s.verdict = result
    s.ending = END_SCENARIO


THINGS: Final[list[Thing]] = [
    Thing("Won", "Verdict"),
    Thing("Lost", "Verdict"),
    Thing("Tied", "Verdict"),
    Thing("North", "Direction"),
    Thing("Northeast", "Direction"),
    Thing("East", "Direction"),
    Thing("Southeast", "Direction"),
    Thing("South", "Direction"),
    Thing("Southwest", "Direction"),
    Thing("West", "Direction"),
    Thing("Northwest", "Direction"),
    Thing("Player 1", "Player"),
    Thing("Player 2", "Player"),
    Thing("Pig", "Game"),
    Thing("Pig", "Scenario"),
]
PILES: Final[list[Pile]] = []
FIELDS: Final[list[Field]] = [
    Field("controller", "thing", THING_KIND, lambda s, it: s.controller[it], attribute="controller"),
    Field("opposite", "thing", DIRECTION_KIND, lambda s, it: OPPOSITE_OF[it]),
    Field("score", "number", PLAYER_KIND, lambda s, it: s.score[it], attribute="score"),
    Field("points", "number", PLAYER_KIND, lambda s, it: s.points_2[it], attribute="points_2", shown=True),
    Field("", "thing", None, lambda s, it: s.scenario, attribute="scenario"),
    Field("", "thing", None, lambda s, it: s.verdict, attribute="verdict"),
    Field("team", "thing", None, lambda s, it: s.team, attribute="team"),
    Field("", "*thing", None, lambda s, it: s.winning_seats, attribute="winning_seats"),
    Field("turn total", "number", None, lambda s, it: s.turn_total, attribute="turn_total", shown=True),
    Field("last roll", "number", None, lambda s, it: s.last_roll, attribute="last_roll", shown=True),
    Field(
        "decisions",
        "number",
        None,
        lambda s, it: s.decisions,
        attribute="decisions",
        label="decisions made so far",
    ),
]
STORED: Final[list[Stored]] = [
    Stored("controller", "thing", THING_KIND, "controller"),
    Stored("score", "number", PLAYER_KIND, "score", lasting=True),
    Stored("points", "number", PLAYER_KIND, "points_2"),
    Stored("scenario", "thing", None, "scenario"),
    Stored("verdict", "thing", None, "verdict"),
    Stored("team", "thing", None, "team"),
    Stored("winning seats", "*thing", None, "winning_seats"),
    Stored("turn total", "number", None, "turn_total", lasting=True),
    Stored("last roll", "number", None, "last_roll"),
    Stored("decisions", "number", None, "decisions"),
]
ROUTINES: Final[dict[str, Callable[[Any, Any], object]]] = {
    "table_winners": lambda s, it: table_winners(s, *it),
    "progress_fields": lambda s, it: progress_fields(s, *it),
    "game_play": game_play,
    "turn": turn,
    "progress_wins": lambda s, it: progress_wins(s, *it),
    "start": lambda s, it: start(s, *it),
}
FRAME_SHAPES: Final[dict[str, tuple[str, ...]]] = {}
CHECKS: Final[list[Check]] = [
    Check("winners", "", "", 0, "table_winners"),
    Check("wins", "", "", 0, "progress_wins"),
    Check("fields", "", "", 0, "progress_fields"),
]
SCHEMA: Final = Schema(
    title="Pig",
    new_state=Position,
    players=range(2, 3),
    things=THINGS,
    seats=PLAYER_KIND,
    scenarios={"Pig": PIG_2},
    campaigns=CAMPAIGN_KIND,
    variants={},
    verdicts={WON: "won", LOST: "lost", TIED: "draw"},
    topologies=TOPOLOGIES,
    map_names=[],
    piles=PILES,
    fields=FIELDS,
    stored=STORED,
    routines=ROUTINES,
    frame_shapes=FRAME_SHAPES,
    moves_things=False,
    keeps_score=True,
    asks_forced_choices=True,
    checks=CHECKS,
    examples=[],
)
