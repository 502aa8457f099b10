"""Hidden information where cards have copies, piles hold different kinds, and hands change owner."""

import json

import pytest
from feature_games import field, labels, pick

RULES = """
game "Corners", language 1:
    players: 2
    setup:
        set Ann.controller to player 1
        put every Card in deck
        shuffle deck
        put the top 2 of deck in Ann.hand
        put every Event in events
        shuffle events
        set Butler.motive to a random number from 1 to 2
        set Cook.motive to 3 - Butler.motive
    play:
        repeat: turn

kind Card:
    worth: number = 1
    marks: number = 0
card Coin:
    copies: 3
card Gem:
    copies: 2
    worth: 5
kind Event
event Rain
event Snow
kind Hero:
    hand: pile of Card, secret
hero Ann
kind Suspect:
    motive: number = 0, hidden
suspect Butler
suspect Cook
state:
    deck: pile of Card, hidden
    events: pile of Event, hidden
    table: pile of Thing
    told: number

action inspect (card: Card):
    may "Wait": set told to 0
    if during inspect (the top of deck): set told to 1

phase turn:
    choose:
        option "Hand over": set Ann.controller to player 2
        option "Burn": remove the top of deck from play
        option "Draw": put the top of deck in Ann.hand
        option "Hint":
            may "Go on", asking "The top is {the top of deck}": set told to 0
        option "Inspect": inspect the top of deck
        option "Mark": add 1 to (the top of deck).marks
        option "Read mark": set told to (the top of deck).marks
        option "Motive": set told to Butler.motive
        option "Lay out": put deck and events and Ann.hand in table
"""


@pytest.fixture(scope="module")
def game(compile_rules):
    return compile_rules(RULES)


def piles(state, seat):
    return {pile["name"]: pile["things"] for pile in state.view(seat)["piles"]}


def test_a_secret_pile_is_seen_by_whoever_controls_its_owner_now(game):
    state = game.start(seed=1)
    hand = piles(state, 0)["hand"]
    assert None not in hand and piles(state, 1)["hand"] == [None, None]
    assert piles(pick(state, "Hand over"), 1)["hand"] == hand


def test_a_card_removed_unseen_stays_unknown(game):
    views = {json.dumps(pick(game.start(seed=seed), "Burn").view(1)) for seed in range(10)}
    assert len(views) == 1


def test_a_sample_keeps_each_pile_to_its_own_things(game):
    state = pick(game.start(seed=1), "Burn")
    for seed in range(20):
        table = piles(pick(state.sample(1, seed), "Lay out"), 1)["table"]
        assert sorted(table[2:4]) == ["Rain", "Snow"] and len(set(table)) == 6


def test_a_sample_is_the_same_whatever_was_removed_unseen(game):
    samples = (pick(game.start(seed=seed), "Burn", "Burn").sample(1, 3) for seed in range(10))
    assert len({tuple(piles(pick(sample, "Lay out"), 1)["table"]) for sample in samples}) == 1


def test_a_card_in_a_prompt_is_neither_named_nor_pinned_in_the_choosers_samples(game):
    state = pick(game.start(seed=1), "Hint")
    assert state.decision.prompt == "The top is something hidden"
    samples = [state.sample(0, seed) for seed in range(20)]
    assert len({piles(pick(sample, "Skip", "Lay out"), 0)["table"][0] for sample in samples}) > 1


def test_the_parts_of_a_running_action_follow_their_cards_into_a_sample(game):
    state = pick(game.start(seed=1), "Inspect")
    assert labels(state) == ["Wait", "Skip"]
    assert all(field(pick(state.sample(0, seed), "Wait"), "told") == 1 for seed in range(20))


def test_hidden_values_of_things_without_copies_are_swapped_within_their_kind(game):
    samples = [game.start(seed=1).sample(0, seed) for seed in range(20)]
    assert {field(pick(sample, "Motive"), "told") for sample in samples} == {1, 2}
    samples = [game.start(seed=seed).sample(0, 1) for seed in range(20)]
    assert len({field(pick(sample, "Motive"), "told") for sample in samples}) == 1


def test_a_changed_field_stays_with_its_card_in_a_sample(game):
    state = pick(game.start(seed=1), "Mark")
    marks_on_top = {field(pick(state.sample(1, seed), "Read mark"), "told") for seed in range(20)}
    assert marks_on_top == {0, 1}
