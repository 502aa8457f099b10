"""Dragon Battle, compiled by Rulewright. Edit the .rules files, not this one.

`s` is the game's state. A thing is a number, 0 is nothing, and lists are never changed in place.
A function that returns True has paused for a decision; `at` says where to go on from.
"""

from collections.abc import Callable
from typing import Any, Final

from rulewright.runtime.atlas import Atlas, Board
from rulewright.runtime.decision import DECLINED
from rulewright.runtime.lattice import Diagram
from rulewright.runtime.meter import UNWATCHED_STEPS
from rulewright.runtime.ops import (
    EMPTY,
    among,
    bounded,
    column,
    filled,
    first_copies,
    item,
    last,
    missing,
    position,
    present,
    unique,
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

CAVALIER: Final = 1
CHOOSE_THE_TIME_PENALTY: Final = 2
MY_OWN_HAND: Final = 3
GLASS_CANNON: Final = 4
WON: Final = 5
LOST: Final = 6
TIED: Final = 7
NORTH: Final = 8
NORTHEAST: Final = 9
EAST: Final = 10
SOUTHEAST: Final = 11
SOUTH: Final = 12
SOUTHWEST: Final = 13
WEST: Final = 14
NORTHWEST: Final = 15
PLAYER_1: Final = 16
DRAGON_BATTLE: Final = 17
CINDERJAW: Final = 18
TIDECOIL: Final = 19
STORMCREST: Final = 20
DUSKMAW: Final = 21
ATTACK: Final = 22
MOVE: Final = 23
EITHER: Final = 24
PLAIN: Final = 25
FIRE: Final = 26
WATER: Final = 27
LIGHTNING: Final = 28
SHADOW: Final = 29
FIRE_LANCE: Final = 30
WATER_LANCE: Final = 31
LIGHTNING_LANCE: Final = 32
SHADOW_LANCE: Final = 33
FIRE_WARD: Final = 34
WATER_WARD: Final = 35
LIGHTNING_WARD: Final = 36
SHADOW_WARD: Final = 37
FIRE_SURGE: Final = 38
WATER_SURGE: Final = 39
LIGHTNING_SURGE: Final = 40
SHADOW_SURGE: Final = 41
FIRE_STRIDE: Final = 42
WATER_STRIDE: Final = 43
LIGHTNING_STRIDE: Final = 44
SHADOW_STRIDE: Final = 45
SPELL: Final = 46
ELEMENT: Final = 47
BOOST: Final = 48
FIRST_SET: Final = 49
SECOND_SET: Final = 50

SIZE: Final = 51
FIRST_SEAT: Final = PLAYER_1
FIRST_COPY: Final = first_copies(SIZE, {})
TOPOLOGIES: Final = Topologies(
    Atlas(
        51, 51, {CINDERJAW: Board(0, 0), TIDECOIL: Board(0, 0), STORMCREST: Board(0, 0), DUSKMAW: Board(0, 0)}
    )
)
MAPS: Final[list[Diagram]] = []

CARD_KIND: Final = range(30, 46)
IS_CARD: Final = among(SIZE, CARD_KIND)
DRAGON_KIND: Final = range(18, 22)
ACTION_SET_KIND: Final = range(49, 51)
EVERY_ACTION_SET: Final = list(ACTION_SET_KIND)
EVERY_CARD: Final = list(CARD_KIND)
ETHER_KIND: Final = range(26, 30)
EVERY_ETHER: Final = list(ETHER_KIND)
ROLE_KIND: Final = range(46, 49)
EVERY_ROLE: Final = list(ROLE_KIND)
SCENARIO_KIND: Final = range(18, 22)
IS_SCENARIO: Final = among(SIZE, SCENARIO_KIND)
PLAYER_KIND: Final = range(16, 17)
CAMPAIGN_KIND: Final = range(22, 22)
THING_KIND: Final = range(1, 51)
DIRECTION_KIND: Final = range(8, 16)

END_SCENARIO: Final = 1 << 0

DECK_PILE: Final = 51
HAND_PILE: Final = 52
ETHER_OF: Final[list[int]] = column(
    DRAGON_KIND.stop,
    0,
    {CINDERJAW: FIRE, TIDECOIL: WATER, STORMCREST: LIGHTNING, DUSKMAW: SHADOW},
    FIRST_COPY,
)
INITIATIVE_OF: Final[list[int]] = column(
    DRAGON_KIND.stop, 0, {CINDERJAW: 10, TIDECOIL: 13, STORMCREST: 12, DUSKMAW: 9}, FIRST_COPY
)
EARLY_DAMAGE_OF: Final[list[int]] = column(
    DRAGON_KIND.stop, 0, {CINDERJAW: 5, TIDECOIL: 7, STORMCREST: 9, DUSKMAW: 4}, FIRST_COPY
)
ARMORED_AGAINST_OF: Final[list[list[int]]] = column(
    DRAGON_KIND.stop,
    EMPTY,
    {
        CINDERJAW: [FIRE],
        TIDECOIL: [WATER, SHADOW],
        STORMCREST: [LIGHTNING, WATER],
        DUSKMAW: [SHADOW, LIGHTNING, FIRE],
    },
    FIRST_COPY,
)
SETS_PILE: Final = 55
DISCARDS_PILE: Final = 53
BASIC_ICONS_OF: Final[list[list[int]]] = column(
    CARD_KIND.stop,
    [ATTACK],
    {FIRE_STRIDE: [MOVE], WATER_STRIDE: [MOVE], LIGHTNING_STRIDE: [MOVE], SHADOW_STRIDE: [MOVE]},
    FIRST_COPY,
)
BASIC_VALUES_OF: Final[list[list[int]]] = column(
    CARD_KIND.stop,
    [0],
    {
        FIRE_LANCE: [3, 4, 6, 7],
        WATER_LANCE: [3, 4, 6, 7],
        LIGHTNING_LANCE: [3, 4, 6, 7],
        SHADOW_LANCE: [3, 4, 6, 7],
        FIRE_WARD: [2, 3, 4, 5],
        WATER_WARD: [2, 3, 4, 5],
        LIGHTNING_WARD: [2, 3, 4, 5],
        SHADOW_WARD: [2, 3, 4, 5],
        FIRE_SURGE: [2, 3, 4, 6],
        WATER_SURGE: [2, 3, 4, 6],
        LIGHTNING_SURGE: [2, 3, 4, 6],
        SHADOW_SURGE: [2, 3, 4, 6],
    },
    FIRST_COPY,
)
ENHANCED_ICONS_OF: Final[list[list[int]]] = column(
    CARD_KIND.stop,
    [ATTACK],
    {FIRE_STRIDE: [MOVE], WATER_STRIDE: [MOVE], LIGHTNING_STRIDE: [MOVE], SHADOW_STRIDE: [MOVE]},
    FIRST_COPY,
)
ENHANCED_VALUES_OF: Final[list[list[int]]] = column(
    CARD_KIND.stop,
    [0],
    {
        FIRE_LANCE: [6, 8, 11, 13],
        WATER_LANCE: [6, 8, 11, 13],
        LIGHTNING_LANCE: [6, 8, 11, 13],
        SHADOW_LANCE: [6, 8, 11, 13],
        FIRE_WARD: [4, 5, 7, 10],
        WATER_WARD: [4, 5, 7, 10],
        LIGHTNING_WARD: [4, 5, 7, 10],
        SHADOW_WARD: [4, 5, 7, 10],
        FIRE_SURGE: [3, 5, 7, 9],
        WATER_SURGE: [3, 5, 7, 9],
        LIGHTNING_SURGE: [3, 5, 7, 9],
        SHADOW_SURGE: [3, 5, 7, 9],
    },
    FIRST_COPY,
)
ETHERS_NEEDED_OF: Final[list[list[int]]] = column(
    CARD_KIND.stop,
    EMPTY,
    {
        FIRE_LANCE: [WATER],
        WATER_LANCE: [LIGHTNING],
        LIGHTNING_LANCE: [SHADOW],
        SHADOW_LANCE: [FIRE],
        FIRE_WARD: [FIRE],
        WATER_WARD: [WATER],
        LIGHTNING_WARD: [LIGHTNING],
        SHADOW_WARD: [SHADOW],
        FIRE_SURGE: [SHADOW],
        WATER_SURGE: [SHADOW],
        LIGHTNING_SURGE: [SHADOW],
        SHADOW_SURGE: [SHADOW],
    },
    FIRST_COPY,
)
INITIATIVES_OF: Final[list[list[int]]] = column(
    CARD_KIND.stop,
    EMPTY,
    {
        FIRE_LANCE: [1, 2, 3, 4],
        WATER_LANCE: [1, 2, 3, 4],
        LIGHTNING_LANCE: [1, 2, 3, 4],
        SHADOW_LANCE: [1, 2, 3, 4],
        FIRE_WARD: [4, 5, 6, 7],
        WATER_WARD: [4, 5, 6, 7],
        LIGHTNING_WARD: [4, 5, 6, 7],
        SHADOW_WARD: [4, 5, 6, 7],
        FIRE_SURGE: [2, 3, 4, 5],
        WATER_SURGE: [2, 3, 4, 5],
        LIGHTNING_SURGE: [2, 3, 4, 5],
        SHADOW_SURGE: [2, 3, 4, 5],
        FIRE_STRIDE: [5, 6, 8, 9],
        WATER_STRIDE: [5, 6, 8, 9],
        LIGHTNING_STRIDE: [5, 6, 8, 9],
        SHADOW_STRIDE: [5, 6, 8, 9],
    },
    FIRST_COPY,
)
BOOSTS_OF: Final[list[list[int]]] = column(
    CARD_KIND.stop,
    EMPTY,
    {
        FIRE_LANCE: [1, 2, 2, 3],
        WATER_LANCE: [1, 2, 2, 3],
        LIGHTNING_LANCE: [1, 2, 2, 3],
        SHADOW_LANCE: [1, 2, 2, 3],
        FIRE_WARD: [1, 2, 3, 4],
        WATER_WARD: [1, 2, 3, 4],
        LIGHTNING_WARD: [1, 2, 3, 4],
        SHADOW_WARD: [1, 2, 3, 4],
        FIRE_SURGE: [2, 3, 5, 6],
        WATER_SURGE: [2, 3, 5, 6],
        LIGHTNING_SURGE: [2, 3, 5, 6],
        SHADOW_SURGE: [2, 3, 5, 6],
        FIRE_STRIDE: [1, 2, 3, 5],
        WATER_STRIDE: [1, 2, 3, 5],
        LIGHTNING_STRIDE: [1, 2, 3, 5],
        SHADOW_STRIDE: [1, 2, 3, 5],
    },
    FIRST_COPY,
)
ARMORS_OF: Final[list[list[int]]] = column(
    CARD_KIND.stop,
    EMPTY,
    {
        FIRE_LANCE: [1, 2, 3, 4],
        WATER_LANCE: [1, 2, 3, 4],
        LIGHTNING_LANCE: [1, 2, 3, 4],
        SHADOW_LANCE: [1, 2, 3, 4],
        FIRE_WARD: [2, 3, 4, 5],
        WATER_WARD: [2, 3, 4, 5],
        LIGHTNING_WARD: [2, 3, 4, 5],
        SHADOW_WARD: [2, 3, 4, 5],
        FIRE_SURGE: [1, 2, 3, 4],
        WATER_SURGE: [1, 2, 3, 4],
        LIGHTNING_SURGE: [1, 2, 3, 4],
        SHADOW_SURGE: [1, 2, 3, 4],
        FIRE_STRIDE: [2, 3, 4, 5],
        WATER_STRIDE: [2, 3, 4, 5],
        LIGHTNING_STRIDE: [2, 3, 4, 5],
        SHADOW_STRIDE: [2, 3, 4, 5],
    },
    FIRST_COPY,
)
MARKINGS_OF: Final[list[list[int]]] = column(
    CARD_KIND.stop,
    [PLAIN],
    {FIRE_WARD: [FIRE], WATER_WARD: [WATER], LIGHTNING_WARD: [LIGHTNING], SHADOW_WARD: [SHADOW]},
    FIRST_COPY,
)
MAGE_CARDS_LIST: Final[list[int]] = [0 for it in EVERY_CARD]
TIER_HP_OF: Final[list[list[int]]] = column(
    DRAGON_KIND.stop,
    EMPTY,
    {CINDERJAW: [17, 22, 27], TIDECOIL: [19, 24, 29], STORMCREST: [16, 23, 30], DUSKMAW: [21, 26, 31]},
    FIRST_COPY,
)
TIER_ATTACKS_OF: Final[list[list[int]]] = column(
    DRAGON_KIND.stop,
    EMPTY,
    {CINDERJAW: [25, 19, 12], TIDECOIL: [28, 22, 14], STORMCREST: [24, 20, 13], DUSKMAW: [27, 23, 11]},
    FIRST_COPY,
)
ARMORS_OF_2: Final[list[list[int]]] = column(
    DRAGON_KIND.stop,
    EMPTY,
    {CINDERJAW: [3], TIDECOIL: [4, 2], STORMCREST: [2, 1], DUSKMAW: [5, 3, 2]},
    FIRST_COPY,
)
ETHER_OF_2: Final[list[int]] = column(
    CARD_KIND.stop,
    0,
    {
        FIRE_LANCE: FIRE,
        WATER_LANCE: WATER,
        LIGHTNING_LANCE: LIGHTNING,
        SHADOW_LANCE: SHADOW,
        FIRE_WARD: FIRE,
        WATER_WARD: WATER,
        LIGHTNING_WARD: LIGHTNING,
        SHADOW_WARD: SHADOW,
        FIRE_SURGE: FIRE,
        WATER_SURGE: WATER,
        LIGHTNING_SURGE: LIGHTNING,
        SHADOW_SURGE: SHADOW,
        FIRE_STRIDE: FIRE,
        WATER_STRIDE: WATER,
        LIGHTNING_STRIDE: LIGHTNING,
        SHADOW_STRIDE: SHADOW,
    },
    FIRST_COPY,
)
ENTER_YOUR_OTHER_CARDS_LIST: Final[list[int]] = unique([1, 2, 3, 4])
TRASHED_OPTION: Final[tuple[Any, ...]] = (1,)
TRASH_PILE: Final = 54
DONT_FUSE_OR_FUSE_MENU: Final[list[tuple[Any, ...]]] = [(0,), (1,)]
DONT_FUSE_MENU: Final[list[tuple[Any, ...]]] = [(0,)]
ATTACK_OR_INITIATIVE_MENU: Final[list[tuple[Any, ...]]] = [(0,), (1,)]
COLOUR_OF: Final[list[str]] = column(
    THING_KIND.stop,
    "",
    {
        DRAGON_BATTLE: "#3b4a6b",
        CINDERJAW: "#b5442a",
        TIDECOIL: "#2a6f9e",
        STORMCREST: "#4a5f86",
        DUSKMAW: "#5d3f8c",
        FIRE: "red",
        WATER: "blue",
        LIGHTNING: "yellow",
        SHADOW: "purple",
    },
    FIRST_COPY,
)
IMAGE_OF: Final[list[str]] = column(
    THING_KIND.stop,
    "",
    {
        CINDERJAW: "icon:spiked-dragon-head",
        TIDECOIL: "icon:sea-dragon",
        STORMCREST: "icon:wyvern",
        DUSKMAW: "icon:dragon-head",
        FIRE: "icon:flame",
        WATER: "icon:drop",
        LIGHTNING: "icon:power-lightning",
        SHADOW: "icon:moon",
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
    SCENARIO_KIND.stop, 0, {CINDERJAW: 0, TIDECOIL: 0, STORMCREST: 0, DUSKMAW: 0}, FIRST_COPY
)
REPLACES_OF: Final[list[int]] = column(CARD_KIND.stop, 0, {}, FIRST_COPY)
FIRST_CONTROLLER_OF: Final[list[int]] = column(THING_KIND.stop, 0, {PLAYER_1: PLAYER_1}, FIRST_COPY)
FIRST_SCORE_OF: Final[list[int]] = column(PLAYER_KIND.stop, 0, {}, FIRST_COPY)
FIRST_LEVEL_OF: Final[list[int]] = column(CARD_KIND.stop, 2, {}, FIRST_COPY)
FIRST_SPELL_OF: Final[list[int]] = column(ACTION_SET_KIND.stop, 0, {}, FIRST_COPY)
FIRST_ELEMENT_OF: Final[list[int]] = column(ACTION_SET_KIND.stop, 0, {}, FIRST_COPY)
FIRST_BOOST_OF: Final[list[int]] = column(ACTION_SET_KIND.stop, 0, {}, FIRST_COPY)
FIRST_ATTACK_BOOST_OF: Final[list[int]] = column(ACTION_SET_KIND.stop, 0, {}, FIRST_COPY)
FIRST_INITIATIVE_BOOST_OF: Final[list[int]] = column(ACTION_SET_KIND.stop, 0, {}, FIRST_COPY)

FUSE_CHOICE: Final = Choice("Which card goes on top, and takes a role?", "name")
FUSE_CHOICE_2: Final = Choice("Which card goes under {name}, and takes no role?", "name")
FUSE_CHOICE_3: Final = Choice("Which Ether does {name} count as?", "name", by_name=True)
CHOOSE_THE_TIME_PENALTY_BEFORE_PAY_TIME_PENALTY_CHOICE: Final = Choice(
    "How many of the last 9 cards does the time penalty take?", "number"
)
ENTER_YOUR_HAND_CHOICE: Final = Choice("Which card do you hold? ({number} so far)", "name", "No more")
ENTER_YOUR_HAND_CHOICE_2: Final = Choice("What Level is {name}?", "number")
ENTER_YOUR_OTHER_CARDS_CHOICE: Final = Choice(
    "For your score: what Level is {name}?", labels=("{number}", "Trashed"), carries=(("number",), ())
)
BUILD_SETS_CHOICE: Final = Choice(
    "Fuse two cards of one Ether, so that one counts as any Ether?",
    labels=("Don't Fuse", "Fuse"),
    carries=((), ()),
)
FILL_CHOICE: Final = Choice(
    "Which card is the {name} of your {name}?",
    labels=("{name}", "No {name}"),
    carries=(("thing",), ("thing",)),
)
AIM_BOOST_CHOICE: Final = Choice(
    "Where does the Boost of {number} in your {name} go? So far: Attack {number}, Initiative {number}",
    labels=("Attack", "Initiative"),
    carries=((), ()),
)
SOAK_DAMAGE_CHOICE: Final = Choice(
    "Which card do you Downgrade? {number} damage is left to Soak",
    labels=("{name} (Soaks {number})",),
    carries=(("thing", "number"),),
)


class Position(State):
    __slots__ = (
        "level",
        "spell",
        "element",
        "boost",
        "attack_boost",
        "initiative_boost",
        "winning_seats",
        "total_attack",
        "total_initiative",
        "tier_reached",
        "total_damage",
        "soaked",
        "fused_top",
        "fused_bottom",
        "fused_ether",
        "time_penalty",
        "downgrade_used",
        "my_own_hand_replacing",
        "recalled",
        "last_ether_supplied",
    )

    controller: list[int]
    score: list[int]
    level: list[int]
    spell: list[int]
    element: list[int]
    boost: list[int]
    attack_boost: list[int]
    initiative_boost: list[int]
    scenario: int
    verdict: int
    team: int
    winning_seats: list[int]
    total_attack: int
    total_initiative: int
    tier_reached: int
    total_damage: int
    soaked: int
    fused_top: int
    fused_bottom: int
    fused_ether: int
    time_penalty: int
    downgrade_used: list[int]
    my_own_hand_replacing: list[int]
    recalled: list[int]
    last_ether_supplied: list[tuple[Any, ...]]

    def start_lasting_fields(self) -> None:
        self.score = FIRST_SCORE_OF.copy()
        self.downgrade_used = EMPTY
        self.my_own_hand_replacing = EMPTY

    def start_fields(self) -> None:
        self.controller = FIRST_CONTROLLER_OF.copy()
        self.level = FIRST_LEVEL_OF.copy()
        self.spell = FIRST_SPELL_OF.copy()
        self.element = FIRST_ELEMENT_OF.copy()
        self.boost = FIRST_BOOST_OF.copy()
        self.attack_boost = FIRST_ATTACK_BOOST_OF.copy()
        self.initiative_boost = FIRST_INITIATIVE_BOOST_OF.copy()
        self.scenario = 0
        self.verdict = 0
        self.team = PLAYER_1
        self.winning_seats = EMPTY
        self.total_attack = 0
        self.total_initiative = 0
        self.tier_reached = 0
        self.total_damage = 0
        self.soaked = 0
        self.fused_top = 0
        self.fused_bottom = 0
        self.fused_ether = 0
        self.time_penalty = 2
        self.recalled = EMPTY
        self.last_ether_supplied = EMPTY

    def take(self, other: "Position") -> None:
        self.take_table(other)
        self.controller = other.controller.copy()
        self.score = other.score.copy()
        self.level = other.level.copy()
        self.spell = other.spell.copy()
        self.element = other.element.copy()
        self.boost = other.boost.copy()
        self.attack_boost = other.attack_boost.copy()
        self.initiative_boost = other.initiative_boost.copy()
        self.scenario = other.scenario
        self.verdict = other.verdict
        self.team = other.team
        self.winning_seats = other.winning_seats
        self.total_attack = other.total_attack
        self.total_initiative = other.total_initiative
        self.tier_reached = other.tier_reached
        self.total_damage = other.total_damage
        self.soaked = other.soaked
        self.fused_top = other.fused_top
        self.fused_bottom = other.fused_bottom
        self.fused_ether = other.fused_ether
        self.time_penalty = other.time_penalty
        self.downgrade_used = other.downgrade_used
        self.my_own_hand_replacing = other.my_own_hand_replacing
        self.recalled = other.recalled
        self.last_ether_supplied = other.last_ether_supplied


# dragon-battle/game.rules


def about_to_leave_play(s: Position, thing: int) -> None:
    """Added by the compiler."""
    if IS_CARD[thing]:
        s.last_ether_supplied = s.capped(
            [
                *[entry for entry in s.last_ether_supplied if entry[0] != thing],
                *s.if_possible(lambda: [(thing, ether_supplied(s, thing))]),
            ]
        )


def table_winners(s: Position) -> list[int]:
    """Added by the compiler."""
    return (
        s.winning_seats if s.winning_seats else without(s.setup.seats, EMPTY) if s.verdict == WON else EMPTY
    )


def progress_fields(s: Position, seat: int) -> tuple[Any, ...]:
    """Added by the compiler."""
    return (
        s.score,
        s.level,
        s.spell,
        s.element,
        s.boost,
        s.attack_boost,
        s.initiative_boost,
        s.scenario,
        0,
        s.verdict,
        EMPTY,
        s.winning_seats,
        s.total_attack,
        s.total_initiative,
        s.tier_reached,
        s.total_damage,
        s.soaked,
        s.fused_top,
        s.fused_bottom,
        s.fused_ether,
        s.time_penalty,
        s.downgrade_used,
        s.my_own_hand_replacing,
        s.recalled,
        s.last_ether_supplied,
    )


def progress_spent(s: Position, seat: int) -> list[int]:
    """Added by the compiler."""
    return [2, 3, 4, 5, 6, 10, 11, 12, 13, 14, 15, 16, 18, 20, 21, 22, 23]


def progress_spent_2(s: Position, seat: int) -> list[int]:
    """Added by the compiler."""
    return [2, 3, 4, 5, 6, 10, 11, 12, 13, 14, 18, 20, 22, 23]


def game_setup(s: Position, actor: int, this: int) -> bool:
    """`setup` of "Dragon Battle", original."""
    return journey_to_lair(s, actor)


def game_play(s: Position, actor: int, this: int) -> bool:
    """`play` of "Dragon Battle", original."""
    return battle(s, (actor, 0, EMPTY))


def soaked_out_of(s: Position) -> int:
    """`soaked`, printed in "7. Try to Survive"."""
    return s.total_damage


def battle(s: Position, frame: tuple[int, int, list[int]]) -> bool:
    """phase `battle`, printed in "Steps 1 to 7"."""
    actor, at, outer_downgrade_used = frame
    if not at:
        s.work(19)
        if s.log is not None:
            s.note("event", "{who}battle", actor)
        outer_downgrade_used = s.downgrade_used
    while True:
        if not at:
            s.downgrade_used = EMPTY
            draw_your_hand(s, actor)
            scout_enemy(s, actor)
        if at <= 1:
            if not at and assign_roles(s, (actor, 0, EMPTY, 0)):
                s.frames.append(("battle", (actor, 1, outer_downgrade_used), True))
                return True
            at = 0
        if not at:
            compare_initiative(s, actor)
            evaluate_armor(s, actor)
            attack_dragon(s, actor)
            if s.ending > 0:
                break
        if not at and try_to_survive(s, actor):
            s.frames.append(("battle", (actor, 2, outer_downgrade_used), True))
            return True
        at = 0
        break
    ending: int = s.ending
    s.ending = 0
    s.downgrade_used = outer_downgrade_used
    if ending:
        s.ending = ending
    return False


def draw_your_hand(s: Position, actor: int) -> None:
    """phase `draw your hand`, printed in "1. Draw Your Hand"."""
    if s.log is not None:
        s.note("event", "{who}draw your hand", actor)
    s.put_all(s.contents[DECK_PILE], HAND_PILE, False)
    if s.log is not None:
        s.note("told", "You drew {*name}", s.contents[HAND_PILE])


def scout_enemy(s: Position, actor: int) -> None:
    """phase `scout the enemy`, printed in "2. Scout the Enemy"."""
    if s.log is not None:
        s.note("event", "{who}scout the enemy", actor)
    if s.log is not None:
        s.note(
            "told",
            "{name}, a {name} Dragon, has Initiative {number} and Early Damage {number}",
            dragon(s),
            ETHER_OF[dragon(s)],
            INITIATIVE_OF[dragon(s)],
            EARLY_DAMAGE_OF[dragon(s)],
        )
    for ether in ARMORED_AGAINST_OF[dragon(s)]:
        if s.log is not None:
            s.note("told", "It has Armor {number} against {name}", armor_against(s, ether), ether)
    for row in tiers(s):
        if s.log is not None:
            s.note(
                "told",
                "Tier {number}: HP {number}, Attack {number}",
                row,
                hp_of_tier(s, row),
                attack_of_tier(s, row),
            )


def assign_roles(s: Position, frame: tuple[int, int, list[int], int]) -> bool:
    """phase `assign roles`, printed in "3. Assign Roles"."""
    actor, at, each_group, done = frame
    if not at:
        if s.log is not None:
            s.note("event", "{who}assign roles", actor)
        s.put_all(EVERY_ACTION_SET, SETS_PILE, False)
    if at <= 1:
        if not at and build_sets(s, (actor, 0, EMPTY, 0, 0, EMPTY, 0)):
            s.frames.append(("assign_roles", (actor, 1, each_group, done), False))
            return True
        at = 0
    if not at:
        each_group = [it for it in EVERY_ACTION_SET if s.boost[it] != 0]
        done = 0
    while at or done < len(each_group):
        if not at:
            group: int = each_group[done]
            done = done + 1
        if not at and aim_boost(s, actor, group):
            s.frames.append(("assign_roles", (actor, 2, each_group, done), False))
            return True
        at = 0
    if s.log is not None:
        s.note("told", "Total Attack {number}, Total Initiative {number}", s.total_attack, s.total_initiative)
    return False


def compare_initiative(s: Position, actor: int) -> None:
    """phase `compare initiative`, printed in "4. Compare Initiative"."""
    if s.log is not None:
        s.note("event", "{who}compare initiative", actor)
    if s.total_initiative < INITIATIVE_OF[dragon(s)]:
        s.total_damage = bounded(s.total_damage + EARLY_DAMAGE_OF[dragon(s)])
        if s.log is not None:
            s.note(
                "told",
                "{name} was quicker, {number} to {number}, for {number} Early Damage",
                dragon(s),
                INITIATIVE_OF[dragon(s)],
                s.total_initiative,
                EARLY_DAMAGE_OF[dragon(s)],
            )
    else:
        if s.log is not None:
            s.note(
                "told",
                "You were quick enough, {number} to {number}: no Early Damage",
                s.total_initiative,
                INITIATIVE_OF[dragon(s)],
            )


def evaluate_armor(s: Position, actor: int) -> None:
    """phase `evaluate armor`, printed in "5. Evaluate Armor"."""
    if s.log is not None:
        s.note("event", "{who}evaluate armor", actor)
    for ether in unique(present([any_action_set_enhanced_by(s, actor, it) for it in EVERY_ACTION_SET])):
        if ether in ARMORED_AGAINST_OF[dragon(s)]:
            armor_absorbs(s, ether, armor_against(s, ether))


def armor_absorbs(s: Position, ether: int, amount: int) -> None:
    """action `(ether: Ether) armor absorbs (amount: number)`, ruling "DB-R5"."""
    if s.log is not None:
        s.note("event", "{name} armor absorbs {number}", ether, amount)
    s.total_attack = bounded(max(s.total_attack - amount, min(s.total_attack, 0)))
    if s.log is not None:
        s.note(
            "told",
            "{name}'s {name} Armor took off {number}: Total Attack {number}",
            dragon(s),
            ether,
            amount,
            s.total_attack,
        )


def attack_dragon(s: Position, actor: int) -> None:
    """phase `attack the dragon`, printed in "6. Attack the Dragon"."""
    if s.log is not None:
        s.note("event", "{who}attack the dragon", actor)
    if not first_tier_is_reached(s):
        if s.log is not None:
            s.note(
                "told",
                "Attack {number} fell short of the first Tier's {number} HP",
                s.total_attack,
                hp_of_tier(s, 1),
            )
        lose(s, actor)
        if s.ending > 0:
            return
    s.tier_reached = max(filled([it for it in tiers(s) if s.total_attack >= hp_of_tier(s, it)]))
    s.total_damage = bounded(s.total_damage + attack_of_tier(s, s.tier_reached))
    if s.log is not None:
        s.note(
            "told",
            "Attack {number} reached Tier {number}: {number} Combat Damage",
            s.total_attack,
            s.tier_reached,
            attack_of_tier(s, s.tier_reached),
        )


def first_tier_is_reached(s: Position) -> bool:
    """test `first Tier is reached`, printed in "6. Attack the Dragon"."""
    for it in tiers(s):
        if s.total_attack >= hp_of_tier(s, it):
            return True
    return False


def try_to_survive(s: Position, actor: int, at: int = 0) -> bool:
    """phase `try to survive`, printed in "7. Try to Survive"."""
    if not at:
        if s.log is not None:
            s.note("event", "{who}try to survive", actor)
        break_up_sets(s, actor)
        check_for_a_knock_out(s, actor)
        if s.ending > 0:
            return False
    if not at and soak_damage(s, (actor, 0)):
        return s.pause("try_to_survive", (actor, 1), True)
    at = 0
    return win_battle(s, actor)


def check_for_a_knock_out(s: Position, actor: int) -> None:
    """phase `check for a knock-out`, ruling "from fans' accounts"."""
    if s.log is not None:
        s.note("event", "{who}check for a knock-out", actor)
    if s.log is not None:
        s.note(
            "told",
            "Total Damage is {number}, and your whole Hand can Soak {number}",
            s.total_damage,
            sum(
                [
                    modified_soak(s, actor, it)
                    for it in (
                        s.contents[HAND_PILE]
                        if len(s.contents[HAND_PILE]) <= 8
                        else s.weighed(s.contents[HAND_PILE], 1)
                    )
                ]
            ),
        )
    if (
        sum(
            [
                modified_soak(s, actor, it)
                for it in (
                    s.contents[HAND_PILE]
                    if len(s.contents[HAND_PILE]) <= 8
                    else s.weighed(s.contents[HAND_PILE], 1)
                )
            ]
        )
        < s.total_damage
    ):
        if s.log is not None:
            s.note("told", "You were knocked out")
        lose(s, actor)


def progress_lose(s: Position, seat: int) -> int:
    """Added by the compiler."""
    return bounded(
        10
        * max(
            sum(
                [
                    modified_soak(s, 0, it)
                    for it in (
                        s.contents[HAND_PILE]
                        if len(s.contents[HAND_PILE]) <= 8
                        else s.weighed(s.contents[HAND_PILE], 1)
                    )
                ]
            )
            - s.total_damage
            + 1,
            0,
        )
    )


def win_battle(s: Position, actor: int, at: int = 0) -> bool:
    """phase `win the battle`, ruling "from fans' accounts"."""
    if not at:
        if s.log is not None:
            s.note("event", "{who}win the battle", actor)
    if not at and count_score(s, actor):
        return s.pause("win_battle", (actor, 1))
    at = 0
    win(s, actor)
    return False


def count_score(s: Position, actor: int, at: int = 0) -> bool:
    """phase `count the score`, ruling "from fans' accounts"."""
    if not at:
        if s.log is not None:
            s.note("event", "{who}count the score", actor)
    if at or MY_OWN_HAND in s.setup.variants:
        if not at and my_own_hand_before_count_score(s, actor):
            return s.pause("count_score", (actor, 1))
        at = 0
    s.score[s.team] = bounded(
        sum([s.level[it] for it in [*s.contents[HAND_PILE], *s.contents[DISCARDS_PILE]]])
    )
    if s.log is not None:
        s.note("told", "You were left standing, with a score of {number}", s.score[s.team])
    return False


# dragon-battle/cards.rules


def shown_attack(s: Position, actor: int, holder: int) -> int:
    """`attack`, ruling "from fans' accounts"."""
    return any_card_attack(s, actor, holder)


def any_card_attack(s: Position, actor: int, this: int) -> int:
    """`attack` of any Card, ruling "from fans' accounts"."""
    if last(BASIC_ICONS_OF[this][: max(0, s.level[this])]) == MOVE:
        return 0
    return item(
        BASIC_VALUES_OF[this][: max(0, s.level[this])], len(BASIC_VALUES_OF[this][: max(0, s.level[this])])
    )


def shown_enhanced(s: Position, actor: int, holder: int) -> int:
    """`enhanced`, ruling "from fans' accounts"."""
    return any_card_enhanced(s, actor, holder)


def any_card_enhanced(s: Position, actor: int, this: int) -> int:
    """`enhanced` of any Card, ruling "from fans' accounts"."""
    if last(ENHANCED_ICONS_OF[this][: max(0, s.level[this])]) == MOVE:
        return 0
    return item(
        ENHANCED_VALUES_OF[this][: max(0, s.level[this])],
        len(ENHANCED_VALUES_OF[this][: max(0, s.level[this])]),
    )


def any_card_needs(s: Position, actor: int, this: int) -> int:
    """`needs` of any Card, ruling "from fans' accounts"."""
    return last(ETHERS_NEEDED_OF[this][: max(0, s.level[this])])


def shown_needs(s: Position, actor: int, holder: int) -> int:
    """`needs`, ruling "from fans' accounts"."""
    return any_card_needs(s, actor, holder)


def any_card_initiative(s: Position, actor: int, this: int) -> int:
    """`initiative` of any Card, ruling "from fans' accounts"."""
    return item(
        INITIATIVES_OF[this][: max(0, s.level[this])], len(INITIATIVES_OF[this][: max(0, s.level[this])])
    )


def shown_initiative(s: Position, actor: int, holder: int) -> int:
    """`initiative`, ruling "from fans' accounts"."""
    return any_card_initiative(s, actor, holder)


def any_card_boost(s: Position, actor: int, this: int) -> int:
    """`boost` of any Card, ruling "from fans' accounts"."""
    return item(BOOSTS_OF[this][: max(0, s.level[this])], len(BOOSTS_OF[this][: max(0, s.level[this])]))


def shown_boost(s: Position, actor: int, holder: int) -> int:
    """`boost`, ruling "from fans' accounts"."""
    return any_card_boost(s, actor, holder)


def any_card_armor(s: Position, actor: int, this: int) -> int:
    """`armor` of any Card, ruling "from fans' accounts"."""
    return item(ARMORS_OF[this][: max(0, s.level[this])], len(ARMORS_OF[this][: max(0, s.level[this])]))


def any_card_marking(s: Position, actor: int, this: int) -> int:
    """`marking` of any Card, ruling "from fans' accounts"."""
    return last(MARKINGS_OF[this][: max(0, s.level[this])]) or missing(
        "last of the first this.level of this.markings"
    )


def mage_cards(s: Position) -> list[int]:
    """value `Mage Cards`, ruling "from fans' accounts"."""
    return without(EVERY_CARD, present(MAGE_CARDS_LIST))


# dragon-battle/dragons.rules


def dragon(s: Position) -> int:
    """value `dragon`, printed in "2. Scout the Enemy"."""
    return s.narrow(s.scenario or missing("scenario"), DRAGON_KIND, "a Dragon")


def tiers(s: Position) -> list[int]:
    """value `Tiers`, printed in "2. Scout the Enemy"."""
    return [1, 2, 3]


def hp_of_tier(s: Position, tier: int) -> int:
    """value `hp of tier (tier: number)`, printed in "2. Scout the Enemy"."""
    return item(TIER_HP_OF[dragon(s)], tier)


def attack_of_tier(s: Position, tier: int) -> int:
    """value `attack of tier (tier: number)`, printed in "2. Scout the Enemy"."""
    return item(TIER_ATTACKS_OF[dragon(s)], tier)


def armor_against(s: Position, ether: int) -> int:
    """value `armor against (ether: Ether)`, printed in "5. Evaluate Armor"."""
    return item(ARMORS_OF_2[dragon(s)], position(ether, ARMORED_AGAINST_OF[dragon(s)]))


# dragon-battle/fusing.rules


def partners(s: Position, card: int) -> list[int]:
    """value `partners of (card: Card)`, ruling "from fans' accounts"."""
    kept: list[int] = []
    for it in s.contents[HAND_PILE]:
        if it != card and ETHER_OF_2[it] == ETHER_OF_2[card]:
            kept.append(it)
    return kept


def fuse(s: Position, actor: int, at: int = 0, upper: int = 0, lower: int = 0) -> bool:
    """action `fuse`, ruling "DB-R9"."""
    if not at:
        if not can_fuse(s):
            return False
        if s.log is not None:
            s.note("event", "{who}fuse", actor)
        offered: list[int] = sorted(
            set(
                [
                    it
                    for it in (
                        s.contents[HAND_PILE]
                        if len(s.contents[HAND_PILE]) <= 8
                        else s.weighed(s.contents[HAND_PILE], 6)
                    )
                    if partners(s, it)
                ]
            )
        )
    if at or offered:
        if at <= 1:
            if not at and s.ask(FUSE_CHOICE, actor, offered, (), ("fuse", (actor, 1, upper, lower), False)):
                return True
            at = 0
            upper = s.answer
        if not at:
            offered_2: list[int] = sorted(set(partners(s, upper)))
        if at or offered_2:
            if at <= 2:
                if not at and s.ask(
                    FUSE_CHOICE_2,
                    actor,
                    offered_2,
                    (s.as_seen_by(upper, actor),),
                    ("fuse", (actor, 2, upper, lower), False),
                ):
                    return True
                at = 0
                lower = s.answer
            if not at:
                offered_3: list[int] = EVERY_ETHER
            if at or offered_3:
                if not at and s.ask(
                    FUSE_CHOICE_3,
                    actor,
                    offered_3,
                    (s.as_seen_by(upper, actor),),
                    ("fuse", (actor, 3, upper, lower), False),
                ):
                    return True
                at = 0
                ether: int = s.answer
                s.fused_top = upper
                s.fused_bottom = lower
                s.fused_ether = ether
                if s.log is not None:
                    s.note("told", "{name} was Fused over {name}, to count as {name}", upper, lower, ether)
    return False


def can_fuse(s: Position) -> bool:
    """action `fuse`, ruling "DB-R9"."""
    for it in (
        s.contents[HAND_PILE] if len(s.contents[HAND_PILE]) <= 8 else s.weighed(s.contents[HAND_PILE], 6)
    ):
        if partners(s, it):
            break
    else:
        return False
    if len(s.contents[HAND_PILE]) < 3 and a_fuse_must_leave_a_spell_for_each_set_cannot_fuse(s):
        return False
    return not (CAVALIER in s.setup.variants and cavalier_cannot_fuse(s))


def a_fuse_must_leave_a_spell_for_each_set_cannot_fuse(s: Position) -> bool:
    """rule "A Fuse must leave a Spell for each set", ruling "DB-R2"."""
    return len(s.contents[HAND_PILE]) < 3


def the_top_card_counts_as_the_chosen_ether_set_ether_supplied(s: Position, card: int, it: int) -> int:
    """rule "The top card counts as the chosen Ether", ruling "from fans' accounts"."""
    if card == s.fused_top:
        it = s.fused_ether or missing("fused ether")
    return it


def the_bottom_card_takes_no_role_set_free_cards(s: Position, it: list[int]) -> list[int]:
    """rule "The bottom card takes no role", ruling "from fans' accounts"."""
    if s.fused_bottom != 0:
        it = without(s.contents[HAND_PILE], [*assigned_cards(s), *present([s.fused_bottom])])
    return it


def the_top_card_takes_a_role_cannot_assign(s: Position, card: int, role: int, group: int) -> bool:
    """rule "The top card takes a role", ruling "from fans' accounts"."""
    return role == BOOST and group == SECOND_SET and s.fused_top in free_cards(s) and card != s.fused_top


def a_fused_pair_separates_for_soaking_after_break_up_sets(s: Position) -> None:
    """rule "A Fused pair separates for Soaking", ruling "from fans' accounts"."""
    if s.log is not None:
        s.note("rule", 'rule "A Fused pair separates for Soaking"')
    s.fused_top = 0
    s.fused_bottom = 0
    s.fused_ether = 0


def cavalier_cannot_fuse(s: Position) -> bool:
    """a rule of "Cavalier", ruling "from fans' accounts"."""
    return CAVALIER in s.setup.variants


# dragon-battle/journey.rules


def journey_to_lair(s: Position, actor: int, at: int = 0) -> bool:
    """phase `journey to the lair`, ruling "from fans' accounts"."""
    if not at:
        s.work(20)
    if at or MY_OWN_HAND in s.setup.variants and 0 not in s.my_own_hand_replacing:
        if not at and my_own_hand_instead_journey_to_lair(s, actor):
            return s.pause("journey_to_lair", (actor, 1))
        at = 0
        replaced: bool = s.result
    else:
        replaced = False
    if replaced:
        return False
    if s.log is not None:
        s.note("event", "{who}journey to the lair", actor)
    cross_regions(s, actor)
    moved: list[int] = mage_cards(s)
    for it in moved if len(moved) <= 8 else s.weighed(moved, 4):
        if IN_PLAY[s.place[it]]:
            about_to_leave_play(s, it)
    s.put_all(moved, DECK_PILE, False)
    s.shuffle(DECK_PILE)
    moved_2: list[int] = s.contents[DECK_PILE][: max(0, 7)]
    for it_2 in moved_2:
        if IN_PLAY[s.place[it_2]]:
            about_to_leave_play(s, it_2)
    s.put_all(moved_2, DISCARDS_PILE, False)
    return pay_time_penalty(s, actor)


def cross_regions(s: Position, actor: int) -> None:
    """phase `cross the regions`, stand-in."""
    if s.log is not None:
        s.note("event", "{who}cross the regions", actor)
    for card in mage_cards(s):
        s.level[card] = s.random_item([2, 3, 3, 4], numbers=True)


def pay_time_penalty(s: Position, actor: int, at: int = 0) -> bool:
    """phase `pay the time penalty`, ruling "DB-R13"."""
    if not at:
        if s.log is not None:
            s.note("event", "{who}pay the time penalty", actor)
    if at or CHOOSE_THE_TIME_PENALTY in s.setup.variants:
        if not at and choose_the_time_penalty_before_pay_time_penalty(s, actor):
            return s.pause("pay_time_penalty", (actor, 1))
        at = 0
    moved: list[int] = s.contents[DECK_PILE][: max(0, s.time_penalty)]
    for it in moved if len(moved) <= 8 else s.weighed(moved, 4):
        if IN_PLAY[s.place[it]]:
            about_to_leave_play(s, it)
    s.put_all(moved, DISCARDS_PILE, False)
    if s.log is not None:
        s.note(
            "told",
            "The Final Journey took 7 cards, and a time penalty of {number} left {number}",
            s.time_penalty,
            len(s.contents[DECK_PILE]),
        )
    return False


def choose_the_time_penalty_before_pay_time_penalty(s: Position, actor: int, at: int = 0) -> bool:
    """a rule of "Choose the time penalty", original."""
    if at or CHOOSE_THE_TIME_PENALTY in s.setup.variants:
        if not at:
            if s.log is not None:
                s.note("rule", 'a rule of "Choose the time penalty"')
            offered: list[int] = s.numbers(1, 9)
        if at or offered:
            if not at and s.ask(
                CHOOSE_THE_TIME_PENALTY_BEFORE_PAY_TIME_PENALTY_CHOICE,
                actor,
                offered,
                (),
                ("choose_the_time_penalty_before_pay_time_penalty", (actor, 1), False),
            ):
                return True
            at = 0
            penalty: int = s.answer
            s.time_penalty = bounded(penalty)
    return False


def my_own_hand_instead_journey_to_lair(s: Position, actor: int, at: int = 0) -> bool:
    """a rule of "My own hand", original."""
    if at or MY_OWN_HAND in s.setup.variants and 0 not in s.my_own_hand_replacing:
        if not at:
            s.my_own_hand_replacing = [*s.my_own_hand_replacing, 0]
            if s.log is not None:
                s.note("rule", 'a rule of "My own hand"')
        if not at and enter_your_hand(s, (actor, 0, 0)):
            return s.pause("my_own_hand_instead_journey_to_lair", (actor, 1))
        at = 0
        s.my_own_hand_replacing = without_one(s.my_own_hand_replacing, 0)
        s.result = True
        return False
    s.result = False
    return False


def my_own_hand_before_count_score(s: Position, actor: int) -> bool:
    """a rule of "My own hand", original."""
    if MY_OWN_HAND in s.setup.variants:
        if s.log is not None:
            s.note("rule", 'a rule of "My own hand"')
        return enter_your_other_cards(s, (actor, 0, EMPTY, 0, 0))
    return False


def enter_your_hand(s: Position, frame: tuple[int, int, int]) -> bool:
    """phase `enter your hand`, original."""
    actor, at, card = frame
    if not at:
        if s.log is not None:
            s.note("event", "{who}enter your hand", actor)
        moved: list[int] = mage_cards(s)
        for it in moved if len(moved) <= 8 else s.weighed(moved, 4):
            if IN_PLAY[s.place[it]]:
                about_to_leave_play(s, it)
        s.put_all(moved, DISCARDS_PILE, False)
    while at or len(s.contents[HAND_PILE]) < 8:
        if not at:
            s.steps += 2
            if s.steps > UNWATCHED_STEPS:
                s.work(0)
            offered: list[int] = sorted(set(s.contents[DISCARDS_PILE]))
        if at <= 1:
            if at or offered:
                if not at and s.ask(
                    ENTER_YOUR_HAND_CHOICE,
                    actor,
                    [*offered, DECLINED],
                    (len(s.contents[HAND_PILE]),),
                    ("enter_your_hand", (actor, 1, card), False),
                ):
                    return True
                at = 0
                card = s.answer
            else:
                card = DECLINED
        if at or card != DECLINED:
            if not at:
                s.put(card, HAND_PILE, False)
                offered_2: list[int] = ENTER_YOUR_OTHER_CARDS_LIST
            if at or offered_2:
                if not at and s.ask(
                    ENTER_YOUR_HAND_CHOICE_2,
                    actor,
                    offered_2,
                    (s.as_seen_by(card, actor),),
                    ("enter_your_hand", (actor, 2, card), False),
                ):
                    return True
                at = 0
                level: int = s.answer
                s.level[card] = bounded(level)
        else:
            break
    return False


def enter_your_other_cards(s: Position, frame: tuple[int, int, list[int], int, int]) -> bool:
    """phase `enter your other cards`, original."""
    actor, at, each_card, done, card = frame
    if not at:
        if s.log is not None:
            s.note("event", "{who}enter your other cards", actor)
        each_card = (
            s.contents[DISCARDS_PILE]
            if len(s.contents[DISCARDS_PILE]) <= 8
            else s.weighed(s.contents[DISCARDS_PILE], 2)
        )
        done = 0
    while at or done < len(each_card):
        if not at:
            card = each_card[done]
            done = done + 1
            options: list[tuple[Any, ...]] = []
            for level in ENTER_YOUR_OTHER_CARDS_LIST:
                options.append((0, level))
            options.append(TRASHED_OPTION)
        if at or options:
            if not at and s.ask(
                ENTER_YOUR_OTHER_CARDS_CHOICE,
                actor,
                options,
                (s.as_seen_by(card, actor),),
                ("enter_your_other_cards", (actor, 1, each_card, done, card), False),
            ):
                return True
            at = 0
            option: tuple[Any, ...] = s.answer
            if option[0] == 0:
                level = option[1]
                s.level[card] = bounded(level)
            else:
                if IN_PLAY[s.place[card]]:
                    about_to_leave_play(s, card)
                s.put(card, TRASH_PILE, False)
    return False


# dragon-battle/sets.rules


def shown_enhanced_by(s: Position, actor: int, holder: int) -> int:
    """`enhanced by`, ruling "DB-R5"."""
    return any_action_set_enhanced_by(s, actor, holder)


def any_action_set_enhanced_by(s: Position, actor: int, this: int) -> int:
    """`enhanced by` of any ActionSet, ruling "DB-R5"."""
    if s.spell[this] == 0 or s.element[this] == 0:
        return 0
    if any_card_enhanced(s, actor, s.spell[this] or missing("this.spell")) == 0:
        return 0
    if last_ether_supplied(s, s.element[this] or missing("this.element")) == any_card_needs(
        s, actor, s.spell[this] or missing("this.spell")
    ):
        return any_card_needs(s, actor, s.spell[this] or missing("this.spell"))
    return 0


def shown_attack_2(s: Position, actor: int, holder: int) -> int:
    """`attack`, ruling "from fans' accounts"."""
    return any_action_set_attack(s, actor, holder)


def any_action_set_attack(s: Position, actor: int, this: int) -> int:
    """`attack` of any ActionSet, ruling "from fans' accounts"."""
    if s.spell[this] == 0:
        return 0
    if any_action_set_enhanced_by(s, actor, this) != 0:
        return bounded(
            any_card_enhanced(s, actor, s.spell[this] or missing("this.spell")) + s.attack_boost[this]
        )
    return bounded(
        max(any_card_attack(s, actor, s.spell[this] or missing("this.spell")), 1) + s.attack_boost[this]
    )


def shown_initiative_2(s: Position, actor: int, holder: int) -> int:
    """`initiative`, ruling "from fans' accounts"."""
    return any_action_set_initiative(s, actor, holder)


def any_action_set_initiative(s: Position, actor: int, this: int) -> int:
    """`initiative` of any ActionSet, ruling "from fans' accounts"."""
    if s.element[this] == 0:
        return s.initiative_boost[this]
    return bounded(
        any_card_initiative(s, actor, s.element[this] or missing("this.element")) + s.initiative_boost[this]
    )


def ether_supplied(s: Position, card: int) -> int:
    """value `ether supplied by (card: Card)`, ruling "from fans' accounts"."""
    value: int = base_ether_supplied(s, card)
    if card == s.fused_top:
        value = the_top_card_counts_as_the_chosen_ether_set_ether_supplied(s, card, value)
    return value


def last_ether_supplied(s: Position, thing: int) -> int:
    """Added by the compiler."""
    if (
        thing in (s.recalled if len(s.recalled) <= 31 else s.weighed(s.recalled, 64))
        and not IN_PLAY[s.place[thing]]
    ):
        for entry in s.last_ether_supplied:
            if entry[0] == thing:
                value: int = entry[1]
                return value
    return ether_supplied(s, thing)


def base_ether_supplied(s: Position, card: int) -> int:
    """value `ether supplied by (card: Card)`, ruling "from fans' accounts"."""
    return ETHER_OF_2[card]


def add_up_sets(s: Position, actor: int) -> None:
    """phase `add up the sets`, printed in "3. Assign Roles"."""
    if s.log is not None:
        s.note("event", "{who}add up the sets", actor)
    s.total_attack = bounded(sum([any_action_set_attack(s, actor, it) for it in EVERY_ACTION_SET]))
    s.total_initiative = bounded(sum([any_action_set_initiative(s, actor, it) for it in EVERY_ACTION_SET]))


def assigned_cards(s: Position) -> list[int]:
    """value `assigned cards`, ruling "from fans' accounts"."""
    return [
        *present([s.spell[it] for it in EVERY_ACTION_SET]),
        *present([s.element[it] for it in EVERY_ACTION_SET]),
        *present([s.boost[it] for it in EVERY_ACTION_SET]),
    ]


def free_cards(s: Position) -> list[int]:
    """value `free cards`, ruling "from fans' accounts"."""
    value: list[int] = base_free_cards(s)
    if s.fused_bottom != 0:
        value = the_bottom_card_takes_no_role_set_free_cards(s, value)
    return value


def base_free_cards(s: Position) -> list[int]:
    """value `free cards`, ruling "from fans' accounts"."""
    return without(s.contents[HAND_PILE], assigned_cards(s))


def roles_after(s: Position, role: int, group: int) -> int:
    """value `roles after (role: Role) of (group: ActionSet)`, original."""
    return bounded(bounded(2 * (3 - position(role, EVERY_ROLE))) + (2 - position(group, EVERY_ACTION_SET)))


def build_sets(s: Position, frame: tuple[int, int, list[int], int, int, list[int], int]) -> bool:
    """phase `build the sets`, ruling "from fans' accounts"."""
    actor, at, each_role, done, role, each_group, done_2 = frame
    if not at:
        if s.log is not None:
            s.note("event", "{who}build the sets", actor)
        options: list[tuple[Any, ...]] = DONT_FUSE_OR_FUSE_MENU if can_fuse(s) else DONT_FUSE_MENU
    if at <= 2:
        if at or options:
            if at <= 1:
                if not at and s.ask(
                    BUILD_SETS_CHOICE,
                    actor,
                    options,
                    (),
                    ("build_sets", (actor, 1, each_role, done, role, each_group, done_2), False),
                ):
                    return True
                at = 0
                option: tuple[Any, ...] = s.answer
            if at or option[0] != 0:
                if not at and fuse(s, actor):
                    s.frames.append(
                        ("build_sets", (actor, 2, each_role, done, role, each_group, done_2), False)
                    )
                    return True
                at = 0
    if not at:
        each_role = EVERY_ROLE
        done = 0
    while at or done < len(each_role):
        if not at:
            role = each_role[done]
            done = done + 1
            each_group = EVERY_ACTION_SET
            done_2 = 0
        while at or done_2 < len(each_group):
            if not at:
                group: int = each_group[done_2]
                done_2 = done_2 + 1
            if not at and fill(s, actor, role, group):
                s.frames.append(("build_sets", (actor, 3, each_role, done, role, each_group, done_2), False))
                return True
            at = 0
    return False


def fill(s: Position, actor: int, role: int, group: int, at: int = 0) -> bool:
    """phase `fill (role: Role) of (group: ActionSet)`, ruling "from fans' accounts"."""
    if not at:
        s.work(21)
        if not can_fill(s, role, group):
            return False
        if s.log is not None:
            s.note("event", "{who}fill {name} of {name}", actor, role, group)
        if role == ELEMENT:
            enhancing_is_announced_before_fill(s, actor, role, group)
        options: list[tuple[Any, ...]] = []
        for card in s.counted(sorted(set(free_cards(s))), 4):
            if can_assign_as(s, card, role, group):
                options.append((0, card))
        if can_leave_of_empty(s, role, group):
            options.append((1, role))
    if at or options:
        if not at and s.ask(
            FILL_CHOICE, actor, options, (role, group), ("fill", (actor, role, group, 1), False)
        ):
            return True
        at = 0
        option: tuple[Any, ...] = s.answer
        if option[0] == 0:
            card = option[1]
            assign_as(s, actor, card, role, group)
        else:
            leave_of_empty(s, role, group)
    return False


def can_fill(s: Position, role: int, group: int) -> bool:
    """phase `fill (role: Role) of (group: ActionSet)`, ruling "from fans' accounts"."""
    return bool(free_cards(s))


def assign_as(s: Position, actor: int, card: int, role: int, group: int) -> None:
    """action `assign (card: Card) as (role: Role) of (group: ActionSet)`, ruling "from fans' accounts"."""
    if not can_assign_as(s, card, role, group):
        return
    if s.log is not None:
        s.note("told", "{name} became the {name} of your {name}", card, role, group)
    listeners: list[int] = []
    for it in [card] if card else EMPTY:
        if IN_PLAY[s.place[it]]:
            listeners.append(it)
    if role == SPELL:
        s.spell[group] = card
    if role == ELEMENT:
        s.element[group] = card
    if role == BOOST:
        s.boost[group] = card
    add_up_sets(s, actor)
    outer: list[int] = s.recalled
    s.recalled = s.capped([*outer, *listeners])
    if role == ELEMENT:
        enhancing_is_announced_after_assign(s, actor, card, role, group)
    s.recalled = outer


def can_assign_as(s: Position, card: int, role: int, group: int) -> bool:
    """action `assign (card: Card) as (role: Role) of (group: ActionSet)`, ruling "from fans' accounts"."""
    return not (
        (role == BOOST and group == SECOND_SET)
        and the_top_card_takes_a_role_cannot_assign(s, card, role, group)
    )


def leave_of_empty(s: Position, role: int, group: int) -> None:
    """action `leave (role: Role) of (group: ActionSet) empty`, ruling "DB-R1"."""
    if not can_leave_of_empty(s, role, group):
        if role == SPELL and every_set_has_a_spell_cannot_leave(s, role, group):
            if s.log is not None:
                s.note(
                    "told",
                    "The rule “Every set has a Spell” prevented this: Your {name} was left with no {name}",
                    group,
                    role,
                )
        elif fill_as_many_roles_as_the_hand_allows_cannot_leave(s, role, group):
            if s.log is not None:
                s.note(
                    "told",
                    "The rule “Fill as many roles as the Hand allows” prevented this: Your {name} was left with no {name}",
                    group,
                    role,
                )
        return
    if s.log is not None:
        s.note("told", "Your {name} was left with no {name}", group, role)


def can_leave_of_empty(s: Position, role: int, group: int) -> bool:
    """action `leave (role: Role) of (group: ActionSet) empty`, ruling "DB-R1"."""
    if role == SPELL and every_set_has_a_spell_cannot_leave(s, role, group):
        return False
    return not fill_as_many_roles_as_the_hand_allows_cannot_leave(s, role, group)


def every_set_has_a_spell_cannot_leave(s: Position, role: int, group: int) -> bool:
    """rule "Every set has a Spell", printed in "3. Assign Roles"."""
    return role == SPELL


def fill_as_many_roles_as_the_hand_allows_cannot_leave(s: Position, role: int, group: int) -> bool:
    """rule "Fill as many roles as the Hand allows", ruling "DB-R1"."""
    return len(free_cards(s)) > roles_after(s, role, group)


def enhancing_is_announced_before_fill(s: Position, actor: int, role: int, group: int) -> None:
    """rule "Enhancing is announced", original."""
    if (
        role == ELEMENT
        and any_card_needs(s, actor, s.spell[group] or missing("group.spell")) != 0
        and any_card_enhanced(s, actor, s.spell[group] or missing("group.spell")) > 0
    ):
        if s.log is not None:
            s.note("rule", 'rule "Enhancing is announced"')
        if s.log is not None:
            s.note(
                "told",
                "{name} needs a {name} Element to be Enhanced",
                s.spell[group],
                any_card_needs(s, actor, s.spell[group] or missing("group.spell")),
            )


def enhancing_is_announced_after_assign(s: Position, actor: int, card: int, role: int, group: int) -> None:
    """rule "Enhancing is announced", original."""
    if role == ELEMENT and any_action_set_enhanced_by(s, actor, group) != 0:
        if s.log is not None:
            s.note("rule", 'rule "Enhancing is announced"')
        if s.log is not None:
            s.note(
                "told",
                "{name} Enhanced {name} to Attack {number}",
                any_action_set_enhanced_by(s, actor, group),
                s.spell[group],
                any_card_enhanced(s, actor, s.spell[group] or missing("group.spell")),
            )


def aim_boost(s: Position, actor: int, group: int, at: int = 0, amount: int = 0) -> bool:
    """phase `aim the boost of (group: ActionSet)`, ruling "DB-R3"."""
    if not at:
        if s.log is not None:
            s.note("event", "{who}aim the boost of {name}", actor, group)
        amount = any_card_boost(s, actor, s.boost[group] or missing("group.boost"))
        options: list[tuple[Any, ...]] = ATTACK_OR_INITIATIVE_MENU
    if at or options:
        if not at and s.ask(
            AIM_BOOST_CHOICE,
            actor,
            options,
            (amount, group, s.total_attack, s.total_initiative),
            ("aim_boost", (actor, group, 1, amount), False),
        ):
            return True
        at = 0
        option: tuple[Any, ...] = s.answer
        if option[0] == 0:
            boost_attack(s, group, amount)
        else:
            boost_initiative(s, group, amount)
    add_up_sets(s, actor)
    return False


def boost_attack(s: Position, group: int, amount: int) -> None:
    """action `boost the attack of (group: ActionSet) by (amount: number)`, printed in "3. Assign Roles"."""
    if s.log is not None:
        s.note("told", "The Boost added {number} to the Attack of your {name}", amount, group)
    s.attack_boost[group] = bounded(amount)


def boost_initiative(s: Position, group: int, amount: int) -> None:
    """action `boost the initiative of (group: ActionSet) by (amount: number)`, printed in "3. Assign Roles"."""
    if s.log is not None:
        s.note("told", "The Boost added {number} to the Initiative of your {name}", amount, group)
    s.initiative_boost[group] = bounded(amount)


def break_up_sets(s: Position, actor: int) -> None:
    """phase `break up the sets`, ruling "DB-R7"."""
    if s.log is not None:
        s.note("event", "{who}break up the sets", actor)
    s.put_all(s.contents[SETS_PILE], 0, False)
    a_fused_pair_separates_for_soaking_after_break_up_sets(s)


# dragon-battle/soaking.rules


def any_card_soak(s: Position, actor: int, this: int) -> int:
    """`soak` of any Card, ruling "from fans' accounts"."""
    return any_card_armor(s, actor, this)


def shown_soak(s: Position, actor: int, holder: int) -> int:
    """`soak`, ruling "from fans' accounts"."""
    return modified_soak(s, actor, holder)


def modified_soak(s: Position, actor: int, holder: int) -> int:
    """`soak`, ruling "from fans' accounts"."""
    value: int = any_card_soak(s, actor, holder)
    value = matching_armor_soaks_double_add_soak(s, actor, holder, value)
    return value


def matches_damage(s: Position, actor: int, card: int) -> bool:
    """test `(card: Card) matches the damage`, ruling "from fans' accounts"."""
    return any_card_marking(s, actor, card) == ETHER_OF[dragon(s)]


def bonus_for_matching(s: Position, armor: int) -> int:
    """value `bonus for matching (armor: number)`, ruling "from fans' accounts"."""
    value: int = base_bonus_for_matching(s, armor)
    if GLASS_CANNON in s.setup.variants:
        value = glass_cannon_set_bonus_for_matching(s, armor, value)
    return value


def base_bonus_for_matching(s: Position, armor: int) -> int:
    """value `bonus for matching (armor: number)`, ruling "from fans' accounts"."""
    return armor


def matching_armor_soaks_double_add_soak(s: Position, actor: int, holder: int, it: int) -> int:
    """rule "Matching Armor Soaks double", ruling "from fans' accounts"."""
    if matches_damage(s, actor, holder):
        it = bounded(it + bonus_for_matching(s, any_card_armor(s, actor, holder)))
    return it


def glass_cannon_set_bonus_for_matching(s: Position, armor: int, it: int) -> int:
    """a rule of "Glass Cannon", ruling "from fans' accounts"."""
    if GLASS_CANNON in s.setup.variants:
        it = 1
    return it


def soak_damage(s: Position, frame: tuple[int, int]) -> bool:
    """phase `soak the damage`, ruling "DB-R12"."""
    actor, at = frame
    if not at:
        if s.log is not None:
            s.note("event", "{who}soak the damage", actor)
    while at or s.soaked < s.total_damage:
        if not at:
            s.steps += 5
            if s.steps > UNWATCHED_STEPS:
                s.work(0)
            options: list[tuple[Any, ...]] = []
            for card in s.weighed(sorted(set(s.contents[HAND_PILE])), 2):
                if can_downgrade(s, card):
                    options.append((0, card, modified_soak(s, actor, card)))
        if at or options:
            if not at and s.ask(
                SOAK_DAMAGE_CHOICE,
                actor,
                options,
                (s.total_damage - s.soaked,),
                ("soak_damage", (actor, 1), False),
            ):
                return True
            at = 0
            option: tuple[Any, ...] = s.answer
            card = option[1]
            downgrade(s, actor, card)
    return False


def downgrade(s: Position, actor: int, card: int) -> None:
    """action `downgrade (card: Card)`, ruling "from fans' accounts"."""
    if not can_downgrade(s, card):
        return
    s.downgrade_used = s.capped([*s.downgrade_used, card])
    if s.log is not None:
        s.note("event", "{who}downgrade {name}", actor, card)
    s.soaked = bounded(s.soaked + modified_soak(s, actor, card))
    if s.level[card] == 1:
        if s.log is not None:
            s.note("told", "{name} Soaked {number} and was Trashed", card, modified_soak(s, actor, card))
        if IN_PLAY[s.place[card]]:
            about_to_leave_play(s, card)
        s.put(card, TRASH_PILE, False)
    else:
        if s.log is not None:
            s.note(
                "told",
                "{name} Soaked {number} and dropped to Level {number}",
                card,
                modified_soak(s, actor, card),
                s.level[card] - 1,
            )
        s.level[card] = bounded(s.level[card] - 1)


def can_downgrade(s: Position, card: int) -> bool:
    """action `downgrade (card: Card)`, ruling "from fans' accounts"."""
    return card not in (s.downgrade_used if len(s.downgrade_used) <= 31 else s.weighed(s.downgrade_used, 64))


# std/core.rules


def any_scenario_play(s: Position, actor: int, this: int) -> bool:
    """`play` of any Scenario, original."""
    return game_play(s, actor, DRAGON_BATTLE)


def open(s: Position, actor: int, chosen: int) -> bool:
    """action `open (chosen: Thing)`, original."""
    return play_scenario(
        s, actor, chosen if IS_SCENARIO[chosen] else s.narrow(chosen, SCENARIO_KIND, "a Scenario")
    )


def start(s: Position, chosen: int) -> bool:
    """Added by the compiler."""
    return open(s, 0, chosen)


def play_scenario(s: Position, actor: int, next: int, at: int = 0) -> bool:
    """phase `play scenario (next: Scenario)`, original."""
    if not at:
        if s.log is not None:
            s.note("event", "{who}play scenario {name}", actor, next)
    if not at and set_up(s, actor, next):
        return s.pause("play_scenario", (actor, next, 1))
    at = 0
    return scenario_play(s, actor)


def set_up(s: Position, actor: int, next: int) -> bool:
    """action `set up (next: Scenario)`, original."""
    s.scenario = next
    s.topology = TOPOLOGIES[next]
    return setup(s, actor, next)


def setup(s: Position, actor: int, next: int) -> bool:
    """phase `setup of (next: Scenario)`, original."""
    if s.log is not None:
        s.note("event", "{who}setup of {name}", actor, next)
    return game_setup(s, actor, DRAGON_BATTLE)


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
    s.ending = END_SCENARIO


THINGS: Final[list[Thing]] = [
    Thing("Cavalier", "Variant"),
    Thing("Choose the time penalty", "Variant"),
    Thing("My own hand", "Variant", text="You enter the cards that you hold, and their Levels."),
    Thing("Glass Cannon", "Variant"),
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
    Thing("Dragon Battle", "Game"),
    Thing(
        "Cinderjaw",
        "Dragon",
        flavour="Reach one of its Tiers with a single Attack, then Soak the damage that it deals back.",
    ),
    Thing(
        "Tidecoil",
        "Dragon",
        flavour="Reach one of its Tiers with a single Attack, then Soak the damage that it deals back.",
    ),
    Thing(
        "Stormcrest",
        "Dragon",
        flavour="Reach one of its Tiers with a single Attack, then Soak the damage that it deals back.",
    ),
    Thing(
        "Duskmaw",
        "Dragon",
        flavour="Reach one of its Tiers with a single Attack, then Soak the damage that it deals back.",
    ),
    Thing("Attack", "Icon"),
    Thing("Move", "Icon"),
    Thing("Either", "Icon"),
    Thing("Plain", "Marking"),
    Thing("Fire", "Ether"),
    Thing("Water", "Ether"),
    Thing("Lightning", "Ether"),
    Thing("Shadow", "Ether"),
    Thing("Fire Lance", "Card"),
    Thing("Water Lance", "Card"),
    Thing("Lightning Lance", "Card"),
    Thing("Shadow Lance", "Card"),
    Thing("Fire Ward", "Card"),
    Thing("Water Ward", "Card"),
    Thing("Lightning Ward", "Card"),
    Thing("Shadow Ward", "Card"),
    Thing("Fire Surge", "Card"),
    Thing("Water Surge", "Card"),
    Thing("Lightning Surge", "Card"),
    Thing("Shadow Surge", "Card"),
    Thing("Fire Stride", "Card"),
    Thing("Water Stride", "Card"),
    Thing("Lightning Stride", "Card"),
    Thing("Shadow Stride", "Card"),
    Thing("Spell", "Role"),
    Thing("Element", "Role"),
    Thing("Boost", "Role"),
    Thing("First Set", "ActionSet"),
    Thing("Second Set", "ActionSet"),
]
PILES: Final[list[Pile]] = [
    Pile("deck", 0, CARD_KIND, sight=HIDDEN),
    Pile("hand", 0, CARD_KIND, in_play=True, shown=True, label="Hand"),
    Pile("discards", 0, CARD_KIND),
    Pile("trash", 0, CARD_KIND),
    Pile("sets", 0, ACTION_SET_KIND, in_play=True, shown=True),
]
FIELDS: Final[list[Field]] = [
    Field("colour", "text", THING_KIND, lambda s, it: COLOUR_OF[it]),
    Field("image", "text", THING_KIND, lambda s, it: IMAGE_OF[it]),
    Field("controller", "thing", THING_KIND, lambda s, it: s.controller[it], attribute="controller"),
    Field("opposite", "thing", DIRECTION_KIND, lambda s, it: OPPOSITE_OF[it]),
    Field("score", "number", PLAYER_KIND, lambda s, it: s.score[it], attribute="score"),
    Field(
        "level", "number", CARD_KIND, lambda s, it: s.level[it], attribute="level", shown=True, label="Level"
    ),
    Field("ether", "thing", CARD_KIND, lambda s, it: ETHER_OF_2[it], shown=True, label="Ether"),
    Field("basic icons", "*thing", CARD_KIND, lambda s, it: BASIC_ICONS_OF[it]),
    Field("basic values", "*number", CARD_KIND, lambda s, it: BASIC_VALUES_OF[it], label="Attack"),
    Field("enhanced icons", "*thing", CARD_KIND, lambda s, it: ENHANCED_ICONS_OF[it]),
    Field(
        "enhanced values", "*number", CARD_KIND, lambda s, it: ENHANCED_VALUES_OF[it], label="Enhanced Attack"
    ),
    Field("ethers needed", "*thing", CARD_KIND, lambda s, it: ETHERS_NEEDED_OF[it], label="Enhanced by"),
    Field("initiatives", "*number", CARD_KIND, lambda s, it: INITIATIVES_OF[it], label="Initiative"),
    Field("boosts", "*number", CARD_KIND, lambda s, it: BOOSTS_OF[it], label="Boost"),
    Field("armors", "*number", CARD_KIND, lambda s, it: ARMORS_OF[it], label="Armor"),
    Field("markings", "*thing", CARD_KIND, lambda s, it: MARKINGS_OF[it], label="Armor marking"),
    Field(
        "attack", "number", CARD_KIND, lambda s, it: shown_attack(s, 0, it), shown=True, label="basic Attack"
    ),
    Field(
        "enhanced",
        "number",
        CARD_KIND,
        lambda s, it: shown_enhanced(s, 0, it),
        shown=True,
        label="Enhanced Attack",
    ),
    Field("needs", "thing", CARD_KIND, lambda s, it: shown_needs(s, 0, it), shown=True, label="needed Ether"),
    Field(
        "initiative",
        "number",
        CARD_KIND,
        lambda s, it: shown_initiative(s, 0, it),
        shown=True,
        label="Initiative",
    ),
    Field("boost", "number", CARD_KIND, lambda s, it: shown_boost(s, 0, it), shown=True, label="Boost"),
    Field("replaces", "thing", CARD_KIND, lambda s, it: REPLACES_OF[it]),
    Field(
        "spell",
        "thing",
        ACTION_SET_KIND,
        lambda s, it: s.spell[it],
        attribute="spell",
        shown=True,
        may_hide=True,
        label="Spell",
    ),
    Field(
        "element",
        "thing",
        ACTION_SET_KIND,
        lambda s, it: s.element[it],
        attribute="element",
        shown=True,
        may_hide=True,
        label="Element",
    ),
    Field(
        "boost",
        "thing",
        ACTION_SET_KIND,
        lambda s, it: s.boost[it],
        attribute="boost",
        shown=True,
        may_hide=True,
        label="Boost card",
    ),
    Field(
        "attack boost",
        "number",
        ACTION_SET_KIND,
        lambda s, it: s.attack_boost[it],
        attribute="attack_boost",
        label="Boost to Attack",
    ),
    Field(
        "initiative boost",
        "number",
        ACTION_SET_KIND,
        lambda s, it: s.initiative_boost[it],
        attribute="initiative_boost",
        label="Boost to Initiative",
    ),
    Field(
        "enhanced by",
        "thing",
        ACTION_SET_KIND,
        lambda s, it: shown_enhanced_by(s, 0, it),
        shown=True,
        label="Enhancing Ether",
    ),
    Field(
        "attack",
        "number",
        ACTION_SET_KIND,
        lambda s, it: shown_attack_2(s, 0, it),
        shown=True,
        label="Attack",
    ),
    Field(
        "initiative",
        "number",
        ACTION_SET_KIND,
        lambda s, it: shown_initiative_2(s, 0, it),
        shown=True,
        label="Initiative",
    ),
    Field("soak", "number", CARD_KIND, lambda s, it: shown_soak(s, 0, it), shown=True, label="Soak"),
    Field("ether", "thing", DRAGON_KIND, lambda s, it: ETHER_OF[it], shown=True, label="Ether"),
    Field(
        "initiative", "number", DRAGON_KIND, lambda s, it: INITIATIVE_OF[it], shown=True, label="Initiative"
    ),
    Field(
        "early damage",
        "number",
        DRAGON_KIND,
        lambda s, it: EARLY_DAMAGE_OF[it],
        shown=True,
        label="Early Damage",
    ),
    Field(
        "armored against",
        "*thing",
        DRAGON_KIND,
        lambda s, it: ARMORED_AGAINST_OF[it],
        shown=True,
        label="Armored Ethers",
    ),
    Field("armors", "*number", DRAGON_KIND, lambda s, it: ARMORS_OF_2[it], shown=True, label="Armor"),
    Field("tier hp", "*number", DRAGON_KIND, lambda s, it: TIER_HP_OF[it], shown=True, label="Tier HP"),
    Field(
        "tier attacks",
        "*number",
        DRAGON_KIND,
        lambda s, it: TIER_ATTACKS_OF[it],
        shown=True,
        label="Tier Attack",
    ),
    Field("", "thing", None, lambda s, it: s.scenario, attribute="scenario"),
    Field("", "thing", None, lambda s, it: s.verdict, attribute="verdict"),
    Field("team", "thing", None, lambda s, it: s.team, attribute="team"),
    Field("", "*thing", None, lambda s, it: s.winning_seats, attribute="winning_seats"),
    Field(
        "total attack",
        "number",
        None,
        lambda s, it: s.total_attack,
        attribute="total_attack",
        shown=True,
        label="Total Attack",
    ),
    Field(
        "total initiative",
        "number",
        None,
        lambda s, it: s.total_initiative,
        attribute="total_initiative",
        shown=True,
        label="Total Initiative",
    ),
    Field(
        "tier reached",
        "number",
        None,
        lambda s, it: s.tier_reached,
        attribute="tier_reached",
        shown=True,
        label="Tier reached",
    ),
    Field(
        "total damage",
        "number",
        None,
        lambda s, it: s.total_damage,
        attribute="total_damage",
        shown=True,
        label="Total Damage",
    ),
    Field(
        "soaked",
        "number",
        None,
        lambda s, it: s.soaked,
        attribute="soaked",
        shown=True,
        label="damage Soaked",
        limit=lambda s, it: soaked_out_of(s),
    ),
    Field(
        "fused top",
        "thing",
        None,
        lambda s, it: s.fused_top,
        attribute="fused_top",
        shown=True,
        may_hide=True,
        label="top Fused card",
    ),
    Field(
        "fused bottom",
        "thing",
        None,
        lambda s, it: s.fused_bottom,
        attribute="fused_bottom",
        shown=True,
        may_hide=True,
        label="bottom Fused card",
    ),
    Field(
        "fused ether",
        "thing",
        None,
        lambda s, it: s.fused_ether,
        attribute="fused_ether",
        shown=True,
        label="Fused Ether",
    ),
    Field("time penalty", "number", None, lambda s, it: s.time_penalty, attribute="time_penalty"),
    Field("", "*thing", None, lambda s, it: s.downgrade_used, attribute="downgrade_used", may_hide=True),
    Field("", "*thing", None, lambda s, it: s.recalled, attribute="recalled", may_hide=True),
    Field("", "*(number thing)", None, lambda s, it: s.last_ether_supplied, attribute="last_ether_supplied"),
]
STORED: Final[list[Stored]] = [
    Stored("controller", "thing", THING_KIND, "controller"),
    Stored("score", "number", PLAYER_KIND, "score", lasting=True),
    Stored("level", "number", CARD_KIND, "level"),
    Stored("spell", "thing", ACTION_SET_KIND, "spell"),
    Stored("element", "thing", ACTION_SET_KIND, "element"),
    Stored("boost", "thing", ACTION_SET_KIND, "boost"),
    Stored("attack boost", "number", ACTION_SET_KIND, "attack_boost"),
    Stored("initiative boost", "number", ACTION_SET_KIND, "initiative_boost"),
    Stored("scenario", "thing", None, "scenario"),
    Stored("verdict", "thing", None, "verdict"),
    Stored("team", "thing", None, "team"),
    Stored("winning seats", "*thing", None, "winning_seats"),
    Stored("total attack", "number", None, "total_attack"),
    Stored("total initiative", "number", None, "total_initiative"),
    Stored("tier reached", "number", None, "tier_reached"),
    Stored("total damage", "number", None, "total_damage"),
    Stored("soaked", "number", None, "soaked"),
    Stored("fused top", "thing", None, "fused_top"),
    Stored("fused bottom", "thing", None, "fused_bottom"),
    Stored("fused ether", "thing", None, "fused_ether"),
    Stored("time penalty", "number", None, "time_penalty"),
    Stored(
        "action downgrade (card: Card): once per card per battle",
        "*thing",
        None,
        "downgrade_used",
        internal=True,
        lasting=True,
        kinds=(CARD_KIND,),
        of_rule=True,
    ),
]
ROUTINES: Final[dict[str, Callable[[Any, Any], object]]] = {
    "table_winners": lambda s, it: table_winners(s, *it),
    "progress_fields": lambda s, it: progress_fields(s, *it),
    "progress_spent": lambda s, it: progress_spent(s, *it),
    "progress_spent_2": lambda s, it: progress_spent_2(s, *it),
    "battle": battle,
    "assign_roles": assign_roles,
    "try_to_survive": lambda s, it: try_to_survive(s, it[0], it[1]),
    "progress_lose": lambda s, it: progress_lose(s, *it),
    "win_battle": lambda s, it: win_battle(s, it[0], it[1]),
    "count_score": lambda s, it: count_score(s, it[0], it[1]),
    "fuse": lambda s, it: fuse(s, it[0], it[1], it[2], it[3]),
    "journey_to_lair": lambda s, it: journey_to_lair(s, it[0], it[1]),
    "pay_time_penalty": lambda s, it: pay_time_penalty(s, it[0], it[1]),
    "choose_the_time_penalty_before_pay_time_penalty": lambda s, it: (
        choose_the_time_penalty_before_pay_time_penalty(s, it[0], it[1])
    ),
    "my_own_hand_instead_journey_to_lair": lambda s, it: my_own_hand_instead_journey_to_lair(s, it[0], it[1]),
    "enter_your_hand": enter_your_hand,
    "enter_your_other_cards": enter_your_other_cards,
    "build_sets": build_sets,
    "fill": lambda s, it: fill(s, it[0], it[1], it[2], it[3]),
    "aim_boost": lambda s, it: aim_boost(s, it[0], it[1], it[2], it[3]),
    "soak_damage": soak_damage,
    "start": lambda s, it: start(s, *it),
    "play_scenario": lambda s, it: play_scenario(s, it[0], it[1], it[2]),
}
FRAME_SHAPES: Final[dict[str, tuple[str, ...]]] = {
    "table_winners": ("",),
    "progress_fields": ("", ""),
    "progress_spent": ("", ""),
    "progress_spent_2": ("", ""),
    "battle": ("thing", "", "*thing"),
    "assign_roles": ("thing", "", "", ""),
    "try_to_survive": ("thing", ""),
    "progress_lose": ("", ""),
    "win_battle": ("thing", ""),
    "count_score": ("thing", ""),
    "fuse": ("thing", "", "thing", "thing"),
    "journey_to_lair": ("thing", ""),
    "pay_time_penalty": ("thing", ""),
    "choose_the_time_penalty_before_pay_time_penalty": ("thing", ""),
    "my_own_hand_instead_journey_to_lair": ("thing", ""),
    "enter_your_hand": ("thing", "", "thing"),
    "enter_your_other_cards": ("thing", "", "*thing", "", "thing"),
    "build_sets": ("thing", "", "", "", "", "", ""),
    "fill": ("thing", "", "", ""),
    "aim_boost": ("thing", "", "", ""),
    "soak_damage": ("thing", ""),
    "start": ("thing", ""),
    "play_scenario": ("thing", "", ""),
}
CHECKS: Final[list[Check]] = [
    Check("winners", "", "", 0, "table_winners"),
    Check("lose", "", "", 0, "progress_lose"),
    Check("fields", "", "", 0, "progress_fields"),
    Check("spent", "For your score: what Level is {name}?", "", 0, "progress_spent"),
    Check("spent", "Which card do you Downgrade? {number} damage is left to Soak", "", 0, "progress_spent_2"),
]
SCHEMA: Final = Schema(
    title="Dragon Battle",
    new_state=Position,
    players=range(1, 2),
    things=THINGS,
    seats=PLAYER_KIND,
    scenarios={"Cinderjaw": CINDERJAW, "Tidecoil": TIDECOIL, "Stormcrest": STORMCREST, "Duskmaw": DUSKMAW},
    campaigns=CAMPAIGN_KIND,
    variants={
        "Cavalier": CAVALIER,
        "Choose the time penalty": CHOOSE_THE_TIME_PENALTY,
        "My own hand": MY_OWN_HAND,
        "Glass Cannon": GLASS_CANNON,
    },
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
    asks_forced_choices=False,
    checks=CHECKS,
    examples=[],
)
IN_PLAY: Final = SCHEMA.in_play
