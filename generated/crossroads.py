"""Crossroads of Destiny, compiled by Rulewright. Edit the .rules files, not this one.

`s` is the game's state. A thing is a number, 0 is nothing, and lists are never changed in place.
A function that returns True has paused for a decision; `at` says where to go on from.
"""

from collections.abc import Callable
from typing import Any, Final

from rulewright.runtime.atlas import Atlas, Board
from rulewright.runtime.decision import DECLINED
from rulewright.runtime.errors import Ending
from rulewright.runtime.lattice import Diagram
from rulewright.runtime.meter import UNWATCHED_STEPS
from rulewright.runtime.ops import (
    EMPTY,
    Effect,
    among,
    bounded,
    column,
    divisor,
    filled,
    first,
    first_copies,
    flattened,
    item,
    last,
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
    Stored,
    Thing,
)
from rulewright.runtime.state import State
from rulewright.runtime.topology import Topologies

REAL_TILES: Final = 1
WON: Final = 2
LOST: Final = 3
TIED: Final = 4
NORTH: Final = 5
NORTHEAST: Final = 6
EAST: Final = 7
SOUTHEAST: Final = 8
SOUTH: Final = 9
SOUTHWEST: Final = 10
WEST: Final = 11
NORTHWEST: Final = 12
PLAYER_1: Final = 13
PLAYER_2: Final = 14
PLAYER_3: Final = 15
PLAYER_4: Final = 16
CROSSROADS_OF_DESTINY: Final = 17
ESCAPE_PRINCE_ZUKO: Final = 18
KYOSHI_ISLAND: Final = 19
THE_FIRE_TEMPLE: Final = 20
THE_BLUE_SPIRIT: Final = 21
SIEGE_OF_THE_NORTH: Final = 22
RETURN_TO_OMASHU: Final = 23
THE_DRILL: Final = 24
LAKE_LAOGAI: Final = 25
THE_CRYSTAL_CATACOMBS: Final = 26
THE_WESTERN_AIR_TEMPLE: Final = 27
THE_BOILING_ROCK: Final = 28
SOZINS_COMET: Final = 29
THE_KING_OF_OMASHU: Final = 30
THE_WATERBENDING_SCROLL: Final = 31
THE_SPIRIT_LIBRARY: Final = 32
THE_SUN_WARRIORS: Final = 33
THE_LION_TURTLE: Final = 34
SHELTER_FROM_THE_STORM: Final = 35
THE_FOGGY_SWAMP: Final = 36
A_DAY_IN_BA_SING_SE: Final = 37
THE_PAINTED_LADY: Final = 38
EMBER_ISLAND_HOLIDAY: Final = 39
THE_PRISON_RIG: Final = 40
THE_FIRE_DAYS_FESTIVAL: Final = 41
LEAFLETS_OVER_THE_WALL: Final = 42
THE_SECRET_DANCE_PARTY: Final = 43
THE_WHITE_LOTUS_CAMP: Final = 44
JOURNEY: Final = 45
BLAZE: Final = 46
LOCK: Final = 54
GATE_KEY: Final = 60
MOON_SPIRIT: Final = 65
BUMIS_CAGE: Final = 66
BRACE: Final = 67
WEAK_POINT: Final = 72
CELL: Final = 73
CHAINED_APPA: Final = 81
WELL: Final = 82
BLAST: Final = 86
PRISONER: Final = 90
SHRINE: Final = 97
SOLDIER: Final = 101
BENDER: Final = 103
AGENT: Final = 105
ZUKO: Final = 107
AZULA: Final = 108
MAI: Final = 109
TY_LEE: Final = 110
ZHAO: Final = 111
COMBUSTION_MAN: Final = 112
LONG_FENG: Final = 113
OZAI: Final = 114
AANG: Final = 115
KATARA: Final = 116
SOKKA: Final = 117
TOPH: Final = 118
AIR: Final = 119
WATER: Final = 122
EARTH: Final = 125
FIRE: Final = 128
APPA: Final = 131
MOMO: Final = 132
SUKI: Final = 133
UNCLE_IROH: Final = 134
MASTER_PAKKU: Final = 135
JET: Final = 136
HARU: Final = 137
TEO: Final = 138
JEONG_JEONG: Final = 139
GAIN_AN_ACTION_CARD: Final = 140
GAIN_AN_ALLY: Final = 141
REMOVE_A_CARD: Final = 142
MOVE: Final = 143
CLOSE_ATTACK: Final = 144
RANGE_ATTACK: Final = 145
INTERACT: Final = 146
DEAL_LESS: Final = 147
SHACKLE_KEY: Final = 148
AMBUSH: Final = 151
LANTERN: Final = 154
GLIDER: Final = 156
TAILWIND: Final = 157
GUST: Final = 160
STAFF_SWEEP: Final = 162
AIR_SCOOTER: Final = 164
DEEP_BREATH: Final = 165
CYCLONE: Final = 166
AIR_CANNON: Final = 168
SLIPSTREAM: Final = 170
DIVE_FROM_ABOVE: Final = 171
WHIRLWIND: Final = 172
AIR_SHIELD: Final = 173
UPDRAFT: Final = 174
REDIRECT: Final = 175
DUST_DEVIL: Final = 176
AVATAR_STATE: Final = 177
WATER_WHIP: Final = 178
CURRENT: Final = 181
ICE_SHARDS: Final = 183
HEALING_HANDS: Final = 185
DOUSE: Final = 186
WAVE: Final = 187
OCTOPUS_FORM: Final = 188
ICE_SPEAR: Final = 190
SPIRIT_WATER: Final = 192
RIPTIDE: Final = 193
TORRENT: Final = 194
ICE_PRISON: Final = 195
ICE_RAMP: Final = 196
WORDS_OF_HOPE: Final = 197
SCALDING_STEAM: Final = 198
FULL_MOON: Final = 199
BOOMERANG: Final = 200
CLUB: Final = 203
SCOUT_AHEAD: Final = 205
IMPROVISE: Final = 207
GO_THAT_WAY: Final = 209
SNACK_ATTACK: Final = 210
SPACE_SWORD: Final = 211
RICOCHET: Final = 213
WILD_IDEA: Final = 215
STINK_BOMB: Final = 216
SNEAK_ATTACK: Final = 217
AROUND_THE_CORNER: Final = 218
TINKER: Final = 219
MASTER_PLAN: Final = 220
LOOK_OUT: Final = 221
ROCK_FIST: Final = 222
BARGE_IN: Final = 224
EARTH_SLIDE: Final = 225
BOULDER: Final = 227
TREMOR: Final = 229
FEEL_THE_GROUND: Final = 230
LANDSLIDE: Final = 231
QUAKE: Final = 232
METALBENDING: Final = 234
TUNNEL: Final = 236
ROCK_ARMOUR: Final = 237
ROLLING_STONE: Final = 238
STONE_TENT: Final = 239
SINKHOLE: Final = 240
EARTH_WAVE: Final = 241
ROCK_PILLAR: Final = 242
SEISMIC_SENSE: Final = 243
WOUND: Final = 244
RISING_AIR: Final = 256
CHANGE_OF_PLAN: Final = 257
PINCER: Final = 258
VOLLEY: Final = 259
WILDFIRE: Final = 260
CHARGE: Final = 261
SINGLE_OUT: Final = 262
INTO_THE_FLAMES: Final = 263
DISARM: Final = 264
HOLD_THE_LINE: Final = 265
BLANK: Final = 266
DRAW: Final = 270
SPECIAL_RULE: Final = 271
DEFEAT_TWO_OF_THE_CREW: Final = 272
BRING_ZUKO_TO_0: Final = 273
DRIVE_OFF_THE_BENDERS: Final = 274
SEND_ZUKO_BACK_TO_HIS_SHIP: Final = 275
GET_PAST_THE_FIRE_SAGES: Final = 276
HUMBLE_ZHAO: Final = 277
KNOCK_OUT_THE_SENTRIES: Final = 278
LET_ZHAO_SLEEP: Final = 279
STOP_ZHAO: Final = 280
A_BRIGHT_MOON: Final = 281
SHAKE_OFF_MAI_AND_TY_LEE: Final = 282
WEAR_AZULA_OUT: Final = 283
WASH_OUT_TY_LEE: Final = 284
THROW_AZULA_OFF_THE_DRILL: Final = 285
OPEN_EVERY_CELL: Final = 286
BRING_DOWN_LONG_FENG: Final = 287
DRAIN_EVERY_WELL: Final = 288
BRING_AZULA_TO_0: Final = 289
SCATTER_HIS_ESCORT: Final = 290
NOT_A_HAIR_SINGED: Final = 291
OUTFIGHT_TY_LEE: Final = 292
LEAVE_AZULA_BEHIND: Final = 293
MASTER_ALL_FOUR_ELEMENTS: Final = 294
WIN_THE_LAST_AGNI_KAI: Final = 295
A1: Final = 296

SIZE: Final = 377
FIRST_SEAT: Final = PLAYER_1
FIRST_COPY: Final = first_copies(
    SIZE,
    {
        BLAZE: 8,
        LOCK: 6,
        GATE_KEY: 5,
        BRACE: 5,
        CELL: 8,
        WELL: 4,
        BLAST: 4,
        PRISONER: 7,
        SHRINE: 4,
        SOLDIER: 2,
        BENDER: 2,
        AGENT: 2,
        AIR: 3,
        WATER: 3,
        EARTH: 3,
        FIRE: 3,
        SHACKLE_KEY: 3,
        AMBUSH: 3,
        LANTERN: 2,
        TAILWIND: 3,
        GUST: 2,
        STAFF_SWEEP: 2,
        CYCLONE: 2,
        AIR_CANNON: 2,
        WATER_WHIP: 3,
        CURRENT: 2,
        ICE_SHARDS: 2,
        OCTOPUS_FORM: 2,
        ICE_SPEAR: 2,
        BOOMERANG: 3,
        CLUB: 2,
        SCOUT_AHEAD: 2,
        IMPROVISE: 2,
        SPACE_SWORD: 2,
        RICOCHET: 2,
        ROCK_FIST: 2,
        EARTH_SLIDE: 2,
        BOULDER: 2,
        QUAKE: 2,
        METALBENDING: 2,
        WOUND: 12,
        BLANK: 4,
    },
)
TOPOLOGIES: Final = Topologies(
    Atlas(
        296,
        296,
        {
            ESCAPE_PRINCE_ZUKO: Board(9, 9),
            KYOSHI_ISLAND: Board(9, 9),
            THE_FIRE_TEMPLE: Board(9, 9),
            THE_BLUE_SPIRIT: Board(9, 9),
            SIEGE_OF_THE_NORTH: Board(9, 9),
            RETURN_TO_OMASHU: Board(9, 9),
            THE_DRILL: Board(9, 9),
            LAKE_LAOGAI: Board(9, 9),
            THE_CRYSTAL_CATACOMBS: Board(9, 9),
            THE_WESTERN_AIR_TEMPLE: Board(9, 9),
            THE_BOILING_ROCK: Board(9, 9),
            SOZINS_COMET: Board(9, 9),
            THE_KING_OF_OMASHU: Board(6, 5),
            THE_WATERBENDING_SCROLL: Board(6, 5),
            THE_SPIRIT_LIBRARY: Board(6, 5),
            THE_SUN_WARRIORS: Board(6, 5),
            THE_LION_TURTLE: Board(6, 5),
            SHELTER_FROM_THE_STORM: Board(4, 3),
            THE_FOGGY_SWAMP: Board(4, 3),
            A_DAY_IN_BA_SING_SE: Board(4, 3),
            THE_PAINTED_LADY: Board(4, 3),
            EMBER_ISLAND_HOLIDAY: Board(4, 3),
            THE_PRISON_RIG: Board(0, 0),
            THE_FIRE_DAYS_FESTIVAL: Board(0, 0),
            LEAFLETS_OVER_THE_WALL: Board(0, 0),
            THE_SECRET_DANCE_PARTY: Board(0, 0),
            THE_WHITE_LOTUS_CAMP: Board(0, 0),
        },
    )
)
MAPS: Final[list[Diagram]] = [
    Diagram((
        ("#", "#", "~", "~", "Z", "~", "~", "#", "#"),
        ("#", "~", "B", ".", ".", ".", "B", "~", "#"),
        ("~", ".", ".", "f", "#", "f", ".", ".", "~"),
        ("~", ".", "S", ".", ".", ".", "S", ".", "~"),
        ("~", ".", ".", ".", ".", ".", ".", ".", "~"),
        ("~", ".", "#", ".", ".", ".", "#", ".", "~"),
        ("~", "w", ".", ".", "a", ".", ".", "e", "~"),
        ("#", "~", ".", "*", ".", "*", ".", "~", "#"),
        ("#", "#", "~", "*", "~", "*", "~", "#", "#"),
    )),
    Diagram((
        ("X", ".", ".", ".", "X", ".", ".", ".", "X"),
        (".", ".", "B", ".", ".", ".", "B", ".", "."),
        (".", ".", ".", ".", "Z", ".", ".", ".", "."),
        (".", ".", "#", "f", ".", "f", "#", ".", "."),
        ("X", ".", ".", ".", "H", ".", ".", ".", "X"),
        (".", ".", ".", ".", ".", ".", ".", ".", "."),
        (".", "w", ".", "e", ".", "a", ".", "w", "."),
        ("H", ".", "*", "*", ".", "*", "*", ".", "H"),
        ("#", "#", ".", ".", "w", ".", ".", "#", "#"),
    )),
    Diagram((
        ("L", ".", ".", "#", "R", "#", ".", ".", "L"),
        (".", ".", ".", ".", "A", ".", ".", ".", "."),
        (".", ".", "B", ".", ".", ".", "B", ".", "."),
        (".", ".", ".", "f", ".", "f", ".", ".", "."),
        ("L", ".", "#", ".", ".", ".", "#", ".", "L"),
        (".", ".", ".", ".", "e", ".", ".", ".", "."),
        (".", "w", ".", ".", ".", ".", ".", "a", "."),
        (".", ".", ".", "*", ".", "*", ".", ".", "."),
        ("L", ".", ".", "*", ".", "*", ".", ".", "L"),
    )),
    Diagram((
        ("K", "%", ".", ".", "K", ".", ".", "%", "K"),
        (".", ".", ".", "B", ".", "B", ".", ".", "."),
        (".", "#", ".", ".", "T", ".", ".", "#", "."),
        (".", "%", ".", ".", ".", ".", ".", "%", "."),
        ("K", ".", "S", ".", "#", ".", "S", ".", "K"),
        (".", ".", ".", ".", "%", ".", ".", ".", "."),
        (".", "#", ".", "a", ".", "w", ".", "#", "."),
        (".", "%", ".", "*", "e", "*", ".", "%", "."),
        ("G", "G", ".", "*", ".", "*", ".", "G", "G"),
    )),
    Diagram((
        ("#", "#", ".", ".", "M", ".", ".", "#", "#"),
        ("#", ".", "w", ".", ".", ".", "w", ".", "#"),
        (".", ".", "*", "*", ".", "*", "*", ".", "."),
        (".", ".", ".", ".", "a", ".", ".", ".", "."),
        (".", "#", ".", ".", ".", ".", ".", "#", "."),
        (".", ".", ".", "e", ".", ".", ".", ".", "."),
        (".", ".", "#", ".", "f", ".", "#", ".", "."),
        (".", "S", ".", ".", ".", ".", ".", "S", "."),
        ("=", "=", "B", "=", "A", "=", "B", "=", "="),
    )),
    Diagram((
        ("C", "=", "=", "=", "=", "=", "=", "=", "."),
        ("*", "*", ".", ".", "a", ".", ".", "=", "."),
        ("*", "*", ".", "#", ".", ".", "f", "=", "M"),
        (".", "=", "=", "=", "=", "=", "=", "=", "."),
        (".", "=", ".", ".", ".", "#", ".", ".", "."),
        (".", "=", "e", ".", ".", ".", "w", ".", "T"),
        (".", "=", "=", "=", "=", "=", "=", "=", "."),
        (".", ".", ".", "#", ".", "f", ".", "=", "."),
        (".", ".", ".", ".", "A", ".", ".", "=", "="),
    )),
    Diagram((
        ("#", "#", "#", ".", "P", ".", "#", "#", "#"),
        ("#", "#", ".", ".", "A", ".", ".", "#", "#"),
        ("#", "I", ".", "f", ".", "f", ".", "I", "#"),
        (".", ".", ".", ".", "T", ".", ".", ".", "."),
        (".", ".", "#", ".", "I", ".", "#", ".", "."),
        (".", "S", ".", ".", ".", ".", ".", "S", "."),
        ("I", ".", ".", "w", ".", "e", ".", ".", "I"),
        (".", ".", ".", "*", "a", "*", ".", ".", "."),
        ("#", ".", ".", "*", ".", "*", ".", ".", "#"),
    )),
    Diagram((
        ("C", ".", ".", "#", "A", "#", ".", ".", "C"),
        (".", ".", ".", ".", "L", ".", ".", ".", "."),
        (".", "#", ".", ".", ".", ".", ".", "#", "."),
        ("C", ".", "D", ".", "+", ".", "D", ".", "C"),
        (".", ".", ".", ".", ".", ".", ".", ".", "."),
        (".", "#", ".", "e", ".", "e", ".", "#", "."),
        ("C", ".", ".", ".", "w", ".", ".", ".", "C"),
        (".", ".", ".", "*", "a", "*", ".", ".", "."),
        (".", "C", ".", "*", ".", "*", ".", "C", "."),
    )),
    Diagram((
        ("W", ".", ".", ".", "A", ".", ".", ".", "W"),
        (".", ".", "D", ".", ".", ".", "D", ".", "."),
        (".", "#", ".", "f", "Z", "f", ".", "#", "."),
        (".", ".", ".", ".", ".", ".", ".", ".", "."),
        ("w", ".", "#", ".", ".", ".", "#", ".", "w"),
        (".", ".", ".", ".", "e", ".", ".", ".", "."),
        (".", "#", ".", ".", ".", ".", ".", "#", "."),
        (".", ".", ".", "*", "a", "*", ".", ".", "."),
        ("W", ".", ".", "*", ".", "*", ".", ".", "W"),
    )),
    Diagram((
        ("^", ".", ".", ".", "C", ".", ".", ".", "^"),
        (".", ".", ".", ".", ".", ".", ".", ".", "."),
        (".", ".", "B", ".", "#", ".", "B", ".", "."),
        ("#", ".", ".", "f", ".", ".", ".", ".", "#"),
        ("#", ".", ".", ".", "w", ".", ".", ".", "#"),
        ("#", ".", "a", ".", ".", ".", "a", ".", "#"),
        (".", ".", ".", ".", "e", ".", ".", ".", "."),
        (".", ".", ".", "*", ".", "*", ".", ".", "."),
        ("^", ".", ".", "*", ".", "*", ".", ".", "^"),
    )),
    Diagram((
        ("P", ".", "P", "#", "P", "#", "P", ".", "P"),
        (".", ".", ".", ".", ".", ".", ".", ".", "."),
        ("P", ".", "S", ".", "+", ".", "S", ".", "P"),
        (".", "#", ".", ".", "A", ".", ".", "#", "."),
        (".", ".", ".", "f", ".", ".", "T", ".", "."),
        ("~", "~", "~", "~", ".", "~", "~", "~", "~"),
        ("~", "~", "~", "w", ".", "e", "~", "~", "~"),
        ("#", "~", "*", "*", "a", "*", "*", "~", "#"),
        ("#", "#", ".", "G", "G", "G", ".", "#", "#"),
    )),
    Diagram((
        ("X", ".", ".", ".", "O", ".", ".", ".", "X"),
        (".", ".", ".", "f", ".", "f", ".", ".", "."),
        (".", ".", "#", ".", "A", ".", "#", ".", "."),
        (".", "B", ".", ".", ".", ".", ".", "B", "."),
        (".", ".", ".", ".", "f", ".", ".", ".", "."),
        (".", ".", ".", ".", ".", ".", ".", ".", "."),
        (".", ".", "#", "w", ".", "e", "#", ".", "."),
        (".", ".", ".", "*", "a", "*", ".", ".", "."),
        ("X", ".", ".", "*", ".", "*", ".", ".", "X"),
    )),
]  # fmt: skip

HERO_KIND: Final = range(115, 119)
IS_HERO: Final = among(SIZE, HERO_KIND)
MOVER_KIND: Final = range(101, 119)
IS_MOVER: Final = among(SIZE, MOVER_KIND)
EVERY_HERO: Final = list(HERO_KIND)
PIECE_KIND: Final = range(46, 131)
EVERY_PIECE: Final = list(PIECE_KIND)
ENEMY_KIND: Final = range(101, 115)
EVERY_ENEMY: Final = list(ENEMY_KIND)
ENCOUNTER_KIND: Final = range(30, 45)
IS_ENCOUNTER: Final = among(SIZE, ENCOUNTER_KIND)
TILE_KIND: Final = range(119, 131)
EVERY_TILE: Final = list(TILE_KIND)
BONUS_KIND: Final = range(272, 296)
EVERY_BONUS: Final = list(BONUS_KIND)
THING_KIND: Final = range(1, 377)
CARD_KIND: Final = range(156, 256)
EVERY_CARD: Final = list(CARD_KIND)
SCENARIO_KIND: Final = range(18, 45)
IS_PIECE: Final = among(SIZE, PIECE_KIND)
IS_ENEMY: Final = among(SIZE, ENEMY_KIND)
SPACE_KIND: Final = range(296, 377)
IS_SPACE: Final = among(SIZE, SPACE_KIND)
TOKEN_KIND: Final = range(46, 101)
IS_TOKEN: Final = among(SIZE, TOKEN_KIND)
IS_TILE: Final = among(SIZE, TILE_KIND)
EVERY_MOVER: Final = list(MOVER_KIND)
ALLY_KIND: Final = range(131, 140)
EVERY_ALLY: Final = list(ALLY_KIND)
FOCUSING_KIND: Final = range(30, 35)
EVERY_FOCUSING: Final = list(FOCUSING_KIND)
CAMPAIGN_KIND: Final = range(45, 46)
EVERY_CAMPAIGN: Final = list(CAMPAIGN_KIND)
REWARD_KIND: Final = range(140, 143)
EVERY_REWARD: Final = list(REWARD_KIND)
RECOVERING_KIND: Final = range(35, 40)
EVERY_RECOVERING: Final = list(RECOVERING_KIND)
UPRISING_KIND: Final = range(40, 45)
IS_UPRISING: Final = among(SIZE, UPRISING_KIND)
EVERY_UPRISING: Final = list(UPRISING_KIND)
ABILITY_KIND: Final = range(256, 258)
EVERY_TOKEN: Final = list(TOKEN_KIND)
RESTRAINT_KIND: Final = range(147, 148)
EVERY_RESTRAINT: Final = list(RESTRAINT_KIND)
IS_RESTRAINT: Final = among(SIZE, RESTRAINT_KIND)
SURPRISE_KIND: Final = range(148, 156)
EVERY_SURPRISE: Final = list(SURPRISE_KIND)
BEHAVIOUR_KIND: Final = range(258, 266)
EVERY_BEHAVIOUR: Final = list(BEHAVIOUR_KIND)
IS_SCENARIO: Final = among(SIZE, SCENARIO_KIND)
EVERY_ABILITY: Final = list(ABILITY_KIND)
MARKER_KIND: Final = range(266, 272)
EVERY_MARKER: Final = list(MARKER_KIND)
IS_CAMPAIGN: Final = among(SIZE, CAMPAIGN_KIND)
DIRECTION_KIND: Final = range(5, 13)
EVERY_DIRECTION: Final = list(DIRECTION_KIND)
PLAYER_KIND: Final = range(13, 17)

END_CAMPAIGN: Final = 1 << 0
END_SCENARIO: Final = 1 << 1

CARDS_KEPT_IN_FRONT_OF: Final[list[int]] = column(
    HERO_KIND.stop, 0, {AANG: 389, KATARA: 390, SOKKA: 391, TOPH: 392}, FIRST_COPY
)
EVERY_BLAZE: Final[list[int]] = [
    BLAZE,
    BLAZE + 1,
    BLAZE + 2,
    BLAZE + 3,
    BLAZE + 4,
    BLAZE + 5,
    BLAZE + 6,
    BLAZE + 7,
]
EVERY_GATE_KEY: Final[list[int]] = [GATE_KEY, GATE_KEY + 1, GATE_KEY + 2, GATE_KEY + 3, GATE_KEY + 4]
EVERY_BRACE: Final[list[int]] = [BRACE, BRACE + 1, BRACE + 2, BRACE + 3, BRACE + 4]
EVERY_PRISONER: Final[list[int]] = [
    PRISONER,
    PRISONER + 1,
    PRISONER + 2,
    PRISONER + 3,
    PRISONER + 4,
    PRISONER + 5,
    PRISONER + 6,
]
EVERY_SHRINE: Final[list[int]] = [SHRINE, SHRINE + 1, SHRINE + 2, SHRINE + 3]
EVERY_WATER: Final[list[int]] = [WATER, WATER + 1, WATER + 2]
EVERY_AIR: Final[list[int]] = [AIR, AIR + 1, AIR + 2]
EVERY_FIRE: Final[list[int]] = [FIRE, FIRE + 1, FIRE + 2]
EVERY_AIR_2: Final[list[int]] = [AIR, AIR + 1, AIR + 2]
EVERY_WATER_2: Final[list[int]] = [WATER, WATER + 1, WATER + 2]
EVERY_EARTH: Final[list[int]] = [EARTH, EARTH + 1, EARTH + 2]
EVERY_FIRE_2: Final[list[int]] = [FIRE, FIRE + 1, FIRE + 2]
SUPPLY_PILE: Final = 406
SET_OUT_COMPONENTS_LIST_BY_ELEMENT: Final[list[list[int]]] = [
    [it for it in EVERY_TILE if FIRST_COPY[it] == FIRST_COPY[element]] for element in range(TILE_KIND.stop)
]
EVERY_WOUND: Final[list[int]] = [
    WOUND,
    WOUND + 1,
    WOUND + 2,
    WOUND + 3,
    WOUND + 4,
    WOUND + 5,
    WOUND + 6,
    WOUND + 7,
    WOUND + 8,
    WOUND + 9,
    WOUND + 10,
    WOUND + 11,
]
WOUNDS_PILE: Final = 407
FACE_DOWN_TOKENS_PILE: Final = 412
ENEMY_DECK_PILE: Final = 410
OWNER_OF: Final[list[int]] = column(
    THING_KIND.stop,
    0,
    {
        SHACKLE_KEY: LAKE_LAOGAI,
        AMBUSH: LAKE_LAOGAI,
        LANTERN: LAKE_LAOGAI,
        GLIDER: AANG,
        TAILWIND: AANG,
        GUST: AANG,
        STAFF_SWEEP: AANG,
        AIR_SCOOTER: AANG,
        DEEP_BREATH: AANG,
        CYCLONE: AANG,
        AIR_CANNON: AANG,
        SLIPSTREAM: AANG,
        DIVE_FROM_ABOVE: AANG,
        WHIRLWIND: AANG,
        AIR_SHIELD: AANG,
        UPDRAFT: AANG,
        REDIRECT: AANG,
        DUST_DEVIL: AANG,
        AVATAR_STATE: AANG,
        WATER_WHIP: KATARA,
        CURRENT: KATARA,
        ICE_SHARDS: KATARA,
        HEALING_HANDS: KATARA,
        DOUSE: KATARA,
        WAVE: KATARA,
        OCTOPUS_FORM: KATARA,
        ICE_SPEAR: KATARA,
        SPIRIT_WATER: KATARA,
        RIPTIDE: KATARA,
        TORRENT: KATARA,
        ICE_PRISON: KATARA,
        ICE_RAMP: KATARA,
        WORDS_OF_HOPE: KATARA,
        SCALDING_STEAM: KATARA,
        FULL_MOON: KATARA,
        BOOMERANG: SOKKA,
        CLUB: SOKKA,
        SCOUT_AHEAD: SOKKA,
        IMPROVISE: SOKKA,
        GO_THAT_WAY: SOKKA,
        SNACK_ATTACK: SOKKA,
        SPACE_SWORD: SOKKA,
        RICOCHET: SOKKA,
        WILD_IDEA: SOKKA,
        STINK_BOMB: SOKKA,
        SNEAK_ATTACK: SOKKA,
        AROUND_THE_CORNER: SOKKA,
        TINKER: SOKKA,
        MASTER_PLAN: SOKKA,
        LOOK_OUT: SOKKA,
        ROCK_FIST: TOPH,
        BARGE_IN: TOPH,
        EARTH_SLIDE: TOPH,
        BOULDER: TOPH,
        TREMOR: TOPH,
        FEEL_THE_GROUND: TOPH,
        LANDSLIDE: TOPH,
        QUAKE: TOPH,
        METALBENDING: TOPH,
        TUNNEL: TOPH,
        ROCK_ARMOUR: TOPH,
        ROLLING_STONE: TOPH,
        STONE_TENT: TOPH,
        SINKHOLE: TOPH,
        EARTH_WAVE: TOPH,
        ROCK_PILLAR: TOPH,
        SEISMIC_SENSE: TOPH,
        RISING_AIR: AANG,
        CHANGE_OF_PLAN: SOKKA,
        DEFEAT_TWO_OF_THE_CREW: ESCAPE_PRINCE_ZUKO,
        BRING_ZUKO_TO_0: ESCAPE_PRINCE_ZUKO,
        DRIVE_OFF_THE_BENDERS: KYOSHI_ISLAND,
        SEND_ZUKO_BACK_TO_HIS_SHIP: KYOSHI_ISLAND,
        GET_PAST_THE_FIRE_SAGES: THE_FIRE_TEMPLE,
        HUMBLE_ZHAO: THE_FIRE_TEMPLE,
        KNOCK_OUT_THE_SENTRIES: THE_BLUE_SPIRIT,
        LET_ZHAO_SLEEP: THE_BLUE_SPIRIT,
        STOP_ZHAO: SIEGE_OF_THE_NORTH,
        A_BRIGHT_MOON: SIEGE_OF_THE_NORTH,
        SHAKE_OFF_MAI_AND_TY_LEE: RETURN_TO_OMASHU,
        WEAR_AZULA_OUT: RETURN_TO_OMASHU,
        WASH_OUT_TY_LEE: THE_DRILL,
        THROW_AZULA_OFF_THE_DRILL: THE_DRILL,
        OPEN_EVERY_CELL: LAKE_LAOGAI,
        BRING_DOWN_LONG_FENG: LAKE_LAOGAI,
        DRAIN_EVERY_WELL: THE_CRYSTAL_CATACOMBS,
        BRING_AZULA_TO_0: THE_CRYSTAL_CATACOMBS,
        SCATTER_HIS_ESCORT: THE_WESTERN_AIR_TEMPLE,
        NOT_A_HAIR_SINGED: THE_WESTERN_AIR_TEMPLE,
        OUTFIGHT_TY_LEE: THE_BOILING_ROCK,
        LEAVE_AZULA_BEHIND: THE_BOILING_ROCK,
        MASTER_ALL_FOUR_ELEMENTS: SOZINS_COMET,
        WIN_THE_LAST_AGNI_KAI: SOZINS_COMET,
    },
    FIRST_COPY,
)
BONUSES_PILE: Final = 409
STRENGTH_FOR_FOUR_OF: Final[list[int]] = column(
    HERO_KIND.stop, 0, {AANG: 8, KATARA: 8, SOKKA: 9, TOPH: 10}, FIRST_COPY
)
STRENGTH_FOR_TWO_OR_THREE_OF: Final[list[int]] = column(
    HERO_KIND.stop, 0, {AANG: 10, KATARA: 10, SOKKA: 11, TOPH: 12}, FIRST_COPY
)
STARTING_OF: Final[list[bool]] = column(
    CARD_KIND.stop,
    False,
    {
        GLIDER: True,
        TAILWIND: True,
        GUST: True,
        STAFF_SWEEP: True,
        AIR_SCOOTER: True,
        DEEP_BREATH: True,
        WATER_WHIP: True,
        CURRENT: True,
        ICE_SHARDS: True,
        HEALING_HANDS: True,
        DOUSE: True,
        WAVE: True,
        BOOMERANG: True,
        CLUB: True,
        SCOUT_AHEAD: True,
        IMPROVISE: True,
        GO_THAT_WAY: True,
        ROCK_FIST: True,
        BARGE_IN: True,
        EARTH_SLIDE: True,
        BOULDER: True,
        TREMOR: True,
        FEEL_THE_GROUND: True,
        LANDSLIDE: True,
    },
    FIRST_COPY,
)
JOINS_PARTY_LIST_BY_HERO: Final[list[list[int]]] = [
    [it for it in EVERY_CARD if OWNER_OF[it] == hero_2 and STARTING_OF[it]]
    for hero_2 in range(HERO_KIND.stop)
]
DECK_OF: Final[list[int]] = column(
    HERO_KIND.stop, 0, {AANG: 381, KATARA: 382, SOKKA: 383, TOPH: 384}, FIRST_COPY
)
JOINS_PARTY_LIST_BY_HERO_2: Final[list[list[int]]] = [
    [it for it in EVERY_CARD if OWNER_OF[it] == hero_2 and not STARTING_OF[it]]
    for hero_2 in range(HERO_KIND.stop)
]
EXTRAS_OF: Final[list[int]] = column(
    HERO_KIND.stop, 0, {AANG: 393, KATARA: 394, SOKKA: 395, TOPH: 396}, FIRST_COPY
)
DIFFICULTY_OF: Final[list[int]] = column(
    SCENARIO_KIND.stop,
    0,
    {
        ESCAPE_PRINCE_ZUKO: 0,
        KYOSHI_ISLAND: 1,
        THE_FIRE_TEMPLE: 1,
        THE_BLUE_SPIRIT: 2,
        SIEGE_OF_THE_NORTH: 2,
        RETURN_TO_OMASHU: 2,
        THE_DRILL: 3,
        LAKE_LAOGAI: 3,
        THE_CRYSTAL_CATACOMBS: 3,
        THE_WESTERN_AIR_TEMPLE: 4,
        THE_BOILING_ROCK: 4,
        SOZINS_COMET: 5,
        THE_KING_OF_OMASHU: 0,
        THE_WATERBENDING_SCROLL: 0,
        THE_SPIRIT_LIBRARY: 0,
        THE_SUN_WARRIORS: 0,
        THE_LION_TURTLE: 0,
        SHELTER_FROM_THE_STORM: 0,
        THE_FOGGY_SWAMP: 0,
        A_DAY_IN_BA_SING_SE: 0,
        THE_PAINTED_LADY: 0,
        EMBER_ISLAND_HOLIDAY: 0,
        THE_PRISON_RIG: 0,
        THE_FIRE_DAYS_FESTIVAL: 0,
        LEAFLETS_OVER_THE_WALL: 0,
        THE_SECRET_DANCE_PARTY: 0,
        THE_WHITE_LOTUS_CAMP: 0,
    },
    FIRST_COPY,
)
CARDS_KEPT_TABLE: Final[dict[tuple[Any, ...], int]] = {(1,): 1, (2,): 2, (3,): 2, (4,): 3, (5,): 4}
CARDS_SEEN_TABLE: Final[dict[tuple[Any, ...], int]] = {(1,): 2, (2,): 3, (3,): 4, (4,): 5, (5,): 6}
HAND_OF: Final[list[int]] = column(
    HERO_KIND.stop, 0, {AANG: 377, KATARA: 378, SOKKA: 379, TOPH: 380}, FIRST_COPY
)
DISCARDS_OF: Final[list[int]] = column(
    HERO_KIND.stop, 0, {AANG: 385, KATARA: 386, SOKKA: 387, TOPH: 388}, FIRST_COPY
)
REMOVED_CARDS_OF: Final[list[int]] = column(
    HERO_KIND.stop, 0, {AANG: 397, KATARA: 398, SOKKA: 399, TOPH: 400}, FIRST_COPY
)
HINT_CLOSE_IN_LIST: Final[list[int]] = [*[SOLDIER, SOLDIER + 1], *[BENDER, BENDER + 1]]
EVERY_BLAZE_2: Final[list[int]] = [
    BLAZE,
    BLAZE + 1,
    BLAZE + 2,
    BLAZE + 3,
    BLAZE + 4,
    BLAZE + 5,
    BLAZE + 6,
    BLAZE + 7,
]
EVERY_LOCK: Final[list[int]] = [LOCK, LOCK + 1, LOCK + 2, LOCK + 3, LOCK + 4, LOCK + 5]
EVERY_CELL: Final[list[int]] = [CELL, CELL + 1, CELL + 2, CELL + 3, CELL + 4, CELL + 5, CELL + 6, CELL + 7]
EVERY_WELL: Final[list[int]] = [WELL, WELL + 1, WELL + 2, WELL + 3]
THE_CRYSTAL_CATACOMBS_SPECIAL_TOKEN_LIST: Final[list[int]] = [*[ZUKO], *[AZULA]]
HINT_CLOSE_IN_LIST_2: Final[list[int]] = [*[ZUKO], *[AGENT, AGENT + 1]]
EVERY_BLAST: Final[list[int]] = [BLAST, BLAST + 1, BLAST + 2, BLAST + 3]
EVERY_PRISONER_2: Final[list[int]] = [
    PRISONER,
    PRISONER + 1,
    PRISONER + 2,
    PRISONER + 3,
    PRISONER + 4,
    PRISONER + 5,
    PRISONER + 6,
]
REMOVED_TILES_PILE: Final = 403
CHARGE_ORDERS_LIST: Final[list[int]] = [*[SOLDIER, SOLDIER + 1], *[AGENT, AGENT + 1]]
PINCER_ORDERS_LIST: Final[list[int]] = [*[BENDER, BENDER + 1], *[COMBUSTION_MAN]]
PINCER_ORDERS_LIST_2: Final[list[int]] = [*[ZUKO], *[ZHAO], *[LONG_FENG], *[OZAI]]
PINCER_ORDERS_LIST_3: Final[list[int]] = [*[AZULA], *[MAI], *[TY_LEE]]
VOLLEY_ORDERS_LIST: Final[list[int]] = [*[BENDER, BENDER + 1], *[MAI]]
VOLLEY_ORDERS_LIST_2: Final[list[int]] = [*[SOLDIER, SOLDIER + 1], *[TY_LEE]]
VOLLEY_ORDERS_LIST_3: Final[list[int]] = [*[AGENT, AGENT + 1], *[LONG_FENG]]
HOLD_THE_LINE_ORDERS_LIST: Final[list[int]] = [*[ZUKO], *[AZULA], *[ZHAO], *[OZAI]]
WILDFIRE_ORDERS_LIST: Final[list[int]] = [*[BENDER, BENDER + 1], *[ZUKO], *[AZULA], *[ZHAO], *[OZAI]]
HOLD_THE_LINE_ORDERS_LIST_2: Final[list[int]] = [*[SOLDIER, SOLDIER + 1], *[AGENT, AGENT + 1], *[TY_LEE]]
SINGLE_OUT_ORDERS_LIST: Final[list[int]] = [*[MAI], *[COMBUSTION_MAN], *[LONG_FENG]]
CHARGE_ORDERS_LIST_2: Final[list[int]] = [*[ZUKO], *[ZHAO], *[TY_LEE]]
CHARGE_ORDERS_LIST_3: Final[list[int]] = [*[AZULA], *[OZAI]]
SINGLE_OUT_ORDERS_LIST_2: Final[list[int]] = [*[ZUKO], *[AZULA], *[TY_LEE], *[OZAI]]
SINGLE_OUT_ORDERS_LIST_3: Final[list[int]] = [*[SOLDIER, SOLDIER + 1], *[AGENT, AGENT + 1], *[ZHAO]]
INTO_THE_FLAMES_ORDERS_LIST: Final[list[int]] = [*[SOLDIER, SOLDIER + 1], *[AGENT, AGENT + 1], *[LONG_FENG]]
INTO_THE_FLAMES_ORDERS_LIST_2: Final[list[int]] = [
    *[BENDER, BENDER + 1],
    *[AZULA],
    *[OZAI],
    *[COMBUSTION_MAN],
]
INTO_THE_FLAMES_ORDERS_LIST_3: Final[list[int]] = [*[ZUKO], *[ZHAO], *[MAI], *[TY_LEE]]
DISARM_ORDERS_LIST: Final[list[int]] = [*[AGENT, AGENT + 1], *[TY_LEE], *[MAI], *[LONG_FENG]]
DISARM_ORDERS_LIST_2: Final[list[int]] = [*[ZUKO], *[AZULA], *[ZHAO]]
DISARM_ORDERS_LIST_3: Final[list[int]] = [*[COMBUSTION_MAN], *[OZAI]]
HOLD_THE_LINE_ORDERS_LIST_3: Final[list[int]] = [
    *[BENDER, BENDER + 1],
    *[MAI],
    *[COMBUSTION_MAN],
    *[LONG_FENG],
]
SKIP_OPTION: Final[tuple[Any, ...]] = (1,)
REMOVE_A_FIRE_TILE_OR_SKIP_MENU: Final[list[tuple[Any, ...]]] = [(0,), (1,)]
REMOVE_AN_EARTH_TILE_OR_TAKE_THE_HIT_MENU: Final[list[tuple[Any, ...]]] = [(0,), (1,)]
REMOVE_AN_EARTH_TILE_OR_SKIP_MENU: Final[list[tuple[Any, ...]]] = [(0,), (1,)]
ALLIES_PILE: Final = 401
EPILOGUE_OF: Final[list[str]] = column(
    ENCOUNTER_KIND.stop,
    "",
    {
        THE_KING_OF_OMASHU: "The king sends you off with a snort and a sack of candy. Admiral Zhao's archers are waiting on the road.",
        THE_WATERBENDING_SCROLL: "A scroll can teach only so much. The masters are at the North Pole, and so, soon, is the Fire Navy.",
        THE_SPIRIT_LIBRARY: "You climb out to find that thieves have been at your camp. Their trail ends at the shore of a quiet lake.",
        THE_SUN_WARRIORS: "You have seen fire in colours that have no name. A new light is growing in the night sky.",
        THE_LION_TURTLE: "It sets you ashore among pillars of stone. The horizon turns red.",
        SHELTER_FROM_THE_STORM: "The sky clears, and shows a fortress on the ridge. Its lookouts have seen you too.",
        THE_FOGGY_SWAMP: "Beyond the last roots lies the plain of Ba Sing Se. Something enormous is crawling toward its wall.",
        A_DAY_IN_BA_SING_SE: "That evening three visitors in Kyoshi paint bow to the Earth King, and the floor opens under you.",
        THE_PAINTED_LADY: "A fisherman whispers where prisoners of war are taken: to an island in a boiling lake.",
        EMBER_ISLAND_HOLIDAY: "In the play, the Fire Lord wins. You walk home along the beach, meaning to change the ending.",
        THE_PRISON_RIG: "You leave the rig's smoke behind and turn north, with a whole fleet on your trail.",
        THE_FIRE_DAYS_FESTIVAL: "You slip out under the fireworks with grim news: a red banner hangs over Omashu.",
        LEAFLETS_OVER_THE_WALL: "The Dai Li sweep up the paper, and look for a new leader. She invites you underground.",
        THE_SECRET_DANCE_PARTY: "The headmaster finds only a crowd in matching headbands. You are far away, bound for a temple under a cliff.",
        THE_WHITE_LOTUS_CAMP: "The masters will see to the city. The Fire Lord they leave to you.",
    },
    FIRST_COPY,
)
FACES_OF: Final[list[list[str]]] = column(
    TILE_KIND.stop,
    EMPTY,
    {AIR: ["1a", "2a", "3a"], WATER: ["1w", "2w", "3w"], EARTH: ["1e", "2e", "3e"], FIRE: ["1f", "2f", "3f"]},
    FIRST_COPY,
)
ANY_FOCUSING_SETUP_LIST: Final[list[int]] = [*[AIR, AIR + 1, AIR + 2], *[WATER, WATER + 1, WATER + 2]]
ANY_FOCUSING_SETUP_LIST_2: Final[list[int]] = [*[EARTH, EARTH + 1, EARTH + 2], *[FIRE, FIRE + 1, FIRE + 2]]
TRACK_LENGTH_OF: Final[list[int]] = column(
    SCENARIO_KIND.stop,
    4,
    {
        ESCAPE_PRINCE_ZUKO: 3,
        THE_FIRE_TEMPLE: 3,
        THE_BLUE_SPIRIT: 3,
        RETURN_TO_OMASHU: 3,
        THE_DRILL: 3,
        LAKE_LAOGAI: 3,
        THE_CRYSTAL_CATACOMBS: 3,
    },
    FIRST_COPY,
)
DOMINANCE_OF: Final[list[int]] = column(
    SCENARIO_KIND.stop,
    0,
    {
        ESCAPE_PRINCE_ZUKO: 1,
        KYOSHI_ISLAND: 1,
        THE_FIRE_TEMPLE: 1,
        THE_BLUE_SPIRIT: 1,
        SIEGE_OF_THE_NORTH: 1,
        RETURN_TO_OMASHU: 1,
        THE_DRILL: 1,
        LAKE_LAOGAI: 1,
        THE_CRYSTAL_CATACOMBS: 1,
        THE_WESTERN_AIR_TEMPLE: 2,
        THE_BOILING_ROCK: 2,
        SOZINS_COMET: 1,
        THE_KING_OF_OMASHU: 0,
        THE_WATERBENDING_SCROLL: 0,
        THE_SPIRIT_LIBRARY: 0,
        THE_SUN_WARRIORS: 0,
        THE_LION_TURTLE: 0,
        SHELTER_FROM_THE_STORM: 0,
        THE_FOGGY_SWAMP: 0,
        A_DAY_IN_BA_SING_SE: 0,
        THE_PAINTED_LADY: 0,
        EMBER_ISLAND_HOLIDAY: 0,
        THE_PRISON_RIG: 0,
        THE_FIRE_DAYS_FESTIVAL: 0,
        LEAFLETS_OVER_THE_WALL: 0,
        THE_SECRET_DANCE_PARTY: 0,
        THE_WHITE_LOTUS_CAMP: 0,
    },
    FIRST_COPY,
)
DOMINANCE_OF_2: Final[list[int]] = column(
    BONUS_KIND.stop,
    0,
    {
        DEFEAT_TWO_OF_THE_CREW: 1,
        BRING_ZUKO_TO_0: 2,
        DRIVE_OFF_THE_BENDERS: 1,
        SEND_ZUKO_BACK_TO_HIS_SHIP: 2,
        GET_PAST_THE_FIRE_SAGES: 1,
        HUMBLE_ZHAO: 2,
        KNOCK_OUT_THE_SENTRIES: 1,
        LET_ZHAO_SLEEP: 2,
        STOP_ZHAO: 1,
        A_BRIGHT_MOON: 2,
        SHAKE_OFF_MAI_AND_TY_LEE: 2,
        WEAR_AZULA_OUT: 1,
        WASH_OUT_TY_LEE: 1,
        THROW_AZULA_OFF_THE_DRILL: 2,
        OPEN_EVERY_CELL: 1,
        BRING_DOWN_LONG_FENG: 2,
        DRAIN_EVERY_WELL: 1,
        BRING_AZULA_TO_0: 1,
        SCATTER_HIS_ESCORT: 1,
        NOT_A_HAIR_SINGED: 1,
        OUTFIGHT_TY_LEE: 1,
        LEAVE_AZULA_BEHIND: 1,
        MASTER_ALL_FOUR_ELEMENTS: 1,
        WIN_THE_LAST_AGNI_KAI: 1,
    },
    FIRST_COPY,
)
EXPERIENCE_MARKS_OF: Final[list[list[int]]] = column(
    REWARD_KIND.stop,
    EMPTY,
    {GAIN_AN_ACTION_CARD: [1, 10, 20], GAIN_AN_ALLY: [15], REMOVE_A_CARD: [5]},
    FIRST_COPY,
)
DOMINANCE_MARKS_OF: Final[list[list[int]]] = column(
    REWARD_KIND.stop,
    EMPTY,
    {GAIN_AN_ACTION_CARD: [15, 5], GAIN_AN_ALLY: [19, 0], REMOVE_A_CARD: [10]},
    FIRST_COPY,
)
COLLECTION_PILE: Final = 402
TOWER_PILE: Final = 404
FALL_CHANCE_TABLE: Final[dict[tuple[Any, ...], int]] = {
    (1,): 0,
    (2,): 5,
    (3,): 10,
    (4,): 20,
    (5,): 35,
    (6,): 50,
}
STACK_A_TILE_OR_STOP_MENU: Final[list[tuple[Any, ...]]] = [(0,), (1,)]
REWARDS_BY_HEIGHT_OF: Final[list[list[int]]] = column(
    UPRISING_KIND.stop,
    EMPTY,
    {
        THE_PRISON_RIG: [0, 0, 1, 2, 3, 3],
        THE_FIRE_DAYS_FESTIVAL: [0, 0, 1, 2, 2, 5],
        LEAFLETS_OVER_THE_WALL: [0, 0, 1, 2, 3, 5],
        THE_SECRET_DANCE_PARTY: [0, 0, 0, 2, 4, 6],
        THE_WHITE_LOTUS_CAMP: [0, 0, 2, 3, 4, 6],
    },
    FIRST_COPY,
)
THE_PRISON_RIG_TO_THE_WHITE_LOTUS_CAMP: Final[list[int]] = [
    THE_PRISON_RIG,
    THE_FIRE_DAYS_FESTIVAL,
    LEAFLETS_OVER_THE_WALL,
    THE_SECRET_DANCE_PARTY,
    THE_WHITE_LOTUS_CAMP,
]
IT_STANDS_OR_IT_FELL_MENU: Final[list[tuple[Any, ...]]] = [(0,), (1,)]
BEING_PLAYED_PILE: Final = 408
ONCE_A_TURN_OF: Final[list[bool]] = column(ABILITY_KIND.stop, False, {CHANGE_OF_PLAN: True}, FIRST_COPY)
BASIC_ACTIONS_OF: Final[list[list[int]]] = column(
    HERO_KIND.stop,
    EMPTY,
    {
        AANG: [MOVE, RANGE_ATTACK, INTERACT],
        KATARA: [MOVE, CLOSE_ATTACK, INTERACT],
        SOKKA: [MOVE, RANGE_ATTACK, INTERACT],
        TOPH: [MOVE, CLOSE_ATTACK, RANGE_ATTACK],
    },
    FIRST_COPY,
)
BASIC_COSTS_OF: Final[list[list[int]]] = column(
    HERO_KIND.stop, EMPTY, {AANG: [1, 2, 1], KATARA: [1, 2, 1], SOKKA: [1, 2, 1], TOPH: [1, 1, 3]}, FIRST_COPY
)
BREAKABLE_OF: Final[list[bool]] = column(TOKEN_KIND.stop, False, {BRACE: True}, FIRST_COPY)
FOES_LIST: Final[list[int]] = [*EVERY_ENEMY, *[it for it in EVERY_TOKEN if BREAKABLE_OF[it]]]
DEAL_LESS_OPTION: Final[tuple[Any, ...]] = (1,)
SKIP_OPTION_2: Final[tuple[Any, ...]] = (2,)
TITLE_OF: Final[list[str]] = column(
    ENEMY_KIND.stop,
    "",
    {
        SOLDIER: "Fire Nation Soldier",
        BENDER: "Fire Nation Bender",
        AGENT: "Dai Li Agent",
        ZUKO: "Prince Zuko",
        AZULA: "Azula",
        MAI: "Mai",
        TY_LEE: "Ty Lee",
        ZHAO: "Admiral Zhao",
        COMBUSTION_MAN: "Combustion Man",
        LONG_FENG: "Long Feng",
        OZAI: "Fire Lord Ozai",
    },
    FIRST_COPY,
)
SURPRISES_PILE: Final = 405
PACK_TABLE: Final[dict[tuple[Any, ...], int]] = {
    (REAL_TILES,): 4,
    (WON,): 0,
    (LOST,): 0,
    (TIED,): 0,
    (NORTH,): 0,
    (NORTHEAST,): 0,
    (EAST,): 0,
    (SOUTHEAST,): 0,
    (SOUTH,): 0,
    (SOUTHWEST,): 0,
    (WEST,): 0,
    (NORTHWEST,): 0,
    (PLAYER_1,): 4,
    (PLAYER_2,): 4,
    (PLAYER_3,): 4,
    (PLAYER_4,): 4,
    (CROSSROADS_OF_DESTINY,): 4,
    (ESCAPE_PRINCE_ZUKO,): 4,
    (KYOSHI_ISLAND,): 4,
    (THE_FIRE_TEMPLE,): 4,
    (THE_BLUE_SPIRIT,): 4,
    (SIEGE_OF_THE_NORTH,): 4,
    (RETURN_TO_OMASHU,): 4,
    (THE_DRILL,): 4,
    (LAKE_LAOGAI,): 4,
    (THE_CRYSTAL_CATACOMBS,): 4,
    (THE_WESTERN_AIR_TEMPLE,): 4,
    (THE_BOILING_ROCK,): 4,
    (SOZINS_COMET,): 4,
    (THE_KING_OF_OMASHU,): 4,
    (THE_WATERBENDING_SCROLL,): 4,
    (THE_SPIRIT_LIBRARY,): 4,
    (THE_SUN_WARRIORS,): 4,
    (THE_LION_TURTLE,): 4,
    (SHELTER_FROM_THE_STORM,): 4,
    (THE_FOGGY_SWAMP,): 4,
    (A_DAY_IN_BA_SING_SE,): 4,
    (THE_PAINTED_LADY,): 4,
    (EMBER_ISLAND_HOLIDAY,): 4,
    (THE_PRISON_RIG,): 4,
    (THE_FIRE_DAYS_FESTIVAL,): 4,
    (LEAFLETS_OVER_THE_WALL,): 4,
    (THE_SECRET_DANCE_PARTY,): 4,
    (THE_WHITE_LOTUS_CAMP,): 4,
    (JOURNEY,): 4,
    (BLAZE,): 4,
    (LOCK,): 4,
    (GATE_KEY,): 4,
    (MOON_SPIRIT,): 4,
    (BUMIS_CAGE,): 4,
    (BRACE,): 4,
    (WEAK_POINT,): 4,
    (CELL,): 4,
    (CHAINED_APPA,): 4,
    (WELL,): 4,
    (BLAST,): 4,
    (PRISONER,): 4,
    (SHRINE,): 4,
    (SOLDIER,): 4,
    (BENDER,): 4,
    (AGENT,): 4,
    (ZUKO,): 4,
    (AZULA,): 4,
    (MAI,): 4,
    (TY_LEE,): 4,
    (ZHAO,): 4,
    (COMBUSTION_MAN,): 4,
    (LONG_FENG,): 4,
    (OZAI,): 4,
    (AANG,): 4,
    (KATARA,): 4,
    (SOKKA,): 4,
    (TOPH,): 4,
    (AIR,): 4,
    (WATER,): 4,
    (EARTH,): 4,
    (FIRE,): 4,
    (APPA,): 4,
    (MOMO,): 4,
    (SUKI,): 4,
    (UNCLE_IROH,): 4,
    (MASTER_PAKKU,): 4,
    (JET,): 4,
    (HARU,): 4,
    (TEO,): 4,
    (JEONG_JEONG,): 4,
    (GAIN_AN_ACTION_CARD,): 4,
    (GAIN_AN_ALLY,): 4,
    (REMOVE_A_CARD,): 4,
    (MOVE,): 4,
    (CLOSE_ATTACK,): 4,
    (RANGE_ATTACK,): 4,
    (INTERACT,): 4,
    (DEAL_LESS,): 4,
    (SHACKLE_KEY,): 4,
    (AMBUSH,): 4,
    (LANTERN,): 4,
    (GLIDER,): 4,
    (TAILWIND,): 4,
    (GUST,): 4,
    (STAFF_SWEEP,): 4,
    (AIR_SCOOTER,): 4,
    (DEEP_BREATH,): 4,
    (CYCLONE,): 4,
    (AIR_CANNON,): 4,
    (SLIPSTREAM,): 4,
    (DIVE_FROM_ABOVE,): 4,
    (WHIRLWIND,): 4,
    (AIR_SHIELD,): 4,
    (UPDRAFT,): 4,
    (REDIRECT,): 4,
    (DUST_DEVIL,): 4,
    (AVATAR_STATE,): 4,
    (WATER_WHIP,): 4,
    (CURRENT,): 4,
    (ICE_SHARDS,): 4,
    (HEALING_HANDS,): 4,
    (DOUSE,): 4,
    (WAVE,): 4,
    (OCTOPUS_FORM,): 4,
    (ICE_SPEAR,): 4,
    (SPIRIT_WATER,): 4,
    (RIPTIDE,): 4,
    (TORRENT,): 4,
    (ICE_PRISON,): 4,
    (ICE_RAMP,): 4,
    (WORDS_OF_HOPE,): 4,
    (SCALDING_STEAM,): 4,
    (FULL_MOON,): 4,
    (BOOMERANG,): 4,
    (CLUB,): 4,
    (SCOUT_AHEAD,): 4,
    (IMPROVISE,): 4,
    (GO_THAT_WAY,): 4,
    (SNACK_ATTACK,): 4,
    (SPACE_SWORD,): 4,
    (RICOCHET,): 4,
    (WILD_IDEA,): 4,
    (STINK_BOMB,): 4,
    (SNEAK_ATTACK,): 4,
    (AROUND_THE_CORNER,): 4,
    (TINKER,): 4,
    (MASTER_PLAN,): 4,
    (LOOK_OUT,): 4,
    (ROCK_FIST,): 4,
    (BARGE_IN,): 4,
    (EARTH_SLIDE,): 4,
    (BOULDER,): 4,
    (TREMOR,): 4,
    (FEEL_THE_GROUND,): 4,
    (LANDSLIDE,): 4,
    (QUAKE,): 4,
    (METALBENDING,): 4,
    (TUNNEL,): 4,
    (ROCK_ARMOUR,): 4,
    (ROLLING_STONE,): 4,
    (STONE_TENT,): 4,
    (SINKHOLE,): 4,
    (EARTH_WAVE,): 4,
    (ROCK_PILLAR,): 4,
    (SEISMIC_SENSE,): 4,
    (WOUND,): 4,
    (RISING_AIR,): 4,
    (CHANGE_OF_PLAN,): 4,
    (PINCER,): 4,
    (VOLLEY,): 4,
    (WILDFIRE,): 4,
    (CHARGE,): 4,
    (SINGLE_OUT,): 4,
    (INTO_THE_FLAMES,): 4,
    (DISARM,): 4,
    (HOLD_THE_LINE,): 4,
    (BLANK,): 4,
    (DRAW,): 4,
    (SPECIAL_RULE,): 4,
    (DEFEAT_TWO_OF_THE_CREW,): 4,
    (BRING_ZUKO_TO_0,): 4,
    (DRIVE_OFF_THE_BENDERS,): 4,
    (SEND_ZUKO_BACK_TO_HIS_SHIP,): 4,
    (GET_PAST_THE_FIRE_SAGES,): 4,
    (HUMBLE_ZHAO,): 4,
    (KNOCK_OUT_THE_SENTRIES,): 4,
    (LET_ZHAO_SLEEP,): 4,
    (STOP_ZHAO,): 4,
    (A_BRIGHT_MOON,): 4,
    (SHAKE_OFF_MAI_AND_TY_LEE,): 4,
    (WEAR_AZULA_OUT,): 4,
    (WASH_OUT_TY_LEE,): 4,
    (THROW_AZULA_OFF_THE_DRILL,): 4,
    (OPEN_EVERY_CELL,): 4,
    (BRING_DOWN_LONG_FENG,): 4,
    (DRAIN_EVERY_WELL,): 4,
    (BRING_AZULA_TO_0,): 4,
    (SCATTER_HIS_ESCORT,): 4,
    (NOT_A_HAIR_SINGED,): 4,
    (OUTFIGHT_TY_LEE,): 4,
    (LEAVE_AZULA_BEHIND,): 4,
    (MASTER_ALL_FOUR_ELEMENTS,): 4,
    (WIN_THE_LAST_AGNI_KAI,): 4,
}
ENEMY_DISCARDS_PILE: Final = 411
FIRST_FANNED_OF: Final[list[bool]] = column(TILE_KIND.stop, False, {}, FIRST_COPY)
FIRST_TRAIL_OF: Final[list[list[int]]] = column(PIECE_KIND.stop, EMPTY, {}, FIRST_COPY)
FIRST_USED_OF: Final[list[bool]] = column(ABILITY_KIND.stop, False, {}, FIRST_COPY)
TURN_LIST_BY_HERO: Final[list[list[int]]] = [
    sorted(set(BASIC_ACTIONS_OF[hero_2])) for hero_2 in range(HERO_KIND.stop)
]
TURN_LIST_BY_HERO_2: Final[list[list[int]]] = [
    [it for it in EVERY_ABILITY if OWNER_OF[it] == hero_2] for hero_2 in range(HERO_KIND.stop)
]
END_TURN_OPTION: Final[tuple[Any, ...]] = (4,)
FACE_UP_TOKENS_PILE: Final = 413
CHALLENGE_TRACK_PILE: Final = 414
PLACE_AMONG_LIST_BY_ELEMENT: Final[list[list[int]]] = [
    [it for it in EVERY_TILE if FIRST_COPY[it] == FIRST_COPY[element]] for element in range(TILE_KIND.stop)
]
FROM_THE_SUPPLY_OPTION: Final[tuple[Any, ...]] = (0,)
IMAGE_OF: Final[list[str]] = column(
    THING_KIND.stop,
    "",
    {
        BLAZE: "icon:small-fire",
        LOCK: "icon:padlock",
        GATE_KEY: "icon:key",
        MOON_SPIRIT: "icon:moon",
        BUMIS_CAGE: "icon:cage",
        BRACE: "icon:ionic-column",
        WEAK_POINT: "icon:cracked-shield",
        CELL: "icon:wooden-door",
        CHAINED_APPA: "icon:bison",
        WELL: "icon:well",
        BLAST: "icon:explosion-rays",
        PRISONER: "icon:prisoner",
        SHRINE: "icon:asian-lantern",
        SOLDIER: "icon:barbute",
        BENDER: "icon:fire-punch",
        AGENT: "icon:cowled",
        ZUKO: "icon:crossed-swords",
        AZULA: "icon:lightning-trio",
        MAI: "icon:thrown-daggers",
        TY_LEE: "icon:acrobatic",
        ZHAO: "icon:galleon",
        COMBUSTION_MAN: "icon:third-eye",
        LONG_FENG: "icon:hood",
        OZAI: "icon:crown",
        AANG: "icon:hang-glider",
        KATARA: "icon:big-wave",
        SOKKA: "icon:boomerang",
        TOPH: "icon:fist",
        AIR: "icon:whirlwind",
        WATER: "icon:drop",
        EARTH: "icon:rock",
        FIRE: "icon:flame",
    },
    FIRST_COPY,
)
EXITS_OF: Final[list[list[int]]] = column(
    SCENARIO_KIND.stop,
    EMPTY,
    {
        ESCAPE_PRINCE_ZUKO: [KYOSHI_ISLAND, THE_FIRE_TEMPLE],
        KYOSHI_ISLAND: [THE_KING_OF_OMASHU, THE_PRISON_RIG],
        THE_FIRE_TEMPLE: [THE_WATERBENDING_SCROLL, SHELTER_FROM_THE_STORM],
        THE_BLUE_SPIRIT: [THE_FIRE_DAYS_FESTIVAL, THE_FOGGY_SWAMP],
        SIEGE_OF_THE_NORTH: [THE_FOGGY_SWAMP, THE_SPIRIT_LIBRARY],
        RETURN_TO_OMASHU: [A_DAY_IN_BA_SING_SE, THE_DRILL],
        THE_DRILL: [A_DAY_IN_BA_SING_SE, LEAFLETS_OVER_THE_WALL],
        LAKE_LAOGAI: [A_DAY_IN_BA_SING_SE, LEAFLETS_OVER_THE_WALL],
        THE_CRYSTAL_CATACOMBS: [THE_SECRET_DANCE_PARTY, THE_PAINTED_LADY],
        THE_WESTERN_AIR_TEMPLE: [THE_SUN_WARRIORS, EMBER_ISLAND_HOLIDAY],
        THE_BOILING_ROCK: [EMBER_ISLAND_HOLIDAY, THE_WHITE_LOTUS_CAMP, THE_LION_TURTLE],
        THE_KING_OF_OMASHU: [THE_BLUE_SPIRIT],
        THE_WATERBENDING_SCROLL: [SIEGE_OF_THE_NORTH],
        THE_SPIRIT_LIBRARY: [LAKE_LAOGAI],
        THE_SUN_WARRIORS: [SOZINS_COMET],
        THE_LION_TURTLE: [SOZINS_COMET],
        SHELTER_FROM_THE_STORM: [THE_BLUE_SPIRIT],
        THE_FOGGY_SWAMP: [THE_DRILL],
        A_DAY_IN_BA_SING_SE: [THE_CRYSTAL_CATACOMBS],
        THE_PAINTED_LADY: [THE_BOILING_ROCK],
        EMBER_ISLAND_HOLIDAY: [SOZINS_COMET],
        THE_PRISON_RIG: [SIEGE_OF_THE_NORTH],
        THE_FIRE_DAYS_FESTIVAL: [RETURN_TO_OMASHU],
        LEAFLETS_OVER_THE_WALL: [THE_CRYSTAL_CATACOMBS],
        THE_SECRET_DANCE_PARTY: [THE_WESTERN_AIR_TEMPLE],
        THE_WHITE_LOTUS_CAMP: [SOZINS_COMET],
    },
    FIRST_COPY,
)
MAP_OF: Final[list[list[int]]] = column(
    SCENARIO_KIND.stop,
    EMPTY,
    {
        ESCAPE_PRINCE_ZUKO: [0],
        KYOSHI_ISLAND: [1],
        THE_FIRE_TEMPLE: [2],
        THE_BLUE_SPIRIT: [3],
        SIEGE_OF_THE_NORTH: [4],
        RETURN_TO_OMASHU: [5],
        THE_DRILL: [6],
        LAKE_LAOGAI: [7],
        THE_CRYSTAL_CATACOMBS: [8],
        THE_WESTERN_AIR_TEMPLE: [9],
        THE_BOILING_ROCK: [10],
        SOZINS_COMET: [11],
        THE_KING_OF_OMASHU: EMPTY,
        THE_WATERBENDING_SCROLL: EMPTY,
        THE_SPIRIT_LIBRARY: EMPTY,
        THE_SUN_WARRIORS: EMPTY,
        THE_LION_TURTLE: EMPTY,
        SHELTER_FROM_THE_STORM: EMPTY,
        THE_FOGGY_SWAMP: EMPTY,
        A_DAY_IN_BA_SING_SE: EMPTY,
        THE_PAINTED_LADY: EMPTY,
        EMBER_ISLAND_HOLIDAY: EMPTY,
        THE_PRISON_RIG: EMPTY,
        THE_FIRE_DAYS_FESTIVAL: EMPTY,
        LEAFLETS_OVER_THE_WALL: EMPTY,
        THE_SECRET_DANCE_PARTY: EMPTY,
        THE_WHITE_LOTUS_CAMP: EMPTY,
    },
    FIRST_COPY,
)
MAP_CORNER_OF: Final[list[int]] = column(
    SCENARIO_KIND.stop,
    0,
    {
        ESCAPE_PRINCE_ZUKO: A1,
        KYOSHI_ISLAND: A1,
        THE_FIRE_TEMPLE: A1,
        THE_BLUE_SPIRIT: A1,
        SIEGE_OF_THE_NORTH: A1,
        RETURN_TO_OMASHU: A1,
        THE_DRILL: A1,
        LAKE_LAOGAI: A1,
        THE_CRYSTAL_CATACOMBS: A1,
        THE_WESTERN_AIR_TEMPLE: A1,
        THE_BOILING_ROCK: A1,
        SOZINS_COMET: A1,
        THE_KING_OF_OMASHU: 0,
        THE_WATERBENDING_SCROLL: 0,
        THE_SPIRIT_LIBRARY: 0,
        THE_SUN_WARRIORS: 0,
        THE_LION_TURTLE: 0,
        SHELTER_FROM_THE_STORM: 0,
        THE_FOGGY_SWAMP: 0,
        A_DAY_IN_BA_SING_SE: 0,
        THE_PAINTED_LADY: 0,
        EMBER_ISLAND_HOLIDAY: 0,
        THE_PRISON_RIG: 0,
        THE_FIRE_DAYS_FESTIVAL: 0,
        LEAFLETS_OVER_THE_WALL: 0,
        THE_SECRET_DANCE_PARTY: 0,
        THE_WHITE_LOTUS_CAMP: 0,
    },
    FIRST_COPY,
)
COLOUR_OF: Final[list[str]] = column(
    THING_KIND.stop,
    "",
    {
        CROSSROADS_OF_DESTINY: "#a4452c",
        BLAZE: "orange",
        LOCK: "yellow",
        GATE_KEY: "yellow",
        MOON_SPIRIT: "white",
        BUMIS_CAGE: "green",
        BRACE: "white",
        WEAK_POINT: "yellow",
        CELL: "white",
        CHAINED_APPA: "yellow",
        WELL: "cyan",
        BLAST: "orange",
        PRISONER: "cyan",
        SHRINE: "cyan",
        SOLDIER: "red",
        BENDER: "red",
        AGENT: "green",
        ZUKO: "red",
        AZULA: "magenta",
        MAI: "magenta",
        TY_LEE: "magenta",
        ZHAO: "red",
        COMBUSTION_MAN: "red",
        LONG_FENG: "green",
        OZAI: "red",
        AANG: "yellow",
        KATARA: "cyan",
        SOKKA: "blue",
        TOPH: "green",
        AIR: "white",
        WATER: "blue",
        EARTH: "green",
        FIRE: "red",
    },
    FIRST_COPY,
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
FIRST_OF: Final[list[int]] = column(CAMPAIGN_KIND.stop, 0, {JOURNEY: ESCAPE_PRINCE_ZUKO}, FIRST_COPY)
LAST_BATTLE_OF: Final[list[int]] = column(CAMPAIGN_KIND.stop, 0, {JOURNEY: SOZINS_COMET}, FIRST_COPY)
CHALLENGES_JOINED_OF: Final[list[list[int]]] = column(BEHAVIOUR_KIND.stop, EMPTY, {}, FIRST_COPY)
IN_EVERY_CHALLENGE_OF: Final[list[bool]] = column(BEHAVIOUR_KIND.stop, False, {}, FIRST_COPY)
AIM_OF: Final[list[str]] = column(
    SCENARIO_KIND.stop,
    "",
    {
        ESCAPE_PRINCE_ZUKO: "Leave no Soldier or Bender on the map. The Challenge track has only 3 spaces.",
        KYOSHI_ISLAND: "Put out every Blaze.",
        THE_FIRE_TEMPLE: "Open the Locks in order, and have a Hero in the sanctuary (R). The Challenge track has only 3 spaces.",
        THE_BLUE_SPIRIT: "Take every Gate Key, then have every Hero on a gate (G). The Challenge track has only 3 spaces.",
        SIEGE_OF_THE_NORTH: "Keep the Moon Spirit alive until help arrives.",
        RETURN_TO_OMASHU: "Bring Bumi's Cage to the far end of the chute (=). The Challenge track has only 3 spaces.",
        THE_DRILL: "Attack every Brace until it is cut, then strike the Weak Point. The Challenge track has only 3 spaces.",
        LAKE_LAOGAI: "Find the Shackle Keys, defeat the Dai Li, then free Appa. The Challenge track has only 3 spaces.",
        THE_CRYSTAL_CATACOMBS: "Leave Zuko no Strength, and defeat the Dai Li Agents. The Challenge track has only 3 spaces.",
        THE_WESTERN_AIR_TEMPLE: "Defeat Combustion Man.",
        THE_BOILING_ROCK: "Lead every Prisoner to the gondola (G).",
        SOZINS_COMET: "Defeat Fire Lord Ozai.",
        THE_KING_OF_OMASHU: "Pair your tiles against lower ones.",
        THE_WATERBENDING_SCROLL: "Pair your tiles against lower ones.",
        THE_SPIRIT_LIBRARY: "Pair your tiles against lower ones.",
        THE_SUN_WARRIORS: "Pair your tiles against lower ones.",
        THE_LION_TURTLE: "Pair your tiles against lower ones.",
        SHELTER_FROM_THE_STORM: "Find tiles whose numbers match.",
        THE_FOGGY_SWAMP: "Find tiles whose numbers match.",
        A_DAY_IN_BA_SING_SE: "Find tiles whose numbers match.",
        THE_PAINTED_LADY: "Find tiles whose numbers match.",
        EMBER_ISLAND_HOLIDAY: "Find tiles whose numbers match.",
        THE_PRISON_RIG: "Stack tiles to lower Dominance. From the lowest stack to the highest, it falls by 0, 0, 1, 2, 3 and 3.",
        THE_FIRE_DAYS_FESTIVAL: "Stack tiles to lower Dominance. From the lowest stack to the highest, it falls by 0, 0, 1, 2, 2 and 5.",
        LEAFLETS_OVER_THE_WALL: "Stack tiles to lower Dominance. From the lowest stack to the highest, it falls by 0, 0, 1, 2, 3 and 5.",
        THE_SECRET_DANCE_PARTY: "Stack tiles to lower Dominance. From the lowest stack to the highest, it falls by 0, 0, 0, 2, 4 and 6.",
        THE_WHITE_LOTUS_CAMP: "Stack tiles to lower Dominance. From the lowest stack to the highest, it falls by 0, 0, 2, 3, 4 and 6.",
    },
    FIRST_COPY,
)
SPECIAL_RULES_OF: Final[list[str]] = column(
    SCENARIO_KIND.stop,
    "",
    {
        THE_KING_OF_OMASHU: "Your tiles are in the top row. Flip a tile, then pair one of yours with one from the next row. You overcome each pair in which yours is higher. Each element has 3 tiles, numbered from 1.",
        THE_WATERBENDING_SCROLL: "Your tiles are in the top row. Flip a tile, then pair one of yours with one from the next row. You overcome each pair in which yours is higher. Each element has 3 tiles, numbered from 1.",
        THE_SPIRIT_LIBRARY: "Your tiles are in the top row. Flip a tile, then pair one of yours with one from the next row. You overcome each pair in which yours is higher. Each element has 3 tiles, numbered from 1.",
        THE_SUN_WARRIORS: "Your tiles are in the top row. Flip a tile, then pair one of yours with one from the next row. You overcome each pair in which yours is higher. Each element has 3 tiles, numbered from 1.",
        THE_LION_TURTLE: "Your tiles are in the top row. Flip a tile, then pair one of yours with one from the next row. You overcome each pair in which yours is higher. Each element has 3 tiles, numbered from 1.",
        SHELTER_FROM_THE_STORM: "No talking. Flip two tiles, and collect them if their numbers match. Then remove any one tile. Each element has 3 tiles, numbered from 1.",
        THE_FOGGY_SWAMP: "No talking. Flip two tiles, and collect them if their numbers match. Then remove any one tile. Each element has 3 tiles, numbered from 1.",
        A_DAY_IN_BA_SING_SE: "No talking. Flip two tiles, and collect them if their numbers match. Then remove any one tile. Each element has 3 tiles, numbered from 1.",
        THE_PAINTED_LADY: "No talking. Flip two tiles, and collect them if their numbers match. Then remove any one tile. Each element has 3 tiles, numbered from 1.",
        EMBER_ISLAND_HOLIDAY: "No talking. Flip two tiles, and collect them if their numbers match. Then remove any one tile. Each element has 3 tiles, numbered from 1.",
        THE_PRISON_RIG: "Stack one tile a turn, up to 6, or stop and take the reward. If any tile falls, you gain nothing.",
        THE_FIRE_DAYS_FESTIVAL: "Stack one tile a turn, up to 6, or stop and take the reward. If any tile falls, you gain nothing.",
        LEAFLETS_OVER_THE_WALL: "Stack one tile a turn, up to 6, or stop and take the reward. If any tile falls, you gain nothing.",
        THE_SECRET_DANCE_PARTY: "Stack one tile a turn, up to 6, or stop and take the reward. If any tile falls, you gain nothing.",
        THE_WHITE_LOTUS_CAMP: "Stack one tile a turn, up to 6, or stop and take the reward. If any tile falls, you gain nothing.",
    },
    FIRST_COPY,
)
CARD_NUMBER_OF: Final[list[int]] = column(
    ENCOUNTER_KIND.stop,
    0,
    {
        THE_KING_OF_OMASHU: 1,
        THE_WATERBENDING_SCROLL: 3,
        THE_SPIRIT_LIBRARY: 7,
        THE_SUN_WARRIORS: 12,
        THE_LION_TURTLE: 15,
        SHELTER_FROM_THE_STORM: 4,
        THE_FOGGY_SWAMP: 6,
        A_DAY_IN_BA_SING_SE: 8,
        THE_PAINTED_LADY: 11,
        EMBER_ISLAND_HOLIDAY: 13,
        THE_PRISON_RIG: 2,
        THE_FIRE_DAYS_FESTIVAL: 5,
        LEAFLETS_OVER_THE_WALL: 9,
        THE_SECRET_DANCE_PARTY: 10,
        THE_WHITE_LOTUS_CAMP: 14,
    },
    FIRST_COPY,
)
ACTS_LIKE_OF: Final[list[int]] = column(ENEMY_KIND.stop, 0, {}, FIRST_COPY)
FIRST_SYMBOL_OF: Final[list[str]] = column(
    THING_KIND.stop,
    "",
    {
        BLAZE: "X",
        LOCK: "L",
        GATE_KEY: "K",
        MOON_SPIRIT: "M",
        BUMIS_CAGE: "C",
        BRACE: "I",
        WEAK_POINT: "P",
        CELL: "C",
        CHAINED_APPA: "Ap",
        WELL: "W",
        BLAST: "!",
        PRISONER: "P",
        SHRINE: "X",
        SOLDIER: "S",
        BENDER: "B",
        AGENT: "D",
        ZUKO: "Z",
        AZULA: "Az",
        MAI: "M",
        TY_LEE: "TL",
        ZHAO: "Zh",
        COMBUSTION_MAN: "CM",
        LONG_FENG: "LF",
        OZAI: "Oz",
        AANG: "Aa",
        KATARA: "Ka",
        SOKKA: "So",
        TOPH: "To",
        AIR: "a",
        WATER: "w",
        EARTH: "e",
        FIRE: "f",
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
FIRST_SPENT_OF: Final[list[bool]] = column(ALLY_KIND.stop, False, {}, FIRST_COPY)
FIRST_EXPERIENCE_OF: Final[list[int]] = column(CAMPAIGN_KIND.stop, 0, {}, FIRST_COPY)
FIRST_DOMINANCE_OF: Final[list[int]] = column(CAMPAIGN_KIND.stop, 20, {}, FIRST_COPY)
FIRST_MET_OF: Final[list[bool]] = column(BONUS_KIND.stop, False, {}, FIRST_COPY)
FIRST_IMPASSABLE_OF: Final[list[bool]] = column(SPACE_KIND.stop, False, {}, FIRST_COPY)
FIRST_START_OF: Final[list[bool]] = column(SPACE_KIND.stop, False, {}, FIRST_COPY)
FIRST_ESCORT_OF: Final[list[int]] = column(TOKEN_KIND.stop, 0, {}, FIRST_COPY)
FIRST_STRENGTH_OF: Final[list[int]] = column(MOVER_KIND.stop, 0, {}, FIRST_COPY)
FIRST_TOP_STRENGTH_OF: Final[list[int]] = column(MOVER_KIND.stop, 0, {}, FIRST_COPY)
FIRST_NUMERAL_OF: Final[list[int]] = column(TILE_KIND.stop, 0, {}, FIRST_COPY)
FIRST_REVEALED_OF: Final[list[bool]] = column(TILE_KIND.stop, False, {}, FIRST_COPY)
FIRST_WORTH_OF: Final[list[int]] = column(TOKEN_KIND.stop, 0, {MOON_SPIRIT: 6, BRACE: 11}, FIRST_COPY)
FIRST_STARTING_STRENGTH_OF: Final[list[int]] = column(ENEMY_KIND.stop, 0, {}, FIRST_COPY)
FIRST_LOTUS_UP_OF: Final[list[bool]] = column(HERO_KIND.stop, False, {}, FIRST_COPY)
FIRST_UNDEFEATABLE_OF: Final[list[bool]] = column(ENEMY_KIND.stop, False, {}, FIRST_COPY)
FIRST_DEFEATED_OF: Final[list[bool]] = column(ENEMY_KIND.stop, False, {}, FIRST_COPY)
FIRST_FALLEN_OF: Final[list[bool]] = column(ENEMY_KIND.stop, False, {}, FIRST_COPY)
FIRST_STUNNED_OF: Final[list[bool]] = column(ENEMY_KIND.stop, False, {}, FIRST_COPY)
FIRST_NUMERAL_POOL_OF: Final[list[list[int]]] = column(TILE_KIND.stop, EMPTY, {}, FIRST_COPY)

TAKES_A_HERO_CHOICE: Final = Choice("{name}: choose your Hero", "name")
TAKES_A_STARTING_SPACE_CHOICE: Final = Choice("{name}: choose a starting space", "name", by_name=True)
JET_POWER_CHOICE: Final = Choice("Which Enemy does Jet attack?", "name", by_name=True)
FLY_TO_ANY_VACANT_SPACE_CHOICE: Final = Choice(
    "Which space does {name} fly to?", "name", "Skip", by_name=True
)
KYOSHI_ISLAND_SPECIAL_TOKEN_LINE_CHOICE: Final = Choice("Which house does {name} set ablaze?", "name")
MARCH_ON_THE_OASIS_AFTER_TURN_CHOICE: Final = Choice("Which Enemy makes for the Moon Spirit?", "name")
THE_WESTERN_AIR_TEMPLE_SPECIAL_TOKEN_CHOICE: Final = Choice(
    "Which ledge does Combustion Man leap to?", "name"
)
AVATAR_STATE_PLAY_CHOICE: Final = Choice(
    "Does {name} discard cards to attack every foe?",
    labels=("{:worded Discard <0> <card>}discard {number}", "Skip"),
    carries=(("number",), ()),
)
ELEMENT_OF_CLARITY_AFTER_MOVEMENT_CHOICE: Final = Choice(
    "Whom does Katara place on the Water tile?", "name", "Nobody"
)
DOUSE_PLAY_CHOICE: Final = Choice(
    "Does {name} remove a Fire tile from the map?", labels=("Remove a Fire tile", "Skip"), carries=((), ())
)
SCALDING_STEAM_PLAY_CHOICE: Final = Choice(
    "Does {name} remove a Fire tile from the map?", labels=("Remove a Fire tile", "Skip"), carries=((), ())
)
WILD_IDEA_PLAY_CHOICE: Final = Choice(
    "Does {name} discard to make a Burst Attack?",
    labels=("{:worded Discard <0> <card>}discard {number}", "Skip"),
    carries=(("number",), ()),
)
STONE_SHIELD_WHEN_HIT_CHOICE: Final = Choice(
    "Does Toph remove a close Earth tile to block some of the {number} damage?",
    labels=("Remove an Earth tile", "Take the hit"),
    carries=((), ()),
)
LANDSLIDE_PLAY_CHOICE: Final = Choice(
    "Does {name} remove a close Earth tile to attack?",
    labels=("Remove an Earth tile", "Skip"),
    carries=((), ()),
)
HEROES_TAKE_TURNS_CHOICE: Final = Choice("Who takes the first turn?", "name")
FLIP_ANY_TILE_CHOICE: Final = Choice("Which tile does {name} flip?", "name")
START_A_CONFLICT_CHOICE: Final = Choice("Which of the team's tiles does {name} pair?", "name")
START_A_CONFLICT_CHOICE_2: Final = Choice("Which tile does {name} pair the one on {name} against?", "name")
REMOVE_A_TILE_CHOICE: Final = Choice("Which tile does {name} take out of play?", "name", by_name=True)
DRAFTS_CHOICE: Final = Choice("Which card does {name} add to their deck?", "name")
RECRUIT_ONE_OF_ALLIES_CHOICE: Final = Choice("Who joins Team Avatar?", "name")
THINS_THEIR_DECK_CHOICE: Final = Choice("Does {name} remove a card for good?", "name", "Keep them all")
ANY_UPRISING_PLAY_TAKING_TURNS_CHOICE: Final = Choice(
    "Does {name} stop for a reward of {number}, or try for {number} at a {number}% risk?",
    labels=("Stack a tile", "Stop"),
    carries=((), ()),
)
REAL_TILES_INSTEAD_BALANCE_A_TILE_CHOICE: Final = Choice(
    "{name} stacks a real tile. What happens?", labels=("It stands", "It fell"), carries=((), ())
)
GIVES_UP_CARDS_CHOICE: Final = Choice("Which card does {name} discard?", "name")
DRAW_CHOICE: Final = Choice("How many cards does {name} draw?", "number", usually_first=True)
HEAL_FOR_ONE_CHOICE: Final = Choice("Whom does {name} heal by up to {number}?", "name")
HEAL_FOR_ONE_CHOICE_2: Final = Choice("How much Strength does {name} regain?", "number", usually_first=True)
INTERACT_CHOICE: Final = Choice("What does {name} Interact with?", "name", "Skip")
FREE_BASIC_ACTION_CHOICE: Final = Choice("Which Basic Action does {name} do for free?", "name", "Skip")
PAY_CHOICE: Final = Choice("Which card does {name} discard to pay?", "name")
ATTACK_ONE_CHOICE: Final = Choice("Whom does {name} attack for {number} damage?", "name", "Skip")
ATTACK_ONE_CHOICE_2: Final = Choice("Whom does {name} attack for {number} damage?", "name")
ATTACK_ALL_CHOICE: Final = Choice(
    "Does {name} attack {*name} for {number} damage?",
    labels=("Attack {*name} for {number}", "Deal less", "Skip"),
    carries=(("*thing", "number"), (), ()),
    usually_first=True,
)
BRING_CHOICE: Final = Choice("Where does {name} come in?", "name")
EACH_CHOICE: Final = Choice("Which {text} acts next?", "name")
SEND_FIRE_TOWARD_CHOICE: Final = Choice("Which Fire tile does {name} send?", "name")
SEND_FIRE_TOWARD_CHOICE_2: Final = Choice("Whom does {name} send the Fire tile toward?", "name")
FORCE_TOWARD_FIRE_CHOICE: Final = Choice("Whom does {name} force toward Fire?", "name")
MAKE_DISCARD_CHOICE: Final = Choice("Whom does {name} make discard {number} {:count card}?", "name")
MOVE_TOWARD_CHOICE: Final = Choice("What does {name} move toward, by up to {number} {:count space}?", "name")
MOVE_AWAY_CHOICE: Final = Choice("What does {name} move away from, by up to {number} {:count space}?", "name")
PUSH_ONE_CHOICE: Final = Choice("Whom does {name} push up to {number} {:count space}?", "name")
PULL_ONE_CHOICE: Final = Choice("Whom does {name} pull up to {number} {:count space}?", "name")
GUIDE_ONE_CHOICE: Final = Choice("What does {name} move up to {number} {:count space}?", "name")
TURN_CHOICE: Final = Choice(
    "{name}: choose an action",
    labels=("Play {name}", "Basic {name} (discard {number})", "Use {name}", "Call on {name}", "End turn"),
    carries=(("thing",), ("thing", "number"), ("thing",), ("thing",), ()),
)
CLOSING_STEPS_CHOICE: Final = Choice(
    "Which cards does {name} discard before drawing up to {number}?", "name", "Keep the rest"
)
STUN_ONE_CHOICE: Final = Choice("Which Enemy does {name} stun?", "name", "Skip")
SHIELD_CHOICE: Final = Choice("Whom does {name} shield by {number}?", "name")
HAVE_ONE_DRAW_CHOICE: Final = Choice(
    "Whom does {name} let draw up to {number} {:count card}?", "name", "Skip"
)
PLACE_AMONG_CHOICE: Final = Choice(
    "Where does {name} take the {name} tile from?",
    labels=("From the supply", "From {name}", "Skip"),
    carries=((), ("thing",), ()),
)
SET_DOWN_AMONG_CHOICE: Final = Choice("Where does {name} place the {name} tile?", "name")
CLEAR_AWAY_CHOICE: Final = Choice("Which tile does {name} remove from the map?", "name")
LEAP_CHOICE: Final = Choice("Which space does {name} leap to?", "name", "Skip")
GO_CHOICE: Final = Choice("Where next?", "name")
MOVEMENT_OF_FOR_TO_WITHIN_BEARING_ITSELF_CHOICE: Final = Choice("Move {name} ({number} left)", "name", "Stop")
MOVEMENT_OF_FOR_TO_WITHIN_BEARING_ITSELF_CHOICE_2: Final = Choice("Move {name} ({number} left)", "name")


class Position(State):
    __slots__ = (
        "symbol",
        "spent",
        "experience",
        "dominance",
        "used",
        "met",
        "impassable",
        "start",
        "trail_2",
        "escort",
        "strength",
        "top_strength",
        "numeral",
        "revealed",
        "worth",
        "fanned",
        "starting_strength",
        "lotus_up",
        "undefeatable",
        "defeated",
        "fallen",
        "stunned",
        "campaign",
        "ways_on",
        "winning_seats",
        "running_play_campaign",
        "running_play_scenario",
        "route",
        "points_spent",
        "move_cut_short",
        "running_movement_of_for_to_within_bearing",
        "locks_open",
        "alarm",
        "keys_found",
        "blasts_taken",
        "settled_conflicts",
        "free_step_from",
        "path",
        "party",
        "hero_order",
        "latest_enemy_card",
        "track_spaces_filled",
        "running_make",
        "running_enemy_card",
        "running_within_one_action",
        "round_number",
        "haru_power_lasting",
        "haru_power_runs",
        "snack_attack_play_lasting",
        "snack_attack_play_runs",
        "shield_lasting",
        "shield_runs",
        "shield_left_play",
        "shield_came_back",
        "water_puts_out_a_blaze_holds_for",
        "the_village_burns_down_holds_for",
        "noise_used",
        "zhao_wakes_holds_for",
        "the_stronghold_is_sealed_holds_for",
        "the_moon_goes_dark_holds_for",
        "all_aboard_holds_for",
        "real_tiles_replacing",
        "wounds_used",
        "wounds_holds_for",
        "strength_stays_on_its_track_holds_for",
        "strength_stays_on_its_track_holds_for_2",
        "defeat_holds_for",
        "objective_holds_for",
        "a_hero_falls_holds_for",
        "out_of_time_holds_for",
        "bonuses_holds_for",
        "fire_burns_replacing",
        "acting_at_once",
        "left_play_at_once",
        "after_rules_wait",
        "ended_hit",
        "ended_place",
        "ended_step",
        "checkpoints_held",
        "checkpoints_settled",
        "verdicts",
        "numeral_pool",
    )

    symbol: list[str]
    controller: list[int]
    score: list[int]
    spent: list[bool]
    experience: list[int]
    dominance: list[int]
    used: list[bool]
    met: list[bool]
    impassable: list[bool]
    start: list[bool]
    trail_2: list[list[int]]
    escort: list[int]
    strength: list[int]
    top_strength: list[int]
    numeral: list[int]
    revealed: list[bool]
    worth: list[int]
    fanned: list[bool]
    starting_strength: list[int]
    lotus_up: list[bool]
    undefeatable: list[bool]
    defeated: list[bool]
    fallen: list[bool]
    stunned: list[bool]
    scenario: int
    campaign: int
    verdict: int
    ways_on: list[int]
    team: int
    winning_seats: list[int]
    running_play_campaign: list[tuple[Any, ...]]
    running_play_scenario: list[tuple[Any, ...]]
    route: list[int]
    points_spent: int
    move_cut_short: bool
    running_movement_of_for_to_within_bearing: list[tuple[Any, ...]]
    locks_open: int
    alarm: int
    keys_found: int
    blasts_taken: int
    settled_conflicts: list[int]
    free_step_from: int
    path: list[int]
    party: list[int]
    hero_order: list[int]
    latest_enemy_card: int
    track_spaces_filled: int
    running_make: list[tuple[Any, ...]]
    running_enemy_card: list[tuple[Any, ...]]
    running_within_one_action: list[tuple[Any, ...]]
    round_number: int
    haru_power_lasting: list[tuple[Any, ...]]
    haru_power_runs: int
    snack_attack_play_lasting: list[tuple[Any, ...]]
    snack_attack_play_runs: int
    shield_lasting: list[tuple[Any, ...]]
    shield_runs: int
    shield_left_play: list[tuple[Any, ...]]
    shield_came_back: list[tuple[Any, ...]]
    water_puts_out_a_blaze_holds_for: list[int]
    the_village_burns_down_holds_for: list[int]
    noise_used: list[int]
    zhao_wakes_holds_for: list[int]
    the_stronghold_is_sealed_holds_for: list[int]
    the_moon_goes_dark_holds_for: list[int]
    all_aboard_holds_for: list[int]
    real_tiles_replacing: list[int]
    wounds_used: list[int]
    wounds_holds_for: list[int]
    strength_stays_on_its_track_holds_for: list[int]
    strength_stays_on_its_track_holds_for_2: list[int]
    defeat_holds_for: list[int]
    objective_holds_for: list[int]
    a_hero_falls_holds_for: list[int]
    out_of_time_holds_for: list[int]
    bonuses_holds_for: list[int]
    fire_burns_replacing: list[int]
    acting_at_once: bool
    left_play_at_once: list[int]
    after_rules_wait: bool
    ended_hit: list[tuple[Any, ...]]
    ended_place: list[tuple[Any, ...]]
    ended_step: list[tuple[Any, ...]]
    checkpoints_held: bool
    checkpoints_settled: bool
    verdicts: list[int]
    numeral_pool: list[list[int]]

    def start_lasting_fields(self) -> None:
        self.owned = 0
        self.score = FIRST_SCORE_OF.copy()
        self.experience = FIRST_EXPERIENCE_OF
        self.dominance = FIRST_DOMINANCE_OF
        self.used = FIRST_USED_OF
        self.trail_2 = FIRST_TRAIL_OF
        self.fanned = FIRST_FANNED_OF
        self.campaign = 0
        self.running_play_campaign = EMPTY
        self.running_play_scenario = EMPTY
        self.route = EMPTY
        self.points_spent = 0
        self.move_cut_short = False
        self.running_movement_of_for_to_within_bearing = EMPTY
        self.free_step_from = 0
        self.party = EMPTY
        self.running_make = EMPTY
        self.running_enemy_card = EMPTY
        self.running_within_one_action = EMPTY
        self.haru_power_runs = 0
        self.snack_attack_play_runs = 0
        self.shield_runs = 0
        self.noise_used = EMPTY
        self.real_tiles_replacing = EMPTY
        self.wounds_used = EMPTY
        self.fire_burns_replacing = EMPTY
        self.checkpoints_held = False
        self.checkpoints_settled = False
        self.verdicts = EMPTY

    def start_fields(self) -> None:
        self.owned = 0
        self.symbol = FIRST_SYMBOL_OF
        self.controller = FIRST_CONTROLLER_OF
        self.spent = FIRST_SPENT_OF
        self.met = FIRST_MET_OF
        self.impassable = FIRST_IMPASSABLE_OF
        self.start = FIRST_START_OF
        self.escort = FIRST_ESCORT_OF
        self.strength = FIRST_STRENGTH_OF
        self.top_strength = FIRST_TOP_STRENGTH_OF
        self.numeral = FIRST_NUMERAL_OF
        self.revealed = FIRST_REVEALED_OF
        self.worth = FIRST_WORTH_OF
        self.starting_strength = FIRST_STARTING_STRENGTH_OF
        self.lotus_up = FIRST_LOTUS_UP_OF
        self.undefeatable = FIRST_UNDEFEATABLE_OF
        self.defeated = FIRST_DEFEATED_OF
        self.fallen = FIRST_FALLEN_OF
        self.stunned = FIRST_STUNNED_OF
        self.scenario = 0
        self.verdict = 0
        self.ways_on = EMPTY
        self.team = PLAYER_1
        self.winning_seats = EMPTY
        self.locks_open = 0
        self.alarm = 0
        self.keys_found = 0
        self.blasts_taken = 0
        self.settled_conflicts = EMPTY
        self.path = EMPTY
        self.hero_order = EMPTY
        self.latest_enemy_card = 0
        self.track_spaces_filled = 0
        self.round_number = 0
        self.haru_power_lasting = EMPTY
        self.snack_attack_play_lasting = EMPTY
        self.shield_lasting = EMPTY
        self.shield_left_play = EMPTY
        self.shield_came_back = EMPTY
        self.water_puts_out_a_blaze_holds_for = EMPTY
        self.the_village_burns_down_holds_for = EMPTY
        self.zhao_wakes_holds_for = EMPTY
        self.the_stronghold_is_sealed_holds_for = EMPTY
        self.the_moon_goes_dark_holds_for = EMPTY
        self.all_aboard_holds_for = EMPTY
        self.wounds_holds_for = EMPTY
        self.strength_stays_on_its_track_holds_for = EMPTY
        self.strength_stays_on_its_track_holds_for_2 = EMPTY
        self.defeat_holds_for = EMPTY
        self.objective_holds_for = EMPTY
        self.a_hero_falls_holds_for = EMPTY
        self.out_of_time_holds_for = EMPTY
        self.bonuses_holds_for = EMPTY
        self.acting_at_once = False
        self.left_play_at_once = EMPTY
        self.after_rules_wait = False
        self.ended_hit = EMPTY
        self.ended_place = EMPTY
        self.ended_step = EMPTY
        self.numeral_pool = FIRST_NUMERAL_POOL_OF

    def take(self, other: "Position") -> None:
        self.take_table(other)
        self.owned = other.owned = 0
        self.symbol = other.symbol
        self.controller = other.controller
        self.score = other.score.copy()
        self.spent = other.spent
        self.experience = other.experience
        self.dominance = other.dominance
        self.used = other.used
        self.met = other.met
        self.impassable = other.impassable
        self.start = other.start
        self.trail_2 = other.trail_2
        self.escort = other.escort
        self.strength = other.strength
        self.top_strength = other.top_strength
        self.numeral = other.numeral
        self.revealed = other.revealed
        self.worth = other.worth
        self.fanned = other.fanned
        self.starting_strength = other.starting_strength
        self.lotus_up = other.lotus_up
        self.undefeatable = other.undefeatable
        self.defeated = other.defeated
        self.fallen = other.fallen
        self.stunned = other.stunned
        self.scenario = other.scenario
        self.campaign = other.campaign
        self.verdict = other.verdict
        self.ways_on = other.ways_on
        self.team = other.team
        self.winning_seats = other.winning_seats
        self.running_play_campaign = other.running_play_campaign
        self.running_play_scenario = other.running_play_scenario
        self.route = other.route
        self.points_spent = other.points_spent
        self.move_cut_short = other.move_cut_short
        self.running_movement_of_for_to_within_bearing = other.running_movement_of_for_to_within_bearing
        self.locks_open = other.locks_open
        self.alarm = other.alarm
        self.keys_found = other.keys_found
        self.blasts_taken = other.blasts_taken
        self.settled_conflicts = other.settled_conflicts
        self.free_step_from = other.free_step_from
        self.path = other.path
        self.party = other.party
        self.hero_order = other.hero_order
        self.latest_enemy_card = other.latest_enemy_card
        self.track_spaces_filled = other.track_spaces_filled
        self.running_make = other.running_make
        self.running_enemy_card = other.running_enemy_card
        self.running_within_one_action = other.running_within_one_action
        self.round_number = other.round_number
        self.haru_power_lasting = other.haru_power_lasting
        self.haru_power_runs = other.haru_power_runs
        self.snack_attack_play_lasting = other.snack_attack_play_lasting
        self.snack_attack_play_runs = other.snack_attack_play_runs
        self.shield_lasting = other.shield_lasting
        self.shield_runs = other.shield_runs
        self.shield_left_play = other.shield_left_play
        self.shield_came_back = other.shield_came_back
        self.water_puts_out_a_blaze_holds_for = other.water_puts_out_a_blaze_holds_for
        self.the_village_burns_down_holds_for = other.the_village_burns_down_holds_for
        self.noise_used = other.noise_used
        self.zhao_wakes_holds_for = other.zhao_wakes_holds_for
        self.the_stronghold_is_sealed_holds_for = other.the_stronghold_is_sealed_holds_for
        self.the_moon_goes_dark_holds_for = other.the_moon_goes_dark_holds_for
        self.all_aboard_holds_for = other.all_aboard_holds_for
        self.real_tiles_replacing = other.real_tiles_replacing
        self.wounds_used = other.wounds_used
        self.wounds_holds_for = other.wounds_holds_for
        self.strength_stays_on_its_track_holds_for = other.strength_stays_on_its_track_holds_for
        self.strength_stays_on_its_track_holds_for_2 = other.strength_stays_on_its_track_holds_for_2
        self.defeat_holds_for = other.defeat_holds_for
        self.objective_holds_for = other.objective_holds_for
        self.a_hero_falls_holds_for = other.a_hero_falls_holds_for
        self.out_of_time_holds_for = other.out_of_time_holds_for
        self.bonuses_holds_for = other.bonuses_holds_for
        self.fire_burns_replacing = other.fire_burns_replacing
        self.acting_at_once = other.acting_at_once
        self.left_play_at_once = other.left_play_at_once
        self.after_rules_wait = other.after_rules_wait
        self.ended_hit = other.ended_hit
        self.ended_place = other.ended_place
        self.ended_step = other.ended_step
        self.checkpoints_held = other.checkpoints_held
        self.checkpoints_settled = other.checkpoints_settled
        self.verdicts = other.verdicts
        self.numeral_pool = other.numeral_pool

    def own_symbol(self) -> list[str]:
        if not self.owned & 0x1:
            self.symbol = self.symbol.copy()
            self.owned |= 0x1
        return self.symbol

    def own_controller(self) -> list[int]:
        if not self.owned & 0x2:
            self.controller = self.controller.copy()
            self.owned |= 0x2
        return self.controller

    def own_spent(self) -> list[bool]:
        if not self.owned & 0x4:
            self.spent = self.spent.copy()
            self.owned |= 0x4
        return self.spent

    def own_experience(self) -> list[int]:
        if not self.owned & 0x8:
            self.experience = self.experience.copy()
            self.owned |= 0x8
        return self.experience

    def own_dominance(self) -> list[int]:
        if not self.owned & 0x10:
            self.dominance = self.dominance.copy()
            self.owned |= 0x10
        return self.dominance

    def own_used(self) -> list[bool]:
        if not self.owned & 0x20:
            self.used = self.used.copy()
            self.owned |= 0x20
        return self.used

    def own_met(self) -> list[bool]:
        if not self.owned & 0x40:
            self.met = self.met.copy()
            self.owned |= 0x40
        return self.met

    def own_impassable(self) -> list[bool]:
        if not self.owned & 0x80:
            self.impassable = self.impassable.copy()
            self.owned |= 0x80
        return self.impassable

    def own_start(self) -> list[bool]:
        if not self.owned & 0x100:
            self.start = self.start.copy()
            self.owned |= 0x100
        return self.start

    def own_trail(self) -> list[list[int]]:
        if not self.owned & 0x200:
            self.trail_2 = self.trail_2.copy()
            self.owned |= 0x200
        return self.trail_2

    def own_escort(self) -> list[int]:
        if not self.owned & 0x400:
            self.escort = self.escort.copy()
            self.owned |= 0x400
        return self.escort

    def own_strength(self) -> list[int]:
        if not self.owned & 0x800:
            self.strength = self.strength.copy()
            self.owned |= 0x800
        return self.strength

    def own_top_strength(self) -> list[int]:
        if not self.owned & 0x1000:
            self.top_strength = self.top_strength.copy()
            self.owned |= 0x1000
        return self.top_strength

    def own_numeral(self) -> list[int]:
        if not self.owned & 0x2000:
            self.numeral = self.numeral.copy()
            self.owned |= 0x2000
        return self.numeral

    def own_revealed(self) -> list[bool]:
        if not self.owned & 0x4000:
            self.revealed = self.revealed.copy()
            self.owned |= 0x4000
        return self.revealed

    def own_worth(self) -> list[int]:
        if not self.owned & 0x8000:
            self.worth = self.worth.copy()
            self.owned |= 0x8000
        return self.worth

    def own_fanned(self) -> list[bool]:
        if not self.owned & 0x10000:
            self.fanned = self.fanned.copy()
            self.owned |= 0x10000
        return self.fanned

    def own_starting_strength(self) -> list[int]:
        if not self.owned & 0x20000:
            self.starting_strength = self.starting_strength.copy()
            self.owned |= 0x20000
        return self.starting_strength

    def own_lotus_up(self) -> list[bool]:
        if not self.owned & 0x40000:
            self.lotus_up = self.lotus_up.copy()
            self.owned |= 0x40000
        return self.lotus_up

    def own_undefeatable(self) -> list[bool]:
        if not self.owned & 0x80000:
            self.undefeatable = self.undefeatable.copy()
            self.owned |= 0x80000
        return self.undefeatable

    def own_defeated(self) -> list[bool]:
        if not self.owned & 0x100000:
            self.defeated = self.defeated.copy()
            self.owned |= 0x100000
        return self.defeated

    def own_fallen(self) -> list[bool]:
        if not self.owned & 0x200000:
            self.fallen = self.fallen.copy()
            self.owned |= 0x200000
        return self.fallen

    def own_stunned(self) -> list[bool]:
        if not self.owned & 0x400000:
            self.stunned = self.stunned.copy()
            self.owned |= 0x400000
        return self.stunned

    def own_numeral_pool(self) -> list[list[int]]:
        if not self.owned & 0x800000:
            self.numeral_pool = self.numeral_pool.copy()
            self.owned |= 0x800000
        return self.numeral_pool


# crossroads/game.rules


def lay(s: Position, frame: tuple[int, int, int, int, list[int], int]) -> bool:
    """the legend, printed in "Setup"."""
    layer, corner, turns, at, each_here, done = frame
    if not at:
        s.work(79)
        each_here = s.marked("#", MAPS[layer], corner, turns)
        done = 0
    if at <= 1:
        while at or done < len(each_here):
            if not at:
                here: int = each_here[done]
                done = done + 1
            if not at and legend(s, here, turns):
                s.frames.append(("lay", (layer, corner, turns, 1, each_here, done), False))
                return True
            at = 0
    if not at:
        for here_2 in s.marked("*", MAPS[layer], corner, turns):
            legend_2(s, here_2, turns)
        each_here = s.marked("a", MAPS[layer], corner, turns)
        done = 0
    if at <= 2:
        while at or done < len(each_here):
            if not at:
                here_3: int = each_here[done]
                done = done + 1
            if not at and legend_a(s, here_3, turns):
                s.frames.append(("lay", (layer, corner, turns, 2, each_here, done), False))
                return True
            at = 0
    if not at:
        each_here = s.marked("w", MAPS[layer], corner, turns)
        done = 0
    if at <= 3:
        while at or done < len(each_here):
            if not at:
                here_4: int = each_here[done]
                done = done + 1
            if not at and legend_w(s, here_4, turns):
                s.frames.append(("lay", (layer, corner, turns, 3, each_here, done), False))
                return True
            at = 0
    if not at:
        each_here = s.marked("e", MAPS[layer], corner, turns)
        done = 0
    if at <= 4:
        while at or done < len(each_here):
            if not at:
                here_5: int = each_here[done]
                done = done + 1
            if not at and legend_e(s, here_5, turns):
                s.frames.append(("lay", (layer, corner, turns, 4, each_here, done), False))
                return True
            at = 0
    if not at:
        each_here = s.marked("f", MAPS[layer], corner, turns)
        done = 0
    if at <= 5:
        while at or done < len(each_here):
            if not at:
                here_6: int = each_here[done]
                done = done + 1
            if not at and legend_f(s, here_6, turns):
                s.frames.append(("lay", (layer, corner, turns, 5, each_here, done), False))
                return True
            at = 0
    if at <= 6:
        if at or s.scenario == ESCAPE_PRINCE_ZUKO:
            if not at and legend_of_escape_prince_zuko(s, (layer, corner, turns, 0, EMPTY, 0)):
                s.frames.append(("lay", (layer, corner, turns, 6, each_here, done), False))
                return True
            at = 0
    if at <= 7:
        if at or s.scenario == KYOSHI_ISLAND:
            if not at and legend_of_kyoshi_island(s, (layer, corner, turns, 0, EMPTY, 0)):
                s.frames.append(("lay", (layer, corner, turns, 7, each_here, done), False))
                return True
            at = 0
    if at <= 8:
        if at or s.scenario == THE_FIRE_TEMPLE:
            if not at and legend_of_the_fire_temple(s, (layer, corner, turns, 0, EMPTY, 0)):
                s.frames.append(("lay", (layer, corner, turns, 8, each_here, done), False))
                return True
            at = 0
    if at <= 9:
        if at or s.scenario == THE_BLUE_SPIRIT:
            if not at and legend_of_the_blue_spirit(s, (layer, corner, turns, 0, EMPTY, 0)):
                s.frames.append(("lay", (layer, corner, turns, 9, each_here, done), False))
                return True
            at = 0
    if at <= 10:
        if at or s.scenario == SIEGE_OF_THE_NORTH:
            if not at and legend_of_siege_of_the_north(s, (layer, corner, turns, 0, EMPTY, 0)):
                s.frames.append(("lay", (layer, corner, turns, 10, each_here, done), False))
                return True
            at = 0
    if at <= 11:
        if at or s.scenario == RETURN_TO_OMASHU:
            if not at and legend_of_return_to_omashu(s, (layer, corner, turns, 0, EMPTY, 0)):
                s.frames.append(("lay", (layer, corner, turns, 11, each_here, done), False))
                return True
            at = 0
    if at <= 12:
        if at or s.scenario == THE_DRILL:
            if not at and legend_of_the_drill(s, (layer, corner, turns, 0, EMPTY, 0)):
                s.frames.append(("lay", (layer, corner, turns, 12, each_here, done), False))
                return True
            at = 0
    if at <= 13:
        if at or s.scenario == LAKE_LAOGAI:
            if not at and legend_of_lake_laogai(s, (layer, corner, turns, 0, EMPTY, 0)):
                s.frames.append(("lay", (layer, corner, turns, 13, each_here, done), False))
                return True
            at = 0
    if at <= 14:
        if at or s.scenario == THE_CRYSTAL_CATACOMBS:
            if not at and legend_of_the_crystal_catacombs(s, (layer, corner, turns, 0, EMPTY, 0)):
                s.frames.append(("lay", (layer, corner, turns, 14, each_here, done), False))
                return True
            at = 0
    if at <= 15:
        if at or s.scenario == THE_WESTERN_AIR_TEMPLE:
            if not at and legend_of_the_western_air_temple(s, (layer, corner, turns, 0, EMPTY, 0)):
                s.frames.append(("lay", (layer, corner, turns, 15, each_here, done), False))
                return True
            at = 0
    if at or s.scenario == THE_BOILING_ROCK:
        if not at and legend_of_the_boiling_rock(s, (layer, corner, turns, 0, EMPTY, 0)):
            s.frames.append(("lay", (layer, corner, turns, 16, each_here, done), False))
            return True
        at = 0
    if s.scenario == SOZINS_COMET:
        return legend_of_sozins_comet(s, (layer, corner, turns, 0, EMPTY, 0))
    return False


def about_to_leave_play(s: Position, thing: int) -> None:
    """Added by the compiler."""
    if IS_HERO[thing] and s.acting_at_once and thing not in s.left_play_at_once:
        s.left_play_at_once = [*s.left_play_at_once, thing]
    if IS_MOVER[thing]:
        for entry in s.shield_lasting if len(s.shield_lasting) <= 8 else s.weighed(s.shield_lasting, 8):
            if (entry[1], thing) not in (
                s.shield_left_play if len(s.shield_left_play) <= 31 else s.weighed(s.shield_left_play, 64)
            ):
                s.shield_left_play = s.capped([*s.shield_left_play, (entry[1], thing)])


def about_to_enter_play(s: Position, thing: int) -> None:
    """Added by the compiler."""
    if IS_MOVER[thing]:
        for entry in s.shield_lasting if len(s.shield_lasting) <= 8 else s.weighed(s.shield_lasting, 5):
            if (entry[1], thing) in (
                s.shield_left_play if len(s.shield_left_play) <= 31 else s.weighed(s.shield_left_play, 64)
            ) and (entry[1], thing) not in (
                s.shield_came_back if len(s.shield_came_back) <= 31 else s.weighed(s.shield_came_back, 64)
            ):
                s.shield_came_back = s.capped([*s.shield_came_back, (entry[1], thing)])


def table_winners(s: Position) -> list[int]:
    """Added by the compiler."""
    return (
        s.winning_seats if s.winning_seats else without(s.setup.seats, EMPTY) if s.verdict == WON else EMPTY
    )


def checkpoint(s: Position, at: int = 0, pending: int = 0, again: bool = False) -> bool:
    """Added by the compiler."""
    if not at:
        s.checkpoints_held = True
        pending = 0
    while True:
        if not at:
            s.steps += 21
            if s.steps > UNWATCHED_STEPS:
                s.work(0)
            if s.wounds_holds_for:
                wounds_as_soon_as(s, False, False)
            if s.strength_stays_on_its_track_holds_for:
                strength_stays_on_its_track_as_soon_as(s, False, False)
            if s.strength_stays_on_its_track_holds_for_2:
                strength_stays_on_its_track_as_soon_as_2(s, False, False)
        if at <= 1:
            if at or s.defeat_holds_for:
                if not at and defeat_as_soon_as(s, False, False):
                    return s.pause("checkpoint", (1, pending, again))
                at = 0
        if not at:
            if s.bonuses_holds_for:
                bonuses_as_soon_as(s, False, False)
        if at <= 2:
            if at or s.water_puts_out_a_blaze_holds_for:
                if not at and water_puts_out_a_blaze_as_soon_as(s, False, False):
                    return s.pause("checkpoint", (2, pending, again))
                at = 0
        if at <= 3:
            if at or s.zhao_wakes_holds_for:
                if not at and zhao_wakes_as_soon_as(s, False, False):
                    return s.pause("checkpoint", (3, pending, again))
                at = 0
        if at <= 4:
            if at or s.all_aboard_holds_for:
                if not at and all_aboard_as_soon_as(s, False, False):
                    return s.pause("checkpoint", (4, pending, again))
                at = 0
        if not at:
            if s.a_hero_falls_holds_for:
                a_hero_falls_as_soon_as(s, False, False)
            if s.out_of_time_holds_for:
                out_of_time_as_soon_as(s, False, False)
            if s.the_village_burns_down_holds_for:
                the_village_burns_down_as_soon_as(s, False, False)
            if s.the_stronghold_is_sealed_holds_for:
                the_stronghold_is_sealed_as_soon_as(s, False, False)
            if s.the_moon_goes_dark_holds_for:
                the_moon_goes_dark_as_soon_as(s, False, False)
            if s.objective_holds_for:
                objective_as_soon_as(s, False, False)
            again = True
        try:
            if not at and fire_first_due(s):
                return s.pause("checkpoint", (5, pending, again), True)
            at = 0
            if s.ending:
                s.go_on_ending()
            again = s.result
            ending: int = 0
        except Ending as error:
            at = 0
            ending = error.args[0]
        pending = pending | ending
        if not (again and s.verdict == 0 and s.scenario != 0):
            break
    s.checkpoints_held = False
    s.checkpoints_settled = True
    if pending:
        raise Ending(pending)
    return False


def check_bonuses_and_others(s: Position) -> bool:
    """Added by the compiler."""
    s.work(15)
    if (
        not s.checkpoints_held
        and s.verdict == 0
        and s.scenario != 0
        and (
            not s.checkpoints_settled
            or bonuses_has_news(s)
            or (
                (s.water_puts_out_a_blaze_holds_for or s.scenario == KYOSHI_ISLAND)
                and water_puts_out_a_blaze_has_news(s)
            )
            or (
                (
                    (s.zhao_wakes_holds_for and not (s.scenario == THE_BLUE_SPIRIT and s.alarm >= 3))
                    or (s.scenario == THE_BLUE_SPIRIT and s.alarm >= 3 and not s.zhao_wakes_holds_for)
                )
                and zhao_wakes_has_news(s)
            )
            or ((s.all_aboard_holds_for or s.scenario == THE_BOILING_ROCK) and all_aboard_has_news(s))
            or out_of_time_has_news(s)
            or (
                (s.the_village_burns_down_holds_for or s.scenario == KYOSHI_ISLAND)
                and the_village_burns_down_has_news(s)
            )
            or (
                (
                    (
                        s.the_stronghold_is_sealed_holds_for
                        and not (s.scenario == THE_BLUE_SPIRIT and s.alarm >= 5)
                    )
                    or (
                        s.scenario == THE_BLUE_SPIRIT
                        and s.alarm >= 5
                        and not s.the_stronghold_is_sealed_holds_for
                    )
                )
                and the_stronghold_is_sealed_has_news(s)
            )
            or (
                (
                    (
                        s.the_moon_goes_dark_holds_for
                        and not (s.scenario == SIEGE_OF_THE_NORTH and s.worth[MOON_SPIRIT] == 0)
                    )
                    or (
                        s.scenario == SIEGE_OF_THE_NORTH
                        and s.worth[MOON_SPIRIT] == 0
                        and not s.the_moon_goes_dark_holds_for
                    )
                )
                and the_moon_goes_dark_has_news(s)
            )
            or objective_has_news(s)
        )
    ):
        return checkpoint(s)
    return False


def check_all(s: Position) -> bool:
    """Added by the compiler."""
    s.work(21)
    if (
        not s.checkpoints_held
        and s.verdict == 0
        and s.scenario != 0
        and (
            not s.checkpoints_settled
            or wounds_has_news(s)
            or strength_stays_on_its_track_has_news(s)
            or strength_stays_on_its_track_has_news_2(s)
            or defeat_has_news(s)
            or bonuses_has_news(s)
            or (
                (s.water_puts_out_a_blaze_holds_for or s.scenario == KYOSHI_ISLAND)
                and water_puts_out_a_blaze_has_news(s)
            )
            or (
                (
                    (s.zhao_wakes_holds_for and not (s.scenario == THE_BLUE_SPIRIT and s.alarm >= 3))
                    or (s.scenario == THE_BLUE_SPIRIT and s.alarm >= 3 and not s.zhao_wakes_holds_for)
                )
                and zhao_wakes_has_news(s)
            )
            or ((s.all_aboard_holds_for or s.scenario == THE_BOILING_ROCK) and all_aboard_has_news(s))
            or a_hero_falls_has_news(s)
            or out_of_time_has_news(s)
            or (
                (s.the_village_burns_down_holds_for or s.scenario == KYOSHI_ISLAND)
                and the_village_burns_down_has_news(s)
            )
            or (
                (
                    (
                        s.the_stronghold_is_sealed_holds_for
                        and not (s.scenario == THE_BLUE_SPIRIT and s.alarm >= 5)
                    )
                    or (
                        s.scenario == THE_BLUE_SPIRIT
                        and s.alarm >= 5
                        and not s.the_stronghold_is_sealed_holds_for
                    )
                )
                and the_stronghold_is_sealed_has_news(s)
            )
            or (
                (
                    (
                        s.the_moon_goes_dark_holds_for
                        and not (s.scenario == SIEGE_OF_THE_NORTH and s.worth[MOON_SPIRIT] == 0)
                    )
                    or (
                        s.scenario == SIEGE_OF_THE_NORTH
                        and s.worth[MOON_SPIRIT] == 0
                        and not s.the_moon_goes_dark_holds_for
                    )
                )
                and the_moon_goes_dark_has_news(s)
            )
            or objective_has_news(s)
        )
    ):
        return checkpoint(s)
    return False


def check_bonuses_and_others_2(s: Position) -> bool:
    """Added by the compiler."""
    s.work(6)
    if (
        not s.checkpoints_held
        and s.verdict == 0
        and s.scenario != 0
        and (not s.checkpoints_settled or bonuses_has_news(s) or objective_has_news(s))
    ):
        return checkpoint(s)
    return False


def check_wounds_and_others(s: Position) -> bool:
    """Added by the compiler."""
    s.work(19)
    if (
        not s.checkpoints_held
        and s.verdict == 0
        and s.scenario != 0
        and (
            not s.checkpoints_settled
            or wounds_has_news(s)
            or strength_stays_on_its_track_has_news_2(s)
            or defeat_has_news(s)
            or bonuses_has_news(s)
            or (
                (s.water_puts_out_a_blaze_holds_for or s.scenario == KYOSHI_ISLAND)
                and water_puts_out_a_blaze_has_news(s)
            )
            or ((s.all_aboard_holds_for or s.scenario == THE_BOILING_ROCK) and all_aboard_has_news(s))
            or (
                (s.the_village_burns_down_holds_for or s.scenario == KYOSHI_ISLAND)
                and the_village_burns_down_has_news(s)
            )
            or objective_has_news(s)
        )
    ):
        return checkpoint(s)
    return False


def check_bonuses_and_others_3(s: Position) -> bool:
    """Added by the compiler."""
    s.work(15)
    if (
        not s.checkpoints_held
        and s.verdict == 0
        and s.scenario != 0
        and (
            not s.checkpoints_settled
            or bonuses_has_news(s)
            or (
                (s.water_puts_out_a_blaze_holds_for or s.scenario == KYOSHI_ISLAND)
                and water_puts_out_a_blaze_has_news(s)
            )
            or ((s.all_aboard_holds_for or s.scenario == THE_BOILING_ROCK) and all_aboard_has_news(s))
            or objective_has_news(s)
        )
    ):
        return checkpoint(s)
    return False


def check_bonuses(s: Position) -> bool:
    """Added by the compiler."""
    if (
        not s.checkpoints_held
        and s.verdict == 0
        and s.scenario != 0
        and (not s.checkpoints_settled or bonuses_has_news(s))
    ):
        return checkpoint(s)
    return False


def check_strength_stays_on_its_track(s: Position) -> bool:
    """Added by the compiler."""
    if (
        not s.checkpoints_held
        and s.verdict == 0
        and s.scenario != 0
        and (not s.checkpoints_settled or strength_stays_on_its_track_has_news_2(s))
    ):
        return checkpoint(s)
    return False


def check_wounds_and_others_2(s: Position) -> bool:
    """Added by the compiler."""
    s.work(11)
    if (
        not s.checkpoints_held
        and s.verdict == 0
        and s.scenario != 0
        and (
            not s.checkpoints_settled
            or wounds_has_news(s)
            or strength_stays_on_its_track_has_news(s)
            or strength_stays_on_its_track_has_news_2(s)
            or defeat_has_news(s)
            or bonuses_has_news(s)
            or a_hero_falls_has_news(s)
            or objective_has_news(s)
        )
    ):
        return checkpoint(s)
    return False


def check_bonuses_and_others_4(s: Position) -> bool:
    """Added by the compiler."""
    if (
        not s.checkpoints_held
        and s.verdict == 0
        and s.scenario != 0
        and (
            not s.checkpoints_settled
            or bonuses_has_news(s)
            or a_hero_falls_has_news(s)
            or objective_has_news(s)
        )
    ):
        return checkpoint(s)
    return False


def check_bonuses_and_others_5(s: Position) -> bool:
    """Added by the compiler."""
    if (
        not s.checkpoints_held
        and s.verdict == 0
        and s.scenario != 0
        and (
            not s.checkpoints_settled
            or bonuses_has_news(s)
            or (
                (
                    (s.zhao_wakes_holds_for and not (s.scenario == THE_BLUE_SPIRIT and s.alarm >= 3))
                    or (s.scenario == THE_BLUE_SPIRIT and s.alarm >= 3 and not s.zhao_wakes_holds_for)
                )
                and zhao_wakes_has_news(s)
            )
            or (
                (
                    (
                        s.the_stronghold_is_sealed_holds_for
                        and not (s.scenario == THE_BLUE_SPIRIT and s.alarm >= 5)
                    )
                    or (
                        s.scenario == THE_BLUE_SPIRIT
                        and s.alarm >= 5
                        and not s.the_stronghold_is_sealed_holds_for
                    )
                )
                and the_stronghold_is_sealed_has_news(s)
            )
        )
    ):
        return checkpoint(s)
    return False


def check_bonuses_and_others_6(s: Position) -> bool:
    """Added by the compiler."""
    s.work(15)
    if (
        not s.checkpoints_held
        and s.verdict == 0
        and s.scenario != 0
        and (
            not s.checkpoints_settled
            or bonuses_has_news(s)
            or ((s.all_aboard_holds_for or s.scenario == THE_BOILING_ROCK) and all_aboard_has_news(s))
            or objective_has_news(s)
        )
    ):
        return checkpoint(s)
    return False


def check_strength_stays_on_its_track_and_others(s: Position) -> bool:
    """Added by the compiler."""
    s.work(18)
    if (
        not s.checkpoints_held
        and s.verdict == 0
        and s.scenario != 0
        and (
            not s.checkpoints_settled
            or strength_stays_on_its_track_has_news_2(s)
            or defeat_has_news(s)
            or bonuses_has_news(s)
            or (
                (s.water_puts_out_a_blaze_holds_for or s.scenario == KYOSHI_ISLAND)
                and water_puts_out_a_blaze_has_news(s)
            )
            or ((s.all_aboard_holds_for or s.scenario == THE_BOILING_ROCK) and all_aboard_has_news(s))
            or objective_has_news(s)
        )
    ):
        return checkpoint(s)
    return False


def check_bonuses_and_others_7(s: Position) -> bool:
    """Added by the compiler."""
    if (
        not s.checkpoints_held
        and s.verdict == 0
        and s.scenario != 0
        and (
            not s.checkpoints_settled
            or bonuses_has_news(s)
            or (
                (
                    (
                        s.the_moon_goes_dark_holds_for
                        and not (s.scenario == SIEGE_OF_THE_NORTH and s.worth[MOON_SPIRIT] == 0)
                    )
                    or (
                        s.scenario == SIEGE_OF_THE_NORTH
                        and s.worth[MOON_SPIRIT] == 0
                        and not s.the_moon_goes_dark_holds_for
                    )
                )
                and the_moon_goes_dark_has_news(s)
            )
        )
    ):
        return checkpoint(s)
    return False


def check_bonuses_and_others_8(s: Position) -> bool:
    """Added by the compiler."""
    s.work(15)
    if (
        not s.checkpoints_held
        and s.verdict == 0
        and s.scenario != 0
        and (
            not s.checkpoints_settled
            or bonuses_has_news(s)
            or (
                (s.water_puts_out_a_blaze_holds_for or s.scenario == KYOSHI_ISLAND)
                and water_puts_out_a_blaze_has_news(s)
            )
            or ((s.all_aboard_holds_for or s.scenario == THE_BOILING_ROCK) and all_aboard_has_news(s))
            or (
                (s.the_village_burns_down_holds_for or s.scenario == KYOSHI_ISLAND)
                and the_village_burns_down_has_news(s)
            )
            or objective_has_news(s)
        )
    ):
        return checkpoint(s)
    return False


def check_defeat(s: Position) -> bool:
    """Added by the compiler."""
    if (
        not s.checkpoints_held
        and s.verdict == 0
        and s.scenario != 0
        and (not s.checkpoints_settled or defeat_has_news(s))
    ):
        return checkpoint(s)
    return False


def check_bonuses_and_others_9(s: Position) -> bool:
    """Added by the compiler."""
    if (
        not s.checkpoints_held
        and s.verdict == 0
        and s.scenario != 0
        and (
            not s.checkpoints_settled
            or bonuses_has_news(s)
            or out_of_time_has_news(s)
            or objective_has_news(s)
        )
    ):
        return checkpoint(s)
    return False


def fire_first_due(s: Position, at: int = 0) -> bool:
    """Added by the compiler."""
    if not at:
        fired: bool = wounds_as_soon_as(s, True, True)
        if fired:
            s.result = True
            return False
        fired = strength_stays_on_its_track_as_soon_as(s, True, True)
        if fired:
            s.result = True
            return False
        fired = strength_stays_on_its_track_as_soon_as_2(s, True, True)
        if fired:
            s.result = True
            return False
    if at <= 1:
        if not at and defeat_as_soon_as(s, True, True):
            return s.pause("fire_first_due", (1,))
        at = 0
        fired = s.result
    if not at:
        if fired:
            s.result = True
            return False
        fired = bonuses_as_soon_as(s, True, True)
        if fired:
            s.result = True
            return False
    if at <= 2:
        if not at and water_puts_out_a_blaze_as_soon_as(s, True, True):
            return s.pause("fire_first_due", (2,))
        at = 0
        fired = s.result
    if not at:
        if fired:
            s.result = True
            return False
    if at <= 3:
        if not at and zhao_wakes_as_soon_as(s, True, True):
            return s.pause("fire_first_due", (3,))
        at = 0
        fired = s.result
    if not at:
        if fired:
            s.result = True
            return False
    if not at and all_aboard_as_soon_as(s, True, True):
        return s.pause("fire_first_due", (4,))
    at = 0
    fired = s.result
    if fired:
        s.result = True
        return False
    fired = a_hero_falls_as_soon_as(s, True, True)
    if fired:
        s.result = True
        return False
    fired = out_of_time_as_soon_as(s, True, True)
    if fired:
        s.result = True
        return False
    fired = the_village_burns_down_as_soon_as(s, True, True)
    if fired:
        s.result = True
        return False
    fired = the_stronghold_is_sealed_as_soon_as(s, True, True)
    if fired:
        s.result = True
        return False
    fired = the_moon_goes_dark_as_soon_as(s, True, True)
    if fired:
        s.result = True
        return False
    fired = objective_as_soon_as(s, True, True)
    s.result = fired
    return False


def progress_hint(s: Position, seat: int) -> int:
    """Added by the compiler."""
    return bounded(
        30
        * sum(
            [
                sum(
                    [
                        len(s.contents[CARDS_KEPT_IN_FRONT_OF[owner]])
                        for owner in [owner for owner in EVERY_HERO if s.controller[owner] == seat]
                    ]
                )
            ]
        )
    )


def progress_targets(s: Position, seat: int) -> list[int]:
    """Added by the compiler."""
    s.work(23)
    return (
        flattened(
            [
                some
                if some
                else flattened(
                    [
                        EMPTY
                        if not IN_PLAY[s.place[it]]
                        else flattened(
                            [
                                some_2 if some_2 else [it]
                                for some_2 in [
                                    flattened(
                                        [
                                            some_2
                                            if some_2
                                            else (EMPTY if not s.undefeatable[FIRST_COPY[it]] else [it])
                                            if IN_PLAY[s.place[it]]
                                            else EMPTY
                                            for some_2 in [EMPTY if s.strength[FIRST_COPY[it]] == 0 else [it]]
                                        ]
                                    )
                                ]
                            ]
                        )
                        for it in [it for it in [BENDER, BENDER + 1] if IN_PLAY[s.place[it]]]
                    ]
                )
                for some in [
                    flattened(
                        [
                            EMPTY
                            if not IN_PLAY[s.place[it]]
                            else flattened(
                                [
                                    some if some else [it]
                                    for some in [
                                        flattened(
                                            [
                                                some
                                                if some
                                                else (EMPTY if not s.undefeatable[FIRST_COPY[it]] else [it])
                                                if IN_PLAY[s.place[it]]
                                                else EMPTY
                                                for some in [
                                                    EMPTY if s.strength[FIRST_COPY[it]] == 0 else [it]
                                                ]
                                            ]
                                        )
                                    ]
                                ]
                            )
                            for it in [it for it in [SOLDIER, SOLDIER + 1] if IN_PLAY[s.place[it]]]
                        ]
                    )
                ]
            ]
        )
        if (s.scenario or missing("scenario")) == ESCAPE_PRINCE_ZUKO
        else flattened(
            [
                EMPTY
                if not IN_PLAY[s.place[it]]
                else flattened([some if some else [it] for some in [EMPTY if s.worth[it] == 0 else [it]]])
                for it in [it for it in EVERY_BLAZE if IN_PLAY[s.place[it]]]
            ]
        )
        if (s.scenario or missing("scenario")) == KYOSHI_ISLAND
        else (
            (
                EMPTY
                if s.locks_open == 6
                else s.if_possible(
                    lambda: [
                        it
                        for it in EVERY_PIECE
                        if IN_PLAY[s.place[it]]
                        and FIRST_COPY[it] == LOCK
                        and s.worth[it] == s.locks_open + 1
                        and IN_PLAY[s.place[it]]
                    ]
                )
            )
            if bounded(200 * max(s.locks_open - 6, 6 - s.locks_open)) > 0
            else EMPTY
        )
        if (s.scenario or missing("scenario")) == THE_FIRE_TEMPLE
        else (
            flattened(
                [
                    EMPTY
                    if not IN_PLAY[s.place[it]]
                    else flattened([some if some else [it] for some in [EMPTY if s.worth[it] == 0 else [it]]])
                    for it in [it for it in EVERY_GATE_KEY if IN_PLAY[s.place[it]]]
                ]
            )
            if sum(
                [
                    0
                    if not IN_PLAY[s.place[it]]
                    else 100 + min(bounded(10 * max(s.worth[it], -s.worth[it])), 100000) % 100000
                    for it in [it for it in EVERY_GATE_KEY if IN_PLAY[s.place[it]]]
                ]
            )
            > 0
            else EMPTY
        )
        if (s.scenario or missing("scenario")) == THE_BLUE_SPIRIT
        else EMPTY
        if (s.scenario or missing("scenario")) == SIEGE_OF_THE_NORTH
        else (EMPTY if steps_left(s, BUMIS_CAGE) == 0 else [BUMIS_CAGE])
        if (s.scenario or missing("scenario")) == RETURN_TO_OMASHU
        else (
            EMPTY
            if not IN_PLAY[s.place[WEAK_POINT]]
            else flattened(
                [
                    some if some else [WEAK_POINT]
                    for some in [
                        [
                            *(EMPTY if s.worth[WEAK_POINT] == 0 else [WEAK_POINT]),
                            *flattened(
                                [
                                    EMPTY
                                    if not IN_PLAY[s.place[it]]
                                    else flattened(
                                        [
                                            some if some else [it]
                                            for some in [
                                                [
                                                    *(EMPTY if s.worth[it] == 0 else [it]),
                                                    *(
                                                        [
                                                            it_2
                                                            for it_2 in EVERY_BRACE
                                                            if IN_PLAY[s.place[it_2]]
                                                        ]
                                                        if it == WEAK_POINT
                                                        else EMPTY
                                                    ),
                                                ]
                                            ]
                                        ]
                                    )
                                    for it in [it for it in EVERY_BRACE if IN_PLAY[s.place[it]]]
                                ]
                            ),
                        ]
                    ]
                ]
            )
        )
        if (s.scenario or missing("scenario")) == THE_DRILL
        else (
            EMPTY
            if not IN_PLAY[s.place[CHAINED_APPA]]
            else flattened(
                s.capped_within(
                    [
                        s.weighed(some if some else [CHAINED_APPA], 8)
                        for some in [
                            s.capped(
                                [
                                    *(EMPTY if s.worth[CHAINED_APPA] == 0 else [CHAINED_APPA]),
                                    *flattened(
                                        s.capped_within(
                                            [
                                                s.weighed(
                                                    some
                                                    if some
                                                    else flattened(
                                                        [
                                                            EMPTY
                                                            if not IN_PLAY[s.place[it]]
                                                            else flattened(
                                                                [
                                                                    some_2 if some_2 else [it]
                                                                    for some_2 in [
                                                                        flattened(
                                                                            [
                                                                                some_2
                                                                                if some_2
                                                                                else (
                                                                                    EMPTY
                                                                                    if not s.undefeatable[
                                                                                        FIRST_COPY[it]
                                                                                    ]
                                                                                    else [it]
                                                                                )
                                                                                if IN_PLAY[s.place[it]]
                                                                                else EMPTY
                                                                                for some_2 in [
                                                                                    EMPTY
                                                                                    if s.strength[
                                                                                        FIRST_COPY[it]
                                                                                    ]
                                                                                    == 0
                                                                                    else [it]
                                                                                ]
                                                                            ]
                                                                        )
                                                                    ]
                                                                ]
                                                            )
                                                            for it in [
                                                                it
                                                                for it in [AGENT, AGENT + 1]
                                                                if IN_PLAY[s.place[it]]
                                                            ]
                                                        ]
                                                    ),
                                                    8,
                                                )
                                                for some in [
                                                    EMPTY
                                                    if s.keys_found == 3
                                                    else s.if_possible(
                                                        lambda: [
                                                            it
                                                            for it in EVERY_PIECE
                                                            if IN_PLAY[s.place[it]]
                                                            and (
                                                                FIRST_COPY[it] == CELL
                                                                or (
                                                                    it == CHAINED_APPA
                                                                    and s.keys_found == 3
                                                                    and no_is_left(s, [AGENT, AGENT + 1])
                                                                )
                                                            )
                                                            and IN_PLAY[s.place[it]]
                                                            and FIRST_COPY[it] == CELL
                                                        ]
                                                    )
                                                ]
                                            ],
                                            2,
                                        )
                                    ),
                                ]
                            )
                        ]
                    ],
                    2,
                )
            )
        )
        if (s.scenario or missing("scenario")) == LAKE_LAOGAI
        else flattened(
            [
                some
                if some
                else EMPTY
                if s.defeated[AGENT]
                else flattened(
                    [
                        some_2 if some_2 else [AGENT, AGENT + 1]
                        for some_2 in [
                            flattened(
                                [
                                    some_2
                                    if some_2
                                    else (EMPTY if not s.undefeatable[AGENT] else [AGENT, AGENT + 1])
                                    if IN_PLAY[s.place[AGENT]]
                                    else EMPTY
                                    for some_2 in [EMPTY if s.strength[AGENT] == 0 else [AGENT, AGENT + 1]]
                                ]
                            )
                        ]
                    ]
                )
                for some in [EMPTY if s.strength[ZUKO] == 0 else [ZUKO]]
            ]
        )
        if (s.scenario or missing("scenario")) == THE_CRYSTAL_CATACOMBS
        else (
            EMPTY
            if s.defeated[COMBUSTION_MAN]
            else flattened(
                [
                    some if some else [COMBUSTION_MAN]
                    for some in [
                        flattened(
                            [
                                some
                                if some
                                else (EMPTY if not s.undefeatable[COMBUSTION_MAN] else [COMBUSTION_MAN])
                                if IN_PLAY[s.place[COMBUSTION_MAN]]
                                else EMPTY
                                for some in [EMPTY if s.strength[COMBUSTION_MAN] == 0 else [COMBUSTION_MAN]]
                            ]
                        )
                    ]
                ]
            )
        )
        if (s.scenario or missing("scenario")) == THE_WESTERN_AIR_TEMPLE
        else flattened(
            [
                EMPTY
                if not IN_PLAY[s.place[it]]
                else flattened([some if some else [it] for some in [EMPTY if s.worth[it] == 0 else [it]]])
                for it in [it for it in EVERY_PRISONER if IN_PLAY[s.place[it]]]
            ]
        )
        if (s.scenario or missing("scenario")) == THE_BOILING_ROCK
        else (
            EMPTY
            if s.defeated[OZAI]
            else flattened(
                [
                    some if some else [OZAI]
                    for some in [
                        flattened(
                            [
                                some
                                if some
                                else (EMPTY if not s.undefeatable[OZAI] else [OZAI])
                                if IN_PLAY[s.place[OZAI]]
                                else EMPTY
                                for some in [
                                    (EMPTY if s.strength[OZAI] == 0 else [OZAI])
                                    if s.strength[OZAI] == 0
                                    else flattened(
                                        [
                                            some if some else EMPTY if s.strength[OZAI] == 0 else [OZAI]
                                            for some in [
                                                flattened(
                                                    [
                                                        EMPTY
                                                        if not IN_PLAY[s.place[it]]
                                                        else flattened(
                                                            [
                                                                some if some else [it]
                                                                for some in [
                                                                    EMPTY if s.worth[it] == 0 else [it]
                                                                ]
                                                            ]
                                                        )
                                                        for it in [
                                                            it for it in EVERY_SHRINE if IN_PLAY[s.place[it]]
                                                        ]
                                                    ]
                                                )
                                            ]
                                        ]
                                    )
                                ]
                            ]
                        )
                    ]
                ]
            )
        )
        if (s.scenario or missing("scenario")) == SOZINS_COMET
        else EMPTY
        if (s.scenario or missing("scenario")) == THE_KING_OF_OMASHU
        else (EMPTY if conflicts_overcome_2(s, WATER) >= 2 else EVERY_WATER)
        if (s.scenario or missing("scenario")) == THE_WATERBENDING_SCROLL
        else (EMPTY if conflicts_overcome_2(s, AIR) >= 2 else EVERY_AIR)
        if (s.scenario or missing("scenario")) == THE_SPIRIT_LIBRARY
        else (EMPTY if conflicts_overcome_against(s, FIRE) >= 2 else EVERY_FIRE)
        if (s.scenario or missing("scenario")) == THE_SUN_WARRIORS
        else EMPTY
    )


def progress_verdicts(s: Position, seat: int) -> list[int]:
    """Added by the compiler."""
    return s.verdicts


def progress_fields(s: Position, seat: int) -> tuple[Any, ...]:
    """Added by the compiler."""
    return (
        s.symbol,
        s.controller,
        s.score,
        s.spent,
        s.experience,
        s.dominance,
        s.used,
        s.met,
        s.impassable,
        s.start,
        s.trail_2,
        s.escort,
        s.strength,
        s.top_strength,
        s.numeral,
        s.revealed,
        s.worth,
        s.fanned,
        s.starting_strength,
        s.lotus_up,
        s.undefeatable,
        s.defeated,
        s.fallen,
        s.stunned,
        s.scenario,
        s.campaign,
        s.verdict,
        s.ways_on,
        s.team,
        s.winning_seats,
        s.running_play_campaign,
        s.running_play_scenario,
        s.route,
        s.points_spent,
        s.move_cut_short,
        s.running_movement_of_for_to_within_bearing,
        s.locks_open,
        s.alarm,
        s.keys_found,
        s.blasts_taken,
        s.settled_conflicts,
        s.free_step_from,
        s.path,
        s.party,
        s.hero_order,
        s.latest_enemy_card,
        s.track_spaces_filled,
        s.running_make,
        s.running_enemy_card,
        s.running_within_one_action,
        s.round_number,
        s.haru_power_lasting,
        s.haru_power_runs,
        s.snack_attack_play_lasting,
        s.snack_attack_play_runs,
        s.shield_lasting,
        s.shield_runs,
        s.shield_left_play,
        s.shield_came_back,
        s.water_puts_out_a_blaze_holds_for,
        s.the_village_burns_down_holds_for,
        s.noise_used,
        s.zhao_wakes_holds_for,
        s.the_stronghold_is_sealed_holds_for,
        s.the_moon_goes_dark_holds_for,
        s.all_aboard_holds_for,
        s.real_tiles_replacing,
        s.wounds_used,
        s.wounds_holds_for,
        s.strength_stays_on_its_track_holds_for,
        s.strength_stays_on_its_track_holds_for_2,
        s.defeat_holds_for,
        s.objective_holds_for,
        s.a_hero_falls_holds_for,
        s.out_of_time_holds_for,
        s.bonuses_holds_for,
        s.fire_burns_replacing,
        s.acting_at_once,
        s.left_play_at_once,
        s.after_rules_wait,
        s.ended_hit,
        s.ended_place,
        s.ended_step,
        s.checkpoints_held,
        s.checkpoints_settled,
        s.verdicts,
    )


def progress_spent(s: Position, seat: int) -> list[int]:
    """Added by the compiler."""
    return [
        3,
        4,
        5,
        6,
        9,
        10,
        17,
        19,
        23,
        27,
        29,
        32,
        33,
        34,
        35,
        38,
        41,
        44,
        45,
        47,
        48,
        49,
        50,
        51,
        52,
        53,
        54,
        56,
        61,
        76,
        80,
        82,
        85,
    ]


def game_setup(s: Position, frame: tuple[int, int, int, list[int], int, list[int], int]) -> bool:
    """`setup` of "Crossroads of Destiny", printed in "Setup"."""
    actor, this, at, each_enemy, done, each_seat, seat = frame
    if not at:
        s.work(74)
    if at <= 1:
        if not at and set_out_components(s, (actor, 0, EMPTY, 0)):
            s.frames.append(("game_setup", (actor, this, 1, each_enemy, done, each_seat, seat), False))
            return True
        at = 0
    if at <= 2:
        if not at and scenario_enemies(s, actor, s.scenario or missing("scenario")):
            s.frames.append(("game_setup", (actor, this, 2, each_enemy, done, each_seat, seat), False))
            return True
        at = 0
    if not at:
        each_enemy = EVERY_ENEMY
        done = 0
    if at <= 3:
        while at or done < len(each_enemy):
            if not at:
                enemy: int = each_enemy[done]
                done = done + 1
            if not at and takes_its_own_track(s, enemy):
                s.frames.append(("game_setup", (actor, this, 3, each_enemy, done, each_seat, seat), False))
                return True
            at = 0
    if not at:
        each_seat = s.setup.seats
        done = 0
    while at or done < len(each_seat):
        if not at:
            seat = each_seat[done]
            done = done + 1
        if at <= 4:
            if not at and takes_a_hero(s, seat):
                s.frames.append(("game_setup", (actor, this, 4, each_enemy, done, each_seat, seat), False))
                return True
            at = 0
        if at or not IS_ENCOUNTER[s.scenario]:
            if not at and enters_challenge(s, hero(s, seat)):
                s.frames.append(("game_setup", (actor, this, 5, each_enemy, done, each_seat, seat), False))
                return True
            at = 0
    return False


def game_play(s: Position, frame: tuple[int, int, int]) -> bool:
    """`play` of "Crossroads of Destiny", printed in "Setup"."""
    actor, this, at = frame
    while True:
        if not at:
            s.steps += 13
            if s.steps > UNWATCHED_STEPS:
                s.work(0)
        if not at and round(s, (actor, 0, EMPTY, 0)):
            s.frames.append(("game_play", (actor, this, 1), False))
            return True
        at = 0
    return False


def legend(s: Position, here: int, turns: int) -> bool:
    """the legend's `#`, printed in "Setup"."""
    s.own_impassable()[here] = True
    s.own_symbol()[here] = "#"
    return check_bonuses_and_others_6(s)


def legend_2(s: Position, here: int, turns: int) -> None:
    """the legend's `*`, printed in "Setup"."""
    s.own_start()[here] = True


def legend_a(s: Position, here: int, turns: int) -> bool:
    """the legend's `a`, printed in "Setup"."""
    moved: int = first([it for it in EVERY_AIR_2 if s.place[it] == 0])
    if moved != 0:
        s.put(moved, here, False)
        return check_bonuses_and_others_3(s)
    return False


def legend_w(s: Position, here: int, turns: int) -> bool:
    """the legend's `w`, printed in "Setup"."""
    moved: int = first([it for it in EVERY_WATER_2 if s.place[it] == 0])
    if moved != 0:
        s.put(moved, here, False)
        return check_bonuses_and_others_3(s)
    return False


def legend_e(s: Position, here: int, turns: int) -> bool:
    """the legend's `e`, printed in "Setup"."""
    moved: int = first([it for it in EVERY_EARTH if s.place[it] == 0])
    if moved != 0:
        s.put(moved, here, False)
        return check_bonuses_and_others_3(s)
    return False


def legend_f(s: Position, here: int, turns: int) -> bool:
    """the legend's `f`, printed in "Setup"."""
    moved: int = first([it for it in EVERY_FIRE_2 if s.place[it] == 0])
    if moved != 0:
        s.put(moved, here, False)
        return check_bonuses_and_others_3(s)
    return False


def set_out_components(s: Position, frame: tuple[int, int, list[int], int]) -> bool:
    """phase `set out the components`, printed in "Setup"."""
    actor, at, each_element, done = frame
    if not at:
        if s.log is not None:
            s.note("event", "{who}set out the components", actor)
        moved: list[int] = []
        for it in EVERY_TILE:
            if not IN_PLAY[s.place[it]]:
                moved.append(it)
        crosses: bool = False
        for it_2 in moved:
            if IN_PLAY[s.place[it_2]]:
                crosses = True
                break
        s.put_all(moved, SUPPLY_PILE, False)
    if at <= 2:
        if (at <= 1) if at else (crosses or any(IN_PLAY[s.place[it_2]] for it_2 in moved)):
            if not at and check_bonuses_and_others_3(s):
                s.frames.append(("set_out_components", (actor, 1, each_element, done), False))
                return True
            at = 0
        elif at or moved:
            if not at and check_bonuses_and_others_2(s):
                s.frames.append(("set_out_components", (actor, 2, each_element, done), False))
                return True
            at = 0
    if not at:
        each_element = [AIR, WATER, EARTH, FIRE]
        done = 0
    if at <= 3:
        while at or done < len(each_element):
            if not at:
                element: int = each_element[done]
                done = done + 1
            if not at and number_at_random(
                s, (SET_OUT_COMPONENTS_LIST_BY_ELEMENT[element], tile_numbers(s), 0, EMPTY, EMPTY, EMPTY, 0)
            ):
                s.frames.append(("set_out_components", (actor, 3, each_element, done), False))
                return True
            at = 0
    if not at:
        s.put_all([it_5 for it_5 in EVERY_WOUND if s.place[it_5] == 0], WOUNDS_PILE, False)
        s.put_all(challenge_tokens_in_use(s), FACE_DOWN_TOKENS_PILE, False)
        s.shuffle(FACE_DOWN_TOKENS_PILE)
        s.put_all(enemy_cards_in_use(s), ENEMY_DECK_PILE, False)
        s.shuffle(ENEMY_DECK_PILE)
        moved_2: list[int] = []
        for it_3 in EVERY_BONUS:
            if OWNER_OF[it_3] == s.scenario:
                moved_2.append(it_3)
        crosses_2: bool = False
        for it_4 in moved_2:
            if IN_PLAY[s.place[it_4]]:
                crosses_2 = True
                break
        s.put_all(moved_2, BONUSES_PILE, False)
    if at or (crosses_2 or any(IN_PLAY[s.place[it_4]] for it_4 in moved_2)):
        if not at and check_bonuses(s):
            s.frames.append(("set_out_components", (actor, 4, each_element, done), False))
            return True
        at = 0
    surprises_are_shuffled_after_set_out_components(s)
    return False


def tile_numbers(s: Position) -> list[int]:
    """value `tile numbers`, stand-in."""
    return [1, 2, 3]


def hero(s: Position, seat: int) -> int:
    """value `Hero of (seat: Player)`, printed in "Setup"."""
    return thing_at(s.party, position(seat, s.setup.seats)) or missing(
        "item (position of seat in Player) of party"
    )


def takes_a_hero(s: Position, seat: int, at: int = 0, hero_2: int = 0) -> bool:
    """phase `(seat: Player) takes a Hero`, printed in "Setup"."""
    if not at:
        if s.log is not None:
            s.note("event", "{name} takes a Hero", seat)
    if at <= 2:
        if at or len(s.party) < position(seat, s.setup.seats):
            if not at:
                offered: list[int] = []
                for it in EVERY_HERO:
                    if it not in (s.party if len(s.party) <= 31 else s.weighed(s.party, 64)):
                        offered.append(it)
            if at or offered:
                if at <= 1:
                    if not at and s.ask(
                        TAKES_A_HERO_CHOICE,
                        seat,
                        offered,
                        (seat,),
                        ("takes_a_hero", (seat, 1, hero_2), False),
                    ):
                        return True
                    at = 0
                    newcomer: int = s.answer
                if not at and joins_party(s, newcomer):
                    return s.pause("takes_a_hero", (seat, 2, hero_2))
                at = 0
    if not at:
        hero_2 = hero(s, seat)
        s.own_controller()[hero_2] = seat
        s.own_top_strength()[hero_2] = (
            STRENGTH_FOR_FOUR_OF[hero_2] if len(s.setup.seats) == 4 else STRENGTH_FOR_TWO_OR_THREE_OF[hero_2]
        )
    if not at and check_strength_stays_on_its_track(s):
        return s.pause("takes_a_hero", (seat, 3, hero_2))
    at = 0
    s.own_strength()[hero_2] = s.top_strength[hero_2]
    return check_wounds_and_others_2(s)


def joins_party(s: Position, hero_2: int, at: int = 0) -> bool:
    """phase `(hero: Hero) joins the party`, printed in "Setup"."""
    if not at:
        if s.log is not None:
            s.note("event", "{name} joins the party", hero_2)
        s.party = s.capped([*s.party, hero_2])
    if not at and check_bonuses_and_others_4(s):
        return s.pause("joins_party", (hero_2, 1))
    at = 0
    s.put_all(JOINS_PARTY_LIST_BY_HERO[hero_2], DECK_OF[hero_2], False)
    s.put_all(JOINS_PARTY_LIST_BY_HERO_2[hero_2], EXTRAS_OF[hero_2], False)
    return False


def enters_challenge(s: Position, hero_2: int, at: int = 0, acting: int = 0) -> bool:
    """phase `(hero: Hero) enters the Challenge`, printed in "Setup"."""
    if not at:
        if s.log is not None:
            s.note("event", "{name} enters the Challenge", hero_2)
        acting = hero_2
    if at <= 1:
        if at or s.campaign == 0:
            if not at and draft_for_difficulty(s, acting, DIFFICULTY_OF[s.scenario or missing("scenario")]):
                return s.pause("enters_challenge", (hero_2, 1, acting))
            at = 0
    if not at:
        s.shuffle(DECK_OF[hero_2])
    if not at and draws(s, acting, hero_2, 5):
        return s.pause("enters_challenge", (hero_2, 2, acting))
    at = 0
    return takes_a_starting_space(s, acting, hero_2)


def takes_a_starting_space(s: Position, actor: int, hero_2: int, at: int = 0) -> bool:
    """phase `(hero: Hero) takes a starting space`, printed in "Setup"."""
    if not at:
        s.work(13)
        if s.log is not None:
            s.note("event", "{name} takes a starting space", hero_2)
        offered: list[int] = []
        for it in s.topology.spaces:
            if s.start[it] and is_vacant(s, it):
                offered.append(it)
    if at or offered:
        if not at and s.ask(
            TAKES_A_STARTING_SPACE_CHOICE,
            hero_2,
            offered,
            (hero_2,),
            ("takes_a_starting_space", (actor, hero_2, 1), False),
        ):
            return True
        at = 0
        start_2: int = s.answer
        return place(s, actor, hero_2, start_2)
    return False


def draft_for_difficulty(s: Position, actor: int, difficulty: int) -> bool:
    """phase `draft for difficulty (difficulty: number)`, printed in "Playing a Single Challenge"."""
    if not can_draft_for_difficulty(s, difficulty):
        return False
    if s.log is not None:
        s.note("event", "{who}draft for difficulty {number}", actor, difficulty)
    return drafts(
        s,
        actor if IS_HERO[actor] else s.narrow(actor or missing("actor"), HERO_KIND, "a Hero"),
        s.entry(CARDS_KEPT_TABLE, (difficulty,), "`cards kept` for {number}"),
        s.entry(CARDS_SEEN_TABLE, (difficulty,), "`cards seen` for {number}"),
    )


def can_draft_for_difficulty(s: Position, difficulty: int) -> bool:
    """phase `draft for difficulty (difficulty: number)`, printed in "Playing a Single Challenge"."""
    return difficulty > 0


def cards_held(s: Position, hero_2: int) -> list[int]:
    """value `cards held by (hero: Hero)`, original."""
    return [
        *s.contents[HAND_OF[hero_2]],
        *s.contents[DECK_OF[hero_2]],
        *s.contents[DISCARDS_OF[hero_2]],
        *s.contents[CARDS_KEPT_IN_FRONT_OF[hero_2]],
        *s.contents[EXTRAS_OF[hero_2]],
        *s.contents[REMOVED_CARDS_OF[hero_2]],
    ]


# crossroads/allies.rules


def appa_power(s: Position, actor: int, this: int) -> bool:
    """`power` of "Appa", stand-in."""
    return fly_to_any_vacant_space(s, actor)


def momo_power(s: Position, actor: int, this: int) -> bool:
    """`power` of "Momo", stand-in."""
    return draw(s, actor, 3)


def suki_power(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`power` of "Suki", stand-in."""
    if not at and move(s, actor, 2):
        return s.pause("suki_power", (actor, this, 1))
    at = 0
    return close_attack(s, actor, 3)


def uncle_iroh_power(
    s: Position, actor: int, this: int, at: int = 0, each_hero: list[int] = EMPTY, done: int = 0
) -> bool:
    """`power` of "Uncle Iroh", stand-in."""
    if not at:
        each_hero = s.party if len(s.party) <= 8 else s.weighed(s.party, 8)
        done = 0
    while at or done < len(each_hero):
        if not at:
            hero_2: int = each_hero[done]
            done = done + 1
        if not at and recovers(s, hero_2, 2):
            return s.pause("uncle_iroh_power", (actor, this, 1, each_hero, done))
        at = 0
    return False


def master_pakku_power(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`power` of "Master Pakku", stand-in."""
    if not at:
        moved: list[int] = []
        for it in EVERY_FIRE_2:
            if IN_PLAY[s.place[it]]:
                moved.append(it)
        crosses: bool = False
        for it_2 in moved:
            if IN_PLAY[s.place[it_2]]:
                crosses = True
                break
        s.put_all(moved, SUPPLY_PILE, False)
    if (at <= 1) if at else (crosses or any(IN_PLAY[s.place[it_2]] for it_2 in moved)):
        if not at and check_bonuses_and_others_3(s):
            return s.pause("master_pakku_power", (actor, this, 1))
        at = 0
    elif at or moved:
        if not at and check_bonuses_and_others_2(s):
            return s.pause("master_pakku_power", (actor, this, 2))
        at = 0
    return place_anywhere(s, actor, WATER)


def jet_power(s: Position, actor: int, this: int, at: int = 0, enemy: int = 0) -> bool:
    """`power` of "Jet", stand-in."""
    if not at:
        offered: list[int] = s.distinct([it for it in EVERY_ENEMY if IN_PLAY[s.place[it]]], actor)
    if at or offered:
        if at <= 1:
            if not at and s.ask(
                JET_POWER_CHOICE, actor, offered, (), ("jet_power", (actor, this, 1, enemy), False)
            ):
                return True
            at = 0
            enemy = s.answer
        if not at and hit(s, actor, enemy, 2):
            return s.pause("jet_power", (actor, this, 2, enemy))
        at = 0
        return guide_one(s, actor, [enemy], 2)
    return False


def haru_power(s: Position, actor: int, this: int) -> None:
    """`power` of "Haru", stand-in."""
    s.haru_power_runs = bounded(s.haru_power_runs + 1)
    s.haru_power_lasting = s.capped([*s.haru_power_lasting, (1, s.haru_power_runs, actor)])


def haru_power_count_at_start_of_turn(s: Position, hero_2: int) -> None:
    """`power` of "Haru", stand-in."""
    if s.haru_power_lasting:
        waiting: list[tuple[Any, ...]] = s.haru_power_lasting
        s.haru_power_lasting = EMPTY
        for entry in waiting if len(waiting) <= 8 else s.weighed(waiting, 10):
            actor: int = entry[2]
            if hero_2 == actor:
                if entry[0] > 1:
                    s.haru_power_lasting = s.capped([*s.haru_power_lasting, (entry[0] - 1, *entry[1:])])
            else:
                s.haru_power_lasting = s.capped([*s.haru_power_lasting, entry])


def haru_power_when_hit(s: Position, victim: int, amount: int, latest: int) -> int:
    """`power` of "Haru", stand-in."""
    for entry in (
        s.haru_power_lasting if len(s.haru_power_lasting) <= 8 else s.weighed(s.haru_power_lasting, 13)
    ):
        if entry[1] <= latest and IS_HERO[victim]:
            if s.log is not None:
                s.note("rule", '`power` of "Haru"')
            amount = bounded(max(amount - 1, min(amount, 0)))
    return amount


def teo_power(
    s: Position, actor: int, this: int, at: int = 0, each_hero: list[int] = EMPTY, done: int = 0
) -> bool:
    """`power` of "Teo", stand-in."""
    if not at:
        each_hero = s.counted(s.party, 7)
        done = 0
    while at or done < len(each_hero):
        if not at:
            hero_2: int = each_hero[done]
            done = done + 1
        if not at and move_up(s, actor, hero_2, 2):
            return s.pause("teo_power", (actor, this, 1, each_hero, done))
        at = 0
    return False


def jeong_jeong_power(
    s: Position, actor: int, this: int, at: int = 0, each_enemy: list[int] = EMPTY, done: int = 0
) -> bool:
    """`power` of "Jeong Jeong", stand-in."""
    if at <= 1:
        if not at and burst_attack(s, actor, 2):
            return s.pause("jeong_jeong_power", (actor, this, 1, each_enemy, done))
        at = 0
    if not at:
        each_enemy = s.counted(close(s, actor, EVERY_ENEMY), 7)
        done = 0
    while at or done < len(each_enemy):
        if not at:
            enemy: int = each_enemy[done]
            done = done + 1
        if not at and push_one(s, actor, [enemy], 1):
            return s.pause("jeong_jeong_power", (actor, this, 2, each_enemy, done))
        at = 0
    return False


def fly_to_any_vacant_space(s: Position, actor: int, at: int = 0) -> bool:
    """action `fly to any vacant space`, stand-in."""
    if not at:
        s.work(13)
        if s.log is not None:
            s.note("event", "{who}fly to any vacant space", actor)
        offered: list[int] = []
        for it in s.topology.spaces:
            if is_vacant(s, it):
                offered.append(it)
    if at or offered:
        if not at and s.ask(
            FLY_TO_ANY_VACANT_SPACE_CHOICE,
            actor,
            [*offered, DECLINED],
            (s.as_seen_by(actor, actor),),
            ("fly_to_any_vacant_space", (actor, 1), False),
        ):
            return True
        at = 0
        there: int = s.answer
    else:
        there = DECLINED
    if there != DECLINED:
        return place(
            s,
            actor,
            actor if IS_PIECE[actor] else s.narrow(actor or missing("actor"), PIECE_KIND, "a Piece"),
            there,
        )
    return False


# crossroads/challenges/01-escape-prince-zuko.rules


def legend_of_escape_prince_zuko(s: Position, frame: tuple[int, int, int, int, list[int], int]) -> bool:
    """the legend, stand-in."""
    layer, corner, turns, at, each_here, done = frame
    if not at:
        each_here = s.counted(s.marked("S", MAPS[layer], corner, turns), 2)
        done = 0
    if at <= 1:
        while at or done < len(each_here):
            if not at:
                here: int = each_here[done]
                done = done + 1
            if not at and legend_s(s, here, turns):
                s.frames.append(
                    ("legend_of_escape_prince_zuko", (layer, corner, turns, 1, each_here, done), False)
                )
                return True
            at = 0
    if not at:
        each_here = s.counted(s.marked("B", MAPS[layer], corner, turns), 2)
        done = 0
    if at <= 2:
        while at or done < len(each_here):
            if not at:
                here_2: int = each_here[done]
                done = done + 1
            if not at and legend_b(s, here_2, turns):
                s.frames.append(
                    ("legend_of_escape_prince_zuko", (layer, corner, turns, 2, each_here, done), False)
                )
                return True
            at = 0
    if not at:
        each_here = s.counted(s.marked("Z", MAPS[layer], corner, turns), 2)
        done = 0
    if at <= 3:
        while at or done < len(each_here):
            if not at:
                here_3: int = each_here[done]
                done = done + 1
            if not at and legend_z(s, here_3, turns):
                s.frames.append(
                    ("legend_of_escape_prince_zuko", (layer, corner, turns, 3, each_here, done), False)
                )
                return True
            at = 0
    if not at:
        each_here = s.marked("~", MAPS[layer], corner, turns)
        done = 0
    while at or done < len(each_here):
        if not at:
            here_4: int = each_here[done]
            done = done + 1
        if not at and legend_3(s, here_4, turns):
            s.frames.append(
                ("legend_of_escape_prince_zuko", (layer, corner, turns, 4, each_here, done), False)
            )
            return True
        at = 0
    return False


def legend_s(s: Position, here: int, turns: int) -> bool:
    """the legend's `S`, stand-in."""
    moved: int = first([it for it in [SOLDIER, SOLDIER + 1] if s.place[it] == 0])
    if moved != 0:
        if not IN_PLAY[s.place[moved]]:
            about_to_enter_play(s, moved)
        crosses: bool = not IN_PLAY[s.place[moved]]
        s.put(moved, here, False)
        if crosses:
            return check_strength_stays_on_its_track_and_others(s)
        else:
            return check_bonuses_and_others_3(s)
    return False


def legend_b(s: Position, here: int, turns: int) -> bool:
    """the legend's `B`, stand-in."""
    moved: int = first([it for it in [BENDER, BENDER + 1] if s.place[it] == 0])
    if moved != 0:
        if not IN_PLAY[s.place[moved]]:
            about_to_enter_play(s, moved)
        crosses: bool = not IN_PLAY[s.place[moved]]
        s.put(moved, here, False)
        if crosses:
            return check_strength_stays_on_its_track_and_others(s)
        else:
            return check_bonuses_and_others_3(s)
    return False


def legend_z(s: Position, here: int, turns: int) -> bool:
    """the legend's `Z`, stand-in."""
    if not IN_PLAY[s.place[ZUKO]]:
        about_to_enter_play(s, ZUKO)
    crosses: bool = not IN_PLAY[s.place[ZUKO]]
    s.put(ZUKO, here, False)
    if crosses:
        return check_strength_stays_on_its_track_and_others(s)
    else:
        return check_bonuses_and_others_3(s)


def legend_3(s: Position, here: int, turns: int) -> bool:
    """the legend's `~`, stand-in."""
    s.own_symbol()[here] = "~"
    return check_bonuses_and_others_6(s)


def escape_prince_zuko_enemies(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`enemies` of "Escape Prince Zuko", stand-in."""
    if at <= 1:
        if not at and has_strength_or_with_two_players(s, SOLDIER, 38, 34):
            return s.pause("escape_prince_zuko_enemies", (actor, this, 1))
        at = 0
    if not at and has_strength_or_with_two_players(s, BENDER, 34, 28):
        return s.pause("escape_prince_zuko_enemies", (actor, this, 2))
    at = 0
    return has_strength_or_with_two_players(s, ZUKO, 20, 16)


def escape_prince_zuko_objective(s: Position, actor: int, this: int) -> bool:
    """`objective` of "Escape Prince Zuko", printed in "After Each Challenge"."""
    return no_is_left(s, [SOLDIER, SOLDIER + 1]) and no_is_left(s, [BENDER, BENDER + 1])


def escape_prince_zuko_interactive(s: Position, actor: int, this: int) -> list[int]:
    """`interactive` of "Escape Prince Zuko", stand-in."""
    return standing(s, HINT_CLOSE_IN_LIST, "~")


def escape_prince_zuko_interaction(s: Position, actor: int, this: int, target: int) -> bool:
    """`interaction` of "Escape Prince Zuko", stand-in."""
    return take_off_map(s, target if IS_ENEMY[target] else s.narrow(target, ENEMY_KIND, "an Enemy"))


def escape_prince_zuko_special_token(s: Position, actor: int, this: int) -> bool:
    """`special token` of "Escape Prince Zuko", stand-in."""
    return each(s, actor, [ZUKO], ("escape_prince_zuko_special_token_line", ()))


def escape_prince_zuko_special_token_line(s: Position, actor: int, at: int = 0) -> bool:
    """`special token` of "Escape Prince Zuko", stand-in."""
    if not at and move(s, actor, 2):
        return s.pause("escape_prince_zuko_special_token_line", (actor, 1))
    at = 0
    return close_attack(s, actor, 1)


def hint_clear_the_deck(s: Position, seat: int) -> int:
    """hint "Clear the deck", stand-in."""
    worth: int = 0
    if s.scenario == ESCAPE_PRINCE_ZUKO:
        worth = bounded(
            worth
            + (
                bounded(-12 * strength_left(s, HINT_CLOSE_IN_LIST))
                - bounded(100 * len([it for it in HINT_CLOSE_IN_LIST if IN_PLAY[s.place[it]]]))
            )
        )
    return worth


def hint_close_in(s: Position, seat: int) -> int:
    """hint "Close in", stand-in."""
    worth: int = 0
    if s.scenario == ESCAPE_PRINCE_ZUKO:
        worth = bounded(worth + bounded(-4 * gap(s, s.party, HINT_CLOSE_IN_LIST)))
    return worth


def defeat_two_of_the_crew_goal(s: Position, actor: int, this: int) -> bool:
    """`goal` of "Defeat two of the crew", ruling "CD-R17"."""
    return movers_defeated_among(s, HINT_CLOSE_IN_LIST) >= 2


def bring_zuko_to_0_goal(s: Position, actor: int, this: int) -> bool:
    """`goal` of "Bring Zuko to 0", printed in "After Each Challenge"."""
    return s.strength[ZUKO] == 0


# crossroads/challenges/02-kyoshi-island.rules


def legend_of_kyoshi_island(s: Position, frame: tuple[int, int, int, int, list[int], int]) -> bool:
    """the legend, stand-in."""
    layer, corner, turns, at, each_here, done = frame
    if not at:
        each_here = s.counted(s.marked("B", MAPS[layer], corner, turns), 2)
        done = 0
    if at <= 1:
        while at or done < len(each_here):
            if not at:
                here: int = each_here[done]
                done = done + 1
            if not at and legend_b_2(s, here, turns):
                s.frames.append(
                    ("legend_of_kyoshi_island", (layer, corner, turns, 1, each_here, done), False)
                )
                return True
            at = 0
    if not at:
        each_here = s.counted(s.marked("Z", MAPS[layer], corner, turns), 2)
        done = 0
    if at <= 2:
        while at or done < len(each_here):
            if not at:
                here_2: int = each_here[done]
                done = done + 1
            if not at and legend_z_2(s, here_2, turns):
                s.frames.append(
                    ("legend_of_kyoshi_island", (layer, corner, turns, 2, each_here, done), False)
                )
                return True
            at = 0
    if not at:
        each_here = s.marked("H", MAPS[layer], corner, turns)
        done = 0
    if at <= 3:
        while at or done < len(each_here):
            if not at:
                here_3: int = each_here[done]
                done = done + 1
            if not at and legend_h(s, here_3, turns):
                s.frames.append(
                    ("legend_of_kyoshi_island", (layer, corner, turns, 3, each_here, done), False)
                )
                return True
            at = 0
    if not at:
        each_here = s.marked("X", MAPS[layer], corner, turns)
        done = 0
    while at or done < len(each_here):
        if not at:
            here_4: int = each_here[done]
            done = done + 1
        if not at and legend_x(s, here_4, turns):
            s.frames.append(("legend_of_kyoshi_island", (layer, corner, turns, 4, each_here, done), False))
            return True
        at = 0
    return False


def legend_b_2(s: Position, here: int, turns: int) -> bool:
    """the legend's `B`, stand-in."""
    moved: int = first([it for it in [BENDER, BENDER + 1] if s.place[it] == 0])
    if moved != 0:
        if not IN_PLAY[s.place[moved]]:
            about_to_enter_play(s, moved)
        crosses: bool = not IN_PLAY[s.place[moved]]
        s.put(moved, here, False)
        if crosses:
            return check_strength_stays_on_its_track_and_others(s)
        else:
            return check_bonuses_and_others_3(s)
    return False


def legend_z_2(s: Position, here: int, turns: int) -> bool:
    """the legend's `Z`, stand-in."""
    if not IN_PLAY[s.place[ZUKO]]:
        about_to_enter_play(s, ZUKO)
    crosses: bool = not IN_PLAY[s.place[ZUKO]]
    s.put(ZUKO, here, False)
    if crosses:
        return check_strength_stays_on_its_track_and_others(s)
    else:
        return check_bonuses_and_others_3(s)


def legend_h(s: Position, here: int, turns: int) -> bool:
    """the legend's `H`, stand-in."""
    s.own_symbol()[here] = "H"
    return check_bonuses_and_others_6(s)


def legend_x(s: Position, here: int, turns: int, at: int = 0) -> bool:
    """the legend's `X`, stand-in."""
    if not at:
        s.own_symbol()[here] = "H"
    if not at and check_bonuses_and_others_6(s):
        return s.pause("legend_x", (here, turns, 1))
    at = 0
    moved: int = first([it for it in EVERY_BLAZE if s.place[it] == 0])
    if moved != 0:
        crosses: bool = not IN_PLAY[s.place[moved]]
        s.put(moved, here, False)
        if crosses:
            return check_bonuses_and_others_8(s)
        else:
            return check_bonuses_and_others_3(s)
    return False


def kyoshi_island_enemies(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`enemies` of "Kyoshi Island", stand-in."""
    if not at and has_strength_or_with_two_players(s, BENDER, 20, 14):
        return s.pause("kyoshi_island_enemies", (actor, this, 1))
    at = 0
    return has_strength_or_with_two_players(s, ZUKO, 20, 14)


def kyoshi_island_objective(s: Position, actor: int, this: int) -> bool:
    """`objective` of "Kyoshi Island", stand-in."""
    return no_is_left(s, EVERY_BLAZE)


def kyoshi_island_interactive(s: Position, actor: int, this: int) -> list[int]:
    """`interactive` of "Kyoshi Island", stand-in."""
    return EVERY_WATER_2


def kyoshi_island_interaction(s: Position, actor: int, this: int, target: int) -> bool:
    """`interaction` of "Kyoshi Island", stand-in."""
    return guide_one(s, actor, [target], 1)


def kyoshi_island_special_token(s: Position, actor: int, this: int) -> bool:
    """`special token` of "Kyoshi Island", stand-in."""
    return each(s, actor, [BENDER, BENDER + 1], ("kyoshi_island_special_token_line", ()))


def kyoshi_island_special_token_line(s: Position, actor: int, at: int = 0) -> bool:
    """`special token` of "Kyoshi Island", stand-in."""
    if not at:
        offered: list[int] = s.distinct(
            s.weighed(nearest(s, dry_houses(s), actor or missing("actor")), 4), actor
        )
    if at or offered:
        if not at and s.ask(
            KYOSHI_ISLAND_SPECIAL_TOKEN_LINE_CHOICE,
            actor,
            offered,
            (s.as_seen_by(actor, actor),),
            ("kyoshi_island_special_token_line", (actor, 1), False),
        ):
            return True
        at = 0
        house: int = s.answer
        return place(
            s,
            actor,
            first([it for it in EVERY_BLAZE if s.place[it] == 0]) or missing("a spare Blaze"),
            house if IS_SPACE[house] else s.narrow(house, SPACE_KIND, "a Space"),
        )
    return False


def water_puts_out_a_blaze_as_soon_as(
    s: Position,
    notes: bool,
    fires: bool,
    at: int = 0,
    fired: bool = False,
    each_blaze: list[int] = EMPTY,
    done: int = 0,
) -> bool:
    """rule "Water puts out a Blaze" of "Kyoshi Island", stand-in."""
    if not at:
        s.work(19)
        fired = False
        each_blaze = EVERY_BLAZE_2
        done = 0
    while at or done < len(each_blaze):
        if not at:
            blaze: int = each_blaze[done]
            done = done + 1
        if at or s.scenario == KYOSHI_ISLAND and under(s, [blaze], EVERY_WATER_2):
            if at or notes and blaze not in s.water_puts_out_a_blaze_holds_for:
                if not at:
                    s.water_puts_out_a_blaze_holds_for = [*s.water_puts_out_a_blaze_holds_for, blaze]
                if at or fires:
                    if not at:
                        fired = True
                        if s.log is not None:
                            s.note("rule", 'rule "Water puts out a Blaze" of "Kyoshi Island"')
                    if not at and take_away(s, [blaze]):
                        return s.pause(
                            "water_puts_out_a_blaze_as_soon_as", (notes, fires, 1, fired, each_blaze, done)
                        )
                    at = 0
        elif blaze in s.water_puts_out_a_blaze_holds_for:
            s.water_puts_out_a_blaze_holds_for = without_one(s.water_puts_out_a_blaze_holds_for, blaze)
    s.result = fired
    return False


def water_puts_out_a_blaze_has_news(s: Position) -> bool:
    """rule "Water puts out a Blaze" of "Kyoshi Island", stand-in."""
    s.work(17)
    for blaze in s.counted(s.water_puts_out_a_blaze_holds_for, 2):
        if not (s.scenario == KYOSHI_ISLAND and under(s, [blaze], EVERY_WATER_2)):
            return True
    for blaze in EVERY_BLAZE_2:
        if (
            s.scenario == KYOSHI_ISLAND
            and under(s, [blaze], EVERY_WATER_2)
            and blaze not in s.water_puts_out_a_blaze_holds_for
        ):
            return True
    return False


def the_village_burns_down_as_soon_as(s: Position, notes: bool, fires: bool) -> bool:
    """rule "The village burns down" of "Kyoshi Island", stand-in."""
    fired: bool = False
    if s.scenario == KYOSHI_ISLAND and len([it for it in EVERY_BLAZE if IN_PLAY[s.place[it]]]) == 8:
        if notes and 0 not in s.the_village_burns_down_holds_for:
            s.the_village_burns_down_holds_for = [*s.the_village_burns_down_holds_for, 0]
            if fires:
                fired = True
                if s.log is not None:
                    s.note("rule", 'rule "The village burns down" of "Kyoshi Island"')
                lose(s, 0)
    elif 0 in s.the_village_burns_down_holds_for:
        s.the_village_burns_down_holds_for = without_one(s.the_village_burns_down_holds_for, 0)
    return fired


def the_village_burns_down_has_news(s: Position) -> bool:
    """rule "The village burns down" of "Kyoshi Island", stand-in."""
    if s.the_village_burns_down_holds_for and not (
        s.scenario == KYOSHI_ISLAND and len([it for it in EVERY_BLAZE if IN_PLAY[s.place[it]]]) == 8
    ):
        return True
    return (
        s.scenario == KYOSHI_ISLAND
        and len([it for it in EVERY_BLAZE if IN_PLAY[s.place[it]]]) == 8
        and not s.the_village_burns_down_holds_for
    )


def progress_lose(s: Position, seat: int) -> int:
    """Added by the compiler."""
    return (
        bounded(
            100
            * max(
                len([it for it in EVERY_BLAZE if IN_PLAY[s.place[it]]]) - 8,
                8 - len([it for it in EVERY_BLAZE if IN_PLAY[s.place[it]]]),
            )
        )
        if s.scenario == KYOSHI_ISLAND
        else 100000
    )


def hint_put_out_blazes(s: Position, seat: int) -> int:
    """hint "Put out Blazes", stand-in."""
    worth: int = 0
    if s.scenario == KYOSHI_ISLAND:
        worth = bounded(worth + bounded(-200 * len([it for it in EVERY_BLAZE if IN_PLAY[s.place[it]]])))
    return worth


def hint_bring_water_to_a_blaze(s: Position, seat: int) -> int:
    """hint "Bring Water to a Blaze", stand-in."""
    worth: int = 0
    if s.scenario == KYOSHI_ISLAND:
        worth = bounded(worth + bounded(-20 * least_gap(s, EVERY_WATER_2, EVERY_BLAZE)))
    return worth


def hint_stay_by_the_water(s: Position, seat: int) -> int:
    """hint "Stay by the Water", stand-in."""
    worth: int = 0
    if s.scenario == KYOSHI_ISLAND:
        worth = bounded(
            worth
            + bounded(-4 * gap(s, s.party, with_lowest(EVERY_WATER_2, lambda it: gap(s, [it], EVERY_BLAZE))))
        )
    return worth


def blazes_on_table(s: Position) -> int:
    """value `Blazes on the table`, original."""
    return len([it for it in EVERY_BLAZE if IN_PLAY[s.place[it]]])


def blazes_on_table_while(s: Position) -> bool:
    """`blazes on table`, original."""
    return s.scenario == KYOSHI_ISLAND


def dry_houses(s: Position) -> list[int]:
    """value `dry houses`, stand-in."""
    kept: list[int] = []
    for it in s.weighed(spaces_showing(s, "H"), 5):
        if not any(
            FIRST_COPY[it_2] == BLAZE
            for it_2 in (s.contents[it] if len(s.contents[it]) <= 19 else s.weighed(s.contents[it], 40))
        ) and not any(
            FIRST_COPY[it_2] == WATER
            for it_2 in (s.contents[it] if len(s.contents[it]) <= 19 else s.weighed(s.contents[it], 40))
        ):
            kept.append(it)
    return kept


def drive_off_the_benders_goal(s: Position, actor: int, this: int) -> bool:
    """`goal` of "Drive off the Benders", stand-in."""
    return is_defeated(s, BENDER)


def send_zuko_back_to_his_ship_goal(s: Position, actor: int, this: int) -> bool:
    """`goal` of "Send Zuko back to his ship", stand-in."""
    return is_defeated(s, ZUKO)


# crossroads/challenges/03-the-fire-temple.rules


def legend_of_the_fire_temple(s: Position, frame: tuple[int, int, int, int, list[int], int]) -> bool:
    """the legend, stand-in."""
    layer, corner, turns, at, each_here, done = frame
    if not at:
        each_here = s.counted(s.marked("B", MAPS[layer], corner, turns), 2)
        done = 0
    if at <= 1:
        while at or done < len(each_here):
            if not at:
                here: int = each_here[done]
                done = done + 1
            if not at and legend_b_3(s, here, turns):
                s.frames.append(
                    ("legend_of_the_fire_temple", (layer, corner, turns, 1, each_here, done), False)
                )
                return True
            at = 0
    if not at:
        each_here = s.counted(s.marked("A", MAPS[layer], corner, turns), 2)
        done = 0
    if at <= 2:
        while at or done < len(each_here):
            if not at:
                here_2: int = each_here[done]
                done = done + 1
            if not at and legend_a_2(s, here_2, turns):
                s.frames.append(
                    ("legend_of_the_fire_temple", (layer, corner, turns, 2, each_here, done), False)
                )
                return True
            at = 0
    if not at:
        each_here = s.marked("L", MAPS[layer], corner, turns)
        done = 0
    if at <= 3:
        while at or done < len(each_here):
            if not at:
                here_3: int = each_here[done]
                done = done + 1
            if not at and legend_l(s, here_3, turns):
                s.frames.append(
                    ("legend_of_the_fire_temple", (layer, corner, turns, 3, each_here, done), False)
                )
                return True
            at = 0
    if not at:
        each_here = s.marked("R", MAPS[layer], corner, turns)
        done = 0
    while at or done < len(each_here):
        if not at:
            here_4: int = each_here[done]
            done = done + 1
        if not at and legend_r(s, here_4, turns):
            s.frames.append(("legend_of_the_fire_temple", (layer, corner, turns, 4, each_here, done), False))
            return True
        at = 0
    return False


def legend_b_3(s: Position, here: int, turns: int) -> bool:
    """the legend's `B`, stand-in."""
    moved: int = first([it for it in [BENDER, BENDER + 1] if s.place[it] == 0])
    if moved != 0:
        if not IN_PLAY[s.place[moved]]:
            about_to_enter_play(s, moved)
        crosses: bool = not IN_PLAY[s.place[moved]]
        s.put(moved, here, False)
        if crosses:
            return check_strength_stays_on_its_track_and_others(s)
        else:
            return check_bonuses_and_others_3(s)
    return False


def legend_a_2(s: Position, here: int, turns: int) -> bool:
    """the legend's `A`, stand-in."""
    if not IN_PLAY[s.place[ZHAO]]:
        about_to_enter_play(s, ZHAO)
    crosses: bool = not IN_PLAY[s.place[ZHAO]]
    s.put(ZHAO, here, False)
    if crosses:
        return check_strength_stays_on_its_track_and_others(s)
    else:
        return check_bonuses_and_others_3(s)


def legend_l(s: Position, here: int, turns: int) -> bool:
    """the legend's `L`, stand-in."""
    moved: int = first([it for it in EVERY_LOCK if s.place[it] == 0])
    if moved != 0:
        crosses: bool = not IN_PLAY[s.place[moved]]
        s.put(moved, here, False)
        if crosses:
            return check_bonuses_and_others_8(s)
        else:
            return check_bonuses_and_others_3(s)
    return False


def legend_r(s: Position, here: int, turns: int) -> bool:
    """the legend's `R`, stand-in."""
    s.own_symbol()[here] = "R"
    return check_bonuses_and_others_6(s)


def the_fire_temple_enemies(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`enemies` of "The Fire Temple", stand-in."""
    if not at and has_strength_or_with_two_players(s, BENDER, 18, 12):
        return s.pause("the_fire_temple_enemies", (actor, this, 1))
    at = 0
    return has_strength_or_with_two_players(s, ZHAO, 20, 14)


def the_fire_temple_setup(s: Position, actor: int, this: int) -> bool:
    """`setup` of "The Fire Temple", stand-in."""
    return deal_out_at_random(s, actor, [1, 2, 3, 4, 5, 6], EVERY_LOCK)


def the_fire_temple_objective(s: Position, actor: int, this: int) -> bool:
    """`objective` of "The Fire Temple", stand-in."""
    return s.locks_open == 6 and bool(standing(s, s.party, "R"))


def the_fire_temple_interactive(s: Position, actor: int, this: int) -> list[int]:
    """`interactive` of "The Fire Temple", stand-in."""
    return next_lock(s)


def the_fire_temple_interaction(s: Position, actor: int, this: int, target: int) -> bool:
    """`interaction` of "The Fire Temple", stand-in."""
    s.locks_open = bounded(s.locks_open + 1)
    return check_bonuses_and_others_2(s)


def the_fire_temple_special_token(s: Position, actor: int, this: int) -> bool:
    """`special token` of "The Fire Temple", stand-in."""
    if not is_defeated(s, BENDER):
        s.locks_open = bounded(max(s.locks_open - 1, min(s.locks_open, 0)))
        return check_bonuses_and_others_2(s)
    return False


def hint_open_locks(s: Position, seat: int) -> int:
    """hint "Open Locks", stand-in."""
    worth: int = 0
    if s.scenario == THE_FIRE_TEMPLE:
        worth = bounded(worth + bounded(400 * s.locks_open))
    return worth


def hint_go_to_the_next_lock(s: Position, seat: int) -> int:
    """hint "Go to the next Lock", stand-in."""
    worth: int = 0
    if s.scenario == THE_FIRE_TEMPLE:
        worth = bounded(
            worth
            + (
                bounded(-12 * least_gap(s, s.party, next_lock(s)))
                - bounded(6 * gap(s, s.party, next_lock(s)))
            )
        )
    return worth


def hint_enter_the_sanctuary(s: Position, seat: int) -> int:
    """hint "Enter the sanctuary", stand-in."""
    worth: int = 0
    if s.scenario == THE_FIRE_TEMPLE and s.locks_open == 6:
        worth = bounded(worth + bounded(-12 * least_gap(s, s.party, spaces_showing(s, "R"))))
    return worth


def next_lock(s: Position) -> list[int]:
    """value `next lock`, stand-in."""
    kept: list[int] = []
    for it in EVERY_LOCK:
        if s.worth[it] == s.locks_open + 1:
            kept.append(it)
    return kept


def get_past_the_fire_sages_goal(s: Position, actor: int, this: int) -> bool:
    """`goal` of "Get past the Fire Sages", stand-in."""
    return is_defeated(s, BENDER)


def humble_zhao_goal(s: Position, actor: int, this: int) -> bool:
    """`goal` of "Humble Zhao", stand-in."""
    return is_defeated(s, ZHAO)


# crossroads/challenges/04-the-blue-spirit.rules


def legend_of_the_blue_spirit(s: Position, frame: tuple[int, int, int, int, list[int], int]) -> bool:
    """the legend, stand-in."""
    layer, corner, turns, at, each_here, done = frame
    if not at:
        s.work(13)
        each_here = s.counted(s.marked("S", MAPS[layer], corner, turns), 2)
        done = 0
    if at <= 1:
        while at or done < len(each_here):
            if not at:
                here: int = each_here[done]
                done = done + 1
            if not at and legend_s_2(s, here, turns):
                s.frames.append(
                    ("legend_of_the_blue_spirit", (layer, corner, turns, 1, each_here, done), False)
                )
                return True
            at = 0
    if not at:
        each_here = s.counted(s.marked("B", MAPS[layer], corner, turns), 2)
        done = 0
    if at <= 2:
        while at or done < len(each_here):
            if not at:
                here_2: int = each_here[done]
                done = done + 1
            if not at and legend_b_4(s, here_2, turns):
                s.frames.append(
                    ("legend_of_the_blue_spirit", (layer, corner, turns, 2, each_here, done), False)
                )
                return True
            at = 0
    if not at:
        each_here = s.marked("K", MAPS[layer], corner, turns)
        done = 0
    if at <= 3:
        while at or done < len(each_here):
            if not at:
                here_3: int = each_here[done]
                done = done + 1
            if not at and legend_k(s, here_3, turns):
                s.frames.append(
                    ("legend_of_the_blue_spirit", (layer, corner, turns, 3, each_here, done), False)
                )
                return True
            at = 0
    if not at:
        each_here = s.marked("T", MAPS[layer], corner, turns)
        done = 0
    if at <= 4:
        while at or done < len(each_here):
            if not at:
                here_4: int = each_here[done]
                done = done + 1
            if not at and legend_t(s, here_4, turns):
                s.frames.append(
                    ("legend_of_the_blue_spirit", (layer, corner, turns, 4, each_here, done), False)
                )
                return True
            at = 0
    if not at:
        each_here = s.marked("G", MAPS[layer], corner, turns)
        done = 0
    if at <= 5:
        while at or done < len(each_here):
            if not at:
                here_5: int = each_here[done]
                done = done + 1
            if not at and legend_g(s, here_5, turns):
                s.frames.append(
                    ("legend_of_the_blue_spirit", (layer, corner, turns, 5, each_here, done), False)
                )
                return True
            at = 0
    if not at:
        each_here = s.marked("%", MAPS[layer], corner, turns)
        done = 0
    while at or done < len(each_here):
        if not at:
            here_6: int = each_here[done]
            done = done + 1
        if not at and legend_4(s, here_6, turns):
            s.frames.append(("legend_of_the_blue_spirit", (layer, corner, turns, 6, each_here, done), False))
            return True
        at = 0
    return False


def legend_s_2(s: Position, here: int, turns: int) -> bool:
    """the legend's `S`, stand-in."""
    moved: int = first([it for it in [SOLDIER, SOLDIER + 1] if s.place[it] == 0])
    if moved != 0:
        if not IN_PLAY[s.place[moved]]:
            about_to_enter_play(s, moved)
        crosses: bool = not IN_PLAY[s.place[moved]]
        s.put(moved, here, False)
        if crosses:
            return check_strength_stays_on_its_track_and_others(s)
        else:
            return check_bonuses_and_others_3(s)
    return False


def legend_b_4(s: Position, here: int, turns: int) -> bool:
    """the legend's `B`, stand-in."""
    moved: int = first([it for it in [BENDER, BENDER + 1] if s.place[it] == 0])
    if moved != 0:
        if not IN_PLAY[s.place[moved]]:
            about_to_enter_play(s, moved)
        crosses: bool = not IN_PLAY[s.place[moved]]
        s.put(moved, here, False)
        if crosses:
            return check_strength_stays_on_its_track_and_others(s)
        else:
            return check_bonuses_and_others_3(s)
    return False


def legend_k(s: Position, here: int, turns: int) -> bool:
    """the legend's `K`, stand-in."""
    moved: int = first([it for it in EVERY_GATE_KEY if s.place[it] == 0])
    if moved != 0:
        crosses: bool = not IN_PLAY[s.place[moved]]
        s.put(moved, here, False)
        if crosses:
            return check_bonuses_and_others_8(s)
        else:
            return check_bonuses_and_others_3(s)
    return False


def legend_t(s: Position, here: int, turns: int) -> bool:
    """the legend's `T`, stand-in."""
    s.own_symbol()[here] = "T"
    return check_bonuses_and_others_6(s)


def legend_g(s: Position, here: int, turns: int) -> bool:
    """the legend's `G`, stand-in."""
    s.own_symbol()[here] = "G"
    return check_bonuses_and_others_6(s)


def legend_4(s: Position, here: int, turns: int) -> bool:
    """the legend's `%`, stand-in."""
    s.own_symbol()[here] = "%"
    return check_bonuses_and_others_6(s)


def the_blue_spirit_enemies(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`enemies` of "The Blue Spirit", stand-in."""
    if at <= 1:
        if not at and has_strength_or_with_two_players(s, SOLDIER, 16, 12):
            return s.pause("the_blue_spirit_enemies", (actor, this, 1))
        at = 0
    if not at and has_strength_or_with_two_players(s, BENDER, 16, 12):
        return s.pause("the_blue_spirit_enemies", (actor, this, 2))
    at = 0
    return has_strength_or_with_two_players(s, ZHAO, 14, 10)


def the_blue_spirit_objective(s: Position, actor: int, this: int) -> bool:
    """`objective` of "The Blue Spirit", stand-in."""
    return no_is_left(s, EVERY_GATE_KEY) and every_is(s, EVERY_HERO, "G")


def the_blue_spirit_interactive(s: Position, actor: int, this: int) -> list[int]:
    """`interactive` of "The Blue Spirit", stand-in."""
    return EVERY_GATE_KEY


def the_blue_spirit_interaction(s: Position, actor: int, this: int, target: int) -> bool:
    """`interaction` of "The Blue Spirit", stand-in."""
    return take_away(s, s.narrow_all([target], TOKEN_KIND, "a Token"))


def the_blue_spirit_special_token(s: Position, actor: int, this: int) -> bool:
    """`special token` of "The Blue Spirit", stand-in."""
    if not standing(s, s.party, "%"):
        return raise_alarm(s)
    return False


def noise_after_hit(s: Position, victim: int, amount: int) -> bool:
    """rule "Noise" of "The Blue Spirit", stand-in."""
    if (
        s.scenario == THE_BLUE_SPIRIT
        and IS_ENEMY[victim]
        and 0 not in (s.noise_used if len(s.noise_used) <= 31 else s.weighed(s.noise_used, 64))
    ):
        s.noise_used = s.capped([*s.noise_used, 0])
        if s.log is not None:
            s.note("rule", 'rule "Noise" of "The Blue Spirit"')
        return raise_alarm(s)
    return False


def spotted_before_closing_steps(s: Position, actor: int) -> bool:
    """rule "Spotted" of "The Blue Spirit", stand-in."""
    if s.scenario == THE_BLUE_SPIRIT and is_in_sight(
        s, actor if IS_HERO[actor] else s.narrow(actor or missing("actor"), HERO_KIND, "a Hero")
    ):
        if s.log is not None:
            s.note("rule", 'rule "Spotted" of "The Blue Spirit"')
        return raise_alarm(s)
    return False


def drowsy_guards_cannot_hit(s: Position, victim: int, amount: int) -> bool:
    """rule "Drowsy guards" of "The Blue Spirit", stand-in."""
    return s.scenario == THE_BLUE_SPIRIT and IS_HERO[victim] and s.alarm < 3


def zhao_wakes_as_soon_as(s: Position, notes: bool, fires: bool, at: int = 0, fired: bool = False) -> bool:
    """rule "Zhao wakes" of "The Blue Spirit", stand-in."""
    if not at:
        fired = False
    if at or s.scenario == THE_BLUE_SPIRIT and s.alarm >= 3:
        if at or notes and 0 not in s.zhao_wakes_holds_for:
            if not at:
                s.zhao_wakes_holds_for = [*s.zhao_wakes_holds_for, 0]
            if at or fires:
                if not at:
                    fired = True
                    if s.log is not None:
                        s.note("rule", 'rule "Zhao wakes" of "The Blue Spirit"')
                if not at and bring(s, 0, [ZHAO], "T"):
                    return s.pause("zhao_wakes_as_soon_as", (notes, fires, 1, fired))
                at = 0
    elif 0 in s.zhao_wakes_holds_for:
        s.zhao_wakes_holds_for = without_one(s.zhao_wakes_holds_for, 0)
    s.result = fired
    return False


def zhao_wakes_has_news(s: Position) -> bool:
    """rule "Zhao wakes" of "The Blue Spirit", stand-in."""
    if s.zhao_wakes_holds_for and not (s.scenario == THE_BLUE_SPIRIT and s.alarm >= 3):
        return True
    return s.scenario == THE_BLUE_SPIRIT and s.alarm >= 3 and not s.zhao_wakes_holds_for


def the_stronghold_is_sealed_as_soon_as(s: Position, notes: bool, fires: bool) -> bool:
    """rule "The stronghold is sealed" of "The Blue Spirit", stand-in."""
    fired: bool = False
    if s.scenario == THE_BLUE_SPIRIT and s.alarm >= 5:
        if notes and 0 not in s.the_stronghold_is_sealed_holds_for:
            s.the_stronghold_is_sealed_holds_for = [*s.the_stronghold_is_sealed_holds_for, 0]
            if fires:
                fired = True
                if s.log is not None:
                    s.note("rule", 'rule "The stronghold is sealed" of "The Blue Spirit"')
                lose(s, 0)
    elif 0 in s.the_stronghold_is_sealed_holds_for:
        s.the_stronghold_is_sealed_holds_for = without_one(s.the_stronghold_is_sealed_holds_for, 0)
    return fired


def the_stronghold_is_sealed_has_news(s: Position) -> bool:
    """rule "The stronghold is sealed" of "The Blue Spirit", stand-in."""
    if s.the_stronghold_is_sealed_holds_for and not (s.scenario == THE_BLUE_SPIRIT and s.alarm >= 5):
        return True
    return s.scenario == THE_BLUE_SPIRIT and s.alarm >= 5 and not s.the_stronghold_is_sealed_holds_for


def progress_lose_2(s: Position, seat: int) -> int:
    """Added by the compiler."""
    return bounded(10 * max(5 - s.alarm, 0)) if s.scenario == THE_BLUE_SPIRIT else 100000


def hint_take_keys(s: Position, seat: int) -> int:
    """hint "Take Keys", stand-in."""
    worth: int = 0
    if s.scenario == THE_BLUE_SPIRIT:
        worth = bounded(worth + bounded(-600 * len([it for it in EVERY_GATE_KEY if IN_PLAY[s.place[it]]])))
    return worth


def hint_go_to_a_key(s: Position, seat: int) -> int:
    """hint "Go to a Key", stand-in."""
    worth: int = 0
    if s.scenario == THE_BLUE_SPIRIT:
        worth = bounded(worth + bounded(-18 * gap(s, s.party, EVERY_GATE_KEY)))
    return worth


def hint_slip_out(s: Position, seat: int) -> int:
    """hint "Slip out", stand-in."""
    worth: int = 0
    if s.scenario == THE_BLUE_SPIRIT and no_is_left(s, EVERY_GATE_KEY):
        worth = bounded(worth + bounded(-30 * gap(s, s.party, spaces_showing(s, "G"))))
    return worth


def hint_keep_quiet(s: Position, seat: int) -> int:
    """hint "Keep quiet", stand-in."""
    worth: int = 0
    if s.scenario == THE_BLUE_SPIRIT:
        worth = bounded(
            worth
            + (
                bounded(-50 * s.alarm)
                - bounded(
                    20
                    * len(
                        [
                            it
                            for it in (s.party if len(s.party) <= 9 else s.weighed(s.party, 20))
                            if is_in_sight(s, it)
                        ]
                    )
                )
            )
        )
    return worth


def raise_alarm(s: Position) -> bool:
    """action `raise the alarm`, stand-in."""
    if s.log is not None:
        s.note("told", "The Alarm rose to {number}", s.alarm + 1)
    s.alarm = s.alarm + 1
    return check_bonuses_and_others_5(s)


def is_in_sight(s: Position, hero_2: int) -> bool:
    """test `(hero: Hero) is in sight`, stand-in."""
    s.work(40)
    if IN_PLAY[s.place[hero_2]] and not standing(s, [hero_2], "%"):
        for it in EVERY_ENEMY:
            if IN_PLAY[s.place[it]] and is_in_line(s, it, hero_2):
                for it_2 in s.weighed(spaces_between_and(s, it, hero_2), 2):
                    if blocks_line(s, it_2, it):
                        break
                else:
                    return True
    return False


def knock_out_the_sentries_goal(s: Position, actor: int, this: int) -> bool:
    """`goal` of "Knock out the sentries", stand-in."""
    return is_defeated(s, SOLDIER)


def let_zhao_sleep_goal(s: Position, actor: int, this: int) -> bool:
    """`goal` of "Let Zhao sleep", stand-in."""
    return scenario_objective(s, actor, s.scenario or missing("scenario")) and s.alarm < 3


# crossroads/challenges/05-siege-of-the-north.rules


def legend_of_siege_of_the_north(s: Position, frame: tuple[int, int, int, int, list[int], int]) -> bool:
    """the legend, stand-in."""
    layer, corner, turns, at, each_here, done = frame
    if not at:
        each_here = s.counted(s.marked("S", MAPS[layer], corner, turns), 2)
        done = 0
    if at <= 1:
        while at or done < len(each_here):
            if not at:
                here: int = each_here[done]
                done = done + 1
            if not at and legend_s_3(s, here, turns):
                s.frames.append(
                    ("legend_of_siege_of_the_north", (layer, corner, turns, 1, each_here, done), False)
                )
                return True
            at = 0
    if not at:
        each_here = s.counted(s.marked("B", MAPS[layer], corner, turns), 2)
        done = 0
    if at <= 2:
        while at or done < len(each_here):
            if not at:
                here_2: int = each_here[done]
                done = done + 1
            if not at and legend_b_5(s, here_2, turns):
                s.frames.append(
                    ("legend_of_siege_of_the_north", (layer, corner, turns, 2, each_here, done), False)
                )
                return True
            at = 0
    if not at:
        each_here = s.counted(s.marked("A", MAPS[layer], corner, turns), 2)
        done = 0
    if at <= 3:
        while at or done < len(each_here):
            if not at:
                here_3: int = each_here[done]
                done = done + 1
            if not at and legend_a_3(s, here_3, turns):
                s.frames.append(
                    ("legend_of_siege_of_the_north", (layer, corner, turns, 3, each_here, done), False)
                )
                return True
            at = 0
    if not at:
        each_here = s.marked("M", MAPS[layer], corner, turns)
        done = 0
    if at <= 4:
        while at or done < len(each_here):
            if not at:
                here_4: int = each_here[done]
                done = done + 1
            if not at and legend_m(s, here_4, turns):
                s.frames.append(
                    ("legend_of_siege_of_the_north", (layer, corner, turns, 4, each_here, done), False)
                )
                return True
            at = 0
    if not at:
        each_here = s.marked("=", MAPS[layer], corner, turns)
        done = 0
    while at or done < len(each_here):
        if not at:
            here_5: int = each_here[done]
            done = done + 1
        if not at and legend_5(s, here_5, turns):
            s.frames.append(
                ("legend_of_siege_of_the_north", (layer, corner, turns, 5, each_here, done), False)
            )
            return True
        at = 0
    return False


def legend_s_3(s: Position, here: int, turns: int) -> bool:
    """the legend's `S`, stand-in."""
    moved: int = first([it for it in [SOLDIER, SOLDIER + 1] if s.place[it] == 0])
    if moved != 0:
        if not IN_PLAY[s.place[moved]]:
            about_to_enter_play(s, moved)
        crosses: bool = not IN_PLAY[s.place[moved]]
        s.put(moved, here, False)
        if crosses:
            return check_strength_stays_on_its_track_and_others(s)
        else:
            return check_bonuses_and_others_3(s)
    return False


def legend_b_5(s: Position, here: int, turns: int) -> bool:
    """the legend's `B`, stand-in."""
    moved: int = first([it for it in [BENDER, BENDER + 1] if s.place[it] == 0])
    if moved != 0:
        if not IN_PLAY[s.place[moved]]:
            about_to_enter_play(s, moved)
        crosses: bool = not IN_PLAY[s.place[moved]]
        s.put(moved, here, False)
        if crosses:
            return check_strength_stays_on_its_track_and_others(s)
        else:
            return check_bonuses_and_others_3(s)
    return False


def legend_a_3(s: Position, here: int, turns: int) -> bool:
    """the legend's `A`, stand-in."""
    if not IN_PLAY[s.place[ZHAO]]:
        about_to_enter_play(s, ZHAO)
    crosses: bool = not IN_PLAY[s.place[ZHAO]]
    s.put(ZHAO, here, False)
    if crosses:
        return check_strength_stays_on_its_track_and_others(s)
    else:
        return check_bonuses_and_others_3(s)


def legend_m(s: Position, here: int, turns: int) -> bool:
    """the legend's `M`, stand-in."""
    crosses: bool = not IN_PLAY[s.place[MOON_SPIRIT]]
    s.put(MOON_SPIRIT, here, False)
    if crosses:
        return check_bonuses_and_others_8(s)
    else:
        return check_bonuses_and_others_3(s)


def legend_5(s: Position, here: int, turns: int) -> bool:
    """the legend's `=`, stand-in."""
    s.own_symbol()[here] = "="
    return check_bonuses_and_others_6(s)


def siege_of_the_north_enemies(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`enemies` of "Siege of the North", stand-in."""
    if at <= 1:
        if not at and has_strength_or_with_two_players(s, SOLDIER, 15, 12):
            return s.pause("siege_of_the_north_enemies", (actor, this, 1))
        at = 0
    if not at and has_strength_or_with_two_players(s, BENDER, 15, 12):
        return s.pause("siege_of_the_north_enemies", (actor, this, 2))
    at = 0
    return has_strength_or_with_two_players(s, ZHAO, 22, 18)


def siege_of_the_north_objective(s: Position, actor: int, this: int) -> bool:
    """`objective` of "Siege of the North", stand-in."""
    return s.track_spaces_filled >= 3


def siege_of_the_north_special_token(s: Position, actor: int, this: int) -> bool:
    """`special token` of "Siege of the North", stand-in."""
    return bring(s, actor, HINT_CLOSE_IN_LIST, "=")


def march_on_the_oasis_after_turn(s: Position, actor: int, hero_2: int, at: int = 0) -> bool:
    """rule "March on the oasis" of "Siege of the North", stand-in."""
    if not at:
        s.work(14)
    if at or s.scenario == SIEGE_OF_THE_NORTH:
        if not at:
            if s.log is not None:
                s.note("rule", 'rule "March on the oasis" of "Siege of the North"')
            offered: list[int] = s.distinct(
                s.weighed(
                    nearest(
                        s,
                        [
                            it
                            for it in EVERY_ENEMY
                            if IN_PLAY[s.place[it]] and has_an_open_way(s, it, MOON_SPIRIT)
                        ],
                        MOON_SPIRIT,
                    ),
                    4,
                ),
                actor,
            )
        if at or offered:
            if not at and s.ask(
                MARCH_ON_THE_OASIS_AFTER_TURN_CHOICE,
                actor,
                offered,
                (),
                ("march_on_the_oasis_after_turn", (actor, hero_2, 1), False),
            ):
                return True
            at = 0
            raider: int = s.answer
            return each(
                s,
                actor,
                s.narrow_all([raider], ENEMY_KIND, "an Enemy"),
                ("march_on_the_oasis_line", (raider,)),
            )
    return False


def march_on_the_oasis_line(s: Position, actor: int, raider: int, at: int = 0) -> bool:
    """rule "March on the oasis" of "Siege of the North", stand-in."""
    if not at and move_toward(s, actor, 2, [MOON_SPIRIT]):
        return s.pause("march_on_the_oasis_line", (actor, raider, 1))
    at = 0
    if is_close(s, raider, MOON_SPIRIT):
        return wear_down(s, MOON_SPIRIT, 1)
    return False


def the_moon_goes_dark_as_soon_as(s: Position, notes: bool, fires: bool) -> bool:
    """rule "The moon goes dark" of "Siege of the North", stand-in."""
    fired: bool = False
    if s.scenario == SIEGE_OF_THE_NORTH and s.worth[MOON_SPIRIT] == 0:
        if notes and 0 not in s.the_moon_goes_dark_holds_for:
            s.the_moon_goes_dark_holds_for = [*s.the_moon_goes_dark_holds_for, 0]
            if fires:
                fired = True
                if s.log is not None:
                    s.note("rule", 'rule "The moon goes dark" of "Siege of the North"')
                lose(s, 0)
    elif 0 in s.the_moon_goes_dark_holds_for:
        s.the_moon_goes_dark_holds_for = without_one(s.the_moon_goes_dark_holds_for, 0)
    return fired


def the_moon_goes_dark_has_news(s: Position) -> bool:
    """rule "The moon goes dark" of "Siege of the North", stand-in."""
    if s.the_moon_goes_dark_holds_for and not (
        s.scenario == SIEGE_OF_THE_NORTH and s.worth[MOON_SPIRIT] == 0
    ):
        return True
    return (
        s.scenario == SIEGE_OF_THE_NORTH and s.worth[MOON_SPIRIT] == 0 and not s.the_moon_goes_dark_holds_for
    )


def progress_lose_3(s: Position, seat: int) -> int:
    """Added by the compiler."""
    return (
        bounded(10 * max(s.worth[MOON_SPIRIT], -s.worth[MOON_SPIRIT]))
        if s.scenario == SIEGE_OF_THE_NORTH
        else 100000
    )


def hint_guard_the_moon_spirit(s: Position, seat: int) -> int:
    """hint "Guard the Moon Spirit", stand-in."""
    worth: int = 0
    if s.scenario == SIEGE_OF_THE_NORTH:
        worth = bounded(worth + bounded(60 * s.worth[MOON_SPIRIT]))
    return worth


def hint_thin_the_ranks(s: Position, seat: int) -> int:
    """hint "Thin the ranks", stand-in."""
    worth: int = 0
    if s.scenario == SIEGE_OF_THE_NORTH:
        worth = bounded(
            worth
            + (
                bounded(-8 * strength_left(s, EVERY_ENEMY))
                - bounded(40 * len([it for it in EVERY_ENEMY if IN_PLAY[s.place[it]]]))
            )
        )
    return worth


def hint_meet_the_attack(s: Position, seat: int) -> int:
    """hint "Meet the attack", stand-in."""
    worth: int = 0
    if s.scenario == SIEGE_OF_THE_NORTH:
        worth = bounded(worth + bounded(-3 * gap(s, s.party, EVERY_ENEMY)))
    return worth


def stop_zhao_goal(s: Position, actor: int, this: int) -> bool:
    """`goal` of "Stop Zhao", stand-in."""
    return is_defeated(s, ZHAO)


def a_bright_moon_goal(s: Position, actor: int, this: int) -> bool:
    """`goal` of "A bright moon", stand-in."""
    return scenario_objective(s, actor, s.scenario or missing("scenario")) and s.worth[MOON_SPIRIT] >= 4


# crossroads/challenges/06-return-to-omashu.rules


def legend_of_return_to_omashu(s: Position, frame: tuple[int, int, int, int, list[int], int]) -> bool:
    """the legend, stand-in."""
    layer, corner, turns, at, each_here, done = frame
    if not at:
        each_here = s.counted(s.marked("A", MAPS[layer], corner, turns), 2)
        done = 0
    if at <= 1:
        while at or done < len(each_here):
            if not at:
                here: int = each_here[done]
                done = done + 1
            if not at and legend_a_4(s, here, turns):
                s.frames.append(
                    ("legend_of_return_to_omashu", (layer, corner, turns, 1, each_here, done), False)
                )
                return True
            at = 0
    if not at:
        each_here = s.counted(s.marked("M", MAPS[layer], corner, turns), 2)
        done = 0
    if at <= 2:
        while at or done < len(each_here):
            if not at:
                here_2: int = each_here[done]
                done = done + 1
            if not at and legend_m_2(s, here_2, turns):
                s.frames.append(
                    ("legend_of_return_to_omashu", (layer, corner, turns, 2, each_here, done), False)
                )
                return True
            at = 0
    if not at:
        each_here = s.counted(s.marked("T", MAPS[layer], corner, turns), 2)
        done = 0
    if at <= 3:
        while at or done < len(each_here):
            if not at:
                here_3: int = each_here[done]
                done = done + 1
            if not at and legend_t_2(s, here_3, turns):
                s.frames.append(
                    ("legend_of_return_to_omashu", (layer, corner, turns, 3, each_here, done), False)
                )
                return True
            at = 0
    if not at:
        each_here = s.marked("C", MAPS[layer], corner, turns)
        done = 0
    if at <= 4:
        while at or done < len(each_here):
            if not at:
                here_4: int = each_here[done]
                done = done + 1
            if not at and legend_c(s, here_4, turns):
                s.frames.append(
                    ("legend_of_return_to_omashu", (layer, corner, turns, 4, each_here, done), False)
                )
                return True
            at = 0
    if not at:
        each_here = s.marked("=", MAPS[layer], corner, turns)
        done = 0
    while at or done < len(each_here):
        if not at:
            here_5: int = each_here[done]
            done = done + 1
        if not at and legend_6(s, here_5, turns):
            s.frames.append(("legend_of_return_to_omashu", (layer, corner, turns, 5, each_here, done), False))
            return True
        at = 0
    return False


def legend_a_4(s: Position, here: int, turns: int) -> bool:
    """the legend's `A`, stand-in."""
    if not IN_PLAY[s.place[AZULA]]:
        about_to_enter_play(s, AZULA)
    crosses: bool = not IN_PLAY[s.place[AZULA]]
    s.put(AZULA, here, False)
    if crosses:
        return check_strength_stays_on_its_track_and_others(s)
    else:
        return check_bonuses_and_others_3(s)


def legend_m_2(s: Position, here: int, turns: int) -> bool:
    """the legend's `M`, stand-in."""
    if not IN_PLAY[s.place[MAI]]:
        about_to_enter_play(s, MAI)
    crosses: bool = not IN_PLAY[s.place[MAI]]
    s.put(MAI, here, False)
    if crosses:
        return check_strength_stays_on_its_track_and_others(s)
    else:
        return check_bonuses_and_others_3(s)


def legend_t_2(s: Position, here: int, turns: int) -> bool:
    """the legend's `T`, stand-in."""
    if not IN_PLAY[s.place[TY_LEE]]:
        about_to_enter_play(s, TY_LEE)
    crosses: bool = not IN_PLAY[s.place[TY_LEE]]
    s.put(TY_LEE, here, False)
    if crosses:
        return check_strength_stays_on_its_track_and_others(s)
    else:
        return check_bonuses_and_others_3(s)


def legend_c(s: Position, here: int, turns: int) -> bool:
    """the legend's `C`, stand-in."""
    crosses: bool = not IN_PLAY[s.place[BUMIS_CAGE]]
    s.put(BUMIS_CAGE, here, False)
    if crosses:
        return check_bonuses_and_others_8(s)
    else:
        return check_bonuses_and_others_3(s)


def legend_6(s: Position, here: int, turns: int) -> bool:
    """the legend's `=`, stand-in."""
    s.own_symbol()[here] = "="
    return check_bonuses_and_others_6(s)


def return_to_omashu_enemies(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`enemies` of "Return to Omashu", stand-in."""
    if at <= 1:
        if not at and has_strength_or_with_two_players(s, AZULA, 26, 22):
            return s.pause("return_to_omashu_enemies", (actor, this, 1))
        at = 0
    if at <= 2:
        if not at and is_never_defeated(s, AZULA):
            return s.pause("return_to_omashu_enemies", (actor, this, 2))
        at = 0
    if not at and has_strength_or_with_two_players(s, MAI, 14, 10):
        return s.pause("return_to_omashu_enemies", (actor, this, 3))
    at = 0
    return has_strength_or_with_two_players(s, TY_LEE, 14, 10)


def return_to_omashu_setup(s: Position, actor: int, this: int) -> bool:
    """`setup` of "Return to Omashu", stand-in."""
    return trace_path(s, (actor, "=", BUMIS_CAGE, 0))


def return_to_omashu_objective(s: Position, actor: int, this: int) -> bool:
    """`objective` of "Return to Omashu", stand-in."""
    return steps_left(s, BUMIS_CAGE) == 0


def return_to_omashu_interactive(s: Position, actor: int, this: int) -> list[int]:
    """`interactive` of "Return to Omashu", stand-in."""
    return [BUMIS_CAGE]


def return_to_omashu_interaction(s: Position, actor: int, this: int, target: int) -> bool:
    """`interaction` of "Return to Omashu", stand-in."""
    if next(s, EVERY_ENEMY, [target]):
        return slide(s, actor, target if IS_TOKEN[target] else s.narrow(target, TOKEN_KIND, "a Token"), 1)
    else:
        return slide(s, actor, target if IS_TOKEN[target] else s.narrow(target, TOKEN_KIND, "a Token"), 2)


def return_to_omashu_special_token(s: Position, actor: int, this: int) -> bool:
    """`special token` of "Return to Omashu", stand-in."""
    if s.strength[AZULA] > 0:
        return slide_back(s, actor, BUMIS_CAGE, 7)
    return False


def hint_slide_the_cage(s: Position, seat: int) -> int:
    """hint "Slide the Cage", stand-in."""
    worth: int = 0
    if s.scenario == RETURN_TO_OMASHU:
        worth = bounded(worth + bounded(-50 * steps_left(s, BUMIS_CAGE)))
    return worth


def hint_stay_by_the_cage(s: Position, seat: int) -> int:
    """hint "Stay by the Cage", stand-in."""
    worth: int = 0
    if s.scenario == RETURN_TO_OMASHU:
        worth = bounded(worth + bounded(-8 * gap(s, s.party, [BUMIS_CAGE])))
    return worth


def shake_off_mai_and_ty_lee_goal(s: Position, actor: int, this: int) -> bool:
    """`goal` of "Shake off Mai and Ty Lee", stand-in."""
    return is_defeated(s, MAI) and is_defeated(s, TY_LEE)


def wear_azula_out_goal(s: Position, actor: int, this: int) -> bool:
    """`goal` of "Wear Azula out", stand-in."""
    return s.strength[AZULA] == 0


# crossroads/challenges/07-the-drill.rules


def legend_of_the_drill(s: Position, frame: tuple[int, int, int, int, list[int], int]) -> bool:
    """the legend, stand-in."""
    layer, corner, turns, at, each_here, done = frame
    if not at:
        each_here = s.counted(s.marked("S", MAPS[layer], corner, turns), 2)
        done = 0
    if at <= 1:
        while at or done < len(each_here):
            if not at:
                here: int = each_here[done]
                done = done + 1
            if not at and legend_s_4(s, here, turns):
                s.frames.append(("legend_of_the_drill", (layer, corner, turns, 1, each_here, done), False))
                return True
            at = 0
    if not at:
        each_here = s.counted(s.marked("A", MAPS[layer], corner, turns), 2)
        done = 0
    if at <= 2:
        while at or done < len(each_here):
            if not at:
                here_2: int = each_here[done]
                done = done + 1
            if not at and legend_a_5(s, here_2, turns):
                s.frames.append(("legend_of_the_drill", (layer, corner, turns, 2, each_here, done), False))
                return True
            at = 0
    if not at:
        each_here = s.counted(s.marked("T", MAPS[layer], corner, turns), 2)
        done = 0
    if at <= 3:
        while at or done < len(each_here):
            if not at:
                here_3: int = each_here[done]
                done = done + 1
            if not at and legend_t_3(s, here_3, turns):
                s.frames.append(("legend_of_the_drill", (layer, corner, turns, 3, each_here, done), False))
                return True
            at = 0
    if not at:
        each_here = s.marked("I", MAPS[layer], corner, turns)
        done = 0
    if at <= 4:
        while at or done < len(each_here):
            if not at:
                here_4: int = each_here[done]
                done = done + 1
            if not at and legend_i(s, here_4, turns):
                s.frames.append(("legend_of_the_drill", (layer, corner, turns, 4, each_here, done), False))
                return True
            at = 0
    if not at:
        each_here = s.marked("P", MAPS[layer], corner, turns)
        done = 0
    while at or done < len(each_here):
        if not at:
            here_5: int = each_here[done]
            done = done + 1
        if not at and legend_p(s, here_5, turns):
            s.frames.append(("legend_of_the_drill", (layer, corner, turns, 5, each_here, done), False))
            return True
        at = 0
    return False


def legend_s_4(s: Position, here: int, turns: int) -> bool:
    """the legend's `S`, stand-in."""
    moved: int = first([it for it in [SOLDIER, SOLDIER + 1] if s.place[it] == 0])
    if moved != 0:
        if not IN_PLAY[s.place[moved]]:
            about_to_enter_play(s, moved)
        crosses: bool = not IN_PLAY[s.place[moved]]
        s.put(moved, here, False)
        if crosses:
            return check_strength_stays_on_its_track_and_others(s)
        else:
            return check_bonuses_and_others_3(s)
    return False


def legend_a_5(s: Position, here: int, turns: int) -> bool:
    """the legend's `A`, stand-in."""
    if not IN_PLAY[s.place[AZULA]]:
        about_to_enter_play(s, AZULA)
    crosses: bool = not IN_PLAY[s.place[AZULA]]
    s.put(AZULA, here, False)
    if crosses:
        return check_strength_stays_on_its_track_and_others(s)
    else:
        return check_bonuses_and_others_3(s)


def legend_t_3(s: Position, here: int, turns: int) -> bool:
    """the legend's `T`, stand-in."""
    if not IN_PLAY[s.place[TY_LEE]]:
        about_to_enter_play(s, TY_LEE)
    crosses: bool = not IN_PLAY[s.place[TY_LEE]]
    s.put(TY_LEE, here, False)
    if crosses:
        return check_strength_stays_on_its_track_and_others(s)
    else:
        return check_bonuses_and_others_3(s)


def legend_i(s: Position, here: int, turns: int) -> bool:
    """the legend's `I`, stand-in."""
    moved: int = first([it for it in EVERY_BRACE if s.place[it] == 0])
    if moved != 0:
        crosses: bool = not IN_PLAY[s.place[moved]]
        s.put(moved, here, False)
        if crosses:
            return check_bonuses_and_others_8(s)
        else:
            return check_bonuses_and_others_3(s)
    return False


def legend_p(s: Position, here: int, turns: int) -> bool:
    """the legend's `P`, stand-in."""
    crosses: bool = not IN_PLAY[s.place[WEAK_POINT]]
    s.put(WEAK_POINT, here, False)
    if crosses:
        return check_bonuses_and_others_8(s)
    else:
        return check_bonuses_and_others_3(s)


def the_drill_enemies(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`enemies` of "The Drill", stand-in."""
    if at <= 1:
        if not at and has_strength_or_with_two_players(s, SOLDIER, 14, 8):
            return s.pause("the_drill_enemies", (actor, this, 1))
        at = 0
    if not at and has_strength_or_with_two_players(s, AZULA, 20, 14):
        return s.pause("the_drill_enemies", (actor, this, 2))
    at = 0
    return has_strength_or_with_two_players(s, TY_LEE, 14, 10)


def the_drill_objective(s: Position, actor: int, this: int) -> bool:
    """`objective` of "The Drill", stand-in."""
    return not IN_PLAY[s.place[WEAK_POINT]]


def the_drill_interactive(s: Position, actor: int, this: int) -> list[int]:
    """`interactive` of "The Drill", stand-in."""
    kept: list[int] = []
    for it in [WEAK_POINT]:
        if no_is_left(s, EVERY_BRACE):
            kept.append(it)
    return kept


def the_drill_interaction(s: Position, actor: int, this: int, target: int) -> bool:
    """`interaction` of "The Drill", stand-in."""
    return take_away(s, s.narrow_all([target], TOKEN_KIND, "a Token"))


def the_drill_special_token(
    s: Position, actor: int, this: int, at: int = 0, each_brace: list[int] = EMPTY, done: int = 0
) -> bool:
    """`special token` of "The Drill", stand-in."""
    if not at:
        each_brace = [it for it in EVERY_BRACE if IN_PLAY[s.place[it]]]
        done = 0
    while at or done < len(each_brace):
        if not at:
            brace: int = each_brace[done]
            done = done + 1
            s.own_worth()[brace] = bounded(min(s.worth[brace] + 2, max(s.worth[brace], 11)))
        if not at and check_bonuses_and_others_7(s):
            return s.pause("the_drill_special_token", (actor, this, 1, each_brace, done))
        at = 0
    return False


def hint_cut_braces(s: Position, seat: int) -> int:
    """hint "Cut Braces", stand-in."""
    worth: int = 0
    if s.scenario == THE_DRILL:
        worth = bounded(
            worth
            + (
                bounded(-25 * sum([s.worth[it] for it in [it for it in EVERY_BRACE if IN_PLAY[s.place[it]]]]))
                - bounded(120 * len([it for it in EVERY_BRACE if IN_PLAY[s.place[it]]]))
            )
        )
    return worth


def hint_go_to_a_brace(s: Position, seat: int) -> int:
    """hint "Go to a Brace", stand-in."""
    worth: int = 0
    if s.scenario == THE_DRILL:
        worth = bounded(worth + bounded(-4 * gap(s, s.party, EVERY_BRACE)))
    return worth


def hint_strike_the_last_blow(s: Position, seat: int) -> int:
    """hint "Strike the last blow", stand-in."""
    worth: int = 0
    if s.scenario == THE_DRILL and no_is_left(s, EVERY_BRACE):
        worth = bounded(worth + bounded(-12 * least_gap(s, s.party, [WEAK_POINT])))
    return worth


def wash_out_ty_lee_goal(s: Position, actor: int, this: int) -> bool:
    """`goal` of "Wash out Ty Lee", stand-in."""
    return is_defeated(s, TY_LEE)


def throw_azula_off_the_drill_goal(s: Position, actor: int, this: int) -> bool:
    """`goal` of "Throw Azula off the Drill", stand-in."""
    return is_defeated(s, AZULA)


# crossroads/challenges/08-lake-laogai.rules


def legend_of_lake_laogai(s: Position, frame: tuple[int, int, int, int, list[int], int]) -> bool:
    """the legend, stand-in."""
    layer, corner, turns, at, each_here, done = frame
    if not at:
        s.work(14)
        each_here = s.counted(s.marked("D", MAPS[layer], corner, turns), 2)
        done = 0
    if at <= 1:
        while at or done < len(each_here):
            if not at:
                here: int = each_here[done]
                done = done + 1
            if not at and legend_d(s, here, turns):
                s.frames.append(("legend_of_lake_laogai", (layer, corner, turns, 1, each_here, done), False))
                return True
            at = 0
    if not at:
        each_here = s.counted(s.marked("L", MAPS[layer], corner, turns), 2)
        done = 0
    if at <= 2:
        while at or done < len(each_here):
            if not at:
                here_2: int = each_here[done]
                done = done + 1
            if not at and legend_l_2(s, here_2, turns):
                s.frames.append(("legend_of_lake_laogai", (layer, corner, turns, 2, each_here, done), False))
                return True
            at = 0
    if not at:
        each_here = s.marked("C", MAPS[layer], corner, turns)
        done = 0
    if at <= 3:
        while at or done < len(each_here):
            if not at:
                here_3: int = each_here[done]
                done = done + 1
            if not at and legend_c_2(s, here_3, turns):
                s.frames.append(("legend_of_lake_laogai", (layer, corner, turns, 3, each_here, done), False))
                return True
            at = 0
    if not at:
        each_here = s.marked("A", MAPS[layer], corner, turns)
        done = 0
    if at <= 4:
        while at or done < len(each_here):
            if not at:
                here_4: int = each_here[done]
                done = done + 1
            if not at and legend_a_6(s, here_4, turns):
                s.frames.append(("legend_of_lake_laogai", (layer, corner, turns, 4, each_here, done), False))
                return True
            at = 0
    if not at:
        each_here = s.marked("+", MAPS[layer], corner, turns)
        done = 0
    while at or done < len(each_here):
        if not at:
            here_5: int = each_here[done]
            done = done + 1
        if not at and legend_7(s, here_5, turns):
            s.frames.append(("legend_of_lake_laogai", (layer, corner, turns, 5, each_here, done), False))
            return True
        at = 0
    return False


def legend_d(s: Position, here: int, turns: int) -> bool:
    """the legend's `D`, stand-in."""
    moved: int = first([it for it in [AGENT, AGENT + 1] if s.place[it] == 0])
    if moved != 0:
        if not IN_PLAY[s.place[moved]]:
            about_to_enter_play(s, moved)
        crosses: bool = not IN_PLAY[s.place[moved]]
        s.put(moved, here, False)
        if crosses:
            return check_strength_stays_on_its_track_and_others(s)
        else:
            return check_bonuses_and_others_3(s)
    return False


def legend_l_2(s: Position, here: int, turns: int) -> bool:
    """the legend's `L`, stand-in."""
    if not IN_PLAY[s.place[LONG_FENG]]:
        about_to_enter_play(s, LONG_FENG)
    crosses: bool = not IN_PLAY[s.place[LONG_FENG]]
    s.put(LONG_FENG, here, False)
    if crosses:
        return check_strength_stays_on_its_track_and_others(s)
    else:
        return check_bonuses_and_others_3(s)


def legend_c_2(s: Position, here: int, turns: int) -> bool:
    """the legend's `C`, stand-in."""
    moved: int = first([it for it in EVERY_CELL if s.place[it] == 0])
    if moved != 0:
        crosses: bool = not IN_PLAY[s.place[moved]]
        s.put(moved, here, False)
        if crosses:
            return check_bonuses_and_others_8(s)
        else:
            return check_bonuses_and_others_3(s)
    return False


def legend_a_6(s: Position, here: int, turns: int) -> bool:
    """the legend's `A`, stand-in."""
    crosses: bool = not IN_PLAY[s.place[CHAINED_APPA]]
    s.put(CHAINED_APPA, here, False)
    if crosses:
        return check_bonuses_and_others_8(s)
    else:
        return check_bonuses_and_others_3(s)


def legend_7(s: Position, here: int, turns: int) -> bool:
    """the legend's `+`, stand-in."""
    s.own_symbol()[here] = "+"
    return check_bonuses_and_others_6(s)


def lake_laogai_enemies(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`enemies` of "Lake Laogai", stand-in."""
    if not at and has_strength_or_with_two_players(s, AGENT, 48, 42):
        return s.pause("lake_laogai_enemies", (actor, this, 1))
    at = 0
    return has_strength_or_with_two_players(s, LONG_FENG, 22, 16)


def lake_laogai_objective(s: Position, actor: int, this: int) -> bool:
    """`objective` of "Lake Laogai", stand-in."""
    return not IN_PLAY[s.place[CHAINED_APPA]]


def lake_laogai_interactive(s: Position, actor: int, this: int) -> list[int]:
    """`interactive` of "Lake Laogai", stand-in."""
    return [
        *EVERY_CELL,
        *[it for it in [CHAINED_APPA] if s.keys_found == 3 and no_is_left(s, [AGENT, AGENT + 1])],
    ]


def lake_laogai_interaction(s: Position, actor: int, this: int, target: int, at: int = 0) -> bool:
    """`interaction` of "Lake Laogai", stand-in."""
    if not at and take_away(s, s.narrow_all([target], TOKEN_KIND, "a Token")):
        return s.pause("lake_laogai_interaction", (actor, this, target, 1))
    at = 0
    if FIRST_COPY[target] == CELL:
        return turn_over_a_surprise(s, actor)
    return False


def lake_laogai_special_token(s: Position, actor: int, this: int) -> bool:
    """`special token` of "Lake Laogai", stand-in."""
    return each(s, actor, [LONG_FENG], ("lake_laogai_special_token_line", ()))


def lake_laogai_special_token_line(s: Position, actor: int, at: int = 0) -> bool:
    """`special token` of "Lake Laogai", stand-in."""
    if not at and pull_one(s, actor, closest(s, actor, EVERY_HERO), 3):
        return s.pause("lake_laogai_special_token_line", (actor, 1))
    at = 0
    return make_discard(s, actor, closest(s, actor, EVERY_HERO), 2)


def hint_find_keys(s: Position, seat: int) -> int:
    """hint "Find Keys", stand-in."""
    worth: int = 0
    if s.scenario == LAKE_LAOGAI:
        worth = bounded(worth + bounded(200 * s.keys_found))
    return worth


def hint_search(s: Position, seat: int) -> int:
    """hint "Search", stand-in."""
    worth: int = 0
    if s.scenario == LAKE_LAOGAI and s.keys_found < 3:
        worth = bounded(
            worth
            + (
                bounded(-150 * len([it for it in EVERY_CELL if IN_PLAY[s.place[it]]]))
                - bounded(6 * gap(s, s.party, EVERY_CELL))
            )
        )
    return worth


def hint_fight_the_dai_li(s: Position, seat: int) -> int:
    """hint "Fight the Dai Li", stand-in."""
    worth: int = 0
    if s.scenario == LAKE_LAOGAI and s.keys_found == 3:
        worth = bounded(
            worth
            + (
                600
                - bounded(15 * strength_left(s, [AGENT, AGENT + 1]))
                - bounded(6 * gap(s, s.party, [AGENT, AGENT + 1]))
            )
        )
    return worth


def hint_free_appa(s: Position, seat: int) -> int:
    """hint "Free Appa", stand-in."""
    worth: int = 0
    if s.scenario == LAKE_LAOGAI and s.keys_found == 3 and no_is_left(s, [AGENT, AGENT + 1]):
        worth = bounded(worth + bounded(-12 * least_gap(s, s.party, [CHAINED_APPA])))
    return worth


def shackle_key_found(s: Position, actor: int, this: int) -> None:
    """`found` of "Shackle Key", stand-in."""
    s.keys_found = s.keys_found + 1


def ambush_found(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`found` of "Ambush", stand-in."""
    if not at and bring(s, actor, [AGENT, AGENT + 1], "+"):
        return s.pause("ambush_found", (actor, this, 1))
    at = 0
    return each(s, actor, [AGENT, AGENT + 1], ("ambush_found_line", ()))


def ambush_found_line(s: Position, actor: int, at: int = 0) -> bool:
    """`found` of "Ambush", stand-in."""
    if not at and move(s, actor, 3):
        return s.pause("ambush_found_line", (actor, 1))
    at = 0
    return close_attack(s, actor, 2)


def lantern_found(s: Position, actor: int, this: int) -> bool:
    """`found` of "Lantern", stand-in."""
    return gives_up_cards(
        s, actor if IS_HERO[actor] else s.narrow(actor or missing("actor"), HERO_KIND, "a Hero"), 2
    )


def open_every_cell_goal(s: Position, actor: int, this: int) -> bool:
    """`goal` of "Open every Cell", stand-in."""
    return no_is_left(s, EVERY_CELL)


def bring_down_long_feng_goal(s: Position, actor: int, this: int) -> bool:
    """`goal` of "Bring down Long Feng", stand-in."""
    return is_defeated(s, LONG_FENG)


# crossroads/challenges/09-the-crystal-catacombs.rules


def legend_of_the_crystal_catacombs(s: Position, frame: tuple[int, int, int, int, list[int], int]) -> bool:
    """the legend, stand-in."""
    layer, corner, turns, at, each_here, done = frame
    if not at:
        each_here = s.counted(s.marked("D", MAPS[layer], corner, turns), 2)
        done = 0
    if at <= 1:
        while at or done < len(each_here):
            if not at:
                here: int = each_here[done]
                done = done + 1
            if not at and legend_d_2(s, here, turns):
                s.frames.append(
                    ("legend_of_the_crystal_catacombs", (layer, corner, turns, 1, each_here, done), False)
                )
                return True
            at = 0
    if not at:
        each_here = s.counted(s.marked("Z", MAPS[layer], corner, turns), 2)
        done = 0
    if at <= 2:
        while at or done < len(each_here):
            if not at:
                here_2: int = each_here[done]
                done = done + 1
            if not at and legend_z_3(s, here_2, turns):
                s.frames.append(
                    ("legend_of_the_crystal_catacombs", (layer, corner, turns, 2, each_here, done), False)
                )
                return True
            at = 0
    if not at:
        each_here = s.counted(s.marked("A", MAPS[layer], corner, turns), 2)
        done = 0
    if at <= 3:
        while at or done < len(each_here):
            if not at:
                here_3: int = each_here[done]
                done = done + 1
            if not at and legend_a_7(s, here_3, turns):
                s.frames.append(
                    ("legend_of_the_crystal_catacombs", (layer, corner, turns, 3, each_here, done), False)
                )
                return True
            at = 0
    if not at:
        each_here = s.marked("W", MAPS[layer], corner, turns)
        done = 0
    while at or done < len(each_here):
        if not at:
            here_4: int = each_here[done]
            done = done + 1
        if not at and legend_w_2(s, here_4, turns):
            s.frames.append(
                ("legend_of_the_crystal_catacombs", (layer, corner, turns, 4, each_here, done), False)
            )
            return True
        at = 0
    return False


def legend_d_2(s: Position, here: int, turns: int) -> bool:
    """the legend's `D`, stand-in."""
    moved: int = first([it for it in [AGENT, AGENT + 1] if s.place[it] == 0])
    if moved != 0:
        if not IN_PLAY[s.place[moved]]:
            about_to_enter_play(s, moved)
        crosses: bool = not IN_PLAY[s.place[moved]]
        s.put(moved, here, False)
        if crosses:
            return check_strength_stays_on_its_track_and_others(s)
        else:
            return check_bonuses_and_others_3(s)
    return False


def legend_z_3(s: Position, here: int, turns: int) -> bool:
    """the legend's `Z`, stand-in."""
    if not IN_PLAY[s.place[ZUKO]]:
        about_to_enter_play(s, ZUKO)
    crosses: bool = not IN_PLAY[s.place[ZUKO]]
    s.put(ZUKO, here, False)
    if crosses:
        return check_strength_stays_on_its_track_and_others(s)
    else:
        return check_bonuses_and_others_3(s)


def legend_a_7(s: Position, here: int, turns: int) -> bool:
    """the legend's `A`, stand-in."""
    if not IN_PLAY[s.place[AZULA]]:
        about_to_enter_play(s, AZULA)
    crosses: bool = not IN_PLAY[s.place[AZULA]]
    s.put(AZULA, here, False)
    if crosses:
        return check_strength_stays_on_its_track_and_others(s)
    else:
        return check_bonuses_and_others_3(s)


def legend_w_2(s: Position, here: int, turns: int) -> bool:
    """the legend's `W`, stand-in."""
    moved: int = first([it for it in EVERY_WELL if s.place[it] == 0])
    if moved != 0:
        crosses: bool = not IN_PLAY[s.place[moved]]
        s.put(moved, here, False)
        if crosses:
            return check_bonuses_and_others_8(s)
        else:
            return check_bonuses_and_others_3(s)
    return False


def the_crystal_catacombs_enemies(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`enemies` of "The Crystal Catacombs", stand-in."""
    if at <= 1:
        if not at and has_strength_or_with_two_players(s, AGENT, 38, 28):
            return s.pause("the_crystal_catacombs_enemies", (actor, this, 1))
        at = 0
    if not at and has_strength_or_with_two_players(s, ZUKO, 38, 26):
        return s.pause("the_crystal_catacombs_enemies", (actor, this, 2))
    at = 0
    return has_strength_or_with_two_players(s, AZULA, 26, 20)


def the_crystal_catacombs_setup(s: Position, actor: int, this: int) -> bool:
    """`setup` of "The Crystal Catacombs", printed in "Sample Challenge: The Crystal Catacombs"."""
    return deal_out_at_random(s, actor, well_numbers(s), EVERY_WELL)


def the_crystal_catacombs_objective(s: Position, actor: int, this: int) -> bool:
    """`objective` of "The Crystal Catacombs", printed in "Sample Challenge: The Crystal Catacombs"."""
    return s.strength[ZUKO] == 0 and is_defeated(s, AGENT)


def the_crystal_catacombs_interactive(s: Position, actor: int, this: int) -> list[int]:
    """`interactive` of "The Crystal Catacombs", stand-in."""
    return EVERY_WELL


def the_crystal_catacombs_interaction(s: Position, actor: int, this: int, target: int, at: int = 0) -> bool:
    """`interaction` of "The Crystal Catacombs", printed in "Sample Challenge: The Crystal Catacombs"."""
    if not at and heal(
        s, actor, s.worth[target if IS_TOKEN[target] else s.narrow(target, TOKEN_KIND, "a Token")]
    ):
        return s.pause("the_crystal_catacombs_interaction", (actor, this, target, 1))
    at = 0
    if IN_PLAY[s.place[target]]:
        about_to_leave_play(s, target)
    crosses: bool = IN_PLAY[s.place[target]]
    s.put(target, 0, False)
    if crosses or IN_PLAY[s.place[target]]:
        return check_wounds_and_others(s)
    elif IS_TILE[target]:
        return check_bonuses_and_others_2(s)
    return False


def the_crystal_catacombs_special_token(s: Position, actor: int, this: int) -> bool:
    """`special token` of "The Crystal Catacombs", stand-in."""
    return each(
        s, actor, THE_CRYSTAL_CATACOMBS_SPECIAL_TOKEN_LIST, ("the_crystal_catacombs_special_token_line", ())
    )


def the_crystal_catacombs_special_token_line(s: Position, actor: int, at: int = 0) -> bool:
    """`special token` of "The Crystal Catacombs", stand-in."""
    if not at and move(s, actor, 1):
        return s.pause("the_crystal_catacombs_special_token_line", (actor, 1))
    at = 0
    return range_attack(s, actor, 1)


def royal_fury_when_hit(s: Position, actor: int, victim: int, amount: int) -> int:
    """rule "Royal fury" of "The Crystal Catacombs", printed in "Sample Challenge: The Crystal Catacombs"."""
    if s.scenario == THE_CRYSTAL_CATACOMBS and (actor == ZUKO or actor == AZULA) and s.running_enemy_card:
        if s.log is not None:
            s.note("rule", 'rule "Royal fury" of "The Crystal Catacombs"')
        amount = amount + 1
    return amount


def hint_fight_zuko_and_the_dai_li(s: Position, seat: int) -> int:
    """hint "Fight Zuko and the Dai Li", stand-in."""
    worth: int = 0
    if s.scenario == THE_CRYSTAL_CATACOMBS:
        worth = bounded(
            worth
            + (
                bounded(-12 * strength_left(s, HINT_CLOSE_IN_LIST_2))
                - bounded(60 * len([it for it in EVERY_ENEMY if IN_PLAY[s.place[it]]]))
            )
        )
    return worth


def hint_close_in_2(s: Position, seat: int) -> int:
    """hint "Close in", stand-in."""
    worth: int = 0
    if s.scenario == THE_CRYSTAL_CATACOMBS:
        worth = bounded(worth + bounded(-4 * gap(s, s.party, HINT_CLOSE_IN_LIST_2)))
    return worth


def well_numbers(s: Position) -> list[int]:
    """value `well numbers`, stand-in."""
    return [1, 2, 3, 4]


def drain_every_well_goal(s: Position, actor: int, this: int) -> bool:
    """`goal` of "Drain every Well", printed in "Sample Challenge: The Crystal Catacombs"."""
    return no_is_left(s, EVERY_WELL)


def bring_azula_to_0_goal(s: Position, actor: int, this: int) -> bool:
    """`goal` of "Bring Azula to 0", printed in "Sample Challenge: The Crystal Catacombs"."""
    return s.strength[AZULA] == 0


# crossroads/challenges/10-the-western-air-temple.rules


def legend_of_the_western_air_temple(s: Position, frame: tuple[int, int, int, int, list[int], int]) -> bool:
    """the legend, stand-in."""
    layer, corner, turns, at, each_here, done = frame
    if not at:
        each_here = s.counted(s.marked("B", MAPS[layer], corner, turns), 2)
        done = 0
    if at <= 1:
        while at or done < len(each_here):
            if not at:
                here: int = each_here[done]
                done = done + 1
            if not at and legend_b_6(s, here, turns):
                s.frames.append(
                    ("legend_of_the_western_air_temple", (layer, corner, turns, 1, each_here, done), False)
                )
                return True
            at = 0
    if not at:
        each_here = s.counted(s.marked("C", MAPS[layer], corner, turns), 2)
        done = 0
    if at <= 2:
        while at or done < len(each_here):
            if not at:
                here_2: int = each_here[done]
                done = done + 1
            if not at and legend_c_3(s, here_2, turns):
                s.frames.append(
                    ("legend_of_the_western_air_temple", (layer, corner, turns, 2, each_here, done), False)
                )
                return True
            at = 0
    if not at:
        each_here = s.marked("^", MAPS[layer], corner, turns)
        done = 0
    while at or done < len(each_here):
        if not at:
            here_3: int = each_here[done]
            done = done + 1
        if not at and legend_8(s, here_3, turns):
            s.frames.append(
                ("legend_of_the_western_air_temple", (layer, corner, turns, 3, each_here, done), False)
            )
            return True
        at = 0
    return False


def legend_b_6(s: Position, here: int, turns: int) -> bool:
    """the legend's `B`, stand-in."""
    moved: int = first([it for it in [BENDER, BENDER + 1] if s.place[it] == 0])
    if moved != 0:
        if not IN_PLAY[s.place[moved]]:
            about_to_enter_play(s, moved)
        crosses: bool = not IN_PLAY[s.place[moved]]
        s.put(moved, here, False)
        if crosses:
            return check_strength_stays_on_its_track_and_others(s)
        else:
            return check_bonuses_and_others_3(s)
    return False


def legend_c_3(s: Position, here: int, turns: int) -> bool:
    """the legend's `C`, stand-in."""
    if not IN_PLAY[s.place[COMBUSTION_MAN]]:
        about_to_enter_play(s, COMBUSTION_MAN)
    crosses: bool = not IN_PLAY[s.place[COMBUSTION_MAN]]
    s.put(COMBUSTION_MAN, here, False)
    if crosses:
        return check_strength_stays_on_its_track_and_others(s)
    else:
        return check_bonuses_and_others_3(s)


def legend_8(s: Position, here: int, turns: int) -> bool:
    """the legend's `^`, stand-in."""
    s.own_symbol()[here] = "^"
    return check_bonuses_and_others_6(s)


def the_western_air_temple_enemies(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`enemies` of "The Western Air Temple", stand-in."""
    if not at and has_strength_or_with_two_players(s, COMBUSTION_MAN, 34, 31):
        return s.pause("the_western_air_temple_enemies", (actor, this, 1))
    at = 0
    return has_strength_or_with_two_players(s, BENDER, 16, 10)


def the_western_air_temple_objective(s: Position, actor: int, this: int) -> bool:
    """`objective` of "The Western Air Temple", stand-in."""
    return is_defeated(s, COMBUSTION_MAN)


def the_western_air_temple_special_token(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`special token` of "The Western Air Temple", stand-in."""
    if not at:
        ledges: list[int] = []
        for it in s.weighed(spaces_showing(s, "^"), 6):
            if is_vacant(s, it):
                ledges.append(it)
        offered: list[int] = sorted(
            set(
                s.weighed(
                    with_highest(
                        (ledges if len(ledges) <= 8 else s.weighed(ledges, 4)),
                        lambda it_2: s.topology.nearest(
                            it_2,
                            s.weighed(
                                present(
                                    s.weighed(
                                        [
                                            s.space[it_3]
                                            for it_3 in (
                                                s.party if len(s.party) <= 19 else s.weighed(s.party, 40)
                                            )
                                        ],
                                        4,
                                    )
                                ),
                                4,
                            ),
                        ),
                    ),
                    4,
                )
            )
        )
    if at or offered:
        if not at and s.ask(
            THE_WESTERN_AIR_TEMPLE_SPECIAL_TOKEN_CHOICE,
            actor,
            offered,
            (),
            ("the_western_air_temple_special_token", (actor, this, 1), False),
        ):
            return True
        at = 0
        ledge: int = s.answer
        return place(s, actor, COMBUSTION_MAN, ledge)
    return False


def iron_guard_when_hit(s: Position, actor: int, victim: int, amount: int) -> int:
    """rule "Iron guard" of "The Western Air Temple", stand-in."""
    if (
        IS_MOVER[actor]
        and actor != victim
        and s.scenario == THE_WESTERN_AIR_TEMPLE
        and victim == COMBUSTION_MAN
        and not next(
            s, without_one(s.party if len(s.party) <= 31 else s.weighed(s.party, 64), actor), [COMBUSTION_MAN]
        )
    ):
        if s.log is not None:
            s.note("rule", 'rule "Iron guard" of "The Western Air Temple"')
        amount = bounded(max(amount - 2, min(amount, 0)))
    return amount


def third_eye_after_enemy_turn(
    s: Position,
    actor: int,
    at: int = 0,
    each_blast: list[int] = EMPTY,
    done: int = 0,
    blast: int = 0,
    each_hero: list[int] = EMPTY,
    done_2: int = 0,
    each_hero_2: list[int] = EMPTY,
) -> bool:
    """rule "Third eye" of "The Western Air Temple", stand-in."""
    if at or s.scenario == THE_WESTERN_AIR_TEMPLE:
        if not at:
            if s.log is not None:
                s.note("rule", 'rule "Third eye" of "The Western Air Temple"')
            each_blast = s.counted([it for it in EVERY_BLAST if IN_PLAY[s.place[it]]], 4)
            done = 0
        if at <= 4:
            while at or done < len(each_blast):
                if not at:
                    blast = each_blast[done]
                    done = done + 1
                    each_hero = s.weighed(next(s, s.party, [blast]), 2)
                    done_2 = 0
                if at <= 2:
                    while at or done_2 < len(each_hero):
                        if not at:
                            hero_2: int = each_hero[done_2]
                            done_2 = done_2 + 1
                        if at <= 1:
                            if not at and deal(
                                s,
                                actor,
                                2,
                                hero_2 if IS_MOVER[hero_2] else s.narrow(hero_2, MOVER_KIND, "a Mover"),
                            ):
                                return s.pause(
                                    "third_eye_after_enemy_turn",
                                    (actor, 1, each_blast, done, blast, each_hero, done_2, each_hero_2),
                                )
                            at = 0
                        if not at:
                            s.blasts_taken = s.blasts_taken + 1
                        if not at and check_bonuses(s):
                            return s.pause(
                                "third_eye_after_enemy_turn",
                                (actor, 2, each_blast, done, blast, each_hero, done_2, each_hero_2),
                            )
                        at = 0
                if at <= 3:
                    if not at and falls_away(s, s.space[blast] or missing("blast.space")):
                        return s.pause(
                            "third_eye_after_enemy_turn",
                            (actor, 3, each_blast, done, blast, each_hero, done_2, each_hero_2),
                        )
                    at = 0
                if not at and take_away(s, [blast]):
                    return s.pause(
                        "third_eye_after_enemy_turn",
                        (actor, 4, each_blast, done, blast, each_hero, done_2, each_hero_2),
                    )
                at = 0
        if not at:
            each_hero_2 = s.counted(s.party, 3)
            done_2 = 0
        while at or done_2 < len(each_hero_2):
            if not at:
                hero_3: int = each_hero_2[done_2]
                done_2 = done_2 + 1
            if not at and place(
                s,
                actor,
                first([it for it in EVERY_BLAST if s.place[it] == 0]) or missing("a spare Blast"),
                s.space[hero_3] or missing("hero.space"),
            ):
                return s.pause(
                    "third_eye_after_enemy_turn",
                    (actor, 5, each_blast, done, blast, each_hero, done_2, each_hero_2),
                )
            at = 0
    return False


def hint_bring_him_down(s: Position, seat: int) -> int:
    """hint "Bring him down", stand-in."""
    worth: int = 0
    if s.scenario == THE_WESTERN_AIR_TEMPLE:
        worth = bounded(worth + bounded(-20 * s.strength[COMBUSTION_MAN]))
    return worth


def hint_close_in_3(s: Position, seat: int) -> int:
    """hint "Close in", stand-in."""
    worth: int = 0
    if s.scenario == THE_WESTERN_AIR_TEMPLE:
        worth = bounded(worth + bounded(-8 * gap(s, s.party, [COMBUSTION_MAN])))
    return worth


def hint_dodge(s: Position, seat: int) -> int:
    """hint "Dodge", stand-in."""
    worth: int = 0
    if s.scenario == THE_WESTERN_AIR_TEMPLE:
        worth = bounded(worth + bounded(-30 * len(next(s, s.party, EVERY_BLAST))))
    return worth


def scatter_his_escort_goal(s: Position, actor: int, this: int) -> bool:
    """`goal` of "Scatter his escort", stand-in."""
    return is_defeated(s, BENDER)


def not_a_hair_singed_goal(s: Position, actor: int, this: int) -> bool:
    """`goal` of "Not a hair singed", stand-in."""
    return scenario_objective(s, actor, s.scenario or missing("scenario")) and s.blasts_taken == 0


# crossroads/challenges/11-the-boiling-rock.rules


def legend_of_the_boiling_rock(s: Position, frame: tuple[int, int, int, int, list[int], int]) -> bool:
    """the legend, stand-in."""
    layer, corner, turns, at, each_here, done = frame
    if not at:
        s.work(14)
        each_here = s.counted(s.marked("S", MAPS[layer], corner, turns), 2)
        done = 0
    if at <= 1:
        while at or done < len(each_here):
            if not at:
                here: int = each_here[done]
                done = done + 1
            if not at and legend_s_5(s, here, turns):
                s.frames.append(
                    ("legend_of_the_boiling_rock", (layer, corner, turns, 1, each_here, done), False)
                )
                return True
            at = 0
    if not at:
        each_here = s.counted(s.marked("A", MAPS[layer], corner, turns), 2)
        done = 0
    if at <= 2:
        while at or done < len(each_here):
            if not at:
                here_2: int = each_here[done]
                done = done + 1
            if not at and legend_a_8(s, here_2, turns):
                s.frames.append(
                    ("legend_of_the_boiling_rock", (layer, corner, turns, 2, each_here, done), False)
                )
                return True
            at = 0
    if not at:
        each_here = s.counted(s.marked("T", MAPS[layer], corner, turns), 2)
        done = 0
    if at <= 3:
        while at or done < len(each_here):
            if not at:
                here_3: int = each_here[done]
                done = done + 1
            if not at and legend_t_4(s, here_3, turns):
                s.frames.append(
                    ("legend_of_the_boiling_rock", (layer, corner, turns, 3, each_here, done), False)
                )
                return True
            at = 0
    if not at:
        each_here = s.marked("P", MAPS[layer], corner, turns)
        done = 0
    if at <= 4:
        while at or done < len(each_here):
            if not at:
                here_4: int = each_here[done]
                done = done + 1
            if not at and legend_p_2(s, here_4, turns):
                s.frames.append(
                    ("legend_of_the_boiling_rock", (layer, corner, turns, 4, each_here, done), False)
                )
                return True
            at = 0
    if not at:
        each_here = s.marked("G", MAPS[layer], corner, turns)
        done = 0
    if at <= 5:
        while at or done < len(each_here):
            if not at:
                here_5: int = each_here[done]
                done = done + 1
            if not at and legend_g_2(s, here_5, turns):
                s.frames.append(
                    ("legend_of_the_boiling_rock", (layer, corner, turns, 5, each_here, done), False)
                )
                return True
            at = 0
    if not at:
        each_here = s.marked("+", MAPS[layer], corner, turns)
        done = 0
    if at <= 6:
        while at or done < len(each_here):
            if not at:
                here_6: int = each_here[done]
                done = done + 1
            if not at and legend_9(s, here_6, turns):
                s.frames.append(
                    ("legend_of_the_boiling_rock", (layer, corner, turns, 6, each_here, done), False)
                )
                return True
            at = 0
    if not at:
        each_here = s.marked("~", MAPS[layer], corner, turns)
        done = 0
    while at or done < len(each_here):
        if not at:
            here_7: int = each_here[done]
            done = done + 1
        if not at and legend_10(s, here_7, turns):
            s.frames.append(("legend_of_the_boiling_rock", (layer, corner, turns, 7, each_here, done), False))
            return True
        at = 0
    return False


def legend_s_5(s: Position, here: int, turns: int) -> bool:
    """the legend's `S`, stand-in."""
    moved: int = first([it for it in [SOLDIER, SOLDIER + 1] if s.place[it] == 0])
    if moved != 0:
        if not IN_PLAY[s.place[moved]]:
            about_to_enter_play(s, moved)
        crosses: bool = not IN_PLAY[s.place[moved]]
        s.put(moved, here, False)
        if crosses:
            return check_strength_stays_on_its_track_and_others(s)
        else:
            return check_bonuses_and_others_3(s)
    return False


def legend_a_8(s: Position, here: int, turns: int) -> bool:
    """the legend's `A`, stand-in."""
    if not IN_PLAY[s.place[AZULA]]:
        about_to_enter_play(s, AZULA)
    crosses: bool = not IN_PLAY[s.place[AZULA]]
    s.put(AZULA, here, False)
    if crosses:
        return check_strength_stays_on_its_track_and_others(s)
    else:
        return check_bonuses_and_others_3(s)


def legend_t_4(s: Position, here: int, turns: int) -> bool:
    """the legend's `T`, stand-in."""
    if not IN_PLAY[s.place[TY_LEE]]:
        about_to_enter_play(s, TY_LEE)
    crosses: bool = not IN_PLAY[s.place[TY_LEE]]
    s.put(TY_LEE, here, False)
    if crosses:
        return check_strength_stays_on_its_track_and_others(s)
    else:
        return check_bonuses_and_others_3(s)


def legend_p_2(s: Position, here: int, turns: int) -> bool:
    """the legend's `P`, stand-in."""
    moved: int = first([it for it in EVERY_PRISONER if s.place[it] == 0])
    if moved != 0:
        crosses: bool = not IN_PLAY[s.place[moved]]
        s.put(moved, here, False)
        if crosses:
            return check_bonuses_and_others_8(s)
        else:
            return check_bonuses_and_others_3(s)
    return False


def legend_g_2(s: Position, here: int, turns: int) -> bool:
    """the legend's `G`, stand-in."""
    s.own_symbol()[here] = "G"
    return check_bonuses_and_others_6(s)


def legend_9(s: Position, here: int, turns: int) -> bool:
    """the legend's `+`, stand-in."""
    s.own_symbol()[here] = "+"
    return check_bonuses_and_others_6(s)


def legend_10(s: Position, here: int, turns: int) -> bool:
    """the legend's `~`, stand-in."""
    s.own_symbol()[here] = "~"
    return check_bonuses_and_others_6(s)


def the_boiling_rock_enemies(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`enemies` of "The Boiling Rock", stand-in."""
    if at <= 1:
        if not at and has_strength_or_with_two_players(s, SOLDIER, 10, 6):
            return s.pause("the_boiling_rock_enemies", (actor, this, 1))
        at = 0
    if not at and has_strength_or_with_two_players(s, AZULA, 18, 12):
        return s.pause("the_boiling_rock_enemies", (actor, this, 2))
    at = 0
    return has_strength_or_with_two_players(s, TY_LEE, 12, 8)


def the_boiling_rock_objective(s: Position, actor: int, this: int) -> bool:
    """`objective` of "The Boiling Rock", stand-in."""
    return no_is_left(s, EVERY_PRISONER)


def the_boiling_rock_interactive(s: Position, actor: int, this: int) -> list[int]:
    """`interactive` of "The Boiling Rock", stand-in."""
    kept: list[int] = []
    for it in s.counted(waiting_prisoners(s), 2):
        if not tokens_following(
            s, actor if IS_HERO[actor] else s.narrow(actor or missing("actor"), HERO_KIND, "a Hero")
        ):
            kept.append(it)
    return kept


def the_boiling_rock_interaction(s: Position, actor: int, this: int, target: int) -> bool:
    """`interaction` of "The Boiling Rock", stand-in."""
    return follows(
        s,
        target if IS_TOKEN[target] else s.narrow(target, TOKEN_KIND, "a Token"),
        actor if IS_HERO[actor] else s.narrow(actor or missing("actor"), HERO_KIND, "a Hero"),
    )


def the_boiling_rock_special_token(s: Position, actor: int, this: int) -> bool:
    """`special token` of "The Boiling Rock", stand-in."""
    return bring(s, actor, [SOLDIER, SOLDIER + 1], "+")


def all_aboard_as_soon_as(
    s: Position,
    notes: bool,
    fires: bool,
    at: int = 0,
    fired: bool = False,
    each_prisoner: list[int] = EMPTY,
    done: int = 0,
) -> bool:
    """rule "All aboard" of "The Boiling Rock", stand-in."""
    if not at:
        s.work(7)
        fired = False
        each_prisoner = EVERY_PRISONER_2
        done = 0
    while at or done < len(each_prisoner):
        if not at:
            prisoner: int = each_prisoner[done]
            done = done + 1
        if at or s.scenario == THE_BOILING_ROCK and standing(s, [prisoner], "G"):
            if at or notes and prisoner not in s.all_aboard_holds_for:
                if not at:
                    s.all_aboard_holds_for = [*s.all_aboard_holds_for, prisoner]
                if at or fires:
                    if not at:
                        fired = True
                        if s.log is not None:
                            s.note("rule", 'rule "All aboard" of "The Boiling Rock"')
                    if not at and take_away(s, [prisoner]):
                        return s.pause("all_aboard_as_soon_as", (notes, fires, 1, fired, each_prisoner, done))
                    at = 0
        elif prisoner in s.all_aboard_holds_for:
            s.all_aboard_holds_for = without_one(s.all_aboard_holds_for, prisoner)
    s.result = fired
    return False


def all_aboard_has_news(s: Position) -> bool:
    """rule "All aboard" of "The Boiling Rock", stand-in."""
    for prisoner in (
        s.all_aboard_holds_for if len(s.all_aboard_holds_for) <= 8 else s.weighed(s.all_aboard_holds_for, 1)
    ):
        if not (s.scenario == THE_BOILING_ROCK and standing(s, [prisoner], "G")):
            return True
    for prisoner in EVERY_PRISONER_2:
        if (
            s.scenario == THE_BOILING_ROCK
            and standing(s, [prisoner], "G")
            and prisoner not in s.all_aboard_holds_for
        ):
            return True
    return False


def separated_after_hit(s: Position, victim: int, amount: int) -> None:
    """rule "Separated" of "The Boiling Rock", stand-in."""
    if s.scenario == THE_BOILING_ROCK and IS_HERO[victim]:
        if s.log is not None:
            s.note("rule", 'rule "Separated" of "The Boiling Rock"')
        for prisoner in s.weighed(tokens_following(s, victim), 10):
            stays_behind(s, prisoner)


def the_boiling_lake_after_step(s: Position, actor: int, piece: int, here: int, there: int) -> bool:
    """rule "The boiling lake" of "The Boiling Rock", stand-in."""
    if s.scenario == THE_BOILING_ROCK and IS_HERO[piece] and modified_symbol(s, there) == "~":
        if s.log is not None:
            s.note("rule", 'rule "The boiling lake" of "The Boiling Rock"')
        return deal(s, actor, 1, piece)
    return False


def hint_free_prisoners(s: Position, seat: int) -> int:
    """hint "Free Prisoners", stand-in."""
    worth: int = 0
    if s.scenario == THE_BOILING_ROCK:
        worth = bounded(
            worth
            + (
                bounded(-300 * len([it for it in EVERY_PRISONER if IN_PLAY[s.place[it]]]))
                - bounded(150 * len(waiting_prisoners(s)))
            )
        )
    return worth


def hint_make_for_the_gondola(s: Position, seat: int) -> int:
    """hint "Make for the gondola", stand-in."""
    worth: int = 0
    if s.scenario == THE_BOILING_ROCK:
        worth = bounded(worth + bounded(-16 * gap(s, EVERY_PRISONER, spaces_showing(s, "G"))))
    return worth


def hint_fetch_another(s: Position, seat: int) -> int:
    """hint "Fetch another", stand-in."""
    worth: int = 0
    if s.scenario == THE_BOILING_ROCK:
        worth = bounded(
            worth
            + bounded(
                -14
                * gap(
                    s,
                    [it for it in s.counted(s.party, 2) if not tokens_following(s, it)],
                    waiting_prisoners(s),
                )
            )
        )
    return worth


def waiting_prisoners(s: Position) -> list[int]:
    """value `waiting prisoners`, stand-in."""
    kept: list[int] = []
    for it in EVERY_PRISONER:
        if IN_PLAY[s.place[it]] and s.escort[it] == 0:
            kept.append(it)
    return kept


def outfight_ty_lee_goal(s: Position, actor: int, this: int) -> bool:
    """`goal` of "Outfight Ty Lee", stand-in."""
    return is_defeated(s, TY_LEE)


def leave_azula_behind_goal(s: Position, actor: int, this: int) -> bool:
    """`goal` of "Leave Azula behind", stand-in."""
    return is_defeated(s, AZULA)


# crossroads/challenges/12-sozins-comet.rules


def legend_of_sozins_comet(s: Position, frame: tuple[int, int, int, int, list[int], int]) -> bool:
    """the legend, stand-in."""
    layer, corner, turns, at, each_here, done = frame
    if not at:
        each_here = s.counted(s.marked("O", MAPS[layer], corner, turns), 2)
        done = 0
    if at <= 1:
        while at or done < len(each_here):
            if not at:
                here: int = each_here[done]
                done = done + 1
            if not at and legend_o(s, here, turns):
                s.frames.append(("legend_of_sozins_comet", (layer, corner, turns, 1, each_here, done), False))
                return True
            at = 0
    if not at:
        each_here = s.counted(s.marked("A", MAPS[layer], corner, turns), 2)
        done = 0
    if at <= 2:
        while at or done < len(each_here):
            if not at:
                here_2: int = each_here[done]
                done = done + 1
            if not at and legend_a_9(s, here_2, turns):
                s.frames.append(("legend_of_sozins_comet", (layer, corner, turns, 2, each_here, done), False))
                return True
            at = 0
    if not at:
        each_here = s.counted(s.marked("B", MAPS[layer], corner, turns), 2)
        done = 0
    if at <= 3:
        while at or done < len(each_here):
            if not at:
                here_3: int = each_here[done]
                done = done + 1
            if not at and legend_b_7(s, here_3, turns):
                s.frames.append(("legend_of_sozins_comet", (layer, corner, turns, 3, each_here, done), False))
                return True
            at = 0
    if not at:
        each_here = s.marked("X", MAPS[layer], corner, turns)
        done = 0
    while at or done < len(each_here):
        if not at:
            here_4: int = each_here[done]
            done = done + 1
        if not at and legend_x_2(s, here_4, turns):
            s.frames.append(("legend_of_sozins_comet", (layer, corner, turns, 4, each_here, done), False))
            return True
        at = 0
    return False


def legend_o(s: Position, here: int, turns: int) -> bool:
    """the legend's `O`, stand-in."""
    if not IN_PLAY[s.place[OZAI]]:
        about_to_enter_play(s, OZAI)
    crosses: bool = not IN_PLAY[s.place[OZAI]]
    s.put(OZAI, here, False)
    if crosses:
        return check_strength_stays_on_its_track_and_others(s)
    else:
        return check_bonuses_and_others_3(s)


def legend_a_9(s: Position, here: int, turns: int) -> bool:
    """the legend's `A`, stand-in."""
    if not IN_PLAY[s.place[AZULA]]:
        about_to_enter_play(s, AZULA)
    crosses: bool = not IN_PLAY[s.place[AZULA]]
    s.put(AZULA, here, False)
    if crosses:
        return check_strength_stays_on_its_track_and_others(s)
    else:
        return check_bonuses_and_others_3(s)


def legend_b_7(s: Position, here: int, turns: int) -> bool:
    """the legend's `B`, stand-in."""
    moved: int = first([it for it in [BENDER, BENDER + 1] if s.place[it] == 0])
    if moved != 0:
        if not IN_PLAY[s.place[moved]]:
            about_to_enter_play(s, moved)
        crosses: bool = not IN_PLAY[s.place[moved]]
        s.put(moved, here, False)
        if crosses:
            return check_strength_stays_on_its_track_and_others(s)
        else:
            return check_bonuses_and_others_3(s)
    return False


def legend_x_2(s: Position, here: int, turns: int) -> bool:
    """the legend's `X`, stand-in."""
    moved: int = first([it for it in EVERY_SHRINE if s.place[it] == 0])
    if moved != 0:
        crosses: bool = not IN_PLAY[s.place[moved]]
        s.put(moved, here, False)
        if crosses:
            return check_bonuses_and_others_8(s)
        else:
            return check_bonuses_and_others_3(s)
    return False


def sozins_comet_enemies(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`enemies` of "Sozin's Comet", stand-in."""
    if at <= 1:
        if not at and has_strength_or_with_two_players(s, OZAI, 56, 48):
            return s.pause("sozins_comet_enemies", (actor, this, 1))
        at = 0
    if not at and has_strength_or_with_two_players(s, AZULA, 16, 10):
        return s.pause("sozins_comet_enemies", (actor, this, 2))
    at = 0
    return has_strength_or_with_two_players(s, BENDER, 12, 8)


def sozins_comet_objective(s: Position, actor: int, this: int) -> bool:
    """`objective` of "Sozin's Comet", printed in "Ending the Challenge"."""
    return is_defeated(s, OZAI)


def sozins_comet_interactive(s: Position, actor: int, this: int) -> list[int]:
    """`interactive` of "Sozin's Comet", stand-in."""
    return EVERY_SHRINE


def sozins_comet_interaction(s: Position, actor: int, this: int, target: int, at: int = 0) -> bool:
    """`interaction` of "Sozin's Comet", stand-in."""
    if not at and take_away(s, s.narrow_all([target], TOKEN_KIND, "a Token")):
        return s.pause("sozins_comet_interaction", (actor, this, target, 1))
    at = 0
    return heal(s, actor, 1)


def sozins_comet_special_token(s: Position, actor: int, this: int) -> bool:
    """`special token` of "Sozin's Comet", stand-in."""
    return each(s, actor, [OZAI], ("sozins_comet_special_token_line", ()))


def sozins_comet_special_token_line(s: Position, actor: int, at: int = 0) -> bool:
    """`special token` of "Sozin's Comet", stand-in."""
    if not at and move(s, actor, 3):
        return s.pause("sozins_comet_special_token_line", (actor, 1))
    at = 0
    return burst_attack(s, actor, 2)


def wall_of_flame_when_hit(s: Position, victim: int, amount: int) -> int:
    """rule "Wall of flame" of "Sozin's Comet", stand-in."""
    if s.scenario == SOZINS_COMET and victim == OZAI:
        if s.log is not None:
            s.note("rule", 'rule "Wall of flame" of "Sozin\'s Comet"')
        amount = bounded(
            max(amount - len([it for it in EVERY_SHRINE if IN_PLAY[s.place[it]]]), min(amount, 0))
        )
    return amount


def the_comet_overhead_when_hit(s: Position, actor: int, victim: int, amount: int) -> int:
    """rule "The comet overhead" of "Sozin's Comet", stand-in."""
    if s.scenario == SOZINS_COMET and IS_HERO[victim] and actor == OZAI and s.track_spaces_filled >= 2:
        if s.log is not None:
            s.note("rule", 'rule "The comet overhead" of "Sozin\'s Comet"')
        amount = amount + 1
    return amount


def hint_wake_the_shrines(s: Position, seat: int) -> int:
    """hint "Wake the Shrines", stand-in."""
    worth: int = 0
    if s.scenario == SOZINS_COMET:
        worth = bounded(
            worth
            + (
                bounded(-200 * len([it for it in EVERY_SHRINE if IN_PLAY[s.place[it]]]))
                - bounded(6 * gap(s, s.party, EVERY_SHRINE))
            )
        )
    return worth


def hint_bring_ozai_down(s: Position, seat: int) -> int:
    """hint "Bring Ozai down", stand-in."""
    worth: int = 0
    if s.scenario == SOZINS_COMET:
        worth = bounded(worth + bounded(-20 * s.strength[OZAI]))
    return worth


def hint_face_him(s: Position, seat: int) -> int:
    """hint "Face him", stand-in."""
    worth: int = 0
    if s.scenario == SOZINS_COMET and no_is_left(s, EVERY_SHRINE):
        worth = bounded(worth + bounded(-5 * gap(s, s.party, [OZAI])))
    return worth


def master_all_four_elements_goal(s: Position, actor: int, this: int) -> bool:
    """`goal` of "Master all four elements", stand-in."""
    return no_is_left(s, EVERY_SHRINE)


def win_the_last_agni_kai_goal(s: Position, actor: int, this: int) -> bool:
    """`goal` of "Win the last Agni Kai", stand-in."""
    return is_defeated(s, AZULA)


# crossroads/encounters/01-the-king-of-omashu.rules


def the_king_of_omashu_objective(s: Position, actor: int, this: int) -> bool:
    """`objective` of "The King of Omashu", stand-in."""
    return conflicts_overcome(s) >= 3


def the_king_of_omashu_reward(s: Position, actor: int, this: int) -> bool:
    """`reward` of "The King of Omashu", stand-in."""
    return gain_experience(s, actor, 3)


# crossroads/encounters/03-the-waterbending-scroll.rules


def the_waterbending_scroll_objective(s: Position, actor: int, this: int) -> bool:
    """`objective` of "The Waterbending Scroll", stand-in."""
    return conflicts_overcome(s) >= 3 and conflicts_overcome_2(s, WATER) >= 2


def the_waterbending_scroll_reward(s: Position, actor: int, this: int) -> bool:
    """`reward` of "The Waterbending Scroll", stand-in."""
    return gain_experience(s, actor, 4)


# crossroads/encounters/04-shelter-from-the-storm.rules


def shelter_from_the_storm_objective(s: Position, actor: int, this: int) -> bool:
    """`objective` of "Shelter from the Storm", stand-in."""
    return pairs_collected(s) >= 3


def shelter_from_the_storm_reward(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`reward` of "Shelter from the Storm", stand-in."""
    if not at and gain_experience(s, actor, 1):
        return s.pause("shelter_from_the_storm_reward", (actor, this, 1))
    at = 0
    each_hero_sheds_wound_wounds(s, actor, 1)
    return False


# crossroads/encounters/06-the-foggy-swamp.rules


def the_foggy_swamp_objective(s: Position, actor: int, this: int) -> bool:
    """`objective` of "The Foggy Swamp", stand-in."""
    return pairs_of_collected(s, 3) >= 2


def the_foggy_swamp_reward(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`reward` of "The Foggy Swamp", stand-in."""
    if not at and gain_experience(s, actor, 2):
        return s.pause("the_foggy_swamp_reward", (actor, this, 1))
    at = 0
    each_hero_sheds_wound_wounds(s, actor, 1)
    return False


def hint_keep_the_3s(s: Position, seat: int) -> int:
    """hint "Keep the 3s", stand-in."""
    worth: int = 0
    if s.scenario == THE_FOGGY_SWAMP:
        worth = bounded(
            worth
            + (
                bounded(100 * pairs_of_collected(s, 3))
                - bounded(300 * len([it for it in s.contents[REMOVED_TILES_PILE] if s.numeral[it] == 3]))
            )
        )
    return worth


# crossroads/encounters/07-the-spirit-library.rules


def the_spirit_library_objective(s: Position, actor: int, this: int) -> bool:
    """`objective` of "The Spirit Library", stand-in."""
    return conflicts_overcome(s) >= 3 and conflicts_overcome_2(s, AIR) >= 2


def the_spirit_library_reward(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`reward` of "The Spirit Library", stand-in."""
    if not at and gain_experience(s, actor, 4):
        return s.pause("the_spirit_library_reward", (actor, this, 1))
    at = 0
    return reduce_dominance(s, actor, 1)


# crossroads/encounters/08-a-day-in-ba-sing-se.rules


def a_day_in_ba_sing_se_objective(s: Position, actor: int, this: int) -> bool:
    """`objective` of "A Day in Ba Sing Se", stand-in."""
    return pairs_collected(s) >= 3


def a_day_in_ba_sing_se_reward(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`reward` of "A Day in Ba Sing Se", stand-in."""
    if not at and gain_experience(s, actor, 2):
        return s.pause("a_day_in_ba_sing_se_reward", (actor, this, 1))
    at = 0
    each_hero_sheds_wound_wounds(s, actor, 2)
    return False


# crossroads/encounters/11-the-painted-lady.rules


def the_painted_lady_objective(s: Position, actor: int, this: int) -> bool:
    """`objective` of "The Painted Lady", stand-in."""
    return pairs_collected(s) >= 3


def the_painted_lady_reward(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`reward` of "The Painted Lady", stand-in."""
    if not at and reduce_dominance(s, actor, 2):
        return s.pause("the_painted_lady_reward", (actor, this, 1))
    at = 0
    each_hero_sheds_wound_wounds(s, actor, 1)
    return False


# crossroads/encounters/12-the-sun-warriors.rules


def the_sun_warriors_objective(s: Position, actor: int, this: int) -> bool:
    """`objective` of "The Sun Warriors", stand-in."""
    return conflicts_overcome(s) >= 3 and conflicts_overcome_against(s, FIRE) >= 2


def the_sun_warriors_reward(s: Position, actor: int, this: int) -> bool:
    """`reward` of "The Sun Warriors", stand-in."""
    return gain_experience(s, actor, 4)


# crossroads/encounters/13-ember-island-holiday.rules


def ember_island_holiday_objective(s: Position, actor: int, this: int) -> bool:
    """`objective` of "Ember Island Holiday", stand-in."""
    return pairs_of_collected(s, 1) >= 1 and pairs_of_collected(s, 2) >= 1 and pairs_of_collected(s, 3) >= 1


def ember_island_holiday_reward(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`reward` of "Ember Island Holiday", stand-in."""
    if not at and gain_experience(s, actor, 2):
        return s.pause("ember_island_holiday_reward", (actor, this, 1))
    at = 0
    each_hero_sheds_all_wounds(s, actor)
    return False


# crossroads/encounters/15-the-lion-turtle.rules


def the_lion_turtle_objective(s: Position, actor: int, this: int) -> bool:
    """`objective` of "The Lion Turtle", stand-in."""
    return conflicts_overcome(s) >= 2 and conflicts_tied(s) <= 1


def the_lion_turtle_reward(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`reward` of "The Lion Turtle", stand-in."""
    if not at and gain_experience(s, actor, 3):
        return s.pause("the_lion_turtle_reward", (actor, this, 1))
    at = 0
    each_hero_sheds_wound_wounds(s, actor, 1)
    return False


# crossroads/enemy-cards.rules


def pincer_orders(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`orders` of "Pincer", stand-in."""
    if at <= 1:
        if not at and each(s, actor, CHARGE_ORDERS_LIST, ("pincer_orders_line", ())):
            return s.pause("pincer_orders", (actor, this, 1))
        at = 0
    if at <= 2:
        if not at and each(s, actor, PINCER_ORDERS_LIST, ("pincer_orders_line_2", ())):
            return s.pause("pincer_orders", (actor, this, 2))
        at = 0
    if not at and each(s, actor, PINCER_ORDERS_LIST_2, ("pincer_orders_line_3", ())):
        return s.pause("pincer_orders", (actor, this, 3))
    at = 0
    return each(s, actor, PINCER_ORDERS_LIST_3, ("pincer_orders_line_4", ()))


def pincer_orders_line(s: Position, actor: int, at: int = 0) -> bool:
    """`orders` of "Pincer", stand-in."""
    if not at and move(s, actor, 2):
        return s.pause("pincer_orders_line", (actor, 1))
    at = 0
    return close_attack(s, actor, 1)


def pincer_orders_line_2(s: Position, actor: int) -> bool:
    """`orders` of "Pincer", stand-in."""
    return range_attack(s, actor, 1)


def pincer_orders_line_3(s: Position, actor: int, at: int = 0) -> bool:
    """`orders` of "Pincer", stand-in."""
    if not at and move(s, actor, 2):
        return s.pause("pincer_orders_line_3", (actor, 1))
    at = 0
    return close_attack(s, actor, 2)


def pincer_orders_line_4(s: Position, actor: int, at: int = 0) -> bool:
    """`orders` of "Pincer", stand-in."""
    if not at and move(s, actor, 1):
        return s.pause("pincer_orders_line_4", (actor, 1))
    at = 0
    return range_attack(s, actor, 1)


def volley_orders(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`orders` of "Volley", stand-in."""
    if at <= 1:
        if not at and each(s, actor, VOLLEY_ORDERS_LIST, ("volley_orders_line", ())):
            return s.pause("volley_orders", (actor, this, 1))
        at = 0
    if at <= 2:
        if not at and each(s, actor, [COMBUSTION_MAN], ("volley_orders_line_2", ())):
            return s.pause("volley_orders", (actor, this, 2))
        at = 0
    if at <= 3:
        if not at and each(s, actor, VOLLEY_ORDERS_LIST_2, ("volley_orders_line_3", ())):
            return s.pause("volley_orders", (actor, this, 3))
        at = 0
    if not at and each(s, actor, VOLLEY_ORDERS_LIST_3, ("volley_orders_line_4", ())):
        return s.pause("volley_orders", (actor, this, 4))
    at = 0
    return each(s, actor, HOLD_THE_LINE_ORDERS_LIST, ("volley_orders_line_5", ()))


def volley_orders_line(s: Position, actor: int, at: int = 0) -> bool:
    """`orders` of "Volley", stand-in."""
    if not at and move_away(s, actor, 2, closest(s, actor, EVERY_HERO)):
        return s.pause("volley_orders_line", (actor, 1))
    at = 0
    return range_attack(s, actor, 2)


def volley_orders_line_2(s: Position, actor: int) -> bool:
    """`orders` of "Volley", stand-in."""
    return attack_one(s, actor, closest(s, actor, EVERY_HERO), 3)


def volley_orders_line_3(s: Position, actor: int) -> bool:
    """`orders` of "Volley", stand-in."""
    return move(s, actor, 3)


def volley_orders_line_4(s: Position, actor: int, at: int = 0) -> bool:
    """`orders` of "Volley", stand-in."""
    if not at and pull_one(s, actor, closest(s, actor, EVERY_HERO), 2):
        return s.pause("volley_orders_line_4", (actor, 1))
    at = 0
    return close_attack(s, actor, 1)


def volley_orders_line_5(s: Position, actor: int, at: int = 0) -> bool:
    """`orders` of "Volley", stand-in."""
    if not at and move(s, actor, 1):
        return s.pause("volley_orders_line_5", (actor, 1))
    at = 0
    return range_attack(s, actor, 1)


def wildfire_orders(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`orders` of "Wildfire", stand-in."""
    if at <= 1:
        if not at and each(s, actor, WILDFIRE_ORDERS_LIST, ("wildfire_orders_line", ())):
            return s.pause("wildfire_orders", (actor, this, 1))
        at = 0
    if not at and each(s, actor, HOLD_THE_LINE_ORDERS_LIST_2, ("wildfire_orders_line_2", ())):
        return s.pause("wildfire_orders", (actor, this, 2))
    at = 0
    return each(s, actor, SINGLE_OUT_ORDERS_LIST, ("wildfire_orders_line_3", ()))


def wildfire_orders_line(s: Position, actor: int) -> bool:
    """`orders` of "Wildfire", stand-in."""
    return send_fire_toward(s, actor, 3, closest(s, actor, EVERY_HERO))


def wildfire_orders_line_2(s: Position, actor: int, at: int = 0) -> bool:
    """`orders` of "Wildfire", stand-in."""
    if not at and move(s, actor, 1):
        return s.pause("wildfire_orders_line_2", (actor, 1))
    at = 0
    return close_attack(s, actor, 1)


def wildfire_orders_line_3(s: Position, actor: int) -> bool:
    """`orders` of "Wildfire", stand-in."""
    return range_attack(s, actor, 1)


def charge_orders(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`orders` of "Charge", stand-in."""
    if at <= 1:
        if not at and each(s, actor, CHARGE_ORDERS_LIST_2, ("charge_orders_line", ())):
            return s.pause("charge_orders", (actor, this, 1))
        at = 0
    if at <= 2:
        if not at and each(s, actor, CHARGE_ORDERS_LIST, ("charge_orders_line_2", ())):
            return s.pause("charge_orders", (actor, this, 2))
        at = 0
    if at <= 3:
        if not at and each(s, actor, [BENDER, BENDER + 1], ("charge_orders_line_3", ())):
            return s.pause("charge_orders", (actor, this, 3))
        at = 0
    if not at and each(s, actor, CHARGE_ORDERS_LIST_3, ("charge_orders_line_4", ())):
        return s.pause("charge_orders", (actor, this, 4))
    at = 0
    return each(s, actor, SINGLE_OUT_ORDERS_LIST, ("charge_orders_line_5", ()))


def charge_orders_line(s: Position, actor: int, at: int = 0) -> bool:
    """`orders` of "Charge", stand-in."""
    if not at and move(s, actor, 3):
        return s.pause("charge_orders_line", (actor, 1))
    at = 0
    return burst_attack(s, actor, 1)


def charge_orders_line_2(s: Position, actor: int, at: int = 0) -> bool:
    """`orders` of "Charge", stand-in."""
    if not at and move(s, actor, 2):
        return s.pause("charge_orders_line_2", (actor, 1))
    at = 0
    return close_attack(s, actor, 1)


def charge_orders_line_3(s: Position, actor: int) -> bool:
    """`orders` of "Charge", stand-in."""
    return move(s, actor, 2)


def charge_orders_line_4(s: Position, actor: int, at: int = 0) -> bool:
    """`orders` of "Charge", stand-in."""
    if not at and move(s, actor, 2):
        return s.pause("charge_orders_line_4", (actor, 1))
    at = 0
    return attack_one(s, actor, closest(s, actor, EVERY_HERO), 1)


def charge_orders_line_5(s: Position, actor: int, at: int = 0) -> bool:
    """`orders` of "Charge", stand-in."""
    if not at and move(s, actor, 1):
        return s.pause("charge_orders_line_5", (actor, 1))
    at = 0
    return range_attack(s, actor, 2)


def single_out_orders(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`orders` of "Single Out", stand-in."""
    if at <= 1:
        if not at and each(s, actor, SINGLE_OUT_ORDERS_LIST_2, ("single_out_orders_line", ())):
            return s.pause("single_out_orders", (actor, this, 1))
        at = 0
    if at <= 2:
        if not at and each(s, actor, SINGLE_OUT_ORDERS_LIST_3, ("single_out_orders_line_2", ())):
            return s.pause("single_out_orders", (actor, this, 2))
        at = 0
    if not at and each(s, actor, [BENDER, BENDER + 1], ("single_out_orders_line_3", ())):
        return s.pause("single_out_orders", (actor, this, 3))
    at = 0
    return each(s, actor, SINGLE_OUT_ORDERS_LIST, ("single_out_orders_line_4", ()))


def single_out_orders_line(s: Position, actor: int, at: int = 0) -> bool:
    """`orders` of "Single Out", stand-in."""
    if not at and move_toward(s, actor, 2, weakest_hero(s)):
        return s.pause("single_out_orders_line", (actor, 1))
    at = 0
    return close_attack(s, actor, 2)


def single_out_orders_line_2(s: Position, actor: int) -> bool:
    """`orders` of "Single Out", stand-in."""
    return move_toward(s, actor, 2, weakest_hero(s))


def single_out_orders_line_3(s: Position, actor: int) -> bool:
    """`orders` of "Single Out", stand-in."""
    return range_attack(s, actor, 1)


def single_out_orders_line_4(s: Position, actor: int) -> bool:
    """`orders` of "Single Out", stand-in."""
    return attack_one(s, actor, weakest_hero(s), 1)


def into_the_flames_orders(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`orders` of "Into the Flames", stand-in."""
    if at <= 1:
        if not at and each(s, actor, INTO_THE_FLAMES_ORDERS_LIST, ("into_the_flames_orders_line", ())):
            return s.pause("into_the_flames_orders", (actor, this, 1))
        at = 0
    if not at and each(s, actor, INTO_THE_FLAMES_ORDERS_LIST_2, ("into_the_flames_orders_line_2", ())):
        return s.pause("into_the_flames_orders", (actor, this, 2))
    at = 0
    return each(s, actor, INTO_THE_FLAMES_ORDERS_LIST_3, ("into_the_flames_orders_line_3", ()))


def into_the_flames_orders_line(s: Position, actor: int, at: int = 0) -> bool:
    """`orders` of "Into the Flames", stand-in."""
    if not at and move(s, actor, 1):
        return s.pause("into_the_flames_orders_line", (actor, 1))
    at = 0
    return force_toward_fire(s, actor, close(s, actor, EVERY_HERO), 2)


def into_the_flames_orders_line_2(s: Position, actor: int, at: int = 0) -> bool:
    """`orders` of "Into the Flames", stand-in."""
    if not at and send_fire_toward(s, actor, 2, closest(s, actor, EVERY_HERO)):
        return s.pause("into_the_flames_orders_line_2", (actor, 1))
    at = 0
    return range_attack(s, actor, 1)


def into_the_flames_orders_line_3(s: Position, actor: int, at: int = 0) -> bool:
    """`orders` of "Into the Flames", stand-in."""
    if not at and move(s, actor, 1):
        return s.pause("into_the_flames_orders_line_3", (actor, 1))
    at = 0
    return close_attack(s, actor, 1)


def disarm_orders(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`orders` of "Disarm", stand-in."""
    if at <= 1:
        if not at and each(s, actor, DISARM_ORDERS_LIST, ("disarm_orders_line", ())):
            return s.pause("disarm_orders", (actor, this, 1))
        at = 0
    if at <= 2:
        if not at and each(s, actor, [SOLDIER, SOLDIER + 1], ("disarm_orders_line_2", ())):
            return s.pause("disarm_orders", (actor, this, 2))
        at = 0
    if at <= 3:
        if not at and each(s, actor, DISARM_ORDERS_LIST_2, ("disarm_orders_line_3", ())):
            return s.pause("disarm_orders", (actor, this, 3))
        at = 0
    if not at and each(s, actor, [BENDER, BENDER + 1], ("disarm_orders_line_4", ())):
        return s.pause("disarm_orders", (actor, this, 4))
    at = 0
    return each(s, actor, DISARM_ORDERS_LIST_3, ("disarm_orders_line_5", ()))


def disarm_orders_line(s: Position, actor: int, at: int = 0) -> bool:
    """`orders` of "Disarm", stand-in."""
    if not at and move(s, actor, 2):
        return s.pause("disarm_orders_line", (actor, 1))
    at = 0
    return make_discard(s, actor, close(s, actor, EVERY_HERO), 1)


def disarm_orders_line_2(s: Position, actor: int, at: int = 0) -> bool:
    """`orders` of "Disarm", stand-in."""
    if not at and move(s, actor, 1):
        return s.pause("disarm_orders_line_2", (actor, 1))
    at = 0
    return close_attack(s, actor, 2)


def disarm_orders_line_3(s: Position, actor: int) -> bool:
    """`orders` of "Disarm", stand-in."""
    return make_discard(s, actor, closest(s, actor, EVERY_HERO), 1)


def disarm_orders_line_4(s: Position, actor: int) -> bool:
    """`orders` of "Disarm", stand-in."""
    return move(s, actor, 2)


def disarm_orders_line_5(s: Position, actor: int, at: int = 0) -> bool:
    """`orders` of "Disarm", stand-in."""
    if not at and move(s, actor, 2):
        return s.pause("disarm_orders_line_5", (actor, 1))
    at = 0
    return burst_attack(s, actor, 2)


def hold_the_line_orders(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`orders` of "Hold the Line", stand-in."""
    if at <= 1:
        if not at and each(s, actor, HOLD_THE_LINE_ORDERS_LIST_2, ("hold_the_line_orders_line", ())):
            return s.pause("hold_the_line_orders", (actor, this, 1))
        at = 0
    if not at and each(s, actor, HOLD_THE_LINE_ORDERS_LIST_3, ("hold_the_line_orders_line_2", ())):
        return s.pause("hold_the_line_orders", (actor, this, 2))
    at = 0
    return each(s, actor, HOLD_THE_LINE_ORDERS_LIST, ("hold_the_line_orders_line_3", ()))


def hold_the_line_orders_line(s: Position, actor: int, at: int = 0) -> bool:
    """`orders` of "Hold the Line", stand-in."""
    if not at and close_attack(s, actor, 1):
        return s.pause("hold_the_line_orders_line", (actor, 1))
    at = 0
    return push_one(s, actor, close(s, actor, EVERY_HERO), 1)


def hold_the_line_orders_line_2(s: Position, actor: int, at: int = 0) -> bool:
    """`orders` of "Hold the Line", stand-in."""
    if not at and move_away(s, actor, 1, closest(s, actor, EVERY_HERO)):
        return s.pause("hold_the_line_orders_line_2", (actor, 1))
    at = 0
    return range_attack(s, actor, 1)


def hold_the_line_orders_line_3(s: Position, actor: int, at: int = 0) -> bool:
    """`orders` of "Hold the Line", stand-in."""
    if not at and pull_one(s, actor, closest(s, actor, EVERY_HERO), 1):
        return s.pause("hold_the_line_orders_line_3", (actor, 1))
    at = 0
    return burst_attack(s, actor, 1)


# crossroads/heroes/aang.rules


def rising_air_ready(s: Position, actor: int, this: int) -> bool:
    """`ready` of "Rising Air", stand-in."""
    return bool(s.contents[HAND_OF[AANG]])


def rising_air_use(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`use` of "Rising Air", stand-in."""
    if not at and discard(s, actor, 1):
        return s.pause("rising_air_use", (actor, this, 1))
    at = 0
    return place_anywhere(s, actor, AIR)


def glider_play(s: Position, actor: int, this: int) -> bool:
    """`play` of "Glider", printed in "Setup"."""
    return leap(s, actor, EVERY_AIR_2)


def tailwind_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Tailwind", stand-in."""
    if not at and move(s, actor, 2):
        return s.pause("tailwind_play", (actor, this, 1))
    at = 0
    return close_attack(s, actor, 1)


def gust_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Gust", stand-in."""
    if not at and range_attack(s, actor, 1):
        return s.pause("gust_play", (actor, this, 1))
    at = 0
    return push_one(s, actor, close(s, actor, EVERY_ENEMY), 2)


def staff_sweep_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Staff Sweep", stand-in."""
    if not at and burst_attack(s, actor, 1):
        return s.pause("staff_sweep_play", (actor, this, 1))
    at = 0
    return move_away(s, actor, 1, closest(s, actor, EVERY_ENEMY))


def air_scooter_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Air Scooter", stand-in."""
    if not at:
        s.work(15)
    if not at and move(s, actor, 4):
        return s.pause("air_scooter_play", (actor, this, 1))
    at = 0
    return place_close(s, actor, AIR)


def deep_breath_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Deep Breath", stand-in."""
    if not at and heal(s, actor, 1):
        return s.pause("deep_breath_play", (actor, this, 1))
    at = 0
    return draw(s, actor, 2)


def cyclone_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Cyclone", stand-in."""
    if not at and move(s, actor, 2):
        return s.pause("cyclone_play", (actor, this, 1))
    at = 0
    return burst_attack(s, actor, 2)


def air_cannon_play(s: Position, actor: int, this: int) -> bool:
    """`play` of "Air Cannon", stand-in."""
    return range_attack(s, actor, 3)


def slipstream_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Slipstream", stand-in."""
    if not at and guide_one(s, actor, teammate(s, actor), 3):
        return s.pause("slipstream_play", (actor, this, 1))
    at = 0
    return free_basic_action(s, actor)


def dive_from_above_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Dive from Above", stand-in."""
    if not at and leap(s, actor, EVERY_AIR_2):
        return s.pause("dive_from_above_play", (actor, this, 1))
    at = 0
    return close_attack(s, actor, 3)


def whirlwind_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Whirlwind", stand-in."""
    if not at and guide_one(s, actor, EVERY_AIR_2, 4):
        return s.pause("whirlwind_play", (actor, this, 1))
    at = 0
    return attack_all(s, actor, foes_touched(s, actor, EVERY_AIR_2), 2)


def air_shield_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Air Shield", stand-in."""
    if not at and move(s, actor, 2):
        return s.pause("air_shield_play", (actor, this, 1))
    at = 0
    return shield_each(s, actor, close(s, actor, EVERY_HERO), 1)


def updraft_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Updraft", stand-in."""
    if at <= 1:
        if not at and place_anywhere(s, actor, AIR):
            return s.pause("updraft_play", (actor, this, 1))
        at = 0
    if not at and leap(s, actor, EVERY_AIR_2):
        return s.pause("updraft_play", (actor, this, 2))
    at = 0
    return interact(s, actor)


def redirect_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Redirect", stand-in."""
    if not at and push_one(s, actor, close(s, actor, EVERY_ENEMY), 3):
        return s.pause("redirect_play", (actor, this, 1))
    at = 0
    return range_attack(s, actor, 3)


def dust_devil_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Dust Devil", stand-in."""
    if not at and attack_all(s, actor, next(s, foes(s, actor), EVERY_AIR_2), 1):
        return s.pause("dust_devil_play", (actor, this, 1))
    at = 0
    return stun_one(
        s, actor, s.narrow_all(s.weighed(next(s, EVERY_ENEMY, EVERY_AIR_2), 4), ENEMY_KIND, "an Enemy")
    )


def avatar_state_play(
    s: Position, actor: int, this: int, at: int = 0, count: int = 0, accepted: bool = False
) -> bool:
    """`play` of "Avatar State", stand-in."""
    if not at:
        count = 2
        accepted = False
    if at <= 1:
        if at or can_discard(s, actor, count):
            if not at:
                options: list[tuple[Any, ...]] = []
                options.append((0, count))
                options.append(SKIP_OPTION)
            if at or options:
                if not at and s.ask(
                    AVATAR_STATE_PLAY_CHOICE,
                    actor,
                    options,
                    (s.as_seen_by(actor, actor),),
                    ("avatar_state_play", (actor, this, 1, count, accepted), False),
                ):
                    return True
                at = 0
                option: tuple[Any, ...] = s.answer
                if option[0] == 0:
                    accepted = True
    if at or accepted:
        if not at and discard(s, actor, count):
            return s.pause("avatar_state_play", (actor, this, 2, count, accepted))
        at = 0
        return attack_all(s, actor, foes(s, actor), 2)
    return False


# crossroads/heroes/katara.rules


def element_of_clarity_after_movement(
    s: Position,
    actor: int,
    piece: int,
    least: int,
    most: int,
    points: int,
    bearing: int,
    marks: list[int],
    plan: list[int],
    result: int,
    at: int = 0,
    acting: int = 0,
) -> bool:
    """rule "Element of Clarity" of "Katara", ruling "CD-R42"."""
    if at or IN_PLAY[s.place[KATARA]] and actor == KATARA and FIRST_COPY[piece] == WATER and len(s.route) > 1:
        if not at:
            acting = doer(s, KATARA)
            if s.log is not None:
                s.note("rule", 'rule "Element of Clarity" of "Katara"')
            touched: list[int] = []
            for it in EVERY_MOVER:
                if s.space[it] in (s.route if len(s.route) <= 31 else s.weighed(s.route, 64)) and can_place(
                    s, it, s.space[piece] or missing("piece.space")
                ):
                    touched.append(it)
            offered: list[int] = s.distinct(touched if len(touched) <= 8 else s.weighed(touched, 4), acting)
        if at or offered:
            if not at and s.ask(
                ELEMENT_OF_CLARITY_AFTER_MOVEMENT_CHOICE,
                acting,
                [*offered, DECLINED],
                (),
                (
                    "element_of_clarity_after_movement",
                    (actor, piece, least, most, points, bearing, marks, plan, result, 1, acting),
                    False,
                ),
            ):
                return True
            at = 0
            mover: int = s.answer
        else:
            mover = DECLINED
        if mover != DECLINED:
            return place(s, acting, mover, s.space[piece] or missing("piece.space"))
    return False


def water_whip_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Water Whip", stand-in."""
    if at <= 1:
        if not at and move(s, actor, 1):
            return s.pause("water_whip_play", (actor, this, 1))
        at = 0
    if not at and range_attack(s, actor, 1):
        return s.pause("water_whip_play", (actor, this, 2))
    at = 0
    return close_attack(s, actor, 1)


def current_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Current", stand-in."""
    if not at:
        s.work(14)
    if not at and place_close(s, actor, WATER):
        return s.pause("current_play", (actor, this, 1))
    at = 0
    return guide_one(s, actor, EVERY_WATER_2, 3)


def ice_shards_play(s: Position, actor: int, this: int) -> bool:
    """`play` of "Ice Shards", stand-in."""
    return range_attack(s, actor, 2)


def healing_hands_play(s: Position, actor: int, this: int) -> bool:
    """`play` of "Healing Hands", stand-in."""
    return heal_for_one(s, actor, 2, close(s, actor, EVERY_HERO))


def douse_play(
    s: Position, actor: int, this: int, at: int = 0, tiles: list[int] = EMPTY, accepted: bool = False
) -> bool:
    """`play` of "Douse", stand-in."""
    if not at:
        tiles = EVERY_FIRE_2
        accepted = False
    if at <= 1:
        if at or can_clear_away(s, tiles):
            if not at:
                options: list[tuple[Any, ...]] = REMOVE_A_FIRE_TILE_OR_SKIP_MENU
            if at or options:
                if not at and s.ask(
                    DOUSE_PLAY_CHOICE,
                    actor,
                    options,
                    (s.as_seen_by(actor, actor),),
                    ("douse_play", (actor, this, 1, tiles, accepted), False),
                ):
                    return True
                at = 0
                option: tuple[Any, ...] = s.answer
                if option[0] == 0:
                    accepted = True
    if at or accepted:
        if not at and clear_away(s, actor, tiles):
            return s.pause("douse_play", (actor, this, 2, tiles, accepted))
        at = 0
    return move(s, actor, 2)


def wave_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Wave", stand-in."""
    if at <= 1:
        if not at and move(s, actor, 1):
            return s.pause("wave_play", (actor, this, 1))
        at = 0
    if not at and burst_attack(s, actor, 1):
        return s.pause("wave_play", (actor, this, 2))
    at = 0
    return draw(s, actor, 1)


def octopus_form_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Octopus Form", stand-in."""
    if not at and burst_attack(s, actor, 2):
        return s.pause("octopus_form_play", (actor, this, 1))
    at = 0
    return heal(s, actor, 1)


def ice_spear_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Ice Spear", stand-in."""
    if not at and move(s, actor, 1):
        return s.pause("ice_spear_play", (actor, this, 1))
    at = 0
    return range_attack(s, actor, 3)


def spirit_water_play(s: Position, actor: int, this: int) -> bool:
    """`play` of "Spirit Water", stand-in."""
    return heal_for_one(s, actor, 3, EVERY_HERO)


def riptide_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Riptide", stand-in."""
    if not at and pull_one(s, actor, EVERY_ENEMY, 3):
        return s.pause("riptide_play", (actor, this, 1))
    at = 0
    return close_attack(s, actor, 2)


def torrent_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Torrent", stand-in."""
    if not at:
        s.work(18)
    if at <= 1:
        if not at and place_close(s, actor, WATER):
            return s.pause("torrent_play", (actor, this, 1))
        at = 0
    if not at and guide_one(s, actor, EVERY_WATER_2, 4):
        return s.pause("torrent_play", (actor, this, 2))
    at = 0
    return attack_all(s, actor, foes_touched(s, actor, EVERY_WATER_2), 2)


def ice_prison_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Ice Prison", stand-in."""
    if not at and close_attack(s, actor, 2):
        return s.pause("ice_prison_play", (actor, this, 1))
    at = 0
    return stun_one(s, actor, close(s, actor, EVERY_ENEMY))


def ice_ramp_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Ice Ramp", stand-in."""
    if at <= 1:
        if not at and leap(s, actor, EVERY_WATER_2):
            return s.pause("ice_ramp_play", (actor, this, 1))
        at = 0
    if not at and move(s, actor, 2):
        return s.pause("ice_ramp_play", (actor, this, 2))
    at = 0
    return interact(s, actor)


def words_of_hope_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Words of Hope", stand-in."""
    if not at and heal_for_one(s, actor, 1, teammate(s, actor)):
        return s.pause("words_of_hope_play", (actor, this, 1))
    at = 0
    return have_one_draw(s, actor, teammate(s, actor), 2)


def scalding_steam_play(
    s: Position, actor: int, this: int, at: int = 0, tiles: list[int] = EMPTY, accepted: bool = False
) -> bool:
    """`play` of "Scalding Steam", stand-in."""
    if not at:
        tiles = EVERY_FIRE_2
        accepted = False
    if at <= 1:
        if at or can_clear_away(s, tiles):
            if not at:
                options: list[tuple[Any, ...]] = REMOVE_A_FIRE_TILE_OR_SKIP_MENU
            if at or options:
                if not at and s.ask(
                    SCALDING_STEAM_PLAY_CHOICE,
                    actor,
                    options,
                    (s.as_seen_by(actor, actor),),
                    ("scalding_steam_play", (actor, this, 1, tiles, accepted), False),
                ):
                    return True
                at = 0
                option: tuple[Any, ...] = s.answer
                if option[0] == 0:
                    accepted = True
    if at or accepted:
        if not at and clear_away(s, actor, tiles):
            return s.pause("scalding_steam_play", (actor, this, 2, tiles, accepted))
        at = 0
        return attack_one(s, actor, foes(s, actor), 3)
    return False


def full_moon_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Full Moon", stand-in."""
    if not at and guide_one(s, actor, EVERY_ENEMY, 2):
        return s.pause("full_moon_play", (actor, this, 1))
    at = 0
    return attack_all(s, actor, next(s, foes(s, actor), EVERY_WATER_2), 2)


# crossroads/heroes/sokka.rules


def change_of_plan_ready(s: Position, actor: int, this: int) -> bool:
    """`ready` of "Change of Plan", stand-in."""
    return bool(s.contents[HAND_OF[SOKKA]])


def change_of_plan_use(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`use` of "Change of Plan", stand-in."""
    if not at and discard(s, actor, 1):
        return s.pause("change_of_plan_use", (actor, this, 1))
    at = 0
    return draw(s, actor, 1)


def boomerang_play(s: Position, actor: int, this: int) -> bool:
    """`play` of "Boomerang", stand-in."""
    return range_attack(s, actor, 2)


def club_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Club", stand-in."""
    if not at and move(s, actor, 1):
        return s.pause("club_play", (actor, this, 1))
    at = 0
    return close_attack(s, actor, 2)


def scout_ahead_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Scout Ahead", stand-in."""
    if not at and move(s, actor, 3):
        return s.pause("scout_ahead_play", (actor, this, 1))
    at = 0
    return interact(s, actor)


def improvise_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Improvise", stand-in."""
    if not at and move(s, actor, 1):
        return s.pause("improvise_play", (actor, this, 1))
    at = 0
    return free_basic_action(s, actor)


def go_that_way_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Go That Way", stand-in."""
    if not at and guide_one(s, actor, teammate(s, actor), 2):
        return s.pause("go_that_way_play", (actor, this, 1))
    at = 0
    return close_attack(s, actor, 1)


def snack_attack_play(s: Position, actor: int, this: int) -> None:
    """`play` of "Snack Attack", printed in "Challenge Rewards"."""
    s.snack_attack_play_runs = bounded(s.snack_attack_play_runs + 1)
    s.snack_attack_play_lasting = s.capped([*s.snack_attack_play_lasting, (1, s.snack_attack_play_runs)])


def snack_attack_play_count_at_end_of_turn(s: Position, hero_2: int) -> None:
    """`play` of "Snack Attack", printed in "Challenge Rewards"."""
    if s.snack_attack_play_lasting:
        waiting: list[tuple[Any, ...]] = s.snack_attack_play_lasting
        s.snack_attack_play_lasting = EMPTY
        for entry in waiting if len(waiting) <= 8 else s.weighed(waiting, 13):
            if entry[0] > 1:
                s.snack_attack_play_lasting = s.capped(
                    [*s.snack_attack_play_lasting, (entry[0] - 1, *entry[1:])]
                )


def snack_attack_play_set_cost(s: Position, basic: int, it: int) -> int:
    """`play` of "Snack Attack", printed in "Challenge Rewards"."""
    for entry in (
        s.snack_attack_play_lasting
        if len(s.snack_attack_play_lasting) <= 9
        else s.weighed(s.snack_attack_play_lasting, 20)
    ):
        it = 1
    return it


def space_sword_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Space Sword", stand-in."""
    if not at and move(s, actor, 1):
        return s.pause("space_sword_play", (actor, this, 1))
    at = 0
    return close_attack(s, actor, 3)


def ricochet_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Ricochet", stand-in."""
    if not at and range_attack(s, actor, 2):
        return s.pause("ricochet_play", (actor, this, 1))
    at = 0
    return range_attack(s, actor, 1)


def wild_idea_play(
    s: Position, actor: int, this: int, at: int = 0, count: int = 0, accepted: bool = False
) -> bool:
    """`play` of "Wild Idea", stand-in."""
    if at <= 1:
        if not at and move(s, actor, 2):
            return s.pause("wild_idea_play", (actor, this, 1, count, accepted))
        at = 0
    if not at:
        count = 1
        accepted = False
    if at <= 2:
        if at or can_discard(s, actor, count):
            if not at:
                options: list[tuple[Any, ...]] = []
                options.append((0, count))
                options.append(SKIP_OPTION)
            if at or options:
                if not at and s.ask(
                    WILD_IDEA_PLAY_CHOICE,
                    actor,
                    options,
                    (s.as_seen_by(actor, actor),),
                    ("wild_idea_play", (actor, this, 2, count, accepted), False),
                ):
                    return True
                at = 0
                option: tuple[Any, ...] = s.answer
                if option[0] == 0:
                    accepted = True
    if at or accepted:
        if not at and discard(s, actor, count):
            return s.pause("wild_idea_play", (actor, this, 3, count, accepted))
        at = 0
        return burst_attack(s, actor, 3)
    return False


def stink_bomb_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Stink Bomb", stand-in."""
    if not at and range_attack(s, actor, 1):
        return s.pause("stink_bomb_play", (actor, this, 1))
    at = 0
    return stun_one(s, actor, EVERY_ENEMY)


def sneak_attack_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Sneak Attack", stand-in."""
    if not at and move(s, actor, 2):
        return s.pause("sneak_attack_play", (actor, this, 1))
    at = 0
    return attack_one(s, actor, close(s, actor, next(s, foes(s, actor), teammate(s, actor))), 4)


def around_the_corner_play(s: Position, actor: int, this: int) -> bool:
    """`play` of "Around the Corner", stand-in."""
    return attack_one(s, actor, foes(s, actor), 2)


def tinker_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Tinker", stand-in."""
    if at <= 1:
        if not at and move(s, actor, 2):
            return s.pause("tinker_play", (actor, this, 1))
        at = 0
    if not at and interact(s, actor):
        return s.pause("tinker_play", (actor, this, 2))
    at = 0
    return interact(s, actor)


def master_plan_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Master Plan", stand-in."""
    if at <= 1:
        if not at and guide_one(s, actor, teammate(s, actor), 2):
            return s.pause("master_plan_play", (actor, this, 1))
        at = 0
    if not at and have_one_draw(s, actor, teammate(s, actor), 1):
        return s.pause("master_plan_play", (actor, this, 2))
    at = 0
    return draw(s, actor, 2)


def look_out_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Look Out!", stand-in."""
    if not at and pull_one(s, actor, teammate(s, actor), 3):
        return s.pause("look_out_play", (actor, this, 1))
    at = 0
    return shield_each(s, actor, close(s, actor, EVERY_HERO), 1)


# crossroads/heroes/toph.rules


def stone_shield_when_hit(
    s: Position,
    victim: int,
    amount: int,
    at: int = 0,
    acting_2: int = 0,
    tiles: list[int] = EMPTY,
    accepted: bool = False,
) -> bool:
    """rule "Stone Shield" of "Toph", stand-in."""
    if at or (IN_PLAY[s.place[TOPH]] or TOPH in s.left_play_at_once) and victim == TOPH:
        if not at:
            acting: int = doer(s, TOPH)
            if s.log is not None:
                s.note("rule", 'rule "Stone Shield" of "Toph"')
            acting_2 = TOPH
            tiles = close(s, acting_2, EVERY_EARTH)
            accepted = False
        if at <= 1:
            if at or can_clear_away(s, tiles):
                if not at:
                    options: list[tuple[Any, ...]] = REMOVE_AN_EARTH_TILE_OR_TAKE_THE_HIT_MENU
                if at or options:
                    if not at and s.ask(
                        STONE_SHIELD_WHEN_HIT_CHOICE,
                        acting_2,
                        options,
                        (amount,),
                        ("stone_shield_when_hit", (victim, amount, 1, acting_2, tiles, accepted), False),
                    ):
                        return True
                    at = 0
                    option: tuple[Any, ...] = s.answer
                    if option[0] == 0:
                        accepted = True
        if at or accepted:
            if not at and clear_away(s, acting_2, tiles):
                return s.pause("stone_shield_when_hit", (victim, amount, 2, acting_2, tiles, accepted))
            at = 0
            amount = bounded(max(amount - 2, min(amount, 0)))
    s.result = amount
    return False


def rock_fist_play(s: Position, actor: int, this: int) -> bool:
    """`play` of "Rock Fist", stand-in."""
    return close_attack(s, actor, 2)


def barge_in_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Barge In", stand-in."""
    if at <= 1:
        if not at and move(s, actor, 2):
            return s.pause("barge_in_play", (actor, this, 1))
        at = 0
    if not at and close_attack(s, actor, 1):
        return s.pause("barge_in_play", (actor, this, 2))
    at = 0
    return interact(s, actor)


def earth_slide_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Earth Slide", stand-in."""
    if not at:
        s.work(15)
    if not at and move(s, actor, 2):
        return s.pause("earth_slide_play", (actor, this, 1))
    at = 0
    return place_close(s, actor, EARTH)


def boulder_play(s: Position, actor: int, this: int) -> bool:
    """`play` of "Boulder", stand-in."""
    return range_attack(s, actor, 2)


def tremor_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Tremor", stand-in."""
    if not at and burst_attack(s, actor, 1):
        return s.pause("tremor_play", (actor, this, 1))
    at = 0
    return push_one(s, actor, close(s, actor, EVERY_ENEMY), 1)


def feel_the_ground_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Feel the Ground", stand-in."""
    if at <= 1:
        if not at and move(s, actor, 1):
            return s.pause("feel_the_ground_play", (actor, this, 1))
        at = 0
    if not at and interact(s, actor):
        return s.pause("feel_the_ground_play", (actor, this, 2))
    at = 0
    return draw(s, actor, 1)


def landslide_play(
    s: Position, actor: int, this: int, at: int = 0, tiles: list[int] = EMPTY, accepted: bool = False
) -> bool:
    """`play` of "Landslide", stand-in."""
    if not at:
        tiles = close(s, actor, EVERY_EARTH)
        accepted = False
    if at <= 1:
        if at or can_clear_away(s, tiles):
            if not at:
                options: list[tuple[Any, ...]] = REMOVE_AN_EARTH_TILE_OR_SKIP_MENU
            if at or options:
                if not at and s.ask(
                    LANDSLIDE_PLAY_CHOICE,
                    actor,
                    options,
                    (s.as_seen_by(actor, actor),),
                    ("landslide_play", (actor, this, 1, tiles, accepted), False),
                ):
                    return True
                at = 0
                option: tuple[Any, ...] = s.answer
                if option[0] == 0:
                    accepted = True
    if at or accepted:
        if not at and clear_away(s, actor, tiles):
            return s.pause("landslide_play", (actor, this, 2, tiles, accepted))
        at = 0
        return burst_attack(s, actor, 2)
    return False


def quake_play(s: Position, actor: int, this: int) -> bool:
    """`play` of "Quake", stand-in."""
    return burst_attack(s, actor, 3)


def metalbending_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Metalbending", stand-in."""
    if not at and pull_one(s, actor, EVERY_ENEMY, 2):
        return s.pause("metalbending_play", (actor, this, 1))
    at = 0
    return close_attack(s, actor, 3)


def tunnel_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Tunnel", stand-in."""
    if not at and leap(s, actor, EVERY_EARTH):
        return s.pause("tunnel_play", (actor, this, 1))
    at = 0
    return burst_attack(s, actor, 2)


def rock_armour_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Rock Armour", stand-in."""
    if not at and place_close(s, actor, EARTH):
        return s.pause("rock_armour_play", (actor, this, 1))
    at = 0
    return heal(s, actor, 2)


def rolling_stone_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Rolling Stone", stand-in."""
    if not at and guide_one(s, actor, EVERY_EARTH, 3):
        return s.pause("rolling_stone_play", (actor, this, 1))
    at = 0
    return attack_all(s, actor, foes_touched(s, actor, EVERY_EARTH), 3)


def stone_tent_play(s: Position, actor: int, this: int) -> bool:
    """`play` of "Stone Tent", stand-in."""
    return shield_each(s, actor, close(s, actor, EVERY_HERO), 2)


def sinkhole_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Sinkhole", stand-in."""
    if not at and place_anywhere(s, actor, EARTH):
        return s.pause("sinkhole_play", (actor, this, 1))
    at = 0
    return stun_one(s, actor, s.narrow_all(under(s, EVERY_ENEMY, EVERY_EARTH), ENEMY_KIND, "an Enemy"))


def earth_wave_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Earth Wave", stand-in."""
    if not at and move(s, actor, 4):
        return s.pause("earth_wave_play", (actor, this, 1))
    at = 0
    return close_attack(s, actor, 2)


def rock_pillar_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Rock Pillar", stand-in."""
    if not at and close_attack(s, actor, 3):
        return s.pause("rock_pillar_play", (actor, this, 1))
    at = 0
    return push_one(s, actor, close(s, actor, EVERY_ENEMY), 3)


def seismic_sense_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Seismic Sense", stand-in."""
    if at <= 1:
        if not at and move(s, actor, 2):
            return s.pause("seismic_sense_play", (actor, this, 1))
        at = 0
    if not at and interact(s, actor):
        return s.pause("seismic_sense_play", (actor, this, 2))
    at = 0
    return attack_one(s, actor, foes(s, actor), 1)


# crossroads/journey/allies.rules


def ally_power(s: Position, actor: int, this: int) -> bool:
    """`power` of each Ally, printed in "Challenge Rewards"."""
    return bool(ALLY_POWER_CASES[FIRST_COPY[this]](s, actor, this))


def call(s: Position, actor: int, ally: int) -> bool:
    """action `call on (ally: Ally)`, ruling "CD-R32"."""
    if not can_call(s, ally):
        return False
    if s.log is not None:
        s.note("told", "{who:subject} {:past call} on {name}", actor, ally)
    s.own_spent()[ally] = True
    return within_one_action(s, actor, ("call_single_action", (ally,)))


def can_call(s: Position, ally: int) -> bool:
    """action `call on (ally: Ally)`, ruling "CD-R32"."""
    return s.place[ally] == ALLIES_PILE and not s.spent[ally]


def call_single_action(s: Position, actor: int, ally: int) -> bool:
    """action `call on (ally: Ally)`, ruling "CD-R32"."""
    return ally_power(s, actor, ally)


def hint_save_an_ally_for_when_it_counts(s: Position, seat: int) -> int:
    """hint "Save an Ally for when it counts", original."""
    worth: int = 0
    for this in EVERY_ALLY:
        if IN_PLAY[s.place[this]]:
            worth = bounded(worth + (0 if s.spent[this] else 10))
    return worth


# crossroads/journey/encounters.rules


def encounter_reward(s: Position, actor: int, this: int) -> bool:
    """`reward` of each Encounter, printed in "Encounters"."""
    return bool(ENCOUNTER_REWARD_CASES[FIRST_COPY[this]](s, actor, this))


def wrap_up(s: Position, actor: int, encounter: int, at: int = 0) -> bool:
    """phase `wrap up (encounter: Encounter)`, printed in "Encounters"."""
    if not at:
        if s.log is not None:
            s.note("event", "{who}wrap up {name}", actor, encounter)
    if at or s.verdict == WON:
        if not at and encounter_reward(s, actor, encounter):
            return s.pause("wrap_up", (actor, encounter, 1))
        at = 0
    else:
        if s.log is not None:
            s.note("told", "The Heroes gained nothing from this Encounter")
    if s.log is not None:
        s.note("told", "{text}", EPILOGUE_OF[encounter])
    return False


def heroes_take_turns(s: Position, actor: int, turn_2: Effect, at: int = 0, hero_2: int = 0) -> bool:
    """phase `Heroes take turns to (turn: effect)`, ruling "CD-R34"."""
    if not at:
        if s.log is not None:
            s.note("event", "{who}Heroes take turns to", actor)
        offered: list[int] = sorted(set(s.party if len(s.party) <= 8 else s.weighed(s.party, 4)))
    if at or offered:
        if at <= 1:
            if not at and s.ask(
                HEROES_TAKE_TURNS_CHOICE,
                actor,
                offered,
                (),
                ("heroes_take_turns", (actor, turn_2, 1, hero_2), False),
            ):
                return True
            at = 0
            starter: int = s.answer
        if not at:
            hero_2 = starter
        while True:
            if not at:
                s.steps += 8
                if s.steps > UNWATCHED_STEPS:
                    s.work(0)
                s.team = s.controller[hero_2] or missing("hero.controller")
                acting: int = hero_2
            if not at and s.carry_out(turn_2, acting):
                return s.pause("heroes_take_turns", (actor, turn_2, 2, hero_2))
            at = 0
            hero_2 = thing_at(
                s.party,
                position(hero_2, s.party if len(s.party) <= 31 else s.weighed(s.party, 64))
                % divisor(len(s.party))
                + 1,
            ) or missing("item (position of hero in party) modulo number of party + 1 of party")
    return False


def scatter_over(
    s: Position,
    actor: int,
    tiles: list[int],
    spaces: list[int],
    at: int = 0,
    mixed: list[int] = EMPTY,
    each_there: list[int] = EMPTY,
    done: int = 0,
) -> bool:
    """action `scatter (tiles: list of Tile) over (spaces: list of Space)`, printed in "Encounters"."""
    if not at:
        if s.log is not None:
            s.note(
                "event",
                "{who}scatter {*name} over {*name}",
                actor,
                tiles,
                spaces if len(spaces) <= 8 else s.weighed(spaces, 4),
            )
        mixed = s.shuffled(tiles)
        each_there = spaces if len(spaces) <= 8 else s.weighed(spaces, 2)
        done = 0
    while at or done < len(each_there):
        if not at:
            there: int = each_there[done]
            done = done + 1
            moved: int = thing_at(mixed, position(there, spaces))
        if at or moved != 0:
            if not at:
                s.put(moved, there, False)
            if not at and check_bonuses_and_others_3(s):
                return s.pause("scatter_over", (actor, tiles, spaces, 1, mixed, each_there, done))
            at = 0
    return False


def spaces_in_row(s: Position, line: int) -> list[int]:
    """value `spaces in row (line: number)`, original."""
    kept: list[int] = []
    for it in s.topology.spaces:
        if ROW[it] == line:
            kept.append(it)
    return kept


def face_down_tiles(s: Position) -> list[int]:
    """value `face-down tiles`, printed in "Encounters"."""
    kept: list[int] = []
    for it in EVERY_TILE:
        if IN_PLAY[s.place[it]] and not s.revealed[it]:
            kept.append(it)
    return kept


def flip_any_tile(s: Position, actor: int, at: int = 0) -> bool:
    """action `flip any tile`, printed in "Encounters"."""
    if not at:
        if s.log is not None:
            s.note("event", "{who}flip any tile", actor)
        offered: list[int] = sorted(set(present([s.space[it] for it in face_down_tiles(s)])))
    if at or offered:
        if not at and s.ask(
            FLIP_ANY_TILE_CHOICE,
            actor,
            offered,
            (s.as_seen_by(actor, actor),),
            ("flip_any_tile", (actor, 1), False),
        ):
            return True
        at = 0
        there: int = s.answer
        tile: int = first(
            [
                it
                for it in (
                    s.contents[there] if len(s.contents[there]) <= 19 else s.weighed(s.contents[there], 40)
                )
                if IS_TILE[it]
            ]
        )
        if s.log is not None:
            s.note("told", "{name} flipped the {name} tile on {name}", actor, tile, there)
        s.own_revealed()[tile or missing("tile")] = True
        return check_bonuses_and_others_6(s)
    return False


def a_face_up_tile_shows_its_number_set_symbol(s: Position, holder: int, it: str) -> str:
    """rule "A face-up tile shows its number", original."""
    if IS_TILE[holder] and s.revealed[holder]:
        it = item(FACES_OF[holder], s.numeral[holder])
    return it


def a_face_up_tile_shows_its_number_set_image(s: Position, holder: int, it: str) -> str:
    """rule "A face-up tile shows its number", original."""
    if IS_TILE[holder] and s.revealed[holder]:
        it = ""
    return it


# crossroads/journey/focusing.rules


def any_focusing_setup(
    s: Position, actor: int, this: int, at: int = 0, each_there: list[int] = EMPTY, done: int = 0
) -> bool:
    """`setup` of any Focusing, printed in "Focusing Encounter"."""
    if at <= 1:
        if not at and scatter_over(s, actor, ANY_FOCUSING_SETUP_LIST, spaces_in_row(s, 1)):
            return s.pause("any_focusing_setup", (actor, this, 1, each_there, done))
        at = 0
    if at <= 2:
        if not at and scatter_over(s, actor, ANY_FOCUSING_SETUP_LIST_2, spaces_in_row(s, 2)):
            return s.pause("any_focusing_setup", (actor, this, 2, each_there, done))
        at = 0
    if not at:
        each_there = s.weighed(spaces_in_row(s, 3), 13)
        done = 0
    while at or done < len(each_there):
        if not at:
            there: int = each_there[done]
            done = done + 1
            s.own_symbol()[there] = "-"
        if not at and check_bonuses_and_others_6(s):
            return s.pause("any_focusing_setup", (actor, this, 3, each_there, done))
        at = 0
    return False


def any_focusing_play(
    s: Position, actor: int, this: int, at: int = 0, acting: int = 0, time: int = 0
) -> bool:
    """`play` of any Focusing, printed in "Focusing Encounter"."""
    if not at:
        acting = first(s.party)
        time = 0
    while at or time < 2:
        if not at:
            time = time + 1
        if not at and flip_any_tile(s, acting):
            return s.pause("any_focusing_play", (actor, this, 1, acting, time))
        at = 0
    return heroes_take_turns(s, actor, ("any_focusing_play_taking_turns", ()))


def any_focusing_play_taking_turns(s: Position, actor: int, at: int = 0) -> bool:
    """`play` of any Focusing, printed in "Focusing Encounter"."""
    if at <= 1:
        if not at and flip_any_tile(s, actor):
            return s.pause("any_focusing_play_taking_turns", (actor, 1))
        at = 0
    if not at and start_a_conflict(s, actor):
        return s.pause("any_focusing_play_taking_turns", (actor, 2))
    at = 0
    if not tiles_in_row(s, 1):
        return settle_conflicts(s, actor)
    return False


def hint_win_conflicts_by_as_little_as_will_do(s: Position, seat: int) -> int:
    """hint "Win conflicts by as little as will do", printed in "Focusing Encounter"."""
    worth: int = 0
    for this in EVERY_FOCUSING:
        if s.scenario == this:
            worth = bounded(
                worth
                + (
                    bounded(
                        100
                        * len([it for it in tiles_in_row(s, 4) if s.numeral[it] > s.numeral[rival(s, it)]])
                    )
                    + bounded(
                        10
                        * (
                            sum([s.numeral[it] for it in tiles_in_row(s, 5)])
                            - sum([s.numeral[it] for it in tiles_in_row(s, 4)])
                        )
                    )
                )
            )
    return worth


def tiles_in_row(s: Position, line: int) -> list[int]:
    """value `tiles in row (line: number)`, original."""
    kept: list[int] = []
    for it in EVERY_TILE:
        if IN_PLAY[s.place[it]] and ROW[s.space[it] or missing("it.space")] == line:
            kept.append(it)
    return kept


def rival(s: Position, tile: int) -> int:
    """value `rival of (tile: Tile)`, original."""
    return first(
        [
            it
            for it in s.weighed(
                s.contents[
                    s.topology.next[s.space[tile] or missing("tile.space")][4]
                    or missing("space South of tile.space")
                ],
                40,
            )
            if IS_TILE[it]
        ]
    ) or missing("first of Tile at space South of tile.space")


def start_a_conflict(
    s: Position, actor: int, at: int = 0, ours: int = 0, theirs: int = 0, next_2: int = 0
) -> bool:
    """action `start a conflict`, printed in "Focusing Encounter"."""
    if not at:
        if s.log is not None:
            s.note("event", "{who}start a conflict", actor)
        offered: list[int] = sorted(set(present([s.space[it] for it in tiles_in_row(s, 1)])))
    if at or offered:
        if at <= 1:
            if not at and s.ask(
                START_A_CONFLICT_CHOICE,
                actor,
                offered,
                (s.as_seen_by(actor, actor),),
                ("start_a_conflict", (actor, 1, ours, theirs, next_2), False),
            ):
                return True
            at = 0
            ours = s.answer
        if not at:
            offered_2: list[int] = sorted(set(present([s.space[it] for it in tiles_in_row(s, 2)])))
        if at or offered_2:
            if at <= 2:
                if not at and s.ask(
                    START_A_CONFLICT_CHOICE_2,
                    actor,
                    offered_2,
                    (s.as_seen_by(actor, actor), ours),
                    ("start_a_conflict", (actor, 2, ours, theirs, next_2), False),
                ):
                    return True
                at = 0
                theirs = s.answer
            if not at:
                next_2 = len(tiles_in_row(s, 4)) + 1
                if s.log is not None:
                    s.note(
                        "told",
                        "{name} paired {*name} from {name} against {*name} from {name}",
                        actor,
                        s.weighed(
                            [
                                it
                                for it in (
                                    s.contents[ours]
                                    if len(s.contents[ours]) <= 19
                                    else s.weighed(s.contents[ours], 40)
                                )
                                if IS_TILE[it]
                            ],
                            4,
                        ),
                        ours,
                        s.weighed(
                            [
                                it
                                for it in (
                                    s.contents[theirs]
                                    if len(s.contents[theirs]) <= 19
                                    else s.weighed(s.contents[theirs], 40)
                                )
                                if IS_TILE[it]
                            ],
                            4,
                        ),
                        theirs,
                    )
                s.put_all(
                    [
                        it
                        for it in (
                            s.contents[ours]
                            if len(s.contents[ours]) <= 19
                            else s.weighed(s.contents[ours], 40)
                        )
                        if IS_TILE[it]
                    ],
                    s.topology.at(next_2, 4) or missing("space at column next row 4"),
                    False,
                )
            if not at and check_bonuses_and_others_3(s):
                return s.pause("start_a_conflict", (actor, 3, ours, theirs, next_2))
            at = 0
            s.put_all(
                [
                    it
                    for it in (
                        s.contents[theirs]
                        if len(s.contents[theirs]) <= 19
                        else s.weighed(s.contents[theirs], 40)
                    )
                    if IS_TILE[it]
                ],
                s.topology.at(next_2, 5) or missing("space at column next row 5"),
                False,
            )
            return check_bonuses_and_others_3(s)
    return False


def settle_conflicts(
    s: Position,
    actor: int,
    at: int = 0,
    held: bool = False,
    outer: bool = False,
    each_tile: list[int] = EMPTY,
    done: int = 0,
    ending_2: int = 0,
) -> bool:
    """phase `settle the conflicts`, printed in "Focusing Encounter"."""
    if not at:
        if s.log is not None:
            s.note("event", "{who}settle the conflicts", actor)
        held = s.checkpoints_held
        s.checkpoints_held = True
    if at <= 2:
        try:
            if not at:
                outer = s.acting_at_once
                s.acting_at_once = True
            try:
                if not at:
                    each_tile = EVERY_TILE
                    done = 0
                if at <= 1:
                    while at or done < len(each_tile):
                        if not at:
                            tile: int = each_tile[done]
                            done = done + 1
                            s.own_revealed()[tile] = True
                        if not at and check_bonuses_and_others_6(s):
                            return s.pause(
                                "settle_conflicts", (actor, 1, held, outer, each_tile, done, ending_2), True
                            )
                        at = 0
                        if s.ending:
                            s.go_on_ending()
                if not at:
                    for tile_2 in s.weighed(
                        ordered(tiles_in_row(s, 4), lambda it: COLUMN[s.space[it] or missing("it.space")]), 4
                    ):
                        rival_2: int = rival(s, tile_2)
                        if s.numeral[tile_2] > s.numeral[rival_2]:
                            if s.log is not None:
                                s.note(
                                    "told",
                                    "{name} {number} overcame {name} {number}",
                                    tile_2,
                                    s.numeral[tile_2],
                                    rival_2,
                                    s.numeral[rival_2],
                                )
                        else:
                            if s.log is not None:
                                s.note(
                                    "told",
                                    "{name} {number} failed against {name} {number}",
                                    tile_2,
                                    s.numeral[tile_2],
                                    rival_2,
                                    s.numeral[rival_2],
                                )
                    s.settled_conflicts = tiles_in_row(s, 4)
                if not at and check_bonuses_and_others_2(s):
                    return s.pause(
                        "settle_conflicts", (actor, 2, held, outer, each_tile, done, ending_2), True
                    )
                at = 0
                if s.ending:
                    s.go_on_ending()
                ending: int = 0
            except Ending as error:
                at = 0
                ending = error.args[0]
            s.acting_at_once = outer
            if not outer:
                s.left_play_at_once = EMPTY
            if ending:
                raise Ending(ending)
            ending_2 = 0
        except Ending as error:
            at = 0
            ending_2 = error.args[0]
    try:
        if not at:
            s.checkpoints_held = held
        if not at and check_all(s):
            return s.pause("settle_conflicts", (actor, 3, held, outer, each_tile, done, ending_2), True)
        at = 0
        if s.ending:
            s.go_on_ending()
        ending_3: int = 0
    except Ending as error:
        at = 0
        ending_3 = error.args[0]
    if ending_2 | ending_3:
        raise Ending(ending_2 | ending_3)
    lose(s, actor)
    return False


def winning_tiles(s: Position) -> list[int]:
    """value `winning tiles`, printed in "Focusing Encounter"."""
    kept: list[int] = []
    for it in s.settled_conflicts:
        if s.numeral[it] > s.numeral[rival(s, it)]:
            kept.append(it)
    return kept


def conflicts_overcome(s: Position) -> int:
    """value `conflicts overcome`, printed in "Focusing Encounter"."""
    return len(winning_tiles(s))


def conflicts_tied(s: Position) -> int:
    """value `conflicts tied`, printed in "Focusing Encounter"."""
    return len([it for it in s.settled_conflicts if s.numeral[it] == s.numeral[rival(s, it)]])


def conflicts_overcome_2(s: Position, element: int) -> int:
    """value `conflicts overcome with (element: Tile)`, printed in "Focusing Encounter"."""
    return len([it for it in winning_tiles(s) if FIRST_COPY[it] == FIRST_COPY[element]])


def conflicts_overcome_against(s: Position, element: int) -> int:
    """value `conflicts overcome against (element: Tile)`, printed in "Focusing Encounter"."""
    return len([it for it in winning_tiles(s) if FIRST_COPY[rival(s, it)] == FIRST_COPY[element]])


# crossroads/journey/journey.rules


def experience_out_of(s: Position, this: int) -> int:
    """`experience`, printed in "Prepare for Your Journey"."""
    return 20


def any_campaign_afterwards(s: Position, actor: int, this: int) -> bool:
    """`afterwards` of any Campaign, printed in "After Each Challenge"."""
    gather_cards(s, actor)
    if s.scenario == SOZINS_COMET:
        finish_journey(s, actor)
    elif IS_ENCOUNTER[s.scenario]:
        return wrap_up(s, actor, s.narrow(s.scenario or missing("scenario"), ENCOUNTER_KIND, "an Encounter"))
    elif s.verdict == WON:
        return score_challenge(s, actor)
    else:
        lick_wounds(s, actor)
    return False


def hint_gain_experience(s: Position, seat: int) -> int:
    """hint "Gain experience", printed in "After Each Challenge"."""
    worth: int = 0
    for this in EVERY_CAMPAIGN:
        if s.campaign == this:
            worth = bounded(worth + bounded(15 * s.experience[this]))
    return worth


def hint_lower_dominance(s: Position, seat: int) -> int:
    """hint "Lower Dominance", printed in "After Each Challenge"."""
    worth: int = 0
    for this in EVERY_CAMPAIGN:
        if s.campaign == this:
            worth = bounded(worth + bounded(-15 * s.dominance[this]))
    return worth


def finish_journey(s: Position, actor: int) -> None:
    """phase `finish the Journey`, ruling "CD-R33"."""
    if s.log is not None:
        s.note("event", "{who}finish the Journey", actor)
    if s.verdict == WON:
        if s.log is not None:
            s.note("told", "The last battle was won, and with it the Journey")
        win(s, actor)
    if s.log is not None:
        s.note("told", "The last battle was lost, and with it the Journey")
    lose(s, actor)


def gather_cards(s: Position, actor: int) -> None:
    """phase `gather the cards`, printed in "Continuing the Journey"."""
    if s.log is not None:
        s.note("event", "{who}gather the cards", actor)
    s.team = PLAYER_1
    for hero_2 in s.party if len(s.party) <= 8 else s.weighed(s.party, 2):
        s.put_all(
            [
                *s.contents[HAND_OF[hero_2]],
                *s.contents[DISCARDS_OF[hero_2]],
                *s.contents[CARDS_KEPT_IN_FRONT_OF[hero_2]],
            ],
            DECK_OF[hero_2],
            False,
        )
        s.reveal(
            s.contents[DECK_OF[hero_2]]
            if len(s.contents[DECK_OF[hero_2]]) <= 8
            else s.weighed(s.contents[DECK_OF[hero_2]], 4),
            -1,
        )


def score_challenge(s: Position, actor: int, at: int = 0) -> bool:
    """phase `score the Challenge`, printed in "After Each Challenge"."""
    if not at:
        if s.log is not None:
            s.note("event", "{who}score the Challenge", actor)
        earned: int = bounded(
            1 * (TRACK_LENGTH_OF[s.scenario or missing("scenario")] - s.track_spaces_filled)
        )
    if not at and gain_experience(s, actor, earned):
        return s.pause("score_challenge", (actor, 1))
    at = 0
    return reduce_dominance(
        s,
        actor,
        DOMINANCE_OF[s.scenario or missing("scenario")]
        + sum([DOMINANCE_OF_2[it] for it in [it for it in s.contents[BONUSES_PILE] if s.met[it]]]),
    )


def lick_wounds(s: Position, actor: int) -> None:
    """phase `lick wounds`, ruling "CD-R23"."""
    if s.log is not None:
        s.note("event", "{who}lick wounds", actor)
    if s.log is not None:
        s.note("told", "The Journey went on all the same")
    each_hero_sheds_all_wounds(s, actor)


def wounds(s: Position, hero_2: int) -> list[int]:
    """value `wounds of (hero: Hero)`, printed in "After Each Challenge"."""
    kept: list[int] = []
    for it in s.weighed(cards_held(s, hero_2), 40):
        if FIRST_COPY[it] == WOUND:
            kept.append(it)
    return kept


def each_hero_sheds_wound_wounds(s: Position, actor: int, most: int) -> None:
    """action `each Hero sheds (most: number) [Wound] [Wounds]`, printed in "Encounters"."""
    if s.log is not None:
        s.note("event", "{who}each Hero sheds {number} Wound Wounds", actor, most)
    for hero_2 in s.counted(s.party, 2):
        shed: list[int] = wounds(s, hero_2)[: max(0, most)]
        if shed:
            if s.log is not None:
                s.note("told", "{name} returned {number} {:count Wound} to the stack", hero_2, len(shed))
        s.put_all(shed, WOUNDS_PILE, False)


def each_hero_sheds_all_wounds(s: Position, actor: int) -> None:
    """action `each Hero sheds all Wounds`, printed in "After Each Challenge"."""
    if s.log is not None:
        s.note("event", "{who}each Hero sheds all Wounds", actor)
    each_hero_sheds_wound_wounds(s, actor, 12)


def gain_experience(
    s: Position,
    actor: int,
    amount: int,
    at: int = 0,
    each_time: list[int] = EMPTY,
    done: int = 0,
    each_reward: list[int] = EMPTY,
    done_2: int = 0,
) -> bool:
    """action `gain (amount: number) experience`, ruling "CD-R29"."""
    if not at:
        if not can_gain_experience(s, amount):
            return False
        if s.log is not None:
            s.note("event", "{who}gain {number} experience", actor, amount)
        steps: int = bounded(min(amount, 20 - s.experience[s.campaign or missing("campaign")]))
        if steps > 0:
            if s.log is not None:
                s.note(
                    "told",
                    "Experience rose by {number}, to {number}",
                    steps,
                    s.experience[s.campaign or missing("campaign")] + steps,
                )
        each_time = s.numbers(1, steps)
        done = 0
    while at or done < len(each_time):
        if not at:
            time: int = each_time[done]
            done = done + 1
            s.work(11)
            holder: int = s.campaign or missing("campaign")
            s.own_experience()[holder] = bounded(s.experience[holder] + 1)
            each_reward = [
                it
                for it in EVERY_REWARD
                if s.experience[s.campaign or missing("campaign")] in EXPERIENCE_MARKS_OF[it]
            ]
            done_2 = 0
        while at or done_2 < len(each_reward):
            if not at:
                reward: int = each_reward[done_2]
                done_2 = done_2 + 1
            if not at and collect(s, actor, reward):
                return s.pause("gain_experience", (actor, amount, 1, each_time, done, each_reward, done_2))
            at = 0
    return False


def can_gain_experience(s: Position, amount: int) -> bool:
    """action `gain (amount: number) experience`, ruling "CD-R29"."""
    return s.campaign != 0


def reduce_dominance(
    s: Position,
    actor: int,
    amount: int,
    at: int = 0,
    each_time: list[int] = EMPTY,
    done: int = 0,
    each_reward: list[int] = EMPTY,
    done_2: int = 0,
) -> bool:
    """action `reduce Dominance by (amount: number)`, ruling "CD-R29"."""
    if not at:
        if not can_reduce_dominance(s, amount):
            return False
        if s.log is not None:
            s.note("event", "{who}reduce Dominance by {number}", actor, amount)
        steps: int = min(amount, s.dominance[s.campaign or missing("campaign")])
        if steps > 0:
            if s.log is not None:
                s.note(
                    "told",
                    "Dominance fell by {number}, to {number}",
                    steps,
                    s.dominance[s.campaign or missing("campaign")] - steps,
                )
        each_time = s.numbers(1, steps)
        done = 0
    while at or done < len(each_time):
        if not at:
            time: int = each_time[done]
            done = done + 1
            s.work(11)
            holder: int = s.campaign or missing("campaign")
            s.own_dominance()[holder] = bounded(s.dominance[holder] - 1)
            each_reward = [
                it
                for it in EVERY_REWARD
                if s.dominance[s.campaign or missing("campaign")] in DOMINANCE_MARKS_OF[it]
            ]
            done_2 = 0
        while at or done_2 < len(each_reward):
            if not at:
                reward: int = each_reward[done_2]
                done_2 = done_2 + 1
            if not at and collect(s, actor, reward):
                return s.pause("reduce_dominance", (actor, amount, 1, each_time, done, each_reward, done_2))
            at = 0
    return False


def can_reduce_dominance(s: Position, amount: int) -> bool:
    """action `reduce Dominance by (amount: number)`, ruling "CD-R29"."""
    return s.campaign != 0


# crossroads/journey/recovering.rules


def any_recovering_setup(s: Position, actor: int, this: int) -> bool:
    """`setup` of any Recovering, printed in "Recovering Encounter"."""
    return scatter_over(s, actor, EVERY_TILE, s.topology.spaces)


def any_recovering_play(s: Position, actor: int, this: int) -> bool:
    """`play` of any Recovering, printed in "Recovering Encounter"."""
    return heroes_take_turns(s, actor, ("any_recovering_play_taking_turns", ()))


def any_recovering_play_taking_turns(s: Position, actor: int, at: int = 0) -> bool:
    """`play` of any Recovering, printed in "Recovering Encounter"."""
    if not at:
        if len([it for it in EVERY_TILE if IN_PLAY[s.place[it]]]) < 2:
            lose(s, actor)
    if not at and flip_two_tiles(s, (actor, 0, 0)):
        return s.pause("any_recovering_play_taking_turns", (actor, 1))
    at = 0
    return remove_a_tile(s, actor)


def hint_collect_pairs(s: Position, seat: int) -> int:
    """hint "Collect pairs", printed in "Recovering Encounter"."""
    worth: int = 0
    for this in EVERY_RECOVERING:
        if s.scenario == this:
            worth = bounded(worth + bounded(100 * pairs_collected(s)))
    return worth


def flip_two_tiles(s: Position, frame: tuple[int, int, int]) -> bool:
    """phase `flip two tiles`, printed in "Recovering Encounter"."""
    actor, at, time = frame
    if not at:
        if s.log is not None:
            s.note("event", "{who}flip two tiles", actor)
        time = 0
    while at or time < 2:
        if not at:
            time = time + 1
        if not at and flip_any_tile(s, actor):
            s.frames.append(("flip_two_tiles", (actor, 1, time), False))
            return True
        at = 0
    pair: list[int] = []
    for it in EVERY_TILE:
        if IN_PLAY[s.place[it]] and s.revealed[it]:
            pair.append(it)
    if len(unique([s.numeral[it_3] for it_3 in pair])) == 1:
        if s.log is not None:
            s.note(
                "told",
                "{name} collected a pair of {number}s",
                actor,
                s.numeral[(pair[0] if pair else 0) or missing("(first of pair)")],
            )
        crosses: bool = False
        for it_2 in pair:
            if IN_PLAY[s.place[it_2]]:
                crosses = True
                break
        s.put_all(pair, COLLECTION_PILE, False)
        if crosses or any(IN_PLAY[s.place[it_2]] for it_2 in pair):
            return check_bonuses_and_others_3(s)
        elif pair:
            return check_bonuses_and_others_2(s)
    else:
        if s.log is not None:
            s.note("told", "They didn't match")
    return False


def remove_a_tile(
    s: Position,
    actor: int,
    at: int = 0,
    there: int = 0,
    tile: int = 0,
    held: bool = False,
    outer: bool = False,
    each_other: list[int] = EMPTY,
    done: int = 0,
    ending_2: int = 0,
) -> bool:
    """phase `remove a tile`, ruling "CD-R36"."""
    if not at:
        if s.log is not None:
            s.note("event", "{who}remove a tile", actor)
        offered: list[int] = sorted(
            set(present([s.space[it] for it in [it for it in EVERY_TILE if IN_PLAY[s.place[it]]]]))
        )
    if at or offered:
        if at <= 1:
            if not at and s.ask(
                REMOVE_A_TILE_CHOICE,
                actor,
                offered,
                (s.as_seen_by(actor, actor),),
                ("remove_a_tile", (actor, 1, there, tile, held, outer, each_other, done, ending_2), False),
            ):
                return True
            at = 0
            there = s.answer
        if not at:
            tile = first(
                [
                    it
                    for it in (
                        s.contents[there]
                        if len(s.contents[there]) <= 19
                        else s.weighed(s.contents[there], 40)
                    )
                    if IS_TILE[it]
                ]
            )
            held = s.checkpoints_held
            s.checkpoints_held = True
        if at <= 5:
            try:
                if not at:
                    outer = s.acting_at_once
                    s.acting_at_once = True
                try:
                    if not at:
                        moved: int = tile
                    if at <= 3:
                        if at or moved != 0:
                            if not at:
                                crosses: bool = IN_PLAY[s.place[moved]]
                                s.put(moved, REMOVED_TILES_PILE, False)
                            if (at <= 2) if at else (crosses or IN_PLAY[s.place[moved]]):
                                if not at and check_bonuses_and_others_3(s):
                                    return s.pause(
                                        "remove_a_tile",
                                        (actor, 2, there, tile, held, outer, each_other, done, ending_2),
                                        True,
                                    )
                                at = 0
                                if s.ending:
                                    s.go_on_ending()
                            elif at or IS_TILE[moved]:
                                if not at and check_bonuses_and_others_2(s):
                                    return s.pause(
                                        "remove_a_tile",
                                        (actor, 3, there, tile, held, outer, each_other, done, ending_2),
                                        True,
                                    )
                                at = 0
                                if s.ending:
                                    s.go_on_ending()
                    if not at:
                        s.own_revealed()[tile or missing("tile")] = True
                    if at <= 4:
                        if not at and check_bonuses_and_others_6(s):
                            return s.pause(
                                "remove_a_tile",
                                (actor, 4, there, tile, held, outer, each_other, done, ending_2),
                                True,
                            )
                        at = 0
                        if s.ending:
                            s.go_on_ending()
                    if not at:
                        each_other = [it for it in EVERY_TILE if IN_PLAY[s.place[it]]]
                        done = 0
                    while at or done < len(each_other):
                        if not at:
                            other_2: int = each_other[done]
                            done = done + 1
                            s.own_revealed()[other_2] = False
                        if not at and check_bonuses_and_others_6(s):
                            return s.pause(
                                "remove_a_tile",
                                (actor, 5, there, tile, held, outer, each_other, done, ending_2),
                                True,
                            )
                        at = 0
                        if s.ending:
                            s.go_on_ending()
                    ending: int = 0
                except Ending as error:
                    at = 0
                    ending = error.args[0]
                s.acting_at_once = outer
                if not outer:
                    s.left_play_at_once = EMPTY
                if ending:
                    raise Ending(ending)
                ending_2 = 0
            except Ending as error:
                at = 0
                ending_2 = error.args[0]
        try:
            if not at:
                s.checkpoints_held = held
            if not at and check_all(s):
                return s.pause(
                    "remove_a_tile", (actor, 6, there, tile, held, outer, each_other, done, ending_2), True
                )
            at = 0
            if s.ending:
                s.go_on_ending()
            ending_3: int = 0
        except Ending as error:
            at = 0
            ending_3 = error.args[0]
        if ending_2 | ending_3:
            raise Ending(ending_2 | ending_3)
        if s.log is not None:
            s.note(
                "told",
                "{name} removed the {name} {number} from {name}",
                actor,
                tile,
                s.numeral[tile or missing("tile")],
                there,
            )
    return False


def pairs_collected(s: Position) -> int:
    """value `pairs collected`, printed in "Recovering Encounter"."""
    return len(s.contents[COLLECTION_PILE]) // 2


def pairs_of_collected(s: Position, numeral: int) -> int:
    """value `pairs of (numeral: number) collected`, printed in "Recovering Encounter"."""
    return len([it for it in s.contents[COLLECTION_PILE] if s.numeral[it] == numeral]) // 2


# crossroads/journey/rewards.rules


def reward_prize(s: Position, actor: int, this: int) -> bool:
    """`prize` of each Reward, printed in "Challenge Rewards"."""
    return bool(REWARD_PRIZE_CASES[FIRST_COPY[this]](s, actor, this))


def collect(s: Position, actor: int, reward: int) -> bool:
    """action `collect (reward: Reward)`, printed in "Challenge Rewards"."""
    if s.log is not None:
        s.note("told", "The team earned the reward {name}", reward)
    return reward_prize(s, actor, reward)


def gain_an_action_card_prize(
    s: Position, actor: int, this: int, at: int = 0, each_hero: list[int] = EMPTY, done: int = 0
) -> bool:
    """`prize` of "Gain an Action card", printed in "Challenge Rewards"."""
    if not at:
        each_hero = s.party if len(s.party) <= 8 else s.weighed(s.party, 3)
        done = 0
    while at or done < len(each_hero):
        if not at:
            hero_2: int = each_hero[done]
            done = done + 1
        if not at and drafts(s, hero_2, 1, 2):
            return s.pause("gain_an_action_card_prize", (actor, this, 1, each_hero, done))
        at = 0
    return False


def gain_an_ally_prize(s: Position, actor: int, this: int) -> bool:
    """`prize` of "Gain an Ally", printed in "Challenge Rewards"."""
    return recruit_one_of_allies(s, actor, 2)


def remove_a_card_prize(
    s: Position, actor: int, this: int, at: int = 0, each_hero: list[int] = EMPTY, done: int = 0
) -> bool:
    """`prize` of "Remove a card", printed in "Challenge Rewards"."""
    if not at:
        each_hero = s.party if len(s.party) <= 8 else s.weighed(s.party, 2)
        done = 0
    while at or done < len(each_hero):
        if not at:
            hero_2: int = each_hero[done]
            done = done + 1
        if not at and thins_their_deck(s, hero_2):
            return s.pause("remove_a_card_prize", (actor, this, 1, each_hero, done))
        at = 0
    return False


def drafts(
    s: Position,
    hero_2: int,
    count: int,
    choices: int,
    at: int = 0,
    left: list[int] = EMPTY,
    kept: list[int] = EMPTY,
    most: int = 0,
) -> bool:
    """action `(hero: Hero) drafts (count: number) of (choices: number)`, printed in "Challenge Rewards"."""
    if not at:
        if s.log is not None:
            s.note("event", "{name} drafts {number} of {number}", hero_2, count, choices)
        s.shuffle(EXTRAS_OF[hero_2])
        seen: list[int] = s.contents[EXTRAS_OF[hero_2]][: max(0, choices)]
        s.reveal(seen if len(seen) <= 8 else s.weighed(seen, 4), -1)
        left = seen
        kept = EMPTY
        most = count
    while at or left and len(kept) < most:
        if not at:
            s.steps += 1
            if s.steps > UNWATCHED_STEPS:
                s.work(0)
        if not at and s.ask(
            DRAFTS_CHOICE,
            hero_2,
            s.distinct(left if len(left) <= 8 else s.weighed(left, 4), hero_2),
            (hero_2,),
            ("drafts", (hero_2, count, choices, 1, left, kept, most), False),
        ):
            return True
        at = 0
        pick: int = s.answer
        kept = s.capped([*kept, pick])
        left = without_one(left, pick)
    if s.log is not None:
        s.note("told", "{name} gained {*name}", hero_2, kept if len(kept) <= 8 else s.weighed(kept, 4))
    s.put_all(kept, DECK_OF[hero_2], False)
    return False


def recruit_one_of_allies(s: Position, actor: int, choices: int, at: int = 0) -> bool:
    """action `recruit one of (choices: number) Allies`, printed in "Challenge Rewards"."""
    if not at:
        if s.log is not None:
            s.note("event", "{who}recruit one of {number} Allies", actor, choices)
        seen: list[int] = EMPTY
        for time in s.counted(
            s.numbers(1, min(choices, len(without(EVERY_ALLY, s.contents[ALLIES_PILE])))), 3
        ):
            seen = s.capped(
                [
                    *seen,
                    s.random_item(
                        without(
                            without(EVERY_ALLY, s.contents[ALLIES_PILE]),
                            seen if len(seen) <= 8 else s.weighed(seen, 4),
                        )
                    ),
                ]
            )
        offered: list[int] = sorted(set(seen if len(seen) <= 8 else s.weighed(seen, 4)))
    if at or offered:
        if not at and s.ask(
            RECRUIT_ONE_OF_ALLIES_CHOICE,
            actor,
            offered,
            (),
            ("recruit_one_of_allies", (actor, choices, 1), False),
        ):
            return True
        at = 0
        ally: int = s.answer
        if s.log is not None:
            s.note("told", "{name} joined Team Avatar", ally)
        s.put(ally, ALLIES_PILE, False)
    return False


def thins_their_deck(s: Position, hero_2: int, at: int = 0) -> bool:
    """action `(hero: Hero) thins their deck`, ruling "CD-R31"."""
    if not at:
        if s.log is not None:
            s.note("event", "{name} thins their deck", hero_2)
        chooser: int = hero_2
        offered: list[int] = s.distinct(
            s.weighed(
                [
                    *s.contents[DECK_OF[hero_2]],
                    *s.contents[HAND_OF[hero_2]],
                    *s.contents[DISCARDS_OF[hero_2]],
                ],
                4,
            ),
            chooser,
        )
    if at or offered:
        if not at and s.ask(
            THINS_THEIR_DECK_CHOICE,
            chooser,
            [*offered, DECLINED],
            (hero_2,),
            ("thins_their_deck", (hero_2, 1), False),
        ):
            return True
        at = 0
        card: int = s.answer
    else:
        card = DECLINED
    if card != DECLINED:
        if s.log is not None:
            s.note("told", "{name} removed {name}", hero_2, card)
        if FIRST_COPY[card] == WOUND:
            s.put(card, WOUNDS_PILE, False)
        else:
            s.put(card, REMOVED_CARDS_OF[hero_2], False)
    return False


def hint_carry_few_wounds(s: Position, seat: int) -> int:
    """hint "Carry few Wounds", original."""
    worth: int = 0
    for this in EVERY_CAMPAIGN:
        if s.campaign == this:
            worth = bounded(worth + bounded(-20 * (12 - len(s.contents[WOUNDS_PILE]))))
    return worth


def hint_remove_starting_cards_not_stronger_ones(s: Position, seat: int) -> int:
    """hint "Remove starting cards, not stronger ones", original."""
    worth: int = 0
    for this in EVERY_CAMPAIGN:
        if s.campaign == this:
            worth = bounded(
                worth
                + sum(
                    s.weighed(
                        [
                            10 if STARTING_OF[card] else -25
                            for card in s.weighed(
                                flattened(
                                    s.capped_within(
                                        [
                                            s.contents[it]
                                            if len(s.contents[it]) <= 3
                                            else s.weighed(s.contents[it], 8)
                                            for it in s.weighed(
                                                [
                                                    REMOVED_CARDS_OF[it]
                                                    for it in (
                                                        s.party
                                                        if len(s.party) <= 19
                                                        else s.weighed(s.party, 40)
                                                    )
                                                ],
                                                40,
                                            )
                                        ],
                                        2,
                                    )
                                ),
                                40,
                            )
                        ],
                        64,
                    )
                )
            )
    return worth


# crossroads/journey/uprising.rules


def height_on_table(s: Position) -> int:
    """value `height on the table`, original."""
    return len(s.contents[TOWER_PILE])


def height_on_table_out_of(s: Position) -> int:
    """`height on table`, original."""
    return 6


def height_on_table_while(s: Position) -> bool:
    """`height on table`, original."""
    return IS_UPRISING[s.scenario]


def risk_on_table(s: Position) -> int:
    """value `risk on the table`, original."""
    return s.entry(FALL_CHANCE_TABLE, (len(s.contents[TOWER_PILE]) + 1,), "`fall chance` for {number}")


def risk_on_table_while(s: Position) -> bool:
    """`risk on table`, original."""
    return IS_UPRISING[s.scenario] and len(s.contents[TOWER_PILE]) < 6


def any_uprising_objective(s: Position, actor: int, this: int) -> bool:
    """`objective` of any Uprising, printed in "Uprising Encounter"."""
    return False


def any_uprising_reward(s: Position, actor: int, this: int) -> bool:
    """`reward` of any Uprising, printed in "Uprising Encounter"."""
    return reduce_dominance(s, actor, reward_so_far(s))


def any_uprising_play(s: Position, actor: int, this: int) -> bool:
    """`play` of any Uprising, printed in "Uprising Encounter"."""
    return heroes_take_turns(s, actor, ("any_uprising_play_taking_turns", ()))


def any_uprising_play_taking_turns(s: Position, actor: int, at: int = 0) -> bool:
    """`play` of any Uprising, printed in "Uprising Encounter"."""
    if not at:
        next_2: int = len(s.contents[TOWER_PILE]) + 1
        prize: int = reward_at_height(s, next_2)
        risk: int = s.entry(FALL_CHANCE_TABLE, (next_2,), "`fall chance` for {number}")
        options: list[tuple[Any, ...]] = STACK_A_TILE_OR_STOP_MENU
    if at or options:
        if at <= 1:
            if not at and s.ask(
                ANY_UPRISING_PLAY_TAKING_TURNS_CHOICE,
                actor,
                options,
                (s.as_seen_by(actor, actor), reward_so_far(s), prize, risk),
                ("any_uprising_play_taking_turns", (actor, 1), False),
            ):
                return True
            at = 0
            option: tuple[Any, ...] = s.answer
        if at or option[0] == 0:
            if not at and stack_a_tile(s, actor):
                return s.pause("any_uprising_play_taking_turns", (actor, 2))
            at = 0
        else:
            stop_stacking(s, actor)
    if len(s.contents[TOWER_PILE]) == 6:
        stop_stacking(s, actor)
    return False


def hint_build_high(s: Position, seat: int) -> int:
    """hint "Build high", printed in "Uprising Encounter"."""
    worth: int = 0
    for this in EVERY_UPRISING:
        if s.scenario == this:
            worth = bounded(worth + bounded(15 * reward_so_far(s)))
    return worth


def reward_at_height(s: Position, height: int) -> int:
    """value `reward at height (height: number)`, printed in "Uprising Encounter"."""
    return (
        0
        if height == 0
        else item(
            REWARDS_BY_HEIGHT_OF[s.narrow(s.scenario or missing("scenario"), UPRISING_KIND, "an Uprising")],
            height,
        )
    )


def reward_so_far(s: Position) -> int:
    """value `reward so far`, printed in "Uprising Encounter"."""
    return reward_at_height(s, len(s.contents[TOWER_PILE]))


def reward_so_far_while(s: Position) -> bool:
    """`reward so far`, printed in "Uprising Encounter"."""
    return IS_UPRISING[s.scenario]


def stack_a_tile(s: Position, actor: int, at: int = 0) -> bool:
    """action `stack a tile`, printed in "Uprising Encounter"."""
    if not at:
        if s.log is not None:
            s.note("told", "{name} stacked tile {number}", actor, len(s.contents[TOWER_PILE]) + 1)
    if at <= 1:
        if not at and balance_a_tile(s, actor):
            return s.pause("stack_a_tile", (actor, 1))
        at = 0
        result: bool = s.result
    if not at:
        stands: bool = result
    if not at and stands:
        moved: int = first(s.contents[SUPPLY_PILE])
        if moved != 0:
            crosses: bool = IN_PLAY[s.place[moved]]
            s.put(moved, TOWER_PILE, True)
            if crosses or IN_PLAY[s.place[moved]]:
                return check_bonuses_and_others_3(s)
            elif IS_TILE[moved]:
                return check_bonuses_and_others_2(s)
    else:
        if not at:
            if s.log is not None:
                s.note("told", "The tiles fell")
            moved_2: list[int] = s.contents[TOWER_PILE]
            crosses_2: bool = False
            for it in moved_2:
                if IN_PLAY[s.place[it]]:
                    crosses_2 = True
                    break
            s.put_all(moved_2, SUPPLY_PILE, False)
        if (at <= 2) if at else (crosses_2 or any(IN_PLAY[s.place[it]] for it in moved_2)):
            if not at and check_bonuses_and_others_3(s):
                return s.pause("stack_a_tile", (actor, 2))
            at = 0
        elif at or moved_2:
            if not at and check_bonuses_and_others_2(s):
                return s.pause("stack_a_tile", (actor, 3))
            at = 0
        lose(s, actor)
    return False


def stop_stacking(s: Position, actor: int) -> None:
    """action `stop stacking`, printed in "Uprising Encounter"."""
    if s.log is not None:
        s.note("told", "The stack stood, {number} {:count tile} high", len(s.contents[TOWER_PILE]))
    if reward_so_far(s) > 0:
        win(s, actor)
    else:
        lose(s, actor)


def progress_win(s: Position, seat: int) -> int:
    """Added by the compiler."""
    return (
        bounded(10 * max(-reward_so_far(s) + 1, 0))
        if s.scenario in THE_PRISON_RIG_TO_THE_WHITE_LOTUS_CAMP
        else 100000
    )


def progress_lose_4(s: Position, seat: int) -> int:
    """Added by the compiler."""
    return (
        bounded(10 * max(reward_so_far(s), 0))
        if s.scenario in THE_PRISON_RIG_TO_THE_WHITE_LOTUS_CAMP
        else 100000
    )


def balance_a_tile(s: Position, actor: int, at: int = 0) -> bool:
    """action `balance a tile`, ruling "CD-R38"."""
    if not at:
        result: bool = False
    if at or REAL_TILES in s.setup.variants and 0 not in s.real_tiles_replacing:
        if not at and real_tiles_instead_balance_a_tile(s, actor, result):
            return s.pause("balance_a_tile", (actor, 1))
        at = 0
        replaced: bool
        replaced, result = s.result
    else:
        replaced = False
    if replaced:
        s.result = result
        return False
    if s.log is not None:
        s.note("event", "{who}balance a tile", actor)
    s.result = s.random_number(1, 100) > s.entry(
        FALL_CHANCE_TABLE, (len(s.contents[TOWER_PILE]) + 1,), "`fall chance` for {number}"
    )
    return False


def real_tiles_instead_balance_a_tile(s: Position, actor: int, result: bool, at: int = 0) -> bool:
    """a rule of "Real tiles", ruling "CD-R38"."""
    if at or REAL_TILES in s.setup.variants and 0 not in s.real_tiles_replacing:
        if not at:
            s.real_tiles_replacing = [*s.real_tiles_replacing, 0]
            if s.log is not None:
                s.note("rule", 'a rule of "Real tiles"')
            options: list[tuple[Any, ...]] = IT_STANDS_OR_IT_FELL_MENU
        if at or options:
            if not at and s.ask(
                REAL_TILES_INSTEAD_BALANCE_A_TILE_CHOICE,
                actor,
                options,
                (s.as_seen_by(actor, actor),),
                ("real_tiles_instead_balance_a_tile", (actor, result, 1), False),
            ):
                return True
            at = 0
            option: tuple[Any, ...] = s.answer
            if option[0] == 0:
                result = True
            else:
                result = False
        s.real_tiles_replacing = without_one(s.real_tiles_replacing, 0)
        s.result = (True, result)
        return False
    s.result = (False, result)
    return False


# crossroads/rules/actions.rules


def play(s: Position, actor: int, card: int, at: int = 0, depth: int = 0) -> bool:
    """action `play (card: Card)`, printed in "Playing Action Cards"."""
    if not at:
        if not can_play(s, actor, card):
            return False
        if s.log is not None:
            s.note("told", "{who:subject} {:past play} {name}", actor, card)
        depth = s.depth
    try:
        if not at:
            s.put(card, BEING_PLAYED_PILE, False)
        if not at and within_one_action(s, actor, ("play_single_action", (card,))):
            return s.pause("play", (actor, card, 1, depth), True)
        at = 0
        if s.ending:
            s.go_on_ending()
        ending: int = 0
    except Ending as error:
        at = 0
        ending = error.args[0]
    s.depth = depth
    if s.place[card] == BEING_PLAYED_PILE:
        s.put(
            card,
            DISCARDS_OF[
                actor if IS_HERO[actor] else s.narrow(actor or missing("actor"), HERO_KIND, "a Hero")
            ],
            True,
        )
    if ending:
        raise Ending(ending)
    return False


def can_play(s: Position, actor: int, card: int) -> bool:
    """action `play (card: Card)`, printed in "Playing Action Cards"."""
    if (
        s.place[card]
        != HAND_OF[actor if IS_HERO[actor] else s.narrow(actor or missing("actor"), HERO_KIND, "a Hero")]
    ):
        return False
    return not (FIRST_COPY[card] == WOUND and wounds_are_dead_cards_cannot_card_play(s, card))


def play_single_action(s: Position, actor: int, card: int) -> bool:
    """action `play (card: Card)`, printed in "Playing Action Cards"."""
    return card_play(s, actor, card)


def use(s: Position, actor: int, ability: int) -> bool:
    """action `use (ability: Ability)`, printed in "Basic Actions"."""
    if not can_use(s, actor, ability):
        return False
    if s.log is not None:
        s.note("told", "{who:subject} {:past use} {name}", actor, ability)
    s.own_used()[ability] = True
    return within_one_action(s, actor, ("use_single_action", (ability,)))


def can_use(s: Position, actor: int, ability: int) -> bool:
    """action `use (ability: Ability)`, printed in "Basic Actions"."""
    return ability_ready(s, actor, ability) and not (ONCE_A_TURN_OF[ability] and s.used[ability])


def use_single_action(s: Position, actor: int, ability: int) -> bool:
    """action `use (ability: Ability)`, printed in "Basic Actions"."""
    return ability_use(s, actor, ability)


def draws(s: Position, actor: int, hero_2: int, count: int, at: int = 0) -> bool:
    """action `(hero: Hero) draws (count: number)`, printed in "Playing Action Cards"."""
    if not at:
        if s.log is not None:
            s.note("event", "{name} draws {number}", hero_2, count)
    if not at and take_from_into_reshuffling(
        s, (actor, count, DECK_OF[hero_2], HAND_OF[hero_2], DISCARDS_OF[hero_2], 0, EMPTY, 0)
    ):
        return s.pause("draws", (actor, hero_2, count, 1))
    at = 0
    return False


def discards(s: Position, hero_2: int, cards: list[int]) -> None:
    """action `(hero: Hero) discards (cards: list of Card)`, printed in "Playing Action Cards"."""
    if not can_discards(s, hero_2, cards):
        return
    if s.log is not None:
        s.note(
            "told",
            "{name} {:past discards} {*name}",
            hero_2,
            cards if len(cards) <= 8 else s.weighed(cards, 4),
        )
    s.put_all(cards, DISCARDS_OF[hero_2], True)


def can_discards(s: Position, hero_2: int, cards: list[int]) -> bool:
    """action `(hero: Hero) discards (cards: list of Card)`, printed in "Playing Action Cards"."""
    return bool(cards)


def gives_up_cards(
    s: Position,
    hero_2: int,
    count: int,
    at: int = 0,
    left: list[int] = EMPTY,
    cards: list[int] = EMPTY,
    most: int = 0,
) -> bool:
    """action `(hero: Hero) gives up (count: number) [cards]`, printed in "Playing Action Cards"."""
    if not at:
        if s.log is not None:
            s.note("event", "{name} gives up {number} cards", hero_2, count)
        left = s.contents[HAND_OF[hero_2]]
        cards = EMPTY
        most = count
    while at or left and len(cards) < most:
        if not at:
            s.steps += 1
            if s.steps > UNWATCHED_STEPS:
                s.work(0)
        if not at and s.ask(
            GIVES_UP_CARDS_CHOICE,
            hero_2,
            s.distinct(left if len(left) <= 8 else s.weighed(left, 4), hero_2),
            (hero_2,),
            ("gives_up_cards", (hero_2, count, 1, left, cards, most), False),
        ):
            return True
        at = 0
        pick: int = s.answer
        cards = s.capped([*cards, pick])
        left = without_one(left, pick)
    discards(s, hero_2, cards)
    return False


def draw(s: Position, actor: int, most: int, at: int = 0) -> bool:
    """action `draw (most: number)`, printed in "Playing Action Cards"."""
    if not at:
        if s.log is not None:
            s.note("event", "{who}draw {number}", actor, most)
        offered: list[int] = unique(s.weighed(s.weighed(s.capped(s.numbers(0, most)), 512)[::-1], 4))
    if at or offered:
        if not at and s.ask(
            DRAW_CHOICE, actor, offered, (s.as_seen_by(actor, actor),), ("draw", (actor, most, 1), False)
        ):
            return True
        at = 0
        count: int = s.answer
        if s.log is not None:
            s.note("told", "{name} drew {number} {:count card}", actor, count)
        return draws(
            s,
            actor,
            actor if IS_HERO[actor] else s.narrow(actor or missing("actor"), HERO_KIND, "a Hero"),
            count,
        )
    return False


def discard(s: Position, actor: int, count: int) -> bool:
    """action `discard (count: number)`, printed in "Playing Action Cards"."""
    if not can_discard(s, actor, count):
        return False
    if s.log is not None:
        s.note("told", "{name} had to pay {number} {:count card}", actor, count)
    return gives_up_cards(
        s, actor if IS_HERO[actor] else s.narrow(actor or missing("actor"), HERO_KIND, "a Hero"), count
    )


def can_discard(s: Position, actor: int, count: int) -> bool:
    """action `discard (count: number)`, printed in "Playing Action Cards"."""
    return (
        len(
            s.contents[
                HAND_OF[actor if IS_HERO[actor] else s.narrow(actor or missing("actor"), HERO_KIND, "a Hero")]
            ]
        )
        >= count
    )


def heal(s: Position, actor: int, most: int) -> bool:
    """action `heal (most: number)`, printed in "Playing Action Cards"."""
    if s.log is not None:
        s.note("event", "{who}heal {number}", actor, most)
    if IS_ENEMY[actor]:
        holder: int = actor
        s.own_strength()[FIRST_COPY[holder]] = bounded(
            min(
                s.strength[FIRST_COPY[holder]] + most,
                max(s.strength[FIRST_COPY[holder]], s.top_strength[FIRST_COPY[actor]]),
            )
        )
        return check_wounds_and_others_2(s)
    else:
        return heal_for_one(s, actor, most, s.narrow_all([actor] if actor else EMPTY, HERO_KIND, "a Hero"))


def heal_for_one(s: Position, actor: int, most: int, heroes: list[int], at: int = 0, hero_2: int = 0) -> bool:
    """action `heal (most: number) for [one] (heroes: list of Hero)`, printed in "Playing Action Cards"."""
    if not at:
        if s.log is not None:
            s.note(
                "event",
                "{who}heal {number} for one {*name}",
                actor,
                most,
                heroes if len(heroes) <= 8 else s.weighed(heroes, 4),
            )
        offered: list[int] = sorted(
            set(
                s.weighed(
                    [
                        it
                        for it in (heroes if len(heroes) <= 19 else s.weighed(heroes, 40))
                        if s.strength[it] < s.top_strength[it] and IN_PLAY[s.place[it]]
                    ],
                    4,
                )
            )
        )
    if at or offered:
        if at <= 1:
            if not at and s.ask(
                HEAL_FOR_ONE_CHOICE,
                actor,
                offered,
                (s.as_seen_by(actor, actor), most),
                ("heal_for_one", (actor, most, heroes, 1, hero_2), False),
            ):
                return True
            at = 0
            hero_2 = s.answer
        if not at:
            missing_2: int = bounded(s.top_strength[hero_2] - s.strength[hero_2])
            offered_2: list[int] = unique(
                s.weighed(s.weighed(s.capped(s.numbers(0, min(most, missing_2))), 512)[::-1], 4)
            )
        if at or offered_2:
            if not at and s.ask(
                HEAL_FOR_ONE_CHOICE_2,
                actor,
                offered_2,
                (hero_2,),
                ("heal_for_one", (actor, most, heroes, 2, hero_2), False),
            ):
                return True
            at = 0
            amount: int = s.answer
            return recovers(s, hero_2, amount)
    return False


def interact(s: Position, actor: int, at: int = 0) -> bool:
    """action `interact`, printed in "Basic Actions"."""
    if not at:
        s.enter()
        s.work(9)
        if not can_interact(s, actor):
            s.depth -= 1
            return False
        if s.log is not None:
            s.note("event", "{who}interact", actor)
        offered: list[int] = s.distinct(s.weighed(things_to_interact(s, actor), 4), actor)
    if at <= 1:
        if at or offered:
            if not at and s.ask(
                INTERACT_CHOICE,
                actor,
                [*offered, DECLINED],
                (s.as_seen_by(actor, actor),),
                ("interact", (actor, 1), False),
            ):
                return True
            at = 0
            target: int = s.answer
        else:
            target = DECLINED
    if at or target != DECLINED:
        if not at:
            if s.log is not None:
                s.note("told", "{name} interacted with {name}", actor, target)
        if not at and scenario_interaction(s, actor, s.scenario or missing("scenario"), target):
            return s.pause("interact", (actor, 2))
        at = 0
    s.depth -= 1
    return False


def can_interact(s: Position, actor: int) -> bool:
    """action `interact`, printed in "Basic Actions"."""
    return bool(things_to_interact(s, actor))


def things_to_interact(s: Position, actor: int) -> list[int]:
    """value `things to interact with`, printed in "Basic Actions"."""
    kept: list[int] = []
    for it in s.weighed(scenario_interactive(s, actor, s.scenario or missing("scenario")), 13):
        if IN_PLAY[s.place[it]] and is_close(s, it, actor or missing("actor")):
            kept.append(it)
    return kept


def free_basic_action(
    s: Position, actor: int, at: int = 0, outer_free_step_from: int = 0, depth: int = 0
) -> bool:
    """action `free basic action`, printed in "Playing Action Cards"."""
    if not at:
        s.enter()
        if s.log is not None:
            s.note("event", "{who}free basic action", actor)
        outer_free_step_from = s.free_step_from
        depth = s.depth
    try:
        if not at:
            s.free_step_from = 0
            s.free_step_from = s.space[actor or missing("actor")]
            offered: list[int] = sorted(
                set(
                    [
                        it
                        for it in s.counted(
                            BASIC_ACTIONS_OF[
                                actor if IS_HERO[actor] else s.narrow(actor, HERO_KIND, "a Hero")
                            ],
                            8,
                        )
                        if is_possible_with_free(s, actor, it, 1)
                    ]
                )
            )
        if at <= 1:
            if at or offered:
                if not at and s.ask(
                    FREE_BASIC_ACTION_CHOICE,
                    actor,
                    [*offered, DECLINED],
                    (s.as_seen_by(actor, actor),),
                    ("free_basic_action", (actor, 1, outer_free_step_from, depth), False),
                ):
                    return True
                at = 0
                basic: int = s.answer
            else:
                basic = DECLINED
        if at or basic != DECLINED:
            if not at:
                if basic != MOVE:
                    s.free_step_from = 0
            if not at and perform_with_free(s, actor, basic, 1):
                return s.pause("free_basic_action", (actor, 2, outer_free_step_from, depth), True)
            at = 0
            if s.ending:
                s.go_on_ending()
        ending: int = 0
    except Ending as error:
        at = 0
        ending = error.args[0]
    s.depth = depth
    s.free_step_from = outer_free_step_from
    if ending:
        raise Ending(ending)
    s.depth -= 1
    return False


def paid_steps_may_double_back_allow_step(s: Position, piece: int, here: int, there: int) -> bool:
    """rule "Paid steps may double back", ruling "CD-R5"."""
    return s.free_step_from != 0 and here != s.free_step_from


def cost(s: Position, actor: int, basic: int) -> int:
    """value `cost of (basic: Basic)`, printed in "Basic Actions"."""
    value: int = base_cost(s, actor, basic)
    if s.snack_attack_play_lasting:
        value = snack_attack_play_set_cost(s, basic, value)
    return value


def base_cost(s: Position, actor: int, basic: int) -> int:
    """value `cost of (basic: Basic)`, printed in "Basic Actions"."""
    return item(
        BASIC_COSTS_OF[actor if IS_HERO[actor] else s.narrow(actor or missing("actor"), HERO_KIND, "a Hero")],
        position(
            basic,
            BASIC_ACTIONS_OF[
                actor if IS_HERO[actor] else s.narrow(actor or missing("actor"), HERO_KIND, "a Hero")
            ],
        ),
    )


def cards_that_can_pay(s: Position, actor: int) -> list[int]:
    """value `cards that can pay`, printed in "Wounds"."""
    kept: list[int] = []
    for it in s.contents[
        HAND_OF[actor if IS_HERO[actor] else s.narrow(actor or missing("actor"), HERO_KIND, "a Hero")]
    ]:
        if FIRST_COPY[it] != WOUND:
            kept.append(it)
    return kept


def do_basic(s: Position, actor: int, basic: int) -> bool:
    """action `do basic (basic: Basic)`, printed in "Basic Actions"."""
    if not can_do_basic(s, actor, basic):
        return False
    if s.log is not None:
        s.note("told", "{name} did a Basic {name}", actor, basic)
    return within_one_action(s, actor, ("do_basic_single_action", (basic,)))


def can_do_basic(s: Position, actor: int, basic: int) -> bool:
    """action `do basic (basic: Basic)`, printed in "Basic Actions"."""
    return basic in BASIC_ACTIONS_OF[
        actor if IS_HERO[actor] else s.narrow(actor or missing("actor"), HERO_KIND, "a Hero")
    ] and is_possible_with_free(s, actor, basic, 0)


def do_basic_single_action(s: Position, actor: int, basic: int) -> bool:
    """action `do basic (basic: Basic)`, printed in "Basic Actions"."""
    return perform_with_free(s, actor, basic, 0)


def count_with_free(s: Position, actor: int, basic: int, free: int) -> int:
    """value `(basic: Basic) count with (free: number) free`, printed in "Basic Actions"."""
    return bounded(free + len(cards_that_can_pay(s, actor)) // divisor(max(1, cost(s, actor, basic))))


def is_affordable_with_free(s: Position, actor: int, basic: int, free: int) -> bool:
    """test `(basic: Basic) is affordable with (free: number) free`, printed in "Basic Actions"."""
    return count_with_free(s, actor, basic, free) != 0


def is_possible_with_free(s: Position, actor: int, basic: int, free: int) -> bool:
    """test `(basic: Basic) is possible with (free: number) free`, printed in "Basic Actions"."""
    if not is_affordable_with_free(s, actor, basic, free):
        return False
    if basic == MOVE:
        return has_a_move_within(
            s,
            actor if IS_PIECE[actor] else s.narrow(actor or missing("actor"), PIECE_KIND, "a Piece"),
            count_with_free(s, actor, basic, free),
        )
    if basic == CLOSE_ATTACK:
        return bool(close(s, actor, foes(s, actor)))
    if basic == RANGE_ATTACK:
        return bool(foes_in_range(s, actor))
    return can_interact(s, actor)


def perform_with_free(s: Position, actor: int, basic: int, free: int, at: int = 0) -> bool:
    """action `perform (basic: Basic) with (free: number) free`, ruling "CD-R4"."""
    if not at:
        s.enter()
        s.work(9)
    if (at <= 2) if at else basic == MOVE:
        if at <= 1:
            if not at and move_at_least_and_at_most(
                s,
                actor,
                actor if IS_PIECE[actor] else s.narrow(actor or missing("actor"), PIECE_KIND, "a Piece"),
                1,
                count_with_free(s, actor, basic, free),
            ):
                return s.pause("perform_with_free", (actor, basic, free, 1))
            at = 0
            result: int = s.result
        if not at:
            steps: int = result
        if not at and pay(s, actor, bounded((steps - free) * cost(s, actor, basic))):
            return s.pause("perform_with_free", (actor, basic, free, 2))
        at = 0
    else:
        if at <= 3:
            if not at and pay(s, actor, bounded((1 - free) * cost(s, actor, basic))):
                return s.pause("perform_with_free", (actor, basic, free, 3))
            at = 0
        if (at <= 4) if at else basic == CLOSE_ATTACK:
            if not at and close_attack(s, actor, 1):
                return s.pause("perform_with_free", (actor, basic, free, 4))
            at = 0
        elif (at <= 5) if at else basic == RANGE_ATTACK:
            if not at and range_attack(s, actor, 1):
                return s.pause("perform_with_free", (actor, basic, free, 5))
            at = 0
        else:
            if not at and interact(s, actor):
                return s.pause("perform_with_free", (actor, basic, free, 6))
            at = 0
    s.depth -= 1
    return False


def pay(
    s: Position,
    actor: int,
    count: int,
    at: int = 0,
    left: list[int] = EMPTY,
    cards: list[int] = EMPTY,
    most: int = 0,
) -> bool:
    """action `pay (count: number)`, printed in "Basic Actions"."""
    if not at:
        if s.log is not None:
            s.note("event", "{who}pay {number}", actor, count)
        left = cards_that_can_pay(s, actor)
        cards = EMPTY
        most = count
    while at or left and len(cards) < most:
        if not at:
            s.steps += 1
            if s.steps > UNWATCHED_STEPS:
                s.work(0)
        if not at and s.ask(
            PAY_CHOICE,
            actor,
            s.distinct(left if len(left) <= 8 else s.weighed(left, 4), actor),
            (s.as_seen_by(actor, actor),),
            ("pay", (actor, count, 1, left, cards, most), False),
        ):
            return True
        at = 0
        pick: int = s.answer
        cards = s.capped([*cards, pick])
        left = without_one(left, pick)
    discards(s, actor if IS_HERO[actor] else s.narrow(actor or missing("actor"), HERO_KIND, "a Hero"), cards)
    return False


def wounds_are_dead_cards_cannot_card_play(s: Position, card: int) -> bool:
    """rule "Wounds are dead cards", ruling "CD-R22"."""
    return FIRST_COPY[card] == WOUND


# crossroads/rules/attacks.rules


def foes(s: Position, actor: int) -> list[int]:
    """value `foes`, printed in "Basic Actions"."""
    return [it for it in FOES_LIST if IN_PLAY[s.place[it]]] if IS_HERO[actor] else s.party


def foes_in_range(s: Position, actor: int) -> list[int]:
    """value `foes in range`, ruling "CD-R2"."""
    kept: list[int] = []
    for it in s.counted(foes(s, actor), 3):
        if has_a_clear_line(s, actor or missing("actor"), it) and not is_close(s, it, actor):
            kept.append(it)
    return kept


def line_of_fire_set_blocks_line(s: Position, there: int, viewer: int, it: bool) -> bool:
    """rule "Line of fire", printed in "Basic Actions"."""
    if s.impassable[there]:
        it = True
    return it


def line_of_fire_set_blocks_line_2(s: Position, there: int, viewer: int, it: bool) -> bool:
    """rule "Line of fire", printed in "Basic Actions"."""
    if IS_HERO[viewer] and any(
        IS_ENEMY[it_2]
        for it_2 in (s.contents[there] if len(s.contents[there]) <= 19 else s.weighed(s.contents[there], 40))
    ):
        it = True
    return it


def line_of_fire_set_blocks_line_3(s: Position, there: int, viewer: int, it: bool) -> bool:
    """rule "Line of fire", ruling "CD-R7"."""
    if IS_ENEMY[viewer] and any(
        IS_HERO[it_2]
        for it_2 in (s.contents[there] if len(s.contents[there]) <= 19 else s.weighed(s.contents[there], 40))
    ):
        it = True
    return it


def close_attack(s: Position, actor: int, amount: int) -> bool:
    """action `close attack (amount: number)`, printed in "Basic Actions"."""
    if s.log is not None:
        s.note("event", "{who}close attack {number}", actor, amount)
    targets: list[int] = close(s, actor, foes(s, actor))
    if not targets:
        if s.log is not None:
            s.note("told", "{name} had nobody close to attack", actor)
    else:
        return attack_one(s, actor, targets, amount)
    return False


def range_attack(s: Position, actor: int, amount: int) -> bool:
    """action `range attack (amount: number)`, printed in "Basic Actions"."""
    if s.log is not None:
        s.note("event", "{who}range attack {number}", actor, amount)
    targets: list[int] = foes_in_range(s, actor)
    if not targets:
        if s.log is not None:
            s.note("told", "{name} had nobody in range to attack", actor)
    else:
        return attack_one(s, actor, targets, amount)
    return False


def burst_attack(s: Position, actor: int, amount: int) -> bool:
    """action `burst attack (amount: number)`, printed in "Playing Action Cards"."""
    if s.log is not None:
        s.note("event", "{who}burst attack {number}", actor, amount)
    targets: list[int] = close(s, actor, foes(s, actor))
    if not targets:
        if s.log is not None:
            s.note("told", "{name} had nobody close to attack", actor)
    else:
        return attack_all(s, actor, targets, amount)
    return False


def attack_one(s: Position, actor: int, targets: list[int], amount: int, at: int = 0) -> bool:
    """action `attack one of (targets: list of Piece) for (amount: number)`, printed in "Basic Actions"."""
    if not at:
        s.enter()
        s.work(9)
        if not can_attack_one(s, targets, amount):
            if not any(
                IN_PLAY[s.place[it]] for it in (targets if len(targets) <= 19 else s.weighed(targets, 40))
            ):
                if s.log is not None:
                    s.note("told", "{name} had nobody to attack", actor)
            s.depth -= 1
            return False
        if s.log is not None:
            s.note(
                "event",
                "{who}attack one of {*name} for {number}",
                actor,
                targets if len(targets) <= 8 else s.weighed(targets, 4),
                amount,
            )
    if (at <= 3) if at else IS_HERO[actor]:
        if not at:
            offered: list[int] = s.distinct(
                s.weighed(
                    s.capped(
                        [
                            *[
                                it
                                for it in (targets if len(targets) <= 19 else s.weighed(targets, 40))
                                if IN_PLAY[s.place[it]]
                            ],
                            *[it for it in EVERY_RESTRAINT if amount > 1],
                        ]
                    ),
                    4,
                ),
                actor,
            )
        if at <= 1:
            if at or offered:
                if not at and s.ask(
                    ATTACK_ONE_CHOICE,
                    actor,
                    [*offered, DECLINED],
                    (s.as_seen_by(actor, actor), amount),
                    ("attack_one", (actor, targets, amount, 1), False),
                ):
                    return True
                at = 0
                target: int = s.answer
            else:
                target = DECLINED
        if at or target != DECLINED:
            if (at <= 2) if at else IS_RESTRAINT[target]:
                if not at and attack_one(s, actor, targets, amount - 1):
                    return s.pause("attack_one", (actor, targets, amount, 2))
                at = 0
            else:
                if not at and hit_each(s, actor, [target], amount):
                    return s.pause("attack_one", (actor, targets, amount, 3))
                at = 0
    else:
        if not at:
            offered_2: list[int] = s.distinct(
                s.weighed(
                    open(
                        s,
                        targets,
                        actor
                        if IS_MOVER[actor]
                        else s.narrow(actor or missing("actor"), MOVER_KIND, "a Mover"),
                    ),
                    4,
                ),
                actor,
            )
        if at or offered_2:
            if at <= 4:
                if not at and s.ask(
                    ATTACK_ONE_CHOICE_2,
                    actor,
                    offered_2,
                    (s.as_seen_by(actor, actor), amount),
                    ("attack_one", (actor, targets, amount, 4), False),
                ):
                    return True
                at = 0
                target_2: int = s.answer
            if not at and hit(
                s,
                actor,
                target_2 if IS_MOVER[target_2] else s.narrow(target_2, MOVER_KIND, "a Mover"),
                amount,
            ):
                return s.pause("attack_one", (actor, targets, amount, 5))
            at = 0
    s.depth -= 1
    return False


def can_attack_one(s: Position, targets: list[int], amount: int) -> bool:
    """action `attack one of (targets: list of Piece) for (amount: number)`, printed in "Basic Actions"."""
    for it in targets if len(targets) <= 19 else s.weighed(targets, 40):
        if IN_PLAY[s.place[it]]:
            return True
    return False


def attack_all(
    s: Position, actor: int, targets: list[int], amount: int, at: int = 0, present_2: list[int] = EMPTY
) -> bool:
    """action `attack all of (targets: list of Piece) for (amount: number)`, ruling "CD-R14"."""
    if not at:
        s.enter()
        s.work(8)
        if not can_attack_all(s, targets, amount):
            if not any(
                IN_PLAY[s.place[it_2]] for it_2 in (targets if len(targets) <= 19 else s.weighed(targets, 40))
            ):
                if s.log is not None:
                    s.note("told", "{name} had nobody to attack", actor)
            s.depth -= 1
            return False
        if s.log is not None:
            s.note(
                "event",
                "{who}attack all of {*name} for {number}",
                actor,
                targets if len(targets) <= 8 else s.weighed(targets, 4),
                amount,
            )
        present_2 = []
        for it in targets if len(targets) <= 19 else s.weighed(targets, 40):
            if IN_PLAY[s.place[it]]:
                present_2.append(it)
    if (at <= 3) if at else IS_HERO[actor]:
        if not at:
            options: list[tuple[Any, ...]] = []
            options.append((0, present_2, amount))
            if amount > 1:
                options.append(DEAL_LESS_OPTION)
            options.append(SKIP_OPTION_2)
        if at or options:
            if at <= 1:
                if not at and s.ask(
                    ATTACK_ALL_CHOICE,
                    actor,
                    options,
                    (s.as_seen_by(actor, actor), present_2, amount),
                    ("attack_all", (actor, targets, amount, 1, present_2), False),
                ):
                    return True
                at = 0
                option: tuple[Any, ...] = s.answer
            if (at <= 2) if at else option[0] == 0:
                if not at and hit_each(s, actor, present_2, amount):
                    return s.pause("attack_all", (actor, targets, amount, 2, present_2))
                at = 0
            elif at or option[0] == 1:
                if not at and attack_all(s, actor, targets, amount - 1):
                    return s.pause("attack_all", (actor, targets, amount, 3, present_2))
                at = 0
    else:
        if not at and hit_each(s, actor, present_2, amount):
            return s.pause("attack_all", (actor, targets, amount, 4, present_2))
        at = 0
    s.depth -= 1
    return False


def can_attack_all(s: Position, targets: list[int], amount: int) -> bool:
    """action `attack all of (targets: list of Piece) for (amount: number)`, ruling "CD-R14"."""
    for it in targets if len(targets) <= 19 else s.weighed(targets, 40):
        if IN_PLAY[s.place[it]]:
            return True
    return False


def hit_each(
    s: Position,
    actor: int,
    targets: list[int],
    amount: int,
    at: int = 0,
    held: bool = False,
    waiting_hit: list[tuple[Any, ...]] = EMPTY,
    outer: bool = False,
    each_target: list[int] = EMPTY,
    done: int = 0,
    ending: int = 0,
    each_ended: list[tuple[Any, ...]] = EMPTY,
    ending_3: int = 0,
) -> bool:
    """action `hit each of (targets: list of Thing) for (amount: number)`, printed in "Basic Actions"."""
    if not at:
        held = s.checkpoints_held
        s.checkpoints_held = True
    if at <= 3:
        try:
            if not at:
                waiting_hit = EMPTY
                outer = s.acting_at_once
                s.acting_at_once = True
            if at <= 2:
                try:
                    if not at:
                        each_target = s.counted(targets, 5)
                        done = 0
                    while at or done < len(each_target):
                        if not at:
                            target: int = each_target[done]
                            done = done + 1
                        if (at <= 1) if at else IS_TOKEN[target]:
                            if not at and wear_down(s, target, amount):
                                return s.pause(
                                    "hit_each",
                                    (
                                        actor,
                                        targets,
                                        amount,
                                        1,
                                        held,
                                        waiting_hit,
                                        outer,
                                        each_target,
                                        done,
                                        ending,
                                        each_ended,
                                        ending_3,
                                    ),
                                    True,
                                )
                            at = 0
                            if s.ending:
                                s.go_on_ending()
                        else:
                            if not at:
                                s.after_rules_wait = True
                            if not at and hit(
                                s,
                                actor,
                                target if IS_MOVER[target] else s.narrow(target, MOVER_KIND, "a Mover"),
                                amount,
                            ):
                                return s.pause(
                                    "hit_each",
                                    (
                                        actor,
                                        targets,
                                        amount,
                                        2,
                                        held,
                                        waiting_hit,
                                        outer,
                                        each_target,
                                        done,
                                        ending,
                                        each_ended,
                                        ending_3,
                                    ),
                                    True,
                                )
                            at = 0
                            if s.ending:
                                s.go_on_ending()
                            waiting_hit = s.capped([*waiting_hit, *s.ended_hit])
                            s.ended_hit = EMPTY
                    ending = 0
                except Ending as error:
                    at = 0
                    ending = error.args[0]
            try:
                if not at:
                    s.acting_at_once = outer
                    if not outer:
                        s.left_play_at_once = EMPTY
                    each_ended = waiting_hit if len(waiting_hit) <= 8 else s.weighed(waiting_hit, 1)
                    done = 0
                while at or done < len(each_ended):
                    if not at:
                        ended: tuple[Any, ...] = each_ended[done]
                        done = done + 1
                    if at or s.verdict == 0:
                        if not at and after_hit_at_last(s, ended[1], ended[2], ended[3]):
                            return s.pause(
                                "hit_each",
                                (
                                    actor,
                                    targets,
                                    amount,
                                    3,
                                    held,
                                    waiting_hit,
                                    outer,
                                    each_target,
                                    done,
                                    ending,
                                    each_ended,
                                    ending_3,
                                ),
                                True,
                            )
                        at = 0
                        if s.ending:
                            s.go_on_ending()
                ending_2: int = 0
            except Ending as error:
                at = 0
                ending_2 = error.args[0]
            if ending | ending_2:
                raise Ending(ending | ending_2)
            ending_3 = 0
        except Ending as error:
            at = 0
            ending_3 = error.args[0]
    try:
        if not at:
            s.checkpoints_held = held
        if not at and check_all(s):
            return s.pause(
                "hit_each",
                (
                    actor,
                    targets,
                    amount,
                    4,
                    held,
                    waiting_hit,
                    outer,
                    each_target,
                    done,
                    ending,
                    each_ended,
                    ending_3,
                ),
                True,
            )
        at = 0
        if s.ending:
            s.go_on_ending()
        ending_4: int = 0
    except Ending as error:
        at = 0
        ending_4 = error.args[0]
    if ending_3 | ending_4:
        raise Ending(ending_3 | ending_4)
    return False


def hit(
    s: Position,
    actor: int,
    victim: int,
    amount: int,
    at: int = 0,
    waits: bool = False,
    latest: int = 0,
    latest_2: int = 0,
) -> bool:
    """action `hit (victim: Mover) for (amount: number)`, printed in "Basic Actions"."""
    if not at:
        waits = s.after_rules_wait
        s.after_rules_wait = False
        if not can_hit(s, victim, amount):
            if (
                s.scenario == THE_BLUE_SPIRIT and IS_HERO[victim] and s.alarm < 3
            ) and drowsy_guards_cannot_hit(s, victim, amount):
                if s.log is not None:
                    s.note(
                        "told",
                        "The rule “Drowsy guards” prevented this: {name} attacked {name}",
                        actor,
                        victim,
                    )
            return False
        latest = s.haru_power_runs
        latest_2 = s.shield_runs
        if s.scenario == THE_CRYSTAL_CATACOMBS and (actor == ZUKO or actor == AZULA) and s.running_enemy_card:
            amount = royal_fury_when_hit(s, actor, victim, amount)
        if IS_MOVER[actor] and actor != victim and s.scenario == THE_WESTERN_AIR_TEMPLE:
            amount = iron_guard_when_hit(s, actor, victim, amount)
        if s.scenario == SOZINS_COMET and victim == OZAI:
            amount = wall_of_flame_when_hit(s, victim, amount)
        if s.scenario == SOZINS_COMET and IS_HERO[victim] and actor == OZAI:
            amount = the_comet_overhead_when_hit(s, actor, victim, amount)
    if at <= 1:
        if at or (IN_PLAY[s.place[TOPH]] or TOPH in s.left_play_at_once) and victim == TOPH:
            if not at and stone_shield_when_hit(s, victim, amount):
                return s.pause("hit", (actor, victim, amount, 1, waits, latest, latest_2))
            at = 0
            amount = s.result
    if not at:
        if s.haru_power_lasting:
            amount = haru_power_when_hit(s, victim, amount, latest)
        if s.shield_lasting:
            amount = shield_when_hit(s, victim, amount, latest_2)
        if s.log is not None:
            s.note("told", "{name} attacked {name}", actor, victim)
    if at <= 2:
        if not at and deal(s, actor, max(0, amount), victim):
            return s.pause("hit", (actor, victim, amount, 2, waits, latest, latest_2))
        at = 0
    if not at and waits:
        s.ended_hit = [(actor, victim, amount, EMPTY)]
    else:
        if (
            at
            or s.scenario == THE_BLUE_SPIRIT
            and IS_ENEMY[victim]
            and 0 not in (s.noise_used if len(s.noise_used) <= 31 else s.weighed(s.noise_used, 64))
        ):
            if not at and noise_after_hit(s, victim, amount):
                return s.pause("hit", (actor, victim, amount, 3, waits, latest, latest_2))
            at = 0
        if s.scenario == THE_BOILING_ROCK and IS_HERO[victim]:
            separated_after_hit(s, victim, amount)
    return False


def can_hit(s: Position, victim: int, amount: int) -> bool:
    """action `hit (victim: Mover) for (amount: number)`, printed in "Basic Actions"."""
    return not (
        (s.scenario == THE_BLUE_SPIRIT and IS_HERO[victim] and s.alarm < 3)
        and drowsy_guards_cannot_hit(s, victim, amount)
    )


def after_hit_at_last(s: Position, victim: int, amount: int, listeners: list[int], at: int = 0) -> bool:
    """action `hit (victim: Mover) for (amount: number)`, printed in "Basic Actions"."""
    if (
        at
        or s.scenario == THE_BLUE_SPIRIT
        and IS_ENEMY[victim]
        and 0 not in (s.noise_used if len(s.noise_used) <= 31 else s.weighed(s.noise_used, 64))
    ):
        if not at and noise_after_hit(s, victim, amount):
            return s.pause("after_hit_at_last", (victim, amount, listeners, 1))
        at = 0
    if s.scenario == THE_BOILING_ROCK and IS_HERO[victim]:
        separated_after_hit(s, victim, amount)
    return False


def deal(s: Position, actor: int, amount: int, victim: int) -> bool:
    """action `deal (amount: number) to (victim: Mover)`, printed in "Hero Strength"."""
    if not can_deal(s, actor, amount, victim):
        if (IS_HERO[victim] and IS_HERO[actor] and victim != actor) and heroes_never_harm_heroes_cannot_deal(
            s, actor, amount, victim
        ):
            if s.log is not None:
                s.note(
                    "told",
                    "The rule “Heroes never harm Heroes” prevented this: {name} took {number} damage",
                    victim,
                    amount,
                )
        elif (IS_ENEMY[victim] and IS_ENEMY[actor]) and enemies_never_harm_enemies_cannot_deal(
            s, actor, amount, victim
        ):
            if s.log is not None:
                s.note(
                    "told",
                    "The rule “Enemies never harm Enemies” prevented this: {name} took {number} damage",
                    victim,
                    amount,
                )
        return False
    if s.log is not None:
        s.note("told", "{name} took {number} damage", victim, amount)
    if amount > 0:
        s.own_strength()[FIRST_COPY[victim]] = bounded(
            max(s.strength[FIRST_COPY[victim]] - amount, min(s.strength[FIRST_COPY[victim]], 0))
        )
        return check_wounds_and_others_2(s)
    return False


def can_deal(s: Position, actor: int, amount: int, victim: int) -> bool:
    """action `deal (amount: number) to (victim: Mover)`, printed in "Hero Strength"."""
    if (IS_HERO[victim] and IS_HERO[actor] and victim != actor) and heroes_never_harm_heroes_cannot_deal(
        s, actor, amount, victim
    ):
        return False
    return not (
        (IS_ENEMY[victim] and IS_ENEMY[actor])
        and enemies_never_harm_enemies_cannot_deal(s, actor, amount, victim)
    )


def recovers(s: Position, hero_2: int, amount: int) -> bool:
    """action `(hero: Hero) recovers (amount: number)`, printed in "Playing Action Cards"."""
    if s.log is not None:
        s.note("told", "{name} {:past regains} {number} Strength", hero_2, amount)
    s.own_strength()[hero_2] = bounded(
        min(s.strength[hero_2] + amount, max(s.strength[hero_2], s.top_strength[hero_2]))
    )
    return check_wounds_and_others_2(s)


def heroes_never_harm_heroes_cannot_deal(s: Position, actor: int, amount: int, victim: int) -> bool:
    """rule "Heroes never harm Heroes", printed in "Other Action Details"."""
    return IS_HERO[victim] and IS_HERO[actor] and victim != actor


def enemies_never_harm_enemies_cannot_deal(s: Position, actor: int, amount: int, victim: int) -> bool:
    """rule "Enemies never harm Enemies", printed in "Other Action Details"."""
    return IS_ENEMY[victim] and IS_ENEMY[actor]


def wounds_as_soon_as(s: Position, notes: bool, fires: bool) -> bool:
    """rule "Wounds", printed in "Wounds"."""
    fired: bool = False
    for hero_2 in EVERY_HERO:
        if s.strength[hero_2] <= 4 and IN_PLAY[s.place[hero_2]]:
            if notes and hero_2 not in s.wounds_holds_for:
                s.wounds_holds_for = [*s.wounds_holds_for, hero_2]
                if fires and hero_2 not in (
                    s.wounds_used if len(s.wounds_used) <= 31 else s.weighed(s.wounds_used, 64)
                ):
                    fired = True
                    s.wounds_used = s.capped([*s.wounds_used, hero_2])
                    if s.log is not None:
                        s.note("rule", 'rule "Wounds"')
                    if s.contents[WOUNDS_PILE]:
                        if s.log is not None:
                            s.note("told", "{name} took a Wound", hero_2)
                    moved: int = first(s.contents[WOUNDS_PILE])
                    if moved != 0:
                        s.put(moved, DECK_OF[hero_2], True)
        elif hero_2 in s.wounds_holds_for:
            s.wounds_holds_for = without_one(s.wounds_holds_for, hero_2)
    return fired


def wounds_has_news(s: Position) -> bool:
    """rule "Wounds", printed in "Wounds"."""
    for hero_2 in s.wounds_holds_for:
        if not (s.strength[hero_2] <= 4 and IN_PLAY[s.place[hero_2]]):
            return True
    for hero_2 in EVERY_HERO:
        if s.strength[hero_2] <= 4 and IN_PLAY[s.place[hero_2]] and hero_2 not in s.wounds_holds_for:
            return True
    return False


def strength_stays_on_its_track_as_soon_as(s: Position, notes: bool, fires: bool) -> bool:
    """rule "Strength stays on its track", printed in "Hero Strength"."""
    fired: bool = False
    for mover in EVERY_MOVER:
        if s.strength[FIRST_COPY[mover]] < 0:
            if notes and mover not in s.strength_stays_on_its_track_holds_for:
                s.strength_stays_on_its_track_holds_for = [*s.strength_stays_on_its_track_holds_for, mover]
                if fires:
                    fired = True
                    if s.log is not None:
                        s.note("rule", 'rule "Strength stays on its track"')
                    s.own_strength()[FIRST_COPY[mover]] = 0
        elif mover in s.strength_stays_on_its_track_holds_for:
            s.strength_stays_on_its_track_holds_for = without_one(
                s.strength_stays_on_its_track_holds_for, mover
            )
    return fired


def strength_stays_on_its_track_has_news(s: Position) -> bool:
    """rule "Strength stays on its track", printed in "Hero Strength"."""
    for mover in s.strength_stays_on_its_track_holds_for:
        if s.strength[FIRST_COPY[mover]] >= 0:
            return True
    for mover in EVERY_MOVER:
        if s.strength[FIRST_COPY[mover]] < 0 and mover not in s.strength_stays_on_its_track_holds_for:
            return True
    return False


def strength_stays_on_its_track_as_soon_as_2(s: Position, notes: bool, fires: bool) -> bool:
    """rule "Strength stays on its track", printed in "Hero Strength"."""
    fired: bool = False
    for mover in EVERY_MOVER:
        if s.strength[FIRST_COPY[mover]] > s.top_strength[FIRST_COPY[mover]] and IN_PLAY[s.place[mover]]:
            if notes and mover not in s.strength_stays_on_its_track_holds_for_2:
                s.strength_stays_on_its_track_holds_for_2 = [
                    *s.strength_stays_on_its_track_holds_for_2,
                    mover,
                ]
                if fires:
                    fired = True
                    if s.log is not None:
                        s.note("rule", 'rule "Strength stays on its track"')
                    s.own_strength()[FIRST_COPY[mover]] = s.top_strength[FIRST_COPY[mover]]
        elif mover in s.strength_stays_on_its_track_holds_for_2:
            s.strength_stays_on_its_track_holds_for_2 = without_one(
                s.strength_stays_on_its_track_holds_for_2, mover
            )
    return fired


def strength_stays_on_its_track_has_news_2(s: Position) -> bool:
    """rule "Strength stays on its track", printed in "Hero Strength"."""
    for mover in s.strength_stays_on_its_track_holds_for_2:
        if not (
            s.strength[FIRST_COPY[mover]] > s.top_strength[FIRST_COPY[mover]] and IN_PLAY[s.place[mover]]
        ):
            return True
    for mover in EVERY_MOVER:
        if (
            s.strength[FIRST_COPY[mover]] > s.top_strength[FIRST_COPY[mover]]
            and IN_PLAY[s.place[mover]]
            and mover not in s.strength_stays_on_its_track_holds_for_2
        ):
            return True
    return False


def defeat_as_soon_as(
    s: Position,
    notes: bool,
    fires: bool,
    at: int = 0,
    fired: bool = False,
    each_enemy: list[int] = EMPTY,
    done: int = 0,
) -> bool:
    """rule "Defeat", printed in "Enemy Strength and Defeat"."""
    if not at:
        s.work(22)
        fired = False
        each_enemy = EVERY_ENEMY
        done = 0
    while at or done < len(each_enemy):
        if not at:
            enemy: int = each_enemy[done]
            done = done + 1
        if (
            at
            or s.strength[FIRST_COPY[enemy]] == 0
            and IN_PLAY[s.place[enemy]]
            and not s.undefeatable[FIRST_COPY[enemy]]
        ):
            if at or notes and enemy not in s.defeat_holds_for:
                if not at:
                    s.defeat_holds_for = [*s.defeat_holds_for, enemy]
                if at or fires:
                    if not at:
                        fired = True
                        if s.log is not None:
                            s.note("rule", 'rule "Defeat"')
                    if not at and defeat(s, enemy):
                        return s.pause("defeat_as_soon_as", (notes, fires, 1, fired, each_enemy, done))
                    at = 0
        elif enemy in s.defeat_holds_for:
            s.defeat_holds_for = without_one(s.defeat_holds_for, enemy)
    s.result = fired
    return False


def defeat_has_news(s: Position) -> bool:
    """rule "Defeat", printed in "Enemy Strength and Defeat"."""
    for enemy in s.defeat_holds_for:
        if not (
            s.strength[FIRST_COPY[enemy]] == 0
            and IN_PLAY[s.place[enemy]]
            and not s.undefeatable[FIRST_COPY[enemy]]
        ):
            return True
    for enemy in EVERY_ENEMY:
        if (
            s.strength[FIRST_COPY[enemy]] == 0
            and IN_PLAY[s.place[enemy]]
            and not s.undefeatable[FIRST_COPY[enemy]]
            and enemy not in s.defeat_holds_for
        ):
            return True
    return False


def progress_standing(s: Position, seat: int) -> int:
    """Added by the compiler."""
    return (
        sum(
            [
                bounded(
                    (-4 if s.controller[piece] == 0 else 4)
                    * (
                        100
                        + min(
                            bounded(10 * max(s.strength[FIRST_COPY[piece]], -s.strength[FIRST_COPY[piece]]))
                            + (
                                (0 if not s.undefeatable[FIRST_COPY[piece]] else 100)
                                if IN_PLAY[s.place[piece]]
                                else 100000
                            ),
                            100000,
                        )
                        % 100000
                    )
                )
                for piece in [piece for piece in EVERY_ENEMY if s.space[piece] != 0]
            ]
        )
        // 10
    )


def progress_foes(s: Position, seat: int) -> list[int]:
    """Added by the compiler."""
    kept: list[int] = []
    for piece in EVERY_ENEMY:
        if s.space[piece] != 0 and s.controller[piece] == 0:
            kept.append(piece)
    return kept


def defeat(
    s: Position, enemy: int, at: int = 0, held: bool = False, outer: bool = False, ending_2: int = 0
) -> bool:
    """action `defeat (enemy: Enemy)`, printed in "Enemy Strength and Defeat"."""
    if not at:
        if not can_defeat(s, enemy):
            return False
        if s.log is not None:
            s.note("told", "{text} was defeated", TITLE_OF[enemy])
        held = s.checkpoints_held
        s.checkpoints_held = True
    if at <= 4:
        try:
            if not at:
                outer = s.acting_at_once
                s.acting_at_once = True
            try:
                if not at:
                    s.own_defeated()[FIRST_COPY[enemy]] = True
                if at <= 1:
                    if not at and check_bonuses_and_others_2(s):
                        return s.pause("defeat", (enemy, 1, held, outer, ending_2), True)
                    at = 0
                    if s.ending:
                        s.go_on_ending()
                if at <= 2:
                    if at or IN_PLAY[s.place[enemy]]:
                        if not at:
                            s.own_fallen()[enemy] = True
                        if not at and check_bonuses(s):
                            return s.pause("defeat", (enemy, 2, held, outer, ending_2), True)
                        at = 0
                        if s.ending:
                            s.go_on_ending()
                if not at:
                    if IN_PLAY[s.place[enemy]]:
                        about_to_leave_play(s, enemy)
                    crosses: bool = IN_PLAY[s.place[enemy]]
                    s.put(enemy, 0, False)
                if at <= 3:
                    if at or (crosses or IN_PLAY[s.place[enemy]]):
                        if not at and check_strength_stays_on_its_track_and_others(s):
                            return s.pause("defeat", (enemy, 3, held, outer, ending_2), True)
                        at = 0
                        if s.ending:
                            s.go_on_ending()
                if not at:
                    s.own_strength()[FIRST_COPY[enemy]] = 0
                if not at and check_wounds_and_others_2(s):
                    return s.pause("defeat", (enemy, 4, held, outer, ending_2), True)
                at = 0
                if s.ending:
                    s.go_on_ending()
                ending: int = 0
            except Ending as error:
                at = 0
                ending = error.args[0]
            s.acting_at_once = outer
            if not outer:
                s.left_play_at_once = EMPTY
            if ending:
                raise Ending(ending)
            ending_2 = 0
        except Ending as error:
            at = 0
            ending_2 = error.args[0]
    try:
        if not at:
            s.checkpoints_held = held
        if not at and check_all(s):
            return s.pause("defeat", (enemy, 5, held, outer, ending_2), True)
        at = 0
        if s.ending:
            s.go_on_ending()
        ending_3: int = 0
    except Ending as error:
        at = 0
        ending_3 = error.args[0]
    if ending_2 | ending_3:
        raise Ending(ending_2 | ending_3)
    return False


def can_defeat(s: Position, enemy: int) -> bool:
    """action `defeat (enemy: Enemy)`, printed in "Enemy Strength and Defeat"."""
    return not s.undefeatable[FIRST_COPY[enemy]]


def is_defeated(s: Position, enemy: int) -> bool:
    """test `(enemy: Enemy) is defeated`, printed in "Enemy Strength and Defeat"."""
    return s.defeated[FIRST_COPY[enemy]]


def movers_defeated_among(s: Position, enemies: list[int]) -> int:
    """value `movers defeated among (enemies: list of Enemy)`, ruling "CD-R17"."""
    return len([it for it in enemies if s.fallen[it]])


def take_off_map(s: Position, enemy: int) -> bool:
    """action `take (enemy: Enemy) off the map`, ruling "CD-R16"."""
    if s.log is not None:
        s.note("told", "{name} was removed from the map", enemy)
    if IN_PLAY[s.place[enemy]]:
        about_to_leave_play(s, enemy)
    crosses: bool = IN_PLAY[s.place[enemy]]
    s.put(enemy, 0, False)
    if crosses or IN_PLAY[s.place[enemy]]:
        return check_strength_stays_on_its_track_and_others(s)
    return False


def no_is_left(s: Position, pieces: list[int]) -> bool:
    """test `no (pieces: list of Piece) is left`, ruling "CD-R16"."""
    for it in pieces:
        if IN_PLAY[s.place[it]]:
            return False
    return True


# crossroads/rules/challenges.rules


def spaces_showing(s: Position, mark: str) -> list[int]:
    """value `spaces showing (mark: text)`, stand-in."""
    s.work(15)
    kept: list[int] = []
    for it in s.topology.spaces:
        if modified_symbol(s, it) == mark:
            kept.append(it)
    return kept


def standing(s: Position, pieces: list[int], mark: str) -> list[int]:
    """value `(pieces: list of Piece) standing on (mark: text)`, stand-in."""
    kept: list[int] = []
    for it in pieces if len(pieces) <= 8 else s.weighed(pieces, 5):
        if IN_PLAY[s.place[it]] and modified_symbol(s, s.space[it] or missing("it.space")) == mark:
            kept.append(it)
    return kept


def every_is(s: Position, pieces: list[int], mark: str) -> bool:
    """test `every (pieces: list of Piece) is on (mark: text)`, stand-in."""
    if any(IN_PLAY[s.place[it]] for it in pieces) and len(standing(s, pieces, mark)) == len(
        [it for it in pieces if IN_PLAY[s.place[it]]]
    ):
        return True
    return False


def nearest(s: Position, things: list[int], other_2: int) -> list[int]:
    """value `(things: list of Thing) nearest to (other: Thing)`, stand-in."""
    return with_lowest(
        s.weighed([it for it in things if s.space[it] != 0], 6),
        lambda it: DISTANCE[s.space[it] or s.where(it)][s.space[other_2] or s.where(other_2)],
    )


def next(s: Position, pieces: list[int], others: list[int]) -> list[int]:
    """value `(pieces: list of Piece) next to (others: list of Piece)`, stand-in."""
    kept: list[int] = []
    for it in pieces if len(pieces) <= 8 else s.weighed(pieces, 4):
        if IN_PLAY[s.place[it]] and any(
            IN_PLAY[s.place[it_2]] and it_2 != it and is_close(s, it_2, it)
            for it_2 in (others if len(others) <= 8 else s.weighed(others, 13))
        ):
            kept.append(it)
    return kept


def under(s: Position, pieces: list[int], others: list[int]) -> list[int]:
    """value `(pieces: list of Piece) under (others: list of Piece)`, stand-in."""
    kept: list[int] = []
    for it in pieces if len(pieces) <= 8 else s.weighed(pieces, 4):
        if IN_PLAY[s.place[it]] and s.space[it] in present([s.space[it_2] for it_2 in others]):
            kept.append(it)
    return kept


def falls_away(s: Position, there: int, at: int = 0) -> bool:
    """action `(there: Space) falls away`, stand-in."""
    if not at:
        if not can_falls_away(s, there):
            return False
        if s.log is not None:
            s.note("told", "{name} fell away", there)
        moved: list[int] = []
        for it in s.contents[there] if len(s.contents[there]) <= 19 else s.weighed(s.contents[there], 40):
            if IS_TILE[it]:
                moved.append(it)
        crosses: bool = False
        for it_2 in moved if len(moved) <= 19 else s.weighed(moved, 40):
            if IN_PLAY[s.place[it_2]]:
                crosses = True
                break
        s.put_all(moved, SUPPLY_PILE, False)
    if (
        (at <= 1)
        if at
        else (
            crosses
            or any(IN_PLAY[s.place[it_2]] for it_2 in (moved if len(moved) <= 19 else s.weighed(moved, 40)))
        )
    ):
        if not at and check_bonuses_and_others_3(s):
            return s.pause("falls_away", (there, 1))
        at = 0
    elif at or moved:
        if not at and check_bonuses_and_others_2(s):
            return s.pause("falls_away", (there, 2))
        at = 0
    s.own_impassable()[there] = True
    s.own_symbol()[there] = "#"
    return check_bonuses_and_others_6(s)


def can_falls_away(s: Position, there: int) -> bool:
    """action `(there: Space) falls away`, stand-in."""
    return is_vacant(s, there)


def bring(
    s: Position,
    actor: int,
    enemies: list[int],
    mark: str,
    at: int = 0,
    each_enemy: list[int] = EMPTY,
    done: int = 0,
    enemy: int = 0,
    there: int = 0,
    held: bool = False,
    waiting_place: list[tuple[Any, ...]] = EMPTY,
    outer: bool = False,
    ending: int = 0,
    each_ended: list[tuple[Any, ...]] = EMPTY,
    done_2: int = 0,
    ending_3: int = 0,
) -> bool:
    """action `bring (enemies: list of Enemy) in at (mark: text)`, stand-in."""
    if not at:
        if s.log is not None:
            s.note("event", "{who}bring {*name} in at {text}", actor, enemies, mark)
        each_enemy = s.counted([it for it in enemies if not IN_PLAY[s.place[it]]], 18)
        done = 0
    while at or done < len(each_enemy):
        if not at:
            enemy = each_enemy[done]
            done = done + 1
            entries: list[int] = with_lowest(
                [it for it in s.topology.spaces if is_vacant(s, it)],
                lambda it: s.topology.nearest(it, s.weighed(spaces_showing(s, mark), 4)),
            )
            offered: list[int] = entries
        if at or offered:
            if at <= 1:
                if not at and s.ask(
                    BRING_CHOICE,
                    actor,
                    offered,
                    (enemy,),
                    (
                        "bring",
                        (
                            actor,
                            enemies,
                            mark,
                            1,
                            each_enemy,
                            done,
                            enemy,
                            there,
                            held,
                            waiting_place,
                            outer,
                            ending,
                            each_ended,
                            done_2,
                            ending_3,
                        ),
                        False,
                    ),
                ):
                    return True
                at = 0
                there = s.answer
            if not at:
                held = s.checkpoints_held
                s.checkpoints_held = True
            if at <= 6:
                try:
                    if not at:
                        waiting_place = EMPTY
                        outer = s.acting_at_once
                        s.acting_at_once = True
                    if at <= 5:
                        try:
                            if not at:
                                if s.starting_strength[FIRST_COPY[enemy]] == 0:
                                    s.own_starting_strength()[FIRST_COPY[enemy]] = s.top_strength[
                                        FIRST_COPY[enemy]
                                    ]
                            if at <= 2:
                                if at or is_defeated(s, enemy):
                                    if not at:
                                        s.own_strength()[FIRST_COPY[enemy]] = s.starting_strength[
                                            FIRST_COPY[enemy]
                                        ]
                                    if not at and check_wounds_and_others_2(s):
                                        return s.pause(
                                            "bring",
                                            (
                                                actor,
                                                enemies,
                                                mark,
                                                2,
                                                each_enemy,
                                                done,
                                                enemy,
                                                there,
                                                held,
                                                waiting_place,
                                                outer,
                                                ending,
                                                each_ended,
                                                done_2,
                                                ending_3,
                                            ),
                                            True,
                                        )
                                    at = 0
                                    if s.ending:
                                        s.go_on_ending()
                            if not at:
                                s.own_defeated()[FIRST_COPY[enemy]] = False
                            if at <= 3:
                                if not at and check_bonuses_and_others_2(s):
                                    return s.pause(
                                        "bring",
                                        (
                                            actor,
                                            enemies,
                                            mark,
                                            3,
                                            each_enemy,
                                            done,
                                            enemy,
                                            there,
                                            held,
                                            waiting_place,
                                            outer,
                                            ending,
                                            each_ended,
                                            done_2,
                                            ending_3,
                                        ),
                                        True,
                                    )
                                at = 0
                                if s.ending:
                                    s.go_on_ending()
                            if not at:
                                s.own_fallen()[enemy] = False
                            if at <= 4:
                                if not at and check_bonuses(s):
                                    return s.pause(
                                        "bring",
                                        (
                                            actor,
                                            enemies,
                                            mark,
                                            4,
                                            each_enemy,
                                            done,
                                            enemy,
                                            there,
                                            held,
                                            waiting_place,
                                            outer,
                                            ending,
                                            each_ended,
                                            done_2,
                                            ending_3,
                                        ),
                                        True,
                                    )
                                at = 0
                                if s.ending:
                                    s.go_on_ending()
                            if not at:
                                s.after_rules_wait = True
                            if not at and place(s, actor, enemy, there):
                                return s.pause(
                                    "bring",
                                    (
                                        actor,
                                        enemies,
                                        mark,
                                        5,
                                        each_enemy,
                                        done,
                                        enemy,
                                        there,
                                        held,
                                        waiting_place,
                                        outer,
                                        ending,
                                        each_ended,
                                        done_2,
                                        ending_3,
                                    ),
                                    True,
                                )
                            at = 0
                            if s.ending:
                                s.go_on_ending()
                            waiting_place = s.capped([*waiting_place, *s.ended_place])
                            s.ended_place = EMPTY
                            ending = 0
                        except Ending as error:
                            at = 0
                            ending = error.args[0]
                    try:
                        if not at:
                            s.acting_at_once = outer
                            if not outer:
                                s.left_play_at_once = EMPTY
                            each_ended = (
                                waiting_place if len(waiting_place) <= 8 else s.weighed(waiting_place, 13)
                            )
                            done_2 = 0
                        while at or done_2 < len(each_ended):
                            if not at:
                                ended: tuple[Any, ...] = each_ended[done_2]
                                done_2 = done_2 + 1
                            if at or s.verdict == 0:
                                if not at and after_place_at_last(s, ended[1], ended[2], ended[3]):
                                    return s.pause(
                                        "bring",
                                        (
                                            actor,
                                            enemies,
                                            mark,
                                            6,
                                            each_enemy,
                                            done,
                                            enemy,
                                            there,
                                            held,
                                            waiting_place,
                                            outer,
                                            ending,
                                            each_ended,
                                            done_2,
                                            ending_3,
                                        ),
                                        True,
                                    )
                                at = 0
                                if s.ending:
                                    s.go_on_ending()
                        ending_2: int = 0
                    except Ending as error:
                        at = 0
                        ending_2 = error.args[0]
                    if ending | ending_2:
                        raise Ending(ending | ending_2)
                    ending_3 = 0
                except Ending as error:
                    at = 0
                    ending_3 = error.args[0]
            try:
                if not at:
                    s.checkpoints_held = held
                if not at and check_all(s):
                    return s.pause(
                        "bring",
                        (
                            actor,
                            enemies,
                            mark,
                            7,
                            each_enemy,
                            done,
                            enemy,
                            there,
                            held,
                            waiting_place,
                            outer,
                            ending,
                            each_ended,
                            done_2,
                            ending_3,
                        ),
                        True,
                    )
                at = 0
                if s.ending:
                    s.go_on_ending()
                ending_4: int = 0
            except Ending as error:
                at = 0
                ending_4 = error.args[0]
            if ending_3 | ending_4:
                raise Ending(ending_3 | ending_4)
    return False


def wear_down(s: Position, token: int, amount: int, at: int = 0) -> bool:
    """action `wear (token: Token) down by (amount: number)`, stand-in."""
    if not at:
        if s.log is not None:
            s.note("told", "{name} lost {number}", token, amount)
        s.own_worth()[token] = bounded(max(s.worth[token] - amount, min(s.worth[token], 0)))
    if not at and check_bonuses_and_others_7(s):
        return s.pause("wear_down", (token, amount, 1))
    at = 0
    if s.worth[token] == 0:
        return take_away(s, [token])
    return False


def take_away(
    s: Position, tokens: list[int], at: int = 0, each_token: list[int] = EMPTY, done: int = 0
) -> bool:
    """action `take away (tokens: list of Token)`, stand-in."""
    if not at:
        if s.log is not None:
            s.note("told", "{*name} left the map", tokens)
        each_token = tokens
        done = 0
    while at or done < len(each_token):
        if not at:
            token: int = each_token[done]
            done = done + 1
            s.own_escort()[token] = 0
            crosses: bool = IN_PLAY[s.place[token]]
            s.put(token, 0, False)
        if at or (crosses or IN_PLAY[s.place[token]]):
            if not at and check_bonuses_and_others_8(s):
                return s.pause("take_away", (tokens, 1, each_token, done))
            at = 0
    return False


def tokens_following(s: Position, hero_2: int) -> list[int]:
    """value `tokens following (hero: Hero)`, stand-in."""
    kept: list[int] = []
    for it in EVERY_TOKEN:
        if s.escort[it] == hero_2:
            kept.append(it)
    return kept


def follows(s: Position, token: int, hero_2: int) -> bool:
    """action `(token: Token) follows (hero: Hero)`, stand-in."""
    if s.log is not None:
        s.note("told", "{name} began to follow {name}", token, hero_2)
    s.own_escort()[token] = hero_2
    crosses: bool = not IN_PLAY[s.place[token]]
    s.put(token, s.space[hero_2] or missing("hero.space"), False)
    if crosses:
        return check_bonuses_and_others_8(s)
    else:
        return check_bonuses_and_others_3(s)


def stays_behind(s: Position, token: int) -> None:
    """action `(token: Token) stays behind`, stand-in."""
    if s.log is not None:
        s.note("told", "{name} {:past stays} behind", token)
    s.own_escort()[token] = 0


def escorts_after_step(s: Position, piece: int, here: int, there: int) -> bool:
    """rule "Escorts", stand-in."""
    if IS_HERO[piece]:
        if s.log is not None:
            s.note("rule", 'rule "Escorts"')
        moved: list[int] = tokens_following(s, piece)
        crosses: bool = False
        for it in moved:
            if not IN_PLAY[s.place[it]]:
                crosses = True
                break
        s.put_all(moved, there, False)
        if crosses:
            return check_bonuses_and_others_8(s)
        elif moved:
            return check_bonuses_and_others_3(s)
    return False


def escorts_after_place(s: Position, piece: int, there: int) -> bool:
    """rule "Escorts", stand-in."""
    if IS_HERO[piece]:
        if s.log is not None:
            s.note("rule", 'rule "Escorts"')
        moved: list[int] = tokens_following(s, piece)
        crosses: bool = False
        for it in moved:
            if not IN_PLAY[s.place[it]]:
                crosses = True
                break
        s.put_all(moved, there, False)
        if crosses:
            return check_bonuses_and_others_8(s)
        elif moved:
            return check_bonuses_and_others_3(s)
    return False


def trace_path(s: Position, frame: tuple[int, str, int, int]) -> bool:
    """action `trace the path of (mark: text) from (token: Token)`, stand-in."""
    actor, mark, token, at = frame
    if not at:
        if s.log is not None:
            s.note("event", "{who}trace the path of {text} from {name}", actor, mark, token)
        s.path = present([s.space[token]])
    if at <= 1:
        if not at and check_bonuses_and_others_2(s):
            s.frames.append(("trace_path", (actor, mark, token, 1), False))
            return True
        at = 0
    while True:
        if not at:
            s.steps += 2
            if s.steps > UNWATCHED_STEPS:
                s.work(0)
            onward: list[int] = []
            for it in s.topology.sides[last(s.path) or missing("last of path")]:
                if modified_symbol(s, it) == mark and it not in (
                    s.path if len(s.path) <= 31 else s.weighed(s.path, 64)
                ):
                    onward.append(it)
            if not onward:
                break
            s.path = s.capped([*s.path, *present([onward[0] if onward else 0])])
        if not at and check_bonuses_and_others_2(s):
            s.frames.append(("trace_path", (actor, mark, token, 2), False))
            return True
        at = 0
    return False


def steps_left(s: Position, token: int) -> int:
    """value `steps left for (token: Token)`, stand-in."""
    return len(s.path) - position(s.space[token], s.path if len(s.path) <= 31 else s.weighed(s.path, 64))


def slide(s: Position, actor: int, token: int, steps: int) -> bool:
    """action `slide (token: Token) on by (steps: number)`, stand-in."""
    if s.log is not None:
        s.note("event", "{who}slide {name} on by {number}", actor, token, steps)
    return place(
        s,
        actor,
        token,
        thing_at(
            s.path,
            min(
                position(s.space[token], s.path if len(s.path) <= 31 else s.weighed(s.path, 64)) + steps,
                len(s.path),
            ),
        )
        or missing("item (the lowest of [position of token.space in path + steps, number of path]) of path"),
    )


def slide_back(s: Position, actor: int, token: int, steps: int) -> bool:
    """action `slide (token: Token) back by (steps: number)`, stand-in."""
    if s.log is not None:
        s.note("event", "{who}slide {name} back by {number}", actor, token, steps)
    return place(
        s,
        actor,
        token,
        thing_at(
            s.path,
            max(position(s.space[token], s.path if len(s.path) <= 31 else s.weighed(s.path, 64)) - steps, 1),
        )
        or missing("item (the highest of [position of token.space in path - steps, 1]) of path"),
    )


def surprise_found(s: Position, actor: int, this: int) -> bool:
    """`found` of each Surprise, stand-in."""
    return bool(SURPRISE_FOUND_CASES[FIRST_COPY[this]](s, actor, this))


def surprises_are_shuffled_after_set_out_components(s: Position) -> None:
    """rule "Surprises are shuffled", stand-in."""
    if s.log is not None:
        s.note("rule", 'rule "Surprises are shuffled"')
    s.put_all([it for it in EVERY_SURPRISE if OWNER_OF[it] == s.scenario], SURPRISES_PILE, False)
    s.shuffle(SURPRISES_PILE)


def turn_over_a_surprise(s: Position, actor: int, at: int = 0) -> bool:
    """action `turn over a Surprise`, stand-in."""
    if not at:
        s.enter()
        if not can_turn_over_a_surprise(s):
            s.depth -= 1
            return False
        if s.log is not None:
            s.note("event", "{who}turn over a Surprise", actor)
        drawn: int = first(s.contents[SURPRISES_PILE])
        s.reveal([drawn] if drawn else EMPTY, -1)
        if s.log is not None:
            s.note("told", "{name} turned over {name}", actor, drawn)
        moved: int = drawn
        if moved != 0:
            s.put(moved, 0, False)
    if not at and surprise_found(s, actor, drawn or missing("drawn")):
        return s.pause("turn_over_a_surprise", (actor, 1))
    at = 0
    s.depth -= 1
    return False


def can_turn_over_a_surprise(s: Position) -> bool:
    """action `turn over a Surprise`, stand-in."""
    return bool(s.contents[SURPRISES_PILE])


# crossroads/rules/components.rules


def strength_out_of(s: Position, this: int) -> int:
    """`strength`, printed in "Components"."""
    return s.top_strength[FIRST_COPY[this]]


def card_play(s: Position, actor: int, this: int) -> bool:
    """`play` of each Card, printed in "Components"."""
    return bool(CARD_PLAY_CASES[FIRST_COPY[this]](s, actor, this))


def any_card_play(s: Position, actor: int, this: int) -> None:
    """`play` of any Card, printed in "Components"."""


def ability_ready(s: Position, actor: int, this: int) -> bool:
    """`ready` of each Ability, printed in "Components"."""
    return ABILITY_READY_CASES[FIRST_COPY[this]](s, actor, this)


def ability_use(s: Position, actor: int, this: int) -> bool:
    """`use` of each Ability, printed in "Components"."""
    return bool(ABILITY_USE_CASES[FIRST_COPY[this]](s, actor, this))


def behaviour_orders(s: Position, actor: int, this: int) -> bool:
    """`orders` of each Behaviour, printed in "Components"."""
    return bool(BEHAVIOUR_ORDERS_CASES[FIRST_COPY[this]](s, actor, this))


def marker_flipped(s: Position, actor: int, this: int) -> bool:
    """`flipped` of each Marker, printed in "Components"."""
    return bool(MARKER_FLIPPED_CASES[FIRST_COPY[this]](s, actor, this))


def any_marker_flipped(s: Position, actor: int, this: int) -> None:
    """`flipped` of any Marker, printed in "Components"."""


def bonus_goal(s: Position, actor: int, this: int) -> bool:
    """`goal` of each Bonus, printed in "Components"."""
    return BONUS_GOAL_CASES[FIRST_COPY[this]](s, actor, this)


def scenario_objective(s: Position, actor: int, this: int) -> bool:
    """`objective` of each Scenario, printed in "Components"."""
    return SCENARIO_OBJECTIVE_CASES[FIRST_COPY[this]](s, actor, this)


def scenario_enemies(s: Position, actor: int, this: int) -> bool:
    """`enemies` of each Scenario, printed in "Components"."""
    return bool(SCENARIO_ENEMIES_CASES[FIRST_COPY[this]](s, actor, this))


def any_scenario_enemies(s: Position, actor: int, this: int) -> None:
    """`enemies` of any Scenario, printed in "Components"."""


def scenario_special_token(s: Position, actor: int, this: int) -> bool:
    """`special token` of each Scenario, printed in "Components"."""
    return bool(SCENARIO_SPECIAL_TOKEN_CASES[FIRST_COPY[this]](s, actor, this))


def any_scenario_special_token(s: Position, actor: int, this: int) -> None:
    """`special token` of any Scenario, printed in "Components"."""


def scenario_interactive(s: Position, actor: int, this: int) -> list[int]:
    """`interactive` of each Scenario, printed in "Components"."""
    return SCENARIO_INTERACTIVE_CASES[FIRST_COPY[this]](s, actor, this)


def any_scenario_interactive(s: Position, actor: int, this: int) -> list[int]:
    """`interactive` of any Scenario, printed in "Components"."""
    return EMPTY


def scenario_interaction(s: Position, actor: int, this: int, target: int) -> bool:
    """`interaction` of each Scenario, printed in "Components"."""
    return bool(SCENARIO_INTERACTION_CASES[FIRST_COPY[this]](s, actor, this, target))


def any_scenario_interaction(s: Position, actor: int, this: int, target: int) -> None:
    """`interaction` of any Scenario, printed in "Components"."""


def doer(s: Position, hero_2: int) -> int:
    """value `doer for (hero: Hero)`, ruling "CD-R48"."""
    return hero_2


def number_at_random(
    s: Position, frame: tuple[list[int], list[int], int, list[int], list[int], list[int], int]
) -> bool:
    """action `number (tiles: list of Tile) at random with (numerals: list of number)`, original."""
    tiles, numerals, at, dealt, pool, each_tile, done = frame
    if not at:
        dealt = s.shuffled(numerals, numbers=True)
        pool = sorted(dealt)
        each_tile = tiles
        done = 0
    while at or done < len(each_tile):
        if not at:
            tile: int = each_tile[done]
            done = done + 1
            s.own_numeral()[tile] = item(dealt, position(tile, tiles))
            s.own_numeral_pool()[tile] = pool
        if not at and check_bonuses_and_others_6(s):
            s.frames.append(("number_at_random", (tiles, numerals, 1, dealt, pool, each_tile, done), False))
            return True
        at = 0
    return False


def deal_out_at_random(
    s: Position,
    actor: int,
    worths: list[int],
    tokens: list[int],
    at: int = 0,
    left: list[int] = EMPTY,
    each_token: list[int] = EMPTY,
    done: int = 0,
    token: int = 0,
) -> bool:
    """action `deal out (worths: list of number) at random to (tokens: list of Token)`, printed in "Sample Challenge: The Crystal Catacombs"."""
    if not at:
        if s.log is not None:
            s.note("event", "{who}deal out {*number} at random to {*name}", actor, worths, tokens)
        left = worths
        each_token = [it for it in tokens if IN_PLAY[s.place[it]]]
        done = 0
    while at or done < len(each_token):
        if not at:
            token = each_token[done]
            done = done + 1
            s.own_worth()[token] = s.random_item(left, numbers=True)
        if not at and check_bonuses_and_others_7(s):
            return s.pause("deal_out_at_random", (actor, worths, tokens, 1, left, each_token, done, token))
        at = 0
        left = without_one(left, s.worth[token])
    return False


# crossroads/rules/detours.rules


def has_an_open_way(s: Position, enemy: int, goal: int) -> bool:
    """test `(enemy: Enemy) has an open way to (goal: Piece)`, ruling "CD-R45"."""
    if not IN_PLAY[s.place[enemy]] or not IN_PLAY[s.place[goal]]:
        return False
    stops: list[int] = []
    for it in [*present([s.space[goal]]), *s.topology.neighbours[s.space[goal] or s.where(goal)]]:
        if it == s.space[enemy] or is_vacant(s, it):
            stops.append(it)
    return cheapest_cost(s, enemy, s.space[enemy] or missing("enemy.space"), stops) >= 0


def make(
    s: Position,
    actor: int,
    goal: int,
    steps: int,
    at: int = 0,
    outer: list[tuple[Any, ...]] = EMPTY,
    depth: int = 0,
) -> bool:
    """action `make for (goal: Piece) by (steps: number)`, ruling "CD-R45"."""
    if not at:
        outer = s.running_make
        depth = s.depth
    try:
        if not at:
            s.running_make = [*outer, ()]
        if not at and drive_toward_until_within(
            s,
            actor,
            actor if IS_PIECE[actor] else s.narrow(actor or missing("actor"), PIECE_KIND, "a Piece"),
            steps,
            [goal],
            1,
        ):
            return s.pause("make", (actor, goal, steps, 1, outer, depth), True)
        at = 0
        if s.ending:
            s.go_on_ending()
        ending: int = 0
    except Ending as error:
        at = 0
        ending = error.args[0]
    s.depth = depth
    s.running_make = outer
    if ending:
        raise Ending(ending)
    return False


def detours_set_takes_cheapest_route(s: Position, actor: int, piece: int, it: bool) -> bool:
    """rule "Detours", ruling "CD-R45"."""
    if s.running_make and piece == actor:
        it = True
    return it


# crossroads/rules/enemy-turn.rules


def has_strength_or_with_two_players(s: Position, enemy: int, top: int, fewer: int, at: int = 0) -> bool:
    """action `(enemy: Enemy) has strength (top: number) or (fewer: number) with two players`, printed in "Setup"."""
    if not at:
        if s.log is not None:
            s.note("event", "{name} has strength {number} or {number} with two players", enemy, top, fewer)
        s.own_top_strength()[FIRST_COPY[enemy]] = fewer if len(s.setup.seats) == 2 and fewer > top else top
    if at <= 1:
        if not at and check_strength_stays_on_its_track(s):
            return s.pause("has_strength_or_with_two_players", (enemy, top, fewer, 1))
        at = 0
    if not at:
        s.own_strength()[FIRST_COPY[enemy]] = fewer if len(s.setup.seats) == 2 else top
    if not at and check_wounds_and_others_2(s):
        return s.pause("has_strength_or_with_two_players", (enemy, top, fewer, 2))
    at = 0
    s.own_starting_strength()[FIRST_COPY[enemy]] = s.strength[FIRST_COPY[enemy]]
    return False


def takes_its_own_track(s: Position, enemy: int, at: int = 0) -> bool:
    """action `(enemy: Enemy) takes its own track`, original."""
    if not at:
        if not can_takes_its_own_track(s, enemy):
            return False
    if at <= 1:
        if at or s.top_strength[FIRST_COPY[enemy]] == 0:
            if not at:
                s.own_top_strength()[FIRST_COPY[enemy]] = s.strength[FIRST_COPY[enemy]]
            if not at and check_strength_stays_on_its_track(s):
                return s.pause("takes_its_own_track", (enemy, 1))
            at = 0
    if at or s.strength[FIRST_COPY[enemy]] == 0:
        if not at:
            s.own_strength()[FIRST_COPY[enemy]] = s.top_strength[FIRST_COPY[enemy]]
        if not at and check_wounds_and_others_2(s):
            return s.pause("takes_its_own_track", (enemy, 2))
        at = 0
    if IN_PLAY[s.place[enemy]]:
        s.own_starting_strength()[FIRST_COPY[enemy]] = s.strength[FIRST_COPY[enemy]]
    return False


def can_takes_its_own_track(s: Position, enemy: int) -> bool:
    """action `(enemy: Enemy) takes its own track`, original."""
    return s.starting_strength[FIRST_COPY[enemy]] == 0


def is_never_defeated(s: Position, enemy: int) -> bool:
    """action `(enemy: Enemy) is never defeated`, printed in "Enemy Strength and Defeat"."""
    if s.log is not None:
        s.note("event", "{name} is never defeated", enemy)
    s.own_undefeatable()[FIRST_COPY[enemy]] = True
    return check_defeat(s)


def with_their_imitators(s: Position, enemies: list[int]) -> list[int]:
    """value `(enemies: list of Enemy) with their imitators`, original."""
    found: list[int] = EMPTY
    for enemy in enemies:
        found = s.capped([*found, enemy, *imitators_of_besides(s, enemy, s.capped([*found, *enemies]))])
    return found


def imitators_of_besides(s: Position, model: int, known: list[int]) -> list[int]:
    """value `imitators of (model: Enemy) besides (known: list of Enemy)`, original."""
    found: list[int] = EMPTY
    return found


def enemy_cards_in_use(s: Position) -> list[int]:
    """value `Enemy cards in use`, original."""
    kept: list[int] = []
    for it in EVERY_BEHAVIOUR:
        if (
            OWNER_OF[it] == s.scenario
            or s.scenario in EMPTY
            or (
                not IS_SCENARIO[OWNER_OF[it]]
                and (
                    s.entry(PACK_TABLE, (it,), "`pack` for {name}")
                    == s.entry(PACK_TABLE, (CROSSROADS_OF_DESTINY,), "`pack` for {name}")
                    or s.entry(PACK_TABLE, (it,), "`pack` for {name}")
                    == s.entry(PACK_TABLE, (s.scenario or missing("scenario"),), "`pack` for {name}")
                )
            )
        ):
            kept.append(it)
    return kept


def enemy_turn(s: Position, actor: int, at: int = 0, depth: int = 0) -> bool:
    """phase `enemy turn`, printed in "Enemy Turn"."""
    if not at:
        if s.log is not None:
            s.note("event", "{who}enemy turn", actor)
        depth = s.depth
    try:
        if at <= 1:
            if not at and an_empty_enemy_deck_before_enemy_turn(s):
                return s.pause("enemy_turn", (actor, 1, depth), True)
            at = 0
            if s.ending:
                s.go_on_ending()
        if not at:
            if s.hero_order:
                who_decides_for_the_team_before_enemy_turn(s)
        if at <= 2:
            if not at and enemy_card(
                s, actor, first(s.contents[ENEMY_DECK_PILE]) or missing("top of enemy deck")
            ):
                return s.pause("enemy_turn", (actor, 2, depth), True)
            at = 0
            if s.ending:
                s.go_on_ending()
        if not at:
            a_stun_wears_off_after_enemy_turn(s)
        if at or s.scenario == THE_WESTERN_AIR_TEMPLE:
            if not at and third_eye_after_enemy_turn(s, actor):
                return s.pause("enemy_turn", (actor, 3, depth), True)
            at = 0
            if s.ending:
                s.go_on_ending()
        ending: int = 0
    except Ending as error:
        at = 0
        ending = error.args[0]
    s.depth = depth
    if s.shield_lasting:
        shield_count_at_end_of_enemy_turn(s)
    if ending:
        raise Ending(ending)
    return False


def an_empty_enemy_deck_before_enemy_turn(s: Position, at: int = 0) -> bool:
    """rule "An empty Enemy deck", ruling "CD-R20"."""
    if not at:
        if s.log is not None:
            s.note("rule", 'rule "An empty Enemy deck"')
    if not at and refill(s, ENEMY_DECK_PILE, ENEMY_DISCARDS_PILE):
        return s.pause("an_empty_enemy_deck_before_enemy_turn", (1,))
    at = 0
    return False


def enemy_card(
    s: Position,
    actor: int,
    card: int,
    at: int = 0,
    outer_fanned: list[bool] = EMPTY,
    outer: list[tuple[Any, ...]] = EMPTY,
    depth: int = 0,
    depth_2: int = 0,
) -> bool:
    """phase `enemy card (card: Behaviour)`, printed in "Enemy Turn"."""
    if not at:
        if s.log is not None:
            s.note("event", "{who}enemy card {name}", actor, card)
        outer_fanned = s.fanned
        outer = s.running_enemy_card
        depth = s.depth
    try:
        if not at:
            depth_2 = s.depth
        try:
            if not at:
                s.fanned = FIRST_FANNED_OF
                s.owned &= ~0x10000
                s.running_enemy_card = [*outer, ()]
                s.reveal([card], -1)
                s.latest_enemy_card = card
                if s.log is not None:
                    s.note("told", "The Enemy card was {name}", card)
            if not at and behaviour_orders(s, actor, card):
                return s.pause("enemy_card", (actor, card, 1, outer_fanned, outer, depth, depth_2), True)
            at = 0
            if s.ending:
                s.go_on_ending()
            ending: int = 0
        except Ending as error:
            at = 0
            ending = error.args[0]
        s.depth = depth_2
        s.put(card, ENEMY_DISCARDS_PILE, True)
        if ending:
            raise Ending(ending)
        ending_2: int = 0
    except Ending as error:
        at = 0
        ending_2 = error.args[0]
    s.depth = depth
    s.fanned = outer_fanned
    s.owned &= ~0x10000
    s.running_enemy_card = outer
    if ending_2:
        raise Ending(ending_2)
    return False


def each(
    s: Position,
    actor: int,
    enemies: list[int],
    orders: Effect,
    at: int = 0,
    present_2: list[int] = EMPTY,
    each_type: list[str] = EMPTY,
    done: int = 0,
    type: str = "",
    waiting: list[int] = EMPTY,
) -> bool:
    """phase `each (enemies: list of Enemy) (orders: effect)`, printed in "Enemy Turn"."""
    if not at:
        s.enter()
        if s.log is not None:
            s.note("event", "{who}each {*name}", actor, enemies)
        present_2 = []
        for it in s.weighed(with_their_imitators(s, enemies) if s.running_enemy_card else enemies, 40):
            if IN_PLAY[s.place[it]]:
                present_2.append(it)
        each_type = s.weighed(
            unique(
                s.weighed(
                    [
                        TITLE_OF[it_3]
                        for it_3 in (present_2 if len(present_2) <= 19 else s.weighed(present_2, 40))
                    ],
                    4,
                )
            ),
            8,
        )
        done = 0
    while at or done < len(each_type):
        if not at:
            type = each_type[done]
            done = done + 1
            waiting = []
            for it_2 in present_2 if len(present_2) <= 19 else s.weighed(present_2, 40):
                if TITLE_OF[it_2] == type:
                    waiting.append(it_2)
        while at or waiting:
            if not at:
                s.steps += 1
                if s.steps > UNWATCHED_STEPS:
                    s.work(0)
            if at <= 1:
                if not at and s.ask(
                    EACH_CHOICE,
                    actor,
                    s.distinct(waiting if len(waiting) <= 8 else s.weighed(waiting, 4), actor),
                    (type,),
                    ("each", (actor, enemies, orders, 1, present_2, each_type, done, type, waiting), False),
                ):
                    return True
                at = 0
                enemy: int = s.answer
            if not at:
                waiting = without_one(waiting if len(waiting) <= 31 else s.weighed(waiting, 64), enemy)
            if at or is_ready_to_act(s, enemy):
                if not at:
                    acting: int = enemy
                if not at and within_one_action(s, acting, ("each_single_action", (orders,))):
                    return s.pause(
                        "each", (actor, enemies, orders, 2, present_2, each_type, done, type, waiting)
                    )
                at = 0
    s.depth -= 1
    return False


def each_single_action(s: Position, actor: int, orders: Effect) -> bool:
    """phase `each (enemies: list of Enemy) (orders: effect)`, printed in "Enemy Turn"."""
    return s.carry_out(orders, actor)


def weakest_hero(s: Position) -> list[int]:
    """value `weakest Hero`, stand-in."""
    return with_lowest((s.party if len(s.party) <= 8 else s.weighed(s.party, 6)), lambda it: s.strength[it])


def send_fire_toward(
    s: Position, actor: int, steps: int, targets: list[int], at: int = 0, tile: int = 0
) -> bool:
    """action `send Fire (steps: number) toward (targets: list of Hero)`, ruling "CD-R13"."""
    if not at:
        if s.log is not None:
            s.note("event", "{who}send Fire {number} toward {*name}", actor, steps, targets)
        loose: list[int] = []
        for it in EVERY_FIRE_2:
            if (
                IN_PLAY[s.place[it]]
                and not s.fanned[it]
                and not any(
                    IS_HERO[it_2] for it_2 in s.weighed(s.contents[s.space[it] or missing("it.space")], 40)
                )
            ):
                loose.append(it)
        offered: list[int] = s.distinct(
            s.weighed(
                open(
                    s,
                    loose,
                    actor if IS_MOVER[actor] else s.narrow(actor or missing("actor"), MOVER_KIND, "a Mover"),
                ),
                4,
            ),
            actor,
        )
    if at or offered:
        if at <= 1:
            if not at and s.ask(
                SEND_FIRE_TOWARD_CHOICE,
                actor,
                offered,
                (s.as_seen_by(actor, actor),),
                ("send_fire_toward", (actor, steps, targets, 1, tile), False),
            ):
                return True
            at = 0
            tile = s.answer
        if not at:
            offered_2: list[int] = s.distinct(s.weighed(open(s, targets, actor), 4), actor)
        if at or offered_2:
            if at <= 2:
                if not at and s.ask(
                    SEND_FIRE_TOWARD_CHOICE_2,
                    actor,
                    offered_2,
                    (s.as_seen_by(actor, actor),),
                    ("send_fire_toward", (actor, steps, targets, 2, tile), False),
                ):
                    return True
                at = 0
                target: int = s.answer
            if not at and drive_toward_until_within(s, actor, tile, steps, [target], 0):
                return s.pause("send_fire_toward", (actor, steps, targets, 3, tile))
            at = 0
            result: int = s.result
            travelled: int = result
            if travelled > 0 and s.running_enemy_card:
                s.own_fanned()[tile if IS_TILE[tile] else s.narrow(tile, TILE_KIND, "a Tile")] = True
    return False


def force_toward_fire(s: Position, actor: int, targets: list[int], steps: int, at: int = 0) -> bool:
    """action `force (targets: list of Hero) toward Fire by (steps: number)`, printed in "Enemy Turn"."""
    if not at:
        if not can_force_toward_fire(s, targets, steps):
            return False
        if s.log is not None:
            s.note(
                "event",
                "{who}force {*name} toward Fire by {number}",
                actor,
                targets if len(targets) <= 8 else s.weighed(targets, 4),
                steps,
            )
        offered: list[int] = s.distinct(
            s.weighed(
                open(
                    s,
                    targets,
                    actor if IS_MOVER[actor] else s.narrow(actor or missing("actor"), MOVER_KIND, "a Mover"),
                ),
                4,
            ),
            actor,
        )
    if at or offered:
        if at <= 1:
            if not at and s.ask(
                FORCE_TOWARD_FIRE_CHOICE,
                actor,
                offered,
                (s.as_seen_by(actor, actor),),
                ("force_toward_fire", (actor, targets, steps, 1), False),
            ):
                return True
            at = 0
            target: int = s.answer
        if not at and drive_toward_until_within(s, actor, target, steps, EVERY_FIRE_2, 0):
            return s.pause("force_toward_fire", (actor, targets, steps, 2))
        at = 0
    return False


def can_force_toward_fire(s: Position, targets: list[int], steps: int) -> bool:
    """action `force (targets: list of Hero) toward Fire by (steps: number)`, printed in "Enemy Turn"."""
    for it in EVERY_FIRE_2:
        if IN_PLAY[s.place[it]]:
            return True
    return False


def make_discard(s: Position, actor: int, targets: list[int], count: int, at: int = 0) -> bool:
    """action `make (targets: list of Hero) discard (count: number)`, stand-in."""
    if not at:
        if s.log is not None:
            s.note(
                "event",
                "{who}make {*name} discard {number}",
                actor,
                targets if len(targets) <= 8 else s.weighed(targets, 4),
                count,
            )
        offered: list[int] = s.distinct(
            s.weighed(
                open(
                    s,
                    [
                        it
                        for it in (targets if len(targets) <= 19 else s.weighed(targets, 40))
                        if s.contents[HAND_OF[it]]
                    ],
                    actor if IS_MOVER[actor] else s.narrow(actor or missing("actor"), MOVER_KIND, "a Mover"),
                ),
                4,
            ),
            actor,
        )
    if at or offered:
        if not at and s.ask(
            MAKE_DISCARD_CHOICE,
            actor,
            offered,
            (s.as_seen_by(actor, actor), count),
            ("make_discard", (actor, targets, count, 1), False),
        ):
            return True
        at = 0
        target: int = s.answer
        return gives_up_cards(s, target if IS_HERO[target] else s.narrow(target, HERO_KIND, "a Hero"), count)
    return False


# crossroads/rules/hints.rules


def hint_stay_healthy(s: Position, seat: int) -> int:
    """hint "Stay healthy", original."""
    worth: int = 0
    worth = bounded(
        worth
        + bounded(
            12
            * sum(
                s.weighed(
                    [
                        s.strength[it]
                        for it in s.weighed(
                            [
                                it
                                for it in (s.party if len(s.party) <= 19 else s.weighed(s.party, 40))
                                if IN_PLAY[s.place[it]]
                            ],
                            40,
                        )
                    ],
                    64,
                )
            )
        )
    )
    return worth


def hint_nobody_on_the_brink(s: Position, seat: int) -> int:
    """hint "Nobody on the brink", original."""
    worth: int = 0
    worth = bounded(
        worth
        + bounded(
            -40
            * sum(
                s.weighed(
                    [
                        4 - s.strength[hero_2]
                        for hero_2 in s.weighed(
                            [
                                it
                                for it in (s.party if len(s.party) <= 19 else s.weighed(s.party, 40))
                                if IN_PLAY[s.place[it]] and s.strength[it] < 4
                            ],
                            40,
                        )
                    ],
                    64,
                )
            )
        )
    )
    return worth


def hint_wear_the_enemies_down(s: Position, seat: int) -> int:
    """hint "Wear the Enemies down", original."""
    worth: int = 0
    worth = bounded(worth + bounded(-4 * strength_left(s, EVERY_ENEMY)))
    return worth


def strength_left(s: Position, enemies: list[int]) -> int:
    """value `strength left in (enemies: list of Enemy)`, original."""
    present_2: list[int] = []
    for it in enemies:
        if IN_PLAY[s.place[it]]:
            present_2.append(it)
    return bounded(
        sum(
            [
                s.strength[
                    FIRST_COPY[
                        first([it_2 for it_2 in present_2 if TITLE_OF[it_2] == type])
                        or missing("(the first of (present where it.title is type))")
                    ]
                ]
                for type in s.weighed(unique([TITLE_OF[it_2] for it_2 in present_2]), 10)
            ]
        )
    )


def gap(s: Position, pieces: list[int], goals: list[int]) -> int:
    """value `gap from (pieces: list of Piece) to (goals: list of Thing)`, original."""
    places: list[int] = present(s.weighed([s.space[it] for it in goals], 4))
    if not places:
        return 0
    return bounded(
        sum(
            s.weighed(
                [
                    s.topology.nearest(
                        s.space[piece] or s.where(piece), places if len(places) <= 8 else s.weighed(places, 4)
                    )
                    for piece in s.weighed(
                        [
                            it
                            for it in (pieces if len(pieces) <= 19 else s.weighed(pieces, 40))
                            if IN_PLAY[s.place[it]]
                        ],
                        20,
                    )
                ],
                64,
            )
        )
    )


def least_gap(s: Position, pieces: list[int], goals: list[int]) -> int:
    """value `least gap from (pieces: list of Piece) to (goals: list of Thing)`, original."""
    places: list[int] = present(s.weighed([s.space[it_2] for it_2 in goals], 4))
    if not places:
        return 0
    for it in pieces if len(pieces) <= 19 else s.weighed(pieces, 40):
        if IN_PLAY[s.place[it]]:
            break
    else:
        return 0
    return min(
        filled(
            s.weighed(
                [
                    s.topology.nearest(
                        s.space[piece] or s.where(piece), places if len(places) <= 8 else s.weighed(places, 4)
                    )
                    for piece in s.weighed(
                        [
                            it_2
                            for it_2 in (pieces if len(pieces) <= 19 else s.weighed(pieces, 40))
                            if IN_PLAY[s.place[it_2]]
                        ],
                        20,
                    )
                ],
                64,
            )
        )
    )


# crossroads/rules/movement.rules


def within_one_action(
    s: Position,
    actor: int,
    parts: Effect,
    at: int = 0,
    outer_trail: list[list[int]] = EMPTY,
    outer: list[tuple[Any, ...]] = EMPTY,
    depth: int = 0,
) -> bool:
    """phase `within one action (parts: effect)`, printed in "Other Action Details"."""
    if not at:
        s.enter()
        s.work(13)
        if s.log is not None:
            s.note("event", "{who}within one action", actor)
        outer_trail = s.trail_2
        outer = s.running_within_one_action
        depth = s.depth
    try:
        if not at:
            s.trail_2 = FIRST_TRAIL_OF
            s.owned &= ~0x200
            s.running_within_one_action = [*outer, ()]
        if not at and s.carry_out(parts, actor):
            return s.pause("within_one_action", (actor, parts, 1, outer_trail, outer, depth), True)
        at = 0
        if s.ending:
            s.go_on_ending()
        ending: int = 0
    except Ending as error:
        at = 0
        ending = error.args[0]
    s.depth = depth
    s.trail_2 = outer_trail
    s.owned &= ~0x200
    s.running_within_one_action = outer
    if ending:
        raise Ending(ending)
    s.depth -= 1
    return False


def is_close(s: Position, one: int, other_2: int) -> bool:
    """test `(one: Thing) is close to (other: Thing)`, printed in "Basic Actions"."""
    return (
        s.space[one] != 0
        and s.space[other_2] != 0
        and DISTANCE[s.space[one] or s.where(one)][s.space[other_2] or s.where(other_2)] <= 1
    )


def is_vacant(s: Position, there: int) -> bool:
    """test `(there: Space) is vacant`, printed in "Basic Actions"."""
    if not s.impassable[there]:
        for it in s.contents[there] if len(s.contents[there]) <= 19 else s.weighed(s.contents[there], 40):
            if IS_MOVER[it]:
                break
        else:
            return True
    return False


def closest(s: Position, actor: int, things: list[int]) -> list[int]:
    """value `closest (things: list of Piece)`, ruling "CD-R1"."""
    return with_lowest(
        [it for it in things if IN_PLAY[s.place[it]]],
        lambda it: DISTANCE[s.space[it] or s.where(it)][s.where(actor or missing("actor"))],
    )


def close(s: Position, actor: int, things: list[int]) -> list[int]:
    """value `close (things: list of Piece)`, printed in "Basic Actions"."""
    kept: list[int] = []
    for it in things if len(things) <= 8 else s.weighed(things, 13):
        if IN_PLAY[s.place[it]] and is_close(s, it, actor or missing("actor")):
            kept.append(it)
    return kept


def teammate(s: Position, actor: int) -> list[int]:
    """value `teammate`, original."""
    return without(s.party if len(s.party) <= 8 else s.weighed(s.party, 4), [actor] if actor else EMPTY)


def impassable_spaces_cannot_step(s: Position, piece: int, here: int, there: int) -> bool:
    """rule "Impassable spaces", printed in "Basic Actions"."""
    return s.impassable[there]


def impassable_spaces_cannot_halt(s: Position, piece: int, there: int) -> bool:
    """rule "Impassable spaces", printed in "Basic Actions"."""
    return s.impassable[there]


def foes_block_the_way_cannot_step(s: Position, piece: int, here: int, there: int) -> bool:
    """rule "Foes block the way", printed in "Basic Actions"."""
    if IS_HERO[piece]:
        for it in s.contents[there] if len(s.contents[there]) <= 19 else s.weighed(s.contents[there], 40):
            if IS_ENEMY[it]:
                return True
    return False


def foes_block_the_way_cannot_step_2(s: Position, piece: int, here: int, there: int) -> bool:
    """rule "Foes block the way", ruling "CD-R7"."""
    if IS_ENEMY[piece]:
        for it in s.contents[there] if len(s.contents[there]) <= 19 else s.weighed(s.contents[there], 40):
            if IS_HERO[it]:
                return True
    return False


def one_mover_to_a_space_cannot_halt(s: Position, piece: int, there: int) -> bool:
    """rule "One mover to a space", printed in "Basic Actions"."""
    if IS_MOVER[piece]:
        for it in s.contents[there] if len(s.contents[there]) <= 19 else s.weighed(s.contents[there], 40):
            if IS_MOVER[it] and it != piece:
                return True
    return False


def no_doubling_back_after_step(s: Position, piece: int, here: int, there: int) -> None:
    """rule "No doubling back", printed in "Other Action Details"."""
    if s.running_within_one_action:
        if s.log is not None:
            s.note("rule", 'rule "No doubling back"')
        s.own_trail()[piece] = s.capped([*s.trail_2[piece], here])


def no_doubling_back_cannot_step(s: Position, piece: int, here: int, there: int) -> bool:
    """rule "No doubling back", printed in "Other Action Details"."""
    return there in (s.trail_2[piece] if len(s.trail_2[piece]) <= 31 else s.weighed(s.trail_2[piece], 64))


def place(s: Position, actor: int, piece: int, there: int, at: int = 0, waits: bool = False) -> bool:
    """action `place (piece: Piece) on (there: Space)`, ruling "CD-R6"."""
    if not at:
        waits = s.after_rules_wait
        s.after_rules_wait = False
        if not can_place(s, piece, there):
            return False
        if s.log is not None:
            s.note("told", "{name} was placed on {name}", piece, there)
        if not IN_PLAY[s.place[piece]]:
            about_to_enter_play(s, piece)
        crosses: bool = not IN_PLAY[s.place[piece]]
        s.put(piece, there, False)
    if (at <= 1) if at else crosses:
        if not at and check_wounds_and_others(s):
            return s.pause("place", (actor, piece, there, 1, waits))
        at = 0
    else:
        if not at and check_bonuses_and_others_3(s):
            return s.pause("place", (actor, piece, there, 2, waits))
        at = 0
    if waits:
        s.ended_place = [(actor, piece, there, EMPTY)]
    elif IS_HERO[piece]:
        return escorts_after_place(s, piece, there)
    return False


def can_place(s: Position, piece: int, there: int) -> bool:
    """action `place (piece: Piece) on (there: Space)`, ruling "CD-R6"."""
    return not s.impassable[there] and (not IS_MOVER[piece] or is_vacant(s, there))


def after_place_at_last(s: Position, piece: int, there: int, listeners: list[int]) -> bool:
    """action `place (piece: Piece) on (there: Space)`, ruling "CD-R6"."""
    if IS_HERO[piece]:
        return escorts_after_place(s, piece, there)
    return False


def move(s: Position, actor: int, steps: int, at: int = 0) -> bool:
    """action `move (steps: number)`, printed in "Playing Action Cards"."""
    if not at:
        if s.log is not None:
            s.note("event", "{who}move {number}", actor, steps)
    if at or IS_HERO[actor]:
        if not at and move_up(s, actor, actor, steps):
            return s.pause("move", (actor, steps, 1))
        at = 0
    else:
        return move_toward(s, actor, steps, EVERY_HERO)
    return False


def move_toward(s: Position, actor: int, steps: int, targets: list[int], at: int = 0) -> bool:
    """action `move (steps: number) toward (targets: list of Piece)`, printed in "Move Action Examples"."""
    if not at:
        if not can_move_toward(s, actor, steps, targets):
            return False
        if s.log is not None:
            s.note(
                "event",
                "{who}move {number} toward {*name}",
                actor,
                steps,
                targets if len(targets) <= 8 else s.weighed(targets, 4),
            )
        offered: list[int] = s.distinct(
            s.weighed(
                open(
                    s,
                    targets,
                    actor if IS_MOVER[actor] else s.narrow(actor or missing("actor"), MOVER_KIND, "a Mover"),
                ),
                4,
            ),
            actor,
        )
    if at or offered:
        if at <= 1:
            if not at and s.ask(
                MOVE_TOWARD_CHOICE,
                actor,
                offered,
                (s.as_seen_by(actor, actor), steps),
                ("move_toward", (actor, steps, targets, 1), False),
            ):
                return True
            at = 0
            target: int = s.answer
        if (at <= 2) if at else IS_HERO[actor]:
            if not at and move_up_to_toward(s, actor, actor, steps, [target]):
                return s.pause("move_toward", (actor, steps, targets, 2))
            at = 0
        elif at or IS_HERO[target]:
            if not at and drive_toward_until_within(s, actor, actor, steps, [target], 1):
                return s.pause("move_toward", (actor, steps, targets, 3))
            at = 0
        else:
            return make(s, actor, target, steps)
    return False


def can_move_toward(s: Position, actor: int, steps: int, targets: list[int]) -> bool:
    """action `move (steps: number) toward (targets: list of Piece)`, printed in "Move Action Examples"."""
    return IS_HERO[actor] or not close(s, actor, targets)


def move_away(s: Position, actor: int, steps: int, targets: list[int], at: int = 0) -> bool:
    """action `move (steps: number) away from (targets: list of Piece)`, printed in "Move Action Examples"."""
    if not at:
        if s.log is not None:
            s.note("event", "{who}move {number} away from {*name}", actor, steps, targets)
        offered: list[int] = s.distinct(
            s.weighed(
                open(
                    s,
                    targets,
                    actor if IS_MOVER[actor] else s.narrow(actor or missing("actor"), MOVER_KIND, "a Mover"),
                ),
                4,
            ),
            actor,
        )
    if at or offered:
        if at <= 1:
            if not at and s.ask(
                MOVE_AWAY_CHOICE,
                actor,
                offered,
                (s.as_seen_by(actor, actor), steps),
                ("move_away", (actor, steps, targets, 1), False),
            ):
                return True
            at = 0
            target: int = s.answer
        if (at <= 2) if at else IS_HERO[actor]:
            if not at and move_up_to_away(s, actor, actor, steps, [target]):
                return s.pause("move_away", (actor, steps, targets, 2))
            at = 0
        else:
            if not at and drive_away(s, actor, actor, steps, [target]):
                return s.pause("move_away", (actor, steps, targets, 3))
            at = 0
    return False


def push_one(s: Position, actor: int, targets: list[int], steps: int, at: int = 0) -> bool:
    """action `push [one] (targets: list of Piece) by (steps: number)`, ruling "CD-R10"."""
    if not at:
        if s.log is not None:
            s.note(
                "event",
                "{who}push one {*name} by {number}",
                actor,
                targets if len(targets) <= 8 else s.weighed(targets, 4),
                steps,
            )
        offered: list[int] = s.distinct(
            s.weighed(
                open(
                    s,
                    targets,
                    actor if IS_MOVER[actor] else s.narrow(actor or missing("actor"), MOVER_KIND, "a Mover"),
                ),
                4,
            ),
            actor,
        )
    if at or offered:
        if at <= 1:
            if not at and s.ask(
                PUSH_ONE_CHOICE,
                actor,
                offered,
                (s.as_seen_by(actor, actor), steps),
                ("push_one", (actor, targets, steps, 1), False),
            ):
                return True
            at = 0
            target: int = s.answer
        if (at <= 2) if at else IS_HERO[actor]:
            if not at and move_up_to_away(s, actor, target, steps, [actor] if actor else EMPTY):
                return s.pause("push_one", (actor, targets, steps, 2))
            at = 0
        else:
            if not at and drive_away(s, actor, target, steps, [actor] if actor else EMPTY):
                return s.pause("push_one", (actor, targets, steps, 3))
            at = 0
    return False


def pull_one(s: Position, actor: int, targets: list[int], steps: int, at: int = 0) -> bool:
    """action `pull [one] (targets: list of Piece) by (steps: number)`, ruling "CD-R10"."""
    if not at:
        if not can_pull_one(s, actor, targets, steps):
            return False
        if s.log is not None:
            s.note(
                "event",
                "{who}pull one {*name} by {number}",
                actor,
                targets if len(targets) <= 8 else s.weighed(targets, 4),
                steps,
            )
        offered: list[int] = s.distinct(
            s.weighed(
                open(
                    s,
                    targets,
                    actor if IS_MOVER[actor] else s.narrow(actor or missing("actor"), MOVER_KIND, "a Mover"),
                ),
                4,
            ),
            actor,
        )
    if at or offered:
        if at <= 1:
            if not at and s.ask(
                PULL_ONE_CHOICE,
                actor,
                offered,
                (s.as_seen_by(actor, actor), steps),
                ("pull_one", (actor, targets, steps, 1), False),
            ):
                return True
            at = 0
            target: int = s.answer
        if (at <= 2) if at else IS_HERO[actor]:
            if not at and move_up_to_toward(s, actor, target, steps, [actor] if actor else EMPTY):
                return s.pause("pull_one", (actor, targets, steps, 2))
            at = 0
        else:
            if not at and drive_toward_until_within(s, actor, target, steps, [actor] if actor else EMPTY, 1):
                return s.pause("pull_one", (actor, targets, steps, 3))
            at = 0
    return False


def can_pull_one(s: Position, actor: int, targets: list[int], steps: int) -> bool:
    """action `pull [one] (targets: list of Piece) by (steps: number)`, ruling "CD-R10"."""
    return IS_HERO[actor] or not close(s, actor, targets)


def guide_one(s: Position, actor: int, targets: list[int], steps: int, at: int = 0) -> bool:
    """action `guide [one] (targets: list of Piece) by (steps: number)`, ruling "CD-R10"."""
    if not at:
        if s.log is not None:
            s.note(
                "event",
                "{who}guide one {*name} by {number}",
                actor,
                targets if len(targets) <= 8 else s.weighed(targets, 4),
                steps,
            )
        offered: list[int] = s.distinct(
            s.weighed(
                open(
                    s,
                    targets,
                    actor if IS_MOVER[actor] else s.narrow(actor or missing("actor"), MOVER_KIND, "a Mover"),
                ),
                4,
            ),
            actor,
        )
    if at or offered:
        if at <= 1:
            if not at and s.ask(
                GUIDE_ONE_CHOICE,
                actor,
                offered,
                (s.as_seen_by(actor, actor), steps),
                ("guide_one", (actor, targets, steps, 1), False),
            ):
                return True
            at = 0
            target: int = s.answer
        if not at and move_up(s, actor, target, steps):
            return s.pause("guide_one", (actor, targets, steps, 2))
        at = 0
    return False


def open(s: Position, targets: list[int], mover: int) -> list[int]:
    """value `(targets: list of Piece) open to (mover: Mover)`, printed in "Enemy Turn"."""
    others: list[int] = []
    for it in targets if len(targets) <= 19 else s.weighed(targets, 40):
        if IN_PLAY[s.place[it]] and it != mover:
            others.append(it)
    return (
        others
        if IS_HERO[mover]
        else with_lowest(
            (others if len(others) <= 8 else s.weighed(others, 6)),
            lambda it_2: DISTANCE[s.space[it_2] or s.where(it_2)][s.space[mover] or s.where(mover)],
        )
    )


# crossroads/rules/plurals.rules


def shield_each(
    s: Position,
    actor: int,
    heroes: list[int],
    blocked: int,
    at: int = 0,
    each_hero: list[int] = EMPTY,
    done: int = 0,
) -> bool:
    """action `shield each (heroes: list of Hero) by (blocked: number)`, original."""
    if not at:
        if s.log is not None:
            s.note(
                "event",
                "{who}shield each {*name} by {number}",
                actor,
                heroes if len(heroes) <= 8 else s.weighed(heroes, 4),
                blocked,
            )
        each_hero = s.weighed(
            [it for it in (heroes if len(heroes) <= 19 else s.weighed(heroes, 40)) if IN_PLAY[s.place[it]]], 3
        )
        done = 0
    while at or done < len(each_hero):
        if not at:
            hero_2: int = each_hero[done]
            done = done + 1
        if not at and shield(s, actor, [hero_2], blocked):
            return s.pause("shield_each", (actor, heroes, blocked, 1, each_hero, done))
        at = 0
    return False


# crossroads/rules/round.rules


def round_number_while(s: Position) -> bool:
    """`round number`, original."""
    return s.round_number > 0


def challenge_track_on_table(s: Position) -> int:
    """value `Challenge track on the table`, original."""
    return s.track_spaces_filled


def challenge_track_on_table_out_of(s: Position) -> int:
    """`challenge track on table`, original."""
    return TRACK_LENGTH_OF[s.scenario or missing("scenario")]


def challenge_track_on_table_while(s: Position) -> bool:
    """`challenge track on table`, original."""
    return not IS_ENCOUNTER[s.scenario]


def counting_rounds_when_round(s: Position) -> None:
    """rule "Counting rounds", original."""
    if s.log is not None:
        s.note("rule", 'rule "Counting rounds"')
    s.round_number = s.round_number + 1


def round(s: Position, frame: tuple[int, int, list[int], int]) -> bool:
    """phase `round`, printed in "Playing a Challenge"."""
    actor, at, each_hero, done = frame
    if not at:
        counting_rounds_when_round(s)
        if s.log is not None:
            s.note("told", "A new round began")
        mix_white_lotus_tokens(s, actor)
        each_hero = s.counted(s.hero_order, 13)
        done = 0
    while at or done < len(each_hero):
        if not at:
            hero_2: int = each_hero[done]
            done = done + 1
        if not at and turn(s, actor, hero_2):
            s.frames.append(("round", (actor, 1, each_hero, done), False))
            return True
        at = 0
    return enemy_turn(s, actor)


def mix_white_lotus_tokens(s: Position, actor: int) -> None:
    """phase `mix the White Lotus tokens`, printed in "Start of Round"."""
    if s.log is not None:
        s.note("event", "{who}mix the White Lotus tokens", actor)
    s.hero_order = EMPTY
    for time in s.numbers(1, len(s.party)):
        s.hero_order = s.capped(
            [
                *s.hero_order,
                s.random_item(
                    s.weighed(
                        without(
                            s.party if len(s.party) <= 8 else s.weighed(s.party, 4),
                            s.hero_order if len(s.hero_order) <= 8 else s.weighed(s.hero_order, 4),
                        ),
                        4,
                    )
                ),
            ]
        )
    for hero_2 in s.party if len(s.party) <= 9 else s.weighed(s.party, 20):
        s.own_lotus_up()[hero_2] = True
    if s.log is not None:
        s.note(
            "told",
            "The order is {*name}",
            s.hero_order if len(s.hero_order) <= 8 else s.weighed(s.hero_order, 4),
        )


def who_decides_for_the_team_before_turn(s: Position, hero_2: int) -> None:
    """rule "Who decides for the team", ruling "CD-R34"."""
    if s.log is not None:
        s.note("rule", 'rule "Who decides for the team"')
    s.team = s.controller[hero_2] or missing("hero.controller")


def who_decides_for_the_team_before_enemy_turn(s: Position) -> None:
    """rule "Who decides for the team", ruling "CD-R34"."""
    if s.hero_order:
        if s.log is not None:
            s.note("rule", 'rule "Who decides for the team"')
        s.team = s.controller[first(s.hero_order) or missing("(first of hero order)")] or missing(
            "(first of hero order).controller"
        )


def turn(
    s: Position,
    actor: int,
    hero_2: int,
    at: int = 0,
    outer_used: list[bool] = EMPTY,
    outer_noise_used: list[int] = EMPTY,
    depth: int = 0,
    depth_2: int = 0,
    acting: int = 0,
) -> bool:
    """phase `turn of (hero: Hero)`, printed in "On Your Turn"."""
    if not at:
        if s.log is not None:
            s.note("told", "{name}'s turn began", hero_2)
        outer_used = s.used
        outer_noise_used = s.noise_used
        depth = s.depth
    try:
        if not at:
            depth_2 = s.depth
        try:
            if not at:
                s.used = FIRST_USED_OF
                s.owned &= ~0x20
                s.noise_used = EMPTY
                if s.haru_power_lasting:
                    haru_power_count_at_start_of_turn(s, hero_2)
                who_decides_for_the_team_before_turn(s, hero_2)
                acting = hero_2
            if at <= 5:
                while True:
                    if not at:
                        s.steps += 9
                        if s.steps > UNWATCHED_STEPS:
                            s.work(0)
                        options: list[tuple[Any, ...]] = []
                        for card in s.weighed(
                            s.distinct(
                                s.contents[HAND_OF[hero_2]]
                                if len(s.contents[HAND_OF[hero_2]]) <= 8
                                else s.weighed(s.contents[HAND_OF[hero_2]], 4),
                                acting,
                            ),
                            5,
                        ):
                            if can_play(s, acting, card):
                                options.append((0, card))
                        for basic in s.counted(TURN_LIST_BY_HERO[hero_2], 8):
                            if can_do_basic(s, acting, basic):
                                options.append((1, basic, cost(s, acting, basic)))
                        for ability in TURN_LIST_BY_HERO_2[hero_2]:
                            if can_use(s, acting, ability):
                                options.append((2, ability))
                        for ally in sorted(set(s.contents[ALLIES_PILE])):
                            if can_call(s, ally):
                                options.append((3, ally))
                        options.append(END_TURN_OPTION)
                    if at or options:
                        if at <= 1:
                            if not at and s.ask(
                                TURN_CHOICE,
                                acting,
                                options,
                                (hero_2,),
                                (
                                    "turn",
                                    (actor, hero_2, 1, outer_used, outer_noise_used, depth, depth_2, acting),
                                    False,
                                ),
                            ):
                                return True
                            at = 0
                            option: tuple[Any, ...] = s.answer
                        if (at <= 2) if at else option[0] == 0:
                            if not at:
                                card = option[1]
                            if not at and play(s, acting, card):
                                return s.pause(
                                    "turn",
                                    (actor, hero_2, 2, outer_used, outer_noise_used, depth, depth_2, acting),
                                    True,
                                )
                            at = 0
                            if s.ending:
                                s.go_on_ending()
                        elif (at <= 3) if at else option[0] == 1:
                            if not at:
                                basic = option[1]
                            if not at and do_basic(s, acting, basic):
                                return s.pause(
                                    "turn",
                                    (actor, hero_2, 3, outer_used, outer_noise_used, depth, depth_2, acting),
                                    True,
                                )
                            at = 0
                            if s.ending:
                                s.go_on_ending()
                        elif (at <= 4) if at else option[0] == 2:
                            if not at:
                                ability = option[1]
                            if not at and use(s, acting, ability):
                                return s.pause(
                                    "turn",
                                    (actor, hero_2, 4, outer_used, outer_noise_used, depth, depth_2, acting),
                                    True,
                                )
                            at = 0
                            if s.ending:
                                s.go_on_ending()
                        elif at or option[0] == 3:
                            if not at:
                                ally = option[1]
                            if not at and call(s, acting, ally):
                                return s.pause(
                                    "turn",
                                    (actor, hero_2, 5, outer_used, outer_noise_used, depth, depth_2, acting),
                                    True,
                                )
                            at = 0
                            if s.ending:
                                s.go_on_ending()
                        else:
                            break
            if at <= 6:
                if not at and closing_steps(s, (acting, 0, EMPTY, EMPTY)):
                    return s.pause(
                        "turn", (actor, hero_2, 6, outer_used, outer_noise_used, depth, depth_2, acting), True
                    )
                at = 0
                if s.ending:
                    s.go_on_ending()
            if at or s.scenario == SIEGE_OF_THE_NORTH:
                if not at and march_on_the_oasis_after_turn(s, actor, hero_2):
                    return s.pause(
                        "turn", (actor, hero_2, 7, outer_used, outer_noise_used, depth, depth_2, acting), True
                    )
                at = 0
                if s.ending:
                    s.go_on_ending()
            ending: int = 0
        except Ending as error:
            at = 0
            ending = error.args[0]
        s.depth = depth_2
        if s.snack_attack_play_lasting:
            snack_attack_play_count_at_end_of_turn(s, hero_2)
        if ending:
            raise Ending(ending)
        ending_2: int = 0
    except Ending as error:
        at = 0
        ending_2 = error.args[0]
    s.depth = depth
    s.used = outer_used
    s.owned &= ~0x20
    s.noise_used = outer_noise_used
    if ending_2:
        raise Ending(ending_2)
    return False


def closing_steps(s: Position, frame: tuple[int, int, list[int], list[int]]) -> bool:
    """phase `closing steps`, printed in "Ending Your Turn"."""
    actor, at, left, unwanted = frame
    if not at:
        if s.log is not None:
            s.note("event", "{who}closing steps", actor)
    if at <= 1:
        if at or s.scenario == THE_BLUE_SPIRIT:
            if not at and spotted_before_closing_steps(s, actor):
                s.frames.append(("closing_steps", (actor, 1, left, unwanted), False))
                return True
            at = 0
    if not at:
        left = s.contents[
            HAND_OF[actor if IS_HERO[actor] else s.narrow(actor or missing("actor"), HERO_KIND, "a Hero")]
        ]
        unwanted = EMPTY
    if at <= 2:
        while at or left:
            if not at:
                s.steps += 1
                if s.steps > UNWATCHED_STEPS:
                    s.work(0)
            if not at and s.ask(
                CLOSING_STEPS_CHOICE,
                actor,
                [*s.distinct(left if len(left) <= 8 else s.weighed(left, 4), actor), DECLINED],
                (s.as_seen_by(actor, actor), 5),
                ("closing_steps", (actor, 2, left, unwanted), False),
            ):
                return True
            at = 0
            pick: int = s.answer
            if pick == DECLINED:
                break
            unwanted = s.capped([*unwanted, pick])
            left = without_one(left, pick)
    if not at:
        discards(s, actor, unwanted)
    if not at and draws(s, actor, actor, 5 - len(s.contents[HAND_OF[actor]])):
        s.frames.append(("closing_steps", (actor, 3, left, unwanted), False))
        return True
    at = 0
    s.own_lotus_up()[actor] = False
    return flip_a_challenge_token(s, actor)


def flip_a_challenge_token(s: Position, actor: int, at: int = 0) -> bool:
    """phase `flip a Challenge token`, printed in "Ending Your Turn"."""
    if not at:
        if s.log is not None:
            s.note("event", "{who}flip a Challenge token", actor)
        token: int = first(s.contents[FACE_DOWN_TOKENS_PILE])
        moved: int = token
        if moved != 0:
            s.put(moved, FACE_UP_TOKENS_PILE, False)
        if s.log is not None:
            s.note("told", "The Challenge token was {name}", token)
        acting: int = 0
    if not at and marker_flipped(s, acting, token or missing("token")):
        return s.pause("flip_a_challenge_token", (actor, 1))
    at = 0
    if not s.contents[FACE_DOWN_TOKENS_PILE]:
        return advance_challenge_track(s, actor)
    return False


def advance_challenge_track(s: Position, actor: int, at: int = 0) -> bool:
    """phase `advance the Challenge track`, ruling "CD-R18"."""
    if not at:
        if s.log is not None:
            s.note("event", "{who}advance the Challenge track", actor)
        moved: int = first([it for it in s.contents[FACE_UP_TOKENS_PILE] if FIRST_COPY[it] == BLANK])
        if moved != 0:
            s.put(moved, CHALLENGE_TRACK_PILE, False)
        if s.log is not None:
            s.note(
                "told",
                "The Challenge track filled to {number} of {number}",
                s.track_spaces_filled + 1,
                TRACK_LENGTH_OF[s.scenario or missing("scenario")],
            )
        s.track_spaces_filled = s.track_spaces_filled + 1
    if not at and check_bonuses_and_others_9(s):
        return s.pause("advance_challenge_track", (actor, 1))
    at = 0
    s.put_all(s.contents[FACE_UP_TOKENS_PILE], FACE_DOWN_TOKENS_PILE, False)
    s.shuffle(FACE_DOWN_TOKENS_PILE)
    return False


def challenge_tokens_in_use(s: Position) -> list[int]:
    """value `Challenge tokens in use`, original."""
    kept: list[int] = []
    for it in EVERY_MARKER:
        if not IS_SCENARIO[OWNER_OF[it]] or OWNER_OF[it] == s.scenario:
            kept.append(it)
    return kept


def draw_flipped(
    s: Position, actor: int, this: int, at: int = 0, each_hero: list[int] = EMPTY, done: int = 0
) -> bool:
    """`flipped` of "Draw", printed in "Ending Your Turn"."""
    if not at:
        each_hero = s.party if len(s.party) <= 8 else s.weighed(s.party, 8)
        done = 0
    while at or done < len(each_hero):
        if not at:
            hero_2: int = each_hero[done]
            done = done + 1
        if not at and draws(s, actor, hero_2, 1):
            return s.pause("draw_flipped", (actor, this, 1, each_hero, done))
        at = 0
    return False


def special_rule_flipped(s: Position, actor: int, this: int) -> bool:
    """`flipped` of "Special Rule", printed in "Ending Your Turn"."""
    return scenario_special_token(s, actor, s.scenario or missing("scenario"))


def objective_as_soon_as(s: Position, notes: bool, fires: bool) -> bool:
    """rule "Objective", printed in "Ending the Challenge"."""
    fired: bool = False
    if scenario_objective(s, 0, s.scenario or missing("scenario")):
        if notes and 0 not in s.objective_holds_for:
            s.objective_holds_for = [*s.objective_holds_for, 0]
            if fires:
                fired = True
                if s.log is not None:
                    s.note("rule", 'rule "Objective"')
                if s.log is not None:
                    s.note("told", "The Objective is complete")
                win(s, 0)
    elif 0 in s.objective_holds_for:
        s.objective_holds_for = without_one(s.objective_holds_for, 0)
    return fired


def objective_has_news(s: Position) -> bool:
    """rule "Objective", printed in "Ending the Challenge"."""
    if s.objective_holds_for and not scenario_objective(s, 0, s.scenario or missing("scenario")):
        return True
    return scenario_objective(s, 0, s.scenario or missing("scenario")) and not s.objective_holds_for


def progress_win_2(s: Position, seat: int) -> int:
    """Added by the compiler."""
    s.work(52)
    return bounded(
        sum(
            [
                0
                if not IN_PLAY[s.place[it]]
                else 100
                + (
                    min(
                        bounded(10 * max(s.strength[FIRST_COPY[it]], -s.strength[FIRST_COPY[it]]))
                        + (
                            (0 if not s.undefeatable[FIRST_COPY[it]] else 100)
                            if IN_PLAY[s.place[it]]
                            else 100000
                        ),
                        100000,
                    )
                    % 100000
                    + min(
                        (
                            (0 if IN_PLAY[s.place[it]] else 100000)
                            + (
                                bounded(
                                    10
                                    * min(
                                        filled(
                                            [
                                                *[
                                                    DISTANCE[s.space[it]][there]
                                                    for there in [
                                                        there
                                                        for there in s.topology.spaces
                                                        if modified_symbol(s, there) == "~"
                                                    ]
                                                ],
                                                100,
                                            ]
                                        )
                                    )
                                )
                                if s.space[it] != 0
                                else 1000
                            )
                            if IN_PLAY[s.place[it]]
                            else 100000
                        )
                        if FIRST_COPY[it] == SOLDIER or FIRST_COPY[it] == BENDER
                        else 100000,
                        100000,
                    )
                    % 100000
                )
                for it in s.counted([it for it in [SOLDIER, SOLDIER + 1] if IN_PLAY[s.place[it]]], 15)
            ]
        )
        + sum(
            [
                0
                if not IN_PLAY[s.place[it]]
                else 100
                + (
                    min(
                        bounded(10 * max(s.strength[FIRST_COPY[it]], -s.strength[FIRST_COPY[it]]))
                        + (
                            (0 if not s.undefeatable[FIRST_COPY[it]] else 100)
                            if IN_PLAY[s.place[it]]
                            else 100000
                        ),
                        100000,
                    )
                    % 100000
                    + min(
                        (
                            (0 if IN_PLAY[s.place[it]] else 100000)
                            + (
                                bounded(
                                    10
                                    * min(
                                        filled(
                                            [
                                                *[
                                                    DISTANCE[s.space[it]][there]
                                                    for there in [
                                                        there
                                                        for there in s.topology.spaces
                                                        if modified_symbol(s, there) == "~"
                                                    ]
                                                ],
                                                100,
                                            ]
                                        )
                                    )
                                )
                                if s.space[it] != 0
                                else 1000
                            )
                            if IN_PLAY[s.place[it]]
                            else 100000
                        )
                        if FIRST_COPY[it] == SOLDIER or FIRST_COPY[it] == BENDER
                        else 100000,
                        100000,
                    )
                    % 100000
                )
                for it in s.counted([it for it in [BENDER, BENDER + 1] if IN_PLAY[s.place[it]]], 15)
            ]
        )
        if (s.scenario or missing("scenario")) == ESCAPE_PRINCE_ZUKO
        else sum(
            [
                0
                if not IN_PLAY[s.place[it]]
                else 100
                + (
                    min(bounded(10 * max(s.worth[it], -s.worth[it])), 100000) % 100000
                    + min(
                        (
                            min(
                                filled(
                                    [
                                        *[
                                            (
                                                bounded(
                                                    10
                                                    * min(
                                                        filled(
                                                            [
                                                                *[
                                                                    DISTANCE[s.space[it_2]][there]
                                                                    for there in [
                                                                        there
                                                                        for there in s.topology.spaces
                                                                        if there
                                                                        in present(
                                                                            [
                                                                                s.space[it_3]
                                                                                for it_3 in EVERY_WATER_2
                                                                            ]
                                                                        )
                                                                    ]
                                                                ],
                                                                100,
                                                            ]
                                                        )
                                                    )
                                                )
                                                if s.space[it_2] != 0
                                                else 1000
                                            )
                                            if IN_PLAY[s.place[it_2]]
                                            else 100000
                                            for it_2 in [it]
                                        ],
                                        100000,
                                    ]
                                )
                            )
                            if s.scenario == KYOSHI_ISLAND
                            else 100000
                        )
                        if FIRST_COPY[it] == BLAZE
                        else 100000,
                        100000,
                    )
                    % 100000
                )
                for it in s.counted([it for it in EVERY_BLAZE if IN_PLAY[s.place[it]]], 20)
            ]
        )
        if (s.scenario or missing("scenario")) == KYOSHI_ISLAND
        else (
            bounded(200 * max(s.locks_open - 6, 6 - s.locks_open)) + 500
            if bounded(200 * max(s.locks_open - 6, 6 - s.locks_open)) > 0
            else min(
                filled(
                    s.weighed(
                        s.capped(
                            [
                                *[
                                    (
                                        bounded(
                                            10
                                            * min(
                                                filled(
                                                    [
                                                        *[
                                                            DISTANCE[s.space[it]][there]
                                                            for there in [
                                                                there
                                                                for there in s.topology.spaces
                                                                if modified_symbol(s, there) == "R"
                                                            ]
                                                        ],
                                                        100,
                                                    ]
                                                )
                                            )
                                        )
                                        if s.space[it] != 0
                                        else 1000
                                    )
                                    if IN_PLAY[s.place[it]]
                                    else 100000
                                    for it in s.counted(s.party, 15)
                                ],
                                100000,
                            ]
                        ),
                        64,
                    )
                )
            )
        )
        if (s.scenario or missing("scenario")) == THE_FIRE_TEMPLE
        else (
            sum(
                [
                    0
                    if not IN_PLAY[s.place[it]]
                    else 100 + min(bounded(10 * max(s.worth[it], -s.worth[it])), 100000) % 100000
                    for it in [it for it in EVERY_GATE_KEY if IN_PLAY[s.place[it]]]
                ]
            )
            + 500
            if sum(
                [
                    0
                    if not IN_PLAY[s.place[it]]
                    else 100 + min(bounded(10 * max(s.worth[it], -s.worth[it])), 100000) % 100000
                    for it in [it for it in EVERY_GATE_KEY if IN_PLAY[s.place[it]]]
                ]
            )
            > 0
            else (0 if any(IN_PLAY[s.place[it]] for it in EVERY_HERO) else 100)
            + sum(
                [
                    min(
                        (
                            bounded(
                                10
                                * min(
                                    filled(
                                        [
                                            *[
                                                DISTANCE[s.space[it]][there]
                                                for there in [
                                                    there
                                                    for there in s.topology.spaces
                                                    if modified_symbol(s, there) == "G"
                                                ]
                                            ],
                                            100,
                                        ]
                                    )
                                )
                            )
                            if s.space[it] != 0
                            else 1000
                        )
                        if IN_PLAY[s.place[it]]
                        else 100000,
                        100,
                    )
                    for it in [it for it in EVERY_HERO if IN_PLAY[s.place[it]]]
                ]
            )
        )
        if (s.scenario or missing("scenario")) == THE_BLUE_SPIRIT
        else bounded(10 * max(3 - s.track_spaces_filled, 0))
        if (s.scenario or missing("scenario")) == SIEGE_OF_THE_NORTH
        else bounded(10 * max(steps_left(s, BUMIS_CAGE), -steps_left(s, BUMIS_CAGE)))
        if (s.scenario or missing("scenario")) == RETURN_TO_OMASHU
        else (
            0
            if not IN_PLAY[s.place[WEAK_POINT]]
            else 100
            + (
                min(bounded(10 * max(s.worth[WEAK_POINT], -s.worth[WEAK_POINT])), 100000) % 100000
                + min(
                    sum(
                        [
                            0
                            if not IN_PLAY[s.place[it]]
                            else 100
                            + (
                                min(bounded(10 * max(s.worth[it], -s.worth[it])), 100000) % 100000
                                + min(
                                    bounded(
                                        100 * len([it_2 for it_2 in EVERY_BRACE if IN_PLAY[s.place[it_2]]])
                                    )
                                    + (0 if IN_PLAY[s.place[it]] else 100000)
                                    if it == WEAK_POINT
                                    else 100000,
                                    100000,
                                )
                                % 100000
                            )
                            for it in [it for it in EVERY_BRACE if IN_PLAY[s.place[it]]]
                        ]
                    )
                    + (0 if IN_PLAY[s.place[WEAK_POINT]] else 100000),
                    100000,
                )
                % 100000
            )
        )
        if (s.scenario or missing("scenario")) == THE_DRILL
        else (
            0
            if not IN_PLAY[s.place[CHAINED_APPA]]
            else 100
            + (
                min(bounded(10 * max(s.worth[CHAINED_APPA], -s.worth[CHAINED_APPA])), 100000) % 100000
                + min(
                    bounded(200 * max(s.keys_found - 3, 3 - s.keys_found))
                    + sum(
                        [
                            0
                            if not IN_PLAY[s.place[it]]
                            else 100
                            + min(
                                bounded(10 * max(s.strength[FIRST_COPY[it]], -s.strength[FIRST_COPY[it]]))
                                + (
                                    (0 if not s.undefeatable[FIRST_COPY[it]] else 100)
                                    if IN_PLAY[s.place[it]]
                                    else 100000
                                ),
                                100000,
                            )
                            % 100000
                            for it in [it for it in [AGENT, AGENT + 1] if IN_PLAY[s.place[it]]]
                        ]
                    )
                    + (0 if IN_PLAY[s.place[CHAINED_APPA]] else 100000),
                    100000,
                )
                % 100000
            )
        )
        if (s.scenario or missing("scenario")) == LAKE_LAOGAI
        else bounded(10 * max(s.strength[ZUKO], -s.strength[ZUKO]))
        + (
            0
            if s.defeated[AGENT]
            else 100
            + min(
                bounded(10 * max(s.strength[AGENT], -s.strength[AGENT]))
                + ((0 if not s.undefeatable[AGENT] else 100) if IN_PLAY[s.place[AGENT]] else 100000),
                100000,
            )
            % 100000
        )
        if (s.scenario or missing("scenario")) == THE_CRYSTAL_CATACOMBS
        else (
            0
            if s.defeated[COMBUSTION_MAN]
            else 100
            + min(
                bounded(10 * max(s.strength[COMBUSTION_MAN], -s.strength[COMBUSTION_MAN]))
                + (
                    (0 if not s.undefeatable[COMBUSTION_MAN] else 100)
                    if IN_PLAY[s.place[COMBUSTION_MAN]]
                    else 100000
                ),
                100000,
            )
            % 100000
        )
        if (s.scenario or missing("scenario")) == THE_WESTERN_AIR_TEMPLE
        else sum(
            [
                0
                if not IN_PLAY[s.place[it]]
                else 100
                + (
                    min(bounded(10 * max(s.worth[it], -s.worth[it])), 100000) % 100000
                    + min(
                        (
                            min(
                                filled(
                                    [
                                        *[
                                            (
                                                bounded(
                                                    10
                                                    * min(
                                                        filled(
                                                            [
                                                                *[
                                                                    DISTANCE[s.space[it_2]][there]
                                                                    for there in [
                                                                        there
                                                                        for there in s.topology.spaces
                                                                        if modified_symbol(s, there) == "G"
                                                                    ]
                                                                ],
                                                                100,
                                                            ]
                                                        )
                                                    )
                                                )
                                                if s.space[it_2] != 0
                                                else 1000
                                            )
                                            if IN_PLAY[s.place[it_2]]
                                            else 100000
                                            for it_2 in [it]
                                        ],
                                        100000,
                                    ]
                                )
                            )
                            if s.scenario == THE_BOILING_ROCK
                            else 100000
                        )
                        if FIRST_COPY[it] == PRISONER
                        else 100000,
                        100000,
                    )
                    % 100000
                )
                for it in s.counted([it for it in EVERY_PRISONER if IN_PLAY[s.place[it]]], 15)
            ]
        )
        if (s.scenario or missing("scenario")) == THE_BOILING_ROCK
        else (
            0
            if s.defeated[OZAI]
            else 100
            + min(
                (
                    bounded(10 * max(s.strength[OZAI], -s.strength[OZAI]))
                    if s.strength[OZAI] == 0
                    else bounded(10 * max(s.strength[OZAI], -s.strength[OZAI]))
                    + bounded(
                        2
                        * sum(
                            [
                                0
                                if not IN_PLAY[s.place[it]]
                                else 100 + min(bounded(10 * max(s.worth[it], -s.worth[it])), 100000) % 100000
                                for it in [it for it in EVERY_SHRINE if IN_PLAY[s.place[it]]]
                            ]
                        )
                    )
                )
                + ((0 if not s.undefeatable[OZAI] else 100) if IN_PLAY[s.place[OZAI]] else 100000),
                100000,
            )
            % 100000
        )
        if (s.scenario or missing("scenario")) == SOZINS_COMET
        else bounded(10 * max(3 - conflicts_overcome(s), 0))
        if (s.scenario or missing("scenario")) == THE_KING_OF_OMASHU
        else bounded(10 * max(3 - conflicts_overcome(s), 0))
        + bounded(10 * max(2 - conflicts_overcome_2(s, WATER), 0))
        if (s.scenario or missing("scenario")) == THE_WATERBENDING_SCROLL
        else bounded(10 * max(3 - conflicts_overcome(s), 0))
        + bounded(10 * max(2 - conflicts_overcome_2(s, AIR), 0))
        if (s.scenario or missing("scenario")) == THE_SPIRIT_LIBRARY
        else bounded(10 * max(3 - conflicts_overcome(s), 0))
        + bounded(10 * max(2 - conflicts_overcome_against(s, FIRE), 0))
        if (s.scenario or missing("scenario")) == THE_SUN_WARRIORS
        else bounded(10 * max(2 - conflicts_overcome(s), 0)) + bounded(10 * max(conflicts_tied(s) - 1, 0))
        if (s.scenario or missing("scenario")) == THE_LION_TURTLE
        else bounded(10 * max(3 - pairs_collected(s), 0))
        if (s.scenario or missing("scenario")) == SHELTER_FROM_THE_STORM
        else bounded(10 * max(2 - pairs_of_collected(s, 3), 0))
        if (s.scenario or missing("scenario")) == THE_FOGGY_SWAMP
        else bounded(10 * max(3 - pairs_collected(s), 0))
        if (s.scenario or missing("scenario")) == A_DAY_IN_BA_SING_SE
        else bounded(10 * max(3 - pairs_collected(s), 0))
        if (s.scenario or missing("scenario")) == THE_PAINTED_LADY
        else bounded(10 * max(1 - pairs_of_collected(s, 1), 0))
        + bounded(10 * max(1 - pairs_of_collected(s, 2), 0))
        + bounded(10 * max(1 - pairs_of_collected(s, 3), 0))
        if (s.scenario or missing("scenario")) == EMBER_ISLAND_HOLIDAY
        else 100000
    )


def a_hero_falls_as_soon_as(s: Position, notes: bool, fires: bool) -> bool:
    """rule "A Hero falls", printed in "Hero Strength"."""
    fired: bool = False
    found: bool = False
    for it in s.party if len(s.party) <= 19 else s.weighed(s.party, 40):
        if s.strength[it] == 0:
            found = True
            break
    if found:
        if notes and 0 not in s.a_hero_falls_holds_for:
            s.a_hero_falls_holds_for = [*s.a_hero_falls_holds_for, 0]
            if fires:
                fired = True
                if s.log is not None:
                    s.note("rule", 'rule "A Hero falls"')
                if s.log is not None:
                    s.note("told", "A Hero has no Strength left")
                lose(s, 0)
    elif 0 in s.a_hero_falls_holds_for:
        s.a_hero_falls_holds_for = without_one(s.a_hero_falls_holds_for, 0)
    return fired


def a_hero_falls_has_news(s: Position) -> bool:
    """rule "A Hero falls", printed in "Hero Strength"."""
    if s.a_hero_falls_holds_for:
        for it in s.party if len(s.party) <= 19 else s.weighed(s.party, 40):
            if s.strength[it] == 0:
                break
        else:
            return True
    if (
        any(s.strength[it] == 0 for it in (s.party if len(s.party) <= 19 else s.weighed(s.party, 40)))
        and not s.a_hero_falls_holds_for
    ):
        return True
    return False


def progress_lose_5(s: Position, seat: int) -> int:
    """Added by the compiler."""
    return min(
        filled(
            s.weighed(
                s.capped(
                    [
                        *[
                            bounded(10 * max(s.strength[it], -s.strength[it]))
                            for it in (s.party if len(s.party) <= 19 else s.weighed(s.party, 40))
                        ],
                        100000,
                    ]
                ),
                64,
            )
        )
    )


def progress_margins(s: Position, seat: int) -> int:
    """Added by the compiler."""
    return bounded(
        sum(
            s.weighed(
                [
                    min(bounded(10 * max(s.strength[it], -s.strength[it])), 100000) % 100000
                    for it in (s.party if len(s.party) <= 19 else s.weighed(s.party, 40))
                ],
                64,
            )
        )
    )


def out_of_time_as_soon_as(s: Position, notes: bool, fires: bool) -> bool:
    """rule "Out of time", printed in "Ending the Challenge"."""
    fired: bool = False
    if s.track_spaces_filled >= TRACK_LENGTH_OF[s.scenario or missing("scenario")]:
        if notes and 0 not in s.out_of_time_holds_for:
            s.out_of_time_holds_for = [*s.out_of_time_holds_for, 0]
            if fires:
                fired = True
                if s.log is not None:
                    s.note("rule", 'rule "Out of time"')
                if s.log is not None:
                    s.note("told", "The Challenge track is full")
                lose(s, 0)
    elif 0 in s.out_of_time_holds_for:
        s.out_of_time_holds_for = without_one(s.out_of_time_holds_for, 0)
    return fired


def out_of_time_has_news(s: Position) -> bool:
    """rule "Out of time", printed in "Ending the Challenge"."""
    if s.out_of_time_holds_for and s.track_spaces_filled < TRACK_LENGTH_OF[s.scenario or missing("scenario")]:
        return True
    return (
        s.track_spaces_filled >= TRACK_LENGTH_OF[s.scenario or missing("scenario")]
        and not s.out_of_time_holds_for
    )


def progress_lose_6(s: Position, seat: int) -> int:
    """Added by the compiler."""
    return bounded(10 * max(TRACK_LENGTH_OF[s.scenario or missing("scenario")] - s.track_spaces_filled, 0))


def bonuses_as_soon_as(s: Position, notes: bool, fires: bool) -> bool:
    """rule "Bonuses", ruling "CD-R28"."""
    s.work(67)
    fired: bool = False
    for this in EVERY_BONUS:
        if IN_PLAY[s.place[this]] and bonus_goal(s, 0, this) and not s.met[this]:
            if notes and this not in s.bonuses_holds_for:
                s.bonuses_holds_for = [*s.bonuses_holds_for, this]
                if fires:
                    fired = True
                    if s.log is not None:
                        s.note("rule", 'rule "Bonuses"')
                    s.own_met()[this] = True
                    if s.log is not None:
                        s.note("told", "The team met the Bonus {name}", this)
        elif this in s.bonuses_holds_for:
            s.bonuses_holds_for = without_one(s.bonuses_holds_for, this)
    return fired


def bonuses_has_news(s: Position) -> bool:
    """rule "Bonuses", ruling "CD-R28"."""
    s.work(64)
    for this in s.counted(s.bonuses_holds_for, 3):
        if not (IN_PLAY[s.place[this]] and bonus_goal(s, 0, this) and not s.met[this]):
            return True
    for this in EVERY_BONUS:
        if (
            IN_PLAY[s.place[this]]
            and bonus_goal(s, 0, this)
            and not s.met[this]
            and this not in s.bonuses_holds_for
        ):
            return True
    return False


# crossroads/rules/tactics.rules


def stun_one(s: Position, actor: int, targets: list[int], at: int = 0) -> bool:
    """action `stun [one] (targets: list of Enemy)`, stand-in."""
    if not at:
        if s.log is not None:
            s.note(
                "event",
                "{who}stun one {*name}",
                actor,
                targets if len(targets) <= 8 else s.weighed(targets, 4),
            )
        offered: list[int] = s.distinct(
            s.weighed(
                [
                    it
                    for it in (targets if len(targets) <= 19 else s.weighed(targets, 40))
                    if IN_PLAY[s.place[it]]
                ],
                4,
            ),
            actor,
        )
    if at or offered:
        if not at and s.ask(
            STUN_ONE_CHOICE,
            actor,
            [*offered, DECLINED],
            (s.as_seen_by(actor, actor),),
            ("stun_one", (actor, targets, 1), False),
        ):
            return True
        at = 0
        target: int = s.answer
    else:
        target = DECLINED
    if target != DECLINED:
        if s.log is not None:
            s.note("told", "{name} will sit out the next Enemy card", target)
        s.own_stunned()[target] = True
    return False


def is_ready_to_act(s: Position, enemy: int) -> bool:
    """test `(enemy: Enemy) is ready to act`, stand-in."""
    return IN_PLAY[s.place[enemy]] and not (s.stunned[enemy] and s.running_enemy_card)


def a_stun_wears_off_after_enemy_turn(s: Position) -> None:
    """rule "A stun wears off", stand-in."""
    if s.log is not None:
        s.note("rule", 'rule "A stun wears off"')
    for enemy in EVERY_ENEMY:
        s.own_stunned()[enemy] = False


def shield(s: Position, actor: int, heroes: list[int], blocked: int, at: int = 0) -> bool:
    """action `shield (heroes: list of Hero) by (blocked: number)`, stand-in."""
    if not at:
        if s.log is not None:
            s.note("event", "{who}shield {*name} by {number}", actor, heroes, blocked)
        others: list[int] = without(
            [it for it in heroes if IN_PLAY[s.place[it]]], [actor] if actor else EMPTY
        )
        offered: list[int] = sorted(set(others if others else [it for it in heroes if IN_PLAY[s.place[it]]]))
    if at or offered:
        if not at and s.ask(
            SHIELD_CHOICE,
            actor,
            offered,
            (s.as_seen_by(actor, actor), blocked),
            ("shield", (actor, heroes, blocked, 1), False),
        ):
            return True
        at = 0
        hero_2: int = s.answer
        if s.log is not None:
            s.note("told", "Until the Enemy turn ends, Attacks on {name} deal {number} less", hero_2, blocked)
        s.shield_runs = bounded(s.shield_runs + 1)
        s.shield_lasting = s.capped([*s.shield_lasting, (1, s.shield_runs, hero_2, blocked)])
    return False


def shield_count_at_end_of_enemy_turn(s: Position) -> None:
    """action `shield (heroes: list of Hero) by (blocked: number)`, stand-in."""
    if s.shield_lasting:
        waiting: list[tuple[Any, ...]] = s.shield_lasting
        s.shield_lasting = EMPTY
        for entry in waiting if len(waiting) <= 8 else s.weighed(waiting, 13):
            if entry[0] > 1:
                s.shield_lasting = s.capped([*s.shield_lasting, (entry[0] - 1, *entry[1:])])
        if not s.shield_lasting:
            s.shield_left_play = EMPTY
            s.shield_came_back = EMPTY


def shield_when_hit(s: Position, victim: int, amount: int, latest: int) -> int:
    """action `shield (heroes: list of Hero) by (blocked: number)`, stand-in."""
    for entry in s.shield_lasting if len(s.shield_lasting) <= 8 else s.weighed(s.shield_lasting, 8):
        hero_2: int = entry[2]
        blocked: int = entry[3]
        if (
            entry[1] <= latest
            and victim == hero_2
            and (entry[1], victim)
            not in (
                s.shield_came_back if len(s.shield_came_back) <= 31 else s.weighed(s.shield_came_back, 64)
            )
        ):
            if s.log is not None:
                s.note("rule", "action `shield (heroes: list of Hero) by (blocked: number)`")
            amount = bounded(max(amount - blocked, min(amount, 0)))
    return amount


def foes_touched(s: Position, actor: int, tiles: list[int]) -> list[int]:
    """value `foes touched by (tiles: list of Tile)`, printed in "Move Action Examples"."""
    moved: list[int] = []
    for it in tiles:
        if s.trail_2[it]:
            moved.append(it)
    kept: list[int] = []
    for it_2 in s.weighed(foes(s, actor), 2):
        if s.space[it_2] in s.weighed(
            s.capped(
                [
                    *present([s.space[it_3] for it_3 in moved]),
                    *flattened(
                        s.capped_within(
                            [
                                s.trail_2[it_3]
                                if len(s.trail_2[it_3]) <= 3
                                else s.weighed(s.trail_2[it_3], 8)
                                for it_3 in moved
                            ],
                            2,
                        )
                    ),
                ]
            ),
            64,
        ):
            kept.append(it_2)
    return kept


def have_one_draw(s: Position, actor: int, heroes: list[int], count: int, at: int = 0) -> bool:
    """action `have [one] (heroes: list of Hero) draw (count: number)`, stand-in."""
    if not at:
        if s.log is not None:
            s.note(
                "event",
                "{who}have one {*name} draw {number}",
                actor,
                heroes if len(heroes) <= 8 else s.weighed(heroes, 4),
                count,
            )
        offered: list[int] = sorted(set(heroes if len(heroes) <= 8 else s.weighed(heroes, 4)))
    if at or offered:
        if not at and s.ask(
            HAVE_ONE_DRAW_CHOICE,
            actor,
            [*offered, DECLINED],
            (s.as_seen_by(actor, actor), count),
            ("have_one_draw", (actor, heroes, count, 1), False),
        ):
            return True
        at = 0
        hero_2: int = s.answer
    else:
        hero_2 = DECLINED
    if hero_2 != DECLINED:
        acting: int = hero_2
        return draw(s, acting, count)
    return False


# crossroads/rules/tiles.rules


def place_anywhere(s: Position, actor: int, element: int) -> bool:
    """action `place (element: Tile) anywhere`, printed in "Element Tiles"."""
    if s.log is not None:
        s.note("event", "{who}place {name} anywhere", actor, element)
    return place_among(s, actor, element, s.topology.spaces)


def place_close(s: Position, actor: int, element: int) -> bool:
    """action `place (element: Tile) close by`, printed in "Element Tiles"."""
    if s.log is not None:
        s.note("event", "{who}place {name} close by", actor, element)
    return place_among(
        s,
        actor,
        element,
        [
            *present([s.space[actor or missing("actor")]]),
            *s.topology.neighbours[s.where(actor or missing("actor"))],
        ],
    )


def place_among(
    s: Position, actor: int, element: int, spaces: list[int], at: int = 0, matching: list[int] = EMPTY
) -> bool:
    """action `place (element: Tile) among (spaces: list of Space)`, printed in "Element Tiles"."""
    if not at:
        if s.log is not None:
            s.note(
                "event",
                "{who}place {name} among {*name}",
                actor,
                element,
                spaces if len(spaces) <= 8 else s.weighed(spaces, 4),
            )
        matching = PLACE_AMONG_LIST_BY_ELEMENT[element]
        options: list[tuple[Any, ...]] = []
        found: bool = False
        for it in s.contents[SUPPLY_PILE]:
            if it in matching:
                found = True
                break
        if found:
            options.append(FROM_THE_SUPPLY_OPTION)
        for source in sorted(set(unique(present([s.space[it_2] for it_2 in matching])))):
            options.append((1, source))
        if IS_HERO[actor]:
            options.append(SKIP_OPTION_2)
    if at or options:
        if not at and s.ask(
            PLACE_AMONG_CHOICE,
            actor,
            options,
            (s.as_seen_by(actor, actor), element),
            ("place_among", (actor, element, spaces, 1, matching), False),
        ):
            return True
        at = 0
        option: tuple[Any, ...] = s.answer
        if option[0] == 0:
            return set_down_among(
                s,
                actor,
                first([it_2 for it_2 in s.contents[SUPPLY_PILE] if it_2 in matching])
                or missing("first of (matching among supply)"),
                spaces,
            )
        elif option[0] == 1:
            source = option[1]
            return set_down_among(
                s,
                actor,
                first(
                    [
                        it_2
                        for it_2 in (
                            s.contents[source]
                            if len(s.contents[source]) <= 9
                            else s.weighed(s.contents[source], 20)
                        )
                        if it_2 in matching
                    ]
                )
                or missing("first of (matching at source)"),
                spaces,
            )
    return False


def set_down_among(s: Position, actor: int, tile: int, spaces: list[int], at: int = 0) -> bool:
    """action `set down (tile: Tile) among (spaces: list of Space)`, printed in "Element Tiles"."""
    if not at:
        offered: list[int] = sorted(
            set(
                s.weighed(
                    [
                        it
                        for it in (spaces if len(spaces) <= 8 else s.weighed(spaces, 5))
                        if can_place(s, tile, it)
                    ],
                    4,
                )
            )
        )
    if at or offered:
        if not at and s.ask(
            SET_DOWN_AMONG_CHOICE,
            actor,
            offered,
            (s.as_seen_by(actor, actor), tile),
            ("set_down_among", (actor, tile, spaces, 1), False),
        ):
            return True
        at = 0
        there: int = s.answer
        return place(s, actor, tile, there)
    return False


def clear_away(s: Position, actor: int, tiles: list[int], at: int = 0) -> bool:
    """action `clear away (tiles: list of Piece)`, printed in "Element Tiles"."""
    if not at:
        if not can_clear_away(s, tiles):
            return False
        if s.log is not None:
            s.note(
                "event", "{who}clear away {*name}", actor, tiles if len(tiles) <= 8 else s.weighed(tiles, 4)
            )
        offered: list[int] = s.distinct(
            s.weighed(
                [it for it in (tiles if len(tiles) <= 19 else s.weighed(tiles, 40)) if IN_PLAY[s.place[it]]],
                4,
            ),
            actor,
        )
    if at or offered:
        if not at and s.ask(
            CLEAR_AWAY_CHOICE,
            actor,
            offered,
            (s.as_seen_by(actor, actor),),
            ("clear_away", (actor, tiles, 1), False),
        ):
            return True
        at = 0
        tile: int = s.answer
        if s.log is not None:
            s.note("told", "The {name} tile was removed from {name}", tile, s.space[tile])
        moved: int = tile if IS_TILE[tile] else s.narrow(tile, TILE_KIND, "a Tile")
        crosses: bool = IN_PLAY[s.place[moved]]
        s.put(moved, SUPPLY_PILE, False)
        if crosses or IN_PLAY[s.place[moved]]:
            return check_bonuses_and_others_3(s)
        else:
            return check_bonuses_and_others_2(s)
    return False


def can_clear_away(s: Position, tiles: list[int]) -> bool:
    """action `clear away (tiles: list of Piece)`, printed in "Element Tiles"."""
    for it in tiles if len(tiles) <= 19 else s.weighed(tiles, 40):
        if IN_PLAY[s.place[it]]:
            return True
    return False


def leap(s: Position, actor: int, targets: list[int], at: int = 0) -> bool:
    """action `leap to (targets: list of Piece)`, ruling "CD-R42"."""
    if not at:
        if s.log is not None:
            s.note("event", "{who}leap to {*name}", actor, targets)
        offered: list[int] = sorted(
            set(
                [
                    it
                    for it in present([s.space[it] for it in targets])
                    if can_place(
                        s,
                        actor
                        if IS_PIECE[actor]
                        else s.narrow(actor or missing("actor"), PIECE_KIND, "a Piece"),
                        it,
                    )
                ]
            )
        )
    if at or offered:
        if not at and s.ask(
            LEAP_CHOICE,
            actor,
            [*offered, DECLINED],
            (s.as_seen_by(actor, actor),),
            ("leap", (actor, targets, 1), False),
        ):
            return True
        at = 0
        there: int = s.answer
    else:
        there = DECLINED
    if there != DECLINED:
        return place(
            s,
            actor,
            actor if IS_PIECE[actor] else s.narrow(actor or missing("actor"), PIECE_KIND, "a Piece"),
            there,
        )
    return False


def fire_burns_instead_step(
    s: Position,
    actor: int,
    piece: int,
    here: int,
    there: int,
    at: int = 0,
    depth: int = 0,
    held: bool = False,
    depth_2: int = 0,
    waiting_step: list[tuple[Any, ...]] = EMPTY,
    outer: bool = False,
    depth_3: int = 0,
    ending: int = 0,
    each_ended: list[tuple[Any, ...]] = EMPTY,
    done: int = 0,
    ending_3: int = 0,
) -> bool:
    """rule "Fire burns", ruling "CD-R11"."""
    if (
        at
        or IS_HERO[piece]
        and any(
            FIRST_COPY[it] == FIRE
            for it in (
                s.contents[there] if len(s.contents[there]) <= 19 else s.weighed(s.contents[there], 40)
            )
        )
        and 0 not in s.fire_burns_replacing
    ):
        if not at:
            s.fire_burns_replacing = [*s.fire_burns_replacing, 0]
            depth = s.depth
        try:
            if not at:
                if s.log is not None:
                    s.note("rule", 'rule "Fire burns"')
                held = s.checkpoints_held
                s.checkpoints_held = True
                depth_2 = s.depth
            if at <= 3:
                try:
                    if not at:
                        waiting_step = EMPTY
                        outer = s.acting_at_once
                        s.acting_at_once = True
                        depth_3 = s.depth
                    if at <= 2:
                        try:
                            if not at:
                                s.after_rules_wait = True
                            if at <= 1:
                                if not at and step(s, actor, piece, here, there):
                                    return s.pause(
                                        "fire_burns_instead_step",
                                        (
                                            actor,
                                            piece,
                                            here,
                                            there,
                                            1,
                                            depth,
                                            held,
                                            depth_2,
                                            waiting_step,
                                            outer,
                                            depth_3,
                                            ending,
                                            each_ended,
                                            done,
                                            ending_3,
                                        ),
                                        True,
                                    )
                                at = 0
                                if s.ending:
                                    s.go_on_ending()
                            if not at:
                                waiting_step = s.capped([*waiting_step, *s.ended_step])
                                s.ended_step = EMPTY
                            if not at and deal(
                                s,
                                actor,
                                bounded(
                                    1
                                    * len(
                                        [
                                            it
                                            for it in (
                                                s.contents[there]
                                                if len(s.contents[there]) <= 19
                                                else s.weighed(s.contents[there], 40)
                                            )
                                            if FIRST_COPY[it] == FIRE
                                        ]
                                    )
                                ),
                                piece,
                            ):
                                return s.pause(
                                    "fire_burns_instead_step",
                                    (
                                        actor,
                                        piece,
                                        here,
                                        there,
                                        2,
                                        depth,
                                        held,
                                        depth_2,
                                        waiting_step,
                                        outer,
                                        depth_3,
                                        ending,
                                        each_ended,
                                        done,
                                        ending_3,
                                    ),
                                    True,
                                )
                            at = 0
                            if s.ending:
                                s.go_on_ending()
                            ending = 0
                        except Ending as error:
                            at = 0
                            ending = error.args[0]
                    if not at:
                        s.depth = depth_3
                    try:
                        if not at:
                            s.acting_at_once = outer
                            if not outer:
                                s.left_play_at_once = EMPTY
                            each_ended = s.counted(waiting_step, 3)
                            done = 0
                        while at or done < len(each_ended):
                            if not at:
                                ended: tuple[Any, ...] = each_ended[done]
                                done = done + 1
                            if at or s.verdict == 0:
                                if not at and after_step_at_last(
                                    s, ended[0], ended[1], ended[2], ended[3], ended[4]
                                ):
                                    return s.pause(
                                        "fire_burns_instead_step",
                                        (
                                            actor,
                                            piece,
                                            here,
                                            there,
                                            3,
                                            depth,
                                            held,
                                            depth_2,
                                            waiting_step,
                                            outer,
                                            depth_3,
                                            ending,
                                            each_ended,
                                            done,
                                            ending_3,
                                        ),
                                        True,
                                    )
                                at = 0
                                if s.ending:
                                    s.go_on_ending()
                        ending_2: int = 0
                    except Ending as error:
                        at = 0
                        ending_2 = error.args[0]
                    if ending | ending_2:
                        raise Ending(ending | ending_2)
                    ending_3 = 0
                except Ending as error:
                    at = 0
                    ending_3 = error.args[0]
            if not at:
                s.depth = depth_2
            try:
                if not at:
                    s.checkpoints_held = held
                if not at and check_all(s):
                    return s.pause(
                        "fire_burns_instead_step",
                        (
                            actor,
                            piece,
                            here,
                            there,
                            4,
                            depth,
                            held,
                            depth_2,
                            waiting_step,
                            outer,
                            depth_3,
                            ending,
                            each_ended,
                            done,
                            ending_3,
                        ),
                        True,
                    )
                at = 0
                if s.ending:
                    s.go_on_ending()
                ending_4: int = 0
            except Ending as error:
                at = 0
                ending_4 = error.args[0]
            if ending_3 | ending_4:
                raise Ending(ending_3 | ending_4)
            ending_5: int = 0
        except Ending as error:
            at = 0
            ending_5 = error.args[0]
        s.depth = depth
        s.fire_burns_replacing = without_one(s.fire_burns_replacing, 0)
        if ending_5:
            raise Ending(ending_5)
        s.result = True
        return False
    s.result = False
    return False


def fire_burns_after_step(
    s: Position,
    actor: int,
    piece: int,
    here: int,
    there: int,
    at: int = 0,
    each_hero: list[int] = EMPTY,
    done: int = 0,
) -> bool:
    """rule "Fire burns", ruling "CD-R11"."""
    if at or FIRST_COPY[piece] == FIRE and not IS_HERO[actor]:
        if not at:
            if s.log is not None:
                s.note("rule", 'rule "Fire burns"')
            each_hero = s.weighed(
                [
                    it
                    for it in (
                        s.contents[there]
                        if len(s.contents[there]) <= 19
                        else s.weighed(s.contents[there], 40)
                    )
                    if IS_HERO[it]
                ],
                2,
            )
            done = 0
        while at or done < len(each_hero):
            if not at:
                hero_2: int = each_hero[done]
                done = done + 1
            if not at and deal(s, actor, 1, hero_2):
                return s.pause("fire_burns_after_step", (actor, piece, here, there, 1, each_hero, done))
            at = 0
    return False


# std/core.rules


def shown_symbol(s: Position, holder: int) -> str:
    """`symbol`, original."""
    return modified_symbol(s, holder)


def modified_symbol(s: Position, holder: int) -> str:
    """`symbol`, original."""
    value: str = s.symbol[holder]
    if IS_TILE[holder] and s.revealed[holder]:
        value = a_face_up_tile_shows_its_number_set_symbol(s, holder, value)
    return value


def shown_image(s: Position, holder: int) -> str:
    """`image`, original."""
    return modified_image(s, holder)


def modified_image(s: Position, holder: int) -> str:
    """`image`, original."""
    value: str = IMAGE_OF[holder]
    if IS_TILE[holder] and s.revealed[holder]:
        value = a_face_up_tile_shows_its_number_set_image(s, holder, value)
    return value


def scenario_setup(s: Position, actor: int, this: int) -> bool:
    """`setup` of each Scenario, original."""
    return bool(SCENARIO_SETUP_CASES[FIRST_COPY[this]](s, actor, this))


def any_scenario_setup(s: Position, actor: int, this: int) -> None:
    """`setup` of any Scenario, original."""


def scenario_play(s: Position, actor: int, this: int) -> bool:
    """`play` of each Scenario, original."""
    return bool(SCENARIO_PLAY_CASES[FIRST_COPY[this]](s, actor, this))


def any_scenario_play(s: Position, actor: int, this: int) -> bool:
    """`play` of any Scenario, original."""
    return game_play(s, (actor, CROSSROADS_OF_DESTINY, 0))


def open_2(s: Position, actor: int, chosen: int, at: int = 0) -> bool:
    """action `open (chosen: Thing)`, original."""
    if not at and IS_CAMPAIGN[chosen]:
        return play_campaign(s, actor, chosen)
    else:
        if not at and play_scenario(
            s, actor, chosen if IS_SCENARIO[chosen] else s.narrow(chosen, SCENARIO_KIND, "a Scenario")
        ):
            return s.pause("open_2", (actor, chosen, 1))
        at = 0
        s.verdicts = s.capped([*s.verdicts, s.verdict])
    return False


def start(s: Position, chosen: int) -> bool:
    """Added by the compiler."""
    return open_2(s, 0, chosen)


def play_campaign(
    s: Position, actor: int, chosen: int, at: int = 0, outer: list[tuple[Any, ...]] = EMPTY, depth: int = 0
) -> bool:
    """phase `play campaign (chosen: Campaign)`, original."""
    if not at:
        if s.log is not None:
            s.note("event", "{who}play campaign {name}", actor, chosen)
        outer = s.running_play_campaign
        depth = s.depth
    try:
        if not at:
            s.running_play_campaign = [*outer, ()]
            s.campaign = chosen
        if not at and go(s, actor, ESCAPE_PRINCE_ZUKO):
            return s.pause("play_campaign", (actor, chosen, 1, outer, depth), True)
        at = 0
        if s.ending:
            s.go_on_ending()
        ending: int = 0
    except Ending as error:
        at = 0
        ending = error.args[0]
    s.depth = depth
    s.running_play_campaign = outer
    if ending & ~END_CAMPAIGN:
        raise Ending(ending & ~END_CAMPAIGN)
    return False


def reenter_campaign(
    s: Position, chosen: int, next_2: int, at: int = 0, outer: list[tuple[Any, ...]] = EMPTY, depth: int = 0
) -> bool:
    """Added by the compiler."""
    if not at:
        actor: int = 0
        outer = s.running_play_campaign
        depth = s.depth
    try:
        if not at:
            s.running_play_campaign = [*outer, ()]
        if not at and go(s, actor, next_2):
            return s.pause("reenter_campaign", (chosen, next_2, 1, outer, depth), True)
        at = 0
        if s.ending:
            s.go_on_ending()
        ending: int = 0
    except Ending as error:
        at = 0
        ending = error.args[0]
    s.depth = depth
    s.running_play_campaign = outer
    if ending & ~END_CAMPAIGN:
        raise Ending(ending & ~END_CAMPAIGN)
    return False


def go(s: Position, actor: int, start_2: int, at: int = 0, next_2: int = 0) -> bool:
    """action `go on from (start: Scenario)`, original."""
    if not at:
        next_2 = start_2
    while True:
        if not at:
            s.steps += 16
            if s.steps > UNWATCHED_STEPS:
                s.work(0)
            s.clear_table()
            s.mark_boundary(next_2)
        if at <= 1:
            if not at and play_scenario(s, actor, next_2):
                return s.pause("go", (actor, start_2, 1, next_2))
            at = 0
        if not at:
            s.verdicts = s.capped([*s.verdicts, s.verdict])
            if s.verdict == WON:
                if s.log is not None:
                    s.note("told", "{name} was won", next_2)
            elif s.verdict == LOST:
                if s.log is not None:
                    s.note("told", "{name} was lost", next_2)
            s.ways_on = EXITS_OF[next_2]
        if at <= 2:
            if not at and any_campaign_afterwards(s, actor, s.campaign or missing("campaign")):
                return s.pause("go", (actor, start_2, 2, next_2))
            at = 0
        if not at:
            offered: list[int] = sorted(set(s.ways_on))
        if at or offered:
            if not at and s.ask(GO_CHOICE, actor, offered, (), ("go", (actor, start_2, 3, next_2), False)):
                return True
            at = 0
            way: int = s.answer
            next_2 = way
        else:
            break
    return False


def play_scenario(
    s: Position,
    actor: int,
    next_2: int,
    at: int = 0,
    outer_wounds_used: list[int] = EMPTY,
    outer: list[tuple[Any, ...]] = EMPTY,
    depth: int = 0,
) -> bool:
    """phase `play scenario (next: Scenario)`, original."""
    if not at:
        if s.log is not None:
            s.note("event", "{who}play scenario {name}", actor, next_2)
        outer_wounds_used = s.wounds_used
        outer = s.running_play_scenario
        depth = s.depth
    try:
        if not at:
            s.wounds_used = EMPTY
            s.running_play_scenario = [*outer, ()]
        if at <= 1:
            if not at and set_up(s, actor, next_2):
                return s.pause("play_scenario", (actor, next_2, 1, outer_wounds_used, outer, depth), True)
            at = 0
            if s.ending:
                s.go_on_ending()
        if not at and scenario_play_2(s, actor):
            return s.pause("play_scenario", (actor, next_2, 2, outer_wounds_used, outer, depth), True)
        at = 0
        if s.ending:
            s.go_on_ending()
        ending: int = 0
    except Ending as error:
        at = 0
        ending = error.args[0]
    s.depth = depth
    s.wounds_used = outer_wounds_used
    s.running_play_scenario = outer
    if ending & ~END_SCENARIO:
        raise Ending(ending & ~END_SCENARIO)
    return False


def set_up(s: Position, actor: int, next_2: int, at: int = 0, held: bool = False, ending: int = 0) -> bool:
    """action `set up (next: Scenario)`, original."""
    if not at:
        held = s.checkpoints_held
        s.checkpoints_held = True
    if at <= 2:
        try:
            if not at:
                s.scenario = next_2
            if at <= 1:
                if not at and check_bonuses_and_others(s):
                    return s.pause("set_up", (actor, next_2, 1, held, ending), True)
                at = 0
                if s.ending:
                    s.go_on_ending()
            if not at:
                s.topology = TOPOLOGIES[next_2]
            if not at and setup(s, (actor, next_2, 0, EMPTY, 0)):
                return s.pause("set_up", (actor, next_2, 2, held, ending), True)
            at = 0
            if s.ending:
                s.go_on_ending()
            ending = 0
        except Ending as error:
            at = 0
            ending = error.args[0]
    try:
        if not at:
            s.checkpoints_held = held
        if not at and check_all(s):
            return s.pause("set_up", (actor, next_2, 3, held, ending), True)
        at = 0
        if s.ending:
            s.go_on_ending()
        ending_2: int = 0
    except Ending as error:
        at = 0
        ending_2 = error.args[0]
    if ending | ending_2:
        raise Ending(ending | ending_2)
    return False


def setup(s: Position, frame: tuple[int, int, int, list[int], int]) -> bool:
    """phase `setup of (next: Scenario)`, original."""
    actor, next_2, at, each_layer, done = frame
    if not at:
        if s.log is not None:
            s.note("event", "{who}setup of {name}", actor, next_2)
        each_layer = MAP_OF[next_2]
        done = 0
    if at <= 1:
        while at or done < len(each_layer):
            if not at:
                layer: int = each_layer[done]
                done = done + 1
            if not at and lay(
                s, (layer, MAP_CORNER_OF[next_2] or missing("next.map corner"), 0, 0, EMPTY, 0)
            ):
                s.frames.append(("setup", (actor, next_2, 1, each_layer, done), False))
                return True
            at = 0
    if not at and game_setup(s, (actor, CROSSROADS_OF_DESTINY, 0, EMPTY, 0, EMPTY, 0)):
        s.frames.append(("setup", (actor, next_2, 2, each_layer, done), False))
        return True
    at = 0
    return scenario_setup(s, actor, next_2)


def scenario_play_2(s: Position, actor: int) -> bool:
    """phase `scenario play`, original."""
    return scenario_play(s, actor, s.scenario or missing("scenario"))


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
    if s.campaign != 0 and not s.running_play_scenario:
        s.winning_seats = winners
        s.verdict = result
        if s.running_play_campaign:
            raise Ending(END_CAMPAIGN)
    if s.verdict == 0:
        s.winning_seats = winners
        s.verdict = result
    raise Ending(END_SCENARIO)


# std/cards.rules


def refill(s: Position, deck: int, discards_2: int, at: int = 0) -> bool:
    """action `refill (deck: pile of Thing) from (discards: pile of Thing)`, original."""
    if not at:
        if not (not s.contents[deck] and s.contents[discards_2]):
            return False
        if s.log is not None:
            s.note("told", "The discards were shuffled into a new deck")
        moved: list[int] = s.contents[discards_2]
        for it in s.counted(moved, 3):
            if IN_PLAY[s.place[it]] and not IN_PLAY[deck]:
                about_to_leave_play(s, it)
            if not IN_PLAY[s.place[it]] and IN_PLAY[deck]:
                about_to_enter_play(s, it)
        crosses: bool = False
        for it_2 in moved if len(moved) <= 19 else s.weighed(moved, 40):
            if IN_PLAY[s.place[it_2]]:
                crosses = True
                break
        s.put_all(moved, deck, False)
    if (
        (at <= 1)
        if at
        else (
            crosses
            or any(IN_PLAY[s.place[it_2]] for it_2 in (moved if len(moved) <= 19 else s.weighed(moved, 40)))
        )
    ):
        if not at and check_wounds_and_others(s):
            return s.pause("refill", (deck, discards_2, 1))
        at = 0
    elif at or moved:
        if not at and check_bonuses_and_others_2(s):
            return s.pause("refill", (deck, discards_2, 2))
        at = 0
    s.shuffle(deck)
    return check_bonuses_and_others_2(s)


def take_from_into_reshuffling(
    s: Position, frame: tuple[int, int, int, int, int, int, list[int], int]
) -> bool:
    """action `take (count: number) from (deck: pile of Thing) into (hand: pile of Thing) reshuffling (discards: pile of Thing)`, original."""
    actor, count, deck, hand, discards_2, at, each_time, done = frame
    if not at:
        if s.log is not None:
            s.note(
                "event",
                "{who}take {number} from {pile} into {pile} reshuffling {pile}",
                actor,
                count,
                deck,
                hand,
                discards_2,
            )
        each_time = s.numbers(1, count)
        done = 0
    while at or done < len(each_time):
        if not at:
            time: int = each_time[done]
            done = done + 1
            s.work(4)
        if at <= 1:
            if not at and refill(s, deck, discards_2):
                s.frames.append(
                    (
                        "take_from_into_reshuffling",
                        (actor, count, deck, hand, discards_2, 1, each_time, done),
                        False,
                    )
                )
                return True
            at = 0
        if not at:
            moved: int = s.contents[deck][0] if s.contents[deck] else 0
        if at or moved != 0:
            if not at:
                if IN_PLAY[s.place[moved]] and not IN_PLAY[hand]:
                    about_to_leave_play(s, moved)
                if not IN_PLAY[s.place[moved]] and IN_PLAY[hand]:
                    about_to_enter_play(s, moved)
                crosses: bool = IN_PLAY[s.place[moved]]
                s.put(moved, hand, False)
            if (at <= 2) if at else (crosses or IN_PLAY[s.place[moved]]):
                if not at and check_wounds_and_others(s):
                    s.frames.append(
                        (
                            "take_from_into_reshuffling",
                            (actor, count, deck, hand, discards_2, 2, each_time, done),
                            False,
                        )
                    )
                    return True
                at = 0
            elif at or IS_TILE[moved]:
                if not at and check_bonuses_and_others_2(s):
                    s.frames.append(
                        (
                            "take_from_into_reshuffling",
                            (actor, count, deck, hand, discards_2, 3, each_time, done),
                            False,
                        )
                    )
                    return True
                at = 0
    return False


# std/paths.rules


def step(
    s: Position, actor: int, piece: int, here: int, there: int, at: int = 0, waits: bool = False
) -> bool:
    """action `step (piece: Piece) from (here: Space) to (there: Space)`, original."""
    if not at:
        s.enter()
        s.work(7)
        waits = s.after_rules_wait
        s.after_rules_wait = False
        if not can_step(s, piece, here, there):
            if s.impassable[there] and impassable_spaces_cannot_step(s, piece, here, there):
                if s.log is not None:
                    s.note(
                        "told",
                        "The rule “Impassable spaces” prevented this: {name} moved to {name}",
                        piece,
                        there,
                    )
            elif IS_HERO[piece] and foes_block_the_way_cannot_step(s, piece, here, there):
                if s.log is not None:
                    s.note(
                        "told",
                        "The rule “Foes block the way” prevented this: {name} moved to {name}",
                        piece,
                        there,
                    )
            elif IS_ENEMY[piece] and foes_block_the_way_cannot_step_2(s, piece, here, there):
                if s.log is not None:
                    s.note(
                        "told",
                        "The rule “Foes block the way” prevented this: {name} moved to {name}",
                        piece,
                        there,
                    )
            elif (
                there
                in (s.trail_2[piece] if len(s.trail_2[piece]) <= 31 else s.weighed(s.trail_2[piece], 64))
                and no_doubling_back_cannot_step(s, piece, here, there)
            ) and not (
                (s.free_step_from != 0 and here != s.free_step_from)
                and paid_steps_may_double_back_allow_step(s, piece, here, there)
            ):
                if s.log is not None:
                    s.note(
                        "told",
                        "The rule “No doubling back” prevented this: {name} moved to {name}",
                        piece,
                        there,
                    )
            s.depth -= 1
            return False
    if at <= 1:
        if at or IS_HERO[piece]:
            if not at and fire_burns_instead_step(s, actor, piece, here, there):
                return s.pause("step", (actor, piece, here, there, 1, waits))
            at = 0
            replaced: bool = s.result
        else:
            replaced = False
    if not at:
        if replaced:
            s.depth -= 1
            return False
        if s.log is not None:
            s.note("told", "{name} moved to {name}", piece, there)
        if not IN_PLAY[s.place[piece]]:
            about_to_enter_play(s, piece)
        crosses: bool = not IN_PLAY[s.place[piece]]
        s.put(piece, there, False)
    if at <= 3:
        if (at <= 2) if at else crosses:
            if not at and check_wounds_and_others(s):
                return s.pause("step", (actor, piece, here, there, 2, waits))
            at = 0
        else:
            if not at and check_bonuses_and_others_3(s):
                return s.pause("step", (actor, piece, here, there, 3, waits))
            at = 0
    if not at and waits:
        s.ended_step = [(actor, piece, here, there, EMPTY)]
    else:
        if at <= 4:
            if at or IS_HERO[piece]:
                if not at and escorts_after_step(s, piece, here, there):
                    return s.pause("step", (actor, piece, here, there, 4, waits))
                at = 0
        if not at:
            if s.running_within_one_action:
                no_doubling_back_after_step(s, piece, here, there)
        if at <= 5:
            if at or FIRST_COPY[piece] == FIRE and not IS_HERO[actor]:
                if not at and fire_burns_after_step(s, actor, piece, here, there):
                    return s.pause("step", (actor, piece, here, there, 5, waits))
                at = 0
        if at or s.scenario == THE_BOILING_ROCK and IS_HERO[piece]:
            if not at and the_boiling_lake_after_step(s, actor, piece, here, there):
                return s.pause("step", (actor, piece, here, there, 6, waits))
            at = 0
    s.depth -= 1
    return False


def can_step(s: Position, piece: int, here: int, there: int) -> bool:
    """action `step (piece: Piece) from (here: Space) to (there: Space)`, original."""
    if s.impassable[there] and impassable_spaces_cannot_step(s, piece, here, there):
        return False
    if IS_HERO[piece] and foes_block_the_way_cannot_step(s, piece, here, there):
        return False
    if IS_ENEMY[piece] and foes_block_the_way_cannot_step_2(s, piece, here, there):
        return False
    return not (
        (
            there in (s.trail_2[piece] if len(s.trail_2[piece]) <= 31 else s.weighed(s.trail_2[piece], 64))
            and no_doubling_back_cannot_step(s, piece, here, there)
        )
        and not (
            (s.free_step_from != 0 and here != s.free_step_from)
            and paid_steps_may_double_back_allow_step(s, piece, here, there)
        )
    )


def after_step_at_last(
    s: Position, actor: int, piece: int, here: int, there: int, listeners: list[int], at: int = 0
) -> bool:
    """action `step (piece: Piece) from (here: Space) to (there: Space)`, original."""
    if at <= 1:
        if at or IS_HERO[piece]:
            if not at and escorts_after_step(s, piece, here, there):
                return s.pause("after_step_at_last", (actor, piece, here, there, listeners, 1))
            at = 0
    if not at:
        if s.running_within_one_action:
            no_doubling_back_after_step(s, piece, here, there)
    if at or FIRST_COPY[piece] == FIRE and not IS_HERO[actor]:
        if not at and fire_burns_after_step(s, actor, piece, here, there):
            return s.pause("after_step_at_last", (actor, piece, here, there, listeners, 2))
        at = 0
    if s.scenario == THE_BOILING_ROCK and IS_HERO[piece]:
        return the_boiling_lake_after_step(s, actor, piece, here, there)
    return False


def halt(s: Position, actor: int, piece: int, there: int) -> None:
    """action `halt (piece: Piece) on (there: Space)`, original."""
    if not can_halt(s, piece, there):
        return
    if s.log is not None:
        s.note("event", "{who}halt {name} on {name}", actor, piece, there)


def can_halt(s: Position, piece: int, there: int) -> bool:
    """action `halt (piece: Piece) on (there: Space)`, original."""
    if s.impassable[there] and impassable_spaces_cannot_halt(s, piece, there):
        return False
    return not (IS_MOVER[piece] and one_mover_to_a_space_cannot_halt(s, piece, there))


def takes_cheapest_route(s: Position, actor: int, piece: int) -> bool:
    """test `(piece: Piece) takes the cheapest route`, original."""
    value: bool = False
    if s.running_make and piece == actor:
        value = detours_set_takes_cheapest_route(s, actor, piece, value)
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


def move_at_least_and_at_most(
    s: Position, actor: int, piece: int, least: int, points: int, at: int = 0
) -> bool:
    """action `move (piece: Piece) at least (least: number) and at most (points: number)`, original."""
    if not at:
        result: int = 0
        if s.log is not None:
            s.note(
                "event",
                "{who}move {name} at least {number} and at most {number}",
                actor,
                piece,
                least,
                points,
            )
    if not at and movement_of_for_to_within_bearing(s, actor, piece, least, 10000, points, 0, EMPTY, EMPTY):
        return s.pause("move_at_least_and_at_most", (actor, piece, least, points, 1))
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
        s, actor, piece, 0, 10000, points, -1, present([s.space[it] for it in marks]), EMPTY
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
        s, actor, piece, 0, 10000, points, 1, present([s.space[it] for it in marks]), EMPTY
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
        goals: list[int] = present([s.space[it] for it in marks])
    if at <= 1:
        if at or takes_cheapest_route(s, actor, piece):
            if not at:
                plan: list[int] = cheapest_routes_for_from_to_within(
                    s, piece, s.space[piece] or missing("piece.space"), gap_2, goals
                )
            if at or plan:
                if not at and movement_of_for_to_within_bearing(
                    s, actor, piece, 1, 10000, points, 0, goals, as_far_as_gets(s, plan, piece, points)
                ):
                    return s.pause("drive_toward_until_within", (actor, piece, points, marks, gap_2, 1))
                at = 0
                result_2: int = s.result
                s.result = result_2
                return False
    if not at:
        most: int = bounded(s.topology.nearest(s.space[piece] or s.where(piece), goals) - gap_2)
        length: int = furthest_for_from_up_to_within_bearing_on_avoiding(
            s, piece, s.space[piece] or missing("piece.space"), most, points, -1, goals, EMPTY
        )
    if not at and movement_of_for_to_within_bearing(
        s, actor, piece, length, length, points, -1, goals, EMPTY
    ):
        return s.pause("drive_toward_until_within", (actor, piece, points, marks, gap_2, 2))
    at = 0
    result_3: int = s.result
    s.result = result_3
    return False


def drive_away(s: Position, actor: int, piece: int, points: int, marks: list[int], at: int = 0) -> bool:
    """action `drive (piece: Piece) (points: number) away from (marks: list of Thing)`, original."""
    if not at:
        result: int = 0
        if not (s.space[piece] != 0 and present([s.space[it] for it in marks])):
            s.result = result
            return False
        if s.log is not None:
            s.note("event", "{who}drive {name} {number} away from {*name}", actor, piece, points, marks)
        length: int = furthest_for_from_up_to_within_bearing_on_avoiding(
            s,
            piece,
            s.space[piece] or missing("piece.space"),
            10000,
            points,
            1,
            present([s.space[it] for it in marks]),
            EMPTY,
        )
    if not at and movement_of_for_to_within_bearing(
        s, actor, piece, length, length, points, 1, present([s.space[it] for it in marks]), EMPTY
    ):
        return s.pause("drive_away", (actor, piece, points, marks, 1))
    at = 0
    result_2: int = s.result
    s.result = result_2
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
                marks,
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
        if at <= 1:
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
        if at or IN_PLAY[s.place[KATARA]] and actor == KATARA and FIRST_COPY[piece] == WATER:
            if not at and element_of_clarity_after_movement(
                s, actor, piece, least, most, points, bearing, marks, plan, result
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
                        2,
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
    actor, piece, least, most, points, bearing, marks, plan, at, here, next_2, there_2 = frame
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
            s.steps += 8
            if s.steps > UNWATCHED_STEPS:
                s.work(0)
            here = s.space[piece]
            behind: list[int] = s.route
            wanted: int = bounded(least + 1 - len(s.route))
            left: int = bounded(points - s.points_spent)
            ways: list[int] = EMPTY
            if plan:
                ways = ways_for_from_within(s, piece, here or missing("here"), left, plan)
            else:
                ways = []
                for there in steps_for_from_within_bearing_on_avoiding(
                    s, piece, here or missing("here"), left, bearing, marks, behind
                ):
                    if ends_well_from_through_after_within_bearing_on_avoiding(
                        s, piece, here or missing("here"), there, wanted, left, bearing, marks, behind
                    ):
                        ways.append(there)
            next_2 = 0
        if at <= 2:
            if (
                (at <= 1)
                if at
                else wanted <= 0 and not plan and (len(s.route) == 1 or can_halt(s, piece, here))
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
                                here,
                                next_2,
                                there_2,
                            ),
                            False,
                        ),
                    ):
                        return True
                    at = 0
                    there_2 = s.answer
                else:
                    there_2 = DECLINED
                if there_2 != DECLINED:
                    next_2 = there_2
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
                            (
                                actor,
                                piece,
                                least,
                                most,
                                points,
                                bearing,
                                marks,
                                plan,
                                2,
                                here,
                                next_2,
                                there_2,
                            ),
                            False,
                        ),
                    ):
                        return True
                    at = 0
                    there_3: int = s.answer
                    next_2 = there_3
        if not at:
            if next_2 == 0:
                break
            s.points_spent = bounded(min(s.points_spent + 1, max(s.points_spent, points)))
            s.route = s.capped([*s.route, *([next_2] if next_2 else EMPTY)])
        if not at and step(s, actor, piece, here, next_2):
            s.frames.append(
                (
                    "movement_of_for_to_within_bearing_itself",
                    (actor, piece, least, most, points, bearing, marks, plan, 3, here, next_2, there_2),
                    False,
                )
            )
            return True
        at = 0
    if len(s.route) > 1 and s.space[piece] != 0:
        halt(s, actor, piece, s.space[piece] or missing("piece.space"))
    s.result = s.points_spent
    return False


def steps_for_from_within_bearing_on_avoiding(
    s: Position, piece: int, here: int, points: int, bearing: int, marks: list[int], behind: list[int]
) -> list[int]:
    """value `steps for (piece: Piece) from (here: Space) within (points: number) bearing (bearing: number) on (marks: list of Space) avoiding (behind: list of Space)`, original."""
    ways: list[int] = s.topology.neighbours[here]
    if bearing != 0 and len(marks) == 1:
        mark: int = (marks[0] if marks else 0) or missing("first of marks")
        wanted: int = bounded(DISTANCE[mark][here] + bearing)
        kept: list[int] = []
        for it in ways:
            if DISTANCE[mark][it] == wanted:
                kept.append(it)
        ways = kept
    elif bearing != 0:
        wanted_2: int = bounded(s.topology.nearest(here, marks) + bearing)
        kept_2: list[int] = []
        for it_2 in ways:
            if s.topology.nearest(it_2, marks) == wanted_2:
                kept_2.append(it_2)
        ways = kept_2
    kept_3: list[int] = []
    for there in ways:
        if (
            there not in (behind if len(behind) <= 31 else s.weighed(behind, 64))
            and 1 <= points
            and can_step(s, piece, here, there)
        ):
            kept_3.append(there)
    return kept_3


def ends_well_from_through_after_within_bearing_on_avoiding(
    s: Position,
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
    s.work(6)
    if least <= 1 and can_halt(s, piece, there):
        s.depth -= 1
        return True
    left: int = points - 1
    if left <= 0:
        s.depth -= 1
        return False
    passed: list[int] = s.capped([*behind, there])
    for next_2 in steps_for_from_within_bearing_on_avoiding(s, piece, there, left, bearing, marks, passed):
        if ends_well_from_through_after_within_bearing_on_avoiding(
            s, piece, there, next_2, least - 1, left, bearing, marks, passed
        ):
            s.depth -= 1
            return True
    s.depth -= 1
    return False


def furthest_for_from_up_to_within_bearing_on_avoiding(
    s: Position,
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
    s.work(6)
    best: int = 0 if not behind or can_halt(s, piece, here) else -1
    if points <= 0 or most <= 0:
        s.depth -= 1
        return best
    passed: list[int] = s.capped([*behind, here])
    for next_2 in steps_for_from_within_bearing_on_avoiding(s, piece, here, points, bearing, marks, passed):
        left: int = points - 1
        rest: int = furthest_for_from_up_to_within_bearing_on_avoiding(
            s, piece, next_2, most - 1, left, bearing, marks, passed
        )
        if rest >= best and rest >= 0:
            best = rest + 1
        if best >= most or best >= points:
            break
    s.depth -= 1
    return best


def has_a_move_within(s: Position, piece: int, points: int) -> bool:
    """test `(piece: Piece) has a move within (points: number)`, original."""
    if s.space[piece] == 0 or points <= 0:
        return False
    here: int = s.space[piece]
    for there in s.topology.neighbours[here or missing("here")]:
        if (
            1 <= points
            and can_step(s, piece, here or missing("here"), there)
            and ends_well_from_through_after_within_bearing_on_avoiding(
                s, piece, here, there, 1, points, 0, EMPTY, present([here])
            )
        ):
            return True
    return False


def cheapest_cost(s: Position, piece: int, start_2: int, goals: list[int]) -> int:
    """value `cheapest cost for (piece: Piece) from (start: Space) to (goals: list of Space)`, original."""
    stages: list[int] = search_for_from_to_within(s, piece, start_2, -1, goals)
    return item(stages, len(stages)) // 65536 if stages else -1


def search_for_from_to_within(
    s: Position, piece: int, start_2: int, gap_2: int, goals: list[int]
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
        s.steps += 9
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
        for it in edge if len(edge) <= 8 else s.weighed(edge, 1):
            if (
                it in goals
                if gap_2 < 0
                else s.topology.nearest(it, goals) <= gap_2 and (it == start_2 or can_halt(s, piece, it))
            ):
                arrivals.append(it)
        for here_2 in s.weighed(arrivals if arrivals else edge, 13):
            stages.append(bounded(spent * 65536) + here_2)
        if arrivals:
            later = EMPTY
            edge = EMPTY
            stages.append(-1)
        later = later.copy()
        for here_3 in s.counted(edge, 5):
            for there in s.topology.neighbours[here_3]:
                if there not in settled_set and can_step(s, piece, here_3, there):
                    later.append(bounded((spent + 1) * 65536) + there)
        later = s.capped(later)
        waiting = later
    settled = s.capped(settled)
    stages = s.capped(stages)
    return s.weighed(stages[: max(0, (len(stages) - 1))], 512) if item(stages, len(stages)) == -1 else EMPTY


def cheapest_routes_for_from_to_within(
    s: Position, piece: int, start_2: int, gap_2: int, goals: list[int]
) -> list[int]:
    """value `cheapest routes for (piece: Piece) from (start: Space) to within (gap: number) of (goals: list of Space)`, original."""
    stages: list[int] = search_for_from_to_within(s, piece, start_2, gap_2, goals)
    if not stages:
        return EMPTY
    ends: list[int] = []
    for it in stages if len(stages) <= 8 else s.weighed(stages, 5):
        if it // 65536 == item(stages, len(stages)) // 65536 and (
            it % 65536 in goals if gap_2 < 0 else s.topology.nearest(it % 65536, goals) <= gap_2
        ):
            ends.append(it)
    return those_of_that_lead(s, stages, piece, ends)


def those_of_that_lead(s: Position, stages: list[int], piece: int, ends: list[int]) -> list[int]:
    """value `those of (stages: list of number) that lead (piece: Piece) to (ends: list of number)`, original."""
    wanted: list[int] = ends
    wanted = wanted.copy()
    wanted_set: set[int] = set(wanted if len(wanted) <= 8 else s.weighed(wanted, 4))
    for stage in s.counted((stages if len(stages) <= 255 else s.weighed(stages, 512))[::-1], 5):
        here: int = stage % 65536
        for there in s.topology.neighbours[here]:
            if (
                bounded((stage // 65536 + 1) * 65536) + there in wanted_set
                and stage not in wanted_set
                and can_step(s, piece, here, there)
            ):
                wanted.append(stage)
                wanted_set.add(stage)
    wanted = s.capped(wanted)
    return (wanted if len(wanted) <= 255 else s.weighed(wanted, 512))[::-1]


def as_far_as_gets(s: Position, plan: list[int], piece: int, points: int) -> list[int]:
    """value `(plan: list of number) as far as (piece: Piece) gets with (points: number)`, original."""
    passed: list[int] = plan[: max(0, 1)]
    passed = passed.copy()
    plan_set: set[int] = set(plan if len(plan) <= 8 else s.weighed(plan, 4))
    passed_set: set[int] = set(passed if len(passed) <= 8 else s.weighed(passed, 4))
    for stage in s.counted(
        [it for it in (plan if len(plan) <= 19 else s.weighed(plan, 40)) if it // 65536 < points], 5
    ):
        here: int = stage % 65536
        for there in s.topology.neighbours[here]:
            next_2: int = bounded(bounded((stage // 65536 + 1) * 65536) + there)
            if (
                next_2 in plan_set
                and next_2 not in passed_set
                and stage in passed_set
                and can_step(s, piece, here, there)
                and stage // 65536 + 1 <= points
            ):
                passed.append(next_2)
                passed_set.add(next_2)
    passed = s.capped(passed)
    stops: list[int] = []
    for it in passed if len(passed) <= 8 else s.weighed(passed, 3):
        if it == item(plan, 1) or can_halt(s, piece, it % 65536):
            stops.append(it)
    return those_of_that_lead(
        s,
        ordered((passed if len(passed) <= 8 else s.weighed(passed, 6)), lambda it_2: it_2 // 65536),
        piece,
        with_highest((stops if len(stops) <= 8 else s.weighed(stops, 6)), lambda it_2: it_2 // 65536),
    )


def ways_for_from_within(s: Position, piece: int, here: int, points: int, plan: list[int]) -> list[int]:
    """value `ways for (piece: Piece) from (here: Space) within (points: number) by (plan: list of number)`, original."""
    sites: list[int] = [stage % 65536 for stage in (plan if len(plan) <= 19 else s.weighed(plan, 40))]
    at_2: int = position(here, sites if len(sites) <= 31 else s.weighed(sites, 64))
    if at_2 == 0:
        return EMPTY
    spent: int = item(plan, at_2) // 65536
    onward: list[int] = []
    for there in steps_for_from_within_bearing_on_avoiding(s, piece, here, points, 0, EMPTY, EMPTY):
        if position(there, sites if len(sites) <= 31 else s.weighed(sites, 64)) > at_2:
            onward.append(there)
    ways: list[int] = []
    for there_2 in onward:
        if bounded((spent + 1) * 65536) + there_2 in (plan if len(plan) <= 31 else s.weighed(plan, 64)):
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


# std/sight.rules


def blocks_line(s: Position, there: int, viewer: int) -> bool:
    """test `(there: Space) blocks the line of (viewer: Thing)`, original."""
    value: bool = False
    if s.impassable[there]:
        value = line_of_fire_set_blocks_line(s, there, viewer, value)
    if IS_HERO[viewer]:
        value = line_of_fire_set_blocks_line_2(s, there, viewer, value)
    if IS_ENEMY[viewer]:
        value = line_of_fire_set_blocks_line_3(s, there, viewer, value)
    return value


def is_in_line(s: Position, one: int, other_2: int) -> bool:
    """test `(one: Thing) is in line with (other: Thing)`, original."""
    here: int = s.space[one] or missing("one.space")
    there: int = s.space[other_2] or missing("other.space")
    across: int = COLUMN[here] - COLUMN[there]
    down: int = ROW[here] - ROW[there]
    return across == 0 or down == 0 or across == down or across + down == 0


def spaces_between_and(s: Position, one: int, other_2: int) -> list[int]:
    """value `spaces between (one: Thing) and (other: Thing)`, original."""
    for way in EVERY_DIRECTION:
        line: list[int] = s.topology.rays[s.space[one] or s.where(one)][way - NORTH]
        if s.space[other_2] in line:
            return line[: max(0, (position(s.space[other_2], line) - 1))]
    return EMPTY


def has_a_clear_line(s: Position, viewer: int, target: int) -> bool:
    """test `(viewer: Thing) has a clear line to (target: Thing)`, original."""
    if is_in_line(s, viewer, target):
        for it in s.weighed(spaces_between_and(s, viewer, target), 2):
            if blocks_line(s, it, viewer):
                break
        else:
            return True
    return False


ALLY_POWER_CASES: Final[dict[int, Callable[[Position, int, int], object]]] = {
    APPA: appa_power,
    MOMO: momo_power,
    SUKI: suki_power,
    UNCLE_IROH: uncle_iroh_power,
    MASTER_PAKKU: master_pakku_power,
    JET: jet_power,
    HARU: haru_power,
    TEO: teo_power,
    JEONG_JEONG: jeong_jeong_power,
}

ENCOUNTER_REWARD_CASES: Final[dict[int, Callable[[Position, int, int], object]]] = {
    THE_KING_OF_OMASHU: the_king_of_omashu_reward,
    THE_WATERBENDING_SCROLL: the_waterbending_scroll_reward,
    THE_SPIRIT_LIBRARY: the_spirit_library_reward,
    THE_SUN_WARRIORS: the_sun_warriors_reward,
    THE_LION_TURTLE: the_lion_turtle_reward,
    SHELTER_FROM_THE_STORM: shelter_from_the_storm_reward,
    THE_FOGGY_SWAMP: the_foggy_swamp_reward,
    A_DAY_IN_BA_SING_SE: a_day_in_ba_sing_se_reward,
    THE_PAINTED_LADY: the_painted_lady_reward,
    EMBER_ISLAND_HOLIDAY: ember_island_holiday_reward,
    THE_PRISON_RIG: any_uprising_reward,
    THE_FIRE_DAYS_FESTIVAL: any_uprising_reward,
    LEAFLETS_OVER_THE_WALL: any_uprising_reward,
    THE_SECRET_DANCE_PARTY: any_uprising_reward,
    THE_WHITE_LOTUS_CAMP: any_uprising_reward,
}

REWARD_PRIZE_CASES: Final[dict[int, Callable[[Position, int, int], object]]] = {
    GAIN_AN_ACTION_CARD: gain_an_action_card_prize,
    GAIN_AN_ALLY: gain_an_ally_prize,
    REMOVE_A_CARD: remove_a_card_prize,
}

SURPRISE_FOUND_CASES: Final[dict[int, Callable[[Position, int, int], object]]] = {
    SHACKLE_KEY: shackle_key_found,
    AMBUSH: ambush_found,
    LANTERN: lantern_found,
}

CARD_PLAY_CASES: Final[dict[int, Callable[[Position, int, int], object]]] = {
    GLIDER: glider_play,
    TAILWIND: tailwind_play,
    GUST: gust_play,
    STAFF_SWEEP: staff_sweep_play,
    AIR_SCOOTER: air_scooter_play,
    DEEP_BREATH: deep_breath_play,
    CYCLONE: cyclone_play,
    AIR_CANNON: air_cannon_play,
    SLIPSTREAM: slipstream_play,
    DIVE_FROM_ABOVE: dive_from_above_play,
    WHIRLWIND: whirlwind_play,
    AIR_SHIELD: air_shield_play,
    UPDRAFT: updraft_play,
    REDIRECT: redirect_play,
    DUST_DEVIL: dust_devil_play,
    AVATAR_STATE: avatar_state_play,
    WATER_WHIP: water_whip_play,
    CURRENT: current_play,
    ICE_SHARDS: ice_shards_play,
    HEALING_HANDS: healing_hands_play,
    DOUSE: douse_play,
    WAVE: wave_play,
    OCTOPUS_FORM: octopus_form_play,
    ICE_SPEAR: ice_spear_play,
    SPIRIT_WATER: spirit_water_play,
    RIPTIDE: riptide_play,
    TORRENT: torrent_play,
    ICE_PRISON: ice_prison_play,
    ICE_RAMP: ice_ramp_play,
    WORDS_OF_HOPE: words_of_hope_play,
    SCALDING_STEAM: scalding_steam_play,
    FULL_MOON: full_moon_play,
    BOOMERANG: boomerang_play,
    CLUB: club_play,
    SCOUT_AHEAD: scout_ahead_play,
    IMPROVISE: improvise_play,
    GO_THAT_WAY: go_that_way_play,
    SNACK_ATTACK: snack_attack_play,
    SPACE_SWORD: space_sword_play,
    RICOCHET: ricochet_play,
    WILD_IDEA: wild_idea_play,
    STINK_BOMB: stink_bomb_play,
    SNEAK_ATTACK: sneak_attack_play,
    AROUND_THE_CORNER: around_the_corner_play,
    TINKER: tinker_play,
    MASTER_PLAN: master_plan_play,
    LOOK_OUT: look_out_play,
    ROCK_FIST: rock_fist_play,
    BARGE_IN: barge_in_play,
    EARTH_SLIDE: earth_slide_play,
    BOULDER: boulder_play,
    TREMOR: tremor_play,
    FEEL_THE_GROUND: feel_the_ground_play,
    LANDSLIDE: landslide_play,
    QUAKE: quake_play,
    METALBENDING: metalbending_play,
    TUNNEL: tunnel_play,
    ROCK_ARMOUR: rock_armour_play,
    ROLLING_STONE: rolling_stone_play,
    STONE_TENT: stone_tent_play,
    SINKHOLE: sinkhole_play,
    EARTH_WAVE: earth_wave_play,
    ROCK_PILLAR: rock_pillar_play,
    SEISMIC_SENSE: seismic_sense_play,
    WOUND: any_card_play,
}

ABILITY_READY_CASES: Final[dict[int, Callable[[Position, int, int], bool]]] = {
    RISING_AIR: rising_air_ready,
    CHANGE_OF_PLAN: change_of_plan_ready,
}

ABILITY_USE_CASES: Final[dict[int, Callable[[Position, int, int], object]]] = {
    RISING_AIR: rising_air_use,
    CHANGE_OF_PLAN: change_of_plan_use,
}

BEHAVIOUR_ORDERS_CASES: Final[dict[int, Callable[[Position, int, int], object]]] = {
    PINCER: pincer_orders,
    VOLLEY: volley_orders,
    WILDFIRE: wildfire_orders,
    CHARGE: charge_orders,
    SINGLE_OUT: single_out_orders,
    INTO_THE_FLAMES: into_the_flames_orders,
    DISARM: disarm_orders,
    HOLD_THE_LINE: hold_the_line_orders,
}

MARKER_FLIPPED_CASES: Final[dict[int, Callable[[Position, int, int], object]]] = {
    BLANK: any_marker_flipped,
    DRAW: draw_flipped,
    SPECIAL_RULE: special_rule_flipped,
}

BONUS_GOAL_CASES: Final[dict[int, Callable[[Position, int, int], bool]]] = {
    DEFEAT_TWO_OF_THE_CREW: defeat_two_of_the_crew_goal,
    BRING_ZUKO_TO_0: bring_zuko_to_0_goal,
    DRIVE_OFF_THE_BENDERS: drive_off_the_benders_goal,
    SEND_ZUKO_BACK_TO_HIS_SHIP: send_zuko_back_to_his_ship_goal,
    GET_PAST_THE_FIRE_SAGES: get_past_the_fire_sages_goal,
    HUMBLE_ZHAO: humble_zhao_goal,
    KNOCK_OUT_THE_SENTRIES: knock_out_the_sentries_goal,
    LET_ZHAO_SLEEP: let_zhao_sleep_goal,
    STOP_ZHAO: stop_zhao_goal,
    A_BRIGHT_MOON: a_bright_moon_goal,
    SHAKE_OFF_MAI_AND_TY_LEE: shake_off_mai_and_ty_lee_goal,
    WEAR_AZULA_OUT: wear_azula_out_goal,
    WASH_OUT_TY_LEE: wash_out_ty_lee_goal,
    THROW_AZULA_OFF_THE_DRILL: throw_azula_off_the_drill_goal,
    OPEN_EVERY_CELL: open_every_cell_goal,
    BRING_DOWN_LONG_FENG: bring_down_long_feng_goal,
    DRAIN_EVERY_WELL: drain_every_well_goal,
    BRING_AZULA_TO_0: bring_azula_to_0_goal,
    SCATTER_HIS_ESCORT: scatter_his_escort_goal,
    NOT_A_HAIR_SINGED: not_a_hair_singed_goal,
    OUTFIGHT_TY_LEE: outfight_ty_lee_goal,
    LEAVE_AZULA_BEHIND: leave_azula_behind_goal,
    MASTER_ALL_FOUR_ELEMENTS: master_all_four_elements_goal,
    WIN_THE_LAST_AGNI_KAI: win_the_last_agni_kai_goal,
}

SCENARIO_OBJECTIVE_CASES: Final[dict[int, Callable[[Position, int, int], bool]]] = {
    ESCAPE_PRINCE_ZUKO: escape_prince_zuko_objective,
    KYOSHI_ISLAND: kyoshi_island_objective,
    THE_FIRE_TEMPLE: the_fire_temple_objective,
    THE_BLUE_SPIRIT: the_blue_spirit_objective,
    SIEGE_OF_THE_NORTH: siege_of_the_north_objective,
    RETURN_TO_OMASHU: return_to_omashu_objective,
    THE_DRILL: the_drill_objective,
    LAKE_LAOGAI: lake_laogai_objective,
    THE_CRYSTAL_CATACOMBS: the_crystal_catacombs_objective,
    THE_WESTERN_AIR_TEMPLE: the_western_air_temple_objective,
    THE_BOILING_ROCK: the_boiling_rock_objective,
    SOZINS_COMET: sozins_comet_objective,
    THE_KING_OF_OMASHU: the_king_of_omashu_objective,
    THE_WATERBENDING_SCROLL: the_waterbending_scroll_objective,
    THE_SPIRIT_LIBRARY: the_spirit_library_objective,
    THE_SUN_WARRIORS: the_sun_warriors_objective,
    THE_LION_TURTLE: the_lion_turtle_objective,
    SHELTER_FROM_THE_STORM: shelter_from_the_storm_objective,
    THE_FOGGY_SWAMP: the_foggy_swamp_objective,
    A_DAY_IN_BA_SING_SE: a_day_in_ba_sing_se_objective,
    THE_PAINTED_LADY: the_painted_lady_objective,
    EMBER_ISLAND_HOLIDAY: ember_island_holiday_objective,
    THE_PRISON_RIG: any_uprising_objective,
    THE_FIRE_DAYS_FESTIVAL: any_uprising_objective,
    LEAFLETS_OVER_THE_WALL: any_uprising_objective,
    THE_SECRET_DANCE_PARTY: any_uprising_objective,
    THE_WHITE_LOTUS_CAMP: any_uprising_objective,
}

SCENARIO_ENEMIES_CASES: Final[dict[int, Callable[[Position, int, int], object]]] = {
    ESCAPE_PRINCE_ZUKO: escape_prince_zuko_enemies,
    KYOSHI_ISLAND: kyoshi_island_enemies,
    THE_FIRE_TEMPLE: the_fire_temple_enemies,
    THE_BLUE_SPIRIT: the_blue_spirit_enemies,
    SIEGE_OF_THE_NORTH: siege_of_the_north_enemies,
    RETURN_TO_OMASHU: return_to_omashu_enemies,
    THE_DRILL: the_drill_enemies,
    LAKE_LAOGAI: lake_laogai_enemies,
    THE_CRYSTAL_CATACOMBS: the_crystal_catacombs_enemies,
    THE_WESTERN_AIR_TEMPLE: the_western_air_temple_enemies,
    THE_BOILING_ROCK: the_boiling_rock_enemies,
    SOZINS_COMET: sozins_comet_enemies,
    THE_KING_OF_OMASHU: any_scenario_enemies,
    THE_WATERBENDING_SCROLL: any_scenario_enemies,
    THE_SPIRIT_LIBRARY: any_scenario_enemies,
    THE_SUN_WARRIORS: any_scenario_enemies,
    THE_LION_TURTLE: any_scenario_enemies,
    SHELTER_FROM_THE_STORM: any_scenario_enemies,
    THE_FOGGY_SWAMP: any_scenario_enemies,
    A_DAY_IN_BA_SING_SE: any_scenario_enemies,
    THE_PAINTED_LADY: any_scenario_enemies,
    EMBER_ISLAND_HOLIDAY: any_scenario_enemies,
    THE_PRISON_RIG: any_scenario_enemies,
    THE_FIRE_DAYS_FESTIVAL: any_scenario_enemies,
    LEAFLETS_OVER_THE_WALL: any_scenario_enemies,
    THE_SECRET_DANCE_PARTY: any_scenario_enemies,
    THE_WHITE_LOTUS_CAMP: any_scenario_enemies,
}

SCENARIO_SPECIAL_TOKEN_CASES: Final[dict[int, Callable[[Position, int, int], object]]] = {
    ESCAPE_PRINCE_ZUKO: escape_prince_zuko_special_token,
    KYOSHI_ISLAND: kyoshi_island_special_token,
    THE_FIRE_TEMPLE: the_fire_temple_special_token,
    THE_BLUE_SPIRIT: the_blue_spirit_special_token,
    SIEGE_OF_THE_NORTH: siege_of_the_north_special_token,
    RETURN_TO_OMASHU: return_to_omashu_special_token,
    THE_DRILL: the_drill_special_token,
    LAKE_LAOGAI: lake_laogai_special_token,
    THE_CRYSTAL_CATACOMBS: the_crystal_catacombs_special_token,
    THE_WESTERN_AIR_TEMPLE: the_western_air_temple_special_token,
    THE_BOILING_ROCK: the_boiling_rock_special_token,
    SOZINS_COMET: sozins_comet_special_token,
    THE_KING_OF_OMASHU: any_scenario_special_token,
    THE_WATERBENDING_SCROLL: any_scenario_special_token,
    THE_SPIRIT_LIBRARY: any_scenario_special_token,
    THE_SUN_WARRIORS: any_scenario_special_token,
    THE_LION_TURTLE: any_scenario_special_token,
    SHELTER_FROM_THE_STORM: any_scenario_special_token,
    THE_FOGGY_SWAMP: any_scenario_special_token,
    A_DAY_IN_BA_SING_SE: any_scenario_special_token,
    THE_PAINTED_LADY: any_scenario_special_token,
    EMBER_ISLAND_HOLIDAY: any_scenario_special_token,
    THE_PRISON_RIG: any_scenario_special_token,
    THE_FIRE_DAYS_FESTIVAL: any_scenario_special_token,
    LEAFLETS_OVER_THE_WALL: any_scenario_special_token,
    THE_SECRET_DANCE_PARTY: any_scenario_special_token,
    THE_WHITE_LOTUS_CAMP: any_scenario_special_token,
}

SCENARIO_INTERACTIVE_CASES: Final[dict[int, Callable[[Position, int, int], list[int]]]] = {
    ESCAPE_PRINCE_ZUKO: escape_prince_zuko_interactive,
    KYOSHI_ISLAND: kyoshi_island_interactive,
    THE_FIRE_TEMPLE: the_fire_temple_interactive,
    THE_BLUE_SPIRIT: the_blue_spirit_interactive,
    SIEGE_OF_THE_NORTH: any_scenario_interactive,
    RETURN_TO_OMASHU: return_to_omashu_interactive,
    THE_DRILL: the_drill_interactive,
    LAKE_LAOGAI: lake_laogai_interactive,
    THE_CRYSTAL_CATACOMBS: the_crystal_catacombs_interactive,
    THE_WESTERN_AIR_TEMPLE: any_scenario_interactive,
    THE_BOILING_ROCK: the_boiling_rock_interactive,
    SOZINS_COMET: sozins_comet_interactive,
    THE_KING_OF_OMASHU: any_scenario_interactive,
    THE_WATERBENDING_SCROLL: any_scenario_interactive,
    THE_SPIRIT_LIBRARY: any_scenario_interactive,
    THE_SUN_WARRIORS: any_scenario_interactive,
    THE_LION_TURTLE: any_scenario_interactive,
    SHELTER_FROM_THE_STORM: any_scenario_interactive,
    THE_FOGGY_SWAMP: any_scenario_interactive,
    A_DAY_IN_BA_SING_SE: any_scenario_interactive,
    THE_PAINTED_LADY: any_scenario_interactive,
    EMBER_ISLAND_HOLIDAY: any_scenario_interactive,
    THE_PRISON_RIG: any_scenario_interactive,
    THE_FIRE_DAYS_FESTIVAL: any_scenario_interactive,
    LEAFLETS_OVER_THE_WALL: any_scenario_interactive,
    THE_SECRET_DANCE_PARTY: any_scenario_interactive,
    THE_WHITE_LOTUS_CAMP: any_scenario_interactive,
}

SCENARIO_INTERACTION_CASES: Final[dict[int, Callable[[Position, int, int, int], object]]] = {
    ESCAPE_PRINCE_ZUKO: escape_prince_zuko_interaction,
    KYOSHI_ISLAND: kyoshi_island_interaction,
    THE_FIRE_TEMPLE: the_fire_temple_interaction,
    THE_BLUE_SPIRIT: the_blue_spirit_interaction,
    SIEGE_OF_THE_NORTH: any_scenario_interaction,
    RETURN_TO_OMASHU: return_to_omashu_interaction,
    THE_DRILL: the_drill_interaction,
    LAKE_LAOGAI: lake_laogai_interaction,
    THE_CRYSTAL_CATACOMBS: the_crystal_catacombs_interaction,
    THE_WESTERN_AIR_TEMPLE: any_scenario_interaction,
    THE_BOILING_ROCK: the_boiling_rock_interaction,
    SOZINS_COMET: sozins_comet_interaction,
    THE_KING_OF_OMASHU: any_scenario_interaction,
    THE_WATERBENDING_SCROLL: any_scenario_interaction,
    THE_SPIRIT_LIBRARY: any_scenario_interaction,
    THE_SUN_WARRIORS: any_scenario_interaction,
    THE_LION_TURTLE: any_scenario_interaction,
    SHELTER_FROM_THE_STORM: any_scenario_interaction,
    THE_FOGGY_SWAMP: any_scenario_interaction,
    A_DAY_IN_BA_SING_SE: any_scenario_interaction,
    THE_PAINTED_LADY: any_scenario_interaction,
    EMBER_ISLAND_HOLIDAY: any_scenario_interaction,
    THE_PRISON_RIG: any_scenario_interaction,
    THE_FIRE_DAYS_FESTIVAL: any_scenario_interaction,
    LEAFLETS_OVER_THE_WALL: any_scenario_interaction,
    THE_SECRET_DANCE_PARTY: any_scenario_interaction,
    THE_WHITE_LOTUS_CAMP: any_scenario_interaction,
}

SCENARIO_SETUP_CASES: Final[dict[int, Callable[[Position, int, int], object]]] = {
    ESCAPE_PRINCE_ZUKO: any_scenario_setup,
    KYOSHI_ISLAND: any_scenario_setup,
    THE_FIRE_TEMPLE: the_fire_temple_setup,
    THE_BLUE_SPIRIT: any_scenario_setup,
    SIEGE_OF_THE_NORTH: any_scenario_setup,
    RETURN_TO_OMASHU: return_to_omashu_setup,
    THE_DRILL: any_scenario_setup,
    LAKE_LAOGAI: any_scenario_setup,
    THE_CRYSTAL_CATACOMBS: the_crystal_catacombs_setup,
    THE_WESTERN_AIR_TEMPLE: any_scenario_setup,
    THE_BOILING_ROCK: any_scenario_setup,
    SOZINS_COMET: any_scenario_setup,
    THE_KING_OF_OMASHU: any_focusing_setup,
    THE_WATERBENDING_SCROLL: any_focusing_setup,
    THE_SPIRIT_LIBRARY: any_focusing_setup,
    THE_SUN_WARRIORS: any_focusing_setup,
    THE_LION_TURTLE: any_focusing_setup,
    SHELTER_FROM_THE_STORM: any_recovering_setup,
    THE_FOGGY_SWAMP: any_recovering_setup,
    A_DAY_IN_BA_SING_SE: any_recovering_setup,
    THE_PAINTED_LADY: any_recovering_setup,
    EMBER_ISLAND_HOLIDAY: any_recovering_setup,
    THE_PRISON_RIG: any_scenario_setup,
    THE_FIRE_DAYS_FESTIVAL: any_scenario_setup,
    LEAFLETS_OVER_THE_WALL: any_scenario_setup,
    THE_SECRET_DANCE_PARTY: any_scenario_setup,
    THE_WHITE_LOTUS_CAMP: any_scenario_setup,
}

SCENARIO_PLAY_CASES: Final[dict[int, Callable[[Position, int, int], object]]] = {
    ESCAPE_PRINCE_ZUKO: any_scenario_play,
    KYOSHI_ISLAND: any_scenario_play,
    THE_FIRE_TEMPLE: any_scenario_play,
    THE_BLUE_SPIRIT: any_scenario_play,
    SIEGE_OF_THE_NORTH: any_scenario_play,
    RETURN_TO_OMASHU: any_scenario_play,
    THE_DRILL: any_scenario_play,
    LAKE_LAOGAI: any_scenario_play,
    THE_CRYSTAL_CATACOMBS: any_scenario_play,
    THE_WESTERN_AIR_TEMPLE: any_scenario_play,
    THE_BOILING_ROCK: any_scenario_play,
    SOZINS_COMET: any_scenario_play,
    THE_KING_OF_OMASHU: any_focusing_play,
    THE_WATERBENDING_SCROLL: any_focusing_play,
    THE_SPIRIT_LIBRARY: any_focusing_play,
    THE_SUN_WARRIORS: any_focusing_play,
    THE_LION_TURTLE: any_focusing_play,
    SHELTER_FROM_THE_STORM: any_recovering_play,
    THE_FOGGY_SWAMP: any_recovering_play,
    A_DAY_IN_BA_SING_SE: any_recovering_play,
    THE_PAINTED_LADY: any_recovering_play,
    EMBER_ISLAND_HOLIDAY: any_recovering_play,
    THE_PRISON_RIG: any_uprising_play,
    THE_FIRE_DAYS_FESTIVAL: any_uprising_play,
    LEAFLETS_OVER_THE_WALL: any_uprising_play,
    THE_SECRET_DANCE_PARTY: any_uprising_play,
    THE_WHITE_LOTUS_CAMP: any_uprising_play,
}

THINGS: Final[list[Thing]] = [
    Thing("Real tiles", "Variant", text="In an Uprising, stack real tiles and say whether they stand."),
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
    Thing("Crossroads of Destiny", "Game"),
    Thing(
        "Escape Prince Zuko",
        "Scenario",
        flavour="Zuko's ship has you cornered on its icy deck. Clear it of his crew and make your escape.",
    ),
    Thing(
        "Kyoshi Island",
        "Scenario",
        flavour="Word of the Avatar has brought Zuko to the island, and his Benders are putting the village to the torch.",
    ),
    Thing(
        "The Fire Temple",
        "Scenario",
        flavour="The solstice sun is sinking. Roku will speak only inside the sanctuary, and Zhao has reached its door first.",
    ),
    Thing(
        "The Blue Spirit",
        "Scenario",
        flavour="A masked stranger has cut your chains. Pohuai Stronghold sleeps, and the keys to its gate hang in five places.",
    ),
    Thing(
        "Siege of the North",
        "Scenario",
        flavour="Zhao's fleet has broken the ice wall. He means to kill the Moon Spirit in its pond, and help is a night away.",
    ),
    Thing(
        "Return to Omashu",
        "Scenario",
        flavour="King Bumi hangs in an iron cage at the top of the city. The only way down is the mail chute, and Azula knows it.",
    ),
    Thing(
        "The Drill",
        "Scenario",
        flavour="A drill the size of a town is grinding into the wall of Ba Sing Se. Nothing dents it from outside, so you are inside.",
    ),
    Thing(
        "Lake Laogai",
        "Scenario",
        flavour="Appa is chained somewhere under the lake. So are the people that Long Feng wants forgotten.",
    ),
    Thing(
        "The Crystal Catacombs",
        "Scenario",
        flavour="Deep under Ba Sing Se, Azula springs her trap with the Dai Li at her side, and Zuko has made his choice.",
    ),
    Thing(
        "The Western Air Temple",
        "Scenario",
        flavour="The temple hangs upside down beneath a cliff, and the assassin who has tracked you there is blowing it apart.",
    ),
    Thing(
        "The Boiling Rock",
        "Scenario",
        flavour="No one has ever left the prison in the boiling lake. You have a stolen gondola, a riot, and seven friends to get out.",
    ),
    Thing(
        "Sozin's Comet",
        "Scenario",
        flavour="The sky is red from edge to edge. Fire Lord Ozai has come to burn the world, and only all four elements can stop him.",
    ),
    Thing(
        "The King of Omashu",
        "Focusing",
        flavour="A cackling old king holds your friends to ransom, and sets three riddles that have no straight answer.",
    ),
    Thing(
        "The Waterbending Scroll",
        "Focusing",
        flavour="The pirates' scroll is faded and torn. Work out its forms before they notice that it is gone.",
    ),
    Thing(
        "The Spirit Library",
        "Focusing",
        flavour="An owl's library is sinking into the desert. One of its charts marks the Fire Nation's darkest day.",
    ),
    Thing(
        "The Sun Warriors",
        "Focusing",
        flavour="Carry a small flame up a long stair, to be judged by the last two dragons.",
    ),
    Thing(
        "The Lion Turtle",
        "Focusing",
        flavour="The island is swimming, and it has a question for you: can a war be ended without taking a life?",
    ),
    Thing(
        "Shelter from the Storm",
        "Recovering",
        flavour="Rain drives you into a ruined abbey. Somewhere in its cupboards are the herbs that you need.",
    ),
    Thing(
        "The Foggy Swamp",
        "Recovering",
        flavour="The swamp parts you, and shows each of you a face from the past. Remember the way back to one another.",
    ),
    Thing(
        "A Day in Ba Sing Se",
        "Recovering",
        flavour="For once nobody is chasing you. There is tea in the Lower Ring, if you can recall which of its thousand alleys has the shop.",
    ),
    Thing(
        "The Painted Lady",
        "Recovering",
        flavour="A factory has fouled the river, and its village is sick. Go from door to door by night, and forget no one.",
    ),
    Thing(
        "Ember Island Holiday",
        "Recovering",
        flavour="The local players are staging your adventures, and get everything wrong. Can you remember how it really went?",
    ),
    Thing(
        "The Prison Rig",
        "Uprising",
        flavour="Earthbenders sit out the war on an iron rig at sea. There is coal in the hold, if they can be stirred to use it.",
    ),
    Thing(
        "The Fire Days Festival",
        "Uprising",
        flavour="Behind festival masks, you pass word of the Avatar from stall to stall. Each new listener might be a guard.",
    ),
    Thing(
        "Leaflets over the Wall",
        "Uprising",
        flavour="Nobody in the city may speak of the war. From the air, you can tell one more district with every pass.",
    ),
    Thing(
        "The Secret Dance Party",
        "Uprising",
        flavour="These Fire Nation pupils have never danced a step. Light the cave, and keep the band playing for as long as you dare.",
    ),
    Thing(
        "The White Lotus Camp",
        "Uprising",
        flavour="Old masters from every nation are gathering outside Ba Sing Se. Each tile that you lay on the board calls in another.",
    ),
    Thing(
        "Journey",
        "Campaign",
        flavour="Cross the world, gathering skills and friends, and defeat Fire Lord Ozai at the road's end.",
    ),
    Thing("Blaze", "Token", copies=8),
    Thing("Lock", "Token", copies=6),
    Thing("Gate Key", "Token", copies=5),
    Thing("Moon Spirit", "Token"),
    Thing("Bumi's Cage", "Token"),
    Thing("Brace", "Token", copies=5),
    Thing("Weak Point", "Token"),
    Thing("Cell", "Token", copies=8),
    Thing("Chained Appa", "Token"),
    Thing("Well", "Token", copies=4),
    Thing("Blast", "Token", copies=4),
    Thing("Prisoner", "Token", copies=7),
    Thing("Shrine", "Token", copies=4),
    Thing("Soldier", "Enemy", copies=2, is_numbered=True),
    Thing("Bender", "Enemy", copies=2, is_numbered=True),
    Thing("Agent", "Enemy", copies=2, is_numbered=True),
    Thing("Zuko", "Enemy"),
    Thing("Azula", "Enemy"),
    Thing("Mai", "Enemy"),
    Thing("Ty Lee", "Enemy"),
    Thing("Zhao", "Enemy"),
    Thing("Combustion Man", "Enemy"),
    Thing("Long Feng", "Enemy"),
    Thing("Ozai", "Enemy"),
    Thing("Aang", "Hero"),
    Thing("Katara", "Hero"),
    Thing("Sokka", "Hero"),
    Thing("Toph", "Hero"),
    Thing("Air", "Tile", copies=3),
    Thing("Water", "Tile", copies=3),
    Thing("Earth", "Tile", copies=3),
    Thing("Fire", "Tile", copies=3),
    Thing("Appa", "Ally"),
    Thing("Momo", "Ally"),
    Thing("Suki", "Ally"),
    Thing("Uncle Iroh", "Ally"),
    Thing("Master Pakku", "Ally"),
    Thing("Jet", "Ally"),
    Thing("Haru", "Ally"),
    Thing("Teo", "Ally"),
    Thing("Jeong Jeong", "Ally"),
    Thing("Gain an Action card", "Reward"),
    Thing("Gain an Ally", "Reward"),
    Thing("Remove a card", "Reward"),
    Thing("Move", "Basic"),
    Thing("Close Attack", "Basic"),
    Thing("Range Attack", "Basic"),
    Thing("Interact", "Basic"),
    Thing("Deal less", "Restraint"),
    Thing("Shackle Key", "Surprise", copies=3),
    Thing("Ambush", "Surprise", copies=3),
    Thing("Lantern", "Surprise", copies=2),
    Thing("Glider", "Card"),
    Thing("Tailwind", "Card", copies=3),
    Thing("Gust", "Card", copies=2),
    Thing("Staff Sweep", "Card", copies=2),
    Thing("Air Scooter", "Card"),
    Thing("Deep Breath", "Card"),
    Thing("Cyclone", "Card", copies=2),
    Thing("Air Cannon", "Card", copies=2),
    Thing("Slipstream", "Card"),
    Thing("Dive from Above", "Card"),
    Thing("Whirlwind", "Card"),
    Thing("Air Shield", "Card"),
    Thing("Updraft", "Card"),
    Thing("Redirect", "Card"),
    Thing("Dust Devil", "Card"),
    Thing("Avatar State", "Card"),
    Thing("Water Whip", "Card", copies=3),
    Thing("Current", "Card", copies=2),
    Thing("Ice Shards", "Card", copies=2),
    Thing("Healing Hands", "Card"),
    Thing("Douse", "Card"),
    Thing("Wave", "Card"),
    Thing("Octopus Form", "Card", copies=2),
    Thing("Ice Spear", "Card", copies=2),
    Thing("Spirit Water", "Card"),
    Thing("Riptide", "Card"),
    Thing("Torrent", "Card"),
    Thing("Ice Prison", "Card"),
    Thing("Ice Ramp", "Card"),
    Thing("Words of Hope", "Card"),
    Thing("Scalding Steam", "Card"),
    Thing("Full Moon", "Card"),
    Thing("Boomerang", "Card", copies=3),
    Thing("Club", "Card", copies=2),
    Thing("Scout Ahead", "Card", copies=2),
    Thing("Improvise", "Card", copies=2),
    Thing("Go That Way", "Card"),
    Thing("Snack Attack", "Card"),
    Thing("Space Sword", "Card", copies=2),
    Thing("Ricochet", "Card", copies=2),
    Thing("Wild Idea", "Card"),
    Thing("Stink Bomb", "Card"),
    Thing("Sneak Attack", "Card"),
    Thing("Around the Corner", "Card"),
    Thing("Tinker", "Card"),
    Thing("Master Plan", "Card"),
    Thing("Look Out!", "Card"),
    Thing("Rock Fist", "Card", copies=2),
    Thing("Barge In", "Card"),
    Thing("Earth Slide", "Card", copies=2),
    Thing("Boulder", "Card", copies=2),
    Thing("Tremor", "Card"),
    Thing("Feel the Ground", "Card"),
    Thing("Landslide", "Card"),
    Thing("Quake", "Card", copies=2),
    Thing("Metalbending", "Card", copies=2),
    Thing("Tunnel", "Card"),
    Thing("Rock Armour", "Card"),
    Thing("Rolling Stone", "Card"),
    Thing("Stone Tent", "Card"),
    Thing("Sinkhole", "Card"),
    Thing("Earth Wave", "Card"),
    Thing("Rock Pillar", "Card"),
    Thing("Seismic Sense", "Card"),
    Thing("Wound", "Card", copies=12, text="This card can't be played, and can't pay for a Basic Action."),
    Thing("Rising Air", "Ability"),
    Thing("Change of Plan", "Ability"),
    Thing("Pincer", "Behaviour"),
    Thing("Volley", "Behaviour"),
    Thing("Wildfire", "Behaviour"),
    Thing("Charge", "Behaviour"),
    Thing("Single Out", "Behaviour"),
    Thing("Into the Flames", "Behaviour"),
    Thing("Disarm", "Behaviour"),
    Thing("Hold the Line", "Behaviour"),
    Thing("Blank", "Marker", copies=4, text="Nothing happens."),
    Thing("Draw", "Marker"),
    Thing("Special Rule", "Marker"),
    Thing("Defeat two of the crew", "Bonus"),
    Thing("Bring Zuko to 0", "Bonus"),
    Thing("Drive off the Benders", "Bonus"),
    Thing("Send Zuko back to his ship", "Bonus"),
    Thing("Get past the Fire Sages", "Bonus"),
    Thing("Humble Zhao", "Bonus"),
    Thing("Knock out the sentries", "Bonus"),
    Thing("Let Zhao sleep", "Bonus"),
    Thing("Stop Zhao", "Bonus"),
    Thing("A bright moon", "Bonus"),
    Thing("Shake off Mai and Ty Lee", "Bonus"),
    Thing("Wear Azula out", "Bonus"),
    Thing("Wash out Ty Lee", "Bonus"),
    Thing("Throw Azula off the Drill", "Bonus"),
    Thing("Open every Cell", "Bonus"),
    Thing("Bring down Long Feng", "Bonus"),
    Thing("Drain every Well", "Bonus"),
    Thing("Bring Azula to 0", "Bonus"),
    Thing("Scatter his escort", "Bonus"),
    Thing("Not a hair singed", "Bonus"),
    Thing("Outfight Ty Lee", "Bonus"),
    Thing("Leave Azula behind", "Bonus"),
    Thing("Master all four elements", "Bonus"),
    Thing("Win the last Agni Kai", "Bonus"),
]
PILES: Final[list[Pile]] = [
    Pile("hand", AANG, CARD_KIND, shown=True),
    Pile("hand", KATARA, CARD_KIND, shown=True),
    Pile("hand", SOKKA, CARD_KIND, shown=True),
    Pile("hand", TOPH, CARD_KIND, shown=True),
    Pile("deck", AANG, CARD_KIND, sight=HIDDEN, lasting=True, shown=True),
    Pile("deck", KATARA, CARD_KIND, sight=HIDDEN, lasting=True, shown=True),
    Pile("deck", SOKKA, CARD_KIND, sight=HIDDEN, lasting=True, shown=True),
    Pile("deck", TOPH, CARD_KIND, sight=HIDDEN, lasting=True, shown=True),
    Pile("discards", AANG, CARD_KIND),
    Pile("discards", KATARA, CARD_KIND),
    Pile("discards", SOKKA, CARD_KIND),
    Pile("discards", TOPH, CARD_KIND),
    Pile("cards kept in front", AANG, CARD_KIND, in_play=True, shown=True),
    Pile("cards kept in front", KATARA, CARD_KIND, in_play=True, shown=True),
    Pile("cards kept in front", SOKKA, CARD_KIND, in_play=True, shown=True),
    Pile("cards kept in front", TOPH, CARD_KIND, in_play=True, shown=True),
    Pile("extras", AANG, CARD_KIND, sight=HIDDEN, lasting=True),
    Pile("extras", KATARA, CARD_KIND, sight=HIDDEN, lasting=True),
    Pile("extras", SOKKA, CARD_KIND, sight=HIDDEN, lasting=True),
    Pile("extras", TOPH, CARD_KIND, sight=HIDDEN, lasting=True),
    Pile("removed cards", AANG, CARD_KIND, lasting=True),
    Pile("removed cards", KATARA, CARD_KIND, lasting=True),
    Pile("removed cards", SOKKA, CARD_KIND, lasting=True),
    Pile("removed cards", TOPH, CARD_KIND, lasting=True),
    Pile("allies", 0, ALLY_KIND, in_play=True, lasting=True, shown=True),
    Pile("collection", 0, TILE_KIND, shown=True),
    Pile("removed tiles", 0, TILE_KIND, shown=True),
    Pile("tower", 0, TILE_KIND, shown=True, label="stack"),
    Pile("surprises", 0, SURPRISE_KIND, sight=HIDDEN),
    Pile("supply", 0, TILE_KIND),
    Pile("wounds", 0, CARD_KIND),
    Pile("being played", 0, CARD_KIND, in_play=True, shown=True),
    Pile("bonuses", 0, BONUS_KIND, in_play=True, shown=True),
    Pile("enemy deck", 0, BEHAVIOUR_KIND, sight=HIDDEN),
    Pile("enemy discards", 0, BEHAVIOUR_KIND),
    Pile("face-down tokens", 0, MARKER_KIND, sight=HIDDEN),
    Pile("face-up tokens", 0, MARKER_KIND),
    Pile("challenge track", 0, MARKER_KIND),
]
FIELDS: Final[list[Field]] = [
    Field(
        "symbol",
        "text",
        THING_KIND,
        lambda s, it: shown_symbol(s, it),
        attribute="symbol",
        base=lambda s, it: s.symbol[it],
    ),
    Field("colour", "text", THING_KIND, lambda s, it: COLOUR_OF[it]),
    Field("image", "text", THING_KIND, lambda s, it: shown_image(s, it), base=lambda s, it: IMAGE_OF[it]),
    Field("owner", "thing", THING_KIND, lambda s, it: OWNER_OF[it]),
    Field("controller", "thing", THING_KIND, lambda s, it: s.controller[it], attribute="controller"),
    Field("opposite", "thing", DIRECTION_KIND, lambda s, it: OPPOSITE_OF[it]),
    Field("score", "number", PLAYER_KIND, lambda s, it: s.score[it], attribute="score"),
    Field("exits", "*thing", SCENARIO_KIND, lambda s, it: EXITS_OF[it]),
    Field("first", "thing", CAMPAIGN_KIND, lambda s, it: FIRST_OF[it]),
    Field("spent", "truth", ALLY_KIND, lambda s, it: s.spent[it], attribute="spent", shown=True),
    Field("last battle", "thing", CAMPAIGN_KIND, lambda s, it: LAST_BATTLE_OF[it]),
    Field(
        "experience",
        "number",
        CAMPAIGN_KIND,
        lambda s, it: s.experience[it],
        attribute="experience",
        shown=True,
        limit=lambda s, it: experience_out_of(s, it),
    ),
    Field(
        "dominance", "number", CAMPAIGN_KIND, lambda s, it: s.dominance[it], attribute="dominance", shown=True
    ),
    Field("experience marks", "*number", REWARD_KIND, lambda s, it: EXPERIENCE_MARKS_OF[it]),
    Field("dominance marks", "*number", REWARD_KIND, lambda s, it: DOMINANCE_MARKS_OF[it]),
    Field("starting", "truth", CARD_KIND, lambda s, it: STARTING_OF[it]),
    Field("once a turn", "truth", ABILITY_KIND, lambda s, it: ONCE_A_TURN_OF[it]),
    Field("used", "truth", ABILITY_KIND, lambda s, it: s.used[it], attribute="used"),
    Field("challenges joined", "*thing", BEHAVIOUR_KIND, lambda s, it: CHALLENGES_JOINED_OF[it]),
    Field("in every challenge", "truth", BEHAVIOUR_KIND, lambda s, it: IN_EVERY_CHALLENGE_OF[it]),
    Field("dominance", "number", BONUS_KIND, lambda s, it: DOMINANCE_OF_2[it]),
    Field("met", "truth", BONUS_KIND, lambda s, it: s.met[it], attribute="met", shown=True),
    Field("impassable", "truth", SPACE_KIND, lambda s, it: s.impassable[it], attribute="impassable"),
    Field("start", "truth", SPACE_KIND, lambda s, it: s.start[it], attribute="start"),
    Field("difficulty", "number", SCENARIO_KIND, lambda s, it: DIFFICULTY_OF[it]),
    Field("track length", "number", SCENARIO_KIND, lambda s, it: TRACK_LENGTH_OF[it]),
    Field("aim", "text", SCENARIO_KIND, lambda s, it: AIM_OF[it], shown=True),
    Field("special rules", "text", SCENARIO_KIND, lambda s, it: SPECIAL_RULES_OF[it], shown=True),
    Field("dominance", "number", SCENARIO_KIND, lambda s, it: DOMINANCE_OF[it]),
    Field("", "*thing", PIECE_KIND, lambda s, it: s.trail_2[it], attribute="trail_2"),
    Field("card number", "number", ENCOUNTER_KIND, lambda s, it: CARD_NUMBER_OF[it]),
    Field("epilogue", "text", ENCOUNTER_KIND, lambda s, it: EPILOGUE_OF[it]),
    Field("breakable", "truth", TOKEN_KIND, lambda s, it: BREAKABLE_OF[it]),
    Field("escort", "thing", TOKEN_KIND, lambda s, it: s.escort[it], attribute="escort"),
    Field(
        "strength",
        "number",
        MOVER_KIND,
        lambda s, it: s.strength[FIRST_COPY[it]],
        attribute="strength",
        shown=True,
        shared=True,
        label="Strength",
        limit=lambda s, it: strength_out_of(s, it),
    ),
    Field(
        "top strength",
        "number",
        MOVER_KIND,
        lambda s, it: s.top_strength[FIRST_COPY[it]],
        attribute="top_strength",
        shared=True,
        label="full Strength",
    ),
    Field(
        "numeral",
        "number",
        TILE_KIND,
        lambda s, it: s.numeral[it],
        attribute="numeral",
        shown=True,
        hidden=True,
        unless=lambda s, it: s.revealed[it],
        pools="numeral_pool",
    ),
    Field("revealed", "truth", TILE_KIND, lambda s, it: s.revealed[it], attribute="revealed"),
    Field("faces", "*text", TILE_KIND, lambda s, it: FACES_OF[it]),
    Field("worth", "number", TOKEN_KIND, lambda s, it: s.worth[it], attribute="worth", shown=True),
    Field("", "truth", TILE_KIND, lambda s, it: s.fanned[it], attribute="fanned"),
    Field("rewards by height", "*number", UPRISING_KIND, lambda s, it: REWARDS_BY_HEIGHT_OF[it]),
    Field(
        "starting strength",
        "number",
        ENEMY_KIND,
        lambda s, it: s.starting_strength[FIRST_COPY[it]],
        attribute="starting_strength",
        shared=True,
    ),
    Field(
        "strength for two or three",
        "number",
        HERO_KIND,
        lambda s, it: STRENGTH_FOR_TWO_OR_THREE_OF[it],
        label="Strength for two or three",
    ),
    Field(
        "strength for four",
        "number",
        HERO_KIND,
        lambda s, it: STRENGTH_FOR_FOUR_OF[it],
        label="Strength for four",
    ),
    Field("basic actions", "*thing", HERO_KIND, lambda s, it: BASIC_ACTIONS_OF[it], label="Basic Actions"),
    Field("basic costs", "*number", HERO_KIND, lambda s, it: BASIC_COSTS_OF[it], label="Basic costs"),
    Field("lotus up", "truth", HERO_KIND, lambda s, it: s.lotus_up[it], attribute="lotus_up"),
    Field("title", "text", ENEMY_KIND, lambda s, it: TITLE_OF[it]),
    Field(
        "undefeatable",
        "truth",
        ENEMY_KIND,
        lambda s, it: s.undefeatable[FIRST_COPY[it]],
        attribute="undefeatable",
        shared=True,
    ),
    Field(
        "defeated",
        "truth",
        ENEMY_KIND,
        lambda s, it: s.defeated[FIRST_COPY[it]],
        attribute="defeated",
        shared=True,
    ),
    Field("fallen", "truth", ENEMY_KIND, lambda s, it: s.fallen[it], attribute="fallen"),
    Field("acts like", "thing", ENEMY_KIND, lambda s, it: ACTS_LIKE_OF[FIRST_COPY[it]], shared=True),
    Field("stunned", "truth", ENEMY_KIND, lambda s, it: s.stunned[it], attribute="stunned"),
    Field("", "thing", None, lambda s, it: s.scenario, attribute="scenario"),
    Field("campaign", "thing", None, lambda s, it: s.campaign, attribute="campaign"),
    Field("", "thing", None, lambda s, it: s.verdict, attribute="verdict"),
    Field("ways on", "*thing", None, lambda s, it: s.ways_on, attribute="ways_on"),
    Field("team", "thing", None, lambda s, it: s.team, attribute="team"),
    Field("", "*thing", None, lambda s, it: s.winning_seats, attribute="winning_seats"),
    Field("route", "*thing", None, lambda s, it: s.route, attribute="route"),
    Field("points spent", "number", None, lambda s, it: s.points_spent, attribute="points_spent"),
    Field("move cut short", "truth", None, lambda s, it: s.move_cut_short, attribute="move_cut_short"),
    Field(
        "locks open",
        "number",
        None,
        lambda s, it: s.locks_open,
        attribute="locks_open",
        shown=True,
        shown_in=(THE_FIRE_TEMPLE,),
        label="Locks open",
    ),
    Field(
        "alarm",
        "number",
        None,
        lambda s, it: s.alarm,
        attribute="alarm",
        shown=True,
        shown_in=(THE_BLUE_SPIRIT,),
        label="Alarm",
    ),
    Field(
        "keys found",
        "number",
        None,
        lambda s, it: s.keys_found,
        attribute="keys_found",
        shown=True,
        shown_in=(LAKE_LAOGAI,),
        label="Shackle Keys found",
    ),
    Field(
        "blasts taken",
        "number",
        None,
        lambda s, it: s.blasts_taken,
        attribute="blasts_taken",
        label="Blast hits so far",
    ),
    Field(
        "settled conflicts",
        "*thing",
        None,
        lambda s, it: s.settled_conflicts,
        attribute="settled_conflicts",
        points_at=TILE_KIND,
    ),
    Field("", "thing", None, lambda s, it: s.free_step_from, attribute="free_step_from"),
    Field("path", "*thing", None, lambda s, it: s.path, attribute="path"),
    Field("party", "*thing", None, lambda s, it: s.party, attribute="party"),
    Field(
        "hero order",
        "*thing",
        None,
        lambda s, it: s.hero_order,
        attribute="hero_order",
        shown=True,
        label="Hero order",
    ),
    Field(
        "latest enemy card",
        "thing",
        None,
        lambda s, it: s.latest_enemy_card,
        attribute="latest_enemy_card",
        shown=True,
        may_hide=True,
        label="Enemy card",
    ),
    Field(
        "track spaces filled",
        "number",
        None,
        lambda s, it: s.track_spaces_filled,
        attribute="track_spaces_filled",
        label="full spaces on the Challenge track",
    ),
    Field(
        "round number",
        "number",
        None,
        lambda s, it: s.round_number,
        attribute="round_number",
        shown=True,
        shown_while=lambda s, it: round_number_while(s),
    ),
    Field(
        "",
        "*(number number thing)",
        None,
        lambda s, it: s.haru_power_lasting,
        attribute="haru_power_lasting",
        may_hide=True,
        points_at=THING_KIND,
    ),
    Field(
        "", "*(number number thing number)", None, lambda s, it: s.shield_lasting, attribute="shield_lasting"
    ),
    Field(
        "",
        "*(number thing)",
        None,
        lambda s, it: s.shield_left_play,
        attribute="shield_left_play",
        may_hide=True,
        points_at=THING_KIND,
    ),
    Field(
        "",
        "*(number thing)",
        None,
        lambda s, it: s.shield_came_back,
        attribute="shield_came_back",
        may_hide=True,
        points_at=THING_KIND,
    ),
    Field(
        "",
        "*thing",
        None,
        lambda s, it: s.water_puts_out_a_blaze_holds_for,
        attribute="water_puts_out_a_blaze_holds_for",
        points_at=TOKEN_KIND,
    ),
    Field(
        "",
        "*thing",
        None,
        lambda s, it: s.all_aboard_holds_for,
        attribute="all_aboard_holds_for",
        points_at=TOKEN_KIND,
    ),
    Field("", "*thing", None, lambda s, it: s.wounds_used, attribute="wounds_used"),
    Field("", "*thing", None, lambda s, it: s.wounds_holds_for, attribute="wounds_holds_for"),
    Field(
        "",
        "*thing",
        None,
        lambda s, it: s.strength_stays_on_its_track_holds_for,
        attribute="strength_stays_on_its_track_holds_for",
        points_at=MOVER_KIND,
    ),
    Field(
        "",
        "*thing",
        None,
        lambda s, it: s.strength_stays_on_its_track_holds_for_2,
        attribute="strength_stays_on_its_track_holds_for_2",
        points_at=MOVER_KIND,
    ),
    Field(
        "",
        "*thing",
        None,
        lambda s, it: s.defeat_holds_for,
        attribute="defeat_holds_for",
        points_at=ENEMY_KIND,
    ),
    Field("", "*thing", None, lambda s, it: s.bonuses_holds_for, attribute="bonuses_holds_for"),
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
        "*(thing thing number *thing)",
        None,
        lambda s, it: s.ended_hit,
        attribute="ended_hit",
        may_hide=True,
        points_at=THING_KIND,
    ),
    Field(
        "",
        "*(thing thing thing *thing)",
        None,
        lambda s, it: s.ended_place,
        attribute="ended_place",
        may_hide=True,
        points_at=THING_KIND,
    ),
    Field(
        "",
        "*(thing thing thing thing *thing)",
        None,
        lambda s, it: s.ended_step,
        attribute="ended_step",
        may_hide=True,
        points_at=THING_KIND,
    ),
    Field("", "*thing", None, lambda s, it: s.verdicts, attribute="verdicts"),
    Field(
        "blazes on table",
        "number",
        None,
        lambda s, it: blazes_on_table(s),
        shown=True,
        label="Blazes",
        shown_while=lambda s, it: blazes_on_table_while(s),
    ),
    Field(
        "height on table",
        "number",
        None,
        lambda s, it: height_on_table(s),
        shown=True,
        label="height of the stack",
        limit=lambda s, it: height_on_table_out_of(s),
        shown_while=lambda s, it: height_on_table_while(s),
    ),
    Field(
        "risk on table",
        "number",
        None,
        lambda s, it: risk_on_table(s),
        shown=True,
        label="chance in 100 that the next tile falls",
        shown_while=lambda s, it: risk_on_table_while(s),
    ),
    Field(
        "reward so far",
        "number",
        None,
        lambda s, it: reward_so_far(s),
        shown=True,
        label="reward for the stack's height",
        shown_while=lambda s, it: reward_so_far_while(s),
    ),
    Field(
        "challenge track on table",
        "number",
        None,
        lambda s, it: challenge_track_on_table(s),
        shown=True,
        label="Challenge track",
        limit=lambda s, it: challenge_track_on_table_out_of(s),
        shown_while=lambda s, it: challenge_track_on_table_while(s),
    ),
]
STORED: Final[list[Stored]] = [
    Stored("symbol", "text", THING_KIND, "symbol"),
    Stored("controller", "thing", THING_KIND, "controller"),
    Stored("score", "number", PLAYER_KIND, "score", lasting=True),
    Stored("spent", "truth", ALLY_KIND, "spent"),
    Stored("experience", "number", CAMPAIGN_KIND, "experience", lasting=True),
    Stored("dominance", "number", CAMPAIGN_KIND, "dominance", lasting=True),
    Stored("used", "truth", ABILITY_KIND, "used", lasting=True),
    Stored("met", "truth", BONUS_KIND, "met"),
    Stored("impassable", "truth", SPACE_KIND, "impassable"),
    Stored("start", "truth", SPACE_KIND, "start"),
    Stored("trail", "*thing", PIECE_KIND, "trail_2", lasting=True, kinds=(SPACE_KIND,)),
    Stored("escort", "thing", TOKEN_KIND, "escort"),
    Stored("strength", "number", MOVER_KIND, "strength"),
    Stored("top strength", "number", MOVER_KIND, "top_strength"),
    Stored("numeral", "number", TILE_KIND, "numeral"),
    Stored("revealed", "truth", TILE_KIND, "revealed"),
    Stored("worth", "number", TOKEN_KIND, "worth"),
    Stored("fanned", "truth", TILE_KIND, "fanned", lasting=True),
    Stored("starting strength", "number", ENEMY_KIND, "starting_strength"),
    Stored("lotus up", "truth", HERO_KIND, "lotus_up"),
    Stored("undefeatable", "truth", ENEMY_KIND, "undefeatable"),
    Stored("defeated", "truth", ENEMY_KIND, "defeated"),
    Stored("fallen", "truth", ENEMY_KIND, "fallen"),
    Stored("stunned", "truth", ENEMY_KIND, "stunned"),
    Stored("scenario", "thing", None, "scenario"),
    Stored("campaign", "thing", None, "campaign", lasting=True, kinds=(CAMPAIGN_KIND,)),
    Stored("verdict", "thing", None, "verdict"),
    Stored("ways on", "*thing", None, "ways_on"),
    Stored("team", "thing", None, "team"),
    Stored("winning seats", "*thing", None, "winning_seats"),
    Stored("route", "*thing", None, "route", lasting=True, kinds=(SPACE_KIND,)),
    Stored("points spent", "number", None, "points_spent", lasting=True),
    Stored("move cut short", "truth", None, "move_cut_short", lasting=True),
    Stored("locks open", "number", None, "locks_open"),
    Stored("alarm", "number", None, "alarm"),
    Stored("keys found", "number", None, "keys_found"),
    Stored("blasts taken", "number", None, "blasts_taken"),
    Stored("settled conflicts", "*thing", None, "settled_conflicts"),
    Stored("free step from", "thing", None, "free_step_from", lasting=True, kinds=(SPACE_KIND,)),
    Stored("path", "*thing", None, "path"),
    Stored("party", "*thing", None, "party", lasting=True, kinds=(HERO_KIND,)),
    Stored("hero order", "*thing", None, "hero_order"),
    Stored("latest enemy card", "thing", None, "latest_enemy_card"),
    Stored("track spaces filled", "number", None, "track_spaces_filled"),
    Stored("round number", "number", None, "round_number"),
    Stored(
        'scenario "The Blue Spirit": once per turn',
        "*number",
        None,
        "noise_used",
        internal=True,
        lasting=True,
        of_rule=True,
    ),
    Stored(
        'rule "Wounds": once per hero per scenario',
        "*thing",
        None,
        "wounds_used",
        internal=True,
        lasting=True,
        kinds=(HERO_KIND,),
        of_rule=True,
    ),
]
ROUTINES: Final[dict[str, Callable[[Any, Any], object]]] = {
    "lay": lay,
    "table_winners": lambda s, it: table_winners(s, *it),
    "checkpoint": lambda s, it: checkpoint(s, it[0], it[1], it[2]),
    "fire_first_due": lambda s, it: fire_first_due(s, it[0]),
    "progress_hint": lambda s, it: progress_hint(s, *it),
    "progress_targets": lambda s, it: progress_targets(s, *it),
    "progress_verdicts": lambda s, it: progress_verdicts(s, *it),
    "progress_fields": lambda s, it: progress_fields(s, *it),
    "progress_spent": lambda s, it: progress_spent(s, *it),
    "game_setup": game_setup,
    "game_play": game_play,
    "set_out_components": set_out_components,
    "takes_a_hero": lambda s, it: takes_a_hero(s, it[0], it[1], it[2]),
    "joins_party": lambda s, it: joins_party(s, it[0], it[1]),
    "enters_challenge": lambda s, it: enters_challenge(s, it[0], it[1], it[2]),
    "takes_a_starting_space": lambda s, it: takes_a_starting_space(s, it[0], it[1], it[2]),
    "suki_power": lambda s, it: suki_power(s, it[0], it[1], it[2]),
    "uncle_iroh_power": lambda s, it: uncle_iroh_power(s, it[0], it[1], it[2], it[3], it[4]),
    "master_pakku_power": lambda s, it: master_pakku_power(s, it[0], it[1], it[2]),
    "jet_power": lambda s, it: jet_power(s, it[0], it[1], it[2], it[3]),
    "teo_power": lambda s, it: teo_power(s, it[0], it[1], it[2], it[3], it[4]),
    "jeong_jeong_power": lambda s, it: jeong_jeong_power(s, it[0], it[1], it[2], it[3], it[4]),
    "fly_to_any_vacant_space": lambda s, it: fly_to_any_vacant_space(s, it[0], it[1]),
    "legend_of_escape_prince_zuko": legend_of_escape_prince_zuko,
    "escape_prince_zuko_enemies": lambda s, it: escape_prince_zuko_enemies(s, it[0], it[1], it[2]),
    "escape_prince_zuko_special_token_line": lambda s, it: escape_prince_zuko_special_token_line(s, *it),
    "hint_clear_the_deck": lambda s, it: hint_clear_the_deck(s, *it),
    "hint_close_in": lambda s, it: hint_close_in(s, *it),
    "legend_of_kyoshi_island": legend_of_kyoshi_island,
    "legend_x": lambda s, it: legend_x(s, it[0], it[1], it[2]),
    "kyoshi_island_enemies": lambda s, it: kyoshi_island_enemies(s, it[0], it[1], it[2]),
    "kyoshi_island_special_token_line": lambda s, it: kyoshi_island_special_token_line(s, *it),
    "water_puts_out_a_blaze_as_soon_as": lambda s, it: water_puts_out_a_blaze_as_soon_as(
        s, it[0], it[1], it[2], it[3], it[4], it[5]
    ),
    "progress_lose": lambda s, it: progress_lose(s, *it),
    "hint_put_out_blazes": lambda s, it: hint_put_out_blazes(s, *it),
    "hint_bring_water_to_a_blaze": lambda s, it: hint_bring_water_to_a_blaze(s, *it),
    "hint_stay_by_the_water": lambda s, it: hint_stay_by_the_water(s, *it),
    "legend_of_the_fire_temple": legend_of_the_fire_temple,
    "the_fire_temple_enemies": lambda s, it: the_fire_temple_enemies(s, it[0], it[1], it[2]),
    "hint_open_locks": lambda s, it: hint_open_locks(s, *it),
    "hint_go_to_the_next_lock": lambda s, it: hint_go_to_the_next_lock(s, *it),
    "hint_enter_the_sanctuary": lambda s, it: hint_enter_the_sanctuary(s, *it),
    "legend_of_the_blue_spirit": legend_of_the_blue_spirit,
    "the_blue_spirit_enemies": lambda s, it: the_blue_spirit_enemies(s, it[0], it[1], it[2]),
    "zhao_wakes_as_soon_as": lambda s, it: zhao_wakes_as_soon_as(s, it[0], it[1], it[2], it[3]),
    "progress_lose_2": lambda s, it: progress_lose_2(s, *it),
    "hint_take_keys": lambda s, it: hint_take_keys(s, *it),
    "hint_go_to_a_key": lambda s, it: hint_go_to_a_key(s, *it),
    "hint_slip_out": lambda s, it: hint_slip_out(s, *it),
    "hint_keep_quiet": lambda s, it: hint_keep_quiet(s, *it),
    "legend_of_siege_of_the_north": legend_of_siege_of_the_north,
    "siege_of_the_north_enemies": lambda s, it: siege_of_the_north_enemies(s, it[0], it[1], it[2]),
    "march_on_the_oasis_after_turn": lambda s, it: march_on_the_oasis_after_turn(s, it[0], it[1], it[2]),
    "march_on_the_oasis_line": lambda s, it: march_on_the_oasis_line(s, *it),
    "progress_lose_3": lambda s, it: progress_lose_3(s, *it),
    "hint_guard_the_moon_spirit": lambda s, it: hint_guard_the_moon_spirit(s, *it),
    "hint_thin_the_ranks": lambda s, it: hint_thin_the_ranks(s, *it),
    "hint_meet_the_attack": lambda s, it: hint_meet_the_attack(s, *it),
    "legend_of_return_to_omashu": legend_of_return_to_omashu,
    "return_to_omashu_enemies": lambda s, it: return_to_omashu_enemies(s, it[0], it[1], it[2]),
    "hint_slide_the_cage": lambda s, it: hint_slide_the_cage(s, *it),
    "hint_stay_by_the_cage": lambda s, it: hint_stay_by_the_cage(s, *it),
    "legend_of_the_drill": legend_of_the_drill,
    "the_drill_enemies": lambda s, it: the_drill_enemies(s, it[0], it[1], it[2]),
    "the_drill_special_token": lambda s, it: the_drill_special_token(s, it[0], it[1], it[2], it[3], it[4]),
    "hint_cut_braces": lambda s, it: hint_cut_braces(s, *it),
    "hint_go_to_a_brace": lambda s, it: hint_go_to_a_brace(s, *it),
    "hint_strike_the_last_blow": lambda s, it: hint_strike_the_last_blow(s, *it),
    "legend_of_lake_laogai": legend_of_lake_laogai,
    "lake_laogai_enemies": lambda s, it: lake_laogai_enemies(s, it[0], it[1], it[2]),
    "lake_laogai_interaction": lambda s, it: lake_laogai_interaction(s, it[0], it[1], it[2], it[3]),
    "lake_laogai_special_token_line": lambda s, it: lake_laogai_special_token_line(s, *it),
    "hint_find_keys": lambda s, it: hint_find_keys(s, *it),
    "hint_search": lambda s, it: hint_search(s, *it),
    "hint_fight_the_dai_li": lambda s, it: hint_fight_the_dai_li(s, *it),
    "hint_free_appa": lambda s, it: hint_free_appa(s, *it),
    "ambush_found": lambda s, it: ambush_found(s, it[0], it[1], it[2]),
    "ambush_found_line": lambda s, it: ambush_found_line(s, *it),
    "legend_of_the_crystal_catacombs": legend_of_the_crystal_catacombs,
    "the_crystal_catacombs_enemies": lambda s, it: the_crystal_catacombs_enemies(s, it[0], it[1], it[2]),
    "the_crystal_catacombs_interaction": lambda s, it: the_crystal_catacombs_interaction(
        s, it[0], it[1], it[2], it[3]
    ),
    "the_crystal_catacombs_special_token_line": lambda s, it: the_crystal_catacombs_special_token_line(
        s, *it
    ),
    "hint_fight_zuko_and_the_dai_li": lambda s, it: hint_fight_zuko_and_the_dai_li(s, *it),
    "hint_close_in_2": lambda s, it: hint_close_in_2(s, *it),
    "legend_of_the_western_air_temple": legend_of_the_western_air_temple,
    "the_western_air_temple_enemies": lambda s, it: the_western_air_temple_enemies(s, it[0], it[1], it[2]),
    "the_western_air_temple_special_token": lambda s, it: the_western_air_temple_special_token(
        s, it[0], it[1], it[2]
    ),
    "third_eye_after_enemy_turn": lambda s, it: third_eye_after_enemy_turn(
        s, it[0], it[1], it[2], it[3], it[4], it[5], it[6], it[7]
    ),
    "hint_bring_him_down": lambda s, it: hint_bring_him_down(s, *it),
    "hint_close_in_3": lambda s, it: hint_close_in_3(s, *it),
    "hint_dodge": lambda s, it: hint_dodge(s, *it),
    "legend_of_the_boiling_rock": legend_of_the_boiling_rock,
    "the_boiling_rock_enemies": lambda s, it: the_boiling_rock_enemies(s, it[0], it[1], it[2]),
    "all_aboard_as_soon_as": lambda s, it: all_aboard_as_soon_as(s, it[0], it[1], it[2], it[3], it[4], it[5]),
    "hint_free_prisoners": lambda s, it: hint_free_prisoners(s, *it),
    "hint_make_for_the_gondola": lambda s, it: hint_make_for_the_gondola(s, *it),
    "hint_fetch_another": lambda s, it: hint_fetch_another(s, *it),
    "legend_of_sozins_comet": legend_of_sozins_comet,
    "sozins_comet_enemies": lambda s, it: sozins_comet_enemies(s, it[0], it[1], it[2]),
    "sozins_comet_interaction": lambda s, it: sozins_comet_interaction(s, it[0], it[1], it[2], it[3]),
    "sozins_comet_special_token_line": lambda s, it: sozins_comet_special_token_line(s, *it),
    "hint_wake_the_shrines": lambda s, it: hint_wake_the_shrines(s, *it),
    "hint_bring_ozai_down": lambda s, it: hint_bring_ozai_down(s, *it),
    "hint_face_him": lambda s, it: hint_face_him(s, *it),
    "shelter_from_the_storm_reward": lambda s, it: shelter_from_the_storm_reward(s, it[0], it[1], it[2]),
    "the_foggy_swamp_reward": lambda s, it: the_foggy_swamp_reward(s, it[0], it[1], it[2]),
    "hint_keep_the_3s": lambda s, it: hint_keep_the_3s(s, *it),
    "the_spirit_library_reward": lambda s, it: the_spirit_library_reward(s, it[0], it[1], it[2]),
    "a_day_in_ba_sing_se_reward": lambda s, it: a_day_in_ba_sing_se_reward(s, it[0], it[1], it[2]),
    "the_painted_lady_reward": lambda s, it: the_painted_lady_reward(s, it[0], it[1], it[2]),
    "ember_island_holiday_reward": lambda s, it: ember_island_holiday_reward(s, it[0], it[1], it[2]),
    "the_lion_turtle_reward": lambda s, it: the_lion_turtle_reward(s, it[0], it[1], it[2]),
    "pincer_orders": lambda s, it: pincer_orders(s, it[0], it[1], it[2]),
    "pincer_orders_line": lambda s, it: pincer_orders_line(s, *it),
    "pincer_orders_line_2": lambda s, it: pincer_orders_line_2(s, *it),
    "pincer_orders_line_3": lambda s, it: pincer_orders_line_3(s, *it),
    "pincer_orders_line_4": lambda s, it: pincer_orders_line_4(s, *it),
    "volley_orders": lambda s, it: volley_orders(s, it[0], it[1], it[2]),
    "volley_orders_line": lambda s, it: volley_orders_line(s, *it),
    "volley_orders_line_2": lambda s, it: volley_orders_line_2(s, *it),
    "volley_orders_line_3": lambda s, it: volley_orders_line_3(s, *it),
    "volley_orders_line_4": lambda s, it: volley_orders_line_4(s, *it),
    "volley_orders_line_5": lambda s, it: volley_orders_line_5(s, *it),
    "wildfire_orders": lambda s, it: wildfire_orders(s, it[0], it[1], it[2]),
    "wildfire_orders_line": lambda s, it: wildfire_orders_line(s, *it),
    "wildfire_orders_line_2": lambda s, it: wildfire_orders_line_2(s, *it),
    "wildfire_orders_line_3": lambda s, it: wildfire_orders_line_3(s, *it),
    "charge_orders": lambda s, it: charge_orders(s, it[0], it[1], it[2]),
    "charge_orders_line": lambda s, it: charge_orders_line(s, *it),
    "charge_orders_line_2": lambda s, it: charge_orders_line_2(s, *it),
    "charge_orders_line_3": lambda s, it: charge_orders_line_3(s, *it),
    "charge_orders_line_4": lambda s, it: charge_orders_line_4(s, *it),
    "charge_orders_line_5": lambda s, it: charge_orders_line_5(s, *it),
    "single_out_orders": lambda s, it: single_out_orders(s, it[0], it[1], it[2]),
    "single_out_orders_line": lambda s, it: single_out_orders_line(s, *it),
    "single_out_orders_line_2": lambda s, it: single_out_orders_line_2(s, *it),
    "single_out_orders_line_3": lambda s, it: single_out_orders_line_3(s, *it),
    "single_out_orders_line_4": lambda s, it: single_out_orders_line_4(s, *it),
    "into_the_flames_orders": lambda s, it: into_the_flames_orders(s, it[0], it[1], it[2]),
    "into_the_flames_orders_line": lambda s, it: into_the_flames_orders_line(s, *it),
    "into_the_flames_orders_line_2": lambda s, it: into_the_flames_orders_line_2(s, *it),
    "into_the_flames_orders_line_3": lambda s, it: into_the_flames_orders_line_3(s, *it),
    "disarm_orders": lambda s, it: disarm_orders(s, it[0], it[1], it[2]),
    "disarm_orders_line": lambda s, it: disarm_orders_line(s, *it),
    "disarm_orders_line_2": lambda s, it: disarm_orders_line_2(s, *it),
    "disarm_orders_line_3": lambda s, it: disarm_orders_line_3(s, *it),
    "disarm_orders_line_4": lambda s, it: disarm_orders_line_4(s, *it),
    "disarm_orders_line_5": lambda s, it: disarm_orders_line_5(s, *it),
    "hold_the_line_orders": lambda s, it: hold_the_line_orders(s, it[0], it[1], it[2]),
    "hold_the_line_orders_line": lambda s, it: hold_the_line_orders_line(s, *it),
    "hold_the_line_orders_line_2": lambda s, it: hold_the_line_orders_line_2(s, *it),
    "hold_the_line_orders_line_3": lambda s, it: hold_the_line_orders_line_3(s, *it),
    "rising_air_use": lambda s, it: rising_air_use(s, it[0], it[1], it[2]),
    "tailwind_play": lambda s, it: tailwind_play(s, it[0], it[1], it[2]),
    "gust_play": lambda s, it: gust_play(s, it[0], it[1], it[2]),
    "staff_sweep_play": lambda s, it: staff_sweep_play(s, it[0], it[1], it[2]),
    "air_scooter_play": lambda s, it: air_scooter_play(s, it[0], it[1], it[2]),
    "deep_breath_play": lambda s, it: deep_breath_play(s, it[0], it[1], it[2]),
    "cyclone_play": lambda s, it: cyclone_play(s, it[0], it[1], it[2]),
    "slipstream_play": lambda s, it: slipstream_play(s, it[0], it[1], it[2]),
    "dive_from_above_play": lambda s, it: dive_from_above_play(s, it[0], it[1], it[2]),
    "whirlwind_play": lambda s, it: whirlwind_play(s, it[0], it[1], it[2]),
    "air_shield_play": lambda s, it: air_shield_play(s, it[0], it[1], it[2]),
    "updraft_play": lambda s, it: updraft_play(s, it[0], it[1], it[2]),
    "redirect_play": lambda s, it: redirect_play(s, it[0], it[1], it[2]),
    "dust_devil_play": lambda s, it: dust_devil_play(s, it[0], it[1], it[2]),
    "avatar_state_play": lambda s, it: avatar_state_play(s, it[0], it[1], it[2], it[3], it[4]),
    "element_of_clarity_after_movement": lambda s, it: element_of_clarity_after_movement(
        s, it[0], it[1], it[2], it[3], it[4], it[5], it[6], it[7], it[8], it[9], it[10]
    ),
    "water_whip_play": lambda s, it: water_whip_play(s, it[0], it[1], it[2]),
    "current_play": lambda s, it: current_play(s, it[0], it[1], it[2]),
    "douse_play": lambda s, it: douse_play(s, it[0], it[1], it[2], it[3], it[4]),
    "wave_play": lambda s, it: wave_play(s, it[0], it[1], it[2]),
    "octopus_form_play": lambda s, it: octopus_form_play(s, it[0], it[1], it[2]),
    "ice_spear_play": lambda s, it: ice_spear_play(s, it[0], it[1], it[2]),
    "riptide_play": lambda s, it: riptide_play(s, it[0], it[1], it[2]),
    "torrent_play": lambda s, it: torrent_play(s, it[0], it[1], it[2]),
    "ice_prison_play": lambda s, it: ice_prison_play(s, it[0], it[1], it[2]),
    "ice_ramp_play": lambda s, it: ice_ramp_play(s, it[0], it[1], it[2]),
    "words_of_hope_play": lambda s, it: words_of_hope_play(s, it[0], it[1], it[2]),
    "scalding_steam_play": lambda s, it: scalding_steam_play(s, it[0], it[1], it[2], it[3], it[4]),
    "full_moon_play": lambda s, it: full_moon_play(s, it[0], it[1], it[2]),
    "change_of_plan_use": lambda s, it: change_of_plan_use(s, it[0], it[1], it[2]),
    "club_play": lambda s, it: club_play(s, it[0], it[1], it[2]),
    "scout_ahead_play": lambda s, it: scout_ahead_play(s, it[0], it[1], it[2]),
    "improvise_play": lambda s, it: improvise_play(s, it[0], it[1], it[2]),
    "go_that_way_play": lambda s, it: go_that_way_play(s, it[0], it[1], it[2]),
    "space_sword_play": lambda s, it: space_sword_play(s, it[0], it[1], it[2]),
    "ricochet_play": lambda s, it: ricochet_play(s, it[0], it[1], it[2]),
    "wild_idea_play": lambda s, it: wild_idea_play(s, it[0], it[1], it[2], it[3], it[4]),
    "stink_bomb_play": lambda s, it: stink_bomb_play(s, it[0], it[1], it[2]),
    "sneak_attack_play": lambda s, it: sneak_attack_play(s, it[0], it[1], it[2]),
    "tinker_play": lambda s, it: tinker_play(s, it[0], it[1], it[2]),
    "master_plan_play": lambda s, it: master_plan_play(s, it[0], it[1], it[2]),
    "look_out_play": lambda s, it: look_out_play(s, it[0], it[1], it[2]),
    "stone_shield_when_hit": lambda s, it: stone_shield_when_hit(s, it[0], it[1], it[2], it[3], it[4], it[5]),
    "barge_in_play": lambda s, it: barge_in_play(s, it[0], it[1], it[2]),
    "earth_slide_play": lambda s, it: earth_slide_play(s, it[0], it[1], it[2]),
    "tremor_play": lambda s, it: tremor_play(s, it[0], it[1], it[2]),
    "feel_the_ground_play": lambda s, it: feel_the_ground_play(s, it[0], it[1], it[2]),
    "landslide_play": lambda s, it: landslide_play(s, it[0], it[1], it[2], it[3], it[4]),
    "metalbending_play": lambda s, it: metalbending_play(s, it[0], it[1], it[2]),
    "tunnel_play": lambda s, it: tunnel_play(s, it[0], it[1], it[2]),
    "rock_armour_play": lambda s, it: rock_armour_play(s, it[0], it[1], it[2]),
    "rolling_stone_play": lambda s, it: rolling_stone_play(s, it[0], it[1], it[2]),
    "sinkhole_play": lambda s, it: sinkhole_play(s, it[0], it[1], it[2]),
    "earth_wave_play": lambda s, it: earth_wave_play(s, it[0], it[1], it[2]),
    "rock_pillar_play": lambda s, it: rock_pillar_play(s, it[0], it[1], it[2]),
    "seismic_sense_play": lambda s, it: seismic_sense_play(s, it[0], it[1], it[2]),
    "call_single_action": lambda s, it: call_single_action(s, *it),
    "hint_save_an_ally_for_when_it_counts": lambda s, it: hint_save_an_ally_for_when_it_counts(s, *it),
    "wrap_up": lambda s, it: wrap_up(s, it[0], it[1], it[2]),
    "heroes_take_turns": lambda s, it: heroes_take_turns(s, it[0], it[1], it[2], it[3]),
    "scatter_over": lambda s, it: scatter_over(s, it[0], it[1], it[2], it[3], it[4], it[5], it[6]),
    "flip_any_tile": lambda s, it: flip_any_tile(s, it[0], it[1]),
    "any_focusing_setup": lambda s, it: any_focusing_setup(s, it[0], it[1], it[2], it[3], it[4]),
    "any_focusing_play": lambda s, it: any_focusing_play(s, it[0], it[1], it[2], it[3], it[4]),
    "any_focusing_play_taking_turns": lambda s, it: any_focusing_play_taking_turns(s, *it),
    "hint_win_conflicts_by_as_little_as_will_do": lambda s, it: hint_win_conflicts_by_as_little_as_will_do(
        s, *it
    ),
    "start_a_conflict": lambda s, it: start_a_conflict(s, it[0], it[1], it[2], it[3], it[4]),
    "settle_conflicts": lambda s, it: settle_conflicts(s, it[0], it[1], it[2], it[3], it[4], it[5], it[6]),
    "hint_gain_experience": lambda s, it: hint_gain_experience(s, *it),
    "hint_lower_dominance": lambda s, it: hint_lower_dominance(s, *it),
    "score_challenge": lambda s, it: score_challenge(s, it[0], it[1]),
    "gain_experience": lambda s, it: gain_experience(s, it[0], it[1], it[2], it[3], it[4], it[5], it[6]),
    "reduce_dominance": lambda s, it: reduce_dominance(s, it[0], it[1], it[2], it[3], it[4], it[5], it[6]),
    "any_recovering_play_taking_turns": lambda s, it: any_recovering_play_taking_turns(s, *it),
    "hint_collect_pairs": lambda s, it: hint_collect_pairs(s, *it),
    "flip_two_tiles": flip_two_tiles,
    "remove_a_tile": lambda s, it: remove_a_tile(
        s, it[0], it[1], it[2], it[3], it[4], it[5], it[6], it[7], it[8]
    ),
    "gain_an_action_card_prize": lambda s, it: gain_an_action_card_prize(
        s, it[0], it[1], it[2], it[3], it[4]
    ),
    "remove_a_card_prize": lambda s, it: remove_a_card_prize(s, it[0], it[1], it[2], it[3], it[4]),
    "drafts": lambda s, it: drafts(s, it[0], it[1], it[2], it[3], it[4], it[5], it[6]),
    "recruit_one_of_allies": lambda s, it: recruit_one_of_allies(s, it[0], it[1], it[2]),
    "thins_their_deck": lambda s, it: thins_their_deck(s, it[0], it[1]),
    "hint_carry_few_wounds": lambda s, it: hint_carry_few_wounds(s, *it),
    "hint_remove_starting_cards_not_stronger_ones": lambda s, it: (
        hint_remove_starting_cards_not_stronger_ones(s, *it)
    ),
    "any_uprising_play_taking_turns": lambda s, it: any_uprising_play_taking_turns(s, *it),
    "hint_build_high": lambda s, it: hint_build_high(s, *it),
    "stack_a_tile": lambda s, it: stack_a_tile(s, it[0], it[1]),
    "progress_win": lambda s, it: progress_win(s, *it),
    "progress_lose_4": lambda s, it: progress_lose_4(s, *it),
    "balance_a_tile": lambda s, it: balance_a_tile(s, it[0], it[1]),
    "real_tiles_instead_balance_a_tile": lambda s, it: real_tiles_instead_balance_a_tile(
        s, it[0], it[1], it[2]
    ),
    "play": lambda s, it: play(s, it[0], it[1], it[2], it[3]),
    "play_single_action": lambda s, it: play_single_action(s, *it),
    "use_single_action": lambda s, it: use_single_action(s, *it),
    "draws": lambda s, it: draws(s, it[0], it[1], it[2], it[3]),
    "gives_up_cards": lambda s, it: gives_up_cards(s, it[0], it[1], it[2], it[3], it[4], it[5]),
    "draw": lambda s, it: draw(s, it[0], it[1], it[2]),
    "heal_for_one": lambda s, it: heal_for_one(s, it[0], it[1], it[2], it[3], it[4]),
    "interact": lambda s, it: interact(s, it[0], it[1]),
    "free_basic_action": lambda s, it: free_basic_action(s, it[0], it[1], it[2], it[3]),
    "do_basic_single_action": lambda s, it: do_basic_single_action(s, *it),
    "perform_with_free": lambda s, it: perform_with_free(s, it[0], it[1], it[2], it[3]),
    "pay": lambda s, it: pay(s, it[0], it[1], it[2], it[3], it[4], it[5]),
    "attack_one": lambda s, it: attack_one(s, it[0], it[1], it[2], it[3]),
    "attack_all": lambda s, it: attack_all(s, it[0], it[1], it[2], it[3], it[4]),
    "hit_each": lambda s, it: hit_each(
        s, it[0], it[1], it[2], it[3], it[4], it[5], it[6], it[7], it[8], it[9], it[10], it[11]
    ),
    "hit": lambda s, it: hit(s, it[0], it[1], it[2], it[3], it[4], it[5], it[6]),
    "after_hit_at_last": lambda s, it: after_hit_at_last(s, it[0], it[1], it[2], it[3]),
    "defeat_as_soon_as": lambda s, it: defeat_as_soon_as(s, it[0], it[1], it[2], it[3], it[4], it[5]),
    "progress_standing": lambda s, it: progress_standing(s, *it),
    "progress_foes": lambda s, it: progress_foes(s, *it),
    "defeat": lambda s, it: defeat(s, it[0], it[1], it[2], it[3], it[4]),
    "falls_away": lambda s, it: falls_away(s, it[0], it[1]),
    "bring": lambda s, it: bring(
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
    "wear_down": lambda s, it: wear_down(s, it[0], it[1], it[2]),
    "take_away": lambda s, it: take_away(s, it[0], it[1], it[2], it[3]),
    "trace_path": trace_path,
    "turn_over_a_surprise": lambda s, it: turn_over_a_surprise(s, it[0], it[1]),
    "number_at_random": number_at_random,
    "deal_out_at_random": lambda s, it: deal_out_at_random(
        s, it[0], it[1], it[2], it[3], it[4], it[5], it[6], it[7]
    ),
    "make": lambda s, it: make(s, it[0], it[1], it[2], it[3], it[4], it[5]),
    "has_strength_or_with_two_players": lambda s, it: has_strength_or_with_two_players(
        s, it[0], it[1], it[2], it[3]
    ),
    "takes_its_own_track": lambda s, it: takes_its_own_track(s, it[0], it[1]),
    "enemy_turn": lambda s, it: enemy_turn(s, it[0], it[1], it[2]),
    "an_empty_enemy_deck_before_enemy_turn": lambda s, it: an_empty_enemy_deck_before_enemy_turn(s, it[0]),
    "enemy_card": lambda s, it: enemy_card(s, it[0], it[1], it[2], it[3], it[4], it[5], it[6]),
    "each": lambda s, it: each(s, it[0], it[1], it[2], it[3], it[4], it[5], it[6], it[7], it[8]),
    "each_single_action": lambda s, it: each_single_action(s, *it),
    "send_fire_toward": lambda s, it: send_fire_toward(s, it[0], it[1], it[2], it[3], it[4]),
    "force_toward_fire": lambda s, it: force_toward_fire(s, it[0], it[1], it[2], it[3]),
    "make_discard": lambda s, it: make_discard(s, it[0], it[1], it[2], it[3]),
    "hint_stay_healthy": lambda s, it: hint_stay_healthy(s, *it),
    "hint_nobody_on_the_brink": lambda s, it: hint_nobody_on_the_brink(s, *it),
    "hint_wear_the_enemies_down": lambda s, it: hint_wear_the_enemies_down(s, *it),
    "within_one_action": lambda s, it: within_one_action(s, it[0], it[1], it[2], it[3], it[4], it[5]),
    "place": lambda s, it: place(s, it[0], it[1], it[2], it[3], it[4]),
    "move": lambda s, it: move(s, it[0], it[1], it[2]),
    "move_toward": lambda s, it: move_toward(s, it[0], it[1], it[2], it[3]),
    "move_away": lambda s, it: move_away(s, it[0], it[1], it[2], it[3]),
    "push_one": lambda s, it: push_one(s, it[0], it[1], it[2], it[3]),
    "pull_one": lambda s, it: pull_one(s, it[0], it[1], it[2], it[3]),
    "guide_one": lambda s, it: guide_one(s, it[0], it[1], it[2], it[3]),
    "shield_each": lambda s, it: shield_each(s, it[0], it[1], it[2], it[3], it[4], it[5]),
    "round": round,
    "turn": lambda s, it: turn(s, it[0], it[1], it[2], it[3], it[4], it[5], it[6], it[7]),
    "closing_steps": closing_steps,
    "flip_a_challenge_token": lambda s, it: flip_a_challenge_token(s, it[0], it[1]),
    "advance_challenge_track": lambda s, it: advance_challenge_track(s, it[0], it[1]),
    "draw_flipped": lambda s, it: draw_flipped(s, it[0], it[1], it[2], it[3], it[4]),
    "progress_win_2": lambda s, it: progress_win_2(s, *it),
    "progress_lose_5": lambda s, it: progress_lose_5(s, *it),
    "progress_margins": lambda s, it: progress_margins(s, *it),
    "progress_lose_6": lambda s, it: progress_lose_6(s, *it),
    "stun_one": lambda s, it: stun_one(s, it[0], it[1], it[2]),
    "shield": lambda s, it: shield(s, it[0], it[1], it[2], it[3]),
    "have_one_draw": lambda s, it: have_one_draw(s, it[0], it[1], it[2], it[3]),
    "place_among": lambda s, it: place_among(s, it[0], it[1], it[2], it[3], it[4]),
    "set_down_among": lambda s, it: set_down_among(s, it[0], it[1], it[2], it[3]),
    "clear_away": lambda s, it: clear_away(s, it[0], it[1], it[2]),
    "leap": lambda s, it: leap(s, it[0], it[1], it[2]),
    "fire_burns_instead_step": lambda s, it: fire_burns_instead_step(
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
    "fire_burns_after_step": lambda s, it: fire_burns_after_step(
        s, it[0], it[1], it[2], it[3], it[4], it[5], it[6]
    ),
    "open_2": lambda s, it: open_2(s, it[0], it[1], it[2]),
    "start": lambda s, it: start(s, *it),
    "play_campaign": lambda s, it: play_campaign(s, it[0], it[1], it[2], it[3], it[4]),
    "reenter_campaign": lambda s, it: reenter_campaign(s, *it),
    "go": lambda s, it: go(s, it[0], it[1], it[2], it[3]),
    "play_scenario": lambda s, it: play_scenario(s, it[0], it[1], it[2], it[3], it[4], it[5]),
    "set_up": lambda s, it: set_up(s, it[0], it[1], it[2], it[3], it[4]),
    "setup": setup,
    "refill": lambda s, it: refill(s, it[0], it[1], it[2]),
    "take_from_into_reshuffling": take_from_into_reshuffling,
    "step": lambda s, it: step(s, it[0], it[1], it[2], it[3], it[4], it[5]),
    "after_step_at_last": lambda s, it: after_step_at_last(s, it[0], it[1], it[2], it[3], it[4], it[5]),
    "move_up": lambda s, it: move_up(s, it[0], it[1], it[2], it[3]),
    "move_at_least_and_at_most": lambda s, it: move_at_least_and_at_most(
        s, it[0], it[1], it[2], it[3], it[4]
    ),
    "move_up_to_toward": lambda s, it: move_up_to_toward(s, it[0], it[1], it[2], it[3], it[4]),
    "move_up_to_away": lambda s, it: move_up_to_away(s, it[0], it[1], it[2], it[3], it[4]),
    "drive_toward_until_within": lambda s, it: drive_toward_until_within(
        s, it[0], it[1], it[2], it[3], it[4], it[5]
    ),
    "drive_away": lambda s, it: drive_away(s, it[0], it[1], it[2], it[3], it[4]),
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
}
FRAME_SHAPES: Final[dict[str, tuple[str, ...]]] = {
    "lay": ("", "", "", "", "", ""),
    "table_winners": ("",),
    "checkpoint": ("", "", ""),
    "fire_first_due": ("",),
    "progress_hint": ("", ""),
    "progress_targets": ("", ""),
    "progress_verdicts": ("", ""),
    "progress_fields": ("", ""),
    "progress_spent": ("", ""),
    "game_setup": ("thing", "", "", "", "", "", ""),
    "game_play": ("thing", "", ""),
    "set_out_components": ("thing", "", "", ""),
    "takes_a_hero": ("", "", ""),
    "joins_party": ("", ""),
    "enters_challenge": ("", "", ""),
    "takes_a_starting_space": ("thing", "", ""),
    "suki_power": ("thing", "", ""),
    "uncle_iroh_power": ("thing", "", "", "", ""),
    "master_pakku_power": ("thing", "", ""),
    "jet_power": ("thing", "", "", ""),
    "teo_power": ("thing", "", "", "", ""),
    "jeong_jeong_power": ("thing", "", "", "", ""),
    "fly_to_any_vacant_space": ("thing", ""),
    "legend_of_escape_prince_zuko": ("", "", "", "", "", ""),
    "escape_prince_zuko_enemies": ("thing", "", ""),
    "escape_prince_zuko_special_token_line": ("thing", ""),
    "hint_clear_the_deck": ("", ""),
    "hint_close_in": ("", ""),
    "legend_of_kyoshi_island": ("", "", "", "", "", ""),
    "legend_x": ("", "", ""),
    "kyoshi_island_enemies": ("thing", "", ""),
    "kyoshi_island_special_token_line": ("thing", ""),
    "water_puts_out_a_blaze_as_soon_as": ("", "", "", "", "", ""),
    "progress_lose": ("", ""),
    "hint_put_out_blazes": ("", ""),
    "hint_bring_water_to_a_blaze": ("", ""),
    "hint_stay_by_the_water": ("", ""),
    "legend_of_the_fire_temple": ("", "", "", "", "", ""),
    "the_fire_temple_enemies": ("thing", "", ""),
    "hint_open_locks": ("", ""),
    "hint_go_to_the_next_lock": ("", ""),
    "hint_enter_the_sanctuary": ("", ""),
    "legend_of_the_blue_spirit": ("", "", "", "", "", ""),
    "the_blue_spirit_enemies": ("thing", "", ""),
    "zhao_wakes_as_soon_as": ("", "", "", ""),
    "progress_lose_2": ("", ""),
    "hint_take_keys": ("", ""),
    "hint_go_to_a_key": ("", ""),
    "hint_slip_out": ("", ""),
    "hint_keep_quiet": ("", ""),
    "legend_of_siege_of_the_north": ("", "", "", "", "", ""),
    "siege_of_the_north_enemies": ("thing", "", ""),
    "march_on_the_oasis_after_turn": ("thing", "", ""),
    "march_on_the_oasis_line": ("thing", "thing", ""),
    "progress_lose_3": ("", ""),
    "hint_guard_the_moon_spirit": ("", ""),
    "hint_thin_the_ranks": ("", ""),
    "hint_meet_the_attack": ("", ""),
    "legend_of_return_to_omashu": ("", "", "", "", "", ""),
    "return_to_omashu_enemies": ("thing", "", ""),
    "hint_slide_the_cage": ("", ""),
    "hint_stay_by_the_cage": ("", ""),
    "legend_of_the_drill": ("", "", "", "", "", ""),
    "the_drill_enemies": ("thing", "", ""),
    "the_drill_special_token": ("thing", "", "", "", ""),
    "hint_cut_braces": ("", ""),
    "hint_go_to_a_brace": ("", ""),
    "hint_strike_the_last_blow": ("", ""),
    "legend_of_lake_laogai": ("", "", "", "", "", ""),
    "lake_laogai_enemies": ("thing", "", ""),
    "lake_laogai_interaction": ("thing", "", "", ""),
    "lake_laogai_special_token_line": ("thing", ""),
    "hint_find_keys": ("", ""),
    "hint_search": ("", ""),
    "hint_fight_the_dai_li": ("", ""),
    "hint_free_appa": ("", ""),
    "ambush_found": ("thing", "thing", ""),
    "ambush_found_line": ("thing", ""),
    "legend_of_the_crystal_catacombs": ("", "", "", "", "", ""),
    "the_crystal_catacombs_enemies": ("thing", "", ""),
    "the_crystal_catacombs_interaction": ("thing", "", "", ""),
    "the_crystal_catacombs_special_token_line": ("thing", ""),
    "hint_fight_zuko_and_the_dai_li": ("", ""),
    "hint_close_in_2": ("", ""),
    "legend_of_the_western_air_temple": ("", "", "", "", "", ""),
    "the_western_air_temple_enemies": ("thing", "", ""),
    "the_western_air_temple_special_token": ("thing", "", ""),
    "third_eye_after_enemy_turn": ("thing", "", "", "", "", "", "", ""),
    "hint_bring_him_down": ("", ""),
    "hint_close_in_3": ("", ""),
    "hint_dodge": ("", ""),
    "legend_of_the_boiling_rock": ("", "", "", "", "", ""),
    "the_boiling_rock_enemies": ("thing", "", ""),
    "all_aboard_as_soon_as": ("", "", "", "", "", ""),
    "hint_free_prisoners": ("", ""),
    "hint_make_for_the_gondola": ("", ""),
    "hint_fetch_another": ("", ""),
    "legend_of_sozins_comet": ("", "", "", "", "", ""),
    "sozins_comet_enemies": ("thing", "", ""),
    "sozins_comet_interaction": ("thing", "", "", ""),
    "sozins_comet_special_token_line": ("thing", ""),
    "hint_wake_the_shrines": ("", ""),
    "hint_bring_ozai_down": ("", ""),
    "hint_face_him": ("", ""),
    "shelter_from_the_storm_reward": ("thing", "", ""),
    "the_foggy_swamp_reward": ("thing", "", ""),
    "hint_keep_the_3s": ("", ""),
    "the_spirit_library_reward": ("thing", "", ""),
    "a_day_in_ba_sing_se_reward": ("thing", "", ""),
    "the_painted_lady_reward": ("thing", "", ""),
    "ember_island_holiday_reward": ("thing", "", ""),
    "the_lion_turtle_reward": ("thing", "", ""),
    "pincer_orders": ("thing", "thing", ""),
    "pincer_orders_line": ("thing", ""),
    "pincer_orders_line_2": ("thing", ""),
    "pincer_orders_line_3": ("thing", ""),
    "pincer_orders_line_4": ("thing", ""),
    "volley_orders": ("thing", "thing", ""),
    "volley_orders_line": ("thing", ""),
    "volley_orders_line_2": ("thing", ""),
    "volley_orders_line_3": ("thing", ""),
    "volley_orders_line_4": ("thing", ""),
    "volley_orders_line_5": ("thing", ""),
    "wildfire_orders": ("thing", "thing", ""),
    "wildfire_orders_line": ("thing", ""),
    "wildfire_orders_line_2": ("thing", ""),
    "wildfire_orders_line_3": ("thing", ""),
    "charge_orders": ("thing", "thing", ""),
    "charge_orders_line": ("thing", ""),
    "charge_orders_line_2": ("thing", ""),
    "charge_orders_line_3": ("thing", ""),
    "charge_orders_line_4": ("thing", ""),
    "charge_orders_line_5": ("thing", ""),
    "single_out_orders": ("thing", "thing", ""),
    "single_out_orders_line": ("thing", ""),
    "single_out_orders_line_2": ("thing", ""),
    "single_out_orders_line_3": ("thing", ""),
    "single_out_orders_line_4": ("thing", ""),
    "into_the_flames_orders": ("thing", "thing", ""),
    "into_the_flames_orders_line": ("thing", ""),
    "into_the_flames_orders_line_2": ("thing", ""),
    "into_the_flames_orders_line_3": ("thing", ""),
    "disarm_orders": ("thing", "thing", ""),
    "disarm_orders_line": ("thing", ""),
    "disarm_orders_line_2": ("thing", ""),
    "disarm_orders_line_3": ("thing", ""),
    "disarm_orders_line_4": ("thing", ""),
    "disarm_orders_line_5": ("thing", ""),
    "hold_the_line_orders": ("thing", "thing", ""),
    "hold_the_line_orders_line": ("thing", ""),
    "hold_the_line_orders_line_2": ("thing", ""),
    "hold_the_line_orders_line_3": ("thing", ""),
    "rising_air_use": ("thing", "", ""),
    "tailwind_play": ("thing", "thing", ""),
    "gust_play": ("thing", "thing", ""),
    "staff_sweep_play": ("thing", "thing", ""),
    "air_scooter_play": ("thing", "thing", ""),
    "deep_breath_play": ("thing", "thing", ""),
    "cyclone_play": ("thing", "thing", ""),
    "slipstream_play": ("thing", "thing", ""),
    "dive_from_above_play": ("thing", "thing", ""),
    "whirlwind_play": ("thing", "thing", ""),
    "air_shield_play": ("thing", "thing", ""),
    "updraft_play": ("thing", "thing", ""),
    "redirect_play": ("thing", "thing", ""),
    "dust_devil_play": ("thing", "thing", ""),
    "avatar_state_play": ("thing", "thing", "", "", ""),
    "element_of_clarity_after_movement": ("thing", "", "", "", "", "", "", "", "", "", "thing"),
    "water_whip_play": ("thing", "thing", ""),
    "current_play": ("thing", "thing", ""),
    "douse_play": ("thing", "thing", "", "", ""),
    "wave_play": ("thing", "thing", ""),
    "octopus_form_play": ("thing", "thing", ""),
    "ice_spear_play": ("thing", "thing", ""),
    "riptide_play": ("thing", "thing", ""),
    "torrent_play": ("thing", "thing", ""),
    "ice_prison_play": ("thing", "thing", ""),
    "ice_ramp_play": ("thing", "thing", ""),
    "words_of_hope_play": ("thing", "thing", ""),
    "scalding_steam_play": ("thing", "thing", "", "", ""),
    "full_moon_play": ("thing", "thing", ""),
    "change_of_plan_use": ("thing", "", ""),
    "club_play": ("thing", "thing", ""),
    "scout_ahead_play": ("thing", "thing", ""),
    "improvise_play": ("thing", "thing", ""),
    "go_that_way_play": ("thing", "thing", ""),
    "space_sword_play": ("thing", "thing", ""),
    "ricochet_play": ("thing", "thing", ""),
    "wild_idea_play": ("thing", "thing", "", "", ""),
    "stink_bomb_play": ("thing", "thing", ""),
    "sneak_attack_play": ("thing", "thing", ""),
    "tinker_play": ("thing", "thing", ""),
    "master_plan_play": ("thing", "thing", ""),
    "look_out_play": ("thing", "thing", ""),
    "stone_shield_when_hit": ("", "", "", "", "", ""),
    "barge_in_play": ("thing", "thing", ""),
    "earth_slide_play": ("thing", "thing", ""),
    "tremor_play": ("thing", "thing", ""),
    "feel_the_ground_play": ("thing", "thing", ""),
    "landslide_play": ("thing", "thing", "", "", ""),
    "metalbending_play": ("thing", "thing", ""),
    "tunnel_play": ("thing", "thing", ""),
    "rock_armour_play": ("thing", "thing", ""),
    "rolling_stone_play": ("thing", "thing", ""),
    "sinkhole_play": ("thing", "thing", ""),
    "earth_wave_play": ("thing", "thing", ""),
    "rock_pillar_play": ("thing", "thing", ""),
    "seismic_sense_play": ("thing", "thing", ""),
    "call_single_action": ("thing", "", ""),
    "hint_save_an_ally_for_when_it_counts": ("", ""),
    "wrap_up": ("thing", "", ""),
    "heroes_take_turns": ("thing", "effect", "", ""),
    "scatter_over": ("thing", "", "", "", "", "", ""),
    "flip_any_tile": ("thing", ""),
    "any_focusing_setup": ("thing", "", "", "", ""),
    "any_focusing_play": ("thing", "", "", "", ""),
    "any_focusing_play_taking_turns": ("thing", ""),
    "hint_win_conflicts_by_as_little_as_will_do": ("", ""),
    "start_a_conflict": ("thing", "", "", "", ""),
    "settle_conflicts": ("thing", "", "", "", "", "", ""),
    "hint_gain_experience": ("", ""),
    "hint_lower_dominance": ("", ""),
    "score_challenge": ("thing", ""),
    "gain_experience": ("thing", "", "", "", "", "", ""),
    "reduce_dominance": ("thing", "", "", "", "", "", ""),
    "any_recovering_play_taking_turns": ("thing", ""),
    "hint_collect_pairs": ("", ""),
    "flip_two_tiles": ("thing", "", ""),
    "remove_a_tile": ("thing", "", "", "", "", "", "", "", ""),
    "gain_an_action_card_prize": ("thing", "", "", "", ""),
    "remove_a_card_prize": ("thing", "", "", "", ""),
    "drafts": ("", "", "", "", "*thing", "*thing", ""),
    "recruit_one_of_allies": ("thing", "", ""),
    "thins_their_deck": ("", ""),
    "hint_carry_few_wounds": ("", ""),
    "hint_remove_starting_cards_not_stronger_ones": ("", ""),
    "any_uprising_play_taking_turns": ("thing", ""),
    "hint_build_high": ("", ""),
    "stack_a_tile": ("thing", ""),
    "progress_win": ("", ""),
    "progress_lose_4": ("", ""),
    "balance_a_tile": ("thing", ""),
    "real_tiles_instead_balance_a_tile": ("thing", "", ""),
    "play": ("thing", "thing", "", ""),
    "play_single_action": ("thing", "thing", ""),
    "use_single_action": ("thing", "", ""),
    "draws": ("thing", "", "", ""),
    "gives_up_cards": ("", "", "", "*thing", "*thing", ""),
    "draw": ("thing", "", ""),
    "heal_for_one": ("thing", "", "", "", ""),
    "interact": ("thing", ""),
    "free_basic_action": ("thing", "", "", ""),
    "do_basic_single_action": ("thing", "", ""),
    "perform_with_free": ("thing", "", "", ""),
    "pay": ("thing", "", "", "*thing", "*thing", ""),
    "attack_one": ("thing", "", "", ""),
    "attack_all": ("thing", "", "", "", ""),
    "hit_each": (
        "thing",
        "*thing",
        "",
        "",
        "",
        "*(thing thing number *thing)",
        "",
        "*thing",
        "",
        "",
        "*(thing thing number *thing)",
        "",
    ),
    "hit": ("thing", "", "", "", "", "", ""),
    "after_hit_at_last": ("", "", "*thing", ""),
    "defeat_as_soon_as": ("", "", "", "", "", ""),
    "progress_standing": ("", ""),
    "progress_foes": ("", ""),
    "defeat": ("", "", "", "", ""),
    "falls_away": ("", ""),
    "bring": (
        "thing",
        "",
        "",
        "",
        "",
        "",
        "",
        "",
        "",
        "*(thing thing thing *thing)",
        "",
        "",
        "*(thing thing thing *thing)",
        "",
        "",
    ),
    "wear_down": ("", "", ""),
    "take_away": ("", "", "", ""),
    "trace_path": ("thing", "", "", ""),
    "turn_over_a_surprise": ("thing", ""),
    "number_at_random": ("", "", "", "", "", "", ""),
    "deal_out_at_random": ("thing", "", "", "", "", "", "", ""),
    "make": ("thing", "", "", "", "", ""),
    "has_strength_or_with_two_players": ("", "", "", ""),
    "takes_its_own_track": ("", ""),
    "enemy_turn": ("thing", "", ""),
    "an_empty_enemy_deck_before_enemy_turn": ("",),
    "enemy_card": ("thing", "thing", "", "", "", "", ""),
    "each": ("thing", "", "effect", "", "", "", "", "", ""),
    "each_single_action": ("thing", "effect", ""),
    "send_fire_toward": ("thing", "", "", "", ""),
    "force_toward_fire": ("thing", "", "", ""),
    "make_discard": ("thing", "", "", ""),
    "hint_stay_healthy": ("", ""),
    "hint_nobody_on_the_brink": ("", ""),
    "hint_wear_the_enemies_down": ("", ""),
    "within_one_action": ("thing", "effect", "", "", "", ""),
    "place": ("thing", "", "", "", ""),
    "move": ("thing", "", ""),
    "move_toward": ("thing", "", "", ""),
    "move_away": ("thing", "", "", ""),
    "push_one": ("thing", "", "", ""),
    "pull_one": ("thing", "", "", ""),
    "guide_one": ("thing", "", "", ""),
    "shield_each": ("thing", "", "", "", "", ""),
    "round": ("thing", "", "", ""),
    "turn": ("thing", "", "", "", "", "", "", ""),
    "closing_steps": ("thing", "", "*thing", "*thing"),
    "flip_a_challenge_token": ("thing", ""),
    "advance_challenge_track": ("thing", ""),
    "draw_flipped": ("thing", "thing", "", "", ""),
    "progress_win_2": ("", ""),
    "progress_lose_5": ("", ""),
    "progress_margins": ("", ""),
    "progress_lose_6": ("", ""),
    "stun_one": ("thing", "", ""),
    "shield": ("thing", "", "", ""),
    "have_one_draw": ("thing", "", "", ""),
    "place_among": ("thing", "", "", "", ""),
    "set_down_among": ("thing", "", "", ""),
    "clear_away": ("thing", "", ""),
    "leap": ("thing", "", ""),
    "fire_burns_instead_step": (
        "thing",
        "",
        "",
        "",
        "",
        "",
        "",
        "",
        "*(thing thing thing thing *thing)",
        "",
        "",
        "",
        "*(thing thing thing thing *thing)",
        "",
        "",
    ),
    "fire_burns_after_step": ("thing", "", "", "", "", "", ""),
    "open_2": ("thing", "thing", ""),
    "start": ("thing", ""),
    "play_campaign": ("thing", "", "", "", ""),
    "reenter_campaign": ("", "", "", "", ""),
    "go": ("thing", "", "", ""),
    "play_scenario": ("thing", "", "", "", "", ""),
    "set_up": ("thing", "", "", "", ""),
    "setup": ("thing", "", "", "", ""),
    "refill": ("", "", ""),
    "take_from_into_reshuffling": ("thing", "", "", "", "", "", "", ""),
    "step": ("thing", "", "", "", "", ""),
    "after_step_at_last": ("thing", "", "", "", "*thing", ""),
    "move_up": ("thing", "", "", ""),
    "move_at_least_and_at_most": ("thing", "", "", "", ""),
    "move_up_to_toward": ("thing", "", "", "*thing", ""),
    "move_up_to_away": ("thing", "", "", "*thing", ""),
    "drive_toward_until_within": ("thing", "", "", "*thing", "", ""),
    "drive_away": ("thing", "", "", "*thing", ""),
    "movement_of_for_to_within_bearing": ("thing", "", "", "", "", "", "", "", "", "", "", "", "", "", ""),
    "movement_of_for_to_within_bearing_itself": ("thing", "", "", "", "", "", "", "", "", "", "", ""),
}
CHECKS: Final[list[Check]] = [
    Check("hint", "Clear the deck", "", 0, "hint_clear_the_deck"),
    Check("hint", "Close in", "", 0, "hint_close_in"),
    Check("hint", "Put out Blazes", "", 0, "hint_put_out_blazes"),
    Check("hint", "Bring Water to a Blaze", "", 0, "hint_bring_water_to_a_blaze"),
    Check("hint", "Stay by the Water", "", 0, "hint_stay_by_the_water"),
    Check("hint", "Open Locks", "", 0, "hint_open_locks"),
    Check("hint", "Go to the next Lock", "", 0, "hint_go_to_the_next_lock"),
    Check("hint", "Enter the sanctuary", "", 0, "hint_enter_the_sanctuary"),
    Check("hint", "Take Keys", "", 0, "hint_take_keys"),
    Check("hint", "Go to a Key", "", 0, "hint_go_to_a_key"),
    Check("hint", "Slip out", "", 0, "hint_slip_out"),
    Check("hint", "Keep quiet", "", 0, "hint_keep_quiet"),
    Check("hint", "Guard the Moon Spirit", "", 0, "hint_guard_the_moon_spirit"),
    Check("hint", "Thin the ranks", "", 0, "hint_thin_the_ranks"),
    Check("hint", "Meet the attack", "", 0, "hint_meet_the_attack"),
    Check("hint", "Slide the Cage", "", 0, "hint_slide_the_cage"),
    Check("hint", "Stay by the Cage", "", 0, "hint_stay_by_the_cage"),
    Check("hint", "Cut Braces", "", 0, "hint_cut_braces"),
    Check("hint", "Go to a Brace", "", 0, "hint_go_to_a_brace"),
    Check("hint", "Strike the last blow", "", 0, "hint_strike_the_last_blow"),
    Check("hint", "Find Keys", "", 0, "hint_find_keys"),
    Check("hint", "Search", "", 0, "hint_search"),
    Check("hint", "Fight the Dai Li", "", 0, "hint_fight_the_dai_li"),
    Check("hint", "Free Appa", "", 0, "hint_free_appa"),
    Check("hint", "Fight Zuko and the Dai Li", "", 0, "hint_fight_zuko_and_the_dai_li"),
    Check("hint", "Close in", "", 0, "hint_close_in_2"),
    Check("hint", "Bring him down", "", 0, "hint_bring_him_down"),
    Check("hint", "Close in", "", 0, "hint_close_in_3"),
    Check("hint", "Dodge", "", 0, "hint_dodge"),
    Check("hint", "Free Prisoners", "", 0, "hint_free_prisoners"),
    Check("hint", "Make for the gondola", "", 0, "hint_make_for_the_gondola"),
    Check("hint", "Fetch another", "", 0, "hint_fetch_another"),
    Check("hint", "Wake the Shrines", "", 0, "hint_wake_the_shrines"),
    Check("hint", "Bring Ozai down", "", 0, "hint_bring_ozai_down"),
    Check("hint", "Face him", "", 0, "hint_face_him"),
    Check("hint", "Keep the 3s", "", 0, "hint_keep_the_3s"),
    Check("hint", "Save an Ally for when it counts", "", 0, "hint_save_an_ally_for_when_it_counts"),
    Check(
        "hint", "Win conflicts by as little as will do", "", 0, "hint_win_conflicts_by_as_little_as_will_do"
    ),
    Check("hint", "Gain experience", "", 0, "hint_gain_experience"),
    Check("hint", "Lower Dominance", "", 0, "hint_lower_dominance"),
    Check("hint", "Collect pairs", "", 0, "hint_collect_pairs"),
    Check("hint", "Carry few Wounds", "", 0, "hint_carry_few_wounds"),
    Check(
        "hint",
        "Remove starting cards, not stronger ones",
        "",
        0,
        "hint_remove_starting_cards_not_stronger_ones",
    ),
    Check("hint", "Build high", "", 0, "hint_build_high"),
    Check("hint", "Stay healthy", "", 0, "hint_stay_healthy"),
    Check("hint", "Nobody on the brink", "", 0, "hint_nobody_on_the_brink"),
    Check("hint", "Wear the Enemies down", "", 0, "hint_wear_the_enemies_down"),
    Check("winners", "", "", 0, "table_winners"),
    Check("win", "", "", 0, "progress_win"),
    Check("win", "", "", 0, "progress_win_2"),
    Check("lose", "", "", 0, "progress_lose_4"),
    Check("lose", "", "", 0, "progress_lose"),
    Check("lose", "", "", 0, "progress_lose_2"),
    Check("lose", "", "", 0, "progress_lose_3"),
    Check("lose", "", "", 0, "progress_lose_5"),
    Check("margins", "", "", 0, "progress_margins"),
    Check("lose", "", "", 0, "progress_lose_6"),
    Check("standing", "", "", 0, "progress_standing"),
    Check("foes", "", "", 0, "progress_foes"),
    Check("hint", "", "", 0, "progress_hint"),
    Check("targets", "", "", 0, "progress_targets"),
    Check("verdicts", "", "", 0, "progress_verdicts"),
    Check("fields", "", "", 0, "progress_fields"),
    Check("spent", "Who takes the first turn?", "", 0, "progress_spent"),
    Check(
        "spent",
        "Does {name} stop for a reward of {number}, or try for {number} at a {number}% risk?",
        "",
        0,
        "progress_spent",
    ),
    Check("spent", "{name} stacks a real tile. What happens?", "", 0, "progress_spent"),
    Check("spent", "Which tile does {name} take out of play?", "", 0, "progress_spent"),
    Check("spent", "Which tile does {name} pair the one on {name} against?", "", 0, "progress_spent"),
    Check("spent", "Which of the team's tiles does {name} pair?", "", 0, "progress_spent"),
    Check("spent", "Which tile does {name} flip?", "", 0, "progress_spent"),
]
SCHEMA: Final = Schema(
    title="Crossroads of Destiny",
    new_state=Position,
    players=range(2, 5),
    things=THINGS,
    seats=PLAYER_KIND,
    scenarios={
        "Journey": JOURNEY,
        "Escape Prince Zuko": ESCAPE_PRINCE_ZUKO,
        "Kyoshi Island": KYOSHI_ISLAND,
        "The Fire Temple": THE_FIRE_TEMPLE,
        "The Blue Spirit": THE_BLUE_SPIRIT,
        "Siege of the North": SIEGE_OF_THE_NORTH,
        "Return to Omashu": RETURN_TO_OMASHU,
        "The Drill": THE_DRILL,
        "Lake Laogai": LAKE_LAOGAI,
        "The Crystal Catacombs": THE_CRYSTAL_CATACOMBS,
        "The Western Air Temple": THE_WESTERN_AIR_TEMPLE,
        "The Boiling Rock": THE_BOILING_ROCK,
        "Sozin's Comet": SOZINS_COMET,
        "The King of Omashu": THE_KING_OF_OMASHU,
        "The Prison Rig": THE_PRISON_RIG,
        "The Waterbending Scroll": THE_WATERBENDING_SCROLL,
        "Shelter from the Storm": SHELTER_FROM_THE_STORM,
        "The Fire Days Festival": THE_FIRE_DAYS_FESTIVAL,
        "The Foggy Swamp": THE_FOGGY_SWAMP,
        "The Spirit Library": THE_SPIRIT_LIBRARY,
        "A Day in Ba Sing Se": A_DAY_IN_BA_SING_SE,
        "Leaflets over the Wall": LEAFLETS_OVER_THE_WALL,
        "The Secret Dance Party": THE_SECRET_DANCE_PARTY,
        "The Painted Lady": THE_PAINTED_LADY,
        "The Sun Warriors": THE_SUN_WARRIORS,
        "Ember Island Holiday": EMBER_ISLAND_HOLIDAY,
        "The White Lotus Camp": THE_WHITE_LOTUS_CAMP,
        "The Lion Turtle": THE_LION_TURTLE,
    },
    campaigns=CAMPAIGN_KIND,
    variants={"Real tiles": REAL_TILES},
    verdicts={WON: "won", LOST: "lost", TIED: "draw"},
    topologies=TOPOLOGIES,
    map_names=[
        "Escape Prince Zuko",
        "Kyoshi Island",
        "The Fire Temple",
        "The Blue Spirit",
        "Siege of the North",
        "Return to Omashu",
        "The Drill",
        "Lake Laogai",
        "The Crystal Catacombs",
        "The Western Air Temple",
        "The Boiling Rock",
        "Sozin's Comet",
    ],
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
)
IN_PLAY: Final = SCHEMA.in_play
COLUMN: Final = TOPOLOGIES.atlas.column
ROW: Final = TOPOLOGIES.atlas.row
DISTANCE: Final = TOPOLOGIES.atlas.distance_table()
