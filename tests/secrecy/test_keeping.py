"""Over a whole game, samples stay playable, keep what is public, and draw the rest from what it could be."""

from functools import cache
from random import Random

import pytest
from whole_games import WHOLE_GAMES

from rulewright.compiler import load
from rulewright.compiler.saves import dumps, loads


@pytest.fixture(scope="module")
def game(compile_rules):
    return cache(lambda name: compile_rules(WHOLE_GAMES[name]))


def played(game, *labels, seed=1):
    state = game.start(seed, narrate=True)
    for label in labels:
        state.choose([str(option) for option in state.decision.options].index(str(label)))
    return state


def hidden(state, name):
    (field,) = (each for each in state.schema.fields if each.name == name)
    return [field.read(state, owner) for owner in field.owners]


def test_the_second_bidder_learns_nothing_of_the_first_bid(game):
    states = [played(game("sealed bids"), bid) for bid in range(4)]
    assert [state.story(0) for state in states] == [[f"Player 1 bid {bid}"] for bid in range(4)]
    assert [state.story(1) for state in states] == [["Player 1 bid something hidden"]] * 4
    drawn = [{hidden(state.sample(1, seed), "bid")[0] for state in states} for seed in range(30)]
    assert all(len(bids) == 1 for bids in drawn) and set().union(*drawn) == {0, 1, 2, 3}


def test_a_seat_keeps_its_own_bid_in_its_samples(game):
    state = played(game("sealed bids"), 2)
    assert {hidden(state.sample(0, seed), "bid")[0] for seed in range(10)} == {2}


def test_bids_that_were_said_aloud_stay_as_they_were_and_their_winner_is_named(game):
    state = played(game("auction"), 7, 31, 12)
    assert state.story(0)[3:] == ["Player 1 had bid 7", "Player 2 had bid 31", "Player 3 had bid 12"]
    assert state.view(0)["decision"] == {"player": 1}
    assert all(hidden(state.sample(0, seed), "bid") == [7, 31, 12] for seed in range(5))


def test_a_new_round_hides_only_the_new_bid(game):
    state = played(game("auction"), 7, 31, 12, 1, 5)
    bids = [hidden(state.sample(1, seed), "bid") for seed in range(20)]
    assert {tuple(each[1:]) for each in bids} == {(31, 12)} and len({each[0] for each in bids}) > 5


def test_a_name_that_was_said_aloud_stays_as_it_was(game):
    state = played(game("higher or lower"), 17, 1, 2, 3)
    for seed in range(10):
        sample = state.sample(1, seed)
        sample.choose(0)
        assert sample.outcome.scores[0] == 17


def test_a_code_that_few_pasts_fit_is_still_not_the_true_one(compile_rules):
    game = compile_rules(
        WHOLE_GAMES["higher or lower"].replace("to 20", "to 300").replace("3 times", "9 times")
    )
    states = [played(game, code, 1, 2, 3, 4, 200, 203) for code in (201, 202)]
    for seed in range(12):
        one, other = (state.sample(1, seed).frames for state in states)
        assert one == other


def test_an_action_that_hides_nothing_is_told_plainly(game):
    assert played(game("liars"), 9).story(1) == ["Player 1 claimed 9"]


@pytest.mark.parametrize("waits", [0, 70])
def test_there_is_one_traitor_among_those_not_yet_cleared(game, waits):
    starts = (
        played(game("traitor"), "Try Kay", *["Wait"] * waits, "Try Tor", seed=seed) for seed in range(30)
    )
    states = {hidden(state, "traitor").index(True): state for state in starts}
    drawn = [[hidden(states[at].sample(0, seed), "traitor") for seed in range(12)] for at in (1, 3)]
    assert drawn[0] == drawn[1]
    assert {tuple(each) for each in drawn[0]} == {(False, True, False, False), (False, False, False, True)}


