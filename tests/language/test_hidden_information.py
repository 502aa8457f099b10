"""Views, labels, narration and samples tell a seat nothing that the rules hide from it."""

import json
from collections import Counter

import pytest
from feature_games import field, labels, pick

RULES = """
game "Secrets", language 1:
    players: 2
    setup:
        put every Card in deck
        shuffle deck
        for each seat in Player: seat draws
        for each seat in Player: seat draws
        set Chest.worth to a random number from 1 to 2
        set "Chest 2".worth to 3 - Chest.worth
    play:
        repeat: turn of player 1

kind Card:
    rank: number
table of Card:
    | name  | rank |
    | Ace   | 1    |
    | Deuce | 2    |
    | Trey  | 3    |
    | Four  | 4    |
    | Five  | 5    |
    | Six   | 6    |
    | Seven | 7    |
kind Box:
    worth: number = 0, hidden unless revealed
    revealed: yes/no
box Chest:
    copies: 2
kind Player:
    hand: pile of Card, secret
state:
    deck: pile of Card, hidden
    table: pile of Card
    tracked: Card or nothing
    agrees: yes/no

action (seat: Player) draws:
    let card be the top of deck
    seat takes card
    say "{seat} now has {card}"
action (seat: Player) takes (card: Card), told as "{seat} takes {card}": put card in seat.hand
action tick

phase turn of (seat: Player):
    let rival be player 2
    seat chooses:
        option "Lay":
            seat chooses card from seat.hand: put card on table
        option "Rival lays":
            rival chooses card from rival.hand: put card on table
        option "Rival's menu":
            rival chooses:
                for each card in rival.hand:
                    option "Lay {card}": put card on table
        option "Rival buries": put the top of rival.hand in deck
        option "Return": put table on deck
        option "Shuffle": shuffle deck
        option "Peek": show the top of deck to seat
        option "Reveal": reveal rival.hand
        option "Search":
            seat chooses card from deck: put card in seat.hand
        option "Open": set Chest.revealed to yes
        option "Track": set tracked to the top of deck
        option "Check": set agrees to (tracked is the top of deck)
        option "Hold":
            let card be the top of deck
            seat may "Wait": tick
            set agrees to (card is the top of deck)
        option "Remember":
            let card be the top of deck
            at the end of tick: set agrees to (card is the top of deck)
        option "Tick": tick
        option "Show all":
            reveal every Card
            for each box in Box: set box.revealed to yes
"""
CARDS = ["Ace", "Deuce", "Trey", "Four", "Five", "Six", "Seven"]


@pytest.fixture(scope="module")
def game(compile_rules):
    return compile_rules(RULES)


def pile(state, name, seat=0):
    owner, _, name = name.rpartition("'s ")
    piles = state.view(seat)["piles"]
    return next(each["things"] for each in piles if (each["owner"] or "", each["name"]) == (owner, name))


def uncovered(state):
    return pick(state.copy(), "Show all")


def lookalikes(game, seat, *moves):
    """Games from different seeds that the seat can't tell apart."""
    groups = {}
    for seed in range(150):
        state = pick(game.start(seed=seed), *moves)
        groups.setdefault(json.dumps(pile(state, f"Player {seat + 1}'s hand", seat)), []).append(state)
    states = max(groups.values(), key=len)
    assert len(states) > 3
    return states


def test_a_seat_sees_its_own_hand_and_only_the_size_of_other_piles(game):
    state = game.start(seed=1)
    own = pile(state, "Player 1's hand")
    assert len(own) == 2 and set(own) < set(CARDS)
    assert pile(state, "Player 2's hand") == pile(state, "Player 1's hand", seat=1) == [None, None]
    assert pile(state, "deck") == [None] * 3
    text = json.dumps(state.view(0))
    assert {card for card in CARDS if f'"{card}"' in text} == set(own)


@pytest.mark.parametrize("moves", [(), ("Track",), ("Rival lays",), ("Rival's menu",), ("Rival buries",)])
def test_a_view_is_the_same_whatever_the_truth(game, moves):
    assert len({json.dumps(state.view(0)) for state in lookalikes(game, 0, *moves)}) == 1


@pytest.mark.parametrize("moves", [(), ("Track",), ("Rival lays",), ("Rival's menu",), ("Rival buries",)])
def test_a_sample_is_the_same_whatever_the_truth(game, moves):
    def played_out(state):
        seen = [state.view(1), repr(state.decision)]
        if state.decision.player == 1:
            state.choose(0)
        return json.dumps([*seen, uncovered(state).view(0)])

    assert len({played_out(state.sample(0, seed=5)) for state in lookalikes(game, 0, *moves)}) == 1


@pytest.mark.parametrize("move", ["Peek", "Reveal", "Open", "Search", "Lay", "Rival lays", "Rival buries"])
def test_a_sample_keeps_all_that_the_seat_knows(game, move):
    state = pick(game.start(seed=2), move)
    for seat in (0, 1):
        before = state.view(0), state.view(1)
        for seed in range(10):
            assert state.sample(seat, seed).view(seat) == before[seat]
        assert (state.view(0), state.view(1)) == before


def test_samples_deal_the_unknown_cards_evenly(game):
    state = game.start(seed=3)
    tops = Counter(pile(uncovered(state.sample(0, seed)), "deck")[0] for seed in range(500))
    assert set(tops) == set(CARDS) - set(pile(state, "Player 1's hand"))
    # Each is expected 100 times, with a standard deviation of 9.
    assert all(60 < count < 140 for count in tops.values())


