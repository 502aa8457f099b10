"""Oshi-Zumo, compiled by Rulewright. Edit the .rules files, not this one.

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
    Secrets,
    Stored,
    Thing,
)
from rulewright.runtime.secretive import SecretiveState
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
OSHI_ZUMO: Final = 14
OSHI_ZUMO_2: Final = 15
RIKISHI: Final = 16
A1: Final = 17

SIZE: Final = 26
FIRST_SEAT: Final = PLAYER_1
FIRST_COPY: Final = first_copies(SIZE, {})
TOPOLOGIES: Final = Topologies(Atlas(17, 17, {OSHI_ZUMO_2: Board(9, 1)}))
MAPS: Final[list[Diagram]] = [
    Diagram((
        ("x", ".", ".", ".", "W", ".", ".", ".", "x"),
    )),
]  # fmt: skip

SCENARIO_KIND: Final = range(15, 16)
IS_SCENARIO: Final = among(SIZE, SCENARIO_KIND)
PLAYER_KIND: Final = range(12, 14)
CAMPAIGN_KIND: Final = range(16, 16)
THING_KIND: Final = range(1, 26)
DIRECTION_KIND: Final = range(4, 12)
SPACE_KIND: Final = range(17, 26)

END_SCENARIO: Final = 1 << 0

COLUMNS_OF: Final[list[int]] = column(SCENARIO_KIND.stop, 0, {OSHI_ZUMO_2: 9}, FIRST_COPY)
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
MAP_CORNER_OF: Final[list[int]] = column(SCENARIO_KIND.stop, 0, {OSHI_ZUMO_2: A1}, FIRST_COPY)
FIRST_SYMBOL_OF: Final[list[str]] = column(THING_KIND.stop, "", {RIKISHI: "W"}, FIRST_COPY)
FIRST_CONTROLLER_OF: Final[list[int]] = column(
    THING_KIND.stop, 0, {PLAYER_1: PLAYER_1, PLAYER_2: PLAYER_2}, FIRST_COPY
)
FIRST_SCORE_OF: Final[list[int]] = column(PLAYER_KIND.stop, 0, {}, FIRST_COPY)
FIRST_OUTSIDE_OF: Final[list[bool]] = column(SPACE_KIND.stop, False, {}, FIRST_COPY)
FIRST_COINS_OF: Final[list[int]] = column(PLAYER_KIND.stop, 50, {}, FIRST_COPY)
FIRST_BID_OF: Final[list[int]] = column(PLAYER_KIND.stop, 0, {}, FIRST_COPY)
FIRST_BID_SHOWN_TO_OF: Final[list[list[int]]] = column(PLAYER_KIND.stop, EMPTY, {}, FIRST_COPY)

BOUT_CHOICE: Final = Choice("How many coins do you bid?", "number", secret=True, sealed=True)


class Position(SecretiveState):
    __slots__ = ("symbol", "outside", "coins", "bid", "winning_seats", "deciding_together", "bid_shown_to")

    symbol: list[str]
    controller: list[int]
    score: list[int]
    outside: list[bool]
    coins: list[int]
    bid: list[int]
    scenario: int
    verdict: int
    team: int
    winning_seats: list[int]
    deciding_together: bool
    bid_shown_to: list[list[int]]

    def start_lasting_fields(self) -> None:
        self.score = FIRST_SCORE_OF.copy()

    def start_fields(self) -> None:
        self.symbol = FIRST_SYMBOL_OF.copy()
        self.controller = FIRST_CONTROLLER_OF.copy()
        self.outside = FIRST_OUTSIDE_OF.copy()
        self.coins = FIRST_COINS_OF.copy()
        self.bid = FIRST_BID_OF.copy()
        self.scenario = 0
        self.verdict = 0
        self.team = PLAYER_1
        self.winning_seats = EMPTY
        self.deciding_together = False
        self.bid_shown_to = FIRST_BID_SHOWN_TO_OF.copy()

    def take(self, other: "Position") -> None:
        self.take_table(other)
        self.symbol = other.symbol.copy()
        self.controller = other.controller.copy()
        self.score = other.score.copy()
        self.outside = other.outside.copy()
        self.coins = other.coins.copy()
        self.bid = other.bid.copy()
        self.scenario = other.scenario
        self.verdict = other.verdict
        self.team = other.team
        self.winning_seats = other.winning_seats
        self.deciding_together = other.deciding_together
        self.bid_shown_to = other.bid_shown_to.copy()


# oshi-zumo/game.rules


def lay(s: Position, layer: int, corner: int, turns: int) -> None:
    """the legend, original."""
    for here in s.marked("x", MAPS[layer], corner, turns):
        legend_x(s, here, turns)
    for here_2 in s.marked("W", MAPS[layer], corner, turns):
        legend_w(s, here_2, turns)


def table_winners(s: Position) -> list[int]:
    """Added by the compiler."""
    return (
        s.winning_seats if s.winning_seats else without(s.setup.seats, EMPTY) if s.verdict == WON else EMPTY
    )


def progress_fields(s: Position, seat: int) -> tuple[Any, ...]:
    """Added by the compiler."""
    return (
        s.symbol,
        s.score,
        s.outside,
        s.coins,
        s.bid,
        s.scenario,
        0,
        s.verdict,
        EMPTY,
        s.winning_seats,
        s.deciding_together,
        s.bid_shown_to,
    )


def progress_spent(s: Position, seat: int) -> list[int]:
    """Added by the compiler."""
    return [0, 8, 11]


def legend_x(s: Position, here: int, turns: int) -> None:
    """the legend's `x`, original."""
    s.outside[here] = True
    s.symbol[here] = "x"


