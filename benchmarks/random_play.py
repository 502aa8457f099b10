"""Uniformly random play in Rulewright and in OpenSpiel, measured side by side.

    python benchmarks/random_play.py [GAME ...] [--seconds 0.2] [--passes 25]

Both sides run the same loop: start a game, then until it is over get the legal moves, draw one the
same way, and make it. Only players' moves are counted, though dice and setup are timed too.
"""

import argparse
import gc
import importlib
import itertools
import random
import statistics
import time
from collections.abc import Callable
from typing import Any, NamedTuple

from rulewright.compiler import load

# Plays one whole game, and gives the number of moves made.
Playout = Callable[[], int]

GAMES_BETWEEN_CLOCK_READINGS = 10


class Match(NamedTuple):
    game: str
    peer: str
    target: float | None = None


MATCHES = (
    Match("tic-tac-toe", "tic_tac_toe", 0.4),
    Match("connect-four", "connect_four", 0.4),
    Match("breakthrough", "breakthrough"),
    Match("pig", "pig"),
    Match("crossroads", "python_tic_tac_toe", 1.0),
)


class Table(NamedTuple):
    """One way to start a game."""

    title: str
    scenario: str | None
    players: int | None


def tables_of(name: str) -> list[Table]:
    game = load(name)
    tables = list(itertools.product(game.scenarios, game.players))
    if len(tables) == 1:
        return [Table(name, None, None)]
    return [Table(f"{name}: {scenario}, {count} players", scenario, count) for scenario, count in tables]


def our_playout(name: str, table: Table) -> Playout:
    game = load(name)
    draw = random.Random(1).random
    seeds = itertools.count()
    scenario, players = table.scenario, table.players

    def play() -> int:
        state = game.start(next(seeds), scenario, players)
        moves = 0
        while state.decision is not None:
            options = state.decision.options
            state.choose(int(draw() * len(options)))
            moves += 1
        return moves

    return play


def peer_playout(name: str) -> Playout:
    # OpenSpiel has no type stubs. Importing its Python games registers them.
    pyspiel: Any = importlib.import_module("pyspiel")
    if name.startswith("python_"):
        importlib.import_module("open_spiel.python.games")
    game = pyspiel.load_game(name)
    draw = random.Random(1).random

    def play() -> int:
        state = game.new_initial_state()
        moves = 0
        while not state.is_terminal():
            actions = state.legal_actions()
            state.apply_action(actions[int(draw() * len(actions))])
            moves += 1
        return moves

    # A loop apart, so that games without chance don't pay to ask about it. Pig's die is fair, so its
    # faces are drawn as moves are, which is quicker than `chance_outcomes`.
    def play_with_dice() -> int:
        state = game.new_initial_state()
        moves = 0
        while not state.is_terminal():
            if not state.is_chance_node():
                moves += 1
            actions = state.legal_actions()
            state.apply_action(actions[int(draw() * len(actions))])
        return moves

    return (
        play if game.get_type().chance_mode == pyspiel.GameType.ChanceMode.DETERMINISTIC else play_with_dice
    )


def moves_a_second(play: Playout, seconds: float) -> float:
    gc.collect()
    moves = 0
    began = time.process_time()
    while True:
        for _ in range(GAMES_BETWEEN_CLOCK_READINGS):
            moves += play()
        spent = time.process_time() - began
        if spent >= seconds:
            return moves / spent


def compare(ours: Playout, theirs: Playout, seconds: float, passes: int) -> tuple[list[float], list[float]]:
    """Each side's rate in each pass. They take turns to go first, so that drift hits both alike."""
    rates: dict[Playout, list[float]] = {ours: [], theirs: []}
    for play in rates:
        moves_a_second(play, seconds / 10)
    for number in range(passes):
        for play in (theirs, ours) if number % 2 else (ours, theirs):
            rates[play].append(moves_a_second(play, seconds))
    return rates[ours], rates[theirs]


def row(title: str, match: Match, ours: list[float], theirs: list[float]) -> str:
    ratios = [our / their for our, their in zip(ours, theirs, strict=True)]
    ratio = statistics.median(ratios)
    target = (
        "" if match.target is None else f"{match.target:.1f}, {'met' if ratio >= match.target else 'missed'}"
    )
    cells = [
        title,
        f"{statistics.median(ours):,.0f}",
        match.peer,
        f"{statistics.median(theirs):,.0f}",
        f"{ratio:.3f} ({min(ratios):.2f} to {max(ratios):.2f})",
        target,
    ]
    return f"| {' | '.join(cells)} |"


def main() -> None:
    names = [match.game for match in MATCHES]
    parser = argparse.ArgumentParser(description="Measures random play against OpenSpiel's.")
    parser.add_argument("games", nargs="*", metavar="GAME", help=f"any of {', '.join(names)}; by default all")
    parser.add_argument("--seconds", type=float, default=0.2, help="CPU time for each side in each pass")
    # Many short passes: on a shared machine, both sides of a pass then meet the same noise.
    parser.add_argument("--passes", type=int, default=25)
    arguments = parser.parse_args()
    for name in arguments.games:
        if name not in names:
            parser.error(f"there is no benchmark for {name}; choose from {', '.join(names)}")
    if not 0 < arguments.seconds < float("inf") or arguments.passes < 1:
        parser.error("--seconds and --passes must be above 0")
    try:
        importlib.import_module("pyspiel")
    except ImportError:
        parser.error("OpenSpiel is not installed: pip install open_spiel")

    print(f"Moves a second of CPU time: medians of {arguments.passes} passes of {arguments.seconds:g} s.\n")
    print("| Game | Rulewright | OpenSpiel game | OpenSpiel | Ratio (range) | Target |")
    print("|---|---|---|---|---|---|")
    for match in MATCHES:
        if match.game in (arguments.games or names):
            theirs = peer_playout(match.peer)
            for table in tables_of(match.game):
                rates = compare(our_playout(match.game, table), theirs, arguments.seconds, arguments.passes)
                print(row(table.title, match, *rates), flush=True)


if __name__ == "__main__":
    main()