def test_a_sample_does_not_know_the_next_shuffle(game):
    state = pick(game.start(seed=3), "Show all")
    decks = {tuple(pile(uncovered(pick(state.sample(0, seed), "Shuffle")), "deck")) for seed in range(60)}
    assert len(decks) == 6


def test_a_card_stays_known_in_a_hidden_pile_until_it_is_shuffled(game):
    state = pick(game.start(seed=4), "Lay")
    card = labels(state)[0]
    pick(state, card, "Return")
    assert pile(state, "deck", seat=1) == [card, None, None, None]
    assert pile(uncovered(state.sample(1, seed=1)), "deck")[0] == card
    assert pile(pick(state, "Shuffle"), "deck", seat=1) == [None] * 4


def test_a_card_shuffled_in_after_the_deal_is_anywhere_in_the_deck_and_in_no_hand(game):
    state = pick(game.start(seed=4), "Lay")
    card = labels(state)[0]
    pick(state, card, "Return", "Shuffle")
    decks = [pile(uncovered(state.sample(0, seed)), "deck") for seed in range(30)]
    assert {deck.index(card) for deck in decks} == {0, 1, 2, 3}


def test_showing_tells_one_seat_and_revealing_tells_all(game):
    state = pick(game.start(seed=5), "Peek", "Reveal")
    assert pile(state, "deck") == [pile(uncovered(state), "deck")[0], None, None]
    assert pile(state, "deck", seat=1) == [None] * 3
    assert pile(state, "Player 2's hand") == pile(state, "Player 2's hand", seat=1)


def test_a_card_leaving_a_secret_hand_unseen_might_be_any_of_them(game):
    state = pick(game.start(seed=5), "Reveal")
    hand = pile(state, "Player 2's hand")
    pick(state, "Rival buries")
    assert pile(state, "Player 2's hand") == [None]
    assert {pile(uncovered(state.sample(0, seed)), "deck")[-1] for seed in range(30)} == set(hand)


def test_the_order_of_options_does_not_give_away_the_order_of_a_deck(game):
    for seed in range(10):
        offered = labels(pick(game.start(seed=seed), "Search"))
        assert len(offered) == 3 and offered == sorted(offered, key=CARDS.index)


def test_only_the_chooser_sees_the_options(game):
    assert pick(game.start(seed=1), "Rival lays").view(0)["decision"] == {"player": 1}


def test_the_story_hides_what_a_seat_could_not_see_at_the_time(game):
    state = game.start(seed=6, narrate=True)
    one, other = pile(state, "Player 1's hand")
    told = state.story(0)
    pick(state, "Show all")
    assert state.story(0)[: len(told)] == told
    assert [line for line in told if "Player 2 takes" in line] == ["Player 2 takes something hidden"] * 2
    assert not any(one in line or other in line for line in state.story(1))


def test_a_line_said_after_a_draw_names_the_card_to_the_seat_that_drew_it(game):
    state = game.start(seed=6, narrate=True)
    drawn = [line for line in state.story(0) if "Player 1 now has" in line]
    assert drawn == [f"Player 1 now has {card}" for card in pile(state, "Player 1's hand")]


def test_a_hidden_value_shows_once_revealed(game):
    state = game.start(seed=7)
    assert "worth" not in state.view(0)["things"]["Chest"]["fields"]
    things = pick(state, "Open").view(0)["things"]
    assert things["Chest"]["fields"]["worth"] in (1, 2) and "worth" not in things["Chest 2"]["fields"]


@pytest.mark.parametrize("move", ["Lay", "Rival buries", "Shuffle", "Peek", "Reveal", "Search", "Show all"])
@pytest.mark.parametrize("earlier", [(), ("Show all",), ("Rival buries",)])
def test_a_game_and_its_copies_leave_alone_what_is_known_in_the_other(game, earlier, move):
    state = pick(game.start(seed=1), *earlier)
    before = list(state.known), list(state.mix)
    for twin in (state.copy(), state.sample(0, 1), state.sample(1, 2)):
        pick(twin, move).choose(0)
    assert (state.known, state.mix) == before
    twin = state.copy()
    pick(state, move).choose(0)
    assert (twin.known, twin.mix) == before


def test_a_sample_swaps_hidden_values_among_copies(game):
    def worths(state):
        things = uncovered(state).view(0)["things"]
        return things["Chest"]["fields"]["worth"], things["Chest 2"]["fields"]["worth"]

    state = game.start(seed=7)
    assert {worths(state.sample(0, seed)) for seed in range(20)} == {(1, 2), (2, 1)}
    pick(state, "Open")
    assert {worths(state.sample(0, seed)) for seed in range(20)} == {worths(state)}


@pytest.mark.parametrize(("before", "after"), [("Track", "Check"), ("Hold", "Wait"), ("Remember", "Tick")])
def test_what_refers_to_a_hidden_card_follows_it_into_a_sample(game, before, after):
    state = pick(game.start(seed=8), before)
    assert all(field(pick(state.sample(0, seed), after), "agrees") for seed in range(20))


def test_a_rivals_pending_options_are_the_cards_it_holds_in_the_sample(game):
    state = pick(game.start(seed=9), "Rival lays")
    for seed in range(10):
        sample = state.sample(0, seed)
        assert sorted(labels(sample)) == sorted(pile(sample, "Player 2's hand", seat=1))
