"""Breakthrough, compiled by Rulewright. Edit the .rules files, not this one.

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
BLACK: Final = 12
WHITE: Final = 13
BREAKTHROUGH: Final = 14
BREAKTHROUGH_2: Final = 15
A1: Final = 16

SIZE: Final = 80
FIRST_SEAT: Final = BLACK
FIRST_COPY: Final = first_copies(SIZE, {})
TOPOLOGIES: Final = Topologies(Atlas(16, 16, {BREAKTHROUGH_2: Board(8, 8)}))
MAPS: Final[list[Diagram]] = [
    Diagram((
        ("b", "b", "b", "b", "b", "b", "b", "b"),
        ("b", "b", "b", "b", "b", "b", "b", "b"),
        (".", ".", ".", ".", ".", ".", ".", "."),
        (".", ".", ".", ".", ".", ".", ".", "."),
        (".", ".", ".", ".", ".", ".", ".", "."),
        (".", ".", ".", ".", ".", ".", ".", "."),
        ("w", "w", "w", "w", "w", "w", "w", "w"),
        ("w", "w", "w", "w", "w", "w", "w", "w"),
    )),
]  # fmt: skip

PLAYER_KIND: Final = range(12, 14)
SCENARIO_KIND: Final = range(15, 16)
IS_SCENARIO: Final = among(SIZE, SCENARIO_KIND)
CAMPAIGN_KIND: Final = range(16, 16)
THING_KIND: Final = range(1, 80)
DIRECTION_KIND: Final = range(4, 12)

END_SCENARIO: Final = 1 << 0

BOARD_NEXT: Final[list[list[int]]] = TOPOLOGIES[0].next
FORWARD_OF: Final[list[int]] = column(PLAYER_KIND.stop, 0, {BLACK: SOUTH, WHITE: NORTH}, FIRST_COPY)
AHEAD_BY_START: Final[list[list[int]]] = [
    [BOARD_NEXT[start_2][(FORWARD_OF[mover] - NORTH) % 8] for start_2 in range(SIZE)]
    for mover in range(PLAYER_KIND.stop)
]
OPTION_BY_START: Final[list[list[tuple[Any, ...]]]] = [
    [
        (
            0,
            start_2,
            BOARD_NEXT[start_2][(FORWARD_OF[mover] - NORTH) % 8],
            BOARD_NEXT[start_2][(FORWARD_OF[mover] - NORTH) % 8],
        )
        for start_2 in range(SIZE)
    ]
    for mover in range(PLAYER_KIND.stop)
]
DIAGONALS_OF: Final[list[list[int]]] = column(
    PLAYER_KIND.stop, EMPTY, {BLACK: [SOUTHWEST, SOUTHEAST], WHITE: [NORTHWEST, NORTHEAST]}, FIRST_COPY
)
TURN_LIST_BY_MOVER: Final[list[list[int]]] = [
    sorted(set(DIAGONALS_OF[mover])) for mover in range(PLAYER_KIND.stop)
]
MOVES_BY_START: Final[list[list[list[tuple[Any, ...]]]]] = [
    [
        [
            (1, start_2, BOARD_NEXT[start_2][(way - NORTH) % 8], BOARD_NEXT[start_2][(way - NORTH) % 8])
            for way in [
                way for way in TURN_LIST_BY_MOVER[mover] if BOARD_NEXT[start_2][(way - NORTH) % 8] != 0
            ]
        ]
        for start_2 in range(SIZE)
    ]
    for mover in range(PLAYER_KIND.stop)
]
FAR_ROW_OF: Final[list[int]] = column(PLAYER_KIND.stop, 0, {BLACK: 8, WHITE: 1}, FIRST_COPY)
SYMBOL_OF: Final[list[str]] = column(THING_KIND.stop, "", {BLACK: "b", WHITE: "w"}, FIRST_COPY)
COLOUR_OF: Final[list[str]] = column(THING_KIND.stop, "", {BLACK: "black", WHITE: "white"}, FIRST_COPY)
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
MAP_CORNER_OF: Final[list[int]] = column(SCENARIO_KIND.stop, 0, {BREAKTHROUGH_2: A1}, FIRST_COPY)
FIRST_CONTROLLER_OF: Final[list[int]] = column(THING_KIND.stop, 0, {BLACK: BLACK, WHITE: WHITE}, FIRST_COPY)
FIRST_SCORE_OF: Final[list[int]] = column(PLAYER_KIND.stop, 0, {}, FIRST_COPY)
FIRST_PAWNS_OF: Final[list[int]] = column(PLAYER_KIND.stop, 16, {}, FIRST_COPY)

TURN_CHOICE: Final = Choice(
    "Which pawn does {name} move, and where?",
    labels=("{name}-{name}", "{name}-{name}"),
    carries=(("thing", "thing", "thing"), ("thing", "thing", "thing")),
)


class Position(State):
    __slots__ = ("pawns", "winning_seats")

    controller: list[int]
    score: list[int]
    pawns: list[int]
    scenario: int
    verdict: int
    team: int
    winning_seats: list[int]

    def start_lasting_fields(self) -> None:
        self.score = FIRST_SCORE_OF.copy()

    def start_fields(self) -> None:
        self.controller = FIRST_CONTROLLER_OF.copy()
        self.pawns = FIRST_PAWNS_OF.copy()
        self.scenario = 0
        self.verdict = 0
        self.team = BLACK
        self.winning_seats = EMPTY

    def take(self, other: "Position") -> None:
        self.take_table(other)
        self.controller = other.controller.copy()
        self.score = other.score.copy()
        self.pawns = other.pawns.copy()
        self.scenario = other.scenario
        self.verdict = other.verdict
        self.team = other.team
        self.winning_seats = other.winning_seats


# breakthrough/game.rules


def lay(s: Position, layer: int, corner: int, turns: int) -> None:
    """the legend, original."""
    for here in s.marked("b", MAPS[layer], corner, turns):
        legend_b(s, here, turns)
    for here_2 in s.marked("w", MAPS[layer], corner, turns):
        legend_w(s, here_2, turns)


def table_winners(s: Position) -> list[int]:
    """Added by the compiler."""
    return (
        s.winning_seats if s.winning_seats else without(s.setup.seats, EMPTY) if s.verdict == WON else EMPTY
    )


def progress_targets(s: Position, seat: int) -> list[int]:
    """Added by the compiler."""
    return EMPTY if s.pawns[s.setup.after[seat]] == 0 else [s.setup.after[seat]]


def progress_fields(s: Position, seat: int) -> tuple[Any, ...]:
    """Added by the compiler."""
    return (s.controller, s.score, s.pawns, s.scenario, 0, s.verdict, EMPTY, s.winning_seats)


def legend_b(s: Position, here: int, turns: int) -> None:
    """the legend's `b`, original."""
    s.controller[here] = BLACK


