"""Ways in which a secret could slip out through options, chance or narration."""

import pytest

RULES = """
    game "Secrets", language 1:
        players: 2
    kind Card
    card Ace
    card Pawn:
        copies: 2
    card Queen
    kind Player:
        hand: pile of Card, secret
    state:
        deck: pile of Card, hidden
    phase wait:
        choose count from [1, 2]
    action bury (card: Card): put card in deck
    scenario Guess:
        play:
            put every Card in deck
            shuffle deck
            put the top of deck in (player 2).hand
            choose guess from Card
            reveal (player 2).hand
            say "{Queen} is wanted"
            wait
    scenario Shuffled:
        play:
            put shuffled Card in deck
            wait
    scenario Dealt:
        play:
            put every Card in deck
            put a random deck in (player 2).hand
            wait
    scenario Buried:
        play:
            put Ace and Queen in (player 2).hand
            player 2 chooses card from (player 2).hand
            bury card
            wait
"""


@pytest.fixture(scope="module")
def game(compile_rules):
    return compile_rules(RULES)


def seen(state, seat, name, owner=None):
    piles = state.view(seat)["piles"]
    return next(pile["things"] for pile in piles if (pile["name"], pile["owner"]) == (name, owner))


def test_the_options_of_a_guess_are_the_same_whatever_the_answer(game):
    states = [game.start(seed, "Guess") for seed in range(30)]
    assert len({tuple(seen(state, 1, "hand", "Player 2")) for state in states}) == 4
    assert {tuple(map(str, state.decision.options)) for state in states} == {("Ace", "Pawn", "Queen")}


def test_a_guessers_samples_do_not_keep_the_answer(game):
    samples = [game.start(1, "Guess").sample(0, seed) for seed in range(40)]
    assert len({tuple(seen(sample, 1, "hand", "Player 2")) for sample in samples}) == 4
    assert {tuple(map(str, sample.decision.options)) for sample in samples} == {("Ace", "Pawn", "Queen")}


def test_a_name_that_is_written_out_is_never_hidden(game):
    for seed in range(5):
        state = game.start(seed, "Guess", narrate=True)
        state.choose(0)
        assert state.story(0) == ["Queen is wanted"]


def test_cards_put_in_a_hidden_pile_in_shuffled_order_are_unknown(game):
    assert seen(game.start(1, "Shuffled"), 0, "deck") == [None] * 4


def test_a_random_card_from_a_hidden_pile_is_known_only_to_whoever_gets_it(game):
    state = game.start(1, "Dealt")
    assert (seen(state, 0, "deck"), seen(state, 0, "hand", "Player 2")) == ([None] * 3, [None])
    assert seen(state, 1, "hand", "Player 2") != [None]


def test_the_story_does_not_say_which_known_card_left_a_hand_face_down(game):
    state = game.start(1, "Buried", narrate=True)
    state.choose(0)
    assert (state.story(0), state.story(1)) == (["Buried something hidden"], ["Buried Ace"])
