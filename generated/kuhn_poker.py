"""Kuhn poker, compiled by Rulewright. Edit the .rules files, not this one.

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
    bounded,
    column,
    first,
    first_copies,
    missing,
    with_highest,
    without,
)
from rulewright.runtime.schema import (
    HIDDEN,
    SECRET,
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
KUHN_POKER: Final = 14
KUHN_POKER_2: Final = 15
JACK: Final = 16
QUEEN: Final = 17
KING: Final = 18

SIZE: Final = 19
FIRST_SEAT: Final = PLAYER_1
FIRST_COPY: Final = first_copies(SIZE, {})
TOPOLOGIES: Final = Topologies(Atlas(19, 19, {KUHN_POKER_2: Board(0, 0)}))
MAPS: Final[list[Diagram]] = []

CARD_KIND: Final = range(16, 19)
EVERY_CARD: Final = list(CARD_KIND)
PLAYER_KIND: Final = range(12, 14)
SCENARIO_KIND: Final = range(15, 16)
IS_SCENARIO: Final = among(SIZE, SCENARIO_KIND)
CAMPAIGN_KIND: Final = range(16, 16)
THING_KIND: Final = range(1, 19)
DIRECTION_KIND: Final = range(4, 12)

END_SCENARIO: Final = 1 << 0

DECK_PILE: Final = 21
HAND_OF: Final[list[int]] = column(PLAYER_KIND.stop, 0, {PLAYER_1: 19, PLAYER_2: 20}, FIRST_COPY)
PASS_OR_BET_MENU: Final[list[tuple[Any, ...]]] = [(0,), (1,)]
RANK_OF: Final[list[int]] = column(CARD_KIND.stop, 0, {JACK: 1, QUEEN: 2, KING: 3}, FIRST_COPY)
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
MAP_CORNER_OF: Final[list[int]] = column(SCENARIO_KIND.stop, 0, {KUHN_POKER_2: 0}, FIRST_COPY)
FIRST_CONTROLLER_OF: Final[list[int]] = column(
    THING_KIND.stop, 0, {PLAYER_1: PLAYER_1, PLAYER_2: PLAYER_2}, FIRST_COPY
)
FIRST_SCORE_OF: Final[list[int]] = column(PLAYER_KIND.stop, 0, {}, FIRST_COPY)
FIRST_STAKE_OF: Final[list[int]] = column(PLAYER_KIND.stop, 1, {}, FIRST_COPY)

TURN_CHOICE: Final = Choice("{who}choose", labels=("Pass", "Bet"), carries=((), ()))


class Position(State):
    __slots__ = ("stake", "winning_seats")

    controller: list[int]
    score: list[int]
    stake: list[int]
    scenario: int
    verdict: int
    team: int
    winning_seats: list[int]

    def start_lasting_fields(self) -> None:
        self.score = FIRST_SCORE_OF.copy()

    def start_fields(self) -> None:
        self.controller = FIRST_CONTROLLER_OF.copy()
        self.stake = FIRST_STAKE_OF.copy()
        self.scenario = 0
        self.verdict = 0
        self.team = PLAYER_1
        self.winning_seats = EMPTY

    def take(self, other: "Position") -> None:
        self.take_table(other)
        self.controller = other.controller.copy()
        self.score = other.score.copy()
        self.stake = other.stake.copy()
        self.scenario = other.scenario
        self.verdict = other.verdict
        self.team = other.team
        self.winning_seats = other.winning_seats


# kuhn-poker/game.rules


def table_winners(s: Position) -> list[int]:
    """Added by the compiler."""
    return (
        s.winning_seats if s.winning_seats else without(s.setup.seats, EMPTY) if s.verdict == WON else EMPTY
    )


def progress_wins(s: Position, seat: int) -> int:
    """Added by the compiler."""
    return bounded(-10 * s.score[seat])


def progress_fields(s: Position, seat: int) -> tuple[Any, ...]:
    """Added by the compiler."""
    return (s.score, s.stake, s.scenario, 0, s.verdict, EMPTY, s.winning_seats)


def progress_spent(s: Position, seat: int) -> list[int]:
    """Added by the compiler."""
    return [5, 6]


def game_setup(s: Position, actor: int, this: int) -> None:
    """`setup` of "Kuhn poker", original."""
    s.put_all(EVERY_CARD, DECK_PILE, False)
    s.shuffle(DECK_PILE)
    for seat in s.setup.seats:
        moved: int = first(s.contents[DECK_PILE])
        if moved != 0:
            s.put(moved, HAND_OF[seat], False)


def game_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Kuhn poker", original."""
    if at <= 1:
        if not at and turn(s, actor, PLAYER_1):
            return s.pause("game_play", (actor, this, 1), True)
        at = 0
    if not at:
        if s.ending > 0:
            return False
    if at <= 2:
        if not at and turn(s, actor, PLAYER_2):
            return s.pause("game_play", (actor, this, 2), True)
        at = 0
    if not at:
        if s.ending > 0:
            return False
    if at or s.stake[PLAYER_1] < s.stake[PLAYER_2]:
        if not at and turn(s, actor, PLAYER_1):
            return s.pause("game_play", (actor, this, 3), True)
        at = 0
        if s.ending > 0:
            return False
    showdown(s, actor)
    return False