def test_late_in_a_long_game_samples_still_ignore_the_truth(game):
    # Player 1 wins each round, with a bid of 2 or of 3.
    one, other = (played(game("duel"), *[bid, 1] * 40, bid, seed=bid) for bid in (2, 3))
    assert hidden(one, "charm") != hidden(other, "charm") and one.view(1) == other.view(1)
    drawn = [
        [
            (*hidden(sample, "charm"), *hidden(sample, "bid"))
            for sample in (state.sample(1, n) for n in range(12))
        ]
        for state in (one, other)
    ]
    assert drawn[0] == drawn[1]
    charms, bids, own = map(set, zip(*drawn[0], strict=True))
    assert len(charms) > 2 and charms <= {1, 2, 3, 4, 5, 6} and bids == {1, 2, 3} and own == {1}


def test_two_ships_stay_two(game):
    state = played(game("ships"), "a1", "b2", "a1", "c3")
    assert state.story(1)[:2] == ["Player 1 moored at something hidden"] * 2
    seas = [hidden(state.sample(1, seed), "ship") for seed in range(20)]
    assert all(sum(sea) == 2 and sea[0] and not sea[8] for sea in seas) and len(set(map(tuple, seas))) > 3


def test_an_open_hand_is_known_again_once_the_chosen_card_is_shown(game):
    def hand(state):
        return state.view(1)["piles"][0]["things"]

    assert hand(played(game("prizes"), "Three")) == [None] * 3
    assert hand(played(game("prizes"), "Three", "Two")) == ["One", "Five"]


@pytest.mark.parametrize("name", WHOLE_GAMES)
def test_a_sample_looks_the_same_and_plays_to_the_end(game, name):
    random, state = Random(1), game(name).start(2)
    while state.decision is not None:
        if random.random() < 12 / (12 + len(str(state.history)) / 10):
            seat = random.randrange(state.players)
            sample = state.sample(seat, random.getrandbits(20))
            assert sample.view(seat) == state.view(seat) == sample.sample(seat, 1).view(seat)
            sample.play_out(1, 1_000)
            assert sample.outcome is not None
        state.choose(random.randrange(len(state.decision.options)))


SAGA = """
game "Saga", language 1:
    players: 2
    play:
        player 1 chooses amount from numbers from 1 to 3
        set (player 1).bid to amount
        player 2 may "Wait": say "Wait"
        win
kind Player:
    bid: number = 0, hidden
    spy: yes/no, hidden, lasting
campaign Tale:
    first: Start
    setup: set (a random Player).spy to yes
scenario Start:
    exits: End
scenario End
"""


def test_a_campaign_resumed_in_a_later_scenario_keeps_its_secrets(compile_rules):
    game = compile_rules(SAGA)
    states = [loads(dumps(played(game, 1, "Wait", seed % 3 + 1, seed=seed)), game).state for seed in range(8)]
    assert len({tuple(hidden(state, "spy")) for state in states}) == 2
    drawn = [
        {
            (*hidden(sample, "spy"), hidden(sample, "bid")[0])
            for sample in (each.sample(1, n) for each in states)
        }
        for n in range(40)
    ]
    assert all(len(each) == 1 for each in drawn)
    assert set().union(*drawn) == {(spy, not spy, bid) for spy in (False, True) for bid in (1, 2, 3)}


def test_a_resumed_game_keeps_its_secrets(game):
    states = [loads(dumps(played(game("sealed bids"), bid)), game("sealed bids")).state for bid in range(4)]
    drawn = [{hidden(state.sample(1, seed), "bid")[0] for state in states} for seed in range(30)]
    assert all(len(bids) == 1 for bids in drawn) and set().union(*drawn) == {0, 1, 2, 3}


@pytest.mark.parametrize(
    "name", ["pig", "breakthrough", "kuhn-poker", "dragon-battle", "crossroads", "crystal-quest"]
)
def test_a_game_that_hides_only_cards_and_dealt_numbers_keeps_no_past(name):
    assert load(name).schema.secrets is None


def test_a_game_that_only_plays_cards_from_hands_keeps_no_past(game):
    assert game("prizes").schema.secrets is None