def legend_w(s: Position, here: int, turns: int) -> None:
    """the legend's `w`, original."""
    s.controller[here] = WHITE


def game_play(s: Position, frame: tuple[int, int, int]) -> bool:
    """`play` of "Breakthrough", original."""
    actor, this, at = frame
    while True:
        if not at:
            s.steps += 14
            if s.steps > UNWATCHED_STEPS:
                s.work(0)
        if at <= 1:
            if not at and turn(s, actor, BLACK):
                s.frames.append(("game_play", (actor, this, 1), True))
                return True
            at = 0
        if not at:
            if s.ending > 0:
                return False
        if not at and turn(s, actor, WHITE):
            s.frames.append(("game_play", (actor, this, 2), True))
            return True
        at = 0
        if s.ending > 0:
            return False
    return False


def turn(s: Position, actor: int, mover: int, at: int = 0) -> bool:
    """phase `turn of (mover: Player)`, original."""
    if not at:
        if s.log is not None:
            s.note("event", "{who}turn of {name}", actor, mover)
        options: list[tuple[Any, ...]] = []
        ahead_by_start: list[int] = AHEAD_BY_START[mover]
        option_by_start: list[tuple[Any, ...]] = OPTION_BY_START[mover]
        moves_by_start: list[list[tuple[Any, ...]]] = MOVES_BY_START[mover]
        controller_of: list[int] = s.controller
        for start_2 in range(A1, SIZE):
            if controller_of[start_2] == mover:
                ahead: int = ahead_by_start[start_2]
                if controller_of[ahead or missing("ahead")] == 0:
                    options.append(option_by_start[start_2])
                for move in moves_by_start[start_2]:
                    aside: int = move[2]
                    if controller_of[aside] != mover:
                        options.append(move)
    if at or options:
        if not at and s.ask(TURN_CHOICE, mover, options, (mover,), ("turn", (actor, mover, 1), False)):
            return True
        at = 0
        option: tuple[Any, ...] = s.answer
        if option[0] == 0:
            start_2 = option[1]
            finish: int = option[3]
            moves(s, mover, start_2, finish)
        else:
            start_2 = option[1]
            finish_2: int = option[3]
            moves(s, mover, start_2, finish_2)
    return False


def moves(s: Position, mover: int, start_2: int, finish: int) -> None:
    """action `(mover: Player) moves (start: Space) to (finish: Space)`, original."""
    if s.log is not None:
        s.note("told", "{name} {:past moves} a pawn from {name} to {name}", mover, start_2, finish)
    rival: int = s.setup.after[mover]
    if s.controller[finish] == rival:
        s.pawns[rival] = s.pawns[rival] - 1
    s.controller[start_2] = 0
    s.controller[finish] = mover
    if ROW[finish] == FAR_ROW_OF[mover] or s.pawns[rival] == 0:
        wins(s, mover)


