"""The classics, played move for move beside OpenSpiel's games."""

import random
import re

import pytest

from rulewright.compiler import load

pyspiel = pytest.importorskip("pyspiel", reason="OpenSpiel has no build for this platform")


def square(text):
    row, column = re.fullmatch(r"[xo]\((\d),(\d)\)", text).groups()
    return f"{'abc'[int(column)]}{int(row) + 1}"


def column(text):
    return str(int(text[1:]) + 1)


def pawn_move(text):
    # OpenSpiel numbers rows from the bottom, and marks a capture with a star.
    start_column, start_row, end_column, end_row = text.removesuffix("*")
    return f"{start_column}{9 - int(start_row)}-{end_column}{9 - int(end_row)}"


def rolled_face(state, _peer):
    return int(re.fullmatch(r"Player \d rolled (\d)", state.story(0)[-1])[1]) - 1


def dealt_card(state, peer):
    seat = len(peer.history())
    [[card]] = [pile["things"] for pile in state.view(seat)["piles"] if pile["owner"] == f"Player {seat + 1}"]
    return ["Jack", "Queen", "King"].index(card)


# For each game: our label for OpenSpiel's name of a move, and its chance outcome for what we drew.
TRANSLATIONS = {
    "tic-tac-toe": (square, None),
    "connect-four": (column, None),
    "breakthrough": (pawn_move, None),
    "pig": (str.capitalize, rolled_face),
    "kuhn-poker": (str, dealt_card),
}


def play_beside_openspiel(name, game, seed, pick):
    """Gives the result and the number of decisions."""
    label_of, chance_outcome = TRANSLATIONS[name]
    state = game.start(seed=seed, narrate=name == "pig")
    peer = pyspiel.load_game(name.replace("-", "_")).new_initial_state()
    moves = []
    while True:
        while peer.is_chance_node():
            peer.apply_action_with_legality_check(chance_outcome(state, peer))
        assert (state.decision is None) == peer.is_terminal(), (seed, moves)
        if state.decision is None:
            break
        assert state.decision.player == peer.current_player(), (seed, moves)
        actions = {label_of(peer.action_to_string(action)): action for action in peer.legal_actions()}
        labels = [str(option) for option in state.decision.options]
        assert sorted(labels) == sorted(actions), (seed, moves)
        moves.append(pick(labels, len(moves)))
        state.choose(labels.index(moves[-1]))
        peer.apply_action(actions[moves[-1]])
    assert list(state.outcome.scores) == peer.returns(), (seed, moves)
    first, second = peer.returns()
    assert state.outcome.result == ("won" if first > second else "lost" if first < second else "draw")
    return state.outcome.result, len(moves)


@pytest.mark.parametrize(
    ("name", "games", "results"),
    [
        ("tic-tac-toe", 500, {"won", "lost", "draw"}),
        pytest.param("connect-four", 1500, {"won", "lost", "draw"}, marks=pytest.mark.slow),
        ("breakthrough", 30, {"won", "lost"}),
        ("pig", 40, {"won", "lost"}),
        ("kuhn-poker", 300, {"won", "lost"}),
    ],
)
def test_random_games_agree(name, games, results):
    game, chance = load(name), random.Random(1)
    played = [
        play_beside_openspiel(name, game, seed, lambda labels, _made: chance.choice(labels))
        for seed in range(games)
    ]
    assert {result for result, _decisions in played} == results


def claim_beside_openspiel(game, size, chance):
    """Gives the figure that won a game of Havannah, or "draw"."""

    def label_of(action):
        # OpenSpiel letters the diagonals, so its rows below the middle don't start at `a`.
        name = peer.action_to_string(action)
        row = int(name[1:])
        return f"{chr(ord(name[0]) - max(0, row - size))}{row}"

    state = game.start(seed=1, scenario=f"Size {size}", narrate=True)
    peer = pyspiel.load_game("havannah", {"board_size": size}).new_initial_state()
    while not peer.is_terminal():
        assert state.decision.player == peer.current_player(), peer
        actions = {label_of(action): action for action in peer.legal_actions()}
        labels = [option.label for option in state.decision.options]
        assert sorted(labels) == sorted(actions), peer
        label = chance.choice(labels)
        state.choose(labels.index(label))
        peer.apply_action(actions[label])
    assert list(state.outcome.scores) == peer.returns(), peer
    figure = re.search(r"completed a (\w+)", " ".join(state.story(0)))
    return figure[1] if figure else state.outcome.result


@pytest.mark.parametrize(
    ("size", "seeds", "endings"),
    [
        # Draws are rare. OpenSpiel draws that of seed 584.
        (4, range(550, 600), {"ring", "bridge", "fork", "draw"}),
        pytest.param(8, range(10, 22), {"ring", "bridge", "fork"}, marks=pytest.mark.slow),
    ],
)
def test_random_games_of_havannah_agree(size, seeds, endings):
    game = load("havannah")
    assert {claim_beside_openspiel(game, size, random.Random(seed)) for seed in seeds} == endings


def bid_beside_openspiel(game, pick):
    """Gives the result and the number of rounds."""
    state, peer, rounds = game.start(seed=1), pyspiel.load_game("oshi_zumo").new_initial_state(), 0
    while not peer.is_terminal():
        bids = []
        for seat in (0, 1):
            assert state.waiting == [0, 1][seat:]
            assert [int(option.label) for option in state.decision.options] == peer.legal_actions(seat)
            bids.append(pick(peer.legal_actions(seat)))
            state.choose(bids[-1])
        peer.apply_actions(bids)
        rounds += 1
    assert list(state.outcome.scores) == peer.returns()
    return state.outcome.result, rounds


@pytest.mark.parametrize("highest", [3, 51])
def test_random_games_of_oshi_zumo_agree(highest):
    game, chance = load("oshi-zumo"), random.Random(1)
    played = [bid_beside_openspiel(game, lambda bids: chance.choice(bids[:highest])) for _ in range(100)]
    assert {result for result, _rounds in played} >= {"won", "lost", *["draw"] * (highest > 3)}


def test_oshi_zumo_is_drawn_after_1000_rounds():
    assert bid_beside_openspiel(load("oshi-zumo"), min) == ("draw", 1000)


@pytest.mark.parametrize("last_move", ["Stop", "Roll"])
def test_pig_is_drawn_after_1000_decisions(last_move):
    def pick(_labels, made):
        return last_move if made == 999 else "Stop"

    assert play_beside_openspiel("pig", load("pig"), 1, pick) == ("draw", 1000)
