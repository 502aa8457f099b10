"""Havannah, compiled by Rulewright. Edit the .rules files, not this one.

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
    column,
    first_copies,
    missing,
    unique,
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
WHITE: Final = 12
BLACK: Final = 13
HAVANNAH: Final = 14
SIZE_4: Final = 15
SIZE_8: Final = 16

SIZE: Final = 242
FIRST_SEAT: Final = WHITE
FIRST_COPY: Final = first_copies(SIZE, {})
TOPOLOGIES: Final = Topologies(
    Atlas(
        17,
        17,
        {
            SIZE_4: Board(
                7,
                7,
                shape="hexes",
                outline=(
                    "   . . . .   ",
                    "  . . . . .  ",
                    " . . . . . . ",
                    ". . . . . . .",
                    " . . . . . . ",
                    "  . . . . .  ",
                    "   . . . .   ",
                ),
            ),
            SIZE_8: Board(
                15,
                15,
                shape="hexes",
                outline=(
                    "       . . . . . . . .       ",
                    "      . . . . . . . . .      ",
                    "     . . . . . . . . . .     ",
                    "    . . . . . . . . . . .    ",
                    "   . . . . . . . . . . . .   ",
                    "  . . . . . . . . . . . . .  ",
                    " . . . . . . . . . . . . . . ",
                    ". . . . . . . . . . . . . . .",
                    " . . . . . . . . . . . . . . ",
                    "  . . . . . . . . . . . . .  ",
                    "   . . . . . . . . . . . .   ",
                    "    . . . . . . . . . . .    ",
                    "     . . . . . . . . . .     ",
                    "      . . . . . . . . .      ",
                    "       . . . . . . . .       ",
                ),
            ),
        },
    )
)
MAPS: Final[list[Diagram]] = []

SCENARIO_KIND: Final = range(15, 17)
IS_SCENARIO: Final = among(SIZE, SCENARIO_KIND)
BOARD_KIND: Final = range(17, 17)
EVERY_BOARD: Final = list(BOARD_KIND)
PLAYER_KIND: Final = range(12, 14)
CAMPAIGN_KIND: Final = range(17, 17)
THING_KIND: Final = range(1, 242)
DIRECTION_KIND: Final = range(4, 12)
EDGE_KIND: Final = range(17, 17)

END_SCENARIO: Final = 1 << 0

MAP_OF: Final[list[list[int]]] = column(BOARD_KIND.stop, EMPTY, {}, FIRST_COPY)
MAP_CORNER_OF: Final[list[int]] = column(BOARD_KIND.stop, 0, {}, FIRST_COPY)
SYMBOL_OF: Final[list[str]] = column(THING_KIND.stop, "", {WHITE: "O", BLACK: "X"}, FIRST_COPY)
COLOUR_OF: Final[list[str]] = column(THING_KIND.stop, "", {WHITE: "white", BLACK: "black"}, FIRST_COPY)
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
MAP_CORNER_OF_2: Final[list[int]] = column(SCENARIO_KIND.stop, 0, {SIZE_4: 0, SIZE_8: 0}, FIRST_COPY)
SPACES_OF: Final[list[list[int]]] = column(BOARD_KIND.stop, EMPTY, {}, FIRST_COPY)
LOOPS_OF: Final[list[bool]] = column(BOARD_KIND.stop, False, {}, FIRST_COPY)
LENGTH_OF: Final[list[int]] = column(EDGE_KIND.stop, 1, {}, FIRST_COPY)
FIRST_CONTROLLER_OF: Final[list[int]] = column(THING_KIND.stop, 0, {WHITE: WHITE, BLACK: BLACK}, FIRST_COPY)
FIRST_SCORE_OF: Final[list[int]] = column(PLAYER_KIND.stop, 0, {}, FIRST_COPY)
FIRST_BLOCKED_OF: Final[list[bool]] = column(EDGE_KIND.stop, False, {}, FIRST_COPY)

GAME_PLAY_CHOICE: Final = Choice("Which hex does {name} claim?", "name", by_name=True)


class Position(State):
    __slots__ = ("blocked", "winning_seats")

    controller: list[int]
    score: list[int]
    blocked: list[bool]
    scenario: int
    verdict: int
    team: int
    winning_seats: list[int]

    def start_lasting_fields(self) -> None:
        self.score = FIRST_SCORE_OF.copy()

    def start_fields(self) -> None:
        self.controller = FIRST_CONTROLLER_OF.copy()
        self.blocked = FIRST_BLOCKED_OF.copy()
        self.scenario = 0
        self.verdict = 0
        self.team = WHITE
        self.winning_seats = EMPTY

    def take(self, other: "Position") -> None:
        self.take_table(other)
        self.controller = other.controller.copy()
        self.score = other.score.copy()
        self.blocked = other.blocked.copy()
        self.scenario = other.scenario
        self.verdict = other.verdict
        self.team = other.team
        self.winning_seats = other.winning_seats


# havannah/game.rules


def lay(s: Position, layer: int, corner: int, turns: int) -> None:
    """the legend, original."""
    for here in s.marked("|", MAPS[layer], corner, turns):
        s.blocked[here] = True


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
    return (s.controller, s.score, s.blocked, s.scenario, 0, s.verdict, EMPTY, s.winning_seats)


def game_play(s: Position, frame: tuple[int, int, int, int, list[int], int]) -> bool:
    """`play` of "Havannah", original."""
    actor, this, at, mover, each_time, done = frame
    if not at:
        mover = WHITE
        each_time = s.numbers(1, len(s.topology.spaces))
        done = 0
    while at or done < len(each_time):
        if not at:
            time: int = each_time[done]
            done = done + 1
            s.work(11)
            offered: list[int] = []
            for it in s.topology.spaces:
                if s.controller[it] == 0:
                    offered.append(it)
        if at or offered:
            if not at and s.ask(
                GAME_PLAY_CHOICE,
                mover,
                offered,
                (mover,),
                ("game_play", (actor, this, 1, mover, each_time, done), False),
            ):
                return True
            at = 0
            hex: int = s.answer
            claims(s, mover, hex)
            if s.ending > 0:
                return False
            mover = s.setup.after[mover]
    tie(s, actor)
    return False


def claims(s: Position, mover: int, hex: int) -> None:
    """action `(mover: Player) claims (hex: Space)`, original."""
    if s.log is not None:
        s.note("told", "{name} {:past claims} {name}", mover, hex)
    s.controller[hex] = mover
    chain: list[int] = group_of_among(s, hex, [it for it in s.topology.spaces if s.controller[it] == mover])
    if is_a_bridge(s, chain):
        completes(s, mover, "bridge")
    elif is_a_fork(s, chain):
        completes(s, mover, "fork")
    elif len(chain) >= 6 and any(surrounds(s, chain, it) for it in s.topology.neighbours[hex]):
        completes(s, mover, "ring")


def completes(s: Position, mover: int, figure: str) -> None:
    """action `(mover: Player) completes (figure: text)`, original."""
    if s.log is not None:
        s.note("told", "{name} {:past completes} a {text}", mover, figure)
    wins(s, mover)


def ways_off(s: Position, hex: int) -> list[int]:
    """value `ways off (hex: Space)`, original."""
    kept: list[int] = []
    for it in s.topology.compass(s.space[hex] or missing("thing.space"), NORTH):
        if s.topology.next[hex][it - NORTH] == 0:
            kept.append(it)
    return kept


def is_a_bridge(s: Position, chain: list[int]) -> bool:
    """test `(chain: list of Space) is a bridge`, original."""
    return (
        len([it for it in (chain if len(chain) <= 8 else s.weighed(chain, 3)) if len(ways_off(s, it)) == 3])
        >= 2
    )


def is_a_fork(s: Position, chain: list[int]) -> bool:
    """test `(chain: list of Space) is a fork`, original."""
    sides: list[int] = []
    for it in chain if len(chain) <= 8 else s.weighed(chain, 3):
        if len(ways_off(s, it)) == 2:
            sides.append(it)
    return (
        len(
            unique(
                s.weighed(
                    s.capped_within(
                        [ways_off(s, hex) for hex in (sides if len(sides) <= 8 else s.weighed(sides, 3))], 2
                    ),
                    1,
                )
            )
        )
        >= 3
    )


def surrounds(s: Position, chain: list[int], hex: int) -> bool:
    """test `(chain: list of Space) surrounds (hex: Space)`, original."""
    region: list[int] = group_of_among(
        s, hex, without(s.weighed(s.topology.spaces, 4), chain if len(chain) <= 8 else s.weighed(chain, 4))
    )
    for it in region if len(region) <= 8 else s.weighed(region, 3):
        if ways_off(s, it):
            return False
    return True


# std/core.rules


def any_scenario_play(s: Position, actor: int, this: int) -> bool:
    """`play` of any Scenario, original."""
    return game_play(s, (actor, HAVANNAH, 0, 0, EMPTY, 0))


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
    boards_are_laid_out_before_setup(s, next)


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
    conclude(s, WON if WHITE in winners else LOST, winners)


def conclude(s: Position, result: int, winners: list[int]) -> None:
    """action `conclude (result: Verdict) for (winners: list of Player)`, original."""
    if s.verdict == 0:
        s.winning_seats = winners
        s.verdict = result
    s.ending = END_SCENARIO


# std/boards.rules


def boards_are_laid_out_before_setup(s: Position, next: int) -> None:
    """rule "Boards are laid out", original."""
    if s.log is not None:
        s.note("rule", 'rule "Boards are laid out"')
    for board in EVERY_BOARD:
        for layer in MAP_OF[board]:
            lay(s, layer, MAP_CORNER_OF[board] or missing("board.map corner"), 0)


def group_of_among(s: Position, start_2: int, members: list[int]) -> list[int]:
    """value `group of (start: Space) among (members: list of Space)`, original."""
    joined: list[int] = [start_2]
    edge: list[int] = [start_2]
    joined = joined.copy()
    joined_set: set[int] = set(joined if len(joined) <= 8 else s.weighed(joined, 4))
    members_set: set[int] = set(members if len(members) <= 8 else s.weighed(members, 4))
    while edge:
        s.steps += 1
        if s.steps > UNWATCHED_STEPS:
            s.work(0)
        beyond: list[int] = EMPTY
        beyond = beyond.copy()
        for here in s.counted(edge, 9):
            for there in [it for it in s.topology.sides[here] if True]:
                if there not in joined_set and there in members_set:
                    beyond.append(there)
                    joined.append(there)
                    joined_set.add(there)
        beyond = s.capped(beyond)
        edge = beyond
    joined = s.capped(joined)
    return joined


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
    Thing("White", "Player"),
    Thing("Black", "Player"),
    Thing("Havannah", "Game"),
    Thing("Size 4", "Scenario"),
    Thing("Size 8", "Scenario"),
]
PILES: Final[list[Pile]] = []
FIELDS: Final[list[Field]] = [
    Field("symbol", "text", THING_KIND, lambda s, it: SYMBOL_OF[it]),
    Field("colour", "text", THING_KIND, lambda s, it: COLOUR_OF[it]),
    Field("controller", "thing", THING_KIND, lambda s, it: s.controller[it], attribute="controller"),
    Field("opposite", "thing", DIRECTION_KIND, lambda s, it: OPPOSITE_OF[it]),
    Field("score", "number", PLAYER_KIND, lambda s, it: s.score[it], attribute="score"),
    Field("spaces", "*thing", BOARD_KIND, lambda s, it: SPACES_OF[it]),
    Field("blocked", "truth", EDGE_KIND, lambda s, it: s.blocked[it], attribute="blocked"),
    Field("length", "number", EDGE_KIND, lambda s, it: LENGTH_OF[it]),
    Field("", "thing", None, lambda s, it: s.scenario, attribute="scenario"),
    Field("", "thing", None, lambda s, it: s.verdict, attribute="verdict"),
    Field("team", "thing", None, lambda s, it: s.team, attribute="team"),
    Field("", "*thing", None, lambda s, it: s.winning_seats, attribute="winning_seats"),
    Field("route", "*thing", None, lambda s, it: EMPTY),
    Field("points spent", "number", None, lambda s, it: 0),
    Field("move cut short", "truth", None, lambda s, it: False),
]
STORED: Final[list[Stored]] = [
    Stored("controller", "thing", THING_KIND, "controller"),
    Stored("score", "number", PLAYER_KIND, "score", lasting=True),
    Stored("blocked", "truth", EDGE_KIND, "blocked"),
    Stored("scenario", "thing", None, "scenario"),
    Stored("verdict", "thing", None, "verdict"),
    Stored("team", "thing", None, "team"),
    Stored("winning seats", "*thing", None, "winning_seats"),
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
    title="Havannah",
    new_state=Position,
    players=range(2, 3),
    things=THINGS,
    seats=PLAYER_KIND,
    scenarios={"Size 4": SIZE_4, "Size 8": SIZE_8},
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
