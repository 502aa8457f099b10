"""Spring Tide, compiled by Rulewright. Edit the .rules files, not this one.

`s` is the game's state. A thing is a number, 0 is nothing, and lists are never changed in place.
A function that returns True has paused for a decision; `at` says where to go on from.
"""

from collections.abc import Callable
from typing import Any, Final

from rulewright.runtime.atlas import Atlas, Board, Link
from rulewright.runtime.decision import DECLINED
from rulewright.runtime.errors import Ending
from rulewright.runtime.lattice import Diagram
from rulewright.runtime.meter import UNWATCHED_STEPS
from rulewright.runtime.ops import (
    EMPTY,
    among,
    bounded,
    column,
    divisor,
    fault,
    filled,
    first,
    first_copies,
    flattened,
    item,
    missing,
    ordered,
    position,
    present,
    thing_at,
    unique,
    with_highest,
    with_lowest,
    without,
    without_one,
)
from rulewright.runtime.schema import (
    HIDDEN,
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
SPRING_TIDE: Final = 16
THE_NIGHT_OF_THE_FLOOD: Final = 17
WATER: Final = 18
PARTY: Final = 19
SNARE: Final = 20
NIPPER: Final = 26
SPITTER: Final = 32
DOWAGER: Final = 35
BRACKEN: Final = 36
WREN: Final = 37
SEDGE: Final = 38
MARL: Final = 39
OLD_LORE: Final = 40
BELL_HAMMER: Final = 41
EEL_PIE: Final = 42
TARRED_COATS: Final = 44
WINDPUMP: Final = 45
TIDE: Final = 46
FEN: Final = 47
RIP: Final = 48
RACE: Final = 49
CHOP: Final = 50
EDDY: Final = 51
BREAKER: Final = 52
SLACK: Final = 53
BREATHER: Final = 54
BRACE: Final = 58
SHOVE: Final = 59
WADE_IN: Final = 60
SPADE: Final = 61
BREAKWATER: Final = 62
SNAP_SHOT: Final = 63
SET_SNARE: Final = 64
STALK: Final = 65
LONG_SHOT: Final = 66
PUNT_GUN: Final = 67
DART: Final = 68
SLIP_AWAY: Final = 69
GAFF: Final = 70
GUT: Final = 71
EELSPEAR: Final = 72
DAZZLE: Final = 73
POULTICE: Final = 74
LAMP_POLE: Final = 75
BURNING_OIL: Final = 76
BEACON: Final = 77
EELMARKET: Final = 78
HERON_INN: Final = 79
STILTS: Final = 80
GALLOWTREE: Final = 81
WITHY: Final = 82
SALT_WORKS: Final = 83
SUNK_CHAPEL: Final = 84
GREAT_SLUICE: Final = 85
EELMARKET_HERON_INN: Final = 86
EELMARKET_STILTS: Final = 87
HERON_INN_SALT_WORKS: Final = 88
STILTS_SUNK_CHAPEL: Final = 89
SALT_WORKS_GALLOWTREE: Final = 90
SUNK_CHAPEL_WITHY: Final = 91
GALLOWTREE_WITHY: Final = 92
WITHY_GREAT_SLUICE: Final = 93
EELMARKET_GALLOWTREE: Final = 94
GALLOWTREE_SUNK_CHAPEL: Final = 95
GALLOWTREE_GREAT_SLUICE: Final = 96
SALT_WORKS_GREAT_SLUICE: Final = 97
A1: Final = 206
TIDE_0: Final = 251
TIDE_1: Final = 252
TIDE_2: Final = 253
TIDE_3: Final = 254
TIDE_4: Final = 255
TIDE_5: Final = 256
TIDE_6: Final = 257
TIDE_7: Final = 258
TIDE_8: Final = 259
TIDE_9: Final = 260
TIDE_10: Final = 261
TIDE_11: Final = 262
TIDE_12: Final = 263
TIDE_13: Final = 264
TIDE_14: Final = 265
TIDE_15: Final = 266
TIDE_16: Final = 267
TIDE_17: Final = 268
TIDE_18: Final = 269
TIDE_19: Final = 270
TIDE_20: Final = 271
TIDE_21: Final = 272
TIDE_22: Final = 273
TIDE_23: Final = 274
TIDE_24: Final = 275
TIDE_25: Final = 276
TIDE_26: Final = 277

SIZE: Final = 278
FIRST_SEAT: Final = PLAYER_1
FIRST_COPY: Final = first_copies(SIZE, {SNARE: 6, NIPPER: 6, SPITTER: 3, EEL_PIE: 2, BREATHER: 4})
TOPOLOGIES: Final = Topologies(
    Atlas(
        78,
        98,
        {
            THE_NIGHT_OF_THE_FLOOD: Board(
                9,
                5,
                shape="hexes",
                outline=(
                    ". . . . . . . . . ",
                    " . . . . . . . . .",
                    ". . . . . . . . . ",
                    " . . . . . . . . .",
                    ". . . . . . . . . ",
                ),
                has_edges=True,
            )
        },
        (
            Board(27, 1, shape="track", name="Tide", thing=TIDE, counts_from=0),
            Board(
                0,
                0,
                shape="graph",
                name="Fen",
                thing=FEN,
                places=(
                    EELMARKET,
                    HERON_INN,
                    STILTS,
                    GALLOWTREE,
                    WITHY,
                    SALT_WORKS,
                    SUNK_CHAPEL,
                    GREAT_SLUICE,
                ),
                spots=((1, 2), (2, 1), (2, 3), (3, 2), (4, 3), (3, 1), (3, 3), (5, 2)),
                links=(
                    Link(EELMARKET_HERON_INN, EELMARKET, HERON_INN),
                    Link(EELMARKET_STILTS, EELMARKET, STILTS),
                    Link(HERON_INN_SALT_WORKS, HERON_INN, SALT_WORKS),
                    Link(STILTS_SUNK_CHAPEL, STILTS, SUNK_CHAPEL),
                    Link(SALT_WORKS_GALLOWTREE, SALT_WORKS, GALLOWTREE),
                    Link(SUNK_CHAPEL_WITHY, SUNK_CHAPEL, WITHY),
                    Link(GALLOWTREE_WITHY, GALLOWTREE, WITHY),
                    Link(WITHY_GREAT_SLUICE, WITHY, GREAT_SLUICE),
                    Link(EELMARKET_GALLOWTREE, EELMARKET, GALLOWTREE),
                    Link(GALLOWTREE_SUNK_CHAPEL, GALLOWTREE, SUNK_CHAPEL),
                    Link(GALLOWTREE_GREAT_SLUICE, GALLOWTREE, GREAT_SLUICE),
                    Link(SALT_WORKS_GREAT_SLUICE, SALT_WORKS, GREAT_SLUICE, True),
                ),
            ),
        ),
    )
)
MAPS: Final[list[Diagram]] = [
    Diagram((
        ("@",),
    )),
    Diagram((
        ("H", "", "H", "", ".", "", ".", "", "n", "", ".", "", ".", "", "s", "", ".", ""),
        ("", "H", "", ".", "", "^", "", ".", "", ".", "", ".", "", "^", "", ".", "", "4"),
        ("H", "", ".", "", ".", "", ".", "", "3", "", ".", "", ".", "", ".", "", ".", ""),
        ("", ".", "", ".", "", "^", "", ".", "", ".", "", ".", "", ".", "", "n", "", "."),
        (".", "", ".", "", ".", "", ".", "", "n", "", ".", "", "3", "", ".", "", ".", ""),
    ), "hexes", edges={(18, 0): "|", (19, 1): "|", (20, 2): "D", (19, 3): "|", (18, 4): "|", (19, 5): "|", (20, 6): "D", (19, 7): "|", (18, 8): "|"}),
    Diagram((
        ("H", "", ".", "", ".", "", ".", "", ".", "", "n", "", ".", "", ".", "", ".", ""),
        ("", "H", "", ".", "", ".", "", "^", "", ".", "", "3", "", ".", "", "s", "", "."),
        ("H", "", ".", "", ".", "", ".", "", ".", "", ".", "", "^", "", ".", "", "3", ""),
        ("", "H", "", ".", "", ".", "", "^", "", "4", "", ".", "", ".", "", "n", "", "."),
        (".", "", ".", "", ".", "", ".", "", ".", "", "s", "", ".", "", ".", "", ".", ""),
    ), "hexes", edges={(10, 0): "|", (22, 0): "|", (11, 1): "|", (23, 1): "|", (12, 2): "|", (24, 2): "D", (11, 3): "|", (23, 3): "|", (10, 4): "D", (22, 4): "|", (11, 5): "|", (23, 5): "|", (12, 6): "|", (24, 6): "|", (11, 7): "|", (23, 7): "|", (10, 8): "|", (22, 8): "|"}),
    Diagram((
        ("H", "", ".", "", ".", "", ".", "", ".", "", ".", "", ".", "", ".", "", "3", ""),
        ("", "H", "", ".", "", ".", "", "^", "", ".", "", ".", "", ".", "", ".", "", "."),
        ("H", "", ".", "", ".", "", ".", "", ".", "", ".", "", "Q", "", ".", "", "O", ""),
        ("", "H", "", ".", "", ".", "", "^", "", ".", "", ".", "", ".", "", ".", "", "."),
        (".", "", ".", "", ".", "", ".", "", ".", "", ".", "", ".", "", ".", "", "4", ""),
    ), "hexes", edges={(6, 0): "|", (7, 1): "|", (8, 2): "D", (7, 3): "|", (6, 4): "|", (7, 5): "|", (8, 6): "D", (7, 7): "|", (6, 8): "|"}),
    Diagram((
        ("", "x", "", "x", ""),
        ("x", "", "@", "", "x"),
        ("", "x", "", "x", ""),
    ), "hexes"),
]  # fmt: skip

FOE_KIND: Final = range(26, 36)
IS_FOE: Final = among(SIZE, FOE_KIND)
FIGHTER_KIND: Final = range(26, 40)
EVERY_FIGHTER: Final = list(FIGHTER_KIND)
SWELL_KIND: Final = range(48, 54)
EVERY_SWELL: Final = list(SWELL_KIND)
WAY_KIND: Final = range(86, 98)
IS_WAY: Final = among(SIZE, WAY_KIND)
HERO_KIND: Final = range(36, 40)
EVERY_HERO: Final = list(HERO_KIND)
CARD_KIND: Final = range(54, 78)
EVERY_CARD: Final = list(CARD_KIND)
CAUSEWAY_KIND: Final = range(94, 97)
IS_CAUSEWAY: Final = among(SIZE, CAUSEWAY_KIND)
LAIR_KIND: Final = range(83, 86)
IS_LAIR: Final = among(SIZE, LAIR_KIND)
EDGE_KIND: Final = range(86, 206)
FIND_KIND: Final = range(40, 46)
IS_FIND: Final = among(SIZE, FIND_KIND)
PRIZE_KIND: Final = range(40, 42)
EVERY_PRIZE: Final = list(PRIZE_KIND)
VILLAGE_KIND: Final = range(78, 83)
IS_VILLAGE: Final = among(SIZE, VILLAGE_KIND)
FAVOUR_KIND: Final = range(42, 46)
EVERY_FAVOUR: Final = list(FAVOUR_KIND)
EVERY_FOE: Final = list(FOE_KIND)
IS_HERO: Final = among(SIZE, HERO_KIND)
IS_FIGHTER: Final = among(SIZE, FIGHTER_KIND)
PIECE_KIND: Final = range(18, 46)
IS_PIECE: Final = among(SIZE, PIECE_KIND)
DIRECTION_KIND: Final = range(4, 12)
FIGURE_KIND: Final = range(26, 40)
IS_FIGURE: Final = among(SIZE, FIGURE_KIND)
IS_EDGE: Final = among(SIZE, EDGE_KIND)
SCENARIO_KIND: Final = range(17, 18)
IS_SCENARIO: Final = among(SIZE, SCENARIO_KIND)
EVERY_THING: Final = list(range(1, 78))
EVERY_DIRECTION: Final = list(DIRECTION_KIND)
EVERY_FIGURE: Final = list(FIGURE_KIND)
PLAYER_KIND: Final = range(12, 16)
CAMPAIGN_KIND: Final = range(18, 18)
THING_KIND: Final = range(1, 278)
BOARD_KIND: Final = range(46, 48)
QUEEN_KIND: Final = range(35, 36)
SPACE_KIND: Final = range(78, 278)

END_TURN: Final = 1 << 0
END_SCENARIO: Final = 1 << 1

SWELLS_PILE: Final = 287
CAMP_PILE: Final = 286
ADVANCED_OF: Final[list[bool]] = column(
    CARD_KIND.stop, False, {BREAKWATER: True, PUNT_GUN: True, EELSPEAR: True, BEACON: True}, FIRST_COPY
)
HAND_OF: Final[list[int]] = column(
    HERO_KIND.stop, 0, {BRACKEN: 278, WREN: 279, SEDGE: 280, MARL: 281}, FIRST_COPY
)
LENGTH_OF: Final[list[int]] = column(
    EDGE_KIND.stop,
    1,
    {
        EELMARKET_HERON_INN: 2,
        EELMARKET_STILTS: 2,
        HERON_INN_SALT_WORKS: 1,
        STILTS_SUNK_CHAPEL: 1,
        SALT_WORKS_GALLOWTREE: 2,
        SUNK_CHAPEL_WITHY: 2,
        GALLOWTREE_WITHY: 1,
        WITHY_GREAT_SLUICE: 2,
        EELMARKET_GALLOWTREE: 1,
        GALLOWTREE_SUNK_CHAPEL: 1,
        GALLOWTREE_GREAT_SLUICE: 1,
        SALT_WORKS_GREAT_SLUICE: 2,
    },
    FIRST_COPY,
)
LAYOUT_OF: Final[list[int]] = column(
    LAIR_KIND.stop, 0, {SALT_WORKS: 1, SUNK_CHAPEL: 2, GREAT_SLUICE: 3}, FIRST_COPY
)
DISCARDS_OF: Final[list[int]] = column(
    HERO_KIND.stop, 0, {BRACKEN: 282, WREN: 283, SEDGE: 284, MARL: 285}, FIRST_COPY
)
FIRST_GUARD_OF: Final[list[int]] = column(HERO_KIND.stop, 0, {}, FIRST_COPY)
FIRST_CARD_OF: Final[list[int]] = column(HERO_KIND.stop, 0, {}, FIRST_COPY)
SPENT_SWELLS_PILE: Final = 288
SPEED_OF: Final[list[int]] = column(
    SWELL_KIND.stop, 0, {RIP: 1, RACE: 3, CHOP: 4, EDDY: 5, BREAKER: 6, SLACK: 8}, FIRST_COPY
)
SPEED_OF_2: Final[list[int]] = column(
    CARD_KIND.stop,
    0,
    {
        BREATHER: 9,
        BRACE: 1,
        SHOVE: 3,
        WADE_IN: 5,
        SPADE: 7,
        BREAKWATER: 2,
        SNAP_SHOT: 2,
        SET_SNARE: 3,
        STALK: 5,
        LONG_SHOT: 7,
        PUNT_GUN: 6,
        DART: 1,
        SLIP_AWAY: 2,
        GAFF: 4,
        GUT: 6,
        EELSPEAR: 3,
        DAZZLE: 2,
        POULTICE: 4,
        LAMP_POLE: 5,
        BURNING_OIL: 7,
        BEACON: 3,
    },
    FIRST_COPY,
)
HASTE_OF: Final[list[int]] = column(
    SWELL_KIND.stop, 0, {RIP: 0, RACE: 1, CHOP: 0, EDDY: 1, BREAKER: 0, SLACK: 0}, FIRST_COPY
)
FURY_OF: Final[list[int]] = column(
    SWELL_KIND.stop, 0, {RIP: 0, RACE: 0, CHOP: 0, EDDY: 0, BREAKER: 1, SLACK: 0}, FIRST_COPY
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
EVERY_NIPPER: Final[list[int]] = [NIPPER, NIPPER + 1, NIPPER + 2, NIPPER + 3, NIPPER + 4, NIPPER + 5]
EVERY_SNARE: Final[list[int]] = [SNARE, SNARE + 1, SNARE + 2, SNARE + 3, SNARE + 4, SNARE + 5]
EVERY_SPITTER: Final[list[int]] = [SPITTER, SPITTER + 1, SPITTER + 2]
SHAPE_OF: Final[list[int]] = column(FIGURE_KIND.stop, 0, {DOWAGER: 4}, FIRST_COPY)
COLOUR_OF: Final[list[str]] = column(
    THING_KIND.stop,
    "",
    {
        WATER: "blue",
        NIPPER: "red",
        SPITTER: "red",
        DOWAGER: "red",
        BRACKEN: "green",
        WREN: "yellow",
        SEDGE: "cyan",
        MARL: "purple",
        EELMARKET_HERON_INN: "green",
        EELMARKET_STILTS: "green",
        HERON_INN_SALT_WORKS: "green",
        STILTS_SUNK_CHAPEL: "green",
        SALT_WORKS_GALLOWTREE: "green",
        SUNK_CHAPEL_WITHY: "green",
        GALLOWTREE_WITHY: "green",
        WITHY_GREAT_SLUICE: "green",
        EELMARKET_GALLOWTREE: "orange",
        GALLOWTREE_SUNK_CHAPEL: "orange",
        GALLOWTREE_GREAT_SLUICE: "orange",
        SALT_WORKS_GREAT_SLUICE: "blue",
    },
    FIRST_COPY,
)
MAP_CORNER_OF: Final[list[int]] = column(SCENARIO_KIND.stop, 0, {THE_NIGHT_OF_THE_FLOOD: 0}, FIRST_COPY)
MAP_CORNER_OF_2: Final[list[int]] = column(BOARD_KIND.stop, 0, {TIDE: 0, FEN: 0}, FIRST_COPY)
SPACES_OF: Final[list[list[int]]] = column(
    BOARD_KIND.stop,
    EMPTY,
    {
        TIDE: [
            TIDE_0,
            TIDE_1,
            TIDE_2,
            TIDE_3,
            TIDE_4,
            TIDE_5,
            TIDE_6,
            TIDE_7,
            TIDE_8,
            TIDE_9,
            TIDE_10,
            TIDE_11,
            TIDE_12,
            TIDE_13,
            TIDE_14,
            TIDE_15,
            TIDE_16,
            TIDE_17,
            TIDE_18,
            TIDE_19,
            TIDE_20,
            TIDE_21,
            TIDE_22,
            TIDE_23,
            TIDE_24,
            TIDE_25,
            TIDE_26,
        ],
        FEN: [EELMARKET, HERON_INN, STILTS, GALLOWTREE, WITHY, SALT_WORKS, SUNK_CHAPEL, GREAT_SLUICE],
    },
    FIRST_COPY,
)
LOOPS_OF: Final[list[bool]] = column(BOARD_KIND.stop, False, {TIDE: False, FEN: False}, FIRST_COPY)
FIRST_SYMBOL_OF: Final[list[str]] = column(
    THING_KIND.stop,
    "",
    {
        WATER: "~",
        PARTY: "@",
        SNARE: "^",
        NIPPER: "n",
        SPITTER: "s",
        DOWAGER: "Q",
        BRACKEN: "Br",
        WREN: "Wr",
        SEDGE: "Se",
        MARL: "Ma",
        OLD_LORE: "L",
        BELL_HAMMER: "B",
        EEL_PIE: "P",
        TARRED_COATS: "T",
        WINDPUMP: "W",
    },
    FIRST_COPY,
)
FIRST_OWNER_OF: Final[list[int]] = column(
    THING_KIND.stop,
    0,
    {
        BREATHER: BRACKEN,
        BREATHER + 1: WREN,
        BREATHER + 2: SEDGE,
        BREATHER + 3: MARL,
        BRACE: BRACKEN,
        SHOVE: BRACKEN,
        WADE_IN: BRACKEN,
        SPADE: BRACKEN,
        BREAKWATER: BRACKEN,
        SNAP_SHOT: WREN,
        SET_SNARE: WREN,
        STALK: WREN,
        LONG_SHOT: WREN,
        PUNT_GUN: WREN,
        DART: SEDGE,
        SLIP_AWAY: SEDGE,
        GAFF: SEDGE,
        GUT: SEDGE,
        EELSPEAR: SEDGE,
        DAZZLE: MARL,
        POULTICE: MARL,
        LAMP_POLE: MARL,
        BURNING_OIL: MARL,
        BEACON: MARL,
    },
    FIRST_COPY,
)
FIRST_CONTROLLER_OF: Final[list[int]] = column(
    THING_KIND.stop,
    0,
    {PLAYER_1: PLAYER_1, PLAYER_2: PLAYER_2, PLAYER_3: PLAYER_3, PLAYER_4: PLAYER_4},
    FIRST_COPY,
)
FIRST_SCORE_OF: Final[list[int]] = column(PLAYER_KIND.stop, 0, {}, FIRST_COPY)
FIRST_FACING_OF: Final[list[int]] = column(PIECE_KIND.stop, 0, {DOWAGER: WEST}, FIRST_COPY)
FIRST_BLOCKED_OF: Final[list[bool]] = column(EDGE_KIND.stop, False, {}, FIRST_COPY)
FIRST_CLEARED_OF: Final[list[bool]] = column(LAIR_KIND.stop, False, {}, FIRST_COPY)
FIRST_DOOR_OF: Final[list[bool]] = column(EDGE_KIND.stop, False, {}, FIRST_COPY)
FIRST_TOP_HEALTH_OF: Final[list[int]] = column(
    FIGHTER_KIND.stop,
    0,
    {NIPPER: 4, SPITTER: 3, DOWAGER: 6, BRACKEN: 12, WREN: 8, SEDGE: 9, MARL: 9},
    FIRST_COPY,
)
FIRST_HEALTH_OF: Final[list[int]] = column(FIGHTER_KIND.stop, 0, {}, FIRST_COPY)
FIRST_AWAKE_OF: Final[list[bool]] = column(FOE_KIND.stop, False, {}, FIRST_COPY)
FIRST_DAZED_OF: Final[list[bool]] = column(FOE_KIND.stop, False, {}, FIRST_COPY)
FIRST_SHELL_OF: Final[list[int]] = column(QUEEN_KIND.stop, 2, {}, FIRST_COPY)
FIRST_BEATEN_OF: Final[list[bool]] = column(QUEEN_KIND.stop, False, {}, FIRST_COPY)
FIRST_DRAIN_OF: Final[list[int]] = column(QUEEN_KIND.stop, 0, {}, FIRST_COPY)

GAME_PLAY_CHOICE: Final = Choice(
    "Where next?", labels=("{name} ({number} h)",), carries=(("thing", "number"),)
)
MUSTER_CHOICE: Final = Choice("Who will you be?", "name")
ROUND_CHOICE: Final = Choice("Choose a card for {name}", "name", secret=True, sealed=True)
BITE_FOR_WITHIN_CHOICE: Final = Choice("Whom does {name} attack?", "name")
SHOOT_WITHIN_CHOICE: Final = Choice("Who takes {number}?", "name")
SHOVE_PLAY_CHOICE: Final = Choice("{who}choose {:a target}", "name")
SET_SNARE_PLAY_CHOICE: Final = Choice("{who}choose {:a spot}", "name", "None")
GAFF_PLAY_CHOICE: Final = Choice("{who}choose {:a target}", "name", "None")
DAZZLE_PLAY_CHOICE: Final = Choice("{who}choose {:a target}", "name")
POULTICE_PLAY_CHOICE: Final = Choice("{who}choose {:a friend}", "name", by_name=True)
MOVEMENT_OF_FOR_TO_WITHIN_BEARING_ITSELF_CHOICE: Final = Choice("Move {name} ({number} left)", "name", "Stop")
MOVEMENT_OF_FOR_TO_WITHIN_BEARING_ITSELF_CHOICE_2: Final = Choice("Move {name} ({number} left)", "name")
TURN_TOWARD_CHOICE: Final = Choice("Which way does {name} turn?", "name")


class Position(SecretiveState):
    __slots__ = (
        "symbol",
        "owner",
        "facing",
        "blocked",
        "cleared",
        "door",
        "top_health",
        "health",
        "awake",
        "dazed",
        "guard",
        "card",
        "shell",
        "beaten",
        "drain",
        "winning_seats",
        "running_setup",
        "route",
        "points_spent",
        "move_cut_short",
        "running_movement_of_for_to_within_bearing",
        "advancing",
        "party",
        "entrance",
        "swell",
        "running_turn",
        "the_flood_holds_for",
        "the_sluice_is_cleared_holds_for",
        "nobody_is_left_standing_holds_for",
        "the_causeways_flood_used",
        "the_causeways_flood_holds_for",
        "acting_at_once",
        "left_play_at_once",
        "recalled",
        "last_space",
        "checkpoints_held",
        "checkpoints_settled",
    )

    symbol: list[str]
    owner: list[int]
    controller: list[int]
    score: list[int]
    facing: list[int]
    blocked: list[bool]
    cleared: list[bool]
    door: list[bool]
    top_health: list[int]
    health: list[int]
    awake: list[bool]
    dazed: list[bool]
    guard: list[int]
    card: list[int]
    shell: list[int]
    beaten: list[bool]
    drain: list[int]
    scenario: int
    verdict: int
    team: int
    winning_seats: list[int]
    running_setup: list[tuple[Any, ...]]
    route: list[int]
    points_spent: int
    move_cut_short: bool
    running_movement_of_for_to_within_bearing: list[tuple[Any, ...]]
    advancing: int
    party: list[int]
    entrance: list[int]
    swell: int
    running_turn: list[tuple[Any, ...]]
    the_flood_holds_for: list[int]
    the_sluice_is_cleared_holds_for: list[int]
    nobody_is_left_standing_holds_for: list[int]
    the_causeways_flood_used: list[int]
    the_causeways_flood_holds_for: list[int]
    acting_at_once: bool
    left_play_at_once: list[int]
    recalled: list[int]
    last_space: list[tuple[Any, ...]]
    checkpoints_held: bool
    checkpoints_settled: bool

    def start_lasting_fields(self) -> None:
        self.owned = 0
        self.score = FIRST_SCORE_OF.copy()
        self.guard = FIRST_GUARD_OF
        self.card = FIRST_CARD_OF
        self.running_setup = EMPTY
        self.route = EMPTY
        self.points_spent = 0
        self.move_cut_short = False
        self.running_movement_of_for_to_within_bearing = EMPTY
        self.advancing = 0
        self.swell = 0
        self.running_turn = EMPTY
        self.the_causeways_flood_used = EMPTY
        self.checkpoints_held = False
        self.checkpoints_settled = False

    def start_fields(self) -> None:
        self.owned = 0
        self.symbol = FIRST_SYMBOL_OF
        self.owner = FIRST_OWNER_OF
        self.controller = FIRST_CONTROLLER_OF
        self.facing = FIRST_FACING_OF
        self.blocked = FIRST_BLOCKED_OF
        self.cleared = FIRST_CLEARED_OF
        self.door = FIRST_DOOR_OF
        self.top_health = FIRST_TOP_HEALTH_OF
        self.health = FIRST_HEALTH_OF
        self.awake = FIRST_AWAKE_OF
        self.dazed = FIRST_DAZED_OF
        self.shell = FIRST_SHELL_OF
        self.beaten = FIRST_BEATEN_OF
        self.drain = FIRST_DRAIN_OF
        self.scenario = 0
        self.verdict = 0
        self.team = PLAYER_1
        self.winning_seats = EMPTY
        self.party = EMPTY
        self.entrance = EMPTY
        self.the_flood_holds_for = EMPTY
        self.the_sluice_is_cleared_holds_for = EMPTY
        self.nobody_is_left_standing_holds_for = EMPTY
        self.the_causeways_flood_holds_for = EMPTY
        self.acting_at_once = False
        self.left_play_at_once = EMPTY
        self.recalled = EMPTY
        self.last_space = EMPTY

    def take(self, other: "Position") -> None:
        self.take_table(other)
        self.owned = other.owned = 0
        self.symbol = other.symbol
        self.owner = other.owner
        self.controller = other.controller
        self.score = other.score.copy()
        self.facing = other.facing
        self.blocked = other.blocked
        self.cleared = other.cleared
        self.door = other.door
        self.top_health = other.top_health
        self.health = other.health
        self.awake = other.awake
        self.dazed = other.dazed
        self.guard = other.guard
        self.card = other.card
        self.shell = other.shell
        self.beaten = other.beaten
        self.drain = other.drain
        self.scenario = other.scenario
        self.verdict = other.verdict
        self.team = other.team
        self.winning_seats = other.winning_seats
        self.running_setup = other.running_setup
        self.route = other.route
        self.points_spent = other.points_spent
        self.move_cut_short = other.move_cut_short
        self.running_movement_of_for_to_within_bearing = other.running_movement_of_for_to_within_bearing
        self.advancing = other.advancing
        self.party = other.party
        self.entrance = other.entrance
        self.swell = other.swell
        self.running_turn = other.running_turn
        self.the_flood_holds_for = other.the_flood_holds_for
        self.the_sluice_is_cleared_holds_for = other.the_sluice_is_cleared_holds_for
        self.nobody_is_left_standing_holds_for = other.nobody_is_left_standing_holds_for
        self.the_causeways_flood_used = other.the_causeways_flood_used
        self.the_causeways_flood_holds_for = other.the_causeways_flood_holds_for
        self.acting_at_once = other.acting_at_once
        self.left_play_at_once = other.left_play_at_once
        self.recalled = other.recalled
        self.last_space = other.last_space
        self.checkpoints_held = other.checkpoints_held
        self.checkpoints_settled = other.checkpoints_settled

    def own_symbol(self) -> list[str]:
        if not self.owned & 0x1:
            self.symbol = self.symbol.copy()
            self.owned |= 0x1
        return self.symbol

    def own_owner(self) -> list[int]:
        if not self.owned & 0x2:
            self.owner = self.owner.copy()
            self.owned |= 0x2
        return self.owner

    def own_controller(self) -> list[int]:
        if not self.owned & 0x4:
            self.controller = self.controller.copy()
            self.owned |= 0x4
        return self.controller

    def own_facing(self) -> list[int]:
        if not self.owned & 0x8:
            self.facing = self.facing.copy()
            self.owned |= 0x8
        return self.facing

    def own_blocked(self) -> list[bool]:
        if not self.owned & 0x10:
            self.blocked = self.blocked.copy()
            self.owned |= 0x10
        return self.blocked

    def own_cleared(self) -> list[bool]:
        if not self.owned & 0x20:
            self.cleared = self.cleared.copy()
            self.owned |= 0x20
        return self.cleared

    def own_door(self) -> list[bool]:
        if not self.owned & 0x40:
            self.door = self.door.copy()
            self.owned |= 0x40
        return self.door

    def own_top_health(self) -> list[int]:
        if not self.owned & 0x80:
            self.top_health = self.top_health.copy()
            self.owned |= 0x80
        return self.top_health

    def own_health(self) -> list[int]:
        if not self.owned & 0x100:
            self.health = self.health.copy()
            self.owned |= 0x100
        return self.health

    def own_awake(self) -> list[bool]:
        if not self.owned & 0x200:
            self.awake = self.awake.copy()
            self.owned |= 0x200
        return self.awake

    def own_dazed(self) -> list[bool]:
        if not self.owned & 0x400:
            self.dazed = self.dazed.copy()
            self.owned |= 0x400
        return self.dazed

    def own_guard(self) -> list[int]:
        if not self.owned & 0x800:
            self.guard = self.guard.copy()
            self.owned |= 0x800
        return self.guard

    def own_card(self) -> list[int]:
        if not self.owned & 0x1000:
            self.card = self.card.copy()
            self.owned |= 0x1000
        return self.card

    def own_shell(self) -> list[int]:
        if not self.owned & 0x2000:
            self.shell = self.shell.copy()
            self.owned |= 0x2000
        return self.shell

    def own_beaten(self) -> list[bool]:
        if not self.owned & 0x4000:
            self.beaten = self.beaten.copy()
            self.owned |= 0x4000
        return self.beaten

    def own_drain(self) -> list[int]:
        if not self.owned & 0x8000:
            self.drain = self.drain.copy()
            self.owned |= 0x8000
        return self.drain


# spring-tide/game.rules


def lay(s: Position, actor: int, layer: int, corner: int, turns: int) -> None:
    """the legend, original."""
    s.work(52)
    for here in s.marked("|", MAPS[layer], corner, turns):
        s.own_blocked()[here] = True
    for here_2 in s.marked("H", MAPS[layer], corner, turns):
        legend_h(s, here_2, turns)
    for here_3 in s.counted(s.marked("n", MAPS[layer], corner, turns), 2):
        legend_n(s, actor, here_3, turns)
    for here_4 in s.counted(s.marked("s", MAPS[layer], corner, turns), 2):
        legend_s(s, actor, here_4, turns)
    for here_5 in s.weighed(s.marked("3", MAPS[layer], corner, turns), 1):
        legend_3(s, actor, here_5, turns)
    for here_6 in s.weighed(s.marked("4", MAPS[layer], corner, turns), 1):
        legend_4(s, actor, here_6, turns)
    for here_7 in s.counted(s.marked("Q", MAPS[layer], corner, turns), 2):
        legend_q(s, actor, here_7, turns)
    for here_8 in s.marked("O", MAPS[layer], corner, turns):
        legend_o(s, here_8, turns)
    for here_9 in s.weighed(s.marked("^", MAPS[layer], corner, turns), 1):
        legend(s, here_9, turns)
    for here_10 in s.marked("D", MAPS[layer], corner, turns):
        legend_d(s, here_10, turns)


def table_covers(s: Position, thing: int) -> list[int]:
    """Added by the compiler."""
    return EMPTY if s.space[thing] == 0 else ground(s, thing, last_space(s, thing) or missing("thing.space"))


def about_to_leave_play(s: Position, thing: int) -> None:
    """Added by the compiler."""
    if IS_FOE[thing] and s.acting_at_once and thing not in s.left_play_at_once:
        s.left_play_at_once = [*s.left_play_at_once, thing]
    s.last_space = s.capped(
        [
            *[entry for entry in s.last_space if entry[0] != thing],
            *s.if_possible(lambda: [(thing, s.space[thing])]),
        ]
    )


def table_winners(s: Position) -> list[int]:
    """Added by the compiler."""
    return (
        s.winning_seats if s.winning_seats else without(s.setup.seats, EMPTY) if s.verdict == WON else EMPTY
    )


def checkpoint(s: Position) -> None:
    """Added by the compiler."""
    s.checkpoints_held = True
    pending: int = 0
    while True:
        s.steps += 7
        if s.steps > UNWATCHED_STEPS:
            s.work(0)
        if s.the_causeways_flood_holds_for:
            the_causeways_flood_as_soon_as(s, False, False)
        if s.the_flood_holds_for:
            the_flood_as_soon_as(s, False, False)
        if s.nobody_is_left_standing_holds_for:
            nobody_is_left_standing_as_soon_as(s, False, False)
        if s.the_sluice_is_cleared_holds_for:
            the_sluice_is_cleared_as_soon_as(s, False, False)
        again: bool = True
        try:
            again = fire_first_due(s)
            ending: int = 0
        except Ending as error:
            ending = error.args[0]
        pending = pending | ending
        if not (again and s.verdict == 0):
            break
    s.checkpoints_held = False
    s.checkpoints_settled = True
    if pending:
        raise Ending(pending)


def check_all(s: Position) -> None:
    """Added by the compiler."""
    if (
        not s.checkpoints_held
        and s.verdict == 0
        and (
            not s.checkpoints_settled
            or the_causeways_flood_has_news(s)
            or the_flood_has_news(s)
            or nobody_is_left_standing_has_news(s)
            or (
                (
                    (s.the_sluice_is_cleared_holds_for and not s.beaten[DOWAGER])
                    or (s.beaten[DOWAGER] and not s.the_sluice_is_cleared_holds_for)
                )
                and the_sluice_is_cleared_has_news(s)
            )
        )
    ):
        checkpoint(s)


def check_the_causeways_flood_and_others(s: Position) -> None:
    """Added by the compiler."""
    if (
        not s.checkpoints_held
        and s.verdict == 0
        and (not s.checkpoints_settled or the_causeways_flood_has_news(s) or the_flood_has_news(s))
    ):
        checkpoint(s)


def check_nobody_is_left_standing(s: Position) -> None:
    """Added by the compiler."""
    if (
        not s.checkpoints_held
        and s.verdict == 0
        and (not s.checkpoints_settled or nobody_is_left_standing_has_news(s))
    ):
        checkpoint(s)


def check_the_sluice_is_cleared(s: Position) -> None:
    """Added by the compiler."""
    if (
        not s.checkpoints_held
        and s.verdict == 0
        and (
            not s.checkpoints_settled
            or (
                (
                    (s.the_sluice_is_cleared_holds_for and not s.beaten[DOWAGER])
                    or (s.beaten[DOWAGER] and not s.the_sluice_is_cleared_holds_for)
                )
                and the_sluice_is_cleared_has_news(s)
            )
        )
    ):
        checkpoint(s)


def fire_first_due(s: Position) -> bool:
    """Added by the compiler."""
    fired: bool = the_causeways_flood_as_soon_as(s, True, True)
    if fired:
        return True
    fired = the_flood_as_soon_as(s, True, True)
    if fired:
        return True
    fired = nobody_is_left_standing_as_soon_as(s, True, True)
    if fired:
        return True
    fired = the_sluice_is_cleared_as_soon_as(s, True, True)
    return fired


def progress_targets(s: Position, seat: int) -> list[int]:
    """Added by the compiler."""
    return (
        EMPTY
        if s.beaten[DOWAGER]
        else flattened(
            [
                some if some else [DOWAGER]
                for some in [
                    flattened(
                        [
                            (EMPTY if s.health[victim] == 0 else [victim])
                            if IN_PLAY[s.place[victim]]
                            else EMPTY
                            for victim in EVERY_FIGHTER
                        ]
                    )
                ]
            ]
        )
    )


def progress_fields(s: Position, seat: int) -> tuple[Any, ...]:
    """Added by the compiler."""
    return (
        s.symbol,
        s.controller,
        s.score,
        s.facing,
        s.blocked,
        s.cleared,
        s.door,
        s.top_health,
        s.health,
        s.awake,
        s.dazed,
        s.guard,
        s.card,
        s.shell,
        s.beaten,
        s.drain,
        s.scenario,
        0,
        s.verdict,
        EMPTY,
        s.winning_seats,
        s.running_setup,
        s.route,
        s.points_spent,
        s.move_cut_short,
        s.running_movement_of_for_to_within_bearing,
        s.advancing,
        s.party,
        s.entrance,
        s.swell,
        s.running_turn,
        s.the_flood_holds_for,
        s.the_sluice_is_cleared_holds_for,
        s.nobody_is_left_standing_holds_for,
        s.the_causeways_flood_used,
        s.the_causeways_flood_holds_for,
        s.acting_at_once,
        s.left_play_at_once,
        s.recalled,
        s.last_space,
        s.checkpoints_held,
        s.checkpoints_settled,
    )


def game_setup(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`setup` of "Spring Tide", original."""
    if not at and muster(s, (actor, 0, EMPTY, 0, 0)):
        return s.pause("game_setup", (actor, this, 1))
    at = 0
    figure: int = PARTY
    s.put(figure, EELMARKET, False)
    check_the_causeways_flood_and_others(s)
    check_footing(s, figure)
    figure_2: int = WATER
    s.put(figure_2, TIDE_0, False)
    check_the_causeways_flood_and_others(s)
    check_footing(s, figure_2)
    scatter_finds(s, actor)
    moved: list[int] = EVERY_SWELL
    for it in moved:
        if IN_PLAY[s.place[it]]:
            about_to_leave_play(s, it)
    crosses: bool = False
    for it_2 in moved:
        if IN_PLAY[s.place[it_2]]:
            crosses = True
            break
    s.put_all(moved, SWELLS_PILE, False)
    if crosses or any(IN_PLAY[s.place[it_2]] for it_2 in moved):
        check_the_causeways_flood_and_others(s)
    s.shuffle(SWELLS_PILE)
    return False


def game_play(s: Position, frame: tuple[int, int, int]) -> bool:
    """`play` of "Spring Tide", original."""
    actor, this, at = frame
    while True:
        if not at:
            s.steps += 9
            if s.steps > UNWATCHED_STEPS:
                s.work(0)
            options: list[tuple[Any, ...]] = []
            for there in s.counted(
                sorted(set(neighbours(s, PARTY, [it for it in s.topology.edges if IS_WAY[it]]))), 6
            ):
                if can_travel(s, there):
                    options.append((0, there, hours(s, there)))
        if at or options:
            if at <= 1:
                if not at and s.ask(
                    GAME_PLAY_CHOICE, actor, options, (), ("game_play", (actor, this, 1), False)
                ):
                    return True
                at = 0
                option: tuple[Any, ...] = s.answer
            if not at:
                there = option[1]
            if not at and travel(s, actor, there):
                s.frames.append(("game_play", (actor, this, 2), False))
                return True
            at = 0
    return False


def hour(s: Position) -> int:
    """value `hour`, original."""
    return COLUMN[s.space[WATER] or missing("thing.space")]


def the_flood_as_soon_as(s: Position, notes: bool, fires: bool) -> bool:
    """rule "The flood", original."""
    fired: bool = False
    if hour(s) >= 26:
        if notes and 0 not in s.the_flood_holds_for:
            s.the_flood_holds_for = [*s.the_flood_holds_for, 0]
            if fires:
                fired = True
                if s.log is not None:
                    s.note("rule", 'rule "The flood"')
                lose(s, 0)
    elif 0 in s.the_flood_holds_for:
        s.the_flood_holds_for = without_one(s.the_flood_holds_for, 0)
    return fired


def the_flood_has_news(s: Position) -> bool:
    """rule "The flood", original."""
    if s.the_flood_holds_for and hour(s) < 26:
        return True
    return hour(s) >= 26 and not s.the_flood_holds_for


def progress_lose(s: Position, seat: int) -> int:
    """Added by the compiler."""
    return bounded(10 * max(26 - hour(s), 0))


def the_sluice_is_cleared_as_soon_as(s: Position, notes: bool, fires: bool) -> bool:
    """rule "The Sluice is cleared", original."""
    fired: bool = False
    if s.beaten[DOWAGER]:
        if notes and 0 not in s.the_sluice_is_cleared_holds_for:
            s.the_sluice_is_cleared_holds_for = [*s.the_sluice_is_cleared_holds_for, 0]
            if fires:
                fired = True
                if s.log is not None:
                    s.note("rule", 'rule "The Sluice is cleared"')
                win(s, 0)
    elif 0 in s.the_sluice_is_cleared_holds_for:
        s.the_sluice_is_cleared_holds_for = without_one(s.the_sluice_is_cleared_holds_for, 0)
    return fired


def the_sluice_is_cleared_has_news(s: Position) -> bool:
    """rule "The Sluice is cleared", original."""
    if s.the_sluice_is_cleared_holds_for and not s.beaten[DOWAGER]:
        return True
    return s.beaten[DOWAGER] and not s.the_sluice_is_cleared_holds_for


def progress_win(s: Position, seat: int) -> int:
    """Added by the compiler."""
    return bounded(
        0
        if s.beaten[DOWAGER]
        else 100
        + min(
            min(
                filled(
                    [
                        *[
                            bounded(10 * max(s.health[victim], -s.health[victim]))
                            + (0 if victim == DOWAGER else 100000)
                            if IN_PLAY[s.place[victim]]
                            else 100000
                            for victim in EVERY_FIGHTER
                        ],
                        100000,
                    ]
                )
            ),
            100000,
        )
        % 100000
    )


def nobody_is_left_standing_as_soon_as(s: Position, notes: bool, fires: bool) -> bool:
    """rule "Nobody is left standing", original."""
    fired: bool = False
    if not any(s.health[it] > 0 for it in (s.party if len(s.party) <= 19 else s.weighed(s.party, 40))):
        if notes and 0 not in s.nobody_is_left_standing_holds_for:
            s.nobody_is_left_standing_holds_for = [*s.nobody_is_left_standing_holds_for, 0]
            if fires:
                fired = True
                if s.log is not None:
                    s.note("rule", 'rule "Nobody is left standing"')
                lose(s, 0)
    elif 0 in s.nobody_is_left_standing_holds_for:
        s.nobody_is_left_standing_holds_for = without_one(s.nobody_is_left_standing_holds_for, 0)
    return fired


def nobody_is_left_standing_has_news(s: Position) -> bool:
    """rule "Nobody is left standing", original."""
    if s.nobody_is_left_standing_holds_for:
        for it in s.party if len(s.party) <= 19 else s.weighed(s.party, 40):
            if s.health[it] > 0:
                return True
    if (
        not any(s.health[it] > 0 for it in (s.party if len(s.party) <= 19 else s.weighed(s.party, 40)))
        and not s.nobody_is_left_standing_holds_for
    ):
        return True
    return False


def progress_lose_2(s: Position, seat: int) -> int:
    """Added by the compiler."""
    return bounded(
        sum(
            s.weighed(
                [
                    bounded(10 * max(s.health[it], 0))
                    for it in s.weighed(
                        [
                            it
                            for it in (s.party if len(s.party) <= 19 else s.weighed(s.party, 40))
                            if s.health[it] > 0
                        ],
                        40,
                    )
                ],
                64,
            )
        )
    )


def muster(s: Position, frame: tuple[int, int, list[int], int, int]) -> bool:
    """phase `muster`, original."""
    actor, at, each_seat, done, seat = frame
    if not at:
        if s.log is not None:
            s.note("event", "{who}muster", actor)
        each_seat = s.counted(s.repeated(2, [PLAYER_1]) if len(s.setup.seats) == 1 else s.setup.seats, 8)
        done = 0
    while at or done < len(each_seat):
        if not at:
            seat = each_seat[done]
            done = done + 1
            offered: list[int] = without(EVERY_HERO, s.party if len(s.party) <= 8 else s.weighed(s.party, 4))
        if at or offered:
            if not at and s.ask(
                MUSTER_CHOICE, seat, offered, (), ("muster", (actor, 1, each_seat, done, seat), False)
            ):
                return True
            at = 0
            hero: int = s.answer
            s.own_controller()[hero] = seat
            s.own_health()[hero] = s.top_health[hero]
            check_nobody_is_left_standing(s)
            s.party = s.capped([*s.party, hero])
            check_nobody_is_left_standing(s)
            crosses: bool = IN_PLAY[s.place[hero]]
            s.put(hero, CAMP_PILE, False)
            if crosses or IN_PLAY[s.place[hero]]:
                check_the_causeways_flood_and_others(s)
            moved: list[int] = []
            for it in EVERY_CARD:
                if s.owner[it] == hero and not ADVANCED_OF[it]:
                    moved.append(it)
            for it_2 in moved if len(moved) <= 8 else s.weighed(moved, 1):
                if IN_PLAY[s.place[it_2]]:
                    about_to_leave_play(s, it_2)
            crosses_2: bool = False
            for it_3 in moved:
                if IN_PLAY[s.place[it_3]]:
                    crosses_2 = True
                    break
            s.put_all(moved, HAND_OF[hero], False)
            if crosses_2 or any(IN_PLAY[s.place[it_3]] for it_3 in moved):
                check_the_causeways_flood_and_others(s)
    return False


# spring-tide/fen.rules


def the_causeways_flood_as_soon_as(s: Position, notes: bool, fires: bool) -> bool:
    """rule "The causeways flood", original."""
    fired: bool = False
    if hour(s) >= 10:
        if notes and 0 not in s.the_causeways_flood_holds_for:
            s.the_causeways_flood_holds_for = [*s.the_causeways_flood_holds_for, 0]
            if fires and 0 not in (
                s.the_causeways_flood_used
                if len(s.the_causeways_flood_used) <= 31
                else s.weighed(s.the_causeways_flood_used, 64)
            ):
                fired = True
                s.the_causeways_flood_used = s.capped([*s.the_causeways_flood_used, 0])
                if s.log is not None:
                    s.note("rule", 'rule "The causeways flood"')
                if s.log is not None:
                    s.note("told", "The causeways are under water")
                for way in [it for it in s.topology.edges if IS_CAUSEWAY[it]]:
                    s.own_blocked()[way] = True
    elif 0 in s.the_causeways_flood_holds_for:
        s.the_causeways_flood_holds_for = without_one(s.the_causeways_flood_holds_for, 0)
    return fired


def the_causeways_flood_has_news(s: Position) -> bool:
    """rule "The causeways flood", original."""
    if s.the_causeways_flood_holds_for and hour(s) < 10:
        return True
    return hour(s) >= 10 and not s.the_causeways_flood_holds_for


def the_sluice_is_locked_cannot_travel(s: Position, there: int) -> bool:
    """rule "The Sluice is locked", original."""
    if there == GREAT_SLUICE:
        for it in s.topology.spaces:
            if IS_LAIR[it] and s.cleared[it]:
                break
        else:
            return True
    return False


def hours(s: Position, there: int) -> int:
    """value `hours to (there: Space)`, original."""
    return LENGTH_OF[
        first(s.topology.between(s.space[PARTY] or missing("Party.space"), there))
        or missing("(edge between Party.space and there)")
    ]


def travel(s: Position, actor: int, there: int, at: int = 0) -> bool:
    """action `travel to (there: Space)`, original."""
    if not at:
        if not can_travel(s, there):
            if there == GREAT_SLUICE and the_sluice_is_locked_cannot_travel(s, there):
                if s.log is not None:
                    s.note(
                        "told",
                        "The rule “The Sluice is locked” prevented this: The Party set out for {name}",
                        there,
                    )
            return False
        if s.log is not None:
            s.note("told", "The Party set out for {name}", there)
        advance(s, actor, WATER, hours(s, there))
        figure: int = PARTY
        s.put(figure, there, False)
        check_the_causeways_flood_and_others(s)
        check_footing(s, figure)
    if at or IS_LAIR[there] and not s.cleared[there]:
        if not at and fight(s, (actor, there, 0)):
            return s.pause("travel", (actor, there, 1))
        at = 0
    for find in s.counted(
        [it for it in s.weighed([*s.contents[there], *overhanging(s, there)], 40) if IS_FIND[it]], 3
    ):
        take(s, actor, find)
    return False


def can_travel(s: Position, there: int) -> bool:
    """action `travel to (there: Space)`, original."""
    return not (there == GREAT_SLUICE and the_sluice_is_locked_cannot_travel(s, there))


def find_gift(s: Position, actor: int, this: int) -> None:
    """`gift` of each Find, original."""
    FIND_GIFT_CASES[FIRST_COPY[this]](s, actor, this)


def scatter_finds(s: Position, actor: int) -> None:
    """phase `scatter the finds`, original."""
    if s.log is not None:
        s.note("event", "{who}scatter the finds", actor)
    for lair in [SALT_WORKS, SUNK_CHAPEL]:
        s.put(s.random_item([it_2 for it_2 in EVERY_PRIZE if s.place[it_2] == 0]), lair, False)
        check_the_causeways_flood_and_others(s)
    for village in s.weighed(
        without(s.weighed([it_2 for it_2 in s.topology.spaces if IS_VILLAGE[it_2]], 4), [EELMARKET]), 2
    ):
        found: bool = False
        for it in EVERY_FAVOUR:
            if s.place[it] == 0:
                found = True
                break
        if found:
            s.put(s.random_item([it for it in EVERY_FAVOUR if s.place[it] == 0]), village, False)
            check_the_causeways_flood_and_others(s)


def take(s: Position, actor: int, find: int) -> None:
    """action `take (find: Find)`, original."""
    if s.log is not None:
        s.note("told", "The Party found {name}", find)
    if IN_PLAY[s.place[find]]:
        about_to_leave_play(s, find)
    crosses: bool = IN_PLAY[s.place[find]]
    s.put(find, 0, False)
    if crosses or IN_PLAY[s.place[find]]:
        check_the_causeways_flood_and_others(s)
    find_gift(s, actor, find)


def old_lore_gift(s: Position, actor: int, this: int) -> None:
    """`gift` of "Old Lore", original."""
    for hero in s.counted(s.party, 7):
        moved: list[int] = []
        for it in EVERY_CARD:
            if s.owner[it] == hero and ADVANCED_OF[it]:
                moved.append(it)
        for it_2 in moved if len(moved) <= 8 else s.weighed(moved, 1):
            if IN_PLAY[s.place[it_2]]:
                about_to_leave_play(s, it_2)
        crosses: bool = False
        for it_3 in moved:
            if IN_PLAY[s.place[it_3]]:
                crosses = True
                break
        s.put_all(moved, HAND_OF[hero], False)
        if crosses or any(IN_PLAY[s.place[it_3]] for it_3 in moved):
            check_the_causeways_flood_and_others(s)


def bell_hammer_gift(s: Position, actor: int, this: int) -> None:
    """`gift` of "Bell Hammer", original."""
    s.own_shell()[DOWAGER] = s.shell[DOWAGER] - 1


def eel_pie_gift(s: Position, actor: int, this: int) -> None:
    """`gift` of "Eel Pie", original."""
    for hero in s.party if len(s.party) <= 8 else s.weighed(s.party, 2):
        heal(s, hero, 4)


def tarred_coats_gift(s: Position, actor: int, this: int) -> None:
    """`gift` of "Tarred Coats", original."""
    for hero in s.party if len(s.party) <= 8 else s.weighed(s.party, 2):
        s.own_top_health()[hero] = s.top_health[hero] + 2
        heal(s, hero, 2)


def windpump_gift(s: Position, actor: int, this: int) -> None:
    """`gift` of "Windpump", original."""
    advance(s, actor, WATER, -3)


# spring-tide/fights.rules


def set_up_mat(s: Position, actor: int, lair: int) -> None:
    """phase `set up the mat for (lair: Lair)`, original."""
    if s.log is not None:
        s.note("event", "{who}set up the mat for {name}", actor, lair)
    s.entrance = EMPTY
    lay(s, actor, LAYOUT_OF[lair], A1, 0)
    for hero in s.party if len(s.party) <= 8 else s.weighed(s.party, 1):
        figure: int = hero
        s.put(
            figure,
            thing_at(s.entrance, position(hero, s.party if len(s.party) <= 31 else s.weighed(s.party, 64)))
            or missing("item (position of hero in party) of entrance"),
            False,
        )
        check_the_causeways_flood_and_others(s)
        check_footing(s, figure)
    wake_foes(s, actor)


def fight(s: Position, frame: tuple[int, int, int]) -> bool:
    """phase `fight at (lair: Lair)`, original."""
    actor, lair, at = frame
    if not at:
        s.work(17)
        if s.log is not None:
            s.note("event", "{who}fight at {name}", actor, lair)
        set_up_mat(s, actor, lair)
    while at or any(IN_PLAY[s.place[it_4]] for it_4 in EVERY_FOE):
        if not at:
            s.steps += 12
            if s.steps > UNWATCHED_STEPS:
                s.work(0)
        if not at and round(s, actor):
            s.frames.append(("fight", (actor, lair, 1), False))
            return True
        at = 0
    s.own_cleared()[lair] = True
    for hero in s.counted(s.party, 7):
        moved: list[int] = s.contents[DISCARDS_OF[hero]]
        for it in moved if len(moved) <= 8 else s.weighed(moved, 1):
            if IN_PLAY[s.place[it]]:
                about_to_leave_play(s, it)
        crosses: bool = False
        for it_2 in moved:
            if IN_PLAY[s.place[it_2]]:
                crosses = True
                break
        s.put_all(moved, HAND_OF[hero], False)
        if crosses or any(IN_PLAY[s.place[it_2]] for it_2 in moved):
            check_the_causeways_flood_and_others(s)
        if s.health[hero] == 0:
            heal(s, hero, 3)
    clear(s, actor, [it_4 for it_4 in s.topology.spaces if s.topology.board_of[it_4] == 0])
    moved_2: list[int] = s.party
    crosses_2: bool = False
    for it_3 in moved_2 if len(moved_2) <= 19 else s.weighed(moved_2, 40):
        if IN_PLAY[s.place[it_3]]:
            crosses_2 = True
            break
    s.put_all(moved_2, CAMP_PILE, False)
    if crosses_2 or any(
        IN_PLAY[s.place[it_3]] for it_3 in (moved_2 if len(moved_2) <= 19 else s.weighed(moved_2, 40))
    ):
        check_the_causeways_flood_and_others(s)
    return False


def round(
    s: Position,
    actor: int,
    at: int = 0,
    outer_guard: list[int] = EMPTY,
    outer_card: list[int] = EMPTY,
    outer_swell: int = 0,
    depth: int = 0,
    held: bool = False,
    outer: bool = False,
    choosing: list[int] = EMPTY,
    sealed_holds: list[bool] = EMPTY,
    opened_holds: int = 0,
    sealed_card: list[int] = EMPTY,
    opened_card: int = 0,
    each_hero: list[int] = EMPTY,
    done: int = 0,
    each_fighter: list[int] = EMPTY,
) -> bool:
    """phase `round`, original."""
    if not at:
        if s.log is not None:
            s.note("event", "{who}round", actor)
        outer_guard = s.guard
        outer_card = s.card
        outer_swell = s.swell
        depth = s.depth
    try:
        if not at:
            s.guard = FIRST_GUARD_OF
            s.owned &= ~0x800
            s.card = FIRST_CARD_OF
            s.owned &= ~0x1000
            s.swell = 0
            held = s.checkpoints_held
            s.checkpoints_held = True
            outer = s.acting_at_once
            s.acting_at_once = True
            s.sealing(True)
            choosing = EVERY_HERO
            sealed_holds = EMPTY
            opened_holds = 0
            sealed_card = EMPTY
            opened_card = 0
            each_hero = choosing
            done = 0
        if at <= 1:
            while at or done < len(each_hero):
                if not at:
                    hero: int = each_hero[done]
                    done = done + 1
                    offered: list[int] = s.distinct(
                        s.contents[HAND_OF[hero]]
                        if len(s.contents[HAND_OF[hero]]) <= 8
                        else s.weighed(s.contents[HAND_OF[hero]], 4),
                        hero,
                    )
                    holds: bool = bool(offered)
                    sealed_holds = s.capped([*sealed_holds, holds])
                if at or holds:
                    if not at and s.ask(
                        ROUND_CHOICE,
                        hero,
                        offered,
                        (hero,),
                        (
                            "round",
                            (
                                actor,
                                1,
                                outer_guard,
                                outer_card,
                                outer_swell,
                                depth,
                                held,
                                outer,
                                choosing,
                                sealed_holds,
                                opened_holds,
                                sealed_card,
                                opened_card,
                                each_hero,
                                done,
                                each_fighter,
                            ),
                            False,
                        ),
                    ):
                        return True
                    at = 0
                    card: int = s.answer
                    sealed_card = s.capped([*sealed_card, card])
        if not at:
            for hero_2 in choosing:
                holds_2: bool = sealed_holds[opened_holds]
                opened_holds = opened_holds + 1
                if holds_2:
                    card_2: int = sealed_card[opened_card]
                    opened_card = opened_card + 1
                    card_2 = s.tell_name(1, card_2)
                    s.own_card()[hero_2] = card_2
            s.sealing(False)
            s.acting_at_once = outer
            if not outer:
                s.left_play_at_once = EMPTY
            try:
                s.checkpoints_held = held
                check_all(s)
                ending: int = 0
            except Ending as error:
                ending = error.args[0]
            if ending:
                raise Ending(ending)
            refill(s, SWELLS_PILE, SPENT_SWELLS_PILE)
            s.swell = first(s.contents[SWELLS_PILE])
            moved: int = s.swell
            if moved != 0:
                if IN_PLAY[s.place[moved]]:
                    about_to_leave_play(s, moved)
                crosses: bool = IN_PLAY[s.place[moved]]
                s.put(moved, SPENT_SWELLS_PILE, True)
                if crosses or IN_PLAY[s.place[moved]]:
                    check_the_causeways_flood_and_others(s)
            if s.log is not None:
                s.note(
                    "told",
                    "The swell is {name}: foes act at {number}",
                    s.swell,
                    SPEED_OF[s.swell or missing("swell")],
                )
            each_fighter = s.counted(
                ordered([it for it in EVERY_FIGHTER if IN_PLAY[s.place[it]]], lambda it: speed(s, it)), 13
            )
            done = 0
        while at or done < len(each_fighter):
            if not at:
                fighter: int = each_fighter[done]
                done = done + 1
            if at or IN_PLAY[s.place[fighter]] and any(IN_PLAY[s.place[it]] for it in EVERY_FOE):
                if not at:
                    acting: int = fighter
                if not at and turn(s, acting, fighter):
                    return s.pause(
                        "round",
                        (
                            actor,
                            2,
                            outer_guard,
                            outer_card,
                            outer_swell,
                            depth,
                            held,
                            outer,
                            choosing,
                            sealed_holds,
                            opened_holds,
                            sealed_card,
                            opened_card,
                            each_hero,
                            done,
                            each_fighter,
                        ),
                        True,
                    )
                at = 0
                if s.ending:
                    s.go_on_ending()
        advance(s, actor, WATER, 1)
        ending_2: int = 0
    except Ending as error:
        at = 0
        ending_2 = error.args[0]
    s.depth = depth
    s.guard = outer_guard
    s.owned &= ~0x800
    s.card = outer_card
    s.owned &= ~0x1000
    s.swell = outer_swell
    if ending_2:
        raise Ending(ending_2)
    return False


def speed(s: Position, fighter: int) -> int:
    """value `speed of (fighter: Fighter)`, original."""
    return (
        SPEED_OF_2[
            s.card[fighter if IS_HERO[fighter] else s.narrow(fighter, HERO_KIND, "a Hero")]
            or missing("fighter.card")
        ]
        if IS_HERO[fighter]
        else SPEED_OF[s.swell or missing("swell")]
    )


def turn(
    s: Position, actor: int, fighter: int, at: int = 0, outer: list[tuple[Any, ...]] = EMPTY, depth: int = 0
) -> bool:
    """phase `turn of (fighter: Fighter)`, original."""
    if not at:
        if s.log is not None:
            s.note("event", "{who}turn of {name}", actor, fighter)
        outer = s.running_turn
        depth = s.depth
    try:
        if not at:
            s.running_turn = [*outer, ()]
        if (at <= 1) if at else IS_HERO[fighter]:
            if not at and play(s, actor, s.card[fighter] or missing("fighter.card")):
                return s.pause("turn", (actor, fighter, 1, outer, depth), True)
            at = 0
            if s.ending:
                s.go_on_ending()
        elif at or IS_FOE[fighter] and s.awake[fighter]:
            if not at and s.dazed[fighter]:
                s.own_dazed()[fighter] = False
            else:
                if not at and foe_habit(s, actor, fighter):
                    return s.pause("turn", (actor, fighter, 2, outer, depth), True)
                at = 0
                if s.ending:
                    s.go_on_ending()
        ending: int = 0
    except Ending as error:
        at = 0
        ending = error.args[0]
    s.depth = depth
    s.running_turn = outer
    if ending & ~END_TURN:
        raise Ending(ending & ~END_TURN)
    return False


def deal(s: Position, actor: int, amount: int, victim: int) -> None:
    """action `deal (amount: number) to (victim: Fighter)`, original."""
    amount = hero_when_deal(s, amount, victim)
    if victim == DOWAGER and IS_HERO[actor]:
        amount = dowager_when_deal(s, actor, amount, victim)
    if s.log is not None:
        s.note("told", "{name} took {number}", victim, amount)
    s.own_health()[victim] = bounded(max(s.health[victim] - amount, min(s.health[victim], 0)))
    check_nobody_is_left_standing(s)
    if s.health[victim] == 0:
        defeat(s, actor, victim)


def defeat(s: Position, actor: int, victim: int) -> None:
    """action `defeat (victim: Fighter)`, original."""
    if s.log is not None:
        s.note("told", "{name} went down", victim)
    if IN_PLAY[s.place[victim]]:
        about_to_leave_play(s, victim)
    crosses: bool = IN_PLAY[s.place[victim]]
    s.put(victim, 0, False)
    if crosses or IN_PLAY[s.place[victim]]:
        check_the_causeways_flood_and_others(s)
    if victim == DOWAGER:
        s.own_beaten()[DOWAGER] = True
        check_the_sluice_is_cleared(s)
    if victim == actor and s.running_turn:
        raise Ending(END_TURN)


def enemies(s: Position, fighter: int) -> list[int]:
    """value `enemies of (fighter: Fighter)`, original."""
    return (
        [it for it in EVERY_FOE if IN_PLAY[s.place[it]]]
        if IS_HERO[fighter]
        else [it for it in EVERY_HERO if IN_PLAY[s.place[it]]]
    )


def targets_within(s: Position, actor: int, range_2: int) -> list[int]:
    """value `targets within (range: number)`, original."""
    kept: list[int] = []
    for it in s.counted(
        enemies(
            s, actor if IS_FIGHTER[actor] else s.narrow(actor or missing("actor"), FIGHTER_KIND, "a Fighter")
        ),
        11,
    ):
        if gap_between_and(
            s,
            ground(s, actor or missing("actor"), s.where(actor or missing("actor"))),
            ground(s, it, s.space[it] or s.where(it)),
        ) <= range_2 and can_see(s, actor, it):
            kept.append(it)
    return kept


def enemies_bar_the_way_cannot_step(s: Position, piece: int, here: int, there: int) -> bool:
    """rule "Enemies bar the way", original."""
    if IS_FIGHTER[piece]:
        for it in s.weighed(enemies(s, piece), 3):
            if it in s.weighed(
                [
                    it_2
                    for it_2 in s.weighed([*s.contents[there], *overhanging(s, there)], 40)
                    if IS_FIGHTER[it_2]
                ],
                64,
            ):
                return True
    return False


def doors_allow_step(s: Position, piece: int, here: int, there: int) -> bool:
    """rule "Doors", original."""
    return (
        IS_HERO[piece]
        and s.door[first(s.topology.between(here, there)) or missing("(edge between here and there)")]
    )


def doors_after_step(s: Position, actor: int, piece: int, here: int, there: int) -> None:
    """rule "Doors", original."""
    for part in s.counted(entered_ground(s, piece, here, there), 4):
        if IS_HERO[piece] and every_passage_from_to_is_blocked(
            s, origin_of_in_step(s, part, here, there), part
        ):
            if s.log is not None:
                s.note("rule", 'rule "Doors"')
            open(
                s,
                actor,
                first(s.topology.between(origin_of_in_step(s, part, here, there), part))
                or missing("edge between here and there"),
            )
        if not IN_PLAY[s.place[piece]]:
            break


def open(s: Position, actor: int, door: int) -> None:
    """action `open (door: Edge)`, original."""
    if s.log is not None:
        s.note("told", "A door burst open")
    s.own_blocked()[door] = False
    s.own_symbol()[door] = ""
    wake_foes(s, actor)


def wake_foes(s: Position, actor: int) -> None:
    """phase `wake the foes`, original."""
    if s.log is not None:
        s.note("event", "{who}wake the foes", actor)
    rooms: list[int] = group_of_among(
        s,
        first(s.entrance) or missing("(first of entrance)"),
        [it for it in s.topology.spaces if s.topology.board_of[it] == 0],
    )
    for foe in [it for it in EVERY_FOE if IN_PLAY[s.place[it]]]:
        s.own_awake()[foe] = s.space[foe] in (rooms if len(rooms) <= 31 else s.weighed(rooms, 64))


def snares_after_step(s: Position, actor: int, piece: int, here: int, there: int) -> None:
    """rule "Snares", original."""
    for part in s.weighed(entered_ground(s, piece, here, there), 4):
        if IS_FIGHTER[piece]:
            if s.log is not None:
                s.note("rule", 'rule "Snares"')
            for snare in s.counted(
                [
                    it
                    for it in s.weighed([*s.contents[part], *overhanging(s, part)], 40)
                    if FIRST_COPY[it] == SNARE
                ],
                4,
            ):
                if IN_PLAY[s.place[snare]]:
                    about_to_leave_play(s, snare)
                crosses: bool = IN_PLAY[s.place[snare]]
                s.put(snare, 0, False)
                if crosses or IN_PLAY[s.place[snare]]:
                    check_the_causeways_flood_and_others(s)
                cut_move_short(s, actor)
                deal(s, actor, 3, piece)
        if not IN_PLAY[s.place[piece]]:
            break


def snares_add_cost_for_to_step(s: Position, piece: int, here: int, there: int, it: int) -> int:
    """rule "Snares", original."""
    if IS_FOE[piece] and any(
        FIRST_COPY[it_2] == SNARE for it_2 in s.weighed([*s.contents[there], *overhanging(s, there)], 40)
    ):
        it = it + 4
    return it


def snares_set_points_needed_for_to_step(s: Position, piece: int, here: int, there: int, it: int) -> int:
    """rule "Snares", original."""
    if IS_FOE[piece]:
        it = 1
    return it


# spring-tide/foes.rules


def foe_habit(s: Position, actor: int, this: int) -> bool:
    """`habit` of each Foe, original."""
    return bool(FOE_HABIT_CASES[FIRST_COPY[this]](s, actor, this))


def foe_set_finds_its_own_way(s: Position, piece: int, it: bool) -> bool:
    """a rule of "Foe", original."""
    for this in EVERY_FOE:
        if (IN_PLAY[s.place[this]] or this in s.left_play_at_once) and piece == this:
            it = True
    return it


def bring(s: Position, actor: int, foe: int, spot: int) -> None:
    """action `bring (foe: Foe) to (spot: Space)`, original."""
    if s.log is not None:
        s.note("event", "{who}bring {name} to {name}", actor, foe, spot)
    s.own_health()[foe] = s.top_health[foe]
    check_nobody_is_left_standing(s)
    s.own_dazed()[foe] = False
    figure: int = foe
    s.put(figure, spot, False)
    check_the_causeways_flood_and_others(s)
    check_footing(s, figure)


def close_in_until_within(s: Position, actor: int, pace: int, range_2: int, at: int = 0) -> bool:
    """action `close in (pace: number) until within (range: number)`, original."""
    if not at:
        if s.log is not None:
            s.note("event", "{who}close in {number} until within {number}", actor, pace, range_2)
    if not at and drive_toward_until_within(
        s,
        actor,
        actor if IS_PIECE[actor] else s.narrow(actor or missing("actor"), PIECE_KIND, "a Piece"),
        pace + HASTE_OF[s.swell or missing("swell")],
        EVERY_HERO,
        range_2,
    ):
        return s.pause("close_in_until_within", (actor, pace, range_2, 1))
    at = 0
    return False


def bite_for_within(s: Position, actor: int, amount: int, range_2: int, at: int = 0) -> bool:
    """action `bite for (amount: number) within (range: number)`, original."""
    if not at:
        if s.log is not None:
            s.note("event", "{who}bite for {number} within {number}", actor, amount, range_2)
        offered: list[int] = s.distinct(
            with_lowest(targets_within(s, actor, range_2), lambda it: s.health[it]), actor
        )
    if at or offered:
        if not at and s.ask(
            BITE_FOR_WITHIN_CHOICE,
            actor,
            offered,
            (s.as_seen_by(actor, actor),),
            ("bite_for_within", (actor, amount, range_2, 1), False),
        ):
            return True
        at = 0
        victim: int = s.answer
        deal(s, actor, amount + FURY_OF[s.swell or missing("swell")], victim)
    return False


def nipper_habit(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`habit` of "Nipper", original."""
    if not at and close_in_until_within(s, actor, 3, 1):
        return s.pause("nipper_habit", (actor, this, 1))
    at = 0
    return bite_for_within(s, actor, 2, 1)


def spitter_habit(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`habit` of "Spitter", original."""
    if not at and close_in_until_within(s, actor, 1, 3):
        return s.pause("spitter_habit", (actor, this, 1))
    at = 0
    return bite_for_within(s, actor, 2, 3)


def dowager_habit(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`habit` of "Dowager", original."""
    if at <= 1:
        if not at and close_in_until_within(s, actor, 1, 1):
            return s.pause("dowager_habit", (actor, this, 1))
        at = 0
    if at or not prey(s):
        if not at and turn_toward(
            s, (actor, this, 1 + HASTE_OF[s.swell or missing("swell")], EVERY_HERO, 0, EMPTY, EMPTY, 0)
        ):
            return s.pause("dowager_habit", (actor, this, 2))
        at = 0
    if not prey(s):
        call_brood(s, actor)
    for hero in s.counted(prey(s), 3):
        deal(s, actor, 4 + FURY_OF[s.swell or missing("swell")], hero)
    return False


def dowager_cannot_daze(s: Position, foe: int) -> bool:
    """a rule of "Dowager", original."""
    return foe == DOWAGER


def dowager_cannot_step(s: Position, actor: int, piece: int, here: int, there: int) -> bool:
    """a rule of "Dowager", original."""
    return piece == DOWAGER and IS_HERO[actor]


def dowager_when_deal(s: Position, actor: int, amount: int, victim: int) -> int:
    """a rule of "Dowager", original."""
    if (
        victim == DOWAGER
        and IS_HERO[actor]
        and not lies_in_arc_of_toward(
            s, actor, DOWAGER, OPPOSITE_OF[s.facing[DOWAGER] or missing("piece.facing")]
        )
    ):
        if s.log is not None:
            s.note("rule", 'a rule of "Dowager"')
        amount = bounded(max(amount - s.shell[DOWAGER], min(amount, 0)))
    return amount


def prey(s: Position) -> list[int]:
    """value `prey`, original."""
    kept: list[int] = []
    for it in s.counted(
        at_2(s, EVERY_HERO, surroundings(s, ground(s, DOWAGER, s.space[DOWAGER] or s.where(DOWAGER)))), 9
    ):
        if lies_in_arc_of_toward(s, it, DOWAGER, s.facing[DOWAGER] or missing("piece.facing")) and can_see(
            s, DOWAGER, it
        ):
            kept.append(it)
    return kept


def call_brood(s: Position, actor: int) -> None:
    """action `call the brood`, original."""
    if not can_call_brood(s):
        return
    if s.log is not None:
        s.note("told", "A Nipper crawled out of the drain")
    bring(
        s,
        actor,
        first([it for it in EVERY_NIPPER if s.place[it] == 0]) or missing("a spare Nipper"),
        s.drain[DOWAGER] or missing("Dowager.drain"),
    )
    wake_foes(s, actor)


def can_call_brood(s: Position) -> bool:
    """action `call the brood`, original."""
    if any(s.place[it_2] == 0 for it_2 in EVERY_NIPPER):
        for it in s.weighed(
            [
                *s.contents[s.drain[DOWAGER] or missing("Dowager.drain")],
                *overhanging(s, s.drain[DOWAGER] or missing("Dowager.drain")),
            ],
            40,
        ):
            if IS_FIGURE[it]:
                break
        else:
            return True
    return False


# spring-tide/heroes.rules


def hero_when_deal(s: Position, amount: int, victim: int) -> int:
    """a rule of "Hero", original."""
    for this in EVERY_HERO:
        if victim == this:
            if s.log is not None:
                s.note("rule", 'a rule of "Hero"')
            amount = bounded(max(amount - s.guard[this], min(amount, 0)))
    return amount


def card_play(s: Position, actor: int, this: int) -> bool:
    """`play` of each Card, original."""
    return bool(CARD_PLAY_CASES[FIRST_COPY[this]](s, actor, this))


def play(s: Position, actor: int, card: int) -> bool:
    """action `play (card: Card)`, original."""
    if s.log is not None:
        s.note("told", "{name} played {name}", actor, card)
    if IN_PLAY[s.place[card]]:
        about_to_leave_play(s, card)
    crosses: bool = IN_PLAY[s.place[card]]
    s.put(card, DISCARDS_OF[s.narrow(s.owner[card] or missing("card.owner"), HERO_KIND, "a Hero")], True)
    if crosses or IN_PLAY[s.place[card]]:
        check_the_causeways_flood_and_others(s)
    return card_play(s, actor, card)


def move(s: Position, actor: int, points: int, at: int = 0) -> bool:
    """action `move (points: number)`, original."""
    if not at:
        if s.log is not None:
            s.note("event", "{who}move {number}", actor, points)
    if not at and move_up(
        s,
        actor,
        actor if IS_PIECE[actor] else s.narrow(actor or missing("actor"), PIECE_KIND, "a Piece"),
        points,
    ):
        return s.pause("move", (actor, points, 1))
    at = 0
    return False


def strike(s: Position, actor: int, amount: int) -> bool:
    """action `strike (amount: number)`, original."""
    if s.log is not None:
        s.note("event", "{who}strike {number}", actor, amount)
    return shoot_within(s, actor, amount, 1)


def shoot_within(s: Position, actor: int, amount: int, range_2: int, at: int = 0) -> bool:
    """action `shoot (amount: number) within (range: number)`, original."""
    if not at:
        if s.log is not None:
            s.note("event", "{who}shoot {number} within {number}", actor, amount, range_2)
        offered: list[int] = s.distinct(targets_within(s, actor, range_2), actor)
    if at or offered:
        if not at and s.ask(
            SHOOT_WITHIN_CHOICE,
            actor,
            offered,
            (amount,),
            ("shoot_within", (actor, amount, range_2, 1), False),
        ):
            return True
        at = 0
        target: int = s.answer
        deal(s, actor, amount, target)
    return False


def guard(s: Position, actor: int, amount: int) -> None:
    """action `guard (amount: number)`, original."""
    if s.log is not None:
        s.note("told", "{name} guarded {number}", actor, amount)
    holder: int = actor if IS_HERO[actor] else s.narrow(actor or missing("actor"), HERO_KIND, "a Hero")
    s.own_guard()[holder] = bounded(s.guard[holder] + amount)


def heal(s: Position, hero: int, amount: int) -> None:
    """action `heal (hero: Hero) by (amount: number)`, original."""
    if s.log is not None:
        s.note("told", "{name} healed {number}", hero, amount)
    s.own_health()[hero] = bounded(min(s.health[hero] + amount, max(s.health[hero], s.top_health[hero])))
    check_nobody_is_left_standing(s)


def daze(s: Position, foe: int) -> None:
    """action `daze (foe: Foe)`, original."""
    if not can_daze(s, foe):
        if IN_PLAY[s.place[foe]] and (foe == DOWAGER and dowager_cannot_daze(s, foe)):
            if s.log is not None:
                s.note("told", "Dowager prevented this: {name} was dazed", foe)
        return
    if s.log is not None:
        s.note("told", "{name} was dazed", foe)
    s.own_dazed()[foe] = True


def can_daze(s: Position, foe: int) -> bool:
    """action `daze (foe: Foe)`, original."""
    if not IN_PLAY[s.place[foe]]:
        return False
    return not (foe == DOWAGER and dowager_cannot_daze(s, foe))


def breather_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Breather", original."""
    if not at and move(s, actor, 2):
        return s.pause("breather_play", (actor, this, 1))
    at = 0
    moved: list[int] = s.contents[
        DISCARDS_OF[actor if IS_HERO[actor] else s.narrow(actor or missing("actor"), HERO_KIND, "a Hero")]
    ]
    for it in moved if len(moved) <= 8 else s.weighed(moved, 1):
        if IN_PLAY[s.place[it]]:
            about_to_leave_play(s, it)
    crosses: bool = False
    for it_2 in moved:
        if IN_PLAY[s.place[it_2]]:
            crosses = True
            break
    s.put_all(moved, HAND_OF[actor], False)
    if crosses or any(IN_PLAY[s.place[it_2]] for it_2 in moved):
        check_the_causeways_flood_and_others(s)
    return False


def brace_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Brace", original."""
    if not at:
        guard(s, actor, 3)
    if not at and move(s, actor, 2):
        return s.pause("brace_play", (actor, this, 1))
    at = 0
    return strike(s, actor, 1)


def shove_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Shove", original."""
    if at <= 1:
        if not at and move(s, actor, 3):
            return s.pause("shove_play", (actor, this, 1))
        at = 0
    if not at:
        offered: list[int] = s.distinct(targets_within(s, actor, 1), actor)
    if at or offered:
        if at <= 2:
            if not at and s.ask(
                SHOVE_PLAY_CHOICE,
                actor,
                offered,
                (s.as_seen_by(actor, actor),),
                ("shove_play", (actor, this, 2), False),
            ):
                return True
            at = 0
            target: int = s.answer
        if not at:
            deal(s, actor, 2, target)
        if not at and move_up_to_away(s, actor, target, 2, [actor] if actor else EMPTY):
            return s.pause("shove_play", (actor, this, 3))
        at = 0
    return False


def wade_in_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Wade In", original."""
    if not at:
        guard(s, actor, 1)
    if not at and move(s, actor, 3):
        return s.pause("wade_in_play", (actor, this, 1))
    at = 0
    return strike(s, actor, 3)


def spade_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Spade", original."""
    if not at and move(s, actor, 1):
        return s.pause("spade_play", (actor, this, 1))
    at = 0
    return strike(s, actor, 5)


def breakwater_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Breakwater", original."""
    if not at:
        guard(s, actor, 2)
    if not at and move(s, actor, 2):
        return s.pause("breakwater_play", (actor, this, 1))
    at = 0
    for target in s.counted(targets_within(s, actor, 1), 3):
        deal(s, actor, 4, target)
    return False


def snap_shot_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Snap Shot", original."""
    if not at and shoot_within(s, actor, 2, 3):
        return s.pause("snap_shot_play", (actor, this, 1))
    at = 0
    return move(s, actor, 3)


def set_snare_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Set Snare", original."""
    if at <= 1:
        if not at and move(s, actor, 2):
            return s.pause("set_snare_play", (actor, this, 1))
        at = 0
    if not at:
        offered: list[int] = sorted(
            set(
                s.weighed(
                    [
                        it
                        for it in s.counted(spaces_within(s, 2, actor or missing("actor")), 8)
                        if can_see(s, actor or missing("actor"), it)
                        and not any(
                            IS_PIECE[it_2] for it_2 in s.weighed([*s.contents[it], *overhanging(s, it)], 40)
                        )
                    ],
                    4,
                )
            )
        )
    if at or offered:
        if not at and s.ask(
            SET_SNARE_PLAY_CHOICE,
            actor,
            [*offered, DECLINED],
            (s.as_seen_by(actor, actor),),
            ("set_snare_play", (actor, this, 2), False),
        ):
            return True
        at = 0
        spot: int = s.answer
    else:
        spot = DECLINED
    if spot != DECLINED:
        moved: int = first([it for it in EVERY_SNARE if s.place[it] == 0])
        if moved != 0:
            figure: int = moved
            s.put(figure, spot, False)
            check_the_causeways_flood_and_others(s)
            check_footing(s, figure)
    return shoot_within(s, actor, 1, 3)


def stalk_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Stalk", original."""
    if not at and move(s, actor, 3):
        return s.pause("stalk_play", (actor, this, 1))
    at = 0
    return shoot_within(s, actor, 3, 2)


def long_shot_play(s: Position, actor: int, this: int) -> bool:
    """`play` of "Long Shot", original."""
    return shoot_within(s, actor, 4, 5)


def punt_gun_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Punt Gun", original."""
    if not at and move(s, actor, 2):
        return s.pause("punt_gun_play", (actor, this, 1))
    at = 0
    return shoot_within(s, actor, 5, 3)


def dart_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Dart", original."""
    if not at and move(s, actor, 5):
        return s.pause("dart_play", (actor, this, 1))
    at = 0
    return strike(s, actor, 2)


def slip_away_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Slip Away", original."""
    if at <= 1:
        if not at and move(s, actor, 1):
            return s.pause("slip_away_play", (actor, this, 1))
        at = 0
    if not at and strike(s, actor, 3):
        return s.pause("slip_away_play", (actor, this, 2))
    at = 0
    return move(s, actor, 3)


def gaff_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Gaff", original."""
    if at <= 1:
        if not at and move(s, actor, 2):
            return s.pause("gaff_play", (actor, this, 1))
        at = 0
    if not at:
        offered: list[int] = s.distinct(targets_within(s, actor, 3), actor)
    if at <= 2:
        if at or offered:
            if not at and s.ask(
                GAFF_PLAY_CHOICE,
                actor,
                [*offered, DECLINED],
                (s.as_seen_by(actor, actor),),
                ("gaff_play", (actor, this, 2), False),
            ):
                return True
            at = 0
            target: int = s.answer
        else:
            target = DECLINED
    if at or target != DECLINED:
        if not at and move_up_to_toward(s, actor, target, 2, [actor] if actor else EMPTY):
            return s.pause("gaff_play", (actor, this, 3))
        at = 0
    return strike(s, actor, 3)


def gut_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Gut", original."""
    if not at and move(s, actor, 3):
        return s.pause("gut_play", (actor, this, 1))
    at = 0
    return strike(s, actor, 4)


def eelspear_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Eelspear", original."""
    if not at and move(s, actor, 4):
        return s.pause("eelspear_play", (actor, this, 1))
    at = 0
    return strike(s, actor, 5)


def dazzle_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Dazzle", original."""
    if at <= 1:
        if not at and move(s, actor, 2):
            return s.pause("dazzle_play", (actor, this, 1))
        at = 0
    if not at:
        offered: list[int] = s.distinct(targets_within(s, actor, 2), actor)
    if at or offered:
        if not at and s.ask(
            DAZZLE_PLAY_CHOICE,
            actor,
            offered,
            (s.as_seen_by(actor, actor),),
            ("dazzle_play", (actor, this, 2), False),
        ):
            return True
        at = 0
        target: int = s.answer
        deal(s, actor, 1, target)
        daze(s, target if IS_FOE[target] else s.narrow(target, FOE_KIND, "a Foe"))
    return False


def poultice_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Poultice", original."""
    if at <= 1:
        if not at and move(s, actor, 3):
            return s.pause("poultice_play", (actor, this, 1))
        at = 0
    if not at:
        offered: list[int] = []
        for it in EVERY_HERO:
            if (
                IN_PLAY[s.place[it]]
                and gap_between_and(
                    s,
                    ground(s, actor or missing("actor"), s.where(actor or missing("actor"))),
                    ground(s, it, s.space[it] or s.where(it)),
                )
                <= 2
            ):
                offered.append(it)
    if at or offered:
        if not at and s.ask(
            POULTICE_PLAY_CHOICE,
            actor,
            offered,
            (s.as_seen_by(actor, actor),),
            ("poultice_play", (actor, this, 2), False),
        ):
            return True
        at = 0
        friend: int = s.answer
        heal(s, friend, 3)
    return False


def lamp_pole_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Lamp Pole", original."""
    if not at and move(s, actor, 3):
        return s.pause("lamp_pole_play", (actor, this, 1))
    at = 0
    return shoot_within(s, actor, 3, 2)


def burning_oil_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Burning Oil", original."""
    if not at and move(s, actor, 2):
        return s.pause("burning_oil_play", (actor, this, 1))
    at = 0
    for target in s.counted(targets_within(s, actor, 2), 3):
        deal(s, actor, 3, target)
    return False


def beacon_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Beacon", original."""
    if not at:
        for friend in [it for it in EVERY_HERO if IN_PLAY[s.place[it]]]:
            heal(s, friend, 1)
    if not at and move(s, actor, 2):
        return s.pause("beacon_play", (actor, this, 1))
    at = 0
    return shoot_within(s, actor, 4, 3)


# spring-tide/hints.rules


def hint_stay_healthy(s: Position, seat: int) -> int:
    """hint "Stay healthy", original."""
    worth: int = 0
    worth = bounded(
        worth
        + (
            bounded(
                8
                * sum(
                    s.weighed(
                        [s.health[it] for it in (s.party if len(s.party) <= 19 else s.weighed(s.party, 40))],
                        64,
                    )
                )
            )
            + bounded(
                60
                * len(
                    [
                        it
                        for it in (s.party if len(s.party) <= 19 else s.weighed(s.party, 40))
                        if s.health[it] > 0
                    ]
                )
            )
        )
    )
    return worth


def hint_hurt_the_foes(s: Position, seat: int) -> int:
    """hint "Hurt the foes", original."""
    worth: int = 0
    worth = bounded(
        worth
        + sum([-40 - bounded(20 * s.health[foe]) for foe in [it for it in EVERY_FOE if IN_PLAY[s.place[it]]]])
    )
    return worth


def hint_clear_a_lair(s: Position, seat: int) -> int:
    """hint "Clear a Lair", original."""
    worth: int = 0
    found: bool = False
    for it in s.topology.spaces:
        if IS_LAIR[it] and s.cleared[it]:
            found = True
            break
    if found:
        worth = bounded(worth + 3000)
    return worth


def hint_enter_a_lair(s: Position, seat: int) -> int:
    """hint "Enter a Lair", original."""
    worth: int = 0
    if any(IN_PLAY[s.place[it]] for it in EVERY_FOE) and not any(
        IS_LAIR[it] and s.cleared[it] for it in s.topology.spaces
    ):
        worth = bounded(worth + 2500)
    return worth


def hint_face_the_dowager(s: Position, seat: int) -> int:
    """hint "Face the Dowager", original."""
    worth: int = 0
    if IN_PLAY[s.place[DOWAGER]]:
        worth = bounded(worth + 8000)
    return worth


def hint_head_for_a_lair(s: Position, seat: int) -> int:
    """hint "Head for a Lair", original."""
    worth: int = 0
    if not any(IN_PLAY[s.place[it]] for it in EVERY_FOE) and not any(
        IS_LAIR[it] and s.cleared[it] for it in s.topology.spaces
    ):
        worth = bounded(
            worth
            + bounded(
                -100
                * min(
                    gap_between_and(s, ground(s, PARTY, s.space[PARTY] or s.where(PARTY)), [SALT_WORKS]),
                    gap_between_and(s, ground(s, PARTY, s.space[PARTY] or s.where(PARTY)), [SUNK_CHAPEL]),
                )
            )
        )
    return worth


def hint_head_for_the_sluice(s: Position, seat: int) -> int:
    """hint "Head for the Sluice", original."""
    worth: int = 0
    if not any(IN_PLAY[s.place[it]] for it in EVERY_FOE) and any(
        IS_LAIR[it] and s.cleared[it] for it in s.topology.spaces
    ):
        worth = bounded(
            worth
            + bounded(
                -100 * gap_between_and(s, ground(s, PARTY, s.space[PARTY] or s.where(PARTY)), [GREAT_SLUICE])
            )
        )
    return worth


def hint_waste_no_time(s: Position, seat: int) -> int:
    """hint "Waste no time", original."""
    worth: int = 0
    worth = bounded(worth + bounded(-20 * hour(s)))
    return worth


def hint_close_in(s: Position, seat: int) -> int:
    """hint "Close in", original."""
    worth: int = 0
    found: bool = False
    for it in EVERY_FOE:
        if IN_PLAY[s.place[it]]:
            found = True
            break
    if found:
        worth = bounded(
            worth
            + bounded(
                -6
                * sum(
                    [
                        steps_to_go(s, seat, hero)
                        for hero in [it_2 for it_2 in EVERY_HERO if IN_PLAY[s.place[it_2]]]
                    ]
                )
            )
        )
    return worth


def steps_to_go(s: Position, actor: int, hero: int) -> int:
    """value `steps to go for (hero: Hero)`, original."""
    s.work(18)
    return fewest_steps(
        s,
        actor,
        hero,
        s.space[hero] or missing("hero.space"),
        [
            it
            for it in s.counted(surroundings(s, ground(s, DOWAGER, s.space[DOWAGER] or s.where(DOWAGER))), 2)
            if lies_in_arc_of_toward(
                s, it, DOWAGER, OPPOSITE_OF[s.facing[DOWAGER] or missing("piece.facing")]
            )
        ]
        if IN_PLAY[s.place[DOWAGER]]
        else flattened(
            [
                surroundings(s, ground(s, foe, s.space[foe] or s.where(foe)))
                for foe in [it for it in EVERY_FOE if IN_PLAY[s.place[it]]]
            ]
        ),
    )


# spring-tide/lairs.rules


def legend_h(s: Position, here: int, turns: int) -> None:
    """the legend's `H`, original."""
    s.entrance = s.capped([*s.entrance, here])


def legend_n(s: Position, actor: int, here: int, turns: int) -> None:
    """the legend's `n`, original."""
    bring(s, actor, first([it for it in EVERY_NIPPER if s.place[it] == 0]) or missing("a spare Nipper"), here)


def legend_s(s: Position, actor: int, here: int, turns: int) -> None:
    """the legend's `s`, original."""
    bring(
        s, actor, first([it for it in EVERY_SPITTER if s.place[it] == 0]) or missing("a spare Spitter"), here
    )


def legend_3(s: Position, actor: int, here: int, turns: int) -> None:
    """the legend's `3`, original."""
    if len(s.party) >= 3:
        bring(
            s,
            actor,
            first([it for it in EVERY_NIPPER if s.place[it] == 0]) or missing("a spare Nipper"),
            here,
        )


def legend_4(s: Position, actor: int, here: int, turns: int) -> None:
    """the legend's `4`, original."""
    if len(s.party) >= 4:
        bring(
            s,
            actor,
            first([it for it in EVERY_SPITTER if s.place[it] == 0]) or missing("a spare Spitter"),
            here,
        )


def legend_q(s: Position, actor: int, here: int, turns: int) -> None:
    """the legend's `Q`, original."""
    bring(s, actor, DOWAGER, here)
    s.own_health()[DOWAGER] = bounded(s.top_health[DOWAGER] * len(s.party))
    check_nobody_is_left_standing(s)


def legend_o(s: Position, here: int, turns: int) -> None:
    """the legend's `O`, original."""
    s.own_drain()[DOWAGER] = here
    s.own_symbol()[here] = "O"


def legend(s: Position, here: int, turns: int) -> None:
    """the legend's `^`, original."""
    moved: int = first([it for it in EVERY_SNARE if s.place[it] == 0])
    if moved != 0:
        figure: int = moved
        s.put(figure, here, False)
        check_the_causeways_flood_and_others(s)
        check_footing(s, figure)


def legend_d(s: Position, here: int, turns: int) -> None:
    """the legend's `D`, original."""
    s.own_door()[here if IS_EDGE[here] else s.narrow(here, EDGE_KIND, "an Edge")] = True
    s.own_blocked()[here if IS_EDGE[here] else s.narrow(here, EDGE_KIND, "an Edge")] = True
    s.own_symbol()[here] = "D"


# std/core.rules


def last_space(s: Position, thing: int) -> int:
    """Added by the compiler."""
    if (
        thing in (s.recalled if len(s.recalled) <= 31 else s.weighed(s.recalled, 64))
        and not IN_PLAY[s.place[thing]]
    ):
        for entry in s.last_space if len(s.last_space) <= 8 else s.weighed(s.last_space, 13):
            if entry[0] == thing:
                value: int = entry[1]
                return value
    return s.space[thing]


def any_scenario_play(s: Position, actor: int, this: int) -> bool:
    """`play` of any Scenario, original."""
    return game_play(s, (actor, SPRING_TIDE, 0))


def open_2(s: Position, actor: int, chosen: int) -> bool:
    """action `open (chosen: Thing)`, original."""
    return play_scenario(
        s, actor, chosen if IS_SCENARIO[chosen] else s.narrow(chosen, SCENARIO_KIND, "a Scenario")
    )


def start(s: Position, chosen: int) -> bool:
    """Added by the compiler."""
    return open_2(s, 0, chosen)


def play_scenario(
    s: Position,
    actor: int,
    next: int,
    at: int = 0,
    outer_the_causeways_flood_used: list[int] = EMPTY,
    depth: int = 0,
) -> bool:
    """phase `play scenario (next: Scenario)`, original."""
    if not at:
        s.work(13)
        if s.log is not None:
            s.note("event", "{who}play scenario {name}", actor, next)
        outer_the_causeways_flood_used = s.the_causeways_flood_used
        depth = s.depth
    try:
        if not at:
            s.the_causeways_flood_used = EMPTY
        if at <= 1:
            if not at and set_up(s, actor, next):
                return s.pause("play_scenario", (actor, next, 1, outer_the_causeways_flood_used, depth), True)
            at = 0
            if s.ending:
                s.go_on_ending()
        if not at and scenario_play(s, actor):
            return s.pause("play_scenario", (actor, next, 2, outer_the_causeways_flood_used, depth), True)
        at = 0
        if s.ending:
            s.go_on_ending()
        ending: int = 0
    except Ending as error:
        at = 0
        ending = error.args[0]
    s.depth = depth
    s.the_causeways_flood_used = outer_the_causeways_flood_used
    if ending:
        raise Ending(ending)
    return False


def set_up(s: Position, actor: int, next: int, at: int = 0, held: bool = False) -> bool:
    """action `set up (next: Scenario)`, original."""
    if not at:
        held = s.checkpoints_held
        s.checkpoints_held = True
    try:
        if not at:
            s.scenario = next
            s.topology = TOPOLOGIES[next]
        if not at and setup(s, actor, next):
            return s.pause("set_up", (actor, next, 1, held), True)
        at = 0
        if s.ending:
            s.go_on_ending()
        ending: int = 0
    except Ending as error:
        at = 0
        ending = error.args[0]
    try:
        s.checkpoints_held = held
        check_all(s)
        ending_2: int = 0
    except Ending as error:
        ending_2 = error.args[0]
    if ending | ending_2:
        raise Ending(ending | ending_2)
    return False


def setup(s: Position, actor: int, next: int, at: int = 0, outer: list[tuple[Any, ...]] = EMPTY) -> bool:
    """phase `setup of (next: Scenario)`, original."""
    if not at:
        if s.log is not None:
            s.note("event", "{who}setup of {name}", actor, next)
        outer = s.running_setup
    try:
        if not at:
            s.running_setup = [*outer, ()]
            boards_are_laid_out_before_setup(s, next)
        if not at and game_setup(s, actor, SPRING_TIDE):
            return s.pause("setup", (actor, next, 1, outer), True)
        at = 0
        if s.ending:
            s.go_on_ending()
        ending: int = 0
    except Ending as error:
        at = 0
        ending = error.args[0]
    s.running_setup = outer
    if ending:
        raise Ending(ending)
    return False


def scenario_play(s: Position, actor: int) -> bool:
    """phase `scenario play`, original."""
    return any_scenario_play(s, actor, s.scenario or missing("scenario"))


def win(s: Position, actor: int) -> None:
    """action `win`, original."""
    if s.log is not None:
        s.note("event", "{who}win", actor)
    conclude(s, WON, EMPTY)


def lose(s: Position, actor: int) -> None:
    """action `lose`, original."""
    if s.log is not None:
        s.note("event", "{who}lose", actor)
    conclude(s, LOST, EMPTY)


def conclude(s: Position, result: int, winners: list[int]) -> None:
    """action `conclude (result: Verdict) for (winners: list of Player)`, original."""
    if s.verdict == 0:
        s.winning_seats = winners
        s.verdict = result
    raise Ending(END_SCENARIO)


# std/cards.rules


def refill(s: Position, deck: int, discards: int) -> None:
    """action `refill (deck: pile of Thing) from (discards: pile of Thing)`, original."""
    if not (not s.contents[deck] and s.contents[discards]):
        return
    if s.log is not None:
        s.note("told", "The discards were shuffled into a new deck")
    moved: list[int] = s.contents[discards]
    for it in moved if len(moved) <= 8 else s.weighed(moved, 1):
        if IN_PLAY[s.place[it]] and not IN_PLAY[deck]:
            about_to_leave_play(s, it)
    crosses: bool = False
    for it_2 in moved if len(moved) <= 19 else s.weighed(moved, 40):
        if IN_PLAY[s.place[it_2]]:
            crosses = True
            break
    s.put_all(moved, deck, False)
    if crosses or any(
        IN_PLAY[s.place[it_2]] for it_2 in (moved if len(moved) <= 19 else s.weighed(moved, 40))
    ):
        check_the_causeways_flood_and_others(s)
    s.shuffle(deck)


# std/paths.rules


def step(s: Position, actor: int, piece: int, here: int, there: int) -> None:
    """action `step (piece: Piece) from (here: Space) to (there: Space)`, original."""
    if not can_step(s, actor, piece, here, there):
        return
    if piece == s.advancing or (finds_its_own_way(s, piece) and s.running_movement_of_for_to_within_bearing):
        if s.log is not None:
            s.note("event", "{name} moved to {name}", piece, there)
    else:
        if s.log is not None:
            s.note("told", "{name} moved to {name}", piece, there)
    listeners: list[int] = []
    for it in [piece] if piece else EMPTY:
        if IN_PLAY[s.place[it]] or it in s.left_play_at_once:
            listeners.append(it)
    s.put(piece, there, False)
    check_the_causeways_flood_and_others(s)
    outer: list[int] = s.recalled
    s.recalled = s.capped([*outer, *listeners])
    try:
        doors_after_step(s, actor, piece, here, there)
        snares_after_step(s, actor, piece, here, there)
        ending: int = 0
    except Ending as error:
        ending = error.args[0]
    s.recalled = outer
    if ending:
        raise Ending(ending)


def can_step(s: Position, actor: int, piece: int, here: int, there: int) -> bool:
    """action `step (piece: Piece) from (here: Space) to (there: Space)`, original."""
    if every_passage_from_to_is_blocked(s, here, there) and not (
        IS_HERO[piece] and doors_allow_step(s, piece, here, there)
    ):
        return False
    if IS_FIGHTER[piece] and enemies_bar_the_way_cannot_step(s, piece, here, there):
        return False
    return not ((piece == DOWAGER and IS_HERO[actor]) and dowager_cannot_step(s, actor, piece, here, there))


def halt(s: Position, actor: int, piece: int, there: int) -> None:
    """action `halt (piece: Piece) on (there: Space)`, original."""
    if s.log is not None:
        s.note("event", "{who}halt {name} on {name}", actor, piece, there)
    unasked_moves_are_told_at_their_end_before_halt(s, piece, there)


def cost_for_to_step(s: Position, piece: int, here: int, there: int) -> int:
    """value `cost for (piece: Piece) to step from (here: Space) to (there: Space)`, original."""
    value: int = 1
    value = long_links_set_cost_for_to_step(s, piece, here, there, value)
    if IS_FOE[piece]:
        value = snares_add_cost_for_to_step(s, piece, here, there, value)
    return value


def points_needed_for_to_step(s: Position, piece: int, here: int, there: int) -> int:
    """value `points needed for (piece: Piece) to step from (here: Space) to (there: Space)`, original."""
    value: int = dearest_cost(s, piece, here, there)
    if IS_FOE[piece]:
        value = snares_set_points_needed_for_to_step(s, piece, here, there, value)
    return value


def finds_its_own_way(s: Position, piece: int) -> bool:
    """test `(piece: Piece) finds its own way`, original."""
    value: bool = False
    value = foe_set_finds_its_own_way(s, piece, value)
    return value


def spaces_covered(s: Position, things: list[int]) -> list[int]:
    """value `spaces covered by (things: list of Thing)`, original."""
    value: list[int] = present([s.space[it] for it in things])
    value = big_figures_set_spaces_covered(s, things, value)
    return value


def clears_step(s: Position, actor: int, piece: int, here: int, there: int) -> bool:
    """test `(piece: Piece) clears the step from (here: Space) to (there: Space)`, original."""
    value: bool = can_step(s, actor, piece, here, there)
    if IS_FIGURE[piece] and SHAPE_OF[piece] != 0:
        value = big_figures_set_clears_step(s, actor, piece, here, there, value)
    return value


def has_room_to_stop(s: Position, piece: int, there: int) -> bool:
    """test `(piece: Piece) has room to stop on (there: Space)`, original."""
    value: bool = True
    if IS_FIGURE[piece]:
        value = figures_take_up_room_set_has_room_to_stop(s, piece, there, value)
    if IS_FIGURE[piece] and SHAPE_OF[piece] != 0:
        value = big_figures_set_has_room_to_stop(s, piece, there, value)
    return value


def gap(s: Position, piece: int, there: int, marks: list[int]) -> int:
    """value `gap from (piece: Piece) on (there: Space) to (marks: list of Space)`, original."""
    value: int = s.topology.nearest(there, marks if len(marks) <= 8 else s.weighed(marks, 4))
    if IS_FIGURE[piece] and SHAPE_OF[piece] != 0:
        value = big_figures_set_gap(s, piece, there, marks, value)
    return value


def on_has_come_within(s: Position, piece: int, there: int, gap_2: int, marks: list[int]) -> bool:
    """test `(piece: Piece) on (there: Space) has come within (gap: number) of (marks: list of Space)`, original."""
    value: bool = gap(s, piece, there, marks) <= gap_2
    value = blocked_edges_set_on_has_come_within(s, piece, there, gap_2, marks, value)
    return value


def move_up(s: Position, actor: int, piece: int, points: int, at: int = 0) -> bool:
    """action `move (piece: Piece) up to (points: number)`, original."""
    if not at:
        result: int = 0
        if s.log is not None:
            s.note("event", "{who}move {name} up to {number}", actor, piece, points)
    if not at and movement_of_for_to_within_bearing(s, actor, piece, 0, 10000, points, 0, EMPTY, EMPTY):
        return s.pause("move_up", (actor, piece, points, 1))
    at = 0
    result_2: int = s.result
    s.result = result_2
    return False


def move_up_to_toward(
    s: Position, actor: int, piece: int, points: int, marks: list[int], at: int = 0
) -> bool:
    """action `move (piece: Piece) up to (points: number) toward (marks: list of Thing)`, original."""
    if not at:
        result: int = 0
        if not present([s.space[it] for it in marks]):
            s.result = result
            return False
        if s.log is not None:
            s.note("event", "{who}move {name} up to {number} toward {*name}", actor, piece, points, marks)
    if not at and movement_of_for_to_within_bearing(
        s, actor, piece, 0, 10000, points, -1, spaces_covered(s, marks), EMPTY
    ):
        return s.pause("move_up_to_toward", (actor, piece, points, marks, 1))
    at = 0
    result_2: int = s.result
    s.result = result_2
    return False


def move_up_to_away(s: Position, actor: int, piece: int, points: int, marks: list[int], at: int = 0) -> bool:
    """action `move (piece: Piece) up to (points: number) away from (marks: list of Thing)`, original."""
    if not at:
        result: int = 0
        if not present([s.space[it] for it in marks]):
            s.result = result
            return False
        if s.log is not None:
            s.note("event", "{who}move {name} up to {number} away from {*name}", actor, piece, points, marks)
    if not at and movement_of_for_to_within_bearing(
        s, actor, piece, 0, 10000, points, 1, spaces_covered(s, marks), EMPTY
    ):
        return s.pause("move_up_to_away", (actor, piece, points, marks, 1))
    at = 0
    result_2: int = s.result
    s.result = result_2
    return False


def drive_toward_until_within(
    s: Position, actor: int, piece: int, points: int, marks: list[int], gap_2: int, at: int = 0
) -> bool:
    """action `drive (piece: Piece) (points: number) toward (marks: list of Thing) until within (gap: number)`, original."""
    if not at:
        s.work(17)
        result: int = 0
        if not (s.space[piece] != 0 and present([s.space[it] for it in marks])):
            s.result = result
            return False
        if s.log is not None:
            s.note(
                "event",
                "{who}drive {name} {number} toward {*name} until within {number}",
                actor,
                piece,
                points,
                marks,
                gap_2,
            )
        goals: list[int] = spaces_covered(s, marks)
        plan: list[int] = cheapest_routes_for_from_to_within(
            s, actor, piece, s.space[piece] or missing("piece.space"), gap_2, goals
        )
    if at <= 1:
        if at or plan:
            if not at and movement_of_for_to_within_bearing(
                s, actor, piece, 1, 10000, points, 0, goals, as_far_as_gets(s, actor, plan, piece, points)
            ):
                return s.pause("drive_toward_until_within", (actor, piece, points, marks, gap_2, 1))
            at = 0
            result_2: int = s.result
            s.result = result_2
            return False
    if not at:
        most: int = bounded(
            gap_between_and(s, ground(s, piece, s.space[piece] or s.where(piece)), goals) - gap_2
        )
        length_2: int = furthest_for_from_up_to_within_bearing_on_avoiding(
            s, actor, piece, s.space[piece] or missing("piece.space"), most, points, -1, goals, EMPTY
        )
    if not at and movement_of_for_to_within_bearing(
        s, actor, piece, length_2, length_2, points, -1, goals, EMPTY
    ):
        return s.pause("drive_toward_until_within", (actor, piece, points, marks, gap_2, 2))
    at = 0
    result_3: int = s.result
    s.result = result_3
    return False


def movement_of_for_to_within_bearing(
    s: Position,
    actor: int,
    piece: int,
    least: int,
    most: int,
    points: int,
    bearing: int,
    marks: list[int],
    plan: list[int],
    at: int = 0,
    result: int = 0,
    outer_route: list[int] = EMPTY,
    outer_points_spent: int = 0,
    outer_move_cut_short: bool = False,
    outer: list[tuple[Any, ...]] = EMPTY,
    depth: int = 0,
) -> bool:
    """phase `movement of (piece: Piece) for (least: number) to (most: number) within (points: number) bearing (bearing: number) on (marks: list of Space) by (plan: list of number)`, original."""
    if not at:
        result = 0
        if s.space[piece] == 0:
            s.result = result
            return False
        if s.log is not None:
            s.note(
                "event",
                "{who}movement of {name} for {number} to {number} within {number} bearing {number} on {*name} by {*number}",
                actor,
                piece,
                least,
                most,
                points,
                bearing,
                marks if len(marks) <= 8 else s.weighed(marks, 4),
                plan if len(plan) <= 8 else s.weighed(plan, 4),
            )
        outer_route = s.route
        outer_points_spent = s.points_spent
        outer_move_cut_short = s.move_cut_short
        outer = s.running_movement_of_for_to_within_bearing
        depth = s.depth
    try:
        if not at:
            s.route = EMPTY
            s.points_spent = 0
            s.move_cut_short = False
            s.running_movement_of_for_to_within_bearing = [*outer, ()]
        if not at and movement_of_for_to_within_bearing_itself(
            s, (actor, piece, least, most, points, bearing, marks, plan, 0, 0, 0, 0)
        ):
            return s.pause(
                "movement_of_for_to_within_bearing",
                (
                    actor,
                    piece,
                    least,
                    most,
                    points,
                    bearing,
                    marks,
                    plan,
                    1,
                    result,
                    outer_route,
                    outer_points_spent,
                    outer_move_cut_short,
                    outer,
                    depth,
                ),
                True,
            )
        at = 0
        if s.ending:
            s.go_on_ending()
        result = s.result
        ending: int = 0
    except Ending as error:
        at = 0
        ending = error.args[0]
    s.depth = depth
    s.route = outer_route
    s.points_spent = outer_points_spent
    s.move_cut_short = outer_move_cut_short
    s.running_movement_of_for_to_within_bearing = outer
    if ending:
        raise Ending(ending)
    s.result = result
    return False


def movement_of_for_to_within_bearing_itself(
    s: Position, frame: tuple[int, int, int, int, int, int, list[int], list[int], int, int, int, int]
) -> bool:
    """phase `movement of (piece: Piece) for (least: number) to (most: number) within (points: number) bearing (bearing: number) on (marks: list of Space) by (plan: list of number)`, original."""
    actor, piece, least, most, points, bearing, marks, plan, at, here, next, there_2 = frame
    if not at:
        s.route = present([s.space[piece]])
    while (
        at
        or s.points_spent < points
        and len(s.route) <= most
        and s.space[piece] != 0
        and not s.move_cut_short
    ):
        if not at:
            s.steps += 19
            if s.steps > UNWATCHED_STEPS:
                s.work(0)
            here = s.space[piece]
            behind: list[int] = s.route
            wanted: int = bounded(least + 1 - len(s.route))
            left: int = bounded(points - s.points_spent)
            ways: list[int] = EMPTY
            if plan:
                ways = ways_for_from_within(s, actor, piece, here or missing("here"), left, plan)
            else:
                ways = []
                for there in steps_for_from_within_bearing_on_avoiding(
                    s, actor, piece, here or missing("here"), left, bearing, marks, behind
                ):
                    if ends_well_from_through_after_within_bearing_on_avoiding(
                        s, actor, piece, here or missing("here"), there, wanted, left, bearing, marks, behind
                    ):
                        ways.append(there)
            next = 0
        if (
            (at <= 1)
            if at
            else wanted <= 0 and not plan and (len(s.route) == 1 or has_room_to_stop(s, piece, here))
        ):
            if not at:
                offered: list[int] = sorted(set(ways))
            if at or offered:
                if not at and s.ask(
                    MOVEMENT_OF_FOR_TO_WITHIN_BEARING_ITSELF_CHOICE,
                    actor,
                    [*offered, DECLINED],
                    (piece, left),
                    (
                        "movement_of_for_to_within_bearing_itself",
                        (actor, piece, least, most, points, bearing, marks, plan, 1, here, next, there_2),
                        False,
                    ),
                ):
                    return True
                at = 0
                there_2 = s.answer
            else:
                there_2 = DECLINED
            if there_2 != DECLINED:
                next = there_2
        elif not at and finds_its_own_way(s, piece):
            next = ways[0] if ways else 0
        else:
            if not at:
                offered_2: list[int] = sorted(set(ways))
            if at or offered_2:
                if not at and s.ask(
                    MOVEMENT_OF_FOR_TO_WITHIN_BEARING_ITSELF_CHOICE_2,
                    actor,
                    offered_2,
                    (piece, left),
                    (
                        "movement_of_for_to_within_bearing_itself",
                        (actor, piece, least, most, points, bearing, marks, plan, 2, here, next, there_2),
                        False,
                    ),
                ):
                    return True
                at = 0
                there_3: int = s.answer
                next = there_3
        if next == 0:
            break
        s.points_spent = bounded(
            min(s.points_spent + dearest_cost(s, piece, here, next), max(s.points_spent, points))
        )
        s.route = s.capped([*s.route, *([next] if next else EMPTY)])
        step(s, actor, piece, here, next)
    if len(s.route) > 1 and s.space[piece] != 0:
        halt(s, actor, piece, s.space[piece] or missing("piece.space"))
    s.result = s.points_spent
    return False


def cut_move_short(s: Position, actor: int) -> None:
    """action `cut the move short`, original."""
    if s.log is not None:
        s.note("event", "{who}cut the move short", actor)
    if s.running_movement_of_for_to_within_bearing:
        s.move_cut_short = True


def steps_for_from_within_bearing_on_avoiding(
    s: Position,
    actor: int,
    piece: int,
    here: int,
    points: int,
    bearing: int,
    marks: list[int],
    behind: list[int],
) -> list[int]:
    """value `steps for (piece: Piece) from (here: Space) within (points: number) bearing (bearing: number) on (marks: list of Space) avoiding (behind: list of Space)`, original."""
    ways: list[int] = s.topology.neighbours[here]
    if bearing != 0 and len(marks) == 1:
        mark: int = (marks[0] if marks else 0) or missing("first of marks")
        wanted: int = bounded(s.topology.distance(mark, here) + bearing)
        kept: list[int] = []
        for it in ways:
            if s.topology.distance(mark, it) == wanted:
                kept.append(it)
        ways = kept
    elif bearing != 0:
        wanted_2: int = bounded(
            s.topology.nearest(here, marks if len(marks) <= 8 else s.weighed(marks, 4)) + bearing
        )
        kept_2: list[int] = []
        for it_2 in ways:
            if s.topology.nearest(it_2, marks if len(marks) <= 8 else s.weighed(marks, 4)) == wanted_2:
                kept_2.append(it_2)
        ways = kept_2
    kept_3: list[int] = []
    for there in s.counted(ways, 15):
        if (
            there not in (behind if len(behind) <= 31 else s.weighed(behind, 64))
            and most_points_needed(s, piece, here, there) <= points
            and clears_step(s, actor, piece, here, there)
        ):
            kept_3.append(there)
    return kept_3


def ends_well_from_through_after_within_bearing_on_avoiding(
    s: Position,
    actor: int,
    piece: int,
    here: int,
    there: int,
    least: int,
    points: int,
    bearing: int,
    marks: list[int],
    behind: list[int],
) -> bool:
    """test `(piece: Piece) ends well from (here: Space) through (there: Space) after (least: number) within (points: number) bearing (bearing: number) on (marks: list of Space) avoiding (behind: list of Space)`, original."""
    s.enter()
    s.work(9)
    if least <= 1 and has_room_to_stop(s, piece, there):
        s.depth -= 1
        return True
    left: int = bounded(points - dearest_cost(s, piece, here, there))
    if left <= 0:
        s.depth -= 1
        return False
    passed: list[int] = s.capped([*behind, there])
    for next in steps_for_from_within_bearing_on_avoiding(
        s, actor, piece, there, left, bearing, marks, passed
    ):
        if ends_well_from_through_after_within_bearing_on_avoiding(
            s, actor, piece, there, next, least - 1, left, bearing, marks, passed
        ):
            s.depth -= 1
            return True
    s.depth -= 1
    return False


def furthest_for_from_up_to_within_bearing_on_avoiding(
    s: Position,
    actor: int,
    piece: int,
    here: int,
    most: int,
    points: int,
    bearing: int,
    marks: list[int],
    behind: list[int],
) -> int:
    """value `furthest for (piece: Piece) from (here: Space) up to (most: number) within (points: number) bearing (bearing: number) on (marks: list of Space) avoiding (behind: list of Space)`, original."""
    s.enter()
    best: int = 0 if not behind or has_room_to_stop(s, piece, here) else -1
    if points <= 0 or most <= 0:
        s.depth -= 1
        return best
    passed: list[int] = s.capped([*behind, here])
    for next in s.counted(
        steps_for_from_within_bearing_on_avoiding(s, actor, piece, here, points, bearing, marks, passed), 8
    ):
        left: int = bounded(points - dearest_cost(s, piece, here, next))
        rest: int = furthest_for_from_up_to_within_bearing_on_avoiding(
            s, actor, piece, next, most - 1, left, bearing, marks, passed
        )
        if rest >= best and rest >= 0:
            best = rest + 1
        if best >= most or best >= points:
            break
    s.depth -= 1
    return best


def fewest_steps(s: Position, actor: int, piece: int, start_2: int, goals: list[int]) -> int:
    """value `fewest steps for (piece: Piece) from (start: Space) to (goals: list of Space)`, original."""
    edge: list[int] = [start_2]
    seen: list[int] = [start_2]
    count: int = 0
    seen = seen.copy()
    seen_set: set[int] = set(seen if len(seen) <= 8 else s.weighed(seen, 4))
    while edge:
        s.steps += 1
        if s.steps > UNWATCHED_STEPS:
            s.work(0)
        for it in edge if len(edge) <= 9 else s.weighed(edge, 20):
            if it in (goals if len(goals) <= 31 else s.weighed(goals, 64)):
                return count
        beyond: list[int] = EMPTY
        beyond = beyond.copy()
        for here in s.counted(edge, 37):
            for there in s.topology.neighbours[here]:
                if there not in seen_set and clears_step(s, actor, piece, here, there):
                    beyond.append(there)
                    seen.append(there)
                    seen_set.add(there)
        beyond = s.capped(beyond)
        edge = beyond
        count = count + 1
    seen = s.capped(seen)
    return -1


def search_for_from_to_within(
    s: Position, actor: int, piece: int, start_2: int, gap_2: int, goals: list[int]
) -> list[int]:
    """value `search for (piece: Piece) from (start: Space) to within (gap: number) of (goals: list of Space)`, original."""
    if not goals:
        return EMPTY
    settled: list[int] = EMPTY
    stages: list[int] = EMPTY
    waiting: list[int] = [0 + start_2]
    settled = settled.copy()
    stages = stages.copy()
    settled_set: set[int] = set(settled if len(settled) <= 8 else s.weighed(settled, 4))
    while waiting:
        s.steps += 3
        if s.steps > UNWATCHED_STEPS:
            s.work(0)
        spent: int = min(filled(waiting if len(waiting) <= 31 else s.weighed(waiting, 64))) // 65536
        later: list[int] = EMPTY
        edge: list[int] = EMPTY
        later = later.copy()
        edge = edge.copy()
        for stage in s.weighed(unique(waiting if len(waiting) <= 8 else s.weighed(waiting, 4)), 4):
            here: int = stage % 65536
            if here not in settled_set:
                if stage // 65536 > spent:
                    later.append(stage)
                else:
                    settled.append(here)
                    settled_set.add(here)
                    edge.append(here)
        later = s.capped(later)
        edge = s.capped(edge)
        arrivals: list[int] = []
        for it in s.counted(edge, 3):
            if (
                it in (goals if len(goals) <= 31 else s.weighed(goals, 64))
                if gap_2 < 0
                else on_has_come_within(s, piece, it, gap_2, goals)
                and (it == start_2 or has_room_to_stop(s, piece, it))
            ):
                arrivals.append(it)
        for here_2 in s.weighed(arrivals if arrivals else edge, 13):
            stages.append(bounded(spent * 65536) + here_2)
        if arrivals:
            later = EMPTY
            edge = EMPTY
            stages.append(-1)
        later = later.copy()
        for here_3 in s.counted(edge, 95):
            for there in s.topology.neighbours[here_3]:
                if there not in settled_set and clears_step(s, actor, piece, here_3, there):
                    later.append(bounded((spent + dearest_cost(s, piece, here_3, there)) * 65536) + there)
        later = s.capped(later)
        waiting = later
    settled = s.capped(settled)
    stages = s.capped(stages)
    return s.weighed(stages[: max(0, (len(stages) - 1))], 512) if item(stages, len(stages)) == -1 else EMPTY


def cheapest_routes_for_from_to_within(
    s: Position, actor: int, piece: int, start_2: int, gap_2: int, goals: list[int]
) -> list[int]:
    """value `cheapest routes for (piece: Piece) from (start: Space) to within (gap: number) of (goals: list of Space)`, original."""
    stages: list[int] = search_for_from_to_within(s, actor, piece, start_2, gap_2, goals)
    if not stages:
        return EMPTY
    ends: list[int] = []
    for it in s.counted(stages, 3):
        if it // 65536 == item(stages, len(stages)) // 65536 and (
            it % 65536 in (goals if len(goals) <= 31 else s.weighed(goals, 64))
            if gap_2 < 0
            else on_has_come_within(s, piece, it % 65536, gap_2, goals)
        ):
            ends.append(it)
    return those_of_that_lead(s, actor, stages, piece, ends)


def those_of_that_lead(s: Position, actor: int, stages: list[int], piece: int, ends: list[int]) -> list[int]:
    """value `those of (stages: list of number) that lead (piece: Piece) to (ends: list of number)`, original."""
    wanted: list[int] = ends
    wanted = wanted.copy()
    wanted_set: set[int] = set(wanted if len(wanted) <= 8 else s.weighed(wanted, 4))
    for stage in s.counted((stages if len(stages) <= 255 else s.weighed(stages, 512))[::-1], 96):
        here: int = stage % 65536
        for there in s.topology.neighbours[here]:
            if (
                bounded((stage // 65536 + dearest_cost(s, piece, here, there)) * 65536) + there in wanted_set
                and stage not in wanted_set
                and clears_step(s, actor, piece, here, there)
            ):
                wanted.append(stage)
                wanted_set.add(stage)
    wanted = s.capped(wanted)
    return (wanted if len(wanted) <= 255 else s.weighed(wanted, 512))[::-1]


def as_far_as_gets(s: Position, actor: int, plan: list[int], piece: int, points: int) -> list[int]:
    """value `(plan: list of number) as far as (piece: Piece) gets with (points: number)`, original."""
    passed: list[int] = plan[: max(0, 1)]
    passed = passed.copy()
    plan_set: set[int] = set(plan if len(plan) <= 8 else s.weighed(plan, 4))
    passed_set: set[int] = set(passed if len(passed) <= 8 else s.weighed(passed, 4))
    for stage in s.counted(
        [it for it in (plan if len(plan) <= 19 else s.weighed(plan, 40)) if it // 65536 < points], 177
    ):
        here: int = stage % 65536
        for there in s.topology.neighbours[here]:
            next: int = bounded(
                bounded((stage // 65536 + dearest_cost(s, piece, here, there)) * 65536) + there
            )
            if (
                next in plan_set
                and next not in passed_set
                and stage in passed_set
                and clears_step(s, actor, piece, here, there)
                and stage // 65536 + most_points_needed(s, piece, here, there) <= points
            ):
                passed.append(next)
                passed_set.add(next)
    passed = s.capped(passed)
    stops: list[int] = []
    for it in passed if len(passed) <= 8 else s.weighed(passed, 1):
        if it == item(plan, 1) or has_room_to_stop(s, piece, it % 65536):
            stops.append(it)
    return those_of_that_lead(
        s,
        actor,
        ordered((passed if len(passed) <= 8 else s.weighed(passed, 6)), lambda it_2: it_2 // 65536),
        piece,
        with_highest((stops if len(stops) <= 8 else s.weighed(stops, 6)), lambda it_2: it_2 // 65536),
    )


def ways_for_from_within(
    s: Position, actor: int, piece: int, here: int, points: int, plan: list[int]
) -> list[int]:
    """value `ways for (piece: Piece) from (here: Space) within (points: number) by (plan: list of number)`, original."""
    sites: list[int] = [stage % 65536 for stage in (plan if len(plan) <= 19 else s.weighed(plan, 40))]
    at_3: int = position(here, sites if len(sites) <= 31 else s.weighed(sites, 64))
    if at_3 == 0:
        return EMPTY
    spent: int = item(plan, at_3) // 65536
    onward: list[int] = []
    for there in steps_for_from_within_bearing_on_avoiding(s, actor, piece, here, points, 0, EMPTY, EMPTY):
        if position(there, sites if len(sites) <= 31 else s.weighed(sites, 64)) > at_3:
            onward.append(there)
    ways: list[int] = []
    for there_2 in s.counted(onward, 8):
        if bounded((spent + dearest_cost(s, piece, here, there_2)) * 65536) + there_2 in (
            plan if len(plan) <= 31 else s.weighed(plan, 64)
        ):
            ways.append(there_2)
    return (
        ways
        if ways
        else [
            there_3
            for there_3 in onward
            if item(plan, position(there_3, sites if len(sites) <= 31 else s.weighed(sites, 64))) // 65536
            > spent
        ]
    )


# std/boards.rules


def boards_are_laid_out_before_setup(s: Position, next: int) -> None:
    """rule "Boards are laid out", original."""
    if s.log is not None:
        s.note("rule", 'rule "Boards are laid out"')


def blocked_edges_set_on_has_come_within(
    s: Position, piece: int, there: int, gap_2: int, marks: list[int], it: bool
) -> bool:
    """rule "Blocked edges", original."""
    it = it and (
        gap_2 <= 0
        or any(
            gap(s, piece, there, [mark]) <= gap_2
            and (
                s.topology.board_of[there] != s.topology.board_of[mark]
                or any(no_wall_cuts(s, s.topology.crossed(there, mark, it_2)) for it_2 in [1, -1])
            )
            for mark in s.counted(marks, 4)
        )
    )
    return it


def long_links_set_cost_for_to_step(s: Position, piece: int, here: int, there: int, it: int) -> int:
    """rule "Long links", original."""
    it = length(s, here, there)
    return it


def length(s: Position, here: int, there: int) -> int:
    """value `length from (here: Space) to (there: Space)`, original."""
    ways: list[int] = []
    for it in s.topology.between(here, there):
        if not s.blocked[it]:
            ways.append(it)
    return min(filled([LENGTH_OF[it_2] for it_2 in ways])) if ways else 1


def clear(s: Position, actor: int, spaces: list[int]) -> None:
    """action `clear (spaces: list of Space)`, original."""
    if s.log is not None:
        s.note("event", "{who}clear {*name}", actor, spaces if len(spaces) <= 8 else s.weighed(spaces, 4))
    held: bool = s.checkpoints_held
    s.checkpoints_held = True
    try:
        for member in spaces if len(spaces) <= 8 else s.weighed(spaces, 1):
            for here in s.counted([member, *s.topology.edges_of[member], *corners_round(s, member)], 8):
                moved: list[int] = []
                for it in s.weighed([*s.contents[here], *overhanging(s, here)], 20):
                    if it in s.weighed(EVERY_THING, 64):
                        moved.append(it)
                for it_2 in moved if len(moved) <= 8 else s.weighed(moved, 1):
                    if IN_PLAY[s.place[it_2]]:
                        about_to_leave_play(s, it_2)
                crosses: bool = False
                for it_3 in moved if len(moved) <= 19 else s.weighed(moved, 40):
                    if IN_PLAY[s.place[it_3]]:
                        crosses = True
                        break
                s.put_all(moved, 0, False)
                if crosses or any(
                    IN_PLAY[s.place[it_3]] for it_3 in (moved if len(moved) <= 19 else s.weighed(moved, 40))
                ):
                    check_the_causeways_flood_and_others(s)
                restore(s, here)
        ending: int = 0
    except Ending as error:
        ending = error.args[0]
    try:
        s.checkpoints_held = held
        check_all(s)
        ending_2: int = 0
    except Ending as error:
        ending_2 = error.args[0]
    if ending | ending_2:
        raise Ending(ending | ending_2)


def restore(s: Position, here: int) -> None:
    """action `restore (here: Space)`, original."""
    s.own_controller()[here] = 0
    if IS_LAIR[here]:
        s.own_cleared()[here] = False
    if IS_EDGE[here]:
        s.own_blocked()[here] = False
    s.own_symbol()[here] = ""
    if IS_EDGE[here]:
        s.own_door()[here] = False


def ends_up(s: Position, piece: int, there: int) -> None:
    """action `(piece: Piece) ends up on (there: Space)`, original."""
    if s.log is not None:
        s.note("told", "{name} moved to {name}", piece, there)


def unasked_moves_are_told_at_their_end_before_halt(s: Position, piece: int, there: int) -> None:
    """rule "Unasked moves are told at their end", original."""
    if piece == s.advancing or (finds_its_own_way(s, piece) and s.running_movement_of_for_to_within_bearing):
        if s.log is not None:
            s.note("rule", 'rule "Unasked moves are told at their end"')
        ends_up(s, piece, there)


def neighbours(s: Position, thing: int, links: list[int]) -> list[int]:
    """value `neighbours of (thing: Thing) by (links: list of Edge)`, original."""
    s.work(33)
    here: int = s.space[thing] or missing("thing.space")
    kept: list[int] = []
    for there in s.topology.neighbours[here]:
        if any(it in links and not s.blocked[it] for it in s.topology.between(here, there)):
            kept.append(there)
    return kept


def every_passage_from_to_is_blocked(s: Position, here: int, there: int) -> bool:
    """test `every passage from (here: Space) to (there: Space) is blocked`, original."""
    ways: list[list[int]] = s.topology.passages(here, there)
    for way in ways:
        for it in way:
            if s.blocked[it]:
                break
        else:
            return False
    return bool(ways)


def no_wall_cuts(s: Position, line: list[int]) -> bool:
    """test `no wall cuts (line: list of Space)`, original."""
    for at_3 in s.numbers(2, len(line)):
        if every_passage_from_to_is_blocked(
            s,
            thing_at(line, at_3 - 1) or missing("(item at - 1 of line)"),
            thing_at(line, at_3) or missing("(item at of line)"),
        ):
            return False
    return True


def corners_round(s: Position, thing: int) -> list[int]:
    """value `corners round (thing: Thing)`, original."""
    here: int = s.space[thing] or missing("thing.space")
    if IS_EDGE[here]:
        kept: list[int] = []
        for it in s.topology.ends[here]:
            if it in s.topology.corners:
                kept.append(it)
        return kept
    kept_2: list[int] = []
    for it_2 in present(
        [
            s.topology.corners_of[here][way - NORTH]
            for way in [it_3 for it_3 in EVERY_DIRECTION if s.topology.corners_of[here][it_3 - NORTH] != 0]
        ]
    ):
        if it_2 in s.topology.corners:
            kept_2.append(it_2)
    return kept_2


def directions_from_toward(s: Position, one: int, other_2: int) -> list[int]:
    """value `directions from (one: Thing) toward (other: Thing)`, original."""
    here: int = s.space[one] or missing("one.space")
    there: int = s.space[other_2] or missing("other.space")
    if here == there or s.topology.board_of[here] != s.topology.board_of[there]:
        return EMPTY
    return s.topology.bearings(here, there, NORTH)


def advance(s: Position, actor: int, piece: int, steps: int) -> None:
    """action `advance (piece: Piece) [by] (steps: number)`, original."""
    if not (s.space[piece] != 0 and has_somewhere_to_land_after(s, actor, piece, steps)):
        return
    if s.log is not None:
        s.note("event", "{who}advance {name} by {number}", actor, piece, steps)
    outer_advancing: int = s.advancing
    try:
        s.advancing = 0
        s.advancing = piece
        moved: bool = False
        for time in s.counted(s.numbers(1, abs(steps)), 13):
            there: int = next_space_for_from_going(
                s, actor, piece, s.space[piece] or missing("piece.space"), steps
            )
            if there == 0:
                break
            step(s, actor, piece, s.space[piece] or missing("piece.space"), there)
            moved = True
            if s.space[piece] != there:
                break
        if moved and s.space[piece] != 0:
            halt(s, actor, piece, s.space[piece] or missing("piece.space"))
        ending: int = 0
    except Ending as error:
        ending = error.args[0]
    s.advancing = outer_advancing
    if ending:
        raise Ending(ending)


def way_forward(s: Position, piece: int, here: int) -> int:
    """value `way forward for (piece: Piece) on (here: Space)`, original."""
    value: int = EAST
    if s.facing[piece] != 0:
        value = pieces_advance_as_they_face_set_way_forward(s, piece, here, value)
    return value


def next_space_for_from_going(s: Position, actor: int, piece: int, here: int, steps: int) -> int:
    """value `next space for (piece: Piece) from (here: Space) going (steps: number)`, original."""
    forward: int = way_forward(s, piece, here)
    there: int = s.topology.next[here][(forward if steps > 0 else OPPOSITE_OF[forward]) - NORTH]
    return there if there != 0 and clears_step(s, actor, piece, here, there) else 0


def has_somewhere_to_land_after(s: Position, actor: int, piece: int, steps: int) -> bool:
    """test `(piece: Piece) has somewhere to land after (steps: number)`, original."""
    here: int = s.space[piece] or missing("piece.space")
    moved: bool = False
    for time in s.counted(s.numbers(1, abs(steps)), 5):
        there: int = next_space_for_from_going(s, actor, piece, here, steps)
        if there == 0:
            break
        here = there
        moved = True
    return moved and has_room_to_stop(s, piece, here)


def spaces_within(s: Position, reach: int, thing: int) -> list[int]:
    """value `spaces within (reach: number) of (thing: Thing)`, original."""
    return unique(
        s.weighed(
            flattened(
                s.capped_within(
                    [
                        s.weighed(s.within(reach, centre), 8)
                        for centre in s.weighed(spaces_covered(s, [thing]), 40)
                    ],
                    2,
                )
            ),
            4,
        )
    )


def at_2(s: Position, things: list[int], area: list[int]) -> list[int]:
    """value `(things: list of Thing) at (area: list of Space)`, original."""
    kept: list[int] = []
    for it in things:
        if s.space[it] != 0 and any(
            it_2 in s.weighed(spaces_covered(s, [it]), 64) for it_2 in s.counted(area, 4)
        ):
            kept.append(it)
    return kept


def can_see(s: Position, viewer: int, target: int) -> bool:
    """test `(viewer: Thing) can see (target: Thing)`, original."""
    ends: list[int] = spaces_covered(s, [viewer, target])
    for here in s.counted(spaces_covered(s, [viewer]), 4):
        for there in s.counted(spaces_covered(s, [target]), 4):
            for lean in [1, -1]:
                line: list[int] = s.topology.crossed(here, there, lean)
                if line and not any(False for it in line) and no_wall_cuts(s, line):
                    return True
    return False


def those_touching(s: Position, here: int) -> list[int]:
    """value `those touching (here: Space)`, original."""
    if IS_EDGE[here]:
        return flattened([s.topology.edges_of[end] for end in s.topology.ends[here]])
    kept: list[int] = []
    for it in s.topology.sides[here]:
        if not every_passage_from_to_is_blocked(s, here, it):
            kept.append(it)
    return kept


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
            for there in s.weighed(those_touching(s, here), 1):
                if there not in joined_set and there in members_set:
                    beyond.append(there)
                    joined.append(there)
                    joined_set.add(there)
        beyond = s.capped(beyond)
        edge = beyond
    joined = s.capped(joined)
    return joined


# std/figures.rules


def could_face(s: Position, piece: int, way: int) -> bool:
    """test `(piece: Piece) could face (way: Direction)`, original."""
    ways: list[int] = s.topology.compass(last_space(s, piece) or missing("thing.space"), NORTH)
    return not ways or way in ways or not without([NORTH, EAST], ways)


def figures_take_up_room_set_has_room_to_stop(s: Position, piece: int, there: int, it: bool) -> bool:
    """rule "Figures take up room", original."""
    if IS_FIGURE[piece] and not fits_on_facing(s, piece, there, s.facing[piece]):
        it = False
    return it


def pieces_advance_as_they_face_set_way_forward(s: Position, piece: int, here: int, it: int) -> int:
    """rule "Pieces advance as they face", original."""
    if (
        s.facing[piece] != 0
        and len(s.topology.compass(last_space(s, here) or missing("thing.space"), NORTH)) > 2
    ):
        it = s.facing[piece] or missing("piece.facing")
    return it


def big_figures_set_spaces_covered(s: Position, things: list[int], it: list[int]) -> list[int]:
    """rule "Big figures", original."""
    it = flattened(
        [
            EMPTY if s.space[thing] == 0 else ground(s, thing, last_space(s, thing) or missing("thing.space"))
            for thing in things
        ]
    )
    return it


def big_figures_set_clears_step(s: Position, actor: int, piece: int, here: int, there: int, it: bool) -> bool:
    """rule "Big figures", original."""
    if IS_FIGURE[piece] and SHAPE_OF[piece] != 0:
        it = (
            it
            and (
                SHAPE_OF[piece] == 0
                or holds_all(s, cover_of_on_facing(s, piece, there, s.facing[piece]), piece)
            )
            and all_of_follows(s, actor, piece, here, there)
        )
    return it


def big_figures_set_has_room_to_stop(s: Position, piece: int, there: int, it: bool) -> bool:
    """rule "Big figures", original."""
    if IS_FIGURE[piece] and SHAPE_OF[piece] != 0:
        it = it and not any(
            False for it_2 in s.weighed(cover_of_on_facing(s, piece, there, s.facing[piece]), 40)
        )
    return it


def big_figures_set_gap(s: Position, piece: int, there: int, marks: list[int], it: int) -> int:
    """rule "Big figures", original."""
    if IS_FIGURE[piece] and SHAPE_OF[piece] != 0:
        it = gap_between_and(s, cover_of_on_facing(s, piece, there, s.facing[piece]), marks)
    return it


def turned(s: Position, way: int, sides: int, thing: int) -> int:
    """value `(way: Direction) turned (sides: number) at (thing: Thing)`, original."""
    ways: list[int] = s.topology.compass(last_space(s, thing) or missing("thing.space"), NORTH)
    return thing_at(ways, (position(way, ways) - 1 + sides) % divisor(len(ways)) + 1) or missing(
        "item ((position of way in ways) - 1 + sides) modulo (number of ways) + 1 of ways"
    )


def turn_to_face(s: Position, piece: int, way: int) -> None:
    """action `turn (piece: Piece) to face (way: Direction)`, original."""
    if not can_turn_to_face(s, piece, way):
        return
    if s.log is not None:
        s.note("told", "{name} {:past turns} to face {name}", piece, way)
    s.own_facing()[piece] = way


def can_turn_to_face(s: Position, piece: int, way: int) -> bool:
    """action `turn (piece: Piece) to face (way: Direction)`, original."""
    if not (s.space[piece] == 0 or could_face(s, piece, way)):
        return False
    return (
        not IS_FIGURE[piece]
        or s.space[piece] == 0
        or fits_on_facing(s, piece, s.space[piece] or missing("piece.space"), way)
    )


def turn_toward(s: Position, frame: tuple[int, int, int, list[int], int, list[int], list[int], int]) -> bool:
    """action `turn (piece: Piece) (sides: number) toward (marks: list of Thing)`, original."""
    actor, piece, sides, marks, at, goals, each_time, done = frame
    if not at:
        if not (s.space[piece] != 0 and s.facing[piece] != 0):
            return False
        if s.log is not None:
            s.note("event", "{who}turn {name} {number} toward {*name}", actor, piece, sides, marks)
        nearest: list[int] = with_lowest(
            [it_2 for it_2 in marks if s.space[it_2] != 0],
            lambda it_2: s.topology.distance(
                s.space[piece] or s.where(piece), s.space[it_2] or s.where(it_2)
            ),
        )
        goals = flattened([directions_from_toward(s, piece, mark) for mark in nearest])
        each_time = s.numbers(1, sides)
        done = 0
    while at or done < len(each_time):
        if not at:
            time: int = each_time[done]
            done = done + 1
            s.work(12)
            if not goals or s.facing[piece] in goals:
                break
            ways: list[int] = with_lowest(
                [
                    turned(
                        s,
                        (
                            first(s.topology.compass(last_space(s, piece) or missing("thing.space"), NORTH))
                            if s.facing[piece] == 0
                            else s.facing[piece]
                        )
                        or missing(
                            "(if piece.facing is nothing then the first of directions from piece else piece.facing)"
                        ),
                        1,
                        piece,
                    ),
                    turned(
                        s,
                        (
                            first(s.topology.compass(last_space(s, piece) or missing("thing.space"), NORTH))
                            if s.facing[piece] == 0
                            else s.facing[piece]
                        )
                        or missing(
                            "(if piece.facing is nothing then the first of directions from piece else piece.facing)"
                        ),
                        -1,
                        piece,
                    ),
                ],
                lambda it_2: min(
                    filled(
                        [
                            it_3
                            for it_3 in s.numbers(0, 3)
                            if turned(s, it_2, it_3, piece) in goals
                            or turned(s, it_2, 0 - it_3, piece) in goals
                        ]
                    )
                ),
            )
            kept: list[int] = []
            for it in ways:
                if can_turn_to_face(s, piece, it):
                    kept.append(it)
            ways = kept
            if finds_its_own_way(s, piece):
                ways = ways[: max(0, 1)]
            offered: list[int] = sorted(set(ways))
        if at or offered:
            if not at and s.ask(
                TURN_TOWARD_CHOICE,
                actor,
                offered,
                (piece,),
                ("turn_toward", (actor, piece, sides, marks, 1, goals, each_time, done), False),
            ):
                return True
            at = 0
            way: int = s.answer
            turn_to_face(s, piece, way)
    return False


def lies_in_arc_of_toward(s: Position, thing: int, piece: int, way: int) -> bool:
    """test `(thing: Thing) lies in arc of (piece: Piece) toward (way: Direction)`, original."""
    if s.space[thing] == 0 or s.space[piece] == 0:
        return False
    ways: list[int] = directions_from_toward(s, piece, thing)
    if len(s.topology.compass(last_space(s, piece) or missing("thing.space"), NORTH)) < 6:
        return way in ways
    return bool(ways) and not without(ways, [way, turned(s, way, 1, piece), turned(s, way, -1, piece)])


def spaces_that_would_cover(s: Position, figure: int, there: int) -> list[int]:
    """value `spaces that (figure: Figure) would cover on (there: Space)`, original."""
    return cover_of_on_facing(s, figure, there, s.facing[figure])


def cover_of_on_facing(s: Position, figure: int, there: int, way: int) -> list[int]:
    """value `cover of (figure: Figure) on (there: Space) facing (way: Direction or nothing)`, original."""
    if SHAPE_OF[figure] == 0:
        return [there]
    turns: int = bounded(
        0
        if way == 0
        else max(
            0, position(way, s.topology.compass(last_space(s, there) or missing("thing.space"), NORTH)) - 1
        )
    )
    return without(
        s.weighed(s.marked("", MAPS[SHAPE_OF[figure]], there, turns), 4),
        s.weighed(s.marked(".", MAPS[SHAPE_OF[figure]], there, turns), 4),
    )


def ground(s: Position, thing: int, there: int) -> list[int]:
    """value `ground of (thing: Thing) at (there: Space)`, original."""
    return (
        spaces_that_would_cover(
            s, thing if IS_FIGURE[thing] else s.narrow(thing, FIGURE_KIND, "a Figure"), there
        )
        if IS_FIGURE[thing]
        else [there]
    )


def fits(s: Position, figure: int, there: int) -> bool:
    """test `(figure: Figure) fits on (there: Space)`, original."""
    return fits_on_facing(s, figure, there, s.facing[figure])


def fits_on_facing(s: Position, figure: int, there: int, way: int) -> bool:
    """test `(figure: Figure) fits on (there: Space) facing (way: Direction or nothing)`, original."""
    s.work(101)
    if SHAPE_OF[figure] == 0:
        for it in s.weighed(
            [
                *[
                    it_3
                    for it_3 in (
                        s.contents[there]
                        if len(s.contents[there]) <= 19
                        else s.weighed(s.contents[there], 40)
                    )
                    if IS_FIGURE[it_3]
                ],
                *overhanging(s, there),
            ],
            40,
        ):
            if it != figure:
                return False
        return True
    ground_2: list[int] = cover_of_on_facing(s, figure, there, way)
    if holds_all(s, ground_2, figure):
        for it_2 in EVERY_FIGURE:
            if it_2 != figure and any(
                it_3 in ground_2
                for it_3 in s.weighed(
                    EMPTY
                    if s.space[it_2] == 0
                    else ground(s, it_2, last_space(s, it_2) or missing("thing.space")),
                    1,
                )
            ):
                break
        else:
            return True
    return False


def would_lie_flat(s: Position, figure: int, there: int) -> bool:
    """test `(figure: Figure) would lie flat on (there: Space)`, original."""
    return SHAPE_OF[figure] == 0 or holds_all(
        s, cover_of_on_facing(s, figure, there, s.facing[figure]), figure
    )


def holds_all(s: Position, ground_2: list[int], figure: int) -> bool:
    """test `(ground: list of Space) holds all of (figure: Figure)`, original."""
    if SHAPE_OF[figure] == 0:
        return True
    if len(ground_2) < MAPS[SHAPE_OF[figure]].count("") - MAPS[SHAPE_OF[figure]].count("."):
        return False
    for here in s.counted(ground_2, 7):
        for it in s.topology.sides[here]:
            if it in ground_2 and every_passage_from_to_is_blocked(s, here, it):
                return False
    return True


def all_of_follows(s: Position, actor: int, figure: int, here: int, there: int) -> bool:
    """test `all of (figure: Figure) follows from (here: Space) to (there: Space)`, original."""
    way: int = first([it for it in EVERY_DIRECTION if s.topology.next[here][it - NORTH] == there])
    ground_2: list[int] = cover_of_on_facing(s, figure, here, s.facing[figure])
    if way == 0:
        return True
    for part in s.counted(without_one(ground_2, here), 4):
        next: int = s.topology.next[part][way - NORTH]
        if next == 0:
            return False
        if next not in ground_2 and not can_step(s, actor, figure, part, next):
            return False
    return True


def entered_ground(s: Position, piece: int, here: int, there: int) -> list[int]:
    """value `entered ground of (piece: Piece) from (here: Space) to (there: Space)`, original."""
    return (
        without(
            s.weighed(
                spaces_that_would_cover(
                    s, piece if IS_FIGURE[piece] else s.narrow(piece, FIGURE_KIND, "a Figure"), there
                )
                if IS_FIGURE[piece]
                else [there],
                4,
            ),
            s.weighed(
                spaces_that_would_cover(
                    s, piece if IS_FIGURE[piece] else s.narrow(piece, FIGURE_KIND, "a Figure"), here
                )
                if IS_FIGURE[piece]
                else [here],
                4,
            ),
        )
        if IS_FIGURE[piece] and SHAPE_OF[piece] != 0
        else [there]
    )


def origin_of_in_step(s: Position, part: int, here: int, there: int) -> int:
    """value `origin of (part: Space) in step from (here: Space) to (there: Space)`, original."""
    if part == there:
        return here
    back: int = first([it for it in EVERY_DIRECTION if s.topology.next[there][it - NORTH] == here])
    return (
        here
        if back == 0 or s.topology.next[part][back - NORTH] == 0
        else s.topology.next[part][(back or missing("back")) - NORTH]
    ) or missing(
        "(if back is nothing or the space back of part is nothing then here else the space back of part)"
    )


def dearest_cost(s: Position, piece: int, here: int, there: int) -> int:
    """value `dearest cost for (piece: Piece) from (here: Space) to (there: Space)`, original."""
    parts: list[int] = entered_ground(s, piece, here, there)
    if len(parts) <= 1 and (not parts or there in parts):
        return cost_for_to_step(s, piece, here, there)
    return max(
        filled(
            [
                cost_for_to_step(s, piece, origin_of_in_step(s, part, here, there), part)
                for part in (parts if len(parts) <= 8 else s.weighed(parts, 1))
            ]
        )
    )


def most_points_needed(s: Position, piece: int, here: int, there: int) -> int:
    """value `most points needed for (piece: Piece) from (here: Space) to (there: Space)`, original."""
    parts: list[int] = entered_ground(s, piece, here, there)
    if len(parts) <= 1 and (not parts or there in parts):
        return points_needed_for_to_step(s, piece, here, there)
    return max(
        filled(
            [
                points_needed_for_to_step(s, piece, origin_of_in_step(s, part, here, there), part)
                for part in s.counted(parts, 8)
            ]
        )
    )


def gap_between_and(s: Position, ones: list[int], others: list[int]) -> int:
    """value `gap between (ones: list of Space) and (others: list of Space)`, original."""
    return min(
        filled(
            [
                s.topology.nearest(here, others if len(others) <= 8 else s.weighed(others, 4))
                for here in (ones if len(ones) <= 9 else s.weighed(ones, 20))
            ]
        )
    )


def surroundings(s: Position, ground_2: list[int]) -> list[int]:
    """value `surroundings of (ground: list of Space)`, original."""
    return without(
        s.weighed(
            unique(
                s.weighed(
                    flattened(
                        [
                            s.topology.neighbours[here]
                            for here in (ground_2 if len(ground_2) <= 19 else s.weighed(ground_2, 40))
                        ]
                    ),
                    4,
                )
            ),
            4,
        ),
        ground_2 if len(ground_2) <= 8 else s.weighed(ground_2, 4),
    )


def overhanging(s: Position, here: int) -> list[int]:
    """value `overhanging (here: Space)`, original."""
    s.work(22)
    kept: list[int] = []
    for it in EVERY_FIGURE:
        if (
            SHAPE_OF[it] != 0
            and s.space[it] != 0
            and s.space[it] != here
            and here
            in (EMPTY if s.space[it] == 0 else ground(s, it, last_space(s, it) or missing("thing.space")))
        ):
            kept.append(it)
    return kept


def check_footing(s: Position, thing: int) -> None:
    """action `check the footing of (thing: Thing)`, original."""
    if IS_FIGURE[thing]:
        if not would_lie_flat(s, thing, s.space[thing] or missing("thing.space")):
            fault("This figure would hang off the board, or across a wall.")
        if s.running_setup and not fits(s, thing, s.space[thing] or missing("thing.space")):
            fault("This figure would overlap another.")


FIND_GIFT_CASES: Final[dict[int, Callable[[Position, int, int], object]]] = {
    OLD_LORE: old_lore_gift,
    BELL_HAMMER: bell_hammer_gift,
    EEL_PIE: eel_pie_gift,
    TARRED_COATS: tarred_coats_gift,
    WINDPUMP: windpump_gift,
}

FOE_HABIT_CASES: Final[dict[int, Callable[[Position, int, int], object]]] = {
    NIPPER: nipper_habit,
    SPITTER: spitter_habit,
    DOWAGER: dowager_habit,
}

CARD_PLAY_CASES: Final[dict[int, Callable[[Position, int, int], object]]] = {
    BREATHER: breather_play,
    BRACE: brace_play,
    SHOVE: shove_play,
    WADE_IN: wade_in_play,
    SPADE: spade_play,
    BREAKWATER: breakwater_play,
    SNAP_SHOT: snap_shot_play,
    SET_SNARE: set_snare_play,
    STALK: stalk_play,
    LONG_SHOT: long_shot_play,
    PUNT_GUN: punt_gun_play,
    DART: dart_play,
    SLIP_AWAY: slip_away_play,
    GAFF: gaff_play,
    GUT: gut_play,
    EELSPEAR: eelspear_play,
    DAZZLE: dazzle_play,
    POULTICE: poultice_play,
    LAMP_POLE: lamp_pole_play,
    BURNING_OIL: burning_oil_play,
    BEACON: beacon_play,
}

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
    Thing("Spring Tide", "Game"),
    Thing(
        "The Night of the Flood",
        "Scenario",
        text="A crab the size of a barn has jammed the Great Sluice, and the tide is rising. Clear the Salt Works or the Sunk Chapel to find the way in, and beat her before hour 26. The causeways flood at hour 10.",
    ),
    Thing("Water", "Piece"),
    Thing("Party", "Piece"),
    Thing("Snare", "Piece", copies=6, text="Deals 3 to whoever steps on it, and ends their move."),
    Thing(
        "Nipper",
        "Foe",
        copies=6,
        text="Moves 3, and deals 2 to the weakest Hero beside it.",
        is_numbered=True,
    ),
    Thing(
        "Spitter",
        "Foe",
        copies=3,
        text="Moves 1, and deals 2 to the weakest Hero within 3.",
        is_numbered=True,
    ),
    Thing(
        "Dowager",
        "Queen",
        text="Moves 1, turns one side toward a Hero, and deals 4 to each beside her and in front. If there is none, she calls a Nipper. Her shell is taken off each hit, except from behind.",
    ),
    Thing("Bracken", "Hero", text="The dykereeve, who holds the line"),
    Thing("Wren", "Hero", text="The fowler, with a long gun and snares"),
    Thing("Sedge", "Hero", text="The eelcatcher, who gets round the back"),
    Thing("Marl", "Hero", text="The lamplighter, who dazzles and patches"),
    Thing("Old Lore", "Prize", text="Each Hero gains their advanced card."),
    Thing("Bell Hammer", "Prize", text="The Dowager's shell is 1 thinner."),
    Thing("Eel Pie", "Favour", copies=2, text="Each Hero heals 4."),
    Thing("Tarred Coats", "Favour", text="Each Hero gains 2 health and 2 top health."),
    Thing("Windpump", "Favour", text="The Water goes back 3."),
    Thing("Tide", "Board"),
    Thing("Fen", "Board"),
    Thing("Rip", "Swell"),
    Thing("Race", "Swell"),
    Thing("Chop", "Swell"),
    Thing("Eddy", "Swell"),
    Thing("Breaker", "Swell"),
    Thing("Slack", "Swell"),
    Thing("Breather", "Card", copies=4, text="Move 2. Take back all your cards."),
    Thing("Brace", "Card", text="Guard 3. Move 2. Strike 1."),
    Thing("Shove", "Card", text="Move 3. Strike 2, and push the target 2."),
    Thing("Wade In", "Card", text="Guard 1. Move 3. Strike 3."),
    Thing("Spade", "Card", text="Move 1. Strike 5."),
    Thing("Breakwater", "Card", text="Guard 2. Move 2. Deal 4 to each foe beside you."),
    Thing("Snap Shot", "Card", text="Shoot 2 within 3. Move 3."),
    Thing("Set Snare", "Card", text="Move 2. Set a Snare within 2. Shoot 1 within 3."),
    Thing("Stalk", "Card", text="Move 3. Shoot 3 within 2."),
    Thing("Long Shot", "Card", text="Shoot 4 within 5."),
    Thing("Punt Gun", "Card", text="Move 2. Shoot 5 within 3."),
    Thing("Dart", "Card", text="Move 5. Strike 2."),
    Thing("Slip Away", "Card", text="Move 1. Strike 3. Move 3."),
    Thing("Gaff", "Card", text="Move 2. Pull a foe within 3 by 2. Strike 3."),
    Thing("Gut", "Card", text="Move 3. Strike 4."),
    Thing("Eelspear", "Card", text="Move 4. Strike 5."),
    Thing("Dazzle", "Card", text="Move 2. Shoot 1 within 2. The target loses its next turn."),
    Thing("Poultice", "Card", text="Move 3. A Hero within 2 heals 3."),
    Thing("Lamp Pole", "Card", text="Move 3. Shoot 3 within 2."),
    Thing("Burning Oil", "Card", text="Move 2. Deal 3 to each foe within 2."),
    Thing("Beacon", "Card", text="Each Hero heals 1. Move 2. Shoot 4 within 3."),
    Thing("Eelmarket", "Village"),
    Thing("Heron Inn", "Village"),
    Thing("Stilts", "Village"),
    Thing("Gallowtree", "Village"),
    Thing("Withy", "Village"),
    Thing("Salt Works", "Lair"),
    Thing("Sunk Chapel", "Lair"),
    Thing("Great Sluice", "Lair"),
    Thing("Eelmarket-Heron Inn", "Dyke"),
    Thing("Eelmarket-Stilts", "Dyke"),
    Thing("Heron Inn-Salt Works", "Dyke"),
    Thing("Stilts-Sunk Chapel", "Dyke"),
    Thing("Salt Works-Gallowtree", "Dyke"),
    Thing("Sunk Chapel-Withy", "Dyke"),
    Thing("Gallowtree-Withy", "Dyke"),
    Thing("Withy-Great Sluice", "Dyke"),
    Thing("Eelmarket-Gallowtree", "Causeway"),
    Thing("Gallowtree-Sunk Chapel", "Causeway"),
    Thing("Gallowtree-Great Sluice", "Causeway"),
    Thing("Salt Works-Great Sluice", "Current"),
]
PILES: Final[list[Pile]] = [
    Pile("hand", BRACKEN, CARD_KIND, shown=True),
    Pile("hand", WREN, CARD_KIND, shown=True),
    Pile("hand", SEDGE, CARD_KIND, shown=True),
    Pile("hand", MARL, CARD_KIND, shown=True),
    Pile("discards", BRACKEN, CARD_KIND, shown=True),
    Pile("discards", WREN, CARD_KIND, shown=True),
    Pile("discards", SEDGE, CARD_KIND, shown=True),
    Pile("discards", MARL, CARD_KIND, shown=True),
    Pile("camp", 0, HERO_KIND, in_play=True),
    Pile("swells", 0, SWELL_KIND, sight=HIDDEN),
    Pile("spent swells", 0, SWELL_KIND, shown=True),
]
FIELDS: Final[list[Field]] = [
    Field("symbol", "text", THING_KIND, lambda s, it: s.symbol[it], attribute="symbol"),
    Field("colour", "text", THING_KIND, lambda s, it: COLOUR_OF[it]),
    Field(
        "owner",
        "thing",
        THING_KIND,
        lambda s, it: s.owner[it],
        attribute="owner",
        may_hide=True,
        points_at=THING_KIND,
    ),
    Field("controller", "thing", THING_KIND, lambda s, it: s.controller[it], attribute="controller"),
    Field("opposite", "thing", DIRECTION_KIND, lambda s, it: OPPOSITE_OF[it]),
    Field("score", "number", PLAYER_KIND, lambda s, it: s.score[it], attribute="score"),
    Field("spaces", "*thing", BOARD_KIND, lambda s, it: SPACES_OF[it]),
    Field("facing", "thing", PIECE_KIND, lambda s, it: s.facing[it], attribute="facing"),
    Field("speed", "number", SWELL_KIND, lambda s, it: SPEED_OF[it], shown=True),
    Field("haste", "number", SWELL_KIND, lambda s, it: HASTE_OF[it], shown=True),
    Field("fury", "number", SWELL_KIND, lambda s, it: FURY_OF[it], shown=True),
    Field("speed", "number", CARD_KIND, lambda s, it: SPEED_OF_2[it], shown=True),
    Field("advanced", "truth", CARD_KIND, lambda s, it: ADVANCED_OF[it]),
    Field("blocked", "truth", EDGE_KIND, lambda s, it: s.blocked[it], attribute="blocked"),
    Field("length", "number", EDGE_KIND, lambda s, it: LENGTH_OF[it]),
    Field("cleared", "truth", LAIR_KIND, lambda s, it: s.cleared[it], attribute="cleared"),
    Field("door", "truth", EDGE_KIND, lambda s, it: s.door[it], attribute="door"),
    Field("top health", "number", FIGHTER_KIND, lambda s, it: s.top_health[it], attribute="top_health"),
    Field("health", "number", FIGHTER_KIND, lambda s, it: s.health[it], attribute="health", shown=True),
    Field("awake", "truth", FOE_KIND, lambda s, it: s.awake[it], attribute="awake", shown=True),
    Field("dazed", "truth", FOE_KIND, lambda s, it: s.dazed[it], attribute="dazed", shown=True),
    Field("guard", "number", HERO_KIND, lambda s, it: s.guard[it], attribute="guard", shown=True),
    Field(
        "card",
        "thing",
        HERO_KIND,
        lambda s, it: s.card[it],
        attribute="card",
        shown=True,
        points_at=CARD_KIND,
    ),
    Field("shell", "number", QUEEN_KIND, lambda s, it: s.shell[it], attribute="shell", shown=True),
    Field("beaten", "truth", QUEEN_KIND, lambda s, it: s.beaten[it], attribute="beaten"),
    Field("drain", "thing", QUEEN_KIND, lambda s, it: s.drain[it], attribute="drain"),
    Field("", "thing", None, lambda s, it: s.scenario, attribute="scenario"),
    Field("", "thing", None, lambda s, it: s.verdict, attribute="verdict"),
    Field("team", "thing", None, lambda s, it: s.team, attribute="team"),
    Field("", "*thing", None, lambda s, it: s.winning_seats, attribute="winning_seats"),
    Field("route", "*thing", None, lambda s, it: s.route, attribute="route"),
    Field("points spent", "number", None, lambda s, it: s.points_spent, attribute="points_spent"),
    Field("move cut short", "truth", None, lambda s, it: s.move_cut_short, attribute="move_cut_short"),
    Field("", "thing", None, lambda s, it: s.advancing, attribute="advancing", points_at=PIECE_KIND),
    Field("party", "*thing", None, lambda s, it: s.party, attribute="party"),
    Field("entrance", "*thing", None, lambda s, it: s.entrance, attribute="entrance"),
    Field("swell", "thing", None, lambda s, it: s.swell, attribute="swell", shown=True, may_hide=True),
    Field(
        "",
        "*thing",
        None,
        lambda s, it: s.left_play_at_once,
        attribute="left_play_at_once",
        may_hide=True,
        points_at=THING_KIND,
    ),
    Field(
        "",
        "*thing",
        None,
        lambda s, it: s.recalled,
        attribute="recalled",
        may_hide=True,
        points_at=THING_KIND,
    ),
    Field("", "*(number thing)", None, lambda s, it: s.last_space, attribute="last_space"),
    Field("hour", "number", None, lambda s, it: hour(s), shown=True),
]
STORED: Final[list[Stored]] = [
    Stored("symbol", "text", THING_KIND, "symbol"),
    Stored("owner", "thing", THING_KIND, "owner"),
    Stored("controller", "thing", THING_KIND, "controller"),
    Stored("score", "number", PLAYER_KIND, "score", lasting=True),
    Stored("facing", "thing", PIECE_KIND, "facing"),
    Stored("blocked", "truth", EDGE_KIND, "blocked"),
    Stored("cleared", "truth", LAIR_KIND, "cleared"),
    Stored("door", "truth", EDGE_KIND, "door"),
    Stored("top health", "number", FIGHTER_KIND, "top_health"),
    Stored("health", "number", FIGHTER_KIND, "health"),
    Stored("awake", "truth", FOE_KIND, "awake"),
    Stored("dazed", "truth", FOE_KIND, "dazed"),
    Stored("guard", "number", HERO_KIND, "guard", lasting=True),
    Stored("card", "thing", HERO_KIND, "card", lasting=True, kinds=(CARD_KIND,)),
    Stored("shell", "number", QUEEN_KIND, "shell"),
    Stored("beaten", "truth", QUEEN_KIND, "beaten"),
    Stored("drain", "thing", QUEEN_KIND, "drain"),
    Stored("scenario", "thing", None, "scenario"),
    Stored("verdict", "thing", None, "verdict"),
    Stored("team", "thing", None, "team"),
    Stored("winning seats", "*thing", None, "winning_seats"),
    Stored("route", "*thing", None, "route", lasting=True, kinds=(SPACE_KIND,)),
    Stored("points spent", "number", None, "points_spent", lasting=True),
    Stored("move cut short", "truth", None, "move_cut_short", lasting=True),
    Stored("advancing", "thing", None, "advancing", lasting=True, kinds=(PIECE_KIND,)),
    Stored("party", "*thing", None, "party"),
    Stored("entrance", "*thing", None, "entrance"),
    Stored("swell", "thing", None, "swell", lasting=True, kinds=(SWELL_KIND,)),
    Stored(
        'rule "The causeways flood": once per scenario',
        "*number",
        None,
        "the_causeways_flood_used",
        internal=True,
        lasting=True,
        of_rule=True,
    ),
]
ROUTINES: Final[dict[str, Callable[[Any, Any], object]]] = {
    "table_covers": lambda s, it: table_covers(s, *it),
    "table_winners": lambda s, it: table_winners(s, *it),
    "progress_targets": lambda s, it: progress_targets(s, *it),
    "progress_fields": lambda s, it: progress_fields(s, *it),
    "game_setup": lambda s, it: game_setup(s, it[0], it[1], it[2]),
    "game_play": game_play,
    "progress_lose": lambda s, it: progress_lose(s, *it),
    "progress_win": lambda s, it: progress_win(s, *it),
    "progress_lose_2": lambda s, it: progress_lose_2(s, *it),
    "muster": muster,
    "travel": lambda s, it: travel(s, it[0], it[1], it[2]),
    "fight": fight,
    "round": lambda s, it: round(
        s,
        it[0],
        it[1],
        it[2],
        it[3],
        it[4],
        it[5],
        it[6],
        it[7],
        it[8],
        it[9],
        it[10],
        it[11],
        it[12],
        it[13],
        it[14],
        it[15],
    ),
    "turn": lambda s, it: turn(s, it[0], it[1], it[2], it[3], it[4]),
    "close_in_until_within": lambda s, it: close_in_until_within(s, it[0], it[1], it[2], it[3]),
    "bite_for_within": lambda s, it: bite_for_within(s, it[0], it[1], it[2], it[3]),
    "nipper_habit": lambda s, it: nipper_habit(s, it[0], it[1], it[2]),
    "spitter_habit": lambda s, it: spitter_habit(s, it[0], it[1], it[2]),
    "dowager_habit": lambda s, it: dowager_habit(s, it[0], it[1], it[2]),
    "move": lambda s, it: move(s, it[0], it[1], it[2]),
    "shoot_within": lambda s, it: shoot_within(s, it[0], it[1], it[2], it[3]),
    "breather_play": lambda s, it: breather_play(s, it[0], it[1], it[2]),
    "brace_play": lambda s, it: brace_play(s, it[0], it[1], it[2]),
    "shove_play": lambda s, it: shove_play(s, it[0], it[1], it[2]),
    "wade_in_play": lambda s, it: wade_in_play(s, it[0], it[1], it[2]),
    "spade_play": lambda s, it: spade_play(s, it[0], it[1], it[2]),
    "breakwater_play": lambda s, it: breakwater_play(s, it[0], it[1], it[2]),
    "snap_shot_play": lambda s, it: snap_shot_play(s, it[0], it[1], it[2]),
    "set_snare_play": lambda s, it: set_snare_play(s, it[0], it[1], it[2]),
    "stalk_play": lambda s, it: stalk_play(s, it[0], it[1], it[2]),
    "punt_gun_play": lambda s, it: punt_gun_play(s, it[0], it[1], it[2]),
    "dart_play": lambda s, it: dart_play(s, it[0], it[1], it[2]),
    "slip_away_play": lambda s, it: slip_away_play(s, it[0], it[1], it[2]),
    "gaff_play": lambda s, it: gaff_play(s, it[0], it[1], it[2]),
    "gut_play": lambda s, it: gut_play(s, it[0], it[1], it[2]),
    "eelspear_play": lambda s, it: eelspear_play(s, it[0], it[1], it[2]),
    "dazzle_play": lambda s, it: dazzle_play(s, it[0], it[1], it[2]),
    "poultice_play": lambda s, it: poultice_play(s, it[0], it[1], it[2]),
    "lamp_pole_play": lambda s, it: lamp_pole_play(s, it[0], it[1], it[2]),
    "burning_oil_play": lambda s, it: burning_oil_play(s, it[0], it[1], it[2]),
    "beacon_play": lambda s, it: beacon_play(s, it[0], it[1], it[2]),
    "hint_stay_healthy": lambda s, it: hint_stay_healthy(s, *it),
    "hint_hurt_the_foes": lambda s, it: hint_hurt_the_foes(s, *it),
    "hint_clear_a_lair": lambda s, it: hint_clear_a_lair(s, *it),
    "hint_enter_a_lair": lambda s, it: hint_enter_a_lair(s, *it),
    "hint_face_the_dowager": lambda s, it: hint_face_the_dowager(s, *it),
    "hint_head_for_a_lair": lambda s, it: hint_head_for_a_lair(s, *it),
    "hint_head_for_the_sluice": lambda s, it: hint_head_for_the_sluice(s, *it),
    "hint_waste_no_time": lambda s, it: hint_waste_no_time(s, *it),
    "hint_close_in": lambda s, it: hint_close_in(s, *it),
    "start": lambda s, it: start(s, *it),
    "play_scenario": lambda s, it: play_scenario(s, it[0], it[1], it[2], it[3], it[4]),
    "set_up": lambda s, it: set_up(s, it[0], it[1], it[2], it[3]),
    "setup": lambda s, it: setup(s, it[0], it[1], it[2], it[3]),
    "move_up": lambda s, it: move_up(s, it[0], it[1], it[2], it[3]),
    "move_up_to_toward": lambda s, it: move_up_to_toward(s, it[0], it[1], it[2], it[3], it[4]),
    "move_up_to_away": lambda s, it: move_up_to_away(s, it[0], it[1], it[2], it[3], it[4]),
    "drive_toward_until_within": lambda s, it: drive_toward_until_within(
        s, it[0], it[1], it[2], it[3], it[4], it[5]
    ),
    "movement_of_for_to_within_bearing": lambda s, it: movement_of_for_to_within_bearing(
        s,
        it[0],
        it[1],
        it[2],
        it[3],
        it[4],
        it[5],
        it[6],
        it[7],
        it[8],
        it[9],
        it[10],
        it[11],
        it[12],
        it[13],
        it[14],
    ),
    "movement_of_for_to_within_bearing_itself": movement_of_for_to_within_bearing_itself,
    "turn_toward": turn_toward,
}
FRAME_SHAPES: Final[dict[str, tuple[str, ...]]] = {
    "table_covers": ("thing", ""),
    "table_winners": ("",),
    "progress_targets": ("", ""),
    "progress_fields": ("", ""),
    "game_setup": ("thing", "", ""),
    "game_play": ("thing", "", ""),
    "progress_lose": ("", ""),
    "progress_win": ("", ""),
    "progress_lose_2": ("", ""),
    "muster": ("thing", "", "", "", ""),
    "travel": ("thing", "", ""),
    "fight": ("thing", "", ""),
    "round": ("thing", "", "", "", "thing", "", "", "", "", "", "", "", "", "", "", ""),
    "turn": ("thing", "", "", "", ""),
    "close_in_until_within": ("thing", "", "", ""),
    "bite_for_within": ("thing", "", "", ""),
    "nipper_habit": ("thing", "", ""),
    "spitter_habit": ("thing", "", ""),
    "dowager_habit": ("thing", "", ""),
    "move": ("thing", "", ""),
    "shoot_within": ("thing", "", "", ""),
    "breather_play": ("thing", "", ""),
    "brace_play": ("thing", "", ""),
    "shove_play": ("thing", "", ""),
    "wade_in_play": ("thing", "", ""),
    "spade_play": ("thing", "", ""),
    "breakwater_play": ("thing", "", ""),
    "snap_shot_play": ("thing", "", ""),
    "set_snare_play": ("thing", "", ""),
    "stalk_play": ("thing", "", ""),
    "punt_gun_play": ("thing", "", ""),
    "dart_play": ("thing", "", ""),
    "slip_away_play": ("thing", "", ""),
    "gaff_play": ("thing", "", ""),
    "gut_play": ("thing", "", ""),
    "eelspear_play": ("thing", "", ""),
    "dazzle_play": ("thing", "", ""),
    "poultice_play": ("thing", "", ""),
    "lamp_pole_play": ("thing", "", ""),
    "burning_oil_play": ("thing", "", ""),
    "beacon_play": ("thing", "", ""),
    "hint_stay_healthy": ("", ""),
    "hint_hurt_the_foes": ("", ""),
    "hint_clear_a_lair": ("", ""),
    "hint_enter_a_lair": ("", ""),
    "hint_face_the_dowager": ("", ""),
    "hint_head_for_a_lair": ("", ""),
    "hint_head_for_the_sluice": ("", ""),
    "hint_waste_no_time": ("", ""),
    "hint_close_in": ("", ""),
    "start": ("thing", ""),
    "play_scenario": ("thing", "", "", "", ""),
    "set_up": ("thing", "", "", ""),
    "setup": ("thing", "", "", ""),
    "move_up": ("thing", "", "", ""),
    "move_up_to_toward": ("thing", "", "", "*thing", ""),
    "move_up_to_away": ("thing", "", "", "*thing", ""),
    "drive_toward_until_within": ("thing", "", "", "*thing", "", ""),
    "movement_of_for_to_within_bearing": ("thing", "", "", "", "", "", "", "", "", "", "", "", "", "", ""),
    "movement_of_for_to_within_bearing_itself": ("thing", "", "", "", "", "", "", "", "", "", "", ""),
    "turn_toward": ("thing", "", "", "*thing", "", "", "", ""),
}
CHECKS: Final[list[Check]] = [
    Check("hint", "Stay healthy", "", 0, "hint_stay_healthy"),
    Check("hint", "Hurt the foes", "", 0, "hint_hurt_the_foes"),
    Check("hint", "Clear a Lair", "", 0, "hint_clear_a_lair"),
    Check("hint", "Enter a Lair", "", 0, "hint_enter_a_lair"),
    Check("hint", "Face the Dowager", "", 0, "hint_face_the_dowager"),
    Check("hint", "Head for a Lair", "", 0, "hint_head_for_a_lair"),
    Check("hint", "Head for the Sluice", "", 0, "hint_head_for_the_sluice"),
    Check("hint", "Waste no time", "", 0, "hint_waste_no_time"),
    Check("hint", "Close in", "", 0, "hint_close_in"),
    Check("covers", "", "", 0, "table_covers"),
    Check("winners", "", "", 0, "table_winners"),
    Check("win", "", "", 0, "progress_win"),
    Check("lose", "", "", 0, "progress_lose"),
    Check("lose", "", "", 0, "progress_lose_2"),
    Check("targets", "", "", 0, "progress_targets"),
    Check("fields", "", "", 0, "progress_fields"),
]
SCHEMA: Final = Schema(
    title="Spring Tide",
    new_state=Position,
    players=range(1, 5),
    things=THINGS,
    seats=PLAYER_KIND,
    scenarios={"The Night of the Flood": THE_NIGHT_OF_THE_FLOOD},
    campaigns=CAMPAIGN_KIND,
    variants={},
    verdicts={WON: "won", LOST: "lost", TIED: "draw"},
    topologies=TOPOLOGIES,
    map_names=["One space", "Saltpans", "Nave", "Wheelhouse", "shape, hexes"],
    piles=PILES,
    fields=FIELDS,
    stored=STORED,
    routines=ROUTINES,
    frame_shapes=FRAME_SHAPES,
    moves_things=True,
    keeps_score=False,
    asks_forced_choices=False,
    checks=CHECKS,
    examples=[],
    secrets=Secrets(
        drawn=(),
        sets=(),
        slots={"round": (1, 11)},
        holders=(),
        with_cards=False,
        outlasts_names=False,
        sifts_hands=False,
        remembers_cards=False,
        beyond_fields=False,
    ),
)
IN_PLAY: Final = SCHEMA.in_play
COLUMN: Final = TOPOLOGIES.atlas.column
