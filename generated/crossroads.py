"""Crossroads of Destiny, compiled by Rulewright. Edit the .rules files, not this one.

`s` is the game's state. A thing is a number, 0 is nothing, and lists are never changed in place.
A function that returns True has paused for a decision; `at` says where to go on from.
"""

from collections.abc import Callable
from typing import Any, Final

from rulewright.runtime.decision import DECLINED
from rulewright.runtime.errors import Ending
from rulewright.runtime.grid import Diagram
from rulewright.runtime.ops import (
    EMPTY,
    Effect,
    bounded,
    capped,
    column,
    designs,
    divisor,
    fault,
    first,
    item,
    missing,
    position,
    present,
    unique,
    with_lowest,
    without,
    without_one,
)
from rulewright.runtime.schema import HIDDEN, Choice, Field, Pile, Schema, Thing
from rulewright.runtime.state import State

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
CROSSROADS_OF_DESTINY: Final = 16
ESCAPE_PRINCE_ZUKO: Final = 17
THE_CRYSTAL_CATACOMBS: Final = 18
AANG: Final = 19
KATARA: Final = 20
SOKKA: Final = 21
TOPH: Final = 22
SOLDIER: Final = 23
BENDER: Final = 25
AGENT: Final = 27
ZUKO: Final = 29
AZULA: Final = 30
MAI: Final = 31
TY_LEE: Final = 32
ZHAO: Final = 33
COMBUSTION_MAN: Final = 34
LONG_FENG: Final = 35
OZAI: Final = 36
AIR: Final = 37
WATER: Final = 40
EARTH: Final = 43
FIRE: Final = 46
WELL: Final = 49
MOVE: Final = 53
CLOSE_ATTACK: Final = 54
RANGE_ATTACK: Final = 55
INTERACT: Final = 56
GLIDER: Final = 57
TAILWIND: Final = 58
GUST: Final = 61
STAFF_SWEEP: Final = 63
AIR_SCOOTER: Final = 65
DEEP_BREATH: Final = 66
CYCLONE: Final = 67
AIR_CANNON: Final = 70
SLIPSTREAM: Final = 73
DIVE_FROM_ABOVE: Final = 76
WATER_WHIP: Final = 79
CURRENT: Final = 82
ICE_SHARDS: Final = 84
HEALING_HANDS: Final = 86
DOUSE: Final = 87
WAVE: Final = 88
OCTOPUS_FORM: Final = 89
ICE_SPEAR: Final = 92
SPIRIT_WATER: Final = 95
RIPTIDE: Final = 98
BOOMERANG: Final = 101
CLUB: Final = 104
SCOUT_AHEAD: Final = 106
IMPROVISE: Final = 108
GO_THAT_WAY: Final = 110
SNACK_ATTACK: Final = 111
SPACE_SWORD: Final = 112
RICOCHET: Final = 116
WILD_IDEA: Final = 120
ROCK_FIST: Final = 123
EARTH_SLIDE: Final = 126
BOULDER: Final = 128
TREMOR: Final = 130
FEEL_THE_GROUND: Final = 131
LANDSLIDE: Final = 132
QUAKE: Final = 133
METALBENDING: Final = 136
TUNNEL: Final = 139
ROCK_ARMOUR: Final = 142
WOUND: Final = 145
RISING_AIR: Final = 157
CHANGE_OF_PLAN: Final = 158
PINCER: Final = 159
VOLLEY: Final = 160
WILDFIRE: Final = 161
CHARGE: Final = 162
SINGLE_OUT: Final = 163
INTO_THE_FLAMES: Final = 164
DISARM: Final = 165
HOLD_THE_LINE: Final = 166
BLANK: Final = 167
DRAW: Final = 171
SPECIAL_RULE: Final = 172
DEFEAT_TWO_OF_THE_CREW: Final = 173
BRING_ZUKO_TO_0: Final = 174
DRAIN_EVERY_WELL: Final = 175
BRING_AZULA_TO_0: Final = 176

SIZE: Final = 258
FIRST_SEAT: Final = PLAYER_1
DESIGN: Final = designs(
    SIZE,
    {
        SOLDIER: 2,
        BENDER: 2,
        AGENT: 2,
        AIR: 3,
        WATER: 3,
        EARTH: 3,
        FIRE: 3,
        WELL: 4,
        TAILWIND: 3,
        GUST: 2,
        STAFF_SWEEP: 2,
        CYCLONE: 3,
        AIR_CANNON: 3,
        SLIPSTREAM: 3,
        DIVE_FROM_ABOVE: 3,
        WATER_WHIP: 3,
        CURRENT: 2,
        ICE_SHARDS: 2,
        OCTOPUS_FORM: 3,
        ICE_SPEAR: 3,
        SPIRIT_WATER: 3,
        RIPTIDE: 3,
        BOOMERANG: 3,
        CLUB: 2,
        SCOUT_AHEAD: 2,
        IMPROVISE: 2,
        SPACE_SWORD: 4,
        RICOCHET: 4,
        WILD_IDEA: 3,
        ROCK_FIST: 3,
        EARTH_SLIDE: 2,
        BOULDER: 2,
        QUAKE: 3,
        METALBENDING: 3,
        TUNNEL: 3,
        ROCK_ARMOUR: 3,
        WOUND: 12,
        BLANK: 4,
    },
)
MAPS: Final[list[Diagram]] = [
    (
        ("#", "#", "~", "~", "Z", "~", "~", "#", "#"),
        ("#", "~", "B", ".", ".", ".", "B", "~", "#"),
        ("~", ".", ".", "f", "#", "f", ".", ".", "~"),
        ("~", ".", "S", ".", ".", ".", "S", ".", "~"),
        ("~", ".", ".", ".", ".", ".", ".", ".", "~"),
        ("~", ".", "#", ".", ".", ".", "#", ".", "~"),
        ("~", "w", ".", ".", "a", ".", ".", "e", "~"),
        ("#", "~", ".", "*", ".", "*", ".", "~", "#"),
        ("#", "#", "~", "*", "~", "*", "~", "#", "#"),
    ),
    (
        ("W", ".", ".", ".", "A", ".", ".", ".", "W"),
        (".", ".", "D", ".", ".", ".", "D", ".", "."),
        (".", "#", ".", "f", "Z", "f", ".", "#", "."),
        (".", ".", ".", ".", ".", ".", ".", ".", "."),
        ("w", ".", "#", ".", ".", ".", "#", ".", "w"),
        (".", ".", ".", ".", "e", ".", ".", ".", "."),
        (".", "#", ".", ".", ".", ".", ".", "#", "."),
        (".", ".", ".", "*", "a", "*", ".", ".", "."),
        ("W", ".", ".", "*", ".", "*", ".", ".", "W"),
    ),
]

TILE_KIND: Final = range(37, 49)
EVERY_TILE: Final = list(TILE_KIND)
MARKER_KIND: Final = range(167, 173)
EVERY_MARKER: Final = list(MARKER_KIND)
BEHAVIOUR_KIND: Final = range(159, 167)
EVERY_BEHAVIOUR: Final = list(BEHAVIOUR_KIND)
BONUS_KIND: Final = range(173, 177)
EVERY_BONUS: Final = list(BONUS_KIND)
HERO_KIND: Final = range(19, 23)
EVERY_HERO: Final = list(HERO_KIND)
CARD_KIND: Final = range(57, 157)
EVERY_CARD: Final = list(CARD_KIND)
ENEMY_KIND: Final = range(23, 37)
TOKEN_KIND: Final = range(49, 53)
EVERY_ENEMY: Final = list(ENEMY_KIND)
MOVER_KIND: Final = range(19, 37)
EVERY_MOVER: Final = list(MOVER_KIND)
PIECE_KIND: Final = range(19, 53)
ABILITY_KIND: Final = range(157, 159)
EVERY_ABILITY: Final = list(ABILITY_KIND)
SCENARIO_KIND: Final = range(17, 19)
DIRECTION_KIND: Final = range(4, 12)
EVERY_DIRECTION: Final = list(DIRECTION_KIND)
PLAYER_KIND: Final = range(12, 16)
CAMPAIGN_KIND: Final = range(19, 19)
THING_KIND: Final = range(1, 258)
SPACE_KIND: Final = range(177, 258)

END_SCENARIO: Final = 1 << 0

SUPPLY_PILE: Final = 274
WOUNDS_PILE: Final = 275
FACE_DOWN_TOKENS_PILE: Final = 280
ENEMY_DECK_PILE: Final = 278
OWNER_OF: Final[list[int]] = column(
    258,
    0,
    {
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
        BOOMERANG: SOKKA,
        CLUB: SOKKA,
        SCOUT_AHEAD: SOKKA,
        IMPROVISE: SOKKA,
        GO_THAT_WAY: SOKKA,
        SNACK_ATTACK: SOKKA,
        SPACE_SWORD: SOKKA,
        RICOCHET: SOKKA,
        WILD_IDEA: SOKKA,
        ROCK_FIST: TOPH,
        EARTH_SLIDE: TOPH,
        BOULDER: TOPH,
        TREMOR: TOPH,
        FEEL_THE_GROUND: TOPH,
        LANDSLIDE: TOPH,
        QUAKE: TOPH,
        METALBENDING: TOPH,
        TUNNEL: TOPH,
        ROCK_ARMOUR: TOPH,
        RISING_AIR: AANG,
        CHANGE_OF_PLAN: SOKKA,
        DEFEAT_TWO_OF_THE_CREW: ESCAPE_PRINCE_ZUKO,
        BRING_ZUKO_TO_0: ESCAPE_PRINCE_ZUKO,
        DRAIN_EVERY_WELL: THE_CRYSTAL_CATACOMBS,
        BRING_AZULA_TO_0: THE_CRYSTAL_CATACOMBS,
    },
    DESIGN,
)
BONUSES_PILE: Final = 277
STRENGTH_FOR_FOUR_OF: Final[list[int]] = column(23, 0, {AANG: 8, KATARA: 8, SOKKA: 9, TOPH: 10}, DESIGN)
STRENGTH_FOR_TWO_OR_THREE_OF: Final[list[int]] = column(
    23, 0, {AANG: 10, KATARA: 10, SOKKA: 11, TOPH: 12}, DESIGN
)
STARTING_OF: Final[list[bool]] = column(
    157,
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
        EARTH_SLIDE: True,
        BOULDER: True,
        TREMOR: True,
        FEEL_THE_GROUND: True,
        LANDSLIDE: True,
    },
    DESIGN,
)
DECK_OF: Final[list[int]] = column(23, 0, {AANG: 262, KATARA: 263, SOKKA: 264, TOPH: 265}, DESIGN)
EXTRAS_OF: Final[list[int]] = column(23, 0, {AANG: 270, KATARA: 271, SOKKA: 272, TOPH: 273}, DESIGN)
DIFFICULTY_OF: Final[list[int]] = column(19, 0, {ESCAPE_PRINCE_ZUKO: 0, THE_CRYSTAL_CATACOMBS: 3}, DESIGN)
CARDS_SEEN_TABLE: Final[dict[tuple[Any, ...], int]] = {(1,): 2, (2,): 3, (3,): 4, (4,): 5, (5,): 6}
CARDS_KEPT_TABLE: Final[dict[tuple[Any, ...], int]] = {(1,): 1, (2,): 2, (3,): 2, (4,): 3, (5,): 4}
HAND_OF: Final[list[int]] = column(23, 0, {AANG: 258, KATARA: 259, SOKKA: 260, TOPH: 261}, DESIGN)
BEING_PLAYED_PILE: Final = 276
DISCARDS_OF: Final[list[int]] = column(23, 0, {AANG: 266, KATARA: 267, SOKKA: 268, TOPH: 269}, DESIGN)
ONCE_A_TURN_OF: Final[list[bool]] = column(159, False, {CHANGE_OF_PLAN: True}, DESIGN)
BASIC_ACTIONS_OF: Final[list[list[int]]] = column(
    23,
    EMPTY,
    {
        AANG: [MOVE, RANGE_ATTACK, INTERACT],
        KATARA: [MOVE, CLOSE_ATTACK, INTERACT],
        SOKKA: [MOVE, RANGE_ATTACK, INTERACT],
        TOPH: [MOVE, CLOSE_ATTACK, RANGE_ATTACK],
    },
    DESIGN,
)
BASIC_COSTS_OF: Final[list[list[int]]] = column(
    23, EMPTY, {AANG: [1, 2, 1], KATARA: [1, 2, 1], SOKKA: [1, 2, 1], TOPH: [1, 1, 3]}, DESIGN
)
ENEMY_DISCARDS_PILE: Final = 279
FIRST_FANNED_OF: Final[list[bool]] = column(49, False, {}, DESIGN)
TITLE_OF: Final[list[str]] = column(
    37,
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
    DESIGN,
)
FIRST_TRAIL_OF: Final[list[list[int]]] = column(53, EMPTY, {}, DESIGN)
FIRST_USED_OF: Final[list[bool]] = column(159, False, {}, DESIGN)
FACE_UP_TOKENS_PILE: Final = 281
CHALLENGE_TRACK_PILE: Final = 282
TRACK_LENGTH_OF: Final[list[int]] = column(19, 4, {}, DESIGN)
MAP_OF: Final[list[list[int]]] = column(
    19, EMPTY, {ESCAPE_PRINCE_ZUKO: [0], THE_CRYSTAL_CATACOMBS: [1]}, DESIGN
)
COLOUR_OF: Final[list[str]] = column(
    258,
    "",
    {
        AANG: "yellow",
        KATARA: "cyan",
        SOKKA: "blue",
        TOPH: "green",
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
        AIR: "white",
        WATER: "blue",
        EARTH: "green",
        FIRE: "red",
        WELL: "cyan",
    },
    DESIGN,
)
OPPOSITE_OF: Final[list[int]] = column(
    12,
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
    DESIGN,
)
DOMINANCE_OF: Final[list[int]] = column(
    177, 0, {DEFEAT_TWO_OF_THE_CREW: 1, BRING_ZUKO_TO_0: 2, DRAIN_EVERY_WELL: 1, BRING_AZULA_TO_0: 1}, DESIGN
)
AIM_OF: Final[list[str]] = column(
    19,
    "",
    {
        ESCAPE_PRINCE_ZUKO: "Leave no Soldier or Bender on the map.",
        THE_CRYSTAL_CATACOMBS: "Bring Zuko to 0 Strength and defeat the Dai Li Agents.",
    },
    DESIGN,
)
SPECIAL_RULES_OF: Final[list[str]] = column(
    19,
    "",
    {
        ESCAPE_PRINCE_ZUKO: "Interact with a Soldier or Bender at the railing (~) to tip them overboard. On a Special Rule token, Zuko moves 2 and makes a Close Attack 1.",
        THE_CRYSTAL_CATACOMBS: "Interact with a Well to Heal by its number, then remove it. Zuko's and Azula's Attacks on Enemy cards deal 1 more. On a Special Rule token, each of the two moves 1 and makes a Range Attack 1.",
    },
    DESIGN,
)
DOMINANCE_OF_2: Final[list[int]] = column(19, 0, {ESCAPE_PRINCE_ZUKO: 1, THE_CRYSTAL_CATACOMBS: 1}, DESIGN)
UNDEFEATABLE_OF: Final[list[bool]] = column(37, False, {}, DESIGN)
FIRST_SYMBOL_OF: Final[list[str]] = column(
    258,
    "",
    {
        AANG: "Aa",
        KATARA: "Ka",
        SOKKA: "So",
        TOPH: "To",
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
        AIR: "a",
        WATER: "w",
        EARTH: "e",
        FIRE: "f",
        WELL: "W",
    },
    DESIGN,
)
FIRST_CONTROLLER_OF: Final[list[int]] = column(
    258, 0, {PLAYER_1: PLAYER_1, PLAYER_2: PLAYER_2, PLAYER_3: PLAYER_3, PLAYER_4: PLAYER_4}, DESIGN
)
FIRST_SCORE_OF: Final[list[int]] = column(16, 0, {}, DESIGN)
FIRST_MET_OF: Final[list[bool]] = column(177, False, {}, DESIGN)
FIRST_IMPASSABLE_OF: Final[list[bool]] = column(258, False, {}, DESIGN)
FIRST_START_OF: Final[list[bool]] = column(258, False, {}, DESIGN)
FIRST_STRENGTH_OF: Final[list[int]] = column(37, 0, {}, DESIGN)
FIRST_TOP_STRENGTH_OF: Final[list[int]] = column(37, 0, {}, DESIGN)
FIRST_NUMERAL_OF: Final[list[int]] = column(49, 0, {}, DESIGN)
FIRST_WORTH_OF: Final[list[int]] = column(53, 0, {}, DESIGN)
FIRST_LOTUS_UP_OF: Final[list[bool]] = column(23, False, {}, DESIGN)
FIRST_DEFEATED_OF: Final[list[bool]] = column(37, False, {}, DESIGN)
FIRST_FALLEN_OF: Final[list[bool]] = column(37, False, {}, DESIGN)

TAKES_A_HERO_CHOICE: Final = Choice("{name}: choose your Hero", "name")
TAKES_A_HERO_CHOICE_2: Final = Choice("{name}: choose a starting space", "name", by_name=True)
DRAFT_FOR_DIFFICULTY_CHOICE: Final = Choice("{name}: add a card to your deck", "name")
ELEMENT_OF_CLARITY_AFTER_MOVEMENT_CHOICE: Final = Choice(
    "Katara: place whom on the Water tile?", "name", "Nobody"
)
DOUSE_PLAY_CHOICE: Final = Choice("{who}do this?", labels=("Remove a Fire tile", "Skip"), carries=((), ()))
WILD_IDEA_PLAY_CHOICE: Final = Choice(
    "{who}do this?", labels=("discard {number}", "Skip"), carries=(("number",), ())
)
STONE_SHIELD_WHEN_HIT_CHOICE: Final = Choice(
    "Toph: block 2 of the {number} damage?", labels=("Remove an Earth tile", "Take the hit"), carries=((), ())
)
LANDSLIDE_PLAY_CHOICE: Final = Choice(
    "{who}do this?", labels=("Remove an Earth tile", "Skip"), carries=((), ())
)
GIVES_UP_CARDS_CHOICE: Final = Choice("{name}: choose a card to discard", "name")
DRAW_CHOICE: Final = Choice("{name}: draw how many?", "number")
HEAL_FOR_ONE_CHOICE: Final = Choice("{name}: heal whom?", "name")
HEAL_FOR_ONE_CHOICE_2: Final = Choice("{name}: heal {name} by how much?", "number")
INTERACT_CHOICE: Final = Choice("{name}: Interact with what?", "name", "Skip")
FREE_BASIC_ACTION_CHOICE: Final = Choice("{name}: choose a free Basic Action", "name", "Skip")
PAY_CHOICE: Final = Choice("{name}: pay with which card?", "name")
ATTACK_ONE_CHOICE: Final = Choice("{name}: attack whom for {number}?", "name", "Skip")
ATTACK_ONE_CHOICE_2: Final = Choice("{name}: attack whom for {number}?", "name")
ATTACK_ALL_CHOICE: Final = Choice(
    "{name}: make the Burst Attack?",
    labels=("Attack {*name} for {number}", "Skip"),
    carries=(("*thing", "number"), ()),
)
EACH_CHOICE: Final = Choice("Which {text} acts next?", "name")
SEND_FIRE_TOWARD_CHOICE: Final = Choice("{name}: move which Fire tile?", "name")
SEND_FIRE_TOWARD_CHOICE_2: Final = Choice("{name}: send Fire toward whom?", "name")
FORCE_TOWARD_FIRE_CHOICE: Final = Choice("{name}: move whom toward Fire?", "name")
MAKE_DISCARD_CHOICE: Final = Choice("{name}: who discards?", "name")
MOVE_TOWARD_CHOICE: Final = Choice("{name}: move toward whom?", "name")
MOVE_AWAY_CHOICE: Final = Choice("{name}: move away from whom?", "name")
PUSH_ONE_CHOICE: Final = Choice("{name}: push whom?", "name")
PULL_ONE_CHOICE: Final = Choice("{name}: pull whom?", "name")
GUIDE_ONE_CHOICE: Final = Choice("{name}: move what?", "name")
TURN_CHOICE: Final = Choice(
    "{name}: choose an action",
    labels=("Play {name}", "Basic {name} (discard {number})", "Use {name}", "End turn"),
    carries=(("thing",), ("thing", "number"), ("thing",), ()),
)
CLOSING_STEPS_CHOICE: Final = Choice("{name}: discard any cards", "name", "Keep the rest")
PLACE_AMONG_CHOICE: Final = Choice(
    "{name}: take which {name} tile?",
    labels=("From the supply", "From {name}", "Skip"),
    carries=((), ("thing",), ()),
)
SET_DOWN_AMONG_CHOICE: Final = Choice("{name}: place {name} where?", "name")
CLEAR_AWAY_CHOICE: Final = Choice("{name}: remove which tile?", "name")
LEAP_CHOICE: Final = Choice("{name}: go to which space?", "name", "Skip")
MOVEMENT_OF_FOR_TO_WITHIN_BEARING_ITSELF_CHOICE: Final = Choice("Move {name} ({number} left)", "name", "Stop")
MOVEMENT_OF_FOR_TO_WITHIN_BEARING_ITSELF_CHOICE_2: Final = Choice("Move {name} ({number} left)", "name")


