"""Euchre, compiled by Rulewright. Edit the .rules files, not this one.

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
    flattened,
    missing,
    position,
    present,
    unique,
    with_highest,
    without,
    without_one,
)
from rulewright.runtime.schema import (
    HIDDEN,
    SECRET,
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
PLAYER_3: Final = 14
PLAYER_4: Final = 15
EUCHRE: Final = 16
EUCHRE_2: Final = 17
US: Final = 18
THEM: Final = 19
CLUBS: Final = 20
DIAMONDS: Final = 21
HEARTS: Final = 22
SPADES: Final = 23
NINE: Final = 24
TEN: Final = 25
JACK: Final = 26
QUEEN: Final = 27
KING: Final = 28
ACE: Final = 29
NINE_OF_CLUBS: Final = 30
TEN_OF_CLUBS: Final = 31
JACK_OF_CLUBS: Final = 32
QUEEN_OF_CLUBS: Final = 33
KING_OF_CLUBS: Final = 34
ACE_OF_CLUBS: Final = 35
NINE_OF_DIAMONDS: Final = 36
TEN_OF_DIAMONDS: Final = 37
JACK_OF_DIAMONDS: Final = 38
QUEEN_OF_DIAMONDS: Final = 39
KING_OF_DIAMONDS: Final = 40
ACE_OF_DIAMONDS: Final = 41
NINE_OF_HEARTS: Final = 42
TEN_OF_HEARTS: Final = 43
JACK_OF_HEARTS: Final = 44
QUEEN_OF_HEARTS: Final = 45
KING_OF_HEARTS: Final = 46
ACE_OF_HEARTS: Final = 47
NINE_OF_SPADES: Final = 48
TEN_OF_SPADES: Final = 49
JACK_OF_SPADES: Final = 50
QUEEN_OF_SPADES: Final = 51
KING_OF_SPADES: Final = 52
ACE_OF_SPADES: Final = 53

SIZE: Final = 54
FIRST_SEAT: Final = PLAYER_1
FIRST_COPY: Final = first_copies(SIZE, {})
TOPOLOGIES: Final = Topologies(Atlas(54, 54, {EUCHRE_2: Board(0, 0)}))
MAPS: Final[list[Diagram]] = []

PLAYER_KIND: Final = range(12, 16)
TEAM_KIND: Final = range(18, 20)
EVERY_TEAM: Final = list(TEAM_KIND)
SUIT_KIND: Final = range(20, 24)
CARD_KIND: Final = range(30, 54)
RANK_KIND: Final = range(24, 30)
EVERY_RANK: Final = list(RANK_KIND)
EVERY_SUIT: Final = list(SUIT_KIND)
SCENARIO_KIND: Final = range(17, 18)
IS_SCENARIO: Final = among(SIZE, SCENARIO_KIND)
CAMPAIGN_KIND: Final = range(18, 18)
THING_KIND: Final = range(1, 54)
DIRECTION_KIND: Final = range(4, 12)

END_BIDDING: Final = 1 << 0
END_SCENARIO: Final = 1 << 1

TEAM_OF: Final[list[int]] = column(
    PLAYER_KIND.stop, 0, {PLAYER_1: US, PLAYER_2: THEM, PLAYER_3: US, PLAYER_4: THEM}, FIRST_COPY
)
KITTY_PILE: Final = 62
HAND_OF: Final[list[int]] = column(
    PLAYER_KIND.stop, 0, {PLAYER_1: 54, PLAYER_2: 55, PLAYER_3: 56, PLAYER_4: 57}, FIRST_COPY
)
UPCARD_PILE: Final = 63
TWIN_OF: Final[list[int]] = column(
    SUIT_KIND.stop, 0, {CLUBS: SPADES, DIAMONDS: HEARTS, HEARTS: DIAMONDS, SPADES: CLUBS}, FIRST_COPY
)
SUIT_OF: Final[list[int]] = column(
    CARD_KIND.stop,
    0,
    {
        NINE_OF_CLUBS: CLUBS,
        TEN_OF_CLUBS: CLUBS,
        JACK_OF_CLUBS: CLUBS,
        QUEEN_OF_CLUBS: CLUBS,
        KING_OF_CLUBS: CLUBS,
        ACE_OF_CLUBS: CLUBS,
        NINE_OF_DIAMONDS: DIAMONDS,
        TEN_OF_DIAMONDS: DIAMONDS,
        JACK_OF_DIAMONDS: DIAMONDS,
        QUEEN_OF_DIAMONDS: DIAMONDS,
        KING_OF_DIAMONDS: DIAMONDS,
        ACE_OF_DIAMONDS: DIAMONDS,
        NINE_OF_HEARTS: HEARTS,
        TEN_OF_HEARTS: HEARTS,
        JACK_OF_HEARTS: HEARTS,
        QUEEN_OF_HEARTS: HEARTS,
        KING_OF_HEARTS: HEARTS,
        ACE_OF_HEARTS: HEARTS,
        NINE_OF_SPADES: SPADES,
        TEN_OF_SPADES: SPADES,
        JACK_OF_SPADES: SPADES,
        QUEEN_OF_SPADES: SPADES,
        KING_OF_SPADES: SPADES,
        ACE_OF_SPADES: SPADES,
    },
    FIRST_COPY,
)
RANK_OF: Final[list[int]] = column(
    CARD_KIND.stop,
    0,
    {
        NINE_OF_CLUBS: NINE,
        TEN_OF_CLUBS: TEN,
        JACK_OF_CLUBS: JACK,
        QUEEN_OF_CLUBS: QUEEN,
        KING_OF_CLUBS: KING,
        ACE_OF_CLUBS: ACE,
        NINE_OF_DIAMONDS: NINE,
        TEN_OF_DIAMONDS: TEN,
        JACK_OF_DIAMONDS: JACK,
        QUEEN_OF_DIAMONDS: QUEEN,
        KING_OF_DIAMONDS: KING,
        ACE_OF_DIAMONDS: ACE,
        NINE_OF_HEARTS: NINE,
        TEN_OF_HEARTS: TEN,
        JACK_OF_HEARTS: JACK,
        QUEEN_OF_HEARTS: QUEEN,
        KING_OF_HEARTS: KING,
        ACE_OF_HEARTS: ACE,
        NINE_OF_SPADES: NINE,
        TEN_OF_SPADES: TEN,
        JACK_OF_SPADES: JACK,
        QUEEN_OF_SPADES: QUEEN,
        KING_OF_SPADES: KING,
        ACE_OF_SPADES: ACE,
    },
    FIRST_COPY,
)
PLAYED_OF: Final[list[int]] = column(
    PLAYER_KIND.stop, 0, {PLAYER_1: 58, PLAYER_2: 59, PLAYER_3: 60, PLAYER_4: 61}, FIRST_COPY
)
PASS_OPTION: Final[tuple[Any, ...]] = (1,)
ALONE_OR_PARTNER_MENU: Final[list[tuple[Any, ...]]] = [(0,), (1,)]
TAKEN_PILE: Final = 64
SYMBOL_OF: Final[list[str]] = column(
    THING_KIND.stop, "", {CLUBS: "♣", DIAMONDS: "♦", HEARTS: "♥", SPADES: "♠"}, FIRST_COPY
)
COLOUR_OF: Final[list[str]] = column(
    THING_KIND.stop, "", {CLUBS: "black", DIAMONDS: "red", HEARTS: "red", SPADES: "black"}, FIRST_COPY
)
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
MAP_CORNER_OF: Final[list[int]] = column(SCENARIO_KIND.stop, 0, {EUCHRE_2: 0}, FIRST_COPY)
FIRST_CONTROLLER_OF: Final[list[int]] = column(
    THING_KIND.stop,
    0,
    {PLAYER_1: PLAYER_1, PLAYER_2: PLAYER_2, PLAYER_3: PLAYER_3, PLAYER_4: PLAYER_4},
    FIRST_COPY,
)
FIRST_SCORE_OF: Final[list[int]] = column(PLAYER_KIND.stop, 0, {}, FIRST_COPY)
FIRST_SCORE_OF_2: Final[list[int]] = column(TEAM_KIND.stop, 0, {}, FIRST_COPY)
FIRST_SITTING_OUT_OF: Final[list[bool]] = column(PLAYER_KIND.stop, False, {}, FIRST_COPY)
FIRST_TRICKS_OF: Final[list[int]] = column(TEAM_KIND.stop, 0, {}, FIRST_COPY)

BIDDING_CHOICE: Final = Choice(
    "Does {name} order up the {*name}, making {name} trump?",
    labels=("{name}", "Pass"),
    carries=(("thing",), ()),
    secret=True,
)
BIDDING_CHOICE_2: Final = Choice("Which card does {name} discard for the {*name}?", "name")
BIDDING_CHOICE_3: Final = Choice(
    "Which suit does {name} name as trump?", labels=("{name}", "Pass"), carries=(("thing",), ())
)
BIDDING_CHOICE_4: Final = Choice(
    "Does {name} go alone, or play with their partner?", labels=("Alone", "Partner"), carries=((), ())
)
TRICK_CHOICE: Final = Choice("Which card does {name} play?", "name")


class Position(SecretiveState):
    __slots__ = (
        "score_2",
        "sitting_out",
        "tricks",
        "winning_seats",
        "absent_seats",
        "finished_seats",
        "ended_by_score",
        "dealer",
        "maker",
        "leader",
        "trump",
        "led_suit",
        "running_bidding",
    )

    controller: list[int]
    score: list[int]
    score_2: list[int]
    sitting_out: list[bool]
    tricks: list[int]
    scenario: int
    verdict: int
    team: int
    winning_seats: list[int]
    absent_seats: list[int]
    finished_seats: list[int]
    ended_by_score: bool
    dealer: int
    maker: int
    leader: int
    trump: int
    led_suit: int
    running_bidding: list[tuple[Any, ...]]

    def start_lasting_fields(self) -> None:
        self.score = FIRST_SCORE_OF.copy()
        self.score_2 = FIRST_SCORE_OF_2.copy()
        self.running_bidding = EMPTY

    def start_fields(self) -> None:
        self.controller = FIRST_CONTROLLER_OF.copy()
        self.sitting_out = FIRST_SITTING_OUT_OF.copy()
        self.tricks = FIRST_TRICKS_OF.copy()
        self.scenario = 0
        self.verdict = 0
        self.team = PLAYER_1
        self.winning_seats = EMPTY
        self.absent_seats = EMPTY
        self.finished_seats = EMPTY
        self.ended_by_score = False
        self.dealer = PLAYER_1
        self.maker = 0
        self.leader = PLAYER_1
        self.trump = 0
        self.led_suit = 0

    def take(self, other: "Position") -> None:
        self.take_table(other)
        self.controller = other.controller.copy()
        self.score = other.score.copy()
        self.score_2 = other.score_2.copy()
        self.sitting_out = other.sitting_out.copy()
        self.tricks = other.tricks.copy()
        self.scenario = other.scenario
        self.verdict = other.verdict
        self.team = other.team
        self.winning_seats = other.winning_seats
        self.absent_seats = other.absent_seats
        self.finished_seats = other.finished_seats
        self.ended_by_score = other.ended_by_score
        self.dealer = other.dealer
        self.maker = other.maker
        self.leader = other.leader
        self.trump = other.trump
        self.led_suit = other.led_suit
        self.running_bidding = other.running_bidding


# euchre/game.rules


def table_winners(s: Position) -> list[int]:
    """Added by the compiler."""
    return seats_that_won(s)


def table_places(s: Position) -> list[int]:
    """Added by the compiler."""
    s.work(49)
    return [
        0 if s.verdict == 0 and standing(s, seat) in [0, -1] else ranking(s, seat) for seat in s.setup.seats
    ]


def table_ranks(s: Position) -> list[int]:
    """Added by the compiler."""
    s.work(46)
    return [ranking(s, seat) for seat in s.setup.seats]


def table_teams(s: Position) -> list[int]:
    """Added by the compiler."""
    return present([seat if TEAM_OF[seat] == 0 else TEAM_OF[seat] for seat in s.setup.seats])


def table_team_scores(s: Position) -> list[int]:
    """Added by the compiler."""
    return [
        sum([s.score_2[it] for it in present([TEAM_OF[seat]])])
        for seat in [it for it in s.setup.seats if s.ended_by_score]
    ]


def table_teams_in_play(s: Position) -> list[int]:
    """Added by the compiler."""
    kept: list[int] = []
    for it in EVERY_TEAM:
        if any(TEAM_OF[it_2] == it for it_2 in s.setup.seats):
            kept.append(it)
    return kept


def progress_wins(s: Position, seat: int) -> int:
    """Added by the compiler."""
    return bounded(-10 * side_score(s, seat))


def progress_fields(s: Position, seat: int) -> tuple[Any, ...]:
    """Added by the compiler."""
    return (
        s.score,
        s.score_2,
        s.sitting_out,
        s.tricks,
        s.scenario,
        0,
        s.verdict,
        EMPTY,
        s.winning_seats,
        s.absent_seats,
        s.finished_seats,
        s.ended_by_score,
        s.dealer,
        s.maker,
        s.leader,
        s.trump,
        s.led_suit,
        s.running_bidding,
    )


def game_setup(s: Position, actor: int, this: int) -> None:
    """`setup` of "Euchre", original."""
    s.dealer = s.random_item(s.setup.seats)
    s.shuffle(KITTY_PILE)
    for seat in s.setup.seats:
        s.put_all(s.contents[KITTY_PILE][: max(0, 5)], HAND_OF[seat], False)
    moved: int = first(s.contents[KITTY_PILE])
    if moved != 0:
        s.put(moved, UPCARD_PILE, False)


def game_play(s: Position, frame: tuple[int, int, int, int]) -> bool:
    """`play` of "Euchre", original."""
    actor, this, at, time = frame
    if not at:
        s.work(57)
    if at <= 1:
        if not at and bidding(s, (actor, 0, EMPTY, 0, EMPTY, 0, 0, 0, False, 0, 0, 0, False)):
            s.frames.append(("game_play", (actor, this, 1, time), True))
            return True
        at = 0
    if not at:
        if s.ending > 0:
            return False
        s.leader = s.setup.after[s.dealer]
        time = 0
    while at or time < 5:
        if not at:
            time = time + 1
        if not at and trick(s, (actor, 0, EMPTY, 0, 0)):
            s.frames.append(("game_play", (actor, this, 2, time), True))
            return True
        at = 0
    scoring(s, actor)
    return False


def suit(s: Position, card: int) -> int:
    """value `suit of (card: Card)`, original."""
    return (
        TWIN_OF[SUIT_OF[card]]
        if RANK_OF[card] == JACK and TWIN_OF[SUIT_OF[card]] == s.trump
        else SUIT_OF[card]
    )


def power(s: Position, card: int) -> int:
    """value `power of (card: Card)`, original."""
    if suit(s, card) != s.trump:
        return position(RANK_OF[card], EVERY_RANK)
    if RANK_OF[card] == JACK:
        return 14 if SUIT_OF[card] == s.trump else 13
    return bounded(6 + position(RANK_OF[card], EVERY_RANK))


def trick_winner(s: Position) -> int:
    """value `trick winner`, original."""
    contenders: list[int] = []
    for it in s.setup.seats:
        if any(suit(s, card) == s.trump or suit(s, card) == s.led_suit for card in s.contents[PLAYED_OF[it]]):
            contenders.append(it)
    return first(
        with_highest(
            contenders,
            lambda it_2: power(s, first(s.contents[PLAYED_OF[it_2]]) or missing("top of it.played")),
        )
    )


def bidding(
    s: Position,
    frame: tuple[int, int, list[tuple[Any, ...]], int, list[int], int, int, int, bool, int, int, int, bool],
) -> bool:
    """phase `bidding`, original."""
    (
        actor,
        at,
        outer,
        turned,
        each_seat,
        done,
        seat,
        chooser,
        accepted,
        chooser_2,
        seat_2,
        ending,
        accepted_2,
    ) = frame
    if not at:
        if s.log is not None:
            s.note("event", "{who}bidding", actor)
        outer = s.running_bidding
    if at <= 3:
        while True:
            if not at:
                s.running_bidding = [*outer, ()]
                turned = SUIT_OF[first(s.contents[UPCARD_PILE]) or missing("(the top of upcard)")]
                each_seat = players(s, s.setup.after[s.dealer])
                done = 0
            if at <= 2:
                while at or done < len(each_seat):
                    if not at:
                        seat = each_seat[done]
                        done = done + 1
                        chooser = seat
                        accepted = False
                        options: list[tuple[Any, ...]] = []
                        options.append((0, turned))
                        options.append(PASS_OPTION)
                    if at <= 1:
                        if at or options:
                            if not at and s.ask(
                                BIDDING_CHOICE,
                                chooser,
                                options,
                                (
                                    seat,
                                    s.as_seen_by(
                                        s.contents[UPCARD_PILE]
                                        if len(s.contents[UPCARD_PILE]) <= 8
                                        else s.weighed(s.contents[UPCARD_PILE], 4),
                                        chooser,
                                    ),
                                    turned,
                                ),
                                (
                                    "bidding",
                                    (
                                        actor,
                                        1,
                                        outer,
                                        turned,
                                        each_seat,
                                        done,
                                        seat,
                                        chooser,
                                        accepted,
                                        chooser_2,
                                        seat_2,
                                        ending,
                                        accepted_2,
                                    ),
                                    False,
                                ),
                            ):
                                return True
                            at = 0
                            option: tuple[Any, ...] = s.answer
                            s.pick(option, EMPTY, chooser)
                            if option[0] == 0:
                                accepted = True
                    if at or accepted:
                        if not at:
                            calls(s, seat, turned)
                            chooser_2 = s.dealer
                            offered: list[int] = sorted(
                                set(
                                    s.contents[HAND_OF[s.dealer]]
                                    if len(s.contents[HAND_OF[s.dealer]]) <= 8
                                    else s.weighed(s.contents[HAND_OF[s.dealer]], 4)
                                )
                            )
                        if at or offered:
                            if not at and s.ask(
                                BIDDING_CHOICE_2,
                                chooser_2,
                                offered,
                                (
                                    s.dealer,
                                    s.as_seen_by(
                                        s.contents[UPCARD_PILE]
                                        if len(s.contents[UPCARD_PILE]) <= 8
                                        else s.weighed(s.contents[UPCARD_PILE], 4),
                                        chooser_2,
                                    ),
                                ),
                                (
                                    "bidding",
                                    (
                                        actor,
                                        2,
                                        outer,
                                        turned,
                                        each_seat,
                                        done,
                                        seat,
                                        chooser,
                                        accepted,
                                        chooser_2,
                                        seat_2,
                                        ending,
                                        accepted_2,
                                    ),
                                    False,
                                ),
                            ):
                                return True
                            at = 0
                            discard: int = s.answer
                            s.pick(discard, EMPTY, chooser_2)
                            s.put(discard, KITTY_PILE, False)
                            s.put_all(s.contents[UPCARD_PILE], HAND_OF[s.dealer], False)
                            if s.running_bidding:
                                s.ending = END_BIDDING
                                break
                    else:
                        if s.log is not None:
                            s.note("told", "{name} passed", seat)
            if not at:
                if s.ending > 0:
                    break
                s.put_all(s.contents[UPCARD_PILE], KITTY_PILE, False)
                each_seat = players(s, s.setup.after[s.dealer])
                done = 0
            while at or done < len(each_seat):
                if not at:
                    seat_2 = each_seat[done]
                    done = done + 1
                    options_2: list[tuple[Any, ...]] = []
                    for suit_2 in without_one(EVERY_SUIT, turned):
                        options_2.append((0, suit_2))
                    if seat_2 != s.dealer:
                        options_2.append(PASS_OPTION)
                if at or options_2:
                    if not at and s.ask(
                        BIDDING_CHOICE_3,
                        seat_2,
                        options_2,
                        (seat_2,),
                        (
                            "bidding",
                            (
                                actor,
                                3,
                                outer,
                                turned,
                                each_seat,
                                done,
                                seat,
                                chooser,
                                accepted,
                                chooser_2,
                                seat_2,
                                ending,
                                accepted_2,
                            ),
                            False,
                        ),
                    ):
                        return True
                    at = 0
                    option_2: tuple[Any, ...] = s.answer
                    s.pick(option_2, EMPTY, seat_2)
                    if option_2[0] == 0:
                        suit_2 = option_2[1]
                        calls(s, seat_2, suit_2)
                    else:
                        if s.log is not None:
                            s.note("told", "{name} passed", seat_2)
                if s.trump != 0 and s.running_bidding:
                    s.ending = END_BIDDING
                    break
            break
    if not at:
        ending = s.ending
        s.ending = 0
        chooser_3: int = s.maker
        accepted_2 = False
        options_3: list[tuple[Any, ...]] = ALONE_OR_PARTNER_MENU
    if at or options_3:
        if not at and s.ask(
            BIDDING_CHOICE_4,
            chooser_3,
            options_3,
            (s.maker,),
            (
                "bidding",
                (
                    actor,
                    4,
                    outer,
                    turned,
                    each_seat,
                    done,
                    seat,
                    chooser,
                    accepted,
                    chooser_2,
                    seat_2,
                    ending,
                    accepted_2,
                ),
                False,
            ),
        ):
            return True
        at = 0
        option_3: tuple[Any, ...] = s.answer
        if option_3[0] == 0:
            accepted_2 = True
    if accepted_2:
        if s.log is not None:
            s.note("told", "{name} went alone", s.maker)
        s.sitting_out[partner(s, s.maker or missing("maker")) or missing("(partner of maker)")] = True
    if ending & ~END_BIDDING:
        s.ending = ending & ~END_BIDDING
    ending_2: int = s.ending
    s.ending = 0
    s.running_bidding = outer
    if ending_2 & ~END_BIDDING:
        s.ending = ending_2 & ~END_BIDDING
    return False


def calls(s: Position, seat: int, suit_2: int) -> None:
    """action `(seat: Player) calls (suit: Suit)`, original."""
    if s.log is not None:
        s.note("told", "{name} {:past names} {name} as trump", seat, suit_2)
    s.maker = seat
    s.trump = suit_2


def trick(s: Position, frame: tuple[int, int, list[int], int, int]) -> bool:
    """phase `trick`, original."""
    actor, at, each_seat, done, seat = frame
    if not at:
        if s.log is not None:
            s.note("event", "{who}trick", actor)
        each_seat = [it_2 for it_2 in players(s, s.leader) if not s.sitting_out[it_2]]
        done = 0
    while at or done < len(each_seat):
        if not at:
            seat = each_seat[done]
            done = done + 1
            followers: list[int] = []
            for it in s.contents[HAND_OF[seat]]:
                if suit(s, it) == s.led_suit:
                    followers.append(it)
            offered: list[int] = sorted(
                set(s.weighed(followers if followers else s.contents[HAND_OF[seat]], 4))
            )
        if at or offered:
            if not at and s.ask(
                TRICK_CHOICE, seat, offered, (seat,), ("trick", (actor, 1, each_seat, done, seat), False)
            ):
                return True
            at = 0
            card: int = s.answer
            s.pick(card, EMPTY, seat)
            plays(s, seat, card)
    s.leader = trick_winner(s) or missing("trick winner")
    if s.log is not None:
        s.note("told", "{name} took the trick", s.leader)
    holder: int = TEAM_OF[s.leader] or missing("leader.team")
    s.tricks[holder] = s.tricks[holder] + 1
    s.put_all(
        flattened([s.contents[it_2] for it_2 in [PLAYED_OF[it_2] for it_2 in s.setup.seats]]),
        TAKEN_PILE,
        False,
    )
    s.led_suit = 0
    return False


def plays(s: Position, seat: int, card: int) -> None:
    """action `(seat: Player) plays (card: Card)`, original."""
    if s.log is not None:
        s.note("told", "{name} {:past plays} {name}", seat, card)
    s.put(card, PLAYED_OF[seat], False)
    if s.led_suit == 0:
        s.led_suit = suit(s, card)


def scoring(s: Position, actor: int) -> None:
    """phase `scoring`, original."""
    if s.log is not None:
        s.note("event", "{who}scoring", actor)
    for side in EVERY_TEAM:
        if side == TEAM_OF[s.maker or missing("maker")]:
            s.score_2[side] = bounded(points_made(s))
        else:
            s.score_2[side] = -points_made(s)
    finish_by_score(s, actor)


def points_made(s: Position) -> int:
    """value `points made`, original."""
    if s.tricks[TEAM_OF[s.maker or missing("maker")] or missing("maker.team")] < 3:
        return -2
    if s.tricks[TEAM_OF[s.maker or missing("maker")] or missing("maker.team")] < 5:
        return 1
    if s.sitting_out[partner(s, s.maker or missing("maker")) or missing("(partner of maker)")]:
        return 4
    return 2


# euchre/hints.rules


def promise(s: Position, card: int) -> int:
    """value `promise of (card: Card)`, original."""
    if suit(s, card) == s.trump:
        return bounded(8 * power(s, card)) - 20
    return 40 if RANK_OF[card] == ACE else bounded(2 * power(s, card))


def hint_tricks(s: Position, seat: int) -> int:
    """hint "Tricks", original."""
    worth: int = 0
    worth = bounded(worth + bounded(100 * s.tricks[TEAM_OF[seat] or missing("actor.team")]))
    return worth


def hint_the_trick_so_far(s: Position, seat: int) -> int:
    """hint "The trick so far", original."""
    worth: int = 0
    if trick_winner(s) == seat:
        worth = bounded(
            worth
            + bounded(
                2
                * (
                    100
                    if not any(
                        it != seat
                        and not (it != seat and TEAM_OF[it] != 0 and TEAM_OF[it] == TEAM_OF[seat])
                        and not s.contents[PLAYED_OF[it]]
                        for it in s.setup.seats
                    )
                    else 15 + promise(s, first(s.contents[PLAYED_OF[seat]]) or missing("top of actor.played"))
                )
            )
        )
    return worth


def hint_cards_to_come(s: Position, seat: int) -> int:
    """hint "Cards to come", original."""
    worth: int = 0
    if s.trump != 0 and not s.sitting_out[seat]:
        worth = bounded(
            worth
            + bounded(
                2
                * sum(
                    [
                        promise(s, card)
                        for card in (
                            s.contents[HAND_OF[seat]]
                            if len(s.contents[HAND_OF[seat]]) <= 8
                            else s.weighed(s.contents[HAND_OF[seat]], 2)
                        )
                    ]
                )
            )
        )
    return worth


def hint_a_sound_call(s: Position, seat: int) -> int:
    """hint "A sound call", original."""
    worth: int = 0
    if s.maker == seat and not s.contents[TAKEN_PILE] and s.led_suit == 0:
        worth = bounded(
            worth
            + bounded(
                10
                * (
                    sum(
                        [
                            promise(s, card)
                            for card in (
                                s.contents[HAND_OF[seat]]
                                if len(s.contents[HAND_OF[seat]]) <= 8
                                else s.weighed(s.contents[HAND_OF[seat]], 2)
                            )
                        ]
                    )
                    - 175
                )
            )
        )
    return worth


# std/core.rules


def any_scenario_play(s: Position, actor: int, this: int) -> bool:
    """`play` of any Scenario, original."""
    return game_play(s, (actor, EUCHRE, 0, 0))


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
    game_setup(s, actor, EUCHRE)


def players(s: Position, leader: int) -> list[int]:
    """value `players from (leader: Player)`, original."""
    before: int = position(leader, s.setup.seats) - 1
    seats_2: list[int] = [
        *without(s.setup.seats, s.setup.seats[: max(0, before)]),
        *s.setup.seats[: max(0, before)],
    ]
    return without(seats_2, s.absent_seats) if s.absent_seats else seats_2


# std/places.rules


def ranking(s: Position, seat: int) -> int:
    """value `ranking of (seat: Player)`, original."""
    winners: list[int] = EMPTY if s.verdict == 0 else seats_that_won(s)
    if seat in winners:
        return 1
    return bounded(1 + len(sides(s, [it for it in s.setup.seats if it in winners or outranks(s, it, seat)])))


def standing(s: Position, seat: int) -> int:
    """value `standing of (seat: Player)`, original."""
    side: list[int] = [seat] if TEAM_OF[seat] == 0 else seats(s, TEAM_OF[seat] or missing("seat.team"))
    if without(side, [*s.absent_seats, *s.finished_seats]):
        return 0
    moment: int = 1
    return bounded(
        100 - moment
        if any(it in side for it in s.finished_seats)
        else moment - 100
        if any(it in side for it in EMPTY)
        else -1
    )


def outranks(s: Position, one: int, other_2: int) -> bool:
    """test `(one: Player) outranks (other: Player)`, original."""
    lead: int = bounded(standing(s, one) - standing(s, other_2))
    if lead != 0 or standing(s, one) != 0 or not s.ended_by_score:
        return lead > 0
    lead = bounded(side_score(s, one) - side_score(s, other_2))
    return lead > 0


def scenario_play(s: Position, actor: int, at: int = 0) -> bool:
    """phase `scenario play`, original."""
    if not at and any_scenario_play(s, actor, s.scenario or missing("scenario")):
        return s.pause("scenario_play", (actor, 1), True)
    at = 0
    if s.ending > 0:
        return False
    if s.finished_seats or any(standing(s, it) != 0 for it in EMPTY):
        conclude_by_place(s)
    return False


def conclude_by_place(s: Position) -> None:
    """action `conclude by place`, original."""
    s.work(41)
    leaders: list[int] = []
    for seat in s.setup.seats:
        if standing(s, seat) >= 0 and not any(outranks(s, it, seat) for it in s.setup.seats):
            leaders.append(seat)
    if s.finished_seats and any(s.score[it] != 0 for it in s.setup.seats):
        conclude(s, WON if PLAYER_1 in leaders else LOST, leaders)
    else:
        crown(s, leaders)


def finish_by_score(s: Position, actor: int) -> None:
    """action `finish by score`, original."""
    s.work(41)
    if s.log is not None:
        s.note("event", "{who}finish by score", actor)
    s.ended_by_score = True
    leaders: list[int] = []
    for seat in s.setup.seats:
        if standing(s, seat) >= 0 and not any(outranks(s, it, seat) for it in s.setup.seats):
            leaders.append(seat)
    sides_2: int = len(
        unique(
            present(
                [
                    first(
                        [seat_2]
                        if TEAM_OF[seat_2] == 0
                        else seats(s, TEAM_OF[seat_2] or missing("seat.team"))
                    )
                    for seat_2 in leaders
                ]
            )
        )
    )
    if sides_2 > 1 and leaders == s.setup.seats:
        conclude(s, TIED, EMPTY)
    else:
        conclude(s, LOST if PLAYER_1 not in leaders else TIED if sides_2 > 1 else WON, leaders)


def conclude(s: Position, result: int, winners: list[int]) -> None:
    """action `conclude (result: Verdict) for (winners: list of Player)`, original."""
    s.absent_seats = without(s.absent_seats, s.finished_seats)
    if s.verdict == 0:
        s.winning_seats = winners
        s.verdict = result
    s.ending = END_SCENARIO


# std/teams.rules


def partner(s: Position, seat: int) -> int:
    """value `partner of (seat: Player)`, original."""
    return first(
        [it for it in s.setup.seats if it != seat and TEAM_OF[it] != 0 and TEAM_OF[it] == TEAM_OF[seat]]
    )


def seats(s: Position, side: int) -> list[int]:
    """value `seats on (side: Team)`, original."""
    kept: list[int] = []
    for it in s.setup.seats:
        if TEAM_OF[it] == side:
            kept.append(it)
    return kept


def side_score(s: Position, seat: int) -> int:
    """value `side score of (seat: Player)`, original."""
    return bounded(
        sum(
            [
                s.score[it]
                for it in ([seat] if TEAM_OF[seat] == 0 else seats(s, TEAM_OF[seat] or missing("seat.team")))
            ]
        )
        + sum([s.score_2[it] for it in present([TEAM_OF[seat]])])
    )


def sides(s: Position, seats_2: list[int]) -> list[int]:
    """value `sides of (seats: list of Player)`, original."""
    return unique(
        present(
            [
                first([seat] if TEAM_OF[seat] == 0 else seats(s, TEAM_OF[seat] or missing("seat.team")))
                for seat in seats_2
            ]
        )
    )


def crown(s: Position, winners: list[int]) -> None:
    """action `crown (winners: list of Player)`, original."""
    crowned: list[int] = []
    for it in s.setup.seats:
        if any(
            it_2 in winners
            for it_2 in ([it] if TEAM_OF[it] == 0 else seats(s, TEAM_OF[it] or missing("seat.team")))
        ):
            crowned.append(it)
    for seat in s.setup.seats:
        s.score[seat] = 1 if seat in crowned else -1
    conclude(s, WON if PLAYER_1 in crowned else LOST, crowned)


def seats_that_won(s: Position) -> list[int]:
    """value `seats that won`, original."""
    if s.winning_seats:
        return s.winning_seats
    kept: list[int] = []
    for it in s.setup.seats:
        if s.verdict == WON and without(
            [it] if TEAM_OF[it] == 0 else seats(s, TEAM_OF[it] or missing("seat.team")), EMPTY
        ):
            kept.append(it)
    return kept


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
    Thing("Player 3", "Player"),
    Thing("Player 4", "Player"),
    Thing("Euchre", "Game"),
    Thing("Euchre", "Scenario"),
    Thing("Us", "Team"),
    Thing("Them", "Team"),
    Thing("Clubs", "Suit"),
    Thing("Diamonds", "Suit"),
    Thing("Hearts", "Suit"),
    Thing("Spades", "Suit"),
    Thing("Nine", "Rank"),
    Thing("Ten", "Rank"),
    Thing("Jack", "Rank"),
    Thing("Queen", "Rank"),
    Thing("King", "Rank"),
    Thing("Ace", "Rank"),
    Thing("Nine of Clubs", "Card"),
    Thing("Ten of Clubs", "Card"),
    Thing("Jack of Clubs", "Card"),
    Thing("Queen of Clubs", "Card"),
    Thing("King of Clubs", "Card"),
    Thing("Ace of Clubs", "Card"),
    Thing("Nine of Diamonds", "Card"),
    Thing("Ten of Diamonds", "Card"),
    Thing("Jack of Diamonds", "Card"),
    Thing("Queen of Diamonds", "Card"),
    Thing("King of Diamonds", "Card"),
    Thing("Ace of Diamonds", "Card"),
    Thing("Nine of Hearts", "Card"),
    Thing("Ten of Hearts", "Card"),
    Thing("Jack of Hearts", "Card"),
    Thing("Queen of Hearts", "Card"),
    Thing("King of Hearts", "Card"),
    Thing("Ace of Hearts", "Card"),
    Thing("Nine of Spades", "Card"),
    Thing("Ten of Spades", "Card"),
    Thing("Jack of Spades", "Card"),
    Thing("Queen of Spades", "Card"),
    Thing("King of Spades", "Card"),
    Thing("Ace of Spades", "Card"),
]
PILES: Final[list[Pile]] = [
    Pile("hand", PLAYER_1, CARD_KIND, sight=SECRET, shown=True),
    Pile("hand", PLAYER_2, CARD_KIND, sight=SECRET, shown=True),
    Pile("hand", PLAYER_3, CARD_KIND, sight=SECRET, shown=True),
    Pile("hand", PLAYER_4, CARD_KIND, sight=SECRET, shown=True),
    Pile("played", PLAYER_1, CARD_KIND, shown=True),
    Pile("played", PLAYER_2, CARD_KIND, shown=True),
    Pile("played", PLAYER_3, CARD_KIND, shown=True),
    Pile("played", PLAYER_4, CARD_KIND, shown=True),
    Pile(
        "kitty",
        0,
        CARD_KIND,
        sight=HIDDEN,
        stock=(
            NINE_OF_CLUBS,
            TEN_OF_CLUBS,
            JACK_OF_CLUBS,
            QUEEN_OF_CLUBS,
            KING_OF_CLUBS,
            ACE_OF_CLUBS,
            NINE_OF_DIAMONDS,
            TEN_OF_DIAMONDS,
            JACK_OF_DIAMONDS,
            QUEEN_OF_DIAMONDS,
            KING_OF_DIAMONDS,
            ACE_OF_DIAMONDS,
            NINE_OF_HEARTS,
            TEN_OF_HEARTS,
            JACK_OF_HEARTS,
            QUEEN_OF_HEARTS,
            KING_OF_HEARTS,
            ACE_OF_HEARTS,
            NINE_OF_SPADES,
            TEN_OF_SPADES,
            JACK_OF_SPADES,
            QUEEN_OF_SPADES,
            KING_OF_SPADES,
            ACE_OF_SPADES,
        ),
    ),
    Pile("upcard", 0, CARD_KIND, shown=True),
    Pile("taken", 0, CARD_KIND),
]
FIELDS: Final[list[Field]] = [
    Field("symbol", "text", THING_KIND, lambda s, it: SYMBOL_OF[it]),
    Field("colour", "text", THING_KIND, lambda s, it: COLOUR_OF[it]),
    Field("controller", "thing", THING_KIND, lambda s, it: s.controller[it], attribute="controller"),
    Field("opposite", "thing", DIRECTION_KIND, lambda s, it: OPPOSITE_OF[it]),
    Field("score", "number", PLAYER_KIND, lambda s, it: s.score[it], attribute="score"),
    Field("score", "number", TEAM_KIND, lambda s, it: s.score_2[it], attribute="score_2"),
    Field("team", "thing", PLAYER_KIND, lambda s, it: TEAM_OF[it], shown=True),
    Field("twin", "thing", SUIT_KIND, lambda s, it: TWIN_OF[it]),
    Field("suit", "thing", CARD_KIND, lambda s, it: SUIT_OF[it]),
    Field("rank", "thing", CARD_KIND, lambda s, it: RANK_OF[it]),
    Field(
        "sitting out",
        "truth",
        PLAYER_KIND,
        lambda s, it: s.sitting_out[it],
        attribute="sitting_out",
        shown=True,
    ),
    Field("tricks", "number", TEAM_KIND, lambda s, it: s.tricks[it], attribute="tricks", shown=True),
    Field("", "thing", None, lambda s, it: s.scenario, attribute="scenario"),
    Field("", "thing", None, lambda s, it: s.verdict, attribute="verdict"),
    Field("team", "thing", None, lambda s, it: s.team, attribute="team"),
    Field("", "*thing", None, lambda s, it: s.winning_seats, attribute="winning_seats"),
    Field("", "*thing", None, lambda s, it: s.absent_seats, attribute="absent_seats"),
    Field("", "*thing", None, lambda s, it: s.finished_seats, attribute="finished_seats"),
    Field("", "truth", None, lambda s, it: s.ended_by_score, attribute="ended_by_score"),
    Field("dealer", "thing", None, lambda s, it: s.dealer, attribute="dealer", shown=True),
    Field("maker", "thing", None, lambda s, it: s.maker, attribute="maker", shown=True),
    Field("leader", "thing", None, lambda s, it: s.leader, attribute="leader"),
    Field("trump", "thing", None, lambda s, it: s.trump, attribute="trump", shown=True),
    Field("led suit", "thing", None, lambda s, it: s.led_suit, attribute="led_suit", shown=True),
]
STORED: Final[list[Stored]] = [
    Stored("controller", "thing", THING_KIND, "controller"),
    Stored("score", "number", PLAYER_KIND, "score", lasting=True),
    Stored("score", "number", TEAM_KIND, "score_2", lasting=True),
    Stored("sitting out", "truth", PLAYER_KIND, "sitting_out"),
    Stored("tricks", "number", TEAM_KIND, "tricks"),
    Stored("scenario", "thing", None, "scenario"),
    Stored("verdict", "thing", None, "verdict"),
    Stored("team", "thing", None, "team"),
    Stored("winning seats", "*thing", None, "winning_seats"),
    Stored("absent seats", "*thing", None, "absent_seats"),
    Stored("finished seats", "*thing", None, "finished_seats"),
    Stored("ended by score", "truth", None, "ended_by_score"),
    Stored("dealer", "thing", None, "dealer"),
    Stored("maker", "thing", None, "maker"),
    Stored("leader", "thing", None, "leader"),
    Stored("trump", "thing", None, "trump"),
    Stored("led suit", "thing", None, "led_suit"),
]
ROUTINES: Final[dict[str, Callable[[Any, Any], object]]] = {
    "table_winners": lambda s, it: table_winners(s, *it),
    "table_places": lambda s, it: table_places(s, *it),
    "table_ranks": lambda s, it: table_ranks(s, *it),
    "table_teams": lambda s, it: table_teams(s, *it),
    "table_team_scores": lambda s, it: table_team_scores(s, *it),
    "table_teams_in_play": lambda s, it: table_teams_in_play(s, *it),
    "progress_wins": lambda s, it: progress_wins(s, *it),
    "progress_fields": lambda s, it: progress_fields(s, *it),
    "game_play": game_play,
    "bidding": bidding,
    "trick": trick,
    "hint_tricks": lambda s, it: hint_tricks(s, *it),
    "hint_the_trick_so_far": lambda s, it: hint_the_trick_so_far(s, *it),
    "hint_cards_to_come": lambda s, it: hint_cards_to_come(s, *it),
    "hint_a_sound_call": lambda s, it: hint_a_sound_call(s, *it),
    "start": lambda s, it: start(s, *it),
    "scenario_play": lambda s, it: scenario_play(s, it[0], it[1]),
}
FRAME_SHAPES: Final[dict[str, tuple[str, ...]]] = {
    "table_winners": ("",),
    "table_places": ("",),
    "table_ranks": ("",),
    "table_teams": ("",),
    "table_team_scores": ("",),
    "table_teams_in_play": ("",),
    "progress_wins": ("", ""),
    "progress_fields": ("", ""),
    "game_play": ("thing", "", "", ""),
    "bidding": ("thing", "", "", "", "", "", "", "", "", "", "", "", ""),
    "trick": ("thing", "", "", "", ""),
    "hint_tricks": ("", ""),
    "hint_the_trick_so_far": ("", ""),
    "hint_cards_to_come": ("", ""),
    "hint_a_sound_call": ("", ""),
    "start": ("thing", ""),
    "scenario_play": ("thing", ""),
}
CHECKS: Final[list[Check]] = [
    Check("hint", "Tricks", "", 0, "hint_tricks"),
    Check("hint", "The trick so far", "", 0, "hint_the_trick_so_far"),
    Check("hint", "Cards to come", "", 0, "hint_cards_to_come"),
    Check("hint", "A sound call", "", 0, "hint_a_sound_call"),
    Check("winners", "", "", 0, "table_winners"),
    Check("places", "", "", 0, "table_places"),
    Check("ranks", "", "", 0, "table_ranks"),
    Check("teams", "", "", 0, "table_teams"),
    Check("team scores", "", "", 0, "table_team_scores"),
    Check("teams in play", "", "", 0, "table_teams_in_play"),
    Check("wins", "", "", 0, "progress_wins"),
    Check("fields", "", "", 0, "progress_fields"),
]
SCHEMA: Final = Schema(
    title="Euchre",
    new_state=Position,
    players=range(4, 5),
    things=THINGS,
    seats=PLAYER_KIND,
    scenarios={"Euchre": EUCHRE_2},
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
    secrets=Secrets(
        drawn=(),
        sets=(),
        slots={"bidding": (1, 8)},
        holders=("bidding",),
        with_cards=False,
        outlasts_names=False,
        sifts_hands=True,
        remembers_cards=True,
        beyond_fields=True,
    ),
)