def turn(s: Position, actor: int, seat: int, at: int = 0, rival: int = 0) -> bool:
    """phase `turn of (seat: Player)`, original."""
    if not at:
        if s.log is not None:
            s.note("event", "{who}turn of {name}", actor, seat)
        rival = s.setup.after[seat]
        options: list[tuple[Any, ...]] = PASS_OR_BET_MENU
    if at or options:
        if not at and s.ask(TURN_CHOICE, seat, options, (seat,), ("turn", (actor, seat, 1, rival), False)):
            return True
        at = 0
        option: tuple[Any, ...] = s.answer
        if option[0] == 0:
            if s.log is not None:
                s.note("told", "{name} passed", seat)
            if s.stake[seat] < s.stake[rival]:
                takes_pot(s, actor, rival)
        else:
            if s.log is not None:
                s.note("told", "{name} bet", seat)
            s.stake[seat] = s.stake[seat] + 1
    return False


def showdown(s: Position, actor: int) -> None:
    """phase `showdown`, original."""
    if s.log is not None:
        s.note("event", "{who}showdown", actor)
    for seat in s.setup.seats:
        s.reveal(s.contents[HAND_OF[seat]], -1)
        if s.log is not None:
            s.note("told", "{name} showed {*name}", seat, s.contents[HAND_OF[seat]])
    takes_pot(
        s,
        actor,
        first(
            with_highest(s.setup.seats, lambda it: sum([RANK_OF[it_2] for it_2 in s.contents[HAND_OF[it]]]))
        )
        or missing("(first of Player with the highest sum of it.hand.rank)"),
    )


def takes_pot(s: Position, actor: int, winner: int) -> None:
    """action `(winner: Player) takes the pot`, original."""
    if s.log is not None:
        s.note("told", "{name} {:past takes} the pot", winner)
    loser: int = s.setup.after[winner]
    s.score[winner] = s.stake[loser]
    s.score[loser] = -s.stake[loser]
    finish_by_score(s, actor)


# std/core.rules


def any_scenario_play(s: Position, actor: int, this: int) -> bool:
    """`play` of any Scenario, original."""
    return game_play(s, actor, KUHN_POKER)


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
    game_setup(s, actor, KUHN_POKER)


def scenario_play(s: Position, actor: int) -> bool:
    """phase `scenario play`, original."""
    return any_scenario_play(s, actor, s.scenario or missing("scenario"))