class Position(State):
    __slots__ = (
        "symbol",
        "used",
        "met",
        "impassable",
        "start",
        "trail",
        "strength",
        "top_strength",
        "numeral",
        "worth",
        "fanned",
        "lotus_up",
        "defeated",
        "fallen",
        "route",
        "points_spent",
        "move_cut_short",
        "running_movement_of_for_to_within_bearing",
        "party",
        "hero_order",
        "track_spaces_filled",
        "running_enemy_card",
        "running_within_one_action",
        "snack_attack_play_lasting",
        "snack_attack_play_runs",
        "wounds_used",
        "wounds_holds_for",
        "defeat_holds_for",
        "objective_holds_for",
        "a_hero_falls_holds_for",
        "out_of_time_holds_for",
        "bonuses_holds_for",
        "fire_burns_replacing",
        "checkpoints_held",
    )

    symbol: list[str]
    controller: list[int]
    score: list[int]
    used: list[bool]
    met: list[bool]
    impassable: list[bool]
    start: list[bool]
    trail: list[list[int]]
    strength: list[int]
    top_strength: list[int]
    numeral: list[int]
    worth: list[int]
    fanned: list[bool]
    lotus_up: list[bool]
    defeated: list[bool]
    fallen: list[bool]
    scenario: int
    verdict: int
    team: int
    route: list[int]
    points_spent: int
    move_cut_short: bool
    running_movement_of_for_to_within_bearing: list[tuple[Any, ...]]
    party: list[int]
    hero_order: list[int]
    track_spaces_filled: int
    running_enemy_card: list[tuple[Any, ...]]
    running_within_one_action: list[tuple[Any, ...]]
    snack_attack_play_lasting: list[tuple[Any, ...]]
    snack_attack_play_runs: int
    wounds_used: list[int]
    wounds_holds_for: list[int]
    defeat_holds_for: list[int]
    objective_holds_for: list[int]
    a_hero_falls_holds_for: list[int]
    out_of_time_holds_for: list[int]
    bonuses_holds_for: list[int]
    fire_burns_replacing: list[int]
    checkpoints_held: bool

    def start_lasting_fields(self) -> None:
        self.score = FIRST_SCORE_OF.copy()
        self.used = FIRST_USED_OF.copy()
        self.trail = FIRST_TRAIL_OF.copy()
        self.fanned = FIRST_FANNED_OF.copy()
        self.route = EMPTY
        self.points_spent = 0
        self.move_cut_short = False
        self.running_movement_of_for_to_within_bearing = EMPTY
        self.running_enemy_card = EMPTY
        self.running_within_one_action = EMPTY
        self.snack_attack_play_runs = 0
        self.wounds_used = EMPTY
        self.fire_burns_replacing = EMPTY
        self.checkpoints_held = False

    def start_fields(self) -> None:
        self.symbol = FIRST_SYMBOL_OF.copy()
        self.controller = FIRST_CONTROLLER_OF.copy()
        self.met = FIRST_MET_OF.copy()
        self.impassable = FIRST_IMPASSABLE_OF.copy()
        self.start = FIRST_START_OF.copy()
        self.strength = FIRST_STRENGTH_OF.copy()
        self.top_strength = FIRST_TOP_STRENGTH_OF.copy()
        self.numeral = FIRST_NUMERAL_OF.copy()
        self.worth = FIRST_WORTH_OF.copy()
        self.lotus_up = FIRST_LOTUS_UP_OF.copy()
        self.defeated = FIRST_DEFEATED_OF.copy()
        self.fallen = FIRST_FALLEN_OF.copy()
        self.scenario = 0
        self.verdict = 0
        self.team = PLAYER_1
        self.party = EMPTY
        self.hero_order = EMPTY
        self.track_spaces_filled = 0
        self.snack_attack_play_lasting = EMPTY
        self.wounds_holds_for = EMPTY
        self.defeat_holds_for = EMPTY
        self.objective_holds_for = EMPTY
        self.a_hero_falls_holds_for = EMPTY
        self.out_of_time_holds_for = EMPTY
        self.bonuses_holds_for = EMPTY

    def take(self, other: Any) -> None:
        State.take(self, other)
        self.symbol = other.symbol.copy()
        self.controller = other.controller.copy()
        self.score = other.score.copy()
        self.used = other.used.copy()
        self.met = other.met.copy()
        self.impassable = other.impassable.copy()
        self.start = other.start.copy()
        self.trail = other.trail.copy()
        self.strength = other.strength.copy()
        self.top_strength = other.top_strength.copy()
        self.numeral = other.numeral.copy()
        self.worth = other.worth.copy()
        self.fanned = other.fanned.copy()
        self.lotus_up = other.lotus_up.copy()
        self.defeated = other.defeated.copy()
        self.fallen = other.fallen.copy()
        self.scenario = other.scenario
        self.verdict = other.verdict
        self.team = other.team
        self.route = other.route
        self.points_spent = other.points_spent
        self.move_cut_short = other.move_cut_short
        self.running_movement_of_for_to_within_bearing = other.running_movement_of_for_to_within_bearing
        self.party = other.party
        self.hero_order = other.hero_order
        self.track_spaces_filled = other.track_spaces_filled
        self.running_enemy_card = other.running_enemy_card
        self.running_within_one_action = other.running_within_one_action
        self.snack_attack_play_lasting = other.snack_attack_play_lasting
        self.snack_attack_play_runs = other.snack_attack_play_runs
        self.wounds_used = other.wounds_used
        self.wounds_holds_for = other.wounds_holds_for
        self.defeat_holds_for = other.defeat_holds_for
        self.objective_holds_for = other.objective_holds_for
        self.a_hero_falls_holds_for = other.a_hero_falls_holds_for
        self.out_of_time_holds_for = other.out_of_time_holds_for
        self.bonuses_holds_for = other.bonuses_holds_for
        self.fire_burns_replacing = other.fire_burns_replacing
        self.checkpoints_held = other.checkpoints_held


# crossroads/game.rules


def lay(s: Position, layer: int, corner: int, turns: int) -> None:
    """the legend, printed in "Setup"."""
    for here in s.grid.marked("#", MAPS[layer], corner, turns):
        legend(s, here, turns)
    for here_2 in s.grid.marked("*", MAPS[layer], corner, turns):
        legend_2(s, here_2, turns)
    for here_3 in s.grid.marked("a", MAPS[layer], corner, turns):
        legend_a(s, here_3, turns)
    for here_4 in s.grid.marked("w", MAPS[layer], corner, turns):
        legend_w(s, here_4, turns)
    for here_5 in s.grid.marked("e", MAPS[layer], corner, turns):
        legend_e(s, here_5, turns)
    for here_6 in s.grid.marked("f", MAPS[layer], corner, turns):
        legend_f(s, here_6, turns)
    if s.scenario == ESCAPE_PRINCE_ZUKO:
        for here_7 in s.grid.marked("S", MAPS[layer], corner, turns):
            legend_s(s, here_7, turns)
        for here_8 in s.grid.marked("B", MAPS[layer], corner, turns):
            legend_b(s, here_8, turns)
        for here_9 in s.grid.marked("Z", MAPS[layer], corner, turns):
            legend_z(s, here_9, turns)
        for here_10 in s.grid.marked("~", MAPS[layer], corner, turns):
            legend_3(s, here_10, turns)
    if s.scenario == THE_CRYSTAL_CATACOMBS:
        for here_11 in s.grid.marked("D", MAPS[layer], corner, turns):
            legend_d(s, here_11, turns)
        for here_12 in s.grid.marked("Z", MAPS[layer], corner, turns):
            legend_z_2(s, here_12, turns)
        for here_13 in s.grid.marked("A", MAPS[layer], corner, turns):
            legend_a_2(s, here_13, turns)
        for here_14 in s.grid.marked("W", MAPS[layer], corner, turns):
            legend_w_2(s, here_14, turns)


def checkpoint(s: Position) -> None:
    """Added by the compiler."""
    if s.checkpoints_held or s.verdict != 0:
        return
    s.checkpoints_held = True
    pending: int = 0
    while True:
        s.work(2)
        again: bool = True
        try:
            again = fire_first_due(s)
            ending: int = 0
        except Ending as error:
            ending = error.args[0]
        pending = pending | ending
        if not (again and s.verdict == 0):
            break
        wounds_as_soon_as(s, False, False)
        defeat_as_soon_as(s, False, False)
        bonuses_as_soon_as(s, False, False)
        a_hero_falls_as_soon_as(s, False, False)
        out_of_time_as_soon_as(s, False, False)
        objective_as_soon_as(s, False, False)
    s.checkpoints_held = False
    if pending:
        raise Ending(pending)


def fire_first_due(s: Position) -> bool:
    """Added by the compiler."""
    fired: bool = wounds_as_soon_as(s, True, True)
    if fired:
        return True
    fired = defeat_as_soon_as(s, True, True)
    if fired:
        return True
    fired = bonuses_as_soon_as(s, True, True)
    if fired:
        return True
    fired = a_hero_falls_as_soon_as(s, True, True)
    if fired:
        return True
    fired = out_of_time_as_soon_as(s, True, True)
    if fired:
        return True
    fired = objective_as_soon_as(s, True, True)
    return fired


def game_setup(
    s: Position, actor: int, this: int, at: int = 0, each_seat: list[int] = EMPTY, done: int = 0
) -> bool:
    """`setup` of "Crossroads of Destiny", printed in "Setup"."""
    if not at:
        set_out_components(s, actor)
        scenario_enemies(s, actor, s.scenario or missing("scenario"))
        each_seat = s.counted(s.sitting.seats, 10)
        done = 0
    while at or done < len(each_seat):
        if not at:
            seat: int = each_seat[done]
            done = done + 1
        if not at and takes_a_hero(s, seat):
            return s.pause("game_setup", (actor, this, 1, each_seat, done))
        at = 0
    return False


def game_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Crossroads of Destiny", printed in "Setup"."""
    while True:
        if not at:
            s.work(3)
        if not at and round(s, actor):
            return s.pause("game_play", (actor, this, 1))
        at = 0
    return False


def legend(s: Position, here: int, turns: int) -> None:
    """the legend's `#`, printed in "Setup"."""
    s.impassable[here] = True
    s.symbol[here] = "#"


def legend_2(s: Position, here: int, turns: int) -> None:
    """the legend's `*`, printed in "Setup"."""
    s.start[here] = True


def legend_a(s: Position, here: int, turns: int) -> None:
    """the legend's `a`, printed in "Setup"."""
    moved: int = first([it for it in [AIR, AIR + 1, AIR + 2] if s.place[it] == 0])
    if moved != 0:
        was_in_play: bool = s.schema.in_play[s.place[moved]]
        s.put(moved, here, False)
        if s.schema.in_play[s.place[moved]] != was_in_play:
            checkpoint(s)


def legend_w(s: Position, here: int, turns: int) -> None:
    """the legend's `w`, printed in "Setup"."""
    moved: int = first([it for it in [WATER, WATER + 1, WATER + 2] if s.place[it] == 0])
    if moved != 0:
        was_in_play: bool = s.schema.in_play[s.place[moved]]
        s.put(moved, here, False)
        if s.schema.in_play[s.place[moved]] != was_in_play:
            checkpoint(s)


def legend_e(s: Position, here: int, turns: int) -> None:
    """the legend's `e`, printed in "Setup"."""
    moved: int = first([it for it in [EARTH, EARTH + 1, EARTH + 2] if s.place[it] == 0])
    if moved != 0:
        was_in_play: bool = s.schema.in_play[s.place[moved]]
        s.put(moved, here, False)
        if s.schema.in_play[s.place[moved]] != was_in_play:
            checkpoint(s)


def legend_f(s: Position, here: int, turns: int) -> None:
    """the legend's `f`, printed in "Setup"."""
    moved: int = first([it for it in [FIRE, FIRE + 1, FIRE + 2] if s.place[it] == 0])
    if moved != 0:
        was_in_play: bool = s.schema.in_play[s.place[moved]]
        s.put(moved, here, False)
        if s.schema.in_play[s.place[moved]] != was_in_play:
            checkpoint(s)


def set_out_components(s: Position, actor: int) -> None:
    """phase `set out the components`, printed in "Setup"."""
    if s.log is not None:
        s.note("event", "{who}set out the components", actor)
    s.put_all([it for it in EVERY_TILE if not s.schema.in_play[s.place[it]]], SUPPLY_PILE, False)
    checkpoint(s)
    for element in [AIR, WATER, EARTH, FIRE]:
        number_at_random(s, [it for it in EVERY_TILE if DESIGN[it] == DESIGN[element]], tile_numbers(s))
    s.put_all(
        [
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
        ],
        WOUNDS_PILE,
        False,
    )
    s.put_all(EVERY_MARKER, FACE_DOWN_TOKENS_PILE, False)
    s.shuffle(FACE_DOWN_TOKENS_PILE)
    s.put_all(EVERY_BEHAVIOUR, ENEMY_DECK_PILE, False)
    s.shuffle(ENEMY_DECK_PILE)
    s.put_all([it for it in EVERY_BONUS if OWNER_OF[it] == s.scenario], BONUSES_PILE, False)
    checkpoint(s)


def tile_numbers(s: Position) -> list[int]:
    """value `tile numbers`, stand-in."""
    return [1, 2, 3]


def takes_a_hero(s: Position, seat: int, at: int = 0, hero: int = 0, acting: int = 0) -> bool:
    """phase `(seat: Player) takes a Hero`, printed in "Setup"."""
    if not at:
        if s.log is not None:
            s.note("event", "{name} takes a Hero", seat)
        offered: list[int] = []
        for it in EVERY_HERO:
            if it not in s.party:
                offered.append(it)
    if at or offered:
        if at <= 1:
            if (
                not at
                and s.ask(
                    TAKES_A_HERO_CHOICE,
                    seat,
                    offered,
                    (seat,),
                    ("takes_a_hero", (seat, 1, hero, acting), False),
                )
            ):
                return True
            at = 0
            hero = s.answer
        if not at:
            s.party = capped([*s.party, hero])
            checkpoint(s)
            s.controller[hero] = seat
            s.top_strength[hero] = STRENGTH_FOR_FOUR_OF[hero] if len(
                s.sitting.seats
            ) == 4 else STRENGTH_FOR_TWO_OR_THREE_OF[hero]
            s.strength[hero] = s.top_strength[hero]
            checkpoint(s)
            s.put_all(
                [it_3 for it_3 in EVERY_CARD if OWNER_OF[it_3] == hero and STARTING_OF[it_3]],
                DECK_OF[hero],
                False,
            )
            s.put_all(
                [it_3 for it_3 in EVERY_CARD if OWNER_OF[it_3] == hero and not STARTING_OF[it_3]],
                EXTRAS_OF[hero],
                False,
            )
            acting = hero
        if at <= 2:
            if not at and draft_for_difficulty(s, acting, DIFFICULTY_OF[s.scenario or missing("scenario")]):
                return s.pause("takes_a_hero", (seat, 2, hero, acting))
            at = 0
        if not at:
            s.shuffle(DECK_OF[hero])
            draws(s, acting, hero, 5)
            offered_2: list[int] = []
            for it_2 in s.grid.spaces:
                if s.start[it_2] and is_vacant(s, it_2):
                    offered_2.append(it_2)
        if at or offered_2:
            if (
                not at
                and s.ask(
                    TAKES_A_HERO_CHOICE_2,
                    acting,
                    offered_2,
                    (hero,),
                    ("takes_a_hero", (seat, 3, hero, acting), False),
                )
            ):
                return True
            at = 0
            start_2: int = s.answer
            place(s, hero, start_2)
    return False


def draft_for_difficulty(
    s: Position,
    actor: int,
    difficulty: int,
    at: int = 0,
    left: list[int] = EMPTY,
    kept: list[int] = EMPTY,
    most: int = 0,
) -> bool:
    """phase `draft for difficulty (difficulty: number)`, printed in "Playing a Single Challenge"."""
    if not at:
        if not can_draft_for_difficulty(s, difficulty):
            return False
        if s.log is not None:
            s.note("event", "{who}draft for difficulty {number}", actor, difficulty)
        s.shuffle(
            EXTRAS_OF[
                actor if actor in HERO_KIND else s.narrow(actor or missing("actor"), HERO_KIND, "a Hero")
            ]
        )
        seen: list[int] = s.contents[
            EXTRAS_OF[
                actor if actor in HERO_KIND else s.narrow(actor or missing("actor"), HERO_KIND, "a Hero")
            ]
        ][: max(0, s.entry(CARDS_SEEN_TABLE, (difficulty,), "`cards seen` for {number}"))]
        s.reveal(seen, -1)
        left = seen
        kept = EMPTY
        most = s.entry(CARDS_KEPT_TABLE, (difficulty,), "`cards kept` for {number}")
    while at or left and len(kept) < most:
        if not at:
            s.work(1)
        if (
            not at
            and s.ask(
                DRAFT_FOR_DIFFICULTY_CHOICE,
                actor,
                s.distinct(left, actor),
                (s.as_seen_by(actor, actor),),
                ("draft_for_difficulty", (actor, difficulty, 1, left, kept, most), False),
            )
        ):
            return True
        at = 0
        pick: int = s.answer
        kept = capped([*kept, pick])
        left = without_one(left, pick)
    s.put_all(
        kept,
        DECK_OF[actor if actor in HERO_KIND else s.narrow(actor or missing("actor"), HERO_KIND, "a Hero")],
        False,
    )
    return False


def can_draft_for_difficulty(s: Position, difficulty: int) -> bool:
    """phase `draft for difficulty (difficulty: number)`, printed in "Playing a Single Challenge"."""
    return difficulty > 0


# crossroads/challenges/01-escape-prince-zuko.rules


def legend_s(s: Position, here: int, turns: int) -> None:
    """the legend's `S`, stand-in."""
    moved: int = first([it for it in [SOLDIER, SOLDIER + 1] if s.place[it] == 0])
    if moved != 0:
        was_in_play: bool = s.schema.in_play[s.place[moved]]
        s.put(moved, here, False)
        if s.schema.in_play[s.place[moved]] != was_in_play:
            checkpoint(s)


def legend_b(s: Position, here: int, turns: int) -> None:
    """the legend's `B`, stand-in."""
    moved: int = first([it for it in [BENDER, BENDER + 1] if s.place[it] == 0])
    if moved != 0:
        was_in_play: bool = s.schema.in_play[s.place[moved]]
        s.put(moved, here, False)
        if s.schema.in_play[s.place[moved]] != was_in_play:
            checkpoint(s)


def legend_z(s: Position, here: int, turns: int) -> None:
    """the legend's `Z`, stand-in."""
    was_in_play: bool = s.schema.in_play[s.place[ZUKO]]
    s.put(ZUKO, here, False)
    if s.schema.in_play[s.place[ZUKO]] != was_in_play:
        checkpoint(s)


def legend_3(s: Position, here: int, turns: int) -> None:
    """the legend's `~`, stand-in."""
    s.symbol[here] = "~"


def escape_prince_zuko_enemies(s: Position, actor: int, this: int) -> None:
    """`enemies` of "Escape Prince Zuko", stand-in."""
    has_strength_or_with_two_players(s, SOLDIER, 28, 18)
    has_strength_or_with_two_players(s, BENDER, 26, 16)
    has_strength_or_with_two_players(s, ZUKO, 20, 16)


def escape_prince_zuko_objective(s: Position, actor: int, this: int) -> bool:
    """`objective` of "Escape Prince Zuko", printed in "After Each Challenge"."""
    return no_is_left(s, [SOLDIER, SOLDIER + 1]) and no_is_left(s, [BENDER, BENDER + 1])


def escape_prince_zuko_interactive(s: Position, actor: int, this: int) -> list[int]:
    """`interactive` of "Escape Prince Zuko", stand-in."""
    return standing(s, [*[SOLDIER, SOLDIER + 1], *[BENDER, BENDER + 1]], "~")


def escape_prince_zuko_interaction(s: Position, actor: int, this: int, target: int) -> None:
    """`interaction` of "Escape Prince Zuko", stand-in."""
    take_off_map(s, target if target in ENEMY_KIND else s.narrow(target, ENEMY_KIND, "an Enemy"))


def escape_prince_zuko_special_token(s: Position, actor: int, this: int) -> bool:
    """`special token` of "Escape Prince Zuko", stand-in."""
    return each(s, actor, [ZUKO], ("escape_prince_zuko_special_token_line", ()))


def escape_prince_zuko_special_token_line(s: Position, actor: int, at: int = 0) -> bool:
    """`special token` of "Escape Prince Zuko", stand-in."""
    if not at:
        s.work(5)
    if not at and move(s, actor, 2):
        return s.pause("escape_prince_zuko_special_token_line", (actor, 1))
    at = 0
    return close_attack(s, actor, 1)


def defeat_two_of_the_crew_goal(s: Position, actor: int, this: int) -> bool:
    """`goal` of "Defeat two of the crew", ruling "CD-R17"."""
    return movers_defeated_among(s, [*[SOLDIER, SOLDIER + 1], *[BENDER, BENDER + 1]]) >= 2


def bring_zuko_to_0_goal(s: Position, actor: int, this: int) -> bool:
    """`goal` of "Bring Zuko to 0", printed in "After Each Challenge"."""
    return s.strength[ZUKO] == 0


# crossroads/challenges/08-the-crystal-catacombs.rules


def legend_d(s: Position, here: int, turns: int) -> None:
    """the legend's `D`, stand-in."""
    moved: int = first([it for it in [AGENT, AGENT + 1] if s.place[it] == 0])
    if moved != 0:
        was_in_play: bool = s.schema.in_play[s.place[moved]]
        s.put(moved, here, False)
        if s.schema.in_play[s.place[moved]] != was_in_play:
            checkpoint(s)


def legend_z_2(s: Position, here: int, turns: int) -> None:
    """the legend's `Z`, stand-in."""
    was_in_play: bool = s.schema.in_play[s.place[ZUKO]]
    s.put(ZUKO, here, False)
    if s.schema.in_play[s.place[ZUKO]] != was_in_play:
        checkpoint(s)


def legend_a_2(s: Position, here: int, turns: int) -> None:
    """the legend's `A`, stand-in."""
    was_in_play: bool = s.schema.in_play[s.place[AZULA]]
    s.put(AZULA, here, False)
    if s.schema.in_play[s.place[AZULA]] != was_in_play:
        checkpoint(s)


def legend_w_2(s: Position, here: int, turns: int) -> None:
    """the legend's `W`, stand-in."""
    moved: int = first([it for it in [WELL, WELL + 1, WELL + 2, WELL + 3] if s.place[it] == 0])
    if moved != 0:
        was_in_play: bool = s.schema.in_play[s.place[moved]]
        s.put(moved, here, False)
        if s.schema.in_play[s.place[moved]] != was_in_play:
            checkpoint(s)


def the_crystal_catacombs_enemies(s: Position, actor: int, this: int) -> None:
    """`enemies` of "The Crystal Catacombs", stand-in."""
    has_strength_or_with_two_players(s, AGENT, 34, 24)
    has_strength_or_with_two_players(s, ZUKO, 32, 22)
    has_strength_or_with_two_players(s, AZULA, 26, 20)


def the_crystal_catacombs_setup(s: Position, actor: int, this: int) -> None:
    """`setup` of "The Crystal Catacombs", printed in "Sample Challenge: The Crystal Catacombs"."""
    deal_out_at_random(s, actor, well_numbers(s), [WELL, WELL + 1, WELL + 2, WELL + 3])


def the_crystal_catacombs_objective(s: Position, actor: int, this: int) -> bool:
    """`objective` of "The Crystal Catacombs", printed in "Sample Challenge: The Crystal Catacombs"."""
    return s.strength[ZUKO] == 0 and is_defeated(s, AGENT)


def the_crystal_catacombs_interactive(s: Position, actor: int, this: int) -> list[int]:
    """`interactive` of "The Crystal Catacombs", stand-in."""
    return [WELL, WELL + 1, WELL + 2, WELL + 3]


def the_crystal_catacombs_interaction(s: Position, actor: int, this: int, target: int, at: int = 0) -> bool:
    """`interaction` of "The Crystal Catacombs", printed in "Sample Challenge: The Crystal Catacombs"."""
    if (
        not at
        and heal(
            s, actor, s.worth[target if target in TOKEN_KIND else s.narrow(target, TOKEN_KIND, "a Token")]
        )
    ):
        return s.pause("the_crystal_catacombs_interaction", (actor, this, target, 1))
    at = 0
    was_in_play: bool = s.schema.in_play[s.place[target]]
    s.put(target, 0, False)
    if s.schema.in_play[s.place[target]] != was_in_play:
        checkpoint(s)
    return False


def the_crystal_catacombs_special_token(s: Position, actor: int, this: int) -> bool:
    """`special token` of "The Crystal Catacombs", stand-in."""
    return each(s, actor, [*[ZUKO], *[AZULA]], ("the_crystal_catacombs_special_token_line", ()))


def the_crystal_catacombs_special_token_line(s: Position, actor: int, at: int = 0) -> bool:
    """`special token` of "The Crystal Catacombs", stand-in."""
    if not at:
        s.work(5)
    if not at and move(s, actor, 1):
        return s.pause("the_crystal_catacombs_special_token_line", (actor, 1))
    at = 0
    return range_attack(s, actor, 1)


def royal_fury_when_hit(s: Position, actor: int, victim: int, amount: int) -> int:
    """rule "Royal fury" of "The Crystal Catacombs", printed in "Sample Challenge: The Crystal Catacombs"."""
    if s.scenario == THE_CRYSTAL_CATACOMBS and (actor == ZUKO or actor == AZULA) and s.running_enemy_card:
        if s.log is not None:
            s.note("rule", "rule \"Royal fury\" of \"The Crystal Catacombs\"")
        amount = amount + 1
    return amount


def well_numbers(s: Position) -> list[int]:
    """value `well numbers`, stand-in."""
    return [1, 2, 3, 4]


def drain_every_well_goal(s: Position, actor: int, this: int) -> bool:
    """`goal` of "Drain every Well", printed in "Sample Challenge: The Crystal Catacombs"."""
    return no_is_left(s, [WELL, WELL + 1, WELL + 2, WELL + 3])


def bring_azula_to_0_goal(s: Position, actor: int, this: int) -> bool:
    """`goal` of "Bring Azula to 0", printed in "Sample Challenge: The Crystal Catacombs"."""
    return s.strength[AZULA] == 0


# crossroads/enemy-cards.rules


