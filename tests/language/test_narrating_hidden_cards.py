"""An action is narrated before it moves its card."""

RULES = """
    game "Blind", language 1:
        players: 2
        play:
            shuffle deck
            for each seat in Player: seat takes the top of deck
            choose:
                option "Lay": player 1 lays the top of (player 1).hand
                option "Bury": player 1 buries the top of (player 1).hand
    kind Card is one of Ace, King, Queen
    kind Player:
        hand: pile of Card, secret
    state:
        deck: pile of Card = every Card, hidden
        table: pile of Card
    action (seat: Player) takes (card: Card): put card in seat.hand
    action (seat: Player) lays (card: Card): put card on table
    action (seat: Player) buries (card: Card):
        put card in deck
        shuffle deck
        put deck on table
"""


def dealt(compile_rules):
    state = compile_rules(RULES).start(seed=4, narrate=True)
    [card] = next(pile["things"] for pile in state.view(0)["piles"] if pile["owner"] == "Player 1")
    return state, card


def test_a_drawn_card_is_named_only_to_the_seat_that_drew_it(compile_rules):
    state, card = dealt(compile_rules)
    assert state.story(0) == [f"Player 1 took {card}", "Player 2 took something hidden"]
    assert state.story(1)[0] == "Player 1 took something hidden"


def test_a_card_played_face_up_is_named_to_all_and_earlier_lines_stay(compile_rules):
    state, card = dealt(compile_rules)
    state.choose(0)
    assert state.story(1)[::2] == ["Player 1 took something hidden", f"Player 1 laid {card}"]


def test_a_card_that_was_shuffled_before_it_was_seen_stays_unnamed(compile_rules):
    state, _ = dealt(compile_rules)
    state.choose(1)
    assert state.story(1)[-1] == "Player 1 buried something hidden"