def finish_by_score(s: Position, actor: int) -> None:
    """action `finish by score`, original."""
    if s.log is not None:
        s.note("event", "{who}finish by score", actor)
    leaders: list[int] = with_highest(s.setup.seats, lambda it: s.score[it])
    if len(leaders) > 1 and leaders == s.setup.seats:
        conclude(s, TIED, EMPTY)
    else:
        conclude(s, LOST if PLAYER_1 not in leaders else TIED if len(leaders) > 1 else WON, leaders)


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
    Thing("Kuhn poker", "Game"),
    Thing("Kuhn poker", "Scenario"),
    Thing("Jack", "Card"),
    Thing("Queen", "Card"),
    Thing("King", "Card"),
]
PILES: Final[list[Pile]] = [
    Pile("hand", PLAYER_1, CARD_KIND, sight=SECRET, shown=True),
    Pile("hand", PLAYER_2, CARD_KIND, sight=SECRET, shown=True),
    Pile("deck", 0, CARD_KIND, sight=HIDDEN),
]
FIELDS: Final[list[Field]] = [
    Field("controller", "thing", THING_KIND, lambda s, it: s.controller[it], attribute="controller"),
    Field("opposite", "thing", DIRECTION_KIND, lambda s, it: OPPOSITE_OF[it]),
    Field("score", "number", PLAYER_KIND, lambda s, it: s.score[it], attribute="score"),
    Field("rank", "number", CARD_KIND, lambda s, it: RANK_OF[it]),
    Field("stake", "number", PLAYER_KIND, lambda s, it: s.stake[it], attribute="stake", shown=True),
    Field("", "thing", None, lambda s, it: s.scenario, attribute="scenario"),
    Field("", "thing", None, lambda s, it: s.verdict, attribute="verdict"),
    Field("team", "thing", None, lambda s, it: s.team, attribute="team"),
    Field("", "*thing", None, lambda s, it: s.winning_seats, attribute="winning_seats"),
]
STORED: Final[list[Stored]] = [
    Stored("controller", "thing", THING_KIND, "controller"),
    Stored("score", "number", PLAYER_KIND, "score", lasting=True),
    Stored("stake", "number", PLAYER_KIND, "stake"),
    Stored("scenario", "thing", None, "scenario"),
    Stored("verdict", "thing", None, "verdict"),
    Stored("team", "thing", None, "team"),
    Stored("winning seats", "*thing", None, "winning_seats"),
]
ROUTINES: Final[dict[str, Callable[[Any, Any], object]]] = {
    "table_winners": lambda s, it: table_winners(s, *it),
    "progress_wins": lambda s, it: progress_wins(s, *it),
    "progress_fields": lambda s, it: progress_fields(s, *it),
    "progress_spent": lambda s, it: progress_spent(s, *it),
    "game_play": lambda s, it: game_play(s, it[0], it[1], it[2]),
    "turn": lambda s, it: turn(s, it[0], it[1], it[2], it[3]),
    "start": lambda s, it: start(s, *it),
}
FRAME_SHAPES: Final[dict[str, tuple[str, ...]]] = {
    "table_winners": ("",),
    "progress_wins": ("", ""),
    "progress_fields": ("", ""),
    "progress_spent": ("", ""),
    "game_play": ("thing", "", ""),
    "turn": ("thing", "", "", ""),
    "start": ("thing", ""),
}
CHECKS: Final[list[Check]] = [
    Check("winners", "", "", 0, "table_winners"),
    Check("wins", "", "", 0, "progress_wins"),
    Check("fields", "", "", 0, "progress_fields"),
    Check("spent", "{who}choose", "", 0, "progress_spent"),
]
SCHEMA: Final = Schema(
    title="Kuhn poker",
    new_state=Position,
    players=range(2, 3),
    things=THINGS,
    seats=PLAYER_KIND,
    scenarios={"Kuhn poker": KUHN_POKER_2},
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
    moves_things=True,
    keeps_score=True,
    asks_forced_choices=True,
    checks=CHECKS,
    examples=[],
)
