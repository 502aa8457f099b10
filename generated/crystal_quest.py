"""Alchemical Crystal Quest, compiled by Rulewright. Edit the .rules files, not this one.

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
from rulewright.runtime.trial import succeeds

THE_STORY_GOES_ON: Final = 1
PLAYERS_RUN_THE_ENEMIES: Final = 2
WON: Final = 3
LOST: Final = 4
TIED: Final = 5
NORTH: Final = 6
NORTHEAST: Final = 7
EAST: Final = 8
SOUTHEAST: Final = 9
SOUTH: Final = 10
SOUTHWEST: Final = 11
WEST: Final = 12
NORTHWEST: Final = 13
PLAYER_1: Final = 14
PLAYER_2: Final = 15
PLAYER_3: Final = 16
PLAYER_4: Final = 17
ALCHEMICAL_CRYSTAL_QUEST: Final = 18
THE_FIRST_BOOK: Final = 19
SOMETHING_IN_THE_DRAINS: Final = 20
STOP_THIEF: Final = 21
LET_SLEEPING_DOGS_LIE: Final = 22
OVERDUE: Final = 23
THE_BIGGER_THEY_ARE: Final = 24
THE_SHOOTING_GALLERY: Final = 25
WASH_DAY: Final = 26
MASTER_AND_PET: Final = 27
THE_LAST_LIGHT: Final = 28
THE_DIMMING_OF_THE_ISLES: Final = 29
FOGOSH: Final = 30
GRUNDER: Final = 34
GAMUSINO: Final = 36
NEBULUS: Final = 44
SPITTLE: Final = 48
GOBBLE: Final = 52
ROCKUU: Final = 56
GOBLIN: Final = 59
DARK_WIZARD: Final = 63
VILKKOR: Final = 66
SPIRIT: Final = 75
ALEXANDER: Final = 76
MEGAMUSINO: Final = 77
NORMAN: Final = 78
SUPER_SPITTLE: Final = 79
DARKTHONY: Final = 80
LITTLE_OWEN: Final = 81
IGNACIUS: Final = 82
VINCE: Final = 83
JULIEN: Final = 84
FLAMEL: Final = 85
GRILITCH: Final = 86
CORNELIUS: Final = 87
DURLO: Final = 88
IYU: Final = 89
DRETNA: Final = 90
LORK: Final = 91
PIXIE: Final = 92
BLUEHAT: Final = 93
CROLIK: Final = 94
CHARLY: Final = 95
LITTLE_JOSEPH: Final = 96
BIG_SAM: Final = 97
LITTLE_DUANE: Final = 98
BIG_HENRY: Final = 99
LITTLE_PIPER: Final = 100
BIG_VIOLET: Final = 101
LITTLE_ELORA: Final = 102
BIG_ZOE: Final = 103
SACK: Final = 104
RUNE: Final = 107
PORTAL: Final = 111
BANANA: Final = 115
ARROW: Final = 121
BLUE_FLAME: Final = 127
FIRE_CORK: Final = 133
WATER_DROP: Final = 139
FIRE_ARROW: Final = 151
URGUL: Final = 157
STONE: Final = 160
WALL_LEVER: Final = 164
FIRST_BOOK: Final = 170
SECOND_BOOK: Final = 171
THIRD_BOOK: Final = 172
PET_STORE: Final = 173
HUT: Final = 174
SAWLEK: Final = 175
VULKUS: Final = 176
VRETMER: Final = 177
DIRLIMO: Final = 178
KORA: Final = 179
A_MAGIC_POTION_EACH: Final = 180
THREE_CRYSTALS_EACH: Final = 181
A_LIFE_POTION_EACH: Final = 182
LEGENDARY_ARMOUR: Final = 183
A_WRIGGLING_JAR: Final = 184
A_VERY_SMALL_FRIEND: Final = 185
SOMETHING_PINK: Final = 186
SOMETHING_SLIPPERY: Final = 187
A_SQUEAKY_PARCEL: Final = 188
A_HEAVY_CLOUD: Final = 189
A_BOX_OF_SALT: Final = 190
A_BENT_NAIL: Final = 191
A_MUSIC_BOX: Final = 192
AN_OLD_BLUE_HAT: Final = 193
A_HAND_MIRROR: Final = 194
A_CLOTHES_PEG: Final = 195
A_BLACK_FEATHER: Final = 196
A_BISCUIT: Final = 197
DEFENCE_AID: Final = 198
WEAPON_AID: Final = 199
SPELL_AID: Final = 200
SPELL_TRACK: Final = 201
WEAPON_TRACK: Final = 202
FLOOR: Final = 203
WALL: Final = 204
DOOR: Final = 205
PLAIN_WATER: Final = 206
POISONED_WATER: Final = 207
BOILING_WATER: Final = 208
MUCUS: Final = 209
IMPACT: Final = 210
TWO_IMPACTS: Final = 211
BLOCK: Final = 212
TWO_BLOCKS: Final = 213
PAW: Final = 214
TWO_PAWS: Final = 215
NORMAL_ACTION: Final = 216
CRYSTAL_ACTION: Final = 217
FREE_ACTION: Final = 218
SHIELD: Final = 219
HELMET: Final = 223
FAST_SHOES: Final = 227
BUBBLE_GUM: Final = 231
SHARP_SPIKES_NECKLACE: Final = 232
FANGS: Final = 234
ARMORED_WINGS: Final = 236
BATTLE_HORN: Final = 238
LIFE_POTION: Final = 240
MAGIC_POTION: Final = 248
POISON_POTION: Final = 256
JULIENS_FIST: Final = 264
URGUL_CREATURES: Final = 265
TERRY_THE_FAIRY: Final = 266
SOAP: Final = 267
PET_TOY: Final = 268
STONE_RAIN: Final = 269
BOMB: Final = 270
WET_TOWEL: Final = 274
BANANA_HAMMER: Final = 278
SNIPER_BOW: Final = 279
FIRE_POTION: Final = 280
WATER_GUN: Final = 281
CROSSBOW: Final = 282
STAFF: Final = 283
SWORD: Final = 284
DAGGER: Final = 285
WATER_BALLOON: Final = 286
CAPONECORONILIUM: Final = 288
FLAMALAYAYADABRUTALE: Final = 289
BOFTONISMANOBERTUM: Final = 290
CONTORTIGOINUM: Final = 291
AVERNISGALLETUM: Final = 292
INTERESTUMPINCHUM: Final = 293
ARTERIALOCULUMRABIONA: Final = 294
PULUFUZPELUSAMEN: Final = 295
FLAMELS_SPELL: Final = 296
GRILITCHS_SPELL: Final = 297
CORNELIUSS_SPELL: Final = 298
DURLOS_SPELL: Final = 299
IYUS_SPELL: Final = 300
DRETNAS_SPELL: Final = 301
LORKS_SPELL: Final = 302
PIXIES_SPELL: Final = 303
PROSPECTOR: Final = 304
FEINT: Final = 305
DOUBLE_FEINT: Final = 306
GIANT_KILLER: Final = 307
OFF_THE_LEASH: Final = 308
INNER_FIRE: Final = 309
WORDS_OF_POWER: Final = 310
FOCUS: Final = 311
RIPOSTE: Final = 312
STRONG_ARM: Final = 313
DUCK: Final = 314
BATTLE_CRY: Final = 315
STEADY_HAND: Final = 316
STEADY_VOICE: Final = 317
GOOD_TRAINER: Final = 318
SECOND_WIND: Final = 319
QUICK_STUDY: Final = 320
GOOD_AS_NEW: Final = 321
WHO_ME: Final = 322
BRACE: Final = 323
WATCH_OUT: Final = 324
SMALL_TARGET: Final = 325
MOVEMENT_ICON: Final = 326
DEFENCE_ICON: Final = 331
CHARLY_ATTACKS: Final = 336
MERGE_INTO_JULIEN: Final = 337
WASH_THE_PETS_TOGETHER: Final = 338
REFILL_A_WATER_WEAPON: Final = 339
ENHANCE: Final = 340
SHRINK: Final = 341
GROW: Final = 342
LEARN_A_SPELL: Final = 343
INVOKE_A_PET: Final = 344
EQUIP_A_PET: Final = 345
GIVE_A_PET_A_SPARE_ACCESSORY: Final = 346
RIDE_A_PET: Final = 347
DISMOUNT: Final = 348
PULL_THE_LEVER: Final = 349
OPEN_THE_ROOM: Final = 350
ENTER_THE_PORTAL: Final = 351
PULL_FREE_OF_THE_MUCUS: Final = 352
EQUIP: Final = 353
BUY: Final = 354
SELL: Final = 355
SWAP_WITH_A_PARTNER: Final = 356
NORMAL: Final = 357
MAGIC: Final = 358
FIRE: Final = 359
WATER: Final = 360
UNTYPED: Final = 361
SORCERY: Final = 362
ATTACKING: Final = 363
DEFENDING: Final = 364
MOVING: Final = 365
RED: Final = 366
BLUE: Final = 367
GREEN: Final = 368
WILD: Final = 369
YELLOW: Final = 370
PURPLE: Final = 371
WHITE: Final = 372
THREAT_TO_FLAMEL: Final = 373
THREAT_TO_GRILITCH: Final = 377
THREAT_TO_CORNELIUS: Final = 381
THREAT_TO_DURLO: Final = 385
THREAT_TO_IYU: Final = 389
THREAT_TO_DRETNA: Final = 393
THREAT_TO_LORK: Final = 397
THREAT_TO_PIXIE: Final = 401
STRAY_GAMUSINO: Final = 405
GAMUSINO_PAIR: Final = 409
GAMUSINO_PACK: Final = 411
DRIFTING_NEBULUS: Final = 412
NEBULUS_FRONT: Final = 415
LURKING_SPITTLE: Final = 416
SPITTLE_NEST: Final = 419
HUNGRY_GOBBLE: Final = 420
GOBBLE_HERD: Final = 422
ROLLING_ROCKUU: Final = 423
GOBLIN_GUARD: Final = 425
GOBLIN_PATROL: Final = 427
DARK_APPRENTICE: Final = 428
SMOKING_FOGOSH: Final = 430
FOGOSH_BLAZE: Final = 432
PROWLING_GRUNDER: Final = 433
BLUEHATS_WARD_I: Final = 435
BLUEHATS_WARD_II: Final = 436
BLUEHATS_WARD_III: Final = 437
FRENZY_I: Final = 438
FRENZY_II: Final = 439
FRENZY_III: Final = 440
PLAGUE_I: Final = 441
PLAGUE_II: Final = 442
PLAGUE_III: Final = 443
PARALYSIS_I: Final = 444
PARALYSIS_II: Final = 445
PARALYSIS_III: Final = 446
FIREBALLS_I: Final = 447
FIREBALLS_II: Final = 448
FIREBALLS_III: Final = 449
REINFORCEMENTS_I: Final = 450
REINFORCEMENTS_II: Final = 451
REINFORCEMENTS_III: Final = 452
CRAVING_I: Final = 453
CRAVING_II: Final = 454
CRAVING_III: Final = 455
BLUE_LIGHT_I: Final = 456
BLUE_LIGHT_II: Final = 457
BLUE_LIGHT_III: Final = 458
VOLCANO_I: Final = 459
VOLCANO_II: Final = 460
VOLCANO_III: Final = 461
RETALIATION_I: Final = 462
RETALIATION_II: Final = 463
RETALIATION_III: Final = 464
MEADOW: Final = 465
SWAMP: Final = 466
SPRINGS: Final = 467
HALL: Final = 468
YARD: Final = 469
CELLAR: Final = 470
GROTTO: Final = 471
SHRINE: Final = 472
REWARD_A1: Final = 473
REWARD_B1: Final = 474
REWARD_C1: Final = 475
REWARD_D1: Final = 476
REWARD_E1: Final = 477
REWARD_F1: Final = 478
REWARD_G1: Final = 479
REWARD_H1: Final = 480
REWARD_I1: Final = 481
REWARD_J1: Final = 482
REWARD_A2: Final = 483
REWARD_B2: Final = 484
REWARD_C2: Final = 485
REWARD_D2: Final = 486
REWARD_E2: Final = 487
REWARD_F2: Final = 488
REWARD_G2: Final = 489
REWARD_H2: Final = 490
REWARD_I2: Final = 491
REWARD_J2: Final = 492
REWARD_A3: Final = 493
REWARD_B3: Final = 494
REWARD_C3: Final = 495
REWARD_D3: Final = 496
REWARD_E3: Final = 497
REWARD_F3: Final = 498
REWARD_G3: Final = 499
REWARD_H3: Final = 500
REWARD_I3: Final = 501
REWARD_J3: Final = 502
LEVEL_1_REWARDS: Final = 503
LEVEL_2_REWARDS: Final = 504
LEVEL_3_REWARDS: Final = 505
PURSUIT: Final = 506
PET_HUNT: Final = 507
BULLY: Final = 508
HIT_AND_RUN: Final = 509
SENTRY: Final = 510
FLIGHT: Final = 511
IDLE: Final = 512
GETAWAY: Final = 513
ANY_ENEMY_WITH_AN_EMPTY_SQUARE_BESIDE_IT: Final = 514
WHOLE_TILE: Final = 515
ANY_SQUARE: Final = 516
ANY_ENEMY: Final = 517
MELEE: Final = 518
LINE_OF_2: Final = 519
LINE_OF_3: Final = 520
CROSS: Final = 521
ALL_AROUND: Final = 522
A1: Final = 523
D1: Final = 526
E1: Final = 527
H1: Final = 530
I1: Final = 531
M1: Final = 535
D2: Final = 541
A3: Final = 553
I3: Final = 561
I5: Final = 591

SIZE: Final = 628
FIRST_SEAT: Final = PLAYER_1
FIRST_COPY: Final = first_copies(
    SIZE,
    {
        FOGOSH: 4,
        GRUNDER: 2,
        GAMUSINO: 8,
        NEBULUS: 4,
        SPITTLE: 4,
        GOBBLE: 4,
        ROCKUU: 3,
        GOBLIN: 4,
        DARK_WIZARD: 3,
        VILKKOR: 9,
        SACK: 3,
        RUNE: 4,
        PORTAL: 4,
        BANANA: 6,
        ARROW: 6,
        BLUE_FLAME: 6,
        FIRE_CORK: 6,
        WATER_DROP: 12,
        FIRE_ARROW: 6,
        URGUL: 3,
        STONE: 4,
        WALL_LEVER: 6,
        SHIELD: 4,
        HELMET: 4,
        FAST_SHOES: 4,
        SHARP_SPIKES_NECKLACE: 2,
        FANGS: 2,
        ARMORED_WINGS: 2,
        BATTLE_HORN: 2,
        LIFE_POTION: 8,
        MAGIC_POTION: 8,
        POISON_POTION: 8,
        BOMB: 4,
        WET_TOWEL: 4,
        WATER_BALLOON: 2,
        MOVEMENT_ICON: 5,
        DEFENCE_ICON: 5,
        THREAT_TO_FLAMEL: 4,
        THREAT_TO_GRILITCH: 4,
        THREAT_TO_CORNELIUS: 4,
        THREAT_TO_DURLO: 4,
        THREAT_TO_IYU: 4,
        THREAT_TO_DRETNA: 4,
        THREAT_TO_LORK: 4,
        THREAT_TO_PIXIE: 4,
        STRAY_GAMUSINO: 4,
        GAMUSINO_PAIR: 2,
        DRIFTING_NEBULUS: 3,
        LURKING_SPITTLE: 3,
        HUNGRY_GOBBLE: 2,
        ROLLING_ROCKUU: 2,
        GOBLIN_GUARD: 2,
        DARK_APPRENTICE: 2,
        SMOKING_FOGOSH: 2,
        PROWLING_GRUNDER: 2,
    },
)
TOPOLOGIES: Final = Topologies(
    Atlas(
        523,
        523,
        {
            THE_FIRST_BOOK: Board(11, 7),
            SOMETHING_IN_THE_DRAINS: Board(7, 7),
            STOP_THIEF: Board(14, 7),
            LET_SLEEPING_DOGS_LIE: Board(15, 7),
            OVERDUE: Board(7, 7),
            THE_BIGGER_THEY_ARE: Board(7, 7),
            THE_SHOOTING_GALLERY: Board(15, 7),
            WASH_DAY: Board(11, 7),
            MASTER_AND_PET: Board(7, 7),
            THE_LAST_LIGHT: Board(7, 7),
        },
    )
)
MAPS: Final[list[Diagram]] = [
    Diagram((
        (".", ".", ".", ".", ".", ".", ".", "#", "#", "#", "#"),
        (".", "G", ".", ".", ".", "G", ".", "#", "#", "#", "#"),
        (".", ".", ".", ".", ".", ".", ".", "#", ".", ".", "."),
        (".", ".", ".", "B1", ".", ".", ".", "+", ".", "O", "."),
        (".", ".", ".", ".", ".", "/", ".", "#", ".", ".", "."),
        (".", ".", ".", ".", ".", ".", ".", "#", "#", "#", "#"),
        (".", ".", "*", "*", "*", "*", ".", "#", "#", "#", "#"),
    )),
    Diagram((
        (".", "s", ".", "S", ".", "s", "."),
        ("=", ".", ".", ".", ".", ".", "/"),
        (".", ".", ".", ".", ".", ".", "."),
        ("/", ".", ".", ".", ".", ".", "."),
        (".", ".", ".", ".", ".", "$", "."),
        (".", ".", ".", ".", ".", ".", "."),
        ("=", "*", "*", "*", "*", ".", "."),
    )),
    Diagram((
        (".", ".", ".", "x", ".", ".", ".", ".", ".", ".", "x", ".", ".", "."),
        (".", ".", ".", ".", ".", ".", ".", ".", ".", ".", ".", ".", ".", "."),
        (".", ".", ".", ".", ".", "T", ".", ".", ".", ".", ".", ".", ".", "."),
        (".", ".", ".", ".", ".", ".", ".", ".", ".", ".", ".", ".", ".", "O"),
        (".", ".", ".", ".", ".", ".", ".", ".", ".", ".", ".", ".", ".", "."),
        (".", "B1", ".", ".", ".", ".", ".", ".", ".", ".", ".", ".", ".", "."),
        (".", ".", "*", "*", "*", "*", ".", ".", ".", ".", "x", ".", ".", "."),
    )),
    Diagram((
        ("#", "#", "#", "#", ".", ".", ".", "O", ".", ".", ".", "#", ".", ".", "."),
        ("#", "#", "#", "#", ".", ".", ".", ".", ".", ".", ".", "#", "/", ".", "."),
        (".", ".", ".", "#", "g", ".", ".", "N", ".", ".", "g", "#", ".", "I", "."),
        (".", ".", "/", ".", ".", ".", ".", ".", ".", ".", ".", "#", "#", "#", "#"),
        (".", ".", ".", "#", ".", ".", ".", ".", ".", "I", ".", "#", "#", "#", "#"),
        ("#", "#", "#", "#", ".", ".", ".", ".", ".", ".", "H", "#", "#", "#", "#"),
        ("#", "#", "#", "#", ".", "*", "*", "*", "*", ".", ".", "#", "#", "#", "#"),
    )),
    Diagram((
        (".", ".", ".", "S", ".", ".", "."),
        (".", ".", "/", ".", ".", ".", "."),
        (".", ".", ".", ".", ".", ".", "."),
        ("/", ".", ".", ".", ".", ".", "/"),
        (".", ".", "B1", ".", "B2", ".", "."),
        (".", ".", ".", ".", ".", ".", "."),
        (".", ".", "*", "*", "*", "*", "."),
    )),
    Diagram((
        (".", ".", ".", "M", ".", ".", "."),
        (".", ".", ".", ".", ".", ".", "."),
        (".", ".", ".", ".", ".", ".", "."),
        (".", "R", ".", ".", ".", "R", "."),
        (".", ".", "R", ".", "R", ".", "."),
        (".", ".", ".", ".", ".", ".", "."),
        (".", ".", "*", "*", "*", "*", "."),
    )),
    Diagram((
        (".", ".", ".", ".", ".", ".", ".", "#", ".", ".", ".", "A", ".", ".", "."),
        (".", ".", ".", "O", ".", ".", ".", "#", ".", ".", ".", ".", ".", ".", "."),
        (".", ".", ".", ".", ".", ".", ".", "#", ".", "/", ".", ".", ".", ".", "."),
        (".", ".", ".", ".", ".", ".", ".", "#", ".", ".", ".", ".", ".", ".", "/"),
        (".", ".", ".", ".", ".", ".", ".", "#", ".", ".", "/", ".", ".", ".", "."),
        (".", "B2", ".", ".", ".", ".", ".", "#", ".", ".", ".", ".", ".", ".", "/"),
        (".", ".", "*", "*", "*", "*", ".", "#", ".", ".", "*", "*", "*", "*", "."),
    )),
    Diagram((
        (".", ".", ".", "V", ".", ".", ".", "#", "#", "#", "#"),
        (".", ".", ".", ".", ".", ".", ".", "#", "#", "#", "#"),
        (".", ".", ".", ".", ".", ".", ".", "#", "#", "#", "#"),
        (".", ".", ".", ".", ".", ".", ".", "#", "#", "#", "#"),
        (".", ".", ".", ".", ".", ".", ".", "#", ".", "B3", "."),
        (".", "B2", ".", ".", ".", ".", ".", "+", ".", ".", "."),
        (".", ".", "*", "*", "*", "*", "/", "#", ".", ".", "."),
    )),
    Diagram((
        (".", ".", ".", "D", "W", ".", "."),
        (".", ".", ".", ".", ".", ".", "."),
        (".", ".", ".", ".", ".", ".", "."),
        ("/", ".", ".", ".", ".", ".", "/"),
        (".", ".", ".", ".", ".", ".", "."),
        (".", "B3", ".", ".", ".", ".", "."),
        (".", ".", "*", "*", "*", "*", "."),
    )),
    Diagram((
        (".", ".", ".", "D", ".", ".", "."),
        (".", ".", ".", ".", ".", "/", "."),
        (".", ".", ".", ".", ".", ".", "."),
        ("/", ".", ".", ".", ".", ".", "."),
        (".", ".", ".", ".", ".", ".", "."),
        (".", ".", ".", ".", ".", ".", "/"),
        (".", "*", "*", "*", "*", ".", "."),
    )),
    Diagram((
        ("5", ".", "4", ".", "6", ".", "7"),
        (".", ".", ".", ".", ".", ".", "."),
        ("1", ".", "~", ".", ".", ".", "2"),
        (".", ".", "~", ".", "#", ".", "."),
        ("8", ".", ".", ".", ".", ".", "3"),
        (".", ".", ".", "&", ".", ".", "."),
        ("9", ".", ".", ".", ".", ".", "."),
    )),
    Diagram((
        ("7", ".", "5", ".", "4", ".", "6"),
        (".", "%", ".", ".", ".", "~", "."),
        ("3", ".", ".", ".", ".", "~", "2"),
        (".", ".", "%", ".", ".", ".", "."),
        ("1", ".", ".", ".", ".", ".", "8"),
        (".", "~", ".", "&", ".", ".", "."),
        (".", ".", ".", ".", ".", ".", "9"),
    )),
    Diagram((
        ("6", ".", "8", ".", "5", ".", "7"),
        (".", ".", ".", ".", ".", ".", "."),
        ("1", ".", "^", ".", "^", ".", "4"),
        (".", ".", "^", ".", "^", ".", "."),
        ("3", ".", ".", ".", ".", ".", "2"),
        (".", ".", ".", "&", ".", "~", "."),
        ("9", ".", ".", ".", ".", ".", "."),
    )),
    Diagram((
        ("7", ".", "6", ".", "5", ".", "4"),
        (".", "#", ".", ".", ".", "#", "."),
        ("2", ".", ".", ".", ".", ".", "1"),
        (".", ".", ".", "~", ".", ".", "."),
        ("8", "#", ".", ".", ".", "#", "3"),
        (".", ".", ".", "&", ".", ".", "."),
        ("9", ".", ".", ".", ".", ".", "."),
    )),
    Diagram((
        ("1", ".", "8", ".", "6", ".", "5"),
        (".", ".", ".", ".", ".", ".", "."),
        ("4", ".", ".", ".", ".", ".", "3"),
        (".", ".", ".", ".", ".", ".", "."),
        ("2", ".", ".", ".", ".", ".", "7"),
        (".", "~", ".", "&", ".", ".", "."),
        (".", ".", ".", ".", ".", ".", "9"),
    )),
    Diagram((
        (".", ".", "."),
        (".", ".", "."),
        (".", ".", "%"),
    )),
    Diagram((
        (".", ".", "~"),
        (".", ".", "."),
        (".", ".", "."),
    )),
    Diagram((
        (".", ".", "."),
        (".", ".", "."),
        ("&", ".", "."),
    )),
    Diagram((
        ("x",),
        ("@",),
    )),
    Diagram((
        ("x",),
        ("x",),
        ("@",),
    )),
    Diagram((
        ("x",),
        ("x",),
        ("x",),
        ("@",),
    )),
    Diagram((
        (".", "x", "."),
        ("x", "@", "x"),
        (".", "x", "."),
    )),
    Diagram((
        ("x", "x", "x"),
        ("x", "@", "x"),
        ("x", "x", "x"),
    )),
]  # fmt: skip

ITEM_KIND: Final = range(219, 288)
IS_ITEM: Final = among(SIZE, ITEM_KIND)
POTION_KIND: Final = range(240, 264)
IS_POTION: Final = among(SIZE, POTION_KIND)
SKILL_KIND: Final = range(304, 326)
IS_SKILL: Final = among(SIZE, SKILL_KIND)
WEAPON_KIND: Final = range(264, 288)
IS_WEAPON: Final = among(SIZE, WEAPON_KIND)
ENEMY_KIND: Final = range(30, 84)
IS_ENEMY: Final = among(SIZE, ENEMY_KIND)
GIFT_KIND: Final = range(180, 198)
IS_GIFT: Final = among(SIZE, GIFT_KIND)
ICON_KIND: Final = range(326, 336)
IS_ICON: Final = among(SIZE, ICON_KIND)
FIGURE_KIND: Final = range(30, 104)
IS_FIGURE: Final = among(SIZE, FIGURE_KIND)
WIZARD_KIND: Final = range(84, 95)
IS_WIZARD: Final = among(SIZE, WIZARD_KIND)
CARD_KIND: Final = range(219, 336)
IS_CARD: Final = among(SIZE, CARD_KIND)
ALLY_KIND: Final = range(84, 104)
IS_ALLY: Final = among(SIZE, ALLY_KIND)
EVERY_CARD: Final = list(CARD_KIND)
EVERY_ALLY: Final = list(ALLY_KIND)
EVERY_WIZARD: Final = list(WIZARD_KIND)
SCENARIO_KIND: Final = range(19, 29)
EVERY_SCENARIO: Final = list(SCENARIO_KIND)
EVERY_FIGURE: Final = list(FIGURE_KIND)
PET_KIND: Final = range(95, 104)
EVERY_PET: Final = list(PET_KIND)
GUEST_KIND: Final = range(93, 95)
IS_GUEST: Final = among(SIZE, GUEST_KIND)
EVERY_GUEST: Final = list(GUEST_KIND)
DEED_KIND: Final = range(336, 357)
IS_DEED: Final = among(SIZE, DEED_KIND)
SPELL_KIND: Final = range(288, 304)
IS_SPELL: Final = among(SIZE, SPELL_KIND)
GUARDIAN_KIND: Final = range(175, 180)
EVERY_GUARDIAN: Final = list(GUARDIAN_KIND)
AID_KIND: Final = range(198, 201)
EVERY_AID: Final = list(AID_KIND)
THING_KIND: Final = range(1, 628)
EVERY_ITEM: Final = list(ITEM_KIND)
FACE_KIND: Final = range(210, 216)
BOSS_KIND: Final = range(75, 84)
IS_BOSS: Final = among(SIZE, BOSS_KIND)
IS_PET: Final = among(SIZE, PET_KIND)
EVERY_ENEMY: Final = list(ENEMY_KIND)
TRACK_KIND: Final = range(201, 203)
LEVER_KIND: Final = range(164, 170)
EVERY_LEVER: Final = list(LEVER_KIND)
BOOK_KIND: Final = range(170, 173)
EVERY_BOOK: Final = list(BOOK_KIND)
AMMUNITION_KIND: Final = range(115, 164)
EVERY_AMMUNITION: Final = list(AMMUNITION_KIND)
GROUND_KIND: Final = range(203, 210)
IS_AMMUNITION: Final = among(SIZE, AMMUNITION_KIND)
DIRECTION_KIND: Final = range(6, 14)
EVERY_DIRECTION: Final = list(DIRECTION_KIND)
EVERY_FACE: Final = list(FACE_KIND)
CRYSTAL_KIND: Final = range(366, 373)
EVERY_CRYSTAL: Final = list(CRYSTAL_KIND)
THREAT_KIND: Final = range(373, 405)
EVERY_THREAT: Final = list(THREAT_KIND)
SPAWN_KIND: Final = range(405, 435)
EVERY_SPAWN: Final = list(SPAWN_KIND)
EVENT_KIND: Final = range(435, 465)
EVERY_EVENT: Final = list(EVENT_KIND)
PATTERN_KIND: Final = range(518, 523)
IS_PATTERN: Final = among(SIZE, PATTERN_KIND)
EVERY_SPELL: Final = list(SPELL_KIND)
TILE_KIND: Final = range(465, 473)
SCENERY_KIND: Final = range(173, 175)
IS_SCENERY: Final = among(SIZE, SCENERY_KIND)
ACCESSORY_KIND: Final = range(232, 240)
IS_ACCESSORY: Final = among(SIZE, ACCESSORY_KIND)
EVERY_SCENERY: Final = list(SCENERY_KIND)
TOKEN_KIND: Final = range(104, 175)
IS_TOKEN: Final = among(SIZE, TOKEN_KIND)
HOARD_KIND: Final = range(503, 506)
EVERY_HOARD: Final = list(HOARD_KIND)
REWARD_KIND: Final = range(473, 503)
EVERY_REWARD: Final = list(REWARD_KIND)
PIECE_KIND: Final = range(30, 175)
IS_PIECE: Final = among(SIZE, PIECE_KIND)
RANGE_KIND: Final = range(514, 523)
EVERY_DEED: Final = list(DEED_KIND)
USABLE_KIND: Final = range(219, 357)
EVERY_SKILL: Final = list(SKILL_KIND)
CAMPAIGN_KIND: Final = range(29, 30)
IS_CAMPAIGN: Final = among(SIZE, CAMPAIGN_KIND)
IS_SCENARIO: Final = among(SIZE, SCENARIO_KIND)
PLAYER_KIND: Final = range(14, 18)
SPACE_KIND: Final = range(523, 628)
PURPOSE_KIND: Final = range(363, 366)

END_UNPAID: Final = 1 << 0
END_TURN: Final = 1 << 1
END_REACTION: Final = 1 << 2
END_CAMPAIGN: Final = 1 << 3
END_SCENARIO: Final = 1 << 4

POTIONS_OF: Final[list[int]] = column(
    CARD_KIND.stop,
    0,
    {
        SHIELD: 634,
        SHIELD + 1: 635,
        SHIELD + 2: 636,
        SHIELD + 3: 637,
        HELMET: 638,
        HELMET + 1: 639,
        HELMET + 2: 640,
        HELMET + 3: 641,
        FAST_SHOES: 642,
        FAST_SHOES + 1: 643,
        FAST_SHOES + 2: 644,
        FAST_SHOES + 3: 645,
        BUBBLE_GUM: 646,
        SHARP_SPIKES_NECKLACE: 647,
        SHARP_SPIKES_NECKLACE + 1: 648,
        FANGS: 649,
        FANGS + 1: 650,
        ARMORED_WINGS: 651,
        ARMORED_WINGS + 1: 652,
        BATTLE_HORN: 653,
        BATTLE_HORN + 1: 654,
        LIFE_POTION: 655,
        LIFE_POTION + 1: 656,
        LIFE_POTION + 2: 657,
        LIFE_POTION + 3: 658,
        LIFE_POTION + 4: 659,
        LIFE_POTION + 5: 660,
        LIFE_POTION + 6: 661,
        LIFE_POTION + 7: 662,
        MAGIC_POTION: 663,
        MAGIC_POTION + 1: 664,
        MAGIC_POTION + 2: 665,
        MAGIC_POTION + 3: 666,
        MAGIC_POTION + 4: 667,
        MAGIC_POTION + 5: 668,
        MAGIC_POTION + 6: 669,
        MAGIC_POTION + 7: 670,
        POISON_POTION: 671,
        POISON_POTION + 1: 672,
        POISON_POTION + 2: 673,
        POISON_POTION + 3: 674,
        POISON_POTION + 4: 675,
        POISON_POTION + 5: 676,
        POISON_POTION + 6: 677,
        POISON_POTION + 7: 678,
        JULIENS_FIST: 679,
        URGUL_CREATURES: 680,
        TERRY_THE_FAIRY: 681,
        SOAP: 682,
        PET_TOY: 683,
        STONE_RAIN: 684,
        BOMB: 685,
        BOMB + 1: 686,
        BOMB + 2: 687,
        BOMB + 3: 688,
        WET_TOWEL: 689,
        WET_TOWEL + 1: 690,
        WET_TOWEL + 2: 691,
        WET_TOWEL + 3: 692,
        BANANA_HAMMER: 693,
        SNIPER_BOW: 694,
        FIRE_POTION: 695,
        WATER_GUN: 696,
        CROSSBOW: 697,
        STAFF: 698,
        SWORD: 699,
        DAGGER: 700,
        WATER_BALLOON: 701,
        WATER_BALLOON + 1: 702,
        CAPONECORONILIUM: 703,
        FLAMALAYAYADABRUTALE: 704,
        BOFTONISMANOBERTUM: 705,
        CONTORTIGOINUM: 706,
        AVERNISGALLETUM: 707,
        INTERESTUMPINCHUM: 708,
        ARTERIALOCULUMRABIONA: 709,
        PULUFUZPELUSAMEN: 710,
        FLAMELS_SPELL: 711,
        GRILITCHS_SPELL: 712,
        CORNELIUSS_SPELL: 713,
        DURLOS_SPELL: 714,
        IYUS_SPELL: 715,
        DRETNAS_SPELL: 716,
        LORKS_SPELL: 717,
        PIXIES_SPELL: 718,
        PROSPECTOR: 719,
        FEINT: 720,
        DOUBLE_FEINT: 721,
        GIANT_KILLER: 722,
        OFF_THE_LEASH: 723,
        INNER_FIRE: 724,
        WORDS_OF_POWER: 725,
        FOCUS: 726,
        RIPOSTE: 727,
        STRONG_ARM: 728,
        DUCK: 729,
        BATTLE_CRY: 730,
        STEADY_HAND: 731,
        STEADY_VOICE: 732,
        GOOD_TRAINER: 733,
        SECOND_WIND: 734,
        QUICK_STUDY: 735,
        GOOD_AS_NEW: 736,
        WHO_ME: 737,
        BRACE: 738,
        WATCH_OUT: 739,
        SMALL_TARGET: 740,
        MOVEMENT_ICON: 741,
        MOVEMENT_ICON + 1: 742,
        MOVEMENT_ICON + 2: 743,
        MOVEMENT_ICON + 3: 744,
        MOVEMENT_ICON + 4: 745,
        DEFENCE_ICON: 746,
        DEFENCE_ICON + 1: 747,
        DEFENCE_ICON + 2: 748,
        DEFENCE_ICON + 3: 749,
        DEFENCE_ICON + 4: 750,
    },
    FIRST_COPY,
)
EQUIPPED_OF: Final[list[int]] = column(
    ALLY_KIND.stop,
    0,
    {
        JULIEN: 805,
        FLAMEL: 806,
        GRILITCH: 807,
        CORNELIUS: 808,
        DURLO: 809,
        IYU: 810,
        DRETNA: 811,
        LORK: 812,
        PIXIE: 813,
        BLUEHAT: 814,
        CROLIK: 815,
        CHARLY: 816,
        LITTLE_JOSEPH: 817,
        BIG_SAM: 818,
        LITTLE_DUANE: 819,
        BIG_HENRY: 820,
        LITTLE_PIPER: 821,
        BIG_VIOLET: 822,
        LITTLE_ELORA: 823,
        BIG_ZOE: 824,
    },
    FIRST_COPY,
)
SPELLS_OF: Final[list[int]] = column(
    WIZARD_KIND.stop,
    0,
    {
        JULIEN: 845,
        FLAMEL: 846,
        GRILITCH: 847,
        CORNELIUS: 848,
        DURLO: 849,
        IYU: 850,
        DRETNA: 851,
        LORK: 852,
        PIXIE: 853,
        BLUEHAT: 854,
        CROLIK: 855,
    },
    FIRST_COPY,
)
SKILLS_OF: Final[list[int]] = column(
    WIZARD_KIND.stop,
    0,
    {
        JULIEN: 856,
        FLAMEL: 857,
        GRILITCH: 858,
        CORNELIUS: 859,
        DURLO: 860,
        IYU: 861,
        DRETNA: 862,
        LORK: 863,
        PIXIE: 864,
        BLUEHAT: 865,
        CROLIK: 866,
    },
    FIRST_COPY,
)
ICONS_OF: Final[list[int]] = column(
    WIZARD_KIND.stop,
    0,
    {
        JULIEN: 878,
        FLAMEL: 879,
        GRILITCH: 880,
        CORNELIUS: 881,
        DURLO: 882,
        IYU: 883,
        DRETNA: 884,
        LORK: 885,
        PIXIE: 886,
        BLUEHAT: 887,
        CROLIK: 888,
    },
    FIRST_COPY,
)
PROGRESS_TARGETS_LIST_BY_VICTIM: Final[list[list[int]]] = [
    [victim, victim] for victim in range(FIGURE_KIND.stop)
]
PROGRESS_TARGETS_LIST: Final[list[int]] = [SUPER_SPITTLE, SUPER_SPITTLE]
PROGRESS_TARGETS_LIST_BY_VICTIM_2: Final[list[list[int]]] = [
    [victim, victim] for victim in range(FIGURE_KIND.stop)
]
PROGRESS_TARGETS_LIST_2: Final[list[int]] = [IGNACIUS, IGNACIUS]
PROGRESS_TARGETS_LIST_BY_VICTIM_3: Final[list[list[int]]] = [
    [victim, victim] for victim in range(FIGURE_KIND.stop)
]
PROGRESS_TARGETS_LIST_3: Final[list[int]] = [SPIRIT, SPIRIT]
PROGRESS_TARGETS_LIST_BY_VICTIM_4: Final[list[list[int]]] = [
    [victim, victim] for victim in range(FIGURE_KIND.stop)
]
PROGRESS_TARGETS_LIST_4: Final[list[int]] = [MEGAMUSINO, MEGAMUSINO]
PROGRESS_TARGETS_LIST_BY_VICTIM_5: Final[list[list[int]]] = [
    [victim, victim] for victim in range(FIGURE_KIND.stop)
]
PROGRESS_TARGETS_LIST_5: Final[list[int]] = [ALEXANDER, ALEXANDER]
PROGRESS_TARGETS_LIST_BY_VICTIM_6: Final[list[list[int]]] = [
    [victim, victim] for victim in range(FIGURE_KIND.stop)
]
PROGRESS_TARGETS_LIST_6: Final[list[int]] = [VINCE, VINCE]
PROGRESS_TARGETS_LIST_BY_VICTIM_7: Final[list[list[int]]] = [
    [victim, victim] for victim in range(FIGURE_KIND.stop)
]
PROGRESS_TARGETS_LIST_7: Final[list[int]] = [DARKTHONY, DARKTHONY]
PROGRESS_TARGETS_LIST_BY_VICTIM_8: Final[list[list[int]]] = [
    [victim, victim] for victim in range(FIGURE_KIND.stop)
]
PLAYABLE_OF: Final[list[bool]] = column(
    WIZARD_KIND.stop, True, {JULIEN: False, BLUEHAT: False, CROLIK: False}, FIRST_COPY
)
FIRST_WEAPON_OF: Final[list[int]] = column(
    WIZARD_KIND.stop,
    0,
    {
        FLAMEL: BANANA_HAMMER,
        GRILITCH: FIRE_POTION,
        CORNELIUS: SNIPER_BOW,
        DURLO: WATER_GUN,
        IYU: STAFF,
        DRETNA: CROSSBOW,
        LORK: SWORD,
        PIXIE: DAGGER,
    },
    FIRST_COPY,
)
FIRST_CRYSTALS_OF: Final[list[list[int]]] = column(
    WIZARD_KIND.stop,
    EMPTY,
    {
        FLAMEL: [RED, BLUE, GREEN, YELLOW, YELLOW, WHITE],
        GRILITCH: [RED, RED, BLUE, GREEN, YELLOW, PURPLE],
        CORNELIUS: [RED, BLUE, GREEN, GREEN, PURPLE, WHITE],
        DURLO: [RED, BLUE, BLUE, GREEN, YELLOW, WHITE],
        IYU: [RED, BLUE, GREEN, PURPLE, PURPLE, WHITE],
        DRETNA: [RED, RED, BLUE, YELLOW, PURPLE, WHITE],
        LORK: [RED, BLUE, GREEN, YELLOW, WHITE, WHITE],
        PIXIE: [RED, BLUE, GREEN, YELLOW, PURPLE, WHITE],
    },
    FIRST_COPY,
)
STARTING_SPELLS_OF: Final[list[int]] = column(
    SCENARIO_KIND.stop,
    0,
    {
        SOMETHING_IN_THE_DRAINS: 1,
        STOP_THIEF: 1,
        LET_SLEEPING_DOGS_LIE: 2,
        OVERDUE: 2,
        THE_BIGGER_THEY_ARE: 2,
        THE_SHOOTING_GALLERY: 2,
        WASH_DAY: 2,
        MASTER_AND_PET: 3,
        THE_LAST_LIGHT: 3,
    },
    FIRST_COPY,
)
STARTING_LEVEL_OF: Final[list[int]] = column(
    SCENARIO_KIND.stop,
    1,
    {
        LET_SLEEPING_DOGS_LIE: 2,
        OVERDUE: 2,
        THE_BIGGER_THEY_ARE: 2,
        THE_SHOOTING_GALLERY: 2,
        WASH_DAY: 2,
        MASTER_AND_PET: 3,
        THE_LAST_LIGHT: 3,
    },
    FIRST_COPY,
)
EVERY_MOVEMENT_ICON: Final[list[int]] = [
    MOVEMENT_ICON,
    MOVEMENT_ICON + 1,
    MOVEMENT_ICON + 2,
    MOVEMENT_ICON + 3,
    MOVEMENT_ICON + 4,
]
EVERY_DEFENCE_ICON: Final[list[int]] = [
    DEFENCE_ICON,
    DEFENCE_ICON + 1,
    DEFENCE_ICON + 2,
    DEFENCE_ICON + 3,
    DEFENCE_ICON + 4,
]
THREAT_DECK_PILE: Final = 890
THREAT_DISCARDS_PILE: Final = 891
REPERTOIRE_OF: Final[list[list[int]]] = column(
    GUEST_KIND.stop,
    EMPTY,
    {BLUEHAT: [FLAMALAYAYADABRUTALE, AVERNISGALLETUM], CROLIK: [ARTERIALOCULUMRABIONA, CAPONECORONILIUM]},
    FIRST_COPY,
)
PACK_OF: Final[list[int]] = column(
    ALLY_KIND.stop,
    0,
    {
        JULIEN: 825,
        FLAMEL: 826,
        GRILITCH: 827,
        CORNELIUS: 828,
        DURLO: 829,
        IYU: 830,
        DRETNA: 831,
        LORK: 832,
        PIXIE: 833,
        BLUEHAT: 834,
        CROLIK: 835,
        CHARLY: 836,
        LITTLE_JOSEPH: 837,
        BIG_SAM: 838,
        LITTLE_DUANE: 839,
        BIG_HENRY: 840,
        LITTLE_PIPER: 841,
        BIG_VIOLET: 842,
        LITTLE_ELORA: 843,
        BIG_ZOE: 844,
    },
    FIRST_COPY,
)
QUIVER_OF: Final[list[int]] = column(
    WIZARD_KIND.stop,
    0,
    {
        JULIEN: 867,
        FLAMEL: 868,
        GRILITCH: 869,
        CORNELIUS: 870,
        DURLO: 871,
        IYU: 872,
        DRETNA: 873,
        LORK: 874,
        PIXIE: 875,
        BLUEHAT: 876,
        CROLIK: 877,
    },
    FIRST_COPY,
)
ORACLE_OF: Final[list[list[int]]] = column(
    SCENARIO_KIND.stop,
    EMPTY,
    {
        SOMETHING_IN_THE_DRAINS: [
            A_MAGIC_POTION_EACH,
            THREE_CRYSTALS_EACH,
            A_BOX_OF_SALT,
            SOMETHING_PINK,
            A_LIFE_POTION_EACH,
        ],
        STOP_THIEF: [A_WRIGGLING_JAR, THREE_CRYSTALS_EACH, A_BENT_NAIL, LEGENDARY_ARMOUR, A_LIFE_POTION_EACH],
        LET_SLEEPING_DOGS_LIE: [
            A_MAGIC_POTION_EACH,
            THREE_CRYSTALS_EACH,
            A_MUSIC_BOX,
            A_SQUEAKY_PARCEL,
            A_LIFE_POTION_EACH,
        ],
        OVERDUE: [
            A_MAGIC_POTION_EACH,
            THREE_CRYSTALS_EACH,
            AN_OLD_BLUE_HAT,
            LEGENDARY_ARMOUR,
            A_LIFE_POTION_EACH,
        ],
        THE_SHOOTING_GALLERY: [
            A_VERY_SMALL_FRIEND,
            THREE_CRYSTALS_EACH,
            A_HAND_MIRROR,
            SOMETHING_SLIPPERY,
            A_LIFE_POTION_EACH,
        ],
        WASH_DAY: [
            A_MAGIC_POTION_EACH,
            THREE_CRYSTALS_EACH,
            A_CLOTHES_PEG,
            A_HEAVY_CLOUD,
            A_LIFE_POTION_EACH,
        ],
        MASTER_AND_PET: [
            A_BLACK_FEATHER,
            THREE_CRYSTALS_EACH,
            A_BISCUIT,
            LEGENDARY_ARMOUR,
            A_LIFE_POTION_EACH,
        ],
    },
    FIRST_COPY,
)
SAVE_THE_AID_OPTION: Final[tuple[Any, ...]] = (1,)
TEXT_OF: Final[list[str]] = column(
    THING_KIND.stop,
    "",
    {
        THE_STORY_GOES_ON: "In the campaign, a lost mission isn't played again: the next one follows.",
        PLAYERS_RUN_THE_ENEMIES: "An unthreatened player picks the order in which enemies act, and chooses between equally good routes and targets.",
        FOGOSH: "Weaknesses: Normal, Magic and Water. Shoots 2 squares.",
        GRUNDER: "Weaknesses: Normal, Magic, Fire and Water.",
        GAMUSINO: "Weaknesses: Normal, Magic, Fire and Water.",
        NEBULUS: "Weaknesses: Water and Magic.",
        SPITTLE: "Weaknesses: Water and Fire. Shoots 2 squares.",
        GOBBLE: "Weaknesses: Normal, Fire and Magic.",
        ROCKUU: "Weaknesses: Normal and Magic.",
        GOBLIN: "Weaknesses: Normal, Magic, Fire and Water.",
        DARK_WIZARD: "Weaknesses: Sorcery.",
        VILKKOR: "Weaknesses: Normal, Magic, Fire and Water.",
        SPIRIT: "Weaknesses, unless the mission changes them: Sorcery.",
        ALEXANDER: "Weaknesses, unless the mission changes them: Normal, Magic, Fire and Water. Shoots 3 squares.",
        MEGAMUSINO: "Weaknesses, unless the mission changes them: Normal, Magic, Fire and Water.",
        NORMAN: "Weaknesses, unless the mission changes them: Normal, Magic, Fire and Water.",
        SUPER_SPITTLE: "Weaknesses, unless the mission changes them: Normal, Magic, Fire and Water. Shoots 4 squares.",
        DARKTHONY: "Weaknesses, unless the mission changes them: Sorcery.",
        LITTLE_OWEN: "Weaknesses, unless the mission changes them: Normal, Magic, Fire and Water.",
        IGNACIUS: "Weaknesses, unless the mission changes them: Normal, Magic, Fire and Water.",
        VINCE: "Weaknesses, unless the mission changes them: Normal, Magic, Fire and Water.",
        JULIEN: "Life 16, movement 3, defence 6.",
        FLAMEL: "Life 8, movement 3, defence 2. Starts with the Banana Hammer.",
        GRILITCH: "Life 8, movement 3, defence 3. Starts with the Fire Potion.",
        CORNELIUS: "Life 7, movement 4, defence 2. Starts with the Sniper Bow.",
        DURLO: "Life 9, movement 3, defence 2. Starts with the Water Gun.",
        IYU: "Life 7, movement 4, defence 2. Starts with the Staff.",
        DRETNA: "Life 8, movement 4, defence 2. Starts with the Crossbow.",
        LORK: "Life 9, movement 3, defence 3. Starts with the Sword.",
        PIXIE: "Life 7, movement 4, defence 2. Starts with the Dagger.",
        BLUEHAT: "Life 6, movement 3, defence 3.",
        CROLIK: "Life 6, movement 3, defence 3.",
        CHARLY: "Movement 4, attack 3, defence 4.",
        LITTLE_JOSEPH: "Movement 5, attack 2, defence 2. Belongs to Flamel. Others pay Wild.",
        BIG_SAM: "Movement 4, attack 3, defence 3. Belongs to Grilitch. Others pay Wild and Wild.",
        LITTLE_DUANE: "Movement 5, attack 2, defence 2. Belongs to Cornelius. Others pay Wild.",
        BIG_HENRY: "Movement 4, attack 3, defence 3. Belongs to Durlo. Others pay Wild and Wild.",
        LITTLE_PIPER: "Movement 5, attack 2, defence 2. Belongs to Iyu. Others pay Wild.",
        BIG_VIOLET: "Movement 4, attack 3, defence 3. Belongs to Dretna. Others pay Wild and Wild.",
        LITTLE_ELORA: "Movement 5, attack 2, defence 2. Belongs to Lork. Others pay Wild.",
        BIG_ZOE: "Movement 4, attack 3, defence 3. Belongs to Pixie. Others pay Wild and Wild.",
        SHIELD: "Level 1. Takes 1 hand. +1 to a defence roll that scores. Enhance with White. Enhanced: +2.",
        HELMET: "Level 3. +1 to a defence roll that scores. Enhance with White. Enhanced: +2.",
        FAST_SHOES: "Level 2. Enhance with Wild and Wild.",
        BUBBLE_GUM: "Level 1.",
        SHARP_SPIKES_NECKLACE: "For Little Joseph and Little Piper: +1 attack die, and +1 to a defence roll that scores. Enhanced: +2.",
        FANGS: "For Big Sam and Big Violet: +1 attack die, and +1 to a defence roll that scores. Enhanced: +2.",
        ARMORED_WINGS: "For Big Henry and Big Zoe: +1 attack die, and +1 to a defence roll that scores. Enhanced: +2.",
        BATTLE_HORN: "For Little Duane and Little Elora: +1 attack die, and +1 to a defence roll that scores. Enhanced: +2.",
        LIFE_POTION: "Normal action.",
        MAGIC_POTION: "Normal action.",
        POISON_POTION: "Normal action.",
        JULIENS_FIST: "Magic, Melee. Rolls 6 dice. Damage 2.",
        URGUL_CREATURES: "Magic, Line of 2. Rolls 1 die. Damage 1. Enhance with Green. Enhanced damage 2.",
        TERRY_THE_FAIRY: "Magic, Line of 3. Rolls 2 dice. Damage 2. Enhance with Purple and Purple. Enhanced damage 4.",
        SOAP: "Untyped, Any enemy. Damage 1.",
        PET_TOY: "Normal, Any enemy with an empty square beside it. Rolls 4 dice. Damage 1. Enhance with Yellow. Enhanced damage 2.",
        STONE_RAIN: "Untyped, Any enemy. Damage 1.",
        BOMB: "Fire, All around. Rolls 1 die. Damage 1. Enhance with Red. Enhanced damage 2.",
        WET_TOWEL: "Water, Melee. Rolls 2 dice. Damage 1.",
        BANANA_HAMMER: "Magic, Line of 3. Rolls 1 die. Damage 1. Enhance with Yellow. Enhanced damage 2.",
        SNIPER_BOW: "Normal, Line of 3. Rolls 1 die. Damage 1. Enhance with Green and Green. Enhanced range: Whole tile.",
        FIRE_POTION: "Fire, Line of 3. Rolls 1 die. Damage 1. Enhance with Red. Enhanced damage 2.",
        WATER_GUN: "Water, Line of 3. Rolls 1 die. Damage 1. Enhance with Blue. Enhanced damage 2.",
        CROSSBOW: "Fire, Line of 3. Rolls 1 die. Damage 1. Enhance with Red and Red. Enhanced range: Whole tile.",
        STAFF: "Magic, Line of 3. Rolls 1 die. Damage 1. Enhance with Purple. Enhanced damage 2.",
        SWORD: "Normal, Line of 3. Rolls 1 die. Damage 1. Enhance with White. Enhanced damage 2.",
        DAGGER: "Normal, Line of 3. Rolls 1 die. Damage 1. Enhance with Green. Enhanced damage 2.",
        WATER_BALLOON: "Water, Line of 3. Rolls 2 dice. Damage 1. Enhance with Blue and Blue. Enhanced range: Whole tile.",
        CAPONECORONILIUM: "Melee, 2 dice, damage 1. Enhanced damage 2. Recipe: Red and Wild.",
        FLAMALAYAYADABRUTALE: "All around, 2 dice, damage 1. Enhanced damage 2. Recipe: Yellow and Wild.",
        BOFTONISMANOBERTUM: "Melee, 2 dice, damage 1. Enhanced damage 2. Recipe: Blue and Wild.",
        CONTORTIGOINUM: "Melee, 2 dice, damage 1. Enhanced damage 2. Recipe: Green and Wild.",
        AVERNISGALLETUM: "Melee, 2 dice, damage 2. Enhanced damage 3. Recipe: Red and Wild.",
        INTERESTUMPINCHUM: "Melee, 2 dice, damage 2. Enhanced damage 3. Recipe: Purple and Wild.",
        ARTERIALOCULUMRABIONA: "All around, 2 dice, damage 2. Enhanced damage 3. Recipe: White and Wild.",
        PULUFUZPELUSAMEN: "Melee, 2 dice, damage 2. Enhanced damage 3. Recipe: Blue and Wild.",
        FLAMELS_SPELL: "All around, 3 dice, damage 2. Enhanced damage 3. Recipe: Yellow, Wild and Wild.",
        GRILITCHS_SPELL: "Line of 3, 3 dice, damage 2. Enhanced damage 3. Recipe: Red, Wild and Wild.",
        CORNELIUSS_SPELL: "All around, 3 dice, damage 2. Enhanced damage 3. Recipe: Green, Wild and Wild.",
        DURLOS_SPELL: "Cross, 3 dice, damage 2. Enhanced damage 3. Recipe: Blue, Wild and Wild.",
        IYUS_SPELL: "Any square, 3 dice, damage 2. Enhanced damage 3. Recipe: Purple, Wild and Wild.",
        DRETNAS_SPELL: "Line of 3, 3 dice, damage 2. Enhanced damage 3. Recipe: Red, Wild and Wild.",
        LORKS_SPELL: "All around, 4 dice, damage 2. Enhanced damage 3. Recipe: White, Wild and Wild.",
        PIXIES_SPELL: "Melee, 2 dice, damage 2. Enhanced damage 3. Recipe: Wild, Wild and Wild.",
        PROSPECTOR: "Free action.",
        FEINT: "Free action.",
        DOUBLE_FEINT: "Free action.",
        GIANT_KILLER: "Free action.",
        OFF_THE_LEASH: "Free action.",
        INNER_FIRE: "Free action.",
        WORDS_OF_POWER: "Crystal action.",
        FOCUS: "Free action.",
        RIPOSTE: "Free action.",
        STRONG_ARM: "Free action.",
        DUCK: "Free action.",
        BATTLE_CRY: "Free action.",
        STEADY_HAND: "Free action.",
        STEADY_VOICE: "Free action.",
        GOOD_TRAINER: "Free action.",
        SECOND_WIND: "Free action.",
        QUICK_STUDY: "Free action.",
        GOOD_AS_NEW: "Free action.",
        WHO_ME: "Free action.",
        BRACE: "Free action.",
        WATCH_OUT: "Free action.",
        SMALL_TARGET: "Free action.",
        MOVEMENT_ICON: "Enhance with Wild.",
        DEFENCE_ICON: "Enhance with Wild.",
        CHARLY_ATTACKS: "Free action.",
        MERGE_INTO_JULIEN: "Free action.",
        WASH_THE_PETS_TOGETHER: "Crystal action.",
        REFILL_A_WATER_WEAPON: "Normal action.",
        ENHANCE: "Crystal action.",
        SHRINK: "Crystal action.",
        GROW: "Crystal action.",
        LEARN_A_SPELL: "Crystal action.",
        INVOKE_A_PET: "Normal action.",
        EQUIP_A_PET: "Normal action.",
        GIVE_A_PET_A_SPARE_ACCESSORY: "Free action.",
        RIDE_A_PET: "Normal action.",
        DISMOUNT: "Free action.",
        PULL_THE_LEVER: "Normal action.",
        OPEN_THE_ROOM: "Normal action.",
        ENTER_THE_PORTAL: "Normal action.",
        PULL_FREE_OF_THE_MUCUS: "Free action.",
        EQUIP: "Free action.",
        BUY: "Crystal action.",
        SELL: "Crystal action.",
        SWAP_WITH_A_PARTNER: "Free action.",
        IDLE: "Does nothing.",
        WHOLE_TILE: "Every enemy in sight on the attacker's tile.",
        ANY_SQUARE: "The attacker picks a square in sight on their tile, and attacks every enemy on it.",
        ANY_ENEMY: "The attacker picks an enemy in sight on their tile.",
    },
    FIRST_COPY,
)
DELIVERED_GIFTS_PILE: Final = 889
TRY_AGAIN_OR_GIVE_UP_MENU: Final[list[tuple[Any, ...]]] = [(0,), (1,)]
ENHANCED_PROTECTION_OF: Final[list[int]] = column(
    ITEM_KIND.stop,
    0,
    {SHIELD: 2, HELMET: 2, SHARP_SPIKES_NECKLACE: 2, FANGS: 2, ARMORED_WINGS: 2, BATTLE_HORN: 2},
    FIRST_COPY,
)
PROTECTION_OF: Final[list[int]] = column(
    ITEM_KIND.stop,
    0,
    {SHIELD: 1, HELMET: 1, SHARP_SPIKES_NECKLACE: 1, FANGS: 1, ARMORED_WINGS: 1, BATTLE_HORN: 1},
    FIRST_COPY,
)
EVERY_FAST_SHOES: Final[list[int]] = [FAST_SHOES, FAST_SHOES + 1, FAST_SHOES + 2, FAST_SHOES + 3]
EVERY_MAGIC_POTION: Final[list[int]] = [
    MAGIC_POTION,
    MAGIC_POTION + 1,
    MAGIC_POTION + 2,
    MAGIC_POTION + 3,
    MAGIC_POTION + 4,
    MAGIC_POTION + 5,
    MAGIC_POTION + 6,
    MAGIC_POTION + 7,
]
EVERY_POISON_POTION: Final[list[int]] = [
    POISON_POTION,
    POISON_POTION + 1,
    POISON_POTION + 2,
    POISON_POTION + 3,
    POISON_POTION + 4,
    POISON_POTION + 5,
    POISON_POTION + 6,
    POISON_POTION + 7,
]
IMPACTS_OF: Final[list[int]] = column(
    FACE_KIND.stop, 0, {IMPACT: 1, TWO_IMPACTS: 2, BLOCK: 0, TWO_BLOCKS: 0, PAW: 0, TWO_PAWS: 0}, FIRST_COPY
)
DICE_OF: Final[list[int]] = column(
    CARD_KIND.stop,
    0,
    {
        SHARP_SPIKES_NECKLACE: 1,
        FANGS: 1,
        ARMORED_WINGS: 1,
        BATTLE_HORN: 1,
        JULIENS_FIST: 6,
        URGUL_CREATURES: 1,
        TERRY_THE_FAIRY: 2,
        SOAP: 0,
        PET_TOY: 4,
        STONE_RAIN: 0,
        BOMB: 1,
        WET_TOWEL: 2,
        BANANA_HAMMER: 1,
        SNIPER_BOW: 1,
        FIRE_POTION: 1,
        WATER_GUN: 1,
        CROSSBOW: 1,
        STAFF: 1,
        SWORD: 1,
        DAGGER: 1,
        WATER_BALLOON: 2,
        CAPONECORONILIUM: 2,
        FLAMALAYAYADABRUTALE: 2,
        BOFTONISMANOBERTUM: 2,
        CONTORTIGOINUM: 2,
        AVERNISGALLETUM: 2,
        INTERESTUMPINCHUM: 2,
        ARTERIALOCULUMRABIONA: 2,
        PULUFUZPELUSAMEN: 2,
        FLAMELS_SPELL: 3,
        GRILITCHS_SPELL: 3,
        CORNELIUSS_SPELL: 3,
        DURLOS_SPELL: 3,
        IYUS_SPELL: 3,
        DRETNAS_SPELL: 3,
        LORKS_SPELL: 4,
        PIXIES_SPELL: 2,
    },
    FIRST_COPY,
)
ENHANCED_RANGE_OF: Final[list[int]] = column(
    CARD_KIND.stop,
    0,
    {
        BANANA_HAMMER: 0,
        SNIPER_BOW: WHOLE_TILE,
        FIRE_POTION: 0,
        WATER_GUN: 0,
        CROSSBOW: WHOLE_TILE,
        STAFF: 0,
        SWORD: 0,
        DAGGER: 0,
        WATER_BALLOON: WHOLE_TILE,
    },
    FIRST_COPY,
)
ENHANCEMENT_OF: Final[list[list[int]]] = column(
    CARD_KIND.stop,
    EMPTY,
    {
        SHIELD: [WHITE],
        HELMET: [WHITE],
        FAST_SHOES: [WILD, WILD],
        SHARP_SPIKES_NECKLACE: [WILD],
        FANGS: [WILD],
        ARMORED_WINGS: [WILD],
        BATTLE_HORN: [WILD],
        URGUL_CREATURES: [GREEN],
        TERRY_THE_FAIRY: [PURPLE, PURPLE],
        PET_TOY: [YELLOW],
        BOMB: [RED],
        BANANA_HAMMER: [YELLOW],
        SNIPER_BOW: [GREEN, GREEN],
        FIRE_POTION: [RED],
        WATER_GUN: [BLUE],
        CROSSBOW: [RED, RED],
        STAFF: [PURPLE],
        SWORD: [WHITE],
        DAGGER: [GREEN],
        WATER_BALLOON: [BLUE, BLUE],
        CAPONECORONILIUM: [WILD],
        FLAMALAYAYADABRUTALE: [WILD],
        BOFTONISMANOBERTUM: [WILD],
        CONTORTIGOINUM: [WILD],
        AVERNISGALLETUM: [WILD],
        INTERESTUMPINCHUM: [WILD],
        ARTERIALOCULUMRABIONA: [WILD],
        PULUFUZPELUSAMEN: [WILD],
        FLAMELS_SPELL: [WILD],
        GRILITCHS_SPELL: [WILD],
        CORNELIUSS_SPELL: [WILD],
        DURLOS_SPELL: [WILD],
        IYUS_SPELL: [WILD],
        DRETNAS_SPELL: [WILD],
        LORKS_SPELL: [WILD],
        PIXIES_SPELL: [WILD],
        MOVEMENT_ICON: [WILD],
        DEFENCE_ICON: [WILD],
    },
    FIRST_COPY,
)
RANGE_OF: Final[list[int]] = column(
    CARD_KIND.stop,
    MELEE,
    {
        BUBBLE_GUM: ANY_ENEMY,
        JULIENS_FIST: MELEE,
        URGUL_CREATURES: LINE_OF_2,
        TERRY_THE_FAIRY: LINE_OF_3,
        SOAP: ANY_ENEMY,
        PET_TOY: ANY_ENEMY_WITH_AN_EMPTY_SQUARE_BESIDE_IT,
        STONE_RAIN: ANY_ENEMY,
        BOMB: ALL_AROUND,
        BANANA_HAMMER: LINE_OF_3,
        SNIPER_BOW: LINE_OF_3,
        FIRE_POTION: LINE_OF_3,
        WATER_GUN: LINE_OF_3,
        CROSSBOW: LINE_OF_3,
        STAFF: LINE_OF_3,
        SWORD: LINE_OF_3,
        DAGGER: LINE_OF_3,
        WATER_BALLOON: LINE_OF_3,
        CAPONECORONILIUM: MELEE,
        FLAMALAYAYADABRUTALE: ALL_AROUND,
        BOFTONISMANOBERTUM: MELEE,
        CONTORTIGOINUM: MELEE,
        AVERNISGALLETUM: MELEE,
        INTERESTUMPINCHUM: MELEE,
        ARTERIALOCULUMRABIONA: ALL_AROUND,
        PULUFUZPELUSAMEN: MELEE,
        FLAMELS_SPELL: ALL_AROUND,
        GRILITCHS_SPELL: LINE_OF_3,
        CORNELIUSS_SPELL: ALL_AROUND,
        DURLOS_SPELL: CROSS,
        IYUS_SPELL: ANY_SQUARE,
        DRETNAS_SPELL: LINE_OF_3,
        LORKS_SPELL: ALL_AROUND,
        PIXIES_SPELL: MELEE,
    },
    FIRST_COPY,
)
URGULS_OF: Final[list[int]] = column(
    ENEMY_KIND.stop,
    0,
    {
        FOGOSH: 751,
        FOGOSH + 1: 752,
        FOGOSH + 2: 753,
        FOGOSH + 3: 754,
        GRUNDER: 755,
        GRUNDER + 1: 756,
        GAMUSINO: 757,
        GAMUSINO + 1: 758,
        GAMUSINO + 2: 759,
        GAMUSINO + 3: 760,
        GAMUSINO + 4: 761,
        GAMUSINO + 5: 762,
        GAMUSINO + 6: 763,
        GAMUSINO + 7: 764,
        NEBULUS: 765,
        NEBULUS + 1: 766,
        NEBULUS + 2: 767,
        NEBULUS + 3: 768,
        SPITTLE: 769,
        SPITTLE + 1: 770,
        SPITTLE + 2: 771,
        SPITTLE + 3: 772,
        GOBBLE: 773,
        GOBBLE + 1: 774,
        GOBBLE + 2: 775,
        GOBBLE + 3: 776,
        ROCKUU: 777,
        ROCKUU + 1: 778,
        ROCKUU + 2: 779,
        GOBLIN: 780,
        GOBLIN + 1: 781,
        GOBLIN + 2: 782,
        GOBLIN + 3: 783,
        DARK_WIZARD: 784,
        DARK_WIZARD + 1: 785,
        DARK_WIZARD + 2: 786,
        VILKKOR: 787,
        VILKKOR + 1: 788,
        VILKKOR + 2: 789,
        VILKKOR + 3: 790,
        VILKKOR + 4: 791,
        VILKKOR + 5: 792,
        VILKKOR + 6: 793,
        VILKKOR + 7: 794,
        VILKKOR + 8: 795,
        SPIRIT: 796,
        ALEXANDER: 797,
        MEGAMUSINO: 798,
        NORMAN: 799,
        SUPER_SPITTLE: 800,
        DARKTHONY: 801,
        LITTLE_OWEN: 802,
        IGNACIUS: 803,
        VINCE: 804,
    },
    FIRST_COPY,
)
AFFECTED_BY_OF: Final[list[list[int]]] = column(
    TRACK_KIND.stop, EMPTY, {SPELL_TRACK: [SORCERY], WEAPON_TRACK: [NORMAL, MAGIC, FIRE, WATER]}, FIRST_COPY
)
LIFE_OF: Final[list[int]] = column(TRACK_KIND.stop, 0, {SPELL_TRACK: 10, WEAPON_TRACK: 20}, FIRST_COPY)
EVERY_GAMUSINO: Final[list[int]] = [
    GAMUSINO,
    GAMUSINO + 1,
    GAMUSINO + 2,
    GAMUSINO + 3,
    GAMUSINO + 4,
    GAMUSINO + 5,
    GAMUSINO + 6,
    GAMUSINO + 7,
]
FRENZY_II_HAPPENING_LIST: Final[list[int]] = [
    *[
        GAMUSINO,
        GAMUSINO + 1,
        GAMUSINO + 2,
        GAMUSINO + 3,
        GAMUSINO + 4,
        GAMUSINO + 5,
        GAMUSINO + 6,
        GAMUSINO + 7,
    ],
    *[NEBULUS, NEBULUS + 1, NEBULUS + 2, NEBULUS + 3],
]
FRENZY_III_HAPPENING_LIST: Final[list[int]] = [
    *[
        GAMUSINO,
        GAMUSINO + 1,
        GAMUSINO + 2,
        GAMUSINO + 3,
        GAMUSINO + 4,
        GAMUSINO + 5,
        GAMUSINO + 6,
        GAMUSINO + 7,
    ],
    *[NEBULUS, NEBULUS + 1, NEBULUS + 2, NEBULUS + 3],
    *[GOBLIN, GOBLIN + 1, GOBLIN + 2, GOBLIN + 3],
]
EVERY_SPITTLE: Final[list[int]] = [SPITTLE, SPITTLE + 1, SPITTLE + 2, SPITTLE + 3]
EVERY_ROCKUU: Final[list[int]] = [ROCKUU, ROCKUU + 1, ROCKUU + 2]
VOLCANO_III_HAPPENING_LIST: Final[list[int]] = [
    *[SPITTLE, SPITTLE + 1, SPITTLE + 2, SPITTLE + 3],
    *[ROCKUU, ROCKUU + 1, ROCKUU + 2],
]
EVERY_GAMUSINO_2: Final[list[int]] = [
    GAMUSINO,
    GAMUSINO + 1,
    GAMUSINO + 2,
    GAMUSINO + 3,
    GAMUSINO + 4,
    GAMUSINO + 5,
    GAMUSINO + 6,
    GAMUSINO + 7,
]
EVERY_NEBULUS: Final[list[int]] = [NEBULUS, NEBULUS + 1, NEBULUS + 2, NEBULUS + 3]
EVERY_SPITTLE_2: Final[list[int]] = [SPITTLE, SPITTLE + 1, SPITTLE + 2, SPITTLE + 3]
SPAWN_SQUARE_OF: Final[list[int]] = column(
    ENEMY_KIND.stop,
    0,
    {
        FOGOSH: 8,
        GRUNDER: 9,
        GAMUSINO: 1,
        NEBULUS: 2,
        SPITTLE: 3,
        GOBBLE: 4,
        ROCKUU: 5,
        GOBLIN: 6,
        DARK_WIZARD: 7,
    },
    FIRST_COPY,
)
EVERY_GOBBLE: Final[list[int]] = [GOBBLE, GOBBLE + 1, GOBBLE + 2, GOBBLE + 3]
EVERY_ROCKUU_2: Final[list[int]] = [ROCKUU, ROCKUU + 1, ROCKUU + 2]
EVERY_GOBLIN: Final[list[int]] = [GOBLIN, GOBLIN + 1, GOBLIN + 2, GOBLIN + 3]
EVERY_DARK_WIZARD: Final[list[int]] = [DARK_WIZARD, DARK_WIZARD + 1, DARK_WIZARD + 2]
EVERY_VILKKOR: Final[list[int]] = [
    VILKKOR,
    VILKKOR + 1,
    VILKKOR + 2,
    VILKKOR + 3,
    VILKKOR + 4,
    VILKKOR + 5,
    VILKKOR + 6,
    VILKKOR + 7,
    VILKKOR + 8,
]
EVERY_SACK: Final[list[int]] = [SACK, SACK + 1, SACK + 2]
EVERY_GOBBLE_2: Final[list[int]] = [GOBBLE, GOBBLE + 1, GOBBLE + 2, GOBBLE + 3]
EVERY_RUNE: Final[list[int]] = [RUNE, RUNE + 1, RUNE + 2, RUNE + 3]
EVERY_WET_TOWEL: Final[list[int]] = [WET_TOWEL, WET_TOWEL + 1, WET_TOWEL + 2, WET_TOWEL + 3]
ENHANCED_ATTACK_OR_PLAIN_ATTACK_MENU: Final[list[tuple[Any, ...]]] = [(0,), (1,)]
AMMUNITION_OF: Final[list[int]] = column(
    WEAPON_KIND.stop,
    0,
    {
        URGUL_CREATURES: URGUL,
        STONE_RAIN: STONE,
        BANANA_HAMMER: BANANA,
        SNIPER_BOW: ARROW,
        FIRE_POTION: FIRE_CORK,
        WATER_GUN: WATER_DROP,
        CROSSBOW: FIRE_ARROW,
        STAFF: BLUE_FLAME,
        SWORD: 0,
        DAGGER: 0,
        WATER_BALLOON: WATER_DROP,
    },
    FIRST_COPY,
)
SHOTS_OF: Final[list[int]] = column(
    WEAPON_KIND.stop,
    0,
    {
        URGUL_CREATURES: 3,
        STONE_RAIN: 4,
        BANANA_HAMMER: 3,
        SNIPER_BOW: 3,
        FIRE_POTION: 3,
        WATER_GUN: 3,
        CROSSBOW: 3,
        STAFF: 3,
        SWORD: 0,
        DAGGER: 0,
        WATER_BALLOON: 1,
    },
    FIRST_COPY,
)
HARM_OF: Final[list[int]] = column(
    CARD_KIND.stop,
    UNTYPED,
    {
        JULIENS_FIST: MAGIC,
        URGUL_CREATURES: MAGIC,
        TERRY_THE_FAIRY: MAGIC,
        PET_TOY: NORMAL,
        BOMB: FIRE,
        WET_TOWEL: WATER,
        BANANA_HAMMER: MAGIC,
        SNIPER_BOW: NORMAL,
        FIRE_POTION: FIRE,
        WATER_GUN: WATER,
        CROSSBOW: FIRE,
        STAFF: MAGIC,
        SWORD: NORMAL,
        DAGGER: NORMAL,
        WATER_BALLOON: WATER,
        CAPONECORONILIUM: SORCERY,
        FLAMALAYAYADABRUTALE: SORCERY,
        BOFTONISMANOBERTUM: SORCERY,
        CONTORTIGOINUM: SORCERY,
        AVERNISGALLETUM: SORCERY,
        INTERESTUMPINCHUM: SORCERY,
        ARTERIALOCULUMRABIONA: SORCERY,
        PULUFUZPELUSAMEN: SORCERY,
        FLAMELS_SPELL: SORCERY,
        GRILITCHS_SPELL: SORCERY,
        CORNELIUSS_SPELL: SORCERY,
        DURLOS_SPELL: SORCERY,
        IYUS_SPELL: SORCERY,
        DRETNAS_SPELL: SORCERY,
        LORKS_SPELL: SORCERY,
        PIXIES_SPELL: SORCERY,
    },
    FIRST_COPY,
)
WET_OF: Final[list[bool]] = column(
    GROUND_KIND.stop,
    False,
    {
        FLOOR: False,
        WALL: False,
        DOOR: False,
        PLAIN_WATER: True,
        POISONED_WATER: True,
        BOILING_WATER: True,
        MUCUS: True,
    },
    FIRST_COPY,
)
LEAVE_IT_OPTION: Final[tuple[Any, ...]] = (1,)
EVERY_WALL_LEVER: Final[list[int]] = [
    WALL_LEVER,
    WALL_LEVER + 1,
    WALL_LEVER + 2,
    WALL_LEVER + 3,
    WALL_LEVER + 4,
    WALL_LEVER + 5,
]
EVERY_PORTAL: Final[list[int]] = [PORTAL, PORTAL + 1, PORTAL + 2, PORTAL + 3]
SOLID_OF: Final[list[bool]] = column(
    GROUND_KIND.stop,
    False,
    {
        FLOOR: False,
        WALL: True,
        DOOR: True,
        PLAIN_WATER: False,
        POISONED_WATER: False,
        BOILING_WATER: False,
        MUCUS: False,
    },
    FIRST_COPY,
)
SHIELDS_OF: Final[list[int]] = column(
    FACE_KIND.stop, 0, {IMPACT: 0, TWO_IMPACTS: 0, BLOCK: 1, TWO_BLOCKS: 2, PAW: 0, TWO_PAWS: 0}, FIRST_COPY
)
PAWS_OF: Final[list[int]] = column(
    FACE_KIND.stop, 0, {IMPACT: 0, TWO_IMPACTS: 0, BLOCK: 0, TWO_BLOCKS: 0, PAW: 1, TWO_PAWS: 2}, FIRST_COPY
)
ENHANCED_DAMAGE_OF: Final[list[int]] = column(
    CARD_KIND.stop,
    0,
    {
        URGUL_CREATURES: 2,
        TERRY_THE_FAIRY: 4,
        PET_TOY: 2,
        BOMB: 2,
        BANANA_HAMMER: 2,
        FIRE_POTION: 2,
        WATER_GUN: 2,
        STAFF: 2,
        SWORD: 2,
        DAGGER: 2,
        CAPONECORONILIUM: 2,
        FLAMALAYAYADABRUTALE: 2,
        BOFTONISMANOBERTUM: 2,
        CONTORTIGOINUM: 2,
        AVERNISGALLETUM: 3,
        INTERESTUMPINCHUM: 3,
        ARTERIALOCULUMRABIONA: 3,
        PULUFUZPELUSAMEN: 3,
        FLAMELS_SPELL: 3,
        GRILITCHS_SPELL: 3,
        CORNELIUSS_SPELL: 3,
        DURLOS_SPELL: 3,
        IYUS_SPELL: 3,
        DRETNAS_SPELL: 3,
        LORKS_SPELL: 3,
        PIXIES_SPELL: 3,
    },
    FIRST_COPY,
)
DAMAGE_OF: Final[list[int]] = column(
    CARD_KIND.stop,
    1,
    {
        JULIENS_FIST: 2,
        TERRY_THE_FAIRY: 2,
        CAPONECORONILIUM: 1,
        FLAMALAYAYADABRUTALE: 1,
        BOFTONISMANOBERTUM: 1,
        CONTORTIGOINUM: 1,
        AVERNISGALLETUM: 2,
        INTERESTUMPINCHUM: 2,
        ARTERIALOCULUMRABIONA: 2,
        PULUFUZPELUSAMEN: 2,
        FLAMELS_SPELL: 2,
        GRILITCHS_SPELL: 2,
        CORNELIUSS_SPELL: 2,
        DURLOS_SPELL: 2,
        IYUS_SPELL: 2,
        DRETNAS_SPELL: 2,
        LORKS_SPELL: 2,
        PIXIES_SPELL: 2,
    },
    FIRST_COPY,
)
REDUCED_GUARD_OF: Final[list[int]] = column(
    WIZARD_KIND.stop,
    1,
    {FLAMEL: 1, GRILITCH: 1, CORNELIUS: 1, DURLO: 1, IYU: 2, DRETNA: 1, LORK: 1, PIXIE: 2},
    FIRST_COPY,
)
EVERY_MOVEMENT_ICON_2: Final[list[int]] = [
    MOVEMENT_ICON,
    MOVEMENT_ICON + 1,
    MOVEMENT_ICON + 2,
    MOVEMENT_ICON + 3,
    MOVEMENT_ICON + 4,
]
EVERY_DEFENCE_ICON_2: Final[list[int]] = [
    DEFENCE_ICON,
    DEFENCE_ICON + 1,
    DEFENCE_ICON + 2,
    DEFENCE_ICON + 3,
    DEFENCE_ICON + 4,
]
BOOSTS_OF: Final[list[int]] = column(
    CARD_KIND.stop,
    ATTACKING,
    {
        SHIELD: DEFENDING,
        HELMET: DEFENDING,
        FAST_SHOES: MOVING,
        SHARP_SPIKES_NECKLACE: DEFENDING,
        FANGS: DEFENDING,
        ARMORED_WINGS: DEFENDING,
        BATTLE_HORN: DEFENDING,
        MOVEMENT_ICON: MOVING,
        DEFENCE_ICON: DEFENDING,
    },
    FIRST_COPY,
)
SAVE_THE_CRYSTALS_OPTION: Final[tuple[Any, ...]] = (1,)
LARGE_OF: Final[list[bool]] = column(
    FIGURE_KIND.stop,
    False,
    {
        SPIRIT: True,
        ALEXANDER: True,
        MEGAMUSINO: True,
        NORMAN: True,
        SUPER_SPITTLE: True,
        DARKTHONY: True,
        LITTLE_OWEN: True,
        IGNACIUS: True,
        VINCE: True,
        JULIEN: True,
        CHARLY: True,
    },
    FIRST_COPY,
)
MOVEMENT_TABLE: Final[dict[tuple[Any, ...], int]] = {
    (GAMUSINO, 1): 3,
    (GAMUSINO, 2): 3,
    (GAMUSINO, 3): 4,
    (NEBULUS, 1): 2,
    (NEBULUS, 2): 2,
    (NEBULUS, 3): 3,
    (SPITTLE, 1): 3,
    (SPITTLE, 2): 3,
    (SPITTLE, 3): 4,
    (GOBBLE, 1): 3,
    (GOBBLE, 2): 3,
    (GOBBLE, 3): 4,
    (ROCKUU, 1): 2,
    (ROCKUU, 2): 2,
    (ROCKUU, 3): 3,
    (GOBLIN, 1): 2,
    (GOBLIN, 2): 3,
    (GOBLIN, 3): 4,
    (DARK_WIZARD, 1): 3,
    (DARK_WIZARD, 2): 3,
    (DARK_WIZARD, 3): 4,
    (VILKKOR, 1): 2,
    (VILKKOR, 2): 3,
    (VILKKOR, 3): 4,
    (FOGOSH, 1): 3,
    (FOGOSH, 2): 3,
    (FOGOSH, 3): 4,
    (GRUNDER, 1): 3,
    (GRUNDER, 2): 4,
    (GRUNDER, 3): 4,
}
ATTACK_TABLE: Final[dict[tuple[Any, ...], int]] = {
    (GAMUSINO, 1): 2,
    (GAMUSINO, 2): 3,
    (GAMUSINO, 3): 4,
    (NEBULUS, 1): 3,
    (NEBULUS, 2): 4,
    (NEBULUS, 3): 5,
    (SPITTLE, 1): 2,
    (SPITTLE, 2): 3,
    (SPITTLE, 3): 5,
    (GOBBLE, 1): 2,
    (GOBBLE, 2): 3,
    (GOBBLE, 3): 4,
    (ROCKUU, 1): 3,
    (ROCKUU, 2): 4,
    (ROCKUU, 3): 4,
    (GOBLIN, 1): 3,
    (GOBLIN, 2): 4,
    (GOBLIN, 3): 4,
    (DARK_WIZARD, 1): 3,
    (DARK_WIZARD, 2): 4,
    (DARK_WIZARD, 3): 5,
    (VILKKOR, 1): 2,
    (VILKKOR, 2): 3,
    (VILKKOR, 3): 4,
    (FOGOSH, 1): 2,
    (FOGOSH, 2): 3,
    (FOGOSH, 3): 4,
    (GRUNDER, 1): 3,
    (GRUNDER, 2): 4,
    (GRUNDER, 3): 5,
}
DEFENCE_TABLE: Final[dict[tuple[Any, ...], int]] = {
    (GAMUSINO, 1): 2,
    (GAMUSINO, 2): 2,
    (GAMUSINO, 3): 4,
    (NEBULUS, 1): 2,
    (NEBULUS, 2): 2,
    (NEBULUS, 3): 3,
    (SPITTLE, 1): 2,
    (SPITTLE, 2): 2,
    (SPITTLE, 3): 3,
    (GOBBLE, 1): 1,
    (GOBBLE, 2): 2,
    (GOBBLE, 3): 4,
    (ROCKUU, 1): 4,
    (ROCKUU, 2): 4,
    (ROCKUU, 3): 5,
    (GOBLIN, 1): 2,
    (GOBLIN, 2): 2,
    (GOBLIN, 3): 5,
    (DARK_WIZARD, 1): 2,
    (DARK_WIZARD, 2): 2,
    (DARK_WIZARD, 3): 4,
    (VILKKOR, 1): 2,
    (VILKKOR, 2): 2,
    (VILKKOR, 3): 4,
    (FOGOSH, 1): 2,
    (FOGOSH, 2): 2,
    (FOGOSH, 3): 4,
    (GRUNDER, 1): 2,
    (GRUNDER, 2): 2,
    (GRUNDER, 3): 3,
}
SHOOTS_OF: Final[list[int]] = column(
    ENEMY_KIND.stop,
    0,
    {
        FOGOSH: 2,
        SPITTLE: 2,
        SPIRIT: 0,
        ALEXANDER: 3,
        MEGAMUSINO: 0,
        NORMAN: 0,
        SUPER_SPITTLE: 4,
        DARKTHONY: 0,
        LITTLE_OWEN: 0,
        IGNACIUS: 0,
        VINCE: 0,
    },
    FIRST_COPY,
)
ENEMY_OF: Final[list[int]] = column(
    SPAWN_KIND.stop,
    0,
    {
        STRAY_GAMUSINO: GAMUSINO,
        GAMUSINO_PAIR: GAMUSINO,
        GAMUSINO_PACK: GAMUSINO,
        DRIFTING_NEBULUS: NEBULUS,
        NEBULUS_FRONT: NEBULUS,
        LURKING_SPITTLE: SPITTLE,
        SPITTLE_NEST: SPITTLE,
        HUNGRY_GOBBLE: GOBBLE,
        GOBBLE_HERD: GOBBLE,
        ROLLING_ROCKUU: ROCKUU,
        GOBLIN_GUARD: GOBLIN,
        GOBLIN_PATROL: GOBLIN,
        DARK_APPRENTICE: DARK_WIZARD,
        SMOKING_FOGOSH: FOGOSH,
        FOGOSH_BLAZE: FOGOSH,
        PROWLING_GRUNDER: GRUNDER,
    },
    FIRST_COPY,
)
ENEMIES_OF: Final[list[list[int]]] = column(
    SCENARIO_KIND.stop,
    EMPTY,
    {
        THE_FIRST_BOOK: [GAMUSINO, GOBBLE],
        SOMETHING_IN_THE_DRAINS: [GAMUSINO, SPITTLE],
        STOP_THIEF: [GAMUSINO, NEBULUS, GRUNDER],
        LET_SLEEPING_DOGS_LIE: [GAMUSINO, GOBBLE, GRUNDER],
        OVERDUE: [NEBULUS, GOBBLE, DARK_WIZARD],
        THE_BIGGER_THEY_ARE: [
            GAMUSINO,
            GAMUSINO + 1,
            GAMUSINO + 2,
            GAMUSINO + 3,
            GAMUSINO + 4,
            GAMUSINO + 5,
            GAMUSINO + 6,
            GAMUSINO + 7,
        ],
        THE_SHOOTING_GALLERY: [GAMUSINO, FOGOSH, ROCKUU],
        WASH_DAY: [GOBLIN, GAMUSINO],
        MASTER_AND_PET: [GAMUSINO, DARK_WIZARD],
        THE_LAST_LIGHT: [GAMUSINO, FOGOSH],
    },
    FIRST_COPY,
)
SPAWN_DECK_PILE: Final = 892
EVENT_DECK_PILE: Final = 894
SPAWN_DISCARDS_PILE: Final = 893
ARRIVALS_OF: Final[list[list[int]]] = column(
    SPAWN_KIND.stop,
    EMPTY,
    {
        STRAY_GAMUSINO: [1, 1, 1],
        GAMUSINO_PAIR: [2, 2, 1],
        GAMUSINO_PACK: [3, 3, 2],
        DRIFTING_NEBULUS: [1, 1, 1],
        NEBULUS_FRONT: [1, 2, 2],
        LURKING_SPITTLE: [1, 1, 1],
        SPITTLE_NEST: [1, 2, 2],
        HUNGRY_GOBBLE: [1, 1, 1],
        GOBBLE_HERD: [2, 2, 2],
        ROLLING_ROCKUU: [1, 1, 1],
        GOBLIN_GUARD: [1, 1, 1],
        GOBLIN_PATROL: [1, 2, 2],
        DARK_APPRENTICE: [1, 1, 1],
        SMOKING_FOGOSH: [1, 1, 1],
        FOGOSH_BLAZE: [1, 2, 2],
        PROWLING_GRUNDER: [1, 1, 1],
    },
    FIRST_COPY,
)
LEVEL_OF: Final[list[int]] = column(
    EVENT_KIND.stop,
    0,
    {
        BLUEHATS_WARD_I: 1,
        BLUEHATS_WARD_II: 2,
        BLUEHATS_WARD_III: 3,
        FRENZY_I: 1,
        FRENZY_II: 2,
        FRENZY_III: 3,
        PLAGUE_I: 1,
        PLAGUE_II: 2,
        PLAGUE_III: 3,
        PARALYSIS_I: 1,
        PARALYSIS_II: 2,
        PARALYSIS_III: 3,
        FIREBALLS_I: 1,
        FIREBALLS_II: 2,
        FIREBALLS_III: 3,
        REINFORCEMENTS_I: 1,
        REINFORCEMENTS_II: 2,
        REINFORCEMENTS_III: 3,
        CRAVING_I: 1,
        CRAVING_II: 2,
        CRAVING_III: 3,
        BLUE_LIGHT_I: 1,
        BLUE_LIGHT_II: 2,
        BLUE_LIGHT_III: 3,
        VOLCANO_I: 1,
        VOLCANO_II: 2,
        VOLCANO_III: 3,
        RETALIATION_I: 1,
        RETALIATION_II: 2,
        RETALIATION_III: 3,
    },
    FIRST_COPY,
)
EVENT_DISCARDS_PILE: Final = 895
LEVEL_OF_2: Final[list[int]] = column(
    CARD_KIND.stop,
    1,
    {
        HELMET: 3,
        FAST_SHOES: 2,
        CAPONECORONILIUM: 1,
        FLAMALAYAYADABRUTALE: 1,
        BOFTONISMANOBERTUM: 1,
        CONTORTIGOINUM: 1,
        AVERNISGALLETUM: 2,
        INTERESTUMPINCHUM: 2,
        ARTERIALOCULUMRABIONA: 2,
        PULUFUZPELUSAMEN: 2,
        FLAMELS_SPELL: 3,
        GRILITCHS_SPELL: 3,
        CORNELIUSS_SPELL: 3,
        DURLOS_SPELL: 3,
        IYUS_SPELL: 3,
        DRETNAS_SPELL: 3,
        LORKS_SPELL: 3,
        PIXIES_SPELL: 3,
    },
    FIRST_COPY,
)
LEVEL_OF_3: Final[list[int]] = column(
    BOOK_KIND.stop, 0, {FIRST_BOOK: 1, SECOND_BOOK: 2, THIRD_BOOK: 3}, FIRST_COPY
)
PRICE_OF: Final[list[list[int]]] = column(
    CARD_KIND.stop,
    EMPTY,
    {
        SHIELD: [WILD, WILD, WILD],
        HELMET: [WILD, WILD, WILD, WILD],
        FAST_SHOES: [WILD, WILD, WILD],
        SHARP_SPIKES_NECKLACE: [WILD, WILD],
        FANGS: [WILD, WILD],
        ARMORED_WINGS: [WILD, WILD],
        BATTLE_HORN: [WILD, WILD],
        LIFE_POTION: [WILD, WILD],
        MAGIC_POTION: [WILD, WILD],
        POISON_POTION: [WILD, WILD],
        BOMB: [WILD],
        BANANA_HAMMER: [WILD, WILD, WILD],
        SNIPER_BOW: [WILD, WILD, WILD],
        FIRE_POTION: [WILD, WILD, WILD],
        WATER_GUN: [WILD, WILD, WILD],
        CROSSBOW: [WILD, WILD, WILD],
        STAFF: [WILD, WILD, WILD],
        SWORD: [WILD, WILD, WILD],
        DAGGER: [WILD, WILD, WILD],
        WATER_BALLOON: [WILD, WILD, WILD],
        CAPONECORONILIUM: [WILD, WILD],
        FLAMALAYAYADABRUTALE: [WILD, WILD],
        BOFTONISMANOBERTUM: [WILD, WILD],
        CONTORTIGOINUM: [WILD, WILD],
        AVERNISGALLETUM: [WILD, WILD, WILD],
        INTERESTUMPINCHUM: [WILD, WILD, WILD],
        ARTERIALOCULUMRABIONA: [WILD, WILD, WILD],
        PULUFUZPELUSAMEN: [WILD, WILD, WILD],
        FLAMELS_SPELL: [WILD, WILD, WILD, WILD],
        GRILITCHS_SPELL: [WILD, WILD, WILD, WILD],
        CORNELIUSS_SPELL: [WILD, WILD, WILD, WILD],
        DURLOS_SPELL: [WILD, WILD, WILD, WILD],
        IYUS_SPELL: [WILD, WILD, WILD, WILD],
        DRETNAS_SPELL: [WILD, WILD, WILD, WILD],
        LORKS_SPELL: [WILD, WILD, WILD, WILD],
        PIXIES_SPELL: [WILD, WILD, WILD, WILD],
    },
    FIRST_COPY,
)
RECIPE_OF: Final[list[list[int]]] = column(
    SPELL_KIND.stop,
    EMPTY,
    {
        CAPONECORONILIUM: [RED, WILD],
        FLAMALAYAYADABRUTALE: [YELLOW, WILD],
        BOFTONISMANOBERTUM: [BLUE, WILD],
        CONTORTIGOINUM: [GREEN, WILD],
        AVERNISGALLETUM: [RED, WILD],
        INTERESTUMPINCHUM: [PURPLE, WILD],
        ARTERIALOCULUMRABIONA: [WHITE, WILD],
        PULUFUZPELUSAMEN: [BLUE, WILD],
        FLAMELS_SPELL: [YELLOW, WILD, WILD],
        GRILITCHS_SPELL: [RED, WILD, WILD],
        CORNELIUSS_SPELL: [GREEN, WILD, WILD],
        DURLOS_SPELL: [BLUE, WILD, WILD],
        IYUS_SPELL: [PURPLE, WILD, WILD],
        DRETNAS_SPELL: [RED, WILD, WILD],
        LORKS_SPELL: [WHITE, WILD, WILD],
        PIXIES_SPELL: [WILD, WILD, WILD],
    },
    FIRST_COPY,
)
ROUNDS_OF: Final[list[int]] = column(
    SCENARIO_KIND.stop,
    0,
    {
        THE_FIRST_BOOK: 7,
        SOMETHING_IN_THE_DRAINS: 12,
        STOP_THIEF: 14,
        LET_SLEEPING_DOGS_LIE: 7,
        OVERDUE: 10,
        THE_BIGGER_THEY_ARE: 6,
        THE_SHOOTING_GALLERY: 16,
        WASH_DAY: 12,
        MASTER_AND_PET: 7,
        THE_LAST_LIGHT: 8,
    },
    FIRST_COPY,
)
ENDING_OF: Final[list[str]] = column(
    SCENARIO_KIND.stop,
    "",
    {
        THE_FIRST_BOOK: "The portal smells of wet stone. Behind you, the school bell rings for nobody.",
        SOMETHING_IN_THE_DRAINS: "The barber keeps his word: a man with a heavy sack went by this morning, reading as he ran.",
        STOP_THIEF: "The Book falls open at a page about dogs. Someone has underlined it twice.",
        LET_SLEEPING_DOGS_LIE: "The barking follows you a long way into the dark, and then there is only the rustle of pages.",
        OVERDUE: "The Spirit stamps your hands, sighs, and fades. Its ledger says that Alexander never returned the Third Book.",
        THE_BIGGER_THEY_ARE: "It rains Gamusinos for some time. Nobody can agree whose knees Julien had.",
        THE_SHOOTING_GALLERY: "Under the wreckage is a laundry ticket: one book, large, to be collected from Vince.",
        WASH_DAY: "The Third Book is damp, but every word is there. On the last page is a plan of Darkthony's tower.",
        MASTER_AND_PET: "The ward bursts like a soap bubble. Darkthony snatches up the last crystal, and runs for the roof.",
        THE_LAST_LIGHT: "The light goes home, island by island. Next morning there is an exam, and nobody has revised.",
    },
    FIRST_COPY,
)
LAYOUT_OF: Final[list[int]] = column(
    TILE_KIND.stop,
    0,
    {MEADOW: 10, SWAMP: 11, SPRINGS: 12, HALL: 13, YARD: 14, CELLAR: 15, GROTTO: 16, SHRINE: 17},
    FIRST_COPY,
)
SIDE_OF: Final[list[int]] = column(TILE_KIND.stop, 7, {CELLAR: 3, GROTTO: 3, SHRINE: 3}, FIRST_COPY)
FEE_OF: Final[list[list[int]]] = column(
    PET_KIND.stop,
    EMPTY,
    {
        LITTLE_JOSEPH: [WILD],
        BIG_SAM: [WILD, WILD],
        LITTLE_DUANE: [WILD],
        BIG_HENRY: [WILD, WILD],
        LITTLE_PIPER: [WILD],
        BIG_VIOLET: [WILD, WILD],
        LITTLE_ELORA: [WILD],
        BIG_ZOE: [WILD, WILD],
    },
    FIRST_COPY,
)
SUITS_OF: Final[list[list[int]]] = column(
    ACCESSORY_KIND.stop,
    EMPTY,
    {
        SHARP_SPIKES_NECKLACE: [LITTLE_JOSEPH, LITTLE_PIPER],
        FANGS: [BIG_SAM, BIG_VIOLET],
        ARMORED_WINGS: [BIG_HENRY, BIG_ZOE],
        BATTLE_HORN: [LITTLE_DUANE, LITTLE_ELORA],
    },
    FIRST_COPY,
)
BORROWED_SPEED_OF: Final[list[int]] = column(
    PET_KIND.stop,
    0,
    {
        LITTLE_JOSEPH: 4,
        BIG_SAM: 3,
        LITTLE_DUANE: 4,
        BIG_HENRY: 3,
        LITTLE_PIPER: 4,
        BIG_VIOLET: 3,
        LITTLE_ELORA: 4,
        BIG_ZOE: 3,
    },
    FIRST_COPY,
)
RIDING_GUARD_OF: Final[list[int]] = column(
    WIZARD_KIND.stop,
    2,
    {FLAMEL: 2, GRILITCH: 3, CORNELIUS: 2, DURLO: 3, IYU: 2, DRETNA: 2, LORK: 3, PIXIE: 3},
    FIRST_COPY,
)
BORROWED_GUARD_OF: Final[list[int]] = column(
    PET_KIND.stop,
    0,
    {
        LITTLE_JOSEPH: 1,
        BIG_SAM: 2,
        LITTLE_DUANE: 1,
        BIG_HENRY: 2,
        LITTLE_PIPER: 1,
        BIG_VIOLET: 2,
        LITTLE_ELORA: 1,
        BIG_ZOE: 2,
    },
    FIRST_COPY,
)
LEVEL_OF_4: Final[list[int]] = column(
    REWARD_KIND.stop,
    0,
    {
        REWARD_A1: 1,
        REWARD_B1: 1,
        REWARD_C1: 1,
        REWARD_D1: 1,
        REWARD_E1: 1,
        REWARD_F1: 1,
        REWARD_G1: 1,
        REWARD_H1: 1,
        REWARD_I1: 1,
        REWARD_J1: 1,
        REWARD_A2: 2,
        REWARD_B2: 2,
        REWARD_C2: 2,
        REWARD_D2: 2,
        REWARD_E2: 2,
        REWARD_F2: 2,
        REWARD_G2: 2,
        REWARD_H2: 2,
        REWARD_I2: 2,
        REWARD_J2: 2,
        REWARD_A3: 3,
        REWARD_B3: 3,
        REWARD_C3: 3,
        REWARD_D3: 3,
        REWARD_E3: 3,
        REWARD_F3: 3,
        REWARD_G3: 3,
        REWARD_H3: 3,
        REWARD_I3: 3,
        REWARD_J3: 3,
    },
    FIRST_COPY,
)
LEVEL_OF_5: Final[list[int]] = column(
    HOARD_KIND.stop, 0, {LEVEL_1_REWARDS: 1, LEVEL_2_REWARDS: 2, LEVEL_3_REWARDS: 3}, FIRST_COPY
)
SHUFFLE_REWARDS_LIST_BY_HOARD: Final[list[list[int]]] = [
    [it for it in EVERY_REWARD if LEVEL_OF_4[it] == LEVEL_OF_5[hoard]] for hoard in range(HOARD_KIND.stop)
]
CARDS_OF: Final[list[int]] = column(
    HOARD_KIND.stop, 0, {LEVEL_1_REWARDS: 628, LEVEL_2_REWARDS: 629, LEVEL_3_REWARDS: 630}, FIRST_COPY
)
DISCARDS_OF: Final[list[int]] = column(
    HOARD_KIND.stop, 0, {LEVEL_1_REWARDS: 631, LEVEL_2_REWARDS: 632, LEVEL_3_REWARDS: 633}, FIRST_COPY
)
CRYSTALS_OF: Final[list[list[int]]] = column(
    REWARD_KIND.stop,
    EMPTY,
    {
        REWARD_A1: [RED],
        REWARD_B1: [BLUE],
        REWARD_C1: [GREEN],
        REWARD_D1: [YELLOW],
        REWARD_E1: [PURPLE],
        REWARD_F1: [WHITE],
        REWARD_G1: [RED, BLUE],
        REWARD_H1: [GREEN, YELLOW],
        REWARD_I1: [PURPLE, WHITE],
        REWARD_J1: [RED, GREEN],
        REWARD_A2: [RED, RED],
        REWARD_B2: [BLUE, BLUE],
        REWARD_C2: [GREEN, GREEN],
        REWARD_D2: [YELLOW, YELLOW],
        REWARD_E2: [PURPLE, PURPLE],
        REWARD_F2: [WHITE, WHITE],
        REWARD_G2: [RED, BLUE, GREEN],
        REWARD_H2: [YELLOW, PURPLE, WHITE],
        REWARD_I2: [BLUE, YELLOW, WHITE],
        REWARD_J2: [RED, GREEN, PURPLE],
        REWARD_A3: [RED, RED, BLUE],
        REWARD_B3: [BLUE, BLUE, GREEN],
        REWARD_C3: [GREEN, GREEN, YELLOW],
        REWARD_D3: [YELLOW, YELLOW, PURPLE],
        REWARD_E3: [PURPLE, PURPLE, WHITE],
        REWARD_F3: [WHITE, WHITE, RED],
        REWARD_G3: [RED, BLUE, GREEN, YELLOW],
        REWARD_H3: [GREEN, YELLOW, PURPLE, WHITE],
        REWARD_I3: [RED, BLUE, PURPLE, WHITE],
        REWARD_J3: [BLUE, GREEN, YELLOW, PURPLE],
    },
    FIRST_COPY,
)
AIMED_OF: Final[list[bool]] = column(PATTERN_KIND.stop, True, {CROSS: False, ALL_AROUND: False}, FIRST_COPY)
DIAGRAM_OF: Final[list[int]] = column(
    PATTERN_KIND.stop, 0, {MELEE: 18, LINE_OF_2: 19, LINE_OF_3: 20, CROSS: 21, ALL_AROUND: 22}, FIRST_COPY
)
SINGLE_OF: Final[list[bool]] = column(
    RANGE_KIND.stop, False, {ANY_ENEMY_WITH_AN_EMPTY_SQUARE_BESIDE_IT: True, ANY_ENEMY: True}, FIRST_COPY
)
FIRST_USES_OF: Final[list[int]] = column(DEED_KIND.stop, 0, {}, FIRST_COPY)
FIRST_CHEWED_THIS_TURN_OF: Final[list[bool]] = column(ITEM_KIND.stop, False, {}, FIRST_COPY)
FIRST_STEPS_TAKEN_OF: Final[list[int]] = column(ALLY_KIND.stop, 0, {}, FIRST_COPY)
FIRST_HALTED_OF: Final[list[bool]] = column(ALLY_KIND.stop, False, {}, FIRST_COPY)
FIRST_RESTING_OF: Final[list[bool]] = column(PET_KIND.stop, False, {}, FIRST_COPY)
MOVE_OPTION: Final[tuple[Any, ...]] = (0,)
END_TURN_OPTION: Final[tuple[Any, ...]] = (8,)
TAKES_OF: Final[list[int]] = column(
    USABLE_KIND.stop,
    FREE_ACTION,
    {
        BUBBLE_GUM: NORMAL_ACTION,
        LIFE_POTION: NORMAL_ACTION,
        MAGIC_POTION: NORMAL_ACTION,
        POISON_POTION: NORMAL_ACTION,
        WORDS_OF_POWER: CRYSTAL_ACTION,
        WASH_THE_PETS_TOGETHER: CRYSTAL_ACTION,
        REFILL_A_WATER_WEAPON: NORMAL_ACTION,
        ENHANCE: CRYSTAL_ACTION,
        SHRINK: CRYSTAL_ACTION,
        GROW: CRYSTAL_ACTION,
        LEARN_A_SPELL: CRYSTAL_ACTION,
        INVOKE_A_PET: NORMAL_ACTION,
        EQUIP_A_PET: NORMAL_ACTION,
        RIDE_A_PET: NORMAL_ACTION,
        PULL_THE_LEVER: NORMAL_ACTION,
        OPEN_THE_ROOM: NORMAL_ACTION,
        ENTER_THE_PORTAL: NORMAL_ACTION,
        BUY: CRYSTAL_ACTION,
        SELL: CRYSTAL_ACTION,
    },
    FIRST_COPY,
)
NOT_NOW_OPTION: Final[tuple[Any, ...]] = (1,)
WEARABLE_OF: Final[list[bool]] = column(
    ITEM_KIND.stop,
    True,
    {
        BUBBLE_GUM: False,
        SHARP_SPIKES_NECKLACE: False,
        FANGS: False,
        ARMORED_WINGS: False,
        BATTLE_HORN: False,
        LIFE_POTION: False,
        MAGIC_POTION: False,
        POISON_POTION: False,
    },
    FIRST_COPY,
)
HANDS_OF: Final[list[int]] = column(
    ITEM_KIND.stop,
    0,
    {
        SHIELD: 1,
        HELMET: 0,
        URGUL_CREATURES: 1,
        BOMB: 1,
        BANANA_HAMMER: 2,
        SNIPER_BOW: 2,
        FIRE_POTION: 2,
        WATER_GUN: 1,
        CROSSBOW: 1,
        STAFF: 1,
        SWORD: 1,
        DAGGER: 1,
        WATER_BALLOON: 1,
    },
    FIRST_COPY,
)
EXITS_OF: Final[list[list[int]]] = column(
    SCENARIO_KIND.stop,
    EMPTY,
    {
        THE_FIRST_BOOK: [SOMETHING_IN_THE_DRAINS],
        SOMETHING_IN_THE_DRAINS: [STOP_THIEF],
        STOP_THIEF: [LET_SLEEPING_DOGS_LIE],
        LET_SLEEPING_DOGS_LIE: [OVERDUE],
        OVERDUE: [THE_BIGGER_THEY_ARE],
        THE_BIGGER_THEY_ARE: [THE_SHOOTING_GALLERY],
        THE_SHOOTING_GALLERY: [WASH_DAY],
        WASH_DAY: [MASTER_AND_PET],
        MASTER_AND_PET: [THE_LAST_LIGHT],
    },
    FIRST_COPY,
)
MAP_OF: Final[list[list[int]]] = column(
    SCENARIO_KIND.stop,
    EMPTY,
    {
        THE_FIRST_BOOK: [0],
        SOMETHING_IN_THE_DRAINS: [1],
        STOP_THIEF: [2],
        LET_SLEEPING_DOGS_LIE: [3],
        OVERDUE: [4],
        THE_BIGGER_THEY_ARE: [5],
        THE_SHOOTING_GALLERY: [6],
        WASH_DAY: [7],
        MASTER_AND_PET: [8],
        THE_LAST_LIGHT: [9],
    },
    FIRST_COPY,
)
IMAGE_OF: Final[list[str]] = column(
    THING_KIND.stop,
    "",
    {
        FOGOSH: "icon:fire-silhouette",
        GRUNDER: "icon:imp-laugh",
        GAMUSINO: "icon:rat",
        NEBULUS: "icon:fluffy-cloud",
        SPITTLE: "icon:acid-blob",
        GOBBLE: "icon:carnivorous-plant",
        ROCKUU: "icon:rock-golem",
        GOBLIN: "icon:goblin-head",
        DARK_WIZARD: "icon:warlock-hood",
        VILKKOR: "icon:bat",
        SPIRIT: "icon:ghost",
        ALEXANDER: "icon:cyclops",
        MEGAMUSINO: "icon:rat",
        NORMAN: "icon:troll",
        SUPER_SPITTLE: "icon:acid-blob",
        DARKTHONY: "icon:daemon-skull",
        LITTLE_OWEN: "icon:gorilla",
        IGNACIUS: "icon:bandit",
        VINCE: "icon:ogre",
        FLAMEL: "icon:wizard-face",
        GRILITCH: "icon:pointy-hat",
        CORNELIUS: "icon:hood",
        DURLO: "icon:wizard-staff",
        IYU: "icon:crystal-wand",
        DRETNA: "icon:witch-face",
        LORK: "icon:broadsword",
        PIXIE: "icon:fairy",
        LITTLE_JOSEPH: "icon:cat",
        BIG_SAM: "icon:bear-head",
        LITTLE_DUANE: "icon:raven",
        BIG_HENRY: "icon:turtle",
        LITTLE_PIPER: "icon:fox",
        BIG_VIOLET: "icon:wolf-head",
        LITTLE_ELORA: "icon:sitting-dog",
        BIG_ZOE: "icon:bison",
        SACK: "icon:swap-bag",
        RUNE: "icon:rune-stone",
        PORTAL: "icon:portal",
        WALL_LEVER: "icon:lever",
        PET_STORE: "icon:shop",
        HUT: "icon:house",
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
MAP_CORNER_OF: Final[list[int]] = column(
    SCENARIO_KIND.stop,
    0,
    {
        THE_FIRST_BOOK: A1,
        SOMETHING_IN_THE_DRAINS: A1,
        STOP_THIEF: A1,
        LET_SLEEPING_DOGS_LIE: A1,
        OVERDUE: A1,
        THE_BIGGER_THEY_ARE: A1,
        THE_SHOOTING_GALLERY: A1,
        WASH_DAY: A1,
        MASTER_AND_PET: A1,
        THE_LAST_LIGHT: A1,
    },
    FIRST_COPY,
)
FIRST_OF: Final[list[int]] = column(
    CAMPAIGN_KIND.stop, 0, {THE_DIMMING_OF_THE_ISLES: THE_FIRST_BOOK}, FIRST_COPY
)
AIM_OF: Final[list[str]] = column(
    SCENARIO_KIND.stop,
    "",
    {
        THE_FIRST_BOOK: "Have every wizard learn a spell, which opens the portal, and leave through it.",
        SOMETHING_IN_THE_DRAINS: "Defeat Super Spittle.",
        STOP_THIEF: "Defeat Ignacius before he escapes, and learn a level 2 spell from the Book that he drops.",
        LET_SLEEPING_DOGS_LIE: "Pull every lever, and leave through the portal.",
        OVERDUE: "Defeat the Spirit.",
        THE_BIGGER_THEY_ARE: "Stand on the runes to merge into Julien, and defeat Megamusino.",
        THE_SHOOTING_GALLERY: "Cross the springs to the portal, and defeat Alexander in his hall.",
        WASH_DAY: "Defeat Vince, and learn a level 3 spell.",
        MASTER_AND_PET: "Empty Darkthony's spell track.",
        THE_LAST_LIGHT: "Empty Darkthony's weapon track.",
    },
    FIRST_COPY,
)
SPECIAL_RULES_OF: Final[list[str]] = column(SCENARIO_KIND.stop, "", {}, FIRST_COPY)
FIRST_SYMBOL_OF: Final[list[str]] = column(
    THING_KIND.stop,
    "",
    {
        FOGOSH: "Fo",
        GRUNDER: "Gu",
        GAMUSINO: "Ga",
        NEBULUS: "Ne",
        SPITTLE: "Sp",
        GOBBLE: "Gb",
        ROCKUU: "Ro",
        GOBLIN: "Go",
        DARK_WIZARD: "DW",
        VILKKOR: "Vk",
        SPIRIT: "SPI",
        ALEXANDER: "ALX",
        MEGAMUSINO: "MEG",
        NORMAN: "NOR",
        SUPER_SPITTLE: "SUP",
        DARKTHONY: "DAR",
        LITTLE_OWEN: "OWE",
        IGNACIUS: "IGN",
        VINCE: "VIN",
        JULIEN: "JUL",
        FLAMEL: "Fl",
        GRILITCH: "Gr",
        CORNELIUS: "Co",
        DURLO: "Du",
        IYU: "Iy",
        DRETNA: "Dr",
        LORK: "Lo",
        PIXIE: "Pi",
        BLUEHAT: "Bl",
        CROLIK: "Cr",
        CHARLY: "CHA",
        LITTLE_JOSEPH: "jo",
        BIG_SAM: "sa",
        LITTLE_DUANE: "du",
        BIG_HENRY: "he",
        LITTLE_PIPER: "pi",
        BIG_VIOLET: "vi",
        LITTLE_ELORA: "el",
        BIG_ZOE: "zo",
        SACK: "x",
        RUNE: "R",
        PORTAL: "O",
        BANANA: ")",
        ARROW: "-",
        BLUE_FLAME: "'",
        FIRE_CORK: ",",
        WATER_DROP: "`",
        FIRE_ARROW: ">",
        URGUL: "u",
        STONE: "o",
        WALL_LEVER: "/",
        FIRST_BOOK: "B1",
        SECOND_BOOK: "B2",
        THIRD_BOOK: "B3",
        PET_STORE: "$",
        HUT: "H",
        FLOOR: '"',
        WALL: "#",
        DOOR: "+",
        PLAIN_WATER: "~",
        POISONED_WATER: "!",
        BOILING_WATER: "^",
        MUCUS: "%",
        IMPACT: "✸",
        TWO_IMPACTS: "✸✸",
        BLOCK: "◆",
        TWO_BLOCKS: "◆◆",
        PAW: "✿",
        TWO_PAWS: "✿✿",
        RED: "R",
        BLUE: "B",
        GREEN: "G",
        WILD: "?",
        YELLOW: "Y",
        PURPLE: "P",
        WHITE: "W",
    },
    FIRST_COPY,
)
FIRST_COLOUR_OF: Final[list[str]] = column(
    THING_KIND.stop,
    "",
    {
        ALCHEMICAL_CRYSTAL_QUEST: "#5b3fa8",
        FOGOSH: "#c2571f",
        GRUNDER: "#7a3328",
        GAMUSINO: "brown",
        NEBULUS: "grey",
        SPITTLE: "#7a9a2e",
        GOBBLE: "#a0457a",
        ROCKUU: "#6b6257",
        GOBLIN: "#3f6b35",
        DARK_WIZARD: "black",
        VILKKOR: "#3d3566",
        SPIRIT: "red",
        ALEXANDER: "red",
        MEGAMUSINO: "red",
        NORMAN: "red",
        SUPER_SPITTLE: "red",
        DARKTHONY: "red",
        LITTLE_OWEN: "red",
        IGNACIUS: "red",
        VINCE: "red",
        JULIEN: "cyan",
        FLAMEL: "yellow",
        GRILITCH: "orange",
        CORNELIUS: "green",
        DURLO: "blue",
        IYU: "magenta",
        DRETNA: "cyan",
        LORK: "white",
        PIXIE: "pink",
        BLUEHAT: "blue",
        CROLIK: "white",
        CHARLY: "cyan",
        LITTLE_JOSEPH: "yellow",
        BIG_SAM: "orange",
        LITTLE_DUANE: "green",
        BIG_HENRY: "blue",
        LITTLE_PIPER: "magenta",
        BIG_VIOLET: "cyan",
        LITTLE_ELORA: "white",
        BIG_ZOE: "pink",
        RUNE: "cyan",
        PORTAL: "cyan",
        BANANA: "yellow",
        ARROW: "white",
        BLUE_FLAME: "blue",
        FIRE_CORK: "red",
        WATER_DROP: "cyan",
        FIRE_ARROW: "red",
        URGUL: "green",
        STONE: "white",
        FIRST_BOOK: "yellow",
        SECOND_BOOK: "yellow",
        THIRD_BOOK: "yellow",
        FLOOR: '"',
        WALL: '"',
        DOOR: "yellow",
        PLAIN_WATER: "blue",
        POISONED_WATER: "magenta",
        BOILING_WATER: "red",
        MUCUS: "green",
        IMPACT: "red",
        TWO_IMPACTS: "red",
        BLOCK: "blue",
        TWO_BLOCKS: "blue",
        PAW: "brown",
        TWO_PAWS: "brown",
        RED: "red",
        BLUE: "blue",
        GREEN: "green",
        WILD: "grey",
        YELLOW: "yellow",
        PURPLE: "purple",
        WHITE: "white",
    },
    FIRST_COPY,
)
FIRST_OWNER_OF: Final[list[int]] = column(
    THING_KIND.stop,
    0,
    {
        LITTLE_JOSEPH: FLAMEL,
        BIG_SAM: GRILITCH,
        LITTLE_DUANE: CORNELIUS,
        BIG_HENRY: DURLO,
        LITTLE_PIPER: IYU,
        BIG_VIOLET: DRETNA,
        LITTLE_ELORA: LORK,
        BIG_ZOE: PIXIE,
        FLAMELS_SPELL: FLAMEL,
        GRILITCHS_SPELL: GRILITCH,
        CORNELIUSS_SPELL: CORNELIUS,
        DURLOS_SPELL: DURLO,
        IYUS_SPELL: IYU,
        DRETNAS_SPELL: DRETNA,
        LORKS_SPELL: LORK,
        PIXIES_SPELL: PIXIE,
        CHARLY_ATTACKS: CHARLY,
        MERGE_INTO_JULIEN: THE_BIGGER_THEY_ARE,
        WASH_THE_PETS_TOGETHER: WASH_DAY,
        THREAT_TO_FLAMEL: FLAMEL,
        THREAT_TO_GRILITCH: GRILITCH,
        THREAT_TO_CORNELIUS: CORNELIUS,
        THREAT_TO_DURLO: DURLO,
        THREAT_TO_IYU: IYU,
        THREAT_TO_DRETNA: DRETNA,
        THREAT_TO_LORK: LORK,
        THREAT_TO_PIXIE: PIXIE,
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
FIRST_PUPIL_OF: Final[list[int]] = column(GUARDIAN_KIND.stop, 0, {}, FIRST_COPY)
FIRST_STEPS_OF: Final[list[int]] = column(GUARDIAN_KIND.stop, 0, {}, FIRST_COPY)
FIRST_WOUNDS_OF: Final[list[int]] = column(TRACK_KIND.stop, 0, {}, FIRST_COPY)
FIRST_GROUND_OF: Final[list[int]] = column(SPACE_KIND.stop, FLOOR, {}, FIRST_COPY)
FIRST_TILE_OF: Final[list[int]] = column(SPACE_KIND.stop, 1, {}, FIRST_COPY)
FIRST_START_OF: Final[list[bool]] = column(SPACE_KIND.stop, False, {}, FIRST_COPY)
FIRST_PET_SQUARE_OF: Final[list[bool]] = column(SPACE_KIND.stop, False, {}, FIRST_COPY)
FIRST_TRAPDOOR_OF: Final[list[int]] = column(SPACE_KIND.stop, 0, {}, FIRST_COPY)
FIRST_FRONT_OF: Final[list[int]] = column(SPACE_KIND.stop, 0, {}, FIRST_COPY)
FIRST_POOLED_OF: Final[list[int]] = column(
    CRYSTAL_KIND.stop, 20, {RED: 20, BLUE: 20, GREEN: 20, WILD: 0}, FIRST_COPY
)
FIRST_SPAWN_SQUARE_OF: Final[list[int]] = column(SPACE_KIND.stop, 0, {}, FIRST_COPY)
FIRST_WAY_TO_GO_OF: Final[list[int]] = column(SPACE_KIND.stop, -1, {}, FIRST_COPY)
FIRST_LIFE_OF: Final[list[int]] = column(
    FIGURE_KIND.stop,
    1,
    {
        GRUNDER: 2,
        ROCKUU: 3,
        GOBLIN: 2,
        DARK_WIZARD: 2,
        SPIRIT: 15,
        ALEXANDER: 25,
        MEGAMUSINO: 15,
        NORMAN: 20,
        SUPER_SPITTLE: 15,
        DARKTHONY: 10,
        LITTLE_OWEN: 20,
        IGNACIUS: 15,
        VINCE: 25,
        JULIEN: 16,
        FLAMEL: 8,
        GRILITCH: 8,
        CORNELIUS: 7,
        DURLO: 9,
        IYU: 7,
        DRETNA: 8,
        LORK: 9,
        PIXIE: 7,
        BLUEHAT: 6,
        CROLIK: 6,
        CHARLY: 6,
        LITTLE_JOSEPH: 2,
        BIG_SAM: 2,
        LITTLE_DUANE: 2,
        BIG_HENRY: 2,
        LITTLE_PIPER: 2,
        BIG_VIOLET: 2,
        LITTLE_ELORA: 2,
        BIG_ZOE: 2,
    },
    FIRST_COPY,
)
FIRST_WOUNDS_OF_2: Final[list[int]] = column(FIGURE_KIND.stop, 0, {}, FIRST_COPY)
FIRST_FALLEN_OF: Final[list[bool]] = column(FIGURE_KIND.stop, False, {}, FIRST_COPY)
FIRST_CHARGE_OF: Final[list[list[int]]] = column(CARD_KIND.stop, EMPTY, {}, FIRST_COPY)
FIRST_ENHANCED_OF: Final[list[bool]] = column(CARD_KIND.stop, False, {}, FIRST_COPY)
FIRST_GUMMED_OF: Final[list[bool]] = column(ENEMY_KIND.stop, False, {}, FIRST_COPY)
FIRST_DAZED_OF: Final[list[bool]] = column(ENEMY_KIND.stop, False, {}, FIRST_COPY)
FIRST_THROWER_OF: Final[list[int]] = column(AMMUNITION_KIND.stop, 0, {}, FIRST_COPY)
FIRST_SPENT_OF: Final[list[bool]] = column(ITEM_KIND.stop, False, {}, FIRST_COPY)
FIRST_CHEWED_OF: Final[list[bool]] = column(ITEM_KIND.stop, False, {}, FIRST_COPY)
FIRST_EATEN_OF: Final[list[list[int]]] = column(ENEMY_KIND.stop, EMPTY, {}, FIRST_COPY)
FIRST_DOUSED_OF: Final[list[bool]] = column(ENEMY_KIND.stop, False, {}, FIRST_COPY)
FIRST_PULLED_OF: Final[list[bool]] = column(LEVER_KIND.stop, False, {}, FIRST_COPY)
FIRST_OPEN_OF: Final[list[bool]] = column(SCENERY_KIND.stop, False, {}, FIRST_COPY)
FIRST_AFFECTED_BY_OF: Final[list[list[int]]] = column(
    ENEMY_KIND.stop,
    [NORMAL, MAGIC, FIRE, WATER],
    {
        FOGOSH: [NORMAL, MAGIC, WATER],
        NEBULUS: [WATER, MAGIC],
        SPITTLE: [WATER, FIRE],
        GOBBLE: [NORMAL, FIRE, MAGIC],
        ROCKUU: [NORMAL, MAGIC],
        DARK_WIZARD: [SORCERY],
        SPIRIT: [SORCERY],
        ALEXANDER: [NORMAL, MAGIC, FIRE, WATER],
        MEGAMUSINO: [NORMAL, MAGIC, FIRE, WATER],
        NORMAN: [NORMAL, MAGIC, FIRE, WATER],
        SUPER_SPITTLE: [NORMAL, MAGIC, FIRE, WATER],
        DARKTHONY: [SORCERY],
        LITTLE_OWEN: [NORMAL, MAGIC, FIRE, WATER],
        IGNACIUS: [NORMAL, MAGIC, FIRE, WATER],
        VINCE: [NORMAL, MAGIC, FIRE, WATER],
    },
    FIRST_COPY,
)
FIRST_BEHAVIOUR_OF: Final[list[int]] = column(
    ENEMY_KIND.stop,
    PURSUIT,
    {
        GRUNDER: PET_HUNT,
        SPIRIT: PURSUIT,
        ALEXANDER: PURSUIT,
        MEGAMUSINO: PURSUIT,
        NORMAN: PURSUIT,
        SUPER_SPITTLE: PURSUIT,
        DARKTHONY: PURSUIT,
        LITTLE_OWEN: PURSUIT,
        IGNACIUS: IDLE,
        VINCE: PURSUIT,
    },
    FIRST_COPY,
)
FIRST_COOLDOWN_OF: Final[list[int]] = column(SKILL_KIND.stop, 0, {}, FIRST_COPY)
FIRST_SEAT_OF: Final[list[int]] = column(WIZARD_KIND.stop, 0, {}, FIRST_COPY)
FIRST_LEVEL_OF: Final[list[int]] = column(WIZARD_KIND.stop, 1, {}, FIRST_COPY)
FIRST_CRYSTALS_OF_2: Final[list[list[int]]] = column(WIZARD_KIND.stop, EMPTY, {}, FIRST_COPY)
FIRST_REDUCED_OF: Final[list[bool]] = column(WIZARD_KIND.stop, False, {}, FIRST_COPY)
FIRST_MASTER_OF: Final[list[int]] = column(PET_KIND.stop, 0, {}, FIRST_COPY)
FIRST_LAST_DIP_OF: Final[list[int]] = column(WIZARD_KIND.stop, 0, {}, FIRST_COPY)
FIRST_BREWING_OF: Final[list[int]] = column(WIZARD_KIND.stop, 0, {}, FIRST_COPY)
FIRST_FLASK_OF: Final[list[list[int]]] = column(WIZARD_KIND.stop, EMPTY, {}, FIRST_COPY)
FIRST_MOUNT_OF: Final[list[int]] = column(WIZARD_KIND.stop, 0, {}, FIRST_COPY)
FIRST_FREED_FROM_OF: Final[list[int]] = column(WIZARD_KIND.stop, 0, {}, FIRST_COPY)

GATHER_PARTY_CHOICE: Final = Choice("Which wizard will {name} play?", "name")
CATCHES_UP_CHOICE: Final = Choice("Which level {number} spell will {name} start with?", "name")
CHARLY_COMES_CHOICE: Final = Choice("On which square will Charly appear?", "name")
CONSULT_ORACLE_CHOICE: Final = Choice(
    "Which gift will the party ask the Oracle for? It comes with the third aid.",
    labels=("{name}: {name}",),
    carries=(("thing", "thing"),),
)
HOLD_OUT_AID_CHOICE: Final = Choice(
    "Will {name} take the Oracle's {name} for this roll?",
    labels=("Take the Oracle's aid: {number} becomes {number}", "Save the aid"),
    carries=(("number", "number"), ()),
)
PARTY_IS_HANDED_CHOICE: Final = Choice("Which wizard will take {name}?", "name")
THE_DIMMING_OF_THE_ISLES_AFTERWARDS_CHOICE: Final = Choice(
    "The mission is lost, but you keep what you carry. Will you try it again?",
    labels=("Try again", "Give up"),
    carries=((), ()),
)
LIFE_POTION_USE_CHOICE: Final = Choice("Whom will {name} heal with the {name}?", "name")
MAGIC_POTION_USE_CHOICE: Final = Choice(
    "Which weapon or spell will {name} pour the {name} on, for its next attack?", "name"
)
POISON_POTION_USE_CHOICE: Final = Choice(
    "Which weapon, spell or square of water will {name} pour the {name} on?",
    labels=("{name}", "{name}"),
    carries=(("thing",), ("thing",)),
)
PROSPECTOR_USE_CHOICE: Final = Choice("Which colour will {name} take with {name}?", "name")
OFF_THE_LEASH_USE_CHOICE: Final = Choice("Which pet will attack for {name}?", "name")
INNER_FIRE_USE_CHOICE: Final = Choice("Which card will {name} attack with, enhanced by {name}?", "name")
WORDS_OF_POWER_USE_CHOICE: Final = Choice("Which spell will {name} cast at a boss, with no recipe?", "name")
RIPOSTE_REACTION_CHOICE: Final = Choice("Which weapon will {name} strike back with?", "name")
URGUL_CREATURES_AFTERMATH_CHOICE: Final = Choice("Which enemy will the Urgul cling to?", "name")
TERRY_JOINS_IN_WHEN_ATTACK_CHOICE: Final = Choice("Which enemy will {title} attack?", "name")
BUBBLE_GUM_USE_CHOICE: Final = Choice("Which enemy will {name} stick in place with {name}?", "name")
FLAMELS_SPELL_AFTERMATH_CHOICE: Final = Choice("Which square will {name} send {name} to?", "name")
CORNELIUSS_SPELL_AFTERMATH_CHOICE: Final = Choice(
    "Which enemy will {name} turn the others against, in the next enemy turn?", "name", by_name=True
)
WIELD_CHOICE: Final = Choice(
    "Will {name} spend the crystals on {name} to enhance this attack?",
    labels=("Enhanced attack", "Plain attack"),
    carries=((), ()),
)
FIRE_CHOICE: Final = Choice("On which square will the {name} from {name} land?", "name")
REFILL_A_WATER_WEAPON_USE_CHOICE: Final = Choice("Which weapon will {name} refill?", "name")
COLLECTING_AMMUNITION_AFTER_STEP_CHOICE: Final = Choice(
    "{name} has no weapon for the {name}. Will they pick it up anyway?",
    labels=("Pick up {name}", "Leave it"),
    carries=(("thing",), ()),
)
COUNTS_OUT_CHOICE: Final = Choice("Which colour will {name} pick for a Wild crystal?", "name")
ENHANCE_USE_CHOICE: Final = Choice("Which card will {name} put crystals on, to call on later?", "name")
DECLARE_ENHANCEMENTS_CHOICE: Final = Choice(
    "Will {name} spend the crystals on {name} for {name}?",
    labels=("Enhance with {name}", "Save the crystals"),
    carries=(("thing",), ()),
)
ENEMIES_ACT_CHOICE: Final = Choice("Which enemy will act next?", "name")
LEARN_A_SPELL_USE_CHOICE: Final = Choice(
    "Which spell will {name} pay for and learn?",
    labels=("{name} ({*name})",),
    carries=(("thing", "*thing", "thing"),),
)
PREPARE_CHOICE: Final = Choice("Which crystal will {name} put toward {name}?", "name")
PREPARE_CHOICE_2: Final = Choice("Will {name} put another crystal toward {name}?", "name", "Done")
SHOVE_CHOICE: Final = Choice("{name} must leave {name}. Which square will they be pushed to?", "name")
INVOKE_A_PET_USE_CHOICE: Final = Choice(
    "Which pet will {name} invoke? Another wizard's pet has a fee.", "name", by_name=True
)
INVOKES_CHOICE: Final = Choice("On which pet square will {name} appear?", "name")
POUNCES_CHOICE: Final = Choice("Which enemy will {name} attack?", "name")
EQUIP_A_PET_USE_CHOICE: Final = Choice("Which pet will {name} equip for its next attack?", "name")
EQUIP_A_PET_USE_CHOICE_2: Final = Choice("Which accessory will {name} wear?", "name")
GIVE_A_PET_A_SPARE_ACCESSORY_USE_CHOICE: Final = Choice(
    "Which pet will {name} give a spare accessory?", "name"
)
GIVE_A_PET_A_SPARE_ACCESSORY_USE_CHOICE_2: Final = Choice("Which accessory will {name} carry?", "name")
RIDE_A_PET_USE_CHOICE: Final = Choice("Which pet will {name} step onto and ride?", "name")
PULL_THE_LEVER_USE_CHOICE: Final = Choice("Which lever will {name} pull?", "name", by_name=True)
OPEN_THE_ROOM_USE_CHOICE: Final = Choice("Which room will {name} open?", "name")
FOLLOW_FACING_CHOICE: Final = Choice("Which square will {name} step to, on its way to {name}?", "name")
BACK_AWAY_CHOICE: Final = Choice("Which square will {name} back away to?", "name")
SINGLE_OUT_ONE_CHOICE: Final = Choice("Whom will {name} go for?", "name")
AIM_CHOICE: Final = Choice("Which way will {name} aim this attack ({name})?", "name")
AIM_CHOICE_2: Final = Choice("Which square will {name} attack?", "name")
AIM_CHOICE_3: Final = Choice("Which enemy will {name} attack?", "name")
TAKES_ACTIONS_CHOICE: Final = Choice(
    "What will {name} do?",
    labels=(
        "Move",
        "Attack with {name}",
        "Cast {name}",
        "Prepare {name}",
        "Move {name}",
        "Attack with {name}",
        "Use {name}",
        "{name}",
        "End turn",
    ),
    carries=((), ("thing",), ("thing",), ("thing",), ("thing",), ("thing",), ("thing",), ("thing",), ()),
)
PICKS_A_SKILL_CHOICE: Final = Choice("Which skill will {name} take?", "name")
CALL_CHOICE: Final = Choice(
    "Will {name} use {name} now? {text}{name:rules}",
    labels=("Use {name}", "Not now"),
    carries=(("thing",), ()),
)
EQUIP_USE_CHOICE: Final = Choice("Which object will {name} equip?", "name")
EQUIP_USE_CHOICE_2: Final = Choice("What will {name} put away, to have the hands for {name}?", "name")
PICK_A_WARE_CHOICE: Final = Choice(
    "Which object will {name} buy?", labels=("{name} ({*name})",), carries=(("thing", "*thing", "thing"),)
)
SELL_USE_CHOICE: Final = Choice("Which card will {name} sell for its price?", "name")
SWAP_THINGS_ONE_WAY_CHOICE: Final = Choice(
    "Whom will {name} give to, or ask?",
    labels=("Give to {name}", "Ask {name}"),
    carries=(("thing", "thing"), ("thing", "thing")),
)
PASSES_THINGS_CHOICE: Final = Choice("What will {name} give to {name}?", "name", "Done")
GO_CHOICE: Final = Choice("Where next?", "name")
MOVEMENT_OF_FOR_TO_WITHIN_BEARING_ITSELF_CHOICE: Final = Choice("Move {name} ({number} left)", "name", "Stop")
MOVEMENT_OF_FOR_TO_WITHIN_BEARING_ITSELF_CHOICE_2: Final = Choice("Move {name} ({number} left)", "name")


class Position(State):
    __slots__ = (
        "symbol",
        "colour",
        "owner",
        "pupil",
        "steps_2",
        "wounds_2",
        "ground",
        "tile",
        "start",
        "pet_square",
        "trapdoor",
        "front",
        "pooled",
        "spawn_square",
        "way_to_go",
        "life",
        "wounds",
        "fallen",
        "charge",
        "enhanced",
        "uses",
        "gummed",
        "dazed",
        "thrower",
        "spent",
        "chewed",
        "chewed_this_turn",
        "eaten",
        "doused",
        "pulled",
        "open",
        "affected_by",
        "behaviour",
        "steps_taken",
        "halted",
        "cooldown",
        "seat",
        "level",
        "crystals",
        "reduced",
        "master",
        "last_dip",
        "brewing",
        "flask",
        "mount",
        "resting",
        "freed_from",
        "campaign",
        "ways_on",
        "winning_seats",
        "running_play_campaign",
        "running_play_scenario",
        "route",
        "points_spent",
        "move_cut_short",
        "running_movement_of_for_to_within_bearing",
        "party",
        "charly_has_acted",
        "active_wizard",
        "promised_gift",
        "next_aid",
        "last_aided",
        "open_to_aid",
        "live_track",
        "stairs_to_climb",
        "shot",
        "attacker",
        "attack_means",
        "struck",
        "casualties",
        "rolls_to_come",
        "defender",
        "roller",
        "rolled",
        "rolling_for",
        "extra_dice",
        "running_total_up_dice",
        "running_attack",
        "threatened",
        "running_enemy_turn",
        "wizard_at_work",
        "attack_rolls_made",
        "charted",
        "tiles_laid",
        "running_walks",
        "current_tile",
        "departed",
        "blockers",
        "round_number",
        "normal_actions",
        "crystal_actions",
        "running_turn",
        "running_call",
        "traded",
        "corneliuss_spell_aftermath_lasting",
        "corneliuss_spell_aftermath_runs",
        "corneliuss_spell_aftermath_replacing",
        "words_of_power_use_lasting",
        "words_of_power_use_runs",
        "bluehats_ward_i_happening_lasting",
        "bluehats_ward_i_happening_runs",
        "retaliation_i_happening_lasting",
        "retaliation_i_happening_runs",
        "whip_up_lasting",
        "whip_up_runs",
        "whip_up_left_play",
        "whip_up_came_back",
        "slow_wizards_lasting",
        "slow_wizards_runs",
        "victory_holds_for",
        "defeat_holds_for",
        "juliens_turns_replacing",
        "juliens_turns_replacing_2",
        "juliens_defeat_replacing",
        "gobbles_appetite_replacing",
        "the_thief_escapes_holds_for",
        "paying",
        "trying_to_pay",
        "acting_at_once",
        "left_play_at_once",
        "after_rules_wait",
        "ended_knock_out",
        "recalled",
        "last_space",
        "last_scores_paws",
        "last_pets",
        "last_potions_poured",
        "last_weapons",
        "last_purse",
        "last_is_exposed",
        "checkpoints_held",
        "checkpoints_settled",
        "verdicts",
    )

    symbol: list[str]
    colour: list[str]
    owner: list[int]
    controller: list[int]
    score: list[int]
    pupil: list[int]
    steps_2: list[int]
    wounds_2: list[int]
    ground: list[int]
    tile: list[int]
    start: list[bool]
    pet_square: list[bool]
    trapdoor: list[int]
    front: list[int]
    pooled: list[int]
    spawn_square: list[int]
    way_to_go: list[int]
    life: list[int]
    wounds: list[int]
    fallen: list[bool]
    charge: list[list[int]]
    enhanced: list[bool]
    uses: list[int]
    gummed: list[bool]
    dazed: list[bool]
    thrower: list[int]
    spent: list[bool]
    chewed: list[bool]
    chewed_this_turn: list[bool]
    eaten: list[list[int]]
    doused: list[bool]
    pulled: list[bool]
    open: list[bool]
    affected_by: list[list[int]]
    behaviour: list[int]
    steps_taken: list[int]
    halted: list[bool]
    cooldown: list[int]
    seat: list[int]
    level: list[int]
    crystals: list[list[int]]
    reduced: list[bool]
    master: list[int]
    last_dip: list[int]
    brewing: list[int]
    flask: list[list[int]]
    mount: list[int]
    resting: list[bool]
    freed_from: list[int]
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
    party: list[int]
    charly_has_acted: bool
    active_wizard: int
    promised_gift: int
    next_aid: int
    last_aided: int
    open_to_aid: bool
    live_track: int
    stairs_to_climb: int
    shot: int
    attacker: int
    attack_means: int
    struck: list[int]
    casualties: list[int]
    rolls_to_come: bool
    defender: int
    roller: int
    rolled: list[int]
    rolling_for: int
    extra_dice: int
    running_total_up_dice: list[tuple[Any, ...]]
    running_attack: list[tuple[Any, ...]]
    threatened: int
    running_enemy_turn: list[tuple[Any, ...]]
    wizard_at_work: int
    attack_rolls_made: int
    charted: list[int]
    tiles_laid: int
    running_walks: list[tuple[Any, ...]]
    current_tile: int
    departed: list[int]
    blockers: list[int]
    round_number: int
    normal_actions: int
    crystal_actions: int
    running_turn: list[tuple[Any, ...]]
    running_call: list[tuple[Any, ...]]
    traded: bool
    corneliuss_spell_aftermath_lasting: list[tuple[Any, ...]]
    corneliuss_spell_aftermath_runs: int
    corneliuss_spell_aftermath_replacing: list[int]
    words_of_power_use_lasting: list[tuple[Any, ...]]
    words_of_power_use_runs: int
    bluehats_ward_i_happening_lasting: list[tuple[Any, ...]]
    bluehats_ward_i_happening_runs: int
    retaliation_i_happening_lasting: list[tuple[Any, ...]]
    retaliation_i_happening_runs: int
    whip_up_lasting: list[tuple[Any, ...]]
    whip_up_runs: int
    whip_up_left_play: list[tuple[Any, ...]]
    whip_up_came_back: list[tuple[Any, ...]]
    slow_wizards_lasting: list[tuple[Any, ...]]
    slow_wizards_runs: int
    victory_holds_for: list[int]
    defeat_holds_for: list[int]
    juliens_turns_replacing: list[int]
    juliens_turns_replacing_2: list[int]
    juliens_defeat_replacing: list[int]
    gobbles_appetite_replacing: list[int]
    the_thief_escapes_holds_for: list[int]
    paying: bool
    trying_to_pay: bool
    acting_at_once: bool
    left_play_at_once: list[int]
    after_rules_wait: bool
    ended_knock_out: list[tuple[Any, ...]]
    recalled: list[int]
    last_space: list[tuple[Any, ...]]
    last_scores_paws: list[tuple[Any, ...]]
    last_pets: list[tuple[Any, ...]]
    last_potions_poured: list[tuple[Any, ...]]
    last_weapons: list[tuple[Any, ...]]
    last_purse: list[tuple[Any, ...]]
    last_is_exposed: list[tuple[Any, ...]]
    checkpoints_held: bool
    checkpoints_settled: bool
    verdicts: list[int]

    def start_lasting_fields(self) -> None:
        self.owned = 0
        self.score = FIRST_SCORE_OF.copy()
        self.pooled = FIRST_POOLED_OF
        self.uses = FIRST_USES_OF
        self.chewed_this_turn = FIRST_CHEWED_THIS_TURN_OF
        self.steps_taken = FIRST_STEPS_TAKEN_OF
        self.halted = FIRST_HALTED_OF
        self.seat = FIRST_SEAT_OF
        self.level = FIRST_LEVEL_OF
        self.crystals = FIRST_CRYSTALS_OF_2
        self.resting = FIRST_RESTING_OF
        self.campaign = 0
        self.running_play_campaign = EMPTY
        self.running_play_scenario = EMPTY
        self.route = EMPTY
        self.points_spent = 0
        self.move_cut_short = False
        self.running_movement_of_for_to_within_bearing = EMPTY
        self.party = EMPTY
        self.charly_has_acted = False
        self.open_to_aid = False
        self.shot = 0
        self.attacker = 0
        self.attack_means = 0
        self.struck = EMPTY
        self.casualties = EMPTY
        self.rolls_to_come = False
        self.defender = 0
        self.roller = 0
        self.rolled = EMPTY
        self.rolling_for = ATTACKING
        self.extra_dice = 0
        self.running_total_up_dice = EMPTY
        self.running_attack = EMPTY
        self.running_enemy_turn = EMPTY
        self.wizard_at_work = 0
        self.attack_rolls_made = 0
        self.running_walks = EMPTY
        self.blockers = EMPTY
        self.normal_actions = 1
        self.crystal_actions = 1
        self.running_turn = EMPTY
        self.running_call = EMPTY
        self.traded = False
        self.corneliuss_spell_aftermath_runs = 0
        self.corneliuss_spell_aftermath_replacing = EMPTY
        self.words_of_power_use_runs = 0
        self.bluehats_ward_i_happening_runs = 0
        self.retaliation_i_happening_runs = 0
        self.whip_up_runs = 0
        self.slow_wizards_runs = 0
        self.juliens_turns_replacing = EMPTY
        self.juliens_turns_replacing_2 = EMPTY
        self.juliens_defeat_replacing = EMPTY
        self.gobbles_appetite_replacing = EMPTY
        self.checkpoints_held = False
        self.checkpoints_settled = False
        self.verdicts = EMPTY

    def start_fields(self) -> None:
        self.owned = 0
        self.symbol = FIRST_SYMBOL_OF
        self.colour = FIRST_COLOUR_OF
        self.owner = FIRST_OWNER_OF
        self.controller = FIRST_CONTROLLER_OF
        self.pupil = FIRST_PUPIL_OF
        self.steps_2 = FIRST_STEPS_OF
        self.wounds_2 = FIRST_WOUNDS_OF
        self.ground = FIRST_GROUND_OF
        self.tile = FIRST_TILE_OF
        self.start = FIRST_START_OF
        self.pet_square = FIRST_PET_SQUARE_OF
        self.trapdoor = FIRST_TRAPDOOR_OF
        self.front = FIRST_FRONT_OF
        self.spawn_square = FIRST_SPAWN_SQUARE_OF
        self.way_to_go = FIRST_WAY_TO_GO_OF
        self.life = FIRST_LIFE_OF
        self.wounds = FIRST_WOUNDS_OF_2
        self.fallen = FIRST_FALLEN_OF
        self.charge = FIRST_CHARGE_OF
        self.enhanced = FIRST_ENHANCED_OF
        self.gummed = FIRST_GUMMED_OF
        self.dazed = FIRST_DAZED_OF
        self.thrower = FIRST_THROWER_OF
        self.spent = FIRST_SPENT_OF
        self.chewed = FIRST_CHEWED_OF
        self.eaten = FIRST_EATEN_OF
        self.doused = FIRST_DOUSED_OF
        self.pulled = FIRST_PULLED_OF
        self.open = FIRST_OPEN_OF
        self.affected_by = FIRST_AFFECTED_BY_OF
        self.behaviour = FIRST_BEHAVIOUR_OF
        self.cooldown = FIRST_COOLDOWN_OF
        self.reduced = FIRST_REDUCED_OF
        self.master = FIRST_MASTER_OF
        self.last_dip = FIRST_LAST_DIP_OF
        self.brewing = FIRST_BREWING_OF
        self.flask = FIRST_FLASK_OF
        self.mount = FIRST_MOUNT_OF
        self.freed_from = FIRST_FREED_FROM_OF
        self.scenario = 0
        self.verdict = 0
        self.ways_on = EMPTY
        self.team = PLAYER_1
        self.winning_seats = EMPTY
        self.active_wizard = 0
        self.promised_gift = 0
        self.next_aid = 0
        self.last_aided = -1
        self.live_track = SPELL_TRACK
        self.stairs_to_climb = 0
        self.threatened = 0
        self.charted = EMPTY
        self.tiles_laid = 0
        self.current_tile = 1
        self.departed = EMPTY
        self.round_number = 0
        self.corneliuss_spell_aftermath_lasting = EMPTY
        self.words_of_power_use_lasting = EMPTY
        self.bluehats_ward_i_happening_lasting = EMPTY
        self.retaliation_i_happening_lasting = EMPTY
        self.whip_up_lasting = EMPTY
        self.whip_up_left_play = EMPTY
        self.whip_up_came_back = EMPTY
        self.slow_wizards_lasting = EMPTY
        self.victory_holds_for = EMPTY
        self.defeat_holds_for = EMPTY
        self.the_thief_escapes_holds_for = EMPTY
        self.paying = False
        self.trying_to_pay = False
        self.acting_at_once = False
        self.left_play_at_once = EMPTY
        self.after_rules_wait = False
        self.ended_knock_out = EMPTY
        self.recalled = EMPTY
        self.last_space = EMPTY
        self.last_scores_paws = EMPTY
        self.last_pets = EMPTY
        self.last_potions_poured = EMPTY
        self.last_weapons = EMPTY
        self.last_purse = EMPTY
        self.last_is_exposed = EMPTY

    def take(self, other: "Position") -> None:
        self.take_table(other)
        self.owned = other.owned = 0
        self.symbol = other.symbol
        self.colour = other.colour
        self.owner = other.owner
        self.controller = other.controller
        self.score = other.score.copy()
        self.pupil = other.pupil
        self.steps_2 = other.steps_2
        self.wounds_2 = other.wounds_2
        self.ground = other.ground
        self.tile = other.tile
        self.start = other.start
        self.pet_square = other.pet_square
        self.trapdoor = other.trapdoor
        self.front = other.front
        self.pooled = other.pooled
        self.spawn_square = other.spawn_square
        self.way_to_go = other.way_to_go
        self.life = other.life
        self.wounds = other.wounds
        self.fallen = other.fallen
        self.charge = other.charge
        self.enhanced = other.enhanced
        self.uses = other.uses
        self.gummed = other.gummed
        self.dazed = other.dazed
        self.thrower = other.thrower
        self.spent = other.spent
        self.chewed = other.chewed
        self.chewed_this_turn = other.chewed_this_turn
        self.eaten = other.eaten
        self.doused = other.doused
        self.pulled = other.pulled
        self.open = other.open
        self.affected_by = other.affected_by
        self.behaviour = other.behaviour
        self.steps_taken = other.steps_taken
        self.halted = other.halted
        self.cooldown = other.cooldown
        self.seat = other.seat
        self.level = other.level
        self.crystals = other.crystals
        self.reduced = other.reduced
        self.master = other.master
        self.last_dip = other.last_dip
        self.brewing = other.brewing
        self.flask = other.flask
        self.mount = other.mount
        self.resting = other.resting
        self.freed_from = other.freed_from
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
        self.party = other.party
        self.charly_has_acted = other.charly_has_acted
        self.active_wizard = other.active_wizard
        self.promised_gift = other.promised_gift
        self.next_aid = other.next_aid
        self.last_aided = other.last_aided
        self.open_to_aid = other.open_to_aid
        self.live_track = other.live_track
        self.stairs_to_climb = other.stairs_to_climb
        self.shot = other.shot
        self.attacker = other.attacker
        self.attack_means = other.attack_means
        self.struck = other.struck
        self.casualties = other.casualties
        self.rolls_to_come = other.rolls_to_come
        self.defender = other.defender
        self.roller = other.roller
        self.rolled = other.rolled
        self.rolling_for = other.rolling_for
        self.extra_dice = other.extra_dice
        self.running_total_up_dice = other.running_total_up_dice
        self.running_attack = other.running_attack
        self.threatened = other.threatened
        self.running_enemy_turn = other.running_enemy_turn
        self.wizard_at_work = other.wizard_at_work
        self.attack_rolls_made = other.attack_rolls_made
        self.charted = other.charted
        self.tiles_laid = other.tiles_laid
        self.running_walks = other.running_walks
        self.current_tile = other.current_tile
        self.departed = other.departed
        self.blockers = other.blockers
        self.round_number = other.round_number
        self.normal_actions = other.normal_actions
        self.crystal_actions = other.crystal_actions
        self.running_turn = other.running_turn
        self.running_call = other.running_call
        self.traded = other.traded
        self.corneliuss_spell_aftermath_lasting = other.corneliuss_spell_aftermath_lasting
        self.corneliuss_spell_aftermath_runs = other.corneliuss_spell_aftermath_runs
        self.corneliuss_spell_aftermath_replacing = other.corneliuss_spell_aftermath_replacing
        self.words_of_power_use_lasting = other.words_of_power_use_lasting
        self.words_of_power_use_runs = other.words_of_power_use_runs
        self.bluehats_ward_i_happening_lasting = other.bluehats_ward_i_happening_lasting
        self.bluehats_ward_i_happening_runs = other.bluehats_ward_i_happening_runs
        self.retaliation_i_happening_lasting = other.retaliation_i_happening_lasting
        self.retaliation_i_happening_runs = other.retaliation_i_happening_runs
        self.whip_up_lasting = other.whip_up_lasting
        self.whip_up_runs = other.whip_up_runs
        self.whip_up_left_play = other.whip_up_left_play
        self.whip_up_came_back = other.whip_up_came_back
        self.slow_wizards_lasting = other.slow_wizards_lasting
        self.slow_wizards_runs = other.slow_wizards_runs
        self.victory_holds_for = other.victory_holds_for
        self.defeat_holds_for = other.defeat_holds_for
        self.juliens_turns_replacing = other.juliens_turns_replacing
        self.juliens_turns_replacing_2 = other.juliens_turns_replacing_2
        self.juliens_defeat_replacing = other.juliens_defeat_replacing
        self.gobbles_appetite_replacing = other.gobbles_appetite_replacing
        self.the_thief_escapes_holds_for = other.the_thief_escapes_holds_for
        self.paying = other.paying
        self.trying_to_pay = other.trying_to_pay
        self.acting_at_once = other.acting_at_once
        self.left_play_at_once = other.left_play_at_once
        self.after_rules_wait = other.after_rules_wait
        self.ended_knock_out = other.ended_knock_out
        self.recalled = other.recalled
        self.last_space = other.last_space
        self.last_scores_paws = other.last_scores_paws
        self.last_pets = other.last_pets
        self.last_potions_poured = other.last_potions_poured
        self.last_weapons = other.last_weapons
        self.last_purse = other.last_purse
        self.last_is_exposed = other.last_is_exposed
        self.checkpoints_held = other.checkpoints_held
        self.checkpoints_settled = other.checkpoints_settled
        self.verdicts = other.verdicts

    def own_symbol(self) -> list[str]:
        if not self.owned & 0x1:
            self.symbol = self.symbol.copy()
            self.owned |= 0x1
        return self.symbol

    def own_colour(self) -> list[str]:
        if not self.owned & 0x2:
            self.colour = self.colour.copy()
            self.owned |= 0x2
        return self.colour

    def own_owner(self) -> list[int]:
        if not self.owned & 0x4:
            self.owner = self.owner.copy()
            self.owned |= 0x4
        return self.owner

    def own_controller(self) -> list[int]:
        if not self.owned & 0x8:
            self.controller = self.controller.copy()
            self.owned |= 0x8
        return self.controller

    def own_pupil(self) -> list[int]:
        if not self.owned & 0x10:
            self.pupil = self.pupil.copy()
            self.owned |= 0x10
        return self.pupil

    def own_steps(self) -> list[int]:
        if not self.owned & 0x20:
            self.steps_2 = self.steps_2.copy()
            self.owned |= 0x20
        return self.steps_2

    def own_wounds_2(self) -> list[int]:
        if not self.owned & 0x40:
            self.wounds_2 = self.wounds_2.copy()
            self.owned |= 0x40
        return self.wounds_2

    def own_ground(self) -> list[int]:
        if not self.owned & 0x80:
            self.ground = self.ground.copy()
            self.owned |= 0x80
        return self.ground

    def own_tile(self) -> list[int]:
        if not self.owned & 0x100:
            self.tile = self.tile.copy()
            self.owned |= 0x100
        return self.tile

    def own_start(self) -> list[bool]:
        if not self.owned & 0x200:
            self.start = self.start.copy()
            self.owned |= 0x200
        return self.start

    def own_pet_square(self) -> list[bool]:
        if not self.owned & 0x400:
            self.pet_square = self.pet_square.copy()
            self.owned |= 0x400
        return self.pet_square

    def own_trapdoor(self) -> list[int]:
        if not self.owned & 0x800:
            self.trapdoor = self.trapdoor.copy()
            self.owned |= 0x800
        return self.trapdoor

    def own_front(self) -> list[int]:
        if not self.owned & 0x1000:
            self.front = self.front.copy()
            self.owned |= 0x1000
        return self.front

    def own_pooled(self) -> list[int]:
        if not self.owned & 0x2000:
            self.pooled = self.pooled.copy()
            self.owned |= 0x2000
        return self.pooled

    def own_spawn_square(self) -> list[int]:
        if not self.owned & 0x4000:
            self.spawn_square = self.spawn_square.copy()
            self.owned |= 0x4000
        return self.spawn_square

    def own_way_to_go(self) -> list[int]:
        if not self.owned & 0x8000:
            self.way_to_go = self.way_to_go.copy()
            self.owned |= 0x8000
        return self.way_to_go

    def own_life(self) -> list[int]:
        if not self.owned & 0x10000:
            self.life = self.life.copy()
            self.owned |= 0x10000
        return self.life

    def own_wounds(self) -> list[int]:
        if not self.owned & 0x20000:
            self.wounds = self.wounds.copy()
            self.owned |= 0x20000
        return self.wounds

    def own_fallen(self) -> list[bool]:
        if not self.owned & 0x40000:
            self.fallen = self.fallen.copy()
            self.owned |= 0x40000
        return self.fallen

    def own_charge(self) -> list[list[int]]:
        if not self.owned & 0x80000:
            self.charge = self.charge.copy()
            self.owned |= 0x80000
        return self.charge

    def own_enhanced(self) -> list[bool]:
        if not self.owned & 0x100000:
            self.enhanced = self.enhanced.copy()
            self.owned |= 0x100000
        return self.enhanced

    def own_uses(self) -> list[int]:
        if not self.owned & 0x200000:
            self.uses = self.uses.copy()
            self.owned |= 0x200000
        return self.uses

    def own_gummed(self) -> list[bool]:
        if not self.owned & 0x400000:
            self.gummed = self.gummed.copy()
            self.owned |= 0x400000
        return self.gummed

    def own_dazed(self) -> list[bool]:
        if not self.owned & 0x800000:
            self.dazed = self.dazed.copy()
            self.owned |= 0x800000
        return self.dazed

    def own_thrower(self) -> list[int]:
        if not self.owned & 0x1000000:
            self.thrower = self.thrower.copy()
            self.owned |= 0x1000000
        return self.thrower

    def own_spent(self) -> list[bool]:
        if not self.owned & 0x2000000:
            self.spent = self.spent.copy()
            self.owned |= 0x2000000
        return self.spent

    def own_chewed(self) -> list[bool]:
        if not self.owned & 0x4000000:
            self.chewed = self.chewed.copy()
            self.owned |= 0x4000000
        return self.chewed

    def own_chewed_this_turn(self) -> list[bool]:
        if not self.owned & 0x8000000:
            self.chewed_this_turn = self.chewed_this_turn.copy()
            self.owned |= 0x8000000
        return self.chewed_this_turn

    def own_eaten(self) -> list[list[int]]:
        if not self.owned & 0x10000000:
            self.eaten = self.eaten.copy()
            self.owned |= 0x10000000
        return self.eaten

    def own_doused(self) -> list[bool]:
        if not self.owned & 0x20000000:
            self.doused = self.doused.copy()
            self.owned |= 0x20000000
        return self.doused

    def own_pulled(self) -> list[bool]:
        if not self.owned & 0x40000000:
            self.pulled = self.pulled.copy()
            self.owned |= 0x40000000
        return self.pulled

    def own_open(self) -> list[bool]:
        if not self.owned & 0x80000000:
            self.open = self.open.copy()
            self.owned |= 0x80000000
        return self.open

    def own_affected_by(self) -> list[list[int]]:
        if not self.owned & 0x100000000:
            self.affected_by = self.affected_by.copy()
            self.owned |= 0x100000000
        return self.affected_by

    def own_behaviour(self) -> list[int]:
        if not self.owned & 0x200000000:
            self.behaviour = self.behaviour.copy()
            self.owned |= 0x200000000
        return self.behaviour

    def own_steps_taken(self) -> list[int]:
        if not self.owned & 0x400000000:
            self.steps_taken = self.steps_taken.copy()
            self.owned |= 0x400000000
        return self.steps_taken

    def own_halted(self) -> list[bool]:
        if not self.owned & 0x800000000:
            self.halted = self.halted.copy()
            self.owned |= 0x800000000
        return self.halted

    def own_cooldown(self) -> list[int]:
        if not self.owned & 0x1000000000:
            self.cooldown = self.cooldown.copy()
            self.owned |= 0x1000000000
        return self.cooldown

    def own_seat(self) -> list[int]:
        if not self.owned & 0x2000000000:
            self.seat = self.seat.copy()
            self.owned |= 0x2000000000
        return self.seat

    def own_level(self) -> list[int]:
        if not self.owned & 0x4000000000:
            self.level = self.level.copy()
            self.owned |= 0x4000000000
        return self.level

    def own_crystals(self) -> list[list[int]]:
        if not self.owned & 0x8000000000:
            self.crystals = self.crystals.copy()
            self.owned |= 0x8000000000
        return self.crystals

    def own_reduced(self) -> list[bool]:
        if not self.owned & 0x10000000000:
            self.reduced = self.reduced.copy()
            self.owned |= 0x10000000000
        return self.reduced

    def own_master(self) -> list[int]:
        if not self.owned & 0x20000000000:
            self.master = self.master.copy()
            self.owned |= 0x20000000000
        return self.master

    def own_last_dip(self) -> list[int]:
        if not self.owned & 0x40000000000:
            self.last_dip = self.last_dip.copy()
            self.owned |= 0x40000000000
        return self.last_dip

    def own_brewing(self) -> list[int]:
        if not self.owned & 0x80000000000:
            self.brewing = self.brewing.copy()
            self.owned |= 0x80000000000
        return self.brewing

    def own_flask(self) -> list[list[int]]:
        if not self.owned & 0x100000000000:
            self.flask = self.flask.copy()
            self.owned |= 0x100000000000
        return self.flask

    def own_mount(self) -> list[int]:
        if not self.owned & 0x200000000000:
            self.mount = self.mount.copy()
            self.owned |= 0x200000000000
        return self.mount

    def own_resting(self) -> list[bool]:
        if not self.owned & 0x400000000000:
            self.resting = self.resting.copy()
            self.owned |= 0x400000000000
        return self.resting

    def own_freed_from(self) -> list[int]:
        if not self.owned & 0x800000000000:
            self.freed_from = self.freed_from.copy()
            self.owned |= 0x800000000000
        return self.freed_from


# crystal-quest/game.rules


def lay(s: Position, actor: int, layer: int, corner: int, turns: int) -> None:
    """the legend, ruling "CQ-R8"."""
    s.work(217)
    for here in s.marked("#", MAPS[layer], corner, turns):
        legend(s, actor, here, turns)
    for here_2 in s.marked("+", MAPS[layer], corner, turns):
        legend_2(s, actor, here_2, turns)
    for here_3 in s.marked("~", MAPS[layer], corner, turns):
        legend_3(s, actor, here_3, turns)
    for here_4 in s.marked("!", MAPS[layer], corner, turns):
        legend_4(s, actor, here_4, turns)
    for here_5 in s.marked("^", MAPS[layer], corner, turns):
        legend_5(s, actor, here_5, turns)
    for here_6 in s.marked("%", MAPS[layer], corner, turns):
        legend_6(s, actor, here_6, turns)
    for here_7 in s.marked("*", MAPS[layer], corner, turns):
        legend_7(s, here_7, turns)
    for here_8 in s.marked("&", MAPS[layer], corner, turns):
        legend_8(s, here_8, turns)
    for here_9 in s.marked("=", MAPS[layer], corner, turns):
        legend_9(s, actor, here_9, turns)
    for here_10 in s.marked("I", MAPS[layer], corner, turns):
        legend_i(s, actor, here_10, turns)
    for here_11 in s.marked("/", MAPS[layer], corner, turns):
        legend_10(s, here_11, turns)
    for here_12 in s.marked("O", MAPS[layer], corner, turns):
        legend_o(s, here_12, turns)
    for here_13 in s.marked("B1", MAPS[layer], corner, turns):
        legend_b1(s, here_13, turns)
    for here_14 in s.marked("B2", MAPS[layer], corner, turns):
        legend_b2(s, here_14, turns)
    for here_15 in s.marked("B3", MAPS[layer], corner, turns):
        legend_b3(s, here_15, turns)
    for here_16 in s.marked("$", MAPS[layer], corner, turns):
        legend_11(s, actor, here_16, turns)
    for here_17 in s.marked("H", MAPS[layer], corner, turns):
        legend_h(s, actor, here_17, turns)
    for here_18 in s.marked("T2", MAPS[layer], corner, turns):
        legend_t2(s, here_18, turns)
    for here_19 in s.marked("T3", MAPS[layer], corner, turns):
        legend_t3(s, here_19, turns)
    for here_20 in s.marked("T4", MAPS[layer], corner, turns):
        legend_t4(s, here_20, turns)
    for here_21 in s.marked("T5", MAPS[layer], corner, turns):
        legend_t5(s, here_21, turns)
    for here_22 in s.marked("1", MAPS[layer], corner, turns):
        legend_1(s, actor, here_22, turns)
    for here_23 in s.marked("2", MAPS[layer], corner, turns):
        legend_2_2(s, actor, here_23, turns)
    for here_24 in s.marked("3", MAPS[layer], corner, turns):
        legend_3_2(s, actor, here_24, turns)
    for here_25 in s.marked("4", MAPS[layer], corner, turns):
        legend_4_2(s, actor, here_25, turns)
    for here_26 in s.marked("5", MAPS[layer], corner, turns):
        legend_5_2(s, actor, here_26, turns)
    for here_27 in s.marked("6", MAPS[layer], corner, turns):
        legend_6_2(s, actor, here_27, turns)
    for here_28 in s.marked("7", MAPS[layer], corner, turns):
        legend_7_2(s, actor, here_28, turns)
    for here_29 in s.marked("8", MAPS[layer], corner, turns):
        legend_8_2(s, actor, here_29, turns)
    for here_30 in s.marked("9", MAPS[layer], corner, turns):
        legend_9_2(s, actor, here_30, turns)
    if s.scenario == THE_FIRST_BOOK:
        legend_of_the_first_book(s, layer, corner, turns)
    if s.scenario == SOMETHING_IN_THE_DRAINS:
        legend_of_something_in_the_drains(s, layer, corner, turns)
    if s.scenario == STOP_THIEF:
        legend_of_stop_thief(s, layer, corner, turns)
    if s.scenario == LET_SLEEPING_DOGS_LIE:
        legend_of_let_sleeping_dogs_lie(s, layer, corner, turns)
    if s.scenario == OVERDUE:
        legend_of_overdue(s, layer, corner, turns)
    if s.scenario == THE_BIGGER_THEY_ARE:
        legend_of_the_bigger_they_are(s, layer, corner, turns)
    if s.scenario == THE_SHOOTING_GALLERY:
        legend_of_the_shooting_gallery(s, layer, corner, turns)
    if s.scenario == WASH_DAY:
        legend_of_wash_day(s, layer, corner, turns)
    if s.scenario == MASTER_AND_PET:
        legend_of_master_and_pet(s, layer, corner, turns)
    if s.scenario == THE_LAST_LIGHT:
        legend_of_the_last_light(s, layer, corner, turns)


def about_to_leave_play(s: Position, actor: int, thing: int) -> None:
    """Added by the compiler."""
    if (
        (
            IS_ITEM[thing]
            or IS_POTION[thing]
            or IS_SKILL[thing]
            or IS_WEAPON[thing]
            or IS_ENEMY[thing]
            or IS_GIFT[thing]
            or IS_ICON[thing]
        )
        and s.acting_at_once
        and thing not in s.left_play_at_once
    ):
        s.left_play_at_once = [*s.left_play_at_once, thing]
    s.last_space = s.capped(
        [
            *[
                entry_2
                for entry_2 in (s.last_space if len(s.last_space) <= 19 else s.weighed(s.last_space, 40))
                if entry_2[0] != thing
            ],
            *s.if_possible(lambda: [(thing, s.space[thing])]),
        ]
    )
    if IS_FIGURE[thing]:
        s.last_scores_paws = s.capped(
            [
                *[entry_2 for entry_2 in s.last_scores_paws if entry_2[0] != thing],
                *s.if_possible(lambda: [(thing, scores_paws(s, thing))]),
            ]
        )
    if IS_WIZARD[thing]:
        s.last_pets = s.capped(
            [
                *[entry_2 for entry_2 in s.last_pets if entry_2[0] != thing],
                *s.if_possible(lambda: [(thing, pets(s, thing))]),
            ]
        )
    if IS_CARD[thing]:
        s.last_potions_poured = s.capped(
            [
                *[entry_2 for entry_2 in s.last_potions_poured if entry_2[0] != thing],
                *s.if_possible(lambda: [(thing, potions_poured(s, actor, thing))]),
            ]
        )
    if IS_WIZARD[thing]:
        s.last_weapons = s.capped(
            [
                *[entry_2 for entry_2 in s.last_weapons if entry_2[0] != thing],
                *s.if_possible(lambda: [(thing, weapons(s, thing))]),
            ]
        )
    if IS_WIZARD[thing]:
        s.last_purse = s.capped(
            [
                *[entry_2 for entry_2 in s.last_purse if entry_2[0] != thing],
                *s.if_possible(lambda: [(thing, purse(s, thing))]),
            ]
        )
    if IS_ALLY[thing]:
        s.last_is_exposed = s.capped(
            [
                *[entry_2 for entry_2 in s.last_is_exposed if entry_2[0] != thing],
                *s.if_possible(lambda: [(thing, is_exposed(s, actor, thing))]),
            ]
        )
    if IS_ENEMY[thing]:
        for entry in s.whip_up_lasting if len(s.whip_up_lasting) <= 8 else s.weighed(s.whip_up_lasting, 8):
            if (entry[1], thing) not in (
                s.whip_up_left_play if len(s.whip_up_left_play) <= 31 else s.weighed(s.whip_up_left_play, 64)
            ):
                s.whip_up_left_play = s.capped([*s.whip_up_left_play, (entry[1], thing)])


def about_to_enter_play(s: Position, thing: int) -> None:
    """Added by the compiler."""
    if IS_ENEMY[thing]:
        for entry in s.whip_up_lasting if len(s.whip_up_lasting) <= 8 else s.weighed(s.whip_up_lasting, 5):
            if (entry[1], thing) in (
                s.whip_up_left_play if len(s.whip_up_left_play) <= 31 else s.weighed(s.whip_up_left_play, 64)
            ) and (entry[1], thing) not in (
                s.whip_up_came_back if len(s.whip_up_came_back) <= 31 else s.weighed(s.whip_up_came_back, 64)
            ):
                s.whip_up_came_back = s.capped([*s.whip_up_came_back, (entry[1], thing)])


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
        s.steps += 13
        if s.steps > UNWATCHED_STEPS:
            s.work(0)
        if s.defeat_holds_for:
            defeat_as_soon_as(s, False, False)
        if s.the_thief_escapes_holds_for:
            the_thief_escapes_as_soon_as(s, False, False)
        if s.victory_holds_for:
            victory_as_soon_as(s, False, False)
        again: bool = True
        try:
            again = fire_first_due(s)
            ending: int = 0
        except Ending as error:
            ending = error.args[0]
        pending = pending | ending
        if not (again and s.verdict == 0 and s.scenario != 0):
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
        and s.scenario != 0
        and (
            not s.checkpoints_settled
            or defeat_has_news(s)
            or (
                (
                    s.the_thief_escapes_holds_for
                    or (s.scenario == STOP_THIEF and s.space[IGNACIUS] == s.space[PORTAL])
                )
                and the_thief_escapes_has_news(s)
            )
            or victory_has_news(s)
        )
    ):
        checkpoint(s)


def check_the_thief_escapes_and_others(s: Position) -> None:
    """Added by the compiler."""
    if (
        not s.checkpoints_held
        and s.verdict == 0
        and s.scenario != 0
        and (
            not s.checkpoints_settled
            or (
                (
                    s.the_thief_escapes_holds_for
                    or (s.scenario == STOP_THIEF and s.space[IGNACIUS] == s.space[PORTAL])
                )
                and the_thief_escapes_has_news(s)
            )
            or victory_has_news(s)
        )
    ):
        checkpoint(s)


def check_the_thief_escapes(s: Position) -> None:
    """Added by the compiler."""
    if (
        not s.checkpoints_held
        and s.verdict == 0
        and s.scenario != 0
        and (
            not s.checkpoints_settled
            or (
                (
                    s.the_thief_escapes_holds_for
                    or (s.scenario == STOP_THIEF and s.space[IGNACIUS] == s.space[PORTAL])
                )
                and the_thief_escapes_has_news(s)
            )
        )
    ):
        checkpoint(s)


def check_defeat_and_others(s: Position) -> None:
    """Added by the compiler."""
    if (
        not s.checkpoints_held
        and s.verdict == 0
        and s.scenario != 0
        and (not s.checkpoints_settled or defeat_has_news(s) or victory_has_news(s))
    ):
        checkpoint(s)


def check_victory(s: Position) -> None:
    """Added by the compiler."""
    if (
        not s.checkpoints_held
        and s.verdict == 0
        and s.scenario != 0
        and (not s.checkpoints_settled or victory_has_news(s))
    ):
        checkpoint(s)


def check_defeat(s: Position) -> None:
    """Added by the compiler."""
    if (
        not s.checkpoints_held
        and s.verdict == 0
        and s.scenario != 0
        and (not s.checkpoints_settled or defeat_has_news(s))
    ):
        checkpoint(s)


def fire_first_due(s: Position) -> bool:
    """Added by the compiler."""
    fired: bool = defeat_as_soon_as(s, True, True)
    if fired:
        return True
    fired = the_thief_escapes_as_soon_as(s, True, True)
    if fired:
        return True
    fired = victory_as_soon_as(s, True, True)
    return fired


def progress_hint(s: Position, seat: int) -> int:
    """Added by the compiler."""
    return bounded(
        30
        * sum(
            [
                sum(
                    [
                        len(s.contents[POTIONS_OF[owner]])
                        for owner in [owner for owner in EVERY_CARD if s.controller[owner] == seat]
                    ]
                ),
                sum(
                    [
                        len(s.contents[EQUIPPED_OF[owner]])
                        for owner in [owner for owner in EVERY_ALLY if s.controller[owner] == seat]
                    ]
                ),
                sum(
                    [
                        len(s.contents[SPELLS_OF[owner]])
                        for owner in [owner for owner in EVERY_WIZARD if s.controller[owner] == seat]
                    ]
                ),
                sum(
                    [
                        len(s.contents[SKILLS_OF[owner]])
                        for owner in [owner for owner in EVERY_WIZARD if s.controller[owner] == seat]
                    ]
                ),
                sum(
                    [
                        len(s.contents[ICONS_OF[owner]])
                        for owner in [owner for owner in EVERY_WIZARD if s.controller[owner] == seat]
                    ]
                ),
            ]
        )
    )


def progress_targets(s: Position, seat: int) -> list[int]:
    """Added by the compiler."""
    s.work(195)
    return flattened(
        [
            (
                EMPTY
                if this in [THE_FIRST_BOOK, LET_SLEEPING_DOGS_LIE]
                else (
                    EMPTY
                    if not IN_PLAY[s.place[SUPER_SPITTLE]]
                    else flattened(
                        [
                            some if some else [SUPER_SPITTLE]
                            for some in [
                                [
                                    *flattened(
                                        [
                                            (
                                                EMPTY
                                                if s.wounds[victim] >= s.life[victim]
                                                else PROGRESS_TARGETS_LIST_BY_VICTIM[victim]
                                            )
                                            if IN_PLAY[s.place[victim]]
                                            else EMPTY
                                            for victim in EVERY_FIGURE
                                        ]
                                    ),
                                    *(
                                        EMPTY
                                        if s.wounds[SUPER_SPITTLE] >= s.life[SUPER_SPITTLE]
                                        else PROGRESS_TARGETS_LIST
                                    ),
                                ]
                            ]
                        ]
                    )
                )
                if this == SOMETHING_IN_THE_DRAINS
                else (
                    EMPTY
                    if not IN_PLAY[s.place[IGNACIUS]]
                    else flattened(
                        [
                            some if some else [IGNACIUS]
                            for some in [
                                [
                                    *flattened(
                                        [
                                            (
                                                EMPTY
                                                if s.wounds[victim] >= s.life[victim]
                                                else PROGRESS_TARGETS_LIST_BY_VICTIM_2[victim]
                                            )
                                            if IN_PLAY[s.place[victim]]
                                            else EMPTY
                                            for victim in EVERY_FIGURE
                                        ]
                                    ),
                                    *(
                                        EMPTY
                                        if s.wounds[IGNACIUS] >= s.life[IGNACIUS]
                                        else PROGRESS_TARGETS_LIST_2
                                    ),
                                ]
                            ]
                        ]
                    )
                )
                if this == STOP_THIEF
                else (
                    EMPTY
                    if not IN_PLAY[s.place[SPIRIT]]
                    else flattened(
                        [
                            some if some else [SPIRIT]
                            for some in [
                                [
                                    *flattened(
                                        [
                                            (
                                                EMPTY
                                                if s.wounds[victim] >= s.life[victim]
                                                else PROGRESS_TARGETS_LIST_BY_VICTIM_3[victim]
                                            )
                                            if IN_PLAY[s.place[victim]]
                                            else EMPTY
                                            for victim in EVERY_FIGURE
                                        ]
                                    ),
                                    *(
                                        EMPTY
                                        if s.wounds[SPIRIT] >= s.life[SPIRIT]
                                        else PROGRESS_TARGETS_LIST_3
                                    ),
                                ]
                            ]
                        ]
                    )
                )
                if this == OVERDUE
                else (
                    EMPTY
                    if not IN_PLAY[s.place[MEGAMUSINO]]
                    else flattened(
                        [
                            some if some else [MEGAMUSINO]
                            for some in [
                                [
                                    *flattened(
                                        [
                                            (
                                                EMPTY
                                                if s.wounds[victim] >= s.life[victim]
                                                else PROGRESS_TARGETS_LIST_BY_VICTIM_4[victim]
                                            )
                                            if IN_PLAY[s.place[victim]]
                                            else EMPTY
                                            for victim in EVERY_FIGURE
                                        ]
                                    ),
                                    *(
                                        EMPTY
                                        if s.wounds[MEGAMUSINO] >= s.life[MEGAMUSINO]
                                        else PROGRESS_TARGETS_LIST_4
                                    ),
                                ]
                            ]
                        ]
                    )
                )
                if this == THE_BIGGER_THEY_ARE
                else (
                    EMPTY
                    if not IN_PLAY[s.place[ALEXANDER]]
                    else flattened(
                        [
                            some if some else [ALEXANDER]
                            for some in [
                                [
                                    *flattened(
                                        [
                                            (
                                                EMPTY
                                                if s.wounds[victim] >= s.life[victim]
                                                else PROGRESS_TARGETS_LIST_BY_VICTIM_5[victim]
                                            )
                                            if IN_PLAY[s.place[victim]]
                                            else EMPTY
                                            for victim in EVERY_FIGURE
                                        ]
                                    ),
                                    *(
                                        EMPTY
                                        if s.wounds[ALEXANDER] >= s.life[ALEXANDER]
                                        else PROGRESS_TARGETS_LIST_5
                                    ),
                                ]
                            ]
                        ]
                    )
                )
                if this == THE_SHOOTING_GALLERY
                else (
                    EMPTY
                    if not IN_PLAY[s.place[VINCE]]
                    else flattened(
                        [
                            some if some else [VINCE]
                            for some in [
                                [
                                    *flattened(
                                        [
                                            (
                                                EMPTY
                                                if s.wounds[victim] >= s.life[victim]
                                                else PROGRESS_TARGETS_LIST_BY_VICTIM_6[victim]
                                            )
                                            if IN_PLAY[s.place[victim]]
                                            else EMPTY
                                            for victim in EVERY_FIGURE
                                        ]
                                    ),
                                    *(EMPTY if s.wounds[VINCE] >= s.life[VINCE] else PROGRESS_TARGETS_LIST_6),
                                ]
                            ]
                        ]
                    )
                )
                if this == WASH_DAY
                else (
                    EMPTY
                    if not IN_PLAY[s.place[DARKTHONY]]
                    else flattened(
                        [
                            some if some else [DARKTHONY]
                            for some in [
                                [
                                    *flattened(
                                        [
                                            (
                                                EMPTY
                                                if s.wounds[victim] >= s.life[victim]
                                                else PROGRESS_TARGETS_LIST_BY_VICTIM_7[victim]
                                            )
                                            if IN_PLAY[s.place[victim]]
                                            else EMPTY
                                            for victim in EVERY_FIGURE
                                        ]
                                    ),
                                    *(
                                        EMPTY
                                        if s.wounds[DARKTHONY] >= s.life[DARKTHONY]
                                        else PROGRESS_TARGETS_LIST_7
                                    ),
                                ]
                            ]
                        ]
                    )
                )
                if this == MASTER_AND_PET
                else (
                    EMPTY
                    if not IN_PLAY[s.place[DARKTHONY]]
                    else flattened(
                        [
                            some if some else [DARKTHONY]
                            for some in [
                                [
                                    *flattened(
                                        [
                                            (
                                                EMPTY
                                                if s.wounds[victim] >= s.life[victim]
                                                else PROGRESS_TARGETS_LIST_BY_VICTIM_8[victim]
                                            )
                                            if IN_PLAY[s.place[victim]]
                                            else EMPTY
                                            for victim in EVERY_FIGURE
                                        ]
                                    ),
                                    *(
                                        EMPTY
                                        if s.wounds[DARKTHONY] >= s.life[DARKTHONY]
                                        else PROGRESS_TARGETS_LIST_7
                                    ),
                                ]
                            ]
                        ]
                    )
                )
                if this == THE_LAST_LIGHT
                else EMPTY
            )
            if s.scenario == this
            else EMPTY
            for this in EVERY_SCENARIO
        ]
    )


def progress_verdicts(s: Position, seat: int) -> list[int]:
    """Added by the compiler."""
    return s.verdicts


def progress_fields(s: Position, seat: int) -> tuple[Any, ...]:
    """Added by the compiler."""
    return (
        s.symbol,
        s.colour,
        s.owner,
        s.controller,
        s.score,
        s.pupil,
        s.steps_2,
        s.wounds_2,
        s.ground,
        s.tile,
        s.start,
        s.pet_square,
        s.trapdoor,
        s.front,
        s.pooled,
        s.spawn_square,
        s.way_to_go,
        s.life,
        s.wounds,
        s.fallen,
        s.charge,
        s.enhanced,
        s.uses,
        s.gummed,
        s.dazed,
        s.thrower,
        s.spent,
        s.chewed,
        s.chewed_this_turn,
        s.eaten,
        s.doused,
        s.pulled,
        s.open,
        s.affected_by,
        s.behaviour,
        s.steps_taken,
        s.halted,
        s.cooldown,
        s.seat,
        s.level,
        s.crystals,
        s.reduced,
        s.master,
        s.last_dip,
        s.brewing,
        s.flask,
        s.mount,
        s.resting,
        s.freed_from,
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
        s.party,
        s.charly_has_acted,
        s.active_wizard,
        s.promised_gift,
        s.next_aid,
        s.last_aided,
        s.open_to_aid,
        s.live_track,
        s.stairs_to_climb,
        s.shot,
        s.attacker,
        s.attack_means,
        s.struck,
        s.casualties,
        s.rolls_to_come,
        s.defender,
        s.roller,
        s.rolled,
        s.rolling_for,
        s.extra_dice,
        s.running_total_up_dice,
        s.running_attack,
        s.threatened,
        s.running_enemy_turn,
        s.wizard_at_work,
        s.attack_rolls_made,
        s.charted,
        s.tiles_laid,
        s.running_walks,
        s.current_tile,
        s.departed,
        s.blockers,
        s.round_number,
        s.normal_actions,
        s.crystal_actions,
        s.running_turn,
        s.running_call,
        s.traded,
        s.corneliuss_spell_aftermath_lasting,
        s.corneliuss_spell_aftermath_runs,
        s.corneliuss_spell_aftermath_replacing,
        s.words_of_power_use_lasting,
        s.words_of_power_use_runs,
        s.bluehats_ward_i_happening_lasting,
        s.bluehats_ward_i_happening_runs,
        s.retaliation_i_happening_lasting,
        s.retaliation_i_happening_runs,
        s.whip_up_lasting,
        s.whip_up_runs,
        s.whip_up_left_play,
        s.whip_up_came_back,
        s.slow_wizards_lasting,
        s.slow_wizards_runs,
        s.victory_holds_for,
        s.defeat_holds_for,
        s.juliens_turns_replacing,
        s.juliens_turns_replacing_2,
        s.juliens_defeat_replacing,
        s.gobbles_appetite_replacing,
        s.the_thief_escapes_holds_for,
        s.paying,
        s.trying_to_pay,
        s.acting_at_once,
        s.left_play_at_once,
        s.after_rules_wait,
        s.ended_knock_out,
        s.recalled,
        s.last_space,
        s.last_scores_paws,
        s.last_pets,
        s.last_potions_poured,
        s.last_weapons,
        s.last_purse,
        s.last_is_exposed,
        s.checkpoints_held,
        s.checkpoints_settled,
        s.verdicts,
    )


def game_setup(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`setup` of "Alchemical Crystal Quest", printed in "Game Set Up"."""
    if at or not s.party:
        if not at and gather_party(s, (actor, 0, 0, 0, 0, EMPTY, 0)):
            return s.pause("game_setup", (actor, this, 1))
        at = 0
    for wizard in s.party if len(s.party) <= 8 else s.weighed(s.party, 1):
        gets_ready(s, actor, wizard)
    shuffle_rewards(s, actor)
    shuffle_enemy_decks(s, actor)
    return False


def game_play(s: Position, frame: tuple[int, int, int]) -> bool:
    """`play` of "Alchemical Crystal Quest", printed in "Game Overview"."""
    actor, this, at = frame
    while True:
        if not at:
            s.steps += 1
            if s.steps > UNWATCHED_STEPS:
                s.work(0)
        if not at and round(s, (actor, 0, EMPTY, 0)):
            s.frames.append(("game_play", (actor, this, 1), False))
            return True
        at = 0
    return False


def scenario_objective(s: Position, actor: int, this: int) -> bool:
    """`objective` of each Scenario, original."""
    return SCENARIO_OBJECTIVE_CASES[FIRST_COPY[this]](s, actor, this)


def any_scenario_objective(s: Position, actor: int, this: int) -> bool:
    """`objective` of any Scenario, original."""
    return False


def scenario_portal_open(s: Position, actor: int, this: int) -> bool:
    """`portal open` of each Scenario, original."""
    return SCENARIO_PORTAL_OPEN_CASES[FIRST_COPY[this]](s, actor, this)


def any_scenario_portal_open(s: Position, actor: int, this: int) -> bool:
    """`portal open` of any Scenario, original."""
    return True


def scenario_beyond_portal(s: Position, actor: int, this: int) -> bool:
    """`beyond portal` of each Scenario, original."""
    return bool(SCENARIO_BEYOND_PORTAL_CASES[FIRST_COPY[this]](s, actor, this))


def any_scenario_beyond_portal(s: Position, actor: int, this: int) -> None:
    """`beyond portal` of any Scenario, original."""
    win(s, actor)


def scenario_lever(s: Position, actor: int, this: int, pulled: int) -> bool:
    """`lever` of each Scenario, original."""
    return bool(SCENARIO_LEVER_CASES[FIRST_COPY[this]](s, actor, this, pulled))


def any_scenario_lever(s: Position, actor: int, this: int, pulled: int) -> None:
    """`lever` of any Scenario, original."""


def scenario_goals(s: Position, actor: int, this: int) -> list[int]:
    """`goals` of each Scenario, original."""
    return SCENARIO_GOALS_CASES[FIRST_COPY[this]](s, actor, this)


def gather_party(s: Position, frame: tuple[int, int, int, int, int, list[int], int]) -> bool:
    """phase `gather the party`, ruling "CQ-R8"."""
    actor, at, time, seat, wizard, each_wizard, done = frame
    if not at:
        s.work(41)
        if s.log is not None:
            s.note("event", "{who}gather the party", actor)
        time = 0
    if at <= 3:
        while at or time < 4:
            if not at:
                time = time + 1
                seat = s.player(len(s.party) % divisor(len(s.setup.seats)) + 1)
                offered: list[int] = []
                for it in EVERY_WIZARD:
                    if PLAYABLE_OF[it] and it not in (
                        s.party if len(s.party) <= 31 else s.weighed(s.party, 64)
                    ):
                        offered.append(it)
            if at or offered:
                if at <= 1:
                    if not at and s.ask(
                        GATHER_PARTY_CHOICE,
                        seat,
                        offered,
                        (seat,),
                        ("gather_party", (actor, 1, time, seat, wizard, each_wizard, done), False),
                    ):
                        return True
                    at = 0
                    wizard = s.answer
                if at <= 2:
                    if not at and enlists(s, seat, wizard):
                        s.frames.append(
                            ("gather_party", (actor, 2, time, seat, wizard, each_wizard, done), False)
                        )
                        return True
                    at = 0
                if not at and picks_a_skill(s, wizard):
                    s.frames.append(
                        ("gather_party", (actor, 3, time, seat, wizard, each_wizard, done), False)
                    )
                    return True
                at = 0
    if not at:
        each_wizard = s.party if len(s.party) <= 8 else s.weighed(s.party, 13)
        done = 0
    while at or done < len(each_wizard):
        if not at:
            wizard_2: int = each_wizard[done]
            done = done + 1
        if not at and catches_up(s, (wizard_2, 0, EMPTY, 0)):
            s.frames.append(("gather_party", (actor, 4, time, seat, wizard, each_wizard, done), False))
            return True
        at = 0
    return False


def enlists(s: Position, seat: int, wizard: int) -> bool:
    """phase `(seat: Player) enlists (wizard: Wizard)`, printed in "Game Set Up"."""
    if s.log is not None:
        s.note("event", "{name} enlists {name}", seat, wizard)
    s.party = s.capped([*s.party, wizard])
    check_defeat_and_others(s)
    s.own_seat()[wizard] = seat
    s.own_controller()[wizard] = seat
    moved: int = FIRST_WEAPON_OF[wizard]
    if moved != 0:
        s.put(moved, EQUIPPED_OF[wizard], False)
    return gains(s, wizard, FIRST_CRYSTALS_OF[wizard])


def catches_up(s: Position, frame: tuple[int, int, list[int], int]) -> bool:
    """phase `(wizard: Wizard) catches up`, original."""
    wizard, at, each_rank, done = frame
    if not at:
        if s.log is not None:
            s.note("event", "{name} catches up", wizard)
        each_rank = s.numbers(1, STARTING_SPELLS_OF[s.scenario or missing("scenario")])
        done = 0
    if at <= 1:
        while at or done < len(each_rank):
            if not at:
                rank: int = each_rank[done]
                done = done + 1
                s.work(3)
                offered: list[int] = sorted(set(spells_of_level_open(s, rank, wizard)))
            if at or offered:
                if not at and s.ask(
                    CATCHES_UP_CHOICE,
                    wizard,
                    offered,
                    (rank, wizard),
                    ("catches_up", (wizard, 1, each_rank, done), False),
                ):
                    return True
                at = 0
                spell: int = s.answer
                s.put(spell, SPELLS_OF[wizard], False)
    while at or s.level[wizard] < STARTING_LEVEL_OF[s.scenario or missing("scenario")]:
        if not at:
            s.steps += 5
            if s.steps > UNWATCHED_STEPS:
                s.work(0)
        if not at and gains_a_level(s, wizard):
            s.frames.append(("catches_up", (wizard, 2, each_rank, done), False))
            return True
        at = 0
    return False


def gets_ready(s: Position, actor: int, wizard: int) -> None:
    """phase `(wizard: Wizard) gets ready`, printed in "Game Set Up"."""
    if s.log is not None:
        s.note("event", "{name} gets ready", wizard)
    s.own_controller()[wizard] = s.seat[wizard]
    moved: int = first([it for it in EVERY_MOVEMENT_ICON if s.place[it] == 0])
    if moved != 0:
        s.put(moved, ICONS_OF[wizard], False)
    moved_2: int = first([it for it in EVERY_DEFENCE_ICON if s.place[it] == 0])
    if moved_2 != 0:
        s.put(moved_2, ICONS_OF[wizard], False)
    for weapon in s.counted([it for it in s.weighed(belongings(s, wizard), 40) if IS_WEAPON[it]], 4):
        loads(s, actor, wizard, weapon)


def taking_places_after_setup(s: Position, frame: tuple[int, int, int, list[int], int]) -> bool:
    """rule "Taking places", original."""
    actor, next, at, each_wizard, done = frame
    if not at:
        if s.log is not None:
            s.note("rule", 'rule "Taking places"')
        each_wizard = s.weighed(
            [
                it
                for it in (s.party if len(s.party) <= 19 else s.weighed(s.party, 40))
                if not IN_PLAY[s.place[it]]
            ],
            20,
        )
        done = 0
    while at or done < len(each_wizard):
        if not at:
            wizard: int = each_wizard[done]
            done = done + 1
        if not at and goes_to_start(s, actor, wizard):
            s.frames.append(("taking_places_after_setup", (actor, next, 1, each_wizard, done), False))
            return True
        at = 0
    return False


def victory_as_soon_as(s: Position, notes: bool, fires_2: bool) -> bool:
    """rule "Victory", printed in "Win or Lose"."""
    fired: bool = False
    for this in EVERY_SCENARIO:
        if s.scenario == this and scenario_objective(s, 0, this):
            if notes and this not in s.victory_holds_for:
                s.victory_holds_for = [*s.victory_holds_for, this]
                if fires_2:
                    fired = True
                    if s.log is not None:
                        s.note("rule", 'rule "Victory"')
                    if s.log is not None:
                        s.note("told", "The party completed the mission")
                    win(s, 0)
        elif this in s.victory_holds_for:
            s.victory_holds_for = without_one(s.victory_holds_for, this)
    return fired


def victory_has_news(s: Position) -> bool:
    """rule "Victory", printed in "Win or Lose"."""
    for this in s.victory_holds_for if len(s.victory_holds_for) <= 8 else s.weighed(s.victory_holds_for, 5):
        if not (s.scenario == this and scenario_objective(s, 0, this)):
            return True
    for this in EVERY_SCENARIO:
        if s.scenario == this and scenario_objective(s, 0, this) and this not in s.victory_holds_for:
            return True
    return False


def progress_win(s: Position, seat: int) -> int:
    """Added by the compiler."""
    return min(
        filled(
            [
                *[
                    (
                        100000
                        if this in [THE_FIRST_BOOK, LET_SLEEPING_DOGS_LIE]
                        else (
                            0
                            if not IN_PLAY[s.place[SUPER_SPITTLE]]
                            else 100
                            + (
                                min(
                                    min(
                                        filled(
                                            [
                                                *[
                                                    (
                                                        0
                                                        if FIRST_COPY[first(s.contents[THREAT_DECK_PILE])]
                                                        == SUPER_SPITTLE
                                                        else 100
                                                    )
                                                    + bounded(10 * max(s.life[victim] - s.wounds[victim], 0))
                                                    + (
                                                        (0 if victim == s.threatened else 100)
                                                        + min(
                                                            filled(
                                                                [
                                                                    *[
                                                                        min(
                                                                            filled(
                                                                                [
                                                                                    *[
                                                                                        (
                                                                                            (
                                                                                                0
                                                                                                if is_exposed(
                                                                                                    s, 0, it_2
                                                                                                )
                                                                                                else 100
                                                                                            )
                                                                                            + (
                                                                                                0
                                                                                                if it_2
                                                                                                == s.owner[it]
                                                                                                else 100
                                                                                            )
                                                                                            if it_2 != 0
                                                                                            else 100000
                                                                                        )
                                                                                        if IN_PLAY[
                                                                                            s.place[it_2]
                                                                                        ]
                                                                                        else 100000
                                                                                        for it_2 in EVERY_WIZARD
                                                                                    ],
                                                                                    100000,
                                                                                ]
                                                                            )
                                                                        )
                                                                        for it in s.counted(
                                                                            [
                                                                                *s.contents[THREAT_DECK_PILE],
                                                                                *s.contents[
                                                                                    THREAT_DISCARDS_PILE
                                                                                ],
                                                                            ],
                                                                            8,
                                                                        )
                                                                    ],
                                                                    100000,
                                                                ]
                                                            )
                                                        )
                                                        + (
                                                            0
                                                            if first(s.contents[THREAT_DECK_PILE]) != 0
                                                            else 100000
                                                        )
                                                        if IS_ENEMY[victim]
                                                        else 100000
                                                    )
                                                    if IN_PLAY[s.place[victim]]
                                                    else 100000
                                                    for victim in EVERY_FIGURE
                                                ],
                                                100000,
                                            ]
                                        )
                                    ),
                                    100000,
                                )
                                % 100000
                                + min(
                                    (
                                        0
                                        if FIRST_COPY[first(s.contents[THREAT_DECK_PILE])] == SUPER_SPITTLE
                                        else 100
                                    )
                                    + (
                                        bounded(10 * max(-s.stairs_to_climb + 1, 0))
                                        + bounded(10 * max(s.stairs_to_climb, -s.stairs_to_climb))
                                        + (0 if reserves_like(s, 1, LITTLE_OWEN) else 100)
                                        + (
                                            0
                                            if those_of_closest_on_foot(
                                                s,
                                                [
                                                    it
                                                    for it in s.topology.spaces
                                                    if is_open_ground(s, it) and has_room(s, it, LITTLE_OWEN)
                                                ],
                                                D1,
                                            )
                                            else 100
                                        )
                                        + (
                                            (0 if first(s.contents[THREAT_DECK_PILE]) != 0 else 100000)
                                            if s.verdict == 0
                                            else 100000
                                        )
                                        if s.scenario == MASTER_AND_PET
                                        else 100000
                                    ),
                                    100000,
                                )
                                % 100000
                                + min(
                                    bounded(10 * max(s.life[SUPER_SPITTLE] - s.wounds[SUPER_SPITTLE], 0)) + 0,
                                    100000,
                                )
                                % 100000
                                + min(100000, 100000) % 100000
                            )
                        )
                        if this == SOMETHING_IN_THE_DRAINS
                        else (
                            0
                            if not IN_PLAY[s.place[IGNACIUS]]
                            else 100
                            + (
                                min(
                                    min(
                                        filled(
                                            [
                                                *[
                                                    (
                                                        0
                                                        if FIRST_COPY[first(s.contents[THREAT_DECK_PILE])]
                                                        == IGNACIUS
                                                        else 100
                                                    )
                                                    + bounded(10 * max(s.life[victim] - s.wounds[victim], 0))
                                                    + (
                                                        (0 if victim == s.threatened else 100)
                                                        + min(
                                                            filled(
                                                                [
                                                                    *[
                                                                        min(
                                                                            filled(
                                                                                [
                                                                                    *[
                                                                                        (
                                                                                            (
                                                                                                0
                                                                                                if is_exposed(
                                                                                                    s, 0, it_2
                                                                                                )
                                                                                                else 100
                                                                                            )
                                                                                            + (
                                                                                                0
                                                                                                if it_2
                                                                                                == s.owner[it]
                                                                                                else 100
                                                                                            )
                                                                                            if it_2 != 0
                                                                                            else 100000
                                                                                        )
                                                                                        if IN_PLAY[
                                                                                            s.place[it_2]
                                                                                        ]
                                                                                        else 100000
                                                                                        for it_2 in EVERY_WIZARD
                                                                                    ],
                                                                                    100000,
                                                                                ]
                                                                            )
                                                                        )
                                                                        for it in s.counted(
                                                                            [
                                                                                *s.contents[THREAT_DECK_PILE],
                                                                                *s.contents[
                                                                                    THREAT_DISCARDS_PILE
                                                                                ],
                                                                            ],
                                                                            8,
                                                                        )
                                                                    ],
                                                                    100000,
                                                                ]
                                                            )
                                                        )
                                                        + (
                                                            0
                                                            if first(s.contents[THREAT_DECK_PILE]) != 0
                                                            else 100000
                                                        )
                                                        if IS_ENEMY[victim]
                                                        else 100000
                                                    )
                                                    if IN_PLAY[s.place[victim]]
                                                    else 100000
                                                    for victim in EVERY_FIGURE
                                                ],
                                                100000,
                                            ]
                                        )
                                    ),
                                    100000,
                                )
                                % 100000
                                + min(
                                    (
                                        0
                                        if FIRST_COPY[first(s.contents[THREAT_DECK_PILE])] == IGNACIUS
                                        else 100
                                    )
                                    + (
                                        bounded(10 * max(-s.stairs_to_climb + 1, 0))
                                        + bounded(10 * max(s.stairs_to_climb, -s.stairs_to_climb))
                                        + (0 if reserves_like(s, 1, LITTLE_OWEN) else 100)
                                        + (
                                            0
                                            if those_of_closest_on_foot(
                                                s,
                                                [
                                                    it
                                                    for it in s.topology.spaces
                                                    if is_open_ground(s, it) and has_room(s, it, LITTLE_OWEN)
                                                ],
                                                D1,
                                            )
                                            else 100
                                        )
                                        + (
                                            (0 if first(s.contents[THREAT_DECK_PILE]) != 0 else 100000)
                                            if s.verdict == 0
                                            else 100000
                                        )
                                        if s.scenario == MASTER_AND_PET
                                        else 100000
                                    ),
                                    100000,
                                )
                                % 100000
                                + min(bounded(10 * max(s.life[IGNACIUS] - s.wounds[IGNACIUS], 0)) + 0, 100000)
                                % 100000
                                + min(100000, 100000) % 100000
                            )
                        )
                        + bounded(10 * max(2 - party_level(s), 0))
                        if this == STOP_THIEF
                        else (
                            0
                            if not IN_PLAY[s.place[SPIRIT]]
                            else 100
                            + (
                                min(
                                    min(
                                        filled(
                                            [
                                                *[
                                                    (
                                                        0
                                                        if FIRST_COPY[first(s.contents[THREAT_DECK_PILE])]
                                                        == SPIRIT
                                                        else 100
                                                    )
                                                    + bounded(10 * max(s.life[victim] - s.wounds[victim], 0))
                                                    + (
                                                        (0 if victim == s.threatened else 100)
                                                        + min(
                                                            filled(
                                                                [
                                                                    *[
                                                                        min(
                                                                            filled(
                                                                                [
                                                                                    *[
                                                                                        (
                                                                                            (
                                                                                                0
                                                                                                if is_exposed(
                                                                                                    s, 0, it_2
                                                                                                )
                                                                                                else 100
                                                                                            )
                                                                                            + (
                                                                                                0
                                                                                                if it_2
                                                                                                == s.owner[it]
                                                                                                else 100
                                                                                            )
                                                                                            if it_2 != 0
                                                                                            else 100000
                                                                                        )
                                                                                        if IN_PLAY[
                                                                                            s.place[it_2]
                                                                                        ]
                                                                                        else 100000
                                                                                        for it_2 in EVERY_WIZARD
                                                                                    ],
                                                                                    100000,
                                                                                ]
                                                                            )
                                                                        )
                                                                        for it in s.counted(
                                                                            [
                                                                                *s.contents[THREAT_DECK_PILE],
                                                                                *s.contents[
                                                                                    THREAT_DISCARDS_PILE
                                                                                ],
                                                                            ],
                                                                            8,
                                                                        )
                                                                    ],
                                                                    100000,
                                                                ]
                                                            )
                                                        )
                                                        + (
                                                            0
                                                            if first(s.contents[THREAT_DECK_PILE]) != 0
                                                            else 100000
                                                        )
                                                        if IS_ENEMY[victim]
                                                        else 100000
                                                    )
                                                    if IN_PLAY[s.place[victim]]
                                                    else 100000
                                                    for victim in EVERY_FIGURE
                                                ],
                                                100000,
                                            ]
                                        )
                                    ),
                                    100000,
                                )
                                % 100000
                                + min(
                                    (0 if FIRST_COPY[first(s.contents[THREAT_DECK_PILE])] == SPIRIT else 100)
                                    + (
                                        bounded(10 * max(-s.stairs_to_climb + 1, 0))
                                        + bounded(10 * max(s.stairs_to_climb, -s.stairs_to_climb))
                                        + (0 if reserves_like(s, 1, LITTLE_OWEN) else 100)
                                        + (
                                            0
                                            if those_of_closest_on_foot(
                                                s,
                                                [
                                                    it
                                                    for it in s.topology.spaces
                                                    if is_open_ground(s, it) and has_room(s, it, LITTLE_OWEN)
                                                ],
                                                D1,
                                            )
                                            else 100
                                        )
                                        + (
                                            (0 if first(s.contents[THREAT_DECK_PILE]) != 0 else 100000)
                                            if s.verdict == 0
                                            else 100000
                                        )
                                        if s.scenario == MASTER_AND_PET
                                        else 100000
                                    ),
                                    100000,
                                )
                                % 100000
                                + min(bounded(10 * max(s.life[SPIRIT] - s.wounds[SPIRIT], 0)) + 0, 100000)
                                % 100000
                                + min(100000, 100000) % 100000
                            )
                        )
                        if this == OVERDUE
                        else (
                            0
                            if not IN_PLAY[s.place[MEGAMUSINO]]
                            else 100
                            + (
                                min(
                                    min(
                                        filled(
                                            [
                                                *[
                                                    (
                                                        0
                                                        if FIRST_COPY[first(s.contents[THREAT_DECK_PILE])]
                                                        == MEGAMUSINO
                                                        else 100
                                                    )
                                                    + bounded(10 * max(s.life[victim] - s.wounds[victim], 0))
                                                    + (
                                                        (0 if victim == s.threatened else 100)
                                                        + min(
                                                            filled(
                                                                [
                                                                    *[
                                                                        min(
                                                                            filled(
                                                                                [
                                                                                    *[
                                                                                        (
                                                                                            (
                                                                                                0
                                                                                                if is_exposed(
                                                                                                    s, 0, it_2
                                                                                                )
                                                                                                else 100
                                                                                            )
                                                                                            + (
                                                                                                0
                                                                                                if it_2
                                                                                                == s.owner[it]
                                                                                                else 100
                                                                                            )
                                                                                            if it_2 != 0
                                                                                            else 100000
                                                                                        )
                                                                                        if IN_PLAY[
                                                                                            s.place[it_2]
                                                                                        ]
                                                                                        else 100000
                                                                                        for it_2 in EVERY_WIZARD
                                                                                    ],
                                                                                    100000,
                                                                                ]
                                                                            )
                                                                        )
                                                                        for it in s.counted(
                                                                            [
                                                                                *s.contents[THREAT_DECK_PILE],
                                                                                *s.contents[
                                                                                    THREAT_DISCARDS_PILE
                                                                                ],
                                                                            ],
                                                                            8,
                                                                        )
                                                                    ],
                                                                    100000,
                                                                ]
                                                            )
                                                        )
                                                        + (
                                                            0
                                                            if first(s.contents[THREAT_DECK_PILE]) != 0
                                                            else 100000
                                                        )
                                                        if IS_ENEMY[victim]
                                                        else 100000
                                                    )
                                                    if IN_PLAY[s.place[victim]]
                                                    else 100000
                                                    for victim in EVERY_FIGURE
                                                ],
                                                100000,
                                            ]
                                        )
                                    ),
                                    100000,
                                )
                                % 100000
                                + min(
                                    (
                                        0
                                        if FIRST_COPY[first(s.contents[THREAT_DECK_PILE])] == MEGAMUSINO
                                        else 100
                                    )
                                    + (
                                        bounded(10 * max(-s.stairs_to_climb + 1, 0))
                                        + bounded(10 * max(s.stairs_to_climb, -s.stairs_to_climb))
                                        + (0 if reserves_like(s, 1, LITTLE_OWEN) else 100)
                                        + (
                                            0
                                            if those_of_closest_on_foot(
                                                s,
                                                [
                                                    it
                                                    for it in s.topology.spaces
                                                    if is_open_ground(s, it) and has_room(s, it, LITTLE_OWEN)
                                                ],
                                                D1,
                                            )
                                            else 100
                                        )
                                        + (
                                            (0 if first(s.contents[THREAT_DECK_PILE]) != 0 else 100000)
                                            if s.verdict == 0
                                            else 100000
                                        )
                                        if s.scenario == MASTER_AND_PET
                                        else 100000
                                    ),
                                    100000,
                                )
                                % 100000
                                + min(
                                    bounded(10 * max(s.life[MEGAMUSINO] - s.wounds[MEGAMUSINO], 0)) + 0,
                                    100000,
                                )
                                % 100000
                                + min(100000, 100000) % 100000
                            )
                        )
                        if this == THE_BIGGER_THEY_ARE
                        else (
                            0
                            if not IN_PLAY[s.place[ALEXANDER]]
                            else 100
                            + (
                                min(
                                    min(
                                        filled(
                                            [
                                                *[
                                                    (
                                                        0
                                                        if FIRST_COPY[first(s.contents[THREAT_DECK_PILE])]
                                                        == ALEXANDER
                                                        else 100
                                                    )
                                                    + bounded(10 * max(s.life[victim] - s.wounds[victim], 0))
                                                    + (
                                                        (0 if victim == s.threatened else 100)
                                                        + min(
                                                            filled(
                                                                [
                                                                    *[
                                                                        min(
                                                                            filled(
                                                                                [
                                                                                    *[
                                                                                        (
                                                                                            (
                                                                                                0
                                                                                                if is_exposed(
                                                                                                    s, 0, it_2
                                                                                                )
                                                                                                else 100
                                                                                            )
                                                                                            + (
                                                                                                0
                                                                                                if it_2
                                                                                                == s.owner[it]
                                                                                                else 100
                                                                                            )
                                                                                            if it_2 != 0
                                                                                            else 100000
                                                                                        )
                                                                                        if IN_PLAY[
                                                                                            s.place[it_2]
                                                                                        ]
                                                                                        else 100000
                                                                                        for it_2 in EVERY_WIZARD
                                                                                    ],
                                                                                    100000,
                                                                                ]
                                                                            )
                                                                        )
                                                                        for it in s.counted(
                                                                            [
                                                                                *s.contents[THREAT_DECK_PILE],
                                                                                *s.contents[
                                                                                    THREAT_DISCARDS_PILE
                                                                                ],
                                                                            ],
                                                                            8,
                                                                        )
                                                                    ],
                                                                    100000,
                                                                ]
                                                            )
                                                        )
                                                        + (
                                                            0
                                                            if first(s.contents[THREAT_DECK_PILE]) != 0
                                                            else 100000
                                                        )
                                                        if IS_ENEMY[victim]
                                                        else 100000
                                                    )
                                                    if IN_PLAY[s.place[victim]]
                                                    else 100000
                                                    for victim in EVERY_FIGURE
                                                ],
                                                100000,
                                            ]
                                        )
                                    ),
                                    100000,
                                )
                                % 100000
                                + min(
                                    (
                                        0
                                        if FIRST_COPY[first(s.contents[THREAT_DECK_PILE])] == ALEXANDER
                                        else 100
                                    )
                                    + (
                                        bounded(10 * max(-s.stairs_to_climb + 1, 0))
                                        + bounded(10 * max(s.stairs_to_climb, -s.stairs_to_climb))
                                        + (0 if reserves_like(s, 1, LITTLE_OWEN) else 100)
                                        + (
                                            0
                                            if those_of_closest_on_foot(
                                                s,
                                                [
                                                    it
                                                    for it in s.topology.spaces
                                                    if is_open_ground(s, it) and has_room(s, it, LITTLE_OWEN)
                                                ],
                                                D1,
                                            )
                                            else 100
                                        )
                                        + (
                                            (0 if first(s.contents[THREAT_DECK_PILE]) != 0 else 100000)
                                            if s.verdict == 0
                                            else 100000
                                        )
                                        if s.scenario == MASTER_AND_PET
                                        else 100000
                                    ),
                                    100000,
                                )
                                % 100000
                                + min(
                                    bounded(10 * max(s.life[ALEXANDER] - s.wounds[ALEXANDER], 0)) + 0, 100000
                                )
                                % 100000
                                + min(100000, 100000) % 100000
                            )
                        )
                        if this == THE_SHOOTING_GALLERY
                        else (
                            0
                            if not IN_PLAY[s.place[VINCE]]
                            else 100
                            + (
                                min(
                                    min(
                                        filled(
                                            [
                                                *[
                                                    (
                                                        0
                                                        if FIRST_COPY[first(s.contents[THREAT_DECK_PILE])]
                                                        == VINCE
                                                        else 100
                                                    )
                                                    + bounded(10 * max(s.life[victim] - s.wounds[victim], 0))
                                                    + (
                                                        (0 if victim == s.threatened else 100)
                                                        + min(
                                                            filled(
                                                                [
                                                                    *[
                                                                        min(
                                                                            filled(
                                                                                [
                                                                                    *[
                                                                                        (
                                                                                            (
                                                                                                0
                                                                                                if is_exposed(
                                                                                                    s, 0, it_2
                                                                                                )
                                                                                                else 100
                                                                                            )
                                                                                            + (
                                                                                                0
                                                                                                if it_2
                                                                                                == s.owner[it]
                                                                                                else 100
                                                                                            )
                                                                                            if it_2 != 0
                                                                                            else 100000
                                                                                        )
                                                                                        if IN_PLAY[
                                                                                            s.place[it_2]
                                                                                        ]
                                                                                        else 100000
                                                                                        for it_2 in EVERY_WIZARD
                                                                                    ],
                                                                                    100000,
                                                                                ]
                                                                            )
                                                                        )
                                                                        for it in s.counted(
                                                                            [
                                                                                *s.contents[THREAT_DECK_PILE],
                                                                                *s.contents[
                                                                                    THREAT_DISCARDS_PILE
                                                                                ],
                                                                            ],
                                                                            8,
                                                                        )
                                                                    ],
                                                                    100000,
                                                                ]
                                                            )
                                                        )
                                                        + (
                                                            0
                                                            if first(s.contents[THREAT_DECK_PILE]) != 0
                                                            else 100000
                                                        )
                                                        if IS_ENEMY[victim]
                                                        else 100000
                                                    )
                                                    if IN_PLAY[s.place[victim]]
                                                    else 100000
                                                    for victim in EVERY_FIGURE
                                                ],
                                                100000,
                                            ]
                                        )
                                    ),
                                    100000,
                                )
                                % 100000
                                + min(
                                    (0 if FIRST_COPY[first(s.contents[THREAT_DECK_PILE])] == VINCE else 100)
                                    + (
                                        bounded(10 * max(-s.stairs_to_climb + 1, 0))
                                        + bounded(10 * max(s.stairs_to_climb, -s.stairs_to_climb))
                                        + (0 if reserves_like(s, 1, LITTLE_OWEN) else 100)
                                        + (
                                            0
                                            if those_of_closest_on_foot(
                                                s,
                                                [
                                                    it
                                                    for it in s.topology.spaces
                                                    if is_open_ground(s, it) and has_room(s, it, LITTLE_OWEN)
                                                ],
                                                D1,
                                            )
                                            else 100
                                        )
                                        + (
                                            (0 if first(s.contents[THREAT_DECK_PILE]) != 0 else 100000)
                                            if s.verdict == 0
                                            else 100000
                                        )
                                        if s.scenario == MASTER_AND_PET
                                        else 100000
                                    ),
                                    100000,
                                )
                                % 100000
                                + min(bounded(10 * max(s.life[VINCE] - s.wounds[VINCE], 0)) + 0, 100000)
                                % 100000
                                + min(100000, 100000) % 100000
                            )
                        )
                        + bounded(10 * max(party_level(s) - 3, 3 - party_level(s)))
                        if this == WASH_DAY
                        else (
                            0
                            if not IN_PLAY[s.place[DARKTHONY]]
                            else 100
                            + (
                                min(
                                    min(
                                        filled(
                                            [
                                                *[
                                                    (
                                                        0
                                                        if FIRST_COPY[first(s.contents[THREAT_DECK_PILE])]
                                                        == DARKTHONY
                                                        else 100
                                                    )
                                                    + bounded(10 * max(s.life[victim] - s.wounds[victim], 0))
                                                    + (
                                                        (0 if victim == s.threatened else 100)
                                                        + min(
                                                            filled(
                                                                [
                                                                    *[
                                                                        min(
                                                                            filled(
                                                                                [
                                                                                    *[
                                                                                        (
                                                                                            (
                                                                                                0
                                                                                                if is_exposed(
                                                                                                    s, 0, it_2
                                                                                                )
                                                                                                else 100
                                                                                            )
                                                                                            + (
                                                                                                0
                                                                                                if it_2
                                                                                                == s.owner[it]
                                                                                                else 100
                                                                                            )
                                                                                            if it_2 != 0
                                                                                            else 100000
                                                                                        )
                                                                                        if IN_PLAY[
                                                                                            s.place[it_2]
                                                                                        ]
                                                                                        else 100000
                                                                                        for it_2 in EVERY_WIZARD
                                                                                    ],
                                                                                    100000,
                                                                                ]
                                                                            )
                                                                        )
                                                                        for it in s.counted(
                                                                            [
                                                                                *s.contents[THREAT_DECK_PILE],
                                                                                *s.contents[
                                                                                    THREAT_DISCARDS_PILE
                                                                                ],
                                                                            ],
                                                                            8,
                                                                        )
                                                                    ],
                                                                    100000,
                                                                ]
                                                            )
                                                        )
                                                        + (
                                                            0
                                                            if first(s.contents[THREAT_DECK_PILE]) != 0
                                                            else 100000
                                                        )
                                                        if IS_ENEMY[victim]
                                                        else 100000
                                                    )
                                                    if IN_PLAY[s.place[victim]]
                                                    else 100000
                                                    for victim in EVERY_FIGURE
                                                ],
                                                100000,
                                            ]
                                        )
                                    ),
                                    100000,
                                )
                                % 100000
                                + min(
                                    (
                                        0
                                        if FIRST_COPY[first(s.contents[THREAT_DECK_PILE])] == DARKTHONY
                                        else 100
                                    )
                                    + (
                                        bounded(10 * max(-s.stairs_to_climb + 1, 0))
                                        + bounded(10 * max(s.stairs_to_climb, -s.stairs_to_climb))
                                        + (0 if reserves_like(s, 1, LITTLE_OWEN) else 100)
                                        + (
                                            0
                                            if those_of_closest_on_foot(
                                                s,
                                                [
                                                    it
                                                    for it in s.topology.spaces
                                                    if is_open_ground(s, it) and has_room(s, it, LITTLE_OWEN)
                                                ],
                                                D1,
                                            )
                                            else 100
                                        )
                                        + (
                                            (0 if first(s.contents[THREAT_DECK_PILE]) != 0 else 100000)
                                            if s.verdict == 0
                                            else 100000
                                        )
                                        if s.scenario == MASTER_AND_PET
                                        else 100000
                                    ),
                                    100000,
                                )
                                % 100000
                                + min(
                                    bounded(10 * max(s.life[DARKTHONY] - s.wounds[DARKTHONY], 0)) + 0, 100000
                                )
                                % 100000
                                + min(100000, 100000) % 100000
                            )
                        )
                        if this == MASTER_AND_PET
                        else (
                            0
                            if not IN_PLAY[s.place[DARKTHONY]]
                            else 100
                            + (
                                min(
                                    min(
                                        filled(
                                            [
                                                *[
                                                    (
                                                        0
                                                        if FIRST_COPY[first(s.contents[THREAT_DECK_PILE])]
                                                        == DARKTHONY
                                                        else 100
                                                    )
                                                    + bounded(10 * max(s.life[victim] - s.wounds[victim], 0))
                                                    + (
                                                        (0 if victim == s.threatened else 100)
                                                        + min(
                                                            filled(
                                                                [
                                                                    *[
                                                                        min(
                                                                            filled(
                                                                                [
                                                                                    *[
                                                                                        (
                                                                                            (
                                                                                                0
                                                                                                if is_exposed(
                                                                                                    s, 0, it_2
                                                                                                )
                                                                                                else 100
                                                                                            )
                                                                                            + (
                                                                                                0
                                                                                                if it_2
                                                                                                == s.owner[it]
                                                                                                else 100
                                                                                            )
                                                                                            if it_2 != 0
                                                                                            else 100000
                                                                                        )
                                                                                        if IN_PLAY[
                                                                                            s.place[it_2]
                                                                                        ]
                                                                                        else 100000
                                                                                        for it_2 in EVERY_WIZARD
                                                                                    ],
                                                                                    100000,
                                                                                ]
                                                                            )
                                                                        )
                                                                        for it in s.counted(
                                                                            [
                                                                                *s.contents[THREAT_DECK_PILE],
                                                                                *s.contents[
                                                                                    THREAT_DISCARDS_PILE
                                                                                ],
                                                                            ],
                                                                            8,
                                                                        )
                                                                    ],
                                                                    100000,
                                                                ]
                                                            )
                                                        )
                                                        + (
                                                            0
                                                            if first(s.contents[THREAT_DECK_PILE]) != 0
                                                            else 100000
                                                        )
                                                        if IS_ENEMY[victim]
                                                        else 100000
                                                    )
                                                    if IN_PLAY[s.place[victim]]
                                                    else 100000
                                                    for victim in EVERY_FIGURE
                                                ],
                                                100000,
                                            ]
                                        )
                                    ),
                                    100000,
                                )
                                % 100000
                                + min(
                                    (
                                        0
                                        if FIRST_COPY[first(s.contents[THREAT_DECK_PILE])] == DARKTHONY
                                        else 100
                                    )
                                    + (
                                        bounded(10 * max(-s.stairs_to_climb + 1, 0))
                                        + bounded(10 * max(s.stairs_to_climb, -s.stairs_to_climb))
                                        + (0 if reserves_like(s, 1, LITTLE_OWEN) else 100)
                                        + (
                                            0
                                            if those_of_closest_on_foot(
                                                s,
                                                [
                                                    it
                                                    for it in s.topology.spaces
                                                    if is_open_ground(s, it) and has_room(s, it, LITTLE_OWEN)
                                                ],
                                                D1,
                                            )
                                            else 100
                                        )
                                        + (
                                            (0 if first(s.contents[THREAT_DECK_PILE]) != 0 else 100000)
                                            if s.verdict == 0
                                            else 100000
                                        )
                                        if s.scenario == MASTER_AND_PET
                                        else 100000
                                    ),
                                    100000,
                                )
                                % 100000
                                + min(
                                    bounded(10 * max(s.life[DARKTHONY] - s.wounds[DARKTHONY], 0)) + 0, 100000
                                )
                                % 100000
                                + min(100000, 100000) % 100000
                            )
                        )
                        if this == THE_LAST_LIGHT
                        else 100000
                    )
                    if s.scenario == this
                    else 100000
                    for this in s.counted(EVERY_SCENARIO, 387)
                ],
                100000,
            ]
        )
    )


def defeat_as_soon_as(s: Position, notes: bool, fires_2: bool) -> bool:
    """rule "Defeat", printed in "Win or Lose"."""
    fired: bool = False
    for this in EVERY_SCENARIO:
        if s.scenario == this and not any(
            s.wounds[it] < s.life[it] for it in (s.party if len(s.party) <= 19 else s.weighed(s.party, 40))
        ):
            if notes and this not in s.defeat_holds_for:
                s.defeat_holds_for = [*s.defeat_holds_for, this]
                if fires_2:
                    fired = True
                    if s.log is not None:
                        s.note("rule", 'rule "Defeat"')
                    if s.log is not None:
                        s.note("told", "All the wizards were knocked out")
                    lose(s, 0)
        elif this in s.defeat_holds_for:
            s.defeat_holds_for = without_one(s.defeat_holds_for, this)
    return fired


def defeat_has_news(s: Position) -> bool:
    """rule "Defeat", printed in "Win or Lose"."""
    for this in s.defeat_holds_for:
        if not (
            s.scenario == this
            and not any(
                s.wounds[it] < s.life[it]
                for it in (s.party if len(s.party) <= 19 else s.weighed(s.party, 40))
            )
        ):
            return True
    for this in EVERY_SCENARIO:
        if (
            s.scenario == this
            and not any(
                s.wounds[it] < s.life[it]
                for it in (s.party if len(s.party) <= 19 else s.weighed(s.party, 40))
            )
            and this not in s.defeat_holds_for
        ):
            return True
    return False


def progress_lose(s: Position, seat: int) -> int:
    """Added by the compiler."""
    return min(
        filled(
            [
                *[
                    sum(
                        s.weighed(
                            [
                                bounded(10 * max(s.life[it] - s.wounds[it], 0))
                                for it in s.weighed(
                                    [
                                        it
                                        for it in (s.party if len(s.party) <= 19 else s.weighed(s.party, 40))
                                        if s.wounds[it] < s.life[it]
                                    ],
                                    40,
                                )
                            ],
                            64,
                        )
                    )
                    if s.scenario == this
                    else 100000
                    for this in EVERY_SCENARIO
                ],
                100000,
            ]
        )
    )


def progress_margins(s: Position, seat: int) -> int:
    """Added by the compiler."""
    return bounded(
        sum(
            [
                min(
                    sum(
                        s.weighed(
                            [
                                bounded(10 * max(s.life[it] - s.wounds[it], 0))
                                for it in s.weighed(
                                    [
                                        it
                                        for it in (s.party if len(s.party) <= 19 else s.weighed(s.party, 40))
                                        if s.wounds[it] < s.life[it]
                                    ],
                                    40,
                                )
                            ],
                            64,
                        )
                    )
                    if s.scenario == this
                    else 100000,
                    100000,
                )
                % 100000
                for this in EVERY_SCENARIO
            ]
        )
    )


# crystal-quest/allies/charly.rules


def charly_speed(s: Position, actor: int, this: int) -> int:
    """`speed` of "Charly", stand-in."""
    return 4


def charly_might(s: Position, actor: int, this: int) -> int:
    """`might` of "Charly", stand-in."""
    return 3


def charly_guard(s: Position, actor: int, this: int) -> int:
    """`guard` of "Charly", stand-in."""
    return 4


def ordinary_pets(s: Position) -> list[int]:
    """value `ordinary pets`, printed in "Wizards and Pets"."""
    return without([it for it in EVERY_PET if IN_PLAY[s.place[it]]], [CHARLY])


def pets_combine(s: Position, actor: int) -> bool:
    """action `pets combine`, printed in "Wizards and Pets"."""
    if not can_pets_combine(s):
        return False
    if s.log is not None:
        s.note("told", "The four pets became Charly")
    for pet in s.counted(ordinary_pets(s), 12):
        dismiss(s, actor, pet)
    return charly_comes(s, actor, wizard_behind(s, actor) or missing("wizard behind actor"))


def can_pets_combine(s: Position) -> bool:
    """action `pets combine`, printed in "Wizards and Pets"."""
    return len(ordinary_pets(s)) == 4


def charly_comes(s: Position, actor: int, wizard: int, at: int = 0) -> bool:
    """action `Charly comes to (wizard: Wizard)`, stand-in."""
    if not at:
        s.work(114)
        if not can_charly_comes(s, wizard):
            return False
        if s.log is not None:
            s.note("event", "{who}Charly comes to {name}", actor, wizard)
        squares: list[int] = those_of_closest_on_foot(
            s,
            [it for it in s.topology.spaces if could_be_put(s, CHARLY, it)],
            s.space[wizard] or missing("wizard.space"),
        )
        offered: list[int] = sorted(set(squares if len(squares) <= 8 else s.weighed(squares, 4)))
    if at or offered:
        if not at and s.ask(
            CHARLY_COMES_CHOICE, actor, offered, (), ("charly_comes", (actor, wizard, 1), False)
        ):
            return True
        at = 0
        square: int = s.answer
        joins(s, CHARLY, wizard, square)
    return False


def can_charly_comes(s: Position, wizard: int) -> bool:
    """action `Charly comes to (wizard: Wizard)`, stand-in."""
    return IN_PLAY[s.place[wizard]] and not IN_PLAY[s.place[CHARLY]]


def charly_is_everyones_pet_set_pets(s: Position, wizard: int, it: list[int]) -> list[int]:
    """rule "Charly is everyone's pet", ruling "CQ-R70"."""
    if IN_PLAY[s.place[CHARLY]] and not IS_GUEST[wizard]:
        it = [CHARLY]
    return it


def charly_is_everyones_pet_cannot_invoking(s: Position, wizard: int, pet: int) -> bool:
    """rule "Charly is everyone's pet", ruling "CQ-R70"."""
    return IN_PLAY[s.place[CHARLY]]


def charly_is_everyones_pet_before_turn(s: Position, figure: int) -> None:
    """rule "Charly is everyone's pet", ruling "CQ-R70"."""
    if IS_WIZARD[figure] and IN_PLAY[s.place[CHARLY]] and not IS_GUEST[figure]:
        if s.log is not None:
            s.note("rule", 'rule "Charly is everyone\'s pet"')
        s.own_master()[CHARLY] = figure
        s.own_controller()[CHARLY] = s.controller[figure]


def charly_attacks_ready(s: Position, actor: int, this: int) -> bool:
    """`ready` of "Charly attacks", ruling "CQ-R63"."""
    return not s.charly_has_acted and s.master[CHARLY] == actor and can_pounces(s, CHARLY)


def charly_attacks_use(s: Position, actor: int, this: int) -> bool:
    """`use` of "Charly attacks", ruling "CQ-R63"."""
    s.charly_has_acted = True
    return pounces(s, CHARLY)


def hint_keep_charly(s: Position, seat: int) -> int:
    """hint "Keep Charly", printed in "Wizards and Pets"."""
    worth_2: int = 0
    if IN_PLAY[s.place[CHARLY]]:
        worth_2 = worth_2 + 220
    return worth_2


# crystal-quest/allies/gifts.rules


def a_magic_potion_each_delivery(s: Position, actor: int, this: int) -> None:
    """`delivery` of "A magic potion each", printed in "Oracle"."""
    each_wizard_is_handed(s, actor, MAGIC_POTION)


def three_crystals_each_delivery(
    s: Position, actor: int, this: int, at: int = 0, each_wizard: list[int] = EMPTY, done: int = 0
) -> bool:
    """`delivery` of "Three crystals each", printed in "Oracle"."""
    if not at:
        each_wizard = s.counted(s.party, 3)
        done = 0
    while at or done < len(each_wizard):
        if not at:
            wizard: int = each_wizard[done]
            done = done + 1
        if not at and gains(s, wizard, s.repeated(3, [WILD])):
            return s.pause("three_crystals_each_delivery", (actor, this, 1, each_wizard, done))
        at = 0
    return False


def a_life_potion_each_delivery(s: Position, actor: int, this: int) -> None:
    """`delivery` of "A life potion each", printed in "Oracle"."""
    each_wizard_is_handed(s, actor, LIFE_POTION)


def legendary_armour_delivery(s: Position, actor: int, this: int) -> None:
    """`delivery` of "Legendary armour", printed in "Oracle"."""
    if s.log is not None:
        s.note("told", "It is an inch high, and hangs from a key ring")


def a_wriggling_jar_delivery(s: Position, actor: int, this: int) -> bool:
    """`delivery` of "A wriggling jar", stand-in."""
    return party_is_handed(s, actor, URGUL_CREATURES)


def a_very_small_friend_delivery(s: Position, actor: int, this: int) -> bool:
    """`delivery` of "A very small friend", stand-in."""
    return party_is_handed(s, actor, TERRY_THE_FAIRY)


def something_pink_delivery(s: Position, actor: int, this: int) -> bool:
    """`delivery` of "Something pink", stand-in."""
    return party_is_handed(s, actor, BUBBLE_GUM)


def something_slippery_delivery(s: Position, actor: int, this: int) -> bool:
    """`delivery` of "Something slippery", stand-in."""
    return party_is_handed(s, actor, SOAP)


def a_squeaky_parcel_delivery(s: Position, actor: int, this: int) -> bool:
    """`delivery` of "A squeaky parcel", stand-in."""
    return party_is_handed(s, actor, PET_TOY)


def a_heavy_cloud_delivery(s: Position, actor: int, this: int) -> bool:
    """`delivery` of "A heavy cloud", stand-in."""
    return party_is_handed(s, actor, STONE_RAIN)


# crystal-quest/allies/guests.rules


def bluehat_speed(s: Position, actor: int, this: int) -> int:
    """`speed` of "Bluehat", stand-in."""
    return 3


def bluehat_guard(s: Position, actor: int, this: int) -> int:
    """`guard` of "Bluehat", stand-in."""
    return 3


def crolik_speed(s: Position, actor: int, this: int) -> int:
    """`speed` of "Crolik", stand-in."""
    return 3


def crolik_guard(s: Position, actor: int, this: int) -> int:
    """`guard` of "Crolik", stand-in."""
    return 3


def a_guardians_spells_are_always_ready_set_spells_known(
    s: Position, wizard: int, it: list[int]
) -> list[int]:
    """rule "A Guardian's spells are always ready", printed in "Guardian Wizards"."""
    if IS_GUEST[wizard]:
        it = REPERTOIRE_OF[wizard]
    return it


def a_guardians_spells_are_always_ready_set_is_ready_to_cast(
    s: Position, wizard: int, spell: int, it: bool
) -> bool:
    """rule "A Guardian's spells are always ready", printed in "Guardian Wizards"."""
    if IS_GUEST[wizard] and spell in REPERTOIRE_OF[wizard]:
        it = True
    return it


def a_guardians_spells_are_always_ready_cannot_prepare(s: Position, actor: int, spell: int) -> bool:
    """rule "A Guardian's spells are always ready", printed in "Guardian Wizards"."""
    return IS_GUEST[actor]


def comes_to_help(s: Position, actor: int, guest: int, at: int = 0) -> bool:
    """action `(guest: Guest) comes to help`, stand-in."""
    if not at:
        s.enter()
        if not can_comes_to_help(s, guest):
            s.depth -= 1
            return False
        if s.log is not None:
            s.note("told", "{name} {:past comes} to help", guest)
        s.own_controller()[guest] = s.team
    if not at and goes_to_start(s, actor, guest):
        return s.pause("comes_to_help", (actor, guest, 1))
    at = 0
    s.depth -= 1
    return False


def can_comes_to_help(s: Position, guest: int) -> bool:
    """action `(guest: Guest) comes to help`, stand-in."""
    return not IN_PLAY[s.place[guest]]


def guests_move_after_the_party_and_bring_only_their_spells_afte(
    s: Position, actor: int, wizard: int, at: int = 0, each_guest: list[int] = EMPTY, done: int = 0
) -> bool:
    """rule "Guests move after the party, and bring only their spells", ruling "CQ-R71"."""
    if at or wizard == last(s.party):
        if not at:
            if s.log is not None:
                s.note("rule", 'rule "Guests move after the party, and bring only their spells"')
            each_guest = [it for it in EVERY_GUEST if IN_PLAY[s.place[it]]]
            done = 0
        while at or done < len(each_guest):
            if not at:
                guest: int = each_guest[done]
                done = done + 1
            if not at and turn_2(s, actor, guest):
                return s.pause(
                    "guests_move_after_the_party_and_bring_only_their_spells_afte",
                    (actor, wizard, 1, each_guest, done),
                )
            at = 0
    return False


def guests_move_after_the_party_and_bring_only_their_spells_cann(
    s: Position, actor: int, usable: int
) -> bool:
    """rule "Guests move after the party, and bring only their spells", ruling "CQ-R71"."""
    return (
        IS_DEED[usable]
        and IS_GUEST[actor]
        and not (usable == PULL_THE_LEVER or usable == ENTER_THE_PORTAL or usable == PULL_FREE_OF_THE_MUCUS)
    )


def guests_move_after_the_party_and_bring_only_their_spells_cann_2(
    s: Position, wizard: int, token: int
) -> bool:
    """rule "Guests move after the party, and bring only their spells", ruling "CQ-R71"."""
    return IS_GUEST[wizard]


def guests_move_after_the_party_and_bring_only_their_spells_cann_3(
    s: Position, actor: int, card: int
) -> bool:
    """rule "Guests move after the party, and bring only their spells", ruling "CQ-R71"."""
    return IS_SPELL[card] and IS_GUEST[actor]


def guests_move_after_the_party_and_bring_only_their_spells_set(
    s: Position, actor: int, card: int, it: list[int]
) -> list[int]:
    """rule "Guests move after the party, and bring only their spells", ruling "CQ-R71"."""
    if IS_GUEST[actor]:
        it = EMPTY
    return it


def guests_move_after_the_party_and_bring_only_their_spells_cann_4(s: Position, wizard: int) -> bool:
    """rule "Guests move after the party, and bring only their spells", ruling "CQ-R71"."""
    return IS_GUEST[wizard]


# crystal-quest/allies/julien.rules


def julien_speed(s: Position, actor: int, this: int) -> int:
    """`speed` of "Julien", stand-in."""
    return 3


def julien_guard(s: Position, actor: int, this: int) -> int:
    """`guard` of "Julien", stand-in."""
    return 6


def the_active_wizard_before_turn(s: Position, figure: int) -> None:
    """rule "The active wizard", ruling "CQ-R62"."""
    if IS_WIZARD[figure] and figure in (s.party if len(s.party) <= 31 else s.weighed(s.party, 64)):
        if s.log is not None:
            s.note("rule", 'rule "The active wizard"')
        s.active_wizard = figure


def wizards_merge(s: Position, actor: int, square: int) -> bool:
    """action `wizards merge on (square: Space)`, printed in "Wizards and Pets"."""
    if not can_wizards_merge(s, square):
        return False
    if s.log is not None:
        s.note("told", "The wizards merged into Julien")
    held: bool = s.checkpoints_held
    s.checkpoints_held = True
    try:
        outer: bool = s.acting_at_once
        s.acting_at_once = True
        try:
            for pet in s.counted([it_2 for it_2 in EVERY_PET if IN_PLAY[s.place[it_2]]], 12):
                dismiss(s, actor, pet)
            moved: list[int] = s.party
            for it in s.counted(moved, 10):
                if IN_PLAY[s.place[it]]:
                    about_to_leave_play(s, actor, it)
            s.put_all(moved, 0, False)
            s.departed = EMPTY
            if s.active_wizard == 0:
                s.active_wizard = first(s.party)
            if not s.contents[ICONS_OF[JULIEN]]:
                gets_ready(s, actor, JULIEN)
            s.own_controller()[JULIEN] = s.controller[s.active_wizard or missing("active wizard")]
            s.own_level()[JULIEN] = bounded(party_level(s))
            check_victory(s)
            s.put(JULIENS_FIST, EQUIPPED_OF[JULIEN], False)
            s.put(JULIEN, square, False)
            ending: int = 0
        except Ending as error:
            ending = error.args[0]
        s.acting_at_once = outer
        if not outer:
            s.left_play_at_once = EMPTY
        if ending:
            raise Ending(ending)
        ending_2: int = 0
    except Ending as error:
        ending_2 = error.args[0]
    try:
        s.checkpoints_held = held
        check_all(s)
        ending_3: int = 0
    except Ending as error:
        ending_3 = error.args[0]
    if ending_2 | ending_3:
        raise Ending(ending_2 | ending_3)
    return settle(s, actor, JULIEN)


def can_wizards_merge(s: Position, square: int) -> bool:
    """action `wizards merge on (square: Space)`, printed in "Wizards and Pets"."""
    return not IN_PLAY[s.place[JULIEN]]


def juliens_turns_instead_player(s: Position, actor: int, wizard: int, at: int = 0, depth: int = 0) -> bool:
    """rule "Julien's turns", ruling "CQ-R62"."""
    if at or IN_PLAY[s.place[JULIEN]] and 0 not in s.juliens_turns_replacing:
        if not at:
            s.juliens_turns_replacing = [*s.juliens_turns_replacing, 0]
            depth = s.depth
        try:
            if not at:
                if s.log is not None:
                    s.note("rule", 'rule "Julien\'s turns"')
                s.active_wizard = wizard
                s.own_controller()[JULIEN] = s.controller[wizard]
                if s.log is not None:
                    s.note("told", "{name} steered Julien", wizard)
            if at <= 1:
                if not at and turn_2(s, actor, JULIEN):
                    return s.pause("juliens_turns_instead_player", (actor, wizard, 1, depth), True)
                at = 0
                if s.ending:
                    s.go_on_ending()
            if at or wizard != last(s.party):
                if not at and enemy_turn(s, actor):
                    return s.pause("juliens_turns_instead_player", (actor, wizard, 2, depth), True)
                at = 0
                if s.ending:
                    s.go_on_ending()
            ending: int = 0
        except Ending as error:
            at = 0
            ending = error.args[0]
        s.depth = depth
        s.juliens_turns_replacing = without_one(s.juliens_turns_replacing, 0)
        if ending:
            raise Ending(ending)
        s.result = True
        return False
    s.result = False
    return False


def juliens_turns_instead_threat_draw(
    s: Position, actor: int, spared: int, at: int = 0, depth: int = 0
) -> bool:
    """rule "Julien's turns", ruling "CQ-R62"."""
    if at or IN_PLAY[s.place[JULIEN]] and 0 not in s.juliens_turns_replacing_2:
        if not at:
            s.juliens_turns_replacing_2 = [*s.juliens_turns_replacing_2, 0]
            depth = s.depth
        try:
            if not at:
                if s.log is not None:
                    s.note("rule", 'rule "Julien\'s turns"')
            if not at and threaten(s, actor, JULIEN):
                return s.pause("juliens_turns_instead_threat_draw", (actor, spared, 1, depth), True)
            at = 0
            if s.ending:
                s.go_on_ending()
            ending: int = 0
        except Ending as error:
            at = 0
            ending = error.args[0]
        s.depth = depth
        s.juliens_turns_replacing_2 = without_one(s.juliens_turns_replacing_2, 0)
        if ending:
            raise Ending(ending)
        s.result = True
        return False
    s.result = False
    return False


def juliens_powers_set_spells_known(s: Position, wizard: int, it: list[int]) -> list[int]:
    """rule "Julien's powers", ruling "CQ-R62"."""
    if wizard == JULIEN:
        it = flattened(
            s.capped_within(
                [
                    s.contents[it_2]
                    for it_2 in s.weighed(
                        [
                            SPELLS_OF[it_2]
                            for it_2 in (s.party if len(s.party) <= 19 else s.weighed(s.party, 40))
                        ],
                        40,
                    )
                ],
                2,
            )
        )
    return it


def juliens_powers_set_purse(s: Position, wizard: int, it: int) -> int:
    """rule "Julien's powers", ruling "CQ-R62"."""
    if wizard == JULIEN and s.active_wizard != 0:
        it = s.active_wizard or missing("active wizard")
    return it


def juliens_powers_set_weapons(s: Position, wizard: int, it: list[int]) -> list[int]:
    """rule "Julien's powers", ruling "CQ-R62"."""
    if wizard == JULIEN:
        it = [JULIENS_FIST]
    return it


def juliens_powers_cannot_invoking(s: Position, wizard: int, pet: int) -> bool:
    """rule "Julien's powers", ruling "CQ-R62"."""
    return wizard == JULIEN


def juliens_defeat_instead_knock_out(
    s: Position,
    actor: int,
    victim: int,
    at: int = 0,
    depth: int = 0,
    each_wizard: list[int] = EMPTY,
    done: int = 0,
) -> bool:
    """rule "Julien's defeat", ruling "CQ-R62"."""
    if not at:
        s.work(21)
    if at or victim == JULIEN and 0 not in s.juliens_defeat_replacing:
        if not at:
            s.juliens_defeat_replacing = [*s.juliens_defeat_replacing, 0]
            depth = s.depth
        try:
            if not at:
                if s.log is not None:
                    s.note("rule", 'rule "Julien\'s defeat"')
                if s.log is not None:
                    s.note("told", "Julien fell apart")
                dismiss(s, actor, CHARLY)
                julien_comes_undone(s, actor)
                each_wizard = s.party if len(s.party) <= 9 else s.weighed(s.party, 20)
                done = 0
            while at or done < len(each_wizard):
                if not at:
                    wizard: int = each_wizard[done]
                    done = done + 1
                if not at and goes_to_start(s, actor, wizard):
                    return s.pause(
                        "juliens_defeat_instead_knock_out", (actor, victim, 1, depth, each_wizard, done), True
                    )
                at = 0
                if s.ending:
                    s.go_on_ending()
            ending: int = 0
        except Ending as error:
            at = 0
            ending = error.args[0]
        s.depth = depth
        s.juliens_defeat_replacing = without_one(s.juliens_defeat_replacing, 0)
        if ending:
            raise Ending(ending)
        s.result = True
        return False
    s.result = False
    return False


def juliens_defeat_after_scenario(s: Position, actor: int, next: int) -> None:
    """rule "Julien's defeat", ruling "CQ-R62"."""
    if IN_PLAY[s.place[JULIEN]]:
        if s.log is not None:
            s.note("rule", 'rule "Julien\'s defeat"')
        julien_comes_undone(s, actor)


def julien_comes_undone(s: Position, actor: int) -> None:
    """action `Julien comes undone`, ruling "CQ-R62"."""
    if s.log is not None:
        s.note("event", "{who}Julien comes undone", actor)
    moved: list[int] = [JULIEN, JULIENS_FIST]
    for it in s.counted(moved, 10):
        if IN_PLAY[s.place[it]]:
            about_to_leave_play(s, actor, it)
    crosses: bool = False
    for it_2 in moved:
        if IN_PLAY[s.place[it_2]]:
            crosses = True
            break
    s.put_all(moved, 0, False)
    if crosses or any(IN_PLAY[s.place[it_2]] for it_2 in moved):
        check_the_thief_escapes_and_others(s)
    moved_2: list[int] = belongings(s, JULIEN)
    for it_3 in s.counted(moved_2, 10):
        if IN_PLAY[s.place[it_3]]:
            about_to_leave_play(s, actor, it_3)
    s.put_all(moved_2, PACK_OF[s.active_wizard or missing("active wizard")], False)
    moved_3: list[int] = s.contents[QUIVER_OF[JULIEN]]
    for it_4 in s.counted(moved_3, 10):
        if IN_PLAY[s.place[it_4]]:
            about_to_leave_play(s, actor, it_4)
    crosses_2: bool = False
    for it_5 in moved_3:
        if IN_PLAY[s.place[it_5]]:
            crosses_2 = True
            break
    s.put_all(moved_3, QUIVER_OF[s.active_wizard or missing("active wizard")], False)
    if crosses_2 or any(IN_PLAY[s.place[it_5]] for it_5 in moved_3):
        check_the_thief_escapes(s)
    holder: int = s.active_wizard or missing("active wizard")
    s.own_crystals()[holder] = s.capped([*s.crystals[holder], *s.flask[JULIEN]])
    s.own_flask()[JULIEN] = EMPTY
    s.own_brewing()[JULIEN] = 0
    s.own_wounds()[JULIEN] = 0
    check_defeat(s)
    s.own_fallen()[JULIEN] = False


def hint_be_julien(s: Position, seat: int) -> int:
    """hint "Be Julien", printed in "Wizards and Pets"."""
    worth_2: int = 0
    if IN_PLAY[s.place[JULIEN]]:
        worth_2 = bounded(
            worth_2 + (600 - bounded(12 * s.wounds[JULIEN]) + bounded(9 * len(s.flask[JULIEN])))
        )
    return worth_2


# crystal-quest/allies/oracle.rules


def gift_delivery(s: Position, actor: int, this: int) -> bool:
    """`delivery` of each Gift, printed in "Oracle"."""
    return bool(GIFT_DELIVERY_CASES[FIRST_COPY[this]](s, actor, this))


def the_oracles_offer_after_setup(s: Position, actor: int, next: int) -> bool:
    """rule "The Oracle's offer", printed in "Oracle"."""
    if ORACLE_OF[s.scenario or missing("scenario")]:
        if s.log is not None:
            s.note("rule", 'rule "The Oracle\'s offer"')
        return consult_oracle(s, actor)
    return False


def consult_oracle(s: Position, actor: int, at: int = 0) -> bool:
    """phase `consult the Oracle`, printed in "Oracle"."""
    if not at:
        if s.log is not None:
            s.note("event", "{who}consult the Oracle", actor)
        options: list[tuple[Any, ...]] = []
        for guardian in sorted(
            set(EVERY_GUARDIAN[: max(0, len(ORACLE_OF[s.scenario or missing("scenario")]))])
        ):
            options.append((0, guardian, gift(s, guardian)))
    if at or options:
        if not at and s.ask(CONSULT_ORACLE_CHOICE, actor, options, (), ("consult_oracle", (actor, 1), False)):
            return True
        at = 0
        option: tuple[Any, ...] = s.answer
        guardian = option[1]
        sets_out(s, guardian)
    return False


def gift(s: Position, guardian: int) -> int:
    """value `gift of (guardian: Guardian)`, printed in "Oracle"."""
    return thing_at(
        ORACLE_OF[s.scenario or missing("scenario")], position(guardian, EVERY_GUARDIAN)
    ) or missing("item (position of guardian in Guardian) of scenario.oracle")


def sets_out(s: Position, bearer: int) -> None:
    """action `(bearer: Guardian) sets out`, ruling "CQ-R69"."""
    s.promised_gift = gift(s, bearer)
    s.next_aid = DEFENCE_AID
    others: list[int] = without_one(EVERY_GUARDIAN, bearer)
    for wizard in s.party if len(s.party) <= 8 else s.weighed(s.party, 13):
        s.own_pupil()[
            thing_at(others, position(wizard, s.party if len(s.party) <= 31 else s.weighed(s.party, 64)))
            or missing("(item (position of wizard in party) of others)")
        ] = wizard


def the_oracles_aids_after_roll(
    s: Position, actor: int, count: int, purpose: int, result: int, at: int = 0
) -> bool:
    """rule "The Oracle's aids", ruling "CQ-R61"."""
    if (
        at
        or IS_WIZARD[actor]
        and s.next_aid != 0
        and roll_succeeded(s)
        and suits_a_roll(s, s.next_aid or missing("next aid"), purpose)
    ):
        if not at:
            if s.log is not None:
                s.note("rule", 'rule "The Oracle\'s aids"')
        if not at and s.running_total_up_dice:
            s.open_to_aid = True
        else:
            if not at and hold_out_aid(s, actor, result):
                return s.pause("the_oracles_aids_after_roll", (actor, count, purpose, result, 1))
            at = 0
            result_2: int = s.result
            result = result_2
    s.result = result
    return False


def the_oracles_aids_after_totalling(
    s: Position, actor: int, count: int, purpose: int, result: int, at: int = 0
) -> bool:
    """rule "The Oracle's aids", ruling "CQ-R61"."""
    if at or s.open_to_aid:
        if not at:
            if s.log is not None:
                s.note("rule", 'rule "The Oracle\'s aids"')
        if not at and hold_out_aid(s, actor, result):
            return s.pause("the_oracles_aids_after_totalling", (actor, count, purpose, result, 1))
        at = 0
        result_2: int = s.result
        result = result_2
    s.result = result
    return False


def hold_out_aid(s: Position, actor: int, total: int, at: int = 0, accepted: bool = False) -> bool:
    """action `hold out the aid for (total: number)`, ruling "CQ-R61"."""
    if not at:
        s.enter()
        result: int = 0
        accepted = False
    if at <= 1:
        if at or can_take_next_aid(s):
            if not at:
                options: list[tuple[Any, ...]] = []
                options.append((0, total, total + 1))
                options.append(SAVE_THE_AID_OPTION)
            if at or options:
                if not at and s.ask(
                    HOLD_OUT_AID_CHOICE,
                    actor,
                    options,
                    (s.as_seen_by(actor, actor), s.next_aid),
                    ("hold_out_aid", (actor, total, 1, accepted), False),
                ):
                    return True
                at = 0
                option: tuple[Any, ...] = s.answer
                if option[0] == 0:
                    accepted = True
    if at or accepted:
        if not at and take_next_aid(s, actor):
            return s.pause("hold_out_aid", (actor, total, 2, accepted))
        at = 0
        given: int = total + 1
        s.depth -= 1
        s.result = given
        return False
    s.depth -= 1
    s.result = total
    return False


def suits_a_roll(s: Position, aid: int, purpose: int) -> bool:
    """test `(aid: Aid) suits a roll for (purpose: Purpose)`, printed in "Oracle"."""
    if aid == DEFENCE_AID:
        return purpose == DEFENDING and bool(s.running_enemy_turn)
    return purpose == ATTACKING and (
        IS_WEAPON[s.attack_means] if aid == WEAPON_AID else IS_SPELL[s.attack_means]
    )


def take_next_aid(s: Position, actor: int, at: int = 0) -> bool:
    """action `take the next aid`, printed in "Oracle"."""
    if not at:
        s.enter()
        if not can_take_next_aid(s):
            s.depth -= 1
            return False
        if s.log is not None:
            s.note("told", "{name} took the Oracle's {name}", actor, s.next_aid)
        s.last_aided = s.round_number
        for guardian in EVERY_GUARDIAN:
            s.own_steps()[guardian] = s.steps_2[guardian] + 1
    if at or s.next_aid == SPELL_AID:
        if not at:
            s.next_aid = 0
        if not at and deliver(s, actor, s.promised_gift or missing("promised gift")):
            return s.pause("take_next_aid", (actor, 1))
        at = 0
    else:
        s.next_aid = thing_at(EVERY_AID, position(s.next_aid, EVERY_AID) + 1)
    s.depth -= 1
    return False


def can_take_next_aid(s: Position) -> bool:
    """action `take the next aid`, printed in "Oracle"."""
    return s.next_aid != 0 and s.last_aided != s.round_number


def deliver(s: Position, actor: int, gift_2: int, at: int = 0) -> bool:
    """action `deliver (gift: Gift)`, printed in "Oracle"."""
    if not at:
        s.enter()
        if s.log is not None:
            s.note(
                "told",
                "The Guardian reached the vortex, and handed over {name}. {text}{name:rules}",
                gift_2,
                TEXT_OF[gift_2],
                gift_2,
            )
        s.put(gift_2, DELIVERED_GIFTS_PILE, False)
    if not at and gift_delivery(s, actor, gift_2):
        return s.pause("deliver", (actor, gift_2, 1))
    at = 0
    s.depth -= 1
    return False


def is_handed_a_copy(s: Position, actor: int, wizard: int, item_2: int) -> None:
    """action `(wizard: Wizard) is handed a copy of (item: Item)`, printed in "Oracle"."""
    if s.log is not None:
        s.note("event", "{name} is handed a copy of {name}", wizard, item_2)
    for copy in [it for it in EVERY_ITEM if FIRST_COPY[it] == FIRST_COPY[item_2] and s.place[it] == 0][
        : max(0, 1)
    ]:
        receives(s, actor, wizard, copy)


def each_wizard_is_handed(s: Position, actor: int, item_2: int) -> None:
    """action `each wizard is handed (item: Item)`, printed in "Oracle"."""
    if s.log is not None:
        s.note("event", "{who}each wizard is handed {name}", actor, item_2)
    for wizard in s.counted(s.party, 3):
        is_handed_a_copy(s, actor, wizard, item_2)


def party_is_handed(s: Position, actor: int, item_2: int, at: int = 0) -> bool:
    """action `party is handed (item: Item)`, printed in "Oracle"."""
    if not at:
        if not can_party_is_handed(s, item_2):
            return False
        if s.log is not None:
            s.note("event", "{who}party is handed {name}", actor, item_2)
        offered: list[int] = sorted(set(s.party if len(s.party) <= 8 else s.weighed(s.party, 4)))
    if at or offered:
        if not at and s.ask(
            PARTY_IS_HANDED_CHOICE, actor, offered, (item_2,), ("party_is_handed", (actor, item_2, 1), False)
        ):
            return True
        at = 0
        wizard: int = s.answer
        is_handed_a_copy(s, actor, wizard, item_2)
    return False


def can_party_is_handed(s: Position, item_2: int) -> bool:
    """action `party is handed (item: Item)`, printed in "Oracle"."""
    for it in EVERY_ITEM:
        if FIRST_COPY[it] == FIRST_COPY[item_2] and s.place[it] == 0:
            return True
    return False


def hint_walk_to_the_vortex(s: Position, seat: int) -> int:
    """hint "Walk to the vortex", printed in "Oracle"."""
    worth_2: int = 0
    worth_2 = bounded(worth_2 + bounded(15 * s.steps_2[SAWLEK]))
    return worth_2


# crystal-quest/campaign.rules


def the_dimming_of_the_isles_before_setup(s: Position, next: int) -> None:
    """a rule of "The Dimming of the Isles", stand-in."""
    if s.campaign == THE_DIMMING_OF_THE_ISLES:
        if s.log is not None:
            s.note("rule", 'a rule of "The Dimming of the Isles"')
        if s.log is not None:
            s.note("told", "Mission: {name}", next)


def the_dimming_of_the_isles_afterwards(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`afterwards` of "The Dimming of the Isles", stand-in."""
    if at or s.verdict == LOST and THE_STORY_GOES_ON not in s.setup.variants:
        if not at:
            options: list[tuple[Any, ...]] = TRY_AGAIN_OR_GIVE_UP_MENU
        if at or options:
            if not at and s.ask(
                THE_DIMMING_OF_THE_ISLES_AFTERWARDS_CHOICE,
                actor,
                options,
                (),
                ("the_dimming_of_the_isles_afterwards", (actor, this, 1), False),
            ):
                return True
            at = 0
            option: tuple[Any, ...] = s.answer
            if option[0] == 0:
                replay_mission(s)
            else:
                lose(s, actor)
    return False


def replay_mission(s: Position) -> None:
    """action `replay the mission`, stand-in."""
    s.ways_on = present([s.scenario])


# crystal-quest/cards/objects.rules


def protection_after_roll(s: Position, actor: int, count: int, purpose: int, result: int) -> int:
    """rule "Protection", ruling "CQ-R27"."""
    if purpose == DEFENDING and IS_ALLY[actor] and s.contents[EQUIPPED_OF[actor]] and roll_succeeded(s):
        if s.log is not None:
            s.note("rule", 'rule "Protection"')
        for item_2 in (
            s.contents[EQUIPPED_OF[actor]]
            if len(s.contents[EQUIPPED_OF[actor]]) <= 9
            else s.weighed(s.contents[EQUIPPED_OF[actor]], 20)
        ):
            result = bounded(
                result + (ENHANCED_PROTECTION_OF[item_2] if s.enhanced[item_2] else PROTECTION_OF[item_2])
            )
    return result


def fast_shoes_add_speed(s: Position, figure: int, it: int) -> int:
    """a rule of "Fast Shoes", printed in "Defense and Movement Objects"."""
    for this in EVERY_FAST_SHOES:
        if IN_PLAY[s.place[this]] and IS_WIZARD[figure] and has(s, figure, this) and s.mount[figure] == 0:
            it = bounded(it + (3 if s.enhanced[this] else 2))
    return it


def fast_shoes_set_is_sure_footed(s: Position, wizard: int, it: bool) -> bool:
    """a rule of "Fast Shoes", printed in "Defense and Movement Objects"."""
    for this in EVERY_FAST_SHOES:
        if (IN_PLAY[s.place[this]] or this in s.left_play_at_once) and has(s, wizard, this):
            it = True
    return it


# crystal-quest/cards/potions.rules


def life_potion_ready(s: Position, actor: int, this: int) -> bool:
    """`ready` of "Life Potion", printed in "Potion Tokens"."""
    return bool(
        patients(
            s, actor if IS_WIZARD[actor] else s.narrow(actor or missing("actor"), WIZARD_KIND, "a Wizard")
        )
    )


def life_potion_use(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`use` of "Life Potion", printed in "Potion Tokens"."""
    if not at:
        s.work(14)
        offered: list[int] = sorted(
            set(
                patients(
                    s,
                    actor
                    if IS_WIZARD[actor]
                    else s.narrow(actor or missing("actor"), WIZARD_KIND, "a Wizard"),
                )
            )
        )
    if at or offered:
        if not at and s.ask(
            LIFE_POTION_USE_CHOICE,
            actor,
            offered,
            (s.as_seen_by(actor, actor), this),
            ("life_potion_use", (actor, this, 1), False),
        ):
            return True
        at = 0
        patient: int = s.answer
        discard(s, actor, this)
        return heal(s, actor, patient, 1)
    return False


def patients(s: Position, wizard: int) -> list[int]:
    """value `patients of (wizard: Wizard)`, ruling "CQ-R30"."""
    kept: list[int] = []
    for it in EVERY_WIZARD:
        if IN_PLAY[s.place[it]] and (
            (it == wizard and s.wounds[it] > 0) or (not is_conscious(s, it) and is_beside(s, it, wizard))
        ):
            kept.append(it)
    return kept


def magic_potion_ready(s: Position, actor: int, this: int) -> bool:
    """`ready` of "Magic Potion", ruling "CQ-R29"."""
    return bool(cards_that_could_take(s, actor, this))


def magic_potion_use(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`use` of "Magic Potion", ruling "CQ-R29"."""
    if not at:
        offered: list[int] = s.distinct(s.weighed(cards_that_could_take(s, actor, this), 4), actor)
    if at or offered:
        if not at and s.ask(
            MAGIC_POTION_USE_CHOICE,
            actor,
            offered,
            (s.as_seen_by(actor, actor), this),
            ("magic_potion_use", (actor, this, 1), False),
        ):
            return True
        at = 0
        card: int = s.answer
        s.put(this, POTIONS_OF[card], False)
    return False


def magic_potion_when_roll(s: Position, actor: int, count: int, purpose: int) -> int:
    """a rule of "Magic Potion", ruling "CQ-R29"."""
    for this in EVERY_MAGIC_POTION:
        if (
            (IN_PLAY[s.place[this]] or this in s.left_play_at_once)
            and purpose == ATTACKING
            and is_on_card_in_use(s, actor, this)
        ):
            if s.log is not None:
                s.note("rule", 'a rule of "Magic Potion"')
            count = count + 1
    return count


def poison_potion_ready(s: Position, actor: int, this: int) -> bool:
    """`ready` of "Poison Potion", ruling "CQ-R29"."""
    return bool(cards_that_could_take(s, actor, this)) or bool(
        water_beside(
            s, actor if IS_WIZARD[actor] else s.narrow(actor or missing("actor"), WIZARD_KIND, "a Wizard")
        )
    )


def poison_potion_use(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`use` of "Poison Potion", ruling "CQ-R29"."""
    if not at:
        s.work(13)
        options: list[tuple[Any, ...]] = []
        for card in s.weighed(s.distinct(s.weighed(cards_that_could_take(s, actor, this), 4), actor), 20):
            options.append((0, card))
        for square in sorted(
            set(
                water_beside(
                    s,
                    actor
                    if IS_WIZARD[actor]
                    else s.narrow(actor or missing("actor"), WIZARD_KIND, "a Wizard"),
                )
            )
        ):
            options.append((1, square))
    if at or options:
        if not at and s.ask(
            POISON_POTION_USE_CHOICE,
            actor,
            options,
            (s.as_seen_by(actor, actor), this),
            ("poison_potion_use", (actor, this, 1), False),
        ):
            return True
        at = 0
        option: tuple[Any, ...] = s.answer
        if option[0] == 0:
            card = option[1]
            s.put(this, POTIONS_OF[card], False)
        else:
            square = option[1]
            discard(s, actor, this)
            turn(s, actor, square, POISONED_WATER)
    return False


def poison_potion_after_roll(
    s: Position, actor: int, count: int, purpose: int, result: int, heard_by: list[int]
) -> int:
    """a rule of "Poison Potion", ruling "CQ-R29"."""
    for this in EVERY_POISON_POTION:
        if (
            (IN_PLAY[s.place[this]] or this in heard_by or this in s.left_play_at_once)
            and purpose == ATTACKING
            and is_on_card_in_use(s, actor, this)
        ):
            if s.log is not None:
                s.note("rule", 'a rule of "Poison Potion"')
            result = bounded(
                result
                + sum(
                    s.weighed(
                        [
                            IMPACTS_OF[it]
                            for it in (s.rolled if len(s.rolled) <= 19 else s.weighed(s.rolled, 40))
                        ],
                        64,
                    )
                )
            )
    return result


def cards_that_could_take(s: Position, actor: int, potion: int) -> list[int]:
    """value `cards that could take (potion: Potion)`, ruling "CQ-R29"."""
    kept: list[int] = []
    for card in s.weighed(
        s.capped(
            [
                *[
                    it
                    for it in s.weighed(
                        belongings(
                            s,
                            actor
                            if IS_ALLY[actor]
                            else s.narrow(actor or missing("actor"), ALLY_KIND, "an Ally"),
                        ),
                        40,
                    )
                    if IS_WEAPON[it]
                ],
                *spells_known(
                    s,
                    actor
                    if IS_WIZARD[actor]
                    else s.narrow(actor or missing("actor"), WIZARD_KIND, "a Wizard"),
                ),
            ]
        ),
        6,
    ):
        if DICE_OF[card] > 0 and not any(
            FIRST_COPY[it] == FIRST_COPY[potion] for it in s.contents[POTIONS_OF[card]]
        ):
            kept.append(card)
    return kept


def water_beside(s: Position, wizard: int) -> list[int]:
    """value `water beside (wizard: Wizard)`, ruling "CQ-R29"."""
    kept: list[int] = []
    for it in [
        *present([s.space[wizard]]),
        *s.topology.neighbours[s.space[wizard] or missing("wizard.space")],
    ]:
        if s.ground[it] == PLAIN_WATER:
            kept.append(it)
    return kept


def potions_poured(s: Position, actor: int, card: int) -> list[int]:
    """value `potions poured on (card: Card)`, ruling "CQ-R29"."""
    value: list[int] = base_potions_poured(s, card)
    if IS_GUEST[actor]:
        value = guests_move_after_the_party_and_bring_only_their_spells_set(s, actor, card, value)
    return value


def last_potions_poured(s: Position, actor: int, thing: int) -> list[int]:
    """Added by the compiler."""
    if (
        thing in (s.recalled if len(s.recalled) <= 31 else s.weighed(s.recalled, 64))
        and not IN_PLAY[s.place[thing]]
    ):
        for entry in (
            s.last_potions_poured if len(s.last_potions_poured) <= 8 else s.weighed(s.last_potions_poured, 13)
        ):
            if entry[0] == thing:
                value: list[int] = entry[1]
                return value
    return potions_poured(s, actor, thing)


def base_potions_poured(s: Position, card: int) -> list[int]:
    """value `potions poured on (card: Card)`, ruling "CQ-R29"."""
    return s.contents[POTIONS_OF[card]]


def is_on_card_in_use(s: Position, actor: int, potion: int) -> bool:
    """test `(potion: Potion) is on the card in use`, printed in "Potion Tokens"."""
    return IS_CARD[s.attack_means] and potion in s.weighed(
        last_potions_poured(
            s, actor, s.narrow(s.attack_means or missing("attack means"), CARD_KIND, "a Card")
        ),
        64,
    )


def potions_are_used_up_after_attack(
    s: Position, actor: int, targets: list[int], means: int, result: list[int]
) -> None:
    """rule "Potions are used up", ruling "CQ-R29"."""
    if IS_CARD[means]:
        if s.log is not None:
            s.note("rule", 'rule "Potions are used up"')
        moved: list[int] = last_potions_poured(s, actor, means)
        for it in s.counted(moved, 10):
            if IN_PLAY[s.place[it]]:
                about_to_leave_play(s, actor, it)
        s.put_all(moved, 0, False)


def potions_are_used_up_after_discard(s: Position, actor: int, item_2: int) -> None:
    """rule "Potions are used up", ruling "CQ-R29"."""
    if s.log is not None:
        s.note("rule", 'rule "Potions are used up"')
    moved: list[int] = s.contents[POTIONS_OF[item_2]]
    for it in s.counted(moved, 10):
        if IN_PLAY[s.place[it]]:
            about_to_leave_play(s, actor, it)
    s.put_all(moved, 0, False)


# crystal-quest/cards/skills.rules


def prospector_ready(s: Position, actor: int, this: int) -> bool:
    """`ready` of "Prospector", printed in "Skills Guide"."""
    for it in colours(s):
        if s.pooled[it] > 0:
            return True
    return False


def prospector_use(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`use` of "Prospector", printed in "Skills Guide"."""
    if not at:
        offered: list[int] = sorted(set([it for it in colours(s) if s.pooled[it] > 0]))
    if at or offered:
        if not at and s.ask(
            PROSPECTOR_USE_CHOICE,
            actor,
            offered,
            (s.as_seen_by(actor, actor), this),
            ("prospector_use", (actor, this, 1), False),
        ):
            return True
        at = 0
        hue: int = s.answer
        return gains(
            s,
            actor if IS_WIZARD[actor] else s.narrow(actor or missing("actor"), WIZARD_KIND, "a Wizard"),
            s.repeated(4, [hue]),
        )
    return False


def feint_before_roll(s: Position, actor: int, count: int, purpose: int) -> bool:
    """a rule of "Feint", printed in "Skills Guide"."""
    if (
        (IN_PLAY[s.place[FEINT]] or FEINT in s.left_play_at_once)
        and purpose == DEFENDING
        and IS_ENEMY[actor]
        and has(s, s.attacker, FEINT)
        and not IS_BOSS[actor]
        and a_roll_of_still_has_dice(s, count)
    ):
        if s.log is not None:
            s.note("rule", 'a rule of "Feint"')
        return call(s, actor, FEINT, ("feint_reaction", ()))
    return False


def feint_reaction(s: Position, actor: int) -> None:
    """a rule of "Feint", printed in "Skills Guide"."""
    weaken_roll(s, actor, 1)


def double_feint_before_roll(s: Position, actor: int, count: int, purpose: int) -> bool:
    """a rule of "Double Feint", printed in "Skills Guide"."""
    if (
        (IN_PLAY[s.place[DOUBLE_FEINT]] or DOUBLE_FEINT in s.left_play_at_once)
        and purpose == DEFENDING
        and IS_ENEMY[actor]
        and has(s, s.attacker, DOUBLE_FEINT)
        and not IS_BOSS[actor]
        and a_roll_of_still_has_dice(s, count)
    ):
        if s.log is not None:
            s.note("rule", 'a rule of "Double Feint"')
        return call(s, actor, DOUBLE_FEINT, ("double_feint_reaction", ()))
    return False


def double_feint_reaction(s: Position, actor: int) -> None:
    """a rule of "Double Feint", printed in "Skills Guide"."""
    weaken_roll(s, actor, 2)


def giant_killer_before_roll(s: Position, actor: int, count: int, purpose: int) -> bool:
    """a rule of "Giant Killer", printed in "Skills Guide"."""
    if (
        (IN_PLAY[s.place[GIANT_KILLER]] or GIANT_KILLER in s.left_play_at_once)
        and purpose == DEFENDING
        and IS_BOSS[actor]
        and has(s, s.attacker, GIANT_KILLER)
        and a_roll_of_still_has_dice(s, count)
    ):
        if s.log is not None:
            s.note("rule", 'a rule of "Giant Killer"')
        return call(s, actor, GIANT_KILLER, ("giant_killer_reaction", ()))
    return False


def giant_killer_reaction(s: Position, actor: int) -> None:
    """a rule of "Giant Killer", printed in "Skills Guide"."""
    weaken_roll(s, actor, 2)


def off_the_leash_ready(s: Position, actor: int, this: int) -> bool:
    """`ready` of "Off the Leash", printed in "Skills Guide"."""
    for it in s.counted(
        pets(s, actor if IS_WIZARD[actor] else s.narrow(actor or missing("actor"), WIZARD_KIND, "a Wizard")),
        5,
    ):
        if can_pounces(s, it):
            return True
    return False


def off_the_leash_use(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`use` of "Off the Leash", printed in "Skills Guide"."""
    if not at:
        offered: list[int] = sorted(
            set(
                [
                    it
                    for it in s.counted(
                        pets(
                            s,
                            actor
                            if IS_WIZARD[actor]
                            else s.narrow(actor or missing("actor"), WIZARD_KIND, "a Wizard"),
                        ),
                        5,
                    )
                    if can_pounces(s, it)
                ]
            )
        )
    if at or offered:
        if not at and s.ask(
            OFF_THE_LEASH_USE_CHOICE, actor, offered, (this,), ("off_the_leash_use", (actor, this, 1), False)
        ):
            return True
        at = 0
        pet: int = s.answer
        return pounces(s, pet)
    return False


def inner_fire_ready(s: Position, actor: int, this: int) -> bool:
    """`ready` of "Inner Fire", printed in "Skills Guide"."""
    return bool(cards_for_inner_fire(s, actor))


def inner_fire_use(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`use` of "Inner Fire", printed in "Skills Guide"."""
    if not at:
        s.work(15)
        offered: list[int] = s.distinct(s.weighed(cards_for_inner_fire(s, actor), 4), actor)
    if at or offered:
        if not at and s.ask(
            INNER_FIRE_USE_CHOICE,
            actor,
            offered,
            (s.as_seen_by(actor, actor), this),
            ("inner_fire_use", (actor, this, 1), False),
        ):
            return True
        at = 0
        card: int = s.answer
        s.own_enhanced()[card] = True
        if IS_WEAPON[card]:
            return attack(s, actor, card)
        else:
            return cast(s, actor, card if IS_SPELL[card] else s.narrow(card, SPELL_KIND, "a Spell"))
    return False


def cards_for_inner_fire(s: Position, actor: int) -> list[int]:
    """value `cards for inner fire`, ruling "CQ-R59"."""
    arms: list[int] = []
    for weapon in s.counted(
        weapons(
            s, actor if IS_WIZARD[actor] else s.narrow(actor or missing("actor"), WIZARD_KIND, "a Wizard")
        ),
        16,
    ):
        if can_attack(s, actor, weapon) or (
            s.normal_actions > 0
            and ENHANCED_RANGE_OF[weapon] != 0
            and shots(
                s,
                actor if IS_WIZARD[actor] else s.narrow(actor or missing("actor"), WIZARD_KIND, "a Wizard"),
                weapon,
            )
            and enemies_within(s, ENHANCED_RANGE_OF[weapon] or missing("weapon.enhanced range"), actor)
        ):
            arms.append(weapon)
    kept: list[int] = []
    for it in s.weighed(
        s.capped(
            [*arms, *[it_2 for it_2 in s.counted(spells_known(s, actor), 12) if can_cast(s, actor, it_2)]]
        ),
        40,
    ):
        if ENHANCEMENT_OF[it] and not s.charge[it]:
            kept.append(it)
    return kept


def words_of_power_ready(s: Position, actor: int, this: int) -> bool:
    """`ready` of "Words of Power", printed in "Skills Guide"."""
    return bool(spells_that_reach_a_boss(s, actor))


def words_of_power_use(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`use` of "Words of Power", printed in "Skills Guide"."""
    if not at:
        offered: list[int] = sorted(set(s.weighed(spells_that_reach_a_boss(s, actor), 4)))
    if at or offered:
        if not at and s.ask(
            WORDS_OF_POWER_USE_CHOICE,
            actor,
            offered,
            (s.as_seen_by(actor, actor),),
            ("words_of_power_use", (actor, this, 1), False),
        ):
            return True
        at = 0
        spell: int = s.answer
        s.words_of_power_use_runs = bounded(s.words_of_power_use_runs + 1)
        s.words_of_power_use_lasting = s.capped(
            [*s.words_of_power_use_lasting, (1, s.words_of_power_use_runs)]
        )
        return wield(s, actor, spell)
    return False


def words_of_power_use_count_at_end_of_wielding(s: Position, card: int) -> None:
    """`use` of "Words of Power", printed in "Skills Guide"."""
    if s.words_of_power_use_lasting:
        waiting: list[tuple[Any, ...]] = s.words_of_power_use_lasting
        s.words_of_power_use_lasting = EMPTY
        for entry in waiting if len(waiting) <= 8 else s.weighed(waiting, 13):
            if entry[0] > 1:
                s.words_of_power_use_lasting = s.capped(
                    [*s.words_of_power_use_lasting, (entry[0] - 1, *entry[1:])]
                )


def words_of_power_use_set_may_be_aimed(s: Position, enemy: int, it: bool) -> bool:
    """`use` of "Words of Power", printed in "Skills Guide"."""
    for entry in (
        s.words_of_power_use_lasting
        if len(s.words_of_power_use_lasting) <= 9
        else s.weighed(s.words_of_power_use_lasting, 20)
    ):
        if not IS_BOSS[enemy]:
            it = False
    return it


def spells_that_reach_a_boss(s: Position, actor: int) -> list[int]:
    """value `spells that reach a boss`, printed in "Skills Guide"."""
    kept: list[int] = []
    for it in s.counted(
        spells_known(
            s, actor if IS_WIZARD[actor] else s.narrow(actor or missing("actor"), WIZARD_KIND, "a Wizard")
        ),
        5,
    ):
        if any(
            IS_BOSS[it_2]
            for it_2 in s.weighed(
                enemies_within(
                    s,
                    RANGE_OF[it],
                    actor
                    if IS_FIGURE[actor]
                    else s.narrow(actor or missing("actor"), FIGURE_KIND, "a Figure"),
                ),
                40,
            )
        ):
            kept.append(it)
    return kept


def focus_before_roll(s: Position, actor: int, count: int, purpose: int) -> bool:
    """a rule of "Focus", printed in "Skills Guide"."""
    if (
        (IN_PLAY[s.place[FOCUS]] or FOCUS in s.left_play_at_once)
        and purpose == ATTACKING
        and has(s, actor, FOCUS)
        and IS_SPELL[s.attack_means]
    ):
        if s.log is not None:
            s.note("rule", 'a rule of "Focus"')
        return call(s, actor, FOCUS, ("focus_reaction", ()))
    return False


def focus_reaction(s: Position, actor: int) -> None:
    """a rule of "Focus", printed in "Skills Guide"."""
    strengthen_roll(s, actor, 1)


def riposte_after_attack(
    s: Position,
    targets: list[int],
    means: int,
    result: list[int],
    heard_by: list[int],
    at: int = 0,
    each_wizard: list[int] = EMPTY,
    done: int = 0,
) -> bool:
    """a rule of "Riposte", printed in "Skills Guide"."""
    if (
        at
        or (
            IN_PLAY[s.place[RIPOSTE]]
            or RIPOSTE in (heard_by if len(heard_by) <= 31 else s.weighed(heard_by, 64))
            or RIPOSTE in s.left_play_at_once
        )
        and IS_ENEMY[means]
    ):
        if not at:
            if s.log is not None:
                s.note("rule", 'a rule of "Riposte"')
            each_wizard = s.counted(
                [
                    it_2
                    for it_2 in (targets if len(targets) <= 8 else s.weighed(targets, 8))
                    if IS_WIZARD[it_2] and has(s, it_2, RIPOSTE)
                ],
                3,
            )
            done = 0
        while at or done < len(each_wizard):
            if not at:
                wizard: int = each_wizard[done]
                done = done + 1
                acting: int = wizard
                arms: list[int] = []
                for it in s.counted(last_weapons(s, wizard), 11):
                    if can_wield(s, acting, it):
                        arms.append(it)
            if at or arms:
                if not at and call(s, acting, RIPOSTE, ("riposte_reaction", (arms, wizard))):
                    return s.pause(
                        "riposte_after_attack", (targets, means, result, heard_by, 1, each_wizard, done)
                    )
                at = 0
    return False


def riposte_reaction(s: Position, actor: int, arms: list[int], wizard: int, at: int = 0) -> bool:
    """a rule of "Riposte", printed in "Skills Guide"."""
    if not at:
        offered: list[int] = s.distinct(arms if len(arms) <= 8 else s.weighed(arms, 4), actor)
    if at or offered:
        if not at and s.ask(
            RIPOSTE_REACTION_CHOICE,
            actor,
            offered,
            (wizard,),
            ("riposte_reaction", (actor, arms, wizard, 1), False),
        ):
            return True
        at = 0
        weapon: int = s.answer
        return wield(s, actor, weapon)
    return False


def strong_arm_before_roll(s: Position, actor: int, count: int, purpose: int) -> bool:
    """a rule of "Strong Arm", printed in "Skills Guide"."""
    if (
        (IN_PLAY[s.place[STRONG_ARM]] or STRONG_ARM in s.left_play_at_once)
        and purpose == ATTACKING
        and has(s, actor, STRONG_ARM)
        and IS_WEAPON[s.attack_means]
    ):
        if s.log is not None:
            s.note("rule", 'a rule of "Strong Arm"')
        return call(s, actor, STRONG_ARM, ("strong_arm_reaction", ()))
    return False


def strong_arm_reaction(s: Position, actor: int) -> None:
    """a rule of "Strong Arm", printed in "Skills Guide"."""
    strengthen_roll(s, actor, 1)


def duck_before_roll(s: Position, actor: int, count: int, purpose: int) -> bool:
    """a rule of "Duck", printed in "Skills Guide"."""
    if (
        (IN_PLAY[s.place[DUCK]] or DUCK in s.left_play_at_once)
        and purpose == ATTACKING
        and IS_ENEMY[actor]
        and has(s, s.defender, DUCK)
        and a_roll_of_still_has_dice(s, count)
    ):
        if s.log is not None:
            s.note("rule", 'a rule of "Duck"')
        return call(s, actor, DUCK, ("duck_reaction", ()))
    return False


def duck_reaction(s: Position, actor: int) -> None:
    """a rule of "Duck", printed in "Skills Guide"."""
    weaken_roll(s, actor, 1)


def battle_cry_before_roll(s: Position, actor: int, count: int, purpose: int) -> bool:
    """a rule of "Battle Cry", printed in "Skills Guide"."""
    if (
        (IN_PLAY[s.place[BATTLE_CRY]] or BATTLE_CRY in s.left_play_at_once)
        and purpose == ATTACKING
        and IS_PET[actor]
        and has(s, s.master[actor], BATTLE_CRY)
    ):
        if s.log is not None:
            s.note("rule", 'a rule of "Battle Cry"')
        return call(s, actor, BATTLE_CRY, ("battle_cry_reaction", ()))
    return False


def battle_cry_reaction(s: Position, actor: int) -> None:
    """a rule of "Battle Cry", printed in "Skills Guide"."""
    strengthen_roll(s, actor, 2)


def steady_hand_after_look_at_dice(s: Position, actor: int, purpose: int) -> bool:
    """a rule of "Steady Hand", printed in "Skills Guide"."""
    if (
        (IN_PLAY[s.place[STEADY_HAND]] or STEADY_HAND in s.left_play_at_once)
        and purpose == ATTACKING
        and has(s, actor, STEADY_HAND)
        and IS_WEAPON[s.attack_means]
        and misses(s)
    ):
        if s.log is not None:
            s.note("rule", 'a rule of "Steady Hand"')
        return call(s, actor, STEADY_HAND, ("steady_hand_reaction", ()))
    return False


def steady_hand_reaction(s: Position, actor: int) -> None:
    """a rule of "Steady Hand", printed in "Skills Guide"."""
    reroll_misses(s, actor)


def steady_voice_after_look_at_dice(s: Position, actor: int, purpose: int) -> bool:
    """a rule of "Steady Voice", printed in "Skills Guide"."""
    if (
        (IN_PLAY[s.place[STEADY_VOICE]] or STEADY_VOICE in s.left_play_at_once)
        and purpose == ATTACKING
        and has(s, actor, STEADY_VOICE)
        and IS_SPELL[s.attack_means]
        and misses(s)
    ):
        if s.log is not None:
            s.note("rule", 'a rule of "Steady Voice"')
        return call(s, actor, STEADY_VOICE, ("steady_voice_reaction", ()))
    return False


def steady_voice_reaction(s: Position, actor: int) -> None:
    """a rule of "Steady Voice", printed in "Skills Guide"."""
    reroll_misses(s, actor)


def good_trainer_after_look_at_dice(s: Position, actor: int, purpose: int) -> bool:
    """a rule of "Good Trainer", printed in "Skills Guide"."""
    if (
        (IN_PLAY[s.place[GOOD_TRAINER]] or GOOD_TRAINER in s.left_play_at_once)
        and purpose == ATTACKING
        and IS_PET[actor]
        and has(s, s.master[actor], GOOD_TRAINER)
        and misses(s)
    ):
        if s.log is not None:
            s.note("rule", 'a rule of "Good Trainer"')
        return call(s, actor, GOOD_TRAINER, ("good_trainer_reaction", ()))
    return False


def good_trainer_reaction(s: Position, actor: int) -> None:
    """a rule of "Good Trainer", printed in "Skills Guide"."""
    reroll_misses(s, actor)


def second_wind_ready(s: Position, actor: int, this: int) -> bool:
    """`ready` of "Second Wind", printed in "Skills Guide"."""
    return True


def second_wind_use(s: Position, actor: int, this: int) -> None:
    """`use` of "Second Wind", printed in "Skills Guide"."""
    s.normal_actions = s.normal_actions + 1


def quick_study_ready(s: Position, actor: int, this: int) -> bool:
    """`ready` of "Quick Study", printed in "Skills Guide"."""
    return True


def quick_study_use(s: Position, actor: int, this: int) -> None:
    """`use` of "Quick Study", printed in "Skills Guide"."""
    s.crystal_actions = s.crystal_actions + 1


def good_as_new_ready(s: Position, actor: int, this: int) -> bool:
    """`ready` of "Good as New", printed in "Skills Guide"."""
    return bears_a_wound(
        s, actor if IS_FIGURE[actor] else s.narrow(actor or missing("actor"), FIGURE_KIND, "a Figure")
    )


def good_as_new_use(s: Position, actor: int, this: int) -> bool:
    """`use` of "Good as New", printed in "Skills Guide"."""
    return heals_completely(
        s, actor, actor if IS_FIGURE[actor] else s.narrow(actor or missing("actor"), FIGURE_KIND, "a Figure")
    )


def bears_a_wound(s: Position, figure: int) -> bool:
    """test `(figure: Figure) bears a wound`, printed in "Skills Guide"."""
    return s.wounds[figure] > 0


def heals_completely(s: Position, actor: int, figure: int) -> bool:
    """action `(figure: Figure) heals completely`, printed in "Skills Guide"."""
    return heal(s, actor, figure, s.wounds[figure])


def who_me_after_threaten(s: Position, actor: int, figure: int, heard_by: list[int]) -> bool:
    """a rule of "Who, Me?", printed in "Skills Guide"."""
    if (
        (IN_PLAY[s.place[WHO_ME]] or WHO_ME in heard_by or WHO_ME in s.left_play_at_once)
        and IS_WIZARD[figure]
        and has(s, figure, WHO_ME)
        and any(it != figure and last_is_exposed(s, actor, it) for it in s.counted(s.party, 2))
    ):
        if s.log is not None:
            s.note("rule", 'a rule of "Who, Me?"')
        return call(s, actor, WHO_ME, ("who_me_reaction", (figure,)))
    return False


def who_me_reaction(s: Position, actor: int, figure: int) -> bool:
    """a rule of "Who, Me?", printed in "Skills Guide"."""
    return draw_a_threat_other_than(s, actor, figure)


def brace_before_roll(s: Position, actor: int, count: int, purpose: int) -> bool:
    """a rule of "Brace", printed in "Skills Guide"."""
    if (
        (IN_PLAY[s.place[BRACE]] or BRACE in s.left_play_at_once)
        and purpose == DEFENDING
        and has(s, actor, BRACE)
    ):
        if s.log is not None:
            s.note("rule", 'a rule of "Brace"')
        return call(s, actor, BRACE, ("brace_reaction", ()))
    return False


def brace_reaction(s: Position, actor: int) -> None:
    """a rule of "Brace", printed in "Skills Guide"."""
    strengthen_roll(s, actor, 1)


def watch_out_before_roll(s: Position, actor: int, count: int, purpose: int) -> bool:
    """a rule of "Watch Out", printed in "Skills Guide"."""
    if (
        (IN_PLAY[s.place[WATCH_OUT]] or WATCH_OUT in s.left_play_at_once)
        and purpose == DEFENDING
        and IS_PET[actor]
        and has(s, s.master[actor], WATCH_OUT)
    ):
        if s.log is not None:
            s.note("rule", 'a rule of "Watch Out"')
        return call(s, actor, WATCH_OUT, ("watch_out_reaction", ()))
    return False


def watch_out_reaction(s: Position, actor: int) -> None:
    """a rule of "Watch Out", printed in "Skills Guide"."""
    strengthen_roll(s, actor, 1)


def small_target_before_roll(s: Position, actor: int, count: int, purpose: int) -> bool:
    """a rule of "Small Target", printed in "Skills Guide"."""
    if (
        (IN_PLAY[s.place[SMALL_TARGET]] or SMALL_TARGET in s.left_play_at_once)
        and purpose == DEFENDING
        and IS_WIZARD[actor]
        and has(s, actor, SMALL_TARGET)
        and s.reduced[actor]
    ):
        if s.log is not None:
            s.note("rule", 'a rule of "Small Target"')
        return call(s, actor, SMALL_TARGET, ("small_target_reaction", ()))
    return False


def small_target_reaction(s: Position, actor: int) -> None:
    """a rule of "Small Target", printed in "Skills Guide"."""
    strengthen_roll(s, actor, 1)


# crystal-quest/cards/special-weapons.rules


def what_clings_to_an_enemy_before_knock_out(s: Position, victim: int) -> None:
    """rule "What clings to an enemy", printed in "Special Weapons"."""
    if IS_ENEMY[victim]:
        if s.log is not None:
            s.note("rule", 'rule "What clings to an enemy"')
        s.put_all(s.contents[URGULS_OF[victim]], s.space[victim] or missing("enemy.space"), False)
        check_the_thief_escapes(s)
        s.own_gummed()[victim] = False
        s.own_dazed()[victim] = False


def urgul_creatures_aftermath(s: Position, actor: int, this: int, survivors: list[int], at: int = 0) -> bool:
    """`aftermath` of "Urgul Creatures", ruling "CQ-R53"."""
    if not at:
        offered: list[int] = s.distinct(
            s.weighed(
                with_highest(
                    s.weighed(
                        [
                            it
                            for it in (s.struck if len(s.struck) <= 9 else s.weighed(s.struck, 20))
                            if it in (survivors if len(survivors) <= 31 else s.weighed(survivors, 64))
                        ],
                        6,
                    ),
                    lambda it: DISTANCE[s.where(actor or missing("actor"))][s.space[it] or s.where(it)],
                ),
                4,
            ),
            actor,
        )
    if at or offered:
        if not at and s.ask(
            URGUL_CREATURES_AFTERMATH_CHOICE,
            actor,
            offered,
            (),
            ("urgul_creatures_aftermath", (actor, this, survivors, 1), False),
        ):
            return True
        at = 0
        host: int = s.answer
        urgul_clings(s, actor, host if IS_ENEMY[host] else s.narrow(host, ENEMY_KIND, "an Enemy"))
    return False


def urgul_clings(s: Position, actor: int, host: int) -> None:
    """action `Urgul clings to (host: Enemy)`, ruling "CQ-R53"."""
    moved: int = s.shot
    if moved != 0:
        if IN_PLAY[s.place[moved]]:
            about_to_leave_play(s, actor, moved)
        crosses: bool = IN_PLAY[s.place[moved]]
        s.put(moved, URGULS_OF[host], False)
        if crosses or IN_PLAY[s.place[moved]]:
            check_the_thief_escapes(s)
    s.own_thrower()[s.shot or missing("shot")] = (
        actor if IS_WIZARD[actor] else s.narrow(actor, WIZARD_KIND, "a Wizard")
    )


def urguls_bite_before_enemy_turn(
    s: Position, frame: tuple[int, list[int], int, int, list[int], int]
) -> bool:
    """rule "Urguls bite", ruling "CQ-R53"."""
    at, each_host, done, host, each_urgul, done_2 = frame
    if not at:
        if s.log is not None:
            s.note("rule", 'rule "Urguls bite"')
        each_host = s.weighed([it for it in EVERY_ENEMY if IN_PLAY[s.place[it]]], 1)
        done = 0
    while at or done < len(each_host):
        if not at:
            host = each_host[done]
            done = done + 1
            each_urgul = s.contents[URGULS_OF[host]]
            done_2 = 0
        while at or done_2 < len(each_urgul):
            if not at:
                urgul: int = each_urgul[done_2]
                done_2 = done_2 + 1
                acting: int = s.thrower[urgul]
            if not at and wound(s, acting, host, 1):
                s.frames.append(
                    ("urguls_bite_before_enemy_turn", (1, each_host, done, host, each_urgul, done_2), False)
                )
                return True
            at = 0
    return False


def terry_joins_in_add_weapons(s: Position, wizard: int, it: list[int]) -> list[int]:
    """rule "Terry joins in" of "Terry the Fairy", ruling "CQ-R54"."""
    if IN_PLAY[s.place[TERRY_THE_FAIRY]] or TERRY_THE_FAIRY in s.left_play_at_once:
        it = without(it if len(it) <= 8 else s.weighed(it, 4), [TERRY_THE_FAIRY])
    return it


def terry_joins_in_after_wielding(s: Position, actor: int, card: int, heard_by: list[int]) -> bool:
    """rule "Terry joins in" of "Terry the Fairy", ruling "CQ-R54"."""
    if (
        (
            IN_PLAY[s.place[TERRY_THE_FAIRY]]
            or TERRY_THE_FAIRY in heard_by
            or TERRY_THE_FAIRY in s.left_play_at_once
        )
        and IS_WEAPON[card]
        and card != TERRY_THE_FAIRY
        and has(s, actor, TERRY_THE_FAIRY)
        and is_conscious(
            s, actor if IS_FIGURE[actor] else s.narrow(actor or missing("actor"), FIGURE_KIND, "a Figure")
        )
    ):
        if s.log is not None:
            s.note("rule", 'rule "Terry joins in" of "Terry the Fairy"')
        return wield(s, actor, TERRY_THE_FAIRY)
    return False


def terry_joins_in_when_attack(s: Position, actor: int, targets: list[int], means: int, at: int = 0) -> bool:
    """rule "Terry joins in" of "Terry the Fairy", ruling "CQ-R54"."""
    if at or means == TERRY_THE_FAIRY:
        if not at:
            if s.log is not None:
                s.note("rule", 'rule "Terry joins in" of "Terry the Fairy"')
            offered: list[int] = s.distinct(targets if len(targets) <= 8 else s.weighed(targets, 4), actor)
        if at or offered:
            if not at and s.ask(
                TERRY_JOINS_IN_WHEN_ATTACK_CHOICE,
                actor,
                offered,
                (TERRY_THE_FAIRY,),
                ("terry_joins_in_when_attack", (actor, targets, means, 1), False),
            ):
                return True
            at = 0
            target: int = s.answer
            targets = [target]
    s.result = targets
    return False


def terry_joins_in_add_defence_dice(s: Position, figure: int, it: int) -> int:
    """rule "Terry joins in" of "Terry the Fairy", ruling "CQ-R54"."""
    if (
        (IN_PLAY[s.place[TERRY_THE_FAIRY]] or TERRY_THE_FAIRY in s.left_play_at_once)
        and IS_ENEMY[figure]
        and s.attack_means == TERRY_THE_FAIRY
    ):
        it = it - 2
    return it


def bubble_gum_ready(s: Position, actor: int, this: int) -> bool:
    """`ready` of "Bubble Gum", ruling "CQ-R55"."""
    return (
        not s.spent[this]
        and not s.chewed_this_turn[this]
        and (not s.chewed[this] or bool(enemies_open_to_gum(s, actor)))
    )


def bubble_gum_use(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`use` of "Bubble Gum", ruling "CQ-R55"."""
    if at or s.chewed[this]:
        if not at:
            offered: list[int] = s.distinct(s.weighed(enemies_open_to_gum(s, actor), 4), actor)
        if at or offered:
            if not at and s.ask(
                BUBBLE_GUM_USE_CHOICE,
                actor,
                offered,
                (s.as_seen_by(actor, actor), this),
                ("bubble_gum_use", (actor, this, 1), False),
            ):
                return True
            at = 0
            target: int = s.answer
            if s.log is not None:
                s.note("told", "{name} got stuck in the gum", target)
            s.own_gummed()[target] = True
            s.own_chewed()[this] = False
            s.own_spent()[this] = True
    else:
        if s.log is not None:
            s.note("told", "{name} chewed the gum", actor)
        s.own_chewed()[this] = True
        s.own_chewed_this_turn()[this] = True
    return False


def enemies_open_to_gum(s: Position, actor: int) -> list[int]:
    """value `enemies open to gum`, printed in "Special Weapons"."""
    kept: list[int] = []
    for it in s.weighed(
        enemies_within(
            s,
            ANY_ENEMY,
            actor if IS_FIGURE[actor] else s.narrow(actor or missing("actor"), FIGURE_KIND, "a Figure"),
        ),
        2,
    ):
        if not IS_BOSS[it] and not s.gummed[it] and is_affected(s, it, BUBBLE_GUM):
            kept.append(it)
    return kept


def stuck_in_gum_limit_speed(s: Position, figure: int, it: int) -> int:
    """rule "Stuck in gum", printed in "Special Weapons"."""
    if IS_ENEMY[figure] and s.gummed[figure]:
        it = min(it, 0)
    return it


def stuck_in_gum_cannot_step(s: Position, piece: int, here: int, there: int) -> bool:
    """rule "Stuck in gum", printed in "Special Weapons"."""
    return IS_ENEMY[piece] and s.gummed[piece]


def soap_cannot_wielding(s: Position, card: int) -> bool:
    """a rule of "Soap", ruling "CQ-R56"."""
    return card == SOAP and s.spent[SOAP]


def soap_strikes(s: Position, actor: int, this: int, targets: list[int]) -> None:
    """`strikes` of "Soap", ruling "CQ-R56"."""
    s.own_spent()[this] = True
    chain: list[int] = soapy_chain(
        s,
        [
            it_2
            for it_2 in (targets if len(targets) <= 8 else s.weighed(targets, 2))
            if is_affected(s, it_2, this)
        ],
    )
    for enemy in s.counted(chain, 4):
        knock_down(s, actor, enemy)
    for ally in s.counted(
        [it_2 for it_2 in EVERY_ALLY if IN_PLAY[s.place[it_2]] and not is_indoors(s, it_2)], 4
    ):
        found: bool = False
        for it in chain if len(chain) <= 8 else s.weighed(chain, 13):
            if is_beside(s, it, ally):
                found = True
                break
        if found:
            knock_down(s, actor, ally)


def soapy_chain(s: Position, linked: list[int]) -> list[int]:
    """value `soapy chain from (linked: list of Figure)`, ruling "CQ-R56"."""
    s.enter()
    s.work(37)
    wider: list[int] = []
    for it in EVERY_ENEMY:
        if (
            IN_PLAY[s.place[it]]
            and is_affected(s, it, SOAP)
            and any(
                is_beside(s, it_2, it) for it_2 in (linked if len(linked) <= 8 else s.weighed(linked, 13))
            )
        ):
            wider.append(it)
    given: list[int] = linked if len(wider) == len(linked) else soapy_chain(s, wider)
    s.depth -= 1
    return given


def room_for_the_pets_add_enemies_within(s: Position, range_3: int, figure: int, it: list[int]) -> list[int]:
    """rule "Room for the pets" of "Any enemy with an empty square beside it", printed in "Special Weapons"."""
    s.work(34)
    if range_3 == ANY_ENEMY_WITH_AN_EMPTY_SQUARE_BESIDE_IT:
        it = without(
            it if len(it) <= 8 else s.weighed(it, 4),
            s.weighed(
                [
                    it_2
                    for it_2 in EVERY_ENEMY
                    if IN_PLAY[s.place[it_2]]
                    and not any(
                        is_open_ground(s, it_3)
                        and not any(
                            IS_FIGURE[it_4]
                            for it_4 in (
                                s.contents[it_3]
                                if len(s.contents[it_3]) <= 19
                                else s.weighed(s.contents[it_3], 40)
                            )
                        )
                        for it_3 in s.topology.neighbours[s.space[it_2] or missing("enemy.space")]
                    )
                ],
                4,
            ),
        )
    return it


def pet_toy_cannot_wielding(s: Position, card: int) -> bool:
    """a rule of "Pet Toy", printed in "Special Weapons"."""
    return card == PET_TOY and len([it for it in EVERY_PET if IN_PLAY[s.place[it]]]) < 4


def pet_toy_limit_attack_dice(s: Position, figure: int, means: int, it: int) -> int:
    """a rule of "Pet Toy", printed in "Special Weapons"."""
    if (IN_PLAY[s.place[PET_TOY]] or PET_TOY in s.left_play_at_once) and means == PET_TOY:
        it = min(it, 4)
    return it


def pet_toy_set_scores_paws(s: Position, figure: int, it: bool) -> bool:
    """a rule of "Pet Toy", printed in "Special Weapons"."""
    if (
        (IN_PLAY[s.place[PET_TOY]] or PET_TOY in s.left_play_at_once)
        and IS_WIZARD[figure]
        and s.attack_means == PET_TOY
    ):
        it = True
    return it


def stone_rain_strikes(
    s: Position,
    actor: int,
    this: int,
    targets: list[int],
    at: int = 0,
    each_target: list[int] = EMPTY,
    done: int = 0,
) -> bool:
    """`strikes` of "Stone Rain", ruling "CQ-R57"."""
    if not at:
        each_target = s.weighed(
            [
                it
                for it in (targets if len(targets) <= 8 else s.weighed(targets, 2))
                if is_affected(s, it, this)
            ],
            13,
        )
        done = 0
    while at or done < len(each_target):
        if not at:
            target: int = each_target[done]
            done = done + 1
        if (at <= 1) if at else IS_BOSS[target]:
            if not at:
                s.own_dazed()[target] = True
            if not at and wound(s, actor, target, 1):
                return s.pause("stone_rain_strikes", (actor, this, targets, 1, each_target, done))
            at = 0
        else:
            if not at and wound(s, actor, target, s.life[target] - s.wounds[target]):
                return s.pause("stone_rain_strikes", (actor, this, targets, 2, each_target, done))
            at = 0
    return False


def dazed_by_stones_add_defence_dice(s: Position, figure: int, it: int) -> int:
    """rule "Dazed by stones", ruling "CQ-R57"."""
    if IS_ENEMY[figure] and s.dazed[figure]:
        it = it - 1
    return it


# crystal-quest/cards/spells.rules


def flamels_spell_aftermath(
    s: Position,
    actor: int,
    this: int,
    survivors: list[int],
    at: int = 0,
    each_enemy: list[int] = EMPTY,
    done: int = 0,
    enemy: int = 0,
) -> bool:
    """`aftermath` of "Flamel's Spell", ruling "CQ-R51"."""
    if not at:
        each_enemy = s.counted(survivors, 7)
        done = 0
    while at or done < len(each_enemy):
        if not at:
            enemy = each_enemy[done]
            done = done + 1
            offered: list[int] = sorted(set(s.weighed(empty_squares_around(s, enemy), 4)))
        if at or offered:
            if at <= 1:
                if not at and s.ask(
                    FLAMELS_SPELL_AFTERMATH_CHOICE,
                    actor,
                    offered,
                    (this, enemy),
                    ("flamels_spell_aftermath", (actor, this, survivors, 1, each_enemy, done, enemy), False),
                ):
                    return True
                at = 0
                square: int = s.answer
            if not at:
                if not IN_PLAY[s.place[enemy]]:
                    about_to_enter_play(s, enemy)
                crosses: bool = not IN_PLAY[s.place[enemy]]
                s.put(enemy, square, False)
                if crosses:
                    check_the_thief_escapes_and_others(s)
                else:
                    check_the_thief_escapes(s)
            if not at and sets_foot(s, actor, enemy, square):
                return s.pause(
                    "flamels_spell_aftermath", (actor, this, survivors, 2, each_enemy, done, enemy)
                )
            at = 0
    return False


def empty_squares_around(s: Position, figure: int) -> list[int]:
    """value `empty squares around (figure: Figure)`, printed in "Spells"."""
    return empty_squares_of_tile(s, s.tile[s.space[figure] or missing("figure.space")])


def grilitchs_spell_aftermath(s: Position, actor: int, this: int, survivors: list[int]) -> None:
    """`aftermath` of "Grilitch's Spell", ruling "CQ-R31"."""
    for enemy in s.counted(survivors, 4):
        knock_down(s, actor, enemy)


def corneliuss_spell_aftermath(s: Position, actor: int, this: int, survivors: list[int], at: int = 0) -> bool:
    """`aftermath` of "Cornelius's Spell", ruling "CQ-R52"."""
    if at or s.struck:
        if not at:
            offered: list[int] = s.distinct(
                s.weighed([it for it in EVERY_ENEMY if IN_PLAY[s.place[it]]], 4), actor
            )
        if at or offered:
            if not at and s.ask(
                CORNELIUSS_SPELL_AFTERMATH_CHOICE,
                actor,
                offered,
                (this,),
                ("corneliuss_spell_aftermath", (actor, this, survivors, 1), False),
            ):
                return True
            at = 0
            scapegoat: int = s.answer
            s.corneliuss_spell_aftermath_runs = bounded(s.corneliuss_spell_aftermath_runs + 1)
            s.corneliuss_spell_aftermath_lasting = s.capped(
                [
                    *s.corneliuss_spell_aftermath_lasting,
                    (1, s.corneliuss_spell_aftermath_runs, scapegoat, actor),
                ]
            )
    return False


def corneliuss_spell_aftermath_count_at_end_of_enemy_turn(s: Position) -> None:
    """`aftermath` of "Cornelius's Spell", ruling "CQ-R52"."""
    if s.corneliuss_spell_aftermath_lasting:
        waiting: list[tuple[Any, ...]] = s.corneliuss_spell_aftermath_lasting
        s.corneliuss_spell_aftermath_lasting = EMPTY
        for entry in waiting if len(waiting) <= 8 else s.weighed(waiting, 13):
            if entry[0] > 1:
                s.corneliuss_spell_aftermath_lasting = s.capped(
                    [*s.corneliuss_spell_aftermath_lasting, (entry[0] - 1, *entry[1:])]
                )


def corneliuss_spell_aftermath_instead_draw_a_threat(
    s: Position, frame: tuple[int, tuple[Any, ...], int]
) -> bool:
    """`aftermath` of "Cornelius's Spell", ruling "CQ-R52"."""
    at, entry, depth = frame
    if not at:
        each_entry: list[tuple[Any, ...]] = s.counted(s.corneliuss_spell_aftermath_lasting, 5)
        done: int = 0
    while at or done < len(each_entry):
        if not at:
            entry = each_entry[done]
            done = done + 1
            scapegoat: int = entry[2]
            actor: int = entry[3]
        if at or IN_PLAY[s.place[scapegoat]] and entry[1] not in s.corneliuss_spell_aftermath_replacing:
            if not at:
                s.corneliuss_spell_aftermath_replacing = [*s.corneliuss_spell_aftermath_replacing, entry[1]]
                depth = s.depth
            try:
                if not at:
                    if s.log is not None:
                        s.note("rule", '`aftermath` of "Cornelius\'s Spell"')
                if not at and threaten(s, actor, scapegoat):
                    s.frames.append(
                        ("corneliuss_spell_aftermath_instead_draw_a_threat", (1, entry, depth), True)
                    )
                    return True
                at = 0
                if s.ending:
                    s.go_on_ending()
                ending: int = 0
            except Ending as error:
                at = 0
                ending = error.args[0]
            s.depth = depth
            s.corneliuss_spell_aftermath_replacing = without_one(
                s.corneliuss_spell_aftermath_replacing, entry[1]
            )
            if ending:
                raise Ending(ending)
            s.result = True
            return False
    s.result = False
    return False


def durlos_spell_aftermath(
    s: Position,
    actor: int,
    this: int,
    survivors: list[int],
    at: int = 0,
    each_enemy: list[int] = EMPTY,
    done: int = 0,
) -> bool:
    """`aftermath` of "Durlo's Spell", ruling "CQ-R51"."""
    if not at:
        each_enemy = s.weighed(
            [
                it
                for it in (survivors if len(survivors) <= 8 else s.weighed(survivors, 2))
                if is_affected(s, it, this)
            ],
            20,
        )
        done = 0
    while at or done < len(each_enemy):
        if not at:
            enemy: int = each_enemy[done]
            done = done + 1
        if not at and wound(s, actor, enemy, 1):
            return s.pause("durlos_spell_aftermath", (actor, this, survivors, 1, each_enemy, done))
        at = 0
    return False


def dretnas_spell_aftermath(
    s: Position,
    actor: int,
    this: int,
    survivors: list[int],
    at: int = 0,
    each_enemy: list[int] = EMPTY,
    done: int = 0,
) -> bool:
    """`aftermath` of "Dretna's Spell", ruling "CQ-R51"."""
    if not at:
        each_enemy = s.weighed(
            [
                it
                for it in (survivors if len(survivors) <= 8 else s.weighed(survivors, 2))
                if is_affected(s, it, this)
            ],
            20,
        )
        done = 0
    while at or done < len(each_enemy):
        if not at:
            enemy: int = each_enemy[done]
            done = done + 1
        if not at and wound(s, actor, enemy, 1):
            return s.pause("dretnas_spell_aftermath", (actor, this, survivors, 1, each_enemy, done))
        at = 0
    return False


# crystal-quest/cards/weapons.rules


def bomb_aftermath(s: Position, actor: int, this: int, survivors: list[int]) -> None:
    """`aftermath` of "Bomb", printed in "Weapons"."""
    discard(s, actor, this)


# crystal-quest/enemies/behaviours.rules


def pursuit_orders(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`orders` of "Pursuit", printed in "Enemies' Turn"."""
    if not at and close(s, actor, s.threatened):
        return s.pause("pursuit_orders", (actor, this, 1))
    at = 0
    return lash_out(s, actor, s.threatened)


def pet_hunt_orders(s: Position, actor: int, this: int, at: int = 0, quarry: int = 0) -> bool:
    """`orders` of "Pet Hunt", ruling "CQ-R46"."""
    if at <= 1:
        if not at and single_out_closest(s, actor, EVERY_PET):
            return s.pause("pet_hunt_orders", (actor, this, 1, quarry))
        at = 0
        result: int = s.result
    if not at:
        quarry = result
    if not at and close(s, actor, quarry):
        return s.pause("pet_hunt_orders", (actor, this, 2, quarry))
    at = 0
    return lash_out(s, actor, quarry)


def bully_orders(s: Position, actor: int, this: int, at: int = 0, quarry: int = 0) -> bool:
    """`orders` of "Bully", stand-in."""
    if at <= 1:
        if not at and single_out_weakest(s, actor, EVERY_WIZARD):
            return s.pause("bully_orders", (actor, this, 1, quarry))
        at = 0
        result: int = s.result
    if not at:
        quarry = result
    if not at and close(s, actor, quarry):
        return s.pause("bully_orders", (actor, this, 2, quarry))
    at = 0
    return lash_out(s, actor, quarry)


def hit_and_run_orders(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`orders` of "Hit and Run", stand-in."""
    if at <= 1:
        if not at and close(s, actor, s.threatened):
            return s.pause("hit_and_run_orders", (actor, this, 1))
        at = 0
    if not at and lash_out(s, actor, s.threatened):
        return s.pause("hit_and_run_orders", (actor, this, 2))
    at = 0
    return back_away(s, actor, 2, EVERY_WIZARD)


def sentry_orders(s: Position, actor: int, this: int) -> bool:
    """`orders` of "Sentry", stand-in."""
    return lash_out(s, actor, first(prey_in_reach(s, actor)))


def flight_orders(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`orders` of "Flight", stand-in."""
    if not at and back_away(
        s,
        actor,
        speed(
            s,
            actor,
            actor if IS_FIGURE[actor] else s.narrow(actor or missing("actor"), FIGURE_KIND, "a Figure"),
        ),
        EVERY_WIZARD,
    ):
        return s.pause("flight_orders", (actor, this, 1))
    at = 0
    return lash_out(s, actor, first(prey_in_reach(s, actor)))


# crystal-quest/enemies/bosses.rules


def spirit_speed(s: Position, actor: int, this: int) -> int:
    """`speed` of "Spirit", ruling "CQ-R1"."""
    return 3


def spirit_might(s: Position, actor: int, this: int) -> int:
    """`might` of "Spirit", ruling "CQ-R1"."""
    return 4


def spirit_guard(s: Position, actor: int, this: int) -> int:
    """`guard` of "Spirit", ruling "CQ-R1"."""
    return 3


def alexander_speed(s: Position, actor: int, this: int) -> int:
    """`speed` of "Alexander", ruling "CQ-R1"."""
    return 2


def alexander_might(s: Position, actor: int, this: int) -> int:
    """`might` of "Alexander", ruling "CQ-R1"."""
    return 5


def alexander_guard(s: Position, actor: int, this: int) -> int:
    """`guard` of "Alexander", ruling "CQ-R1"."""
    return 4


def megamusino_speed(s: Position, actor: int, this: int) -> int:
    """`speed` of "Megamusino", ruling "CQ-R1"."""
    return 3


def megamusino_might(s: Position, actor: int, this: int) -> int:
    """`might` of "Megamusino", ruling "CQ-R1"."""
    return 5


def megamusino_guard(s: Position, actor: int, this: int) -> int:
    """`guard` of "Megamusino", ruling "CQ-R1"."""
    return 5


def norman_speed(s: Position, actor: int, this: int) -> int:
    """`speed` of "Norman", ruling "CQ-R1"."""
    return 3


def norman_might(s: Position, actor: int, this: int) -> int:
    """`might` of "Norman", ruling "CQ-R1"."""
    return 5


def norman_guard(s: Position, actor: int, this: int) -> int:
    """`guard` of "Norman", ruling "CQ-R1"."""
    return 5


def super_spittle_speed(s: Position, actor: int, this: int) -> int:
    """`speed` of "Super Spittle", ruling "CQ-R1"."""
    return 2


def super_spittle_might(s: Position, actor: int, this: int) -> int:
    """`might` of "Super Spittle", ruling "CQ-R1"."""
    return 2


def super_spittle_guard(s: Position, actor: int, this: int) -> int:
    """`guard` of "Super Spittle", ruling "CQ-R1"."""
    return 2


def darkthony_speed(s: Position, actor: int, this: int) -> int:
    """`speed` of "Darkthony", ruling "CQ-R1"."""
    return 3


def darkthony_might(s: Position, actor: int, this: int) -> int:
    """`might` of "Darkthony", ruling "CQ-R1"."""
    return 5


def darkthony_guard(s: Position, actor: int, this: int) -> int:
    """`guard` of "Darkthony", ruling "CQ-R1"."""
    return 5


def little_owen_speed(s: Position, actor: int, this: int) -> int:
    """`speed` of "Little Owen", ruling "CQ-R1"."""
    return 3


def little_owen_might(s: Position, actor: int, this: int) -> int:
    """`might` of "Little Owen", ruling "CQ-R1"."""
    return 3


def little_owen_guard(s: Position, actor: int, this: int) -> int:
    """`guard` of "Little Owen", ruling "CQ-R1"."""
    return 3


def ignacius_speed(s: Position, actor: int, this: int) -> int:
    """`speed` of "Ignacius", ruling "CQ-R1"."""
    return 3


def ignacius_might(s: Position, actor: int, this: int) -> int:
    """`might` of "Ignacius", ruling "CQ-R1"."""
    return 3


def ignacius_guard(s: Position, actor: int, this: int) -> int:
    """`guard` of "Ignacius", ruling "CQ-R1"."""
    return 1


def vince_speed(s: Position, actor: int, this: int) -> int:
    """`speed` of "Vince", ruling "CQ-R1"."""
    return 3


def vince_might(s: Position, actor: int, this: int) -> int:
    """`might` of "Vince", ruling "CQ-R1"."""
    return 5


def vince_guard(s: Position, actor: int, this: int) -> int:
    """`guard` of "Vince", ruling "CQ-R1"."""
    return 4


def norman_hates_to_be_ignored_add_attack_dice(s: Position, figure: int, means: int, it: int) -> int:
    """rule "Norman hates to be ignored", printed in "Boss enemies"."""
    if figure == NORMAN and not any(IN_PLAY[s.place[it_2]] for it_2 in EVERY_PET):
        it = it + 1
    return it


def vinces_wet_sock_after_hit(
    s: Position, actor: int, target: int, impacts: int, means: int, result: int
) -> None:
    """rule "Vince's wet sock", ruling "CQ-R31"."""
    if IS_WIZARD[target] and means == VINCE and hits_got_through(s, result):
        if s.log is not None:
            s.note("rule", 'rule "Vince\'s wet sock"')
        knock_down(s, actor, target)


def little_owens_paws_set_scores_paws(s: Position, figure: int, it: bool) -> bool:
    """rule "Little Owen's paws", printed in "Boss enemies"."""
    if figure == LITTLE_OWEN:
        it = True
    return it


def darkthonys_pet_set_scores_paws(s: Position, figure: int, it: bool) -> bool:
    """rule "Darkthony's pet", ruling "CQ-R47"."""
    if figure == DARKTHONY and IN_PLAY[s.place[LITTLE_OWEN]]:
        it = True
    return it


def darkthonys_pet_add_attack_dice(s: Position, figure: int, means: int, it: int) -> int:
    """rule "Darkthony's pet", ruling "CQ-R47"."""
    if figure == DARKTHONY and is_beside(s, LITTLE_OWEN, DARKTHONY):
        it = it + 1
    return it


def darkthonys_pet_add_defence_dice(s: Position, figure: int, it: int) -> int:
    """rule "Darkthony's pet", ruling "CQ-R47"."""
    if figure == DARKTHONY and is_beside(s, LITTLE_OWEN, DARKTHONY):
        it = it + 1
    return it


def darkthony_turns(s: Position, track: int) -> None:
    """action `Darkthony turns to (track: Track)`, ruling "CQ-R47"."""
    if s.log is not None:
        s.note(
            "told",
            "Darkthony turned to his {name}, with the weaknesses {*name}",
            track,
            AFFECTED_BY_OF[track],
        )
    held: bool = s.checkpoints_held
    s.checkpoints_held = True
    try:
        outer: bool = s.acting_at_once
        s.acting_at_once = True
        try:
            s.own_wounds_2()[s.live_track] = s.wounds[DARKTHONY]
            s.live_track = track
            s.own_life()[DARKTHONY] = LIFE_OF[track]
            check_defeat(s)
            s.own_wounds()[DARKTHONY] = s.wounds_2[track]
            check_defeat(s)
            s.own_affected_by()[DARKTHONY] = AFFECTED_BY_OF[track]
            ending: int = 0
        except Ending as error:
            ending = error.args[0]
        s.acting_at_once = outer
        if not outer:
            s.left_play_at_once = EMPTY
        if ending:
            raise Ending(ending)
        ending_2: int = 0
    except Ending as error:
        ending_2 = error.args[0]
    try:
        s.checkpoints_held = held
        check_all(s)
        ending_3: int = 0
    except Ending as error:
        ending_3 = error.args[0]
    if ending_2 | ending_3:
        raise Ending(ending_2 | ending_3)


def spells_dont_touch_the_weapon_track_set_is_affected(
    s: Position, target: int, means: int, it: bool
) -> bool:
    """rule "Spells don't touch the weapon track", ruling "CQ-R47"."""
    if target == DARKTHONY and IS_SPELL[means] and s.live_track == WEAPON_TRACK:
        it = False
    return it


# crystal-quest/enemies/events.rules


def bluehats_ward_i_happening(s: Position, actor: int, this: int) -> None:
    """`happening` of "Bluehat's Ward I", printed in "Events"."""
    s.bluehats_ward_i_happening_runs = bounded(s.bluehats_ward_i_happening_runs + 1)
    s.bluehats_ward_i_happening_lasting = s.capped(
        [*s.bluehats_ward_i_happening_lasting, (1, s.bluehats_ward_i_happening_runs)]
    )


def bluehats_ward_i_happening_count_at_end_of_enemy_turn(s: Position) -> None:
    """`happening` of "Bluehat's Ward I", printed in "Events"."""
    if s.bluehats_ward_i_happening_lasting:
        waiting: list[tuple[Any, ...]] = s.bluehats_ward_i_happening_lasting
        s.bluehats_ward_i_happening_lasting = EMPTY
        for entry in waiting if len(waiting) <= 8 else s.weighed(waiting, 13):
            if entry[0] > 1:
                s.bluehats_ward_i_happening_lasting = s.capped(
                    [*s.bluehats_ward_i_happening_lasting, (entry[0] - 1, *entry[1:])]
                )


def bluehats_ward_i_happening_add_defence_dice(s: Position, figure: int, it: int) -> int:
    """`happening` of "Bluehat's Ward I", printed in "Events"."""
    for entry in (
        s.bluehats_ward_i_happening_lasting
        if len(s.bluehats_ward_i_happening_lasting) <= 9
        else s.weighed(s.bluehats_ward_i_happening_lasting, 20)
    ):
        if IS_WIZARD[figure]:
            it = it + 1
    return it


def frenzy_i_happening(s: Position, actor: int, this: int) -> None:
    """`happening` of "Frenzy I", printed in "Events"."""
    whip_up(s, actor, EVERY_GAMUSINO)


def frenzy_ii_happening(s: Position, actor: int, this: int) -> None:
    """`happening` of "Frenzy II", printed in "Events"."""
    whip_up(s, actor, FRENZY_II_HAPPENING_LIST)


def frenzy_iii_happening(s: Position, actor: int, this: int) -> None:
    """`happening` of "Frenzy III", printed in "Events"."""
    whip_up(s, actor, FRENZY_III_HAPPENING_LIST)


def plague_i_happening(
    s: Position, actor: int, this: int, at: int = 0, each_square: list[int] = EMPTY, done: int = 0
) -> bool:
    """`happening` of "Plague I", printed in "Events"."""
    if not at:
        each_square = s.weighed(spawn_squares(s), 20)
        done = 0
    while at or done < len(each_square):
        if not at:
            square: int = each_square[done]
            done = done + 1
        if not at and send(s, actor, 1, VILKKOR, square):
            return s.pause("plague_i_happening", (actor, this, 1, each_square, done))
        at = 0
    return False


def paralysis_i_happening(s: Position, actor: int, this: int) -> None:
    """`happening` of "Paralysis I", printed in "Events"."""
    slow_wizards(s, actor, 1)


def paralysis_ii_happening(s: Position, actor: int, this: int) -> None:
    """`happening` of "Paralysis II", printed in "Events"."""
    slow_wizards(s, actor, 2)


def paralysis_iii_happening(s: Position, actor: int, this: int) -> None:
    """`happening` of "Paralysis III", printed in "Events"."""
    slow_wizards(s, actor, 3)


def fireballs_i_happening(s: Position, actor: int, this: int) -> bool:
    """`happening` of "Fireballs I", printed in "Events"."""
    return rain_fireballs(s, actor, 1)


def fireballs_ii_happening(s: Position, actor: int, this: int) -> bool:
    """`happening` of "Fireballs II", printed in "Events"."""
    return rain_fireballs(s, actor, 2)


def fireballs_iii_happening(s: Position, actor: int, this: int) -> bool:
    """`happening` of "Fireballs III", printed in "Events"."""
    return rain_fireballs(s, actor, 3)


def reinforcements_i_happening(s: Position, actor: int, this: int) -> bool:
    """`happening` of "Reinforcements I", printed in "Events"."""
    return spawn(s, actor, 2, GOBLIN)


def reinforcements_ii_happening(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`happening` of "Reinforcements II", printed in "Events"."""
    if not at and spawn(s, actor, 2, GOBLIN):
        return s.pause("reinforcements_ii_happening", (actor, this, 1))
    at = 0
    return spawn(s, actor, 2, NEBULUS)


def reinforcements_iii_happening(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`happening` of "Reinforcements III", printed in "Events"."""
    if at <= 1:
        if not at and spawn(s, actor, 2, GOBLIN):
            return s.pause("reinforcements_iii_happening", (actor, this, 1))
        at = 0
    if not at and spawn(s, actor, 2, NEBULUS):
        return s.pause("reinforcements_iii_happening", (actor, this, 2))
    at = 0
    return spawn(s, actor, 2, DARK_WIZARD)


def craving_i_happening(s: Position, actor: int, this: int) -> None:
    """`happening` of "Craving I", printed in "Events"."""
    devour(s, actor, [RED])


def craving_ii_happening(s: Position, actor: int, this: int) -> None:
    """`happening` of "Craving II", printed in "Events"."""
    devour(s, actor, [RED, BLUE])


def craving_iii_happening(s: Position, actor: int, this: int) -> None:
    """`happening` of "Craving III", printed in "Events"."""
    devour(s, actor, [RED, BLUE, GREEN])


def blue_light_i_happening(s: Position, actor: int, this: int) -> None:
    """`happening` of "Blue Light I", ruling "CQ-R48"."""
    for pet in s.counted([it for it in EVERY_PET if IN_PLAY[s.place[it]]], 12):
        dismiss(s, actor, pet)


def volcano_i_happening(s: Position, actor: int, this: int) -> bool:
    """`happening` of "Volcano I", printed in "Events"."""
    return destroy(s, actor, EVERY_SPITTLE)


def volcano_ii_happening(s: Position, actor: int, this: int) -> bool:
    """`happening` of "Volcano II", printed in "Events"."""
    return destroy(s, actor, EVERY_ROCKUU)


def volcano_iii_happening(s: Position, actor: int, this: int) -> bool:
    """`happening` of "Volcano III", printed in "Events"."""
    return destroy(s, actor, VOLCANO_III_HAPPENING_LIST)


def retaliation_i_happening(s: Position, actor: int, this: int) -> None:
    """`happening` of "Retaliation I", ruling "CQ-R48"."""
    s.retaliation_i_happening_runs = bounded(s.retaliation_i_happening_runs + 1)
    s.retaliation_i_happening_lasting = s.capped(
        [*s.retaliation_i_happening_lasting, (1, s.retaliation_i_happening_runs, actor)]
    )


def retaliation_i_happening_count_at_end_of_enemy_turn(s: Position) -> None:
    """`happening` of "Retaliation I", ruling "CQ-R48"."""
    if s.retaliation_i_happening_lasting:
        waiting: list[tuple[Any, ...]] = s.retaliation_i_happening_lasting
        s.retaliation_i_happening_lasting = EMPTY
        for entry in waiting if len(waiting) <= 8 else s.weighed(waiting, 13):
            if entry[0] > 1:
                s.retaliation_i_happening_lasting = s.capped(
                    [*s.retaliation_i_happening_lasting, (entry[0] - 1, *entry[1:])]
                )


def retaliation_i_happening_after_attack(
    s: Position, frame: tuple[list[int], int, list[int], int, int, list[tuple[Any, ...]], int, list[int], int]
) -> bool:
    """`happening` of "Retaliation I", ruling "CQ-R48"."""
    targets, means, result, latest, at, each_entry, done, each_pet, done_2 = frame
    if not at:
        each_entry = (
            s.retaliation_i_happening_lasting
            if len(s.retaliation_i_happening_lasting) <= 8
            else s.weighed(s.retaliation_i_happening_lasting, 8)
        )
        done = 0
    while at or done < len(each_entry):
        if not at:
            entry: tuple[Any, ...] = each_entry[done]
            done = done + 1
            actor: int = entry[2]
        if at or entry[1] <= latest and IS_ENEMY[means]:
            if not at:
                if s.log is not None:
                    s.note("rule", '`happening` of "Retaliation I"')
                each_pet = s.counted(
                    [it for it in (targets if len(targets) <= 19 else s.weighed(targets, 40)) if IS_PET[it]],
                    5,
                )
                done_2 = 0
            while at or done_2 < len(each_pet):
                if not at:
                    pet: int = each_pet[done_2]
                    done_2 = done_2 + 1
                if not at and strikes_back(s, pet, means):
                    s.frames.append(
                        (
                            "retaliation_i_happening_after_attack",
                            (targets, means, result, latest, 1, each_entry, done, each_pet, done_2),
                            False,
                        )
                    )
                    return True
                at = 0
    return False


def whip_up(s: Position, actor: int, enemies: list[int]) -> None:
    """action `whip up (enemies: list of Enemy)`, ruling "CQ-R48"."""
    if s.log is not None:
        s.note(
            "event", "{who}whip up {*name}", actor, enemies if len(enemies) <= 8 else s.weighed(enemies, 4)
        )
    s.whip_up_runs = bounded(s.whip_up_runs + 1)
    s.whip_up_lasting = s.capped([*s.whip_up_lasting, (1, s.whip_up_runs, enemies)])


def whip_up_count_at_end_of_enemy_turn(s: Position) -> None:
    """action `whip up (enemies: list of Enemy)`, ruling "CQ-R48"."""
    if s.whip_up_lasting:
        waiting: list[tuple[Any, ...]] = s.whip_up_lasting
        s.whip_up_lasting = EMPTY
        for entry in waiting if len(waiting) <= 8 else s.weighed(waiting, 13):
            if entry[0] > 1:
                s.whip_up_lasting = s.capped([*s.whip_up_lasting, (entry[0] - 1, *entry[1:])])
        if not s.whip_up_lasting:
            s.whip_up_left_play = EMPTY
            s.whip_up_came_back = EMPTY


def whip_up_set_attacks(s: Position, enemy: int, it: int) -> int:
    """action `whip up (enemies: list of Enemy)`, ruling "CQ-R48"."""
    for entry in s.whip_up_lasting if len(s.whip_up_lasting) <= 8 else s.weighed(s.whip_up_lasting, 5):
        enemies: list[int] = entry[2]
        if enemy in (enemies if len(enemies) <= 31 else s.weighed(enemies, 64)) and not (
            (
                not IN_PLAY[s.place[enemy]]
                and (entry[1], enemy)
                in (
                    s.whip_up_left_play
                    if len(s.whip_up_left_play) <= 31
                    else s.weighed(s.whip_up_left_play, 64)
                )
            )
            or (entry[1], enemy)
            in (s.whip_up_came_back if len(s.whip_up_came_back) <= 31 else s.weighed(s.whip_up_came_back, 64))
        ):
            it = 2
    return it


def slow_wizards(s: Position, actor: int, points: int) -> None:
    """action `slow the wizards by (points: number)`, ruling "CQ-R48"."""
    if s.log is not None:
        s.note("event", "{who}slow the wizards by {number}", actor, points)
    s.slow_wizards_runs = bounded(s.slow_wizards_runs + 1)
    s.slow_wizards_lasting = s.capped([*s.slow_wizards_lasting, (1, s.slow_wizards_runs, points)])


def slow_wizards_count_at_start_of_enemy_turn(s: Position) -> None:
    """action `slow the wizards by (points: number)`, ruling "CQ-R48"."""
    if s.slow_wizards_lasting:
        waiting: list[tuple[Any, ...]] = s.slow_wizards_lasting
        s.slow_wizards_lasting = EMPTY
        for entry in waiting if len(waiting) <= 8 else s.weighed(waiting, 13):
            if entry[0] > 1:
                s.slow_wizards_lasting = s.capped([*s.slow_wizards_lasting, (entry[0] - 1, *entry[1:])])


def slow_wizards_add_speed(s: Position, figure: int, it: int) -> int:
    """action `slow the wizards by (points: number)`, ruling "CQ-R48"."""
    for entry in (
        s.slow_wizards_lasting if len(s.slow_wizards_lasting) <= 8 else s.weighed(s.slow_wizards_lasting, 13)
    ):
        points: int = entry[2]
        if IS_WIZARD[figure]:
            it = bounded(it - points)
    return it


def slow_wizards_limit_speed(s: Position, figure: int, it: int) -> int:
    """action `slow the wizards by (points: number)`, ruling "CQ-R48"."""
    for entry in (
        s.slow_wizards_lasting if len(s.slow_wizards_lasting) <= 9 else s.weighed(s.slow_wizards_lasting, 20)
    ):
        if IS_WIZARD[figure]:
            it = max(it, 0)
    return it


def rain_fireballs(
    s: Position,
    actor: int,
    damage_2: int,
    at: int = 0,
    each_ally: list[int] = EMPTY,
    done: int = 0,
    ally: int = 0,
) -> bool:
    """action `rain fireballs of (damage: number)`, ruling "CQ-R46"."""
    if not at:
        if s.log is not None:
            s.note("event", "{who}rain fireballs of {number}", actor, damage_2)
        each_ally = s.counted(
            [
                it
                for it in EVERY_ALLY
                if is_conscious(s, it) and (not IS_PET[it] or not is_ridden(s, actor, it))
            ],
            12,
        )
        done = 0
    while at or done < len(each_ally):
        if not at:
            ally = each_ally[done]
            done = done + 1
        if at <= 1:
            if not at and defends(s, actor, ally):
                return s.pause("rain_fireballs", (actor, damage_2, 1, each_ally, done, ally))
            at = 0
            result: int = s.result
        if not at:
            shields: int = result
            if shields >= damage_2:
                if s.log is not None:
                    s.note("told", "{name} blocked the fireballs", ally)
        if not at and wound(s, actor, ally, damage_2 - shields):
            return s.pause("rain_fireballs", (actor, damage_2, 2, each_ally, done, ally))
        at = 0
    return False


def devour(s: Position, actor: int, hues: list[int]) -> None:
    """action `devour (hues: list of Crystal)`, ruling "CQ-R44"."""
    if s.log is not None:
        s.note("event", "{who}devour {*name}", actor, hues)
    for wizard in s.counted(s.party, 2):
        loses(s, actor, wizard, [it for it in s.weighed(stock(s, wizard), 40) if it in hues])


def destroy(
    s: Position, actor: int, enemies: list[int], at: int = 0, each_enemy: list[int] = EMPTY, done: int = 0
) -> bool:
    """action `destroy (enemies: list of Enemy)`, ruling "CQ-R50"."""
    if not at:
        if s.log is not None:
            s.note(
                "event",
                "{who}destroy {*name}",
                actor,
                enemies if len(enemies) <= 8 else s.weighed(enemies, 4),
            )
        each_enemy = s.weighed([it for it in enemies if IN_PLAY[s.place[it]]], 13)
        done = 0
    while at or done < len(each_enemy):
        if not at:
            enemy: int = each_enemy[done]
            done = done + 1
            acting: int = 0
        if not at and knock_out(s, acting, enemy):
            return s.pause("destroy", (actor, enemies, 1, each_enemy, done))
        at = 0
    return False


def strikes_back(s: Position, pet: int, enemy: int, at: int = 0) -> bool:
    """action `(pet: Pet) strikes back at (enemy: Enemy)`, ruling "CQ-R48"."""
    if not at:
        s.enter()
        if not can_strikes_back(s, pet, enemy):
            s.depth -= 1
            return False
        if s.log is not None:
            s.note("event", "{name} strikes back at {name}", pet, enemy)
        acting: int = pet
    if not at and attack_2(s, acting, [enemy], pet):
        return s.pause("strikes_back", (pet, enemy, 1))
    at = 0
    s.depth -= 1
    return False


def can_strikes_back(s: Position, pet: int, enemy: int) -> bool:
    """action `(pet: Pet) strikes back at (enemy: Enemy)`, ruling "CQ-R48"."""
    return is_able(s, pet) and enemy in s.weighed(enemies_within(s, CROSS, pet), 64)


# crystal-quest/enemies/fogosh-and-grunder.rules


def grunder_set_preys(s: Position, enemy: int, figure: int, it: bool) -> bool:
    """a rule of "Grunder", stand-in."""
    for this in [GRUNDER, GRUNDER + 1]:
        if IN_PLAY[s.place[this]] and enemy == this and IS_WIZARD[figure]:
            it = False
    return it


def grunder_after_knock_out(s: Position, actor: int, victim: int) -> None:
    """a rule of "Grunder", stand-in."""
    for this in [GRUNDER, GRUNDER + 1]:
        if IS_PET[victim] and actor == this:
            if s.log is not None:
                s.note("rule", 'a rule of "Grunder"')
            eats(s, this, victim)


def eats(s: Position, enemy: int, pet: int) -> None:
    """action `(enemy: Enemy) eats (pet: Pet)`, stand-in."""
    s.own_eaten()[enemy] = s.capped([*s.eaten[enemy], pet])


def eaten_pets_cannot_invoking(s: Position, wizard: int, pet: int) -> bool:
    """rule "Eaten pets", printed in "Enemies"."""
    for it in EVERY_ENEMY:
        if IN_PLAY[s.place[it]] and pet in (
            s.eaten[it] if len(s.eaten[it]) <= 31 else s.weighed(s.eaten[it], 64)
        ):
            return True
    return False


def eaten_pets_after_knock_out(s: Position, victim: int) -> None:
    """rule "Eaten pets", printed in "Enemies"."""
    if IS_ENEMY[victim]:
        if s.log is not None:
            s.note("rule", 'rule "Eaten pets"')
        s.own_eaten()[victim] = EMPTY


# crystal-quest/enemies/standard.rules


def gamusino_add_attack_dice(s: Position, figure: int, means: int, it: int) -> int:
    """a rule of "Gamusino", printed in "Standard enemies"."""
    for this in EVERY_GAMUSINO_2:
        if (IN_PLAY[s.place[this]] or this in s.left_play_at_once) and figure == this and is_alone(s, this):
            it = it + 1
    return it


def nebulus_after_step(s: Position, frame: tuple[int, int, int, int, int, list[int], int]) -> bool:
    """a rule of "Nebulus", printed in "Standard enemies"."""
    actor, piece, here, there, at, each_this, done = frame
    if not at:
        each_this = EVERY_NEBULUS
        done = 0
    while at or done < len(each_this):
        if not at:
            this: int = each_this[done]
            done = done + 1
        if at or piece == this and IN_PLAY[s.place[this]]:
            if not at:
                if s.log is not None:
                    s.note("rule", 'a rule of "Nebulus"')
            if not at and multiplies(s, actor, this):
                s.frames.append(
                    ("nebulus_after_step", (actor, piece, here, there, 1, each_this, done), False)
                )
                return True
            at = 0
    return False


def spittle_after_step(s: Position, frame: tuple[int, int, int, int, int, list[int], int]) -> bool:
    """a rule of "Spittle", printed in "Standard enemies"."""
    actor, piece, here, there, at, each_this, done = frame
    if not at:
        each_this = EVERY_SPITTLE_2
        done = 0
    while at or done < len(each_this):
        if not at:
            this: int = each_this[done]
            done = done + 1
        if at or piece == this and IN_PLAY[s.place[this]]:
            if not at:
                if s.log is not None:
                    s.note("rule", 'a rule of "Spittle"')
            if not at and multiplies(s, actor, this):
                s.frames.append(
                    ("spittle_after_step", (actor, piece, here, there, 1, each_this, done), False)
                )
                return True
            at = 0
    return False


def multiplies(s: Position, actor: int, enemy: int) -> bool:
    """action `(enemy: Enemy) multiplies`, ruling "CQ-R43"."""
    if not can_multiplies(s, enemy):
        return False
    if s.log is not None:
        s.note("event", "{name} multiplies", enemy)
    return send(s, actor, 1, enemy, s.space[enemy] or missing("enemy.space"))


def can_multiplies(s: Position, enemy: int) -> bool:
    """action `(enemy: Enemy) multiplies`, ruling "CQ-R43"."""
    return (
        is_alone(s, enemy)
        and s.spawn_square[s.space[enemy] or missing("enemy.space")] == SPAWN_SQUARE_OF[enemy]
    )


def gobbles_appetite_instead_wounding(s: Position, actor: int, victim: int, amount: int) -> bool:
    """rule "Gobble's appetite" of "Gobble", ruling "CQ-R44"."""
    for this in EVERY_GOBBLE:
        if IS_WIZARD[victim] and actor == this and this not in s.gobbles_appetite_replacing:
            s.gobbles_appetite_replacing = [*s.gobbles_appetite_replacing, this]
            if s.log is not None:
                s.note("rule", 'rule "Gobble\'s appetite" of "Gobble"')
            loses(s, actor, victim, stock(s, victim))
            s.gobbles_appetite_replacing = without_one(s.gobbles_appetite_replacing, this)
            return True
    return False


def gobble_after_roll(s: Position, actor: int, count: int, purpose: int, result: int) -> int:
    """a rule of "Gobble", printed in "Standard enemies"."""
    for this in EVERY_GOBBLE:
        if purpose == DEFENDING and actor == this and ranks(s, this) == 2 and roll_succeeded(s):
            if s.log is not None:
                s.note("rule", 'a rule of "Gobble"')
            result = result + 1
    return result


def rockuu_add_speed(s: Position, figure: int, it: int) -> int:
    """a rule of "Rockuu", printed in "Standard enemies"."""
    for this in EVERY_ROCKUU_2:
        if IN_PLAY[s.place[this]] and figure == this and ranks(s, this) == 2:
            it = it + 2
    return it


def goblin_after_roll(s: Position, actor: int, count: int, purpose: int, result: int) -> int:
    """a rule of "Goblin", printed in "Standard enemies"."""
    for this in EVERY_GOBLIN:
        if purpose == DEFENDING and actor == this and is_alone(s, this) and roll_succeeded(s):
            if s.log is not None:
                s.note("rule", 'a rule of "Goblin"')
            result = result + 1
    return result


def goblin_add_attack_dice(s: Position, figure: int, means: int, it: int) -> int:
    """a rule of "Goblin", printed in "Standard enemies"."""
    for this in EVERY_GOBLIN:
        if (IN_PLAY[s.place[this]] or this in s.left_play_at_once) and figure == this and s.doused[this]:
            it = it - 1
    return it


def wet_towels_after_hit(s: Position, target: int, impacts: int, means: int, result: int) -> None:
    """rule "Wet towels", ruling "CQ-R45"."""
    if (
        IS_ENEMY[target]
        and FIRST_COPY[means] == WET_TOWEL
        and hits_got_through(s, result)
        and FIRST_COPY[target] == GOBLIN
        and IN_PLAY[s.place[target]]
    ):
        if s.log is not None:
            s.note("rule", 'rule "Wet towels"')
        s.own_doused()[target] = True
        if s.log is not None:
            s.note("told", "The Goblin's sword went out")


def wet_towels_after_knock_out(s: Position, victim: int) -> None:
    """rule "Wet towels", ruling "CQ-R45"."""
    if IS_ENEMY[victim]:
        if s.log is not None:
            s.note("rule", 'rule "Wet towels"')
        s.own_doused()[victim] = False


def dark_wizard_add_attack_dice(s: Position, figure: int, means: int, it: int) -> int:
    """a rule of "Dark Wizard", printed in "Standard enemies"."""
    for this in EVERY_DARK_WIZARD:
        if (IN_PLAY[s.place[this]] or this in s.left_play_at_once) and figure == this and is_alone(s, this):
            it = it + 1
    return it


def vilkkor_add_attack_dice(s: Position, figure: int, means: int, it: int) -> int:
    """a rule of "Vilkkor", printed in "Standard enemies"."""
    s.work(14)
    for this in EVERY_VILKKOR:
        if (IN_PLAY[s.place[this]] or this in s.left_play_at_once) and figure == this and is_alone(s, this):
            it = it + 1
    return it


# crystal-quest/missions/01-the-first-book.rules


def legend_of_the_first_book(s: Position, layer: int, corner: int, turns: int) -> None:
    """the legend, stand-in."""
    for here in s.counted(s.marked("G", MAPS[layer], corner, turns), 7):
        legend_g(s, here, turns)


def legend_g(s: Position, here: int, turns: int) -> None:
    """the legend's `G`, stand-in."""
    moved: int = first([it for it in EVERY_GAMUSINO if s.place[it] == 0])
    if moved != 0:
        if not IN_PLAY[s.place[moved]]:
            about_to_enter_play(s, moved)
        crosses: bool = not IN_PLAY[s.place[moved]]
        s.put(moved, here, False)
        if crosses:
            check_the_thief_escapes_and_others(s)
        else:
            check_the_thief_escapes(s)


def the_first_book_setup(s: Position, actor: int, this: int) -> None:
    """`setup` of "The First Book", stand-in."""
    place_at_turned(s, actor, MEADOW, A1, 0)
    place_at_turned(s, actor, GROTTO, I3, 0)
    leave_out_hordes(s, actor)


def the_first_book_lever(s: Position, actor: int, this: int, pulled: int) -> None:
    """`lever` of "The First Book", stand-in."""
    open_doors(s, actor)


def the_first_book_portal_open(s: Position, actor: int, this: int) -> bool:
    """`portal open` of "The First Book", stand-in."""
    for it in s.party if len(s.party) <= 19 else s.weighed(s.party, 40):
        if not s.contents[SPELLS_OF[it]]:
            return False
    return True


def the_first_book_beyond_portal(s: Position, actor: int, this: int) -> None:
    """`beyond portal` of "The First Book", stand-in."""
    if scenario_portal_open(s, actor, s.scenario or missing("scenario")):
        win(s, actor)
    else:
        if s.log is not None:
            s.note("told", "Somebody left without a spell")
        lose(s, actor)


def the_first_book_goals(s: Position, actor: int, this: int) -> list[int]:
    """`goals` of "The First Book", stand-in."""
    return (
        [FIRST_BOOK]
        if not scenario_portal_open(s, actor, s.scenario or missing("scenario"))
        else [PORTAL]
        if s.pulled[WALL_LEVER]
        else [WALL_LEVER]
    )


def hint_study_first(s: Position, seat: int) -> int:
    """hint "Study first", stand-in."""
    worth_2: int = 0
    if s.scenario == THE_FIRST_BOOK:
        worth_2 = bounded(
            worth_2
            + bounded(
                100
                * len(
                    [
                        it
                        for it in (s.party if len(s.party) <= 19 else s.weighed(s.party, 40))
                        if s.contents[SPELLS_OF[it]]
                    ]
                )
            )
        )
    return worth_2


# crystal-quest/missions/02-something-in-the-drains.rules


def legend_of_something_in_the_drains(s: Position, layer: int, corner: int, turns: int) -> None:
    """the legend, stand-in."""
    for here in s.counted(s.marked("S", MAPS[layer], corner, turns), 7):
        legend_s(s, here, turns)
    for here_2 in s.counted(s.marked("s", MAPS[layer], corner, turns), 7):
        legend_s_2(s, here_2, turns)


def legend_s(s: Position, here: int, turns: int) -> None:
    """the legend's `S`, stand-in."""
    if not IN_PLAY[s.place[SUPER_SPITTLE]]:
        about_to_enter_play(s, SUPER_SPITTLE)
    crosses: bool = not IN_PLAY[s.place[SUPER_SPITTLE]]
    s.put(SUPER_SPITTLE, here, False)
    if crosses:
        check_the_thief_escapes_and_others(s)
    else:
        check_the_thief_escapes(s)


def legend_s_2(s: Position, here: int, turns: int) -> None:
    """the legend's `s`, stand-in."""
    moved: int = first([it for it in EVERY_SPITTLE if s.place[it] == 0])
    if moved != 0:
        if not IN_PLAY[s.place[moved]]:
            about_to_enter_play(s, moved)
        crosses: bool = not IN_PLAY[s.place[moved]]
        s.put(moved, here, False)
        if crosses:
            check_the_thief_escapes_and_others(s)
        else:
            check_the_thief_escapes(s)


def something_in_the_drains_setup(s: Position, actor: int, this: int) -> None:
    """`setup` of "Something in the Drains", stand-in."""
    place_at_turned(s, actor, SWAMP, A1, 0)
    leave_out_hordes(s, actor)
    takes_up(s, SUPER_SPITTLE, HIT_AND_RUN)


def something_in_the_drains_objective(s: Position, actor: int, this: int) -> bool:
    """`objective` of "Something in the Drains", stand-in."""
    return not IN_PLAY[s.place[SUPER_SPITTLE]]


def something_in_the_drains_lever(s: Position, actor: int, this: int, pulled: int) -> bool:
    """`lever` of "Something in the Drains", stand-in."""
    for square in [it for it in s.topology.spaces if s.ground[it] == MUCUS]:
        turn(s, actor, square, PLAIN_WATER)
    acting: int = 0
    return wound(s, acting, SUPER_SPITTLE, 3)


def a_trail_of_slime_after_step(s: Position, actor: int, piece: int, here: int, there: int) -> None:
    """rule "A trail of slime" of "Something in the Drains", stand-in."""
    if s.scenario == SOMETHING_IN_THE_DRAINS and piece == SUPER_SPITTLE:
        if s.log is not None:
            s.note("rule", 'rule "A trail of slime" of "Something in the Drains"')
        slime(s, actor, here)


def a_trail_of_slime_after_hit(
    s: Position, actor: int, target: int, impacts: int, means: int, result: int
) -> None:
    """rule "A trail of slime" of "Something in the Drains", stand-in."""
    if (
        s.scenario == SOMETHING_IN_THE_DRAINS
        and means == SUPER_SPITTLE
        and hits_got_through(s, result)
        and IN_PLAY[s.place[target]]
    ):
        if s.log is not None:
            s.note("rule", 'rule "A trail of slime" of "Something in the Drains"')
        slime(s, actor, last_space(s, actor, target) or missing("target.space"))


def something_in_the_drains_goals(s: Position, actor: int, this: int) -> list[int]:
    """`goals` of "Something in the Drains", stand-in."""
    return [SUPER_SPITTLE]


def hint_go_for_super_spittle(s: Position, seat: int) -> int:
    """hint "Go for Super Spittle", stand-in."""
    worth_2: int = 0
    if s.scenario == SOMETHING_IN_THE_DRAINS:
        worth_2 = bounded(worth_2 + bounded(25 * s.wounds[SUPER_SPITTLE]))
    return worth_2


def slime(s: Position, actor: int, square: int) -> None:
    """action `slime (square: Space)`, stand-in."""
    if s.symbol[square] == "":
        turn(s, actor, square, MUCUS)


def a_box_of_salt_delivery(s: Position, actor: int, this: int) -> bool:
    """`delivery` of "A box of salt", stand-in."""
    acting: int = 0
    return wound(s, acting, SUPER_SPITTLE, 4)


# crystal-quest/missions/03-stop-thief.rules


def legend_of_stop_thief(s: Position, layer: int, corner: int, turns: int) -> None:
    """the legend, stand-in."""
    s.work(18)
    for here in s.counted(s.marked("T", MAPS[layer], corner, turns), 7):
        legend_t(s, here, turns)
    for here_2 in s.marked("x", MAPS[layer], corner, turns):
        legend_x(s, here_2, turns)


def legend_t(s: Position, here: int, turns: int) -> None:
    """the legend's `T`, stand-in."""
    if not IN_PLAY[s.place[IGNACIUS]]:
        about_to_enter_play(s, IGNACIUS)
    crosses: bool = not IN_PLAY[s.place[IGNACIUS]]
    s.put(IGNACIUS, here, False)
    if crosses:
        check_the_thief_escapes_and_others(s)
    else:
        check_the_thief_escapes(s)


def legend_x(s: Position, here: int, turns: int) -> None:
    """the legend's `x`, stand-in."""
    moved: int = first([it for it in EVERY_SACK if s.place[it] == 0])
    if moved != 0:
        s.put(moved, here, False)
        check_the_thief_escapes(s)


def stop_thief_setup(s: Position, actor: int, this: int) -> None:
    """`setup` of "Stop, Thief", stand-in."""
    place_at_turned(s, actor, MEADOW, A1, 0)
    place_at_turned(s, actor, YARD, H1, 1)
    takes_up(s, IGNACIUS, GETAWAY)


def stop_thief_portal_open(s: Position, actor: int, this: int) -> bool:
    """`portal open` of "Stop, Thief", stand-in."""
    return False


def stop_thief_objective(s: Position, actor: int, this: int) -> bool:
    """`objective` of "Stop, Thief", stand-in."""
    return not IN_PLAY[s.place[IGNACIUS]] and party_level(s) >= 2


def the_thief_drops_the_book_before_knock_out(s: Position, victim: int) -> None:
    """rule "The thief drops the Book" of "Stop, Thief", stand-in."""
    if s.scenario == STOP_THIEF and victim == IGNACIUS:
        if s.log is not None:
            s.note("rule", 'rule "The thief drops the Book" of "Stop, Thief"')
        s.put(SECOND_BOOK, s.space[IGNACIUS] or missing("Ignacius.space"), False)
        check_the_thief_escapes(s)


def the_thief_escapes_as_soon_as(s: Position, notes: bool, fires_2: bool) -> bool:
    """rule "The thief escapes" of "Stop, Thief", stand-in."""
    fired: bool = False
    if (
        s.scenario == STOP_THIEF
        and s.space[IGNACIUS] == s.space[PORTAL]
        and not any(IN_PLAY[s.place[it]] for it in EVERY_SACK)
    ):
        if notes and 0 not in s.the_thief_escapes_holds_for:
            s.the_thief_escapes_holds_for = [*s.the_thief_escapes_holds_for, 0]
            if fires_2:
                fired = True
                if s.log is not None:
                    s.note("rule", 'rule "The thief escapes" of "Stop, Thief"')
                if s.log is not None:
                    s.note("told", "Ignacius got away, and the Book with him")
                lose(s, 0)
    elif 0 in s.the_thief_escapes_holds_for:
        s.the_thief_escapes_holds_for = without_one(s.the_thief_escapes_holds_for, 0)
    return fired


def the_thief_escapes_has_news(s: Position) -> bool:
    """rule "The thief escapes" of "Stop, Thief", stand-in."""
    if s.the_thief_escapes_holds_for:
        if not (
            s.scenario == STOP_THIEF
            and s.space[IGNACIUS] == s.space[PORTAL]
            and not any(IN_PLAY[s.place[it]] for it in EVERY_SACK)
        ):
            return True
    if (
        s.scenario == STOP_THIEF
        and s.space[IGNACIUS] == s.space[PORTAL]
        and not any(IN_PLAY[s.place[it]] for it in EVERY_SACK)
        and not s.the_thief_escapes_holds_for
    ):
        return True
    return False


def progress_lose_2(s: Position, seat: int) -> int:
    """Added by the compiler."""
    return bounded(
        (
            sum(
                [
                    0
                    if not IN_PLAY[s.place[it]]
                    else 100
                    + min(
                        min(
                            filled(
                                [
                                    *[
                                        (
                                            0
                                            if FIRST_COPY[first(s.contents[THREAT_DECK_PILE])]
                                            == FIRST_COPY[it]
                                            else 100
                                        )
                                        + bounded(10 * max(s.life[victim] - s.wounds[victim], 0))
                                        + (
                                            (0 if victim == s.threatened else 100)
                                            + min(
                                                filled(
                                                    [
                                                        *[
                                                            min(
                                                                filled(
                                                                    [
                                                                        *[
                                                                            (
                                                                                (
                                                                                    0
                                                                                    if is_exposed(s, 0, it_3)
                                                                                    else 100
                                                                                )
                                                                                + (
                                                                                    0
                                                                                    if it_3 == s.owner[it_2]
                                                                                    else 100
                                                                                )
                                                                                if it_3 != 0
                                                                                else 100000
                                                                            )
                                                                            if IN_PLAY[s.place[it_3]]
                                                                            else 100000
                                                                            for it_3 in EVERY_WIZARD
                                                                        ],
                                                                        100000,
                                                                    ]
                                                                )
                                                            )
                                                            for it_2 in s.counted(
                                                                [
                                                                    *s.contents[THREAT_DECK_PILE],
                                                                    *s.contents[THREAT_DISCARDS_PILE],
                                                                ],
                                                                8,
                                                            )
                                                        ],
                                                        100000,
                                                    ]
                                                )
                                            )
                                            + (0 if first(s.contents[THREAT_DECK_PILE]) != 0 else 100000)
                                            if IS_ENEMY[victim]
                                            else 100000
                                        )
                                        if IN_PLAY[s.place[victim]]
                                        else 100000
                                        for victim in EVERY_FIGURE
                                    ],
                                    100000,
                                ]
                            )
                        ),
                        100000,
                    )
                    % 100000
                    for it in s.counted([it for it in EVERY_SACK if IN_PLAY[s.place[it]]], 33)
                ]
            )
            + 500
            if sum(
                [
                    0
                    if not IN_PLAY[s.place[it]]
                    else 100
                    + min(
                        min(
                            filled(
                                [
                                    *[
                                        (
                                            0
                                            if FIRST_COPY[first(s.contents[THREAT_DECK_PILE])]
                                            == FIRST_COPY[it]
                                            else 100
                                        )
                                        + bounded(10 * max(s.life[victim] - s.wounds[victim], 0))
                                        + (
                                            (0 if victim == s.threatened else 100)
                                            + min(
                                                filled(
                                                    [
                                                        *[
                                                            min(
                                                                filled(
                                                                    [
                                                                        *[
                                                                            (
                                                                                (
                                                                                    0
                                                                                    if is_exposed(s, 0, it_3)
                                                                                    else 100
                                                                                )
                                                                                + (
                                                                                    0
                                                                                    if it_3 == s.owner[it_2]
                                                                                    else 100
                                                                                )
                                                                                if it_3 != 0
                                                                                else 100000
                                                                            )
                                                                            if IN_PLAY[s.place[it_3]]
                                                                            else 100000
                                                                            for it_3 in EVERY_WIZARD
                                                                        ],
                                                                        100000,
                                                                    ]
                                                                )
                                                            )
                                                            for it_2 in s.counted(
                                                                [
                                                                    *s.contents[THREAT_DECK_PILE],
                                                                    *s.contents[THREAT_DISCARDS_PILE],
                                                                ],
                                                                8,
                                                            )
                                                        ],
                                                        100000,
                                                    ]
                                                )
                                            )
                                            + (0 if first(s.contents[THREAT_DECK_PILE]) != 0 else 100000)
                                            if IS_ENEMY[victim]
                                            else 100000
                                        )
                                        if IN_PLAY[s.place[victim]]
                                        else 100000
                                        for victim in EVERY_FIGURE
                                    ],
                                    100000,
                                ]
                            )
                        ),
                        100000,
                    )
                    % 100000
                    for it in s.counted([it for it in EVERY_SACK if IN_PLAY[s.place[it]]], 33)
                ]
            )
            > 0
            else bounded(
                10
                * min(
                    filled(
                        [
                            *[
                                DISTANCE[s.space[IGNACIUS]][there]
                                for there in [
                                    there for there in s.topology.spaces if there == s.space[PORTAL]
                                ]
                            ],
                            100,
                        ]
                    )
                )
            )
            if s.space[IGNACIUS] != 0
            else 1000
        )
        if s.scenario == STOP_THIEF
        else 100000
    )


def stop_thief_goals(s: Position, actor: int, this: int) -> list[int]:
    """`goals` of "Stop, Thief", stand-in."""
    return [IGNACIUS] if IN_PLAY[s.place[IGNACIUS]] else [SECOND_BOOK]


def hint_keep_the_price_of_a_spell(s: Position, seat: int) -> int:
    """hint "Keep the price of a spell", stand-in."""
    worth_2: int = 0
    if s.scenario == STOP_THIEF and IN_PLAY[s.place[SECOND_BOOK]]:
        worth_2 = bounded(
            worth_2
            + bounded(
                3
                * sum(
                    s.weighed(
                        [
                            len(s.crystals[wizard])
                            for wizard in (s.party if len(s.party) <= 19 else s.weighed(s.party, 40))
                        ],
                        64,
                    )
                )
            )
        )
    return worth_2


def getaway_orders(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`orders` of "Getaway", stand-in."""
    if not at:
        found: bool = False
        for it in s.weighed(s.contents[s.space[actor or missing("actor")] or missing("actor.space")], 40):
            if FIRST_COPY[it] == SACK:
                found = True
                break
    if not at and found:
        if s.log is not None:
            s.note("told", "{name} dug up a sack", actor)
        moved: list[int] = []
        for it_2 in s.weighed(s.contents[s.space[actor] or missing("actor.space")], 40):
            if FIRST_COPY[it_2] == SACK:
                moved.append(it_2)
        for it_3 in s.counted(moved, 10):
            if IN_PLAY[s.place[it_3]]:
                about_to_leave_play(s, actor, it_3)
        crosses: bool = False
        for it_4 in moved if len(moved) <= 19 else s.weighed(moved, 40):
            if IN_PLAY[s.place[it_4]]:
                crosses = True
                break
        s.put_all(moved, 0, False)
        if crosses or any(
            IN_PLAY[s.place[it_4]] for it_4 in (moved if len(moved) <= 19 else s.weighed(moved, 40))
        ):
            check_the_thief_escapes(s)
    else:
        if not at:
            found_2: bool = False
            for it_5 in EVERY_SACK:
                if IN_PLAY[s.place[it_5]]:
                    found_2 = True
                    break
        if (at <= 1) if at else found_2:
            if not at and make(s, actor, [it_6 for it_6 in EVERY_SACK if IN_PLAY[s.place[it_6]]]):
                return s.pause("getaway_orders", (actor, this, 1))
            at = 0
        else:
            if not at and make(s, actor, [PORTAL]):
                return s.pause("getaway_orders", (actor, this, 2))
            at = 0
        return clear_way(s, actor)
    return False


def clear_way(s: Position, actor: int) -> bool:
    """action `clear the way`, stand-in."""
    return lash_out(s, actor, 0)


def a_bent_nail_delivery(s: Position, actor: int, this: int) -> None:
    """`delivery` of "A bent nail", stand-in."""
    if s.log is not None:
        s.note("told", "Ignacius trod on it")


def a_bent_nail_add_speed(s: Position, figure: int, it: int) -> int:
    """a rule of "A bent nail", stand-in."""
    if IN_PLAY[s.place[A_BENT_NAIL]] and figure == IGNACIUS:
        it = it - 1
    return it


# crystal-quest/missions/04-let-sleeping-dogs-lie.rules


def legend_of_let_sleeping_dogs_lie(s: Position, layer: int, corner: int, turns: int) -> None:
    """the legend, stand-in."""
    for here in s.counted(s.marked("N", MAPS[layer], corner, turns), 7):
        legend_n(s, here, turns)
    for here_2 in s.counted(s.marked("g", MAPS[layer], corner, turns), 7):
        legend_g_2(s, here_2, turns)


def legend_n(s: Position, here: int, turns: int) -> None:
    """the legend's `N`, stand-in."""
    if not IN_PLAY[s.place[NORMAN]]:
        about_to_enter_play(s, NORMAN)
    crosses: bool = not IN_PLAY[s.place[NORMAN]]
    s.put(NORMAN, here, False)
    if crosses:
        check_the_thief_escapes_and_others(s)
    else:
        check_the_thief_escapes(s)


def legend_g_2(s: Position, here: int, turns: int) -> None:
    """the legend's `g`, stand-in."""
    moved: int = first([it for it in EVERY_GOBBLE_2 if s.place[it] == 0])
    if moved != 0:
        if not IN_PLAY[s.place[moved]]:
            about_to_enter_play(s, moved)
        crosses: bool = not IN_PLAY[s.place[moved]]
        s.put(moved, here, False)
        if crosses:
            check_the_thief_escapes_and_others(s)
        else:
            check_the_thief_escapes(s)


def let_sleeping_dogs_lie_setup(s: Position, actor: int, this: int) -> None:
    """`setup` of "Let Sleeping Dogs Lie", stand-in."""
    place_at_turned(s, actor, YARD, E1, 0)
    place_at_turned(s, actor, GROTTO, A3, 0)
    place_at_turned(s, actor, CELLAR, M1, 0)
    takes_up(s, NORMAN, IDLE)
    leave_out_hordes(s, actor)


def let_sleeping_dogs_lie_portal_open(s: Position, actor: int, this: int) -> bool:
    """`portal open` of "Let Sleeping Dogs Lie", stand-in."""
    for it in EVERY_LEVER:
        if IN_PLAY[s.place[it]] and not s.pulled[it]:
            return False
    return True


def let_sleeping_dogs_lie_lever(s: Position, actor: int, this: int, pulled: int) -> None:
    """`lever` of "Let Sleeping Dogs Lie", stand-in."""
    if scenario_portal_open(s, actor, s.scenario or missing("scenario")):
        norman_wakes(s)


def a_light_sleeper_after_step(s: Position, piece: int, here: int, there: int) -> None:
    """rule "A light sleeper" of "Let Sleeping Dogs Lie", stand-in."""
    if (
        s.scenario == LET_SLEEPING_DOGS_LIE
        and IS_ALLY[piece]
        and is_beside(s, piece, NORMAN)
        and not is_tiny(s, piece)
    ):
        if s.log is not None:
            s.note("rule", 'rule "A light sleeper" of "Let Sleeping Dogs Lie"')
        norman_wakes(s)


def a_light_sleeper_after_attack(s: Position, targets: list[int], means: int, result: list[int]) -> None:
    """rule "A light sleeper" of "Let Sleeping Dogs Lie", stand-in."""
    if s.scenario == LET_SLEEPING_DOGS_LIE and NORMAN in (
        targets if len(targets) <= 31 else s.weighed(targets, 64)
    ):
        if s.log is not None:
            s.note("rule", 'rule "A light sleeper" of "Let Sleeping Dogs Lie"')
        norman_wakes(s)


def let_sleeping_dogs_lie_goals(s: Position, actor: int, this: int) -> list[int]:
    """`goals` of "Let Sleeping Dogs Lie", stand-in."""
    return (
        [PORTAL]
        if scenario_portal_open(s, actor, s.scenario or missing("scenario"))
        else [it for it in EVERY_LEVER if IN_PLAY[s.place[it]] and not s.pulled[it]]
    )


def hint_tiptoe(s: Position, seat: int) -> int:
    """hint "Tiptoe", stand-in."""
    worth_2: int = 0
    if s.scenario == LET_SLEEPING_DOGS_LIE and s.behaviour[NORMAN] == IDLE:
        worth_2 = worth_2 + 60
    return worth_2


def norman_wakes(s: Position) -> None:
    """action `Norman wakes`, stand-in."""
    if not can_norman_wakes(s):
        return
    if s.log is not None:
        s.note("told", "Norman woke up")
    s.own_behaviour()[NORMAN] = PURSUIT


def can_norman_wakes(s: Position) -> bool:
    """action `Norman wakes`, stand-in."""
    return IN_PLAY[s.place[NORMAN]] and s.behaviour[NORMAN] == IDLE


def a_music_box_delivery(s: Position, actor: int, this: int) -> None:
    """`delivery` of "A music box", stand-in."""
    if s.log is not None:
        s.note("told", "Norman yawned, and went back to sleep")
    takes_up(s, NORMAN, IDLE)


# crystal-quest/missions/05-overdue.rules


def legend_of_overdue(s: Position, layer: int, corner: int, turns: int) -> None:
    """the legend, stand-in."""
    for here in s.counted(s.marked("S", MAPS[layer], corner, turns), 7):
        legend_s_3(s, here, turns)


def legend_s_3(s: Position, here: int, turns: int) -> None:
    """the legend's `S`, stand-in."""
    if not IN_PLAY[s.place[SPIRIT]]:
        about_to_enter_play(s, SPIRIT)
    crosses: bool = not IN_PLAY[s.place[SPIRIT]]
    s.put(SPIRIT, here, False)
    if crosses:
        check_the_thief_escapes_and_others(s)
    else:
        check_the_thief_escapes(s)


def overdue_setup(s: Position, actor: int, this: int) -> None:
    """`setup` of "Overdue", stand-in."""
    place_at_turned(s, actor, HALL, A1, 0)


def overdue_objective(s: Position, actor: int, this: int) -> bool:
    """`objective` of "Overdue", stand-in."""
    return not IN_PLAY[s.place[SPIRIT]]


def lamplight_add_defence_dice(s: Position, figure: int, it: int) -> int:
    """rule "Lamplight" of "Overdue", stand-in."""
    if s.scenario == OVERDUE and figure == SPIRIT:
        it = bounded(it - len([it_2 for it_2 in EVERY_LEVER if IN_PLAY[s.place[it_2]] and s.pulled[it_2]]))
    return it


def bookmarks_before_takes_actions(s: Position, wizard: int) -> bool:
    """rule "Bookmarks" of "Overdue", stand-in."""
    if s.scenario == OVERDUE and any(is_beside(s, it, wizard) for it in EVERY_BOOK):
        if s.log is not None:
            s.note("rule", 'rule "Bookmarks" of "Overdue"')
        return gains(s, wizard, [WILD])
    return False


def overdue_goals(s: Position, actor: int, this: int) -> list[int]:
    """`goals` of "Overdue", stand-in."""
    return [SPIRIT]


def hint_have_a_spell_ready(s: Position, seat: int) -> int:
    """hint "Have a spell ready", stand-in."""
    worth_2: int = 0
    if s.scenario == OVERDUE:
        worth_2 = bounded(
            worth_2
            + bounded(
                20
                * len(
                    [
                        it
                        for it in (s.party if len(s.party) <= 8 else s.weighed(s.party, 2))
                        if s.brewing[it] != 0 and has_brewed(s, it, s.brewing[it] or missing("it.brewing"))
                    ]
                )
            )
        )
    return worth_2


def an_old_blue_hat_delivery(s: Position, actor: int, this: int) -> bool:
    """`delivery` of "An old blue hat", stand-in."""
    return comes_to_help(s, actor, BLUEHAT)


# crystal-quest/missions/06-the-bigger-they-are.rules


def legend_of_the_bigger_they_are(s: Position, layer: int, corner: int, turns: int) -> None:
    """the legend, stand-in."""
    s.work(19)
    for here in s.counted(s.marked("M", MAPS[layer], corner, turns), 7):
        legend_m(s, here, turns)
    for here_2 in s.marked("R", MAPS[layer], corner, turns):
        legend_r(s, here_2, turns)


def legend_m(s: Position, here: int, turns: int) -> None:
    """the legend's `M`, stand-in."""
    if not IN_PLAY[s.place[MEGAMUSINO]]:
        about_to_enter_play(s, MEGAMUSINO)
    crosses: bool = not IN_PLAY[s.place[MEGAMUSINO]]
    s.put(MEGAMUSINO, here, False)
    if crosses:
        check_the_thief_escapes_and_others(s)
    else:
        check_the_thief_escapes(s)


def legend_r(s: Position, here: int, turns: int) -> None:
    """the legend's `R`, stand-in."""
    moved: int = first([it for it in EVERY_RUNE if s.place[it] == 0])
    if moved != 0:
        s.put(moved, here, False)
        check_the_thief_escapes(s)


def the_bigger_they_are_setup(s: Position, actor: int, this: int) -> None:
    """`setup` of "The Bigger They Are", stand-in."""
    place_at_turned(s, actor, YARD, A1, 0)
    leave_out_hordes(s, actor)


def the_bigger_they_are_objective(s: Position, actor: int, this: int) -> bool:
    """`objective` of "The Bigger They Are", stand-in."""
    return not IN_PLAY[s.place[MEGAMUSINO]]


def pick_on_someone_your_own_size_set_is_affected(s: Position, target: int, means: int, it: bool) -> bool:
    """rule "Pick on someone your own size" of "The Bigger They Are", stand-in."""
    if s.scenario == THE_BIGGER_THEY_ARE and target == MEGAMUSINO and not IN_PLAY[s.place[JULIEN]]:
        it = False
    return it


def second_helpings_before_activate(
    s: Position, actor: int, enemy: int, at: int = 0, snacks: list[int] = EMPTY
) -> bool:
    """rule "Second helpings" of "The Bigger They Are", stand-in."""
    if at or s.scenario == THE_BIGGER_THEY_ARE and enemy == MEGAMUSINO:
        if not at:
            if s.log is not None:
                s.note("rule", 'rule "Second helpings" of "The Bigger They Are"')
            snacks = []
            for it in EVERY_GAMUSINO:
                if is_beside(s, it, MEGAMUSINO):
                    snacks.append(it)
        if not at and destroy(s, actor, snacks):
            return s.pause("second_helpings_before_activate", (actor, enemy, 1, snacks))
        at = 0
        if snacks:
            return heal(s, actor, MEGAMUSINO, 1)
    return False


def the_bigger_they_are_goals(s: Position, actor: int, this: int) -> list[int]:
    """`goals` of "The Bigger They Are", stand-in."""
    return (
        [MEGAMUSINO]
        if IN_PLAY[s.place[JULIEN]]
        else [
            it
            for it in EVERY_RUNE
            if not any(
                IS_WIZARD[it_2] for it_2 in s.weighed(s.contents[s.space[it] or missing("it.space")], 40)
            )
        ]
    )


def hint_go_for_the_big_one(s: Position, seat: int) -> int:
    """hint "Go for the big one", stand-in."""
    worth_2: int = 0
    if s.scenario == THE_BIGGER_THEY_ARE:
        worth_2 = bounded(worth_2 + bounded(25 * s.wounds[MEGAMUSINO]))
    return worth_2


def hint_stand_on_the_runes(s: Position, seat: int) -> int:
    """hint "Stand on the runes", stand-in."""
    worth_2: int = 0
    if s.scenario == THE_BIGGER_THEY_ARE:
        worth_2 = bounded(
            worth_2
            + bounded(
                60
                * len(
                    [
                        it
                        for it in (s.party if len(s.party) <= 8 else s.weighed(s.party, 3))
                        if stands_on_a_rune(s, it)
                    ]
                )
            )
        )
    return worth_2


def merge_into_julien_ready(s: Position, actor: int, this: int) -> bool:
    """`ready` of "Merge into Julien", stand-in."""
    if actor in (s.party if len(s.party) <= 31 else s.weighed(s.party, 64)):
        for it in s.party if len(s.party) <= 8 else s.weighed(s.party, 3):
            if is_conscious(s, it) and not stands_on_a_rune(s, it):
                break
        else:
            return True
    return False


def merge_into_julien_use(s: Position, actor: int, this: int) -> bool:
    """`use` of "Merge into Julien", stand-in."""
    return wizards_merge(s, actor, s.space[actor or missing("actor")] or missing("actor.space"))


def stands_on_a_rune(s: Position, wizard: int) -> bool:
    """test `(wizard: Wizard) stands on a rune`, stand-in."""
    return IN_PLAY[s.place[wizard]] and s.space[wizard] in present([s.space[it] for it in EVERY_RUNE])


# crystal-quest/missions/07-the-shooting-gallery.rules


def legend_of_the_shooting_gallery(s: Position, layer: int, corner: int, turns: int) -> None:
    """the legend, stand-in."""
    for here in s.counted(s.marked("A", MAPS[layer], corner, turns), 7):
        legend_a(s, here, turns)


def legend_a(s: Position, here: int, turns: int) -> None:
    """the legend's `A`, stand-in."""
    if not IN_PLAY[s.place[ALEXANDER]]:
        about_to_enter_play(s, ALEXANDER)
    crosses: bool = not IN_PLAY[s.place[ALEXANDER]]
    s.put(ALEXANDER, here, False)
    if crosses:
        check_the_thief_escapes_and_others(s)
    else:
        check_the_thief_escapes(s)


def the_shooting_gallery_setup(s: Position, actor: int, this: int) -> None:
    """`setup` of "The Shooting Gallery", stand-in."""
    place_at_turned(s, actor, SPRINGS, A1, 0)
    place_at_turned(s, actor, HALL, I1, 0)
    leave_out_hordes(s, actor)


def the_shooting_gallery_portal_open(s: Position, actor: int, this: int) -> bool:
    """`portal open` of "The Shooting Gallery", stand-in."""
    return s.current_tile == 1


def the_shooting_gallery_beyond_portal(s: Position, actor: int, this: int) -> bool:
    """`beyond portal` of "The Shooting Gallery", stand-in."""
    return go_on_to_tile(s, actor, 2)


def the_shooting_gallery_objective(s: Position, actor: int, this: int) -> bool:
    """`objective` of "The Shooting Gallery", stand-in."""
    return not IN_PLAY[s.place[ALEXANDER]]


def the_shooting_gallery_lever(
    s: Position, actor: int, this: int, pulled: int, at: int = 0, each_enemy: list[int] = EMPTY, done: int = 0
) -> bool:
    """`lever` of "The Shooting Gallery", stand-in."""
    if not at:
        if s.log is not None:
            s.note(
                "told",
                "A chandelier came down across row {number}",
                ROW[s.space[pulled] or missing("pulled.space")],
            )
        each_enemy = [it for it in EVERY_ENEMY if IN_PLAY[s.place[it]] and is_under_chandelier(s, it, pulled)]
        done = 0
    while at or done < len(each_enemy):
        if not at:
            enemy: int = each_enemy[done]
            done = done + 1
            acting: int = 0
        if not at and wound(s, acting, enemy, 5):
            return s.pause("the_shooting_gallery_lever", (actor, this, pulled, 1, each_enemy, done))
        at = 0
    return False


def too_busy_posing_add_defence_dice(s: Position, figure: int, it: int) -> int:
    """rule "Too busy posing" of "The Shooting Gallery", stand-in."""
    if s.scenario == THE_SHOOTING_GALLERY and figure == ALEXANDER:
        it = it - 2
    return it


def too_busy_posing_add_attack_dice(s: Position, figure: int, means: int, it: int) -> int:
    """rule "Too busy posing" of "The Shooting Gallery", stand-in."""
    if s.scenario == THE_SHOOTING_GALLERY and figure == ALEXANDER:
        it = it - 2
    return it


def the_shooting_gallery_goals(s: Position, actor: int, this: int) -> list[int]:
    """`goals` of "The Shooting Gallery", stand-in."""
    return [PORTAL] if s.current_tile == 1 else [ALEXANDER]


def hint_save_the_chandeliers(s: Position, seat: int) -> int:
    """hint "Save the chandeliers", stand-in."""
    worth_2: int = 0
    if s.scenario == THE_SHOOTING_GALLERY:
        worth_2 = bounded(
            worth_2 + bounded(-200 * len([it for it in EVERY_LEVER if IN_PLAY[s.place[it]] and s.pulled[it]]))
        )
    return worth_2


def is_under_chandelier(s: Position, enemy: int, lever: int) -> bool:
    """test `(enemy: Enemy) is under the chandelier of (lever: Lever)`, stand-in."""
    return (
        shares_a_tile(s, enemy, lever)
        and ROW[s.space[enemy] or missing("enemy.space")] == ROW[s.space[lever] or missing("lever.space")]
    )


def a_hand_mirror_delivery(s: Position, actor: int, this: int) -> None:
    """`delivery` of "A hand mirror", stand-in."""
    if s.log is not None:
        s.note("told", "Alexander couldn't take his eyes off it")


def a_hand_mirror_add_attack_dice(s: Position, figure: int, means: int, it: int) -> int:
    """a rule of "A hand mirror", stand-in."""
    if (IN_PLAY[s.place[A_HAND_MIRROR]] or A_HAND_MIRROR in s.left_play_at_once) and figure == ALEXANDER:
        it = it - 2
    return it


# crystal-quest/missions/08-wash-day.rules


def legend_of_wash_day(s: Position, layer: int, corner: int, turns: int) -> None:
    """the legend, stand-in."""
    for here in s.counted(s.marked("V", MAPS[layer], corner, turns), 7):
        legend_v(s, here, turns)


def legend_v(s: Position, here: int, turns: int) -> None:
    """the legend's `V`, stand-in."""
    if not IN_PLAY[s.place[VINCE]]:
        about_to_enter_play(s, VINCE)
    crosses: bool = not IN_PLAY[s.place[VINCE]]
    s.put(VINCE, here, False)
    if crosses:
        check_the_thief_escapes_and_others(s)
    else:
        check_the_thief_escapes(s)


def wash_day_setup(s: Position, actor: int, this: int) -> None:
    """`setup` of "Wash Day", stand-in."""
    s.work(14)
    place_at_turned(s, actor, SPRINGS, A1, 0)
    place_at_turned(s, actor, SHRINE, I5, 0)
    leave_out_hordes(s, actor)
    for wizard in s.weighed(
        [
            it_2
            for it_2 in (s.party if len(s.party) <= 8 else s.weighed(s.party, 1))
            if WET_TOWEL not in [FIRST_COPY[it_3] for it_3 in s.weighed(belongings(s, it_2), 40)]
        ],
        5,
    ):
        found: bool = False
        for it in EVERY_WET_TOWEL:
            if s.place[it] == 0:
                found = True
                break
        if found:
            receives(
                s,
                actor,
                wizard,
                first([it_2 for it_2 in EVERY_WET_TOWEL if s.place[it_2] == 0])
                or missing('a spare "Wet Towel"'),
            )


def wash_day_lever(s: Position, actor: int, this: int, pulled: int) -> None:
    """`lever` of "Wash Day", stand-in."""
    open_doors(s, actor)


def wash_day_objective(s: Position, actor: int, this: int) -> bool:
    """`objective` of "Wash Day", stand-in."""
    return not IN_PLAY[s.place[VINCE]] and party_level(s) == 3


def a_boil_wash_after_setting_foot(s: Position, figure: int, there: int) -> bool:
    """rule "A boil wash" of "Wash Day", stand-in."""
    if s.scenario == WASH_DAY and figure == VINCE and s.ground[there] == BOILING_WATER:
        if s.log is not None:
            s.note("rule", 'rule "A boil wash" of "Wash Day"')
        acting: int = 0
        return wound(s, acting, VINCE, 3)
    return False


def wash_day_goals(s: Position, actor: int, this: int) -> list[int]:
    """`goals` of "Wash Day", stand-in."""
    return [VINCE] if IN_PLAY[s.place[VINCE]] else [THIRD_BOOK] if s.pulled[WALL_LEVER] else [WALL_LEVER]


def wash_the_pets_together_ready(s: Position, actor: int, this: int) -> bool:
    """`ready` of "Wash the pets together", stand-in."""
    if can_pets_combine(s):
        for it in s.topology.neighbours[s.where(actor or missing("actor"))]:
            if s.ground[it] == BOILING_WATER:
                return True
    return False


def wash_the_pets_together_use(s: Position, actor: int, this: int) -> bool:
    """`use` of "Wash the pets together", stand-in."""
    return pets_combine(s, actor)


def a_clothes_peg_delivery(s: Position, actor: int, this: int) -> None:
    """`delivery` of "A clothes peg", stand-in."""
    if s.log is not None:
        s.note("told", "The wizards pegged their noses")


def a_clothes_peg_cannot_knock_down(s: Position, actor: int, figure: int) -> bool:
    """a rule of "A clothes peg", stand-in."""
    return (
        (IN_PLAY[s.place[A_CLOTHES_PEG]] or A_CLOTHES_PEG in s.left_play_at_once)
        and IS_WIZARD[figure]
        and actor == VINCE
    )


# crystal-quest/missions/09-master-and-pet.rules


def legend_of_master_and_pet(s: Position, layer: int, corner: int, turns: int) -> None:
    """the legend, stand-in."""
    for here in s.counted(s.marked("D", MAPS[layer], corner, turns), 7):
        legend_d(s, here, turns)
    for here_2 in s.counted(s.marked("W", MAPS[layer], corner, turns), 7):
        legend_w(s, here_2, turns)


def legend_d(s: Position, here: int, turns: int) -> None:
    """the legend's `D`, stand-in."""
    if not IN_PLAY[s.place[DARKTHONY]]:
        about_to_enter_play(s, DARKTHONY)
    crosses: bool = not IN_PLAY[s.place[DARKTHONY]]
    s.put(DARKTHONY, here, False)
    if crosses:
        check_the_thief_escapes_and_others(s)
    else:
        check_the_thief_escapes(s)


def legend_w(s: Position, here: int, turns: int) -> None:
    """the legend's `W`, stand-in."""
    if not IN_PLAY[s.place[LITTLE_OWEN]]:
        about_to_enter_play(s, LITTLE_OWEN)
    crosses: bool = not IN_PLAY[s.place[LITTLE_OWEN]]
    s.put(LITTLE_OWEN, here, False)
    if crosses:
        check_the_thief_escapes_and_others(s)
    else:
        check_the_thief_escapes(s)


def master_and_pet_setup(s: Position, actor: int, this: int) -> None:
    """`setup` of "Master and Pet", stand-in."""
    place_at_turned(s, actor, HALL, A1, 0)


def master_and_pet_objective(s: Position, actor: int, this: int) -> bool:
    """`objective` of "Master and Pet", stand-in."""
    return not IN_PLAY[s.place[DARKTHONY]]


def master_and_pet_lever(s: Position, actor: int, this: int, pulled: int) -> None:
    """`lever` of "Master and Pet", stand-in."""
    s.work(15)
    if IN_PLAY[s.place[LITTLE_OWEN]] or s.stairs_to_climb > 0:
        if s.log is not None:
            s.note("told", "Little Owen dropped through the floor")
        if IN_PLAY[s.place[LITTLE_OWEN]]:
            about_to_leave_play(s, actor, LITTLE_OWEN)
        crosses: bool = IN_PLAY[s.place[LITTLE_OWEN]]
        s.put(LITTLE_OWEN, 0, False)
        if crosses or IN_PLAY[s.place[LITTLE_OWEN]]:
            check_the_thief_escapes_and_others(s)
        s.stairs_to_climb = s.stairs_to_climb + 3


def the_long_way_up_after_enemy_turn(s: Position, actor: int) -> bool:
    """rule "The long way up" of "Master and Pet", stand-in."""
    if s.scenario == MASTER_AND_PET and s.stairs_to_climb > 0:
        if s.log is not None:
            s.note("rule", 'rule "The long way up" of "Master and Pet"')
        s.stairs_to_climb = s.stairs_to_climb - 1
        if s.stairs_to_climb == 0:
            return send(s, actor, 1, LITTLE_OWEN, D1)
    return False


def master_and_pet_goals(s: Position, actor: int, this: int) -> list[int]:
    """`goals` of "Master and Pet", stand-in."""
    return [DARKTHONY]


def hint_have_a_spell_ready_2(s: Position, seat: int) -> int:
    """hint "Have a spell ready", stand-in."""
    worth_2: int = 0
    if s.scenario == MASTER_AND_PET:
        worth_2 = bounded(
            worth_2
            + bounded(
                20
                * len(
                    [
                        it
                        for it in (s.party if len(s.party) <= 8 else s.weighed(s.party, 2))
                        if s.brewing[it] != 0 and has_brewed(s, it, s.brewing[it] or missing("it.brewing"))
                    ]
                )
            )
        )
    return worth_2


def a_black_feather_delivery(s: Position, actor: int, this: int) -> bool:
    """`delivery` of "A black feather", stand-in."""
    return comes_to_help(s, actor, CROLIK)


def a_biscuit_delivery(s: Position, actor: int, this: int) -> None:
    """`delivery` of "A biscuit", stand-in."""
    if s.log is not None:
        s.note("told", "Little Owen lay down to eat it, and took no further interest")
    takes_up(s, LITTLE_OWEN, IDLE)


# crystal-quest/missions/10-the-last-light.rules


def legend_of_the_last_light(s: Position, layer: int, corner: int, turns: int) -> None:
    """the legend, stand-in."""
    for here in s.counted(s.marked("D", MAPS[layer], corner, turns), 7):
        legend_d_2(s, here, turns)


def legend_d_2(s: Position, here: int, turns: int) -> None:
    """the legend's `D`, stand-in."""
    if not IN_PLAY[s.place[DARKTHONY]]:
        about_to_enter_play(s, DARKTHONY)
    crosses: bool = not IN_PLAY[s.place[DARKTHONY]]
    s.put(DARKTHONY, here, False)
    if crosses:
        check_the_thief_escapes_and_others(s)
    else:
        check_the_thief_escapes(s)


def the_last_light_setup(s: Position, actor: int, this: int) -> None:
    """`setup` of "The Last Light", stand-in."""
    s.work(13)
    place_at_turned(s, actor, YARD, A1, 0)
    darkthony_turns(s, WEAPON_TRACK)
    leave_out_hordes(s, actor)


def the_last_light_objective(s: Position, actor: int, this: int) -> bool:
    """`objective` of "The Last Light", stand-in."""
    return not IN_PLAY[s.place[DARKTHONY]]


def the_last_light_lever(s: Position, actor: int, this: int, pulled: int, at: int = 0) -> bool:
    """`lever` of "The Last Light", stand-in."""
    if at or not any(IN_PLAY[s.place[it]] and not s.pulled[it] for it in EVERY_LEVER):
        if at <= 1:
            if not at and wizards_merge(
                s, actor, s.space[actor or missing("actor")] or missing("actor.space")
            ):
                return s.pause("the_last_light_lever", (actor, this, pulled, 1))
            at = 0
        if not at and charly_comes(s, actor, JULIEN):
            return s.pause("the_last_light_lever", (actor, this, pulled, 2))
        at = 0
        return send(s, actor, 1, LITTLE_OWEN, D2)
    return False


def stolen_light_before_activate(s: Position, actor: int, enemy: int) -> bool:
    """rule "Stolen light" of "The Last Light", stand-in."""
    if s.scenario == THE_LAST_LIGHT and enemy == DARKTHONY:
        if s.log is not None:
            s.note("rule", 'rule "Stolen light" of "The Last Light"')
        return heal(
            s, actor, DARKTHONY, len([it for it in EVERY_LEVER if IN_PLAY[s.place[it]] and not s.pulled[it]])
        )
    return False


def freed_light_add_attack_dice(s: Position, figure: int, means: int, it: int) -> int:
    """rule "Freed light" of "The Last Light", stand-in."""
    if s.scenario == THE_LAST_LIGHT and figure == JULIEN:
        it = it + 2
    return it


def freed_light_add_defence_dice(s: Position, figure: int, it: int) -> int:
    """rule "Freed light" of "The Last Light", stand-in."""
    if s.scenario == THE_LAST_LIGHT and figure == JULIEN:
        it = it + 1
    return it


def the_last_light_goals(s: Position, actor: int, this: int) -> list[int]:
    """`goals` of "The Last Light", stand-in."""
    return (
        [it for it in EVERY_LEVER if IN_PLAY[s.place[it]] and not s.pulled[it]]
        if any(IN_PLAY[s.place[it]] and not s.pulled[it] for it in EVERY_LEVER)
        else [DARKTHONY]
    )


def hint_go_for_darkthony(s: Position, seat: int) -> int:
    """hint "Go for Darkthony", stand-in."""
    worth_2: int = 0
    if s.scenario == THE_LAST_LIGHT:
        worth_2 = bounded(worth_2 + bounded(50 * s.wounds[DARKTHONY]))
    return worth_2


# crystal-quest/rules/attacks.rules


def weapons(s: Position, wizard: int) -> list[int]:
    """value `weapons of (wizard: Wizard)`, ruling "CQ-R25"."""
    value: list[int] = base_weapons(s, wizard)
    if wizard == JULIEN:
        value = juliens_powers_set_weapons(s, wizard, value)
    if IN_PLAY[s.place[TERRY_THE_FAIRY]] or TERRY_THE_FAIRY in s.left_play_at_once:
        value = terry_joins_in_add_weapons(s, wizard, value)
    return value


def last_weapons(s: Position, thing: int) -> list[int]:
    """Added by the compiler."""
    if (
        thing in (s.recalled if len(s.recalled) <= 31 else s.weighed(s.recalled, 64))
        and not IN_PLAY[s.place[thing]]
    ):
        for entry in s.last_weapons:
            if entry[0] == thing:
                value: list[int] = entry[1]
                return value
    return weapons(s, thing)


def base_weapons(s: Position, wizard: int) -> list[int]:
    """value `weapons of (wizard: Wizard)`, ruling "CQ-R25"."""
    kept: list[int] = []
    for it in s.contents[EQUIPPED_OF[wizard]]:
        if IS_WEAPON[it]:
            kept.append(it)
    return kept


def range_2(s: Position, card: int) -> int:
    """value `range of (card: Card)`, printed in "Normal Action"."""
    return (
        ENHANCED_RANGE_OF[card] if s.enhanced[card] and ENHANCED_RANGE_OF[card] != 0 else RANGE_OF[card]
    ) or missing(
        "if card.enhanced and card.enhanced range is not nothing then card.enhanced range else card.range"
    )


def has_a_target(s: Position, actor: int, card: int) -> bool:
    """test `(card: Card) has a target`, printed in "Normal Action"."""
    if enemies_within(
        s,
        range_2(s, card),
        actor if IS_FIGURE[actor] else s.narrow(actor or missing("actor"), FIGURE_KIND, "a Figure"),
    ):
        return True
    return (
        bool(s.charge[card])
        and ENHANCED_RANGE_OF[card] != 0
        and bool(enemies_within(s, ENHANCED_RANGE_OF[card] or missing("card.enhanced range"), actor))
    )


def attack(s: Position, actor: int, weapon: int) -> bool:
    """action `attack with (weapon: Weapon)`, printed in "Normal Action"."""
    if not can_attack(s, actor, weapon):
        return False
    spend(s, actor, NORMAL_ACTION)
    if s.log is not None:
        s.note("event", "{who}attack with {name}", actor, weapon)
    return wield(s, actor, weapon)


def can_attack(s: Position, actor: int, weapon: int) -> bool:
    """action `attack with (weapon: Weapon)`, printed in "Normal Action"."""
    if not (
        s.normal_actions > 0
        and weapon
        in weapons(
            s, actor if IS_WIZARD[actor] else s.narrow(actor or missing("actor"), WIZARD_KIND, "a Wizard")
        )
        and can_wield(s, actor, weapon)
    ):
        return False
    return can_spend(s, actor, NORMAL_ACTION)


def wield(
    s: Position,
    actor: int,
    card: int,
    at: int = 0,
    listeners: list[int] = EMPTY,
    outer_shot: int = 0,
    depth: int = 0,
    depth_2: int = 0,
    depth_3: int = 0,
    card_2: int = 0,
    accepted: bool = False,
    targets: list[int] = EMPTY,
    outer: list[int] = EMPTY,
    depth_4: int = 0,
) -> bool:
    """action `wield (card: Card)`, ruling "CQ-R22"."""
    if not at:
        s.enter()
        s.work(27)
        if not can_wield(s, actor, card):
            s.depth -= 1
            return False
        if s.log is not None:
            s.note("event", "{who}wield {name}", actor, card)
        listeners = []
        for it in [*([card] if card else EMPTY), *([actor] if actor else EMPTY), *[TERRY_THE_FAIRY]]:
            if IN_PLAY[s.place[it]] or it in s.left_play_at_once:
                listeners.append(it)
        outer_shot = s.shot
        depth = s.depth
    try:
        if not at:
            depth_2 = s.depth
        try:
            if not at:
                depth_3 = s.depth
            if at <= 4:
                try:
                    if not at:
                        s.shot = 0
                    if at <= 1:
                        if not at and not enemies_within(
                            s,
                            range_2(s, card),
                            actor
                            if IS_FIGURE[actor]
                            else s.narrow(actor or missing("actor"), FIGURE_KIND, "a Figure"),
                        ):
                            declare(s, actor, card)
                        else:
                            if not at:
                                card_2 = card
                                accepted = False
                            if at or can_declare(s, actor, card_2):
                                if not at:
                                    options: list[tuple[Any, ...]] = ENHANCED_ATTACK_OR_PLAIN_ATTACK_MENU
                                if at or options:
                                    if not at and s.ask(
                                        WIELD_CHOICE,
                                        actor,
                                        options,
                                        (s.as_seen_by(actor, actor), card),
                                        (
                                            "wield",
                                            (
                                                actor,
                                                card,
                                                1,
                                                listeners,
                                                outer_shot,
                                                depth,
                                                depth_2,
                                                depth_3,
                                                card_2,
                                                accepted,
                                                targets,
                                                outer,
                                                depth_4,
                                            ),
                                            False,
                                        ),
                                    ):
                                        return True
                                    at = 0
                                    option: tuple[Any, ...] = s.answer
                                    if option[0] == 0:
                                        accepted = True
                            if accepted:
                                declare(s, actor, card_2)
                    if at <= 2:
                        if not at and aim(s, actor, range_2(s, card)):
                            return s.pause(
                                "wield",
                                (
                                    actor,
                                    card,
                                    2,
                                    listeners,
                                    outer_shot,
                                    depth,
                                    depth_2,
                                    depth_3,
                                    card_2,
                                    accepted,
                                    targets,
                                    outer,
                                    depth_4,
                                ),
                                True,
                            )
                        at = 0
                        if s.ending:
                            s.go_on_ending()
                        result: list[int] = s.result
                    if not at:
                        targets = result
                    if at <= 3:
                        if at or IS_WEAPON[card] and AMMUNITION_OF[card] != 0:
                            if not at and fire(s, actor, card, targets):
                                return s.pause(
                                    "wield",
                                    (
                                        actor,
                                        card,
                                        3,
                                        listeners,
                                        outer_shot,
                                        depth,
                                        depth_2,
                                        depth_3,
                                        card_2,
                                        accepted,
                                        targets,
                                        outer,
                                        depth_4,
                                    ),
                                    True,
                                )
                            at = 0
                            if s.ending:
                                s.go_on_ending()
                    if not at and attack_2(s, actor, targets, card):
                        return s.pause(
                            "wield",
                            (
                                actor,
                                card,
                                4,
                                listeners,
                                outer_shot,
                                depth,
                                depth_2,
                                depth_3,
                                card_2,
                                accepted,
                                targets,
                                outer,
                                depth_4,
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
            if not at:
                s.depth = depth_3
                use_up_enhancement(s, actor, card)
                if ending:
                    raise Ending(ending)
                outer = s.recalled
                s.recalled = s.capped([*outer, *listeners])
                depth_4 = s.depth
            try:
                if (
                    at
                    or (
                        IN_PLAY[s.place[TERRY_THE_FAIRY]]
                        or TERRY_THE_FAIRY in listeners
                        or TERRY_THE_FAIRY in s.left_play_at_once
                    )
                    and IS_WEAPON[card]
                    and card != TERRY_THE_FAIRY
                ):
                    if not at and terry_joins_in_after_wielding(s, actor, card, listeners):
                        return s.pause(
                            "wield",
                            (
                                actor,
                                card,
                                5,
                                listeners,
                                outer_shot,
                                depth,
                                depth_2,
                                depth_3,
                                card_2,
                                accepted,
                                targets,
                                outer,
                                depth_4,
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
            s.depth = depth_4
            s.recalled = outer
            if ending_2:
                raise Ending(ending_2)
            ending_3: int = 0
        except Ending as error:
            at = 0
            ending_3 = error.args[0]
        s.depth = depth_2
        if s.words_of_power_use_lasting:
            words_of_power_use_count_at_end_of_wielding(s, card)
        if ending_3:
            raise Ending(ending_3)
        ending_4: int = 0
    except Ending as error:
        at = 0
        ending_4 = error.args[0]
    s.depth = depth
    s.shot = outer_shot
    if ending_4:
        raise Ending(ending_4)
    s.depth -= 1
    return False


def can_wield(s: Position, actor: int, card: int) -> bool:
    """action `wield (card: Card)`, ruling "CQ-R22"."""
    if not (
        not IS_WEAPON[card]
        or AMMUNITION_OF[card] == 0
        or shots(
            s,
            actor if IS_WIZARD[actor] else s.narrow(actor or missing("actor"), WIZARD_KIND, "a Wizard"),
            card,
        )
    ):
        return False
    if not has_a_target(s, actor, card):
        return False
    if (card == SOAP and s.spent[SOAP]) and soap_cannot_wielding(s, card):
        return False
    return not (card == PET_TOY and pet_toy_cannot_wielding(s, card))


def shots(s: Position, wizard: int, weapon: int) -> list[int]:
    """value `shots of (wizard: Wizard) for (weapon: Weapon)`, printed in "Normal Action"."""
    return (
        EMPTY
        if AMMUNITION_OF[weapon] == 0
        else [
            it
            for it in s.contents[QUIVER_OF[wizard]]
            if FIRST_COPY[it] == FIRST_COPY[AMMUNITION_OF[weapon] or missing("weapon.ammunition")]
        ]
    )


def fire(s: Position, actor: int, weapon: int, targets: list[int], at: int = 0) -> bool:
    """action `fire (weapon: Weapon) at (targets: list of Figure)`, ruling "CQ-R22"."""
    if not at:
        if s.log is not None:
            s.note(
                "event",
                "{who}fire {name} at {*name}",
                actor,
                weapon,
                targets if len(targets) <= 8 else s.weighed(targets, 4),
            )
        s.shot = first(
            shots(
                s,
                actor if IS_WIZARD[actor] else s.narrow(actor or missing("actor"), WIZARD_KIND, "a Wizard"),
                weapon,
            )
        )
        s.own_owner()[s.shot or missing("shot")] = weapon
        offered: list[int] = sorted(
            set(
                s.weighed(
                    with_highest(
                        s.weighed(
                            unique(
                                s.weighed(
                                    present(
                                        s.weighed(
                                            [
                                                s.space[it]
                                                for it in (
                                                    targets if len(targets) <= 19 else s.weighed(targets, 40)
                                                )
                                            ],
                                            4,
                                        )
                                    ),
                                    4,
                                )
                            ),
                            6,
                        ),
                        lambda it: DISTANCE[s.space[actor] or s.where(actor)][it],
                    ),
                    4,
                )
            )
        )
    if at or offered:
        if not at and s.ask(
            FIRE_CHOICE, actor, offered, (s.shot, weapon), ("fire", (actor, weapon, targets, 1), False)
        ):
            return True
        at = 0
        landing: int = s.answer
        moved: int = s.shot
        if moved != 0:
            s.put(moved, landing, False)
            check_the_thief_escapes(s)
    return False


def loads(s: Position, actor: int, wizard: int, weapon: int) -> None:
    """action `(wizard: Wizard) loads (weapon: Weapon)`, ruling "CQ-R22"."""
    if not can_loads(s, wizard, weapon):
        return
    if s.log is not None:
        s.note("event", "{name} loads {name}", wizard, weapon)
    tokens: list[int] = []
    for it in EVERY_AMMUNITION:
        if FIRST_COPY[it] == FIRST_COPY[AMMUNITION_OF[weapon] or missing("weapon.ammunition")]:
            tokens.append(it)
    fired: list[int] = []
    for it_2 in tokens:
        if s.space[it_2] != 0 and s.owner[it_2] == weapon:
            fired.append(it_2)
    moved: list[int] = [*fired, *[it_5 for it_5 in tokens if s.place[it_5] == 0]][
        : max(0, shots_that_lacks(s, wizard, weapon))
    ]
    for it_3 in s.counted(moved, 10):
        if IN_PLAY[s.place[it_3]]:
            about_to_leave_play(s, actor, it_3)
    crosses: bool = False
    for it_4 in moved:
        if IN_PLAY[s.place[it_4]]:
            crosses = True
            break
    s.put_all(moved, QUIVER_OF[wizard], False)
    if crosses or any(IN_PLAY[s.place[it_4]] for it_4 in moved):
        check_the_thief_escapes(s)


def can_loads(s: Position, wizard: int, weapon: int) -> bool:
    """action `(wizard: Wizard) loads (weapon: Weapon)`, ruling "CQ-R22"."""
    return AMMUNITION_OF[weapon] != 0


def shots_that_lacks(s: Position, wizard: int, weapon: int) -> int:
    """value `shots that (wizard: Wizard) lacks for (weapon: Weapon)`, printed in "Normal Action"."""
    alike: list[int] = []
    for it in s.weighed(belongings(s, wizard), 40):
        if IS_WEAPON[it] and AMMUNITION_OF[it] == AMMUNITION_OF[weapon]:
            alike.append(it)
    return bounded(
        max(
            0,
            min(
                SHOTS_OF[weapon],
                sum([SHOTS_OF[it_2] for it_2 in (alike if len(alike) <= 19 else s.weighed(alike, 40))])
                - len(shots(s, wizard, weapon)),
            ),
        )
    )


def weapons_that_could_refill(s: Position, wizard: int) -> list[int]:
    """value `weapons that (wizard: Wizard) could refill`, printed in "Normal Action"."""
    kept: list[int] = []
    for it in s.counted(belongings(s, wizard), 2):
        if IS_WEAPON[it] and HARM_OF[it] == WATER and shots_that_lacks(s, wizard, it) > 0:
            kept.append(it)
    return kept


def can_reach_wet_ground(s: Position, figure: int) -> bool:
    """test `(figure: Figure) can reach wet ground`, printed in "Normal Action"."""
    for it in [
        *present([s.space[figure]]),
        *s.topology.neighbours[s.space[figure] or missing("figure.space")],
    ]:
        if WET_OF[s.ground[it]]:
            return True
    return False


def refill_a_water_weapon_ready(s: Position, actor: int, this: int) -> bool:
    """`ready` of "Refill a water weapon", printed in "Normal Action"."""
    return bool(
        weapons_that_could_refill(
            s, actor if IS_WIZARD[actor] else s.narrow(actor or missing("actor"), WIZARD_KIND, "a Wizard")
        )
    ) and can_reach_wet_ground(s, actor)


def refill_a_water_weapon_use(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`use` of "Refill a water weapon", printed in "Normal Action"."""
    if not at:
        offered: list[int] = s.distinct(
            s.weighed(
                weapons_that_could_refill(
                    s,
                    actor
                    if IS_WIZARD[actor]
                    else s.narrow(actor or missing("actor"), WIZARD_KIND, "a Wizard"),
                ),
                4,
            ),
            actor,
        )
    if at or offered:
        if not at and s.ask(
            REFILL_A_WATER_WEAPON_USE_CHOICE,
            actor,
            offered,
            (s.as_seen_by(actor, actor),),
            ("refill_a_water_weapon_use", (actor, this, 1), False),
        ):
            return True
        at = 0
        weapon: int = s.answer
        loads(s, actor, actor, weapon)
    return False


def fires(s: Position, wizard: int, token: int) -> bool:
    """test `(wizard: Wizard) fires (token: Ammunition)`, printed in "Normal Action"."""
    for it in s.weighed(belongings(s, wizard), 40):
        if (
            IS_WEAPON[it]
            and AMMUNITION_OF[it] != 0
            and FIRST_COPY[AMMUNITION_OF[it] or missing("it.ammunition")] == FIRST_COPY[token]
        ):
            return True
    return False


def picks_up(s: Position, actor: int, wizard: int, token: int) -> None:
    """action `(wizard: Wizard) picks up (token: Ammunition)`, printed in "Wizard Free Actions"."""
    if not can_picks_up(s, wizard, token):
        if (FIRST_COPY[token] != BANANA or wizard == FLAMEL) and (
            IS_GUEST[wizard]
            and guests_move_after_the_party_and_bring_only_their_spells_cann_2(s, wizard, token)
        ):
            if s.log is not None:
                s.note(
                    "told",
                    "The rule “Guests move after the party, and bring only their spells” prevented this: {name} {:past picks} up {name}",
                    wizard,
                    token,
                )
        return
    if s.log is not None:
        s.note("told", "{name} {:past picks} up {name}", wizard, token)
    if IN_PLAY[s.place[token]]:
        about_to_leave_play(s, actor, token)
    crosses: bool = IN_PLAY[s.place[token]]
    s.put(token, QUIVER_OF[wizard], False)
    if crosses or IN_PLAY[s.place[token]]:
        check_the_thief_escapes(s)


def can_picks_up(s: Position, wizard: int, token: int) -> bool:
    """action `(wizard: Wizard) picks up (token: Ammunition)`, printed in "Wizard Free Actions"."""
    if not (FIRST_COPY[token] != BANANA or wizard == FLAMEL):
        return False
    return not (
        IS_GUEST[wizard] and guests_move_after_the_party_and_bring_only_their_spells_cann_2(s, wizard, token)
    )


def collecting_ammunition_after_step(
    s: Position,
    actor: int,
    piece: int,
    here: int,
    there: int,
    at: int = 0,
    each_token: list[int] = EMPTY,
    done: int = 0,
    wizard: int = 0,
    token_2: int = 0,
    accepted: bool = False,
) -> bool:
    """rule "Collecting ammunition", printed in "Wizard Free Actions"."""
    if at or IS_WIZARD[piece]:
        if not at:
            if s.log is not None:
                s.note("rule", 'rule "Collecting ammunition"')
            each_token = s.counted(
                [
                    it
                    for it in (
                        s.contents[there]
                        if len(s.contents[there]) <= 19
                        else s.weighed(s.contents[there], 40)
                    )
                    if IS_AMMUNITION[it]
                ],
                11,
            )
            done = 0
        while at or done < len(each_token):
            if not at:
                token: int = each_token[done]
                done = done + 1
            if not at and fires(s, piece, token):
                picks_up(s, actor, piece, token)
            else:
                if not at:
                    wizard = piece
                    token_2 = token
                    accepted = False
                if at or can_picks_up(s, wizard, token_2):
                    if not at:
                        options: list[tuple[Any, ...]] = []
                        options.append((0, token))
                        options.append(LEAVE_IT_OPTION)
                    if at or options:
                        if not at and s.ask(
                            COLLECTING_AMMUNITION_AFTER_STEP_CHOICE,
                            actor,
                            options,
                            (piece, token),
                            (
                                "collecting_ammunition_after_step",
                                (actor, piece, here, there, 1, each_token, done, wizard, token_2, accepted),
                                False,
                            ),
                        ):
                            return True
                        at = 0
                        option: tuple[Any, ...] = s.answer
                        if option[0] == 0:
                            accepted = True
                if accepted:
                    picks_up(s, actor, wizard, token_2)
    return False


# crystal-quest/rules/board.rules


def space_wall(s: Position, actor: int, this: int) -> bool:
    """`wall` of each Space, printed in "Terrain Tiles"."""
    return any_space_wall(s, actor, this)


def any_space_wall(s: Position, actor: int, this: int) -> bool:
    """`wall` of any Space, printed in "Terrain Tiles"."""
    return s.ground[this] == WALL


def shown_wall(s: Position, actor: int, holder: int) -> bool:
    """`wall`, printed in "Terrain Tiles"."""
    return space_wall(s, actor, holder)


def space_closed_door(s: Position, actor: int, this: int) -> bool:
    """`closed door` of each Space, printed in "Terrain Tiles"."""
    return any_space_closed_door(s, actor, this)


def any_space_closed_door(s: Position, actor: int, this: int) -> bool:
    """`closed door` of any Space, printed in "Terrain Tiles"."""
    return s.ground[this] == DOOR


def shown_closed_door(s: Position, actor: int, holder: int) -> bool:
    """`closed door`, printed in "Terrain Tiles"."""
    return space_closed_door(s, actor, holder)


def space_plain_water(s: Position, actor: int, this: int) -> bool:
    """`plain water` of each Space, printed in "Terrain Tiles"."""
    return any_space_plain_water(s, actor, this)


def any_space_plain_water(s: Position, actor: int, this: int) -> bool:
    """`plain water` of any Space, printed in "Terrain Tiles"."""
    return s.ground[this] == PLAIN_WATER


def shown_plain_water(s: Position, actor: int, holder: int) -> bool:
    """`plain water`, printed in "Terrain Tiles"."""
    return space_plain_water(s, actor, holder)


def space_poisoned_water(s: Position, actor: int, this: int) -> bool:
    """`poisoned water` of each Space, printed in "Terrain Tiles"."""
    return any_space_poisoned_water(s, actor, this)


def any_space_poisoned_water(s: Position, actor: int, this: int) -> bool:
    """`poisoned water` of any Space, printed in "Terrain Tiles"."""
    return s.ground[this] == POISONED_WATER


def shown_poisoned_water(s: Position, actor: int, holder: int) -> bool:
    """`poisoned water`, printed in "Terrain Tiles"."""
    return space_poisoned_water(s, actor, holder)


def space_boiling_water(s: Position, actor: int, this: int) -> bool:
    """`boiling water` of each Space, printed in "Terrain Tiles"."""
    return any_space_boiling_water(s, actor, this)


def any_space_boiling_water(s: Position, actor: int, this: int) -> bool:
    """`boiling water` of any Space, printed in "Terrain Tiles"."""
    return s.ground[this] == BOILING_WATER


def shown_boiling_water(s: Position, actor: int, holder: int) -> bool:
    """`boiling water`, printed in "Terrain Tiles"."""
    return space_boiling_water(s, actor, holder)


def space_mucus(s: Position, actor: int, this: int) -> bool:
    """`mucus` of each Space, printed in "Terrain Tiles"."""
    return any_space_mucus(s, actor, this)


def any_space_mucus(s: Position, actor: int, this: int) -> bool:
    """`mucus` of any Space, printed in "Terrain Tiles"."""
    return s.ground[this] == MUCUS


def shown_mucus(s: Position, actor: int, holder: int) -> bool:
    """`mucus`, printed in "Terrain Tiles"."""
    return space_mucus(s, actor, holder)


def space_trapdoor_square(s: Position, actor: int, this: int) -> bool:
    """`trapdoor square` of each Space, printed in "Terrain Tiles"."""
    return any_space_trapdoor_square(s, actor, this)


def any_space_trapdoor_square(s: Position, actor: int, this: int) -> bool:
    """`trapdoor square` of any Space, printed in "Terrain Tiles"."""
    return s.trapdoor[this] > 0


def shown_trapdoor_square(s: Position, actor: int, holder: int) -> bool:
    """`trapdoor square`, printed in "Terrain Tiles"."""
    return space_trapdoor_square(s, actor, holder)


def legend(s: Position, actor: int, here: int, turns: int) -> None:
    """the legend's `#`, printed in "Terrain Tiles"."""
    turn(s, actor, here, WALL)


def legend_2(s: Position, actor: int, here: int, turns: int) -> None:
    """the legend's `+`, printed in "Terrain Tiles"."""
    turn(s, actor, here, DOOR)


def legend_3(s: Position, actor: int, here: int, turns: int) -> None:
    """the legend's `~`, printed in "Terrain Tiles"."""
    turn(s, actor, here, PLAIN_WATER)


def legend_4(s: Position, actor: int, here: int, turns: int) -> None:
    """the legend's `!`, printed in "Terrain Tiles"."""
    turn(s, actor, here, POISONED_WATER)


def legend_5(s: Position, actor: int, here: int, turns: int) -> None:
    """the legend's `^`, printed in "Terrain Tiles"."""
    turn(s, actor, here, BOILING_WATER)


def legend_6(s: Position, actor: int, here: int, turns: int) -> None:
    """the legend's `%`, printed in "Terrain Tiles"."""
    turn(s, actor, here, MUCUS)


def legend_7(s: Position, here: int, turns: int) -> None:
    """the legend's `*`, printed in "Terrain Tiles"."""
    s.own_start()[here] = True


def legend_8(s: Position, here: int, turns: int) -> None:
    """the legend's `&`, printed in "Terrain Tiles"."""
    s.own_pet_square()[here] = True
    s.own_symbol()[here] = "&"


def legend_9(s: Position, actor: int, here: int, turns: int) -> None:
    """the legend's `=`, printed in "Terrain Tiles"."""
    cut_a_trapdoor_in_turned(s, actor, here, turns)


def legend_i(s: Position, actor: int, here: int, turns: int) -> None:
    """the legend's `I`, printed in "Terrain Tiles"."""
    cut_a_trapdoor_in_turned(s, actor, here, turns + 1)


def legend_10(s: Position, here: int, turns: int) -> None:
    """the legend's `/`, printed in "Terrain Tiles"."""
    moved: int = first([it for it in EVERY_WALL_LEVER if s.place[it] == 0])
    if moved != 0:
        s.put(moved, here, False)
        check_the_thief_escapes(s)


def legend_o(s: Position, here: int, turns: int) -> None:
    """the legend's `O`, printed in "Terrain Tiles"."""
    moved: int = first([it for it in EVERY_PORTAL if s.place[it] == 0])
    if moved != 0:
        s.put(moved, here, False)
        check_the_thief_escapes(s)


def legend_b1(s: Position, here: int, turns: int) -> None:
    """the legend's `B1`, printed in "Terrain Tiles"."""
    s.put(FIRST_BOOK, here, False)
    check_the_thief_escapes(s)


def legend_b2(s: Position, here: int, turns: int) -> None:
    """the legend's `B2`, printed in "Terrain Tiles"."""
    s.put(SECOND_BOOK, here, False)
    check_the_thief_escapes(s)


def legend_b3(s: Position, here: int, turns: int) -> None:
    """the legend's `B3`, printed in "Terrain Tiles"."""
    s.put(THIRD_BOOK, here, False)
    check_the_thief_escapes(s)


def legend_11(s: Position, actor: int, here: int, turns: int) -> None:
    """the legend's `$`, printed in "Terrain Tiles"."""
    build_on_facing(
        s,
        actor,
        PET_STORE,
        here,
        thing_at(EVERY_DIRECTION, (position(SOUTH, EVERY_DIRECTION) - 1 + bounded(2 * turns)) % 8 + 1)
        or missing("item ((position of way in Direction) - 1 + 2 * quarters) modulo 8 + 1 of Direction"),
    )


def legend_h(s: Position, actor: int, here: int, turns: int) -> None:
    """the legend's `H`, printed in "Terrain Tiles"."""
    build_on_facing(
        s,
        actor,
        HUT,
        here,
        thing_at(EVERY_DIRECTION, (position(SOUTH, EVERY_DIRECTION) - 1 + bounded(2 * turns)) % 8 + 1)
        or missing("item ((position of way in Direction) - 1 + 2 * quarters) modulo 8 + 1 of Direction"),
    )


def legend_t2(s: Position, here: int, turns: int) -> None:
    """the legend's `T2`, printed in "Terrain Tiles"."""
    s.own_tile()[here] = 2


def legend_t3(s: Position, here: int, turns: int) -> None:
    """the legend's `T3`, printed in "Terrain Tiles"."""
    s.own_tile()[here] = 3


def legend_t4(s: Position, here: int, turns: int) -> None:
    """the legend's `T4`, printed in "Terrain Tiles"."""
    s.own_tile()[here] = 4


def legend_t5(s: Position, here: int, turns: int) -> None:
    """the legend's `T5`, printed in "Terrain Tiles"."""
    s.own_tile()[here] = 5


def turn(s: Position, actor: int, here: int, ground: int) -> None:
    """action `turn (here: Space) into (ground: Ground)`, printed in "Terrain Tiles"."""
    if s.log is not None:
        s.note("event", "{who}turn {name} into {name}", actor, here, ground)
    s.own_ground()[here] = ground
    s.own_symbol()[here] = s.symbol[ground]
    s.own_colour()[here] = s.colour[ground]
    charting_the_way_after_groundwork(s, here, ground)


def cut_a_trapdoor_in_turned(s: Position, actor: int, here: int, quarters: int) -> None:
    """action `cut a trapdoor in (here: Space) turned (quarters: number)`, printed in "Terrain Tiles"."""
    if s.log is not None:
        s.note("event", "{who}cut a trapdoor in {name} turned {number}", actor, here, quarters)
    s.own_trapdoor()[here] = bounded(1 + quarters % 2)
    s.own_symbol()[here] = "=" if s.trapdoor[here] == 1 else "I"


def build_on_facing(s: Position, actor: int, room: int, here: int, way: int) -> None:
    """action `build (room: Scenery) on (here: Space) facing (way: Direction)`, printed in "Terrain Tiles"."""
    if s.log is not None:
        s.note("event", "{who}build {name} on {name} facing {name}", actor, room, here, way)
    s.put(room, here, False)
    check_the_thief_escapes(s)
    s.own_front()[here] = s.topology.next[here][way - NORTH]


def open_doors(s: Position, actor: int) -> None:
    """action `open the doors`, printed in "Terrain Tiles"."""
    if s.log is not None:
        s.note("told", "The doors swung open")
    for door in [it for it in s.topology.spaces if s.ground[it] == DOOR]:
        turn(s, actor, door, FLOOR)


def is_open_ground(s: Position, there: int) -> bool:
    """test `(there: Space) is open ground`, printed in "Terrain Tiles"."""
    return not SOLID_OF[s.ground[there]] and s.front[there] == 0


def is_indoors(s: Position, thing: int) -> bool:
    """test `(thing: Thing) is indoors`, printed in "Terrain Tiles"."""
    return s.space[thing] != 0 and s.front[s.space[thing] or missing("thing.space")] != 0


def shares_a_tile(s: Position, one: int, other_2: int) -> bool:
    """test `(one: Thing) shares a tile with (other: Thing)`, printed in "Terrain Tiles"."""
    return (
        s.space[one] != 0
        and s.space[other_2] != 0
        and s.tile[s.space[one] or missing("one.space")] == s.tile[s.space[other_2] or missing("other.space")]
    )


def empty_squares_of_tile(s: Position, tile: int) -> list[int]:
    """value `empty squares of tile (tile: number)`, printed in "Terrain Tiles"."""
    s.work(16)
    kept: list[int] = []
    for it in s.topology.spaces:
        if (
            s.tile[it] == tile
            and is_open_ground(s, it)
            and not any(
                IS_FIGURE[it_2]
                for it_2 in (s.contents[it] if len(s.contents[it]) <= 19 else s.weighed(s.contents[it], 40))
            )
        ):
            kept.append(it)
    return kept


def walls_block_fire_set_blocks_line(s: Position, there: int, viewer: int, it: bool) -> bool:
    """rule "Walls block fire", ruling "CQ-R21"."""
    if not is_open_ground(s, there):
        it = True
    return it


def sees(s: Position, viewer: int, target: int) -> bool:
    """test `(viewer: Thing) sees (target: Thing)`, ruling "CQ-R21"."""
    s.work(21)
    if s.space[viewer] == 0 or s.space[target] == 0 or is_indoors(s, viewer) or is_indoors(s, target):
        return False
    if is_beside(s, viewer, target):
        return True
    if is_in_line(s, viewer, target):
        if is_in_line(s, viewer, target):
            for it in s.weighed(spaces_between_and(s, viewer, target), 4):
                if blocks_line(s, it, viewer):
                    break
            else:
                return True
        return False
    for it_2 in s.topology.crossed(
        s.space[viewer] or missing("one.space"), s.space[target] or missing("other.space"), -1
    ):
        if it_2 in s.topology.crossed(
            s.space[viewer] or missing("one.space"), s.space[target] or missing("other.space"), 1
        ) and blocks_line(s, it_2, viewer):
            return False
    return True


def those_of_closest_on_foot(s: Position, squares: list[int], start_2: int) -> list[int]:
    """value `those of (squares: list of Space) closest on foot to (start: Space)`, ruling "CQ-R42"."""
    edge: list[int] = [start_2]
    seen: list[int] = edge
    while edge:
        s.steps += 9
        if s.steps > UNWATCHED_STEPS:
            s.work(0)
        found: bool = False
        for it in edge if len(edge) <= 8 else s.weighed(edge, 2):
            if it in squares:
                found = True
                break
        if found:
            kept: list[int] = []
            for it_2 in squares if len(squares) <= 8 else s.weighed(squares, 2):
                if it_2 in edge:
                    kept.append(it_2)
            return kept
        kept_2: list[int] = []
        for it_2 in s.weighed(
            unique(s.weighed(flattened([s.topology.neighbours[here] for here in edge]), 4)), 13
        ):
            if is_open_ground(s, it_2) and it_2 not in (seen if len(seen) <= 31 else s.weighed(seen, 64)):
                kept_2.append(it_2)
        edge = kept_2
        seen = s.capped([*seen, *edge])
    return with_lowest(
        s.weighed(
            [
                it_2
                for it_2 in (squares if len(squares) <= 8 else s.weighed(squares, 13))
                if shares_a_tile(s, it_2, start_2)
            ],
            6,
        ),
        lambda it_2: DISTANCE[start_2][it_2],
    )


# crystal-quest/rules/combat.rules


def scores_paws(s: Position, figure: int) -> bool:
    """test `(figure: Figure) scores paws`, printed in "Dice"."""
    value: bool = base_scores_paws(s, figure)
    if figure == LITTLE_OWEN:
        value = little_owens_paws_set_scores_paws(s, figure, value)
    if figure == DARKTHONY and IN_PLAY[s.place[LITTLE_OWEN]]:
        value = darkthonys_pet_set_scores_paws(s, figure, value)
    if (
        (IN_PLAY[s.place[PET_TOY]] or PET_TOY in s.left_play_at_once)
        and IS_WIZARD[figure]
        and s.attack_means == PET_TOY
    ):
        value = pet_toy_set_scores_paws(s, figure, value)
    return value


def last_scores_paws(s: Position, thing: int) -> bool:
    """Added by the compiler."""
    if (
        thing in (s.recalled if len(s.recalled) <= 31 else s.weighed(s.recalled, 64))
        and not IN_PLAY[s.place[thing]]
    ):
        for entry in (
            s.last_scores_paws if len(s.last_scores_paws) <= 8 else s.weighed(s.last_scores_paws, 13)
        ):
            if entry[0] == thing:
                value: bool = entry[1]
                return value
    return scores_paws(s, thing)


def base_scores_paws(s: Position, figure: int) -> bool:
    """test `(figure: Figure) scores paws`, printed in "Dice"."""
    return IS_PET[figure] or (IS_WIZARD[figure] and bool(last_pets(s, figure)))


def worth(s: Position, face: int) -> int:
    """value `worth of (face: Face)`, printed in "Dice"."""
    return bounded(
        (IMPACTS_OF[face] if s.rolling_for == ATTACKING else SHIELDS_OF[face])
        + (
            PAWS_OF[face]
            if PAWS_OF[face] > 0 and s.roller != 0 and last_scores_paws(s, s.roller or missing("roller"))
            else 0
        )
    )


def misses(s: Position) -> list[int]:
    """value `misses`, printed in "Combat"."""
    kept: list[int] = []
    for it in s.counted(s.rolled, 3):
        if worth(s, it) == 0:
            kept.append(it)
    return kept


def roll_succeeded(s: Position) -> bool:
    """test `roll succeeded`, ruling "CQ-R3"."""
    for it in s.counted(s.rolled, 3):
        if worth(s, it) > 0:
            return True
    return False


def roll_dice(
    s: Position,
    actor: int,
    count: int,
    purpose: int,
    at: int = 0,
    result: int = 0,
    listeners: list[int] = EMPTY,
    outer_roller: int = 0,
    outer_rolled: list[int] = EMPTY,
    outer_rolling_for: int = 0,
    outer_extra_dice: int = 0,
    depth: int = 0,
    outer: list[int] = EMPTY,
    depth_2: int = 0,
) -> bool:
    """action `roll (count: number) dice for (purpose: Purpose)`, printed in "Combat"."""
    if not at:
        s.enter()
        s.work(54)
        result = 0
        if purpose == ATTACKING:
            count = magic_potion_when_roll(s, actor, count, purpose)
        if s.log is not None:
            s.note("event", "{who}roll {number} dice for {name}", actor, count, purpose)
        listeners = []
        for it in s.weighed(
            [*([purpose] if purpose else EMPTY), *([actor] if actor else EMPTY), *EVERY_POISON_POTION], 1
        ):
            if IN_PLAY[s.place[it]] or it in s.left_play_at_once:
                listeners.append(it)
        outer_roller = s.roller
        outer_rolled = s.rolled
        outer_rolling_for = s.rolling_for
        outer_extra_dice = s.extra_dice
        depth = s.depth
    try:
        if not at:
            s.roller = 0
            s.rolled = EMPTY
            s.rolling_for = ATTACKING
            s.extra_dice = 0
            if purpose == ATTACKING and IS_ALLY[actor] and s.running_turn:
                keeping_count_for_the_hints_before_roll(s, actor, count, purpose)
        if at <= 1:
            if (
                at
                or (IN_PLAY[s.place[FEINT]] or FEINT in s.left_play_at_once)
                and purpose == DEFENDING
                and IS_ENEMY[actor]
            ):
                if not at and feint_before_roll(s, actor, count, purpose):
                    return s.pause(
                        "roll_dice",
                        (
                            actor,
                            count,
                            purpose,
                            1,
                            result,
                            listeners,
                            outer_roller,
                            outer_rolled,
                            outer_rolling_for,
                            outer_extra_dice,
                            depth,
                            outer,
                            depth_2,
                        ),
                        True,
                    )
                at = 0
                if s.ending:
                    s.go_on_ending()
        if at <= 2:
            if (
                at
                or (IN_PLAY[s.place[DOUBLE_FEINT]] or DOUBLE_FEINT in s.left_play_at_once)
                and purpose == DEFENDING
                and IS_ENEMY[actor]
            ):
                if not at and double_feint_before_roll(s, actor, count, purpose):
                    return s.pause(
                        "roll_dice",
                        (
                            actor,
                            count,
                            purpose,
                            2,
                            result,
                            listeners,
                            outer_roller,
                            outer_rolled,
                            outer_rolling_for,
                            outer_extra_dice,
                            depth,
                            outer,
                            depth_2,
                        ),
                        True,
                    )
                at = 0
                if s.ending:
                    s.go_on_ending()
        if at <= 3:
            if (
                at
                or (IN_PLAY[s.place[GIANT_KILLER]] or GIANT_KILLER in s.left_play_at_once)
                and purpose == DEFENDING
                and IS_BOSS[actor]
            ):
                if not at and giant_killer_before_roll(s, actor, count, purpose):
                    return s.pause(
                        "roll_dice",
                        (
                            actor,
                            count,
                            purpose,
                            3,
                            result,
                            listeners,
                            outer_roller,
                            outer_rolled,
                            outer_rolling_for,
                            outer_extra_dice,
                            depth,
                            outer,
                            depth_2,
                        ),
                        True,
                    )
                at = 0
                if s.ending:
                    s.go_on_ending()
        if at <= 4:
            if at or (IN_PLAY[s.place[FOCUS]] or FOCUS in s.left_play_at_once) and purpose == ATTACKING:
                if not at and focus_before_roll(s, actor, count, purpose):
                    return s.pause(
                        "roll_dice",
                        (
                            actor,
                            count,
                            purpose,
                            4,
                            result,
                            listeners,
                            outer_roller,
                            outer_rolled,
                            outer_rolling_for,
                            outer_extra_dice,
                            depth,
                            outer,
                            depth_2,
                        ),
                        True,
                    )
                at = 0
                if s.ending:
                    s.go_on_ending()
        if at <= 5:
            if (
                at
                or (IN_PLAY[s.place[STRONG_ARM]] or STRONG_ARM in s.left_play_at_once)
                and purpose == ATTACKING
            ):
                if not at and strong_arm_before_roll(s, actor, count, purpose):
                    return s.pause(
                        "roll_dice",
                        (
                            actor,
                            count,
                            purpose,
                            5,
                            result,
                            listeners,
                            outer_roller,
                            outer_rolled,
                            outer_rolling_for,
                            outer_extra_dice,
                            depth,
                            outer,
                            depth_2,
                        ),
                        True,
                    )
                at = 0
                if s.ending:
                    s.go_on_ending()
        if at <= 6:
            if (
                at
                or (IN_PLAY[s.place[DUCK]] or DUCK in s.left_play_at_once)
                and purpose == ATTACKING
                and IS_ENEMY[actor]
            ):
                if not at and duck_before_roll(s, actor, count, purpose):
                    return s.pause(
                        "roll_dice",
                        (
                            actor,
                            count,
                            purpose,
                            6,
                            result,
                            listeners,
                            outer_roller,
                            outer_rolled,
                            outer_rolling_for,
                            outer_extra_dice,
                            depth,
                            outer,
                            depth_2,
                        ),
                        True,
                    )
                at = 0
                if s.ending:
                    s.go_on_ending()
        if at <= 7:
            if (
                at
                or (IN_PLAY[s.place[BATTLE_CRY]] or BATTLE_CRY in s.left_play_at_once)
                and purpose == ATTACKING
                and IS_PET[actor]
            ):
                if not at and battle_cry_before_roll(s, actor, count, purpose):
                    return s.pause(
                        "roll_dice",
                        (
                            actor,
                            count,
                            purpose,
                            7,
                            result,
                            listeners,
                            outer_roller,
                            outer_rolled,
                            outer_rolling_for,
                            outer_extra_dice,
                            depth,
                            outer,
                            depth_2,
                        ),
                        True,
                    )
                at = 0
                if s.ending:
                    s.go_on_ending()
        if at <= 8:
            if at or (IN_PLAY[s.place[BRACE]] or BRACE in s.left_play_at_once) and purpose == DEFENDING:
                if not at and brace_before_roll(s, actor, count, purpose):
                    return s.pause(
                        "roll_dice",
                        (
                            actor,
                            count,
                            purpose,
                            8,
                            result,
                            listeners,
                            outer_roller,
                            outer_rolled,
                            outer_rolling_for,
                            outer_extra_dice,
                            depth,
                            outer,
                            depth_2,
                        ),
                        True,
                    )
                at = 0
                if s.ending:
                    s.go_on_ending()
        if at <= 9:
            if (
                at
                or (IN_PLAY[s.place[WATCH_OUT]] or WATCH_OUT in s.left_play_at_once)
                and purpose == DEFENDING
                and IS_PET[actor]
            ):
                if not at and watch_out_before_roll(s, actor, count, purpose):
                    return s.pause(
                        "roll_dice",
                        (
                            actor,
                            count,
                            purpose,
                            9,
                            result,
                            listeners,
                            outer_roller,
                            outer_rolled,
                            outer_rolling_for,
                            outer_extra_dice,
                            depth,
                            outer,
                            depth_2,
                        ),
                        True,
                    )
                at = 0
                if s.ending:
                    s.go_on_ending()
        if at <= 10:
            if (
                at
                or (IN_PLAY[s.place[SMALL_TARGET]] or SMALL_TARGET in s.left_play_at_once)
                and purpose == DEFENDING
                and IS_WIZARD[actor]
            ):
                if not at and small_target_before_roll(s, actor, count, purpose):
                    return s.pause(
                        "roll_dice",
                        (
                            actor,
                            count,
                            purpose,
                            10,
                            result,
                            listeners,
                            outer_roller,
                            outer_rolled,
                            outer_rolling_for,
                            outer_extra_dice,
                            depth,
                            outer,
                            depth_2,
                        ),
                        True,
                    )
                at = 0
                if s.ending:
                    s.go_on_ending()
        if at <= 11:
            if not at and roll_dice_itself(s, actor, count, purpose):
                return s.pause(
                    "roll_dice",
                    (
                        actor,
                        count,
                        purpose,
                        11,
                        result,
                        listeners,
                        outer_roller,
                        outer_rolled,
                        outer_rolling_for,
                        outer_extra_dice,
                        depth,
                        outer,
                        depth_2,
                    ),
                    True,
                )
            at = 0
            if s.ending:
                s.go_on_ending()
            result = s.result
        if not at:
            outer = s.recalled
            s.recalled = s.capped([*outer, *listeners])
            depth_2 = s.depth
        try:
            if not at:
                if purpose == DEFENDING and IS_ALLY[actor] and s.contents[EQUIPPED_OF[actor]]:
                    result = protection_after_roll(s, actor, count, purpose, result)
            if at or IS_WIZARD[actor] and s.next_aid != 0:
                if not at and the_oracles_aids_after_roll(s, actor, count, purpose, result):
                    return s.pause(
                        "roll_dice",
                        (
                            actor,
                            count,
                            purpose,
                            12,
                            result,
                            listeners,
                            outer_roller,
                            outer_rolled,
                            outer_rolling_for,
                            outer_extra_dice,
                            depth,
                            outer,
                            depth_2,
                        ),
                        True,
                    )
                at = 0
                if s.ending:
                    s.go_on_ending()
                result = s.result
            if purpose == ATTACKING:
                result = poison_potion_after_roll(s, actor, count, purpose, result, listeners)
            if purpose == DEFENDING:
                result = gobble_after_roll(s, actor, count, purpose, result)
            if purpose == DEFENDING:
                result = goblin_after_roll(s, actor, count, purpose, result)
            ending: int = 0
        except Ending as error:
            at = 0
            ending = error.args[0]
        s.depth = depth_2
        s.recalled = outer
        if ending:
            raise Ending(ending)
        ending_2: int = 0
    except Ending as error:
        at = 0
        ending_2 = error.args[0]
    s.depth = depth
    s.roller = outer_roller
    s.rolled = outer_rolled
    s.rolling_for = outer_rolling_for
    s.extra_dice = outer_extra_dice
    if ending_2:
        raise Ending(ending_2)
    s.depth -= 1
    s.result = result
    return False


def roll_dice_itself(s: Position, actor: int, count: int, purpose: int, at: int = 0) -> bool:
    """action `roll (count: number) dice for (purpose: Purpose)`, printed in "Combat"."""
    if not at:
        s.roller = actor if IS_FIGURE[actor] else s.narrow(actor, FIGURE_KIND, "a Figure")
        s.rolling_for = purpose
        if count + s.extra_dice > 0:
            s.rolled = s.roll(count + s.extra_dice, EVERY_FACE)
            if s.log is not None:
                s.note(
                    "told",
                    "{name} rolled {*name}",
                    actor,
                    s.rolled if len(s.rolled) <= 8 else s.weighed(s.rolled, 4),
                )
        else:
            if s.log is not None:
                s.note("told", "{name} had no dice to roll", actor)
    if not at and look_at_dice(s, actor, purpose):
        return s.pause("roll_dice_itself", (actor, count, purpose, 1))
    at = 0
    s.result = bounded(sum(s.weighed([worth(s, face) for face in s.counted(s.rolled, 3)], 64)))
    return False


def total_up_dice(
    s: Position,
    actor: int,
    count: int,
    purpose: int,
    at: int = 0,
    result: int = 0,
    listeners: list[int] = EMPTY,
    outer_open_to_aid: bool = False,
    outer: list[tuple[Any, ...]] = EMPTY,
    depth: int = 0,
    outer_2: list[int] = EMPTY,
    depth_2: int = 0,
) -> bool:
    """action `total up (count: number) dice for (purpose: Purpose)`, original."""
    if not at:
        s.enter()
        result = 0
        listeners = []
        for it in [purpose] if purpose else EMPTY:
            if IN_PLAY[s.place[it]] or it in s.left_play_at_once:
                listeners.append(it)
        outer_open_to_aid = s.open_to_aid
        outer = s.running_total_up_dice
        depth = s.depth
    try:
        if not at:
            s.open_to_aid = False
            s.running_total_up_dice = [*outer, ()]
        if at <= 1:
            if not at and total_up_dice_itself(s, actor, count, purpose):
                return s.pause(
                    "total_up_dice",
                    (
                        actor,
                        count,
                        purpose,
                        1,
                        result,
                        listeners,
                        outer_open_to_aid,
                        outer,
                        depth,
                        outer_2,
                        depth_2,
                    ),
                    True,
                )
            at = 0
            if s.ending:
                s.go_on_ending()
            result = s.result
        if not at:
            outer_2 = s.recalled
            s.recalled = s.capped([*outer_2, *listeners])
            depth_2 = s.depth
        try:
            if at or s.open_to_aid:
                if not at and the_oracles_aids_after_totalling(s, actor, count, purpose, result):
                    return s.pause(
                        "total_up_dice",
                        (
                            actor,
                            count,
                            purpose,
                            2,
                            result,
                            listeners,
                            outer_open_to_aid,
                            outer,
                            depth,
                            outer_2,
                            depth_2,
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
        s.depth = depth_2
        s.recalled = outer_2
        if ending:
            raise Ending(ending)
        ending_2: int = 0
    except Ending as error:
        at = 0
        ending_2 = error.args[0]
    s.depth = depth
    s.open_to_aid = outer_open_to_aid
    s.running_total_up_dice = outer
    if ending_2:
        raise Ending(ending_2)
    s.depth -= 1
    s.result = result
    return False


def total_up_dice_itself(s: Position, actor: int, count: int, purpose: int, at: int = 0) -> bool:
    """action `total up (count: number) dice for (purpose: Purpose)`, original."""
    if not at and roll_dice(s, actor, count, purpose):
        return s.pause("total_up_dice_itself", (actor, count, purpose, 1))
    at = 0
    result: int = s.result
    s.result = result
    return False


def look_at_dice(s: Position, actor: int, purpose: int, at: int = 0) -> bool:
    """phase `look at the dice for (purpose: Purpose)`, printed in "Combat"."""
    if not at:
        s.enter()
        if s.log is not None:
            s.note("event", "{who}look at the dice for {name}", actor, purpose)
    if at <= 1:
        if (
            at
            or (IN_PLAY[s.place[STEADY_HAND]] or STEADY_HAND in s.left_play_at_once)
            and purpose == ATTACKING
        ):
            if not at and steady_hand_after_look_at_dice(s, actor, purpose):
                return s.pause("look_at_dice", (actor, purpose, 1))
            at = 0
    if at <= 2:
        if (
            at
            or (IN_PLAY[s.place[STEADY_VOICE]] or STEADY_VOICE in s.left_play_at_once)
            and purpose == ATTACKING
        ):
            if not at and steady_voice_after_look_at_dice(s, actor, purpose):
                return s.pause("look_at_dice", (actor, purpose, 2))
            at = 0
    if (
        at
        or (IN_PLAY[s.place[GOOD_TRAINER]] or GOOD_TRAINER in s.left_play_at_once)
        and purpose == ATTACKING
        and IS_PET[actor]
    ):
        if not at and good_trainer_after_look_at_dice(s, actor, purpose):
            return s.pause("look_at_dice", (actor, purpose, 3))
        at = 0
    s.depth -= 1
    return False


def reroll_misses(s: Position, actor: int) -> None:
    """action `reroll the misses`, printed in "Skills Guide"."""
    if s.log is not None:
        s.note("event", "{who}reroll the misses", actor)
    missed: list[int] = misses(s)
    s.rolled = s.capped(
        [
            *without(
                s.rolled if len(s.rolled) <= 8 else s.weighed(s.rolled, 4),
                missed if len(missed) <= 8 else s.weighed(missed, 4),
            ),
            *s.roll(len(missed), EVERY_FACE),
        ]
    )
    if s.log is not None:
        s.note(
            "told",
            "{name} rerolled the misses, and then had {*name}",
            s.roller,
            s.rolled if len(s.rolled) <= 8 else s.weighed(s.rolled, 4),
        )


def strengthen_roll(s: Position, actor: int, more: int) -> None:
    """action `strengthen the roll by (more: number)`, original."""
    if s.log is not None:
        s.note("event", "{who}strengthen the roll by {number}", actor, more)
    s.extra_dice = bounded(s.extra_dice + more)


def weaken_roll(s: Position, actor: int, fewer: int) -> None:
    """action `weaken the roll by (fewer: number)`, original."""
    if s.log is not None:
        s.note("event", "{who}weaken the roll by {number}", actor, fewer)
    s.extra_dice = bounded(s.extra_dice - fewer)


def a_roll_of_still_has_dice(s: Position, count: int) -> bool:
    """test `a roll of (count: number) still has dice`, original."""
    return count + s.extra_dice > 0


def hits_got_through(s: Position, hits: int) -> bool:
    """test `(hits: number) hits got through`, original."""
    return hits > 0


def attack_dice(s: Position, actor: int, figure: int, means: int) -> int:
    """value `attack dice of (figure: Figure) with (means: Thing)`, printed in "Combat"."""
    s.work(21)
    value: int = base_attack_dice(s, actor, figure, means)
    if figure == NORMAN:
        value = norman_hates_to_be_ignored_add_attack_dice(s, figure, means, value)
    if figure == DARKTHONY:
        value = darkthonys_pet_add_attack_dice(s, figure, means, value)
    if IS_WIZARD[figure]:
        value = pets_alongside_add_attack_dice(s, figure, means, value)
    if IS_PET[figure]:
        value = accessories_add_attack_dice(s, figure, means, value)
    if IS_WIZARD[figure] and s.mount[figure] != 0:
        value = riding_add_attack_dice(s, figure, means, value)
    if s.scenario == THE_SHOOTING_GALLERY and figure == ALEXANDER:
        value = too_busy_posing_add_attack_dice(s, figure, means, value)
    if s.scenario == THE_LAST_LIGHT and figure == JULIEN:
        value = freed_light_add_attack_dice(s, figure, means, value)
    value = gamusino_add_attack_dice(s, figure, means, value)
    value = goblin_add_attack_dice(s, figure, means, value)
    value = dark_wizard_add_attack_dice(s, figure, means, value)
    value = vilkkor_add_attack_dice(s, figure, means, value)
    if (IN_PLAY[s.place[A_HAND_MIRROR]] or A_HAND_MIRROR in s.left_play_at_once) and figure == ALEXANDER:
        value = a_hand_mirror_add_attack_dice(s, figure, means, value)
    if (IN_PLAY[s.place[PET_TOY]] or PET_TOY in s.left_play_at_once) and means == PET_TOY:
        value = pet_toy_limit_attack_dice(s, figure, means, value)
    return value


def base_attack_dice(s: Position, actor: int, figure: int, means: int) -> int:
    """value `attack dice of (figure: Figure) with (means: Thing)`, printed in "Combat"."""
    return (
        DICE_OF[means if IS_CARD[means] else s.narrow(means, CARD_KIND, "a Card")]
        if IS_CARD[means]
        else figure_might(s, actor, figure)
    )


def defence_dice(s: Position, actor: int, figure: int) -> int:
    """value `defence dice of (figure: Figure)`, printed in "Combat"."""
    value: int = base_defence_dice(s, actor, figure)
    if IS_WIZARD[figure] and s.reduced[figure] and s.mount[figure] == 0:
        value = size_and_defence_set_defence_dice(s, figure, value)
    if IS_WIZARD[figure] and s.mount[figure] != 0:
        value = riding_set_defence_dice(s, figure, value)
    if IS_ENEMY[figure] and s.dazed[figure]:
        value = dazed_by_stones_add_defence_dice(s, figure, value)
    if figure == DARKTHONY:
        value = darkthonys_pet_add_defence_dice(s, figure, value)
    if IS_WIZARD[figure]:
        value = pets_alongside_add_defence_dice(s, figure, value)
    if IS_WIZARD[figure] and s.mount[figure] != 0:
        value = riding_add_defence_dice(s, figure, value)
    if s.scenario == OVERDUE and figure == SPIRIT:
        value = lamplight_add_defence_dice(s, figure, value)
    if s.scenario == THE_SHOOTING_GALLERY and figure == ALEXANDER:
        value = too_busy_posing_add_defence_dice(s, figure, value)
    if s.scenario == THE_LAST_LIGHT and figure == JULIEN:
        value = freed_light_add_defence_dice(s, figure, value)
    if (
        (IN_PLAY[s.place[TERRY_THE_FAIRY]] or TERRY_THE_FAIRY in s.left_play_at_once)
        and IS_ENEMY[figure]
        and s.attack_means == TERRY_THE_FAIRY
    ):
        value = terry_joins_in_add_defence_dice(s, figure, value)
    value = defence_icon_add_defence_dice(s, figure, value)
    if s.bluehats_ward_i_happening_lasting and IS_WIZARD[figure]:
        value = bluehats_ward_i_happening_add_defence_dice(s, figure, value)
    return value


def base_defence_dice(s: Position, actor: int, figure: int) -> int:
    """value `defence dice of (figure: Figure)`, printed in "Combat"."""
    return figure_guard(s, actor, figure)


def damage(s: Position, means: int) -> int:
    """value `damage of (means: Thing)`, ruling "CQ-R26"."""
    if not IS_CARD[means]:
        return 1
    return (
        ENHANCED_DAMAGE_OF[means] if s.enhanced[means] and ENHANCED_DAMAGE_OF[means] > 0 else DAMAGE_OF[means]
    )


def harm(s: Position, means: int) -> int:
    """value `harm of (means: Thing)`, ruling "CQ-R14"."""
    value: int = base_harm(s, means)
    if IS_ENEMY[means]:
        value = immunities_set_harm(s, means, value)
    return value


def base_harm(s: Position, means: int) -> int:
    """value `harm of (means: Thing)`, ruling "CQ-R14"."""
    return (
        HARM_OF[means if IS_CARD[means] else s.narrow(means, CARD_KIND, "a Card")]
        if IS_CARD[means]
        else NORMAL
    )


def is_affected(s: Position, target: int, means: int) -> bool:
    """test `(target: Figure) is affected by (means: Thing)`, printed in "Enemy Cards"."""
    value: bool = True
    if target == DARKTHONY and IS_SPELL[means] and s.live_track == WEAPON_TRACK:
        value = spells_dont_touch_the_weapon_track_set_is_affected(s, target, means, value)
    if IS_ENEMY[target]:
        value = immunities_set_is_affected(s, target, means, value)
    if s.scenario == THE_BIGGER_THEY_ARE and target == MEGAMUSINO and not IN_PLAY[s.place[JULIEN]]:
        value = pick_on_someone_your_own_size_set_is_affected(s, target, means, value)
    return value


def attack_2(
    s: Position,
    actor: int,
    targets: list[int],
    means: int,
    at: int = 0,
    result: list[int] = EMPTY,
    listeners: list[int] = EMPTY,
    outer_attacker: int = 0,
    outer_attack_means: int = 0,
    outer_struck: list[int] = EMPTY,
    outer_casualties: list[int] = EMPTY,
    outer_rolls_to_come: bool = False,
    outer: list[tuple[Any, ...]] = EMPTY,
    depth: int = 0,
    outer_2: list[int] = EMPTY,
    depth_2: int = 0,
    latest: int = 0,
) -> bool:
    """action `attack (targets: list of Figure) with (means: Thing)`, ruling "CQ-R72"."""
    if not at:
        s.enter()
        s.work(12)
        result = EMPTY
    if at <= 1:
        if at or means == TERRY_THE_FAIRY:
            if not at and terry_joins_in_when_attack(s, actor, targets, means):
                return s.pause(
                    "attack_2",
                    (
                        actor,
                        targets,
                        means,
                        1,
                        result,
                        listeners,
                        outer_attacker,
                        outer_attack_means,
                        outer_struck,
                        outer_casualties,
                        outer_rolls_to_come,
                        outer,
                        depth,
                        outer_2,
                        depth_2,
                        latest,
                    ),
                )
            at = 0
            targets = s.result
    if not at:
        if s.log is not None:
            s.note(
                "event",
                "{who}attack {*name} with {name}",
                actor,
                targets if len(targets) <= 8 else s.weighed(targets, 4),
                means,
            )
        listeners = []
        for it in s.weighed(s.capped([*([means] if means else EMPTY), *targets, *[RIPOSTE]]), 1):
            if IN_PLAY[s.place[it]] or it in s.left_play_at_once:
                listeners.append(it)
        outer_attacker = s.attacker
        outer_attack_means = s.attack_means
        outer_struck = s.struck
        outer_casualties = s.casualties
        outer_rolls_to_come = s.rolls_to_come
        outer = s.running_attack
        depth = s.depth
    try:
        if not at:
            s.attacker = 0
            s.attack_means = 0
            s.struck = EMPTY
            s.casualties = EMPTY
            s.rolls_to_come = False
            s.running_attack = [*outer, ()]
        if at <= 2:
            if not at and attack_itself(s, actor, targets, means):
                return s.pause(
                    "attack_2",
                    (
                        actor,
                        targets,
                        means,
                        2,
                        result,
                        listeners,
                        outer_attacker,
                        outer_attack_means,
                        outer_struck,
                        outer_casualties,
                        outer_rolls_to_come,
                        outer,
                        depth,
                        outer_2,
                        depth_2,
                        latest,
                    ),
                    True,
                )
            at = 0
            if s.ending:
                s.go_on_ending()
            result = s.result
        if not at:
            outer_2 = s.recalled
            s.recalled = s.capped([*outer_2, *listeners])
            depth_2 = s.depth
        try:
            if not at:
                latest = s.retaliation_i_happening_runs
                if IS_CARD[means]:
                    potions_are_used_up_after_attack(s, actor, targets, means, result)
                if IS_PET[means] and s.master[means] != 0:
                    accessories_after_attack(s, actor, targets, means, result)
                if s.scenario == LET_SLEEPING_DOGS_LIE and NORMAN in (
                    targets if len(targets) <= 31 else s.weighed(targets, 64)
                ):
                    a_light_sleeper_after_attack(s, targets, means, result)
            if at <= 3:
                if (
                    at
                    or (
                        IN_PLAY[s.place[RIPOSTE]]
                        or RIPOSTE in (listeners if len(listeners) <= 31 else s.weighed(listeners, 64))
                        or RIPOSTE in s.left_play_at_once
                    )
                    and IS_ENEMY[means]
                ):
                    if not at and riposte_after_attack(s, targets, means, result, listeners):
                        return s.pause(
                            "attack_2",
                            (
                                actor,
                                targets,
                                means,
                                3,
                                result,
                                listeners,
                                outer_attacker,
                                outer_attack_means,
                                outer_struck,
                                outer_casualties,
                                outer_rolls_to_come,
                                outer,
                                depth,
                                outer_2,
                                depth_2,
                                latest,
                            ),
                            True,
                        )
                    at = 0
                    if s.ending:
                        s.go_on_ending()
            if at or s.retaliation_i_happening_lasting:
                if not at and retaliation_i_happening_after_attack(
                    s, (targets, means, result, latest, 0, EMPTY, 0, EMPTY, 0)
                ):
                    return s.pause(
                        "attack_2",
                        (
                            actor,
                            targets,
                            means,
                            4,
                            result,
                            listeners,
                            outer_attacker,
                            outer_attack_means,
                            outer_struck,
                            outer_casualties,
                            outer_rolls_to_come,
                            outer,
                            depth,
                            outer_2,
                            depth_2,
                            latest,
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
        s.depth = depth_2
        s.recalled = outer_2
        if ending:
            raise Ending(ending)
        ending_2: int = 0
    except Ending as error:
        at = 0
        ending_2 = error.args[0]
    s.depth = depth
    s.attacker = outer_attacker
    s.attack_means = outer_attack_means
    s.struck = outer_struck
    s.casualties = outer_casualties
    s.rolls_to_come = outer_rolls_to_come
    s.running_attack = outer
    if ending_2:
        raise Ending(ending_2)
    s.depth -= 1
    s.result = result
    return False


def attack_itself(
    s: Position,
    actor: int,
    targets: list[int],
    means: int,
    at: int = 0,
    held: bool = False,
    depth: int = 0,
    waiting_knock_out: list[tuple[Any, ...]] = EMPTY,
    outer: bool = False,
    depth_2: int = 0,
    each_target: list[int] = EMPTY,
    done: int = 0,
    each_victim: list[int] = EMPTY,
    ending: int = 0,
    depth_3: int = 0,
    each_ended: list[tuple[Any, ...]] = EMPTY,
) -> bool:
    """action `attack (targets: list of Figure) with (means: Thing)`, ruling "CQ-R72"."""
    if not at:
        s.work(23)
        s.attacker = actor if IS_FIGURE[actor] else s.narrow(actor, FIGURE_KIND, "a Figure")
        s.attack_means = means
        if IS_CARD[means]:
            if s.log is not None:
                s.note(
                    "told",
                    "{name} attacked {*name} with {name}",
                    actor,
                    targets if len(targets) <= 8 else s.weighed(targets, 4),
                    means,
                )
        else:
            if s.log is not None:
                s.note(
                    "told",
                    "{name} attacked {*name}",
                    actor,
                    targets if len(targets) <= 8 else s.weighed(targets, 4),
                )
        for target in s.weighed(
            [
                it
                for it in (targets if len(targets) <= 8 else s.weighed(targets, 2))
                if not is_affected(s, it, means)
            ],
            20,
        ):
            if s.log is not None:
                s.note("told", "{name} was immune to {name}", target, means)
        held = s.checkpoints_held
        s.checkpoints_held = True
        depth = s.depth
    if at <= 4:
        try:
            if not at:
                waiting_knock_out = EMPTY
                outer = s.acting_at_once
                s.acting_at_once = True
                depth_2 = s.depth
            if at <= 3:
                try:
                    if not at:
                        s.rolls_to_come = True
                    if at <= 2:
                        if (at <= 1) if at else IS_CARD[means]:
                            if not at and card_strikes(s, actor, means, targets):
                                return s.pause(
                                    "attack_itself",
                                    (
                                        actor,
                                        targets,
                                        means,
                                        1,
                                        held,
                                        depth,
                                        waiting_knock_out,
                                        outer,
                                        depth_2,
                                        each_target,
                                        done,
                                        each_victim,
                                        ending,
                                        depth_3,
                                        each_ended,
                                    ),
                                    True,
                                )
                            at = 0
                            if s.ending:
                                s.go_on_ending()
                        else:
                            if not at:
                                each_target = s.counted(targets, 2)
                                done = 0
                            while at or done < len(each_target):
                                if not at:
                                    target_2: int = each_target[done]
                                    done = done + 1
                                if not at and strike(s, actor, target_2, means):
                                    return s.pause(
                                        "attack_itself",
                                        (
                                            actor,
                                            targets,
                                            means,
                                            2,
                                            held,
                                            depth,
                                            waiting_knock_out,
                                            outer,
                                            depth_2,
                                            each_target,
                                            done,
                                            each_victim,
                                            ending,
                                            depth_3,
                                            each_ended,
                                        ),
                                        True,
                                    )
                                at = 0
                                if s.ending:
                                    s.go_on_ending()
                    if not at:
                        s.rolls_to_come = False
                        each_victim = s.weighed(
                            [
                                it
                                for it in (
                                    s.casualties if len(s.casualties) <= 19 else s.weighed(s.casualties, 40)
                                )
                                if IN_PLAY[s.place[it]] and s.wounds[it] >= s.life[it]
                            ],
                            8,
                        )
                        done = 0
                    while at or done < len(each_victim):
                        if not at:
                            victim: int = each_victim[done]
                            done = done + 1
                            s.after_rules_wait = True
                        if not at and knock_out(s, actor, victim):
                            return s.pause(
                                "attack_itself",
                                (
                                    actor,
                                    targets,
                                    means,
                                    3,
                                    held,
                                    depth,
                                    waiting_knock_out,
                                    outer,
                                    depth_2,
                                    each_target,
                                    done,
                                    each_victim,
                                    ending,
                                    depth_3,
                                    each_ended,
                                ),
                                True,
                            )
                        at = 0
                        if s.ending:
                            s.go_on_ending()
                        waiting_knock_out = s.capped([*waiting_knock_out, *s.ended_knock_out])
                        s.ended_knock_out = EMPTY
                    ending = 0
                except Ending as error:
                    at = 0
                    ending = error.args[0]
            if not at:
                s.depth = depth_2
                depth_3 = s.depth
            try:
                if not at:
                    s.acting_at_once = outer
                    if not outer:
                        s.left_play_at_once = EMPTY
                    each_ended = s.counted(waiting_knock_out, 4)
                    done = 0
                while at or done < len(each_ended):
                    if not at:
                        ended: tuple[Any, ...] = each_ended[done]
                        done = done + 1
                    if at or s.verdict == 0:
                        if not at and after_knock_out_at_last(s, ended[0], ended[1], ended[2]):
                            return s.pause(
                                "attack_itself",
                                (
                                    actor,
                                    targets,
                                    means,
                                    4,
                                    held,
                                    depth,
                                    waiting_knock_out,
                                    outer,
                                    depth_2,
                                    each_target,
                                    done,
                                    each_victim,
                                    ending,
                                    depth_3,
                                    each_ended,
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
            s.depth = depth_3
            if ending | ending_2:
                raise Ending(ending | ending_2)
            ending_3: int = 0
        except Ending as error:
            at = 0
            ending_3 = error.args[0]
    if not at:
        s.depth = depth
        try:
            s.checkpoints_held = held
            check_all(s)
            ending_4: int = 0
        except Ending as error:
            ending_4 = error.args[0]
        if ending_3 | ending_4:
            raise Ending(ending_3 | ending_4)
    if at or IS_CARD[means]:
        if not at and card_aftermath(
            s,
            actor,
            means,
            [it for it in (targets if len(targets) <= 8 else s.weighed(targets, 13)) if is_conscious(s, it)],
        ):
            return s.pause(
                "attack_itself",
                (
                    actor,
                    targets,
                    means,
                    5,
                    held,
                    depth,
                    waiting_knock_out,
                    outer,
                    depth_2,
                    each_target,
                    done,
                    each_victim,
                    ending,
                    depth_3,
                    each_ended,
                ),
            )
        at = 0
    s.result = s.struck
    return False


def strike(
    s: Position,
    actor: int,
    target: int,
    means: int,
    at: int = 0,
    result: int = 0,
    outer_defender: int = 0,
    depth: int = 0,
) -> bool:
    """action `strike (target: Figure) with (means: Thing)`, printed in "Combat"."""
    if not at:
        s.enter()
        result = 0
        if not can_strike(s, target, means):
            s.depth -= 1
            s.result = result
            return False
        if s.log is not None:
            s.note("event", "{who}strike {name} with {name}", actor, target, means)
        outer_defender = s.defender
        depth = s.depth
    try:
        if not at:
            s.defender = 0
        if not at and strike_itself(s, actor, target, means):
            return s.pause("strike", (actor, target, means, 1, result, outer_defender, depth), True)
        at = 0
        if s.ending:
            s.go_on_ending()
        result = s.result
        ending: int = 0
    except Ending as error:
        at = 0
        ending = error.args[0]
    s.depth = depth
    s.defender = outer_defender
    if ending:
        raise Ending(ending)
    s.depth -= 1
    s.result = result
    return False


def can_strike(s: Position, target: int, means: int) -> bool:
    """action `strike (target: Figure) with (means: Thing)`, printed in "Combat"."""
    return is_conscious(s, target) and is_affected(s, target, means)


def strike_itself(s: Position, actor: int, target: int, means: int, at: int = 0) -> bool:
    """action `strike (target: Figure) with (means: Thing)`, printed in "Combat"."""
    if not at:
        s.defender = target
    if at <= 1:
        if not at and total_up_dice(
            s,
            actor,
            attack_dice(
                s,
                actor,
                actor if IS_FIGURE[actor] else s.narrow(actor or missing("actor"), FIGURE_KIND, "a Figure"),
                means,
            ),
            ATTACKING,
        ):
            return s.pause("strike_itself", (actor, target, means, 1))
        at = 0
        result: int = s.result
    if not at:
        impacts: int = result
    if not at and hit_with_impacts(s, actor, target, impacts, means):
        return s.pause("strike_itself", (actor, target, means, 2))
    at = 0
    result_2: int = s.result
    s.result = result_2
    return False


def blast(s: Position, frame: tuple[int, list[int], int, int, int, list[int], int]) -> bool:
    """action `blast (targets: list of Figure) with (means: Thing)`, printed in "Combat"."""
    actor, targets, means, at, impacts, each_target, done = frame
    if not at:
        s.enter()
        if not can_blast(s, targets, means):
            s.depth -= 1
            return False
        if s.log is not None:
            s.note(
                "event",
                "{who}blast {*name} with {name}",
                actor,
                targets if len(targets) <= 8 else s.weighed(targets, 4),
                means,
            )
    if at <= 1:
        if not at and total_up_dice(
            s,
            actor,
            attack_dice(
                s,
                actor,
                actor if IS_FIGURE[actor] else s.narrow(actor or missing("actor"), FIGURE_KIND, "a Figure"),
                means,
            ),
            ATTACKING,
        ):
            s.frames.append(("blast", (actor, targets, means, 1, impacts, each_target, done), False))
            return True
        at = 0
        result: int = s.result
    if not at:
        impacts = result
        each_target = targets if len(targets) <= 9 else s.weighed(targets, 20)
        done = 0
    while at or done < len(each_target):
        if not at:
            target: int = each_target[done]
            done = done + 1
        if not at and hit_with_impacts(s, actor, target, impacts, means):
            s.frames.append(("blast", (actor, targets, means, 2, impacts, each_target, done), False))
            return True
        at = 0
    s.depth -= 1
    return False


def can_blast(s: Position, targets: list[int], means: int) -> bool:
    """action `blast (targets: list of Figure) with (means: Thing)`, printed in "Combat"."""
    for it in targets if len(targets) <= 8 else s.weighed(targets, 2):
        if is_affected(s, it, means):
            return True
    return False


def hit_with_impacts(
    s: Position, actor: int, target: int, impacts: int, means: int, at: int = 0, listeners: list[int] = EMPTY
) -> bool:
    """action `hit (target: Figure) with (impacts: number) impacts from (means: Thing)`, ruling "CQ-R2"."""
    if not at:
        s.enter()
        s.work(17)
        result: int = 0
        if not can_hit_with_impacts(s, target, impacts, means):
            s.depth -= 1
            s.result = result
            return False
        if s.log is not None:
            s.note(
                "event", "{who}hit {name} with {number} impacts from {name}", actor, target, impacts, means
            )
        listeners = []
        for it in [*([target] if target else EMPTY), *([means] if means else EMPTY)]:
            if IN_PLAY[s.place[it]] or it in s.left_play_at_once:
                listeners.append(it)
    if not at and hit_with_impacts_itself(s, actor, target, impacts, means):
        return s.pause("hit_with_impacts", (actor, target, impacts, means, 1, listeners))
    at = 0
    result = s.result
    outer: list[int] = s.recalled
    s.recalled = s.capped([*outer, *listeners])
    if IS_WIZARD[target] and means == VINCE:
        vinces_wet_sock_after_hit(s, actor, target, impacts, means, result)
    if IS_ENEMY[target] and FIRST_COPY[means] == WET_TOWEL:
        wet_towels_after_hit(s, target, impacts, means, result)
    if s.scenario == SOMETHING_IN_THE_DRAINS and means == SUPER_SPITTLE:
        a_trail_of_slime_after_hit(s, actor, target, impacts, means, result)
    s.recalled = outer
    s.depth -= 1
    s.result = result
    return False


def can_hit_with_impacts(s: Position, target: int, impacts: int, means: int) -> bool:
    """action `hit (target: Figure) with (impacts: number) impacts from (means: Thing)`, ruling "CQ-R2"."""
    return is_conscious(s, target) and is_affected(s, target, means)


def hit_with_impacts_itself(
    s: Position, actor: int, target: int, impacts: int, means: int, at: int = 0, hits: int = 0
) -> bool:
    """action `hit (target: Figure) with (impacts: number) impacts from (means: Thing)`, ruling "CQ-R2"."""
    if at <= 1:
        if not at and defends(s, actor, target):
            return s.pause("hit_with_impacts_itself", (actor, target, impacts, means, 1, hits))
        at = 0
        result: int = s.result
    if not at:
        shields: int = result
        hits = bounded(max(0, impacts - shields))
    if at or hits > 0:
        if not at:
            if s.log is not None:
                s.note(
                    "told",
                    "{number} {:count hit} got through to {name}: {number} {:count impact} against {number} {:count shield}",
                    hits,
                    target,
                    impacts,
                    shields,
                )
            if s.running_attack:
                s.struck = s.capped([*s.struck, target])
        if not at and wound(s, actor, target, bounded(hits * damage(s, means))):
            return s.pause("hit_with_impacts_itself", (actor, target, impacts, means, 2, hits))
        at = 0
    elif impacts > 0:
        if s.log is not None:
            s.note(
                "told",
                "{name} blocked the attack: {number} {:count impact} against {number} {:count shield}",
                target,
                impacts,
                shields,
            )
    else:
        if s.log is not None:
            s.note("told", "The attack on {name} missed", target)
    s.result = hits
    return False


def defends(s: Position, actor: int, figure: int, at: int = 0, result: int = 0, depth: int = 0) -> bool:
    """action `(figure: Figure) defends`, printed in "Combat"."""
    if not at:
        s.enter()
        result = 0
        if s.log is not None:
            s.note("event", "{name} defends", figure)
        depth = s.depth
    try:
        if not at and defends_itself(s, figure):
            return s.pause("defends", (actor, figure, 1, result, depth), True)
        at = 0
        if s.ending:
            s.go_on_ending()
        result = s.result
        ending: int = 0
    except Ending as error:
        at = 0
        ending = error.args[0]
    s.depth = depth
    uses_up_enhancements(s, actor, figure, DEFENDING)
    if ending:
        raise Ending(ending)
    s.depth -= 1
    s.result = result
    return False


def defends_itself(s: Position, figure: int, at: int = 0, acting: int = 0) -> bool:
    """action `(figure: Figure) defends`, printed in "Combat"."""
    if not at:
        acting = figure
    if at <= 1:
        if not at and declare_enhancements(s, acting, DEFENDING):
            return s.pause("defends_itself", (figure, 1, acting))
        at = 0
    if not at and total_up_dice(s, acting, defence_dice(s, acting, figure), DEFENDING):
        return s.pause("defends_itself", (figure, 2, acting))
    at = 0
    result: int = s.result
    s.result = result
    return False


def wound(
    s: Position,
    actor: int,
    victim: int,
    amount: int,
    at: int = 0,
    held: bool = False,
    depth: int = 0,
    waiting_knock_out: list[tuple[Any, ...]] = EMPTY,
    outer: bool = False,
    depth_2: int = 0,
    ending: int = 0,
    depth_3: int = 0,
    each_ended: list[tuple[Any, ...]] = EMPTY,
    done: int = 0,
) -> bool:
    """action `wound (victim: Figure) by (amount: number)`, printed in "Wound Tokens"."""
    if not at:
        s.enter()
        s.work(16)
        if not can_wound(s, victim, amount):
            s.depth -= 1
            return False
        if IS_WIZARD[victim]:
            replaced: bool = gobbles_appetite_instead_wounding(s, actor, victim, amount)
        else:
            replaced = False
        if replaced:
            s.depth -= 1
            return False
        if s.log is not None:
            s.note("told", "{name} {:past takes} {number} {:count wound}", victim, amount)
        held = s.checkpoints_held
        s.checkpoints_held = True
        depth = s.depth
    try:
        if not at:
            waiting_knock_out = EMPTY
            outer = s.acting_at_once
            s.acting_at_once = True
            depth_2 = s.depth
        if at <= 1:
            try:
                if not at:
                    s.own_wounds()[victim] = bounded(
                        min(s.wounds[victim] + amount, max(s.wounds[victim], s.life[victim]))
                    )
                    check_defeat(s)
                if at or s.wounds[victim] >= s.life[victim]:
                    if not at and s.rolls_to_come and actor == s.attacker:
                        s.casualties = s.capped([*s.casualties, victim])
                    else:
                        if not at:
                            s.after_rules_wait = True
                        if not at and knock_out(s, actor, victim):
                            return s.pause(
                                "wound",
                                (
                                    actor,
                                    victim,
                                    amount,
                                    1,
                                    held,
                                    depth,
                                    waiting_knock_out,
                                    outer,
                                    depth_2,
                                    ending,
                                    depth_3,
                                    each_ended,
                                    done,
                                ),
                                True,
                            )
                        at = 0
                        if s.ending:
                            s.go_on_ending()
                        waiting_knock_out = s.capped([*waiting_knock_out, *s.ended_knock_out])
                        s.ended_knock_out = EMPTY
                ending = 0
            except Ending as error:
                at = 0
                ending = error.args[0]
        if not at:
            s.depth = depth_2
            depth_3 = s.depth
        try:
            if not at:
                s.acting_at_once = outer
                if not outer:
                    s.left_play_at_once = EMPTY
                each_ended = s.counted(waiting_knock_out, 4)
                done = 0
            while at or done < len(each_ended):
                if not at:
                    ended: tuple[Any, ...] = each_ended[done]
                    done = done + 1
                if at or s.verdict == 0:
                    if not at and after_knock_out_at_last(s, ended[0], ended[1], ended[2]):
                        return s.pause(
                            "wound",
                            (
                                actor,
                                victim,
                                amount,
                                2,
                                held,
                                depth,
                                waiting_knock_out,
                                outer,
                                depth_2,
                                ending,
                                depth_3,
                                each_ended,
                                done,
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
        s.depth = depth_3
        if ending | ending_2:
            raise Ending(ending | ending_2)
        ending_3: int = 0
    except Ending as error:
        at = 0
        ending_3 = error.args[0]
    s.depth = depth
    try:
        s.checkpoints_held = held
        check_all(s)
        ending_4: int = 0
    except Ending as error:
        ending_4 = error.args[0]
    if ending_3 | ending_4:
        raise Ending(ending_3 | ending_4)
    s.depth -= 1
    return False


def can_wound(s: Position, victim: int, amount: int) -> bool:
    """action `wound (victim: Figure) by (amount: number)`, printed in "Wound Tokens"."""
    return is_conscious(s, victim) and amount > 0


def heal(s: Position, actor: int, figure: int, amount: int) -> bool:
    """action `heal (figure: Figure) by (amount: number)`, printed in "Wound Tokens"."""
    if not can_heal(s, figure, amount):
        return False
    if s.log is not None:
        s.note("told", "{name} {:past heals} {number} {:count wound}", figure, amount)
    s.own_wounds()[figure] = bounded(max(s.wounds[figure] - amount, min(s.wounds[figure], 0)))
    check_defeat(s)
    if IS_ALLY[figure]:
        return settle(s, actor, figure)
    return False


def can_heal(s: Position, figure: int, amount: int) -> bool:
    """action `heal (figure: Figure) by (amount: number)`, printed in "Wound Tokens"."""
    return s.wounds[figure] > 0


def knock_out(
    s: Position,
    actor: int,
    victim: int,
    at: int = 0,
    waits: bool = False,
    outer: list[int] = EMPTY,
    depth: int = 0,
) -> bool:
    """action `knock out (victim: Figure)`, printed in "Wound Tokens"."""
    if not at:
        s.enter()
        s.work(23)
        waits = s.after_rules_wait
        s.after_rules_wait = False
    if at <= 1:
        if at or victim == JULIEN and 0 not in s.juliens_defeat_replacing:
            if not at and juliens_defeat_instead_knock_out(s, actor, victim):
                return s.pause("knock_out", (actor, victim, 1, waits, outer, depth))
            at = 0
            replaced: bool = s.result
        else:
            replaced = False
    if not at:
        if replaced:
            s.depth -= 1
            return False
        if s.log is not None:
            s.note("told", "{name} {:past is} knocked out", victim)
        listeners: list[int] = []
        for it in [*([victim] if victim else EMPTY), *([actor] if actor else EMPTY)]:
            if IN_PLAY[s.place[it]] or it in s.left_play_at_once:
                listeners.append(it)
        if IS_ENEMY[victim]:
            what_clings_to_an_enemy_before_knock_out(s, victim)
        if s.scenario == STOP_THIEF and victim == IGNACIUS:
            the_thief_drops_the_book_before_knock_out(s, victim)
        s.own_fallen()[victim] = False
        if IS_WIZARD[victim]:
            gets_down(s, victim)
        elif IS_PET[victim]:
            dismiss(s, actor, victim)
        else:
            if IN_PLAY[s.place[victim]]:
                about_to_leave_play(s, actor, victim)
            crosses: bool = IN_PLAY[s.place[victim]]
            s.put(victim, 0, False)
            if crosses or IN_PLAY[s.place[victim]]:
                check_the_thief_escapes_and_others(s)
            s.own_wounds()[victim] = 0
            check_defeat(s)
    if not at and waits:
        s.ended_knock_out = [(actor, victim, listeners)]
    else:
        if not at:
            outer = s.recalled
            s.recalled = s.capped([*outer, *listeners])
            depth = s.depth
        try:
            if not at:
                if IS_ENEMY[victim]:
                    eaten_pets_after_knock_out(s, victim)
                if IS_ENEMY[victim]:
                    wet_towels_after_knock_out(s, victim)
            if at <= 2:
                if at or IS_ENEMY[victim] and victim == s.threatened:
                    if not at and a_threatened_enemy_after_knock_out(s, actor, victim):
                        return s.pause("knock_out", (actor, victim, 2, waits, outer, depth), True)
                    at = 0
                    if s.ending:
                        s.go_on_ending()
            if at or IS_ENEMY[victim]:
                if not at and rewards_after_knock_out(s, actor, victim):
                    return s.pause("knock_out", (actor, victim, 3, waits, outer, depth), True)
                at = 0
                if s.ending:
                    s.go_on_ending()
            if IS_ALLY[victim] and s.running_walks:
                a_knocked_out_figure_goes_no_further_after_knock_out(s, actor, victim)
            if IS_PET[victim]:
                grunder_after_knock_out(s, actor, victim)
            ending: int = 0
        except Ending as error:
            at = 0
            ending = error.args[0]
        s.depth = depth
        s.recalled = outer
        if ending:
            raise Ending(ending)
    s.depth -= 1
    return False


def after_knock_out_at_last(
    s: Position,
    actor: int,
    victim: int,
    listeners: list[int],
    at: int = 0,
    outer: list[int] = EMPTY,
    depth: int = 0,
) -> bool:
    """action `knock out (victim: Figure)`, printed in "Wound Tokens"."""
    if not at:
        outer = s.recalled
        s.recalled = s.capped([*outer, *listeners])
        depth = s.depth
    try:
        if not at:
            if IS_ENEMY[victim]:
                eaten_pets_after_knock_out(s, victim)
            if IS_ENEMY[victim]:
                wet_towels_after_knock_out(s, victim)
        if at <= 1:
            if at or IS_ENEMY[victim] and victim == s.threatened:
                if not at and a_threatened_enemy_after_knock_out(s, actor, victim):
                    return s.pause(
                        "after_knock_out_at_last", (actor, victim, listeners, 1, outer, depth), True
                    )
                at = 0
                if s.ending:
                    s.go_on_ending()
        if at or IS_ENEMY[victim]:
            if not at and rewards_after_knock_out(s, actor, victim):
                return s.pause("after_knock_out_at_last", (actor, victim, listeners, 2, outer, depth), True)
            at = 0
            if s.ending:
                s.go_on_ending()
        if IS_ALLY[victim] and s.running_walks:
            a_knocked_out_figure_goes_no_further_after_knock_out(s, actor, victim)
        if IS_PET[victim]:
            grunder_after_knock_out(s, actor, victim)
        ending: int = 0
    except Ending as error:
        at = 0
        ending = error.args[0]
    s.depth = depth
    s.recalled = outer
    if ending:
        raise Ending(ending)
    return False


def knock_down(s: Position, actor: int, figure: int) -> None:
    """action `knock down (figure: Figure)`, ruling "CQ-R31"."""
    if not can_knock_down(s, actor, figure):
        if is_conscious(s, figure) and (
            (
                (IN_PLAY[s.place[A_CLOTHES_PEG]] or A_CLOTHES_PEG in s.left_play_at_once)
                and IS_WIZARD[figure]
                and actor == VINCE
            )
            and a_clothes_peg_cannot_knock_down(s, actor, figure)
        ):
            if s.log is not None:
                s.note("told", "A clothes peg prevented this: {name} {:past falls} over", figure)
        return
    if s.log is not None:
        s.note("told", "{name} {:past falls} over", figure)
    s.own_fallen()[figure] = True


def can_knock_down(s: Position, actor: int, figure: int) -> bool:
    """action `knock down (figure: Figure)`, ruling "CQ-R31"."""
    if not is_conscious(s, figure):
        return False
    return not (
        (
            (IN_PLAY[s.place[A_CLOTHES_PEG]] or A_CLOTHES_PEG in s.left_play_at_once)
            and IS_WIZARD[figure]
            and actor == VINCE
        )
        and a_clothes_peg_cannot_knock_down(s, actor, figure)
    )


def size_and_defence_set_defence_dice(s: Position, figure: int, it: int) -> int:
    """rule "Size and defence", printed in "Character Sheets"."""
    if IS_WIZARD[figure] and s.reduced[figure] and s.mount[figure] == 0:
        it = REDUCED_GUARD_OF[figure]
    return it


# crystal-quest/rules/components.rules


def any_figure_life_left(s: Position, actor: int, this: int) -> int:
    """`life left` of any Figure, original."""
    return bounded(max(s.life[this] - s.wounds[this], 0))


def life_left_out_of(s: Position, this: int) -> int:
    """`life left`, original."""
    return s.life[this]


def shown_life_left(s: Position, actor: int, holder: int) -> int:
    """`life left`, original."""
    return any_figure_life_left(s, actor, holder)


def figure_speed(s: Position, actor: int, this: int) -> int:
    """`speed` of each Figure, printed in "Components"."""
    return FIGURE_SPEED_CASES[FIRST_COPY[this]](s, actor, this)


def figure_might(s: Position, actor: int, this: int) -> int:
    """`might` of each Figure, printed in "Components"."""
    return FIGURE_MIGHT_CASES[FIRST_COPY[this]](s, actor, this)


def any_figure_might(s: Position, actor: int, this: int) -> int:
    """`might` of any Figure, printed in "Components"."""
    return 0


def figure_guard(s: Position, actor: int, this: int) -> int:
    """`guard` of each Figure, printed in "Components"."""
    return FIGURE_GUARD_CASES[FIRST_COPY[this]](s, actor, this)


def usable_ready(s: Position, actor: int, this: int) -> bool:
    """`ready` of each Usable, printed in "Components"."""
    return USABLE_READY_CASES[FIRST_COPY[this]](s, actor, this)


def any_usable_ready(s: Position, actor: int, this: int) -> bool:
    """`ready` of any Usable, printed in "Components"."""
    return False


def usable_use(s: Position, actor: int, this: int) -> bool:
    """`use` of each Usable, printed in "Components"."""
    return bool(USABLE_USE_CASES[FIRST_COPY[this]](s, actor, this))


def any_usable_use(s: Position, actor: int, this: int) -> None:
    """`use` of any Usable, printed in "Components"."""


def card_strikes(s: Position, actor: int, this: int, targets: list[int]) -> bool:
    """`strikes` of each Card, printed in "Object Cards"."""
    return bool(CARD_STRIKES_CASES[FIRST_COPY[this]](s, actor, this, targets))


def any_card_strikes(
    s: Position,
    actor: int,
    this: int,
    targets: list[int],
    at: int = 0,
    each_target: list[int] = EMPTY,
    done: int = 0,
) -> bool:
    """`strikes` of any Card, printed in "Object Cards"."""
    if not at:
        each_target = s.counted(targets, 2)
        done = 0
    while at or done < len(each_target):
        if not at:
            target: int = each_target[done]
            done = done + 1
        if not at and strike(s, actor, target, this):
            return s.pause("any_card_strikes", (actor, this, targets, 1, each_target, done))
        at = 0
    return False


def card_aftermath(s: Position, actor: int, this: int, survivors: list[int]) -> bool:
    """`aftermath` of each Card, printed in "Object Cards"."""
    return bool(CARD_AFTERMATH_CASES[FIRST_COPY[this]](s, actor, this, survivors))


def any_card_aftermath(s: Position, actor: int, this: int, survivors: list[int]) -> None:
    """`aftermath` of any Card, printed in "Object Cards"."""


def any_spell_strikes(s: Position, actor: int, this: int, targets: list[int]) -> bool:
    """`strikes` of any Spell, printed in "Spell Cards"."""
    return blast(s, (actor, targets, this, 0, 0, EMPTY, 0))


def is_conscious(s: Position, figure: int) -> bool:
    """test `(figure: Figure) is conscious`, printed in "Components"."""
    return IN_PLAY[s.place[figure]] and s.wounds[figure] < s.life[figure]


def is_beside(s: Position, one: int, other_2: int) -> bool:
    """test `(one: Thing) is beside (other: Thing)`, ruling "CQ-R18"."""
    return (
        s.space[one] != 0
        and s.space[other_2] != 0
        and DISTANCE[s.space[one] or s.where(one)][s.space[other_2] or s.where(other_2)] <= 1
    )


def belongings(s: Position, ally: int) -> list[int]:
    """value `belongings of (ally: Ally)`, printed in "Components"."""
    return [*s.contents[EQUIPPED_OF[ally]], *s.contents[PACK_OF[ally]]]


def cards(s: Position, wizard: int) -> list[int]:
    """value `cards of (wizard: Wizard)`, printed in "Components"."""
    return [
        *s.contents[EQUIPPED_OF[wizard]],
        *s.contents[PACK_OF[wizard]],
        *s.contents[SPELLS_OF[wizard]],
        *s.contents[SKILLS_OF[wizard]],
        *s.contents[ICONS_OF[wizard]],
    ]


def has(s: Position, figure: int, card: int) -> bool:
    """test `(figure: Thing or nothing) has (card: Card)`, printed in "Components"."""
    if not IS_ALLY[figure]:
        return False
    if IS_ITEM[card]:
        return s.place[card] == EQUIPPED_OF[figure]
    return IS_WIZARD[figure] and (
        s.place[card] == SKILLS_OF[figure]
        or s.place[card] == SPELLS_OF[figure]
        or s.place[card] == ICONS_OF[figure]
    )


def party_level(s: Position) -> int:
    """value `party level`, printed in "Enemies' Turn"."""
    return max(
        filled(
            s.weighed(
                s.capped(
                    [*[s.level[it] for it in (s.party if len(s.party) <= 19 else s.weighed(s.party, 40))], 1]
                ),
                64,
            )
        )
    )


# crystal-quest/rules/crystals.rules


def colours(s: Position) -> list[int]:
    """value `colours`, printed in "Crystal Actions"."""
    return without(EVERY_CRYSTAL, [WILD])


def crystal_pool(s: Position) -> list[int]:
    """value `crystal pool`, printed in "Crystal Actions"."""
    return flattened(
        s.capped_within([s.weighed(s.capped(s.repeated(s.pooled[hue], [hue])), 8) for hue in colours(s)], 2)
    )


def purse(s: Position, wizard: int) -> int:
    """value `purse of (wizard: Wizard)`, printed in "Crystal Actions"."""
    value: int = base_purse(s, wizard)
    if wizard == JULIEN and s.active_wizard != 0:
        value = juliens_powers_set_purse(s, wizard, value)
    return value


def last_purse(s: Position, thing: int) -> int:
    """Added by the compiler."""
    if (
        thing in (s.recalled if len(s.recalled) <= 31 else s.weighed(s.recalled, 64))
        and not IN_PLAY[s.place[thing]]
    ):
        for entry in s.last_purse:
            if entry[0] == thing:
                value: int = entry[1]
                return value
    return purse(s, thing)


def base_purse(s: Position, wizard: int) -> int:
    """value `purse of (wizard: Wizard)`, printed in "Crystal Actions"."""
    return wizard


def stock(s: Position, wizard: int) -> list[int]:
    """value `stock of (wizard: Wizard)`, printed in "Crystal Actions"."""
    return s.crystals[purse(s, wizard)]


def covers(s: Position, held: list[int], cost: list[int]) -> bool:
    """test `(held: list of Crystal) covers (cost: list of Crystal)`, printed in "Spell Cards"."""
    return len(held) >= len(cost) and not without(
        [it for it in cost if it != WILD], held if len(held) <= 8 else s.weighed(held, 4)
    )


def counts_out(
    s: Position,
    wizard: int,
    cost: list[int],
    held: list[int],
    at: int = 0,
    named: list[int] = EMPTY,
    left_2: list[int] = EMPTY,
    picked: list[int] = EMPTY,
    most: int = 0,
) -> bool:
    """action `(wizard: Wizard) counts out (cost: list of Crystal) from (held: list of Crystal)`, printed in "Crystal Actions"."""
    if not at:
        result: list[int] = EMPTY
        is_cost: bool = s.paying
        s.paying = False
        if s.log is not None:
            s.note(
                "event",
                "{name} counts out {*name} from {*name}",
                wizard,
                cost,
                held if len(held) <= 8 else s.weighed(held, 4),
            )
        named = []
        for it in cost:
            if it != WILD:
                named.append(it)
        left: list[int] = without(held if len(held) <= 8 else s.weighed(held, 4), named)
        wanted: int = len(cost) - len(named)
        if wanted == 0:
            s.result = named
            return False
        if wanted >= len(left):
            s.result = s.capped([*named, *left])
            return False
        left_2 = left
        picked = EMPTY
        most = wanted
        if is_cost and len(left_2) < most:
            raise Ending(END_UNPAID)
    while at or left_2 and len(picked) < most:
        if not at:
            s.steps += 1
            if s.steps > UNWATCHED_STEPS:
                s.work(0)
        if not at and s.ask(
            COUNTS_OUT_CHOICE,
            wizard,
            sorted(set(left_2 if len(left_2) <= 8 else s.weighed(left_2, 4))),
            (wizard,),
            ("counts_out", (wizard, cost, held, 1, named, left_2, picked, most), False),
        ):
            return True
        at = 0
        pick: int = s.answer
        picked = s.capped([*picked, pick])
        left_2 = without_one(left_2 if len(left_2) <= 31 else s.weighed(left_2, 64), pick)
    s.result = s.capped([*named, *picked])
    return False


def hands_over(s: Position, wizard: int, cost: list[int], at: int = 0, is_cost: bool = False) -> bool:
    """action `(wizard: Wizard) hands over (cost: list of Crystal)`, printed in "Crystal Actions"."""
    if not at:
        result: list[int] = EMPTY
        is_cost = s.paying
        s.paying = False
        if not can_hands_over(s, wizard, cost):
            if is_cost:
                raise Ending(END_UNPAID)
            s.result = result
            return False
        if s.log is not None:
            s.note("event", "{name} hands over {*name}", wizard, cost)
        s.paying = is_cost
    if not at and counts_out(s, wizard, cost, stock(s, wizard)):
        return s.pause("hands_over", (wizard, cost, 1, is_cost))
    at = 0
    result_2: list[int] = s.result
    paid: list[int] = result_2
    holder: int = purse(s, wizard)
    if is_cost and len(
        without(
            s.crystals[holder] if len(s.crystals[holder]) <= 8 else s.weighed(s.crystals[holder], 4),
            paid if len(paid) <= 8 else s.weighed(paid, 4),
        )
    ) + len(paid) != len(s.crystals[holder]):
        raise Ending(END_UNPAID)
    s.own_crystals()[holder] = without(
        s.crystals[holder] if len(s.crystals[holder]) <= 8 else s.weighed(s.crystals[holder], 4),
        paid if len(paid) <= 8 else s.weighed(paid, 4),
    )
    s.result = paid
    return False


def can_hands_over(s: Position, wizard: int, cost: list[int]) -> bool:
    """action `(wizard: Wizard) hands over (cost: list of Crystal)`, printed in "Crystal Actions"."""
    return covers(s, stock(s, wizard), cost)


def pays(s: Position, actor: int, wizard: int, cost: list[int], at: int = 0) -> bool:
    """action `(wizard: Wizard) pays (cost: list of Crystal)`, printed in "Crystal Actions"."""
    if not at:
        is_cost: bool = s.paying
        s.paying = False
        if not can_pays(s, wizard, cost):
            if is_cost:
                raise Ending(END_UNPAID)
            return False
        if s.log is not None:
            s.note("event", "{name} pays {*name}", wizard, cost)
        if is_cost and not (not cost or can_hands_over(s, wizard, cost)):
            raise Ending(END_UNPAID)
        s.paying = is_cost
    if not at and hands_over(s, wizard, cost):
        return s.pause("pays", (actor, wizard, cost, 1))
    at = 0
    result: list[int] = s.result
    paid: list[int] = result
    return_to_pool(s, actor, paid)
    if paid:
        if s.log is not None:
            s.note("told", "{name} paid {*name}", wizard, paid if len(paid) <= 8 else s.weighed(paid, 4))
    return False


def can_pays(s: Position, wizard: int, cost: list[int]) -> bool:
    """action `(wizard: Wizard) pays (cost: list of Crystal)`, printed in "Crystal Actions"."""
    return covers(s, stock(s, wizard), cost)


def return_to_pool(s: Position, actor: int, crystals: list[int]) -> None:
    """action `return (crystals: list of Crystal) to the pool`, printed in "Crystal Actions"."""
    if s.log is not None:
        s.note(
            "event",
            "{who}return {*name} to the pool",
            actor,
            crystals if len(crystals) <= 8 else s.weighed(crystals, 4),
        )
    for hue in crystals if len(crystals) <= 9 else s.weighed(crystals, 20):
        s.own_pooled()[hue] = bounded(s.pooled[hue] + 1)


def loses(s: Position, actor: int, wizard: int, crystals: list[int]) -> None:
    """action `(wizard: Wizard) loses (crystals: list of Crystal)`, ruling "CQ-R44"."""
    if s.log is not None:
        s.note(
            "event",
            "{name} loses {*name}",
            wizard,
            crystals if len(crystals) <= 8 else s.weighed(crystals, 4),
        )
    lost: list[int] = without(
        crystals if len(crystals) <= 8 else s.weighed(crystals, 4),
        s.weighed(
            without(
                crystals if len(crystals) <= 8 else s.weighed(crystals, 4), s.weighed(stock(s, wizard), 4)
            ),
            4,
        ),
    )
    holder: int = purse(s, wizard)
    s.own_crystals()[holder] = without(
        s.crystals[holder] if len(s.crystals[holder]) <= 8 else s.weighed(s.crystals[holder], 4),
        lost if len(lost) <= 8 else s.weighed(lost, 4),
    )
    return_to_pool(s, actor, lost)
    if lost:
        if s.log is not None:
            s.note("told", "{name} lost {*name}", wizard, lost if len(lost) <= 8 else s.weighed(lost, 4))


def gains(s: Position, wizard: int, crystals: list[int], at: int = 0) -> bool:
    """action `(wizard: Wizard) gains (crystals: list of Crystal)`, ruling "CQ-R36"."""
    if not at:
        if s.log is not None:
            s.note("event", "{name} gains {*name}", wizard, crystals)
        wanted: list[int] = crystals
    if at or WILD in crystals:
        if not at and counts_out(s, wizard, crystals, crystal_pool(s)):
            return s.pause("gains", (wizard, crystals, 1))
        at = 0
        result: list[int] = s.result
        wanted = result
    gained: list[int] = EMPTY
    gained = gained.copy()
    for hue in wanted if len(wanted) <= 8 else s.weighed(wanted, 13):
        if s.pooled[hue] > 0:
            s.own_pooled()[hue] = bounded(s.pooled[hue] - 1)
            gained.append(hue)
    gained = s.capped(gained)
    s.own_crystals()[purse(s, wizard)] = ordered(
        s.weighed(s.capped([*stock(s, wizard), *gained]), 6), lambda it: position(it, EVERY_CRYSTAL)
    )
    if gained:
        if s.log is not None:
            s.note(
                "told", "{name} gained {*name}", wizard, gained if len(gained) <= 8 else s.weighed(gained, 4)
            )
    return False


def movement_icon_add_speed(s: Position, figure: int, it: int) -> int:
    """a rule of "Movement icon", ruling "CQ-R28"."""
    for this in EVERY_MOVEMENT_ICON_2:
        if IN_PLAY[s.place[this]] and s.enhanced[this] and has(s, figure, this):
            it = it + 1
    return it


def defence_icon_add_defence_dice(s: Position, figure: int, it: int) -> int:
    """a rule of "Defence icon", ruling "CQ-R28"."""
    for this in EVERY_DEFENCE_ICON_2:
        if (
            (IN_PLAY[s.place[this]] or this in s.left_play_at_once)
            and s.enhanced[this]
            and has(s, figure, this)
        ):
            it = it + 1
    return it


def cards_that_could_enhance(s: Position, wizard: int) -> list[int]:
    """value `cards that (wizard: Wizard) could enhance`, printed in "Crystal Actions"."""
    kept: list[int] = []
    for card in s.weighed(
        [*cards(s, wizard), *flattened([belongings(s, pet) for pet in s.weighed(pets(s, wizard), 10)])], 1
    ):
        if (
            ENHANCEMENT_OF[card]
            and not s.charge[card]
            and covers(s, stock(s, wizard), ENHANCEMENT_OF[card])
            and (not IS_SPELL[card] or has_brewed(s, wizard, card))
        ):
            kept.append(card)
    return kept


def enhance_ready(s: Position, actor: int, this: int) -> bool:
    """`ready` of "Enhance", printed in "Crystal Actions"."""
    return bool(
        stock(s, actor if IS_WIZARD[actor] else s.narrow(actor or missing("actor"), WIZARD_KIND, "a Wizard"))
    ) and bool(cards_that_could_enhance(s, actor))


def enhance_use(s: Position, actor: int, this: int, at: int = 0, card: int = 0) -> bool:
    """`use` of "Enhance", printed in "Crystal Actions"."""
    if not at:
        offered: list[int] = s.distinct(
            s.weighed(
                cards_that_could_enhance(
                    s,
                    actor
                    if IS_WIZARD[actor]
                    else s.narrow(actor or missing("actor"), WIZARD_KIND, "a Wizard"),
                ),
                4,
            ),
            actor,
        )
    if at or offered:
        if at <= 1:
            if not at and s.ask(
                ENHANCE_USE_CHOICE,
                actor,
                offered,
                (s.as_seen_by(actor, actor),),
                ("enhance_use", (actor, this, 1, card), False),
            ):
                return True
            at = 0
            card = s.answer
        if not at and hands_over(s, actor, ENHANCEMENT_OF[card]):
            return s.pause("enhance_use", (actor, this, 2, card))
        at = 0
        result: list[int] = s.result
        s.own_charge()[card] = result
        if s.log is not None:
            s.note(
                "told",
                "{name} put {*name} on {name}",
                actor,
                s.charge[card] if len(s.charge[card]) <= 8 else s.weighed(s.charge[card], 4),
                card,
            )
    return False


def declare(s: Position, actor: int, card: int) -> None:
    """action `declare (card: Card)`, ruling "CQ-R26"."""
    if not can_declare(s, actor, card):
        if (
            s.charge[card]
            and not s.enhanced[card]
            and (
                (IS_SPELL[card] and IS_GUEST[actor])
                and guests_move_after_the_party_and_bring_only_their_spells_cann_3(s, actor, card)
            )
        ):
            if s.log is not None:
                s.note(
                    "told",
                    "The rule “Guests move after the party, and bring only their spells” prevented this: {who:subject} {:past call} on the crystals of {name}",
                    actor,
                    card,
                )
        return
    if s.log is not None:
        s.note("told", "{who:subject} {:past call} on the crystals of {name}", actor, card)
    s.own_enhanced()[card] = True


def can_declare(s: Position, actor: int, card: int) -> bool:
    """action `declare (card: Card)`, ruling "CQ-R26"."""
    if not (s.charge[card] and not s.enhanced[card]):
        return False
    return not (
        (IS_SPELL[card] and IS_GUEST[actor])
        and guests_move_after_the_party_and_bring_only_their_spells_cann_3(s, actor, card)
    )


def cards_of_that_boost(s: Position, figure: int, purpose: int) -> list[int]:
    """value `cards of (figure: Figure) that boost (purpose: Purpose)`, printed in "Crystal Actions"."""
    if not IS_ALLY[figure]:
        return EMPTY
    held: list[int] = (
        [
            *s.contents[EQUIPPED_OF[figure]],
            *s.contents[ICONS_OF[figure if IS_WIZARD[figure] else s.narrow(figure, WIZARD_KIND, "a Wizard")]],
        ]
        if IS_WIZARD[figure]
        else s.contents[EQUIPPED_OF[figure]]
    )
    kept: list[int] = []
    for it in held:
        if BOOSTS_OF[it] == purpose:
            kept.append(it)
    return kept


def declare_enhancements(
    s: Position,
    actor: int,
    purpose: int,
    at: int = 0,
    each_card: list[int] = EMPTY,
    done: int = 0,
    card_2: int = 0,
    accepted: bool = False,
) -> bool:
    """phase `declare enhancements for (purpose: Purpose)`, printed in "Crystal Actions"."""
    if not at:
        if s.log is not None:
            s.note("event", "{who}declare enhancements for {name}", actor, purpose)
        each_card = s.weighed(
            cards_of_that_boost(
                s,
                actor if IS_FIGURE[actor] else s.narrow(actor or missing("actor"), FIGURE_KIND, "a Figure"),
                purpose,
            ),
            2,
        )
        done = 0
    while at or done < len(each_card):
        if not at:
            card: int = each_card[done]
            done = done + 1
            card_2 = card
            accepted = False
        if at or can_declare(s, actor, card_2):
            if not at:
                options: list[tuple[Any, ...]] = []
                options.append((0, card))
                options.append(SAVE_THE_CRYSTALS_OPTION)
            if at or options:
                if not at and s.ask(
                    DECLARE_ENHANCEMENTS_CHOICE,
                    actor,
                    options,
                    (s.as_seen_by(actor, actor), card, purpose),
                    ("declare_enhancements", (actor, purpose, 1, each_card, done, card_2, accepted), False),
                ):
                    return True
                at = 0
                option: tuple[Any, ...] = s.answer
                if option[0] == 0:
                    accepted = True
        if accepted:
            declare(s, actor, card_2)
    return False


def use_up_enhancement(s: Position, actor: int, card: int) -> None:
    """action `use up the enhancement of (card: Card)`, printed in "Crystal Actions"."""
    if not can_use_up_enhancement(s, card):
        return
    if s.log is not None:
        s.note("event", "{who}use up the enhancement of {name}", actor, card)
    s.own_enhanced()[card] = False
    return_to_pool(s, actor, s.charge[card])
    s.own_charge()[card] = EMPTY


def can_use_up_enhancement(s: Position, card: int) -> bool:
    """action `use up the enhancement of (card: Card)`, printed in "Crystal Actions"."""
    return s.enhanced[card]


def uses_up_enhancements(s: Position, actor: int, figure: int, purpose: int) -> None:
    """phase `(figure: Figure) uses up enhancements for (purpose: Purpose)`, printed in "Crystal Actions"."""
    for card in s.weighed(cards_of_that_boost(s, figure, purpose), 2):
        use_up_enhancement(s, actor, card)


def changes_size(s: Position, wizard: int) -> None:
    """action `(wizard: Wizard) changes size`, printed in "Crystal Actions"."""
    if s.log is not None:
        s.note("event", "{name} changes size", wizard)
    gets_down(s, wizard)
    s.own_reduced()[wizard] = not s.reduced[wizard]


def shrink_ready(s: Position, actor: int, this: int) -> bool:
    """`ready` of "Shrink", printed in "Crystal Actions"."""
    return (
        not s.reduced[
            actor if IS_WIZARD[actor] else s.narrow(actor or missing("actor"), WIZARD_KIND, "a Wizard")
        ]
        and not LARGE_OF[actor]
        and bool(stock(s, actor))
    )


def shrink_use(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`use` of "Shrink", printed in "Crystal Actions"."""
    if not at and pays(
        s,
        actor,
        actor if IS_WIZARD[actor] else s.narrow(actor or missing("actor"), WIZARD_KIND, "a Wizard"),
        [WILD],
    ):
        return s.pause("shrink_use", (actor, this, 1))
    at = 0
    changes_size(s, actor)
    return False


def grow_ready(s: Position, actor: int, this: int) -> bool:
    """`ready` of "Grow", printed in "Crystal Actions"."""
    return (
        s.reduced[actor if IS_WIZARD[actor] else s.narrow(actor or missing("actor"), WIZARD_KIND, "a Wizard")]
        and bool(stock(s, actor))
        and has_room_to_grow(s, actor)
    )


def grow_use(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`use` of "Grow", printed in "Crystal Actions"."""
    if not at and pays(
        s,
        actor,
        actor if IS_WIZARD[actor] else s.narrow(actor or missing("actor"), WIZARD_KIND, "a Wizard"),
        [WILD],
    ):
        return s.pause("grow_use", (actor, this, 1))
    at = 0
    changes_size(s, actor)
    return False


# crystal-quest/rules/enemies.rules


def any_enemy_speed(s: Position, actor: int, this: int) -> int:
    """`speed` of any Enemy, printed in "Enemy Cards"."""
    return s.entry(MOVEMENT_TABLE, (FIRST_COPY[this], party_level(s)), "`movement` for {name}, {number}")


def any_enemy_might(s: Position, actor: int, this: int) -> int:
    """`might` of any Enemy, printed in "Enemy Cards"."""
    return s.entry(ATTACK_TABLE, (FIRST_COPY[this], party_level(s)), "`attack` for {name}, {number}")


def any_enemy_guard(s: Position, actor: int, this: int) -> int:
    """`guard` of any Enemy, printed in "Enemy Cards"."""
    return s.entry(DEFENCE_TABLE, (FIRST_COPY[this], party_level(s)), "`defence` for {name}, {number}")


def shoots_while(s: Position, this: int) -> bool:
    """`shoots`, printed in "Enemy Cards"."""
    return SHOOTS_OF[this] > 0


def table_movement(s: Position, actor: int, enemy: int) -> int:
    """value `table movement of (enemy: Enemy)`, original."""
    return figure_speed(s, actor, enemy)


def table_movement_while(s: Position, enemy: int) -> bool:
    """`table movement`, original."""
    return IN_PLAY[s.place[enemy]]


def table_attack(s: Position, actor: int, enemy: int) -> int:
    """value `table attack of (enemy: Enemy)`, original."""
    return attack_dice(s, actor, enemy, enemy)


def table_attack_while(s: Position, enemy: int) -> bool:
    """`table attack`, original."""
    return IN_PLAY[s.place[enemy]]


def table_defence(s: Position, actor: int, enemy: int) -> int:
    """value `table defence of (enemy: Enemy)`, original."""
    return defence_dice(s, actor, enemy)


def table_defence_while(s: Position, enemy: int) -> bool:
    """`table defence`, original."""
    return IN_PLAY[s.place[enemy]]


def table_immunities(s: Position, enemy: int) -> list[int]:
    """value `table immunities of (enemy: Enemy)`, original."""
    kept: list[int] = []
    for it in [NORMAL, MAGIC, FIRE, WATER]:
        if not gets_through(s, it, enemy):
            kept.append(it)
    return kept


def table_immunities_while(s: Position, enemy: int) -> bool:
    """`table immunities`, original."""
    return IN_PLAY[s.place[enemy]]


def immunities_set_is_affected(s: Position, target: int, means: int, it: bool) -> bool:
    """rule "Immunities", ruling "CQ-R24"."""
    if IS_ENEMY[target] and not gets_through(s, harm(s, means), target):
        it = False
    return it


def immunities_set_harm(s: Position, means: int, it: int) -> int:
    """rule "Immunities", ruling "CQ-R24"."""
    if IS_ENEMY[means]:
        it = UNTYPED
    return it


def gets_through(s: Position, harm_2: int, enemy: int) -> bool:
    """test `(harm: Harm) gets through to (enemy: Enemy)`, ruling "CQ-R24"."""
    return (
        harm_2 == SORCERY
        or harm_2 in s.affected_by[enemy]
        or (harm_2 == UNTYPED and s.affected_by[enemy] != [SORCERY])
    )


def ranks(s: Position, enemy: int) -> int:
    """value `ranks of (enemy: Enemy)`, ruling "CQ-R43"."""
    return len([it for it in EVERY_ENEMY if IN_PLAY[s.place[it]] and FIRST_COPY[it] == FIRST_COPY[enemy]])


def is_alone(s: Position, enemy: int) -> bool:
    """test `(enemy: Enemy) is alone`, ruling "CQ-R43"."""
    return ranks(s, enemy) == 1


def has_room(s: Position, there: int, enemy: int) -> bool:
    """test `(there: Space) has room for (enemy: Enemy)`, printed in "Enemies' Actions"."""
    if LARGE_OF[enemy]:
        for it in s.contents[there] if len(s.contents[there]) <= 19 else s.weighed(s.contents[there], 40):
            if IS_FIGURE[it] and it != enemy and (IS_ENEMY[it] or IN_PLAY[s.place[enemy]]):
                return False
        return True
    for it_2 in s.contents[there] if len(s.contents[there]) <= 19 else s.weighed(s.contents[there], 40):
        if IS_ENEMY[it_2] and LARGE_OF[it_2]:
            return False
    return True


def bosses_share_with_nobody_cannot_step(s: Position, piece: int, here: int, there: int) -> bool:
    """rule "Bosses share with nobody", printed in "Enemies' Actions"."""
    return IS_ENEMY[piece] and not has_room(s, there, piece)


# crystal-quest/rules/enemy-turn.rules


def event_happening(s: Position, actor: int, this: int) -> bool:
    """`happening` of each Event, printed in "Event Cards"."""
    return bool(EVENT_HAPPENING_CASES[FIRST_COPY[this]](s, actor, this))


def shuffle_enemy_decks(s: Position, actor: int) -> None:
    """phase `shuffle the enemy decks`, printed in "Game Set Up"."""
    if s.log is not None:
        s.note("event", "{who}shuffle the enemy decks", actor)
    moved: list[int] = []
    for it in EVERY_THREAT:
        if s.owner[it] in (s.party if len(s.party) <= 31 else s.weighed(s.party, 64)):
            moved.append(it)
    for it_2 in s.counted(moved, 10):
        if IN_PLAY[s.place[it_2]]:
            about_to_leave_play(s, actor, it_2)
    s.put_all(moved, THREAT_DECK_PILE, False)
    moved_2: list[int] = []
    for it_3 in EVERY_SPAWN:
        if ENEMY_OF[it_3] in ENEMIES_OF[s.scenario or missing("scenario")]:
            moved_2.append(it_3)
    for it_4 in s.counted(moved_2, 10):
        if IN_PLAY[s.place[it_4]]:
            about_to_leave_play(s, actor, it_4)
    s.put_all(moved_2, SPAWN_DECK_PILE, False)
    moved_3: list[int] = EVERY_EVENT
    for it_5 in s.counted(moved_3, 10):
        if IN_PLAY[s.place[it_5]]:
            about_to_leave_play(s, actor, it_5)
    s.put_all(moved_3, EVENT_DECK_PILE, False)
    s.shuffle(THREAT_DECK_PILE)
    s.shuffle(SPAWN_DECK_PILE)
    s.shuffle(EVENT_DECK_PILE)


def enemy_turn(
    s: Position,
    actor: int,
    at: int = 0,
    outer: list[tuple[Any, ...]] = EMPTY,
    depth: int = 0,
    depth_2: int = 0,
) -> bool:
    """phase `enemy turn`, ruling "CQ-R5"."""
    if not at:
        s.work(21)
        if s.log is not None:
            s.note("told", "It is the enemies' turn")
        outer = s.running_enemy_turn
        depth = s.depth
    try:
        if not at:
            depth_2 = s.depth
        try:
            if not at:
                s.running_enemy_turn = [*outer, ()]
                if s.slow_wizards_lasting:
                    slow_wizards_count_at_start_of_enemy_turn(s)
            if at <= 1:
                if not at and urguls_bite_before_enemy_turn(s, (0, EMPTY, 0, 0, EMPTY, 0)):
                    return s.pause("enemy_turn", (actor, 1, outer, depth, depth_2), True)
                at = 0
                if s.ending:
                    s.go_on_ending()
            if at <= 2:
                if not at and draw_a_threat(s, actor):
                    return s.pause("enemy_turn", (actor, 2, outer, depth, depth_2), True)
                at = 0
                if s.ending:
                    s.go_on_ending()
            if at <= 3:
                if not at and draw_a_spawn_card(s, actor):
                    return s.pause("enemy_turn", (actor, 3, outer, depth, depth_2), True)
                at = 0
                if s.ending:
                    s.go_on_ending()
            if at <= 4:
                if not at and draw_an_event(s, (actor, 0, EMPTY, 0)):
                    return s.pause("enemy_turn", (actor, 4, outer, depth, depth_2), True)
                at = 0
                if s.ending:
                    s.go_on_ending()
            if at <= 5:
                if not at and enemies_act(s, actor):
                    return s.pause("enemy_turn", (actor, 5, outer, depth, depth_2), True)
                at = 0
                if s.ending:
                    s.go_on_ending()
            if at <= 6:
                if not at and the_last_one_through_after_enemy_turn(s, actor):
                    return s.pause("enemy_turn", (actor, 6, outer, depth, depth_2), True)
                at = 0
                if s.ending:
                    s.go_on_ending()
            if at or s.scenario == MASTER_AND_PET and s.stairs_to_climb > 0:
                if not at and the_long_way_up_after_enemy_turn(s, actor):
                    return s.pause("enemy_turn", (actor, 7, outer, depth, depth_2), True)
                at = 0
                if s.ending:
                    s.go_on_ending()
            ending: int = 0
        except Ending as error:
            at = 0
            ending = error.args[0]
        s.depth = depth_2
        if s.corneliuss_spell_aftermath_lasting:
            corneliuss_spell_aftermath_count_at_end_of_enemy_turn(s)
        if s.bluehats_ward_i_happening_lasting:
            bluehats_ward_i_happening_count_at_end_of_enemy_turn(s)
        if s.retaliation_i_happening_lasting:
            retaliation_i_happening_count_at_end_of_enemy_turn(s)
        if s.whip_up_lasting:
            whip_up_count_at_end_of_enemy_turn(s)
        if ending:
            raise Ending(ending)
        ending_2: int = 0
    except Ending as error:
        at = 0
        ending_2 = error.args[0]
    s.depth = depth
    s.running_enemy_turn = outer
    if ending_2:
        raise Ending(ending_2)
    return False


def is_submerged(s: Position, wizard: int) -> bool:
    """test `(wizard: Wizard) is submerged`, printed in "Movement Action"."""
    return (
        is_tiny(s, wizard)
        and is_conscious(s, wizard)
        and s.ground[s.space[wizard] or missing("wizard.space")] == PLAIN_WATER
    )


def hiding_in_water_after_setting_foot(s: Position, figure: int, there: int) -> None:
    """rule "Hiding in water", ruling "CQ-R39"."""
    if IS_WIZARD[figure] and s.ground[there] == PLAIN_WATER:
        if s.log is not None:
            s.note("rule", 'rule "Hiding in water"')
        s.own_last_dip()[figure] = bounded(
            max(filled([s.last_dip[it] for it in [it for it in EVERY_WIZARD if IN_PLAY[s.place[it]]]])) + 1
        )


def hiding_in_water_set_is_exposed(s: Position, ally: int, it: bool) -> bool:
    """rule "Hiding in water", ruling "CQ-R39"."""
    if IS_WIZARD[ally] and is_submerged(s, ally) and ally != s.threatened:
        it = False
    return it


def draw_a_threat(s: Position, actor: int, at: int = 0) -> bool:
    """phase `draw a threat`, ruling "CQ-R6"."""
    if at or s.corneliuss_spell_aftermath_lasting:
        if not at and corneliuss_spell_aftermath_instead_draw_a_threat(s, (0, (), 0)):
            return s.pause("draw_a_threat", (actor, 1))
        at = 0
        replaced: bool = s.result
    else:
        replaced = False
    if replaced:
        return False
    if s.log is not None:
        s.note("event", "{who}draw a threat", actor)
    return draw_a_threat_other_than(s, actor, 0)


def draw_a_threat_other_than(s: Position, actor: int, spared: int, at: int = 0) -> bool:
    """action `draw a threat other than (spared: Wizard or nothing)`, ruling "CQ-R39"."""
    if not at:
        s.enter()
        s.work(15)
    if at <= 1:
        if at or IN_PLAY[s.place[JULIEN]] and 0 not in s.juliens_turns_replacing_2:
            if not at and juliens_turns_instead_threat_draw(s, actor, spared):
                return s.pause("draw_a_threat_other_than", (actor, spared, 1))
            at = 0
            replaced: bool = s.result
        else:
            replaced = False
    if not at:
        if replaced:
            s.depth -= 1
            return False
        if s.log is not None:
            s.note("event", "{who}draw a threat other than {name}", actor, spared)
        s.threatened = 0
        candidates: list[int] = []
        for it in EVERY_WIZARD:
            if IN_PLAY[s.place[it]] and it != spared:
                candidates.append(it)
        visible: list[int] = []
        for it_2 in candidates if len(candidates) <= 8 else s.weighed(candidates, 1):
            if is_exposed(s, actor, it_2):
                visible.append(it_2)
        found: bool = False
        for it_3 in s.weighed([*s.contents[THREAT_DECK_PILE], *s.contents[THREAT_DISCARDS_PILE]], 20):
            if s.owner[it_3] in visible:
                found = True
                break
    if (at <= 2) if at else found:
        while True:
            if not at:
                s.steps += 4
                if s.steps > UNWATCHED_STEPS:
                    s.work(0)
                take_from_into_reshuffling(
                    s, actor, 1, THREAT_DECK_PILE, THREAT_DISCARDS_PILE, THREAT_DISCARDS_PILE
                )
                shown: int = s.owner[
                    last(s.contents[THREAT_DISCARDS_PILE]) or missing("(the bottom of threat discards)")
                ]
            if at or shown in visible:
                if not at and threaten(
                    s,
                    actor,
                    shown
                    if IS_FIGURE[shown]
                    else s.narrow(shown or missing("shown"), FIGURE_KIND, "a Figure"),
                ):
                    return s.pause("draw_a_threat_other_than", (actor, spared, 2))
                at = 0
                break
            if s.log is not None:
                s.note("told", "The threat to {name} was passed over", shown)
    else:
        if not at:
            found_2: bool = False
            for it_4 in candidates:
                if is_submerged(s, it_4):
                    found_2 = True
                    break
        if at or found_2:
            if not at and threaten(
                s,
                actor,
                first(
                    with_highest(
                        [it_4 for it_4 in candidates if is_submerged(s, it_4)], lambda it_4: s.last_dip[it_4]
                    )
                )
                or missing("first of ((candidates where it is submerged) with the highest it.last dip)"),
            ):
                return s.pause("draw_a_threat_other_than", (actor, spared, 3))
            at = 0
        else:
            if s.log is not None:
                s.note("told", "The enemies found nobody to threaten")
    s.depth -= 1
    return False


def threaten(
    s: Position, actor: int, figure: int, at: int = 0, outer: list[int] = EMPTY, depth: int = 0
) -> bool:
    """action `threaten (figure: Figure)`, printed in "Threat Cards"."""
    if not at:
        s.enter()
        if s.log is not None:
            s.note("told", "{name} {:past becomes} threatened", figure)
        listeners: list[int] = []
        for it in [*([figure] if figure else EMPTY), *[WHO_ME]]:
            if IN_PLAY[s.place[it]] or it in s.left_play_at_once:
                listeners.append(it)
        s.threatened = figure
        others: list[int] = []
        for it_2 in s.weighed(
            present(
                s.weighed(
                    [
                        s.seat[it_3]
                        for it_3 in s.weighed(
                            [
                                it_3
                                for it_3 in (s.party if len(s.party) <= 19 else s.weighed(s.party, 40))
                                if it_3 != figure
                            ],
                            40,
                        )
                    ],
                    4,
                )
            ),
            40,
        ):
            if it_2 != s.controller[figure]:
                others.append(it_2)
        if others:
            s.team = (others[0] if others else 0) or missing("first of others")
        outer = s.recalled
        s.recalled = s.capped([*outer, *listeners])
        depth = s.depth
    try:
        if (
            at
            or (IN_PLAY[s.place[WHO_ME]] or WHO_ME in listeners or WHO_ME in s.left_play_at_once)
            and IS_WIZARD[figure]
        ):
            if not at and who_me_after_threaten(s, actor, figure, listeners):
                return s.pause("threaten", (actor, figure, 1, outer, depth), True)
            at = 0
            if s.ending:
                s.go_on_ending()
        ending: int = 0
    except Ending as error:
        at = 0
        ending = error.args[0]
    s.depth = depth
    s.recalled = outer
    if ending:
        raise Ending(ending)
    s.depth -= 1
    return False


def draw_a_spawn_card(s: Position, actor: int) -> bool:
    """action `draw a spawn card`, printed in "Spawn Cards"."""
    if not can_draw_a_spawn_card(s):
        return False
    if s.log is not None:
        s.note("event", "{who}draw a spawn card", actor)
    take_from_into_reshuffling(s, actor, 1, SPAWN_DECK_PILE, SPAWN_DISCARDS_PILE, SPAWN_DISCARDS_PILE)
    card: int = last(s.contents[SPAWN_DISCARDS_PILE])
    if s.log is not None:
        s.note("told", "The spawn card was {name}", card)
    return spawn(
        s,
        actor,
        item(ARRIVALS_OF[card or missing("card")], party_level(s)),
        ENEMY_OF[card or missing("card")],
    )


def can_draw_a_spawn_card(s: Position) -> bool:
    """action `draw a spawn card`, printed in "Spawn Cards"."""
    return bool(s.contents[SPAWN_DECK_PILE]) or bool(s.contents[SPAWN_DISCARDS_PILE])


def spawn_squares(s: Position) -> list[int]:
    """value `spawn squares`, ruling "CQ-R66"."""
    squares: list[int] = []
    for it in s.topology.spaces:
        if s.spawn_square[it] > 0:
            squares.append(it)
    if s.threatened != 0 and any(
        shares_a_tile(s, it_2, s.threatened or missing("threatened"))
        for it_2 in (squares if len(squares) <= 8 else s.weighed(squares, 13))
    ):
        kept: list[int] = []
        for it_2 in squares if len(squares) <= 8 else s.weighed(squares, 13):
            if shares_a_tile(s, it_2, s.threatened or missing("threatened")):
                kept.append(it_2)
        return kept
    kept_2: list[int] = []
    for it_2 in squares:
        if s.tile[it_2] == s.current_tile:
            kept_2.append(it_2)
    return kept_2


def spawn(
    s: Position, actor: int, count: int, sort: int, at: int = 0, each_square: list[int] = EMPTY, done: int = 0
) -> bool:
    """action `spawn (count: number) of (sort: Enemy)`, printed in "Spawn Cards"."""
    if not at:
        if s.log is not None:
            s.note("event", "{who}spawn {number} of {name}", actor, count, sort)
        each_square = s.weighed(
            [it for it in spawn_squares(s) if s.spawn_square[it] == SPAWN_SQUARE_OF[sort]], 20
        )
        done = 0
    while at or done < len(each_square):
        if not at:
            square: int = each_square[done]
            done = done + 1
        if not at and send(s, actor, count, sort, square):
            return s.pause("spawn", (actor, count, sort, 1, each_square, done))
        at = 0
    return False


def send(
    s: Position,
    actor: int,
    count: int,
    sort: int,
    square: int,
    at: int = 0,
    newcomers: list[int] = EMPTY,
    there: int = 0,
    each_ally: list[int] = EMPTY,
    done: int = 0,
) -> bool:
    """action `send (count: number) of (sort: Enemy) to (square: Space)`, ruling "CQ-R42"."""
    if not at:
        s.work(33)
        if s.log is not None:
            s.note("event", "{who}send {number} of {name} to {name}", actor, count, sort, square)
        newcomers = reserves_like(s, count, sort)
        places: list[int] = those_of_closest_on_foot(
            s,
            [it_3 for it_3 in s.topology.spaces if is_open_ground(s, it_3) and has_room(s, it_3, sort)],
            square,
        )
    if at or newcomers and places:
        if not at:
            there = places[0] if places else 0
            if there != square:
                if s.log is not None:
                    s.note("told", "{name} was taken, so the first of the nearest squares was used", square)
            each_ally = s.weighed(
                [
                    it_3
                    for it_3 in s.weighed(s.contents[there or missing("there")], 2)
                    if IS_ALLY[it_3] and (not IS_PET[it_3] or not is_ridden(s, actor, it_3))
                ],
                13,
            )
            done = 0
        if at <= 1:
            while at or done < len(each_ally):
                if not at:
                    ally: int = each_ally[done]
                    done = done + 1
                    acting: int = 0
                if not at and wound(s, acting, ally, 1):
                    return s.pause("send", (actor, count, sort, square, 1, newcomers, there, each_ally, done))
                at = 0
        if not at:
            each_ally = s.weighed(
                [
                    *[
                        it_3
                        for it_3 in s.weighed(s.contents[there or missing("there")], 40)
                        if IS_WIZARD[it_3]
                    ],
                    *[it_3 for it_3 in s.weighed(s.contents[there or missing("there")], 40) if IS_PET[it_3]],
                ],
                20,
            )
            done = 0
        while at or done < len(each_ally):
            if not at:
                ally_2: int = each_ally[done]
                done = done + 1
            if at or s.space[ally_2] == there:
                if not at and shove(s, actor, ally_2):
                    return s.pause("send", (actor, count, sort, square, 2, newcomers, there, each_ally, done))
                at = 0
        for it in s.counted(newcomers, 2):
            if not IN_PLAY[s.place[it]]:
                about_to_enter_play(s, it)
        crosses: bool = False
        for it_2 in newcomers:
            if not IN_PLAY[s.place[it_2]]:
                crosses = True
                break
        s.put_all(newcomers, there or missing("there"), False)
        if crosses:
            check_the_thief_escapes_and_others(s)
        elif newcomers:
            check_the_thief_escapes(s)
        if s.log is not None:
            s.note(
                "told",
                "{*name} arrived on {name}",
                newcomers if len(newcomers) <= 8 else s.weighed(newcomers, 4),
                there,
            )
    return False


def reserves_like(s: Position, count: int, sort: int) -> list[int]:
    """value `(count: number) reserves like (sort: Enemy)`, printed in "Enemies' Turn"."""
    return [it for it in EVERY_ENEMY if FIRST_COPY[it] == FIRST_COPY[sort] and s.place[it] == 0][
        : max(0, count)
    ]


def draw_an_event(s: Position, frame: tuple[int, int, list[int], int]) -> bool:
    """action `draw an event`, ruling "CQ-R49"."""
    actor, at, each_card, done = frame
    if not at:
        if s.log is not None:
            s.note("event", "{who}draw an event", actor)
        if not any(
            LEVEL_OF[it_2] == party_level(s)
            for it_2 in (
                s.contents[EVENT_DECK_PILE]
                if len(s.contents[EVENT_DECK_PILE]) <= 8
                else s.weighed(s.contents[EVENT_DECK_PILE], 5)
            )
        ) and any(
            LEVEL_OF[it_2] == party_level(s)
            for it_2 in (
                s.contents[EVENT_DISCARDS_PILE]
                if len(s.contents[EVENT_DISCARDS_PILE]) <= 8
                else s.weighed(s.contents[EVENT_DISCARDS_PILE], 5)
            )
        ):
            moved: list[int] = s.contents[EVENT_DISCARDS_PILE]
            for it in s.counted(moved, 10):
                if IN_PLAY[s.place[it]]:
                    about_to_leave_play(s, actor, it)
            s.put_all(moved, EVENT_DECK_PILE, False)
            s.shuffle(EVENT_DECK_PILE)
        each_card = s.counted(
            [
                it_2
                for it_2 in (
                    s.contents[EVENT_DECK_PILE]
                    if len(s.contents[EVENT_DECK_PILE]) <= 8
                    else s.weighed(s.contents[EVENT_DECK_PILE], 5)
                )
                if LEVEL_OF[it_2] == party_level(s)
            ][: max(0, 1)],
            17,
        )
        done = 0
    while at or done < len(each_card):
        if not at:
            card: int = each_card[done]
            done = done + 1
            if IN_PLAY[s.place[card]]:
                about_to_leave_play(s, actor, card)
            s.put(card, EVENT_DISCARDS_PILE, False)
        if not at and happens(s, card):
            s.frames.append(("draw_an_event", (actor, 1, each_card, done), False))
            return True
        at = 0
    return False


def happens(s: Position, card: int) -> bool:
    """action `(card: Event) happens`, printed in "Event Cards"."""
    if s.log is not None:
        s.note("told", "The event was {name}. {text}{name:rules}", card, TEXT_OF[card], card)
    acting: int = 0
    return event_happening(s, acting, card)


def enemies_act(
    s: Position,
    actor: int,
    at: int = 0,
    acting: int = 0,
    waiting: list[int] = EMPTY,
    each_enemy: list[int] = EMPTY,
    done: int = 0,
) -> bool:
    """phase `enemies act`, ruling "CQ-R40"."""
    if not at:
        if s.log is not None:
            s.note("event", "{who}enemies act", actor)
        enemies: list[int] = []
        for it in EVERY_ENEMY:
            if IN_PLAY[s.place[it]]:
                enemies.append(it)
    if (at <= 2) if at else PLAYERS_RUN_THE_ENEMIES in s.setup.variants:
        if not at:
            acting = 0
            waiting = enemies
        while at or waiting:
            if not at:
                s.steps += 7
                if s.steps > UNWATCHED_STEPS:
                    s.work(0)
            if at <= 1:
                if not at and s.ask(
                    ENEMIES_ACT_CHOICE,
                    acting,
                    s.distinct(waiting if len(waiting) <= 8 else s.weighed(waiting, 4), acting),
                    (),
                    ("enemies_act", (actor, 1, acting, waiting, each_enemy, done), False),
                ):
                    return True
                at = 0
                enemy: int = s.answer
            if not at:
                waiting = without_one(waiting, enemy)
            if not at and turn_2(s, acting, enemy):
                return s.pause("enemies_act", (actor, 2, acting, waiting, each_enemy, done))
            at = 0
    else:
        if not at:
            if (
                len(enemies) > 1
                and s.threatened != 0
                and IN_PLAY[s.place[s.threatened or missing("threatened")]]
            ):
                if s.log is not None:
                    s.note(
                        "told",
                        "The enemies acted in order of distance from {name}, nearest first",
                        s.threatened,
                    )
                enemies = ordered(
                    (enemies if len(enemies) <= 8 else s.weighed(enemies, 6)),
                    lambda it_2: DISTANCE[s.space[it_2] or s.where(it_2)][
                        s.where(s.threatened or missing("threatened"))
                    ],
                )
            each_enemy = s.counted(enemies, 7)
            done = 0
        while at or done < len(each_enemy):
            if not at:
                enemy_2: int = each_enemy[done]
                done = done + 1
            if not at and turn_2(s, actor, enemy_2):
                return s.pause("enemies_act", (actor, 3, acting, waiting, each_enemy, done))
            at = 0
    return False


def activate(s: Position, actor: int, enemy: int, at: int = 0) -> bool:
    """phase `activate (enemy: Enemy)`, printed in "Enemies' Actions"."""
    if not at:
        s.work(20)
        if not can_activate(s, enemy):
            return False
        if s.log is not None:
            s.note("event", "{who}activate {name}", actor, enemy)
    if at <= 1:
        if at or s.scenario == THE_BIGGER_THEY_ARE and enemy == MEGAMUSINO:
            if not at and second_helpings_before_activate(s, actor, enemy):
                return s.pause("activate", (actor, enemy, 1))
            at = 0
    if at or s.scenario == THE_LAST_LIGHT and enemy == DARKTHONY:
        if not at and stolen_light_before_activate(s, actor, enemy):
            return s.pause("activate", (actor, enemy, 2))
        at = 0
    return behaviour_orders(s, actor, s.behaviour[enemy])


def can_activate(s: Position, enemy: int) -> bool:
    """phase `activate (enemy: Enemy)`, printed in "Enemies' Actions"."""
    return not (enemy == s.threatened and a_threatened_enemy_cannot_activate(s, enemy))


def a_threatened_enemy_cannot_activate(s: Position, enemy: int) -> bool:
    """rule "A threatened enemy", ruling "CQ-R52"."""
    return enemy == s.threatened


def a_threatened_enemy_after_knock_out(s: Position, actor: int, victim: int) -> bool:
    """rule "A threatened enemy", ruling "CQ-R52"."""
    if IS_ENEMY[victim] and victim == s.threatened:
        if s.log is not None:
            s.note("rule", 'rule "A threatened enemy"')
        s.threatened = 0
        if s.running_enemy_turn:
            return draw_a_threat_other_than(s, actor, 0)
    return False


# crystal-quest/rules/hints.rules


def hint_stay_healthy(s: Position, seat: int) -> int:
    """hint "Stay healthy", original."""
    worth_2: int = 0
    worth_2 = bounded(
        worth_2
        + (
            bounded(
                -12
                * sum(
                    s.weighed(
                        [s.wounds[it] for it in (s.party if len(s.party) <= 19 else s.weighed(s.party, 40))],
                        64,
                    )
                )
            )
            - bounded(
                100
                * len(
                    [
                        it
                        for it in (s.party if len(s.party) <= 19 else s.weighed(s.party, 40))
                        if s.wounds[it] >= s.life[it]
                    ]
                )
            )
        )
    )
    return worth_2


def hint_stay_upright(s: Position, seat: int) -> int:
    """hint "Stay upright", original."""
    worth_2: int = 0
    worth_2 = bounded(
        worth_2
        + bounded(
            -40
            * len([it for it in (s.party if len(s.party) <= 19 else s.weighed(s.party, 40)) if s.fallen[it]])
        )
    )
    return worth_2


def hint_hurt_the_enemies(s: Position, seat: int) -> int:
    """hint "Hurt the enemies", original."""
    worth_2: int = 0
    worth_2 = bounded(
        worth_2
        + sum(
            [
                -50 - bounded(25 * (s.life[enemy] - s.wounds[enemy]))
                for enemy in [it for it in EVERY_ENEMY if IN_PLAY[s.place[it]]]
            ]
        )
    )
    return worth_2


def hint_keep_pets(s: Position, seat: int) -> int:
    """hint "Keep pets", original."""
    worth_2: int = 0
    worth_2 = bounded(
        worth_2
        + sum([60 - bounded(10 * s.wounds[pet]) for pet in [it for it in EVERY_PET if IN_PLAY[s.place[it]]]])
    )
    return worth_2


def hint_be_well_provided(s: Position, seat: int) -> int:
    """hint "Be well provided", original."""
    worth_2: int = 0
    worth_2 = bounded(worth_2 + sum(s.weighed([wealth(s, wizard) for wizard in s.counted(s.party, 3)], 64)))
    return worth_2


def hint_head_for_the_goal(s: Position, seat: int) -> int:
    """hint "Head for the goal", original."""
    worth_2: int = 0
    worth_2 = bounded(
        worth_2
        + sum(
            [
                bounded(-7 * s.way_to_go[s.space[wizard] or missing("wizard.space")])
                for wizard in [
                    it
                    for it in EVERY_WIZARD
                    if IN_PLAY[s.place[it]] and s.way_to_go[s.space[it] or missing("it.space")] > 0
                ]
            ]
        )
    )
    return worth_2


def hint_get_into_position(s: Position, seat: int) -> int:
    """hint "Get into position", original."""
    worth_2: int = 0
    if s.wizard_at_work != 0 and is_conscious(s, s.wizard_at_work or missing("wizard at work")):
        worth_2 = bounded(worth_2 + placing(s, s.wizard_at_work or missing("wizard at work")))
    return worth_2


def hint_an_attack_is_worth_what_it_costs_even_when_it_misses(s: Position, seat: int) -> int:
    """hint "An attack is worth what it costs, even when it misses", original."""
    worth_2: int = 0
    worth_2 = bounded(worth_2 + bounded(20 * s.attack_rolls_made))
    return worth_2


def hint_dont_fidget(s: Position, seat: int) -> int:
    """hint "Don't fidget", original."""
    worth_2: int = 0
    worth_2 = bounded(worth_2 + bounded(-1 * (s.uses[EQUIP] + s.uses[SWAP_WITH_A_PARTNER])))
    return worth_2


def hint_pull_levers(s: Position, seat: int) -> int:
    """hint "Pull levers", original."""
    worth_2: int = 0
    worth_2 = bounded(
        worth_2 + bounded(150 * len([it for it in EVERY_LEVER if IN_PLAY[s.place[it]] and s.pulled[it]]))
    )
    return worth_2


def hint_move_on(s: Position, seat: int) -> int:
    """hint "Move on", original."""
    worth_2: int = 0
    worth_2 = bounded(worth_2 + (bounded(300 * len(s.departed)) + bounded(2000 * s.current_tile)))
    return worth_2


def keeping_count_for_the_hints_before_takes_actions(s: Position, wizard: int) -> None:
    """rule "Keeping count for the hints", original."""
    if s.log is not None:
        s.note("rule", 'rule "Keeping count for the hints"')
    s.wizard_at_work = wizard


def keeping_count_for_the_hints_before_roll(s: Position, actor: int, count: int, purpose: int) -> None:
    """rule "Keeping count for the hints", original."""
    if purpose == ATTACKING and IS_ALLY[actor] and s.running_turn:
        if s.log is not None:
            s.note("rule", 'rule "Keeping count for the hints"')
        s.attack_rolls_made = s.attack_rolls_made + 1


def wealth(s: Position, wizard: int) -> int:
    """value `wealth of (wizard: Wizard)`, original."""
    loose: int = len(s.crystals[wizard])
    total: int = bounded(
        bounded(2 * loose) + bounded(3 * (loose if loose < 3 else 3)) + bounded(8 * len(s.flask[wizard]))
    )
    total = bounded(
        total + (bounded(80 * len(s.contents[SPELLS_OF[wizard]])) + bounded(60 * s.level[wizard]))
    )
    for item_2 in (
        s.contents[EQUIPPED_OF[wizard]]
        if len(s.contents[EQUIPPED_OF[wizard]]) <= 9
        else s.weighed(s.contents[EQUIPPED_OF[wizard]], 20)
    ):
        total = bounded(total + (bounded(20 * PROTECTION_OF[item_2]) + bounded(3 * len(s.charge[item_2]))))
    if s.contents[PACK_OF[wizard]]:
        total = bounded(
            total
            + bounded(
                8 * len([it_2 for it_2 in s.contents[PACK_OF[wizard]] if FIRST_COPY[it_2] == LIFE_POTION])
            )
        )
    found: bool = False
    for it in s.contents[EQUIPPED_OF[wizard]]:
        if IS_WEAPON[it]:
            found = True
            break
    if found:
        total = total + 40
    if s.contents[QUIVER_OF[wizard]]:
        total = bounded(
            total
            + bounded(
                8
                * len(
                    [
                        it_2
                        for it_2 in (
                            s.contents[QUIVER_OF[wizard]]
                            if len(s.contents[QUIVER_OF[wizard]]) <= 8
                            else s.weighed(s.contents[QUIVER_OF[wizard]], 5)
                        )
                        if fires(s, wizard, it_2)
                    ]
                )
            )
        )
    if s.reduced[wizard] and s.mount[wizard] == 0:
        total = total - 15
    return total


def is_armed(s: Position, wizard: int) -> bool:
    """test `(wizard: Wizard) is armed`, original."""
    for it in s.weighed(weapons(s, wizard), 3):
        if AMMUNITION_OF[it] == 0 or shots(s, wizard, it):
            return True
    return False


def placing(s: Position, wizard: int) -> int:
    """value `placing of (wizard: Wizard)`, original."""
    s.work(22)
    total: int = 0
    if not is_armed(s, wizard):
        strays: list[int] = []
        for it in EVERY_AMMUNITION:
            if IN_PLAY[s.place[it]] and s.space[it] != 0 and fires(s, wizard, it):
                strays.append(it)
        if strays:
            total = bounded(
                total
                - bounded(
                    min(
                        7,
                        s.topology.nearest(
                            s.space[wizard] or s.where(wizard),
                            s.weighed(present(s.weighed([s.space[it_3] for it_3 in strays], 4)), 4),
                        ),
                    )
                    * 5
                )
            )
    else:
        found: bool = False
        for it_2 in s.counted(weapons(s, wizard), 8):
            if has_lined_up(s, wizard, it_2):
                found = True
                break
        if found:
            total = total + 10
    if (
        s.brewing[wizard] != 0
        and has_brewed(s, wizard, s.brewing[wizard] or missing("wizard.brewing"))
        and has_lined_up(s, wizard, s.brewing[wizard] or missing("wizard.brewing"))
    ):
        total = total + 14
    for pet in pets(s, wizard):
        total = bounded(
            total
            - bounded(3 * max(1, DISTANCE[s.space[pet] or s.where(pet)][s.space[wizard] or s.where(wizard)]))
        )
    return total


def has_lined_up(s: Position, wizard: int, card: int) -> bool:
    """test `(wizard: Wizard) has (card: Card) lined up`, original."""
    if IS_PATTERN[RANGE_OF[card]]:
        for it in EVERY_ENEMY:
            if (
                IN_PLAY[s.place[it]]
                and DISTANCE[s.space[it] or s.where(it)][s.space[wizard] or s.where(wizard)] <= 3
            ):
                break
        else:
            return False
    for it_2 in s.weighed(enemies_within(s, RANGE_OF[card], wizard), 2):
        if is_affected(s, it_2, card):
            return True
    return False


def charting_the_way_after_groundwork(s: Position, here: int, ground: int) -> None:
    """rule "Charting the way", original."""
    if s.log is not None:
        s.note("rule", 'rule "Charting the way"')
    s.charted = EMPTY


def charting_the_way_before_takes_actions(s: Position, actor: int, wizard: int) -> None:
    """rule "Charting the way", original."""
    if s.charted != [
        *present([s.space[it] for it in scenario_goals(s, actor, s.scenario or missing("scenario"))]),
        *present(s.weighed([s.space[it] for it in fallback_goals(s, actor)], 4)),
    ]:
        if s.log is not None:
            s.note("rule", 'rule "Charting the way"')
        chart_way(s, actor)


def fallback_goals(s: Position, actor: int) -> list[int]:
    """value `fallback goals`, original."""
    if scenario_portal_open(s, actor, s.scenario or missing("scenario")) and present(
        [s.space[it] for it in EVERY_PORTAL]
    ):
        return EVERY_PORTAL
    return (
        [it for it in EVERY_ENEMY if IN_PLAY[s.place[it]] and LARGE_OF[it]]
        if any(IN_PLAY[s.place[it]] and LARGE_OF[it] for it in EVERY_ENEMY)
        else [it for it in EVERY_ENEMY if IN_PLAY[s.place[it]]]
    )


def chart_way(s: Position, actor: int) -> None:
    """phase `chart the way`, original."""
    s.work(15)
    s.charted = [
        *present([s.space[it] for it in scenario_goals(s, actor, s.scenario or missing("scenario"))]),
        *present(s.weighed([s.space[it] for it in fallback_goals(s, actor)], 4)),
    ]
    for square in s.topology.spaces:
        s.own_way_to_go()[square] = -1
    chart_way_2(
        s, present([s.space[it] for it in scenario_goals(s, actor, s.scenario or missing("scenario"))])
    )
    chart_way_2(s, present(s.weighed([s.space[it] for it in fallback_goals(s, actor)], 4)))


def chart_way_2(s: Position, goals: list[int]) -> None:
    """phase `chart the way to (goals: list of Space)`, original."""
    edge: list[int] = []
    for it in goals:
        if s.way_to_go[it] < 0:
            edge.append(it)
    for square in edge if len(edge) <= 9 else s.weighed(edge, 20):
        s.own_way_to_go()[square] = 0
    while edge:
        s.steps += 1
        if s.steps > UNWATCHED_STEPS:
            s.work(0)
        beyond: list[int] = EMPTY
        beyond = beyond.copy()
        for here in s.counted(edge, 3):
            for there in s.weighed(ways(s, FLAMEL, here), 13):
                if s.way_to_go[there] < 0 and not SOLID_OF[s.ground[there]]:
                    s.own_way_to_go()[there] = s.way_to_go[here] + 1
                    beyond.append(there)
        beyond = s.capped(beyond)
        edge = beyond


# crystal-quest/rules/magic.rules


def spells_known(s: Position, wizard: int) -> list[int]:
    """value `spells known to (wizard: Wizard)`, printed in "Crystal Actions"."""
    value: list[int] = base_spells_known(s, wizard)
    if IS_GUEST[wizard]:
        value = a_guardians_spells_are_always_ready_set_spells_known(s, wizard, value)
    if wizard == JULIEN:
        value = juliens_powers_set_spells_known(s, wizard, value)
    value = a_personal_spell_needs_the_first_two_add_spells_known(s, wizard, value)
    return value


def base_spells_known(s: Position, wizard: int) -> list[int]:
    """value `spells known to (wizard: Wizard)`, printed in "Crystal Actions"."""
    return s.contents[SPELLS_OF[wizard]]


def spells_out_of_use(s: Position) -> list[int]:
    """value `spells out of use`, printed in "Spells"."""
    lapsed: list[int] = []
    for it in s.counted(s.party, 2):
        if 3 in [LEVEL_OF_2[it_3] for it_3 in s.contents[SPELLS_OF[it]]] and without(
            [1, 2], [LEVEL_OF_2[it_3] for it_3 in s.contents[SPELLS_OF[it]]]
        ):
            lapsed.append(it)
    kept: list[int] = []
    for it_2 in s.weighed(
        flattened(
            s.capped_within(
                [
                    s.contents[it_3]
                    for it_3 in s.weighed(
                        [
                            SPELLS_OF[it_3]
                            for it_3 in (lapsed if len(lapsed) <= 19 else s.weighed(lapsed, 40))
                        ],
                        40,
                    )
                ],
                2,
            )
        ),
        40,
    ):
        if LEVEL_OF_2[it_2] == 3:
            kept.append(it_2)
    return kept


def a_personal_spell_needs_the_first_two_add_spells_known(
    s: Position, wizard: int, it: list[int]
) -> list[int]:
    """rule "A personal spell needs the first two", printed in "Spells"."""
    it = without(it if len(it) <= 8 else s.weighed(it, 4), s.weighed(spells_out_of_use(s), 4))
    return it


def a_personal_spell_needs_the_first_two_cannot_casting(s: Position, spell: int) -> bool:
    """rule "A personal spell needs the first two", printed in "Spells"."""
    return spell in s.weighed(spells_out_of_use(s), 64)


def spells_of_level_open(s: Position, rank: int, wizard: int) -> list[int]:
    """value `spells of level (rank: number) open to (wizard: Wizard)`, ruling "CQ-R32"."""
    known: list[int] = [LEVEL_OF_2[it_2] for it_2 in s.contents[SPELLS_OF[wizard]]]
    if (
        not PLAYABLE_OF[wizard]
        or rank in known
        or without(s.weighed(s.capped(s.numbers(1, rank - 1)), 4), known)
    ):
        return EMPTY
    kept: list[int] = []
    for it in EVERY_SPELL:
        if s.place[it] == 0 and LEVEL_OF_2[it] == rank and (s.owner[it] == 0 or s.owner[it] == wizard):
            kept.append(it)
    return kept


def spells_that_could_learn(s: Position, wizard: int) -> list[int]:
    """value `spells that (wizard: Wizard) could learn`, printed in "Crystal Actions"."""
    kept: list[int] = []
    for it in s.weighed(
        flattened(
            [
                spells_of_level_open(s, LEVEL_OF_3[book], wizard)
                for book in [it_2 for it_2 in EVERY_BOOK if is_beside(s, it_2, wizard)]
            ]
        ),
        2,
    ):
        if covers(s, stock(s, wizard), PRICE_OF[it]):
            kept.append(it)
    return kept


def learn_a_spell_ready(s: Position, actor: int, this: int) -> bool:
    """`ready` of "Learn a spell", printed in "Crystal Actions"."""
    return bool(
        spells_that_could_learn(
            s, actor if IS_WIZARD[actor] else s.narrow(actor or missing("actor"), WIZARD_KIND, "a Wizard")
        )
    )


def learn_a_spell_use(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`use` of "Learn a spell", printed in "Crystal Actions"."""
    if not at:
        options: list[tuple[Any, ...]] = []
        for spell in s.weighed(
            sorted(
                set(
                    s.weighed(
                        spells_that_could_learn(
                            s,
                            actor
                            if IS_WIZARD[actor]
                            else s.narrow(actor or missing("actor"), WIZARD_KIND, "a Wizard"),
                        ),
                        4,
                    )
                )
            ),
            1,
        ):
            wizard: int = (
                actor if IS_WIZARD[actor] else s.narrow(actor or missing("actor"), WIZARD_KIND, "a Wizard")
            )
            if can_learns(s, actor, wizard, spell):
                options.append((0, spell, PRICE_OF[spell], wizard))
    if at or options:
        if not at and s.ask(
            LEARN_A_SPELL_USE_CHOICE,
            actor,
            options,
            (s.as_seen_by(actor, actor),),
            ("learn_a_spell_use", (actor, this, 1), False),
        ):
            return True
        at = 0
        option: tuple[Any, ...] = s.answer
        wizard = option[3]
        spell = option[1]
        return learns(s, actor, wizard, spell)
    return False


def learns(
    s: Position,
    actor: int,
    wizard: int,
    spell: int,
    at: int = 0,
    pooled_before: list[int] = EMPTY,
    crystals_before: list[list[int]] = EMPTY,
    paying_before: bool = False,
    held: bool = False,
    ending: int = 0,
) -> bool:
    """action `(wizard: Wizard) learns (spell: Spell)`, ruling "CQ-R32"."""
    if not at:
        s.work(15)
        if not can_learns(s, actor, wizard, spell):
            return False
        pooled_before = s.pooled.copy()
        crystals_before = s.crystals.copy()
        paying_before = s.paying
        held = s.checkpoints_held
        s.checkpoints_held = True
    try:
        try:
            if not at:
                s.paying = True
            if not at and pays(s, actor, wizard, PRICE_OF[spell]):
                return s.pause(
                    "learns",
                    (actor, wizard, spell, 1, pooled_before, crystals_before, paying_before, held, ending),
                    True,
                )
            at = 0
            if s.ending:
                s.go_on_ending()
            ending = 0
        except Ending as error:
            at = 0
            ending = error.args[0]
        if bool(ending & END_UNPAID):
            s.pooled = pooled_before
            s.owned &= ~0x2000
            s.crystals = crystals_before
            s.owned &= ~0x8000000000
            s.paying = paying_before
        ending_2: int = 0
    except Ending as error:
        at = 0
        ending_2 = error.args[0]
    try:
        s.checkpoints_held = held
        check_all(s)
        ending_3: int = 0
    except Ending as error:
        ending_3 = error.args[0]
    if ending_2 | ending_3:
        raise Ending(ending_2 | ending_3)
    if bool(ending & END_UNPAID):
        if s.log is not None:
            s.note("told", "That is taken back")
        return False
    if ending:
        raise Ending(ending)
    if s.log is not None:
        s.note("told", "{name} {:past learns} {name}", wizard, spell)
    s.put(spell, SPELLS_OF[wizard], False)
    if LEVEL_OF_2[spell] > s.level[wizard]:
        return gains_a_level(s, wizard)
    return False


def can_learns(s: Position, actor: int, wizard: int, spell: int) -> bool:
    """action `(wizard: Wizard) learns (spell: Spell)`, ruling "CQ-R32"."""
    if not can_pays(s, wizard, PRICE_OF[spell]):
        return False
    return s.trying_to_pay or succeeds(s, ("try_paying_for_learns", (wizard, spell)), actor)


def try_paying_for_learns(
    s: Position, actor: int, wizard: int, spell: int, at: int = 0, held: bool = False, ending: int = 0
) -> bool:
    """action `(wizard: Wizard) learns (spell: Spell)`, ruling "CQ-R32"."""
    if not at:
        s.trying_to_pay = True
        held = s.checkpoints_held
        s.checkpoints_held = True
    try:
        try:
            if not at:
                s.paying = True
            if not at and pays(s, actor, wizard, PRICE_OF[spell]):
                return s.pause("try_paying_for_learns", (actor, wizard, spell, 1, held, ending), True)
            at = 0
            if s.ending:
                s.go_on_ending()
            ending = 0
        except Ending as error:
            at = 0
            ending = error.args[0]
        ending_2: int = 0
    except Ending as error:
        at = 0
        ending_2 = error.args[0]
    s.checkpoints_held = held
    s.checkpoints_settled = False
    if ending_2:
        raise Ending(ending_2)
    s.result = not bool(ending & END_UNPAID)
    return False


def gains_a_level(s: Position, wizard: int) -> bool:
    """action `(wizard: Wizard) gains a level`, printed in "How Do Levels Affect Game Play?"."""
    if s.log is not None:
        s.note("told", "{name} {:past gains} a magic level", wizard)
    s.own_level()[wizard] = bounded(s.level[wizard] + 1)
    check_victory(s)
    return picks_a_skill(s, wizard)


def crystals_that_lacks(s: Position, wizard: int, spell: int) -> list[int]:
    """value `crystals that (wizard: Wizard) lacks for (spell: Spell)`, printed in "Crystal Actions"."""
    return without(
        without(
            RECIPE_OF[spell], s.flask[wizard] if len(s.flask[wizard]) <= 8 else s.weighed(s.flask[wizard], 4)
        ),
        s.weighed(
            s.capped(
                s.repeated(
                    len(
                        without(
                            s.flask[wizard] if len(s.flask[wizard]) <= 8 else s.weighed(s.flask[wizard], 4),
                            RECIPE_OF[spell],
                        )
                    ),
                    [WILD],
                )
            ),
            4,
        ),
    )


def crystals_that_could_add(s: Position, wizard: int, spell: int) -> list[int]:
    """value `crystals that (wizard: Wizard) could add to (spell: Spell)`, printed in "Crystal Actions"."""
    lacking: list[int] = crystals_that_lacks(s, wizard, spell)
    kept: list[int] = []
    for it in s.weighed(stock(s, wizard), 40):
        if it in lacking or WILD in lacking:
            kept.append(it)
    return kept


def has_brewed(s: Position, wizard: int, spell: int) -> bool:
    """test `(wizard: Wizard) has brewed (spell: Spell)`, printed in "Crystal Actions"."""
    return s.brewing[wizard] == spell and covers(s, s.flask[wizard], RECIPE_OF[spell])


def prepare(s: Position, actor: int, spell: int, at: int = 0, more: int = 0) -> bool:
    """action `prepare (spell: Spell)`, printed in "Crystal Actions"."""
    if not at:
        if not can_prepare(s, actor, spell):
            if (
                s.crystal_actions > 0
                and spell
                in s.weighed(
                    spells_known(
                        s,
                        actor
                        if IS_WIZARD[actor]
                        else s.narrow(actor or missing("actor"), WIZARD_KIND, "a Wizard"),
                    ),
                    64,
                )
                and (s.brewing[actor] == 0 or s.brewing[actor] == spell)
                and crystals_that_could_add(s, actor, spell)
                and can_spend(s, actor, CRYSTAL_ACTION)
                and (IS_GUEST[actor] and a_guardians_spells_are_always_ready_cannot_prepare(s, actor, spell))
            ):
                if s.log is not None:
                    s.note(
                        "told",
                        "The rule “A Guardian's spells are always ready” prevented this: {who:subject} {:past prepare} {name}",
                        actor,
                        spell,
                    )
            return False
        spend(s, actor, CRYSTAL_ACTION)
        if s.log is not None:
            s.note("told", "{who:subject} {:past prepare} {name}", actor, spell)
        offered: list[int] = sorted(
            set(
                unique(
                    s.weighed(
                        crystals_that_could_add(
                            s,
                            actor
                            if IS_WIZARD[actor]
                            else s.narrow(actor or missing("actor"), WIZARD_KIND, "a Wizard"),
                            spell,
                        ),
                        4,
                    )
                )
            )
        )
    if at or offered:
        if at <= 1:
            if not at and s.ask(
                PREPARE_CHOICE,
                actor,
                offered,
                (s.as_seen_by(actor, actor), spell),
                ("prepare", (actor, spell, 1, more), False),
            ):
                return True
            at = 0
            hue: int = s.answer
        if not at:
            s.own_brewing()[actor] = spell
            stir(s, actor, hue)
        while True:
            if not at:
                s.steps += 2
                if s.steps > UNWATCHED_STEPS:
                    s.work(0)
                offered_2: list[int] = sorted(
                    set(unique(s.weighed(crystals_that_could_add(s, actor, spell), 4)))
                )
            if at or offered_2:
                if not at and s.ask(
                    PREPARE_CHOICE_2,
                    actor,
                    [*offered_2, DECLINED],
                    (s.as_seen_by(actor, actor), spell),
                    ("prepare", (actor, spell, 2, more), False),
                ):
                    return True
                at = 0
                more = s.answer
            else:
                more = DECLINED
            if more != DECLINED:
                stir(s, actor, more)
            else:
                break
    return False


def can_prepare(s: Position, actor: int, spell: int) -> bool:
    """action `prepare (spell: Spell)`, printed in "Crystal Actions"."""
    if not (
        s.crystal_actions > 0
        and spell
        in s.weighed(
            spells_known(
                s, actor if IS_WIZARD[actor] else s.narrow(actor or missing("actor"), WIZARD_KIND, "a Wizard")
            ),
            64,
        )
    ):
        return False
    if not (
        (
            s.brewing[
                actor if IS_WIZARD[actor] else s.narrow(actor or missing("actor"), WIZARD_KIND, "a Wizard")
            ]
            == 0
            or s.brewing[actor] == spell
        )
        and crystals_that_could_add(s, actor, spell)
    ):
        return False
    if not can_spend(s, actor, CRYSTAL_ACTION):
        return False
    return not (IS_GUEST[actor] and a_guardians_spells_are_always_ready_cannot_prepare(s, actor, spell))


def stir(s: Position, actor: int, hue: int) -> None:
    """action `stir in (hue: Crystal)`, printed in "Crystal Actions"."""
    holder: int = purse(
        s, actor if IS_WIZARD[actor] else s.narrow(actor or missing("actor"), WIZARD_KIND, "a Wizard")
    )
    s.own_crystals()[holder] = without_one(
        s.crystals[holder] if len(s.crystals[holder]) <= 31 else s.weighed(s.crystals[holder], 64), hue
    )
    holder_2: int = actor
    s.own_flask()[holder_2] = s.capped([*s.flask[holder_2], hue])


def is_ready_to_cast(s: Position, wizard: int, spell: int) -> bool:
    """test `(wizard: Wizard) is ready to cast (spell: Spell)`, printed in "Crystal Actions"."""
    value: bool = base_is_ready_to_cast(s, wizard, spell)
    if IS_GUEST[wizard] and spell in REPERTOIRE_OF[wizard]:
        value = a_guardians_spells_are_always_ready_set_is_ready_to_cast(s, wizard, spell, value)
    return value


def base_is_ready_to_cast(s: Position, wizard: int, spell: int) -> bool:
    """test `(wizard: Wizard) is ready to cast (spell: Spell)`, printed in "Crystal Actions"."""
    return has_brewed(s, wizard, spell)


def cast(s: Position, actor: int, spell: int, at: int = 0, depth: int = 0) -> bool:
    """action `cast (spell: Spell)`, printed in "Crystal Actions"."""
    if not at:
        if not can_cast(s, actor, spell):
            return False
        spend(s, actor, CRYSTAL_ACTION)
        if s.log is not None:
            s.note("event", "{who}cast {name}", actor, spell)
        depth = s.depth
    try:
        if not at and wield(s, actor, spell):
            return s.pause("cast", (actor, spell, 1, depth), True)
        at = 0
        if s.ending:
            s.go_on_ending()
        ending: int = 0
    except Ending as error:
        at = 0
        ending = error.args[0]
    s.depth = depth
    if (
        s.brewing[actor if IS_WIZARD[actor] else s.narrow(actor or missing("actor"), WIZARD_KIND, "a Wizard")]
        == spell
    ):
        return_to_pool(s, actor, s.flask[actor])
        s.own_flask()[actor] = EMPTY
        s.own_brewing()[actor] = 0
    if ending:
        raise Ending(ending)
    return False


def can_cast(s: Position, actor: int, spell: int) -> bool:
    """action `cast (spell: Spell)`, printed in "Crystal Actions"."""
    if not (
        s.crystal_actions > 0
        and is_ready_to_cast(
            s,
            actor if IS_WIZARD[actor] else s.narrow(actor or missing("actor"), WIZARD_KIND, "a Wizard"),
            spell,
        )
        and can_wield(s, actor, spell)
    ):
        return False
    if not can_spend(s, actor, CRYSTAL_ACTION):
        return False
    return not a_personal_spell_needs_the_first_two_cannot_casting(s, spell)


# crystal-quest/rules/missions.rules


def out_of_time_after_round(s: Position, actor: int) -> None:
    """rule "Out of time", stand-in."""
    if s.round_number == ROUNDS_OF[s.scenario or missing("scenario")]:
        if s.log is not None:
            s.note("rule", 'rule "Out of time"')
        if s.log is not None:
            s.note("told", "The party ran out of rounds")
        lose(s, actor)


def progress_lose_3(s: Position, seat: int) -> int:
    """Added by the compiler."""
    return bounded(
        10
        * max(
            s.round_number - ROUNDS_OF[s.scenario or missing("scenario")],
            ROUNDS_OF[s.scenario or missing("scenario")] - s.round_number,
        )
    )


def the_end_of_the_chapter_after_scenario(s: Position, next: int) -> None:
    """rule "The end of the chapter", stand-in."""
    if s.verdict == WON and ENDING_OF[s.scenario or missing("scenario")] != "":
        if s.log is not None:
            s.note("rule", 'rule "The end of the chapter"')
        if s.log is not None:
            s.note("told", "{text}", ENDING_OF[s.scenario or missing("scenario")])


def leave_out_hordes(s: Position, actor: int) -> None:
    """action `leave out the hordes`, stand-in."""
    if s.log is not None:
        s.note("told", "The Plague and Reinforcements events were left out of this mission")
    moved: list[int] = [PLAGUE_I, PLAGUE_II, PLAGUE_III]
    for it in s.counted(moved, 10):
        if IN_PLAY[s.place[it]]:
            about_to_leave_play(s, actor, it)
    s.put_all(moved, 0, False)
    moved_2: list[int] = [REINFORCEMENTS_I, REINFORCEMENTS_II, REINFORCEMENTS_III]
    for it_2 in s.counted(moved_2, 10):
        if IN_PLAY[s.place[it_2]]:
            about_to_leave_play(s, actor, it_2)
    s.put_all(moved_2, 0, False)


def place_at_turned(s: Position, actor: int, tile: int, corner: int, quarters: int) -> None:
    """action `place (tile: Tile) at (corner: Space) turned (quarters: number)`, printed in "Terrain Tiles"."""
    if s.log is not None:
        s.note("event", "{who}place {name} at {name} turned {number}", actor, tile, corner, quarters)
    s.tiles_laid = s.tiles_laid + 1
    lay(s, actor, LAYOUT_OF[tile], corner, quarters)
    for square in [
        it
        for it in s.topology.spaces
        if COLUMN[it] >= COLUMN[corner] and COLUMN[it] < COLUMN[corner] + SIDE_OF[tile]
    ]:
        if ROW[square] >= ROW[corner] and ROW[square] < ROW[corner] + SIDE_OF[tile]:
            s.own_tile()[square] = s.tiles_laid


def legend_1(s: Position, actor: int, here: int, turns: int) -> None:
    """the legend's `1`, stand-in."""
    mark_as_spawn_square(s, actor, here, 1)


def legend_2_2(s: Position, actor: int, here: int, turns: int) -> None:
    """the legend's `2`, stand-in."""
    mark_as_spawn_square(s, actor, here, 2)


def legend_3_2(s: Position, actor: int, here: int, turns: int) -> None:
    """the legend's `3`, stand-in."""
    mark_as_spawn_square(s, actor, here, 3)


def legend_4_2(s: Position, actor: int, here: int, turns: int) -> None:
    """the legend's `4`, stand-in."""
    mark_as_spawn_square(s, actor, here, 4)


def legend_5_2(s: Position, actor: int, here: int, turns: int) -> None:
    """the legend's `5`, stand-in."""
    mark_as_spawn_square(s, actor, here, 5)


def legend_6_2(s: Position, actor: int, here: int, turns: int) -> None:
    """the legend's `6`, stand-in."""
    mark_as_spawn_square(s, actor, here, 6)


def legend_7_2(s: Position, actor: int, here: int, turns: int) -> None:
    """the legend's `7`, stand-in."""
    mark_as_spawn_square(s, actor, here, 7)


def legend_8_2(s: Position, actor: int, here: int, turns: int) -> None:
    """the legend's `8`, stand-in."""
    mark_as_spawn_square(s, actor, here, 8)


def legend_9_2(s: Position, actor: int, here: int, turns: int) -> None:
    """the legend's `9`, stand-in."""
    mark_as_spawn_square(s, actor, here, 9)


def mark_as_spawn_square(s: Position, actor: int, here: int, mark: int) -> None:
    """action `mark (here: Space) as spawn square (mark: number)`, stand-in."""
    if s.log is not None:
        s.note("event", "{who}mark {name} as spawn square {number}", actor, here, mark)
    s.own_spawn_square()[here] = bounded(mark)
    s.own_symbol()[here] = item(["1", "2", "3", "4", "5", "6", "7", "8", "9"], mark)


def enemies_left_behind_before_go_on_to_tile(s: Position, actor: int, tile: int) -> bool:
    """rule "Enemies left behind", ruling "CQ-R68"."""
    if s.log is not None:
        s.note("rule", 'rule "Enemies left behind"')
    return destroy(
        s,
        actor,
        [
            it
            for it in EVERY_ENEMY
            if IN_PLAY[s.place[it]] and s.tile[s.space[it] or missing("it.space")] == s.current_tile
        ],
    )


# crystal-quest/rules/movement.rules


def speed(s: Position, actor: int, figure: int) -> int:
    """value `speed of (figure: Figure)`, printed in "Movement Action"."""
    value: int = base_speed(s, actor, figure)
    if IS_WIZARD[figure] and s.mount[figure] != 0:
        value = riding_set_speed(s, actor, figure, value)
    if IS_WIZARD[figure]:
        value = fast_shoes_add_speed(s, figure, value)
    value = rockuu_add_speed(s, figure, value)
    if IN_PLAY[s.place[A_BENT_NAIL]] and figure == IGNACIUS:
        value = a_bent_nail_add_speed(s, figure, value)
    value = movement_icon_add_speed(s, figure, value)
    if s.slow_wizards_lasting:
        value = slow_wizards_add_speed(s, figure, value)
    if IS_ENEMY[figure] and s.gummed[figure]:
        value = stuck_in_gum_limit_speed(s, figure, value)
    if s.slow_wizards_lasting and IS_WIZARD[figure]:
        value = slow_wizards_limit_speed(s, figure, value)
    return value


def base_speed(s: Position, actor: int, figure: int) -> int:
    """value `speed of (figure: Figure)`, printed in "Movement Action"."""
    return figure_speed(s, actor, figure)


def steps_left(s: Position, actor: int, ally: int) -> int:
    """value `steps left to (ally: Ally)`, printed in "Movement Action"."""
    return bounded(0 if s.halted[ally] else max(0, speed(s, actor, ally) - s.steps_taken[ally]))


def walks(
    s: Position,
    actor: int,
    ally: int,
    at: int = 0,
    outer: list[tuple[Any, ...]] = EMPTY,
    depth: int = 0,
    depth_2: int = 0,
    acting: int = 0,
    ending: int = 0,
    depth_3: int = 0,
) -> bool:
    """action `(ally: Ally) walks`, printed in "Movement Action"."""
    if not at:
        s.work(29)
        if not can_walks(s, actor, ally):
            return False
        if s.log is not None:
            s.note("event", "{name} walks", ally)
        outer = s.running_walks
        depth = s.depth
    try:
        if not at:
            depth_2 = s.depth
        if at <= 2:
            try:
                if not at:
                    s.running_walks = [*outer, ()]
                    acting = ally
                    if not has_a_move_within(s, ally, steps_left(s, acting, ally)):
                        declare(
                            s,
                            acting,
                            first(movement_boosts(s, ally)) or missing("first of movement boosts of ally"),
                        )
                if at <= 1:
                    if not at and declare_enhancements(s, acting, MOVING):
                        return s.pause(
                            "walks", (actor, ally, 1, outer, depth, depth_2, acting, ending, depth_3), True
                        )
                    at = 0
                    if s.ending:
                        s.go_on_ending()
                if not at and move_at_least_and_at_most(s, acting, ally, 1, steps_left(s, acting, ally)):
                    return s.pause(
                        "walks", (actor, ally, 2, outer, depth, depth_2, acting, ending, depth_3), True
                    )
                at = 0
                if s.ending:
                    s.go_on_ending()
                result: int = s.result
                spent: int = result
                s.own_steps_taken()[ally] = bounded(s.steps_taken[ally] + spent)
                ending = 0
            except Ending as error:
                at = 0
                ending = error.args[0]
        if not at:
            s.depth = depth_2
            depth_3 = s.depth
        try:
            if not at and settle(s, actor, ally):
                return s.pause(
                    "walks", (actor, ally, 3, outer, depth, depth_2, acting, ending, depth_3), True
                )
            at = 0
            if s.ending:
                s.go_on_ending()
            ending_2: int = 0
        except Ending as error:
            at = 0
            ending_2 = error.args[0]
        s.depth = depth_3
        if ending | ending_2:
            raise Ending(ending | ending_2)
        ending_3: int = 0
    except Ending as error:
        at = 0
        ending_3 = error.args[0]
    s.depth = depth
    s.running_walks = outer
    if ending_3:
        raise Ending(ending_3)
    return False


def can_walks(s: Position, actor: int, ally: int) -> bool:
    """action `(ally: Ally) walks`, printed in "Movement Action"."""
    if not (not IS_PET[ally] or (is_able(s, ally) and not is_ridden(s, actor, ally))):
        return False
    return has_a_move_within(s, ally, steps_left(s, actor, ally) + (1 if movement_boosts(s, ally) else 0))


def movement_boosts(s: Position, ally: int) -> list[int]:
    """value `movement boosts of (ally: Ally)`, printed in "Movement Action"."""
    return (
        EMPTY
        if s.halted[ally]
        else [it for it in cards_of_that_boost(s, ally, MOVING) if s.charge[it] and not s.enhanced[it]]
    )


def enhanced_movement_lasts_the_turn_after_turn(s: Position, actor: int, figure: int) -> None:
    """rule "Enhanced movement lasts the turn", ruling "CQ-R28"."""
    s.work(23)
    if IS_WIZARD[figure]:
        if s.log is not None:
            s.note("rule", 'rule "Enhanced movement lasts the turn"')
        for card in [it for it in EVERY_CARD if s.enhanced[it] and BOOSTS_OF[it] == MOVING]:
            use_up_enhancement(s, actor, card)


def doubling_back_set_is_free_to_double_back(s: Position, piece: int, it: bool) -> bool:
    """rule "Doubling back", original."""
    it = True
    return it


def a_mount_goes_with_its_rider_before_step(s: Position, piece: int, here: int, there: int) -> None:
    """rule "A mount goes with its rider", ruling "CQ-R12"."""
    if IS_WIZARD[piece]:
        if s.log is not None:
            s.note("rule", 'rule "A mount goes with its rider"')
        moved: int = s.mount[piece]
        if moved != 0:
            s.put(moved, there, False)


def walls_cannot_step(s: Position, piece: int, here: int, there: int) -> bool:
    """rule "Walls", ruling "CQ-R21"."""
    return SOLID_OF[s.ground[there]]


def figures_block_the_other_side_cannot_step(s: Position, piece: int, here: int, there: int) -> bool:
    """rule "Figures block the other side", printed in "Movement Action"."""
    if IS_ALLY[piece]:
        for it in s.contents[there] if len(s.contents[there]) <= 19 else s.weighed(s.contents[there], 40):
            if IS_ENEMY[it]:
                return True
    return False


def figures_block_the_other_side_cannot_step_2(s: Position, piece: int, here: int, there: int) -> bool:
    """rule "Figures block the other side", printed in "Movement Action"."""
    if IS_ENEMY[piece]:
        for it in s.contents[there] if len(s.contents[there]) <= 8 else s.weighed(s.contents[there], 13):
            if IS_ALLY[it] and is_conscious(s, it):
                return True
    return False


def sharing_a_square_cannot_halt(s: Position, piece: int, there: int) -> bool:
    """rule "Sharing a square", ruling "CQ-R37"."""
    return IS_ALLY[piece] and not fits(s, piece, there)


def fits(s: Position, ally: int, there: int) -> bool:
    """test `(ally: Ally) fits on (there: Space)`, printed in "Movement Action"."""
    if SOLID_OF[s.ground[there]]:
        return False
    for it in s.contents[there] if len(s.contents[there]) <= 19 else s.weighed(s.contents[there], 40):
        if IS_ENEMY[it]:
            return False
    for it_2 in s.contents[there] if len(s.contents[there]) <= 19 else s.weighed(s.contents[there], 40):
        if IS_ALLY[it_2]:
            break
    else:
        return True
    group: list[int] = without_one(
        s.weighed(
            [
                it_3
                for it_3 in (
                    s.contents[there] if len(s.contents[there]) <= 19 else s.weighed(s.contents[there], 40)
                )
                if IS_ALLY[it_3]
            ],
            64,
        ),
        ally,
    )
    if IS_WIZARD[ally] and s.mount[ally] != 0:
        group = s.capped(
            [
                *without(group if len(group) <= 8 else s.weighed(group, 4), present([s.mount[ally]])),
                *present([s.mount[ally]]),
            ]
        )
    return may_share(s, s.capped([*group, ally]), there)


def may_share(s: Position, group: list[int], there: int) -> bool:
    """test `(group: list of Ally) may share (there: Space)`, printed in "Movement Action"."""
    if len(group) <= 1:
        return True
    for it in group if len(group) <= 19 else s.weighed(group, 40):
        if LARGE_OF[it]:
            return False
    wizards: list[int] = []
    for it_2 in group if len(group) <= 19 else s.weighed(group, 40):
        if IS_WIZARD[it_2]:
            wizards.append(it_2)
    if is_indoors(s, there) or not any(
        not s.reduced[it_3] for it_3 in (wizards if len(wizards) <= 19 else s.weighed(wizards, 40))
    ):
        return len(wizards) <= 3
    return (
        len(group) == 2
        and s.weighed(
            present(
                s.weighed(
                    [
                        s.master[it_3]
                        for it_3 in s.weighed(
                            [
                                it_3
                                for it_3 in (group if len(group) <= 19 else s.weighed(group, 40))
                                if IS_PET[it_3]
                            ],
                            40,
                        )
                    ],
                    4,
                )
            ),
            64,
        )
        == wizards
    )


def has_room_to_grow(s: Position, wizard: int) -> bool:
    """test `(wizard: Wizard) has room to grow`, ruling "CQ-R37"."""
    others: list[int] = without_one(
        s.weighed(
            [
                it
                for it in s.weighed(s.contents[s.space[wizard] or missing("wizard.space")], 40)
                if IS_ALLY[it]
            ],
            64,
        ),
        wizard,
    )
    return (
        is_indoors(s, wizard)
        or not others
        or (
            len(others) == 1
            and s.weighed(
                present(
                    s.weighed(
                        [
                            s.master[it]
                            for it in s.weighed(
                                [
                                    it
                                    for it in (others if len(others) <= 19 else s.weighed(others, 40))
                                    if IS_PET[it]
                                ],
                                40,
                            )
                        ],
                        4,
                    )
                ),
                64,
            )
            == [wizard]
        )
    )


def could_be_put(s: Position, ally: int, there: int) -> bool:
    """test `(ally: Ally) could be put on (there: Space)`, printed in "Movement Action"."""
    return (
        is_open_ground(s, there)
        and fits(s, ally, there)
        and (s.ground[there] != BOILING_WATER or (IS_WIZARD[ally] and s.mount[ally] == 0))
    )


def shove(s: Position, actor: int, ally: int, at: int = 0) -> bool:
    """action `shove (ally: Ally)`, ruling "CQ-R42"."""
    if not at:
        s.enter()
        s.work(114)
        if s.log is not None:
            s.note("event", "{who}shove {name}", actor, ally)
        squares: list[int] = those_of_closest_on_foot(
            s,
            [it for it in s.topology.spaces if it != s.space[ally] and could_be_put(s, ally, it)],
            s.space[ally] or missing("ally.space"),
        )
        offered: list[int] = sorted(set(squares if len(squares) <= 8 else s.weighed(squares, 4)))
    if at or offered:
        if at <= 1:
            if not at and s.ask(
                SHOVE_CHOICE, ally, offered, (ally, s.space[ally]), ("shove", (actor, ally, 1), False)
            ):
                return True
            at = 0
            square: int = s.answer
        if not at:
            if IS_WIZARD[ally]:
                moved: int = s.mount[ally]
                if moved != 0:
                    s.put(moved, square, False)
            s.put(ally, square, False)
            if s.log is not None:
                s.note("told", "{name} was pushed to {name}", ally, square)
        if not at and sets_foot(s, actor, ally, square):
            return s.pause("shove", (actor, ally, 2))
        at = 0
    s.depth -= 1
    return False


def settle(s: Position, actor: int, ally: int, at: int = 0) -> bool:
    """action `settle (ally: Ally)`, ruling "CQ-R37"."""
    if not at:
        s.enter()
        if s.log is not None:
            s.note("event", "{who}settle {name}", actor, ally)
    if at or is_conscious(s, ally) and not fits(s, ally, s.space[ally] or missing("ally.space")):
        if not at and shove(s, actor, ally):
            return s.pause("settle", (actor, ally, 1))
        at = 0
    s.depth -= 1
    return False


def scenery_rooms_cannot_step(s: Position, piece: int, here: int, there: int) -> bool:
    """rule "Scenery rooms", printed in "Scenography Tiles"."""
    return s.front[there] != 0 and not may_go(s, piece, here, there)


def scenery_rooms_cannot_step_2(s: Position, piece: int, here: int, there: int) -> bool:
    """rule "Scenery rooms", printed in "Scenography Tiles"."""
    return s.front[here] != 0 and there != s.front[here]


def may_go(s: Position, piece: int, here: int, room: int) -> bool:
    """test `(piece: Piece) may go from (here: Space) into (room: Space)`, printed in "Scenography Tiles"."""
    if (
        IS_WIZARD[piece]
        and here == s.front[room]
        and len(
            [
                it_2
                for it_2 in (
                    s.contents[room] if len(s.contents[room]) <= 19 else s.weighed(s.contents[room], 40)
                )
                if IS_WIZARD[it_2]
            ]
        )
        < 3
    ):
        for it in s.contents[room] if len(s.contents[room]) <= 19 else s.weighed(s.contents[room], 40):
            if IS_SCENERY[it] and s.open[it]:
                return True
    return False


def trapdoors_add_ways(s: Position, piece: int, here: int, it: list[int]) -> list[int]:
    """rule "Trapdoors", printed in "Movement Action"."""
    if IS_ALLY[piece] and s.trapdoor[here] > 0:
        it = s.capped(
            [
                *it,
                *[
                    it_2
                    for it_2 in s.topology.spaces
                    if s.trapdoor[it_2] == s.trapdoor[here] and not is_beside(s, it_2, here)
                ],
            ]
        )
    return it


# crystal-quest/rules/pets.rules


def pets(s: Position, wizard: int) -> list[int]:
    """value `pets of (wizard: Wizard)`, ruling "CQ-R10"."""
    value: list[int] = base_pets(s, wizard)
    if IN_PLAY[s.place[CHARLY]] and not IS_GUEST[wizard]:
        value = charly_is_everyones_pet_set_pets(s, wizard, value)
    return value


def last_pets(s: Position, thing: int) -> list[int]:
    """Added by the compiler."""
    if (
        thing in (s.recalled if len(s.recalled) <= 31 else s.weighed(s.recalled, 64))
        and not IN_PLAY[s.place[thing]]
    ):
        for entry in s.last_pets:
            if entry[0] == thing:
                value: list[int] = entry[1]
                return value
    return pets(s, thing)


def base_pets(s: Position, wizard: int) -> list[int]:
    """value `pets of (wizard: Wizard)`, ruling "CQ-R10"."""
    kept: list[int] = []
    for it in EVERY_PET:
        if IN_PLAY[s.place[it]] and s.master[it] == wizard:
            kept.append(it)
    return kept


def is_ridden(s: Position, actor: int, pet: int) -> bool:
    """test `(pet: Pet) is ridden`, printed in "Normal Action"."""
    for it in s.weighed(s.contents[last_space(s, actor, pet) or missing("pet.space")], 40):
        if IS_WIZARD[it] and s.mount[it] == pet:
            return True
    return False


def is_exposed(s: Position, actor: int, ally: int) -> bool:
    """test `(ally: Ally) is exposed`, ruling "CQ-R12"."""
    value: bool = base_is_exposed(s, actor, ally)
    if IS_WIZARD[ally]:
        value = hiding_in_water_set_is_exposed(s, ally, value)
    return value


def last_is_exposed(s: Position, actor: int, thing: int) -> bool:
    """Added by the compiler."""
    if (
        thing in (s.recalled if len(s.recalled) <= 31 else s.weighed(s.recalled, 64))
        and not IN_PLAY[s.place[thing]]
    ):
        for entry in s.last_is_exposed:
            if entry[0] == thing:
                value: bool = entry[1]
                return value
    return is_exposed(s, actor, thing)


def base_is_exposed(s: Position, actor: int, ally: int) -> bool:
    """test `(ally: Ally) is exposed`, ruling "CQ-R12"."""
    return (
        is_conscious(s, ally)
        and not is_indoors(s, ally)
        and (not IS_PET[ally] or not is_ridden(s, actor, ally))
    )


def wizard_behind(s: Position, figure: int) -> int:
    """value `wizard behind (figure: Thing or nothing)`, printed in "Normal Action"."""
    if IS_WIZARD[figure]:
        return figure
    if IS_PET[figure]:
        return s.master[figure]
    return 0


def pet_squares(s: Position, wizard: int) -> list[int]:
    """value `pet squares for (wizard: Wizard)`, printed in "Normal Action"."""
    kept: list[int] = []
    for square in s.weighed(
        [*present([s.space[wizard]]), *s.topology.neighbours[s.space[wizard] or missing("wizard.space")]], 1
    ):
        if (
            s.pet_square[square]
            and not any(
                IS_ENEMY[it]
                for it in (
                    s.contents[square] if len(s.contents[square]) <= 19 else s.weighed(s.contents[square], 40)
                )
            )
            and not any(
                IS_ALLY[it] and LARGE_OF[it]
                for it in (
                    s.contents[square] if len(s.contents[square]) <= 19 else s.weighed(s.contents[square], 40)
                )
            )
            and not any(
                IS_WIZARD[it]
                and not s.reduced[it]
                and (
                    it != wizard
                    or any(
                        IS_PET[it_2]
                        for it_2 in (
                            s.contents[square]
                            if len(s.contents[square]) <= 19
                            else s.weighed(s.contents[square], 40)
                        )
                    )
                )
                for it in (
                    s.contents[square] if len(s.contents[square]) <= 8 else s.weighed(s.contents[square], 10)
                )
            )
        ):
            kept.append(square)
    return kept


def fee(s: Position, pet: int, wizard: int) -> list[int]:
    """value `fee of (pet: Pet) for (wizard: Wizard)`, printed in "Normal Action"."""
    return EMPTY if s.owner[pet] == wizard else FEE_OF[pet]


def invoke_a_pet_ready(s: Position, actor: int, this: int) -> bool:
    """`ready` of "Invoke a pet", printed in "Normal Action"."""
    s.work(84)
    if pet_squares(
        s, actor if IS_WIZARD[actor] else s.narrow(actor or missing("actor"), WIZARD_KIND, "a Wizard")
    ):
        for it in EVERY_PET:
            if can_invokes(s, actor, actor, it):
                return True
    return False


def invoke_a_pet_use(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`use` of "Invoke a pet", printed in "Normal Action"."""
    if not at:
        s.work(80)
        offered: list[int] = []
        for it in EVERY_PET:
            if can_invokes(
                s,
                actor,
                actor if IS_WIZARD[actor] else s.narrow(actor or missing("actor"), WIZARD_KIND, "a Wizard"),
                it,
            ):
                offered.append(it)
    if at or offered:
        if not at and s.ask(
            INVOKE_A_PET_USE_CHOICE,
            actor,
            offered,
            (s.as_seen_by(actor, actor),),
            ("invoke_a_pet_use", (actor, this, 1), False),
        ):
            return True
        at = 0
        pet: int = s.answer
        return invokes(
            s,
            actor,
            actor if IS_WIZARD[actor] else s.narrow(actor or missing("actor"), WIZARD_KIND, "a Wizard"),
            pet,
        )
    return False


def invokes(
    s: Position,
    actor: int,
    wizard: int,
    pet: int,
    at: int = 0,
    pooled_before: list[int] = EMPTY,
    crystals_before: list[list[int]] = EMPTY,
    paying_before: bool = False,
    held: bool = False,
    ending: int = 0,
) -> bool:
    """action `(wizard: Wizard) invokes (pet: Pet)`, ruling "CQ-R9"."""
    if not at:
        s.work(32)
        if not can_invokes(s, actor, wizard, pet):
            if (
                not IN_PLAY[s.place[pet]]
                and s.owner[pet] in (s.party if len(s.party) <= 31 else s.weighed(s.party, 64))
                and pet_squares(s, wizard)
                and can_pays(s, wizard, fee(s, pet, wizard))
            ):
                if IN_PLAY[s.place[CHARLY]] and charly_is_everyones_pet_cannot_invoking(s, wizard, pet):
                    if s.log is not None:
                        s.note(
                            "told",
                            "The rule “Charly is everyone's pet” prevented this: {name} {:past invokes} {name}",
                            wizard,
                            pet,
                        )
                elif wizard == JULIEN and juliens_powers_cannot_invoking(s, wizard, pet):
                    if s.log is not None:
                        s.note(
                            "told",
                            "The rule “Julien's powers” prevented this: {name} {:past invokes} {name}",
                            wizard,
                            pet,
                        )
                elif eaten_pets_cannot_invoking(s, wizard, pet):
                    if s.log is not None:
                        s.note(
                            "told",
                            "The rule “Eaten pets” prevented this: {name} {:past invokes} {name}",
                            wizard,
                            pet,
                        )
            return False
        pooled_before = s.pooled.copy()
        crystals_before = s.crystals.copy()
        paying_before = s.paying
        held = s.checkpoints_held
        s.checkpoints_held = True
    if at <= 1:
        try:
            try:
                if not at:
                    s.paying = True
                if not at and pays(s, actor, wizard, fee(s, pet, wizard)):
                    return s.pause(
                        "invokes",
                        (actor, wizard, pet, 1, pooled_before, crystals_before, paying_before, held, ending),
                        True,
                    )
                at = 0
                if s.ending:
                    s.go_on_ending()
                ending = 0
            except Ending as error:
                at = 0
                ending = error.args[0]
            if bool(ending & END_UNPAID):
                s.pooled = pooled_before
                s.owned &= ~0x2000
                s.crystals = crystals_before
                s.owned &= ~0x8000000000
                s.paying = paying_before
            ending_2: int = 0
        except Ending as error:
            at = 0
            ending_2 = error.args[0]
    if not at:
        try:
            s.checkpoints_held = held
            check_all(s)
            ending_3: int = 0
        except Ending as error:
            ending_3 = error.args[0]
        if ending_2 | ending_3:
            raise Ending(ending_2 | ending_3)
        if bool(ending & END_UNPAID):
            if s.log is not None:
                s.note("told", "That is taken back")
            return False
        if ending:
            raise Ending(ending)
        if s.log is not None:
            s.note("told", "{name} {:past invokes} {name}", wizard, pet)
        offered: list[int] = sorted(set(pet_squares(s, wizard)))
    if at or offered:
        if not at and s.ask(
            INVOKES_CHOICE,
            actor,
            offered,
            (pet,),
            (
                "invokes",
                (actor, wizard, pet, 2, pooled_before, crystals_before, paying_before, held, ending),
                False,
            ),
        ):
            return True
        at = 0
        square: int = s.answer
        joins(s, pet, wizard, square)
    return False


def can_invokes(s: Position, actor: int, wizard: int, pet: int) -> bool:
    """action `(wizard: Wizard) invokes (pet: Pet)`, ruling "CQ-R9"."""
    if not (
        not IN_PLAY[s.place[pet]]
        and s.owner[pet] in (s.party if len(s.party) <= 31 else s.weighed(s.party, 64))
        and pet_squares(s, wizard)
    ):
        return False
    if not can_pays(s, wizard, fee(s, pet, wizard)):
        return False
    if IN_PLAY[s.place[CHARLY]] and charly_is_everyones_pet_cannot_invoking(s, wizard, pet):
        return False
    if wizard == JULIEN and juliens_powers_cannot_invoking(s, wizard, pet):
        return False
    if eaten_pets_cannot_invoking(s, wizard, pet):
        return False
    return s.trying_to_pay or succeeds(s, ("try_paying_for_invokes", (wizard, pet)), actor)


def try_paying_for_invokes(
    s: Position, actor: int, wizard: int, pet: int, at: int = 0, held: bool = False, ending: int = 0
) -> bool:
    """action `(wizard: Wizard) invokes (pet: Pet)`, ruling "CQ-R9"."""
    if not at:
        s.trying_to_pay = True
        held = s.checkpoints_held
        s.checkpoints_held = True
    try:
        try:
            if not at:
                s.paying = True
            if not at and pays(s, actor, wizard, fee(s, pet, wizard)):
                return s.pause("try_paying_for_invokes", (actor, wizard, pet, 1, held, ending), True)
            at = 0
            if s.ending:
                s.go_on_ending()
            ending = 0
        except Ending as error:
            at = 0
            ending = error.args[0]
        ending_2: int = 0
    except Ending as error:
        at = 0
        ending_2 = error.args[0]
    s.checkpoints_held = held
    s.checkpoints_settled = False
    if ending_2:
        raise Ending(ending_2)
    s.result = not bool(ending & END_UNPAID)
    return False


def joins(s: Position, pet: int, wizard: int, square: int) -> None:
    """action `(pet: Pet) joins (wizard: Wizard) on (square: Space)`, printed in "Normal Action"."""
    if s.log is not None:
        s.note("event", "{name} joins {name} on {name}", pet, wizard, square)
    s.put(pet, square, False)
    s.own_master()[pet] = wizard
    s.own_controller()[pet] = s.controller[wizard]


def dismiss(s: Position, actor: int, pet: int) -> None:
    """action `dismiss (pet: Pet)`, printed in "Pet Cards"."""
    if not can_dismiss(s, pet):
        return
    if s.log is not None:
        s.note("told", "{name} {:past leaves} the board", pet)
    if s.master[pet] != 0:
        moved: list[int] = belongings(s, pet)
        for it in s.counted(moved, 10):
            if IN_PLAY[s.place[it]]:
                about_to_leave_play(s, actor, it)
        s.put_all(moved, PACK_OF[s.master[pet] or missing("pet.master")], False)
    if IN_PLAY[s.place[pet]]:
        about_to_leave_play(s, actor, pet)
    s.put(pet, 0, False)
    s.own_master()[pet] = 0
    s.own_wounds()[pet] = 0
    check_defeat(s)
    s.own_fallen()[pet] = False


def can_dismiss(s: Position, pet: int) -> bool:
    """action `dismiss (pet: Pet)`, printed in "Pet Cards"."""
    return IN_PLAY[s.place[pet]]


def pets_alongside_add_attack_dice(s: Position, figure: int, means: int, it: int) -> int:
    """rule "Pets alongside", ruling "CQ-R10"."""
    if IS_WIZARD[figure]:
        it = bounded(it + len(pets_alongside(s, figure)))
    return it


def pets_alongside_add_defence_dice(s: Position, figure: int, it: int) -> int:
    """rule "Pets alongside", ruling "CQ-R10"."""
    if IS_WIZARD[figure] and pets_alongside(s, figure):
        it = it + 1
    return it


def pets_alongside(s: Position, wizard: int) -> list[int]:
    """value `pets alongside (wizard: Wizard)`, ruling "CQ-R13"."""
    kept: list[int] = []
    for it in pets(s, wizard):
        if is_beside(s, it, wizard) and it != s.mount[wizard]:
            kept.append(it)
    return kept


def is_able(s: Position, pet: int) -> bool:
    """test `(pet: Pet) is able`, printed in "Normal Action"."""
    return is_conscious(s, pet) and not s.fallen[pet] and not s.resting[pet]


def pets_get_up_before_turn(s: Position, figure: int) -> None:
    """rule "Pets get up", ruling "CQ-R23"."""
    if IS_WIZARD[figure]:
        if s.log is not None:
            s.note("rule", 'rule "Pets get up"')
        for pet in [it for it in pets(s, figure) if s.fallen[it]]:
            s.own_resting()[pet] = True
            gets_up(s, pet)


def command(s: Position, actor: int, pet: int) -> bool:
    """action `command (pet: Pet)`, printed in "Normal Action"."""
    s.work(15)
    if not can_command(s, actor, pet):
        return False
    spend(s, actor, NORMAL_ACTION)
    if s.log is not None:
        s.note("event", "{who}command {name}", actor, pet)
    return pounces(s, pet)


def can_command(s: Position, actor: int, pet: int) -> bool:
    """action `command (pet: Pet)`, printed in "Normal Action"."""
    if not (s.normal_actions > 0 and can_pounces(s, pet)):
        return False
    return can_spend(s, actor, NORMAL_ACTION)


def pounces(s: Position, pet: int, at: int = 0) -> bool:
    """action `(pet: Pet) pounces`, ruling "CQ-R14"."""
    if not at:
        if not can_pounces(s, pet):
            return False
        if s.log is not None:
            s.note("event", "{name} pounces", pet)
        offered: list[int] = s.distinct(s.weighed(enemies_within(s, CROSS, pet), 4), pet)
    if at or offered:
        if not at and s.ask(POUNCES_CHOICE, pet, offered, (pet,), ("pounces", (pet, 1), False)):
            return True
        at = 0
        target: int = s.answer
        acting: int = pet
        return attack_2(s, acting, [target], pet)
    return False


def can_pounces(s: Position, pet: int) -> bool:
    """action `(pet: Pet) pounces`, ruling "CQ-R14"."""
    return is_able(s, pet) and bool(enemies_within(s, CROSS, pet))


def accessories_add_attack_dice(s: Position, figure: int, means: int, it: int) -> int:
    """rule "Accessories", ruling "CQ-R15"."""
    if IS_PET[figure]:
        it = bounded(it + sum([DICE_OF[it_2] for it_2 in s.contents[EQUIPPED_OF[figure]]]))
    return it


def accessories_after_attack(
    s: Position, actor: int, targets: list[int], means: int, result: list[int]
) -> None:
    """rule "Accessories", ruling "CQ-R15"."""
    if IS_PET[means] and s.master[means] != 0:
        if s.log is not None:
            s.note("rule", 'rule "Accessories"')
        moved: list[int] = s.contents[EQUIPPED_OF[means]]
        for it in s.counted(moved, 10):
            if IN_PLAY[s.place[it]]:
                about_to_leave_play(s, actor, it)
        s.put_all(moved, PACK_OF[s.master[means] or missing("pet.master")], False)


def accessories(s: Position, pile: list[int], pet: int) -> list[int]:
    """value `accessories in (pile: list of Item) for (pet: Pet)`, printed in "Normal Action"."""
    kept: list[int] = []
    for it in pile if len(pile) <= 19 else s.weighed(pile, 40):
        if IS_ACCESSORY[it] and pet in SUITS_OF[it]:
            kept.append(it)
    return kept


def pets_that_could_equip(s: Position, wizard: int) -> list[int]:
    """value `pets that (wizard: Wizard) could equip`, printed in "Normal Action"."""
    kept: list[int] = []
    for pet in s.weighed(pets(s, wizard), 5):
        if not s.contents[EQUIPPED_OF[pet]] and accessories(
            s, [*s.contents[PACK_OF[wizard]], *s.contents[PACK_OF[pet]]], pet
        ):
            kept.append(pet)
    return kept


def equip_a_pet_ready(s: Position, actor: int, this: int) -> bool:
    """`ready` of "Equip a pet", printed in "Normal Action"."""
    return bool(
        pets_that_could_equip(
            s, actor if IS_WIZARD[actor] else s.narrow(actor or missing("actor"), WIZARD_KIND, "a Wizard")
        )
    )


def equip_a_pet_use(s: Position, actor: int, this: int, at: int = 0, pet: int = 0) -> bool:
    """`use` of "Equip a pet", printed in "Normal Action"."""
    if not at:
        offered: list[int] = sorted(
            set(
                pets_that_could_equip(
                    s,
                    actor
                    if IS_WIZARD[actor]
                    else s.narrow(actor or missing("actor"), WIZARD_KIND, "a Wizard"),
                )
            )
        )
    if at or offered:
        if at <= 1:
            if not at and s.ask(
                EQUIP_A_PET_USE_CHOICE,
                actor,
                offered,
                (s.as_seen_by(actor, actor),),
                ("equip_a_pet_use", (actor, this, 1, pet), False),
            ):
                return True
            at = 0
            pet = s.answer
        if not at:
            offered_2: list[int] = s.distinct(
                s.weighed(accessories(s, [*s.contents[PACK_OF[actor]], *s.contents[PACK_OF[pet]]], pet), 4),
                actor,
            )
        if at or offered_2:
            if not at and s.ask(
                EQUIP_A_PET_USE_CHOICE_2,
                actor,
                offered_2,
                (pet,),
                ("equip_a_pet_use", (actor, this, 2, pet), False),
            ):
                return True
            at = 0
            accessory: int = s.answer
            s.put(accessory, EQUIPPED_OF[pet], False)
            if s.log is not None:
                s.note("told", "{name} put on {name}", pet, accessory)
    return False


def pets_that_could_carry(s: Position, wizard: int) -> list[int]:
    """value `pets that could carry for (wizard: Wizard)`, printed in "Normal Action"."""
    kept: list[int] = []
    for pet in s.weighed(pets(s, wizard), 6):
        if (
            s.contents[EQUIPPED_OF[pet]]
            and not s.contents[PACK_OF[pet]]
            and accessories(s, s.contents[PACK_OF[wizard]], pet)
        ):
            kept.append(pet)
    return kept


def give_a_pet_a_spare_accessory_ready(s: Position, actor: int, this: int) -> bool:
    """`ready` of "Give a pet a spare accessory", printed in "Pet Cards"."""
    return bool(
        pets_that_could_carry(
            s, actor if IS_WIZARD[actor] else s.narrow(actor or missing("actor"), WIZARD_KIND, "a Wizard")
        )
    )


def give_a_pet_a_spare_accessory_use(s: Position, actor: int, this: int, at: int = 0, pet: int = 0) -> bool:
    """`use` of "Give a pet a spare accessory", printed in "Pet Cards"."""
    if not at:
        offered: list[int] = sorted(
            set(
                pets_that_could_carry(
                    s,
                    actor
                    if IS_WIZARD[actor]
                    else s.narrow(actor or missing("actor"), WIZARD_KIND, "a Wizard"),
                )
            )
        )
    if at or offered:
        if at <= 1:
            if not at and s.ask(
                GIVE_A_PET_A_SPARE_ACCESSORY_USE_CHOICE,
                actor,
                offered,
                (s.as_seen_by(actor, actor),),
                ("give_a_pet_a_spare_accessory_use", (actor, this, 1, pet), False),
            ):
                return True
            at = 0
            pet = s.answer
        if not at:
            offered_2: list[int] = s.distinct(
                s.weighed(accessories(s, s.contents[PACK_OF[actor]], pet), 4), actor
            )
        if at or offered_2:
            if not at and s.ask(
                GIVE_A_PET_A_SPARE_ACCESSORY_USE_CHOICE_2,
                actor,
                offered_2,
                (pet,),
                ("give_a_pet_a_spare_accessory_use", (actor, this, 2, pet), False),
            ):
                return True
            at = 0
            accessory: int = s.answer
            if IN_PLAY[s.place[accessory]]:
                about_to_leave_play(s, actor, accessory)
            s.put(accessory, PACK_OF[pet], False)
            if s.log is not None:
                s.note("told", "{name} gave {name} to {name}", actor, accessory, pet)
    return False


def mounts(s: Position, actor: int, wizard: int) -> list[int]:
    """value `mounts for (wizard: Wizard)`, ruling "CQ-R12"."""
    s.work(147)
    kept: list[int] = []
    for it in EVERY_PET:
        if (
            IN_PLAY[s.place[it]]
            and is_beside(s, it, wizard)
            and is_able(s, it)
            and not LARGE_OF[it]
            and not is_ridden(s, actor, it)
            and fits(s, wizard, s.space[it] or missing("pet.space"))
            and (
                s.space[it] == s.space[wizard]
                or (
                    not is_mired(s, wizard)
                    and can_step(
                        s,
                        wizard,
                        s.space[wizard] or missing("wizard.space"),
                        s.space[it] or missing("pet.space"),
                    )
                )
            )
        ):
            kept.append(it)
    return kept


def ride_a_pet_ready(s: Position, actor: int, this: int) -> bool:
    """`ready` of "Ride a pet", printed in "Normal Action"."""
    return (
        s.reduced[actor if IS_WIZARD[actor] else s.narrow(actor or missing("actor"), WIZARD_KIND, "a Wizard")]
        and s.mount[actor] == 0
        and not is_trapped(s, actor)
        and bool(mounts(s, actor, actor))
    )


def ride_a_pet_use(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`use` of "Ride a pet", printed in "Normal Action"."""
    if not at:
        offered: list[int] = sorted(
            set(
                mounts(
                    s,
                    actor,
                    actor
                    if IS_WIZARD[actor]
                    else s.narrow(actor or missing("actor"), WIZARD_KIND, "a Wizard"),
                )
            )
        )
    if at or offered:
        if not at and s.ask(
            RIDE_A_PET_USE_CHOICE,
            actor,
            offered,
            (s.as_seen_by(actor, actor),),
            ("ride_a_pet_use", (actor, this, 1), False),
        ):
            return True
        at = 0
        pet: int = s.answer
        return climbs_onto(s, actor, actor, pet)
    return False


def climbs_onto(s: Position, actor: int, wizard: int, pet: int, at: int = 0) -> bool:
    """action `(wizard: Wizard) climbs onto (pet: Pet)`, printed in "Normal Action"."""
    if not at:
        there: int = s.space[pet]
        s.put(pet, s.space[wizard] or missing("wizard.space"), False)
        s.own_mount()[wizard] = pet
        s.own_steps_taken()[wizard] = bounded(
            min(s.steps_taken[wizard] + s.steps_taken[pet], max(s.steps_taken[wizard], s.steps_taken[pet]))
        )
    if at or there != s.space[wizard]:
        if not at and step(
            s, actor, wizard, s.space[wizard] or missing("wizard.space"), there or missing("there")
        ):
            return s.pause("climbs_onto", (actor, wizard, pet, 1))
        at = 0
    return False


def dismount_ready(s: Position, actor: int, this: int) -> bool:
    """`ready` of "Dismount", ruling "CQ-R12"."""
    return s.mount[
        actor if IS_WIZARD[actor] else s.narrow(actor or missing("actor"), WIZARD_KIND, "a Wizard")
    ] != 0 and not is_indoors(s, actor)


def dismount_use(s: Position, actor: int, this: int) -> None:
    """`use` of "Dismount", ruling "CQ-R12"."""
    gets_down(s, actor if IS_WIZARD[actor] else s.narrow(actor or missing("actor"), WIZARD_KIND, "a Wizard"))


def gets_down(s: Position, wizard: int) -> None:
    """action `(wizard: Wizard) gets down`, printed in "Normal Action"."""
    if not can_gets_down(s, wizard):
        return
    if s.log is not None:
        s.note("event", "{name} gets down", wizard)
    s.own_steps_taken()[s.mount[wizard] or missing("wizard.mount")] = s.steps_taken[wizard]
    if s.halted[wizard]:
        s.own_halted()[s.mount[wizard] or missing("wizard.mount")] = True
    s.own_mount()[wizard] = 0


def can_gets_down(s: Position, wizard: int) -> bool:
    """action `(wizard: Wizard) gets down`, printed in "Normal Action"."""
    return s.mount[wizard] != 0


def riding_set_speed(s: Position, actor: int, figure: int, it: int) -> int:
    """rule "Riding", ruling "CQ-R13"."""
    if IS_WIZARD[figure] and s.mount[figure] != 0:
        it = (
            figure_speed(s, actor, s.mount[figure] or missing("wizard.mount"))
            if s.owner[s.mount[figure] or missing("wizard.mount")] == figure
            else BORROWED_SPEED_OF[s.mount[figure] or missing("wizard.mount")]
        )
    return it


def riding_set_defence_dice(s: Position, figure: int, it: int) -> int:
    """rule "Riding", ruling "CQ-R13"."""
    if IS_WIZARD[figure] and s.mount[figure] != 0:
        it = (
            RIDING_GUARD_OF[figure]
            if s.owner[s.mount[figure] or missing("wizard.mount")] == figure
            else BORROWED_GUARD_OF[s.mount[figure] or missing("wizard.mount")]
        )
    return it


def riding_add_defence_dice(s: Position, figure: int, it: int) -> int:
    """rule "Riding", ruling "CQ-R13"."""
    if IS_WIZARD[figure] and s.mount[figure] != 0:
        it = it + 1
    return it


def riding_add_attack_dice(s: Position, figure: int, means: int, it: int) -> int:
    """rule "Riding", ruling "CQ-R13"."""
    if IS_WIZARD[figure] and s.mount[figure] != 0:
        it = it + 1
    return it


# crystal-quest/rules/places.rules


def can_reach_an_unpulled_lever(s: Position, figure: int) -> bool:
    """test `(figure: Figure) can reach an unpulled lever`, printed in "Normal Action"."""
    for it in EVERY_LEVER:
        if not s.pulled[it] and is_beside(s, it, figure):
            return True
    return False


def pull_the_lever_ready(s: Position, actor: int, this: int) -> bool:
    """`ready` of "Pull the lever", printed in "Normal Action"."""
    return can_reach_an_unpulled_lever(
        s, actor if IS_FIGURE[actor] else s.narrow(actor or missing("actor"), FIGURE_KIND, "a Figure")
    )


def pull_the_lever_use(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`use` of "Pull the lever", printed in "Normal Action"."""
    if not at:
        s.work(13)
        offered: list[int] = s.distinct(
            [it for it in EVERY_LEVER if not s.pulled[it] and is_beside(s, it, actor or missing("actor"))],
            actor,
        )
    if at or offered:
        if not at and s.ask(
            PULL_THE_LEVER_USE_CHOICE,
            actor,
            offered,
            (s.as_seen_by(actor, actor),),
            ("pull_the_lever_use", (actor, this, 1), False),
        ):
            return True
        at = 0
        lever: int = s.answer
        s.own_pulled()[lever] = True
        return scenario_lever(s, actor, s.scenario or missing("scenario"), lever)
    return False


def closed_rooms_before(s: Position, figure: int) -> list[int]:
    """value `closed rooms before (figure: Figure)`, printed in "Normal Action"."""
    kept: list[int] = []
    for it in EVERY_SCENERY:
        if (
            IN_PLAY[s.place[it]]
            and not s.open[it]
            and s.front[s.space[it] or missing("it.space")] == s.space[figure]
        ):
            kept.append(it)
    return kept


def open_the_room_ready(s: Position, actor: int, this: int) -> bool:
    """`ready` of "Open the room", printed in "Normal Action"."""
    return bool(
        closed_rooms_before(
            s, actor if IS_FIGURE[actor] else s.narrow(actor or missing("actor"), FIGURE_KIND, "a Figure")
        )
    )


def open_the_room_use(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`use` of "Open the room", printed in "Normal Action"."""
    if not at:
        offered: list[int] = sorted(
            set(
                closed_rooms_before(
                    s,
                    actor
                    if IS_FIGURE[actor]
                    else s.narrow(actor or missing("actor"), FIGURE_KIND, "a Figure"),
                )
            )
        )
    if at or offered:
        if not at and s.ask(
            OPEN_THE_ROOM_USE_CHOICE,
            actor,
            offered,
            (s.as_seen_by(actor, actor),),
            ("open_the_room_use", (actor, this, 1), False),
        ):
            return True
        at = 0
        room: int = s.answer
        s.own_open()[room] = True
    return False


def stands_on_a_portal(s: Position, figure: int) -> bool:
    """test `(figure: Figure) stands on a portal`, printed in "Normal Action"."""
    for it in s.weighed(s.contents[s.space[figure] or missing("figure.space")], 40):
        if IS_TOKEN[it] and FIRST_COPY[it] == PORTAL:
            return True
    return False


def enter_the_portal_ready(s: Position, actor: int, this: int) -> bool:
    """`ready` of "Enter the portal", printed in "Normal Action"."""
    return stands_on_a_portal(
        s, actor if IS_FIGURE[actor] else s.narrow(actor or missing("actor"), FIGURE_KIND, "a Figure")
    ) and scenario_portal_open(s, actor, s.scenario or missing("scenario"))


def enter_the_portal_use(s: Position, actor: int, this: int) -> None:
    """`use` of "Enter the portal", printed in "Normal Action"."""
    leaves_through_portal(
        s, actor, actor if IS_WIZARD[actor] else s.narrow(actor or missing("actor"), WIZARD_KIND, "a Wizard")
    )


def leaves_through_portal(s: Position, actor: int, wizard: int) -> None:
    """action `(wizard: Wizard) leaves through the portal`, ruling "CQ-R64"."""
    if s.log is not None:
        s.note("event", "{name} leaves through the portal", wizard)
    for pet in s.counted(pets(s, wizard), 12):
        dismiss(s, actor, pet)
    gets_down(s, wizard)
    if IN_PLAY[s.place[wizard]]:
        about_to_leave_play(s, actor, wizard)
    s.put(wizard, 0, False)
    s.departed = s.capped([*s.departed, wizard])
    if s.running_turn:
        raise Ending(END_TURN)


def the_last_one_through_after_turn(s: Position, actor: int, figure: int) -> bool:
    """rule "The last one through", ruling "CQ-R64"."""
    if IS_WIZARD[figure]:
        if s.log is not None:
            s.note("rule", 'rule "The last one through"')
        return cross_over(s, actor)
    return False


def the_last_one_through_after_enemy_turn(s: Position, actor: int) -> bool:
    """rule "The last one through", ruling "CQ-R64"."""
    if s.log is not None:
        s.note("rule", 'rule "The last one through"')
    return cross_over(s, actor)


def cross_over(
    s: Position,
    actor: int,
    at: int = 0,
    travellers: list[int] = EMPTY,
    each_wizard: list[int] = EMPTY,
    done: int = 0,
) -> bool:
    """phase `cross over`, ruling "CQ-R64"."""
    if not at:
        if not can_cross_over(s):
            return False
        if s.log is not None:
            s.note("told", "The party passed through the portal")
        for pet in s.counted([it_2 for it_2 in EVERY_PET if IN_PLAY[s.place[it_2]]], 12):
            dismiss(s, actor, pet)
        travellers = s.capped([*[it_2 for it_2 in EVERY_WIZARD if IN_PLAY[s.place[it_2]]], *s.departed])
        for it in s.counted(travellers, 10):
            if IN_PLAY[s.place[it]]:
                about_to_leave_play(s, actor, it)
        s.put_all(travellers, 0, False)
    if at <= 1:
        if not at and scenario_beyond_portal(s, actor, s.scenario or missing("scenario")):
            return s.pause("cross_over", (actor, 1, travellers, each_wizard, done))
        at = 0
    if not at:
        each_wizard = s.weighed(
            [it_2 for it_2 in (travellers if len(travellers) <= 19 else s.weighed(travellers, 40)) if True],
            20,
        )
        done = 0
    while at or done < len(each_wizard):
        if not at:
            wizard: int = each_wizard[done]
            done = done + 1
        if not at and goes_to_start(s, actor, wizard):
            return s.pause("cross_over", (actor, 2, travellers, each_wizard, done))
        at = 0
    s.departed = EMPTY
    return False


def can_cross_over(s: Position) -> bool:
    """phase `cross over`, ruling "CQ-R64"."""
    if s.departed:
        for it in EVERY_WIZARD:
            if is_conscious(s, it):
                break
        else:
            return True
    return False


def go_on_to_tile(s: Position, actor: int, tile: int, at: int = 0) -> bool:
    """action `go on to tile (tile: number)`, printed in "Portal Token"."""
    if not at:
        if s.log is not None:
            s.note("event", "{who}go on to tile {number}", actor, tile)
    if not at and enemies_left_behind_before_go_on_to_tile(s, actor, tile):
        return s.pause("go_on_to_tile", (actor, tile, 1))
    at = 0
    s.current_tile = bounded(tile)
    return False


def goes_to_start(s: Position, actor: int, wizard: int, at: int = 0) -> bool:
    """action `(wizard: Wizard) goes to the start`, printed in "Game Set Up"."""
    if not at:
        s.enter()
        s.work(4)
        if s.log is not None:
            s.note("event", "{name} goes to the start", wizard)
        starts: list[int] = []
        for it in s.topology.spaces:
            if s.start[it] and s.tile[it] == s.current_tile:
                starts.append(it)
    if at or starts:
        if not at:
            s.put(
                wizard,
                first(
                    with_lowest(
                        (starts if len(starts) <= 8 else s.weighed(starts, 4)),
                        lambda it_2: len(
                            [
                                it_3
                                for it_3 in (
                                    s.contents[it_2]
                                    if len(s.contents[it_2]) <= 19
                                    else s.weighed(s.contents[it_2], 40)
                                )
                                if IS_FIGURE[it_3]
                            ]
                        ),
                    )
                )
                or missing("first of (starts with the lowest number of Figure at it)"),
                False,
            )
        if not at and settle(s, actor, wizard):
            return s.pause("goes_to_start", (actor, wizard, 1))
        at = 0
    s.depth -= 1
    return False


# crystal-quest/rules/progress.rules


def shuffle_rewards(s: Position, actor: int) -> None:
    """phase `shuffle the rewards`, printed in "Reward Cards"."""
    if s.log is not None:
        s.note("event", "{who}shuffle the rewards", actor)
    for hoard in EVERY_HOARD:
        moved: list[int] = SHUFFLE_REWARDS_LIST_BY_HOARD[hoard]
        for it in s.counted(moved, 10):
            if IN_PLAY[s.place[it]]:
                about_to_leave_play(s, actor, it)
        s.put_all(moved, CARDS_OF[hoard], False)
        s.shuffle(CARDS_OF[hoard])


def rewards_after_knock_out(s: Position, actor: int, victim: int) -> bool:
    """rule "Rewards", ruling "CQ-R50"."""
    if IS_ENEMY[victim] and wizard_behind(s, actor) != 0:
        if s.log is not None:
            s.note("rule", 'rule "Rewards"')
        return draws_a_reward(
            s, actor, last_purse(s, wizard_behind(s, actor) or missing("wizard behind actor"))
        )
    return False


def draws_a_reward(s: Position, actor: int, wizard: int) -> bool:
    """action `(wizard: Wizard) draws a reward`, ruling "CQ-R49"."""
    if not can_draws_a_reward(s, wizard):
        return False
    if s.log is not None:
        s.note("event", "{name} draws a reward", wizard)
    hoard: int = first([it for it in EVERY_HOARD if LEVEL_OF_5[it] == s.level[wizard]])
    take_from_into_reshuffling(
        s,
        actor,
        1,
        CARDS_OF[hoard or missing("hoard")],
        DISCARDS_OF[hoard or missing("hoard")],
        DISCARDS_OF[hoard or missing("hoard")],
    )
    return gains(
        s,
        wizard,
        CRYSTALS_OF[last(s.contents[DISCARDS_OF[hoard]]) or missing("(the bottom of hoard.discards)")],
    )


def can_draws_a_reward(s: Position, wizard: int) -> bool:
    """action `(wizard: Wizard) draws a reward`, ruling "CQ-R49"."""
    return not (
        IS_GUEST[wizard] and guests_move_after_the_party_and_bring_only_their_spells_cann_4(s, wizard)
    )


def packing_up_after_scenario(s: Position, actor: int, next: int) -> None:
    """rule "Packing up", ruling "CQ-R64"."""
    s.work(21)
    if s.log is not None:
        s.note("rule", 'rule "Packing up"')
    for pet in s.counted([it for it in EVERY_PET if IN_PLAY[s.place[it]]], 12):
        dismiss(s, actor, pet)
    for wizard in EVERY_WIZARD:
        for card in s.weighed([it for it in s.weighed(cards(s, wizard), 40) if s.charge[it]], 3):
            holder: int = purse(s, wizard)
            s.own_crystals()[holder] = s.capped([*s.crystals[holder], *s.charge[card]])
            s.own_charge()[card] = EMPTY
        holder_2: int = purse(s, wizard)
        s.own_crystals()[holder_2] = s.capped([*s.crystals[holder_2], *s.flask[wizard]])
        s.own_flask()[wizard] = EMPTY
        s.own_brewing()[wizard] = 0


# crystal-quest/rules/pursuit.rules


def behaviour_orders(s: Position, actor: int, this: int) -> bool:
    """`orders` of each Behaviour, printed in "Enemies' Actions"."""
    return bool(BEHAVIOUR_ORDERS_CASES[FIRST_COPY[this]](s, actor, this))


def any_behaviour_orders(s: Position, actor: int, this: int) -> None:
    """`orders` of any Behaviour, printed in "Enemies' Actions"."""


def takes_up(s: Position, enemy: int, behaviour: int) -> None:
    """action `(enemy: Enemy) takes up (behaviour: Behaviour)`, original."""
    if s.log is not None:
        s.note(
            "told",
            "{name} switched to the behaviour {name}: {text}{name:rules}",
            enemy,
            behaviour,
            TEXT_OF[behaviour],
            behaviour,
        )
    s.own_behaviour()[enemy] = behaviour


def preys(s: Position, actor: int, enemy: int, figure: int) -> bool:
    """test `(enemy: Enemy) preys on (figure: Figure)`, printed in "Enemies' Actions"."""
    value: bool = base_preys(s, actor, enemy, figure)
    if IS_WIZARD[figure]:
        value = grunder_set_preys(s, enemy, figure, value)
    return value


def base_preys(s: Position, actor: int, enemy: int, figure: int) -> bool:
    """test `(enemy: Enemy) preys on (figure: Figure)`, printed in "Enemies' Actions"."""
    return (
        is_exposed(s, actor, figure if IS_ALLY[figure] else s.narrow(figure, ALLY_KIND, "an Ally"))
        if IS_ALLY[figure]
        else figure == s.threatened and figure != enemy
    )


def on_could_hit(s: Position, enemy: int, here: int, figure: int) -> bool:
    """test `(enemy: Enemy) on (here: Space) could hit (figure: Figure)`, ruling "CQ-R41"."""
    if not IN_PLAY[s.place[figure]]:
        return False
    gap: int = DISTANCE[here][s.space[figure] or s.where(figure)]
    if SHOOTS_OF[enemy] == 0:
        return gap <= 1 and sees(s, here, figure)
    return (
        gap <= SHOOTS_OF[enemy]
        and (
            ROW[here] == ROW[s.space[figure] or missing("figure.space")]
            or COLUMN[here] == COLUMN[s.space[figure] or missing("figure.space")]
        )
        and sees(s, here, figure)
    )


def is_in_reach(s: Position, actor: int, figure: int) -> bool:
    """test `(figure: Figure) is in reach`, printed in "Enemies' Actions"."""
    return (
        IN_PLAY[s.place[actor or missing("actor")]]
        or actor == s.scenario
        or actor == s.campaign
        or actor in s.setup.variants
        or actor in s.setup.seats
    ) and on_could_hit(
        s,
        actor if IS_ENEMY[actor] else s.narrow(actor, ENEMY_KIND, "an Enemy"),
        s.space[actor] or missing("actor.space"),
        figure,
    )


def prey_in_reach(s: Position, actor: int) -> list[int]:
    """value `prey in reach`, printed in "Enemies' Actions"."""
    s.work(111)
    kept: list[int] = []
    for it in EVERY_FIGURE:
        if (
            IN_PLAY[s.place[it]]
            and is_in_reach(s, actor, it)
            and preys(
                s,
                actor,
                actor if IS_ENEMY[actor] else s.narrow(actor or missing("actor"), ENEMY_KIND, "an Enemy"),
                it,
            )
        ):
            kept.append(it)
    return kept


def attacks(s: Position, enemy: int) -> int:
    """value `attacks of (enemy: Enemy)`, printed in "Enemies' Actions"."""
    value: int = 1
    if s.whip_up_lasting:
        value = whip_up_set_attacks(s, enemy, value)
    return value


def lash_out(
    s: Position, actor: int, quarry: int, at: int = 0, each_time: list[int] = EMPTY, done: int = 0
) -> bool:
    """action `lash out at (quarry: Figure or nothing)`, ruling "CQ-R41"."""
    if not at:
        if not can_lash_out(s, actor, quarry):
            return False
        if s.log is not None:
            s.note("event", "{who}lash out at {name}", actor, quarry)
        each_time = s.numbers(
            1,
            attacks(
                s, actor if IS_ENEMY[actor] else s.narrow(actor or missing("actor"), ENEMY_KIND, "an Enemy")
            ),
        )
        done = 0
    while at or done < len(each_time):
        if not at:
            time: int = each_time[done]
            done = done + 1
            victims: list[int] = (
                [
                    it
                    for it in s.weighed(prey_in_reach(s, actor), 20)
                    if it in (s.blockers if len(s.blockers) <= 31 else s.weighed(s.blockers, 64))
                ]
                if s.blockers
                else prey_in_reach(s, actor)
            )
        if at or victims:
            if not at and attack_2(s, actor, victims, actor or missing("actor")):
                return s.pause("lash_out", (actor, quarry, 1, each_time, done))
            at = 0
    return False


def can_lash_out(s: Position, actor: int, quarry: int) -> bool:
    """action `lash out at (quarry: Figure or nothing)`, ruling "CQ-R41"."""
    return bool(s.blockers) or (
        quarry != 0
        and would_strike_on_account(
            s,
            actor,
            actor if IS_ENEMY[actor] else s.narrow(actor or missing("actor"), ENEMY_KIND, "an Enemy"),
            quarry,
        )
    )


def would_strike_on_account(s: Position, actor: int, enemy: int, quarry: int) -> bool:
    """test `(enemy: Enemy) would strike on account of (quarry: Figure)`, ruling "CQ-R40"."""
    s.work(28)
    if preys(s, actor, enemy, quarry) and is_in_reach(s, actor, quarry):
        return True
    if not can_be_replaced(s, quarry):
        return False
    for it in EVERY_WIZARD:
        if IN_PLAY[s.place[it]] and is_in_reach(s, actor, it) and preys(s, actor, enemy, it):
            break
    else:
        return False
    return (
        not preys(s, actor, enemy, quarry)
        or speed(s, actor, enemy) <= 0
        or not clear_stages(s, actor, squares_that_hit(s, actor, quarry))
    )


def close(s: Position, actor: int, quarry: int, at: int = 0) -> bool:
    """action `close in on (quarry: Figure or nothing)`, ruling "CQ-R40"."""
    if not at:
        s.work(31)
        if not can_close(s, actor, quarry):
            return False
        if s.log is not None:
            s.note("event", "{who}close in on {name}", actor, quarry)
        stages: list[list[int]] = stages_to_hit(s, actor, quarry or missing("quarry"))
        others: list[int] = (
            [it for it in EVERY_WIZARD if IN_PLAY[s.place[it]] and is_within_hunt(s, actor, it)]
            if not stages and can_be_replaced(s, quarry)
            else EMPTY
        )
    if at or others:
        if not at and single_out_one(
            s, actor, with_lowest(s.counted(others, 12), lambda it: len(stages_to_hit(s, actor, it)))
        ):
            return s.pause("close", (actor, quarry, 1))
        at = 0
        result: int = s.result
        other_2: int = result
        if s.log is not None:
            s.note("told", "{name} couldn't get at {name}, and went for {name}", actor, quarry, other_2)
        return follow_facing(
            s, actor, stages_to_hit(s, actor, other_2 or missing("other")), other_2 or missing("other")
        )
    elif stages:
        return follow_facing(s, actor, stages, quarry)
    elif preys(
        s,
        actor,
        actor if IS_ENEMY[actor] else s.narrow(actor or missing("actor"), ENEMY_KIND, "an Enemy"),
        quarry,
    ):
        return follow_facing(
            s, actor, stages_to_past_all_figures(s, actor, squares_that_hit(s, actor, quarry)), quarry
        )
    return False


def can_close(s: Position, actor: int, quarry: int) -> bool:
    """action `close in on (quarry: Figure or nothing)`, ruling "CQ-R40"."""
    return (
        quarry != 0
        and not (
            preys(
                s,
                actor,
                actor if IS_ENEMY[actor] else s.narrow(actor or missing("actor"), ENEMY_KIND, "an Enemy"),
                quarry,
            )
            and is_in_reach(s, actor, quarry)
        )
        and speed(s, actor, actor) > 0
    )


def make(s: Position, actor: int, things: list[int]) -> bool:
    """action `make for (things: list of Thing)`, stand-in."""
    s.work(18)
    if not can_make(s, things):
        return False
    if s.log is not None:
        s.note("event", "{who}make for {*name}", actor, things)
    stages: list[list[int]] = open_stages(s, actor, present([s.space[it] for it in things]))
    if not stages:
        stages = stages_to_past_all_figures(s, actor, present([s.space[it] for it in things]))
    return follow_facing(
        s,
        actor,
        stages,
        first(
            with_lowest(
                [
                    it
                    for it in things
                    if IN_PLAY[s.place[it]]
                    or it == s.scenario
                    or it == s.campaign
                    or it in s.setup.variants
                    or it in s.setup.seats
                ],
                lambda it: DISTANCE[s.where(actor or missing("actor"))][s.space[it] or s.where(it)],
            )
        )
        or missing("first of ((things in play) with the lowest distance from actor to it)"),
    )


def can_make(s: Position, things: list[int]) -> bool:
    """action `make for (things: list of Thing)`, stand-in."""
    for it in things:
        if (
            IN_PLAY[s.place[it]]
            or it == s.scenario
            or it == s.campaign
            or it in s.setup.variants
            or it in s.setup.seats
        ):
            return True
    return False


def can_be_replaced(s: Position, quarry: int) -> bool:
    """test `(quarry: Figure) can be replaced`, ruling "CQ-R40"."""
    return IS_WIZARD[quarry] or quarry == s.threatened


def is_within_hunt(s: Position, actor: int, figure: int) -> bool:
    """test `(figure: Figure) is within the hunt`, ruling "CQ-R67"."""
    s.work(19)
    return preys(
        s,
        actor,
        actor if IS_ENEMY[actor] else s.narrow(actor or missing("actor"), ENEMY_KIND, "an Enemy"),
        figure,
    ) and (
        is_in_reach(s, actor, figure)
        or (speed(s, actor, actor) > 0 and bool(stages_to_hit(s, actor, figure)))
    )


def quarries_among(s: Position, actor: int, figures: list[int]) -> list[int]:
    """value `quarries among (figures: list of Figure)`, ruling "CQ-R40"."""
    prey: list[int] = []
    for it in figures if len(figures) <= 8 else s.weighed(figures, 1):
        if IN_PLAY[s.place[it]] and preys(
            s,
            actor,
            actor if IS_ENEMY[actor] else s.narrow(actor or missing("actor"), ENEMY_KIND, "an Enemy"),
            it,
        ):
            prey.append(it)
    hunted: list[int] = []
    for it_2 in prey:
        if is_within_hunt(s, actor, it_2):
            hunted.append(it_2)
    return hunted if hunted else prey


def follow_facing(
    s: Position,
    actor: int,
    stages: list[list[int]],
    mark: int,
    at: int = 0,
    tied: bool = False,
    each_stage: list[list[int]] = EMPTY,
    done: int = 0,
    here: int = 0,
    next: int = 0,
    each_wizard: list[int] = EMPTY,
    done_2: int = 0,
) -> bool:
    """action `follow (stages: list of list of Space) facing (mark: Thing)`, ruling "CQ-R40"."""
    if not at:
        tied = False
        each_stage = s.counted(
            s.weighed(
                stages[
                    : max(
                        0,
                        speed(
                            s,
                            actor,
                            actor
                            if IS_FIGURE[actor]
                            else s.narrow(actor or missing("actor"), FIGURE_KIND, "a Figure"),
                        ),
                    )
                ],
                512,
            ),
            20,
        )
        done = 0
    while at or done < len(each_stage):
        if not at:
            stage: list[int] = each_stage[done]
            done = done + 1
            here = s.space[actor or missing("actor")]
            near: list[int] = []
            for it in s.weighed(
                ways(
                    s,
                    actor if IS_PIECE[actor] else s.narrow(actor, PIECE_KIND, "a Piece"),
                    here or missing("here"),
                ),
                20,
            ):
                if it in (stage if len(stage) <= 31 else s.weighed(stage, 64)):
                    near.append(it)
            ways_2: list[int] = []
            for it_2 in s.counted(near, 5):
                if not would_be_balked(
                    s,
                    actor,
                    actor if IS_ENEMY[actor] else s.narrow(actor, ENEMY_KIND, "an Enemy"),
                    here,
                    it_2,
                ) and not goes_round(s, actor, actor, it_2):
                    ways_2.append(it_2)
            if not ways_2:
                ways_2 = near
            next = first(
                with_lowest(
                    (ways_2 if len(ways_2) <= 8 else s.weighed(ways_2, 4)),
                    lambda it_3: crookedness(s, it_3, mark),
                )
            )
        if at <= 1:
            if at or PLAYERS_RUN_THE_ENEMIES in s.setup.variants:
                if not at:
                    offered: list[int] = sorted(set(ways_2 if len(ways_2) <= 8 else s.weighed(ways_2, 4)))
                if at or offered:
                    if not at and s.ask(
                        FOLLOW_FACING_CHOICE,
                        actor,
                        offered,
                        (s.as_seen_by(actor, actor), s.as_seen_by(mark, actor)),
                        (
                            "follow_facing",
                            (actor, stages, mark, 1, tied, each_stage, done, here, next, each_wizard, done_2),
                            False,
                        ),
                    ):
                        return True
                    at = 0
                    way: int = s.answer
                    next = way
            elif len(ways_2) > 1 and not tied:
                if s.log is not None:
                    s.note("told", "{name} had several shortest routes, and took the straightest", actor)
                tied = True
        if not at:
            s.blockers = [
                it_3
                for it_3 in s.weighed(s.contents[next or missing("next")], 1)
                if IS_ALLY[it_3]
                and preys(
                    s, actor, actor if IS_ENEMY[actor] else s.narrow(actor, ENEMY_KIND, "an Enemy"), it_3
                )
            ]
            if s.blockers:
                if s.log is not None:
                    s.note(
                        "told",
                        "{name} was stopped by {*name}",
                        actor,
                        s.blockers if len(s.blockers) <= 8 else s.weighed(s.blockers, 4),
                    )
        if at <= 2:
            if (
                at
                or LARGE_OF[actor if IS_FIGURE[actor] else s.narrow(actor, FIGURE_KIND, "a Figure")]
                and not s.gummed[actor if IS_ENEMY[actor] else s.narrow(actor, ENEMY_KIND, "an Enemy")]
                and holds_only_knocked_out(s, next)
            ):
                if not at:
                    each_wizard = s.weighed(
                        [
                            it_3
                            for it_3 in (
                                s.contents[next]
                                if len(s.contents[next]) <= 19
                                else s.weighed(s.contents[next], 40)
                            )
                            if IS_WIZARD[it_3]
                        ],
                        20,
                    )
                    done_2 = 0
                while at or done_2 < len(each_wizard):
                    if not at:
                        wizard: int = each_wizard[done_2]
                        done_2 = done_2 + 1
                    if not at and shove(s, actor, wizard):
                        return s.pause(
                            "follow_facing",
                            (actor, stages, mark, 2, tied, each_stage, done, here, next, each_wizard, done_2),
                        )
                    at = 0
        if not at:
            if not can_step(s, actor, here, next):
                break
        if not at and step(s, actor, actor, here, next):
            return s.pause(
                "follow_facing",
                (actor, stages, mark, 3, tied, each_stage, done, here, next, each_wizard, done_2),
            )
        at = 0
        if not (
            IN_PLAY[s.place[actor]]
            or actor == s.scenario
            or actor == s.campaign
            or actor in s.setup.variants
            or actor in s.setup.seats
        ):
            break
    return False


def squares_that_hit(s: Position, actor: int, figure: int) -> list[int]:
    """value `squares that hit (figure: Figure)`, printed in "Enemies' Actions"."""
    s.work(22)
    kept: list[int] = []
    for it in s.topology.spaces:
        if (
            on_could_hit(
                s,
                actor if IS_ENEMY[actor] else s.narrow(actor or missing("actor"), ENEMY_KIND, "an Enemy"),
                it,
                figure,
            )
            and it != s.space[figure]
        ):
            kept.append(it)
    return kept


def stages_to_hit(s: Position, actor: int, figure: int) -> list[list[int]]:
    """value `stages to hit (figure: Figure)`, ruling "CQ-R40"."""
    if not preys(
        s,
        actor,
        actor if IS_ENEMY[actor] else s.narrow(actor or missing("actor"), ENEMY_KIND, "an Enemy"),
        figure,
    ):
        return EMPTY
    return open_stages(s, actor, squares_that_hit(s, actor, figure))


def open_stages(s: Position, actor: int, goals: list[int]) -> list[list[int]]:
    """value `open stages to (goals: list of Space)`, ruling "CQ-R40"."""
    clear: list[list[int]] = clear_stages(s, actor, goals)
    if (
        clear
        or not LARGE_OF[
            actor if IS_FIGURE[actor] else s.narrow(actor or missing("actor"), FIGURE_KIND, "a Figure")
        ]
    ):
        return clear
    fixed: list[int] = []
    for it in s.weighed(squares_to_go_round(s, actor), 4):
        if any(
            IS_FIGURE[it_3] and (LARGE_OF[it_3] or (IS_ALLY[it_3] and is_conscious(s, it_3)))
            for it_3 in (s.contents[it] if len(s.contents[it]) <= 8 else s.weighed(s.contents[it], 13))
        ):
            fixed.append(it)
    queue: list[list[int]] = stages_to_round_balking(s, actor, goals, fixed, True)
    if queue:
        for it_2 in s.counted(item(queue, 1), 5):
            if is_beside(s, it_2, actor or missing("actor")) and not goes_round(
                s, actor, actor if IS_ENEMY[actor] else s.narrow(actor, ENEMY_KIND, "an Enemy"), it_2
            ):
                return queue
    return EMPTY


def clear_stages(s: Position, actor: int, goals: list[int]) -> list[list[int]]:
    """value `clear stages to (goals: list of Space)`, ruling "CQ-R40"."""
    stages: list[list[int]] = stages_to_round_balking(s, actor, goals, squares_to_go_round(s, actor), True)
    if (
        stages
        or not LARGE_OF[
            actor if IS_FIGURE[actor] else s.narrow(actor or missing("actor"), FIGURE_KIND, "a Figure")
        ]
    ):
        return stages
    return stages_to_round_balking(
        s,
        actor,
        goals,
        [it for it in s.weighed(squares_to_go_round(s, actor), 3) if not holds_only_knocked_out(s, it)],
        True,
    )


def squares_to_go_round(s: Position, actor: int) -> list[int]:
    """value `squares to go round`, printed in "Enemies' Actions"."""
    kept: list[int] = []
    for it in s.counted(
        present(
            s.weighed(
                [s.space[it_2] for it_2 in [it_2 for it_2 in EVERY_FIGURE if IN_PLAY[s.place[it_2]]]], 4
            )
        ),
        5,
    ):
        if goes_round(
            s,
            actor,
            actor if IS_ENEMY[actor] else s.narrow(actor or missing("actor"), ENEMY_KIND, "an Enemy"),
            it,
        ):
            kept.append(it)
    return kept


def stages_to_past_all_figures(s: Position, actor: int, goals: list[int]) -> list[list[int]]:
    """value `stages to (goals: list of Space) past all figures`, printed in "Enemies' Actions"."""
    return stages_to_round_balking(s, actor, goals, EMPTY, False)


def stages_to_round_balking(
    s: Position, actor: int, goals: list[int], taken: list[int], balking: bool
) -> list[list[int]]:
    """value `stages to (goals: list of Space) round (taken: list of Space) balking (balking: yes/no)`, printed in "Enemies' Actions"."""
    home: int = s.space[actor or missing("actor")]
    stages: list[list[int]] = EMPTY
    seen: list[int] = goals
    edge: list[int] = goals
    seen = seen.copy()
    seen_set: set[int] = set(seen if len(seen) <= 8 else s.weighed(seen, 4))
    while home not in (edge if len(edge) <= 31 else s.weighed(edge, 64)):
        s.steps += 4
        if s.steps > UNWATCHED_STEPS:
            s.work(0)
        stage: list[int] = []
        for it in edge if len(edge) <= 8 else s.weighed(edge, 2):
            if is_open_ground(s, it) and it not in taken:
                stage.append(it)
        if not stage:
            return EMPTY
        stages = s.capped_within([stage, *stages], 2)
        edge = EMPTY
        edge = edge.copy()
        for here in s.counted(stage, 4):
            awkward: bool = (
                balking
                and SHOOTS_OF[actor if IS_ENEMY[actor] else s.narrow(actor, ENEMY_KIND, "an Enemy")] > 0
                and any(
                    IS_ALLY[it_2]
                    for it_2 in (
                        s.contents[here] if len(s.contents[here]) <= 19 else s.weighed(s.contents[here], 40)
                    )
                )
            )
            for there in s.weighed(
                ways(s, actor if IS_PIECE[actor] else s.narrow(actor, PIECE_KIND, "a Piece"), here), 4
            ):
                if there not in seen_set and not (
                    awkward
                    and would_be_balked(
                        s,
                        actor,
                        actor if IS_ENEMY[actor] else s.narrow(actor, ENEMY_KIND, "an Enemy"),
                        there,
                        here,
                    )
                ):
                    seen.append(there)
                    seen_set.add(there)
                    edge.append(there)
        edge = s.capped(edge)
    seen = s.capped(seen)
    return stages


def goes_round(s: Position, actor: int, enemy: int, there: int) -> bool:
    """test `(enemy: Enemy) goes round (there: Space)`, ruling "CQ-R40"."""
    for it in s.contents[there] if len(s.contents[there]) <= 19 else s.weighed(s.contents[there], 40):
        if IS_FIGURE[it]:
            break
    else:
        return False
    if there == s.space[enemy]:
        return False
    for it_2 in s.contents[there] if len(s.contents[there]) <= 8 else s.weighed(s.contents[there], 1):
        if IS_ALLY[it_2] and preys(s, actor, enemy, it_2):
            return False
    if not has_room(s, there, enemy):
        return True
    for it_3 in s.contents[there] if len(s.contents[there]) <= 8 else s.weighed(s.contents[there], 13):
        if IS_ALLY[it_3] and is_conscious(s, it_3):
            return True
    return False


def would_be_balked(s: Position, actor: int, enemy: int, here: int, there: int) -> bool:
    """test `(enemy: Enemy) would be balked from (here: Space) to (there: Space)`, ruling "CQ-R41"."""
    for it in s.counted(s.contents[there], 2):
        if IS_ALLY[it] and preys(s, actor, enemy, it) and not on_could_hit(s, enemy, here, it):
            return True
    return False


def holds_only_knocked_out(s: Position, there: int) -> bool:
    """test `(there: Space) holds only the knocked out`, ruling "CQ-R30"."""
    for it in s.contents[there] if len(s.contents[there]) <= 8 else s.weighed(s.contents[there], 13):
        if IS_FIGURE[it] and is_conscious(s, it):
            return False
    return True


def crookedness(s: Position, here: int, mark: int) -> int:
    """value `crookedness from (here: Space) to (mark: Thing)`, original."""
    there: int = s.space[mark] or missing("mark.space")
    return bounded(
        bounded((COLUMN[here] - COLUMN[there]) * (COLUMN[here] - COLUMN[there]))
        + bounded((ROW[here] - ROW[there]) * (ROW[here] - ROW[there]))
    )


def back_away(
    s: Position,
    actor: int,
    steps: int,
    figures: list[int],
    at: int = 0,
    marks: list[int] = EMPTY,
    tied: bool = False,
    each_time: list[int] = EMPTY,
    done: int = 0,
    here: int = 0,
) -> bool:
    """action `back away (steps: number) from (figures: list of Figure)`, stand-in."""
    if not at:
        if not can_back_away(s, steps, figures):
            return False
        if s.log is not None:
            s.note("event", "{who}back away {number} from {*name}", actor, steps, figures)
        marks = present([s.space[it] for it in figures])
        tied = False
        each_time = s.numbers(1, steps)
        done = 0
    while at or done < len(each_time):
        if not at:
            time: int = each_time[done]
            done = done + 1
            s.work(10)
            if not (
                IN_PLAY[s.place[actor or missing("actor")]]
                or actor == s.scenario
                or actor == s.campaign
                or actor in s.setup.variants
                or actor in s.setup.seats
            ):
                break
            here = s.space[actor]
            ways_2: list[int] = with_highest(
                s.weighed(
                    [
                        it
                        for it in s.counted(
                            ways(
                                s,
                                actor if IS_PIECE[actor] else s.narrow(actor, PIECE_KIND, "a Piece"),
                                here or missing("here"),
                            ),
                            12,
                        )
                        if can_step(
                            s,
                            actor if IS_PIECE[actor] else s.narrow(actor, PIECE_KIND, "a Piece"),
                            here or missing("here"),
                            it,
                        )
                    ],
                    1,
                ),
                lambda it: s.topology.nearest(it, marks),
            )
            if not ways_2 or s.topology.nearest(
                (ways_2[0] if ways_2 else 0) or missing("(the first of ways)"), marks
            ) <= s.topology.nearest(here, marks):
                break
            next: int = ways_2[0] if ways_2 else 0
        if at <= 1:
            if at or PLAYERS_RUN_THE_ENEMIES in s.setup.variants:
                if not at:
                    offered: list[int] = sorted(set(ways_2 if len(ways_2) <= 8 else s.weighed(ways_2, 4)))
                if at or offered:
                    if not at and s.ask(
                        BACK_AWAY_CHOICE,
                        actor,
                        offered,
                        (s.as_seen_by(actor, actor),),
                        ("back_away", (actor, steps, figures, 1, marks, tied, each_time, done, here), False),
                    ):
                        return True
                    at = 0
                    way: int = s.answer
                    next = way
            elif len(ways_2) > 1 and not tied:
                if s.log is not None:
                    s.note(
                        "told", "{name} had several ways to go, and took the first in reading order", actor
                    )
                tied = True
        if not at and step(s, actor, actor, here, next or missing("next")):
            return s.pause("back_away", (actor, steps, figures, 2, marks, tied, each_time, done, here))
        at = 0
    return False


def can_back_away(s: Position, steps: int, figures: list[int]) -> bool:
    """action `back away (steps: number) from (figures: list of Figure)`, stand-in."""
    for it in figures:
        if IN_PLAY[s.place[it]]:
            return True
    return False


def single_out_closest(s: Position, actor: int, figures: list[int], at: int = 0) -> bool:
    """action `single out the closest of (figures: list of Figure)`, stand-in."""
    if not at:
        result: int = 0
        if s.log is not None:
            s.note("event", "{who}single out the closest of {*name}", actor, figures)
    if not at and single_out_one(
        s,
        actor,
        with_lowest(
            quarries_among(s, actor, figures),
            lambda it: DISTANCE[s.where(actor or missing("actor"))][s.space[it] or s.where(it)],
        ),
    ):
        return s.pause("single_out_closest", (actor, figures, 1))
    at = 0
    result_2: int = s.result
    s.result = result_2
    return False


def single_out_weakest(s: Position, actor: int, figures: list[int], at: int = 0) -> bool:
    """action `single out the weakest of (figures: list of Figure)`, stand-in."""
    if not at:
        result: int = 0
        if s.log is not None:
            s.note("event", "{who}single out the weakest of {*name}", actor, figures)
    if not at and single_out_one(
        s, actor, with_lowest(quarries_among(s, actor, figures), lambda it: s.life[it] - s.wounds[it])
    ):
        return s.pause("single_out_weakest", (actor, figures, 1))
    at = 0
    result_2: int = s.result
    s.result = result_2
    return False


def single_out_one(s: Position, actor: int, figures: list[int], at: int = 0) -> bool:
    """action `single out one of (figures: list of Figure)`, ruling "CQ-R40"."""
    if not at:
        result: int = 0
        if s.log is not None:
            s.note("event", "{who}single out one of {*name}", actor, figures)
    if at or len(figures) > 1:
        if at or PLAYERS_RUN_THE_ENEMIES in s.setup.variants:
            if not at:
                offered: list[int] = s.distinct(figures, actor)
            if at or offered:
                if not at and s.ask(
                    SINGLE_OUT_ONE_CHOICE,
                    actor,
                    offered,
                    (s.as_seen_by(actor, actor),),
                    ("single_out_one", (actor, figures, 1), False),
                ):
                    return True
                at = 0
                figure: int = s.answer
                s.result = figure
                return False
        if s.log is not None:
            s.note("told", "{name} could have gone for {*name}, and took the first", actor, figures)
    s.result = figures[0] if figures else 0
    return False


# crystal-quest/rules/ranges.rules


def facings(s: Position, pattern: int) -> list[int]:
    """value `facings of (pattern: Pattern)`, ruling "CQ-R18"."""
    return [NORTH, EAST, SOUTH, WEST] if AIMED_OF[pattern] else [NORTH]


def enemies_under_from_facing(s: Position, pattern: int, figure: int, way: int) -> list[int]:
    """value `enemies under (pattern: Pattern) from (figure: Figure) facing (way: Direction)`, ruling "CQ-R18"."""
    squares: list[int] = s.marked(
        "x",
        MAPS[DIAGRAM_OF[pattern]],
        s.space[figure] or missing("figure.space"),
        position(way, [EAST, SOUTH, WEST]),
    )
    kept: list[int] = []
    for it in s.weighed(
        flattened(
            s.capped_within(
                [
                    s.weighed(
                        [
                            it_2
                            for it_2 in (
                                s.contents[square]
                                if len(s.contents[square]) <= 19
                                else s.weighed(s.contents[square], 40)
                            )
                            if IS_ENEMY[it_2]
                        ],
                        8,
                    )
                    for square in (squares if len(squares) <= 8 else s.weighed(squares, 10))
                ],
                2,
            )
        ),
        20,
    ):
        if sees(s, figure, it):
            kept.append(it)
    return kept


def enemies_within(s: Position, range_3: int, figure: int) -> list[int]:
    """value `enemies within (range: Range) of (figure: Figure)`, ruling "CQ-R18"."""
    value: list[int] = base_enemies_within(s, range_3, figure)
    if range_3 == ANY_ENEMY_WITH_AN_EMPTY_SQUARE_BESIDE_IT:
        value = room_for_the_pets_add_enemies_within(s, range_3, figure, value)
    return value


def base_enemies_within(s: Position, range_3: int, figure: int) -> list[int]:
    """value `enemies within (range: Range) of (figure: Figure)`, ruling "CQ-R18"."""
    if not IN_PLAY[s.place[figure]] or is_indoors(s, figure):
        return EMPTY
    if not IS_PATTERN[range_3]:
        kept: list[int] = []
        for it in EVERY_ENEMY:
            if IN_PLAY[s.place[it]] and shares_a_tile(s, it, figure) and sees(s, figure, it):
                kept.append(it)
        return kept
    return flattened(
        s.capped_within(
            [s.weighed(enemies_under_from_facing(s, range_3, figure, way), 8) for way in facings(s, range_3)],
            2,
        )
    )


def may_be_aimed(s: Position, enemy: int) -> bool:
    """test `(enemy: Enemy) may be aimed at`, ruling "CQ-R18"."""
    value: bool = True
    if s.words_of_power_use_lasting and not IS_BOSS[enemy]:
        value = words_of_power_use_set_may_be_aimed(s, enemy, value)
    return value


def aim(s: Position, actor: int, range_3: int, at: int = 0) -> bool:
    """action `aim (range: Range)`, ruling "CQ-R18"."""
    if not at:
        result: list[int] = EMPTY
        if s.log is not None:
            s.note("event", "{who}aim {name}", actor, range_3)
        reached: list[int] = ordered(
            s.weighed(
                enemies_within(
                    s,
                    range_3,
                    actor
                    if IS_FIGURE[actor]
                    else s.narrow(actor or missing("actor"), FIGURE_KIND, "a Figure"),
                ),
                6,
            ),
            lambda it_3: DISTANCE[s.where(actor or missing("actor"))][s.space[it_3] or s.where(it_3)],
        )
        marks: list[int] = []
        for it in reached if len(reached) <= 8 else s.weighed(reached, 4):
            if may_be_aimed(s, it):
                marks.append(it)
    if (at <= 1) if at else IS_PATTERN[range_3]:
        if not at:
            ways_2: list[int] = []
            for way in s.counted(facings(s, range_3), 2):
                if any(
                    it_3 in (marks if len(marks) <= 31 else s.weighed(marks, 64))
                    for it_3 in s.weighed(enemies_under_from_facing(s, range_3, actor, way), 20)
                ):
                    ways_2.append(way)
            offered: list[int] = sorted(set(ways_2))
        if at or offered:
            if not at and s.ask(
                AIM_CHOICE,
                actor,
                offered,
                (s.as_seen_by(actor, actor), range_3),
                ("aim", (actor, range_3, 1), False),
            ):
                return True
            at = 0
            way_2: int = s.answer
            s.result = ordered(
                s.weighed(enemies_under_from_facing(s, range_3, actor, way_2), 6),
                lambda it_3: DISTANCE[s.space[actor] or s.where(actor)][s.space[it_3] or s.where(it_3)],
            )
            return False
    elif (at <= 2) if at else range_3 == ANY_SQUARE:
        if not at:
            offered_2: list[int] = sorted(
                set(
                    s.weighed(
                        unique(
                            s.weighed(
                                present(
                                    s.weighed(
                                        [
                                            s.space[it_3]
                                            for it_3 in (marks if len(marks) <= 19 else s.weighed(marks, 40))
                                        ],
                                        4,
                                    )
                                ),
                                4,
                            )
                        ),
                        4,
                    )
                )
            )
        if at or offered_2:
            if not at and s.ask(
                AIM_CHOICE_2,
                actor,
                offered_2,
                (s.as_seen_by(actor, actor),),
                ("aim", (actor, range_3, 2), False),
            ):
                return True
            at = 0
            square: int = s.answer
            kept: list[int] = []
            for it_2 in (
                s.contents[square] if len(s.contents[square]) <= 19 else s.weighed(s.contents[square], 40)
            ):
                if IS_ENEMY[it_2]:
                    kept.append(it_2)
            s.result = kept
            return False
    elif at or SINGLE_OF[range_3]:
        if not at:
            offered_3: list[int] = s.distinct(marks if len(marks) <= 8 else s.weighed(marks, 4), actor)
        if at or offered_3:
            if not at and s.ask(
                AIM_CHOICE_3,
                actor,
                offered_3,
                (s.as_seen_by(actor, actor),),
                ("aim", (actor, range_3, 3), False),
            ):
                return True
            at = 0
            target: int = s.answer
            s.result = [target]
            return False
    s.result = reached
    return False


# crystal-quest/rules/round.rules


def round(s: Position, frame: tuple[int, int, list[int], int]) -> bool:
    """phase `round`, ruling "CQ-R7"."""
    actor, at, each_wizard, done = frame
    if not at:
        counting_rounds_when_round(s)
        if s.log is not None:
            s.note("event", "{who}round", actor)
        each_wizard = s.party if len(s.party) <= 9 else s.weighed(s.party, 20)
        done = 0
    if at <= 1:
        while at or done < len(each_wizard):
            if not at:
                wizard: int = each_wizard[done]
                done = done + 1
            if not at and player_of_goes(s, actor, wizard):
                s.frames.append(("round", (actor, 1, each_wizard, done), False))
                return True
            at = 0
    if not at and enemy_turn(s, actor):
        s.frames.append(("round", (actor, 2, each_wizard, done), False))
        return True
    at = 0
    out_of_time_after_round(s, actor)
    return False


def counting_rounds_when_round(s: Position) -> None:
    """rule "Counting rounds", ruling "CQ-R7"."""
    if s.log is not None:
        s.note("rule", 'rule "Counting rounds"')
    s.round_number = s.round_number + 1
    if s.log is not None:
        s.note("told", "Round {number}", s.round_number)


def player_of_goes(s: Position, actor: int, wizard: int, at: int = 0) -> bool:
    """phase `player of (wizard: Wizard) goes`, printed in "Game Overview"."""
    if not at:
        s.work(27)
    if at <= 1:
        if at or IN_PLAY[s.place[JULIEN]] and 0 not in s.juliens_turns_replacing:
            if not at and juliens_turns_instead_player(s, actor, wizard):
                return s.pause("player_of_goes", (actor, wizard, 1))
            at = 0
            replaced: bool = s.result
        else:
            replaced = False
    if not at:
        if replaced:
            return False
        if s.log is not None:
            s.note("event", "{who}player of {name} goes", actor, wizard)
    if not at and turn_2(s, actor, wizard):
        return s.pause("player_of_goes", (actor, wizard, 2))
    at = 0
    return guests_move_after_the_party_and_bring_only_their_spells_afte(s, actor, wizard)


def turn_2(
    s: Position,
    actor: int,
    figure: int,
    at: int = 0,
    outer_uses: list[int] = EMPTY,
    outer_chewed_this_turn: list[bool] = EMPTY,
    outer_steps_taken: list[int] = EMPTY,
    outer_halted: list[bool] = EMPTY,
    outer_resting: list[bool] = EMPTY,
    outer_charly_has_acted: bool = False,
    outer_wizard_at_work: int = 0,
    outer_attack_rolls_made: int = 0,
    outer_blockers: list[int] = EMPTY,
    outer_normal_actions: int = 0,
    outer_crystal_actions: int = 0,
    outer_traded: bool = False,
    outer: list[tuple[Any, ...]] = EMPTY,
    depth: int = 0,
    depth_2: int = 0,
) -> bool:
    """phase `turn of (figure: Figure)`, printed in "Game Overview"."""
    if not at:
        if not can_turn(s, figure):
            return False
        if s.log is not None:
            s.note("event", "{who}turn of {name}", actor, figure)
        outer_uses = s.uses
        outer_chewed_this_turn = s.chewed_this_turn
        outer_steps_taken = s.steps_taken
        outer_halted = s.halted
        outer_resting = s.resting
        outer_charly_has_acted = s.charly_has_acted
        outer_wizard_at_work = s.wizard_at_work
        outer_attack_rolls_made = s.attack_rolls_made
        outer_blockers = s.blockers
        outer_normal_actions = s.normal_actions
        outer_crystal_actions = s.crystal_actions
        outer_traded = s.traded
        outer = s.running_turn
        depth = s.depth
    try:
        if not at:
            depth_2 = s.depth
        if at <= 2:
            try:
                if not at:
                    s.uses = FIRST_USES_OF
                    s.owned &= ~0x200000
                    s.chewed_this_turn = FIRST_CHEWED_THIS_TURN_OF
                    s.owned &= ~0x8000000
                    s.steps_taken = FIRST_STEPS_TAKEN_OF
                    s.owned &= ~0x400000000
                    s.halted = FIRST_HALTED_OF
                    s.owned &= ~0x800000000
                    s.resting = FIRST_RESTING_OF
                    s.owned &= ~0x400000000000
                    s.charly_has_acted = False
                    s.wizard_at_work = 0
                    s.attack_rolls_made = 0
                    s.blockers = EMPTY
                    s.normal_actions = 1
                    s.crystal_actions = 1
                    s.traded = False
                    s.running_turn = [*outer, ()]
                    if IS_WIZARD[figure] and IN_PLAY[s.place[CHARLY]] and not IS_GUEST[figure]:
                        charly_is_everyones_pet_before_turn(s, figure)
                    if IS_WIZARD[figure] and figure in (
                        s.party if len(s.party) <= 31 else s.weighed(s.party, 64)
                    ):
                        the_active_wizard_before_turn(s, figure)
                    if IS_WIZARD[figure]:
                        pets_get_up_before_turn(s, figure)
                    if IS_WIZARD[figure]:
                        cooldown_before_turn(s, figure)
                    acting: int = figure
                if not at and s.fallen[figure]:
                    gets_up(s, figure)
                elif (at <= 1) if at else IS_WIZARD[figure]:
                    if not at and takes_actions(s, (acting, figure, 0)):
                        return s.pause(
                            "turn_2",
                            (
                                actor,
                                figure,
                                1,
                                outer_uses,
                                outer_chewed_this_turn,
                                outer_steps_taken,
                                outer_halted,
                                outer_resting,
                                outer_charly_has_acted,
                                outer_wizard_at_work,
                                outer_attack_rolls_made,
                                outer_blockers,
                                outer_normal_actions,
                                outer_crystal_actions,
                                outer_traded,
                                outer,
                                depth,
                                depth_2,
                            ),
                            True,
                        )
                    at = 0
                    if s.ending:
                        s.go_on_ending()
                else:
                    if not at and activate(
                        s, acting, figure if IS_ENEMY[figure] else s.narrow(figure, ENEMY_KIND, "an Enemy")
                    ):
                        return s.pause(
                            "turn_2",
                            (
                                actor,
                                figure,
                                2,
                                outer_uses,
                                outer_chewed_this_turn,
                                outer_steps_taken,
                                outer_halted,
                                outer_resting,
                                outer_charly_has_acted,
                                outer_wizard_at_work,
                                outer_attack_rolls_made,
                                outer_blockers,
                                outer_normal_actions,
                                outer_crystal_actions,
                                outer_traded,
                                outer,
                                depth,
                                depth_2,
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
        if not at:
            s.depth = depth_2
            if ending & ~END_TURN:
                raise Ending(ending & ~END_TURN)
            if IS_WIZARD[figure]:
                enhanced_movement_lasts_the_turn_after_turn(s, actor, figure)
        if at or IS_WIZARD[figure]:
            if not at and the_last_one_through_after_turn(s, actor, figure):
                return s.pause(
                    "turn_2",
                    (
                        actor,
                        figure,
                        3,
                        outer_uses,
                        outer_chewed_this_turn,
                        outer_steps_taken,
                        outer_halted,
                        outer_resting,
                        outer_charly_has_acted,
                        outer_wizard_at_work,
                        outer_attack_rolls_made,
                        outer_blockers,
                        outer_normal_actions,
                        outer_crystal_actions,
                        outer_traded,
                        outer,
                        depth,
                        depth_2,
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
    s.depth = depth
    s.uses = outer_uses
    s.owned &= ~0x200000
    s.chewed_this_turn = outer_chewed_this_turn
    s.owned &= ~0x8000000
    s.steps_taken = outer_steps_taken
    s.owned &= ~0x400000000
    s.halted = outer_halted
    s.owned &= ~0x800000000
    s.resting = outer_resting
    s.owned &= ~0x400000000000
    s.charly_has_acted = outer_charly_has_acted
    s.wizard_at_work = outer_wizard_at_work
    s.attack_rolls_made = outer_attack_rolls_made
    s.blockers = outer_blockers
    s.normal_actions = outer_normal_actions
    s.crystal_actions = outer_crystal_actions
    s.traded = outer_traded
    s.running_turn = outer
    if ending_2 & ~END_TURN:
        raise Ending(ending_2 & ~END_TURN)
    return False


def can_turn(s: Position, figure: int) -> bool:
    """phase `turn of (figure: Figure)`, printed in "Game Overview"."""
    return is_conscious(s, figure)


def gets_up(s: Position, figure: int) -> None:
    """action `(figure: Figure) gets up`, printed in "Ammunition Tokens"."""
    if s.log is not None:
        s.note("told", "{name} spent the turn getting up", figure)
    s.own_fallen()[figure] = False


def takes_actions(s: Position, frame: tuple[int, int, int]) -> bool:
    """phase `(wizard: Wizard) takes actions`, printed in "Wizards' Turn"."""
    actor, wizard, at = frame
    if not at:
        s.work(16)
        if s.log is not None:
            s.note("told", "It is {name}'s turn", wizard)
        keeping_count_for_the_hints_before_takes_actions(s, wizard)
        charting_the_way_before_takes_actions(s, actor, wizard)
        if s.controller[wizard] != 0:
            who_decides_for_the_team_before_takes_actions(s, wizard)
    if at <= 1:
        if at or s.scenario == OVERDUE:
            if not at and bookmarks_before_takes_actions(s, wizard):
                s.frames.append(("takes_actions", (actor, wizard, 1), False))
                return True
            at = 0
    while at or is_conscious(s, wizard) and not s.fallen[wizard]:
        if not at:
            s.steps += 24
            if s.steps > UNWATCHED_STEPS:
                s.work(0)
            options: list[tuple[Any, ...]] = []
            if can_walks(s, actor, wizard):
                options.append(MOVE_OPTION)
            for weapon in s.counted(s.distinct(s.weighed(weapons(s, wizard), 4), actor), 12):
                if can_attack(s, actor, weapon):
                    options.append((1, weapon))
            for spell in s.counted(sorted(set(s.weighed(spells_known(s, wizard), 4))), 13):
                if can_cast(s, actor, spell):
                    options.append((2, spell))
                if can_prepare(s, actor, spell):
                    options.append((3, spell))
            for pet in s.counted(sorted(set(pets(s, wizard))), 15):
                if can_walks(s, actor, pet):
                    options.append((4, pet))
                if can_command(s, actor, pet):
                    options.append((5, pet))
            for card in s.counted(s.distinct(s.weighed(cards(s, wizard), 4), actor), 10):
                if can_use(s, actor, card):
                    options.append((6, card))
            for deed in s.counted(
                [
                    it
                    for it in EVERY_DEED
                    if s.owner[it] == 0
                    or IN_PLAY[s.place[s.owner[it] or missing("it.owner")]]
                    or (s.owner[it] or missing("it.owner")) == s.scenario
                    or (s.owner[it] or missing("it.owner")) == s.campaign
                    or (s.owner[it] or missing("it.owner")) in s.setup.variants
                    or (s.owner[it] or missing("it.owner")) in s.setup.seats
                ],
                10,
            ):
                if can_use(s, actor, deed):
                    options.append((7, deed))
            options.append(END_TURN_OPTION)
        if at or options:
            if at <= 2:
                if not at and s.ask(
                    TAKES_ACTIONS_CHOICE,
                    actor,
                    options,
                    (wizard,),
                    ("takes_actions", (actor, wizard, 2), False),
                ):
                    return True
                at = 0
                option: tuple[Any, ...] = s.answer
            if (at <= 3) if at else option[0] == 0:
                if not at and walks(s, actor, wizard):
                    s.frames.append(("takes_actions", (actor, wizard, 3), False))
                    return True
                at = 0
            elif (at <= 4) if at else option[0] == 1:
                if not at:
                    weapon = option[1]
                if not at and attack(s, actor, weapon):
                    s.frames.append(("takes_actions", (actor, wizard, 4), False))
                    return True
                at = 0
            elif (at <= 5) if at else option[0] == 2:
                if not at:
                    spell = option[1]
                if not at and cast(s, actor, spell):
                    s.frames.append(("takes_actions", (actor, wizard, 5), False))
                    return True
                at = 0
            elif (at <= 6) if at else option[0] == 3:
                if not at:
                    spell = option[1]
                if not at and prepare(s, actor, spell):
                    s.frames.append(("takes_actions", (actor, wizard, 6), False))
                    return True
                at = 0
            elif (at <= 7) if at else option[0] == 4:
                if not at:
                    pet = option[1]
                if not at and walks(s, actor, pet):
                    s.frames.append(("takes_actions", (actor, wizard, 7), False))
                    return True
                at = 0
            elif (at <= 8) if at else option[0] == 5:
                if not at:
                    pet = option[1]
                if not at and command(s, actor, pet):
                    s.frames.append(("takes_actions", (actor, wizard, 8), False))
                    return True
                at = 0
            elif (at <= 9) if at else option[0] == 6:
                if not at:
                    card = option[1]
                if not at and use(s, actor, card):
                    s.frames.append(("takes_actions", (actor, wizard, 9), False))
                    return True
                at = 0
            elif at or option[0] == 7:
                if not at:
                    deed = option[1]
                if not at and use(s, actor, deed):
                    s.frames.append(("takes_actions", (actor, wizard, 10), False))
                    return True
                at = 0
            else:
                break
    mucus_after_takes_actions(s, actor, wizard)
    return False


def use(s: Position, actor: int, usable: int) -> bool:
    """action `use (usable: Usable)`, printed in "Game Overview"."""
    s.work(33)
    if not can_use(s, actor, usable):
        if (
            can_afford_effort(s, actor or missing("actor"), TAKES_OF[usable])
            and (
                not IS_DEED[usable]
                or s.owner[usable] == 0
                or IN_PLAY[s.place[s.owner[usable] or missing("usable.owner")]]
                or (s.owner[usable] or missing("usable.owner")) == s.scenario
                or (s.owner[usable] or missing("usable.owner")) == s.campaign
                or (s.owner[usable] or missing("usable.owner")) in s.setup.variants
                or (s.owner[usable] or missing("usable.owner")) in s.setup.seats
            )
            and usable_ready(s, actor, usable)
            and can_spend(s, actor, TAKES_OF[usable])
        ):
            if (
                IS_DEED[usable]
                and IS_GUEST[actor]
                and not (
                    usable == PULL_THE_LEVER or usable == ENTER_THE_PORTAL or usable == PULL_FREE_OF_THE_MUCUS
                )
            ) and guests_move_after_the_party_and_bring_only_their_spells_cann(s, actor, usable):
                if s.log is not None:
                    s.note(
                        "told",
                        "The rule “Guests move after the party, and bring only their spells” prevented this: {name} chose {name}",
                        actor,
                        usable,
                    )
            elif (IS_DEED[usable] and s.uses[usable] >= 5) and free_actions_run_out_cannot_use(s, usable):
                if s.log is not None:
                    s.note(
                        "told",
                        "The rule “Free actions run out” prevented this: {name} chose {name}",
                        actor,
                        usable,
                    )
            elif (IS_SKILL[usable] and s.cooldown[usable] > 0) and cooldown_cannot_use(s, usable):
                if s.log is not None:
                    s.note("told", "The rule “Cooldown” prevented this: {name} chose {name}", actor, usable)
        return False
    spend(s, actor, TAKES_OF[usable])
    if s.log is not None:
        s.note("told", "{name} chose {name}", actor, usable)
    if IS_DEED[usable] and s.running_turn:
        free_actions_run_out_before_use(s, usable)
    if IS_SKILL[usable]:
        cooldown_before_use(s, usable)
    return usable_use(s, actor, usable)


def can_use(s: Position, actor: int, usable: int) -> bool:
    """action `use (usable: Usable)`, printed in "Game Overview"."""
    if not can_afford_effort(s, actor or missing("actor"), TAKES_OF[usable]):
        return False
    if not (
        not IS_DEED[usable]
        or s.owner[usable] == 0
        or IN_PLAY[s.place[s.owner[usable] or missing("usable.owner")]]
        or (s.owner[usable] or missing("usable.owner")) == s.scenario
        or (s.owner[usable] or missing("usable.owner")) == s.campaign
        or (s.owner[usable] or missing("usable.owner")) in s.setup.variants
        or (s.owner[usable] or missing("usable.owner")) in s.setup.seats
    ):
        return False
    if not usable_ready(s, actor, usable):
        return False
    if not can_spend(s, actor, TAKES_OF[usable]):
        return False
    if (
        IS_DEED[usable]
        and IS_GUEST[actor]
        and not (usable == PULL_THE_LEVER or usable == ENTER_THE_PORTAL or usable == PULL_FREE_OF_THE_MUCUS)
    ) and guests_move_after_the_party_and_bring_only_their_spells_cann(s, actor, usable):
        return False
    if (IS_DEED[usable] and s.uses[usable] >= 5) and free_actions_run_out_cannot_use(s, usable):
        return False
    return not ((IS_SKILL[usable] and s.cooldown[usable] > 0) and cooldown_cannot_use(s, usable))


def free_actions_run_out_cannot_use(s: Position, usable: int) -> bool:
    """rule "Free actions run out", original."""
    return IS_DEED[usable] and s.uses[usable] >= 5


def free_actions_run_out_before_use(s: Position, usable: int) -> None:
    """rule "Free actions run out", original."""
    if IS_DEED[usable] and s.running_turn:
        if s.log is not None:
            s.note("rule", 'rule "Free actions run out"')
        holder: int = usable
        s.own_uses()[holder] = s.uses[holder] + 1


def can_afford_effort(s: Position, figure: int, effort: int) -> bool:
    """test `(figure: Thing) can afford the effort (effort: Effort)`, printed in "Game Overview"."""
    return s.normal_actions > 0 if effort == NORMAL_ACTION else effort == FREE_ACTION or s.crystal_actions > 0


def spend(s: Position, actor: int, effort: int) -> None:
    """action `spend (effort: Effort)`, printed in "Wizards' Turn"."""
    if not can_spend(s, actor, effort):
        return
    if s.log is not None:
        s.note("event", "{who}spend {name}", actor, effort)
    if effort == NORMAL_ACTION:
        s.normal_actions = s.normal_actions - 1
    if effort == CRYSTAL_ACTION:
        s.crystal_actions = s.crystal_actions - 1


def can_spend(s: Position, actor: int, effort: int) -> bool:
    """action `spend (effort: Effort)`, printed in "Wizards' Turn"."""
    return can_afford_effort(s, actor or missing("actor"), effort)


def who_decides_for_the_team_before_takes_actions(s: Position, wizard: int) -> None:
    """rule "Who decides for the team", original."""
    if s.controller[wizard] != 0:
        if s.log is not None:
            s.note("rule", 'rule "Who decides for the team"')
        s.team = s.controller[wizard] or missing("wizard.controller")


# crystal-quest/rules/skills.rules


def picks_a_skill(s: Position, wizard: int, at: int = 0) -> bool:
    """action `(wizard: Wizard) picks a skill`, printed in "Skill Cards"."""
    if not at:
        if s.log is not None:
            s.note("event", "{name} picks a skill", wizard)
        offered: list[int] = []
        for it in EVERY_SKILL:
            if s.place[it] == 0:
                offered.append(it)
    if at or offered:
        if not at and s.ask(
            PICKS_A_SKILL_CHOICE, wizard, offered, (wizard,), ("picks_a_skill", (wizard, 1), False)
        ):
            return True
        at = 0
        skill: int = s.answer
        s.put(skill, SKILLS_OF[wizard], False)
    return False


def cooldown_cannot_use(s: Position, usable: int) -> bool:
    """rule "Cooldown", ruling "CQ-R60"."""
    return IS_SKILL[usable] and s.cooldown[usable] > 0


def cooldown_before_use(s: Position, usable: int) -> None:
    """rule "Cooldown", ruling "CQ-R60"."""
    if IS_SKILL[usable]:
        if s.log is not None:
            s.note("rule", 'rule "Cooldown"')
        s.own_cooldown()[usable] = 2


def cooldown_before_turn(s: Position, figure: int) -> None:
    """rule "Cooldown", ruling "CQ-R60"."""
    if IS_WIZARD[figure]:
        if s.log is not None:
            s.note("rule", 'rule "Cooldown"')
        for skill in s.contents[SKILLS_OF[figure]]:
            s.own_cooldown()[skill] = bounded(max(s.cooldown[skill] - 1, min(s.cooldown[skill], 0)))


def call(
    s: Position,
    actor: int,
    skill: int,
    benefit: Effect,
    at: int = 0,
    outer: list[tuple[Any, ...]] = EMPTY,
    depth: int = 0,
    each_wizard: list[int] = EMPTY,
    done: int = 0,
    wizard: int = 0,
    acting: int = 0,
) -> bool:
    """action `call on (skill: Skill) (benefit: effect)`, ruling "CQ-R59"."""
    if not at:
        s.enter()
        s.work(5)
        if not can_call(s, skill):
            s.depth -= 1
            return False
        if s.log is not None:
            s.note("event", "{who}call on {name}", actor, skill)
        outer = s.running_call
        depth = s.depth
    try:
        if not at:
            s.running_call = [*outer, ()]
            each_wizard = [it for it in EVERY_WIZARD if has(s, it, skill) and is_conscious(s, it)]
            done = 0
        while at or done < len(each_wizard):
            if not at:
                wizard = each_wizard[done]
                done = done + 1
                acting = wizard
                options: list[tuple[Any, ...]] = []
                options.append((0, skill))
                options.append(NOT_NOW_OPTION)
            if at or options:
                if at <= 1:
                    if not at and s.ask(
                        CALL_CHOICE,
                        acting,
                        options,
                        (wizard, skill, TEXT_OF[skill], skill),
                        (
                            "call",
                            (actor, skill, benefit, 1, outer, depth, each_wizard, done, wizard, acting),
                            False,
                        ),
                    ):
                        return True
                    at = 0
                    option: tuple[Any, ...] = s.answer
                if at or option[0] == 0:
                    if not at:
                        s.own_cooldown()[skill] = 2
                        if s.log is not None:
                            s.note("told", "{name} used {name}", wizard, skill)
                    if not at and s.carry_out(benefit, acting):
                        return s.pause(
                            "call",
                            (actor, skill, benefit, 2, outer, depth, each_wizard, done, wizard, acting),
                            True,
                        )
                    at = 0
                    if s.ending:
                        s.go_on_ending()
                elif s.running_call:
                    raise Ending(END_REACTION)
        ending: int = 0
    except Ending as error:
        at = 0
        ending = error.args[0]
    s.depth = depth
    s.running_call = outer
    if ending & ~END_REACTION:
        raise Ending(ending & ~END_REACTION)
    s.depth -= 1
    return False


def can_call(s: Position, skill: int) -> bool:
    """action `call on (skill: Skill) (benefit: effect)`, ruling "CQ-R59"."""
    return s.cooldown[skill] == 0


# crystal-quest/rules/terrain.rules


def sets_foot(s: Position, actor: int, figure: int, there: int, at: int = 0) -> bool:
    """phase `(figure: Figure) sets foot on (there: Space)`, ruling "CQ-R38"."""
    if not at:
        s.enter()
        s.work(11)
        if s.log is not None:
            s.note("event", "{name} sets foot on {name}", figure, there)
        if IS_WIZARD[figure] and s.ground[there] == PLAIN_WATER:
            hiding_in_water_after_setting_foot(s, figure, there)
    if at <= 1:
        if at or IS_WIZARD[figure]:
            if not at and boiling_water_after_setting_foot(s, actor, figure, there):
                return s.pause("sets_foot", (actor, figure, there, 1))
            at = 0
    if not at:
        if IS_WIZARD[figure]:
            mucus_after_setting_foot(s, actor, figure, there)
    if at <= 2:
        if at or s.ground[there] == POISONED_WATER:
            if not at and poisoned_water_after_setting_foot(s, figure, there):
                return s.pause("sets_foot", (actor, figure, there, 2))
            at = 0
    if not at:
        bananas_after_setting_foot(s, actor, figure, there)
    if at or s.scenario == WASH_DAY and figure == VINCE and s.ground[there] == BOILING_WATER:
        if not at and a_boil_wash_after_setting_foot(s, figure, there):
            return s.pause("sets_foot", (actor, figure, there, 3))
        at = 0
    s.depth -= 1
    return False


def every_step_enters_a_square_after_step(s: Position, actor: int, piece: int, here: int, there: int) -> bool:
    """rule "Every step enters a square", ruling "CQ-R38"."""
    if IS_FIGURE[piece]:
        if s.log is not None:
            s.note("rule", 'rule "Every step enters a square"')
        return sets_foot(s, actor, piece, there)
    return False


def is_stopped(s: Position, actor: int, ally: int) -> None:
    """action `(ally: Ally) is stopped`, printed in "Movement Action"."""
    if s.log is not None:
        s.note("event", "{name} is stopped", ally)
    s.own_halted()[ally] = True
    cut_move_short(s, actor)


def is_sure_footed(s: Position, wizard: int) -> bool:
    """test `(wizard: Wizard) is sure-footed`, printed in "Defense and Movement Objects"."""
    value: bool = False
    value = fast_shoes_set_is_sure_footed(s, wizard, value)
    return value


def scalds(s: Position, there: int, wizard: int) -> bool:
    """test `(there: Space) scalds (wizard: Wizard)`, printed in "Movement Action"."""
    return s.ground[there] == BOILING_WATER and not is_sure_footed(s, wizard)


def is_trapped(s: Position, wizard: int) -> bool:
    """test `(wizard: Wizard) is trapped`, ruling "CQ-R38"."""
    return s.reduced[wizard] and scalds(s, s.space[wizard] or missing("wizard.space"), wizard)


def boiling_water_cannot_step(s: Position, piece: int, here: int, there: int) -> bool:
    """rule "Boiling water", ruling "CQ-R38"."""
    return (
        IS_ALLY[piece]
        and s.ground[there] == BOILING_WATER
        and (
            IS_PET[piece]
            or s.mount[piece if IS_WIZARD[piece] else s.narrow(piece, WIZARD_KIND, "a Wizard")] != 0
        )
    )


def boiling_water_cannot_step_2(s: Position, piece: int, here: int, there: int) -> bool:
    """rule "Boiling water", ruling "CQ-R38"."""
    return IS_WIZARD[piece] and s.reduced[piece] and scalds(s, here, piece)


def boiling_water_add_cost_for_to_step(s: Position, piece: int, here: int, there: int, it: int) -> int:
    """rule "Boiling water", ruling "CQ-R38"."""
    if IS_WIZARD[piece] and scalds(s, there, piece):
        it = it + 1
    return it


def boiling_water_add_points_needed_for_to_step(
    s: Position, piece: int, here: int, there: int, it: int
) -> int:
    """rule "Boiling water", ruling "CQ-R38"."""
    if IS_WIZARD[piece] and scalds(s, there, piece):
        it = it - 1
    return it


def boiling_water_after_setting_foot(s: Position, actor: int, figure: int, there: int) -> bool:
    """rule "Boiling water", ruling "CQ-R38"."""
    if IS_WIZARD[figure] and scalds(s, there, figure):
        if s.log is not None:
            s.note("rule", 'rule "Boiling water"')
        if s.reduced[figure]:
            is_stopped(s, actor, figure)
        acting: int = 0
        return wound(s, acting, figure, 2 if s.reduced[figure] else 1)
    return False


def holds_fast(s: Position, there: int, wizard: int) -> bool:
    """test `(there: Space) holds (wizard: Wizard) fast`, printed in "Movement Action"."""
    return s.ground[there] == MUCUS and (s.mount[wizard] != 0 or not is_sure_footed(s, wizard))


def is_mired(s: Position, wizard: int) -> bool:
    """test `(wizard: Wizard) is mired`, ruling "CQ-R38"."""
    return (
        s.space[wizard] != 0
        and holds_fast(s, s.space[wizard] or missing("wizard.space"), wizard)
        and s.freed_from[wizard] != s.space[wizard]
    )


def mucus_after_setting_foot(s: Position, actor: int, figure: int, there: int) -> None:
    """rule "Mucus", ruling "CQ-R38"."""
    if IS_WIZARD[figure]:
        if s.log is not None:
            s.note("rule", 'rule "Mucus"')
        s.own_freed_from()[figure] = 0
        if holds_fast(s, there, figure):
            if s.log is not None:
                s.note("told", "{name} got stuck in the mucus", figure)
            is_stopped(s, actor, figure)


def mucus_add_cost_for_to_step(s: Position, piece: int, here: int, there: int, it: int) -> int:
    """rule "Mucus", ruling "CQ-R38"."""
    if IS_WIZARD[piece] and holds_fast(s, here, piece) and s.freed_from[piece] != here:
        it = it + 2
    return it


def mucus_after_takes_actions(s: Position, actor: int, wizard: int) -> None:
    """rule "Mucus", ruling "CQ-R38"."""
    if is_mired(s, wizard) and is_conscious(s, wizard) and not s.fallen[wizard]:
        if s.log is not None:
            s.note("rule", 'rule "Mucus"')
        pulls_free(s, actor, wizard)


def pulls_free(s: Position, actor: int, wizard: int) -> None:
    """action `(wizard: Wizard) pulls free`, ruling "CQ-R38"."""
    if not can_pulls_free(s, actor, wizard):
        return
    if s.log is not None:
        s.note("told", "{name} {:past pulls} free of the mucus", wizard)
    s.own_steps_taken()[wizard] = bounded(s.steps_taken[wizard] + 2)
    s.own_freed_from()[wizard] = s.space[wizard]


def can_pulls_free(s: Position, actor: int, wizard: int) -> bool:
    """action `(wizard: Wizard) pulls free`, ruling "CQ-R38"."""
    return is_mired(s, wizard) and steps_left(s, actor, wizard) >= 2


def pull_free_of_the_mucus_ready(s: Position, actor: int, this: int) -> bool:
    """`ready` of "Pull free of the mucus", ruling "CQ-R38"."""
    return (
        is_mired(
            s, actor if IS_WIZARD[actor] else s.narrow(actor or missing("actor"), WIZARD_KIND, "a Wizard")
        )
        and steps_left(s, actor, actor) + len(movement_boosts(s, actor)) >= 2
    )


def pull_free_of_the_mucus_use(s: Position, actor: int, this: int) -> None:
    """`use` of "Pull free of the mucus", ruling "CQ-R38"."""
    for card in s.counted(
        movement_boosts(
            s, actor if IS_ALLY[actor] else s.narrow(actor or missing("actor"), ALLY_KIND, "an Ally")
        ),
        7,
    ):
        if (
            steps_left(
                s,
                actor,
                actor if IS_ALLY[actor] else s.narrow(actor or missing("actor"), ALLY_KIND, "an Ally"),
            )
            < 2
        ):
            declare(s, actor, card)
    pulls_free(
        s, actor, actor if IS_WIZARD[actor] else s.narrow(actor or missing("actor"), WIZARD_KIND, "a Wizard")
    )


def is_tiny(s: Position, figure: int) -> bool:
    """test `(figure: Figure) is tiny`, ruling "CQ-R12"."""
    return IS_WIZARD[figure] and s.reduced[figure] and s.mount[figure] == 0


def poisoned_water_after_setting_foot(s: Position, figure: int, there: int) -> bool:
    """rule "Poisoned water", printed in "Movement Action"."""
    if s.ground[there] == POISONED_WATER:
        if s.log is not None:
            s.note("rule", 'rule "Poisoned water"')
        acting: int = 0
        return wound(s, acting, figure, s.life[figure] if is_tiny(s, figure) else 1)
    return False


def a_knocked_out_figure_goes_no_further_after_knock_out(s: Position, actor: int, victim: int) -> None:
    """rule "A knocked-out figure goes no further", ruling "CQ-R30"."""
    if IS_ALLY[victim] and s.running_walks:
        if s.log is not None:
            s.note("rule", 'rule "A knocked-out figure goes no further"')
        cut_move_short(s, actor)


def trips(s: Position, there: int, figure: int) -> bool:
    """test `(there: Space) trips (figure: Figure)`, printed in "Ammunition Tokens"."""
    if figure != FLAMEL:
        for it in s.contents[there] if len(s.contents[there]) <= 19 else s.weighed(s.contents[there], 40):
            if IS_AMMUNITION[it] and FIRST_COPY[it] == BANANA:
                return True
    return False


def bananas_after_setting_foot(s: Position, actor: int, figure: int, there: int) -> None:
    """rule "Bananas", ruling "CQ-R23"."""
    if trips(s, there, figure):
        if s.log is not None:
            s.note("rule", 'rule "Bananas"')
        knock_down(s, actor, figure)
        if IS_PET[figure]:
            cut_move_short(s, actor)
        elif figure == actor and s.running_turn:
            raise Ending(END_TURN)


def no_forced_sharing_cannot_step(s: Position, piece: int, here: int, there: int) -> bool:
    """rule "No forced sharing", ruling "CQ-R37"."""
    if (
        IS_ALLY[piece]
        and any(
            IS_ALLY[it]
            for it in (
                s.contents[there] if len(s.contents[there]) <= 19 else s.weighed(s.contents[there], 40)
            )
        )
        and would_stop(s, there, piece)
        and not fits(s, piece, there)
    ):
        return True
    return False


def would_stop(s: Position, there: int, ally: int) -> bool:
    """test `(there: Space) would stop (ally: Ally)`, printed in "Movement Action"."""
    return trips(s, there, ally) or (
        IS_WIZARD[ally] and (holds_fast(s, there, ally) or (s.reduced[ally] and scalds(s, there, ally)))
    )


# crystal-quest/rules/trade.rules


def may_equip(s: Position, wizard: int, item_2: int) -> bool:
    """test `(wizard: Wizard) may equip (item: Item)`, ruling "CQ-R35"."""
    return WEARABLE_OF[item_2] and LEVEL_OF_2[item_2] <= s.level[wizard]


def has_hands(s: Position, wizard: int, item_2: int) -> bool:
    """test `(wizard: Wizard) has hands for (item: Item)`, ruling "CQ-R25"."""
    if sum([HANDS_OF[it_2] for it_2 in s.contents[EQUIPPED_OF[wizard]]]) + HANDS_OF[item_2] <= 2:
        if IS_WEAPON[item_2]:
            return True
        for it in s.contents[EQUIPPED_OF[wizard]]:
            if FIRST_COPY[it] == FIRST_COPY[item_2]:
                break
        else:
            return True
    return False


def takes(s: Position, actor: int, wizard: int, item_2: int) -> None:
    """action `(wizard: Wizard) takes (item: Item)`, printed in "Crystal Actions"."""
    if s.log is not None:
        s.note("event", "{name} takes {name}", wizard, item_2)
    if may_equip(s, wizard, item_2) and has_hands(s, wizard, item_2):
        s.put(item_2, EQUIPPED_OF[wizard], False)
    else:
        if IN_PLAY[s.place[item_2]]:
            about_to_leave_play(s, actor, item_2)
        s.put(item_2, PACK_OF[wizard], False)


def receives(s: Position, actor: int, wizard: int, item_2: int) -> None:
    """action `(wizard: Wizard) receives (item: Item)`, printed in "Crystal Actions"."""
    s.work(15)
    if s.log is not None:
        s.note("told", "{name} {:past receives} {name}", wizard, item_2)
    takes(s, actor, wizard, item_2)
    if IS_WEAPON[item_2]:
        loads(s, actor, wizard, item_2)


def discard(s: Position, actor: int, item_2: int) -> None:
    """action `discard (item: Card)`, printed in "Crystal Actions"."""
    if s.log is not None:
        s.note("event", "{who}discard {name}", actor, item_2)
    return_to_pool(s, actor, s.charge[item_2])
    s.own_charge()[item_2] = EMPTY
    s.own_enhanced()[item_2] = False
    if IN_PLAY[s.place[item_2]]:
        about_to_leave_play(s, actor, item_2)
    s.put(item_2, 0, False)
    potions_are_used_up_after_discard(s, actor, item_2)


def items_that_could_equip(s: Position, wizard: int) -> list[int]:
    """value `items that (wizard: Wizard) could equip`, printed in "Crystal Actions"."""
    kept: list[int] = []
    for item_2 in (
        s.contents[PACK_OF[wizard]]
        if len(s.contents[PACK_OF[wizard]]) <= 8
        else s.weighed(s.contents[PACK_OF[wizard]], 1)
    ):
        if may_equip(s, wizard, item_2) and not any(
            FIRST_COPY[it] == FIRST_COPY[item_2] for it in s.contents[EQUIPPED_OF[wizard]]
        ):
            kept.append(item_2)
    return kept


def equip_ready(s: Position, actor: int, this: int) -> bool:
    """`ready` of "Equip", ruling "CQ-R25"."""
    return bool(
        items_that_could_equip(
            s, actor if IS_WIZARD[actor] else s.narrow(actor or missing("actor"), WIZARD_KIND, "a Wizard")
        )
    )


def equip_use(s: Position, actor: int, this: int, at: int = 0, item_2: int = 0) -> bool:
    """`use` of "Equip", ruling "CQ-R25"."""
    if not at:
        offered: list[int] = s.distinct(
            s.weighed(
                items_that_could_equip(
                    s,
                    actor
                    if IS_WIZARD[actor]
                    else s.narrow(actor or missing("actor"), WIZARD_KIND, "a Wizard"),
                ),
                4,
            ),
            actor,
        )
    if at or offered:
        if at <= 1:
            if not at and s.ask(
                EQUIP_USE_CHOICE,
                actor,
                offered,
                (s.as_seen_by(actor, actor),),
                ("equip_use", (actor, this, 1, item_2), False),
            ):
                return True
            at = 0
            item_2 = s.answer
        while at or not has_hands(
            s,
            actor if IS_WIZARD[actor] else s.narrow(actor or missing("actor"), WIZARD_KIND, "a Wizard"),
            item_2,
        ):
            if not at:
                s.steps += 12
                if s.steps > UNWATCHED_STEPS:
                    s.work(0)
                offered_2: list[int] = s.distinct(
                    s.weighed([it for it in s.contents[EQUIPPED_OF[actor]] if HANDS_OF[it] > 0], 4), actor
                )
            if at or offered_2:
                if not at and s.ask(
                    EQUIP_USE_CHOICE_2,
                    actor,
                    offered_2,
                    (s.as_seen_by(actor, actor), item_2),
                    ("equip_use", (actor, this, 2, item_2), False),
                ):
                    return True
                at = 0
                other_2: int = s.answer
                if IN_PLAY[s.place[other_2]]:
                    about_to_leave_play(s, actor, other_2)
                s.put(other_2, PACK_OF[actor], False)
                if s.log is not None:
                    s.note("told", "{name} put away {name}", actor, other_2)
        s.put(item_2, EQUIPPED_OF[actor], False)
        if s.log is not None:
            s.note("told", "{name} equipped {name}", actor, item_2)
    return False


def is_at_a_shop(s: Position, wizard: int) -> bool:
    """test `(wizard: Wizard) is at a shop`, ruling "CQ-R35"."""
    if s.space[wizard] == s.space[PET_STORE]:
        return True
    for it in EVERY_BOOK:
        if is_beside(s, it, wizard):
            return True
    return False


def wares(s: Position, wizard: int) -> list[int]:
    """value `wares for (wizard: Wizard)`, ruling "CQ-R35"."""
    s.work(43)
    kept: list[int] = []
    for it in EVERY_ITEM:
        if (
            s.place[it] == 0
            and PRICE_OF[it]
            and LEVEL_OF_2[it] <= s.level[wizard]
            and covers(s, stock(s, wizard), PRICE_OF[it])
        ):
            kept.append(it)
    return kept


def cards_that_could_sell(s: Position, wizard: int) -> list[int]:
    """value `cards that (wizard: Wizard) could sell`, ruling "CQ-R35"."""
    pool: list[int] = crystal_pool(s)
    kept: list[int] = []
    for it in s.weighed(
        [
            *belongings(s, wizard),
            *[
                it_2
                for it_2 in s.contents[SPELLS_OF[wizard]]
                if LEVEL_OF_2[it_2] < 3 and it_2 != s.brewing[wizard]
            ],
        ],
        2,
    ):
        if PRICE_OF[it] and covers(s, pool, PRICE_OF[it]):
            kept.append(it)
    return kept


def buy_ready(s: Position, actor: int, this: int) -> bool:
    """`ready` of "Buy", printed in "Crystal Actions"."""
    return (
        not s.traded
        and is_at_a_shop(
            s, actor if IS_WIZARD[actor] else s.narrow(actor or missing("actor"), WIZARD_KIND, "a Wizard")
        )
        and bool(wares(s, actor))
    )


def buy_use(s: Position, actor: int, this: int) -> bool:
    """`use` of "Buy", printed in "Crystal Actions"."""
    s.traded = True
    return pick_a_ware(s, actor)


def pick_a_ware(s: Position, actor: int, at: int = 0) -> bool:
    """action `pick a ware`, printed in "Crystal Actions"."""
    if not at:
        options: list[tuple[Any, ...]] = []
        for item_2 in s.counted(
            s.distinct(
                s.weighed(
                    wares(
                        s,
                        actor
                        if IS_WIZARD[actor]
                        else s.narrow(actor or missing("actor"), WIZARD_KIND, "a Wizard"),
                    ),
                    4,
                ),
                actor,
            ),
            3,
        ):
            if item_2 == first(
                [it for it in EVERY_ITEM if FIRST_COPY[it] == FIRST_COPY[item_2] and s.place[it] == 0]
            ):
                wizard: int = (
                    actor
                    if IS_WIZARD[actor]
                    else s.narrow(actor or missing("actor"), WIZARD_KIND, "a Wizard")
                )
                if can_buys(s, actor, wizard, item_2):
                    options.append((0, item_2, PRICE_OF[item_2], wizard))
    if at or options:
        if not at and s.ask(
            PICK_A_WARE_CHOICE,
            actor,
            options,
            (s.as_seen_by(actor, actor),),
            ("pick_a_ware", (actor, 1), False),
        ):
            return True
        at = 0
        option: tuple[Any, ...] = s.answer
        wizard = option[3]
        item_2 = option[1]
        return buys(s, actor, wizard, item_2)
    return False


def buys(
    s: Position,
    actor: int,
    wizard: int,
    item_2: int,
    at: int = 0,
    pooled_before: list[int] = EMPTY,
    crystals_before: list[list[int]] = EMPTY,
    paying_before: bool = False,
    held: bool = False,
    ending: int = 0,
) -> bool:
    """action `(wizard: Wizard) buys (item: Item)`, printed in "Crystal Actions"."""
    if not at:
        if not can_buys(s, actor, wizard, item_2):
            return False
        pooled_before = s.pooled.copy()
        crystals_before = s.crystals.copy()
        paying_before = s.paying
        held = s.checkpoints_held
        s.checkpoints_held = True
    try:
        try:
            if not at:
                s.paying = True
            if not at and pays(s, actor, wizard, PRICE_OF[item_2]):
                return s.pause(
                    "buys",
                    (actor, wizard, item_2, 1, pooled_before, crystals_before, paying_before, held, ending),
                    True,
                )
            at = 0
            if s.ending:
                s.go_on_ending()
            ending = 0
        except Ending as error:
            at = 0
            ending = error.args[0]
        if bool(ending & END_UNPAID):
            s.pooled = pooled_before
            s.owned &= ~0x2000
            s.crystals = crystals_before
            s.owned &= ~0x8000000000
            s.paying = paying_before
        ending_2: int = 0
    except Ending as error:
        at = 0
        ending_2 = error.args[0]
    try:
        s.checkpoints_held = held
        check_all(s)
        ending_3: int = 0
    except Ending as error:
        ending_3 = error.args[0]
    if ending_2 | ending_3:
        raise Ending(ending_2 | ending_3)
    if bool(ending & END_UNPAID):
        if s.log is not None:
            s.note("told", "That is taken back")
        return False
    if ending:
        raise Ending(ending)
    if s.log is not None:
        s.note("event", "{name} buys {name}", wizard, item_2)
    receives(s, actor, wizard, item_2)
    return False


def can_buys(s: Position, actor: int, wizard: int, item_2: int) -> bool:
    """action `(wizard: Wizard) buys (item: Item)`, printed in "Crystal Actions"."""
    if not can_pays(s, wizard, PRICE_OF[item_2]):
        return False
    return s.trying_to_pay or succeeds(s, ("try_paying_for_buys", (wizard, item_2)), actor)


def try_paying_for_buys(
    s: Position, actor: int, wizard: int, item_2: int, at: int = 0, held: bool = False, ending: int = 0
) -> bool:
    """action `(wizard: Wizard) buys (item: Item)`, printed in "Crystal Actions"."""
    if not at:
        s.trying_to_pay = True
        held = s.checkpoints_held
        s.checkpoints_held = True
    try:
        try:
            if not at:
                s.paying = True
            if not at and pays(s, actor, wizard, PRICE_OF[item_2]):
                return s.pause("try_paying_for_buys", (actor, wizard, item_2, 1, held, ending), True)
            at = 0
            if s.ending:
                s.go_on_ending()
            ending = 0
        except Ending as error:
            at = 0
            ending = error.args[0]
        ending_2: int = 0
    except Ending as error:
        at = 0
        ending_2 = error.args[0]
    s.checkpoints_held = held
    s.checkpoints_settled = False
    if ending_2:
        raise Ending(ending_2)
    s.result = not bool(ending & END_UNPAID)
    return False


def sell_ready(s: Position, actor: int, this: int) -> bool:
    """`ready` of "Sell", printed in "Crystal Actions"."""
    return (
        not s.traded
        and is_at_a_shop(
            s, actor if IS_WIZARD[actor] else s.narrow(actor or missing("actor"), WIZARD_KIND, "a Wizard")
        )
        and bool(cards_that_could_sell(s, actor))
    )


def sell_use(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`use` of "Sell", printed in "Crystal Actions"."""
    if not at:
        s.traded = True
        offered: list[int] = s.distinct(
            s.weighed(
                cards_that_could_sell(
                    s,
                    actor
                    if IS_WIZARD[actor]
                    else s.narrow(actor or missing("actor"), WIZARD_KIND, "a Wizard"),
                ),
                4,
            ),
            actor,
        )
    if at or offered:
        if not at and s.ask(
            SELL_USE_CHOICE,
            actor,
            offered,
            (s.as_seen_by(actor, actor),),
            ("sell_use", (actor, this, 1), False),
        ):
            return True
        at = 0
        card: int = s.answer
        return sells(s, actor, actor, card)
    return False


def sells(s: Position, actor: int, wizard: int, card: int, at: int = 0) -> bool:
    """action `(wizard: Wizard) sells (card: Card)`, printed in "Crystal Actions"."""
    if not at:
        s.work(16)
        if s.log is not None:
            s.note("told", "{name} {:past sells} {name}", wizard, card)
    if not at and gains(s, wizard, PRICE_OF[card]):
        return s.pause("sells", (actor, wizard, card, 1))
    at = 0
    discard(s, actor, card)
    if IS_WEAPON[card]:
        moved: list[int] = []
        for it in s.weighed(shots(s, wizard, card), 5):
            if not fires(s, wizard, it):
                moved.append(it)
        for it_2 in s.counted(moved, 10):
            if IN_PLAY[s.place[it_2]]:
                about_to_leave_play(s, actor, it_2)
        crosses: bool = False
        for it_3 in moved:
            if IN_PLAY[s.place[it_3]]:
                crosses = True
                break
        s.put_all(moved, 0, False)
        if crosses or any(IN_PLAY[s.place[it_3]] for it_3 in moved):
            check_the_thief_escapes(s)
    return False


def partners_beside(s: Position, wizard: int) -> list[int]:
    """value `partners beside (wizard: Wizard)`, ruling "CQ-R34"."""
    kept: list[int] = []
    for it in s.party if len(s.party) <= 8 else s.weighed(s.party, 8):
        if it != wizard and is_conscious(s, it) and is_beside(s, it, wizard):
            kept.append(it)
    return kept


def goods(s: Position, wizard: int) -> list[int]:
    """value `goods of (wizard: Wizard)`, ruling "CQ-R34"."""
    return s.capped([*belongings(s, wizard), *s.contents[QUIVER_OF[wizard]], *s.crystals[wizard]])


def swap_with_a_partner_ready(s: Position, actor: int, this: int) -> bool:
    """`ready` of "Swap with a partner", printed in "Wizard Free Actions"."""
    return has_something_to_swap(
        s, actor if IS_WIZARD[actor] else s.narrow(actor or missing("actor"), WIZARD_KIND, "a Wizard")
    )


def swap_with_a_partner_use(s: Position, actor: int, this: int) -> bool:
    """`use` of "Swap with a partner", printed in "Wizard Free Actions"."""
    return swap_things_one_way(s, actor)


def has_something_to_swap(s: Position, wizard: int) -> bool:
    """test `(wizard: Wizard) has something to swap`, printed in "Crystal Actions"."""
    for it in s.weighed(partners_beside(s, wizard), 1):
        if goods(s, it) or goods(s, wizard):
            return True
    return False


def swap_things_one_way(s: Position, actor: int, at: int = 0) -> bool:
    """action `swap things one way`, printed in "Crystal Actions"."""
    if not at:
        options: list[tuple[Any, ...]] = []
        for partner in s.weighed(
            sorted(
                set(
                    s.weighed(
                        partners_beside(
                            s,
                            actor
                            if IS_WIZARD[actor]
                            else s.narrow(actor or missing("actor"), WIZARD_KIND, "a Wizard"),
                        ),
                        4,
                    )
                )
            ),
            1,
        ):
            giver: int = (
                actor if IS_WIZARD[actor] else s.narrow(actor or missing("actor"), WIZARD_KIND, "a Wizard")
            )
            if can_passes_things(s, giver, partner):
                options.append((0, partner, giver))
            taker: int = actor
            if can_passes_things(s, partner, taker):
                options.append((1, partner, taker))
    if at or options:
        if not at and s.ask(
            SWAP_THINGS_ONE_WAY_CHOICE,
            actor,
            options,
            (s.as_seen_by(actor, actor),),
            ("swap_things_one_way", (actor, 1), False),
        ):
            return True
        at = 0
        option: tuple[Any, ...] = s.answer
        if option[0] == 0:
            giver = option[2]
            partner = option[1]
            return passes_things(s, actor, giver, partner)
        else:
            partner = option[1]
            taker = option[2]
            return passes_things(s, actor, partner, taker)
    return False


def passes_things(
    s: Position,
    actor: int,
    giver: int,
    taker: int,
    at: int = 0,
    left: list[int] = EMPTY,
    gifts: list[int] = EMPTY,
) -> bool:
    """action `(giver: Wizard) passes things to (taker: Wizard)`, printed in "Wizard Free Actions"."""
    if not at:
        if not can_passes_things(s, giver, taker):
            return False
        if s.log is not None:
            s.note("event", "{name} passes things to {name}", giver, taker)
        left = goods(s, giver)
        gifts = EMPTY
    while at or left:
        if not at:
            s.steps += 1
            if s.steps > UNWATCHED_STEPS:
                s.work(0)
        if not at and s.ask(
            PASSES_THINGS_CHOICE,
            giver,
            [*s.distinct(left if len(left) <= 8 else s.weighed(left, 4), giver), DECLINED],
            (giver, taker),
            ("passes_things", (actor, giver, taker, 1, left, gifts), False),
        ):
            return True
        at = 0
        pick: int = s.answer
        if pick == DECLINED:
            break
        gifts = s.capped([*gifts, pick])
        left = without_one(left if len(left) <= 31 else s.weighed(left, 64), pick)
    if gifts:
        if s.log is not None:
            s.note(
                "told",
                "{name} gave {*name} to {name}",
                giver,
                gifts if len(gifts) <= 8 else s.weighed(gifts, 4),
                taker,
            )
    for gift_2 in s.counted(gifts, 12):
        if IS_ITEM[gift_2]:
            takes(s, actor, taker, gift_2)
        elif IS_AMMUNITION[gift_2]:
            moved: int = gift_2
            if IN_PLAY[s.place[moved]]:
                about_to_leave_play(s, actor, moved)
            crosses: bool = IN_PLAY[s.place[moved]]
            s.put(moved, QUIVER_OF[taker], False)
            if crosses or IN_PLAY[s.place[moved]]:
                check_the_thief_escapes(s)
        else:
            s.own_crystals()[giver] = without_one(
                s.crystals[giver] if len(s.crystals[giver]) <= 31 else s.weighed(s.crystals[giver], 64),
                gift_2,
            )
            s.own_crystals()[taker] = s.capped(
                [*s.crystals[taker], *s.narrow_all([gift_2], CRYSTAL_KIND, "a Crystal")]
            )
    return False


def can_passes_things(s: Position, giver: int, taker: int) -> bool:
    """action `(giver: Wizard) passes things to (taker: Wizard)`, printed in "Wizard Free Actions"."""
    return bool(goods(s, giver))


# crystal-quest/wizards.rules


def flamel_speed(s: Position, actor: int, this: int) -> int:
    """`speed` of "Flamel", stand-in."""
    return 3


def flamel_guard(s: Position, actor: int, this: int) -> int:
    """`guard` of "Flamel", stand-in."""
    return 2


def grilitch_speed(s: Position, actor: int, this: int) -> int:
    """`speed` of "Grilitch", stand-in."""
    return 3


def grilitch_guard(s: Position, actor: int, this: int) -> int:
    """`guard` of "Grilitch", stand-in."""
    return 3


def cornelius_speed(s: Position, actor: int, this: int) -> int:
    """`speed` of "Cornelius", stand-in."""
    return 4


def cornelius_guard(s: Position, actor: int, this: int) -> int:
    """`guard` of "Cornelius", stand-in."""
    return 2


def durlo_speed(s: Position, actor: int, this: int) -> int:
    """`speed` of "Durlo", stand-in."""
    return 3


def durlo_guard(s: Position, actor: int, this: int) -> int:
    """`guard` of "Durlo", stand-in."""
    return 2


def iyu_speed(s: Position, actor: int, this: int) -> int:
    """`speed` of "Iyu", stand-in."""
    return 4


def iyu_guard(s: Position, actor: int, this: int) -> int:
    """`guard` of "Iyu", stand-in."""
    return 2


def dretna_speed(s: Position, actor: int, this: int) -> int:
    """`speed` of "Dretna", stand-in."""
    return 4


def dretna_guard(s: Position, actor: int, this: int) -> int:
    """`guard` of "Dretna", stand-in."""
    return 2


def lork_speed(s: Position, actor: int, this: int) -> int:
    """`speed` of "Lork", stand-in."""
    return 3


def lork_guard(s: Position, actor: int, this: int) -> int:
    """`guard` of "Lork", stand-in."""
    return 3


def pixie_speed(s: Position, actor: int, this: int) -> int:
    """`speed` of "Pixie", stand-in."""
    return 4


def pixie_guard(s: Position, actor: int, this: int) -> int:
    """`guard` of "Pixie", stand-in."""
    return 2


def little_joseph_might(s: Position, actor: int, this: int) -> int:
    """`might` of "Little Joseph", stand-in."""
    return 2


def little_joseph_speed(s: Position, actor: int, this: int) -> int:
    """`speed` of "Little Joseph", stand-in."""
    return 5


def little_joseph_guard(s: Position, actor: int, this: int) -> int:
    """`guard` of "Little Joseph", stand-in."""
    return 2


def big_sam_might(s: Position, actor: int, this: int) -> int:
    """`might` of "Big Sam", stand-in."""
    return 3


def big_sam_speed(s: Position, actor: int, this: int) -> int:
    """`speed` of "Big Sam", stand-in."""
    return 4


def big_sam_guard(s: Position, actor: int, this: int) -> int:
    """`guard` of "Big Sam", stand-in."""
    return 3


def little_duane_might(s: Position, actor: int, this: int) -> int:
    """`might` of "Little Duane", stand-in."""
    return 2


def little_duane_speed(s: Position, actor: int, this: int) -> int:
    """`speed` of "Little Duane", stand-in."""
    return 5


def little_duane_guard(s: Position, actor: int, this: int) -> int:
    """`guard` of "Little Duane", stand-in."""
    return 2


def big_henry_might(s: Position, actor: int, this: int) -> int:
    """`might` of "Big Henry", stand-in."""
    return 3


def big_henry_speed(s: Position, actor: int, this: int) -> int:
    """`speed` of "Big Henry", stand-in."""
    return 4


def big_henry_guard(s: Position, actor: int, this: int) -> int:
    """`guard` of "Big Henry", stand-in."""
    return 3


def little_piper_might(s: Position, actor: int, this: int) -> int:
    """`might` of "Little Piper", stand-in."""
    return 2


def little_piper_speed(s: Position, actor: int, this: int) -> int:
    """`speed` of "Little Piper", stand-in."""
    return 5


def little_piper_guard(s: Position, actor: int, this: int) -> int:
    """`guard` of "Little Piper", stand-in."""
    return 2


def big_violet_might(s: Position, actor: int, this: int) -> int:
    """`might` of "Big Violet", stand-in."""
    return 3


def big_violet_speed(s: Position, actor: int, this: int) -> int:
    """`speed` of "Big Violet", stand-in."""
    return 4


def big_violet_guard(s: Position, actor: int, this: int) -> int:
    """`guard` of "Big Violet", stand-in."""
    return 3


def little_elora_might(s: Position, actor: int, this: int) -> int:
    """`might` of "Little Elora", stand-in."""
    return 2


def little_elora_speed(s: Position, actor: int, this: int) -> int:
    """`speed` of "Little Elora", stand-in."""
    return 5


def little_elora_guard(s: Position, actor: int, this: int) -> int:
    """`guard` of "Little Elora", stand-in."""
    return 2


def big_zoe_might(s: Position, actor: int, this: int) -> int:
    """`might` of "Big Zoe", stand-in."""
    return 3


def big_zoe_speed(s: Position, actor: int, this: int) -> int:
    """`speed` of "Big Zoe", stand-in."""
    return 4


def big_zoe_guard(s: Position, actor: int, this: int) -> int:
    """`guard` of "Big Zoe", stand-in."""
    return 3


# std/core.rules


def last_space(s: Position, actor: int, thing: int) -> int:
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


def scenario_setup(s: Position, actor: int, this: int) -> None:
    """`setup` of each Scenario, original."""
    SCENARIO_SETUP_CASES[FIRST_COPY[this]](s, actor, this)


def any_scenario_play(s: Position, actor: int, this: int) -> bool:
    """`play` of any Scenario, original."""
    return game_play(s, (actor, ALCHEMICAL_CRYSTAL_QUEST, 0))


def open(s: Position, actor: int, chosen: int, at: int = 0) -> bool:
    """action `open (chosen: Thing)`, original."""
    if not at and IS_CAMPAIGN[chosen]:
        return play_campaign(s, actor, chosen)
    else:
        if not at and play_scenario(
            s, actor, chosen if IS_SCENARIO[chosen] else s.narrow(chosen, SCENARIO_KIND, "a Scenario")
        ):
            return s.pause("open", (actor, chosen, 1))
        at = 0
        s.verdicts = s.capped([*s.verdicts, s.verdict])
    return False


def start(s: Position, chosen: int) -> bool:
    """Added by the compiler."""
    return open(s, 0, chosen)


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
        if not at and go(s, actor, THE_FIRST_BOOK):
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
    s: Position, chosen: int, next: int, at: int = 0, outer: list[tuple[Any, ...]] = EMPTY, depth: int = 0
) -> bool:
    """Added by the compiler."""
    if not at:
        actor: int = 0
        outer = s.running_play_campaign
        depth = s.depth
    try:
        if not at:
            s.running_play_campaign = [*outer, ()]
        if not at and go(s, actor, next):
            return s.pause("reenter_campaign", (chosen, next, 1, outer, depth), True)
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


def go(s: Position, actor: int, start_2: int, at: int = 0, next: int = 0) -> bool:
    """action `go on from (start: Scenario)`, original."""
    if not at:
        next = start_2
    while True:
        if not at:
            s.steps += 1
            if s.steps > UNWATCHED_STEPS:
                s.work(0)
            s.clear_table()
            s.mark_boundary(next)
        if at <= 1:
            if not at and play_scenario(s, actor, next):
                return s.pause("go", (actor, start_2, 1, next))
            at = 0
        if not at:
            s.verdicts = s.capped([*s.verdicts, s.verdict])
            if s.verdict == WON:
                if s.log is not None:
                    s.note("told", "{name} was won", next)
            elif s.verdict == LOST:
                if s.log is not None:
                    s.note("told", "{name} was lost", next)
            s.ways_on = EXITS_OF[next]
        if at <= 2:
            if not at and the_dimming_of_the_isles_afterwards(s, actor, s.campaign or missing("campaign")):
                return s.pause("go", (actor, start_2, 2, next))
            at = 0
        if not at:
            offered: list[int] = sorted(set(s.ways_on))
        if at or offered:
            if not at and s.ask(GO_CHOICE, actor, offered, (), ("go", (actor, start_2, 3, next), False)):
                return True
            at = 0
            way: int = s.answer
            next = way
        else:
            break
    return False


def play_scenario(
    s: Position,
    actor: int,
    next: int,
    at: int = 0,
    outer: list[tuple[Any, ...]] = EMPTY,
    depth: int = 0,
    depth_2: int = 0,
) -> bool:
    """phase `play scenario (next: Scenario)`, original."""
    if not at:
        s.work(20)
        if s.log is not None:
            s.note("event", "{who}play scenario {name}", actor, next)
        outer = s.running_play_scenario
        depth = s.depth
    try:
        if not at:
            depth_2 = s.depth
        try:
            if not at:
                s.running_play_scenario = [*outer, ()]
            if at <= 1:
                if not at and set_up(s, actor, next):
                    return s.pause("play_scenario", (actor, next, 1, outer, depth, depth_2), True)
                at = 0
                if s.ending:
                    s.go_on_ending()
            if not at and scenario_play(s, actor):
                return s.pause("play_scenario", (actor, next, 2, outer, depth, depth_2), True)
            at = 0
            if s.ending:
                s.go_on_ending()
            ending: int = 0
        except Ending as error:
            at = 0
            ending = error.args[0]
        s.depth = depth_2
        if ending & ~END_SCENARIO:
            raise Ending(ending & ~END_SCENARIO)
        if IN_PLAY[s.place[JULIEN]]:
            juliens_defeat_after_scenario(s, actor, next)
        if s.verdict == WON:
            the_end_of_the_chapter_after_scenario(s, next)
        packing_up_after_scenario(s, actor, next)
        ending_2: int = 0
    except Ending as error:
        at = 0
        ending_2 = error.args[0]
    s.depth = depth
    s.running_play_scenario = outer
    if ending_2 & ~END_SCENARIO:
        raise Ending(ending_2 & ~END_SCENARIO)
    return False


def set_up(s: Position, actor: int, next: int, at: int = 0, held: bool = False, depth: int = 0) -> bool:
    """action `set up (next: Scenario)`, original."""
    if not at:
        held = s.checkpoints_held
        s.checkpoints_held = True
        depth = s.depth
    try:
        if not at:
            s.scenario = next
            check_all(s)
            s.topology = TOPOLOGIES[next]
        if not at and setup(s, actor, next):
            return s.pause("set_up", (actor, next, 1, held, depth), True)
        at = 0
        if s.ending:
            s.go_on_ending()
        ending: int = 0
    except Ending as error:
        at = 0
        ending = error.args[0]
    s.depth = depth
    try:
        s.checkpoints_held = held
        check_all(s)
        ending_2: int = 0
    except Ending as error:
        ending_2 = error.args[0]
    if ending | ending_2:
        raise Ending(ending | ending_2)
    return False


def setup(s: Position, actor: int, next: int, at: int = 0) -> bool:
    """phase `setup of (next: Scenario)`, original."""
    if not at:
        s.work(16)
        if s.log is not None:
            s.note("event", "{who}setup of {name}", actor, next)
        if s.campaign == THE_DIMMING_OF_THE_ISLES:
            the_dimming_of_the_isles_before_setup(s, next)
        for layer in MAP_OF[next]:
            lay(s, actor, layer, A1, 0)
    if at <= 1:
        if not at and game_setup(s, actor, ALCHEMICAL_CRYSTAL_QUEST):
            return s.pause("setup", (actor, next, 1))
        at = 0
    if not at:
        scenario_setup(s, actor, next)
    if not at and taking_places_after_setup(s, (actor, next, 0, EMPTY, 0)):
        return s.pause("setup", (actor, next, 2))
    at = 0
    return the_oracles_offer_after_setup(s, actor, next)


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


def refill(s: Position, actor: int, deck: int, discards: int) -> None:
    """action `refill (deck: pile of Thing) from (discards: pile of Thing)`, original."""
    if not (not s.contents[deck] and s.contents[discards]):
        return
    if s.log is not None:
        s.note("told", "The discards were shuffled into a new deck")
    moved: list[int] = s.contents[discards]
    for it in s.counted(moved, 12):
        if IN_PLAY[s.place[it]] and not IN_PLAY[deck]:
            about_to_leave_play(s, actor, it)
        if not IN_PLAY[s.place[it]] and IN_PLAY[deck]:
            about_to_enter_play(s, it)
    crosses: bool = False
    for it_2 in moved if len(moved) <= 19 else s.weighed(moved, 40):
        if IN_PLAY[s.place[it_2]]:
            crosses = True
            break
    s.put_all(moved, deck, False)
    if crosses or any(
        IN_PLAY[s.place[it_2]] for it_2 in (moved if len(moved) <= 19 else s.weighed(moved, 40))
    ):
        check_the_thief_escapes_and_others(s)
    s.shuffle(deck)


def take_from_into_reshuffling(
    s: Position, actor: int, count: int, deck: int, hand: int, discards: int
) -> None:
    """action `take (count: number) from (deck: pile of Thing) into (hand: pile of Thing) reshuffling (discards: pile of Thing)`, original."""
    if s.log is not None:
        s.note(
            "event",
            "{who}take {number} from {pile} into {pile} reshuffling {pile}",
            actor,
            count,
            deck,
            hand,
            discards,
        )
    for time in s.counted(s.numbers(1, count), 21):
        refill(s, actor, deck, discards)
        moved: int = s.contents[deck][0] if s.contents[deck] else 0
        if moved != 0:
            if IN_PLAY[s.place[moved]] and not IN_PLAY[hand]:
                about_to_leave_play(s, actor, moved)
            if not IN_PLAY[s.place[moved]] and IN_PLAY[hand]:
                about_to_enter_play(s, moved)
            crosses: bool = IN_PLAY[s.place[moved]]
            s.put(moved, hand, False)
            if crosses or IN_PLAY[s.place[moved]]:
                check_the_thief_escapes_and_others(s)


# std/paths.rules


def step(
    s: Position,
    actor: int,
    piece: int,
    here: int,
    there: int,
    at: int = 0,
    outer: list[int] = EMPTY,
    depth: int = 0,
) -> bool:
    """action `step (piece: Piece) from (here: Space) to (there: Space)`, original."""
    if not at:
        s.work(34)
        if not can_step(s, piece, here, there):
            if (IS_ENEMY[piece] and s.gummed[piece]) and stuck_in_gum_cannot_step(s, piece, here, there):
                if s.log is not None:
                    s.note(
                        "told", "The rule “Stuck in gum” prevented this: {name} moved to {name}", piece, there
                    )
            elif IS_ENEMY[piece] and bosses_share_with_nobody_cannot_step(s, piece, here, there):
                if s.log is not None:
                    s.note(
                        "told",
                        "The rule “Bosses share with nobody” prevented this: {name} moved to {name}",
                        piece,
                        there,
                    )
            elif SOLID_OF[s.ground[there]] and walls_cannot_step(s, piece, here, there):
                if s.log is not None:
                    s.note("told", "The rule “Walls” prevented this: {name} moved to {name}", piece, there)
            elif IS_ALLY[piece] and figures_block_the_other_side_cannot_step(s, piece, here, there):
                if s.log is not None:
                    s.note(
                        "told",
                        "The rule “Figures block the other side” prevented this: {name} moved to {name}",
                        piece,
                        there,
                    )
            elif IS_ENEMY[piece] and figures_block_the_other_side_cannot_step_2(s, piece, here, there):
                if s.log is not None:
                    s.note(
                        "told",
                        "The rule “Figures block the other side” prevented this: {name} moved to {name}",
                        piece,
                        there,
                    )
            elif s.front[there] != 0 and scenery_rooms_cannot_step(s, piece, here, there):
                if s.log is not None:
                    s.note(
                        "told",
                        "The rule “Scenery rooms” prevented this: {name} moved to {name}",
                        piece,
                        there,
                    )
            elif (s.front[here] != 0 and there != s.front[here]) and scenery_rooms_cannot_step_2(
                s, piece, here, there
            ):
                if s.log is not None:
                    s.note(
                        "told",
                        "The rule “Scenery rooms” prevented this: {name} moved to {name}",
                        piece,
                        there,
                    )
            elif (IS_ALLY[piece] and s.ground[there] == BOILING_WATER) and boiling_water_cannot_step(
                s, piece, here, there
            ):
                if s.log is not None:
                    s.note(
                        "told",
                        "The rule “Boiling water” prevented this: {name} moved to {name}",
                        piece,
                        there,
                    )
            elif (IS_WIZARD[piece] and s.reduced[piece]) and boiling_water_cannot_step_2(
                s, piece, here, there
            ):
                if s.log is not None:
                    s.note(
                        "told",
                        "The rule “Boiling water” prevented this: {name} moved to {name}",
                        piece,
                        there,
                    )
            elif IS_ALLY[piece] and no_forced_sharing_cannot_step(s, piece, here, there):
                if s.log is not None:
                    s.note(
                        "told",
                        "The rule “No forced sharing” prevented this: {name} moved to {name}",
                        piece,
                        there,
                    )
            return False
        if s.log is not None:
            s.note("told", "{name} moved to {name}", piece, there)
        listeners: list[int] = []
        for it in [piece] if piece else EMPTY:
            if IN_PLAY[s.place[it]] or it in s.left_play_at_once:
                listeners.append(it)
        if IS_WIZARD[piece]:
            a_mount_goes_with_its_rider_before_step(s, piece, here, there)
        if not IN_PLAY[s.place[piece]]:
            about_to_enter_play(s, piece)
        crosses: bool = not IN_PLAY[s.place[piece]]
        s.put(piece, there, False)
        if crosses:
            check_the_thief_escapes_and_others(s)
        else:
            check_the_thief_escapes(s)
        outer = s.recalled
        s.recalled = s.capped([*outer, *listeners])
        depth = s.depth
    try:
        if at <= 1:
            if at or IS_WIZARD[piece]:
                if not at and collecting_ammunition_after_step(s, actor, piece, here, there):
                    return s.pause("step", (actor, piece, here, there, 1, outer, depth), True)
                at = 0
                if s.ending:
                    s.go_on_ending()
        if at <= 2:
            if at or IS_FIGURE[piece]:
                if not at and every_step_enters_a_square_after_step(s, actor, piece, here, there):
                    return s.pause("step", (actor, piece, here, there, 2, outer, depth), True)
                at = 0
                if s.ending:
                    s.go_on_ending()
        if not at:
            if s.scenario == SOMETHING_IN_THE_DRAINS and piece == SUPER_SPITTLE:
                a_trail_of_slime_after_step(s, actor, piece, here, there)
            if s.scenario == LET_SLEEPING_DOGS_LIE and IS_ALLY[piece]:
                a_light_sleeper_after_step(s, piece, here, there)
        if at <= 3:
            if not at and nebulus_after_step(s, (actor, piece, here, there, 0, EMPTY, 0)):
                return s.pause("step", (actor, piece, here, there, 3, outer, depth), True)
            at = 0
            if s.ending:
                s.go_on_ending()
        if not at and spittle_after_step(s, (actor, piece, here, there, 0, EMPTY, 0)):
            return s.pause("step", (actor, piece, here, there, 4, outer, depth), True)
        at = 0
        if s.ending:
            s.go_on_ending()
        ending: int = 0
    except Ending as error:
        at = 0
        ending = error.args[0]
    s.depth = depth
    s.recalled = outer
    if ending:
        raise Ending(ending)
    return False


def can_step(s: Position, piece: int, here: int, there: int) -> bool:
    """action `step (piece: Piece) from (here: Space) to (there: Space)`, original."""
    if (IS_ENEMY[piece] and s.gummed[piece]) and stuck_in_gum_cannot_step(s, piece, here, there):
        return False
    if IS_ENEMY[piece] and bosses_share_with_nobody_cannot_step(s, piece, here, there):
        return False
    if SOLID_OF[s.ground[there]] and walls_cannot_step(s, piece, here, there):
        return False
    if IS_ALLY[piece] and figures_block_the_other_side_cannot_step(s, piece, here, there):
        return False
    if IS_ENEMY[piece] and figures_block_the_other_side_cannot_step_2(s, piece, here, there):
        return False
    if s.front[there] != 0 and scenery_rooms_cannot_step(s, piece, here, there):
        return False
    if (s.front[here] != 0 and there != s.front[here]) and scenery_rooms_cannot_step_2(s, piece, here, there):
        return False
    if (IS_ALLY[piece] and s.ground[there] == BOILING_WATER) and boiling_water_cannot_step(
        s, piece, here, there
    ):
        return False
    if (IS_WIZARD[piece] and s.reduced[piece]) and boiling_water_cannot_step_2(s, piece, here, there):
        return False
    return not (IS_ALLY[piece] and no_forced_sharing_cannot_step(s, piece, here, there))


def halt(s: Position, actor: int, piece: int, there: int) -> None:
    """action `halt (piece: Piece) on (there: Space)`, original."""
    if IS_ALLY[piece] and sharing_a_square_cannot_halt(s, piece, there):
        return
    if s.log is not None:
        s.note("event", "{who}halt {name} on {name}", actor, piece, there)


def ways(s: Position, piece: int, here: int) -> list[int]:
    """value `ways for (piece: Piece) from (here: Space)`, original."""
    value: list[int] = s.topology.neighbours[here]
    if IS_ALLY[piece] and s.trapdoor[here] > 0:
        value = trapdoors_add_ways(s, piece, here, value)
    return value


def cost_for_to_step(s: Position, piece: int, here: int, there: int) -> int:
    """value `cost for (piece: Piece) to step from (here: Space) to (there: Space)`, original."""
    value: int = 1
    if IS_WIZARD[piece]:
        value = boiling_water_add_cost_for_to_step(s, piece, here, there, value)
    if IS_WIZARD[piece]:
        value = mucus_add_cost_for_to_step(s, piece, here, there, value)
    return value


def points_needed_for_to_step(s: Position, piece: int, here: int, there: int) -> int:
    """value `points needed for (piece: Piece) to step from (here: Space) to (there: Space)`, original."""
    value: int = cost_for_to_step(s, piece, here, there)
    if IS_WIZARD[piece]:
        value = boiling_water_add_points_needed_for_to_step(s, piece, here, there, value)
    return value


def is_free_to_double_back(s: Position, piece: int) -> bool:
    """test `(piece: Piece) is free to double back`, original."""
    value: bool = False
    value = doubling_back_set_is_free_to_double_back(s, piece, value)
    return value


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
                plan,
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
            s.steps += 11
            if s.steps > UNWATCHED_STEPS:
                s.work(0)
            here = s.space[piece]
            behind: list[int] = present([here]) if is_free_to_double_back(s, piece) else s.route
            wanted: int = bounded(least + 1 - len(s.route))
            left: int = bounded(points - s.points_spent)
            ways_2: list[int] = EMPTY
            if plan:
                ways_2 = ways_for_from_within(s, piece, here or missing("here"), left, plan)
            else:
                ways_2 = []
                for there in s.weighed(
                    steps_for_from_within_bearing_on_avoiding(
                        s, piece, here or missing("here"), left, bearing, marks, behind
                    ),
                    20,
                ):
                    if ends_well_from_through_after_within_bearing_on_avoiding(
                        s, piece, here or missing("here"), there, wanted, left, bearing, marks, behind
                    ):
                        ways_2.append(there)
            next = 0
        if at <= 2:
            if (
                (at <= 1)
                if at
                else wanted <= 0
                and not plan
                and (
                    len(s.route) == 1 or not (IS_ALLY[piece] and sharing_a_square_cannot_halt(s, piece, here))
                )
            ):
                if not at:
                    offered: list[int] = sorted(set(ways_2 if len(ways_2) <= 8 else s.weighed(ways_2, 4)))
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
            else:
                if not at:
                    offered_2: list[int] = sorted(set(ways_2 if len(ways_2) <= 8 else s.weighed(ways_2, 4)))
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
        if not at:
            if next == 0:
                break
            s.points_spent = bounded(
                min(s.points_spent + cost_for_to_step(s, piece, here, next), max(s.points_spent, points))
            )
            s.route = s.capped([*s.route, *([next] if next else EMPTY)])
        if not at and step(s, actor, piece, here, next):
            s.frames.append(
                (
                    "movement_of_for_to_within_bearing_itself",
                    (actor, piece, least, most, points, bearing, marks, plan, 3, here, next, there_2),
                    False,
                )
            )
            return True
        at = 0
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
    s: Position, piece: int, here: int, points: int, bearing: int, marks: list[int], behind: list[int]
) -> list[int]:
    """value `steps for (piece: Piece) from (here: Space) within (points: number) bearing (bearing: number) on (marks: list of Space) avoiding (behind: list of Space)`, original."""
    ways_2: list[int] = ways(s, piece, here)
    if bearing != 0 and len(marks) == 1:
        mark: int = (marks[0] if marks else 0) or missing("first of marks")
        wanted: int = bounded(DISTANCE[mark][here] + bearing)
        kept: list[int] = []
        for it in ways_2 if len(ways_2) <= 19 else s.weighed(ways_2, 40):
            if DISTANCE[mark][it] == wanted:
                kept.append(it)
        ways_2 = kept
    elif bearing != 0:
        wanted_2: int = bounded(s.topology.nearest(here, marks) + bearing)
        kept_2: list[int] = []
        for it_2 in ways_2 if len(ways_2) <= 9 else s.weighed(ways_2, 20):
            if s.topology.nearest(it_2, marks) == wanted_2:
                kept_2.append(it_2)
        ways_2 = kept_2
    kept_3: list[int] = []
    for there in s.counted(ways_2, 22):
        if (
            there not in (behind if len(behind) <= 31 else s.weighed(behind, 64))
            and points_needed_for_to_step(s, piece, here, there) <= points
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
    s.work(11)
    if least <= 1 and not (IS_ALLY[piece] and sharing_a_square_cannot_halt(s, piece, there)):
        s.depth -= 1
        return True
    left: int = bounded(points - cost_for_to_step(s, piece, here, there))
    if left <= 0:
        s.depth -= 1
        return False
    passed: list[int] = s.capped([*behind, there])
    for next in s.weighed(
        steps_for_from_within_bearing_on_avoiding(s, piece, there, left, bearing, marks, passed), 13
    ):
        if ends_well_from_through_after_within_bearing_on_avoiding(
            s, piece, there, next, least - 1, left, bearing, marks, passed
        ):
            s.depth -= 1
            return True
    s.depth -= 1
    return False


def has_a_move_within(s: Position, piece: int, points: int) -> bool:
    """test `(piece: Piece) has a move within (points: number)`, original."""
    if s.space[piece] == 0 or points <= 0:
        return False
    here: int = s.space[piece]
    for there in s.counted(ways(s, piece, here or missing("here")), 22):
        if (
            points_needed_for_to_step(s, piece, here or missing("here"), there) <= points
            and can_step(s, piece, here, there)
            and ends_well_from_through_after_within_bearing_on_avoiding(
                s, piece, here, there, 1, points, 0, EMPTY, present([here])
            )
        ):
            return True
    return False


def ways_for_from_within(s: Position, piece: int, here: int, points: int, plan: list[int]) -> list[int]:
    """value `ways for (piece: Piece) from (here: Space) within (points: number) by (plan: list of number)`, original."""
    sites: list[int] = [stage % 65536 for stage in plan]
    at_2: int = position(here, sites)
    if at_2 == 0:
        return EMPTY
    spent: int = item(plan, at_2) // 65536
    onward: list[int] = []
    for there in s.weighed(
        steps_for_from_within_bearing_on_avoiding(s, piece, here, points, 0, EMPTY, EMPTY), 40
    ):
        if position(there, sites) > at_2:
            onward.append(there)
    ways_2: list[int] = []
    for there_2 in s.counted(onward, 7):
        if bounded((spent + cost_for_to_step(s, piece, here, there_2)) * 65536) + there_2 in plan:
            ways_2.append(there_2)
    return (
        ways_2
        if ways_2
        else [
            there_3
            for there_3 in (onward if len(onward) <= 19 else s.weighed(onward, 40))
            if item(plan, position(there_3, sites)) // 65536 > spent
        ]
    )


# std/sight.rules


def blocks_line(s: Position, there: int, viewer: int) -> bool:
    """test `(there: Space) blocks the line of (viewer: Thing)`, original."""
    value: bool = False
    value = walls_block_fire_set_blocks_line(s, there, viewer, value)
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


SCENARIO_OBJECTIVE_CASES: Final[dict[int, Callable[[Position, int, int], bool]]] = {
    THE_FIRST_BOOK: any_scenario_objective,
    SOMETHING_IN_THE_DRAINS: something_in_the_drains_objective,
    STOP_THIEF: stop_thief_objective,
    LET_SLEEPING_DOGS_LIE: any_scenario_objective,
    OVERDUE: overdue_objective,
    THE_BIGGER_THEY_ARE: the_bigger_they_are_objective,
    THE_SHOOTING_GALLERY: the_shooting_gallery_objective,
    WASH_DAY: wash_day_objective,
    MASTER_AND_PET: master_and_pet_objective,
    THE_LAST_LIGHT: the_last_light_objective,
}

SCENARIO_PORTAL_OPEN_CASES: Final[dict[int, Callable[[Position, int, int], bool]]] = {
    THE_FIRST_BOOK: the_first_book_portal_open,
    SOMETHING_IN_THE_DRAINS: any_scenario_portal_open,
    STOP_THIEF: stop_thief_portal_open,
    LET_SLEEPING_DOGS_LIE: let_sleeping_dogs_lie_portal_open,
    OVERDUE: any_scenario_portal_open,
    THE_BIGGER_THEY_ARE: any_scenario_portal_open,
    THE_SHOOTING_GALLERY: the_shooting_gallery_portal_open,
    WASH_DAY: any_scenario_portal_open,
    MASTER_AND_PET: any_scenario_portal_open,
    THE_LAST_LIGHT: any_scenario_portal_open,
}

SCENARIO_BEYOND_PORTAL_CASES: Final[dict[int, Callable[[Position, int, int], object]]] = {
    THE_FIRST_BOOK: the_first_book_beyond_portal,
    SOMETHING_IN_THE_DRAINS: any_scenario_beyond_portal,
    STOP_THIEF: any_scenario_beyond_portal,
    LET_SLEEPING_DOGS_LIE: any_scenario_beyond_portal,
    OVERDUE: any_scenario_beyond_portal,
    THE_BIGGER_THEY_ARE: any_scenario_beyond_portal,
    THE_SHOOTING_GALLERY: the_shooting_gallery_beyond_portal,
    WASH_DAY: any_scenario_beyond_portal,
    MASTER_AND_PET: any_scenario_beyond_portal,
    THE_LAST_LIGHT: any_scenario_beyond_portal,
}

SCENARIO_LEVER_CASES: Final[dict[int, Callable[[Position, int, int, int], object]]] = {
    THE_FIRST_BOOK: the_first_book_lever,
    SOMETHING_IN_THE_DRAINS: something_in_the_drains_lever,
    STOP_THIEF: any_scenario_lever,
    LET_SLEEPING_DOGS_LIE: let_sleeping_dogs_lie_lever,
    OVERDUE: any_scenario_lever,
    THE_BIGGER_THEY_ARE: any_scenario_lever,
    THE_SHOOTING_GALLERY: the_shooting_gallery_lever,
    WASH_DAY: wash_day_lever,
    MASTER_AND_PET: master_and_pet_lever,
    THE_LAST_LIGHT: the_last_light_lever,
}

SCENARIO_GOALS_CASES: Final[dict[int, Callable[[Position, int, int], list[int]]]] = {
    THE_FIRST_BOOK: the_first_book_goals,
    SOMETHING_IN_THE_DRAINS: something_in_the_drains_goals,
    STOP_THIEF: stop_thief_goals,
    LET_SLEEPING_DOGS_LIE: let_sleeping_dogs_lie_goals,
    OVERDUE: overdue_goals,
    THE_BIGGER_THEY_ARE: the_bigger_they_are_goals,
    THE_SHOOTING_GALLERY: the_shooting_gallery_goals,
    WASH_DAY: wash_day_goals,
    MASTER_AND_PET: master_and_pet_goals,
    THE_LAST_LIGHT: the_last_light_goals,
}

GIFT_DELIVERY_CASES: Final[dict[int, Callable[[Position, int, int], object]]] = {
    A_MAGIC_POTION_EACH: a_magic_potion_each_delivery,
    THREE_CRYSTALS_EACH: three_crystals_each_delivery,
    A_LIFE_POTION_EACH: a_life_potion_each_delivery,
    LEGENDARY_ARMOUR: legendary_armour_delivery,
    A_WRIGGLING_JAR: a_wriggling_jar_delivery,
    A_VERY_SMALL_FRIEND: a_very_small_friend_delivery,
    SOMETHING_PINK: something_pink_delivery,
    SOMETHING_SLIPPERY: something_slippery_delivery,
    A_SQUEAKY_PARCEL: a_squeaky_parcel_delivery,
    A_HEAVY_CLOUD: a_heavy_cloud_delivery,
    A_BOX_OF_SALT: a_box_of_salt_delivery,
    A_BENT_NAIL: a_bent_nail_delivery,
    A_MUSIC_BOX: a_music_box_delivery,
    AN_OLD_BLUE_HAT: an_old_blue_hat_delivery,
    A_HAND_MIRROR: a_hand_mirror_delivery,
    A_CLOTHES_PEG: a_clothes_peg_delivery,
    A_BLACK_FEATHER: a_black_feather_delivery,
    A_BISCUIT: a_biscuit_delivery,
}

FIGURE_SPEED_CASES: Final[dict[int, Callable[[Position, int, int], int]]] = {
    FOGOSH: any_enemy_speed,
    GRUNDER: any_enemy_speed,
    GAMUSINO: any_enemy_speed,
    NEBULUS: any_enemy_speed,
    SPITTLE: any_enemy_speed,
    GOBBLE: any_enemy_speed,
    ROCKUU: any_enemy_speed,
    GOBLIN: any_enemy_speed,
    DARK_WIZARD: any_enemy_speed,
    VILKKOR: any_enemy_speed,
    SPIRIT: spirit_speed,
    ALEXANDER: alexander_speed,
    MEGAMUSINO: megamusino_speed,
    NORMAN: norman_speed,
    SUPER_SPITTLE: super_spittle_speed,
    DARKTHONY: darkthony_speed,
    LITTLE_OWEN: little_owen_speed,
    IGNACIUS: ignacius_speed,
    VINCE: vince_speed,
    JULIEN: julien_speed,
    FLAMEL: flamel_speed,
    GRILITCH: grilitch_speed,
    CORNELIUS: cornelius_speed,
    DURLO: durlo_speed,
    IYU: iyu_speed,
    DRETNA: dretna_speed,
    LORK: lork_speed,
    PIXIE: pixie_speed,
    BLUEHAT: bluehat_speed,
    CROLIK: crolik_speed,
    CHARLY: charly_speed,
    LITTLE_JOSEPH: little_joseph_speed,
    BIG_SAM: big_sam_speed,
    LITTLE_DUANE: little_duane_speed,
    BIG_HENRY: big_henry_speed,
    LITTLE_PIPER: little_piper_speed,
    BIG_VIOLET: big_violet_speed,
    LITTLE_ELORA: little_elora_speed,
    BIG_ZOE: big_zoe_speed,
}

FIGURE_MIGHT_CASES: Final[dict[int, Callable[[Position, int, int], int]]] = {
    FOGOSH: any_enemy_might,
    GRUNDER: any_enemy_might,
    GAMUSINO: any_enemy_might,
    NEBULUS: any_enemy_might,
    SPITTLE: any_enemy_might,
    GOBBLE: any_enemy_might,
    ROCKUU: any_enemy_might,
    GOBLIN: any_enemy_might,
    DARK_WIZARD: any_enemy_might,
    VILKKOR: any_enemy_might,
    SPIRIT: spirit_might,
    ALEXANDER: alexander_might,
    MEGAMUSINO: megamusino_might,
    NORMAN: norman_might,
    SUPER_SPITTLE: super_spittle_might,
    DARKTHONY: darkthony_might,
    LITTLE_OWEN: little_owen_might,
    IGNACIUS: ignacius_might,
    VINCE: vince_might,
    JULIEN: any_figure_might,
    FLAMEL: any_figure_might,
    GRILITCH: any_figure_might,
    CORNELIUS: any_figure_might,
    DURLO: any_figure_might,
    IYU: any_figure_might,
    DRETNA: any_figure_might,
    LORK: any_figure_might,
    PIXIE: any_figure_might,
    BLUEHAT: any_figure_might,
    CROLIK: any_figure_might,
    CHARLY: charly_might,
    LITTLE_JOSEPH: little_joseph_might,
    BIG_SAM: big_sam_might,
    LITTLE_DUANE: little_duane_might,
    BIG_HENRY: big_henry_might,
    LITTLE_PIPER: little_piper_might,
    BIG_VIOLET: big_violet_might,
    LITTLE_ELORA: little_elora_might,
    BIG_ZOE: big_zoe_might,
}

FIGURE_GUARD_CASES: Final[dict[int, Callable[[Position, int, int], int]]] = {
    FOGOSH: any_enemy_guard,
    GRUNDER: any_enemy_guard,
    GAMUSINO: any_enemy_guard,
    NEBULUS: any_enemy_guard,
    SPITTLE: any_enemy_guard,
    GOBBLE: any_enemy_guard,
    ROCKUU: any_enemy_guard,
    GOBLIN: any_enemy_guard,
    DARK_WIZARD: any_enemy_guard,
    VILKKOR: any_enemy_guard,
    SPIRIT: spirit_guard,
    ALEXANDER: alexander_guard,
    MEGAMUSINO: megamusino_guard,
    NORMAN: norman_guard,
    SUPER_SPITTLE: super_spittle_guard,
    DARKTHONY: darkthony_guard,
    LITTLE_OWEN: little_owen_guard,
    IGNACIUS: ignacius_guard,
    VINCE: vince_guard,
    JULIEN: julien_guard,
    FLAMEL: flamel_guard,
    GRILITCH: grilitch_guard,
    CORNELIUS: cornelius_guard,
    DURLO: durlo_guard,
    IYU: iyu_guard,
    DRETNA: dretna_guard,
    LORK: lork_guard,
    PIXIE: pixie_guard,
    BLUEHAT: bluehat_guard,
    CROLIK: crolik_guard,
    CHARLY: charly_guard,
    LITTLE_JOSEPH: little_joseph_guard,
    BIG_SAM: big_sam_guard,
    LITTLE_DUANE: little_duane_guard,
    BIG_HENRY: big_henry_guard,
    LITTLE_PIPER: little_piper_guard,
    BIG_VIOLET: big_violet_guard,
    LITTLE_ELORA: little_elora_guard,
    BIG_ZOE: big_zoe_guard,
}

USABLE_READY_CASES: Final[dict[int, Callable[[Position, int, int], bool]]] = {
    SHIELD: any_usable_ready,
    HELMET: any_usable_ready,
    FAST_SHOES: any_usable_ready,
    BUBBLE_GUM: bubble_gum_ready,
    SHARP_SPIKES_NECKLACE: any_usable_ready,
    FANGS: any_usable_ready,
    ARMORED_WINGS: any_usable_ready,
    BATTLE_HORN: any_usable_ready,
    LIFE_POTION: life_potion_ready,
    MAGIC_POTION: magic_potion_ready,
    POISON_POTION: poison_potion_ready,
    JULIENS_FIST: any_usable_ready,
    URGUL_CREATURES: any_usable_ready,
    TERRY_THE_FAIRY: any_usable_ready,
    SOAP: any_usable_ready,
    PET_TOY: any_usable_ready,
    STONE_RAIN: any_usable_ready,
    BOMB: any_usable_ready,
    WET_TOWEL: any_usable_ready,
    BANANA_HAMMER: any_usable_ready,
    SNIPER_BOW: any_usable_ready,
    FIRE_POTION: any_usable_ready,
    WATER_GUN: any_usable_ready,
    CROSSBOW: any_usable_ready,
    STAFF: any_usable_ready,
    SWORD: any_usable_ready,
    DAGGER: any_usable_ready,
    WATER_BALLOON: any_usable_ready,
    CAPONECORONILIUM: any_usable_ready,
    FLAMALAYAYADABRUTALE: any_usable_ready,
    BOFTONISMANOBERTUM: any_usable_ready,
    CONTORTIGOINUM: any_usable_ready,
    AVERNISGALLETUM: any_usable_ready,
    INTERESTUMPINCHUM: any_usable_ready,
    ARTERIALOCULUMRABIONA: any_usable_ready,
    PULUFUZPELUSAMEN: any_usable_ready,
    FLAMELS_SPELL: any_usable_ready,
    GRILITCHS_SPELL: any_usable_ready,
    CORNELIUSS_SPELL: any_usable_ready,
    DURLOS_SPELL: any_usable_ready,
    IYUS_SPELL: any_usable_ready,
    DRETNAS_SPELL: any_usable_ready,
    LORKS_SPELL: any_usable_ready,
    PIXIES_SPELL: any_usable_ready,
    PROSPECTOR: prospector_ready,
    FEINT: any_usable_ready,
    DOUBLE_FEINT: any_usable_ready,
    GIANT_KILLER: any_usable_ready,
    OFF_THE_LEASH: off_the_leash_ready,
    INNER_FIRE: inner_fire_ready,
    WORDS_OF_POWER: words_of_power_ready,
    FOCUS: any_usable_ready,
    RIPOSTE: any_usable_ready,
    STRONG_ARM: any_usable_ready,
    DUCK: any_usable_ready,
    BATTLE_CRY: any_usable_ready,
    STEADY_HAND: any_usable_ready,
    STEADY_VOICE: any_usable_ready,
    GOOD_TRAINER: any_usable_ready,
    SECOND_WIND: second_wind_ready,
    QUICK_STUDY: quick_study_ready,
    GOOD_AS_NEW: good_as_new_ready,
    WHO_ME: any_usable_ready,
    BRACE: any_usable_ready,
    WATCH_OUT: any_usable_ready,
    SMALL_TARGET: any_usable_ready,
    MOVEMENT_ICON: any_usable_ready,
    DEFENCE_ICON: any_usable_ready,
    CHARLY_ATTACKS: charly_attacks_ready,
    MERGE_INTO_JULIEN: merge_into_julien_ready,
    WASH_THE_PETS_TOGETHER: wash_the_pets_together_ready,
    REFILL_A_WATER_WEAPON: refill_a_water_weapon_ready,
    ENHANCE: enhance_ready,
    SHRINK: shrink_ready,
    GROW: grow_ready,
    LEARN_A_SPELL: learn_a_spell_ready,
    INVOKE_A_PET: invoke_a_pet_ready,
    EQUIP_A_PET: equip_a_pet_ready,
    GIVE_A_PET_A_SPARE_ACCESSORY: give_a_pet_a_spare_accessory_ready,
    RIDE_A_PET: ride_a_pet_ready,
    DISMOUNT: dismount_ready,
    PULL_THE_LEVER: pull_the_lever_ready,
    OPEN_THE_ROOM: open_the_room_ready,
    ENTER_THE_PORTAL: enter_the_portal_ready,
    PULL_FREE_OF_THE_MUCUS: pull_free_of_the_mucus_ready,
    EQUIP: equip_ready,
    BUY: buy_ready,
    SELL: sell_ready,
    SWAP_WITH_A_PARTNER: swap_with_a_partner_ready,
}

USABLE_USE_CASES: Final[dict[int, Callable[[Position, int, int], object]]] = {
    SHIELD: any_usable_use,
    HELMET: any_usable_use,
    FAST_SHOES: any_usable_use,
    BUBBLE_GUM: bubble_gum_use,
    SHARP_SPIKES_NECKLACE: any_usable_use,
    FANGS: any_usable_use,
    ARMORED_WINGS: any_usable_use,
    BATTLE_HORN: any_usable_use,
    LIFE_POTION: life_potion_use,
    MAGIC_POTION: magic_potion_use,
    POISON_POTION: poison_potion_use,
    JULIENS_FIST: any_usable_use,
    URGUL_CREATURES: any_usable_use,
    TERRY_THE_FAIRY: any_usable_use,
    SOAP: any_usable_use,
    PET_TOY: any_usable_use,
    STONE_RAIN: any_usable_use,
    BOMB: any_usable_use,
    WET_TOWEL: any_usable_use,
    BANANA_HAMMER: any_usable_use,
    SNIPER_BOW: any_usable_use,
    FIRE_POTION: any_usable_use,
    WATER_GUN: any_usable_use,
    CROSSBOW: any_usable_use,
    STAFF: any_usable_use,
    SWORD: any_usable_use,
    DAGGER: any_usable_use,
    WATER_BALLOON: any_usable_use,
    CAPONECORONILIUM: any_usable_use,
    FLAMALAYAYADABRUTALE: any_usable_use,
    BOFTONISMANOBERTUM: any_usable_use,
    CONTORTIGOINUM: any_usable_use,
    AVERNISGALLETUM: any_usable_use,
    INTERESTUMPINCHUM: any_usable_use,
    ARTERIALOCULUMRABIONA: any_usable_use,
    PULUFUZPELUSAMEN: any_usable_use,
    FLAMELS_SPELL: any_usable_use,
    GRILITCHS_SPELL: any_usable_use,
    CORNELIUSS_SPELL: any_usable_use,
    DURLOS_SPELL: any_usable_use,
    IYUS_SPELL: any_usable_use,
    DRETNAS_SPELL: any_usable_use,
    LORKS_SPELL: any_usable_use,
    PIXIES_SPELL: any_usable_use,
    PROSPECTOR: prospector_use,
    FEINT: any_usable_use,
    DOUBLE_FEINT: any_usable_use,
    GIANT_KILLER: any_usable_use,
    OFF_THE_LEASH: off_the_leash_use,
    INNER_FIRE: inner_fire_use,
    WORDS_OF_POWER: words_of_power_use,
    FOCUS: any_usable_use,
    RIPOSTE: any_usable_use,
    STRONG_ARM: any_usable_use,
    DUCK: any_usable_use,
    BATTLE_CRY: any_usable_use,
    STEADY_HAND: any_usable_use,
    STEADY_VOICE: any_usable_use,
    GOOD_TRAINER: any_usable_use,
    SECOND_WIND: second_wind_use,
    QUICK_STUDY: quick_study_use,
    GOOD_AS_NEW: good_as_new_use,
    WHO_ME: any_usable_use,
    BRACE: any_usable_use,
    WATCH_OUT: any_usable_use,
    SMALL_TARGET: any_usable_use,
    MOVEMENT_ICON: any_usable_use,
    DEFENCE_ICON: any_usable_use,
    CHARLY_ATTACKS: charly_attacks_use,
    MERGE_INTO_JULIEN: merge_into_julien_use,
    WASH_THE_PETS_TOGETHER: wash_the_pets_together_use,
    REFILL_A_WATER_WEAPON: refill_a_water_weapon_use,
    ENHANCE: enhance_use,
    SHRINK: shrink_use,
    GROW: grow_use,
    LEARN_A_SPELL: learn_a_spell_use,
    INVOKE_A_PET: invoke_a_pet_use,
    EQUIP_A_PET: equip_a_pet_use,
    GIVE_A_PET_A_SPARE_ACCESSORY: give_a_pet_a_spare_accessory_use,
    RIDE_A_PET: ride_a_pet_use,
    DISMOUNT: dismount_use,
    PULL_THE_LEVER: pull_the_lever_use,
    OPEN_THE_ROOM: open_the_room_use,
    ENTER_THE_PORTAL: enter_the_portal_use,
    PULL_FREE_OF_THE_MUCUS: pull_free_of_the_mucus_use,
    EQUIP: equip_use,
    BUY: buy_use,
    SELL: sell_use,
    SWAP_WITH_A_PARTNER: swap_with_a_partner_use,
}

CARD_STRIKES_CASES: Final[dict[int, Callable[[Position, int, int, list[int]], object]]] = {
    SHIELD: any_card_strikes,
    HELMET: any_card_strikes,
    FAST_SHOES: any_card_strikes,
    BUBBLE_GUM: any_card_strikes,
    SHARP_SPIKES_NECKLACE: any_card_strikes,
    FANGS: any_card_strikes,
    ARMORED_WINGS: any_card_strikes,
    BATTLE_HORN: any_card_strikes,
    LIFE_POTION: any_card_strikes,
    MAGIC_POTION: any_card_strikes,
    POISON_POTION: any_card_strikes,
    JULIENS_FIST: any_card_strikes,
    URGUL_CREATURES: any_card_strikes,
    TERRY_THE_FAIRY: any_card_strikes,
    SOAP: soap_strikes,
    PET_TOY: any_card_strikes,
    STONE_RAIN: stone_rain_strikes,
    BOMB: any_card_strikes,
    WET_TOWEL: any_card_strikes,
    BANANA_HAMMER: any_card_strikes,
    SNIPER_BOW: any_card_strikes,
    FIRE_POTION: any_card_strikes,
    WATER_GUN: any_card_strikes,
    CROSSBOW: any_card_strikes,
    STAFF: any_card_strikes,
    SWORD: any_card_strikes,
    DAGGER: any_card_strikes,
    WATER_BALLOON: any_card_strikes,
    CAPONECORONILIUM: any_spell_strikes,
    FLAMALAYAYADABRUTALE: any_spell_strikes,
    BOFTONISMANOBERTUM: any_spell_strikes,
    CONTORTIGOINUM: any_spell_strikes,
    AVERNISGALLETUM: any_spell_strikes,
    INTERESTUMPINCHUM: any_spell_strikes,
    ARTERIALOCULUMRABIONA: any_spell_strikes,
    PULUFUZPELUSAMEN: any_spell_strikes,
    FLAMELS_SPELL: any_spell_strikes,
    GRILITCHS_SPELL: any_spell_strikes,
    CORNELIUSS_SPELL: any_spell_strikes,
    DURLOS_SPELL: any_spell_strikes,
    IYUS_SPELL: any_spell_strikes,
    DRETNAS_SPELL: any_spell_strikes,
    LORKS_SPELL: any_spell_strikes,
    PIXIES_SPELL: any_spell_strikes,
    PROSPECTOR: any_card_strikes,
    FEINT: any_card_strikes,
    DOUBLE_FEINT: any_card_strikes,
    GIANT_KILLER: any_card_strikes,
    OFF_THE_LEASH: any_card_strikes,
    INNER_FIRE: any_card_strikes,
    WORDS_OF_POWER: any_card_strikes,
    FOCUS: any_card_strikes,
    RIPOSTE: any_card_strikes,
    STRONG_ARM: any_card_strikes,
    DUCK: any_card_strikes,
    BATTLE_CRY: any_card_strikes,
    STEADY_HAND: any_card_strikes,
    STEADY_VOICE: any_card_strikes,
    GOOD_TRAINER: any_card_strikes,
    SECOND_WIND: any_card_strikes,
    QUICK_STUDY: any_card_strikes,
    GOOD_AS_NEW: any_card_strikes,
    WHO_ME: any_card_strikes,
    BRACE: any_card_strikes,
    WATCH_OUT: any_card_strikes,
    SMALL_TARGET: any_card_strikes,
    MOVEMENT_ICON: any_card_strikes,
    DEFENCE_ICON: any_card_strikes,
}

CARD_AFTERMATH_CASES: Final[dict[int, Callable[[Position, int, int, list[int]], object]]] = {
    SHIELD: any_card_aftermath,
    HELMET: any_card_aftermath,
    FAST_SHOES: any_card_aftermath,
    BUBBLE_GUM: any_card_aftermath,
    SHARP_SPIKES_NECKLACE: any_card_aftermath,
    FANGS: any_card_aftermath,
    ARMORED_WINGS: any_card_aftermath,
    BATTLE_HORN: any_card_aftermath,
    LIFE_POTION: any_card_aftermath,
    MAGIC_POTION: any_card_aftermath,
    POISON_POTION: any_card_aftermath,
    JULIENS_FIST: any_card_aftermath,
    URGUL_CREATURES: urgul_creatures_aftermath,
    TERRY_THE_FAIRY: any_card_aftermath,
    SOAP: any_card_aftermath,
    PET_TOY: any_card_aftermath,
    STONE_RAIN: any_card_aftermath,
    BOMB: bomb_aftermath,
    WET_TOWEL: any_card_aftermath,
    BANANA_HAMMER: any_card_aftermath,
    SNIPER_BOW: any_card_aftermath,
    FIRE_POTION: any_card_aftermath,
    WATER_GUN: any_card_aftermath,
    CROSSBOW: any_card_aftermath,
    STAFF: any_card_aftermath,
    SWORD: any_card_aftermath,
    DAGGER: any_card_aftermath,
    WATER_BALLOON: any_card_aftermath,
    CAPONECORONILIUM: any_card_aftermath,
    FLAMALAYAYADABRUTALE: any_card_aftermath,
    BOFTONISMANOBERTUM: any_card_aftermath,
    CONTORTIGOINUM: any_card_aftermath,
    AVERNISGALLETUM: any_card_aftermath,
    INTERESTUMPINCHUM: any_card_aftermath,
    ARTERIALOCULUMRABIONA: any_card_aftermath,
    PULUFUZPELUSAMEN: any_card_aftermath,
    FLAMELS_SPELL: flamels_spell_aftermath,
    GRILITCHS_SPELL: grilitchs_spell_aftermath,
    CORNELIUSS_SPELL: corneliuss_spell_aftermath,
    DURLOS_SPELL: durlos_spell_aftermath,
    IYUS_SPELL: any_card_aftermath,
    DRETNAS_SPELL: dretnas_spell_aftermath,
    LORKS_SPELL: any_card_aftermath,
    PIXIES_SPELL: any_card_aftermath,
    PROSPECTOR: any_card_aftermath,
    FEINT: any_card_aftermath,
    DOUBLE_FEINT: any_card_aftermath,
    GIANT_KILLER: any_card_aftermath,
    OFF_THE_LEASH: any_card_aftermath,
    INNER_FIRE: any_card_aftermath,
    WORDS_OF_POWER: any_card_aftermath,
    FOCUS: any_card_aftermath,
    RIPOSTE: any_card_aftermath,
    STRONG_ARM: any_card_aftermath,
    DUCK: any_card_aftermath,
    BATTLE_CRY: any_card_aftermath,
    STEADY_HAND: any_card_aftermath,
    STEADY_VOICE: any_card_aftermath,
    GOOD_TRAINER: any_card_aftermath,
    SECOND_WIND: any_card_aftermath,
    QUICK_STUDY: any_card_aftermath,
    GOOD_AS_NEW: any_card_aftermath,
    WHO_ME: any_card_aftermath,
    BRACE: any_card_aftermath,
    WATCH_OUT: any_card_aftermath,
    SMALL_TARGET: any_card_aftermath,
    MOVEMENT_ICON: any_card_aftermath,
    DEFENCE_ICON: any_card_aftermath,
}

EVENT_HAPPENING_CASES: Final[dict[int, Callable[[Position, int, int], object]]] = {
    BLUEHATS_WARD_I: bluehats_ward_i_happening,
    BLUEHATS_WARD_II: bluehats_ward_i_happening,
    BLUEHATS_WARD_III: bluehats_ward_i_happening,
    FRENZY_I: frenzy_i_happening,
    FRENZY_II: frenzy_ii_happening,
    FRENZY_III: frenzy_iii_happening,
    PLAGUE_I: plague_i_happening,
    PLAGUE_II: plague_i_happening,
    PLAGUE_III: plague_i_happening,
    PARALYSIS_I: paralysis_i_happening,
    PARALYSIS_II: paralysis_ii_happening,
    PARALYSIS_III: paralysis_iii_happening,
    FIREBALLS_I: fireballs_i_happening,
    FIREBALLS_II: fireballs_ii_happening,
    FIREBALLS_III: fireballs_iii_happening,
    REINFORCEMENTS_I: reinforcements_i_happening,
    REINFORCEMENTS_II: reinforcements_ii_happening,
    REINFORCEMENTS_III: reinforcements_iii_happening,
    CRAVING_I: craving_i_happening,
    CRAVING_II: craving_ii_happening,
    CRAVING_III: craving_iii_happening,
    BLUE_LIGHT_I: blue_light_i_happening,
    BLUE_LIGHT_II: blue_light_i_happening,
    BLUE_LIGHT_III: blue_light_i_happening,
    VOLCANO_I: volcano_i_happening,
    VOLCANO_II: volcano_ii_happening,
    VOLCANO_III: volcano_iii_happening,
    RETALIATION_I: retaliation_i_happening,
    RETALIATION_II: retaliation_i_happening,
    RETALIATION_III: retaliation_i_happening,
}

BEHAVIOUR_ORDERS_CASES: Final[dict[int, Callable[[Position, int, int], object]]] = {
    PURSUIT: pursuit_orders,
    PET_HUNT: pet_hunt_orders,
    BULLY: bully_orders,
    HIT_AND_RUN: hit_and_run_orders,
    SENTRY: sentry_orders,
    FLIGHT: flight_orders,
    IDLE: any_behaviour_orders,
    GETAWAY: getaway_orders,
}

SCENARIO_SETUP_CASES: Final[dict[int, Callable[[Position, int, int], object]]] = {
    THE_FIRST_BOOK: the_first_book_setup,
    SOMETHING_IN_THE_DRAINS: something_in_the_drains_setup,
    STOP_THIEF: stop_thief_setup,
    LET_SLEEPING_DOGS_LIE: let_sleeping_dogs_lie_setup,
    OVERDUE: overdue_setup,
    THE_BIGGER_THEY_ARE: the_bigger_they_are_setup,
    THE_SHOOTING_GALLERY: the_shooting_gallery_setup,
    WASH_DAY: wash_day_setup,
    MASTER_AND_PET: master_and_pet_setup,
    THE_LAST_LIGHT: the_last_light_setup,
}

THINGS: Final[list[Thing]] = [
    Thing(
        "The story goes on",
        "Variant",
        text="In the campaign, a lost mission isn't played again: the next one follows.",
    ),
    Thing(
        "Players run the enemies",
        "Variant",
        text="An unthreatened player picks the order in which enemies act, and chooses between equally good routes and targets.",
    ),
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
    Thing("Alchemical Crystal Quest", "Game"),
    Thing(
        "The First Book",
        "Scenario",
        flavour="Lessons are cancelled: there are Gamusinos on the school lawn, and the First Book is lying out there where the teacher dropped it. Nobody leaves the island without a spell to their name.",
    ),
    Thing(
        "Something in the Drains",
        "Scenario",
        flavour="The pet barber's sinks are running backwards, and what comes up is green. He will tell you where Darkthony's servants went, just as soon as somebody deals with the thing in his back yard.",
    ),
    Thing(
        "Stop, Thief",
        "Scenario",
        flavour="Ignacius has the Second Book under his arm and could be long gone. But he has buried his savings all over this island, and he isn't leaving without them.",
    ),
    Thing(
        "Let Sleeping Dogs Lie",
        "Scenario",
        flavour="The only portal off this island is in Norman's yard, and Norman is the size of a hay cart. He is also, for the moment, asleep. The portal's two switches are in the sheds.",
    ),
    Thing(
        "Overdue",
        "Scenario",
        flavour="The library's last keeper never went home. It drifts between the shelves, hushing the mice, and it has noticed that you have two of its books. Blades go straight through it.",
    ),
    Thing(
        "The Bigger They Are",
        "Scenario",
        flavour="The Gamusinos have found out that they can climb on each other, and now there is one of them as tall as a windmill. The Guardians send word: four old runes lie in this field, and two can play at that game.",
    ),
    Thing(
        "The Shooting Gallery",
        "Scenario",
        flavour="Beyond the hot springs stands Alexander's hall, where he shoots at anything that walks in a straight line. He is very proud of his chandeliers, and has never once looked at the ropes.",
    ),
    Thing(
        "Wash Day",
        "Scenario",
        flavour="Vince does the washing for all Darkthony's Goblins, and has been using the Third Book to prop up a mangle. He wrings out one enormous sock, and gives it a trial swing.",
    ),
    Thing(
        "Master and Pet",
        "Scenario",
        flavour="Darkthony waits at the top of the stairs, wrapped in a ward that turns every blade, with Little Owen at his heel. Together they are dreadful. But the floor of this tower is mostly trapdoors.",
    ),
    Thing(
        "The Last Light",
        "Scenario",
        flavour="On the roof, Darkthony has chained the islands' light into three iron lanterns, and it drinks every spell you throw. This will have to be done by hand, and it will take a very large hand.",
    ),
    Thing(
        "The Dimming of the Isles",
        "Campaign",
        flavour="One by one, the lights of the islands are going out. Darkthony is draining the crystals that feed them, and the Guardians dare not leave their posts. That leaves four pupils who haven't yet passed an exam.",
    ),
    Thing(
        "Fogosh",
        "Enemy",
        copies=4,
        text="Weaknesses: Normal, Magic and Water. Shoots 2 squares.",
        flavour="A burning Gamusino that throws fireballs.",
        is_numbered=True,
    ),
    Thing("Grunder", "Enemy", copies=2, text="Weaknesses: Normal, Magic, Fire and Water.", is_numbered=True),
    Thing("Gamusino", "Enemy", copies=8, text="Weaknesses: Normal, Magic, Fire and Water.", is_numbered=True),
    Thing("Nebulus", "Enemy", copies=4, text="Weaknesses: Water and Magic.", is_numbered=True),
    Thing(
        "Spittle", "Enemy", copies=4, text="Weaknesses: Water and Fire. Shoots 2 squares.", is_numbered=True
    ),
    Thing("Gobble", "Enemy", copies=4, text="Weaknesses: Normal, Fire and Magic.", is_numbered=True),
    Thing("Rockuu", "Enemy", copies=3, text="Weaknesses: Normal and Magic.", is_numbered=True),
    Thing("Goblin", "Enemy", copies=4, text="Weaknesses: Normal, Magic, Fire and Water.", is_numbered=True),
    Thing("Dark Wizard", "Enemy", copies=3, text="Weaknesses: Sorcery.", is_numbered=True),
    Thing(
        "Vilkkor",
        "Enemy",
        copies=9,
        text="Weaknesses: Normal, Magic, Fire and Water.",
        flavour="It comes with the plague.",
        is_numbered=True,
    ),
    Thing("Spirit", "Boss", text="Weaknesses, unless the mission changes them: Sorcery."),
    Thing(
        "Alexander",
        "Boss",
        text="Weaknesses, unless the mission changes them: Normal, Magic, Fire and Water. Shoots 3 squares.",
    ),
    Thing(
        "Megamusino",
        "Boss",
        text="Weaknesses, unless the mission changes them: Normal, Magic, Fire and Water.",
    ),
    Thing(
        "Norman", "Boss", text="Weaknesses, unless the mission changes them: Normal, Magic, Fire and Water."
    ),
    Thing(
        "Super Spittle",
        "Boss",
        text="Weaknesses, unless the mission changes them: Normal, Magic, Fire and Water. Shoots 4 squares.",
    ),
    Thing("Darkthony", "Boss", text="Weaknesses, unless the mission changes them: Sorcery."),
    Thing(
        "Little Owen",
        "Boss",
        text="Weaknesses, unless the mission changes them: Normal, Magic, Fire and Water.",
    ),
    Thing(
        "Ignacius", "Boss", text="Weaknesses, unless the mission changes them: Normal, Magic, Fire and Water."
    ),
    Thing(
        "Vince", "Boss", text="Weaknesses, unless the mission changes them: Normal, Magic, Fire and Water."
    ),
    Thing("Julien", "Wizard", text="Life 16, movement 3, defence 6."),
    Thing("Flamel", "Wizard", text="Life 8, movement 3, defence 2. Starts with the Banana Hammer."),
    Thing("Grilitch", "Wizard", text="Life 8, movement 3, defence 3. Starts with the Fire Potion."),
    Thing("Cornelius", "Wizard", text="Life 7, movement 4, defence 2. Starts with the Sniper Bow."),
    Thing("Durlo", "Wizard", text="Life 9, movement 3, defence 2. Starts with the Water Gun."),
    Thing("Iyu", "Wizard", text="Life 7, movement 4, defence 2. Starts with the Staff."),
    Thing("Dretna", "Wizard", text="Life 8, movement 4, defence 2. Starts with the Crossbow."),
    Thing("Lork", "Wizard", text="Life 9, movement 3, defence 3. Starts with the Sword."),
    Thing("Pixie", "Wizard", text="Life 7, movement 4, defence 2. Starts with the Dagger."),
    Thing("Bluehat", "Guest", text="Life 6, movement 3, defence 3."),
    Thing("Crolik", "Guest", text="Life 6, movement 3, defence 3."),
    Thing("Charly", "Pet", text="Movement 4, attack 3, defence 4."),
    Thing(
        "Little Joseph", "Pet", text="Movement 5, attack 2, defence 2. Belongs to Flamel. Others pay Wild."
    ),
    Thing(
        "Big Sam",
        "Pet",
        text="Movement 4, attack 3, defence 3. Belongs to Grilitch. Others pay Wild and Wild.",
    ),
    Thing(
        "Little Duane", "Pet", text="Movement 5, attack 2, defence 2. Belongs to Cornelius. Others pay Wild."
    ),
    Thing(
        "Big Henry",
        "Pet",
        text="Movement 4, attack 3, defence 3. Belongs to Durlo. Others pay Wild and Wild.",
    ),
    Thing("Little Piper", "Pet", text="Movement 5, attack 2, defence 2. Belongs to Iyu. Others pay Wild."),
    Thing(
        "Big Violet",
        "Pet",
        text="Movement 4, attack 3, defence 3. Belongs to Dretna. Others pay Wild and Wild.",
    ),
    Thing("Little Elora", "Pet", text="Movement 5, attack 2, defence 2. Belongs to Lork. Others pay Wild."),
    Thing(
        "Big Zoe", "Pet", text="Movement 4, attack 3, defence 3. Belongs to Pixie. Others pay Wild and Wild."
    ),
    Thing("Sack", "Token", copies=3),
    Thing("Rune", "Token", copies=4),
    Thing("Portal", "Token", copies=4),
    Thing("Banana", "Ammunition", copies=6),
    Thing("Arrow", "Ammunition", copies=6),
    Thing("Blue Flame", "Ammunition", copies=6),
    Thing("Fire Cork", "Ammunition", copies=6),
    Thing("Water Drop", "Ammunition", copies=12),
    Thing("Fire Arrow", "Ammunition", copies=6),
    Thing("Urgul", "Ammunition", copies=3),
    Thing("Stone", "Ammunition", copies=4),
    Thing("Wall Lever", "Lever", copies=6),
    Thing("First Book", "Book"),
    Thing("Second Book", "Book"),
    Thing("Third Book", "Book"),
    Thing("Pet Store", "Scenery"),
    Thing("Hut", "Scenery"),
    Thing("Sawlek", "Guardian", flavour="Guardian of Alchemy Island"),
    Thing("Vulkus", "Guardian", flavour="Guardian of Crystals Island"),
    Thing("Vretmer", "Guardian", flavour="Guardian of Science Island"),
    Thing("Dirlimo", "Guardian", flavour="Guardian of Lucky Island"),
    Thing("Kora", "Guardian", flavour="Guardian of Wisdom Island"),
    Thing("A magic potion each", "Gift"),
    Thing("Three crystals each", "Gift"),
    Thing("A life potion each", "Gift"),
    Thing("Legendary armour", "Gift"),
    Thing("A wriggling jar", "Gift"),
    Thing("A very small friend", "Gift"),
    Thing("Something pink", "Gift"),
    Thing("Something slippery", "Gift"),
    Thing("A squeaky parcel", "Gift"),
    Thing("A heavy cloud", "Gift"),
    Thing("A box of salt", "Gift"),
    Thing("A bent nail", "Gift"),
    Thing("A music box", "Gift"),
    Thing("An old blue hat", "Gift"),
    Thing("A hand mirror", "Gift"),
    Thing("A clothes peg", "Gift"),
    Thing("A black feather", "Gift"),
    Thing("A biscuit", "Gift"),
    Thing("Defence aid", "Aid"),
    Thing("Weapon aid", "Aid"),
    Thing("Spell aid", "Aid"),
    Thing("Spell Track", "Track"),
    Thing("Weapon Track", "Track"),
    Thing("Floor", "Ground"),
    Thing("Wall", "Ground"),
    Thing("Door", "Ground"),
    Thing("Plain Water", "Ground"),
    Thing("Poisoned Water", "Ground"),
    Thing("Boiling Water", "Ground"),
    Thing("Mucus", "Ground"),
    Thing("Impact", "Face"),
    Thing("Two Impacts", "Face"),
    Thing("Block", "Face"),
    Thing("Two Blocks", "Face"),
    Thing("Paw", "Face"),
    Thing("Two Paws", "Face"),
    Thing("Normal action", "Effort"),
    Thing("Crystal action", "Effort"),
    Thing("Free action", "Effort"),
    Thing(
        "Shield",
        "Item",
        copies=4,
        text="Level 1. Takes 1 hand. +1 to a defence roll that scores. Enhance with White. Enhanced: +2.",
    ),
    Thing(
        "Helmet",
        "Item",
        copies=4,
        text="Level 3. +1 to a defence roll that scores. Enhance with White. Enhanced: +2.",
    ),
    Thing("Fast Shoes", "Item", copies=4, text="Level 2. Enhance with Wild and Wild."),
    Thing("Bubble Gum", "Item", text="Level 1."),
    Thing(
        "Sharp Spikes Necklace",
        "Accessory",
        copies=2,
        text="For Little Joseph and Little Piper: +1 attack die, and +1 to a defence roll that scores. Enhanced: +2.",
    ),
    Thing(
        "Fangs",
        "Accessory",
        copies=2,
        text="For Big Sam and Big Violet: +1 attack die, and +1 to a defence roll that scores. Enhanced: +2.",
    ),
    Thing(
        "Armored Wings",
        "Accessory",
        copies=2,
        text="For Big Henry and Big Zoe: +1 attack die, and +1 to a defence roll that scores. Enhanced: +2.",
    ),
    Thing(
        "Battle Horn",
        "Accessory",
        copies=2,
        text="For Little Duane and Little Elora: +1 attack die, and +1 to a defence roll that scores. Enhanced: +2.",
    ),
    Thing("Life Potion", "Potion", copies=8, text="Normal action."),
    Thing("Magic Potion", "Potion", copies=8, text="Normal action."),
    Thing("Poison Potion", "Potion", copies=8, text="Normal action."),
    Thing("Julien's Fist", "Weapon", text="Magic, Melee. Rolls 6 dice. Damage 2."),
    Thing(
        "Urgul Creatures",
        "Weapon",
        text="Magic, Line of 2. Rolls 1 die. Damage 1. Enhance with Green. Enhanced damage 2.",
    ),
    Thing(
        "Terry the Fairy",
        "Weapon",
        text="Magic, Line of 3. Rolls 2 dice. Damage 2. Enhance with Purple and Purple. Enhanced damage 4.",
    ),
    Thing("Soap", "Weapon", text="Untyped, Any enemy. Damage 1."),
    Thing(
        "Pet Toy",
        "Weapon",
        text="Normal, Any enemy with an empty square beside it. Rolls 4 dice. Damage 1. Enhance with Yellow. Enhanced damage 2.",
    ),
    Thing("Stone Rain", "Weapon", text="Untyped, Any enemy. Damage 1."),
    Thing(
        "Bomb",
        "Weapon",
        copies=4,
        text="Fire, All around. Rolls 1 die. Damage 1. Enhance with Red. Enhanced damage 2.",
    ),
    Thing("Wet Towel", "Weapon", copies=4, text="Water, Melee. Rolls 2 dice. Damage 1."),
    Thing(
        "Banana Hammer",
        "Sidearm",
        text="Magic, Line of 3. Rolls 1 die. Damage 1. Enhance with Yellow. Enhanced damage 2.",
    ),
    Thing(
        "Sniper Bow",
        "Sidearm",
        text="Normal, Line of 3. Rolls 1 die. Damage 1. Enhance with Green and Green. Enhanced range: Whole tile.",
    ),
    Thing(
        "Fire Potion",
        "Sidearm",
        text="Fire, Line of 3. Rolls 1 die. Damage 1. Enhance with Red. Enhanced damage 2.",
    ),
    Thing(
        "Water Gun",
        "Sidearm",
        text="Water, Line of 3. Rolls 1 die. Damage 1. Enhance with Blue. Enhanced damage 2.",
    ),
    Thing(
        "Crossbow",
        "Sidearm",
        text="Fire, Line of 3. Rolls 1 die. Damage 1. Enhance with Red and Red. Enhanced range: Whole tile.",
    ),
    Thing(
        "Staff",
        "Sidearm",
        text="Magic, Line of 3. Rolls 1 die. Damage 1. Enhance with Purple. Enhanced damage 2.",
    ),
    Thing(
        "Sword",
        "Sidearm",
        text="Normal, Line of 3. Rolls 1 die. Damage 1. Enhance with White. Enhanced damage 2.",
    ),
    Thing(
        "Dagger",
        "Sidearm",
        text="Normal, Line of 3. Rolls 1 die. Damage 1. Enhance with Green. Enhanced damage 2.",
    ),
    Thing(
        "Water Balloon",
        "Sidearm",
        copies=2,
        text="Water, Line of 3. Rolls 2 dice. Damage 1. Enhance with Blue and Blue. Enhanced range: Whole tile.",
    ),
    Thing(
        "Caponecoronilium", "Spell", text="Melee, 2 dice, damage 1. Enhanced damage 2. Recipe: Red and Wild."
    ),
    Thing(
        "Flamalayayadabrutale",
        "Spell",
        text="All around, 2 dice, damage 1. Enhanced damage 2. Recipe: Yellow and Wild.",
    ),
    Thing(
        "Boftonismanobertum",
        "Spell",
        text="Melee, 2 dice, damage 1. Enhanced damage 2. Recipe: Blue and Wild.",
    ),
    Thing(
        "Contortigoinum", "Spell", text="Melee, 2 dice, damage 1. Enhanced damage 2. Recipe: Green and Wild."
    ),
    Thing(
        "Avernisgalletum", "Spell", text="Melee, 2 dice, damage 2. Enhanced damage 3. Recipe: Red and Wild."
    ),
    Thing(
        "Interestumpinchum",
        "Spell",
        text="Melee, 2 dice, damage 2. Enhanced damage 3. Recipe: Purple and Wild.",
    ),
    Thing(
        "Arterialoculumrabiona",
        "Spell",
        text="All around, 2 dice, damage 2. Enhanced damage 3. Recipe: White and Wild.",
    ),
    Thing(
        "Pulufuzpelusamen", "Spell", text="Melee, 2 dice, damage 2. Enhanced damage 3. Recipe: Blue and Wild."
    ),
    Thing(
        "Flamel's Spell",
        "Masterpiece",
        text="All around, 3 dice, damage 2. Enhanced damage 3. Recipe: Yellow, Wild and Wild.",
    ),
    Thing(
        "Grilitch's Spell",
        "Masterpiece",
        text="Line of 3, 3 dice, damage 2. Enhanced damage 3. Recipe: Red, Wild and Wild.",
    ),
    Thing(
        "Cornelius's Spell",
        "Masterpiece",
        text="All around, 3 dice, damage 2. Enhanced damage 3. Recipe: Green, Wild and Wild.",
    ),
    Thing(
        "Durlo's Spell",
        "Masterpiece",
        text="Cross, 3 dice, damage 2. Enhanced damage 3. Recipe: Blue, Wild and Wild.",
    ),
    Thing(
        "Iyu's Spell",
        "Masterpiece",
        text="Any square, 3 dice, damage 2. Enhanced damage 3. Recipe: Purple, Wild and Wild.",
    ),
    Thing(
        "Dretna's Spell",
        "Masterpiece",
        text="Line of 3, 3 dice, damage 2. Enhanced damage 3. Recipe: Red, Wild and Wild.",
    ),
    Thing(
        "Lork's Spell",
        "Masterpiece",
        text="All around, 4 dice, damage 2. Enhanced damage 3. Recipe: White, Wild and Wild.",
    ),
    Thing(
        "Pixie's Spell",
        "Masterpiece",
        text="Melee, 2 dice, damage 2. Enhanced damage 3. Recipe: Wild, Wild and Wild.",
    ),
    Thing("Prospector", "Skill", text="Free action."),
    Thing("Feint", "Skill", text="Free action."),
    Thing("Double Feint", "Skill", text="Free action."),
    Thing("Giant Killer", "Skill", text="Free action."),
    Thing("Off the Leash", "Skill", text="Free action."),
    Thing("Inner Fire", "Skill", text="Free action."),
    Thing("Words of Power", "Skill", text="Crystal action."),
    Thing("Focus", "Skill", text="Free action."),
    Thing("Riposte", "Skill", text="Free action."),
    Thing("Strong Arm", "Skill", text="Free action."),
    Thing("Duck", "Skill", text="Free action."),
    Thing("Battle Cry", "Skill", text="Free action."),
    Thing("Steady Hand", "Skill", text="Free action."),
    Thing("Steady Voice", "Skill", text="Free action."),
    Thing("Good Trainer", "Skill", text="Free action."),
    Thing("Second Wind", "Skill", text="Free action."),
    Thing("Quick Study", "Skill", text="Free action."),
    Thing("Good as New", "Skill", text="Free action."),
    Thing("Who, Me?", "Skill", text="Free action."),
    Thing("Brace", "Skill", text="Free action."),
    Thing("Watch Out", "Skill", text="Free action."),
    Thing("Small Target", "Skill", text="Free action."),
    Thing("Movement icon", "Icon", copies=5, text="Enhance with Wild."),
    Thing("Defence icon", "Icon", copies=5, text="Enhance with Wild."),
    Thing("Charly attacks", "Deed", text="Free action."),
    Thing("Merge into Julien", "Deed", text="Free action."),
    Thing("Wash the pets together", "Deed", text="Crystal action."),
    Thing("Refill a water weapon", "Deed", text="Normal action."),
    Thing("Enhance", "Deed", text="Crystal action."),
    Thing("Shrink", "Deed", text="Crystal action."),
    Thing("Grow", "Deed", text="Crystal action."),
    Thing("Learn a spell", "Deed", text="Crystal action."),
    Thing("Invoke a pet", "Deed", text="Normal action."),
    Thing("Equip a pet", "Deed", text="Normal action."),
    Thing("Give a pet a spare accessory", "Deed", text="Free action."),
    Thing("Ride a pet", "Deed", text="Normal action."),
    Thing("Dismount", "Deed", text="Free action."),
    Thing("Pull the lever", "Deed", text="Normal action."),
    Thing("Open the room", "Deed", text="Normal action."),
    Thing("Enter the portal", "Deed", text="Normal action."),
    Thing("Pull free of the mucus", "Deed", text="Free action."),
    Thing("Equip", "Deed", text="Free action."),
    Thing("Buy", "Deed", text="Crystal action."),
    Thing("Sell", "Deed", text="Crystal action."),
    Thing("Swap with a partner", "Deed", text="Free action."),
    Thing("Normal", "Harm"),
    Thing("Magic", "Harm"),
    Thing("Fire", "Harm"),
    Thing("Water", "Harm"),
    Thing("Untyped", "Harm"),
    Thing("Sorcery", "Harm"),
    Thing("Attacking", "Purpose"),
    Thing("Defending", "Purpose"),
    Thing("Moving", "Purpose"),
    Thing("Red", "Crystal"),
    Thing("Blue", "Crystal"),
    Thing("Green", "Crystal"),
    Thing("Wild", "Crystal"),
    Thing("Yellow", "Crystal"),
    Thing("Purple", "Crystal"),
    Thing("White", "Crystal"),
    Thing("Threat to Flamel", "Threat", copies=4),
    Thing("Threat to Grilitch", "Threat", copies=4),
    Thing("Threat to Cornelius", "Threat", copies=4),
    Thing("Threat to Durlo", "Threat", copies=4),
    Thing("Threat to Iyu", "Threat", copies=4),
    Thing("Threat to Dretna", "Threat", copies=4),
    Thing("Threat to Lork", "Threat", copies=4),
    Thing("Threat to Pixie", "Threat", copies=4),
    Thing("Stray Gamusino", "Spawn", copies=4),
    Thing("Gamusino Pair", "Spawn", copies=2),
    Thing("Gamusino Pack", "Spawn"),
    Thing("Drifting Nebulus", "Spawn", copies=3),
    Thing("Nebulus Front", "Spawn"),
    Thing("Lurking Spittle", "Spawn", copies=3),
    Thing("Spittle Nest", "Spawn"),
    Thing("Hungry Gobble", "Spawn", copies=2),
    Thing("Gobble Herd", "Spawn"),
    Thing("Rolling Rockuu", "Spawn", copies=2),
    Thing("Goblin Guard", "Spawn", copies=2),
    Thing("Goblin Patrol", "Spawn"),
    Thing("Dark Apprentice", "Spawn", copies=2),
    Thing("Smoking Fogosh", "Spawn", copies=2),
    Thing("Fogosh Blaze", "Spawn"),
    Thing("Prowling Grunder", "Spawn", copies=2),
    Thing("Bluehat's Ward I", "Event"),
    Thing("Bluehat's Ward II", "Event"),
    Thing("Bluehat's Ward III", "Event"),
    Thing("Frenzy I", "Event"),
    Thing("Frenzy II", "Event"),
    Thing("Frenzy III", "Event"),
    Thing("Plague I", "Event"),
    Thing("Plague II", "Event"),
    Thing("Plague III", "Event"),
    Thing("Paralysis I", "Event"),
    Thing("Paralysis II", "Event"),
    Thing("Paralysis III", "Event"),
    Thing("Fireballs I", "Event"),
    Thing("Fireballs II", "Event"),
    Thing("Fireballs III", "Event"),
    Thing("Reinforcements I", "Event"),
    Thing("Reinforcements II", "Event"),
    Thing("Reinforcements III", "Event"),
    Thing("Craving I", "Event"),
    Thing("Craving II", "Event"),
    Thing("Craving III", "Event"),
    Thing("Blue Light I", "Event"),
    Thing("Blue Light II", "Event"),
    Thing("Blue Light III", "Event"),
    Thing("Volcano I", "Event"),
    Thing("Volcano II", "Event"),
    Thing("Volcano III", "Event"),
    Thing("Retaliation I", "Event"),
    Thing("Retaliation II", "Event"),
    Thing("Retaliation III", "Event"),
    Thing("Meadow", "Tile"),
    Thing("Swamp", "Tile"),
    Thing("Springs", "Tile"),
    Thing("Hall", "Tile"),
    Thing("Yard", "Tile"),
    Thing("Cellar", "Tile"),
    Thing("Grotto", "Tile"),
    Thing("Shrine", "Tile"),
    Thing("Reward A1", "Reward"),
    Thing("Reward B1", "Reward"),
    Thing("Reward C1", "Reward"),
    Thing("Reward D1", "Reward"),
    Thing("Reward E1", "Reward"),
    Thing("Reward F1", "Reward"),
    Thing("Reward G1", "Reward"),
    Thing("Reward H1", "Reward"),
    Thing("Reward I1", "Reward"),
    Thing("Reward J1", "Reward"),
    Thing("Reward A2", "Reward"),
    Thing("Reward B2", "Reward"),
    Thing("Reward C2", "Reward"),
    Thing("Reward D2", "Reward"),
    Thing("Reward E2", "Reward"),
    Thing("Reward F2", "Reward"),
    Thing("Reward G2", "Reward"),
    Thing("Reward H2", "Reward"),
    Thing("Reward I2", "Reward"),
    Thing("Reward J2", "Reward"),
    Thing("Reward A3", "Reward"),
    Thing("Reward B3", "Reward"),
    Thing("Reward C3", "Reward"),
    Thing("Reward D3", "Reward"),
    Thing("Reward E3", "Reward"),
    Thing("Reward F3", "Reward"),
    Thing("Reward G3", "Reward"),
    Thing("Reward H3", "Reward"),
    Thing("Reward I3", "Reward"),
    Thing("Reward J3", "Reward"),
    Thing("Level 1 rewards", "Hoard"),
    Thing("Level 2 rewards", "Hoard"),
    Thing("Level 3 rewards", "Hoard"),
    Thing("Pursuit", "Behaviour"),
    Thing("Pet Hunt", "Behaviour"),
    Thing("Bully", "Behaviour"),
    Thing("Hit and Run", "Behaviour"),
    Thing("Sentry", "Behaviour"),
    Thing("Flight", "Behaviour"),
    Thing("Idle", "Behaviour", text="Does nothing."),
    Thing("Getaway", "Behaviour"),
    Thing("Any enemy with an empty square beside it", "Range"),
    Thing("Whole tile", "Range", text="Every enemy in sight on the attacker's tile."),
    Thing(
        "Any square",
        "Range",
        text="The attacker picks a square in sight on their tile, and attacks every enemy on it.",
    ),
    Thing("Any enemy", "Range", text="The attacker picks an enemy in sight on their tile."),
    Thing("Melee", "Pattern"),
    Thing("Line of 2", "Pattern"),
    Thing("Line of 3", "Pattern"),
    Thing("Cross", "Pattern"),
    Thing("All around", "Pattern"),
]
PILES: Final[list[Pile]] = [
    Pile("cards", LEVEL_1_REWARDS, REWARD_KIND, sight=HIDDEN),
    Pile("cards", LEVEL_2_REWARDS, REWARD_KIND, sight=HIDDEN),
    Pile("cards", LEVEL_3_REWARDS, REWARD_KIND, sight=HIDDEN),
    Pile("discards", LEVEL_1_REWARDS, REWARD_KIND),
    Pile("discards", LEVEL_2_REWARDS, REWARD_KIND),
    Pile("discards", LEVEL_3_REWARDS, REWARD_KIND),
    Pile("potions", SHIELD, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", SHIELD + 1, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", SHIELD + 2, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", SHIELD + 3, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", HELMET, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", HELMET + 1, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", HELMET + 2, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", HELMET + 3, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", FAST_SHOES, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", FAST_SHOES + 1, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", FAST_SHOES + 2, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", FAST_SHOES + 3, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", BUBBLE_GUM, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", SHARP_SPIKES_NECKLACE, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", SHARP_SPIKES_NECKLACE + 1, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", FANGS, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", FANGS + 1, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", ARMORED_WINGS, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", ARMORED_WINGS + 1, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", BATTLE_HORN, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", BATTLE_HORN + 1, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", LIFE_POTION, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", LIFE_POTION + 1, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", LIFE_POTION + 2, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", LIFE_POTION + 3, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", LIFE_POTION + 4, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", LIFE_POTION + 5, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", LIFE_POTION + 6, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", LIFE_POTION + 7, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", MAGIC_POTION, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", MAGIC_POTION + 1, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", MAGIC_POTION + 2, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", MAGIC_POTION + 3, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", MAGIC_POTION + 4, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", MAGIC_POTION + 5, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", MAGIC_POTION + 6, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", MAGIC_POTION + 7, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", POISON_POTION, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", POISON_POTION + 1, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", POISON_POTION + 2, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", POISON_POTION + 3, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", POISON_POTION + 4, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", POISON_POTION + 5, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", POISON_POTION + 6, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", POISON_POTION + 7, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", JULIENS_FIST, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", URGUL_CREATURES, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", TERRY_THE_FAIRY, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", SOAP, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", PET_TOY, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", STONE_RAIN, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", BOMB, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", BOMB + 1, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", BOMB + 2, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", BOMB + 3, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", WET_TOWEL, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", WET_TOWEL + 1, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", WET_TOWEL + 2, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", WET_TOWEL + 3, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", BANANA_HAMMER, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", SNIPER_BOW, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", FIRE_POTION, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", WATER_GUN, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", CROSSBOW, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", STAFF, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", SWORD, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", DAGGER, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", WATER_BALLOON, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", WATER_BALLOON + 1, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", CAPONECORONILIUM, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", FLAMALAYAYADABRUTALE, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", BOFTONISMANOBERTUM, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", CONTORTIGOINUM, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", AVERNISGALLETUM, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", INTERESTUMPINCHUM, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", ARTERIALOCULUMRABIONA, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", PULUFUZPELUSAMEN, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", FLAMELS_SPELL, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", GRILITCHS_SPELL, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", CORNELIUSS_SPELL, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", DURLOS_SPELL, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", IYUS_SPELL, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", DRETNAS_SPELL, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", LORKS_SPELL, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", PIXIES_SPELL, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", PROSPECTOR, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", FEINT, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", DOUBLE_FEINT, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", GIANT_KILLER, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", OFF_THE_LEASH, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", INNER_FIRE, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", WORDS_OF_POWER, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", FOCUS, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", RIPOSTE, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", STRONG_ARM, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", DUCK, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", BATTLE_CRY, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", STEADY_HAND, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", STEADY_VOICE, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", GOOD_TRAINER, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", SECOND_WIND, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", QUICK_STUDY, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", GOOD_AS_NEW, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", WHO_ME, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", BRACE, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", WATCH_OUT, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", SMALL_TARGET, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", MOVEMENT_ICON, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", MOVEMENT_ICON + 1, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", MOVEMENT_ICON + 2, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", MOVEMENT_ICON + 3, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", MOVEMENT_ICON + 4, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", DEFENCE_ICON, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", DEFENCE_ICON + 1, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", DEFENCE_ICON + 2, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", DEFENCE_ICON + 3, POTION_KIND, in_play=True, lasting=True),
    Pile("potions", DEFENCE_ICON + 4, POTION_KIND, in_play=True, lasting=True),
    Pile("urguls", FOGOSH, AMMUNITION_KIND, shown=True, label="clinging Urguls"),
    Pile("urguls", FOGOSH + 1, AMMUNITION_KIND, shown=True, label="clinging Urguls"),
    Pile("urguls", FOGOSH + 2, AMMUNITION_KIND, shown=True, label="clinging Urguls"),
    Pile("urguls", FOGOSH + 3, AMMUNITION_KIND, shown=True, label="clinging Urguls"),
    Pile("urguls", GRUNDER, AMMUNITION_KIND, shown=True, label="clinging Urguls"),
    Pile("urguls", GRUNDER + 1, AMMUNITION_KIND, shown=True, label="clinging Urguls"),
    Pile("urguls", GAMUSINO, AMMUNITION_KIND, shown=True, label="clinging Urguls"),
    Pile("urguls", GAMUSINO + 1, AMMUNITION_KIND, shown=True, label="clinging Urguls"),
    Pile("urguls", GAMUSINO + 2, AMMUNITION_KIND, shown=True, label="clinging Urguls"),
    Pile("urguls", GAMUSINO + 3, AMMUNITION_KIND, shown=True, label="clinging Urguls"),
    Pile("urguls", GAMUSINO + 4, AMMUNITION_KIND, shown=True, label="clinging Urguls"),
    Pile("urguls", GAMUSINO + 5, AMMUNITION_KIND, shown=True, label="clinging Urguls"),
    Pile("urguls", GAMUSINO + 6, AMMUNITION_KIND, shown=True, label="clinging Urguls"),
    Pile("urguls", GAMUSINO + 7, AMMUNITION_KIND, shown=True, label="clinging Urguls"),
    Pile("urguls", NEBULUS, AMMUNITION_KIND, shown=True, label="clinging Urguls"),
    Pile("urguls", NEBULUS + 1, AMMUNITION_KIND, shown=True, label="clinging Urguls"),
    Pile("urguls", NEBULUS + 2, AMMUNITION_KIND, shown=True, label="clinging Urguls"),
    Pile("urguls", NEBULUS + 3, AMMUNITION_KIND, shown=True, label="clinging Urguls"),
    Pile("urguls", SPITTLE, AMMUNITION_KIND, shown=True, label="clinging Urguls"),
    Pile("urguls", SPITTLE + 1, AMMUNITION_KIND, shown=True, label="clinging Urguls"),
    Pile("urguls", SPITTLE + 2, AMMUNITION_KIND, shown=True, label="clinging Urguls"),
    Pile("urguls", SPITTLE + 3, AMMUNITION_KIND, shown=True, label="clinging Urguls"),
    Pile("urguls", GOBBLE, AMMUNITION_KIND, shown=True, label="clinging Urguls"),
    Pile("urguls", GOBBLE + 1, AMMUNITION_KIND, shown=True, label="clinging Urguls"),
    Pile("urguls", GOBBLE + 2, AMMUNITION_KIND, shown=True, label="clinging Urguls"),
    Pile("urguls", GOBBLE + 3, AMMUNITION_KIND, shown=True, label="clinging Urguls"),
    Pile("urguls", ROCKUU, AMMUNITION_KIND, shown=True, label="clinging Urguls"),
    Pile("urguls", ROCKUU + 1, AMMUNITION_KIND, shown=True, label="clinging Urguls"),
    Pile("urguls", ROCKUU + 2, AMMUNITION_KIND, shown=True, label="clinging Urguls"),
    Pile("urguls", GOBLIN, AMMUNITION_KIND, shown=True, label="clinging Urguls"),
    Pile("urguls", GOBLIN + 1, AMMUNITION_KIND, shown=True, label="clinging Urguls"),
    Pile("urguls", GOBLIN + 2, AMMUNITION_KIND, shown=True, label="clinging Urguls"),
    Pile("urguls", GOBLIN + 3, AMMUNITION_KIND, shown=True, label="clinging Urguls"),
    Pile("urguls", DARK_WIZARD, AMMUNITION_KIND, shown=True, label="clinging Urguls"),
    Pile("urguls", DARK_WIZARD + 1, AMMUNITION_KIND, shown=True, label="clinging Urguls"),
    Pile("urguls", DARK_WIZARD + 2, AMMUNITION_KIND, shown=True, label="clinging Urguls"),
    Pile("urguls", VILKKOR, AMMUNITION_KIND, shown=True, label="clinging Urguls"),
    Pile("urguls", VILKKOR + 1, AMMUNITION_KIND, shown=True, label="clinging Urguls"),
    Pile("urguls", VILKKOR + 2, AMMUNITION_KIND, shown=True, label="clinging Urguls"),
    Pile("urguls", VILKKOR + 3, AMMUNITION_KIND, shown=True, label="clinging Urguls"),
    Pile("urguls", VILKKOR + 4, AMMUNITION_KIND, shown=True, label="clinging Urguls"),
    Pile("urguls", VILKKOR + 5, AMMUNITION_KIND, shown=True, label="clinging Urguls"),
    Pile("urguls", VILKKOR + 6, AMMUNITION_KIND, shown=True, label="clinging Urguls"),
    Pile("urguls", VILKKOR + 7, AMMUNITION_KIND, shown=True, label="clinging Urguls"),
    Pile("urguls", VILKKOR + 8, AMMUNITION_KIND, shown=True, label="clinging Urguls"),
    Pile("urguls", SPIRIT, AMMUNITION_KIND, shown=True, label="clinging Urguls"),
    Pile("urguls", ALEXANDER, AMMUNITION_KIND, shown=True, label="clinging Urguls"),
    Pile("urguls", MEGAMUSINO, AMMUNITION_KIND, shown=True, label="clinging Urguls"),
    Pile("urguls", NORMAN, AMMUNITION_KIND, shown=True, label="clinging Urguls"),
    Pile("urguls", SUPER_SPITTLE, AMMUNITION_KIND, shown=True, label="clinging Urguls"),
    Pile("urguls", DARKTHONY, AMMUNITION_KIND, shown=True, label="clinging Urguls"),
    Pile("urguls", LITTLE_OWEN, AMMUNITION_KIND, shown=True, label="clinging Urguls"),
    Pile("urguls", IGNACIUS, AMMUNITION_KIND, shown=True, label="clinging Urguls"),
    Pile("urguls", VINCE, AMMUNITION_KIND, shown=True, label="clinging Urguls"),
    Pile("equipped", JULIEN, ITEM_KIND, in_play=True, lasting=True, shown=True),
    Pile("equipped", FLAMEL, ITEM_KIND, in_play=True, lasting=True, shown=True),
    Pile("equipped", GRILITCH, ITEM_KIND, in_play=True, lasting=True, shown=True),
    Pile("equipped", CORNELIUS, ITEM_KIND, in_play=True, lasting=True, shown=True),
    Pile("equipped", DURLO, ITEM_KIND, in_play=True, lasting=True, shown=True),
    Pile("equipped", IYU, ITEM_KIND, in_play=True, lasting=True, shown=True),
    Pile("equipped", DRETNA, ITEM_KIND, in_play=True, lasting=True, shown=True),
    Pile("equipped", LORK, ITEM_KIND, in_play=True, lasting=True, shown=True),
    Pile("equipped", PIXIE, ITEM_KIND, in_play=True, lasting=True, shown=True),
    Pile("equipped", BLUEHAT, ITEM_KIND, in_play=True, lasting=True, shown=True),
    Pile("equipped", CROLIK, ITEM_KIND, in_play=True, lasting=True, shown=True),
    Pile("equipped", CHARLY, ITEM_KIND, in_play=True, lasting=True, shown=True),
    Pile("equipped", LITTLE_JOSEPH, ITEM_KIND, in_play=True, lasting=True, shown=True),
    Pile("equipped", BIG_SAM, ITEM_KIND, in_play=True, lasting=True, shown=True),
    Pile("equipped", LITTLE_DUANE, ITEM_KIND, in_play=True, lasting=True, shown=True),
    Pile("equipped", BIG_HENRY, ITEM_KIND, in_play=True, lasting=True, shown=True),
    Pile("equipped", LITTLE_PIPER, ITEM_KIND, in_play=True, lasting=True, shown=True),
    Pile("equipped", BIG_VIOLET, ITEM_KIND, in_play=True, lasting=True, shown=True),
    Pile("equipped", LITTLE_ELORA, ITEM_KIND, in_play=True, lasting=True, shown=True),
    Pile("equipped", BIG_ZOE, ITEM_KIND, in_play=True, lasting=True, shown=True),
    Pile("pack", JULIEN, ITEM_KIND, lasting=True, shown=True),
    Pile("pack", FLAMEL, ITEM_KIND, lasting=True, shown=True),
    Pile("pack", GRILITCH, ITEM_KIND, lasting=True, shown=True),
    Pile("pack", CORNELIUS, ITEM_KIND, lasting=True, shown=True),
    Pile("pack", DURLO, ITEM_KIND, lasting=True, shown=True),
    Pile("pack", IYU, ITEM_KIND, lasting=True, shown=True),
    Pile("pack", DRETNA, ITEM_KIND, lasting=True, shown=True),
    Pile("pack", LORK, ITEM_KIND, lasting=True, shown=True),
    Pile("pack", PIXIE, ITEM_KIND, lasting=True, shown=True),
    Pile("pack", BLUEHAT, ITEM_KIND, lasting=True, shown=True),
    Pile("pack", CROLIK, ITEM_KIND, lasting=True, shown=True),
    Pile("pack", CHARLY, ITEM_KIND, lasting=True, shown=True),
    Pile("pack", LITTLE_JOSEPH, ITEM_KIND, lasting=True, shown=True),
    Pile("pack", BIG_SAM, ITEM_KIND, lasting=True, shown=True),
    Pile("pack", LITTLE_DUANE, ITEM_KIND, lasting=True, shown=True),
    Pile("pack", BIG_HENRY, ITEM_KIND, lasting=True, shown=True),
    Pile("pack", LITTLE_PIPER, ITEM_KIND, lasting=True, shown=True),
    Pile("pack", BIG_VIOLET, ITEM_KIND, lasting=True, shown=True),
    Pile("pack", LITTLE_ELORA, ITEM_KIND, lasting=True, shown=True),
    Pile("pack", BIG_ZOE, ITEM_KIND, lasting=True, shown=True),
    Pile("spells", JULIEN, SPELL_KIND, in_play=True, lasting=True, shown=True),
    Pile("spells", FLAMEL, SPELL_KIND, in_play=True, lasting=True, shown=True),
    Pile("spells", GRILITCH, SPELL_KIND, in_play=True, lasting=True, shown=True),
    Pile("spells", CORNELIUS, SPELL_KIND, in_play=True, lasting=True, shown=True),
    Pile("spells", DURLO, SPELL_KIND, in_play=True, lasting=True, shown=True),
    Pile("spells", IYU, SPELL_KIND, in_play=True, lasting=True, shown=True),
    Pile("spells", DRETNA, SPELL_KIND, in_play=True, lasting=True, shown=True),
    Pile("spells", LORK, SPELL_KIND, in_play=True, lasting=True, shown=True),
    Pile("spells", PIXIE, SPELL_KIND, in_play=True, lasting=True, shown=True),
    Pile("spells", BLUEHAT, SPELL_KIND, in_play=True, lasting=True, shown=True),
    Pile("spells", CROLIK, SPELL_KIND, in_play=True, lasting=True, shown=True),
    Pile("skills", JULIEN, SKILL_KIND, in_play=True, lasting=True, shown=True),
    Pile("skills", FLAMEL, SKILL_KIND, in_play=True, lasting=True, shown=True),
    Pile("skills", GRILITCH, SKILL_KIND, in_play=True, lasting=True, shown=True),
    Pile("skills", CORNELIUS, SKILL_KIND, in_play=True, lasting=True, shown=True),
    Pile("skills", DURLO, SKILL_KIND, in_play=True, lasting=True, shown=True),
    Pile("skills", IYU, SKILL_KIND, in_play=True, lasting=True, shown=True),
    Pile("skills", DRETNA, SKILL_KIND, in_play=True, lasting=True, shown=True),
    Pile("skills", LORK, SKILL_KIND, in_play=True, lasting=True, shown=True),
    Pile("skills", PIXIE, SKILL_KIND, in_play=True, lasting=True, shown=True),
    Pile("skills", BLUEHAT, SKILL_KIND, in_play=True, lasting=True, shown=True),
    Pile("skills", CROLIK, SKILL_KIND, in_play=True, lasting=True, shown=True),
    Pile("quiver", JULIEN, AMMUNITION_KIND, shown=True),
    Pile("quiver", FLAMEL, AMMUNITION_KIND, shown=True),
    Pile("quiver", GRILITCH, AMMUNITION_KIND, shown=True),
    Pile("quiver", CORNELIUS, AMMUNITION_KIND, shown=True),
    Pile("quiver", DURLO, AMMUNITION_KIND, shown=True),
    Pile("quiver", IYU, AMMUNITION_KIND, shown=True),
    Pile("quiver", DRETNA, AMMUNITION_KIND, shown=True),
    Pile("quiver", LORK, AMMUNITION_KIND, shown=True),
    Pile("quiver", PIXIE, AMMUNITION_KIND, shown=True),
    Pile("quiver", BLUEHAT, AMMUNITION_KIND, shown=True),
    Pile("quiver", CROLIK, AMMUNITION_KIND, shown=True),
    Pile("icons", JULIEN, ICON_KIND, in_play=True),
    Pile("icons", FLAMEL, ICON_KIND, in_play=True),
    Pile("icons", GRILITCH, ICON_KIND, in_play=True),
    Pile("icons", CORNELIUS, ICON_KIND, in_play=True),
    Pile("icons", DURLO, ICON_KIND, in_play=True),
    Pile("icons", IYU, ICON_KIND, in_play=True),
    Pile("icons", DRETNA, ICON_KIND, in_play=True),
    Pile("icons", LORK, ICON_KIND, in_play=True),
    Pile("icons", PIXIE, ICON_KIND, in_play=True),
    Pile("icons", BLUEHAT, ICON_KIND, in_play=True),
    Pile("icons", CROLIK, ICON_KIND, in_play=True),
    Pile("delivered gifts", 0, GIFT_KIND, in_play=True),
    Pile("threat deck", 0, THREAT_KIND, sight=HIDDEN),
    Pile("threat discards", 0, THREAT_KIND),
    Pile("spawn deck", 0, SPAWN_KIND, sight=HIDDEN),
    Pile("spawn discards", 0, SPAWN_KIND),
    Pile("event deck", 0, EVENT_KIND, sight=HIDDEN),
    Pile("event discards", 0, EVENT_KIND),
]
FIELDS: Final[list[Field]] = [
    Field("symbol", "text", THING_KIND, lambda s, it: s.symbol[it], attribute="symbol"),
    Field("colour", "text", THING_KIND, lambda s, it: s.colour[it], attribute="colour"),
    Field("image", "text", THING_KIND, lambda s, it: IMAGE_OF[it]),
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
    Field("exits", "*thing", SCENARIO_KIND, lambda s, it: EXITS_OF[it]),
    Field("first", "thing", CAMPAIGN_KIND, lambda s, it: FIRST_OF[it]),
    Field("aim", "text", SCENARIO_KIND, lambda s, it: AIM_OF[it], shown=True),
    Field("special rules", "text", SCENARIO_KIND, lambda s, it: SPECIAL_RULES_OF[it], shown=True),
    Field("starting level", "number", SCENARIO_KIND, lambda s, it: STARTING_LEVEL_OF[it]),
    Field("starting spells", "number", SCENARIO_KIND, lambda s, it: STARTING_SPELLS_OF[it]),
    Field("pupil", "thing", GUARDIAN_KIND, lambda s, it: s.pupil[it], attribute="pupil"),
    Field("steps", "number", GUARDIAN_KIND, lambda s, it: s.steps_2[it], attribute="steps_2"),
    Field("oracle", "*thing", SCENARIO_KIND, lambda s, it: ORACLE_OF[it], label="Oracle gifts"),
    Field("life", "number", TRACK_KIND, lambda s, it: LIFE_OF[it]),
    Field("affected by", "*thing", TRACK_KIND, lambda s, it: AFFECTED_BY_OF[it], label="weaknesses"),
    Field("wounds", "number", TRACK_KIND, lambda s, it: s.wounds_2[it], attribute="wounds_2"),
    Field("solid", "truth", GROUND_KIND, lambda s, it: SOLID_OF[it]),
    Field("wet", "truth", GROUND_KIND, lambda s, it: WET_OF[it]),
    Field("ground", "thing", SPACE_KIND, lambda s, it: s.ground[it], attribute="ground"),
    Field("tile", "number", SPACE_KIND, lambda s, it: s.tile[it], attribute="tile"),
    Field("start", "truth", SPACE_KIND, lambda s, it: s.start[it], attribute="start"),
    Field("pet square", "truth", SPACE_KIND, lambda s, it: s.pet_square[it], attribute="pet_square"),
    Field(
        "trapdoor",
        "number",
        SPACE_KIND,
        lambda s, it: s.trapdoor[it],
        attribute="trapdoor",
        label="trapdoor number",
    ),
    Field("front", "thing", SPACE_KIND, lambda s, it: s.front[it], attribute="front", label="entrance"),
    Field("wall", "truth", SPACE_KIND, lambda s, it: shown_wall(s, 0, it)),
    Field("closed door", "truth", SPACE_KIND, lambda s, it: shown_closed_door(s, 0, it)),
    Field("plain water", "truth", SPACE_KIND, lambda s, it: shown_plain_water(s, 0, it)),
    Field("poisoned water", "truth", SPACE_KIND, lambda s, it: shown_poisoned_water(s, 0, it)),
    Field("boiling water", "truth", SPACE_KIND, lambda s, it: shown_boiling_water(s, 0, it)),
    Field("mucus", "truth", SPACE_KIND, lambda s, it: shown_mucus(s, 0, it)),
    Field("trapdoor square", "truth", SPACE_KIND, lambda s, it: shown_trapdoor_square(s, 0, it)),
    Field("impacts", "number", FACE_KIND, lambda s, it: IMPACTS_OF[it]),
    Field("shields", "number", FACE_KIND, lambda s, it: SHIELDS_OF[it]),
    Field("paws", "number", FACE_KIND, lambda s, it: PAWS_OF[it]),
    Field("takes", "thing", USABLE_KIND, lambda s, it: TAKES_OF[it], label="action cost"),
    Field(
        "pooled",
        "number",
        CRYSTAL_KIND,
        lambda s, it: s.pooled[it],
        attribute="pooled",
        label="supply in the pool",
    ),
    Field("enemy", "thing", SPAWN_KIND, lambda s, it: ENEMY_OF[it]),
    Field("arrivals", "*number", SPAWN_KIND, lambda s, it: ARRIVALS_OF[it]),
    Field("level", "number", EVENT_KIND, lambda s, it: LEVEL_OF[it]),
    Field("enemies", "*thing", SCENARIO_KIND, lambda s, it: ENEMIES_OF[it]),
    Field(
        "spawn square",
        "number",
        SPACE_KIND,
        lambda s, it: s.spawn_square[it],
        attribute="spawn_square",
        label="spawn number",
    ),
    Field("", "number", SPACE_KIND, lambda s, it: s.way_to_go[it], attribute="way_to_go"),
    Field("rounds", "number", SCENARIO_KIND, lambda s, it: ROUNDS_OF[it], label="round limit"),
    Field("ending", "text", SCENARIO_KIND, lambda s, it: ENDING_OF[it]),
    Field("side", "number", TILE_KIND, lambda s, it: SIDE_OF[it]),
    Field("level", "number", REWARD_KIND, lambda s, it: LEVEL_OF_4[it]),
    Field("crystals", "*thing", REWARD_KIND, lambda s, it: CRYSTALS_OF[it]),
    Field("level", "number", HOARD_KIND, lambda s, it: LEVEL_OF_5[it]),
    Field("single", "truth", RANGE_KIND, lambda s, it: SINGLE_OF[it]),
    Field(
        "life left",
        "number",
        FIGURE_KIND,
        lambda s, it: shown_life_left(s, 0, it),
        shown=True,
        limit=lambda s, it: life_left_out_of(s, it),
    ),
    Field("life", "number", FIGURE_KIND, lambda s, it: s.life[it], attribute="life"),
    Field("wounds", "number", FIGURE_KIND, lambda s, it: s.wounds[it], attribute="wounds", shown=True),
    Field("fallen", "truth", FIGURE_KIND, lambda s, it: s.fallen[it], attribute="fallen", shown=True),
    Field("large", "truth", FIGURE_KIND, lambda s, it: LARGE_OF[it]),
    Field("level", "number", CARD_KIND, lambda s, it: LEVEL_OF_2[it]),
    Field("price", "*thing", CARD_KIND, lambda s, it: PRICE_OF[it]),
    Field("enhancement", "*thing", CARD_KIND, lambda s, it: ENHANCEMENT_OF[it]),
    Field("boosts", "thing", CARD_KIND, lambda s, it: BOOSTS_OF[it], label="enhancement purpose"),
    Field(
        "charge",
        "*thing",
        CARD_KIND,
        lambda s, it: s.charge[it],
        attribute="charge",
        shown=True,
        label="stored crystals",
    ),
    Field("enhanced", "truth", CARD_KIND, lambda s, it: s.enhanced[it], attribute="enhanced"),
    Field("harm", "thing", CARD_KIND, lambda s, it: HARM_OF[it], label="attack type"),
    Field("range", "thing", CARD_KIND, lambda s, it: RANGE_OF[it]),
    Field("enhanced range", "thing", CARD_KIND, lambda s, it: ENHANCED_RANGE_OF[it]),
    Field("dice", "number", CARD_KIND, lambda s, it: DICE_OF[it]),
    Field("damage", "number", CARD_KIND, lambda s, it: DAMAGE_OF[it]),
    Field("enhanced damage", "number", CARD_KIND, lambda s, it: ENHANCED_DAMAGE_OF[it]),
    Field("aimed", "truth", PATTERN_KIND, lambda s, it: AIMED_OF[it]),
    Field("uses", "number", DEED_KIND, lambda s, it: s.uses[it], attribute="uses", label="uses this turn"),
    Field("protection", "number", ITEM_KIND, lambda s, it: PROTECTION_OF[it], label="bonus shields"),
    Field(
        "enhanced protection",
        "number",
        ITEM_KIND,
        lambda s, it: ENHANCED_PROTECTION_OF[it],
        label="enhanced bonus",
    ),
    Field("gummed", "truth", ENEMY_KIND, lambda s, it: s.gummed[it], attribute="gummed", shown=True),
    Field("dazed", "truth", ENEMY_KIND, lambda s, it: s.dazed[it], attribute="dazed", shown=True),
    Field("thrower", "thing", AMMUNITION_KIND, lambda s, it: s.thrower[it], attribute="thrower"),
    Field("spent", "truth", ITEM_KIND, lambda s, it: s.spent[it], attribute="spent", shown=True),
    Field("chewed", "truth", ITEM_KIND, lambda s, it: s.chewed[it], attribute="chewed", shown=True),
    Field(
        "chewed this turn",
        "truth",
        ITEM_KIND,
        lambda s, it: s.chewed_this_turn[it],
        attribute="chewed_this_turn",
    ),
    Field("eaten", "*thing", ENEMY_KIND, lambda s, it: s.eaten[it], attribute="eaten"),
    Field("doused", "truth", ENEMY_KIND, lambda s, it: s.doused[it], attribute="doused"),
    Field("pulled", "truth", LEVER_KIND, lambda s, it: s.pulled[it], attribute="pulled", shown=True),
    Field("level", "number", BOOK_KIND, lambda s, it: LEVEL_OF_3[it]),
    Field("open", "truth", SCENERY_KIND, lambda s, it: s.open[it], attribute="open", shown=True),
    Field("hands", "number", ITEM_KIND, lambda s, it: HANDS_OF[it]),
    Field("wearable", "truth", ITEM_KIND, lambda s, it: WEARABLE_OF[it], label="wearable by wizards"),
    Field("recipe", "*thing", SPELL_KIND, lambda s, it: RECIPE_OF[it]),
    Field(
        "affected by",
        "*thing",
        ENEMY_KIND,
        lambda s, it: s.affected_by[it],
        attribute="affected_by",
        label="weaknesses",
    ),
    Field(
        "shoots",
        "number",
        ENEMY_KIND,
        lambda s, it: SHOOTS_OF[it],
        shown=True,
        label="shooting range",
        shown_while=lambda s, it: shoots_while(s, it),
    ),
    Field("spawn square", "number", ENEMY_KIND, lambda s, it: SPAWN_SQUARE_OF[it]),
    Field("behaviour", "thing", ENEMY_KIND, lambda s, it: s.behaviour[it], attribute="behaviour"),
    Field("steps taken", "number", ALLY_KIND, lambda s, it: s.steps_taken[it], attribute="steps_taken"),
    Field("halted", "truth", ALLY_KIND, lambda s, it: s.halted[it], attribute="halted"),
    Field("cooldown", "number", SKILL_KIND, lambda s, it: s.cooldown[it], attribute="cooldown", shown=True),
    Field(
        "reduced guard", "number", WIZARD_KIND, lambda s, it: REDUCED_GUARD_OF[it], label="reduced defence"
    ),
    Field("riding guard", "number", WIZARD_KIND, lambda s, it: RIDING_GUARD_OF[it], label="riding defence"),
    Field("first weapon", "thing", WIZARD_KIND, lambda s, it: FIRST_WEAPON_OF[it]),
    Field("first crystals", "*thing", WIZARD_KIND, lambda s, it: FIRST_CRYSTALS_OF[it]),
    Field("playable", "truth", WIZARD_KIND, lambda s, it: PLAYABLE_OF[it]),
    Field("seat", "thing", WIZARD_KIND, lambda s, it: s.seat[it], attribute="seat"),
    Field("level", "number", WIZARD_KIND, lambda s, it: s.level[it], attribute="level", shown=True),
    Field("crystals", "*thing", WIZARD_KIND, lambda s, it: s.crystals[it], attribute="crystals", shown=True),
    Field("reduced", "truth", WIZARD_KIND, lambda s, it: s.reduced[it], attribute="reduced", shown=True),
    Field(
        "borrowed speed", "number", PET_KIND, lambda s, it: BORROWED_SPEED_OF[it], label="borrowed movement"
    ),
    Field(
        "borrowed guard", "number", PET_KIND, lambda s, it: BORROWED_GUARD_OF[it], label="borrowed defence"
    ),
    Field("fee", "*thing", PET_KIND, lambda s, it: FEE_OF[it]),
    Field("master", "thing", PET_KIND, lambda s, it: s.master[it], attribute="master", shown=True),
    Field("ammunition", "thing", WEAPON_KIND, lambda s, it: AMMUNITION_OF[it], label="ammunition type"),
    Field("shots", "number", WEAPON_KIND, lambda s, it: SHOTS_OF[it]),
    Field("suits", "*thing", ACCESSORY_KIND, lambda s, it: SUITS_OF[it], label="wearers"),
    Field("", "number", WIZARD_KIND, lambda s, it: s.last_dip[it], attribute="last_dip"),
    Field(
        "brewing",
        "thing",
        WIZARD_KIND,
        lambda s, it: s.brewing[it],
        attribute="brewing",
        shown=True,
        label="spell in preparation",
    ),
    Field(
        "flask",
        "*thing",
        WIZARD_KIND,
        lambda s, it: s.flask[it],
        attribute="flask",
        shown=True,
        label="recipe crystals",
    ),
    Field(
        "mount", "thing", WIZARD_KIND, lambda s, it: s.mount[it], attribute="mount", shown=True, relation=True
    ),
    Field("resting", "truth", PET_KIND, lambda s, it: s.resting[it], attribute="resting"),
    Field(
        "freed from",
        "thing",
        WIZARD_KIND,
        lambda s, it: s.freed_from[it],
        attribute="freed_from",
        shown=True,
        label="loosened square",
    ),
    Field("repertoire", "*thing", GUEST_KIND, lambda s, it: REPERTOIRE_OF[it]),
    Field("", "thing", None, lambda s, it: s.scenario, attribute="scenario"),
    Field("campaign", "thing", None, lambda s, it: s.campaign, attribute="campaign"),
    Field("", "thing", None, lambda s, it: s.verdict, attribute="verdict"),
    Field("ways on", "*thing", None, lambda s, it: s.ways_on, attribute="ways_on"),
    Field("team", "thing", None, lambda s, it: s.team, attribute="team"),
    Field("", "*thing", None, lambda s, it: s.winning_seats, attribute="winning_seats"),
    Field("route", "*thing", None, lambda s, it: s.route, attribute="route"),
    Field("points spent", "number", None, lambda s, it: s.points_spent, attribute="points_spent"),
    Field("move cut short", "truth", None, lambda s, it: s.move_cut_short, attribute="move_cut_short"),
    Field("party", "*thing", None, lambda s, it: s.party, attribute="party"),
    Field(
        "charly has acted",
        "truth",
        None,
        lambda s, it: s.charly_has_acted,
        attribute="charly_has_acted",
        label="Charly has attacked in this turn",
    ),
    Field("active wizard", "thing", None, lambda s, it: s.active_wizard, attribute="active_wizard"),
    Field(
        "promised gift", "thing", None, lambda s, it: s.promised_gift, attribute="promised_gift", shown=True
    ),
    Field("next aid", "thing", None, lambda s, it: s.next_aid, attribute="next_aid", shown=True),
    Field(
        "last aided",
        "number",
        None,
        lambda s, it: s.last_aided,
        attribute="last_aided",
        label="round of the last aid",
    ),
    Field("", "truth", None, lambda s, it: s.open_to_aid, attribute="open_to_aid"),
    Field("live track", "thing", None, lambda s, it: s.live_track, attribute="live_track"),
    Field(
        "stairs to climb",
        "number",
        None,
        lambda s, it: s.stairs_to_climb,
        attribute="stairs_to_climb",
        shown=True,
        shown_in=(MASTER_AND_PET,),
        label="turns until Little Owen returns",
    ),
    Field("shot", "thing", None, lambda s, it: s.shot, attribute="shot", points_at=AMMUNITION_KIND),
    Field("attacker", "thing", None, lambda s, it: s.attacker, attribute="attacker", points_at=FIGURE_KIND),
    Field(
        "attack means",
        "thing",
        None,
        lambda s, it: s.attack_means,
        attribute="attack_means",
        may_hide=True,
        points_at=THING_KIND,
        label="means of attack",
    ),
    Field(
        "struck",
        "*thing",
        None,
        lambda s, it: s.struck,
        attribute="struck",
        points_at=FIGURE_KIND,
        label="targets that were hit",
    ),
    Field("", "*thing", None, lambda s, it: s.casualties, attribute="casualties", points_at=FIGURE_KIND),
    Field("", "truth", None, lambda s, it: s.rolls_to_come, attribute="rolls_to_come"),
    Field("defender", "thing", None, lambda s, it: s.defender, attribute="defender", points_at=FIGURE_KIND),
    Field("roller", "thing", None, lambda s, it: s.roller, attribute="roller", points_at=FIGURE_KIND),
    Field("rolled", "*thing", None, lambda s, it: s.rolled, attribute="rolled"),
    Field(
        "rolling for",
        "thing",
        None,
        lambda s, it: s.rolling_for,
        attribute="rolling_for",
        label="purpose of the roll",
    ),
    Field("extra dice", "number", None, lambda s, it: s.extra_dice, attribute="extra_dice"),
    Field(
        "threatened",
        "thing",
        None,
        lambda s, it: s.threatened,
        attribute="threatened",
        shown=True,
        points_at=FIGURE_KIND,
        label="threatened figure",
    ),
    Field("wizard at work", "thing", None, lambda s, it: s.wizard_at_work, attribute="wizard_at_work"),
    Field(
        "attack rolls made", "number", None, lambda s, it: s.attack_rolls_made, attribute="attack_rolls_made"
    ),
    Field("", "*thing", None, lambda s, it: s.charted, attribute="charted"),
    Field("tiles laid", "number", None, lambda s, it: s.tiles_laid, attribute="tiles_laid"),
    Field("current tile", "number", None, lambda s, it: s.current_tile, attribute="current_tile"),
    Field("departed", "*thing", None, lambda s, it: s.departed, attribute="departed"),
    Field("blockers", "*thing", None, lambda s, it: s.blockers, attribute="blockers", points_at=FIGURE_KIND),
    Field("round number", "number", None, lambda s, it: s.round_number, attribute="round_number", shown=True),
    Field(
        "normal actions",
        "number",
        None,
        lambda s, it: s.normal_actions,
        attribute="normal_actions",
        shown=True,
        label="normal actions left",
    ),
    Field(
        "crystal actions",
        "number",
        None,
        lambda s, it: s.crystal_actions,
        attribute="crystal_actions",
        shown=True,
        label="crystal actions left",
    ),
    Field(
        "traded",
        "truth",
        None,
        lambda s, it: s.traded,
        attribute="traded",
        label="you have traded in this turn",
    ),
    Field(
        "",
        "*(number number thing thing)",
        None,
        lambda s, it: s.corneliuss_spell_aftermath_lasting,
        attribute="corneliuss_spell_aftermath_lasting",
        may_hide=True,
        points_at=THING_KIND,
    ),
    Field(
        "",
        "*(number number thing)",
        None,
        lambda s, it: s.retaliation_i_happening_lasting,
        attribute="retaliation_i_happening_lasting",
        may_hide=True,
        points_at=THING_KIND,
    ),
    Field(
        "",
        "*(number number *thing)",
        None,
        lambda s, it: s.whip_up_lasting,
        attribute="whip_up_lasting",
        points_at=ENEMY_KIND,
    ),
    Field(
        "",
        "*(number thing)",
        None,
        lambda s, it: s.whip_up_left_play,
        attribute="whip_up_left_play",
        may_hide=True,
        points_at=THING_KIND,
    ),
    Field(
        "",
        "*(number thing)",
        None,
        lambda s, it: s.whip_up_came_back,
        attribute="whip_up_came_back",
        may_hide=True,
        points_at=THING_KIND,
    ),
    Field("", "*thing", None, lambda s, it: s.victory_holds_for, attribute="victory_holds_for"),
    Field("", "*thing", None, lambda s, it: s.defeat_holds_for, attribute="defeat_holds_for"),
    Field(
        "",
        "*thing",
        None,
        lambda s, it: s.gobbles_appetite_replacing,
        attribute="gobbles_appetite_replacing",
        points_at=ENEMY_KIND,
    ),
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
        "*(thing thing *thing)",
        None,
        lambda s, it: s.ended_knock_out,
        attribute="ended_knock_out",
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
    Field("", "*(number *thing)", None, lambda s, it: s.last_pets, attribute="last_pets"),
    Field(
        "",
        "*(number *thing)",
        None,
        lambda s, it: s.last_potions_poured,
        attribute="last_potions_poured",
        points_at=POTION_KIND,
    ),
    Field(
        "",
        "*(number *thing)",
        None,
        lambda s, it: s.last_weapons,
        attribute="last_weapons",
        points_at=WEAPON_KIND,
    ),
    Field("", "*(number thing)", None, lambda s, it: s.last_purse, attribute="last_purse"),
    Field("", "*thing", None, lambda s, it: s.verdicts, attribute="verdicts"),
    Field(
        "table movement",
        "number",
        ENEMY_KIND,
        lambda s, it: table_movement(s, 0, it),
        shown=True,
        label="movement",
        shown_while=lambda s, it: table_movement_while(s, it),
    ),
    Field(
        "table attack",
        "number",
        ENEMY_KIND,
        lambda s, it: table_attack(s, 0, it),
        shown=True,
        label="attack dice",
        shown_while=lambda s, it: table_attack_while(s, it),
    ),
    Field(
        "table defence",
        "number",
        ENEMY_KIND,
        lambda s, it: table_defence(s, 0, it),
        shown=True,
        label="defence dice",
        shown_while=lambda s, it: table_defence_while(s, it),
    ),
    Field(
        "table immunities",
        "*thing",
        ENEMY_KIND,
        lambda s, it: table_immunities(s, it),
        shown=True,
        label="immune to",
        shown_while=lambda s, it: table_immunities_while(s, it),
    ),
]
STORED: Final[list[Stored]] = [
    Stored("symbol", "text", THING_KIND, "symbol"),
    Stored("colour", "text", THING_KIND, "colour"),
    Stored("owner", "thing", THING_KIND, "owner"),
    Stored("controller", "thing", THING_KIND, "controller"),
    Stored("score", "number", PLAYER_KIND, "score", lasting=True),
    Stored("pupil", "thing", GUARDIAN_KIND, "pupil"),
    Stored("steps", "number", GUARDIAN_KIND, "steps_2"),
    Stored("wounds", "number", TRACK_KIND, "wounds_2"),
    Stored("ground", "thing", SPACE_KIND, "ground"),
    Stored("tile", "number", SPACE_KIND, "tile"),
    Stored("start", "truth", SPACE_KIND, "start"),
    Stored("pet square", "truth", SPACE_KIND, "pet_square"),
    Stored("trapdoor", "number", SPACE_KIND, "trapdoor"),
    Stored("front", "thing", SPACE_KIND, "front"),
    Stored("pooled", "number", CRYSTAL_KIND, "pooled", lasting=True),
    Stored("spawn square", "number", SPACE_KIND, "spawn_square"),
    Stored("way to go", "number", SPACE_KIND, "way_to_go"),
    Stored("life", "number", FIGURE_KIND, "life"),
    Stored("wounds", "number", FIGURE_KIND, "wounds"),
    Stored("fallen", "truth", FIGURE_KIND, "fallen"),
    Stored("charge", "*thing", CARD_KIND, "charge"),
    Stored("enhanced", "truth", CARD_KIND, "enhanced"),
    Stored("uses", "number", DEED_KIND, "uses", lasting=True),
    Stored("gummed", "truth", ENEMY_KIND, "gummed"),
    Stored("dazed", "truth", ENEMY_KIND, "dazed"),
    Stored("thrower", "thing", AMMUNITION_KIND, "thrower"),
    Stored("spent", "truth", ITEM_KIND, "spent"),
    Stored("chewed", "truth", ITEM_KIND, "chewed"),
    Stored("chewed this turn", "truth", ITEM_KIND, "chewed_this_turn", lasting=True),
    Stored("eaten", "*thing", ENEMY_KIND, "eaten"),
    Stored("doused", "truth", ENEMY_KIND, "doused"),
    Stored("pulled", "truth", LEVER_KIND, "pulled"),
    Stored("open", "truth", SCENERY_KIND, "open"),
    Stored("affected by", "*thing", ENEMY_KIND, "affected_by"),
    Stored("behaviour", "thing", ENEMY_KIND, "behaviour"),
    Stored("steps taken", "number", ALLY_KIND, "steps_taken", lasting=True),
    Stored("halted", "truth", ALLY_KIND, "halted", lasting=True),
    Stored("cooldown", "number", SKILL_KIND, "cooldown"),
    Stored("seat", "thing", WIZARD_KIND, "seat", lasting=True, kinds=(PLAYER_KIND,)),
    Stored("level", "number", WIZARD_KIND, "level", lasting=True),
    Stored("crystals", "*thing", WIZARD_KIND, "crystals", lasting=True, kinds=(CRYSTAL_KIND,)),
    Stored("reduced", "truth", WIZARD_KIND, "reduced"),
    Stored("master", "thing", PET_KIND, "master"),
    Stored("last dip", "number", WIZARD_KIND, "last_dip"),
    Stored("brewing", "thing", WIZARD_KIND, "brewing"),
    Stored("flask", "*thing", WIZARD_KIND, "flask"),
    Stored("mount", "thing", WIZARD_KIND, "mount"),
    Stored("resting", "truth", PET_KIND, "resting", lasting=True),
    Stored("freed from", "thing", WIZARD_KIND, "freed_from"),
    Stored("scenario", "thing", None, "scenario"),
    Stored("campaign", "thing", None, "campaign", lasting=True, kinds=(CAMPAIGN_KIND,)),
    Stored("verdict", "thing", None, "verdict"),
    Stored("ways on", "*thing", None, "ways_on"),
    Stored("team", "thing", None, "team"),
    Stored("winning seats", "*thing", None, "winning_seats"),
    Stored("route", "*thing", None, "route", lasting=True, kinds=(SPACE_KIND,)),
    Stored("points spent", "number", None, "points_spent", lasting=True),
    Stored("move cut short", "truth", None, "move_cut_short", lasting=True),
    Stored("party", "*thing", None, "party", lasting=True, kinds=(WIZARD_KIND,)),
    Stored("charly has acted", "truth", None, "charly_has_acted", lasting=True),
    Stored("active wizard", "thing", None, "active_wizard"),
    Stored("promised gift", "thing", None, "promised_gift"),
    Stored("next aid", "thing", None, "next_aid"),
    Stored("last aided", "number", None, "last_aided"),
    Stored("open to aid", "truth", None, "open_to_aid", lasting=True),
    Stored("live track", "thing", None, "live_track"),
    Stored("stairs to climb", "number", None, "stairs_to_climb"),
    Stored("shot", "thing", None, "shot", lasting=True, kinds=(AMMUNITION_KIND,)),
    Stored("attacker", "thing", None, "attacker", lasting=True, kinds=(FIGURE_KIND,)),
    Stored("attack means", "thing", None, "attack_means", lasting=True, kinds=(THING_KIND,)),
    Stored("struck", "*thing", None, "struck", lasting=True, kinds=(FIGURE_KIND,)),
    Stored("casualties", "*thing", None, "casualties", lasting=True, kinds=(FIGURE_KIND,)),
    Stored("rolls to come", "truth", None, "rolls_to_come", lasting=True),
    Stored("defender", "thing", None, "defender", lasting=True, kinds=(FIGURE_KIND,)),
    Stored("roller", "thing", None, "roller", lasting=True, kinds=(FIGURE_KIND,)),
    Stored("rolled", "*thing", None, "rolled", lasting=True, kinds=(FACE_KIND,)),
    Stored("rolling for", "thing", None, "rolling_for", lasting=True, kinds=(PURPOSE_KIND,)),
    Stored("extra dice", "number", None, "extra_dice", lasting=True),
    Stored("threatened", "thing", None, "threatened"),
    Stored("wizard at work", "thing", None, "wizard_at_work", lasting=True, kinds=(WIZARD_KIND,)),
    Stored("attack rolls made", "number", None, "attack_rolls_made", lasting=True),
    Stored("charted", "*thing", None, "charted"),
    Stored("tiles laid", "number", None, "tiles_laid"),
    Stored("current tile", "number", None, "current_tile"),
    Stored("departed", "*thing", None, "departed"),
    Stored("blockers", "*thing", None, "blockers", lasting=True, kinds=(FIGURE_KIND,)),
    Stored("round number", "number", None, "round_number"),
    Stored("normal actions", "number", None, "normal_actions", lasting=True),
    Stored("crystal actions", "number", None, "crystal_actions", lasting=True),
    Stored("traded", "truth", None, "traded", lasting=True),
]
ROUTINES: Final[dict[str, Callable[[Any, Any], object]]] = {
    "table_winners": lambda s, it: table_winners(s, *it),
    "progress_hint": lambda s, it: progress_hint(s, *it),
    "progress_targets": lambda s, it: progress_targets(s, *it),
    "progress_verdicts": lambda s, it: progress_verdicts(s, *it),
    "progress_fields": lambda s, it: progress_fields(s, *it),
    "game_setup": lambda s, it: game_setup(s, it[0], it[1], it[2]),
    "game_play": game_play,
    "gather_party": gather_party,
    "catches_up": catches_up,
    "taking_places_after_setup": taking_places_after_setup,
    "progress_win": lambda s, it: progress_win(s, *it),
    "progress_lose": lambda s, it: progress_lose(s, *it),
    "progress_margins": lambda s, it: progress_margins(s, *it),
    "charly_comes": lambda s, it: charly_comes(s, it[0], it[1], it[2]),
    "hint_keep_charly": lambda s, it: hint_keep_charly(s, *it),
    "three_crystals_each_delivery": lambda s, it: three_crystals_each_delivery(
        s, it[0], it[1], it[2], it[3], it[4]
    ),
    "comes_to_help": lambda s, it: comes_to_help(s, it[0], it[1], it[2]),
    "guests_move_after_the_party_and_bring_only_their_spells_afte": lambda s, it: (
        guests_move_after_the_party_and_bring_only_their_spells_afte(s, it[0], it[1], it[2], it[3], it[4])
    ),
    "juliens_turns_instead_player": lambda s, it: juliens_turns_instead_player(s, it[0], it[1], it[2], it[3]),
    "juliens_turns_instead_threat_draw": lambda s, it: juliens_turns_instead_threat_draw(
        s, it[0], it[1], it[2], it[3]
    ),
    "juliens_defeat_instead_knock_out": lambda s, it: juliens_defeat_instead_knock_out(
        s, it[0], it[1], it[2], it[3], it[4], it[5]
    ),
    "hint_be_julien": lambda s, it: hint_be_julien(s, *it),
    "consult_oracle": lambda s, it: consult_oracle(s, it[0], it[1]),
    "the_oracles_aids_after_roll": lambda s, it: the_oracles_aids_after_roll(
        s, it[0], it[1], it[2], it[3], it[4]
    ),
    "the_oracles_aids_after_totalling": lambda s, it: the_oracles_aids_after_totalling(
        s, it[0], it[1], it[2], it[3], it[4]
    ),
    "hold_out_aid": lambda s, it: hold_out_aid(s, it[0], it[1], it[2], it[3]),
    "take_next_aid": lambda s, it: take_next_aid(s, it[0], it[1]),
    "deliver": lambda s, it: deliver(s, it[0], it[1], it[2]),
    "party_is_handed": lambda s, it: party_is_handed(s, it[0], it[1], it[2]),
    "hint_walk_to_the_vortex": lambda s, it: hint_walk_to_the_vortex(s, *it),
    "the_dimming_of_the_isles_afterwards": lambda s, it: the_dimming_of_the_isles_afterwards(
        s, it[0], it[1], it[2]
    ),
    "life_potion_use": lambda s, it: life_potion_use(s, it[0], it[1], it[2]),
    "magic_potion_use": lambda s, it: magic_potion_use(s, it[0], it[1], it[2]),
    "poison_potion_use": lambda s, it: poison_potion_use(s, it[0], it[1], it[2]),
    "prospector_use": lambda s, it: prospector_use(s, it[0], it[1], it[2]),
    "feint_reaction": lambda s, it: feint_reaction(s, *it),
    "double_feint_reaction": lambda s, it: double_feint_reaction(s, *it),
    "giant_killer_reaction": lambda s, it: giant_killer_reaction(s, *it),
    "off_the_leash_use": lambda s, it: off_the_leash_use(s, it[0], it[1], it[2]),
    "inner_fire_use": lambda s, it: inner_fire_use(s, it[0], it[1], it[2]),
    "words_of_power_use": lambda s, it: words_of_power_use(s, it[0], it[1], it[2]),
    "focus_reaction": lambda s, it: focus_reaction(s, *it),
    "riposte_after_attack": lambda s, it: riposte_after_attack(
        s, it[0], it[1], it[2], it[3], it[4], it[5], it[6]
    ),
    "riposte_reaction": lambda s, it: riposte_reaction(s, *it),
    "strong_arm_reaction": lambda s, it: strong_arm_reaction(s, *it),
    "duck_reaction": lambda s, it: duck_reaction(s, *it),
    "battle_cry_reaction": lambda s, it: battle_cry_reaction(s, *it),
    "steady_hand_reaction": lambda s, it: steady_hand_reaction(s, *it),
    "steady_voice_reaction": lambda s, it: steady_voice_reaction(s, *it),
    "good_trainer_reaction": lambda s, it: good_trainer_reaction(s, *it),
    "who_me_reaction": lambda s, it: who_me_reaction(s, *it),
    "brace_reaction": lambda s, it: brace_reaction(s, *it),
    "watch_out_reaction": lambda s, it: watch_out_reaction(s, *it),
    "small_target_reaction": lambda s, it: small_target_reaction(s, *it),
    "urgul_creatures_aftermath": lambda s, it: urgul_creatures_aftermath(s, it[0], it[1], it[2], it[3]),
    "urguls_bite_before_enemy_turn": urguls_bite_before_enemy_turn,
    "terry_joins_in_when_attack": lambda s, it: terry_joins_in_when_attack(s, it[0], it[1], it[2], it[3]),
    "bubble_gum_use": lambda s, it: bubble_gum_use(s, it[0], it[1], it[2]),
    "stone_rain_strikes": lambda s, it: stone_rain_strikes(s, it[0], it[1], it[2], it[3], it[4], it[5]),
    "flamels_spell_aftermath": lambda s, it: flamels_spell_aftermath(
        s, it[0], it[1], it[2], it[3], it[4], it[5], it[6]
    ),
    "corneliuss_spell_aftermath": lambda s, it: corneliuss_spell_aftermath(s, it[0], it[1], it[2], it[3]),
    "corneliuss_spell_aftermath_instead_draw_a_threat": corneliuss_spell_aftermath_instead_draw_a_threat,
    "durlos_spell_aftermath": lambda s, it: durlos_spell_aftermath(
        s, it[0], it[1], it[2], it[3], it[4], it[5]
    ),
    "dretnas_spell_aftermath": lambda s, it: dretnas_spell_aftermath(
        s, it[0], it[1], it[2], it[3], it[4], it[5]
    ),
    "pursuit_orders": lambda s, it: pursuit_orders(s, it[0], it[1], it[2]),
    "pet_hunt_orders": lambda s, it: pet_hunt_orders(s, it[0], it[1], it[2], it[3]),
    "bully_orders": lambda s, it: bully_orders(s, it[0], it[1], it[2], it[3]),
    "hit_and_run_orders": lambda s, it: hit_and_run_orders(s, it[0], it[1], it[2]),
    "flight_orders": lambda s, it: flight_orders(s, it[0], it[1], it[2]),
    "plague_i_happening": lambda s, it: plague_i_happening(s, it[0], it[1], it[2], it[3], it[4]),
    "reinforcements_ii_happening": lambda s, it: reinforcements_ii_happening(s, it[0], it[1], it[2]),
    "reinforcements_iii_happening": lambda s, it: reinforcements_iii_happening(s, it[0], it[1], it[2]),
    "retaliation_i_happening_after_attack": retaliation_i_happening_after_attack,
    "rain_fireballs": lambda s, it: rain_fireballs(s, it[0], it[1], it[2], it[3], it[4], it[5]),
    "destroy": lambda s, it: destroy(s, it[0], it[1], it[2], it[3], it[4]),
    "strikes_back": lambda s, it: strikes_back(s, it[0], it[1], it[2]),
    "nebulus_after_step": nebulus_after_step,
    "spittle_after_step": spittle_after_step,
    "hint_study_first": lambda s, it: hint_study_first(s, *it),
    "hint_go_for_super_spittle": lambda s, it: hint_go_for_super_spittle(s, *it),
    "progress_lose_2": lambda s, it: progress_lose_2(s, *it),
    "hint_keep_the_price_of_a_spell": lambda s, it: hint_keep_the_price_of_a_spell(s, *it),
    "getaway_orders": lambda s, it: getaway_orders(s, it[0], it[1], it[2]),
    "hint_tiptoe": lambda s, it: hint_tiptoe(s, *it),
    "hint_have_a_spell_ready": lambda s, it: hint_have_a_spell_ready(s, *it),
    "second_helpings_before_activate": lambda s, it: second_helpings_before_activate(
        s, it[0], it[1], it[2], it[3]
    ),
    "hint_go_for_the_big_one": lambda s, it: hint_go_for_the_big_one(s, *it),
    "hint_stand_on_the_runes": lambda s, it: hint_stand_on_the_runes(s, *it),
    "the_shooting_gallery_lever": lambda s, it: the_shooting_gallery_lever(
        s, it[0], it[1], it[2], it[3], it[4], it[5]
    ),
    "hint_save_the_chandeliers": lambda s, it: hint_save_the_chandeliers(s, *it),
    "hint_have_a_spell_ready_2": lambda s, it: hint_have_a_spell_ready_2(s, *it),
    "the_last_light_lever": lambda s, it: the_last_light_lever(s, it[0], it[1], it[2], it[3]),
    "hint_go_for_darkthony": lambda s, it: hint_go_for_darkthony(s, *it),
    "wield": lambda s, it: wield(
        s, it[0], it[1], it[2], it[3], it[4], it[5], it[6], it[7], it[8], it[9], it[10], it[11], it[12]
    ),
    "fire": lambda s, it: fire(s, it[0], it[1], it[2], it[3]),
    "refill_a_water_weapon_use": lambda s, it: refill_a_water_weapon_use(s, it[0], it[1], it[2]),
    "collecting_ammunition_after_step": lambda s, it: collecting_ammunition_after_step(
        s, it[0], it[1], it[2], it[3], it[4], it[5], it[6], it[7], it[8], it[9]
    ),
    "roll_dice": lambda s, it: roll_dice(
        s, it[0], it[1], it[2], it[3], it[4], it[5], it[6], it[7], it[8], it[9], it[10], it[11], it[12]
    ),
    "roll_dice_itself": lambda s, it: roll_dice_itself(s, it[0], it[1], it[2], it[3]),
    "total_up_dice": lambda s, it: total_up_dice(
        s, it[0], it[1], it[2], it[3], it[4], it[5], it[6], it[7], it[8], it[9], it[10]
    ),
    "total_up_dice_itself": lambda s, it: total_up_dice_itself(s, it[0], it[1], it[2], it[3]),
    "look_at_dice": lambda s, it: look_at_dice(s, it[0], it[1], it[2]),
    "attack_2": lambda s, it: attack_2(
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
    "attack_itself": lambda s, it: attack_itself(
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
    "strike": lambda s, it: strike(s, it[0], it[1], it[2], it[3], it[4], it[5], it[6]),
    "strike_itself": lambda s, it: strike_itself(s, it[0], it[1], it[2], it[3]),
    "blast": blast,
    "hit_with_impacts": lambda s, it: hit_with_impacts(s, it[0], it[1], it[2], it[3], it[4], it[5]),
    "hit_with_impacts_itself": lambda s, it: hit_with_impacts_itself(
        s, it[0], it[1], it[2], it[3], it[4], it[5]
    ),
    "defends": lambda s, it: defends(s, it[0], it[1], it[2], it[3], it[4]),
    "defends_itself": lambda s, it: defends_itself(s, it[0], it[1], it[2]),
    "wound": lambda s, it: wound(
        s, it[0], it[1], it[2], it[3], it[4], it[5], it[6], it[7], it[8], it[9], it[10], it[11], it[12]
    ),
    "knock_out": lambda s, it: knock_out(s, it[0], it[1], it[2], it[3], it[4], it[5]),
    "after_knock_out_at_last": lambda s, it: after_knock_out_at_last(
        s, it[0], it[1], it[2], it[3], it[4], it[5]
    ),
    "any_card_strikes": lambda s, it: any_card_strikes(s, it[0], it[1], it[2], it[3], it[4], it[5]),
    "counts_out": lambda s, it: counts_out(s, it[0], it[1], it[2], it[3], it[4], it[5], it[6], it[7]),
    "hands_over": lambda s, it: hands_over(s, it[0], it[1], it[2], it[3]),
    "pays": lambda s, it: pays(s, it[0], it[1], it[2], it[3]),
    "gains": lambda s, it: gains(s, it[0], it[1], it[2]),
    "enhance_use": lambda s, it: enhance_use(s, it[0], it[1], it[2], it[3]),
    "declare_enhancements": lambda s, it: declare_enhancements(
        s, it[0], it[1], it[2], it[3], it[4], it[5], it[6]
    ),
    "shrink_use": lambda s, it: shrink_use(s, it[0], it[1], it[2]),
    "grow_use": lambda s, it: grow_use(s, it[0], it[1], it[2]),
    "enemy_turn": lambda s, it: enemy_turn(s, it[0], it[1], it[2], it[3], it[4]),
    "draw_a_threat": lambda s, it: draw_a_threat(s, it[0], it[1]),
    "draw_a_threat_other_than": lambda s, it: draw_a_threat_other_than(s, it[0], it[1], it[2]),
    "threaten": lambda s, it: threaten(s, it[0], it[1], it[2], it[3], it[4]),
    "spawn": lambda s, it: spawn(s, it[0], it[1], it[2], it[3], it[4], it[5]),
    "send": lambda s, it: send(s, it[0], it[1], it[2], it[3], it[4], it[5], it[6], it[7], it[8]),
    "draw_an_event": draw_an_event,
    "enemies_act": lambda s, it: enemies_act(s, it[0], it[1], it[2], it[3], it[4], it[5]),
    "activate": lambda s, it: activate(s, it[0], it[1], it[2]),
    "hint_stay_healthy": lambda s, it: hint_stay_healthy(s, *it),
    "hint_stay_upright": lambda s, it: hint_stay_upright(s, *it),
    "hint_hurt_the_enemies": lambda s, it: hint_hurt_the_enemies(s, *it),
    "hint_keep_pets": lambda s, it: hint_keep_pets(s, *it),
    "hint_be_well_provided": lambda s, it: hint_be_well_provided(s, *it),
    "hint_head_for_the_goal": lambda s, it: hint_head_for_the_goal(s, *it),
    "hint_get_into_position": lambda s, it: hint_get_into_position(s, *it),
    "hint_an_attack_is_worth_what_it_costs_even_when_it_misses": lambda s, it: (
        hint_an_attack_is_worth_what_it_costs_even_when_it_misses(s, *it)
    ),
    "hint_dont_fidget": lambda s, it: hint_dont_fidget(s, *it),
    "hint_pull_levers": lambda s, it: hint_pull_levers(s, *it),
    "hint_move_on": lambda s, it: hint_move_on(s, *it),
    "learn_a_spell_use": lambda s, it: learn_a_spell_use(s, it[0], it[1], it[2]),
    "learns": lambda s, it: learns(s, it[0], it[1], it[2], it[3], it[4], it[5], it[6], it[7], it[8]),
    "try_paying_for_learns": lambda s, it: try_paying_for_learns(s, *it),
    "prepare": lambda s, it: prepare(s, it[0], it[1], it[2], it[3]),
    "cast": lambda s, it: cast(s, it[0], it[1], it[2], it[3]),
    "progress_lose_3": lambda s, it: progress_lose_3(s, *it),
    "walks": lambda s, it: walks(s, it[0], it[1], it[2], it[3], it[4], it[5], it[6], it[7], it[8]),
    "shove": lambda s, it: shove(s, it[0], it[1], it[2]),
    "settle": lambda s, it: settle(s, it[0], it[1], it[2]),
    "invoke_a_pet_use": lambda s, it: invoke_a_pet_use(s, it[0], it[1], it[2]),
    "invokes": lambda s, it: invokes(s, it[0], it[1], it[2], it[3], it[4], it[5], it[6], it[7], it[8]),
    "try_paying_for_invokes": lambda s, it: try_paying_for_invokes(s, *it),
    "pounces": lambda s, it: pounces(s, it[0], it[1]),
    "equip_a_pet_use": lambda s, it: equip_a_pet_use(s, it[0], it[1], it[2], it[3]),
    "give_a_pet_a_spare_accessory_use": lambda s, it: give_a_pet_a_spare_accessory_use(
        s, it[0], it[1], it[2], it[3]
    ),
    "ride_a_pet_use": lambda s, it: ride_a_pet_use(s, it[0], it[1], it[2]),
    "climbs_onto": lambda s, it: climbs_onto(s, it[0], it[1], it[2], it[3]),
    "pull_the_lever_use": lambda s, it: pull_the_lever_use(s, it[0], it[1], it[2]),
    "open_the_room_use": lambda s, it: open_the_room_use(s, it[0], it[1], it[2]),
    "cross_over": lambda s, it: cross_over(s, it[0], it[1], it[2], it[3], it[4]),
    "go_on_to_tile": lambda s, it: go_on_to_tile(s, it[0], it[1], it[2]),
    "goes_to_start": lambda s, it: goes_to_start(s, it[0], it[1], it[2]),
    "lash_out": lambda s, it: lash_out(s, it[0], it[1], it[2], it[3], it[4]),
    "close": lambda s, it: close(s, it[0], it[1], it[2]),
    "follow_facing": lambda s, it: follow_facing(
        s, it[0], it[1], it[2], it[3], it[4], it[5], it[6], it[7], it[8], it[9], it[10]
    ),
    "back_away": lambda s, it: back_away(s, it[0], it[1], it[2], it[3], it[4], it[5], it[6], it[7], it[8]),
    "single_out_closest": lambda s, it: single_out_closest(s, it[0], it[1], it[2]),
    "single_out_weakest": lambda s, it: single_out_weakest(s, it[0], it[1], it[2]),
    "single_out_one": lambda s, it: single_out_one(s, it[0], it[1], it[2]),
    "aim": lambda s, it: aim(s, it[0], it[1], it[2]),
    "round": round,
    "player_of_goes": lambda s, it: player_of_goes(s, it[0], it[1], it[2]),
    "turn_2": lambda s, it: turn_2(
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
        it[16],
        it[17],
    ),
    "takes_actions": takes_actions,
    "picks_a_skill": lambda s, it: picks_a_skill(s, it[0], it[1]),
    "call": lambda s, it: call(s, it[0], it[1], it[2], it[3], it[4], it[5], it[6], it[7], it[8], it[9]),
    "sets_foot": lambda s, it: sets_foot(s, it[0], it[1], it[2], it[3]),
    "equip_use": lambda s, it: equip_use(s, it[0], it[1], it[2], it[3]),
    "pick_a_ware": lambda s, it: pick_a_ware(s, it[0], it[1]),
    "buys": lambda s, it: buys(s, it[0], it[1], it[2], it[3], it[4], it[5], it[6], it[7], it[8]),
    "try_paying_for_buys": lambda s, it: try_paying_for_buys(s, *it),
    "sell_use": lambda s, it: sell_use(s, it[0], it[1], it[2]),
    "sells": lambda s, it: sells(s, it[0], it[1], it[2], it[3]),
    "swap_things_one_way": lambda s, it: swap_things_one_way(s, it[0], it[1]),
    "passes_things": lambda s, it: passes_things(s, it[0], it[1], it[2], it[3], it[4], it[5]),
    "last_space": lambda s, it: last_space(s, *it),
    "open": lambda s, it: open(s, it[0], it[1], it[2]),
    "start": lambda s, it: start(s, *it),
    "play_campaign": lambda s, it: play_campaign(s, it[0], it[1], it[2], it[3], it[4]),
    "reenter_campaign": lambda s, it: reenter_campaign(s, *it),
    "go": lambda s, it: go(s, it[0], it[1], it[2], it[3]),
    "play_scenario": lambda s, it: play_scenario(s, it[0], it[1], it[2], it[3], it[4], it[5]),
    "set_up": lambda s, it: set_up(s, it[0], it[1], it[2], it[3], it[4]),
    "setup": lambda s, it: setup(s, it[0], it[1], it[2]),
    "step": lambda s, it: step(s, it[0], it[1], it[2], it[3], it[4], it[5], it[6]),
    "move_at_least_and_at_most": lambda s, it: move_at_least_and_at_most(
        s, it[0], it[1], it[2], it[3], it[4]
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
}
FRAME_SHAPES: Final[dict[str, tuple[str, ...]]] = {
    "table_winners": ("",),
    "progress_hint": ("", ""),
    "progress_targets": ("", ""),
    "progress_verdicts": ("", ""),
    "progress_fields": ("", ""),
    "game_setup": ("thing", "", ""),
    "game_play": ("thing", "", ""),
    "gather_party": ("thing", "", "", "", "", "", ""),
    "catches_up": ("", "", "", ""),
    "taking_places_after_setup": ("thing", "", "", "", ""),
    "progress_win": ("", ""),
    "progress_lose": ("", ""),
    "progress_margins": ("", ""),
    "charly_comes": ("thing", "", ""),
    "hint_keep_charly": ("", ""),
    "three_crystals_each_delivery": ("thing", "", "", "", ""),
    "comes_to_help": ("thing", "", ""),
    "guests_move_after_the_party_and_bring_only_their_spells_afte": ("thing", "", "", "", ""),
    "juliens_turns_instead_player": ("thing", "", "", ""),
    "juliens_turns_instead_threat_draw": ("thing", "", "", ""),
    "juliens_defeat_instead_knock_out": ("thing", "", "", "", "", ""),
    "hint_be_julien": ("", ""),
    "consult_oracle": ("thing", ""),
    "the_oracles_aids_after_roll": ("thing", "", "", "", ""),
    "the_oracles_aids_after_totalling": ("thing", "", "", "", ""),
    "hold_out_aid": ("thing", "", "", ""),
    "take_next_aid": ("thing", ""),
    "deliver": ("thing", "", ""),
    "party_is_handed": ("thing", "", ""),
    "hint_walk_to_the_vortex": ("", ""),
    "the_dimming_of_the_isles_afterwards": ("thing", "", ""),
    "life_potion_use": ("thing", "", ""),
    "magic_potion_use": ("thing", "", ""),
    "poison_potion_use": ("thing", "", ""),
    "prospector_use": ("thing", "", ""),
    "feint_reaction": ("thing", ""),
    "double_feint_reaction": ("thing", ""),
    "giant_killer_reaction": ("thing", ""),
    "off_the_leash_use": ("thing", "", ""),
    "inner_fire_use": ("thing", "", ""),
    "words_of_power_use": ("thing", "", ""),
    "focus_reaction": ("thing", ""),
    "riposte_after_attack": ("", "thing", "", "*thing", "", "", ""),
    "riposte_reaction": ("thing", "", "", ""),
    "strong_arm_reaction": ("thing", ""),
    "duck_reaction": ("thing", ""),
    "battle_cry_reaction": ("thing", ""),
    "steady_hand_reaction": ("thing", ""),
    "steady_voice_reaction": ("thing", ""),
    "good_trainer_reaction": ("thing", ""),
    "who_me_reaction": ("thing", "", ""),
    "brace_reaction": ("thing", ""),
    "watch_out_reaction": ("thing", ""),
    "small_target_reaction": ("thing", ""),
    "urgul_creatures_aftermath": ("thing", "", "", ""),
    "urguls_bite_before_enemy_turn": ("", "", "", "", "", ""),
    "terry_joins_in_when_attack": ("thing", "", "thing", ""),
    "bubble_gum_use": ("thing", "", ""),
    "stone_rain_strikes": ("thing", "", "", "", "", ""),
    "flamels_spell_aftermath": ("thing", "", "", "", "", "", ""),
    "corneliuss_spell_aftermath": ("thing", "", "", ""),
    "corneliuss_spell_aftermath_instead_draw_a_threat": ("", "(number number thing thing)", ""),
    "durlos_spell_aftermath": ("thing", "", "", "", "", ""),
    "dretnas_spell_aftermath": ("thing", "", "", "", "", ""),
    "pursuit_orders": ("thing", "", ""),
    "pet_hunt_orders": ("thing", "", "", ""),
    "bully_orders": ("thing", "", "", ""),
    "hit_and_run_orders": ("thing", "", ""),
    "flight_orders": ("thing", "", ""),
    "plague_i_happening": ("thing", "thing", "", "", ""),
    "reinforcements_ii_happening": ("thing", "thing", ""),
    "reinforcements_iii_happening": ("thing", "thing", ""),
    "retaliation_i_happening_after_attack": ("", "thing", "", "", "", "*(number number thing)", "", "", ""),
    "rain_fireballs": ("thing", "", "", "", "", ""),
    "destroy": ("thing", "", "", "", ""),
    "strikes_back": ("", "", ""),
    "nebulus_after_step": ("thing", "", "", "", "", "", ""),
    "spittle_after_step": ("thing", "", "", "", "", "", ""),
    "hint_study_first": ("", ""),
    "hint_go_for_super_spittle": ("", ""),
    "progress_lose_2": ("", ""),
    "hint_keep_the_price_of_a_spell": ("", ""),
    "getaway_orders": ("thing", "", ""),
    "hint_tiptoe": ("", ""),
    "hint_have_a_spell_ready": ("", ""),
    "second_helpings_before_activate": ("thing", "", "", ""),
    "hint_go_for_the_big_one": ("", ""),
    "hint_stand_on_the_runes": ("", ""),
    "the_shooting_gallery_lever": ("thing", "", "", "", "", ""),
    "hint_save_the_chandeliers": ("", ""),
    "hint_have_a_spell_ready_2": ("", ""),
    "the_last_light_lever": ("thing", "", "", ""),
    "hint_go_for_darkthony": ("", ""),
    "wield": ("thing", "", "", "*thing", "", "", "", "", "", "", "", "*thing", ""),
    "fire": ("thing", "", "", ""),
    "refill_a_water_weapon_use": ("thing", "", ""),
    "collecting_ammunition_after_step": ("thing", "", "", "", "", "", "", "", "", ""),
    "roll_dice": ("thing", "", "", "", "", "*thing", "", "", "", "", "", "*thing", ""),
    "roll_dice_itself": ("thing", "", "", ""),
    "total_up_dice": ("thing", "", "", "", "", "*thing", "", "", "", "*thing", ""),
    "total_up_dice_itself": ("thing", "", "", ""),
    "look_at_dice": ("thing", "", ""),
    "attack_2": ("thing", "", "thing", "", "", "*thing", "", "thing", "", "", "", "", "", "*thing", "", ""),
    "attack_itself": (
        "thing",
        "",
        "thing",
        "",
        "",
        "",
        "*(thing thing *thing)",
        "",
        "",
        "",
        "",
        "",
        "",
        "",
        "*(thing thing *thing)",
    ),
    "strike": ("thing", "", "thing", "", "", "", ""),
    "strike_itself": ("thing", "", "thing", ""),
    "blast": ("thing", "", "thing", "", "", "", ""),
    "hit_with_impacts": ("thing", "", "", "thing", "", "*thing"),
    "hit_with_impacts_itself": ("thing", "", "", "thing", "", ""),
    "defends": ("thing", "", "", "", ""),
    "defends_itself": ("", "", ""),
    "wound": (
        "thing",
        "",
        "",
        "",
        "",
        "",
        "*(thing thing *thing)",
        "",
        "",
        "",
        "",
        "*(thing thing *thing)",
        "",
    ),
    "knock_out": ("thing", "", "", "", "*thing", ""),
    "after_knock_out_at_last": ("thing", "", "*thing", "", "*thing", ""),
    "any_card_strikes": ("thing", "", "", "", "", ""),
    "counts_out": ("", "", "", "", "", "", "", ""),
    "hands_over": ("", "", "", ""),
    "pays": ("thing", "", "", ""),
    "gains": ("", "", ""),
    "enhance_use": ("thing", "", "", ""),
    "declare_enhancements": ("thing", "", "", "", "", "", ""),
    "shrink_use": ("thing", "", ""),
    "grow_use": ("thing", "", ""),
    "enemy_turn": ("thing", "", "", "", ""),
    "draw_a_threat": ("thing", ""),
    "draw_a_threat_other_than": ("thing", "", ""),
    "threaten": ("thing", "", "", "*thing", ""),
    "spawn": ("thing", "", "", "", "", ""),
    "send": ("thing", "", "", "", "", "", "", "", ""),
    "draw_an_event": ("thing", "", "*thing", ""),
    "enemies_act": ("thing", "", "thing", "", "", ""),
    "activate": ("thing", "", ""),
    "hint_stay_healthy": ("", ""),
    "hint_stay_upright": ("", ""),
    "hint_hurt_the_enemies": ("", ""),
    "hint_keep_pets": ("", ""),
    "hint_be_well_provided": ("", ""),
    "hint_head_for_the_goal": ("", ""),
    "hint_get_into_position": ("", ""),
    "hint_an_attack_is_worth_what_it_costs_even_when_it_misses": ("", ""),
    "hint_dont_fidget": ("", ""),
    "hint_pull_levers": ("", ""),
    "hint_move_on": ("", ""),
    "learn_a_spell_use": ("thing", "", ""),
    "learns": ("thing", "", "", "", "", "", "", "", ""),
    "try_paying_for_learns": ("thing", "", "", "", "", ""),
    "prepare": ("thing", "", "", ""),
    "cast": ("thing", "", "", ""),
    "progress_lose_3": ("", ""),
    "walks": ("thing", "", "", "", "", "", "", "", ""),
    "shove": ("thing", "", ""),
    "settle": ("thing", "", ""),
    "invoke_a_pet_use": ("thing", "", ""),
    "invokes": ("thing", "", "", "", "", "", "", "", ""),
    "try_paying_for_invokes": ("thing", "", "", "", "", ""),
    "pounces": ("", ""),
    "equip_a_pet_use": ("thing", "", "", ""),
    "give_a_pet_a_spare_accessory_use": ("thing", "", "", ""),
    "ride_a_pet_use": ("thing", "", ""),
    "climbs_onto": ("thing", "", "", ""),
    "pull_the_lever_use": ("thing", "", ""),
    "open_the_room_use": ("thing", "", ""),
    "cross_over": ("thing", "", "", "", ""),
    "go_on_to_tile": ("thing", "", ""),
    "goes_to_start": ("thing", "", ""),
    "lash_out": ("thing", "", "", "", ""),
    "close": ("thing", "", ""),
    "follow_facing": ("thing", "", "thing", "", "", "", "", "", "", "", ""),
    "back_away": ("thing", "", "", "", "", "", "", "", ""),
    "single_out_closest": ("thing", "", ""),
    "single_out_weakest": ("thing", "", ""),
    "single_out_one": ("thing", "", ""),
    "aim": ("thing", "", ""),
    "round": ("thing", "", "", ""),
    "player_of_goes": ("thing", "", ""),
    "turn_2": ("thing", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", ""),
    "takes_actions": ("thing", "", ""),
    "picks_a_skill": ("", ""),
    "call": ("thing", "", "effect", "", "", "", "", "", "", ""),
    "sets_foot": ("thing", "", "", ""),
    "equip_use": ("thing", "", "", ""),
    "pick_a_ware": ("thing", ""),
    "buys": ("thing", "", "", "", "", "", "", "", ""),
    "try_paying_for_buys": ("thing", "", "", "", "", ""),
    "sell_use": ("thing", "", ""),
    "sells": ("thing", "", "", ""),
    "swap_things_one_way": ("thing", ""),
    "passes_things": ("thing", "", "", "", "*thing", "*thing"),
    "last_space": ("thing", "thing", ""),
    "open": ("thing", "thing", ""),
    "start": ("thing", ""),
    "play_campaign": ("thing", "", "", "", ""),
    "reenter_campaign": ("", "", "", "", ""),
    "go": ("thing", "", "", ""),
    "play_scenario": ("thing", "", "", "", "", ""),
    "set_up": ("thing", "", "", "", ""),
    "setup": ("thing", "", ""),
    "step": ("thing", "", "", "", "", "*thing", ""),
    "move_at_least_and_at_most": ("thing", "", "", "", ""),
    "movement_of_for_to_within_bearing": ("thing", "", "", "", "", "", "", "", "", "", "", "", "", "", ""),
    "movement_of_for_to_within_bearing_itself": ("thing", "", "", "", "", "", "", "", "", "", "", ""),
}
CHECKS: Final[list[Check]] = [
    Check("hint", "Keep Charly", "", 0, "hint_keep_charly"),
    Check("hint", "Be Julien", "", 0, "hint_be_julien"),
    Check("hint", "Walk to the vortex", "", 0, "hint_walk_to_the_vortex"),
    Check("hint", "Study first", "", 0, "hint_study_first"),
    Check("hint", "Go for Super Spittle", "", 0, "hint_go_for_super_spittle"),
    Check("hint", "Keep the price of a spell", "", 0, "hint_keep_the_price_of_a_spell"),
    Check("hint", "Tiptoe", "", 0, "hint_tiptoe"),
    Check("hint", "Have a spell ready", "", 0, "hint_have_a_spell_ready"),
    Check("hint", "Go for the big one", "", 0, "hint_go_for_the_big_one"),
    Check("hint", "Stand on the runes", "", 0, "hint_stand_on_the_runes"),
    Check("hint", "Save the chandeliers", "", 0, "hint_save_the_chandeliers"),
    Check("hint", "Have a spell ready", "", 0, "hint_have_a_spell_ready_2"),
    Check("hint", "Go for Darkthony", "", 0, "hint_go_for_darkthony"),
    Check("hint", "Stay healthy", "", 0, "hint_stay_healthy"),
    Check("hint", "Stay upright", "", 0, "hint_stay_upright"),
    Check("hint", "Hurt the enemies", "", 0, "hint_hurt_the_enemies"),
    Check("hint", "Keep pets", "", 0, "hint_keep_pets"),
    Check("hint", "Be well provided", "", 0, "hint_be_well_provided"),
    Check("hint", "Head for the goal", "", 0, "hint_head_for_the_goal"),
    Check("hint", "Get into position", "", 0, "hint_get_into_position"),
    Check(
        "hint",
        "An attack is worth what it costs, even when it misses",
        "",
        0,
        "hint_an_attack_is_worth_what_it_costs_even_when_it_misses",
    ),
    Check("hint", "Don't fidget", "", 0, "hint_dont_fidget"),
    Check("hint", "Pull levers", "", 0, "hint_pull_levers"),
    Check("hint", "Move on", "", 0, "hint_move_on"),
    Check("last space", "", "", 0, "last_space"),
    Check("winners", "", "", 0, "table_winners"),
    Check("win", "", "", 0, "progress_win"),
    Check("lose", "", "", 0, "progress_lose"),
    Check("margins", "", "", 0, "progress_margins"),
    Check("lose", "", "", 0, "progress_lose_2"),
    Check("lose", "", "", 0, "progress_lose_3"),
    Check("hint", "", "", 0, "progress_hint"),
    Check("targets", "", "", 0, "progress_targets"),
    Check("verdicts", "", "", 0, "progress_verdicts"),
    Check("fields", "", "", 0, "progress_fields"),
]
SCHEMA: Final = Schema(
    title="Alchemical Crystal Quest",
    new_state=Position,
    players=range(1, 5),
    things=THINGS,
    seats=PLAYER_KIND,
    scenarios={
        "The Dimming of the Isles": THE_DIMMING_OF_THE_ISLES,
        "The First Book": THE_FIRST_BOOK,
        "Something in the Drains": SOMETHING_IN_THE_DRAINS,
        "Stop, Thief": STOP_THIEF,
        "Let Sleeping Dogs Lie": LET_SLEEPING_DOGS_LIE,
        "Overdue": OVERDUE,
        "The Bigger They Are": THE_BIGGER_THEY_ARE,
        "The Shooting Gallery": THE_SHOOTING_GALLERY,
        "Wash Day": WASH_DAY,
        "Master and Pet": MASTER_AND_PET,
        "The Last Light": THE_LAST_LIGHT,
    },
    campaigns=CAMPAIGN_KIND,
    variants={"The story goes on": THE_STORY_GOES_ON, "Players run the enemies": PLAYERS_RUN_THE_ENEMIES},
    verdicts={WON: "won", LOST: "lost", TIED: "draw"},
    topologies=TOPOLOGIES,
    map_names=[
        "The First Book",
        "Something in the Drains",
        "Stop, Thief",
        "Let Sleeping Dogs Lie",
        "Overdue",
        "The Bigger They Are",
        "The Shooting Gallery",
        "Wash Day",
        "Master and Pet",
        "The Last Light",
        "layout",
        "layout",
        "layout",
        "layout",
        "layout",
        "layout",
        "layout",
        "layout",
        "diagram",
        "diagram",
        "diagram",
        "diagram",
        "diagram",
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