def pincer_orders(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`orders` of "Pincer", stand-in."""
    if at <= 1:
        if (
            not at
            and each(s, actor, [*[SOLDIER, SOLDIER + 1], *[AGENT, AGENT + 1]], ("pincer_orders_line", ()))
        ):
            return s.pause("pincer_orders", (actor, this, 1))
        at = 0
    if at <= 2:
        if (
            not at
            and each(s, actor, [*[BENDER, BENDER + 1], *[COMBUSTION_MAN]], ("pincer_orders_line_2", ()))
        ):
            return s.pause("pincer_orders", (actor, this, 2))
        at = 0
    if not at and each(s, actor, [*[ZUKO], *[ZHAO], *[LONG_FENG], *[OZAI]], ("pincer_orders_line_3", ())):
        return s.pause("pincer_orders", (actor, this, 3))
    at = 0
    return each(s, actor, [*[AZULA], *[MAI], *[TY_LEE]], ("pincer_orders_line_4", ()))


def pincer_orders_line(s: Position, actor: int, at: int = 0) -> bool:
    """`orders` of "Pincer", stand-in."""
    if not at:
        s.work(5)
    if not at and move(s, actor, 2):
        return s.pause("pincer_orders_line", (actor, 1))
    at = 0
    return close_attack(s, actor, 1)


def pincer_orders_line_2(s: Position, actor: int) -> bool:
    """`orders` of "Pincer", stand-in."""
    return range_attack(s, actor, 1)


def pincer_orders_line_3(s: Position, actor: int, at: int = 0) -> bool:
    """`orders` of "Pincer", stand-in."""
    if not at:
        s.work(5)
    if not at and move(s, actor, 2):
        return s.pause("pincer_orders_line_3", (actor, 1))
    at = 0
    return close_attack(s, actor, 2)


def pincer_orders_line_4(s: Position, actor: int, at: int = 0) -> bool:
    """`orders` of "Pincer", stand-in."""
    if not at:
        s.work(5)
    if not at and move(s, actor, 1):
        return s.pause("pincer_orders_line_4", (actor, 1))
    at = 0
    return range_attack(s, actor, 1)


def volley_orders(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`orders` of "Volley", stand-in."""
    if at <= 1:
        if (
            not at
            and each(s, actor, [*[BENDER, BENDER + 1], *[MAI], *[COMBUSTION_MAN]], ("volley_orders_line", ()))
        ):
            return s.pause("volley_orders", (actor, this, 1))
        at = 0
    if at <= 2:
        if not at and each(s, actor, [*[SOLDIER, SOLDIER + 1], *[TY_LEE]], ("volley_orders_line_2", ())):
            return s.pause("volley_orders", (actor, this, 2))
        at = 0
    if not at and each(s, actor, [*[AGENT, AGENT + 1], *[LONG_FENG]], ("volley_orders_line_3", ())):
        return s.pause("volley_orders", (actor, this, 3))
    at = 0
    return each(s, actor, [*[ZUKO], *[AZULA], *[ZHAO], *[OZAI]], ("volley_orders_line_4", ()))


def volley_orders_line(s: Position, actor: int, at: int = 0) -> bool:
    """`orders` of "Volley", stand-in."""
    if not at and move_away(s, actor, 2, closest(s, actor, EVERY_HERO)):
        return s.pause("volley_orders_line", (actor, 1))
    at = 0
    return range_attack(s, actor, 2)


def volley_orders_line_2(s: Position, actor: int) -> bool:
    """`orders` of "Volley", stand-in."""
    return move(s, actor, 3)


def volley_orders_line_3(s: Position, actor: int, at: int = 0) -> bool:
    """`orders` of "Volley", stand-in."""
    if not at:
        s.work(5)
    if not at and pull_one(s, actor, closest(s, actor, EVERY_HERO), 2):
        return s.pause("volley_orders_line_3", (actor, 1))
    at = 0
    return close_attack(s, actor, 1)


def volley_orders_line_4(s: Position, actor: int, at: int = 0) -> bool:
    """`orders` of "Volley", stand-in."""
    if not at:
        s.work(5)
    if not at and move(s, actor, 1):
        return s.pause("volley_orders_line_4", (actor, 1))
    at = 0
    return range_attack(s, actor, 1)


def wildfire_orders(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`orders` of "Wildfire", stand-in."""
    if at <= 1:
        if (
            not at
            and each(
                s,
                actor,
                [*[BENDER, BENDER + 1], *[ZUKO], *[AZULA], *[ZHAO], *[OZAI]],
                ("wildfire_orders_line", ()),
            )
        ):
            return s.pause("wildfire_orders", (actor, this, 1))
        at = 0
    if (
        not at
        and each(
            s,
            actor,
            [*[SOLDIER, SOLDIER + 1], *[AGENT, AGENT + 1], *[TY_LEE]],
            ("wildfire_orders_line_2", ()),
        )
    ):
        return s.pause("wildfire_orders", (actor, this, 2))
    at = 0
    return each(s, actor, [*[MAI], *[COMBUSTION_MAN], *[LONG_FENG]], ("wildfire_orders_line_3", ()))


def wildfire_orders_line(s: Position, actor: int) -> bool:
    """`orders` of "Wildfire", stand-in."""
    return send_fire_toward(s, actor, 3, s.narrow_all(closest(s, actor, EVERY_HERO), HERO_KIND, "a Hero"))


def wildfire_orders_line_2(s: Position, actor: int, at: int = 0) -> bool:
    """`orders` of "Wildfire", stand-in."""
    if not at:
        s.work(5)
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
        if not at and each(s, actor, [*[ZUKO], *[ZHAO], *[TY_LEE]], ("charge_orders_line", ())):
            return s.pause("charge_orders", (actor, this, 1))
        at = 0
    if at <= 2:
        if (
            not at
            and each(s, actor, [*[SOLDIER, SOLDIER + 1], *[AGENT, AGENT + 1]], ("charge_orders_line_2", ()))
        ):
            return s.pause("charge_orders", (actor, this, 2))
        at = 0
    if not at and each(s, actor, [*[BENDER, BENDER + 1], *[AZULA], *[OZAI]], ("charge_orders_line_3", ())):
        return s.pause("charge_orders", (actor, this, 3))
    at = 0
    return each(s, actor, [*[MAI], *[COMBUSTION_MAN], *[LONG_FENG]], ("charge_orders_line_4", ()))


def charge_orders_line(s: Position, actor: int, at: int = 0) -> bool:
    """`orders` of "Charge", stand-in."""
    if not at:
        s.work(7)
    if not at and move(s, actor, 3):
        return s.pause("charge_orders_line", (actor, 1))
    at = 0
    return burst_attack(s, actor, 1)


def charge_orders_line_2(s: Position, actor: int, at: int = 0) -> bool:
    """`orders` of "Charge", stand-in."""
    if not at:
        s.work(5)
    if not at and move(s, actor, 2):
        return s.pause("charge_orders_line_2", (actor, 1))
    at = 0
    return close_attack(s, actor, 1)


def charge_orders_line_3(s: Position, actor: int) -> bool:
    """`orders` of "Charge", stand-in."""
    return move(s, actor, 2)


def charge_orders_line_4(s: Position, actor: int, at: int = 0) -> bool:
    """`orders` of "Charge", stand-in."""
    if not at:
        s.work(5)
    if not at and move(s, actor, 1):
        return s.pause("charge_orders_line_4", (actor, 1))
    at = 0
    return range_attack(s, actor, 2)


def single_out_orders(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`orders` of "Single Out", stand-in."""
    if at <= 1:
        if not at and each(s, actor, [*[ZUKO], *[AZULA], *[TY_LEE], *[OZAI]], ("single_out_orders_line", ())):
            return s.pause("single_out_orders", (actor, this, 1))
        at = 0
    if (
        not at
        and each(
            s,
            actor,
            [*[SOLDIER, SOLDIER + 1], *[AGENT, AGENT + 1], *[ZHAO]],
            ("single_out_orders_line_2", ()),
        )
    ):
        return s.pause("single_out_orders", (actor, this, 2))
    at = 0
    return each(
        s,
        actor,
        [*[BENDER, BENDER + 1], *[MAI], *[COMBUSTION_MAN], *[LONG_FENG]],
        ("single_out_orders_line_3", ()),
    )


def single_out_orders_line(s: Position, actor: int, at: int = 0) -> bool:
    """`orders` of "Single Out", stand-in."""
    if not at:
        s.work(5)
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


def into_the_flames_orders(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`orders` of "Into the Flames", stand-in."""
    if at <= 1:
        if (
            not at
            and each(
                s,
                actor,
                [*[SOLDIER, SOLDIER + 1], *[AGENT, AGENT + 1], *[LONG_FENG]],
                ("into_the_flames_orders_line", ()),
            )
        ):
            return s.pause("into_the_flames_orders", (actor, this, 1))
        at = 0
    if (
        not at
        and each(
            s,
            actor,
            [*[BENDER, BENDER + 1], *[AZULA], *[OZAI], *[COMBUSTION_MAN]],
            ("into_the_flames_orders_line_2", ()),
        )
    ):
        return s.pause("into_the_flames_orders", (actor, this, 2))
    at = 0
    return each(s, actor, [*[ZUKO], *[ZHAO], *[MAI], *[TY_LEE]], ("into_the_flames_orders_line_3", ()))


def into_the_flames_orders_line(s: Position, actor: int, at: int = 0) -> bool:
    """`orders` of "Into the Flames", stand-in."""
    if not at:
        s.work(7)
    if not at and move(s, actor, 1):
        return s.pause("into_the_flames_orders_line", (actor, 1))
    at = 0
    return force_toward_fire(s, actor, s.narrow_all(close(s, actor, EVERY_HERO), HERO_KIND, "a Hero"), 2)


def into_the_flames_orders_line_2(s: Position, actor: int, at: int = 0) -> bool:
    """`orders` of "Into the Flames", stand-in."""
    if (
        not at
        and send_fire_toward(s, actor, 2, s.narrow_all(closest(s, actor, EVERY_HERO), HERO_KIND, "a Hero"))
    ):
        return s.pause("into_the_flames_orders_line_2", (actor, 1))
    at = 0
    return range_attack(s, actor, 1)


def into_the_flames_orders_line_3(s: Position, actor: int, at: int = 0) -> bool:
    """`orders` of "Into the Flames", stand-in."""
    if not at:
        s.work(5)
    if not at and move(s, actor, 1):
        return s.pause("into_the_flames_orders_line_3", (actor, 1))
    at = 0
    return close_attack(s, actor, 1)


def disarm_orders(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`orders` of "Disarm", stand-in."""
    if at <= 1:
        if (
            not at
            and each(
                s, actor, [*[AGENT, AGENT + 1], *[TY_LEE], *[MAI], *[LONG_FENG]], ("disarm_orders_line", ())
            )
        ):
            return s.pause("disarm_orders", (actor, this, 1))
        at = 0
    if at <= 2:
        if not at and each(s, actor, [SOLDIER, SOLDIER + 1], ("disarm_orders_line_2", ())):
            return s.pause("disarm_orders", (actor, this, 2))
        at = 0
    if not at and each(s, actor, [*[ZUKO], *[AZULA], *[ZHAO], *[OZAI]], ("disarm_orders_line_3", ())):
        return s.pause("disarm_orders", (actor, this, 3))
    at = 0
    return each(s, actor, [*[BENDER, BENDER + 1], *[COMBUSTION_MAN]], ("disarm_orders_line_4", ()))


def disarm_orders_line(s: Position, actor: int, at: int = 0) -> bool:
    """`orders` of "Disarm", stand-in."""
    if not at:
        s.work(4)
    if not at and move(s, actor, 2):
        return s.pause("disarm_orders_line", (actor, 1))
    at = 0
    return make_discard(s, actor, s.narrow_all(close(s, actor, EVERY_HERO), HERO_KIND, "a Hero"), 1)


def disarm_orders_line_2(s: Position, actor: int, at: int = 0) -> bool:
    """`orders` of "Disarm", stand-in."""
    if not at:
        s.work(5)
    if not at and move(s, actor, 1):
        return s.pause("disarm_orders_line_2", (actor, 1))
    at = 0
    return close_attack(s, actor, 2)


def disarm_orders_line_3(s: Position, actor: int) -> bool:
    """`orders` of "Disarm", stand-in."""
    return make_discard(s, actor, s.narrow_all(closest(s, actor, EVERY_HERO), HERO_KIND, "a Hero"), 1)


def disarm_orders_line_4(s: Position, actor: int) -> bool:
    """`orders` of "Disarm", stand-in."""
    return move(s, actor, 2)


def hold_the_line_orders(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`orders` of "Hold the Line", stand-in."""
    if at <= 1:
        if (
            not at
            and each(
                s,
                actor,
                [*[SOLDIER, SOLDIER + 1], *[AGENT, AGENT + 1], *[TY_LEE]],
                ("hold_the_line_orders_line", ()),
            )
        ):
            return s.pause("hold_the_line_orders", (actor, this, 1))
        at = 0
    if (
        not at
        and each(
            s,
            actor,
            [*[BENDER, BENDER + 1], *[MAI], *[COMBUSTION_MAN], *[LONG_FENG]],
            ("hold_the_line_orders_line_2", ()),
        )
    ):
        return s.pause("hold_the_line_orders", (actor, this, 2))
    at = 0
    return each(s, actor, [*[ZUKO], *[AZULA], *[ZHAO], *[OZAI]], ("hold_the_line_orders_line_3", ()))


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
    if not at:
        s.work(7)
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
    return leap(s, actor, [AIR, AIR + 1, AIR + 2])


def tailwind_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Tailwind", stand-in."""
    if not at:
        s.work(5)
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
        s.work(4)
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
    if not at:
        s.work(7)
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
    if not at and leap(s, actor, [AIR, AIR + 1, AIR + 2]):
        return s.pause("dive_from_above_play", (actor, this, 1))
    at = 0
    return close_attack(s, actor, 3)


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
    result: int,
    at: int = 0,
) -> bool:
    """rule "Element of Clarity" of "Katara", ruling "CD-R42"."""
    if (
        at
        or s.schema.in_play[s.place[KATARA]]
        and actor == KATARA
        and DESIGN[piece] == WATER
        and len(s.route) > 1
    ):
        if not at:
            if s.log is not None:
                s.note("rule", "rule \"Element of Clarity\" of \"Katara\"")
            touched: list[int] = []
            for it in EVERY_MOVER:
                if s.space[it] in s.route and can_place(s, it, s.space[piece] or missing("piece.space")):
                    touched.append(it)
            offered: list[int] = s.distinct(touched, actor)
        if at or offered:
            if (
                not at
                and s.ask(
                    ELEMENT_OF_CLARITY_AFTER_MOVEMENT_CHOICE,
                    actor,
                    [*offered, DECLINED],
                    (),
                    (
                        "element_of_clarity_after_movement",
                        (actor, piece, least, most, points, bearing, marks, result, 1),
                        False,
                    ),
                )
            ):
                return True
            at = 0
            mover: int = s.answer
        else:
            mover = DECLINED
        if mover != DECLINED:
            place(s, mover, s.space[piece] or missing("piece.space"))
    return False


def water_whip_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Water Whip", stand-in."""
    if not at:
        s.work(6)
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
    if not at and place_close(s, actor, WATER):
        return s.pause("current_play", (actor, this, 1))
    at = 0
    return guide_one(s, actor, [WATER, WATER + 1, WATER + 2], 3)


def ice_shards_play(s: Position, actor: int, this: int) -> bool:
    """`play` of "Ice Shards", stand-in."""
    return range_attack(s, actor, 2)


def healing_hands_play(s: Position, actor: int, this: int) -> bool:
    """`play` of "Healing Hands", stand-in."""
    return heal_for_one(s, actor, 2, s.narrow_all(close(s, actor, EVERY_HERO), HERO_KIND, "a Hero"))


def douse_play(
    s: Position, actor: int, this: int, at: int = 0, tiles: list[int] = EMPTY, accepted: bool = False
) -> bool:
    """`play` of "Douse", stand-in."""
    if not at:
        s.work(4)
        tiles = [FIRE, FIRE + 1, FIRE + 2]
        accepted = False
    if at <= 1:
        if at or can_clear_away(s, tiles):
            if not at:
                options: list[tuple[Any, ...]] = []
                options.append((0,))
                options.append((1,))
            if at or options:
                if (
                    not at
                    and s.ask(
                        DOUSE_PLAY_CHOICE,
                        actor,
                        options,
                        (s.as_seen_by(actor, actor),),
                        ("douse_play", (actor, this, 1, tiles, accepted), False),
                    )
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
    if not at:
        s.work(8)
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
    if not at:
        s.work(5)
    if not at and move(s, actor, 1):
        return s.pause("ice_spear_play", (actor, this, 1))
    at = 0
    return range_attack(s, actor, 3)


def spirit_water_play(s: Position, actor: int, this: int) -> bool:
    """`play` of "Spirit Water", stand-in."""
    return heal_for_one(s, actor, 3, EVERY_HERO)


def riptide_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Riptide", stand-in."""
    if not at:
        s.work(5)
    if not at and pull_one(s, actor, EVERY_ENEMY, 3):
        return s.pause("riptide_play", (actor, this, 1))
    at = 0
    return close_attack(s, actor, 2)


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
    if not at:
        s.work(5)
    if not at and move(s, actor, 1):
        return s.pause("club_play", (actor, this, 1))
    at = 0
    return close_attack(s, actor, 2)


def scout_ahead_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Scout Ahead", stand-in."""
    if not at:
        s.work(5)
    if not at and move(s, actor, 3):
        return s.pause("scout_ahead_play", (actor, this, 1))
    at = 0
    return interact(s, actor)


def improvise_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Improvise", stand-in."""
    if not at:
        s.work(10)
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
    s.snack_attack_play_lasting = capped([*s.snack_attack_play_lasting, (1, s.snack_attack_play_runs)])


def snack_attack_play_count_at_end_of_turn(s: Position, hero: int) -> None:
    """`play` of "Snack Attack", printed in "Challenge Rewards"."""
    if s.snack_attack_play_lasting:
        waiting: list[tuple[Any, ...]] = s.snack_attack_play_lasting
        s.snack_attack_play_lasting = EMPTY
        for entry in waiting:
            if entry[0] > 1:
                s.snack_attack_play_lasting = capped(
                    [*s.snack_attack_play_lasting, (entry[0] - 1, *entry[1:])]
                )


def snack_attack_play_set_cost(s: Position, basic: int, it: int) -> int:
    """`play` of "Snack Attack", printed in "Challenge Rewards"."""
    for entry in s.snack_attack_play_lasting:
        it = 1
    return it


def space_sword_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Space Sword", stand-in."""
    if not at:
        s.work(5)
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
    if not at:
        s.work(6)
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
                options.append((1,))
            if at or options:
                if (
                    not at
                    and s.ask(
                        WILD_IDEA_PLAY_CHOICE,
                        actor,
                        options,
                        (s.as_seen_by(actor, actor),),
                        ("wild_idea_play", (actor, this, 2, count, accepted), False),
                    )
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


# crossroads/heroes/toph.rules


def stone_shield_when_hit(
    s: Position,
    victim: int,
    amount: int,
    at: int = 0,
    acting: int = 0,
    tiles: list[int] = EMPTY,
    accepted: bool = False,
) -> bool:
    """rule "Stone Shield" of "Toph", stand-in."""
    if at or s.schema.in_play[s.place[TOPH]] and victim == TOPH:
        if not at:
            if s.log is not None:
                s.note("rule", "rule \"Stone Shield\" of \"Toph\"")
            acting = TOPH
            tiles = close(s, acting, [EARTH, EARTH + 1, EARTH + 2])
            accepted = False
        if at <= 1:
            if at or can_clear_away(s, tiles):
                if not at:
                    options: list[tuple[Any, ...]] = []
                    options.append((0,))
                    options.append((1,))
                if at or options:
                    if (
                        not at
                        and s.ask(
                            STONE_SHIELD_WHEN_HIT_CHOICE,
                            acting,
                            options,
                            (amount,),
                            ("stone_shield_when_hit", (victim, amount, 1, acting, tiles, accepted), False),
                        )
                    ):
                        return True
                    at = 0
                    option: tuple[Any, ...] = s.answer
                    if option[0] == 0:
                        accepted = True
        if at or accepted:
            if not at and clear_away(s, acting, tiles):
                return s.pause("stone_shield_when_hit", (victim, amount, 2, acting, tiles, accepted))
            at = 0
            amount = bounded(max(amount - 2, min(amount, 0)))
    s.result = amount
    return False


def rock_fist_play(s: Position, actor: int, this: int) -> bool:
    """`play` of "Rock Fist", stand-in."""
    return close_attack(s, actor, 2)


def earth_slide_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Earth Slide", stand-in."""
    if not at:
        s.work(4)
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
    if not at:
        s.work(5)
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
        tiles = close(s, actor, [EARTH, EARTH + 1, EARTH + 2])
        accepted = False
    if at <= 1:
        if at or can_clear_away(s, tiles):
            if not at:
                options: list[tuple[Any, ...]] = []
                options.append((0,))
                options.append((1,))
            if at or options:
                if (
                    not at
                    and s.ask(
                        LANDSLIDE_PLAY_CHOICE,
                        actor,
                        options,
                        (s.as_seen_by(actor, actor),),
                        ("landslide_play", (actor, this, 1, tiles, accepted), False),
                    )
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
    if not at:
        s.work(5)
    if not at and pull_one(s, actor, EVERY_ENEMY, 2):
        return s.pause("metalbending_play", (actor, this, 1))
    at = 0
    return close_attack(s, actor, 3)


def tunnel_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Tunnel", stand-in."""
    if not at and leap(s, actor, [EARTH, EARTH + 1, EARTH + 2]):
        return s.pause("tunnel_play", (actor, this, 1))
    at = 0
    return burst_attack(s, actor, 2)


def rock_armour_play(s: Position, actor: int, this: int, at: int = 0) -> bool:
    """`play` of "Rock Armour", stand-in."""
    if not at and place_close(s, actor, EARTH):
        return s.pause("rock_armour_play", (actor, this, 1))
    at = 0
    return heal(s, actor, 2)


# crossroads/rules/actions.rules


def play(s: Position, actor: int, card: int, at: int = 0, depth: int = 0) -> bool:
    """action `play (card: Card)`, printed in "Playing Action Cards"."""
    if not at:
        if not can_play(s, actor, card):
            return False
        if s.log is not None:
            s.note("told", "{name} plays {name}", actor, card)
        depth = s.depth
    try:
        if not at:
            s.put(card, BEING_PLAYED_PILE, False)
        if not at and within_one_action(s, actor, ("play_single_action", (card,))):
            return s.pause("play", (actor, card, 1, depth), True)
        at = 0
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
                actor if actor in HERO_KIND else s.narrow(actor or missing("actor"), HERO_KIND, "a Hero")
            ],
            True,
        )
    if ending:
        raise Ending(ending)
    return False


def can_play(s: Position, actor: int, card: int) -> bool:
    """action `play (card: Card)`, printed in "Playing Action Cards"."""
    if s.place[card] != HAND_OF[
        actor if actor in HERO_KIND else s.narrow(actor or missing("actor"), HERO_KIND, "a Hero")
    ]:
        return False
    return not wounds_are_dead_cards_cannot_card_play(s, card)


def play_single_action(s: Position, actor: int, card: int) -> bool:
    """action `play (card: Card)`, printed in "Playing Action Cards"."""
    return card_play(s, actor, card)


def use(s: Position, actor: int, ability: int) -> bool:
    """action `use (ability: Ability)`, printed in "Basic Actions"."""
    if not can_use(s, actor, ability):
        return False
    if s.log is not None:
        s.note("told", "{name} uses {name}", actor, ability)
    s.used[ability] = True
    return within_one_action(s, actor, ("use_single_action", (ability,)))


def can_use(s: Position, actor: int, ability: int) -> bool:
    """action `use (ability: Ability)`, printed in "Basic Actions"."""
    return ability_ready(s, actor, ability) and not (ONCE_A_TURN_OF[ability] and s.used[ability])


def use_single_action(s: Position, actor: int, ability: int) -> bool:
    """action `use (ability: Ability)`, printed in "Basic Actions"."""
    return ability_use(s, actor, ability)


def draws(s: Position, actor: int, hero: int, count: int) -> None:
    """action `(hero: Hero) draws (count: number)`, printed in "Playing Action Cards"."""
    if s.log is not None:
        s.note("event", "{name} draws {number}", hero, count)
    take_from_into_reshuffling(s, actor, count, DECK_OF[hero], HAND_OF[hero], DISCARDS_OF[hero])


def discards(s: Position, hero: int, cards: list[int]) -> None:
    """action `(hero: Hero) discards (cards: list of Card)`, printed in "Playing Action Cards"."""
    if not can_discards(s, hero, cards):
        return
    if s.log is not None:
        s.note("told", "{name} discards {*name}", hero, cards)
    s.put_all(cards, DISCARDS_OF[hero], True)


def can_discards(s: Position, hero: int, cards: list[int]) -> bool:
    """action `(hero: Hero) discards (cards: list of Card)`, printed in "Playing Action Cards"."""
    return bool(cards)


def gives_up_cards(
    s: Position,
    hero: int,
    count: int,
    at: int = 0,
    left: list[int] = EMPTY,
    cards: list[int] = EMPTY,
    most: int = 0,
) -> bool:
    """action `(hero: Hero) gives up (count: number) [cards]`, printed in "Playing Action Cards"."""
    if not at:
        if s.log is not None:
            s.note("event", "{name} gives up {number} cards", hero, count)
        left = s.contents[HAND_OF[hero]]
        cards = EMPTY
        most = count
    while at or left and len(cards) < most:
        if not at:
            s.work(1)
        if (
            not at
            and s.ask(
                GIVES_UP_CARDS_CHOICE,
                hero,
                s.distinct(left, hero),
                (hero,),
                ("gives_up_cards", (hero, count, 1, left, cards, most), False),
            )
        ):
            return True
        at = 0
        pick: int = s.answer
        cards = capped([*cards, pick])
        left = without_one(left, pick)
    discards(s, hero, cards)
    return False


def draw(s: Position, actor: int, most: int, at: int = 0) -> bool:
    """action `draw (most: number)`, printed in "Playing Action Cards"."""
    if not at:
        if s.log is not None:
            s.note("event", "{who}draw {number}", actor, most)
        offered: list[int] = unique(s.numbers(0, most)[::-1])
    if at or offered:
        if (
            not at
            and s.ask(
                DRAW_CHOICE, actor, offered, (s.as_seen_by(actor, actor),), ("draw", (actor, most, 1), False)
            )
        ):
            return True
        at = 0
        count: int = s.answer
        if s.log is not None:
            s.note("told", "{name} draws {number}", actor, count)
        draws(
            s,
            actor,
            actor if actor in HERO_KIND else s.narrow(actor or missing("actor"), HERO_KIND, "a Hero"),
            count,
        )
    return False


def discard(s: Position, actor: int, count: int) -> bool:
    """action `discard (count: number)`, printed in "Playing Action Cards"."""
    if not can_discard(s, actor, count):
        return False
    if s.log is not None:
        s.note("told", "{name} pays with {number} from hand", actor, count)
    return gives_up_cards(
        s, actor if actor in HERO_KIND else s.narrow(actor or missing("actor"), HERO_KIND, "a Hero"), count
    )


def can_discard(s: Position, actor: int, count: int) -> bool:
    """action `discard (count: number)`, printed in "Playing Action Cards"."""
    return len(
        s.contents[
            HAND_OF[actor if actor in HERO_KIND else s.narrow(actor or missing("actor"), HERO_KIND, "a Hero")]
        ]
    ) >= count


def heal(s: Position, actor: int, most: int) -> bool:
    """action `heal (most: number)`, printed in "Playing Action Cards"."""
    if s.log is not None:
        s.note("event", "{who}heal {number}", actor, most)
    return heal_for_one(s, actor, most, s.narrow_all(present([actor]), HERO_KIND, "a Hero"))


def heal_for_one(s: Position, actor: int, most: int, heroes: list[int], at: int = 0, hero: int = 0) -> bool:
    """action `heal (most: number) for [one] (heroes: list of Hero)`, printed in "Playing Action Cards"."""
    if not at:
        if s.log is not None:
            s.note("event", "{who}heal {number} for one {*name}", actor, most, heroes)
        offered: list[int] = sorted(
            set(
                [it for it in heroes if s.strength[it] < s.top_strength[it] and s.schema.in_play[s.place[it]]]
            )
        )
    if at or offered:
        if at <= 1:
            if (
                not at
                and s.ask(
                    HEAL_FOR_ONE_CHOICE,
                    actor,
                    offered,
                    (s.as_seen_by(actor, actor),),
                    ("heal_for_one", (actor, most, heroes, 1, hero), False),
                )
            ):
                return True
            at = 0
            hero = s.answer
        if not at:
            missing_2: int = bounded(s.top_strength[hero] - s.strength[hero])
            offered_2: list[int] = unique(s.numbers(0, min(most, missing_2))[::-1])
        if at or offered_2:
            if (
                not at
                and s.ask(
                    HEAL_FOR_ONE_CHOICE_2,
                    actor,
                    offered_2,
                    (s.as_seen_by(actor, actor), hero),
                    ("heal_for_one", (actor, most, heroes, 2, hero), False),
                )
            ):
                return True
            at = 0
            amount: int = s.answer
            recovers(s, hero, amount)
    return False


def interact(s: Position, actor: int, at: int = 0) -> bool:
    """action `interact`, printed in "Basic Actions"."""
    if not at:
        if not can_interact(s, actor):
            return False
        if s.log is not None:
            s.note("event", "{who}interact", actor)
        offered: list[int] = s.distinct(things_to_interact(s, actor), actor)
    if at or offered:
        if (
            not at
            and s.ask(
                INTERACT_CHOICE,
                actor,
                [*offered, DECLINED],
                (s.as_seen_by(actor, actor),),
                ("interact", (actor, 1), False),
            )
        ):
            return True
        at = 0
        target: int = s.answer
    else:
        target = DECLINED
    if target != DECLINED:
        if s.log is not None:
            s.note("told", "{name} interacts with {name}", actor, target)
        return scenario_interaction(s, actor, s.scenario or missing("scenario"), target)
    return False


def can_interact(s: Position, actor: int) -> bool:
    """action `interact`, printed in "Basic Actions"."""
    return bool(things_to_interact(s, actor))


def things_to_interact(s: Position, actor: int) -> list[int]:
    """value `things to interact with`, printed in "Basic Actions"."""
    kept: list[int] = []
    for it in scenario_interactive(s, actor, s.scenario or missing("scenario")):
        if s.schema.in_play[s.place[it]] and is_close(s, it, actor or missing("actor")):
            kept.append(it)
    return kept


def free_basic_action(s: Position, actor: int, at: int = 0) -> bool:
    """action `free basic action`, printed in "Playing Action Cards"."""
    if not at:
        if s.log is not None:
            s.note("event", "{who}free basic action", actor)
        offered: list[int] = sorted(
            set(
                [
                    it
                    for it in BASIC_ACTIONS_OF[
                        actor
                        if actor in HERO_KIND
                        else s.narrow(actor or missing("actor"), HERO_KIND, "a Hero")
                    ]
                    if is_possible_with_free(s, actor, it, 1)
                ]
            )
        )
    if at or offered:
        if (
            not at
            and s.ask(
                FREE_BASIC_ACTION_CHOICE,
                actor,
                [*offered, DECLINED],
                (s.as_seen_by(actor, actor),),
                ("free_basic_action", (actor, 1), False),
            )
        ):
            return True
        at = 0
        basic: int = s.answer
    else:
        basic = DECLINED
    if basic != DECLINED:
        return perform_with_free(s, actor, basic, 1)
    return False


def cost(s: Position, actor: int, basic: int) -> int:
    """value `cost of (basic: Basic)`, printed in "Basic Actions"."""
    value: int = base_cost(s, actor, basic)
    value = snack_attack_play_set_cost(s, basic, value)
    return value


def base_cost(s: Position, actor: int, basic: int) -> int:
    """value `cost of (basic: Basic)`, printed in "Basic Actions"."""
    return item(
        BASIC_COSTS_OF[
            actor if actor in HERO_KIND else s.narrow(actor or missing("actor"), HERO_KIND, "a Hero")
        ],
        position(
            basic,
            BASIC_ACTIONS_OF[
                actor if actor in HERO_KIND else s.narrow(actor or missing("actor"), HERO_KIND, "a Hero")
            ],
        ),
    )


def cards_that_can_pay(s: Position, actor: int) -> list[int]:
    """value `cards that can pay`, printed in "Wounds"."""
    kept: list[int] = []
    for it in s.contents[
        HAND_OF[actor if actor in HERO_KIND else s.narrow(actor or missing("actor"), HERO_KIND, "a Hero")]
    ]:
        if DESIGN[it] != WOUND:
            kept.append(it)
    return kept


def do_basic(s: Position, actor: int, basic: int) -> bool:
    """action `do basic (basic: Basic)`, printed in "Basic Actions"."""
    s.work(4)
    if not can_do_basic(s, actor, basic):
        return False
    if s.log is not None:
        s.note("told", "{name} does a Basic {name}", actor, basic)
    return within_one_action(s, actor, ("do_basic_single_action", (basic,)))


def can_do_basic(s: Position, actor: int, basic: int) -> bool:
    """action `do basic (basic: Basic)`, printed in "Basic Actions"."""
    return (
        basic in BASIC_ACTIONS_OF[
            actor if actor in HERO_KIND else s.narrow(actor or missing("actor"), HERO_KIND, "a Hero")
        ]
        and is_possible_with_free(s, actor, basic, 0)
    )


def do_basic_single_action(s: Position, actor: int, basic: int) -> bool:
    """action `do basic (basic: Basic)`, printed in "Basic Actions"."""
    return perform_with_free(s, actor, basic, 0)


def count_with_free(s: Position, actor: int, basic: int, free: int) -> int:
    """value `(basic: Basic) count with (free: number) free`, printed in "Basic Actions"."""
    return bounded(free + len(cards_that_can_pay(s, actor)) // divisor(max(1, cost(s, actor, basic))))


def is_possible_with_free(s: Position, actor: int, basic: int, free: int) -> bool:
    """test `(basic: Basic) is possible with (free: number) free`, printed in "Basic Actions"."""
    affordable: int = count_with_free(s, actor, basic, free)
    if affordable == 0:
        return False
    if basic == MOVE:
        return has_a_move_within(
            s,
            actor if actor in PIECE_KIND else s.narrow(actor or missing("actor"), PIECE_KIND, "a Piece"),
            affordable,
        )
    if basic == CLOSE_ATTACK:
        return bool(close(s, actor, foes(s, actor)))
    if basic == RANGE_ATTACK:
        return bool(foes_in_range(s, actor))
    return can_interact(s, actor)


def perform_with_free(s: Position, actor: int, basic: int, free: int, at: int = 0) -> bool:
    """action `perform (basic: Basic) with (free: number) free`, ruling "CD-R4"."""
    if (at <= 1) if at else basic == MOVE:
        if (
            not at
            and move_at_least_and_at_most(
                s,
                actor,
                actor if actor in PIECE_KIND else s.narrow(actor or missing("actor"), PIECE_KIND, "a Piece"),
                1,
                count_with_free(s, actor, basic, free),
            )
        ):
            return s.pause("perform_with_free", (actor, basic, free, 1))
        at = 0
        result: int = s.result
        steps: int = result
        return pay(s, actor, bounded((steps - free) * cost(s, actor, basic)))
    else:
        if not at and pay(s, actor, bounded((1 - free) * cost(s, actor, basic))):
            return s.pause("perform_with_free", (actor, basic, free, 2))
        at = 0
        if basic == CLOSE_ATTACK:
            return close_attack(s, actor, 1)
        elif basic == RANGE_ATTACK:
            return range_attack(s, actor, 1)
        else:
            return interact(s, actor)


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
            s.work(1)
        if (
            not at
            and s.ask(
                PAY_CHOICE,
                actor,
                s.distinct(left, actor),
                (s.as_seen_by(actor, actor),),
                ("pay", (actor, count, 1, left, cards, most), False),
            )
        ):
            return True
        at = 0
        pick: int = s.answer
        cards = capped([*cards, pick])
        left = without_one(left, pick)
    discards(
        s, actor if actor in HERO_KIND else s.narrow(actor or missing("actor"), HERO_KIND, "a Hero"), cards
    )
    return False


def wounds_are_dead_cards_cannot_card_play(s: Position, card: int) -> bool:
    """rule "Wounds are dead cards", ruling "CD-R22"."""
    return DESIGN[card] == WOUND


# crossroads/rules/attacks.rules


def foes(s: Position, actor: int) -> list[int]:
    """value `foes`, printed in "Basic Actions"."""
    return [it for it in EVERY_ENEMY if s.schema.in_play[s.place[it]]] if actor in HERO_KIND else s.party


def foes_in_range(s: Position, actor: int) -> list[int]:
    """value `foes in range`, ruling "CD-R2"."""
    kept: list[int] = []
    for it in s.counted(foes(s, actor), 3):
        if (
            has_a_clear_line(s, actor or missing("actor"), it)
            and not is_close(s, it, actor or missing("actor"))
        ):
            kept.append(it)
    return kept


def line_of_fire_set_blocks_line(s: Position, there: int, viewer: int, it: bool) -> bool:
    """rule "Line of fire", printed in "Basic Actions"."""
    if s.impassable[there]:
        it = True
    return it


def line_of_fire_set_blocks_line_2(s: Position, there: int, viewer: int, it: bool) -> bool:
    """rule "Line of fire", printed in "Basic Actions"."""
    if viewer in HERO_KIND and any(it_2 in ENEMY_KIND for it_2 in s.contents[there]):
        it = True
    return it


def line_of_fire_set_blocks_line_3(s: Position, there: int, viewer: int, it: bool) -> bool:
    """rule "Line of fire", ruling "CD-R7"."""
    if viewer in ENEMY_KIND and any(it_2 in HERO_KIND for it_2 in s.contents[there]):
        it = True
    return it


def close_attack(s: Position, actor: int, amount: int) -> bool:
    """action `close attack (amount: number)`, printed in "Basic Actions"."""
    if s.log is not None:
        s.note("event", "{who}close attack {number}", actor, amount)
    return attack_one(s, actor, close(s, actor, foes(s, actor)), amount)


def range_attack(s: Position, actor: int, amount: int) -> bool:
    """action `range attack (amount: number)`, printed in "Basic Actions"."""
    if s.log is not None:
        s.note("event", "{who}range attack {number}", actor, amount)
    return attack_one(s, actor, foes_in_range(s, actor), amount)


def burst_attack(s: Position, actor: int, amount: int) -> bool:
    """action `burst attack (amount: number)`, printed in "Playing Action Cards"."""
    if s.log is not None:
        s.note("event", "{who}burst attack {number}", actor, amount)
    return attack_all(s, actor, close(s, actor, foes(s, actor)), amount)


def attack_one(s: Position, actor: int, targets: list[int], amount: int, at: int = 0) -> bool:
    """action `attack one of (targets: list of Piece) for (amount: number)`, printed in "Basic Actions"."""
    if not at:
        if s.log is not None:
            s.note("event", "{who}attack one of {*name} for {number}", actor, targets, amount)
    if (at <= 1) if at else actor in HERO_KIND:
        if not at:
            offered: list[int] = s.distinct(targets, actor)
        if at or offered:
            if (
                not at
                and s.ask(
                    ATTACK_ONE_CHOICE,
                    actor,
                    [*offered, DECLINED],
                    (s.as_seen_by(actor, actor), amount),
                    ("attack_one", (actor, targets, amount, 1), False),
                )
            ):
                return True
            at = 0
            target: int = s.answer
        else:
            target = DECLINED
        if target != DECLINED:
            return hit(
                s, actor, target if target in MOVER_KIND else s.narrow(target, MOVER_KIND, "a Mover"), amount
            )
    else:
        if not at:
            offered_2: list[int] = s.distinct(
                open(
                    s,
                    targets,
                    actor if actor in MOVER_KIND else s.narrow(
                        actor or missing("actor"), MOVER_KIND, "a Mover"
                    ),
                ),
                actor,
            )
        if at or offered_2:
            if (
                not at
                and s.ask(
                    ATTACK_ONE_CHOICE_2,
                    actor,
                    offered_2,
                    (s.as_seen_by(actor, actor), amount),
                    ("attack_one", (actor, targets, amount, 2), False),
                )
            ):
                return True
            at = 0
            target_2: int = s.answer
            return hit(
                s,
                actor,
                target_2 if target_2 in MOVER_KIND else s.narrow(target_2, MOVER_KIND, "a Mover"),
                amount,
            )
    return False


def attack_all(
    s: Position, actor: int, targets: list[int], amount: int, at: int = 0, accepted: bool = False
) -> bool:
    """action `attack all of (targets: list of Piece) for (amount: number)`, ruling "CD-R14"."""
    if not at:
        if not can_attack_all(s, targets, amount):
            return False
        if s.log is not None:
            s.note("event", "{who}attack all of {*name} for {number}", actor, targets, amount)
    if at or actor in HERO_KIND:
        if not at:
            accepted = False
            options: list[tuple[Any, ...]] = []
            options.append((0, targets, amount))
            options.append((1,))
        if at or options:
            if (
                not at
                and s.ask(
                    ATTACK_ALL_CHOICE,
                    actor,
                    options,
                    (s.as_seen_by(actor, actor),),
                    ("attack_all", (actor, targets, amount, 1, accepted), False),
                )
            ):
                return True
            at = 0
            option: tuple[Any, ...] = s.answer
            if option[0] == 0:
                accepted = True
        if accepted:
            return hit_each(s, actor, targets, amount)
    else:
        return hit_each(s, actor, targets, amount)
    return False


def can_attack_all(s: Position, targets: list[int], amount: int) -> bool:
    """action `attack all of (targets: list of Piece) for (amount: number)`, ruling "CD-R14"."""
    return bool(targets)


def hit_each(
    s: Position,
    actor: int,
    targets: list[int],
    amount: int,
    at: int = 0,
    held: bool = False,
    each_target: list[int] = EMPTY,
    done: int = 0,
) -> bool:
    """action `hit each of (targets: list of Piece) for (amount: number)`, printed in "Basic Actions"."""
    if not at:
        held = s.checkpoints_held
        s.checkpoints_held = True
    try:
        if not at:
            each_target = targets
            done = 0
        while at or done < len(each_target):
            if not at:
                target: int = each_target[done]
                done = done + 1
            if (
                not at
                and hit(
                    s,
                    actor,
                    target if target in MOVER_KIND else s.narrow(target, MOVER_KIND, "a Mover"),
                    amount,
                )
            ):
                return s.pause("hit_each", (actor, targets, amount, 1, held, each_target, done), True)
            at = 0
            s.go_on_ending()
        ending: int = 0
    except Ending as error:
        at = 0
        ending = error.args[0]
    try:
        s.checkpoints_held = held
        checkpoint(s)
        ending_2: int = 0
    except Ending as error:
        ending_2 = error.args[0]
    if ending | ending_2:
        raise Ending(ending | ending_2)
    return False


def hit(s: Position, actor: int, victim: int, amount: int, at: int = 0) -> bool:
    """action `hit (victim: Mover) for (amount: number)`, printed in "Basic Actions"."""
    if not at:
        amount = royal_fury_when_hit(s, actor, victim, amount)
    if not at and stone_shield_when_hit(s, victim, amount):
        return s.pause("hit", (actor, victim, amount, 1))
    at = 0
    amount = s.result
    if s.log is not None:
        s.note("told", "{name} attacks {name}", actor, victim)
    deal(s, actor, amount, victim)
    return False


def deal(s: Position, actor: int, amount: int, victim: int) -> None:
    """action `deal (amount: number) to (victim: Mover)`, printed in "Hero Strength"."""
    if not can_deal(s, actor, amount, victim):
        return
    if s.log is not None:
        s.note("told", "{name} takes {number} damage", victim, amount)
    s.strength[DESIGN[victim]] = bounded(
        max(s.strength[DESIGN[victim]] - amount, min(s.strength[DESIGN[victim]], 0))
    )
    checkpoint(s)


def can_deal(s: Position, actor: int, amount: int, victim: int) -> bool:
    """action `deal (amount: number) to (victim: Mover)`, printed in "Hero Strength"."""
    if heroes_never_harm_heroes_cannot_deal(s, actor, amount, victim):
        return False
    return not enemies_never_harm_enemies_cannot_deal(s, actor, amount, victim)


def recovers(s: Position, hero: int, amount: int) -> None:
    """action `(hero: Hero) recovers (amount: number)`, printed in "Playing Action Cards"."""
    if s.log is not None:
        s.note("told", "{name} recovers {number}", hero, amount)
    s.strength[hero] = bounded(min(s.strength[hero] + amount, max(s.strength[hero], s.top_strength[hero])))
    checkpoint(s)


def heroes_never_harm_heroes_cannot_deal(s: Position, actor: int, amount: int, victim: int) -> bool:
    """rule "Heroes never harm Heroes", printed in "Other Action Details"."""
    return victim in HERO_KIND and actor in HERO_KIND and victim != actor


def enemies_never_harm_enemies_cannot_deal(s: Position, actor: int, amount: int, victim: int) -> bool:
    """rule "Enemies never harm Enemies", printed in "Other Action Details"."""
    return victim in ENEMY_KIND and actor in ENEMY_KIND


def wounds_as_soon_as(s: Position, notes: bool, fires: bool) -> bool:
    """rule "Wounds", printed in "Wounds"."""
    fired: bool = False
    for hero in EVERY_HERO:
        if s.strength[hero] <= 4 and s.schema.in_play[s.place[hero]]:
            if notes and hero not in s.wounds_holds_for:
                s.wounds_holds_for = capped([*s.wounds_holds_for, hero])
                if fires and hero not in s.wounds_used:
                    fired = True
                    s.wounds_used = capped([*s.wounds_used, hero])
                    if s.log is not None:
                        s.note("rule", "rule \"Wounds\"")
                    if s.contents[WOUNDS_PILE]:
                        if s.log is not None:
                            s.note("told", "{name} takes a Wound", hero)
                    moved: int = first(s.contents[WOUNDS_PILE])
                    if moved != 0:
                        s.put(moved, DECK_OF[hero], True)
        elif hero in s.wounds_holds_for:
            s.wounds_holds_for = without_one(s.wounds_holds_for, hero)
    return fired


def defeat_as_soon_as(s: Position, notes: bool, fires: bool) -> bool:
    """rule "Defeat", printed in "Enemy Strength and Defeat"."""
    fired: bool = False
    for enemy in EVERY_ENEMY:
        if s.strength[DESIGN[enemy]] == 0 and s.schema.in_play[s.place[enemy]]:
            if notes and enemy not in s.defeat_holds_for:
                s.defeat_holds_for = capped([*s.defeat_holds_for, enemy])
                if fires:
                    fired = True
                    if s.log is not None:
                        s.note("rule", "rule \"Defeat\"")
                    defeat(s, enemy)
        elif enemy in s.defeat_holds_for:
            s.defeat_holds_for = without_one(s.defeat_holds_for, enemy)
    return fired


def defeat(s: Position, enemy: int) -> None:
    """action `defeat (enemy: Enemy)`, printed in "Enemy Strength and Defeat"."""
    if s.log is not None:
        s.note("told", "{name} is defeated", enemy)
    s.defeated[DESIGN[enemy]] = True
    checkpoint(s)
    s.fallen[enemy] = True
    checkpoint(s)
    was_in_play: bool = s.schema.in_play[s.place[enemy]]
    s.put(enemy, 0, False)
    if s.schema.in_play[s.place[enemy]] != was_in_play:
        checkpoint(s)


def is_defeated(s: Position, enemy: int) -> bool:
    """test `(enemy: Enemy) is defeated`, printed in "Enemy Strength and Defeat"."""
    return s.defeated[DESIGN[enemy]]


def movers_defeated_among(s: Position, enemies: list[int]) -> int:
    """value `movers defeated among (enemies: list of Enemy)`, ruling "CD-R17"."""
    return len([it for it in enemies if s.fallen[it]])


def take_off_map(s: Position, enemy: int) -> None:
    """action `take (enemy: Enemy) off the map`, ruling "CD-R16"."""
    if s.log is not None:
        s.note("told", "{name} is removed", enemy)
    was_in_play: bool = s.schema.in_play[s.place[enemy]]
    s.put(enemy, 0, False)
    if s.schema.in_play[s.place[enemy]] != was_in_play:
        checkpoint(s)


def no_is_left(s: Position, pieces: list[int]) -> bool:
    """test `no (pieces: list of Piece) is left`, ruling "CD-R16"."""
    for it in pieces:
        if s.schema.in_play[s.place[it]]:
            return False
    return True


# crossroads/rules/components.rules


def card_play(s: Position, actor: int, this: int) -> bool:
    """`play` of each Card, printed in "Components"."""
    return bool(CARD_PLAY_CASES[DESIGN[this]](s, actor, this))


def any_card_play(s: Position, actor: int, this: int) -> None:
    """`play` of any Card, printed in "Components"."""


def ability_ready(s: Position, actor: int, this: int) -> bool:
    """`ready` of each Ability, printed in "Components"."""
    return ABILITY_READY_CASES[DESIGN[this]](s, actor, this)


def ability_use(s: Position, actor: int, this: int) -> bool:
    """`use` of each Ability, printed in "Components"."""
    return bool(ABILITY_USE_CASES[DESIGN[this]](s, actor, this))


def behaviour_orders(s: Position, actor: int, this: int) -> bool:
    """`orders` of each Behaviour, printed in "Components"."""
    return bool(BEHAVIOUR_ORDERS_CASES[DESIGN[this]](s, actor, this))


def marker_flipped(s: Position, actor: int, this: int) -> bool:
    """`flipped` of each Marker, printed in "Components"."""
    return bool(MARKER_FLIPPED_CASES[DESIGN[this]](s, actor, this))


def any_marker_flipped(s: Position, actor: int, this: int) -> None:
    """`flipped` of any Marker, printed in "Components"."""


def bonus_goal(s: Position, actor: int, this: int) -> bool:
    """`goal` of each Bonus, printed in "Components"."""
    return BONUS_GOAL_CASES[DESIGN[this]](s, actor, this)


def scenario_objective(s: Position, actor: int, this: int) -> bool:
    """`objective` of each Scenario, printed in "Components"."""
    return SCENARIO_OBJECTIVE_CASES[DESIGN[this]](s, actor, this)


def scenario_enemies(s: Position, actor: int, this: int) -> None:
    """`enemies` of each Scenario, printed in "Components"."""
    SCENARIO_ENEMIES_CASES[DESIGN[this]](s, actor, this)


def scenario_special_token(s: Position, actor: int, this: int) -> bool:
    """`special token` of each Scenario, printed in "Components"."""
    return bool(SCENARIO_SPECIAL_TOKEN_CASES[DESIGN[this]](s, actor, this))


def scenario_interactive(s: Position, actor: int, this: int) -> list[int]:
    """`interactive` of each Scenario, printed in "Components"."""
    return SCENARIO_INTERACTIVE_CASES[DESIGN[this]](s, actor, this)


def scenario_interaction(s: Position, actor: int, this: int, target: int) -> bool:
    """`interaction` of each Scenario, printed in "Components"."""
    return bool(SCENARIO_INTERACTION_CASES[DESIGN[this]](s, actor, this, target))


def number_at_random(s: Position, tiles: list[int], numerals: list[int]) -> None:
    """action `number (tiles: list of Tile) at random with (numerals: list of number)`, original."""
    dealt: list[int] = s.shuffled(numerals)
    for tile in tiles:
        s.numeral[tile] = item(dealt, position(tile, tiles))


def deal_out_at_random(s: Position, actor: int, worths: list[int], tokens: list[int]) -> None:
    """action `deal out (worths: list of number) at random to (tokens: list of Token)`, printed in "Sample Challenge: The Crystal Catacombs"."""
    if s.log is not None:
        s.note("event", "{who}deal out {*number} at random to {*name}", actor, worths, tokens)
    left: list[int] = worths
    for token in [it for it in tokens if s.schema.in_play[s.place[it]]]:
        s.worth[token] = s.random_item(left)
        left = without_one(left, s.worth[token])


# crossroads/rules/enemy-turn.rules


def has_strength_or_with_two_players(s: Position, enemy: int, top: int, fewer: int) -> None:
    """action `(enemy: Enemy) has strength (top: number) or (fewer: number) with two players`, printed in "Setup"."""
    if s.log is not None:
        s.note("event", "{name} has strength {number} or {number} with two players", enemy, top, fewer)
    s.top_strength[DESIGN[enemy]] = bounded(top)
    s.strength[DESIGN[enemy]] = fewer if len(s.sitting.seats) == 2 else top
    checkpoint(s)


def enemy_turn(s: Position, actor: int) -> bool:
    """phase `enemy turn`, printed in "Enemy Turn"."""
    if s.log is not None:
        s.note("event", "{who}enemy turn", actor)
    an_empty_enemy_deck_before_enemy_turn(s)
    who_decides_for_the_team_before_enemy_turn(s)
    return enemy_card(s, actor, first(s.contents[ENEMY_DECK_PILE]) or missing("top of enemy deck"))


def an_empty_enemy_deck_before_enemy_turn(s: Position) -> None:
    """rule "An empty Enemy deck", ruling "CD-R20"."""
    if s.log is not None:
        s.note("rule", "rule \"An empty Enemy deck\"")
    refill(s, ENEMY_DECK_PILE, ENEMY_DISCARDS_PILE)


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
        s.fanned = FIRST_FANNED_OF.copy()
        outer = s.running_enemy_card
        s.running_enemy_card = capped([*outer, ()])
        depth = s.depth
    try:
        if not at:
            depth_2 = s.depth
        try:
            if not at:
                s.reveal([card], -1)
                if s.log is not None:
                    s.note("told", "The Enemy card is {name}", card)
            if not at and behaviour_orders(s, actor, card):
                return s.pause("enemy_card", (actor, card, 1, outer_fanned, outer, depth, depth_2), True)
            at = 0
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
    s.fanned = outer_fanned.copy()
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
        if s.log is not None:
            s.note("event", "{who}each {*name}", actor, enemies)
        present_2 = []
        for it in enemies:
            if s.schema.in_play[s.place[it]]:
                present_2.append(it)
        each_type = unique([TITLE_OF[it_3] for it_3 in present_2])
        done = 0
    while at or done < len(each_type):
        if not at:
            type = each_type[done]
            done = done + 1
            waiting = []
            for it_2 in present_2:
                if TITLE_OF[it_2] == type:
                    waiting.append(it_2)
        while at or waiting:
            if not at:
                s.work(2)
            if at <= 1:
                if (
                    not at
                    and s.ask(
                        EACH_CHOICE,
                        actor,
                        s.distinct(waiting, actor),
                        (type,),
                        (
                            "each",
                            (actor, enemies, orders, 1, present_2, each_type, done, type, waiting),
                            False,
                        ),
                    )
                ):
                    return True
                at = 0
                enemy: int = s.answer
            if not at:
                waiting = without_one(waiting, enemy)
            if at or s.schema.in_play[s.place[enemy]]:
                if not at:
                    acting: int = enemy
                if not at and within_one_action(s, acting, ("each_single_action", (orders,))):
                    return s.pause(
                        "each", (actor, enemies, orders, 2, present_2, each_type, done, type, waiting)
                    )
                at = 0
    return False


def each_single_action(s: Position, actor: int, orders: Effect) -> bool:
    """phase `each (enemies: list of Enemy) (orders: effect)`, printed in "Enemy Turn"."""
    return s.carry_out(orders, actor)


def weakest_hero(s: Position) -> list[int]:
    """value `weakest Hero`, stand-in."""
    return with_lowest(s.party, lambda it: s.strength[it])


def send_fire_toward(
    s: Position, actor: int, steps: int, targets: list[int], at: int = 0, tile: int = 0
) -> bool:
    """action `send Fire (steps: number) toward (targets: list of Hero)`, ruling "CD-R13"."""
    if not at:
        s.work(3)
        if s.log is not None:
            s.note("event", "{who}send Fire {number} toward {*name}", actor, steps, targets)
        loose: list[int] = []
        for it in [FIRE, FIRE + 1, FIRE + 2]:
            if (
                s.schema.in_play[s.place[it]]
                and not s.fanned[it]
                and not any(it_2 in HERO_KIND for it_2 in s.contents[s.space[it] or missing("it.space")])
            ):
                loose.append(it)
        offered: list[int] = s.distinct(
            open(
                s,
                loose,
                actor if actor in MOVER_KIND else s.narrow(actor or missing("actor"), MOVER_KIND, "a Mover"),
            ),
            actor,
        )
    if at or offered:
        if at <= 1:
            if (
                not at
                and s.ask(
                    SEND_FIRE_TOWARD_CHOICE,
                    actor,
                    offered,
                    (s.as_seen_by(actor, actor),),
                    ("send_fire_toward", (actor, steps, targets, 1, tile), False),
                )
            ):
                return True
            at = 0
            tile = s.answer
        if not at:
            offered_2: list[int] = s.distinct(
                open(
                    s,
                    targets,
                    actor if actor in MOVER_KIND else s.narrow(
                        actor or missing("actor"), MOVER_KIND, "a Mover"
                    ),
                ),
                actor,
            )
        if at or offered_2:
            if at <= 2:
                if (
                    not at
                    and s.ask(
                        SEND_FIRE_TOWARD_CHOICE_2,
                        actor,
                        offered_2,
                        (s.as_seen_by(actor, actor),),
                        ("send_fire_toward", (actor, steps, targets, 2, tile), False),
                    )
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
                s.fanned[tile if tile in TILE_KIND else s.narrow(tile, TILE_KIND, "a Tile")] = True
    return False


def force_toward_fire(s: Position, actor: int, targets: list[int], steps: int, at: int = 0) -> bool:
    """action `force (targets: list of Hero) toward Fire by (steps: number)`, printed in "Enemy Turn"."""
    if not at:
        if not can_force_toward_fire(s, targets, steps):
            return False
        if s.log is not None:
            s.note("event", "{who}force {*name} toward Fire by {number}", actor, targets, steps)
        offered: list[int] = s.distinct(
            open(
                s,
                targets,
                actor if actor in MOVER_KIND else s.narrow(actor or missing("actor"), MOVER_KIND, "a Mover"),
            ),
            actor,
        )
    if at or offered:
        if (
            not at
            and s.ask(
                FORCE_TOWARD_FIRE_CHOICE,
                actor,
                offered,
                (s.as_seen_by(actor, actor),),
                ("force_toward_fire", (actor, targets, steps, 1), False),
            )
        ):
            return True
        at = 0
        target: int = s.answer
        return drive_toward_until_within(s, actor, target, steps, [FIRE, FIRE + 1, FIRE + 2], 0)
    return False


def can_force_toward_fire(s: Position, targets: list[int], steps: int) -> bool:
    """action `force (targets: list of Hero) toward Fire by (steps: number)`, printed in "Enemy Turn"."""
    for it in [FIRE, FIRE + 1, FIRE + 2]:
        if s.schema.in_play[s.place[it]]:
            return True
    return False


def make_discard(s: Position, actor: int, targets: list[int], count: int, at: int = 0) -> bool:
    """action `make (targets: list of Hero) discard (count: number)`, stand-in."""
    if not at:
        if s.log is not None:
            s.note("event", "{who}make {*name} discard {number}", actor, targets, count)
        offered: list[int] = s.distinct(
            open(
                s,
                [it for it in targets if s.contents[HAND_OF[it]]],
                actor if actor in MOVER_KIND else s.narrow(actor or missing("actor"), MOVER_KIND, "a Mover"),
            ),
            actor,
        )
    if at or offered:
        if (
            not at
            and s.ask(
                MAKE_DISCARD_CHOICE,
                actor,
                offered,
                (s.as_seen_by(actor, actor),),
                ("make_discard", (actor, targets, count, 1), False),
            )
        ):
            return True
        at = 0
        target: int = s.answer
        return gives_up_cards(
            s, target if target in HERO_KIND else s.narrow(target, HERO_KIND, "a Hero"), count
        )
    return False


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
        if s.log is not None:
            s.note("event", "{who}within one action", actor)
        outer_trail = s.trail
        s.trail = FIRST_TRAIL_OF.copy()
        outer = s.running_within_one_action
        s.running_within_one_action = capped([*outer, ()])
        depth = s.depth
    try:
        if not at and s.carry_out(parts, actor):
            return s.pause("within_one_action", (actor, parts, 1, outer_trail, outer, depth), True)
        at = 0
        s.go_on_ending()
        ending: int = 0
    except Ending as error:
        at = 0
        ending = error.args[0]
    s.depth = depth
    s.trail = outer_trail.copy()
    s.running_within_one_action = outer
    if ending:
        raise Ending(ending)
    return False


def is_close(s: Position, one: int, other_2: int) -> bool:
    """test `(one: Thing) is close to (other: Thing)`, printed in "Basic Actions"."""
    return s.grid.distances[s.space[one] or s.where(one)][s.space[other_2] or s.where(other_2)] <= 1


def is_vacant(s: Position, there: int) -> bool:
    """test `(there: Space) is vacant`, printed in "Basic Actions"."""
    if not s.impassable[there]:
        for it in s.contents[there]:
            if it in MOVER_KIND:
                break
        else:
            return True
    return False


def closest(s: Position, actor: int, things: list[int]) -> list[int]:
    """value `closest (things: list of Piece)`, ruling "CD-R1"."""
    return with_lowest(
        [it for it in things if s.schema.in_play[s.place[it]]],
        lambda it: s.grid.distances[s.space[it] or s.where(it)][s.where(actor or missing("actor"))],
    )


def close(s: Position, actor: int, things: list[int]) -> list[int]:
    """value `close (things: list of Piece)`, printed in "Basic Actions"."""
    kept: list[int] = []
    for it in things:
        if s.schema.in_play[s.place[it]] and is_close(s, it, actor or missing("actor")):
            kept.append(it)
    return kept


def teammate(s: Position, actor: int) -> list[int]:
    """value `teammate`, original."""
    return without(s.party, present([actor]))


def impassable_spaces_cannot_step(s: Position, piece: int, here: int, there: int) -> bool:
    """rule "Impassable spaces", printed in "Basic Actions"."""
    return s.impassable[there]


def foes_block_the_way_cannot_step(s: Position, piece: int, here: int, there: int) -> bool:
    """rule "Foes block the way", printed in "Basic Actions"."""
    if piece in HERO_KIND:
        for it in s.contents[there]:
            if it in ENEMY_KIND:
                return True
    return False


def foes_block_the_way_cannot_step_2(s: Position, piece: int, here: int, there: int) -> bool:
    """rule "Foes block the way", ruling "CD-R7"."""
    if piece in ENEMY_KIND:
        for it in s.contents[there]:
            if it in HERO_KIND:
                return True
    return False


def one_mover_to_a_space_cannot_halt(s: Position, piece: int, there: int) -> bool:
    """rule "One mover to a space", printed in "Basic Actions"."""
    if piece in MOVER_KIND:
        for it in s.contents[there]:
            if it in MOVER_KIND and it != piece:
                return True
    return False


def no_doubling_back_after_step(s: Position, piece: int, here: int, there: int) -> None:
    """rule "No doubling back", printed in "Other Action Details"."""
    if s.running_within_one_action:
        if s.log is not None:
            s.note("rule", "rule \"No doubling back\"")
        s.trail[piece] = capped([*s.trail[piece], here])


def no_doubling_back_cannot_step(s: Position, piece: int, here: int, there: int) -> bool:
    """rule "No doubling back", printed in "Other Action Details"."""
    return there in s.trail[piece]


def place(s: Position, piece: int, there: int) -> None:
    """action `place (piece: Piece) on (there: Space)`, ruling "CD-R6"."""
    if not can_place(s, piece, there):
        return
    if s.log is not None:
        s.note("told", "{name} is placed on {name}", piece, there)
    was_in_play: bool = s.schema.in_play[s.place[piece]]
    s.put(piece, there, False)
    if s.schema.in_play[s.place[piece]] != was_in_play:
        checkpoint(s)


def can_place(s: Position, piece: int, there: int) -> bool:
    """action `place (piece: Piece) on (there: Space)`, ruling "CD-R6"."""
    return not s.impassable[there] and (piece not in MOVER_KIND or is_vacant(s, there))


def move(s: Position, actor: int, steps: int) -> bool:
    """action `move (steps: number)`, printed in "Playing Action Cards"."""
    if s.log is not None:
        s.note("event", "{who}move {number}", actor, steps)
    if actor in HERO_KIND:
        return move_up(
            s,
            actor,
            actor if actor in PIECE_KIND else s.narrow(actor or missing("actor"), PIECE_KIND, "a Piece"),
            steps,
        )
    else:
        return move_toward(s, actor, steps, EVERY_HERO)


def move_toward(s: Position, actor: int, steps: int, targets: list[int], at: int = 0) -> bool:
    """action `move (steps: number) toward (targets: list of Piece)`, printed in "Move Action Examples"."""
    if not at:
        if not can_move_toward(s, actor, steps, targets):
            return False
        if s.log is not None:
            s.note("event", "{who}move {number} toward {*name}", actor, steps, targets)
        offered: list[int] = s.distinct(
            open(
                s,
                targets,
                actor if actor in MOVER_KIND else s.narrow(actor or missing("actor"), MOVER_KIND, "a Mover"),
            ),
            actor,
        )
    if at or offered:
        if (
            not at
            and s.ask(
                MOVE_TOWARD_CHOICE,
                actor,
                offered,
                (s.as_seen_by(actor, actor),),
                ("move_toward", (actor, steps, targets, 1), False),
            )
        ):
            return True
        at = 0
        target: int = s.answer
        if actor in HERO_KIND:
            return move_up_to_toward(
                s,
                actor,
                actor if actor in PIECE_KIND else s.narrow(actor or missing("actor"), PIECE_KIND, "a Piece"),
                steps,
                [target],
            )
        else:
            return drive_toward_until_within(
                s,
                actor,
                actor if actor in PIECE_KIND else s.narrow(actor or missing("actor"), PIECE_KIND, "a Piece"),
                steps,
                [target],
                1,
            )
    return False


def can_move_toward(s: Position, actor: int, steps: int, targets: list[int]) -> bool:
    """action `move (steps: number) toward (targets: list of Piece)`, printed in "Move Action Examples"."""
    return actor in HERO_KIND or not close(s, actor, targets)


def move_away(s: Position, actor: int, steps: int, targets: list[int], at: int = 0) -> bool:
    """action `move (steps: number) away from (targets: list of Piece)`, printed in "Move Action Examples"."""
    if not at:
        s.work(3)
        if s.log is not None:
            s.note("event", "{who}move {number} away from {*name}", actor, steps, targets)
        offered: list[int] = s.distinct(
            open(
                s,
                targets,
                actor if actor in MOVER_KIND else s.narrow(actor or missing("actor"), MOVER_KIND, "a Mover"),
            ),
            actor,
        )
    if at or offered:
        if (
            not at
            and s.ask(
                MOVE_AWAY_CHOICE,
                actor,
                offered,
                (s.as_seen_by(actor, actor),),
                ("move_away", (actor, steps, targets, 1), False),
            )
        ):
            return True
        at = 0
        target: int = s.answer
        if actor in HERO_KIND:
            return move_up_to_away(
                s,
                actor,
                actor if actor in PIECE_KIND else s.narrow(actor or missing("actor"), PIECE_KIND, "a Piece"),
                steps,
                [target],
            )
        else:
            return drive_away(
                s,
                actor,
                actor if actor in PIECE_KIND else s.narrow(actor or missing("actor"), PIECE_KIND, "a Piece"),
                steps,
                [target],
            )
    return False


def push_one(s: Position, actor: int, targets: list[int], steps: int, at: int = 0) -> bool:
    """action `push [one] (targets: list of Piece) by (steps: number)`, ruling "CD-R10"."""
    if not at:
        s.work(3)
        if s.log is not None:
            s.note("event", "{who}push one {*name} by {number}", actor, targets, steps)
        offered: list[int] = s.distinct(
            open(
                s,
                targets,
                actor if actor in MOVER_KIND else s.narrow(actor or missing("actor"), MOVER_KIND, "a Mover"),
            ),
            actor,
        )
    if at or offered:
        if (
            not at
            and s.ask(
                PUSH_ONE_CHOICE,
                actor,
                offered,
                (s.as_seen_by(actor, actor),),
                ("push_one", (actor, targets, steps, 1), False),
            )
        ):
            return True
        at = 0
        target: int = s.answer
        if actor in HERO_KIND:
            return move_up_to_away(s, actor, target, steps, present([actor]))
        else:
            return drive_away(s, actor, target, steps, present([actor]))
    return False


def pull_one(s: Position, actor: int, targets: list[int], steps: int, at: int = 0) -> bool:
    """action `pull [one] (targets: list of Piece) by (steps: number)`, ruling "CD-R10"."""
    if not at:
        if not can_pull_one(s, actor, targets, steps):
            return False
        if s.log is not None:
            s.note("event", "{who}pull one {*name} by {number}", actor, targets, steps)
        offered: list[int] = s.distinct(
            open(
                s,
                targets,
                actor if actor in MOVER_KIND else s.narrow(actor or missing("actor"), MOVER_KIND, "a Mover"),
            ),
            actor,
        )
    if at or offered:
        if (
            not at
            and s.ask(
                PULL_ONE_CHOICE,
                actor,
                offered,
                (s.as_seen_by(actor, actor),),
                ("pull_one", (actor, targets, steps, 1), False),
            )
        ):
            return True
        at = 0
        target: int = s.answer
        if actor in HERO_KIND:
            return move_up_to_toward(s, actor, target, steps, present([actor]))
        else:
            return drive_toward_until_within(s, actor, target, steps, present([actor]), 1)
    return False


def can_pull_one(s: Position, actor: int, targets: list[int], steps: int) -> bool:
    """action `pull [one] (targets: list of Piece) by (steps: number)`, ruling "CD-R10"."""
    return actor in HERO_KIND or not close(s, actor, targets)


def guide_one(s: Position, actor: int, targets: list[int], steps: int, at: int = 0) -> bool:
    """action `guide [one] (targets: list of Piece) by (steps: number)`, ruling "CD-R10"."""
    if not at:
        if s.log is not None:
            s.note("event", "{who}guide one {*name} by {number}", actor, targets, steps)
        offered: list[int] = s.distinct(
            open(
                s,
                targets,
                actor if actor in MOVER_KIND else s.narrow(actor or missing("actor"), MOVER_KIND, "a Mover"),
            ),
            actor,
        )
    if at or offered:
        if (
            not at
            and s.ask(
                GUIDE_ONE_CHOICE,
                actor,
                offered,
                (s.as_seen_by(actor, actor),),
                ("guide_one", (actor, targets, steps, 1), False),
            )
        ):
            return True
        at = 0
        target: int = s.answer
        return move_up(s, actor, target, steps)
    return False


def open(s: Position, targets: list[int], mover: int) -> list[int]:
    """value `(targets: list of Piece) open to (mover: Mover)`, printed in "Enemy Turn"."""
    others: list[int] = []
    for it in targets:
        if s.schema.in_play[s.place[it]] and it != mover:
            others.append(it)
    return (
        others
        if mover in HERO_KIND
        else with_lowest(
            others,
            lambda it_2: s.grid.distances[s.space[it_2] or s.where(it_2)][s.space[mover] or s.where(mover)],
        )
    )


# crossroads/rules/round.rules


def round(s: Position, actor: int, at: int = 0, each_hero: list[int] = EMPTY, done: int = 0) -> bool:
    """phase `round`, printed in "Playing a Challenge"."""
    if not at:
        if s.log is not None:
            s.note("told", "A new round begins")
        mix_white_lotus_tokens(s, actor)
        each_hero = s.counted(s.hero_order, 4)
        done = 0
    while at or done < len(each_hero):
        if not at:
            hero: int = each_hero[done]
            done = done + 1
        if not at and turn(s, hero):
            return s.pause("round", (actor, 1, each_hero, done))
        at = 0
    return enemy_turn(s, actor)


def mix_white_lotus_tokens(s: Position, actor: int) -> None:
    """phase `mix the White Lotus tokens`, printed in "Start of Round"."""
    if s.log is not None:
        s.note("event", "{who}mix the White Lotus tokens", actor)
    s.hero_order = EMPTY
    for time in s.numbers(1, len(s.party)):
        s.hero_order = capped([*s.hero_order, s.random_item(without(s.party, s.hero_order))])
    for hero in s.party:
        s.lotus_up[hero] = True
    if s.log is not None:
        s.note("told", "The order is {*name}", s.hero_order)


def who_decides_for_the_team_before_turn(s: Position, hero: int) -> None:
    """rule "Who decides for the team", ruling "CD-R34"."""
    if s.log is not None:
        s.note("rule", "rule \"Who decides for the team\"")
    s.team = s.controller[hero] or missing("hero.controller")


def who_decides_for_the_team_before_enemy_turn(s: Position) -> None:
    """rule "Who decides for the team", ruling "CD-R34"."""
    if s.hero_order:
        if s.log is not None:
            s.note("rule", "rule \"Who decides for the team\"")
        s.team = (
            s.controller[first(s.hero_order) or missing("(first of hero order)")]
            or missing("(first of hero order).controller")
        )


def turn(
    s: Position,
    hero: int,
    at: int = 0,
    outer_used: list[bool] = EMPTY,
    depth: int = 0,
    depth_2: int = 0,
    acting: int = 0,
) -> bool:
    """phase `turn of (hero: Hero)`, printed in "On Your Turn"."""
    if not at:
        if s.log is not None:
            s.note("told", "It is {name}'s turn", hero)
        outer_used = s.used
        s.used = FIRST_USED_OF.copy()
        depth = s.depth
    try:
        if not at:
            depth_2 = s.depth
        try:
            if not at:
                who_decides_for_the_team_before_turn(s, hero)
                acting = hero
            if at <= 4:
                while True:
                    if not at:
                        s.work(8)
                        options: list[tuple[Any, ...]] = []
                        for card in s.distinct(s.contents[HAND_OF[hero]], acting):
                            if can_play(s, acting, card):
                                options.append((0, card))
                        for basic in sorted(set(BASIC_ACTIONS_OF[hero])):
                            if can_do_basic(s, acting, basic):
                                options.append((1, basic, cost(s, acting, basic)))
                        for ability in [it for it in EVERY_ABILITY if OWNER_OF[it] == hero]:
                            if can_use(s, acting, ability):
                                options.append((2, ability))
                        options.append((3,))
                    if at or options:
                        if at <= 1:
                            if (
                                not at
                                and s.ask(
                                    TURN_CHOICE,
                                    acting,
                                    options,
                                    (hero,),
                                    ("turn", (hero, 1, outer_used, depth, depth_2, acting), False),
                                )
                            ):
                                return True
                            at = 0
                            option: tuple[Any, ...] = s.answer
                        if (at <= 2) if at else option[0] == 0:
                            if not at:
                                card = option[1]
                            if not at and play(s, acting, card):
                                return s.pause("turn", (hero, 2, outer_used, depth, depth_2, acting), True)
                            at = 0
                            s.go_on_ending()
                        elif (at <= 3) if at else option[0] == 1:
                            if not at:
                                basic = option[1]
                            if not at and do_basic(s, acting, basic):
                                return s.pause("turn", (hero, 3, outer_used, depth, depth_2, acting), True)
                            at = 0
                            s.go_on_ending()
                        elif at or option[0] == 2:
                            if not at:
                                ability = option[1]
                            if not at and use(s, acting, ability):
                                return s.pause("turn", (hero, 4, outer_used, depth, depth_2, acting), True)
                            at = 0
                            s.go_on_ending()
                        else:
                            break
            if not at and closing_steps(s, acting):
                return s.pause("turn", (hero, 5, outer_used, depth, depth_2, acting), True)
            at = 0
            s.go_on_ending()
            ending: int = 0
        except Ending as error:
            at = 0
            ending = error.args[0]
        s.depth = depth_2
        snack_attack_play_count_at_end_of_turn(s, hero)
        if ending:
            raise Ending(ending)
        ending_2: int = 0
    except Ending as error:
        at = 0
        ending_2 = error.args[0]
    s.depth = depth
    s.used = outer_used.copy()
    if ending_2:
        raise Ending(ending_2)
    return False


def closing_steps(
    s: Position, actor: int, at: int = 0, left: list[int] = EMPTY, unwanted: list[int] = EMPTY
) -> bool:
    """phase `closing steps`, printed in "Ending Your Turn"."""
    if not at:
        if s.log is not None:
            s.note("event", "{who}closing steps", actor)
        left = s.contents[
            HAND_OF[actor if actor in HERO_KIND else s.narrow(actor or missing("actor"), HERO_KIND, "a Hero")]
        ]
        unwanted = EMPTY
    while at or left:
        if not at:
            s.work(1)
        if (
            not at
            and s.ask(
                CLOSING_STEPS_CHOICE,
                actor,
                [*s.distinct(left, actor), DECLINED],
                (s.as_seen_by(actor, actor),),
                ("closing_steps", (actor, 1, left, unwanted), False),
            )
        ):
            return True
        at = 0
        pick: int = s.answer
        if pick == DECLINED:
            break
        unwanted = capped([*unwanted, pick])
        left = without_one(left, pick)
    discards(
        s, actor if actor in HERO_KIND else s.narrow(actor or missing("actor"), HERO_KIND, "a Hero"), unwanted
    )
    draws(
        s,
        actor,
        actor if actor in HERO_KIND else s.narrow(actor or missing("actor"), HERO_KIND, "a Hero"),
        5 - len(
            s.contents[
                HAND_OF[
                    actor if actor in HERO_KIND else s.narrow(actor or missing("actor"), HERO_KIND, "a Hero")
                ]
            ]
        ),
    )
    s.lotus_up[
        actor if actor in HERO_KIND else s.narrow(actor or missing("actor"), HERO_KIND, "a Hero")
    ] = False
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
            s.note("told", "The Challenge token is {name}", token)
        acting: int = 0
    if not at and marker_flipped(s, acting, token or missing("token")):
        return s.pause("flip_a_challenge_token", (actor, 1))
    at = 0
    if not s.contents[FACE_DOWN_TOKENS_PILE]:
        advance_challenge_track(s, actor)
    return False


def advance_challenge_track(s: Position, actor: int) -> None:
    """phase `advance the Challenge track`, ruling "CD-R18"."""
    if s.log is not None:
        s.note("event", "{who}advance the Challenge track", actor)
    moved: int = first(
        [it for it in s.contents[FACE_UP_TOKENS_PILE] if it in [BLANK, BLANK + 1, BLANK + 2, BLANK + 3]]
    )
    if moved != 0:
        s.put(moved, CHALLENGE_TRACK_PILE, False)
    if s.log is not None:
        s.note(
            "told",
            "The Challenge track fills: {number} of {number}",
            s.track_spaces_filled + 1,
            TRACK_LENGTH_OF[s.scenario or missing("scenario")],
        )
    s.track_spaces_filled = bounded(s.track_spaces_filled + 1)
    checkpoint(s)
    s.put_all(s.contents[FACE_UP_TOKENS_PILE], FACE_DOWN_TOKENS_PILE, False)
    s.shuffle(FACE_DOWN_TOKENS_PILE)


def draw_flipped(s: Position, actor: int, this: int) -> None:
    """`flipped` of "Draw", printed in "Ending Your Turn"."""
    for hero in s.party:
        draws(s, actor, hero, 1)


def special_rule_flipped(s: Position, actor: int, this: int) -> bool:
    """`flipped` of "Special Rule", printed in "Ending Your Turn"."""
    return scenario_special_token(s, actor, s.scenario or missing("scenario"))


def objective_as_soon_as(s: Position, notes: bool, fires: bool) -> bool:
    """rule "Objective", printed in "Ending the Challenge"."""
    fired: bool = False
    if scenario_objective(s, 0, s.scenario or missing("scenario")):
        if notes and 0 not in s.objective_holds_for:
            s.objective_holds_for = capped([*s.objective_holds_for, 0])
            if fires:
                fired = True
                if s.log is not None:
                    s.note("rule", "rule \"Objective\"")
                if s.log is not None:
                    s.note("told", "The Objective is complete")
                win(s, 0)
    elif 0 in s.objective_holds_for:
        s.objective_holds_for = without_one(s.objective_holds_for, 0)
    return fired


def a_hero_falls_as_soon_as(s: Position, notes: bool, fires: bool) -> bool:
    """rule "A Hero falls", printed in "Hero Strength"."""
    fired: bool = False
    if any(s.strength[it] == 0 for it in s.party):
        if notes and 0 not in s.a_hero_falls_holds_for:
            s.a_hero_falls_holds_for = capped([*s.a_hero_falls_holds_for, 0])
            if fires:
                fired = True
                if s.log is not None:
                    s.note("rule", "rule \"A Hero falls\"")
                if s.log is not None:
                    s.note("told", "A Hero has no Strength left")
                lose(s, 0)
    elif 0 in s.a_hero_falls_holds_for:
        s.a_hero_falls_holds_for = without_one(s.a_hero_falls_holds_for, 0)
    return fired


def out_of_time_as_soon_as(s: Position, notes: bool, fires: bool) -> bool:
    """rule "Out of time", printed in "Ending the Challenge"."""
    fired: bool = False
    if s.track_spaces_filled >= TRACK_LENGTH_OF[s.scenario or missing("scenario")]:
        if notes and 0 not in s.out_of_time_holds_for:
            s.out_of_time_holds_for = capped([*s.out_of_time_holds_for, 0])
            if fires:
                fired = True
                if s.log is not None:
                    s.note("rule", "rule \"Out of time\"")
                if s.log is not None:
                    s.note("told", "The Challenge track is full")
                lose(s, 0)
    elif 0 in s.out_of_time_holds_for:
        s.out_of_time_holds_for = without_one(s.out_of_time_holds_for, 0)
    return fired


def bonuses_as_soon_as(s: Position, notes: bool, fires: bool) -> bool:
    """rule "Bonuses", ruling "CD-R28"."""
    fired: bool = False
    for this in EVERY_BONUS:
        if s.schema.in_play[s.place[this]] and bonus_goal(s, 0, this) and not s.met[this]:
            if notes and this not in s.bonuses_holds_for:
                s.bonuses_holds_for = capped([*s.bonuses_holds_for, this])
                if fires:
                    fired = True
                    if s.log is not None:
                        s.note("rule", "rule \"Bonuses\"")
                    s.met[this] = True
                    checkpoint(s)
                    if s.log is not None:
                        s.note("told", "Bonus met: {name}", this)
        elif this in s.bonuses_holds_for:
            s.bonuses_holds_for = without_one(s.bonuses_holds_for, this)
    return fired


# crossroads/rules/tiles.rules


def place_anywhere(s: Position, actor: int, element: int) -> bool:
    """action `place (element: Tile) anywhere`, printed in "Element Tiles"."""
    if s.log is not None:
        s.note("event", "{who}place {name} anywhere", actor, element)
    return place_among(s, actor, element, s.grid.spaces)


def place_close(s: Position, actor: int, element: int) -> bool:
    """action `place (element: Tile) close by`, printed in "Element Tiles"."""
    if s.log is not None:
        s.note("event", "{who}place {name} close by", actor, element)
    return place_among(
        s,
        actor,
        element,
        s.counted(
            [
                *present([s.space[actor or missing("actor")]]),
                *s.grid.neighbours[s.where(actor or missing("actor"))],
            ],
            1,
        ),
    )


def place_among(
    s: Position, actor: int, element: int, spaces: list[int], at: int = 0, matching: list[int] = EMPTY
) -> bool:
    """action `place (element: Tile) among (spaces: list of Space)`, printed in "Element Tiles"."""
    if not at:
        if s.log is not None:
            s.note("event", "{who}place {name} among {*name}", actor, element, spaces)
        matching = []
        for it in EVERY_TILE:
            if DESIGN[it] == DESIGN[element]:
                matching.append(it)
        options: list[tuple[Any, ...]] = []
        if any(it_2 in matching for it_2 in s.contents[SUPPLY_PILE]):
            options.append((0,))
        for source in sorted(set(unique(present([s.space[it_2] for it_2 in matching])))):
            options.append((1, source))
        if actor in HERO_KIND:
            options.append((2,))
    if at or options:
        if (
            not at
            and s.ask(
                PLACE_AMONG_CHOICE,
                actor,
                options,
                (s.as_seen_by(actor, actor), element),
                ("place_among", (actor, element, spaces, 1, matching), False),
            )
        ):
            return True
        at = 0
        option: tuple[Any, ...] = s.answer
        if option[0] == 0:
            return set_down_among(
                s,
                actor,
                first(
                    [it_2 for it_2 in s.contents[SUPPLY_PILE] if it_2 in matching]
                ) or missing("first of (matching among supply)"),
                spaces,
            )
        elif option[0] == 1:
            source = option[1]
            return set_down_among(
                s,
                actor,
                first(
                    [it_2 for it_2 in s.contents[source] if it_2 in matching]
                ) or missing("first of (matching at source)"),
                spaces,
            )
    return False


def set_down_among(s: Position, actor: int, tile: int, spaces: list[int], at: int = 0) -> bool:
    """action `set down (tile: Tile) among (spaces: list of Space)`, printed in "Element Tiles"."""
    if not at:
        offered: list[int] = sorted(set([it for it in spaces if can_place(s, tile, it)]))
    if at or offered:
        if (
            not at
            and s.ask(
                SET_DOWN_AMONG_CHOICE,
                actor,
                offered,
                (s.as_seen_by(actor, actor), tile),
                ("set_down_among", (actor, tile, spaces, 1), False),
            )
        ):
            return True
        at = 0
        there: int = s.answer
        place(s, tile, there)
    return False


def clear_away(s: Position, actor: int, tiles: list[int], at: int = 0) -> bool:
    """action `clear away (tiles: list of Piece)`, printed in "Element Tiles"."""
    if not at:
        if not can_clear_away(s, tiles):
            return False
        if s.log is not None:
            s.note("event", "{who}clear away {*name}", actor, tiles)
        offered: list[int] = s.distinct([it for it in tiles if s.schema.in_play[s.place[it]]], actor)
    if at or offered:
        if (
            not at
            and s.ask(
                CLEAR_AWAY_CHOICE,
                actor,
                offered,
                (s.as_seen_by(actor, actor),),
                ("clear_away", (actor, tiles, 1), False),
            )
        ):
            return True
        at = 0
        tile: int = s.answer
        if s.log is not None:
            s.note("told", "{name} is removed from {name}", tile, s.space[tile])
        s.put(tile if tile in TILE_KIND else s.narrow(tile, TILE_KIND, "a Tile"), SUPPLY_PILE, False)
        checkpoint(s)
    return False


def can_clear_away(s: Position, tiles: list[int]) -> bool:
    """action `clear away (tiles: list of Piece)`, printed in "Element Tiles"."""
    for it in tiles:
        if s.schema.in_play[s.place[it]]:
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
                        actor if actor in PIECE_KIND else s.narrow(
                            actor or missing("actor"), PIECE_KIND, "a Piece"
                        ),
                        it,
                    )
                ]
            )
        )
    if at or offered:
        if (
            not at
            and s.ask(
                LEAP_CHOICE,
                actor,
                [*offered, DECLINED],
                (s.as_seen_by(actor, actor),),
                ("leap", (actor, targets, 1), False),
            )
        ):
            return True
        at = 0
        there: int = s.answer
    else:
        there = DECLINED
    if there != DECLINED:
        place(
            s,
            actor if actor in PIECE_KIND else s.narrow(actor or missing("actor"), PIECE_KIND, "a Piece"),
            there,
        )
    return False


def standing(s: Position, pieces: list[int], mark: str) -> list[int]:
    """value `(pieces: list of Piece) standing on (mark: text)`, original."""
    kept: list[int] = []
    for it in pieces:
        if s.schema.in_play[s.place[it]] and s.symbol[s.space[it] or missing("it.space")] == mark:
            kept.append(it)
    return kept


def fire_burns_instead_step(s: Position, actor: int, piece: int, here: int, there: int) -> bool:
    """rule "Fire burns", ruling "CD-R11"."""
    if (
        piece in HERO_KIND
        and any(it in [FIRE, FIRE + 1, FIRE + 2] for it in s.contents[there])
        and 0 not in s.fire_burns_replacing
    ):
        s.fire_burns_replacing = capped([*s.fire_burns_replacing, 0])
        depth: int = s.depth
        try:
            if s.log is not None:
                s.note("rule", "rule \"Fire burns\"")
            held: bool = s.checkpoints_held
            s.checkpoints_held = True
            depth_2: int = s.depth
            try:
                step(s, actor, piece, here, there)
                deal(
                    s, actor, len([it for it in s.contents[there] if it in [FIRE, FIRE + 1, FIRE + 2]]), piece
                )
                ending: int = 0
            except Ending as error:
                ending = error.args[0]
            s.depth = depth_2
            try:
                s.checkpoints_held = held
                checkpoint(s)
                ending_2: int = 0
            except Ending as error:
                ending_2 = error.args[0]
            if ending | ending_2:
                raise Ending(ending | ending_2)
            ending_3: int = 0
        except Ending as error:
            ending_3 = error.args[0]
        s.depth = depth
        s.fire_burns_replacing = without_one(s.fire_burns_replacing, 0)
        if ending_3:
            raise Ending(ending_3)
        return True
    return False


def fire_burns_after_step(s: Position, actor: int, piece: int, here: int, there: int) -> None:
    """rule "Fire burns", ruling "CD-R11"."""
    if DESIGN[piece] == FIRE and actor not in HERO_KIND:
        if s.log is not None:
            s.note("rule", "rule \"Fire burns\"")
        for hero in [it for it in s.contents[there] if it in HERO_KIND]:
            deal(s, actor, 1, hero)


# std/core.rules


def scenario_setup(s: Position, actor: int, this: int) -> None:
    """`setup` of each Scenario, original."""
    SCENARIO_SETUP_CASES[DESIGN[this]](s, actor, this)


def any_scenario_setup(s: Position, actor: int, this: int) -> None:
    """`setup` of any Scenario, original."""


def any_scenario_play(s: Position, actor: int, this: int) -> bool:
    """`play` of any Scenario, original."""
    return game_play(s, actor, CROSSROADS_OF_DESTINY)


def open_2(s: Position, actor: int, chosen: int) -> bool:
    """action `open (chosen: Thing)`, original."""
    return play_scenario(
        s, actor, chosen if chosen in SCENARIO_KIND else s.narrow(chosen, SCENARIO_KIND, "a Scenario")
    )


def start(s: Position, chosen: int) -> bool:
    """Added by the compiler."""
    return open_2(s, 0, chosen)


def play_scenario(
    s: Position, actor: int, next: int, at: int = 0, outer_wounds_used: list[int] = EMPTY, depth: int = 0
) -> bool:
    """phase `play scenario (next: Scenario)`, original."""
    if not at:
        if s.log is not None:
            s.note("event", "{who}play scenario {name}", actor, next)
        outer_wounds_used = s.wounds_used
        s.wounds_used = EMPTY
        depth = s.depth
    try:
        if not at:
            if s.scenario != 0:
                fault("A scenario can't start inside another. Play them from a campaign, or use a phase.")
        if at <= 1:
            if not at and set_up(s, actor, next):
                return s.pause("play_scenario", (actor, next, 1, outer_wounds_used, depth), True)
            at = 0
            s.go_on_ending()
        if not at and scenario_play(s, actor):
            return s.pause("play_scenario", (actor, next, 2, outer_wounds_used, depth), True)
        at = 0
        s.go_on_ending()
        ending: int = 0
    except Ending as error:
        at = 0
        ending = error.args[0]
    s.depth = depth
    s.wounds_used = outer_wounds_used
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
            if s.scenario != 0:
                s.clear_table()
            s.scenario = next
            checkpoint(s)
            s.grid = s.schema.grid(9, 9)
        if not at and setup(s, actor, next):
            return s.pause("set_up", (actor, next, 1, held), True)
        at = 0
        s.go_on_ending()
        ending: int = 0
    except Ending as error:
        at = 0
        ending = error.args[0]
    try:
        s.checkpoints_held = held
        checkpoint(s)
        ending_2: int = 0
    except Ending as error:
        ending_2 = error.args[0]
    if ending | ending_2:
        raise Ending(ending | ending_2)
    return False


def setup(s: Position, actor: int, next: int, at: int = 0) -> bool:
    """phase `setup of (next: Scenario)`, original."""
    if not at:
        if s.log is not None:
            s.note("event", "{who}setup of {name}", actor, next)
        for layer in s.counted(MAP_OF[next], 6):
            lay(s, layer, s.grid.at(1, 1) or missing("space at column 1 row 1"), 0)
    if not at and game_setup(s, actor, CROSSROADS_OF_DESTINY):
        return s.pause("setup", (actor, next, 1))
    at = 0
    scenario_setup(s, actor, next)
    return False


def scenario_play(s: Position, actor: int) -> bool:
    """phase `scenario play`, original."""
    return any_scenario_play(s, actor, s.scenario or missing("scenario"))


def win(s: Position, actor: int) -> None:
    """action `win`, original."""
    if s.log is not None:
        s.note("event", "{who}win", actor)
    conclude(s, WON)


def lose(s: Position, actor: int) -> None:
    """action `lose`, original."""
    if s.log is not None:
        s.note("event", "{who}lose", actor)
    conclude(s, LOST)


def conclude(s: Position, result: int) -> None:
    """action `conclude (result: Verdict)`, original."""
    if s.verdict == 0:
        s.verdict = result
    raise Ending(END_SCENARIO)


# std/cards.rules


def refill(s: Position, deck: int, discards_2: int) -> None:
    """action `refill (deck: pile of Thing) from (discards: pile of Thing)`, original."""
    if not (not s.contents[deck] and s.contents[discards_2]):
        return
    if s.log is not None:
        s.note("told", "The discards are shuffled into a new deck")
    s.put_all(s.contents[discards_2], deck, False)
    checkpoint(s)
    s.shuffle(deck)


def take_from_into_reshuffling(
    s: Position, actor: int, count: int, deck: int, hand: int, discards_2: int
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
            discards_2,
        )
    for time in s.numbers(1, count):
        refill(s, deck, discards_2)
        moved: int = first(s.contents[deck])
        if moved != 0:
            was_in_play: bool = s.schema.in_play[s.place[moved]]
            s.put(moved, hand, False)
            if s.schema.in_play[s.place[moved]] != was_in_play:
                checkpoint(s)


# std/paths.rules


def step(s: Position, actor: int, piece: int, here: int, there: int) -> None:
    """action `step (piece: Piece) from (here: Space) to (there: Space)`, original."""
    s.enter()
    if not can_step(s, piece, here, there):
        s.depth -= 1
        return
    replaced: bool = fire_burns_instead_step(s, actor, piece, here, there)
    if replaced:
        s.depth -= 1
        return
    if s.log is not None:
        s.note("told", "{name} moves to {name}", piece, there)
    was_in_play: bool = s.schema.in_play[s.place[piece]]
    s.put(piece, there, False)
    if s.schema.in_play[s.place[piece]] != was_in_play:
        checkpoint(s)
    no_doubling_back_after_step(s, piece, here, there)
    fire_burns_after_step(s, actor, piece, here, there)
    s.depth -= 1


def can_step(s: Position, piece: int, here: int, there: int) -> bool:
    """action `step (piece: Piece) from (here: Space) to (there: Space)`, original."""
    if impassable_spaces_cannot_step(s, piece, here, there):
        return False
    if foes_block_the_way_cannot_step(s, piece, here, there):
        return False
    if foes_block_the_way_cannot_step_2(s, piece, here, there):
        return False
    return not no_doubling_back_cannot_step(s, piece, here, there)


def halt(s: Position, actor: int, piece: int, there: int) -> None:
    """action `halt (piece: Piece) on (there: Space)`, original."""
    if one_mover_to_a_space_cannot_halt(s, piece, there):
        return
    if s.log is not None:
        s.note("event", "{who}halt {name} on {name}", actor, piece, there)


def move_up(s: Position, actor: int, piece: int, points: int, at: int = 0) -> bool:
    """action `move (piece: Piece) up to (points: number)`, original."""
    if not at:
        result: int = 0
        if s.log is not None:
            s.note("event", "{who}move {name} up to {number}", actor, piece, points)
    if not at and movement_of_for_to_within_bearing(s, actor, piece, 0, 10000, points, 0, EMPTY):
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
    if not at and movement_of_for_to_within_bearing(s, actor, piece, least, 10000, points, 0, EMPTY):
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
    if (
        not at
        and movement_of_for_to_within_bearing(
            s, actor, piece, 0, 10000, points, -1, present([s.space[it] for it in marks])
        )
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
    if (
        not at
        and movement_of_for_to_within_bearing(
            s, actor, piece, 0, 10000, points, 1, present([s.space[it] for it in marks])
        )
    ):
        return s.pause("move_up_to_away", (actor, piece, points, marks, 1))
    at = 0
    result_2: int = s.result
    s.result = result_2
    return False


def drive_toward_until_within(
    s: Position, actor: int, piece: int, points: int, marks: list[int], gap: int, at: int = 0
) -> bool:
    """action `drive (piece: Piece) (points: number) toward (marks: list of Thing) until within (gap: number)`, original."""
    if not at:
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
                gap,
            )
        goals: list[int] = present([s.space[it] for it in marks])
        most: int = bounded(s.grid.nearest(s.space[piece] or s.where(piece), goals) - gap)
        length: int = furthest_for_from_up_to_within_bearing_on_avoiding(
            s, piece, s.space[piece] or missing("piece.space"), most, points, -1, goals, EMPTY
        )
    if not at and movement_of_for_to_within_bearing(s, actor, piece, length, length, points, -1, goals):
        return s.pause("drive_toward_until_within", (actor, piece, points, marks, gap, 1))
    at = 0
    result_2: int = s.result
    s.result = result_2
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
    if (
        not at
        and movement_of_for_to_within_bearing(
            s, actor, piece, length, length, points, 1, present([s.space[it] for it in marks])
        )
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
    at: int = 0,
    result: int = 0,
    outer_route: list[int] = EMPTY,
    outer_points_spent: int = 0,
    outer_move_cut_short: bool = False,
    outer: list[tuple[Any, ...]] = EMPTY,
    depth: int = 0,
) -> bool:
    """phase `movement of (piece: Piece) for (least: number) to (most: number) within (points: number) bearing (bearing: number) on (marks: list of Space)`, original."""
    if not at:
        result = 0
        if s.space[piece] == 0:
            s.result = result
            return False
        if s.log is not None:
            s.note(
                "event",
                "{who}movement of {name} for {number} to {number} within {number} bearing {number} on {*name}",
                actor,
                piece,
                least,
                most,
                points,
                bearing,
                marks,
            )
        outer_route = s.route
        s.route = EMPTY
        outer_points_spent = s.points_spent
        s.points_spent = 0
        outer_move_cut_short = s.move_cut_short
        s.move_cut_short = False
        outer = s.running_movement_of_for_to_within_bearing
        s.running_movement_of_for_to_within_bearing = capped([*outer, ()])
        depth = s.depth
    try:
        if at <= 1:
            if (
                not at
                and movement_of_for_to_within_bearing_itself(
                    s, actor, piece, least, most, points, bearing, marks
                )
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
            s.go_on_ending()
            result = s.result
        if (
            not at
            and element_of_clarity_after_movement(
                s, actor, piece, least, most, points, bearing, marks, result
            )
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
    s: Position,
    actor: int,
    piece: int,
    least: int,
    most: int,
    points: int,
    bearing: int,
    marks: list[int],
    at: int = 0,
    here: int = 0,
    next: int = 0,
    there_2: int = 0,
) -> bool:
    """phase `movement of (piece: Piece) for (least: number) to (most: number) within (points: number) bearing (bearing: number) on (marks: list of Space)`, original."""
    if not at:
        s.route = [s.space[piece] or missing("this")]
    while (
        at
        or s.points_spent < points and len(s.route) <= most and s.space[piece] != 0 and not s.move_cut_short
    ):
        if not at:
            s.work(4)
            here = s.space[piece]
            behind: list[int] = s.route
            wanted: int = bounded(least + 1 - len(s.route))
            left: int = bounded(points - s.points_spent)
            ways: list[int] = []
            for there in s.counted(
                steps_for_from_within_bearing_on_avoiding(
                    s, piece, here or missing("here"), left, bearing, marks, behind
                ),
                3,
            ):
                if ends_well_from_through_after_within_bearing_on_avoiding(
                    s, piece, here or missing("here"), there, wanted, left, bearing, marks, behind
                ):
                    ways.append(there)
            next = 0
        if (
            (at <= 1)
            if at
            else wanted <= 0
            and (len(s.route) == 1 or not one_mover_to_a_space_cannot_halt(s, piece, here or missing("here")))
        ):
            if not at:
                offered: list[int] = sorted(set(ways))
            if at or offered:
                if (
                    not at
                    and s.ask(
                        MOVEMENT_OF_FOR_TO_WITHIN_BEARING_ITSELF_CHOICE,
                        actor,
                        [*offered, DECLINED],
                        (piece, left),
                        (
                            "movement_of_for_to_within_bearing_itself",
                            (actor, piece, least, most, points, bearing, marks, 1, here, next, there_2),
                            False,
                        ),
                    )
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
                offered_2: list[int] = sorted(set(ways))
            if at or offered_2:
                if (
                    not at
                    and s.ask(
                        MOVEMENT_OF_FOR_TO_WITHIN_BEARING_ITSELF_CHOICE_2,
                        actor,
                        offered_2,
                        (piece, left),
                        (
                            "movement_of_for_to_within_bearing_itself",
                            (actor, piece, least, most, points, bearing, marks, 2, here, next, there_2),
                            False,
                        ),
                    )
                ):
                    return True
                at = 0
                there_3: int = s.answer
                next = there_3
        if next == 0:
            break
        s.points_spent = bounded(min(s.points_spent + 1, max(s.points_spent, points)))
        s.route = s.counted([*s.route, *present([next])], 1)
        step(s, actor, piece, here or missing("here"), next or missing("next"))
    if len(s.route) > 1 and s.space[piece] != 0:
        halt(s, actor, piece, s.space[piece] or missing("piece.space"))
    s.result = s.points_spent
    return False


def steps_for_from_within_bearing_on_avoiding(
    s: Position, piece: int, here: int, points: int, bearing: int, marks: list[int], behind: list[int]
) -> list[int]:
    """value `steps for (piece: Piece) from (here: Space) within (points: number) bearing (bearing: number) on (marks: list of Space) avoiding (behind: list of Space)`, original."""
    ways: list[int] = s.grid.neighbours[here]
    if bearing != 0 and len(marks) == 1:
        mark: int = first(marks) or missing("first of marks")
        wanted: int = bounded(s.grid.distances[mark][here] + bearing)
        kept: list[int] = []
        for it in ways:
            if s.grid.distances[mark][it] == wanted:
                kept.append(it)
        ways = kept
    elif bearing != 0:
        wanted_2: int = bounded(s.grid.nearest(here, marks) + bearing)
        kept_2: list[int] = []
        for it_2 in ways:
            if s.grid.nearest(it_2, marks) == wanted_2:
                kept_2.append(it_2)
        ways = kept_2
    kept_3: list[int] = []
    for there in ways:
        if there not in behind and 1 <= points and can_step(s, piece, here, there):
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
    if least <= 1 and not one_mover_to_a_space_cannot_halt(s, piece, there):
        s.depth -= 1
        return True
    left: int = points - 1
    if left <= 0:
        s.depth -= 1
        return False
    passed: list[int] = capped([*behind, there])
    for next in steps_for_from_within_bearing_on_avoiding(s, piece, there, left, bearing, marks, passed):
        if ends_well_from_through_after_within_bearing_on_avoiding(
            s, piece, there, next, least - 1, left, bearing, marks, passed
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
    best: int = 0 if not behind or not one_mover_to_a_space_cannot_halt(s, piece, here) else -1
    if points <= 0 or most <= 0:
        s.depth -= 1
        return best
    passed: list[int] = capped([*behind, here])
    for next in steps_for_from_within_bearing_on_avoiding(s, piece, here, points, bearing, marks, passed):
        left: int = points - 1
        rest: int = furthest_for_from_up_to_within_bearing_on_avoiding(
            s, piece, next, most - 1, left, bearing, marks, passed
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
    for there in s.counted(s.grid.neighbours[here or missing("here")], 3):
        if (
            1 <= points
            and can_step(s, piece, here or missing("here"), there)
            and ends_well_from_through_after_within_bearing_on_avoiding(
                s, piece, here or missing("here"), there, 1, points, 0, EMPTY, [here or missing("this")]
            )
        ):
            return True
    return False


# std/sight.rules


def blocks_line(s: Position, there: int, viewer: int) -> bool:
    """test `(there: Space) blocks the line of (viewer: Thing)`, original."""
    value: bool = False
    value = line_of_fire_set_blocks_line(s, there, viewer, value)
    value = line_of_fire_set_blocks_line_2(s, there, viewer, value)
    value = line_of_fire_set_blocks_line_3(s, there, viewer, value)
    return value


def is_in_line(s: Position, one: int, other_2: int) -> bool:
    """test `(one: Thing) is in line with (other: Thing)`, original."""
    here: int = s.space[one] or missing("one.space")
    there: int = s.space[other_2] or missing("other.space")
    across: int = s.grid.column[here] - s.grid.column[there]
    down: int = s.grid.row[here] - s.grid.row[there]
    return across == 0 or down == 0 or across == down or across + down == 0


def spaces_between_and(s: Position, one: int, other_2: int) -> list[int]:
    """value `spaces between (one: Thing) and (other: Thing)`, original."""
    for way in EVERY_DIRECTION:
        line: list[int] = s.grid.rays[s.space[one] or s.where(one)][way - NORTH]
        if s.space[other_2] in line:
            return line[: max(0, (position(s.space[other_2], line) - 1))]
    return EMPTY


def has_a_clear_line(s: Position, viewer: int, target: int) -> bool:
    """test `(viewer: Thing) has a clear line to (target: Thing)`, original."""
    if is_in_line(s, viewer, target):
        for it in spaces_between_and(s, viewer, target):
            if blocks_line(s, it, viewer):
                break
        else:
            return True
    return False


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
    BOOMERANG: boomerang_play,
    CLUB: club_play,
    SCOUT_AHEAD: scout_ahead_play,
    IMPROVISE: improvise_play,
    GO_THAT_WAY: go_that_way_play,
    SNACK_ATTACK: snack_attack_play,
    SPACE_SWORD: space_sword_play,
    RICOCHET: ricochet_play,
    WILD_IDEA: wild_idea_play,
    ROCK_FIST: rock_fist_play,
    EARTH_SLIDE: earth_slide_play,
    BOULDER: boulder_play,
    TREMOR: tremor_play,
    FEEL_THE_GROUND: feel_the_ground_play,
    LANDSLIDE: landslide_play,
    QUAKE: quake_play,
    METALBENDING: metalbending_play,
    TUNNEL: tunnel_play,
    ROCK_ARMOUR: rock_armour_play,
    WOUND: any_card_play,
}

ABILITY_READY_CASES: Final[dict[int, Callable[[Position, int, int], bool]]] = {
    RISING_AIR: rising_air_ready, CHANGE_OF_PLAN: change_of_plan_ready
}

ABILITY_USE_CASES: Final[dict[int, Callable[[Position, int, int], object]]] = {
    RISING_AIR: rising_air_use, CHANGE_OF_PLAN: change_of_plan_use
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
    BLANK: any_marker_flipped, DRAW: draw_flipped, SPECIAL_RULE: special_rule_flipped
}

BONUS_GOAL_CASES: Final[dict[int, Callable[[Position, int, int], bool]]] = {
    DEFEAT_TWO_OF_THE_CREW: defeat_two_of_the_crew_goal,
    BRING_ZUKO_TO_0: bring_zuko_to_0_goal,
    DRAIN_EVERY_WELL: drain_every_well_goal,
    BRING_AZULA_TO_0: bring_azula_to_0_goal,
}

SCENARIO_OBJECTIVE_CASES: Final[dict[int, Callable[[Position, int, int], bool]]] = {
    ESCAPE_PRINCE_ZUKO: escape_prince_zuko_objective, THE_CRYSTAL_CATACOMBS: the_crystal_catacombs_objective
}

SCENARIO_ENEMIES_CASES: Final[dict[int, Callable[[Position, int, int], object]]] = {
    ESCAPE_PRINCE_ZUKO: escape_prince_zuko_enemies, THE_CRYSTAL_CATACOMBS: the_crystal_catacombs_enemies
}

SCENARIO_SPECIAL_TOKEN_CASES: Final[dict[int, Callable[[Position, int, int], object]]] = {
    ESCAPE_PRINCE_ZUKO: escape_prince_zuko_special_token,
    THE_CRYSTAL_CATACOMBS: the_crystal_catacombs_special_token,
}

SCENARIO_INTERACTIVE_CASES: Final[dict[int, Callable[[Position, int, int], list[int]]]] = {
    ESCAPE_PRINCE_ZUKO: escape_prince_zuko_interactive,
    THE_CRYSTAL_CATACOMBS: the_crystal_catacombs_interactive,
}

SCENARIO_INTERACTION_CASES: Final[dict[int, Callable[[Position, int, int, int], object]]] = {
    ESCAPE_PRINCE_ZUKO: escape_prince_zuko_interaction,
    THE_CRYSTAL_CATACOMBS: the_crystal_catacombs_interaction,
}

SCENARIO_SETUP_CASES: Final[dict[int, Callable[[Position, int, int], object]]] = {
    ESCAPE_PRINCE_ZUKO: any_scenario_setup, THE_CRYSTAL_CATACOMBS: the_crystal_catacombs_setup
}

SCHEMA: Final = Schema(
    title="Crossroads of Destiny",
    new_state=Position,
    players=range(2, 5),
    things=[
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
            text="Zuko's ship has you cornered on its icy deck. Clear it of his crew and make your escape.",
        ),
        Thing(
            "The Crystal Catacombs",
            "Scenario",
            text="Deep under Ba Sing Se, Azula springs her trap with the Dai Li at her side, and Zuko has made his choice.",
        ),
        Thing("Aang", "Hero", text="On his turn, he may discard a card to place an Air tile anywhere."),
        Thing(
            "Katara",
            "Hero",
            text="After she moves Water through a mover, she may place that mover on the tile.",
        ),
        Thing("Sokka", "Hero", text="Once in each of his turns, he may discard a card to draw a card."),
        Thing(
            "Toph",
            "Hero",
            text="When she is attacked, she may remove a close Earth tile to block 2 of the damage.",
        ),
        Thing("Soldier", "Enemy", copies=2),
        Thing("Bender", "Enemy", copies=2),
        Thing("Agent", "Enemy", copies=2),
        Thing("Zuko", "Enemy"),
        Thing("Azula", "Enemy"),
        Thing("Mai", "Enemy"),
        Thing("Ty Lee", "Enemy"),
        Thing("Zhao", "Enemy"),
        Thing("Combustion Man", "Enemy"),
        Thing("Long Feng", "Enemy"),
        Thing("Ozai", "Enemy"),
        Thing("Air", "Tile", copies=3),
        Thing("Water", "Tile", copies=3),
        Thing("Earth", "Tile", copies=3),
        Thing("Fire", "Tile", copies=3),
        Thing("Well", "Token", copies=4),
        Thing("Move", "Basic"),
        Thing("Close Attack", "Basic"),
        Thing("Range Attack", "Basic"),
        Thing("Interact", "Basic"),
        Thing("Glider", "Card", text="leap to Air."),
        Thing("Tailwind", "Card", copies=3, text="move 2. close attack 1."),
        Thing("Gust", "Card", copies=2, text="range attack 1. push one close Enemy by 2."),
        Thing("Staff Sweep", "Card", copies=2, text="burst attack 1. move 1 away from closest Enemy."),
        Thing("Air Scooter", "Card", text="move 4. place Air close by."),
        Thing("Deep Breath", "Card", text="heal 1. draw 2."),
        Thing("Cyclone", "Card", copies=3, text="move 2. burst attack 2."),
        Thing("Air Cannon", "Card", copies=3, text="range attack 3."),
        Thing("Slipstream", "Card", copies=3, text="guide one teammate by 3. free basic action."),
        Thing("Dive from Above", "Card", copies=3, text="leap to Air. close attack 3."),
        Thing("Water Whip", "Card", copies=3, text="move 1. range attack 1. close attack 1."),
        Thing("Current", "Card", copies=2, text="place Water close by. guide one Water by 3."),
        Thing("Ice Shards", "Card", copies=2, text="range attack 2."),
        Thing("Healing Hands", "Card", text="heal 2 for one close Hero."),
        Thing("Douse", "Card", text="may clear away Fire, as \"Remove a Fire tile\". move 2."),
        Thing("Wave", "Card", text="move 1. burst attack 1. draw 1."),
        Thing("Octopus Form", "Card", copies=3, text="burst attack 2. heal 1."),
        Thing("Ice Spear", "Card", copies=3, text="move 1. range attack 3."),
        Thing("Spirit Water", "Card", copies=3, text="heal 3 for one Hero."),
        Thing("Riptide", "Card", copies=3, text="pull one Enemy by 3. close attack 2."),
        Thing("Boomerang", "Card", copies=3, text="range attack 2."),
        Thing("Club", "Card", copies=2, text="move 1. close attack 2."),
        Thing("Scout Ahead", "Card", copies=2, text="move 3. interact."),
        Thing("Improvise", "Card", copies=2, text="move 1. free basic action."),
        Thing("Go That Way", "Card", text="guide one teammate by 2. close attack 1."),
        Thing("Snack Attack", "Card", text="For the rest of this turn, each Basic Action costs 1 card."),
        Thing("Space Sword", "Card", copies=4, text="move 1. close attack 3."),
        Thing("Ricochet", "Card", copies=4, text="range attack 2. range attack 1."),
        Thing("Wild Idea", "Card", copies=3, text="move 2. may discard 1. if you do: burst attack 3."),
        Thing("Rock Fist", "Card", copies=3, text="close attack 2."),
        Thing("Earth Slide", "Card", copies=2, text="move 2. place Earth close by."),
        Thing("Boulder", "Card", copies=2, text="range attack 2."),
        Thing("Tremor", "Card", text="burst attack 1. push one close Enemy by 1."),
        Thing("Feel the Ground", "Card", text="move 1. interact. draw 1."),
        Thing(
            "Landslide",
            "Card",
            text="may clear away close Earth, as \"Remove an Earth tile\". if you do: burst attack 2.",
        ),
        Thing("Quake", "Card", copies=3, text="burst attack 3."),
        Thing("Metalbending", "Card", copies=3, text="pull one Enemy by 2. close attack 3."),
        Thing("Tunnel", "Card", copies=3, text="leap to Earth. burst attack 2."),
        Thing("Rock Armour", "Card", copies=3, text="place Earth close by. heal 2."),
        Thing("Wound", "Card", copies=12, text="Can't be played, or pay for a Basic Action."),
        Thing("Rising Air", "Ability", text="discard 1. place Air anywhere."),
        Thing("Change of Plan", "Ability", text="discard 1. draw 1."),
        Thing(
            "Pincer",
            "Behaviour",
            text="each Soldier and Agent: move 2. close attack 1. each Bender and \"Combustion Man\": range attack 1. each Zuko and Zhao and \"Long Feng\" and Ozai: move 2. close attack 2. each Azula and Mai and \"Ty Lee\": move 1. range attack 1.",
        ),
        Thing(
            "Volley",
            "Behaviour",
            text="each Bender and Mai and \"Combustion Man\": move 2 away from closest Hero. range attack 2. each Soldier and \"Ty Lee\": move 3. each Agent and \"Long Feng\": pull closest Hero by 2. close attack 1. each Zuko and Azula and Zhao and Ozai: move 1. range attack 1.",
        ),
        Thing(
            "Wildfire",
            "Behaviour",
            text="each Bender and Zuko and Azula and Zhao and Ozai: send Fire 3 toward closest Hero. each Soldier and Agent and \"Ty Lee\": move 1. close attack 1. each Mai and \"Combustion Man\" and \"Long Feng\": range attack 1.",
        ),
        Thing(
            "Charge",
            "Behaviour",
            text="each Zuko and Zhao and \"Ty Lee\": move 3. burst attack 1. each Soldier and Agent: move 2. close attack 1. each Bender and Azula and Ozai: move 2. each Mai and \"Combustion Man\" and \"Long Feng\": move 1. range attack 2.",
        ),
        Thing(
            "Single Out",
            "Behaviour",
            text="each Zuko and Azula and \"Ty Lee\" and Ozai: move 2 toward weakest Hero. close attack 2. each Soldier and Agent and Zhao: move 2 toward weakest Hero. each Bender and Mai and \"Combustion Man\" and \"Long Feng\": range attack 1.",
        ),
        Thing(
            "Into the Flames",
            "Behaviour",
            text="each Soldier and Agent and \"Long Feng\": move 1. force close Hero toward Fire by 2. each Bender and Azula and Ozai and \"Combustion Man\": send Fire 2 toward closest Hero. range attack 1. each Zuko and Zhao and Mai and \"Ty Lee\": move 1. close attack 1.",
        ),
        Thing(
            "Disarm",
            "Behaviour",
            text="each Agent and \"Ty Lee\" and Mai and \"Long Feng\": move 2. make close Hero discard 1. each Soldier: move 1. close attack 2. each Zuko and Azula and Zhao and Ozai: make closest Hero discard 1. each Bender and \"Combustion Man\": move 2.",
        ),
        Thing(
            "Hold the Line",
            "Behaviour",
            text="each Soldier and Agent and \"Ty Lee\": close attack 1. push close Hero by 1. each Bender and Mai and \"Combustion Man\" and \"Long Feng\": move 1 away from closest Hero. range attack 1. each Zuko and Azula and Zhao and Ozai: pull closest Hero by 1. burst attack 1.",
        ),
        Thing("Blank", "Marker", copies=4),
        Thing("Draw", "Marker", text="for each hero in party: hero draws 1."),
        Thing("Special Rule", "Marker", text="carry out scenario.special token."),
        Thing("Defeat two of the crew", "Bonus"),
        Thing("Bring Zuko to 0", "Bonus"),
        Thing("Drain every Well", "Bonus"),
        Thing("Bring Azula to 0", "Bonus"),
    ],
    seats=PLAYER_KIND,
    scenarios={"Escape Prince Zuko": ESCAPE_PRINCE_ZUKO, "The Crystal Catacombs": THE_CRYSTAL_CATACOMBS},
    campaigns=CAMPAIGN_KIND,
    variants={},
    verdicts={WON: "won", LOST: "lost", TIED: "draw"},
    board=(9, 9),
    map_names=["Escape Prince Zuko", "The Crystal Catacombs"],
    piles=[
        Pile("hand", AANG, CARD_KIND, shown=True),
        Pile("hand", KATARA, CARD_KIND, shown=True),
        Pile("hand", SOKKA, CARD_KIND, shown=True),
        Pile("hand", TOPH, CARD_KIND, shown=True),
        Pile("deck", AANG, CARD_KIND, sight=HIDDEN, shown=True),
        Pile("deck", KATARA, CARD_KIND, sight=HIDDEN, shown=True),
        Pile("deck", SOKKA, CARD_KIND, sight=HIDDEN, shown=True),
        Pile("deck", TOPH, CARD_KIND, sight=HIDDEN, shown=True),
        Pile("discards", AANG, CARD_KIND),
        Pile("discards", KATARA, CARD_KIND),
        Pile("discards", SOKKA, CARD_KIND),
        Pile("discards", TOPH, CARD_KIND),
        Pile("extras", AANG, CARD_KIND, sight=HIDDEN),
        Pile("extras", KATARA, CARD_KIND, sight=HIDDEN),
        Pile("extras", SOKKA, CARD_KIND, sight=HIDDEN),
        Pile("extras", TOPH, CARD_KIND, sight=HIDDEN),
        Pile("supply", 0, TILE_KIND),
        Pile("wounds", 0, CARD_KIND),
        Pile("being played", 0, CARD_KIND, in_play=True, shown=True),
        Pile("bonuses", 0, BONUS_KIND, in_play=True, shown=True),
        Pile("enemy deck", 0, BEHAVIOUR_KIND, sight=HIDDEN),
        Pile("enemy discards", 0, BEHAVIOUR_KIND),
        Pile("face-down tokens", 0, MARKER_KIND, sight=HIDDEN),
        Pile("face-up tokens", 0, MARKER_KIND),
        Pile("challenge track", 0, MARKER_KIND),
    ],
    fields=[
        Field("symbol", "text", THING_KIND, lambda s, it: s.symbol[it], attribute="symbol"),
        Field("colour", "text", THING_KIND, lambda s, it: COLOUR_OF[it]),
        Field("owner", "thing", THING_KIND, lambda s, it: OWNER_OF[it]),
        Field("controller", "thing", THING_KIND, lambda s, it: s.controller[it], attribute="controller"),
        Field("opposite", "thing", DIRECTION_KIND, lambda s, it: OPPOSITE_OF[it]),
        Field("score", "number", PLAYER_KIND, lambda s, it: s.score[it], attribute="score"),
        Field("starting", "truth", CARD_KIND, lambda s, it: STARTING_OF[it]),
        Field("once a turn", "truth", ABILITY_KIND, lambda s, it: ONCE_A_TURN_OF[it]),
        Field("used", "truth", ABILITY_KIND, lambda s, it: s.used[it], attribute="used"),
        Field("dominance", "number", BONUS_KIND, lambda s, it: DOMINANCE_OF[it]),
        Field("met", "truth", BONUS_KIND, lambda s, it: s.met[it], attribute="met", shown=True),
        Field("impassable", "truth", SPACE_KIND, lambda s, it: s.impassable[it], attribute="impassable"),
        Field("start", "truth", SPACE_KIND, lambda s, it: s.start[it], attribute="start"),
        Field("difficulty", "number", SCENARIO_KIND, lambda s, it: DIFFICULTY_OF[it]),
        Field("track length", "number", SCENARIO_KIND, lambda s, it: TRACK_LENGTH_OF[it]),
        Field("aim", "text", SCENARIO_KIND, lambda s, it: AIM_OF[it], shown=True),
        Field("special rules", "text", SCENARIO_KIND, lambda s, it: SPECIAL_RULES_OF[it], shown=True),
        Field("dominance", "number", SCENARIO_KIND, lambda s, it: DOMINANCE_OF_2[it]),
        Field("trail", "*thing", PIECE_KIND, lambda s, it: s.trail[it], attribute="trail"),
        Field(
            "strength",
            "number",
            MOVER_KIND,
            lambda s, it: s.strength[DESIGN[it]],
            attribute="strength",
            shown=True,
            shared=True,
        ),
        Field(
            "top strength",
            "number",
            MOVER_KIND,
            lambda s, it: s.top_strength[DESIGN[it]],
            attribute="top_strength",
            shared=True,
        ),
        Field("numeral", "number", TILE_KIND, lambda s, it: s.numeral[it], attribute="numeral", hidden=True),
        Field("worth", "number", TOKEN_KIND, lambda s, it: s.worth[it], attribute="worth", shown=True),
        Field("fanned", "truth", TILE_KIND, lambda s, it: s.fanned[it], attribute="fanned"),
        Field(
            "strength for two or three", "number", HERO_KIND, lambda s, it: STRENGTH_FOR_TWO_OR_THREE_OF[it]
        ),
        Field("strength for four", "number", HERO_KIND, lambda s, it: STRENGTH_FOR_FOUR_OF[it]),
        Field("basic actions", "*thing", HERO_KIND, lambda s, it: BASIC_ACTIONS_OF[it]),
        Field("basic costs", "*number", HERO_KIND, lambda s, it: BASIC_COSTS_OF[it]),
        Field("lotus up", "truth", HERO_KIND, lambda s, it: s.lotus_up[it], attribute="lotus_up"),
        Field("title", "text", ENEMY_KIND, lambda s, it: TITLE_OF[it]),
        Field("undefeatable", "truth", ENEMY_KIND, lambda s, it: UNDEFEATABLE_OF[DESIGN[it]], shared=True),
        Field(
            "defeated",
            "truth",
            ENEMY_KIND,
            lambda s, it: s.defeated[DESIGN[it]],
            attribute="defeated",
            shared=True,
        ),
        Field("fallen", "truth", ENEMY_KIND, lambda s, it: s.fallen[it], attribute="fallen"),
        Field("", "thing", None, lambda s, it: s.scenario, attribute="scenario"),
        Field("", "thing", None, lambda s, it: s.verdict, attribute="verdict"),
        Field("team", "thing", None, lambda s, it: s.team, attribute="team"),
        Field("route", "*thing", None, lambda s, it: s.route, attribute="route"),
        Field("points spent", "number", None, lambda s, it: s.points_spent, attribute="points_spent"),
        Field("move cut short", "truth", None, lambda s, it: s.move_cut_short, attribute="move_cut_short"),
        Field("party", "*thing", None, lambda s, it: s.party, attribute="party"),
        Field("hero order", "*thing", None, lambda s, it: s.hero_order, attribute="hero_order", shown=True),
        Field(
            "track spaces filled",
            "number",
            None,
            lambda s, it: s.track_spaces_filled,
            attribute="track_spaces_filled",
            shown=True,
        ),
        Field("", "*thing", None, lambda s, it: s.wounds_used, attribute="wounds_used"),
        Field("", "*thing", None, lambda s, it: s.wounds_holds_for, attribute="wounds_holds_for"),
        Field(
            "",
            "*thing",
            None,
            lambda s, it: s.defeat_holds_for,
            attribute="defeat_holds_for",
            points_at=ENEMY_KIND,
        ),
        Field("", "*thing", None, lambda s, it: s.bonuses_holds_for, attribute="bonuses_holds_for"),
    ],
    routines={
        "game_setup": lambda s, it: game_setup(s, it[0], it[1], it[2], it[3], it[4]),
        "game_play": lambda s, it: game_play(s, it[0], it[1], it[2]),
        "takes_a_hero": lambda s, it: takes_a_hero(s, it[0], it[1], it[2], it[3]),
        "draft_for_difficulty": lambda s, it: draft_for_difficulty(
            s, it[0], it[1], it[2], it[3], it[4], it[5]
        ),
        "escape_prince_zuko_special_token_line": lambda s, it: escape_prince_zuko_special_token_line(s, *it),
        "the_crystal_catacombs_interaction": lambda s, it: the_crystal_catacombs_interaction(
            s, it[0], it[1], it[2], it[3]
        ),
        "the_crystal_catacombs_special_token_line": lambda s, it: the_crystal_catacombs_special_token_line(
            s, *it
        ),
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
        "wildfire_orders": lambda s, it: wildfire_orders(s, it[0], it[1], it[2]),
        "wildfire_orders_line": lambda s, it: wildfire_orders_line(s, *it),
        "wildfire_orders_line_2": lambda s, it: wildfire_orders_line_2(s, *it),
        "wildfire_orders_line_3": lambda s, it: wildfire_orders_line_3(s, *it),
        "charge_orders": lambda s, it: charge_orders(s, it[0], it[1], it[2]),
        "charge_orders_line": lambda s, it: charge_orders_line(s, *it),
        "charge_orders_line_2": lambda s, it: charge_orders_line_2(s, *it),
        "charge_orders_line_3": lambda s, it: charge_orders_line_3(s, *it),
        "charge_orders_line_4": lambda s, it: charge_orders_line_4(s, *it),
        "single_out_orders": lambda s, it: single_out_orders(s, it[0], it[1], it[2]),
        "single_out_orders_line": lambda s, it: single_out_orders_line(s, *it),
        "single_out_orders_line_2": lambda s, it: single_out_orders_line_2(s, *it),
        "single_out_orders_line_3": lambda s, it: single_out_orders_line_3(s, *it),
        "into_the_flames_orders": lambda s, it: into_the_flames_orders(s, it[0], it[1], it[2]),
        "into_the_flames_orders_line": lambda s, it: into_the_flames_orders_line(s, *it),
        "into_the_flames_orders_line_2": lambda s, it: into_the_flames_orders_line_2(s, *it),
        "into_the_flames_orders_line_3": lambda s, it: into_the_flames_orders_line_3(s, *it),
        "disarm_orders": lambda s, it: disarm_orders(s, it[0], it[1], it[2]),
        "disarm_orders_line": lambda s, it: disarm_orders_line(s, *it),
        "disarm_orders_line_2": lambda s, it: disarm_orders_line_2(s, *it),
        "disarm_orders_line_3": lambda s, it: disarm_orders_line_3(s, *it),
        "disarm_orders_line_4": lambda s, it: disarm_orders_line_4(s, *it),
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
        "element_of_clarity_after_movement": lambda s, it: element_of_clarity_after_movement(
            s, it[0], it[1], it[2], it[3], it[4], it[5], it[6], it[7], it[8]
        ),
        "water_whip_play": lambda s, it: water_whip_play(s, it[0], it[1], it[2]),
        "current_play": lambda s, it: current_play(s, it[0], it[1], it[2]),
        "douse_play": lambda s, it: douse_play(s, it[0], it[1], it[2], it[3], it[4]),
        "wave_play": lambda s, it: wave_play(s, it[0], it[1], it[2]),
        "octopus_form_play": lambda s, it: octopus_form_play(s, it[0], it[1], it[2]),
        "ice_spear_play": lambda s, it: ice_spear_play(s, it[0], it[1], it[2]),
        "riptide_play": lambda s, it: riptide_play(s, it[0], it[1], it[2]),
        "change_of_plan_use": lambda s, it: change_of_plan_use(s, it[0], it[1], it[2]),
        "club_play": lambda s, it: club_play(s, it[0], it[1], it[2]),
        "scout_ahead_play": lambda s, it: scout_ahead_play(s, it[0], it[1], it[2]),
        "improvise_play": lambda s, it: improvise_play(s, it[0], it[1], it[2]),
        "go_that_way_play": lambda s, it: go_that_way_play(s, it[0], it[1], it[2]),
        "space_sword_play": lambda s, it: space_sword_play(s, it[0], it[1], it[2]),
        "ricochet_play": lambda s, it: ricochet_play(s, it[0], it[1], it[2]),
        "wild_idea_play": lambda s, it: wild_idea_play(s, it[0], it[1], it[2], it[3], it[4]),
        "stone_shield_when_hit": lambda s, it: stone_shield_when_hit(
            s, it[0], it[1], it[2], it[3], it[4], it[5]
        ),
        "earth_slide_play": lambda s, it: earth_slide_play(s, it[0], it[1], it[2]),
        "tremor_play": lambda s, it: tremor_play(s, it[0], it[1], it[2]),
        "feel_the_ground_play": lambda s, it: feel_the_ground_play(s, it[0], it[1], it[2]),
        "landslide_play": lambda s, it: landslide_play(s, it[0], it[1], it[2], it[3], it[4]),
        "metalbending_play": lambda s, it: metalbending_play(s, it[0], it[1], it[2]),
        "tunnel_play": lambda s, it: tunnel_play(s, it[0], it[1], it[2]),
        "rock_armour_play": lambda s, it: rock_armour_play(s, it[0], it[1], it[2]),
        "play": lambda s, it: play(s, it[0], it[1], it[2], it[3]),
        "play_single_action": lambda s, it: play_single_action(s, *it),
        "use_single_action": lambda s, it: use_single_action(s, *it),
        "gives_up_cards": lambda s, it: gives_up_cards(s, it[0], it[1], it[2], it[3], it[4], it[5]),
        "draw": lambda s, it: draw(s, it[0], it[1], it[2]),
        "heal_for_one": lambda s, it: heal_for_one(s, it[0], it[1], it[2], it[3], it[4]),
        "interact": lambda s, it: interact(s, it[0], it[1]),
        "free_basic_action": lambda s, it: free_basic_action(s, it[0], it[1]),
        "do_basic_single_action": lambda s, it: do_basic_single_action(s, *it),
        "perform_with_free": lambda s, it: perform_with_free(s, it[0], it[1], it[2], it[3]),
        "pay": lambda s, it: pay(s, it[0], it[1], it[2], it[3], it[4], it[5]),
        "attack_one": lambda s, it: attack_one(s, it[0], it[1], it[2], it[3]),
        "attack_all": lambda s, it: attack_all(s, it[0], it[1], it[2], it[3], it[4]),
        "hit_each": lambda s, it: hit_each(s, it[0], it[1], it[2], it[3], it[4], it[5], it[6]),
        "hit": lambda s, it: hit(s, it[0], it[1], it[2], it[3]),
        "enemy_card": lambda s, it: enemy_card(s, it[0], it[1], it[2], it[3], it[4], it[5], it[6]),
        "each": lambda s, it: each(s, it[0], it[1], it[2], it[3], it[4], it[5], it[6], it[7], it[8]),
        "each_single_action": lambda s, it: each_single_action(s, *it),
        "send_fire_toward": lambda s, it: send_fire_toward(s, it[0], it[1], it[2], it[3], it[4]),
        "force_toward_fire": lambda s, it: force_toward_fire(s, it[0], it[1], it[2], it[3]),
        "make_discard": lambda s, it: make_discard(s, it[0], it[1], it[2], it[3]),
        "within_one_action": lambda s, it: within_one_action(s, it[0], it[1], it[2], it[3], it[4], it[5]),
        "move_toward": lambda s, it: move_toward(s, it[0], it[1], it[2], it[3]),
        "move_away": lambda s, it: move_away(s, it[0], it[1], it[2], it[3]),
        "push_one": lambda s, it: push_one(s, it[0], it[1], it[2], it[3]),
        "pull_one": lambda s, it: pull_one(s, it[0], it[1], it[2], it[3]),
        "guide_one": lambda s, it: guide_one(s, it[0], it[1], it[2], it[3]),
        "round": lambda s, it: round(s, it[0], it[1], it[2], it[3]),
        "turn": lambda s, it: turn(s, it[0], it[1], it[2], it[3], it[4], it[5]),
        "closing_steps": lambda s, it: closing_steps(s, it[0], it[1], it[2], it[3]),
        "flip_a_challenge_token": lambda s, it: flip_a_challenge_token(s, it[0], it[1]),
        "place_among": lambda s, it: place_among(s, it[0], it[1], it[2], it[3], it[4]),
        "set_down_among": lambda s, it: set_down_among(s, it[0], it[1], it[2], it[3]),
        "clear_away": lambda s, it: clear_away(s, it[0], it[1], it[2]),
        "leap": lambda s, it: leap(s, it[0], it[1], it[2]),
        "start": lambda s, it: start(s, *it),
        "play_scenario": lambda s, it: play_scenario(s, it[0], it[1], it[2], it[3], it[4]),
        "set_up": lambda s, it: set_up(s, it[0], it[1], it[2], it[3]),
        "setup": lambda s, it: setup(s, it[0], it[1], it[2]),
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
        ),
        "movement_of_for_to_within_bearing_itself": lambda s, it: movement_of_for_to_within_bearing_itself(
            s, it[0], it[1], it[2], it[3], it[4], it[5], it[6], it[7], it[8], it[9], it[10]
        ),
    },
    frame_shapes={
        "game_setup": ("thing", "thing", "number", "*thing", "number"),
        "game_play": ("thing", "thing", "number"),
        "takes_a_hero": ("thing", "number", "thing", "thing"),
        "draft_for_difficulty": ("thing", "number", "number", "*thing", "*thing", "number"),
        "escape_prince_zuko_special_token_line": ("thing", "number"),
        "the_crystal_catacombs_interaction": ("thing", "thing", "thing", "number"),
        "the_crystal_catacombs_special_token_line": ("thing", "number"),
        "pincer_orders": ("thing", "thing", "number"),
        "pincer_orders_line": ("thing", "number"),
        "pincer_orders_line_2": ("thing", "number"),
        "pincer_orders_line_3": ("thing", "number"),
        "pincer_orders_line_4": ("thing", "number"),
        "volley_orders": ("thing", "thing", "number"),
        "volley_orders_line": ("thing", "number"),
        "volley_orders_line_2": ("thing", "number"),
        "volley_orders_line_3": ("thing", "number"),
        "volley_orders_line_4": ("thing", "number"),
        "wildfire_orders": ("thing", "thing", "number"),
        "wildfire_orders_line": ("thing", "number"),
        "wildfire_orders_line_2": ("thing", "number"),
        "wildfire_orders_line_3": ("thing", "number"),
        "charge_orders": ("thing", "thing", "number"),
        "charge_orders_line": ("thing", "number"),
        "charge_orders_line_2": ("thing", "number"),
        "charge_orders_line_3": ("thing", "number"),
        "charge_orders_line_4": ("thing", "number"),
        "single_out_orders": ("thing", "thing", "number"),
        "single_out_orders_line": ("thing", "number"),
        "single_out_orders_line_2": ("thing", "number"),
        "single_out_orders_line_3": ("thing", "number"),
        "into_the_flames_orders": ("thing", "thing", "number"),
        "into_the_flames_orders_line": ("thing", "number"),
        "into_the_flames_orders_line_2": ("thing", "number"),
        "into_the_flames_orders_line_3": ("thing", "number"),
        "disarm_orders": ("thing", "thing", "number"),
        "disarm_orders_line": ("thing", "number"),
        "disarm_orders_line_2": ("thing", "number"),
        "disarm_orders_line_3": ("thing", "number"),
        "disarm_orders_line_4": ("thing", "number"),
        "hold_the_line_orders": ("thing", "thing", "number"),
        "hold_the_line_orders_line": ("thing", "number"),
        "hold_the_line_orders_line_2": ("thing", "number"),
        "hold_the_line_orders_line_3": ("thing", "number"),
        "rising_air_use": ("thing", "thing", "number"),
        "tailwind_play": ("thing", "thing", "number"),
        "gust_play": ("thing", "thing", "number"),
        "staff_sweep_play": ("thing", "thing", "number"),
        "air_scooter_play": ("thing", "thing", "number"),
        "deep_breath_play": ("thing", "thing", "number"),
        "cyclone_play": ("thing", "thing", "number"),
        "slipstream_play": ("thing", "thing", "number"),
        "dive_from_above_play": ("thing", "thing", "number"),
        "element_of_clarity_after_movement": (
            "thing", "thing", "number", "number", "number", "number", "*thing", "number", "number"
        ),
        "water_whip_play": ("thing", "thing", "number"),
        "current_play": ("thing", "thing", "number"),
        "douse_play": ("thing", "thing", "number", "*thing", "truth"),
        "wave_play": ("thing", "thing", "number"),
        "octopus_form_play": ("thing", "thing", "number"),
        "ice_spear_play": ("thing", "thing", "number"),
        "riptide_play": ("thing", "thing", "number"),
        "change_of_plan_use": ("thing", "thing", "number"),
        "club_play": ("thing", "thing", "number"),
        "scout_ahead_play": ("thing", "thing", "number"),
        "improvise_play": ("thing", "thing", "number"),
        "go_that_way_play": ("thing", "thing", "number"),
        "space_sword_play": ("thing", "thing", "number"),
        "ricochet_play": ("thing", "thing", "number"),
        "wild_idea_play": ("thing", "thing", "number", "number", "truth"),
        "stone_shield_when_hit": ("thing", "number", "number", "thing", "*thing", "truth"),
        "earth_slide_play": ("thing", "thing", "number"),
        "tremor_play": ("thing", "thing", "number"),
        "feel_the_ground_play": ("thing", "thing", "number"),
        "landslide_play": ("thing", "thing", "number", "*thing", "truth"),
        "metalbending_play": ("thing", "thing", "number"),
        "tunnel_play": ("thing", "thing", "number"),
        "rock_armour_play": ("thing", "thing", "number"),
        "play": ("thing", "thing", "number", "number"),
        "play_single_action": ("thing", "thing", "number"),
        "use_single_action": ("thing", "thing", "number"),
        "gives_up_cards": ("thing", "number", "number", "*thing", "*thing", "number"),
        "draw": ("thing", "number", "number"),
        "heal_for_one": ("thing", "number", "*thing", "number", "thing"),
        "interact": ("thing", "number"),
        "free_basic_action": ("thing", "number"),
        "do_basic_single_action": ("thing", "thing", "number"),
        "perform_with_free": ("thing", "thing", "number", "number"),
        "pay": ("thing", "number", "number", "*thing", "*thing", "number"),
        "attack_one": ("thing", "*thing", "number", "number"),
        "attack_all": ("thing", "*thing", "number", "number", "truth"),
        "hit_each": ("thing", "*thing", "number", "number", "truth", "*thing", "number"),
        "hit": ("thing", "thing", "number", "number"),
        "enemy_card": ("thing", "thing", "number", "*truth", "*()", "number", "number"),
        "each": ("thing", "*thing", "effect", "number", "*thing", "*text", "number", "text", "*thing"),
        "each_single_action": ("thing", "effect", "number"),
        "send_fire_toward": ("thing", "number", "*thing", "number", "thing"),
        "force_toward_fire": ("thing", "*thing", "number", "number"),
        "make_discard": ("thing", "*thing", "number", "number"),
        "within_one_action": ("thing", "effect", "number", "**thing", "*()", "number"),
        "move_toward": ("thing", "number", "*thing", "number"),
        "move_away": ("thing", "number", "*thing", "number"),
        "push_one": ("thing", "*thing", "number", "number"),
        "pull_one": ("thing", "*thing", "number", "number"),
        "guide_one": ("thing", "*thing", "number", "number"),
        "round": ("thing", "number", "*thing", "number"),
        "turn": ("thing", "number", "*truth", "number", "number", "thing"),
        "closing_steps": ("thing", "number", "*thing", "*thing"),
        "flip_a_challenge_token": ("thing", "number"),
        "place_among": ("thing", "thing", "*thing", "number", "*thing"),
        "set_down_among": ("thing", "thing", "*thing", "number"),
        "clear_away": ("thing", "*thing", "number"),
        "leap": ("thing", "*thing", "number"),
        "start": ("thing", "number"),
        "play_scenario": ("thing", "thing", "number", "*thing", "number"),
        "set_up": ("thing", "thing", "number", "truth"),
        "setup": ("thing", "thing", "number"),
        "move_up": ("thing", "thing", "number", "number"),
        "move_at_least_and_at_most": ("thing", "thing", "number", "number", "number"),
        "move_up_to_toward": ("thing", "thing", "number", "*thing", "number"),
        "move_up_to_away": ("thing", "thing", "number", "*thing", "number"),
        "drive_toward_until_within": ("thing", "thing", "number", "*thing", "number", "number"),
        "drive_away": ("thing", "thing", "number", "*thing", "number"),
        "movement_of_for_to_within_bearing": (
            "thing",
            "thing",
            "number",
            "number",
            "number",
            "number",
            "*thing",
            "number",
            "number",
            "*thing",
            "number",
            "truth",
            "*()",
            "number",
        ),
        "movement_of_for_to_within_bearing_itself": (
            "thing",
            "thing",
            "number",
            "number",
            "number",
            "number",
            "*thing",
            "number",
            "thing",
            "thing",
            "thing",
        ),
    },
    moves_things=True,
    keeps_score=False,
    asks_forced_choices=False,
    checks=[],
    examples=[],
)
