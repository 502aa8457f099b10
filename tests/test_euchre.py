"""Euchre, played move for move beside OpenSpiel's game, and by bots as partners."""

import random

import pytest

from rulewright.compiler import load
from rulewright.workbench.bots import greedy_bot, random_bot

SUITS = {"C": "Clubs", "D": "Diamonds", "H": "Hearts", "S": "Spades"}
RANKS = {"9": "Nine", "T": "Ten", "J": "Jack", "Q": "Queen", "K": "King", "A": "Ace"}


def actions_of(peer):
    """By our label."""
    names = {action: peer.action_to_string(action) for action in peer.legal_actions()}
    return {
        f"{RANKS[name[1]]} of {SUITS[name[0]]}" if len(name) == 2 else name: action
        for action, name in names.items()
    }


def pile_seen_by(state, seat, name, owner):
    return next(
        each["things"] for each in state.view(seat)["piles"] if (each["name"], each["owner"]) == (name, owner)
    )


def deal_alike(peer, state):
    dealer = int(state.view(0)["fields"]["dealer"][-1]) - 1
    peer.apply_action_with_legality_check(dealer)
    hands = [pile_seen_by(state, seat, "hand", f"Player {seat + 1}") for seat in range(4)]
    cards = [hands[(dealer + at) % 4][at // 4] for at in range(20)]
    for card in (*cards, *pile_seen_by(state, 0, "upcard", None)):
        peer.apply_action(actions_of(peer)[card])


def test_random_deals_agree_with_openspiel():
    pyspiel = pytest.importorskip("pyspiel", reason="OpenSpiel has no build for this platform")
    game, chance, results = load("euchre"), random.Random(1), set()
    other = pyspiel.load_game("euchre", {"allow_lone_defender": False, "stick_the_dealer": True})
    for seed in range(400):
        state, peer = game.start(seed=seed), other.new_initial_state()
        deal_alike(peer, state)
        while state.decision is not None:
            labels, actions = [str(option) for option in state.decision.options], actions_of(peer)
            assert (state.decision.player, sorted(labels)) == (peer.current_player(), sorted(actions)), seed
            # Passing often reaches the second round, and the dealer who is stuck.
            label = "Pass" if "Pass" in labels and chance.random() < 0.6 else chance.choice(labels)
            state.choose(labels.index(label))
            peer.apply_action(actions[label])
        assert peer.is_terminal() and list(state.outcome.scores) == peer.returns(), seed
        has_won = peer.returns()[0] > 0
        assert (state.outcome.result, state.outcome.winners) == (
            ("won", (0, 2)) if has_won else ("lost", (1, 3))
        )
        results.add((peer.returns()[peer.declarer()], peer.num_passes()))
    assert {points for points, _ in results} == {-2, 1, 2, 4}
    assert {passes for _, passes in results} == set(range(8))


@pytest.mark.long
def test_greedy_partners_beat_random_ones():
    game, won = load("euchre"), 0
    for seed in range(100):
        state, bots = game.start(seed=seed), (random_bot(seed), greedy_bot(seed))
        while state.decision is not None:
            state.choose(bots[state.decision.player % 2](state))
        won += 1 in state.outcome.winners
    # Equal teams would win so many about once in 100 runs.
    assert won >= 62
