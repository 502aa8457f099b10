"""The compiler's shortcuts, each at the place where it could change a game."""

import pytest
from feature_games import field, pick

from rulewright.runtime import RuleFault

RULES = """
game "Shortcuts", language 1:
    players: 1
    board: 30 by 30
    play:
        repeat: turn

kind Space:
    depth: number = 0
    dust: number = 0, per turn
kind Hero:
    might: number = 2
hero Ann

state:
    first list: list of number
    second list: list of number
    total: number

phase turn:
    repeat:
        choose:
            option "Dig":
                add 1 to a1.depth
                add 1 to a1.dust
            option "Inner turn": turn
            option "Leave": stop repeating
            option "Grow": grow
            option "Spread": spread
            option "Forget": forget Ann

action grow:
    let numbers be [1]
    let before be numbers
    for each next in [2, 3]:
        if next is not in numbers: add next to numbers
    set first list to before and numbers
    let (kept: list of number) be []
    for each next in [4, 5]:
        add next to numbers
        if next is 4: set kept to numbers
    set second list to kept

action spread:
    let start be [1, 1]
    let seen be start
    while number of seen < 6:
        for each step in [2, 3]:
            let next be the last of seen + step - 3
            if next + 1 is not in seen: add next + 1 to seen
    set first list to start and seen

action forget (someone: Hero or nothing):
    let other be someone
    repeat 2 times:
        add other.might to total
        set other to nothing
"""


@pytest.fixture(scope="module")
def game(compile_rules):
    return compile_rules(RULES)


def dug(state):
    fields = state.view(0)["board"]["spaces"]["a1"]["fields"]
    return fields["depth"], fields["dust"]


def test_copies_that_share_long_fields_stay_independent(game):
    state = game.start(1)
    pick(state, "Dig")
    twin = state.copy()
    pick(state, "Dig", "Inner turn", "Dig")
    inner = state.copy()
    pick(state, "Leave", "Dig")
    pick(inner, "Leave")
    assert [dug(each) for each in (game.start(1), twin, inner, state)] == [(0, 0), (1, 1), (3, 2), (4, 3)]


def test_a_growing_list_leaves_its_earlier_values_alone(game):
    state = game.start(1)
    pick(state, "Grow")
    assert (field(state, "first list"), field(state, "second list")) == ([1, 1, 2, 3], [1, 2, 3, 4])


def test_a_list_that_is_searched_as_it_grows_keeps_its_order_and_repeats(game):
    state = game.start(1)
    pick(state, "Spread")
    assert field(state, "first list") == [1, 1, 1, 1, 2, 3, 4, 5]


def test_a_name_that_changes_is_checked_again(game):
    with pytest.raises(RuleFault, match="`other` is nothing"):
        pick(game.start(1), "Forget")


def test_a_field_that_only_dead_rules_change_can_still_be_read(compile_rules):
    chain = """
game "Chain", language 1:
    players: 1
    play:
        if first flag: set second flag to yes
        if second flag: set third flag to yes
        if third flag: lose
        win
state:
    first flag: yes/no
    second flag: yes/no
    third flag: yes/no
"""
    assert compile_rules(chain).start(1).outcome.result == "won"