def legend_w(s: Position, here: int, turns: int) -> None:
    """the legend's `W`, original."""
    s.put(RIKISHI, here, False)


def game_play(s: Position, frame: tuple[int, int, int, int]) -> bool:
    """`play` of "Oshi-Zumo", original."""
    actor, this, at, time = frame
    if not at:
        time = 0
    while at or time < 1000:
        if not at:
            time = time + 1
            s.work(2)
        if not at and bout(s, (actor, 0, False, EMPTY, EMPTY, 0, EMPTY, 0, EMPTY, 0)):
            s.frames.append(("game_play", (actor, this, 1, time), True))
            return True
        at = 0
        if s.ending > 0:
            return False
        if (
            s.outside[s.space[RIKISHI] or missing("Rikishi.space")]
            or sum([s.coins[it] for it in s.setup.seats]) == 0
        ):
            break
    if COLUMN[s.space[RIKISHI] or missing("Rikishi.space")] > middle(s):
        wins(s, PLAYER_1)
    elif COLUMN[s.space[RIKISHI] or missing("Rikishi.space")] < middle(s):
        wins(s, PLAYER_2)
    else:
        tie(s, actor)
    return False


def progress_wins(s: Position, seat: int) -> int:
    """Added by the compiler."""
    return (
        bounded(10 * max(middle(s) - COLUMN[s.space[RIKISHI] or missing("Rikishi.space")] + 1, 0))
        if PLAYER_1 == seat
        else 100000
    )


def progress_wins_2(s: Position, seat: int) -> int:
    """Added by the compiler."""
    return bounded(
        bounded(10 * max(COLUMN[s.space[RIKISHI] or missing("Rikishi.space")] - middle(s), 0))
        + bounded(10 * max(COLUMN[s.space[RIKISHI] or missing("Rikishi.space")] - middle(s) + 1, 0))
        if PLAYER_2 == seat
        else 100000
    )


def middle(s: Position) -> int:
    """value `middle`, original."""
    return (COLUMNS_OF[s.scenario or missing("scenario")] + 1) // 2