def progress_wins(s: Position, seat: int) -> int:
    """Added by the compiler."""
    return bounded(10 * max(s.pawns[s.setup.after[seat]], -s.pawns[s.setup.after[seat]]))


# std/core.rules


def any_scenario_play(s: Position, actor: int, this: int) -> bool:
    """`play` of any Scenario, original."""
    return game_play(s, (actor, BREAKTHROUGH, 0))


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
    set_up(s, actor, next)
    return scenario_play(s, actor)


def set_up(s: Position, actor: int, next: int) -> None:
    """action `set up (next: Scenario)`, original."""
    s.scenario = next
    s.topology = TOPOLOGIES[next]
    setup(s, actor, next)


def setup(s: Position, actor: int, next: int) -> None:
    """phase `setup of (next: Scenario)`, original."""
    if s.log is not None:
        s.note("event", "{who}setup of {name}", actor, next)
    for layer in [0]:
        lay(s, layer, A1, 0)


def scenario_play(s: Position, actor: int) -> bool:
    """phase `scenario play`, original."""
    return any_scenario_play(s, actor, s.scenario or missing("scenario"))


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
    conclude(s, WON if BLACK in winners else LOST, winners)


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
    Thing("Black", "Player"),
    Thing("White", "Player"),
    Thing("Breakthrough", "Game"),
    Thing("Breakthrough", "Scenario"),
]
PILES: Final[list[Pile]] = []
FIELDS: Final[list[Field]] = [
    Field("symbol", "text", THING_KIND, lambda s, it: SYMBOL_OF[it]),
    Field("colour", "text", THING_KIND, lambda s, it: COLOUR_OF[it]),
    Field("controller", "thing", THING_KIND, lambda s, it: s.controller[it], attribute="controller"),
    Field("opposite", "thing", DIRECTION_KIND, lambda s, it: OPPOSITE_OF[it]),
    Field("score", "number", PLAYER_KIND, lambda s, it: s.score[it], attribute="score"),
    Field("forward", "thing", PLAYER_KIND, lambda s, it: FORWARD_OF[it]),
    Field("diagonals", "*thing", PLAYER_KIND, lambda s, it: DIAGONALS_OF[it]),
    Field("far row", "number", PLAYER_KIND, lambda s, it: FAR_ROW_OF[it]),
    Field("pawns", "number", PLAYER_KIND, lambda s, it: s.pawns[it], attribute="pawns", shown=True),
    Field("", "thing", None, lambda s, it: s.scenario, attribute="scenario"),
    Field("", "thing", None, lambda s, it: s.verdict, attribute="verdict"),
    Field("team", "thing", None, lambda s, it: s.team, attribute="team"),
    Field("", "*thing", None, lambda s, it: s.winning_seats, attribute="winning_seats"),
]
STORED: Final[list[Stored]] = [
    Stored("controller", "thing", THING_KIND, "controller"),
    Stored("score", "number", PLAYER_KIND, "score", lasting=True),
    Stored("pawns", "number", PLAYER_KIND, "pawns"),
    Stored("scenario", "thing", None, "scenario"),
    Stored("verdict", "thing", None, "verdict"),
    Stored("team", "thing", None, "team"),
    Stored("winning seats", "*thing", None, "winning_seats"),
]
ROUTINES: Final[dict[str, Callable[[Any, Any], object]]] = {
    "table_winners": lambda s, it: table_winners(s, *it),
    "progress_targets": lambda s, it: progress_targets(s, *it),
    "progress_fields": lambda s, it: progress_fields(s, *it),
    "game_play": game_play,
    "turn": lambda s, it: turn(s, it[0], it[1], it[2]),
    "progress_wins": lambda s, it: progress_wins(s, *it),
    "start": lambda s, it: start(s, *it),
}
FRAME_SHAPES: Final[dict[str, tuple[str, ...]]] = {}
CHECKS: Final[list[Check]] = [
    Check("winners", "", "", 0, "table_winners"),
    Check("wins", "", "", 0, "progress_wins"),
    Check("targets", "", "", 0, "progress_targets"),
    Check("fields", "", "", 0, "progress_fields"),
]
SCHEMA: Final = Schema(
    title="Breakthrough",
    new_state=Position,
    players=range(2, 3),
    things=THINGS,
    seats=PLAYER_KIND,
    scenarios={"Breakthrough": BREAKTHROUGH_2},
    campaigns=CAMPAIGN_KIND,
    variants={},
    verdicts={WON: "won", LOST: "lost", TIED: "draw"},
    topologies=TOPOLOGIES,
    map_names=["Breakthrough"],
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
