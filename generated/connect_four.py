"""Connect Four, compiled by Rulewright. Edit the .rules files, not this one.

`s` is the game's state. A thing is a number, 0 is nothing, and lists are never changed in place.
A function that returns True has paused for a decision; `at` says where to go on from.
"""

from collections.abc import Callable
from typing import Any, Final

from rulewright.runtime.atlas import Atlas, Board
from rulewright.runtime.lattice import Diagram
from rulewright.runtime.ops import (
    EMPTY,
    among,
    column,
    first_copies,
    missing,
    without,
    without_one,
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
RED: Final = 12
YELLOW: Final = 13
CONNECT_FOUR: Final = 14
CONNECT_FOUR_2: Final = 15
A1: Final = 16

SIZE: Final = 58
FIRST_SEAT: Final = RED
FIRST_COPY: Final = first_copies(SIZE, {})
TOPOLOGIES: Final = Topologies(Atlas(16, 16, {CONNECT_FOUR_2: Board(7, 6)}))
MAPS: Final[list[Diagram]] = []

SCENARIO_KIND: Final = range(15, 16)
IS_SCENARIO: Final = among(SIZE, SCENARIO_KIND)
PLAYER_KIND: Final = range(12, 14)
CAMPAIGN_KIND: Final = range(16, 16)
THING_KIND: Final = range(1, 58)
DIRECTION_KIND: Final = range(4, 12)

END_SCENARIO: Final = 1 << 0

BOARD_LINES_4: Final[list[list[list[int]]]] = TOPOLOGIES[0].lines[4]
SYMBOL_OF: Final[list[str]] = column(THING_KIND.stop, "", {RED: "X", YELLOW: "O"}, FIRST_COPY)
COLOUR_OF: Final[list[str]] = column(THING_KIND.stop, "", {RED: "red", YELLOW: "yellow"}, FIRST_COPY)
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
MAP_CORNER_OF: Final[list[int]] = column(SCENARIO_KIND.stop, 0, {CONNECT_FOUR_2: 0}, FIRST_COPY)
FIRST_CONTROLLER_OF: Final[list[int]] = column(THING_KIND.stop, 0, {RED: RED, YELLOW: YELLOW}, FIRST_COPY)
FIRST_SCORE_OF: Final[list[int]] = column(PLAYER_KIND.stop, 0, {}, FIRST_COPY)

GAME_PLAY_CHOICE: Final = Choice("Which column does {name} drop a disc in?", "number")


class Position(State):
    __slots__ = ("winning_seats", "open_columns")

    controller: list[int]
    score: list[int]
    scenario: int
    verdict: int
    team: int
    winning_seats: list[int]
    open_columns: list[int]

    def start_lasting_fields(self) -> None:
        self.score = FIRST_SCORE_OF.copy()

    def start_fields(self) -> None:
        self.controller = FIRST_CONTROLLER_OF.copy()
        self.scenario = 0
        self.verdict = 0
        self.team = RED
        self.winning_seats = EMPTY
        self.open_columns = [1, 2, 3, 4, 5, 6, 7]

    def take(self, other: "Position") -> None:
        self.take_table(other)
        self.controller = other.controller.copy()
        self.score = other.score.copy()
        self.scenario = other.scenario
        self.verdict = other.verdict
        self.team = other.team
        self.winning_seats = other.winning_seats
        self.open_columns = other.open_columns


# connect-four/game.rules


def table_winners(s: Position) -> list[int]:
    """Added by the compiler."""
    return (
        s.winning_seats if s.winning_seats else without(s.setup.seats, EMPTY) if s.verdict == WON else EMPTY
    )


def progress_wins(s: Position, seat: int) -> int:
    """Added by the compiler."""
    return 0


def progress_fields(s: Position, seat: int) -> tuple[Any, ...]:
    """Added by the compiler."""
    return (s.controller, s.score, s.scenario, 0, s.verdict, EMPTY, s.winning_seats, s.open_columns)


def game_play(s: Position, frame: tuple[int, int, int, int, int]) -> bool:
    """`play` of "Connect Four", original."""
    actor, this, at, mover, time = frame
    if not at:
        s.work(77)
        mover = RED
        time = 0
    while at or time < 42:
        if not at:
            time = time + 1
            offered: list[int] = s.open_columns
        if at or offered:
            if not at and s.ask(
                GAME_PLAY_CHOICE,
                mover,
                offered,
                (mover,),
                ("game_play", (actor, this, 1, mover, time), False),
            ):
                return True
            at = 0
            column_2: int = s.answer
            drops_a_disc_in_column(s, mover, column_2)
            if s.ending > 0:
                return False
            mover = s.setup.after[mover]
    tie(s, actor)
    return False


def drops_a_disc_in_column(s: Position, mover: int, column_2: int) -> None:
    """action `(mover: Player) drops a disc in column (column: number)`, original."""
    if s.log is not None:
        s.note("event", "{name} drops a disc in column {number}", mover, column_2)
    landing: int = A1 + (column_2 - 1) if column_2 > 0 and column_2 <= 7 else 0
    for below in s.topology.rays[landing or missing("landing")][4]:
        if s.controller[below] != 0:
            break
        landing = below
    s.controller[landing or missing("landing")] = mover
    if s.log is not None:
        s.note("told", "{name} dropped a disc on {name}", mover, landing)
    if ROW[landing] == 1:
        s.open_columns = without_one(s.open_columns, column_2)
    if completes_a_line(s, landing, 4):
        wins(s, mover)


# std/core.rules


def any_scenario_play(s: Position, actor: int, this: int) -> bool:
    """`play` of any Scenario, original."""
    return game_play(s, (actor, CONNECT_FOUR, 0, 0, 0))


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
    conclude(s, WON if RED in winners else LOST, winners)


def conclude(s: Position, result: int, winners: list[int]) -> None:
    """action `conclude (result: Verdict) for (winners: list of Player)`, original."""
    if s.verdict == 0:
        s.winning_seats = winners
        s.verdict = result
    s.ending = END_SCENARIO


# std/lines.rules


def completes_a_line(s: Position, centre: int, length: int) -> bool:
    """test `(centre: Space) completes a line of (length: number)`, original."""
    side: int = s.controller[centre]
    for line in BOARD_LINES_4[centre]:
        if (
            s.controller[line[0]] == side
            and s.controller[line[1]] == side
            and s.controller[line[2]] == side
            and s.controller[line[3]] == side
        ):
            return True
    return False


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
    Thing("Red", "Player"),
    Thing("Yellow", "Player"),
    Thing("Connect Four", "Game"),
    Thing("Connect Four", "Scenario"),
]
PILES: Final[list[Pile]] = []
FIELDS: Final[list[Field]] = [
    Field("symbol", "text", THING_KIND, lambda s, it: SYMBOL_OF[it]),
    Field("colour", "text", THING_KIND, lambda s, it: COLOUR_OF[it]),
    Field("controller", "thing", THING_KIND, lambda s, it: s.controller[it], attribute="controller"),
    Field("opposite", "thing", DIRECTION_KIND, lambda s, it: OPPOSITE_OF[it]),
    Field("score", "number", PLAYER_KIND, lambda s, it: s.score[it], attribute="score"),
    Field("", "thing", None, lambda s, it: s.scenario, attribute="scenario"),
    Field("", "thing", None, lambda s, it: s.verdict, attribute="verdict"),
    Field("team", "thing", None, lambda s, it: s.team, attribute="team"),
    Field("", "*thing", None, lambda s, it: s.winning_seats, attribute="winning_seats"),
    Field("open columns", "*number", None, lambda s, it: s.open_columns, attribute="open_columns"),
]
STORED: Final[list[Stored]] = [
    Stored("controller", "thing", THING_KIND, "controller"),
    Stored("score", "number", PLAYER_KIND, "score", lasting=True),
    Stored("scenario", "thing", None, "scenario"),
    Stored("verdict", "thing", None, "verdict"),
    Stored("team", "thing", None, "team"),
    Stored("winning seats", "*thing", None, "winning_seats"),
    Stored("open columns", "*number", None, "open_columns"),
]
ROUTINES: Final[dict[str, Callable[[Any, Any], object]]] = {
    "table_winners": lambda s, it: table_winners(s, *it),
    "progress_wins": lambda s, it: progress_wins(s, *it),
    "progress_fields": lambda s, it: progress_fields(s, *it),
    "game_play": game_play,
    "start": lambda s, it: start(s, *it),
}
FRAME_SHAPES: Final[dict[str, tuple[str, ...]]] = {}
CHECKS: Final[list[Check]] = [
    Check("winners", "", "", 0, "table_winners"),
    Check("wins", "", "", 0, "progress_wins"),
    Check("fields", "", "", 0, "progress_fields"),
]
SCHEMA: Final = Schema(
    title="Connect Four",
    new_state=Position,
    players=range(2, 3),
    things=THINGS,
    seats=PLAYER_KIND,
    scenarios={"Connect Four": CONNECT_FOUR_2},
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
ROW: Final = TOPOLOGIES.atlas.row