def bout(
    s: Position, frame: tuple[int, int, bool, list[int], list[bool], int, list[int], int, list[int], int]
) -> bool:
    """phase `bout`, original."""
    actor, at, outer, choosing, sealed_holds, opened_holds, sealed_amount, opened_amount, each_seat, done = (
        frame
    )
    if not at:
        if s.log is not None:
            s.note("event", "{who}bout", actor)
        outer = s.deciding_together
        s.deciding_together = True
        s.sealing(True)
        choosing = s.setup.seats
        sealed_holds = EMPTY
        opened_holds = 0
        sealed_amount = EMPTY
        opened_amount = 0
        each_seat = choosing
        done = 0
    while at or done < len(each_seat):
        if not at:
            seat: int = each_seat[done]
            done = done + 1
            offered: list[int] = s.capped(s.numbers(0, s.coins[seat]))
            holds: bool = bool(offered)
            sealed_holds = s.capped([*sealed_holds, holds])
        if at or holds:
            if not at and s.ask(
                BOUT_CHOICE,
                seat,
                offered,
                (),
                (
                    "bout",
                    (
                        actor,
                        1,
                        outer,
                        choosing,
                        sealed_holds,
                        opened_holds,
                        sealed_amount,
                        opened_amount,
                        each_seat,
                        done,
                    ),
                    False,
                ),
            ):
                return True
            at = 0
            amount: int = s.answer
            sealed_amount = s.capped([*sealed_amount, amount])
    for seat_2 in choosing:
        holds_2: bool = sealed_holds[opened_holds]
        opened_holds = opened_holds + 1
        if holds_2:
            amount_2: int = sealed_amount[opened_amount]
            opened_amount = opened_amount + 1
            amount_2 = s.tell_name(1, amount_2)
            s.coins[seat_2] = bounded(s.coins[seat_2] - amount_2)
            s.bid_shown_to[seat_2] = EMPTY
            s.conceal()
            s.bid[seat_2] = bounded(amount_2)
    s.sealing(False)
    s.deciding_together = outer
    decide_winners(s)
    ending: int = s.ending
    s.ending = 0
    if ending:
        s.ending = ending
        return False
    for it in s.setup.seats:
        s.tell_field(0, it)
        if s.log is not None:
            s.note("told", "{name}'s bid: {number}", it, s.consulted(s.bid[it]))
        s.bid_shown_to[it] = [PLAYER_1, PLAYER_2]
    if s.consulted(s.bid[PLAYER_1]) > s.consulted(s.bid[PLAYER_2]):
        pushes(s, PLAYER_1, EAST)
    elif s.consulted(s.bid[PLAYER_2]) > s.consulted(s.bid[PLAYER_1]):
        pushes(s, PLAYER_2, WEST)
    return False


def pushes(s: Position, seat: int, way: int) -> None:
    """action `(seat: Player) pushes (way: Direction)`, original."""
    seat = s.tell_name(2, seat)
    way = s.tell_name(3, way)
    if s.log is not None:
        s.note("told", "{name} {:past pushes} Rikishi {name}", seat, way)
    s.put(
        RIKISHI,
        s.topology.next[s.space[RIKISHI] or s.where(RIKISHI)][way - NORTH] or missing("space way of Rikishi"),
        False,
    )


# std/core.rules


def any_scenario_play(s: Position, actor: int, this: int) -> bool:
    """`play` of any Scenario, original."""
    return game_play(s, (actor, OSHI_ZUMO, 0, 0))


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
    if s.deciding_together:
        s.winning_seats = s.capped([*s.winning_seats, winner])
    else:
        crown(s, [winner])


def decide_winners(s: Position) -> None:
    """action `decide the winners`, original."""
    if s.deciding_together:
        return
    if s.winning_seats:
        crown(
            s,
            without(
                unique(s.winning_seats if len(s.winning_seats) <= 8 else s.weighed(s.winning_seats, 4)), EMPTY
            ),
        )
    elif not s.setup.seats:
        conclude(s, LOST, EMPTY)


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
    Thing("Oshi-Zumo", "Game"),
    Thing("Oshi-Zumo", "Scenario"),
    Thing("Rikishi", "Wrestler"),
]
PILES: Final[list[Pile]] = []
FIELDS: Final[list[Field]] = [
    Field("symbol", "text", THING_KIND, lambda s, it: s.symbol[it], attribute="symbol"),
    Field("controller", "thing", THING_KIND, lambda s, it: s.controller[it], attribute="controller"),
    Field("opposite", "thing", DIRECTION_KIND, lambda s, it: OPPOSITE_OF[it]),
    Field("score", "number", PLAYER_KIND, lambda s, it: s.score[it], attribute="score"),
    Field("outside", "truth", SPACE_KIND, lambda s, it: s.outside[it], attribute="outside"),
    Field("coins", "number", PLAYER_KIND, lambda s, it: s.coins[it], attribute="coins", shown=True),
    Field(
        "bid",
        "number",
        PLAYER_KIND,
        lambda s, it: s.bid[it],
        attribute="bid",
        hidden=True,
        secret=True,
        audience=lambda s, it: s.bid_shown_to[it],
    ),
    Field("", "thing", None, lambda s, it: s.scenario, attribute="scenario"),
    Field("", "thing", None, lambda s, it: s.verdict, attribute="verdict"),
    Field("team", "thing", None, lambda s, it: s.team, attribute="team"),
    Field("", "*thing", None, lambda s, it: s.winning_seats, attribute="winning_seats"),
    Field("", "truth", None, lambda s, it: s.deciding_together, attribute="deciding_together"),
    Field("", "*thing", PLAYER_KIND, lambda s, it: s.bid_shown_to[it], attribute="bid_shown_to"),
]
STORED: Final[list[Stored]] = [
    Stored("symbol", "text", THING_KIND, "symbol"),
    Stored("controller", "thing", THING_KIND, "controller"),
    Stored("score", "number", PLAYER_KIND, "score", lasting=True),
    Stored("outside", "truth", SPACE_KIND, "outside"),
    Stored("coins", "number", PLAYER_KIND, "coins"),
    Stored("bid", "number", PLAYER_KIND, "bid"),
    Stored("scenario", "thing", None, "scenario"),
    Stored("verdict", "thing", None, "verdict"),
    Stored("team", "thing", None, "team"),
    Stored("winning seats", "*thing", None, "winning_seats"),
    Stored("deciding together", "truth", None, "deciding_together"),
]
ROUTINES: Final[dict[str, Callable[[Any, Any], object]]] = {
    "table_winners": lambda s, it: table_winners(s, *it),
    "progress_fields": lambda s, it: progress_fields(s, *it),
    "progress_spent": lambda s, it: progress_spent(s, *it),
    "game_play": game_play,
    "progress_wins": lambda s, it: progress_wins(s, *it),
    "progress_wins_2": lambda s, it: progress_wins_2(s, *it),
    "bout": bout,
    "start": lambda s, it: start(s, *it),
}
FRAME_SHAPES: Final[dict[str, tuple[str, ...]]] = {}
CHECKS: Final[list[Check]] = [
    Check("winners", "", "", 0, "table_winners"),
    Check("wins", "", "", 0, "progress_wins"),
    Check("wins", "", "", 0, "progress_wins_2"),
    Check("fields", "", "", 0, "progress_fields"),
    Check("spent", "How many coins do you bid?", "", 0, "progress_spent"),
]
SCHEMA: Final = Schema(
    title="Oshi-Zumo",
    new_state=Position,
    players=range(2, 3),
    things=THINGS,
    seats=PLAYER_KIND,
    scenarios={"Oshi-Zumo": OSHI_ZUMO_2},
    campaigns=CAMPAIGN_KIND,
    variants={},
    verdicts={WON: "won", LOST: "lost", TIED: "draw"},
    topologies=TOPOLOGIES,
    map_names=["Oshi-Zumo"],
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
    secrets=Secrets(
        drawn=("bid",),
        sets=(),
        slots={"bout": (1, 6)},
        holders=(),
        with_cards=False,
        outlasts_names=False,
        sifts_hands=False,
        remembers_cards=False,
        beyond_fields=False,
    ),
)
COLUMN: Final = TOPOLOGIES.atlas.column
